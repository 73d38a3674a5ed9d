#pragma once

#include "compiler/tgsi/translate/varyings.h"

namespace passlens::tgsi {

/// Translates inputs, outputs and system values.
class StageIo
{
public:
    explicit StageIo(Emitter &emitter);

    bool translate(const Instruction &instruction);
    /// Writes the outputs that were collected in temporaries.
    void finish();

private:
    Address addressOf(const Instruction &access);
    void loadInput(const Instruction &load);
    Operand interpolate(const Instruction &load, const Operand &input);
    void searchOutputs(const Instruction &store);
    void storeOutput(const Instruction &store, uint32_t location, Address address);
    Operand collectorOf(const Operand &output);
    void bindBuiltIn(const Value &value, Operand source);

    struct Collector
    {
        Operand output;
        Operand temporary;
    };

    Emitter &m_emitter;
    Varyings m_inputs;
    Varyings m_outputs;
    std::vector<Collector> m_collectors;
};

} // namespace passlens::tgsi
