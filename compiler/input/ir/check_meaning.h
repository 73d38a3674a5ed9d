#pragma once

#include "compiler/ir/shader.h"

// IR that comes from SPIR-V has been through SPIRV-Tools and the importer, and the passes count on what those refuse.
// These ask the same of a valid shader whose origins are places in its text. Each gives the first thing that is wrong
// with its part.
namespace passlens {

std::optional<Message> checkHeader(const ShaderInfo &info);
std::optional<Message> checkVariable(const Shader &shader, const Variable &variable);
std::optional<Message> checkFunction(const Function &function);
std::optional<Message> checkOperation(const Shader &shader, const Instruction &instruction);
std::optional<Message> checkTextureOperation(const Shader &shader, const Instruction &texture);
/// For a shader whose functions have passed checkFunction(): the first call that cannot be inlined.
std::optional<Diagnostic> checkCalls(const Shader &shader);

// What those share.

/// Of something that lives in this mode.
std::optional<Message> checkType(const Type *type, Mode mode);
bool isForStage(Opcode opcode, Stage stage);
/// Whether a stage can have an input or an output in this slot.
bool hasSlot(Stage stage, Mode mode, uint32_t slot);
/// Whether it has one for each vertex.
bool isPerVertex(Stage stage, Mode mode, uint32_t slot);

} // namespace passlens
