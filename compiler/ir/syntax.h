#pragma once

#include "compiler/ir/shader.h"

#include <functional>

// What the printer and the parser must agree on.
namespace passlens {

constexpr uint32_t irTextVersion = 1;
constexpr std::string_view componentLetters = "xyzw";

/// How a `key=value` pair is spelled.
struct FieldSyntax
{
    enum class Form : uint8_t { Number, Mask, Slot, Named, Flags, Opcode };

    std::string_view key;
    Form form = Form::Number;
    const Names *names = nullptr;
    bool shownWhenZero = false;

    std::string print(uint32_t value) const;
    std::optional<uint32_t> parse(std::string_view text) const;
};

/// A field of something that is being printed or parsed.
struct Field
{
    FieldSyntax syntax;
    uint32_t value = 0;
    bool shown = false;                ///< Otherwise it has the value that the parser assumes.
    std::function<bool(uint32_t)> set; ///< False if the field cannot hold the value.
};

std::vector<Field> fieldsOf(InstructionData &instruction);
std::vector<Field> fieldsOf(Variable &variable);
std::vector<Field> fieldsOf(Member &member, bool hasLayout);
std::vector<Field> fieldsOf(ShaderInfo &info);

bool isNameCharacter(char c);
/// The name itself if it is an identifier, and otherwise in quotes.
std::string nameText(std::string_view name);
std::string typeText(const Type *type);
/// A type that is named by one word, such as ivec2, mat3x4 or sampler2DArray. Null if there is none.
const Type *findBuiltInType(TypeTable &types, std::string_view name);

/// What a reader most likely wants to see for these bits: 0.5, -3 or true.
std::string constantText(uint64_t bits, unsigned bitSize, std::optional<AluType> type = std::nullopt);

} // namespace passlens
