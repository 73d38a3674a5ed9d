#include "views/graph/overlay/overlay.h"

#include <QCoreApplication>

namespace passlens {
namespace {

class DominatorOverlay : public Overlay
{
    Q_DECLARE_TR_FUNCTIONS(DominatorOverlay)

public:
    explicit DominatorOverlay(std::shared_ptr<const OverlayBasis> basis)
        : Overlay(OverlayKind::Dominators, std::move(basis))
    {
        for (int block = 0; block < graph().size(); ++block)
            m_below[block] = noteFor(block);
    }

    QStringList widestTags() const override { return {std::max(aboveTag(), belowTag(), isShorter)}; }

    OverlayMarks select(int selected, const Highlight &) override
    {
        OverlayMarks marks;
        if (selected < 0 || !tree().isReachable(selected)) {
            marks.caption = selected < 0 ? tr("Select a block to see what dominates it, and what it dominates.")
                                         : m_below[selected].tip;
            return marks;
        }
        std::vector<int> above, below;
        for (int block = 0; block < graph().size(); ++block) {
            const bool isAbove = tree().dominates(block, selected);
            if (block == selected || (!isAbove && !tree().dominates(selected, block)))
                continue;
            const QString tip = tr("%1 dominates %2: every path from the entry to %2 passes through %1.")
                                    .arg(nameOf(isAbove ? block : selected), nameOf(isAbove ? selected : block));
            marks.tags.push_back({block, isAbove ? aboveTag() : belowTag(), tip});
            marks.frames.push_back({block, isAbove ? MarkShape::SolidFrame : MarkShape::DottedFrame, tip});
            (isAbove ? above : below).push_back(block);
        }
        marks.caption = tr("%1 is strictly dominated by {%2}, and strictly dominates {%3}.")
                            .arg(nameOf(selected), m_basis->namesOf(above, 30), m_basis->namesOf(below, 30));
        return marks;
    }

private:
    static QString aboveTag() { return tr("▲ dominator"); }
    static QString belowTag() { return tr("▼ dominated"); }
    static bool isShorter(const QString &a, const QString &b) { return pillWidth(a) < pillWidth(b); }

    const DominatorTree &tree() const { return graph().dominators(); }

    BlockNote noteFor(int block) const
    {
        if (!tree().isReachable(block))
            return {tr("unreachable"),
                    tr("No path leads to %1, so it is not in the dominator tree.").arg(nameOf(block))};
        const int parent = tree().parentOf(block);
        if (parent < 0)
            return {tr("root"),
                    tr("%1 is the function's entry, and so the root of its dominator tree.").arg(nameOf(block))};
        return {tr("idom %1").arg(nameOf(parent)),
                tr("%1 is the immediate dominator of %2: the last block that every path to %2 passes through.")
                    .arg(nameOf(parent), nameOf(block))};
    }
};

} // namespace

std::unique_ptr<Overlay> makeDominatorOverlay(std::shared_ptr<const OverlayBasis> basis)
{
    return std::make_unique<DominatorOverlay>(std::move(basis));
}

} // namespace passlens
