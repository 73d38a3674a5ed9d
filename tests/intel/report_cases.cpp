#include "report_cases.h"

#include "helpers.h"

#include "compiler/intel/intel.h"
#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/pipeline/compile.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace passlens;

namespace {

std::vector<Step> stepsOfGlsl(const QString &body, const QString &spec = "gen9")
{
    const QString source =
        "#version 450\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out vec4 colour;\n" + body;
    const Compilation compilation = compile(
        {.files = {{"a.frag", source.toStdString()}}, .input = {}, .specialisations = {}, .profile = profileOf(spec)});
    if (!compilation.succeeded())
        qFatal("%s", toString(compilation.diagnostics.front()).c_str());
    return compilation.stages.front().steps;
}

/// Of a file in tests/intel/code.
std::vector<Step> stepsOfCase(const QString &name, const QString &spec = "gen9")
{
    const QStringList parts = contentsOf("tests/intel/code/" + name).split("\n---\n");
    StepLog log;
    const bool compiled =
        bool(intel::generate(*shaderOf(parts[0].section("shader: ", 1), parts[1]), profileOf(spec), log));
    return compiled ? log.takeSteps() : std::vector<Step>();
}

/// The code after a pass at the narrowest width.
struct Code
{
    explicit Code(const std::vector<Step> &steps, std::string_view pass = "emit_assembly")
        : listing(std::find_if(std::make_reverse_iterator(std::ranges::find(steps, pass, &Step::pass) + 1),
                               steps.rend(), [](const Step &step) { return step.changed; })
                      ->makeListing()),
          usage(*registerUsageOf(listing))
    {}

    QString textOf(int line) const { return QString::fromStdString(std::string(listing.textOf(listing.lines[line]))); }

    int lineOf(const QString &pattern) const
    {
        for (int line = 0; line < int(listing.lines.size()); ++line) {
            if (textOf(line).contains(QRegularExpression(pattern)))
                return line;
        }
        qFatal("no line matches %s in\n%s", qPrintable(pattern), listing.text.c_str());
    }

    /// For each operand of a line, in the order of reading and then writing: how many bytes it touches.
    QList<int> sizesOn(const QString &pattern) const
    {
        QList<int> sizes;
        for (const RegisterAccess &access : usage.accessesOf(lineOf(pattern))) {
            sizes << 0;
            for (int reg = access.firstRegister; reg < access.firstRegister + access.registerCount; ++reg)
                sizes.last() +=
                    std::popcount(usage.registers[reg].touches[usage.touchOf(usage.indexOf(access), reg)].bytes);
        }
        return sizes;
    }

    /// A negative index counts from the end.
    RegisterPick operand(const QString &pattern, int index) const
    {
        const std::span<const RegisterAccess> accesses = usage.accessesOf(lineOf(pattern));
        return {usage.indexOf(accesses[index < 0 ? accesses.size() + index : index])};
    }

    /// The first word of each line that has a part in the picked value: its writes, or its reads.
    QStringList linked(RegisterPick pick, bool writes) const
    {
        static const QRegularExpression word(R"(// .*|[a-z][a-z.]+(?= \())");
        QStringList words;
        for (const RegisterUse use : findRegisterUses(usage, pick)) {
            if (use.sameValue && usage.accesses[use.access].defines() == writes)
                words << word.match(textOf(usage.accesses[use.access].line)).captured();
        }
        return words;
    }

    QStringList fieldsOn(const QString &pattern) const
    {
        QStringList fields;
        for (const DecodedWord &word : listing.machine->decodeSend(listing, listing.lines[lineOf(pattern)]).words) {
            for (const BitField &field : word.fields)
                fields << QString("%1:%2 %3").arg(field.high).arg(field.low).arg(field.meaning.english().c_str());
        }
        return fields;
    }

    Listing listing;
    const RegisterUsage &usage;
};

const QString sampling = R"(
    layout(binding = 0) uniform sampler2D first;
    layout(binding = 1) uniform sampler2D second;
    void main() { colour = textureLodOffset(second, v.xy, v.z, ivec2(1, 2)) * texture(first, v.zw).x; })";

const QString looping = R"(
    layout(push_constant) uniform P { int rounds; };
    void main() {
        float before = sin(v.x), sum = sqrt(v.y), last;
        int i = 0;
        while (true) {
            sum = floor(sum + before);
            last = exp2(sum);
            if (++i >= rounds) break;
            sum = fract(sum);
        }
        colour = vec4(cos(last));
    })";

void verifySend(const Listing &listing, const Line &line)
{
    const QString text = QString::fromStdString(std::string(listing.textOf(line)));
    for (const DecodedWord &word : listing.machine->decodeSend(listing, line).words) {
        uint32_t joined = 0;
        for (unsigned below = 32; const BitField &field : word.fields) {
            QVERIFY2(field.high < below && !field.meaning.english().empty(), qPrintable(text));
            joined |= field.value << field.low;
            below = field.low;
        }
        QVERIFY2(joined == word.bits, qPrintable(text));
        const QString spelled = word.heldIn.empty() ? QString(" 0x0*%1\\b").arg(word.bits, 0, 16) : word.heldIn.c_str();
        QVERIFY2(text.contains(QRegularExpression(spelled, QRegularExpression::CaseInsensitiveOption)),
                 qPrintable(text));
    }
}

/// Every register token is an operand, and a register lives from each write to the reads that it reaches.
void verifyAccesses(const Listing &listing)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    std::vector<bool> isOperand(listing.tokens.size());
    for (const RegisterAccess &access : usage.accesses) {
        if (access.token >= 0)
            isOperand[access.token] = true;
        if (access.defines())
            continue;
        const RegisterPick pick{usage.indexOf(access), access.firstRegister};
        const std::vector<int> lives = findLives(usage, pick);
        const char kind = usage.registers[access.firstRegister].name.front();
        QCOMPARE(lives.size(), size_t(kind == 'r' || kind == 'v'));
        for (const RegisterUse use : findRegisterUses(usage, pick)) {
            if (use.sameValue && !lives.empty())
                QVERIFY(findLives(usage, {use.access, access.firstRegister}) == lives);
        }
    }
    for (size_t token = 0; token < listing.tokens.size(); ++token)
        QVERIFY(listing.tokens[token].kind != TokenKind::Value || isOperand[token]);
}

} // namespace

void ReportCases::payloadsAndPlanesSpanRegisters()
{
    const std::vector<Step> steps = stepsOfGlsl(sampling);
    for (const char *pass : {"lower_sends", "emit_assembly"}) {
        const Code code(steps, pass);
        QCOMPARE(code.sizesOn("pln"), (QList{16, 64, 32}));
        QCOMPARE(code.linked(code.operand("pln", 1), true), QStringList{"// r2-r3: barycentrics perspective pixel"});
        QCOMPARE(code.sizesOn("// sample_l"), (QList{32, 96, 128}));
        QCOMPARE(code.linked(code.operand("// sample_l", -1), false), (QStringList{"mul", "mul", "mul", "mul"}));
        RegisterPick third = code.operand("// sample_l", -1);
        third.onlyRegister = code.usage.accesses[third.access].firstRegister + 2;
        QCOMPARE(code.linked(third, false), QStringList{"mul"});
    }
    QCOMPARE(Code(steps, "select_instructions").sizesOn("sample_l"), (QList{32, 32, 32, 128}));
}

void ReportCases::partsOfAHeaderHaveTheirOwnDefinitions()
{
    const Code code(stepsOfGlsl(sampling));
    const RegisterPick dword = code.operand(R"(mov \(1\) r\d+\.2:ud)", -1);
    QVERIFY(code.usage.bytesText(dword.access, 2).ends_with("[8–11]"));
    QCOMPARE(code.linked(dword, false), QStringList{"sends"});
    QCOMPARE(code.linked(code.operand("// sample_l", 0), true), (QStringList{"mov", "mov"}));

    // The four planes of an input share two registers, and no byte.
    const auto plane = findRegisterUses(code.usage, code.operand(R"(pln.* r4\.4<)", 0));
    QCOMPARE(std::ranges::count_if(plane, &RegisterUse::sameValue), 2);
}

void ReportCases::wideValuesAndHiddenOperands()
{
    const Code code(stepsOfGlsl(R"(void main() {
        uint high, low;
        umulExtended(uint(v.z), uint(v.w), high, low);
        colour = vec4(float(double(v.x) * double(v.y)), high, v.x < v.y ? v.z : v.w, 0);
    })"));
    QCOMPARE(code.sizesOn("mul.*:df"), (QList{64, 64, 64}));
    const std::string strided = code.usage.bytesText(code.operand("mov.*<2>:f", -1).access, 2);
    QVERIFY2(strided.ends_with("[0–3, 8–11, …]"), strided.c_str());
    QCOMPARE(code.linked(code.operand("mul.*acc0", -1), false), QStringList{"mach"});
    QCOMPARE(code.linked(code.operand(R"(\(f0.0\) sel)", 0), true), QStringList{"cmp"});

    const Code indexed(stepsOfCase("indexed_texture.test"));
    QCOMPARE(indexed.linked(indexed.operand(R"(r\[a0.0\])", 0), true), QStringList{"pln"});
    QCOMPARE(indexed.linked(indexed.operand("// sample", 2), true), QStringList{"or"});
}

void ReportCases::definitionsReachRoundALoopAndFromBothArms()
{
    const Code loop(stepsOfGlsl(looping));
    QStringList reaching =
        loop.linked(loop.operand("add.*:f", 0), true) + loop.linked(loop.operand("add.*:f", 1), true);
    reaching.sort();
    QCOMPARE(reaching, (QStringList{"frc", "math.sin", "math.sqt"}));
    QCOMPARE(loop.linked(loop.operand("frc", -1), false), QStringList{"add"});

    const Code arms(stepsOfGlsl(R"(
        layout(binding = 0) buffer B { float seen; };
        void main() {
            float x;
            if (v.x < 0.5) { seen = 1.0; x = sin(v.y); } else { x = sqrt(v.z); }
            colour = vec4(cos(x));
        })"));
    QCOMPARE(arms.linked(arms.operand("math.cos", 0), true), (QStringList{"math.sin", "math.sqt"}));
    const RegisterLife life = arms.usage.lives[findLives(arms.usage, arms.operand("math.sin", -1)).front()];
    QCOMPARE(life.firstLine, arms.lineOf("math.sin"));
    QCOMPARE(life.lastLine, arms.lineOf("math.cos"));
}

void ReportCases::predicatedWriteLeavesTheOldValue()
{
    const Code code(stepsOfGlsl(R"(
        layout(binding = 0) buffer B { float seen; };
        layout(push_constant) uniform P { int rounds; };
        void main() {
            for (int i = 0; i < rounds; ++i) {
                float x;
                if (v.x < float(i)) x = floor(dFdx(v.y)); else x = fract(dFdy(v.z));
                seen = cos(x);
            }
        })"));
    QVERIFY2(code.textOf(code.lineOf("frc")).contains("f0.0) frc"), code.listing.text.c_str());
    QStringList reaching = code.linked(code.operand("math.cos", 0), true);
    reaching.sort();
    QCOMPARE(reaching, (QStringList{"frc", "rndd"}));
}

void ReportCases::pressureCoversALoop()
{
    const std::vector<Step> steps = stepsOfGlsl(looping);
    const Code before(steps, "spill_registers");
    const Code after(steps);
    QVERIFY(!before.usage.allocated && after.usage.allocated);
    for (const Code *code : {&before, &after}) {
        const auto lifeOf = [&](const char *writer) {
            return code->usage.lives[findLives(code->usage, code->operand(writer, -1)).front()];
        };
        // One is read early in each round, and the other waits in the loop for the slower channels.
        QCOMPARE(lifeOf("math.sin").lastLine, code->lineOf(R"(while \()"));
        QCOMPARE(lifeOf("math.exp").firstLine, code->lineOf("^loop"));
    }
    for (const char *line : {"math.sin", "rndd", "break", "frc", "math.cos", "EOT"})
        QCOMPARE(after.usage.pressure[after.lineOf(line)], before.usage.pressure[before.lineOf(line)]);
    // r0, r1, the constant, before, sum, last and i.
    QVERIFY(after.usage.pressure[after.lineOf("break")] >= 7);
}

void ReportCases::peaksStandOut()
{
    QVERIFY((findPeaks(std::vector{-1, 4, 16, 15, 16, 3, 6, 3, -1, 12, 12, 11}) == std::vector{2, 9}));
    QVERIFY((findPeaks(std::vector{-1, 3, 3, 3}) == std::vector{1}));
}

void ReportCases::sendIsTakenApart()
{
    QCOMPARE(Code(stepsOfGlsl(sampling)).fieldsOn("// sample_l"),
             (QStringList{"28:25 1 register", "24:20 4 registers", "19:19 yes", "18:17 SIMD8", "16:12 sample_l",
                          "11:8 sampler 1 of the 16 that the header points at", "7:0 texture 1", "10:6 3 registers",
                          "3:0 sampler"}));
    QVERIFY(Code(stepsOfCase("compute.test", "gen7")).fieldsOn("// write shared").contains("3:0 data cache 0"));
    QVERIFY(Code(stepsOfCase("compute.test")).fieldsOn("// write shared").contains("3:0 data cache 1"));
}

void ReportCases::indirectSendSaysWhatIsChosenAtRunTime()
{
    for (const char *pass : {"lower_sends", "emit_assembly"}) {
        const QStringList fields = Code(stepsOfCase("indexed_texture.test"), pass).fieldsOn("// sample");
        QVERIFY(fields.contains("11:8 chosen at run time") && fields.contains("7:0 chosen at run time"));
    }
    const QStringList oneSampler = Code(stepsOfGlsl(R"(
        layout(binding = 0) uniform texture2D images[4];
        layout(binding = 1) uniform sampler filtering;
        layout(push_constant) uniform P { int which; };
        void main() { colour = texture(sampler2D(images[which], filtering), v.xy); })"))
                                       .fieldsOn("// sample");
    QVERIFY(oneSampler.contains("11:8 sampler 0") && oneSampler.contains("7:0 chosen at run time"));
}

void ReportCases::reportsAgreeWithTheCode_data()
{
    QTest::addColumn<QString>("spec");
    for (const char *spec : {"gen7", "gen7.5,registers=32", "gen8", "gen9", "gen9,registers=32", "gen11", "gen12"})
        QTest::newRow(spec) << spec;
}

void ReportCases::reportsAgreeWithTheCode()
{
    QFETCH(QString, spec);
    QString crowded = "layout(binding = 0) buffer B { vec4 a[12]; };\nvoid main() { vec4 b[12] = a;\n"
                      "while (b[0].x < v.x) for (int i = 0; i < 12; ++i) b[i] *= b[(i + 1) % 12];\na = b; }";
    std::vector<Step> steps = stepsOfGlsl(crowded, spec);
    if (spec.contains("registers")) {
        QVERIFY(Code(steps, "legalise_immediates").usage.highestPressure > 32);
        QVERIFY(Code(steps, "spill_registers").usage.highestPressure <= 32);
        QVERIFY(Code(steps).usage.highestPressure <= 32);
    }
    for (const QString &name : QDir("tests/intel/code").entryList(QDir::Files)) {
        // These are in IR that only some generations are given.
        if (spec.startsWith("gen9") || !(name.startsWith("global") || name.startsWith("packed")))
            std::ranges::move(stepsOfCase(name, spec), std::back_inserter(steps));
    }
    int sends = 0;
    for (const Step &step : steps) {
        if (!step.changed || step.simdWidth == 0)
            continue;
        const Listing listing = step.makeListing();
        verifyAccesses(listing);
        for (const Line &line : listing.lines) {
            if (step.language == Language::Eu && listing.machine->isSend(line)) {
                verifySend(listing, line);
                ++sends;
            }
        }
        QVERIFY2(!QTest::currentTestFailed(), listing.text.c_str());
    }
    QVERIFY(sends > 50);
}
