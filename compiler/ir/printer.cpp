#include "compiler/ir/printer.h"

#include "compiler/ir/dominance.h"
#include "compiler/ir/syntax.h"
#include "compiler/listing/listing_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace passlens {
namespace {

constexpr size_t indentWidth = 2;
constexpr size_t shapeWidth = 5;

/// The lines that have no instruction, block, variable or function to take a key from.
enum class SyntaxLine : Id { Header, Member, EndType, Gap, EndFunction, Else, EndIf, Loop, EndLoop };

Ref syntaxKey(SyntaxLine line, Id owner)
{
    return {Ref::Kind::Syntax, owner << 4 | Id(line)};
}

Ref refOf(const Instruction *instruction)
{
    return {Ref::Kind::Instruction, instruction->id()};
}

/// By index, which puts each struct after those that it contains.
using Structs = std::map<uint32_t, const Type *>;

void collectStructs(const Type *outer, Structs &structs)
{
    const Type *type = outer ? outer->withoutArrays() : nullptr;
    if (!type || !type->isStruct() || !structs.emplace(type->index, type).second)
        return;
    for (const Member &member : type->members)
        collectStructs(member.type, structs);
}

Structs structsOf(const Shader &shader)
{
    Structs structs;
    for (const Variable *variable : shader.variables())
        collectStructs(variable->type, structs);
    for (const Function *function : shader.functions()) {
        for (const Parameter &parameter : function->signature().parameters)
            collectStructs(parameter.type, structs);
        for (const Block *block : function->blocks()) {
            for (const Instruction *instruction : block->instructions()) {
                if (instruction->opcode() == Opcode::DerefCast)
                    collectStructs(shader.typeOf(instruction), structs);
            }
        }
    }
    return structs;
}

class Printer
{
public:
    Printer(const Shader &shader, const PrintOptions &options, ListingWriter::Detail detail)
        : m_shader(shader), m_options(options), m_out(Language::Ir, detail)
    {
        assignNumbers();
    }

    Listing print()
    {
        printHeader();
        for (const auto &entry : structsOf(m_shader))
            printStruct(entry.second);
        printVariables(0);
        for (const Function *function : m_shader.functions())
            printFunction(*function);
        return m_out.finish();
    }

private:
    void assignNumbers()
    {
        m_valueNumbers.resize(m_shader.idLimits().instructions);
        m_blockNumbers.resize(m_shader.idLimits().blocks);
        Id values = 0;
        Id blocks = 0;
        size_t instructions = 0;
        for (const Function *function : m_shader.functions()) {
            for (const Block *block : function->blocks()) {
                m_blockNumbers[block->id()] = m_options.dense ? ++blocks : block->id();
                for (const Instruction *instruction : block->instructions()) {
                    ++instructions;
                    if (instruction->hasValue())
                        m_valueNumbers[instruction->id()] = m_options.dense ? ++values : instruction->id();
                }
            }
        }
        m_out.expectLines(instructions + 2 * m_blockNumbers.size() + m_shader.idLimits().variables);
        m_valueWidth = 1 + std::to_string(std::ranges::max(m_valueNumbers)).size();
    }

    // What is not in the shader any more keeps its id, so that invalid IR can still be read.
    std::string valueName(const Value *value) const
    {
        return '%' + std::to_string(m_valueNumbers[value->id()] ? m_valueNumbers[value->id()] : value->id());
    }
    std::string blockName(Id id) const
    {
        return 'b' + std::to_string(id < m_blockNumbers.size() && m_blockNumbers[id] ? m_blockNumbers[id] : id);
    }

    void beginLine(Ref key, LineKind kind, Origin origin = {}, Id ir = 0)
    {
        m_out.beginLine({.key = key, .kind = kind, .origin = origin, .ir = ir});
        m_out.padTo(m_depth * indentWidth);
    }

    void keyword(std::string_view word)
    {
        m_out.token(TokenKind::Keyword, word);
        m_out.plain(" ");
    }

    void closeBrace(SyntaxLine line, Id owner)
    {
        --m_depth;
        beginLine(syntaxKey(line, owner), LineKind::Structure);
        m_out.plain("}");
    }

    void printFields(const std::vector<Field> &fields)
    {
        const char *separator = " (";
        for (const Field &field : fields) {
            if (!field.shown)
                continue;
            m_out.plain(std::exchange(separator, ", "));
            m_out.token(TokenKind::Attribute, fmt::format("{}={}", field.syntax.key, field.syntax.print(field.value)));
        }
        m_out.plain(*separator == ',' ? ")" : "");
    }

    void printOrigin(const Origin &origin)
    {
        if (m_options.origins && origin != Origin()) {
            const SourceLocation &at = origin.source;
            m_out.token(TokenKind::Comment,
                        fmt::format(" loc({}:{}:{}, {})", at.file, at.line, at.column, origin.spirv));
        }
    }

    void printHeader()
    {
        Id number = 0;
        const auto entry = [&](std::string_view key, std::string_view value) {
            beginLine(syntaxKey(SyntaxLine::Header, number), LineKind::Declaration);
            m_out.token(TokenKind::Attribute, key);
            m_out.plain(": ");
            m_out.token(TokenKind::Number, value);
        };
        entry("ir_version", std::to_string(irTextVersion));
        ++number;
        entry("shader", stageSuffix(m_shader.stage()));
        ShaderInfo info = m_shader.info();
        for (const Field &field : fieldsOf(info)) {
            ++number;
            if (field.shown)
                entry(field.syntax.key, field.syntax.print(field.value));
        }
    }

    void printType(const Type *type)
    {
        const Type *inner = type->withoutArrays();
        if (inner->isStruct())
            m_out.mention(TokenKind::Type, {Ref::Kind::Type, inner->index}, typeText(type));
        else
            m_out.token(TokenKind::Type, typeText(type));
    }

    void printStruct(const Type *type)
    {
        const Ref ref{Ref::Kind::Type, type->index};
        beginLine(ref, LineKind::Declaration);
        keyword("decl_type");
        m_out.definition(TokenKind::Type, ref, typeText(type));
        m_out.plain(" {");
        ++m_depth;
        const bool hasLayout = std::ranges::any_of(type->members, &Member::offset);
        Id number = type->index << 14; // SPIR-V allows 16,383 members.
        for (Member member : type->members) {
            beginLine(syntaxKey(SyntaxLine::Member, number++), LineKind::Declaration);
            printType(member.type);
            m_out.plain(" ");
            m_out.token(TokenKind::Name, nameText(member.name));
            printFields(fieldsOf(member, hasLayout));
        }
        closeBrace(SyntaxLine::EndType, type->index);
    }

    void printVariables(Id function)
    {
        for (const Variable *declared : m_shader.variables()) {
            if (declared->function != function)
                continue;
            Variable variable = *declared;
            const Ref ref{Ref::Kind::Variable, variable.id};
            beginLine(ref, LineKind::Declaration, variable.origin);
            keyword("decl_var");
            keyword(modeNames[size_t(variable.mode)]);
            printType(variable.type);
            m_out.plain(" ");
            m_out.definition(TokenKind::Name, ref, nameText(variable.name));
            printFields(fieldsOf(variable));
            if (!variable.linkName.empty()) {
                m_out.plain(" ");
                keyword("links_as");
                m_out.token(TokenKind::Name, nameText(variable.linkName));
            }
            printOrigin(variable.origin);
        }
    }

    static std::string shapeText(unsigned bitSize, unsigned components)
    {
        return components == 1 ? std::to_string(bitSize) : fmt::format("{}x{}", bitSize, components);
    }

    void printParameter(const Parameter &parameter)
    {
        if (parameter.type) {
            keyword(modeNames[size_t(parameter.mode)]);
            printType(parameter.type);
        } else {
            m_out.token(TokenKind::Type, shapeText(parameter.bitSize, parameter.components));
        }
        m_out.plain(parameter.type ? " *" : " ");
        m_out.token(TokenKind::Name, nameText(parameter.name));
    }

    void printFunction(const Function &function)
    {
        const BlockIndex graph(function);
        m_function = &function;
        m_graph = &graph;
        const Signature &signature = function.signature();
        const Ref ref{Ref::Kind::Function, function.id()};
        beginLine(syntaxKey(SyntaxLine::Gap, function.id()), LineKind::Structure);
        beginLine(ref, LineKind::Structure, signature.origin);
        keyword("impl");
        m_out.definition(TokenKind::Name, ref, nameText(signature.name));
        m_out.plain(" (");
        for (const Parameter &parameter : signature.parameters) {
            m_out.plain(&parameter == signature.parameters.data() ? "" : ", ");
            printParameter(parameter);
        }
        m_out.plain(signature.isEntryPoint ? ") (entrypoint)" : ")");
        printOrigin(signature.origin);
        m_out.plain(" {");
        ++m_depth;
        printVariables(function.id());
        printList(function.body());
        closeBrace(SyntaxLine::EndFunction, function.id());
        m_graph = nullptr;
    }

    void printList(const CfList &list)
    {
        for (const CfNode *node : list.nodes()) {
            if (const If *branch = node->asIf())
                printIf(*branch);
            else if (const Loop *loop = node->asLoop())
                printLoop(*loop);
            else
                printBlock(*node->asBlock());
        }
    }

    void printIf(const If &branch)
    {
        const Instruction *test = branch.test();
        beginLine(refOf(test), LineKind::Instruction, test->origin(), test->id());
        keyword("if");
        printSource(test->use(0), TokenRole::Condition);
        printOrigin(test->origin());
        m_out.plain(" {");
        m_out.endBlock(); // The test is the last line of the block before it.
        ++m_depth;
        printList(branch.thenList());
        closeBrace(SyntaxLine::Else, branch.id());
        m_out.plain(" ");
        keyword("else");
        m_out.plain("{");
        ++m_depth;
        printList(branch.elseList());
        closeBrace(SyntaxLine::EndIf, branch.id());
    }

    void printLoop(const Loop &loop)
    {
        beginLine(syntaxKey(SyntaxLine::Loop, loop.id()), LineKind::Structure, loop.origin());
        m_out.token(TokenKind::Keyword, "loop");
        printOrigin(loop.origin());
        m_out.plain(" {");
        ++m_depth;
        printList(loop.body());
        closeBrace(SyntaxLine::EndLoop, loop.id());
    }

    void printBlock(const Block &block)
    {
        ListingBlock listed{block.id(), blockName(block.id()), m_function->name(), {}};
        std::string comment;
        for (const Block *predecessor : m_graph->predecessors(&block))
            comment += (comment.empty() ? "preds: " : " ") + blockName(predecessor->id());
        for (const Block *successor : block.successors()) {
            if (!successor)
                continue;
            const bool first = listed.edges.empty();
            comment += (!first ? " " : comment.empty() ? "succs: " : ", succs: ") + blockName(successor->id());
            const EdgeKind kind = !block.followingIf() ? EdgeKind::Next : first ? EdgeKind::True : EdgeKind::False;
            listed.edges.push_back({successor->id(), kind, m_graph->indexOf(successor) <= m_graph->indexOf(&block)});
        }
        m_out.beginBlock(std::move(listed));

        const Ref ref{Ref::Kind::Block, block.id()};
        beginLine(ref, LineKind::Label);
        keyword("block");
        m_out.definition(TokenKind::Label, ref, blockName(block.id()));
        m_out.plain(comment.empty() ? ":" : ":  ");
        if (!comment.empty())
            m_out.token(TokenKind::Comment, "// " + comment);
        for (const Instruction *instruction : block.instructions())
            printInstruction(*instruction);
        if (!block.followingIf())
            m_out.endBlock();
    }

    void printInstruction(const Instruction &instruction)
    {
        beginLine(refOf(&instruction), LineKind::Instruction, instruction.origin(), instruction.id());
        const size_t equalsColumn = m_out.column() + shapeWidth + m_valueWidth;
        if (instruction.hasValue()) {
            const std::string name = valueName(&instruction);
            m_out.token(TokenKind::Type, shapeText(instruction.bitSize(), instruction.components()));
            m_out.padTo(equalsColumn - name.size());
            m_out.definition(TokenKind::Value, refOf(&instruction), name);
            m_out.plain(" = ");
        } else if (!instruction.is(Category::Jump)) {
            m_out.padTo(equalsColumn + 3);
        }
        m_opcode.assign(instruction.is(Category::Intrinsic) ? "@" : "")
            .append(instruction.info().name)
            .append(instruction.exact() ? "!" : "");
        m_out.token(instruction.is(Category::Jump) ? TokenKind::Keyword : TokenKind::Opcode, m_opcode);
        printOperands(instruction);
        InstructionData data = instruction.data();
        printFields(fieldsOf(data));
        printOrigin(instruction.origin());
        if (instruction.opcode() == Opcode::LoadParam)
            m_out.token(TokenKind::Comment, "  // " + parameterName(instruction));
    }

    std::string parameterName(const Instruction &instruction) const
    {
        const std::vector<Parameter> &parameters = m_function->signature().parameters;
        const uint32_t index = instruction.attribute(Attribute::Param);
        return index < parameters.size() ? nameText(parameters[index].name) : "?";
    }

    void printOperands(const Instruction &instruction)
    {
        switch (instruction.category()) {
        case Category::Constant: return printConstant(instruction);
        case Category::Deref: return printDeref(instruction);
        case Category::Phi: return printPhi(instruction);
        case Category::Call: {
            const Id id = instruction.attribute(Attribute::Callee);
            const Function *callee = m_shader.function(id);
            m_out.plain(" ");
            m_out.mention(TokenKind::Name, {Ref::Kind::Function, id}, callee ? nameText(callee->name()) : "?");
            break;
        }
        default: break;
        }
        const bool bracketed = instruction.is(Category::Intrinsic) && instruction.sourceCount() > 0;
        for (const Use &source : instruction.sources()) {
            m_out.plain(source.index() > 0 ? ", " : bracketed ? " (" : " ");
            printSource(source);
            if (instruction.is(Category::Texture)) {
                m_out.plain(" (");
                m_out.token(TokenKind::Attribute, texSourceNames[source.tag]);
                m_out.plain(")");
            }
        }
        m_out.plain(bracketed ? ")" : "");
    }

    void printConstant(const Instruction &instruction)
    {
        for (unsigned i = 0; i < instruction.components(); ++i) {
            const uint64_t bits = instruction.constant()[i];
            const std::string text = constantText(bits, instruction.bitSize());
            m_out.plain(i == 0 ? " (" : ", ");
            // The short form parses back to the same bits, so only a scalar has room for both.
            if (instruction.components() > 1 || instruction.bitSize() == 1 || text.starts_with("0x")) {
                m_out.token(TokenKind::Number, text);
                continue;
            }
            m_out.token(TokenKind::Number, fmt::format("{:#0{}x}", bits, 2 + instruction.bitSize() / 4));
            m_out.plain(" = ");
            m_out.token(TokenKind::Number, text);
        }
        m_out.plain(")");
    }

    void printDeref(const Instruction &deref)
    {
        m_out.plain(deref.opcode() == Opcode::DerefCast ? " " : " &");
        if (deref.opcode() == Opcode::DerefCast) {
            printSource(deref.use(0));
        } else if (deref.opcode() == Opcode::DerefVar) {
            const Id id = deref.attribute(Attribute::Variable);
            const Variable *variable = m_shader.variable(id);
            m_out.operand(TokenKind::Name, {Ref::Kind::Variable, id}, 0, variable ? nameText(variable->name) : "?");
        } else if (deref.opcode() == Opcode::DerefParam) {
            m_out.token(TokenKind::Name, parameterName(deref));
        } else if (deref.opcode() == Opcode::DerefStruct) {
            printSource(deref.use(0));
            const Type *parent = deref.source(0)->is(Category::Deref) ? m_shader.typeOf(deref.source(0)) : nullptr;
            const uint32_t member = deref.attribute(Attribute::Member);
            m_out.plain("->");
            m_out.token(TokenKind::Name,
                        parent && member < parent->members.size() ? nameText(parent->members[member].name) : "?");
        } else {
            printSource(deref.use(0));
            m_out.plain("[");
            printSource(deref.use(1));
            m_out.plain("]");
        }
        m_out.plain(" (");
        m_out.token(TokenKind::Attribute, modeNames[size_t(deref.mode())]);
        m_out.plain(" ");
        printType(m_shader.typeOf(&deref));
        m_out.plain(")");
    }

    /// In the order of the predecessors, so that the text does not depend on how the phi was built.
    void printPhi(const Instruction &phi)
    {
        std::vector<const Use *> sources;
        for (const Use &source : phi.sources())
            sources.push_back(&source);
        const std::span<Block *const> predecessors = m_graph->predecessors(phi.block());
        std::ranges::stable_sort(sources, {},
                                 [&](const Use *use) { return std::ranges::find(predecessors, use->tag, &Block::id); });
        for (unsigned i = 0; i < sources.size(); ++i) {
            m_out.plain(i == 0 ? " " : ", ");
            m_out.mention(TokenKind::Label, {Ref::Kind::Block, sources[i]->tag}, blockName(sources[i]->tag));
            m_out.plain(": ");
            printSource(*sources[i], TokenRole::PhiOperand, i);
        }
    }

    void printSource(const Use &use, TokenRole role = TokenRole::Operand, std::optional<unsigned> position = {})
    {
        const Instruction &user = *use.user;
        const Src source = user.is(Category::Alu) ? user.aluSource(use.index()) : Src(use.value);
        std::string text = valueName(use.value);
        if (!source.isWhole()) {
            text += '.';
            for (unsigned i = 0; i < source.components; ++i)
                text += componentLetters[source.swizzle[i]];
        }
        m_out.token({.ref = refOf(use.value),
                     .predecessor = user.isPhi() ? use.tag : 0,
                     .operand = uint16_t(position.value_or(use.index())),
                     .kind = TokenKind::Value,
                     .role = role},
                    text);
        if (use.value->isConstant())
            printConstantHint(source, user.is(Category::Alu) ? std::optional(user.info().sourceTypes[use.index()])
                                                             : std::nullopt);
    }

    void printConstantHint(Src source, std::optional<AluType> type)
    {
        const Constant bits = source.value->constant();
        const bool uniform = std::all_of(source.swizzle.begin(), source.swizzle.begin() + source.components,
                                         [&](uint8_t i) { return bits[i] == bits[source.swizzle[0]]; });
        std::string hint;
        for (unsigned i = 0; i < (uniform ? 1u : source.components); ++i)
            hint += (i == 0 ? "(" : ", ") + constantText(bits[source.swizzle[i]], source.value->bitSize(), type);
        m_out.plain(" ");
        m_out.token(TokenKind::Comment, hint + ')');
    }

    const Shader &m_shader;
    PrintOptions m_options;
    ListingWriter m_out;
    std::vector<Id> m_valueNumbers;
    std::vector<Id> m_blockNumbers;
    std::string m_opcode; ///< Kept for its room.
    size_t m_valueWidth = 0;
    size_t m_depth = 0;
    const Function *m_function = nullptr;
    const BlockIndex *m_graph = nullptr;
};

} // namespace

Listing listShader(const Shader &shader, const PrintOptions &options)
{
    return Printer(shader, options, ListingWriter::Detail::Full).print();
}

std::string printShader(const Shader &shader, const PrintOptions &options)
{
    return Printer(shader, options, ListingWriter::Detail::TextOnly).print().text;
}

} // namespace passlens
