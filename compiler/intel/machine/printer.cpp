#include "compiler/intel/machine/printer.h"

#include "compiler/intel/machine/flow_graph.h"
#include "compiler/ir/alu_math.h"

#include <charconv>
#include <cmath>

namespace passlens::intel {

namespace {

constexpr size_t opcodeColumn = 7;
constexpr std::string_view typeNames[] = {":f", ":d", ":ud", ":hf", ":w", ":uw", ":v", ":ub", ":df", ":q", ":uq"};
constexpr std::string_view conditionNames[] = {"", "(eq)", "(ne)", "(lt)", "(le)", "(gt)", "(ge)"};
constexpr std::string_view blockNames[] = {"entry", "then", "else", "endif", "loop", "while", "done", "next", "resume"};

/// The text of one token, built without allocating.
class Word
{
public:
    Word &operator<<(std::string_view text)
    {
        m_length += text.copy(m_text + m_length, sizeof m_text - m_length);
        return *this;
    }
    template <typename Number, typename... Format>
    Word &number(Number value, Format... format)
    {
        m_length = size_t(std::to_chars(m_text + m_length, std::end(m_text), value, format...).ptr - m_text);
        return *this;
    }
    Word &operator<<(unsigned value) { return number(value); }
    Word &hex(uint64_t value, int digits = 1)
    {
        *this << "0x";
        for (int digit = std::max(digits, int(std::bit_width(value) + 3) / 4); digit-- > 0;)
            *this << std::string_view("0123456789ABCDEF").substr(value >> 4 * digit & 15, 1);
        return *this;
    }
    std::string_view text() const { return {m_text, m_length}; }

private:
    char m_text[40];
    size_t m_length = 0;
};

template <typename Real, typename Bits>
Word realText(Bits bits)
{
    Word word;
    const auto real = std::bit_cast<Real>(bits);
    if (!std::isnormal(real) && real != 0)
        return word.hex(bits);
    if (word.number(real).text().find_first_of(".e") == std::string_view::npos)
        word << ".0";
    return word;
}

Word immediateText(const Operand &operand)
{
    const uint64_t bits = operand.immediateBits();
    switch (operand.type) {
    case RegType::F: return realText<float>(operand.number);
    case RegType::Df: return realText<double>(bits);
    case RegType::Hf: return realText<double>(double(alu_math::fromHalf(operand.number)));
    case RegType::D:
    case RegType::W: return Word().number(int32_t(bits));
    case RegType::Q: return Word().number(int64_t(bits));
    default: return operand.type != RegType::V && bits < 256 ? Word().number(bits) : Word().hex(bits);
    }
}

Word registerText(const Operand &operand)
{
    Word word;
    const unsigned whole = operand.offset / registerBytes;
    const unsigned element = operand.offset % registerBytes / sizeOf(operand.type);
    switch (operand.file) {
    case File::Virtual:
        word << "v" << operand.number;
        if (whole != 0)
            word << "+" << whole;
        break;
    case File::General: word << "r" << operand.number + whole; break;
    case File::Flag: return word << "f" << operand.number << ".0";
    case File::Address: return word << "a0." << element;
    case File::Indirect: return word << "r[a0.0]";
    case File::Accumulator: return word << "acc0";
    case File::Notification: return word << "n0.0";
    case File::State: return word << "sr0." << element;
    case File::Null: return word << "null";
    default: return word << "undef";
    }
    if (element != 0 || operand.region == scalarRegion)
        word << "." << element;
    return word;
}

Id idOf(const BasicBlock &block)
{
    return block.construct * Id(BlockKind::Count) + Id(block.kind) + 1;
}

Word labelOf(const BasicBlock &block)
{
    Word word;
    word << blockNames[size_t(block.kind)];
    if (block.kind != BlockKind::Entry && block.kind != BlockKind::Resume)
        word << "_" << block.construct;
    return word;
}

class Printer
{
public:
    Printer(const Program &program, Language language, ListingWriter::Detail detail)
        : m_program(program), m_out(language, detail), m_blocks(findBlocks(program.code, Structure(program.code))),
          m_blockAt(program.provenance.size(), nowhere), m_isTarget(program.provenance.size())
    {
        for (uint32_t index = 0; index < m_blocks.size(); ++index)
            m_blockAt[program.code[m_blocks[index].first].id] = index;
        for (const Inst &inst : program.code) {
            for (const Operand &source : inst.sources) {
                if (source.file == File::Label)
                    m_isTarget[source.number] = true;
            }
        }
    }

    Listing print(std::span<const std::string> heading)
    {
        m_out.expectLines(heading.size() + m_program.code.size() + 2 * m_blocks.size());
        for (const std::string &line : heading)
            printComment(line);
        if (m_program.scratchBytes != 0)
            printComment("scratch: " + std::to_string(m_program.scratchBytes) + " bytes");
        for (const BasicBlock &block : m_blocks) {
            m_out.beginBlock({idOf(block), std::string(labelOf(block).text()), "main", edgesOf(block)});
            for (uint32_t position = block.first; position < block.end; ++position) {
                const Inst &inst = m_program.code[position];
                if (position == block.first || m_isTarget[inst.id])
                    printLabelLine(inst);
                if (inst.op != Op::Do)
                    printInstruction(inst);
            }
        }
        return m_out.finish();
    }

private:
    void printComment(const std::string &text)
    {
        // Odd ids are for comments, and even ones for labels that start no block.
        m_out.beginLine({.key = {Ref::Kind::Syntax, 2 * m_comments++ + 1}, .kind = LineKind::Declaration});
        m_out.token(TokenKind::Comment, "// " + text);
    }

    std::vector<Edge> edgesOf(const BasicBlock &block) const
    {
        const Inst &last = m_program.code[block.end - 1];
        const bool twoWays = block.next != nowhere && block.target != nowhere;
        // An if sends away the channels that fail its predicate, and the other branches those that pass it.
        const bool nextIfSet = (last.op == Op::If) != last.invertPredicate;
        const auto kind = [&](bool flagSet) {
            return !twoWays ? EdgeKind::Next : flagSet ? EdgeKind::True : EdgeKind::False;
        };
        std::vector<Edge> edges;
        if (block.next != nowhere)
            edges.push_back({idOf(m_blocks[block.next]), kind(nextIfSet), false});
        if (block.target != nowhere)
            edges.push_back({idOf(m_blocks[block.target]), kind(!nextIfSet), last.op == Op::While});
        return edges;
    }

    Ref labelRef(Id before) const
    {
        const uint32_t block = m_blockAt[before];
        return block == nowhere ? Ref{Ref::Kind::Syntax, 2 * before} : Ref{Ref::Kind::Block, idOf(m_blocks[block])};
    }

    Word labelText(Id before) const
    {
        return m_blockAt[before] == nowhere ? Word() << "at_" << before : labelOf(m_blocks[m_blockAt[before]]);
    }

    void printLabelLine(const Inst &inst)
    {
        const Origin origin = inst.op == Op::Do ? m_program.provenance[inst.id].origin : Origin{};
        m_out.beginLine({.key = labelRef(inst.id), .kind = LineKind::Label, .origin = origin});
        m_out.definition(TokenKind::Label, labelRef(inst.id), labelText(inst.id).text());
        m_out.plain(":");
    }

    void printInstruction(const Inst &inst)
    {
        const Provenance &from = m_program.provenance[inst.id];
        m_out.beginLine({.key = {Ref::Kind::Instruction, inst.id}, .origin = from.origin, .ir = from.ir});
        printPredicate(inst);
        m_out.padTo(opcodeColumn);
        printOpcode(inst);
        if (inst.op == Op::Send)
            printSend(inst);
        else if (inst.op == Op::Message)
            printMessage(inst);
        else if (inst.isControlFlow())
            printTargets(inst);
        else if (inst.isSync())
            printTokens(inst.sources[0].number);
        else
            printOperands(inst);
        printOptions(inst);
        if (inst.op == Op::Send) {
            m_out.plain(" ");
            m_out.token(TokenKind::Comment, "// " + describe(inst.send));
        }
    }

    void printPredicate(const Inst &inst)
    {
        if (!inst.noMask && inst.predicate == Predicate::None)
            return;
        m_out.plain("(");
        if (inst.noMask)
            m_out.token(TokenKind::Keyword, "W");
        if (inst.predicate != Predicate::None) {
            m_out.plain(inst.noMask ? "&" : "");
            if (inst.invertPredicate)
                m_out.token(TokenKind::Attribute, "~");
            printRegister(special(File::Flag, RegType::Uw, inst.flag), TokenRole::Condition);
            m_out.plain(inst.predicate == Predicate::AnyInQuad ? ".any4h" : "");
        }
        m_out.plain(") ");
    }

    /// Only that form of send takes its extended descriptor from a register, which is then its third source.
    bool namesTwoPayloads(const Inst &send) const
    {
        return m_program.target.unitInMnemonic || send.sources[1] || send.sources[2];
    }

    void printOpcode(const Inst &inst)
    {
        Word name;
        name << (inst.op == Op::Message ? nameOf(inst.send) : infoOf(inst.op).name);
        // sendc waits for the earlier threads that cover the same pixels.
        if (inst.op == Op::Send) {
            const bool namesUnit = m_program.target.unitInMnemonic;
            name << (namesTwoPayloads(inst) && !namesUnit ? "s" : "")
                 << (inst.send.kind == SendKind::TargetWrite ? "c" : "");
            if (namesUnit)
                name << "." << unitNameOf(inst.send, m_program.target);
        }
        m_out.token(inst.isControlFlow() ? TokenKind::Keyword : TokenKind::Opcode, name.text());
        if (inst.op == Op::Wait || inst.op == Op::Nop || inst.isSync())
            return;
        Word size;
        size << "(" << inst.executionSize;
        if (inst.firstChannel != 0)
            size << "|M" << inst.firstChannel;
        m_out.plain(" ");
        m_out.token(TokenKind::Plain, (size << ")").text());
    }

    void printOption(std::string_view text)
    {
        m_out.plain(" ");
        m_out.token(TokenKind::Attribute, text);
    }

    void printOptions(const Inst &inst)
    {
        constexpr std::string_view useNames[] = {"", "", ".src", ".dst"};
        Word options;
        const auto next = [&]() -> Word & { return options << (options.text().empty() ? "{" : ","); };
        if (inst.op == Op::Mach)
            next() << "AccWrEn";
        const bool comparesToNull = inst.op == Op::Cmp && inst.destination.file == File::Null;
        if (inst.destination.file == File::State || (comparesToNull && m_program.target.switchesAfterNullCompare))
            next() << "Switch";
        if (inst.send.endsThread)
            next() << "EOT";
        if (inst.annotation.distance != 0)
            next() << "@" << inst.annotation.distance;
        if (inst.annotation.use != Annotation::Use::None)
            next() << "$" << inst.annotation.token << useNames[size_t(inst.annotation.use)];
        if (!options.text().empty())
            printOption((options << "}").text());
    }

    void printTokens(uint32_t tokens)
    {
        if (tokens == 0) {
            m_out.plain(" ");
            return printRegister(nullRegister(), TokenRole::None);
        }
        std::string list;
        for (; tokens != 0; tokens &= tokens - 1)
            list += (list.empty() ? "($" : ",$") + std::to_string(std::countr_zero(tokens));
        printOption(list + ")");
    }

    void printNumber(const Word &word)
    {
        m_out.plain(" ");
        m_out.token(TokenKind::Number, word.text());
    }

    void printRegister(const Operand &operand, TokenRole role, unsigned position = 0)
    {
        const Ref ref = refOf(operand);
        m_out.token({.ref = ref,
                     .operand = uint16_t(position),
                     .kind = ref ? TokenKind::Value : TokenKind::Keyword,
                     .role = ref ? role : TokenRole::None},
                    registerText(operand).text());
    }

    void printType(const Operand &operand) { m_out.token(TokenKind::Type, typeNames[size_t(operand.type)]); }

    void printOperands(const Inst &inst)
    {
        if (inst.condition != Condition::None) {
            printOption(conditionNames[size_t(inst.condition)]);
            if (inst.writesFlag())
                printRegister(special(File::Flag, RegType::Uw, inst.flag), TokenRole::Definition);
            else
                m_out.plain("f0.0"); // The syntax wants a flag here, though none is written.
        }
        if (inst.destination) {
            m_out.plain(" ");
            if (inst.saturate)
                m_out.token(TokenKind::Attribute, "(sat)");
            printRegister(inst.destination, TokenRole::Definition);
            if (inst.destination.region.horizontal != 1)
                m_out.plain((Word() << "<" << inst.destination.region.horizontal << ">").text());
            printType(inst.destination);
        }
        for (unsigned position = 0; position < infoOf(inst.op).sourceCount; ++position)
            printSource(inst, inst.sources[position], position);
    }

    void printSource(const Inst &inst, const Operand &source, unsigned position)
    {
        if (source.isImmediate()) {
            printNumber(immediateText(source));
            return printType(source);
        }
        m_out.plain(" ");
        if (source.negate)
            m_out.token(TokenKind::Attribute, inst.op >= Op::Not && inst.op <= Op::Xor ? "~" : "-");
        if (source.absolute)
            m_out.token(TokenKind::Attribute, "(abs)");
        printRegister(source, TokenRole::Operand, position);
        if (!source)
            return;

        // A three-source instruction has no width, and its last source no vertical stride either.
        const bool ternary = infoOf(inst.op).sourceCount == 3;
        Word region;
        region << "<";
        if (!ternary || position < 2)
            region << source.region.vertical << ";";
        if (!ternary)
            region << source.region.width << ",";
        m_out.token(TokenKind::Plain, (region << source.region.horizontal << ">").text());
        printType(source);
    }

    void printSend(const Inst &inst)
    {
        m_out.plain(" ");
        printRegister(inst.destination, TokenRole::Definition);
        for (unsigned position = 0; position < (namesTwoPayloads(inst) ? 2 : 1); ++position) {
            m_out.plain(" ");
            printRegister(inst.sources[position] ? inst.sources[position] : nullRegister(), TokenRole::Operand,
                          position);
        }
        if (inst.sources[2]) {
            m_out.plain(" ");
            printRegister(inst.sources[2], TokenRole::Operand, 3);
        } else {
            printNumber(Word().hex(extendedDescriptorOf(inst.send, m_program.target)));
        }
        if (!inst.send.indirect)
            return printNumber(Word().hex(descriptorOf(inst.send, inst.executionSize, m_program.target), 8));
        m_out.plain(" ");
        printRegister(special(File::Address, RegType::Ud), TokenRole::Operand, 2);
    }

    void printMessage(const Inst &inst)
    {
        m_out.plain(" ");
        printRegister(inst.destination, TokenRole::Definition);
        const std::span<const Operand> arguments = m_program.argumentsOf(inst);
        const auto count = unsigned(arguments.size());
        for (unsigned position = 0; position < count; ++position)
            printArgument("", arguments[position], position);
        if (inst.sources[0])
            printArgument(inst.send.kind == SendKind::Interpolate ? "sample*16=" : "surface=", inst.sources[0], count);
        if (inst.sources[1])
            printArgument("sampler=", inst.sources[1], count + 1);
        if (inst.send.kind == SendKind::UrbWrite || inst.send.kind == SendKind::UrbRead)
            printArgument("slot=", immediate(inst.send.parameter), 0);
        else if (inst.send.parameter != 0)
            printArgument(inst.send.kind == SendKind::Sample ? "header=" : "offset=", immediate(inst.send.parameter),
                          0);
    }

    void printArgument(std::string_view key, const Operand &argument, unsigned position)
    {
        m_out.plain(" ");
        if (!key.empty())
            m_out.token(TokenKind::Attribute, key);
        if (argument.isImmediate())
            m_out.token(TokenKind::Number, immediateText(argument).text());
        else
            printRegister(argument, TokenRole::Operand, position);
    }

    void printTargets(const Inst &inst)
    {
        for (const Operand &source : inst.sources) {
            if (source.file != File::Label)
                continue;
            m_out.plain(" ");
            m_out.mention(TokenKind::Label, labelRef(source.number), labelText(source.number).text());
        }
    }

    const Program &m_program;
    ListingWriter m_out;
    std::vector<BasicBlock> m_blocks;
    std::vector<uint32_t> m_blockAt; ///< By instruction id: the block that it starts.
    std::vector<bool> m_isTarget;    ///< By instruction id.
    Id m_comments = 0;
};

} // namespace

Ref refOf(const Operand &operand)
{
    switch (operand.file) {
    case File::Virtual: return {Ref::Kind::Value, operand.number};
    case File::General: return {Ref::Kind::Register, operand.number + operand.offset / registerBytes};
    case File::Flag: return {Ref::Kind::Register, registerCount + operand.number};
    case File::Address:
    case File::Indirect: return {Ref::Kind::Register, registerCount + 2};
    case File::Accumulator: return {Ref::Kind::Register, registerCount + 3};
    default: return {};
    }
}

Listing listProgram(const Program &program, std::span<const std::string> heading, Language language,
                    ListingWriter::Detail detail)
{
    return Printer(program, language, detail).print(heading);
}

} // namespace passlens::intel
