#pragma once

#include "marginalia/core/names.h"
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
};

/// Beside a cell, for a number that the trellis does not show otherwise.
struct CellSide {
    TrellisCell cell;
    bool isBefore = true;
};

struct Observation {
    int position = 0;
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

using Place = std::variant<std::monostate, TrellisCell, TrellisEdge, CellSide, Observation, GraphNode, GraphPath,
                           FactorSquare, TreeClique, TreeMessage, CliqueHull, BeliefBar>;

/// A number of a grid, and the step that works it out.
struct GridNumber {
    std::optional<Real> value; ///< Nothing until that step is reached.
    StepKey step;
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

struct TrellisFocus {
    std::shared_ptr<const Names> states;
    int length = 0;
    std::function<std::string(int)> caption;
    Formula positionLetter;
    Formula quantity; ///< What the cells hold.
    bool holdsProbabilities = false; ///< Each column sums to 1, so shading can show them.
    bool addsScores = false; ///< An edge adds its number to a path, rather than multiplying it.
    int position = 0; ///< Where the step happens.
    std::function<GridNumber(TrellisCell)> number;
    std::function<std::optional<int>(TrellisCell)> backPointer; ///< May be empty.
    std::function<std::optional<int>(int)> pathAt; ///< The best path, as far as it is known. May be empty.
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
    };

    struct Curve {
        Shared<std::vector<Point>> points; ///< From left to right.
        Message name = {};
        std::optional<int> term = {}; ///< Without one, it is a dashed guide.
    };

    Axis x;
    Axis y;
    std::vector<Curve> curves;
    std::optional<Point> marker = {}; ///< Where the step is.
    bool unfolds = false; ///< What lies right of the marker is still to come.
    std::function<StepKey(double x)> stepAt = {}; ///< May be empty.
};

} // namespace marginalia
