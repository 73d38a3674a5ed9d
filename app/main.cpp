#include "app/common/application.h"
#include "app/common/dialogs.h"
#include "app/common/examples.h"
#include "app/common/translations.h"
#include "app/session_file/session_file.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "compiler/input/glsl/warm_up.h"
#include "compiler/mesa/log_source.h"
#include "views/common/save_file.h"
#include "views/lessons/lesson.h"
#include "views/lessons/lesson_panel.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QBuffer>
#include <QLoggingCategory>
#include <QScreen>
#include <mimalloc.h>

#include <csignal>
#include <filesystem>
#include <iostream>

namespace passlens {
namespace {

struct WindowOptions
{
    ShaderOptions shader;
    std::string step;
    std::string screenshot;
    std::string theme;
    std::string lesson;
    bool usesMesa = false;
    std::optional<SessionFile> session; ///< If one is given in place of files. It has the other options in it.
};

std::optional<int> parseOptions(WindowOptions &options, int argc, char **argv)
{
    CLI::App parser("Shows every step from a shader's source to its assembly.", "passlens");
    parser
        .add_option("FILE", options.shader.files,
                    "The stages of one pipeline, a session, or one or two logs of Mesa's; without any, an example")
        ->type_name("");
    parser.add_option("--step", options.step, "The step to open at: a number, PASS, PASS#N, first or last")
        ->type_name("S");
    parser.add_option("--screenshot", options.screenshot, "Saves the settled window and exits; needs no display")
        ->type_name("PNG");
    parser.add_option("--theme", options.theme, "The colours for this run")->check(CLI::IsMember({"light", "dark"}));
    parser.add_option("--lesson", options.lesson, "Opens a built-in lesson by its number, or a Markdown file")
        ->type_name("N|FILE");
    addShaderOptions(parser, options.shader);
    addOriginalFlag(parser, options.shader);
    return parseArguments(parser, argc, argv);
}

int complain(const Diagnostic &diagnostic, ExitStatus status)
{
    std::cerr << toString(diagnostic) << '\n';
    return status;
}

std::optional<int> takeSession(WindowOptions &options)
{
    std::vector<std::string> &paths = options.shader.files;
    if (std::ranges::none_of(paths, isSessionPath))
        return std::nullopt;
    if (paths.size() > 1)
        return complain({{}, sessionStandsAlone}, ExitUsage);
    Result<SessionFile> session = openSessionFile(std::filesystem::absolute(paths.front()));
    if (!session)
        return complain(session.error(), ExitRefused);
    paths.clear();
    overrideOptions(*session, options.shader);
    if (!options.step.empty()) {
        session->view.step = options.step;
        session->view.simdWidth = 0;
        session->places.step = {};
    }
    options.session = std::move(*session);
    return std::nullopt;
}

StageOfFile givenStages(const WindowOptions &options)
{
    StageOfFile stages = options.shader.input.stageOfFile;
    for (const std::string &path : options.shader.files) {
        if (options.shader.input.stage)
            stages.emplace(path, *options.shader.input.stage);
    }
    return stages;
}

void openFirst(MainWindow &window, std::vector<SourceFile> files, const StageOfFile &stages,
               const WindowOptions &options)
{
    if (options.session)
        return window.workspace().adopt(*options.session);
    if (!files.empty())
        return window.workspace().adopt(std::move(files), stages, options.step);
    Example example = openingExample();
    // Mesa's driver has other passes than the one that the example is about.
    if (!options.step.empty() || options.usesMesa)
        example.step = options.step;
    window.workspace().openExample(example);
}

/// False if the user declines to say which stage a file is.
bool resumeOrOpen(MainWindow &window, std::vector<SourceFile> files, const WindowOptions &options)
{
    QStringList paths;
    for (const std::string &path : options.session ? std::vector{options.session->path} : options.shader.files)
        paths << QString::fromStdString(path);
    auto *recovery = new Recovery(&window, userRecoveryFolder());
    recovery->raiseMarkOnFaults();
    // A lesson's first link would replace what is restored, so it is only offered.
    const bool wantsOnlyLesson = paths.isEmpty() && !options.lesson.empty();
    if (wantsOnlyLesson || !recovery->resume(paths, options.shader, options.step)) {
        StageOfFile stages = givenStages(options);
        if (!askStages(&window, files, stages)) {
            emit window.closed();
            return false;
        }
        openFirst(window, std::move(files), stages, options);
    }
    recovery->offerLeftovers();
    return true;
}

/// The path of a lesson that can be read. Empty if none is chosen.
Result<QString> findLesson(const std::string &choice)
{
    const QString name = QString::fromStdString(choice);
    if (name.isEmpty())
        return name;
    const QStringList builtIn = builtInLessonPaths();
    bool isNumber = false;
    const int number = name.toInt(&isNumber);
    if (isNumber && (number < 1 || number > builtIn.size()))
        return Diagnostic({}, {TR_NOOP("Lesson", "the lessons are numbered from 1 to {0}"), builtIn.size()});
    const Result<Lesson> lesson = readLesson(isNumber ? builtIn[number - 1] : name);
    return lesson ? Result<QString>(lesson->path) : lesson.error();
}

void openLesson(MainWindow &window, const QString &path)
{
    if (!path.isEmpty())
        window.panels().lesson->openOrRefuse(path);
}

/// On failure it gives the cause.
std::optional<QString> savePng(const QPixmap &picture, const QString &path)
{
    const bool isStream = QFileInfo::exists(path) && !QFileInfo(path).isFile(); // Such as /dev/stdout.
    if (isStream && picture.save(path, "png"))
        return std::nullopt;
    QBuffer bytes;
    picture.save(&bytes, "png");
    return saveFile(path, bytes.data().toStdString());
}

int takeScreenshot(std::vector<SourceFile> files, const WindowOptions &options)
{
    installTranslations(QLocale());
    Settings settings;
    Appearance::instance().setDark(options.theme == "dark");
    const Result<QString> lesson = findLesson(options.lesson);
    if (!lesson)
        return complain(lesson.error(), ExitRefused);
    MainWindow window(options.shader, settings);
    window.resize(1920, 1080);
    openFirst(window, std::move(files), givenStages(options), options);
    openLesson(window, *lesson);
    window.show();
    while (!window.isSettled())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();

    if (const std::optional<QString> cause = savePng(window.grab(), QString::fromStdString(options.screenshot))) {
        std::cerr << options.screenshot << ": error: " << cause->toStdString() << '\n';
        return ExitRefused;
    }
    int status = ExitDone;
    for (const Diagnostic &problem : window.session().problems()) {
        const bool fault = problem.severity == Severity::Fault;
        status = std::max(status, complain(problem, fault                                 ? ExitFault
                                                    : problem.severity == Severity::Error ? ExitRefused
                                                                                          : ExitDone));
    }
    return status;
}

int runWindow(std::vector<SourceFile> files, const WindowOptions &options)
{
    Settings settings = loadSettings(userSettingsPath());
    installTranslations(settings.locale());
    const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    Appearance::instance().setDark(options.theme.empty() ? settings.dark.value_or(darkDesktop)
                                                         : options.theme == "dark");
    Appearance::instance().setCodeSize(settings.codeSize);
    const Result<QString> lesson = findLesson(options.lesson);
    if (!lesson)
        return complain(lesson.error(), ExitRefused);
    MainWindow window(options.shader, settings);
    if (!resumeOrOpen(window, std::move(files), options))
        return ExitRefused;
    openLesson(window, *lesson);
    if (settings.geometry.isEmpty()) {
        // The panels are arranged for this size before the window manager has maximised the window.
        window.resize(window.screen()->availableSize());
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    QApplication::exec();
    if (const std::optional<QString> cause = saveSettings(settings, userSettingsPath()))
        tell(nullptr, QApplication::translate("Settings", "The settings were not saved to “%1”. %2")
                          .arg(userSettingsPath(), *cause));
    return ExitDone;
}

int run(int argc, char **argv)
{
    WindowOptions options;
    if (const std::optional<int> status = parseOptions(options, argc, argv))
        return *status;
    const Result<Profile> profile = loadProfile(options.shader.profile);
    if (!profile)
        return complain(profile.error(), ExitUsage);
    options.usesMesa = profile->backend == Backend::Mesa;
    if (!options.shader.secondProfile.empty()) {
        if (const Result<Profile> second = loadProfile(options.shader.secondProfile); !second)
            return complain(second.error(), ExitUsage);
    }
    if (const std::optional<int> status = takeSession(options))
        return *status;
    std::vector<SourceFile> files;
    for (const std::string &path : options.shader.files) {
        Result<SourceFile> file = mesa::readSourceOrLog(path, mesa::excerptBytes);
        if (!file)
            return complain(file.error(), ExitRefused);
        files.push_back(std::move(*file));
    }

    const bool screenshot = !options.screenshot.empty();
    if (screenshot) {
        qputenv("QT_QPA_PLATFORM", "offscreen"); // The picture is then the same size on any screen, or on none.
        QLoggingCategory::setFilterRules("default.warning=false"); // That platform warns of all that it lacks.
    } else if (qgetenv("DISPLAY").isEmpty() && qgetenv("WAYLAND_DISPLAY").isEmpty() &&
               qgetenv("QT_QPA_PLATFORM").isEmpty()) {
        std::cerr << "error: there is no display; --screenshot and passlens-cli work without one\n";
        return ExitUsage;
    }
    warmUpGlslang(); // It sets itself up while Qt does.
    int qtArguments = 1;
    const QApplication application(qtArguments, argv);
    describeApplication();
    return screenshot ? takeScreenshot(std::move(files), options) : runWindow(std::move(files), options);
}

} // namespace
} // namespace passlens

int main(int argc, char **argv)
{
    mi_option_enable(mi_option_large_os_pages); // Listing a large shader would otherwise spend half its time on pages.
    std::signal(SIGXFSZ, SIG_IGN);              // A limit on the size of files is then an error like a full disk.
    return passlens::run(argc, argv);
}
