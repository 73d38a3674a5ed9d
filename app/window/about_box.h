#pragma once

#include <QDialog>

namespace passlens {

class AboutBox : public QDialog
{
    Q_OBJECT

public:
    explicit AboutBox(QWidget *parent);
};

} // namespace passlens
