#include "compiler/spirv/spirv_to_ir.h"

#include "compiler/spirv/non_uniform.h"
#include "compiler/spirv/sample_shading.h"
#include "compiler/spirv/translation.h"

#include <algorithm>

namespace passlens {
namespace {

using namespace spirv;

void linkBySemantics(const ModuleIndex &index, const std::map<SpirvId, Semantic> &semantics, Shader &shader)
{
    for (const Variable *varying : shader.variables(modesOf(Mode::ShaderIn) | modesOf(Mode::ShaderOut))) {
        const auto found = semantics.find(index.at(varying->origin.spirv - 1).resultId());
        if (found == semantics.end() || varying->type->withoutArrays()->isStruct())
            continue;
        Variable &edited = shader.editVariable(varying);
        edited.linkName = found->second.name;
        edited.varying.automatic = !found->second.hasLocation;
    }
}

/// Which globals are used is known only at the end, so their stores go in before the code that is there.
void initialiseGlobals(Translation &t, const Function *entryPoint)
{
    t.values.forgetConstants();
    t.b.setCursor(Cursor::atStart(entryPoint->entryBlock()));
    for (const Variables::Initialiser &initialiser : t.variables.initialisers()) {
        t.moveTo(initialiser.variable->origin.spirv - 1);
        Value *target = t.b.derefVar(initialiser.variable);
        const Type *type = initialiser.variable->type;
        if (initialiser.value != 0) {
            t.values.store(target, initialiser.value);
            continue;
        }
        for (; type->isArray(); type = type->element)
            target = t.b.derefChild(target, 0);
        t.b.storeDeref(target, initialiser.copied ? t.b.loadDeref(t.b.derefVar(initialiser.copied))
                                                  : t.b.constant(type->bitSize(), type->length, initialiser.bits));
    }
}

} // namespace

bool hasSpecialisationConstant(const SpirvModule &module, uint32_t id)
{
    return std::ranges::any_of(splitInstructions(module.words), [id](SpirvInstruction instruction) {
        return instruction.opcode() == Op::OpDecorate && spv::Decoration(instruction[2]) == spv::Decoration::SpecId &&
               instruction[3] == id;
    });
}

Result<std::unique_ptr<Shader>> spirvToIr(const SpirvModule &module, const EntryPoint &entryPoint,
                                          const Specialisations &specialisations)
{
    auto shader = std::make_unique<Shader>(entryPoint.stage);
    shader->editInfo().openGl = module.api == Api::OpenGl;
    shader->editInfo().colourBroadcast = module.colourBroadcast && entryPoint.stage == Stage::Fragment;
    Specialisations values = specialisations;
    values.insert(module.specialisations.begin(), module.specialisations.end());

    Translation t(module, *shader, values);
    t.moveTo(t.module.indexOf(entryPoint));
    t.isInvariant = t.module.uses(spv::Decoration::Invariant);
    readExecutionModes(t, entryPoint.function);
    t.variables.declareInterface(t.module.interfaceOf(entryPoint));
    if (!module.semantics.empty() && !t.module.refused())
        linkBySemantics(t.module, module.semantics, *shader);
    const Function *main = declareFunction(t, entryPoint.function, {}, true);
    for (size_t i = 0; i < t.functions.size() && !t.module.refused(); ++i)
        translateFunction(t, t.functions[i].first, t.functions[i].second);
    if (!t.module.refused())
        initialiseGlobals(t, main);
    if (t.module.refused())
        return *t.module.refusal();
    declareSampleShading(t.module, entryPoint, *shader);
    markNonUniformArrays(*shader, std::move(t.nonUniformValues));
    return shader;
}

} // namespace passlens
