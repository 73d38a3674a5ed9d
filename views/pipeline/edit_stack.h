#pragma once

#include "compiler/pipeline/edits.h"

#include <QUndoStack>

namespace passlens {

/// The edits of the pipeline, with undo and redo. All that changes them in the window goes through here.
class EditStack : public QUndoStack
{
    Q_OBJECT

public:
    using QUndoStack::QUndoStack;
    /// QUndoStack clears itself as it goes, when those who listen may be half gone.
    ~EditStack() override { blockSignals(true); }

    const PipelineEdits &edits() const { return m_edits; }
    /// Forgets what could be undone, and sends no edited().
    void startFrom(PipelineEdits edits);
    /// One step of undo, unless it follows another with the same `run` other than 0. Edits that are malformed or
    /// too many are not taken, and refused() says why.
    bool change(const QString &what, PipelineEdits edits, int run = 0);

signals:
    /// The edits are others, for any reason.
    void changed();
    /// They are others because of the user, and are due to be compiled.
    void edited(const passlens::PipelineEdits &edits);
    void refused(const passlens::Diagnostic &problem);

private:
    class Change;

    void take(const PipelineEdits &edits);

    PipelineEdits m_edits;
};

} // namespace passlens
