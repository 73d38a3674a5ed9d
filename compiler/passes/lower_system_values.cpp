#include "compiler/ir/rewrite.h"
#include "compiler/ir/sample_shading.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

class SystemValues
{
public:
    SystemValues(Builder &builder, const Profile &profile)
        : m_b(builder), m_fromLane(profile.localIdFromLane), m_size(builder.shader().info().workgroupSize)
    {}

    /// Null if the hardware supplies the value.
    Value *derive(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::LoadInstanceIndex:
            return m_b.alu(Opcode::Iadd,
                           {m_b.intrinsic(Opcode::LoadInstanceId), m_b.intrinsic(Opcode::LoadBaseInstance)});
        case Opcode::LoadGlobalInvocationId:
            return multiplyAdd({m_b.intrinsic(Opcode::LoadWorkgroupId),
                                m_b.constant(32, 3, {m_size[0], m_size[1], m_size[2]}), localId()});
        case Opcode::LoadLocalInvocationIndex: return localIndex();
        case Opcode::LoadLocalInvocationId: return m_fromLane ? localId() : nullptr;
        default: return nullptr;
        }
    }

private:
    Value *multiplyAdd(const std::array<Src, 3> &in)
    {
        return m_b.alu(Opcode::Iadd, {m_b.alu(Opcode::Imul, {in[0], in[1]}), in[2]});
    }

    Value *localIndex()
    {
        if (m_fromLane)
            return multiplyAdd({m_b.intrinsic(Opcode::LoadSubgroupId), m_b.intrinsic(Opcode::LoadSubgroupSize),
                                m_b.intrinsic(Opcode::LoadSubgroupInvocation)});
        const Src id = localId();
        const Src row = multiplyAdd({id.channel(2), m_b.constInt(m_size[1]), id.channel(1)});
        return multiplyAdd({row, m_b.constInt(m_size[0]), id.channel(0)});
    }

    Value *localId()
    {
        if (!m_fromLane)
            return m_b.intrinsic(Opcode::LoadLocalInvocationId);
        Value *index = localIndex();
        std::array<Src, 3> id;
        uint32_t below = 1;
        for (size_t axis = 0; axis < id.size(); below *= m_size[axis++]) {
            if (m_size[axis] == 1) {
                id[axis] = m_b.constInt(0);
                continue;
            }
            // The outermost axis that has a length needs no remainder.
            const bool isOutermost = below * m_size[axis] == m_size[0] * m_size[1] * m_size[2];
            Value *quotient = below == 1 ? index : m_b.alu(Opcode::Udiv, {index, m_b.constInt(below)});
            id[axis] = isOutermost ? quotient : m_b.alu(Opcode::Umod, {quotient, m_b.constInt(m_size[axis])});
        }
        return m_b.vec(id);
    }

    Builder &m_b;
    bool m_fromLane;
    std::array<uint32_t, 3> m_size;
};

bool run(Shader &shader, PassContext &context)
{
    std::vector<const Variable *> variables = shader.variables(modesOf(Mode::SystemValue));
    std::erase_if(variables, [](const Variable *variable) { return marksSampleShading(*variable); });
    bool usedSize = false;
    const auto derive = [&](Builder &b, Opcode opcode) {
        Value *value = SystemValues(b, context.profile).derive(opcode);
        usedSize |= value && opcode != Opcode::LoadInstanceIndex;
        return value;
    };
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *load) -> Value * {
        if (load->info().systemValue)
            return derive(b, load->opcode());
        Value *deref = accessedDeref(load, modesOf(Mode::SystemValue));
        if (!deref)
            return nullptr;
        const Opcode opcode = derefVariable(shader, deref)->systemValue;
        Value *value = derive(b, opcode);
        if (!value)
            value = b.load(opcode, load->bitSize(), unsigned(infoOf(opcode).resultShape));
        return isComponentDeref(shader, deref) ? b.extractComponent(value, deref->source(1)) : value;
    });
    if (const std::array<uint32_t, 3> &size = shader.info().workgroupSize; usedSize) {
        context.remarks.emplace_back(TR_NOOP("Pass", "The workgroup's size is the constant {0} x {1} x {2}, so an "
                                                     "invocation's ids follow from each other by arithmetic."),
                                     size[0], size[1], size[2]);
    }
    if (!progress && variables.empty())
        return false;
    removeLowered(shader, variables);
    return true;
}

} // namespace

extern const Pass lowerSystemValues = {"lower_system_values", run, ControlFlowAnalyses,
                                       TR_NOOP("Pass", "Turns built-in variables into intrinsics, and computes those "
                                                       "that the hardware does not supply from those that it does.")};

} // namespace passlens
