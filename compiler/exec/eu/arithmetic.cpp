#include "compiler/exec/eu/arithmetic.h"

#include "compiler/exec/eu/vectors.h"

#include <utility>

namespace passlens::exec::eu {

namespace {

template <typename T>
using Channels = std::array<T, maxChannels>;

struct Half
{
    uint16_t bits;
};

/// Calls `use` with a value of the C++ type for a register's type.
template <typename Use>
void withType(RegType type, Use use)
{
    switch (type) {
    case RegType::Ub: return use(uint8_t());
    case RegType::B: return use(int8_t());
    case RegType::Uw: return use(uint16_t());
    case RegType::W: return use(int16_t());
    case RegType::Ud: return use(uint32_t());
    case RegType::D: return use(int32_t());
    case RegType::Uq: return use(uint64_t());
    case RegType::Q: return use(int64_t());
    case RegType::Hf: return use(Half());
    case RegType::Df: return use(double());
    default: return use(float());
    }
}

/// As mov does.
template <typename To, typename From>
To convert(From value)
{
    if constexpr (std::is_same_v<From, Half>)
        return convert<To>(alu_math::fromHalf(value.bits));
    else if constexpr (std::is_same_v<To, Half>)
        return {uint16_t(alu_math::toHalf(float(value)))};
    else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>)
        return alu_math::saturatingCast<To>(value);
    else
        return To(value);
}

template <typename To, typename From>
To saturate(From value)
{
    if constexpr (!std::is_integral_v<To>)
        return convert<To>(value > 1 ? From(1) : value > 0 ? value : From(0));
    else if constexpr (std::is_integral_v<From>)
        return std::in_range<To>(value) ? To(value)
               : value > 0              ? std::numeric_limits<To>::max()
                                        : std::numeric_limits<To>::min();
    else
        return convert<To>(value);
}

template <typename T, typename From>
T fromBits(From bits)
{
    T value{};
    std::memcpy(&value, &bits, std::min(sizeof value, sizeof bits));
    return value;
}

/// One element of an immediate that is a vector.
float vectorElement(const Operand &vector, unsigned channel)
{
    if (vector.type != RegType::Vf) {
        const auto nibble = int(vector.bits >> 4 * (channel % 8) & 15);
        return float(vector.type == RegType::V && nibble >= 8 ? nibble - 16 : nibble);
    }
    // A sign, three bits of exponent and four of fraction.
    const auto byte = uint32_t(vector.bits >> 8 * (channel % 4) & 0xFF);
    return std::bit_cast<float>((byte & 0x80) << 24 | (byte & 0x7F ? ((byte & 0x7F) << 19) + (124u << 23) : 0));
}

/// Finds the bytes of an operand's channels without dividing.
class Locator
{
public:
    Locator(const Operand &operand, const Registers &registers)
        : m_operand(operand), m_registers(registers), m_first(Registers::baseOf(operand) + operand.firstByte()),
          m_rowShift(unsigned(std::countr_zero(operand.region.width))), m_size(sizeOf(operand.type))
    {}

    unsigned operator()(unsigned channel) const
    {
        const Region &region = m_operand.region;
        const unsigned row = channel >> m_rowShift;
        const unsigned within = (row * region.vertical + (channel & (region.width - 1u)) * region.horizontal) * m_size;
        if (m_operand.file != File::Indirect)
            return m_first + within;
        const unsigned word = (m_operand.element + (m_operand.addressPerRow ? row : 0)) % maxChannels;
        return m_registers.load<uint16_t>(Registers::addressByte + 2 * word) + unsigned(m_operand.addressOffset) +
               within;
    }

    bool isInside(unsigned byte) const
    {
        return m_operand.file != File::Indirect || (byte < Registers::flagByte && byte % m_size == 0);
    }

private:
    const Operand &m_operand;
    const Registers &m_registers;
    unsigned m_first;
    unsigned m_rowShift;
    unsigned m_size;
};

unsigned accumulatorIndex(const Operand &operand, unsigned channel)
{
    return (operand.number * registerDwords + operand.element + operand.region.elementOf(channel)) % maxChannels;
}

/// Runs the channels from `first` to `end` of an instruction whose sources are read as T.
template <typename T>
class Computation
{
public:
    Computation(const Inst &inst, Registers &registers, unsigned first, unsigned end)
        : m_inst(inst), m_registers(registers), m_first(first), m_end(end)
    {}

    /// The masks count from the instruction's first channel.
    bool run(unsigned enabled, unsigned passing)
    {
        m_active = m_inst.op == Op::Sel ? enabled : enabled & passing;
        if (m_inst.op == Op::Pln) {
            interpolate();
        } else {
            for (unsigned index = 0; index < m_inst.sourceCount(); ++index)
                read(m_inst.sources[index], m_sources[index]);
            if (m_inst.op == Op::Mac || m_inst.op == Op::Mach)
                each([&](unsigned channel) { m_sources[2][channel] = fromBits<T>(m_registers.accumulator[channel]); });
            compute(passing);
        }
        withType(m_inst.destination.type, [&](auto type) { write<decltype(type)>(); });
        return m_inside;
    }

private:
    static constexpr bool isReal = std::is_floating_point_v<T>;

    template <typename Do>
    void each(Do action) const
    {
        for (unsigned channel = m_first; channel < m_end; ++channel)
            action(channel);
    }

    void read(const Operand &source, Channels<T> &values)
    {
        if (source.type >= RegType::Uv)
            return each([&](unsigned channel) { values[channel] = convert<T>(vectorElement(source, channel)); });
        if (source.file == File::Accumulator) {
            each([&](unsigned channel) {
                values[channel] = fromBits<T>(m_registers.accumulator[accumulatorIndex(source, channel)]);
            });
        } else {
            withType(source.type, [&](auto type) {
                if constexpr (std::is_integral_v<decltype(type)> != isReal)
                    load<decltype(type)>(source, values);
            });
        }
        if (source.absolute || source.negate)
            each([&](unsigned channel) { values[channel] = modify(source, values[channel]); });
    }

    template <typename Stored>
    void load(const Operand &source, Channels<T> &values)
    {
        if (source.file == File::Immediate)
            return values.fill(convert<T>(fromBits<Stored>(source.bits)));
        const Locator locate(source, m_registers);
        each([&](unsigned channel) {
            const unsigned byte = locate(channel);
            const bool inside = locate.isInside(byte);
            m_inside &= inside || !(m_active >> channel & 1);
            values[channel] = convert<T>(m_registers.load<Stored>(inside ? byte : 0));
        });
    }

    T modify(const Operand &source, T value) const
    {
        if constexpr (isReal) {
            value = source.absolute ? std::abs(value) : value;
            return source.negate ? -value : value;
        } else {
            const uint64_t bits = source.absolute && std::cmp_less(value, 0) ? -uint64_t(value) : uint64_t(value);
            return T(!source.negate ? bits : m_inst.isLogic() ? ~bits : -bits);
        }
    }

    /// The weights are eight of x, then eight of y, for each eight channels.
    void interpolate()
    {
        const auto plane = m_registers.load<std::array<float, 4>>(m_inst.sources[0].firstByte());
        each([&](unsigned channel) {
            const unsigned x = m_inst.sources[1].firstByte() + channel / 8 * 2 * registerBytes + channel % 8 * 4;
            const float rest = std::fma(plane[1], m_registers.load<float>(x + registerBytes), plane[3]);
            m_results[channel] = convert<T>(std::fma(plane[0], m_registers.load<float>(x), rest));
        });
    }

    T extreme(T a, T b) const
    {
        if constexpr (isReal) {
            if (m_inst.condition == Condition::Lt || m_inst.condition == Condition::Ge)
                return m_inst.condition == Condition::Lt ? alu_math::minimum(a, b) : -alu_math::minimum(-a, -b);
        }
        return holds(m_inst.condition, a, b) ? a : b;
    }

    void compute(unsigned passing)
    {
        const Op op = m_inst.op;
        const Channels<T> &a = m_sources[0];
        const Channels<T> &b = m_sources[1];
        const Channels<T> &c = m_sources[2];
        if (op == Op::Mov)
            each([&](unsigned i) { m_results[i] = a[i]; });
        else if (op == Op::Cmp)
            each([&](unsigned i) { m_flags |= unsigned(holds(m_inst.condition, a[i], b[i])) << i; });
        else if (op == Op::Sel && m_inst.condition == Condition::None)
            each([&](unsigned i) { m_results[i] = passing >> i & 1 ? a[i] : b[i]; });
        else if (op == Op::Sel)
            each([&](unsigned i) { m_results[i] = extreme(a[i], b[i]); });
        else if constexpr (isReal)
            each([&](unsigned i) { m_results[i] = computeFloat(op, a[i], b[i], c[i]); });
        else
            each([&](unsigned i) {
                m_results[i] =
                    T(computeInteger(op, int64_t(a[i]), int64_t(b[i]), int64_t(c[i]), m_inst.sources[0].type));
            });
    }

    /// Gives what goes to the destination.
    T accumulate(unsigned channel)
    {
        const Operand &to = m_inst.destination;
        const T result = m_results[channel];
        if (to.file == File::Accumulator || m_inst.writesAccumulator) {
            m_registers.accumulator[to.file == File::Accumulator ? accumulatorIndex(to, channel) : channel] =
                fromBits<uint64_t>(result);
        }
        if constexpr (!isReal)
            return m_inst.op == Op::Mach ? result >> 32 : result;
        return result;
    }

    template <typename Stored>
    void write()
    {
        const Operand &to = m_inst.destination;
        const Locator locate(to, m_registers);
        const bool tests = m_inst.condition != Condition::None && m_inst.op != Op::Sel;
        const bool stores = to.file != File::Null && to.file != File::Accumulator;
        const unsigned active = m_active & ((1u << m_end) - (1u << m_first));
        for (unsigned rest = active; rest != 0; rest &= rest - 1) {
            const auto channel = unsigned(std::countr_zero(rest));
            Stored value;
            if (m_inst.op == Op::Cmp) {
                value = fromBits<Stored>(-uint64_t(m_flags >> channel & 1));
            } else {
                const T result = accumulate(channel);
                value = m_inst.saturate ? saturate<Stored>(result) : convert<Stored>(result);
                m_flags |= unsigned(tests && holds(m_inst.condition, convert<double>(value), 0.0)) << channel;
            }
            const unsigned byte = locate(channel);
            m_inside &= locate.isInside(byte);
            if (stores && m_inside)
                m_registers.store(byte, value);
        }
        if (tests)
            m_registers.setFlag(m_inst.flag, active << m_inst.firstChannel, m_flags << m_inst.firstChannel);
    }

    const Inst &m_inst;
    Registers &m_registers;
    unsigned m_first;
    unsigned m_end;
    unsigned m_active = 0;
    unsigned m_flags = 0;
    bool m_inside = true;
    std::array<Channels<T>, 3> m_sources{};
    Channels<T> m_results;
};

template <typename T>
bool executeAs(const Inst &inst, Registers &registers, unsigned enabled, unsigned passing)
{
    // The hardware runs what is wider than a register in halves, and writes the first before it reads the second.
    const unsigned bytes =
        std::max(inst.executionTypeSize(), sizeOf(inst.destination.type) * inst.destination.region.vertical);
    const unsigned middle = inst.size * bytes > registerBytes ? inst.size / 2 : inst.size;
    return Computation<T>(inst, registers, 0, middle).run(enabled, passing) &&
           (middle == inst.size || Computation<T>(inst, registers, middle, inst.size).run(enabled, passing));
}

} // namespace

bool executeArithmetic(const Inst &inst, Registers &registers, unsigned enabled, unsigned passing)
{
    const RegType type = inst.sources[0].type;
    const auto execute = type == RegType::Df   ? executeAs<double>
                         : isFloat(type)       ? executeAs<float>
                         : type == RegType::Uq ? executeAs<uint64_t>
                                               : executeAs<int64_t>;
    return execute(inst, registers, enabled >> inst.firstChannel, passing >> inst.firstChannel);
}

std::optional<uint64_t> readDestination(const Inst &inst, const Registers &registers, unsigned index)
{
    const Operand &to = inst.destination;
    if (to.file == File::Null)
        return std::nullopt;
    const uint64_t bits = to.file == File::Accumulator ? registers.accumulator[accumulatorIndex(to, index)]
                                                       : registers.load<uint64_t>(Locator(to, registers)(index));
    return bits & ~uint64_t(0) >> (64 - 8 * sizeOf(to.type));
}

} // namespace passlens::exec::eu
