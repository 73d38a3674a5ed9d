#pragma once

#include "views/common/table_view.h"
#include "views/compare/compared.h"

namespace passlens {

/// The steps of both sides of one stage, under their groups' headings, with a note under each that a key changes.
class AlignedStepsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { PassColumn, FirstColumn, SignColumn, SecondColumn };

    struct Entry
    {
        enum class Kind : uint8_t { Heading, Step, Note };

        Kind kind = Kind::Step;
        int row = 0; ///< Of the stage.
        QString note{};

        friend bool operator==(const Entry &, const Entry &) = default;
    };

    explicit AlignedStepsModel(QObject *parent);

    /// Both may be null.
    void setStage(std::shared_ptr<const Compared> compared, const StageComparison *stage);
    /// This row is listed even if its step changed nothing.
    void setCurrent(int row);
    void setUnchangedShown(bool shown);

    const Entry &entryAt(int index) const { return m_entries[index]; }
    /// -1 if the row is not listed.
    int indexOf(int row) const;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

protected:
    int size() const override { return int(m_entries.size()); }
    QVariant cell(int index, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column != PassColumn; }

private:
    void refresh();
    std::vector<Entry> arrange() const;
    QStringList notesOn(int row) const;
    QString headingOf(int row) const;
    QVariant stepCell(int row, int column, int role) const;
    QString helpText(int row) const;

    std::shared_ptr<const Compared> m_compared;
    const StageComparison *m_stage = nullptr;
    std::vector<Entry> m_entries;
    int m_current = -1;
    int m_cutRow = -1; ///< From here on, two logs cannot be compared.
    bool m_unchangedShown = false;
};

} // namespace passlens
