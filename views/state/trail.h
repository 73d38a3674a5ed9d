#pragma once

#include "views/state/selection.h"

#include <QTimer>

namespace passlens {

/// The places that the selection has been to, for going back and forward as in a browser.
class Trail : public QObject
{
    Q_OBJECT

public:
    explicit Trail(Selection *selection);

    /// In a direction of -1 for back or +1 for forward.
    bool canGo(int direction) const;
    void go(int direction);

signals:
    void changed();
    /// An index into the compilation's stages. Whoever has the tabs shows it before this returns.
    void stageWanted(int index);

private:
    struct Place
    {
        std::weak_ptr<const StageResult> result; ///< After a new compile only the names and the source line hold.
        int stageIndex = 0;
        std::string step;
        Selection::Focus focus;
        int line = 0; ///< That of the focus, in its listing or in the source.
    };

    Place here() const;
    void note();
    void forget();

    Selection *m_selection;
    std::vector<Place> m_places;
    int m_current = -1;
    QTimer m_pending; ///< One command may change the stage, the step and the line, and counts as one move.
};

} // namespace passlens
