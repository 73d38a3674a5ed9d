#pragma once

#include "compiler/listing/step.h"

namespace passlens {

class Shader;
struct Pass;
struct PassContext;

struct NamedAnalysis
{
    unsigned bit = 0;
    std::string_view key; ///< In JSON.
    Text name;
};

std::span<const NamedAnalysis> allAnalyses();

/// Runs the pass, drops the analyses that it does not preserve, and says what became of each.
bool runPass(const Pass &pass, Shader &shader, PassContext &context, AnalysisFates &fates);

} // namespace passlens
