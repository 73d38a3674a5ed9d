#include "compiler/exec/eu/validator.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

constexpr unsigned firstEndingRegister = 112;

Complaint checkOpcode(const Inst &inst, const Platform &)
{
    if (inst.op == Op::Cmp && inst.condition == Condition::None)
        return TR_NOOP("Eu", "'cmp' needs a condition");
    if (inst.op == Op::Sel && (inst.condition == Condition::None) == (inst.predicateGroup == 0))
        return TR_NOOP("Eu", "'sel' needs either a predicate or a condition");
    if (inst.op == Op::Pln && (inst.size < 8 || inst.sources[0].firstByte() % 16 != 0 || inst.sources[1].element != 0 ||
                               inst.sources[0].file != File::General || inst.sources[1].file != File::General))
        return TR_NOOP("Eu", "'pln' needs 8 or 16 channels, an aligned plane, and weights in whole registers");
    if ((inst.op == Op::Quotient || inst.op == Op::Remainder) && inst.anyOperand(&Operand::isModified))
        return TR_NOOP("Eu", "a division of integers takes no source modifier");
    if (inst.op == Op::ToHalf || inst.op == Op::FromHalf) {
        const RegType half = inst.op == Op::ToHalf ? inst.destination.type : inst.sources[0].type;
        const RegType full = inst.op == Op::ToHalf ? inst.sources[0].type : inst.destination.type;
        if ((half != RegType::W && half != RegType::Uw) || full != RegType::F)
            return Message(TR_NOOP("Eu", "'{0}' converts between :f and a word"), infoOf(inst.op).name);
    }
    const auto isSecondForIntegers = [&](const Operand &operand) {
        return operand.file == File::Accumulator && !isFloat(operand.type) && (operand.number != 0 || inst.size > 8);
    };
    if (inst.anyOperand(isSecondForIntegers) || (inst.op == Op::Mach && inst.size > 8))
        return TR_NOOP("Eu", "the accumulator has only eight channels for integers");
    return std::nullopt;
}

Complaint checkTypes(const Inst &inst, const Platform &platform)
{
    const auto floats = std::ranges::count_if(inst.usedSources(), isFloat, &Operand::type);
    const OpInfo &info = infoOf(inst.op);
    if (floats != 0 && floats != inst.sourceCount())
        return TR_NOOP("Eu", "float and integer sources are mixed");
    if (info.takes == OpInfo::Takes::Integers && (floats != 0 || isFloat(inst.destination.type)))
        return Message(TR_NOOP("Eu", "'{0}' takes only integers"), info.name);
    if (floats == 0 && (info.takes == OpInfo::Takes::Floats || (inst.op == Op::Mad && !platform.ternaryInAlign1)))
        return Message(TR_NOOP("Eu", "'{0}' takes only floats"), info.name);
    if (floats != 0 && std::ranges::count_if(inst.usedSources(), &Operand::isWide) % floats != 0)
        return TR_NOOP("Eu", "doubles and narrower floats are mixed");
    if (!inst.anyOperand(&Operand::isWide))
        return std::nullopt;
    if (inst.op > Op::Asr)
        return Message(TR_NOOP("Eu", "'{0}' has no 64-bit form"), info.name);
    if (inst.anyOperand([](const Operand &other) { return sizeOf(other.type) == 1 || other.type == RegType::Hf; }))
        return TR_NOOP("Eu", "nothing converts directly between 64 bits and a byte or a half float");
    return std::nullopt;
}

Complaint checkImmediates(const Inst &inst, const Platform &platform)
{
    const std::span<const Operand> sources = inst.usedSources();
    const auto count = std::ranges::count(sources, File::Immediate, &Operand::file);
    for (const Operand &source : sources) {
        if (source.file != File::Immediate)
            continue;
        const bool fits = sources.size() == 3 ? platform.ternaryInAlign1 && sizeOf(source.type) == 2 && count == 1 &&
                                                    &source != &sources[1]
                                              : &source == &sources.back() && (!source.isWide() || sources.size() == 1);
        if (!fits || sizeOf(source.type) == 1)
            return TR_NOOP("Eu", "the instruction has no room for this immediate");
    }
    return std::nullopt;
}

Complaint checkAlign1Ternary(const Inst &inst, const Platform &platform)
{
    const Operand &to = inst.destination;
    if (to.region.vertical > 2 || to.firstByte() % 8 != 0)
        return TR_NOOP("Eu", "a three-source instruction writes at a stride of 1 or 2, from a multiple of 8 bytes");
    if (isFloat(to.type) != isFloat(inst.sources[0].type))
        return TR_NOOP("Eu", "a three-source instruction cannot convert between floats and integers");
    for (const Operand &source : inst.usedSources().first(2)) {
        if (source.region.vertical > 8 || (source.region.vertical == 2 && !platform.ternaryRowsOfTwo))
            return Message(TR_NOOP("Eu", "in this generation a three-source instruction has no vertical stride of {0}"),
                           source.region.vertical);
    }
    if (inst.sources[2].file == File::Accumulator)
        return TR_NOOP("Eu", "the third source cannot be the accumulator");
    return std::nullopt;
}

Complaint checkTernary(const Inst &inst, const Platform &platform)
{
    if (inst.sourceCount() != 3)
        return std::nullopt;
    if (inst.anyOperand([](const Operand &operand) { return operand.file == File::Indirect; }))
        return TR_NOOP("Eu", "a three-source instruction has no indirect operand");
    if (platform.ternaryInAlign1)
        return checkAlign1Ternary(inst, platform);
    if (inst.anyOperand([](const Operand &operand) { return operand.file > File::General; }))
        return TR_NOOP("Eu", "in this generation a three-source instruction takes only general registers");
    if (inst.size == 1)
        return std::nullopt;
    if (inst.anyOperand([](const Operand &operand) { return operand.isWide() && operand.isScalar(); }))
        return TR_NOOP("Eu", "a three-source instruction cannot repeat one double");
    const auto isScattered = [&](const Operand &operand) {
        return !operand.isScalar() && operand.region.elementOf(inst.size - 1) != inst.size - 1u;
    };
    if (inst.anyOperand(isScattered))
        return TR_NOOP("Eu", "the operands of a three-source instruction are scalars or have no gaps");
    return std::nullopt;
}

Complaint checkRegion(const Operand &source, unsigned size)
{
    const Region region = source.region;
    if (region.width > size)
        return TR_NOOP("Eu", "a region is wider than the execution size");
    if (source.addressPerRow)
        return std::nullopt;
    if (region.width == size && region.horizontal != 0 && region.vertical != region.width * region.horizontal)
        return TR_NOOP("Eu", "a region of one row needs a vertical stride of its width times its horizontal stride");
    if (region.width == 1 && region.horizontal != 0)
        return TR_NOOP("Eu", "a region of width 1 needs a horizontal stride of 0");
    if (source.isScalar() && region.width != 1)
        return TR_NOOP("Eu", "a region without strides needs a width of 1");
    for (unsigned row = 0; row < size && source.file == File::General; row += region.width) {
        if (source.byteOf(row) / registerBytes != source.byteOf(row + region.width - 1) / registerBytes)
            return TR_NOOP("Eu", "a row of a region crosses into the next register");
    }
    return std::nullopt;
}

Complaint checkRegions(const Inst &inst, const Platform &)
{
    if (inst.destination.region.vertical == 0)
        return TR_NOOP("Eu", "a destination's stride cannot be 0");
    if (inst.registersWritten().count > 2)
        return TR_NOOP("Eu", "the destination touches more than two registers");
    for (unsigned index = 0; index < inst.sourceCount(); ++index) {
        if (inst.registersRead(index).count > 2 && inst.op != Op::Pln)
            return TR_NOOP("Eu", "a source touches more than two registers");
        if (inst.sourceCount() == 3 || inst.sources[index].file == File::Immediate)
            continue;
        if (Complaint complaint = checkRegion(inst.sources[index], inst.size))
            return complaint;
    }
    return std::nullopt;
}

Complaint checkNarrowing(const Inst &inst, const Platform &)
{
    const Operand &to = inst.destination;
    const unsigned size = sizeOf(to.type);
    const unsigned wanted = inst.executionTypeSize();
    const bool copiesBytes = inst.op == Op::Mov && sizeOf(inst.sources[0].type) == 1;
    if (inst.size == 1 || size >= wanted || copiesBytes)
        return std::nullopt;
    // A narrow float may go to either half of a dword, and a byte to either byte of its word.
    const unsigned slack = to.type == RegType::Hf && inst.sources[0].type == RegType::F ? 2 : size == 1 ? 1 : 0;
    if (to.region.vertical * size != wanted || (to.file != File::Indirect && to.firstByte() % wanted > slack))
        return Message(TR_NOOP("Eu", "a destination that is narrower than the sources must keep their stride and "
                                     "alignment of {0} bytes"),
                       wanted);
    return std::nullopt;
}

Complaint checkArithmetic(const Inst &inst, const Platform &platform)
{
    for (const auto check : {checkOpcode, checkTypes, checkImmediates, checkTernary, checkRegions, checkNarrowing}) {
        if (Complaint complaint = check(inst, platform))
            return complaint;
    }
    return std::nullopt;
}

Complaint checkSend(const Inst &inst)
{
    const RegisterSpan first = inst.registersRead(0);
    const RegisterSpan second = inst.registersRead(1);
    const RegisterSpan reply = inst.registersWritten();
    if (inst.sources[0].file != File::General || (first.count == 0 && !inst.descriptorInAddress))
        return TR_NOOP("Eu", "a message needs a payload");
    if (second.count != inst.secondPayloadLength())
        return TR_NOOP("Eu", "the extended descriptor counts a second payload that the send does not name");
    if (first.overlaps(second))
        return TR_NOOP("Eu", "the two payloads overlap");
    if (reply.end() == registerCount && reply.overlaps(first))
        return TR_NOOP("Eu", "a reply that overlaps its payload must not reach r127");
    if (!inst.endsThread)
        return std::nullopt;
    if (first.first < firstEndingRegister || (second.count != 0 && second.first < firstEndingRegister))
        return TR_NOOP("Eu", "the message that ends a thread must come from r112 or above");
    if (inst.descriptor.replyLength() != 0)
        return TR_NOOP("Eu", "the message that ends a thread cannot have a reply");
    return std::nullopt;
}

Complaint checkExtent(const Inst &inst)
{
    unsigned end = inst.registersWritten().end();
    for (unsigned index = 0; index < inst.sourceCount(); ++index)
        end = std::max(end, inst.registersRead(index).end());
    if (end > registerCount)
        return Message(TR_NOOP("Eu", "an operand reaches r{0}, and the last register is r127"), end - 1);
    return std::nullopt;
}

Complaint checkInstruction(const Inst &inst, const Inst *previous, const Platform &platform)
{
    if (Complaint complaint = checkExtent(inst))
        return complaint;
    if (Complaint complaint = checkGeneration(inst, platform))
        return complaint;
    if (inst.op == Op::Send)
        return checkSend(inst);
    if (platform.pausesAfterPower && previous && previous->op == Op::Pow && inst.registersWritten().count == 2)
        return TR_NOOP("Eu", "the instruction after 'math.pow' must not write two registers");
    return inst.isArithmetic() ? checkArithmetic(inst, platform) : std::nullopt;
}

} // namespace

std::optional<Diagnostic> validateAssembly(std::span<const Inst> code, const Platform &platform)
{
    const Inst *previous = nullptr;
    for (const Inst &inst : code) {
        if (Complaint complaint = checkInstruction(inst, previous, platform))
            return inst.error(std::move(*complaint));
        previous = &inst;
    }
    if (!previous || !previous->endsThread)
        return (previous ? *previous : Inst()).error(TR_NOOP("Eu", "the last instruction does not end the thread"));
    if (std::optional<Diagnostic> error = validateBranches(code))
        return error;
    return platform.softwareScoreboard ? validateScoreboard(code, platform) : std::nullopt;
}

} // namespace passlens::exec::eu
