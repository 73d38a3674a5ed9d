#include "compiler/input/glsl/glsl_locations.h"

#include "compiler/input/glsl/run_glslang.h"
#include "compiler/input/source_text.h"
#include "compiler/input/spirv_instruction.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

bool consume(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::optional<int> consumeNumber(std::string_view &text)
{
    int number = 0;
    const std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(size_t(parsed.ptr - text.data()));
    return parsed.ec == std::errc() ? std::optional(number) : std::nullopt;
}

/// Unknown if the file is not one of ours, as for the macros of -D.
SourceLocation placeIn(const GlslSources &sources, std::optional<int> file, int line)
{
    if (!file || *file < 0 || size_t(*file) >= sources.files().size() || line < 0)
        return {};
    return {uint32_t(line), 0, uint16_t(*file)};
}

/// Takes "FILE:LINE: " off the start of a message, if it is there.
SourceLocation consumePlace(std::string_view &text, const GlslSources &sources)
{
    std::string_view rest = text;
    const std::optional<int> file = consumeNumber(rest);
    const std::optional<int> line = file && consume(rest, ":") ? consumeNumber(rest) : std::nullopt;
    if (!line || !consume(rest, ": "))
        return {};
    text = rest;
    return placeIn(sources, file, *line);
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

/// An OpName or OpMemberName with what the module is to call a renamed thing. Empty if it needs no change.
std::vector<uint32_t> restoreName(SpirvInstruction instruction, const GlslSources &sources)
{
    const size_t first = instruction.opcode() == Op::OpName ? 2 : 3;
    const std::string_view name = instruction.stringAt(first);
    const std::string_view bare = name.substr(0, name.find('(')); // A function's has its parameters.
    for (const Renaming &renaming : sources.renamings) {
        if (renaming.compiled == bare && !renaming.inModule.empty()) {
            return makeInstruction(instruction.opcode(), instruction.from(1).first(first - 1),
                                   renaming.inModule + std::string(name.substr(bare.size())));
        }
    }
    return {};
}

std::string tidy(std::string_view message)
{
    consume(message, "'' : ");
    std::string text;
    for (const char c : message) {
        if (c != ' ' || (!text.empty() && text.back() != ' '))
            text += c;
    }
    text.erase(text.find_last_not_of(" :") + 1);
    if (const size_t gap = text.find("' : "); gap != text.npos)
        text.erase(gap + 1, 1);
    return text;
}

bool isNoise(std::string_view message)
{
    return message.find("compilation terminated") != message.npos ||
           message.find("compilation errors.") != message.npos ||
           message.find("need to transform to legalize") != message.npos;
}

/// Where each name first stands outside all brackets and directives, which is where it is declared.
std::unordered_map<std::string_view, SourceLocation> findGlobalNames(const GlslSources &sources)
{
    std::unordered_map<std::string_view, SourceLocation> places;
    for (size_t file = 0; file < sources.files().size(); ++file) {
        const std::string_view text = sources.files()[file].text;
        GlslScanner scanner(text);
        int depth = 0;
        bool inDirective = false;
        uint32_t line = 0;
        size_t lineStart = 0;
        for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
            inDirective = scanner.startsLine() ? token == "#" : inDirective;
            if (inDirective)
                continue;
            depth += int(token == "{" || token == "(") - int(token == "}" || token == ")");
            if (depth != 0 || !isIdentifier(token))
                continue;
            const auto at = size_t(token.data() - text.data());
            if (std::exchange(line, scanner.line()) != scanner.line())
                lineStart = text.rfind('\n', at) + 1;
            places.try_emplace(token, SourceLocation{line, uint16_t(at - lineStart + 1), uint16_t(file)});
        }
    }
    return places;
}

/// glslang gives lines only to statements. A global is placed by its name, and a local at its first use.
void placeDeclarations(const GlslSources &sources, SpirvModule &module)
{
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    const std::unordered_map<std::string_view, SourceLocation> globals = findGlobalNames(sources);
    std::vector<SourceLocation> byName(module.words[spirvBoundWord]);
    std::vector<SourceLocation> placeOf(byName.size());
    const auto offer = [&](uint32_t id, SourceLocation place) {
        if (placeOf[id].line == 0)
            placeOf[id] = place;
    };

    for (size_t i = 0; i < instructions.size(); ++i) {
        const SpirvInstruction instruction = instructions[i];
        switch (instruction.opcode()) {
        case Op::OpName: {
            const std::string_view name = instruction.stringAt(2);
            if (const auto found = globals.find(name.substr(0, name.find('('))); found != globals.end())
                byName[instruction[1]] = found->second;
            break;
        }
        case Op::OpTypeStruct: offer(instruction[1], byName[instruction[1]]); break;
        case Op::OpTypePointer: byName[instruction[1]] = placeOf[instruction[3]]; break;
        case Op::OpSpecConstant:
        case Op::OpSpecConstantTrue:
        case Op::OpSpecConstantFalse: offer(instruction[2], byName[instruction[2]]); break;
        case Op::OpFunction:
            offer(instruction[2], module.locations[i]);
            offer(instruction[2], byName[instruction[2]]);
            break;
        case Op::OpVariable:
            if (spv::StorageClass(instruction[3]) != spv::StorageClass::Function) {
                offer(instruction[2], byName[instruction[2]]);
                offer(instruction[2], byName[instruction[1]]); // A block may have only the name of its type.
            }
            break;
        case Op::OpStore: offer(instruction[1], module.locations[i]); break;
        case Op::OpLoad:
        case Op::OpAccessChain: offer(instruction[3], module.locations[i]); break;
        default: break;
        }
    }

    for (size_t i = 0; i < instructions.size(); ++i) {
        const SpirvInstruction instruction = instructions[i];
        const Op opcode = instruction.opcode();
        const bool describesTarget = opcode == Op::OpName || opcode == Op::OpMemberName || opcode == Op::OpDecorate ||
                                     opcode == Op::OpMemberDecorate || opcode == Op::OpExecutionMode;
        const uint32_t id = describesTarget ? instruction[1] : instruction.resultId();
        const SourceLocation place = placeOf[opcode == Op::OpEntryPoint ? instruction[2] : id];
        if (place.line != 0 && (module.locations[i].line == 0 || opcode == Op::OpVariable))
            module.locations[i] = {place.line, opcode == Op::OpVariable ? place.column : uint16_t(0), place.file};
    }
}

void takeWords(std::span<const uint32_t> words, const GlslSources &sources, SpirvModule &module)
{
    module.words.reserve(words.size());
    module.words.assign(words.begin(), words.begin() + spirvHeaderWords);
    const auto keep = [&](std::span<const uint32_t> instruction, SourceLocation place) {
        module.words.insert(module.words.end(), instruction.begin(), instruction.end());
        module.locations.push_back(place);
    };

    std::unordered_map<uint32_t, std::optional<int>> fileOfString;
    SourceLocation place;
    Op previous = Op::OpNop;
    for (const SpirvInstruction instruction : splitInstructions(words)) {
        switch (instruction.opcode()) {
        case Op::OpString: {
            std::string_view name = instruction.stringAt(2);
            const std::optional<int> file = consumeNumber(name);
            if (name.empty())
                fileOfString[instruction[1]] = file.value_or(0);
            else
                keep(instruction.from(0), {}); // The format of a debugPrintfEXT.
            break;
        }
        case Op::OpLine:
            place = placeIn(sources, fileOfString[instruction[1]], int(instruction[2]));
            if (previous == Op::OpLabel)
                module.locations.back() = place;
            break;
        case Op::OpNoLine: place = {}; break;
        case Op::OpName:
        case Op::OpMemberName: {
            const std::vector<uint32_t> restored = restoreName(instruction, sources);
            keep(restored.empty() ? instruction.from(0) : restored, {});
            break;
        }
        case Op::OpSource: // There is one for each file, with its text.
            if (previous != Op::OpSource && previous != Op::OpSourceContinued)
                keep({{3 << spv::WordCountShift | uint32_t(Op::OpSource), instruction[1], instruction[2]}}, {});
            break;
        case Op::OpSourceContinued:
        case Op::OpModuleProcessed: break;
        default: keep(instruction.from(0), place); break;
        }
        previous = instruction.opcode();
        if (previous == Op::OpFunctionEnd)
            place = {};
    }
    placeDeclarations(sources, module);
}

} // namespace

std::vector<Diagnostic> parseGlslangLog(std::string_view log, const GlslSources &sources)
{
    std::vector<Diagnostic> diagnostics;
    while (!log.empty()) {
        std::string_view text = takeLine(log);
        const bool isWarning = consume(text, "WARNING: ");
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
        std::string message = tidy(text);
        // Some messages go on, as with the extensions that would allow a feature.
        while (log.find('\n') != log.npos && (log.starts_with("    ") || log.starts_with("GL_")))
            message += ' ' + tidy(takeLine(log));
        message = inUsersWords(message, line, sources);
        place.column = findColumn(line, quotedToken(message));
        diagnostics.emplace_back(place, Message(Text{"", "{0}"}, message),
                                 isWarning ? Severity::Warning : Severity::Error);
    }
    return diagnostics;
}

std::vector<Diagnostic> takeGlslangOutput(const GlslangOutput &output, const GlslSources &sources, SpirvModule &module)
{
    module.sourcePaths = sources.paths();
    if (!output.words.empty())
        takeWords(output.words, sources, module);
    return output.diagnostics;
}

} // namespace passlens
