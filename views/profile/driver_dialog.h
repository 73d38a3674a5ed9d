#pragma once

#include "views/common/worker.h"

#include <QDialog>

#include <array>

class QLabel;
class QLineEdit;

namespace passlens {

/// Asks which build of Mesa the Mesa profiles are to run, and tries it.
class DriverDialog : public QDialog
{
    Q_OBJECT

public:
    DriverDialog(QWidget *parent, const QString &choice);

    /// An absolute path, or nothing for the installed driver.
    QString choice() const;
    bool isBusy() const { return m_worker.isBusy(); }

private:
    QWidget *makeVerdicts();
    void choose(const QString &path);
    void tryChoice();
    void showVerdict(size_t driver, const QString &text, bool isBad = false);

    QLineEdit *m_field;
    std::array<QLabel *, 2> m_verdicts{}; ///< Of anv and hasvk.
    Worker m_worker;
};

} // namespace passlens
