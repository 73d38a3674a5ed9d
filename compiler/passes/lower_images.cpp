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
    Value *index = takeTableIndex(b, links);

    const Type *image = shader.typeOf(deref);
    const uint32_t flags = access->info().has(Attribute::Access) ? access->attribute(Attribute::Access) : 0;
    Instruction *lowered = b.make(Opcode(unsigned(access->opcode()) + distanceToIndexed), access->bitSize(),
                                  access->components(), access->sourceCount(),
                                  {{Attribute::Dim, image->dim},
                                   {Attribute::Array, image->arrayed},
                                   {Attribute::Format, image->format},
                                   {Attribute::DataType, image->base},
                                   {Attribute::Access, accessWithIndex(variable.access | flags, index)}});
    if (access->info().has(Attribute::AtomicOp))
        shader.setAttribute(lowered, Attribute::AtomicOp, access->attribute(Attribute::AtomicOp));
    for (unsigned i = 0; i < access->sourceCount(); ++i)
        shader.setSource(lowered->use(i), i == 0 ? index : access->source(i));
    return lowered;
}

bool run(Shader &shader, PassContext &context)
{
    constexpr Modes modes = modesOf(Mode::Image, Mode::Uniform, Mode::FunctionTemp);
    return lowerAccesses(shader, context, modes, [&](Builder &b, Instruction *access) -> Instruction * {
        if (access->opcode() < Opcode::ImageDerefLoad || access->opcode() > Opcode::ImageDerefSamples)
            return nullptr;
        Value *deref = access->source(0);
        if (deref->mode() != Mode::Image)
            return refuse(context, access,
                          {TR_NOOP("Pass", "'{0}' is an image in a struct or a local variable, which is not supported"),
                           derefText(shader, deref)});
        return lowerAccess(b, access, deref);
    });
}

} // namespace

extern const Pass lowerImages = {
    "lower_images", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces the deref of each image access by an index into the table of images.")};

} // namespace passlens
