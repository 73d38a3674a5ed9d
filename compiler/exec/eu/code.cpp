#include "compiler/exec/eu/code.h"

#include "compiler/exec/eu/validator.h"
#include "compiler/ir/alu_math.h"

#include <bitset>

namespace passlens::exec::eu {

namespace {

bool canExecute(const Operand &operand, unsigned size)
{
    if (operand.file == File::Flag || operand.file == File::Address) {
        const unsigned bytes = operand.file == File::Flag ? 8 : registerBytes;
        return operand.byteOf(size - 1) + sizeOf(operand.type) <= bytes;
    }
    if (operand.file == File::State)
        return size == 1;
    return operand.file != File::Notification && (operand.file != File::Accumulator || sizeOf(operand.type) == 4);
}

/// What is valid on the hardware, but has no meaning here.
std::optional<Message> findUnsupported(const Inst &inst, const Heading &heading)
{
    if (inst.firstChannel + inst.size > std::max(inst.noMask ? maxChannels : 0, heading.width))
        return Message(TR_NOOP("Eu", "the instruction has channels that a SIMD{0} thread lacks"), heading.width);
    if (!inst.isBranch() && inst.size > maxChannels)
        return TR_NOOP("Eu", "only a branch can be executed on 32 channels at once");
    if (inst.isBranch() && (inst.noMask || inst.size != heading.width))
        return TR_NOOP("Eu", "a branch must be for all of the thread's channels");
    if (!inst.isArithmetic())
        return std::nullopt;
    bool known = canExecute(inst.destination, inst.size);
    for (unsigned index = 0; index < inst.sourceCount(); ++index) {
        const Operand &source = inst.sources[index];
        known &= source.file != File::Null && source.file != File::State && canExecute(source, inst.size) &&
                 (inst.op != Op::Pln || (source.type == RegType::F && !source.negate && !source.absolute));
    }
    return known ? std::nullopt
                 : std::optional<Message>(TR_NOOP("Eu", "cannot execute an operand of this instruction"));
}

/// Restates what only some generations have, as the instruction that does the same on all.
void normalise(Inst &inst, const Platform &platform)
{
    if (inst.op == Op::ToHalf || inst.op == Op::FromHalf) {
        (inst.op == Op::ToHalf ? inst.destination : inst.sources[0]).type = RegType::Hf;
        inst.op = Op::Mov;
    } else if (inst.op == Op::SyncBarrier) {
        inst.op = Op::Wait;
    } else if (Operand &factor = inst.sources[1]; inst.op == Op::Mul && platform.multipliesByLowWord &&
                                                  !isFloat(factor.type) && sizeOf(factor.type) == 4) {
        factor.type = RegType::Uw;
        factor.bits &= 0xFFFF;
        factor.element *= factor.file == File::Indirect ? 1 : 2;
        factor.region.vertical *= 2;
        factor.region.horizontal *= 2;
    }
    // The vector kernels have no half floats.
    for (Operand &source : inst.sources) {
        if (inst.op == Op::Mad && source.file == File::Immediate && source.type == RegType::Hf &&
            inst.destination.type == RegType::F) {
            source.type = RegType::F;
            source.bits = std::bit_cast<uint32_t>(alu_math::fromHalf(uint32_t(source.bits)));
        }
    }
}

void numberMeetings(Code &code)
{
    const auto mark = [&](uint32_t position) {
        if (position < code.steps.size() && code.steps[position].meeting == 0)
            code.steps[position].meeting = ++code.meetings;
    };
    for (uint32_t position = 0; position < code.insts.size(); ++position) {
        const Inst &inst = code.insts[position];
        if (inst.op == Op::While)
            mark(position + 1);
        else if (inst.op == Op::If)
            mark(inst.targets[0]);
        else if (inst.isBranch() && inst.op != Op::EndIf)
            mark(inst.targets[1]);
    }
}

void findPackedRuns(Code &code)
{
    // The last instruction is a send.
    for (auto position = uint32_t(code.insts.size() - 1); position-- > 0;) {
        const Code::Step &next = code.steps[position + 1];
        if (code.packed[position].kernel != Packed::Kernel::None)
            code.steps[position].packedEnd = next.packedEnd != 0 && next.meeting == 0 ? next.packedEnd : position + 1;
    }
}

void findChangedRegisters(Code &code)
{
    std::bitset<registerCount> changed;
    for (const Inst &inst : code.insts) {
        const RegisterSpan written =
            inst.destination.file == File::Indirect ? RegisterSpan{0, registerCount} : inst.registersWritten();
        for (unsigned number = written.first; number < written.end(); ++number)
            changed.set(number);
        code.usesAccumulator |= inst.writesAccumulator || inst.destination.file == File::Accumulator ||
                                inst.op == Op::Mac || inst.op == Op::Mach;
    }
    for (unsigned number = 0; number < registerCount; ++number) {
        if (changed[number])
            code.changedRegisters.push_back(uint8_t(number));
    }
    code.changedRegisters.push_back(Registers::flagByte / registerBytes);
    code.changedRegisters.push_back(Registers::addressByte / registerBytes);
}

} // namespace

Result<Code> Code::load(std::string_view text)
{
    Result<Heading> heading = Heading::parse(text);
    if (!heading)
        return heading.error();
    Result<std::vector<Inst>> insts = parseAssembly(text);
    if (!insts)
        return insts.error();
    if (std::optional<Diagnostic> error = validateAssembly(*insts, heading->platform))
        return *error;

    Code code{.heading = std::move(*heading), .insts = std::move(*insts)};
    for (Inst &inst : code.insts) {
        normalise(inst, code.heading.platform);
        if (std::optional<Message> why = findUnsupported(inst, code.heading))
            return inst.error(std::move(*why));
        code.packed.push_back(pack(inst));
        code.steps.push_back({.request = uint32_t(code.requests.size())});
        if (inst.op != Op::Send)
            continue;
        const Result<Request> request = decodeRequest(inst, inst.descriptor, code.heading);
        if (!request)
            return request.error();
        code.requests.push_back(*request);
    }
    numberMeetings(code);
    findPackedRuns(code);
    findChangedRegisters(code);
    return code;
}

} // namespace passlens::exec::eu
