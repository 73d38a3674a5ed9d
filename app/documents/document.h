#pragma once

#include "app/documents/draft.h"
#include "app/documents/text_encoding.h"
#include "compiler/input/common/input_kind.h"
#include "compiler/input/common/spirv_module.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QPointer>

namespace passlens {

class SourceEditor;

/// One open file and its editor. It asks the user nothing.
class Document
{
    Q_DECLARE_TR_FUNCTIONS(Document)

public:
    /// An example is not on disk, and its path is only a name.
    Document(SourceFile file, bool onDisk);
    ~Document();
    Document(const Document &) = delete;
    Document &operator=(const Document &) = delete;

    SourceEditor *editor() const;
    QString path() const;
    /// Absolute if it is on disk.
    QString lastingPath() const;
    QString name() const;
    bool isOnDisk() const { return m_onDisk; }
    /// It came with a session file, and is saved there.
    bool isInSession() const;
    /// The user has changed the text since it was loaded or saved.
    bool isEdited() const;
    /// The disk does not have this text: it is edited, or the file has changed or gone beneath it.
    bool isModified() const { return !isLog() && (isEdited() || m_outdated || m_missing); }
    /// The text stems from a file that has changed since, and a save would write over that change.
    bool isOutdated() const { return m_outdated; }
    /// The file could not be read at the last look.
    bool isMissing() const { return m_missing; }
    /// The editor shows a SPIR-V binary as assembly.
    bool isBinary() const { return m_kind == InputKind::SpirvBinary; }
    InputKind kind() const { return m_kind; }
    /// Looks at the text again, since what is pasted may be of another kind.
    void noticeKind();
    /// It is SPIR-V, as a binary or as assembly.
    bool isModule() const { return isBinary() || m_kind == InputKind::SpirvAssembly; }
    /// It is read-only, and its editor has only the beginning of a long one.
    bool isLog() const { return m_file.isExcerpt; }
    /// It is GLSL or HLSL.
    bool holdsOneStage() const
    {
        return !isLog() && !isModule() && m_kind != InputKind::ShaderTest && m_kind != InputKind::IrText;
    }
    /// Of a file that holds one stage: what it says itself, or else what the user has said.
    std::optional<Stage> stage() const;
    std::optional<Stage> givenStage() const { return m_givenStage; }
    void giveStage(std::optional<Stage> stage) { m_givenStage = stage; }

    /// What to compile.
    SourceFile source() const;
    /// The same, but a binary that is not edited stays one.
    SourceFile content() const;
    /// Takes note that its session file now has this text.
    void noteSavedInSession();

    /// Says whether the file on disk differs from what this last saw there, and takes note of it.
    bool noticeDiskChange();
    /// Replaces the text with what was last seen on disk.
    void revert();
    /// On failure returns why, and leaves both the text and the old file as they were.
    std::optional<QString> saveAs(const QString &path);

    Draft draft() const;
    /// Puts a draft's unsaved text over the file as it is now, which undo brings back. If there is no such file, the
    /// draft's text is all there is. Null if it has none.
    static std::unique_ptr<Document> fromDraft(const Draft &draft, std::optional<SourceFile> file);

private:
    bool noticeLogChange();
    void noteSaved(SourceFile file);

    SourceFile m_file;                       ///< As last seen on disk.
    std::pair<qint64, QDateTime> m_logStamp; ///< A log is too large to compare, so its size and time stand in.
    bool m_onDisk;
    InputKind m_kind = InputKind::Glsl;
    std::optional<Stage> m_givenStage;
    QByteArray m_origin;     ///< The digest of the file that the text stems from.
    bool m_outdated = false; ///< That is not m_file.
    bool m_missing = false;
    TextEncoding m_encoding = TextEncoding::Unmarked;
    QPointer<SourceEditor> m_editor;
};

/// Replaces all the text as the user could: it counts as an edit, and undo takes it back.
void retype(SourceEditor &editor, const std::string &text);

} // namespace passlens
