#include "compiler/spirv/gate.h"

#include "compiler/input/input.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "compiler/profile/spirv_features.h"
#include "compiler/spirv/feature_uses.h"

#include <algorithm>

namespace passlens {
namespace {

using namespace spirv;

std::string profilesWith(const SpirvFeature &feature, Api api)
{
    std::string names;
    for (const Profile &profile : builtInProfiles()) {
        if (accepts(profile, feature, api))
            names += (names.empty() ? "" : ", ") + profile.name;
    }
    return names;
}

/// " (FILE:LINE)" if the module itself says where an instruction came from.
std::string originalPlace(const ModuleIndex &index, uint32_t at)
{
    for (; at > 0 && index.at(at).opcode() != Op::OpNoLine && index.at(at).opcode() != Op::OpLabel; --at) {
        const SpirvInstruction line = index.at(at);
        if (line.opcode() == Op::OpLine)
            return " (" + std::string(index.definition(line[1]).stringAt(2)) + ':' + std::to_string(line[2]) + ')';
    }
    return {};
}

/// A variable's name, a stage's execution model, or an opcode.
std::string subjectOf(const SpirvModule &module, const ModuleIndex &index, const FeatureUse &use)
{
    const std::string place = use.instruction > index.firstFunction() ? originalPlace(index, use.instruction) : "";
    if (!use.name.empty())
        return '\'' + std::string(use.name) + '\'' + place;
    const std::vector<std::string> words = spellInstruction(module, use.instruction);
    const bool namesStage = index.at(use.instruction).opcode() == Op::OpEntryPoint;
    return words[namesStage ? 1 : 0] + place;
}

Diagnostic refuse(const SpirvModule &module, const ModuleIndex &index, const FeatureUse &use,
                  const SpirvFeature &feature)
{
    const std::string others = profilesWith(feature, module.api);
    const Text pattern =
        others.empty()
            ? TR_NOOP("Gate", "{0} needs {1}, which this profile lacks under {2} ({3}=off); no built-in profile has it")
            : TR_NOOP("Gate",
                      "{0} needs {1}, which this profile lacks under {2} ({3}=off); profiles that have it: {4}");
    Diagnostic refusal(use.location,
                       {pattern, subjectOf(module, index, use), use.needs, apiTitle(module.api), feature.key, others});
    refusal.profileKey = feature.key;
    return refusal;
}

} // namespace

std::vector<Diagnostic> findMissingFeatures(const SpirvModule &module, const EntryPoint &entryPoint,
                                            const Profile &profile)
{
    const ModuleIndex index(module);
    std::vector<Diagnostic> refusals;
    for (const FeatureUse &use : findFeatureUses(index, entryPoint)) {
        const SpirvFeature &feature = *findFeatureWith(use.needs);
        if (!accepts(profile, feature, module.api) &&
            std::ranges::count(refusals, feature.key, &Diagnostic::profileKey) == 0)
            refusals.push_back(refuse(module, index, use, feature));
    }
    return refusals;
}

std::optional<Diagnostic> findOpenGlModuleRefusal(const Profile &profile)
{
    if (profile.glVersion >= spirvGlVersion || profile.backend == Backend::Mesa)
        return std::nullopt;
    Diagnostic refusal(
        {}, {TR_NOOP("Gate", "OpenGL 3.3 is needed for a SPIR-V module, and this profile has gl_version={0}; "
                             "raise that, or give the GLSL source"),
             valueText(profile, *findProfileKey(glVersionKey), Api::OpenGl)});
    refusal.profileKey = glVersionKey;
    return refusal;
}

} // namespace passlens
