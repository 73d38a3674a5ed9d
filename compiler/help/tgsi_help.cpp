#include "compiler/help/tables.h"
#include "compiler/tgsi/program.h"

namespace passlens {
namespace {

using tgsi::DataType;
using tgsi::Form;

struct TgsiRow
{
    std::string_view name;
    Form form;
    DataType sources;
    std::string_view operands;
    Text help;
};

constexpr TgsiRow rows[] = {
#define ROW(name, text, form, sources, result, operands, help) {text, Form::form, DataType::sources, operands, help},
#include "compiler/tgsi/opcode_table.inc"
#undef ROW
};

std::optional<Text> channelsOf(const TgsiRow &row)
{
    if (row.form == Form::Pair || tgsi::is64Bit(row.sources))
        return TR_NOOP("Help", "A 64-bit value takes two channels of a register: xy or zw.");
    if (row.form == Form::Replicate)
        return TR_NOOP("Help", "Its one result goes to every channel that the destination names.");
    if (row.form == Form::PerChannel)
        return TR_NOOP("Help", "It works separately on each channel that the destination names.");
    return std::nullopt;
}

} // namespace

std::optional<Help> helpInTgsi(std::string_view word)
{
    const bool isPrecise = removeSuffix(word, "_PRECISE");
    const bool saturates = removeSuffix(word, "_SAT");
    const TgsiRow *row = findRow(rows, word);
    if (!row)
        return std::nullopt;
    Help help{std::string(word), {}, {row->help}};
    if (!row->operands.empty())
        help.signature = help.title + ' ' + std::string(row->operands);
    if (const std::optional<Text> channels = channelsOf(*row))
        help.sentences.emplace_back(*channels);
    if (saturates)
        help.sentences.emplace_back(TR_NOOP("Help", "_SAT clamps the result to the range from 0 to 1."));
    if (isPrecise)
        help.sentences.emplace_back(TR_NOOP("Help", "_PRECISE forbids optimisations that would change the result."));
    return help;
}

} // namespace passlens
