#include "helpers.h"
#include "random_shader.h"
#include "simulator.h"

#include "compiler/intel/machine/live_ranges.h"
#include "compiler/intel/machine/printer.h"
#include "compiler/intel/phases/phases.h"
#include "compiler/intel/select/select.h"
#include "tests/oracle/interpreter.h"

#include <QTest>

#include <set>

using namespace passlens;
using namespace passlens::intel;

namespace {

struct Machine
{
    unsigned width = 8;
    unsigned registers = 128;
    Target target{};
};

/// A shader on its way through the phases, with what the IR's interpreter says that it computes.
class Subject
{
public:
    Subject(const QString &body, const Machine &machine, const std::vector<uint32_t> &uniforms)
        : m_shader(shaderOf(randomShaderHeader, body)),
          m_layout(*planThread(*m_shader, machine.target, machine.width, machine.registers)),
          program(*selectInstructions(*m_shader, m_layout, machine.width))
    {
        program.registerLimit = machine.registers;
        Environment environment;
        for (uint32_t index = 0; index < uniforms.size(); ++index) {
            const uint32_t buffer = index / (randomShaderUboBytes / 4);
            const uint32_t dword = index % (randomShaderUboBytes / 4);
            environment.memory[Address::buffer(Mode::Ubo, buffer, 4 * dword)] = uniforms[index];
            m_memory[{m_layout.firstUbo + buffer, dword}] = uniforms[index];
        }
        for (uint32_t channel = 0; channel < machine.width; ++channel) {
            environment.memory[Address::systemValue(Opcode::LoadSampleMaskIn)] = channel;
            const Outcome outcome = interpret(*m_shader, environment);
            m_expected.livePixels |= unsigned(outcome.end == Outcome::End::Finished) << channel;
            for (const auto &word : outcome.written)
                m_expected.written[{m_layout.firstSsbo, word.first.word}] = word.second;
        }
    }

    /// Empty if the program still computes what the IR does.
    QString difference() const
    {
        const ThreadResult result = simulate(program, m_layout, m_memory);
        if (!result.fault.empty())
            return QString::fromStdString(result.fault);
        if (result.livePixels != m_expected.livePixels || result.written.size() != m_expected.written.size())
            return "other pixels live, or other words are written";
        for (const auto &word : m_expected.written) {
            const auto found = result.written.find(word.first);
            const uint32_t got = found == result.written.end() ? 0 : found->second;
            if (got != word.second)
                return QString("word %1 is %2, not %3").arg(word.first.second).arg(got, 0, 16).arg(word.second, 0, 16);
        }
        return {};
    }

    /// Runs the phases before `stop`, and names the first that changes the results.
    QString runPhases(std::string_view stop = {})
    {
        for (const Phase &phase : phasesFor(program)) {
            if (phase.name == stop)
                break;
            const std::vector<Inst> before = program.code;
            phase.run(program);
            if (program.code == before)
                continue;
            changers.insert(phase.name);
            if (program.contains(Op::Message))
                continue; // The simulator knows only real sends, so lower_sends answers for the phases before it.
            if (const QString wrong = difference(); !wrong.isEmpty())
                return QString::fromStdString(std::string(phase.name)) + ": " + wrong;
        }
        return {};
    }

    QString complaintsOfIga() const
    {
        const auto count = std::ranges::count_if(program.code, [](const Inst &inst) { return inst.op != Op::Do; });
        return igaComplaints(listProgram(program, m_layout.description, Language::Eu).text, int(count));
    }

private:
    std::unique_ptr<Shader> m_shader;
    ThreadLayout m_layout;
    Surfaces m_memory;
    ThreadResult m_expected;

public:
    Program program;
    std::set<std::string_view> changers; ///< The phases that have changed it.
};

Subject randomSubject(unsigned seed, const Machine &machine)
{
    std::vector<uint32_t> uniforms(randomShaderUbos * randomShaderUboBytes / 4);
    for (uint32_t index = 0; index < uniforms.size(); ++index)
        uniforms[index] = (index + seed) * 2654435761u >> 3;
    return Subject(randomShaderBody(seed), machine, uniforms);
}

bool isFloat(AluType type)
{
    return type == AluType::Float || type == AluType::Float32 || type == AluType::Float64;
}

/// `bitSize` is that of the opcode's Float, Int and Uint operands.
unsigned bitsOf(AluType type, unsigned bitSize)
{
    return type <= AluType::Uint ? bitSize : std::max(fixedBitSize(type), 32u);
}

std::vector<uint64_t> floatsFor(Opcode opcode, unsigned source, unsigned bitSize)
{
    const bool positive =
        opcode == Opcode::Fpow || opcode == Opcode::Flog2 || opcode == Opcode::Frsq || opcode == Opcode::Fsqrt;
    std::vector<uint64_t> values;
    if (bitSize == 64) {
        for (const double value : {0.1, -2.5, 1e300, 1 + 0x1p-52, -0x1p40 - 0.75, 0x1.8p63, 16.0, -1e-300})
            values.push_back(std::bit_cast<uint64_t>(value));
        return values;
    }
    for (const float value : {0.5f, -2.5f, 4.0f, 0.25f, -0.125f, 2.0f, 16.0f, -8.0f})
        values.push_back(std::bit_cast<uint32_t>(positive                       ? std::abs(value)
                                                 : value == -2.5f && source > 0 ? 0.5f
                                                                                : value));
    return values;
}

/// Eight values for a source, all of them where the opcode is defined.
std::vector<uint64_t> operandsFor(Opcode opcode, unsigned source, unsigned bitSize)
{
    const OpcodeInfo &info = infoOf(opcode);
    const AluType type = info.sourceTypes[source];
    std::vector<uint64_t> values{7, 0x80000000, 0xFFFFFFF3, 1, 0x7FFFFFFF, 0x3C00C500, 33, 0xFFFF4001};
    if (isFloat(type)) {
        values = floatsFor(opcode, source, bitSize);
    } else if (type == AluType::Bool || type == AluType::Bool32) {
        return {0, ~0u, ~0u, 0, 0, ~0u, 0, ~0u};
    } else if (opcode >= Opcode::UbitfieldExtract && opcode <= Opcode::BitfieldInsert && type == AluType::Int32 &&
               source > 0) {
        const bool isCount = source + 1 == info.sourceCount;
        return isCount ? std::vector<uint64_t>{32, 0, 1, 8, 5, 16, 31, 4}
                       : std::vector<uint64_t>{0, 3, 31, 8, 1, 16, 1, 28};
    } else if (bitSize == 64) {
        values = {0x9234567800000007, 1ull << 63, -13ull, 0xFFFFFFFF, ~0ull >> 1, 0x100000007, 7, 0xFFFFFFFF00000000};
    }
    std::rotate(values.begin() + 1, values.begin() + 1 + 2 * source, values.end());
    return values;
}

/// Defines `name` as a value of uniform buffer 0.
QString uniformLoad(const QString &name, const QString &offset, unsigned bitSize)
{
    const QString load = " = @load_ubo (%zero, " + offset + ") (align_mul=4)\n";
    if (bitSize == 32)
        return "32 " + name + load;
    return "32x2 " + name + "_words" + load + "64 " + name + " = pack_64_2x32_split " + name + "_words.x, " + name +
           "_words.y\n";
}

QString resultStore(unsigned bitSize)
{
    return bitSize == 32 ? "@store_ssbo (%result#, %zero, %to#)\n"
                         : "32 %low# = unpack_64_2x32_split_x %result#\n32 %high# = unpack_64_2x32_split_y %result#\n"
                           "32x2 %words# = vec2 %low#, %high#\n@store_ssbo (%words#, %zero, %to#)\n";
}

/// Applies the opcode to vectors, and then with each source in turn as an immediate and as a pushed scalar.
Subject aluSubject(Opcode opcode, unsigned bitSize, unsigned width)
{
    const OpcodeInfo &info = infoOf(opcode);
    std::vector<uint32_t> uniforms;
    QString body = "32 %zero = load_const (0)\n32 %three = load_const (3)\n32 %channel = @load_sample_mask_in\n"
                   "32 %place = ishl %channel, %three\n32 %wrap = load_const (63)\n32 %at = iand %place, %wrap\n";
    QStringList vectors;
    for (unsigned source = 0; source < info.sourceCount; ++source) {
        const unsigned bits = bitsOf(info.sourceTypes[source], bitSize);
        const std::vector<uint64_t> values = operandsFor(opcode, source, bits);
        for (const uint64_t value : values)
            uniforms.insert(uniforms.end(), {uint32_t(value), uint32_t(value >> 32)});
        body +=
            QString("32 %first# = load_const (" + QString::number(64 * source) + ")\n32 %at# = iadd %at, %first#\n" +
                    uniformLoad("%vector#", "%at#", bits) + uniformLoad("%scalar#", "%first#", bits) +
                    QString::number(bits) + " %constant# = load_const (0x" + QString::number(values[0], 16) + ")\n")
                .replace('#', QString::number(source));
        vectors << "%vector" + QString::number(source);
    }
    int results = 0;
    const unsigned resultBits = bitsOf(info.resultType, bitSize);
    const auto apply = [&](const QStringList &sources) {
        body += QString(QString::number(resultBits) + " %result# = " + QString::fromStdString(std::string(info.name)) +
                        " " + sources.join(", ") + "\n32 %row# = load_const (" + QString::number(128 * results) +
                        ")\n32 %to# = iadd %place, %row#\n" + resultStore(resultBits))
                    .replace('#', QString::number(results));
        ++results;
    };
    apply(vectors);
    const bool isField = opcode >= Opcode::UbitfieldExtract && opcode <= Opcode::BitfieldInsert;
    for (const char *kind : {"%constant", "%scalar"}) {
        apply(QStringList(vectors).replaceInStrings("%vector", kind));
        // A count of 32 goes only with an offset of 0.
        for (unsigned source = 0; source + isField < info.sourceCount; ++source) {
            QStringList sources = vectors;
            sources[source].replace("%vector", kind);
            apply(sources);
        }
    }
    return Subject(body, {.width = width}, uniforms);
}

bool reachesBackEnds(Opcode opcode, unsigned bitSize)
{
    using enum Opcode;
    constexpr Opcode lowered[] = {Fsub, Isub, Fmod, Frem, Imod, Ldexp, FrexpSig, FrexpExp, Bcsel};
    constexpr Opcode loweredIfWide[] = {Fsat, Fsign, Fdiv, Flrp,     Isign,   Imul,     Idiv,
                                        Udiv, Irem,  Umod, BitCount, FindLsb, UfindMsb, IfindMsb};
    const OpcodeInfo &info = infoOf(opcode);
    if (info.category != Category::Alu || info.resultType == AluType::Bool1 || info.resultComponents != 0 ||
        std::ranges::count(lowered, opcode) != 0)
        return false;
    const bool hasBothSizes = info.resultType <= AluType::Uint || info.sourceTypes[0] <= AluType::Uint;
    return bitSize == 32 ||
           (hasBothSizes && std::ranges::count(loweredIfWide, opcode) == 0 && !(opcode >= Frcp && opcode <= Ffract));
}

/// Says whether two units that are live together were given one register. `after` is `before` with real registers.
bool sharesARegister(const Program &before, const Program &after)
{
    std::map<Id, const Inst *> allocated;
    for (const Inst &inst : after.code)
        allocated[inst.id] = &inst;
    std::map<uint32_t, std::set<uint32_t>> tenants;
    const auto pair = [&](Units from, Units to) {
        for (uint32_t part = 0; part < from.size(); ++part)
            tenants[to.first + part].insert(from.first + part);
    };
    for (const Inst &inst : before.code) {
        if (const Inst *real = allocated[inst.id]) {
            pair(before.unitsWritten(inst), after.unitsWritten(*real));
            for (unsigned source = 0; source < inst.sources.size(); ++source)
                pair(before.unitsRead(inst, source), after.unitsRead(*real, source));
        }
    }
    const std::vector<LiveRange> ranges = findLiveRanges(before);
    for (const auto &entry : tenants) {
        for (const uint32_t a : entry.second) {
            for (const uint32_t b : entry.second) {
                const uint32_t from = std::max(ranges[a].start, ranges[b].start);
                const uint32_t to = std::min(ranges[a].end, ranges[b].end);
                // The two ends of a copy that was dropped meet there.
                if (a < b && from <= to && (from < to || allocated[before.code[positionAt(from)].id]))
                    return true;
            }
        }
    }
    return false;
}

void mergeRegisters(Program &program, uint32_t from, uint32_t to)
{
    for (Inst &inst : program.code) {
        for (Operand *operand : {&inst.destination, &inst.sources[0], &inst.sources[1], &inst.sources[2]}) {
            if (operand->file == File::General && operand->number == from)
                operand->number = to;
        }
    }
}

} // namespace

/// Runs the machine code after every phase, and compares it with the IR's interpreter.
class IntelBehaviourTest : public QObject
{
    Q_OBJECT

private slots:
    void everyAluOpcodeComputesItsRow_data()
    {
        QTest::addColumn<unsigned>("bitSize");
        QTest::addColumn<int>("opcodes");
        QTest::addColumn<unsigned>("width");
        for (const unsigned width : {8u, 16u}) {
            QTest::addRow("32 bits, SIMD%u", width) << 32u << 75 << width;
            QTest::addRow("64 bits, SIMD%u", width) << 64u << 40 << width;
        }
    }

    void everyAluOpcodeComputesItsRow()
    {
        QFETCH(unsigned, bitSize);
        QFETCH(int, opcodes);
        QFETCH(unsigned, width);
        int tested = 0;
        for (unsigned index = 0; index < unsigned(Opcode::Count); ++index) {
            if (!reachesBackEnds(Opcode(index), bitSize))
                continue;
            Subject subject = aluSubject(Opcode(index), bitSize, width);
            const QString name = QString::fromStdString(std::string(infoOf(Opcode(index)).name));
            QCOMPARE(name + subject.runPhases(), name);
            QCOMPARE(name + subject.complaintsOfIga(), name);
            ++tested;
        }
        QVERIFY(tested >= opcodes);
    }

    void unlowered64BitCodeIsRefused_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("opcode");
        QTest::newRow("math") << "64 %result = fsqrt %wide"
                              << "fsqrt";
        QTest::newRow("product") << "64 %result = imul %wide, %wide"
                                 << "imul";
        QTest::newRow("narrow result") << "32 %result = bit_count %wide"
                                       << "bit_count";
        QTest::newRow("load") << "64 %result = @load_ssbo (%zero, %zero)"
                              << "load_ssbo";
        QTest::newRow("store") << "@store_ssbo (%wide, %zero, %zero)"
                               << "store_ssbo";
    }

    void unlowered64BitCodeIsRefused()
    {
        QFETCH(QString, line);
        QFETCH(QString, opcode);
        const std::unique_ptr<Shader> shader =
            shaderOf(randomShaderHeader, "32 %zero = load_const (0)\n64 %wide = load_const (2.0)\n" + line);
        const Result<Program> program = selectInstructions(*shader, *planThread(*shader, {}, 8, 128), 8);
        QVERIFY(!program);
        QCOMPARE(QString::fromStdString(program.error().message.english()),
                 "the Intel back end has no code for '" + opcode + "' on 64-bit values");
    }

    void packedTexelsAreConverted_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<quint64>("texel");
        QTest::addColumn<QList<float>>("expected");
        const auto row = [](const char *format, quint64 texel, const QList<float> &expected) {
            QTest::newRow(format) << format << texel << expected;
        };
        row("r8", 0x33, {0.2f, 0, 0, 1});
        row("rg8", 0xFF33, {0.2f, 1, 0, 1});
        row("rgba8", 0xCC00FF33, {0.2f, 1, 0, 0.8f});
        row("r16", 0x3333, {0.2f, 0, 0, 1});
        row("rg16", 0xFFFF3333, {0.2f, 1, 0, 1});
        row("rgba16", 0xCCCC0000FFFF3333, {0.2f, 1, 0, 0.8f});
        row("r8_snorm", 0x81, {-1, 0, 0, 1});
        row("rg8_snorm", 0x7F80, {-1, 1, 0, 1});
        row("rgba8_snorm", 0xC0007F80, {-1, 1, 0, -64 / 127.0f});
        row("r16_snorm", 0x8001, {-1, 0, 0, 1});
        row("rg16_snorm", 0x7FFF8000, {-1, 1, 0, 1});
        row("rgba16_snorm", 0xC00000007FFF8000, {-1, 1, 0, -16384 / 32767.0f});
        row("rgb10_a2", 2u << 30 | 1023 << 10 | 341, {1 / 3.0f, 1, 0, 2 / 3.0f});
        row("rgb10_a2ui", 2u << 30 | 5 << 20 | 1023 << 10 | 341, {341, 1023, 5, 2});
        row("r11f_g11f_b10f", 0x210u << 22 | 0x381 << 11 | 0x3C0, {1, 0.5f + 1 / 128.0f, 3, 1});
    }

    void packedTexelsAreConverted()
    {
        QFETCH(QString, format);
        QFETCH(quint64, texel);
        QFETCH(QList<float>, expected);
        const std::unique_ptr<Shader> shader = shaderOf(
            "frag\nnum_ssbos: 1\nnum_images: 1",
            "32 %zero = load_const (0)\n32x4 %texel = @image_load (%zero, %zero, %zero) (dim=1D, format=" + format +
                ")\n@store_ssbo (%texel, %zero, %zero)");
        const ThreadLayout layout = *planThread(*shader, {}, 8, 128);
        Program program = *selectInstructions(*shader, layout, 8);
        for (const Phase &phase : phasesFor(program))
            phase.run(program);
        const unsigned image = layout.firstPackedImage;
        ThreadResult result =
            simulate(program, layout, {{{image, 0}, uint32_t(texel)}, {{image, 1}, uint32_t(texel >> 32)}});
        for (uint32_t component = 0; component < 4; ++component) {
            const uint32_t bits = result.written[{layout.firstSsbo, component}];
            QCOMPARE(format.endsWith("ui") ? float(bits) : std::bit_cast<float>(bits), expected[component]);
        }
    }

    void randomShadersKeepTheirResults_data()
    {
        QTest::addColumn<unsigned>("width");
        QTest::addColumn<unsigned>("registers");
        QTest::addColumn<bool>("isFused");
        QTest::addColumn<bool>("spills");
        QTest::newRow("SIMD8") << 8u << 128u << false << false;
        QTest::newRow("SIMD8, 32 registers") << 8u << 32u << false << true;
        QTest::newRow("SIMD8, fused threads") << 8u << 128u << true << false;
        QTest::newRow("SIMD16, 64 registers") << 16u << 64u << false << true;
    }

    /// PASSLENS_SEED_COUNT asks for more shaders.
    void randomShadersKeepTheirResults()
    {
        QFETCH(unsigned, width);
        QFETCH(unsigned, registers);
        QFETCH(bool, isFused);
        QFETCH(bool, spills);
        Machine machine{width, registers};
        machine.target.fusedThreads = isFused;
        const auto seeds = unsigned(std::max(100, qEnvironmentVariableIntValue("PASSLENS_SEED_COUNT")));
        unsigned spilling = 0;
        std::set<std::string_view> changers;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            Subject subject = randomSubject(seed, machine);
            const QString name = QString("seed %1 ").arg(seed);
            QCOMPARE(name + subject.runPhases(), name);
            if (seed % 10 == 0)
                QCOMPARE(name + subject.complaintsOfIga(), name);
            spilling += bool(subject.program.spillHeader);
            changers.merge(subject.changers);

            const Program &program = subject.program;
            QVERIFY(program.unitsRead(program.code.back(), 0).first >= 112);
            for (const Inst &inst : program.code)
                QVERIFY(program.unitsWritten(inst).end <= registers);
        }
        QVERIFY(spills ? spilling > seeds / 2 : spilling < seeds / 10);
        for (const char *phase : {"scalarise_uniforms", "propagate_conditions", "predicate_branches",
                                  "combine_constants", "schedule_for_latency", "schedule_after_allocation"})
            QVERIFY2(changers.contains(phase), phase);
        for (const char *phase : {"schedule_for_pressure", "pack_scalars"})
            QVERIFY2(!spills || changers.contains(phase), phase);
    }

    void waitingChannelsKeepTheirValues_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("staysScalar");
        const QString countUp = "32 %old = @load_reg (%x)\n32 %new = iadd %old, %one\n@store_reg (%new, %x)\n";
        const QString nextRound = "32 %round = @load_reg (%i)\n32 %next = iadd %round, %one\n@store_reg (%next, %i)\n";
        const QString skipEarlyRounds = "32 %early = ult32 %round, %channel\nif %early {\ncontinue\n}\n";
        const QString output = "32 %last = @load_reg (%x)\n@store_ssbo (%last, %zero, %at)\n";
        const QString stopAtFive = "32 %done = uge32 %round, %five\nif %done {\nbreak\n}\n";
        QTest::newRow("uniform if") << "if %pushed {\n" + countUp + "}\n" + output << true;
        QTest::newRow("read after") << "if %odd {\n" + countUp + "}\n" + output << false;
        QTest::newRow("read in else") << "if %odd {\n" + countUp + "} else {\n" + output + "}\n" << false;
        QTest::newRow("written in else") << "if %odd {\n" + output + "} else {\n" + countUp + "}\n" << true;
        QTest::newRow("test of a payload")
            << "if %odd {\n32 %sum = iadd %word, %five\n@store_ssbo (%sum, %zero, %at)\n"
               "32 %six = load_const (6)\n32 %same = ieq32 %sum, %six\n"
               "32 %chosen = b32csel %same, %one, %five\n32 %product = imul %chosen, %channel\n"
               "@store_ssbo (%product, %zero, %at)\n}\n"
            << true;
        QTest::newRow("before continue") << "loop {\n" + nextRound + stopAtFive + countUp + skipEarlyRounds + "}\n" +
                                                output
                                         << true;
        QTest::newRow("after continue") << "loop {\n" + nextRound + stopAtFive + skipEarlyRounds + countUp + "}\n" +
                                               output
                                        << false;
        QTest::newRow("break after continue")
            << "loop {\n" + nextRound + countUp + skipEarlyRounds + stopAtFive + "}\n" + output << false;
    }

    void waitingChannelsKeepTheirValues()
    {
        QFETCH(QString, body);
        Subject subject("32 %x = @decl_reg\n32 %i = @decl_reg\n32 %zero = load_const (0)\n32 %one = load_const (1)\n"
                        "32 %five = load_const (5)\n32 %channel = @load_sample_mask_in\n32 %at = ishl %channel, %five\n"
                        "32 %bit = iand %channel, %one\n32 %odd = ine32 %bit, %zero\n" +
                            uniformLoad("%word", "%zero", 32) +
                            "32 %pushed = ine32 %word, %zero\n@store_reg (%zero, %x)\n@store_reg (%zero, %i)\n" + body,
                        {}, {1});
        QCOMPARE(subject.runPhases(), "");
        QTEST(subject.program.registers.front().isScalar, "staysScalar");
    }

    void liveValuesNeverShareARegister()
    {
        int checked = 0;
        for (unsigned seed = 200; seed < 240; ++seed) {
            Subject subject = randomSubject(seed, {.registers = seed % 2 ? 48u : 128u});
            QCOMPARE(subject.runPhases("allocate_registers"), "");
            const Program before = subject.program;
            allocateRegisters(subject.program);
            if (subject.program.scratchBytes != before.scratchBytes)
                continue; // It spilled more, so the two programs have different values.
            QVERIFY(!sharesARegister(before, subject.program));
            ++checked;
        }
        QVERIFY(checked >= 20);
    }

    void theCheckersNoticeASharedRegister()
    {
        Subject subject = randomSubject(1, {});
        QCOMPARE(subject.runPhases("allocate_registers"), "");
        const Program before = subject.program;
        allocateRegisters(subject.program);
        for (uint32_t number = 10; number < 20; ++number)
            mergeRegisters(subject.program, number + 10, number);
        QVERIFY(sharesARegister(before, subject.program));
        QVERIFY(!subject.difference().isEmpty());
    }
};

QTEST_GUILESS_MAIN(IntelBehaviourTest)
#include "intel_behaviour_test.moc"
