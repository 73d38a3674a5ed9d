#include "compiler/exec/program/program_uniforms.h"

#include "compiler/input/input.h"
#include "compiler/pipeline/compilation.h"

namespace passlens::exec {
namespace {

/// SPIR-V need not have names, and is then matched by location or binding.
std::string keyOf(const Declaration &declaration)
{
    if (!declaration.name.empty())
        return declaration.name + ' ' + declaration.blockName;
    if (declaration.location)
        return std::to_string(*declaration.location);
    return ' ' +
           (declaration.blockName.empty() ? std::to_string(declaration.binding.value_or(0)) : declaration.blockName);
}

void fillGaps(Declaration &declaration, const Declaration &other)
{
    if (!declaration.location)
        declaration.location = other.location;
    // glslang writes 0 where the source has no binding.
    if (other.binding && declaration.binding.value_or(0) == 0)
        declaration.binding = other.binding;
    if (declaration.initialiser.empty())
        declaration.initialiser = other.initialiser;
}

} // namespace

ProgramUniforms::ProgramUniforms(const Compilation &compilation)
{
    for (const LoadedModule &loaded : compilation.modules) {
        if (loaded.module->api != Api::OpenGl)
            continue;
        for (const Declaration &declaration : Declarations(loaded.module->words).uniforms())
            fillGaps(m_declared.try_emplace(keyOf(declaration), declaration).first->second, declaration);
    }
}

Declaration ProgramUniforms::use(Declaration declaration)
{
    if (const auto found = m_declared.find(keyOf(declaration)); found != m_declared.end()) {
        fillGaps(declaration, found->second);
        m_used.insert(found->first);
    }
    return declaration;
}

void ProgramUniforms::listUnused(Reflection &reflection) const
{
    std::vector<std::string> &names = reflection.unusedNames;
    for (const auto &[key, declaration] : m_declared) {
        if (m_used.contains(key))
            continue;
        names.insert(names.end(), {declaration.name, declaration.blockName});
        names.insert(names.end(), declaration.memberNames.begin(), declaration.memberNames.end());
        if (declaration.location)
            reflection.unusedLocations.push_back(*declaration.location);
    }
    std::erase(names, "");
}

} // namespace passlens::exec
