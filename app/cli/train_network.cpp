#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/formats/json_writer.h"
#include "marginalia/network/fitting.h"

namespace marginalia::cli {

void trainNetwork(Invocation& run)
{
    const Model model = run.read();
    const auto* network = std::get_if<Network>(&model);
    const Fit fit = run.compute([&] {
        if (!network)
            throw Error(Message::tr("This is a model of sequences, not a network."));
        return Fit(*network, matchRecords(*network, *network->data), network->question.prior, run.progress());
    });
    if (const auto loss = featuresLostByFitting(*network))
        printNotes(run.options().model, {*loss});
    Network fitted = fit.fitted();
    fitted.data = {};
    run.write(std::move(fitted));

    const auto iterations = static_cast<int>(fit.iterations().size());
    if (!run.options().json) {
        run.print(
            aligned({{"rows", std::to_string(network->data->rows())},
                     {"iterations", std::to_string(iterations) + (fit.hasConverged() ? "" : ", without converging")},
                     {"log-likelihood", formatNumber(fit.logLikelihood(), {10, 10})}}));
        return;
    }
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("log_likelihood").number(fit.logLikelihood());
        json.key("rows").integer(network->data->rows());
        json.key("iterations").integer(iterations);
        json.key("converged").truth(fit.hasConverged());
    });
    run.print(json.take());
}

} // namespace marginalia::cli
