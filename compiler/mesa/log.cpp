#include "compiler/mesa/log.h"

#include "compiler/mesa/read/cuts.h"
#include "compiler/mesa/read/log_file.h"
#include "compiler/mesa/read/scanner.h"
#include "compiler/mesa/read/separation.h"
#include "compiler/mesa/shader_steps.h"

#include <algorithm>
#include <filesystem>

namespace passlens::mesa {
namespace {

constexpr size_t bytesBetweenChecks = size_t(1) << 20;

Log refusal(Message message)
{
    return {{}, {Diagnostic({}, std::move(message))}};
}

Log refusalForSize()
{
    return refusal({TR_NOOP("Log", "the log is larger than the limit of {0} MB of text"), maxLogBytes >> 20});
}

class LogReader
{
public:
    explicit LogReader(const std::stop_token &stop) : m_stop(stop) {}

    /// False once there is no point in going on.
    bool feed(std::string_view text)
    {
        m_bytes += text.size();
        m_scanner.feed(text);
        return !m_stop.stop_requested() && m_bytes <= maxLogBytes && m_scanner.sectionCount() <= maxLogSteps;
    }

    /// `damage` is why the text ends early, if it does.
    Log finish(const std::optional<std::string> &damage = {})
    {
        if (m_stop.stop_requested())
            return {};
        if (m_bytes > maxLogBytes)
            return refusalForSize();
        if (m_scanner.sectionCount() > maxLogSteps)
            return refusal({TR_NOOP("Log", "the log has more than the limit of {0} steps"), maxLogSteps});

        ScannedLog scanned = m_scanner.finish();
        Log log{{},
                std::move(scanned.warnings),
                scanned.lastWords,
                std::ranges::any_of(scanned.sections, &Section::isPass)};
        for (ShaderSections &shader : separateShaders(scanned))
            log.shaders.push_back(makeShader(scanned, ShaderSections(std::move(shader)))); // Frees as it goes.
        if (log.shaders.empty() && damage)
            return refusal({TR_NOOP("Log", "cannot read the log: {0}"), *damage});
        if (log.shaders.empty()) {
            log.diagnostics = {
                {{},
                 TR_NOOP("Log", "the log holds no shader; Mesa prints them with NIR_DEBUG=print (in a debug "
                                "build), INTEL_DEBUG=vs,fs,cs, ST_DEBUG=nir or MESA_GLSL=dump")}};
        }
        if (damage) {
            log.diagnostics.emplace_back(SourceLocation{scanned.lineCount}, Message(cutFile, *damage),
                                         Severity::Warning);
        }
        return log;
    }

private:
    const std::stop_token &m_stop;
    Scanner m_scanner;
    size_t m_bytes = 0;
};

Log readFile(const std::string &path, const std::stop_token &stop)
{
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        return refusal({TR_NOOP("Log", "cannot read the log: {0}"), error.message()});
    if (size > maxLogBytes)
        return refusalForSize();
    LogReader reader(stop);
    return reader.finish(streamFile(path, [&](std::string_view text) { return reader.feed(text); }));
}

} // namespace

Log readLog(const std::string &path, const std::stop_token &stop)
{
    Log log = readFile(path, stop);
    for (Diagnostic &diagnostic : log.diagnostics)
        diagnostic.path = path;
    return log;
}

Log parseLog(std::string_view text, const std::stop_token &stop)
{
    LogReader reader(stop);
    for (size_t done = 0; done < text.size() && reader.feed(text.substr(done, bytesBetweenChecks));)
        done += bytesBetweenChecks;
    return reader.finish();
}

} // namespace passlens::mesa
