#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Translates what touches storage buffers, shared memory and images, and the barriers that order it.
class Memory
{
public:
    explicit Memory(Emitter &emitter) : m_emitter(emitter) {}

    bool translate(const Instruction &instruction);
    void declare();

private:
    Operand buffer(const Value *index);
    Operand shared();
    void accessMemory(const Instruction &instruction, const Operand &memory, unsigned offsetSource);
    void checkSignedness();
    void accessImage(const Instruction &instruction);
    Operation &emitAccess(const Instruction &instruction, const Operand &resource, const Operand &address,
                          unsigned firstOperand);
    void barrier(const Instruction &instruction);
    void declareImages();

    Emitter &m_emitter;
    uint32_t m_bufferCount = 0;
    bool m_usesShared = false;
    bool m_indexesBuffers = false;
    // A bit for each buffer, and then one for shared memory.
    uint64_t m_signedMemory = 0;
    uint64_t m_unsignedMemory = 0;
    std::vector<const Instruction *> m_imageAccesses; ///< For each image, an instruction that names it.
};

} // namespace passlens::tgsi
