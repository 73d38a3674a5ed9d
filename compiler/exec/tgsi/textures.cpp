#include "compiler/exec/tgsi/thread.h"

#include <algorithm>

namespace passlens::exec::gallium {
namespace {

/// Runs one texture instruction for the lanes of a thread.
class TextureAccess
{
public:
    TextureAccess(const Thread &thread, const Operation &operation)
        : m_thread(thread), m_operation(operation), m_statement(*operation.statement),
          m_action(m_statement.opcode->action), m_target(*m_statement.target), m_coordinates(m_target.coordinates()),
          m_axes(coordinateCount(m_target.dim))
    {}

    void run()
    {
        LaneMask missed = 0;
        forEachBit(m_thread.active, [&](unsigned lane) {
            const std::optional<Words4> value = bind(lane) ? compute(lane) : std::nullopt;
            missed |= LaneMask(!value) << lane;
            m_thread.setResult(m_operation, lane, value.value_or(Words4()));
        });
        m_thread.report(Incident::Kind::ReadOutOfBounds, m_statement.line, missed);
    }

private:
    /// Says whether the lane names a unit that has all that the opcode needs.
    bool bind(unsigned lane)
    {
        const uint32_t address = m_thread.at(m_operation.place.index, lane);
        if (address == m_address)
            return m_texture;
        m_address = address;
        m_texture = nullptr;
        m_quad.reset();

        const Bindings &bindings = m_thread.call->context.bindings;
        const std::vector<tgsi::SamplerUnit> &units = m_thread.call->code.driver.samplerUnits;
        const std::optional<uint32_t> index = indexOf(m_thread, m_operation.place, lane);
        const auto unit = index ? std::ranges::find(units, *index, &tgsi::SamplerUnit::index) : units.end();
        if (unit == units.end() || unit->texture >= bindings.textures.size())
            return false;
        m_sampler =
            unit->sampler && *unit->sampler < bindings.samplers.size() ? bindings.samplers[*unit->sampler] : nullptr;
        if (m_sampler || m_action >= Action::Fetch)
            m_texture = bindings.textures[unit->texture];
        return m_texture;
    }

    /// The places after w are those of the second source.
    uint32_t word(unsigned place, unsigned lane) const
    {
        return m_thread.at(m_operation.sources[place / channelCount][place % channelCount], lane);
    }
    float number(unsigned place, unsigned lane) const { return std::bit_cast<float>(word(place, lane)); }

    Float3 gradient(unsigned source, unsigned lane) const
    {
        const Vector &rows = m_operation.sources[source];
        return {m_thread.floatAt(rows[0], lane), m_thread.floatAt(rows[1], lane), m_thread.floatAt(rows[2], lane)};
    }

    /// Without an offset its rows are the row of zeros.
    Int3 offset(unsigned lane) const
    {
        Int3 texels{};
        for (unsigned axis = 0; axis < m_axes; ++axis)
            texels[axis] = int32_t(m_thread.at(m_operation.sources[m_statement.opcode->sourceCount][axis], lane));
        return texels;
    }

    float projected(unsigned place, unsigned lane) const
    {
        return m_action == Action::SampleProjected ? number(place, lane) * (1 / number(3, lane)) : number(place, lane);
    }

    Float4 coordinate(unsigned lane) const
    {
        Float4 values{};
        for (unsigned place = 0; place < m_coordinates; ++place)
            values[place] = place < m_axes ? projected(place, lane) : number(place, lane);
        return values;
    }

    /// From the coarse differences of the lane's quad. Only in a cube does it depend on the lane's own coordinate.
    float implicitLevel(unsigned lane, const Float4 &own)
    {
        if (!m_thread.call->fragments)
            return 0;
        const unsigned quad = lane & ~3U;
        if (quad == m_quad && m_target.dim != Dim::Cube)
            return m_level;
        m_quad = quad;
        return m_level = levelInQuad(*m_texture, own, {coordinate(quad), coordinate(quad + 1), coordinate(quad + 2)});
    }

    float level(unsigned lane, const Float4 &own)
    {
        if (!m_sampler->betweenLevels && m_sampler->minify == m_sampler->magnify)
            return 0; // No level would change the result.
        switch (m_action) {
        case Action::SampleLevel: return number(m_statement.levelPlace(), lane);
        case Action::SampleBiased: return implicitLevel(lane, own) + number(m_statement.levelPlace(), lane);
        case Action::SampleGradients: return levelOfDetail(*m_texture, own, gradient(1, lane), gradient(2, lane));
        default: return implicitLevel(lane, own);
        }
    }

    std::optional<Words4> fetchTexel(unsigned lane) const
    {
        Int3 at = offset(lane);
        for (unsigned place = 0; place < m_coordinates; ++place)
            at[place] = int32_t(uint32_t(at[place]) + word(place, lane));
        const int32_t sample = m_target.dim == Dim::Multisample ? int32_t(word(3, lane)) : 0;
        const int32_t level = hasLevels() ? int32_t(word(3, lane)) : 0;
        return m_texture->contains(at, level, sample) ? std::optional(m_texture->load(at, level, sample))
                                                      : std::nullopt;
    }

    bool hasLevels() const { return m_target.dim <= Dim::Cube; }

    std::optional<Words4> compute(unsigned lane)
    {
        switch (m_action) {
        case Action::Fetch: return fetchTexel(lane);
        case Action::QuerySamples: return Words4{m_texture->samples};
        case Action::QuerySize: {
            const auto size = m_texture->reportedSize(hasLevels() ? int32_t(word(0, lane)) : 0);
            return Words4{size[0], size[1], size[2], uint32_t(m_texture->levels.size())};
        }
        case Action::QueryLod: {
            const float lod = implicitLevel(lane, coordinate(lane));
            return std::bit_cast<Words4>(Float4{levelRead(*m_texture, *m_sampler, lod), lod});
        }
        default: break;
        }
        Lookup lookup{coordinate(lane), offset(lane)};
        if (m_target.shadow)
            lookup.reference = projected(m_target.referencePlace(), lane);
        if (m_action == Action::Gather)
            return gather(*m_texture, *m_sampler, lookup, m_target.shadow ? 0 : word(channelCount, lane));
        return sample(*m_texture, *m_sampler, lookup, level(lane, lookup.coordinate));
    }

    const Thread &m_thread;
    const Operation &m_operation;
    const Statement &m_statement;
    const Action m_action;
    const Target &m_target;
    const unsigned m_coordinates;
    const unsigned m_axes; ///< The coordinates without the layer.

    // What the previous lane found.
    std::optional<uint32_t> m_address;
    const Texture *m_texture = nullptr;
    const Sampler *m_sampler = nullptr;
    std::optional<unsigned> m_quad;
    float m_level = 0;
};

} // namespace

void accessTexture(const Thread &thread, const Operation &operation)
{
    TextureAccess(thread, operation).run();
}

} // namespace passlens::exec::gallium
