#include "compiler/exec/tgsi/code.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace passlens::exec::gallium {
namespace {

/// One run of a kernel, and the channels of the destination that take its two words.
struct Evaluation
{
    std::array<Row, 8> sources{};
    uint8_t low = 0;
    uint8_t high = 0;
};

class Decoder
{
public:
    explicit Decoder(Code &code) : m_code(code) {}

    void run()
    {
        for (size_t file = 0; file < m_code.rows.size(); ++file)
            m_code.rows[file].resize(m_code.source.files[file].size() * channelCount);
        m_code.spareRows = {newRow(), newRow()};
        m_code.operations.reserve(m_code.source.statements.size());
        m_scopes.emplace_back();
        for (const Statement &statement : m_code.source.statements) {
            m_scratchTaken = 0;
            Operation &operation = m_code.operations.emplace_back();
            operation.statement = m_statement = &statement;
            if (statement.opcode->kernel)
                arithmetic(operation);
            else if (statement.opcode->hasDestination())
                access(operation);
            else
                control(operation);
        }
    }

private:
    /// The whole code, a branch, or the body of a loop.
    struct Scope
    {
        std::vector<Operation *> skipping{}; ///< Those that go to its end if no lane is left.
        std::vector<Row> written{};
        uint32_t head = 0;
        uint32_t loopSlot = 0; ///< Of the innermost loop.
    };

    struct RowState
    {
        bool isWritten = false; ///< By every lane that gets to the current statement.
        bool isJunk = false;
    };

    Row newRow()
    {
        m_states.emplace_back();
        return m_code.rowCount++ * batchLanes;
    }

    /// It lasts to the end of the statement.
    Row scratchRow()
    {
        if (m_scratchTaken == m_scratch.size())
            m_scratch.push_back(newRow());
        return m_scratch[m_scratchTaken++];
    }

    Row rowOf(File file, uint32_t index, unsigned channel)
    {
        Row &row = m_code.rows[size_t(file)][index * channelCount + channel];
        return row != zeroRow ? row : row = newRow();
    }

    void needJunk(File file, Row row)
    {
        const bool isSupplied = file == File::Input || file == File::SystemValue;
        if (!isSupplied && !std::exchange(m_states[row / batchLanes].isJunk, true))
            m_code.junkRows.push_back(row);
    }

    Row rowToRead(File file, uint32_t index, unsigned channel)
    {
        const Row row = rowOf(file, index, channel);
        if (!m_states[row / batchLanes].isWritten)
            needJunk(file, row);
        return row;
    }

    Row rowToWrite(const Operand &operand, unsigned channel)
    {
        const Row row = rowOf(operand.file, operand.index.offset, channel);
        if (!std::exchange(m_states[row / batchLanes].isWritten, true))
            m_scopes.back().written.push_back(row);
        return row;
    }

    Place placeOf(const Operand &operand)
    {
        const auto addressOf = [&](const Index &index) {
            return index.address
                       ? rowToRead(File::Address, *index.address / channelCount, *index.address % channelCount)
                       : zeroRow;
        };
        return {&operand, addressOf(operand.index), addressOf(operand.dimension.value_or(Index()))};
    }

    uint32_t nextStep() const { return uint32_t(m_code.steps.size()); }
    void addStep(Step::Kind kind) { m_code.steps.push_back({kind, uint32_t(m_code.operations.size() - 1)}); }

    Row computed(Kernel kernel, Row source)
    {
        m_code.steps.push_back({.kernel = kernel, .low = scratchRow(), .sources = {source}});
        return m_code.steps.back().low;
    }

    void transfer(Step::Kind kind, const Operand &operand, uint8_t channels, const Vector &rows)
    {
        const size_t end = std::min<size_t>(operand.reach.end, m_code.source.registers(operand.file).size());
        forEachBit(m_code.hasRows(operand.file) ? channels : 0, [&](unsigned channel) {
            if (!m_reached.emplace(operand.file, operand.reach.first, end, channel).second)
                return;
            for (uint32_t index = operand.reach.first; index < end; ++index)
                needJunk(operand.file, rowOf(operand.file, index, channel));
        });
        m_code.steps.push_back({kind, uint32_t(m_code.transfers.size())});
        m_code.transfers.push_back({placeOf(operand), channels, rows, m_statement->line});
    }

    Row directRow(const Operand &operand, unsigned channel)
    {
        const uint32_t index = operand.index.offset;
        if (m_code.hasRows(operand.file))
            return rowToRead(operand.file, index, channel);
        if (operand.file == File::Immediate) {
            const auto [entry, isNew] = m_immediates.try_emplace(m_code.source.immediates[index][channel]);
            if (isNew)
                m_code.immediates.emplace_back(entry->second = newRow(), entry->first);
            return entry->second;
        }
        const auto [entry, isNew] = m_uniforms.try_emplace(
            {operand.file, operand.dimension.value_or(Index()).offset, index}, m_code.uniforms.size());
        if (isNew)
            m_code.uniforms.push_back({&operand});
        Row &row = m_code.uniforms[entry->second].rows[channel];
        return row != zeroRow ? row : row = newRow();
    }

    /// The rows of some places of a source, after its swizzle and modifiers.
    Vector read(unsigned source, uint8_t places)
    {
        const Operand &operand = m_statement->sources[source];
        uint8_t channels = 0;
        forEachBit(places, [&](unsigned place) { channels |= 1 << operand.swizzle[place]; });

        Vector rows{};
        const bool isDirect = !operand.isIndirect() && (operand.file != File::Output || m_code.hasRows(File::Output));
        forEachBit(channels,
                   [&](unsigned channel) { rows[channel] = isDirect ? directRow(operand, channel) : scratchRow(); });
        if (!isDirect)
            transfer(Step::Kind::Read, operand, channels, rows);
        if (operand.absolute || operand.negate) {
            const OpcodeInfo &opcode = *m_statement->opcode;
            const Kernel kernel = modifierKernel(source < opcode.sourceCount ? opcode.sources[source] : Number::Int,
                                                 operand.absolute, operand.negate);
            forEachBit(channels, [&](unsigned channel) { rows[channel] = computed(kernel, rows[channel]); });
        }
        Vector swizzled{};
        forEachBit(places, [&](unsigned place) { swizzled[place] = rows[operand.swizzle[place]]; });
        return swizzled;
    }

    /// `placesOf` gives the places of a source that the kernel takes for some channels of the result.
    template <typename PlacesOf>
    std::vector<Evaluation> plan(std::vector<Evaluation> evaluations, PlacesOf placesOf)
    {
        std::erase_if(evaluations, [&](Evaluation &each) {
            each.low &= m_statement->destination.mask;
            each.high &= m_statement->destination.mask;
            return !each.low && !each.high;
        });
        unsigned first = 0;
        for (unsigned source = 0; source < m_statement->opcode->sourceCount; ++source) {
            uint8_t places = 0;
            for (const Evaluation &each : evaluations)
                places |= placesOf(source, each.low);
            const Vector rows = read(source, places);
            unsigned next = first;
            for (Evaluation &each : evaluations) {
                next = first;
                forEachBit(placesOf(source, each.low), [&](unsigned place) { each.sources[next++] = rows[place]; });
            }
            first = next;
        }
        return evaluations;
    }

    std::vector<Evaluation> evaluationsOf(const OpcodeInfo &opcode)
    {
        const auto firstPlaces = [&](unsigned, uint8_t) { return uint8_t((1 << opcode.places) - 1); };
        const auto placesOfHalf = [&](unsigned source, uint8_t low) {
            const bool isFirst = low == 1;
            return uint8_t(isWide(opcode.sources[source]) ? (isFirst ? 0b0011 : 0b1100) : (isFirst ? 0b01 : 0b10));
        };
        switch (opcode.action) {
        case Action::Replicate: return plan({{.low = allChannels}}, firstPlaces);
        case Action::UnpackHalves: return plan({{.low = 0b0101, .high = 0b1010}}, firstPlaces);
        case Action::PerHalf:
            if (isWide(opcode.result))
                return plan({{.low = 1, .high = 2}, {.low = 4, .high = 8}}, placesOfHalf);
            return plan({{.low = 1}, {.low = uint8_t(opcode.result == Number::Boolean ? 4 : 2)}}, placesOfHalf);
        default:
            return plan({{.low = 1}, {.low = 2}, {.low = 4}, {.low = 8}}, [](unsigned, uint8_t low) { return low; });
        }
    }

    bool hasOwnRows(const Operand &destination) const
    {
        return !destination.isIndirect() && m_code.hasRows(destination.file);
    }

    /// Not if a channel would be overwritten before another has read it.
    bool canAssignAtOnce(std::span<const Evaluation> evaluations)
    {
        const Operand &destination = m_statement->destination;
        if (!hasOwnRows(destination) || m_statement->saturate || m_statement->opcode->action == Action::UnpackHalves)
            return false;
        bool conflicts = false;
        uint8_t assigned = 0;
        for (const Evaluation &each : evaluations) {
            forEachBit(assigned, [&](unsigned channel) {
                conflicts |=
                    std::ranges::count(each.sources, rowOf(destination.file, destination.index.offset, channel));
            });
            assigned |= each.low | each.high;
        }
        return !conflicts;
    }

    void arithmetic(Operation &operation)
    {
        const OpcodeInfo &opcode = *m_statement->opcode;
        const std::vector<Evaluation> evaluations = evaluationsOf(opcode);
        const bool atOnce = canAssignAtOnce(evaluations);
        const auto rowFor = [&](uint8_t channels) {
            const Row row =
                atOnce ? rowToWrite(m_statement->destination, unsigned(std::countr_zero(channels))) : scratchRow();
            forEachBit(channels, [&](unsigned channel) { operation.result[channel] = row; });
            return row;
        };
        for (const Evaluation &each : evaluations) {
            const bool hasHigh = each.high || opcode.action == Action::UnpackHalves;
            m_code.steps.push_back({atOnce ? Step::Kind::Assign : Step::Kind::Compute, 0, opcode.kernel,
                                    rowFor(each.low), hasHigh ? rowFor(each.high) : zeroRow, each.sources});
        }
        writeResult(operation);
    }

    /// Takes the channels of the result to the destination, unless they are there already.
    void writeResult(Operation &operation)
    {
        const Operand &destination = m_statement->destination;
        operation.shown = operation.result;
        forEachBit(destination.mask, [&](unsigned channel) {
            Row &result = operation.shown[channel];
            if (!hasOwnRows(destination)) {
                result = m_statement->saturate ? computed(saturateKernel(), result) : result;
            } else if (const Row row = rowToWrite(destination, channel); row != result) {
                m_code.steps.push_back({.kind = Step::Kind::Assign,
                                        .kernel = m_statement->saturate ? saturateKernel() : copyKernel(),
                                        .low = row,
                                        .sources = {std::exchange(result, row)}});
            }
        });
        if (!hasOwnRows(destination))
            transfer(Step::Kind::Write, destination, destination.mask, operation.shown);
        else if (destination.file == File::Output)
            addStep(Step::Kind::NoteOutputs);
        addStep(Step::Kind::Observe);
    }

    void readSources(Operation &operation, unsigned first = 0)
    {
        const uint8_t places = m_statement->opcode->action == Action::If ? 1 : allChannels;
        for (unsigned source = first; source < m_statement->sources.size(); ++source)
            operation.sources[source] = read(source, places);
    }

    void access(Operation &operation)
    {
        const Action action = m_statement->opcode->action;
        const bool interpolates = action == Action::InterpolateAtCentre || action == Action::InterpolateAtOffset;
        readSources(operation, interpolates);
        operation.place = placeOf(interpolates ? m_statement->sources[0] : m_statement->resource);
        addStep(Step::Kind::Perform);
        if (action == Action::Store) {
            operation.shown = operation.sources[1];
            return addStep(Step::Kind::Observe);
        }
        for (Row &row : operation.result)
            row = scratchRow();
        writeResult(operation);
    }

    /// The next step is the one that ends the scope.
    Scope closeScope()
    {
        Scope scope = std::move(m_scopes.back());
        m_scopes.pop_back();
        for (Operation *operation : scope.skipping)
            operation->ifIdle = nextStep();
        for (const Row row : scope.written)
            m_states[row / batchLanes].isWritten = false;
        return scope;
    }

    /// A lane passes ENDIF and BGNLOOP as it enters a block, and the others as it leaves one.
    void control(Operation &operation)
    {
        const Action action = m_statement->opcode->action;
        const bool startsBlock = action == Action::EndIf || action == Action::BeginLoop;
        readSources(operation);
        if (!startsBlock)
            addStep(Step::Kind::Observe);
        if (action == Action::Else || action == Action::EndIf || action == Action::EndLoop || action == Action::End)
            operation.head = closeScope().head;
        addStep(Step::Kind::Perform);
        if (action == Action::End)
            return;

        // A loop has one slot for the lanes that have left it, and one for those that continue.
        const uint32_t loopSlot = m_scopes.back().loopSlot;
        const bool isJump = action == Action::Break || action == Action::Continue;
        operation.slot = isJump ? loopSlot : 2 * uint32_t(m_scopes.size() - 1);
        m_code.slotCount = std::max(m_code.slotCount, operation.slot + 2);
        if (action == Action::If || action == Action::Else || action == Action::BeginLoop)
            m_scopes.push_back(
                {.head = nextStep(), .loopSlot = action == Action::BeginLoop ? operation.slot : loopSlot});
        m_scopes.back().skipping.push_back(&operation);
        if (startsBlock)
            addStep(Step::Kind::Observe);
        m_code.hasBarrier |= action == Action::Barrier;
    }

    Code &m_code;
    const Statement *m_statement = nullptr;
    std::vector<Scope> m_scopes;
    std::vector<RowState> m_states{1};
    std::vector<Row> m_scratch;
    size_t m_scratchTaken = 0;
    std::map<uint32_t, Row> m_immediates;
    std::map<std::tuple<File, uint32_t, uint32_t>, size_t> m_uniforms;
    std::set<std::tuple<File, uint32_t, size_t, unsigned>> m_reached; ///< Channels of ranges that all have rows.
};

} // namespace

void decode(Code &code)
{
    Decoder(code).run();
}

} // namespace passlens::exec::gallium
