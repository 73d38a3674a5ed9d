#pragma once

#include "compiler/intel/machine/emitter.h"
#include "compiler/intel/select/thread_layout.h"
#include "compiler/ir/shader.h"

namespace passlens::intel {

/// One component of an SSA value.
struct Scalar
{
    const Value *value = nullptr;
    unsigned component = 0;

    /// What this component of an ALU instruction reads from a source.
    Scalar source(unsigned index) const { return {value->source(index), value->use(index).swizzle[component]}; }
    Opcode opcode() const { return value->opcode(); }
    friend bool operator==(Scalar, Scalar) = default;
};

using Operands = std::vector<Operand>;

/// An abstract message, before it has an instruction.
struct Request
{
    SendKind kind;
    uint8_t function = 0;
    Operand surface{};
    Operand sampler{};
    Operands addresses{};
    Operands data{};
    unsigned replyValues = 0;
    uint32_t parameter = 0;
};

/// The state that the parts of instruction selection share. Each component of each SSA value has an operand: an
/// immediate, a scalar or a plain vector, without modifiers. So constants, movs and vecs cost no instruction.
/// A 64-bit vector takes two registers in SIMD8, with each channel's two dwords side by side.
class Selector : public Emitter
{
public:
    Selector(Program &program, const Shader &source, const ThreadLayout &plan);

    const Shader &shader;
    const ThreadLayout &layout;

    /// Keeps the first refusal. Selection goes on, and its result is dropped.
    void refuse(const Instruction &instruction, Message why, std::string_view profileKey = {});
    void refuseOpcode(const Instruction &instruction);
    void refuseWide(const Instruction &instruction);
    /// Refuses a 1-bit boolean, a 64-bit value where a message or the payload would have to hold it, and 64-bit
    /// types that the target lacks.
    bool acceptBitSizes(const Instruction &instruction);
    const std::optional<Diagnostic> &refusal() const { return m_refusal; }
    void startOn(const Instruction &instruction) { setProvenance({instruction.id(), instruction.origin()}); }

    void define(Scalar scalar, Operand operand) { m_values[scalar.value->id()][scalar.component] = operand; }
    void defineConstant(const Value &constant);
    /// Gives the value's components the consecutive values of a reply.
    void defineAll(const Value &value, Operand reply);
    /// No operand if the value is undefined.
    Operand find(Scalar scalar) const { return m_values[scalar.value->id()][scalar.component]; }
    /// For a 64-bit value, F, D and Ud stand for Df, Q and Uq.
    Operand read(Scalar scalar, RegType type) const;
    /// The first component of one of an intrinsic's sources.
    Operand read(const Instruction &user, unsigned source, RegType type = RegType::Ud) const
    {
        return read({user.source(source), 0}, type);
    }
    Operands readAll(const Value *value, RegType type) const;
    /// One more than the last component that anything reads.
    static unsigned componentsRead(const Value &value);

    /// Gives `base + index` as an immediate or a scalar. The index is the same in all enabled channels.
    Operand uniformIndex(Operand index, unsigned base);
    Operand firstEnabledChannel(Operand value);
    /// A word for each channel, enabled or not.
    Operand emitChannelNumbers();
    Operand channelNumber() { return convert(RegType::Ud, emitChannelNumbers()); }
    Operand scratchChannels; ///< Such words, from the start of a shader with scratch memory.
    Operand plus(Operand value, uint32_t constant);

    /// The reply is the instruction's destination.
    Inst &send(const Request &request);
    /// For a write that helper invocations and discarded pixels must not make.
    Inst &sendForLivePixels(const Request &request);
    /// For a message that does not concern the channels. Its reply is so many registers.
    Inst &sendForThread(const Request &request, unsigned replyLength = 0);

    /// The parts of an if or a loop share a number, and a jump has its own.
    Inst &emitBranch(Op op, uint32_t construct);
    uint32_t newConstruct() { return ++m_constructs; }

    /// Makes f0.0 hold a boolean, and says whether it is there inverted.
    bool loadFlag(Scalar condition);

    /// A block of a uniform buffer that has been read on every path to here.
    struct ConstantBlock
    {
        unsigned surface = 0;
        uint32_t offset = 0;
        Operand registers;
        int depth = 0; ///< Of the ifs and loops around the read.
    };
    std::vector<ConstantBlock> constantBlocks;
    int depth() const { return m_depth; }

    /// What the shader has stored to an output's component.
    struct Output
    {
        Operand value;
        Provenance provenance;
    };
    std::vector<std::array<Output, maxComponents>> outputs; ///< By slot.

private:
    std::vector<std::array<Operand, maxComponents>> m_values; ///< By id.
    std::optional<Diagnostic> m_refusal;
    uint32_t m_constructs = 0;
    int m_depth = 0;
    Scalar m_inFlag;
    size_t m_flagValidUpTo = 0; ///< No instruction before this position has disturbed m_inFlag.
};

// Each of these says whether the opcode is one of its own.
bool selectAlu(Selector &s, const Instruction &instruction);
bool selectMemory(Selector &s, const Instruction &instruction);
bool selectRegister(Selector &s, const Instruction &instruction);
void selectTexture(Selector &s, const Instruction &texture);

/// Waits until the earlier accesses to these kinds of memory can be seen by other threads.
void emitFences(Selector &s, uint32_t modes);

/// Emits an instruction that sets a flag where a boolean is true, or with `inverted` where it is false.
Inst &emitTest(Selector &s, Scalar condition, bool inverted);

} // namespace passlens::intel
