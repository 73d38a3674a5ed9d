#pragma once

#include "compiler/support/stage.h"

#include <span>

namespace passlens {

/// Pieces of GLSL to choose from. In a form, `$` and a letter stand for a random piece.
using Forms = std::span<const std::string_view>;

/// What surrounds the random statements of a shader.
struct StageFrame
{
    std::string_view extensions{};
    std::string_view declarations{};
    std::string_view start{};          ///< Gives `given` numbers from 0 to 7, and declares `a` and `b`.
    std::string_view end{};            ///< Writes the results. It also comes before a return from main.
    Forms effects{};                   ///< Statements that may stand anywhere.
    Forms meetings{};                  ///< Statements that neighbouring invocations must reach together.
    std::string_view discard = "g++;"; ///< Only a fragment shader has a real one.
    std::string_view inputVertex{};    ///< The subscript that picks a vertex of an input.
    std::string_view outputVertex{};
};

/// A fragment shader for one invocation: it would race with its neighbours.
extern const StageFrame loneFragmentFrame;
/// Its results do not depend on the order of invocations. All graphics stages have one interface, so any can be linked.
const StageFrame &parallelFrame(Stage stage);

} // namespace passlens
