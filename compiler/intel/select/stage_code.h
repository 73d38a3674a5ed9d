#pragma once

#include "compiler/intel/select/selector.h"

#include <memory>

namespace passlens::intel {

/// The part of selection that differs between stages: the payload, the inputs and outputs, and the thread's end.
class StageCode
{
public:
    virtual ~StageCode() = default;

    virtual void begin() {}
    /// Hears of each texture instruction, in order with the intrinsics.
    virtual void passTexture(const Instruction &) {}
    /// Sees each intrinsic first, and says whether it has made the code.
    virtual bool select(const Instruction &instruction) = 0;
    /// Its last instruction is the message that ends the thread.
    virtual void end() = 0;
};

std::unique_ptr<StageCode> vertexCode(Selector &s);
std::unique_ptr<StageCode> controlCode(Selector &s);
std::unique_ptr<StageCode> evaluationCode(Selector &s);
std::unique_ptr<StageCode> geometryCode(Selector &s);
std::unique_ptr<StageCode> fragmentCode(Selector &s);
std::unique_ptr<StageCode> computeCode(Selector &s);

/// The intrinsics that several stages have, but for memory. It says whether the opcode is one of them.
bool selectInterface(Selector &s, const Instruction &instruction);

/// The slot that an input or output intrinsic names, where that must be a constant.
uint32_t slotOf(Selector &s, const Instruction &access);
/// Notes a store_output's values in Selector::outputs, for a later message.
void holdOutput(Selector &s, const Instruction &store);
/// The same, for the message that ends the thread.
void holdFinalOutput(Selector &s, const Instruction &store);

/// Emits a loop that calls for `serve`'s code once for each value that some channel has, and gives it that value as a
/// scalar. A channel leaves after its own round, and so keeps what that round wrote under the mask.
template <typename Serve>
void forEachValue(Selector &s, Operand values, Serve serve)
{
    const uint32_t loop = s.newConstruct();
    s.emitBranch(Op::Do, loop);
    const Operand chosen = s.firstEnabledChannel(values);
    serve(chosen);
    s.emit(Op::Cmp, nullRegister(), values, chosen).testing(Condition::Eq);
    s.emitBranch(Op::Break, s.newConstruct()).when(ConditionFlag);
    s.emitBranch(Op::While, loop);
}

} // namespace passlens::intel
