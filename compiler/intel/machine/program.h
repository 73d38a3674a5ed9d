#pragma once

#include "compiler/intel/machine/inst.h"
#include "compiler/intel/machine/target.h"

#include <span>
#include <vector>

namespace passlens::intel {

enum class RegisterRole : uint8_t {
    Temporary, ///< Its first write dominates its other accesses, and no value in it goes round a loop.
    Variable,  ///< A register of the IR, which may be written anywhere.
    Spilling,  ///< A temporary of the spill code, which must not be spilled in turn.
};

struct VirtualRegister
{
    uint32_t firstUnit = 0;
    uint8_t size = 1; ///< In general registers.
    RegisterRole role = RegisterRole::Temporary;
    bool isScalar = false; ///< It holds one dword for the whole thread.
};

/// Analyses work on units: each is the size of one register. The first 128 are the general registers, and those of the
/// virtual registers follow.
struct Units
{
    uint32_t first = 0;
    uint32_t end = 0;

    unsigned size() const { return end - first; }
    bool contains(uint32_t unit) const { return unit >= first && unit < end; }
};

struct Provenance
{
    Id ir = 0;
    Origin origin{};
};

/// One stage's machine code at one dispatch width. The tables beside the code only grow.
struct Program
{
    Target target;
    unsigned width = 8;
    unsigned registerLimit = registerCount;
    bool maySpill = true;
    unsigned fixedRegisters = 0;   ///< The part of the thread payload before the push constants.
    unsigned payloadRegisters = 0; ///< All of it.
    unsigned scratchBytes = 0;     ///< For each thread.
    Operand spillHeader{};

    std::vector<Inst> code;
    std::vector<Provenance> provenance{Provenance{}}; ///< By instruction id.
    std::vector<Operand> arguments;                   ///< Of abstract messages.
    std::vector<VirtualRegister> registers;
    uint32_t unitCount = registerCount;

    /// The registers that hold one dword for each channel.
    unsigned registersPerValue() const { return width * 4 / registerBytes; }
    /// The same for a value of this type, which takes twice as many if it has 64 bits.
    unsigned registersPerValue(RegType type) const { return registersPerValue() * (sizeOf(type) == 8 ? 2 : 1); }
    /// With more live than these, the free registers may be too scattered for a message.
    unsigned comfortableRegisters() const { return registerLimit - registerLimit / 5; }

    bool contains(Op op) const { return std::ranges::find(code, op, &Inst::op) != code.end(); }
    bool isVariable(const Operand &operand) const
    {
        return operand.isVirtual() && registers[operand.number].role == RegisterRole::Variable;
    }
    /// A temporary that is exactly one value long.
    bool isLoneTemporary(const Operand &operand) const
    {
        return operand.isVirtual() && !isVariable(operand) &&
               registers[operand.number].size == registersPerValue(operand.type);
    }
    /// The instruction writes all of a temporary that is one value long, or a scalar.
    bool fillsTemporary(const Inst &inst) const
    {
        return isAllOfTemporary(inst, inst.destination, inst.destination.region == Region{});
    }
    /// The same for its first source, without modifiers, and each channel reads its own part.
    bool readsTemporary(const Inst &inst) const
    {
        const Operand &source = inst.sources[0];
        return !source.negate && !source.absolute && isAllOfTemporary(inst, source, source.isPlainVector());
    }
    /// Nothing of the destination's old value is left, for the channels that the instruction is for.
    bool replacesValue(const Inst &inst) const
    {
        const bool isScalar = inst.destination.isVirtual() && registers[inst.destination.number].isScalar;
        return isScalar ? inst.destination.region == Region{} : inst.writesWholeRegisters();
    }

    std::span<const Operand> argumentsOf(const Inst &message) const
    {
        return std::span(arguments).subspan(message.send.firstArgument,
                                            message.send.addressCount + message.send.dataCount);
    }
    /// With the arguments of an abstract message.
    template <typename Visit>
    void forEachSource(const Inst &inst, Visit visit) const
    {
        for (const Operand &source : inst.sources) {
            if (source)
                visit(source);
        }
        for (const Operand &argument : inst.op == Op::Message ? argumentsOf(inst) : std::span<const Operand>()) {
            if (argument)
                visit(argument);
        }
    }

    /// The first unit of an operand that is in registers.
    uint32_t unitOf(const Operand &operand) const
    {
        return (operand.isVirtual() ? registers[operand.number].firstUnit : operand.number) +
               operand.offset / registerBytes;
    }
    Units unitsRead(const Inst &inst, unsigned source) const
    {
        const Operand &operand = inst.sources[source];
        return operand.inRegisters() ? unitsOf(operand, inst.bytesRead(source)) : Units{};
    }
    Units unitsWritten(const Inst &inst) const
    {
        return inst.destination.inRegisters() ? unitsOf(inst.destination, inst.bytesWritten()) : Units{};
    }

    template <typename Visit>
    void forEachUnitRead(const Inst &inst, Visit visit) const
    {
        for (unsigned source = 0; source < inst.sources.size(); ++source) {
            const Units units = unitsRead(inst, source);
            for (uint32_t unit = units.first; unit < units.end; ++unit)
                visit(unit);
        }
    }
    template <typename Visit>
    void forEachUnitWritten(const Inst &inst, Visit visit) const
    {
        const Units units = unitsWritten(inst);
        for (uint32_t unit = units.first; unit < units.end; ++unit)
            visit(unit);
    }

    /// A phase drops an instruction by clearing its id, and calls this when it is done. True if it dropped any.
    bool sweep()
    {
        return std::erase_if(code, [](const Inst &inst) { return inst.id == 0; }) != 0;
    }
    /// Makes each virtual register that has a home, by its number, a part of the register there.
    void moveRegisters(std::span<const Operand> homes)
    {
        const auto move = [&](Operand &operand) {
            if (operand.isVirtual() && operand.number < homes.size() && homes[operand.number])
                operand.moveInto(homes[operand.number]);
        };
        for (Inst &inst : code) {
            move(inst.destination);
            std::ranges::for_each(inst.sources, move);
        }
    }

private:
    bool isAllOfTemporary(const Inst &inst, const Operand &operand, bool isPlain) const
    {
        if (operand.isVirtual() && registers[operand.number].isScalar)
            return !isVariable(operand) && inst.executionSize == 1 && sizeOf(operand.type) == 4;
        return isPlain && isLoneTemporary(operand) && inst.executionSize == width;
    }
    Units unitsOf(const Operand &operand, unsigned bytes) const
    {
        const uint32_t first = unitOf(operand);
        return {first, first + (operand.offset % registerBytes + bytes + registerBytes - 1) / registerBytes};
    }
};

} // namespace passlens::intel
