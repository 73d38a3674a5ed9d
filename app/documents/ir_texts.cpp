#include "app/documents/ir_texts.h"

#include "app/common/dialogs.h"
#include "app/documents/workspace.h"
#include "app/session_file/session_file.h"
#include "compiler/support/bundle.h"
#include "views/common/save_file.h"
#include "views/common/text.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/ir_edit_panel.h"

#include <QFileDialog>

namespace passlens {

IrTexts::IrTexts(QWidget *window, Workspace *workspace, const IrEditPanel *panel, const EditStack *stack)
    : m_window(window), m_workspace(workspace), m_panel(panel), m_stack(stack)
{}

void IrTexts::startAfresh()
{
    m_files.clear();
    m_contents.clear();
    m_sessions.clear();
    for (const IrEdit &edit : m_stack->edits().irEdits) {
        if (findBundle(edit.text.path)) {
            m_sessions[toQString(m_workspace->sessionFile()->path)].push_back(edit);
            continue;
        }
        const QString path = QFileInfo(toQString(edit.text.path)).absoluteFilePath();
        m_files[{edit.stage, edit.step}] = path;
        m_contents[path] = edit.text.bytes;
    }
}

void IrTexts::noteSavedIn(const QString &session)
{
    m_sessions[session] = m_stack->edits().irEdits;
}

QString IrTexts::fileOf(const IrEdit &edit) const
{
    const auto file = m_files.find({edit.stage, edit.step});
    return file == m_files.end() ? QString() : file->second;
}

void IrTexts::save()
{
    const std::optional<IrEdit> edit = m_panel->current();
    if (edit && !fileOf(*edit).isEmpty())
        write(*edit, fileOf(*edit));
    else if (edit && m_workspace->sessionFile() && !m_panel->unapplied())
        m_workspace->saveSession();
    else
        saveAs();
}

void IrTexts::saveAs()
{
    if (const std::optional<IrEdit> edit = m_panel->current())
        askAndWrite(*edit);
}

std::vector<IrEdit> IrTexts::texts() const
{
    std::vector<IrEdit> texts = m_stack->edits().irEdits;
    if (const std::optional<IrEdit> typed = m_panel->unapplied()) {
        std::erase_if(texts, std::bind_front(&IrEditPanel::isOpenAt, m_panel));
        texts.push_back(*typed);
    }
    return texts;
}

bool IrTexts::isSaved(const IrEdit &edit) const
{
    const auto isSame = [&](const IrEdit &saved) { return saved.text.bytes == edit.text.bytes; };
    return std::ranges::any_of(m_contents, [&](const auto &file) { return file.second == edit.text.bytes; }) ||
           std::ranges::any_of(m_sessions, [&](const auto &file) { return std::ranges::any_of(file.second, isSame); });
}

bool IrTexts::hasUnsaved() const
{
    return !std::ranges::all_of(texts(), std::bind_front(&IrTexts::isSaved, this));
}

bool IrTexts::mayDrop(const IrEdit &edit)
{
    const QString question = tr("Save your edit of the %1 shader's IR after %2?")
                                 .arg(toQString(stageSuffix(edit.stage)), toQString(edit.step));
    return isSaved(edit) || saveOrDiscard(m_window, question, [&] { return askAndWrite(edit); });
}

bool IrTexts::mayDropAll()
{
    return std::ranges::all_of(texts(), std::bind_front(&IrTexts::mayDrop, this));
}

bool IrTexts::askAndWrite(const IrEdit &edit)
{
    const QString offered = fileOf(edit).isEmpty() ? QFileInfo(toQString(edit.text.path)).fileName() : fileOf(edit);
    const QString path = QFileDialog::getSaveFileName(m_window, tr("Save IR As"), offered);
    return !path.isEmpty() && write(edit, path);
}

bool IrTexts::write(const IrEdit &edit, const QString &path)
{
    if (const std::optional<QString> cause = saveFile(path, edit.text.bytes)) {
        tell(m_window, tr("“%1” was not saved. %2").arg(path, *cause));
        return false;
    }
    // Another edit that was saved there must not write over this one unasked.
    std::erase_if(m_files, [&](const auto &other) { return other.second == path; });
    m_files[{edit.stage, edit.step}] = path;
    m_contents[path] = edit.text.bytes;
    emit saved();
    return true;
}

} // namespace passlens
