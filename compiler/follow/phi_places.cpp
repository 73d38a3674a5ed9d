#include "compiler/follow/phi_places.h"

#include "compiler/follow/line_parts.h"
#include "compiler/follow/memory_effects.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<int> storesTo(const Listing &listing, const Definitions &definitions, Ref place)
{
    std::vector<int> lines;
    for (const MemoryEffect &effect : findMemoryEffects(listing, definitions)) {
        if (effect.writes && effect.place == place)
            lines.push_back(effect.line);
    }
    return lines;
}

std::vector<int> findChain(const ControlGraph &graph, int from, int to)
{
    const std::vector<int> reachedFrom = graph.iterateFrontier({from});
    if (reachedFrom[to] < 0)
        return {};
    std::vector<int> chain{to, reachedFrom[to]};
    while (chain.back() != from)
        chain.push_back(reachedFrom[chain.back()]);
    std::ranges::reverse(chain);
    return chain;
}

void explainPhi(const Listing &listing, const ControlGraph &graph, const Definitions &definitions, const Line &phi,
                PhiPlaces &places)
{
    places.phiBlock = phi.block;
    for (const bool atPredecessor : {false, true}) {
        for (const Token &token : listing.tokensOf(phi)) {
            const auto defined = definitions.find(token.ref.packed());
            if (token.role != TokenRole::PhiOperand || defined == definitions.end())
                continue;
            const int block =
                atPredecessor ? graph.indexOf(token.predecessor) : listing.lines[defined->second.front()].block;
            if (block < 0)
                continue;
            if (!atPredecessor)
                places.definitions.push_back(block);
            if (places.chain.empty()) {
                places.chain = findChain(graph, block, phi.block);
                places.operand = listing.textOf(phi, token);
                places.startsAtPredecessor = atPredecessor;
            }
        }
    }
}

} // namespace

PhiPlaces findPhiPlaces(const Listing &listing, const ControlGraph &graph, Ref value)
{
    using enum Ref::Kind;
    if (value.kind != Instruction && value.kind != Value && value.kind != Register && value.kind != Variable)
        return {};
    const Definitions definitions = findDefinitions(listing);
    const auto found = definitions.find(value.packed());
    if (found == definitions.end())
        return {};

    PhiPlaces places;
    const Line &first = listing.lines[found->second.front()];
    if (std::ranges::count(listing.tokensOf(first), TokenRole::PhiOperand, &Token::role) != 0 && first.block >= 0) {
        explainPhi(listing, graph, definitions, first, places);
    } else {
        const bool isStored = value.kind == Variable || opcodeOf(listing, first) == "decl_reg";
        for (const int line : isStored ? storesTo(listing, definitions, value) : found->second)
            places.definitions.push_back(listing.lines[line].block);
        std::erase(places.definitions, Line::noBlock);
    }
    std::ranges::sort(places.definitions);
    places.definitions.erase(std::unique(places.definitions.begin(), places.definitions.end()),
                             places.definitions.end());
    const std::vector<int> reachedFrom = graph.iterateFrontier(places.definitions);
    for (int block = 0; block < graph.size(); ++block) {
        if (reachedFrom[block] >= 0)
            places.joins.push_back(block);
    }
    return places;
}

} // namespace passlens
