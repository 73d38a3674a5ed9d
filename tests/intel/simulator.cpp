#include "simulator.h"

#include "compiler/intel/phases/phases.h"
#include "compiler/ir/alu_math.h"
#include "compiler/ir/instruction.h"

#include <cstring>
#include <set>

using namespace passlens::intel;
namespace math = passlens::alu_math;

namespace {

constexpr unsigned dwords = 8; ///< In a register.
constexpr unsigned maxChannels = 32;
constexpr uint32_t junk = 0xDEADBEEF;
constexpr uint32_t awake = ~uint32_t(0);

bool isFloat(RegType type)
{
    return type == RegType::F || type == RegType::Hf || type == RegType::Df;
}

template <typename T>
bool holds(Condition condition, T a, T b)
{
    const bool results[] = {false, a == b, a != b, a<b, a <= b, a> b, a >= b};
    return results[size_t(condition)];
}

template <typename T>
T computeFloat(Op op, T a, T b, T c)
{
    switch (op) {
    case Op::Add: return a + b;
    case Op::Mul: return a * b;
    case Op::Mad: return std::fma(b, c, a);
    case Op::Lrp: return c * (1 - a) + b * a;
    case Op::Frc: return a - std::floor(a);
    case Op::Rndd: return std::floor(a);
    case Op::Rndu: return std::ceil(a);
    case Op::Rnde: return std::nearbyint(a);
    case Op::Rndz: return std::trunc(a);
    case Op::Inv: return 1 / a;
    case Op::Log: return std::log2(a);
    case Op::Exp: return std::exp2(a);
    case Op::Sqrt: return std::sqrt(a);
    case Op::Rsqrt: return 1 / std::sqrt(a);
    case Op::Sin: return std::sin(a);
    case Op::Cos: return std::cos(a);
    case Op::Pow: return std::pow(a, b);
    default: return a;
    }
}

/// The sources are extended by their types.
int64_t computeInteger(Op op, int64_t a, int64_t b, int64_t c, RegType type)
{
    const bool isSigned = type == RegType::D;
    const bool isWide = sizeOf(type) == 8;
    const int count = int(a & 31);
    const int shift = int(b & (isWide ? 63 : 31));
    switch (op) {
    case Op::Not: return ~a;
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Xor: return a ^ b;
    case Op::Shr: return int64_t((isWide ? uint64_t(a) : uint32_t(a)) >> shift);
    case Op::Asr: return a >> shift;
    case Op::Shl: return a << shift;
    case Op::Add: return int64_t(uint64_t(a) + uint64_t(b));
    case Op::Mul: return int64_t(uint64_t(a) * uint64_t(b));
    case Op::Mach: return int64_t(uint64_t(a) * uint64_t(b) >> 32);
    case Op::Lzd: return std::countl_zero(uint32_t(a));
    case Op::Fbl: return a == 0 ? -1 : std::countr_zero(uint32_t(a));
    case Op::Cbit: return std::popcount(uint32_t(a));
    case Op::Bfrev: return math::reverseBits(uint32_t(a));
    case Op::Bfe:
        return isSigned ? int64_t(math::extractField(int32_t(c), shift, count))
                        : math::extractField(uint32_t(c), shift, count);
    case Op::Bfi1: return ((int64_t(1) << count) - 1) << shift;
    case Op::Bfi2: return (b << std::countr_zero(uint32_t(a)) & a) | (c & ~a);
    case Op::Quotient: return b == 0 ? -1 : a / b;
    case Op::Remainder: return b == 0 ? -1 : a % b;
    default: return a;
    }
}

/// Converts as mov does.
template <typename T>
uint64_t encode(T value, RegType type)
{
    if (type == RegType::Df)
        return std::bit_cast<uint64_t>(double(value));
    if (isFloat(type))
        return type == RegType::Hf ? math::toHalf(float(value)) : std::bit_cast<uint32_t>(float(value));
    if (std::is_integral_v<T>)
        return uint64_t(value);
    switch (type) {
    case RegType::Q: return uint64_t(math::saturatingCast<int64_t>(double(value)));
    case RegType::Uq: return math::saturatingCast<uint64_t>(double(value));
    case RegType::D: return uint32_t(math::saturatingCast<int32_t>(double(value)));
    default: return math::saturatingCast<uint32_t>(double(value));
    }
}

/// The rules for 64-bit operands that iga64 does not check.
const char *faultOfWideOperands(const Inst &inst)
{
    const Operand &to = inst.destination;
    if (inst.sources[0].isWide() && inst.executionSize > 1 &&
        (sizeOf(to.type) * to.region.horizontal != 8 || to.offset % 8 != 0))
        return "the destination does not have the stride of a 64-bit source";
    for (const Operand &source : inst.sources) {
        if (source.isWide() && source.offset % 8 != 0)
            return "a 64-bit source is not aligned";
        if (source.isWide() && source.isUniform() && infoOf(inst.op).sourceCount == 3)
            return "a three-source instruction repeats a double";
    }
    return nullptr;
}

class Thread
{
public:
    Thread(const Program &program, const ThreadLayout &layout, const Surfaces &memory)
        : m_program(program), m_memory(memory), m_all(unsigned(passlens::lowBits(program.width))),
          m_dwords(program.unitCount * dwords, junk), m_positions(program.provenance.size())
    {
        for (uint32_t position = 0; position < program.code.size(); ++position)
            m_positions[program.code[position].id] = position;
        m_wakeAt.fill(awake);
        dword(general(1), 7) = m_all;
        for (unsigned channel = 0; channel < program.width; ++channel)
            dword(general(layout.coverageMask), channel) = channel;
        for (const PushedRange &range : layout.pushed) {
            const unsigned surface =
                range.buffer == pushConstantBuffer ? layout.pushConstantSurface : layout.firstUbo + range.buffer;
            for (unsigned index = 0; index < range.size * dwords; ++index)
                dword(general(range.firstRegister), index) = load(surface, range.firstByte / 4 + index);
        }
    }

    ThreadResult run()
    {
        for (int budget = 1'000'000; budget > 0 && m_result.fault.empty(); --budget) {
            std::ranges::replace(m_wakeAt, m_position, awake);
            const Inst &inst = m_program.code[m_position++];
            const unsigned all = unsigned(passlens::lowBits(inst.executionSize)) << inst.firstChannel;
            const unsigned mask = inst.noMask ? all : enabled() & all;
            if (inst.send.endsThread) {
                check(enabled() == m_all, "a channel was lost");
                m_result.livePixels = predicated(inst, enabled());
                return m_result;
            }
            if (inst.op == Op::Wait || inst.op == Op::Nop || inst.isSync())
                continue;
            if (inst.isControlFlow())
                branch(inst);
            else if (inst.op == Op::Send)
                send(inst, predicated(inst, mask));
            else if (inst.op == Op::Broadcast)
                dword(inst.destination, 0) = dword(inst.sources[0], dword(inst.sources[1], 0));
            else
                compute(inst, mask);
        }
        check(false, "the thread did not end");
        return m_result;
    }

private:
    void check(bool fine, const char *fault)
    {
        if (!fine && m_result.fault.empty())
            m_result.fault = fault;
    }

    unsigned enabled() const
    {
        unsigned mask = 0;
        for (unsigned channel = 0; channel < m_program.width; ++channel)
            mask |= unsigned(m_wakeAt[channel] == awake) << channel;
        return mask;
    }

    unsigned predicated(const Inst &inst, unsigned mask) const
    {
        unsigned flag = m_flags[inst.flag];
        for (unsigned quad = 0xF; inst.predicate == Predicate::AnyInQuad && quad != 0; quad <<= 4)
            flag |= flag & quad ? quad : 0;
        return inst.predicate == Predicate::None ? mask : mask & (inst.invertPredicate ? ~flag : flag);
    }

    void branch(const Inst &inst)
    {
        if (inst.op == Op::Do)
            return;
        const uint32_t jip = m_positions[inst.sources[0].number];
        const uint32_t uip = m_positions[inst.sources[1].number];
        const unsigned passing = predicated(inst, enabled());
        const unsigned leaving = inst.op == Op::If || inst.op == Op::While ? enabled() & ~passing
                                 : inst.op == Op::EndIf                    ? 0
                                                                           : passing;
        const uint32_t target = inst.op == Op::If      ? jip
                                : inst.op == Op::While ? m_position
                                                       : uip + (inst.op == Op::Break);
        for (unsigned channel = 0; channel < maxChannels; ++channel) {
            if (leaving >> channel & 1)
                m_wakeAt[channel] = target;
        }
        if (inst.op != Op::While)
            std::ranges::replace(m_wakeAt, m_position, awake);
        // The partner of a fused thread is taken to run every arm, and one more round of every loop.
        const bool isFused = m_program.target.fusedThreads;
        if (inst.op == Op::While ? passing != 0 || (isFused && hasIdleRound(inst)) : enabled() == 0 && !isFused)
            m_position = jip;
    }

    bool hasIdleRound(const Inst &loop)
    {
        return m_idleLoops.erase(loop.id) == 0 && m_idleLoops.insert(loop.id).second;
    }

    uint32_t &dword(const Operand &operand, unsigned index)
    {
        return m_dwords.at(m_program.unitOf(operand) * dwords + operand.offset % registerBytes / 4 + index);
    }

    char *bytes(const Operand &operand, unsigned element)
    {
        switch (operand.file) {
        case File::Flag: return reinterpret_cast<char *>(&m_flags[operand.number]);
        case File::Address: return reinterpret_cast<char *>(&m_address);
        case File::Indirect: return reinterpret_cast<char *>(&m_dwords.at((m_address & 0xFFFF) / 4));
        case File::Virtual:
        case File::General: {
            const Operand place = operand.plusElements(element);
            return reinterpret_cast<char *>(&dword(place, 0)) + place.offset % 4;
        }
        default: return reinterpret_cast<char *>(&m_discarded);
        }
    }

    uint64_t bitsOf(const Operand &source, unsigned index)
    {
        if (source.isImmediate())
            return source.type == RegType::V ? source.number >> index % 8 * 4 & 15 : source.immediateBits();
        uint64_t bits = 0;
        std::memcpy(&bits, bytes(source, source.region.elementOf(index)), sizeOf(source.type));
        return bits;
    }

    template <typename T>
    T floatOf(const Operand &source, unsigned index)
    {
        const uint64_t bits = bitsOf(source, index);
        T value = source.type == RegType::Df   ? T(std::bit_cast<double>(bits))
                  : source.type == RegType::Hf ? T(math::fromHalf(uint32_t(bits)))
                                               : T(std::bit_cast<float>(uint32_t(bits)));
        value = source.absolute ? std::abs(value) : value;
        return source.negate ? -value : value;
    }

    int64_t integerOf(const Inst &inst, const Operand &source, unsigned index)
    {
        uint64_t bits = bitsOf(source, index);
        bits = source.type == RegType::D   ? uint64_t(int32_t(bits))
               : source.type == RegType::W ? uint64_t(int16_t(bits))
                                           : bits;
        bits = source.absolute && int64_t(bits) < 0 ? -bits : bits;
        return int64_t(!source.negate ? bits : inst.op >= Op::Not && inst.op <= Op::Xor ? ~bits : -bits);
    }

    /// The bits for the destination, and whether the instruction's condition holds.
    using Computed = std::pair<uint64_t, bool>;

    template <typename T>
    static Computed finish(const Inst &inst, bool passes, T a, T b, T computed)
    {
        if (inst.op == Op::Cmp)
            return {holds(inst.condition, a, b) ? ~uint64_t(0) : 0, holds(inst.condition, a, b)};
        const bool first =
            inst.condition == Condition::None ? passes : holds(inst.condition, a, b) || std::isnan(double(b));
        T value = inst.op != Op::Sel ? computed : first ? a : b;
        if (inst.saturate)
            value = value > 1 ? 1 : value > 0 ? value : 0;
        const uint64_t bits = encode(value, inst.destination.type);
        return {bits, std::is_floating_point_v<T> ? holds(inst.condition, value, T(0))
                                                  : holds(inst.condition, int32_t(bits), 0)};
    }

    template <typename T>
    Computed evaluateFloat(const Inst &inst, unsigned index, bool passes)
    {
        const T a = floatOf<T>(inst.sources[0], index);
        const T b = floatOf<T>(inst.sources[1], index);
        return finish(inst, passes, a, b, computeFloat(inst.op, a, b, floatOf<T>(inst.sources[2], index)));
    }

    Computed evaluate(const Inst &inst, unsigned index, bool passes)
    {
        const std::array<Operand, 3> &in = inst.sources;
        if (inst.op == Op::FloatToHalf)
            return {math::toHalf(floatOf<float>(in[0], index)), false};
        if (inst.op == Op::HalfToFloat)
            return {encode(floatOf<float>(in[0].as(RegType::Hf), index), RegType::F), false};
        if (isFloat(in[0].type))
            return in[0].isWide() ? evaluateFloat<double>(inst, index, passes)
                                  : evaluateFloat<float>(inst, index, passes);
        const int64_t a = integerOf(inst, in[0], index);
        const int64_t b = integerOf(inst, in[1], index);
        const int64_t computed = computeInteger(inst.op, a, b, integerOf(inst, in[2], index), in[0].type);
        return in[0].type == RegType::Uq ? finish(inst, passes, uint64_t(a), uint64_t(b), uint64_t(computed))
                                         : finish(inst, passes, a, b, computed);
    }

    /// An instruction with a 64-bit operand writes its first half before it reads its second.
    void compute(const Inst &inst, unsigned mask)
    {
        const char *fault = faultOfWideOperands(inst);
        check(!fault, fault);
        const bool inHalves = inst.bytesWritten() > registerBytes || inst.sources[0].isWide();
        const unsigned middle = inHalves ? inst.executionSize / 2 : 0;
        const unsigned passing = predicated(inst, mask);
        computePart(inst, 0, middle, mask, passing);
        computePart(inst, middle, inst.executionSize, mask, passing);
    }

    void computePart(const Inst &inst, unsigned first, unsigned end, unsigned mask, unsigned passing)
    {
        std::array<Computed, maxChannels> results{};
        for (unsigned index = first; index < end; ++index)
            results[index] = evaluate(inst, index, passing >> (inst.firstChannel + index) & 1);
        for (unsigned index = first; index < end; ++index) {
            const unsigned bit = 1u << (inst.firstChannel + index);
            if (!((inst.op == Op::Sel ? mask : passing) & bit))
                continue;
            std::memcpy(bytes(inst.destination, index * inst.destination.region.horizontal), &results[index].first,
                        sizeOf(inst.destination.type));
            if (inst.condition != Condition::None && inst.writesFlag())
                m_flags[inst.flag] = (m_flags[inst.flag] & ~bit) | (results[index].second ? bit : 0);
        }
    }

    uint32_t load(unsigned surface, uint32_t index) const
    {
        const auto found = m_memory.find({surface, index});
        return found != m_memory.end() ? found->second : surface == m_program.target.scratchSurface ? junk : 0;
    }

    void store(unsigned surface, uint32_t index, uint32_t value)
    {
        m_memory[{surface, index}] = value;
        if (surface == m_program.target.scratchSurface)
            check(index < m_program.scratchBytes / 4, "a write went past the scratch space");
        else
            m_result.written[{surface, index}] = value;
    }

    /// Counts on from the first payload into the second.
    uint32_t payloadDword(const Inst &inst, unsigned registerIndex, unsigned index)
    {
        const unsigned first = inst.send.lengths[0] * dwords;
        index += registerIndex * dwords;
        return index < first ? dword(inst.sources[0], index) : dword(inst.sources[1], index - first);
    }

    /// The dword of the surface that a channel's part of the data goes to or comes from.
    uint32_t placeOf(const Inst &inst, unsigned channel, unsigned part)
    {
        switch (inst.send.kind) {
        case SendKind::ScratchRead:
        case SendKind::ScratchWrite: return payloadDword(inst, 1, channel);
        case SendKind::UntypedRead:
        case SendKind::UntypedWrite: return payloadDword(inst, 0, channel) / 4 + part;
        case SendKind::TypedRead: return payloadDword(inst, inst.send.optionalHeader, channel) + part;
        case SendKind::BlockFill:
            return ((descriptorOf(inst.send, 8, m_program.target) & 0xFFF) + part) * dwords + channel;
        default: return payloadDword(inst, 0, 2) * 4 + part * dwords + channel;
        }
    }

    void send(const Inst &inst, unsigned mask)
    {
        const Units reply = m_program.unitsWritten(inst);
        const Units first = m_program.unitsRead(inst, 0);
        const Units second = m_program.unitsRead(inst, 1);
        const auto overlap = [](Units a, Units b) { return a.first < b.end && b.first < a.end; };
        check(!overlap(reply, first) && !overlap(reply, second) && !overlap(first, second),
              "a send's registers overlap");

        const SendKind kind = inst.send.kind;
        const unsigned surface = kind == SendKind::BlockFill ? m_program.target.scratchSurface
                                 : inst.send.indirect        ? m_address & 0xFF
                                                             : inst.send.binding & 0xFF;
        const unsigned size = inst.executionSize / dwords; // Of a value, in registers.
        const unsigned firstData = kind == SendKind::ScratchWrite ? 1 + size : size;
        const unsigned count = (reply.size() != 0 ? reply.size() : first.size() + second.size() - firstData) / size;
        for (unsigned channel = 0; channel < inst.executionSize; ++channel) {
            for (unsigned part = 0; part < count && (mask >> (inst.firstChannel + channel) & 1); ++part) {
                const uint32_t place = placeOf(inst, channel, part);
                if (reply.size() != 0)
                    dword(inst.destination, part * inst.executionSize + channel) = load(surface, place);
                else
                    store(surface, place, payloadDword(inst, firstData + part * size, channel));
            }
        }
    }

    const Program &m_program;
    Surfaces m_memory;
    unsigned m_all;                    ///< A bit for each channel.
    std::vector<uint32_t> m_dwords;    ///< Of all units.
    std::vector<uint32_t> m_positions; ///< By id.
    std::array<uint32_t, maxChannels> m_wakeAt{};
    std::array<uint32_t, 2> m_flags{junk, junk};
    std::set<passlens::Id> m_idleLoops;
    uint32_t m_address = junk;
    uint64_t m_discarded = 0;
    uint32_t m_position = 0;
    ThreadResult m_result;
};

} // namespace

ThreadResult simulate(Program program, const ThreadLayout &layout, const Surfaces &memory)
{
    resolveBranches(program);
    return Thread(program, layout, memory).run();
}
