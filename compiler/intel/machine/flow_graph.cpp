#include "compiler/intel/machine/flow_graph.h"

#include <algorithm>
#include <optional>

namespace passlens::intel {

namespace {

std::optional<BlockKind> blockStartedBy(Op op)
{
    switch (op) {
    case Op::EndIf: return BlockKind::EndIf;
    case Op::Do: return BlockKind::Loop;
    case Op::While: return BlockKind::While;
    case Op::Resume: return BlockKind::Resume;
    default: return std::nullopt;
    }
}

std::optional<BlockKind> blockAfter(Op op)
{
    switch (op) {
    case Op::If: return BlockKind::Then;
    case Op::Else: return BlockKind::Else;
    case Op::While: return BlockKind::Done;
    case Op::Break:
    case Op::Continue:
    case Op::Halt: return BlockKind::Next;
    default: return std::nullopt;
    }
}

void connect(std::vector<BasicBlock> &blocks, std::span<const Inst> code, const Structure &structure)
{
    for (uint32_t index = 0; index < blocks.size(); ++index) {
        BasicBlock &block = blocks[index];
        const Inst &last = code[block.end - 1];
        const bool branches = blockAfter(last.op).has_value();
        if (branches) {
            const uint32_t position = structure.targetOf(last, block.end - 1);
            block.target =
                uint32_t(std::ranges::lower_bound(blocks, position, {}, &BasicBlock::first) - blocks.begin());
        }
        if (index + 1 < blocks.size() && (!branches || last.predicate != Predicate::None))
            block.next = index + 1;
    }
}

} // namespace

Structure::Structure(std::span<const Inst> code) : loopAt(code.size(), nowhere)
{
    uint32_t loop = nowhere;
    for (uint32_t position = 0; position < code.size(); ++position) {
        const Inst &inst = code[position];
        loopAt[position] = inst.op == Op::Do ? inst.construct : loop;
        if (!inst.isControlFlow())
            continue;
        constructs.resize(std::max<size_t>(constructs.size(), inst.construct + 1));
        Construct &construct = constructs[inst.construct];
        switch (inst.op) {
        case Op::If: construct.open = position; break;
        case Op::Else: construct.otherwise = position; break;
        case Op::EndIf: construct.close = position; break;
        case Op::Do:
            construct.open = position;
            construct.outerLoop = loop;
            loop = inst.construct;
            break;
        case Op::While:
            construct.close = position;
            loop = construct.outerLoop;
            break;
        case Op::Resume: resume = position; break;
        default: break;
        }
    }
}

uint32_t Structure::targetOf(const Inst &branch, uint32_t position) const
{
    const Construct &own = constructs[branch.construct];
    switch (branch.op) {
    case Op::If: return own.otherwise == nowhere ? own.close : own.otherwise + 1;
    case Op::Else: return own.close;
    case Op::While: return own.open;
    case Op::Break: return constructs[loopAt[position]].close + 1;
    case Op::Continue: return constructs[loopAt[position]].close;
    default: return resume;
    }
}

std::vector<BasicBlock> findBlocks(std::span<const Inst> code, const Structure &structure)
{
    std::vector<BasicBlock> blocks;
    for (uint32_t position = 0; position < code.size(); ++position) {
        if (const std::optional<BlockKind> kind = blockStartedBy(code[position].op))
            blocks.push_back({.first = position, .kind = *kind, .construct = code[position].construct});
        else if (position == 0)
            blocks.emplace_back();
        else if (const std::optional<BlockKind> after = blockAfter(code[position - 1].op))
            blocks.push_back({.first = position, .kind = *after, .construct = code[position - 1].construct});
        blocks.back().end = position + 1;
    }
    connect(blocks, code, structure);
    return blocks;
}

} // namespace passlens::intel
