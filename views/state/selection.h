#pragma once

#include "compiler/listing/diff.h"
#include "views/common/token_marks.h"
#include "views/common/worker.h"
#include "views/state/step_choice.h"

#include <QTimer>

namespace passlens {

class CodeCache;
class DenseNumbers;
class Following;
class RunState;
class Trail;
class Watch;
struct PairCode;
struct StepPair;

/// The code after one step.
struct StepCode
{
    int step = -1;
    std::shared_ptr<const Listing> listing;

    explicit operator bool() const { return listing != nullptr; }
    const Listing &operator*() const { return *listing; }
    const Listing *operator->() const { return listing.get(); }
};

/// What the selection comes to in one step's listing.
struct Highlight
{
    std::vector<int> lines; ///< Ascending.
    Ref value;
    RegisterPick pick{};             ///< In machine code, the operand that stands for the value.
    std::vector<RegisterUse> uses{}; ///< Of that operand's bytes.
    TokenMarks marks{};
};

/// The stage, step, SIMD width, line and value that every view follows. Lines and values are held as ids.
class Selection : public QObject
{
    Q_OBJECT

public:
    /// A RegisterPick in terms that last from step to step.
    struct Operand
    {
        Ref line{};
        int slot = 0;
        int part = -1; ///< Which of its registers, or -1 for all.

        friend bool operator==(Operand, Operand) = default;
    };

    struct Focus
    {
        int step = -1; ///< Where the line was picked; -1 for the source.
        Ref line{};
        Ref value{};
        SourceLocation source{};
        std::vector<Id> accesses{};
        Operand operand{};

        friend bool operator==(const Focus &, const Focus &) = default;
    };

    explicit Selection(QObject *parent = nullptr);

    RunState &run() const { return *m_run; }
    Watch &watch() const { return *m_watch; }
    Following &following() const { return *m_following; }
    Trail &trail() const { return *m_trail; }

    /// Shows a stage of a compilation, or nothing if `stage` is -1. The step and the pin are found again by name.
    /// Ids mean nothing in another result, so only the selected source line is kept.
    void setResult(std::shared_ptr<const Compilation> compilation, int stage);
    /// If the next result is this cache's compilation, its listings need not be made again.
    void offerCode(std::shared_ptr<CodeCache> prepared) { m_prepared = std::move(prepared); }
    const StepChoice &choice() const { return m_choice; }
    const Compilation *compilation() const { return m_compilation.get(); }
    const StageResult *stage() const { return m_stage; }
    /// For work that outlasts the result. It keeps the whole compilation alive.
    std::shared_ptr<const StageResult> sharedStage() const { return {m_compilation, m_stage}; }

    /// The source has an error, and the result is the last good one.
    bool isStale() const { return m_stale; }
    void setStale(bool stale);

    int step() const { return m_step; }
    void setStep(int step);
    /// The same, but the code of a large step is first made on another thread. Any other change of step overtakes it.
    void seekStep(int step, std::function<void()> onArrival = {});
    bool isSeeking() const { return m_seek.has_value(); }
    /// Waits for a step that is sought, for a command that is meant for it.
    void finishSeeking();
    /// Forgets the step, pin and selected line. The next result opens at this step, or at a default for no name.
    void startAt(const std::string &stepName);
    /// The nearest step in a direction of +1 or -1, or -1 if there is none. It counts from one that is sought.
    int neighbourStep(int direction, bool changedOnly) const;

    /// The step that made the code which stands after this one.
    int lastChangeUpTo(int step) const;

    /// That of the chosen width, or the nearest that the stage has. Null if it has no code.
    const Assembly *assembly() const;
    /// The choice outlasts results that lack the width. A current step of machine code moves to the same pass there.
    void setWidth(int width);
    /// The same, in the way of seekStep().
    void seekWidth(int width);
    /// The machine code in hand: where a line was last picked, or else the current step or the assembly. -1 for none.
    int machineStep() const;

    int pinnedStep() const { return m_pinned; }
    /// -1 unpins.
    void setPinnedStep(int step);
    /// The step that the current one is compared with: the pinned one, or the last that came before. -1 for none.
    int baseStep() const;
    /// From the base step to the current one. Null if there is no base, or if it is in another language.
    std::shared_ptr<const Diff> diff() const;

    /// As it is shown, so with dense numbers if those are in force. Empty for step -1.
    StepCode code(int step) const;
    /// The same with the IR's own ids.
    StepCode codeWithIds(int step) const;

    bool wantsDenseNumbers() const { return m_hasDenseNumbers; }
    /// stepChanged() follows a change. For a large step both wait until its code is made.
    void setDenseNumbers(bool wanted);
    /// Those of the current step and its base. Null if they are not wanted, or if neither step is IR. Also null if one
    /// is invalid, because the validator's findings quote ids.
    const DenseNumbers *denseNumbers() const;

    /// The texts of the user's rules, which the result's notes name by their places.
    const std::vector<std::string> &userRules() const { return m_userRules; }
    void setUserRules(std::vector<std::string> rules) { m_userRules = std::move(rules); }

    /// Selects a line of a step's listing, and a value on it. Without one, the value is what the line defines.
    void selectLine(int step, int line, Ref value = {});
    /// Selects the bytes of an operand in machine code, and its line or another.
    void selectOperand(int step, RegisterPick pick, int line = -1);
    /// Selects a variable's declaration in a step of the IR, and with it some of that step's instructions that use it.
    void selectDeclaration(int step, int line, std::vector<Id> accesses);
    /// `file` indexes the stage's source paths.
    void selectSourceLine(uint32_t line, uint16_t file = 0);
    /// Goes to a step, and selects the line with this key there or, if the step removed it, in the code before.
    void goTo(int step, Ref key);
    /// What is selected. It means nothing in another result, but for its source line.
    const Focus &focus() const { return m_focus; }
    void setFocus(const Focus &focus);

    /// The selected line of the source, or 0.
    uint32_t sourceLine() const { return m_focus.source.line; }
    uint16_t sourceFile() const { return m_focus.source.file; }
    Highlight highlight(const StepCode &code) const;
    /// The lines that the selection is about: the one that defines the value, or else the highlighted ones.
    std::vector<int> subjectLines(const StepCode &code) const;
    /// The step whose listing has the selected value: the current one, unless the value was since picked in another.
    int valueStep() const { return m_valueStep; }

signals:
    /// Other files are about to be shown.
    void restarted();
    /// The result is not just another stage of the same compilation. resultChanged() follows it.
    void compilationChanged();
    /// stepChanged() follows it.
    void resultChanged();
    /// The current step or its base is another, or is numbered in another way.
    void stepChanged();
    /// stepChanged() follows when its code is made.
    void stepSought(int step);
    /// Another assembly of the same result is chosen.
    void widthChanged();
    /// Another line or value is selected.
    void focusChanged();
    void staleChanged(bool stale);

private:
    /// A step whose code is being made, and what to do once it is there.
    struct Seek
    {
        int step;
        std::function<void()> arrive;
    };

    StepPair pairAt(int step) const;
    const PairCode &pair() const;
    void forgetPair();
    void announceStep();
    void whenAtHand(int step, const std::function<void()> &arrive);
    void stopSeeking();
    /// Has the steps on either side ready for a user who walks.
    void lookAhead();
    Highlight findHighlight(const StepCode &code) const;
    std::vector<int> focusedLines(const StepCode &code) const;
    std::vector<int> accessLines(const StepCode &code) const;
    bool offersWidths() const;
    RegisterPick focusedOperand(const StepCode &code) const;
    void pickRegisters(const StepCode &code, Highlight &highlight) const;

    RunState *m_run = nullptr;
    Watch *m_watch = nullptr;
    Following *m_following = nullptr;
    Trail *m_trail = nullptr;
    std::shared_ptr<const Compilation> m_compilation;
    const StageResult *m_stage = nullptr;
    bool m_stale = false;
    int m_step = -1;
    int m_pinned = -1;
    int m_valueStep = -1;
    std::optional<Seek> m_seek;
    StepChoice m_choice;
    bool m_hasDenseNumbers = false; ///< The choice, once the pair has been made for it.
    Focus m_focus;
    StepCode m_focusCode; ///< Where the line was picked.
    std::shared_ptr<CodeCache> m_cache;
    std::shared_ptr<CodeCache> m_prepared;
    // These last while the current step and its base stay.
    mutable std::shared_ptr<const PairCode> m_pair;
    mutable std::map<int, std::shared_ptr<const Listing>> m_denseListings; ///< By the step that made the code.
    mutable std::vector<std::pair<StepCode, Highlight>> m_highlights;      ///< And while the focus does.
    std::vector<std::string> m_userRules;
    QTimer m_idle;
    Worker m_seeker{2, Worker::Rank::WithGui}; // A held key must not pile up listings that nobody will see.
    Worker m_scout{Worker::inTurn};            // For lookAhead().
};

/// The first thing that a line defines, if any.
Ref definedBy(const Listing &listing, int line);

/// The register that a pick names: its only one, or the first of its operand.
Ref registerOf(const RegisterUsage &usage, RegisterPick pick);

/// The file and line that a line came from, without the column.
inline SourceLocation sourceOf(const Line &line)
{
    return {line.origin.source.line, 0, line.origin.source.file};
}

/// Its number, after a # if it is in an included file. Empty for none.
std::string sourceLabelOf(const Line &line);

} // namespace passlens
