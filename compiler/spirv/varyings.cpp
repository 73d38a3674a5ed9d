#include "compiler/spirv/varyings.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

using spv::BuiltIn;

constexpr uint64_t locationCount = SlotPosition;

Slot findSlot(BuiltIn builtIn, Mode mode)
{
    switch (builtIn) {
    case BuiltIn::Position: return SlotPosition;
    case BuiltIn::PointSize: return SlotPointSize;
    case BuiltIn::ClipDistance: return SlotClipDistance0;
    case BuiltIn::CullDistance: return SlotCullDistance0;
    case BuiltIn::Layer: return SlotLayer;
    case BuiltIn::ViewportIndex: return SlotViewport;
    case BuiltIn::PrimitiveId: return SlotPrimitiveId;
    case BuiltIn::PointCoord: return SlotPointCoord;
    case BuiltIn::FragDepth: return SlotFragDepth;
    case BuiltIn::SampleMask: return mode == Mode::ShaderOut ? SlotSampleMask : NoSlot;
    case BuiltIn::TessLevelOuter: return SlotTessLevelOuter;
    case BuiltIn::TessLevelInner: return SlotTessLevelInner;
    default: return NoSlot;
    }
}

uint64_t maxElementsOf(uint32_t builtInSlot)
{
    return isPatchSlot(builtInSlot) ? 4 : isCompactSlot(builtInSlot) ? 8 : 1;
}

/// Whether it gives a struct's members places or qualifiers of their own.
bool makesBlock(const Decoration &decoration)
{
    using enum spv::Decoration;
    constexpr spv::Decoration kinds[] = {
        Block, Location, Component, Flat, NoPerspective, Centroid, Sample, Patch, spv::Decoration::BuiltIn};
    return std::ranges::find(kinds, decoration.kind) != std::end(kinds);
}

/// A bit for each location of a run, as far as there are any.
uint64_t maskOf(uint64_t first, uint64_t count)
{
    return first < locationCount ? lowBits(unsigned(std::min(count, locationCount))) << first : 0;
}

/// Gives a location past the last if there is no room.
uint64_t takeFreeRun(uint64_t &taken, uint64_t count)
{
    uint64_t first = 0;
    while (taken & maskOf(first, count))
        ++first;
    taken |= maskOf(first, count);
    return first;
}

} // namespace

Varyings::Varyings(ModuleIndex &module, Types &types, Shader &shader)
    : m_module(module), m_types(types), m_shader(shader)
{}

bool Varyings::isBuiltIn(SpirvId id) const
{
    const auto namesBuiltIn = [](const Decoration &each) { return each.kind == spv::Decoration::BuiltIn; };
    return m_module.builtInOf(id) ||
           std::ranges::any_of(m_module.decorationsOf(m_module.withoutArrays(m_module.typeOf(id)[3])), namesBuiltIn);
}

void Varyings::decorate(Part &part, const Decoration &decoration, Mode mode)
{
    Varying &varying = part.member.varying;
    switch (decoration.kind) {
    case spv::Decoration::Location: part.location = decoration.value; break;
    case spv::Decoration::Component: varying.component = decoration.value; break;
    case spv::Decoration::Index: part.isSecondColour = decoration.value != 0; break;
    case spv::Decoration::Flat: varying.interpolation = Interpolation::Flat; break;
    case spv::Decoration::NoPerspective: varying.interpolation = Interpolation::NoPerspective; break;
    case spv::Decoration::Centroid: varying.sampling = Sampling::Centroid; break;
    case spv::Decoration::Sample: varying.sampling = Sampling::Sample; break;
    case spv::Decoration::Patch: part.isPatch = true; break;
    case spv::Decoration::BuiltIn:
        varying.location = findSlot(BuiltIn(decoration.value), mode);
        if (varying.location == NoSlot) {
            m_module.refuseByName(TR_NOOP("SpirvToIr", "the built-in {0} is not supported"), decoration.index,
                                  m_module.at(decoration.index).size() - 1);
        }
        break;
    default: break;
    }
}

/// `next` has what the members inherit from the variable.
std::vector<Varyings::Part> Varyings::readMembers(SpirvId block, Part next, Mode mode)
{
    m_module.checkDecorations(block);
    std::vector<Member> members = m_types.plainMembers(block);
    std::vector<std::vector<Decoration>> decorations(members.size());
    for (const Decoration &decoration : m_module.decorationsOf(block)) {
        if (decoration.member < members.size())
            decorations[decoration.member].push_back(decoration);
    }
    std::vector<Part> parts;
    for (size_t i = 0; i < members.size(); ++i) {
        Part &part = parts.emplace_back(next);
        part.member.name = std::move(members[i].name);
        part.member.type = members[i].type;
        for (const Decoration &decoration : decorations[i])
            decorate(part, decoration, mode);
        if (part.location)
            next.location = *part.location + part.member.type->slotCount();
    }
    return parts;
}

bool Varyings::isPerVertex(const Draft &draft) const
{
    const Stage stage = m_shader.stage();
    const bool readsSeveralVertices = stage == Stage::TessEval || stage == Stage::Geometry;
    if (stage != Stage::TessControl && !(readsSeveralVertices && draft.mode == Mode::ShaderIn))
        return false;
    return std::ranges::none_of(
        draft.parts, [](const Part &part) { return part.isPatch || isPatchSlot(part.member.varying.location); });
}

Varyings::Draft Varyings::read(SpirvId id)
{
    const SpirvId pointerType = m_module.definition(id)[1];
    const SpirvId typeId = m_module.definition(pointerType)[3];
    const SpirvId inner = m_module.withoutArrays(typeId);
    Draft draft{id, m_types.modeOf(pointerType), std::ranges::any_of(m_module.decorationsOf(inner), makesBlock)};
    Part whole{{std::string(m_module.nameOf(id, modeNames[size_t(draft.mode)]))}};
    for (const Decoration &decoration : m_module.decorationsOf(id))
        decorate(whole, decoration, draft.mode);
    draft.parts = draft.isBlock ? readMembers(inner, whole, draft.mode) : std::vector{whole};

    // A plain struct would take the block's name in the type table, so only its arrays are looked at.
    const Type *type =
        draft.isBlock ? m_types.arraysAround(typeId, m_shader.types().vector(BaseType::Float)) : m_types.plain(typeId);
    draft.perVertex = isPerVertex(draft) && type->isArray();
    if (isPerVertex(draft) && !type->isArray()) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' must be an array with an element for each vertex, or belong to "
                                              "the patch"),
                         whole.member.name});
    }
    if (draft.perVertex)
        type = type->element;
    if (!draft.isBlock)
        draft.parts[0].member.type = type;

    if (draft.isBlock)
        draft.blocks = std::min(type->leafCount(), locationCount + 1);
    uint64_t first = UINT64_MAX;
    uint64_t end = 0;
    for (const Part &part : draft.parts) {
        first = std::min(first, part.location.value_or(end));
        end = std::max(end, part.location.value_or(end) + part.slots());
    }
    for (Part &part : draft.parts)
        part.laterSlots = (end - first) * (draft.blocks - 1);
    return draft;
}

/// OpenGL counts one location for a dvec3 or dvec4 attribute, which takes two slots.
void Varyings::spreadWideAttributes()
{
    std::vector<Part *> attributes;
    uint64_t wide = 0;
    for (auto &[id, draft] : m_drafts) {
        for (Part &part : draft.parts) {
            if (draft.mode != Mode::ShaderIn || !part.location)
                continue;
            attributes.push_back(&part);
            if (const uint64_t vectors = part.member.type->leafCount(); part.slots() > vectors)
                wide |= maskOf(*part.location, vectors);
        }
    }
    for (Part *part : attributes)
        *part->location += uint64_t(std::popcount(wide & maskOf(0, *part->location)));
}

void Varyings::chooseFreeLocations()
{
    uint64_t takenIn[2][2] = {};
    const auto taken = [&](const Draft &draft, const Part &part) -> uint64_t & {
        return takenIn[draft.mode == Mode::ShaderOut][part.isPatch];
    };
    std::vector<Draft *> declared;
    for (auto &[id, draft] : m_drafts) {
        declared.push_back(&draft);
        for (const Part &part : draft.parts)
            taken(draft, part) |= maskOf(part.location.value_or(locationCount), part.slots());
    }
    // glslang writes variables in the order of their first use, but their places in the source are known.
    std::ranges::sort(declared, {}, [&](const Draft *draft) {
        const Origin origin = m_module.originAt(m_module.indexOf(draft->id));
        return std::tuple(origin.source.file, origin.source.line, origin.source.column, origin.spirv);
    });
    for (Draft *draft : declared) {
        // The blocks of an array need one run for all their members.
        const size_t together = draft->blocks > 1 ? draft->parts.size() : 1;
        for (size_t i = 0; i < draft->parts.size(); i += together) {
            const std::span parts = std::span(draft->parts).subspan(i, together);
            if (parts[0].location || parts[0].isSecondColour)
                continue;
            uint64_t slots = parts[0].laterSlots;
            for (const Part &part : parts)
                slots += part.member.type->slotCount();
            uint64_t location = takeFreeRun(taken(*draft, parts[0]), slots);
            for (Part &part : parts) {
                part.location = location;
                part.member.varying.automatic = true;
                location += part.member.type->slotCount();
            }
        }
    }
}

void Varyings::place(std::span<const SpirvId> ids)
{
    for (const SpirvId id : ids) {
        m_module.setCurrent(m_module.indexOf(id));
        if (!isBuiltIn(id))
            m_drafts[id] = read(id);
    }
    if (m_shader.info().openGl && m_shader.stage() == Stage::Vertex)
        spreadWideAttributes();
    chooseFreeLocations();
}

Varying Varyings::finish(const Part &part, Mode mode)
{
    Varying varying = part.member.varying;
    if (part.isBuiltIn()) {
        if (const uint64_t limit = maxElementsOf(varying.location); part.slots() > limit) {
            m_module.refuse(
                {TR_NOOP("SpirvToIr", "'{0}' has more elements than the limit of {1}"), part.member.name, limit});
        }
        if (mode == Mode::ShaderIn && varying.location >= SlotLayer && varying.location <= SlotPrimitiveId)
            varying.interpolation = Interpolation::Flat;
    } else if (part.isSecondColour) {
        if (part.location.value_or(0) != 0 || part.slots() > 1)
            m_module.refuse(TR_NOOP("SpirvToIr", "only location 0 can have a second colour (Index 1)"));
        varying.location = SlotDualSource;
    } else if (!part.location || *part.location + part.slots() > locationCount) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' does not lie within locations 0 to {1}"), part.member.name,
                         locationCount - 1});
    } else {
        varying.location = uint32_t(*part.location) + (part.isPatch ? uint32_t(SlotPatch0) : 0);
    }
    return varying;
}

void Varyings::describe(SpirvId id, Variable &variable)
{
    const auto placed = m_drafts.find(id);
    const Draft draft = placed != m_drafts.end() ? std::move(placed->second) : read(id);
    const SpirvId typeId = m_module.typeOf(id)[3];
    const SpirvId inner = m_module.withoutArrays(typeId);
    variable.perVertex = draft.perVertex;
    if (!isBuiltIn(id))
        variable.linkName = m_module.nameOf(m_module.find(inner, spv::Decoration::Block) ? inner : id);
    if (!draft.isBlock) {
        variable.type = m_types.plain(typeId);
        variable.varying = finish(draft.parts[0], draft.mode);
        return;
    }
    std::vector<Member> members;
    for (const Part &part : draft.parts)
        members.push_back({part.member.name, part.member.type, 0, finish(part, draft.mode)});
    variable.type =
        m_types.arraysAround(typeId, m_shader.types().structure(m_module.nameOf(inner, "Block"), std::move(members)));
}

} // namespace passlens::spirv
