#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Translates reads of the CONST file. Buffer 0 has the push constants and then the constants of the draw, and buffer
/// n + 1 is uniform buffer n.
class Constants
{
public:
    explicit Constants(Emitter &emitter);

    bool translate(const Instruction &instruction);
    void declare();

private:
    bool loadDrawConstant(const Instruction &load);
    void loadUniform(const Instruction &load);
    void load(const Instruction &load, Operand buffer, const Value *offset);
    Operand selectWord(Operand buffer, const Operand &offset);
    Address loadSlotAddress(Scalar bytes);
    void reach(const Operand &buffer, uint64_t bytes);

    struct Buffer
    {
        uint32_t slots = 0;
        Origin origin{};
    };

    Emitter &m_emitter;
    std::vector<Buffer> m_buffers;
    bool m_indexesBuffers = false;
};

} // namespace passlens::tgsi
