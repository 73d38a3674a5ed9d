#include "compiler/driver/read_report.h"

#include "compiler/mesa/read/cuts.h"
#include "compiler/support/lines.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <algorithm>

namespace passlens::driver {
namespace {

using End = ChildResult::End;

constexpr size_t maxSaid = 20;

/// Mesa's SPIR-V parser says "SPIR-V offset 96: why 96 bytes into the SPIR-V binary".
std::optional<size_t> offsetIn(std::string_view said)
{
    constexpr std::string_view prefix = "SPIR-V offset ";
    return said.starts_with(prefix) ? parseNumber<size_t>(said.substr(0, said.find(':')).substr(prefix.size()))
                                    : std::nullopt;
}

std::string_view withoutOffset(std::string_view said)
{
    const std::optional<size_t> offset = offsetIn(said);
    if (!offset)
        return said;
    takeUntil(said, ":");
    return trimmed(said.substr(0, said.rfind(std::to_string(*offset) + " bytes into")));
}

void addSaid(DriverRun &run, const Message &said)
{
    if (run.said.size() < maxSaid && std::ranges::count(run.said, said) == 0)
        run.said.push_back(said);
}

/// Reads the host's notes, and says why it stopped short.
class Account
{
public:
    Account(const Job &job, bool isInstalled, DriverRun &run) : m_job(job), m_isInstalled(isInstalled), m_run(run) {}

    void read(std::string_view notes)
    {
        while (!notes.empty()) {
            const std::string_view note = takeUntil(notes, {"\0", 1});
            if (!note.empty())
                take(Note(note.front()), note.substr(1));
        }
        m_run.refusedByte = offsetIn(m_firstError);
        if (!m_failure && !m_firstError.empty())
            addSaid(m_run, {mesa::mesaSays, m_firstError});
    }

    /// A driver may compile shaders of its own as it starts.
    std::string_view outputOfPipeline(std::string_view output) const
    {
        return output.substr(std::min(m_outputOfStart, output.size()));
    }

    void correctCounts(mesa::LoggedShader &shader) const
    {
        for (Assembly &assembly : shader.assemblies) {
            const auto count = m_counts.find({shader.stage, assembly.simdWidth});
            if (count == m_counts.end() || count->second == assembly.instructions)
                continue;
            Step &step = shader.steps[assembly.step];
            step.remarks.emplace_back(
                TR_NOOP("Mesa",
                        "The heading counts {0} instructions. Mesa's statistics leave out the nops, and count {1}."),
                assembly.instructions, count->second);
            step.instructions = assembly.instructions = count->second;
        }
    }

    std::optional<Message> failure(const ChildResult &child, const ChildLimits &limits) const
    {
        if (m_failure || m_isDone)
            return m_failure;
        switch (child.end) {
        case End::Signalled:
            return Message(m_run.hasStarted ? TR_NOOP("Mesa", "Mesa's driver crashed while compiling ({0})")
                                            : TR_NOOP("Mesa", "Mesa's driver crashed while starting ({0})"),
                           strsignal(child.code));
        case End::OutOfTime:
            return Message(
                m_run.hasStarted
                    ? TR_NOOP("Mesa", "Mesa's driver had not finished compiling after {0} s, and was stopped")
                    : TR_NOOP("Mesa", "Mesa's driver had not started after {0} s, and was stopped"),
                limits.time.count());
        case End::TooMuchOutput:
            return Message(TR_NOOP("Mesa", "Mesa's driver had printed {0} MB without finishing, and was stopped"),
                           limits.outputBytes >> 20);
        case End::Exited:
        case End::Cancelled: break;
        }
        return Message(TR_NOOP("Mesa", "Mesa's driver ended its process with status {0}"), child.code);
    }

private:
    void take(Note kind, std::string_view text)
    {
        switch (kind) {
        case Note::Library: m_run.library = text; break;
        case Note::Version: m_run.version = simplified(text); break;
        case Note::Compiling:
            m_run.hasStarted = true;
            m_outputOfStart = parseNumber<size_t>(text).value_or(0);
            // What it has said so far was about the mock, which has turned out to be good enough.
            m_run.said.clear();
            m_firstError.clear();
            break;
        case Note::Warning: addSaid(m_run, {mesa::mesaSays, withoutOffset(simplified(text))}); break;
        case Note::Error:
            if (m_firstError.empty()) // Those after it only pass it up.
                m_firstError = simplified(text);
            break;
        case Note::Instructions: {
            const auto number = [&] { return parseNumber<int>(takeUntil(text, "\t")).value_or(0); };
            const std::pair<Stage, int> code{Stage(number()), number()};
            m_counts.emplace(code, number());
            break;
        }
        case Note::Done: m_isDone = true; break;
        default: m_failure = explain(kind, text);
        }
    }

    Message explain(Note kind, std::string_view text) const
    {
        const std::string_view first = takeUntil(text, "\t");
        const std::string_view second = takeUntil(text, "\t");
        switch (kind) {
        case Note::CannotLoad:
            return {m_isInstalled ? TR_NOOP("Mesa", "cannot load Mesa's Intel Vulkan driver ({0}); install "
                                                    "mesa-vulkan-drivers, or name a build with --mesa-driver")
                                  : TR_NOOP("Mesa", "cannot load the Mesa driver: {0}"),
                    first};
        case Note::NoDriver:
            return {TR_NOOP("Mesa", "{0} is not one of Mesa's Vulkan drivers: it lacks {1}"), m_run.library, first};
        case Note::NoDevice:
            return {TR_NOOP("Mesa", "{0} does not drive {1}: hsw and bdw need libvulkan_intel_hasvk.so, and later GPUs "
                                    "libvulkan_intel.so"),
                    m_run.library, m_job.platform};
        case Note::CallFailed:
            if (m_firstError.empty())
                return {TR_NOOP("Mesa", "Mesa's driver failed in {0} with {1}"), first, second};
            return {TR_NOOP("Mesa", "Mesa's driver refused: {0} ({1} gave {2})"), withoutOffset(m_firstError), first,
                    second};
        case Note::OverLimit:
            return {TR_NOOP("Mesa", "the pipeline needs {0} to be at least {1}, and Mesa's driver has {2}"), first,
                    second, text};
        default: return TR_NOOP("Mesa", "passlens-mesa-host is from another version of PassLens");
        }
    }

    const Job &m_job;
    bool m_isInstalled;
    DriverRun &m_run;
    std::optional<Message> m_failure;
    std::map<std::pair<Stage, int>, int> m_counts; ///< By stage and width.
    size_t m_outputOfStart = 0;
    std::string m_firstError;
    bool m_isDone = false;
};

/// As in "SIMD32 FS compile failed: ...". The stages that have widths are the last to be compiled.
void remarkOnLostWidths(const std::vector<std::string> &lines, std::vector<mesa::LoggedShader> &shaders)
{
    const auto last = std::ranges::max_element(shaders, {}, &mesa::LoggedShader::stage);
    for (const std::string &line : lines) {
        if (line.starts_with("SIMD") && last != shaders.end())
            last->steps.back().remarks.emplace_back(mesa::mesaSays, line);
    }
}

void readOutput(std::string_view output, DriverRun &run, const std::stop_token &stop)
{
    mesa::Log log = mesa::parseLog(output, stop);
    run.shaders = std::move(log.shaders);
    run.printsPasses = log.namesPasses;
    if (!run.failure)
        return remarkOnLostWidths(log.lastWords, run.shaders);
    // The validator's verdict stands before the dump that it is about, and so may not be among the last lines.
    for (const Diagnostic &warning : log.diagnostics) {
        if (warning.message.pattern().english == std::string_view(mesa::mesaSays.english))
            addSaid(run, warning.message);
    }
    for (const std::string &line : log.lastWords)
        addSaid(run, {mesa::mesaSays, simplified(line)});
}

} // namespace

DriverRun readReport(const Job &job, bool isInstalled, const ChildResult &child, const ChildLimits &limits,
                     const std::stop_token &stop)
{
    DriverRun run;
    Account account(job, isInstalled, run);
    account.read(child.notes);
    run.failure = account.failure(child, limits);
    run.output = account.outputOfPipeline(child.output);
    readOutput(run.output, run, stop);
    for (mesa::LoggedShader &shader : run.shaders)
        account.correctCounts(shader);
    return run;
}

} // namespace passlens::driver
