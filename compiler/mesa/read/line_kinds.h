#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace passlens::mesa {

// What Mesa's printers write, told from one line.

constexpr std::string_view nirStart = "shader: MESA_SHADER_";
constexpr std::string_view assemblyStart = "Native code for ";
constexpr std::string_view glslIrStart = "(";
constexpr std::string_view validationFailure = "NIR validation failed";

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLowerCase(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool isWordCharacter(char c)
{
    return isDigit(c) || isLowerCase(char(c | 0x20)) || c == '_';
}

/// The length of the longest beginning whose characters all pass the test.
template <typename Test>
constexpr size_t lengthWhile(std::string_view text, Test test, size_t from = 0)
{
    while (from < text.size() && test(text[from]))
        ++from;
    return from;
}

constexpr size_t indentOf(std::string_view line)
{
    return lengthWhile(line, [](char c) { return c == ' ' || c == '\t'; });
}

/// Whether the word is the prefix and then digits, as `ssa_5` is.
constexpr bool isNumbered(std::string_view word, std::string_view prefix)
{
    return word.size() > prefix.size() && word.starts_with(prefix) &&
           lengthWhile(word, isDigit, prefix.size()) == word.size();
}

/// A C identifier with an underscore, which is all that NIR_DEBUG=print says of a pass.
bool mayNamePass(std::string_view line);
/// Whether such a name is a pass's even if no dump ever follows it.
bool surelyNamesPass(std::string_view name);
/// A step's name for a line such as `NIR (final form) for vertex shader:`.
std::optional<std::string> nameOfHeading(std::string_view line);
/// Such as `inputs: 2`, above the declarations of a NIR dump.
bool isNirProperty(std::string_view line);

enum class NirLine : uint8_t {
    Instruction,
    Variable,
    Register,
    Block,
    Predecessors,
    Successors,
    If,
    Loop,
    Else, ///< Or a loop's `} continue {`.
    End,
    Remark,
};

/// For a line inside an `impl`.
NirLine classifyNirLine(std::string_view line);

enum class AssemblyLine : uint8_t {
    Instruction,
    Continuation, ///< The second line of a send.
    Statistics,
    Start,
    End,
    Label,
    Remark, ///< Indented text: an annotation, or what the validator has to say.
    Foreign,
};

AssemblyLine classifyAssemblyLine(std::string_view line);

/// How many more parentheses the line opens than it closes.
int parenthesesOpenedBy(std::string_view line);
bool isGlslIrStatement(std::string_view line);

} // namespace passlens::mesa
