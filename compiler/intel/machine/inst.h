#pragma once

#include "compiler/intel/machine/message.h"
#include "compiler/intel/machine/operand.h"
#include "compiler/support/origin.h"

#include <algorithm>
#include <array>

namespace passlens::intel {

// clang-format off
enum class Op : uint8_t {
    Mov, Sel, Not, And, Or, Xor, Shr, Shl, Asr, Cmp, Add, Mul, Mach, Mad, Lrp, Pln,
    Frc, Rndd, Rndu, Rnde, Rndz, Lzd, Fbl, Cbit, Bfrev, Bfe, Bfi1, Bfi2, FloatToHalf, HalfToFloat,
    Inv, Log, Exp, Sqrt, Rsqrt, Sin, Cos, Pow, Quotient, Remainder,
    Send, Wait, Nop,
    SyncNop, SyncBarrier, SyncSources, SyncResults, ///< The source of the last two has a bit for each token.
    Message,   ///< An abstract send. Its sources are the surface and the sampler.
    Broadcast, ///< Copies from its first source the channel that its second names.
    // Control flow. Do marks the head of a loop and encodes nothing. Halted channels resume after Resume.
    If, Else, EndIf, Do, Break, Continue, While, Halt, Resume,
};
// clang-format on

struct OpInfo
{
    std::string_view name;
    uint8_t sourceCount = 0;
    bool commutative = false;
    bool saturates = false; ///< With float operands it can clamp its result.
};

const OpInfo &infoOf(Op op);

enum class Condition : uint8_t { None, Eq, Ne, Lt, Le, Gt, Ge };
enum class Predicate : uint8_t { None, Channel, AnyInQuad };

/// f0.0 never carries a value past a branch. f1.0 has a bit for each pixel that is still alive.
enum FlagRegister : uint8_t { ConditionFlag = 0, LivePixelFlag = 1 };

/// What an instruction tells the software scoreboard.
struct Annotation
{
    enum class Use : uint8_t { None, Set, Source, Result };

    uint8_t distance = 0; ///< It waits for the in-order instruction so many back.
    Use use = Use::None;  ///< It takes the token, or waits until the holder has read its sources or has ended.
    uint8_t token = 0;

    friend bool operator==(Annotation, Annotation) = default;
};

/// The channels that an instruction runs on.
struct Channels
{
    uint8_t count = 8;
    uint8_t first = 0;
    bool noMask = false; ///< All of them, whichever are enabled.

    /// The registers that hold a value of this type for each.
    unsigned registersFor(RegType type) const { return (count * std::max(sizeOf(type), 4u) - 1) / registerBytes + 1; }

    friend bool operator==(Channels, Channels) = default;
};

/// One machine instruction, from selection to assembly.
struct Inst
{
    Id id = 0;
    Op op = Op::Mov;
    uint8_t executionSize = 8;
    uint8_t firstChannel = 0;
    bool noMask = false; ///< It runs on all its channels, whichever are enabled.
    bool saturate = false;
    Condition condition = Condition::None;
    Predicate predicate = Predicate::None;
    bool invertPredicate = false;
    FlagRegister flag = ConditionFlag; ///< For both the predicate and the condition.
    Annotation annotation{};
    uint32_t construct = 0; ///< Control flow: the number that the parts of one if or loop share.
    Operand destination{};
    std::array<Operand, 3> sources{};
    SendInfo send{};

    Inst &when(FlagRegister which, bool inverted = false)
    {
        predicate = Predicate::Channel;
        flag = which;
        invertPredicate = inverted;
        return *this;
    }
    Inst &testing(Condition wanted)
    {
        condition = wanted;
        return *this;
    }

    Channels channels() const { return {executionSize, firstChannel, noMask}; }
    Inst &runOn(Channels wanted)
    {
        executionSize = wanted.count;
        firstChannel = wanted.first;
        noMask = wanted.noMask;
        return *this;
    }

    bool isControlFlow() const { return op >= Op::If; }
    bool isJump() const { return op == Op::Break || op == Op::Continue; }
    /// 1 if it opens an if or a loop, and -1 if it closes one.
    int nesting() const { return (op == Op::If || op == Op::Do) - (op == Op::EndIf || op == Op::While); }
    bool isMath() const { return op >= Op::Inv && op <= Op::Remainder; }
    /// It computes its destination from its sources, channel by channel.
    bool isArithmetic() const { return op < Op::Send; }
    bool isSync() const { return op >= Op::SyncNop && op <= Op::SyncResults; }
    /// It may end after instructions that follow it.
    bool isOutOfOrder() const { return op == Op::Send || isMath(); }
    /// A sel's condition picks the smaller or larger source, and leaves the flag alone.
    bool writesFlag() const
    {
        return (condition != Condition::None && op != Op::Sel) || destination.file == File::Flag;
    }
    bool writesFlag(FlagRegister which) const { return writesFlag() && flag == which; }
    /// A mov that changes no bit.
    bool isCopy() const;
    /// The same from vector to vector, on the channels that are enabled.
    bool isPlainCopy() const;
    /// It sets every byte of the registers that it touches, if all channels are enabled.
    bool writesWholeRegisters() const;
    /// It may start to write before it has read everything, so its destination must not overlap a source.
    bool writesEarly() const;
    unsigned bytesRead(unsigned source) const
    {
        if (op == Op::Send)
            return source < 2 ? send.lengths[source] * registerBytes : 0;
        if (op == Op::Pln)
            return source == 0 ? 16 : 2 * 4 * executionSize;
        const Operand &operand = sources[source];
        // Nearly every source is one of these two, which need no division.
        const unsigned last = operand.region == Region{}       ? executionSize - 1u
                              : operand.region == scalarRegion ? 0
                                                               : operand.region.elementOf(executionSize - 1u);
        return (last + 1) * sizeOf(operand.type);
    }
    unsigned bytesWritten() const
    {
        if (op == Op::Send || op == Op::Message)
            return send.replyLength * registerBytes;
        const unsigned last = op == Op::Broadcast ? 0 : (executionSize - 1u) * destination.region.horizontal;
        return (last + 1) * sizeOf(destination.type);
    }
    bool readsFlag(FlagRegister which) const;
    /// Among its own sources, which the arguments of an abstract message are not.
    bool readsVirtual(uint32_t number) const;

    friend bool operator==(const Inst &, const Inst &) = default;
};

/// The condition that holds with the two sources exchanged.
Condition mirrored(Condition condition);

} // namespace passlens::intel
