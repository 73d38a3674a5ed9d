// Drives the real window with keys and clicks, and times it. It needs a display of 1920×1080, such as Xvfb's.

#include "app/common/examples.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "tests/bench/event_clock.h"
#include "views/code/code_view.h"
#include "views/code/source_editor.h"
#include "views/common/theme.h"
#include "views/panels/assembly_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/source_panel.h"
#include "views/panels/steps_model.h"
#include "views/panels/steps_panel.h"

#include <QFileInfo>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>

#include <latch>
#include <random>
#include <thread>

#include <mimalloc.h>
#include <unistd.h>

using namespace passlens;

namespace {

constexpr const char *usage =
    "usage: window_bench --list LIST    each pipeline of a list\n"
    "       window_bench FILE...        one pipeline, more often\n"
    "       window_bench --memory       the resident memory over 1,000 edits\n"
    "       window_bench --start PROGRAM    from starting passlens until its example is on screen\n";

/// Milliseconds, by what they measure.
class Samples
{
public:
    void add(const std::string &measure, double milliseconds) { m_times[measure].push_back(milliseconds); }

    void print()
    {
        fmt::print("measure\tsamples\tmedian_ms\tp95_ms\tlongest_ms\n");
        for (auto &[measure, times] : m_times) {
            std::ranges::sort(times);
            fmt::print("{}\t{}\t{:.1f}\t{:.1f}\t{:.1f}\n", measure, times.size(), times[times.size() / 2],
                       times[times.size() * 95 / 100], times.back());
        }
    }

private:
    std::map<std::string, std::vector<double>> m_times;
};

/// Does what a user does, and waits for the window after each action.
class User : public QObject
{
public:
    User() : m_window({}, m_settings), m_steps(m_window.panels().steps->findChild<TableView *>())
    {
        connect(&m_window.session(), &Session::started, this, [this] { m_started = now(); });
        connect(&m_window.session(), &Session::finished, this, [this] { m_hasFinished = true; });
        new Recovery(&m_window, m_state.path());
        m_window.workspace().openExample(openingExample());
        m_window.resize(1920, 1080);
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window))
            qFatal("the window did not appear");
        settle();
        m_clock.takeLongestStall();
    }

    Samples &samples() { return m_samples; }

    void study(const QStringList &paths, int edits, int jumps)
    {
        m_longestStall = 0;
        open(paths);
        for (int edit = 0; edit < edits; edit += 2) {
            type(Qt::Key_Space);
            type(Qt::Key_Backspace);
        }
        clickValue();
        clickRow(1);
        while (m_window.selection().neighbourStep(1, true) >= 0)
            walk();
        for (int jump = 0; jump < jumps; ++jump)
            clickRow(int(m_random() % unsigned(m_steps->model()->rowCount())));
        m_samples.add("stall, the longest of a pipeline", m_longestStall);
    }

    /// Each edit gives the shader another constant, and so other code.
    void editOften(int edits, const std::function<void(int)> &afterEach)
    {
        const std::string original = editor()->content();
        for (int edit = 1; edit <= edits; ++edit) {
            QString text = QString::fromStdString(original);
            text.replace(QRegularExpression(R"((\d\.\d+))"), "\\1" + QString::number(edit));
            editor()->selectAll();
            editor()->replaceSelectedText(text);
            m_window.session().compileNow();
            settle();
            clickRow(int(m_random() % unsigned(m_steps->model()->rowCount())));
            afterEach(edit);
        }
    }

private:
    SourceEditor *editor() const { return m_window.panels().source->editor(); }
    QWidget *irViewport() const { return m_window.panels().ir->view()->mainView()->viewport(); }

    /// It leaves time for what follows later, such as a new graph. Like a user, it does not wait out a slow preview.
    void settle()
    {
        m_clock.runUntil([this] { return !m_window.session().isBusy() && m_window.panels().graph->isSettled(); });
        m_clock.runUntil([this, start = now()] { return m_window.isSettled() || millisecondsSince(start) > 200; });
        m_clock.runUntil([start = now()] { return millisecondsSince(start) > 10; });
    }

    void finish(const std::string &action)
    {
        settle();
        const double stall = m_clock.takeLongestStall();
        m_samples.add("stall in " + action, stall);
        m_longestStall = std::max(m_longestStall, stall);
    }

    void open(const QStringList &paths)
    {
        m_clock.act([&] {
            if (!m_window.workspace().open(paths))
                qFatal("%s did not open", qPrintable(paths.front()));
        });
        finish("opening");
        if (!m_window.selection().assembly())
            qFatal("%s did not compile", qPrintable(paths.front()));
    }

    void type(Qt::Key key)
    {
        editor()->send(SourceEditor::SCI_DOCUMENTEND);
        m_hasFinished = false;
        const Moment typed = now();
        m_clock.act([&] { QTest::keyClick(editor(), key); });
        m_clock.runUntilPainted([this] { return m_hasFinished; },
                                {irViewport(), m_window.panels().assembly->view()->viewport(), m_steps->viewport()});
        m_samples.add("recompile", millisecondsSince(m_started));
        m_samples.add("wait after typing", millisecondsSince(typed) - millisecondsSince(m_started));
        finish("a recompile");
        editor()->setModified(false); // Or opening the next file would ask.
    }

    /// From then on each step has to find what the value became, or came from.
    void clickValue()
    {
        const CodeView *ir = m_window.panels().ir->view()->mainView();
        const std::vector<CodeRow> &rows = ir->page().rows;
        const auto definesValue = [&](const CodeRow &row) {
            return row.hasLine() && definedBy(*ir->page().codeOf(row), row.line).kind == Ref::Kind::Instruction;
        };
        const auto row = std::find_if(rows.begin() + std::ssize(rows) / 2, rows.end(), definesValue);
        if (row == rows.end())
            return;
        m_clock.act([&] { m_window.selection().selectLine(ir->page().codeOf(*row).step, row->line); });
        finish("selecting");
    }

    void changeStep(const std::string &how, int step, const std::function<void()> &input)
    {
        const Moment start = now();
        m_clock.act(input);
        m_clock.runUntilPainted([&] { return m_window.selection().step() == step; }, {irViewport()});
        m_samples.add(how, millisecondsSince(start));
        if (qEnvironmentVariableIsSet("PASSLENS_EACH_STEP"))
            fmt::print(stderr, "{}\t{}\t{:.1f}\n", how, stepName(*m_window.selection().stage(), step),
                       millisecondsSince(start));
        finish("a change of step");
    }

    void walk()
    {
        auto *next = m_window.findChild<QAction *>("next_changed_step");
        changeStep("next step", m_window.selection().neighbourStep(1, true), [next] { next->trigger(); });
    }

    void clickRow(int row)
    {
        const StepsModel::Row clicked = static_cast<StepsModel *>(m_steps->model())->rowAt(row);
        if (clicked.kind != StepsModel::Row::Kind::Step || clicked.step == m_window.selection().step())
            return;
        const QModelIndex index = m_steps->model()->index(row, 0);
        m_steps->scrollTo(index);
        settle();
        changeStep("any step", clicked.step, [&] {
            QTest::mouseClick(m_steps->viewport(), Qt::LeftButton, {}, m_steps->visualRect(index).center());
        });
    }

    QTemporaryDir m_state;
    Settings m_settings;
    MainWindow m_window;
    TableView *m_steps;
    EventClock m_clock;
    Samples m_samples;
    std::mt19937 m_random{1};
    Moment m_started;
    bool m_hasFinished = false;
    double m_longestStall = 0;
};

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s: %s", qPrintable(path), qPrintable(file.errorString()));
    return file.readAll();
}

void studyList(const QString &list)
{
    User user;
    for (const QString &line : QString(contentOf(list)).split('\n', Qt::SkipEmptyParts)) {
        QStringList paths = line.split(' ');
        for (QString &path : paths)
            path = QFileInfo(list).dir().absoluteFilePath(path);
        user.study(paths, 2, 4);
    }
    user.samples().print();
}

/// How long a job waits while the one that it replaces does not listen.
double waitBehindStaleJob()
{
    std::latch isStuck(1);
    std::latch hasBegun(1);
    Worker worker;
    worker.submit([&](const std::stop_token &) {
        isStuck.count_down();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return [] {};
    });
    isStuck.wait();
    const Moment start = now();
    worker.submit([&](const std::stop_token &) {
        hasBegun.count_down();
        return [] {};
    });
    hasBegun.wait();
    return millisecondsSince(start);
}

void studyFiles(const QStringList &paths)
{
    User user;
    user.study(paths, 4, 60);
    user.samples().add("wait behind a stale job", waitBehindStaleJob());
    user.samples().print();
}

void measureMemory()
{
    fmt::print("edits\tresident_mb\n");
    User().editOften(1000, [](int edit) {
        const long pages = contentOf("/proc/self/statm").split(' ').at(1).toLong();
        if (edit % 100 == 0)
            fmt::print("{}\t{:.1f}\n", edit, double(pages * sysconf(_SC_PAGESIZE)) / 1e6);
    });
}

/// Watches the place of the assembly from outside, until it looks as it does in the end.
double timeStart(const QString &program)
{
    const auto look = [] { return QGuiApplication::primaryScreen()->grabWindow(0, 1550, 200, 300, 100).toImage(); };
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(name, home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    const QImage empty = look();
    QImage picture = empty;
    double lastChange = 0;
    const Moment start = now();
    process.start(program, {});
    while (millisecondsSince(start) < 3000) {
        if (std::exchange(picture, look()) != picture)
            lastChange = millisecondsSince(start);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    process.kill();
    process.waitForFinished();
    if (picture == empty)
        qFatal("%s showed nothing", qPrintable(program));
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    return lastChange;
}

void measureStart(const QString &program)
{
    Samples samples;
    for (int run = 0; run < 7; ++run)
        samples.add("start", timeStart(program));
    samples.print();
}

} // namespace

int main(int argc, char **argv)
{
    mi_option_enable(mi_option_large_os_pages); // As in the program.
    const QApplication application(argc, argv);
    Appearance::instance().setDark(false);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.size() == 2 && arguments[0] == "--list") {
        studyList(arguments[1]);
    } else if (arguments.size() == 2 && arguments[0] == "--start") {
        measureStart(arguments[1]);
    } else if (arguments == QStringList("--memory")) {
        measureMemory();
    } else if (!arguments.isEmpty() && !arguments[0].startsWith('-')) {
        studyFiles(arguments);
    } else {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
}
