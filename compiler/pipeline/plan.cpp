#include "compiler/pipeline/plan.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr bool once = false;
constexpr bool loop = true;
constexpr bool always = false;
constexpr bool linked = true;

// clang-format off
std::vector<Sweep> writePlan()
{
    const std::vector<Stage> tessellation = {Stage::TessControl, Stage::TessEval};
    const std::vector<PlannedPass> optimise = {
        {"lower_vars_to_ssa"},
        {"lower_alu_to_scalar", "scalar"},
        {"lower_phis_to_scalar", "scalar"},
        {"copy_prop"},
        {"opt_remove_phis"},
        {"opt_deref"},
        {"opt_dce"},
        {"opt_cse"},
        {"opt_peephole_select"},
        {"opt_algebraic"},
        {"opt_constant_folding"},
        {"opt_constant_arrays"},
        {"opt_undef"},
        {"opt_dead_cf"},
        {"opt_if"},
        {"opt_loop_unroll"},
    };
    std::vector<PlannedPass> optimiseAgain = optimise;
    optimiseAgain.insert(optimiseAgain.end(), {{"opt_load_store_forward"}, {"opt_merge_ifs"}});
    // Constants flow from the first stage to the last.
    const std::vector<PlannedGroup> simplify = {
        {TR_NOOP("Plan", "Inline functions"), {
            {"lower_returns"},
            {"inline_functions"},
        }, once, always, "inline"},
        {TR_NOOP("Plan", "Simplify variables"), {
            {"split_var_copies"},
            {"split_block_arrays"},
            {"split_per_member_structs"},
            {"lower_gs_intrinsics", "vertex_counter", true, {Stage::Geometry}},
            {"lower_demote", "demote", false, {Stage::Fragment}},
            {"lower_io_to_temporaries"},
            {"lower_global_vars_to_local"},
            {"lower_var_copies"},
            {"split_struct_vars"},
            {"lower_system_values"},
            {"lower_patch_vertices", {}, true, tessellation},
            {"lower_frag_coord", "frag_coord_conventions", false, {Stage::Fragment}},
        }, once, always, "simplify"},
        {TR_NOOP("Plan", "Link: match inputs"), {
            {"link_tessellation_modes", {}, true, tessellation},
            {"link_varyings"},
            {"link_constant_varyings"},
            {"link_duplicate_varyings", {}, true, {Stage::Fragment}},
        }, once, linked, "match"},
        {TR_NOOP("Plan", "Optimise, round {0}"), optimise, loop, always, "optimise", TR_NOOP("Plan", "Optimise")},
    };
    // What is unused is known from the last stage to the first.
    const std::vector<PlannedGroup> prune = {
        {TR_NOOP("Plan", "Link: remove unused, round {0}"), {
            {"remove_unused_varyings"},
            {"remove_dead_variables"},
            {"copy_prop"},
            {"opt_dce"},
            {"opt_dead_cf"},
        }, loop, linked, "prune", TR_NOOP("Plan", "Link: remove unused")},
    };
    const std::vector<PlannedGroup> lower = {
        {TR_NOOP("Plan", "Link: compact"), {
            {"compact_varyings"},
        }, once, linked, "compact"},
        {TR_NOOP("Plan", "Lower for the target"), {
            {"opt_matrix_chains", "scalar"},
            {"opt_array_copies"},
            {"lower_indirect_derefs"},
            {"lower_vars_to_ssa"},
            {"remove_dead_variables"},
            {"assign_bindings"},
            {"lower_io"},
            {"lower_uniforms"},
            {"lower_atomic_counters"},
            {"lower_explicit_io"},
            {"lower_locals_to_regs", "scratch_memory", false},
            {"lower_samplers"},
            {"lower_images"},
            {"lower_non_uniform_access"},
            {"lower_tex"},
            {"lower_64bit_to_scalar"},
            {"lower_soft_doubles", "native_float64", false},
            {"lower_doubles"},
            {"lower_int64"},
            {"lower_64bit_to_halves", "native_int64", false, {}, "native_float64"},
            {"lower_continue", "loop_continue", false},
        }, once, always, "lower"},
        {TR_NOOP("Plan", "Optimise again, round {0}"), optimiseAgain,
            loop, always, "optimise_again", TR_NOOP("Plan", "Optimise again")},
        {TR_NOOP("Plan", "Combine and move"), {
            {"opt_load_store_vectorize"},
            {"opt_bit_reverse"},
            {"opt_hoist_common"},
            {"opt_licm"},
            {"opt_share_factors", "scalar"},
            {"opt_regroup_sums", "scalar"},
        }, once, always, "combine"},
        {TR_NOOP("Plan", "Leave SSA"), {
            {"lower_out_of_bounds"},
            {"lower_tex_offsets"},
            {"opt_algebraic_late"},
            {"copy_prop"},
            {"opt_dce"},
            {"opt_sink"},
            {"lower_bool_to_int32"},
            {"convert_from_ssa"},
        }, once, always, "leave_ssa"},
    };
    return {{simplify}, {prune, true}, {lower}};
}
// clang-format on

struct NumberedPlan
{
    NumberedPlan()
    {
        for (Sweep &sweep : sweeps) {
            for (PlannedGroup &group : sweep.groups) {
                for (PlannedPass &planned : group.passes) {
                    planned.entry = int(entries.size());
                    entries.push_back(planned);
                }
            }
        }
    }

    std::vector<Sweep> sweeps = writePlan();
    std::vector<PlannedPass> entries;
};

const NumberedPlan &numberedPlan()
{
    static const NumberedPlan plan;
    return plan;
}

} // namespace

bool PlannedPass::isFor(Stage stage) const
{
    return stages.empty() || std::ranges::count(stages, stage) != 0;
}

bool PlannedPass::isFor(const Profile &profile) const
{
    const auto allows = [&](std::string_view key) { return key.empty() || isOn(profile, key) == whenKeyIs; };
    return allows(profileKey) && allows(secondKey);
}

const std::vector<Sweep> &fullPlan()
{
    return numberedPlan().sweeps;
}

std::span<const PlannedPass> planEntries()
{
    return numberedPlan().entries;
}

std::vector<int> entriesOf(std::string_view pass)
{
    std::vector<int> entries;
    for (const PlannedPass &planned : planEntries()) {
        if (planned.pass == pass)
            entries.push_back(planned.entry);
    }
    return entries;
}

int entryOfInsertion(size_t index)
{
    return int(planEntries().size() + index);
}

std::optional<size_t> insertionOf(int entry)
{
    const int index = entry - entryOfInsertion(0);
    return index >= 0 ? std::optional(size_t(index)) : std::nullopt;
}

std::vector<Sweep> makeSweeps(const Profile &profile)
{
    std::vector<Sweep> sweeps = fullPlan();
    for (Sweep &sweep : sweeps) {
        for (PlannedGroup &group : sweep.groups)
            std::erase_if(group.passes, [&](const PlannedPass &planned) { return !planned.isFor(profile); });
    }
    return sweeps;
}

std::vector<PlannedGroup> makePlan(const Profile &profile)
{
    std::vector<PlannedGroup> plan;
    for (const Sweep &sweep : makeSweeps(profile))
        plan.insert(plan.end(), sweep.groups.begin(), sweep.groups.end());
    return plan;
}

} // namespace passlens
