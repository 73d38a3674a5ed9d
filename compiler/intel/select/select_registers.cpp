#include "compiler/intel/select/selector.h"

#include <algorithm>

namespace passlens::intel {

namespace {

/// A run-time index is compared with each element's, so a long array belongs in scratch memory.
constexpr unsigned maxElements = 256;

unsigned elementCount(const Value &declaration)
{
    return std::clamp(declaration.attribute(Attribute::NumArrayElems), 1u, maxElements);
}

/// Each component of each element is a virtual register of its own, so that it can live and be spilled alone.
void declare(Selector &s, const Instruction &declaration)
{
    if (declaration.attribute(Attribute::NumArrayElems) > maxElements)
        s.refuse(declaration,
                 Message(TR_NOOP("Intel", "without scratch memory, an array has at most {0} elements"), maxElements));
    const RegType type = sized(RegType::Ud, declaration.bitSize());
    for (unsigned component = 0; component < declaration.components(); ++component) {
        for (unsigned element = 0; element < elementCount(declaration); ++element) {
            const Operand variable = s.newRegisters(s.program().registersPerValue(type), type, RegisterRole::Variable);
            if (element == 0)
                s.define({&declaration, component}, variable);
        }
    }
}

Operand variableOf(const Selector &s, const Value *declaration, unsigned component, unsigned element)
{
    Operand variable = s.find({declaration, component});
    variable.number += std::min(element, elementCount(*declaration) - 1);
    return variable;
}

/// Sets the flag in the channels whose index names this element.
void testIndex(Selector &s, const Instruction &access, unsigned element)
{
    const Operand index = s.read(access, access.sourceCount() - 1);
    s.emit(Op::Cmp, nullRegister(), index, immediate(element - access.attribute(Attribute::Base)))
        .testing(Condition::Eq);
}

void load(Selector &s, const Instruction &access, unsigned element)
{
    for (unsigned component = 0; component < access.components(); ++component)
        s.define({&access, component}, s.compute(Op::Mov, variableOf(s, access.source(0), component, element)));
}

void loadIndirect(Selector &s, const Instruction &access)
{
    load(s, access, 0);
    for (unsigned element = 1; element < elementCount(*access.source(0)); ++element) {
        testIndex(s, access, element);
        for (unsigned component = 0; component < access.components(); ++component) {
            const Scalar result{&access, component};
            const Operand candidate = variableOf(s, access.source(0), component, element);
            s.define(result, s.emit(Op::Sel, s.temporary(candidate.type), candidate, s.find(result))
                                 .when(ConditionFlag)
                                 .destination);
        }
    }
}

void store(Selector &s, const Instruction &access, unsigned element, Predicate predicate)
{
    for (unsigned component = 0; component < access.source(0)->components(); ++component) {
        const Operand value = s.find({access.source(0), component});
        if (value && (access.attribute(Attribute::WriteMask) >> component & 1))
            s.emit(Op::Mov, variableOf(s, access.source(1), component, element).as(value.type), value).predicate =
                predicate;
    }
}

void storeIndirect(Selector &s, const Instruction &access)
{
    for (unsigned element = 0; element < elementCount(*access.source(1)); ++element) {
        testIndex(s, access, element);
        store(s, access, element, Predicate::Channel);
    }
}

} // namespace

bool selectRegister(Selector &s, const Instruction &instruction)
{
    switch (instruction.opcode()) {
    case Opcode::DeclReg: declare(s, instruction); return true;
    case Opcode::LoadReg: load(s, instruction, instruction.attribute(Attribute::Base)); return true;
    case Opcode::StoreReg: store(s, instruction, instruction.attribute(Attribute::Base), Predicate::None); return true;
    case Opcode::LoadRegIndirect: loadIndirect(s, instruction); return true;
    case Opcode::StoreRegIndirect: storeIndirect(s, instruction); return true;
    default: return false;
    }
}

} // namespace passlens::intel
