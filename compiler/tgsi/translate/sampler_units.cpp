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

/// How many entries there are from one to the end of its array.
uint32_t entriesFrom(const Binding &binding)
{
    return binding.arrayBase + binding.arraySize - binding.index;
}

} // namespace

bool SamplerUnits::Unit::accepts(const Unit &other) const
{
    return !user || (texture == other.texture && agree(sampler, other.sampler) && agree(shadow, other.shadow));
}

SamplerUnits::SamplerUnits(const Shader &shader)
    : m_shader(shader), m_units(maxUnits), m_firstUnit(shader.idLimits().instructions)
{
    std::vector<const Instruction *> textures;
    forEachInstruction(shader, [&](const Instruction &instruction) {
        if (instruction.is(Category::Texture))
            textures.push_back(&instruction);
    });
    if (!textures.empty())
        m_bindings = bindingTable(shader);
    // Runs need their units side by side, so they choose first.
    std::stable_partition(textures.begin(), textures.end(), [](const Instruction *texture) {
        return texture->texSource(TexSource::TextureOffset) || texture->texSource(TexSource::SamplerOffset);
    });
    for (const Instruction *texture : textures)
        place(*texture);
}

const Binding *SamplerUnits::findBinding(BindingKind kind, uint32_t index) const
{
    const auto keyOf = [](const Binding &binding) { return std::pair(binding.kind, binding.index); };
    const auto found = std::ranges::lower_bound(m_bindings, std::pair(kind, index), {}, keyOf);
    return found != m_bindings.end() && keyOf(*found) == std::pair(kind, index) ? &*found : nullptr;
}

SamplerUnits::Run SamplerUnits::runOf(const Instruction &texture) const
{
    const Value *textureOffset = texture.texSource(TexSource::TextureOffset);
    const Value *samplerOffset = texture.texSource(TexSource::SamplerOffset);
    Run run;
    run.paired = textureOffset && textureOffset == samplerOffset;
    if (textureOffset)
        run.textures = std::max(texture.attribute(Attribute::Range), 1U);
    if (samplerOffset && !run.paired) {
        const uint32_t first = texture.attribute(Attribute::Sampler);
        const Binding *binding = findBinding(BindingKind::Sampler, first);
        run.samplers = binding ? entriesFrom(*binding) : std::max(m_shader.info().numSamplers, first + 1) - first;
    }
    return run;
}

void SamplerUnits::place(const Instruction &texture)
{
    const Run run = runOf(texture);
    const uint64_t length = uint64_t(run.textures) * run.samplers;
    const uint32_t home = texture.attribute(Attribute::Texture);
    const auto wanted = [&](uint32_t i) {
        Unit unit{&texture, home + i / run.samplers, {}, {}, {}};
        if (usesSampler(texture.opcode()))
            unit.sampler = texture.attribute(Attribute::Sampler) + (run.paired ? i : i % run.samplers);
        if (!isQuery(texture.opcode())) {
            unit.shadow = texture.texSource(TexSource::Comparator) != nullptr;
            unit.texels = texture.attribute<BaseType>(Attribute::DataType);
        }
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
                    unit.shadow ? unit.shadow : added.shadow, unit.texels ? unit.texels : added.texels};
        }
        m_firstUnit[texture.id()] = uint8_t(first);
        return true;
    };

    if (run.samplers == 1 && claim(home))
        return;
    for (uint32_t first = m_shader.info().numTextures; first < maxUnits; ++first) {
        if (claim(first))
            return;
    }
    if (!m_homeless)
        m_homeless = &texture;
}

const char *SamplerUnits::targetOf(const Unit &unit) const
{
    return targetName(unit.user->attribute<Dim>(Attribute::Dim), unit.user->attribute(Attribute::Array),
                      unit.shadow.value_or(false));
}

std::vector<SamplerUnit> SamplerUnits::inUse() const
{
    std::vector<SamplerUnit> units;
    for (uint32_t index = 0; index < maxUnits; ++index) {
        if (const Unit &unit = m_units[index]; unit.user)
            units.push_back({index, unit.texture, unit.sampler});
    }
    return units;
}

void SamplerUnits::declare(Emitter &emitter) const
{
    if (m_homeless) {
        emitter.setOrigin(*m_homeless);
        emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} pairs of a texture and a sampler"), maxUnits));
    }
    auto &declarations = emitter.interface().declarations;
    for (const SamplerUnit &used : inUse()) {
        const Unit &unit = m_units[used.index];
        const Binding *binding = findBinding(BindingKind::Texture, unit.texture);
        const BaseType type = unit.texels.value_or(binding ? binding->type->base : BaseType::Float);
        const Origin origin = binding ? binding->variable->origin : unit.user->origin();
        const std::string typeName = isFloating(type) ? ", FLOAT" : type == BaseType::Int ? ", SINT" : ", UINT";
        declarations.push_back({.file = File::Sampler, .first = used.index, .origin = origin});
        declarations.push_back({.file = File::SamplerView,
                                .first = used.index,
                                .attributes = targetOf(unit) + typeName,
                                .origin = origin});
        if (unit.texture != used.index || unit.sampler.value_or(used.index) != used.index) {
            emitter.remark(unit.sampler
                               ? Message(TR_NOOP("Tgsi", "SAMP[{0}] is texture {1} with sampler {2}."), used.index,
                                         unit.texture, *unit.sampler)
                               : Message(TR_NOOP("Tgsi", "SAMP[{0}] is texture {1}."), used.index, unit.texture));
        }
    }
}

SamplerUnits::Choice SamplerUnits::choose(Emitter &emitter, const Instruction &texture) const
{
    const Run run = runOf(texture);
    const Value *textureOffset = texture.texSource(TexSource::TextureOffset);
    const Value *samplerOffset = texture.texSource(TexSource::SamplerOffset);
    Operand sampler = registerOf(File::Sampler, m_firstUnit[texture.id()]);
    if (textureOffset && samplerOffset && !run.paired) {
        const Operand index = emitter.compute(
            Op::Umad, 1, {emitter.read(textureOffset), emitter.immediate(run.samplers), emitter.read(samplerOffset)});
        sampler.address = emitter.loadAddress(ResourceAddress, index);
    } else if (textureOffset || samplerOffset) {
        sampler.address = emitter.loadAddress(ResourceAddress, Scalar{textureOffset ? textureOffset : samplerOffset});
    }
    return {sampler, targetOf(m_units[sampler.index])};
}

std::vector<SamplerUnit> samplerUnits(const Shader &shader)
{
    return SamplerUnits(shader).inUse();
}

} // namespace passlens::tgsi
