#include "compiler/listing/register_spans.h"

#include <algorithm>

namespace passlens {
namespace {

int momentOf(const RegisterAccess &access)
{
    return access.defines() ? writeMoment(access.line) : readMoment(access.line);
}

void mergeOverlapping(std::vector<LifeSpan> &spans)
{
    std::ranges::sort(spans, {}, &LifeSpan::start);
    std::vector<LifeSpan> merged;
    for (const LifeSpan span : spans) {
        if (!merged.empty() && span.start <= merged.back().end)
            merged.back().end = std::max(merged.back().end, span.end);
        else
            merged.push_back(span);
    }
    spans = std::move(merged);
}

/// Parts what a hardware register holds into values, by following its bytes along the control flow.
class ValueFinder
{
public:
    explicit ValueFinder(const RegisterUsage &usage) : m_usage(usage), m_loopAt(usage.blocks.back().lastLine + 1, -1)
    {
        // From the end, an outer loop comes before those within it.
        for (int block = int(usage.blocks.size()); block-- > 0;) {
            for (const int head : usage.blocks[block].successors) {
                if (head > block)
                    continue;
                const int first = usage.blocks[head].firstLine;
                const int last = usage.blocks[block].lastLine;
                m_loops.push_back({{readMoment(first), writeMoment(last)}, m_loopAt[first]});
                std::fill(m_loopAt.begin() + first, m_loopAt.begin() + last + 1, int(m_loops.size()) - 1);
            }
        }
    }

    std::vector<LifeSpan> spansOf(const std::vector<RegisterTouch> &touches)
    {
        std::vector<LifeSpan> spans;
        if (touches.empty())
            return spans;
        solve(touches);
        int touch = int(touches.size()) - 1;
        for (int block = int(m_flow.size()); block-- > 0;) {
            addWithin(block, touches, touch, spans);
            // The thread runs what lies between the ends of an edge while the channels that took it wait.
            const int from = writeMoment(m_usage.blocks[block].lastLine);
            for (const int next : m_usage.blocks[block].successors) {
                const int to = readMoment(m_usage.blocks[next].firstLine);
                if ((m_flow[block].setOut & m_flow[next].liveIn) != 0)
                    spans.push_back({std::min(from, to), std::max(from, to)});
            }
        }
        mergeOverlapping(spans);
        for (LifeSpan &span : spans)
            coverCrossedLoops(span);
        mergeOverlapping(spans);
        return spans;
    }

private:
    struct Loop
    {
        LifeSpan span;
        int outer = -1;
    };

    /// Of one register in one block.
    struct Flow
    {
        ByteMask cut = 0;
        ByteMask liveIn = 0;
        ByteMask liveOut = 0;
        ByteMask setIn = 0; ///< Some write reaches here.
        ByteMask setOut = 0;
    };

    ByteMask liveBefore(const RegisterTouch &touch, ByteMask live) const
    {
        return (m_usage.accesses[touch.access].defines() ? live : live | touch.bytes) & ~touch.cut;
    }

    void solve(const std::vector<RegisterTouch> &touches)
    {
        m_flow.assign(m_usage.blocks.size(), {});
        for (auto touch = touches.rbegin(); touch != touches.rend(); ++touch) {
            const RegisterAccess &access = m_usage.accesses[touch->access];
            Flow &flow = m_flow[access.block];
            flow.cut |= touch->cut;
            flow.liveIn = liveBefore(*touch, flow.liveIn);
            flow.setOut |= access.defines() ? touch->bytes : 0;
        }
        for (bool changed = true; changed;) {
            changed = false;
            const auto grow = [&](ByteMask &mask, ByteMask more) {
                changed |= (more & ~mask) != 0;
                mask |= more;
            };
            for (size_t block = 0; block < m_flow.size(); ++block) {
                for (const int before : m_usage.blocks[block].predecessors)
                    m_flow[block].setIn |= m_flow[before].setOut;
                grow(m_flow[block].setOut, m_flow[block].setIn);
            }
            for (size_t block = m_flow.size(); block-- > 0;) {
                for (const int next : m_usage.blocks[block].successors)
                    m_flow[block].liveOut |= m_flow[next].liveIn;
                grow(m_flow[block].liveIn, m_flow[block].liveOut & ~m_flow[block].cut);
            }
        }
    }

    /// Goes backwards, and leaves `touch` at the last one of an earlier block.
    void addWithin(int block, const std::vector<RegisterTouch> &touches, int &touch, std::vector<LifeSpan> &spans) const
    {
        ByteMask live = m_flow[block].liveOut & m_flow[block].setOut;
        int until = writeMoment(m_usage.blocks[block].lastLine);
        for (; touch >= 0 && m_usage.accesses[touches[touch].access].block == block; --touch) {
            const RegisterAccess &access = m_usage.accesses[touches[touch].access];
            if (live != 0 && !spans.empty() && spans.back().start == until)
                spans.back().start = momentOf(access);
            else if (live != 0 || access.kind != RegisterAccess::Kind::Arrival)
                spans.push_back({momentOf(access), live != 0 ? until : momentOf(access)});
            until = momentOf(access);
            live = liveBefore(touches[touch], live);
        }
        if ((live & m_flow[block].setIn) != 0)
            spans.push_back({readMoment(m_usage.blocks[block].firstLine), until});
    }

    /// A value that enters a loop is needed in every round, and one that leaves it waits there for slower channels.
    void coverCrossedLoops(LifeSpan &span) const
    {
        for (const int moment : {span.start, span.end}) {
            for (int index = m_loopAt[moment / 2]; index >= 0; index = m_loops[index].outer) {
                const LifeSpan loop = m_loops[index].span;
                if (loop.contains(span.start) && loop.contains(span.end))
                    break;
                span = {std::min(span.start, loop.start), std::max(span.end, loop.end)};
            }
        }
    }

    const RegisterUsage &m_usage;
    std::vector<Loop> m_loops;
    std::vector<int> m_loopAt; ///< By line: the innermost, or -1.
    std::vector<Flow> m_flow;
};

void addLives(RegisterUsage &usage, int reg, const std::vector<LifeSpan> &spans)
{
    const std::vector<RegisterTouch> &touches = usage.registers[reg].touches;
    const auto moment = [&](const RegisterTouch &touch) { return momentOf(usage.accesses[touch.access]); };
    auto first = touches.begin(); // The spans are in order too.
    for (const LifeSpan span : spans) {
        first = std::find_if(first, touches.end(), [&](const auto &touch) { return moment(touch) >= span.start; });
        const auto end =
            std::find_if(first, touches.end(), [&](const auto &touch) { return moment(touch) > span.end; });
        if (first != end)
            usage.lives.push_back({reg, span.start / 2, span.end / 2, int(first - touches.begin()), int(end - first)});
    }
}

} // namespace

RegisterSpans findValueSpans(const RegisterUsage &usage, size_t registerCount)
{
    ValueFinder finder(usage);
    RegisterSpans spans(registerCount);
    for (size_t reg = 0; reg < registerCount; ++reg)
        spans[reg] = finder.spansOf(usage.registers[reg].touches);
    return spans;
}

void addLivesAndPressure(RegisterUsage &usage, const RegisterSpans &spans, const Listing &listing)
{
    std::vector<int> changes(2 * listing.lines.size() + 1);
    for (size_t reg = 0; reg < spans.size(); ++reg) {
        addLives(usage, int(reg), spans[reg]);
        for (const LifeSpan span : spans[reg]) {
            ++changes[span.start];
            --changes[span.end + 1];
        }
    }
    int live = 0;
    for (int line = 0; line < int(listing.lines.size()); ++line) {
        const int whileReading = live += changes[readMoment(line)];
        const int whileWriting = live += changes[writeMoment(line)];
        usage.pressure.push_back(
            listing.lines[line].kind == LineKind::Instruction ? std::max(whileReading, whileWriting) : -1);
    }
    usage.highestPressure = std::ranges::max(usage.pressure);
    usage.peaks = findPeaks(usage.pressure);
}

} // namespace passlens
