#pragma once

#include "compiler/exec/stage/monitor.h"
#include "compiler/ir/shader.h"

#include <algorithm>

// The IR, decoded into a flat list of operations on whole rows of lanes. Calls are expanded, so every pointer has a
// known variable, and every if and loop has its own place for masks.
namespace passlens::exec::ir {

struct Thread;

/// Holds one word for each lane. A 64-bit number has its high word in the next row. True is all ones.
using Row = uint32_t;
constexpr Row noRow = ~Row(0);

struct Op;
using Handler = void (*)(Thread &, const Op &);

struct Op
{
    /// An operation that is not Plain is left out of a run that does not need it.
    enum Purpose : uint8_t { Plain = 0, Tracing = 1, Noise = 2 };

    Handler run = nullptr;
    Row result = noRow;
    std::array<Row, 4> sources{};
    uint32_t detail = 0; ///< An index into the masks or into a table of Code, or a number that the handler explains.
    uint32_t target = 0; ///< The index of the operation that a jump goes to.
    Id instruction = 0;
    Purpose purpose = Plain;
};

/// A constant plus what each lane has in a row.
struct Sum
{
    uint32_t constant = 0;
    Row row = noRow;
};

enum class Space : uint8_t { Private, Shared, Constants, Uniform, Storage, Global, Input, Output, PatchOutput };

/// Where a load, a store or an atomic operation goes.
struct Address
{
    Space space = Space::Private;
    Sum index{}; ///< The buffer or the vertex.
    Sum byte{};
    Row outside = noRow; ///< The lanes in which an index was past the end of its array.
    Row firstRow = 0;    ///< Of a private variable.
    uint32_t rows = 0;
};

struct Access
{
    struct Word
    {
        uint32_t byte = 0; ///< From the address.
        Row row = 0;
    };

    Address address{};
    std::vector<Word> words{};
    std::array<Row, 2> weights{noRow, noRow}; ///< Of a fragment shader's input that is not flat.
    std::optional<AtomicOp> combination{};    ///< None for compare and swap.
};

/// A use of a texture or a storage image.
struct TexelAccess
{
    using Vector = std::array<Row, 4>;
    static constexpr Vector absent{noRow, noRow, noRow, noRow};

    const Vector &source(TexSource role) const { return sources[size_t(role)]; }
    bool has(TexSource role) const { return source(role)[0] != noRow; }

    Opcode opcode = Opcode::Tex;
    Sum texture{};
    Sum sampler{};
    Row outside = noRow;
    std::array<Vector, size_t(TexSource::MinLod) + 1> sources{};
    Vector value = absent; ///< What is stored, or the operands of an atomic operation.
    Vector result = absent;
    unsigned axes = 2; ///< The coordinates without the layer.
    unsigned channel = 0;
    std::optional<AtomicOp> combination{};
};

struct TracedValue
{
    TraceEntry entry{};
    std::array<Row, 4> rows{};
};

struct RowRange
{
    Row first = 0;
    uint32_t count = 0;
};

struct Code
{
    ShaderInfo info{};
    std::vector<Op> ops{};
    uint32_t rows = 0;
    uint32_t masks = 0;
    uint32_t sharedBytes = 0;
    bool hasBarrier = false;
    std::vector<std::pair<Row, uint32_t>> constants{};
    /// The first of four rows that a thread starts with. The weights of a fragment are those of LoadBarycentricPixel:
    /// two with perspective, then two without.
    std::vector<std::pair<Opcode, Row>> systemValues{};
    std::vector<RowRange> variables{};
    Row outputs = 0; ///< A row for each word of a vertex.
    std::vector<uint32_t> declaredOutputs{};
    std::vector<Access> accesses{};
    std::vector<TexelAccess> texelAccesses{};
    std::vector<TracedValue> tracedValues{};
};

} // namespace passlens::exec::ir
