#include "cli/commands.h"

namespace marginalia::cli {

void convert(Invocation& run)
{
    const Options& options = run.options();
    const Model model = options.form ? run.readFinished() : run.read();
    run.write(options.form ? run.compute([&] { return inForm(model, *options.form, options.sequence - 1); }) : model);
    if (options.json)
        run.print("{}\n");
}

} // namespace marginalia::cli
