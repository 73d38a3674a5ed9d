#pragma once

#include "compiler/spirv/values.h"

namespace passlens::spirv {

/// The state of one entry point's translation.
struct Translation
{
    Translation(const SpirvModule &source, Shader &target, const Specialisations &specialisations)
        : module(source), constants(module, specialisations), types(module, constants, target.types()),
          variables(module, types, target), b(target), values(module, constants, types, variables, b)
    {}

    /// What is built or refused from now on comes from this instruction.
    void moveTo(uint32_t index)
    {
        module.setCurrent(index);
        b.setOrigin(module.originAt(index));
    }

    ModuleIndex module;
    Constants constants;
    Types types;
    Variables variables;
    Builder b;
    Values values;
    /// An invariant output must get the same bits in every shader that computes it alike, so all arithmetic is exact.
    bool isInvariant = false;
    /// The entry point, then each function as it is first called.
    std::vector<std::pair<SpirvId, Function *>> functions;
    /// By the id, and then the type and mode of each pointer that it is given.
    std::map<std::vector<uint32_t>, Function *> functionFor;
    std::vector<Value *> nonUniformValues;
};

void readExecutionModes(Translation &t, SpirvId entryPoint);

/// Declares a function, and queues it in Translation::functions, unless that has been done.
Function *declareFunction(Translation &t, SpirvId id, std::vector<Parameter> parameters, bool isEntryPoint = false);
void translateFunction(Translation &t, SpirvId id, Function *function);
/// Translates the blocks from the one at this index, which is the function's first.
void translateControlFlow(Translation &t, uint32_t firstLabel, Function *function);
/// Any instruction within a block but a phi, a merge or a terminator.
void translateInstruction(Translation &t, uint32_t index);

// Each of these says whether the instruction is of its kind.
bool translateArithmetic(Translation &t, SpirvInstruction instruction);
bool translateComposite(Translation &t, SpirvInstruction instruction);
bool translateMatrix(Translation &t, SpirvInstruction instruction);
bool translatePointer(Translation &t, SpirvInstruction instruction);
bool translateMemory(Translation &t, SpirvInstruction instruction);
bool translateSynchronisation(Translation &t, SpirvInstruction instruction);
bool translateImage(Translation &t, SpirvInstruction instruction);

void translateCall(Translation &t, SpirvInstruction instruction);
void translateGlslStd450(Translation &t, SpirvInstruction instruction);

Value *buildDeterminant(Builder &b, const Leaves &columns);
Leaves buildInverse(Builder &b, const Leaves &columns);

/// The image, coordinate and sample of a texel, as the image intrinsics take them.
std::array<Value *, 3> texelAddress(Translation &t, Value *image, SpirvId coordinate, SpirvId sample);

} // namespace passlens::spirv
