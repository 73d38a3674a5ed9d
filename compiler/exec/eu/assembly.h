#pragma once

#include "compiler/support/result.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

// EU instructions as the text of iga64 states them. Nothing here comes from the back end, so that the executor and the
// validator judge what was emitted, and not what was meant.
namespace passlens::exec::eu {

constexpr unsigned registerBytes = 32;
constexpr unsigned registerDwords = 8;
constexpr unsigned registerCount = 128;
constexpr unsigned tokenCount = 16;
constexpr unsigned maxDistance = 7;
constexpr unsigned extendedDescriptorByte = 8; ///< Of a0.
constexpr uint32_t endOfThreadBit = 1 << 5;    ///< Of an extended descriptor in a0.

/// The last three are immediates that hold a short vector.
enum class RegType : uint8_t { Ub, B, Uw, W, Ud, D, Uq, Q, Hf, F, Df, Uv, V, Vf };

constexpr std::array<std::string_view, 14> typeNames{"ub", "b",  "uw", "w",  "ud", "d", "uq",
                                                     "q",  "hf", "f",  "df", "uv", "v", "vf"};

/// Of one element.
constexpr unsigned sizeOf(RegType type)
{
    constexpr uint8_t sizes[] = {1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8, 2, 2, 4};
    return sizes[size_t(type)];
}

constexpr bool isFloat(RegType type)
{
    return (type >= RegType::Hf && type <= RegType::Df) || type == RegType::Vf;
}

constexpr bool isSignedInteger(RegType type)
{
    return type == RegType::B || type == RegType::W || type == RegType::D || type == RegType::Q || type == RegType::V;
}

enum class File : uint8_t { None, Null, General, Indirect, Immediate, Flag, Address, Accumulator, Notification, State };

/// In elements. Channel i has element (i / width) * vertical + (i % width) * horizontal.
struct Region
{
    unsigned elementOf(unsigned channel) const { return channel / width * vertical + channel % width * horizontal; }

    uint8_t vertical = 0;
    uint8_t width = 1;
    uint8_t horizontal = 0;
};

struct Operand
{
    /// From the start of its file.
    unsigned firstByte() const { return number * (file == File::Flag ? 4 : registerBytes) + element * sizeOf(type); }
    unsigned byteOf(unsigned channel) const { return firstByte() + region.elementOf(channel) * sizeOf(type); }
    bool isScalar() const { return region.vertical == 0 && region.horizontal == 0; }
    bool isWide() const { return sizeOf(type) == 8; }
    bool isModified() const { return negate || absolute; }

    File file = File::None;
    RegType type = RegType::Ud;
    uint8_t number = 0;
    uint8_t element = 0; ///< Of an indirect operand, the word of a0 that has its address.
    Region region{};     ///< A destination's stride is `vertical`.
    bool negate = false; ///< Logic instructions invert instead.
    bool absolute = false;
    bool addressPerRow = false; ///< Each row of an indirect region has a word of a0.
    int16_t addressOffset = 0;
    uint16_t addressBase = 0; ///< The constant that the last write of a0 added to it.
    uint64_t bits = 0;        ///< Of an immediate.
};

// clang-format off
enum class Op : uint8_t {
    Mov, Sel, Cmp, Add, Mul, Mac, Mad, ToHalf, FromHalf,
    Not, And, Or, Xor, Shr, Shl, Asr, Mach, Lzd, Fbl, Fbh, Cbit, Bfrev, Bfe, Bfi1, Bfi2, Quotient, Remainder,
    Lrp, Pln, Frc, Rndd, Rndu, Rnde, Rndz, Inv, Log, Exp, Sqrt, Rsqrt, Sin, Cos, Pow,
    Send, Wait, SyncBarrier, Sync, SyncReads, SyncWrites, Nop,
    If, Else, EndIf, While, Break, Continue, Halt,
};
// clang-format on

struct OpInfo
{
    enum class Takes : uint8_t { Numbers, Integers, Floats, Nothing, Labels };

    std::string_view name;
    unsigned operands; ///< Sources or labels.
    Takes takes;
};

const OpInfo &infoOf(Op op);
std::optional<Op> findOp(std::string_view name);

enum class Condition : uint8_t { None, Eq, Ne, Lt, Le, Gt, Ge };

/// From Gen12, what an instruction waits for.
struct Dependencies
{
    enum class Use : uint8_t { None, Set, Destination, Source };

    uint8_t distance = 0;
    uint8_t token = 0;
    Use use = Use::None;
    uint16_t tokens = 0; ///< A mask of those that sync.allrd or sync.allwr waits for.
};

/// Consecutive general registers.
struct RegisterSpan
{
    unsigned end() const { return first + count; }
    bool overlaps(RegisterSpan other) const
    {
        return count != 0 && other.count != 0 && first < other.end() && other.first < end();
    }

    unsigned first = 0;
    unsigned count = 0;
};

/// The fields that every message's descriptor has.
struct Descriptor
{
    unsigned field(unsigned high, unsigned low) const { return bits >> low & ((2u << (high - low)) - 1); }
    bool bit(unsigned index) const { return bits >> index & 1; }
    unsigned length() const { return field(28, 25); }
    unsigned replyLength() const { return field(24, 20); }
    bool hasHeader() const { return bit(19); }

    uint32_t bits = 0;
};

struct Inst
{
    bool isArithmetic() const { return op < Op::Send; }
    bool isBranch() const { return op >= Op::If; }
    bool isLogic() const { return op >= Op::Not && op <= Op::Xor; }
    bool isMath() const { return (op >= Op::Inv && op <= Op::Pow) || op == Op::Quotient || op == Op::Remainder; }
    bool isSync() const { return op >= Op::SyncBarrier && op <= Op::SyncWrites; }
    bool isOutOfOrder() const { return op == Op::Send || isMath(); }
    unsigned sourceCount() const { return isBranch() ? 0 : infoOf(op).operands; }
    std::span<const Operand> usedSources() const { return std::span(sources).first(sourceCount()); }
    bool anyOperand(auto test) const
    {
        return std::invoke(test, destination) || std::ranges::any_of(usedSources(), test);
    }
    /// The size of the widest source. Bytes are computed as words.
    unsigned executionTypeSize() const;
    unsigned secondPayloadLength() const { return extendedDescriptor >> 6 & 31; }
    /// Empty for what is not a general register that the text names.
    RegisterSpan registersRead(unsigned source) const;
    RegisterSpan registersWritten() const;
    Diagnostic error(Message why) const { return {{.line = line + 1}, std::move(why)}; }

    uint32_t line = 0; ///< From 0.
    Op op = Op::Nop;
    uint8_t size = 1;
    uint8_t firstChannel = 0;
    bool noMask = false;
    uint8_t predicateGroup = 0; ///< 0 without a predicate, else how many neighbouring bits decide together.
    bool predicateNeedsAll = false;
    bool predicateInverted = false;
    uint8_t flag = 0; ///< Counts words: f1.0 is 2. The predicate and the condition share it.
    Condition condition = Condition::None;
    bool saturate = false;
    bool writesAccumulator = false;
    bool endsThread = false;
    bool switchesThread = false;
    bool namesUnit = false; ///< A send, in its mnemonic.
    bool namesUip = false;
    Dependencies waits{};
    Operand destination{};
    std::array<Operand, 3> sources{};
    std::array<uint32_t, 2> targets{}; ///< JIP and UIP, as indices of instructions.

    /// If it comes from a0.2, this is the constant that was last moved there.
    uint32_t extendedDescriptor = 0;
    bool extendedInAddress = false;
    /// If it comes from a0.0, this has the constant bits that the last write of a0.0 gave it.
    Descriptor descriptor{};
    bool descriptorInAddress = false;
};

/// Takes the syntax of Gen7 to Gen12, as we print it and as `iga64 -d` does.
Result<std::vector<Inst>> parseAssembly(std::string_view text);

/// Without their ends and the space around them.
std::vector<std::string_view> splitLines(std::string_view text);

} // namespace passlens::exec::eu
