#pragma once

#include "compiler/exec/tgsi/code.h"

namespace passlens::exec::gallium {

/// What a register holds before it is written. It is a number, since minima and comparisons would hide a NaN.
constexpr uint32_t junk = 0x4badf00d;

/// What the threads of one call of an executor share.
struct Call
{
    const Code &code;
    const StageContext &context;
    std::span<const Varyings *const> vertices{}; ///< The inputs of each vertex.
    const Varyings *primitive = nullptr;         ///< The inputs that a patch or a primitive has once.
    Patch *patch = nullptr;                      ///< A control shader's outputs.
    std::span<Strips> strips{};
    const FragmentBatch *fragments = nullptr;
    Buffer *shared = nullptr;
    bool lacksUniform = false; ///< The code names a constant or a vertex that is not there.
};

/// Lanes that run together.
struct Thread
{
    uint32_t *row(Row offset) const { return registers + offset; }
    uint32_t &at(Row offset, unsigned lane) const { return registers[offset + lane]; }
    float floatAt(Row offset, unsigned lane) const { return std::bit_cast<float>(at(offset, lane)); }
    void setResult(const Operation &operation, unsigned lane, const Words4 &value) const
    {
        for (unsigned channel = 0; channel < channelCount; ++channel)
            at(operation.result[channel], lane) = value[channel];
    }
    /// Tells the monitor of the first of the lanes that is no helper.
    void report(Incident::Kind kind, int line, LaneMask lanes) const;

    const Call *call = nullptr;
    uint32_t *registers = nullptr; ///< Its first lane of the first row.
    uint32_t firstPosition = 0;
    unsigned width = 0; ///< Its lanes, in whole blocks.
    LaneMask started = 0;
    LaneMask active = 0;
    LaneMask live = 0;   ///< Neither helpers, nor discarded, nor abandoned.
    LaneMask killed = 0; ///< They run on only for their neighbours' derivatives.
    LaneMask abandoned = 0;
    LaneMask watched = 0;
    uint32_t iterations = 0;
    std::optional<uint32_t> next{};  ///< The step at which it goes on. None once it has ended.
    std::vector<LaneMask> waiting{}; ///< By slot.
    std::vector<LaneMask> written{}; ///< For each channel of each output.
};

// thread.cpp
/// Until the thread ends or meets a barrier.
void proceed(Thread &thread);

// registers.cpp
/// A register of a file without rows. None if it is not there.
std::optional<Words4> fetch(const Call &call, const Operand &operand, uint32_t dimension, uint32_t index);
std::optional<Words4> fetchDirect(const Call &call, const Operand &operand);
/// The register that a lane names, if it is declared and within reach.
std::optional<uint32_t> indexOf(const Thread &thread, const Place &place, unsigned lane);
void readRegister(const Thread &thread, const Transfer &transfer);
void writeRegister(Thread &thread, const Transfer &transfer);
void exportVertex(const Thread &thread, unsigned lane, Varyings &vertex);

// fragment_inputs.cpp
/// One channel of an input at the centres of all the batch's pixels.
void loadFragmentInput(const Call &call, uint32_t index, unsigned channel, uint32_t *row);
void interpolate(const Thread &thread, const Operation &operation);

// textures.cpp
void accessTexture(const Thread &thread, const Operation &operation);

// memory.cpp
void accessMemory(const Thread &thread, const Operation &operation);

// trace.cpp
void observe(const Thread &thread, const Operation &operation);

} // namespace passlens::exec::gallium
