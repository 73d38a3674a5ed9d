#include "compiler/intel/report/register_accesses.h"

#include "compiler/intel/machine/flow_graph.h"
#include "compiler/intel/machine/live_ranges.h"
#include "compiler/intel/machine/printer.h"
#include "compiler/intel/report/heading.h"

#include <algorithm>
#include <utility>

namespace passlens::intel {

namespace {

using Kind = RegisterAccess::Kind;

enum Slot : uint8_t { DestinationSlot, FlagSlot, PredicateSlot, AddressSlot, AccumulatorSlot, ResultSlot, FirstSource };

/// Their order after the program's units.
enum Special : uint8_t { Flag0, Flag1, Address0, Accumulator0, Accumulator1 };

/// What allocation hides: where a value begins in a register that held another, and which parts of a message are unset.
class VirtualCode
{
public:
    explicit VirtualCode(Program program)
        : m_program(std::move(program)), m_byId(m_program.provenance.size()), m_firstWriter(m_program.unitCount)
    {
        for (const Inst &inst : m_program.code) {
            m_byId[inst.id] = &inst;
            m_program.forEachUnitWritten(inst, [&](uint32_t unit) {
                if (!m_firstWriter[unit])
                    m_firstWriter[unit] = &inst;
            });
        }
        if (!m_program.code.empty())
            m_ranges = findLiveRanges(m_program);
    }

    /// Null if a later phase made the instruction.
    const Inst *find(const Inst &inst) const { return inst.id < m_byId.size() ? m_byId[inst.id] : nullptr; }

    bool startsValue(const Inst &inst, unsigned part) const
    {
        const Inst *own = findUnsplit(inst);
        if (!own || !own->destination.isVirtual())
            return false;
        const Units units = m_program.unitsWritten(*own);
        if (part >= units.size() || m_firstWriter[units.first + part] != own)
            return false;
        // A variable may come round a loop to its first write.
        return !m_program.isVariable(own->destination) ||
               m_ranges[units.first + part].start >= readTime(uint32_t(own - m_program.code.data()));
    }

    bool readsUnset(const Inst &inst, unsigned source, unsigned part) const
    {
        const Inst *own = findUnsplit(inst);
        if (!own || !own->sources[source].isVirtual())
            return false;
        const Units units = m_program.unitsRead(*own, source);
        return part < units.size() && !m_firstWriter[units.first + part];
    }

private:
    const Inst *findUnsplit(const Inst &inst) const
    {
        const Inst *own = find(inst);
        return own && own->op == inst.op && own->executionSize == inst.executionSize ? own : nullptr;
    }

    Program m_program;
    std::vector<const Inst *> m_byId;
    std::vector<const Inst *> m_firstWriter; ///< By unit.
    std::vector<LiveRange> m_ranges;
};

/// The bytes of an operand, from the start of its first register.
class Footprint
{
public:
    static Footprint run(unsigned offset, unsigned bytes)
    {
        Footprint footprint;
        footprint.add(offset % registerBytes, bytes);
        return footprint;
    }

    static Footprint region(const Operand &operand, Region region, unsigned channels)
    {
        const unsigned size = sizeOf(operand.type);
        if (region.horizontal == 1 && region.vertical == region.width)
            return run(operand.offset, channels * size);
        Footprint footprint;
        for (unsigned channel = 0; channel < channels; ++channel)
            footprint.add(operand.offset % registerBytes + region.elementOf(channel) * size, size);
        return footprint;
    }

    std::span<const ByteMask> masks() const { return std::span(m_masks).first(m_count); }

private:
    void add(unsigned first, unsigned bytes)
    {
        for (const unsigned end = std::min<unsigned>(first + bytes, m_masks.size() * registerBytes); first < end;) {
            const unsigned count = std::min(end - first, registerBytes - first % registerBytes);
            m_masks[first / registerBytes] |= allBytes >> (registerBytes - count) << first % registerBytes;
            m_count = std::max(m_count, first / registerBytes + 1);
            first += count;
        }
    }

    std::array<ByteMask, 32> m_masks{}; ///< A descriptor has five bits for the length of a reply.
    unsigned m_count = 0;
};

class AccessFinder
{
public:
    AccessFinder(const RestoredProgram &program, const Listing &listing, std::span<const int> lines)
        : m_program(program), m_listing(listing), m_lines(lines),
          m_virtual(program.lastVirtual ? restore(*program.lastVirtual) : RestoredProgram()),
          m_justFilled(program.unitCount)
    {}

    RegisterUsage run()
    {
        m_usage.allocated = m_program.lastVirtual != nullptr;
        m_usage.limit = int(m_program.registerLimit);
        m_usage.accesses.reserve(3 * m_program.code.size());
        nameRegisters();
        addBlocks();
        addPayload();
        for (m_position = 0; m_position < m_program.code.size(); ++m_position) {
            m_line = m_lines[m_position];
            addReads(m_program.code[m_position]);
            addWrites(m_program.code[m_position]);
        }
        return std::move(m_usage);
    }

private:
    void nameRegisters()
    {
        std::vector<TrackedRegister> &registers = m_usage.registers;
        registers.reserve(m_program.unitCount + Accumulator1 + 1);
        for (unsigned number = 0; number < registerCount; ++number)
            registers.push_back({"r" + std::to_string(number), refOf(general(number))});
        for (uint32_t number = 0; number < m_program.registers.size(); ++number) {
            // One that became a scalar still has the units that it was made with.
            const bool isLast = number + 1 == m_program.registers.size();
            const uint32_t end = isLast ? m_program.unitCount : m_program.registers[number + 1].firstUnit;
            for (unsigned part = 0; registers.size() < end; ++part) {
                registers.push_back({"v" + std::to_string(number) + (part == 0 ? "" : "+" + std::to_string(part)),
                                     refOf({.number = number, .file = File::Virtual})});
            }
        }
        registers.push_back({"f0", refOf({.number = 0, .file = File::Flag})});
        registers.push_back({"f1", refOf({.number = 1, .file = File::Flag})});
        registers.push_back({"a0", refOf({.file = File::Address})});
        for (const char *name : {"acc0", "acc1"})
            registers.push_back({name, refOf({.file = File::Accumulator})});
    }

    void addBlocks()
    {
        std::vector<FlowBlock> &blocks = m_usage.blocks;
        blocks.resize(m_listing.blocks.size() + 1);
        for (int line = 0; line < int(m_listing.lines.size()); ++line) {
            FlowBlock &block = blocks[m_listing.lines[line].block + 1];
            if (line > 0 && m_listing.lines[line - 1].block != m_listing.lines[line].block)
                block.firstLine = line;
            block.lastLine = line;
        }
        const auto connect = [&](int from, int to) {
            blocks[from].successors.push_back(to);
            blocks[to].predecessors.push_back(from);
        };
        connect(0, 1);
        for (int from = 1; const BasicBlock &block : findBlocks(m_program.code, Structure(m_program.code))) {
            for (const uint32_t to : {block.next, block.target}) {
                if (to != nowhere)
                    connect(from, int(to) + 1);
            }
            ++from;
        }
    }

    void addPayload()
    {
        for (const PayloadPart &part : findPayloadParts(m_listing)) {
            m_line = part.line;
            const int access = addAccess(Kind::Arrival, DestinationSlot, int(m_listing.lines[m_line].firstToken),
                                         part.first, part.count);
            for (unsigned reg = part.first; reg < part.first + part.count; ++reg)
                m_usage.registers[reg].touches.push_back({access, allBytes, allBytes});
        }
    }

    /// -1 if the operand is in no register that holds values.
    int registerOf(const Operand &operand) const
    {
        switch (operand.file) {
        case File::Virtual:
        case File::General: return int(m_program.unitOf(operand));
        case File::Flag: return int(m_program.unitCount + Flag0 + operand.number);
        case File::Address: return int(m_program.unitCount + Address0);
        case File::Accumulator: return int(m_program.unitCount + Accumulator0);
        default: return -1;
        }
    }

    /// The last such token of the line: a written flag stands before the destination.
    int findToken(TokenRole role, unsigned operand = 0) const
    {
        const Line &line = m_listing.lines[m_line];
        for (int index = int(line.firstToken + line.tokenCount); index-- > int(line.firstToken);) {
            if (m_listing.tokens[index].role == role && m_listing.tokens[index].operand == operand)
                return index;
        }
        return -1;
    }

    int addAccess(Kind kind, unsigned slot, int token, unsigned firstRegister, size_t count)
    {
        m_usage.accesses.push_back(
            {kind, uint8_t(slot), m_line, token, m_listing.lines[m_line].block + 1, int(firstRegister), int(count)});
        return int(m_usage.accesses.size()) - 1;
    }

    /// `cutOf` is given the number of each register within the operand, and its bytes.
    template <typename Cut>
    void add(Kind kind, unsigned slot, int token, const Operand &operand, const Footprint &footprint, Cut cutOf)
    {
        const int first = registerOf(operand);
        if (first < 0 || footprint.masks().empty())
            return;
        const size_t count = std::min(footprint.masks().size(), m_usage.registers.size() - size_t(first));
        const int access = addAccess(kind, slot, token, unsigned(first), count);
        for (unsigned part = 0; part < count; ++part) {
            const ByteMask bytes = footprint.masks()[part];
            m_usage.registers[first + part].touches.push_back({access, bytes, cutOf(part, bytes)});
        }
    }

    void addRead(unsigned slot, int token, const Operand &operand, const Footprint &footprint)
    {
        add(Kind::Read, slot, token, operand, footprint, [](unsigned, ByteMask) { return ByteMask(0); });
    }

    void addRegionRead(const Inst &inst, const Operand &operand, unsigned position)
    {
        addRead(FirstSource + position, findToken(TokenRole::Operand, position), operand,
                Footprint::region(operand, operand.region, inst.executionSize));
    }

    static Operand flagOf(const Inst &inst) { return special(File::Flag, RegType::Uw, inst.flag); }

    static Footprint flagBytes(const Inst &inst)
    {
        return Footprint::run(inst.firstChannel / 8u, (inst.executionSize + 7u) / 8);
    }

    static Footprint accumulatorBytes(const Inst &inst) { return Footprint::run(0, 4u * inst.executionSize); }

    void addReads(const Inst &inst)
    {
        if (inst.predicate != Predicate::None)
            addRead(PredicateSlot, findToken(TokenRole::Condition), flagOf(inst), flagBytes(inst));
        if (inst.op == Op::Message)
            return addMessageReads(inst);
        for (unsigned source = 0; source < infoOf(inst.op).sourceCount; ++source)
            addSource(inst, source);
        if (inst.op == Op::Mach)
            addRead(AccumulatorSlot, -1, {.file = File::Accumulator}, accumulatorBytes(inst));
        if (inst.op != Op::Send)
            return;
        if (const Operand &extended = inst.sources[2])
            addRead(FirstSource + 3, findToken(TokenRole::Operand, 3), extended, Footprint::run(extended.offset, 4));
        if (inst.send.indirect)
            addRead(FirstSource + 2, findToken(TokenRole::Operand, 2), {.file = File::Address}, Footprint::run(0, 4));
    }

    void addSource(const Inst &inst, unsigned source)
    {
        const Operand &operand = inst.sources[source];
        if (operand.file == File::Indirect)
            return addIndirectRead(inst, source);
        const Footprint footprint = inst.op == Op::Send || inst.op == Op::Pln
                                        ? Footprint::run(operand.offset, inst.bytesRead(source))
                                        : Footprint::region(operand, operand.region, inst.executionSize);
        add(Kind::Read, FirstSource + source, findToken(TokenRole::Operand, source), operand, footprint,
            [&](unsigned part, ByteMask) { return m_virtual.readsUnset(inst, source, part) ? allBytes : 0; });
    }

    /// It may be any element of the value that the broadcast named. The instruction before it adds that value's
    /// address.
    void addIndirectRead(const Inst &inst, unsigned source)
    {
        const int token = findToken(TokenRole::Operand, source);
        const Inst *broadcast = m_virtual.find(inst);
        for (size_t before = m_position; broadcast && before-- > 0;) {
            const Inst &adding = m_program.code[before];
            if (adding.op != Op::Add || adding.destination.file != File::Address)
                continue;
            const uint32_t address = adding.sources[1].number;
            addRead(FirstSource + source, token, general(address / registerBytes),
                    Footprint::run(address, broadcast->bytesRead(source)));
            break;
        }
        addRead(AddressSlot, token, {.file = File::Address}, Footprint::run(0, 2));
    }

    void addMessageReads(const Inst &inst)
    {
        unsigned count = 0;
        for (const Operand &argument : m_program.argumentsOf(inst))
            addRegionRead(inst, argument, count++);
        addRegionRead(inst, inst.sources[0], count);
        addRegionRead(inst, inst.sources[1], count + 1);
    }

    void addWrites(const Inst &inst)
    {
        const bool isCertain = inst.predicate == Predicate::None || inst.op == Op::Sel;
        const auto cutIfCertain = [&](unsigned, ByteMask bytes) { return isCertain ? bytes : 0; };
        const int token = findToken(TokenRole::Definition);
        const Operand &written = inst.destination;
        const bool isRun = inst.op == Op::Send || inst.op == Op::Message || inst.op == Op::Broadcast;
        const Footprint footprint =
            isRun ? Footprint::run(written.offset, inst.bytesWritten())
                  : Footprint::region(written, {written.region.horizontal, 1, 0}, inst.executionSize);
        add(Kind::Write, DestinationSlot, token, written, footprint, [&](unsigned part, ByteMask bytes) {
            if (written.inRegisters() && keepsFilledChannels(inst, m_program.unitOf(written) + part))
                return ByteMask(0);
            return m_virtual.startsValue(inst, part) ? allBytes : cutIfCertain(part, bytes);
        });
        if (inst.condition != Condition::None && inst.writesFlag())
            add(Kind::Write, FlagSlot, findFlagToken(), flagOf(inst), flagBytes(inst), cutIfCertain);
        if (inst.op == Op::Mach)
            add(Kind::Write, ResultSlot, -1, {.file = File::Accumulator}, accumulatorBytes(inst), cutIfCertain);
    }

    int findFlagToken() const
    {
        const std::span<const Token> tokens = m_listing.tokensOf(m_listing.lines[m_line]);
        return int(&*std::ranges::find(tokens, TokenRole::Definition, &Token::role) - m_listing.tokens.data());
    }

    /// A spill stores all channels, so a fill that goes before a masked write brings back those that it leaves alone.
    bool keepsFilledChannels(const Inst &inst, uint32_t unit)
    {
        const bool fills =
            inst.op == Op::Send && (inst.send.kind == SendKind::Fill || inst.send.kind == SendKind::BlockFill);
        const std::vector<RegisterTouch> &touches = m_usage.registers[unit].touches;
        const bool isUnread = !touches.empty() && m_usage.accesses[touches.back().access].defines();
        return std::exchange(m_justFilled[unit], fills) && isUnread && !inst.noMask;
    }

    const RestoredProgram &m_program;
    const Listing &m_listing;
    std::span<const int> m_lines;
    VirtualCode m_virtual;
    std::vector<uint8_t> m_justFilled; ///< By unit: its last write was a fill.
    RegisterUsage m_usage;
    size_t m_position = 0;
    int m_line = 0;
};

} // namespace

RegisterUsage findRegisterAccesses(const RestoredProgram &program, const Listing &listing, std::span<const int> lines)
{
    return AccessFinder(program, listing, lines).run();
}

} // namespace passlens::intel
