#include "compiler/exec/eu/validator.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

using Complaint = std::optional<Message>;

constexpr unsigned firstEndingRegister = 112;

std::span<const Operand> sourcesOf(const Inst &inst)
{
    return std::span(inst.sources).first(inst.sourceCount());
}

bool anyOperand(const Inst &inst, auto test)
{
    return test(inst.destination) || std::ranges::any_of(sourcesOf(inst), test);
}

bool isWide(const Operand &operand)
{
    return sizeOf(operand.type) == 8;
}

bool isDword(const Operand &operand)
{
    return operand.type == RegType::D || operand.type == RegType::Ud;
}

Complaint checkOpcode(const Inst &inst, const Platform &platform)
{
    if (((inst.op == Op::Pln || inst.op == Op::Lrp) && !platform.planeAndBlend) ||
        (inst.op == Op::Pow && !platform.power))
        return Message(TR_NOOP("Eu", "this generation has no '{0}'"), infoOf(inst.op).name);
    if (inst.op == Op::Mul && !platform.dwordMultiply && std::ranges::all_of(sourcesOf(inst), isDword))
        return TR_NOOP("Eu", "this generation cannot multiply two dwords");
    if (inst.op == Op::Cmp && inst.condition == Condition::None)
        return TR_NOOP("Eu", "'cmp' needs a condition");
    if (inst.op == Op::Sel && (inst.condition == Condition::None) == (inst.predicateGroup == 0))
        return TR_NOOP("Eu", "'sel' needs either a predicate or a condition");
    if (inst.op == Op::Pln && (inst.size < 8 || inst.sources[0].firstByte() % 16 != 0 || inst.sources[1].element != 0 ||
                               inst.sources[0].file != File::General || inst.sources[1].file != File::General))
        return TR_NOOP("Eu", "'pln' needs 8 or 16 channels, an aligned plane, and weights in whole registers");
    return std::nullopt;
}

Complaint checkTypes(const Inst &inst, const Platform &platform)
{
    const std::pair<RegType, bool> optionalTypes[] = {{RegType::Hf, platform.halfFloats},
                                                      {RegType::Df, platform.doubles},
                                                      {RegType::Q, platform.wideIntegers},
                                                      {RegType::Uq, platform.wideIntegers}};
    for (const std::pair<RegType, bool> &type : optionalTypes) {
        if (!type.second && anyOperand(inst, [&](const Operand &operand) { return operand.type == type.first; }))
            return Message(TR_NOOP("Eu", "this generation has no type :{0}"), typeNames[size_t(type.first)]);
    }

    const auto floats = std::ranges::count_if(sourcesOf(inst), isFloat, &Operand::type);
    const OpInfo &info = infoOf(inst.op);
    if (floats != 0 && floats != inst.sourceCount())
        return TR_NOOP("Eu", "float and integer sources are mixed");
    if (info.takes == OpInfo::Takes::Integers && (floats != 0 || isFloat(inst.destination.type)))
        return Message(TR_NOOP("Eu", "'{0}' takes only integers"), info.name);
    if (info.takes == OpInfo::Takes::Floats && floats == 0 && !(inst.op == Op::Mad && platform.ternaryInAlign1))
        return Message(TR_NOOP("Eu", "'{0}' takes only floats"), info.name);
    if (floats != 0 && std::ranges::count_if(sourcesOf(inst), isWide) % floats != 0)
        return TR_NOOP("Eu", "doubles and narrower floats are mixed");
    if (!platform.byteSecondSource && inst.sourceCount() > 1 && sizeOf(inst.sources[1].type) == 1)
        return TR_NOOP("Eu", "in this generation the second source cannot be a byte");
    if (!anyOperand(inst, isWide))
        return std::nullopt;
    if (inst.op > Op::Asr && inst.op != Op::Mad)
        return Message(TR_NOOP("Eu", "'{0}' has no 64-bit form"), info.name);
    if (anyOperand(inst, [](const Operand &other) { return sizeOf(other.type) == 1 || other.type == RegType::Hf; }))
        return TR_NOOP("Eu", "nothing converts directly between 64 bits and a byte or a half float");
    return std::nullopt;
}

Complaint checkImmediates(const Inst &inst, const Platform &platform)
{
    const std::span<const Operand> sources = sourcesOf(inst);
    const auto count = std::ranges::count(sources, File::Immediate, &Operand::file);
    for (const Operand &source : sources) {
        if (source.file != File::Immediate)
            continue;
        const bool fits = sources.size() == 3 ? platform.ternaryInAlign1 && sizeOf(source.type) == 2 && count == 1 &&
                                                    &source != &sources[1]
                                              : &source == &sources.back() && (!isWide(source) || sources.size() == 1);
        if (!fits || sizeOf(source.type) == 1)
            return TR_NOOP("Eu", "the instruction has no room for this immediate");
    }
    return std::nullopt;
}

Complaint checkTernary(const Inst &inst, const Platform &platform)
{
    if (inst.sourceCount() != 3)
        return std::nullopt;
    if (anyOperand(inst, [](const Operand &operand) { return operand.file == File::Indirect; }))
        return TR_NOOP("Eu", "a three-source instruction has no indirect operand");
    if (platform.ternaryInAlign1 || inst.size == 1)
        return std::nullopt;
    if (anyOperand(inst, [](const Operand &operand) { return isWide(operand) && operand.isScalar(); }))
        return TR_NOOP("Eu", "a three-source instruction cannot repeat one double");
    const auto isScattered = [&](const Operand &operand) {
        return !operand.isScalar() && operand.region.elementOf(inst.size - 1) != inst.size - 1u;
    };
    if (anyOperand(inst, isScattered))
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

Complaint checkWideOperands(const Inst &inst, const Platform &platform)
{
    if (!platform.alignedWideOperands || !anyOperand(inst, isWide))
        return std::nullopt;
    if (anyOperand(inst, [](const Operand &operand) { return operand.file == File::Indirect; }))
        return TR_NOOP("Eu", "on this part an instruction with 64-bit data has no indirect operand");
    for (const Operand &source : sourcesOf(inst)) {
        for (unsigned channel = 0; channel < inst.size && !source.isScalar(); ++channel) {
            if (source.byteOf(channel) % registerBytes != inst.destination.byteOf(channel) % registerBytes)
                return TR_NOOP("Eu", "on this part the operands of 64-bit data keep equal strides and offsets");
        }
    }
    return std::nullopt;
}

Complaint checkArithmetic(const Inst &inst, const Platform &platform)
{
    for (const auto check :
         {checkOpcode, checkTypes, checkImmediates, checkTernary, checkRegions, checkNarrowing, checkWideOperands}) {
        if (Complaint complaint = check(inst, platform))
            return complaint;
    }
    return std::nullopt;
}

Complaint checkSend(const Inst &inst, const Platform &platform)
{
    const RegisterSpan first = inst.registersRead(0);
    const RegisterSpan second = inst.registersRead(1);
    const RegisterSpan reply = inst.registersWritten();
    if (inst.sources[1].file != File::None && !platform.splitSends)
        return TR_NOOP("Eu", "this generation has no send with two payloads");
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
    if (inst.op == Op::Send)
        return checkSend(inst, platform);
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
    return platform.softwareScoreboard ? validateScoreboard(code) : std::nullopt;
}

} // namespace passlens::exec::eu
