#pragma once

#include "compiler/profile/profile.h"

#include <span>

namespace passlens {

constexpr Api bothApis[] = {Api::OpenGl, Api::Vulkan};

/// As a sentence writes it: OpenGL or Vulkan.
std::string_view apiTitle(Api api);
/// As a SPEC and a profile's file write it: gl or vulkan.
std::string_view apiWord(Api api);

/// Something in SPIR-V that a driver may or may not accept.
struct SpirvFeature
{
    std::string_view key;
    std::vector<std::string_view> capabilities; ///< As SPIR-V spells them. An extension may come without any.
    std::vector<std::string_view> extensions;   ///< What a driver that has it advertises.
    Text help;
};

/// All that PassLens implements beyond the capabilities Shader and Matrix, which every driver has.
std::span<const SpirvFeature> spirvFeatures();
/// The feature that covers a capability or, failing that, the first that brings an extension.
const SpirvFeature *findFeatureWith(std::string_view capabilityOrExtension);

bool accepts(const Profile &profile, const SpirvFeature &feature, Api api);
void setAccepted(Profile &profile, const SpirvFeature &feature, Api api, bool accepted);

/// In alphabetical order. An OpenGL that takes no SPIR-V module advertises none.
std::vector<std::string_view> advertisedExtensions(const Profile &profile, Api api);

} // namespace passlens
