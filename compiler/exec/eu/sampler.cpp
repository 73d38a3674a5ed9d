#include "compiler/exec/eu/shared_units.h"

namespace passlens::exec::eu {

namespace {

using Action = SamplerFunction::Action;
using Level = SamplerFunction::Level;

constexpr unsigned samplerStateBytes = 16;

int32_t signedField(uint32_t bits, unsigned first, unsigned count)
{
    return int32_t(bits << (32 - first - count)) >> (32 - count);
}

/// Dword 2 of the header, which is zero for a message that has none.
struct Controls
{
    explicit Controls(const Send &send) : bits(send.request.descriptor.hasHeader() ? send.payload(0)[2] : 0) {}

    Int3 offset() const { return {signedField(bits, 8, 4), signedField(bits, 4, 4), signedField(bits, 0, 4)}; }
    unsigned channelsOn() const { return ~bits >> 12 & 15; }
    unsigned gatherChannel() const { return bits >> 16 & 3; }

    uint32_t bits;
};

/// The reply has no room for the channels that are off, and may end early.
void replyWith(const Send &send, unsigned channel, const Words4 &value)
{
    const unsigned count = send.request.descriptor.replyLength() * 8 / send.request.width;
    unsigned rest = Controls(send).channelsOn();
    for (unsigned index = 0; index < count; ++index, rest &= rest - 1)
        send.reply(index, channel) = value[size_t(std::countr_zero(rest))];
}

/// A message that goes through a sampler's state.
class Filtering
{
public:
    Filtering(const Send &send, const Texture &texture, const Sampler &sampler, bool inTexels)
        : m_send(send), m_function(send.request.function), m_texture(texture), m_sampler(sampler), m_controls(send),
          m_axes(coordinateCount(texture.dim))
    {
        const unsigned first =
            m_function.compares + (m_function.level == Level::Given || m_function.level == Level::Biased);
        const bool hasOffsets = m_function.action == Action::GatherAtOffsets;
        for (unsigned axis = 0; axis < 4; ++axis)
            m_argumentOf[axis] = first + (m_function.level == Level::Gradients ? 3 * axis
                                          : hasOffsets && axis >= 2            ? axis + 2
                                                                               : axis);
        // The hardware has no rectangle textures: the sampler's state alone says what the coordinates count.
        for (unsigned axis = 0; axis < m_axes && inTexels != (texture.dim == Dim::Rect); ++axis) {
            const auto size = float(texture.reportedSize()[axis]);
            m_scale[axis] = inTexels ? 1 / size : size;
        }
        m_levelMatters = m_function.action == Action::Lod || sampler.minify != sampler.magnify ||
                         (sampler.betweenLevels && texture.levels.size() > 1);
    }

    Words4 result(unsigned channel)
    {
        Lookup lookup{.coordinate = coordinate(channel), .offset = m_controls.offset()};
        if (m_function.compares)
            lookup.reference = real(0, channel);
        for (unsigned axis = 0; axis < 2 && m_function.action == Action::GatherAtOffsets; ++axis)
            lookup.offset[axis] = signedField(m_send.argument(m_argumentOf[1] + 1 + axis, channel), 0, 6);
        if (m_function.action == Action::Gather || m_function.action == Action::GatherAtOffsets)
            return gather(m_texture, m_sampler, lookup, m_controls.gatherChannel());
        const float level = m_levelMatters ? levelOf(channel, lookup.coordinate) : 0;
        if (m_function.action == Action::Lod)
            return std::bit_cast<Words4>(Float4{levelRead(m_texture, m_sampler, level), level, 0, 0});
        return exec::sample(m_texture, m_sampler, lookup, level);
    }

private:
    float real(unsigned argument, unsigned channel) const
    {
        return std::bit_cast<float>(m_send.argument(argument, channel));
    }

    Float4 coordinate(unsigned channel) const
    {
        Float4 values{};
        for (unsigned axis = 0; axis < std::min(m_axes + m_texture.arrayed, 4u); ++axis)
            values[axis] = real(m_argumentOf[axis], channel) * m_scale[axis];
        return values;
    }

    float levelOf(unsigned channel, const Float4 &place)
    {
        switch (m_function.level) {
        case Level::Zero: break;
        case Level::Given: return real(m_function.compares, channel);
        case Level::Neighbours: return levelOfQuad(channel & ~3u, place);
        case Level::Biased: return levelOfQuad(channel & ~3u, place) + real(m_function.compares, channel);
        case Level::Gradients: {
            std::array<Float3, 2> along{};
            for (unsigned index = 0; index < 2 * m_axes; ++index)
                along[index % 2][index / 2] =
                    real(m_argumentOf[index / 2] + 1 + index % 2, channel) * m_scale[index / 2];
            return levelOfDetail(m_texture, place, along[0], along[1]);
        }
        }
        return 0;
    }

    /// From the payload of the quad's channels, whether or not they are enabled. Only a cube needs `place`.
    float levelOfQuad(unsigned first, const Float4 &place)
    {
        if (m_quad != first || m_texture.dim == Dim::Cube) {
            m_quad = first;
            m_quadLevel =
                levelInQuad(m_texture, place, {coordinate(first), coordinate(first + 1), coordinate(first + 2)});
        }
        return m_quadLevel;
    }

    const Send &m_send;
    const SamplerFunction &m_function;
    const Texture &m_texture;
    const Sampler &m_sampler;
    Controls m_controls;
    unsigned m_axes;
    std::array<unsigned, 4> m_argumentOf{};
    Float4 m_scale{1, 1, 1, 1};
    bool m_levelMatters = true;
    unsigned m_quad = maxChannels;
    float m_quadLevel = 0;
};

struct Texel
{
    Int3 at{};
    int32_t level = 0;
    int32_t sample = 0;
};

/// ld takes u, v, r with the level among them. ld2dms takes the sample, compression data, and then u, v, r.
Texel texelOf(const Send &send, unsigned channel, const Texture &texture, const Platform &platform)
{
    const SamplerFunction &function = send.request.function;
    const bool hasSample = function.action == Action::FetchSample;
    const bool hasLevel = function.level == Level::Given;
    const unsigned level = platform.fetchLevelIsThird ? 2 : 1;
    Texel texel{.level = hasLevel ? int32_t(send.argument(level, channel)) : 0,
                .sample = hasSample ? int32_t(send.argument(0, channel)) : 0};
    const Int3 offset = Controls(send).offset();
    const unsigned axes = coordinateCount(texture.dim);
    for (unsigned axis = 0; axis < std::min(axes + texture.arrayed, 3u); ++axis) {
        const unsigned argument = hasSample ? function.maxArguments - 3 + axis : axis + (hasLevel && axis >= level);
        texel.at[axis] = int32_t(send.argument(argument, channel) + uint32_t(axis < axes ? offset[axis] : 0));
    }
    return texel;
}

/// A cube image is bound as an array of faces.
Words4 sizeOf(const Texture &texture, int32_t level, bool isImage)
{
    const std::array<uint32_t, 3> size =
        isImage && texture.dim == Dim::Cube && level == 0 ? texture.levels[0].size : texture.reportedSize(level);
    return {size[0], size[1], size[2], uint32_t(texture.levels.size())};
}

} // namespace

void SharedUnits::sample(const Send &send)
{
    const Request &request = send.request;
    const Bindings &bindings = m_context->bindings;
    const Platform &platform = m_heading.platform;
    const Action action = request.function.action;
    if (request.descriptor.hasHeader() &&
        unsigned(std::popcount(Controls(send).channelsOn())) * request.width != request.descriptor.replyLength() * 8)
        return fail(send, TR_NOOP("Eu", "the reply's length does not fit the channels that the header asks for"));
    const uint32_t states = request.descriptor.hasHeader() ? send.payload(0)[3] : samplerStates;
    if (platform.samplerPointerHasFlags && states % 32 != 0)
        return fail(send, TR_NOOP("Eu", "in this generation the header must not pass on bits 4:0 of r0.3"));
    const auto replyEach = [&](auto result) {
        send.eachChannel([&](unsigned channel) { replyWith(send, channel, result(channel)); });
    };

    const Surface surface = m_heading.surfaces[request.surface];
    const bool isTexture = surface.table == Table::Texture && surface.index < bindings.textures.size();
    const Texture *texture = isTexture ? bindings.textures[surface.index] : findImage(request.surface);
    if (!texture) {
        const std::optional<Memory> memory = action == Action::Size ? findMemory(request.surface) : std::nullopt;
        if (!memory)
            return missSurface(send);
        return replyEach([&](unsigned) { return Words4{uint32_t(4 * memory->readable.size())}; });
    }
    if (action == Action::Size)
        return replyEach(
            [&](unsigned channel) { return sizeOf(*texture, int32_t(send.argument(0, channel)), !isTexture); });
    if (action == Action::Samples)
        return replyEach([&](unsigned) { return Words4{texture->samples}; });
    if (action == Action::Fetch || action == Action::FetchSample) {
        return replyEach([&](unsigned channel) {
            const Texel texel = texelOf(send, channel, *texture, platform);
            if (!texture->contains(texel.at, texel.level, texel.sample))
                reportRead(send, channel);
            return texture->load(texel.at, texel.level, texel.sample);
        });
    }

    const uint32_t sampler = request.sampler + ((states & ~31u) - samplerStates) / samplerStateBytes;
    if (sampler != request.sampler && !platform.highSamplers)
        return fail(send, TR_NOOP("Eu", "this generation has only 16 samplers"));
    if (sampler >= bindings.samplers.size())
        return send.inst.descriptorInAddress ? missSurface(send)
                                             : fail(send, {TR_NOOP("Eu", "sampler {0} is not bound"), sampler});
    Filtering filtering(send, *texture, *bindings.samplers[sampler],
                        std::ranges::count(m_heading.texelSamplers, sampler) != 0);
    replyEach([&](unsigned channel) { return filtering.result(channel); });
}

} // namespace passlens::exec::eu
