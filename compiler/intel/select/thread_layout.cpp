#include "compiler/intel/select/thread_layout.h"

#include "compiler/intel/machine/message.h"
#include "compiler/intel/select/packed_texels.h"
#include "compiler/ir/shader.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::intel {

namespace {

constexpr unsigned maxPushedRanges = 4;
constexpr unsigned maxPushedAttributes = 24;
constexpr unsigned maxAttributeSlots = 33;
/// The registers above are for the message that ends the thread.
constexpr unsigned maxPayloadRegisters = 112;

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
    Planner(const Shader &shader, const Target &target, unsigned width, unsigned registerLimit)
        : m_shader(shader), m_usage(shader), m_width(width), m_valueSize(width / 8), m_registerLimit(registerLimit)
    {
        m_layout.target = target;
        m_layout.stage = shader.stage();
        m_layout.outputMasks = m_usage.outputs;
    }

    Result<ThreadLayout> plan(VertexForm form)
    {
        const SourceLocation entry = m_shader.entryPoint()->signature().origin.source;
        if (m_layout.stage < Stage::Fragment) {
            Result<UrbLayout> urb = planUrb(m_shader, m_usage, form);
            if (!urb)
                return urb.error();
            m_layout.urb = std::move(*urb);
        }
        if (const unsigned count = m_usage.inputCount() + systemAttributes();
            in(Stage::Vertex) && count > maxAttributeSlots) {
            return Diagnostic(entry, Message(TR_NOOP("Intel", "the vertex's attributes and built-in inputs take {0} "
                                                              "slots, and Intel's limit is {1}"),
                                             count, maxAttributeSlots));
        }
        noteModes();
        describeStage();
        placeFixedPart();
        placeDrawConstants();
        const unsigned needed = m_next + inputRegisters();
        if (needed > maxPayloadRegisters) {
            return Diagnostic(entry,
                              Message(TR_NOOP("Intel", "the inputs need {0} registers, and a thread has room for {1}"),
                                      needed, maxPayloadRegisters));
        }
        placePushedRanges(std::min(m_registerLimit / 3, maxPayloadRegisters - needed));
        placeInputs();
        describeOutputs();
        if (const uint64_t surfaces = placeSurfaces(); surfaces > maxSurfaces) {
            return Diagnostic(entry, Message(TR_NOOP("Intel", "the shader needs {0} buffers, textures, images and "
                                                              "render targets, and a binding table holds {1}"),
                                             surfaces, maxSurfaces));
        }
        for (const uint32_t sampler : m_usage.rectangleSamplers)
            describe(fmt::format("sampler {}: coordinates in texels", sampler));
        return std::move(m_layout);
    }

private:
    bool in(Stage stage) const { return m_layout.stage == stage; }
    void describe(std::string line) { m_layout.description.push_back(std::move(line)); }

    void noteModes()
    {
        using enum Opcode;
        m_layout.usesScratch = m_usage.uses(LoadScratch, StoreScratch);
        if (!in(Stage::Fragment))
            return;
        m_layout.perSample = m_usage.uses(LoadSampleId, LoadSamplePos, LoadBarycentricSample);
        m_layout.terminates = m_usage.uses(Terminate, TerminateIf, Demote);
        m_layout.tracksLivePixels = m_layout.terminates || m_usage.uses(LoadHelperInvocation) || m_usage.writesMemory();
        m_layout.derivatives = m_usage.derivatives;
    }

    void describeStage()
    {
        const ShaderInfo &info = m_shader.info();
        std::string line = fmt::format("{} SIMD{}, {}", stageSuffix(m_layout.stage), m_width, m_layout.target.name);
        if (in(Stage::Compute)) {
            line += fmt::format(", workgroup {}x{}x{}, shared {} bytes", info.workgroupSize[0], info.workgroupSize[1],
                                info.workgroupSize[2], info.sharedSize);
        }
        const std::pair<bool, const char *> modes[] = {
            {m_layout.perSample, ", per sample"},
            {info.earlyFragmentTests != 0, ", early tests"},
            {m_layout.terminates, ", kills"},
            {m_usage.uses(Opcode::LoadBarycentricAtOffset, Opcode::LoadBarycentricAtSample), ", pulls barycentrics"},
            {!in(Stage::Compute) && m_usage.writesMemory(), ", writes memory"},
            {(in(Stage::Compute) || in(Stage::TessControl)) && m_usage.uses(Opcode::Barrier), ", barrier"},
            {in(Stage::TessEval) && info.tessPointMode, ", point mode"},
            {m_layout.outputMasks[SlotFragDepth] != 0, ", writes depth"},
            {m_layout.outputMasks[SlotSampleMask] != 0, ", writes sample mask"},
            {in(Stage::Fragment) && info.colourBroadcast, ", colour broadcast"},
        };
        for (const std::pair<bool, const char *> &mode : modes)
            line += mode.first ? mode.second : "";
        describe(std::move(line));
        if (m_layout.standsInForVec4())
            describe("scalar form: a driver for this generation compiles this stage in vec4 form");

        if (const uint64_t threads = threadsInWorkgroup(m_shader, m_width);
            threads > m_layout.target.maxThreadsInWorkgroup) {
            describe(fmt::format("threads: {}, {}", threads,
                                 threadsCooperate(m_shader, m_usage) ? "too many to dispatch" : "dispatch in parts"));
        }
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
        const bool hasPatch = in(Stage::TessControl) || in(Stage::TessEval);
        place(1, hasPatch ? "thread header, with the patch's handle and id" : "thread header");
        switch (m_layout.stage) {
        case Stage::Vertex: m_layout.outputHandles = place(1, "URB handles"); break;
        case Stage::TessControl: m_layout.inputHandles = place(4, "input handles, a dword for each vertex"); break;
        case Stage::TessEval:
            m_layout.tessCoords = place(3, "tessellation coordinates");
            m_layout.outputHandles = place(1, "URB handles");
            break;
        case Stage::Geometry: placeGeometryPart(); break;
        case Stage::Fragment: placeFragmentPart(); break;
        case Stage::Compute: break;
        }
        m_layout.fixedRegisters = m_next;
    }

    void placeGeometryPart()
    {
        m_layout.outputHandles = place(1, "URB handles and instances");
        if (m_usage.uses(Opcode::LoadPrimitiveId))
            m_layout.primitiveIds = place(1, "primitive ids");
        // With instances, the channels share one primitive.
        m_layout.inputHandles = place(vertexCount(m_shader.info().inputPrimitive),
                                      m_shader.info().invocations > 1 ? "input handles, a dword for each vertex"
                                                                      : "input handles, a register for each vertex");
    }

    void placeFragmentPart()
    {
        place(1, "pixel mask and positions");
        for (unsigned index = 0; index < m_usage.barycentrics.size(); ++index) {
            if (m_usage.barycentrics[index]) {
                m_layout.barycentrics[index] =
                    place(2 * m_valueSize, fmt::format("barycentrics {} {}", index < 3 ? "perspective" : "linear",
                                                       samplingNames[index % 3]));
            }
        }
        if (m_usage.uses(Opcode::LoadFragCoord)) {
            m_layout.sourceDepth = place(m_valueSize, "depth");
            m_layout.sourceW = place(m_valueSize, "w");
        }
        if (m_usage.uses(Opcode::LoadSamplePos) || (m_layout.perSample && m_usage.uses(Opcode::LoadFragCoord)))
            m_layout.samplePositions = place(1, "sample positions");
        if (m_usage.uses(Opcode::LoadSampleMaskIn))
            m_layout.coverageMask = place(m_valueSize, "coverage mask");
    }

    void placeDrawConstants()
    {
        using enum Opcode;
        if (!in(Stage::Compute) && m_usage.uses(LoadViewIndex, LoadFramebufferHeight, LoadPatchVerticesIn))
            m_layout.drawConstants = place(1, "view index, framebuffer height, patch vertices");
    }

    /// The registers that each load of a constant would need.
    std::vector<PushedRange> pushableLoads() const
    {
        std::vector<PushedRange> loads;
        for (const Instruction *instruction : m_usage.constantLoads) {
            const ConstantLoad load = *asConstantLoad(*instruction);
            // A compute thread's constants come from one block that the driver fills, not from buffers.
            if (in(Stage::Compute) && load.buffer != pushConstantBuffer)
                continue;
            const uint32_t within = load.offset % registerBytes;
            loads.push_back({.buffer = load.buffer,
                             .firstByte = load.offset - within,
                             .size = (within + 4 * instruction->components() + registerBytes - 1) / registerBytes});
        }
        return loads;
    }

    void placePushedRanges(unsigned budget)
    {
        const unsigned ranges = maxPushedRanges - (m_layout.drawConstants != 0);
        for (PushedRange &range : rankRanges(pushableLoads())) {
            if (budget == 0 || m_layout.pushed.size() == ranges)
                break;
            range.size = std::min(range.size, budget);
            budget -= range.size;
            const std::string buffer =
                range.buffer == pushConstantBuffer ? "push constants" : fmt::format("ubo {}", range.buffer);
            range.firstRegister = place(range.size, fmt::format("{} from byte {}", buffer, range.firstByte));
            m_layout.pushed.push_back(range);
        }
    }

    unsigned attributeSize() const { return 4 * m_valueSize; }

    bool needsVertexValues() const
    {
        using enum Opcode;
        return m_usage.uses(LoadVertexId, LoadInstanceId, LoadBaseInstance, LoadBaseVertex);
    }
    bool needsDrawValues() const
    {
        return m_usage.uses(Opcode::LoadDrawId) || (m_shader.info().openGl && m_usage.uses(Opcode::LoadBaseVertex));
    }
    unsigned systemAttributes() const { return needsVertexValues() + needsDrawValues(); }

    /// The evaluation stage gets the start of its patch, up to the last that it reads at a constant place.
    unsigned patchRegisters() const
    {
        const UrbLayout &urb = m_layout.urb;
        unsigned count = 0;
        for (const Instruction *load : m_usage.inputLoads) {
            const InterfaceAccess access(*load);
            if (access.offset || access.location >= SlotCount || (access.vertex && !access.vertex->isConstant()))
                continue;
            const uint32_t slot =
                access.vertex ? urb.firstVertex + *access.vertex->constantUint() * urb.vertexStride : 0;
            for (unsigned index = 0; index < unsigned(std::bit_width(access.mask)); ++index) {
                const uint32_t dword = 4 * slot + urb.inputDword(access.location, access.component + index);
                if (dword / 8 < m_registerLimit / 4)
                    count = std::max(count, dword / 8 + 1);
            }
        }
        return count;
    }

    unsigned inputRegisters() const
    {
        switch (m_layout.stage) {
        case Stage::Vertex:
            return (std::min(m_usage.inputCount(), maxPushedAttributes) + systemAttributes()) * attributeSize();
        case Stage::TessEval: return patchRegisters();
        case Stage::Fragment: return 2 * m_usage.inputCount();
        case Stage::Compute: return m_usage.uses(Opcode::LoadSubgroupId, Opcode::LoadNumWorkgroups) ? 1 : 0;
        default: return 0;
        }
    }

    void placeInputs()
    {
        if (in(Stage::Vertex)) {
            placeAttributes();
        } else if (in(Stage::Fragment)) {
            placePlanes();
        } else if (const unsigned size = inputRegisters(); size != 0 && in(Stage::TessEval)) {
            m_layout.pushedPatch = place(size, "patch from slot 0");
            m_layout.pushedPatchDwords = size * registerBytes / 4;
        } else if (size != 0) {
            m_layout.systemValues = place(size, "workgroup counts x y z, subgroup");
        }
        m_layout.payloadRegisters = m_next;
    }

    /// The hardware makes a flat input's planes from the provoking vertex alone.
    void placePlanes()
    {
        std::bitset<SlotCount> flat;
        for (const Instruction *load : m_usage.inputLoads)
            flat[InterfaceAccess(*load).location % SlotCount] = load->opcode() == Opcode::LoadInput;
        for (uint32_t location = 0; location < SlotCount; ++location) {
            if (m_usage.inputs[location] != 0)
                m_layout.inputs[location] = place(2, "input " + slotName(location) + (flat[location] ? ", flat" : ""));
        }
    }

    /// The vertex fetcher puts the attributes into the entry that the thread will write, and the hardware copies the
    /// first of them into registers. The thread reads the rest from the entry.
    void placeAttributes()
    {
        unsigned slot = 0;
        for (uint32_t location = 0; location < SlotCount && slot < maxPushedAttributes; ++location) {
            if (m_usage.inputs[location] != 0) {
                m_layout.inputs[location] = place(attributeSize(), "input " + slotName(location));
                ++slot;
            }
        }
        slot += systemAttributes();
        if (needsVertexValues())
            m_layout.systemValues = place(attributeSize(), "first vertex, base instance, vertex, instance");
        if (needsDrawValues())
            m_layout.drawValues = place(attributeSize(), "draw, indexed");
        for (uint32_t location = 0; location < SlotCount; ++location) {
            if (m_usage.inputs[location] != 0 && m_layout.inputs[location] == 0) {
                describe(fmt::format("attribute slot {}: input {}", slot, slotName(location)));
                m_layout.attributeSlots[location] = uint8_t(slot++);
            }
        }
    }

    void describeOutputs()
    {
        for (std::string &line : m_layout.urb.description)
            describe(std::move(line));
        const auto describeTarget = [&](uint32_t target, uint32_t location) {
            if (const unsigned mask = m_layout.outputMasks[location]; mask != 0 && in(Stage::Fragment))
                describe(fmt::format("target {}: output {}", target, maskedSlotName(location, mask)));
        };
        for (uint32_t target = 0; target < maxTargets; ++target)
            describeTarget(target, target);
        describeTarget(0, SlotDualSource);
    }

    bool readsPackedTexels() const
    {
        return std::ranges::any_of(m_usage.loadedFormats,
                                   [&](ImageFormat format) { return packingOf(format, m_layout.target).has_value(); });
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
        m_layout.firstPackedImage = table(readsPackedTexels() ? info.numImages : 0, "packed image");
        m_layout.pushConstantSurface = table(m_usage.uses(Opcode::LoadPushConstant) ? 1 : 0, "push constants");
        if (!line.empty())
            describe(std::move(line));
        return next;
    }

    const Shader &m_shader;
    const ShaderUsage m_usage;
    unsigned m_width;
    unsigned m_valueSize; ///< Registers for a dword in each channel.
    unsigned m_registerLimit;
    unsigned m_next = 0;
    ThreadLayout m_layout;
};

} // namespace

Operand ThreadLayout::findPushed(uint32_t buffer, uint32_t offset) const
{
    for (const PushedRange &range : pushed) {
        const uint32_t within = offset - range.firstByte;
        if (range.buffer == buffer && within < range.size * registerBytes)
            return general(range.firstRegister + within / registerBytes).element(within % registerBytes / 4);
    }
    return {};
}

uint64_t threadsInWorkgroup(const Shader &shader, unsigned width)
{
    const std::array<uint32_t, 3> &size = shader.info().workgroupSize;
    return (uint64_t(size[0]) * size[1] * size[2] + width - 1) / width;
}

bool threadsCooperate(const Shader &shader, const ShaderUsage &usage)
{
    return shader.info().sharedSize != 0 || usage.uses(Opcode::Barrier);
}

Result<ThreadLayout> planThread(const Shader &shader, const Target &target, unsigned width, unsigned registerLimit,
                                VertexForm form)
{
    return Planner(shader, target, width, registerLimit).plan(form);
}

} // namespace passlens::intel
