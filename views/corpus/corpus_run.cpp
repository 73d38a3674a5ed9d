#include "views/corpus/corpus_run.h"

#include <QThread>

namespace passlens {

CorpusRun::CorpusRun()
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(200);
    connect(&m_pace, &QTimer::timeout, this, &CorpusRun::publish);
}

void CorpusRun::start(const std::string &listOrFolder, const Sides<Profile> &profiles, const Request &options)
{
    m_worker.submit([=, this](const std::stop_token &stop) -> Worker::Answer {
        const Result<Corpus> corpus = readCorpusToCompare(listOrFolder, stop);
        if (!corpus)
            return [this, problem = corpus.error()] { emit failed(problem); };
        if (const std::optional<Diagnostic> unusable = findUnusableSide(profiles, options, stop))
            return [this, problem = *unusable] { emit failed(problem); };
        const CorpusReport empty{.path = listOrFolder,
                                 .profile = profiles,
                                 .pipelineCount = corpus->pipelines.size(),
                                 .passedOver = corpus->passedOver};
        m_worker.report(stop, [this, empty] {
            m_report = empty;
            emit restarted();
        });
        const auto done = [&](std::vector<ShaderReport> stages) {
            m_worker.report(stop, [this, stages = std::move(stages)] {
                m_report.addPipeline(stages);
                if (!m_pace.isActive())
                    m_pace.start();
            });
        };
        compareCorpus(*corpus, profiles, options, QThread::idealThreadCount(), done, stop);
        return [this] { publish(); };
    });
    publish();
}

void CorpusRun::cancel()
{
    m_worker.cancel();
    publish();
}

void CorpusRun::publish()
{
    m_pace.stop();
    emit changed();
}

} // namespace passlens
