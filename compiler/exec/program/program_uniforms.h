#pragma once

#include "compiler/exec/program/declarations.h"
#include "compiler/exec/program/reflection.h"

#include <set>

namespace passlens::exec {

/// OpenGL makes one uniform of all declarations with one name, even of those in stages that do not use it.
class ProgramUniforms
{
public:
    explicit ProgramUniforms(const Compilation &compilation);

    /// Gives the declaration with what the others add to it.
    Declaration use(Declaration declaration);
    void listUnused(Reflection &reflection) const;

private:
    std::map<std::string, Declaration> m_declared;
    std::set<std::string> m_used;
};

} // namespace passlens::exec
