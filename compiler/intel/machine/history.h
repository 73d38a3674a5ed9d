#pragma once

#include "compiler/intel/machine/program.h"

#include <memory>

namespace passlens::intel {

/// What one phase added, changed or removed. It never changes, so any thread may read it.
struct Revision;

/// A program as it was when a revision was recorded, but for its spill header.
struct RestoredProgram : Program
{
    std::shared_ptr<const Revision> lastVirtual; ///< The code before allocation. Null if this still is such code.
};

RestoredProgram restore(const Revision &revision);

/// Finds what each phase did by comparing the program with what it was, so phases know nothing of history.
class ProgramHistory
{
public:
    /// False if the code is as it was at the last call.
    bool record(const Program &program);
    const std::shared_ptr<const Revision> &latest() const { return m_latest; }

private:
    std::shared_ptr<const Revision> m_latest;
    std::vector<Inst> m_code;
    std::vector<uint32_t> m_positions; ///< In m_code, by id.
    size_t m_argumentCount = 0;
    std::vector<VirtualRegister> m_registers;
};

} // namespace passlens::intel
