#pragma once

#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/machine/program.h"
#include "compiler/support/bit_set.h"

namespace passlens::intel {

/// The variables that a channel may still read, at the start of each block. Temporaries need no such data flow.
class VariableLiveness
{
public:
    VariableLiveness(const Program &program, const Structure &structure);

    /// `position` starts a block.
    bool isLiveAt(uint32_t variable, uint32_t position) const { return liveAt(position).contains(m_indices[variable]); }
    template <typename Visit>
    void forEachLiveAt(uint32_t position, Visit visit) const
    {
        liveAt(position).forEach([&](size_t index) { visit(m_variables[index]); });
    }

private:
    const BitSet &liveAt(uint32_t position) const;
    void stepBackwards(const Program &program, const BasicBlock &block, BitSet &live) const;
    bool update(const Program &program, uint32_t block);

    std::vector<BasicBlock> m_blocks;
    std::vector<uint32_t> m_variables; ///< The number of each bit's virtual register.
    std::vector<uint32_t> m_indices;   ///< The inverse.
    std::vector<BitSet> m_liveIn;      ///< By block.
};

} // namespace passlens::intel
