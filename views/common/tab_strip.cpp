#include "views/common/tab_strip.h"

#include "views/common/chooser.h"
#include "views/common/text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>

namespace passlens {
namespace {

constexpr int mostTabs = 10;
constexpr int rowsInList = 24;

} // namespace

TabStrip::TabStrip(const QString &accessibleName) : m_tabs(new QTabBar), m_list(new Chooser("tab_list"))
{
    m_tabs->setAccessibleName(accessibleName);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setIconSize({13, 13});
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_list->setAccessibleName(accessibleName);
    m_list->setMaxVisibleItems(rowsInList);
    m_list->setStyleSheet("combobox-popup: 0"); // Or the list would be as tall as the screen.
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_tabs);
    row->addWidget(m_list);
    connect(m_tabs, &QTabBar::currentChanged, this, &TabStrip::chosen);
    connect(m_list, &QComboBox::activated, this, &TabStrip::chosen);
}

void TabStrip::setItems(const std::vector<Item> &items, int current)
{
    const QSignalBlocker quiet(m_tabs);
    const int count = int(items.size());
    const int tabs = count <= mostTabs ? count : 0;
    while (m_tabs->count() > tabs)
        m_tabs->removeTab(0);
    for (int i = 0; i < tabs; ++i) {
        if (i == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(i, literalLabel(items[i].label));
        m_tabs->setTabIcon(i, items[i].icon);
        m_tabs->setTabToolTip(i, literalToolTip(items[i].toolTip));
    }
    m_tabs->setCurrentIndex(current);

    if (m_list->count() != count)
        m_list->clear();
    for (int i = 0; i < count; ++i) {
        if (i == m_list->count())
            m_list->addItem({});
        m_list->setItemText(i, items[i].label);
        m_list->setItemIcon(i, items[i].icon);
    }
    m_list->setCurrentIndex(current);
    m_list->setToolTip(current >= 0 && current < count ? literalToolTip(items[current].toolTip) : QString());

    m_tabs->setVisible(tabs > 1);
    m_list->setVisible(count > tabs);
    setVisible(count > 1);
}

void TabStrip::chooseNeighbour(int direction)
{
    if (const int count = m_list->count(); count > 1)
        emit chosen((m_list->currentIndex() + direction + count) % count);
}

void TabStrip::showList()
{
    if (m_list->isVisible())
        return m_list->showPopup();
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int i = 0; i < m_tabs->count(); ++i)
        menu->addAction(m_tabs->tabIcon(i), m_tabs->tabText(i), this, [this, i] { emit chosen(i); });
    menu->setActiveAction(menu->actions().value(m_tabs->currentIndex()));
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace passlens
