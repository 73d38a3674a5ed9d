#include "compiler/tgsi/printer.h"

#include "compiler/ir/enums.h"
#include "compiler/tgsi/control_flow.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

namespace passlens::tgsi {
namespace {

constexpr std::string_view stageNames[] = {"VERT", "TESS_CTRL", "TESS_EVAL", "GEOM", "FRAG", "COMP"};
constexpr std::string_view fileNames[] = {"",       "IN",     "SV",    "OUT",  "SAMP", "SVIEW", "IMAGE",
                                          "BUFFER", "MEMORY", "CONST", "TEMP", "ADDR", "IMM"};
constexpr std::string_view channelNames = "xyzw";
constexpr std::pair<AccessFlag, std::string_view> qualifierNames[] = {
    {AccessCoherent, "COHERENT"}, {AccessRestrict, "RESTRICT"}, {AccessVolatile, "VOLATILE"}};

/// An array or a constant buffer is one thing, since an index can reach any part of it.
Ref registerRef(File file, uint32_t index, uint32_t dimension = 0, uint32_t array = 0)
{
    constexpr uint32_t arrayBit = 1 << 23;
    const uint32_t number = file == File::Constant ? dimension : array ? arrayBit | array : index;
    return {Ref::Kind::Register, uint32_t(file) << 24 | number};
}

Ref refOf(const Operand &operand)
{
    if (operand.isVirtual())
        return {Ref::Kind::Value, operand.index + 1};
    return registerRef(operand.file, operand.index, operand.dimension, operand.array);
}

template <typename Float>
std::string floatText(Float number)
{
    char buffer[32];
    const std::string text(buffer, std::to_chars(buffer, std::end(buffer), number).ptr);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

struct ImmediateText
{
    std::string_view type;
    std::vector<std::string> numbers{};
};

/// A number just below 2^32 or 2^64 is far more often a negative one than a large one.
ImmediateText textOf(const Immediate &value)
{
    ImmediateText text;
    if (is64Bit(value.type)) {
        const bool isDouble = value.type == DataType::Double;
        const bool isSigned = std::max(value.words[1], value.words[3]) > 0xffff0000;
        text.type = isDouble ? "FLT64" : isSigned ? "INT64" : "UINT64";
        for (const uint64_t number : {value.pair(0), value.pair(2)}) {
            text.numbers.push_back(isDouble   ? floatText(std::bit_cast<double>(number))
                                   : isSigned ? std::to_string(int64_t(number))
                                              : std::to_string(number));
        }
        return text;
    }
    const bool isFloat = value.type == DataType::Float;
    const bool isSigned = std::ranges::max(value.words) > 0xffff0000;
    text.type = isFloat ? "FLT32" : isSigned ? "INT32" : "UINT32";
    for (const uint32_t word : value.words) {
        text.numbers.push_back(isFloat    ? floatText(std::bit_cast<float>(word))
                               : isSigned ? std::to_string(int32_t(word))
                                          : std::to_string(word));
    }
    return text;
}

/// A 64-bit source stands in both halves, so that the result may go to either.
Operand inBothHalves(Operand source)
{
    source.swizzle[2] = source.swizzle[0];
    source.swizzle[3] = source.swizzle[1];
    return source.masked(allChannels);
}

/// Places that nothing reads repeat a neighbour, and so name no channel that the register may lack.
std::array<char, channelCount> swizzleLetters(const Operand &source)
{
    std::array<char, channelCount> letters{};
    unsigned place = unsigned(std::countr_zero(source.mask));
    for (unsigned i = 0; i < channelCount; ++i) {
        if (source.mask >> i & 1)
            place = i;
        letters[i] = channelNames[source.swizzle[place]];
    }
    return letters;
}

bool needsSwizzle(const Operand &source)
{
    bool reorders = false;
    forEachChannel(source.mask, [&](unsigned place) { reorders |= source.swizzle[place] != place; });
    const bool narrow = std::has_single_bit(source.mask) || source.file == File::SystemValue || source.pinned;
    return reorders || (narrow && source.mask != allChannels);
}

class Printer
{
public:
    Printer(const Program &program, ListingWriter::Detail detail)
        : m_program(program), m_out(Language::Tgsi, detail), m_partners(findPartners(program.code))
    {
        if (detail == ListingWriter::Detail::Full)
            m_blocks = findBlocks(program.code, m_partners);
    }

    Listing print()
    {
        header();
        declarations();
        for (uint32_t index = 0; index < m_program.immediates.size(); ++index)
            immediate(index);
        auto block = m_blocks.begin();
        for (uint32_t position = 0; position < m_program.code.size(); ++position) {
            if (block != m_blocks.end() && block->start == position)
                m_out.beginBlock(std::move(block++->listed));
            operation(position);
        }
        return m_out.finish();
    }

private:
    void header()
    {
        Id key = 1;
        m_out.beginLine({.key = {Ref::Kind::Syntax, key}, .kind = LineKind::Declaration});
        m_out.token(TokenKind::Keyword, stageNames[size_t(m_program.interface->stage)]);
        for (const Property &property : m_program.interface->properties) {
            m_out.beginLine({.key = {Ref::Kind::Syntax, ++key}, .kind = LineKind::Declaration});
            m_out.token(TokenKind::Keyword, "PROPERTY");
            m_out.plain(" ");
            m_out.token(TokenKind::Attribute, property.name);
            m_out.plain(" ");
            m_out.token(TokenKind::Number, property.value);
        }
    }

    void declarations()
    {
        const Interface &interface = *m_program.interface;
        for (const Declaration &declared : interface.declarations)
            declaration(declared);
        if (const uint32_t count = m_program.temporaryCount() - interface.arrayRegisters)
            declaration(
                {.file = File::Temporary, .first = interface.arrayRegisters, .count = count, .attributes = "LOCAL"});

        std::array<bool, AddressCount> loaded{};
        for (const Operation &operation : m_program.code) {
            if (operation.destination.file == File::Address)
                loaded[operation.destination.index] = true;
        }
        // Consumers count the address registers, so none below the highest is left out.
        for (uint32_t index = 0; index < loaded.size(); ++index) {
            if (std::find(loaded.begin() + index, loaded.end(), true) != loaded.end())
                declaration({.file = File::Address, .first = index});
        }
    }

    void declaration(const Declaration &declared)
    {
        const Ref ref = registerRef(declared.file, declared.first, declared.dimension, declared.array);
        m_out.beginLine({.key = ref, .kind = LineKind::Declaration, .origin = declared.origin});
        m_out.token(TokenKind::Keyword, "DCL");
        m_out.plain(" ");

        m_name = fileNames[size_t(declared.file)];
        if (declared.file == File::Constant)
            appendIndex(declared.dimension, NoAddress);
        m_name += declared.perVertex ? "[]" : "";
        m_name += '[' + std::to_string(declared.first);
        if (declared.count > 1 || declared.array)
            m_name += ".." + std::to_string(declared.first + declared.count - 1);
        m_name += ']';
        m_out.definition(TokenKind::Name, ref, m_name);

        if (declared.array)
            attribute("ARRAY(" + std::to_string(declared.array) + ")");
        if (!declared.attributes.empty())
            attribute(declared.attributes);
    }

    void immediate(uint32_t index)
    {
        const Ref ref = registerRef(File::Immediate, index);
        m_out.beginLine({.key = ref, .kind = LineKind::Declaration});
        m_out.definition(TokenKind::Name, ref, "IMM[" + std::to_string(index) + "]");
        m_out.plain(" ");

        const ImmediateText text = textOf(m_program.immediates[index]);
        m_out.token(TokenKind::Type, text.type);
        std::string_view separator = " {";
        for (const std::string &number : text.numbers) {
            m_out.plain(std::exchange(separator, ", "));
            m_out.token(TokenKind::Number, number);
        }
        m_out.plain("}");
    }

    void operation(uint32_t position)
    {
        const Operation &operation = m_program.code[position];
        const Op op = operation.op;
        m_out.beginLine(
            {.key = {Ref::Kind::Instruction, operation.id}, .origin = operation.origin, .ir = operation.ir});

        // Positions are comments to a diff: they shift whenever an earlier instruction goes.
        const std::string number = std::to_string(position) + ':';
        m_out.padTo(4 - std::min<size_t>(number.size(), 4));
        m_out.token(TokenKind::Comment, number);
        m_depth -= op == Op::Else || op == Op::EndIf || op == Op::EndLoop;
        m_out.padTo(m_out.column() + 1 + 2 * std::min(m_depth, maxIndent));
        m_depth += op == Op::Else || op == Op::Uif || op == Op::BgnLoop;

        m_name = operation.info().name;
        m_name += operation.saturate ? "_SAT" : "";
        m_name += operation.precise ? "_PRECISE" : "";
        m_out.token(operation.info().form == Form::Flow ? TokenKind::Keyword : TokenKind::Opcode, m_name);
        operands(operation);
        if (op == Op::Uif || op == Op::Else) {
            m_out.plain(" ");
            m_out.token(TokenKind::Comment, ':' + std::to_string(m_partners[position]));
        }
    }

    void operands(const Operation &operation)
    {
        std::string_view separator = " ";
        if (operation.destination.file != File::None) {
            m_out.plain(std::exchange(separator, ", "));
            destination(operation.destination);
        }
        bool isTexture = false;
        for (unsigned i = 0; i < operation.sourceCount; ++i) {
            m_out.plain(std::exchange(separator, ", "));
            source(operation, i);
            if (operation.sourceSlots[i].file == File::Sampler) {
                attribute(operation.target);
                isTexture = true;
            }
        }
        for (const auto &[flag, name] : qualifierNames) {
            if (operation.access & flag)
                attribute(name);
        }
        if (operation.target && !isTexture)
            attribute(operation.target);
        if (operation.format)
            attribute(operation.format);
    }

    void destination(const Operand &operand)
    {
        registerName(operand, {.ref = refOf(operand), .role = TokenRole::Definition});
        if (operand.mask != allChannels) {
            m_name = ".";
            forEachChannel(operand.mask, [&](unsigned channel) { m_name += channelNames[channel]; });
            m_out.token(TokenKind::Plain, m_name);
        }
    }

    void source(const Operation &operation, unsigned index)
    {
        const Operand &slot = operation.sourceSlots[index];
        const Operand operand = operation.readsPair(index) ? inBothHalves(slot) : slot;
        const bool tested = operation.op == Op::Uif || operation.op == Op::KillIf;
        m_out.plain(operand.negate ? "-" : "");
        m_out.plain(operand.absolute ? "|" : "");
        registerName(operand, {.ref = refOf(operand),
                               .operand = uint16_t(index),
                               .role = tested ? TokenRole::Condition : TokenRole::Operand});
        if (const bool isOffset = operation.isTexelOffset(index); isOffset || needsSwizzle(operand)) {
            m_name = ".";
            m_name.append(swizzleLetters(operand).data(), isOffset ? 3 : channelCount);
            m_out.token(TokenKind::Plain, m_name);
        }
        m_out.plain(operand.absolute ? "|" : "");
    }

    /// An address register splits the name, since it is a token of its own.
    void registerName(const Operand &operand, Token token)
    {
        token.kind = operand.file == File::Temporary ? TokenKind::Value : TokenKind::Name;
        m_pending = token;
        m_name = fileNames[size_t(operand.file)];
        if (operand.file == File::Constant || operand.perVertex)
            appendIndex(operand.dimension, operand.dimensionAddress);
        const bool allocated = operand.isVirtual() && !m_program.allocation.empty();
        appendIndex(allocated ? m_program.allocation[operand.index] : operand.index, operand.address);
        if (operand.array && operand.address != NoAddress)
            m_name += '(' + std::to_string(operand.array) + ')';
        m_out.token(m_pending, m_name);
    }

    void appendIndex(uint32_t index, Address address)
    {
        m_name += '[';
        if (address == NoAddress) {
            m_name += std::to_string(index);
        } else {
            m_out.token(m_pending, m_name);
            m_out.operand(TokenKind::Name, registerRef(File::Address, address), m_pending.operand,
                          "ADDR[" + std::to_string(address) + "].x");
            m_pending = {.ref = {}, .operand = m_pending.operand, .kind = m_pending.kind};
            m_name = index ? '+' + std::to_string(index) : "";
        }
        m_name += ']';
    }

    void attribute(std::string_view text)
    {
        m_out.plain(", ");
        m_out.token(TokenKind::Attribute, text);
    }

    static constexpr size_t maxIndent = 32;

    const Program &m_program;
    ListingWriter m_out;
    std::vector<uint32_t> m_partners;
    std::vector<BasicBlock> m_blocks;
    std::string m_name; ///< The text of the token that is being put together.
    Token m_pending;    ///< That token, within a register's name.
    size_t m_depth = 0;
};

} // namespace

Listing listProgram(const Program &program, ListingWriter::Detail detail)
{
    return Printer(program, detail).print();
}

} // namespace passlens::tgsi
