#pragma once

#include "compiler/ir/builder.h"

#include <bitset>

// What the passes on inputs and outputs share. They count in words: four times the location, plus the component.
namespace passlens {

struct Profile;

constexpr uint32_t wordsInSlot = 4;
constexpr uint32_t varyingWordCount = SlotCount * wordsInSlot;
using VaryingWords = std::bitset<varyingWordCount>;

/// Whether it lies in memory that a whole patch or primitive shares, and not in one invocation's registers.
bool isInSharedVertexMemory(const Shader &shader, const Variable &variable);

/// Whether the target can pick one of its vectors at run time.
bool canIndexVarying(const Shader &shader, const Profile &profile, const Variable &variable);
/// The words of the locations that are read or written in the form that lower_io leaves.
VaryingWords findLoweredWords(const Shader &shader);
/// Apart from the array that picks a vertex.
bool isArrayOfBlocks(const Variable &variable);

/// For gl_FrontColor and gl_FrontSecondaryColor, the output that the rasteriser may give a back face instead.
std::optional<std::string_view> backColourOf(const Variable &input);

struct VaryingScalar
{
    uint32_t word = 0;
    BaseType base = BaseType::Float;
};

/// Each word of one vertex's part of a variable that is not a block, in ascending order.
std::vector<VaryingScalar> wordsOf(const Variable &variable);
VaryingWords wordSetOf(const Variable &variable);

/// A load, a store or an interpolation of an input or output.
struct VaryingAccess
{
    Instruction *instruction = nullptr;
    const Variable *variable = nullptr;
    std::optional<uint32_t> firstWord; ///< If no index but the vertex's is a run-time value or past the end.

    bool isStore() const { return instruction->opcode() == Opcode::StoreDeref; }
    /// What is loaded or stored.
    Value *value() const { return isStore() ? instruction->source(1) : instruction; }
    /// The first word of one component of that value.
    uint32_t wordOf(unsigned component) const { return *firstWord + component * (value()->bitSize() == 64 ? 2 : 1); }
};

/// In the order of the text. Blocks must have been split and copies lowered.
std::vector<VaryingAccess> findVaryingAccesses(const Shader &shader, Mode mode);

/// A bit for each component of a value that something uses.
uint32_t componentsRead(const Value *value);

/// The words of outputs that some store may write. Of a 64-bit number only the first is sure to count.
VaryingWords findWordsWritten(const Shader &shader);
/// The words of inputs or outputs whose loaded value something uses. Of a 64-bit number only the first counts.
VaryingWords findWordsRead(const Shader &shader, Mode mode);

/// Gives the users of a load constants for the components in the mask, and removes it if that is all of them.
void replaceComponents(Shader &shader, Instruction *load, uint32_t mask, const Constant &bits = {});

/// A location and its component, such as 3, patch0 or 2.z.
std::string placeText(const Varying &varying);

} // namespace passlens
