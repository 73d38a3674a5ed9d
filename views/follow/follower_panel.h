#pragma once

#include "views/common/panel.h"

namespace passlens {

class Selection;

/// A panel that reads the chronicle of the window's selection or, in a comparison, that of one side.
class FollowerPanel : public Panel
{
    Q_OBJECT

public:
    using Panel::Panel;

    /// `side` names the selection in the title. It is empty for the window's own.
    void follow(Selection *selection, const QString &side = {});

protected:
    /// Connects the selection's signals to `receiver`, which lives as long as that is followed, and shows it.
    virtual void attach(QObject *receiver) = 0;
    void setTitleOfSide(const QString &title, const QString &detail = {});
    Selection *selection() const { return m_selection; }

private:
    Selection *m_selection = nullptr;
    QString m_side;
    std::unique_ptr<QObject> m_receiver;
};

} // namespace passlens
