#include "compiler/mesa/read/assembly_heading.h"

#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/parse_number.h"

namespace passlens::mesa {
namespace {

std::optional<int> numberBefore(std::string_view line, std::string_view words)
{
    const size_t end = line.find(words);
    if (end == line.npos)
        return std::nullopt;
    line = line.substr(0, end);
    return parseNumber<int>(line.substr(line.find_last_not_of("0123456789") + 1));
}

std::optional<int> numberAfter(std::string_view line, std::string_view words)
{
    const size_t start = line.find(words);
    if (start == line.npos)
        return std::nullopt;
    line.remove_prefix(start + words.size());
    return parseNumber<int>(line.substr(0, lengthWhile(line, isDigit)));
}

} // namespace

Assembly readAssemblyHeading(const LineStore &store, const Section &section)
{
    constexpr int narrowest = 8;
    constexpr Text cycleMethod = TR_NOOP("Log", "Mesa's own estimate, as it printed it.");
    const std::string_view line = section.code.count > 1 ? store[section.code.first + 1] : "";

    Assembly assembly{.simdWidth = std::max(numberAfter(line, "SIMD").value_or(narrowest), 1),
                      .instructions = numberBefore(line, " instructions").value_or(section.instructions)};
    if (line.find(" vec4 shader") != line.npos)
        assembly.caveat = TR_NOOP("Log", "vec4 code");
    const auto add = [&](std::string_view key, Text title, std::optional<int> value, Text method = {}) {
        if (value)
            assembly.statistics.push_back({key, title, *value, method});
    };
    const std::optional<int> fills = numberBefore(line, " spills:fills");
    add("registers", TR_NOOP("Log", "Registers"), numberAfter(line, "GRF registers: "));
    add("spills", TR_NOOP("Log", "Spills"),
        numberBefore(line, ':' + std::to_string(fills.value_or(0)) + " spills:fills"));
    add("fills", TR_NOOP("Log", "Fills"), fills);
    add("sends", TR_NOOP("Log", "Sends"), numberBefore(line, " sends"));
    add("loops", TR_NOOP("Log", "Loops"), numberBefore(line, " loops"));
    add("cycles", TR_NOOP("Log", "Cycles"), numberBefore(line, " cycles"), cycleMethod);
    return assembly;
}

} // namespace passlens::mesa
