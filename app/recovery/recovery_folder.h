#pragma once

#include "app/recovery/crash_mark.h"
#include "app/recovery/work_record.h"
#include "views/common/worker.h"

#include <QDir>
#include <QLockFile>

namespace passlens {

/// One window's place in the folder that all windows share. Its files outlast this object, unless it is cleared.
class RecoveryFolder : public QObject
{
    Q_OBJECT

public:
    /// What a window has left that was never closed. No other window sees it as long as a copy of this lives.
    struct Leftover
    {
        QString id;
        std::shared_ptr<QLockFile> lock;
        WorkRecord record;
    };

    explicit RecoveryFolder(const QString &path);

    /// It returns at once. A record that still waits for the disk gives way to this one.
    void write(WorkRecord record);
    bool isWriting() const { return m_writer && m_writer->isBusy(); }
    CrashMark &mark() { return m_mark; }
    /// For a window that is closed. Nothing is written afterwards.
    void clear();

    /// Those with unsaved work come first, and then the newer ones.
    std::vector<Leftover> leftovers();
    /// Its files go once this window's own record has the work.
    void takeOver(const Leftover &leftover) { m_takenOver.push_back(leftover); }
    void discard(const Leftover &leftover) { removeFilesOf(leftover.id); }

    /// Whether one of these files was being compiled when a window crashed. That outlasts any window.
    bool isBlamed(const QStringList &paths) const;
    void setBlamed(const QStringList &paths, bool blamed);

signals:
    /// `cause` is empty if the newest record is on the disk.
    void written(const QString &cause);

private:
    QString pathOf(const QString &id, const char *suffix) const { return m_folder.filePath(id + suffix); }
    QString blamePath(const QString &file) const;
    std::optional<Leftover> claim(const QString &id);
    /// On the writer's thread.
    std::optional<QString> store(const QByteArray &text);
    void removeFilesOf(const QString &id);
    void dropTakenOver();

    const QDir m_folder;
    const QString m_id;
    std::shared_ptr<QLockFile> m_lock;
    CrashMark m_mark;
    std::vector<Leftover> m_takenOver;
    QByteArray m_stored; ///< Only the writer's thread uses it.
    std::optional<Worker> m_writer{std::in_place, Worker::inTurn};
};

} // namespace passlens
