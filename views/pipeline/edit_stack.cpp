#include "views/pipeline/edit_stack.h"

namespace passlens {

class EditStack::Change : public QUndoCommand
{
public:
    Change(EditStack *stack, const QString &what, PipelineEdits after, int run)
        : QUndoCommand(what), m_stack(stack), m_before(stack->edits()), m_after(std::move(after)), m_run(run)
    {}

    void undo() override { m_stack->take(m_before); }
    void redo() override { m_stack->take(m_after); }
    int id() const override { return m_run == 0 ? -1 : m_run; }

    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const Change *>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    EditStack *m_stack;
    PipelineEdits m_before;
    PipelineEdits m_after;
    int m_run;
};

void EditStack::startFrom(PipelineEdits edits)
{
    clear();
    m_edits = std::move(edits);
    emit changed();
}

bool EditStack::change(const QString &what, PipelineEdits edits, int run)
{
    if (const std::optional<Diagnostic> problem = checkEdits(edits)) {
        emit refused(*problem);
        return false;
    }
    if (edits != m_edits)
        push(new Change(this, what, std::move(edits), run));
    return true;
}

void EditStack::take(const PipelineEdits &edits)
{
    m_edits = edits;
    emit changed();
    emit edited(m_edits);
}

} // namespace passlens
