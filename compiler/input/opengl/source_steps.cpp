#include "compiler/input/opengl/source_steps.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/listing/listing_writer.h"

#include <algorithm>
#include <memory>

namespace passlens {
namespace {

TokenKind kindOf(const GlslTokens &tokens, size_t i)
{
    const std::string_view word = tokens[i];
    const auto isNumber = [](std::string_view token) { return !token.empty() && token[0] >= '0' && token[0] <= '9'; };
    if (tokens.inDirective(i) && (word == "#" || tokens[i - 1] == "#"))
        return TokenKind::Attribute;
    if (isNumber(word) || (word == "." && (isNumber(tokens[i - 1]) || isNumber(tokens[i + 1]))))
        return TokenKind::Number;
    if (!isIdentifier(word))
        return TokenKind::Plain;
    if (isBuiltInType(word))
        return TokenKind::Type;
    if (isOneOf(word,
                "attribute break buffer case centroid const continue default discard do else false flat for highp "
                "if in inout invariant layout lowp mediump noperspective out patch precise precision readonly "
                "return shared smooth struct switch true uniform varying while writeonly"))
        return TokenKind::Keyword;
    return tokens[i + 1] == "(" ? TokenKind::Opcode : TokenKind::Name;
}

/// Between tokens there is only space and comment.
void writeGap(ListingWriter &writer, std::string_view gap)
{
    const std::string_view comment = trimmed(gap);
    if (comment.empty())
        return writer.plain(gap);
    const auto before = size_t(comment.data() - gap.data());
    writer.plain(gap.substr(0, before));
    writer.token(TokenKind::Comment, comment);
    writer.plain(gap.substr(before + comment.size()));
}

} // namespace

void ShownSource::addLines(std::string_view text, SourceLocation place)
{
    m_pieces.push_back({std::string(text), place, std::nullopt});
}

void ShownSource::addGenerated(std::string_view text, uint32_t group, SourceLocation origin)
{
    m_pieces.push_back({std::string(text), origin, group});
}

Step ShownSource::toStep(Step step) &&
{
    step.group = TR_NOOP("Plan", "Import");
    step.language = Language::Glsl;
    for (const Piece &piece : m_pieces)
        step.instructions += int(std::count(piece.text.begin(), piece.text.end(), '\n'));
    step.makeListing = [source = std::make_shared<const ShownSource>(std::move(*this))] { return source->list(); };
    return step;
}

Listing ShownSource::list() const
{
    ListingWriter writer(Language::Glsl);
    for (const Piece &piece : m_pieces) {
        const GlslTokens tokens(piece.text);
        size_t next = 0;
        std::string_view rest = piece.text;
        for (uint32_t index = 0; !rest.empty(); ++index) {
            const std::string_view line = takeLine(rest);
            SourceLocation place = piece.place;
            place.line += piece.group ? 0 : index;
            const Ref key = piece.group ? Ref{Ref::Kind::Type, *piece.group << 16 | (index + 1)}
                                        : Ref{Ref::Kind::Syntax, Id(place.file) << 20 | place.line};
            writer.beginLine({.key = key, .kind = LineKind::Instruction, .origin = {place}});
            const char *written = line.data();
            for (; tokens.line(next) == index + 1; ++next) {
                writeGap(writer, {written, tokens[next].data()});
                writer.token(kindOf(tokens, next), tokens[next]);
                written = tokens[next].data() + tokens[next].size();
            }
            writeGap(writer, {written, line.data() + line.size()});
        }
    }
    return writer.finish();
}

} // namespace passlens
