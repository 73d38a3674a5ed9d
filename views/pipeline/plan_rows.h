#pragma once

#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/edit_list.h"

#include <QString>

namespace passlens {

/// What a row of the Pipeline panel stands for.
struct PlanKey
{
    enum class Kind : uint8_t {
        None,
        Section,   ///< A heading above some of the user's edits. The index is an EditKind.
        Rule,      ///< The index is among the edits of its kind.
        Insertion, ///< Likewise; one that follows a step, and is not in the plan.
        IrEdit,    ///< Likewise.
        Group,     ///< The index counts through all sweeps.
        Entry,     ///< The index is PlannedPass::entry.
        Option,    ///< The index is among passOptions().
    };

    Kind kind = Kind::None;
    int index = 0;

    /// The edit that the row shows as a whole, if it does.
    std::optional<EditRef> edit() const;
    static PlanKey of(EditRef edit, const PipelineEdits &edits);

    friend bool operator==(PlanKey, PlanKey) = default;
};

struct PlanRow
{
    enum class Mark : uint8_t { None, Warning, Needed, Blocked };

    PlanKey key;
    QString name{};
    QString changes{}; ///< How many of its runs changed the code.
    QString note{};
    QString help{};
    std::optional<Qt::CheckState> check{};
    int value = 0; ///< Of an option.
    bool isEdited = false;
    bool isIdle = false; ///< It does not run for this profile or stage.
    Mark mark = Mark::None;
    std::vector<PlanRow> children{};
};

/// What is known of how some edits compiled.
struct PlanOutcome
{
    const Compilation *compilation = nullptr; ///< Null before the first result.
    const StageResult *stage = nullptr;       ///< The one on screen, if any.
    bool isCurrent = false;                   ///< It had the edits that there are now.
};

/// The name of the pass at an entry, be it of the plan or inserted.
QString passOfEntry(const PipelineEdits &edits, int entry);

std::vector<PlanRow> describePlan(const PipelineEdits &edits, const PlanOutcome &outcome);

} // namespace passlens
