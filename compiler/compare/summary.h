#pragma once

#include "compiler/pipeline/compile.h"

#include <array>

namespace passlens {

/// TGSI's registers are its temporaries, and it never spills.
enum class Measure : uint8_t { Instructions, Registers, Spills };

constexpr std::array<Measure, 3> allMeasures = {Measure::Instructions, Measure::Registers, Measure::Spills};

/// The name in text and JSON.
std::string_view measureKey(Measure measure);
Text measureTitle(Measure measure);
/// Mesa does not count registers.
bool isCounted(Measure measure, Backend backend);

/// What is left of some code when only its size and its identity matter.
struct CodeSummary
{
    std::array<int, allMeasures.size()> measures{};
    size_t fingerprint = 0; ///< Of all widths. Equal for code that differs only in headings and comments.
    std::optional<Message> caveat{};
    int file = 0; ///< Index into Request::files.
    int simdWidth = 0;

    int operator[](Measure measure) const { return measures[size_t(measure)]; }
};

/// What a profile makes of a pipeline: code for every stage, or a refusal.
struct Summary
{
    std::map<Stage, CodeSummary> stages{}; ///< Measures of each one's narrowest assembly.
    std::optional<Diagnostic> refusal{};

    /// Null if the pipeline is refused or lacks the stage.
    const CodeSummary *find(Stage stage) const;
    /// Instructions and spills add up. Stages run on different threads, so the registers are the most of any stage.
    CodeSummary whole() const;
};

/// Compiles, and keeps only the summary. The result means nothing once `stop` is requested.
Summary summarise(const Request &request, const std::stop_token &stop = {});

} // namespace passlens
