#pragma once

#include "compiler/exec/eu/registers.h"

// The fast path. Nearly every instruction writes whole registers, and the host's vector unit does one at a time. The
// results are those of executeArithmetic.
namespace passlens::exec::eu {

/// An instruction, with all that can be decided before it runs.
struct Packed
{
    // clang-format off
    enum class Kernel : uint8_t {
        None, ///< The instruction needs the general path.
        // For both 32 and 64 bits.
        Move, Select, And, Or, Xor, FloatAdd, FloatMultiply, MultiplyAdd, FloatMinimum, FloatMaximum, FloatCompare,
        IntAdd, ShiftLeft, ShiftRight, ShiftSigned, IntExtreme, IntCompare,
        // For 64 bits.
        FloatToDouble, DoubleToFloat,
        // For 32 bits.
        Blend, Plane, Inverse, Root, InverseRoot, Floor, Fraction, FloatToInt, FloatToUint, FloatFunction,
        IntMultiply, IntToFloat, UintToFloat, IntFunction,
    };
    // clang-format on

    /// Of the destination. In the last three a channel has 64 bits, and a register has four channels.
    enum class Layout : uint8_t { Dwords, Shorts, WholeQuads, LowDwords, HighDwords };

    /// Its value is (element & keep) ^ flip, which covers narrow types, modifiers and immediates.
    struct Source
    {
        enum class Shape : uint8_t { Consecutive, Scalar, Scattered, Nibbles };

        uint64_t keep = 0;
        uint64_t flip = 0;
        std::array<uint8_t, 8> scatter{}; ///< Bytes from `byte`.
        std::array<uint16_t, 2> byte{};   ///< For each half.
        Shape shape = Shape::Scalar;
        bool extendsSign = false; ///< From 32 bits to 64.
    };

    /// The masks of a half count from its first channel, which is `shift` in the thread.
    struct Channels
    {
        unsigned shift;
        unsigned passing;
        unsigned active;
    };

    Channels channelsFrom(unsigned first, const Registers &registers, unsigned enabled) const
    {
        const unsigned shift = firstChannel + first;
        const unsigned passing = predicated ? (registers.flag(flag) ^ (inverted ? ~0u : 0)) >> shift : ~0u;
        return {shift, passing, channels & (noMask ? ~0u : enabled >> shift) & (op == Op::Sel ? ~0u : passing)};
    }

    Kernel kernel = Kernel::None;
    bool isPlain = false; ///< Eight dwords under the execution mask, with no predicate, condition or saturation.
    Layout layout = Layout::Dwords;
    uint8_t halves = 1;
    uint8_t firstChannel = 0;
    uint8_t channels = 0xFF; ///< The mask of one half.
    bool noMask = false;
    bool predicated = false;
    bool inverted = false;
    bool saturate = false;
    bool setsFlag = false;
    uint8_t flag = 0;
    Op op = Op::Nop;
    Condition condition = Condition::None;
    RegType type = RegType::Ud; ///< Of the first source.
    uint16_t destination = 0;
    uint32_t addend = 0; ///< What completes the negations of an integer sum, or makes a comparison unsigned.
    std::array<Source, 3> sources{};
};

Packed pack(const Inst &inst);

/// Runs instructions that have kernels, from `first` up to `end`.
void executePacked(const Packed *first, const Packed *end, Registers &registers, unsigned enabled);
/// The part of the above for channels of 64 bits.
void executeWide(const Packed &step, Registers &registers, unsigned enabled);

} // namespace passlens::exec::eu
