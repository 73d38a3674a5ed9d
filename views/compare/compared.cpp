#include "views/compare/compared.h"

#include "compiler/compare/key_trial.h"
#include "compiler/listing/common_order.h"
#include "compiler/listing/widths.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<size_t> hashLines(std::string_view text)
{
    std::vector<size_t> hashes;
    for (size_t start = 0, end = 0; end != text.npos; start = end + 1) {
        end = text.find('\n', start);
        hashes.push_back(std::hash<std::string_view>()(text.substr(start, end - start)));
    }
    return hashes;
}

} // namespace

LineMap::LineMap(std::string_view from, std::string_view to)
{
    const std::vector<size_t> first = hashLines(from);
    const std::vector<size_t> second = hashLines(to);
    m_forward.resize(first.size() + 1);
    m_backward.resize(second.size() + 1);
    Match next;
    const auto link = [&] {
        m_forward[++next.a] = ++next.b;
        m_backward[next.b] = next.a;
    };
    // Lines that differ between two that agree were most likely edited in place.
    const auto linkUpTo = [&](Match end) {
        while (next.a < end.a && next.b < end.b)
            link();
        next = end;
    };
    for (const Match match : findCommonOrder(first, second)) {
        linkUpTo(match);
        link();
    }
    linkUpTo({int(first.size()), int(second.size())});
}

const StageComparison *Compared::find(const ShaderName &shader) const
{
    const auto found = std::ranges::find(comparison.stages, shader, &StageComparison::name);
    return found == comparison.stages.end() ? nullptr : &*found;
}

Compared compareSides(const Sides<const Request *> &requests, int own, bool isPinned,
                      std::shared_ptr<const Compilation> compilation, const std::stop_token &stop)
{
    Compared result{compare(requests, stop, own == 0 ? std::move(compilation) : nullptr), own, isPinned,
                    own == 1 && !isPinned};
    for (const int side : {0, 1}) {
        result.spec[side] = result.isOfLogs() ? toQString(result.side(side).logPath)
                                              : withoutApi(toQString(requests[side]->profile.spec));
        result.api[side] = usedApi(*requests[side], result.side(side));
    }
    const std::vector<SourceFile> &current = requests[own]->files;
    const std::vector<SourceFile> &pinned = requests[1 - own]->files;
    for (int file = 0; isPinned && file < int(pinned.size()); ++file) {
        auto twin = std::ranges::find(current, pinned[file].path, &SourceFile::path);
        if (twin == current.end() && current.size() == pinned.size())
            twin = current.begin() + file; // It was saved under another name.
        if (twin != current.end())
            result.pinnedLines.try_emplace(file, pinned[file].bytes, twin->bytes);
    }
    return result;
}

int assemblyRow(const StageComparison &stage, int width)
{
    Sides<const Assembly *> nearest{};
    for (const int side : {0, 1})
        nearest[side] = stage.result[side] ? assemblyNear(stage.result[side]->assemblies, width) : nullptr;
    const bool eitherHasWidth = std::ranges::any_of(
        nearest, [&](const Assembly *assembly) { return assembly && assembly->simdWidth == width; });
    const auto found = std::ranges::find_if(stage.rows, [&](const AlignedStep &row) {
        const auto isAssembly = [&](int side) {
            return nearest[side] && nearest[side]->step == row.step[side] &&
                   (!eitherHasWidth || nearest[side]->simdWidth == width);
        };
        return isAssembly(0) || isAssembly(1);
    });
    return std::min(int(found - stage.rows.begin()), int(stage.rows.size()) - 1);
}

} // namespace passlens
