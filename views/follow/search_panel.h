#pragma once

#include "views/common/worker.h"
#include "views/follow/follower_panel.h"

class QLineEdit;

namespace passlens {

class IdsNote;
class SearchModel;
class TableView;

/// Finds the steps in which some text appears and disappears.
class SearchPanel : public FollowerPanel
{
    Q_OBJECT

public:
    explicit SearchPanel(Selection *selection);

    /// Puts the keyboard in the field, with this text unless it is empty.
    void start(const QString &text);
    bool isBusy() const { return m_worker.isBusy(); }
    int wantedLines() const override { return 17; }

protected:
    void attach(QObject *receiver) override;

private:
    void search();
    void showNothing(const QString &why);
    void showResult();
    void showCurrentRow();
    void goToRow(int row);

    SearchModel *m_model;
    TableView *m_table;
    IdsNote *m_idsNote;
    QLineEdit *m_text;
    QAction *m_wholeWords;
    QLabel *m_summary;
    Worker m_worker;
};

} // namespace passlens
