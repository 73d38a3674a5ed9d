#include "compiler/ir/clone.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/search.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>

namespace passlens {
namespace {

/// Replaces one array of blocks by a variable for each block.
class Splitter
{
public:
    Splitter(Shader &shader, const Variable &whole) : m_shader(shader), m_whole(whole), m_b(shader) {}

    void run(PassContext &context)
    {
        addBlocks(m_whole.vertexType(), "");
        // A copy from one block of the array to another takes two rounds.
        for (auto accesses = findAccesses(); !accesses.empty(); accesses = findAccesses()) {
            for (auto access = accesses.rbegin(); access != accesses.rend(); ++access) {
                if (m_shader.typeOf(pointerOf(*access))->withoutArrays() == m_whole.type->withoutArrays()) {
                    refuse(context, *access,
                           TR_NOOP("Pass", "a block is used whole; run inline_functions and split_var_copies first"));
                    return;
                }
                replace(*access);
            }
        }
        removeLowered(m_shader, {&m_whole});
    }

private:
    void addBlocks(const Type *type, const std::string &indices)
    {
        if (type->isArray()) {
            for (uint32_t i = 0; i < type->length; ++i)
                addBlocks(type->element, indices + '[' + std::to_string(i) + ']');
            return;
        }
        std::vector<Member> members = type->members;
        for (Member &member : members)
            member.varying.location += uint32_t(m_blocks.size()) * blockStride(type);
        Variable block = m_whole;
        block.id = 0;
        block.name += indices;
        block.linkName += block.linkName.empty() ? "" : indices;
        block.type = m_shader.types().structure(type->name, std::move(members));
        if (block.perVertex)
            block.type = m_shader.types().array(block.type, m_whole.type->length);
        m_blocks.push_back(m_shader.addVariable(std::move(block)));
    }

    Value *pointerOf(const Instruction *access) const
    {
        for (const Use &source : access->sources()) {
            if (source.value->is(Category::Deref) && derefVariable(m_shader, source.value) == &m_whole)
                return source.value;
        }
        return nullptr;
    }

    std::vector<Instruction *> findAccesses() const
    {
        std::vector<Instruction *> accesses;
        forEachInstruction(m_shader, [&](Instruction *instruction) {
            if (!instruction->is(Category::Deref) && pointerOf(instruction))
                accesses.push_back(instruction);
        });
        return accesses;
    }

    void replace(Instruction *access)
    {
        m_access = access;
        m_path = derefPath(pointerOf(access));
        m_b.startReplacing(access);
        if (Value *result = follow(std::span(m_path).subspan(m_whole.perVertex ? 2 : 1), 0); access->hasValue())
            m_shader.replace(access, result);
        else
            m_shader.remove(access);
    }

    /// The indices before `links` have led to `position`.
    Instruction *follow(std::span<Value *const> links, uint32_t position)
    {
        if (links[0]->opcode() == Opcode::DerefArray) {
            const uint32_t length = m_shader.typeOf(links[0]->source(0))->length;
            const auto enter = [&](uint32_t i) { return follow(links.subspan(1), position * length + i); };
            const std::optional<uint32_t> known = links[0]->source(1)->constantUint();
            return known ? enter(std::min(*known, length - 1))
                         : buildSearch(m_b, links[0]->source(1), 0, length, enter);
        }
        Value *deref = m_b.derefVar(m_blocks[position]);
        if (m_whole.perVertex)
            deref = followDeref(m_b, deref, m_path[1]);
        for (const Value *link : links)
            deref = followDeref(m_b, deref, link);
        Cloner cloner(m_b);
        cloner.map(m_path.back(), deref);
        return cloner.clone(m_access);
    }

    Shader &m_shader;
    const Variable &m_whole;
    Builder m_b;
    std::vector<const Variable *> m_blocks;
    Instruction *m_access = nullptr;
    std::vector<Value *> m_path;
};

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Variable *variable : shader.variables(modesOf(Mode::ShaderIn, Mode::ShaderOut))) {
        if (isArrayOfBlocks(*variable) && !context.refusal) {
            Splitter(shader, *variable).run(context);
            progress = true;
        }
    }
    return progress;
}

} // namespace

extern const Pass splitBlockArrays = {
    "split_block_arrays", run, NoAnalyses,
    TR_NOOP("Pass", "Gives each block in an array of input or output blocks a variable of its own, at the locations "
                    "after the block before it. A run-time index of a block becomes a binary search.")};

} // namespace passlens
