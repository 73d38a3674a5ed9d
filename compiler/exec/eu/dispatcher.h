#pragma once

#include "compiler/exec/eu/thread.h"

#include <deque>

namespace passlens::exec::eu {

/// Plays the fixed functions that start threads: it fills their payloads and URB entries, and collects what they write.
class Dispatcher final : public StageExecutor
{
public:
    explicit Dispatcher(Code code);

    const ShaderInfo &info() const override { return m_heading.info; }

    // vertex_threads.cpp
    void runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                     const StageContext &context) override;
    void runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context) override;
    void runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                       const StageContext &context) override;
    void runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                     const StageContext &context) override;
    // fragment_threads.cpp
    void runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context) override;

    void runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context) override;

private:
    /// Fills the thread header and the constants of m_common.
    void fillConstants(const StageContext &context, size_t patchVertices = 0);
    /// Where a part of the payload starts, or null if the thread has none.
    uint32_t *find(Registers &registers, Part part) const;
    /// Starts a thread for the next of `total` invocations, from `first` on.
    Thread &start(size_t index, uint32_t first, size_t total);
    /// Runs threads that share a barrier, and gives each to `prepare` first. Says whether any channel was abandoned.
    template <typename Prepare>
    bool runTogether(uint32_t invocations, Prepare prepare);
    bool finishAtBarriers(size_t waiting);

    /// Gives the channels of a thread an entry each, runs it, and takes their vertices.
    template <typename Prepare>
    void runForVertices(std::span<Varyings> results, uint32_t entrySlots, Prepare prepare);
    uint32_t putInputVertex(const Varyings &vertex);
    void takeStrips(uint32_t handle, Strips &strips);

    Code m_code;
    const Heading &m_heading = m_code.heading;
    SharedUnits m_units{m_heading};
    Registers m_common; ///< What all threads of a call start with.
    std::deque<Thread> m_threads;
    uint32_t m_inputSlots = 0; ///< Up to the last that the shader reads of an input vertex.
};

template <typename Prepare>
bool Dispatcher::runTogether(uint32_t invocations, Prepare prepare)
{
    bool abandoned = false;
    size_t waiting = 0;
    for (uint32_t first = 0; first < invocations; first += m_heading.width) {
        // A thread that has ended serves as the next.
        Thread &thread = start(waiting, first, invocations);
        prepare(thread.registers(), first / m_heading.width);
        const Thread::State state = thread.run();
        if (state == Thread::State::Halted)
            return true;
        waiting += state == Thread::State::AtBarrier;
        abandoned |= thread.abandoned() != 0;
    }
    return finishAtBarriers(waiting) || abandoned;
}

} // namespace passlens::exec::eu
