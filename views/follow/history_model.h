#pragma once

#include "compiler/follow/story.h"
#include "views/common/code_delegate.h"

#include <set>

namespace passlens {

/// A story as a table. A step's reasons have rows of their own, before the lines that they led to.
class HistoryModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { StepColumn, EventColumn, CodeColumn };

    struct Row
    {
        enum class Kind : uint8_t { Source, Reason, Event, Fold };

        Kind kind = Kind::Event;
        int event = -1;     ///< For a reason or a fold, the first that it stands for.
        std::string text{}; ///< The reason.
        int folded = 0;
    };

    /// All that the rows point into.
    struct Content
    {
        std::shared_ptr<const StageResult> stage;
        std::shared_ptr<const Chronicle> chronicle;
        Story story;
        QString sourceText;
        std::vector<std::string> userRules;
    };

    explicit HistoryModel(QObject *parent = nullptr);

    void setContent(Content content);
    const Content &content() const { return m_content; }
    const Row &rowAt(int row) const { return m_rows[row]; }
    const StoryEvent &eventOf(int row) const { return m_content.story.events[m_rows[row].event]; }
    CodeCell codeOf(int row) const;
    void unfold(int row);

protected:
    int size() const override { return int(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    void listRows();
    void listStep(int first, int end);
    QString cellText(int row, int column) const;
    QString reasonText(const std::string &reason) const;
    QString helpText(int row) const;

    Content m_content;
    std::vector<Row> m_rows;
    std::set<int> m_unfolded; ///< Steps.
};

} // namespace passlens
