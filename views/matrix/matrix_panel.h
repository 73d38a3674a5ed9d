#pragma once

#include "compiler/pipeline/compile.h"
#include "views/common/panel.h"
#include "views/common/worker.h"

class QComboBox;

namespace passlens {

class MatrixModel;
class TableView;
struct Matrix;

/// The shader at hand on every profile. It compiles only while it is in sight.
class MatrixPanel : public Panel
{
    Q_OBJECT

public:
    MatrixPanel();

    /// What was just compiled, and the profiles to try it on.
    void setRequest(const Request &request, const QStringList &specs);
    bool isBusy() const { return m_worker.isBusy(); }
    int wantedLines() const override { return 28; }
    TableView *table() const { return m_table; }

signals:
    void profileChosen(const QString &spec);
    void compareWanted(const QString &spec);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void restart();
    void followSight();
    void accept(const Matrix &matrix);
    void showMatrix(const Matrix &matrix);
    void showRow();
    QString currentSpec() const;

    std::optional<Request> m_request;
    std::vector<std::string> m_specs;
    bool m_isCurrent = false;

    MatrixModel *m_model;
    TableView *m_table;
    QComboBox *m_stages;
    QLabel *m_details;
    QAction *m_withMesa = nullptr;
    QAction *m_use;
    QAction *m_compare;
    Worker m_worker;
};

} // namespace passlens
