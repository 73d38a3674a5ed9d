#include "app/mesa_host/pipeline.h"

#include "app/mesa_host/notes.h"

#include <deque>

namespace passlens::driver {
namespace {

constexpr uint32_t attributeBytes = 16;
/// Vulkan gives the statistics only of a pipeline that was made with this.
constexpr VkPipelineCreateFlags keepStatistics = VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;

template <typename T>
uint32_t countOf(const std::vector<T> &list)
{
    return uint32_t(list.size());
}

VkFormat formatOf(Numbers numbers)
{
    constexpr VkFormat formats[] = {VK_FORMAT_R32G32B32A32_SFLOAT, VK_FORMAT_R32G32B32A32_SINT,
                                    VK_FORMAT_R32G32B32A32_UINT};
    return formats[size_t(numbers)];
}

VkPrimitiveTopology topologyOf(Topology topology)
{
    constexpr VkPrimitiveTopology topologies[] = {VK_PRIMITIVE_TOPOLOGY_POINT_LIST,
                                                  VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                                                  VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                                                  VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY,
                                                  VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY,
                                                  VK_PRIMITIVE_TOPOLOGY_PATCH_LIST};
    return topologies[size_t(topology)];
}

/// A driver trusts its caller with these, and would write past its arrays.
void checkIndex(uint32_t index, uint32_t limit, const char *name)
{
    if (index >= limit)
        endWith(Note::OverLimit, name + ('\t' + std::to_string(uint64_t(index) + 1) + '\t' + std::to_string(limit)));
}

class PipelineMaker
{
public:
    PipelineMaker(const Device &device, const Job &job) : m_device(device), m_job(job) {}

    VkPipeline run()
    {
        for (const JobShader &shader : m_job.shaders)
            addStage(shader);
        return m_job.shaders.front().stage == Stage::Compute ? createComputePipeline() : createGraphicsPipeline();
    }

private:
    struct Constants
    {
        std::vector<VkSpecializationMapEntry> entries;
        VkSpecializationInfo info;
    };

    void addStage(const JobShader &shader)
    {
        const VkShaderModuleCreateInfo info{STRUCTURE(SHADER_MODULE_CREATE_INFO),
                                            .codeSize = shader.words.size() * sizeof(uint32_t),
                                            .pCode = shader.words.data()};
        VkShaderModule module{};
        CALL(m_device, vkCreateShaderModule, m_device.handle(), &info, nullptr, &module);

        Constants &constants = m_constants.emplace_back();
        for (const Specialisation &constant : shader.specialisations) {
            const size_t offset = constants.entries.size() * sizeof constant + offsetof(Specialisation, bits);
            constants.entries.push_back({constant.id, uint32_t(offset), constant.bytes});
        }
        constants.info = {countOf(constants.entries), constants.entries.data(),
                          constants.entries.size() * sizeof(Specialisation), shader.specialisations.data()};
        // Stage and VkShaderStageFlagBits list the stages in one order.
        m_stages.push_back({STRUCTURE(PIPELINE_SHADER_STAGE_CREATE_INFO),
                            .stage = VkShaderStageFlagBits(1u << unsigned(shader.stage)), .module = module,
                            .pName = shader.entryPoint.c_str(),
                            .pSpecializationInfo = constants.entries.empty() ? nullptr : &constants.info});
        m_stageBits |= m_stages.back().stage;
    }

    VkPipelineLayout createLayout() const
    {
        std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets;
        for (const Descriptor &descriptor : m_job.descriptors) {
            checkIndex(descriptor.set, m_device.limits().maxBoundDescriptorSets, "maxBoundDescriptorSets");
            sets.resize(std::max<size_t>(sets.size(), descriptor.set + 1));
            // Vulkan allows an input attachment only in the fragment stage.
            const VkShaderStageFlags stages = descriptor.kind == DescriptorKind::InputAttachment
                                                  ? m_stageBits & VK_SHADER_STAGE_FRAGMENT_BIT
                                                  : m_stageBits;
            sets[descriptor.set].push_back(
                {descriptor.binding, VkDescriptorType(descriptor.kind), descriptor.count, stages});
        }
        std::vector<VkDescriptorSetLayout> layouts;
        for (const auto &bindings : sets) {
            const VkDescriptorSetLayoutCreateInfo info{STRUCTURE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                                       .bindingCount = countOf(bindings), .pBindings = bindings.data()};
            CALL(m_device, vkCreateDescriptorSetLayout, m_device.handle(), &info, nullptr, &layouts.emplace_back());
        }
        // The driver pushes what a shader reads, whatever the range.
        const VkPushConstantRange range{m_stageBits, 0, m_device.limits().maxPushConstantsSize};
        const VkPipelineLayoutCreateInfo info{STRUCTURE(PIPELINE_LAYOUT_CREATE_INFO),
                                              .setLayoutCount = countOf(layouts), .pSetLayouts = layouts.data(),
                                              .pushConstantRangeCount = 1, .pPushConstantRanges = &range};
        VkPipelineLayout layout{};
        CALL(m_device, vkCreatePipelineLayout, m_device.handle(), &info, nullptr, &layout);
        return layout;
    }

    VkAttachmentReference attach(VkFormat format)
    {
        constexpr VkImageLayout general = VK_IMAGE_LAYOUT_GENERAL;
        m_attachments.push_back(
            {.format = format, .samples = VK_SAMPLE_COUNT_1_BIT, .initialLayout = general, .finalLayout = general});
        return {countOf(m_attachments) - 1, general};
    }

    std::vector<VkAttachmentReference> attachAll(const std::vector<Slot> &slots, uint32_t limit, const char *name)
    {
        std::vector<VkAttachmentReference> references;
        for (const Slot slot : slots) {
            checkIndex(slot.index, limit, name);
            references.resize(std::max<size_t>(references.size(), slot.index + 1),
                              {VK_ATTACHMENT_UNUSED, VK_IMAGE_LAYOUT_GENERAL});
            references[slot.index] = attach(formatOf(slot.numbers));
        }
        return references;
    }

    VkRenderPass createRenderPass(const std::vector<VkAttachmentReference> &colours)
    {
        const std::vector<VkAttachmentReference> inputs =
            attachAll(m_job.inputAttachments, m_device.limits().maxPerStageDescriptorInputAttachments,
                      "maxPerStageDescriptorInputAttachments");
        const VkAttachmentReference depth = attach(VK_FORMAT_D32_SFLOAT);
        const VkSubpassDescription subpass{.inputAttachmentCount = countOf(inputs),
                                           .pInputAttachments = inputs.data(),
                                           .colorAttachmentCount = countOf(colours),
                                           .pColorAttachments = colours.data(),
                                           .pDepthStencilAttachment = &depth};
        const uint32_t twoViews = 0b11;
        const VkRenderPassMultiviewCreateInfo views{STRUCTURE(RENDER_PASS_MULTIVIEW_CREATE_INFO), .subpassCount = 1,
                                                    .pViewMasks = &twoViews};
        const VkRenderPassCreateInfo info{STRUCTURE(RENDER_PASS_CREATE_INFO),
                                          .pNext = m_job.multiview ? &views : nullptr,
                                          .attachmentCount = countOf(m_attachments),
                                          .pAttachments = m_attachments.data(),
                                          .subpassCount = 1,
                                          .pSubpasses = &subpass};
        VkRenderPass renderPass{};
        CALL(m_device, vkCreateRenderPass, m_device.handle(), &info, nullptr, &renderPass);
        return renderPass;
    }

    std::vector<VkVertexInputAttributeDescription> describeAttributes() const
    {
        std::vector<VkVertexInputAttributeDescription> attributes;
        for (const Slot slot : m_job.attributes) {
            checkIndex(slot.index, m_device.limits().maxVertexInputAttributes, "maxVertexInputAttributes");
            attributes.push_back({slot.index, 0, formatOf(slot.numbers), slot.index * attributeBytes});
        }
        return attributes;
    }

    VkPipeline createComputePipeline() const
    {
        const VkComputePipelineCreateInfo info{STRUCTURE(COMPUTE_PIPELINE_CREATE_INFO), .flags = keepStatistics,
                                               .stage = m_stages.front(), .layout = createLayout()};
        VkPipeline pipeline{};
        CALL(m_device, vkCreateComputePipelines, m_device.handle(), VkPipelineCache(), 1u, &info, nullptr, &pipeline);
        return pipeline;
    }

    VkPipeline createGraphicsPipeline()
    {
        const std::vector<VkVertexInputAttributeDescription> attributes = describeAttributes();
        const VkVertexInputBindingDescription buffer{.stride =
                                                         m_device.limits().maxVertexInputAttributes * attributeBytes};
        const VkPipelineVertexInputStateCreateInfo vertices{
            STRUCTURE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO), .vertexBindingDescriptionCount = 1,
            .pVertexBindingDescriptions = &buffer, .vertexAttributeDescriptionCount = countOf(attributes),
            .pVertexAttributeDescriptions = attributes.data()};
        const VkPipelineInputAssemblyStateCreateInfo assembly{STRUCTURE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
                                                              .topology = topologyOf(m_job.topology)};
        const VkPipelineTessellationStateCreateInfo patches{STRUCTURE(PIPELINE_TESSELLATION_STATE_CREATE_INFO),
                                                            .patchControlPoints = m_job.patchVertices};
        const VkViewport viewport{0, 0, 64, 64, 0, 1};
        const VkRect2D scissor{{0, 0}, {64, 64}};
        const VkPipelineViewportStateCreateInfo view{STRUCTURE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1,
                                                     .pViewports = &viewport, .scissorCount = 1, .pScissors = &scissor};
        const VkPipelineRasterizationStateCreateInfo raster{STRUCTURE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO),
                                                            .lineWidth = 1};
        const VkPipelineMultisampleStateCreateInfo samples{STRUCTURE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
                                                           .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
        const VkPipelineDepthStencilStateCreateInfo depth{STRUCTURE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO),
                                                          .depthTestEnable = VK_TRUE, .depthWriteEnable = VK_TRUE,
                                                          .depthCompareOp = VK_COMPARE_OP_LESS};
        const std::vector<VkAttachmentReference> colours =
            attachAll(m_job.colours, m_device.limits().maxColorAttachments, "maxColorAttachments");
        const std::vector<VkPipelineColorBlendAttachmentState> targets(colours.size(), {.colorWriteMask = 0xf});
        const VkPipelineColorBlendStateCreateInfo blend{STRUCTURE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO),
                                                        .attachmentCount = countOf(targets),
                                                        .pAttachments = targets.data()};
        const VkGraphicsPipelineCreateInfo info{STRUCTURE(GRAPHICS_PIPELINE_CREATE_INFO),
                                                .flags = keepStatistics,
                                                .stageCount = countOf(m_stages),
                                                .pStages = m_stages.data(),
                                                .pVertexInputState = &vertices,
                                                .pInputAssemblyState = &assembly,
                                                .pTessellationState = &patches,
                                                .pViewportState = &view,
                                                .pRasterizationState = &raster,
                                                .pMultisampleState = &samples,
                                                .pDepthStencilState = &depth,
                                                .pColorBlendState = &blend,
                                                .layout = createLayout(),
                                                .renderPass = createRenderPass(colours)};
        VkPipeline pipeline{};
        CALL(m_device, vkCreateGraphicsPipelines, m_device.handle(), VkPipelineCache(), 1u, &info, nullptr, &pipeline);
        return pipeline;
    }

    const Device &m_device;
    const Job &m_job;
    std::vector<VkPipelineShaderStageCreateInfo> m_stages;
    VkShaderStageFlags m_stageBits = 0;
    std::deque<Constants> m_constants;
    std::vector<VkAttachmentDescription> m_attachments;
};

} // namespace

VkPipeline createPipeline(const Device &device, const Job &job)
{
    return PipelineMaker(device, job).run();
}

} // namespace passlens::driver
