#include "compiler/input/glsl/glsl_locations.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/glsl/run_glslang.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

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
                                     opcode == Op::OpMemberDecorate || opcode == Op::OpDecorateString ||
                                     opcode == Op::OpExecutionMode;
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
            const std::optional<int> file = takeNumber(name);
            if (name.empty())
                fileOfString[instruction[1]] = file.value_or(0);
            else
                keep(instruction.from(0), {}); // The format of a debugPrintfEXT.
            break;
        }
        case Op::OpLine:
            place = sources.placeOf(fileOfString[instruction[1]], int(instruction[2]));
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

std::vector<Diagnostic> takeGlslangOutput(const GlslangOutput &output, const GlslSources &sources, SpirvModule &module)
{
    module.sourcePaths = sources.paths();
    if (!output.words.empty())
        takeWords(output.words, sources, module);
    return output.diagnostics;
}

} // namespace passlens
