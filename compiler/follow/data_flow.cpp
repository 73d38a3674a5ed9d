#include "compiler/follow/data_flow.h"

#include "compiler/follow/line_parts.h"
#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

void addOnce(std::vector<Dependence> &dependences, Dependence added)
{
    if (std::ranges::count(dependences, added.line, &Dependence::line) == 0)
        dependences.push_back(added);
}

} // namespace

bool DataFlow::understands(const Listing &listing)
{
    if (listing.language == Language::MesaEu)
        return listing.machine != nullptr;
    return listing.language != Language::Glsl && listing.language != Language::GlslIr;
}

DataFlow::DataFlow(const Listing &listing)
    : m_listing(listing), m_graph(listing), m_definitions(findDefinitions(listing)),
      m_effects(findMemoryEffects(listing, m_definitions)), m_lastLines(listing.blocks.size(), -1)
{
    for (int index = 0; index < int(listing.lines.size()); ++index) {
        const Line &line = listing.lines[index];
        if (line.block != Line::noBlock && line.kind == LineKind::Instruction)
            m_lastLines[line.block] = index;
    }

    for (const MemoryEffect &effect : m_effects) {
        if (effect.writes)
            m_writers[effect.place.packed()].push_back(effect.line);
    }
}

bool DataFlow::mayPrecede(int first, int second) const
{
    const int from = m_listing.lines[first].block;
    const int to = m_listing.lines[second].block;
    if (from == Line::noBlock || to == Line::noBlock ||
        m_listing.blocks[from].function != m_listing.blocks[to].function)
        return true;
    return (from == to && first < second) || m_graph.leadsTo(from, to);
}

void DataFlow::addRegisterSources(int line, std::vector<Dependence> &sources) const
{
    const RegisterUsage &usage = *registerUsageOf(m_listing);
    for (const RegisterAccess &read : usage.accessesOf(line)) {
        if (read.defines())
            continue;
        for (const int write : findReachingWrites(usage, usage.indexOf(read)))
            addOnce(sources, {usage.accesses[write].line});
    }
}

void DataFlow::addOperandSources(int line, std::vector<Dependence> &sources) const
{
    for (const Token &token : m_listing.tokensOf(m_listing.lines[line])) {
        const auto found = m_definitions.find(token.ref.packed());
        if (!isRead(token) || found == m_definitions.end())
            continue;
        for (const int definition : found->second) {
            if (found->second.size() == 1 || mayPrecede(definition, line))
                addOnce(sources, {definition});
        }
    }
}

std::vector<Dependence> DataFlow::sourcesOf(int line) const
{
    std::vector<Dependence> sources;
    m_listing.machine ? addRegisterSources(line, sources) : addOperandSources(line, sources);
    for (const MemoryEffect &effect : std::ranges::equal_range(m_effects, line, {}, &MemoryEffect::line)) {
        const auto writers = m_writers.find(effect.place.packed());
        if (effect.writes || writers == m_writers.end())
            continue;
        for (const int writer : writers->second) {
            if (writer != line && mayPrecede(writer, line))
                sources.push_back({writer, true});
        }
    }
    return sources;
}

std::vector<Dependence> DataFlow::usersOf(int line) const
{
    std::set<int> candidates;
    if (const RegisterUsage *usage = registerUsageOf(m_listing)) {
        for (const RegisterAccess &write : usage->accessesOf(line)) {
            for (const RegisterUse use :
                 write.defines() ? findRegisterUses(*usage, {usage->indexOf(write)}) : std::vector<RegisterUse>()) {
                if (use.sameValue)
                    candidates.insert(usage->accesses[use.access].line);
            }
        }
    } else {
        for (const Token &token : m_listing.tokensOf(m_listing.lines[line])) {
            for (const Reference &use :
                 findReferences(m_listing, token.role == TokenRole::Definition ? token.ref : Ref()))
                candidates.insert(use.line);
        }
    }
    std::vector<Dependence> users;
    for (const int candidate : candidates) {
        if (std::ranges::count(sourcesOf(candidate), Dependence{line}) != 0)
            users.push_back({candidate});
    }
    for (const MemoryEffect &write : std::ranges::equal_range(m_effects, line, {}, &MemoryEffect::line)) {
        for (const MemoryEffect &read : write.writes ? std::span(m_effects) : std::span<const MemoryEffect>()) {
            if (!read.writes && read.place == write.place && read.line != line && mayPrecede(line, read.line))
                users.push_back({read.line, true});
        }
    }
    return users;
}

std::vector<int> DataFlow::branchesOf(int index) const
{
    const Line &line = m_listing.lines[index];
    if (line.block == Line::noBlock)
        return {};
    std::vector<int> blocks = m_graph.controllersOf(line.block);
    // A phi's value depends on the way that control came.
    for (const Token &token : m_listing.tokensOf(line)) {
        const int predecessor = token.role == TokenRole::PhiOperand ? m_graph.indexOf(token.predecessor) : -1;
        if (predecessor < 0)
            continue;
        std::ranges::copy(m_graph.controllersOf(predecessor), std::back_inserter(blocks));
        if (m_graph.branches(predecessor))
            blocks.push_back(predecessor);
    }
    for (int &block : blocks)
        block = m_lastLines[block];
    std::erase(blocks, -1);
    return blocks;
}

/// A break or an else reads nothing, but a branch in the slice makes no sense without it.
void DataFlow::addJumps(std::vector<bool> &slice) const
{
    for (const int last : m_lastLines) {
        if (last < 0 || slice[last])
            continue;
        const Line &line = m_listing.lines[last];
        const std::vector<int> branches = branchesOf(last);
        const std::string_view opcode = opcodeOf(m_listing, line);
        slice[last] = (opcode.empty() || opcode == "break" || opcode == "continue") &&
                      std::ranges::none_of(m_listing.tokensOf(line), isRead) && !branches.empty() &&
                      std::ranges::all_of(branches, [&](int branch) { return slice[branch]; });
    }
}

std::vector<bool> DataFlow::sliceOf(std::span<const int> lines) const
{
    std::vector<bool> slice(m_listing.lines.size());
    std::vector<int> work;
    const auto add = [&](int line) {
        if (!slice[line])
            work.push_back(line);
        slice[line] = true;
    };
    std::ranges::for_each(lines, add);
    while (!work.empty()) {
        const int line = work.back();
        work.pop_back();
        std::ranges::for_each(sourcesOf(line), add, &Dependence::line);
        std::ranges::for_each(branchesOf(line), add);
    }
    addJumps(slice);
    return slice;
}

} // namespace passlens
