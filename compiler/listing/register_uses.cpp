#include "compiler/listing/register_uses.h"

#include <algorithm>

namespace passlens {
namespace {

/// Some bytes of a register at one of its touches.
struct Bytes
{
    int touch = 0;
    ByteMask mask = 0;
};

/// Follows bytes of one register along the control flow until they are overwritten.
class ByteWalk
{
public:
    /// Forwards (+1) it finds reads, and backwards (-1) writes.
    ByteWalk(const RegisterUsage &usage, int reg, int direction)
        : m_usage(usage), m_touches(usage.registers[reg].touches), m_direction(direction),
          m_entered(usage.blocks.size())
    {}

    std::vector<Bytes> from(const std::vector<Bytes> &starts)
    {
        for (const Bytes start : starts)
            cross(blockOf(m_touches[start.touch]), start.touch + m_direction, start.mask);
        while (!m_pending.empty()) {
            const auto [block, mask] = m_pending.back();
            m_pending.pop_back();
            const auto next = std::ranges::lower_bound(m_touches, m_direction > 0 ? block : block + 1, {},
                                                       [this](const RegisterTouch &touch) { return blockOf(touch); });
            cross(block, int(next - m_touches.begin()) - (m_direction < 0), mask);
        }
        return std::move(m_found);
    }

private:
    int blockOf(const RegisterTouch &touch) const { return m_usage.accesses[touch.access].block; }

    void cross(int block, int index, ByteMask mask)
    {
        for (; mask != 0 && index >= 0 && index < int(m_touches.size()) && blockOf(m_touches[index]) == block;
             index += m_direction) {
            const RegisterTouch &touch = m_touches[index];
            const bool defines = m_usage.accesses[touch.access].defines();
            const ByteMask shared = mask & touch.bytes & (defines ? allBytes : ~touch.cut);
            if (shared != 0 && defines == (m_direction < 0))
                m_found.push_back({index, shared});
            mask &= ~touch.cut;
        }
        const FlowBlock &flow = m_usage.blocks[block];
        for (const int next : m_direction > 0 ? flow.successors : flow.predecessors) {
            if (const ByteMask fresh = mask & ~m_entered[next]) {
                m_entered[next] |= fresh;
                m_pending.emplace_back(next, fresh);
            }
        }
    }

    const RegisterUsage &m_usage;
    const std::vector<RegisterTouch> &m_touches;
    int m_direction;
    std::vector<ByteMask> m_entered; ///< By block.
    std::vector<std::pair<int, ByteMask>> m_pending;
    std::vector<Bytes> m_found;
};

/// The first, and one past the last.
std::pair<int, int> registersOf(const RegisterUsage &usage, RegisterPick pick)
{
    const RegisterAccess &access = usage.accesses[pick.access];
    return pick.onlyRegister >= 0 ? std::pair(pick.onlyRegister, pick.onlyRegister + 1)
                                  : std::pair(access.firstRegister, access.firstRegister + access.registerCount);
}

std::vector<Bytes> writesReaching(const RegisterUsage &usage, int reg, int touch)
{
    const RegisterTouch &read = usage.registers[reg].touches[touch];
    return ByteWalk(usage, reg, -1).from({{touch, read.bytes & ~read.cut}});
}

void addUses(const RegisterUsage &usage, int access, int reg, std::vector<RegisterUse> &uses)
{
    const std::vector<RegisterTouch> &touches = usage.registers[reg].touches;
    const int index = usage.touchOf(access, reg);
    const RegisterTouch picked = touches[index];
    for (const RegisterTouch &touch : touches) {
        if ((touch.bytes & picked.bytes) != 0)
            uses.push_back({touch.access, touch.access == access});
    }
    const std::vector<Bytes> writes = usage.accesses[access].defines() ? std::vector<Bytes>{{index, picked.bytes}}
                                                                       : writesReaching(usage, reg, index);
    for (const Bytes write : writes)
        uses.push_back({touches[write.touch].access, true});
    for (const Bytes read : ByteWalk(usage, reg, 1).from(writes))
        uses.push_back({touches[read.touch].access, true});
}

} // namespace

std::vector<RegisterUse> findRegisterUses(const RegisterUsage &usage, RegisterPick pick)
{
    std::vector<RegisterUse> uses;
    for (auto [reg, end] = registersOf(usage, pick); reg < end; ++reg)
        addUses(usage, pick.access, reg, uses);
    std::ranges::sort(uses, {}, [](RegisterUse use) { return std::pair(use.access, !use.sameValue); });
    const auto isSame = [](RegisterUse a, RegisterUse b) { return a.access == b.access; };
    uses.erase(std::unique(uses.begin(), uses.end(), isSame), uses.end());
    return uses;
}

std::vector<int> findReachingWrites(const RegisterUsage &usage, int read)
{
    std::vector<int> writes;
    for (auto [reg, end] = registersOf(usage, {read}); reg < end; ++reg) {
        for (const Bytes write : writesReaching(usage, reg, usage.touchOf(read, reg)))
            writes.push_back(usage.registers[reg].touches[write.touch].access);
    }
    return writes;
}

std::vector<int> findLives(const RegisterUsage &usage, RegisterPick pick)
{
    std::vector<int> found;
    for (auto [reg, end] = registersOf(usage, pick); reg < end; ++reg) {
        const int touch = usage.touchOf(pick.access, reg);
        auto life = std::ranges::lower_bound(usage.lives, reg, {}, &RegisterLife::reg);
        for (; life != usage.lives.end() && life->reg == reg; ++life) {
            if (touch >= life->firstTouch && touch < life->firstTouch + life->touchCount)
                found.push_back(int(life - usage.lives.begin()));
        }
    }
    return found;
}

} // namespace passlens
