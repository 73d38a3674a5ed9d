#include "app/example_note.h"

#include "app/examples.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QToolButton>

namespace passlens {

ExampleNote::ExampleNote(QWidget *window) : QToolBar(tr("About This Example"), window), m_text(new QLabel)
{
    m_toggle = addSwitch(window, {"example_note", tr("About This E&xample"), {tr("F1")}}, false,
                         [this](bool on) { setVisible(on); });
    setObjectName("example_note");
    setMovable(false);
    setIconSize({16, 16});
    toggleViewAction()->setVisible(false);
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setContentsMargins(4, 4, 0, 4);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_text->setMinimumWidth(1);
    addWidget(m_text);

    auto *close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setToolTip(tr("Hide (F1)"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, m_toggle, &QAction::trigger);
    addWidget(close);
}

void ExampleNote::setExample(const Example *example)
{
    if (example) {
        m_text->setText(
            QString("<b>%1.</b> %2")
                .arg(translated(example->title).toHtmlEscaped(), translated(example->explanation).toHtmlEscaped()));
    }
    m_toggle->setEnabled(example != nullptr);
    m_toggle->setChecked(example != nullptr);
    fitText(); // First, or the window would grow to hold the text in a narrow column.
    setVisible(example != nullptr);
}

void ExampleNote::setVisible(bool)
{
    QToolBar::setVisible(m_toggle->isChecked());
}

void ExampleNote::resizeEvent(QResizeEvent *event)
{
    QToolBar::resizeEvent(event);
    fitText();
}

/// A tool bar does not ask its widgets for their height at a width.
void ExampleNote::fitText()
{
    constexpr int buttonAndMargins = 50;
    if (m_text->text().isEmpty())
        return;
    m_text->setMinimumHeight(0); // Or the answer would be no less than the last one.
    m_text->setFixedHeight(m_text->heightForWidth(parentWidget()->width() - buttonAndMargins));
}

} // namespace passlens
