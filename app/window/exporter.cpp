#include "app/window/exporter.h"

#include "app/common/dialogs.h"
#include "app/window/main_window.h"
#include "compiler/listing/formats.h"
#include "compiler/page/page.h"
#include "views/common/save_file.h"
#include "views/common/text.h"
#include "views/compare/compare_panel.h"
#include "views/compare/facing_views.h"
#include "views/export/flow_dot.h"
#include "views/export/scene_picture.h"
#include "views/export/tree_dot.h"
#include "views/follow/flow_view.h"
#include "views/graph/graph_view.h"
#include "views/panels/graph_panel.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QStatusBar>

namespace passlens {
namespace {

constexpr int messageMilliseconds = 5000;

QString passOf(const StageResult &stage, int step)
{
    return toQString(stepName(stage, step));
}

} // namespace

Exporter::Exporter(MainWindow *window) : QObject(window), m_window(window)
{
    window->addQuitGuard([this] {
        return m_jobs.empty() ||
               confirm(m_window, tr("“%1” is still being exported. Quit without it?").arg(m_jobs.front().first));
    });
    m_layoutWait.setInterval(20);
    m_layoutWait.callOnTimeout(this, [this] {
        if (!canvas()->isSettled())
            return;
        m_layoutWait.stop();
        exportSettledGraph();
    });
}

void Exporter::exportPage()
{
    const Selection &selection = m_window->selection();
    const Session &session = m_window->session();
    // After an error the window goes on showing the last good steps, but it is the error that a report is about.
    const std::shared_ptr<const Compilation> compilation = session.newest();
    const std::shared_ptr<const Request> request = session.request();
    if (session.isBusy() || !compilation || !request)
        return tell(m_window, tr("There is no finished compilation to export."));
    PageOptions options{.translate = [](const Message &message) { return translated(message).toStdString(); }};
    if (selection.stage() && selection.compilation() == compilation.get()) {
        options.stage = int(selection.stage() - compilation->stages.data());
        options.step = selection.step();
    }
    save(suggestName({"html"}), tr("Web pages (*.html)"), [=](const std::stop_token &stop) -> Content {
        Result<Page> page = makePage(*request, *compilation, options, stop);
        if (!page)
            return {.refusal = translated(page.error().message)};
        QStringList warnings;
        for (const Diagnostic &warning : page->warnings)
            warnings << translated(warning.message);
        return {.bytes = std::move(page->html), .warning = warnings.join('\n')};
    });
}

GraphCanvas *Exporter::canvas() const
{
    return static_cast<GraphCanvas *>(m_window->panels().graph->findChild<QStackedWidget *>()->currentWidget());
}

void Exporter::exportGraph(GraphFormat format)
{
    // A graph behind a tab is kept up to date, but one that is closed is not.
    if (!canvas()->isVisible())
        m_window->docks().activate(m_window->panels().graph);
    m_graphFormat = format;
    m_layoutWait.start();
}

void Exporter::exportSettledGraph()
{
    const Selection &selection = m_window->selection();
    const auto *flow = qobject_cast<const FlowView *>(canvas());
    const StepCode code = selection.code(flow ? selection.valueStep() : selection.step());
    const bool needsNoLayout = code && !code->blocks.empty() && !flow && m_graphFormat == GraphFormat::Dot;
    QGraphicsScene &scene = *canvas()->scene();
    if (!needsNoLayout && (!code || scene.items().isEmpty()))
        return tell(m_window, tr("There is no graph to export.") + "\n\n" + canvas()->message());

    const bool isTree = !flow && static_cast<const GraphView *>(canvas())->isTree();
    const auto name = [&](const char *suffix) {
        return suggestName({passOf(*selection.stage(), code.step), flow ? "flow" : isTree ? "domtree" : "cfg", suffix});
    };
    if (m_graphFormat == GraphFormat::Dot)
        return save(name("dot"), tr("Graphviz files (*.dot)"),
                    flow     ? flowDot(*flow, *code)
                    : isTree ? dominatorTreeDot(*code)
                             : dotText(*code));
    if (m_graphFormat == GraphFormat::Svg)
        return save(name("svg"), tr("SVG pictures (*.svg)"), sceneSvg(scene).toStdString());
    const QImage image = sceneImage(scene);
    if (image.isNull())
        return tell(m_window, tr("This graph is too large to be read in a PNG. Export it as SVG."));
    save(name("png"), tr("PNG pictures (*.png)"), [image](const std::stop_token &) -> Content {
        QBuffer buffer;
        if (!image.save(&buffer, "PNG"))
            return {.refusal = tr("The picture could not be encoded.")};
        return {.bytes = buffer.data().toStdString()};
    });
}

void Exporter::exportListing()
{
    const StageResult *stage = m_window->selection().stage();
    StepCode code = m_window->selection().code(m_window->selection().step());
    QString side;
    if (m_window->compareState().isOn()) {
        const FacingViews &views = m_window->panels().comparison->views();
        code = views.code().code[views.leadingSide()];
        stage = code ? views.code().stage->result[views.leadingSide()] : nullptr;
        side = views.leadingSide() == 0 ? "a" : "b";
    }
    if (!code)
        return tell(m_window, tr("There is no listing to export, because no step is shown."));
    save(suggestName({passOf(*stage, code.step), side, "txt"}), tr("Text files (*.txt)"), code->text);
}

void Exporter::exportDiff()
{
    if (m_window->compareState().isOn())
        return exportComparisonDiff();
    const Selection &selection = m_window->selection();
    const std::shared_ptr<const Diff> diff = selection.diff();
    if (!diff)
        return tell(m_window, tr("There is no diff to export. It needs a pinned or an earlier step in the same "
                                 "language and SIMD width."));
    save(suggestName({passOf(*selection.stage(), selection.step()), "diff"}), tr("Diffs (*.diff)"),
         diffText(*selection.code(selection.baseStep()), *selection.code(selection.step()), *diff));
}

void Exporter::exportComparisonDiff()
{
    const FacingCode &facing = m_window->panels().comparison->views().code();
    if (!facing.isDiff())
        return tell(m_window, tr("There is no diff to export. Both sides need code in the same language."));
    save(suggestName({passOf(*facing.stage->result[1], facing.code[1].step), "a-b", "diff"}), tr("Diffs (*.diff)"),
         diffText(*facing.code[0], *facing.code[1], *facing.diff));
}

void Exporter::exportAssembly()
{
    const Selection &selection = m_window->selection();
    const Assembly *assembly = selection.assembly();
    if (!assembly)
        return tell(m_window, tr("There is no assembly to export, because the shader did not get that far."));
    const std::string &text = selection.code(assembly->step)->text;
    if (selection.stage()->steps[assembly->step].language == Language::Tgsi)
        return save(suggestName({"tgsi"}), tr("TGSI files (*.tgsi)"), text);
    save(suggestName({QString("simd%1").arg(assembly->simdWidth), "asm"}), tr("Assembly files (*.asm)"), text);
}

QString Exporter::suggestName(const QStringList &parts) const
{
    const StageResult *stage = m_window->selection().stage();
    const Workspace::Documents &documents = m_window->workspace().documents();
    QStringList words{documents[stage && stage->file < int(documents.size()) ? stage->file : 0]->name()};
    // A shader test or a log holds several shaders.
    if (const QString shader = stage ? toQString(stage->name().text()) : QString();
        parts.back() != "html" && !words.front().contains('.' + shader))
        words << shader;
    words += parts;
    words.removeAll(QString());
    static const QRegularExpression awkward(R"([#/\\:*?"<>|\s])");
    return words.join('.').replace(awkward, "-");
}

QString Exporter::askPath(const QString &name, const QString &filter)
{
    const QFileInfo source(m_window->workspace().documents().front()->path());
    const bool isOnDisk = source.exists() && source.isNativePath();
    const QDir folder(!m_folder.isEmpty() ? m_folder : isOnDisk ? source.absolutePath() : QDir::currentPath());
    const QString path = chooseFileToSave(m_window, tr("Export"), folder.filePath(name), filter);
    if (!path.isEmpty())
        m_folder = QFileInfo(path).absolutePath();
    return path;
}

void Exporter::save(const QString &name, const QString &filter, std::string bytes)
{
    save(name, filter, [bytes = std::move(bytes)](const std::stop_token &) { return Content{.bytes = bytes}; });
}

void Exporter::save(const QString &name, const QString &filter, Maker make)
{
    const QString path = askPath(name, filter);
    if (path.isEmpty())
        return;
    // The worker would drop a job for a newer one.
    m_jobs.emplace_back(path, std::move(make));
    if (m_jobs.size() == 1)
        startJob();
}

void Exporter::startJob()
{
    const QString path = m_jobs.front().first;
    m_window->statusBar()->showMessage(tr("Exporting “%1”…").arg(path));
    m_worker.submit([this, path, make = m_jobs.front().second](const std::stop_token &stop) -> Worker::Answer {
        const Content content = make(stop);
        std::optional<QString> cause = content.refusal;
        if (content.refusal.isEmpty() && !stop.stop_requested())
            cause = saveFile(path, content.bytes);
        return [this, path, cause, warning = content.warning] {
            m_window->statusBar()->showMessage(cause ? QString() : tr("Exported “%1”.").arg(path), messageMilliseconds);
            m_jobs.pop_front();
            if (!m_jobs.empty())
                startJob();
            if (cause || !warning.isEmpty())
                tell(m_window, cause ? tr("Cannot write “%1”: %2").arg(path, *cause) : warning);
        };
    });
}

} // namespace passlens
