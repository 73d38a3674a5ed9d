#include "app/common/examples.h"

#include <QFileInfo>

namespace passlens {
namespace {

std::vector<Example> passes()
{
    return {
        {.path = "loop_phi.frag",
         .title = TR_NOOP("Example", "Loops and phis"),
         .explanation = TR_NOOP(
             "Example", "A variable that a loop changes becomes a phi at the loop's head. Click any line to see "
                        "what it came from and what it became, and any pixel of the preview to see its values."),
         .step = "lower_vars_to_ssa",
         .inputs = {{"attribute point", "-2.1 -1.4, 0.7 -1.4, -2.1 1.4, 0.7 1.4"}}},
        {"switch_fallthrough.frag", TR_NOOP("Example", "Switch"),
         TR_NOOP("Example", "The IR has only ifs, so a case that falls through sets a flag for the next."),
         "spirv_to_ir"},
        {"inline_return.frag", TR_NOOP("Example", "Inlining"),
         TR_NOOP("Example", "A call becomes a copy of the function, once its early return is gone."),
         "inline_functions"},
        {"split_struct.frag", TR_NOOP("Example", "Struct splitting"),
         TR_NOOP("Example", "Each member becomes a variable, and the unused ones then die."), "split_struct_vars"},
        {"algebra.frag", TR_NOOP("Example", "Folding and algebra"),
         TR_NOOP("Example", "Rules simplify arithmetic, but leave what is precise alone."), "opt_algebraic"},
        {"common_subexpressions.frag", TR_NOOP("Example", "Common subexpressions"),
         TR_NOOP("Example", "What is written twice is computed once."), "opt_cse"},
        {"if_to_select.frag", TR_NOOP("Example", "If to select"),
         TR_NOOP("Example", "Two cheap branches both run, and a select keeps one result."), "opt_peephole_select"},
        {"unroll.frag", TR_NOOP("Example", "Unrolling"),
         TR_NOOP("Example", "A loop with a known trip count becomes copies of its body."), "opt_loop_unroll"},
        {"array_index.frag", TR_NOOP("Example", "A variable index"),
         TR_NOOP("Example", "Registers have no address, so the index picks among the elements."),
         "lower_indirect_derefs", "gen9"},
        {"transform.vert", TR_NOOP("Example", "A matrix transform"),
         TR_NOOP("Example", "The columns of a uniform matrix become loads at byte offsets."), "lower_explicit_io"},
        {"reduction.comp", TR_NOOP("Example", "Shared memory"),
         TR_NOOP("Example", "A workgroup sums 64 numbers in halves, with barriers in between."), "lower_explicit_io",
         "gen9"},
        {"texture_lowering.frag", TR_NOOP("Example", "Texture lowering"),
         TR_NOOP("Example", "What the hardware's sampler lacks is computed in the shader."), "lower_tex", "gen9"},
    };
}

std::vector<Example> ssaForm()
{
    return {
        {"lessons/two_paths.frag", TR_NOOP("Example", "Two paths"),
         TR_NOOP("Example", "Where two paths meet, a phi chooses between their values."), "lower_vars_to_ssa"},
        {"lessons/running_sum.frag", TR_NOOP("Example", "A running sum"),
         TR_NOOP("Example", "A phi at the head of a loop takes a value from the iteration before."),
         "lower_vars_to_ssa"},
        {"lessons/nested_ifs.frag", TR_NOOP("Example", "Nested ifs"),
         TR_NOOP("Example", "A value can stand in for its twin only in the blocks that it dominates."), "opt_cse"},
        {"lessons/divergence.frag", TR_NOOP("Example", "Divergence"),
         TR_NOOP("Example", "All pixels go through the loop together, and part at the if. The loop's counter is "
                            "therefore kept once, and not once for each pixel."),
         "scalarise_uniforms", "gen9"},
    };
}

std::vector<Example> lowerings()
{
    return {
        {.path = "lowerings/parameters.frag",
         .title = TR_NOOP("Example", "Function parameters"),
         .explanation = TR_NOOP(
             "Example",
             "A GPU has no call stack, so each call becomes a copy of its function. A value parameter becomes the "
             "caller's SSA value. A pointer parameter, which is how out, inout, samplers and images are passed, "
             "becomes the caller's deref: only then can tex tell which sampler it uses. The remarks under the IR list "
             "each binding, and the previous step has the functions, with their load_param and deref_param."),
         .step = "inline_functions",
         .profile = "gen9"},
        {.path = "lowerings/patch_size.shader_test",
         .title = TR_NOOP("Example", "Patch size"),
         .explanation = TR_NOOP(
             "Example", "In the evaluation stage gl_PatchVerticesIn is the number of vertices that the control stage "
                        "writes, so it becomes 4, and opt_loop_unroll can unroll the loop. In the control stage it is "
                        "the size of the patch that is drawn, which Options gives as 3. Clear that field and pick the "
                        "tesc tab: the load and the loop stay, and the step says why."),
         .step = "lower_patch_vertices",
         .profile = "gen9",
         .stage = Stage::TessEval,
         .panel = "options",
         .patchVertices = 3},
        {.path = "lowerings/workgroup_size.comp",
         .title = TR_NOOP("Example", "Workgroup size"),
         .explanation =
             TR_NOOP("Example",
                     "The hardware tells an invocation only its workgroup and its place in it. The global id and the "
                     "local index are computed from those and from the workgroup's size, which is a constant. Here the "
                     "width is a specialisation constant: change Constant 0 in Options, and see the constants follow."),
         .step = "lower_system_values",
         .profile = "gen9",
         .panel = "options",
         .specialisations = {{0, "16"}}},
        {.path = "lowerings/sampler_arrays.frag",
         .title = TR_NOOP("Example", "Samplers in arrays of structs"),
         .explanation = TR_NOOP(
             "Example", "Hardware knows a sampler only by its index in a table. Each chain of members and indices "
                        "becomes a constant base (texture), at most one run-time offset, and the size of the array "
                        "(range). Click a texture instruction to see in Bindings which entries it can reach. Intel "
                        "code indexes through a0, and TGSI through ADDR."),
         .step = "lower_samplers",
         .profile = "gen9",
         .panel = "bindings"},
        {.path = "lowerings/io_arrays.shader_test",
         .title = TR_NOOP("Example", "TGSI input and output arrays"),
         .explanation = TR_NOOP(
             "Example", "An array that is indexed at run time becomes one ranged declaration with an array id, and "
                        "each indirect access names that id, so a reader can tell the per-patch array from the "
                        "per-vertex one. Choose the profile tgsi-basic to see a declaration for each register, and no "
                        "ids."),
         .step = "declare_io_arrays",
         .profile = "tgsi",
         .stage = Stage::TessControl},
    };
}

std::vector<Example> pipelines()
{
    return {
        {.path = "pipelines/linking.shader_test",
         .title = TR_NOOP("Example", "Linking"),
         .explanation =
             TR_NOOP("Example",
                     "remove_unused_varyings drops the outputs that the next stage does not read, and the code that "
                     "computed them dies. Nothing ever read reflected. To see why tint goes too, pick the frag tab and "
                     "link_constant_varyings, which moves the constant there. Before that, link_varyings matches "
                     "inputs to outputs by name, and afterwards compact_varyings packs uv and fog into one location."),
         .step = "remove_unused_varyings",
         .profile = "gen9",
         .stage = Stage::Vertex},
        {.path = "pipelines/geometry.shader_test",
         .title = TR_NOOP("Example", "A geometry shader"),
         .explanation = TR_NOOP(
             "Example", "Intel's hardware does not count the vertices that a shader emits. The shader keeps a counter, "
                        "which tells it where to write each vertex, and reports the total at its end."),
         .step = "lower_gs_intrinsics",
         .profile = "gen9",
         .stage = Stage::Geometry},
        {.path = "pipelines/five_stages.shader_test",
         .title = TR_NOOP("Example", "Five stages"),
         .explanation =
             TR_NOOP("Example",
                     "A height travels from the vertex stage to the fragment stage, and lower_io turns each hand-over "
                     "into loads and stores by location. Pick a stage by its tab, or click in its section."),
         .step = "lower_io",
         .profile = "gen9",
         .stage = Stage::TessEval,
         .inputs = {{"attribute ground", "-1 0.1 -1, 1 0.4 -1, -1 0.6 1, 1 0.9 1"}}},
    };
}

std::vector<Example> bugs()
{
    return {
        {.path = "bugs/wrong_rule.frag",
         .title = TR_NOOP("Example", "A wrong rule"),
         .explanation = TR_NOOP(
             "Example", "Pipeline holds a rule that looks harmless: the root of a square is the number itself. The "
                        "diamond has lost its left side. Press Ctrl+B to find the first wrong step and value, and "
                        "Alt+Y to follow that value back to the rule. Then mend the rule: it should give fabs(x)."),
         .step = "opt_algebraic",
         .panel = "pipeline",
         .edits = {.rules = {"fsqrt(fmul(x, x)) => x"}}},
        {.path = "bugs/faulty_pass.frag",
         .title = TR_NOOP("Example", "A faulty pass"),
         .explanation =
             TR_NOOP("Example", "Pipeline inserts a pass with a bug that drivers have had: it takes the wrong stride "
                                "through an array of samplers. The code stays valid, but reads another texture. This "
                                "is the last good step: Alt+Down shows the damage, and Ctrl+B names the culprit."),
         .step = "lower_samplers",
         .profile = "gen9",
         .panel = "pipeline",
         .edits = {.inserted = {"fault_sampler_stride@lower_samplers"}}},
        {.path = "bugs/nan_hunt.frag",
         .title = TR_NOOP("Example", "A NaN to hunt"),
         .explanation = TR_NOOP("Example", "The chequered pixels of the preview hold a NaN. Click one, and press Alt+N "
                                           "to go to the instruction that made it. Alt+, goes back to the same "
                                           "instruction in the iteration before, and Shift+F10 to what led up to it."),
         .step = "lower_vars_to_ssa"},
    };
}

std::vector<Example> languages()
{
    return {
        {.path = "languages/old_glsl.vert",
         .title = TR_NOOP("Example", "Old GLSL"),
         .explanation = TR_NOOP(
             "Example", "GLSL 1.20 cannot become SPIR-V as it stands. It is upgraded token by token: old built-ins get "
                        "declarations, and names that have since become keywords are changed. Each line keeps its "
                        "number, so messages point at your own text."),
         .step = "upgrade_glsl"},
        {.path = "languages/shadertoy.glsl",
         .title = TR_NOOP("Example", "Shadertoy"),
         .explanation = TR_NOOP("Example", "A file with mainImage and no main is a fragment shader. It is given the "
                                           "uniforms that Shadertoy declares, and a main that calls it."),
         .step = "wrap_main_image"},
        {.path = "languages/lighting.frag.hlsl",
         .title = TR_NOOP("Example", "HLSL"),
         .explanation = TR_NOOP(
             "Example", "HLSL passes inputs and outputs as parameters, so glslang wraps the entry point in a function "
                        "that reads and writes them, and inlining takes the wrapper away. The file has two entry "
                        "points: type Unlit in Options to compile the other."),
         .step = "inline_functions",
         .panel = "options",
         .entry = "Lit"},
        {.path = "languages/doubles.frag",
         .title = TR_NOOP("Example", "Doubles"),
         .explanation = TR_NOOP(
             "Example", "Gen9 adds and multiplies 64-bit floats, but has no division or square root for them. Each "
                        "becomes a 32-bit estimate, which a few steps of Newton's method refine."),
         .step = "lower_doubles",
         .profile = "gen9"},
    };
}

std::vector<Example> capabilities()
{
    return {
        {.path = "capabilities/gradient.frag",
         .title = TR_NOOP("Example", "Instructions that went away"),
         .explanation = TR_NOOP(
             "Example", "Gen9 interpolates with pln, blends with lrp and has math.pow. Gen12 has none of them. The "
                        "first step that differs is marked with its key, and Causes says what each key costs by "
                        "itself. Ctrl+F8 shows the assembly, where Gen12 also says what each instruction waits for."),
         .step = "opt_algebraic",
         .profile = "gen9",
         .panel = "differing_keys",
         .opponent = "gen12"},
        {.path = "capabilities/wide_hash.comp",
         .title = TR_NOOP("Example", "64 bits from two halves"),
         .explanation = TR_NOOP(
             "Example", "Gen11 accepts 64-bit integers, but its hardware has none. The sum becomes two 32-bit sums "
                        "and a carry, and the shift moves bits from one half to the other."),
         .step = "lower_int64",
         .profile = "gen9",
         .panel = "differing_keys",
         .opponent = "gen11"},
        {.path = "capabilities/long_clock.frag",
         .title = TR_NOOP("Example", "One shader on every driver"),
         .explanation = TR_NOOP(
             "Example", "One double gets this shader refused on Gen7, and from Gen11 on it is computed in software. "
                        "Double-click a row of Matrix to compare with that profile, or press Ctrl+E to see the keys "
                        "that the shader depends on, and to change them."),
         .step = "lower_doubles",
         .profile = "gen9",
         .panel = "matrix"},
    };
}

} // namespace

SourceFile Example::file() const
{
    QFile resource(QString(":/examples/") + path);
    return {QFileInfo(path).fileName().toStdString(),
            resource.open(QIODevice::ReadOnly) ? resource.readAll().toStdString() : std::string()};
}

const std::vector<ExampleGroup> &exampleGroups()
{
    static const std::vector<ExampleGroup> groups{{TR_NOOP("Example", "&Passes"), passes()},
                                                  {TR_NOOP("Example", "SSA &Form"), ssaForm()},
                                                  {TR_NOOP("Example", "&Lowerings in Drivers"), lowerings()},
                                                  {TR_NOOP("Example", "Several &Stages"), pipelines()},
                                                  {TR_NOOP("Example", "Languages and &Types"), languages()},
                                                  {TR_NOOP("Example", "&Capability Sets"), capabilities()},
                                                  {TR_NOOP("Example", "&Bugs to Find"), bugs()}};
    return groups;
}

const Example *findExample(std::string_view path)
{
    for (const ExampleGroup &group : exampleGroups()) {
        if (const auto found = std::ranges::find(group.examples, path, &Example::path); found != group.examples.end())
            return &*found;
    }
    return nullptr;
}

const Example &openingExample()
{
    return exampleGroups().front().examples.front();
}

} // namespace passlens
