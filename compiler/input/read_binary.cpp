#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_tools.h"
#include "compiler/input/input.h"
#include "compiler/input/module_api.h"
#include "compiler/input/readers.h"

#include <algorithm>
#include <cstring>

namespace passlens {
namespace {

uint32_t swapBytes(uint32_t word)
{
    return word >> 24 | (word >> 8 & 0xff00) | (word << 8 & 0xff0000) | word << 24;
}

/// The disassembler writes a string's line breaks as they are.
uint32_t linesOf(SpirvInstruction instruction)
{
    size_t first = 0;
    switch (instruction.opcode()) {
    case spv::Op::OpSourceContinued:
    case spv::Op::OpSourceExtension:
    case spv::Op::OpModuleProcessed: first = 1; break;
    case spv::Op::OpString:
    case spv::Op::OpName: first = 2; break;
    case spv::Op::OpMemberName:
    case spv::Op::OpEntryPoint:
    case spv::Op::OpDecorateString: first = 3; break;
    case spv::Op::OpMemberDecorateString:
    case spv::Op::OpSource: first = 4; break;
    default: return 1;
    }
    const std::string_view text = instruction.stringAt(first);
    return 1 + uint32_t(std::count(text.begin(), text.end(), '\n'));
}

} // namespace

bool hasSpirvMagic(std::string_view bytes)
{
    return bytes.starts_with("\x03\x02\x23\x07") || bytes.starts_with("\x07\x23\x02\x03");
}

std::optional<Diagnostic> readBinary(const SourceFile &file, SpirvModule &module)
{
    const std::string &bytes = file.bytes;
    if (!hasSpirvMagic(bytes))
        return Diagnostic({}, TR_NOOP("Input", "this is not SPIR-V: it does not start with the magic number"));
    if (bytes.size() % sizeof(uint32_t) != 0) {
        return Diagnostic(
            {}, {TR_NOOP("Input", "the module is truncated: its {0} bytes are not a multiple of 4"), bytes.size()});
    }

    std::vector<uint32_t> &words = module.words;
    words.resize(bytes.size() / sizeof(uint32_t));
    std::memcpy(words.data(), bytes.data(), bytes.size());
    if (words[0] != spv::MagicNumber)
        std::transform(words.begin(), words.end(), words.begin(), swapBytes);

    uint32_t line = disassemblyHeaderLines + 1;
    size_t at = spirvHeaderWords;
    for (const SpirvInstruction instruction : splitInstructions(words)) {
        // SPIRV-Tools refuses a source language that is newer than itself, such as Slang, though it changes nothing.
        if (instruction.opcode() == spv::Op::OpSource && instruction[1] > uint32_t(spv::SourceLanguage::HLSL))
            words[at + 1] = uint32_t(spv::SourceLanguage::Unknown);
        module.locations.push_back({line});
        line += linesOf(instruction);
        at += instruction.size();
    }
    if (at != words.size()) {
        return Diagnostic({}, {TR_NOOP("Input", "the module is truncated or damaged after {0} instructions"),
                               module.locations.size()});
    }
    module.api = apiOfModule(module);
    return std::nullopt;
}

Result<std::string> disassembleBinary(const SourceFile &file)
{
    SpirvModule module;
    std::optional<Diagnostic> error = readBinary(file, module);
    if (!error) {
        Result<std::string> text = disassemble(module);
        if (text)
            return text;
        error = text.error();
    }
    error->path = file.path;
    return *error;
}

} // namespace passlens
