#include "compiler/tgsi/tgsi.h"

#include "compiler/ir/shader.h"
#include "compiler/tgsi/phases.h"
#include "compiler/tgsi/printer.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

struct Phase
{
    std::string_view name;
    bool (*run)(Program &, const Profile &);
    Text help;
};

constexpr Phase phases[] = {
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

Step stepAfter(std::string_view name, Text help, const Program &program, bool changed)
{
    Step step{.pass = std::string(name),
              .help = help,
              .group = TR_NOOP("Tgsi", "TGSI"),
              .language = Language::Tgsi,
              .changed = changed,
              .instructions = int(program.code.size())};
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

Result<std::vector<Assembly>> generate(const Shader &shader, const Profile &profile, StepLog &log)
{
    Result<Program> program = translate(shader, profile);
    if (!program)
        return program.error();
    Step translation = stepAfter("ir_to_tgsi",
                                 TR_NOOP("Tgsi", "Declares the shader's registers and picks TGSI opcodes, with a "
                                                 "temporary for each value. Inputs and constants are read in place."),
                                 *program, true);
    translation.remarks = program->interface->remarks;
    log.add(std::move(translation));

    for (const Phase &phase : phases) {
        if (log.cancelled())
            return std::vector<Assembly>();
        const bool changed = phase.run(*program, profile);
        log.add(stepAfter(phase.name, phase.help, *program, changed));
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
