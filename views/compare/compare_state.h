#pragma once

#include "views/compare/compared.h"

#include <QObject>

namespace passlens {

class Selection;

/// The comparison, and the stage and step in it that its panels follow. The selection is kept at the same step.
class CompareState : public QObject
{
    Q_OBJECT

public:
    explicit CompareState(Selection *selection);

    Selection &selection() const { return *m_selection; }

    /// A comparison is wanted, though there may be no result yet.
    bool isOn() const { return m_on; }
    void setOn(bool on);
    /// Forgets the result and the chosen step. The next result opens at this step, or else at its first difference.
    void startAt(const std::string &stepName);
    /// The step is found again by name. If the sides are others, it stays only if the user chose it.
    void setResult(std::shared_ptr<const Compared> result);
    const std::shared_ptr<const Compared> &result() const { return m_result; }

    /// Why the result is an old one, or why there is none. Empty if all is well.
    const QString &obstacle() const { return m_obstacle; }
    bool isStale() const { return m_result && !m_obstacle.isEmpty(); }
    void setObstacle(const QString &why);
    /// The next result has been on its way for long enough to be noticed.
    bool isSlow() const { return m_slow; }
    void setSlow(bool slow);

    /// Null if neither side has a stage.
    const StageComparison *stage() const { return m_stage; }
    void setStage(const ShaderName &stage);
    /// The next result opens at this stage, even if another says more of how the sides differ.
    void insistOn(Stage stage) { m_insistedStage = stage; }
    /// Index into the stage's rows, or -1 without a stage.
    int row() const { return m_row; }
    void setRow(int row);
    /// The SIMD width of the row's code, or else that of the selection's assembly.
    int width() const;
    /// The nearest row in a direction of +1 or -1, or -1 if there is none.
    int neighbourRow(int direction, bool changedOnly) const;
    /// In this stage if it has one, and otherwise in the first that has.
    void goToFirstDifference();

signals:
    void switched(bool on);
    /// The result or its stage is another. rowChanged() follows it.
    void stageChanged();
    void rowChanged();
    /// The obstacle, or whether the result is slow.
    void statusChanged();
    /// The source should show this stage.
    void stageWanted(const passlens::ShaderName &stage);
    /// The step that startAt() named is on neither side.
    void stepMissing(const passlens::Diagnostic &problem);

    // The commands of the panels that a comparison stands in for.
    void changeWanted(int direction);
    void foldingWanted(bool folding);
    void unchangedStepsWanted(bool shown);

private:
    /// What finds a row again in another result.
    struct Place
    {
        std::vector<std::string> names{}; ///< PASS#N on the user's side and on the other, as far as they run it.
        bool isAssembly = false;
        int width = 0;
        bool isChosen = false; ///< By the user.
    };

    const StageComparison *tellingStage() const;
    int findPlace(const StageComparison &stage) const;
    void enter(const StageComparison *stage);
    void remember(bool isChosen);
    void leadSelection();
    void followSelection();

    Selection *m_selection;
    bool m_on = false;
    bool m_slow = false;
    QString m_obstacle;
    std::shared_ptr<const Compared> m_result;
    const StageComparison *m_stage = nullptr;
    std::optional<ShaderName> m_wantedStage;
    std::optional<Stage> m_insistedStage;
    int m_row = -1;
    Place m_place;
    std::string m_startingStep;
    std::pair<const StageResult *, int> m_selected{}; ///< The selection's stage and step, when last seen.
    bool m_leading = false;
};

/// Whether the step changed the code on a side that runs it.
bool changesCode(const StageComparison &stage, const AlignedStep &row);

} // namespace passlens
