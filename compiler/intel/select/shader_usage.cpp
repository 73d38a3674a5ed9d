#include "compiler/intel/select/shader_usage.h"

#include "compiler/intel/machine/message.h"
#include "compiler/ir/derivatives.h"
#include "compiler/ir/shader.h"

#include <algorithm>

namespace passlens::intel {

namespace {

/// A run-time offset may reach the whole range.
void markSlots(const Instruction &instruction, SlotMasks &masks)
{
    const InterfaceAccess access(instruction);
    const uint32_t count = access.offset ? std::max(instruction.attribute(Attribute::Range), 1u) : 1;
    for (uint32_t location = access.location; location < SlotCount && location - access.location < count; ++location)
        masks[location] |= uint8_t(access.mask << access.component);
}

} // namespace

std::optional<ConstantLoad> asConstantLoad(const Instruction &instruction)
{
    const bool isUbo = instruction.opcode() == Opcode::LoadUbo;
    if (!isUbo && instruction.opcode() != Opcode::LoadPushConstant)
        return std::nullopt;
    const std::optional<uint32_t> buffer = isUbo ? instruction.source(0)->constantUint() : pushConstantBuffer;
    const std::optional<uint32_t> offset = instruction.source(isUbo ? 1 : 0)->constantUint();
    if (!buffer || !offset || *offset % 4 != 0)
        return std::nullopt;
    return ConstantLoad{*buffer, *offset};
}

unsigned barycentricIndex(const Instruction &load)
{
    const bool linear = load.attribute<Interpolation>(Attribute::InterpMode) == Interpolation::NoPerspective;
    const Sampling sampling = load.opcode() == Opcode::LoadBarycentricCentroid ? Sampling::Centroid
                              : load.opcode() == Opcode::LoadBarycentricSample ? Sampling::Sample
                                                                               : Sampling::Pixel;
    return (linear ? 3 : 0) + unsigned(sampling);
}

InterfaceAccess::InterfaceAccess(const Instruction &access)
    : location(access.attribute(Attribute::Location)), component(access.attribute(Attribute::Component) % maxComponents)
{
    const unsigned count = access.hasValue() ? access.components() : access.source(0)->components();
    mask = unsigned(lowBits(std::min(count, maxComponents - component)));
    if (!access.hasValue())
        mask &= access.attribute(Attribute::WriteMask);
    if (access.opcode() >= Opcode::LoadPerVertexInput && access.opcode() <= Opcode::StorePerVertexOutput)
        vertex = access.source(access.sourceCount() - 2);
    const Value *last = access.source(access.sourceCount() - 1);
    if (const std::optional<uint32_t> constant = last->constantUint())
        location += *constant;
    else
        offset = last;
}

ShaderUsage::ShaderUsage(const Shader &shader)
{
    for (const Block *block : shader.entryPoint()->blocks()) {
        for (const Instruction *instruction : block->instructions())
            note(*instruction);
    }
}

bool ShaderUsage::writesMemory() const
{
    using enum Opcode;
    return uses(StoreSsbo, SsboAtomic, SsboAtomicSwap, StoreGlobal, GlobalAtomic, GlobalAtomicSwap, ImageStore,
                ImageAtomic, ImageAtomicSwap);
}

unsigned ShaderUsage::inputCount() const
{
    return unsigned(SlotCount - std::ranges::count(inputs, 0));
}

void ShaderUsage::note(const Instruction &instruction)
{
    opcodes[size_t(instruction.opcode())] = true;
    derivatives += takesDerivative(instruction.opcode());
    switch (instruction.opcode()) {
    case Opcode::LoadInput:
    case Opcode::LoadInterpolatedInput:
    case Opcode::LoadPerVertexInput:
        markSlots(instruction, inputs);
        inputLoads.push_back(&instruction);
        break;
    case Opcode::StoreOutput:
    case Opcode::LoadOutput:
    case Opcode::StorePerVertexOutput:
    case Opcode::LoadPerVertexOutput: markSlots(instruction, outputs); break;
    case Opcode::LoadBarycentricPixel:
    case Opcode::LoadBarycentricCentroid:
    case Opcode::LoadBarycentricSample: barycentrics[barycentricIndex(instruction)] = true; break;
    case Opcode::ImageLoad: loadedFormats.insert(instruction.attribute<ImageFormat>(Attribute::Format)); break;
    case Opcode::EmitVertexWithCounter: cutsStrips |= uses(Opcode::EndPrimitiveWithCounter); break;
    case Opcode::EndPrimitiveWithCounter: cutsStrips |= instruction.block()->enclosingLoop() != nullptr; break;
    default:
        if (instruction.is(Category::Texture))
            noteTexture(instruction);
        else if (asConstantLoad(instruction))
            constantLoads.push_back(&instruction);
    }
}

void ShaderUsage::noteTexture(const Instruction &texture)
{
    if (texture.attribute<Dim>(Attribute::Dim) != Dim::Rect || !usesSampler(texture))
        return;
    const uint32_t count = texture.texSource(TexSource::SamplerOffset) ? texture.attribute(Attribute::Range) : 1;
    for (uint32_t index = 0; index < std::min(count, maxSamplers); ++index)
        rectangleSamplers.insert(texture.attribute(Attribute::Sampler) + index);
}

bool usesSampler(const Instruction &texture)
{
    const Opcode opcode = texture.opcode();
    return opcode <= Opcode::Txd || opcode == Opcode::Lod || opcode == Opcode::Tg4;
}

} // namespace passlens::intel
