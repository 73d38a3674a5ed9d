#include "compiler/exec/tgsi/thread.h"

#include "compiler/exec/tgsi/kernels.h"
#include "compiler/support/allowance.h"

namespace passlens::exec::gallium {
namespace {

constexpr uint32_t iterationsBetweenPolls = 64;
constexpr LaneMask wholeBlock = firstLanes(blockLanes);
constexpr std::array<uint32_t, blockLanes> laneBits{1, 2, 4, 8, 16, 32, 64, 128};

template <typename Test>
LaneMask lanesWhere(const Thread &thread, Row row, Test test)
{
    const uint32_t *words = thread.row(row);
    LaneMask lanes = 0;
    for (size_t first = 0; first < thread.width; first += blockLanes) {
        uint32_t block = 0;
        for (size_t lane = 0; lane < blockLanes; ++lane)
            block |= laneBits[lane] & (0 - uint32_t(test(words[first + lane])));
        lanes |= LaneMask(block) << first;
    }
    return lanes & thread.active;
}

void blend(uint32_t *kept, const uint32_t *fresh, LaneMask lanes)
{
    for (; lanes; lanes >>= blockLanes, kept += blockLanes, fresh += blockLanes) {
        const auto bits = uint32_t(lanes & wholeBlock);
        uint32_t block[blockLanes];
        for (size_t lane = 0; lane < blockLanes; ++lane) {
            const uint32_t mask = 0 - uint32_t((bits & laneBits[lane]) != 0);
            block[lane] = (fresh[lane] & mask) | (kept[lane] & ~mask);
        }
        std::memcpy(kept, block, sizeof block);
    }
}

/// Only from the first block with an active lane to the last.
void computeSome(const Thread &thread, const Step &step)
{
    const unsigned first = unsigned(std::countr_zero(thread.active)) / blockLanes * blockLanes;
    const LaneMask lanes = thread.active >> first;
    const unsigned count = (unsigned(std::bit_width(lanes)) + blockLanes - 1) / blockLanes * blockLanes;
    uint32_t *registers = thread.registers + first;
    if (step.kind == Step::Kind::Compute || lanes == firstLanes(count))
        return step.kernel(registers, step.sources.data(), registers + step.low, registers + step.high, count);

    const auto [low, high] = thread.call->code.spareRows;
    step.kernel(registers, step.sources.data(), registers + low, registers + high, count);
    blend(registers + step.low, registers + low, lanes);
    if (step.high != zeroRow)
        blend(registers + step.high, registers + high, lanes);
}

void readFirst(const Thread &thread, const Operation &operation)
{
    const LaneMask running = thread.active & ~thread.killed;
    const auto lane = unsigned(std::countr_zero(running ? running : thread.active));
    for (unsigned channel = 0; channel < channelCount; ++channel)
        fillRow(thread.row(operation.result[channel]), thread.width, thread.at(operation.sources[0][channel], lane));
}

/// Only the first stream goes to the rasteriser.
void emit(const Thread &thread, const Operation &operation)
{
    const LaneMask lanes = lanesWhere(thread, operation.sources[0][0], [](uint32_t stream) { return stream == 0; });
    forEachBit(lanes, [&](unsigned lane) {
        Strips &strips = thread.call->strips[thread.firstPosition + lane];
        if (operation.statement->opcode->action == Action::EndPrimitive) {
            if (!strips.endsStrip.empty())
                strips.endsStrip.back() = true;
        } else if (strips.vertices.size() < thread.call->code.source.info.outputVertices) {
            exportVertex(thread, lane, strips.vertices.emplace_back());
            strips.endsStrip.push_back(false);
        }
    });
}

void kill(Thread &thread, LaneMask lanes)
{
    thread.killed |= lanes;
    thread.live &= ~lanes;
    thread.watched &= ~lanes;
}

LaneMask negativeLanes(const Thread &thread, const Vector &rows)
{
    LaneMask lanes = 0;
    for (const Row row : rows)
        lanes |= lanesWhere(thread, row, [](uint32_t word) { return std::bit_cast<float>(word) < 0; });
    return lanes;
}

/// Says whether some lanes go round again. Otherwise those that have left the loop are active.
bool repeatLoop(Thread &thread, const Operation &operation)
{
    thread.active |= std::exchange(thread.waiting[operation.slot + 1], 0);
    // A killed lane may have skipped what would end its loop, so it leaves with the last of the others.
    if (thread.active & ~thread.killed) {
        checkAllowance();
        if (++thread.iterations <= thread.call->context.monitor.settings().loopBudget)
            return true;
        thread.report(Incident::Kind::OutOfBudget, operation.statement->line, thread.active);
        thread.abandoned |= thread.active & thread.live;
        thread.live &= ~std::exchange(thread.active, 0);
        thread.iterations = 0;
    }
    thread.active |= thread.waiting[operation.slot];
    return false;
}

/// Returns the step to go on with, or null if the thread has ended or waits.
const Step *perform(Thread &thread, const Step &step)
{
    const Code &code = thread.call->code;
    const Operation &operation = code.operations[step.detail];
    const OpcodeInfo &opcode = *operation.statement->opcode;
    switch (opcode.action) {
    case Action::If: {
        const LaneMask taken = lanesWhere(thread, operation.sources[0][0], [](uint32_t word) { return word != 0; });
        thread.waiting[operation.slot] = std::exchange(thread.active, taken) & ~taken;
        break;
    }
    case Action::Else: std::swap(thread.active, thread.waiting[operation.slot]); break;
    case Action::EndIf: thread.active |= thread.waiting[operation.slot]; break;
    case Action::BeginLoop: thread.waiting[operation.slot] = thread.waiting[operation.slot + 1] = 0; break;
    case Action::Break: thread.waiting[operation.slot] |= std::exchange(thread.active, 0); break;
    case Action::Continue: thread.waiting[operation.slot + 1] |= std::exchange(thread.active, 0); break;
    case Action::EndLoop: {
        const bool repeats = repeatLoop(thread, operation);
        if (thread.iterations % iterationsBetweenPolls == 0 && thread.call->context.monitor.halted())
            return nullptr;
        if (repeats)
            return &code.steps[operation.head];
        break;
    }
    case Action::End: return nullptr;
    case Action::Barrier: thread.next = uint32_t(&step + 1 - code.steps.data()); return nullptr;
    case Action::MemoryBarrier: break; // Every access is complete before the next starts.
    case Action::Kill: kill(thread, thread.active); break;
    case Action::KillIf: kill(thread, negativeLanes(thread, operation.sources[0])); break;
    case Action::Demote: thread.live &= ~thread.active; break;
    case Action::Emit:
    case Action::EndPrimitive: emit(thread, operation); break;
    case Action::ReadFirst: readFirst(thread, operation); break;
    case Action::InterpolateAtCentre:
    case Action::InterpolateAtOffset: interpolate(thread, operation); break;
    default: (opcode.usesSampler() ? accessTexture : accessMemory)(thread, operation); break;
    }
    return !thread.live ? nullptr : thread.active ? &step + 1 : &code.steps[operation.ifIdle];
}

} // namespace

void Thread::report(Incident::Kind kind, int line, LaneMask lanes) const
{
    if (lanes & live)
        call->context.monitor.report(kind, {.line = line}, firstPosition + unsigned(std::countr_zero(lanes & live)));
}

void proceed(Thread &thread)
{
    const Code &code = thread.call->code;
    const bool isObserved = thread.watched || thread.call->lacksUniform;
    uint32_t *registers = thread.registers;
    for (const Step *step = &code.steps[*std::exchange(thread.next, {})];; ++step) {
        while (step->kind == Step::Kind::Perform) {
            step = perform(thread, *step);
            if (!step)
                return;
        }
        if (step->kernel) {
            if (thread.active == thread.started)
                step->kernel(registers, step->sources.data(), registers + step->low, registers + step->high,
                             thread.width);
            else
                computeSome(thread, *step);
        } else if (step->kind == Step::Kind::Observe) {
            if (isObserved)
                observe(thread, code.operations[step->detail]);
        } else if (step->kind == Step::Kind::NoteOutputs) {
            const Operand &output = code.operations[step->detail].statement->destination;
            LaneMask *written = &thread.written[output.index.offset * channelCount];
            forEachBit(output.mask, [&](unsigned channel) { written[channel] |= thread.active; });
        } else if (step->kind == Step::Kind::Read) {
            readRegister(thread, code.transfers[step->detail]);
        } else {
            writeRegister(thread, code.transfers[step->detail]);
        }
    }
}

} // namespace passlens::exec::gallium
