#include "compiler/exec/tgsi/thread.h"

namespace passlens::exec::gallium {
namespace {

/// One lane's load, store, query or atomic operation. Each function says whether all that it named was there.
class LaneAccess
{
public:
    LaneAccess(const Thread &thread, const Operation &operation, unsigned lane)
        : m_thread(thread), m_operation(operation), m_statement(*operation.statement),
          m_action(m_statement.opcode->action), m_lane(lane), m_mayWrite(thread.live >> lane & 1)
    {}

    bool run()
    {
        const Bindings &bindings = m_thread.call->context.bindings;
        const std::optional<uint32_t> index = indexOf(m_thread, m_operation.place, m_lane);
        bool isThere = false;
        if (m_statement.resource.file == File::Memory)
            isThere = index && inBuffer(*m_thread.call->shared);
        else if (m_statement.resource.file == File::Buffer)
            isThere = index && *index < bindings.storageBuffers.size() && inBuffer(*bindings.storageBuffers[*index]);
        else
            isThere = index && *index < bindings.images.size() && inImage(*bindings.images[*index]);
        if (m_action != Action::Store)
            m_thread.setResult(m_operation, m_lane, m_result);
        return isThere;
    }

private:
    uint32_t source(unsigned index, unsigned place) const
    {
        return m_thread.at(m_operation.sources[index][place], m_lane);
    }

    /// A helper gets the old value too, but leaves it.
    uint32_t combine(uint32_t old)
    {
        m_result.fill(old);
        return m_mayWrite ? m_statement.opcode->combine(old, source(1, 0), source(2, 0)) : old;
    }

    bool inBuffer(Buffer &buffer)
    {
        if (m_action == Action::QueryResource) {
            m_result[0] = uint32_t(buffer.size() * sizeof(uint32_t));
            return true;
        }
        const size_t first = source(0, 0) / sizeof(uint32_t);
        bool isThere = true;
        forEachBit(m_action == Action::Atomic ? 1 : m_statement.destination.mask, [&](unsigned channel) {
            if (first + channel >= buffer.size())
                isThere = false;
            else if (m_action == Action::Load)
                m_result[channel] = buffer[first + channel];
            else if (m_action == Action::Atomic)
                buffer[first] = combine(buffer[first]);
            else if (m_mayWrite)
                buffer[first + channel] = source(1, channel);
        });
        return isThere;
    }

    bool inImage(Texture &image)
    {
        if (m_action == Action::QueryResource) {
            const auto size = image.reportedSize();
            m_result = {size[0], size[1], size[2], image.samples};
            return true;
        }
        // The third coordinate of a cube array counts its faces through all layers.
        Int3 at{};
        for (unsigned axis = 0; axis < std::min<size_t>(m_statement.target->coordinates(), at.size()); ++axis)
            at[axis] = int32_t(source(0, axis));
        const int32_t sample = m_statement.target->dim == Dim::Multisample ? int32_t(source(0, 3)) : 0;
        if (!image.contains(at, 0, sample))
            return false;

        Words4 texel = m_result = image.load(at, 0, sample);
        if (m_action == Action::Atomic)
            texel[0] = combine(texel[0]);
        else if (m_action == Action::Store)
            texel = {source(1, 0), source(1, 1), source(1, 2), source(1, 3)};
        if (m_action != Action::Load && m_mayWrite)
            image.store(at, texel, 0, sample);
        return true;
    }

    const Thread &m_thread;
    const Operation &m_operation;
    const Statement &m_statement;
    const Action m_action;
    const unsigned m_lane;
    const bool m_mayWrite;
    Words4 m_result{};
};

} // namespace

void accessMemory(const Thread &thread, const Operation &operation)
{
    LaneMask missed = 0;
    forEachBit(thread.active,
               [&](unsigned lane) { missed |= LaneMask(!LaneAccess(thread, operation, lane).run()) << lane; });
    const Action action = operation.statement->opcode->action;
    const bool writes = action == Action::Store || action == Action::Atomic;
    thread.report(writes ? Incident::Kind::WriteOutOfBounds : Incident::Kind::ReadOutOfBounds,
                  operation.statement->line, missed);
}

} // namespace passlens::exec::gallium
