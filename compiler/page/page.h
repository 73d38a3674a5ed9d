#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

using Translator = std::function<std::string(const Message &)>;

/// Summed over the steps that have a listing of their own.
constexpr size_t maxPageInstructions = 1'000'000;

struct PageOptions
{
    int stage = 0; ///< Where the page opens: an index into the compilation's stages, and one of its steps.
    int step = -1; ///< Without one it is the last that changed the IR.
    Translator translate = &Message::english;
};

struct Page
{
    std::string html;
    std::vector<Diagnostic> warnings; ///< Why graphs are missing.
};

/// One web page that holds every step, and needs nothing else. `request` is what was compiled. It runs Graphviz, reads
/// the included files, and suits any thread. The result means nothing once `stop` is requested.
Result<Page> makePage(const Request &request, const Compilation &compilation, const PageOptions &options,
                      const std::stop_token &stop = {});

} // namespace passlens
