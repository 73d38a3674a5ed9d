#include "compiler/driver/run_driver.h"

#include "compiler/driver/find_driver.h"
#include "compiler/driver/read_report.h"
#include "compiler/input/input.h"
#include "compiler/support/parse_number.h"

namespace passlens::driver {
namespace {

constexpr std::string_view emptyShader = R"(OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%main = OpFunction %void None %type
%entry = OpLabel
OpReturn
OpFunctionEnd
)";

Result<ChildLimits> readLimits()
{
    ChildLimits limits;
    const char *given = std::getenv("PASSLENS_MESA_SECONDS");
    const std::optional<int> seconds = given ? parseNumber<int>(given) : int(limits.time.count());
    if (seconds.value_or(0) < 1)
        return Diagnostic({}, {TR_NOOP("Mesa", "PASSLENS_MESA_SECONDS is a whole number from 1, not '{0}'"), given});
    limits.time = std::chrono::seconds(*seconds);
    return limits;
}

} // namespace

DriverRun runDriver(Job job, const std::string &choice, const std::stop_token &stop)
{
    const Result<std::string> host = findHost();
    const Result<std::string> library = findLibrary(choice, job.platform);
    if (!host || !library)
        return {.failure = (host ? library : host).error().message};
    const Result<ChildLimits> limits = readLimits();
    if (!limits)
        return {.failure = limits.error().message};
    job.library = *library;
    const Result<ChildResult> child = runChild(*host, pack(job), *limits, stop);
    if (!child)
        return {.failure = child.error().message};
    return readReport(job, choice.empty(), *child, *limits, stop);
}

DriverRun tryDriver(const std::string &choice, const std::string &platform, const std::stop_token &stop)
{
    const LoadedInput empty = loadInput({"empty.spvasm", std::string(emptyShader)}, {});
    return runDriver({.platform = platform, .shaders = {{Stage::Compute, "main", empty.module->words}}}, choice, stop);
}

std::optional<Diagnostic> findUnusableDriver(const Profile &profile, const std::string &choice,
                                             const std::stop_token &stop)
{
    if (profile.backend != Backend::Mesa)
        return std::nullopt;
    const DriverRun run = tryDriver(choice, profile.platform, stop);
    return run.failure && !run.hasStarted ? std::optional(Diagnostic({}, *run.failure)) : std::nullopt;
}

} // namespace passlens::driver
