#pragma once

#include "compiler/tgsi/translate/emitter.h"

#include <algorithm>

namespace passlens::tgsi {

/// A load or store of an input or output. Its sources are the value or the weights, the vertex, and the offset.
struct IoAccess
{
    static bool isOne(const Instruction &instruction) { return instruction.info().has(Attribute::Location); }

    bool isStore() const { return !instruction.hasValue(); }
    bool isInterpolated() const { return instruction.opcode() == Opcode::LoadInterpolatedInput; }
    File file() const
    {
        const Opcode opcode = instruction.opcode();
        return opcode == Opcode::LoadInput || opcode == Opcode::LoadPerVertexInput || isInterpolated() ? File::Input
                                                                                                       : File::Output;
    }
    /// Null unless it picks a vertex.
    const Value *vertex() const
    {
        const Opcode opcode = instruction.opcode();
        const bool picks = opcode == Opcode::LoadPerVertexInput || opcode == Opcode::LoadPerVertexOutput ||
                           opcode == Opcode::StorePerVertexOutput;
        return picks ? instruction.source(instruction.sourceCount() - 2) : nullptr;
    }
    Scalar offset() const { return {instruction.source(instruction.sourceCount() - 1)}; }
    bool isIndexed() const { return !offset().constant(); }
    /// The first location that it can reach, and how many.
    uint32_t location() const
    {
        return instruction.attribute(Attribute::Location) + std::min<uint32_t>(offset().constant().value_or(0), NoSlot);
    }
    uint32_t range() const { return isIndexed() ? std::max(instruction.attribute(Attribute::Range), 1U) : 1; }
    unsigned component() const { return instruction.attribute(Attribute::Component); }
    /// Those of its value that it moves.
    Mask components() const
    {
        return isStore() ? instruction.attribute<Mask>(Attribute::WriteMask) : firstChannels(instruction.components());
    }

    const Instruction &instruction;
};

/// `file` is Input or Output.
constexpr Mode modeOf(File file)
{
    return file == File::Input ? Mode::ShaderIn : Mode::ShaderOut;
}

template <typename Visit>
void forEachAccess(const Shader &shader, File file, Visit visit)
{
    forEachInstruction(shader, [&](const Instruction &instruction) {
        if (const IoAccess access{instruction}; IoAccess::isOne(instruction) && access.file() == file)
            visit(access);
    });
}

} // namespace passlens::tgsi
