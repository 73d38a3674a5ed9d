#include "compiler/tgsi/translate/sampler_units.h"

#include "compiler/tgsi/translate/names.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr uint32_t maxUnits = 32;

bool usesSampler(Opcode opcode)
{
    return opcode == Opcode::Tex || opcode == Opcode::Txb || opcode == Opcode::Txl || opcode == Opcode::Txd ||
           opcode == Opcode::Tg4 || opcode == Opcode::Lod;
}

bool isQuery(Opcode opcode)
{
    return opcode == Opcode::Txs || opcode == Opcode::Lod || opcode == Opcode::QueryLevels ||
           opcode == Opcode::TextureSamples;
}

template <typename T>
bool agree(const std::optional<T> &a, const std::optional<T> &b)
{
    return !a || !b || a == b;
}

/// How many samplers there are from one to the end of its array.
uint32_t samplersFrom(const Shader &shader, uint32_t first)
{
    for (const Variable *variable : shader.variables(modesOf(Mode::Uniform))) {
        if (first >= variable->samplerLocation && first - variable->samplerLocation < variable->type->leafCount())
            return uint32_t(variable->samplerLocation + variable->type->leafCount() - first);
    }
    return std::max(shader.info().numSamplers, first + 1) - first;
}

} // namespace

bool SamplerUnits::Unit::accepts(const Unit &other) const
{
    return !user || (texture == other.texture && agree(sampler, other.sampler) && agree(shadow, other.shadow));
}

SamplerUnits::SamplerUnits(Emitter &emitter)
    : m_emitter(emitter), m_units(maxUnits), m_firstUnit(emitter.shader().idLimits().instructions)
{
    std::vector<const Instruction *> textures;
    forEachInstruction(emitter.shader(), [&](const Instruction &instruction) {
        if (instruction.is(Category::Texture))
            textures.push_back(&instruction);
    });
    // Runs need their units side by side, so they choose first.
    std::stable_partition(textures.begin(), textures.end(), [](const Instruction *texture) {
        return texture->texSource(TexSource::TextureOffset) || texture->texSource(TexSource::SamplerOffset);
    });
    for (const Instruction *texture : textures)
        place(*texture);
    declare();
}

SamplerUnits::Run SamplerUnits::runOf(const Instruction &texture) const
{
    const Value *textureOffset = texture.texSource(TexSource::TextureOffset);
    const Value *samplerOffset = texture.texSource(TexSource::SamplerOffset);
    Run run;
    run.paired = textureOffset && textureOffset == samplerOffset;
    if (textureOffset)
        run.textures = std::max(texture.attribute(Attribute::Range), 1U);
    if (samplerOffset && !run.paired)
        run.samplers = samplersFrom(m_emitter.shader(), texture.attribute(Attribute::Sampler));
    return run;
}

void SamplerUnits::place(const Instruction &texture)
{
    const Run run = runOf(texture);
    const uint64_t length = uint64_t(run.textures) * run.samplers;
    const uint32_t home = texture.attribute(Attribute::Texture);
    const auto wanted = [&](uint32_t i) {
        Unit unit{&texture, home + i / run.samplers, {}, {}};
        if (usesSampler(texture.opcode()))
            unit.sampler = texture.attribute(Attribute::Sampler) + (run.paired ? i : i % run.samplers);
        if (!isQuery(texture.opcode()))
            unit.shadow = texture.texSource(TexSource::Comparator) != nullptr;
        return unit;
    };
    const auto claim = [&](uint32_t first) {
        for (uint32_t i = 0; i < length; ++i) {
            if (first + length > maxUnits || !m_units[first + i].accepts(wanted(i)))
                return false;
        }
        for (uint32_t i = 0; i < length; ++i) {
            Unit &unit = m_units[first + i];
            const Unit added = wanted(i);
            unit = {&texture, added.texture, unit.sampler ? unit.sampler : added.sampler,
                    unit.shadow ? unit.shadow : added.shadow};
        }
        m_firstUnit[texture.id()] = uint8_t(first);
        return true;
    };

    if (run.samplers == 1 && claim(home))
        return;
    for (uint32_t first = m_emitter.shader().info().numTextures; first < maxUnits; ++first) {
        if (claim(first))
            return;
    }
    m_emitter.setOrigin(texture);
    m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} pairs of a texture and a sampler"), maxUnits));
}

const char *SamplerUnits::targetOf(const Unit &unit) const
{
    return targetName(unit.user->attribute<Dim>(Attribute::Dim), unit.user->attribute(Attribute::Array),
                      unit.shadow.value_or(false));
}

void SamplerUnits::declare()
{
    constexpr std::string_view typeNames[] = {", FLOAT", ", SINT", ", UINT", ", UINT"};
    const std::vector<const Variable *> variables = m_emitter.shader().variables(modesOf(Mode::Uniform));
    Interface &interface = m_emitter.interface();
    for (uint32_t index = 0; index < maxUnits; ++index) {
        const Unit &unit = m_units[index];
        if (!unit.user)
            continue;
        // A query's own type is not that of the texels.
        auto type = unit.user->attribute<BaseType>(Attribute::DataType);
        Origin origin = unit.user->origin();
        for (const Variable *variable : variables) {
            if (unit.texture >= variable->driverLocation &&
                unit.texture - variable->driverLocation < variable->type->leafCount()) {
                type = variable->type->withoutArrays()->base;
                origin = variable->origin;
            }
        }
        interface.declarations.push_back({.file = File::Sampler, .first = index, .origin = origin});
        interface.declarations.push_back({.file = File::SamplerView,
                                          .first = index,
                                          .attributes = targetOf(unit) + std::string(typeNames[size_t(type)]),
                                          .origin = origin});
        if (unit.texture != index || unit.sampler.value_or(index) != index) {
            interface.remarks.push_back(
                unit.sampler ? Message(TR_NOOP("Tgsi", "SAMP[{0}] is texture {1} with sampler {2}."), index,
                                       unit.texture, *unit.sampler)
                             : Message(TR_NOOP("Tgsi", "SAMP[{0}] is texture {1}."), index, unit.texture));
        }
    }
}

SamplerUnits::Choice SamplerUnits::choose(const Instruction &texture)
{
    const Run run = runOf(texture);
    const Value *textureOffset = texture.texSource(TexSource::TextureOffset);
    const Value *samplerOffset = texture.texSource(TexSource::SamplerOffset);
    Operand sampler = registerOf(File::Sampler, m_firstUnit[texture.id()]);
    if (textureOffset && samplerOffset && !run.paired) {
        const Operand index = m_emitter.compute(
            Op::Umad, 1,
            {m_emitter.read(textureOffset), m_emitter.immediate(run.samplers), m_emitter.read(samplerOffset)});
        sampler.address = m_emitter.loadAddress(ResourceAddress, index);
    } else if (textureOffset || samplerOffset) {
        sampler.address = m_emitter.loadAddress(ResourceAddress, Scalar{textureOffset ? textureOffset : samplerOffset});
    }
    return {sampler, targetOf(m_units[sampler.index])};
}

} // namespace passlens::tgsi
