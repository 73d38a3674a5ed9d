#include "compiler/profile/profile_keys.h"
#include "views/common/theme.h"
#include "views/profile/key_list.h"
#include "views/profile/key_row.h"
#include "views/profile/profile_panel.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace passlens;

namespace {

constexpr char shader[] = R"(#version 450
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 colour;
void main()
{
    colour = vec4(double(at.x) * 0.1lf, pow(at.x, at.y), 0, 1);
}
)";

/// The panel, wired as the window wires it.
struct Editor
{
    ProfilePanel panel;
    QStringList chosen;

    explicit Editor(const QString &spec, bool shown = true)
    {
        QObject::connect(&panel, &ProfilePanel::specChosen, [this](const QString &next) {
            chosen << next;
            use(next);
        });
        panel.resize(480, 450);
        panel.setVisible(shown);
        use(spec);
    }

    void use(const QString &spec)
    {
        Request request;
        request.files = {{"wide.frag", shader}};
        request.profile = *loadProfile(spec.toStdString());
        panel.setRequest(request, Api::Vulkan);
    }

    bool settle()
    {
        return QTest::qWaitFor([this] { return !panel.isBusy(); }, 120'000);
    }

    KeyRow *row(const char *key) const { return panel.findChild<KeyRow *>(key); }
    QAction *action(const char *id) const { return panel.findChild<QAction *>(id); }

    template <class Widget>
    Widget *part(const char *key, const char *id = "value") const
    {
        return row(key)->findChild<Widget *>(id);
    }

    QStringList shownKeys() const
    {
        QStringList keys;
        for (const KeyRow *each : panel.findChild<KeyList *>()->rows()) {
            if (!each->isHidden())
                keys << each->objectName();
        }
        return keys;
    }

    QString text() const
    {
        QStringList texts;
        for (const QLabel *label : panel.findChildren<QLabel *>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join('\n');
    }
};

} // namespace

class ProfileViewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { Appearance::instance().setDark(false); }

    void explainsEveryKeyOfTheBackEnd()
    {
        Editor editor("gen9");
        for (const char *spec : {"gen9", "tgsi"}) {
            editor.use(spec);
            const QString text = editor.text();
            const QStringList shown = editor.shownKeys();
            for (const ProfileKey &key : profileKeys()) {
                const bool applies = appliesTo(key, loadProfile(spec)->backend);
                QCOMPARE(shown.contains(std::string(key.name).c_str()), applies);
                QCOMPARE(text.contains(key.help.english), applies);
            }
        }
    }

    void marksWhatTheShaderDependsOn()
    {
        Editor editor("gen9");
        QVERIFY(editor.settle());
        QCOMPARE(editor.row("float64")->effect(), QString("▸ Set to off, it refuses wide.frag:6."));
        QVERIFY(editor.row("fpow")->effect().contains("more instruction"));
        QVERIFY(editor.row("tessellation")->effect().isEmpty());
        QVERIFY(editor.row("loop_continue")->effect().isEmpty());

        editor.part<QCheckBox>("multiview", "gl")->click();
        editor.panel.setFocus();
        editor.action("only_telling_keys")->trigger();
        QVERIFY(editor.settle());
        for (const char *key : {"float64", "fpow", "pln", "multiview"})
            QVERIFY2(editor.shownKeys().contains(key), key);
        QVERIFY(!editor.shownKeys().contains("tessellation"));

        editor.use("gen9,float64=off");
        QVERIFY(editor.settle());
        QCOMPARE(editor.row("float64")->effect(), QString("▸ It refuses wide.frag:6 now. Set to on, it does not."));
        QVERIFY(editor.row("fpow")->effect().isEmpty());
    }

    void worksOnlyWhileInSight()
    {
        Editor editor("gen9", false);
        QVERIFY(!editor.panel.isBusy());
        editor.panel.show();
        QVERIFY(editor.panel.isBusy());
        editor.panel.hide();
        QVERIFY(!editor.panel.isBusy());
        editor.panel.show();
        QVERIFY(editor.settle());
        QVERIFY(!editor.row("pln")->effect().isEmpty());
    }

    void hiddenKeysWaitUntilTheyAreShown()
    {
        Editor editor("gen9");
        editor.panel.hide();
        editor.use("gen9,pln=off");
        QVERIFY(editor.action("reset_profile")->isEnabled());
        QVERIFY(editor.part<QCheckBox>("pln")->isChecked());
        editor.panel.show();
        QVERIFY(!editor.part<QCheckBox>("pln")->isChecked());
    }

    void aChangeGivesTheSpec()
    {
        Editor editor("gen9:vulkan");
        QVERIFY(!editor.action("reset_profile")->isEnabled());
        editor.part<QCheckBox>("int64", "vulkan")->click();
        editor.part<QCheckBox>("int64", "gl")->click();
        editor.part<QSpinBox>("registers")->setValue(64);
        QVERIFY(editor.row("int64")->isChanged() && !editor.row("float64")->isChanged());
        editor.action("reset_profile")->trigger();
        QCOMPARE(editor.chosen,
                 QStringList({"gen9,vulkan.int64=off", "gen9,int64=off", "gen9,int64=off,registers=64", "gen9"}));
        QCOMPARE(editor.part<QSpinBox>("registers")->value(), 128);
        QVERIFY(!editor.row("int64")->isChanged());
    }

    void extensionsFollowTheKeys()
    {
        Editor editor("gen9");
        const auto marks = [&] {
            const QString html = editor.panel.findChild<QLabel *>("extensions")->text();
            return html.section("SPV_KHR_multiview", 1).section("</tr>", 0, 0).remove(QRegularExpression("<.*?>"));
        };
        QCOMPARE(marks(), QString("✓✓"));
        editor.part<QCheckBox>("multiview", "vulkan")->click();
        QCOMPARE(marks(), QString("✓–"));
        editor.use("gen9,gl_version=3.2");
        QCOMPARE(marks(), QString("–✓"));
    }

    void aConflictIsExplainedAndNotApplied()
    {
        Editor editor("gen12");
        editor.part<QCheckBox>("pln")->click();
        QVERIFY(editor.chosen.isEmpty());
        QVERIFY(!editor.part<QCheckBox>("pln")->isChecked());
        QVERIFY(editor.text().contains("the encoding gen12 lacks pln"));
        QVERIFY(editor.part<QToolButton>("pln", "framed")->isHidden());

        emit editor.part<QComboBox>("encoding")->textActivated("gen9");
        QVERIFY(editor.chosen.isEmpty());
        QVERIFY(!editor.text().contains("lacks pln"));
        editor.part<QToolButton>("encoding", "framed")->click();
        QCOMPARE(editor.chosen, QStringList{"gen12,encoding=gen9,ternary_immediates=off"});
    }

    void filtersAndIsWalkedByKeyboard()
    {
        Editor editor("gen9");
        QVERIFY(QTest::qWaitForWindowActive(&editor.panel));
        auto *filter = editor.panel.findChild<QLineEdit *>("key_filter");
        filter->setFocus();
        QTest::keyClicks(filter, "storageimagewrite");
        QCOMPARE(editor.shownKeys(), QStringList{"image_write_without_format"});
        filter->clear();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Space})
            QTest::keyClick(filter->hasFocus() ? filter : QApplication::focusWidget(), key);
        QCOMPARE(editor.chosen, QStringList{"gen9,vulkan.float64=off"});

        filter->setText("no such key");
        editor.panel.focusOnKey("registers");
        QVERIFY(editor.part<QSpinBox>("registers")->hasFocus());
        QVERIFY(!editor.part<QSpinBox>("registers")->visibleRegion().isEmpty());
    }

    void theRowAtHandStaysInPlace()
    {
        Editor editor("gen9");
        QVERIFY(QTest::qWaitForWindowActive(&editor.panel));
        editor.use("gen8");
        editor.panel.focusOnKey("loop_continue");
        const auto top = [&] { return editor.row("loop_continue")->mapTo(&editor.panel, QPoint()).y(); };
        const int before = top();
        QVERIFY(editor.settle()); // Rows above it have grown by now.
        QApplication::processEvents();
        QCOMPARE(top(), before);
    }

    void savesAProfileAndGoesOnWithIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine, <b>é.toml");
        Editor editor("gen8,pln=off,gl.int64=off");
        QVERIFY(!editor.panel.saveAs(folder.filePath("missing/mine.toml")));
        QVERIFY(editor.text().contains("Cannot save"));
        QVERIFY(editor.chosen.isEmpty() && editor.row("pln")->isChanged());

        QVERIFY(editor.panel.saveAs(path));
        QCOMPARE(editor.chosen, QStringList{path});
        QVERIFY(!editor.text().contains("Cannot save") && !editor.row("pln")->isChanged());
        editor.part<QCheckBox>("ffma")->click();
        QCOMPARE(editor.chosen.last(), path + ",ffma=off");
        QVERIFY(editor.panel.saveAs(path));
        QVERIFY(changesBetween(*loadProfile(path.toStdString()), *loadProfile("gen8,pln=off,gl.int64=off,ffma=off"))
                    .empty());
    }
};

QTEST_MAIN(ProfileViewTest)
#include "profile_view_test.moc"
