#pragma once

#include "compiler/exec/stage/fragments.h"
#include "compiler/listing/listing.h"
#include "compiler/support/stage.h"

#include <stop_token>

namespace passlens::exec {

/// One run of one stage's code.
struct Invocation
{
    Stage stage = Stage::Fragment;
    uint32_t index = 0; ///< Counts the stage's invocations through all draws. A fragment has its pixel instead.
    uint32_t x = 0;
    uint32_t y = 0;

    friend bool operator==(const Invocation &, const Invocation &) = default;
};

/// An instruction or block of the IR by its key, or a line of assembly text by its index.
struct CodePlace
{
    Ref key{};
    int line = -1;

    friend bool operator==(const CodePlace &, const CodePlace &) = default;
};

/// An instruction that the watched invocation has executed, with what it computed or stored, or a block that it
/// entered.
struct TraceEntry
{
    CodePlace place{};
    BaseType type = BaseType::Float;
    bool isTypeKnown = true; ///< A move or a load does not say what its bits mean; `type` then gives only their size.
    uint8_t componentMask = 0;
    std::array<uint64_t, 4> bits{};
};

/// Something that went wrong while a shader ran.
struct Incident
{
    enum class Kind : uint8_t {
        ReadOutOfBounds,  ///< It gave zero.
        WriteOutOfBounds, ///< It was dropped.
        OutOfBudget,
        Fault, ///< The code cannot run, or a draw is past a limit.
    };

    Kind kind = Kind::Fault;
    Invocation invocation{}; ///< The first that met it.
    CodePlace place{};
    Message detail{}; ///< Of a fault.
    uint64_t count = 1;
};

struct RunSettings
{
    /// How often the lanes that run together may return to the head of a loop.
    uint32_t loopBudget = 1 << 20;
    bool haltsAtBudget = true; ///< Otherwise the invocations that are still in the loop are abandoned.
    /// 8, 16, 32 or 64. Invocations are taken in order, this many at a time, and each such thread runs until it ends or
    /// meets a barrier. Intel code has its own width.
    unsigned lanesTogether = batchLanes;
    /// Unless it is 0, the IR's inexact results are disturbed in their last bits, and its undefined ones are junk.
    uint32_t noiseSeed = 0;
    std::optional<Invocation> watch{};
    std::stop_token stop{};
};

/// Hears what happens during a run, and says when it is to end.
class Monitor
{
public:
    static constexpr size_t maxTraceEntries = 200'000;

    explicit Monitor(RunSettings settings = {}) : m_settings(std::move(settings)) {}

    const RunSettings &settings() const { return m_settings; }

    // The pipeline calls one of these before each call of an executor. A position counts within that call.
    void enter(Stage stage, uint32_t invocations);
    void enter(const FragmentBatch &batch);
    /// The position of the watched invocation, or -1.
    int watched() const { return m_watched; }
    Invocation invocationAt(uint32_t position) const;

    void trace(const TraceEntry &entry);
    void report(Incident::Kind kind, CodePlace place, uint32_t position);
    void fail(CodePlace place, Message why);
    /// The IR executor counts operations on eight lanes, as a measure of cost that is the same on any machine.
    void addWork(uint64_t operations) { m_work += operations; }
    uint64_t work() const { return m_work; }
    /// After a fault, at the budget, or when the run is cancelled. Loops ask now and then, and executors return.
    bool halted() const { return m_halted || m_settings.stop.stop_requested(); }

    /// Of the last invocation that matched the watch.
    const std::vector<TraceEntry> &traced() const { return m_trace; }
    /// One for each kind and place.
    const std::vector<Incident> &incidents() const { return m_incidents; }
    uint32_t invocationCount(Stage stage) const { return m_counts[size_t(stage)]; }

private:
    RunSettings m_settings;
    Stage m_stage = Stage::Vertex;
    const FragmentBatch *m_batch = nullptr;
    uint32_t m_first = 0;
    std::array<uint32_t, 6> m_counts{};
    uint64_t m_work = 0;
    int m_watched = -1;
    bool m_halted = false;
    std::vector<TraceEntry> m_trace;
    std::vector<Incident> m_incidents;
};

/// Without its place in the code.
Message describe(const Incident &incident);
Message describe(const Invocation &invocation);

} // namespace passlens::exec
