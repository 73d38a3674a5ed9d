#include "compiler/intel/phases/phases.h"

namespace passlens::intel {

/// A row of a region must lie within one register. The hardware also runs an instruction with a 64-bit operand as two
/// halves, which it can only part between rows. So eight doubles are read as <4;4,1>, and their low dwords as <8;4,2>.
void legaliseRegions(Program &program)
{
    for (Inst &inst : program.code) {
        if (inst.op == Op::Send || inst.isControlFlow())
            continue;
        const bool inHalves = inst.bytesWritten() > registerBytes;
        for (Operand &source : inst.sources) {
            Region &region = source.region;
            if (!source.inRegisters() || source.isUniform())
                continue;
            if (inst.executionSize == 1) {
                region = scalarRegion;
                continue;
            }
            if (region.width >= inst.executionSize && region.horizontal != 0)
                region = {uint8_t(inst.executionSize * region.horizontal), inst.executionSize, region.horizontal};
            if (region.vertical != region.width * region.horizontal)
                continue;
            while (region.vertical * sizeOf(source.type) > registerBytes ||
                   (inHalves && region.width > inst.executionSize / 2)) {
                region.vertical /= 2;
                region.width /= 2;
            }
        }
    }
}

} // namespace passlens::intel
