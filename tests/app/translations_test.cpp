#include "app/common/translations.h"
#include "app/palette/menu_entries.h"
#include "tests/app/window_fixture.h"
#include "views/common/text.h"
#include "views/lessons/lesson_panel.h"
#include "views/lessons/lesson_view.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QToolBar>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace passlens;

namespace {

/// Installed first, it is asked only for what no catalogue has.
class MissRecorder : public QTranslator
{
public:
    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *, int) const override
    {
        const bool isQts = *context == 'Q' || QByteArray(context) == "CloseButton" || *context == '\0';
        if (!isQts && *source != '\0')
            misses << QString("%1: %2").arg(context, source);
        return {};
    }

    mutable QSet<QString> misses;
};

QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?\d|%n|\{\{|\}\}|\{\d*\}|[{}]|\[\*\])");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

/// The catalogues, and the window in each language.
class TranslationsTest : public WindowFixture
{
    Q_OBJECT

    void start(const QString &language, QSize size = {1920, 1080})
    {
        m_window.reset();
        m_recorder.misses.clear();
        QCoreApplication::installTranslator(&m_recorder);
        installTranslations(QLocale(language));
        makeWindow({});
        m_window->resize(size);
        m_window->workspace().openExample(openingExample());
        m_window->show();
        QVERIFY(settle());
    }

    static bool isInSight(const QWidget *widget) { return widget->isVisible() && !widget->visibleRegion().isEmpty(); }

    /// Labels that give way with an ellipsis, and have the whole text as their tool tip, do not count.
    QStringList clipped() const
    {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel *label : m_window->findChildren<QLabel *>()) {
            if (!isInSight(label) || dynamic_cast<const ElidedLabel *>(label) || label->text().isEmpty())
                continue;
            if (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                  : label->sizeHint().width() > label->width())
                texts << label->text();
        }
        for (const QAbstractButton *button : m_window->findChildren<QAbstractButton *>()) {
            if (isInSight(button) && button->objectName() == "qt_toolbar_ext_button")
                texts << "the end of " + button->parent()->objectName();
            else if (const auto *tabs = qobject_cast<QTabBar *>(button->parent());
                     tabs && isInSight(button) && button->objectName() == "ScrollRightButton")
                texts << "the tabs from " + tabs->tabText(0);
            else if (isInSight(button) && !button->text().isEmpty() && button->sizeHint().width() > button->width())
                texts << button->text();
        }
        for (const QHeaderView *header : m_window->findChildren<QHeaderView *>()) {
            for (int column = 0; isInSight(header) && column < header->count(); ++column) {
                if (!header->isSectionHidden(column) && header->sectionSizeHint(column) > header->sectionSize(column))
                    texts << header->model()->headerData(column, header->orientation()).toString();
            }
        }
        return texts;
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("de") << "de";
        QTest::newRow("zh_CN") << "zh_CN";
    }

    MissRecorder m_recorder;

private slots:
    void cleanup()
    {
        m_window.reset();
        qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
        QLocale::setDefault(QLocale::c());
    }

    void everyStringIsFinishedAndKeepsItsPlaceholders_data() { addLanguages(); }

    void everyStringIsFinishedAndKeepsItsPlaceholders()
    {
        QFETCH(QString, language);
        QXmlStreamReader xml(contentOf("translations/passlens_" + language + ".ts"));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!text.isEmpty() && placeholdersOf(text) == placeholdersOf(source), qPrintable(source));
                ++count;
            }
        }
        QVERIFY(!xml.hasError() && count > 2000);
    }

    void theWindowAsksForNoStringThatIsMissing_data() { addLanguages(); }

    void theWindowAsksForNoStringThatIsMissing()
    {
        QFETCH(QString, language);
        start(language);
        for (const char *example : {"loop_phi", "wide_hash", "wrong_rule", "five_stages"}) {
            QVERIFY(openExample(example));
            for (Panel *panel : panels().all()) {
                m_window->docks().activate(panel);
                QVERIFY(settle());
                m_window->repaint();
            }
        }
        QCOMPARE(m_recorder.misses.values(), QStringList());
        trigger(*m_window, "lesson_contents");
        QVERIFY(panels().lesson->view()->lesson().path.contains('/' + language + '/'));
    }

    void aDiagnosticIsTranslatedWithTheOneInsideIt()
    {
        start("de");
        QCOMPARE(durationText(std::chrono::microseconds(1500)), "1,5 ms");
        QVERIFY(edit({.inserted = {"fault_stale_dominance@opt_if"}}));
        const QString text = problems().value(0);
        QVERIFY2(text.contains("fault_stale_dominance") && text.contains("Dominanz"), qPrintable(text));
        QVERIFY(!text.contains("invalid") && !text.contains("is stale"));
    }

    void noKeyIsTakenTwice_data()
    {
        addLanguages();
        QTest::newRow("en") << "en";
    }

    void noKeyIsTakenTwice()
    {
        QFETCH(QString, language);
        start(language);
        QSet<QKeySequence> taken;
        for (const MenuEntry &entry : menuEntries(*m_window->menuBar())) {
            for (const QKeySequence &keys : entry.keys) {
                QVERIFY2(!keys.isEmpty() && keys[0].key() != Qt::Key_unknown && !taken.contains(keys),
                         qPrintable(entry.title));
                taken << keys;
            }
        }
        QVERIFY(taken.size() > 100);
        for (const QAction *menu : m_window->menuBar()->actions()) {
            const QKeySequence mnemonic = QKeySequence::mnemonic(menu->text());
            QVERIFY2(!mnemonic.isEmpty() && !taken.contains(mnemonic), qPrintable(menu->text()));
            taken << mnemonic;
        }
    }

    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const char *language : {"en", "de", "zh_CN"}) {
            for (const QSize size : {QSize(1920, 1080), QSize(1366, 768)})
                QTest::addRow("%s at %d", language, size.width()) << language << size;
        }
    }

    void nothingIsClipped()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        start(language, size);
        QStringList found = clipped();
        for (const char *layout : {"reset_layout", "comparing_layout"}) {
            trigger(*m_window, layout);
            for (Panel *panel : panels().all()) {
                if (!panel->isVisible())
                    continue;
                m_window->docks().activate(panel);
                QVERIFY(settle());
                found << clipped();
            }
        }
        trigger(*m_window, "compare_off");
        trigger(*m_window, "lesson_contents");
        QVERIFY(settle());
        found << clipped();
        found.removeDuplicates();
        QVERIFY2(found.isEmpty(), qPrintable(found.join(" | ")));
        QCOMPARE(m_window->size(), size);
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
