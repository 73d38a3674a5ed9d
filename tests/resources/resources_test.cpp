// What the before-and-after tests of the passes for memory and descriptors cannot show: use lists, the binding table,
// lineage, and every combination of type, mask and memory.

#include "compiler/ir/bindings.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/validator.h"
#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/history.h"
#include "tests/oracle/interpreter.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace passlens;

namespace {

/// An empty shader to build in.
struct Sketch
{
    explicit Sketch(Stage stage)
        : shader(stage), types(shader.types()),
          b(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock()))
    {}

    /// Says whether each pass accepted the shader and left it valid.
    bool run(std::initializer_list<std::string_view> passes, std::string_view spec = "gen9")
    {
        const Result<Profile> profile = loadProfile(spec);
        PassContext context{*profile};
        shader.clearChanges();
        const bool isSound = std::ranges::all_of(passes, [&](std::string_view name) {
            runPass(*findPass(name), shader, context);
            return !context.refusal && validate(shader).empty();
        });
        remarks = context.remarks;
        return isSound;
    }

    const Variable *declare(const char *name, const Type *type, Mode mode, uint32_t binding = 0)
    {
        return shader.addVariable({.name = name, .type = type, .mode = mode, .binding = binding});
    }

    const Type *sampler2D() { return types.image(Type::Kind::SampledTexture, BaseType::Float, Dim::D2, false); }
    Value *runTimeNumber() { return b.intrinsic(Opcode::LoadSampleId); }

    Value *sample(Value *deref)
    {
        const TaggedSource sources[] = {{TexSource::TextureDeref, deref},
                                        {TexSource::SamplerDeref, deref},
                                        {TexSource::Coord, b.constant(32, 2, {})}};
        return b.texture(Opcode::Tex, 4, sources, {{Attribute::Dim, Dim::D2}});
    }

    Shader shader;
    TypeTable &types;
    Builder b;
    std::vector<Message> remarks;
};

std::vector<const Instruction *> usersOf(const Value *value)
{
    std::vector<const Instruction *> users;
    for (const Use *use : value->uses())
        users.push_back(use->user);
    return users;
}

/// Structs and arrays around at least one sampler, with numbers between them.
const Type *randomUniformType(Sketch &sketch, std::mt19937 &random, int depth)
{
    if (depth == 0 || random() % 6 == 0)
        return sketch.sampler2D();
    if (random() % 2) {
        const Type *element = randomUniformType(sketch, random, depth - 1);
        return sketch.types.array(element, uint32_t(1 + random() % 3));
    }
    std::vector<Member> members;
    for (size_t count = 1 + random() % 3; count > 0; --count) {
        if (random() % 2)
            members.push_back({"number", sketch.types.vector(BaseType::Float)});
        members.push_back({"part", randomUniformType(sketch, random, depth - 1)});
    }
    return sketch.types.structure("S", std::move(members));
}

/// A way down to one sampler.
struct Path
{
    Value *deref = nullptr;
    std::string name;
    bool isPastTheEnd = false;
};

/// A run-time index is a mov of a constant: not a constant to lower_samplers, and one to constant folding.
Path randomPath(Sketch &sketch, std::mt19937 &random, const Variable *variable)
{
    Builder &b = sketch.b;
    Path path{b.derefVar(variable), variable->name};
    for (const Type *type = variable->type; !type->isOpaque(); type = sketch.shader.typeOf(path.deref)) {
        const auto child = uint32_t(random() % type->length);
        if (type->child(child)->handleCount() == 0)
            continue;
        path.name += type->isStruct() ? '.' + type->members[child].name : '[' + std::to_string(child) + ']';
        if (type->isStruct() || random() % 2) {
            path.deref = b.derefChild(path.deref, child);
            continue;
        }
        const bool overshoots = random() % 8 == 0;
        path.isPastTheEnd |= overshoots;
        const int64_t index = overshoots ? int64_t(random() % 200) - 100 : int64_t(child);
        path.deref = b.derefArray(path.deref, b.alu(Opcode::Mov, {b.constInt(index)}));
    }
    return path;
}

enum class Home : uint8_t { Buffer, RowMajorBuffer, Shared, Scratch, Registers };

/// Fills one vector of an array, overwrites the components of a mask, and copies the vector to a buffer.
void buildMaskedStore(Sketch &sketch, Home home, BaseType base, unsigned length, uint32_t mask)
{
    TypeTable &types = sketch.types;
    Builder &b = sketch.b;
    const Type *vector = types.vector(base, length);
    const Type *data = types.structure(
        "Data", {{"first", vector, 0}, {"second", vector, 32}, {"index", types.vector(BaseType::Uint), 64}});
    Value *block = b.derefVar(sketch.declare("data", data, Mode::Ssbo));

    const Type *element = home == Home::RowMajorBuffer ? types.vector(base, length, 16) : vector;
    const Type *array = types.array(element, 8, 64);
    Value *whole = nullptr;
    if (home <= Home::RowMajorBuffer)
        whole = b.derefStruct(
            b.derefVar(sketch.declare("home", types.structure("Home", {{"array", array, 16}}), Mode::Ssbo, 1)), 0);
    else
        whole =
            b.derefVar(home == Home::Shared ? sketch.declare("home", array, Mode::Shared) : b.addLocal("home", array));

    Value *target = b.derefArray(whole, b.loadDeref(b.derefStruct(block, 2)));
    Value *first = b.derefStruct(block, 0);
    b.storeDeref(target, b.loadDeref(first));
    b.storeDeref(target, b.loadDeref(b.derefStruct(block, 1)), mask);
    b.storeDeref(first, b.loadDeref(target));
}

/// Empty if lowering keeps the results and leaves only accesses of 32-bit words.
std::string problemOfMaskedStore(Home home, BaseType base, unsigned length, uint32_t mask)
{
    Sketch before(Stage::Compute);
    Sketch after(Stage::Compute);
    for (Sketch *sketch : {&before, &after})
        buildMaskedStore(*sketch, home, base, length, mask);
    bool isRight = after.run({"assign_bindings", "lower_explicit_io", "lower_locals_to_regs"},
                             home == Home::Registers ? "tgsi" : "gen9");
    forEachInstruction(after.shader, [&](const Instruction *instruction) {
        if (instruction->is(Category::Intrinsic))
            isRight &= (instruction->hasValue() ? instruction : instruction->source(0))->bitSize() <= 32;
        isRight &= !instruction->is(Category::Deref);
    });
    for (uint32_t seed = 0; seed < 4 && isRight; ++seed) {
        const Environment environment = seededEnvironment(before.shader, seed);
        const Outcome expected = interpret(before.shader, environment);
        isRight = !expected.written.empty() && !findDifference(expected, interpret(after.shader, environment));
    }
    return isRight ? "" : printShader(before.shader) + printShader(after.shader);
}

/// The last stage of a file in this folder, as the back end receives it. Null if the file does not compile.
std::unique_ptr<Shader> lowered(const std::string &name, std::string_view spec)
{
    Request request;
    request.files = {*readSourceFile("tests/resources/" + name)};
    request.profile = *loadProfile(spec);
    request.validate = true;
    const Compilation compilation = compile(request);
    if (!compilation.succeeded())
        return nullptr;
    const StageResult &stage = compilation.stages.back();
    return stage.history->shaderAt(*findStep(stage, "last"));
}

} // namespace

class ResourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void theOffsetAndTheOldIndexKeepTheirUseLists()
    {
        Sketch sketch(Stage::Fragment);
        Builder &b = sketch.b;
        const Type *light = sketch.types.structure(
            "Light", {{"cookie", sketch.sampler2D()}, {"cascade", sketch.types.array(sketch.sampler2D(), 2)}});
        Value *lights = b.derefVar(sketch.declare("lights", sketch.types.array(light, 3), Mode::Uniform));
        Value *index = sketch.runTimeNumber();
        const Value *otherUser = b.alu(Opcode::U2f32, {index});
        Value *element = b.derefArray(lights, index);
        const Value *texture = sketch.sample(b.derefChild(b.derefStruct(element, 1), 1));
        QVERIFY(sketch.run({"assign_bindings", "lower_samplers"}));

        const Value *offset = texture->texSource(TexSource::TextureOffset);
        QVERIFY(offset);
        QCOMPARE(usersOf(offset), std::vector(2, texture));
        for (const Use *use : offset->uses())
            QVERIFY(use == &texture->use(use->index()) && use->value == offset);
        QCOMPARE(texture->texSource(TexSource::SamplerOffset), offset);

        // The offset is umin(index * 2 + 1, 5), and the multiplication has taken the deref's place among the users.
        const Instruction *scaled = offset->source(0)->source(0);
        QVERIFY(element->isRemoved());
        QVERIFY(std::ranges::is_permutation(usersOf(index), std::vector{otherUser, scaled}));
    }

    void aChainReachesTheEntryOfItsName()
    {
        int indirect = 0;
        int pastTheEnd = 0;
        for (uint32_t seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            Sketch sketch(Stage::Fragment);
            sketch.shader.editInfo().openGl = true;
            sketch.declare("before", sketch.sampler2D(), Mode::Uniform);
            const Variable *variable = sketch.declare("u", randomUniformType(sketch, random, 5), Mode::Uniform);
            sketch.declare("after", sketch.sampler2D(), Mode::Uniform);
            const Path path = randomPath(sketch, random, variable);
            const Value *texture = sketch.sample(path.deref);
            QVERIFY(sketch.run({"assign_bindings", "lower_samplers", "opt_constant_folding"}));

            const Value *offset = texture->texSource(TexSource::TextureOffset);
            const uint32_t base = texture->attribute(Attribute::Texture);
            const std::vector<Binding> table = bindingTable(sketch.shader);
            const Binding &entry = table.at(base + (offset ? offset->constantUint().value() : 0));
            QVERIFY(entry.kind == BindingKind::Texture && entry.variable == variable);
            if (!path.isPastTheEnd)
                QCOMPARE(entry.name, path.name);
            if (offset) {
                QCOMPARE(entry.arrayBase, base);
                QCOMPARE(entry.arraySize, texture->attribute(Attribute::Range));
            }
            indirect += offset != nullptr;
            pastTheEnd += path.isPastTheEnd;
        }
        QVERIFY(indirect > 100 && pastTheEnd > 10);
    }

    void manySamplersGetFewRemarks()
    {
        Sketch sketch(Stage::Fragment);
        const Variable *maps = sketch.declare("maps", sketch.types.array(sketch.sampler2D(), 300), Mode::Uniform);
        for (unsigned i = 0; i < 300; ++i)
            sketch.sample(sketch.b.derefChild(sketch.b.derefVar(maps), i));
        QVERIFY(sketch.run({"assign_bindings", "lower_samplers"}));
        QCOMPARE(sketch.remarks.size(), 25u);
        QCOMPARE(sketch.remarks.back().english(), "And 276 more.");
        QCOMPARE(sketch.shader.changes().reasons.size(), 128u);
        QCOMPARE(sketch.shader.changes().reasons[7], "maps[7] = texture 7");
    }

    void eachParameterIsLabelledWithItsArguments()
    {
        Sketch sketch(Stage::Fragment);
        const Function *look = sketch.shader.addFunction(
            {.name = "look", .parameters = {{"image", sketch.sampler2D(), Mode::Uniform}, {"x"}}});
        Builder inner(sketch.shader, Cursor::atEnd(look->entryBlock()));
        inner.derefParam(look, 0);
        inner.load(Opcode::LoadParam, 32, 1, {}, {{Attribute::Param, 1}});
        Value *x = sketch.runTimeNumber();
        for (const char *name : {"sky", "ground"}) {
            Value *const arguments[] = {sketch.b.derefVar(sketch.declare(name, sketch.sampler2D(), Mode::Uniform)), x};
            sketch.b.call(look, arguments);
        }
        QVERIFY(sketch.run({"inline_functions"}));

        const std::string value = '%' + std::to_string(x->id());
        const std::vector<std::string> labels{"image = &sky, &ground", "x = " + value + ", " + value};
        QCOMPARE(sketch.shader.changes().reasons, labels);
        QCOMPARE(sketch.remarks.at(1).english(), "look: value parameter 'x' is bound to " + value + '.');
    }

    void lanesChooseDifferentBuffers()
    {
        for (const char *spec : {"gen9", "tgsi", "tgsi-virgl"}) {
            const std::unique_ptr<Shader> shader = lowered("variable-pointers.spvasm", spec);
            QVERIFY2(shader, spec);
            for (uint32_t lane = 0; lane < 2; ++lane) {
                Environment environment;
                environment.memory = {{Address::buffer(Mode::Ssbo, 0, 0), 100},
                                      {Address::buffer(Mode::Ssbo, 1, 0), 200},
                                      {Address::systemValue(Opcode::LoadLocalInvocationId), lane}};
                const Memory expected{{Address::buffer(Mode::Ssbo, lane, 0), lane == 0 ? 107 : 207}};
                QVERIFY(interpret(*shader, environment).written == expected);
            }
            // The interpreter runs one lane, so it cannot tell whether the lanes of a thread would share the index.
            forEachInstruction(*shader, [](const Instruction *access) {
                if (access->opcode() != Opcode::LoadSsbo && access->opcode() != Opcode::StoreSsbo)
                    return;
                const Value *index = access->source(access->sourceCount() - 2);
                QVERIFY(index->isConstant() || (index->opcode() == Opcode::ReadFirstInvocation &&
                                                index->block()->enclosingLoop() == access->block()->enclosingLoop()));
            });
        }
    }

    void samplersInStructsKeepTheirArrays()
    {
        for (const char *spec : {"gen9", "tgsi"}) {
            const std::unique_ptr<Shader> shader = lowered("samplers-in-struct-arrays.shader_test", spec);
            QVERIFY2(shader, spec);
            const std::vector<Binding> table = bindingTable(*shader);
            std::vector<std::string> arrays;
            forEachInstruction(*shader, [&](const Instruction *texture) {
                if (!texture->is(Category::Texture) || !texture->texSource(TexSource::TextureOffset))
                    return;
                const uint32_t base = texture->attribute(Attribute::Texture);
                arrays.push_back(table.at(base).name + " to " +
                                 table.at(base + texture->attribute(Attribute::Range) - 1).name);
            });
            const std::vector<std::string> expected{"lights[0][0].cascade[0] to lights[1][1].cascade[1]",
                                                    "lights[0][0].cookie to lights[1][1].cookie"};
            QCOMPARE(arrays, expected);
        }
    }

    void everyVectorSurvivesEveryMemory()
    {
        for (const Home home : {Home::Buffer, Home::RowMajorBuffer, Home::Shared, Home::Scratch, Home::Registers}) {
            for (const BaseType base : {BaseType::Float, BaseType::Bool, BaseType::Double, BaseType::Int64}) {
                for (unsigned length = 1; length <= maxComponents; ++length) {
                    for (uint32_t mask = 1; mask < 1u << length; ++mask) {
                        const std::string problem = problemOfMaskedStore(home, base, length, mask);
                        QVERIFY2(problem.empty(), problem.c_str());
                    }
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(ResourcesTest)
#include "resources_test.moc"
