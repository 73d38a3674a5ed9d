#include "compiler/listing/formats.h"

#include "compiler/support/lines.h"

#include <fmt/core.h>

namespace passlens {
namespace {

constexpr const char *dotOpening = "digraph {\n    node [shape=box, fontname=monospace];\n";

/// Graphviz expands backslash escapes and HTML entities even in a quoted string.
std::string escapeForDot(std::string_view text)
{
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\')
            escaped += '\\';
        escaped += c;
        if (c == '&')
            escaped += "amp;";
    }
    return escaped;
}

std::vector<std::string> blockLabels(const Listing &listing)
{
    std::vector<std::string> labels(listing.blocks.size());
    size_t indent = 0;
    for (const Line &line : listing.lines) {
        if (line.block == Line::noBlock)
            continue;
        const std::string_view text = listing.textOf(line);
        const size_t spaces = std::min(text.find_first_not_of(' '), text.size());
        std::string &label = labels[line.block];
        if (label.empty()) {
            indent = spaces;
            if (line.kind != LineKind::Label)
                label = escapeForDot(listing.blocks[line.block].label) + ":\\l";
        }
        label += escapeForDot(text.substr(std::min(indent, spaces))) + "\\l";
    }
    return labels;
}

} // namespace

std::string diffText(const Listing &before, const Listing &after)
{
    return diffText(before, after, diffListings(before, after));
}

std::string diffText(const Listing &before, const Listing &after, const Diff &diff)
{
    std::string text;
    const auto addLine = [&](char sign, const Listing &listing, int line, std::string_view note) {
        text +=
            fmt::format("{} {}{}{}\n", sign, listing.textOf(listing.lines[line]), note.empty() ? "" : "  // ", note);
    };
    for (const DiffRow &row : diff.rows) {
        const bool same = row.kind == DiffRow::Kind::Same;
        if (row.before >= 0 && !same)
            addLine('-', before, row.before, row.after < 0 ? row.note : "");
        if (row.after >= 0)
            addLine(same ? ' ' : '+', after, row.after, row.note);
    }
    return text;
}

std::string dotText(const Listing &listing)
{
    const std::vector<std::string> labels = blockLabels(listing);
    std::string text = dotOpening;
    for (size_t i = 0; i < labels.size(); ++i) {
        const ListingBlock &block = listing.blocks[i];
        text += fmt::format("    b{} [label=\"{}\"];\n", block.id,
                            labels[i].empty() ? escapeForDot(block.label) : labels[i]);
        for (const Edge &edge : block.edges) {
            constexpr std::string_view names[] = {"", "true", "false"};
            text += fmt::format("    b{} -> b{} [label=\"{}\"{}];\n", block.id, edge.target, names[size_t(edge.kind)],
                                edge.back ? ", style=dashed, constraint=false" : "");
        }
    }
    return text + "}\n";
}

std::string dotText(const Listing &listing, std::span<const int> lines, std::span<const LineEdge> edges)
{
    std::string text = dotOpening;
    for (const int line : lines) {
        text += fmt::format("    n{} [label=\"{}\"];\n", line,
                            escapeForDot(simplified(listing.textOf(listing.lines[line]))));
    }
    for (const LineEdge &edge : edges)
        text += fmt::format("    n{} -> n{}{};\n", edge.from, edge.to, edge.dashed ? " [style=dashed]" : "");
    return text + "}\n";
}

} // namespace passlens
