#pragma once

#include "compiler/compare/comparison.h"

#include <QString>

namespace passlens {

/// Where the lines of one version of a file stand in another. Lines count from 1, and 0 is none.
class LineMap
{
public:
    LineMap(std::string_view from, std::string_view to);

    uint32_t forward(uint32_t line) const { return line < m_forward.size() ? m_forward[line] : 0; }
    uint32_t backward(uint32_t line) const { return line < m_backward.size() ? m_backward[line] : 0; }

private:
    std::vector<uint32_t> m_forward;
    std::vector<uint32_t> m_backward;
};

/// A comparison, with what the window needs to know of its sides. The first side stands on the left.
struct Compared
{
    Comparison comparison;
    int own = 0;           ///< The side that the other panels show.
    bool isPinned = false; ///< The other side has an earlier version of the source.
    bool isEdited = false; ///< The other side has the pipeline without the user's edits.
    Sides<QString> spec{}; ///< Without the API.
    Sides<Api> api{};
    std::map<int, LineMap> pinnedLines{}; ///< From the pinned text to today's, by the pinned file's index.

    const Compilation &side(int index) const { return *comparison.side[index]; }
    bool isOfLogs() const { return side(0).isLog(); }
    /// Why a side has no code, or null if it has.
    const Diagnostic *refusal(int index) const { return findRefusal(side(index)); }
    const StageComparison *find(const ShaderName &shader) const;
};

/// Compares the user's request with another. `compilation` is that of the user's. It takes long, and suits any thread.
Compared compareSides(const Sides<const Request *> &requests, int own, bool isPinned,
                      std::shared_ptr<const Compilation> compilation, const std::stop_token &stop);

/// The row in which the sides have their assembly of this width or the nearest, or else the last row.
int assemblyRow(const StageComparison &stage, int width);

} // namespace passlens
