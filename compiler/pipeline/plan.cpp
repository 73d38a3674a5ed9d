#include "compiler/pipeline/plan.h"

namespace passlens {
namespace {

// clang-format off
std::vector<PlannedGroup> fullPlan()
{
    const std::vector<PlannedPass> optimise = {
        {"lower_vars_to_ssa"},
        {"lower_alu_to_scalar", "scalar"},
        {"lower_phis_to_scalar", "scalar"},
        {"copy_prop"},
        {"opt_remove_phis"},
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
    return {
        {TR_NOOP("Plan", "Inline functions"), {
            {"lower_returns"},
            {"inline_functions"},
        }},
        {TR_NOOP("Plan", "Simplify variables"), {
            {"split_var_copies"},
            {"split_per_member_structs"},
            {"lower_io_to_temporaries"},
            {"lower_global_vars_to_local"},
            {"lower_var_copies"},
            {"split_struct_vars"},
            {"lower_system_values"},
        }},
        {TR_NOOP("Plan", "Optimise, round {0}"), optimise, true},
        {TR_NOOP("Plan", "Lower for the target"), {
            {"lower_indirect_derefs"},
            {"lower_vars_to_ssa"},
            {"remove_dead_variables"},
            {"assign_bindings"},
            {"lower_io"},
            {"lower_explicit_io"},
            {"lower_locals_to_regs", "scratch_memory", false},
            {"lower_tex"},
            {"lower_images"},
            {"lower_continue", "loop_continue", false},
        }},
        {TR_NOOP("Plan", "Optimise again, round {0}"), optimise, true},
        {TR_NOOP("Plan", "Leave SSA"), {
            {"lower_out_of_bounds"},
            {"opt_algebraic_late"},
            {"copy_prop"},
            {"opt_dce"},
            {"lower_bool_to_int32"},
            {"convert_from_ssa"},
        }},
    };
}
// clang-format on

} // namespace

std::vector<PlannedGroup> makePlan(const Profile &profile)
{
    std::vector<PlannedGroup> plan = fullPlan();
    for (PlannedGroup &group : plan) {
        std::erase_if(group.passes, [&](const PlannedPass &planned) {
            const ProfileKey *key = findProfileKey(planned.profileKey);
            return key && profile.*std::get<bool Profile::*>(key->field) != planned.whenKeyIs;
        });
    }
    return plan;
}

} // namespace passlens
