#include "compiler/intel/machine/history.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace passlens::intel {

struct Revision
{
    /// Some of the revision's own records, then a stretch of the parent's code.
    struct Run
    {
        uint32_t recordCount = 0;
        uint32_t keptFirst = 0;
        uint32_t keptCount = 0;
    };

    std::shared_ptr<const Revision> parent;
    std::vector<Run> runs;
    std::vector<Inst> records;
    std::vector<Provenance> addedProvenance;
    std::vector<Operand> addedArguments;
    size_t keptRegisters = 0; ///< The parent's, up to the first that changed.
    std::vector<VirtualRegister> addedRegisters;
    uint32_t unitCount = 0;
    unsigned width = 0;
    unsigned registerLimit = 0;
    unsigned fixedRegisters = 0;
    unsigned payloadRegisters = 0;
    unsigned scratchBytes = 0;
    Target target;
};

namespace {

/// Earlier revisions only pass pointers on, because an instruction is large.
std::vector<const Inst *> replay(const Revision &revision, RestoredProgram &program)
{
    const std::vector<const Inst *> before =
        revision.parent ? replay(*revision.parent, program) : std::vector<const Inst *>();
    std::vector<const Inst *> code;
    code.reserve(before.size() + revision.records.size());
    const Inst *record = revision.records.data();
    for (const Revision::Run &run : revision.runs) {
        for (uint32_t i = 0; i < run.recordCount; ++i)
            code.push_back(record++);
        code.insert(code.end(), before.begin() + run.keptFirst, before.begin() + run.keptFirst + run.keptCount);
    }
    program.provenance.insert(program.provenance.end(), revision.addedProvenance.begin(),
                              revision.addedProvenance.end());
    program.arguments.insert(program.arguments.end(), revision.addedArguments.begin(), revision.addedArguments.end());
    program.registers.resize(revision.keptRegisters);
    program.registers.insert(program.registers.end(), revision.addedRegisters.begin(), revision.addedRegisters.end());
    const auto isVirtual = [](const Inst *inst) {
        return inst->op == Op::Message || inst->destination.isVirtual() ||
               std::ranges::any_of(inst->sources, &Operand::isVirtual);
    };
    if (!program.lastVirtual && std::ranges::none_of(code, isVirtual))
        program.lastVirtual = revision.parent;
    return code;
}

} // namespace

RestoredProgram restore(const Revision &revision)
{
    RestoredProgram program;
    const std::vector<const Inst *> code = replay(revision, program);
    program.code.reserve(code.size());
    for (const Inst *inst : code)
        program.code.push_back(*inst);
    program.unitCount = revision.unitCount;
    program.width = revision.width;
    program.registerLimit = revision.registerLimit;
    program.fixedRegisters = revision.fixedRegisters;
    program.payloadRegisters = revision.payloadRegisters;
    program.scratchBytes = revision.scratchBytes;
    program.target = revision.target;
    return program;
}

namespace {

/// What a phase has left alone is the same to the last byte, which is much quicker to see.
bool areSame(std::span<const Inst> a, std::span<const Inst> b)
{
    return a.size() == b.size() && (std::memcmp(a.data(), b.data(), a.size_bytes()) == 0 || std::ranges::equal(a, b));
}

} // namespace

bool ProgramHistory::record(const Program &program)
{
    if (areSame(program.code, m_code))
        return false;

    auto revision = std::make_shared<Revision>();
    revision->parent = m_latest;
    revision->runs.emplace_back();
    const size_t knownIds = std::max<size_t>(m_positions.size(), 1);
    m_positions.resize(program.provenance.size(), ~uint32_t(0));
    for (uint32_t position = 0; position < program.code.size(); ++position) {
        const Inst &inst = program.code[position];
        const uint32_t old = std::exchange(m_positions[inst.id], position);
        const bool kept = old < m_code.size() && areSame({&m_code[old], 1}, {&inst, 1});
        const Revision::Run last = revision->runs.back();
        if (last.keptCount != 0 && (!kept || old != last.keptFirst + last.keptCount))
            revision->runs.emplace_back();
        Revision::Run &run = revision->runs.back();
        if (!kept) {
            revision->records.push_back(inst);
            ++run.recordCount;
        } else if (run.keptCount++ == 0) {
            run.keptFirst = old;
        }
    }
    revision->records.shrink_to_fit();
    revision->addedProvenance.assign(program.provenance.begin() + ptrdiff_t(knownIds), program.provenance.end());
    revision->addedArguments.assign(program.arguments.begin() + ptrdiff_t(m_argumentCount), program.arguments.end());
    const auto isSame = [](const VirtualRegister &a, const VirtualRegister &b) {
        return a.size == b.size && a.role == b.role && a.isScalar == b.isScalar;
    };
    const auto firstChanged = std::ranges::mismatch(program.registers, m_registers, isSame).in1;
    revision->keptRegisters = size_t(firstChanged - program.registers.begin());
    revision->addedRegisters.assign(firstChanged, program.registers.end());
    revision->unitCount = program.unitCount;
    revision->width = program.width;
    revision->registerLimit = program.registerLimit;
    revision->fixedRegisters = program.fixedRegisters;
    revision->payloadRegisters = program.payloadRegisters;
    revision->scratchBytes = program.scratchBytes;
    revision->target = program.target;

    m_code = program.code;
    m_argumentCount = program.arguments.size();
    m_registers = program.registers;
    m_latest = std::move(revision);
    return true;
}

} // namespace passlens::intel
