#include "app/cli/common.h"
#include "compiler/compare/corpus_report.h"

#include <fmt/core.h>

namespace passlens {

int compareListCommand(const CommandLine &commandLine, const Profile &a, const Profile &b)
{
    const Result<Corpus> corpus = readCorpusToCompare(commandLine.list);
    if (!corpus)
        return report(corpus.error(), ExitRefused);
    std::vector<Diagnostic> unread;
    const Request options = readRequest({}, commandLine, a, unread);
    if (const std::optional<Diagnostic> unusable = findUnusableSide({a, b}, options))
        return report(*unusable, ExitRefused);
    CorpusReport result{.path = commandLine.list,
                        .profile = {a, b},
                        .pipelineCount = corpus->pipelines.size(),
                        .passedOver = corpus->passedOver};
    compareCorpus(
        *corpus, result.profile, options, commandLine.jobs,
        [&](std::vector<ShaderReport> stages) { result.addPipeline(std::move(stages)); }, {},
        commandLine.shader.comparesWithOriginal);
    if (commandLine.shader.comparesWithOriginal)
        result.profile[1].spec += " (edited)";
    fmt::print("{}", commandLine.format == ShowFormat::Json ? corpusJson(result) : corpusText(result));

    int status = ExitDone;
    for (const ShaderReport *shader : result.inOrder()) {
        for (const std::optional<Diagnostic> &refusal : shader->refusal) {
            if (refusal && refusal->severity == Severity::Fault)
                status = report(*refusal, ExitFault);
        }
    }
    return status;
}

} // namespace passlens
