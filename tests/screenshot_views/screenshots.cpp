#include "app/common/examples.h"
#include "app/window/main_window.h"
#include "views/common/text.h"
#include "views/lessons/lesson_panel.h"

#include <QApplication>
#include <QDir>

#include <iostream>

namespace passlens {
namespace {

struct Picture
{
    const char *name;
    const char *scene;    ///< As in a link of a lesson.
    QStringList before{}; ///< Commands, by their ids.
    QStringList after{};
    const char *panel = nullptr; ///< Only this one is in the picture.
};

std::vector<Picture> pictures()
{
    return {
        {"window", "example=loop_phi.frag&step=lower_vars_to_ssa&view=diff&line=13&select=fsub&pixel=157,109"},
        {"debugging",
         "example=bugs/wrong_rule.frag&rule=fsqrt(fmul(x, x)) => x&step=opt_algebraic&view=diff&run=check",
         {"debugging_layout"},
         {"show_pipeline", "show_history"}},
        {"teaching",
         "example=lessons/nested_ifs.frag&step=opt_cse&select=fsqrt&overlay=frontier&overlay=dominators",
         {"next_lesson", "next_lesson"}},
        {"comparing", "example=capabilities/gradient.frag&against=gen12&step=opt_algebraic"},
        {"following",
         "example=loop_phi.frag&step=opt_algebraic&view=diff&line=13&select=fadd&graph=data_flow&panel=history",
         {"blame"}},
        {"machine", "example=unroll.frag&step=schedule_for_latency#2&view=diff&select=sends&panel=live_ranges"},
        {"mesa-driver", "example=loop_phi.frag&against=mesa-skl&step=emit_assembly"},
        {"pipeline",
         "example=lowerings/sampler_arrays.frag&skip=assign_bindings&insert=opt_dce@lower_io:1&panel=pipeline",
         {"debugging_layout"},
         {},
         "pipeline"},
    };
}

void settle(const MainWindow &window)
{
    do
        QApplication::processEvents(QEventLoop::AllEvents, 20);
    while (!window.isSettled());
    QApplication::processEvents();
}

void trigger(const MainWindow &window, const QStringList &commands)
{
    for (const QString &command : commands) {
        window.findChild<QAction *>(command)->trigger();
        settle(window);
    }
}

bool take(const Picture &picture, const QDir &folder)
{
    const Result<Scene> scene = parseScene(picture.scene, {}, folder);
    if (!scene) {
        std::cerr << picture.name << ": " << toString(scene.error()) << '\n';
        return false;
    }
    Settings settings;
    MainWindow window({}, settings);
    window.resize(1920, 1080);
    window.workspace().openExample(openingExample());
    window.show();
    settle(window);
    trigger(window, picture.before);
    emit window.panels().lesson->sceneWanted(*scene);
    settle(window);
    trigger(window, picture.after);
    QWidget *subject = picture.panel ? window.findChild<Panel *>(picture.panel)->parentWidget() : &window;
    return subject->grab().save(folder.filePath(picture.name) + ".png");
}

} // namespace
} // namespace passlens

/// Writes the pictures into the current folder.
int main(int argc, char **argv)
{
    using namespace passlens;
    const QApplication application(argc, argv);
    Appearance::instance().setDark(false);
    return std::ranges::all_of(pictures(), [](const Picture &picture) { return take(picture, QDir()); }) ? 0 : 1;
}
