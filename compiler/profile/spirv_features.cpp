#include "compiler/profile/spirv_features.h"

#include "compiler/profile/profile_keys.h"

#include <algorithm>

namespace passlens {
namespace {

size_t bitOf(const SpirvFeature &feature)
{
    return size_t(&feature - spirvFeatures().data());
}

} // namespace

std::string_view apiTitle(Api api)
{
    return api == Api::OpenGl ? "OpenGL" : "Vulkan";
}

std::string_view apiWord(Api api)
{
    return api == Api::OpenGl ? "gl" : "vulkan";
}

std::span<const SpirvFeature> spirvFeatures()
{
    // compiler/spirv/feature_uses.cpp finds the uses of each.
    static const SpirvFeature features[] = {
        {"float64", {"Float64"}, {}, TR_NOOP("Profile", "64-bit floats.")},
        {"int64", {"Int64"}, {}, TR_NOOP("Profile", "64-bit integers.")},
        {"tessellation",
         {"Tessellation", "TessellationPointSize"},
         {},
         TR_NOOP("Profile", "The two tessellation stages.")},
        {"draw_parameters",
         {"DrawParameters"},
         {"SPV_KHR_shader_draw_parameters"},
         TR_NOOP("Profile", "Reading the base vertex, the base instance and the draw's number.")},
        {"image_write_without_format",
         {"StorageImageWriteWithoutFormat"},
         {},
         TR_NOOP("Profile", "Writing to a storage image that declares no format.")},
        {"multiview",
         {"MultiView"},
         {"SPV_KHR_multiview"},
         TR_NOOP("Profile", "Reading the number of the view that is being drawn.")},
        {"variable_pointers",
         {"VariablePointers", "VariablePointersStorageBuffer"},
         {"SPV_KHR_variable_pointers"},
         TR_NOOP("Profile", "Choosing, storing and passing pointers into storage buffers and shared memory.")},
        {"geometry",
         {"Geometry", "GeometryPointSize"},
         {},
         TR_NOOP("Profile", "The geometry stage, and a fragment's primitive number and layer.")},
        {"geometry_streams",
         {"GeometryStreams"},
         {},
         TR_NOOP("Profile", "Emitting to a numbered vertex stream. PassLens has only stream 0.")},
        {"multi_viewport",
         {"MultiViewport"},
         {},
         TR_NOOP("Profile", "Choosing a viewport in the geometry stage, and reading it for a fragment.")},
        {"viewport_index_layer",
         {"ShaderViewportIndexLayerEXT", "ShaderLayer", "ShaderViewportIndex"},
         {"SPV_EXT_shader_viewport_index_layer"},
         TR_NOOP("Profile", "Choosing the layer or the viewport without a geometry stage.")},
        {"clip_distance", {"ClipDistance"}, {}, TR_NOOP("Profile", "Distances to the user's clip planes.")},
        {"cull_distance", {"CullDistance"}, {}, TR_NOOP("Profile", "Distances that discard a whole primitive.")},
        {"device_group",
         {"DeviceGroup"},
         {"SPV_KHR_device_group"},
         TR_NOOP("Profile", "Reading the number of the device.")},
        {"sample_rate_shading",
         {"SampleRateShading"},
         {},
         TR_NOOP("Profile", "A sample's number and position, and inputs that are interpolated for each sample.")},
        {"interpolation_function",
         {"InterpolationFunction"},
         {},
         TR_NOOP("Profile", "Interpolating an input at the centroid, a sample or an offset.")},
        {"derivative_control",
         {"DerivativeControl"},
         {},
         TR_NOOP("Profile", "Derivatives that are explicitly fine or coarse.")},
        {"demote_to_helper",
         {"DemoteToHelperInvocation"},
         {"SPV_EXT_demote_to_helper_invocation"},
         TR_NOOP("Profile", "Turning a fragment into a helper, and asking whether it has become one.")},
        {"image_1d", {"Sampled1D", "Image1D"}, {}, TR_NOOP("Profile", "One-dimensional textures and images.")},
        {"image_rect",
         {"SampledRect", "ImageRect"},
         {},
         TR_NOOP("Profile", "Rectangle textures and images, which only OpenGL has.")},
        {"image_buffer",
         {"SampledBuffer", "ImageBuffer"},
         {},
         TR_NOOP("Profile", "Buffers that are read as textures or images.")},
        {"image_cube_array", {"SampledCubeArray", "ImageCubeArray"}, {}, TR_NOOP("Profile", "Arrays of cube maps.")},
        {"image_multisample",
         {"StorageImageMultisample", "ImageMSArray"},
         {},
         TR_NOOP("Profile", "Storage images with several samples.")},
        {"image_extended_formats",
         {"StorageImageExtendedFormats"},
         {},
         TR_NOOP("Profile", "Storage images of the less common formats, such as rg32f and r8.")},
        {"image_read_without_format",
         {"StorageImageReadWithoutFormat"},
         {},
         TR_NOOP("Profile", "Reading from a storage image that declares no format.")},
        {"image_query",
         {"ImageQuery"},
         {},
         TR_NOOP("Profile", "Asking for an image's size, levels, samples or level of detail.")},
        {"image_gather_extended",
         {"ImageGatherExtended"},
         {},
         TR_NOOP("Profile", "Texel offsets that are not constant, or are four for one gather.")},
        {"min_lod", {"MinLod"}, {}, TR_NOOP("Profile", "A lower limit on the level of detail of one sample.")},
        {"sparse_residency",
         {"SparseResidency"},
         {},
         TR_NOOP("Profile",
                 "Sparse texture instructions. PassLens gives their texel, but not whether it was resident.")},
        {"input_attachment",
         {"InputAttachment"},
         {},
         TR_NOOP("Profile", "Reading an attachment at the fragment's own pixel, which only Vulkan has.")},
        {"atomic_counters", {"AtomicStorage"}, {}, TR_NOOP("Profile", "Atomic counters, which only OpenGL has.")},
        {"atomic_counter_ops",
         {"AtomicStorageOps"},
         {"SPV_KHR_shader_atomic_counter_ops"},
         TR_NOOP("Profile", "Operations on an atomic counter other than reading it and counting by one.")},
        {"dynamic_indexing",
         {"UniformBufferArrayDynamicIndexing", "SampledImageArrayDynamicIndexing", "StorageBufferArrayDynamicIndexing",
          "StorageImageArrayDynamicIndexing", "InputAttachmentArrayDynamicIndexing",
          "UniformTexelBufferArrayDynamicIndexing", "StorageTexelBufferArrayDynamicIndexing"},
         {},
         TR_NOOP("Profile", "An index into an array of buffers, textures or images that is not a constant.")},
        {"non_uniform_indexing",
         {"ShaderNonUniform", "UniformBufferArrayNonUniformIndexing", "SampledImageArrayNonUniformIndexing",
          "StorageBufferArrayNonUniformIndexing", "StorageImageArrayNonUniformIndexing",
          "InputAttachmentArrayNonUniformIndexing", "UniformTexelBufferArrayNonUniformIndexing",
          "StorageTexelBufferArrayNonUniformIndexing"},
         {"SPV_EXT_descriptor_indexing"},
         TR_NOOP("Profile", "An index into an array of descriptors that differs between invocations.")},
        {"runtime_descriptor_array",
         {"RuntimeDescriptorArray"},
         {"SPV_EXT_descriptor_indexing"},
         TR_NOOP("Profile", "Arrays of descriptors without a size.")},
        {"buffer_device_address",
         {"PhysicalStorageBufferAddresses"},
         {"SPV_KHR_physical_storage_buffer", "SPV_EXT_physical_storage_buffer"},
         TR_NOOP("Profile", "Pointers that are 64-bit addresses. The hardware needs global_memory to follow one.")},
        {"vulkan_memory_model",
         {"VulkanMemoryModel", "VulkanMemoryModelDeviceScope"},
         {"SPV_KHR_vulkan_memory_model"},
         TR_NOOP("Profile", "Vulkan's memory model, in which each access says how far it is visible.")},
        {"storage_buffer_class",
         {},
         {"SPV_KHR_storage_buffer_storage_class"},
         TR_NOOP("Profile", "The storage class StorageBuffer in a module older than SPIR-V 1.3.")},
        {"no_integer_wrap",
         {},
         {"SPV_KHR_no_integer_wrap_decoration"},
         TR_NOOP("Profile",
                 "The promise that integer arithmetic does not overflow, in a module older than SPIR-V 1.4.")},
        {"terminate_invocation",
         {},
         {"SPV_KHR_terminate_invocation"},
         TR_NOOP("Profile", "A discard that is sure to end the invocation, in a module older than SPIR-V 1.6.")},
        {"non_semantic_info",
         {},
         {"SPV_KHR_non_semantic_info"},
         TR_NOOP("Profile", "Debug information and debugPrintfEXT, in a module older than SPIR-V 1.6.")},
        {"hlsl_decorations",
         {},
         {"SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_user_type"},
         TR_NOOP("Profile", "The decorations that keep HLSL's semantics, type names and counter buffers.")},
    };
    static_assert(std::size(features) <= AcceptedFeatures().size());
    return features;
}

const SpirvFeature *findFeatureWith(std::string_view capabilityOrExtension)
{
    for (const SpirvFeature &feature : spirvFeatures()) {
        if (std::ranges::count(feature.capabilities, capabilityOrExtension) != 0 ||
            std::ranges::count(feature.extensions, capabilityOrExtension) != 0)
            return &feature;
    }
    return nullptr;
}

bool accepts(const Profile &profile, const SpirvFeature &feature, Api api)
{
    return profile.accepted[size_t(api)][bitOf(feature)];
}

void setAccepted(Profile &profile, const SpirvFeature &feature, Api api, bool accepted)
{
    profile.accepted[size_t(api)][bitOf(feature)] = accepted;
}

std::vector<std::string_view> advertisedExtensions(const Profile &profile, Api api)
{
    std::vector<std::string_view> extensions;
    if (api == Api::OpenGl && profile.glVersion < spirvGlVersion)
        return extensions;
    for (const SpirvFeature &feature : spirvFeatures()) {
        if (accepts(profile, feature, api))
            extensions.insert(extensions.end(), feature.extensions.begin(), feature.extensions.end());
    }
    std::ranges::sort(extensions);
    extensions.erase(std::unique(extensions.begin(), extensions.end()), extensions.end());
    return extensions;
}

} // namespace passlens
