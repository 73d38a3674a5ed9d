#include "compiler/exec/eu/scoreboard.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

using Use = Dependencies::Use;

constexpr unsigned addressBit = registerCount;
constexpr unsigned accumulatorBit = registerCount + 1;

void add(RegisterSet &set, RegisterSpan span)
{
    for (unsigned number = span.first; number < std::min(span.end(), registerCount); ++number)
        set.set(number);
}

/// For what registersRead and registersWritten leave out.
void addSpecial(RegisterSet &set, const Operand &operand)
{
    if (operand.file == File::Address)
        set.set(addressBit);
    else if (operand.file == File::Accumulator)
        set.set(accumulatorBit);
    else if (operand.file == File::Indirect)
        add(set, {unsigned(operand.addressBase + operand.addressOffset) / registerBytes % registerCount, 1});
}

Message needs(const RegisterSet &registers, const std::string &annotation)
{
    unsigned first = 0;
    while (!registers[first])
        ++first;
    const std::string name = first == addressBit       ? "a0"
                             : first == accumulatorBit ? "acc0"
                                                       : 'r' + std::to_string(first);
    return {TR_NOOP("Eu", "an earlier instruction may not have finished with {0}: this one must wait for {1}"), name,
            annotation};
}

} // namespace

RegisterUse RegisterUse::of(const Inst &inst)
{
    RegisterUse use;
    for (unsigned index = 0; index < inst.sourceCount(); ++index) {
        add(use.read, inst.registersRead(index));
        addSpecial(use.read, inst.sources[index]);
    }
    add(use.written, inst.registersWritten());
    addSpecial(use.written, inst.destination);
    // mac and mach need no annotation for the accumulator, which stays within the pipeline.
    if (inst.writesAccumulator)
        use.written.set(accumulatorBit);
    if (inst.descriptorInAddress ||
        inst.anyOperand([](const Operand &operand) { return operand.file == File::Indirect; }))
        use.read.set(addressBit);
    return use;
}

void Scoreboard::wait(const Inst &inst)
{
    const Dependencies &waits = inst.waits;
    if (waits.distance != 0)
        std::fill(m_inOrder.begin() + waits.distance - 1, m_inOrder.end(), RegisterUse());
    // Taking a token waits for the instruction that had it.
    if (waits.use == Use::Source)
        m_tokens[waits.token].read.reset();
    else if (waits.use != Use::None)
        m_tokens[waits.token] = {};
    for (unsigned token = 0; waits.tokens >> token != 0; ++token) {
        if (waits.tokens >> token & 1)
            m_tokens[token] = {.written = inst.op == Op::SyncReads ? m_tokens[token].written : RegisterSet()};
    }
}

std::optional<Message> Scoreboard::findHazard(const Inst &inst, const RegisterUse &use) const
{
    const RegisterSet touched = use.read | use.written;
    if (touched.none())
        return std::nullopt;
    for (unsigned age = 0; age < pipelineDepth; ++age) {
        // Within the pipeline, a write overtakes neither a read nor another write.
        const RegisterUse &earlier = m_inOrder[age];
        const RegisterSet shared = inst.isOutOfOrder() ? (touched & earlier.written) | (use.written & earlier.read)
                                                       : use.read & earlier.written;
        if (shared.any())
            return needs(shared, '@' + std::to_string(std::min(age + 1, maxDistance)));
    }
    for (unsigned token = 0; token < tokenCount; ++token) {
        if (const RegisterSet shared = touched & m_tokens[token].written; shared.any())
            return needs(shared, '$' + std::to_string(token) + ".dst");
        if (const RegisterSet shared = use.written & m_tokens[token].read; shared.any())
            return needs(shared, '$' + std::to_string(token) + ".src");
    }
    return std::nullopt;
}

void Scoreboard::issue(const Inst &inst, const RegisterUse &use)
{
    if (inst.waits.use == Use::Set) {
        RegisterUse &holder = m_tokens[inst.waits.token];
        holder.read |= use.read;
        holder.read.reset(addressBit); // A descriptor is read at once.
        holder.written |= use.written;
    } else if (!inst.isOutOfOrder() && !inst.isSync()) {
        std::shift_right(m_inOrder.begin(), m_inOrder.end(), 1);
        m_inOrder[0] = use;
    }
}

bool Scoreboard::merge(const Scoreboard &other)
{
    const Scoreboard before = *this;
    const auto both = [](const RegisterUse &a, const RegisterUse &b) {
        return RegisterUse{a.read | b.read, a.written | b.written};
    };
    std::ranges::transform(m_inOrder, other.m_inOrder, m_inOrder.begin(), both);
    std::ranges::transform(m_tokens, other.m_tokens, m_tokens.begin(), both);
    return *this != before;
}

} // namespace passlens::exec::eu
