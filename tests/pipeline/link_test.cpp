#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"
#include "tests/pipeline/agreement.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <random>

using namespace passlens;

namespace {

Compilation link(std::vector<SourceFile> files, std::string_view profile = "gen9",
                 std::optional<uint32_t> patchVertices = {})
{
    for (SourceFile &file : files)
        file.bytes.insert(0, file.path.ends_with(".hlsl") ? "" : "#version 450\n");
    return compile({std::move(files), {}, {}, *loadProfile(profile), true, patchVertices});
}

QString diagnosticsOf(const Compilation &compilation)
{
    std::string text;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        text += toString(diagnostic) + '\n';
    return QString::fromStdString(text);
}

std::string lastText(const StageResult &stage)
{
    return stage.listing(*findStep(stage, "last")).text;
}

/// The colour, when the attribute at location 0 is (1, 2, 3, 4).
std::vector<float> colourOf(const Compilation &compilation)
{
    Memory attribute;
    for (uint32_t i = 0; i < 4; ++i)
        attribute[Address::input(0, i)] = std::bit_cast<uint32_t>(float(i + 1));
    Memory written = runPipeline(compilation, Version::Last, 0, attribute).back().written;
    std::vector<float> colour;
    for (uint32_t i = 0; i < 4; ++i)
        colour.push_back(std::bit_cast<float>(written[Address::output(0, i)]));
    return colour;
}

const std::string attribute = "layout(location = 0) in vec4 p;\n";
const std::string colour = "layout(location = 0) out vec4 colour;\n";

/// A vertex, a geometry and a fragment shader that hand on varyings of random types, some constant and some unread.
class RandomProgram
{
public:
    explicit RandomProgram(uint32_t seed) : m_random(seed)
    {
        for (int i = 0; i < 8; ++i)
            addVarying("v" + std::to_string(i));
    }

    std::vector<SourceFile> files() const
    {
        return {{"a.vert", attribute + m_vertexOut + "void main() { gl_Position = p;\n" + m_writes + "}"},
                {"a.geom", "layout(points) in; layout(points, max_vertices = 1) out;\n" + m_geometryIo +
                               "void main() { gl_Position = gl_in[0].gl_Position;\n" + m_copies + "EmitVertex(); }"},
                {"a.frag", colour + m_fragmentIn + "layout(push_constant) uniform P { int pick; };\n" +
                               "void main() { colour = vec4(0);\n" + m_reads + "}"}};
    }

private:
    unsigned below(unsigned limit) { return unsigned(m_random() % limit); }

    void addVarying(const std::string &name)
    {
        const unsigned kind = below(4);
        const unsigned width = 1 + below(4);
        const std::string type = width == 1 ? std::array{"float", "float", "int", "double"}[kind]
                                            : std::array{"vec", "vec", "ivec", "dvec"}[kind] + std::to_string(width);
        const bool isArray = below(4) == 0;
        const std::string size = isArray ? "[2]" : "";
        const std::string place = "layout(location = " + std::to_string(m_location) + ") ";
        m_location += (kind == 3 && width > 2 ? 2 : 1) * (isArray ? 2 : 1) + below(2);
        const std::string interpolation =
            kind >= 2 ? "flat " : std::array{"", "flat ", "noperspective ", "centroid "}[below(4)];

        m_vertexOut += place + "out " + type + ' ' + name + size + ";\n";
        m_geometryIo += place + "in " + type + ' ' + name + "[]" + size + ";\n" + place + "out " + type + " g" + name +
                        size + ";\n";
        m_fragmentIn += place + interpolation + "in " + type + ' ' + name + size + ";\n";
        m_copies += 'g' + name + " = " + name + "[0];\n";
        for (const char *element : isArray ? std::vector{"[0]", "[1]"} : std::vector{""}) {
            const std::string number = std::to_string(2 + below(90));
            m_writes += name + element + " = " + type + '(' + std::array{"p * ", "vec4(p.xy, 1, 2) + ", ""}[below(3)] +
                        number + ");\n";
        }
        for (unsigned reads = below(3); reads > 0; --reads) {
            const std::string element = isArray ? std::array{"[0]", "[1]", "[pick & 1]"}[below(3)] : "";
            m_reads +=
                "colour = colour.yzwx * 2 + vec4(" + name + element + '.' + "xyzw"[below(width)] + ", 0, 0, 0);\n";
        }
    }

    std::mt19937 m_random;
    unsigned m_location = 0;
    std::string m_vertexOut, m_writes, m_geometryIo, m_copies, m_fragmentIn, m_reads;
};

} // namespace

class LinkTest : public QObject
{
    Q_OBJECT

private slots:
    void hlslLinksBySemantic()
    {
        const SourceFile vertex{
            "a_vs.hlsl",
            "struct V { float4 at : SV_Position; float n : NORMAL; float uv[2] : TEXCOORD; float c : COLOR0; };\n"
            "V main(float4 p : POSITION) { V v; v.at = p; v.n = p.x; v.uv[0] = p.y; v.uv[1] = p.z; v.c = p.w; return "
            "v; }"};
        const auto colourWith = [&](const SourceFile &pixel) {
            const Compilation compilation = link({vertex, pixel});
            return compilation.diagnostics.empty() ? colourOf(compilation) : std::vector<float>();
        };
        const std::string body = ") : SV_Target { return float4(a, b, 0, 0); }";
        QCOMPARE(colourWith({"a_ps.hlsl", "float4 main(float a : color, float b : TexCoord0" + body}),
                 (std::vector<float>{4, 2, 0, 0}));
        QCOMPARE(colourWith({"a_ps.hlsl", "float4 main(float a : TEXCOORD1, float b : NORMAL0" + body}),
                 (std::vector<float>{3, 1, 0, 0}));
        // GLSL has no semantics, so the order of the declarations gives the locations.
        QCOMPARE(colourWith({"a.frag", colour + "layout(location = 3) in float c; void main() { colour = vec4(c); }"}),
                 (std::vector<float>{4, 4, 4, 4}));

        const Compilation given = link(
            {{"a_vs.hlsl", "void main(float4 p : P, [[vk::location(5)]] out float a : A, [[vk::location(2)]] out float "
                           "b : B) { a = p.x; b = p.y; }"},
             {"a_ps.hlsl", "float4 main([[vk::location(2)]] float a : A, [[vk::location(5)]] float b : B" + body}});
        QCOMPARE(diagnosticsOf(given), "");
        QCOMPARE(colourOf(given), (std::vector<float>{2, 1, 0, 0}));
    }

    void namesLinkWhateverTheirOrder()
    {
        const Compilation compilation =
            link({{"a.frag", "in float b; in Block { float x; flat int y; } inner[2]; in float a;\n" + colour +
                                 "void main() { colour = vec4(a, b, inner[1].x, inner[0].y); }"},
                  {"a.vert", attribute + "out float a; out Block { float x; int y; } outer[2]; out float b;\n"
                                         "void main() { a = p.x; b = p.y; outer[0].x = 9; outer[1].x = p.z; outer[0].y "
                                         "= int(p.w); outer[1].y = 8; }"}});
        QCOMPARE(diagnosticsOf(compilation), "");
        QCOMPARE(colourOf(compilation), (std::vector<float>{1, 2, 3, 4}));
    }

    void looseProgramsLink()
    {
        const Compilation compilation =
            link({{"a.vert", attribute + "layout(location = 3) out vec4 wide; layout(location = 5) out float few[1];\n"
                                         "void main() { wide = p; few[0] = p.w; }"},
                  {"a.frag", "layout(location = 3) in vec2 narrow; layout(location = 5) in float many[3];\n"
                             "layout(location = 0) in float missing;\n" +
                                 colour + "void main() { colour = vec4(narrow, missing + many[2], many[0]); }"}});
        QVERIFY(compilation.succeeded());
        const QString warnings = diagnosticsOf(compilation);
        QVERIFY2(warnings.contains("warning: the vert shader does not write the frag shader's input 'missing'") &&
                     warnings.contains("'few' is only float[1]"),
                 qPrintable(warnings));
        QCOMPARE(colourOf(compilation), (std::vector<float>{1, 2, 0, 4}));
    }

    void blocksOfAnArrayFollowEachOther()
    {
        const SourceFile vertex{
            "a.vert", attribute +
                          "layout(location = 2) out B { float x; float y; } b[3];\n"
                          "void main() { for (int i = 0; i < int(p.z); ++i) { b[i].x = p[i]; b[i].y = 10 * p[i]; } }"};
        const auto colourWith = [&](const std::string &inputs, const std::string &values) {
            const Compilation compilation =
                link({vertex, {"a.frag", inputs + colour + "void main() { colour = vec4(" + values + "); }"}});
            return compilation.diagnostics.empty() ? colourOf(compilation) : std::vector<float>();
        };
        const std::vector<float> expected{1, 10, 2, 20};
        QCOMPARE(colourWith("layout(location = 2) in float v[4];", "v[0], v[1], v[2], v[3]"), expected);
        QCOMPARE(colourWith("layout(location = 2) in B { float x; flat float y; } b[2];",
                            "b[0].x, b[0].y, b[1].x, b[int(b[0].x)].y"),
                 expected);
    }

    void whatIsNotWrittenReadsZero()
    {
        const Compilation compilation =
            link({{"a.vert", attribute + "out vec2 some[2]; out vec2 part; out float few[2];\n"
                                         "void main() { some[1] = p.xy; part.x = p.z; few = float[](p.x, p.y); }"},
                  {"a.frag", "in vec2 some[2]; in vec2 part; in float few[4];\n" + colour +
                                 "void main() { colour = vec4(some[0].x + some[1].y, part.x + part.y, "
                                 "few[int(part.x)], few[int(few[0])]); }"}});
        const QString warnings = diagnosticsOf(compilation);
        QVERIFY2(warnings.count('\n') == 3 && warnings.contains("'part.y'") &&
                     warnings.contains("input 'some[0].x', so it reads as zero") &&
                     warnings.contains("'few' is only float[2]"),
                 qPrintable(warnings));
        QCOMPARE(colourOf(compilation), (std::vector<float>{2, 3, 0, 2}));
    }

    void faultsOfAProgramAreNamed_data()
    {
        QTest::addColumn<QStringList>("sources");
        QTest::addColumn<QString>("message");
        const auto reading = [](const char *declaration, const char *value) {
            return QString("frag %1; out float c; void main() { c = %2; }").arg(declaration, value);
        };
        const auto row = [](const char *message, const QStringList &sources) {
            QTest::newRow(message) << sources << message;
        };
        row("error: .* is vec4, but .* is vec4\\[3\\]",
            {"vert out vec4 v[3]; void main() { v[0] = vec4(1); }", reading("in vec4 v", "v.x")});
        row("error: .* is vec2\\[2\\], but .* is mat2",
            {"vert out mat2 v; void main() { v = mat2(1); }", reading("in vec2 v[2]", "v[0].x")});
        row("warning: .*'v' is at location 1, but .* is at 2",
            {"vert layout(location = 2) out float v; void main() { v = 1; }",
             reading("layout(location = 1) in float v", "v")});
        row("error: .* is float, but .* is patch float",
            {"tesc layout(vertices = 1) out; layout(location = 0) patch out float v; void main() { v = 1; }",
             "tese layout(quads) in; layout(location = 0) in float v[]; void main() { gl_Position = vec4(v[0]); }"});
        row("a.tesc:1:1: warning: there is no tese shader",
            {"tesc layout(vertices = 1) out; void main() {}", "frag void main() {}"});
        const QString geometry =
            "geom layout(triangles) in; layout(points, max_vertices = 1) out; void main() { EmitVertex(); }";
        row("warning: .* makes lines, but the geom shader takes triangles",
            {"tese layout(isolines) in; void main() {}", geometry});
        row("warning: the geom shader does not write .*gl_PrimitiveID", {geometry, reading("", "gl_PrimitiveID")});
    }

    void faultsOfAProgramAreNamed()
    {
        QFETCH(QStringList, sources);
        QFETCH(QString, message);
        std::vector<SourceFile> files;
        for (const QString &source : sources)
            files.push_back({"a." + source.left(4).toStdString(), source.mid(4).toStdString()});
        const QString diagnostics = diagnosticsOf(link(files));
        QVERIFY2(diagnostics.contains(QRegularExpression(message)), qPrintable(diagnostics));
    }

    void whatTheRasteriserMayReadStays()
    {
        const Compilation compilation = link({{"a.vert", "void main() { gl_FrontColor = vec4(2); gl_BackColor = "
                                                         "gl_BackSecondaryColor = gl_ClipVertex = gl_Vertex; }"},
                                              {"a.frag", "void main() { gl_FragColor = gl_Color; }"}});
        QCOMPARE(diagnosticsOf(compilation), "");
        const QString vertex = QString::fromStdString(lastText(compilation.stages[0]));
        QVERIFY2(vertex.contains("gl_BackColor") && vertex.contains("gl_ClipVertex") && !vertex.contains("Secondary"),
                 qPrintable(vertex));
        QCOMPARE(vertex.count("wrmask=xyzw"), 3);
        QVERIFY(lastText(compilation.stages[1]).find("load_interpolated_input") != std::string::npos);
    }

    void aPatchConstantFunctionSeesTheOutputPatch()
    {
        const Compilation compilation = link(
            {{"a_vs.hlsl", "float main(float4 p : P) : X { return p.z; }"}, {"a_hs.hlsl", R"(struct V { float x : X; };
                struct C { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
                C constants(OutputPatch<V, 3> points) { C c = (C)1; c.inside = points[2].x; return c; }
                [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
                [patchconstantfunc("constants")]
                V main(InputPatch<V, 3> points, uint i : SV_OutputControlPointID) { V v = {points[i].x * i}; return v; })"}});
        QCOMPARE(diagnosticsOf(compilation), "");
        Memory written =
            runPipeline(compilation, Version::Last, 0, {{Address::input(0, 2), std::bit_cast<uint32_t>(3.0F)}})
                .back()
                .written;
        QCOMPARE(std::bit_cast<float>(written[Address::output(SlotTessLevelInner, 0)]), 6.0F);
    }

    void typedRegistersCannotSplitAnArray()
    {
        const std::vector<SourceFile> files = {
            {"a.vert", attribute + "layout(location = 0) out float v[2]; void main() { v = float[](p.x, p.y); }"},
            {"a.frag", "layout(location = 0) in float a; layout(location = 1) flat in float b;\n" + colour +
                           "void main() { colour = vec4(a, b, 0, 0); }"}};
        QVERIFY(diagnosticsOf(link(files, "tgsi-virgl")).contains("error: locations 0 to 1 are one array"));
        QCOMPARE(diagnosticsOf(link(files, "tgsi")), "");
    }

    void aMismatchNamesBothSides()
    {
        const Compilation compilation =
            link({{"a.vert", attribute + "layout(location = 1) out vec2 uv;\nvoid main() { uv = p.xy; }"},
                  {"a.frag",
                   "layout(location = 1) flat in ivec2 cell;\n" + colour + "void main() { colour = cell.xyxy; }"}});
        QVERIFY(!compilation.succeeded());
        const QString error = diagnosticsOf(compilation);
        QVERIFY2(error.startsWith("a.frag:2:") && error.contains("input 'cell' is ivec2") &&
                     error.contains("output 'uv' is vec2 (a.vert:3)"),
                 qPrintable(error));
        QVERIFY(!compilation.stages.front().assemblies.empty());
    }

    void whatTheLastStageIgnoresLeavesEveryStage()
    {
        const Compilation compilation =
            link({{"a.vert", attribute + "layout(location = 0) out float wave; layout(location = 1) out float two;\n"
                                         "void main() { wave = sin(p.x); two = 2; }"},
                  {"a.geom", "layout(points) in; layout(points, max_vertices = 1) out;\n"
                             "layout(location = 0) in float wave[]; layout(location = 1) in float two[];\n"
                             "layout(location = 0) out float w; layout(location = 1) out float six;\n"
                             "void main() { w = wave[0]; six = 3 * two[0]; EmitVertex(); }"},
                  {"a.frag", "layout(location = 0) in float w; layout(location = 1) in float six;\n" + colour +
                                 "void main() { colour = vec4(six > 5 ? six : w); }"}});
        QCOMPARE(diagnosticsOf(compilation), "");
        QCOMPARE(colourOf(compilation), (std::vector<float>{6, 6, 6, 6}));
        QVERIFY(lastText(compilation.stages[0]).find("fsin") == std::string::npos);
        QVERIFY(lastText(compilation.stages[1]).find("shader_out") == std::string::npos);
        QVERIFY(lastText(compilation.stages[2]).find("shader_in") == std::string::npos);
    }

    void aLoneStageKeepsItsVaryings()
    {
        const Compilation compilation =
            link({{"a.vert", attribute + "layout(location = 7) out float x; void main() { x = p.x; }"}});
        QVERIFY(!findStep(compilation.stages.front(), "link_varyings"));
        QVERIFY(lastText(compilation.stages.front()).find("(location=7, range=1") != std::string::npos);
    }

    void patchSizesBecomeConstants()
    {
        const std::vector<SourceFile> files = {
            {"a.vert", attribute + "layout(location = 0) out float x; void main() { x = p.y; }"},
            {"a.tesc",
             "layout(vertices = 5) out; layout(location = 0) in float x[]; layout(location = 0) out float sum[];\n"
             "void main() { float s = 0; for (int i = 0; i < gl_PatchVerticesIn; ++i) s += x[i];\n"
             "sum[gl_InvocationID] = s; }"},
            {"a.tese", "layout(quads) in; layout(location = 0) in float sum[]; layout(location = 0) out float total;\n"
                       "void main() { total = 0; for (int i = 0; i < gl_PatchVerticesIn; ++i) total += sum[i]; }"},
            {"a.frag", "layout(location = 0) in float total;\n" + colour + "void main() { colour = vec4(total); }"}};
        const auto loops = [](const StageResult &stage) { return lastText(stage).find("loop {") != std::string::npos; };
        const Compilation unknown = link(files);
        QCOMPARE(diagnosticsOf(unknown), "");
        QVERIFY(loops(unknown.stages[1]) && !loops(unknown.stages[2]));
        const Compilation known = link(files, "gen9", 4);
        QVERIFY(!loops(known.stages[1]) && !loops(known.stages[2]));
        QCOMPARE(colourOf(known).front(), 2.0f * 4 * 5);
    }

    void randomVaryingsKeepTheirValues()
    {
        for (uint32_t seed = 0; seed < 60; ++seed) {
            const char *profile = std::array{"gen9", "tgsi", "tgsi-basic,indirect_io=off"}[seed % 3];
            const Compilation compilation = link(RandomProgram(seed).files(), profile);
            QCOMPARE(diagnosticsOf(compilation), "");
            const Agreement agreement = compareLinked(compilation, seed);
            QVERIFY2(agreement.difference.empty(), (std::to_string(seed) + ": " + agreement.difference).c_str());
            QVERIFY(agreement.compared >= 2);
        }
    }
};

QTEST_APPLESS_MAIN(LinkTest)
#include "link_test.moc"
