#include "compiler/input/host/call_host.h"

#include "compiler/input/host/worker_pool.h"
#include "compiler/support/allowance.h"
#include "compiler/support/pack.h"

namespace passlens::host {
namespace {

/// Whatever breaks the protocol counts as a crash.
Ending converse(const Socket &socket, const Call &call, const Quota &quota, Answer &answer)
{
    socket.send(pack(quota, call.job)); // Even if this fails, the worker may have said why.
    while (const std::optional<std::string> message = socket.receive()) {
        std::string_view bytes = *message;
        Reply reply{};
        if (!unpack(bytes, reply))
            break;
        if (IncludeQuestion question; reply == Reply::IncludeQuestion && unpack(bytes, question))
            socket.send(pack(call.onInclude(question)));
        else if (std::string log; reply == Reply::UnitLog && unpack(bytes, log))
            call.onUnitLog(log);
        else if (Ending ending; reply == Reply::Finished && unpack(bytes, ending))
            return ending.end != End::Done || unpack(bytes, answer) ? ending : Ending();
        else
            break;
    }
    return {};
}

Message explain(End end, std::string_view library, const Quota &quota)
{
    switch (end) {
    case End::OutOfTime: return outOfTime(Allowance::Seconds(quota.seconds), library);
    case End::OutOfMemory: return outOfMemory(quota.bytes, library);
    case End::OutOfStack: return outOfStack(stackBytes, library);
    case End::Done:
    case End::Crashed: break;
    }
    return {TR_NOOP("Input", "{0} crashes on this shader"), library};
}

} // namespace

Outcome callHost(const Call &call)
{
    Allowance &allowance = *Allowance::current();
    const std::string_view caller = nameWork(call.library);
    allowance.check();
    Result<Worker> worker = takeWorker(call.preparation ? pack(*call.preparation) : "");
    if (!worker) {
        nameWork(caller);
        return {End::Done, worker.error()};
    }

    const Allowance::Size &size = allowance.size();
    // This process keeps its own copies of the input meanwhile.
    const Quota quota{std::min(size.time * call.shareOfTime, size.time - allowance.timeUsed()).count(),
                      size.bytes / 3 * 2};
    Answer answer;
    Ending ending;
    {
        const std::stop_callback onStop(allowance.stop(), [&] { worker->socket.hangUp(); });
        ending = converse(worker->socket, call, quota, answer);
    }
    if (ending.isReusable)
        returnWorker(std::move(*worker));
    allowance.charge(Allowance::Seconds(ending.seconds));
    allowance.check();
    nameWork(caller);
    if (ending.end != End::Done)
        return {ending.end, Diagnostic({}, explain(ending.end, call.library, quota))};
    return {End::Done, std::move(answer)};
}

void prepareHost(const Job &preparation)
{
    if (Result<Worker> worker = takeWorker(pack(preparation)))
        returnWorker(std::move(*worker));
}

} // namespace passlens::host
