#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/profile/profile.h"
#include "compiler/support/diagnostic.h"

namespace passlens {

/// A precondition that does not hold.
struct Unmet
{
    Diagnostic diagnostic;
    std::string_view provider{}; ///< The pass that must come earlier, if one would do.
};

/// Something in a shader that one pass exists to remove.
struct Leftover
{
    SourceLocation location;
    Text sentence; ///< {0} is the step that it stops, {1} the pass that removes it, and {2} its name.
    std::string name{};
    std::string_view pass{};
    std::optional<Message> refusal{}; ///< What that pass would have said. It stands in for the name.

    Unmet stopping(std::string_view step) const
    {
        return {{location, refusal ? Message(sentence, step, pass, *refusal) : Message(sentence, step, pass, name)},
                pass};
    }
};

/// A shader, with all that decides what may be left in it.
struct ShaderInPipeline
{
    const Shader &shader;
    const Profile &profile;
    Neighbours neighbours{};
};

/// The first thing that this pass must still remove. A pass that only optimises has none.
std::optional<Leftover> findLeftover(std::string_view pass, const ShaderInPipeline &subject);
/// A load or store of a boolean through a pointer, with the pass that lowers it.
std::optional<Leftover> findBooleanAccess(const ShaderInPipeline &subject);
/// For the lowerings whose own code is the best account of their work: runs one on a copy of the shader, and gives the
/// first thing that it changed or refused.
std::optional<Leftover> findLeftoverByTrial(std::string_view pass, const ShaderInPipeline &subject, Shader &copy);

} // namespace passlens
