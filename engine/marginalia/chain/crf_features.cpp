#include "marginalia/chain/crf_features.h"

#include "marginalia/core/name_set.h"

#include <oneapi/tbb/parallel_for.h>

namespace marginalia {
namespace {

bool isLabelled(const TrainedCrf::Sequence& items)
{
    return std::ranges::none_of(items, [](const Item& item) { return item.gold.empty(); });
}

/// Calls visit(name, value, isBigram) for each attribute of position t, known to the model or not.
template <class Visit>
void forEachAttribute(const TrainedCrf& model, const TrainedCrf::Sequence& items, int t, std::string& name,
                      const Visit& visit)
{
    if (items[t].columns.empty()) {
        for (const auto& known : items[t].known)
            visit(model.attributes->names[known.attribute], known.value, false);
        for (const auto& unknown : items[t].unknown)
            visit(unknown.attribute, unknown.value, false);
        return;
    }
    for (const FeatureTemplate& line : model.templates->lines) {
        if (t > 0 || !line.isBigram()) {
            expandTemplate(line, items, t, name);
            visit(name, 1.0, line.isBigram());
        }
    }
}

/// Numbers the attributes of some data, and adds up their values with each label or move.
class FeatureCensus {
public:
    explicit FeatureCensus(int labels)
        : m_labels(labels)
    {
    }

    /// `slot` is nothing for a sequence without labels.
    int add(const std::string& name, double value, bool isBigram, std::optional<Slot> slot)
    {
        auto found = m_numbers.find(std::string_view(name));
        if (found == m_numbers.end()) {
            m_names.push_back(name);
            found = m_numbers.insert(static_cast<int>(m_seen.size())).first;
            m_seen.push_back({isBigram, {}});
        }
        if (slot) {
            const int number = Slot{isBigram ? slot->previous : std::nullopt, slot->label}.number(m_labels);
            auto& sums = m_seen[*found].sums;
            const auto sum = std::ranges::find(sums, number, &std::pair<int, double>::first);
            (sum == sums.end() ? sums.emplace_back(number, 0.0) : *sum).second += value;
        }
        return *found;
    }

    [[nodiscard]] std::size_t size() const { return m_seen.size(); }

    Attributes attributes(FeatureSet set) &&
    {
        Attributes made;
        made.names = std::move(m_names);
        for (Seen& seen : m_seen) {
            std::ranges::sort(seen.sums);
            if (set == FeatureSet::Dense && !seen.sums.empty()) {
                const int end = seen.isBigram ? m_labels * (m_labels + 1) : m_labels;
                requireTableFits(static_cast<double>(made.slotOfWeight.size() + end));
                for (int slot = seen.isBigram ? m_labels : 0; slot < end; ++slot)
                    made.slotOfWeight.push_back(slot);
            }
            for (const auto& [slot, sum] : seen.sums) {
                if (set == FeatureSet::Observed && sum >= 0.0) // CRFsuite's feature.minfreq.
                    made.slotOfWeight.push_back(slot);
            }
            made.firstWeight.push_back(made.slotOfWeight.size());
        }
        return made;
    }

private:
    struct Seen {
        bool isBigram = false;
        std::vector<std::pair<int, double>> sums;
    };

    int m_labels;
    Names m_names;
    NameSet<Names> m_numbers{m_names};
    std::vector<Seen> m_seen;
};

Numbered labelsOf(const TrainedCrf& model)
{
    std::vector<Sentence> golds;
    for (const TrainedCrf::Sequence& items : *model.sequences) {
        Names& labels = golds.emplace_back().labels;
        for (const Item& item : isLabelled(items) ? std::span(items) : std::span<const Item>()) {
            if (item.gold == "@weight")
                throw Error(Message::tr("Sequence %1 has an @weight line, which is not supported.").arg(golds.size()));
            labels.push_back(item.gold);
        }
    }
    Numbered labels = numbered(golds, &Sentence::labels);
    if (labels.names.empty())
        throw Error(Message::tr("No sequence has labels to learn from. Write each word as word/LABEL, or give the "
                                "label as the last column."));
    requireStateCountFits(labels.names.size());
    return labels;
}

} // namespace

void expandTemplate(const FeatureTemplate& line, const TrainedCrf::Sequence& items, int t, std::string& name)
{
    line.expand([&](int at) -> const Names& { return items[at].columns; }, static_cast<int>(items.size()), t, name);
}

void applyTemplates(const TrainedCrf& model, std::span<TrainedCrf::Sequence> sequences)
{
    for (const TrainedCrf::Sequence& items : sequences) {
        for (const Item& item : items) {
            if (!item.columns.empty() && std::ssize(item.columns) < model.templates->columns) {
                throw Error(Message::tr("The templates read %1 columns of each token, but “%2” has %3, not counting "
                                        "any label.")
                                .arg(model.templates->columns, excerpt(item.columns.front()), item.columns.size()));
            }
        }
    }
    const NameIndex& known = model.attributes->index();
    tbb::parallel_for(std::size_t{0}, sequences.size(), [&](std::size_t sequence) {
        TrainedCrf::Sequence& items = sequences[sequence];
        std::string buffer;
        for (int t = 0; t < std::ssize(items) && !items[t].columns.empty(); ++t) {
            items[t].known.clear();
            if (model.attributes->names.empty())
                continue;
            forEachAttribute(model, items, t, buffer, [&](const std::string& name, double value, bool) {
                if (const auto attribute = known.findExactly(name))
                    items[t].known.push_back({*attribute, value});
            });
        }
    });
}

void setTemplates(TrainedCrf& model, Templates templates)
{
    const auto hasColumns = [](const TrainedCrf::Sequence& items) { return !items.front().columns.empty(); };
    if (templates.empty() && std::ranges::any_of(*model.sequences, hasColumns))
        throw Error(Message::tr("The sentences need at least one template."));
    model.templates = std::move(templates);
    std::vector<TrainedCrf::Sequence> sequences = *model.sequences;
    applyTemplates(model, sequences);
    model.sequences = std::move(sequences);
}

TrainedCrf withFeaturesOfData(const TrainedCrf& model, FeatureSet set, const Progress& progress)
{
    Numbered labels = labelsOf(model);
    const auto count = static_cast<int>(labels.names.size());
    FeatureCensus census(count);
    std::vector<TrainedCrf::Sequence> sequences;
    std::string buffer;
    for (const TrainedCrf::Sequence& items : *model.sequences) {
        progress.checkStop();
        const Path& path = labels.sequences[sequences.size()];
        TrainedCrf::Sequence& made = sequences.emplace_back();
        made.reserve(items.size());
        for (int t = 0; t < std::ssize(items); ++t) {
            Item& item = made.emplace_back(Item{items[t].gold, {}, {}, items[t].columns, items[t].word});
            item.known.reserve(model.templates->lines.size());
            std::optional<Slot> slot;
            if (!path.empty())
                slot = Slot{t > 0 ? std::optional(path[t - 1]) : std::nullopt, path[t]};
            forEachAttribute(model, items, t, buffer, [&](const std::string& name, double value, bool isBigram) {
                item.known.push_back({census.add(name, value, isBigram, slot), value});
            });
        }
    }
    // Columns read as items have their words for labels, and hardly an attribute.
    if (model.templates->empty() && census.size() < labels.names.size() && count > 8)
        throw Error(Message::tr("The data has more labels than attributes. If it is columns, it needs templates."));
    TrainedCrf made = model;
    if (made.labels != labels.names)
        made.scene.setAllMarks({});
    made.switchedOff.clear();
    made.labels = std::move(labels.names);
    made.attributes = std::move(census).attributes(set);
    made.transitionWeights = Table::neutral(TableKind::Weights, count, count);
    made.stateWeights = Table::neutral(TableKind::Weights, made.attributes->slotOfWeight.size(), 1);
    made.sequences = std::move(sequences);
    return made;
}

TrainedCrf asAttributes(const FeatureCrf& model)
{
    const auto count = static_cast<int>(model.labels.size());
    Attributes attributes;
    std::vector<double> weights;
    std::vector<const Feature*> features;
    for (const WeightedFeatures* set : {&model.transitions, &model.states}) {
        weights.insert(weights.end(), set->weights.values().begin(), set->weights.values().end());
        for (const Feature& feature : set->features) {
            features.push_back(&feature);
            attributes.names.push_back(std::to_string(features.size()));
            attributes.slotOfWeight.push_back(Slot{feature.previous, feature.label}.number(count));
            attributes.firstWeight.push_back(features.size());
        }
    }
    std::vector<TrainedCrf::Sequence> sequences;
    for (const Names& words : *model.sequences) {
        const Path& path = model.scene.marksOf(static_cast<int>(sequences.size())).path;
        TrainedCrf::Sequence& items = sequences.emplace_back(words.size());
        for (int t = 0; t < std::ssize(words); ++t) {
            items[t].gold = path.empty() ? "" : model.labels[path[t]];
            for (int k = 0; k < std::ssize(features); ++k) {
                if ((t > 0 || !features[k]->previous) && features[k]->condition.holds(words, t))
                    items[t].known.push_back({k, 1.0});
            }
        }
    }
    return {model.labels, std::move(attributes), Table::neutral(TableKind::Weights, count, count),
            Table(TableKind::Weights, 1, std::move(weights)), std::move(sequences)};
}

FeatureCrf asCrf(const Hmm& model)
{
    FeatureCrf crf{model.states, {}, {}, {}, model.scene};
    std::array<std::vector<double>, 2> weights;
    const auto add = [&](Feature feature, double probability) {
        weights[feature.previous ? 0 : 1].push_back(probability > 0.0 ? std::log(probability) : logOfZero);
        (feature.previous ? crf.transitions : crf.states).features.push_back(std::move(feature));
    };
    for (int state = 0; state < model.size(); ++state) {
        add({{}, state, {{{1, 1}}, {}}}, model.start[state]);
        for (int to = 0; to < model.size(); ++to)
            add({state, to, {}}, model.move(state, to));
        for (int symbol = 0; symbol < std::ssize(model.symbols); ++symbol)
            add({{}, state, {{}, {{0, ObservationTest::Kind::Is, model.symbols[symbol]}}}},
                model.emission[model.emission.index(state, symbol)]);
        if (model.hasStop())
            add({{}, state, {{{-1, -1}}, {}}}, model.move(state, model.size()));
    }
    crf.transitions.weights = Table(TableKind::Weights, 1, std::move(weights[0]));
    crf.states.weights = Table(TableKind::Weights, 1, std::move(weights[1]));
    std::vector<Names> sequences;
    for (const Hmm::Sequence& symbols : *model.sequences) {
        Names& words = sequences.emplace_back();
        for (const int symbol : symbols)
            words.push_back(symbolName(model.symbols, symbol));
    }
    crf.sequences = std::move(sequences);
    return crf;
}

} // namespace marginalia
