#include "compiler/tgsi/control_flow.h"

namespace passlens::tgsi {
namespace {

/// The id of the block that starts at a position, or 0.
Id blockStartingAt(std::span<const Operation> code, uint32_t position)
{
    if (code[position].op == Op::EndIf || code[position].op == Op::BgnLoop)
        return code[position].id;
    if (position == 0)
        return code.back().id;
    const Operation &previous = code[position - 1];
    return previous.op == Op::Uif || previous.op == Op::Else || previous.op == Op::EndLoop ? previous.id : 0;
}

std::vector<Edge> edgesAfter(std::span<const Operation> code, std::span<const uint32_t> partners, uint32_t last)
{
    const auto to = [&](uint32_t position, EdgeKind kind = EdgeKind::Next) {
        return Edge{.target = blockStartingAt(code, position), .kind = kind, .back = position <= last};
    };
    // The ELSE or ENDLOOP right after a jump shares its block, but is never reached.
    const bool closes = code[last].op == Op::Else || code[last].op == Op::EndLoop;
    const bool afterJump = closes && (code[last - 1].op == Op::Brk || code[last - 1].op == Op::Cont);
    const uint32_t exit = afterJump ? last - 1 : last;
    const uint32_t partner = partners[exit];
    switch (code[exit].op) {
    case Op::Uif: return {to(exit + 1, EdgeKind::True), to(partner + (code[partner].op == Op::Else), EdgeKind::False)};
    case Op::Brk: return {to(partners[partner] + 1)};
    case Op::Else:
    case Op::EndLoop:
    case Op::Cont: return {to(partner)};
    case Op::End: return {};
    default: return {to(exit + 1)};
    }
}

} // namespace

std::vector<uint32_t> findPartners(std::span<const Operation> code)
{
    std::vector<uint32_t> partners(code.size());
    std::vector<uint32_t> branches;
    std::vector<uint32_t> loops;
    for (uint32_t position = 0; position < code.size(); ++position) {
        switch (code[position].op) {
        case Op::Uif: branches.push_back(position); break;
        case Op::Else:
            partners[branches.back()] = position;
            branches.back() = position;
            break;
        case Op::EndIf:
            partners[branches.back()] = position;
            branches.pop_back();
            break;
        case Op::BgnLoop: loops.push_back(position); break;
        case Op::Brk:
        case Op::Cont: partners[position] = loops.back(); break;
        case Op::EndLoop:
            partners[position] = loops.back();
            partners[loops.back()] = position;
            loops.pop_back();
            break;
        default: break;
        }
    }
    return partners;
}

std::vector<BasicBlock> findBlocks(std::span<const Operation> code, std::span<const uint32_t> partners)
{
    std::vector<BasicBlock> blocks;
    for (uint32_t position = 0; position < code.size(); ++position) {
        if (const Id id = blockStartingAt(code, position))
            blocks.push_back({position, {id, "B" + std::to_string(blocks.size()), "main", {}}});
        if (position + 1 == code.size() || blockStartingAt(code, position + 1))
            blocks.back().listed.edges = edgesAfter(code, partners, position);
    }
    return blocks;
}

} // namespace passlens::tgsi
