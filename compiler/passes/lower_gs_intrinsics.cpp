#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

void lowerEmit(Builder &b, Instruction *emit, const Variable *counter)
{
    b.startReplacing(emit);
    Value *place = b.derefVar(counter);
    Value *count = b.loadDeref(place);
    if (emit->opcode() == Opcode::EndPrimitive) {
        b.intrinsic(Opcode::EndPrimitiveWithCounter, {count});
    } else {
        // A vertex past the maximum would overwrite another thread's. Counting outside the if saves a phi.
        Value *maximum = b.constInt(b.shader().info().outputVertices);
        b.storeDeref(place, b.alu(Opcode::Umin, {b.alu(Opcode::Iadd, {count, b.constInt(1)}), maximum}));
        b.pushIf(b.alu(Opcode::Ult, {count, maximum}));
        b.intrinsic(Opcode::EmitVertexWithCounter, {count});
    }
    b.shader().remove(emit);
}

bool run(Shader &shader, PassContext &)
{
    std::vector<Instruction *> emits;
    bool isCounted = false;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->opcode() == Opcode::EmitVertex || instruction->opcode() == Opcode::EndPrimitive)
            emits.push_back(instruction);
        isCounted |= instruction->opcode() == Opcode::SetVertexCount;
    });
    if (shader.stage() != Stage::Geometry || isCounted)
        return false;

    const Function *main = shader.entryPoint();
    Builder b(shader, Cursor::atStart(main->entryBlock()));
    b.setOrigin(main->signature().origin);
    const Variable *counter = b.addLocal("vertex_count", shader.types().vector(BaseType::Uint));
    Value *place = b.derefVar(counter);
    b.storeDeref(place, b.constInt(0));
    b.setCursor(Cursor::beforeJump(main->body().lastBlock()));
    b.intrinsic(Opcode::SetVertexCount, {b.loadDeref(place)});
    // Last first: each splits its block, and the part after it is then short.
    for (auto emit = emits.rbegin(); emit != emits.rend(); ++emit)
        lowerEmit(b, *emit, counter);
    return true;
}

} // namespace

extern const Pass lowerGsIntrinsics = {
    "lower_gs_intrinsics", run, NoAnalyses,
    TR_NOOP("Pass",
            "Counts the vertices that a geometry shader emits, and drops those past its maximum. Where the count "
            "folds to a constant, each vertex gets a fixed place.")};

} // namespace passlens
