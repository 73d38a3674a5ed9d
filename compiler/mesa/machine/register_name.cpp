#include "compiler/mesa/machine/register_name.h"

#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

constexpr std::string_view registerFiles[] = {"g", "m", "f", "a", "acc", "sr", "cr", "n", "tm", "ce", "s"};
constexpr Id registersInFile = 1024;

} // namespace

std::optional<RegisterName> leadingRegister(std::string_view text)
{
    const size_t letters = lengthWhile(text, isLowerCase);
    const size_t length = lengthWhile(text, isDigit, letters);
    const auto *const file = std::ranges::find(registerFiles, text.substr(0, letters));
    const std::optional<Id> number = parseNumber<Id>(text.substr(letters, length - letters));
    if (file == std::end(registerFiles) || !number || *number >= registersInFile)
        return std::nullopt;
    return RegisterName{length, Id(file - registerFiles) * registersInFile + *number};
}

} // namespace passlens::mesa
