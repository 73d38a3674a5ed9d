#include "window_fixture.h"

#include "compiler/driver/run_driver.h"
#include "views/compare/compare_panel.h"
#include "views/matrix/matrix_panel.h"
#include "views/panels/preview_panel.h"
#include "views/profile/driver_dialog.h"
#include "views/profile/profile_panel.h"

using namespace passlens;

class MesaDriverTest : public WindowFixture
{
    Q_OBJECT

    /// Types a path into the dialog, tries it and accepts. Returns what the dialog then said.
    QString chooseDriver(const QString &path)
    {
        QString said;
        QTimer::singleShot(0, this, [&] {
            auto *dialog = m_window->findChild<DriverDialog *>();
            dialog->findChild<QLineEdit *>()->setText(path);
            dialog->findChild<QPushButton *>("try_driver")->click();
            if (QTest::qWaitFor([&] { return !dialog->isBusy(); }, patience))
                said = textsIn(*dialog);
            dialog->accept();
        });
        trigger(*m_window, "mesa_driver");
        return settle() ? said : QString();
    }

    static std::optional<Diagnostic> whyUnusable() { return driver::findUnusableDriver(*loadProfile("mesa-skl"), {}); }

private slots:
    void theChosenDriverIsUsedAndRemembered()
    {
        m_window->session().setProfile("mesa-skl");
        QVERIFY(openFragment());
        const QString path = m_folder->filePath("<b>absent");
        QVERIFY(chooseDriver(path).contains("✗"));
        QCOMPARE(m_window->session().request()->mesaDriver, path.toStdString());
        QCOMPARE(problems().size(), 1);
        QCOMPARE(pass(), "spirv");
        trigger(*m_window, "show_profile");
        QVERIFY(textsIn(*panels().profile).contains(path));

        saveSettings(m_settings, m_folder->filePath("window.ini"));
        m_settings = loadSettings(m_folder->filePath("window.ini"));
        makeWindow({});
        QCOMPARE(m_window->session().mesaDriver(), path.toStdString());

        ShaderOptions options;
        options.mesaDriver = "for this run";
        makeWindow(options);
        QCOMPARE(m_window->session().mesaDriver(), "for this run");
        QCOMPARE(m_settings.mesaDriver, path);
    }

    void theDriversLogIsSavedAndOpens()
    {
        QVERIFY(openFragment());
        auto *action = m_window->findChild<QAction *>("save_mesa_log");
        QVERIFY(!action->isEnabled());
        if (const std::optional<Diagnostic> unusable = whyUnusable())
            QSKIP(unusable->message.english().c_str());
        m_window->session().setProfile("mesa-skl");
        QVERIFY(settle());
        const QString path = m_folder->filePath("saved.log");
        {
            const Answerer answerer(QMessageBox::Ok, path);
            action->trigger();
        }
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), patience);
        QVERIFY(open({path}));
        QVERIFY(m_window->session().newest()->stages.back().assemblies.at(0).text.find("math sqrt") !=
                std::string::npos);
        QVERIFY(!action->isEnabled());
    }

    void theInstalledDriverFillsThePanels()
    {
        if (const std::optional<Diagnostic> unusable = whyUnusable())
            QSKIP(unusable->message.english().c_str());
        m_window->session().setProfile("mesa-skl");
        QVERIFY(openFragment());
        QVERIFY(chooseDriver({}).contains("✓ Mesa"));
        QCOMPARE(problems(), QStringList());
        selection().setStep(*findStep(*selection().stage(), "final_form"));
        QTRY_VERIFY(ir()->text().contains("fsqrt"));
        QVERIFY(assembly()->text().contains("math sqrt"));

        trigger(*m_window, "show_matrix");
        const QAbstractItemModel *rows = panels().matrix->table()->model();
        QTRY_VERIFY_WITH_TIMEOUT(rows->rowCount() > 0, patience);
        trigger(*m_window, "matrix_with_mesa");
        QTRY_COMPARE_WITH_TIMEOUT(rows->rowCount(), int(builtInProfileNames().size()), patience);

        m_window->compareSession().compareSpecs({"gen9", "mesa-skl"});
        QVERIFY(settle());
        trigger(*m_window, "compare_assembly");
        QVERIFY(settle());
        const QString said = textsIn(*panels().comparison);
        QVERIFY2(said.contains("the back end is Mesa instead of PassLens") && said.contains("aligned by operation"),
                 qPrintable(said));
    }
};

QTEST_MAIN(MesaDriverTest)
#include "mesa_driver_test.moc"
