#include "cli/commands.h"
#include "cli/facts.h"

#include "marginalia/formats/csv.h"
#include "marginalia/formats/tagged_text.h"
#include "marginalia/model/chain_editing.h"

namespace marginalia::cli {

void sample(Invocation& run)
{
    const Model model = run.readFinished();
    const Model sampled = run.compute([&] { return withSampledSequence(model); });
    const int sequence = sequenceCount(model);
    const bool isGaussian = std::holds_alternative<GaussianHmm>(model);
    Names states;
    Names observations;
    std::string text;
    if (isGaussian && run.options().labels) { // Without a heading, numbered states would pass for measurements.
        for (const std::string& dimension : std::get<GaussianHmm>(model).dimensions)
            text += spreadsheetText(dimension, ',') + ',';
        text += "state";
    }
    for (const int state : labelsOf(sampled, sequence)) {
        states.push_back(chainStates(sampled)[state]);
        observations.push_back(observationAt(sampled, sequence, static_cast<int>(observations.size())));
        text += (text.empty() ? "" : isGaussian ? "\n" : " ") + asWord(observations.back());
        if (run.options().labels && !std::holds_alternative<MarkovChain>(model))
            text += (isGaussian ? ',' : '/') + asWord(states.back());
    }
    if (run.options().json)
        printFacts(run, {{"states", states}, {"observations", observations}});
    else
        run.print(text + '\n');
}

} // namespace marginalia::cli
