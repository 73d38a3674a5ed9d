#pragma once

#include "compiler/input/common/input_kind.h"
#include "compiler/input/common/spirv_module.h"

#include <memory>

namespace passlens {

struct LoadedInput
{
    std::shared_ptr<const SpirvModule> module; ///< Null if a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;       ///< Each with its path.
};

/// Turns a file that holds one module into that module.
LoadedInput loadInput(const SourceFile &file, const InputOptions &options);

struct LoadedModule
{
    int file = 0; ///< Index into the files.
    std::shared_ptr<const SpirvModule> module;
    std::chrono::nanoseconds time{};
};

struct LoadedProgram
{
    std::vector<LoadedModule> modules;   ///< Those that loaded. A .shader_test gives one for each stage.
    std::vector<Diagnostic> diagnostics; ///< Each with its path.
};

/// Turns the files of one pipeline into valid modules, all for the same API.
LoadedProgram loadProgram(std::span<const SourceFile> files, const InputOptions &options);

/// A binary is known by its content, whatever its name.
InputKind inputKind(const SourceFile &file);
/// The stage that a GLSL file's name or #pragma shader_stage gives it.
std::optional<Stage> declaredStage(const SourceFile &file);
/// Whether it is GLSL or HLSL whose stage only the options can give.
bool needsStage(const SourceFile &file);
/// Editable assembly for a binary. inputKind() knows the text as assembly under any name, and it compiles alike.
Result<std::string> disassembleBinary(const SourceFile &file);

Listing listModule(const SpirvModule &module);
/// An instruction's opcode and then its operands, as assembly spells them. It is slow, and meant for diagnostics.
std::vector<std::string> spellInstruction(const SpirvModule &module, size_t index);

} // namespace passlens
