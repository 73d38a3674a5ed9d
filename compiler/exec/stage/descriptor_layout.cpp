#include "compiler/exec/stage/descriptor_layout.h"

#include "compiler/ir/layout.h"

namespace passlens::exec {
namespace {

/// Until it is given a size, such an array has room for any that it can get.
constexpr uint32_t unsizedDescriptors = 4096;

uint32_t countOf(const Variable &variable)
{
    if (variable.mode == Mode::AtomicCounter)
        return 1;
    if (variable.type->isArray() && variable.type->length == 0)
        return unsizedDescriptors;
    return variable.mode == Mode::Uniform ? uint32_t(variable.type->handleCount()) : descriptorCount(variable.type);
}

} // namespace

std::map<Id, DescriptorRange> layOutDescriptors(const Shader &shader)
{
    ShaderInfo next = shader.info();
    std::map<Id, DescriptorRange> ranges;
    for (const Variable *variable :
         shader.variables(modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo, Mode::AtomicCounter))) {
        const uint32_t count = countOf(*variable);
        const auto place = [&](uint32_t assigned, uint32_t &end) {
            return assigned != Variable::unassigned ? assigned : (end += count) - count;
        };
        const Mode mode = variable->mode;
        uint32_t &end = mode == Mode::Uniform ? next.numTextures
                        : mode == Mode::Image ? next.numImages
                        : mode == Mode::Ubo   ? next.numUbos
                                              : next.numSsbos;
        ranges[variable->id] = {place(variable->driverLocation, end),
                                mode == Mode::Uniform ? place(variable->samplerLocation, next.numSamplers) : 0, count};
    }
    return ranges;
}

} // namespace passlens::exec
