#include "compiler/tgsi/translate/varyings.h"

#include "compiler/tgsi/driver_state.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

constexpr uint32_t maxColours = 8;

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
    case SlotDualSource: return "COLOR[1]";
    default: return levelSemantic(location);
    }
}

/// How many locations there are from one to the end of its kind. A built-in is alone.
uint32_t roomFrom(uint32_t location)
{
    return location >= SlotCount     ? 0
           : isBuiltInSlot(location) ? 1
                                     : (location < SlotPosition ? SlotPosition : SlotCount) - location;
}

uint32_t slotsOf(const Variable &variable)
{
    return uint32_t(std::min<uint64_t>(variable.vertexType()->slotCount(), roomFrom(variable.varying.location)));
}

/// Types decide, and not accesses, so that two stages have the same arrays.
bool isArray(const Variable &variable)
{
    return !isBuiltInSlot(variable.varying.location) && slotsOf(variable) > (variable.vertexType()->isArray() ? 0 : 1);
}

} // namespace

const char *levelSemantic(uint32_t location)
{
    return location == SlotTessLevelOuter ? "TESSOUTER" : location == SlotTessLevelInner ? "TESSINNER" : nullptr;
}

bool writesDualSource(const Shader &shader)
{
    bool found = false;
    forEachAccess(shader, File::Output, [&](const IoAccess &access) { found |= access.location() == SlotDualSource; });
    return found;
}

Varyings::Varyings(Emitter &emitter, File file, const Shader *other)
    : m_emitter(emitter), m_file(file), m_variables(emitter.shader().variables(modesOf(modeOf(file)))),
      m_distances(countDistances(emitter.shader(), file, file == File::Input ? other : nullptr))
{
    const Shader &shader = emitter.shader();
    for (const Variable *variable : m_variables)
        addVariable(*variable);
    forEachAccess(shader, file, [&](const IoAccess &access) { addAccess(access); });
    if (other)
        shareArraysWith(*other);
    addDistances();
    if (emitter.hasRefused())
        return;
    m_canIndex = consumerCanIndex();
    forEachAccess(shader, file, [&](const IoAccess &access) {
        if (access.isIndexed() && m_canIndex)
            joinArray(access.location(), access.range());
        if (emitter.profile().typedRegisters && access.instruction.opcode() == Opcode::LoadPerVertexOutput &&
            isBuiltInSlot(access.location()))
            addCopy(access);
    });
    declareAll();
}

/// The shader's own variables are declared even if it never touches them, since the next stage may name them.
void Varyings::addVariable(const Variable &variable)
{
    const Type *type = variable.vertexType();
    const Varying &varying = variable.varying;
    const uint32_t location = varying.location;
    if (location >= SlotCount)
        return;
    const bool isOwn = !isBuiltInSlot(location);
    if (isColours() && isOwn && location + type->slotCount() > maxColours) {
        m_emitter.setOrigin(variable.origin, 0);
        return m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has room for {0} colour outputs"), maxColours));
    }
    const uint32_t count = slotsOf(variable);
    for (SlotInfo &slot : std::span(m_slots).subspan(location, count)) {
        if (slot.declared)
            continue;
        slot.declared = isOwn;
        slot.interpolation =
            type->withoutArrays()->base == BaseType::Float ? varying.interpolation : Interpolation::Flat;
        slot.sampling = varying.sampling;
        slot.origin = variable.origin;
    }
    // Attributes and colours belong to separate buffers, and are an array only where code indexes them.
    if (isArray(variable) && !isColours() && !isAttributes())
        joinArray(location, count);
}

/// A consumer may link ranges and not registers, so each side declares whole any array that either side has.
void Varyings::shareArraysWith(const Shader &other)
{
    for (const Variable *variable :
         other.variables(modesOf(m_file == File::Input ? Mode::ShaderOut : Mode::ShaderIn))) {
        if (isArray(*variable))
            joinArray(variable->varying.location, slotsOf(*variable));
    }
    for (uint32_t location = 0; location < SlotCount; location += runLength(location)) {
        const auto run = std::span(m_slots).subspan(location, runLength(location));
        const auto model = std::ranges::find(run, true, &SlotInfo::declared);
        for (SlotInfo &slot : run) {
            if (model == run.end() || slot.declared)
                continue;
            slot.declared = true;
            slot.interpolation = model->interpolation;
            slot.sampling = model->sampling;
            slot.origin = model->origin;
        }
    }
}

void Varyings::addAccess(const IoAccess &access)
{
    m_emitter.setOrigin(access.instruction);
    const uint32_t location = access.location();
    if (access.isIndexed() && isBuiltInSlot(location))
        return m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot index a built-in input or output with a variable"));
    if (access.range() > roomFrom(location))
        return m_emitter.refuse(TR_NOOP("Tgsi", "an input or output lies beyond the last location"));
    if (m_file == File::Input && levelSemantic(location))
        return;

    const Value *weights = access.isInterpolated() ? access.instruction.source(0) : nullptr;
    const Interpolation interpolation = weights && weights->info().has(Attribute::InterpMode)
                                            ? weights->attribute<Interpolation>(Attribute::InterpMode)
                                            : Interpolation::Flat;
    for (SlotInfo &slot : std::span(m_slots).subspan(location, access.range())) {
        if (slot.accessed && slot.interpolation != interpolation) {
            m_emitter.refuse(Message(
                TR_NOOP("Tgsi", "TGSI cannot interpolate the components of location {0} in different ways"), location));
        }
        slot.interpolation = interpolation;
        slot.accessed = true;
        slot.declared = true;
    }
}

void Varyings::addDistances()
{
    if (m_distances.end > Distances::room) {
        m_emitter.setOrigin(m_distances.origin, 0);
        m_emitter.refuse(
            Message(TR_NOOP("Tgsi", "TGSI has room for {0} clip and cull distances together"), Distances::room));
    }
    for (const uint32_t i : {0, 1}) {
        m_slots[SlotClipDistance0 + i].declared = m_distances.end > i * channelCount;
        m_slots[SlotClipDistance0 + i].interpolation = Interpolation::Smooth;
        m_slots[SlotCullDistance0 + i].declared = false;
    }
    // There is one pair of properties, which a stage with both inputs and outputs needs for the outputs.
    if (isPerVertex(SlotClipDistance0) && m_file == File::Input)
        return;
    auto &properties = m_emitter.interface().properties;
    if (m_distances.clip)
        properties.push_back({"NUM_CLIPDIST_ENABLED", std::to_string(m_distances.clip)});
    if (m_distances.cull)
        properties.push_back({"NUM_CULLDIST_ENABLED", std::to_string(m_distances.cull)});
}

void Varyings::addCopy(const IoAccess &load)
{
    forEachChannel(load.components(), [&](unsigned component) {
        uint32_t &copy = m_slots[packed(load.location(), load.component() + component).first].copy;
        if (copy != NoSlot)
            return;
        uint32_t location = SlotPosition;
        while (location > 0 && !m_slots[location - 1].declared)
            --location;
        if (location == SlotPosition) {
            m_emitter.setOrigin(load.instruction);
            return m_emitter.refuse(TR_NOOP("Tgsi", "an input or output lies beyond the last location"));
        }
        m_slots[copy = location].declared = true;
    });
}

/// A consumer with typed registers makes a variable of each colour. Without ranged declarations it makes one array of
/// all inputs if any is indexed, and can then interpolate in only one way.
bool Varyings::consumerCanIndex() const
{
    const Profile &profile = m_emitter.profile();
    if (!profile.typedRegisters || m_emitter.shader().stage() != Stage::Fragment)
        return true;
    return m_file == File::Input && profile.ioArrays;
}

void Varyings::joinArray(uint32_t location, uint32_t count)
{
    m_slots[location].startsArray = true;
    for (uint32_t i = 1; i < count; ++i)
        m_slots[location + i].continuesArray = true;
}

/// From a location to the end of its array.
uint32_t Varyings::runLength(uint32_t location) const
{
    uint32_t count = 1;
    while (location + count < SlotCount && m_slots[location + count].continuesArray)
        ++count;
    return count;
}

void Varyings::declareAll()
{
    if (m_slots[SlotPosition].declared)
        declare(SlotPosition, 1);
    for (uint32_t location = 0; location < SlotCount; location += runLength(location)) {
        if (m_slots[location].declared && location != SlotPosition)
            declare(location, runLength(location));
    }
}

void Varyings::declare(uint32_t location, uint32_t count)
{
    // A vertex attribute has no semantic: its register says which it is.
    if (isAttributes())
        m_nextIndex = location;
    for (uint32_t each = location; each < location + count; ++each) {
        m_slots[each].index = m_nextIndex++;
        m_emitter.interface().declarations.push_back({.file = m_file,
                                                      .first = m_slots[each].index,
                                                      .perVertex = isPerVertex(each),
                                                      .attributes = attributesOf(each),
                                                      .origin = m_slots[each].origin});
    }
    // A consumer with typed registers makes its own array of the attributes.
    if (m_slots[location].startsArray && !(isAttributes() && m_emitter.profile().typedRegisters))
        offerArray(location, count);
}

/// A ranged declaration has one interpolation.
void Varyings::offerArray(uint32_t location, uint32_t count)
{
    const auto slots = std::span(m_slots).subspan(location, count);
    const auto isLikeFirst = [&](const SlotInfo &slot) { return slot.isInterpolatedAs(slots[0]); };
    if (is(Stage::Fragment, File::Input) && !std::ranges::all_of(slots, isLikeFirst)) {
        if (m_emitter.profile().typedRegisters && m_emitter.profile().ioArrays) {
            m_emitter.setOrigin(slots[0].origin, 0);
            m_emitter.refuse(Message(TR_NOOP("Tgsi", "locations {0} to {1} are one array, which typed_registers=on "
                                                     "cannot interpolate in different ways"),
                                     location, location + count - 1));
        }
        return;
    }
    std::string names;
    for (const Variable *variable : m_variables) {
        if (variable->varying.location - location < count)
            names += (names.empty() ? "" : ", ") + variable->name;
    }
    m_emitter.interface().ioArrays.push_back(
        {m_file, slots[0].index, count, isPatchSlot(location), names.empty() ? attributesOf(location) : names});
}

std::string Varyings::attributesOf(uint32_t location) const
{
    if (isAttributes())
        return {};
    const std::string kind = isColours() ? "COLOR[" : isPatchSlot(location) ? "PATCH[" : "GENERIC[";
    const uint32_t number = isPatchSlot(location) ? location - SlotPatch0 : location;
    std::string text = isBuiltInSlot(location) ? builtInSemantic(location) : kind + std::to_string(number) + ']';
    if (is(Stage::Fragment, File::Input)) {
        constexpr std::string_view interpolations[] = {", PERSPECTIVE", ", CONSTANT", ", LINEAR"};
        constexpr std::string_view samplings[] = {"", ", CENTROID", ", SAMPLE"};
        const SlotInfo &slot = m_slots[location];
        text += interpolations[size_t(location == SlotPointCoord ? Interpolation::NoPerspective : slot.interpolation)];
        text += samplings[size_t(slot.sampling)];
    }
    return text;
}

bool Varyings::isPerVertex(uint32_t location) const
{
    return !isPatchSlot(location) && (m_emitter.shader().stage() == Stage::TessControl ||
                                      is(Stage::TessEval, File::Input) || is(Stage::Geometry, File::Input));
}

/// The slot and channel that TGSI has for a component.
std::pair<uint32_t, unsigned> Varyings::packed(uint32_t location, unsigned component) const
{
    if (!isDistanceSlot(location))
        return {location, location == SlotFragDepth ? 2 : component};
    const uint32_t place = m_distances.placeOf(location, component);
    return {SlotClipDistance0 + place / channelCount, place % channelCount};
}

Operand Varyings::find(uint32_t location, unsigned component) const
{
    const auto [slot, channel] = packed(location, component);
    Operand operand = registerOf(m_file, m_slots[slot].index).channel(channel);
    operand.perVertex = isPerVertex(slot);
    return operand;
}

Operand Varyings::findCopy(uint32_t location, unsigned component) const
{
    const auto [slot, channel] = packed(location, component);
    return m_slots[slot].copy == NoSlot ? Operand() : find(m_slots[slot].copy, channel);
}

} // namespace passlens::tgsi
