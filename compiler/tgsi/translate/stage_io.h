#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/tgsi/translate/varyings.h"

namespace passlens::tgsi {

/// Translates the loads and stores of inputs and outputs.
class StageIo
{
public:
    StageIo(Emitter &emitter, Neighbours neighbours);

    bool translate(const Instruction &instruction);

private:
    Operand indicesOf(const IoAccess &access);
    Channels locate(const IoAccess &access, uint32_t location, const Operand &indices, bool ofCopy = false) const;
    Operand isElement(const IoAccess &access, uint32_t element);

    void load(const IoAccess &load);
    void loadLevels(const IoAccess &load);
    void searchInputs(const IoAccess &load);
    Channels read(const IoAccess &load, uint32_t location, const Operand &indices);
    Operand interpolate(const IoAccess &load, uint32_t location, const Operand &input);

    void store(const IoAccess &store);
    void write(const IoAccess &store, uint32_t location, const Channels &places);
    void writeTyped(Operand output, uint32_t location, const Channels &channels);

    const Varyings &varyingsOf(const IoAccess &access) const
    {
        return access.file() == File::Input ? m_inputs : m_outputs;
    }

    Emitter &m_emitter;
    Varyings m_inputs;
    Varyings m_outputs;
    std::vector<std::pair<uint32_t, Operand>> m_collectors; ///< A temporary for each output that holds distances.
};

} // namespace passlens::tgsi
