#include "compiler/exec/script/run_test.h"
#include "compiler/input/find_sources.h"
#include "compiler/pipeline/compile.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {
namespace {

/// It has something for each kind of command to name.
constexpr std::string_view fixedShaders = R"([require]
GLSL >= 4.50
[vertex shader]
in vec4 piglit_vertex;
in dvec3 wide;
in mat2 turn;
out vec4 at;
void main() { gl_Position = piglit_vertex; at = vec4(turn * vec2(wide), piglit_vertex.xy); }
[fragment shader]
in vec4 at;
out vec4 result;
layout(location = 3) uniform vec4 colour[2];
uniform int which;
uniform bool flag;
uniform dmat2x3 matrix;
uniform sampler2D flat2d[2];
uniform sampler1DArray rows;
uniform sampler3D volume;
uniform samplerCube cube;
uniform sampler2DShadow depths;
layout(binding = 1) uniform Block { mat3 inBlock; float list[3]; } blocks[2];
void main()
{
    result = colour[which] + texture(flat2d[1], at.zw) + texture(rows, at.zw) + texture(volume, at.xzw) +
             texture(cube, at.xzw) + texture(depths, at.xzw) + (flag ? float(matrix[1].z) : blocks[1].list[which]);
}
[compute shader]
layout(local_size_x = 1) in;
layout(binding = 0) uniform atomic_uint counter;
layout(binding = 0) buffer Data { uint words[]; };
layout(rgba8) uniform image2D image;
void main() { words[atomicCounterIncrement(counter)] = 1u; imageStore(image, ivec2(1), imageLoad(image, ivec2(0))); }
)";

struct FixedProgram
{
    Compilation compilation =
        compile({{{"fixed.shader_test", std::string(fixedShaders)}}, {}, {}, *loadProfile("gen9")});
    exec::Reflection reflection = exec::Reflection::of(compilation);
    exec::Snapshot snapshot = *exec::Snapshot::load(compilation, exec::lastIrMoment(compilation));
};

/// The time goes on commands, and not on pixels.
void shorten(exec::Draw &draw)
{
    draw.vertices.resize(std::min<size_t>(draw.vertices.size(), 8));
    draw.instances = std::min(draw.instances, 2U);
}

} // namespace

/// A .shader_test. Its commands run on fixed shaders in place of its own.
std::string fuzzShaderTest(std::string_view input)
{
    Result<ShaderTest> test = parseShaderTest(input);
    if (!test)
        return outcomeOf(test.error());
    if (!test->shaders.empty()) {
        const Result<std::vector<ShaderSource>> sources =
            findShaderSources({"fuzz.shader_test", std::string(input)}, {});
        if (!sources)
            return outcomeOf(sources.error());
    }

    static const FixedProgram program;
    test->require.text += "SIZE 4 4\n";
    exec::Monitor monitor;
    const exec::ScriptResult result =
        exec::Script::parse(*test)->run(program.snapshot, program.reflection, monitor, {.beforeDraw = shorten});
    return toString(exec::TestOutcome{result.verdict});
}

} // namespace passlens::fuzz
