#include "views/follow/follower_panel.h"

#include "views/state/selection.h"

namespace passlens {

void FollowerPanel::follow(Selection *selection, const QString &side)
{
    if (selection == m_selection && side == m_side)
        return;
    m_selection = selection;
    m_side = side;
    m_receiver = std::make_unique<QObject>();
    connect(selection, &Selection::staleChanged, m_receiver.get(), [this](bool stale) { setStale(stale); });
    setStale(selection->isStale());
    attach(m_receiver.get());
}

void FollowerPanel::setTitleOfSide(const QString &title, const QString &detail)
{
    setTitle(title, m_side.isEmpty() || detail.isEmpty() ? m_side + detail : tr("%1 · %2").arg(m_side, detail));
}

} // namespace passlens
