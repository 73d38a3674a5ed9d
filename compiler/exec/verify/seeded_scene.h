#pragma once

#include "compiler/exec/preview/scene.h"

namespace passlens::exec {

/// Random inputs, of a kind that depends on the seed. Wherever the shaders put their primitives, the first few are
/// moved to tiles of a small picture, so that fragments are shaded.
class SeededScenes
{
public:
    /// What the shaders' own code holds, and so may compare an input with.
    struct Constants
    {
        std::vector<float> floats;
        std::vector<uint32_t> integers;
    };

    SeededScenes(const Subject &subject, const Snapshot &first);

    Scene sceneFor(uint32_t seed) const;

private:
    const Subject &m_subject;
    Draw m_draw;
    Constants m_constants;
};

} // namespace passlens::exec
