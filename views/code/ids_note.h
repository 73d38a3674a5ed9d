#pragma once

#include <QLabel>

namespace passlens {

class Selection;

/// Says, while the code views have dense numbers, that a panel has the IR's own ids.
class IdsNote : public QLabel
{
public:
    explicit IdsNote(const QString &text);

    /// It follows the selection for as long as `receiver` lives.
    void follow(const Selection *selection, QObject *receiver);
};

} // namespace passlens
