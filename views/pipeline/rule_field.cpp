#include "views/pipeline/rule_field.h"

#include "views/common/text.h"
#include "views/pipeline/edit_stack.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace passlens {

RuleField::RuleField(EditStack *stack) : m_stack(stack), m_text(new QLineEdit), m_button(new QToolButton)
{
    setObjectName("strip");
    auto *form = new QFormLayout(this);
    form->setContentsMargins(8, 3, 4, 3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_text->setObjectName("rule");
    m_text->setPlaceholderText(tr("Such as fmul(x, 2.0) => fadd(x, x)"));
    m_text->setToolTip(
        literalToolTip(tr("PATTERN => REPLACEMENT, which opt_algebraic tries before its own rules (--rule).")));
    m_button->setObjectName("framed");
    m_button->setFocusPolicy(Qt::NoFocus);
    m_row = {form, tr("Rule"), m_text, m_button};
    setFocusProxy(m_text);
    clear();

    connect(m_text, &QLineEdit::textChanged, this, &RuleField::check);
    connect(m_text, &QLineEdit::returnPressed, this, &RuleField::take);
    connect(m_button, &QToolButton::clicked, this, &RuleField::take);
    const auto abandon = [this] {
        clear();
        emit abandoned();
    };
    new QShortcut(Qt::Key_Escape, m_text, abandon, Qt::WidgetShortcut);
}

void RuleField::start(std::optional<size_t> index)
{
    if (index) {
        m_replaced = m_stack->edits().rules[*index];
        m_text->setText(toQString(*m_replaced));
        m_button->setText(tr("Change"));
    } else if (m_replaced) {
        clear();
    }
    m_text->setFocus();
}

void RuleField::clear()
{
    m_replaced.reset();
    m_text->clear();
    m_button->setText(tr("Add"));
    check();
}

void RuleField::check()
{
    const bool isEmpty = m_text->text().trimmed().isEmpty();
    const std::optional<Diagnostic> problem =
        isEmpty ? std::nullopt : checkEdits({.rules = {m_text->text().toStdString()}});
    m_row.complain(problem ? tr("Column %1: %2").arg(problem->location.column).arg(translated(problem->message))
                           : QString());
    m_button->setEnabled(!isEmpty && !problem);
}

void RuleField::take()
{
    if (!m_button->isEnabled())
        return;
    PipelineEdits edits = m_stack->edits();
    const auto index = size_t(std::ranges::find(edits.rules, m_replaced) - edits.rules.begin());
    const bool isNew = index == edits.rules.size();
    edits.rules.resize(edits.rules.size() + isNew);
    edits.rules[index] = m_text->text().trimmed().toStdString();
    if (!m_stack->change(isNew ? tr("Add Rule") : tr("Change Rule"), std::move(edits)))
        return;
    clear();
    emit taken(index);
}

} // namespace passlens
