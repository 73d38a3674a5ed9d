#include "app/window/spec_dialog.h"

#include "compiler/profile/profile.h"
#include "views/common/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace passlens {

SpecDialog::SpecDialog(QWidget *parent, const QString &title, const QString &suggestion)
    : QDialog(parent), m_field(new QLineEdit(suggestion)), m_verdict(new QLabel)
{
    setWindowTitle(title);
    auto *help = new QLabel(tr("A profile's name or file, then any API and keys, such as %1").arg("gen9:gl,pln=off"));
    m_field->setAccessibleName(tr("SPEC"));
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumSize(70 * fontMetrics().horizontalAdvance('0'), 3 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(tr("&File…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &SpecDialog::chooseFile);
    auto *column = new QVBoxLayout(this);
    for (QWidget *part : std::initializer_list<QWidget *>{help, m_field, m_verdict, buttons})
        column->addWidget(part);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_field, &QLineEdit::textChanged, this, &SpecDialog::check);
    m_field->selectAll();
    check();
}

QString SpecDialog::spec() const
{
    return m_field->text().trimmed();
}

void SpecDialog::check()
{
    const Result<Profile> profile = loadProfile(spec().toStdString());
    m_ok->setEnabled(bool(profile));
    m_verdict->setText(profile ? toQString(profile->description) : problemText(profile.error()));
    m_verdict->setObjectName(profile ? "detail" : "complaint");
    m_verdict->style()->polish(m_verdict);
}

void SpecDialog::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a Profile"), {}, tr("Profiles (*.toml);;All files (*)"));
    if (!path.isEmpty())
        m_field->setText(path);
    m_field->setFocus();
}

std::optional<QString> askSpec(QWidget *parent, const QString &title, const QString &suggestion)
{
    SpecDialog dialog(parent, title, suggestion);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.spec()) : std::nullopt;
}

} // namespace passlens
