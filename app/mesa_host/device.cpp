#include "app/mesa_host/device.h"

#include "app/mesa_host/notes.h"

#include <dlfcn.h>
#include <link.h>

namespace passlens::driver {
namespace {

/// From this version of the loader's interface on, a driver takes any version of the API.
constexpr uint32_t loaderInterface = 5;

void *symbolOf(void *library, const char *name)
{
    void *symbol = dlsym(library, name);
    if (!symbol)
        endWith(Note::NoDriver, name);
    return symbol;
}

VkBool32 passOn(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT,
                const VkDebugUtilsMessengerCallbackDataEXT *data, void *)
{
    note(severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT ? Note::Error : Note::Warning, data->pMessage);
    return VK_FALSE;
}

std::string resultName(VkResult result)
{
    switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY: return "VK_ERROR_OUT_OF_HOST_MEMORY";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY: return "VK_ERROR_OUT_OF_DEVICE_MEMORY";
    case VK_ERROR_INITIALIZATION_FAILED: return "VK_ERROR_INITIALIZATION_FAILED";
    case VK_ERROR_DEVICE_LOST: return "VK_ERROR_DEVICE_LOST";
    case VK_ERROR_INCOMPATIBLE_DRIVER: return "VK_ERROR_INCOMPATIBLE_DRIVER";
    case VK_ERROR_UNKNOWN: return "VK_ERROR_UNKNOWN";
    default: return "VkResult " + std::to_string(result);
    }
}

} // namespace

Device::Device(const std::string &library)
{
    load(library);
    createInstance();
    VkPhysicalDevice gpu{};
    uint32_t count = 1;
    CALL(*this, vkEnumeratePhysicalDevices, m_instance, &count, &gpu);
    if (count == 0)
        endWith(Note::NoDevice);

    VkPhysicalDeviceDriverProperties driver{STRUCTURE(PHYSICAL_DEVICE_DRIVER_PROPERTIES)};
    VkPhysicalDeviceProperties2 properties{STRUCTURE(PHYSICAL_DEVICE_PROPERTIES_2), .pNext = &driver};
    CALL(*this, vkGetPhysicalDeviceProperties2, gpu, &properties);
    // A software driver brings a device of its own.
    if (driver.driverID != VK_DRIVER_ID_INTEL_OPEN_SOURCE_MESA)
        endWith(Note::NoDevice);
    note(Note::Version, driver.driverInfo);
    m_limits = properties.properties.limits;
    createDevice(gpu);
}

void Device::load(const std::string &library)
{
    void *loaded = dlopen(library.c_str(), RTLD_LAZY);
    link_map *map = nullptr;
    if (!loaded || dlinfo(loaded, RTLD_DI_LINKMAP, &map) != 0)
        endWith(Note::CannotLoad, dlerror());
    note(Note::Library, map->l_name);
    m_find = reinterpret_cast<PFN_vkGetInstanceProcAddr>(symbolOf(loaded, "vk_icdGetInstanceProcAddr"));
    uint32_t version = loaderInterface;
    reinterpret_cast<VkResult (*)(uint32_t *)>(symbolOf(loaded, "vk_icdNegotiateLoaderICDInterfaceVersion"))(&version);
}

/// A release build says why it refuses something only to a messenger.
void Device::createInstance()
{
    const VkDebugUtilsMessengerCreateInfoEXT messenger{
        STRUCTURE(DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT),
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT, .pfnUserCallback = passOn};
    const VkApplicationInfo application{STRUCTURE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
    const char *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    const VkInstanceCreateInfo info{STRUCTURE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application,
                                    .enabledExtensionCount = 1, .ppEnabledExtensionNames = &extension};
    CALL(*this, vkCreateInstance, &info, nullptr, &m_instance);
    VkDebugUtilsMessengerEXT handle{};
    CALL(*this, vkCreateDebugUtilsMessengerEXT, m_instance, &messenger, nullptr, &handle);
}

void Device::createDevice(VkPhysicalDevice gpu)
{
    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR executables{
        STRUCTURE(PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR)};
    VkPhysicalDeviceVulkan13Features features13{STRUCTURE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES), .pNext = &executables};
    VkPhysicalDeviceVulkan12Features features12{STRUCTURE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), .pNext = &features13};
    VkPhysicalDeviceVulkan11Features features11{STRUCTURE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES), .pNext = &features12};
    VkPhysicalDeviceFeatures2 features{STRUCTURE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &features11};
    CALL(*this, vkGetPhysicalDeviceFeatures2, gpu, &features);
    // Robust access would add checks of bounds that the shaders do not ask for.
    features.features.robustBufferAccess = features13.robustImageAccess = VK_FALSE;

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{STRUCTURE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const char *extension = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
    const VkDeviceCreateInfo info{STRUCTURE(DEVICE_CREATE_INFO), .pNext = &features,
                                  .queueCreateInfoCount = 1,     .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = 1,    .ppEnabledExtensionNames = &extension};
    CALL(*this, vkCreateDevice, gpu, &info, nullptr, &m_device);
}

PFN_vkVoidFunction Device::find(const char *name) const
{
    const PFN_vkVoidFunction function = m_find(m_instance, name);
    if (!function)
        endWith(Note::NoDriver, name);
    return function;
}

void Device::check(const char *name, VkResult result)
{
    if (result < 0)
        endWith(Note::CallFailed, name + ('\t' + resultName(result)));
}

} // namespace passlens::driver
