#pragma once

#include "compiler/exec/preview/preview.h"
#include "views/common/table_view.h"

namespace passlens {

/// A buffer, or a stage's invocations. A cell that is not as it was at the first step says so.
class OutputModel : public TableModel
{
    Q_OBJECT

public:
    explicit OutputModel(QObject *parent) : TableModel({QString()}, parent) {}

    /// Either may be null.
    void setTable(std::shared_ptr<const exec::Table> table, std::shared_ptr<const exec::Table> first);
    const exec::Table *table() const { return m_table.get(); }
    /// How many rows differ from those at the first step, if that is known.
    std::optional<int> differingRows() const;
    /// The first that an invocation made, or -1.
    int rowOf(const exec::Invocation &invocation) const;

protected:
    int size() const override { return m_table ? int(m_table->rows.size()) : 0; }
    QVariant cell(int row, int column, int role) const override;

private:
    std::shared_ptr<const exec::Table> m_table;
    std::shared_ptr<const exec::Table> m_first;
    bool m_isNumbered = false;
};

/// A test's probes, in one column that wraps.
class ProbesModel : public TableModel
{
    Q_OBJECT

public:
    explicit ProbesModel(QObject *parent) : TableModel({QString()}, parent) {}

    void setProbes(const std::vector<exec::Probe> &probes);
    const exec::Probe &at(int row) const { return m_probes[row]; }

protected:
    int size() const override { return int(m_probes.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    std::vector<exec::Probe> m_probes;
};

} // namespace passlens
