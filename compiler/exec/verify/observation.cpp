#include "compiler/exec/verify/observation.h"

#include "compiler/exec/preview/tables.h"
#include "compiler/exec/stage/fragment_outputs.h"
#include "compiler/ir/syntax.h"

#include <fmt/core.h>

namespace passlens::exec {
namespace {

using enum Series::State;
using Kind = SeriesKey::Kind;

/// Enough to find any fault, where a test tessellates finely.
constexpr size_t maxVertices = 1 << 16;

bool isLevel(const VaryingInfo &output)
{
    return output.declared.location == SlotTessLevelOuter || output.declared.location == SlotTessLevelInner;
}

/// Random levels would mostly discard the patch, or else make thousands of vertices.
void tameLevels(const Scene &scene, const Invocation &invocation, uint32_t ordinal, Varyings &vertex)
{
    if (!scene.arrange || invocation.stage != Stage::TessControl || ordinal == 0)
        return;
    for (const Slot levels : {SlotTessLevelOuter, SlotTessLevelInner})
        vertex.locations[levels].fill(std::bit_cast<uint32_t>(2.0f));
}

/// Which of an invocation's vertices starts each primitive shows where its strips end.
void recordPrimitives(Observation &observation, const Geometry &geometry)
{
    Series &starts = observation.series[{Kind::Primitive, 0, SeriesKey::existence}];
    starts.type = BaseType::Uint;
    for (const Geometry::Item &primitive : geometry.primitives) {
        if (starts.values.size() < maxVertices)
            starts.set(starts.values.size(), primitive.vertices[0] + 1, Incidental);
    }
}

void recordTexels(Observation &observation, SeriesKey key, const Texture &after, const Texture *before)
{
    const std::vector<Words4> &texels = after.levels.front().texels;
    for (key.part = 0; key.part < 4; ++key.part) {
        Series &series = observation.series[key];
        series.type = baseTypeOf(after.format);
        series.quantum = key.kind == Kind::Target && isUnorm(after.format) ? 1.0f / 255 : 0;
        for (size_t i = texels.size(); i-- > 0;) {
            const bool isNew = texels[i] != (before ? before->levels.front().texels[i] : Words4());
            series.set(i, texels[i][key.part], isNew ? Written : Incidental);
        }
    }
}

std::string componentName(const std::string &name, uint32_t component, uint32_t components)
{
    return components == 1 ? name : fmt::format("{}.{}", name, componentLetters[component]);
}

} // namespace

void Series::set(size_t index, uint64_t bits, State state)
{
    if (index >= values.size()) {
        values.resize(index + 1);
        states.resize(index + 1);
    }
    values[index] = bits;
    states[index] = state;
}

Observer::Observer(const Subject &subject, const Snapshot &first) : m_subject(subject)
{
    const Shader *next = nullptr;
    for (size_t stage = m_outputs.size(); stage-- > 0;) {
        const Shader *shader = first.shader(Stage(stage));
        if (!shader)
            continue;
        const bool isLinked = next && (shader->stage() != Stage::TessControl || next->stage() == Stage::TessEval);
        m_outputs[stage] = listVaryings(*shader, Mode::ShaderOut);
        std::erase_if(m_outputs[stage], [&](const VaryingInfo &output) {
            return isLinked && !isLevel(output) &&
                   !(next->stage() == Stage::Fragment && isBuiltInSlot(output.declared.location));
        });
        next = shader;
    }
}

Observation Observer::observe(const Scene &scene, const Snapshot &snapshot, const RunSettings &settings) const
{
    Observation observation{.width = scene.size};
    Monitor monitor(settings);
    const ScriptResult result =
        play(m_subject, scene, snapshot, monitor,
             {[&](const Invocation &invocation, uint32_t ordinal, Varyings &vertex) {
                  recordVertex(observation, invocation, vertex);
                  tameLevels(scene, invocation, ordinal, vertex);
              },
              [&](const auto &batch, const auto &results) { recordFragments(observation, batch, results); },
              [&](const Geometry &geometry) { recordPrimitives(observation, geometry); }});
    if (result.target) {
        observation.width = result.target->levels.front().size[0];
        recordTexels(observation, {Kind::Target}, *result.target, nullptr);
    }
    // A later draw may overwrite what a probe saw.
    for (const Probe &probe : result.probes) {
        Series &passes = observation.series[{Kind::Probe, 0, SeriesKey::existence}];
        passes.type = BaseType::Bool;
        passes.set(probe.line, probe.passed, Incidental);
    }
    recordMemory(observation, scene.resources, result.resources);
    for (size_t stage = 0; stage < observation.invocations.size(); ++stage)
        observation.invocations[stage] = monitor.invocationCount(Stage(stage));
    observation.work = monitor.work();
    for (const Incident &incident : monitor.incidents()) {
        if (incident.kind == Incident::Kind::OutOfBudget)
            observation.abandoned += incident.count;
        else if (incident.kind == Incident::Kind::Fault)
            observation.fault = incident;
    }
    observation.isCutShort = observation.abandoned > 0 && settings.haltsAtBudget;
    return observation;
}

std::vector<TraceEntry> Observer::trace(const Scene &scene, const Snapshot &snapshot, const RunSettings &settings) const
{
    Monitor monitor(settings);
    play(m_subject, scene, snapshot, monitor, {[&](const Invocation &invocation, uint32_t ordinal, Varyings &vertex) {
             tameLevels(scene, invocation, ordinal, vertex);
         }});
    return monitor.traced();
}

void Observer::recordVertex(Observation &observation, const Invocation &invocation, const Varyings &vertex) const
{
    const auto stage = uint32_t(invocation.stage);
    const size_t index = observation.makers[stage].size();
    if (index == maxVertices)
        return;
    observation.makers[stage].push_back(invocation);
    if (vertex.abandoned)
        observation.gaps.emplace_back(invocation.stage, index);
    Series &existence = observation.series[{Kind::Vertex, stage, SeriesKey::existence}];
    existence.type = BaseType::Bool;
    existence.set(index, 1, vertex.abandoned ? Abandoned : Incidental);
    for (uint32_t i = 0; i < m_outputs[stage].size(); ++i) {
        const VaryingInfo &output = m_outputs[stage][i];
        for (uint32_t component = 0; component < output.components; ++component) {
            Series &series = observation.series[{Kind::Vertex, stage, i * 4 + component}];
            series.type = output.base;
            const std::optional<uint64_t> bits = output.readFrom(vertex, component);
            series.set(index, bits.value_or(0), vertex.abandoned ? Abandoned : bits ? Written : Absent);
        }
    }
}

void Observer::recordFragments(Observation &observation, const FragmentBatch &batch,
                               const FragmentResults &results) const
{
    const auto record = [&](uint32_t part, BaseType type, LaneMask written, const auto &valueAt) {
        Series &series = observation.series[{Kind::Fragment, 0, part}];
        series.type = type;
        for (LaneMask lanes = (written | results.abandoned) & batch.covered; lanes; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            series.set(size_t(batch.y[lane]) * observation.width + batch.x[lane], valueAt(lane),
                       results.abandoned >> lane & 1  ? Abandoned
                       : part == SeriesKey::existence ? Incidental
                                                      : Written);
        }
    };
    record(SeriesKey::existence, BaseType::Bool, batch.covered, [&](int lane) { return results.live >> lane & 1; });
    const std::vector<VaryingInfo> &outputs = m_outputs[size_t(Stage::Fragment)];
    for (uint32_t i = 0; i < outputs.size(); ++i) {
        for (uint32_t component = 0; component < outputs[i].components; ++component) {
            const uint32_t word = outputs[i].firstWord + component;
            const uint32_t bits = word / 4 == SlotSampleMask ? 0xFFFF : ~0u; // No target has more samples.
            visitFragmentOutput(results, word, [&](const Lanes<uint32_t> &values, LaneMask written) {
                record(i * 4 + component, outputs[i].base, written & results.live,
                       [&](int lane) { return written >> lane & 1 ? values[lane] & bits : 0; });
            });
        }
    }
}

void Observer::recordMemory(Observation &observation, const Resources &before, const Resources &after) const
{
    const Reflection &reflection = m_subject.reflection;
    // A test makes its own resources, and has none until it has run something.
    const bool knowsStart = before.global != nullptr;
    if (!after.global)
        return;
    for (uint32_t i = 0; i < reflection.numbers.size(); ++i) {
        const NumberInfo &number = reflection.numbers[i];
        if (reflection.buffers[number.places.front().buffer].kind < BufferInfo::Kind::Storage)
            continue;
        Series &series = observation.series[{Kind::Buffer, i}];
        series.type = number.base;
        for (uint32_t scalar = number.scalars(); scalar-- > 0;) {
            const uint64_t bits = after.scalar(number, scalar);
            series.set(scalar, bits, bits != (knowsStart ? before.scalar(number, scalar) : 0) ? Written : Incidental);
        }
    }
    for (size_t word = 0; knowsStart && word < after.global->size(); ++word) {
        if ((*after.global)[word] != (*before.global)[word])
            observation.series[{Kind::Global}].set(word, (*after.global)[word], Written);
    }
    for (uint32_t i = 0; i < reflection.textures.size(); ++i) {
        if (reflection.textures[i].kind == Type::Kind::Image)
            recordTexels(observation, {Kind::Image, i}, *after.textures[i],
                         knowsStart ? before.textures[i].get() : nullptr);
    }
}

std::optional<Invocation> Observer::makerOf(const Observation &observation, const SeriesKey &key, size_t index)
{
    if (key.kind == Kind::Fragment || key.kind == Kind::Target)
        return Invocation{.x = uint32_t(index % observation.width), .y = uint32_t(index / observation.width)};
    if (key.kind == Kind::Vertex && index < observation.makers[key.owner].size())
        return observation.makers[key.owner][index];
    return std::nullopt;
}

Message Observer::nameOf(const Observation &observation, const SeriesKey &key, size_t index) const
{
    const Reflection &reflection = m_subject.reflection;
    const size_t stage = key.kind == Kind::Vertex ? key.owner : size_t(Stage::Fragment);
    switch (key.kind) {
    case Kind::Buffer: {
        const NumberInfo &number = reflection.numbers[key.owner];
        const auto column = uint32_t(index / number.rows);
        const std::string name = elementName(number, column / number.columns) +
                                 (number.columns > 1 ? fmt::format("[{}]", column % number.columns) : "");
        return {TR_NOOP("Check", "{0}"), componentName(name, uint32_t(index % number.rows), number.rows)};
    }
    case Kind::Primitive: return {TR_NOOP("Check", "the vertex, from 1, that starts primitive {0}"), index};
    case Kind::Probe: return {TR_NOOP("Check", "whether the probe at line {0} passes"), index};
    case Kind::Global: return {TR_NOOP("Check", "the word at device address {0}"), index * 4};
    case Kind::Image:
        return {TR_NOOP("Check", "{0} of texel {1}"), componentName(reflection.textures[key.owner].name, key.part, 4),
                index};
    default: break;
    }
    if (key.part == SeriesKey::existence && key.kind == Kind::Vertex)
        return {TR_NOOP("Check", "whether the {0} stage makes vertex {1}"), stageSuffix(Stage(stage)), index};
    const Invocation maker = makerOf(observation, key, index).value_or(Invocation());
    if (key.part == SeriesKey::existence)
        return {TR_NOOP("Check", "whether pixel ({0}, {1}) is drawn"), maker.x, maker.y};
    const std::string name = key.kind == Kind::Target ? componentName("framebuffer", key.part, 4)
                                                      : componentName(m_outputs[stage][key.part / 4].name, key.part % 4,
                                                                      m_outputs[stage][key.part / 4].components);
    if (key.kind == Kind::Vertex)
        return {TR_NOOP("Check", "{0} of {1} vertex {2}"), name, stageSuffix(Stage(stage)), index};
    return {TR_NOOP("Check", "{0} of pixel ({1}, {2})"), name, maker.x, maker.y};
}

} // namespace passlens::exec
