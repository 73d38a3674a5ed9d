#include "compiler/intel/select/urb_layout.h"

#include "compiler/ir/shader.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::intel {

namespace {

/// The header, the position, and two slots of distances come before.
constexpr unsigned firstFixedSlot = 4;
constexpr unsigned maxDistances = 8;
constexpr unsigned maxEntrySlots = 2048;
constexpr unsigned maxEmittedVertexSlots = 62;
constexpr unsigned maxGeometryInvocations = 32;

unsigned distanceCount(const SlotMasks &masks, Slot first)
{
    return unsigned(std::bit_width(unsigned(masks[first] | masks[first + 1] << 4)));
}

bool hasDistances(const SlotMasks &masks)
{
    return distanceCount(masks, SlotClipDistance0) + distanceCount(masks, SlotCullDistance0) != 0;
}

/// One more than the last that is used of the shader's own locations, which start at `first`.
unsigned locationCount(const SlotMasks &masks, uint32_t first)
{
    unsigned count = SlotPosition;
    while (count > 0 && masks[first + count - 1] == 0)
        --count;
    return count;
}

/// The smallest domain that has all the levels that the shader uses.
Primitive guessDomain(const SlotMasks &masks)
{
    const unsigned outer = masks[SlotTessLevelOuter];
    const unsigned inner = masks[SlotTessLevelInner];
    if (outer & 8 || inner & 2)
        return Primitive::Quads;
    return outer != 0 && outer < 4 && inner == 0 ? Primitive::Isolines : Primitive::Triangles;
}

class UrbPlanner
{
public:
    UrbPlanner(const Shader &shader, const ShaderUsage &usage) : m_shader(shader), m_info(shader.info()), m_usage(usage)
    {}

    Result<UrbLayout> plan(VertexForm form)
    {
        const Stage stage = m_shader.stage();
        m_urb.input = VertexLayout(m_usage.inputs, VertexForm::Fixed);
        m_urb.output = VertexLayout(m_usage.outputs, stage == Stage::Geometry      ? VertexForm::Packed
                                                     : stage == Stage::TessControl ? VertexForm::Fixed
                                                                                   : form);
        if (stage == Stage::TessControl)
            planControl();
        else if (stage == Stage::TessEval)
            planEvaluation();
        else if (stage == Stage::Geometry)
            planGeometry();
        if (stage != Stage::Vertex)
            describeVertex(m_urb.input, m_usage.inputs, "input");
        describeVertex(m_urb.output, m_usage.outputs, "output");
        if (stage == Stage::Vertex || stage == Stage::TessEval)
            describe(fmt::format("entry: {} slots", m_urb.output.slotCount));
        if (m_refusal)
            return Diagnostic(m_shader.entryPoint()->signature().origin.source, *m_refusal);
        return std::move(m_urb);
    }

private:
    void describe(std::string line) { m_urb.description.push_back(std::move(line)); }

    void limit(uint64_t count, unsigned most, Text complaint)
    {
        if (count > most && !m_refusal)
            m_refusal = Message(complaint, count, most);
    }

    void planControl()
    {
        m_urb.vertices = m_info.outputVertices;
        if (m_urb.vertices == 0) {
            m_urb.vertices = maxPatchVertices;
            m_urb.remarks.emplace_back(
                TR_NOOP("Intel", "The shader leaves the patch's size to the evaluation stage, so this code is for {0} "
                                 "output vertices."),
                m_urb.vertices);
        }
        limit(m_urb.vertices, maxPatchVertices,
              TR_NOOP("Intel", "the patch has {0} vertices, and Intel's limit is {1}"));
        describe(fmt::format("output vertices: {}", m_urb.vertices));
        describe(fmt::format("instances: {}", (m_urb.vertices + 7) / 8));
        planPatch(m_usage.outputs, Mode::ShaderOut, "output");
        describeEntry();
    }

    void planEvaluation()
    {
        const Spacing spacing = m_info.tessSpacing == Spacing::Unspecified ? Spacing::Equal : m_info.tessSpacing;
        const Winding winding =
            m_info.tessWinding == Winding::Unspecified ? Winding::Anticlockwise : m_info.tessWinding;
        describe(fmt::format("spacing: {}", spacingNames[size_t(spacing)]));
        describe(fmt::format("winding: {}", windingNames[size_t(winding)]));
        planPatch(m_usage.inputs, Mode::ShaderIn, "input");
    }

    void chooseDomain(const SlotMasks &masks)
    {
        Primitive &domain = m_urb.patch.domain;
        domain = m_info.tessPrimitive;
        if (domain != Primitive::Triangles && domain != Primitive::Quads && domain != Primitive::Isolines) {
            domain = guessDomain(masks);
            m_urb.remarks.emplace_back(
                TR_NOOP("Intel", "The shader leaves the domain to the other tessellation stage. The places of the "
                                 "levels depend on it, so this code is for {0}."),
                primitiveNames[size_t(domain)]);
        }
        describe(fmt::format("domain: {}", primitiveNames[size_t(domain)]));
    }

    /// As locationCount, but the other stage may use what this one only declares.
    unsigned declaredCount(Mode mode, uint32_t first) const
    {
        uint64_t count = 0;
        for (const Variable *variable : m_shader.variables(modesOf(mode))) {
            if (const uint32_t index = variable->varying.location - first; index < SlotPosition)
                count = std::max(count, index + variable->vertexType()->slotCount());
        }
        return unsigned(std::min<uint64_t>(count, SlotPosition));
    }

    void planPatch(const SlotMasks &masks, Mode mode, std::string_view side)
    {
        chooseDomain(masks);
        const auto count = [&](uint32_t linked, uint32_t first) {
            return std::max(
                {std::min<uint32_t>(linked, SlotPosition), declaredCount(mode, first), locationCount(masks, first)});
        };
        PatchLayout &patch = m_urb.patch;
        patch.firstLocation = patch.domain == Primitive::Quads ? 2 : 3;
        m_urb.firstVertex = patch.firstLocation + count(m_info.tessPatchSlots, SlotPatch0);
        m_urb.vertexStride = firstFixedSlot + count(m_info.tessVertexSlots, 0);

        const auto level = [&](Slot slot, unsigned component) { return patch.dwordOf(slot, component); };
        describe(fmt::format("patch dwords {} {} {} {}: outer levels", level(SlotTessLevelOuter, 0),
                             level(SlotTessLevelOuter, 1), level(SlotTessLevelOuter, 2), level(SlotTessLevelOuter, 3)));
        describe(fmt::format("patch dwords {} {}: inner levels", level(SlotTessLevelInner, 0),
                             level(SlotTessLevelInner, 1)));
        for (uint32_t location = SlotPatch0; location < SlotCount; ++location) {
            if (masks[location] != 0)
                describe(fmt::format("patch slot {}: {} {}", patch.dwordOf(location, 0) / 4, side,
                                     maskedSlotName(location, masks[location])));
        }
        describeVertices("patch");
    }

    void planGeometry()
    {
        limit(m_info.invocations, maxGeometryInvocations,
              TR_NOOP("Intel", "the shader has {0} invocations for each primitive, and Intel's limit is {1}"));
        limit(m_urb.output.slotCount, maxEmittedVertexSlots,
              TR_NOOP("Intel", "an emitted vertex takes {0} slots, and Intel's limit is {1}"));
        m_urb.vertices = m_info.outputVertices;
        m_urb.hasCutBits = m_usage.cutsStrips && m_info.outputPrimitive != Primitive::Points && m_urb.vertices != 0;
        // The hardware counts both sizes in pairs of slots.
        const unsigned cutSlots = m_urb.hasCutBits ? (m_urb.vertices + 255) / 256 * 2 : 0;
        m_urb.firstVertex = firstCutSlot + cutSlots;
        m_urb.vertexStride = (m_urb.output.slotCount + 1) / 2 * 2;

        describe(fmt::format("input primitive: {}", primitiveNames[size_t(m_info.inputPrimitive)]));
        describe(fmt::format("output primitive: {}", primitiveNames[size_t(m_info.outputPrimitive)]));
        describe(fmt::format("output vertices: {}", m_urb.vertices));
        describe(fmt::format("instances: {}", m_info.invocations));
        describe("entry dword 0: vertex count");
        if (m_urb.hasCutBits)
            describe(fmt::format("entry slots {}-{}: cut bits", firstCutSlot, m_urb.firstVertex - 1));
        describeVertices("entry");
        describeEntry();
    }

    void describeVertices(std::string_view within)
    {
        describe(fmt::format("{} slot {}: vertices of {} slots", within, m_urb.firstVertex, m_urb.vertexStride));
    }

    void describeEntry()
    {
        const uint64_t slots = m_urb.firstVertex + uint64_t(m_urb.vertices) * m_urb.vertexStride;
        limit(slots, maxEntrySlots,
              TR_NOOP("Intel", "the output vertices take {0} slots of 16 bytes together, and Intel's limit is {1}"));
        describe(fmt::format("entry: {} slots", slots));
    }

    /// The components that the shader does not write hold junk.
    void describeVertex(const VertexLayout &vertex, const SlotMasks &masks, std::string_view side)
    {
        const auto describeSlot = [&](uint32_t location) {
            if (masks[location] != 0)
                describe(fmt::format("URB slot {}: {} {}", vertex.slotOf[location], side,
                                     maskedSlotName(location, masks[location])));
        };
        for (const Slot location : {SlotLayer, SlotViewport, SlotPointSize, SlotPosition})
            describeSlot(location);
        const unsigned clips = distanceCount(masks, SlotClipDistance0);
        const unsigned culls = distanceCount(masks, SlotCullDistance0);
        limit(clips + culls, maxDistances,
              TR_NOOP("Intel", "the shader has {0} clip and cull distances, and Intel's limit is {1}"));
        if (clips + culls != 0)
            describe(fmt::format("URB slots 2-3: {} first {} dwords clip, last {} cull", side, clips, culls));
        for (uint32_t location = 0; !isPatchSlot(location); ++location) {
            if (location < SlotPosition || location > SlotViewport)
                describeSlot(location);
        }
    }

    const Shader &m_shader;
    const ShaderInfo &m_info;
    const ShaderUsage &m_usage;
    UrbLayout m_urb;
    std::optional<Message> m_refusal;
};

} // namespace

unsigned dwordInSlot(uint32_t location, unsigned component)
{
    switch (location) {
    case SlotLayer: return 1;
    case SlotViewport: return 2;
    case SlotPointSize: return 3;
    // Counted from the end, they are in one place however many clip distances the other stage has.
    case SlotCullDistance0:
    case SlotCullDistance1: return 3 - component;
    default: return component;
    }
}

std::string slotName(uint32_t location)
{
    if (isBuiltInSlot(location))
        return std::string(builtInSlotNames[location - SlotPosition]);
    return location < SlotPosition ? std::to_string(location) : "patch" + std::to_string(location - SlotPatch0);
}

std::string maskedSlotName(uint32_t location, unsigned mask)
{
    std::string name = slotName(location) + '.';
    for (unsigned component = 0; component < maxComponents; ++component) {
        if (mask >> component & 1)
            name += "xyzw"[component];
    }
    return name;
}

VertexLayout::VertexLayout(const SlotMasks &used, VertexForm form)
{
    slotOf[SlotPosition] = 1;
    slotOf[SlotClipDistance0] = slotOf[SlotCullDistance1] = 2;
    slotOf[SlotClipDistance1] = slotOf[SlotCullDistance0] = 3;
    const unsigned fixed = form == VertexForm::Fixed ? locationCount(used, 0) : 0;
    slotCount = fixed != 0 || hasDistances(used) ? firstFixedSlot : 2;
    for (uint32_t location = 0; !isPatchSlot(location); ++location) {
        if (location < fixed || (used[location] != 0 && (location < SlotPosition || location > SlotViewport)))
            slotOf[location] = uint8_t(slotCount++);
    }
}

unsigned PatchLayout::dwordOf(uint32_t location, unsigned component) const
{
    if (location >= SlotPatch0)
        return 4 * (firstLocation + location - SlotPatch0) + component;
    // The four outer levels and the two inner ones. The tessellator reads the first eight dwords. Levels that the
    // domain lacks follow them, because the shaders can still pass values through those.
    static constexpr uint8_t quads[] = {7, 6, 5, 4, 3, 2};
    static constexpr uint8_t triangles[] = {7, 6, 5, 8, 4, 9};
    static constexpr uint8_t isolines[] = {6, 7, 8, 9, 10, 11};
    const uint8_t *dwords = domain == Primitive::Quads ? quads : domain == Primitive::Isolines ? isolines : triangles;
    return dwords[location == SlotTessLevelOuter ? component : 4 + component % 2];
}

unsigned UrbLayout::inputDword(uint32_t location, unsigned component) const
{
    return isPatchSlot(location) ? patch.dwordOf(location, component) : input.dwordOf(location, component);
}

unsigned UrbLayout::outputDword(uint32_t location, unsigned component) const
{
    return isPatchSlot(location) ? patch.dwordOf(location, component) : output.dwordOf(location, component);
}

Result<UrbLayout> planUrb(const Shader &shader, const ShaderUsage &usage, VertexForm form)
{
    return UrbPlanner(shader, usage).plan(form);
}

} // namespace passlens::intel
