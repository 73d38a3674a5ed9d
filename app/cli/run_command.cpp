#include "app/cli/common.h"
#include "compiler/exec/script/run_test.h"
#include "compiler/mesa/log_source.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {

int runCommand(const CommandLine &commandLine, const Profile &profile)
{
    CommandLine validating = commandLine;
    validating.validate = true;
    int status = ExitDone;
    for (const std::string &path : commandLine.shader.files) {
        const Result<SourceFile> file = mesa::readSourceOrLog(path);
        const Compilation compilation = compileFiles({path}, validating, profile);
        const exec::TestOutcome outcome = file
                                              ? exec::runTest(*file, compilation, commandLine.runOn)
                                              : exec::TestOutcome{{exec::Verdict::Kind::Fail, 0, file.error().message}};
        if (outcome.verdict.kind == exec::Verdict::Kind::Fail)
            status = std::max({status, int(ExitRefused), report(compilation.diagnostics)});
        fmt::print("{}: {}\n", path, toString(outcome));
        std::fflush(stdout);
    }
    return status;
}

} // namespace passlens
