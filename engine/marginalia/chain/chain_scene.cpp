#include "marginalia/chain/chain_scene.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/number_text.h"

#include <algorithm>

namespace marginalia {

Message titleOf(Notation notation)
{
    return std::array{Message::tr("Rabiner, Li Hang"), Message::tr("Jurafsky and Martin"),
                      Message::tr("Sutton and McCallum"),
                      Message::tr("x hidden, y observed")}[static_cast<int>(notation)];
}

Message titleOf(NumberForm form)
{
    return std::array{Message::tr("Decimals"), Message::tr("Scaled"), Message::tr("Logarithms"),
                      Message::tr("Fractions")}[static_cast<int>(form)];
}

std::shared_ptr<const LabelScheme> orderOf(const ChainQuestion& question, const Names& labels)
{
    const std::optional<LabelScheme> scheme = question.enforcesOrder ? LabelScheme::of(labels) : std::nullopt;
    return scheme ? std::make_shared<const LabelScheme>(*scheme) : nullptr;
}

double SettingInfo::valueIn(const ChainQuestion& question) const
{
    return std::visit([&](auto field) { return static_cast<double>(question.*field); }, member);
}

void SettingInfo::set(ChainQuestion& question, double value) const
{
    if (value < least || value > most || std::isnan(value) || (isWhole() && value != std::floor(value))) {
        throw Error((isWhole() ? Message::tr("“%1” must be a whole number from %2 to %3.")
                               : Message::tr("“%1” must be from %2 to %3."))
                        .arg(title, formatNumber(least, {10, 10}), formatNumber(most, {10, 10})));
    }
    std::visit([&]<class Value>(Value ChainQuestion::* field) { question.*field = static_cast<Value>(value); }, member);
}

const std::vector<SettingInfo>& chainSettings()
{
    using Q = ChainQuestion;
    static const std::vector<SettingInfo> all{
        {Setting::Horizon, "horizon", Message::tr("Steps ahead"), Message::tr("How many steps to look ahead"),
         &Q::horizon, 1, 10'000},
        {Setting::Length, "length", Message::tr("Length"), Message::tr("How many states to draw"), &Q::length, 1,
         1'000'000},
        {Setting::Seed, "seed", Message::tr("Seed"), Message::tr("The same seed gives the same draws"), &Q::seed,
         -limits::seed, limits::seed},
        {Setting::BestPaths, "nbest", Message::tr("Best paths"), Message::tr("How many of the best paths to list"),
         &Q::bestPaths, 1, limits::bestPaths},
        {Setting::Iterations, "iterations", Message::tr("Iterations"), Message::tr("How many times to re-estimate"),
         &Q::iterations, 1, 10'000},
        {Setting::Prior, "prior", Message::tr("Prior α"), Message::tr("An imaginary count for each cell"), &Q::prior, 0,
         limits::prior},
        {Setting::Rate, "rate", Message::tr("Rate η"), Message::tr("How far a step of descent goes"), &Q::rate, 0,
         1000},
        {Setting::C1, "c1", Message::tr("L1: c₁"), Message::tr("The penalty on the sum of the weights’ sizes"), &Q::c1,
         0, limits::prior},
        {Setting::C2, "c2", Message::tr("L2: c₂"), Message::tr("The penalty on the sum of the weights’ squares"),
         &Q::c2, 0, limits::prior},
    };
    return all;
}

const SettingInfo& infoOf(Setting setting)
{
    return *std::ranges::find(chainSettings(), setting, &SettingInfo::setting);
}

const Marks& ChainScene::marksOf(int sequence) const
{
    static const Marks none;
    return sequence < std::ssize(*m_marks) ? (*m_marks)[sequence] : none;
}

void ChainScene::setMarks(int sequence, Marks marks)
{
    std::vector<Marks> all = *m_marks;
    all.resize(std::max<std::size_t>(all.size(), sequence + 1));
    all[sequence] = std::move(marks);
    setAllMarks(std::move(all));
}

void ChainScene::setAllMarks(std::vector<Marks> marks)
{
    while (!marks.empty() && marks.back() == Marks())
        marks.pop_back();
    m_marks = std::move(marks);
}

void ChainScene::removeSequence(int sequence)
{
    std::vector<Marks> all = *m_marks;
    if (sequence < std::ssize(all))
        all.erase(all.begin() + sequence);
    setAllMarks(std::move(all));
}

void ChainScene::removeState(int state, const std::string& name)
{
    std::vector<Marks> all = *m_marks;
    for (int sequence = 1; Marks& marks : all) {
        if (std::ranges::contains(marks.path, state)) {
            throw Error(
                Message::tr("The labels of sequence %1 use “%2”. Change them first.").arg(sequence, excerpt(name)));
        }
        std::erase_if(marks.pins, [&](const auto& pin) { return pin.second == state; });
        for (int& label : marks.path)
            label -= label > state ? 1 : 0;
        for (auto& pin : marks.pins)
            pin.second -= pin.second > state ? 1 : 0;
        ++sequence;
    }
    setAllMarks(std::move(all));
}

} // namespace marginalia
