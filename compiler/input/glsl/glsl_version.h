#pragma once

#include "compiler/support/result.h"

namespace passlens {

struct GlslVersion
{
    int number = 110;
    bool es = false;
    bool compatibility = false;

    /// Whether it is older than the one of two versions that is of its own family.
    bool before(int desktop, int embedded) const { return number < (es ? embedded : desktop); }
    bool isOnlyForOpenGl() const { return before(140, 310) || compatibility; }
    bool exists() const;
    /// Such as "GLSL ES 3.00".
    std::string title() const;
    /// Such as "#version 300 es".
    std::string directive() const;

    friend bool operator==(GlslVersion, GlslVersion) = default;
};

struct VersionDirective
{
    GlslVersion version;
    uint32_t line = 0;
    std::string_view name; ///< The word `version` in the text.
};

/// The first #version, whether or not there is such a version.
std::optional<VersionDirective> findVersionDirective(std::string_view text);
/// The version of a text that gives none: ES 1.00 if it uses what only ES has, and otherwise 1.10.
GlslVersion impliedVersion(std::string_view text);

} // namespace passlens
