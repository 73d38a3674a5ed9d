#pragma once

#include "compiler/support/stage.h"

namespace passlens {

/// The lines of IR text that hold one stage. They count from 1.
struct IrSection
{
    uint32_t firstLine = 1;
    uint32_t endLine = 1;
    std::optional<Stage> stage{}; ///< None if its header is missing or wrong.
};

/// Whether it begins, after any comments, as IR text does.
bool hasIrHeader(std::string_view text);
/// `show` prints the stages one after the other. The text need not be valid, and has at least one section.
std::vector<IrSection> findIrSections(std::string_view text);

} // namespace passlens
