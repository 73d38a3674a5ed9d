#pragma once

#include <QToolBar>

class QLabel;

namespace passlens {

struct Example;

/// A strip across the window that explains the open example.
class ExampleNote : public QToolBar
{
    Q_OBJECT

public:
    explicit ExampleNote(QWidget *window);

    /// Null takes the strip away.
    void setExample(const Example *example);
    QAction *toggle() const { return m_toggle; }
    /// Only the example and the toggle decide, whatever a stored layout says.
    void setVisible(bool visible) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitText();

    QLabel *m_text;
    QAction *m_toggle;
};

} // namespace passlens
