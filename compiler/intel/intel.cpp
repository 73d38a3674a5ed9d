#include "compiler/intel/intel.h"

#include "compiler/intel/machine/history.h"
#include "compiler/intel/machine/printer.h"
#include "compiler/intel/phases/phases.h"
#include "compiler/intel/report/machine_report.h"
#include "compiler/intel/report/statistics.h"
#include "compiler/intel/select/select.h"
#include "compiler/intel/widths.h"
#include "compiler/ir/shader.h"
#include "compiler/profile/profile.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens::intel {

namespace {

constexpr unsigned maxScratchBytes = 2 << 20;
constexpr unsigned maxSharedBytes = 64 << 10;
constexpr unsigned maxFragmentInputs = 32;

constexpr Text selectHelp =
    TR_NOOP("Intel", "Picks machine instructions for the IR, on as many virtual registers as they like.");
constexpr Text emitHelp = TR_NOOP("Intel", "Writes the finished code in the syntax of iga64, Intel's assembler.");

bool hasVirtualRegisters(const Program &program)
{
    return std::ranges::any_of(program.code, [](const Inst &inst) {
        return inst.destination.isVirtual() || std::ranges::any_of(inst.sources, &Operand::isVirtual);
    });
}

/// Compiles at one dispatch width, and logs each phase.
class Generator
{
public:
    Generator(const Shader &shader, const Profile &profile, StepLog &log, const Attempt &attempt)
        : m_shader(shader), m_target(targetOf(profile)), m_registers(unsigned(profile.registers)), m_log(log),
          m_attempt(attempt), m_width(attempt.width), m_entry(shader.entryPoint()->signature().origin.source)
    {}

    Result<Assembly> run(VertexForm form)
    {
        nameWork("select_instructions");
        Result<ThreadLayout> layout = planThread(m_shader, m_target, m_width, m_registers, form);
        if (!layout)
            return layout.error();
        Result<Program> program = selectInstructions(m_shader, *layout, m_width);
        if (!program)
            return program.error();
        m_heading = std::make_shared<const std::vector<std::string>>(std::move(layout->description));
        // The payload arrives whole, whatever the profile allows, and spilling it takes a header, and with one payload
        // a copy.
        program->registerLimit = std::max(m_registers, program->payloadRegisters + (m_target.splitSends ? 1 : 2));
        program->maySpill = !m_attempt.isOptional;
        logPhase(*program,
                 {.pass = "select_instructions", .help = selectHelp, .remarks = remarksOn(*program, *layout)});

        for (const Phase &phase : phasesFor(*program)) {
            if (m_log.cancelled())
                return Assembly();
            nameWork(phase.name);
            phase.run(*program);
            if (const std::optional<Diagnostic> failure =
                    phase.run == allocateRegisters ? checkAllocation(*program) : std::nullopt)
                return *failure;
            logPhase(
                *program,
                {.pass = std::string(phase.name), .help = phase.help, .profileKey = std::string(phase.profileKey)});
        }
        nameWork("emit_assembly");
        Assembly assembly = emit(*program);
        if (layout->standsInForVec4())
            assembly.caveat =
                Message(TR_NOOP("Intel", "scalar form: a {0} driver compiles this stage in vec4 form"), m_target.name);
        return assembly;
    }

private:
    std::vector<Message> remarksOn(const Program &program, const ThreadLayout &layout) const
    {
        std::vector<Message> remarks = layout.urb.remarks;
        if (m_attempt.remark)
            remarks.push_back(*m_attempt.remark);
        if (program.registerLimit > m_registers)
            remarks.emplace_back(
                TR_NOOP("Intel", "The thread payload alone takes {0} registers, so the limit of {1} cannot hold."),
                program.payloadRegisters, m_registers);
        if (const uint64_t threads = threadsInWorkgroup(m_shader, m_width); threads > m_target.maxThreadsInWorkgroup)
            remarks.emplace_back(
                TR_NOOP("Intel",
                        "At this width a workgroup takes {0} threads, and the hardware runs at most {1} together."),
                threads, m_target.maxThreadsInWorkgroup);
        return remarks;
    }

    std::optional<Diagnostic> checkAllocation(const Program &program) const
    {
        if (hasVirtualRegisters(program)) {
            const Text why = program.maySpill
                                 ? TR_NOOP("Intel", "the shader does not fit in {0} registers, even with spilling")
                                 : TR_NOOP("Intel", "the shader does not fit in {0} registers without spilling");
            return Diagnostic(m_entry, Message(why, program.registerLimit));
        }
        const unsigned limit = m_shader.stage() == Stage::Compute ? m_target.maxComputeScratchBytes : maxScratchBytes;
        if (program.scratchBytes > limit || m_shader.info().scratchSize > limit)
            return Diagnostic(
                m_entry,
                Message(TR_NOOP("Intel",
                                "private arrays and spills need more than the {0} bytes of a thread's scratch memory"),
                        limit));
        return std::nullopt;
    }

    void logPhase(const Program &program, Step step)
    {
        step.language = Language::MachineIr;
        step.changed = m_history.record(program);
        logStep(program, std::move(step));
    }

    void logStep(const Program &program, Step step)
    {
        step.group = Message(TR_NOOP("Intel", "Intel SIMD{0}"), m_width);
        step.instructions = countInstructions(program);
        step.simdWidth = int(m_width);
        if (step.changed) {
            step.makeListing = [revision = m_history.latest(), heading = m_heading, language = step.language] {
                RestoredProgram restored = restore(*revision);
                Listing listing = listProgram(restored, *heading, language);
                listing.machine = reportOn(std::move(restored));
                return listing;
            };
        }
        m_log.add(std::move(step));
    }

    Assembly emit(const Program &program)
    {
        Assembly assembly{.simdWidth = int(m_width),
                          .step = int(m_log.steps().size()),
                          .instructions = countInstructions(program),
                          .text = listProgram(program, *m_heading, Language::Eu, ListingWriter::Detail::TextOnly).text,
                          .statistics = statisticsOf(program)};
        logStep(program, {.pass = "emit_assembly", .help = emitHelp, .language = Language::Eu});
        return assembly;
    }

    const Shader &m_shader;
    Target m_target;
    unsigned m_registers;
    StepLog &m_log;
    const Attempt &m_attempt;
    unsigned m_width;
    SourceLocation m_entry;
    ProgramHistory m_history;
    std::shared_ptr<const std::vector<std::string>> m_heading;
};

Message givingUp(const Attempt &attempt, const Diagnostic &cause)
{
    return {TR_NOOP("Intel", "There is no SIMD{0} code: {1}."), attempt.width, cause.message};
}

} // namespace

Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log,
                                       Neighbours neighbours)
{
    const SourceLocation entry = shader.entryPoint()->signature().origin.source;
    if (shader.info().numSamplers > maxSamplers)
        return Diagnostic(entry, Message(TR_NOOP("Intel", "the shader has {0} samplers, and Intel's limit is {1}"),
                                         shader.info().numSamplers, maxSamplers));
    if (const Target target = targetOf(profile); shader.info().numSamplers > target.maxSamplers) {
        Diagnostic refusal(entry, Message(TR_NOOP("Intel", "the shader has {0} samplers, and {1} reaches only {2}"),
                                          shader.info().numSamplers, target.name, target.maxSamplers));
        refusal.profileKey = "encoding";
        return refusal;
    }
    if (shader.info().sharedSize > maxSharedBytes)
        return Diagnostic(
            entry, Message(TR_NOOP("Intel", "the shader has {0} bytes of shared memory, and Intel's limit is {1}"),
                           shader.info().sharedSize, maxSharedBytes));

    // No shader reads from the URB the vertices that go to the rasteriser, so they need no gaps.
    const bool feedsFragments = neighbours.next && neighbours.next->stage() == Stage::Fragment;
    const WidthPlan plan = planWidths(shader, targetOf(profile));
    std::vector<Assembly> assemblies;
    for (const Attempt &attempt : plan.attempts) {
        Result<Assembly> assembly =
            Generator(shader, profile, log, attempt).run(feedsFragments ? VertexForm::Packed : VertexForm::Fixed);
        if (assembly)
            assemblies.push_back(std::move(*assembly));
        else if (attempt.isOptional)
            log.addRemark(givingUp(attempt, assembly.error()));
        else
            return assembly.error();
        if (log.cancelled() || (plan.keepsOnlyOne && !assemblies.empty()))
            break;
    }
    return assemblies;
}

std::vector<Diagnostic> findWarnings(const Shader &shader, const Profile &profile)
{
    const SourceLocation entry = shader.entryPoint()->signature().origin.source;
    if (const unsigned inputs = shader.stage() == Stage::Fragment ? ShaderUsage(shader).inputCount() : 0;
        inputs > maxFragmentInputs) {
        return {Diagnostic(
            entry,
            Message(
                TR_NOOP("Intel",
                        "no GPU can run this code: it reads {0} input slots, and the rasteriser delivers at most {1}"),
                inputs, maxFragmentInputs),
            Severity::Warning)};
    }
    const Target target = targetOf(profile);
    const unsigned widest = widestComputeWidth(target);
    const uint64_t threads = threadsInWorkgroup(shader, widest);
    const unsigned maxThreads = target.maxThreadsInWorkgroup;
    if (threads <= maxThreads || !threadsCooperate(shader, ShaderUsage(shader)))
        return {};
    return {
        Diagnostic(entry,
                   Message(TR_NOOP("Intel", "no GPU can dispatch this SIMD{0} code: the workgroup shares memory or a "
                                            "barrier among {1} threads, and the hardware runs at most {2} together"),
                           widest, threads, maxThreads),
                   Severity::Warning)};
}

} // namespace passlens::intel
