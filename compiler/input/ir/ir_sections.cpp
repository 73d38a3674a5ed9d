#include "compiler/input/ir/ir_sections.h"

#include "compiler/ir/scanner.h"
#include "compiler/support/lines.h"

namespace passlens {

bool hasIrHeader(std::string_view text)
{
    Scanner in(text);
    return in.accept("ir_version:") || in.accept("shader:");
}

std::vector<IrSection> findIrSections(std::string_view text)
{
    std::vector<IrSection> sections(1);
    bool hasHeader = false;
    for (uint32_t line = 1; !text.empty(); ++line) {
        const std::string_view own = takeLine(text);
        if (hasHeader && hasIrHeader(own)) {
            sections.push_back({line});
            hasHeader = false;
        }
        if (Scanner in(own); in.accept("shader:")) {
            sections.back().stage = findStage(in.word());
            hasHeader = true;
        }
        sections.back().endLine = line + 1;
    }
    return sections;
}

} // namespace passlens
