#include "app/common/application.h"
#include "app/palette/fuzzy_match.h"
#include "app/window/about_box.h"
#include "app/window/command_palette.h"
#include "app/window/spec_dialog.h"
#include "tests/app/window_fixture.h"
#include "views/common/diff_colours.h"
#include "views/common/projector.h"
#include "views/common/text_scale.h"
#include "views/corpus/change_plot.h"
#include "views/corpus/corpus_window.h"
#include "views/graph/graph_view.h"
#include "views/machine/live_range_chart.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/step_chart.h"
#include "views/panels/steps_panel.h"
#include "views/pipeline/pass_chooser.h"
#include "views/profile/driver_dialog.h"
#include "views/run/picture_view.h"

#include <QAbstractSpinBox>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace passlens {
namespace {

QString placeOf(const QWidget *widget)
{
    const QString own = QString("%1#%2").arg(widget->metaObject()->className(), widget->objectName());
    return widget->parentWidget() ? placeOf(widget->parentWidget()) + " > " + own : own;
}

bool hasName(const QWidget *widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    const auto labels = [&](const QLabel *label) { return label->buddy() == widget; };
    return !widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()) ||
           std::ranges::any_of(widget->window()->findChildren<QLabel *>(), labels);
}

/// A screen reader speaks of the list of a combo box, or the field of a spin box, as the whole.
bool isPartOfControl(const QWidget *widget)
{
    for (const QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        if (qobject_cast<const QComboBox *>(outer) || qobject_cast<const QAbstractSpinBox *>(outer))
            return true;
    }
    return false;
}

QStringList unnamedIn(const QWidget &window)
{
    QStringList places;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        widget->ensurePolished();
        const bool takesKeyboard =
            widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy() && !qobject_cast<QLabel *>(widget);
        const bool needsName = takesKeyboard || qobject_cast<QAbstractButton *>(widget);
        const bool isDrawn = qobject_cast<GraphCanvas *>(widget) || qobject_cast<StepChart *>(widget) ||
                             qobject_cast<LiveRangeChart *>(widget) || qobject_cast<PictureView *>(widget) ||
                             qobject_cast<ChangePlot *>(widget);
        if (needsName && !isPartOfControl(widget) && !hasName(widget))
            places << placeOf(widget);
        if (isDrawn && widget->accessibleDescription().isEmpty())
            places << placeOf(widget) + " has no description";
    }
    return places;
}

} // namespace

class DesktopTest : public WindowFixture
{
    Q_OBJECT

public:
    DesktopTest() { describeApplication(); }

private:
    CommandPalette *palette() const { return m_window->findChild<CommandPalette *>(); }
    QStringList found(int column = 1) const { return columnText(palette()->findChild<TableView *>(), column); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    void ask(const QString &query)
    {
        if (!palette()->isVisible())
            press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        palette()->field()->setText(query);
    }

    void showEveryPanel()
    {
        for (Panel *panel : panels().all()) {
            if (panels().ofComparison().contains(panel) == m_window->compareState().isOn())
                m_window->docks().activate(panel);
            QVERIFY(settle());
        }
    }

private slots:
    void cleanup()
    {
        m_window.reset();
        setProjecting(false);
        Appearance::instance().setCodeSize(Appearance::defaultCodeSize);
    }

    void matchesLooselyInEachLanguage()
    {
        const auto score = [](const QString &text, const QString &query) {
            return FuzzyText(text).scoreScattered(FuzzyText::wordsOf(query).first());
        };
        for (const char *query : {"größ", "GROSS", "groess", "gt"})
            QVERIFY2(score("Größerer Text", query) > 0, query);
        QVERIFY(score("下一个有变化的步骤", "下步") > 0 && score("另存为 SVG", "ｓｖｇ") > 0);
        QVERIFY(score("Side by Side", "sbs") > score("Subsets", "sbs"));
        QVERIFY(score("Save", "save") > score("Save As", "save"));
        QVERIFY(score("Pin Step", "pin") > score("Wrapping", "pin"));
        QCOMPARE(score("Dark Theme", "kd"), 0);
        QCOMPARE(score("下一步", "上"), 0);
        QCOMPARE(score("", "a"), 0);
    }

    void paletteOffersWhatTheMenusOffer()
    {
        QMenu *menu = m_window->menuBar()->addMenu("课程(&L)");
        int runs = 0;
        addCommand(menu, {"lesson_one", "<b>甲</b> && 乙(&A)", {}}, [&] { ++runs; });
        addCommand(menu, {"lesson_two", "Not Yet", {}}, [] {})->setEnabled(false);
        ask("lesson_one");
        QCOMPARE(found().value(0), "<b>甲</b> & 乙");
        QCOMPARE(found(2).value(0), "课程");
        press(Qt::Key_Return);
        QVERIFY(runs == 1 && !palette()->isVisible());

        ask("");
        QVERIFY(!found().contains("Not Yet") && found().contains(openingExample().title.english));
        QCOMPARE(found().count("History"), 1);
        ask("profile gen9");
        QCOMPARE(found(0).value(0) + found().value(0), "✓gen9");
        ask("profile tgsi-virgl");
        press(Qt::Key_Return);
        QCOMPARE(m_window->session().profile(), "tgsi-virgl");

        ask("zzzz");
        press(Qt::Key_Return);
        QVERIFY(found().isEmpty() && palette()->isVisible());
    }

    void paletteActsOnTheWidgetThatHadTheKeyboard()
    {
        QLineEdit *filter = panels().steps->findChild<QLineEdit *>();
        filter->setFocus();
        filter->setText("opt_cse");
        filter->setSelection(0, 4);
        ask("cut");
        QVERIFY(palette()->field()->hasFocus());
        press(Qt::Key_Return);
        QCOMPARE(filter->text(), "cse");

        assembly()->setFocus();
        ask("select all");
        press(Qt::Key_Escape);
        QVERIFY(assembly()->hasFocus() && !assembly()->hasSelectedText() && !palette()->isVisible());
        ask("select all");
        clickRow(palette()->findChild<TableView *>(), 0);
        QVERIFY(assembly()->hasSelectedText() && !editor()->hasSelectedText());
    }

    void paletteGivesTheKeyboardBackToAFloatingPanel()
    {
        auto *dock = static_cast<QDockWidget *>(panels().assembly->parentWidget());
        dock->setFloating(true);
        dock->activateWindow();
        assembly()->setFocus();
        QTRY_VERIFY(assembly()->hasFocus());
        ask("select all");
        QTRY_VERIFY(palette()->field()->hasFocus());
        press(Qt::Key_Return);
        QVERIFY(assembly()->hasSelectedText() && !editor()->hasSelectedText() && !ir()->hasSelectedText());
    }

    void paletteGoesToAStep()
    {
        ask("step opt_dce");
        const QString second = found(2).value(1);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QVERIFY(second.startsWith(QString("Go to Step %1 ").arg(selection().step())));
        QCOMPARE(pass(), "opt_dce");
        ask("step 1");
        press(Qt::Key_Return);
        QCOMPARE(selection().step(), 1);
    }

    void listsEveryKey()
    {
        editor()->setFocus();
        press(Qt::Key_Slash, Qt::ControlModifier);
        const auto *list = m_window->findChild<QDialog *>("key_list");
        QVERIFY(list);
        const QStringList keys = columnText(list->findChild<TableView *>(), 3);
        for (const QMenu *menu : m_window->menuBar()->findChildren<QMenu *>()) {
            for (const QAction *action : menu->actions()) {
                const QString key = action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(!action->isVisible() || !keys.filter(key).isEmpty(), qPrintable(key));
            }
        }
        list->findChild<QLineEdit *>()->setText("f5");
        QCOMPARE(columnText(list->findChild<TableView *>(), 1).value(0), "Compile Again");
    }

    void aboutCopiesTheVersions()
    {
        trigger(*m_window, "about");
        m_window->findChild<AboutBox *>()->findChild<QPushButton *>("copy_versions")->click();
        for (const QString name : {"PassLens", "Qt", "QScintilla", "glslang", "SPIRV-Tools"})
            QVERIFY2(QApplication::clipboard()->text().contains(QRegularExpression(name + R"( v?\d+\.\d)")),
                     qPrintable(name));
        const QImage icon = QApplication::windowIcon().pixmap(16).toImage();
        QVERIFY(icon.pixelColor(7, 7).alpha() == 255 && icon.pixelColor(15, 0).alpha() == 0);
    }

    void aDiffIsDrawnInItsColours()
    {
        trigger(*m_window, "diff");
        const QImage picture = ir()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb *>(picture.constBits()), picture.width() * picture.height());
        QVERIFY(std::ranges::count(pixels, diffColours().removedLine.rgb()) > 500);
    }

    void allTextFollowsTheZoom()
    {
        const auto *steps = panels().steps->findChild<TableView *>();
        const auto *graph = panels().graph->findChild<GraphView *>();
        const auto rowHeight = [&] { return steps->visualRect(steps->model()->index(0, 0)).height(); };
        const int row = rowHeight();
        const qreal zoom = graph->zoom();
        const qreal points = QApplication::font().pointSizeF();
        trigger(*m_window, "larger_text");
        for (int turn = 0; turn < 8; ++turn) { // Two notches, as a touchpad sends them.
            QWheelEvent wheel({}, {}, {}, {0, 30}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(ir()->viewport(), &wheel);
        }
        QCOMPARE(Appearance::instance().codeSize(), 12);
        QTRY_VERIFY(rowHeight() > row);
        QVERIFY(graph->zoom() > zoom);
        QTRY_VERIFY(steps->viewport()->rect().contains(steps->visualRect(steps->currentIndex())));
        showEveryPanel();
        for (const QWidget *widget : m_window->findChildren<QWidget *>()) {
            if (const auto *code = qobject_cast<const CodeWidget *>(widget))
                QCOMPARE(code->send(CodeWidget::SCI_STYLEGETSIZE), 12);
            else if (widget->isVisible())
                QVERIFY2(widget->font().pointSizeF() > points, qPrintable(placeOf(widget)));
        }

        Appearance::instance().setCodeSize(32);
        QVERIFY(settle());
        QCoreApplication::processEvents();
        QCOMPARE(m_window->size(), QSize(1366, 768));
        const QToolBar *tools = m_window->findChild<QToolBar *>("tool_bar");
        QTRY_VERIFY(tools->widgetForAction(tools->actions().last())->isVisible());
        trigger(*m_window, "normal_text");
        QTRY_COMPARE(rowHeight(), row);
    }

    void anEditedInputIsBoldAtAnySize()
    {
        trigger(*m_window, "show_inputs");
        QVERIFY(settle());
        const auto boldFields = [&] {
            return std::ranges::count_if(panels().inputs->findChildren<QLineEdit *>(),
                                         [](const QLineEdit *field) { return field->font().bold(); });
        };
        QTRY_COMPARE(boldFields(), 1);
        trigger(*m_window, "larger_text");
        QCOMPARE(boldFields(), 1);
        trigger(*m_window, "reset_inputs");
        QTRY_COMPARE(boldFields(), 0);
    }

    void projectorAndLanguageAreRemembered()
    {
        const QColor ink = theme().text;
        trigger(*m_window, "projector");
        QVERIFY(theme().text != ink && textScale() > 1.3);
        trigger(*m_window, "normal_text");
        QCOMPARE(Appearance::instance().codeSize(), 12);
        ask("简体");
        press(Qt::Key_Return);
        QVERIFY(m_window->statusBar()->currentMessage().contains("next start"));
        m_window->close();
        saveSettings(m_settings, m_folder->filePath("window.ini"));

        for (const QString &path : {m_folder->filePath("window.ini"), QString("tests/desktop_view/version1.ini")}) {
            m_window.reset();
            setProjecting(false);
            m_settings = loadSettings(path);
            QCOMPARE(m_settings.codeSize, 12);
            QCOMPARE(m_settings.locale().name(), "zh_CN");
            makeWindow({});
            QVERIFY(isProjecting() && m_window->findChild<QAction *>("projector")->isChecked());
        }
        trigger(*m_window, "projector");
        QVERIFY(theme().text == ink && textScale() == 1);
    }

    void everyControlHasAnAccessibleName()
    {
        QStringList unnamed;
        for (const char *example : {"sampler_arrays", "reduction", "five_stages"}) {
            QVERIFY(openExample(example));
            showEveryPanel();
            unnamed << unnamedIn(*m_window);
        }
        for (const char *command : {"find", "compare_api", "corpus_report", "list_keys", "about"})
            trigger(*m_window, command);
        showEveryPanel();
        auto *corpus = m_window->findChild<CorpusWindow *>();
        corpus->start(QFileInfo(write("a.frag", fragment)).path());
        QTRY_VERIFY_WITH_TIMEOUT(!corpus->isBusy(), patience);
        const SpecDialog spec(m_window.get(), {}, "gen9");
        const DriverDialog driver(m_window.get(), {});
        QTimer::singleShot(0, this, [&] {
            unnamed << unnamedIn(*m_window);
            m_window->findChildren<QDialog *>().last()->reject();
        });
        choosePass(m_window.get(), {});
        unnamed.removeDuplicates();
        for (const QString &place : unnamed)
            qWarning().noquote() << place;
        QVERIFY(unnamed.isEmpty());

        new QToolButton(panels().steps);
        new QLineEdit(panels().ir);
        QCOMPARE(unnamedIn(*m_window).size(), 2);
    }
};

} // namespace passlens

QTEST_MAIN(passlens::DesktopTest)
#include "desktop_test.moc"
