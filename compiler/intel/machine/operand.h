#pragma once

#include <bit>
#include <cstdint>

namespace passlens::intel {

constexpr unsigned registerBytes = 32;
constexpr unsigned registerCount = 128;

enum class File : uint8_t {
    None, ///< No operand, or a part of a message that nothing sets.
    Null,
    Virtual,
    General,
    Immediate,
    Flag,
    Address,
    Indirect, ///< The general register that a0.0 points at.
    Accumulator,
    Notification,
    State,
    Label, ///< The number is the id of the instruction that the label stands before.
};

/// V is an immediate of eight 4-bit integers.
enum class RegType : uint8_t { F, D, Ud, Hf, W, Uw, V, Ub, Df, Q, Uq };

constexpr unsigned sizeOf(RegType type)
{
    return type <= RegType::Ud ? 4 : type >= RegType::Df ? 8 : type == RegType::Ub ? 1 : 2;
}

/// The 64-bit counterpart of F, D or Ud if `bitSize` is 64, and otherwise the type itself.
constexpr RegType sized(RegType type, unsigned bitSize)
{
    return bitSize == 64 && type <= RegType::Ud ? RegType(unsigned(type) + unsigned(RegType::Df)) : type;
}

/// Channel i reads element (i / width) * vertical + (i % width) * horizontal. A destination has only `horizontal`.
/// Until legalise_regions, a row may be longer than a register.
struct Region
{
    uint8_t vertical = 8;
    uint8_t width = 8;
    uint8_t horizontal = 1;

    unsigned elementOf(unsigned channel) const { return channel / width * vertical + channel % width * horizontal; }

    friend bool operator==(Region, Region) = default;
};

constexpr Region scalarRegion{0, 1, 0};
constexpr Region everyOtherRegion{16, 8, 2};

struct Operand
{
    uint32_t number = 0; ///< Of the register, or the bits of an immediate.
    uint32_t high = 0;   ///< The upper bits of a 64-bit immediate.
    uint16_t offset = 0; ///< Bytes from the start of the register; it may reach into those that follow.
    File file = File::None;
    RegType type = RegType::Ud;
    Region region{};
    bool negate : 1 = false; ///< On a logic instruction it inverts the bits.
    bool absolute : 1 = false;

    explicit operator bool() const { return file != File::None; }
    bool isImmediate() const { return file == File::Immediate; }
    bool isVirtual() const { return file == File::Virtual; }
    bool inRegisters() const { return file == File::Virtual || file == File::General; }
    /// Every channel reads the same value.
    bool isUniform() const { return isImmediate() || region == scalarRegion; }
    bool isWide() const { return sizeOf(type) == 8; }
    uint64_t immediateBits() const { return number | uint64_t(high) << 32; }
    /// One unmodified dword or 64-bit value for each channel, from the start of a register.
    bool isPlainVector() const
    {
        return inRegisters() && region == Region{} && sizeOf(type) >= 4 && offset % registerBytes == 0 && !negate &&
               !absolute;
    }

    Operand as(RegType other) const
    {
        Operand result = *this;
        result.type = other;
        return result;
    }
    Operand with(Region other) const
    {
        Operand result = *this;
        result.region = other;
        return result;
    }
    Operand plusBytes(unsigned bytes) const
    {
        Operand result = *this;
        result.offset = uint16_t(offset + bytes);
        return result;
    }
    Operand plusElements(unsigned count) const { return plusBytes(count * sizeOf(type)); }
    /// One element, for all channels.
    Operand element(unsigned index) const { return plusElements(index).with(scalarRegion); }
    /// The low or high half of each channel's dword or 64-bit value. Not for an immediate.
    Operand half(RegType narrow, unsigned which) const
    {
        return as(narrow).plusElements(which).with(isUniform() ? scalarRegion : everyOtherRegion);
    }
    /// What the channels from `first` on read, as an operand of its own.
    Operand fromChannel(unsigned first) const { return inRegisters() ? plusElements(region.elementOf(first)) : *this; }
    /// The same bytes of a value that is equal in all channels, and starts its register.
    Operand firstChannelOnly() const
    {
        Operand result = with(scalarRegion);
        result.offset %= 4;
        return result;
    }
    /// Follows its virtual register, which has become a part of another that starts at `home`.
    void moveInto(const Operand &home)
    {
        number = home.number;
        offset = uint16_t(offset + home.offset);
    }
    /// Not for an immediate, which has no modifiers.
    Operand negated() const
    {
        Operand result = *this;
        result.negate = !negate;
        return result;
    }

    friend bool operator==(const Operand &, const Operand &) = default;
};

inline Operand general(unsigned number, RegType type = RegType::Ud)
{
    return {.number = number, .file = File::General, .type = type};
}

inline Operand immediate(uint32_t bits, RegType type = RegType::Ud)
{
    return {.number = bits, .file = File::Immediate, .type = type, .region = scalarRegion};
}

inline Operand immediate64(uint64_t bits, RegType type = RegType::Uq)
{
    Operand operand = immediate(uint32_t(bits), type);
    operand.high = uint32_t(bits >> 32);
    return operand;
}

inline Operand immediateInt(int32_t value)
{
    return immediate(uint32_t(value), RegType::D);
}

inline Operand immediateFloat(float value)
{
    return immediate(std::bit_cast<uint32_t>(value), RegType::F);
}

inline Operand nullRegister(RegType type = RegType::Ud)
{
    return {.file = File::Null, .type = type};
}

/// An architecture register, read or written as a scalar.
inline Operand special(File file, RegType type, unsigned number = 0)
{
    return {.number = number, .file = file, .type = type, .region = scalarRegion};
}

} // namespace passlens::intel
