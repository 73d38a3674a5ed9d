#include "tests/fuzz/targets/common.h"

#include "compiler/ir/parser.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/shader.h"
#include "compiler/ir/validator.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/support/take_text.h"

#include <QTemporaryDir>

#include <fstream>
#include <set>
#include <stdexcept>

namespace passlens::fuzz {

std::string_view takePart(std::string_view &input)
{
    return takeUntil(input, "\n===\n");
}

std::string temporaryFile(std::string_view name, std::string_view bytes)
{
    static const QTemporaryDir folder;
    require(folder.isValid(), "there is a temporary folder");
    const std::string path = fmt::format("{}/{}", folder.path().toStdString(), name);
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::string outcomeOf(const Diagnostic &diagnostic)
{
    const std::string text = diagnostic.message.english();
    require(diagnostic.severity != Severity::Fault, "no input causes a fault", text);
    require(!text.empty(), "a diagnostic says something");
    return fmt::format("{}:{}: {}", diagnostic.location.line, diagnostic.location.column, text);
}

std::string outcomeOf(const Compilation &compilation)
{
    std::vector<std::string> errors;
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (diagnostic.severity != Severity::Warning)
            errors.push_back(outcomeOf(diagnostic));
    }
    return errors.empty() ? "compiled" : errors.front();
}

void require(bool holds, std::string_view rule, std::string_view detail)
{
    if (!holds)
        throw std::logic_error(fmt::format("broken rule: {}\n{}", rule, detail));
}

void requireSound(const Listing &listing)
{
    std::set<uint64_t> keys;
    for (const Line &line : listing.lines) {
        require(size_t(line.offset) + line.length < listing.text.size(), "a line lies in the text");
        const std::string_view text = listing.textOf(line);
        require(text.find('\n') == text.npos, "a line is one line", text);
        require(keys.insert(line.key.packed()).second, "a line's key is unique", text);
        require(line.block < int(listing.blocks.size()), "a line's block exists", text);
        uint32_t end = 0;
        for (const Token &token : listing.tokensOf(line)) {
            require(token.column >= std::exchange(end, token.column + token.length), "tokens are in order", text);
            require(end <= line.length, "a token lies in its line", text);
        }
    }

    std::set<Id> blocks;
    for (const ListingBlock &block : listing.blocks)
        require(blocks.insert(block.id).second, "a block's id is unique", block.label);
    for (const ListingBlock &block : listing.blocks) {
        for (const Edge &edge : block.edges)
            require(blocks.contains(edge.target), "an edge leads to a block", block.label);
    }
}

void requireSound(const Shader &shader)
{
    const std::vector<ValidationError> errors = validate(shader);
    require(errors.empty(), "accepted IR is valid", errors.empty() ? "" : toString(errors.front()));
    const Listing listing = listShader(shader, {.dense = true});
    requireSound(listing);

    const Result<std::unique_ptr<Shader>> again = parseShader(listing.text);
    require(bool(again), "printed IR parses", again ? "" : outcomeOf(again.error()) + '\n' + listing.text);
    const std::string text = printShader(**again, {.dense = true});
    require(text == listing.text, "printed IR reads back as it was", listing.text + text);
}

} // namespace passlens::fuzz
