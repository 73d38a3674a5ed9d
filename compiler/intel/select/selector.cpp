#include "compiler/intel/select/selector.h"

#include <algorithm>

namespace passlens::intel {

namespace {

/// Constants have no type in the IR. This picks the one in which a copy of the bits reads best.
Operand constantOperand(uint64_t bits, unsigned bitSize)
{
    const unsigned topOfExponent = bits >> (bitSize - 9) & 0xFF;
    const bool isReal = bits == 0 || (topOfExponent > 64 && topOfExponent < 192);
    return immediate64(bits, sized(isReal ? RegType::F : RegType::D, bitSize));
}

bool takesWideSource(const Instruction &instruction, unsigned source)
{
    switch (instruction.opcode()) {
    case Opcode::LoadGlobal:
    case Opcode::GlobalAtomic:
    case Opcode::GlobalAtomicSwap: return source == 0;
    case Opcode::StoreGlobal: return source == 1;
    default: return false;
    }
}

bool hasCodeForWideValues(const Instruction &instruction)
{
    const Opcode opcode = instruction.opcode();
    if ((!instruction.is(Category::Intrinsic) && !instruction.is(Category::Texture)) ||
        (opcode >= Opcode::DeclReg && opcode <= Opcode::StoreRegIndirect))
        return true;
    for (unsigned source = 0; source < instruction.sourceCount(); ++source) {
        if (instruction.source(source)->bitSize() == 64 && !takesWideSource(instruction, source))
            return false;
    }
    return !instruction.hasValue() || instruction.bitSize() != 64;
}

/// Either kind of 64-bit type can move a value, but arithmetic needs its own.
bool hasTypesFor(const Instruction &instruction, const Target &target)
{
    using enum Opcode;
    if (target.float64 && target.int64)
        return true;
    const Opcode opcode = instruction.opcode();
    const bool onlyMoves = !instruction.is(Category::Alu) || isVectorOpcode(opcode) || opcode == Mov ||
                           opcode == B32csel || opcode == Pack64Split || opcode == Unpack64SplitX ||
                           opcode == Unpack64SplitY;
    const auto has = [&](AluType type, unsigned bitSize) {
        const bool isFloat = type == AluType::Float || type == AluType::Float64;
        return bitSize != 64 || (onlyMoves ? target.float64 || target.int64 : isFloat ? target.float64 : target.int64);
    };
    for (unsigned source = 0; !onlyMoves && source < instruction.sourceCount(); ++source) {
        if (!has(instruction.info().sourceTypes[source], instruction.source(source)->bitSize()))
            return false;
    }
    return !instruction.hasValue() || has(instruction.info().resultType, instruction.bitSize());
}

} // namespace

Selector::Selector(Program &program, const Shader &source, const ThreadLayout &plan)
    : Emitter(program), shader(source), layout(plan), outputs(SlotCount), m_values(source.idLimits().instructions)
{}

void Selector::refuse(const Instruction &instruction, Message why, std::string_view profileKey)
{
    if (m_refusal)
        return;
    m_refusal = Diagnostic(instruction.origin().source, std::move(why));
    m_refusal->profileKey = profileKey;
}

void Selector::refuseOpcode(const Instruction &instruction)
{
    refuse(instruction, Message(TR_NOOP("Intel", "the Intel back end has no code for '{0}' in a {1} shader"),
                                instruction.info().name, stageSuffix(layout.stage)));
}

void Selector::refuseWide(const Instruction &instruction)
{
    refuse(instruction, Message(TR_NOOP("Intel", "the Intel back end has no code for '{0}' on 64-bit values"),
                                instruction.info().name));
}

bool Selector::acceptBitSizes(const Instruction &instruction)
{
    const std::string_view name = instruction.info().name;
    if (instruction.hasValue() && instruction.bitSize() == 1)
        refuse(
            instruction,
            Message(TR_NOOP("Intel", "the Intel back end takes only 32-bit booleans, and this '{0}' gives a 1-bit one"),
                    name));
    else if (!hasCodeForWideValues(instruction) || !hasTypesFor(instruction, target()))
        refuseWide(instruction);
    else if (instruction.hasValue() && instruction.bitSize() == 64 && target().doubles == Doubles::InFloats)
        refuse(
            instruction,
            Message(TR_NOOP("Intel", "{0} counts the regions of 64-bit values in floats, which iga64's syntax cannot "
                                     "say; with native_float64=off they are computed in software"),
                    target().name),
            "native_float64");
    else
        return true;
    return false;
}

void Selector::defineConstant(const Value &constant)
{
    for (unsigned index = 0; index < constant.components(); ++index)
        define({&constant, index}, constantOperand(constant.constant()[index], constant.bitSize()));
}

void Selector::defineAll(const Value &value, Operand reply)
{
    for (unsigned index = 0; index < componentsRead(value); ++index)
        define({&value, index}, component(reply, index));
}

Operand Selector::read(Scalar scalar, RegType type) const
{
    const Operand operand = find(scalar);
    type = sized(type, scalar.value->bitSize());
    return operand ? operand.as(type) : immediate(0, type);
}

Operands Selector::readAll(const Value *value, RegType type) const
{
    Operands operands(value->components());
    for (unsigned index = 0; index < operands.size(); ++index)
        operands[index] = read({value, index}, type);
    return operands;
}

unsigned Selector::componentsRead(const Value &value)
{
    unsigned count = 1;
    for (const Use *use : value.uses()) {
        if (!use->user->is(Category::Alu))
            return value.components();
        for (unsigned index = 0; index < use->user->aluSourceComponents(); ++index)
            count = std::max(count, use->swizzle[index] + 1u);
    }
    return count;
}

Operand Selector::uniformIndex(Operand index, unsigned base)
{
    if (index.isImmediate())
        return immediate((index.number + base) & 0xFF);
    const Operand scalar = firstEnabledChannel(index);
    return base == 0 ? scalar : computeScalar(Op::Add, scalar, immediate(base));
}

Operand Selector::firstEnabledChannel(Operand value)
{
    if (value.isUniform())
        return value;
    // A comparison that always holds sets the flag's bits for just the enabled channels.
    const Operand flag = special(File::Flag, RegType::Ud, ConditionFlag);
    emitUnmasked(1, Op::Mov, flag, immediate(0));
    emit(Op::Cmp, nullRegister(), value, value).testing(Condition::Eq);
    // The thread can get here with none enabled, and must still read within the register.
    const Operand channel = computeScalar(Op::And, computeScalar(Op::Fbl, flag), immediate(program().width - 1));
    return emitUnmasked(program().width, Op::Broadcast, newRegisters(1), value, channel).destination.element(0);
}

Operand Selector::emitChannelNumbers()
{
    const Operand numbers = newRegisters((2 * program().width - 1) / registerBytes + 1, RegType::Uw);
    emitUnmasked(8, Op::Mov, numbers, immediate(0x76543210, RegType::V));
    for (unsigned done = 8; done < program().width; done *= 2)
        emitUnmasked(done, Op::Add, numbers.plusElements(done), numbers, immediate(done, RegType::Uw));
    return numbers;
}

Operand Selector::plus(Operand value, uint32_t constant)
{
    if (value.isImmediate())
        return value.isWide() ? immediate64(value.immediateBits() + constant) : immediate(value.number + constant);
    return constant == 0 ? value : compute(Op::Add, value, immediate(constant));
}

Inst &Selector::send(const Request &request)
{
    std::vector<Operand> &arguments = program().arguments;
    const bool wholeReply = request.kind == SendKind::Sample && !target().shortSamplerReplies;
    const unsigned values = wholeReply ? maxComponents : request.replyValues;
    const Operand reply = values == 0 ? nullRegister() : temporary(RegType::Ud, values);
    Inst &inst = emit(Op::Message, reply, request.surface, request.sampler);
    inst.send = {.kind = request.kind,
                 .function = request.function,
                 .replyLength = uint8_t(values * program().registersPerValue()),
                 .parameter = request.parameter,
                 .firstArgument = uint32_t(arguments.size()),
                 .addressCount = uint8_t(request.addresses.size()),
                 .dataCount = uint8_t(request.data.size())};
    arguments.insert(arguments.end(), request.addresses.begin(), request.addresses.end());
    arguments.insert(arguments.end(), request.data.begin(), request.data.end());
    return inst;
}

Inst &Selector::sendForLivePixels(const Request &request)
{
    Inst &inst = send(request);
    return layout.tracksLivePixels ? inst.when(LivePixelFlag) : inst;
}

Inst &Selector::sendForThread(const Request &request, unsigned replyLength)
{
    Inst &inst = send(request).runOn({.noMask = true});
    inst.send.replyLength = uint8_t(replyLength);
    if (replyLength != 0)
        inst.destination = newRegisters(replyLength);
    return inst;
}

Inst &Selector::emitBranch(Op op, uint32_t construct)
{
    Inst &inst = emit(op, {});
    // The thread may have jumped over the reads in what ends here.
    if (op == Op::Else || op == Op::Resume || inst.nesting() < 0)
        std::erase_if(constantBlocks, [&](const ConstantBlock &block) { return block.depth == m_depth; });
    m_depth += inst.nesting();
    inst.construct = construct;
    return inst;
}

bool Selector::loadFlag(Scalar condition)
{
    bool inverted = false;
    for (; condition.opcode() == Opcode::Inot; condition = condition.source(0))
        inverted = !inverted;

    const std::vector<Inst> &code = program().code;
    const auto disturbs = [](const Inst &inst) { return inst.isControlFlow() || inst.writesFlag(); };
    if (condition != m_inFlag || std::any_of(code.begin() + ptrdiff_t(m_flagValidUpTo), code.end(), disturbs))
        emitTest(*this, condition, false);
    m_inFlag = condition;
    m_flagValidUpTo = code.size();
    return inverted;
}

} // namespace passlens::intel
