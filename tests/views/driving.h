#pragma once

#include "views/code/code_widget.h"
#include "views/common/table_view.h"

#include <QAction>
#include <QTest>

namespace passlens {

/// Clicks in the middle of the first `text` on a line, which counts from 0.
inline void clickText(CodeWidget *code, int line, const QString &text)
{
    const long position = code->positionFromLineIndex(line, int(code->text(line).indexOf(text) + text.size() / 2));
    code->send(CodeWidget::SCI_SCROLLRANGE, position, position);
    const QPoint point(int(code->send(CodeWidget::SCI_POINTXFROMPOSITION, 0, position)),
                       int(code->send(CodeWidget::SCI_POINTYFROMPOSITION, 0, position)) + 4);
    QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, point);
}

/// The first line that contains the text, or -1.
inline int lineWith(const CodeWidget *code, const QString &text)
{
    const qsizetype at = code->text().indexOf(text);
    return at < 0 ? -1 : int(code->text().left(at).count('\n'));
}

inline QStringList selectedText(const CodeWidget *code)
{
    QStringList lines;
    for (const int line : code->selectedLines())
        lines << code->text(line).trimmed();
    return lines;
}

inline void clickRow(TableView *table, int row)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(row, 0)).center());
}

inline QStringList columnText(const TableView *table, int column)
{
    QStringList cells;
    for (int row = 0; row < table->model()->rowCount(); ++row)
        cells << table->model()->index(row, column).data().toString();
    return cells;
}

inline void trigger(const QWidget &owner, const char *command)
{
    owner.findChild<QAction *>(command)->trigger();
}

} // namespace passlens
