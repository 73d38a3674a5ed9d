#include "compiler/input/module_api.h"

#include "compiler/input/common/spirv_instruction.h"

#include <unordered_set>

namespace passlens {
namespace {

using spv::Op;

bool decoratesBuiltIn(SpirvInstruction instruction, spv::BuiltIn builtIn)
{
    return instruction.opcode() == Op::OpDecorate && spv::Decoration(instruction[2]) == spv::Decoration::BuiltIn &&
           spv::BuiltIn(instruction[3]) == builtIn;
}

bool isOnlyInOpenGl(SpirvInstruction instruction)
{
    switch (instruction.opcode()) {
    case Op::OpExecutionMode:
        return spv::ExecutionMode(instruction[2]) == spv::ExecutionMode::OriginLowerLeft ||
               spv::ExecutionMode(instruction[2]) == spv::ExecutionMode::PixelCenterInteger;
    case Op::OpTypePointer: return spv::StorageClass(instruction[2]) == spv::StorageClass::AtomicCounter;
    case Op::OpTypeImage: return spv::Dim(instruction[3]) == spv::Dim::Rect;
    case Op::OpModuleProcessed: return instruction.stringAt(1).starts_with("client opengl");
    default:
        return decoratesBuiltIn(instruction, spv::BuiltIn::VertexId) ||
               decoratesBuiltIn(instruction, spv::BuiltIn::InstanceId);
    }
}

/// As SPIR-V spells it. Empty if OpenGL has what the instruction uses.
std::string_view vulkanFeatureOf(SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    if (opcode == Op::OpTypeSampler)
        return "OpTypeSampler";
    if (opcode == Op::OpTypeImage && spv::Dim(instruction[3]) == spv::Dim::SubpassData)
        return "SubpassData";
    if (opcode == Op::OpVariable && spv::StorageClass(instruction[3]) == spv::StorageClass::PushConstant)
        return "PushConstant";
    if (opcode == Op::OpDecorate && spv::Decoration(instruction[2]) == spv::Decoration::DescriptorSet &&
        instruction[3] != 0)
        return "DescriptorSet";
    if (decoratesBuiltIn(instruction, spv::BuiltIn::VertexIndex))
        return "VertexIndex";
    return decoratesBuiltIn(instruction, spv::BuiltIn::InstanceIndex) ? "InstanceIndex" : "";
}

} // namespace

Api apiOfModule(const SpirvModule &module)
{
    std::unordered_set<uint32_t> plain;  // Types that are not descriptors, and pointers to them.
    std::unordered_set<uint32_t> placed; // What has a location or is built in, and the types that lead to it.
    bool needsOpenGl = false;
    for (const SpirvInstruction instruction : splitInstructions(module.words)) {
        const Op opcode = instruction.opcode();
        if (opcode == Op::OpFunction)
            break;
        needsOpenGl |= isOnlyInOpenGl(instruction);
        if (opcode == Op::OpDecorate || opcode == Op::OpMemberDecorate) {
            const auto decoration = spv::Decoration(instruction[opcode == Op::OpDecorate ? 2 : 3]);
            if (decoration == spv::Decoration::Location || decoration == spv::Decoration::BuiltIn)
                placed.insert(instruction[1]);
        } else if ((opcode >= Op::OpTypeBool && opcode <= Op::OpTypeMatrix) || opcode == Op::OpTypeStruct) {
            plain.insert(instruction[1]);
        } else if (opcode == Op::OpTypeArray || opcode == Op::OpTypePointer) {
            for (std::unordered_set<uint32_t> *set : {&plain, &placed}) {
                if (set->contains(instruction[opcode == Op::OpTypeArray ? 2 : 3]))
                    set->insert(instruction[1]);
            }
        } else if (opcode == Op::OpVariable) {
            const auto storage = spv::StorageClass(instruction[3]);
            needsOpenGl |= storage == spv::StorageClass::UniformConstant && plain.contains(instruction[1]);
            needsOpenGl |= (storage == spv::StorageClass::Input || storage == spv::StorageClass::Output) &&
                           !placed.contains(instruction[1]) && !placed.contains(instruction[2]);
        }
    }
    return needsOpenGl && !findVulkanFeature(module) ? Api::OpenGl : Api::Vulkan;
}

std::optional<Diagnostic> findVulkanFeature(const SpirvModule &module)
{
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    for (size_t i = 0; i < instructions.size(); ++i) {
        if (const std::string_view feature = vulkanFeatureOf(instructions[i]); !feature.empty()) {
            return Diagnostic(
                module.locations[i],
                {TR_NOOP("Input", "this use of {0} needs Vulkan, but the program is for OpenGL"), feature});
        }
    }
    return std::nullopt;
}

} // namespace passlens
