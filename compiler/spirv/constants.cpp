#include "compiler/spirv/constants.h"

#include "compiler/ir/alu_math.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/size_limits.h"
#include "compiler/spirv/direct_alu.h"
#include "compiler/spirv/literals.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

const ConstantTree zero;

/// Of a scalar or vector type, and 32 for any other.
unsigned bitSizeOfType(const ModuleIndex &module, SpirvInstruction type)
{
    if (type.opcode() == Op::OpTypeVector)
        type = module.definition(type[2]);
    if (type.opcode() == Op::OpTypeBool)
        return 1;
    return type.opcode() == Op::OpTypeInt || type.opcode() == Op::OpTypeFloat ? type[2] : 32;
}

unsigned componentCount(SpirvInstruction type)
{
    return type.opcode() == Op::OpTypeVector ? std::min(type[3], maxComponents) : 1;
}

/// What would be a denormal half becomes zero.
ConstantTree quantiseToHalf(Constant floats)
{
    for (uint64_t &bits : floats) {
        const auto number = std::bit_cast<float>(uint32_t(bits));
        const bool isTiny = std::abs(number) < 0x1p-14f;
        bits = std::bit_cast<uint32_t>(isTiny ? std::copysign(0.0f, number)
                                              : alu_math::fromHalf(alu_math::toHalf(number)));
    }
    return {floats};
}

SpirvId partType(SpirvInstruction type, uint32_t position)
{
    return type[type.opcode() == Op::OpTypeStruct ? 2 + size_t(position) : 2];
}

} // namespace

const ConstantTree &ConstantTree::part(size_t position) const
{
    return position < parts.size() ? *parts[position] : zero;
}

Constants::Constants(ModuleIndex &module, const Specialisations &specialisations)
    : m_module(module), m_treeAt(module.firstFunction())
{
    for (uint32_t i = 0; i < module.firstFunction(); ++i) {
        const SpirvInstruction instruction = module.at(i);
        const Op opcode = instruction.opcode();
        noteNullOf(instruction);
        if (opcode < Op::OpConstantTrue || opcode > Op::OpSpecConstantOp)
            continue;
        module.setCurrent(i);
        ConstantTree tree = opcode == Op::OpSpecConstantOp ? computeOperation(instruction) : compute(instruction);
        m_treeAt[i] = &m_trees.emplace_back(specialise(instruction, std::move(tree), specialisations));
    }
}

const ConstantTree *Constants::find(SpirvId id) const
{
    const uint32_t index = m_module.indexOf(id);
    const ConstantTree *tree = index < m_treeAt.size() ? m_treeAt[index] : nullptr;
    if (tree && tree->unsupportedAt != 0) {
        m_module.refuseByName(TR_NOOP("SpirvToIr", "a specialisation constant that uses {0} is not supported"),
                              tree->unsupportedAt, 2);
    }
    return tree;
}

uint32_t Constants::scalar(SpirvId id) const
{
    if (const ConstantTree *tree = find(id))
        return uint32_t(std::min<uint64_t>(tree->bits[0], UINT32_MAX));
    m_module.refuse(TR_NOOP("SpirvToIr", "an operand that must be a constant is not one"));
    return 0;
}

const ConstantTree &Constants::operand(SpirvId id) const
{
    const uint32_t index = m_module.indexOf(id);
    return index < m_treeAt.size() && m_treeAt[index] ? *m_treeAt[index] : zero; // OpUndef may be anything.
}

/// The first word of shared memory or of the first buffer has the address 0, so a null variable pointer is all ones.
void Constants::noteNullOf(SpirvInstruction type)
{
    const auto hasOwnNull = [&](SpirvId part) { return m_nulls.contains(part); };
    if (type.opcode() == Op::OpTypePointer) {
        const auto storage = spv::StorageClass(type[2]);
        if (storage == spv::StorageClass::StorageBuffer || storage == spv::StorageClass::Workgroup)
            m_nulls[type[1]].bits.fill(UINT32_MAX);
    } else if (type.opcode() == Op::OpTypeArray && hasOwnNull(type[2])) {
        m_nulls[type[1]].parts.assign(std::min(operand(type[3]).bits[0], maxScalars), &m_nulls[type[2]]);
    } else if (type.opcode() == Op::OpTypeStruct && std::ranges::any_of(type.from(2), hasOwnNull)) {
        for (const SpirvId member : type.from(2))
            m_nulls[type[1]].parts.push_back(hasOwnNull(member) ? &m_nulls[member] : &zero);
    }
}

ConstantTree Constants::compute(SpirvInstruction instruction) const
{
    ConstantTree tree;
    switch (instruction.opcode()) {
    case Op::OpConstantTrue:
    case Op::OpSpecConstantTrue:
    case Op::OpConstant:
    case Op::OpSpecConstant: tree.bits[0] = scalarConstantBits(instruction); break;
    case Op::OpConstantNull: return m_nulls.contains(instruction[1]) ? m_nulls.at(instruction[1]) : zero;
    case Op::OpConstantComposite:
    case Op::OpSpecConstantComposite: {
        const bool isVector = m_module.definition(instruction[1]).opcode() == Op::OpTypeVector;
        const std::span<const uint32_t> parts = instruction.from(3);
        for (size_t i = 0; i < parts.size(); ++i) {
            const ConstantTree &part = operand(parts[i]);
            tree.unsupportedAt = std::max(tree.unsupportedAt, part.unsupportedAt);
            if (!isVector)
                tree.parts.push_back(&part);
            else if (i < maxComponents)
                tree.bits[i] = part.bits[0];
        }
        break;
    }
    default: break;
    }
    return tree;
}

ConstantTree Constants::specialise(SpirvInstruction instruction, ConstantTree tree, const Specialisations &values)
{
    const Decoration *id = m_module.find(instruction[2], spv::Decoration::SpecId);
    const auto given = id ? values.find(id->value) : values.end();
    if (given == values.end())
        return tree;
    const std::optional<BaseType> base = baseTypeOf(m_module.definition(instruction[1]));
    if (!base)
        return tree; // Its type is refused where it is used.
    if (const std::optional<uint64_t> bits = parseLiteral(given->second, *base))
        return {{*bits}};
    m_module.refuse({literalRefusal, id->value, baseTypeNames[size_t(*base)], given->second});
    return tree;
}

// The validator does not check the operands of OpSpecConstantOp, so nothing below relies on their types.

ConstantTree Constants::extract(SpirvId composite, std::span<const uint32_t> path) const
{
    const ConstantTree *tree = &operand(composite);
    SpirvInstruction type = m_module.typeOf(composite);
    for (const uint32_t position : path) {
        if (type.opcode() == Op::OpTypeVector)
            return {{tree->bits[position % maxComponents]}};
        tree = &tree->part(position);
        type = m_module.definition(partType(type, position));
    }
    return *tree;
}

ConstantTree Constants::insert(const ConstantTree &whole, SpirvId typeId, const ConstantTree &part,
                               std::span<const uint32_t> path)
{
    if (path.empty())
        return part;
    ConstantTree tree = whole;
    const SpirvInstruction type = m_module.definition(typeId);
    const uint32_t position = path[0];
    if (type.opcode() == Op::OpTypeVector) {
        tree.bits[position % maxComponents] = part.bits[0];
    } else if (position < maxScalars && path.size() <= maxTypeDepth) {
        tree.parts.resize(std::max<size_t>(tree.parts.size(), position + 1), &zero);
        tree.parts[position] =
            &m_trees.emplace_back(insert(whole.part(position), partType(type, position), part, path.subspan(1)));
    }
    return tree;
}

ConstantTree Constants::computeOperation(SpirvInstruction instruction)
{
    const auto operation = Op(instruction[3]);
    const unsigned components = componentCount(m_module.definition(instruction[1]));
    const std::optional<DirectAlu> alu =
        findDirectAlu(operation, bitSizeOfType(m_module, m_module.definition(instruction[1])) == 64);
    const bool isUnary = operation == Op::OpCompositeExtract || operation == Op::OpQuantizeToF16;
    const unsigned operandCount = alu ? infoOf(alu->opcode).sourceCount : isUnary ? 1 : 2;

    std::array<Constant, maxFixedSources> sources{};
    for (unsigned i = 0; i < operandCount; ++i) {
        const ConstantTree &source = operand(instruction[4 + i]);
        if (source.unsupportedAt != 0)
            return source;
        const SpirvInstruction type = m_module.typeOf(instruction[4 + i]);
        if (const unsigned bitSize = bitSizeOfType(m_module, type); bitSize == 8 || bitSize == 16)
            return {.unsupportedAt = m_module.current()};
        sources[i] = source.bits;
        if (type.opcode() != Op::OpTypeVector)
            sources[i].fill(source.bits[0]);
    }

    switch (operation) {
    case Op::OpCompositeExtract: return extract(instruction[4], instruction.from(5));
    case Op::OpCompositeInsert:
        return insert(operand(instruction[5]), instruction[1], operand(instruction[4]), instruction.from(6));
    case Op::OpVectorShuffle: {
        const unsigned firstLength = componentCount(m_module.typeOf(instruction[4]));
        ConstantTree tree;
        for (unsigned i = 0; i < components; ++i) {
            const uint32_t pick = instruction[6 + i];
            tree.bits[i] = pick < firstLength ? sources[0][pick] : sources[1][(pick - firstLength) % maxComponents];
        }
        return tree;
    }
    case Op::OpQuantizeToF16:
        if (bitSizeOfType(m_module, m_module.typeOf(instruction[4])) == 32)
            return quantiseToHalf(operand(instruction[4]).bits);
        break;
    case Op::OpSelect:
        if (!operand(instruction[5]).parts.empty() || !operand(instruction[6]).parts.empty())
            return operand(instruction[sources[0][0] ? 5 : 6]);
        break;
    default: break;
    }
    if (!alu)
        return {.unsupportedAt = m_module.current()};
    if (alu->swapped)
        std::swap(sources[0], sources[1]);
    const unsigned bitSize = bitSizeOfType(m_module, m_module.typeOf(instruction[operation == Op::OpSelect ? 5 : 4]));
    return {evaluateAlu(alu->opcode, bitSize, components, {sources.data(), operandCount})};
}

} // namespace passlens::spirv
