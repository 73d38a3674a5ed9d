#pragma once

#include "compiler/support/diagnostic.h"
#include "views/follow/follower_panel.h"

namespace passlens {

class HistoryModel;
class IdsNote;
class TableView;

/// The selected value's way from the source to the assembly. It stays while the user walks along it.
class HistoryPanel : public FollowerPanel
{
    Q_OBJECT

public:
    explicit HistoryPanel(Selection *selection);

    /// A result does not keep the text that it was compiled from.
    using SourceReader = std::function<QString(const std::string &path, uint32_t line)>;
    void setSourceReader(SourceReader reader) { m_sourceLine = std::move(reader); }
    int wantedLines() const override { return 17; }

signals:
    /// One of the user's, as it was typed.
    void ruleChosen(const std::string &text);

protected:
    void attach(QObject *receiver) override;

private:
    void outdate();
    void showStory();
    void showNothing(const QString &why);
    void showCurrentRow();
    void goToRow(int row);
    void openRow(int row);

    HistoryModel *m_model;
    TableView *m_table;
    IdsNote *m_idsNote;
    SourceReader m_sourceLine;
    bool m_upToDate = false;
    bool m_walking = false; ///< The selection is changing because a row was chosen.
};

} // namespace passlens
