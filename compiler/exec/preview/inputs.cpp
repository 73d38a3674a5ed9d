#include "compiler/exec/preview/inputs.h"

#include "compiler/spirv/literals.h"

namespace passlens::exec {

Result<std::vector<uint64_t>> parseNumbers(std::string_view text, BaseType base, uint32_t scalars)
{
    constexpr std::string_view separators = " \t\r\n,;";
    std::vector<uint64_t> numbers;
    for (size_t start = text.find_first_not_of(separators); start != text.npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(separators, start) - start);
        const SourceLocation at{1, uint16_t(std::min<size_t>(start + 1, UINT16_MAX))};
        const std::optional<uint64_t> bits = spirv::parseLiteral(word, base);
        if (!bits)
            return Diagnostic(at,
                              {TR_NOOP("Run", "'{0}' is not a value of type {1}"), word, baseTypeNames[size_t(base)]});
        if (numbers.size() == scalars)
            return Diagnostic(at, {TR_NOOP("Run", "there are more numbers than the {0} that it holds"), scalars});
        numbers.push_back(*bits);
        start = text.find_first_not_of(separators, start + word.size());
    }
    if (numbers.empty())
        return Diagnostic({1, 1}, TR_NOOP("Run", "a number is missing"));
    for (size_t given = numbers.size(); numbers.size() < scalars;)
        numbers.push_back(numbers[numbers.size() - given]);
    return numbers;
}

std::string numberText(BaseType base, uint64_t bits)
{
    return spirv::formatLiteral(bits, base);
}

} // namespace passlens::exec
