#include "compiler/mesa/machine/register_accesses.h"

#include "compiler/mesa/machine/operand_bytes.h"
#include "compiler/mesa/machine/register_name.h"
#include "compiler/support/parse_number.h"

#include <algorithm>
#include <map>

namespace passlens::mesa {
namespace {

using Kind = RegisterAccess::Kind;

/// Mesa builds its last messages from here up, and leaves some parts of them unset.
constexpr int firstMessageRegister = 112;

/// What an instruction's line says of it as a whole.
struct Operation
{
    Operation(const Listing &listing, const Line &line);

    bool has(std::string_view option) const { return text.find(option) != text.npos; }
    int numberAfter(std::string_view words, int otherwise) const
    {
        return has(words) ? leadingNumber(text.substr(text.find(words) + words.size()), otherwise) : otherwise;
    }

    std::string_view text;
    std::string_view opcode;
    size_t operandsColumn = 0;
    int channels = 1;
    int firstChannel = 0;
};

Operation::Operation(const Listing &listing, const Line &line) : text(listing.textOf(line))
{
    const std::span<const Token> tokens = listing.tokensOf(line);
    if (const auto token = std::ranges::find(tokens, TokenKind::Opcode, &Token::kind); token != tokens.end()) {
        opcode = listing.textOf(line, *token);
        operandsColumn = std::min(text.find('(', token->column), text.size() - 1);
        channels = leadingNumber(text.substr(operandsColumn + 1), 1);
    }
    constexpr std::pair<std::string_view, int> groups[] = {{" 2Q ", 8}, {" 3Q ", 16}, {" 4Q ", 24}, {" 2H ", 16}};
    for (const auto &[option, first] : groups)
        firstChannel = has(option) ? first : firstChannel;
}

/// One operand, before it has its place among the accesses.
struct Touched
{
    int reg = 0;
    Footprint bytes;
    Kind kind = Kind::Read;
    int token = -1;
};

class AccessFinder
{
public:
    explicit AccessFinder(const Listing &listing) : m_listing(listing)
    {
        m_usage.allocated = true;
        m_usage.limit = generalRegisters;
        for (int reg = 0; reg < generalRegisters; ++reg)
            indexOf({Ref::Kind::Register, Id(reg)}, 'g' + std::to_string(reg));
    }

    RegisterUsage run()
    {
        addBlocks();
        std::vector<std::vector<Touched>> operands(m_listing.lines.size());
        for (size_t line = 0; line < operands.size(); ++line) {
            if (m_listing.lines[line].kind == LineKind::Instruction)
                operands[line] = operandsOf(m_listing.lines[line]);
        }
        addArrivals(operands);
        for (int line = 0, block = 0; line < int(operands.size()); ++line) {
            block += line > m_usage.blocks[block].lastLine;
            // Both arms of a select write, whatever its predicate says.
            const std::string_view text = m_listing.textOf(m_listing.lines[line]);
            const bool overwrites = !text.starts_with('(') || text.find(") sel") != text.npos;
            for (uint8_t slot = 0; const Touched &operand : operands[line])
                add(operand, {.kind = operand.kind, .slot = slot++, .line = line, .block = block}, overwrites);
        }
        return std::move(m_usage);
    }

private:
    int indexOf(Ref ref, std::string_view name)
    {
        const auto [place, isNew] = m_indices.try_emplace(ref.id, int(m_usage.registers.size()));
        if (isNew)
            m_usage.registers.push_back({std::string(name), ref});
        return place->second;
    }

    void addBlocks()
    {
        std::vector<FlowBlock> &blocks = m_usage.blocks;
        blocks.resize(1);
        for (int line = 0; line < int(m_listing.lines.size()); ++line) {
            if (m_listing.lines[line].block + 1 == int(blocks.size()))
                blocks.push_back({.firstLine = line});
            blocks.back().lastLine = line;
        }
        const auto link = [&](int from, int to) {
            blocks[from].successors.push_back(to);
            blocks[to].predecessors.push_back(from);
        };
        if (blocks.size() > 1)
            link(0, 1);
        for (int block = 1; block < int(blocks.size()); ++block) {
            for (const Edge &edge : m_listing.blocks[block - 1].edges) {
                const auto target = std::ranges::lower_bound(m_listing.blocks, edge.target, {}, &ListingBlock::id);
                link(block, int(target - m_listing.blocks.begin()) + 1);
            }
        }
    }

    /// Mesa does not print the thread's payload, which is whatever is read before anything has written it.
    void addArrivals(const std::vector<std::vector<Touched>> &operands)
    {
        std::map<int, Kind> firstTouches;
        for (const std::vector<Touched> &line : operands) {
            for (const Touched &operand : line) {
                for (int i = 0; i < int(operand.bytes.size()); ++i)
                    firstTouches.try_emplace(operand.reg + i, operand.kind);
            }
        }
        for (const auto &[reg, kind] : firstTouches) {
            if (kind == Kind::Read && reg < firstMessageRegister)
                add({reg, {allBytes}}, {.kind = Kind::Arrival, .slot = uint8_t(reg)}, true);
        }
    }

    void add(const Touched &operand, RegisterAccess access, bool overwrites)
    {
        access.token = operand.token;
        access.firstRegister = operand.reg;
        access.registerCount = int(operand.bytes.size());
        for (int i = 0; i < access.registerCount; ++i) {
            m_usage.registers[operand.reg + i].touches.push_back(
                {int(m_usage.accesses.size()), operand.bytes[i],
                 access.defines() && overwrites ? operand.bytes[i] : 0});
        }
        m_usage.accesses.push_back(access);
    }

    /// Reads come first.
    std::vector<Touched> operandsOf(const Line &line)
    {
        const Operation operation(m_listing, line);
        std::vector<Touched> operands;
        int generalReads = 0;
        for (uint32_t index = line.firstToken; index < line.firstToken + line.tokenCount; ++index) {
            const Token &token = m_listing.tokens[index];
            if (token.ref.kind != Ref::Kind::Register)
                continue;
            const int reg = indexOf(token.ref, m_listing.textOf(line, token));
            const bool writes = token.role == TokenRole::Definition;
            const bool isGeneral = reg < generalRegisters;
            generalReads += isGeneral && !writes;
            Footprint bytes = footprintOf(operation, token, isGeneral ? generalReads : -1);
            bytes.resize(std::min(bytes.size(), size_t(std::max(generalRegisters - reg, 1))));
            if (!bytes.empty())
                operands.push_back({reg, std::move(bytes), writes ? Kind::Write : Kind::Read, int(index)});
            if (writes && m_listing.textOf(line, token) == "a0" && operation.has(" 0x"))
                noteDescriptor(operation.text.substr(operation.text.find(" 0x") + 3, 8));
        }
        const auto accumulator = [&] { return indexOf({Ref::Kind::Register, leadingRegister("acc0")->id}, "acc0"); };
        if (operation.opcode == "mac" || operation.opcode == "mach")
            operands.push_back({accumulator(), {allBytes}});
        if (operation.has(" AccWrEnable "))
            operands.push_back({accumulator(), {allBytes}, Kind::Write});
        std::ranges::stable_partition(operands, [](const Touched &operand) { return operand.kind == Kind::Read; });
        return operands;
    }

    /// `position` is 0 for a general register that is written, counts those that are read, and is -1 for other files.
    Footprint footprintOf(const Operation &operation, const Token &token, int position) const
    {
        std::string_view after = operation.text.substr(token.column + token.length);
        after = after.substr(0, after.find(' '));
        if (token.column < operation.operandsColumn) { // A predicate or a condition, with a bit for each channel.
            const int half = leadingNumber(after.substr(after.empty() ? 0 : 1));
            return footprintOfRun(2 * half + operation.firstChannel / 8, std::max(operation.channels / 8, 1));
        }
        if (token.column > 0 && operation.text[token.column - 1] == '[')
            return {allBytes};
        const bool isSend = operation.opcode.starts_with("send");
        if (isSend && position >= 0) {
            const int lengths[] = {operation.numberAfter(" rlen ", m_replyLength),
                                   operation.numberAfter(" mlen ", m_messageLength),
                                   operation.numberAfter(" ex_mlen ", 1)};
            return footprintOfRun(0, lengths[std::min(position, 2)] * bytesInMask);
        }
        if (operation.opcode == "pln" &&
            position > 0) { // A plane's four coefficients, and two deltas for each channel.
            return position == 1
                       ? footprintOfOperand(std::string(after.substr(0, after.find('<'))) + "<1>F", 4, true, false)
                       : footprintOfRun(0, 8 * operation.channels);
        }
        return footprintOfOperand(after, isSend ? 1 : operation.channels, token.role == TokenRole::Definition,
                                  operation.has(" align16 "));
    }

    /// A send whose descriptor is in a0 has its lengths in the constant that went there.
    void noteDescriptor(std::string_view digits)
    {
        if (const uint32_t bits = parseNumber<uint32_t>(digits, 16).value_or(0); bits >> 25 != 0) {
            m_messageLength = int(bits >> 25 & 15);
            m_replyLength = int(bits >> 20 & 31);
        }
    }

    const Listing &m_listing;
    RegisterUsage m_usage;
    std::map<Id, int> m_indices;
    int m_messageLength = 1;
    int m_replyLength = 1;
};

} // namespace

RegisterUsage findRegisterAccesses(const Listing &listing)
{
    return AccessFinder(listing).run();
}

} // namespace passlens::mesa
