#include "compiler/pipeline/prerequisites.h"

#include "compiler/passes/common/varyings.h"
#include "compiler/pipeline/plan.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

enum Trait : unsigned {
    None = 0,
    /// Where it has no leftover of its own to remove, it does nothing and needs nothing.
    MayBeIdle = 1 << 0,
    /// It takes the derefs of inputs and outputs for all that the stage reads and writes.
    ReadsInterface = 1 << 1,
    /// It needs the same of the previous stage.
    ReadsPrevious = 1 << 2,
};

struct Needs
{
    std::string_view pass;
    unsigned traits;
    std::vector<std::string_view> after; ///< The passes whose work must be done.
};

/// A pass that is not here takes any valid IR, or refuses by itself what it cannot take.
const std::vector<Needs> &allNeeds()
{
    const auto plainInterfaceAnd = [](std::initializer_list<std::string_view> more) {
        std::vector<std::string_view> passes = {"inline_functions", "split_block_arrays", "split_per_member_structs",
                                                "lower_var_copies"};
        passes.insert(passes.end(), more);
        return passes;
    };
    static const std::vector<Needs> needs = {
        {"inline_functions", MayBeIdle, {"lower_returns"}},
        {"split_per_member_structs", MayBeIdle, {"split_block_arrays"}},
        {"lower_gs_intrinsics", MayBeIdle, {"lower_returns", "inline_functions"}},
        {"lower_demote", MayBeIdle, {"lower_returns", "inline_functions"}},
        {"lower_io_to_temporaries",
         None,
         {"lower_returns", "inline_functions", "split_per_member_structs", "lower_gs_intrinsics"}},
        {"lower_system_values", MayBeIdle, {"inline_functions", "lower_var_copies"}},
        {"lower_frag_coord", MayBeIdle, {"lower_system_values"}},
        {"link_varyings", ReadsInterface | ReadsPrevious, plainInterfaceAnd({})},
        {"link_constant_varyings", ReadsInterface | ReadsPrevious, plainInterfaceAnd({"link_varyings"})},
        {"link_duplicate_varyings", ReadsInterface | ReadsPrevious, plainInterfaceAnd({"link_varyings"})},
        {"remove_unused_varyings", ReadsInterface, plainInterfaceAnd({"link_varyings"})},
        {"compact_varyings", ReadsInterface, plainInterfaceAnd({})},
        {"lower_io", MayBeIdle, plainInterfaceAnd({"lower_io_to_temporaries", "lower_indirect_derefs"})},
        {"lower_uniforms", MayBeIdle, {"inline_functions", "lower_var_copies"}},
        {"lower_atomic_counters", MayBeIdle, {"inline_functions", "assign_bindings"}},
        {"lower_explicit_io", MayBeIdle, {"inline_functions", "lower_var_copies", "assign_bindings"}},
        {"lower_locals_to_regs", MayBeIdle, {"inline_functions", "lower_var_copies"}},
        {"lower_samplers", MayBeIdle, {"inline_functions", "assign_bindings"}},
        {"lower_images", MayBeIdle, {"inline_functions", "assign_bindings"}},
        {"lower_64bit_to_halves", MayBeIdle, {"inline_functions", "lower_soft_doubles", "lower_int64"}},
        {"lower_bool_to_int32", None, {"inline_functions", "lower_var_copies"}},
        {"convert_from_ssa", MayBeIdle, {"inline_functions"}},
    };
    return needs;
}

std::optional<Unmet> checkNeeds(const Needs &needs, const ShaderInPipeline &subject)
{
    for (const std::string_view earlier : needs.after) {
        if (!planEntries()[entriesOf(earlier).front()].isFor(subject.profile))
            continue;
        if (const std::optional<Leftover> leftover = findLeftover(earlier, subject))
            return leftover->stopping(needs.pass);
    }
    if (needs.traits & ReadsInterface && findLoweredWords(subject.shader).any()) {
        return Unmet{{subject.shader.entryPoint()->signature().origin.source,
                      {TR_NOOP("Pipeline", "{0} cannot run after lower_io: it links variables, and the {1} shader "
                                           "has only locations by now"),
                       needs.pass, stageSuffix(subject.shader.stage())}}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Unmet> checkPrerequisites(std::string_view pass, const ShaderInPipeline &subject)
{
    const auto needs = std::ranges::find(allNeeds(), pass, &Needs::pass);
    const auto [previous, next] = subject.neighbours;
    if (needs == allNeeds().end() || (needs->traits & MayBeIdle && !findLeftover(pass, subject)) ||
        (needs->traits & ReadsInterface && !previous && !next))
        return std::nullopt;
    if (std::optional<Unmet> unmet = checkNeeds(*needs, subject))
        return unmet;
    // A variable's type stays boolean, so its loads and stores cannot be widened.
    if (const std::optional<Leftover> access =
            pass == "lower_bool_to_int32" ? findBooleanAccess(subject) : std::nullopt)
        return access->stopping(pass);
    if (!previous || !(needs->traits & ReadsPrevious))
        return std::nullopt;
    std::optional<Unmet> unmet = checkNeeds(*needs, {*previous, subject.profile});
    if (unmet)
        unmet->diagnostic.location =
            subject.shader.entryPoint()->signature().origin.source; // The other's is in another file.
    return unmet;
}

std::optional<Unmet> checkBackEndPrerequisites(const ShaderInPipeline &subject, Shader &copy)
{
    std::vector<std::string_view> passes;
    std::set<std::string_view> seen;
    for (const PlannedGroup &group : makePlan(subject.profile)) {
        for (const PlannedPass &planned : group.passes) {
            if (planned.isFor(subject.shader.stage()) && seen.insert(planned.pass).second)
                passes.push_back(planned.pass);
        }
    }
    const std::string_view step = subject.profile.backend == Backend::Tgsi ? "ir_to_tgsi" : "select_instructions";
    for (const std::string_view pass : passes) {
        std::optional<Leftover> leftover = findLeftover(pass, subject);
        if (!leftover)
            leftover = findLeftoverByTrial(pass, subject, copy);
        if (leftover)
            return leftover->stopping(step);
    }
    return std::nullopt;
}

} // namespace passlens
