#include "compiler/profile/keep_comments.h"

#include "compiler/support/lines.h"
#include "compiler/support/source_file.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace passlens {
namespace {

/// A line that says something, with the comments above it.
struct Entry
{
    std::string above;
    std::string_view code;
    std::string_view beside;
    std::string name; ///< Its section and its key.
};

size_t findComment(std::string_view line)
{
    char quote = 0;
    for (size_t i = 0; i < line.size(); ++i) {
        if (quote == 0 && line[i] == '#')
            return i;
        if (quote == '"' && line[i] == '\\')
            ++i;
        else if (quote == 0 ? line[i] == '"' || line[i] == '\'' : line[i] == quote)
            quote = quote == 0 ? line[i] : '\0';
    }
    return line.size();
}

/// The last entry has only the comments at the end.
std::vector<Entry> split(std::string_view text, const std::function<bool(std::string_view)> &leaveOut)
{
    std::vector<Entry> entries(1);
    std::string section;
    for (text = withoutByteOrderMark(text); !text.empty();) {
        const std::string_view line = takeLine(text);
        const std::string_view code = trimmed(line.substr(0, findComment(line)));
        const std::string_view comment = trimmed(line.substr(findComment(line)));
        Entry &entry = entries.back();
        if (code.empty()) {
            if (!comment.empty() && !leaveOut(comment))
                entry.above.append(comment) += '\n';
            continue;
        }
        if (code.starts_with('['))
            section = code;
        entry.code = code;
        entry.beside = comment;
        entry.name = section + std::string(trimmed(code.substr(0, code.find('='))));
        entries.emplace_back();
    }
    return entries;
}

} // namespace

std::string withCommentsOf(std::string_view older, std::string_view newer,
                           const std::function<bool(std::string_view)> &isGenerated)
{
    std::vector<Entry> old = split(older, isGenerated);
    std::string text;
    for (const Entry &entry : split(newer, [](std::string_view) { return false; })) {
        if (entry.code.empty())
            continue;
        const auto twin = std::ranges::find(old, entry.name, &Entry::name);
        const Entry kept = twin == old.end() ? Entry() : std::exchange(*twin, {});
        text.append(entry.code.starts_with('[') ? "\n" : "").append(kept.above).append(entry.above).append(entry.code);
        text.append(kept.beside.empty() ? "" : " ").append(kept.beside) += '\n';
    }
    for (const Entry &orphan : old) {
        if (orphan.above.empty() && orphan.beside.empty())
            continue;
        text.append("\n").append(orphan.above);
        if (!orphan.code.empty())
            text.append("# ").append(orphan.code).append(orphan.beside.empty() ? "" : " ").append(orphan.beside) +=
                '\n';
    }
    return text;
}

} // namespace passlens
