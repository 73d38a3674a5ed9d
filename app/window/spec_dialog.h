#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace passlens {

/// Asks for a SPEC or a profile's file, and takes only one that loads.
class SpecDialog : public QDialog
{
    Q_OBJECT

public:
    SpecDialog(QWidget *parent, const QString &title, const QString &suggestion);

    QString spec() const;

private:
    void check();
    void chooseFile();

    QLineEdit *m_field;
    QLabel *m_verdict;
    QPushButton *m_ok = nullptr;
};

/// Waits for the user.
std::optional<QString> askSpec(QWidget *parent, const QString &title, const QString &suggestion);

} // namespace passlens
