// Times the window's preview of each file on one thread, at every step that can be executed.
// Usage: preview_bench PROFILE FILE...

#include "compiler/exec/preview/preview.h"
#include "compiler/input/input.h"
#include "compiler/pipeline/compile.h"

#include <fmt/core.h>

#include <algorithm>

using namespace passlens;

namespace {

constexpr int repeats = 3;

/// The median, with the loading of the code and the making of the inputs.
double millisecondsAt(const exec::Subject &subject, exec::StepRef step)
{
    std::array<double, repeats> times{};
    for (double &time : times)
        time = std::chrono::duration<double, std::milli>(exec::preview(subject, step, {}).time).count();
    std::ranges::sort(times);
    return times[repeats / 2];
}

Result<std::shared_ptr<const exec::Subject>> prepare(const std::string &path, const Profile &profile)
{
    const Result<SourceFile> file = readSourceFile(path);
    if (!file)
        return file.error();
    Request request{{*file}, {}, {}, profile};
    auto compilation = std::make_shared<Compilation>(compile(request));
    // An HLSL example has several entry points.
    if (!compilation->succeeded() && inputKind(*file) == InputKind::Hlsl) {
        request.input.entry = "Lit";
        *compilation = compile(request);
    }
    if (!compilation->succeeded())
        return compilation->diagnostics.back();
    return exec::Subject::prepare(compilation, request.files);
}

} // namespace

int main(int argc, char **argv)
{
    const Result<Profile> profile = loadProfile(argc > 2 ? argv[1] : "");
    if (!profile) {
        fmt::print(stderr, "usage: preview_bench PROFILE FILE...\n");
        return 2;
    }
    fmt::print("file\tfirst_ms\tassembly_ms\tslowest_ms\n");
    for (const char *path : std::span(argv + 2, argv + argc)) {
        const auto subject = prepare(path, *profile);
        if (!subject) {
            fmt::print(stderr, "{}\n", toString(subject.error()));
            return 1;
        }
        std::vector<double> times;
        for (const exec::Moment &moment : (*subject)->moments)
            times.push_back(millisecondsAt(**subject, moment.cause.value_or(exec::StepRef())));
        fmt::print("{}\t{:.1f}\t{:.1f}\t{:.1f}\n", path, times.front(), times.back(), std::ranges::max(times));
    }
}
