#pragma once

#include "compiler/driver/job.h"
#include "compiler/input/common/spirv_module.h"

namespace passlens::driver {

struct GivenShader
{
    std::shared_ptr<const SpirvModule> module;
    EntryPoint entryPoint;
};

struct DescribedPipeline
{
    Job job{};                                   ///< Without its library and platform.
    std::multimap<Stage, Message> assumptions{}; ///< What had to be made up, by the stage that it bears on.
};

/// The Vulkan pipeline that an application would make of a compute shader, or of graphics shaders in their order.
/// Stand-ins take the place of the stages that Vulkan cannot do without.
Result<DescribedPipeline> describePipeline(std::span<const GivenShader> shaders, const Specialisations &specialisations,
                                           std::optional<uint32_t> patchVertices);

} // namespace passlens::driver
