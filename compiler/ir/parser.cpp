#include "compiler/ir/parser.h"

#include "compiler/ir/scanner.h"
#include "compiler/support/parse_number.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <unordered_map>

namespace passlens {
namespace {

constexpr Id maxId = 10'000'000;
constexpr int maxNesting = 1000;

/// The id that a label such as %12 or b12 asks for, given the text after its first character; 0 for a name.
Id idOf(std::string_view label)
{
    const Id id = parseNumber<Id>(label).value_or(0);
    return id <= maxId ? id : 0;
}

/// Names get ids above every number in the text.
IdLimits idsIn(std::string_view text, Id least)
{
    IdLimits limits{.instructions = least, .blocks = least};
    for (size_t at = text.find_first_of("%b"); at != text.npos; at = text.find_first_of("%b", at + 1)) {
        Id id = 0;
        std::from_chars(text.begin() + at + 1, text.end(), id);
        Id &limit = text[at] == '%' ? limits.instructions : limits.blocks;
        if (id <= maxId && (at == 0 || !isNameCharacter(text[at - 1])))
            limit = std::max(limit, id + 1);
    }
    return limits;
}

/// A source as it is written. It may name what comes later in the text.
struct WrittenSource
{
    std::string_view value;
    size_t position = 0;
    std::string_view swizzle{};
    std::string_view predecessor{};
    uint32_t tag = 0;
    Use *use = nullptr;
};

struct WrittenCall
{
    Instruction *call;
    std::string callee;
    size_t position;
};

class Parser
{
public:
    Parser(std::string_view text, const ParseOptions &options) : m_in(text), m_limits(idsIn(text, options.firstNewId))
    {
        for (size_t at = 0; options.placesAsOrigins && at < text.size();
             at = std::min(text.find('\n', at), text.size()) + 1)
            m_lineStarts.push_back(at);
    }

    Result<std::unique_ptr<Shader>> parse()
    {
        parseHeader();
        while (!m_in.atEnd()) {
            if (m_in.accept("decl_type"))
                parseStruct();
            else if (m_in.accept("decl_var"))
                parseVariable();
            else if (m_in.accept("impl"))
                parseFunction();
            else
                parseInfo();
        }
        if (!m_in.error())
            resolve();
        if (m_in.error())
            return *m_in.error();
        return std::move(m_shader);
    }

private:
    void parseHeader()
    {
        if (m_in.accept("ir_version:") && m_in.number() != irTextVersion)
            m_in.fail({TR_NOOP("Parser", "this PassLens reads IR text of version {0}"), irTextVersion});
        m_in.expect("shader:");
        const std::optional<Stage> stage = findStage(m_in.word());
        if (!stage)
            m_in.fail(TR_NOOP("Parser", "expected a stage, such as vert, frag or comp"));
        m_shader = std::make_unique<Shader>(stage.value_or(Stage::Vertex));
        m_shader->reserveIds(m_limits);
    }

    void parseInfo()
    {
        const std::string_view key = m_in.word();
        for (const Field &field : fieldsOf(m_shader->editInfo())) {
            if (field.syntax.key == key && m_in.accept(":"))
                return m_in.valueOf(field);
        }
        m_in.fail(TR_NOOP("Parser", "expected a declaration or a function"));
    }

    template <typename Table>
    typename Table::mapped_type find(const Table &table, const typename Table::key_type &name, size_t position)
    {
        if (const auto found = table.find(name); found != table.end())
            return found->second;
        m_in.failAt(position, {TR_NOOP("Parser", "'{0}' is not defined"), name});
        return nullptr;
    }

    template <typename Table>
    bool isNew(const Table &table, const typename Table::key_type &name, size_t position)
    {
        if (table.contains(name))
            m_in.failAt(position, {TR_NOOP("Parser", "'{0}' is defined twice"), name});
        return !m_in.error();
    }

    /// `start` is the position of what has the origin.
    Origin parseOrigin(size_t start)
    {
        const Origin written = m_in.origin();
        if (m_lineStarts.empty())
            return written;
        const auto next = std::ranges::upper_bound(m_lineStarts, start);
        return {{uint32_t(next - m_lineStarts.begin()), uint16_t(start - next[-1] + 1)}};
    }

    Mode parseMode() { return Mode(m_in.choice(modeNames, TR_NOOP("Parser", "unknown mode '{0}'"))); }

    const Type *parseLayout(const Type *type)
    {
        TypeTable &types = m_shader->types();
        if (type->kind == Type::Kind::Image) {
            const auto format = ImageFormat(m_in.choice(imageFormatNames, TR_NOOP("Parser", "unknown format '{0}'")));
            return types.image(type->kind, type->base, type->dim, type->arrayed, format);
        }
        m_in.expect("stride=");
        const uint32_t stride = m_in.number();
        if (type->kind == Type::Kind::Matrix)
            return types.matrix(type->length, type->element->length, stride, m_in.accept(", row_major"), type->base);
        return type->isVector() ? types.vector(type->base, type->length, stride) : type;
    }

    const Type *parseType()
    {
        const size_t position = m_in.position();
        const bool isQuoted = m_in.peek() == '"';
        const std::string name = m_in.name();
        const Type *type = isQuoted ? nullptr : findBuiltInType(m_shader->types(), name);
        if (!type && !(type = find(m_structs, name, position)))
            return m_shader->types().sampler();
        if (m_in.accept("{")) {
            type = parseLayout(type);
            m_in.expect("}");
        }
        std::vector<std::pair<uint32_t, uint32_t>> dimensions;
        while (dimensions.size() < maxNesting && m_in.accept("[")) {
            const uint32_t length = std::isdigit(uint8_t(m_in.peek())) ? m_in.number() : 0;
            dimensions.emplace_back(length, m_in.accept("stride=") ? m_in.number() : 0);
            m_in.expect("]");
        }
        for (; !dimensions.empty(); dimensions.pop_back())
            type = m_shader->types().array(type, dimensions.back().first, dimensions.back().second);
        return type;
    }

    void parseStruct()
    {
        const size_t position = m_in.position();
        const std::string name = m_in.name();
        m_in.expect("{");
        std::vector<Member> members;
        while (!m_in.atEnd() && m_in.peek() != '}') {
            Member &member = members.emplace_back();
            member.type = parseType();
            member.name = m_in.name();
            m_in.fields(fieldsOf(member, true));
        }
        m_in.expect("}");
        if (isNew(m_structs, name, position))
            m_structs[name] = m_shader->types().structure(name, std::move(members));
    }

    void parseVariable()
    {
        Variable variable;
        variable.function = m_function ? m_function->id() : 0;
        variable.mode = parseMode();
        variable.type = parseType();
        const size_t position = m_in.position();
        variable.name = m_in.name();
        m_in.fields(fieldsOf(variable));
        if (m_in.accept("links_as"))
            variable.linkName = m_in.name();
        variable.origin = parseOrigin(position);
        if (isNew(m_variables, variable.name, position))
            m_variables[variable.name] = m_shader->addVariable(variable);
    }

    /// 32 or 32x4.
    void parseShape(uint8_t &bitSize, uint8_t &components)
    {
        const std::string_view text = m_in.word();
        const size_t cross = text.find('x');
        const Id bits = idOf(text.substr(0, cross));
        const Id count = cross == text.npos ? 1 : idOf(text.substr(cross + 1));
        if ((bits != 1 && bits != 32 && bits != 64) || count < 1 || count > maxComponents)
            m_in.fail({TR_NOOP("Parser", "'{0}' is not the shape of a value, such as 1, 32 or 32x4"), text});
        bitSize = uint8_t(bits);
        components = uint8_t(count);
    }

    Parameter parseParameter()
    {
        Parameter parameter;
        if (std::isdigit(uint8_t(m_in.peek()))) {
            parseShape(parameter.bitSize, parameter.components);
        } else {
            parameter.mode = parseMode();
            parameter.type = parseType();
            m_in.expect("*");
        }
        parameter.name = m_in.name();
        return parameter;
    }

    void parseFunction()
    {
        const size_t position = m_in.position();
        Signature signature{m_in.name()};
        m_in.expect("(");
        while (!m_in.atEnd() && !m_in.accept(")")) {
            if (!signature.parameters.empty())
                m_in.expect(",");
            signature.parameters.push_back(parseParameter());
        }
        signature.isEntryPoint = m_in.accept("(entrypoint)");
        signature.origin = parseOrigin(position);
        if (!isNew(m_functions, signature.name, position))
            return;
        m_function = m_shader->addFunction(std::move(signature), m_shader->idLimits().functions);
        m_functions[m_function->name()] = m_function;
        m_in.expect("{");
        while (m_in.accept("decl_var"))
            parseVariable();
        parseList(m_function->body(), 0);
        m_function = nullptr;
    }

    /// Reads up to and including the closing brace.
    void parseList(CfList &list, int depth)
    {
        if (depth > maxNesting)
            m_in.fail({TR_NOOP("Parser", "control flow is nested more than {0} deep"), maxNesting});
        for (;;) {
            parseBlock(list);
            const size_t start = m_in.position();
            if (m_in.accept("if")) {
                parseIf(list, depth);
            } else if (m_in.accept("loop")) {
                Loop *loop = m_shader->createLoop(parseOrigin(start));
                m_shader->link(loop, list);
                m_in.expect("{");
                parseList(loop->body(), depth + 1);
            } else {
                return m_in.expect("}");
            }
        }
    }

    void parseIf(CfList &list, int depth)
    {
        WrittenSource condition = parseSource();
        If *branch =
            m_shader->createIf(m_shader->create({.opcode = Opcode::If, .origin = parseOrigin(condition.position)}, 1));
        condition.use = &branch->test()->use(0);
        m_sources.push_back(condition);
        m_shader->link(branch, list);
        m_in.expect("{");
        parseList(branch->thenList(), depth + 1);
        if (m_in.accept("else")) {
            m_in.expect("{");
            parseList(branch->elseList(), depth + 1);
        } else {
            m_shader->link(m_shader->createBlock(), branch->elseList());
        }
    }

    void parseBlock(CfList &list)
    {
        const bool isLabelled = m_in.accept("block");
        const size_t position = m_in.position();
        const std::string_view label = isLabelled ? m_in.word() : "";
        if (isLabelled)
            m_in.expect(":");
        const Id id = label.starts_with('b') ? idOf(label.substr(1)) : 0;
        Block *block = m_shader->createBlock(m_shader->block(id) ? 0 : id);
        m_shader->link(block, list);
        if (isLabelled && isNew(m_blocks, label, position))
            m_blocks[label] = block;

        for (;;) {
            const size_t start = m_in.position();
            if (m_in.atEnd() || m_in.accept("}") || m_in.accept("if") || m_in.accept("loop"))
                return m_in.rewind(start);
            parseInstruction(block);
        }
    }

    std::string_view parseValueLabel()
    {
        const std::string_view label = m_in.word("%");
        if (!label.starts_with('%'))
            m_in.fail(TR_NOOP("Parser", "expected a value, such as %1"));
        return label;
    }

    WrittenSource parseSource()
    {
        const size_t position = m_in.position();
        WrittenSource source{parseValueLabel(), position};
        if (m_in.accept("."))
            source.swizzle = m_in.word();
        // Brackets may also hold a texture source's role or the attributes.
        const size_t bracket = m_in.position();
        const std::string_view first = m_in.accept("(") ? m_in.word("-") : "";
        if (first.find_first_of("-0123456789") == 0 || first == "true" || first == "false" || first == "inf" ||
            first == "nan")
            m_in.skipBrackets();
        else
            m_in.rewind(bracket);
        return source;
    }

    std::vector<WrittenSource> parseSources(Category category)
    {
        std::vector<WrittenSource> sources;
        do {
            const std::string_view predecessor = category == Category::Phi ? m_in.word() : "";
            if (category == Category::Phi)
                m_in.expect(":");
            WrittenSource &source = sources.emplace_back(parseSource());
            source.predecessor = predecessor;
            if (category == Category::Texture) {
                m_in.expect("(");
                source.tag = m_in.choice(texSourceNames, TR_NOOP("Parser", "unknown texture source '{0}'"));
                m_in.expect(")");
            }
        } while (m_in.accept(","));
        return sources;
    }

    void parseConstant(InstructionData &data)
    {
        const bool bracketed = m_in.accept("(");
        Constant bits{};
        for (unsigned i = 0; i < data.components && !m_in.error(); ++i) {
            if (i > 0)
                m_in.expect(",");
            bits[i] = m_in.literal(data.bitSize) & lowBits(data.bitSize);
            if (m_in.accept("="))
                m_in.literal(data.bitSize);
        }
        if (bracketed)
            m_in.expect(")");
        data.words = std::bit_cast<decltype(data.words)>(bits);
    }

    template <typename Item>
    uint32_t parseNameAmong(const std::vector<Item> &items)
    {
        const std::string name = m_in.name();
        const auto found = std::ranges::find(items, name, &Item::name);
        if (found == items.end())
            m_in.fail({TR_NOOP("Parser", "'{0}' is not defined"), name});
        return uint32_t(found - items.begin());
    }

    /// But for a cast's, a deref's type and mode follow from what it starts from, which always stands earlier in the
    /// text.
    std::vector<WrittenSource> parseDeref(InstructionData &data)
    {
        const auto pointAt = [&](const Type *type, Mode mode, uint32_t target) {
            if (!type)
                return m_in.fail(TR_NOOP("Parser", "there is nothing to point at here"));
            data.words = {type->index, uint32_t(mode), target};
        };
        std::vector<WrittenSource> sources;
        if (data.opcode == Opcode::DerefCast) {
            sources.push_back(parseSource());
            m_in.expect("(");
            const Mode mode = parseMode();
            pointAt(parseType(), mode, 0);
            m_in.expect(")");
            return sources;
        }
        m_in.expect("&");
        const size_t position = m_in.position();
        if (data.opcode == Opcode::DerefVar) {
            if (const Variable *variable = find(m_variables, m_in.name(), position))
                pointAt(variable->type, variable->mode, variable->id);
        } else if (data.opcode == Opcode::DerefParam) {
            const std::vector<Parameter> &parameters = m_function->signature().parameters;
            if (const uint32_t index = parseNameAmong(parameters); !m_in.error())
                pointAt(parameters[index].type, parameters[index].mode, index);
        } else if (const Value *parent = find(m_values, sources.emplace_back(parseSource()).value, position)) {
            if (!parent->is(Category::Deref)) {
                m_in.failAt(position, TR_NOOP("Parser", "expected a pointer"));
            } else if (const Type *type = m_shader->typeOf(parent); data.opcode == Opcode::DerefArray) {
                pointAt(type->element, parent->mode(), 0);
                m_in.expect("[");
                sources.push_back(parseSource());
                m_in.expect("]");
            } else {
                m_in.expect("->");
                if (const uint32_t index = parseNameAmong(type->members); !m_in.error())
                    pointAt(type->members[index].type, parent->mode(), index);
            }
        }
        if (m_in.accept("("))
            m_in.skipBrackets();
        return sources;
    }

    std::vector<WrittenSource> parseOperands(InstructionData &data)
    {
        const OpcodeInfo &info = infoOf(data.opcode);
        if (info.category == Category::Deref)
            return parseDeref(data);
        if (info.category == Category::Constant)
            parseConstant(data);
        if (info.category == Category::Intrinsic && info.sourceCount > 0) {
            m_in.expect("(");
            std::vector<WrittenSource> sources = parseSources(info.category);
            m_in.expect(")");
            return sources;
        }
        // A phi in a block that nothing leads to has no sources.
        const size_t position = m_in.position();
        const bool hasSources =
            info.category == Category::Phi ? m_in.word().starts_with('b') && m_in.accept(":") : m_in.peek() == '%';
        m_in.rewind(position);
        return hasSources ? parseSources(info.category) : std::vector<WrittenSource>();
    }

    void parseInstruction(Block *block)
    {
        const size_t start = m_in.position();
        InstructionData data;
        std::string_view label;
        if (std::isdigit(uint8_t(m_in.peek()))) {
            parseShape(data.bitSize, data.components);
            label = parseValueLabel();
            m_in.expect("=");
        }
        m_in.accept("@");
        const std::string_view name = m_in.word();
        const std::optional<Opcode> opcode = findOpcode(name);
        if (!opcode || opcode == Opcode::If)
            return m_in.fail({TR_NOOP("Parser", "unknown opcode '{0}'"), name});
        data.opcode = *opcode;
        data.exact = m_in.accept("!");

        const OpcodeInfo &info = infoOf(*opcode);
        const size_t calleePosition = m_in.position();
        const std::string callee = opcode == Opcode::Call ? m_in.name() : "";
        std::vector<WrittenSource> sources = parseOperands(data);
        if (info.has(Attribute::WriteMask))
            data.words[info.attributeSlots[size_t(Attribute::WriteMask)]] = unwrittenMask;
        m_in.fields(fieldsOf(data));
        data.origin = parseOrigin(start);
        if (!info.variadic && sources.size() != info.sourceCount)
            m_in.failAt(
                start, {TR_NOOP("Parser", "'{0}' takes {1} sources, not {2}"), name, info.sourceCount, sources.size()});
        if (label.empty() != (info.resultShape == Shape::Nothing))
            m_in.failAt(start, {label.empty() ? TR_NOOP("Parser", "'{0}' needs a result")
                                              : TR_NOOP("Parser", "'{0}' has no result"),
                                name});
        if (!isNew(m_values, label, start))
            return;

        const Id id = label.empty() ? 0 : idOf(label.substr(1));
        Instruction *instruction = m_shader->create(data, unsigned(sources.size()), m_shader->instruction(id) ? 0 : id);
        m_shader->insert(instruction, Cursor::atEnd(block));
        if (!label.empty())
            m_values[label] = instruction;
        if (opcode == Opcode::Call)
            m_calls.push_back({instruction, callee, calleePosition});
        for (unsigned i = 0; i < sources.size(); ++i) {
            sources[i].use = &instruction->use(i);
            m_sources.push_back(sources[i]);
        }
    }

    void resolveAluSource(const WrittenSource &written, Value *value)
    {
        Src source(value);
        if (!written.swizzle.empty())
            source.components = uint8_t(std::min<size_t>(written.swizzle.size(), maxComponents + 1));
        const unsigned needed = written.use->user->aluSourceComponents();
        if (source.components != needed && source.components != 1)
            return m_in.failAt(written.position, {TR_NOOP("Parser", "this source needs {0} components"), needed});
        for (size_t i = 0; i < written.swizzle.size(); ++i) {
            const size_t component = componentLetters.find(written.swizzle[i]);
            if (component >= value->components())
                return m_in.failAt(written.position, {TR_NOOP("Parser", "'{0}' has no component '{1}'"), written.value,
                                                      written.swizzle.substr(i, 1)});
            source.swizzle[i] = uint8_t(component);
        }
        m_shader->setAluSource(*written.use, source);
    }

    void resolveSource(const WrittenSource &written)
    {
        Instruction *user = written.use->user;
        Value *value = find(m_values, written.value, written.position);
        const Block *predecessor = user->isPhi() ? find(m_blocks, written.predecessor, written.position) : nullptr;
        if (m_in.error())
            return;
        if (user->is(Category::Alu))
            return resolveAluSource(written, value);
        if (!written.swizzle.empty())
            return m_in.failAt(written.position, TR_NOOP("Parser", "only ALU instructions can swizzle"));
        m_shader->setSource(*written.use, value);
        m_shader->setTag(*written.use, predecessor ? predecessor->id() : written.tag);
        if (user->info().has(Attribute::WriteMask) && user->attribute(Attribute::WriteMask) == unwrittenMask &&
            !value->is(Category::Deref))
            m_shader->setAttribute(user, Attribute::WriteMask, lowBits(value->components()));
    }

    void resolve()
    {
        for (const WrittenSource &source : m_sources)
            resolveSource(source);
        for (const WrittenCall &written : m_calls) {
            if (const Function *callee = find(m_functions, written.callee, written.position))
                m_shader->setAttribute(written.call, Attribute::Callee, callee->id());
        }
    }

    static constexpr uint32_t unwrittenMask = ~0u;

    Scanner m_in;
    IdLimits m_limits;
    std::vector<size_t> m_lineStarts; ///< Empty unless origins are places in the text.
    std::unique_ptr<Shader> m_shader;
    Function *m_function = nullptr;
    std::map<std::string, const Type *> m_structs;
    std::map<std::string, const Variable *> m_variables;
    std::map<std::string, const Function *> m_functions;
    std::unordered_map<std::string_view, Value *> m_values;
    std::unordered_map<std::string_view, const Block *> m_blocks;
    std::vector<WrittenSource> m_sources;
    std::vector<WrittenCall> m_calls;
};

} // namespace

Result<std::unique_ptr<Shader>> parseShader(std::string_view text, const ParseOptions &options)
{
    return Parser(text, options).parse();
}

} // namespace passlens
