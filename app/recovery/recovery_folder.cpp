#include "app/recovery/recovery_folder.h"

#include "app/session_file/session_file.h"
#include "views/common/save_file.h"

#include <QCryptographicHash>
#include <QUuid>

namespace passlens {
namespace {

constexpr const char *recordSuffix = ".json";
constexpr const char *markSuffix = ".mark";
constexpr const char *lockSuffix = ".lock";

/// It holds copies of files that others may not be allowed to read.
QString madePrivate(const QString &folder)
{
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QFileInfo(folder).absoluteFilePath();
}

/// It gets the lock only if nobody has it, or its owner is dead.
std::shared_ptr<QLockFile> tryToLock(const QString &path)
{
    auto lock = std::make_shared<QLockFile>(path);
    lock->tryLock(0);
    return lock;
}

/// For a crash that came before the record of the files that caused it.
WorkRecord recordOf(const QStringList &paths)
{
    WorkRecord record;
    for (const QString &path : paths) {
        if (isSessionPath(path.toStdString()))
            record.drafts.session = path;
        else
            record.drafts.files.push_back({.path = path, .isOnDisk = QDir::isAbsolutePath(path)});
    }
    return record;
}

} // namespace

RecoveryFolder::RecoveryFolder(const QString &path)
    : m_folder(madePrivate(path)), m_id(QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(tryToLock(pathOf(m_id, lockSuffix))), m_mark(pathOf(m_id, markSuffix))
{}

void RecoveryFolder::write(WorkRecord record)
{
    if (!m_writer)
        return;
    const size_t covered = m_takenOver.size();
    m_writer->submit([this, covered, record = std::move(record)](const std::stop_token &) -> Worker::Answer {
        return [this, covered, cause = store(recordText(record))] {
            if (!cause && covered == m_takenOver.size())
                dropTakenOver();
            emit written(cause.value_or(QString()));
        };
    });
}

std::optional<QString> RecoveryFolder::store(const QByteArray &text)
{
    if (text == m_stored)
        return std::nullopt;
    // Without the lock, the next window would take the record from this one while it runs.
    if (!m_lock->isLocked() && !m_lock->tryLock(0))
        return tr("No file can be made in “%1”.").arg(m_folder.path());
    std::optional<QString> cause = saveFile(pathOf(m_id, recordSuffix), {text.data(), size_t(text.size())});
    if (!cause)
        m_stored = text;
    return cause;
}

void RecoveryFolder::clear()
{
    m_writer.reset();
    dropTakenOver();
    removeFilesOf(m_id);
    m_lock->unlock();
}

void RecoveryFolder::dropTakenOver()
{
    for (const Leftover &leftover : std::exchange(m_takenOver, {}))
        discard(leftover);
}

void RecoveryFolder::removeFilesOf(const QString &id)
{
    // A window that was killed while it wrote has also left the unfinished record.
    for (const QString &name : m_folder.entryList({id + recordSuffix + '*', id + markSuffix}, QDir::Files))
        QFile::remove(m_folder.filePath(name));
}

std::vector<RecoveryFolder::Leftover> RecoveryFolder::leftovers()
{
    const QString any = "*";
    QStringList ids;
    for (const QFileInfo &file :
         m_folder.entryInfoList({any + recordSuffix, any + markSuffix, any + lockSuffix}, QDir::Files, QDir::Time))
        ids << file.baseName();
    ids.removeDuplicates();
    ids.removeAll(m_id);
    std::vector<Leftover> found;
    for (const QString &id : ids) {
        if (std::optional<Leftover> leftover = claim(id))
            found.push_back(std::move(*leftover));
    }
    std::ranges::stable_partition(found, [](const Leftover &leftover) { return leftover.record.hasUnsavedWork; });
    return found;
}

std::optional<RecoveryFolder::Leftover> RecoveryFolder::claim(const QString &id)
{
    const std::shared_ptr<QLockFile> lock = tryToLock(pathOf(id, lockSuffix));
    if (!lock->isLocked())
        return std::nullopt;
    const QStringList blamed = CrashMark::blamedFiles(pathOf(id, markSuffix));
    setBlamed(blamed, true);
    QFile::remove(pathOf(id, markSuffix)); // Or it would blame them again after the user has compiled them.

    QFile file(pathOf(id, recordSuffix));
    const std::optional<WorkRecord> record =
        file.open(QIODevice::ReadOnly) ? parseRecord(file.readAll()) : std::nullopt;
    if (file.exists() && !record)
        return std::nullopt; // It may be a newer version's, and stays.
    if (record && (record->hasUnsavedWork || blamed.isEmpty() || record->drafts.paths() == blamed))
        return Leftover{id, lock, *record};
    if (!blamed.isEmpty())
        return Leftover{id, lock, recordOf(blamed)};
    removeFilesOf(id);
    return std::nullopt;
}

QString RecoveryFolder::blamePath(const QString &file) const
{
    const QString canonical = QDir::isAbsolutePath(file) ? QFileInfo(file).canonicalFilePath() : QString();
    const QByteArray name = (canonical.isEmpty() ? file : canonical).toUtf8();
    return pathOf(QCryptographicHash::hash(name, QCryptographicHash::Md5).toHex(), ".crashed");
}

bool RecoveryFolder::isBlamed(const QStringList &paths) const
{
    return std::ranges::any_of(paths, [this](const QString &path) { return QFile::exists(blamePath(path)); });
}

void RecoveryFolder::setBlamed(const QStringList &paths, bool blamed)
{
    for (const QString &path : paths) {
        QFile file(blamePath(path));
        if (!blamed)
            file.remove();
        else if (file.open(QIODevice::WriteOnly))
            file.write(path.toUtf8() + '\n'); // Only for whoever looks into the folder.
    }
}

} // namespace passlens
