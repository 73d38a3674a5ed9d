#pragma once

#include <span>
#include <string>
#include <string_view>

// Each target gives any bytes to some parsers as the product would, and says in one line what came of them: the first
// diagnostic, or a summary of what was read. It throws if the result breaks a rule that holds for every input.
namespace passlens::fuzz {

struct Target
{
    std::string_view name;
    std::string (*run)(std::string_view input);
};

std::span<const Target> allTargets();
/// Null if there is none.
const Target *findTarget(std::string_view name);

std::string fuzzArguments(std::string_view input);
std::string fuzzEu(std::string_view input);
std::string fuzzGlsl(std::string_view input);
std::string fuzzIr(std::string_view input);
std::string fuzzMesa(std::string_view input);
std::string fuzzProfile(std::string_view input);
std::string fuzzRecords(std::string_view input);
std::string fuzzSession(std::string_view input);
std::string fuzzShaderTest(std::string_view input);
std::string fuzzSpirv(std::string_view input);
std::string fuzzTgsi(std::string_view input);
/// It needs a QGuiApplication.
std::string fuzzWindow(std::string_view input);

} // namespace passlens::fuzz
