#pragma once

#include "compiler/support/origin.h"
#include "compiler/support/stage.h"

#include <array>
#include <memory>
#include <span>

namespace passlens::tgsi {

enum class Op : uint8_t {
#define ROW(name, ...) name,
#include "compiler/tgsi/opcode_table.inc"
#undef ROW
};

/// How an opcode's result relates to its write mask.
enum class Form : uint8_t {
    PerChannel, ///< Each channel comes from the same channel of the sources.
    Replicate,  ///< One value goes to every channel.
    Pair,       ///< One 64-bit value goes to xy or to zw.
    Fixed,      ///< Each channel has a meaning of its own.
    Effect,     ///< As Fixed, and it must run even if nothing reads its result.
    Flow,
};

/// Registers have no type. An opcode's type says what negation and saturation mean on it. The 64-bit types have
/// neither.
enum class DataType : uint8_t { Float, Integer, Any, Double, Integer64 };

constexpr bool is64Bit(DataType type)
{
    return type == DataType::Double || type == DataType::Integer64;
}

struct OpInfo
{
    std::string_view name;
    Form form;
    DataType sources;
    DataType result;
};

const OpInfo &infoOf(Op op);

/// In the order of their declarations.
enum class File : uint8_t {
    None,
    Input,
    SystemValue,
    Output,
    Sampler,
    SamplerView,
    Image,
    Buffer,
    Memory,
    Constant,
    Temporary,
    Address,
    Immediate,
};

/// Bit 0 is x.
using Mask = uint8_t;
constexpr unsigned channelCount = 4;
constexpr Mask allChannels = 0xf;
/// The two places of a register that can hold a 64-bit value, with its low word first.
constexpr Mask firstPair = 0b0011;
constexpr Mask secondPair = 0b1100;
/// An index is a signed 16-bit field of a TGSI token.
constexpr uint32_t maxRegisters = 1 << 15;

constexpr Mask firstChannels(unsigned count)
{
    return Mask((1U << count) - 1);
}

template <typename Visit>
void forEachChannel(Mask mask, Visit visit)
{
    for (unsigned channel = 0; channel < channelCount; ++channel) {
        if (mask >> channel & 1)
            visit(channel);
    }
}

/// Whether a consumer with typed registers honours a write mask. For some opcodes it only counts the channels, and
/// takes as many from the start of the result.
bool typedConsumerCanWrite(Op op, Mask mask);

/// What each of the ADDR registers indexes.
enum Address : int8_t { NoAddress = -1, RegisterAddress, DimensionAddress, ResourceAddress, AddressCount };

struct Operand
{
    File file = File::None;
    /// The channels that a destination writes. In a source, the places of the swizzle that the instruction reads.
    Mask mask = allChannels;
    std::array<uint8_t, channelCount> swizzle{0, 1, 2, 3};
    bool negate = false;
    bool absolute = false;
    bool pinned = false;                  ///< Only the MOV that has this operand may touch the register.
    bool perVertex = false;               ///< Its dimension picks a vertex.
    Address address = NoAddress;          ///< Added to the index.
    Address dimensionAddress = NoAddress; ///< Added to the dimension.
    uint16_t dimension = 0;               ///< The constant buffer or the vertex.
    uint16_t array = 0;                   ///< The ArrayID of the declaration that it lies in, or 0.
    uint32_t index = 0;

    bool isIndirect() const { return address != NoAddress || dimensionAddress != NoAddress; }
    bool hasModifier() const { return negate || absolute; }
    /// A temporary outside the arrays, which the allocator places.
    bool isVirtual() const { return file == File::Temporary && array == 0; }
    /// Whether the two differ at most in their channels.
    bool sameRegister(const Operand &other) const;
    /// The register's channels that a source reads.
    Mask channelsRead() const;
    /// Whether a source reads xy or zw, in that order, at two places from `first` on.
    bool readsAlignedPair(unsigned first = 0) const
    {
        return swizzle[first] % 2 == 0 && swizzle[first + 1] == swizzle[first] + 1;
    }

    Operand masked(Mask channels) const;
    /// A source's places from `first` on, moved to the front.
    Operand channels(unsigned first, unsigned count) const;
    /// One place of a source, in all four.
    Operand channel(unsigned place) const { return channels(place, 1); }
    /// A source with every place moved up by `count`.
    Operand shifted(unsigned count) const;
    Operand negated() const;
};

inline Operand registerOf(File file, uint32_t index)
{
    return {.file = file, .index = index};
}

/// A TGSI instruction.
struct Operation
{
    static constexpr unsigned maxSources = 5;

    Op op = Op::Mov;
    bool saturate = false;
    bool precise = false;
    uint8_t sourceCount = 0;
    uint8_t access = 0; ///< AccessFlags.
    Id id = 0;
    Id ir = 0;
    Origin origin{};
    Operand destination{};
    /// A source after the sampler is a texel offset.
    std::array<Operand, maxSources> sourceSlots{};
    const char *target = nullptr; ///< Of a texture or an image.
    const char *format = nullptr; ///< Of an image.

    const OpInfo &info() const { return infoOf(op); }
    std::span<Operand> sources() { return {sourceSlots.data(), sourceCount}; }
    std::span<const Operand> sources() const { return {sourceSlots.data(), sourceCount}; }
    void addSource(const Operand &source) { sourceSlots[sourceCount++] = source; }
    bool isTexelOffset(unsigned source) const { return source > 0 && sourceSlots[source - 1].file == File::Sampler; }
    /// Whether the first two places of a source are one 64-bit number. They are then an aligned pair.
    bool readsPair(unsigned source) const;
    /// Sets the write mask, and with it what an instruction that works on each channel reads.
    void setWriteMask(Mask mask);
};

struct Declaration
{
    File file = File::None;
    uint32_t first = 0;
    uint32_t count = 1;
    uint16_t dimension = 0;
    uint16_t array = 0;
    bool perVertex = false;
    std::string attributes{}; ///< The semantic, interpolation, target and so on.
    Origin origin{};
};

/// Inputs or outputs, side by side, that are one array to the shader.
struct IoArray
{
    File file = File::None;
    uint32_t first = 0;
    uint32_t count = 1;
    bool perPatch = false;
    std::string name{}; ///< Of each variable that lies in it.
};

struct Property
{
    std::string_view name;
    std::string value;
};

struct Immediate
{
    std::array<uint32_t, channelCount> words{};
    DataType type = DataType::Integer; ///< Only decides how the words are written.

    /// The 64-bit number whose low word is in a channel.
    uint64_t pair(unsigned channel) const { return uint64_t(words[channel + 1]) << 32 | words[channel]; }
    friend bool operator==(const Immediate &, const Immediate &) = default;
};

/// Whether a word of unknown type is more likely a float than an integer.
bool looksLikeFloat(uint32_t word);
bool looksLikeDouble(uint64_t number);

/// What few phases change, and the others share.
struct Interface
{
    Stage stage = Stage::Vertex;
    std::vector<Property> properties;
    std::vector<Declaration> declarations; ///< Sorted by file. Of the temporaries, only the arrays.
    uint32_t arrayRegisters = 0;           ///< The arrays take the first temporaries.
    /// For each virtual temporary, whether it stands for an IR register. Any other has each channel written once, by
    /// an instruction that dominates its readers.
    std::vector<bool> reassigned;
    std::vector<IoArray> ioArrays; ///< Those that a ranged declaration could cover.

    /// One above the last declared register of a file.
    uint32_t registerCount(File file) const;
};

/// Valid TGSI after every phase.
struct Program
{
    std::shared_ptr<const Interface> interface;
    std::vector<Immediate> immediates;
    std::vector<Operation> code;
    /// The register of each virtual temporary, or empty before allocation. The code keeps the virtual numbers, so that
    /// a listing can tell apart the values that share a register.
    std::vector<uint32_t> allocation;
    std::vector<Message> remarks; ///< Of the phase that has just run.

    uint32_t virtualCount() const { return uint32_t(interface->reassigned.size()); }
    uint32_t temporaryCount() const;
    /// Whether an operand is a temporary that is written once.
    bool isValue(const Operand &operand) const { return operand.isVirtual() && !interface->reassigned[operand.index]; }
    /// Drops the instructions whose write mask has become empty.
    void removeEmptyWrites();
};

} // namespace passlens::tgsi
