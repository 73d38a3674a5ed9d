#pragma once

#include "compiler/pipeline/compile.h"

namespace CLI {
class App;
}

namespace passlens {

enum ExitStatus : int { ExitDone = 0, ExitRefused = 1, ExitUsage = 2, ExitFault = 3 };

/// The options that both programs take.
struct ShaderOptions
{
    std::vector<std::string> files;
    std::string profile{defaultProfileName};
    std::string secondProfile; ///< Empty unless --profile is given twice.
    InputOptions input;
    std::map<uint32_t, std::string> specialisations;
    std::optional<uint32_t> patchVertices;
    PipelineEdits edits;
    std::string mesaDriver;
    bool comparesWithOriginal = false; ///< The other side is the same without the edits.
    bool namesProfile = false;         ///< `profile` is not just the default.
};

/// Adds --profile, --stage, --stage-of, --entry, -I, -D, --spec, --patch-vertices and the edits of the pipeline.
/// Each program adds FILE... itself.
void addShaderOptions(CLI::App &app, ShaderOptions &options);
/// Adds --original, to a command that can compare.
void addOriginalFlag(CLI::App &app, ShaderOptions &options);

/// addShaderOptions() includes it.
void addMesaDriverOption(CLI::App &app, ShaderOptions &options);

/// Parses the arguments, with --help and --version. Returns the exit status if the program is to end at once.
std::optional<int> parseArguments(CLI::App &app, int argc, char **argv);

} // namespace passlens
