#pragma once

#include <QToolBar>

class QLabel;

namespace passlens {

/// A few sentences across the whole window, under its tool bar.
class NoteBar : public QToolBar
{
    Q_OBJECT

public:
    NoteBar(const char *id, const QString &name, QWidget *window);

    /// Without its markup.
    QString text() const;
    /// Only setOpen() decides this, and not a saved layout.
    void setVisible(bool visible) override;

protected:
    /// Both are literal. The title is bold.
    void setText(const QString &title, const QString &text);
    void setOpen(bool open);
    /// Adds the last button.
    void addCloseButton(const QString &toolTip, const std::function<void()> &close);
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitText();

    QLabel *m_text;
    bool m_open = false;
};

} // namespace passlens
