#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/pass.h"

namespace passlens {
namespace {

constexpr uint32_t maxUniformBytes = 64 << 10;

/// What a source must stay below, if it is an index or an offset with a known end.
std::optional<uint32_t> limitOf(const ShaderInfo &info, const Use &source)
{
    const Instruction &user = *source.user;
    const auto limitAt = [&](unsigned index, uint32_t limit) {
        return source.index() == index ? std::optional(limit) : std::nullopt;
    };
    if (user.is(Category::Texture) && source.tag == uint32_t(TexSource::TextureOffset))
        return user.attribute(Attribute::Range);
    if (user.info().has(Attribute::Location))
        return limitAt(user.sourceCount() - 1, user.attribute(Attribute::Range));
    if (user.info().has(Attribute::Format))
        return limitAt(0, info.numImages);
    switch (user.opcode()) {
    case Opcode::LoadUbo: return source.index() == 0 ? info.numUbos : maxUniformBytes;
    case Opcode::LoadPushConstant: return info.pushConstantSize;
    case Opcode::LoadRegIndirect:
    case Opcode::StoreRegIndirect: {
        const unsigned last = user.sourceCount() - 1;
        const uint32_t elements = user.source(last - 1)->attribute(Attribute::NumArrayElems);
        return limitAt(last, elements - user.attribute(Attribute::Base));
    }
    case Opcode::StoreSsbo: return limitAt(1, info.numSsbos);
    case Opcode::LoadSsbo:
    case Opcode::SsboAtomic:
    case Opcode::SsboAtomicSwap:
    case Opcode::GetSsboSize: return limitAt(0, info.numSsbos);
    default: return std::nullopt;
    }
}

bool run(Shader &shader, PassContext &)
{
    return rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        if (access->is(Category::Alu))
            return nullptr;
        Instruction *edited = nullptr;
        for (Use &source : access->sources()) {
            const uint32_t value = source.value->constantUint().value_or(0);
            if (const std::optional<uint32_t> limit = limitOf(shader.info(), source);
                value != 0 && limit && value >= *limit) {
                shader.setSource(source, b.constInt(0));
                edited = access;
            }
        }
        return edited;
    });
}

} // namespace

extern const Pass lowerOutOfBounds = {
    "lower_out_of_bounds", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces a constant index or offset that is out of bounds by 0. Unrolling leaves such accesses in "
                    "branches that never run, and they must still be encoded.")};

} // namespace passlens
