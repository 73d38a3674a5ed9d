#pragma once

#include "compiler/support/pack.h"
#include "compiler/support/stage.h"

#include <string>
#include <vector>

// What PassLens and passlens-mesa-host say to each other. They come from one build, so the format has no version.
namespace passlens::driver {

/// In the order of VkDescriptorType.
enum class DescriptorKind : uint32_t {
    Sampler,
    CombinedImageSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    UniformBuffer,
    StorageBuffer,
    InputAttachment = 10,
};

enum class Numbers : uint32_t { Float, Signed, Unsigned };
enum class Topology : uint32_t { Points, Lines, Triangles, LinesAdjacency, TrianglesAdjacency, Patches };

struct Descriptor
{
    uint32_t set = 0;
    uint32_t binding = 0;
    DescriptorKind kind{};
    uint32_t count = 1;
};

/// A vertex attribute or an attachment.
struct Slot
{
    uint32_t index = 0;
    Numbers numbers{};
};

struct Specialisation
{
    uint32_t id = 0;
    uint32_t bytes = 0;
    uint64_t bits = 0;
};

struct JobShader
{
    Stage stage = Stage::Vertex;
    std::string entryPoint{};
    std::vector<uint32_t> words{};
    std::vector<Specialisation> specialisations{};

    static auto fields(auto &self) { return std::tie(self.stage, self.entryPoint, self.words, self.specialisations); }
};

/// One Vulkan pipeline. The host unpacks it from its standard input.
struct Job
{
    std::string library{};
    std::string platform{};
    std::vector<JobShader> shaders{};
    std::vector<Descriptor> descriptors{};
    std::vector<Slot> attributes{};
    std::vector<Slot> colours{};
    std::vector<Slot> inputAttachments{};
    Topology topology = Topology::Triangles;
    uint32_t patchVertices = 0;
    bool multiview = false;

    static auto fields(auto &self)
    {
        return std::tie(self.library, self.platform, self.shaders, self.descriptors, self.attributes, self.colours,
                        self.inputAttachments, self.topology, self.patchVertices, self.multiview);
    }
};

/// The host writes notes to notesDescriptor: the kind, a text and a zero byte. Its other output is the driver's.
enum class Note : char {
    Library = 'l',   ///< The file that was loaded.
    Version = 'v',   ///< What the driver calls itself.
    Compiling = 'c', ///< The device is ready. How many bytes the driver has printed so far.
    Warning = 'w',   ///< Of the driver's.
    Error = 'e',
    Instructions = 'i', ///< A Stage's number, a SIMD width and the count, parted by tabs. vec4 code has width 1.
    Done = 'd',
    // After each of these the host exits.
    BadJob = 'J',
    CannotLoad = 'L', ///< The dynamic linker's reason.
    NoDriver = 'N',   ///< The function that the library lacks.
    NoDevice = 'D',
    CallFailed = 'F', ///< The function, a tab and its result.
    OverLimit = 'O',  ///< The limit's name, what is needed and its value, parted by tabs.
};

} // namespace passlens::driver
