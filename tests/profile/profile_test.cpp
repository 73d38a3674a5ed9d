#include "compiler/profile/profile_keys.h"

#include <QTemporaryFile>
#include <QTest>

using namespace passlens;

class ProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void builtInProfilesLoad()
    {
        QCOMPARE(builtInProfileNames(), (std::vector<std::string>{"gen11", "gen12", "gen7", "gen7.5", "gen8", "gen9",
                                                                  "tgsi", "tgsi-basic", "tgsi-virgl"}));
        QVERIFY(loadProfile("gen9")->scalar);
        const Result<Profile> virgl = loadProfile("tgsi-virgl");
        QCOMPARE(virgl->backend, Backend::Tgsi);
        QVERIFY(virgl->ioArrays);
        QVERIFY(!virgl->loopContinue);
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
                              << "gen9, tgsi";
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

    void anErrorInAFileHasItsLine()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("\xEF\xBB\xBFversion = 1\r\n[hardware]\r\nfma = true\r\n");
        file.close();
        QCOMPARE(toString(loadProfile(file.fileName().toStdString()).error()),
                 file.fileName().toStdString() + ":3:1: error: there is no profile key 'fma'");
    }
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "profile_test.moc"
