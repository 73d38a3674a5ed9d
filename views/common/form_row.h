#pragma once

#include <QString>

class QFormLayout;
class QLabel;
class QWidget;

namespace passlens {

/// A labelled field in a form, with room beneath it to say what is wrong with its value. The form owns the widgets.
class FormRow
{
public:
    FormRow() = default;
    /// Adds the row at the end. `beside` follows the field, which takes the spare width.
    FormRow(QFormLayout *form, const QString &label, QWidget *field, QWidget *beside = nullptr);

    QWidget *field() const { return m_field; }
    void setVisible(bool visible);
    /// An empty text takes the complaint back.
    void complain(const QString &text);
    /// Deletes its widgets.
    void remove();

private:
    QFormLayout *m_form = nullptr;
    QWidget *m_cell = nullptr;
    QWidget *m_field = nullptr;
    QLabel *m_complaint = nullptr;
};

} // namespace passlens
