#pragma once

#include "views/common/layout_fence.h"

#include <QAction>
#include <QLabel>

class QBoxLayout;
class QToolButton;

namespace passlens {

/// One line of literal text that gives way, with an ellipsis, when space is short.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// What a command looks like. The id is the action's object name, and names its icon if it has one.
struct Command
{
    const char *id;
    QString text;
    QList<QKeySequence> keys;
};

/// Makes an action and adds it to its owner's actions().
QAction *addCommand(QWidget *owner, const Command &command, const std::function<void()> &run);
QAction *addSwitch(QWidget *owner, const Command &command, bool on, const std::function<void(bool)> &set);
QToolButton *buttonFor(QAction *action);
/// A label for a few sentences of literal text under a title bar.
QLabel *makeExplanation();

/// A title bar above some content. The panel's actions() are its menu entries.
class Panel : public LayoutFence
{
    Q_OBJECT

public:
    Panel(const char *id, const QString &name);

    /// A dock may take this as its own title bar.
    QWidget *titleBar() const { return m_titleBar; }
    /// After the panel's own tools.
    void addDockTool(QWidget *tool);
    /// The title and its detail, as they are shown.
    QString caption() const;
    void setStale(bool stale);
    /// Covers the content with the reason why the panel has nothing to show. An empty text uncovers it.
    void setNotice(const QString &text);
    /// A panel behind another's tab counts as visible, but is not in sight.
    bool isInSight() const;
    /// How many lines of text it needs room for when the user asks for it.
    virtual int wantedLines() const { return 0; }

signals:
    /// A command needs this panel on screen and with the keyboard.
    void activationWanted();
    /// Whoever docks the panel sends this when isInSight() may have changed.
    void sightChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void setTitle(const QString &title, const QString &detail = {});
    void addTool(QWidget *tool);
    void addContent(QWidget *content, int stretch = 0);
    /// A row of content. Its first widget takes the spare width, or else they share it.
    void addStrip(const QList<QWidget *> &widgets, bool firstIsWide = true);
    /// Parts the menu entries.
    void addSeparator();

private:
    LayoutFence *m_titleBar;
    QBoxLayout *m_tools;
    QBoxLayout *m_body;
    QLabel *m_title;
    QLabel *m_detail;
    QLabel *m_staleBadge;
    QLabel *m_notice = nullptr;
    QString m_detailText; ///< It is about the content, and is not shown with a notice.
    int m_toolsEnd = 0;   ///< A dock's own buttons follow the tools.
};

/// Says in the middle of an empty view why it is empty.
void paintPlaceholder(QWidget *viewport, const QString &text);

} // namespace passlens
