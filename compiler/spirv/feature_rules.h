#pragma once

#include "compiler/spirv/module_index.h"

/// What SPIR-V demands for each of its words. A result is a name that spirvFeatures() lists, or is empty.
namespace passlens::spirv {

using Needs = std::vector<std::string_view>;

std::string_view needOfStage(Stage stage);
std::string_view needOfBuiltIn(const ModuleIndex &module, spv::BuiltIn builtIn, Stage stage);
/// Of a decoration on a variable, a member or a result, other than BuiltIn.
std::string_view needOfDecoration(spv::Decoration decoration);
/// Of an instruction in a function, whatever its operands are.
std::string_view needOfOpcode(const ModuleIndex &module, SpirvInstruction instruction);
/// Of an instruction that makes, compares or passes a pointer.
std::string_view needOfPointers(const ModuleIndex &module, SpirvInstruction instruction);
/// Of an access chain, if it indexes an array of descriptors.
std::string_view needOfIndexing(const ModuleIndex &module, SpirvInstruction chain);
/// Of a scalar or image type.
Needs needsOfType(SpirvInstruction type);

/// Which word holds the mask of an instruction's image operands, or 0.
uint32_t imageOperandsWord(Op opcode);

} // namespace passlens::spirv
