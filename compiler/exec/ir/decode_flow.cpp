#include "compiler/exec/ir/decoder.h"
#include "compiler/exec/ir/handlers.h"

#include <algorithm>
#include <utility>

namespace passlens::exec::ir {

void Decoder::decodeFunction(const Function &function, std::vector<Decoded> arguments)
{
    Frame frame{.arguments = std::move(arguments), .returnMask = m_code.masks++};
    Frame *caller = std::exchange(m_frame, &frame);
    for (const Block *block : function.blocks())
        declarePhis(*block);
    emit(clearMask, noRow, {}, frame.returnMask);
    decodeList(function.body());
    // What follows a call runs even if no lane comes back, which does no harm.
    const auto next = uint32_t(m_code.ops.size() + 1);
    emit(rejoin, noRow, {}, frame.returnMask).target = next;
    m_frame = caller;
}

void Decoder::decodeCall(const Instruction &call)
{
    std::vector<Decoded> arguments;
    for (const Use &source : call.sources())
        arguments.push_back(decoded(source.value));
    decodeFunction(*m_shader.function(call.attribute(Attribute::Callee)), std::move(arguments));
}

void Decoder::decodeList(const CfList &list)
{
    std::vector<size_t> joins;
    for (const CfNode *node : list.nodes()) {
        if (isTooLarge())
            return;
        if (const Block *block = node->asBlock()) {
            decodeBlock(*block);
            continue;
        }
        if (const If *branch = node->asIf())
            decodeIf(*branch);
        else
            decodeLoop(*node->asLoop());
        joins.push_back(m_code.ops.size() - 1);
    }
    // Where no lane comes out of an if or a loop, the rest of the list is skipped.
    for (const size_t join : joins)
        m_code.ops[join].target = uint32_t(m_code.ops.size());
}

void Decoder::decodeBlock(const Block &block)
{
    emitTrace(TracedValue{{.place = {{Ref::Kind::Block, block.id()}}}});
    for (const Instruction *instruction : block.instructions()) {
        if (!isTooLarge())
            decodeInstruction(*instruction);
    }
    const auto [successor, other] = block.successors();
    if (successor && !other && !isTooLarge())
        copyToPhis(block, *successor);
    if (const Instruction *jump = block.jump()) {
        const Opcode opcode = jump->opcode();
        emit(park, noRow, {},
             opcode == Opcode::Return ? m_frame->returnMask : m_frame->loopMasks + (opcode == Opcode::Continue));
    }
}

void Decoder::decodeIf(const If &branch)
{
    const uint32_t mask = m_code.masks++;
    emitTrace(*branch.test());
    for (const bool taken : {true, false}) {
        const size_t start = m_code.ops.size();
        emit(taken ? beginIf : beginElse, noRow, {decoded(branch.condition()).rows[0]}, mask);
        copyToPhis(*branch.blockBefore(), *branch.branch(taken).firstBlock());
        decodeList(branch.branch(taken));
        m_code.ops[start].target = uint32_t(m_code.ops.size());
    }
    emit(rejoin, noRow, {}, mask);
}

void Decoder::decodeLoop(const Loop &loop)
{
    const uint32_t masks = m_code.masks;
    m_code.masks += 2;
    const uint32_t outer = std::exchange(m_frame->loopMasks, masks);
    emit(clearMask, noRow, {}, masks);
    emit(clearMask, noRow, {}, masks + 1);
    const auto head = uint32_t(m_code.ops.size());
    decodeList(loop.body());
    // A loop has no instruction of its own, so its first test, or else its first instruction, stands for it.
    const Block *header = loop.header();
    m_instruction = header->followingIf() ? header->followingIf()->id() : header->first() ? header->first()->id() : 0;
    emit(repeatLoop, noRow, {}, masks + 1).target = head;
    emit(rejoin, noRow, {}, masks);
    m_frame->loopMasks = outer;
}

void Decoder::declarePhis(const Block &block)
{
    for (const Instruction *phi : block.phis()) {
        const Rows rows = newValue(*phi);
        decoded(phi).rows = rows;
    }
}

void Decoder::copyToPhis(const Block &from, const Block &to)
{
    std::vector<std::pair<Row, Row>> copies;
    for (const Instruction *phi : to.phis()) {
        const Rows sources = decoded(phi->phiSource(&from)).rows;
        for (unsigned i = 0; i < phi->components(); ++i) {
            for (unsigned word = 0; word < (phi->bitSize() == 64 ? 2 : 1); ++word)
                copies.emplace_back(decoded(phi).rows[i] + word, sources[i] + word);
        }
    }
    // All phis read before any writes. Those of one block have consecutive rows.
    for (auto &[target, source] : copies) {
        if (source != target && source >= copies.front().first && source <= copies.back().first)
            source = emit(copy, newRows(1), {source}).result;
    }
    for (const auto &[target, source] : copies) {
        if (source != target)
            emit(copyActive, target, {source});
    }
}

} // namespace passlens::exec::ir
