#pragma once

#include "marginalia/chain/lattice.h"

#include <array>
#include <variant>

/// What is saved with a chain model besides its numbers and its sequences.
namespace marginalia {

/// Whose symbols the working uses.
enum class Notation : std::uint8_t { Rabiner, Jurafsky, Sutton, HiddenX };
inline constexpr std::array notationNames{"rabiner", "jurafsky", "sutton", "hidden-x"};

/// How a trellis writes its numbers.
enum class NumberForm : std::uint8_t { Decimal, Scaled, Log, Fraction };
inline constexpr std::array numberFormNames{"decimal", "scaled", "log", "fraction"};

[[nodiscard]] Message titleOf(Notation notation);
[[nodiscard]] Message titleOf(NumberForm form);

/// What the walkthroughs are asked about a chain model. chainSettings() describes the numbers.
struct ChainQuestion {
    Notation notation = Notation::Rabiner;
    NumberForm numbers = NumberForm::Decimal;
    int horizon = 10;
    int length = 200;
    int seed = 1;
    int bestPaths = 5;
    int iterations = 10;
    double prior = 0.0;
    double rate = 0.1;
    double c1 = 0.0;
    double c2 = 1.0;
    bool enforcesOrder = false; ///< Paths that break BIO order, or its like, have weight 0.

    bool operator==(const ChainQuestion&) const = default;
};

/// Null unless the question enforces an order and the labels have one.
[[nodiscard]] std::shared_ptr<const LabelScheme> orderOf(const ChainQuestion& question, const Names& labels);

enum class Setting : std::uint8_t { Horizon, Length, Seed, BestPaths, Iterations, Prior, Rate, C1, C2 };

/// One number of a ChainQuestion, as the document, the command line and the window all offer it.
struct SettingInfo {
    Setting setting = Setting::Horizon;
    std::string_view name;
    Message title;
    Message purpose;
    std::variant<int ChainQuestion::*, double ChainQuestion::*> member;
    double least = 0.0;
    double most = 0.0;

    [[nodiscard]] bool isWhole() const { return member.index() == 0; }
    [[nodiscard]] double valueIn(const ChainQuestion& question) const;
    /// Throws Error for a value out of range, or a fraction where it must be whole.
    void set(ChainQuestion& question, double value) const;
};

[[nodiscard]] const std::vector<SettingInfo>& chainSettings();
[[nodiscard]] const SettingInfo& infoOf(Setting setting);

/// What the user has said about one sequence.
struct Marks {
    Path path; ///< Its labels, to be scored or learned from; empty if it has none.
    Pins pins = {};

    bool operator==(const Marks&) const = default;
};

class ChainScene {
public:
    [[nodiscard]] const Marks& marksOf(int sequence) const;
    void setMarks(int sequence, Marks marks);
    /// The marks of the first sequences, in place of all there were.
    void setAllMarks(std::vector<Marks> marks);
    [[nodiscard]] const std::vector<Marks>& allMarks() const { return *m_marks; }
    void removeSequence(int sequence);
    /// Drops the pins to a state that has gone, and renumbers the rest. Throws Error if a path uses it.
    void removeState(int state, const std::string& name);

    bool operator==(const ChainScene&) const = default;

    ChainQuestion question;

private:
    Shared<std::vector<Marks>> m_marks; ///< The last is never empty.
};

} // namespace marginalia
