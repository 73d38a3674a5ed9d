#include "compiler/input/glsl/glslang_log.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glslang_wording.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxWarnings = 100;
constexpr size_t maxDiagnostics = 200;

bool consume(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes "FILE:LINE: " off the start of a message, if it is there.
SourceLocation consumePlace(std::string_view &text, const GlslSources &sources)
{
    std::string_view rest = text;
    const std::optional<int> file = takeNumber(rest);
    const std::optional<int> line = file && consume(rest, ":") ? takeNumber(rest) : std::nullopt;
    if (!line || !consume(rest, ": "))
        return {};
    text = rest;
    return sources.placeOf(file, *line);
}

/// The text of a place's line. An error at the end of the file, which is reported past it, moves to the last line.
std::string_view lineAt(SourceLocation &place, const GlslSources &sources)
{
    std::string_view text = sources.files()[place.file].text;
    std::string_view found;
    uint32_t line = 0;
    for (; line < place.line && !text.empty(); ++line)
        found = takeLine(text);
    place.line = line;
    return found;
}

/// The token at fault, with which most messages start, in quotes.
std::string_view quotedToken(std::string_view message)
{
    return consume(message, "'") ? message.substr(0, message.find('\'')) : std::string_view();
}

/// glslang gives no columns.
uint16_t findColumn(std::string_view line, std::string_view wanted)
{
    GlslScanner scanner(line);
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        if (token == wanted)
            return uint16_t(token.data() - line.data() + 1);
    }
    return 0;
}

/// Of the token that a message quotes. If the line has it twice, only a name that is unknown is surely the first.
uint16_t columnOfFault(std::string_view line, std::string_view message)
{
    const std::string_view token = quotedToken(message);
    const uint16_t first = findColumn(line, token);
    const bool isUnknown =
        message.find("undeclared identifier") != message.npos || message.ends_with("unknown variable");
    return first == 0 || isUnknown || findColumn(line.substr(first - 1 + token.size()), token) == 0 ? first : 0;
}

/// The column of the first byte on a line that is neither ASCII nor in a comment, such as a no-break space from a web
/// page. 0 if there is none.
uint16_t findForeignByte(std::string_view file, std::string_view line)
{
    GlslScanner scanner(file.substr(0, size_t(line.data() + line.size() - file.data())));
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        if (token.data() >= line.data() && uint8_t(token[0]) >= 0x80)
            return uint16_t(token.data() - line.data() + 1);
    }
    return 0;
}

/// Gives the cause of the errors of which glslang tells only a symptom.
std::optional<Diagnostic> explain(std::string_view message, SourceLocation place, std::string_view line,
                                  const GlslSources &sources)
{
    if (message.find("memory exhausted") != message.npos) // The parser's stack is full.
        return Diagnostic(place, TR_NOOP("Input", "brackets or statements are nested too deep for glslang"));
    if (!line.empty() && lowerCase(message).find("expected") != message.npos)
        place.column = findForeignByte(sources.files()[place.file].text, line);
    if (place.column != 0)
        return Diagnostic(place, TR_NOOP("Input", "a character that is not ASCII may stand only in a comment"));
    if (trimmed(message).ends_with("' : Expected")) // HLSL's parser quotes what it misses, not what it found.
        return Diagnostic(place, {TR_NOOP("Input", "syntax error, expecting '{0}'"), quotedToken(message)});
    return std::nullopt;
}

/// A message about a line, with the words that the user wrote in place of those that glslang saw.
std::string inUsersWords(std::string_view message, std::string_view line, const GlslSources &sources)
{
    std::string text;
    const char *copied = message.data();
    GlslScanner scanner(message);
    for (std::string_view word = scanner.next(); !word.empty(); word = scanner.next()) {
        const auto standsFor = [&](const Renaming &renaming) {
            return word == renaming.compiled &&
                   (!renaming.inModule.empty() ||
                    (word.data() == quotedToken(message).data() && findColumn(line, renaming.written) != 0));
        };
        const auto found = std::find_if(sources.renamings.begin(), sources.renamings.end(), standsFor);
        if (found != sources.renamings.end()) {
            text.append(copied, word.data()).append(found->written);
            copied = word.data() + word.size();
        }
    }
    return text.append(copied, message.data() + message.size());
}

bool isNoise(std::string_view message)
{
    return message.find("compilation terminated") != message.npos ||
           message.find("compilation errors.") != message.npos ||
           message.find("need to transform to legalize") != message.npos;
}

/// With relaxed errors, glslang 16 warns in two lines that an ordinary constructor, as in vec4(v.xyz, 1), uses this.
bool isFalseAlarm(std::string_view warning, std::string_view rest)
{
    if (warning.ends_with("must be enabled to use this feature:"))
        warning = takeLine(rest);
    return warning.find("GL_EXT_spec_constant_composites is being used") != warning.npos;
}

} // namespace

std::vector<Diagnostic> parseGlslangLog(std::string_view log, const GlslSources &sources)
{
    std::vector<Diagnostic> diagnostics;
    while (!log.empty()) {
        std::string_view text = takeLine(log);
        const bool isWarning = consume(text, "WARNING: ");
        if (isWarning && (isFalseAlarm(text, log) || diagnostics.size() >= maxWarnings))
            continue;
        if (diagnostics.size() >= maxDiagnostics)
            break;
        if (isNoise(text) || !(isWarning || consume(text, "ERROR: ") || consume(text, "INTERNAL ERROR: ") ||
                               consume(text, "UNIMPLEMENTED: ")))
            continue;
        SourceLocation place = consumePlace(text, sources);
        // An error ends the file that it is in. glslang then reads on in the includer, with its brackets still open.
        if (!diagnostics.empty() && diagnostics.back().severity == Severity::Error &&
            diagnostics.back().location.file != place.file)
            break;
        const std::string_view line = lineAt(place, sources);
        if (place.line != 0 && !diagnostics.empty() && diagnostics.back().severity == Severity::Error &&
            diagnostics.back().location.line == place.line)
            continue; // It comes of the first.
        if (sources.failure() && text.starts_with("'#include'")) {
            // Whatever follows comes of the text that is missing.
            diagnostics.emplace_back(place, *sources.failure());
            break;
        }
        if (const std::optional<Diagnostic> plainer = isWarning ? std::nullopt : explain(text, place, line, sources)) {
            diagnostics.push_back(*plainer);
            continue;
        }
        std::string message = tidyGlslangMessage(text, sources.isHlsl);
        // Some messages go on, as with the extensions that would allow a feature.
        while (log.find('\n') != log.npos && (log.starts_with("    ") || log.starts_with("GL_")))
            message += ' ' + tidyGlslangMessage(takeLine(log), sources.isHlsl);
        message = inUsersWords(message, line, sources);
        place.column = columnOfFault(line, message);
        diagnostics.emplace_back(place, Message(Text{"", "{0}"}, message),
                                 isWarning ? Severity::Warning : Severity::Error);
    }
    return diagnostics;
}

} // namespace passlens
