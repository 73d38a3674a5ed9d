#include "views/code/ids_note.h"

#include "views/state/selection.h"

namespace passlens {

IdsNote::IdsNote(const QString &text) : QLabel(text)
{
    setObjectName("idsNote");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void IdsNote::follow(const Selection *selection, QObject *receiver)
{
    const auto showIfDense = [this, selection] { setVisible(selection->wantsDenseNumbers()); };
    connect(selection, &Selection::stepChanged, receiver, showIfDense);
    showIfDense();
}

} // namespace passlens
