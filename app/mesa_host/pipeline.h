#pragma once

#include "app/mesa_host/device.h"
#include "compiler/driver/job.h"

namespace passlens::driver {

/// Has the driver compile the job's shaders. State that the job does not give is the plainest: one sample, no blending.
VkPipeline createPipeline(const Device &device, const Job &job);

} // namespace passlens::driver
