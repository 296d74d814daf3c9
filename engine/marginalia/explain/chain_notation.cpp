#include "marginalia/explain/chain_notation.h"

namespace marginalia {
namespace {

Expression ruledOut(StepBuilder& b, int term, Message by)
{
    Expression zero = b.leaf({term, {}, {}, formula::phrase(std::move(by)), 0.0});
    zero.numeral = formula::node(Formula::Kind::Row, zero.numeral, formula::remark(Message::tr("(ruled out)")));
    return zero;
}

} // namespace

std::optional<Expression> ChainNotation::node(StepBuilder& b, Pass pass, int t, int state, int term) const
{
    if (lattice().allows(t, state))
        return freeNode(b, pass, t, state, term);
    return ruledOut(b, term, lattice().pins.contains(t) ? Message::tr("pin") : Message::tr("order"));
}

std::optional<Expression> ChainNotation::move(StepBuilder& b, Pass pass, int t, std::optional<int> from, int to,
                                              int term) const
{
    if (!from || lattice().allowsMove(*from, to))
        return edge(b, pass, t, from, to, term);
    return ruledOut(b, term, Message::tr("order"));
}

Expression ChainNotation::pathWeight(StepBuilder& b, const Path& path) const
{
    using Operation = Expression::Operation;
    const auto weightAt = [&](int t) { return lattice().stepWeight(t, path[std::max(t - 1, 0)], path[t]); };
    Expression pieces = b.leading(lattice().length(), weightAt, [&](int t) {
        auto into = move(b, Pass::Sum, t, t == 0 ? std::nullopt : std::optional(path[t - 1]), path[t], wayTerm(t % 7));
        return operate(Operation::Product, std::move(into), node(b, Pass::Sum, t, path[t], wayTerm(t % 7)));
    });
    return operate(Operation::Product, std::move(pieces), stop(b, path.back(), observationTerm));
}

Formula ChainNotation::weightSymbol(const Formula& path) const
{
    if (!isConditional())
        return tex("$P($O, #1)", path);
    return tex(path.kind == Formula::Kind::Fence ? "W#1" : "W(#1)", path);
}

Expression ChainNotation::scaleLeaf(StepBuilder& b, Phase phase, int t, Real value) const
{
    const StepKey key = t == lattice().length() ? StepKey{Phase::ForwardTotal} : StepKey{phase, t, lattice().states};
    return b.leaf({{}, key, {}, tex("c_#1", formula::integer(t + 1)), value});
}

void ChainNotation::writeScale(StepBuilder& b, Expression::Operation operation, Real scale,
                               const std::function<Real(int)>& scaledCell) const
{
    const StepKey now = b.step.key;
    const bool isSum = operation == Expression::Operation::Sum;
    b.say(Message::tr("The scale of column %1.").arg(now.column + 1),
          isSum ? Message::tr("It is what the cells added up to before they were divided by it. Now they sum to 1, so "
                              "they stay in range however long the input is.")
                : Message::tr("It is the largest that a cell was before they were divided by it. That changes no "
                              "arrow, and keeps them in range."));
    const auto before = [&](int state) { return scaledCell(state) * scale; };
    b.write(tex("c_#1", formula::integer(now.column + 1)), {});
    b.calculate(b.largest(operation, lattice().states, before,
                          [&](int state, int rank) {
                              return b.leaf({wayTerm(rank), StepKey{now.phase, now.column, state},
                                             TrellisCell{now.column, state},
                                             formula::phrase(Message::tr("before scaling")), before(state)});
                          }),
                scale);
}

Place ChainNotation::placeOfEdge(int t, std::optional<int> from, int to)
{
    return from ? Place(TrellisEdge{t, *from, to}) : Place(CellSide{{t, to}, true});
}

} // namespace marginalia
