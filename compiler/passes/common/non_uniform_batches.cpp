#include "compiler/passes/common/non_uniform_batches.h"

#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/values.h"

#include <algorithm>

namespace passlens {
namespace {

/// A matrix. All that a batch loads is live at once.
constexpr unsigned maxWordsInBatch = 16;

/// Lowering has built each access an index of its own, and opt_cse has yet to share them.
bool isSameIndex(Value *a, Value *b, int depth = 4)
{
    if (a == b || isSameComputation(a, b))
        return a == b || a->info().pure;
    if (depth == 0 || !a->is(Category::Alu) || a->opcode() != b->opcode() || a->components() != b->components())
        return false;
    return std::ranges::equal(a->sources(), b->sources(), [&](const Use &x, const Use &y) {
        return x.swizzle == y.swizzle && isSameIndex(x.value, y.value, depth - 1);
    });
}

class Batcher
{
public:
    explicit Batcher(Shader &shader) : m_shader(shader), m_neededBatch(shader.idLimits().instructions) {}

    void add(Instruction *access, bool joinsLoads)
    {
        if (!joinsLoads || m_batches.empty() || !fits(access) || !clearWay(access)) {
            m_batches.emplace_back();
            m_words = 0;
        }
        m_batches.back().push_back(access);
        m_words += access->components();
        m_neededBatch[access->id()] = m_batches.size();
    }

    std::vector<std::vector<Instruction *>> take() { return std::move(m_batches); }

private:
    bool fits(const Instruction *load) const
    {
        const Instruction *first = m_batches.back().front();
        const bool isBufferLoad = load->opcode() == Opcode::LoadUbo || load->opcode() == Opcode::LoadSsbo;
        return isBufferLoad && load->opcode() == first->opcode() && load->block() == first->block() &&
               !hasEffect(load) && !hasEffect(first) && m_words + load->components() <= maxWordsInBatch &&
               isSameIndex(first->source(0), load->source(0));
    }

    bool needsBatch(const Instruction *instruction) const
    {
        return std::ranges::any_of(instruction->sources(), [&](const Use &source) {
            return m_neededBatch[source.value->id()] == m_batches.size();
        });
    }

    /// Moves above the batch what stands between it and a load, but for what needs its results.
    bool clearWay(const Instruction *load)
    {
        std::vector<Instruction *> independent;
        for (Instruction *between = m_batches.back().back()->next(); between != load; between = between->next()) {
            if (!between->info().pure)
                return false;
            if (needsBatch(between))
                m_neededBatch[between->id()] = m_batches.size();
            else
                independent.push_back(between);
        }
        if (needsBatch(load))
            return false;
        for (Instruction *instruction : independent)
            m_shader.insert(instruction, Cursor::before(m_batches.back().front()));
        return true;
    }

    Shader &m_shader;
    std::vector<std::vector<Instruction *>> m_batches;
    std::vector<size_t> m_neededBatch; ///< By id: the batch, from 1, whose results it is or depends on.
    unsigned m_words = 0;
};

} // namespace

std::vector<std::vector<Instruction *>> batchNonUniformAccesses(Shader &shader, bool joinsLoads)
{
    Batcher batcher(shader);
    forEachInstruction(shader, [&](Instruction *access) {
        if (access->info().has(Attribute::Access) && access->attribute(Attribute::Access) & AccessNonUniform)
            batcher.add(access, joinsLoads);
    });
    return batcher.take();
}

} // namespace passlens
