#pragma once

#include "compiler/exec/preview/scene.h"

namespace passlens::exec {

/// One result of a run, for each of many vertices, pixels, elements or texels.
struct Series
{
    enum class State : uint8_t {
        Absent,
        Written,
        Incidental, ///< It is compared, but not counted: memory that is unchanged, or that a fragment lives.
        Abandoned,
    };

    void set(size_t index, uint64_t bits, State state);

    BaseType type = BaseType::Float;
    float quantum = 0; ///< Of a format that rounds, if the value was stored in one.
    std::vector<uint64_t> values{};
    std::vector<State> states{};
};

struct SeriesKey
{
    enum class Kind : uint8_t { Vertex, Primitive, Fragment, Target, Buffer, Global, Image, Probe };
    /// The part of a vertex or fragment that says that it exists.
    static constexpr uint32_t existence = ~0u;

    friend bool operator<(const SeriesKey &a, const SeriesKey &b)
    {
        return std::tie(a.kind, a.owner, a.part) < std::tie(b.kind, b.owner, b.part);
    }

    Kind kind = Kind::Vertex;
    uint32_t owner = 0; ///< A stage, or an index into the numbers or the textures.
    uint32_t part = 0;  ///< Four times the index of an output, plus the component. Of a texel, the channel.
};

/// All that the application could see of a run.
struct Observation
{
    std::map<SeriesKey, Series> series{};
    std::array<std::vector<Invocation>, 4> makers{}; ///< Of each stage's vertices.
    std::array<uint32_t, 6> invocations{};
    /// The vertices that were abandoned, by stage and position. Those after them have moved up.
    std::vector<std::pair<Stage, size_t>> gaps{};
    uint64_t abandoned = 0;
    bool isCutShort = false; ///< The run ended at the first invocation that ran out of budget.
    uint64_t work = 0;
    uint32_t width = 0; ///< Of the picture.
    std::optional<Incident> fault{};
};

/// Runs a scene and records its results. What one stage passes to the next is not among them, since linking changes it.
class Observer
{
public:
    Observer(const Subject &subject, const Snapshot &first);

    Observation observe(const Scene &scene, const Snapshot &snapshot, const RunSettings &settings) const;
    std::vector<TraceEntry> trace(const Scene &scene, const Snapshot &snapshot, const RunSettings &settings) const;

    Message nameOf(const Observation &observation, const SeriesKey &key, size_t index) const;
    /// None for a result in memory.
    static std::optional<Invocation> makerOf(const Observation &observation, const SeriesKey &key, size_t index);

private:
    void recordVertex(Observation &observation, const Invocation &invocation, const Varyings &vertex) const;
    void recordFragments(Observation &observation, const FragmentBatch &batch, const FragmentResults &results) const;
    void recordMemory(Observation &observation, const Resources &before, const Resources &after) const;

    const Subject &m_subject;
    std::array<std::vector<VaryingInfo>, 5> m_outputs;
};

} // namespace passlens::exec
