#include "compiler/exec/eu/parse_operand.h"
#include "compiler/support/lines.h"
#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

namespace passlens::exec::eu {

namespace {

using Labels = std::unordered_map<std::string_view, uint32_t>;

/// f0.0 to f1.1, as a count of words.
std::optional<uint8_t> parseFlag(std::string_view text)
{
    constexpr std::string_view flags[] = {"f0.0", "f0.1", "f1.0", "f1.1"};
    const std::string_view *found = std::ranges::find(flags, text);
    return found == std::end(flags) ? std::nullopt : std::optional(uint8_t(found - flags));
}

/// Reads the words of one line in order. Each function says whether it understood the word that it took.
class LineParser
{
public:
    LineParser(std::string_view text, uint32_t line, const Labels &labels) : m_labels(labels)
    {
        m_inst.line = line;
        m_rest = trimmed(takeUntil(text, "{"));
        m_options = text;
    }

    Result<Inst> parse()
    {
        if (!(predicate() && opcode() && executionSize() && operands() && next().empty() && options())) {
            if (m_word.empty())
                return m_inst.error(TR_NOOP("Eu", "the instruction lacks an operand"));
            return m_inst.error({m_complaint, m_word});
        }
        return m_inst;
    }

private:
    std::string_view next()
    {
        m_word = m_rest.substr(0, m_rest.find_first_of(" \t"));
        m_rest = trimmed(m_rest.substr(m_word.size()));
        return m_word;
    }

    /// The inside of the next word, which is in brackets.
    std::string_view nextBracketed()
    {
        const std::string_view word = next();
        return word.ends_with(')') ? word.substr(1, word.size() - 2) : std::string_view();
    }

    bool refuse(Text complaint)
    {
        m_complaint = complaint;
        return false;
    }

    bool predicate()
    {
        if (!m_rest.starts_with('('))
            return true;
        std::string_view text = nextBracketed();
        m_inst.noMask = text == "W" || skip(text, "W&");
        if (text == "W")
            return true;
        m_inst.predicateInverted = skip(text, "~");
        const std::optional<uint8_t> flag = parseFlag(text.substr(0, 4));
        if (!flag)
            return false;
        m_inst.flag = *flag;
        m_inst.predicateGroup = 1;
        text.remove_prefix(4);
        if (text.empty())
            return true;
        m_inst.predicateNeedsAll = skip(text, ".all");
        if ((!m_inst.predicateNeedsAll && !skip(text, ".any")) || !text.ends_with('h'))
            return false;
        m_inst.predicateGroup = parseNumber<uint8_t>(takeUntil(text, "h")).value_or(0);
        return std::has_single_bit(m_inst.predicateGroup) && m_inst.predicateGroup <= 16;
    }

    bool opcode()
    {
        // From Gen12 a send names its unit. These are in the order of the units' numbers.
        constexpr std::string_view units[] = {"null", "-",   "smpl", "gtwy", "dc2",  "rc", "urb",
                                              "ts",   "vme", "dcro", "dc0",  "pixi", "dc1"};
        std::string_view suffix = next();
        const std::string_view stem = takeUntil(suffix, ".");
        if (stem == "send" || stem == "sendc" || stem == "sends" || stem == "sendsc") {
            m_inst.op = Op::Send;
            m_inst.namesUnit = !suffix.empty();
            m_splitSend = stem.starts_with("sends") || m_inst.namesUnit;
            m_inst.extendedDescriptor = suffix.empty() ? 0 : uint32_t(std::ranges::find(units, suffix) - units);
            return m_inst.extendedDescriptor < std::size(units) && !(m_inst.namesUnit && stem.starts_with("sends"));
        }
        const std::optional<Op> op = findOp(m_word);
        m_inst.op = op.value_or(Op::Nop);
        return op || refuse(TR_NOOP("Eu", "unknown instruction '{0}'"));
    }

    bool executionSize()
    {
        if (m_inst.op >= Op::Wait && m_inst.op <= Op::Nop && (!m_rest.starts_with('(') || m_rest.starts_with("($")))
            return true;
        if (!m_rest.starts_with('('))
            return next(), refuse(TR_NOOP("Eu", "expected an execution size, and found '{0}'"));
        std::string_view text = nextBracketed();
        m_inst.size = parseNumber<uint8_t>(takeUntil(text, "|M")).value_or(0);
        m_inst.firstChannel = text.empty() ? 0 : parseNumber<uint8_t>(text).value_or(1);
        return std::has_single_bit(m_inst.size) && m_inst.firstChannel % 4 == 0 &&
               m_inst.firstChannel + m_inst.size <= 32;
    }

    bool operands()
    {
        if (m_inst.isBranch())
            return labels();
        if (m_inst.op == Op::Send)
            return sendOperands();
        if (m_inst.op == Op::SyncReads || m_inst.op == Op::SyncWrites)
            return tokenList();
        if (m_inst.isArithmetic() && !(condition() && destination()))
            return false;
        for (unsigned index = 0; index < m_inst.sourceCount(); ++index) {
            if (!operand(next(), m_inst.sources[index]))
                return false;
        }
        return true;
    }

    /// null for all of them, a mask, or a list such as ($1,$2).
    bool tokenList()
    {
        uint16_t &tokens = m_inst.waits.tokens;
        if (!m_rest.starts_with('(')) {
            std::string_view text = next();
            const std::optional<uint64_t> mask = text == "null" ? 0xFFFF : parseUnsigned(takeUntil(text, ":"));
            tokens = uint16_t(mask.value_or(0));
            return mask == tokens;
        }
        for (std::string_view list = nextBracketed(); skip(list, "$");) {
            const unsigned token = parseNumber<uint8_t>(takeUntil(list, ",")).value_or(tokenCount);
            if (token >= tokenCount)
                break;
            tokens |= uint16_t(1u << token);
            if (list.empty())
                return true;
        }
        return false;
    }

    bool operand(std::string_view text, Operand &result)
    {
        const std::optional<Operand> parsed = parseOperand(text);
        result = parsed.value_or(Operand());
        return parsed && (!m_inst.isArithmetic() || text.find(':') != std::string_view::npos);
    }

    bool condition()
    {
        constexpr std::string_view names[] = {"(eq)", "(ne)", "(lt)", "(le)", "(gt)", "(ge)"};
        const std::string_view *found = std::ranges::find(names, m_rest.substr(0, 4));
        if (found == std::end(names))
            return true;
        m_inst.condition = Condition(found - names + 1);
        const std::optional<uint8_t> flag = parseFlag(next().substr(4));
        if (flag && m_inst.predicateGroup != 0 && *flag != m_inst.flag)
            return refuse(TR_NOOP("Eu", "'{0}' must name the flag of the predicate"));
        m_inst.flag = flag.value_or(0);
        return flag.has_value();
    }

    bool destination()
    {
        std::string_view text = next();
        m_inst.saturate = skip(text, "(sat)");
        Operand &to = m_inst.destination;
        return operand(text, to) && to.file != File::Immediate && !to.negate && !to.absolute &&
               text.find(';') == std::string_view::npos && !to.addressPerRow;
    }

    bool payload(Operand &result)
    {
        return operand(next(), result) && (result.file == File::General || result.file == File::Null) &&
               result.element == 0 && !result.negate && !result.absolute;
    }

    bool sendOperands()
    {
        if (!payload(m_inst.destination) || !payload(m_inst.sources[0]) || (m_splitSend && !payload(m_inst.sources[1])))
            return false;
        m_inst.extendedInAddress = next() == "a0.2" && m_splitSend && !m_inst.namesUnit;
        const std::optional<uint64_t> extended = m_inst.extendedInAddress ? 0 : parseUnsigned(m_word);
        if (!extended || *extended >> 32 != 0 || (m_inst.namesUnit && (*extended & 15) != 0))
            return false;
        m_inst.extendedDescriptor |= uint32_t(*extended);
        m_inst.descriptorInAddress = next() == "a0.0";
        const std::optional<uint64_t> descriptor = m_inst.descriptorInAddress ? 0 : parseUnsigned(m_word);
        m_inst.descriptor = {uint32_t(descriptor.value_or(0))};
        return descriptor && *descriptor >> 32 == 0;
    }

    bool labels()
    {
        for (unsigned index = 0; index < infoOf(m_inst.op).operands; ++index) {
            if (index == 1 && m_inst.op == Op::Else && m_rest.empty())
                break; // Before Gen8 it has one.
            const auto found = m_labels.find(next());
            if (found == m_labels.end())
                return refuse(TR_NOOP("Eu", "there is no label '{0}'"));
            std::fill(m_inst.targets.begin() + index, m_inst.targets.end(), found->second);
            m_inst.namesUip = index == 1;
        }
        return true;
    }

    bool options()
    {
        m_word = m_options;
        if (!m_options.empty() && !m_options.ends_with('}'))
            return false;
        for (std::string_view list = takeUntil(m_options, "}"); !list.empty();) {
            m_word = trimmed(takeUntil(list, ","));
            if (m_word == "EOT" && m_inst.op == Op::Send)
                m_inst.endsThread = true;
            else if (m_word == "AccWrEn")
                m_inst.writesAccumulator = true;
            else if (m_word == "Switch")
                m_inst.switchesThread = true;
            else if (m_word != "Compacted" && m_word != "NoCompact" && !dependency(m_word))
                return false;
        }
        return true;
    }

    bool dependency(std::string_view text)
    {
        using Use = Dependencies::Use;
        Dependencies &waits = m_inst.waits;
        if (waits.distance == 0 && skip(text, "@")) {
            waits.distance = parseNumber<uint8_t>(text).value_or(0);
            return waits.distance >= 1 && waits.distance <= maxDistance;
        }
        if (waits.use != Use::None || !skip(text, "$"))
            return false;
        waits.token = parseNumber<uint8_t>(takeUntil(text, ".")).value_or(tokenCount);
        waits.use = text.empty()    ? Use::Set
                    : text == "dst" ? Use::Destination
                    : text == "src" ? Use::Source
                                    : Use::None;
        return waits.token < tokenCount && waits.use != Use::None;
    }

    const Labels &m_labels;
    std::string_view m_rest;
    std::string_view m_options;
    std::string_view m_word;
    Text m_complaint = TR_NOOP("Eu", "cannot read '{0}'");
    bool m_splitSend = false;
    Inst m_inst;
};

/// A descriptor in a0.0 is made by an `or` of a run-time index and a constant, which has the lengths. An address is
/// made by an `add` of the first register's. An extended descriptor in a0.2 is a constant.
void findAddressConstants(std::vector<Inst> &code)
{
    Descriptor descriptor;
    uint32_t extended = 0;
    uint16_t base = 0;
    for (Inst &inst : code) {
        if (inst.extendedInAddress)
            inst.extendedDescriptor = extended;
        if (inst.descriptorInAddress)
            inst.descriptor = descriptor;
        inst.destination.addressBase = base;
        for (Operand &source : inst.sources)
            source.addressBase = base;
        if (inst.destination.file != File::Address)
            continue;
        const auto constant = uint32_t(inst.usedSources().back().bits);
        if (inst.destination.firstByte() == extendedDescriptorByte) {
            extended = inst.op == Op::Mov ? constant : 0;
        } else {
            descriptor = {inst.op == Op::Or || inst.op == Op::Mov ? constant : 0};
            base = uint16_t(inst.op == Op::Add || inst.op == Op::Mov ? constant : 0);
        }
    }
}

} // namespace

Result<std::vector<Inst>> parseAssembly(std::string_view text)
{
    std::vector<std::string_view> lines = splitLines(text);
    Labels labels;
    uint32_t count = 0;
    for (uint32_t index = 0; index < lines.size(); ++index) {
        std::string_view &line = lines[index];
        line = trimmed(line.substr(0, line.find("//")));
        if (const size_t end = line.find_first_of(": \t("); end != std::string_view::npos && line[end] == ':') {
            if (!labels.emplace(line.substr(0, end), count).second)
                return Diagnostic({.line = index + 1},
                                  {TR_NOOP("Eu", "the label '{0}' is defined twice"), line.substr(0, end)});
            line = trimmed(line.substr(end + 1));
        }
        count += !line.empty();
    }

    std::vector<Inst> code;
    code.reserve(count);
    for (uint32_t index = 0; index < lines.size(); ++index) {
        if (lines[index].empty())
            continue;
        const Result<Inst> inst = LineParser(lines[index], index, labels).parse();
        if (!inst)
            return inst.error();
        code.push_back(*inst);
    }
    findAddressConstants(code);
    return code;
}

} // namespace passlens::exec::eu
