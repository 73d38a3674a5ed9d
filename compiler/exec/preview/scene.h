#pragma once

#include "compiler/exec/preview/subject.h"

namespace passlens::exec {

/// All that a run starts from.
struct Scene
{
    /// Of the user's choices and the defaults.
    static Scene of(const Subject &subject, const Inputs &inputs);

    Resources resources{};
    Draw draw{};
    uint32_t size = 0;
    WorkgroupId workgroups{1, 1, 1};
    std::shared_ptr<const Script> script{}; ///< If it is set, its commands draw instead, with the hooks' changes.
    ScriptHooks hooks{};
    /// If it is set, it rearranges the geometry before that is rasterised. Distances then clip and cull nothing.
    std::function<void(Geometry &, uint32_t primitivesBefore)> arrange{};
};

/// The topology and the patches that the first stages take, without vertices.
Draw drawFor(const Subject &subject);
/// How many vertices one of the draw's primitives has.
uint32_t verticesInPrimitive(const Draw &draw);
/// Writes one scalar of an input.
void setAttribute(Varyings &vertex, const VaryingInfo &attribute, uint32_t component, uint64_t bits);

struct Listeners
{
    decltype(Draw::onVertex) onVertex{};
    // These are not called for a test's draws.
    OnFragments onFragments{};
    std::function<void(const Geometry &)> onGeometry{};
};

/// The resources are those after the run. Only a test has a verdict, probes and a target.
ScriptResult play(const Subject &subject, const Scene &scene, const Snapshot &snapshot, Monitor &monitor,
                  const Listeners &listeners = {});

} // namespace passlens::exec
