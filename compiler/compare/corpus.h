#pragma once

#include "compiler/support/result.h"

#include <functional>
#include <stop_token>

namespace passlens {

struct CorpusPipeline
{
    std::string name; ///< Its files as the list spells them, or relative to the folder, joined by +.
    std::vector<std::string> fileNames{}; ///< The parts of that name.
    std::vector<std::string> paths{};
    std::optional<Diagnostic> problem{}; ///< Of a subfolder that cannot be read, which stands for what it holds.
};

struct Corpus
{
    std::vector<CorpusPipeline> pipelines; ///< In the order of the list, or of their names.
    int passedOver = 0;                    ///< Files of a folder that are not known to be shaders.
};

/// Reads a list with one pipeline on each line, or finds the pipelines in and below a folder.
Result<Corpus> readCorpus(const std::string &listOrFolder, const std::stop_token &stop = {});

/// Calls `work` once with each number below `count`, on `jobs` threads of which this is one.
void runInParallel(size_t count, unsigned jobs, const std::function<void(size_t)> &work,
                   const std::stop_token &stop = {});

} // namespace passlens
