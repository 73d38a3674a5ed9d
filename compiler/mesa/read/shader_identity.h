#pragma once

#include "compiler/mesa/read/scanner.h"
#include "compiler/support/stage.h"

namespace passlens::mesa {

/// What a dump says of whose it is. The views point into the log's store, and are empty where it does not say.
struct ShaderIdentity
{
    std::string_view stage{}; ///< As after MESA_SHADER_.
    std::string_view sourceHash{};
    std::string_view name{};
    std::string_view label{};

    friend auto operator<=>(const ShaderIdentity &, const ShaderIdentity &) = default;

    /// Whether the other says all that this one does.
    bool isPartOf(const ShaderIdentity &other) const;
    Stage nearestStage() const;
    std::string title() const;
};

/// The section has code. GLSL IR does not name its stage, which is then told from its built-in variables.
ShaderIdentity identify(const LineStore &store, const Section &section);

/// Whether most instructions of the shorter of two dumps of NIR are in the other too, under any numbers.
bool areAlike(const LineStore &store, const Section &earlier, const Section &later);

} // namespace passlens::mesa
