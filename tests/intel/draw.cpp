#include "draw.h"

#include "compiler/intel/phases/phases.h"
#include "compiler/intel/select/select.h"

#include <barrier>
#include <mutex>
#include <thread>

using namespace passlens;
using namespace passlens::intel;

namespace {

constexpr unsigned channelCount = 8;
/// One full thread and a part of another.
constexpr unsigned batch = 11;
constexpr uint32_t firstVertex = 5;
constexpr uint32_t drawId = 2;
constexpr uint32_t viewIndex = 1;
constexpr uint32_t barrierId = 9;
constexpr QLatin1StringView entrySize(R"(entry: (\d+) slots)");
constexpr QLatin1StringView vertexArray(R"(\w+ slot (\d+): vertices of (\d+) slots)");

uint32_t floatBits(float value)
{
    return std::bit_cast<uint32_t>(value);
}

uint32_t attributeOf(unsigned vertex, unsigned word)
{
    return floatBits(float((vertex * 7 + word * 3) % 61) / 8);
}

void setValue(Environment &environment, Opcode opcode, uint32_t value, uint32_t component = 0)
{
    environment.memory[Address::systemValue(opcode, component)] = value;
}

/// A vertex's outputs become those of one of the inputs. Without `vertex`, a patch's keep their places.
void feed(Environment &environment, const Memory &outputs, std::optional<uint32_t> vertex = {})
{
    for (const auto &word : outputs) {
        if (word.first.mode == Mode::ShaderOut)
            environment.memory[Address::input(0, word.first.word, vertex.value_or(word.first.element))] = word.second;
    }
}

/// Sets a dword of a part of the payload, if the heading lists that part.
void give(std::map<unsigned, uint32_t> &payload, unsigned firstRegister, unsigned dword, uint32_t value)
{
    if (firstRegister != 0)
        payload[channelCount * firstRegister + dword] = value;
}

void givePatchSize(std::map<unsigned, uint32_t> &payload, Environment &environment, const Heading &heading, size_t size)
{
    give(payload, heading.registerOf("view index"), 2, uint32_t(size));
    setValue(environment, Opcode::LoadPatchVerticesIn, uint32_t(size));
}

} // namespace

StageUnderTest::StageUnderTest(std::unique_ptr<Shader> lowered, unsigned registers, VertexForm form)
    : shader(std::move(lowered)), layout(*planThread(*shader, channelCount, registers, form)),
      program(*selectInstructions(*shader, layout, channelCount)), heading(layout.description)
{
    program.registerLimit = std::max(registers, program.payloadRegisters + 1);
    for (const Phase &phase : phases())
        phase.run(program);

    std::map<Address, unsigned> surfaces{{Address::pushConstant(0), layout.pushConstantSurface}};
    for (uint32_t index = 0; index < shader->info().numUbos; ++index)
        surfaces[descriptorAddress(*shader, Mode::Ubo, index)] = layout.firstUbo + index;
    for (const auto &word : seededEnvironment(*shader, 1).memory) {
        if (const auto surface = surfaces.find(word.first.plus(0 - word.first.word)); surface != surfaces.end()) {
            environment.memory.insert(word);
            uniforms[{surface->second, word.first.word}] = word.second;
        }
    }
    setValue(environment, Opcode::LoadViewIndex, viewIndex);
}

Draw::Draw(const std::vector<StageUnderTest> &stages, unsigned patchSize)
{
    const auto find = [&](Stage wanted) {
        const auto found =
            std::ranges::find_if(stages, [&](const auto &stage) { return stage.layout.stage == wanted; });
        return found == stages.end() ? nullptr : &*found;
    };
    const StageUnderTest *control = find(Stage::TessControl);
    const StageUnderTest *evaluation = find(Stage::TessEval);
    const StageUnderTest *geometry = find(Stage::Geometry);
    constexpr unsigned patches = 3;
    const unsigned corners = geometry ? vertexCount(geometry->shader->info().inputPrimitive) : 1;
    runVertices(stages.front(), evaluation ? patches * patchSize : batch * corners);

    if (evaluation) {
        const std::vector<Entry> drawn = std::exchange(m_vertices, {});
        for (unsigned id = 0; id < patches; ++id) {
            const std::span<const Entry> vertices = std::span(drawn).subspan(id * patchSize, patchSize);
            runEvaluation(*evaluation,
                          control ? runPatch(*control, vertices, id) : passThrough(evaluation->heading, vertices),
                          control ? control->heading.number(R"(output vertices: (\d+))") : patchSize, id);
        }
    }
    if (geometry)
        runGeometry(*geometry);
}

void Draw::runVertices(const StageUnderTest &stage, unsigned count)
{
    const Heading &heading = stage.heading;
    const QList<QStringList> pushed = heading.all(R"(r(\d+)-r\d+: input (\d+))");
    const QList<QStringList> pulled = heading.all(R"(attribute slot (\d+): input (\d+))");
    const unsigned size = std::max(heading.number(entrySize), pulled.isEmpty() ? 0 : pulled.last()[0].toUInt() + 1);
    const unsigned values = heading.registerOf("first vertex");
    const unsigned drawValues = heading.registerOf("draw, indexed");
    Payload payload;
    for (unsigned index = 0; index < count; ++index) {
        const unsigned channel = index % channelCount;
        const uint32_t handle = m_urb.allocate(size);
        Environment environment = stage.environment;
        give(payload, heading.registerOf("URB handles"), channel, handle);
        for (unsigned component = 0; component < 4; ++component) {
            const auto attribute = [&](const QStringList &line) {
                const unsigned word = 4 * line[1].toUInt() + component;
                return environment.memory[Address::input(0, word)] = attributeOf(index, word);
            };
            for (const QStringList &line : pushed)
                give(payload, line[0].toUInt() + component, channel, attribute(line));
            for (const QStringList &line : pulled)
                m_urb.entry(handle)[4 * line[0].toUInt() + component] = attribute(line);
            const unsigned dword = component * channelCount + channel;
            give(payload, values, dword, std::array{firstVertex, 0u, index, 0u}[component]);
            give(payload, drawValues, dword, component == 0 ? drawId : ~0u);
        }
        setValue(environment, Opcode::LoadVertexId, firstVertex + index);
        setValue(environment, Opcode::LoadBaseVertex, firstVertex);
        setValue(environment, Opcode::LoadDrawId, drawId);
        m_vertices.push_back({handle, interpret(*stage.shader, environment).written});
        if (channel + 1 == channelCount || index + 1 == count)
            runThread(stage, std::exchange(payload, {}), channel + 1);
    }
    for (const Entry &vertex : m_vertices)
        compare(stage, vertex);
}

Draw::Entry Draw::runPatch(const StageUnderTest &stage, std::span<const Entry> vertices, unsigned id)
{
    Entry patch{m_urb.allocate(stage.heading.number(entrySize))};
    Payload payload{{0, patch.handle}, {1, id}};
    Environment environment = stage.environment;
    setValue(environment, Opcode::LoadPrimitiveId, id);
    givePatchSize(payload, environment, stage.heading, vertices.size());
    for (unsigned index = 0; index < vertices.size(); ++index) {
        give(payload, stage.heading.registerOf("input handles"), index, vertices[index].handle);
        feed(environment, vertices[index].expected, index);
    }
    // The interpreter has no barrier, so each round sees the outputs of the one before. That is right for a shader that
    // does not overwrite what another invocation reads.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        for (unsigned invocation = 0; invocation < stage.shader->info().outputVertices; ++invocation) {
            setValue(environment, Opcode::LoadInvocationId, invocation);
            for (const auto &word : interpret(*stage.shader, environment).written)
                environment.memory[word.first] = patch.expected[word.first] = word.second;
        }
    }
    runInstances(stage, payload);
    if (m_urb.entry(patch.handle)[0] != 0)
        fail(stage, "the patch's first dword is not zero");
    compare(stage, patch);
    return patch;
}

/// The threads take turns, and change over only at a barrier.
void Draw::runInstances(const StageUnderTest &stage, const Payload &payload)
{
    const unsigned count = stage.heading.number(R"(instances: (\d+))");
    std::mutex turn;
    std::barrier<> meeting(count);
    const auto atBarrier = [&](uint32_t control) {
        if (control != (barrierId << 24 | 1 << 15 | count << 9))
            fail(stage, "the barrier has the wrong number or count");
        turn.unlock();
        meeting.arrive_and_wait();
        turn.lock();
    };
    std::vector<std::jthread> threads;
    for (unsigned instance = 0; instance < count; ++instance) {
        threads.emplace_back([&, instance] {
            Payload own = payload;
            own[2] = 0xFF001FFF | instance << 17 | barrierId << 13;
            const std::lock_guard lock(turn);
            runThread(stage, own, channelCount, atBarrier);
            meeting.arrive_and_drop();
        });
    }
}

/// What a driver does where there is no control shader.
Draw::Entry Draw::passThrough(const Heading &evaluation, std::span<const Entry> vertices)
{
    const unsigned first = evaluation.number(vertexArray);
    const unsigned stride = evaluation.number(vertexArray, 1);
    Entry patch{m_urb.allocate(first + stride * unsigned(vertices.size()))};
    std::vector<uint32_t> &words = m_urb.entry(patch.handle);
    for (const auto &level : evaluation.patchPlaces("none"))
        words[level.second] = patch.expected[Address::output(0, level.first)] = floatBits(float(level.first % 8 + 1));
    for (unsigned index = 0; index < vertices.size(); ++index) {
        const std::vector<uint32_t> &vertex = m_urb.entry(vertices[index].handle);
        std::copy_n(vertex.begin(), std::min<size_t>(vertex.size(), 4 * stride), &words[4 * (first + index * stride)]);
        for (const auto &word : vertices[index].expected)
            patch.expected[Address::output(0, word.first.word, index)] = word.second;
    }
    return patch;
}

void Draw::runEvaluation(const StageUnderTest &stage, const Entry &patch, unsigned size, unsigned id)
{
    const Heading &heading = stage.heading;
    Payload common{{0, patch.handle}, {1, id}};
    Environment environment = stage.environment;
    setValue(environment, Opcode::LoadPrimitiveId, id);
    givePatchSize(common, environment, heading, size);
    feed(environment, patch.expected);
    for (const QStringList &line : heading.all(R"(r(\d+)(?:-r(\d+))?: patch from slot 0)")) {
        const std::vector<uint32_t> &words = m_urb.entry(patch.handle);
        const size_t count = channelCount * (line.last().toUInt() - line[0].toUInt() + 1);
        for (unsigned dword = 0; dword < std::min(count, words.size()); ++dword)
            give(common, line[0].toUInt(), dword, words[dword]);
    }

    const bool hasThree = !heading.all("domain: triangles").isEmpty();
    Payload payload = common;
    for (unsigned point = 0; point < batch; ++point) {
        const unsigned channel = point % channelCount;
        const float u = float(point) / 16;
        const float v = float(point % 3) / 8;
        for (unsigned axis = 0; axis < (hasThree ? 3 : 2); ++axis) {
            const uint32_t coordinate = floatBits(std::array{u, v, 1 - u - v}[axis]);
            give(payload, heading.registerOf("tessellation coordinates") + axis, channel, coordinate);
            setValue(environment, Opcode::LoadTessCoord, coordinate, axis);
        }
        m_vertices.push_back(
            {m_urb.allocate(heading.number(entrySize)), interpret(*stage.shader, environment).written});
        give(payload, heading.registerOf("URB handles"), channel, m_vertices.back().handle);
        if (channel + 1 == channelCount || point + 1 == batch)
            runThread(stage, std::exchange(payload, common), channel + 1);
    }
    for (const Entry &vertex : std::span(m_vertices).last(batch))
        compare(stage, vertex);
}

void Draw::runGeometry(const StageUnderTest &stage)
{
    const Heading &heading = stage.heading;
    const unsigned corners = vertexCount(stage.shader->info().inputPrimitive);
    const unsigned instances = heading.number(R"(instances: (\d+))");
    const bool sharesHandles = !heading.all(".*: input handles, a dword for each vertex").isEmpty();
    const unsigned total = unsigned(m_vertices.size()) / corners * instances;
    Payload payload;
    std::vector<std::pair<uint32_t, Outcome>> invocations; // Of the thread in hand.
    for (unsigned index = 0; index < total; ++index) {
        const auto channel = unsigned(invocations.size());
        const unsigned id = index / instances;
        const unsigned instance = index % instances;
        const uint32_t handle = m_urb.allocate(heading.number(entrySize));
        Environment environment = stage.environment;
        setValue(environment, Opcode::LoadPrimitiveId, id);
        setValue(environment, Opcode::LoadInvocationId, instance);
        give(payload, heading.registerOf("URB handles"), channel, instance << 27 | handle);
        give(payload, heading.registerOf("primitive ids"), channel, id);
        for (unsigned corner = 0; corner < corners; ++corner) {
            const Entry &vertex = m_vertices[id * corners + corner];
            give(payload, heading.registerOf("input handles"), sharesHandles ? corner : corner * channelCount + channel,
                 vertex.handle);
            feed(environment, vertex.expected, corner);
        }
        invocations.emplace_back(handle, interpret(*stage.shader, environment));
        if (channel + 1 < channelCount && index + 1 < total && !(sharesHandles && instance + 1 == instances))
            continue;
        runThread(stage, std::exchange(payload, {}), invocations.size());
        for (const std::pair<uint32_t, Outcome> &invocation : std::exchange(invocations, {}))
            compareStrips(stage, invocation.first, invocation.second);
    }
}

void Draw::compareStrips(const StageUnderTest &stage, uint32_t handle, const Outcome &outcome)
{
    const std::vector<uint32_t> &words = m_urb.entry(handle);
    if (words[0] != outcome.emitted.size())
        return fail(stage, QString("%1 vertices, not %2").arg(words[0]).arg(outcome.emitted.size()));
    const unsigned cutSlot = stage.heading.number(R"(entry slots (\d+)-\d+: cut bits)");
    const bool hasStrips = stage.heading.all("output primitive: points").isEmpty();
    for (unsigned vertex = 0; vertex + 1 < words[0] && hasStrips; ++vertex) {
        if ((cutSlot != 0 && words[4 * cutSlot + vertex / 32] >> vertex % 32 & 1) != outcome.emitted[vertex])
            fail(stage, QString("the cut bit of vertex %1 is wrong").arg(vertex));
    }
    compare(stage, {handle, outcome.written});
}

void Draw::runThread(const StageUnderTest &stage, const Payload &payload, size_t channels,
                     const std::function<void(uint32_t)> &atBarrier)
{
    Surroundings surroundings{.payload = payload, .channels = (1u << channels) - 1};
    give(surroundings.payload, stage.heading.registerOf("view index"), 0, viewIndex);
    surroundings.serve = [&](const Inst &send, unsigned mask, std::span<uint32_t> registers) {
        if (send.send.kind == SendKind::Barrier)
            atBarrier(registers[channelCount * send.sources[0].number + 2]);
        return send.send.kind == SendKind::Barrier || send.send.kind == SendKind::Fence ||
               m_urb.serve(send, mask, registers);
    };
    if (const ThreadResult result = simulate(stage.program, stage.layout, stage.uniforms, surroundings);
        !result.fault.empty())
        fail(stage, QString::fromStdString(result.fault));
}

void Draw::compare(const StageUnderTest &stage, const Entry &entry)
{
    const Heading &heading = stage.heading;
    const Heading::Places inVertex = heading.vertexPlaces("output");
    const Heading::Places inPatch = heading.patchPlaces("output");
    const bool holdsSeveral = stage.layout.stage == Stage::TessControl || stage.layout.stage == Stage::Geometry;
    const unsigned first = holdsSeveral ? heading.number(vertexArray) : 0;
    const unsigned stride = heading.number(vertexArray, 1);
    Outcome expected;
    Outcome found;
    for (const auto &word : entry.expected) {
        const Address &address = word.first;
        if (address.mode != Mode::ShaderOut)
            continue;
        const bool ofPatch = isPatchSlot(address.word / 4);
        const Heading::Places &places = ofPatch ? inPatch : inVertex;
        if (!places.contains(address.word))
            return fail(stage, "the heading has no place for " + QString::fromStdString(toString(address)));
        const unsigned slot = ofPatch ? 0 : first + address.element * stride;
        expected.written.insert(word);
        found.written[address] = m_urb.entry(entry.handle).at(4 * slot + places.at(address.word));
        ++m_compared;
    }
    if (const std::optional<std::string> difference = findDifference(found, expected, 1e-5f))
        fail(stage, QString::fromStdString(*difference));
}

void Draw::fail(const StageUnderTest &stage, const QString &why)
{
    if (m_difference.isEmpty())
        m_difference = QString::fromStdString(std::string(stageSuffix(stage.layout.stage))) + ": " + why;
}
