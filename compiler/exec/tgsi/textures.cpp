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
          m_action(m_statement.opcode->action), m_target(*m_statement.target)
    {
        std::copy_n(operation.sources[0].begin(), m_target.coordinates(), m_coordinate.begin());
        std::copy_n(operation.sources[m_statement.opcode->sourceCount].begin(), coordinateCount(m_target.dim),
                    m_offset.begin());
    }

    void run()
    {
        LaneMask missed = 0;
        forEachBit(m_thread.active, [&](unsigned lane) {
            if (!bind(lane) || !compute(lane)) {
                missed |= LaneMask(1) << lane;
                m_thread.setResult(m_operation, lane, {});
            }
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

    template <typename T>
    std::array<T, 3> firstThree(const Vector &rows, unsigned lane) const
    {
        const auto at = [&](unsigned place) { return std::bit_cast<T>(m_thread.at(rows[place], lane)); };
        return {at(0), at(1), at(2)};
    }

    float projection(unsigned lane) const { return m_action == Action::SampleProjected ? 1 / number(3, lane) : 1; }

    Float4 coordinate(unsigned lane) const
    {
        const float scale = projection(lane);
        const auto at = [&](unsigned place) { return m_thread.floatAt(m_coordinate[place], lane) * scale; };
        return {at(0), at(1), at(2), at(3)};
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
        case Action::SampleGradients:
            return levelOfDetail(*m_texture, own, firstThree<float>(m_operation.sources[1], lane),
                                 firstThree<float>(m_operation.sources[2], lane));
        default: return implicitLevel(lane, own);
        }
    }

    bool hasLevels() const { return m_target.dim <= Dim::Cube; }

    bool fetchTexel(unsigned lane) const
    {
        const auto start = firstThree<uint32_t>(m_coordinate, lane);
        const auto offset = firstThree<uint32_t>(m_offset, lane);
        const Int3 at{int32_t(start[0] + offset[0]), int32_t(start[1] + offset[1]), int32_t(start[2] + offset[2])};
        const int32_t sample = m_target.dim == Dim::Multisample ? int32_t(word(3, lane)) : 0;
        const int32_t level = hasLevels() ? int32_t(word(3, lane)) : 0;
        m_thread.setResult(m_operation, lane, m_texture->load(at, level, sample));
        return m_texture->contains(at, level, sample);
    }

    Words4 query(unsigned lane)
    {
        if (m_action == Action::QuerySamples)
            return {m_texture->samples};
        if (m_action == Action::QueryLod) {
            const float lod = implicitLevel(lane, coordinate(lane));
            return std::bit_cast<Words4>(Float4{levelRead(*m_texture, *m_sampler, lod), lod});
        }
        const auto size = m_texture->reportedSize(hasLevels() ? int32_t(word(0, lane)) : 0);
        return {size[0], size[1], size[2], uint32_t(m_texture->levels.size())};
    }

    Words4 lookUp(unsigned lane)
    {
        Lookup lookup{coordinate(lane), firstThree<int32_t>(m_offset, lane)};
        if (m_target.shadow)
            lookup.reference = number(m_statement.referencePlace(), lane) * projection(lane);
        if (m_action == Action::Gather)
            return gather(*m_texture, *m_sampler, lookup, m_target.shadow ? 0 : word(channelCount, lane));
        return sample(*m_texture, *m_sampler, lookup, level(lane, lookup.coordinate));
    }

    /// Says whether the texel is there.
    bool compute(unsigned lane)
    {
        if (m_action == Action::Fetch)
            return fetchTexel(lane);
        m_thread.setResult(m_operation, lane, m_action <= Action::Gather ? lookUp(lane) : query(lane));
        return true;
    }

    const Thread &m_thread;
    const Operation &m_operation;
    const Statement &m_statement;
    const Action m_action;
    const Target &m_target;
    // What the target or the instruction lacks has the row of zeros.
    Vector m_coordinate{};
    Vector m_offset{};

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
