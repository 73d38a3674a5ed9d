#include "exec_ir_test.h"

using namespace passlens;
using namespace passlens::exec;

namespace {

constexpr StepRef firstStep{Stage::Fragment, 0};

SubjectPointer fragment(const std::string &body)
{
    return subjectOf({{"a.frag", "layout(location = 0) in vec2 uv; layout(location = 0) out vec4 colour;\n"
                                 "layout(binding = 0) uniform U { float gain; int count; float table[4]; };\n"
                                 "layout(binding = 1) uniform sampler2D map;\nvoid main() {\n" +
                                     body + "\n}"}});
}

std::string keyOf(const Subject &subject, std::string_view name)
{
    return std::ranges::find(subject.inputs, name, &InputRow::name)->key;
}

Inputs with(const Subject &subject, std::string_view name, std::string text)
{
    return {.numbers = {{keyOf(subject, name), std::move(text)}}, .size = 8};
}

} // namespace

void ExecIrTest::listsInputs()
{
    const SubjectPointer subject =
        subjectOf({{"a.frag", "struct Light { sampler2D cookie; vec3 tint; }; uniform Light lights[2];"
                              "uniform vec2 given[2] = vec2[](vec2(1, 2), vec2(3, 4.5)); uniform mat2 turn;"
                              "in float f; out vec4 c; void main() {"
                              "c = texture(lights[1].cookie, turn * given[1]) * lights[0].tint.x * f; }"}});
    QStringList rows;
    for (const InputRow &row : subject->inputs)
        rows << QString::fromStdString(row.typeName + ' ' + row.name + '=' + row.defaultText);
    QCOMPARE(rows, (QStringList{"vec3 lights[0].tint=1 0.6 0.3", "vec3 lights[1].tint=1 0.6 0.3", "mat2 turn=1 0, 0 1",
                                "vec2[2] given=1 2 3 4.5", "float f=0, 1, 0, 1",
                                "sampler2D lights[0].cookie=", "sampler2D lights[1].cookie="}));
}

void ExecIrTest::parsesNumbers()
{
    QCOMPARE(*parseNumbers(" 1,\t-2 ", BaseType::Int, 5), (std::vector<uint64_t>{1, 0xfffffffe, 1, 0xfffffffe, 1}));
    QCOMPARE(parseNumbers("1 2.5", BaseType::Int, 2).error().location.column, 3);
    QCOMPARE(parseNumbers("1 2 3", BaseType::Float, 2).error().location.column, 5);
    QVERIFY(!parseNumbers(" ", BaseType::Float, 2));
}

void ExecIrTest::usesTheChosenInputs()
{
    const SubjectPointer subject = fragment("colour = vec4(uv * gain, 0, 1);");
    for (const StepRef step : stepsOf(*subject))
        QCOMPARE(pixelOf(preview(*subject, step, with(*subject, "gain", "16")), 1, 6), (Float4{3, 13, 0, 1}));
    // What does not parse leaves the default.
    QCOMPARE(pixelOf(preview(*subject, firstStep, with(*subject, "gain", "x")), 1, 6)[0], 3.0f / 16);
}

void ExecIrTest::usesAPictureAsATexture()
{
    const SubjectPointer subject = fragment("colour = texture(map, uv);");
    const auto picture = std::make_shared<Texture>(Texture::make(Dim::D2, false, ImageFormat::Rgba8, {2, 1, 1}));
    picture->store({1, 0, 0}, std::bit_cast<Words4>(Float4{0, 1, 0, 1}));
    const Preview made =
        preview(*subject, firstStep,
                {.textures = {{keyOf(*subject, "map"), {.picture = picture, .filter = Filter::Nearest}}}, .size = 8});
    QCOMPARE(pixelOf(made, 3, 0), (Float4{0, 0, 0, 0}));
    QCOMPARE(pixelOf(made, 4, 0), (Float4{0, 1, 0, 1}));
}

void ExecIrTest::overridesATestsUniform()
{
    const SubjectPointer subject =
        subjectOf({{"a.shader_test", "[require]\nGLSL >= 1.30\n[vertex shader passthrough]\n"
                                     "[fragment shader]\nuniform float g;\n"
                                     "void main() { gl_FragColor = vec4(0, g, 0, 1); }\n[test]\n"
                                     "uniform float g 1\ndraw rect -1 -1 2 2\nprobe all rgb 0 1 0\n"}});
    QCOMPARE(preview(*subject, firstStep, {}).verdict->kind, Verdict::Kind::Pass);
    const Preview changed = preview(*subject, firstStep, with(*subject, "g", "0"));
    QCOMPARE(changed.verdict->kind, Verdict::Kind::Fail);
    QVERIFY(!changed.probes.at(0).passed);
}

void ExecIrTest::tracesALoop()
{
    const SubjectPointer subject =
        fragment("float x = gain; for (int i = 0; i < int(gl_FragCoord.x); ++i) x *= 3.0; colour = vec4(x);");
    for (const StepRef step : stepsOf(*subject)) {
        const Trace made = trace(*subject, step, with(*subject, "gain", "2"), {.x = 3, .y = 1});
        const Listing listing = subject->stage(Stage::Fragment).listing(made.step.step);
        QStringList products;
        for (const Trace::Event &event : made.events) {
            if (listing.textOf(listing.lines.at(event.line)).find("mul ") != std::string::npos)
                products << QString::fromStdString(event.value);
        }
        QCOMPARE(products, (QStringList{"6.0", "18.0", "54.0"}));
        QCOMPARE(made.firstNan, -1);
    }
    QVERIFY(trace(*subject, firstStep, {.size = 8}, {.x = 8, .y = 1}).events.empty());
}

void ExecIrTest::marksTheFirstNan()
{
    const SubjectPointer subject = fragment("float root = sqrt(uv.x - 0.5);\ncolour = vec4(root * gain);");
    for (const StepRef step : stepsOf(*subject)) {
        const Trace made = trace(*subject, step, {.size = 8}, {.x = 1});
        QVERIFY(made.firstNan >= 0);
        const Listing listing = subject->stage(Stage::Fragment).listing(made.step.step);
        QCOMPARE(listing.lines.at(made.events[made.firstNan].line).origin.source.line, 6u);
        QCOMPARE(trace(*subject, step, {.size = 8}, {.x = 6}).firstNan, -1);
    }
}

void ExecIrTest::endsAnEndlessLoop()
{
    const SubjectPointer subject = fragment("float x = 0; while (x < 1)\nx += gain; colour = vec4(x);");
    for (const StepRef step : {firstStep, stepsOf(*subject).back()}) {
        const Preview made = preview(*subject, step, with(*subject, "gain", "0"));
        QVERIFY(made.failure);
        QCOMPARE(made.problems.at(0).incident.kind, Incident::Kind::OutOfBudget);
        QVERIFY(made.problems.at(0).line >= 0);
    }
}

void ExecIrTest::reportsAnAccessOutOfBounds()
{
    const SubjectPointer subject = fragment("colour = vec4(2);\ncolour.x = table[count];");
    QVERIFY(preview(*subject, firstStep, with(*subject, "count", "3")).problems.empty());
    const Preview made = preview(*subject, firstStep, with(*subject, "count", "4"));
    QCOMPARE(pixelOf(made, 0, 0), (Float4{0, 2, 2, 2}));
    QCOMPARE(made.problems.size(), size_t(1));
    QCOMPARE(made.problems[0].incident.kind, Incident::Kind::ReadOutOfBounds);
    QCOMPARE(made.problems[0].source.line, 7u);
    QVERIFY(made.problems[0].instruction.find("load_deref") != std::string::npos);
}

void ExecIrTest::listsVertices()
{
    const SubjectPointer subject =
        subjectOf({{"a.vert", "layout(location = 0) in vec2 position; layout(location = 0) out int n;"
                              "void main() { gl_Position = vec4(position, 0, 2); n = gl_VertexIndex; }"}});
    for (const StepRef step : stepsOf(*subject)) {
        const Table table = preview(*subject, step, {}).invocations.at(Stage::Vertex);
        const auto cell = [&](std::string_view column) {
            return table.rows.at(2).cells.at(std::ranges::find(table.columns, column) - table.columns.begin());
        };
        QCOMPARE(cell("gl_Position"), "-1, 1, 0, 2");
        QCOMPARE(cell("n"), "2");
    }
}

void ExecIrTest::stopsWhenCancelled()
{
    const SubjectPointer subject = fragment("colour = vec4(1);");
    std::stop_source stop;
    stop.request_stop();
    QCOMPARE(pixelOf(preview(*subject, firstStep, {}, stop.get_token()), 0, 0), Float4());
    QVERIFY(check(*subject, {.stop = stop.get_token()}).cancelled);
}
