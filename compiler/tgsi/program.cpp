#include "compiler/tgsi/program.h"

#include <algorithm>
#include <bit>

namespace passlens::tgsi {

const OpInfo &infoOf(Op op)
{
    static constexpr OpInfo table[] = {
#define ROW(name, text, form, sources, result, ...) {text, Form::form, DataType::sources, DataType::result},
#include "compiler/tgsi/opcode_table.inc"
#undef ROW
    };
    return table[size_t(op)];
}

bool typedConsumerCanWrite(Op op, Mask mask)
{
    const bool isPrefix = (mask & (mask + 1)) == 0;
    switch (op) {
    case Op::Ineg:
    case Op::Not:
    case Op::Popc:
    case Op::Brev:
    case Op::Lsb:
    case Op::Umsb:
    case Op::Imsb:
    case Op::Ubfe:
    case Op::Ibfe:
    case Op::Bfi: return isPrefix || std::has_single_bit(mask); // The sources of one channel are replicated.
    case Op::InterpCentroid:
    case Op::InterpSample:
    case Op::InterpOffset: return isPrefix;
    default: return true;
    }
}

bool Operand::sameRegister(const Operand &other) const
{
    return file == other.file && index == other.index && dimension == other.dimension && address == other.address &&
           dimensionAddress == other.dimensionAddress && negate == other.negate && absolute == other.absolute;
}

Mask Operand::channelsRead() const
{
    Mask read = 0;
    forEachChannel(mask, [&](unsigned place) { read |= 1 << swizzle[place]; });
    return read;
}

Operand Operand::masked(Mask channels) const
{
    Operand result = *this;
    result.mask = channels;
    return result;
}

Operand Operand::channels(unsigned first, unsigned count) const
{
    Operand result = masked(firstChannels(count));
    for (unsigned place = 0; place < channelCount; ++place)
        result.swizzle[place] = swizzle[first + std::min(place, count - 1)];
    return result;
}

Operand Operand::shifted(unsigned count) const
{
    Operand result = masked(Mask(mask << count & allChannels));
    for (unsigned place = count; place < channelCount; ++place)
        result.swizzle[place] = swizzle[place - count];
    return result;
}

Operand Operand::negated() const
{
    Operand result = *this;
    result.negate = !negate;
    return result;
}

bool Operation::readsPair(unsigned source) const
{
    const bool isCount = source == 1 && (op == Op::U64shl || op == Op::I64shr || op == Op::U64shr);
    return is64Bit(info().sources) && !isCount;
}

void Operation::setWriteMask(Mask mask)
{
    destination.mask = mask;
    if (info().form == Form::PerChannel) {
        for (Operand &source : sources())
            source.mask = mask;
    }
}

bool looksLikeFloat(uint32_t word)
{
    constexpr uint32_t bias = 127;
    constexpr uint32_t usualExponents = 30;
    const uint32_t exponent = word >> 23 & 0xff;
    return exponent >= bias - usualExponents && exponent <= bias + usualExponents;
}

bool looksLikeDouble(uint64_t number)
{
    constexpr uint64_t bias = 1023;
    constexpr uint64_t usualExponents = 256;
    const uint64_t exponent = number >> 52 & 0x7ff;
    return exponent >= bias - usualExponents && exponent <= bias + usualExponents;
}

uint32_t Interface::registerCount(File file) const
{
    uint32_t count = 0;
    for (const Declaration &declaration : declarations) {
        if (declaration.file == file)
            count = std::max(count, declaration.first + declaration.count);
    }
    return count;
}

uint32_t Program::temporaryCount() const
{
    if (allocation.empty())
        return virtualCount();
    uint32_t count = interface->arrayRegisters;
    for (const Operation &operation : code) {
        const auto include = [&](const Operand &operand) {
            if (operand.isVirtual())
                count = std::max(count, allocation[operand.index] + 1);
        };
        include(operation.destination);
        std::ranges::for_each(operation.sources(), include);
    }
    return count;
}

void Program::removeEmptyWrites()
{
    std::erase_if(code, [](const Operation &operation) { return operation.destination.mask == 0; });
}

} // namespace passlens::tgsi
