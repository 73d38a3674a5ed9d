#pragma once

#include "compiler/support/stage.h"

#include <cstring>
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
};

/// One Vulkan pipeline. The host reads it from its standard input.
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
};

/// The host writes notes to this descriptor: the kind, a text and a zero byte. Its other output is the driver's.
constexpr int notesDescriptor = 3;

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

/// Turns a job into bytes, or bytes into a job.
class JobCodec
{
public:
    static std::string encode(Job job)
    {
        JobCodec codec;
        codec.transfer(job);
        return std::move(codec.m_written);
    }

    static std::optional<Job> decode(std::string_view bytes)
    {
        JobCodec codec;
        codec.m_unread = bytes;
        Job job;
        codec.transfer(job);
        return codec.m_isBroken ? std::nullopt : std::optional(std::move(job));
    }

private:
    template <typename... Fields>
    void transferAll(Fields &...fields)
    {
        (transfer(fields), ...);
    }

    void transfer(Job &job)
    {
        transferAll(job.library, job.platform, job.shaders, job.descriptors, job.attributes, job.colours,
                    job.inputAttachments, job.topology, job.patchVertices, job.multiview);
    }

    void transfer(JobShader &shader)
    {
        transferAll(shader.stage, shader.entryPoint, shader.words, shader.specialisations);
    }

    template <typename T>
    void transfer(T &value)
    {
        if constexpr (!std::is_trivially_copyable_v<T>) {
            size_t size = value.size();
            transfer(size);
            m_isBroken |= m_unread && size > m_unread->size();
            value.resize(m_isBroken ? 0 : size);
            for (auto &element : value)
                transfer(element);
        } else if (!m_unread) {
            m_written.append(reinterpret_cast<const char *>(&value), sizeof value);
        } else if (m_unread->size() < sizeof value) {
            m_isBroken = true;
        } else {
            std::memcpy(&value, m_unread->data(), sizeof value);
            m_unread->remove_prefix(sizeof value);
        }
    }

    std::string m_written;
    std::optional<std::string_view> m_unread;
    bool m_isBroken = false;
};

} // namespace passlens::driver
