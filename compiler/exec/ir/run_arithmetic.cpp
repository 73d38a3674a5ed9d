#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/thread.h"
#include "compiler/ir/alu_encoding.h"
#include "compiler/ir/alu_math.h"

namespace passlens::exec::ir {
namespace {

using namespace alu_math;

template <bool wide, AluType type>
Native<wide, type> operand(const uint32_t *word, size_t width)
{
    if constexpr (sizeof(Native<wide, type>) == 8)
        return decode<wide, type>(*word | uint64_t(word[width]) << 32);
    else
        return decode<wide, type>(*word);
}

template <bool wide, AluType result, AluType a, AluType b = a, AluType c = a, AluType d = a>
void apply(Thread &thread, const Op &op, auto compute)
{
    const size_t width = thread.width;
    uint32_t *out = thread.row(op.result);
    const uint32_t *in[] = {thread.row(op.sources[0]), thread.row(op.sources[1]), thread.row(op.sources[2]),
                            thread.row(op.sources[3])};
    for (size_t first = 0, end = thread.lanes; first < end; first += Thread::run) {
        // Results go through the stack, where they cannot overlap a source.
        uint32_t low[Thread::run];
        uint32_t high[Thread::run];
        for (size_t i = 0; i < Thread::run; ++i) {
            const size_t lane = first + i;
            const uint64_t bits = encode(Native<wide, result>(
                compute(operand<wide, a>(in[0] + lane, width), operand<wide, b>(in[1] + lane, width),
                        operand<wide, c>(in[2] + lane, width), operand<wide, d>(in[3] + lane, width))));
            low[i] = uint32_t(bits);
            high[i] = uint32_t(bits >> 32);
        }
        std::copy_n(low, Thread::run, out + first);
        if constexpr (sizeof(Native<wide, result>) == 8)
            std::copy_n(high, Thread::run, out + width + first);
    }
}

template <bool wide>
Handler handlerOf(Opcode opcode)
{
    // clang-format off
#define LIST(...) __VA_ARGS__
#define ALU(name, text, result, sources, traits, value, help) \
    case Opcode::name: \
        return [](Thread &thread, const Op &op) { \
            apply<wide, result, LIST sources>(thread, op, \
                [](auto a, [[maybe_unused]] auto b, [[maybe_unused]] auto c, [[maybe_unused]] auto d) { return value; }); \
        };
    using enum AluType;
    switch (opcode) {
#include "compiler/ir/alu_table.inc"
    default: return nullptr;
    }
    // clang-format on
}

} // namespace

Handler aluHandler(Opcode opcode, bool wide)
{
    return wide ? handlerOf<true>(opcode) : handlerOf<false>(opcode);
}

void copy(Thread &thread, const Op &op)
{
    std::copy_n(thread.row(op.sources[0]), thread.lanes, thread.row(op.result));
}

void copyActive(Thread &thread, const Op &op)
{
    if (thread.active == thread.started)
        return copy(thread, op);
    uint32_t *out = thread.row(op.result);
    const uint32_t *in = thread.row(op.sources[0]);
    constexpr uint32_t laneBits[Thread::run] = {1, 2, 4, 8, 16, 32, 64, 128};
    const LaneMask active = thread.active;
    for (size_t first = 0, end = thread.lanes; first < end; first += Thread::run) {
        const auto mask = uint32_t(active >> first);
        uint32_t blended[Thread::run];
        for (size_t i = 0; i < Thread::run; ++i) {
            const uint32_t chosen = mask & laneBits[i] ? ~0u : 0;
            blended[i] = (in[first + i] & chosen) | (out[first + i] & ~chosen);
        }
        std::copy_n(blended, Thread::run, out + first);
    }
}

void readFirstActive(Thread &thread, const Op &op)
{
    thread.fill(op.result, thread.active ? thread.at(op.sources[0], std::countr_zero(thread.active)) : 0);
}

void derivative(Thread &thread, const Op &op)
{
    const auto opcode = Opcode(op.detail);
    const unsigned step = opcode == Opcode::Ddx || opcode == Opcode::DdxFine ? 1 : 2;
    const unsigned kept = opcode == Opcode::Ddx || opcode == Opcode::Ddy ? ~3u : ~step;
    for (unsigned lane = 0; lane < thread.lanes; ++lane) {
        const unsigned from = lane & kept;
        thread.row(op.result)[lane] =
            std::bit_cast<uint32_t>(thread.floatAt(op.sources[0], from + step) - thread.floatAt(op.sources[0], from));
    }
}

} // namespace passlens::exec::ir
