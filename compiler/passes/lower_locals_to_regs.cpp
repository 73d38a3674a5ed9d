#include "compiler/passes/common/memory_access.h"

#include <algorithm>

namespace passlens {
namespace {

/// An element is a vector of at most four words, so a dvec3 or a dvec4 takes two.
Value *declare(Builder &b, const Variable &variable)
{
    const Type *vector = variable.type->withoutArrays();
    if (!vector->isVector())
        vector = vector->element;
    const uint64_t slots = variable.type->slotCount();
    b.setOrigin(variable.origin);
    b.shader().setReason(variable.name);
    Value *declaration = b.load(Opcode::DeclReg, std::min(vector->bitSize(), 32u),
                                std::min(unsigned(vector->wordCount()), maxComponents), {},
                                {{Attribute::NumArrayElems, variable.type->isVector() && slots == 1 ? 0 : slots}});
    b.shader().setReason({});
    return declaration;
}

/// One vector of a variable, in its register.
class RegisterVector
{
public:
    RegisterVector(Builder &builder, Value *deref, Value *reg)
        : m_b(builder), m_register(reg), m_type(builder.shader().typeOf(deref)),
          m_step(componentsInAccess(m_type->bitSize()))
    {
        const std::vector<Value *> path = derefPath(deref);
        m_offset = offsetAlong(m_b, std::span(path).subspan(1), Layout::Slots);
    }

    Value *load()
    {
        return loadInPieces(m_b, m_type, m_step, [&](unsigned first, unsigned) {
            const unsigned bitSize = m_register->bitSize();
            const unsigned width = m_register->components();
            return m_offset.indirect ? m_b.load(Opcode::LoadRegIndirect, bitSize, width,
                                                {m_register, m_offset.indirect}, {baseOf(first)})
                                     : m_b.load(Opcode::LoadReg, bitSize, width, {m_register}, {baseOf(first)});
        });
    }

    void store(Src value, uint32_t mask)
    {
        storeInPieces(m_b, value, mask, m_step, [&](unsigned first, Value *words, uint32_t wordMask) {
            // The second element of a dvec3 is half empty.
            if (words->components() < m_register->components())
                words = m_b.materialise(Src(words, {0, 1, 1, 1}, m_register->components()));
            const AttributeValue written(Attribute::WriteMask, wordMask);
            if (m_offset.indirect)
                m_b.intrinsic(Opcode::StoreRegIndirect, {words, m_register, m_offset.indirect},
                              {baseOf(first), written});
            else
                m_b.intrinsic(Opcode::StoreReg, {words, m_register}, {baseOf(first), written});
        });
    }

    void storeComponent(Value *scalar, Value *component)
    {
        if (const std::optional<uint32_t> known = component->constantUint())
            store(Src(scalar, {}, m_type->length), *known < m_type->length ? 1u << *known : 0);
        else
            store(m_b.insertComponent(load(), scalar, component), uint32_t(lowBits(m_type->length)));
    }

private:
    AttributeValue baseOf(unsigned component) const
    {
        return {Attribute::Base, m_offset.constant + component / m_step};
    }

    Builder &m_b;
    Value *m_register;
    const Type *m_type;
    unsigned m_step;
    Offset m_offset;
};

Instruction *lowerAccess(Builder &b, Instruction *access, Value *reg)
{
    Value *deref = access->source(0);
    Value *component = isComponentDeref(b.shader(), deref) ? deref->source(1) : nullptr;
    RegisterVector vector(b, vectorDeref(b.shader(), deref), reg);
    if (access->hasValue())
        return component ? b.extractComponent(vector.load(), component) : vector.load();

    const uint32_t mask = access->attribute(Attribute::WriteMask);
    if (!component)
        vector.store(access->source(1), mask);
    else if (mask != 0)
        vector.storeComponent(access->source(1), component);
    b.shader().remove(access);
    return access;
}

bool run(Shader &shader, PassContext &context)
{
    constexpr Modes modes = modesOf(Mode::FunctionTemp);
    const std::vector<const Variable *> locals = shader.variables(modes);
    if (locals.empty())
        return false;
    for (const Variable *local : locals) {
        if (const Type *element = local->type->withoutArrays(); element->isStruct() || element->isOpaque()) {
            context.missingPass = element->isStruct() ? "split_struct_vars" : "";
            context.refusal.emplace(
                local->origin.source,
                Message(
                    element->isStruct()
                        ? TR_NOOP("Pass", "'{0}' holds structs, which a register cannot; run split_struct_vars first")
                        : TR_NOOP("Pass", "'{0}' holds samplers or images, which a register cannot"),
                    local->name));
            return false;
        }
    }

    std::vector<Value *> registers(shader.idLimits().variables);
    for (const Function *function : shader.functions()) {
        Builder declarations(shader, Cursor::atStart(function->entryBlock()));
        for (const Variable *local : locals) {
            if (local->function == function->id())
                registers[local->id] = declare(declarations, *local);
        }
    }
    lowerAccesses(shader, context, modes, [&](Builder &b, Instruction *access) {
        return lowerAccess(b, access, registers[derefVariable(shader, access->source(0))->id]);
    });
    if (!context.refusal)
        removeLowered(shader, locals);
    return true;
}

} // namespace

extern const Pass lowerLocalsToRegs = {
    "lower_locals_to_regs", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns the local arrays that still have a variable index into arrays of registers.")};

} // namespace passlens
