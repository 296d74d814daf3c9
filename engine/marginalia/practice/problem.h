#pragma once

#include "marginalia/practice/marking.h"

/// What a lesson or an exercise can ask, and how it is marked.
namespace marginalia {

struct WantedFactorization {
    Network network;
};

struct WantedCliques {
    Network network;
};

/// Of the network's pair, given its evidence. The answer is typed "yes" or "no".
struct WantedIndependence {
    Network network;
};

/// Any tied path is right.
struct WantedPath {
    Model model;
    int sequence = 0;
};

/// The answer is typed as its number, from 1.
struct WantedChoice {
    struct Choice {
        std::string text;
        bool isRight = false;
        std::string remark;
    };

    std::vector<Choice> choices;
};

using Wanted =
    std::variant<WantedNumber, WantedFactorization, WantedCliques, WantedIndependence, WantedPath, WantedChoice>;

[[nodiscard]] Verdict mark(const Wanted& wanted, std::string_view typed);
/// An answer that mark() takes for right.
[[nodiscard]] std::string rightAnswer(const Wanted& wanted);
/// The same for people to read.
[[nodiscard]] Message describeAnswer(const Wanted& wanted);
/// How to type an answer; empty if it is picked.
[[nodiscard]] Message howToAnswer(const Wanted& wanted);

/// Whether no path joins the two, given the network's evidence.
[[nodiscard]] bool areIndependent(const Network& network, Edge pair);

} // namespace marginalia
