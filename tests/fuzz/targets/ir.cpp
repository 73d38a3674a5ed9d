#include "compiler/input/ir/read_ir.h"
#include "compiler/ir/printer.h"
#include "compiler/listing/dense_numbers.h"
#include "compiler/listing/machine_details.h"
#include "compiler/pipeline/compile.h"
#include "compiler/profile/profile_file.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {
namespace {

/// The views' reports on machine code read its heading, which has the shader's own names in it.
void reportOnAssemblies(const StageResult &stage)
{
    for (const Assembly &assembly : stage.assemblies) {
        const Listing listing = stage.listing(assembly.step);
        requireSound(listing);
        if (!registerUsageOf(listing))
            continue;
        for (const Line &line : listing.lines) {
            if (listing.machine->isSend(line))
                listing.machine->decodeSend(listing, line);
        }
    }
}

} // namespace

/// IR text, and perhaps a profile's name. With that, what the checks accept must get through the passes and a back end.
std::string fuzzIr(std::string_view input)
{
    const std::string_view text = takePart(input);
    const ReadIr read = readIr(text);
    if (!read.shader)
        return outcomeOf(read.errors.at(0));
    requireSound(*read.shader);
    const Listing listing = listShader(*read.shader);
    requireSound(DenseNumbers(listing).renumber(listing));

    for (const Profile &profile : builtInProfiles()) {
        if (profile.name != input || profile.backend == Backend::Mesa)
            continue;
        const Compilation compilation = compile({{{"fuzz.ir", std::string(text)}}, {}, {}, profile});
        std::ranges::for_each(compilation.stages, reportOnAssemblies);
        return outcomeOf(compilation);
    }
    return fmt::format("{} instructions", read.shader->instructionCount());
}

} // namespace passlens::fuzz
