#include "shell/examples.h"

#include "document/opening.h"

#include "marginalia/formats/formats.h"

#include <QCoreApplication>
#include <QMenu>

namespace marginalia::ui {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

std::vector<Example> networkExamples()
{
    return {
        {"five-node", Examples::tr("Five nodes"), Examples::tr("The chain rule, shortened"),
         Examples::tr("Five variables have 32 joint states. The arrows let five small tables stand for them all.")},
        {"two-cliques", Examples::tr("Two cliques"), Examples::tr("Potentials, and the sum Z"),
         Examples::tr("Two triangles share an edge, and each is a maximal clique. Join X₁ to X₂: how many are left?")},
        {"student", Examples::tr("Student"), Examples::tr("Koller and Friedman, ch. 3"),
         Examples::tr(
             "A grade depends on the student and on the course. Observe a C, then a hard course, and watch Intelligence.")},
        {"misconception", Examples::tr("Misconception"), Examples::tr("Koller and Friedman, ch. 4"),
         Examples::tr("Four students study in pairs. Three pairs tend to agree, and C and D tend to differ.")},
        {"russell-norvig-burglary", Examples::tr("Burglary"), Examples::tr("Russell and Norvig"),
         Examples::tr("Both neighbours have called about the alarm, and a burglary is still less likely than not."),
         Algorithm::Observe},
        {"asia", Examples::tr("Asia"), Examples::tr("Lauritzen and Spiegelhalter"),
         Examples::tr(
             "A patient is short of breath. The graph has one long cycle, so its junction tree needs a fill-in edge.")},
        {"best-together", Examples::tr("Best together"), Examples::tr("One potential: 0, 3, 2, 2"),
         Examples::tr("Each variable’s best state is 1, yet (1, 1) is not the best pair. See Exact ▸ Most probable.")},
        {"chain-given-x", Examples::tr("A chain given x"), Examples::tr("From potentials to a CRF"),
         Examples::tr(
             "Labels like to agree with their neighbours, and with what is observed. See Structure ▸ Log-linear form.")},
    };
}

std::vector<Example> markovExamples()
{
    return {
        {"weather", Examples::tr("Weather"), Examples::tr("Three states that settle"),
         Examples::tr("Tomorrow’s weather depends only on today’s. See where it settles, and how fast it forgets.")},
        {"gamblers-ruin", Examples::tr("Gambler’s ruin"), Examples::tr("An absorbing chain"),
         Examples::tr("Start with 2 coins, and bet one at a time until you have 4 or none."), Algorithm::LongRun},
        {"ehrenfest-urn", Examples::tr("Ehrenfest’s urn"), Examples::tr("A periodic chain"),
         Examples::tr("One of three balls changes urn at each step, so the count in the first goes odd, even, odd."),
         Algorithm::NStep},
    };
}

std::vector<Example> hmmExamples()
{
    return {
        {"boxes-and-balls", Examples::tr("Boxes and balls"), Examples::tr("Li Hang, examples 10.2, 10.3"),
         Examples::tr(
             "Balls are drawn from three boxes, and only their colours are seen. From Li Hang, examples 10.2 and 10.3.")},
        {"li-hang-exercise-10-1", Examples::tr("Four balls"), Examples::tr("Li Hang, exercises 10.1, 10.3"),
         Examples::tr("The same boxes, with four draws: their probability by the backward pass, and their best path."),
         Algorithm::Backward},
        {"li-hang-exercise-10-2", Examples::tr("Eight balls"), Examples::tr("Li Hang, exercise 10.2"),
         Examples::tr("How likely is it that the fourth of eight balls came from box 3?"), Algorithm::Posterior},
        {"eisner-ice-cream", Examples::tr("Ice-cream diary"), Examples::tr("Eisner (2002)"),
         Examples::tr("Was each of 33 days cold or hot? The model has a stop state. Re-estimate it ten times."),
         Algorithm::BaumWelch},
        {"jurafsky-ice-cream-3rd", Examples::tr("Ice cream"), Examples::tr("Jurafsky and Martin, 3rd ed., appendix A"),
         Examples::tr("Three days of ice creams, in the book’s own notation.")},
        {"jurafsky-ice-cream-2017", Examples::tr("Ice cream, with an end"),
         Examples::tr("Jurafsky and Martin, 2017 draft, ch. 9"),
         Examples::tr("The same days, in the draft that gives each state a tenth for stopping.")},
        {"jurafsky-ice-cream-2nd", Examples::tr("Ice cream, older"),
         Examples::tr("Jurafsky and Martin, an earlier edition"),
         Examples::tr("The same days, with stickier weather. The best path changes."), Algorithm::Viterbi},
        {"wikipedia-fever-viterbi", Examples::tr("Healthy or fever"), Examples::tr("Wikipedia, “Viterbi algorithm”"),
         Examples::tr("A patient feels normal, then cold, then dizzy."), Algorithm::Viterbi},
        {"wikipedia-fever-forward-backward", Examples::tr("Healthy or fever, with an end"),
         Examples::tr("Wikipedia, “Forward–backward algorithm”"),
         Examples::tr("The same patient, in a model with a stop state."), Algorithm::Posterior},
        {"russell-norvig-umbrella", Examples::tr("Umbrella"), Examples::tr("Russell and Norvig"),
         Examples::tr("Is it raining outside? All you see is whether someone brings an umbrella."), Algorithm::Filter},
        {"durbin-casino", Examples::tr("Dishonest casino"), Examples::tr("Durbin and others, ch. 3"),
         Examples::tr("Find the stretches of 300 rolls in which the loaded die was used."), Algorithm::Posterior},
        {"impossible-path", Examples::tr("An impossible path"), Examples::tr("The best states are not a path"),
         Examples::tr("Each position’s best state makes a path that the model forbids."), Algorithm::BestStates},
        {"sitting-or-running", Examples::tr("Sitting or running"), Examples::tr("Gaussian emissions"),
         Examples::tr("A watch measures pulse and steps, and one reading is missing."), Algorithm::Densities},
    };
}

std::vector<Example> crfExamples()
{
    return {
        {"li-hang-crf", Examples::tr("Li Hang’s CRF"), Examples::tr("Li Hang, examples 11.1, 11.3"),
         Examples::tr("Three positions and two labels. From Li Hang, examples 11.1 and 11.3.")},
        {"li-hang-crf-variant", Examples::tr("Li Hang’s CRF, λ₂ = 0.5"), Examples::tr("Li Hang, examples 11.1, 11.3"),
         Examples::tr("Both values of λ₂ circulate. The best path is the same, but Z and the marginals are not.")},
        {"li-hang-exercise-11-4", Examples::tr("Four matrices"), Examples::tr("Li Hang, example 11.2, exercise 11.4"),
         Examples::tr("A CRF given by its matrices. Z is one entry of their product."), Algorithm::AllPaths},
        {"chunker", Examples::tr("Why that label?"), Examples::tr("A chunker, and its mistakes"),
         Examples::tr("A small chunker gets some test sentences wrong. Click a mistake to see why."), Algorithm::Why,
         StepKey{Phase::EachToken, 1}},
        {"small-tagger", Examples::tr("A small tagger"), Examples::tr("Templates and training"),
         Examples::tr(
             "Seven sentences, in which “chase” and “watch” can be nouns or verbs. Edit them and train again."),
         Algorithm::Templates},
    };
}

std::vector<Example> benchExamples()
{
    return {
        {"label-bias",
         Examples::tr("Label bias"),
         Examples::tr("Lafferty and others, § 5.1"),
         Examples::tr("Two branches spell rib and rob. The MEMM chooses at the r, and cannot change its mind."),
         Algorithm::Compare,
         {Phase::LocalSteps}},
        {"look-ahead", Examples::tr("Looking ahead"), Examples::tr("A feature that no HMM has"),
         Examples::tr("Only the next word tells a noun from a verb. Delete the template U01, and the CRF fails too.")},
        {"hmm-as-crf", Examples::tr("An HMM as a CRF"), Examples::tr("Identical posteriors"),
         Examples::tr("The CRF’s weights are the logarithms of the HMM’s numbers. See the last step.")},
    };
}

std::vector<std::pair<QString, std::vector<Example>>> families()
{
    return {
        {Examples::tr("Networks"), networkExamples()},
        {Examples::tr("Markov Chains"), markovExamples()},
        {Examples::tr("Hidden Markov Models"), hmmExamples()},
        {Examples::tr("Conditional Random Fields"), crfExamples()},
        {Examples::tr("HMM, MEMM and CRF Compared"), benchExamples()},
    };
}

} // namespace

Model Example::load() const
{
    return readModel(readSource(":/examples/" + id + ".marginalia")).model;
}

std::vector<Example> examples()
{
    std::vector<Example> all;
    for (const auto& family : families())
        all.append_range(family.second);
    return all;
}

std::vector<Example> featuredExamples()
{
    const std::vector<Example> all = examples();
    std::vector<Example> featured;
    for (const char* id :
         {"five-node", "two-cliques", "student", "weather", "boxes-and-balls", "label-bias", "li-hang-crf", "chunker"})
        featured.push_back(*std::ranges::find(all, QString(id), &Example::id));
    return featured;
}

void fillWithExamples(QMenu* menu, const std::function<void(const Example&)>& open)
{
    for (const auto& [title, members] : families()) {
        QMenu* family = menu->addMenu(title);
        for (const Example& example : members)
            family->addAction(example.title + '\t' + example.summary, family, [open, example] { open(example); });
    }
}

} // namespace marginalia::ui
