#include "app/cli/common.h"
#include "compiler/pipeline/log_compilation.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace passlens {
namespace {

std::string fileName(const StageResult &stage, const Assembly &assembly)
{
    return assembly.simdWidth ? fmt::format("{}.simd{}.asm", stage.name().text(), assembly.simdWidth)
                              : fmt::format("{}.tgsi", stage.name().text());
}

std::error_code writeFile(const std::filesystem::path &path, const std::string &text)
{
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error && !(std::ofstream(path, std::ios::binary) << text << std::flush))
        error.assign(errno, std::generic_category());
    return error;
}

} // namespace

int compileCommand(const CommandLine &commandLine, const Profile &profile)
{
    Compilation compilation = compileFiles(commandLine.shader.files, commandLine, profile);
    if (const int status = report(compilation, commandLine); status != ExitDone)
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
            if (const std::error_code error = writeFile(path, assembly.text))
                return report({{}, {TR_NOOP("Cli", "cannot write {0}: {1}"), path.string(), error.message()}},
                              ExitRefused);
        }
    }
    return ExitDone;
}

} // namespace passlens
