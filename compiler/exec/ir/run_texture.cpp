#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/thread.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace passlens::exec::ir {
namespace {

/// One lane's view of an access.
class TexelLane
{
public:
    TexelLane(Thread &thread, const Op &op, unsigned lane)
        : m_thread(thread), m_op(op), m_access(thread.code->texelAccesses[op.detail]), m_lane(lane)
    {}

    /// An index past the end of its array has been clamped, as in lowered code.
    template <typename Entry>
    Entry &descriptor(const std::vector<Entry *> &table, Sum index) const
    {
        const uint32_t wanted = m_thread.at(index, m_lane);
        if (wanted >= table.size() || (m_access.outside != noRow && m_thread.at(m_access.outside, m_lane)))
            m_thread.report(Incident::Kind::ReadOutOfBounds, m_op, m_lane);
        return *table[std::min<size_t>(wanted, table.size() - 1)];
    }
    const Texture &texture() const { return descriptor(m_thread.bindings().textures, m_access.texture); }

    template <typename T, size_t count>
    std::array<T, count> vector(const TexelAccess::Vector &rows) const
    {
        std::array<T, count> values{};
        for (size_t i = 0; i < count && rows[i] != noRow; ++i)
            values[i] = std::bit_cast<T>(m_thread.at(rows[i], m_lane));
        return values;
    }
    template <typename T, size_t count>
    std::array<T, count> source(TexSource role) const
    {
        return vector<T, count>(m_access.source(role));
    }
    float number(TexSource role) const { return source<float, 1>(role)[0]; }
    int32_t integer(TexSource role) const { return source<int32_t, 1>(role)[0]; }

    /// As a lowered shader does, it multiplies by the projector's reciprocal.
    float projection() const { return m_access.has(TexSource::Projector) ? 1 / number(TexSource::Projector) : 1; }

    Float4 coordinate() const
    {
        Float4 values = source<float, 4>(TexSource::Coord);
        for (unsigned i = 0; m_access.has(TexSource::Projector) && i < m_access.axes; ++i)
            values[i] *= projection();
        return values;
    }

    void setResult(const Words4 &texel) const
    {
        for (size_t i = 0; i < texel.size() && m_access.result[i] != noRow; ++i)
            m_thread.row(m_access.result[i])[m_lane] = texel[i];
    }

private:
    Thread &m_thread;
    const Op &m_op;
    const TexelAccess &m_access;
    unsigned m_lane;
};

/// Finds levels of detail from a quad's coarse differences, once for the quad where that is the same for its lanes.
class QuadLevels
{
public:
    QuadLevels(Thread &thread, const Op &op) : m_thread(thread), m_op(op) {}

    float at(unsigned lane, const Texture &texture, const Float4 &coordinate)
    {
        if (!m_thread.around.fragments)
            return 0;
        const unsigned quad = lane & ~3u;
        if (quad == m_quad && &texture == m_texture && texture.dim != Dim::Cube)
            return m_level;
        const auto of = [&](unsigned other) { return TexelLane(m_thread, m_op, other).coordinate(); };
        m_quad = quad;
        m_texture = &texture;
        return m_level = levelInQuad(texture, coordinate, {of(quad), of(quad + 1), of(quad + 2)});
    }

private:
    Thread &m_thread;
    const Op &m_op;
    unsigned m_quad = 0;
    const Texture *m_texture = nullptr;
    float m_level = 0;
};

/// The APIs leave open what lies at NaN, what a cube has in no direction, and a gather past six bits of offset.
bool isUndefined(const Texture &texture, const Lookup &lookup)
{
    if (std::ranges::any_of(lookup.coordinate, [](float each) { return std::isnan(each); }))
        return true;
    if (texture.dim == Dim::Cube)
        return lookup.coordinate[0] == 0 && lookup.coordinate[1] == 0 && lookup.coordinate[2] == 0;
    return std::ranges::any_of(lookup.offset, [](int32_t each) { return each < -32 || each >= 32; });
}

void sampleTexture(Thread &thread, const Op &op)
{
    const TexelAccess &access = thread.code->texelAccesses[op.detail];
    QuadLevels levels(thread, op);
    forEachLane(thread.active, [&](unsigned lane) {
        const TexelLane in(thread, op, lane);
        const Texture &texture = in.texture();
        const Sampler &sampler = in.descriptor(thread.bindings().samplers, access.sampler);
        Lookup lookup{in.coordinate(), in.source<int32_t, 3>(TexSource::Offset)};
        if (access.has(TexSource::Comparator))
            lookup.reference = in.number(TexSource::Comparator) * in.projection();
        if (thread.noiseSeed && isUndefined(texture, lookup))
            return in.setResult({thread.undefined(0), thread.undefined(1), thread.undefined(2), thread.undefined(3)});
        // A back end may add a rectangle's offset to its coordinate, and so round that.
        for (size_t axis = 0; thread.noiseSeed && texture.dim == Dim::Rect && axis < 2; ++axis)
            lookup.coordinate[axis] += float(std::exchange(lookup.offset[axis], 0));
        if (access.opcode == Opcode::Tg4)
            return in.setResult(gather(texture, sampler, lookup, access.channel));

        float lod = 0;
        if (access.opcode == Opcode::Txl)
            lod = in.number(TexSource::Lod);
        else if (access.opcode == Opcode::Txd)
            lod = levelOfDetail(texture, lookup.coordinate, in.source<float, 3>(TexSource::Ddx),
                                in.source<float, 3>(TexSource::Ddy));
        else if (access.opcode == Opcode::Lod || sampler.betweenLevels || sampler.minify != sampler.magnify)
            lod = levels.at(lane, texture, lookup.coordinate) + in.number(TexSource::Bias);
        if (access.has(TexSource::MinLod))
            lod = std::max(lod, in.number(TexSource::MinLod));
        if (access.opcode == Opcode::Lod)
            in.setResult(std::bit_cast<Words4>(Float4{levelRead(texture, sampler, lod), lod}));
        else
            in.setResult(sample(texture, sampler, lookup, lod));
    });
}

void fetchTexel(Thread &thread, const Op &op)
{
    forEachLane(thread.active, [&](unsigned lane) {
        const TexelLane in(thread, op, lane);
        const auto start = in.source<uint32_t, 3>(TexSource::Coord);
        const auto offset = in.source<uint32_t, 3>(TexSource::Offset);
        const Int3 at{int32_t(start[0] + offset[0]), int32_t(start[1] + offset[1]), int32_t(start[2] + offset[2])};
        const Texture &texture = in.texture();
        const int32_t level = in.integer(TexSource::Lod);
        const int32_t sample = in.integer(TexSource::MsIndex);
        if (!texture.contains(at, level, sample))
            thread.report(Incident::Kind::ReadOutOfBounds, op, lane);
        in.setResult(texture.load(at, level, sample));
    });
}

Words4 sizeOf(const Texture &texture, int32_t level)
{
    const std::array<uint32_t, 3> size = texture.reportedSize(level);
    return {size[0], size[1], size[2]};
}

void queryTexture(Thread &thread, const Op &op)
{
    const Opcode opcode = thread.code->texelAccesses[op.detail].opcode;
    forEachLane(thread.active, [&](unsigned lane) {
        const TexelLane in(thread, op, lane);
        const Texture &texture = in.texture();
        const int32_t level = in.integer(TexSource::Lod);
        if (opcode != Opcode::Txs)
            in.setResult({opcode == Opcode::QueryLevels ? uint32_t(texture.levels.size()) : texture.samples});
        else if (size_t(level) < texture.levels.size() || !thread.noiseSeed)
            in.setResult(sizeOf(texture, level));
        else
            in.setResult({thread.undefined(0), thread.undefined(1), thread.undefined(2)});
    });
}

} // namespace

Handler textureHandler(Opcode opcode)
{
    if (opcode == Opcode::Txf || opcode == Opcode::TxfMs)
        return fetchTexel;
    const bool asks = opcode == Opcode::Txs || opcode == Opcode::QueryLevels || opcode == Opcode::TextureSamples;
    return asks ? queryTexture : sampleTexture;
}

void accessImage(Thread &thread, const Op &op)
{
    const TexelAccess &access = thread.code->texelAccesses[op.detail];
    const bool writes = !infoOf(access.opcode).removable;
    forEachLane(writes ? thread.active & thread.live : thread.active, [&](unsigned lane) {
        const TexelLane in(thread, op, lane);
        Texture &image = in.descriptor(thread.bindings().images, access.texture);
        if (access.opcode == Opcode::ImageSize || access.opcode == Opcode::ImageSamples)
            return in.setResult(access.opcode == Opcode::ImageSize ? sizeOf(image, 0) : Words4{image.samples});
        const auto at = in.source<int32_t, 3>(TexSource::Coord);
        const int32_t sample = in.integer(TexSource::MsIndex);
        if (!image.contains(at, 0, sample))
            thread.report(writes ? Incident::Kind::WriteOutOfBounds : Incident::Kind::ReadOutOfBounds, op, lane);
        const auto value = in.vector<uint32_t, 4>(access.value);
        if (access.opcode == Opcode::ImageStore)
            return image.store(at, value, 0, sample);
        Words4 old = image.load(at, 0, sample);
        if (!image.contains(at, 0, sample))
            old[3] = thread.undefined(op.instruction); // Only the colours are sure to be zero.
        in.setResult(old);
        if (writes)
            image.store(at, {combine(access.combination, old[0], value[0], value[1]), 0, 0, old[3]}, 0, sample);
    });
}

} // namespace passlens::exec::ir
