#include "compiler/exec/eu/assembly.h"

#include "compiler/support/lines.h"
#include "compiler/support/source_file.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

using enum OpInfo::Takes;

// clang-format off
constexpr OpInfo opTable[] = {
    {"mov", 1, Numbers}, {"sel", 2, Numbers}, {"cmp", 2, Numbers}, {"add", 2, Numbers}, {"mul", 2, Numbers},
    {"mac", 2, Numbers}, {"mad", 3, Numbers}, {"f32to16", 1, Numbers}, {"f16to32", 1, Numbers},
    {"not", 1, Integers}, {"and", 2, Integers}, {"or", 2, Integers}, {"xor", 2, Integers}, {"shr", 2, Integers},
    {"shl", 2, Integers}, {"asr", 2, Integers}, {"mach", 2, Integers}, {"lzd", 1, Integers}, {"fbl", 1, Integers},
    {"fbh", 1, Integers}, {"cbit", 1, Integers}, {"bfrev", 1, Integers}, {"bfe", 3, Integers}, {"bfi1", 2, Integers},
    {"bfi2", 3, Integers}, {"math.iqot", 2, Integers}, {"math.irem", 2, Integers},
    {"lrp", 3, Floats}, {"pln", 2, Floats}, {"frc", 1, Floats}, {"rndd", 1, Floats},
    {"rndu", 1, Floats}, {"rnde", 1, Floats}, {"rndz", 1, Floats}, {"math.inv", 1, Floats}, {"math.log", 1, Floats},
    {"math.exp", 1, Floats}, {"math.sqt", 1, Floats}, {"math.rsqt", 1, Floats}, {"math.sin", 1, Floats},
    {"math.cos", 1, Floats}, {"math.pow", 2, Floats},
    {"send", 2, Nothing}, {"wait", 1, Nothing}, {"sync.bar", 1, Nothing}, {"sync.nop", 1, Nothing},
    {"sync.allrd", 0, Nothing}, {"sync.allwr", 0, Nothing}, {"nop", 0, Nothing},
    {"if", 2, Labels}, {"else", 2, Labels}, {"endif", 1, Labels}, {"while", 1, Labels}, {"break", 2, Labels},
    {"cont", 2, Labels}, {"halt", 2, Labels},
};
// clang-format on
static_assert(std::size(opTable) == size_t(Op::Halt) + 1);

RegisterSpan registersOf(const Operand &operand, unsigned channels)
{
    if (operand.file != File::General)
        return {};
    unsigned last = 0;
    for (unsigned channel = 0; channel < channels; ++channel)
        last = std::max(last, operand.byteOf(channel) / registerBytes);
    return {operand.number, last + 1 - operand.number};
}

RegisterSpan wholeRegisters(const Operand &operand, unsigned count)
{
    return operand.file == File::General ? RegisterSpan{operand.number, count} : RegisterSpan{};
}

} // namespace

const OpInfo &infoOf(Op op)
{
    return opTable[size_t(op)];
}

std::optional<Op> findOp(std::string_view name)
{
    const OpInfo *found = std::ranges::find(opTable, name, &OpInfo::name);
    return found == std::end(opTable) ? std::nullopt : std::optional(Op(found - opTable));
}

unsigned Inst::executionTypeSize() const
{
    unsigned widest = 2;
    for (unsigned index = 0; index < sourceCount(); ++index)
        widest = std::max(widest, sizeOf(sources[index].type));
    return widest;
}

RegisterSpan Inst::registersRead(unsigned source) const
{
    if (op == Op::Send)
        return wholeRegisters(sources[source], source == 0 ? descriptor.length() : secondPayloadLength());
    if (op == Op::Pln && source == 1)
        return wholeRegisters(sources[1], size > 8 ? 4 : 2);
    return registersOf(sources[source], size);
}

RegisterSpan Inst::registersWritten() const
{
    return op == Op::Send ? wholeRegisters(destination, descriptor.replyLength()) : registersOf(destination, size);
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (text = withoutByteOrderMark(text); !text.empty();)
        lines.push_back(trimmed(takeLine(text)));
    return lines;
}

} // namespace passlens::exec::eu
