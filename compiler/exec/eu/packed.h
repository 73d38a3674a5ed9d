#pragma once

#include "compiler/exec/eu/registers.h"

// The fast path. Nearly all instructions write consecutive dwords, and the host's vector unit does eight at once. The
// results are those of executeArithmetic.
namespace passlens::exec::eu {

/// An instruction, with all that can be decided before it runs.
struct Packed
{
    // clang-format off
    enum class Kernel : uint8_t {
        None, ///< The instruction needs the general path.
        Move, Select, And, Or, Xor,
        FloatAdd, FloatMultiply, MultiplyAdd, Blend, Plane, Inverse, Floor, Fraction, FloatMinimum, FloatMaximum,
        FloatCompare, FloatToInt, FloatToUint, FloatFunction,
        IntAdd, IntMultiply, ShiftLeft, ShiftRight, ShiftSigned, IntExtreme, IntCompare, IntToFloat, UintToFloat,
        IntFunction,
    };
    // clang-format on

    /// Its value is (dword & keep) ^ flip, which covers narrow types, modifiers and immediates.
    struct Source
    {
        enum class Shape : uint8_t { Consecutive, Scalar, Scattered };

        Shape shape = Shape::Scalar;
        std::array<uint16_t, 2> byte{}; ///< For each eight channels.
        uint32_t keep = 0;
        uint32_t flip = 0;
        std::array<uint8_t, 8> scatter{}; ///< Bytes from `byte`.
    };

    Kernel kernel = Kernel::None;
    bool isPlain = false; ///< Eight channels under the execution mask, with no predicate, condition or saturation.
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

} // namespace passlens::exec::eu
