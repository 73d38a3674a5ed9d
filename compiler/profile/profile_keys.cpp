#include "compiler/profile/profile_keys.h"

#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr std::string_view encodingNames[] = {"gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12"};

constexpr ProfileKey keys[] = {
    {"encoding", &Profile::encoding,
     TR_NOOP("Profile", "Intel: the generation whose syntax, thread payloads and message formats are written. That of "
                        "gen12 also has dependency annotations.")},
    {"pln", &Profile::pln,
     TR_NOOP("Profile", "Intel: one instruction interpolates a fragment input. Off takes two multiply-adds.")},
    {"dword_multiply", &Profile::dwordMultiply,
     TR_NOOP("Profile", "Intel: two 32-bit integers can be multiplied. Off builds the product from 32 by 16 bits.")},
    {"split_sends", &Profile::splitSends,
     TR_NOOP("Profile", "Intel: a message can have two payloads. Off copies them into one run of registers.")},
    {"level_zero_sampling", &Profile::levelZeroSampling,
     TR_NOOP("Profile", "Intel: the sampler has messages that imply level 0. Off sends a zero for each channel.")},
    {"ternary_immediates", &Profile::ternaryImmediates,
     TR_NOOP("Profile", "Intel: an instruction with three sources can hold a 16-bit integer constant.")},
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
     TR_NOOP("Profile", "Inputs and outputs can have a variable index. Off copies them through temporaries.")},
    {"indirect_urb_io", &Profile::indirectUrbIo,
     TR_NOOP("Profile", "Intel: the inputs of the tessellation and geometry stages, and the outputs of the control "
                        "stage, lie in memory and can have a variable index even with indirect_io off.")},
    {"io_arrays", &Profile::ioArrays,
     TR_NOOP("Profile", "TGSI: an input or output array is one ranged declaration with an array id.")},
    {"typed_registers", &Profile::typedRegisters,
     TR_NOOP("Profile", "TGSI: the consumer turns registers into typed variables, so integers and built-in values "
                        "enter and leave through plain moves.")},
    {"base_instance_value", &Profile::baseInstanceValue,
     TR_NOOP(
         "Profile",
         "TGSI: the base instance and the draw's number are system values. Off reads them from constant buffer 0.")},
    {"vertex_counter", &Profile::vertexCounter,
     TR_NOOP("Profile", "A geometry shader must count the vertices that it emits, and place each itself.")},
    {"frag_coord_conventions", &Profile::fragCoordConventions,
     TR_NOOP(
         "Profile",
         "The rasteriser can flip gl_FragCoord and put pixel centres at whole numbers. Off does both in the shader.")},
    {"demote", &Profile::demote,
     TR_NOOP("Profile",
             "A discarded fragment can run on as a helper. Off remembers the discard and does it at the end.")},
    {"read_first_invocation", &Profile::readFirstInvocation,
     TR_NOOP("Profile", "A value can be read from the first active invocation, so a non-uniform descriptor index "
                        "becomes a loop over the values in use. Off searches through all the descriptors.")},
    {"global_memory", &Profile::globalMemory,
     TR_NOOP("Profile", "Memory can be reached by a 64-bit address. Off refuses buffer device addresses.")},
    {"native_float64", &Profile::nativeFloat64,
     TR_NOOP("Profile", "Doubles can be added, multiplied, compared and converted. Off refuses them.")},
    {"native_int64", &Profile::nativeInt64,
     TR_NOOP("Profile", "64-bit integers can be added, shifted, compared and converted. Off refuses them.")},
    {"double_math", &Profile::doubleMath,
     TR_NOOP("Profile",
             "There are divisions, square roots and rounding for doubles. Off builds them from simpler operations.")},
    {"int64_multiply", &Profile::int64Multiply,
     TR_NOOP("Profile", "64-bit integers can be multiplied and divided. Off builds both from simpler operations.")},
    {"runtime_array_descriptors", &Profile::runtimeArrayDescriptors,
     TR_NOOP("Profile", "How many entries of the binding table an array of descriptors without a size gets."), 1, 4096},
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

bool isOn(const Profile &profile, std::string_view key)
{
    return profile.*std::get<bool Profile::*>(findProfileKey(key)->field);
}

std::string valueText(const Profile &profile, const ProfileKey &key, Api)
{
    if (const auto *flag = std::get_if<bool Profile::*>(&key.field))
        return profile.**flag ? "on" : "off";
    if (const auto *number = std::get_if<int Profile::*>(&key.field))
        return std::to_string(profile.**number);
    return std::string(encodingNames[size_t(profile.encoding)]);
}

std::optional<Message> setKey(Profile &profile, const ProfileKey &key, std::string_view value, std::optional<Api>)
{
    if (const auto *flag = std::get_if<bool Profile::*>(&key.field)) {
        if (value != "on" && value != "off")
            return Message(TR_NOOP("Profile", "'{0}' is on or off, not '{1}'"), key.name, value);
        profile.**flag = value == "on";
    } else if (const auto *field = std::get_if<int Profile::*>(&key.field)) {
        const std::optional<int> number = parseNumber<int>(value);
        if (!number || *number < key.minimum || *number > key.maximum)
            return Message(TR_NOOP("Profile", "'{0}' is a number from {1} to {2}, not '{3}'"), key.name, key.minimum,
                           key.maximum, value);
        profile.**field = *number;
    } else {
        const auto *found = std::ranges::find(encodingNames, value);
        if (found == std::end(encodingNames))
            return Message(TR_NOOP("Profile", "there is no encoding '{0}'"), value);
        profile.encoding = Encoding(found - encodingNames);
    }
    return std::nullopt;
}

} // namespace passlens
