#include "compiler/spirv/direct_alu.h"

namespace passlens::spirv {

std::optional<DirectAlu> findDirectAlu(Op opcode, bool isWide)
{
    switch (opcode) {
    case Op::OpSNegate: return DirectAlu{Opcode::Ineg};
    case Op::OpFNegate: return DirectAlu{Opcode::Fneg};
    case Op::OpIAdd: return DirectAlu{Opcode::Iadd};
    case Op::OpFAdd: return DirectAlu{Opcode::Fadd};
    case Op::OpISub: return DirectAlu{Opcode::Isub};
    case Op::OpFSub: return DirectAlu{Opcode::Fsub};
    case Op::OpIMul: return DirectAlu{Opcode::Imul};
    case Op::OpVectorTimesScalar:
    case Op::OpFMul: return DirectAlu{Opcode::Fmul};
    case Op::OpUDiv: return DirectAlu{Opcode::Udiv};
    case Op::OpSDiv: return DirectAlu{Opcode::Idiv};
    case Op::OpFDiv: return DirectAlu{Opcode::Fdiv};
    case Op::OpUMod: return DirectAlu{Opcode::Umod};
    case Op::OpSRem: return DirectAlu{Opcode::Irem};
    case Op::OpSMod: return DirectAlu{Opcode::Imod};
    case Op::OpFRem: return DirectAlu{Opcode::Frem};
    case Op::OpFMod: return DirectAlu{Opcode::Fmod};
    case Op::OpShiftRightLogical: return DirectAlu{Opcode::Ushr};
    case Op::OpShiftRightArithmetic: return DirectAlu{Opcode::Ishr};
    case Op::OpShiftLeftLogical: return DirectAlu{Opcode::Ishl};
    case Op::OpLogicalOr:
    case Op::OpBitwiseOr: return DirectAlu{Opcode::Ior};
    case Op::OpBitwiseXor: return DirectAlu{Opcode::Ixor};
    case Op::OpLogicalAnd:
    case Op::OpBitwiseAnd: return DirectAlu{Opcode::Iand};
    case Op::OpLogicalNot:
    case Op::OpNot: return DirectAlu{Opcode::Inot};
    case Op::OpBitFieldInsert: return DirectAlu{Opcode::BitfieldInsert};
    case Op::OpBitFieldSExtract: return DirectAlu{Opcode::IbitfieldExtract};
    case Op::OpBitFieldUExtract: return DirectAlu{Opcode::UbitfieldExtract};
    case Op::OpBitReverse: return DirectAlu{Opcode::BitfieldReverse};
    case Op::OpBitCount: return DirectAlu{Opcode::BitCount};
    case Op::OpConvertFToU: return DirectAlu{isWide ? Opcode::F2u64 : Opcode::F2u32};
    case Op::OpConvertFToS: return DirectAlu{isWide ? Opcode::F2i64 : Opcode::F2i32};
    case Op::OpConvertSToF: return DirectAlu{isWide ? Opcode::I2f64 : Opcode::I2f32};
    case Op::OpConvertUToF: return DirectAlu{isWide ? Opcode::U2f64 : Opcode::U2f32};
    case Op::OpFConvert: return DirectAlu{isWide ? Opcode::F2f64 : Opcode::F2f32};
    case Op::OpSConvert: return DirectAlu{isWide ? Opcode::I2i64 : Opcode::Unpack64SplitX};
    case Op::OpUConvert: return DirectAlu{isWide ? Opcode::U2u64 : Opcode::Unpack64SplitX};
    case Op::OpSelect: return DirectAlu{Opcode::Bcsel};
    case Op::OpLogicalEqual:
    case Op::OpIEqual: return DirectAlu{Opcode::Ieq};
    case Op::OpLogicalNotEqual:
    case Op::OpINotEqual: return DirectAlu{Opcode::Ine};
    case Op::OpULessThan: return DirectAlu{Opcode::Ult};
    case Op::OpSLessThan: return DirectAlu{Opcode::Ilt};
    case Op::OpFOrdLessThan: return DirectAlu{Opcode::Flt};
    case Op::OpUGreaterThanEqual: return DirectAlu{Opcode::Uge};
    case Op::OpSGreaterThanEqual: return DirectAlu{Opcode::Ige};
    case Op::OpFOrdGreaterThanEqual: return DirectAlu{Opcode::Fge};
    case Op::OpUGreaterThan: return DirectAlu{Opcode::Ult, true};
    case Op::OpSGreaterThan: return DirectAlu{Opcode::Ilt, true};
    case Op::OpFOrdGreaterThan: return DirectAlu{Opcode::Flt, true};
    case Op::OpULessThanEqual: return DirectAlu{Opcode::Uge, true};
    case Op::OpSLessThanEqual: return DirectAlu{Opcode::Ige, true};
    case Op::OpFOrdLessThanEqual: return DirectAlu{Opcode::Fge, true};
    case Op::OpFOrdEqual: return DirectAlu{Opcode::Feq};
    case Op::OpFUnordNotEqual: return DirectAlu{Opcode::Fneu};
    default: return std::nullopt;
    }
}

} // namespace passlens::spirv
