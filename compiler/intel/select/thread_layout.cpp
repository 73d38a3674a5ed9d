#include "compiler/intel/select/thread_layout.h"

#include "compiler/intel/machine/message.h"
#include "compiler/intel/select/packed_texels.h"
#include "compiler/ir/shader.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

namespace passlens::intel {

namespace {

constexpr unsigned maxPushedRanges = 4;
constexpr unsigned maxDistances = 8;
/// The registers above are for the message that ends the thread.
constexpr unsigned maxPayloadRegisters = 112;

std::string slotName(uint32_t location)
{
    return location < SlotPosition ? std::to_string(location) : std::string(builtInSlotNames[location - SlotPosition]);
}

/// Joins the registers that the loads touch into ranges, with the push constants and then the most read first.
std::vector<PushedRange> rankRanges(std::vector<PushedRange> loads)
{
    constexpr unsigned largestGap = 2 * registerBytes;
    std::ranges::sort(loads, {}, [](const PushedRange &load) { return std::pair(load.buffer, load.firstByte); });
    std::vector<PushedRange> ranges;
    for (const PushedRange &load : loads) {
        if (ranges.empty() || ranges.back().buffer != load.buffer ||
            load.firstByte - ranges.back().firstByte > ranges.back().size * registerBytes + largestGap)
            ranges.push_back({.buffer = load.buffer, .firstByte = load.firstByte});
        PushedRange &range = ranges.back();
        range.size = std::max(range.size, (load.firstByte - range.firstByte) / registerBytes + load.size);
        ++range.loads;
    }
    std::ranges::stable_sort(ranges, std::greater(), [](const PushedRange &range) {
        return std::pair(range.buffer == pushConstantBuffer, range.loads);
    });
    return ranges;
}

class Planner
{
public:
    Planner(const Shader &shader, unsigned width) : m_shader(shader), m_width(width), m_valueSize(width / 8)
    {
        m_layout.stage = shader.stage();
    }

    Result<ThreadLayout> plan(unsigned registerLimit)
    {
        for (const Block *block : m_shader.entryPoint()->blocks()) {
            for (const Instruction *instruction : block->instructions())
                note(*instruction);
        }
        noteModes();
        describeStage();
        placeFixedPart();
        const unsigned needed = m_next + inputRegisters();
        const SourceLocation entry = m_shader.entryPoint()->signature().origin.source;
        if (needed > maxPayloadRegisters) {
            return Diagnostic(entry,
                              Message(TR_NOOP("Intel", "the inputs need {0} registers, and a thread has room for {1}"),
                                      needed, maxPayloadRegisters));
        }
        if (const unsigned count = distanceCount(SlotClipDistance0) + distanceCount(SlotCullDistance0);
            count > maxDistances) {
            return Diagnostic(
                entry, Message(TR_NOOP("Intel", "the shader has {0} clip and cull distances, and Intel's limit is {1}"),
                               count, maxDistances));
        }
        placePushedRanges(std::min(registerLimit / 3, maxPayloadRegisters - needed));
        placeInputs();
        if (m_layout.stage == Stage::Vertex)
            placeVertexOutputs();
        else
            describeTargets();
        if (const uint64_t surfaces = placeSurfaces(); surfaces > maxSurfaces) {
            return Diagnostic(entry, Message(TR_NOOP("Intel", "the shader needs {0} buffers, textures, images and "
                                                              "render targets, and a binding table holds {1}"),
                                             surfaces, maxSurfaces));
        }
        return std::move(m_layout);
    }

private:
    bool uses(Opcode opcode) const { return m_opcodes[size_t(opcode)]; }
    void describe(std::string line) { m_layout.description.push_back(std::move(line)); }

    void note(const Instruction &instruction)
    {
        m_opcodes[size_t(instruction.opcode())] = true;
        switch (instruction.opcode()) {
        case Opcode::LoadInput:
        case Opcode::LoadInterpolatedInput:
            m_inputs[locationOf(instruction, instruction.sourceCount() - 1)] = true;
            break;
        case Opcode::StoreOutput:
            m_layout.outputMasks[locationOf(instruction, 1)] |=
                uint8_t(instruction.attribute(Attribute::WriteMask) << instruction.attribute(Attribute::Component));
            break;
        case Opcode::LoadBarycentricPixel:
        case Opcode::LoadBarycentricCentroid:
        case Opcode::LoadBarycentricSample: m_barycentrics[barycentricIndex(instruction)] = true; break;
        case Opcode::ImageLoad:
            m_readsPackedTexels |= packingOf(instruction.attribute<ImageFormat>(Attribute::Format)).has_value();
            break;
        default: break;
        }
        // A compute thread's constants come from one block that the driver fills, not from buffers.
        if (const std::optional<ConstantLoad> load = asConstantLoad(instruction);
            load && (load->buffer == pushConstantBuffer || m_layout.stage != Stage::Compute)) {
            const uint32_t within = load->offset % registerBytes;
            m_loads.push_back({.buffer = load->buffer,
                               .firstByte = load->offset - within,
                               .size = (within + 4 * instruction.components() + registerBytes - 1) / registerBytes});
        }
    }

    /// Selection refuses any offset but a constant within the slots.
    static uint32_t locationOf(const Instruction &access, unsigned offsetSource)
    {
        return (access.attribute(Attribute::Location) + access.source(offsetSource)->constantUint().value_or(0)) %
               SlotCount;
    }

    void noteModes()
    {
        if (m_layout.stage != Stage::Fragment)
            return;
        m_layout.perSample =
            uses(Opcode::LoadSampleId) || uses(Opcode::LoadSamplePos) || uses(Opcode::LoadBarycentricSample);
        m_layout.terminates = uses(Opcode::Terminate) || uses(Opcode::TerminateIf);
        m_layout.tracksLivePixels = m_layout.terminates || uses(Opcode::LoadHelperInvocation) || writesMemory();
    }

    bool writesMemory() const
    {
        return uses(Opcode::StoreSsbo) || uses(Opcode::SsboAtomic) || uses(Opcode::SsboAtomicSwap) ||
               uses(Opcode::ImageStore) || uses(Opcode::ImageAtomic) || uses(Opcode::ImageAtomicSwap);
    }

    void describeStage()
    {
        const ShaderInfo &info = m_shader.info();
        std::string line = fmt::format("{} SIMD{}", stageSuffix(m_layout.stage), m_width);
        if (m_layout.stage == Stage::Compute) {
            line += fmt::format(", workgroup {}x{}x{}, shared {} bytes", info.workgroupSize[0], info.workgroupSize[1],
                                info.workgroupSize[2], info.sharedSize);
        }
        const std::pair<bool, const char *> modes[] = {
            {m_layout.perSample, ", per sample"},
            {info.earlyFragmentTests != 0, ", early tests"},
            {m_layout.terminates, ", kills"},
            {uses(Opcode::LoadBarycentricAtOffset) || uses(Opcode::LoadBarycentricAtSample), ", pulls barycentrics"},
            {m_layout.stage != Stage::Compute && writesMemory(), ", writes memory"},
            {m_layout.stage == Stage::Compute && uses(Opcode::Barrier), ", barrier"},
            {m_layout.outputMasks[SlotFragDepth] != 0, ", writes depth"},
            {m_layout.outputMasks[SlotSampleMask] != 0, ", writes sample mask"},
        };
        for (const std::pair<bool, const char *> &mode : modes)
            line += mode.first ? mode.second : "";
        describe(std::move(line));
    }

    unsigned place(unsigned size, std::string_view what)
    {
        const unsigned first = m_next;
        m_next += size;
        describe(size == 1 ? fmt::format("r{}: {}", first, what) : fmt::format("r{}-r{}: {}", first, m_next - 1, what));
        return first;
    }

    void placeFixedPart()
    {
        place(1, "thread header");
        if (m_layout.stage == Stage::Vertex)
            place(1, "URB handles");
        if (m_layout.stage == Stage::Fragment)
            placeFragmentPart();
        m_layout.fixedRegisters = m_next;
    }

    void placeFragmentPart()
    {
        place(1, "pixel mask and positions");
        for (unsigned index = 0; index < m_barycentrics.size(); ++index) {
            if (m_barycentrics[index]) {
                m_layout.barycentrics[index] =
                    place(2 * m_valueSize, fmt::format("barycentrics {} {}", index < 3 ? "perspective" : "linear",
                                                       samplingNames[index % 3]));
            }
        }
        if (uses(Opcode::LoadFragCoord)) {
            m_layout.sourceDepth = place(m_valueSize, "depth");
            m_layout.sourceW = place(m_valueSize, "w");
        }
        if (uses(Opcode::LoadSamplePos) || (m_layout.perSample && uses(Opcode::LoadFragCoord)))
            m_layout.samplePositions = place(1, "sample positions");
        if (uses(Opcode::LoadSampleMaskIn))
            m_layout.coverageMask = place(m_valueSize, "coverage mask");
    }

    void placePushedRanges(unsigned budget)
    {
        for (PushedRange &range : rankRanges(std::move(m_loads))) {
            if (budget == 0 || m_layout.pushed.size() == maxPushedRanges)
                break;
            range.size = std::min(range.size, budget);
            budget -= range.size;
            const std::string buffer =
                range.buffer == pushConstantBuffer ? "push constants" : fmt::format("ubo {}", range.buffer);
            range.firstRegister = place(range.size, fmt::format("{} from byte {}", buffer, range.firstByte));
            m_layout.pushed.push_back(range);
        }
    }

    unsigned inputSize() const { return m_layout.stage == Stage::Fragment ? 2 : 4 * m_valueSize; }

    unsigned systemValueSize() const
    {
        if (uses(Opcode::LoadVertexId) || uses(Opcode::LoadInstanceId) || uses(Opcode::LoadBaseInstance))
            return inputSize();
        return uses(Opcode::LoadSubgroupId) || uses(Opcode::LoadNumWorkgroups) ? 1 : 0;
    }

    unsigned inputRegisters() const { return unsigned(m_inputs.count()) * inputSize() + systemValueSize(); }

    void placeInputs()
    {
        for (uint32_t location = 0; location < SlotCount; ++location) {
            if (m_inputs[location])
                m_layout.inputs[location] = place(inputSize(), "input " + slotName(location));
        }
        if (systemValueSize() != 0) {
            m_layout.systemValues = place(systemValueSize(), m_layout.stage == Stage::Vertex
                                                                 ? "first vertex, base instance, vertex, instance"
                                                                 : "workgroup counts x y z, subgroup");
        }
        m_layout.payloadRegisters = m_next;
    }

    unsigned distanceCount(Slot first) const
    {
        return unsigned(std::bit_width(unsigned(m_layout.outputMasks[first] | m_layout.outputMasks[first + 1] << 4)));
    }

    /// The components that the shader does not write hold junk.
    void describeOutput(std::string_view place, unsigned number, uint32_t location)
    {
        std::string components;
        for (unsigned component = 0; component < maxComponents; ++component) {
            if (m_layout.outputMasks[location] >> component & 1)
                components += "xyzw"[component];
        }
        if (!components.empty())
            describe(fmt::format("{} {}: output {}.{}", place, number, slotName(location), components));
    }

    void describeTargets()
    {
        for (uint32_t target = 0; target < maxTargets; ++target)
            describeOutput("target", target, target);
        describeOutput("target", 0, SlotDualSource);
    }

    void placeVertexOutputs()
    {
        std::array<unsigned, SlotCount> &slotOf = m_layout.urbSlotOf;
        slotOf[SlotPosition] = 1;
        slotOf[SlotClipDistance0] = slotOf[SlotCullDistance1] = 2;
        slotOf[SlotClipDistance1] = slotOf[SlotCullDistance0] = 3;
        for (const Slot location : {SlotLayer, SlotViewport, SlotPointSize, SlotPosition})
            describeOutput("URB slot", slotOf[location], location);
        unsigned slot = 2;
        const unsigned clips = distanceCount(SlotClipDistance0);
        if (const unsigned culls = distanceCount(SlotCullDistance0); clips + culls != 0) {
            describe(fmt::format("URB slots 2-3: first {} dwords clip, last {} cull", clips, culls));
            slot = 4;
        }
        for (uint32_t location = 0; location < SlotCount; ++location) {
            if (m_layout.outputMasks[location] != 0 && (location < SlotPosition || location > SlotViewport)) {
                describeOutput("URB slot", slot, location);
                slotOf[location] = slot++;
            }
        }
        m_layout.urbSlots = slot;
    }

    uint64_t placeSurfaces()
    {
        uint64_t next = 0;
        std::string line;
        const auto table = [&](uint32_t count, std::string_view what) {
            if (count != 0)
                line += fmt::format("{} {} {}", line.empty() ? "first surfaces:" : ",", what, next);
            next += count;
            return unsigned(next - count);
        };
        unsigned targets = m_layout.stage == Stage::Fragment ? 1 : 0;
        for (unsigned location = 1; targets != 0 && location < maxTargets; ++location)
            targets = m_layout.outputMasks[location] != 0 ? location + 1 : targets;

        const ShaderInfo &info = m_shader.info();
        table(targets, "target");
        m_layout.firstUbo = table(info.numUbos, "ubo");
        m_layout.firstSsbo = table(info.numSsbos, "ssbo");
        m_layout.firstTexture = table(info.numTextures, "texture");
        m_layout.firstImage = table(info.numImages, "image");
        m_layout.firstPackedImage = table(m_readsPackedTexels ? info.numImages : 0, "packed image");
        m_layout.pushConstantSurface = table(uses(Opcode::LoadPushConstant) ? 1 : 0, "push constants");
        if (!line.empty())
            describe(std::move(line));
        return next;
    }

    const Shader &m_shader;
    unsigned m_width;
    unsigned m_valueSize; ///< Registers for a dword in each channel.
    unsigned m_next = 0;
    ThreadLayout m_layout;
    std::bitset<size_t(Opcode::Count)> m_opcodes;
    std::bitset<SlotCount> m_inputs;
    std::bitset<6> m_barycentrics;
    std::vector<PushedRange> m_loads;
    bool m_readsPackedTexels = false;
};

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

Operand ThreadLayout::findPushed(uint32_t buffer, uint32_t offset) const
{
    for (const PushedRange &range : pushed) {
        const uint32_t within = offset - range.firstByte;
        if (range.buffer == buffer && within < range.size * registerBytes)
            return general(range.firstRegister + within / registerBytes).element(within % registerBytes / 4);
    }
    return {};
}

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

unsigned barycentricIndex(const Instruction &load)
{
    const bool linear = load.attribute<Interpolation>(Attribute::InterpMode) == Interpolation::NoPerspective;
    const Sampling sampling = load.opcode() == Opcode::LoadBarycentricCentroid ? Sampling::Centroid
                              : load.opcode() == Opcode::LoadBarycentricSample ? Sampling::Sample
                                                                               : Sampling::Pixel;
    return (linear ? 3 : 0) + unsigned(sampling);
}

Result<ThreadLayout> planThread(const Shader &shader, unsigned width, unsigned registerLimit)
{
    return Planner(shader, width).plan(registerLimit);
}

} // namespace passlens::intel
