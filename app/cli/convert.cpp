#include "cli/commands.h"

namespace marginalia::cli {

void convert(Invocation& run)
{
    run.write(run.read());
    if (run.options().json)
        run.print("{}\n");
}

} // namespace marginalia::cli
