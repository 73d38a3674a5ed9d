#pragma once

#include <QIcon>
#include <QWidget>

class QComboBox;
class QTabBar;

namespace passlens {

/// A row of tabs, which turns into a list when there are too many to see. A log may hold thousands of shaders.
class TabStrip : public QWidget
{
    Q_OBJECT

public:
    /// Both texts are literal.
    struct Item
    {
        QString label;
        QString toolTip;
        QIcon icon{};
    };

    explicit TabStrip(const QString &accessibleName);

    /// Signals nothing. With fewer than two items the strip is hidden.
    void setItems(const std::vector<Item> &items, int current);
    /// Chooses the item in a direction of +1 or -1, and wraps round.
    void chooseNeighbour(int direction);
    /// Drops down all items, for the keyboard.
    void showList();
    QTabBar *tabs() const { return m_tabs; }

signals:
    void chosen(int index);

private:
    QTabBar *m_tabs;
    QComboBox *m_list; ///< It always has the items. The tabs have them only while they are few.
};

} // namespace passlens
