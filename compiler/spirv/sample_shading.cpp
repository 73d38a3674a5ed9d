#include "compiler/spirv/sample_shading.h"

#include "compiler/ir/rewrite.h"
#include "compiler/spirv/module_index.h"

#include <algorithm>

namespace passlens {
namespace {

using namespace spirv;

bool asksForSamples(const Decoration &decoration)
{
    const auto builtIn = spv::BuiltIn(decoration.value);
    return decoration.kind == spv::Decoration::Sample ||
           (decoration.kind == spv::Decoration::BuiltIn &&
            (builtIn == spv::BuiltIn::SampleId || builtIn == spv::BuiltIn::SamplePosition));
}

bool runsForEachSample(const ModuleIndex &module, const EntryPoint &entryPoint)
{
    return std::ranges::any_of(module.interfaceOf(entryPoint), [&](SpirvId id) {
        return spv::StorageClass(module.definition(id)[3]) == spv::StorageClass::Input &&
               (std::ranges::any_of(module.decorationsOf(id), asksForSamples) ||
                std::ranges::any_of(module.decorationsOf(module.withoutArrays(module.typeOf(id)[3])), asksForSamples));
    });
}

bool runsForEachSample(const Shader &shader)
{
    bool found = false;
    forEachInstruction(shader, [&](const Instruction *instruction) {
        const Opcode opcode = instruction->opcode();
        found |= opcode == Opcode::LoadSampleId || opcode == Opcode::LoadSamplePos ||
                 opcode == Opcode::LoadBarycentricSample;
    });
    return found;
}

} // namespace

bool restoreSampleShading(const SpirvModule &module, const EntryPoint &entryPoint, Shader &shader)
{
    if (shader.stage() != Stage::Fragment || !runsForEachSample(ModuleIndex(module), entryPoint) ||
        runsForEachSample(shader))
        return false;
    Builder b(shader);
    b.setCursor(Cursor::atStart(shader.entryPoint()->entryBlock()));
    b.intrinsic(Opcode::LoadSampleId);
    return true;
}

} // namespace passlens
