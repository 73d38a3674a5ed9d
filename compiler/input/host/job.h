#pragma once

#include "compiler/support/api.h"
#include "compiler/support/stage.h"

#include <string>
#include <tuple>
#include <vector>

// What PassLens and passlens-library-host say to each other. A worker is sent a Quota and a Job. It replies with any
// number of IncludeQuestion and UnitLog, and then with Finished, unless it crashes.
namespace passlens {

struct GlslangTarget
{
    Stage stage = Stage::Vertex;
    Api api = Api::Vulkan;
    bool lenient = false;          ///< Warns of what OpenGL's drivers let pass, such as words after #endif.
    std::string hlslEntry{};       ///< Empty for GLSL.
    bool shiftsRegisters = false;  ///< Gives each class of HLSL's registers bindings of its own.
    bool combinesSamplers = false; ///< HLSL's sampler2D is a texture too, as in Direct3D 9.

    static auto fields(auto &self)
    {
        return std::tie(self.stage, self.api, self.lenient, self.hlslEntry, self.shiftsRegisters,
                        self.combinesSamplers);
    }
};

namespace host {

enum class Task : uint8_t { Preprocess, Compile, Legalise, Validate, Disassemble };

struct Unit
{
    std::string preamble{};
    std::string text{};
    int forcedVersion = 0; ///< 0 leaves it to the text.
    bool isEs = false;

    static auto fields(auto &self) { return std::tie(self.preamble, self.text, self.forcedVersion, self.isEs); }
};

struct Job
{
    Task task = Task::Preprocess;
    GlslangTarget target{}; ///< SPIRV-Tools reads only the API.
    std::vector<Unit> units{};
    std::vector<uint32_t> words{};
    bool friendlyNames = false;
    bool anyPointers = false;

    static auto fields(auto &self)
    {
        return std::tie(self.task, self.target, self.units, self.words, self.friendlyNames, self.anyPointers);
    }
};

struct Answer
{
    bool succeeded = false;
    std::vector<uint32_t> words{};
    std::string text{};         ///< Expanded source, or assembly.
    std::string log{};          ///< Of glslang's linker, or of SPIRV-Tools.
    std::string generatorLog{}; ///< Of glslang, while it made SPIR-V.
    size_t instruction = 0;     ///< Which one SPIRV-Tools' log is about, from 1.

    static auto fields(auto &self)
    {
        return std::tie(self.succeeded, self.words, self.text, self.log, self.generatorLog, self.instruction);
    }
};

struct Quota
{
    double seconds = 0;
    size_t bytes = 0;
};

constexpr size_t stackBytes = size_t(64) << 20;

/// The first byte of each message from a worker.
enum class Reply : uint8_t {
    IncludeQuestion, ///< The worker waits for an Included.
    UnitLog,         ///< A string. glslang has read one unit, and goes on to the next.
    Finished,        ///< An Ending, and after End::Done the Answer.
};

struct IncludeQuestion
{
    std::string name{};
    bool isBeside = false; ///< Otherwise it is looked for in the folders.
    size_t depth = 0;

    static auto fields(auto &self) { return std::tie(self.name, self.isBeside, self.depth); }
};

struct Included
{
    int file = -1; ///< The number by which glslang is to know it. -1 if there is none.
    std::string text{};

    static auto fields(auto &self) { return std::tie(self.file, self.text); }
};

enum class End : uint8_t { Done, Crashed, OutOfTime, OutOfMemory, OutOfStack };

struct Ending
{
    End end = End::Crashed;
    bool isReusable = false;
    double seconds = 0;
};

} // namespace host
} // namespace passlens
