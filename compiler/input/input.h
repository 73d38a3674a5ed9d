#pragma once

#include "compiler/listing/step.h"
#include "compiler/support/api.h"
#include "compiler/support/source_file.h"
#include "compiler/support/stage.h"

#include <map>
#include <memory>

namespace passlens {

struct InputOptions
{
    std::optional<Stage> stage; ///< For a file whose name does not say; in a module it picks the entry point.
    std::string entry;
    std::vector<std::string> includeFolders;
    std::vector<std::string> defines; ///< NAME or NAME=VALUE.
    std::optional<Api> api{};         ///< Without one it is Vulkan, unless the program is valid only as OpenGL.
    std::map<std::string, Stage> stageOfFile{};         ///< By path. It comes before `stage`.
    std::map<std::string, std::string> includedFiles{}; ///< By path, the bytes to include instead of the disk's.
};

/// A specialisation constant's id, and its value as the user wrote it.
using Specialisations = std::map<uint32_t, std::string>;

struct EntryPoint
{
    Stage stage = Stage::Vertex;
    std::string name;
    uint32_t function = 0; ///< The SPIR-V id.
};

/// What an input or output of HLSL links by.
struct Semantic
{
    std::string name;         ///< In capitals and with its index, such as TEXCOORD0.
    bool hasLocation = false; ///< The source gave one. Otherwise the module's is only glslang's count.
};

/// A SPIR-V module that SPIRV-Tools has validated, in this machine's byte order.
struct SpirvModule
{
    std::vector<uint32_t> words;
    std::vector<EntryPoint> entryPoints;  ///< Those that the options ask for.
    std::vector<std::string> sourcePaths; ///< What SourceLocation::file indexes; the first is the file itself.
    /// For each instruction, its place in the text that the user edits: GLSL or assembly.
    std::vector<SourceLocation> locations;
    /// For each instruction of assembly, the name that the text gives its result. Empty for other inputs.
    std::vector<std::string> resultNames;

    Api api = Api::Vulkan;
    std::vector<EntryPoint> allEntryPoints; ///< Those of the stages that PassLens compiles.
    Specialisations specialisations;        ///< What the file itself sets. The user's come first.
    bool colourBroadcast = false;           ///< The output at location 0 was gl_FragColor.
    std::map<uint32_t, Semantic> semantics; ///< By the id of a varying, if the whole program is HLSL.
    /// The steps that came before the module, if the source had to be rewritten: the source, then each rewrite.
    std::vector<Step> sourceSteps;
    /// A stage that is given as valid IR text has that, at its own line numbers, in place of words.
    std::string irText;
};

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

enum class InputKind : uint8_t { Glsl, SpirvAssembly, SpirvBinary, MesaLog, Hlsl, ShaderTest, IrText };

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
