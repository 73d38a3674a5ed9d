#pragma once

#include <spirv/unified1/spirv.hpp11>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace passlens {

constexpr size_t spirvHeaderWords = 5;
constexpr size_t spirvVersionWord = 1;
constexpr size_t spirvBoundWord = 3;

/// A view of one instruction of a module. Words are numbered as in the specification: 0 holds the opcode.
class SpirvInstruction
{
public:
    explicit SpirvInstruction(const uint32_t *words) : m_words(words) {}

    spv::Op opcode() const { return spv::Op(m_words[0] & spv::OpCodeMask); }
    uint32_t size() const { return m_words[0] >> spv::WordCountShift; }
    /// A word past the end, such as an optional operand that is left out, reads as 0.
    uint32_t operator[](size_t index) const { return index < size() ? m_words[index] : 0; }
    std::span<const uint32_t> from(size_t first) const
    {
        return first < size() ? std::span(m_words + first, size() - first) : std::span<const uint32_t>();
    }
    std::string_view stringAt(size_t first) const;
    // Each is 0 if the instruction has none.
    uint32_t resultId() const;
    uint32_t resultTypeId() const;

private:
    const uint32_t *m_words;
};

/// The words of an instruction whose last operand is a string.
std::vector<uint32_t> makeInstruction(spv::Op opcode, std::span<const uint32_t> operands, std::string_view string);

/// The instructions after the header. They stop before one whose length does not fit, so any words may be given.
std::vector<SpirvInstruction> splitInstructions(std::span<const uint32_t> words);

} // namespace passlens
