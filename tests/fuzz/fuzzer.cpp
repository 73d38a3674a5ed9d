// What libFuzzer calls. It leaves the options with two dashes to us:
//   --target=NAME   one of targets.h
//   --seconds=N     stops after so much processor time, which unlike -max_total_time is the same on a busy machine
//   --print         prints each input's outcome
#include "compiler/support/parse_number.h"
#include "tests/fuzz/mutator.h"
#include "tests/fuzz/targets.h"

#include <QGuiApplication>

#include <fmt/core.h>

#include <csignal>
#include <ctime>

using namespace passlens;
using namespace passlens::fuzz;

extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t maxSize);

namespace {

const Target *target = nullptr;
bool prints = false;

/// libFuzzer ends in good order on this signal.
void stopAfter(int seconds)
{
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGUSR1;
    timer_t timer{};
    const itimerspec time{{}, {seconds, 0}};
    timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer);
    timer_settime(timer, 0, &time, nullptr);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    for (const std::string_view argument : std::span(*argv, size_t(*argc))) {
        const std::string_view value = argument.substr(argument.find('=') + 1);
        if (argument.starts_with("--target="))
            target = findTarget(value);
        else if (argument.starts_with("--seconds="))
            stopAfter(parseNumber<int>(value).value_or(0));
        prints |= argument == "--print";
    }
    if (!target) {
        for (const Target &each : allTargets())
            fmt::print(stderr, "{} --target={}\n", &each == allTargets().data() ? "Give" : "  or", each.name);
        std::exit(2);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int programOnly = 1;
    new QGuiApplication(programOnly, *argv); // Qt keeps it until the process ends.
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const std::string outcome = target->run({data, size});
    if (prints)
        fmt::print("{}\n", outcome);
    return 0;
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const char *data, size_t size, const char *donor, size_t donorSize,
                                            char *out, size_t maxSize, unsigned seed)
{
    return mutatePieces({data, size}, {donor, donorSize}, seed).copy(out, maxSize);
}

extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t maxSize, unsigned seed)
{
    return seed % 2 == 0 ? LLVMFuzzerMutate(data, size, maxSize)
                         : LLVMFuzzerCustomCrossOver(data, size, data, size, data, maxSize, seed);
}
