#include "compiler/tgsi/translate/varyings.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr uint32_t maxColours = 8;

constexpr uint32_t maxDistances = 2 * channelCount;

std::string builtInSemantic(uint32_t location)
{
    switch (location) {
    case SlotPosition:
    case SlotFragDepth: return "POSITION";
    case SlotPointSize: return "PSIZE";
    case SlotClipDistance0: return "CLIPDIST";
    case SlotClipDistance1: return "CLIPDIST[1]";
    case SlotLayer: return "LAYER";
    case SlotViewport: return "VIEWPORT_INDEX";
    case SlotPrimitiveId: return "PRIM_ID";
    case SlotPointCoord: return "PCOORD";
    case SlotSampleMask: return "SAMPLEMASK";
    default: return "COLOR[1]";
    }
}

bool isCullSlot(uint32_t location)
{
    return location == SlotCullDistance0 || location == SlotCullDistance1;
}

/// The position of a component among the clip distances, or among the cull distances.
uint32_t distanceNumber(uint32_t location, unsigned component)
{
    return (location - (isCullSlot(location) ? SlotCullDistance0 : SlotClipDistance0)) * channelCount + component;
}

} // namespace

Varyings::Varyings(Emitter &emitter, File file) : m_emitter(emitter), m_file(file)
{
    const Shader &shader = emitter.shader();
    for (const Variable *variable : shader.variables(modesOf(file == File::Input ? Mode::ShaderIn : Mode::ShaderOut))) {
        addVariable(*variable);
    }
    forEachInstruction(shader, [&](const Instruction &instruction) {
        if (instruction.info().has(Attribute::Location) &&
            (instruction.opcode() == Opcode::StoreOutput) == (file == File::Output))
            addAccess(instruction);
    });
    packDistances();
    declareAll();
}

/// The shader's own variables are declared even if it never touches them, since the next stage may name them.
void Varyings::addVariable(const Variable &variable)
{
    const Type *type = variable.type;
    const Varying &varying = variable.varying;
    const uint32_t location = varying.location;
    if (location >= SlotCount)
        return;
    if (isColours() && location < SlotPosition && location + type->leafCount() > maxColours) {
        m_emitter.setOrigin(variable.origin, 0);
        return m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} colour outputs"), maxColours));
    }
    uint32_t count = 1;
    if (isCompactSlot(location))
        (isCullSlot(location) ? m_cullDistances : m_clipDistances) = uint32_t(type->scalarCount());
    else if (location < SlotPosition)
        count = uint32_t(std::min<uint64_t>(type->leafCount(), SlotPosition - location));

    for (SlotInfo &slot : std::span(m_slots).subspan(location, count)) {
        if (slot.declared)
            continue;
        slot.declared = location < SlotPosition;
        slot.interpolation =
            type->withoutArrays()->base == BaseType::Float ? varying.interpolation : Interpolation::Flat;
        slot.sampling = varying.sampling;
        slot.origin = variable.origin;
    }
    // Colours go to separate targets, and are an array only where code indexes them.
    if (location < SlotPosition && !type->isVector() && !type->isStruct() && !isColours())
        joinArray(location, count);
}

void Varyings::addAccess(const Instruction &access)
{
    m_emitter.setOrigin(access);
    const std::optional<uint32_t> offset = Scalar{offsetOf(access)}.constant();
    const uint64_t location = uint64_t(access.attribute(Attribute::Location)) + offset.value_or(0);
    const uint32_t count = offset ? 1 : std::max(access.attribute(Attribute::Range), 1U);
    if (!offset && location + count > SlotPosition)
        return m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot index a built-in input or output with a variable"));
    if (location + count > SlotCount)
        return m_emitter.refuse(TR_NOOP("Tgsi", "an input or output lies beyond the last location"));

    const Interpolation interpolation =
        access.opcode() == Opcode::LoadInterpolatedInput && access.source(0)->info().has(Attribute::InterpMode)
            ? access.source(0)->attribute<Interpolation>(Attribute::InterpMode)
            : Interpolation::Flat;
    for (SlotInfo &slot : std::span(m_slots).subspan(location, count)) {
        if (slot.accessed && slot.interpolation != interpolation) {
            m_emitter.refuse(Message(
                TR_NOOP("Tgsi", "TGSI cannot interpolate the components of location {0} in different ways"), location));
        }
        slot.interpolation = interpolation;
        slot.accessed = true;
        slot.declared = true;
    }
    if (!offset && canIndex())
        joinArray(uint32_t(location), count);
    if (isCompactSlot(uint32_t(location))) {
        const bool isStore = m_file == File::Output;
        const unsigned width =
            isStore ? unsigned(std::bit_width(access.attribute(Attribute::WriteMask))) : access.components();
        uint32_t &distances = isCullSlot(uint32_t(location)) ? m_cullDistances : m_clipDistances;
        distances =
            std::max(distances, distanceNumber(uint32_t(location), access.attribute(Attribute::Component) + width));
    }
}

void Varyings::joinArray(uint32_t location, uint32_t count)
{
    m_slots[location].startsArray = true;
    for (uint32_t i = 1; i < count; ++i)
        m_slots[location + i].continuesArray = true;
}

/// TGSI has two registers for the clip distances and, after them, the cull distances.
void Varyings::packDistances()
{
    const auto countIfUsed = [&](uint32_t location, uint32_t count) {
        return m_slots[location].declared || m_slots[location + 1].declared ? count : 0;
    };
    m_clipDistances = countIfUsed(SlotClipDistance0, m_clipDistances);
    m_cullDistances = countIfUsed(SlotCullDistance0, m_cullDistances);
    const uint32_t total = m_clipDistances + m_cullDistances;
    if (total > maxDistances)
        m_emitter.refuse(
            Message(TR_NOOP("Tgsi", "TGSI has room for {0} clip and cull distances together"), maxDistances));

    for (const uint32_t i : {0, 1}) {
        m_slots[SlotClipDistance0 + i].declared = total > i * channelCount;
        m_slots[SlotClipDistance0 + i].interpolation = Interpolation::Smooth;
        m_slots[SlotCullDistance0 + i].declared = false;
    }
    if (m_clipDistances)
        m_emitter.interface().properties.push_back({"NUM_CLIPDIST_ENABLED", m_clipDistances});
    if (m_cullDistances)
        m_emitter.interface().properties.push_back({"NUM_CULLDIST_ENABLED", m_cullDistances});
}

void Varyings::declareAll()
{
    if (m_slots[SlotPosition].declared)
        declare(SlotPosition, 1);
    for (uint32_t location = 0; location < SlotCount;) {
        uint32_t count = 1;
        while (location + count < SlotCount && m_slots[location + count].continuesArray)
            ++count;
        if (m_slots[location].declared && location != SlotPosition)
            declare(location, count);
        location += count;
    }
}

void Varyings::declare(uint32_t location, uint32_t count)
{
    // A vertex attribute has no semantic: its register says which it is.
    if (isAttributes())
        m_nextIndex = location;
    const auto slots = std::span(m_slots).subspan(location, count);
    const bool alike = std::ranges::all_of(slots, [&](const SlotInfo &slot) {
        return slot.interpolation == slots[0].interpolation && slot.sampling == slots[0].sampling;
    });
    const bool ranged =
        slots[0].startsArray && m_emitter.profile().ioArrays && !isAttributes() && (alike || m_file == File::Output);
    const uint16_t array = ranged ? ++m_arrayCount : 0;
    for (uint32_t i = 0; i < count; ++i) {
        slots[i].index = m_nextIndex++;
        slots[i].array = array;
        if (i == 0 || !ranged) {
            m_emitter.interface().declarations.push_back({.file = m_file,
                                                          .first = slots[i].index,
                                                          .count = ranged ? count : 1,
                                                          .array = array,
                                                          .attributes = attributesOf(location + i),
                                                          .origin = slots[i].origin});
        }
    }
}

std::string Varyings::attributesOf(uint32_t location) const
{
    if (isAttributes())
        return {};
    const std::string kind = isColours() ? "COLOR[" : "GENERIC[";
    std::string text = location < SlotPosition ? kind + std::to_string(location) + ']' : builtInSemantic(location);
    if (m_emitter.shader().stage() == Stage::Fragment && m_file == File::Input) {
        constexpr std::string_view interpolations[] = {", PERSPECTIVE", ", CONSTANT", ", LINEAR"};
        constexpr std::string_view samplings[] = {"", ", CENTROID", ", SAMPLE"};
        const SlotInfo &slot = m_slots[location];
        text += interpolations[size_t(location == SlotPointCoord ? Interpolation::NoPerspective : slot.interpolation)];
        text += samplings[size_t(slot.sampling)];
    }
    return text;
}

Varyings::Place Varyings::find(uint32_t location, unsigned component) const
{
    if (isCompactSlot(location)) {
        const uint32_t number = distanceNumber(location, component) + (isCullSlot(location) ? m_clipDistances : 0);
        location = SlotClipDistance0 + number / channelCount;
        component = number % channelCount;
    }
    Place place{registerOf(m_file, m_slots[location].index), location == SlotFragDepth ? 2 : component};
    place.whole.array = m_slots[location].array;
    return place;
}

} // namespace passlens::tgsi
