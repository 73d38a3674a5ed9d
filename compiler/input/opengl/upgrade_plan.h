#pragma once

#include "compiler/input/glsl/glsl_sources.h"
#include "compiler/input/glsl/glsl_version.h"
#include "compiler/input/opengl/changes.h"
#include "compiler/input/opengl/name_uses.h"

namespace passlens {

/// Which words of a stage become which, and what must then be declared. A word is replaced wherever it stands, in
/// macros and in branches that are not taken too, but only if the expanded code has it.
struct UpgradePlan
{
    struct Replacement
    {
        enum class Where : uint8_t {
            Everywhere,
            Calls,
            Values,
            BiasedCalls, ///< Of an old shadow function. It becomes a macro, which has one number of arguments.
        };

        std::string text;
        Change change = Change::BuiltIn;
        Where where = Where::Everywhere;
    };

    GlslVersion version;
    Stage stage = Stage::Vertex;
    /// By the keys of NameUses.
    std::map<std::string, Replacement, std::less<>> replacements{};
    std::vector<Renaming> renamings{};
    std::string declarations{};
    Changes changes{}; ///< Those that the declarations alone make.
};

UpgradePlan planUpgrade(const NameUses &uses, GlslVersion version, Stage stage, int texCoords);

} // namespace passlens
