#pragma once

#include "views/common/worker.h"

class QMenu;

namespace passlens {

class MainWindow;

/// The command that saves what Mesa's driver prints for the open pipeline.
class LogSaver : public QObject
{
    Q_OBJECT

public:
    LogSaver(MainWindow *window, QMenu *menu);

private:
    void save();
    void write(const QString &path, const std::string &log);

    MainWindow *m_window;
    Worker m_worker{Worker::inTurn};
};

} // namespace passlens
