#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/phases/accesses.h"
#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

namespace {

/// A temporary that is a copy of a variable.
struct Copy
{
    uint32_t variable = nowhere;
    uint32_t position = 0;
    uint32_t validUntil = nowhere; ///< The position of the variable's next write.
    bool spreadsScalar = false;
};

/// By the temporary's number.
std::vector<Copy> findCopies(const Program &program)
{
    const std::vector<Accesses> accesses = countAccesses(program);
    std::vector<Copy> copies(program.registers.size());
    std::vector<uint32_t> nextWrite(program.registers.size(), nowhere);
    uint32_t blockEnd = nowhere;
    for (auto position = uint32_t(program.code.size()); position-- > 0;) {
        const Inst &inst = program.code[position];
        const Operand &to = inst.destination;
        const Operand &from = inst.sources[0];
        if (inst.isControlFlow()) {
            blockEnd = position;
        } else if (program.isVariable(to)) {
            nextWrite[to.number] = position;
        } else if (inst.isCopy() && program.isVariable(from) && program.fillsTemporary(inst) &&
                   accesses[program.unitOf(to)].writes == 1 && (from.isUniform() || from.isPlainVector())) {
            // A vector keeps its value for a channel that leaves a loop, and the scalar does not.
            const bool spreads = from.isUniform() && inst.executionSize > 1;
            copies[to.number] = {from.number, position, std::min(nextWrite[from.number], spreads ? blockEnd : nowhere),
                                 spreads};
        }
    }
    return copies;
}

/// The last position whose write a use could see: the end of any loop that holds the use and not the copy.
uint32_t reachOf(const Structure &structure, uint32_t use, const Copy &copy)
{
    uint32_t reach = use;
    for (uint32_t loop = structure.loopAt[use]; loop != nowhere && structure.constructs[loop].open > copy.position;
         loop = structure.constructs[loop].outerLoop)
        reach = structure.constructs[loop].close;
    return reach;
}

/// A payload is a vector that shares no register with the other one, and the last has registers of its own.
bool canBePayload(const Inst &send, const Copy &copy)
{
    return !copy.spreadsScalar && !send.send.endsThread && !send.readsVirtual(copy.variable);
}

} // namespace

/// Reads a variable itself instead of a copy of it, wherever the variable cannot have changed since.
void propagateCopies(Program &program)
{
    const std::vector<Copy> copies = findCopies(program);
    const Structure structure(program.code);
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        Inst &inst = program.code[position];
        for (Operand &source : inst.sources) {
            if (!source.isVirtual())
                continue;
            const Copy &copy = copies[source.number];
            if (copy.variable == nowhere || copy.validUntil < reachOf(structure, position, copy) ||
                (inst.op == Op::Send && !canBePayload(inst, copy)))
                continue;
            source.number = copy.variable;
            if (copy.spreadsScalar)
                source = source.firstChannelOnly();
        }
    }
}

} // namespace passlens::intel
