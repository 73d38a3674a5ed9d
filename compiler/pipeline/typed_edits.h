#pragma once

#include "compiler/pipeline/edits.h"

namespace passlens {

/// The edits of one kind that are a line of text each, which is all but those of the IR.
struct TypedEdits
{
    std::string_view key; ///< In a session, and in a window's record of its work.
    std::vector<std::string> PipelineEdits::*entries;
};

/// In the order of EditKind.
constexpr TypedEdits typedEdits[] = {{"rules", &PipelineEdits::rules},
                                     {"skip", &PipelineEdits::skipped},
                                     {"insert", &PipelineEdits::inserted},
                                     {"move", &PipelineEdits::moved},
                                     {"options", &PipelineEdits::options}};

} // namespace passlens
