#include "app/session_file/session_view.h"
#include "app/session_file/texture_png.h"
#include "compiler/input/input.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/base64.h"
#include "compiler/support/bundle.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace passlens;

namespace {

const std::string fixture = "tests/session/version1.passlens";
const std::string oneFile = "format = 1\n[[files]]\nname = 'a.frag'\ntext = 'void main() {}'\n";

std::string withCrlf(const std::string &text)
{
    return QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString();
}

template <typename T>
QByteArray errorOf(const Result<T> &result)
{
    return result ? QByteArray() : QByteArray::fromStdString(toString(result.error()));
}

Compilation compileSession(const SessionFile &session)
{
    const ShaderOptions &options = session.options;
    Request request{session.sources.files, options.input, options.specialisations, *loadProfile(options.profile), true,
                    options.patchVertices, options.edits};
    request.input.stageOfFile = session.sources.stageOfFile;
    return compile(request);
}

/// Mostly of pieces that mean something to TOML, to UTF-8 or to an editor.
std::string oddBytes(std::mt19937 &random)
{
    static const std::string pieces[] = {"a",
                                         " ",
                                         "\n",
                                         "\r\n",
                                         "'",
                                         "'''",
                                         "\"",
                                         "\"\"\"",
                                         "\\",
                                         "\\\n",
                                         "\t",
                                         "#",
                                         "é",
                                         "\u2028",
                                         "\u0085",
                                         "\u00a0",
                                         "😀",
                                         "\xef\xbb\xbf",
                                         "\r",
                                         "\f",
                                         "\x7f",
                                         "\xe9",
                                         "\xed\xa0\x80",
                                         "\xc0\x80",
                                         std::string(1, '\0')};
    const size_t kinds = 2 + random() % (std::size(pieces) - 1);
    std::string bytes;
    for (size_t count = random() % 60; count > 0; --count)
        bytes += random() % 200 == 0 ? std::string(1, char(random())) : pieces[random() % kinds];
    return random() % 4 == 0 ? withCrlf(bytes) : bytes;
}

} // namespace

class SessionFileTest : public QObject
{
    Q_OBJECT

    std::string write(const QString &name, const std::string &bytes)
    {
        const QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(bytes)) >= 0 ? path.toStdString()
                                                                                                    : "";
    }

    SourceFile source(const QString &name, const std::string &bytes) { return {write(name, bytes), bytes}; }

    static QStringList namesIn(const SessionSources &sources)
    {
        QStringList names;
        for (const SourceFile &file : sources.files)
            names << QString::fromStdString(file.path);
        for (const auto &include : sources.includes)
            names << QString::fromStdString(include.first);
        return names;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void version1OpensWhole()
    {
        const Result<SessionFile> session = openSessionFile(fixture);
        QVERIFY2(session, errorOf(session));
        const std::vector<SourceFile> &files = session->sources.files;
        QCOMPARE(files.size(), 2u);
        QVERIFY(files[0].bytes.size() == 844 && inputKind(files[0]) == InputKind::SpirvBinary);
        QVERIFY(files[1].bytes.starts_with("\xef\xbb\xbf#version 450\r\n#extension"));
        QCOMPARE(session->sources.stageOfFile.at(fixture + "/tint.glsl"), Stage::Fragment);
        QVERIFY(readBundledOrSourceFile(fixture + "/lib/wave.glsl")
                    ->bytes.starts_with("// Gr\xf6\xdf"
                                        "e\n"));

        const ShaderOptions &options = session->options;
        const Profile profile = *loadProfile(options.profile);
        QVERIFY(profile.description == "The machines of the lab" && !profile.ffma && profile.pln);
        QVERIFY(profile.accepted != loadProfile("gen9")->accepted);
        QVERIFY(options.secondProfile == "gen12" && options.input.api == Api::Vulkan && options.input.entry == "main");
        QVERIFY(options.input.defines == std::vector<std::string>{"SCALE=8.0"} && options.patchVertices == 4u);
        QVERIFY((options.specialisations == Specialisations{{3, "2.5"}}));
        PipelineEdits edits = options.edits;
        const IrEdit text = std::exchange(edits.irEdits, {}).at(0);
        QVERIFY(text.stage == Stage::Vertex && text.step == "spirv_to_ir#1" && text.text.path.ends_with("/vert.ir"));
        QVERIFY(text.text.bytes.find("%7.yx") != std::string::npos && text.base.find("%7.xy") != std::string::npos);
        QVERIFY((edits == PipelineEdits{{"fsqrt(fmul(x, x)) => fabs(x)"},
                                        {"opt_cse:2"},
                                        {"opt_dce@last"},
                                        {"opt_algebraic:2@optimise_again:start"},
                                        {"opt_algebraic.add_zero=off"}}));

        const exec::Inputs &inputs = session->inputs;
        QVERIFY((inputs.size == 32 && inputs.workgroups == std::array<uint32_t, 3>{2, 3, 4}));
        QCOMPARE(inputs.numbers.at("buffer 0.1 tint"), "1 0.5 0.25 1");
        const exec::TextureChoice &texture = inputs.textures.at("texture tex");
        QVERIFY(texture.pattern == exec::TexturePattern::Noise && texture.filter == exec::Filter::Nearest);
        QVERIFY(texture.wrap == exec::Wrap::MirroredRepeat && texture.pictureName == "flag.png, 2×1");
        QVERIFY((std::bit_cast<exec::Float4>(texture.picture->load({1, 0, 0})) == exec::Float4{0, 0.2f, 1, 0}));

        const SessionView &view = session->view;
        QVERIFY(view.simdWidth == 16 && view.mode == SessionView::Mode::SideBySide);
        QVERIFY(view.graph == SessionView::Graph::DominatorTree && view.hasBareBlocks && view.numbersDensely);
        QVERIFY((view.overlays == std::vector<std::string>{"frontier", "live"}));
        QVERIFY((view.watched == exec::Invocation{Stage::Fragment, 0, 5, 9}));
        const SessionSelection &selection = *view.selection;
        QVERIFY(selection.line == "32 %34 = fsin %53" && selection.lineNumber == 28 && selection.value == "%53");
        QVERIFY(selection.step == view.step && selection.sourceFile == 1 && selection.sourceLine == 2);

        const Compilation compilation = compileSession(*session);
        QVERIFY(compilation.succeeded());
        const StageResult &stage = **findViewedStage(*session, compilation);
        QCOMPARE(stage.stage, Stage::Fragment);
        QCOMPARE(stage.steps[*findViewedStep(*session, stage)].pass, "opt_algebraic");
        QCOMPARE(stage.steps[*findPinnedStep(*session, stage)].pass, "spirv_to_ir");
    }

    void version1PinnedOpensWhole()
    {
        const Result<SessionFile> session = openSessionFile("tests/session/version1_pinned.passlens");
        QVERIFY2(session, errorOf(session));
        QVERIFY(session->options.input.stage == Stage::Vertex && session->view.selection->operand == 1u);
        QVERIFY((session->view.watched == exec::Invocation{Stage::Vertex, 2}));
        QVERIFY(session->view.selection->isOnOtherSide);
        SessionFile earlier = *session;
        earlier.sources = session->pinned;
        earlier.options.input.stage.reset();
        QVERIFY(compileSession(*session).stages.at(0).assemblies.at(0).text.find("math.sqt") != std::string::npos);
        QVERIFY(compileSession(earlier).stages.at(0).assemblies.at(0).text.find("math.cos") != std::string::npos);
    }

    void savingAnOpenSessionKeepsEveryLine()
    {
        for (const std::string &path : {fixture, std::string("tests/session/version1_pinned.passlens")}) {
            const Result<SessionFile> session = openSessionFile(path);
            const auto body = [](const std::string &text) {
                return QString::fromStdString(text.substr(text.find('\n'))).section("png = ", 0, 0);
            };
            const std::string saved = *sessionText(*packSession(*session));
            QCOMPARE(saved, *sessionText(*parseSession({path, session->bytes})));
            if (path == fixture)
                QCOMPARE(body(saved), body(session->bytes));
        }
    }

    void oddBytesComeBackHoweverTheSessionIsSaved()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 3000; ++round) {
            const std::string bytes = oddBytes(random);
            SessionFile session{.sources = {.files = {{"a.frag", bytes}}}};
            const Result<std::string> text = sessionText(session);
            const QByteArray shown = QByteArray::fromStdString(bytes).toPercentEncoding();
            QVERIFY2(text, shown + ' ' + errorOf(text));
            for (const std::string &saved : {*text, std::string(byteOrderMark) + withCrlf(*text)}) {
                const Result<SessionFile> read = parseSession({"x", saved});
                QVERIFY2(read && read->sources.files[0].bytes == bytes, shown);
            }
        }
    }

    void aPictureComesBackBitForBit()
    {
        exec::Texture texture = exec::Texture::make(Dim::D2, false, ImageFormat::Rgba8, {16, 16, 1});
        for (uint32_t level = 0; exec::Words4 & texel : texture.levels[0].texels) {
            const float value = float(level++) / 255;
            texel = std::bit_cast<exec::Words4>(exec::Float4{value, 1, value, value});
        }
        const std::string png = *toPng(texture);
        QVERIFY(fromPng(png, 16)->levels[0].texels == texture.levels[0].texels);
        QVERIFY(!fromPng(png, 15) && !fromPng(png.substr(0, png.size() / 2), 16));
    }

    void sixteenBitChannelsKeepTheirBrightness()
    {
        // One grey pixel of 0x8080.
        const std::string png =
            *fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABEAAAAABq7kcWAAAAC0lEQVR4nGNoaAAAAYMBARg1IhUAAAAASUVORK5CYII=");
        QCOMPARE(std::bit_cast<float>(fromPng(png, 1)->levels[0].texels[0][0]), 128.f / 255);
    }

    void namesKeepWhatIncludesNeedAndNothingOfTheAuthor()
    {
        write("ada/project/common/up.glsl", "#include <lib.glsl>\n");
        write("ada/project/shaders/rare.glsl", "");
        write("ada/project/shaders/unused.glsl", "");
        write("vendor/kit/lib.glsl", "");
        const std::string text = "#include \"../common/up.glsl\"\n#if RARE\n#include \"rare.glsl\"\n#include \"gone\"\n"
                                 "#endif\n// #include \"unused.glsl\"\n";
        SessionFile session{
            .sources = {.files = {source("ada/project/shaders/a.frag", text), source("bob/a.vert", "")}}};
        session.sources.includeFolders = {m_folder->path().toStdString(),
                                          m_folder->filePath("vendor/kit").toStdString()};
        session.options.mesaDriver = "/opt/ada/libvulkan_intel.so";
        session.options.edits.irEdits = {{Stage::Fragment, "last", source("ada/edit.ir", "")}};
        const Result<SessionFile> packed = packSession(session);
        QCOMPARE(namesIn(packed->sources), QStringList({"shaders/a.frag", "folder2/a.vert", "common/up.glsl",
                                                        "folder3/lib.glsl", "shaders/rare.glsl"}));
        QVERIFY(packed->sources.includeFolders == std::vector<std::string>{"folder3"});
        QVERIFY(!QString::fromStdString(*sessionText(*packed)).contains(QRegularExpression("ada|bob|kit|/tmp")));
    }

    void aProfileComesWithWhatItInherits()
    {
        write("base.toml", "version = 1\nextends = 'gen11'\n[hardware]\nffma = false\n");
        const std::string child = "version = 1\ndescription = 'Mine'\nextends = '" +
                                  m_folder->filePath("base.toml").toStdString() + "'\n[accepts]\nmultiview = false\n";
        SessionFile session{.sources = {.files = {{"a.frag", ""}}}};
        session.options.profile = write("a/mine.toml", child) + ":gl,flrp=off";
        session.options.secondProfile = write("b/mine.toml", readSourceFile("resources/profiles/tgsi.toml")->bytes);
        const Profile before[] = {*loadProfile(session.options.profile), *loadProfile(session.options.secondProfile)};
        const std::string text = *sessionText(*packSession(session));
        QVERIFY(text.find(m_folder->path().toStdString()) == text.npos);
        m_folder.emplace();

        const Result<SessionFile> opened = openSessionFile(write("x.passlens", text));
        const Profile after[] = {*loadProfile(opened->options.profile), *loadProfile(opened->options.secondProfile)};
        for (int side = 0; side < 2; ++side) {
            QVERIFY(changesBetween(before[side], after[side]).empty() && before[side].api == after[side].api);
            QVERIFY(before[side].description == after[side].description && before[side].backend == after[side].backend);
        }
        const std::string own = *profileFileText(after[0], m_folder->filePath("own.toml").toStdString());
        QVERIFY(own.find("extends = \"gen11\"") != own.npos && own.find("ffma = false") != own.npos);
    }

    void aSessionIncludesNothingFromOutside()
    {
        const std::string outside = write("outside.glsl", "void main() {}\n");
        for (const std::string &name : {outside, std::string("../outside.glsl"), std::string("outside.glsl")}) {
            const std::string shader =
                "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"" + name + "\"\n";
            const std::string text =
                *sessionText({.sources = {.files = {{"a.frag", shader}}, .includeFolders = {"."}}});
            SessionFile session = *openSessionFile(write("x.passlens", text));
            session.options.input.includeFolders = {m_folder->filePath("empty").toStdString()};
            write("empty/other", "");
            QVERIFY(!compileSession(session).succeeded());
            QVERIFY(packSession(session)->sources.includes.empty());
            session.options.input.includeFolders = {m_folder->path().toStdString()};
            QCOMPARE(compileSession(session).succeeded(), name == "outside.glsl");
        }
    }

    void whatNoSessionCanHoldIsRefused()
    {
        const SourceFile absolute = source("a.frag", "\n#include \"" + write("b.glsl", "") + "\"\n");
        QCOMPARE(packSession({.sources = {.files = {absolute}}}).error().location.line, 2u);
        QVERIFY(!packSession({.sources = {.files = {{"a.log", "", true}}}}));
        QVERIFY(!sessionText({.sources = {.files = {{"caf\xe9.frag", ""}}}}));
    }

    void aMistakeHasItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const std::string &text, const char *error) {
            QTest::newRow(error) << QString::fromStdString(text) << error;
        };
        const auto after = [&](const char *text, const char *error) { row(oneFile + text, error); };
        const std::string files = oneFile.substr(oneFile.find('\n') + 1);
        row("", "1:1: error: a session needs 'format = 1'");
        row("format = 2\nnew_key = 1", "1:10: error: this session has format 2, which needs a newer PassLens");
        row("format = '1'", "1:10: error: 'format' takes a whole number");
        row("format = 1\nprofile = gen9", "2:11: error: this is not TOML");
        row("format = 1", "1:1: error: this needs at least one shader");
        row("format = 1\nprofle = 'gen9'", "2:1: error: there is no key 'profle' here; did you mean 'profile'?");
        row("format = 1\nprofile = 'gen9,fma=on'\n" + files, "2:11: error: ");
        row("format = 1\nprofile = 'resources/profiles/gen8.toml'\n" + files, "2:11: error: the profile 'resources/");
        row("format = 1\ninclude_folders = ['a', '/usr']\n" + files, "2:25: error: '/usr' is outside the session");
        row("format = 1\n[files]\nname = 'a'", "2:1: error: 'files' is a list of tables");
        after("[[includes]]\nname = 'a/../../b'\ntext = ''", "6:8: error: '../b' is outside the session");
        after("[[includes]]\nname = './a.frag'\ntext = ''", "6:8: error: the session has two files called 'a.frag'");
        after("[[includes]]\nname = 'b'", "5:1: error: the key 'text' is missing");
        after("[[includes]]\nname = 'b'\nbase64 = 'a*'", "7:10: error: 'base64' is not valid Base64");
        after("crlf = 1", "5:8: error: 'crlf' takes true or false");
        after("stage = 'fragment'", "5:9: error: ");
        after("[options]\nmesa_driver = 'x.so'", "6:1: error: there is no key 'mesa_driver' here");
        after("[options]\nmacros = ['A', 1]", "6:16: error: 'macros' takes a list of strings");
        after("[options]\npatch_vertices = 33", "6:18: error: 'patch_vertices' takes a whole number from 1 to 32");
        after("[options.specialisations]\ngain = '1'", "6:8: error: 'gain' is not the id of a constant");
        after("[edits]\ninsert = ['opt_dce@last', 'opt_dce@lst']", "6:36: error: no step of the IR is called 'lst'");
        after("[compare]\nwith = 'original'\nprofile = 'gen8'", "7:11: error: 'profile' needs with = \"profile\"");
        after("[inputs]\nworkgroups = [4096, 4096, 256]", "6:14: error: there may be at most 4096 workgroups");
        after("[inputs.textures.t]\npng = 'AAAA'", "6:7: error: this is not a PNG picture");
        after("[view]\nstep = 12", "6:8: error: 'step' takes a string");
    }

    void aMistakeHasItsPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        const std::string path = write("x.passlens", text.toStdString());
        const Result<SessionFile> session = openSessionFile(path);
        QVERIFY(!session);
        QVERIFY2(toString(session.error()).starts_with(path + ':' + error.toStdString()),
                 toString(session.error()).c_str());
    }

    void aProfileExtendsNothingOutside()
    {
        const std::string outside = write("base.toml", "version = 1\nextends = 'gen9'\n");
        const Result<SessionFile> session = openSessionFile(
            write("x.passlens", "profile = 'p.toml'\n" + oneFile +
                                    "[[profiles]]\nname = 'p.toml'\ntext = '''\nversion = 1\nextends = '" + outside +
                                    "'\n'''"));
        QVERIFY(!session);
        QVERIFY(toString(session.error())
                    .ends_with("p.toml:2:11: error: a profile in a session can extend only a built-in one"));
    }

    void anOversizeFileIsRefusedUnread()
    {
        const std::string path = write("x.passlens", oneFile);
        QVERIFY(QFile::resize(QString::fromStdString(path), maxSessionBytes + 1));
        QCOMPARE(toString(openSessionFile(path).error()),
                 path + ":1:1: error: the file is larger than the limit of 64 MB");
    }
};

QTEST_GUILESS_MAIN(SessionFileTest)
#include "session_file_test.moc"
