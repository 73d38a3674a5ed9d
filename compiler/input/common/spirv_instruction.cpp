#define SPV_ENABLE_UTILITY_CODE
#include "compiler/input/common/spirv_instruction.h"

#include <bit>

namespace passlens {
namespace {

/// The word that holds the result id, or 0. A result type comes before it.
size_t resultWord(spv::Op opcode)
{
    bool hasResult = false;
    bool hasType = false;
    spv::HasResultAndType(opcode, &hasResult, &hasType);
    return size_t(hasResult) + size_t(hasType);
}

} // namespace

std::string_view SpirvInstruction::stringAt(size_t first) const
{
    static_assert(std::endian::native == std::endian::little, "SPIR-V packs a string from the low byte up");
    const std::span<const uint32_t> words = from(first);
    const std::string_view bytes(reinterpret_cast<const char *>(words.data()), words.size_bytes());
    return bytes.substr(0, bytes.find('\0'));
}

uint32_t SpirvInstruction::resultId() const
{
    const size_t word = resultWord(opcode());
    return word != 0 ? (*this)[word] : 0;
}

uint32_t SpirvInstruction::resultTypeId() const
{
    return resultWord(opcode()) == 2 ? (*this)[1] : 0;
}

std::vector<uint32_t> makeInstruction(spv::Op opcode, std::span<const uint32_t> operands, std::string_view string)
{
    std::vector<uint32_t> words(1 + operands.size() + string.size() / sizeof(uint32_t) + 1);
    words[0] = uint32_t(words.size()) << spv::WordCountShift | uint32_t(opcode);
    std::copy(operands.begin(), operands.end(), words.begin() + 1);
    string.copy(reinterpret_cast<char *>(&words[1 + operands.size()]), string.size());
    return words;
}

std::vector<SpirvInstruction> splitInstructions(std::span<const uint32_t> words)
{
    std::vector<SpirvInstruction> instructions;
    instructions.reserve(words.size() / 3);
    for (size_t at = spirvHeaderWords; at < words.size();) {
        const SpirvInstruction instruction(&words[at]);
        if (instruction.size() == 0 || instruction.size() > words.size() - at)
            break;
        instructions.push_back(instruction);
        at += instruction.size();
    }
    return instructions;
}

} // namespace passlens
