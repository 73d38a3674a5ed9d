#include "app/cli/columns_text.h"

#include "compiler/compare/code_diff.h"
#include "compiler/support/lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

/// A longer line on the left pushes its neighbour aside.
constexpr size_t widestColumn = 84;

/// Without a comment at its end, and without the padding that lines up the operands.
std::string squeezed(const Listing &listing, const Line &line)
{
    std::string_view text = listing.textOf(line);
    const std::span<const Token> tokens = listing.tokensOf(line);
    if (!tokens.empty() && tokens.back().kind == TokenKind::Comment &&
        text.ends_with(listing.textOf(line, tokens.back())))
        text = text.substr(0, tokens.back().column);
    return simplified(text);
}

/// A text for each line, which is empty for declarations and for what only marks a block.
std::vector<std::string> compactLines(const Listing &listing)
{
    std::vector<std::string> texts;
    size_t depth = 0;
    for (const Line &line : listing.lines) {
        std::string &text = texts.emplace_back(squeezed(listing, line));
        const bool marksBlock = text.starts_with("block ") || text.starts_with("START B") || text.starts_with("END B");
        if (line.kind == LineKind::Declaration || marksBlock || (text.starts_with('}') && depth == 0))
            text.clear();
        if (text.empty())
            continue;
        depth -= text.starts_with('}');
        text.insert(0, 2 * depth, ' ');
        depth += text.ends_with('{');
    }
    return texts;
}

} // namespace

std::string columnsText(std::string_view leftTitle, const Listing &left, std::string_view rightTitle,
                        const Listing &right)
{
    Diff diff = diffByContent(left, right);
    closeGaps(diff);
    std::vector<std::array<std::string, 2>> rows{{std::string(leftTitle), std::string(rightTitle)}};
    const std::vector<std::string> leftLines = compactLines(left);
    const std::vector<std::string> rightLines = compactLines(right);
    size_t width = leftTitle.size();
    for (const DiffRow &row : diff.rows) {
        std::array texts{row.before < 0 ? "" : leftLines[row.before], row.after < 0 ? "" : rightLines[row.after]};
        width = std::max(width, std::min(texts[0].size(), widestColumn));
        if (!texts[0].empty() || !texts[1].empty())
            rows.push_back(std::move(texts));
    }
    std::string text;
    for (const auto &[first, second] : rows)
        text += fmt::format("{:<{}} |{}{}\n", first, width, second.empty() ? "" : " ", second);
    return text;
}

} // namespace passlens
