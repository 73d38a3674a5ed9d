#include "views/graph/overlay/overlay.h"

#include <QCoreApplication>

#include <map>

namespace passlens {
namespace {

class LoopOverlay : public Overlay
{
    Q_DECLARE_TR_FUNCTIONS(LoopOverlay)

public:
    explicit LoopOverlay(std::shared_ptr<const OverlayBasis> basis) : Overlay(OverlayKind::Loops, std::move(basis))
    {
        for (const NaturalLoop &loop : graph().loops())
            m_above[loop.header] = {tr("loop header, depth %1").arg(loop.depth), describe(loop), true};
    }

    OverlayMarks select(int selected, const Highlight &) override
    {
        OverlayMarks marks;
        std::map<BlockEdge, QStringList> exits; // One edge may leave several loops.
        for (const NaturalLoop &loop : graph().loops()) {
            const QString header = nameOf(loop.header);
            for (const int latch : loop.latches) {
                marks.bands.push_back(
                    {{latch, loop.header},
                     MarkShape::Word,
                     tr("A back edge: its target %1 dominates its source %2.").arg(header, nameOf(latch)),
                     tr("back")});
            }
            for (const BlockEdge &exit : loop.exits)
                exits[exit] << tr("An exit: %1 is in the loop at %2, and %3 cannot lead back within it.")
                                   .arg(nameOf(exit.first), header, nameOf(exit.second));
        }
        for (const auto &[edge, tips] : exits)
            marks.bands.push_back({edge, MarkShape::Word, tips.join('\n'), tr("exit")});

        if (graph().loops().empty())
            marks.caption = tr("This step has no loops.");
        else if (selected < 0)
            marks.caption = tr("Natural loops: %1.").arg(graph().loops().size());
        else if (const int loop = graph().loopOf(selected); loop >= 0)
            marks.caption = describe(graph().loops()[loop]);
        else
            marks.caption = tr("%1 is in no natural loop.").arg(nameOf(selected));
        return marks;
    }

private:
    QString describe(const NaturalLoop &loop) const
    {
        const auto exitAt = [&](size_t i) {
            return nameOf(loop.exits[i].first) + " → " + nameOf(loop.exits[i].second);
        };
        return tr("The loop at %1 has depth %2, blocks {%3}, back edges from {%4} and exits {%5}.")
            .arg(nameOf(loop.header), QString::number(loop.depth), m_basis->namesOf(loop.blocks, 60),
                 m_basis->namesOf(loop.latches, 40), elidedList(loop.exits.size(), exitAt, ", ", 60));
    }
};

} // namespace

std::unique_ptr<Overlay> makeLoopOverlay(std::shared_ptr<const OverlayBasis> basis)
{
    return std::make_unique<LoopOverlay>(std::move(basis));
}

} // namespace passlens
