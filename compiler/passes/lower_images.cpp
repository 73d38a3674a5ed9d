#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

// The opcodes with an index follow those with a deref in the table, in the same order.
constexpr unsigned distanceToIndexed = unsigned(Opcode::ImageLoad) - unsigned(Opcode::ImageDerefLoad);
static_assert(unsigned(Opcode::ImageSamples) - unsigned(Opcode::ImageDerefSamples) == distanceToIndexed);

Instruction *lowerAccess(Builder &b, const Instruction *access, Value *deref)
{
    Shader &shader = b.shader();
    const Variable &variable = *derefVariable(shader, deref);
    const std::vector<Value *> path = derefPath(deref);
    std::span<Value *const> links = path;
    Offset index = takeDescriptorIndex(b, links);
    index.constant += variable.driverLocation;
    Value *indexValue = index.total(b);

    const Type *image = shader.typeOf(deref);
    const uint32_t flags = access->info().has(Attribute::Access) ? access->attribute(Attribute::Access) : 0;
    Instruction *lowered = b.make(Opcode(unsigned(access->opcode()) + distanceToIndexed), access->bitSize(),
                                  access->components(), access->sourceCount(),
                                  {{Attribute::Dim, image->dim},
                                   {Attribute::Array, image->arrayed},
                                   {Attribute::Format, image->format},
                                   {Attribute::DataType, image->base},
                                   {Attribute::Access, variable.access | flags}});
    if (access->info().has(Attribute::AtomicOp))
        shader.setAttribute(lowered, Attribute::AtomicOp, access->attribute(Attribute::AtomicOp));
    for (unsigned i = 0; i < access->sourceCount(); ++i)
        shader.setSource(lowered->use(i), i == 0 ? indexValue : access->source(i));
    return lowered;
}

bool run(Shader &shader, PassContext &)
{
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        Value *deref = accessedDeref(access, modesOf(Mode::Image));
        return deref ? lowerAccess(b, access, deref) : nullptr;
    });
    if (progress)
        removeLowered(shader);
    return progress;
}

} // namespace

extern const Pass lowerImages = {
    "lower_images", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces the deref of each image access by an index into the table of images.")};

} // namespace passlens
