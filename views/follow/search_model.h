#pragma once

#include "compiler/follow/step_search.h"
#include "views/common/code_delegate.h"

namespace passlens {

/// The steps that made or removed matching lines.
class SearchModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { StepColumn, ChangeColumn, CountColumn, CodeColumn };

    struct Content
    {
        std::shared_ptr<const StageResult> stage;
        std::shared_ptr<const Chronicle> chronicle;
        SearchResult result;
    };

    explicit SearchModel(QObject *parent = nullptr);

    void setContent(Content content);
    const SearchHit &hitAt(int row) const { return m_content.result.hits[row]; }
    Ref keyAt(int row) const { return m_content.chronicle->lineOf(hitAt(row).version).key; }
    /// A step after which the row's example stands.
    int stepOfExample(int row) const;
    CodeCell codeOf(int row) const;
    /// Where the text first appears and last disappears.
    QString summary() const;

protected:
    int size() const override { return int(m_content.result.hits.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column == ChangeColumn || column == CountColumn; }

private:
    QString cellText(int row, int column) const;
    QString stepText(int step) const;

    Content m_content;
};

} // namespace passlens
