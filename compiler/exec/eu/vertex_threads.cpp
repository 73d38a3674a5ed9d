#include "compiler/exec/eu/dispatcher.h"

// The stages before the rasteriser, whose threads have eight channels and write to the URB.
namespace passlens::exec::eu {

namespace {

constexpr uint32_t channels = 8;

/// A value with a register for each component.
void putComponents(uint32_t *registers, unsigned channel, std::span<const uint32_t> values)
{
    for (size_t component = 0; registers && component < values.size(); ++component)
        registers[component * registerDwords + channel] = values[component];
}

/// Dword 2 of a control thread's header. The bits around its two fields are set.
uint32_t controlHeader(const Platform &platform, uint32_t instance)
{
    constexpr uint32_t instanceBits = 0x7F;
    return ~((~barrierNumber & platform.patchBarrierBits) << platform.patchBarrierShift |
             (~instance & instanceBits) << platform.patchInstanceShift);
}

} // namespace

uint32_t Dispatcher::putInputVertex(const Varyings &vertex)
{
    const uint32_t handle = m_units.urb().allocate(m_inputSlots);
    m_units.urb().put(handle, 0, m_heading.inputs, vertex);
    return handle;
}

template <typename Prepare>
void Dispatcher::runForVertices(std::span<Varyings> results, uint32_t entrySlots, Prepare prepare)
{
    Urb &urb = m_units.urb();
    const uint32_t kept = urb.entries();
    for (uint32_t first = 0; first < results.size(); first += channels) {
        const auto count = uint32_t(std::min<size_t>(channels, results.size() - first));
        Thread &thread = start(0, first, results.size());
        uint32_t *outputHandles = find(thread.registers(), Part::OutputHandles);
        std::array<uint32_t, channels> handles{};
        urb.keep(kept);
        for (uint32_t channel = 0; channel < count; ++channel) {
            handles[channel] = urb.allocate(entrySlots);
            putComponents(outputHandles, channel, std::span(&handles[channel], 1));
            prepare(thread.registers(), channel, first + channel, handles[channel]);
        }
        if (thread.run() == Thread::State::Halted)
            return;
        for (uint32_t channel = 0; channel < count; ++channel) {
            urb.take(handles[channel], 0, m_heading.outputs, results[first + channel]);
            results[first + channel].abandoned = thread.abandoned() >> channel & 1;
        }
    }
}

void Dispatcher::runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                             const StageContext &context)
{
    const DrawConstants &draw = context.draw;
    m_units.enter(context);
    m_units.urb().keep(0);
    fillConstants(context);
    const auto fetch = [&](Registers &registers, unsigned channel, uint32_t vertex, uint32_t handle) {
        for (const PayloadPart &part : m_heading.payload) {
            uint32_t *to = registers.general(part.registers.first);
            if (part.part == Part::Input)
                putComponents(to, channel, attributes[vertex].locations[part.index]);
            else if (part.part == Part::VertexValues)
                putComponents(
                    to, channel,
                    Words4{draw.firstVertex, draw.baseInstance, firstIndex + vertex - draw.firstVertex, draw.instance});
            else if (part.part == Part::DrawValues)
                putComponents(to, channel, Words4{draw.drawId, 0, 0, 0});
        }
        m_units.urb().put(handle, 0, m_heading.inputs, attributes[vertex]);
    };
    runForVertices(results, std::max(m_heading.entrySlots, m_inputSlots), fetch);
}

void Dispatcher::runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context)
{
    Urb &urb = m_units.urb();
    m_units.enter(context);
    urb.keep(0);
    fillConstants(context, vertices.size());
    const uint32_t patch = m_common.general(0)[0] = urb.allocate(m_heading.entrySlots);
    m_common.general(0)[1] = result.id;
    uint32_t *handles = find(m_common, Part::HandleDwords);
    for (size_t vertex = 0; handles && vertex < maxPatchVertices; ++vertex)
        handles[vertex] = vertex < vertices.size() ? putInputVertex(vertices[vertex]) : junk;

    // All eight channels start enabled, however many vertices the patch has.
    result.shared.abandoned =
        runTogether(m_heading.threadsForPatch * channels, [&](Registers &registers, uint32_t instance) {
            registers.general(0)[2] = controlHeader(m_heading.platform, instance);
        });
    urb.take(patch, 0, m_heading.patchWords, result.shared);
    for (uint32_t vertex = 0; vertex < result.vertices.size(); ++vertex)
        urb.take(patch, m_heading.firstVertexSlot + vertex * m_heading.vertexSlots, m_heading.outputs,
                 result.vertices[vertex]);
}

void Dispatcher::runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                               const StageContext &context)
{
    Urb &urb = m_units.urb();
    m_units.enter(context);
    urb.keep(0);
    fillConstants(context, patch.vertices.size());
    const auto slotOf = [&](size_t vertex) {
        return uint32_t(m_heading.firstVertexSlot + vertex * m_heading.vertexSlots);
    };
    const uint32_t handle = m_common.general(0)[0] = urb.allocate(slotOf(patch.vertices.size()));
    m_common.general(0)[1] = patch.id;
    urb.put(handle, 0, m_heading.patchWords, patch.shared);
    for (size_t vertex = 0; vertex < patch.vertices.size(); ++vertex)
        urb.put(handle, slotOf(vertex), m_heading.inputs, patch.vertices[vertex]);
    for (const PayloadPart &part : m_heading.payload) {
        const std::span<const uint32_t> dwords = urb.entry(handle);
        for (unsigned index = 0; part.part == Part::Patch && index < part.registers.count * registerDwords; ++index)
            m_common.general(part.registers.first)[index] = index < dwords.size() ? dwords[index] : junk;
    }
    runForVertices(results, m_heading.entrySlots,
                   [&](Registers &registers, unsigned channel, uint32_t vertex, uint32_t) {
                       putComponents(find(registers, Part::TessCoordinates), channel,
                                     std::bit_cast<std::array<uint32_t, 3>>(coordinates[vertex]));
                   });
}

void Dispatcher::runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                             const StageContext &context)
{
    Urb &urb = m_units.urb();
    m_units.enter(context);
    urb.keep(0);
    fillConstants(context, vertices.size());
    for (const PayloadPart &part : m_heading.payload) {
        uint32_t *to = m_common.general(part.registers.first);
        if (part.part == Part::PrimitiveIds)
            std::fill_n(to, channels, primitiveId);
        if (part.part != Part::HandleDwords && part.part != Part::HandleRegisters)
            continue;
        // Without instances there is one channel, so the first dword of each register is enough.
        const size_t stride = part.part == Part::HandleDwords ? 1 : registerDwords;
        for (size_t vertex = 0; vertex < std::min<size_t>(vertices.size(), part.registers.count); ++vertex)
            to[vertex * stride] = putInputVertex(*vertices[vertex]);
    }

    const uint32_t kept = urb.entries();
    for (uint32_t first = 0; first < results.size(); first += channels) {
        const auto count = uint32_t(std::min<size_t>(channels, results.size() - first));
        Thread &thread = start(0, first, results.size());
        std::array<uint32_t, channels> handles{};
        urb.keep(kept);
        for (uint32_t channel = 0; channel < count; ++channel) {
            handles[channel] = urb.allocate(m_heading.entrySlots) | (first + channel) << 27;
            putComponents(find(thread.registers(), Part::OutputHandles), channel, std::span(&handles[channel], 1));
        }
        if (thread.run() == Thread::State::Halted)
            return;
        for (uint32_t channel = 0; channel < count; ++channel) {
            Strips &strips = results[first + channel];
            strips.abandoned = thread.abandoned() >> channel & 1;
            if (!strips.abandoned)
                takeStrips(handles[channel], strips);
        }
    }
}

void Dispatcher::takeStrips(uint32_t handle, Strips &strips)
{
    Urb &urb = m_units.urb();
    const std::span<const uint32_t> entry = urb.entry(handle);
    const uint32_t count = entry.empty() ? junk : entry[0];
    if (count > info().outputVertices) {
        return m_units.monitor().fail(
            {.line = int(m_code.insts.back().line)},
            {TR_NOOP("Eu", "the entry counts {0} vertices, and has room for {1}"), count, info().outputVertices});
    }
    const std::span<const uint32_t> cutBits =
        m_heading.firstCutSlot != 0 ? urb.entry(handle, m_heading.firstCutSlot) : entry.first(0);
    strips.vertices.resize(count);
    for (uint32_t vertex = 0; vertex < count; ++vertex) {
        urb.take(handle, m_heading.firstVertexSlot + vertex * m_heading.vertexSlots, m_heading.outputs,
                 strips.vertices[vertex]);
        strips.endsStrip.push_back(vertex / 32 < cutBits.size() && cutBits[vertex / 32] >> vertex % 32 & 1);
    }
}

} // namespace passlens::exec::eu
