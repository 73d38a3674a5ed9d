#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/mesa/log.h"
#include "compiler/mesa/log_source.h"
#include "tests/mesa/samples.h"

#include <archive.h>
#include <archive_entry.h>

#include <QTemporaryDir>
#include <QTest>

#include <random>
#include <set>

using namespace passlens;
using namespace passlens::mesa;

namespace {

Log parse(const QByteArray &text)
{
    return parseLog(text.toStdString());
}

/// A step that changed nothing is in brackets.
QString stepsOf(const LoggedShader &shader)
{
    QStringList names;
    for (const Step &step : shader.steps)
        names << QString(step.changed ? "%1" : "[%1]").arg(step.pass.c_str());
    return names.join(' ');
}

QString everythingIn(const Log &log)
{
    QString text;
    for (const LoggedShader &shader : log.shaders) {
        text += stepsOf(shader) + '\n';
        for (const Step &step : shader.steps)
            text += step.makeListing ? step.makeListing().text.c_str() : "";
    }
    for (const Diagnostic &diagnostic : log.diagnostics)
        text += diagnostic.message.english().c_str();
    return text;
}

/// Such as "b1:Tb2,Fb3 b4:^b1", for the blocks that have edges.
QString edgesOf(const Listing &listing)
{
    QStringList blocks;
    for (const ListingBlock &block : listing.blocks) {
        QStringList targets;
        for (const Edge &edge : block.edges) {
            const char *kind = edge.back ? "^" : std::array{"", "T", "F"}[size_t(edge.kind)];
            targets << kind + QString(std::ranges::find(listing.blocks, edge.target, &ListingBlock::id)->label.c_str());
        }
        if (!targets.isEmpty())
            blocks << block.label.c_str() + (':' + targets.join(','));
    }
    return blocks.join(' ').replace("block_", "b");
}

/// A letter for the role of each reference to the first thing of this name.
QString rolesOf(const Listing &listing, std::string_view name)
{
    for (const Line &line : listing.lines) {
        for (const Token &token : listing.tokensOf(line)) {
            if (!token.ref || listing.textOf(line, token) != name)
                continue;
            QString roles;
            for (const Reference &reference : findReferences(listing, token.ref))
                roles += "-DOPCM"[size_t(reference.token.role)];
            return roles;
        }
    }
    return {};
}

/// What the views rely on.
bool isWellFormed(const Listing &listing)
{
    std::set<uint64_t> keys;
    for (const Line &line : listing.lines) {
        uint32_t end = 0;
        for (const Token &token : listing.tokensOf(line)) {
            if (token.column < std::exchange(end, token.column + token.length) || end > line.length)
                return false;
        }
        if (!keys.insert(line.key.packed()).second || line.block >= int(listing.blocks.size()))
            return false;
    }
    if (const RegisterUsage *usage = registerUsageOf(listing)) {
        if (usage->peaks.empty() || usage->pressure.size() != listing.lines.size())
            return false;
        for (int access = 0; access < int(usage->accesses.size()); ++access) {
            if (usage->bytesText(access, 1).empty() ||
                findRegisterUses(*usage, {access}).size() > usage->accesses.size())
                return false;
        }
    }
    return std::ranges::all_of(listing.blocks, [&](const ListingBlock &block) {
        return std::ranges::all_of(block.edges, [&](const Edge &edge) {
            return std::ranges::count(listing.blocks, edge.target, &ListingBlock::id) == 1;
        });
    });
}

bool isWellFormed(const Log &log)
{
    for (const LoggedShader &shader : log.shaders) {
        const auto lists = [](const Step &step) {
            return step.makeListing ? isWellFormed(step.makeListing()) : !step.changed;
        };
        if (!shader.steps.front().makeListing || !std::ranges::all_of(shader.steps, lists))
            return false;
    }
    return !log.shaders.empty() || log.diagnostics.front().severity == Severity::Error;
}

} // namespace

class MesaLogTest : public QObject
{
    Q_OBJECT

    std::string write(const QString &name, const QByteArray &bytes, int filter = ARCHIVE_FILTER_NONE)
    {
        const std::string path = m_folder.filePath(name).toStdString();
        const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(), archive_write_free);
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_write_add_filter(out.get(), filter);
        archive_write_set_format_raw(out.get());
        archive_write_open_filename(out.get(), path.c_str());
        archive_write_header(out.get(), entry.get());
        archive_write_data(out.get(), bytes.constData(), size_t(bytes.size()));
        return path;
    }

    QTemporaryDir m_folder;

private slots:
    void interleavedStagesAreSeparated()
    {
        const Log log = parse(sampleLog("print"));
        QVERIFY(log.diagnostics.empty());
        QCOMPARE(log.shaders.size(), 2U);
        QCOMPARE(log.shaders[0].stage, Stage::Vertex);
        // Of the quiet passes between two shaders, only nir_opt_deref is known to lead up to nir_opt_dce.
        QCOMPARE(stepsOf(log.shaders[0]),
                 "nir_lower_returns [nir_opt_deref] nir_copy_prop [nir_opt_cse] [nir_opt_undef] "
                 "[nir_opt_deref] nir_opt_dce nir_lower_io [nir_opt_move]");
        QCOMPARE(stepsOf(log.shaders[1]), "nir_lower_returns [nir_opt_deref] nir_opt_dce [nir_opt_cse] "
                                          "nir_opt_algebraic [nir_propagate_invariant] [nir_opt_undef]");
        const LoggedShader &fragment = log.shaders[1];
        QCOMPARE(fragment.places[5].dump, 6U);
        QCOMPARE(fragment.places[6].dump, 0U);
        QCOMPARE(sampleLog("print").split('\n')[fragment.places[4].line - 1], "nir_opt_algebraic");
        QCOMPARE(fragment.steps[0].instructions, 10);
        QCOMPARE(fragment.steps[3].instructions, 9);
    }

    void otherShadersHaveNoSayInWhoseAQuietPassIs()
    {
        // In this one, the passes between the first two shaders lead up to the second's first dump.
        const QByteArray dump = "shader: MESA_SHADER_COMPUTE\nimpl main {\n    32 %0 = @a\n}\n";
        const QByteArray later = "nir_first\n" + dump + "nir_opt_cse\nnir_opt_undef\nnir_lower_returns\n" + dump;
        const Log alone = parse(sampleLog("print"));
        const Log followed = parse(sampleLog("print") + later);
        QCOMPARE(followed.shaders.size(), 3U);
        for (const int shader : {0, 1})
            QCOMPARE(stepsOf(followed.shaders[shader]), stepsOf(alone.shaders[shader]));
    }

    void theOlderSyntaxHasUsesAndEdges()
    {
        const Log log = parse(sampleLog("print"));
        const Listing code = log.shaders[1].steps[2].makeListing();
        QCOMPARE(edgesOf(code), "b0:b1 b1:Tb2,Fb3 b2:b5 b3:b4 b4:^b1 b5:b6");
        QCOMPARE(rolesOf(code, "ssa_0"), "DOPO");
        QCOMPARE(rolesOf(code, "ssa_4"), "DC");
        QCOMPARE(rolesOf(code, "ssa_5"), "PD");
        const auto phi = std::ranges::find(code.tokens, TokenRole::PhiOperand, &Token::role);
        QCOMPARE(phi->predecessor, code.blocks[0].id);
        QVERIFY(code.text.find("= frobnicate_acme ssa_3\n") != std::string::npos);

        const Listing vertex = log.shaders[0].steps[0].makeListing();
        QCOMPARE(rolesOf(vertex, "position"), "DO");
        QCOMPARE(rolesOf(vertex, "gl_PerVertex"), "DO"); // It has no name.
    }

    void glslIrAndTheNewerSyntaxAreOneShader()
    {
        const Log log = parse(sampleLog("glsl"));
        QCOMPARE(log.shaders.size(), 1U);
        QCOMPARE(log.shaders[0].stage, Stage::Fragment);
        QCOMPARE(log.shaders[0].name, "GLSL1");
        QCOMPARE(stepsOf(log.shaders[0]), "glsl_ir nir");

        const Listing tree = log.shaders[0].steps[0].makeListing();
        QCOMPARE(rolesOf(tree, "sum"), "DCDOO");
        QCOMPARE(edgesOf(tree), "b0:b1 b1:Tb2,Fb3 b2:b5 b3:b4 b4:^b1");
        const Listing nir = log.shaders[0].steps[1].makeListing();
        QCOMPARE(edgesOf(nir), "b0:Tb1,Fb2 b1:b3 b2:b3 b3:b4");
        QCOMPARE(rolesOf(nir, "%0"), "DOP");
        QCOMPARE(rolesOf(nir, "%1"), "DOO");
        QCOMPARE(rolesOf(nir, "colour"), "DO");
    }

    void assemblyHasItsWidthsAndStatistics()
    {
        const Log log = parse(sampleLog("intel"));
        QVERIFY(log.diagnostics.empty());
        QCOMPARE(stepsOf(log.shaders[0]), "from_spirv final_form native_code");
        QVERIFY(log.shaders[0].assemblies[0].caveat);
        const LoggedShader &fragment = log.shaders[1];
        QCOMPARE(fragment.assemblies.size(), 2U);
        const Assembly &wide = fragment.assemblies[1];
        QCOMPARE(wide.simdWidth, 16);
        QCOMPARE(wide.instructions, 6);
        QString statistics;
        for (const Statistic &statistic : wide.statistics)
            statistics += QString("%1=%2 ").arg(statistic.key.data()).arg(statistic.value);
        QCOMPARE(statistics, "spills=3 fills=5 sends=1 loops=1 cycles=640 ");

        const Listing code = fragment.steps[wide.step].makeListing();
        QCOMPARE(std::ranges::count(code.lines, LineKind::Instruction, &Line::kind), 6);
        QCOMPARE(edgesOf(code), "B0:B1 B1:B2,B4 B2:^B1,B4,B3 B3:^B2");
        QCOMPARE(rolesOf(code, "g124"), "DODOO");
        QCOMPARE(rolesOf(code, "f0"), "DC");
        for (const Line &line : fragment.steps[fragment.assemblies[0].step].makeListing().lines)
            QCOMPARE(code.findLine(line.key), -1);
    }

    void aLogMayHoldManyShadersOfOneStage_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char *sample : {"print", "intel", "glsl"})
            QTest::newRow(sample) << sample;
    }

    void aLogMayHoldManyShadersOfOneStage()
    {
        QFETCH(QString, sample);
        const QByteArray once = sampleLog(sample);
        const QByteArray other = QByteArray(once).replace("access=0", "access=4").replace("load_input", "load_patch");
        const Log single = parse(once);
        const Log log = parse(once + once + other);
        QCOMPARE(log.shaders.size(), 3 * single.shaders.size());
        for (size_t i = 0; i < log.shaders.size(); ++i)
            QCOMPARE(stepsOf(log.shaders[i]), stepsOf(single.shaders[i % single.shaders.size()]));
    }

    void hashesTellInterleavedShadersApart()
    {
        const auto dump = [](const char *pass, int hash, const char *stage = "FRAGMENT") {
            return QString("%1\nshader: MESA_SHADER_%2\nsource_blake3: {0x%3}\nimpl main {\n    32 %0 = %1\n}\n")
                .replace("%1", pass)
                .replace("%2", stage)
                .replace("%3", QString::number(hash))
                .toUtf8();
        };
        const Log log = parse("nir_quiet\n" + dump("nir_a", 1) + dump("nir_a", 2) + dump("nir_b", 1) +
                              dump("nir_c", 2) + dump("nir_a", 3, "MESH"));
        QCOMPARE(log.shaders.size(), 3U);
        QCOMPARE(stepsOf(log.shaders[0]), "[nir_quiet] nir_a nir_b");
        QCOMPARE(stepsOf(log.shaders[1]), "nir_a nir_c");
        QCOMPARE(log.shaders[2].name, "MESH");
        QVERIFY(isWellFormed(log));
    }

    void noiseChangesNothing_data() { aLogMayHoldManyShadersOfOneStage_data(); }

    void noiseChangesNothing()
    {
        QFETCH(QString, sample);
        const QByteArray clean = sampleLog(sample);
        const QString expected = everythingIn(parse(clean));
        QCOMPARE(everythingIn(parse("\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"))), expected);
        const QByteArray chatter = "\n[INFO] frame 7: 3 draws (16 ms)\ntest_case_9\n";
        QCOMPARE(everythingIn(parse(chatter + QByteArray(clean).replace("\n}\n", "\n}" + chatter))), expected);
        QCOMPARE(everythingIn(parse(QByteArray(clean).replace("impl main {\n", "impl main {" + chatter))), expected);
    }

    void aCutLogOpensUpToTheCut()
    {
        const QByteArray whole = sampleLog("print");
        const QByteArray cut = whole.left(whole.indexOf("fadd") + 2);
        const Log log = parse(cut);
        QCOMPARE(log.diagnostics.size(), 1U);
        QCOMPARE(log.diagnostics[0].severity, Severity::Warning);
        QCOMPARE(log.diagnostics[0].location.line, cut.count('\n') + 1);
        const Step &last = log.shaders[1].steps.back();
        QCOMPARE(last.pass, "nir_opt_algebraic");
        QCOMPARE(last.remarks.size(), 1U);
        QVERIFY(last.makeListing().text.ends_with("ssa_7 = fa\n"));
    }

    void aCrashIsQuoted()
    {
        const QByteArray assertion = "app: nir_opt_if.c:7: opt_if: Assertion `block' failed.";
        const Log log = parse(sampleLog("print") + "nir_opt_if\n" + assertion + '\n');
        QCOMPARE(log.shaders[0].steps.back().pass, "nir_opt_if");
        QVERIFY(log.diagnostics.at(0).message.english().ends_with(assertion.toStdString()));
    }

    void noCutOrDamageBreaksAListing_data() { aLogMayHoldManyShadersOfOneStage_data(); }

    void noCutOrDamageBreaksAListing()
    {
        QFETCH(QString, sample);
        const QByteArray whole = sampleLog(sample);
        const size_t shaders = parse(whole).shaders.size();
        for (qsizetype size = 0; size < whole.size(); size += 5) {
            const Log log = parse(whole.left(size));
            QVERIFY2(isWellFormed(log) && log.shaders.size() <= shaders, qPrintable(QString::number(size)));
        }
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            QByteArray damaged = whole;
            for (int i = 0; i < 20; ++i)
                damaged.replace(random() % damaged.size(), random() % 12,
                                whole.mid(random() % whole.size(), random() % 12));
            QVERIFY2(isWellFormed(parse(damaged)), damaged.constData());
        }
    }

    void compressedLogsOpen()
    {
        const QByteArray text = sampleLog("intel");
        for (const auto &[name, filter] : {std::pair("a.log", ARCHIVE_FILTER_NONE),
                                           {"a.log.xz", ARCHIVE_FILTER_XZ},
                                           {"a.log.gz", ARCHIVE_FILTER_GZIP},
                                           {"a.log.bz2", ARCHIVE_FILTER_BZIP2},
                                           {"a.log.zst", ARCHIVE_FILTER_ZSTD}})
            QCOMPARE(everythingIn(readLog(write(name, text, filter))), everythingIn(parse(text)));
    }

    void aCutXzOpensUpToTheCut()
    {
        QFile file(write("cut.log.xz", sampleLog("print"), ARCHIVE_FILTER_XZ).c_str());
        QVERIFY(file.resize(file.size() * 9 / 10));
        const Log log = readLog(file.fileName().toStdString());
        QCOMPARE(log.shaders.size(), 2U);
        QCOMPARE(log.diagnostics.back().severity, Severity::Warning);
        QVERIFY(toString(log.diagnostics.back()).ends_with("truncated xz input"));
    }

    void whatIsNoLogIsRefused()
    {
        const auto refusal = [](const std::string &path) {
            return QString(toString(readLog(path).diagnostics.at(0)).c_str());
        };
        QVERIFY(refusal(write("build.log", "make: nothing to be done\n"))
                    .contains("build.log:1:1: error: the log holds no"));
        QVERIFY(refusal(write("empty.log", "")).contains("holds no shader"));
        QVERIFY(refusal(write("plain.xz", "this is not compressed")).contains("invalid xz input"));
        QVERIFY(refusal("missing.log").contains("cannot read"));
        QFile huge(write("huge.log", "x").c_str());
        QVERIFY(huge.resize(maxLogBytes + 1));
        QVERIFY(refusal(huge.fileName().toStdString()).contains("limit of 1024 MB"));
        QVERIFY(
            everythingIn(parse(QByteArray("nir_a\n").repeated(maxLogSteps + 1))).contains("limit of 2000000 steps"));
    }

    void aLogIsKnownByNameOrContent()
    {
        QVERIFY(isLog(write("ANYTHING.LOG", "")));
        QVERIFY(isLog(write("stderr.txt", sampleLog("intel"))));
        QVERIFY(isLog(write("output", sampleLog("glsl"))));
        QVERIFY(!isLog(write("shader.txt", "#version 450\nvoid main() {}\n")));
        QVERIFY(!isLog(write("pasted.frag", "/*\n" + sampleLog("print") + "*/")));
        QCOMPARE(readSourceOrLog(write("b.log.gz", sampleLog("print"), ARCHIVE_FILTER_GZIP), 9)->bytes, "nir_lower");
    }

    void readingCanBeStopped()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(readLog(samplePath("print").toStdString(), stop.get_token()).shaders.empty());
    }
};

QTEST_GUILESS_MAIN(MesaLogTest)
#include "mesa_log_test.moc"
