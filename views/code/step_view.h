#pragma once

#include "views/code/code_page.h"

#include <QSplitter>

namespace passlens {

class CodeView;

/// The current step as a listing, an inline diff or two sides.
class StepView : public QSplitter
{
    Q_OBJECT

public:
    enum class Mode : uint8_t { Listing, Diff, SideBySide };

    explicit StepView(Selection *selection);

    void setMode(Mode mode);
    /// Whether a long diff hides the unchanged lines that are far from a change and from the selection.
    void setFolding(bool folding);
    /// Two sides that scroll together never wrap, or their rows would not line up.
    void setWrapping(bool wrapping);

    CodeView *mainView() const { return m_main; }
    /// Shown only side by side.
    CodeView *baseView() const { return m_base; }

private:
    void showStep();
    void showPages();
    void showSelection();
    bool openSelectedRows();
    void openFold(const CodeRow &fold);
    void openAllFolds();
    void follow(CodeView *leader, CodeView *follower);

    Selection *m_selection;
    CodeView *m_base;
    CodeView *m_main;
    Mode m_mode = Mode::Diff;
    bool m_folding = true;
    bool m_wrapping = true;
    bool m_inLockstep = false;
    std::shared_ptr<const Diff> m_diff; ///< Null unless a diff is shown.
    std::vector<bool> m_open;           ///< For each of its rows, whether it must be shown.
};

} // namespace passlens
