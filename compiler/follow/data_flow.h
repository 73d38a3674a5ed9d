#pragma once

#include "compiler/follow/block_graph.h"
#include "compiler/follow/memory_effects.h"

namespace passlens {

struct Dependence
{
    int line = 0;
    bool throughMemory = false; ///< It may have stored what the other line loads.

    friend auto operator<=>(Dependence, Dependence) = default;
};

/// Which lines of a listing take their values from which. Outside SSA form it errs towards too many.
class DataFlow
{
public:
    /// Whether it says exactly what each line reads and writes.
    static bool understands(const Listing &listing);

    /// The listing must outlive it.
    explicit DataFlow(const Listing &listing);

    /// In the order of the operands.
    std::vector<Dependence> sourcesOf(int line) const;
    std::vector<Dependence> usersOf(int line) const;
    /// By line: the given ones and all that they depend on, also the branches that decide whether those run.
    std::vector<bool> sliceOf(std::span<const int> lines) const;

private:
    bool mayPrecede(int first, int second) const;
    void addRegisterSources(int line, std::vector<Dependence> &sources) const;
    void addOperandSources(int line, std::vector<Dependence> &sources) const;
    std::vector<int> branchesOf(int line) const;
    void addJumps(std::vector<bool> &slice) const;

    const Listing &m_listing;
    BlockGraph m_graph;
    Definitions m_definitions;
    std::vector<MemoryEffect> m_effects;
    std::unordered_map<uint64_t, std::vector<int>> m_writers; ///< By place.
    std::vector<int> m_lastLines;                             ///< By block: its last instruction, or -1.
};

} // namespace passlens
