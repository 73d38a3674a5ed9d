#include "tests/fuzz/targets.h"

#include <algorithm>

namespace passlens::fuzz {
namespace {

constexpr Target targets[] = {
    {"arguments", fuzzArguments},
    {"eu", fuzzEu},
    {"glsl", fuzzGlsl},
    {"ir", fuzzIr},
    {"mesa", fuzzMesa},
    {"profile", fuzzProfile},
    {"records", fuzzRecords},
    {"session", fuzzSession},
    {"shader_test", fuzzShaderTest},
    {"spirv", fuzzSpirv},
    {"tgsi", fuzzTgsi},
    {"window", fuzzWindow},
};

} // namespace

std::span<const Target> allTargets()
{
    return targets;
}

const Target *findTarget(std::string_view name)
{
    const Target *found = std::ranges::find(targets, name, &Target::name);
    return found == std::end(targets) ? nullptr : found;
}

} // namespace passlens::fuzz
