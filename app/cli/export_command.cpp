#include "app/cli/common.h"

namespace passlens {

int exportCommand(const CommandLine &, const Profile &)
{
    return ExitUsage;
}

} // namespace passlens
