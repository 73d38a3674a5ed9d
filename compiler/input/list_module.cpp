#include "compiler/input/assembly_text.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_tools.h"
#include "compiler/input/input.h"
#include "compiler/listing/listing_writer.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

/// Results are right-aligned to this width, so that opcodes line up.
constexpr size_t resultWidth = 12;
/// A module may hold its whole source as one string.
constexpr size_t maxStringBytes = 100;

std::string onOneLine(std::string_view string)
{
    size_t end = std::min(string.find_first_of("\r\n"), maxStringBytes);
    if (end >= string.size())
        return std::string(string);
    while ((uint8_t(string[end]) & 0xc0) == 0x80) // Within a UTF-8 character.
        --end;
    return std::string(string.substr(0, end)) + "...\"";
}

TokenKind kindOfLiteral(std::string_view word)
{
    if (word[0] == '"')
        return TokenKind::Comment;
    return word[0] == '-' || (word[0] >= '0' && word[0] <= '9') ? TokenKind::Number : TokenKind::Attribute;
}

/// Whether the instruction only says something about the ids that it names.
bool isAnnotation(Op opcode)
{
    constexpr Op annotations[] = {Op::OpName,           Op::OpMemberName,     Op::OpDecorate,
                                  Op::OpMemberDecorate, Op::OpDecorateString, Op::OpMemberDecorateString,
                                  Op::OpEntryPoint,     Op::OpExecutionMode,  Op::OpLine};
    return std::find(std::begin(annotations), std::end(annotations), opcode) != std::end(annotations);
}

/// Takes the spelling of each operand from the disassembler, and what it means from the words.
class ModuleLister
{
public:
    ModuleLister(const SpirvModule &module, std::string_view disassembly)
        : m_module(module), m_instructions(splitInstructions(module.words)), m_statements(splitAssembly(disassembly))
    {}

    Listing list();

private:
    struct Definition
    {
        Ref ref;
        TokenKind kind = TokenKind::Value;
        std::string name;
        size_t index = 0;
    };

    void define(size_t index);
    ListingBlock blockAt(size_t label) const;
    void writeLine(size_t index, LineKind kind);
    void writeOperands(size_t index);
    const Definition &definitionOf(std::string_view spelling) const { return m_definitions.at(m_ids.at(spelling)); }

    const SpirvModule &m_module;
    std::vector<SpirvInstruction> m_instructions;
    std::vector<AssemblyStatement> m_statements;
    std::unordered_map<std::string_view, uint32_t> m_ids;
    std::unordered_map<uint32_t, Definition> m_definitions;
    std::string m_function;
    ListingWriter m_writer{Language::Spirv};
};

void ModuleLister::define(size_t index)
{
    const AssemblyStatement &statement = m_statements[index];
    const uint32_t id = m_instructions[index].resultId();
    Definition definition{{Ref::Kind::Value, id}, TokenKind::Value, std::string(statement.result), index};
    if (!m_module.resultNames.empty() && !m_module.resultNames[index].empty())
        definition.name = '%' + m_module.resultNames[index];
    const auto classify = [&](Ref::Kind refKind, TokenKind tokenKind) {
        definition.ref.kind = refKind;
        definition.kind = tokenKind;
    };
    const Op opcode = m_instructions[index].opcode();
    if (opcode == Op::OpLabel)
        classify(Ref::Kind::Block, TokenKind::Label);
    else if (opcode == Op::OpFunction)
        classify(Ref::Kind::Function, TokenKind::Name);
    else if (opcode == Op::OpVariable)
        classify(Ref::Kind::Variable, TokenKind::Name);
    else if (statement.words[0].starts_with("OpType"))
        classify(Ref::Kind::Type, TokenKind::Type);
    m_ids[statement.result] = id;
    m_definitions[id] = std::move(definition);
}

ListingBlock ModuleLister::blockAt(size_t label) const
{
    const uint32_t id = m_instructions[label][1];
    ListingBlock block{id, m_definitions.at(id).name, m_function, {}};
    for (size_t i = label + 1; m_instructions[i].opcode() != Op::OpLabel; ++i) {
        const Op opcode = m_instructions[i].opcode();
        if (opcode == Op::OpFunctionEnd)
            break;
        if (opcode != Op::OpBranch && opcode != Op::OpBranchConditional && opcode != Op::OpSwitch)
            continue;
        for (const std::string_view word : m_statements[i].words) {
            if (word[0] != '%' || definitionOf(word).ref.kind != Ref::Kind::Block)
                continue;
            const Definition &target = definitionOf(word);
            Edge edge{target.ref.id};
            if (opcode == Op::OpBranchConditional)
                edge.kind = block.edges.empty() ? EdgeKind::True : EdgeKind::False;
            // A loop's header comes before the rest of it, but other blocks may stand in any order.
            size_t merge = target.index;
            while (merge <= i && m_instructions[merge].opcode() != Op::OpLoopMerge &&
                   (merge == target.index || m_instructions[merge].opcode() != Op::OpLabel))
                ++merge;
            edge.back = merge <= i && m_instructions[merge].opcode() == Op::OpLoopMerge;
            if (std::find(block.edges.begin(), block.edges.end(), edge) == block.edges.end())
                block.edges.push_back(edge);
        }
    }
    return block;
}

void ModuleLister::writeOperands(size_t index)
{
    const Op opcode = m_instructions[index].opcode();
    const std::vector<std::string_view> &words = m_statements[index].words;
    uint16_t position = 0;
    for (size_t i = 1; i < words.size(); ++i) {
        m_writer.plain(" ");
        if (words[i][0] != '%') {
            m_writer.token(kindOfLiteral(words[i]), onOneLine(words[i]));
            continue;
        }
        const Definition &definition = definitionOf(words[i]);
        const Ref::Kind kind = definition.ref.kind;
        if (kind == Ref::Kind::Block || kind == Ref::Kind::Type || isAnnotation(opcode)) {
            m_writer.mention(definition.kind, definition.ref, definition.name);
            continue;
        }
        Token token{.ref = definition.ref, .operand = position++, .kind = definition.kind, .role = TokenRole::Operand};
        if (opcode == Op::OpPhi) {
            token.role = TokenRole::PhiOperand;
            token.predecessor = definitionOf(words[i + 1]).ref.id;
        } else if (opcode == Op::OpBranchConditional || opcode == Op::OpSwitch) {
            token.role = TokenRole::Condition;
        }
        m_writer.token(token, definition.name);
    }
}

void ModuleLister::writeLine(size_t index, LineKind kind)
{
    const Id position = Id(index + 1);
    m_writer.beginLine(
        {.key = {Ref::Kind::Instruction, position}, .kind = kind, .origin = {m_module.locations[index], position}});
    const AssemblyStatement &statement = m_statements[index];
    if (statement.result.empty()) {
        m_writer.padTo(resultWidth + 3);
    } else {
        const Definition &definition = definitionOf(statement.result);
        m_writer.padTo(resultWidth - std::min(definition.name.size(), resultWidth));
        m_writer.definition(definition.kind, definition.ref, definition.name);
        m_writer.plain(" = ");
    }
    const bool isStructure = kind == LineKind::Structure || kind == LineKind::Label;
    m_writer.token(isStructure ? TokenKind::Keyword : TokenKind::Opcode, statement.words[0]);
    writeOperands(index);
}

Listing ModuleLister::list()
{
    for (size_t i = 0; i < m_instructions.size(); ++i) {
        if (!m_statements[i].result.empty())
            define(i);
    }
    LineKind ordinary = LineKind::Declaration;
    for (size_t i = 0; i < m_instructions.size(); ++i) {
        switch (m_instructions[i].opcode()) {
        case Op::OpFunction:
            m_function = definitionOf(m_statements[i].result).name.substr(1);
            writeLine(i, LineKind::Structure);
            break;
        case Op::OpLabel:
            m_writer.beginBlock(blockAt(i));
            writeLine(i, LineKind::Label);
            ordinary = LineKind::Instruction;
            break;
        case Op::OpFunctionEnd:
            m_writer.endBlock();
            writeLine(i, LineKind::Structure);
            ordinary = LineKind::Declaration;
            break;
        default: writeLine(i, ordinary); break;
        }
    }
    return m_writer.finish();
}

} // namespace

Listing listModule(const SpirvModule &module)
{
    // What the validator has accepted, the disassembler can read.
    const Result<std::string> text = disassemble(module);
    return ModuleLister(module, *text).list();
}

std::vector<std::string> spellInstruction(const SpirvModule &module, size_t index)
{
    const Result<std::string> text = disassemble(module);
    const std::vector<AssemblyStatement> statements = splitAssembly(*text);
    return {statements[index].words.begin(), statements[index].words.end()};
}

} // namespace passlens
