#include "views/common/panel.h"

#include "views/common/mnemonic.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFile>
#include <QPainter>
#include <QToolButton>

namespace passlens {
namespace {

QAction *makeAction(QWidget *owner, const Command &command)
{
    auto *action = new QAction(command.text, owner);
    action->setObjectName(command.id);
    action->setShortcuts(command.keys);
    if (command.text.contains("(&"))
        action->setIconText(withoutMnemonic(command.text));
    if (QFile::exists(QString(":/icons/%1.svg").arg(command.id)))
        action->setIcon(themedIcon(command.id));
    action->setIconVisibleInMenu(false);
    if (!command.keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    owner->addAction(action);
    return action;
}

/// A dock gives its title bar the height of the size hint, and panels side by side must agree on it.
class TitleBar : public LayoutFence
{
public:
    QSize sizeHint() const override { return {LayoutFence::sizeHint().width(), fontMetrics().height() + 16}; }
    QSize minimumSizeHint() const override { return {LayoutFence::minimumSizeHint().width(), sizeHint().height()}; }
};

} // namespace

ElidedLabel::ElidedLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const bool saysMore = !accessibleDescription().isEmpty();
        const QString whole = saysMore ? accessibleDescription() : text();
        setToolTip(saysMore || sizeHint().width() > width() ? literalToolTip(whole) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    constexpr int fewestLetters = 8;
    const int room = contentsRect().width();
    QString shown = sizeHint().width() <= width() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, room);
    if (shown != text() && objectName() == "detail") {
        // Half a fact says nothing, so a detail gives up whole ones first.
        static const QRegularExpression nextFact(" · | \\(|（");
        if (const qsizetype end = text().first(shown.size()).lastIndexOf(nextFact); end > 0)
            shown = text().first(end);
        else if (shown.size() < fewestLetters)
            return;
    }
    QPainter(this).drawText(contentsRect(), int(alignment()), shown);
}

QAction *addCommand(QWidget *owner, const Command &command, const std::function<void()> &run)
{
    QAction *action = makeAction(owner, command);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction *addSwitch(QWidget *owner, const Command &command, bool on, const std::function<void(bool)> &set)
{
    QAction *action = makeAction(owner, command);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, owner, set);
    return action;
}

QToolButton *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QLabel *makeExplanation()
{
    auto *label = new QLabel;
    label->setObjectName("explanation");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

Panel::Panel(const char *id, const QString &name)
    : m_titleBar(new TitleBar), m_tools(new QHBoxLayout(m_titleBar->inside())), m_body(new QVBoxLayout(inside())),
      m_title(new ElidedLabel), m_detail(new ElidedLabel), m_staleBadge(new QLabel(tr("Stale")))
{
    setObjectName(id);
    setWindowTitle(name);
    setAccessibleName(name);
    m_titleBar->setObjectName("titleBar");
    m_detail->setObjectName("detail");
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_staleBadge->setObjectName("staleBadge");
    m_staleBadge->setToolTip(tr("This is the last good result, from an earlier version of the source or the profile."));
    m_staleBadge->hide();
    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setText(name);

    m_tools->setContentsMargins(8, 0, 4, 1);
    m_tools->setSpacing(2);
    m_tools->addWidget(m_title);
    m_tools->addSpacing(6);
    m_tools->addWidget(m_detail, 1);
    m_tools->addWidget(m_staleBadge, 0, Qt::AlignVCenter);
    m_toolsEnd = m_tools->count();
    m_body->setContentsMargins({});
    m_body->setSpacing(0);
    m_body->addWidget(m_titleBar);
}

QString Panel::caption() const
{
    return (m_title->text() + ' ' + m_detail->text()).trimmed();
}

void Panel::setStale(bool stale)
{
    m_staleBadge->setVisible(stale);
}

void Panel::setNotice(const QString &text)
{
    delete std::exchange(m_notice, nullptr);
    if (!text.isEmpty()) {
        m_notice = new QLabel(text, this);
        m_notice->setObjectName("notice");
        m_notice->setTextFormat(Qt::PlainText);
        m_notice->setAlignment(Qt::AlignCenter);
        m_notice->setWordWrap(true);
        m_notice->setGeometry(rect());
        m_notice->show();
    }
    setEnabled(!m_notice);
    setTitle(m_title->text(), m_detailText);
}

void Panel::resizeEvent(QResizeEvent *)
{
    if (m_notice)
        m_notice->setGeometry(rect());
}

bool Panel::isInSight() const
{
    // A dock whose tab is not the current one is moved out of the window.
    return isVisible() && window()->rect().intersects({mapTo(window(), QPoint()), size()});
}

void Panel::setTitle(const QString &title, const QString &detail)
{
    m_title->setText(title);
    m_detailText = detail;
    m_detail->setText(m_notice ? QString() : detail);
}

void Panel::addTool(QWidget *tool)
{
    m_tools->insertWidget(m_toolsEnd++, tool);
}

void Panel::addDockTool(QWidget *tool)
{
    m_tools->addWidget(tool);
}

void Panel::addContent(QWidget *content, int stretch)
{
    if (content->focusPolicy() != Qt::NoFocus && content->accessibleName().isEmpty())
        content->setAccessibleName(accessibleName());
    m_body->addWidget(content, stretch);
}

void Panel::addStrip(const QList<QWidget *> &widgets, bool firstIsWide)
{
    auto *strip = new QFrame;
    strip->setObjectName("strip");
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 3, 4, 3);
    row->setSpacing(2);
    for (QWidget *widget : widgets)
        row->addWidget(widget, firstIsWide && widget == widgets.first() ? 1 : 0);
    addContent(strip);
}

void Panel::addSeparator()
{
    auto *separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
}

void paintPlaceholder(QWidget *viewport, const QString &text)
{
    QPainter painter(viewport);
    painter.setPen(theme().faint);
    painter.setFont(QFont());
    painter.drawText(viewport->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace passlens
