#include "app/documents/document.h"

#include "compiler/input/input.h"
#include "compiler/mesa/log_source.h"
#include "compiler/support/bundle.h"
#include "views/code/source_editor.h"
#include "views/common/save_file.h"
#include "views/common/text.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace passlens {
namespace {

SourceEditor::Syntax syntaxOf(InputKind kind)
{
    switch (kind) {
    case InputKind::Glsl: return SourceEditor::Syntax::Glsl;
    case InputKind::Hlsl: return SourceEditor::Syntax::Hlsl;
    case InputKind::MesaLog: return SourceEditor::Syntax::MesaLog;
    case InputKind::ShaderTest: return SourceEditor::Syntax::ShaderTest;
    case InputKind::IrText: return SourceEditor::Syntax::Ir;
    default: return SourceEditor::Syntax::SpirvAssembly;
    }
}

std::pair<qint64, QDateTime> stampOf(const QString &path)
{
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

QByteArray digestOf(const SourceFile &file)
{
    return QCryptographicHash::hash(QByteArrayView(file.bytes), QCryptographicHash::Md5).toHex();
}

} // namespace

Document::Document(SourceFile file, bool onDisk) : m_file(std::move(file)), m_onDisk(onDisk), m_editor(new SourceEditor)
{
    m_editor->setAccessibleName(tr("Source"));
    m_logStamp = stampOf(path());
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

QString Document::lastingPath() const
{
    return m_onDisk ? QFileInfo(path()).absoluteFilePath() : path();
}

QString Document::name() const
{
    return QFileInfo(path()).fileName();
}

bool Document::isInSession() const
{
    return findBundle(m_file.path) != nullptr;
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
        return isLog() ? SourceFile{m_file.path, {}, true} : m_file;
    return {m_file.path, encodeText(m_editor->content(), m_encoding)};
}

SourceFile Document::content() const
{
    return isBinary() && !isEdited() ? m_file : source();
}

void Document::noteSaved(SourceFile file)
{
    m_file = std::move(file);
    m_origin = digestOf(m_file);
    m_outdated = m_missing = false;
    noticeKind();
    m_editor->setModified(false);
}

void Document::noteSavedInSession()
{
    noteSaved(content());
    Bundle bundle = *findBundle(m_file.path);
    bundle.files[m_file.path] = m_file.bytes;
    mountBundle(std::move(bundle));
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
    if (isLog())
        return noticeLogChange();
    Result<SourceFile> file = readSourceFile(m_file.path);
    m_missing = !file;
    if (!file || file->bytes == m_file.bytes)
        return false;
    m_file = std::move(*file);
    m_outdated = digestOf(m_file) != m_origin;
    return true;
}

bool Document::noticeLogChange()
{
    m_missing = !QFileInfo::exists(path());
    const std::pair<qint64, QDateTime> stamp = stampOf(path());
    if (m_missing || std::exchange(m_logStamp, stamp) == stamp)
        return false;
    if (Result<SourceFile> file = mesa::readSourceOrLog(m_file.path, mesa::excerptBytes))
        m_file.bytes = std::move(file->bytes);
    return true;
}

void Document::revert()
{
    m_kind = inputKind(m_file);
    const Result<std::string> text = isBinary() ? disassembleBinary(m_file) : m_file.bytes;
    const DecodedText shown = decodeText(text ? std::string_view(*text) : "");
    m_encoding = shown.encoding;
    m_origin = digestOf(m_file);
    m_outdated = false;

    m_editor->setReadOnly(false);
    m_editor->load(shown.text, syntaxOf(m_kind));
    if (shown.text.find('\n') == shown.text.npos && shown.text.find('\r') != shown.text.npos)
        m_editor->setEolMode(SourceEditor::EolMac);
    m_editor->setReadOnly(!text || isLog());
    m_editor->setPlaceholder(text ? QString() : tr("This SPIR-V module cannot be disassembled."));
}

std::optional<QString> Document::saveAs(const QString &path)
{
    if (isLog())
        return tr("A log is read-only.");
    SourceFile saved{path.toStdString(), source().bytes};
    if (const Result<SourceFile> old = readSourceFile(saved.path); old && inputKind(*old) == InputKind::SpirvBinary)
        return tr("It is a SPIR-V binary, which is never overwritten with text.");
    if (std::optional<QString> cause = saveFile(path, saved.bytes))
        return cause;
    m_onDisk = true;
    noteSaved(std::move(saved));
    return std::nullopt;
}

Draft Document::draft() const
{
    Draft draft{.path = lastingPath(),
                .isOnDisk = m_onDisk,
                .isModified = isModified(),
                .givenStage = m_givenStage,
                .origin = m_origin};
    if (isModified() || !m_onDisk)
        draft.text = (isModified() ? source() : content()).bytes;
    return draft;
}

std::unique_ptr<Document> Document::fromDraft(const Draft &draft, std::optional<SourceFile> file)
{
    const bool isMissing = !file;
    if (isMissing && !draft.text)
        return nullptr;
    if (isMissing)
        file = {(draft.isOnDisk ? draft.path : QFileInfo(draft.path).fileName()).toStdString(), *draft.text};
    auto document = std::make_unique<Document>(std::move(*file), draft.isOnDisk);
    document->m_missing = isMissing;
    document->m_givenStage = draft.givenStage;
    if (draft.isModified && draft.text && *draft.text != document->source().bytes) {
        const DecodedText typed = decodeText(*draft.text);
        document->m_encoding = typed.encoding;
        document->m_outdated = std::exchange(document->m_origin, draft.origin) != draft.origin;
        document->m_file.isExcerpt = false; // Even a log that has taken the file's place must not hide the text.
        document->m_editor->setReadOnly(false);
        retype(*document->m_editor, typed.text);
    }
    return document;
}

void retype(SourceEditor &editor, const std::string &text)
{
    const std::string before = editor.content();
    const long firstChange = std::ranges::mismatch(text, before).in1 - text.begin();
    editor.send(SourceEditor::SCI_TARGETWHOLEDOCUMENT);
    editor.sendText(SourceEditor::SCI_REPLACETARGET, long(text.size()), text.data());
    const long line = editor.send(SourceEditor::SCI_LINEFROMPOSITION, firstChange);
    editor.send(SourceEditor::SCI_SETEMPTYSELECTION, editor.send(SourceEditor::SCI_GETLINEENDPOSITION, line));
}

} // namespace passlens
