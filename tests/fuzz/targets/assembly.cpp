#include "compiler/exec/eu/eu_executor.h"
#include "compiler/exec/tgsi/tgsi_executor.h"
#include "tests/fuzz/targets/common.h"

// The executors' readers of the back ends' text, with their validators and decoders.
namespace passlens::fuzz {
namespace {

std::string outcomeOfLoading(const Result<std::unique_ptr<exec::StageExecutor>> &loaded, std::string_view text)
{
    if (loaded)
        return fmt::format("a {} shader", stageSuffix((*loaded)->info().stage));
    require(loaded.error().location.line <= std::ranges::count(text, '\n') + 1, "an error's line is in the text");
    return outcomeOf(loaded.error());
}

} // namespace

std::string fuzzTgsi(std::string_view input)
{
    exec::TgsiDriverState driver{.sharedBytes = 1024};
    for (uint32_t unit = 0; unit < 8; ++unit)
        driver.samplerUnits.push_back({unit, unit, 0});
    return outcomeOfLoading(exec::loadTgsi(input, driver), input);
}

/// A stage, and perhaps the one that reads its outputs.
std::string fuzzEu(std::string_view input)
{
    const std::string_view text = takePart(input);
    const Result<std::unique_ptr<exec::StageExecutor>> loaded = exec::loadEu(text);
    const std::optional<Diagnostic> mismatch =
        loaded && !input.empty() ? exec::findUrbMismatch(text, input) : std::nullopt;
    return mismatch ? outcomeOf(*mismatch) : outcomeOfLoading(loaded, text);
}

} // namespace passlens::fuzz
