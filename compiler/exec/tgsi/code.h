#pragma once

#include "compiler/exec/tgsi/source.h"
#include "compiler/exec/tgsi/tgsi_executor.h"

// TGSI taken apart into steps on single channels, each of which has a row of lanes.
namespace passlens::exec::gallium {

/// It holds zeros. In a table of rows it stands for a channel that the code never touches.
constexpr Row zeroRow = 0;
using Vector = std::array<Row, channelCount>;

/// A channel of an input or output that has no place among the varyings.
constexpr uint32_t noWord = UINT32_MAX;

/// An operand with the rows that are added to its indices.
struct Place
{
    const Operand *operand = nullptr;
    Row index = zeroRow;
    Row dimension = zeroRow;
};

/// Moves channels between rows and a register that has none, or that an address chooses.
struct Transfer
{
    Place place{};
    uint8_t channels = 0;
    Vector rows{};
    int line = 0;
};

/// A statement with its rows.
struct Operation
{
    const Statement *statement = nullptr;
    std::array<Vector, 4> sources{}; ///< Of an opcode without a kernel.
    Vector result{};                 ///< Where it is computed.
    Vector shown{};                  ///< What a trace shows: the destination's new value, or what STORE stores.
    Place place{};                   ///< The resource, or the input that is interpolated.

    // Control flow.
    uint32_t slot = 0;   ///< Where the lanes of its UIF or loop wait.
    uint32_t ifIdle = 0; ///< The next step that may wake a lane.
    uint32_t head = 0;   ///< The step to which ENDLOOP returns.
};

struct Step
{
    enum class Kind : uint8_t {
        Compute,     ///< Into rows that no other statement reads.
        Assign,      ///< The same into a register, where idle lanes keep their values.
        Read,        ///< A transfer.
        Write,       ///< A transfer.
        NoteOutputs, ///< An operation has written its destination, which is an output.
        Observe,     ///< An operation is traced.
        Perform,     ///< An operation without a kernel.
    };

    Kind kind = Kind::Compute;
    uint32_t detail = 0; ///< The index of the transfer or operation.
    Kernel kernel = nullptr;
    Row low = zeroRow;
    Row high = zeroRow;
    std::array<Row, 8> sources{};
};

/// A register that is the same for all lanes of a call: a constant, or an input of a patch or a primitive.
struct Uniform
{
    const Operand *operand = nullptr;
    Vector rows{};
};

/// It points into its own source, and so is not copied.
struct Code
{
    Code(Source parsed, TgsiDriverState state);
    Code(const Code &) = delete;

    Stage stage() const { return source.info.stage; }
    /// The registers of the other files are fetched from where the driver or the pipeline has them.
    bool hasRows(File file) const;
    const std::vector<Row> &rowsOf(File file) const { return rows[size_t(file)]; }

    Source source;
    TgsiDriverState driver;
    std::vector<Step> steps;
    std::vector<Operation> operations;
    std::vector<Transfer> transfers;

    // By four times the register, plus the channel.
    std::array<std::vector<Row>, size_t(File::Address) + 1> rows;
    std::vector<uint32_t> inputWords; ///< As in Varyings.
    std::vector<uint32_t> outputWords;

    uint32_t rowCount = 1;
    std::array<Row, 2> spareRows{}; ///< Where an assignment puts its result first if some lanes are idle.
    std::vector<std::pair<Row, uint32_t>> immediates;
    std::vector<Uniform> uniforms;
    std::vector<Row> junkRows; ///< Those that a lane might read before it has written them.
    uint32_t slotCount = 0;
    bool hasBarrier = false;
};

/// Makes the steps and gives out the rows.
void decode(Code &code);

} // namespace passlens::exec::gallium
