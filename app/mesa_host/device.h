#pragma once

#include <vulkan/vulkan_core.h>

#include <string>

#define STRUCTURE(name) .sType = VK_STRUCTURE_TYPE_##name
/// Calls a function of the driver. A failure ends the process with a note.
#define CALL(device, name, ...) (device).call<PFN_##name>(#name, __VA_ARGS__)

namespace passlens::driver {

/// A Vulkan device of one driver. The library is called without Vulkan's loader, so no other driver or layer is loaded.
class Device
{
public:
    explicit Device(const std::string &library);

    VkDevice handle() const { return m_device; }
    const VkPhysicalDeviceLimits &limits() const { return m_limits; }

    template <typename Function, typename... Arguments>
    void call(const char *name, Arguments... arguments) const
    {
        const auto function = reinterpret_cast<Function>(find(name));
        if constexpr (std::is_void_v<decltype(function(arguments...))>)
            function(arguments...);
        else
            check(name, function(arguments...));
    }

private:
    void load(const std::string &library);
    void createInstance();
    void createDevice(VkPhysicalDevice gpu);
    PFN_vkVoidFunction find(const char *name) const;
    static void check(const char *name, VkResult result);

    PFN_vkGetInstanceProcAddr m_find = nullptr;
    VkInstance m_instance{};
    VkDevice m_device{};
    VkPhysicalDeviceLimits m_limits{};
};

} // namespace passlens::driver
