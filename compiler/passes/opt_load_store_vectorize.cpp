#include "compiler/analysis/pressure.h"
#include "compiler/passes/common/aliasing.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/values.h"

#include <algorithm>
#include <numeric>

namespace passlens {
namespace {

using Kind = Footprint::Kind;

// These bound the time.
constexpr size_t maxOpenGroups = 16;
constexpr size_t maxPassedWrites = 16;

constexpr uint32_t slotBytes = 16;

/// Loads or stores that lie within four words.
struct Group
{
    struct Member
    {
        Footprint access;
        int64_t word; ///< From the first member's address.
    };

    std::vector<Member> members;
    int64_t begin = 0;
    int64_t end = 0;
    int position = 0;                      ///< Of the first member in its block.
    std::vector<Footprint> passedWrites{}; ///< What a later load must move above to join.

    const Footprint &first() const { return members.front().access; }
    const Footprint &lowest() const { return std::ranges::find(members, begin, &Member::word)->access; }
};

/// A fixed uniform is an operand, and scratch memory interleaves the invocations' words: neither has a wider message.
bool canBeMerged(const Footprint &access)
{
    return access.memory != Mode::FunctionTemp && !isFixedUniformLoad(access.instruction);
}

/// Where the alignment is known, groups keep to the vectors of the source, so that a row-major matrix falls into rows.
bool crossesSlot(const Footprint &first, int64_t begin, int64_t end)
{
    const Instruction *access = first.instruction;
    if (!access->info().has(Attribute::AlignMul) || access->attribute(Attribute::AlignMul) < slotBytes)
        return false;
    const int64_t word = access->attribute(Attribute::AlignOffset) % slotBytes / 4;
    return word + begin < 0 || word + end > maxComponents;
}

/// A number that the value is a multiple of, as its last few operations show.
int64_t strideOf(const Src &value, int depth = 3)
{
    const Opcode opcode = value.value->opcode();
    if (depth == 0 ||
        (opcode != Opcode::Iadd && opcode != Opcode::Imul && opcode != Opcode::Ishl && opcode != Opcode::Iand))
        return 1;
    const Src a = traceCopies(value.value->aluSource(0).channel(value.swizzle[0]));
    const Src b = traceCopies(value.value->aluSource(1).channel(value.swizzle[0]));
    if (opcode == Opcode::Iadd)
        return std::gcd(strideOf(a, depth - 1), strideOf(b, depth - 1));
    const bool isSwapped = opcode != Opcode::Ishl && a.value->isConstant();
    const Src &factor = isSwapped ? a : b;
    if (!factor.value->isConstant())
        return 1;
    const auto constant = uint32_t(constantOf(factor)[0]);
    const uint32_t own = opcode == Opcode::Ishl   ? 1u << constant % 32
                         : opcode == Opcode::Iand ? constant & -constant
                                                  : constant;
    const int64_t stride = own * (opcode == Opcode::Iand ? 1 : strideOf(isSwapped ? b : a, depth - 1));
    return std::max<int64_t>(stride % (int64_t(1) << 31), 1);
}

/// With i = 0, a[i - 1] is outside the buffer and a[i] is not. One access from the lower address would lose both.
bool mayStraddleZero(const Footprint &first, int64_t begin, int64_t end)
{
    if (!first.base.value || first.memory == Mode::Global)
        return false;
    const auto crosses = [&](int64_t offset, int64_t stride) {
        return ((offset + 4 * begin) % stride + stride) % stride + 4 * (end - begin) > stride;
    };
    const Instruction *access = first.instruction;
    const int64_t alignment = access->info().has(Attribute::AlignMul) ? access->attribute(Attribute::AlignMul) : 0;
    return crosses(int32_t(first.offset), strideOf(first.base)) &&
           (alignment == 0 || crosses(access->attribute(Attribute::AlignOffset), alignment));
}

/// Merges the loads or the stores of one block. Loads move up to the first of their group, and stores down to the last.
/// One walk moves only one kind, or a load and a store could pass each other unchecked.
class Vectoriser
{
public:
    Vectoriser(Shader &shader, Kind kind, int maxDistance)
        : m_shader(shader), m_builder(shader), m_kind(kind), m_maxDistance(maxDistance)
    {}

    bool progress() const { return m_progress; }

    void walk(const Block *block)
    {
        for (Instruction *instruction : block->instructions()) {
            ++m_position;
            if (instruction->is(Category::Alu) || instruction->isConstant())
                continue;
            const std::optional<Footprint> access = footprintOf(instruction);
            if (access && !(access->flags & AccessVolatile))
                visit(*access);
            else if (!instruction->info().pure)
                closeGroups([](const Group &) { return true; });
        }
        closeGroups([](const Group &) { return true; });
    }

private:
    void visit(const Footprint &access)
    {
        const bool isCandidate = access.kind == m_kind && canBeMerged(access);
        const auto found =
            std::ranges::find_if(m_groups, [&](const Group &group) { return isCandidate && fits(group, access); });
        const Instruction *joined = found == m_groups.end() ? nullptr : found->first().instruction;
        if (joined)
            add(*found, access);
        closeGroups([&](Group &group) { return group.first().instruction != joined && !letsPass(group, access); });
        if (joined || !isCandidate)
            return;
        if (m_groups.size() == maxOpenGroups) {
            merge(m_groups.front());
            m_groups.erase(m_groups.begin());
        }
        m_groups.push_back({{{access, 0}}, 0, std::bit_width(access.mask), m_position});
    }

    bool fits(const Group &group, const Footprint &access) const
    {
        const std::optional<int64_t> word = wordsBetween(group.first(), access);
        if (!word || access.flags != group.first().flags || m_position - group.position > m_maxDistance)
            return false;
        const int64_t begin = std::min(group.begin, *word);
        const int64_t end = std::max<int64_t>(group.end, *word + std::bit_width(access.mask));
        return end - begin <= maxComponents && !crossesSlot(group.first(), begin, end) &&
               (end - begin == group.end - group.begin || !mayStraddleZero(group.first(), begin, end)) &&
               std::ranges::none_of(group.passedWrites, [&](const Footprint &write) { return overlap(access, write); });
    }

    static void add(Group &group, const Footprint &access)
    {
        const int64_t word = *wordsBetween(group.first(), access);
        group.members.push_back({access, word});
        group.begin = std::min(group.begin, word);
        group.end = std::max<int64_t>(group.end, word + std::bit_width(access.mask));
    }

    /// Whether a group can stay open beyond an access that is not part of it.
    bool letsPass(Group &group, const Footprint &access) const
    {
        if (m_kind == Kind::Store) {
            return std::ranges::none_of(group.members,
                                        [&](const Group::Member &member) { return overlap(member.access, access); });
        }
        if (access.writes())
            group.passedWrites.push_back(access);
        return group.passedWrites.size() <= maxPassedWrites;
    }

    template <typename Predicate>
    void closeGroups(Predicate mustClose)
    {
        for (size_t i = 0; i < m_groups.size();) {
            if (mustClose(m_groups[i])) {
                merge(m_groups[i]);
                m_groups.erase(m_groups.begin() + ptrdiff_t(i));
            } else {
                ++i;
            }
        }
    }

    void merge(const Group &group)
    {
        if (group.members.size() < 2)
            return;
        m_kind == Kind::Load ? mergeLoads(group) : mergeStores(group);
        m_progress = true;
    }

    /// A copy of the lowest member, for its alignment, with the sources of the member that it stands beside.
    Instruction *makeMerged(const Group &group, const Instruction *beside, Value *address)
    {
        Instruction *merged = m_builder.makeLike(group.lowest().instruction, beside->sourceCount());
        for (Use &source : merged->sources())
            m_shader.setSource(source, source.index() == group.first().addressSource ? address
                                                                                     : beside->source(source.index()));
        for (const Group::Member &member : group.members) {
            if (member.access.instruction != beside)
                m_shader.recordMade(member.access.instruction, merged);
        }
        return merged;
    }

    void mergeLoads(const Group &group)
    {
        Instruction *first = group.first().instruction;
        m_builder.startReplacing(first);
        // The lowest member's own address may not have been computed yet.
        Value *address = first->source(group.first().addressSource);
        if (group.begin != 0) {
            const Footprint now = *footprintOf(first);
            Value *offset = m_builder.constInt(int64_t(now.offset) + 4 * group.begin, address->bitSize());
            address = now.base.value ? m_builder.alu(Opcode::Iadd, {now.base, offset}) : offset;
        }
        Instruction *merged = makeMerged(group, first, address);
        m_shader.edit(merged).components = uint8_t(group.end - group.begin);
        for (const Group::Member &member : group.members) {
            Instruction *load = member.access.instruction;
            m_builder.startReplacing(load);
            m_shader.replace(load, m_builder.materialise(
                                       Src(merged).channels(unsigned(member.word - group.begin), load->components())));
        }
    }

    void mergeStores(const Group &group)
    {
        std::array<Src, maxComponents> words;
        uint32_t mask = 0;
        for (const Group::Member &member : group.members) {
            const auto shift = unsigned(member.word - group.begin);
            for (unsigned i = 0; i < maxComponents; ++i) {
                if (member.access.mask >> i & 1)
                    words[shift + i] = Src(member.access.value()).channel(i);
            }
            mask |= member.access.mask << shift;
        }
        Instruction *last = group.members.back().access.instruction;
        m_builder.startReplacing(last);
        const std::span used(words.data(), size_t(group.end - group.begin));
        for (Src &word : used)
            word = word.value ? word : Src(m_builder.undef(32, 1));
        Value *value = m_builder.vec(used);
        Instruction *merged = makeMerged(group, last, group.lowest().instruction->source(group.first().addressSource));
        m_shader.setSource(merged->use(0), value);
        m_shader.setAttribute(merged, Attribute::WriteMask, mask);
        for (const Group::Member &member : group.members)
            m_shader.remove(member.access.instruction);
    }

    Shader &m_shader;
    Builder m_builder;
    Kind m_kind;
    int m_maxDistance;
    std::vector<Group> m_groups;
    int m_position = 0;
    bool m_progress = false;
};

bool run(Shader &shader, PassContext &context)
{
    bool progress = false;
    for (const Kind kind : {Kind::Load, Kind::Store}) {
        Vectoriser vectoriser(shader, kind, limitOf(context, Limit::VectorizeDistance));
        for (const Function *function : shader.functions()) {
            for (const Block *block : function->blocks())
                vectoriser.walk(block);
        }
        progress |= vectoriser.progress();
    }
    return progress;
}

} // namespace

extern const Pass optLoadStoreVectorize = {
    "opt_load_store_vectorize", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Merges loads or stores of neighbouring words into one, where no barrier and no access that may "
                    "overlap them stands between.")};

} // namespace passlens
