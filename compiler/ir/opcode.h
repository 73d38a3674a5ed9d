#pragma once

#include "compiler/support/message.h"

#include <array>
#include <cstdint>
#include <optional>

namespace passlens {

enum class Opcode : uint16_t {
#ifndef Q_MOC_RUN // moc cannot follow an #include inside an enum.
#define ALU(name, ...) name,
#define OP(name, ...) name,
#include "compiler/ir/alu_table.inc"
#include "compiler/ir/opcode_table.inc"
#undef ALU
#undef OP
#endif
    Count
};

enum class Category : uint8_t { Alu, Intrinsic, Texture, Deref, Phi, Constant, Undef, Call, Jump, Condition };

/// How an ALU opcode reads a source or writes its result. Bool is a boolean of either size.
enum class AluType : uint8_t { Float, Int, Uint, Bool, Bool1, Bool32, Float32, Int32, Uint32, Float64, Int64, Uint64 };

/// The fixed bit size of a type, or 0 if it follows the instruction.
constexpr unsigned fixedBitSize(AluType type)
{
    return type == AluType::Bool1 ? 1 : type >= AluType::Float64 ? 64 : type > AluType::Bool1 ? 32 : 0;
}

/// The components of another opcode's source or result.
enum class Shape : uint8_t { Nothing, One, Two, Three, Four, Any, Pointer };

/// A constant operand of an instruction that is not arithmetic.
enum class Attribute : uint8_t {
    Type, ///< Type::index
    Mode,
    Variable, ///< Variable::id
    Member,
    Param,
    Callee, ///< Function::id()
    Location,
    Component,
    Range,
    Base,
    WriteMask,
    Access,
    AlignMul,
    AlignOffset,
    AtomicOp,
    InterpMode,
    DataType, ///< BaseType
    Dim,
    Array,
    Format,
    Texture,
    Sampler,
    NumArrayElems,
    ExecutionScope,
    MemoryScope,
    MemoryModes,
    Count
};

constexpr unsigned maxComponents = 4;
constexpr unsigned maxFixedSources = 5;
constexpr unsigned maxAttributes = 8;

struct OpcodeInfo
{
    std::string_view name;
    Text help;
    Category category = Category::Alu;
    uint8_t sourceCount = 0;
    bool variadic = false;    ///< The sources are not in this table.
    bool removable = false;   ///< It has no effect but its result.
    bool pure = false;        ///< It is removable, and its result depends on nothing that the shader can change.
    bool commutative = false; ///< In its first two sources.
    bool systemValue = false;

    AluType resultType = AluType::Uint;
    std::array<AluType, maxFixedSources> sourceTypes{};
    uint8_t resultComponents = 0; ///< ALU: 0 if it works on each component separately.
    uint8_t sourceComponents = 0; ///< ALU: 0 if it works on each component separately.

    Shape resultShape = Shape::Any;
    std::array<Shape, maxFixedSources> sourceShapes{};
    uint8_t attributeCount = 0;
    std::array<Attribute, maxAttributes> attributes{};
    std::array<int8_t, size_t(Attribute::Count)> attributeSlots{}; ///< The inverse of `attributes`; -1 if absent.

    bool has(Attribute attribute) const { return attributeSlots[size_t(attribute)] >= 0; }
};

extern const std::array<OpcodeInfo, size_t(Opcode::Count)> opcodeTable;

inline const OpcodeInfo &infoOf(Opcode opcode)
{
    return opcodeTable[size_t(opcode)];
}

std::optional<Opcode> findOpcode(std::string_view name);

/// mov, vec2, vec3 or vec4.
constexpr Opcode vectorOpcode(unsigned components)
{
    return Opcode(unsigned(Opcode::Mov) + components - 1);
}

constexpr bool isVectorOpcode(Opcode opcode)
{
    return opcode >= Opcode::Vec2 && opcode <= Opcode::Vec4;
}

} // namespace passlens
