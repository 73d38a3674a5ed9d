// An i915 render node made of this process's memory. The node is a sparse memfd and each GEM buffer is a range of it,
// so mmap() and close() need no help. Batches are accepted, and not run.
#include "app/mesa_host/i915_mock.h"

#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <mutex>
#include <string>
#include <vector>

#include <fcntl.h>
#include <i915_drm.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>
#include <xf86drm.h>

namespace passlens::driver {
namespace {

constexpr off_t nodeBytes = off_t(1) << 44;
constexpr uint64_t pageBytes = 4096;
constexpr uint16_t intelVendor = 0x8086;
constexpr unsigned drmMajor = 226;
constexpr unsigned firstRenderMinor = 128;

template <typename T>
T &as(void *argument)
{
    return *static_cast<T *>(argument);
}

class Node
{
public:
    Node(const MesaPlatform &platform, int descriptor, const struct stat &identity)
        : m_platform(platform), m_identity(identity), m_path("/proc/self/fd/" + std::to_string(descriptor))
    {}

    const std::string &path() const { return m_path; }

    bool owns(int descriptor) const
    {
        struct stat other = {};
        return fstat(descriptor, &other) == 0 && other.st_dev == m_identity.st_dev && other.st_ino == m_identity.st_ino;
    }

    drmDevicePtr describe()
    {
        static char noPath[] = "";
        static char *paths[DRM_NODE_MAX] = {noPath, noPath, m_path.data()};
        static drmPciBusInfo bus{.dev = 2};
        static drmPciDeviceInfo ids{.vendor_id = intelVendor, .device_id = m_platform.pciId};
        static drmDevice device{paths, 1 << DRM_NODE_RENDER, DRM_BUS_PCI, {&bus}, {&ids}};
        return &device;
    }

    /// Returns 0 or a value for errno.
    int serve(uint32_t request, void *argument)
    {
        const std::lock_guard lock(m_mutex);
        const uint64_t addressSpace = uint64_t(1) << (m_platform.generation >= 8 ? 48 : 31);
        switch (request) {
        case DRM_IOCTL_VERSION: nameKernelDriver(as<drm_version>(argument)); return 0;
        case DRM_IOCTL_I915_GETPARAM:
            *as<drm_i915_getparam>(argument).value = parameter(as<drm_i915_getparam>(argument).param);
            return 0;
        case DRM_IOCTL_I915_QUERY: {
            const auto &query = as<drm_i915_query>(argument);
            for (uint32_t i = 0; i < query.num_items; ++i)
                answer(reinterpret_cast<drm_i915_query_item *>(query.items_ptr)[i]);
            return 0;
        }
        case DRM_IOCTL_I915_GEM_GET_APERTURE:
            as<drm_i915_gem_get_aperture>(argument) = {addressSpace, addressSpace};
            return 0;
        case DRM_IOCTL_I915_GEM_CONTEXT_GETPARAM: {
            auto &query = as<drm_i915_gem_context_param>(argument);
            query.value = query.param == I915_CONTEXT_PARAM_GTT_SIZE ? addressSpace : 0;
            return 0;
        }
        case DRM_IOCTL_I915_GEM_CONTEXT_CREATE:
        case DRM_IOCTL_I915_GEM_CONTEXT_CREATE_EXT:
            as<drm_i915_gem_context_create>(argument).ctx_id = ++m_lastObject;
            return 0;
        case DRM_IOCTL_SYNCOBJ_CREATE: as<drm_syncobj_create>(argument).handle = ++m_lastObject; return 0;
        // These succeed with the caller's zeroed reply, which reads as idle and never reset.
        case DRM_IOCTL_I915_GEM_BUSY:
        case DRM_IOCTL_I915_GEM_CONTEXT_DESTROY:
        case DRM_IOCTL_I915_GEM_CONTEXT_SETPARAM:
        case DRM_IOCTL_I915_GEM_EXECBUFFER2:
        case DRM_IOCTL_I915_GEM_SET_CACHING:
        case DRM_IOCTL_I915_GEM_SET_DOMAIN:
        case DRM_IOCTL_I915_GEM_WAIT:
        case DRM_IOCTL_I915_GET_RESET_STATS:
        case DRM_IOCTL_SYNCOBJ_DESTROY:
        case DRM_IOCTL_SYNCOBJ_RESET:
        case DRM_IOCTL_SYNCOBJ_SIGNAL:
        case DRM_IOCTL_SYNCOBJ_WAIT: return 0;
        default: return serveBuffers(request, argument);
        }
    }

private:
    struct Buffer
    {
        uint64_t offset = 0;
        uint64_t size = 0;
        uint32_t tiling = I915_TILING_NONE;
    };

    /// By this name Mesa tells i915 from xe. libdrm asks first for the lengths, and wants none of the strings empty.
    static void nameKernelDriver(drm_version &version)
    {
        constexpr std::string_view name = "i915";
        for (char *field : {version.name, version.date, version.desc}) {
            if (field)
                name.copy(field, name.size());
        }
        version.name_len = version.date_len = version.desc_len = name.size();
    }

    int parameter(int name) const
    {
        switch (name) {
        case I915_PARAM_CHIPSET_ID: return m_platform.pciId;
        case I915_PARAM_CS_TIMESTAMP_FREQUENCY: return 12'000'000;
        case I915_PARAM_CMD_PARSER_VERSION: return 10;
        case I915_PARAM_MMAP_GTT_VERSION: return 4; // Buffers are mapped through GEM_MMAP_OFFSET.
        case I915_PARAM_HAS_CONTEXT_ISOLATION:
        case I915_PARAM_HAS_EXECBUF2:
        case I915_PARAM_HAS_EXEC_FENCE_ARRAY:
        case I915_PARAM_HAS_EXEC_SOFTPIN:
        case I915_PARAM_HAS_WAIT_TIMEOUT:
        case I915_PARAM_MMAP_VERSION: return 1;
        default: return 0;
        }
    }

    /// Only the topology is answered. It sets the limits on threads, and through them the widths of compute shaders.
    void answer(drm_i915_query_item &item) const
    {
        const uint16_t euBytes = m_platform.eusPerSubslice > 8 ? 2 : 1;
        const int length = int(sizeof(drm_i915_query_topology_info)) + 2 + m_platform.subslices * euBytes;
        if (item.query_id != DRM_I915_QUERY_TOPOLOGY_INFO || (item.length != 0 && item.length < length)) {
            item.length = -EINVAL;
            return;
        }
        if (item.length != 0) {
            auto &info = *reinterpret_cast<drm_i915_query_topology_info *>(item.data_ptr);
            info.max_slices = info.subslice_offset = info.subslice_stride = 1;
            info.max_subslices = m_platform.subslices;
            info.max_eus_per_subslice = m_platform.eusPerSubslice;
            info.eu_offset = 2;
            info.eu_stride = euBytes;
            info.data[0] = 1;
            info.data[1] = (1u << m_platform.subslices) - 1;
            const uint32_t eus = (1u << m_platform.eusPerSubslice) - 1;
            for (int i = 0; i < m_platform.subslices; ++i)
                std::memcpy(info.data + info.eu_offset + i * euBytes, &eus, euBytes);
        }
        item.length = length;
    }

    int serveBuffers(uint32_t request, void *argument)
    {
        switch (request) {
        case DRM_IOCTL_I915_GEM_CREATE:
            as<drm_i915_gem_create>(argument).handle = allocate(as<drm_i915_gem_create>(argument).size);
            return 0;
        case DRM_IOCTL_I915_GEM_USERPTR: as<drm_i915_gem_userptr>(argument).handle = allocate(0); return 0;
        case DRM_IOCTL_I915_GEM_MMAP_OFFSET: {
            auto &map = as<drm_i915_gem_mmap_offset>(argument);
            if (!hasBuffer(map.handle))
                return ENOENT;
            map.offset = m_buffers[map.handle - 1].offset;
            return 0;
        }
        case DRM_IOCTL_I915_GEM_SET_TILING: {
            auto &change = as<drm_i915_gem_set_tiling>(argument);
            if (!hasBuffer(change.handle))
                return ENOENT;
            m_buffers[change.handle - 1].tiling = change.tiling_mode;
            change.swizzle_mode = I915_BIT_6_SWIZZLE_NONE;
            return 0;
        }
        case DRM_IOCTL_I915_GEM_GET_TILING: {
            auto &query = as<drm_i915_gem_get_tiling>(argument);
            if (!hasBuffer(query.handle))
                return ENOENT;
            query.tiling_mode = m_buffers[query.handle - 1].tiling;
            query.swizzle_mode = query.phys_swizzle_mode = I915_BIT_6_SWIZZLE_NONE;
            return 0;
        }
        case DRM_IOCTL_GEM_CLOSE: return 0; // The process ends after one pipeline.
        default: return EINVAL;
        }
    }

    bool hasBuffer(uint32_t handle) const { return handle != 0 && handle <= m_buffers.size(); }

    uint32_t allocate(uint64_t size)
    {
        const uint64_t offset = m_buffers.empty() ? 0 : m_buffers.back().offset + m_buffers.back().size;
        m_buffers.push_back({offset, (size + pageBytes - 1) / pageBytes * pageBytes});
        return uint32_t(m_buffers.size());
    }

    MesaPlatform m_platform;
    struct stat m_identity;
    std::string m_path;
    std::mutex m_mutex;
    std::vector<Buffer> m_buffers; ///< By GEM handle, which counts from 1.
    uint32_t m_lastObject = 0;     ///< Contexts and sync objects.
};

Node *node = nullptr;

} // namespace

bool plugInMockDevice(const MesaPlatform &platform)
{
    const int descriptor = memfd_create("i915-mock", MFD_CLOEXEC);
    struct stat identity = {};
    if (descriptor < 0 || ftruncate(descriptor, nodeBytes) != 0 || fstat(descriptor, &identity) != 0)
        return false;
    node = new Node(platform, descriptor, identity);
    return true;
}

} // namespace passlens::driver

// These take the place of libdrm's and libc's functions. The driver is loaded after the node is made.

using passlens::driver::node;

extern "C" int drmGetDevices2(uint32_t, drmDevicePtr devices[], int capacity)
{
    if (devices && capacity > 0)
        devices[0] = node->describe();
    return 1;
}

extern "C" int drmGetDevice2(int descriptor, uint32_t, drmDevicePtr *device)
{
    *device = node->owns(descriptor) ? node->describe() : nullptr;
    return *device ? 0 : -ENODEV;
}

extern "C" void drmFreeDevice(drmDevicePtr *) {}
extern "C" void drmFreeDevices(drmDevicePtr[], int) {}

/// A debug build asserts that the node has a render node's number.
extern "C" int stat64(const char *path, struct stat64 *status) noexcept
{
    const int result = fstatat64(AT_FDCWD, path, status, 0);
    if (result == 0 && node && path == node->path())
        status->st_rdev = makedev(passlens::driver::drmMajor, passlens::driver::firstRenderMinor);
    return result;
}

extern "C" int ioctl(int descriptor, unsigned long request, ...) noexcept
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (_IOC_TYPE(request) != DRM_IOCTL_BASE)
        return int(syscall(SYS_ioctl, descriptor, request, argument));
    const int error = node && node->owns(descriptor) ? node->serve(uint32_t(request), argument) : ENOTTY;
    if (error != 0)
        errno = error;
    return error != 0 ? -1 : 0;
}
