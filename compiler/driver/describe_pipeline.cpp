#include "compiler/driver/describe_pipeline.h"

#include "compiler/driver/stand_in.h"
#include "compiler/input/input.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::driver {
namespace {

using spv::Op;

constexpr uint32_t defaultPatchVertices = 3;
/// More attributes or attachments than any driver has, so the host still sees that there are too many.
constexpr uint32_t maxSlots = 1024;
/// The driver takes memory for each descriptor, and for each binding of a set up to its last, and states no limit.
constexpr uint32_t maxDescriptors = 1 << 22;
constexpr uint32_t maxBinding = 1 << 20;

std::optional<DescriptorKind> kindOf(const ShaderInterface &shader, SpirvId variable)
{
    using enum DescriptorKind;
    const spirv::ModuleIndex &index = shader.index();
    const SpirvId element = shader.withoutArrays(shader.typeOfVariable(variable));
    const SpirvInstruction type = index.definition(element);
    switch (type.opcode()) {
    case Op::OpTypeStruct:
        return spv::StorageClass(index.definition(variable)[3]) == spv::StorageClass::StorageBuffer ||
                       index.find(element, spv::Decoration::BufferBlock)
                   ? StorageBuffer
                   : UniformBuffer;
    case Op::OpTypeSampler: return Sampler;
    case Op::OpTypeSampledImage:
        return spv::Dim(index.definition(type[2])[3]) == spv::Dim::Buffer ? UniformTexelBuffer : CombinedImageSampler;
    case Op::OpTypeImage: {
        const bool isStorage = type[7] == 2;
        if (spv::Dim(type[3]) == spv::Dim::Buffer)
            return isStorage ? StorageTexelBuffer : UniformTexelBuffer;
        return spv::Dim(type[3]) == spv::Dim::SubpassData ? InputAttachment : isStorage ? StorageImage : SampledImage;
    }
    default: return std::nullopt;
    }
}

/// An image and a sampler may share a binding, as HLSL's t0 and s0 do.
bool isPartOfCombined(DescriptorKind kind)
{
    return kind <= DescriptorKind::SampledImage;
}

/// A block without an instance name goes by the block's.
std::string nameOf(const ShaderInterface &shader, SpirvId variable)
{
    const std::string_view name = shader.index().nameOf(variable);
    return std::string(name.empty() ? shader.index().nameOf(shader.withoutArrays(shader.typeOfVariable(variable)), "?")
                                    : name);
}

/// Adds a slot for each location that a variable takes, from `first` on.
void addSlots(const ShaderInterface &shader, SpirvId variable, uint32_t first, std::vector<Slot> &slots)
{
    const spirv::ModuleIndex &index = shader.index();
    uint64_t count = shader.elementsOf(shader.typeOfVariable(variable));
    SpirvInstruction type = index.definition(shader.withoutArrays(shader.typeOfVariable(variable)));
    for (; type.opcode() == Op::OpTypeMatrix || type.opcode() == Op::OpTypeVector || type.opcode() == Op::OpTypeImage;
         type = index.definition(type[2])) {
        if (type.opcode() == Op::OpTypeMatrix)
            count *= type[3];
        else if (type.opcode() == Op::OpTypeVector && type[3] > 2 && index.definition(type[2])[2] == 64)
            count *= 2;
    }
    const Numbers numbers = type.opcode() != Op::OpTypeInt ? Numbers::Float
                            : type[3] != 0                 ? Numbers::Signed
                                                           : Numbers::Unsigned;
    for (uint32_t i = 0; i < std::min<uint64_t>(count, maxSlots); ++i) {
        if (std::ranges::count(slots, first + i, &Slot::index) == 0)
            slots.push_back({first + i, numbers});
    }
}

class Describer
{
public:
    Describer(std::span<const GivenShader> shaders, const Specialisations &specialisations)
    {
        for (const GivenShader &given : shaders)
            m_shaders.try_emplace(given.entryPoint.stage, *given.module, given.entryPoint, specialisations);
    }

    Result<DescribedPipeline> run(std::optional<uint32_t> patchVertices)
    {
        for (auto &[stage, shader] : m_shaders) {
            m_job.shaders.push_back(shader.describe());
            m_job.multiview |= shader.index().uses(spv::Capability::MultiView);
        }
        addDescriptors(true);
        addDescriptors(false);
        addAttributesAndColours();
        chooseTopology(patchVertices);
        if (!find(Stage::Compute))
            addStandIn(Stage::Vertex);
        if (m_job.topology == Topology::Patches) {
            addStandIn(Stage::TessControl);
            addStandIn(Stage::TessEval);
        }
        for (const auto &[stage, shader] : m_shaders) {
            if (const std::optional<Diagnostic> refusal = shader.refusal())
                return *refusal;
        }
        if (m_error)
            return *m_error;
        std::ranges::sort(m_job.shaders, {}, &JobShader::stage);
        return std::move(m_result);
    }

private:
    const ShaderInterface *find(Stage stage) const
    {
        const auto found = m_shaders.find(stage);
        return found == m_shaders.end() ? nullptr : &found->second;
    }

    void refuse(Diagnostic error)
    {
        if (!m_error)
            m_error = std::move(error);
    }

    /// What is not used gets its binding only if that is free.
    void addDescriptors(bool used)
    {
        for (const auto &[stage, shader] : m_shaders) {
            for (const SpirvId variable : shader.resources()) {
                if (shader.uses(variable) == used)
                    addDescriptor(shader, variable);
            }
        }
    }

    void addDescriptor(const ShaderInterface &shader, SpirvId variable)
    {
        const std::string name = nameOf(shader, variable);
        const std::optional<DescriptorKind> kind = kindOf(shader, variable);
        if (!kind) {
            if (shader.uses(variable))
                refuse(shader.errorAt(
                    variable, {TR_NOOP("Mesa", "the type of descriptor that '{0}' needs is not supported"), name}));
            return;
        }
        const Descriptor wanted{shader.decoration(variable, spv::Decoration::DescriptorSet),
                                shader.decoration(variable, spv::Decoration::Binding), *kind,
                                shader.elementsOf(shader.typeOfVariable(variable))};
        if (kind == DescriptorKind::InputAttachment && shader.stage() == Stage::Fragment)
            addSlots(shader, variable, shader.decoration(variable, spv::Decoration::InputAttachmentIndex),
                     m_job.inputAttachments);
        const auto [owner, isNew] =
            m_owners.try_emplace({wanted.set, wanted.binding}, Owner{m_job.descriptors.size(), name});
        if (isNew)
            m_job.descriptors.push_back({wanted.set, wanted.binding, wanted.kind, 0});
        Descriptor &shared = m_job.descriptors[owner->second.descriptor];
        if (!isNew && !shader.uses(variable))
            return;
        grow(shared, wanted.count, shader, variable);
        if (shared.kind != kind && isPartOfCombined(shared.kind) && isPartOfCombined(*kind)) {
            shared.kind = DescriptorKind::CombinedImageSampler;
        } else if (shared.kind != kind) {
            refuse(shader.errorAt(variable,
                                  {TR_NOOP("Mesa", "'{0}' and '{1}' both have binding {2} of set {3}, and Vulkan "
                                                   "allows one type of descriptor there"),
                                   name, owner->second.name, wanted.binding, wanted.set}));
        }
    }

    void grow(Descriptor &descriptor, uint32_t count, const ShaderInterface &shader, SpirvId variable)
    {
        m_descriptorCount += std::max(descriptor.count, count) - descriptor.count;
        descriptor.count = std::max(descriptor.count, count);
        if (descriptor.binding > maxBinding) {
            refuse(shader.errorAt(variable,
                                  {TR_NOOP("Mesa", "'{0}' has binding {1}, and the limit for Mesa's driver is {2}"),
                                   nameOf(shader, variable), descriptor.binding, maxBinding}));
        } else if (m_descriptorCount > maxDescriptors) {
            refuse(shader.errorAt(variable,
                                  {TR_NOOP("Mesa", "with '{0}' the pipeline has {1} descriptors, and the limit for "
                                                   "Mesa's driver is {2}"),
                                   nameOf(shader, variable), m_descriptorCount, maxDescriptors}));
        }
    }

    void addAttributesAndColours()
    {
        const auto add = [&](Stage stage, spv::StorageClass storage, std::vector<Slot> &slots) {
            const ShaderInterface *shader = find(stage);
            for (const SpirvId variable : shader ? shader->varyings(storage) : std::vector<SpirvId>())
                addSlots(*shader, variable, shader->decoration(variable, spv::Decoration::Location), slots);
        };
        add(Stage::Vertex, spv::StorageClass::Input, m_job.attributes);
        add(Stage::Fragment, spv::StorageClass::Output, m_job.colours);
    }

    void chooseTopology(std::optional<uint32_t> patchVertices)
    {
        using Mode = spv::ExecutionMode;
        const ShaderInterface *control = find(Stage::TessControl);
        if (const ShaderInterface *first = control ? control : find(Stage::TessEval)) {
            m_job.topology = Topology::Patches;
            m_job.patchVertices =
                patchVertices.value_or(first->mode(Mode::OutputVertices).value_or(defaultPatchVertices));
            if (!patchVertices)
                m_result.assumptions.emplace(
                    first->stage(),
                    Message(TR_NOOP("Mesa", "Vulkan needs a patch size and none was given, so it is {0}."),
                            m_job.patchVertices));
        } else if (const ShaderInterface *geometry = find(Stage::Geometry)) {
            m_job.topology = geometry->mode(Mode::InputPoints)               ? Topology::Points
                             : geometry->mode(Mode::InputLines)              ? Topology::Lines
                             : geometry->mode(Mode::InputLinesAdjacency)     ? Topology::LinesAdjacency
                             : geometry->mode(Mode::InputTrianglesAdjacency) ? Topology::TrianglesAdjacency
                                                                             : Topology::Triangles;
        }
    }

    void addStandIn(Stage stage)
    {
        if (find(stage))
            return;
        const auto after = m_shaders.upper_bound(stage);
        const ShaderInterface *previous = after == m_shaders.begin() ? nullptr : &std::prev(after)->second;
        const ShaderInterface *next = after == m_shaders.end() ? nullptr : &after->second;
        if (stage == Stage::Vertex && next->stage() == Stage::TessEval)
            next = nullptr; // Another stand-in comes between them.
        const uint32_t vertices = next && stage == Stage::TessControl
                                      ? next->mode(spv::ExecutionMode::OutputVertices).value_or(m_job.patchVertices)
                                      : 0;
        const Result<std::string> source = writeStandIn(stage, previous, next, vertices);
        if (!source)
            return refuse(source.error());
        InputOptions options;
        options.api = Api::Vulkan;
        const LoadedInput loaded = loadInput({fmt::format("stand-in.{}", stageSuffix(stage)), *source}, options);
        if (!loaded.module) {
            return refuse(
                {{},
                 {TR_NOOP("Mesa",
                          "Vulkan needs a {0} shader, and none could be made up ({1}); add one to the pipeline"),
                  stageSuffix(stage), loaded.diagnostics.front().message}});
        }
        m_job.shaders.push_back({stage, "main", loaded.module->words});
        for (const ShaderInterface *neighbour : {previous, next}) {
            if (neighbour)
                m_result.assumptions.emplace(
                    neighbour->stage(),
                    Message(TR_NOOP("Mesa", "Vulkan needs a {0} shader, so this one is linked with a "
                                            "stand-in that keeps all its varyings alive."),
                            stageSuffix(stage)));
        }
    }

    struct Owner
    {
        size_t descriptor = 0;
        std::string name;
    };

    std::map<Stage, ShaderInterface> m_shaders;
    std::map<std::pair<uint32_t, uint32_t>, Owner> m_owners; ///< By set and binding.
    uint64_t m_descriptorCount = 0;
    DescribedPipeline m_result;
    Job &m_job = m_result.job;
    std::optional<Diagnostic> m_error;
};

} // namespace

Result<DescribedPipeline> describePipeline(std::span<const GivenShader> shaders, const Specialisations &specialisations,
                                           std::optional<uint32_t> patchVertices)
{
    return Describer(shaders, specialisations).run(patchVertices);
}

} // namespace passlens::driver
