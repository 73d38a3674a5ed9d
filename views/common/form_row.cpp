#include "views/common/form_row.h"

#include "views/common/panel.h"
#include "views/common/text_scale.h"

#include <QFormLayout>
#include <QStyle>

namespace passlens {

FormRow::FormRow(QFormLayout *form, const QString &label, QWidget *field, QWidget *beside)
    : m_form(form), m_cell(new QWidget), m_field(field), m_complaint(new QLabel)
{
    m_complaint->setObjectName("complaint");
    m_complaint->setTextFormat(Qt::PlainText);
    m_complaint->setWordWrap(true);
    m_complaint->hide();
    field->setAccessibleName(label);

    auto *grid = new QGridLayout(m_cell);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(field, 0, 0, 1, beside ? 1 : 2);
    if (beside)
        grid->addWidget(beside, 0, 1);
    grid->addWidget(m_complaint, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    auto *title = new ElidedLabel;
    title->setText(label);
    followTextSize(title, [title, field](const QFontMetrics &text) {
        title->setMaximumWidth(26 * text.horizontalAdvance('0'));
        title->setFixedHeight(field->sizeHint().height()); // It stays level with the field when a complaint appears.
    });
    form->addRow(title, m_cell);
}

void FormRow::setVisible(bool visible)
{
    m_form->setRowVisible(m_cell, visible);
}

void FormRow::complain(const QString &text)
{
    if (text == m_complaint->text())
        return;
    m_complaint->setText(text);
    m_complaint->setVisible(!text.isEmpty());
    m_field->setAccessibleDescription(text);
    m_field->setProperty("wrong", !text.isEmpty());
    m_field->style()->polish(m_field);
}

void FormRow::remove()
{
    // The field may be in the middle of the signal that led here.
    const QFormLayout::TakeRowResult taken = m_form->takeRow(m_cell);
    for (QLayoutItem *item : {taken.labelItem, taken.fieldItem}) {
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
        delete item;
    }
}

} // namespace passlens
