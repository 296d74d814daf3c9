#pragma once

#include "marginalia/explain/expression.h"
#include "marginalia/explain/focus.h"
#include "marginalia/model/model.h"

namespace marginalia {

struct WholeTable {
    int table = 0;

    bool operator==(const WholeTable&) const = default;
};

/// The terms that a long sum or product leaves out. More Detail shows them.
struct FoldedTerms {
    bool operator==(const FoldedTerms&) const = default;
};

/// Where a number comes from.
using Source = std::variant<std::monostate, TableCell, WholeTable, StepKey, FoldedTerms>;

/// Ties a piece of the working to its source and to the stage.
struct Link {
    std::optional<int> term; ///< Links of one term share a colour, and light up together.
    Source source;
    Place place;
    Formula symbol;
    std::optional<Real> value;
    std::string shown = {}; ///< See GridNumber::shown.
};

enum class Sign : std::uint8_t { Equals, About, Differs, Proportional, None };

/// Empty for Sign::None.
[[nodiscard]] Formula formulaOf(Sign sign);

/// "left = right". A line with no left side continues the one above, unless it has no sign.
struct WorkingLine {
    Formula left;
    Formula right;
    Sign sign = Sign::Equals;
    bool isIntermediate = false; ///< It can be left out where there is no room.

    [[nodiscard]] bool continues() const { return left.empty() && sign != Sign::None; }
};

/// A model that a step has made, for the user to take.
struct Offer {
    Message title;
    bool replaces = false; ///< It is an edit of the document's model, rather than one for a tab of its own.
    std::function<Model()> make; ///< May throw Error.
};

/// One of a list of numbers that is better seen than read, such as the terms of a long sum.
struct Bar {
    Message name;
    Message detail;
    std::optional<double> value;
    Source source;
    Message working = {}; ///< How the value comes about.
    std::function<void(Model&)> switchOff = {}; ///< Takes its cause out of the model. May be empty.
};

/// One step of a walkthrough: what happens, why, and the working.
struct Step {
    StepKey key;
    Message headline;
    Message sentence;
    std::vector<WorkingLine> working;
    int firstCalculated = 0; ///< The line from which the working has the numbers that give the value.
    std::vector<Link> links;
    std::vector<Bar> bars; ///< The window shows them in place of the working,
    bool keepsWorking = false; ///< or with this, beside it.

    std::optional<Real> value; ///< From the fast code. A step about structure has none.
    std::optional<Expression> expression; ///< Evaluates to the value.

    std::variant<GraphFocus, TrellisFocus, DiagramFocus, HeatMapFocus> focus;
    Place subject; ///< What is being written.
    std::optional<Sheet> sheet;
    std::optional<Plot> plot;
    std::vector<Offer> offers;
};

/// How much of a long sum or product a step writes out.
struct Detail {
    int terms = 4;
    int factors = 8;

    [[nodiscard]] Detail unfolded() const { return {terms * 8, factors * 8}; }
};

/// The working as one line of text, or as a LaTeX aligned environment.
[[nodiscard]] std::string workingAsText(const Step& step);
[[nodiscard]] std::string workingAsLatex(const Step& step, const Translator& translate = {});

} // namespace marginalia
