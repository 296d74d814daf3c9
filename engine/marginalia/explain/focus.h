#pragma once

#include "marginalia/chain/markov_process.h"
#include "marginalia/explain/formula.h"
#include "marginalia/explain/step_key.h"
#include "marginalia/network/inference.h"
#include "marginalia/network/junction_tree.h"

#include <functional>
#include <variant>

/// What a step shows on the stage. Its queries are answered only for what is painted.
namespace marginalia {

struct TrellisCell {
    int position = 0;
    int state = 0;

    bool operator==(const TrellisCell&) const = default;
};

struct TrellisEdge {
    int position = 0; ///< The one entered.
    int from = 0;
    int to = 0;
    bool isTotalled = false; ///< Its number is one of some counts or marginals, and no piece of a path.
};

/// Beside a cell, for a number that the trellis does not show otherwise.
struct CellSide {
    TrellisCell cell;
    bool isBefore = true;
};

struct Observation {
    int position = 0;
};

/// The stop state comes after the others.
struct DiagramState {
    int state = 0;
};

struct DiagramMove {
    std::optional<int> from; ///< Nothing for the arrow that starts there.
    int to = 0;

    bool operator==(const DiagramMove&) const = default;
};

struct GraphNode {
    enum class Role : std::uint8_t { Read, Family, Struck }; ///< Family: with the arrows into it.

    int node = 0;
    Role role = Role::Read;
};

struct GraphPath {
    std::vector<int> nodes;
    bool isBlocked = false;
};

/// The square of a factor graph. With a variable, the line to that, on which a message is going one way.
struct FactorSquare {
    int factor = 0;
    std::optional<int> variable = {};
    bool isOutgoing = true;
};

struct TreeClique {
    int clique = 0;
};

/// On the edge between a clique and its parent.
struct TreeMessage {
    int child = 0;
    bool isUpwards = true;
};

struct CliqueHull {
    NodeSet members;
};

struct BeliefBar {
    int node = 0;
    int state = 0;
};

using Place = std::variant<std::monostate, TrellisCell, TrellisEdge, CellSide, Observation, DiagramState, DiagramMove,
                           GraphNode, GraphPath, FactorSquare, TreeClique, TreeMessage, CliqueHull, BeliefBar>;

/// A number of a grid, and the step that works it out.
struct GridNumber {
    std::optional<Real> value; ///< Nothing until that step is reached.
    StepKey step;
    std::string shown = {}; ///< Its logarithm or its fraction, to be shown in its place.
};

/// A word or two beside a node.
struct NodeTag {
    int node = 0;
    Message text;
    std::optional<int> term = {};
};

/// A junction tree, shown in place of the graph.
struct TreeFocus {
    std::shared_ptr<const JunctionTree> tree;
    std::function<bool(TreeMessage)> isSent;
    std::function<StepKey(TreeMessage)> stepOf;
};

struct GraphFocus {
    std::shared_ptr<const Network> network;
    PartialAssignment states = {}; ///< Shown on the nodes. May be empty.
    std::shared_ptr<const Marginals> beliefs = {}; ///< With these, the nodes are cards.
    std::shared_ptr<const Marginals> exact = {}; ///< To set beside beliefs that are approximate.
    bool shadesEvidence = false;
    bool dropsArrows = false;
    bool isFactorGraph = false;
    NodeSet faded = {}; ///< Pruned or eliminated.
    std::vector<Edge> addedEdges = {}; ///< Not the model's own. The last `newEdges` are this step's.
    std::size_t newEdges = 0;
    std::vector<NodeTag> tags = {};
    std::optional<TreeFocus> tree = {};
    std::shared_ptr<const Network> outcome = {}; ///< A network that the walkthrough makes, for the user to take.
};

/// A whole trellis in bins of positions, for a strip under the part that shows.
struct TrellisOverview {
    struct Escape {
        int position = 0;
        bool isUnderflow = true;
    };

    std::vector<double> shares; ///< Each state's mean marginal in each bin.
    Path path; ///< The commonest state of the best path in each bin.
    std::optional<Escape> leavesDoubles; ///< Where the sum of the unscaled forward values first does.
};

/// A path written out under a trellis. Where it differs from the first track, it is marked.
struct Track {
    Message name;
    Shared<Path> path;
};

/// Makes a trellis a heat map under its tokens, with paths drawn over it.
struct SentenceView {
    enum class Role : std::uint8_t { Predicted, Gold, Other };

    struct Route {
        Message name;
        Role role = Role::Predicted;
        std::function<int(int)> labelAt; ///< Negative where it is not drawn.
    };

    std::vector<Route> routes;
    std::optional<std::pair<int, int>> span; ///< The first and last token selected.
    std::function<StepKey(int first, int last)> stepOfTokens;
    Message warning;
};

struct TrellisFocus {
    std::shared_ptr<const Names> states;
    int length = 0;
    std::function<std::string(int)> caption;
    Formula positionLetter;
    std::string observedLetter; ///< For an observation with no caption.
    Formula quantity; ///< What the cells hold.
    bool holdsProbabilities = false; ///< Each column sums to 1, so shading can show them.
    bool addsScores = false; ///< An edge adds its number to a path, rather than multiplying it.
    int position = 0; ///< Where the step happens.
    std::function<GridNumber(TrellisCell)> number;
    std::function<bool(TrellisEdge)> isPossible; ///< False for a move of weight 0, which has no line.
    std::function<std::optional<int>(TrellisCell)> backPointer; ///< May be empty.
    std::function<std::optional<int>(int)> pathAt; ///< The best path, as far as it is known. May be empty.
    bool picksPath = false; ///< A click on a cell puts it on that path.
    Pins pins;
    int pinnable = std::numeric_limits<int>::max(); ///< How many positions, from the first, can take a pin.
    std::vector<Track> tracks;
    std::shared_ptr<const TrellisOverview> overview; ///< May be null.
    std::optional<SentenceView> sentence;
};

struct Evaluation;

/// A matrix over pairs of labels.
struct HeatMapFocus {
    enum class Kind : std::uint8_t { Weights, Probabilities, Counts };
    enum class Mark : std::uint8_t { Plain, Absent, Forbidden };

    struct Entry {
        double value = 0.0;
        Mark mark = Mark::Plain;
    };

    Kind kind = Kind::Weights;
    Message rowAxis;
    Message columnAxis;
    Shared<Names> names;
    std::function<Entry(int row, int column)> cell;
    double largest = 0.0; ///< What the darkest shade stands for.
    std::optional<int> row; ///< What the step is about.
    std::optional<int> column;
    std::function<StepKey(int row, int column)> stepAt;
    std::function<TableCell(int row, int column)> numberAt; ///< Empty unless the numbers are the model's own.
    std::shared_ptr<const Evaluation> evaluation; ///< Where counts come from.
};

struct DiagramFocus {
    /// A walk, written out under the diagram.
    struct Tape {
        Shared<Path> path;
        int position = 0;
        bool showsFuture = false;
        std::function<std::string(int)> observation = {}; ///< May be empty, or give nothing yet.
    };

    Shared<MarkovProcess> process;
    bool isOwn = true; ///< Its numbers are the document's, so they can be edited on it.
    std::function<std::string(int)> emissions; ///< A few lines under a state. May be empty.
    Formula quantity; ///< What the numbers under the states are.
    std::function<GridNumber(int)> number; ///< May be empty.
    bool holdsProbabilities = true;
    std::optional<Tape> tape;
};

/// A table that is being filled in beside the stage: a matrix, or the rows of a sum.
struct Sheet {
    Formula title;
    int rows = 0;
    int columns = 0;
    std::function<Message(int)> rowName;
    std::function<Message(int)> columnName; ///< May be empty.
    std::function<GridNumber(int row, int column)> number;
    int currentRow = 0;
    int currentColumn = 0; ///< Past the last, if no cell is being written.
    bool goesUnder = false; ///< It is one row, to go under the stage.
};

/// Curves beside the stage.
struct Plot {
    struct Axis {
        Formula title;
        bool isLogarithmic = false;
        std::optional<std::pair<double, double>> range = {}; ///< By default, round numbers around the curves.
        bool countsSteps = true; ///< An x axis with no range runs over whole numbers.
    };

    struct Curve {
        Shared<std::vector<Point>> points; ///< From left to right, if the plot unfolds.
        Message name = {};
        std::optional<int> term = {}; ///< Without one, it is a dashed guide.
        bool isDots = false;
        std::optional<double> barWidth = {}; ///< With one, each point is the top of a bar.
    };

    Axis x;
    Axis y;
    std::vector<Curve> curves;
    std::optional<Point> marker = {}; ///< Where the step is.
    bool unfolds = false; ///< What lies right of the marker is still to come.
    std::function<StepKey(double x)> stepAt = {}; ///< May be empty.
};

} // namespace marginalia
