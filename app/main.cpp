#include "app/common/application.h"
#include "app/common/examples.h"
#include "app/common/translations.h"
#include "app/session_file/session_file.h"
#include "app/window/main_window.h"
#include "compiler/mesa/log_source.h"
#include "views/lessons/lesson_panel.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QImageWriter>
#include <QLoggingCategory>
#include <QScreen>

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

Workspace::StageOfFile givenStages(const WindowOptions &options)
{
    Workspace::StageOfFile stages = options.shader.input.stageOfFile;
    for (const std::string &path : options.shader.files) {
        if (options.shader.input.stage)
            stages.emplace(path, *options.shader.input.stage);
    }
    return stages;
}

void openFirst(MainWindow &window, std::vector<SourceFile> files, const Workspace::StageOfFile &stages,
               const WindowOptions &options)
{
    if (options.session)
        return window.workspace().adopt(*options.session);
    if (!files.empty())
        return window.workspace().adopt(std::move(files), stages, options.step);
    Example example = openingExample();
    // Mesa's driver has other passes than the one that the example is about.
    if (!options.step.empty() || loadProfile(options.shader.profile)->backend == Backend::Mesa)
        example.step = options.step;
    window.workspace().openExample(example);
}

std::optional<Diagnostic> openLesson(MainWindow &window, const std::string &choice)
{
    if (choice.empty())
        return std::nullopt;
    const QString name = QString::fromStdString(choice);
    const QStringList builtIn = builtInLessonPaths();
    bool isNumber = false;
    const int number = name.toInt(&isNumber);
    if (isNumber && (number < 1 || number > builtIn.size()))
        return Diagnostic({}, {TR_NOOP("Lesson", "the lessons are numbered from 1 to {0}"), builtIn.size()});
    return window.panels().lesson->open(isNumber ? builtIn[number - 1] : name);
}

int takeScreenshot(std::vector<SourceFile> files, const WindowOptions &options)
{
    installTranslations(QLocale());
    Settings settings;
    Appearance::instance().setDark(options.theme == "dark");
    MainWindow window(options.shader, settings);
    window.resize(1920, 1080);
    openFirst(window, std::move(files), givenStages(options), options);
    if (const std::optional<Diagnostic> problem = openLesson(window, options.lesson))
        return complain(*problem, ExitRefused);
    window.show();
    while (!window.isSettled())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();

    QImageWriter writer(QString::fromStdString(options.screenshot), "png");
    if (!writer.write(window.grab().toImage())) {
        std::cerr << options.screenshot << ": error: " << writer.errorString().toStdString() << '\n';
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
    MainWindow window(options.shader, settings);
    Workspace::StageOfFile stages = givenStages(options);
    if (!window.workspace().askStages(files, stages))
        return ExitRefused;
    openFirst(window, std::move(files), stages, options);
    if (const std::optional<Diagnostic> problem = openLesson(window, options.lesson))
        return complain(*problem, ExitRefused);
    if (settings.geometry.isEmpty()) {
        // The panels are arranged for this size before the window manager has maximised the window.
        window.resize(window.screen()->availableSize());
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    QApplication::exec();
    saveSettings(settings, userSettingsPath());
    return ExitDone;
}

int run(int argc, char **argv)
{
    WindowOptions options;
    if (const std::optional<int> status = parseOptions(options, argc, argv))
        return *status;
    if (const Result<Profile> profile = loadProfile(options.shader.profile); !profile)
        return complain(profile.error(), ExitUsage);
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
    int qtArguments = 1;
    const QApplication application(qtArguments, argv);
    describeApplication();
    return screenshot ? takeScreenshot(std::move(files), options) : runWindow(std::move(files), options);
}

} // namespace
} // namespace passlens

int main(int argc, char **argv)
{
    return passlens::run(argc, argv);
}
