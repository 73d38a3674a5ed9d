#include "compiler/mesa/read/line_kinds.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

constexpr size_t longestName = 100;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> beginnings)
{
    return std::ranges::any_of(beginnings, [&](std::string_view beginning) { return text.starts_with(beginning); });
}

/// `(+f0.0) cmp.nz.f0.0(8)` or `math inv(16)`.
bool startsWithOperation(std::string_view line)
{
    if (line.starts_with('('))
        line.remove_prefix(std::min(line.find(") "), line.size() - 2) + 2);
    const auto isOfName = [](char c) { return isWordCharacter(c) || c == '.'; };
    size_t length = lengthWhile(line, isOfName);
    if (startsWithAny(line, {"math", "sync"}))
        length = lengthWhile(line, isOfName, length + 1);
    return length > 0 && length + 1 < line.size() && isLowerCase(line[0]) && line[length] == '(' &&
           isDigit(line[length + 1]);
}

} // namespace

bool mayNamePass(std::string_view line)
{
    return !line.empty() && line.size() <= longestName && isLowerCase(line[0]) && isWordCharacter(line.back()) &&
           lengthWhile(line, [](char c) { return isWordCharacter(c) || c == ':'; }) == line.size() &&
           line.find('_') != line.npos;
}

bool surelyNamesPass(std::string_view name)
{
    return startsWithAny(name, {"nir_", "opt_", "lower_"}) || name.find("_nir_") != name.npos ||
           name.find("_lower_") != name.npos;
}

std::optional<std::string> nameOfHeading(std::string_view line)
{
    if (line.starts_with(validationFailure))
        return "validation_failed";
    if (!line.starts_with("NIR ") || !line.ends_with(':') || line.size() > longestName)
        return std::nullopt;
    line.remove_prefix(3);
    std::string name;
    for (const char c : line.substr(0, line.find(" for "))) {
        if (isWordCharacter(c))
            name += c == '_' ? c : char(c | 0x20);
        else if (c == ' ' && !name.empty())
            name += '_';
    }
    return name.empty() ? "nir" : name;
}

bool isNirProperty(std::string_view line)
{
    const size_t length = lengthWhile(line, [](char c) { return isWordCharacter(c) || c == '-'; });
    constexpr std::string_view inWords[] = {
        "ray queries: ", "vertices in: ", "vertices out: ", "input primitive: ", "output primitive: "};
    return std::ranges::any_of(inWords, [&](std::string_view name) { return line.starts_with(name); }) ||
           (length > 0 && isLowerCase(line[0]) && line.substr(length).starts_with(": "));
}

NirLine classifyNirLine(std::string_view line)
{
    const size_t indent = indentOf(line);
    line.remove_prefix(indent);
    if (line.starts_with('}'))
        return line.ends_with('{') ? NirLine::Else : NirLine::End;
    if (line.empty() || indent == 0)
        return NirLine::Remark;
    if (line.starts_with("con ") || line.starts_with("div "))
        line.remove_prefix(4);
    const auto is = [&](std::string_view beginning, NirLine kind, NirLine otherwise = NirLine::Instruction) {
        return line.starts_with(beginning) ? kind : otherwise;
    };
    switch (line.empty() ? ' ' : line[0]) {
    case '/':
        if (line.size() > 3 && line.substr(3).starts_with("preds:"))
            return NirLine::Predecessors;
        return line.size() > 3 && line.substr(3).starts_with("succs:") ? NirLine::Successors : NirLine::Remark;
    case 'b': return is("block ", NirLine::Block);
    case 'd': return is("decl_var ", NirLine::Variable, is("decl_reg ", NirLine::Register));
    case 'i': return is("if ", NirLine::If);
    case 'l': return is("loop ", NirLine::Loop);
    case 'p': return is("preamble ", NirLine::Remark);
    default: return NirLine::Instruction;
    }
}

AssemblyLine classifyAssemblyLine(std::string_view line)
{
    const size_t indent = indentOf(line);
    const std::string_view text = line.substr(indent);
    if (text.starts_with("START B"))
        return AssemblyLine::Start;
    if (text.starts_with("END B"))
        return AssemblyLine::End;
    if (indent > 0)
        return text.ends_with("};") ? AssemblyLine::Continuation : AssemblyLine::Remark;
    if (text.ends_with(':') && isNumbered(text.substr(0, text.size() - 1), "LABEL"))
        return AssemblyLine::Label;
    if (text.ends_with("};") || text.starts_with("nop ") || (text.size() > 1 && startsWithOperation(text)))
        return AssemblyLine::Instruction;
    return text.find(" shader: ") != text.npos && text.find(" instructions") != text.npos ? AssemblyLine::Statistics
                                                                                          : AssemblyLine::Foreign;
}

int parenthesesOpenedBy(std::string_view line)
{
    return int(std::ranges::count(line, '(') - std::ranges::count(line, ')'));
}

bool isGlslIrStatement(std::string_view line)
{
    return startsWithAny(line.substr(indentOf(line)), {"(assign", "(call", "(return", "(discard", "(demote", "(emit-",
                                                       "(end-", "(barrier", "break", "continue"});
}

} // namespace passlens::mesa
