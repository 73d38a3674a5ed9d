#pragma once

#include <QObject>
#include <QStringList>

namespace passlens {

struct Settings;

/// The SPECs that the window offers: the built-in profiles, the user's files, and the newest edit of each.
class KnownProfiles : public QObject
{
    Q_OBJECT

public:
    explicit KnownProfiles(Settings &settings);

    /// None names an API.
    const QStringList &specs() const { return m_specs; }
    /// A SPEC is in use. If it names a file, which it does by its absolute path, the settings remember that.
    void note(const QString &spec);

    /// The user has made this SPEC in the profile editor. No example or lesson pushes it out of the list.
    void noteEdit(const QString &spec);
    /// That SPEC, if it has changes that no file has.
    const QString &unsavedEdit() const { return m_unsavedEdit; }
    void noteSaved(const QString &spec);

signals:
    void changed();

private:
    Settings &m_settings;
    QStringList m_specs;
    QString m_unsavedEdit;
};

} // namespace passlens
