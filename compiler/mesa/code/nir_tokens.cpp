#include "compiler/mesa/code/nir_tokens.h"

#include "compiler/mesa/read/line_kinds.h"

#include <utility>

namespace passlens::mesa {
namespace {

std::string_view nextWord(const CodeWriter &out)
{
    const std::string_view rest = out.rest();
    return rest.substr(0, lengthWhile(rest, isWordCharacter, rest.starts_with('%')));
}

Ref::Kind kindOfValue(std::string_view word)
{
    if (isNumbered(word, "ssa_") || isNumbered(word, "%"))
        return Ref::Kind::Instruction;
    return isNumbered(word, "r") ? Ref::Kind::Value : Ref::Kind::None;
}

bool namesBlock(std::string_view word)
{
    return isNumbered(word, "block_") || isNumbered(word, "b");
}

bool isDivergence(std::string_view word)
{
    return word == "con" || word == "div";
}

bool startsWithNumber(std::string_view text)
{
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    const std::string_view word = text.substr(0, lengthWhile(text, isWordCharacter));
    return !word.empty() && (isDigit(word[0]) || word == "true" || word == "false" || word == "inf" || word == "nan");
}

/// With its swizzle, and the constant that Mesa may print beside it.
void takeValue(CodeWriter &out, std::string_view name, TokenRole role)
{
    out.take(name.size(), TokenKind::Value, kindOfValue(name), role);
    if (out.rest().starts_with('.'))
        out.take(lengthWhile(out.rest(), isWordCharacter, 1), TokenKind::Attribute);
    if (out.rest().starts_with(" (") && startsWithNumber(out.rest().substr(2))) {
        out.skip(1);
        out.take(out.lengthBefore(")") + 1, TokenKind::Comment);
    }
}

/// `role` is that of the values.
void takeOperands(CodeWriter &out, TokenRole role, bool namesBlocks = false)
{
    while (out.skipSpaces()) {
        if (out.takeComment())
            continue;
        const std::string_view rest = out.rest();
        const std::string_view word = nextWord(out);
        if (rest.starts_with("->")) {
            out.skip(2);
            out.take(nextWord(out).size(), TokenKind::Name);
        } else if (startsWithNumber(rest)) {
            out.take(lengthWhile(
                         rest, [](char c) { return isWordCharacter(c) || c == '.'; }, 1),
                     TokenKind::Number);
        } else if (rest.starts_with('-')) {
            out.take(1, TokenKind::Attribute);
        } else if (word.empty()) {
            out.skip(1);
        } else if (kindOfValue(word) != Ref::Kind::None) {
            takeValue(out, word, role);
        } else if (namesBlocks && namesBlock(word)) {
            out.take(word.size(), TokenKind::Label, Ref::Kind::Block, TokenRole::Mention);
        } else {
            out.take(rest.substr(word.size()).starts_with('=') ? out.lengthBefore(", )") : word.size(),
                     TokenKind::Attribute);
        }
    }
}

/// All up to the equals sign, if the instruction has a result.
void takeResult(CodeWriter &out)
{
    const size_t equals = out.rest().find(" = ");
    if (equals == std::string_view::npos || equals > out.lengthBefore("("))
        return;
    const size_t lengthAfter = out.rest().size() - equals;
    TokenRole role = TokenRole::Definition;
    while (out.rest().size() > lengthAfter) {
        const std::string_view word = nextWord(out);
        if (kindOfValue(word) != Ref::Kind::None)
            takeValue(out, word, std::exchange(role, TokenRole::Operand)); // A second one indexes a register.
        else if (!word.empty())
            out.take(word.size(), isDivergence(word) ? TokenKind::Comment : TokenKind::Type);
        else if (!out.takeComment())
            out.skip(1);
    }
    out.skip(3);
}

void takeConstant(CodeWriter &out)
{
    while (out.skipSpaces()) {
        const std::string_view rest = out.rest();
        if (rest.starts_with('='))
            out.take(rest.size() - (!rest.starts_with("= (") && rest.ends_with(')')), TokenKind::Comment);
        else if (startsWithNumber(rest))
            out.take(out.lengthBefore(", )"), TokenKind::Number);
        else if (!out.takeComment())
            out.skip(1);
    }
}

/// `&name (mode type)`. A variable without a name is known by its type.
void takeVariableReference(CodeWriter &out)
{
    out.skipSpaces();
    out.skip(1);
    if (out.rest().starts_with(" (")) {
        out.skip(2);
        out.take(out.lengthBefore(" "), TokenKind::Attribute);
        out.skipSpaces();
    }
    out.take(out.lengthBefore(" )"), TokenKind::Name, Ref::Kind::Variable, TokenRole::Operand);
}

void takeKeyword(CodeWriter &out)
{
    out.take(out.lengthBefore(" "), TokenKind::Keyword);
    out.skipSpaces();
}

} // namespace

void takeNirInstruction(CodeWriter &out)
{
    takeResult(out);
    if (out.rest().starts_with('('))
        out.take(out.lengthBefore(")") + 1, TokenKind::Type);
    if (out.rest().starts_with("intrinsic "))
        takeKeyword(out);
    const std::string_view opcode = out.rest().substr(0, out.lengthBefore(" ("));
    out.take(opcode.size(), TokenKind::Opcode);
    if (opcode == "load_const") {
        takeConstant(out);
    } else if (opcode == "deref_var") {
        takeVariableReference(out);
    } else if (opcode == "call") {
        out.skipSpaces();
        out.take(out.lengthBefore(" "), TokenKind::Name, Ref::Kind::Function, TokenRole::Mention);
    }
    takeOperands(out, opcode == "phi" ? TokenRole::PhiOperand : TokenRole::Operand,
                 opcode == "phi" || opcode == "goto");
}

void takeNirVariable(CodeWriter &out)
{
    takeKeyword(out);
    // The qualifiers, the type and the name come before the location or the initialiser.
    std::string_view head = out.rest().substr(0, std::min(out.rest().find(" ("), out.rest().find(" = ")));
    head = head.substr(0, head.find_last_not_of(' ') + 1);
    const size_t lengthAfter = out.rest().size() - head.size();
    while (out.rest().size() > lengthAfter) {
        const std::string_view left = out.rest().substr(0, out.rest().size() - lengthAfter);
        const size_t length = out.lengthBefore(" ");
        if (length >= left.size()) {
            out.take(length, TokenKind::Name, Ref::Kind::Variable, TokenRole::Definition);
        } else {
            out.take(length, left.rfind(' ') == length ? TokenKind::Type : TokenKind::Attribute);
            out.skipSpaces();
        }
    }
    takeOperands(out, TokenRole::Operand);
}

void takeNirRegister(CodeWriter &out)
{
    takeKeyword(out);
    while (out.skipSpaces()) {
        const std::string_view word = nextWord(out);
        if (kindOfValue(word) == Ref::Kind::Value)
            takeValue(out, word, TokenRole::Definition);
        else if (!out.takeComment())
            out.take(out.lengthBefore(" "), isDivergence(word) ? TokenKind::Comment : TokenKind::Type);
    }
}

void takeNirProperty(CodeWriter &out)
{
    // These tell shaders apart, and may differ between two runs that make the same code.
    const bool isIncidental = out.rest().starts_with("source_") || out.rest().starts_with("name:");
    out.take(out.lengthBefore(":"), TokenKind::Attribute);
    out.skip(2);
    out.take(out.rest().size(), isIncidental ? TokenKind::Comment : TokenKind::Number);
}

void takeNirStructure(CodeWriter &out)
{
    while (out.skipSpaces()) {
        const std::string_view word = nextWord(out);
        if (namesBlock(word))
            out.take(word.size(), TokenKind::Label, Ref::Kind::Block, TokenRole::Definition);
        else if (kindOfValue(word) != Ref::Kind::None)
            takeValue(out, word, TokenRole::Condition);
        else if (!word.empty())
            out.take(word.size(), isDivergence(word) ? TokenKind::Comment : TokenKind::Keyword);
        else if (!out.takeComment())
            out.skip(1);
    }
}

void takeNirFunction(CodeWriter &out, TokenRole role)
{
    takeKeyword(out);
    out.take(out.lengthBefore(" "), TokenKind::Name, Ref::Kind::Function, role);
    takeOperands(out, TokenRole::Operand);
}

} // namespace passlens::mesa
