#include "compiler/exec/eu/heading.h"

#include "compiler/exec/eu/parse_operand.h"
#include "compiler/support/lines.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

constexpr uint32_t maxEntrySlots = 2048;
constexpr uint32_t maxScratchBytes = 2 << 20;
constexpr uint32_t maxSharedBytes = 64 << 10;
constexpr uint32_t maxInvocations = 1 << 16;
constexpr uint32_t maxInstances = 32;
constexpr uint32_t maxSurfaces = 240;
constexpr std::string_view scalarFormLabel =
    "scalar form: a driver for this generation compiles this stage in vec4 form";

template <typename Enum>
bool findName(Names names, std::string_view name, Enum &result)
{
    const auto found = std::ranges::find(names, name);
    result = found == names.end() ? Enum() : Enum(found - names.begin());
    return found != names.end();
}

std::optional<uint32_t> parseLocation(std::string_view name)
{
    if (uint32_t index = 0; findName(builtInSlotNames, name, index))
        return SlotPosition + index;
    const uint32_t first = skip(name, "patch") ? uint32_t(SlotPatch0) : 0;
    const std::optional<uint32_t> number = parseNumber<uint32_t>(name);
    return number && *number < SlotPosition ? std::optional(first + *number) : std::nullopt;
}

/// A location with some of its components, such as 3.xz.
struct Components
{
    uint32_t location = 0;
    unsigned mask = 0;
};

std::optional<Components> parseComponents(std::string_view text)
{
    const std::optional<uint32_t> location = parseLocation(takeUntil(text, "."));
    unsigned mask = 0;
    for (unsigned component = 0; component < 4; ++component)
        mask |= unsigned(skip(text, std::string_view("xyzw").substr(component, 1))) << component;
    return location && text.empty() ? std::optional(Components{*location, mask}) : std::nullopt;
}

/// Each function says whether it understood the line.
class HeadingParser
{
public:
    Result<Heading> parse(std::string_view text)
    {
        const std::vector<std::string_view> lines = splitLines(text);
        if (lines.empty() || !lines[0].starts_with("//"))
            return Diagnostic({.line = 1},
                              TR_NOOP("Eu", "the code does not start with a comment that names its stage"));
        for (; m_line < lines.size() && lines[m_line].starts_with("//"); ++m_line) {
            const std::string_view line = trimmed(lines[m_line].substr(2));
            if (m_line == 1 && needsLabel() && line == scalarFormLabel)
                continue;
            if (!(m_line == 0 ? stage(line) : payload(line) || primitives(line) || urb(line) || resources(line)))
                return Diagnostic({.line = m_line + 1}, {TR_NOOP("Eu", "cannot set up a thread from '{0}'"), line});
        }
        if (needsLabel() && (m_line < 2 || trimmed(lines[1].substr(2)) != scalarFormLabel))
            return Diagnostic({.line = 1}, {TR_NOOP("Eu", "this generation has no scalar threads for this stage, so "
                                                          "the second line must say '{0}'"),
                                            scalarFormLabel});
        return std::move(m_heading);
    }

private:
    bool needsLabel() const { return m_info.stage < Stage::Fragment && !m_heading.platform.scalarVertexStages; }

    /// In the pattern, # is a number and * is the rest of the text.
    bool match(std::string_view text, std::string_view pattern)
    {
        size_t count = 0;
        for (const char wanted : pattern) {
            if (wanted == '*') {
                m_rest = text;
                return true;
            }
            const size_t length = wanted == '#' ? std::min(text.find_first_not_of("0123456789"), text.size()) : 1;
            const std::optional<uint32_t> number = parseNumber<uint32_t>(text.substr(0, length));
            if (wanted == '#' ? !number : !text.starts_with(wanted))
                return false;
            if (wanted == '#')
                m_numbers[count++] = *number;
            text.remove_prefix(length);
        }
        return text.empty();
    }

    bool number(uint32_t &result, uint32_t most, size_t index = 0) const
    {
        result = m_numbers[index];
        return result <= most;
    }

    bool in(Stage stage) const { return m_info.stage == stage; }

    bool stage(std::string_view line)
    {
        const std::optional<Stage> stage = findStage(takeUntil(line, " "));
        if (!stage || !match(takeUntil(line, ", "), "SIMD#"))
            return false;
        m_info.stage = *stage;
        m_heading.width = m_numbers[0];
        if (const std::optional<Platform> platform = Platform::find(line.substr(0, line.find(',')))) {
            m_heading.platform = *platform;
            takeUntil(line, ", ");
        }
        while (!line.empty()) {
            if (!mode(takeUntil(line, ", ")))
                return false;
        }
        return m_heading.width == 8 || (m_heading.width == 16 && *stage >= Stage::Fragment) ||
               (m_heading.width == 32 && *stage == Stage::Compute);
    }

    bool mode(std::string_view name)
    {
        if (std::array<uint32_t, 3> &size = m_info.workgroupSize; match(name, "workgroup #x#x#")) {
            return number(size[0], maxInvocations, 0) && number(size[1], maxInvocations, 1) &&
                   number(size[2], maxInvocations, 2) && uint64_t(size[0]) * size[1] * size[2] <= maxInvocations;
        }
        if (match(name, "shared # bytes"))
            return number(m_info.sharedSize, maxSharedBytes);
        // These change nothing for a target of one sample that has no depth test.
        constexpr std::string_view idle[] = {"pulls barycentrics", "writes memory", "barrier"};
        if (name == "early tests")
            m_info.earlyFragmentTests = 1;
        else if (name == "point mode")
            m_info.tessPointMode = true;
        else if (name == "colour broadcast")
            m_info.colourBroadcast = true;
        else if (name == "kills")
            m_heading.kills = true;
        else if (name == "per sample")
            m_heading.perSample = true;
        else if (name == "writes depth")
            m_heading.writesDepth = true;
        else if (name == "writes sample mask")
            m_heading.writesSampleMask = true;
        else
            return std::ranges::count(idle, name) != 0;
        return true;
    }

    bool payload(std::string_view line)
    {
        if (match(line, "r#: *"))
            m_numbers[1] = m_numbers[0];
        else if (!match(line, "r#-r#: *"))
            return false;
        if (m_numbers[0] != m_heading.payloadRegisters || m_numbers[1] < m_numbers[0] || m_numbers[1] >= registerCount)
            return false;
        m_heading.payloadRegisters = m_numbers[1] + 1;
        PayloadPart &part = m_heading.payload.emplace_back();
        part.registers = {m_numbers[0], m_numbers[1] + 1 - m_numbers[0]};
        return fixedPart(m_rest, part) || pushedPart(m_rest, part) || inputPart(m_rest, part);
    }

    bool fixedPart(std::string_view what, PayloadPart &part)
    {
        using enum Stage;
        struct Row
        {
            std::string_view pattern;
            Part part;
            unsigned registers; ///< 0 for any number.
            Stage first;
            Stage last;
        };
        const unsigned value = m_heading.width / 8;
        const Row rows[] = {
            {"thread header*", Part::Header, 1, Vertex, Compute},
            {"URB handles*", Part::OutputHandles, 1, Vertex, Geometry},
            {"input handles, a dword for each vertex", Part::HandleDwords, in(TessControl) ? 4u : 0, TessControl,
             Geometry},
            {"input handles, a register for each vertex", Part::HandleRegisters, 0, Geometry, Geometry},
            {"primitive ids", Part::PrimitiveIds, 1, Geometry, Geometry},
            {"tessellation coordinates", Part::TessCoordinates, 3, TessEval, TessEval},
            {"patch from slot 0", Part::Patch, 0, TessEval, TessEval},
            {"pixel mask and positions", Part::Pixels, 1, Fragment, Fragment},
            {"barycentrics perspective *", Part::PerspectiveWeights, 2 * value, Fragment, Fragment},
            {"barycentrics linear *", Part::LinearWeights, 2 * value, Fragment, Fragment},
            {"depth", Part::Depth, value, Fragment, Fragment},
            {"w", Part::W, value, Fragment, Fragment},
            {"sample positions", Part::SamplePositions, 1, Fragment, Fragment},
            {"coverage mask", Part::Coverage, value, Fragment, Fragment},
            {"view index, framebuffer height, patch vertices", Part::DrawConstants, 1, Vertex, Fragment},
            {"first vertex, base instance, vertex, instance", Part::VertexValues, 4, Vertex, Vertex},
            {"draw, indexed", Part::DrawValues, 4, Vertex, Vertex},
            {"workgroup counts x y z, subgroup", Part::WorkgroupValues, 1, Compute, Compute},
        };
        for (const Row &row : rows) {
            if (match(what, row.pattern)) {
                part.part = row.part;
                return (row.registers == 0 || row.registers == part.registers.count) && m_info.stage >= row.first &&
                       m_info.stage <= row.last;
            }
        }
        return false;
    }

    bool pushedPart(std::string_view what, PayloadPart &part)
    {
        if (match(what, "push constants from byte #"))
            part = {Part::PushConstants, part.registers, 0, m_numbers[0]};
        else if (match(what, "ubo # from byte #"))
            part = {Part::UniformBuffer, part.registers, m_numbers[0], m_numbers[1]};
        else
            return false;
        return part.firstByte % registerBytes == 0;
    }

    bool inputPart(std::string_view what, PayloadPart &part) const
    {
        if (!skip(what, "input "))
            return false;
        const std::optional<uint32_t> location = parseLocation(takeUntil(what, ", "));
        part.part = what.empty() ? Part::Input : Part::FlatInput;
        part.index = location.value_or(0);
        if (in(Stage::Vertex))
            return location && what.empty() && part.registers.count == 4;
        return in(Stage::Fragment) && location && (what.empty() || what == "flat") && part.registers.count == 2;
    }

    bool primitives(std::string_view line)
    {
        if (match(line, "domain: *"))
            return findName(primitiveNames, m_rest, m_info.tessPrimitive);
        if (match(line, "spacing: *"))
            return findName(spacingNames, m_rest, m_info.tessSpacing);
        if (match(line, "winding: *"))
            return findName(windingNames, m_rest, m_info.tessWinding);
        if (match(line, "input primitive: *"))
            return findName(primitiveNames, m_rest, m_info.inputPrimitive);
        if (match(line, "output primitive: *"))
            return findName(primitiveNames, m_rest, m_info.outputPrimitive);
        if (match(line, "output vertices: #"))
            return number(m_info.outputVertices, in(Stage::Geometry) ? maxEntrySlots : maxPatchVertices);
        if (match(line, "instances: #"))
            return number(in(Stage::Geometry) ? m_info.invocations : m_heading.threadsForPatch, maxInstances);
        return match(line, "threads: #, *");
    }

    bool urb(std::string_view line)
    {
        if (match(line, "URB slot #: input *"))
            return addSlot(m_heading.inputs, parseComponents(m_rest));
        if (match(line, "URB slot #: output *"))
            return addSlot(m_heading.outputs, parseComponents(m_rest));
        if (match(line, "attribute slot #: input *"))
            return addSlot(m_heading.inputs, parseComponents(std::string(m_rest) + ".xyzw"));
        if (match(line, "patch slot #: input *") || match(line, "patch slot #: output *"))
            return addSlot(m_heading.patchWords, parseComponents(m_rest));
        if (match(line, "URB slots 2-3: input first # dwords clip, last # cull"))
            return addDistances(m_heading.inputs);
        if (match(line, "URB slots 2-3: output first # dwords clip, last # cull"))
            return addDistances(m_heading.outputs);
        if (match(line, "patch dwords # # # #: outer levels"))
            return addLevels(SlotTessLevelOuter, 4);
        if (match(line, "patch dwords # #: inner levels"))
            return addLevels(SlotTessLevelInner, 2);
        if (match(line, "patch slot #: vertices of # slots") || match(line, "entry slot #: vertices of # slots")) {
            m_heading.verticesLine = m_line;
            return number(m_heading.firstVertexSlot, maxEntrySlots) && number(m_heading.vertexSlots, maxEntrySlots, 1);
        }
        if (match(line, "entry slots #-#: cut bits"))
            return number(m_heading.firstCutSlot, maxEntrySlots);
        if (match(line, "entry: # slots"))
            return number(m_heading.entrySlots, maxEntrySlots);
        return line == "entry dword 0: vertex count";
    }

    bool addSlot(std::vector<UrbWord> &words, std::optional<Components> used) const
    {
        for (unsigned component = 0; used && component < 4; ++component) {
            if (used->mask >> component & 1)
                words.push_back({4 * used->location + component,
                                 4 * m_numbers[0] + dwordInSlot(used->location, component), m_line});
        }
        return used && m_numbers[0] < maxEntrySlots;
    }

    bool addDistances(std::vector<UrbWord> &words) const
    {
        constexpr uint32_t first = 8;
        constexpr uint32_t count = 8;
        if (uint64_t(m_numbers[0]) + m_numbers[1] > count)
            return false;
        for (uint32_t index = 0; index < m_numbers[0]; ++index)
            words.push_back({4 * SlotClipDistance0 + index, first + index, m_line});
        for (uint32_t index = 0; index < m_numbers[1]; ++index)
            words.push_back({4 * SlotCullDistance0 + index, first + count - 1 - index, m_line});
        return true;
    }

    bool addLevels(Slot location, uint32_t count)
    {
        for (uint32_t index = 0; index < count; ++index)
            m_heading.patchWords.push_back({4 * location + index, m_numbers[index], m_line});
        return *std::max_element(m_numbers.begin(), m_numbers.begin() + count) < 4 * maxEntrySlots;
    }

    bool resources(std::string_view line)
    {
        if (match(line, "scratch: # bytes"))
            return number(m_heading.scratchBytes, maxScratchBytes);
        if (match(line, "sampler #: coordinates in texels")) {
            m_heading.texelSamplers.push_back(m_numbers[0]);
            return true;
        }
        if (match(line, "target #: output *")) {
            const std::optional<Components> used = parseComponents(m_rest);
            const size_t second = m_heading.targetChannels.size() - 1;
            if (!used || m_numbers[0] >= second)
                return false;
            m_heading.targetChannels[used->location == SlotDualSource ? second : m_numbers[0]] = uint8_t(used->mask);
            return true;
        }
        return match(line, "first surfaces: *") && tables(m_rest);
    }

    /// Each table reaches up to the next.
    bool tables(std::string_view list)
    {
        constexpr std::string_view patterns[] = {"target #", "ubo #",          "ssbo #",          "texture #",
                                                 "image #",  "packed image #", "push constants #"};
        while (!list.empty()) {
            const std::string_view item = takeUntil(list, ", ");
            const std::string_view *found =
                std::ranges::find_if(patterns, [&](std::string_view pattern) { return match(item, pattern); });
            if (found == std::end(patterns))
                return false;
            for (uint32_t surface = m_numbers[0]; surface < maxSurfaces; ++surface)
                m_heading.surfaces[surface] = {Table(found - patterns + 1), uint8_t(surface - m_numbers[0])};
        }
        return true;
    }

    Heading m_heading;
    ShaderInfo &m_info = m_heading.info;
    uint32_t m_line = 0;
    std::array<uint32_t, 4> m_numbers{};
    std::string_view m_rest;
};

} // namespace

Result<Heading> Heading::parse(std::string_view text)
{
    return HeadingParser().parse(text);
}

unsigned dwordInSlot(uint32_t location, unsigned component)
{
    switch (location) {
    case SlotLayer: return (component + 1) % 4;
    case SlotViewport: return (component + 2) % 4;
    case SlotPointSize: return (component + 3) % 4;
    case SlotCullDistance0:
    case SlotCullDistance1: return 3 - component;
    default: return component;
    }
}

std::string nameOfWord(uint32_t word)
{
    const uint32_t location = word / 4;
    const std::string name = isBuiltInSlot(location)   ? std::string(builtInSlotNames[location - SlotPosition])
                             : location < SlotPosition ? std::to_string(location)
                                                       : "patch" + std::to_string(location - SlotPatch0);
    return name + '.' + "xyzw"[word % 4];
}

} // namespace passlens::exec::eu
