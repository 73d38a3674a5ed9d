#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"

#include <QTemporaryDir>
#include <QTest>

using namespace passlens;

class ProfileTest : public QObject
{
    Q_OBJECT

    std::string write(const QString &name, const QByteArray &text)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName().toStdString() : "";
    }

    static std::string valueOf(const std::string &spec, const char *key, Api api = Api::Vulkan)
    {
        const Result<Profile> profile = loadProfile(spec);
        return profile ? valueText(*profile, *findProfileKey(key), api) : toString(profile.error());
    }

    QTemporaryDir m_folder;

private slots:
    void builtInProfilesLoad()
    {
        QCOMPARE(builtInProfileNames(),
                 (std::vector<std::string>{"gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12", "tgsi", "tgsi-basic",
                                           "tgsi-virgl", "mesa-hsw", "mesa-bdw", "mesa-skl", "mesa-icl", "mesa-tgl"}));
        QVERIFY(loadProfile("gen9")->scalar);
        const Result<Profile> virgl = loadProfile("tgsi-virgl");
        QCOMPARE(virgl->backend, Backend::Tgsi);
        QVERIFY(virgl->ioArrays);
        QVERIFY(!virgl->loopContinue);
    }

    void aMesaProfileHasAPlatformAndNoKeys()
    {
        const auto problem = [](const std::string &spec) {
            const Result<Profile> profile = loadProfile(spec);
            return profile ? QString() : QString::fromStdString(toString(profile.error()));
        };
        const auto inFile = [&](const char *text) {
            return problem(write("m.toml", QByteArray("version = 1\n") + text));
        };
        QCOMPARE(loadProfile("mesa-icl:vulkan")->platform, "icl");
        QVERIFY(problem("mesa-skl,pln=off").contains("a Mesa profile has no keys"));
        QVERIFY(
            inFile("extends = 'mesa-skl'\n[hardware]\npln = false\n").contains(":3:1: error: a Mesa profile has no"));
        QVERIFY(inFile("backend = 'mesa'\n").contains("needs a platform"));
        QVERIFY(inFile("backend = 'mesa'\nplatform = 'skk'\n").contains("did you mean 'skl'"));
        QVERIFY(inFile("extends = 'gen9'\nplatform = 'skl'\n").contains("only the back end mesa"));
        QVERIFY(inFile("extends = 'mesa-skl'\nmesa_driver = 'a.so'\n").contains("does not belong"));
        QCOMPARE(inFile("extends = 'mesa-skl'\nplatform = 'tgl'\n"), "");
    }

    void specSetsApiAndKeys()
    {
        const Result<Profile> profile = loadProfile("gen9:vulkan,ffma=off,registers=40");
        QVERIFY(profile->api == Api::Vulkan);
        QCOMPARE(valueText(*profile, *findProfileKey("ffma"), Api::Vulkan), "off");
        QCOMPARE(profile->registers, 40);
    }

    void readsVersion1()
    {
        const Result<Profile> profile = loadProfile("tests/profile/version1.toml");
        QCOMPARE(profile->description, "Gen9 without lrp");
        QVERIFY(profile->scalar);
        QVERIFY(!profile->flrp);
        QCOMPARE(profile->registers, 64);
    }

    void refusesBadSpecs_data()
    {
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("cause");
        QTest::newRow("name") << "gen99"
                              << "did you mean 'gen9'";
        QTest::newRow("near key") << "gen9,flaot64=off"
                                  << "did you mean 'float64'";
        QTest::newRow("late API") << "gen9,pln=off:gl"
                                  << "as in gen9:gl,pln=off";
        QTest::newRow("idle key") << "tgsi,pln=off"
                                  << "other back end";
        QTest::newRow("near API") << "gen9:vulcan"
                                  << "did you mean 'vulkan'";
        QTest::newRow("encoding") << "gen12,pln=on"
                                  << "the encoding gen12 lacks pln";
        QTest::newRow("version") << "gen9,gl_version=9.9"
                                 << "gl_version";
        QTest::newRow("api") << "gen9:metal"
                             << "'metal'";
        QTest::newRow("key") << "gen9,speed=on"
                             << "no profile key 'speed'";
        QTest::newRow("switch") << "gen9,ffma=1"
                                << "on or off";
        QTest::newRow("range") << "gen9,registers=500"
                               << "from 32 to 128";
        QTest::newRow("back end") << "gen9,scalar=off"
                                  << "needs scalar=on";
        QTest::newRow("file") << "absent.toml"
                              << "cannot read";
    }

    void refusesBadSpecs()
    {
        QFETCH(QString, spec);
        QFETCH(QString, cause);
        const Result<Profile> profile = loadProfile(spec.toStdString());
        QVERIFY(!profile);
        QVERIFY(QString::fromStdString(toString(profile.error())).contains(cause));
    }

    void anErrorInAFileHasItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *text, const char *error) { QTest::newRow(error) << QByteArray(text) << error; };
        row("\xEF\xBB\xBFversion = 1\r\n[hardware]\r\nfma = true\r\n",
            ":3:1: error: there is no profile key 'fma'; did you mean 'ffma'?");
        row("extends = 'gen9'", "needs 'version = 1'");
        row("version = 1\nextends = 'gen12'\n[hardware]\npln = true", ":4:1: error: the encoding gen12 lacks pln");
        row("version = 2", ":1:11: error: this profile has format version 2");
        row("version = 1\nextends = 'gen21'", ":2:11: error: there is no profile 'gen21'; did you mean 'gen");
        row("version = 1\nextends = 'own.toml'", "cannot extend itself: own.toml -> own.toml");
        row("version = 1\n[hardwear]\npln = true", "did you mean [hardware]?");
        row("version = 1\n[hardware]\nfloat64 = true", ":3:1: error: 'float64' belongs in the section [accepts]");
        row("version = 1\n[accepts]\nint64 = 3", ":3:9: error: 'int64' is true or false");
        row("version = 1\n[accepts", ":2:9: error: this is not TOML");
    }

    void anErrorInAFileHasItsLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const QString found = valueOf(write("own.toml", text), "pln").c_str();
        QVERIFY2(found.startsWith(m_folder.filePath("own.toml")) && found.contains(error), qPrintable(found));
    }

    void intelAcceptsWideTypesFromGen8()
    {
        for (const std::string name : {"gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12"}) {
            for (const Api api : bothApis) {
                for (const char *key : {"float64", "int64"})
                    QCOMPARE(valueOf(name, key, api), name.starts_with("gen7") ? "off" : "on");
                for (const char *key : {"tessellation", "draw_parameters", "image_write_without_format", "multiview",
                                        "variable_pointers"})
                    QCOMPARE(valueOf(name, key, api), "on");
            }
        }
    }

    void whatIsNotMentionedIsOffAndEachApiHasItsOwn()
    {
        const std::string base = write("base.toml", "version = 1\nbackend = 'tgsi'\n[accepts]\nint64 = true\n");
        const std::string own =
            write("a, b: c.toml", "version = 1\nextends = 'base.toml'\n[accepts.gl]\nint64 = false\n");
        QCOMPARE(valueOf(base, "float64"), "off");
        QCOMPARE(valueOf(own, "int64", Api::Vulkan), "on");
        QCOMPARE(valueOf(own, "int64", Api::OpenGl), "off");
        QCOMPARE(valueOf(own + ",gl.float64=on", "float64", Api::OpenGl), "on");
        QCOMPARE(valueOf(own + ",gl.float64=on", "float64", Api::Vulkan), "off");
    }

    void extensionsFollowCapabilities()
    {
        const auto advertises = [](const char *spec, Api api, std::string_view extension) {
            return std::ranges::count(advertisedExtensions(*loadProfile(spec), api), extension) == 1;
        };
        QVERIFY(advertises("gen9", Api::OpenGl, "SPV_KHR_multiview"));
        QVERIFY(!advertises("gen9,multiview=off", Api::Vulkan, "SPV_KHR_multiview"));
        QVERIFY(advertises("gen9,gl.draw_parameters=off", Api::Vulkan, "SPV_KHR_shader_draw_parameters"));
        QVERIFY(!advertises("gen9,gl.draw_parameters=off", Api::OpenGl, "SPV_KHR_shader_draw_parameters"));
        QVERIFY(advertisedExtensions(*loadProfile("gen9,gl_version=3.2"), Api::OpenGl).empty());
    }

    void everyChangeSurvivesASpecAndAFile()
    {
        const Profile base = *loadProfile("gen9");
        const std::string path = m_folder.filePath("saved.toml").toStdString();
        int tried = 0;
        for (const ProfileKey &key : profileKeys()) {
            for (const std::string &value : valuesToTry(base, key, Api::OpenGl)) {
                Profile edited = base;
                if (!appliesTo(key, base.backend) || setKey(edited, key, value, Api::OpenGl) || findConflict(edited))
                    continue;
                ++tried;
                QCOMPARE(changesBetween(base, edited).size(), 1u);
                QVERIFY(changesBetween(edited, *loadProfile(specOf(edited, base))).empty());
                write("saved.toml", profileFileText(edited, path)->c_str());
                QVERIFY(changesBetween(edited, *loadProfile(path)).empty());
            }
        }
        QVERIFY(tried > 40);
    }

    void savingOverAProfileKeepsItsKeysAndComments()
    {
        const std::string path =
            write("own.toml", "# Mine\r\nversion = 1\r\nextends = 'gen9' # For now\r\n[hardware]\r\n"
                              "# Too slow\r\npln = false\r\nflrp = false # Broken\r\n# The end");
        const std::string text = *profileFileText(*loadProfile(path + ",registers=64,flrp=on"), path);
        write("own.toml", text.c_str());
        QCOMPARE(valueOf(path, "pln"), "off");
        QCOMPARE(valueOf(path, "registers"), "64");
        QCOMPARE(loadProfile(path)->description, "gen9 with pln=off, registers=64");
        for (const char *kept : {"# Mine\n", "\"gen9\" # For now\n", "# Too slow\n# One instruction",
                                 "# flrp = false # Broken\n", "# The end\n"})
            QVERIFY2(text.find(kept) != text.npos, kept);
        QCOMPARE(QString::fromStdString(*profileFileText(*loadProfile(path), path)).simplified(),
                 QString::fromStdString(text).simplified());
    }
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "profile_test.moc"
