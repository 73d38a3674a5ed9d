#include "app/document.h"

#include "compiler/input/input.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace passlens {
namespace {} // namespace

Document::Document(SourceFile file, bool onDisk) : m_file(std::move(file)), m_onDisk(onDisk), m_editor(new SourceEditor)
{
    m_editor->setAccessibleName(tr("Source"));
    revert();
}

Document::~Document()
{
    delete m_editor;
}

SourceEditor *Document::editor() const
{
    return m_editor;
}

QString Document::path() const
{
    return toQString(m_file.path);
}

QString Document::name() const
{
    return QFileInfo(path()).fileName();
}

bool Document::isEdited() const
{
    return m_editor->isModified();
}

bool Document::isBinary() const
{
    return inputKind(m_file) == InputKind::SpirvBinary;
}

SourceFile Document::source() const
{
    // A binary too broken to show goes to the compiler as it is, which then says what is wrong with it.
    if (m_editor->isReadOnly())
        return m_file;
    return {m_file.path, std::string(m_byteOrderMark ? byteOrderMark : "") + m_editor->content()};
}

bool Document::noticeDiskChange()
{
    if (!m_onDisk)
        return false;
    Result<SourceFile> file = readSourceFile(m_file.path);
    m_missing = !file;
    if (!file || file->bytes == m_file.bytes)
        return false;
    m_file = std::move(*file);
    m_outdated = true;
    return true;
}

void Document::revert()
{
    const Result<std::string> text = isBinary() ? disassembleBinary(m_file) : m_file.bytes;
    std::string_view shown = text ? std::string_view(*text) : "";
    m_byteOrderMark = shown.starts_with(byteOrderMark);
    shown.remove_prefix(m_byteOrderMark ? byteOrderMark.size() : 0);
    m_outdated = false;

    using Syntax = SourceEditor::Syntax;
    m_editor->setReadOnly(false);
    m_editor->load(shown, inputKind(m_file) == InputKind::Glsl ? Syntax::Glsl : Syntax::SpirvAssembly);
    m_editor->setReadOnly(!text);
    m_editor->setPlaceholder(text ? QString() : tr("This SPIR-V module cannot be disassembled."));
}

std::optional<QString> Document::saveAs(const QString &path)
{
    SourceFile saved{path.toStdString(), source().bytes};
    if (const Result<SourceFile> old = readSourceFile(saved.path); old && inputKind(*old) == InputKind::SpirvBinary)
        return tr("It is a SPIR-V binary, which is never overwritten with text.");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(saved.bytes.data(), qint64(saved.bytes.size())) < 0 ||
        !file.commit())
        return file.errorString();
    m_file = std::move(saved);
    m_onDisk = true;
    m_outdated = m_missing = false;
    m_editor->setModified(false);
    return std::nullopt;
}

} // namespace passlens
