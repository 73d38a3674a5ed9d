// What PassRunner does only for an experiment.

#include "compiler/input/ir/read_ir.h"
#include "compiler/ir/printer.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/pipeline/adopt_ir.h"
#include "compiler/pipeline/experiment.h"
#include "compiler/pipeline/pass_runner.h"
#include "compiler/pipeline/prerequisites.h"

namespace passlens {

std::optional<Diagnostic> PassRunner::checkNeeds(const Pass &pass, int entry)
{
    std::optional<Unmet> unmet;
    if (std::optional<Message> misplaced = m_linkage ? m_experiment->checkLinking(pass, entry) : std::nullopt)
        unmet = {{m_shader.entryPoint()->signature().origin.source, std::move(*misplaced)}};
    else
        unmet = checkPrerequisites(pass.name, {m_shader, m_profile, m_linkage ? Neighbours(*m_linkage) : Neighbours()});
    return unmet ? std::optional(m_experiment->noteUnmet(entry, std::move(*unmet))) : std::nullopt;
}

std::optional<Diagnostic> PassRunner::runInserted(bool isLastOfIr)
{
    if (!m_experiment || m_log.cancelled())
        return std::nullopt;
    for (const EditRef due : m_experiment->takeDue(m_shader.stage(), m_log.steps(), isLastOfIr)) {
        if (std::optional<Diagnostic> failure =
                due.kind == EditKind::Ir ? runIrEdit(due.index) : runInsertion(due.index))
            return failure;
        if (std::optional<Diagnostic> failure = runInserted())
            return failure;
    }
    return std::nullopt;
}

std::optional<Diagnostic> PassRunner::runInsertion(size_t index)
{
    return runAs(*parseInsertion(m_experiment->edits().inserted[index])->pass,
                 {.pass = {}, .group = insertedGroup, .planEntry = entryOfInsertion(index)});
}

std::optional<Diagnostic> PassRunner::runIrEdit(size_t index)
{
    const IrEdit &edit = m_experiment->edits().irEdits[index];
    ReadIr read = readIr(edit.text.bytes, edit.stage, firstFreeId(m_shader));
    if (!read.errors.empty()) {
        read.errors.front().path = edit.text.path;
        return read.errors.front();
    }
    Step step{.pass = std::string(irEditStep),
              .help = TR_NOOP("Pass", "Your own text takes the place of the IR. What you left as it was keeps its "
                                      "number and its source line."),
              .group = TR_NOOP("Plan", "Edited by you")};
    if (!edit.base.empty() && edit.base != printShader(m_shader)) {
        const Message outdated(TR_NOOP("Pipeline", "the IR after {0} has changed since you edited it; your text still "
                                                   "takes its place, so later steps do not see the change"),
                               edit.step);
        m_warnings.push_back(aboutEdit({EditKind::Ir, index}, {{}, outdated, Severity::Warning}));
        step.remarks.push_back(outdated);
    }
    m_log.restartClock();
    adoptIr(m_shader, *read.shader);
    return record(std::move(step));
}

} // namespace passlens
