#pragma once

#include "views/common/form_row.h"

#include <QFrame>

class QLineEdit;
class QToolButton;

namespace passlens {

class EditStack;

/// Where a rule is typed, to add it or to change one. It says what is wrong with the text as it is typed.
class RuleField : public QFrame
{
    Q_OBJECT

public:
    explicit RuleField(EditStack *stack);

    /// Takes the keyboard, for a new rule or for the one with this index.
    void start(std::optional<size_t> index = {});

signals:
    /// The rule with this index has been added or changed.
    void taken(size_t index);
    void abandoned();

private:
    void check();
    void take();
    void clear();

    EditStack *m_stack;
    QLineEdit *m_text;
    QToolButton *m_button;
    FormRow m_row;
    std::optional<std::string> m_replaced; ///< By its text, since undo may renumber the rules meanwhile.
};

} // namespace passlens
