#include "app/cli/common.h"
#include "app/cli/log_commands.h"
#include "app/cli/replace_file.h"
#include "compiler/mesa/log_source.h"
#include "compiler/pipeline/log_compilation.h"
#include "compiler/pipeline/mesa_steps.h"

#include <fmt/core.h>

#include <filesystem>

namespace passlens {
namespace {

std::string fileName(const StageResult &stage, const Assembly &assembly)
{
    return assembly.simdWidth ? fmt::format("{}.simd{}.asm", stage.name().text(), assembly.simdWidth)
                              : fmt::format("{}.tgsi", stage.name().text());
}

int save(const std::filesystem::path &path, const std::string &text)
{
    std::error_code reportedByWriting;
    std::filesystem::create_directories(path.parent_path(), reportedByWriting);
    return replaceFile(path, text);
}

std::optional<Message> findMisuseOfSavedLog(const CommandLine &commandLine, const Profile &profile)
{
    const std::string &path = commandLine.savedLog;
    if (path.empty())
        return std::nullopt;
    if (profile.backend != Backend::Mesa || namesLog(commandLine))
        return TR_NOOP("Cli", "--save-log needs a shader and one of Mesa's profiles, such as --profile mesa-skl");
    // If its argument is forgotten, the option takes the first shader.
    if (std::error_code error; std::filesystem::file_size(path, error) > 0 && !error && !mesa::isLog(path))
        return Message(TR_NOOP("Cli", "--save-log would overwrite {0}, which is no log"), path);
    return std::nullopt;
}

} // namespace

int compileCommand(const CommandLine &commandLine, const Profile &profile)
{
    if (const std::optional<Message> misuse = findMisuseOfSavedLog(commandLine, profile))
        return report({{}, *misuse}, ExitUsage);
    std::vector<Diagnostic> unread;
    const Request request = readRequest(commandLine.shader.files, commandLine, profile, unread);
    if (!unread.empty())
        return report(unread);
    Compilation compilation = compile(request);
    int status = report(compilation, commandLine);
    // The log of a driver that has failed is worth the most.
    if (const std::string log = commandLine.savedLog.empty() ? "" : recordMesaLog(compilation, request); !log.empty())
        status = std::max(status, save(commandLine.savedLog, log));
    if (status != ExitDone)
        return status;

    if (compilation.isLog()) {
        keepChosenStage(compilation, commandLine);
        if (totalsOf(compilation).assemblies == 0)
            return report({{},
                           TR_NOOP("Cli", "the log has no assembly, which Mesa prints with INTEL_DEBUG; show --step "
                                          "last prints the last NIR")},
                          ExitRefused);
    }

    const char *separator = "";
    for (const StageResult &stage : compilation.stages) {
        for (const Assembly &assembly : stage.assemblies) {
            if (commandLine.outFolder.empty()) {
                fmt::print("{}{}", std::exchange(separator, "\n"), assembly.text);
                continue;
            }
            const auto path = std::filesystem::path(commandLine.outFolder) / fileName(stage, assembly);
            if (save(path, assembly.text) != ExitDone)
                return ExitRefused;
        }
    }
    return ExitDone;
}

} // namespace passlens
