#include "compiler/mesa/code/dump_series.h"

#include "compiler/mesa/code/matching.h"

namespace passlens::mesa {
namespace {

void replaceIds(Listing &listing, const std::vector<Id> &idOfLine)
{
    const auto replace = [&](Id &id) { id = id == 0 ? 0 : idOfLine[lineOfId(id)]; };
    for (Line &line : listing.lines)
        replace(line.key.id);
    for (Token &token : listing.tokens) {
        if (token.ref.kind != Ref::Kind::Register)
            replace(token.ref.id);
        replace(token.predecessor);
    }
    for (ListingBlock &block : listing.blocks) {
        replace(block.id);
        for (Edge &edge : block.edges)
            replace(edge.target);
    }
}

} // namespace

size_t DumpSeries::add(LineRange code)
{
    m_dumps.push_back(code);
    return m_dumps.size() - 1;
}

Listing DumpSeries::listing(size_t dump)
{
    Listing made = parse(dump).listing;
    const std::scoped_lock lock(m_mutex);
    while (m_idsOfLines.size() <= dump)
        matchNextDump();
    replaceIds(made, m_idsOfLines[dump]);
    return made;
}

ParsedCode DumpSeries::parse(size_t dump) const
{
    const std::vector<std::string_view> lines = m_store->lines(m_dumps[dump]);
    return m_language == Language::Nir      ? parseNir(lines)
           : m_language == Language::GlslIr ? parseGlslIr(lines)
                                            : parseAssembly(lines);
}

void DumpSeries::matchNextDump()
{
    auto code = std::make_unique<ParsedCode>(parse(m_idsOfLines.size()));
    const std::vector<int> partners =
        m_lastMatched ? matchLines(*m_lastMatched, *code) : std::vector<int>(code->listing.lines.size(), noLine);
    std::vector<Id> ids;
    ids.reserve(partners.size());
    for (const int partner : partners)
        ids.push_back(partner == noLine ? m_nextId++ : m_idsOfLines.back()[partner]);
    m_idsOfLines.push_back(std::move(ids));
    m_lastMatched = m_idsOfLines.size() < m_dumps.size() ? std::move(code) : nullptr;
}

} // namespace passlens::mesa
