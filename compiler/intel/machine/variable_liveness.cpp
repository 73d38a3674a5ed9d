#include "compiler/intel/machine/variable_liveness.h"

namespace passlens::intel {

VariableLiveness::VariableLiveness(const Program &program, const Structure &structure)
    : m_blocks(findBlocks(program.code, structure)), m_indices(program.registers.size(), nowhere)
{
    for (uint32_t number = 0; number < program.registers.size(); ++number) {
        if (program.registers[number].role == RegisterRole::Variable) {
            m_indices[number] = uint32_t(m_variables.size());
            m_variables.push_back(number);
        }
    }
    m_liveIn.assign(m_blocks.size(), BitSet(m_variables.size()));

    // Each outermost loop is settled before the code above it is looked at, so a row of loops costs linear time.
    uint32_t loopEnd = nowhere;
    bool changed = false;
    for (auto index = uint32_t(m_blocks.size()); index-- > 0;) {
        const BasicBlock &block = m_blocks[index];
        const bool isOutermost = (block.kind == BlockKind::While || block.kind == BlockKind::Loop) &&
                                 structure.constructs[block.construct].outerLoop == nowhere;
        if (isOutermost && block.kind == BlockKind::While) {
            loopEnd = index;
            changed = false;
        }
        changed |= update(program, index);
        if (isOutermost && block.kind == BlockKind::Loop && changed)
            index = loopEnd + 1;
    }
}

const BitSet &VariableLiveness::liveAt(uint32_t position) const
{
    return m_liveIn[size_t(std::ranges::lower_bound(m_blocks, position, {}, &BasicBlock::first) - m_blocks.begin())];
}

void VariableLiveness::stepBackwards(const Program &program, const BasicBlock &block, BitSet &live) const
{
    for (uint32_t position = block.end; position-- > block.first;) {
        const Inst &inst = program.code[position];
        if (program.isVariable(inst.destination) && program.replacesValue(inst))
            live.erase(m_indices[inst.destination.number]);
        program.forEachSource(inst, [&](const Operand &source) {
            if (program.isVariable(source))
                live.insert(m_indices[source.number]);
        });
    }
}

bool VariableLiveness::update(const Program &program, uint32_t block)
{
    BitSet live(m_variables.size());
    for (const uint32_t successor : {m_blocks[block].next, m_blocks[block].target}) {
        if (successor != nowhere)
            live.unite(m_liveIn[successor]);
    }
    stepBackwards(program, m_blocks[block], live);
    return m_liveIn[block].unite(live);
}

} // namespace passlens::intel
