// A Vulkan driver that prints what a debug build of Mesa would for a tiny compute shader. $FAKE_DRIVER says how it goes
// wrong, and $FAKE_DRIVER_PATH gives it a file or a device.
#include <vulkan/vulkan_core.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include <fcntl.h>
#include <i915_drm.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <xf86drm.h>

namespace {

bool mentions(const char *variable, const char *word)
{
    const char *value = std::getenv(variable);
    return value && std::strstr(value, word);
}

void printShader(FILE *stream, const char *heading, const char *body)
{
    std::fprintf(stream,
                 "%s\nshader: MESA_SHADER_COMPUTE\ninputs: 0\ndecl_function main (0 params)\n\nimpl main {\n"
                 "\tblock block_0:\n\t/* preds: */\n\tvec1 32 ssa_0 = load_const (0x00000001 = 0.000000)\n%s"
                 "\t/* succs: block_1 */\n\tblock block_1:\n}\n\n",
                 heading, body);
}

/// As Mesa does for Haswell, where a debug build asserts that it reads back what it has set.
void tryTiling()
{
    drmDevicePtr device = nullptr;
    drmGetDevices2(0, &device, 1);
    const int node = open(device->nodes[DRM_NODE_RENDER], O_RDWR);
    drm_i915_gem_create buffer{.size = 4096};
    ioctl(node, DRM_IOCTL_I915_GEM_CREATE, &buffer);
    const auto tiling = [&] {
        drm_i915_gem_get_tiling query{.handle = buffer.handle};
        ioctl(node, DRM_IOCTL_I915_GEM_GET_TILING, &query);
        return query.tiling_mode;
    };
    const unsigned before = tiling();
    drm_i915_gem_set_tiling change{.handle = buffer.handle, .tiling_mode = I915_TILING_X, .stride = 512};
    ioctl(node, DRM_IOCTL_I915_GEM_SET_TILING, &change);
    std::printf("the tiling was %u and is %u\n", before, tiling());
}

void goWrong()
{
    if (mentions("FAKE_DRIVER", "tiling"))
        tryTiling();
    if (mentions("FAKE_DRIVER", "device"))
        std::printf("the device is %s\n", open(std::getenv("FAKE_DRIVER_PATH"), O_RDWR) < 0 ? "shut" : "open");
    if (mentions("FAKE_DRIVER", "crash")) {
        std::fputs("fake: nir_opt_dce.c:12: Assertion `live' failed.\n", stderr);
        std::abort();
    }
    if (mentions("FAKE_DRIVER", "exit"))
        std::exit(0);
    if (mentions("FAKE_DRIVER", "hang")) {
        std::puts("waiting for a fence");
        if (FILE *file = std::fopen(std::getenv("FAKE_DRIVER_PATH"), "w")) {
            std::fprintf(file, "%d", getpid());
            std::fclose(file);
        }
        std::signal(SIGTERM, SIG_IGN);
        for (;;)
            pause();
    }
}

VkResult compile()
{
    const bool printsPasses = mentions("NIR_DEBUG", "print") && !mentions("FAKE_DRIVER", "release");
    if (!mentions("INTEL_DEBUG", "cs") || mentions("FAKE_DRIVER", "silent"))
        return VK_SUCCESS;
    if (mentions("FAKE_DRIVER", "early"))
        printShader(stdout, "nir_lower_returns", "");
    printShader(stderr, "NIR (from SPIR-V) for MESA_SHADER_COMPUTE shader:", "\tvec1 32 ssa_1 = iadd ssa_0, ssa_0\n");
    if (printsPasses) {
        std::puts("nir_copy_prop");
        printShader(stdout, "nir_opt_algebraic", "\tvec1 32 ssa_2 = ishl ssa_0, ssa_0\n");
        std::puts("nir_opt_dce");
    }
    goWrong();
    printShader(stderr, "NIR (final form) for compute shader:", "");
    std::fputs(
        "Native code for unnamed compute shader (null) (sha1 00)\n"
        "SIMD16 shader: 1 instructions. 0 loops. 20 cycles. 0:0 spills:fills, 1 sends, scheduled with mode none.\n"
        "   START B0 (20 cycles)\n"
        "mov(8)          g126<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q };\n"
        "   END B0\n\n",
        stderr);
    return VK_SUCCESS;
}

VkResult createInstance()
{
    if (mentions("FAKE_DRIVER", "stillborn"))
        std::raise(SIGSEGV);
    // Mesa compiles shaders of its own at this point.
    printShader(stderr, "NIR (from SPIR-V) for MESA_SHADER_COMPUTE shader:", "\tvec1 32 ssa_1 = ineg ssa_0\n");
    return VK_SUCCESS;
}

void describe(VkPhysicalDevice, VkPhysicalDeviceProperties2 *properties)
{
    auto *driver = static_cast<VkPhysicalDeviceDriverProperties *>(properties->pNext);
    driver->driverID = VK_DRIVER_ID_INTEL_OPEN_SOURCE_MESA;
    std::strcpy(driver->driverInfo, "Mesa 99.0-fake");
    properties->properties.limits.maxBoundDescriptorSets = 8;
}

VkResult listNoExecutables(VkDevice, const void *, uint32_t *count)
{
    *count = 0;
    return VK_SUCCESS;
}

VkResult succeed()
{
    return VK_SUCCESS;
}

} // namespace

extern "C" VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *)
{
    return VK_SUCCESS;
}

extern "C" void *vk_icdGetInstanceProcAddr(VkInstance, const char *function)
{
    const std::string_view name = function;
    if (name == "vkCreateInstance")
        return reinterpret_cast<void *>(createInstance);
    if (name == "vkGetPhysicalDeviceProperties2")
        return reinterpret_cast<void *>(describe);
    if (name == "vkGetPipelineExecutablePropertiesKHR")
        return reinterpret_cast<void *>(listNoExecutables);
    return reinterpret_cast<void *>(name == "vkCreateComputePipelines" ? compile : succeed);
}
