// passlens-mesa-host: loads Mesa's Intel Vulkan driver on a mock device, and has it compile one pipeline aloud.
#include "app/mesa_host/i915_mock.h"
#include "app/mesa_host/notes.h"
#include "app/mesa_host/pipeline.h"

#include <bit>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>

#include <sys/prctl.h>
#include <unistd.h>

namespace passlens::driver {
namespace {

void prepareProcess()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0); // A crash leaves no core file.
    // Mesa prints its passes to one stream and its code to the other. Line by line they keep their order in one
    // file, and a crash loses none.
    for (FILE *stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOLBF, BUFSIZ);
    setenv("INTEL_DEBUG", "vs,tcs,tes,gs,fs,cs", 1);
    setenv("NIR_DEBUG", "print", 1); // A release build ignores it.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
}

/// These are the counts of shader-db. Those that Mesa 22 prints also have the nops that the hardware's errata call for.
void noteInstructionCounts(const Device &device, VkPipeline pipeline)
{
    constexpr uint32_t room = 64;
    uint32_t count = room;
    const VkPipelineInfoKHR whole{STRUCTURE(PIPELINE_INFO_KHR), .pipeline = pipeline};
    std::vector<VkPipelineExecutablePropertiesKHR> executables(room, {STRUCTURE(PIPELINE_EXECUTABLE_PROPERTIES_KHR)});
    CALL(device, vkGetPipelineExecutablePropertiesKHR, device.handle(), &whole, &count, executables.data());
    for (uint32_t i = 0; i < count; ++i) {
        const VkPipelineExecutableInfoKHR one{STRUCTURE(PIPELINE_EXECUTABLE_INFO_KHR), .pipeline = pipeline,
                                              .executableIndex = i};
        uint32_t statisticCount = room;
        std::vector<VkPipelineExecutableStatisticKHR> statistics(room, {STRUCTURE(PIPELINE_EXECUTABLE_STATISTIC_KHR)});
        CALL(device, vkGetPipelineExecutableStatisticsKHR, device.handle(), &one, &statisticCount, statistics.data());
        for (const VkPipelineExecutableStatisticKHR &statistic : statistics) {
            if (statistic.name == std::string_view("Instruction Count")) {
                note(Note::Instructions, std::to_string(std::countr_zero(executables[i].stages)) + '\t' +
                                             std::to_string(executables[i].subgroupSize) + '\t' +
                                             std::to_string(statistic.value.u64));
            }
        }
    }
}

} // namespace
} // namespace passlens::driver

int main(int argc, char **)
{
    using namespace passlens::driver;
    if (argc > 1) {
        std::fputs("PassLens runs this program for the profiles mesa-*. It takes no arguments.\n", stderr);
        return 2;
    }
    prepareProcess();
    const std::string input(std::istreambuf_iterator<char>(std::cin), {});
    std::string_view unread = input;
    Job job;
    const passlens::MesaPlatform *platform =
        passlens::unpack(unread, job) ? passlens::findMesaPlatform(job.platform) : nullptr;
    if (!platform || job.shaders.empty())
        endWith(Note::BadJob);
    if (!plugInMockDevice(*platform))
        endWith(Note::CallFailed, std::string("memfd_create\t") + std::strerror(errno));
    const Device device(job.library);
    note(Note::Compiling, std::to_string(lseek(STDOUT_FILENO, 0, SEEK_CUR)));
    noteInstructionCounts(device, createPipeline(device, job));
    endWith(Note::Done);
}
