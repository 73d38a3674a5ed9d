#include "compiler/ir/sample_shading.h"

#include "compiler/ir/rewrite.h"

#include <algorithm>

namespace passlens {
namespace {

bool loadsPerSample(const Shader &shader)
{
    bool found = false;
    forEachInstruction(shader, [&](const Instruction *instruction) {
        const Opcode opcode = instruction->opcode();
        found |= opcode == Opcode::LoadSampleId || opcode == Opcode::LoadSamplePos ||
                 opcode == Opcode::LoadBarycentricSample;
    });
    return found;
}

} // namespace

bool marksSampleShading(const Variable &variable)
{
    return variable.mode == Mode::SystemValue && variable.systemValue == Opcode::LoadSampleId;
}

bool declaresSampleShading(const Shader &shader)
{
    return std::ranges::any_of(shader.variables(modesOf(Mode::SystemValue)),
                               [](const Variable *variable) { return marksSampleShading(*variable); });
}

bool restoreSampleShading(Shader &shader)
{
    if (shader.stage() != Stage::Fragment || !declaresSampleShading(shader) || loadsPerSample(shader))
        return false;
    Builder b(shader);
    b.setCursor(Cursor::atStart(shader.entryPoint()->entryBlock()));
    b.intrinsic(Opcode::LoadSampleId);
    return true;
}

} // namespace passlens
