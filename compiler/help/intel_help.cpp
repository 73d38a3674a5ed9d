#include "compiler/help/tables.h"

namespace passlens {
namespace {

struct IntelRow
{
    std::string_view name;
    std::string_view operands;
    Text help;
};

constexpr IntelRow instructions[] = {
#define ROW(name, text, sources, traits, operands, help) {text, operands, help},
#include "compiler/intel/machine/op_table.inc"
#undef ROW
};

// The sampler's come first, because one of them has the name of their whole kind.
constexpr IntelRow messages[] = {
#define ROW(name, text, help) {text, {}, help},
#include "compiler/intel/machine/sampler_table.inc"
#undef ROW
#define ROW(text, unit, type, sideEffects, help) {text, {}, help},
#include "compiler/intel/machine/message_table.inc"
#undef ROW
};

/// Such as send, sendsc or sendc.rc.
std::optional<Help> helpForSend(std::string_view word)
{
    std::string_view stem = word.substr(0, word.find('.'));
    const bool isConditional = removeSuffix(stem, "c");
    const bool isSplit = removeSuffix(stem, "s");
    if (stem != "send")
        return std::nullopt;
    Help help{std::string(word), {}, {findRow(instructions, stem)->help}};
    if (isSplit)
        help.sentences.emplace_back(TR_NOOP("Help", "The s stands for split: its payload is two runs of registers."));
    if (isConditional) {
        help.sentences.emplace_back(
            TR_NOOP("Help", "The c makes it wait for the earlier threads that cover the same pixels."));
    }
    return help;
}

} // namespace

std::optional<Help> helpInIntel(std::string_view word, bool hasMessages)
{
    if (word.starts_with("send"))
        return helpForSend(word);
    if (const IntelRow *message = hasMessages ? findRow(messages, word) : nullptr)
        return Help{std::string(word), {}, {message->help, findRow(instructions, "message")->help}};
    const IntelRow *row = findRow(instructions, word);
    if (!row)
        return std::nullopt;
    Help help{std::string(word), {}, {row->help}};
    if (!row->operands.empty())
        help.signature =
            help.title + (row->operands.find("dst") != word.npos ? " (channels) " : " ") + std::string(row->operands);
    if (word.starts_with("math.")) {
        help.sentences.emplace_back(
            TR_NOOP("Help", "It runs in the extended math unit, which is slower than plain arithmetic."));
    }
    return help;
}

std::string likeNamedInIntel(std::string_view mesaWord)
{
    constexpr std::pair<std::string_view, std::string_view> spellings[] = {{"math sqrt", "math.sqt"},
                                                                           {"math rsq", "math.rsqt"},
                                                                           {"math intdiv", "math.iqot"},
                                                                           {"math intmod", "math.irem"}};
    for (const auto &[theirs, ours] : spellings) {
        if (theirs == mesaWord)
            return std::string(ours);
    }
    std::string word(mesaWord);
    std::ranges::replace(word, ' ', '.');
    return word;
}

} // namespace passlens
