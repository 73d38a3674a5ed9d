#include "views/common/note_bar.h"

#include "views/common/theme.h"

#include <QLabel>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace passlens {

NoteBar::NoteBar(const char *id, const QString &name, QWidget *window) : QToolBar(name, window), m_text(new QLabel)
{
    setObjectName(id);
    setMovable(false);
    setIconSize({16, 16});
    toggleViewAction()->setVisible(false);
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setContentsMargins(4, 4, 0, 4);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_text->setMinimumWidth(1);
    addWidget(m_text);
    hide();
    connect(&Appearance::instance(), &Appearance::changed, this, &NoteBar::fitText);
}

QString NoteBar::text() const
{
    return QTextDocumentFragment::fromHtml(m_text->text()).toPlainText();
}

void NoteBar::addCloseButton(const QString &toolTip, const std::function<void()> &close)
{
    auto *button = new QToolButton;
    button->setIcon(themedIcon("close"));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, close);
    addWidget(button);
}

void NoteBar::setText(const QString &title, const QString &text)
{
    m_text->setText(QString("<b>%1</b> %2").arg(title.toHtmlEscaped(), text.toHtmlEscaped().replace('\n', "<br>")));
    fitText(); // Before it is shown, or the window would grow to hold the text in a narrow column.
}

void NoteBar::setOpen(bool open)
{
    m_open = open;
    setVisible(open);
}

void NoteBar::setVisible(bool)
{
    QToolBar::setVisible(m_open);
}

void NoteBar::resizeEvent(QResizeEvent *event)
{
    QToolBar::resizeEvent(event);
    fitText();
}

/// A tool bar does not ask its widgets for their height at a width.
void NoteBar::fitText()
{
    constexpr int margins = 24;
    constexpr int spacing = 4;
    if (m_text->text().isEmpty())
        return;
    int room = parentWidget()->width() - margins;
    for (QAction *action : actions()) {
        if (const QWidget *tool = widgetForAction(action); tool != m_text && action->isVisible())
            room -= std::max(tool->sizeHint().width(), tool->minimumWidth()) + spacing;
    }
    m_text->setMinimumHeight(0); // Or the answer would be no less than the last one.
    m_text->setFixedHeight(m_text->heightForWidth(room));
}

} // namespace passlens
