#include "compiler/spirv/sample_shading.h"

#include "compiler/ir/sample_shading.h"
#include "compiler/ir/shader.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

bool asksForSamples(const Decoration &decoration)
{
    const auto builtIn = spv::BuiltIn(decoration.value);
    return decoration.kind == spv::Decoration::Sample ||
           (decoration.kind == spv::Decoration::BuiltIn &&
            (builtIn == spv::BuiltIn::SampleId || builtIn == spv::BuiltIn::SamplePosition));
}

bool isPerSampleInput(const ModuleIndex &module, SpirvId id)
{
    return spv::StorageClass(module.definition(id)[3]) == spv::StorageClass::Input &&
           (std::ranges::any_of(module.decorationsOf(id), asksForSamples) ||
            std::ranges::any_of(module.decorationsOf(module.withoutArrays(module.typeOf(id)[3])), asksForSamples));
}

} // namespace

void declareSampleShading(const ModuleIndex &module, const EntryPoint &entryPoint, Shader &shader)
{
    if (shader.stage() != Stage::Fragment || declaresSampleShading(shader))
        return;
    for (const SpirvId id : module.interfaceOf(entryPoint)) {
        if (!isPerSampleInput(module, id))
            continue;
        shader.addVariable({.name = "gl_SampleID",
                            .type = shader.types().vector(BaseType::Int),
                            .mode = Mode::SystemValue,
                            .systemValue = Opcode::LoadSampleId,
                            .origin = module.originAt(module.indexOf(id))});
        return;
    }
}

} // namespace passlens::spirv
