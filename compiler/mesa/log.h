#pragma once

#include "compiler/listing/step.h"
#include "compiler/support/stage.h"

#include <stop_token>

namespace passlens::mesa {

/// Of the text, after it is decompressed.
constexpr size_t maxLogBytes = size_t(1) << 30;
constexpr size_t maxLogSteps = 2'000'000;

/// Where a step stands in its log.
struct LogPlace
{
    uint32_t line = 0;
    uint32_t dump = 0;   ///< Counts the log's dumps of NIR and GLSL IR from 1. 0 for a step that printed none.
    size_t textHash = 0; ///< Of the code that stands after the step, as it was printed.
    bool isPass = false; ///< Mesa announced it by name. Other steps are named after a heading.
};

struct LoggedShader
{
    Stage stage = Stage::Vertex; ///< One that PassLens lacks, such as mesh, counts as compute and is in the name.
    std::string name;            ///< What Mesa calls it. Often empty.
    /// Never empty, and the first has a listing. The assemblies come last. A dump has changed if its text has.
    std::vector<Step> steps;
    std::vector<Assembly> assemblies; ///< Narrowest first. Their `step` indexes `steps`.
    std::vector<LogPlace> places{};   ///< One for each step.
    std::string sourceHash{};         ///< Empty if Mesa printed none.
};

struct Log
{
    std::vector<LoggedShader> shaders;   ///< In the order in which they first appear.
    std::vector<Diagnostic> diagnostics; ///< A log without shaders has an error, unless the reading was stopped.
    /// The last few lines that are no dump, pass or VUE map. They often say why a driver died.
    std::vector<std::string> lastWords{};
    bool namesPasses = false; ///< It has the output of NIR_DEBUG=print.
};

/// Reads what Mesa has printed, plain or compressed. The steps keep all that their listings need, and not the file.
Log readLog(const std::string &path, const std::stop_token &stop = {});
/// The same for plain text. Its diagnostics have a line, but no path.
Log parseLog(std::string_view text, const std::stop_token &stop = {});

} // namespace passlens::mesa
