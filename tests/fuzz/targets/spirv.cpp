#include "compiler/input/input.h"
#include "compiler/ir/shader.h"
#include "compiler/spirv/gate.h"
#include "compiler/spirv/spirv_to_ir.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {

/// A module, as a binary or as assembly, through the gate and into the IR.
std::string fuzzSpirv(std::string_view input)
{
    const SourceFile file{"fuzz.spv", std::string(input)};
    if (const InputKind kind = inputKind(file); kind != InputKind::SpirvBinary && kind != InputKind::SpirvAssembly)
        return "not SPIR-V";
    const LoadedInput loaded = loadInput(file, {});
    if (!loaded.module)
        return outcomeOf(loaded.diagnostics.at(0));
    requireSound(listModule(*loaded.module));

    static const Profile profile = *loadProfile(defaultProfileName);
    int instructions = 0;
    for (const EntryPoint &entryPoint : loaded.module->entryPoints) {
        if (const std::vector<Diagnostic> missing = findMissingFeatures(*loaded.module, entryPoint, profile);
            !missing.empty())
            return outcomeOf(missing.front());
        const Result<std::unique_ptr<Shader>> shader = spirvToIr(*loaded.module, entryPoint, {});
        if (!shader)
            return outcomeOf(shader.error());
        requireSound(**shader);
        instructions += (*shader)->instructionCount();
    }
    return fmt::format("{} instructions", instructions);
}

} // namespace passlens::fuzz
