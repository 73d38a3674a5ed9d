#include "app/window/lesson_guide.h"

#include "app/common/examples.h"
#include "app/common/view_switches.h"
#include "app/session_file/session_file.h"
#include "app/window/example_note.h"
#include "app/window/main_window.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/lessons/lesson_panel.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/state/watch.h"

namespace passlens {
namespace {

/// The key of the first line that fits. The listing has its ids, as a lesson does.
Ref findPointedLine(const Listing &listing, const Scene::Pointer &pointer)
{
    const auto found = std::ranges::find_if(listing.lines, [&](const Line &line) {
        return (pointer.line == 0 || line.origin.source.line == pointer.line) &&
               listing.textOf(line).find(pointer.select) != std::string_view::npos;
    });
    return found == listing.lines.end() ? Ref() : found->key;
}

} // namespace

LessonGuide::LessonGuide(MainWindow *window) : QObject(window), m_window(window)
{
    connect(window->panels().lesson, &LessonPanel::sceneWanted, this, &LessonGuide::follow);
    connect(&window->workspace(), &Workspace::opened, this, [this] {
        m_shader.reset();
        m_awaited.reset();
    });
    connect(&window->session(), &Session::finished, this, &LessonGuide::showAwaited);
    connect(&window->docks(), &Docks::lessonClosed, this, [this] {
        if (m_shader)
            prepareGraph({});
    });
    connect(&window->session(), &Session::cancelled, this, [this] { m_awaited.reset(); });
}

void LessonGuide::follow(const Scene &scene)
{
    m_awaited.reset();
    if ((scene.pointer.opens || m_shader != scene.shader) && !open(scene.shader))
        return;
    apply(scene.options);
    m_awaited = scene;
    if (!m_window->session().isBusy())
        showAwaited();
}

bool LessonGuide::open(const Scene::Shader &shader)
{
    Workspace &workspace = m_window->workspace();
    if (std::ranges::any_of(shader.files, [](const QString &path) { return isSessionPath(path.toStdString()); })) {
        complain(tr("A lesson cannot open a session, since its links say how the shader is compiled."));
        return false;
    }
    if (shader.example.isEmpty()) {
        if (!workspace.open(shader.files))
            return false;
    } else if (const Example *example = findExample(shader.example.toStdString())) {
        // The lesson says how it is compiled and shown, and takes the place of its note.
        const Example plain{.path = example->path,
                            .title = example->title,
                            .explanation = example->explanation,
                            .step = {},
                            .panel = "",
                            .entry = example->entry,
                            .inputs = example->inputs};
        if (!workspace.openExample(plain))
            return false;
        m_window->note()->setExample(nullptr);
    } else {
        complain(tr("There is no example “%1”.").arg(shader.example));
        return false;
    }
    m_shader = shader;
    return true;
}

/// It changes only what differs, so that most links compile nothing.
void LessonGuide::apply(const Scene::Options &options)
{
    Session &session = m_window->session();
    if (CompileOptions now = session.options();
        now.patchVertices != options.patchVertices || now.specialisations != options.specialisations) {
        now.patchVertices = options.patchVertices;
        now.specialisations = options.specialisations;
        session.setOptions(now);
        emit session.optionsReplaced();
    }
    m_window->panels().pipeline->stack()->change(tr("the lesson's edits"), options.edits);
    const std::optional<Api> api = session.options().input.api;
    if ((api ? withApi(session.profile(), *api) : session.profile()) != options.profile)
        session.setWholeSpec(options.profile);
    const Opponent opponent =
        options.against.isEmpty() ? Opponent() : Opponent::secondOf({options.profile, options.against});
    if (m_window->compareSession().opponent() != opponent)
        m_window->compareSession().setOpponent(opponent);
}

void LessonGuide::showAwaited()
{
    if (const std::optional<Scene> scene = std::exchange(m_awaited, {}))
        show(*scene);
}

void LessonGuide::show(const Scene &scene)
{
    const Scene::Pointer &pointer = scene.pointer;
    Selection &selection = m_window->selection();
    if (scene.stage)
        m_window->tabs().chooseStage(*scene.stage);
    if (m_window->compareState().isOn()) {
        showInComparison(scene);
    } else if (goToStep(scene)) {
        prepareViews(scene);
        select(pointer);
    }
    if (!pointer.panel.isEmpty() && !m_window->docks().raise(pointer.panel))
        complain(tr("There is no panel “%1”.").arg(pointer.panel));

    if (std::exchange(m_watches, pointer.pixel.has_value()) || pointer.pixel)
        selection.watch().stop();
    if (pointer.pixel)
        selection.watch().start({.x = uint32_t(pointer.pixel->x()), .y = uint32_t(pointer.pixel->y())});
    if (pointer.checks)
        m_window->findChild<QAction *>("find_wrong_step")->trigger();
}

/// The step may be one that only the other side runs, so the comparison finds it.
void LessonGuide::showInComparison(const Scene &scene)
{
    CompareSession &comparing = m_window->compareSession();
    m_window->compareState().startAt(scene.step);
    if (scene.stage)
        m_window->compareState().insistOn(*scene.stage);
    comparing.setOpponent(Opponent(comparing.opponent()));
}

bool LessonGuide::goToStep(const Scene &scene)
{
    Selection &selection = m_window->selection();
    const StageResult *stage = selection.stage();
    if (!stage || selection.isStale()) {
        complainOfResult(tr("The shader does not compile."));
        m_window->docks().raise("problems");
        return false;
    }
    const Result<int> step = findStep(*stage, scene.step);
    const Result<int> pin = scene.pin.empty() ? -1 : findStep(*stage, scene.pin);
    if (!step || !pin) {
        complainOfResult(tr("There is no step “%1”.").arg(toQString(step ? scene.pin : scene.step)));
        return false;
    }
    selection.setPinnedStep(*pin);
    selection.setStep(*step);
    return true;
}

void LessonGuide::prepareViews(const Scene &scene)
{
    Docks &docks = m_window->docks();
    setSwitch(*m_window, scene.view, true);
    // Two listings, or values beside one, need more than a narrow column.
    const int digits = scene.view == "side_by_side" ? 124 : scene.pointer.pixel || scene.pointer.checks ? 70 : 0;
    docks.widenIr(digits * QFontMetrics(Appearance::instance().codeFont()).horizontalAdvance('0'));
    for (const char *panel : {"steps", "uses", "graph", "ir"})
        docks.raise(panel);
    prepareGraph(scene.pointer);
}

void LessonGuide::prepareGraph(const Scene::Pointer &pointer)
{
    setSwitch(*m_window, pointer.graph, true);
    for (const QString &overlay : overlayNames())
        setSwitch(*m_window, "overlay_" + overlay, pointer.overlays.contains(overlay));
    // An overlay is about the shape of the whole graph, and the IR panel has its text.
    const bool showsShape = !pointer.overlays.isEmpty() || pointer.graph == "dominator_tree";
    setSwitch(*m_window, "bare_blocks", showsShape);
    m_window->findChild<QAction *>(showsShape ? "zoom_fit" : "zoom_reset")->trigger();
}

void LessonGuide::select(const Scene::Pointer &pointer)
{
    Selection &selection = m_window->selection();
    if (pointer.select.empty())
        return selection.selectSourceLine(pointer.line);
    // What the step has removed is in the code before it.
    for (const int step : {selection.step(), selection.baseStep()}) {
        if (const Ref key = step < 0 ? Ref() : findPointedLine(*selection.codeWithIds(step), pointer))
            return selection.selectLine(step, selection.code(step)->findLine(key));
    }
    complainOfResult(tr("This step has no line with “%1”.").arg(toQString(pointer.select)));
}

void LessonGuide::complain(const QString &text)
{
    m_window->panels().lesson->complain(text);
}

void LessonGuide::complainOfResult(const QString &text)
{
    complain(tr("%1 If you have changed something, the link above that opens the shader starts afresh.").arg(text));
}

} // namespace passlens
