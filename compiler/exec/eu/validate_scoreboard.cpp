#include "compiler/exec/eu/validator.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

using Use = Dependencies::Use;

/// After this many more, an in-order instruction has left the pipeline.
constexpr size_t pipelineDepth = 10;

/// What a send or a math instruction may not have finished with.
struct Outstanding
{
    const Inst *inst = nullptr;
    bool readsSources = false;
};

bool isOutOfOrder(const Inst &inst)
{
    return inst.op == Op::Send || inst.isMath();
}

bool reads(const Inst &inst, RegisterSpan registers)
{
    for (unsigned index = 0; index < inst.sourceCount(); ++index) {
        if (inst.registersRead(index).overlaps(registers))
            return true;
    }
    return false;
}

bool mustFollow(const Inst &inst, const Outstanding &earlier)
{
    const RegisterSpan pending = earlier.inst->registersWritten();
    const RegisterSpan written = inst.registersWritten();
    return reads(inst, pending) || written.overlaps(pending) || (earlier.readsSources && reads(*earlier.inst, written));
}

} // namespace

/// Follows the order of the text, so it does not see what is left over from a loop's previous round.
std::optional<Diagnostic> validateScoreboard(std::span<const Inst> code)
{
    std::vector<const Inst *> inFlight;
    size_t retired = 0;
    std::array<Outstanding, 16> tokens{};
    for (const Inst &inst : code) {
        const Dependencies &waits = inst.waits;
        if (waits.distance != 0 && inFlight.size() >= waits.distance)
            retired = std::max(retired, inFlight.size() + 1 - waits.distance);
        // Taking a token waits for the instruction that had it.
        if (waits.use == Use::Source)
            tokens[waits.token].readsSources = false;
        else if (waits.use != Use::None)
            tokens[waits.token] = {};

        const auto unordered = [&](const Inst &earlier) {
            return inst.error(
                {TR_NOOP("Eu", "no annotation makes this instruction wait for the one on line {0}"), earlier.line + 1});
        };
        for (size_t index = inFlight.size(); index-- > retired;) {
            const RegisterSpan pending = inFlight[index]->registersWritten();
            if (reads(inst, pending) || (isOutOfOrder(inst) && inst.registersWritten().overlaps(pending)))
                return unordered(*inFlight[index]);
        }
        for (const Outstanding &earlier : tokens) {
            if (earlier.inst && mustFollow(inst, earlier))
                return unordered(*earlier.inst);
        }

        if (isOutOfOrder(inst)) {
            if (waits.use != Use::Set && !inst.endsThread)
                return inst.error(TR_NOOP("Eu", "an instruction that ends out of order needs a token"));
            tokens[waits.token] = {&inst, true};
        } else if (inst.isArithmetic()) {
            inFlight.push_back(&inst);
            retired = std::max(retired, std::max(inFlight.size(), pipelineDepth) - pipelineDepth);
        }
    }
    return std::nullopt;
}

} // namespace passlens::exec::eu
