#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;

namespace passlens {

/// Finds as the user types.
class FindBar : public QFrame
{
    Q_OBJECT

public:
    /// Selects the next match and says whether there is one.
    using Search = std::function<bool(const QString &text, bool forward, bool skipCurrent)>;

    FindBar(QWidget *parent, Search search);

    /// An empty text keeps the last one.
    void open(const QString &text);
    /// False if there is no text or no match.
    bool findAgain(bool forward) { return search(forward, true); }

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool search(bool forward, bool skipCurrent);
    void dismiss();

    Search m_search;
    QLineEdit *m_field;
    QLabel *m_verdict;
};

} // namespace passlens
