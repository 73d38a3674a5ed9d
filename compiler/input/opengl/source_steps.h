#pragma once

#include "compiler/listing/step.h"

#include <optional>

namespace passlens {

/// A stage's GLSL at one step, as pieces in the order in which they are shown.
class ShownSource
{
public:
    /// Lines of a file, the first of which has the place. Diffs match them by that.
    void addLines(std::string_view text, SourceLocation place);
    /// Lines that no file has. Diffs match them by the group and by their position in it.
    void addGenerated(std::string_view text, uint32_t group, SourceLocation origin = {});

    /// Fills in what comes of the text, and takes it.
    Step toStep(Step step) &&;

private:
    struct Piece
    {
        std::string text;
        SourceLocation place;
        std::optional<uint32_t> group;
    };

    Listing list() const;

    std::vector<Piece> m_pieces;
};

} // namespace passlens
