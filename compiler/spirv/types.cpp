#include "compiler/spirv/types.h"

#include "compiler/ir/size_limits.h"
#include "compiler/spirv/literals.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

Dim dimOf(spv::Dim dim, bool multisampled)
{
    switch (dim) {
    case spv::Dim::Dim1D: return Dim::D1;
    case spv::Dim::Dim3D: return Dim::D3;
    case spv::Dim::Cube: return Dim::Cube;
    case spv::Dim::Rect: return Dim::Rect;
    case spv::Dim::Buffer: return Dim::Buffer;
    default: return multisampled ? Dim::Multisample : Dim::D2;
    }
}

} // namespace

bool holdsHandles(const Type *type)
{
    return type->withoutArrays()->handleCount() > 0;
}

Mode opaqueMode(const Type *type)
{
    return type->withoutArrays()->kind == Type::Kind::Image ? Mode::Image : Mode::Uniform;
}

Types::Types(ModuleIndex &module, const Constants &constants, TypeTable &table)
    : m_module(module), m_constants(constants), m_table(table), m_plain(module.firstFunction()),
      m_laidOutStructs(module.firstFunction()), m_heights(module.size())
{
    for (uint32_t i = 0; i < module.firstFunction(); ++i) {
        const SpirvInstruction type = module.at(i);
        if (type.opcode() != Op::OpTypeStruct && !isArray(type))
            continue;
        unsigned height = 0;
        for (const SpirvId part : isArray(type) ? type.from(2).first(1) : type.from(2))
            height = std::max<unsigned>(height, m_heights[module.indexOf(part)]);
        m_heights[i] = uint8_t(std::min(height, maxTypeDepth) + 1);
    }
}

const Type *Types::arraysAround(SpirvId id, const Type *element)
{
    const SpirvInstruction type = m_module.definition(id);
    if (!isArray(type) || !checkDepth(id))
        return element;
    return m_table.array(arraysAround(type[2], element), lengthOf(type));
}

Mode Types::modeOf(SpirvId pointerType)
{
    const SpirvInstruction pointer = m_module.definition(pointerType);
    switch (spv::StorageClass(pointer[2])) {
    case spv::StorageClass::Function: return Mode::FunctionTemp;
    case spv::StorageClass::Private: return Mode::ShaderTemp;
    case spv::StorageClass::Input: return Mode::ShaderIn;
    case spv::StorageClass::Output: return Mode::ShaderOut;
    case spv::StorageClass::Workgroup: return Mode::Shared;
    case spv::StorageClass::PushConstant: return Mode::PushConst;
    case spv::StorageClass::StorageBuffer: return Mode::Ssbo;
    case spv::StorageClass::PhysicalStorageBuffer: return Mode::Global;
    case spv::StorageClass::AtomicCounter: return Mode::AtomicCounter;
    case spv::StorageClass::UniformConstant: return opaqueMode(plain(pointer[3]));
    case spv::StorageClass::Uniform:
        return m_module.find(m_module.withoutArrays(pointer[3]), spv::Decoration::BufferBlock) ? Mode::Ssbo : Mode::Ubo;
    default:
        m_module.refuseByName(TR_NOOP("SpirvToIr", "the storage class {0} is not supported"),
                              m_module.indexOf(pointerType), 1);
        return Mode::ShaderTemp;
    }
}

const Type *Types::pointee(SpirvId pointerType)
{
    constexpr Modes laidOut = modesOf(Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Global);
    return translate(m_module.definition(pointerType)[3], {(modesOf(modeOf(pointerType)) & laidOut) != 0});
}

bool Types::checkSize(const Type *type)
{
    if (type->scalarCount() <= maxScalars)
        return true;
    m_module.refuse(
        {TR_NOOP("SpirvToIr", "outside a buffer, an array or struct is limited to {0} scalars"), maxScalars});
    return false;
}

const Type *Types::translate(SpirvId id, Layout layout)
{
    const uint32_t index = m_module.indexOf(id);
    if (index >= m_plain.size())
        return standIn();
    if (layout.isExplicit && m_module.at(index).opcode() != Op::OpTypeStruct)
        return make(id, layout);
    const Type *&type = layout.isExplicit ? m_laidOutStructs[index] : m_plain[index];
    if (!type)
        type = make(id, layout);
    return type;
}

bool Types::checkDepth(SpirvId id)
{
    if (m_heights[m_module.indexOf(id)] <= maxTypeDepth)
        return true;
    m_module.refuse({TR_NOOP("SpirvToIr", "arrays and structs are nested deeper than the limit of {0}"), maxTypeDepth});
    return false;
}

const Type *Types::make(SpirvId id, Layout layout)
{
    if (!checkDepth(id))
        return standIn();
    m_module.checkDecorations(id);
    const SpirvInstruction instruction = m_module.definition(id);
    switch (instruction.opcode()) {
    case Op::OpTypeVoid: return standIn();
    case Op::OpTypeBool:
    case Op::OpTypeInt:
    case Op::OpTypeFloat: return makeScalar(instruction);
    case Op::OpTypeVector: return m_table.vector(plain(instruction[2])->base, instruction[3]);
    case Op::OpTypeMatrix: return makeMatrix(instruction, layout);
    case Op::OpTypeArray:
    case Op::OpTypeRuntimeArray: return makeArray(instruction, layout);
    case Op::OpTypeStruct: return m_table.structure(m_module.nameOf(id, "Struct"), translateMembers(id, layout));
    case Op::OpTypeSampler: return m_table.sampler();
    case Op::OpTypeImage: return makeImage(instruction, false);
    case Op::OpTypeSampledImage: return makeImage(m_module.definition(instruction[2]), true);
    case Op::OpTypePointer: return makeAddress(instruction);
    case Op::OpTypeRayQueryKHR:
    case Op::OpTypeAccelerationStructureKHR:
        m_module.refuseByName(TR_NOOP("SpirvToIr", "ray tracing ({0}) is not supported"), m_module.indexOf(id), 0);
        return standIn();
    default:
        m_module.refuseByName(TR_NOOP("SpirvToIr", "the type {0} is not supported"), m_module.indexOf(id), 0);
        return standIn();
    }
}

const Type *Types::makeScalar(SpirvInstruction instruction)
{
    if (const std::optional<BaseType> base = baseTypeOf(instruction))
        return m_table.vector(*base);
    m_module.refuse({instruction.opcode() == Op::OpTypeFloat
                         ? TR_NOOP("SpirvToIr", "{0}-bit floats (Float{0}) are not supported")
                         : TR_NOOP("SpirvToIr", "{0}-bit integers (Int{0}) are not supported"),
                     instruction[2]});
    return standIn();
}

const Type *Types::makeMatrix(SpirvInstruction instruction, Layout layout)
{
    const Type *column = plain(instruction[2]);
    // What a device address points at directly has no member to give it a stride.
    if (layout.isExplicit && layout.matrixStride == 0)
        layout.matrixStride = uint32_t(4 * column->wordCount());
    return m_table.matrix(instruction[3], column->length, layout.matrixStride, layout.rowMajor, column->base);
}

const Type *Types::makeAddress(SpirvInstruction pointer)
{
    switch (spv::StorageClass(pointer[2])) {
    case spv::StorageClass::PhysicalStorageBuffer: return m_table.vector(BaseType::Uint64);
    case spv::StorageClass::Workgroup: return m_table.vector(BaseType::Uint);
    case spv::StorageClass::StorageBuffer:
        if (const SpirvId inner = m_module.withoutArrays(pointer[3]);
            inner != pointer[3] && m_module.find(inner, spv::Decoration::Block)) {
            m_module.refuse(TR_NOOP("SpirvToIr", "a pointer to a whole array of buffers cannot be stored or chosen at "
                                                 "run time"));
        }
        return m_table.vector(BaseType::Uint, 2);
    default:
        m_module.refuseByName(TR_NOOP("SpirvToIr", "a pointer into the storage class {0} cannot be stored or chosen at "
                                                   "run time"),
                              m_module.indexOf(pointer[1]), 1);
        return standIn();
    }
}

/// 0 for an array without a size.
uint32_t Types::lengthOf(SpirvInstruction array)
{
    if (array.opcode() != Op::OpTypeArray)
        return 0;
    const uint32_t length = m_constants.scalar(array[3]);
    if (int32_t(length) > 0)
        return length;
    m_module.refuse({TR_NOOP("SpirvToIr", "an array cannot have {0} elements"), int32_t(length)});
    return 1;
}

const Type *Types::makeArray(SpirvInstruction instruction, Layout layout)
{
    const uint32_t length = lengthOf(instruction);
    const Decoration *stride =
        layout.isExplicit ? m_module.find(instruction[1], spv::Decoration::ArrayStride) : nullptr;
    return m_table.array(translate(instruction[2], layout), length, stride ? stride->value : 0);
}

const Type *Types::makeImage(SpirvInstruction instruction, bool withSampler)
{
    const BaseType base = plain(instruction[2])->base;
    if (bitSizeOf(base) == 64)
        m_module.refuse(TR_NOOP("SpirvToIr", "images of 64-bit numbers (Int64ImageEXT) are not supported"));
    const auto dim = spv::Dim(instruction[3]);
    // An input attachment is read as a texture.
    const bool isStorage = instruction[7] == 2 && dim != spv::Dim::SubpassData;
    const Type::Kind kind = withSampler ? Type::Kind::SampledTexture
                            : isStorage ? Type::Kind::Image
                                        : Type::Kind::Texture;
    const bool hasFormat = kind == Type::Kind::Image && instruction[8] <= uint32_t(ImageFormat::R8ui);
    return m_table.image(kind, base, dimOf(dim, instruction[6] != 0), instruction[5] != 0,
                         hasFormat ? ImageFormat(instruction[8]) : ImageFormat::Unknown);
}

std::vector<Member> Types::translateMembers(SpirvId id, Layout layout)
{
    const std::span<const uint32_t> types = m_module.definition(id).from(2);
    std::vector<Member> members(types.size());
    std::vector<Layout> layouts(types.size(), Layout{layout.isExplicit});
    for (const Decoration &decoration : m_module.decorationsOf(id)) {
        if (!layout.isExplicit || decoration.member >= members.size())
            continue;
        if (decoration.kind == spv::Decoration::Offset)
            members[decoration.member].offset = decoration.value;
        else if (decoration.kind == spv::Decoration::MatrixStride)
            layouts[decoration.member].matrixStride = decoration.value;
        else if (decoration.kind == spv::Decoration::RowMajor)
            layouts[decoration.member].rowMajor = true;
    }
    std::vector<std::string> names = m_module.memberNames(id);
    for (size_t i = 0; i < members.size(); ++i) {
        members[i].name = std::move(names[i]);
        members[i].type = translate(types[i], layouts[i]);
        if (members[i].type->withoutArrays()->kind == Type::Kind::Image)
            m_module.refuse(TR_NOOP("SpirvToIr", "a storage image in a struct is not supported"));
    }
    return members;
}

} // namespace passlens::spirv
