#include "app/window/log_saver.h"

#include "app/common/dialogs.h"
#include "app/window/main_window.h"
#include "compiler/pipeline/mesa_steps.h"
#include "views/common/save_file.h"

#include <QFileDialog>
#include <QMenu>

#include <algorithm>

namespace passlens {
namespace {

bool hasStepsOfDriver(const Compilation &compilation)
{
    return !compilation.isLog() && std::ranges::any_of(compilation.stages, endsInMesa);
}

} // namespace

LogSaver::LogSaver(MainWindow *window, QMenu *menu) : QObject(window), m_window(window)
{
    QAction *action =
        addCommand(menu, {"save_mesa_log", tr("Save Mesa's &Log As…"), {tr("Ctrl+Alt+Shift+L")}}, [this] { save(); });
    action->setEnabled(false);
    window->addQuitGuard([this] {
        return !m_worker.isBusy() || confirm(m_window, tr("Mesa's log is still being recorded. Quit without it?"));
    });
    const Session *session = &window->session();
    connect(session, &Session::finished, action,
            [=] { action->setEnabled(session->newest() && hasStepsOfDriver(*session->newest())); });
}

void LogSaver::save()
{
    // Another compile may end while the dialog is open.
    const std::shared_ptr<const Compilation> compilation = m_window->session().newest();
    const std::shared_ptr<const Request> request = m_window->session().request();
    if (!compilation || !request)
        return;
    const QString path = QFileDialog::getSaveFileName(m_window, tr("Save Mesa's Log"), "mesa.log",
                                                      tr("Mesa's logs (*.log);;All files (*)"));
    if (path.isEmpty())
        return;
    m_worker.submit([this, compilation, request, path](const std::stop_token &stop) -> Worker::Answer {
        return [this, path, log = recordMesaLog(*compilation, *request, stop)] { write(path, log); };
    });
}

void LogSaver::write(const QString &path, const std::string &log)
{
    if (log.empty())
        return tell(m_window, tr("Mesa's driver printed nothing this time, so no log was saved."));
    if (const std::optional<QString> cause = saveFile(path, log))
        tell(m_window, tr("Cannot write “%1”: %2").arg(path, *cause));
}

} // namespace passlens
