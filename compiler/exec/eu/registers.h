#pragma once

#include "compiler/exec/eu/assembly.h"

#include <cstring>

namespace passlens::exec::eu {

/// What memory holds that nothing has written. As a float it is about -6e18, so it shows in any sum.
constexpr uint32_t junk = 0xDEADBEEF;
/// Of an instruction that is not a branch.
constexpr unsigned maxChannels = 16;
constexpr unsigned maxThreadChannels = 32;

constexpr unsigned firstChannels(unsigned count)
{
    return unsigned((uint64_t(1) << count) - 1);
}

/// A thread's registers as one run of bytes: the general ones, the flags, sr0, a0, and room for what goes to null.
struct Registers
{
    static constexpr unsigned flagByte = registerCount * registerBytes;
    static constexpr unsigned stateByte = flagByte + registerBytes / 2;
    static constexpr unsigned addressByte = flagByte + registerBytes;
    static constexpr unsigned nullByte = addressByte + registerBytes;
    static constexpr unsigned bytes = nullByte + 2 * registerBytes;

    Registers() { dwords.fill(junk); }

    /// Where the operand's file starts.
    static unsigned baseOf(const Operand &operand)
    {
        return operand.file == File::Flag      ? flagByte
               : operand.file == File::Address ? addressByte
               : operand.file == File::State   ? stateByte
                                               : 0;
    }

    uint32_t *general(unsigned number) { return &dwords[size_t(number) * registerDwords]; }
    const uint32_t *general(unsigned number) const { return &dwords[size_t(number) * registerDwords]; }

    template <typename T>
    T load(unsigned byte) const
    {
        T value;
        std::memcpy(&value, reinterpret_cast<const char *>(dwords.data()) + byte, sizeof value);
        return value;
    }
    template <typename T>
    void store(unsigned byte, const T &value)
    {
        std::memcpy(reinterpret_cast<char *>(dwords.data()) + byte, &value, sizeof value);
    }

    /// Channels 16 to 31 have their bits in the next word.
    unsigned flag(unsigned word) const { return load<uint32_t>(flagByte + 2 * word); }
    void setFlag(unsigned word, unsigned channels, unsigned bits)
    {
        store(flagByte + 2 * word, (flag(word) & ~channels) | (bits & channels));
    }

    alignas(registerBytes) std::array<uint32_t, bytes / 4> dwords;
    /// A channel of the accumulator has room for a whole product of integers.
    std::array<uint64_t, maxChannels> accumulator{};
};

} // namespace passlens::exec::eu
