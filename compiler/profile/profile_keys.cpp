#include "compiler/profile/profile_keys.h"

#include "compiler/profile/spirv_features.h"
#include "compiler/support/near_name.h"
#include "compiler/support/parse_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens {
namespace {

constexpr std::string_view encodingNames[] = {"gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12"};
constexpr std::string_view glVersionNames[] = {"none", "2.0", "2.1", "3.0", "3.1", "3.2", "3.3",
                                               "4.0",  "4.1", "4.2", "4.3", "4.4", "4.5", "4.6"};

constexpr ProfileKey hardwareKeys[] = {
    {"encoding", &Profile::encoding,
     TR_NOOP("Profile", "The generation whose syntax, thread payloads and message formats are written. That of "
                        "gen12 also has dependency annotations."),
     Backend::Intel},
    {"pln", &Profile::pln,
     TR_NOOP("Profile", "One instruction interpolates a fragment input. Off takes two multiply-adds."), Backend::Intel},
    {"dword_multiply", &Profile::dwordMultiply,
     TR_NOOP("Profile", "Two 32-bit integers can be multiplied. Off builds the product from 32 by 16 bits."),
     Backend::Intel},
    {"split_sends", &Profile::splitSends,
     TR_NOOP("Profile", "A message can have two payloads. Off copies them into one run of registers."), Backend::Intel},
    {"level_zero_sampling", &Profile::levelZeroSampling,
     TR_NOOP("Profile", "The sampler has messages that imply level 0. Off sends a zero for each channel."),
     Backend::Intel},
    {"ternary_immediates", &Profile::ternaryImmediates,
     TR_NOOP("Profile", "An instruction with three sources can hold a 16-bit constant."), Backend::Intel},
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
     TR_NOOP("Profile", "The inputs of the tessellation and geometry stages, and the outputs of the control "
                        "stage, lie in memory and can have a variable index even with indirect_io off."),
     Backend::Intel},
    {"io_arrays", &Profile::ioArrays,
     TR_NOOP("Profile", "An input or output array is one ranged declaration with an array id."), Backend::Tgsi},
    {"typed_registers", &Profile::typedRegisters,
     TR_NOOP("Profile", "The consumer turns registers into typed variables, so integers and built-in values "
                        "enter and leave through plain moves."),
     Backend::Tgsi},
    {"base_instance_value", &Profile::baseInstanceValue,
     TR_NOOP("Profile",
             "The base instance and the draw's number are system values. Off reads them from constant buffer 0."),
     Backend::Tgsi},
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
     TR_NOOP(
         "Profile",
         "Doubles can be added, multiplied, compared and converted. Off computes them in software, from integers.")},
    {"native_int64", &Profile::nativeInt64,
     TR_NOOP("Profile",
             "64-bit integers can be added, shifted, compared and converted. Off computes them from 32-bit halves.")},
    {"double_math", &Profile::doubleMath,
     TR_NOOP("Profile",
             "There are divisions, square roots and rounding for doubles. Off builds them from simpler operations.")},
    {"int64_multiply", &Profile::int64Multiply,
     TR_NOOP("Profile", "64-bit integers can be multiplied and divided. Off builds both from simpler operations.")},
    {"runtime_array_descriptors", &Profile::runtimeArrayDescriptors,
     TR_NOOP("Profile", "How many entries of the binding table an array of descriptors without a size gets."),
     std::nullopt, 1, 4096},
    {"max_unroll_iterations", &Profile::maxUnrollIterations,
     TR_NOOP("Profile", "A loop with more iterations than this stays a loop."), std::nullopt, 0, 1024},
    {"max_select_array", &Profile::maxSelectArray,
     TR_NOOP("Profile", "A variable index into a local array of at most this many elements becomes a search "
                        "through constant indices."),
     std::nullopt, 0, 1024},
    {"registers", &Profile::registers,
     TR_NOOP("Profile", "How many general registers the allocator may use before it spills. The thread's payload and "
                        "its last message may take more."),
     Backend::Intel, 32, 128},
};

std::vector<ProfileKey> makeKeys()
{
    std::vector<ProfileKey> keys{
        {.name = glVersionKey,
         .field = ProfileKey::GlVersion(),
         .help = TR_NOOP("Profile",
                         "The version of OpenGL. It takes a SPIR-V module only from 3.3; GLSL compiles under any."),
         .part = ProfileKey::Part::Accepts}};
    for (const SpirvFeature &feature : spirvFeatures())
        keys.push_back(
            {.name = feature.key, .field = &feature, .help = feature.help, .part = ProfileKey::Part::Accepts});
    keys.insert(keys.end(), std::begin(hardwareKeys), std::end(hardwareKeys));
    return keys;
}

std::string glVersionName(int version)
{
    return version == 0 ? std::string(glVersionNames[0]) : fmt::format("{}.{}", version / 10, version % 10);
}

std::optional<Message> setSwitch(Profile &profile, const ProfileKey &key, std::string_view value,
                                 std::optional<Api> api)
{
    if (value != "on" && value != "off")
        return Message(TR_NOOP("Profile", "'{0}' is on or off, not '{1}'"), key.name, value);
    for (const Api each : bothApis) {
        if (key.feature() && each == api.value_or(each))
            setAccepted(profile, *key.feature(), each, value == "on");
    }
    if (const auto *flag = std::get_if<bool Profile::*>(&key.field))
        profile.**flag = value == "on";
    return std::nullopt;
}

std::optional<Message> setChoice(Profile &profile, const ProfileKey &key, std::string_view value)
{
    const std::span<const std::string_view> choices = key.choices();
    const auto found = std::ranges::find(choices, value);
    if (found == choices.end())
        return wrongChoice(key.name, value, choices);
    if (std::holds_alternative<ProfileKey::GlVersion>(key.field))
        profile.glVersion = found == choices.begin() ? 0 : 10 * (value[0] - '0') + (value[2] - '0');
    else
        profile.encoding = Encoding(found - choices.begin());
    return std::nullopt;
}

} // namespace

ProfileKey::Kind ProfileKey::kind() const
{
    if (!choices().empty())
        return Kind::Choice;
    return std::holds_alternative<int Profile::*>(field) ? Kind::Number : Kind::Switch;
}

std::span<const std::string_view> ProfileKey::choices() const
{
    if (std::holds_alternative<GlVersion>(field))
        return glVersionNames;
    if (std::holds_alternative<Encoding Profile::*>(field))
        return encodingNames;
    return {};
}

const SpirvFeature *ProfileKey::feature() const
{
    const auto *found = std::get_if<const SpirvFeature *>(&field);
    return found ? *found : nullptr;
}

std::span<const ProfileKey> profileKeys()
{
    static const std::vector<ProfileKey> keys = makeKeys();
    return keys;
}

const ProfileKey *findProfileKey(std::string_view name)
{
    const std::span<const ProfileKey> keys = profileKeys();
    const auto found = std::ranges::find(keys, name, &ProfileKey::name);
    return found == keys.end() ? nullptr : &*found;
}

Message unknownKey(std::string_view name)
{
    std::vector<std::string_view> names;
    for (const ProfileKey &key : profileKeys())
        names.push_back(key.name);
    const SpirvFeature *feature = findFeatureWith(name);
    if (const std::optional<std::string_view> near = feature ? feature->key : findNearName(name, names))
        return {TR_NOOP("Profile", "there is no profile key '{0}'; did you mean '{1}'?"), name, *near};
    return {TR_NOOP("Profile", "there is no profile key '{0}'; 'passlens-cli profiles gen9' lists them"), name};
}

Message wrongChoice(std::string_view key, std::string_view value, std::span<const std::string_view> choices)
{
    const std::string all = fmt::to_string(fmt::join(choices, ", "));
    if (const std::optional<std::string_view> near = findNearName(value, choices))
        return {TR_NOOP("Profile", "'{0}' is one of {1}, not '{2}'; did you mean '{3}'?"), key, all, value, *near};
    return {TR_NOOP("Profile", "'{0}' is one of {1}, not '{2}'"), key, all, value};
}

bool appliesTo(const ProfileKey &key, Backend backend)
{
    return backend != Backend::Mesa && key.backend.value_or(backend) == backend;
}

bool isOn(const Profile &profile, std::string_view key)
{
    return profile.*std::get<bool Profile::*>(std::ranges::find(hardwareKeys, key, &ProfileKey::name)->field);
}

std::string valueText(const Profile &profile, const ProfileKey &key, Api api)
{
    if (key.feature())
        return accepts(profile, *key.feature(), api) ? "on" : "off";
    if (const auto *flag = std::get_if<bool Profile::*>(&key.field))
        return profile.**flag ? "on" : "off";
    if (const auto *number = std::get_if<int Profile::*>(&key.field))
        return std::to_string(profile.**number);
    if (std::holds_alternative<ProfileKey::GlVersion>(key.field))
        return glVersionName(profile.glVersion);
    return std::string(encodingNames[size_t(profile.encoding)]);
}

std::optional<Message> setKey(Profile &profile, const ProfileKey &key, std::string_view value, std::optional<Api> api)
{
    if (key.kind() == ProfileKey::Kind::Switch)
        return setSwitch(profile, key, value, api);
    if (key.kind() == ProfileKey::Kind::Choice)
        return setChoice(profile, key, value);
    const std::optional<int> number = parseNumber<int>(value);
    if (!number || *number < key.minimum || *number > key.maximum)
        return Message(TR_NOOP("Profile", "'{0}' is a number from {1} to {2}, not '{3}'"), key.name, key.minimum,
                       key.maximum, value);
    profile.*std::get<int Profile::*>(key.field) = *number;
    return std::nullopt;
}

std::vector<std::string> valuesToTry(const Profile &profile, const ProfileKey &key, Api api)
{
    std::vector<std::string> values;
    if (key.kind() == ProfileKey::Kind::Switch)
        values = {"on", "off"};
    else if (key.kind() == ProfileKey::Kind::Number)
        values = {std::to_string(key.minimum), std::to_string(key.maximum)};
    else if (key.name != glVersionKey)
        values.assign(key.choices().begin(), key.choices().end());
    else if (api == Api::OpenGl) // All that a version decides is whether a module is taken.
        values = {glVersionName(profile.glVersion < spirvGlVersion ? spirvGlVersion : spirvGlVersion - 1)};
    std::erase(values, valueText(profile, key, api));
    return values;
}

} // namespace passlens
