#pragma once

#include "compiler/profile/profile.h"

#include <QScrollArea>

#include <functional>

class QBoxLayout;
class QLabel;

namespace passlens {

class KeyRow;

/// A row for each key, in the two parts of a profile. They stand side by side where there is room.
class KeyList : public QScrollArea
{
    Q_OBJECT

public:
    KeyList();

    /// In the order of profileKeys().
    const std::vector<KeyRow *> &rows() const { return m_rows; }
    /// Null if there is no such key.
    KeyRow *findRow(std::string_view key) const;

    /// `base` is the profile before the user's changes, and `api` the one in use.
    void showProfile(const Profile &profile, const Profile &base, Api api);
    /// Shows the back end's keys that match the text. If `onlyTelling`, they must also matter or have been changed.
    void filter(const QString &text, bool onlyTelling);
    /// Makes a change to the rows without moving the one that the user is at.
    void keepingPlace(const std::function<void()> &change);
    void goTo(KeyRow *row);
    void goToFirst();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Section
    {
        QWidget *widget = nullptr;
        QLabel *heading = nullptr;
        QLabel *noMatch = nullptr;
    };

    Section addSection();
    std::vector<KeyRow *> shownRows() const;
    void goToNeighbour(const KeyRow *row, int offset);
    void showExtensions(const Profile &profile);
    void settleLayout();
    void fitColumns();

    QBoxLayout *m_columns;
    std::array<Section, 2> m_sections; ///< By ProfileKey::Part.
    std::vector<KeyRow *> m_rows;
    QLabel *m_extensions;
    Backend m_backend = Backend::Intel;
};

} // namespace passlens
