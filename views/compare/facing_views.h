#pragma once

#include "views/common/worker.h"
#include "views/compare/facing_code.h"

namespace passlens {

class CodeView;
class CompareState;

/// Keeps two code views at the comparison's step, aligned, and linked with each other and with the source.
class FacingViews : public QObject
{
    Q_OBJECT

public:
    /// `owner` must lay the views out.
    FacingViews(CompareState *state, QWidget *owner);

    CodeView *view(int side) const { return m_views[side]; }
    const FacingCode &code() const { return m_code; }
    /// A step that is chosen in it becomes the comparison's.
    Selection *selection(int side) const { return m_selections[side]; }
    /// The side on which a line was last picked, or else the user's own.
    int leadingSide() const { return m_leader >= 0 ? m_leader : m_code.compared ? m_code.compared->own : 0; }
    bool isBusy() const;

    /// How many runs of lines differ.
    int differenceCount() const { return int(m_differences.size()); }
    /// The one that the selected line is in, from 1, or 0 for none.
    int currentDifference() const;
    /// In a direction of +1 or -1. It wraps around.
    void goToDifference(int direction);
    void setFolding(bool folding);

signals:
    /// The code is another, or another line is selected.
    void changed();

private:
    void load();
    void show(FacingCode code);
    void showPages();
    void findOpenRows();
    bool openSelectedRows();
    void open(int first, int count);
    int topLine() const;
    void scrollTo(int line);
    void showSelections(int revealingSide);
    void pickIn(int side);
    void followStep(int side);
    void followSwitches();
    bool isEditorsResult(int side) const;
    void followSource();
    /// From a side's source to the editor's, and back. Only a pinned source has other line numbers.
    SourceLocation toEditor(int side, SourceLocation location) const;
    SourceLocation fromEditor(int side, SourceLocation location) const;
    const LineMap *lineMapOf(int side, SourceLocation location) const;
    bool sharesStageWithEditor() const;

    CompareState *m_state;
    Sides<Selection *> m_selections{};
    Sides<CodeView *> m_views{};
    FacingCode m_code;
    std::vector<bool> m_open;       ///< For each row of the diff, whether it must be shown.
    std::vector<bool> m_unfolded;   ///< The lines of the first side that the user has brought out of folds.
    std::vector<int> m_differences; ///< The row of the views at which each starts.
    int m_picked = -1;              ///< The row of the views that the user last went to.
    int m_leader = -1;
    bool m_folding = true;
    bool m_linking = false;
    Worker m_worker;
};

} // namespace passlens
