#include "app/document.h"

#include "views/code/source_editor.h"
#include "views/common/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace passlens {
namespace {

SourceEditor::Syntax syntaxOf(InputKind kind)
{
    switch (kind) {
    case InputKind::Glsl: return SourceEditor::Syntax::Glsl;
    case InputKind::Hlsl: return SourceEditor::Syntax::Hlsl;
    case InputKind::ShaderTest: return SourceEditor::Syntax::ShaderTest;
    default: return SourceEditor::Syntax::SpirvAssembly;
    }
}

} // namespace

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

std::optional<Stage> Document::stage() const
{
    if (!holdsOneStage())
        return std::nullopt;
    const SourceFile file = source();
    return needsStage(file) ? m_givenStage : declaredStage(file);
}

SourceFile Document::source() const
{
    // A binary too broken to show goes to the compiler as it is, which then says what is wrong with it.
    if (m_editor->isReadOnly())
        return m_file;
    return {m_file.path, std::string(m_byteOrderMark ? byteOrderMark : "") + m_editor->content()};
}

void Document::noticeKind()
{
    // A binary stays one, although its editor holds assembly.
    const InputKind kind = inputKind(m_file) == InputKind::SpirvBinary ? InputKind::SpirvBinary : inputKind(source());
    if (std::exchange(m_kind, kind) != kind)
        m_editor->setSyntax(syntaxOf(kind));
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
    m_kind = inputKind(m_file);
    const Result<std::string> text = isBinary() ? disassembleBinary(m_file) : m_file.bytes;
    std::string_view shown = text ? std::string_view(*text) : "";
    m_byteOrderMark = shown.starts_with(byteOrderMark);
    shown.remove_prefix(m_byteOrderMark ? byteOrderMark.size() : 0);
    m_outdated = false;

    m_editor->setReadOnly(false);
    m_editor->load(shown, syntaxOf(m_kind));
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
    noticeKind();
    m_onDisk = true;
    m_outdated = m_missing = false;
    m_editor->setModified(false);
    return std::nullopt;
}

} // namespace passlens
