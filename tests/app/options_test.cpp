#include "tests/app/window_fixture.h"
#include "views/panels/options_panel.h"
#include "views/panels/steps_panel.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace passlens;

/// The Options panel.
class OptionsTest : public WindowFixture
{
    Q_OBJECT

private slots:
    void messagesNameOptionsAndNotFlags_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("id");
        QTest::newRow("no main") << "a.frag.hlsl" << QByteArray("float4 Shade() : SV_Target { return 1; }")
                                 << "entry_point";
        QTest::newRow("no function") << "a.frag.hlsl" << QByteArray("static float x = 1;") << "entry_point";
        QTest::newRow("twins") << "a.spvasm"
                               << QByteArray(
                                      "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"
                                      "OpEntryPoint Vertex %v \"a\"\nOpEntryPoint Vertex %v \"b\"\n"
                                      "%void = OpTypeVoid\n%type = OpTypeFunction %void\n"
                                      "%v = OpFunction %void None %type\n%a = OpLabel\nOpReturn\nOpFunctionEnd\n")
                               << "entry_point";
        QTest::newRow("macro") << "a.frag" << QByteArray("#version 450\n#ifdef A\nvoid main() {}\n#endif\n")
                               << "macros";
        QTest::newRow("include") << "a.frag" << QByteArray("#version 450\n#include \"absent\"\n") << "folders";
        QTest::newRow("GLSL stage") << "a.glsl" << fragment << "stage_of_file";
        QTest::newRow("HLSL stage") << "a.hlsl" << QByteArray("float4 main() { return 1; }") << "stage_of_file";
    }

    void messagesNameOptionsAndNotFlags()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, id);
        m_window->workspace().adopt({{write(name, text).toStdString(), text.toStdString()}}, {}, {});
        QVERIFY(settle());
        QCOMPARE(problems().size(), 1);
        QVERIFY2(!problems().first().contains(" -"), qPrintable(problems().first()));
        QTRY_VERIFY(panels().options->isInSight());
        emit panels().problems->findChild<TableView *>()->rowOpened(0);
        QTRY_VERIFY(panels().options->findChild<QWidget *>(id)->hasFocus());
    }

    void theEditMenuActsOnTheFocusedField()
    {
        const std::string source = editor()->content();
        trigger(*m_window, "show_options");
        field("macros")->setFocus();
        QTRY_VERIFY(field("macros")->hasFocus());
        QApplication::clipboard()->setText("FAST");
        trigger(*m_window, "paste");
        QCOMPARE(field("macros")->text(), "FAST");
        QCOMPARE(editor()->content(), source);
    }

    void macrosAndFoldersRecompile()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("my lib"));
        write("my lib/wave.glsl", "#define sin WAVE\n");
        QVERIFY(open({write("a.frag", QByteArray(fragment).replace("void", "#include <wave.glsl>\nvoid"))}));
        QVERIFY(enter(field("folders"), m_folder->filePath("my lib")));
        QVERIFY(complaintAt(field("folders")).contains("is not a folder"));
        QVERIFY(enter(field("folders"), '"' + m_folder->filePath("my lib") + '"'));
        QVERIFY(enter(field("macros"), "-DWAVE=cos 2x"));
        QVERIFY(complaintAt(field("macros")).contains("“2x”"));
        QCOMPARE(complaintAt(field("folders")), "");
        QCOMPARE(problems(), QStringList());
        QVERIFY(assembly()->text().contains("cos"));
    }

    void constantsAreFoundAndChecked()
    {
        QVERIFY(openExample("workgroup_size"));
        QLineEdit *width = field("constant_0");
        QCOMPARE(width->placeholderText(), "8");
        trigger(*m_window, "listing");
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 16\\b")));
        QVERIFY(enter(width, "2x"));
        QVERIFY(complaintAt(width).contains("2x"));
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 2\\b")));
        QVERIFY(enter(width, ""));
        QCOMPARE(complaintAt(width), "");
        QVERIFY(ir()->text().contains(QRegularExpression("workgroup_size_x: 8\\b")));
    }

    void thePatchSizeIsOfferedForTessellation()
    {
        QLineEdit *size = field("patch_size");
        QVERIFY(!size->isVisibleTo(panels().options));
        QVERIFY(openExample("patch_size") && size->isVisible());
        tabBar()->setCurrentIndex(1);
        const auto lowers = [&] { return selection().stage()->steps[selection().step()].changed; };
        QVERIFY(pass() == "lower_patch_vertices" && lowers());
        QVERIFY(enter(size, "0"));
        QVERIFY(complaintAt(size).contains("1 to 32"));
        QVERIFY(enter(size, ""));
        QVERIFY(pass() == "lower_patch_vertices" && !lowers());
        QVERIFY(panels().ir->findChild<QPlainTextEdit *>()->toPlainText().endsWith("patch size in Options."));
        selection().setStep(0);
        QVERIFY(columnText(panels().steps->findChild<TableView *>(), 0).contains("lower_patch_vertices"));
    }

    void theApiIsChosenAndShown()
    {
        const auto used = [&] { return chooser("api")->parentWidget()->findChild<QLabel *>("detail")->text(); };
        QVERIFY(openFragment());
        QCOMPARE(used(), "used Vulkan");
        QVERIFY(choose(chooser("api"), "OpenGL"));
        QCOMPARE(used(), "used OpenGL");
        QVERIFY(openExample("sampler_arrays"));
        QCOMPARE(chooser("api")->currentText(), "Automatic");
        QCOMPARE(used(), "used OpenGL");
        QVERIFY(choose(chooser("api"), "Vulkan"));
        QVERIFY(m_window->findChild<QLabel *>("status")->text().endsWith("the API is set to Vulkan."));
    }

    void optionsOfTheCommandLineShow()
    {
        ShaderOptions options;
        options.profile = "tgsi:gl,io_arrays=off";
        options.input.defines = {"A", "B=x + 1"};
        options.input.includeFolders = {m_folder->path().toStdString()};
        options.specialisations = {{9, "1"}};
        options.patchVertices = 5;
        makeWindow(options);
        QVERIFY(openFragment());
        QCOMPARE(m_window->session().profile(), "tgsi,io_arrays=off");
        QCOMPARE(chooser("api")->currentText(), "OpenGL");
        QCOMPARE(field("macros")->text(), "A \"B=x + 1\"");
        QCOMPARE(field("folders")->text(), m_folder->path());
        QCOMPARE(field("patch_size")->text(), "5");
        QCOMPARE(complaintAt(field("constant_9")), "No stage has this constant.");

        QVERIFY(open({write("b.vert", vertex)}));
        QVERIFY(!field("constant_9") && field("patch_size")->text().isEmpty() && !field("macros")->text().isEmpty());
    }
};

QTEST_MAIN(OptionsTest)
#include "options_test.moc"
