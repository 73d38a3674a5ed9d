#include "compiler/spirv/spirv_to_ir.h"

#include "compiler/spirv/size_limits.h"
#include "compiler/spirv/translation.h"

#include <algorithm>

namespace passlens {
namespace {

using namespace spirv;

void setWorkgroupSize(Translation &t, std::array<uint32_t, 3> size)
{
    uint64_t invocations = 1;
    for (const uint32_t length : size)
        invocations = std::min(invocations * length, maxWorkgroupInvocations + 1);
    if (invocations == 0 || invocations > maxWorkgroupInvocations) {
        t.module.refuse({TR_NOOP("SpirvToIr", "a workgroup has 1 to {0} invocations, not {1} x {2} x {3}"),
                         maxWorkgroupInvocations, size[0], size[1], size[2]});
    }
    t.b.shader().editInfo().workgroupSize = size;
}

void readExecutionModes(Translation &t, SpirvId entryPoint)
{
    std::array<uint32_t, 3> size{1, 1, 1};
    for (uint32_t i = 0; i < t.module.firstFunction(); ++i) {
        const SpirvInstruction instruction = t.module.at(i);
        const Op opcode = instruction.opcode();
        if (opcode == Op::OpConstantComposite || opcode == Op::OpSpecConstantComposite) {
            // It comes after the modes, and overrides them.
            const Decoration *builtIn = t.module.find(instruction[2], spv::Decoration::BuiltIn);
            if (builtIn && spv::BuiltIn(builtIn->value) == spv::BuiltIn::WorkgroupSize) {
                const Constant &bits = t.constants.find(instruction[2])->bits;
                size = {uint32_t(bits[0]), uint32_t(bits[1]), uint32_t(bits[2])};
            }
        }
        if ((opcode != Op::OpExecutionMode && opcode != Op::OpExecutionModeId) || instruction[1] != entryPoint)
            continue;
        t.moveTo(i);
        switch (spv::ExecutionMode(instruction[2])) {
        case spv::ExecutionMode::LocalSize: size = {instruction[3], instruction[4], instruction[5]}; break;
        case spv::ExecutionMode::LocalSizeId:
            size = {t.constants.scalar(instruction[3]), t.constants.scalar(instruction[4]),
                    t.constants.scalar(instruction[5])};
            break;
        case spv::ExecutionMode::EarlyFragmentTests: t.b.shader().editInfo().earlyFragmentTests = 1; break;
        case spv::ExecutionMode::OriginUpperLeft:
        case spv::ExecutionMode::DepthReplacing:
        case spv::ExecutionMode::DepthGreater:
        case spv::ExecutionMode::DepthLess:
        case spv::ExecutionMode::DepthUnchanged: break;
        default: t.module.refuseByName(TR_NOOP("SpirvToIr", "the execution mode {0} is not supported"), i, 2); break;
        }
    }
    if (t.b.shader().stage() == Stage::Compute)
        setWorkgroupSize(t, size);
}

/// Moves to the entry point's OpEntryPoint, and gives the variables that it lists.
std::span<const SpirvId> findInterface(Translation &t, const EntryPoint &entryPoint)
{
    for (uint32_t i = 0; i < t.module.firstFunction(); ++i) {
        const SpirvInstruction instruction = t.module.at(i);
        if (instruction.opcode() == Op::OpEntryPoint && instruction[2] == entryPoint.function &&
            instruction.stringAt(3) == entryPoint.name) {
            t.moveTo(i);
            return instruction.from(3 + entryPoint.name.size() / sizeof(uint32_t) + 1);
        }
    }
    return {};
}

bool declaresInvariant(const ModuleIndex &module)
{
    for (uint32_t i = 0; i < module.firstFunction(); ++i) {
        const SpirvInstruction instruction = module.at(i);
        const bool ofMember = instruction.opcode() == Op::OpMemberDecorate;
        if ((ofMember || instruction.opcode() == Op::OpDecorate) &&
            spv::Decoration(instruction[ofMember ? 3 : 2]) == spv::Decoration::Invariant)
            return true;
    }
    return false;
}

/// Which globals are used is known only at the end, so their stores go in before the code that is there.
void initialiseGlobals(Translation &t, const Function *entryPoint)
{
    t.values.forgetConstants();
    t.b.setCursor(Cursor::atStart(entryPoint->entryBlock()));
    for (const Variables::Initialiser &initialiser : t.variables.initialisers()) {
        t.moveTo(initialiser.variable->origin.spirv - 1);
        Value *target = t.b.derefVar(initialiser.variable);
        if (initialiser.firstElement) {
            Value *element = t.b.derefChild(target, 0);
            t.b.storeDeref(element, t.b.loadDeref(t.b.derefVar(initialiser.firstElement)));
        } else {
            t.values.store(target, initialiser.value);
        }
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
    Translation t(module, *shader, specialisations);
    const std::span<const SpirvId> interface = findInterface(t, entryPoint);
    if (entryPoint.stage == Stage::Geometry)
        t.module.refuse(TR_NOOP("SpirvToIr", "geometry shaders are not supported"));
    if (entryPoint.stage == Stage::TessControl || entryPoint.stage == Stage::TessEval)
        t.module.refuse(TR_NOOP("SpirvToIr", "tessellation shaders are not supported"));

    t.isInvariant = declaresInvariant(t.module);
    readExecutionModes(t, entryPoint.function);
    t.variables.declareInterface(interface);
    const Function *main = declareFunction(t, entryPoint.function, true);
    for (size_t i = 0; i < t.functions.size() && !t.module.refused(); ++i)
        translateFunction(t, t.functions[i].first, t.functions[i].second);
    if (!t.module.refused())
        initialiseGlobals(t, main);
    if (t.module.refused())
        return *t.module.refusal();
    return shader;
}

} // namespace passlens
