#include "compiler/input/hlsl/entry_point.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/stage_words.h"
#include "compiler/input/glsl/glsl_tokens.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<std::string_view> findFunctions(const GlslTokens &tokens)
{
    std::vector<std::string_view> names;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.parent(i) == GlslTokens::none && isIdentifier(tokens[i]) && tokens[i - 1] != ":" &&
            tokens[i + 1] == "(" && isOneOf(tokens[tokens.partner(i + 1) + 1], "{ :"))
            names.push_back(tokens[i]);
    }
    return names;
}

std::optional<Stage> stageInName(std::string_view function)
{
    std::string name = lowerCase(function);
    std::erase(name, '_');
    if (isOneOf(name, "domain domainmain maindomain domainshader")) // It has a "main" of its own.
        return Stage::TessEval;
    for (const std::string_view filler : {"main", "shader", "function"}) {
        if (const size_t at = name.find(filler); at != name.npos)
            name.erase(at, filler.size());
    }
    return stageOfSuffix(name);
}

} // namespace

std::string defaultEntryPoint(const GlslTokens &source, Stage stage)
{
    std::vector<std::string_view> names = findFunctions(source);
    if (std::ranges::find(names, "main") != names.end())
        return "main";
    std::erase_if(names, [&](std::string_view name) { return stageInName(name) != stage; });
    return std::string(names.size() == 1 ? names[0] : "main");
}

Diagnostic missingEntryPoint(const GlslTokens &source, const std::string &entry)
{
    std::string functions;
    for (const std::string_view name : findFunctions(source))
        functions.append(functions.empty() ? "" : ", ").append(name);
    if (functions.empty())
        return Diagnostic({}, {TR_NOOP("Input", "there is no function '{0}', and none for --entry to name"), entry});
    return Diagnostic({},
                      {TR_NOOP("Input", "there is no function '{0}'; name the entry point with --entry, as one of {1}"),
                       entry, functions});
}

} // namespace passlens
