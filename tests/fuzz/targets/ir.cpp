#include "compiler/input/ir/read_ir.h"
#include "compiler/ir/printer.h"
#include "compiler/listing/dense_numbers.h"
#include "compiler/pipeline/compile.h"
#include "compiler/profile/profile_file.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {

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
        if (profile.name == input && profile.backend != Backend::Mesa)
            return outcomeOf(compile({{{"fuzz.ir", std::string(text)}}, {}, {}, profile}));
    }
    return fmt::format("{} instructions", read.shader->instructionCount());
}

} // namespace passlens::fuzz
