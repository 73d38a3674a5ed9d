#include "compiler/tgsi/tgsi.h"

#include "compiler/ir/shader.h"
#include "compiler/profile/profile.h"
#include "compiler/support/allowance.h"
#include "compiler/tgsi/phases.h"
#include "compiler/tgsi/printer.h"

#include <algorithm>
#include <utility>

namespace passlens::tgsi {
namespace {

struct Phase
{
    std::string_view name;
    bool (*run)(Program &, const Profile &);
    Text help;
    std::string_view profileKey{}; ///< The switch that calls for the phase, if it is not always run.
};

constexpr Phase translation = {
    "ir_to_tgsi", nullptr,
    TR_NOOP("Tgsi", "Declares each of the shader's registers and picks TGSI opcodes, with a temporary for each value. "
                    "Inputs and constants are read in place.")};

constexpr Phase phases[] = {
    {"declare_io_arrays", declareIoArrays,
     TR_NOOP("Tgsi", "Joins the registers of each input or output array into one ranged declaration with an array id, "
                     "and makes each indirect access name that id. A driver then knows which registers an index can "
                     "reach, and whether they belong to a vertex or to the patch."),
     "io_arrays"},
    {"tgsi_fold_sources", foldSources,
     TR_NOOP("Tgsi", "Makes an instruction read the original instead of a copy, with a negation or an absolute value "
                     "as a modifier on the source.")},
    {"tgsi_dce", removeDeadCode,
     TR_NOOP("Tgsi", "Removes instructions, and channels of write masks, that nothing reads.")},
    {"tgsi_fold_destinations", foldDestinations,
     TR_NOOP("Tgsi", "Makes an instruction write straight to where a move would take its result, with a clamp to the "
                     "range from 0 to 1 as _SAT.")},
    {"tgsi_pack_immediates", packImmediates,
     TR_NOOP("Tgsi", "Packs the constants in use four to an immediate, and picks them out again with swizzles.")},
    {"tgsi_allocate_temporaries", allocateTemporaries,
     TR_NOOP("Tgsi", "Lets values share a temporary when their lifetimes do not overlap. A value that a loop needs "
                     "lives to the loop's end.")},
};

bool isCalledFor(const Phase &phase, const Profile &profile)
{
    return phase.profileKey.empty() || isOn(profile, phase.profileKey);
}

/// Takes the program's remarks.
Step stepAfter(const Phase &phase, Program &program, bool changed)
{
    Step step{.pass = std::string(phase.name),
              .help = phase.help,
              .group = TR_NOOP("Tgsi", "TGSI"),
              .language = Language::Tgsi,
              .changed = changed,
              .instructions = int(program.code.size()),
              .profileKey = std::string(phase.profileKey),
              .remarks = std::exchange(program.remarks, {})};
    if (changed)
        step.makeListing = [snapshot = std::make_shared<const Program>(program)] { return listProgram(*snapshot); };
    return step;
}

std::vector<Statistic> statisticsOf(const Program &program, const Shader &shader)
{
    const auto count = [&](auto matches) { return int(std::ranges::count_if(program.code, matches)); };
    const auto countOf = [&](Op op) { return count([&](const Operation &operation) { return operation.op == op; }); };
    const auto usesSampler = [](const Operation &operation) { return operation.target && !operation.format; };
    return {
        {"temporaries", TR_NOOP("Tgsi", "Temporaries"), int(program.temporaryCount())},
        {"immediates", TR_NOOP("Tgsi", "Immediates"), int(program.immediates.size())},
        {"moves", TR_NOOP("Tgsi", "Moves"), countOf(Op::Mov)},
        {"textures", TR_NOOP("Tgsi", "Texture instructions"), count(usesSampler)},
        {"loops", TR_NOOP("Tgsi", "Loops"), countOf(Op::BgnLoop)},
        {"shared_bytes", TR_NOOP("Tgsi", "Shared memory in bytes"), int(shader.info().sharedSize)},
    };
}

} // namespace

Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log,
                                       Neighbours neighbours)
{
    nameWork(translation.name);
    Result<Program> program = translate(shader, profile, neighbours);
    if (!program)
        return program.error();
    log.add(stepAfter(translation, *program, true));

    for (const Phase &phase : phases) {
        if (log.cancelled())
            return std::vector<Assembly>();
        nameWork(phase.name);
        if (isCalledFor(phase, profile))
            log.add(stepAfter(phase, *program, phase.run(*program, profile)));
    }
    if (std::max<size_t>(program->temporaryCount(), program->immediates.size()) > maxRegisters) {
        return Diagnostic(shader.entryPoint()->signature().origin.source,
                          Message(TR_NOOP("Tgsi", "the shader needs more than the {0} temporaries or immediates that "
                                                  "TGSI can number"),
                                  maxRegisters));
    }

    const auto &steps = log.steps();
    const auto listed = std::find_if(steps.rbegin(), steps.rend(), [](const Step &step) { return step.changed; });
    return std::vector<Assembly>{{.step = int(steps.rend() - listed) - 1,
                                  .instructions = int(program->code.size()),
                                  .text = listProgram(*program, ListingWriter::Detail::TextOnly).text,
                                  .statistics = statisticsOf(*program, shader)}};
}

} // namespace passlens::tgsi
