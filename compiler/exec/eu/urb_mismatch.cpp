#include "compiler/exec/eu/eu_executor.h"
#include "compiler/exec/eu/heading.h"

#include <algorithm>

namespace passlens::exec {

namespace {

/// A word that is read and never written is undefined wherever it lies.
std::optional<Diagnostic> findMovedWord(std::span<const eu::UrbWord> written, std::span<const eu::UrbWord> read)
{
    for (const eu::UrbWord &input : read) {
        const auto output = std::ranges::find(written, input.word, &eu::UrbWord::word);
        if (output != written.end() && output->dword != input.dword) {
            return Diagnostic({.line = input.line + 1},
                              {TR_NOOP("Eu", "input {0} is read from dword {1}, and the stage before writes it to {2}"),
                               eu::nameOfWord(input.word), input.dword, output->dword});
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> findUrbMismatch(std::string_view producer, std::string_view consumer)
{
    const Result<eu::Heading> from = eu::Heading::parse(producer);
    if (!from)
        return from.error();
    const Result<eu::Heading> to = eu::Heading::parse(consumer);
    if (!to)
        return to.error();
    // A driver tells the rasteriser which slot goes to each of a fragment shader's inputs.
    if (to->info.stage >= Stage::Fragment)
        return std::nullopt;
    if (from->info.stage == Stage::TessControl) {
        if (std::optional<Diagnostic> moved = findMovedWord(from->patchWords, to->patchWords))
            return moved;
        if (from->firstVertexSlot != to->firstVertexSlot || from->vertexSlots != to->vertexSlots) {
            return Diagnostic({.line = to->verticesLine + 1},
                              {TR_NOOP("Eu", "vertices of {0} slots are read from slot {1}, and the stage before "
                                             "writes vertices of {2} slots from slot {3}"),
                               to->vertexSlots, to->firstVertexSlot, from->vertexSlots, from->firstVertexSlot});
        }
    }
    return findMovedWord(from->outputs, to->inputs);
}

} // namespace passlens::exec
