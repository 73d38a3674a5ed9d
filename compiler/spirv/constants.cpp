#include "compiler/spirv/constants.h"

#include "compiler/ir/evaluate.h"
#include "compiler/spirv/direct_alu.h"
#include "compiler/spirv/size_limits.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

const ConstantTree zero;

std::optional<uint32_t> parseLiteral(std::string_view text, SpirvInstruction type)
{
    if (type.opcode() == Op::OpTypeBool) {
        if (text == "true" || text == "1")
            return 1;
        return text == "false" || text == "0" ? std::optional<uint32_t>(0) : std::nullopt;
    }
    if (type.opcode() == Op::OpTypeFloat) {
        const std::optional<float> value = parseNumber<float>(text);
        return value ? std::optional(std::bit_cast<uint32_t>(*value)) : std::nullopt;
    }
    if (text.starts_with("0x"))
        return parseNumber<uint32_t>(text.substr(2), 16);
    if (type[3] == 0)
        return parseNumber<uint32_t>(text);
    const std::optional<int32_t> value = parseNumber<int32_t>(text);
    return value ? std::optional(uint32_t(*value)) : std::nullopt;
}

std::string_view scalarName(SpirvInstruction type)
{
    if (type.opcode() == Op::OpTypeInt)
        return type[3] ? "int" : "uint";
    return type.opcode() == Op::OpTypeBool ? "bool" : "float";
}

unsigned componentCount(SpirvInstruction type)
{
    return type.opcode() == Op::OpTypeVector ? std::min(type[3], maxComponents) : 1;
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
        return uint32_t(tree->bits[0]);
    m_module.refuse(TR_NOOP("SpirvToIr", "an operand that must be a constant is not one"));
    return 0;
}

const ConstantTree &Constants::operand(SpirvId id) const
{
    const uint32_t index = m_module.indexOf(id);
    return index < m_treeAt.size() && m_treeAt[index] ? *m_treeAt[index] : zero; // OpUndef may be anything.
}

ConstantTree Constants::compute(SpirvInstruction instruction) const
{
    ConstantTree tree;
    switch (instruction.opcode()) {
    case Op::OpConstantTrue:
    case Op::OpSpecConstantTrue: tree.bits[0] = 1; break;
    case Op::OpConstant:
    case Op::OpSpecConstant: tree.bits[0] = instruction[3]; break;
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
    const SpirvInstruction type = m_module.definition(instruction[1]);
    if (const std::optional<uint32_t> bits = parseLiteral(given->second, type))
        return {{*bits}};
    m_module.refuse({TR_NOOP("SpirvToIr", "specialisation constant {0} has the type {1}, and so cannot be '{2}'"),
                     id->value, scalarName(type), given->second});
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
    const std::optional<DirectAlu> alu = findDirectAlu(operation);
    const unsigned operandCount = alu ? infoOf(alu->opcode).sourceCount : operation == Op::OpCompositeExtract ? 1 : 2;

    std::array<Constant, maxFixedSources> sources{};
    bool onBooleans = false;
    for (unsigned i = 0; i < operandCount; ++i) {
        const ConstantTree &source = operand(instruction[4 + i]);
        if (source.unsupportedAt != 0)
            return source;
        const SpirvInstruction type = m_module.typeOf(instruction[4 + i]);
        const bool isVector = type.opcode() == Op::OpTypeVector;
        const SpirvInstruction scalar = isVector ? m_module.definition(type[2]) : type;
        if (scalar.opcode() == Op::OpTypeInt && scalar[2] != 32)
            return {.unsupportedAt = m_module.current()};
        onBooleans = scalar.opcode() == Op::OpTypeBool;
        sources[i] = source.bits;
        if (!isVector)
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
    return {evaluateAlu(alu->opcode, onBooleans ? 1 : 32, components, {sources.data(), operandCount})};
}

} // namespace passlens::spirv
