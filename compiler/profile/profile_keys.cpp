#include "compiler/profile/profile.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr ProfileKey keys[] = {
    {"scalar", &Profile::scalar,
     TR_NOOP("Profile", "Instructions work on one component, so vectors are split. Off keeps four-component code.")},
    {"ffma", &Profile::ffma, TR_NOOP("Profile", "A multiplication and an addition can be fused into one instruction.")},
    {"flrp", &Profile::flrp, TR_NOOP("Profile", "There is an instruction for linear interpolation.")},
    {"fdiv", &Profile::fdiv,
     TR_NOOP("Profile", "There is an instruction for division. Off multiplies by the reciprocal.")},
    {"fpow", &Profile::fpow, TR_NOOP("Profile", "There is an instruction for powers. Off uses exp2 and log2.")},
    {"pack_half", &Profile::packHalf,
     TR_NOOP("Profile", "There are conversions to and from 16-bit floats. Off builds them from bit operations.")},
    {"loop_continue", &Profile::loopContinue,
     TR_NOOP("Profile", "There is an instruction that starts a loop's next iteration. Off guards the rest of the "
                        "loop with a flag.")},
    {"scratch_memory", &Profile::scratchMemory,
     TR_NOOP("Profile", "A large local array with a variable index lives in scratch memory. Off keeps it in "
                        "indexed registers.")},
    {"local_id_from_lane", &Profile::localIdFromLane,
     TR_NOOP("Profile",
             "A compute thread knows only its number and its lanes, so the local invocation id is computed.")},
    {"texture_projection", &Profile::textureProjection,
     TR_NOOP("Profile", "The sampler can divide a coordinate by a projector. Off divides in the shader.")},
    {"cube_gradients", &Profile::cubeGradients,
     TR_NOOP("Profile", "The sampler takes gradients for a cube map. Off computes the level of detail in the shader.")},
    {"indirect_io", &Profile::indirectIo,
     TR_NOOP("Profile", "Inputs and outputs can have a variable index. Off copies outputs from temporaries at the end, "
                        "and searches through inputs.")},
    {"io_arrays", &Profile::ioArrays,
     TR_NOOP("Profile", "TGSI: an input or output array is one ranged declaration with an array id.")},
    {"typed_registers", &Profile::typedRegisters,
     TR_NOOP("Profile", "TGSI: the consumer turns registers into typed variables, so integers and built-in values "
                        "enter and leave through plain moves.")},
    {"base_instance_value", &Profile::baseInstanceValue,
     TR_NOOP("Profile", "TGSI: the base instance is a system value. Off reads it from constant buffer 0.")},
    {"max_unroll_iterations", &Profile::maxUnrollIterations,
     TR_NOOP("Profile", "A loop with more iterations than this stays a loop."), 0, 1024},
    {"max_select_array", &Profile::maxSelectArray,
     TR_NOOP("Profile", "A variable index into a local array of at most this many elements becomes a search "
                        "through constant indices."),
     0, 1024},
    {"registers", &Profile::registers,
     TR_NOOP("Profile", "Intel: how many general registers the allocator may use before it spills."), 32, 128},
};

} // namespace

std::span<const ProfileKey> profileKeys()
{
    return keys;
}

const ProfileKey *findProfileKey(std::string_view name)
{
    const auto *found = std::ranges::find(keys, name, &ProfileKey::name);
    return found == std::end(keys) ? nullptr : found;
}

std::string valueText(const Profile &profile, const ProfileKey &key)
{
    if (const auto *flag = std::get_if<bool Profile::*>(&key.field))
        return profile.**flag ? "on" : "off";
    return std::to_string(profile.*std::get<int Profile::*>(key.field));
}

} // namespace passlens
