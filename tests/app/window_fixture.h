#pragma once

#include "app/common/examples.h"
#include "app/window/main_window.h"
#include "tests/views/driving.h"
#include "views/code/code_view.h"
#include "views/code/source_editor.h"
#include "views/panels/assembly_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/problems_panel.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/state/run_state.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>

namespace passlens {

inline const QByteArray fragment = "#version 450\n"
                                   "layout(location = 0) in vec4 v;\n"
                                   "layout(location = 0) out float colour;\n"
                                   "void main() {\n"
                                   "    float root = sqrt(v.x);\n"
                                   "    float wave = sin(v.y);\n"
                                   "    colour = root * wave;\n"
                                   "}\n";
inline const QByteArray vertex = "#version 450\n"
                                 "layout(location = 0) out vec4 v;\n"
                                 "void main() { v = gl_Position = vec4(cos(float(gl_VertexIndex))); }\n";
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int patience = 600'000;
#else
constexpr int patience = 30'000;
#endif

inline QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline const Example &exampleAt(const QString &name)
{
    for (const ExampleGroup &group : exampleGroups()) {
        for (const Example &example : group.examples) {
            if (QString(example.path).contains(name))
                return example;
        }
    }
    qFatal("no such example");
}

inline QByteArray textOf(const QString &example)
{
    return QByteArray::fromStdString(exampleAt(example).file().bytes);
}

/// Answers each dialog that opens while it lives.
class Answerer : public QTimer
{
public:
    explicit Answerer(QMessageBox::StandardButton button, const QString &path = {})
    {
        callOnTimeout([this, button, path] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            if (auto *box = qobject_cast<QMessageBox *>(dialog)) {
                questions << box->text();
                box->button(button)->click();
            } else if (qobject_cast<QFileDialog *>(dialog)) {
                dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
                dialog->accept();
            } else if (dialog) {
                questions << dialog->findChild<QLabel *>()->text();
                dialog->done(button == QMessageBox::Ok);
            }
        });
        start(5);
    }

    QStringList questions;
};

/// Gives each test a folder, and a small window that shows the opening example.
class WindowFixture : public QObject
{
    Q_OBJECT

protected:
    QString write(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder->filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    void makeWindow(const ShaderOptions &options)
    {
        m_window = std::make_unique<MainWindow>(options, m_settings);
        for (const TableView *table : m_window->findChildren<TableView *>())
            new QAbstractItemModelTester(table->model(), table->model());
        m_window->resize(1366, 768);
    }

    bool settle()
    {
        return QTest::qWaitFor([&] { return m_window->isSettled(); }, patience);
    }
    bool open(const QStringList &paths) { return m_window->workspace().open(paths) && settle(); }
    bool openFragment() { return open({write("a.frag", fragment)}); }

    void type(int line, const char *text)
    {
        editor()->setCursorPosition(line, 0);
        QTest::keyClicks(editor(), text);
    }

    void replaceByRename(const QString &name, const QByteArray &bytes)
    {
        QCOMPARE(std::rename(qPrintable(write("new", bytes)), qPrintable(m_folder->filePath(name))), 0);
    }

    const Panels &panels() const { return m_window->panels(); }
    Selection &selection() const { return m_window->selection(); }
    SourceEditor *editor() const { return panels().source->editor(); }
    CodeView *ir() const { return panels().ir->view()->mainView(); }
    CodeView *assembly() const { return panels().assembly->view(); }
    QString pass() const { return QString::fromStdString(selection().stage()->steps[selection().step()].pass); }
    QStringList problems() const { return columnText(panels().problems->findChild<TableView *>(), 0); }

    bool openExample(const QString &name)
    {
        m_window->workspace().openExample(exampleAt(name));
        return settle();
    }

    QTabBar *tabBar() const { return panels().source->findChild<QTabBar *>(); }

    Stage stage() const { return selection().stage()->stage; }

    QLineEdit *field(const char *id) const { return panels().options->findChild<QLineEdit *>(id); }

    QComboBox *chooser(const char *id) const { return panels().options->findChild<QComboBox *>(id); }

    bool enter(QLineEdit *into, const QString &text)
    {
        into->selectAll();
        QTest::keyClick(into, Qt::Key_Delete);
        QTest::keyClicks(into, text);
        return settle();
    }

    bool choose(QComboBox *from, const QString &item)
    {
        from->setCurrentText(item);
        emit from->activated(from->currentIndex());
        return settle();
    }

    static QString textsIn(const QWidget &widget)
    {
        QString texts;
        for (const QLabel *label : widget.findChildren<QLabel *>())
            texts += label->text() + '\n';
        return texts;
    }

    /// In place of all the edits of the pipeline.
    bool edit(const PipelineEdits &edits) { return panels().pipeline->stack()->change({}, edits) && settle(); }

    static QString complaintAt(const QWidget *field) { return field->accessibleDescription(); }

    RunState &run() const { return selection().run(); }

    std::optional<QTemporaryDir> m_folder;
    Settings m_settings;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase() { Appearance::instance().setDark(false); }

    void init()
    {
        m_folder.emplace();
        m_settings = {};
        makeWindow({});
        m_window->workspace().openExample(openingExample());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QVERIFY(settle());
    }

    void cleanup() { m_window.reset(); }
};

} // namespace passlens
