#pragma once

#include "compiler/compare/corpus_report.h"
#include "views/common/worker.h"

#include <QTimer>

namespace passlens {

/// Makes a corpus report on all cores, and says a few times a second how far it is.
class CorpusRun : public QObject
{
    Q_OBJECT

public:
    CorpusRun();

    void start(const std::string &listOrFolder, const Sides<Profile> &profiles, const Request &options);
    /// What has been compiled stays.
    void cancel();
    bool isBusy() const { return m_worker.isBusy(); }
    /// Its shaders keep their indices until restarted().
    const CorpusReport &report() const { return m_report; }

signals:
    void restarted();
    void changed();
    /// The list or folder cannot be used. The earlier report stays.
    void failed(const passlens::Diagnostic &problem);

private:
    void publish();

    CorpusReport m_report;
    QTimer m_pace;
    Worker m_worker;
};

} // namespace passlens
