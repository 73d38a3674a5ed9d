#include "compiler/exec/tgsi/parser.h"

#include <algorithm>
#include <cctype>

namespace passlens::exec::gallium {
namespace {

constexpr std::string_view channelNames = "xyzw";

bool dropSuffix(std::string_view &text, std::string_view suffix)
{
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

/// A 64-bit result fills a half. A 32-bit one from 64 bits goes to x and y, or to x and z if it is a comparison's.
bool canWrite(const OpcodeInfo &opcode, uint8_t mask)
{
    if (opcode.action != Action::PerHalf)
        return true;
    if (isWide(opcode.result))
        return mask == 0b0011 || mask == 0b1100 || mask == allChannels;
    return (mask & ~(opcode.result == Number::Boolean ? 0b0101 : 0b0011)) == 0;
}

/// Whether the sources have a place for all that a lookup in the target needs.
bool fitsTarget(const Statement &statement)
{
    const Target &target = *statement.target;
    const bool isFiltered = target.dim != Dim::Buffer && target.dim != Dim::Multisample;
    const unsigned room = statement.hasSecondVector() ? 2 * channelCount : channelCount;
    switch (statement.opcode->action) {
    case Action::QuerySize:
    case Action::QuerySamples: return true;
    case Action::Fetch: return target.dim != Dim::Cube;
    case Action::QueryLod: return isFiltered;
    case Action::SampleProjected: return isFiltered && !target.arrayed && target.placesTaken() < room;
    case Action::SampleBiased:
    case Action::SampleLevel: return isFiltered && target.placesTaken() < room;
    default: return isFiltered && target.placesTaken() <= room;
    }
}

} // namespace

void Parser::statement()
{
    if (std::isdigit(uint8_t(m_in.peek()))) {
        m_in.number();
        m_in.expect(":");
    }
    Statement &statement = m_source.statements.emplace_back();
    statement.line = m_line;
    opcode(statement);
    if (failed())
        return;
    nest(statement.opcode->action);
    operands(statement);
    if (m_in.accept(":"))
        m_in.number(); // The nesting says where a branch goes.
}

void Parser::opcode(Statement &statement)
{
    const std::string_view word = m_in.word();
    std::string_view name = word;
    dropSuffix(name, "_PRECISE");
    statement.saturate = dropSuffix(name, "_SAT");
    const OpcodeInfo *info = statement.opcode = findOpcode(name);
    if (!info)
        m_in.fail({TR_NOOP("TgsiText", "unknown opcode '{0}'"), word});
    else if (!(info->stages >> unsigned(m_source.info.stage) & 1))
        m_in.fail({TR_NOOP("TgsiText", "this stage cannot use {0}"), name});
    else if (statement.saturate && (info->result > Number::Float || info->action >= Action::Store))
        m_in.fail(TR_NOOP("TgsiText", "only a 32-bit float can be saturated"));
}

void Parser::nest(Action action)
{
    const auto close = [&](Action opening, Action other) {
        if (m_open.empty() || (m_open.back() != opening && m_open.back() != other))
            m_in.fail(TR_NOOP("TgsiText", "this does not close the innermost UIF or BGNLOOP"));
        else
            m_open.pop_back();
    };
    switch (action) {
    case Action::If: m_open.push_back(action); break;
    case Action::Else:
        close(Action::If, Action::If);
        m_open.push_back(action);
        break;
    case Action::EndIf: close(Action::If, Action::Else); break;
    case Action::BeginLoop:
        m_open.push_back(action);
        ++m_openLoops;
        break;
    case Action::EndLoop:
        close(Action::BeginLoop, Action::BeginLoop);
        --m_openLoops;
        break;
    case Action::Break:
    case Action::Continue:
        if (m_openLoops == 0)
            m_in.fail(TR_NOOP("TgsiText", "this is not inside a loop"));
        break;
    case Action::End:
        if (!m_open.empty())
            m_in.fail(TR_NOOP("TgsiText", "a UIF or BGNLOOP is still open at END"));
        m_hasEnded = true;
        break;
    default: break;
    }
}

void Parser::operands(Statement &statement)
{
    const OpcodeInfo &info = *statement.opcode;
    if (info.hasDestination() && info.action != Action::Store)
        statement.destination = destination(info);
    if (info.usesMemory()) {
        if (info.action != Action::Store)
            m_in.expect(",");
        statement.resource = resource({File::Buffer, File::Memory, File::Image});
        if (info.action == Action::Store && m_in.accept("."))
            statement.destination.mask = writeMask();
    }

    statement.sources.reserve(info.sourceCount);
    for (unsigned i = 0; i < info.sourceCount; ++i) {
        if (i > 0 || info.hasDestination())
            m_in.expect(",");
        const size_t start = m_in.position();
        const Operand &operand = statement.sources.emplace_back(source(info.sources[i]));
        const bool isInterpolated =
            i == 0 && (info.action == Action::InterpolateAtCentre || info.action == Action::InterpolateAtOffset);
        if (isInterpolated && (operand.file != File::Input || operand.negate || operand.absolute))
            m_in.failAt(start, TR_NOOP("TgsiText", "only an input without modifiers can be interpolated"));
    }
    if (info.usesSampler())
        textureOperands(statement);
    if (info.usesMemory())
        memoryQualifiers(statement);
}

void Parser::textureOperands(Statement &statement)
{
    m_in.expect(",");
    statement.resource = resource({File::Sampler});
    m_in.expect(",");
    statement.target = target(m_in.word());
    if (!fitsTarget(statement)) {
        m_in.fail(
            {TR_NOOP("TgsiText", "{0} cannot read the target {1}"), statement.opcode->name, statement.target->name});
    }
    checkTarget(statement, File::SamplerView);
    if (m_in.accept(","))
        statement.sources.push_back(source(Number::Int, 3));
}

void Parser::memoryQualifiers(Statement &statement)
{
    const bool isImage = statement.resource.file == File::Image;
    while (m_in.accept(",")) {
        const std::string_view name = m_in.word();
        if (name == "COHERENT" || name == "RESTRICT" || name == "VOLATILE")
            continue;
        if (isImage && !statement.target) {
            statement.target = target(name);
            checkTarget(statement, File::Image);
        } else if (!isImage || !name.starts_with("PIPE_FORMAT_")) {
            m_in.fail({TR_NOOP("TgsiText", "'{0}' has no meaning here"), name});
        }
    }
    if (isImage && !statement.target)
        m_in.failAt(m_in.position(), TR_NOOP("TgsiText", "an access to an image must name its target"));
}

void Parser::checkTarget(const Statement &statement, File file)
{
    const uint32_t unit = statement.resource.index.offset;
    if (const Register *declared = m_source.find(file, unit); declared && declared->target != statement.target) {
        m_in.fail({TR_NOOP("TgsiText", "{0}[{1}] is declared with the target {2}"), nameOf(file), unit,
                   declared->target->name});
    }
}

Operand Parser::registerOperand()
{
    const size_t start = m_in.position();
    Operand operand{.file = file()};
    m_in.expect("[");
    operand.index = index();
    if (m_in.accept("[")) {
        operand.dimension = operand.index;
        operand.index = index();
    } else if (operand.file == File::Constant) {
        operand.dimension.emplace();
    }

    operand.reach = {0, UINT32_MAX};
    if (m_in.accept("(")) {
        const uint32_t id = m_in.number();
        if (const auto found = m_arrays.find({operand.file, id}); found != m_arrays.end())
            operand.reach = found->second;
        else
            m_in.fail({TR_NOOP("TgsiText", "{0} has no array {1}"), nameOf(operand.file), id});
        m_in.expect(")");
    }
    checkDeclared(operand, start);
    return operand;
}

/// Reads on from the opening bracket.
Index Parser::index()
{
    Index index;
    if (m_in.accept("ADDR")) {
        m_in.expect("[");
        const uint32_t address = m_in.number();
        if (!m_source.find(File::Address, address))
            m_in.fail({TR_NOOP("TgsiText", "{0}[{1}] is not declared"), nameOf(File::Address), address});
        m_in.expect("]");
        m_in.expect(".");
        constexpr std::string_view channels[] = {"x", "y", "z", "w"};
        index.address =
            address * channelCount + m_in.choice(channels, TR_NOOP("TgsiText", "expected a channel, and not '{0}'"));
        index.offset = m_in.accept("+") ? m_in.number() : m_in.accept("-") ? 0 - m_in.number() : 0;
    } else {
        index.offset = m_in.number();
    }
    m_in.expect("]");
    return index;
}

/// What an address adds is checked when the code runs.
void Parser::checkDeclared(const Operand &operand, size_t position)
{
    const std::string_view name = nameOf(operand.file);
    const uint32_t number = operand.index.offset;
    const bool isConstant = operand.file == File::Constant;
    const Register *declared = m_source.find(operand.file, number, isConstant ? operand.dimension->offset : 0);
    const bool mayHaveVertex = operand.file == File::Input || operand.file == File::Output;

    if (!declared && isConstant && !operand.isIndirect()) {
        m_in.failAt(position,
                    {TR_NOOP("TgsiText", "CONST[{0}][{1}] is not declared"), operand.dimension->offset, number});
    } else if (!declared && !isConstant && (!operand.index.address || m_source.registers(operand.file).empty())) {
        m_in.failAt(position, {TR_NOOP("TgsiText", "{0}[{1}] is not declared"), name, number});
    } else if (!operand.index.address && !operand.reach.contains(number)) {
        m_in.failAt(position, {TR_NOOP("TgsiText", "{0}[{1}] is not in the array that it names"), name, number});
    } else if (declared && declared->perVertex && !operand.dimension) {
        m_in.failAt(position, {TR_NOOP("TgsiText", "{0}[{1}] needs the index of a vertex"), name, number});
    } else if (!isConstant && operand.dimension && (declared ? !declared->perVertex : !mayHaveVertex)) {
        m_in.failAt(position, {TR_NOOP("TgsiText", "{0}[{1}] takes only one index"), name, number});
    }
}

Operand Parser::destination(const OpcodeInfo &opcode)
{
    const size_t start = m_in.position();
    Operand operand = registerOperand();
    if (operand.file != File::Output && operand.file != File::Temporary && operand.file != File::Address)
        m_in.failAt(start, {TR_NOOP("TgsiText", "{0} cannot be written"), nameOf(operand.file)});
    if (m_in.accept("."))
        operand.mask = writeMask();
    if (!canWrite(opcode, operand.mask))
        m_in.failAt(start, {TR_NOOP("TgsiText", "{0} cannot write these channels"), opcode.name});
    return operand;
}

uint8_t Parser::writeMask()
{
    const std::string_view letters = m_in.word();
    uint8_t mask = 0;
    for (const char letter : letters) {
        const size_t channel = channelNames.find(letter);
        if (channel == channelNames.npos || mask >> channel) {
            mask = 0;
            break;
        }
        mask |= 1 << channel;
    }
    if (mask == 0)
        m_in.fail({TR_NOOP("TgsiText", "'{0}' is not a write mask"), letters});
    return mask;
}

Operand Parser::source(Number type, size_t letters)
{
    const size_t start = m_in.position();
    const bool negate = m_in.accept("-");
    const bool absolute = m_in.accept("|");
    Operand operand = registerOperand();
    operand.negate = negate;
    operand.absolute = absolute;
    if (operand.file > File::Constant)
        m_in.failAt(start, {TR_NOOP("TgsiText", "expected a value, and not {0}"), nameOf(operand.file)});
    if (isWide(type) && (negate || absolute))
        m_in.failAt(start, TR_NOOP("TgsiText", "a modifier on a 64-bit source is not supported"));

    if (m_in.accept(".")) {
        const std::string_view swizzle = m_in.word();
        if (swizzle.size() != letters || swizzle.find_first_not_of(channelNames) != swizzle.npos) {
            m_in.fail({TR_NOOP("TgsiText", "'{0}' is not a swizzle of {1} channels"), swizzle, letters});
            return operand;
        }
        std::ranges::transform(swizzle, operand.swizzle.begin(), [](char c) { return uint8_t(channelNames.find(c)); });
    }
    if (absolute)
        m_in.expect("|");
    return operand;
}

Operand Parser::resource(std::initializer_list<File> allowed)
{
    const size_t start = m_in.position();
    const Operand operand = registerOperand();
    if (std::ranges::find(allowed, operand.file) == allowed.end())
        m_in.failAt(start, {TR_NOOP("TgsiText", "this opcode cannot use {0} here"), nameOf(operand.file)});
    return operand;
}

} // namespace passlens::exec::gallium
