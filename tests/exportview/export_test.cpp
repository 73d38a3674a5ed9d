#include "app/window/exporter.h"
#include "compiler/listing/formats.h"
#include "tests/app/window_fixture.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/export/scene_picture.h"
#include "views/follow/flow_view.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"

#include <QDockWidget>
#include <QSvgRenderer>
#include <QTranslator>

using namespace passlens;

namespace {

class Shouter : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *text, const char *, int) const override
    {
        return QByteArray(context) == "Page" ? QString(text).toUpper() : QString();
    }
};

QByteArray dataOf(const QByteArray &page)
{
    const qsizetype start = page.indexOf('>', page.indexOf("<script id=\"data\"")) + 1;
    const QByteArray sizeHint(4, '\0');
    return qUncompress(sizeHint + QByteArray::fromBase64(page.mid(start, page.indexOf('<', start) - start)));
}

} // namespace

class ExportTest : public WindowFixture
{
    Q_OBJECT

    /// What the command writes. What it says goes to m_said.
    QByteArray exported(const char *command, const QString &name = "out.x")
    {
        const QString path = m_folder->filePath(name);
        QFile::remove(m_folder->filePath("out.x"));
        Answerer user(QMessageBox::Ok, path);
        trigger(*m_window, command);
        if (!QTest::qWaitFor([&] { return !m_window->findChild<Exporter *>()->isBusy(); }, patience))
            return {};
        m_said = user.questions.join('\n');
        return contentOf(path);
    }

    void goTo(const char *step) { selection().setStep(*findStep(*selection().stage(), step)); }
    static QByteArray bytes(const std::string &text) { return QByteArray::fromStdString(text); }

    QString m_said;

private slots:
    void theTreeIsExportedAsATree()
    {
        QVERIFY(openExample("two_paths"));
        QVERIFY(exported("export_dot").contains("b2 -> b4"));
        trigger(*m_window, "dominator_tree");
        const QByteArray tree = exported("export_dot");
        QCOMPARE(tree.count(" -> "), 3);
        QCOMPARE(tree.count("b1 -> "), 3);
    }

    void aPageNamesNoFolderOfItsAuthor()
    {
        write("broken.h", QByteArray(1, '\0'));
        QVERIFY(open({write("a.frag", fragment), write("a.vert", "#version 450\n#include \"broken.h\"\n")}));
        m_window->session().setProfile(write("own.toml", "version = 1\nextends = \"gen9\"\n"));
        QVERIFY(settle() && m_window->session().request());
        const QByteArray data = dataOf(exported("export_page"));
        QVERIFY(data.contains("own.toml") && data.contains("broken.h"));
        QVERIFY(!data.contains(QFileInfo(m_folder->path()).fileName().toUtf8()));
    }

    void textIsWhatIsShown()
    {
        const StageResult &stage = *selection().stage();
        goTo("opt_cse");
        const Listing listing = stage.listing(selection().step());
        QCOMPARE(exported("export_listing"), bytes(listing.text));
        QCOMPARE(exported("export_dot"), bytes(dotText(listing)));
        QCOMPARE(exported("export_diff"), bytes(diffText(stage.listing(selection().step() - 1), listing)));
        selection().setPinnedStep(*findStep(stage, "first"));
        QCOMPARE(exported("export_diff"), bytes(diffText(stage.listing(selection().pinnedStep()), listing)));
        selection().setWidth(16);
        QCOMPARE(exported("export_assembly"), bytes(stage.assemblies.back().text));
    }

    void aComparisonGivesItsOwnDiff()
    {
        m_window->compareSession().compareSpecs({"gen9", "gen12"});
        QVERIFY(settle());
        CompareState &state = m_window->compareState();
        state.setRow(assemblyRow(*state.stage(), 8));
        QVERIFY(settle());
        const FacingCode &code = panels().comparison->views().code();
        QCOMPARE(exported("export_listing"), bytes(code.code[state.result()->own]->text));
        QVERIFY(exported("export_diff").contains("\n-     "));
        QCOMPARE(exported("export_diff"), bytes(diffText(*code.code[0], *code.code[1], *code.diff)));
    }

    void aClosedGraphIsExportedWholeAndAlikeInBothFormats()
    {
        qobject_cast<QDockWidget *>(panels().graph->parentWidget())->close();
        goTo("lower_vars_to_ssa");
        const QImage png = QImage::fromData(exported("export_png"));
        const QRectF bounds = panels().graph->view()->scene()->itemsBoundingRect();
        QVERIFY(bounds.height() > 500 && png.height() >= 2 * bounds.height() && png.width() >= 2 * bounds.width());

        const QByteArray svg = exported("export_svg");
        QVERIFY(svg.contains(">phi<"));
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        painter.end();
        int unlike = 0;
        for (int y = 0; y < png.height(); ++y) {
            for (int x = 0; x < png.width(); ++x)
                unlike += std::abs(qBlue(png.pixel(x, y)) - qBlue(drawn.pixel(x, y))) > 20;
        }
        QVERIFY2(unlike < png.width() * png.height() / 25, qPrintable(QString::number(unlike)));
    }

    void dataFlowBehindATab()
    {
        QVERIFY(openFragment());
        trigger(*m_window, "data_flow");
        selection().setFocus({});
        QCOMPARE(exported("export_svg"), "");
        QVERIFY2(m_said.contains("Click a value"), qPrintable(m_said));
        m_window->docks().raise("bindings");
        selection().selectSourceLine(5);
        const QString dot = exported("export_dot");
        QCOMPARE(dot.count("label="), qsizetype(panels().graph->flowView()->nodes().size()));
        QVERIFY(dot.contains("fsqrt") && dot.contains(" -> "));
        QVERIFY(exported("export_svg").contains("fsqrt"));
    }

    void picturesKeepTextAndLimits()
    {
        QTest::failOnWarning(QRegularExpression("QPaint"));
        QGraphicsScene scene;
        scene.addSimpleText("</svg>&\x01");
        QVERIFY(QSvgRenderer(sceneSvg(scene)).isValid());
        QVERIFY(sceneSvg(scene).contains("&lt;/svg&gt;&amp;"));
        scene.addRect(0, 0, 10, 12'000);
        QVERIFY(std::abs(sceneImage(scene).height() - maxPictureSide) <= 1);
        scene.addRect(0, 0, 10, 100'000);
        QVERIFY(sceneImage(scene).isNull());
    }

    void thePageIsTranslatedAndOpensAtTheStep()
    {
        Shouter shouter;
        QCoreApplication::installTranslator(&shouter);
        goTo("opt_cse");
        const QByteArray data = dataOf(exported("export_page"));
        QVERIFY(data.contains("\"NO PROBLEMS.\""));
        QVERIFY(data.contains("\"start\":[0," + QByteArray::number(selection().step()) + ']'));
    }

    void nothingToExportIsExplained()
    {
        QVERIFY(QFile::link(m_folder->filePath("missing/out.x"), m_folder->filePath("dangling.x")));
        QCOMPARE(exported("export_listing", "dangling.x"), "");
        QVERIFY2(m_said.startsWith("Cannot write"), qPrintable(m_said));
        QVERIFY(open({write("bad.frag", "#version 450\nvoid main() { missing = 1; }\n")}));
        for (const char *command : {"export_svg", "export_dot", "export_listing", "export_diff", "export_assembly"}) {
            QCOMPARE(exported(command), "");
            QVERIFY2(m_said.startsWith("There is no"), command);
        }
        QVERIFY(dataOf(exported("export_page")).contains("missing = 1"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
