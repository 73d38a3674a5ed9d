#include "compiler/passes/common/aliasing.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"

#include <algorithm>

namespace passlens {
namespace {

/// Earlier loads and stores. The mask of each has the words that memory still holds.
using Contents = std::vector<Footprint>;

void forgetEmpty(Contents &contents)
{
    std::erase_if(contents, [](const Footprint &known) { return known.mask == 0; });
}

void forgetChanged(Contents &contents, const Instruction *instruction, const std::optional<Footprint> &access)
{
    const Modes changed = access ? 0 : memoryChangedBy(instruction);
    if (access ? !access->writes() : changed == 0)
        return;
    for (Footprint &known : contents) {
        if (access)
            known.mask &= ~overlap(known, *access);
        else if (changed & modesOf(known.memory))
            known.mask = 0;
    }
    forgetEmpty(contents);
}

void keepCommon(Contents &contents, const Contents &other)
{
    for (Footprint &known : contents) {
        const auto found = std::ranges::find(other, known.instruction, &Footprint::instruction);
        known.mask &= found == other.end() ? 0 : found->mask;
    }
    forgetEmpty(contents);
}

/// Uniform memory never changes, so opt_cse shares its loads. A store past the end of a buffer is dropped, and
/// its value must not be read back.
bool isWorthRemembering(const Footprint &access)
{
    return access.kind != Footprint::Kind::Atomic && !(access.writes() && access.memory == Mode::Ssbo) &&
           !access.instruction->info().pure && !(access.flags & (AccessCoherent | AccessVolatile));
}

class Forwarder
{
public:
    Forwarder(Shader &shader, int maxRemembered) : m_shader(shader), m_maxRemembered(size_t(maxRemembered)) {}

    bool progress() const { return m_progress; }

    void walk(const CfList &list, Contents &contents)
    {
        for (const CfNode *node : list.nodes()) {
            if (const Block *block = node->asBlock()) {
                for (Instruction *instruction : block->instructions()) {
                    if (!instruction->info().pure)
                        visit(instruction, contents);
                }
            } else if (const If *branch = node->asIf()) {
                walkIf(branch, contents);
            } else {
                walkLoop(node->asLoop(), contents);
            }
        }
    }

private:
    void walkIf(const If *branch, Contents &contents)
    {
        Contents afterThen = contents;
        Contents afterElse = contents;
        walk(branch->thenList(), afterThen);
        walk(branch->elseList(), afterElse);
        keepCommon(contents, afterThen);
        keepCommon(contents, afterElse);
    }

    /// Any write in a loop may come before any load in it.
    void walkLoop(const Loop *loop, Contents &contents)
    {
        for (const Block *block : loop->body().blocks()) {
            if (contents.empty())
                break;
            for (Instruction *instruction : block->instructions())
                forgetChanged(contents, instruction, footprintOf(instruction));
        }
        Contents within = contents;
        walk(loop->body(), within);
    }

    void visit(Instruction *instruction, Contents &contents)
    {
        const std::optional<Footprint> access = footprintOf(instruction);
        forgetChanged(contents, instruction, access);
        if (!access || !isWorthRemembering(*access) || (!access->writes() && forward(*access, contents)))
            return;
        if (contents.size() == m_maxRemembered)
            contents.erase(contents.begin());
        contents.push_back(*access);
    }

    bool forward(const Footprint &load, const Contents &contents)
    {
        const unsigned count = load.instruction->components();
        std::array<Src, maxComponents> words;
        uint32_t found = 0;
        bool readsStore = false;
        for (const Footprint &known : contents) {
            const std::optional<int64_t> distance = wordsBetween(known, load);
            const uint32_t supplied = distance ? overlap(load, known) & ~found : 0;
            for (unsigned i = 0; i < count; ++i) {
                if (supplied >> i & 1)
                    words[i] = Src(known.value()).channel(unsigned(*distance + i));
            }
            found |= supplied;
            readsStore |= supplied != 0 && known.writes();
        }
        if (found != load.mask)
            return false;
        m_shader.setReason(readsStore ? "forward_store" : "repeated_load");
        Builder b(m_shader);
        b.startReplacing(load.instruction);
        m_shader.replace(load.instruction, b.vec(std::span(words.data(), count)));
        m_progress = true;
        return true;
    }

    Shader &m_shader;
    size_t m_maxRemembered;
    bool m_progress = false;
};

bool run(Shader &shader, PassContext &context)
{
    Forwarder forwarder(shader, limitOf(context, Limit::RememberedValues));
    for (const Function *function : shader.functions()) {
        Contents contents;
        forwarder.walk(function->body(), contents);
    }
    return forwarder.progress();
}

} // namespace

extern const Pass optLoadStoreForward = {
    "opt_load_store_forward", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Replaces a load with what was last stored at or loaded from its address, if no write or barrier "
                    "can have changed that since.")};

} // namespace passlens
