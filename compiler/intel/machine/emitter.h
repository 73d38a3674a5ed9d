#pragma once

#include "compiler/intel/machine/program.h"

namespace passlens::intel {

/// Appends instructions to a program. The reference that each function gives lasts until the next instruction.
class Emitter
{
public:
    explicit Emitter(Program &program) : m_program(program), m_channels{uint8_t(program.width)} {}

    Program &program() const { return m_program; }
    const Target &target() const { return m_program.target; }
    /// Empties the program, for a phase that writes it again with keep() and new instructions in between.
    std::vector<Inst> takeCode();
    void keep(const Inst &inst) { m_program.code.push_back(inst); }
    /// Appends it as a new instruction, with an id of its own.
    Inst &add(const Inst &inst);

    /// Says where the instructions from now on come from.
    void setProvenance(Provenance provenance) { m_provenance = provenance; }
    void workFor(const Inst &inst) { m_provenance = m_program.provenance[inst.id]; }
    const Provenance &provenance() const { return m_provenance; }
    /// Says what emit() runs on from now on, and what a temporary has room for. At first that is the whole thread.
    void setChannels(Channels channels) { m_channels = channels; }
    Channels channels() const { return m_channels; }
    /// For instructions that do a part of this one's work, on the same channels.
    void standInFor(const Inst &inst)
    {
        workFor(inst);
        setChannels(inst.channels());
    }
    /// Calls `make` for each group of so many channels in turn, with the number of the first.
    template <typename Make>
    void inGroups(uint8_t size, Make make)
    {
        const Channels whole = m_channels;
        for (uint8_t first = 0; first < whole.count; first += size) {
            m_channels = {size, first, whole.noMask};
            make(unsigned(first));
        }
        m_channels = whole;
    }

    Operand newRegisters(unsigned size, RegType type = RegType::Ud, RegisterRole role = RegisterRole::Temporary);
    /// Room for `values` dwords in each channel, or as many 64-bit values if the type is one.
    Operand temporary(RegType type, unsigned values = 1);
    /// One of the dwords in such a register.
    Operand component(const Operand &vector, unsigned index) const;

    /// On the enabled channels.
    Inst &emit(Op op, Operand destination, Operand a = {}, Operand b = {}, Operand c = {});
    /// On `channels` channels, whichever are enabled.
    Inst &emitUnmasked(unsigned channels, Op op, Operand destination, Operand a = {}, Operand b = {});
    /// Into a new temporary of the first source's type.
    Operand compute(Op op, Operand a, Operand b = {}, Operand c = {});
    /// Gives a plain vector, whatever the sizes of the two types.
    Operand convert(RegType type, Operand value);
    /// Gives a 64-bit value as Uq. It costs nothing if the halves are immediates, or scalars side by side.
    Operand joinHalves(Operand low, Operand high);
    /// The same, always in new registers.
    Operand interleave(Operand low, Operand high);
    /// Gives the low (0) or high (1) dword of a 64-bit value, as an immediate, a scalar or a plain vector.
    Operand takeHalf(Operand wide, unsigned which);
    /// Converts the half float in the low (0) or high (1) word of each dword. Not for an immediate.
    Operand unpackHalf(Operand packed, unsigned which);
    /// Once for the whole thread, from uniform sources. The result is uniform.
    Operand computeScalar(Op op, Operand a, Operand b = {});

    /// Fills a register with the header of a scratch message, at offset 0.
    void emitScratchHeader(Operand header);

private:
    Program &m_program;
    Provenance m_provenance;
    Channels m_channels;
};

} // namespace passlens::intel
