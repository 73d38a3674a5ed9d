#pragma once

#include "compiler/follow/chronicle.h"

namespace passlens {

/// Something that a step did to an instruction, to what it came from, or to what it became.
struct StoryEvent
{
    enum class Kind : uint8_t {
        Removed,
        Changed,
        Moved,
        Made,       ///< From nothing in the story.
        Became,     ///< Made from something in the story.
        ReplacedBy, ///< An older value took over the uses.
        WentInto,   ///< A user took the value in, so that it has no instruction of its own any more.
        NoCode,     ///< The back end made nothing of it alone, as of a store that shares a message with another.
    };

    int step = 0;
    Kind kind = Kind::Made;
    int version = 0;                    ///< The line after the step or, if it is removed, before it.
    std::vector<std::string> reasons{}; ///< Such as the names of rules, in the order in which they applied.
};

Text wordFor(StoryEvent::Kind kind);

/// An instruction's way from the source to the assembly.
struct Story
{
    SourceLocation source;
    std::vector<StoryEvent> events; ///< By step.
};

/// For any version of the line it is the same story. From the IR it goes on into the machine code of one width.
Story tellStory(const StageResult &stage, const Chronicle &chronicle, int version, int simdWidth);

} // namespace passlens
