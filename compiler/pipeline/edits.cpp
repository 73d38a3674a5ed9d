#include "compiler/pipeline/edits.h"

#include "compiler/listing/step.h"
#include "compiler/passes/common/user_rules.h"
#include "compiler/pipeline/insertion.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxEntries = 64;

template <typename Parse>
std::optional<Diagnostic> checkEach(const char *option, const std::vector<std::string> &entries, Parse parse)
{
    for (size_t i = 0; i < entries.size(); ++i) {
        const auto parsed = parse(entries[i]);
        if (parsed && i < maxEntries)
            continue;
        Diagnostic error =
            parsed ? Diagnostic({.column = 1},
                                {TR_NOOP("Pipeline", "{0} may be given at most {1} times"), option, maxEntries})
                   : parsed.error();
        error.path = option;
        error.location.line = uint32_t(i + 1);
        return error;
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> checkEdits(const PipelineEdits &edits)
{
    if (std::optional<Diagnostic> error = checkEach("--rule", edits.rules, parseUserRule))
        return error;
    if (std::optional<Diagnostic> error = checkEach("--skip", edits.skipped, parsePassName))
        return error;
    return checkEach("--insert", edits.inserted, parseInsertion);
}

std::vector<std::string_view> passNames()
{
    std::vector<std::string_view> names;
    for (const Pass *pass : allPasses())
        names.push_back(pass->name);
    std::ranges::sort(names);
    return names;
}

bool isInserted(const Step &step)
{
    return step.group == Message(insertedGroup);
}

} // namespace passlens
