#include "compiler/exec/eu/dispatcher.h"

namespace passlens::exec::eu {

namespace {

/// What lies past the buffer's end is zero.
void pushRange(const Buffer *buffer, const PayloadPart &part, uint32_t *to)
{
    const size_t size = size_t(part.registers.count) * registerDwords;
    const size_t first = part.firstByte / 4;
    const size_t present = buffer && buffer->size() > first ? std::min(buffer->size() - first, size) : 0;
    if (present != 0)
        std::copy_n(buffer->data() + first, present, to);
    std::fill(to + present, to + size, 0);
}

} // namespace

Dispatcher::Dispatcher(Code code) : m_code(std::move(code))
{
    for (const UrbWord &input : m_heading.inputs)
        m_inputSlots = std::max(m_inputSlots, input.dword / 4 + 1);
    uint32_t *header = m_common.general(0);
    header[0] = info().stage == Stage::Compute ? sharedMemoryNumber << 24 : 0;
    // Only in two stages can a copy of r0 serve as the sampler's header.
    header[2] =
        info().stage == Stage::Vertex || info().stage == Stage::Fragment ? 0 : barrierNumber << 24 | (junk & 0xFFFFFF);
    header[3] = samplerStates | scratchSizeCode;
    header[5] = scratchBase | (junk & 0x3FF);
}

void Dispatcher::fillConstants(const StageContext &context, size_t patchVertices)
{
    const Bindings &bindings = context.bindings;
    for (const PayloadPart &part : m_heading.payload) {
        uint32_t *to = m_common.general(part.registers.first);
        if (part.part == Part::PushConstants) {
            pushRange(bindings.pushConstants, part, to);
        } else if (part.part == Part::UniformBuffer) {
            pushRange(part.index < bindings.uniformBuffers.size() ? bindings.uniformBuffers[part.index] : nullptr, part,
                      to);
        } else if (part.part == Part::DrawConstants) {
            to[0] = context.draw.viewIndex;
            to[1] = std::bit_cast<uint32_t>(float(context.draw.framebufferHeight));
            to[2] = uint32_t(patchVertices);
        }
    }
}

uint32_t *Dispatcher::find(Registers &registers, Part part) const
{
    const auto found = std::ranges::find(m_heading.payload, part, &PayloadPart::part);
    return found == m_heading.payload.end() ? nullptr : registers.general(found->registers.first);
}

Thread &Dispatcher::start(size_t index, uint32_t first, size_t total)
{
    Thread &thread = index < m_threads.size() ? m_threads[index] : m_threads.emplace_back(m_code, m_units);
    if (first == 0 || index != 0)
        thread.adopt(m_common);
    thread.start(m_common, firstChannels(unsigned(std::min<size_t>(total - first, m_heading.width))), first);
    return thread;
}

/// A thread that has ended holds up no barrier.
bool Dispatcher::finishAtBarriers(size_t waiting)
{
    bool abandoned = false;
    for (bool anyWaits = waiting != 0; anyWaits;) {
        anyWaits = false;
        for (size_t index = 0; index < waiting; ++index) {
            Thread &thread = m_threads[index];
            if (thread.state() == Thread::State::AtBarrier && thread.run() == Thread::State::Halted)
                return true;
            anyWaits |= thread.state() == Thread::State::AtBarrier;
            abandoned |= thread.abandoned() != 0;
        }
    }
    return abandoned;
}

void Dispatcher::runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context)
{
    m_units.enter(context);
    m_units.forgetSharedMemory();
    fillConstants(context);
    uint32_t *header = m_common.general(0);
    header[1] = id[0];
    header[6] = id[1];
    header[7] = id[2];
    const std::array<uint32_t, 3> &size = info().workgroupSize;
    runTogether(size[0] * size[1] * size[2], [&](Registers &registers, uint32_t thread) {
        if (uint32_t *values = find(registers, Part::WorkgroupValues)) {
            std::ranges::copy(count, values);
            values[3] = thread;
        }
    });
}

} // namespace passlens::exec::eu
