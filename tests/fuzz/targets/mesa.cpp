#include "compiler/driver/read_report.h"
#include "compiler/input/host/job.h"
#include "compiler/listing/diff.h"
#include "compiler/listing/machine_details.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {
namespace {

template <typename Packed>
void requireRoundTrip(std::string_view bytes)
{
    Packed value;
    if (std::string_view unread = bytes; unpack(unread, value))
        require(pack(value) == bytes.substr(0, bytes.size() - unread.size()), "what is unpacked packs as it was");
}

/// A dump is parsed only when it is shown.
size_t showEveryStep(const mesa::LoggedShader &shader)
{
    require(!shader.steps.empty() && shader.steps.front().makeListing, "a shader's first step has a listing");
    size_t lines = 0;
    Listing before;
    for (const Step &step : shader.steps) {
        if (!step.makeListing)
            continue;
        Listing listing = step.makeListing();
        requireSound(listing);
        const Diff diff = diffListings(before, listing);
        require(diff.rows.size() >= listing.lines.size(), "a diff has every line");
        if (const RegisterUsage *usage = registerUsageOf(listing)) {
            for (const RegisterAccess &access : usage->accesses)
                require(access.line < int(listing.lines.size()), "a register is touched on a line");
        }
        lines += listing.lines.size();
        before = std::move(listing);
    }
    return lines;
}

} // namespace

/// A log, which is also what the driver prints in its host. Then the host's notes, and a packed message for any helper.
std::string fuzzMesa(std::string_view input)
{
    const ChildResult child{.output = std::string(takePart(input)), .notes = std::string(takePart(input))};
    requireRoundTrip<driver::Job>(input);
    requireRoundTrip<host::Job>(input);
    requireRoundTrip<host::Answer>(input);
    const driver::DriverRun run = driver::readReport({}, true, child, {});

    size_t lines = 0;
    for (const mesa::LoggedShader &shader : run.shaders)
        lines += showEveryStep(shader);
    if (run.failure && !child.notes.empty())
        return run.failure->english();
    return fmt::format("{} shaders, {} lines", run.shaders.size(), lines);
}

} // namespace passlens::fuzz
