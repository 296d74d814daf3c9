#include "marginalia/chain/crf_features.h"
#include "marginalia/explain/chain_walkthroughs.h"

namespace marginalia {
namespace {

/// What each template makes of each token, and the weights that the result has.
class TemplateSteps : public std::enable_shared_from_this<TemplateSteps> {
public:
    TemplateSteps(TrainedCrf model, int sequence, SharedCrfNotation notation)
        : m_model(std::move(model))
        , m_items((*m_model.sequences)[sequence])
        , m_notation(std::move(notation))
    {
    }

    void expansion(StepBuilder& b) const
    {
        const int t = b.step.key.column;
        const FeatureTemplate& line = m_model.templates->lines[b.step.key.cell];
        m_notation->showScores(b);
        showExpansions(b, t);
        const Message headline = Message::tr("Template %1 at “%2”.").arg(line.text(), m_items[t].columns.front());
        if (t == 0 && line.isBigram()) {
            b.say(headline,
                  Message::tr("A B template weighs the move into a token, and there is none into the first."));
            b.state(formula::word(line.text()));
            return;
        }
        for (int term = 0; const FeatureTemplate::Macro macro : line.macros()) {
            if (t + macro.row >= 0 && t + macro.row < std::ssize(m_items))
                b.link({term++, {}, Observation{t + macro.row}, {}, {}});
        }
        const std::string name = expanded(line, t);
        const std::vector<std::size_t> weights = weightsOf(name, t);
        b.say(
            headline,
            weights.empty()
                ? Message::tr(
                      "The model has no weight for that attribute, so it scores nothing. Training on this sentence would give it some.")
                : line.isBigram()
                ? Message::tr(
                      "Each macro is replaced by a column of a token nearby. The result has weights for moves into this token.")
                : Message::tr(
                      "Each macro is replaced by a column of a token nearby. The result has weights for this token’s labels."));
        b.state(formula::tex("#1 → #2", formula::word(line.text()),
                             formula::node(Formula::Kind::Result, formula::word(name))));
        if (weights.empty())
            return;
        b.state(formula::commaList(b.leading(static_cast<int>(weights.size()), [&](int n) {
            const Slot slot = slotOf(weights[n]);
            const Place place = slot.previous ? Place(TrellisEdge{t, *slot.previous, slot.label, true})
                                              : Place(CellSide{{t, slot.label}, false});
            return formula::tex(slot.previous ? "#1 → #2#4~#3" : "#2#4~#3",
                                m_notation->state(slot.previous.value_or(0)), m_notation->state(slot.label),
                                m_notation->weightLeaf(b, {crfStateTable, weights[n]}, n + 2, place).numeral,
                                formula::word(":"));
        })));
    }

private:
    [[nodiscard]] Slot slotOf(std::size_t weight) const
    {
        return Slot::numbered(m_model.attributes->slotOfWeight[weight], m_model.transitionWeights.columns());
    }

    [[nodiscard]] std::string expanded(const FeatureTemplate& line, int t) const
    {
        std::string name;
        expandTemplate(line, m_items, t, name);
        return name;
    }

    [[nodiscard]] std::vector<std::size_t> weightsOf(const std::string& name, int t) const
    {
        const Attributes& attributes = *m_model.attributes;
        std::vector<std::size_t> weights;
        for (const auto& known : m_items[t].known) {
            if (attributes.names[known.attribute] != name || !weights.empty())
                continue;
            for (std::size_t w = attributes.firstWeight[known.attribute];
                 w < attributes.firstWeight[known.attribute + 1]; ++w)
                weights.push_back(w);
        }
        return weights;
    }

    void showExpansions(StepBuilder& b, int t) const
    {
        const auto self = shared_from_this();
        const auto nameOf = [self, t](int row) { return self->expanded(self->m_model.templates->lines[row], t); };
        b.step.sheet = {formula::phrase(Message::tr("Its attributes")),
                        static_cast<int>(m_model.templates->lines.size()),
                        1,
                        [self, t, nameOf](int row) {
                            return t == 0 && self->m_model.templates->lines[row].isBigram() ? Message::tr("(none)")
                                                                                            : Message(nameOf(row));
                        },
                        [](int) { return Message::tr("number of weights"); },
                        [self, t, nameOf](int row, int) {
                            return GridNumber{static_cast<double>(self->weightsOf(nameOf(row), t).size()),
                                              {Phase::Expansions, t, row}};
                        },
                        b.step.key.cell,
                        0};
    }

    TrainedCrf m_model;
    const TrainedCrf::Sequence& m_items;
    SharedCrfNotation m_notation;
};

} // namespace

Sections templateSteps(const TrainedCrf& model, int sequence, const SharedCrfNotation& notation)
{
    if (model.templates->lines.empty() || (*model.sequences)[sequence].front().columns.empty())
        throw Error(Message::tr(
            "There is nothing to expand. Give the model templates, and then sentences or columns as its input."));
    return {makeSection(Phase::Expansions, Message::tr("Each token"),
                        std::make_shared<const TemplateSteps>(model, sequence, notation), &TemplateSteps::expansion,
                        notation->lattice().length(), static_cast<int>(model.templates->lines.size()))};
}

} // namespace marginalia
