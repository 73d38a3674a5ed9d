#include "views/code/find_bar.h"

#include "views/common/panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace passlens {

FindBar::FindBar(QWidget *parent, Search searcher)
    : QFrame(parent), m_search(std::move(searcher)), m_field(new QLineEdit), m_verdict(new QLabel(tr("Not found")))
{
    setObjectName("findBar");
    m_field->setPlaceholderText(tr("Find"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_verdict->hide();
    connect(m_field, &QLineEdit::textEdited, this, [this] { search(true, false); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 4, 3);
    row->setSpacing(3);
    row->addWidget(m_field, 1);
    row->addWidget(m_verdict);
    row->addWidget(buttonFor(addCommand(this, {"up", tr("Previous match"), {}}, [this] { findAgain(false); })));
    row->addWidget(buttonFor(addCommand(this, {"down", tr("Next match"), {}}, [this] { findAgain(true); })));
    row->addWidget(buttonFor(addCommand(this, {"close", tr("Close"), {}}, [this] { dismiss(); })));
}

void FindBar::open(const QString &text)
{
    if (!text.isEmpty())
        m_field->setText(text);
    show();
    m_field->selectAll();
    m_field->setFocus();
}

bool FindBar::search(bool forward, bool skipCurrent)
{
    const bool found = !m_field->text().isEmpty() && m_search(m_field->text(), forward, skipCurrent);
    m_verdict->setVisible(!found && !m_field->text().isEmpty());
    return found;
}

void FindBar::dismiss()
{
    hide();
    emit closed();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    // No key goes on to the parent, which would type it.
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        findAgain(!event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace passlens
