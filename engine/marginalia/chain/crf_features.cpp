#include "marginalia/chain/crf_features.h"

#include <boost/container/small_vector.hpp>
#include <hwy/cache_control.h>
#include <oneapi/tbb/parallel_for.h>

namespace marginalia {
namespace {

bool isLabelled(const TrainedCrf::Sequence& items)
{
    return std::ranges::none_of(items, [](const Item& item) { return item.gold.empty(); });
}

/// The attributes of some tokens, known to the model or not, so that they can be looked up together.
class AttributeBatch {
public:
    struct Use {
        int position = 0;
        bool isBigram = false;
        double value = 1.0;
    };

    /// Calls work() with each batch of the sequence in turn, having cleared the attributes of its items.
    template <class Work>
    void takeEach(const TrainedCrf& model, TrainedCrf::Sequence& items, const Work& work)
    {
        for (int t = 0; t < std::ssize(items);) {
            m_uses.clear();
            m_text.clear();
            m_ends.assign(1, 0);
            for (; t < std::ssize(items) && m_uses.size() < 1024; ++t)
                take(model, items, t);
            m_names.clear();
            for (std::size_t n = 0; n < m_uses.size(); ++n)
                m_names.emplace_back(m_text.data() + m_ends[n], m_ends[n + 1] - m_ends[n]);
            work();
        }
    }

    [[nodiscard]] std::span<const std::string_view> names() const { return m_names; }
    [[nodiscard]] std::span<const Use> uses() const { return m_uses; }

private:
    void take(const TrainedCrf& model, TrainedCrf::Sequence& items, int t)
    {
        const std::size_t before = m_uses.size();
        const auto add = [&](std::string_view name, bool isBigram, double value) {
            m_text += name;
            m_ends.push_back(m_text.size());
            m_uses.push_back({t, isBigram, value});
        };
        Item& item = items[t];
        if (item.columns.empty()) {
            for (const auto& known : item.known)
                add(model.attributes->names[known.attribute], false, known.value);
            for (const auto& unknown : item.unknown)
                add(unknown.attribute, false, unknown.value);
        } else {
            for (const FeatureTemplate& line : model.templates->lines) {
                if (t == 0 && line.isBigram())
                    continue;
                expandTemplate(line, items, t, m_name);
                add(m_name, line.isBigram(), 1.0);
            }
        }
        item.unknown = decltype(item.unknown)();
        item.known.clear();
        item.known.reserve(m_uses.size() - before);
    }

    std::string m_name;
    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::vector<std::string_view> m_names;
    std::vector<Use> m_uses;
};

/// Numbers the attributes of some data, and adds up their values with each label or move.
class FeatureCensus {
public:
    explicit FeatureCensus(int labels)
        : m_labels(labels)
    {
    }

    /// Gives the items their attributes back, by their new numbers. `path` is empty if they have no labels.
    void add(const AttributeBatch& batch, const Path& path, TrainedCrf::Sequence& items)
    {
        std::vector<int> numbers = m_numbers.findAll(m_names, batch.names());
        for (std::size_t n = 0; n < numbers.size(); ++n) {
            if (numbers[n] == NameSet::absent)
                numbers[n] = m_numbers.numberOf(m_names, batch.names()[n]);
            if (m_seen.size() < m_names.size())
                m_seen.push_back({batch.uses()[n].isBigram, {}});
            hwy::Prefetch(&m_seen[numbers[n]]);
        }
        for (std::size_t n = 0; n < numbers.size(); ++n) {
            const auto [t, isBigram, value] = batch.uses()[n];
            items[t].known.push_back({numbers[n], value});
            if (path.empty())
                continue;
            const int slot = Slot{isBigram ? std::optional(path[t - 1]) : std::nullopt, path[t]}.number(m_labels);
            auto& sums = m_seen[numbers[n]].sums;
            const auto sum = std::ranges::find(sums, slot, &std::pair<int, double>::first);
            (sum == sums.end() ? sums.emplace_back(slot, 0.0) : *sum).second += value;
        }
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
    struct Seen { // NOLINT(bugprone-exception-escape): moving a small_vector never allocates.
        bool isBigram = false;
        boost::container::small_vector<std::pair<int, double>, 1> sums; ///< By slot. Most have only one.
    };

    int m_labels;
    Names m_names;
    NameSet m_numbers;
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
    // Training again on the same labels leaves the rows of the tables and the trellis where they were.
    if (std::ranges::is_permutation(labels.names, model.labels)) {
        const NameSet own(model.labels);
        for (std::vector<int>& path : labels.sequences) {
            for (int& label : path)
                label = own.find(model.labels, labels.names[label]).value();
        }
        labels.names = model.labels;
    }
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
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, sequences.size()), [&](const auto& some) {
        AttributeBatch batch;
        for (TrainedCrf::Sequence& items : sequences.subspan(some.begin(), some.size())) {
            if (items.empty() || items.front().columns.empty() || model.attributes->names.empty())
                continue;
            batch.takeEach(model, items, [&] {
                for (std::size_t n = 0; const int attribute : known.findAllExactly(batch.names())) {
                    const auto [t, isBigram, value] = batch.uses()[n];
                    if (attribute != NameSet::absent)
                        items[t].known.push_back({attribute, value});
                    else if (items[t].columns.empty())
                        items[t].unknown.push_back({std::string(batch.names()[n]), value});
                    ++n;
                }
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

TrainedCrf withFeaturesOfData(TrainedCrf model, FeatureSet set, const Progress& progress)
{
    Numbered labels = labelsOf(model);
    const auto count = static_cast<int>(labels.names.size());
    FeatureCensus census(count);
    std::vector<TrainedCrf::Sequence> sequences = std::move(model.sequences).taken();
    AttributeBatch batch;
    for (std::size_t n = 0; n < sequences.size(); ++n) {
        progress.checkStop();
        batch.takeEach(model, sequences[n], [&] { census.add(batch, labels.sequences[n], sequences[n]); });
    }
    // Columns read as items have their words for labels, and hardly an attribute.
    if (model.templates->empty() && census.size() < labels.names.size() && count > 8)
        throw Error(Message::tr("The data has more labels than attributes. If it is columns, it needs templates."));
    if (model.labels != labels.names)
        model.scene.setAllMarks({});
    model.switchedOff.clear();
    model.labels = std::move(labels.names);
    model.attributes = std::move(census).attributes(set);
    model.transitionWeights = Table::neutral(TableKind::Weights, count, count);
    model.stateWeights = Table::neutral(TableKind::Weights, model.attributes->slotOfWeight.size(), 1);
    model.sequences = std::move(sequences);
    return model;
}

TrainedCrf asAttributes(const FeatureCrf& model)
{
    const auto count = static_cast<int>(model.labels.size());
    Attributes attributes;
    std::vector<double> weights;
    std::vector<const Feature*> features;
    for (const WeightedFeatures* set : {&model.transitions, &model.states}) {
        weights.append_range(set->weights.values());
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
