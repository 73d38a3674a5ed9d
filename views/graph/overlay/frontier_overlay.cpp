#include "compiler/follow/phi_places.h"
#include "views/common/text.h"
#include "views/graph/overlay/overlay.h"
#include "views/state/selection.h"

#include <QCoreApplication>

namespace passlens {
namespace {

class FrontierOverlay : public Overlay
{
    Q_DECLARE_TR_FUNCTIONS(FrontierOverlay)

public:
    explicit FrontierOverlay(std::shared_ptr<const OverlayBasis> basis)
        : Overlay(OverlayKind::Frontier, std::move(basis))
    {
        for (int block = 0; block < graph().size(); ++block)
            m_below[block] = {tr("DF {%1}").arg(m_basis->namesOf(graph().frontierOf(block), 20)), describe(block)};
    }

    QStringList widestTags() const override { return {frontierTag(), definitionTag(), phiTag()}; }

    OverlayMarks select(int selected, const Highlight &highlight) override
    {
        OverlayMarks marks;
        marks.caption = selected < 0
                            ? tr("Select a block for its frontier, or a phi or a variable for the places of phis.")
                            : describe(selected);
        for (const int block : selected < 0 ? std::vector<int>() : graph().frontierOf(selected)) {
            const QString tip = tr("%1 is in the frontier of %2, which dominates a predecessor of %1 but does not "
                                   "strictly dominate %1.")
                                    .arg(nameOf(block), nameOf(selected));
            marks.tags.push_back({block, frontierTag(), tip});
            marks.frames.push_back({block, MarkShape::DashedFrame, tip});
        }
        const PhiPlaces places = findPhiPlaces(listing(), graph(), highlight.value);
        if (places.phiBlock >= 0)
            markPhi(places, m_basis->nameOf(highlight.value), marks);
        else if (!places.definitions.empty())
            markDefinitions(places, m_basis->nameOf(highlight.value), marks);
        return marks;
    }

private:
    static QString frontierTag() { return tr("frontier"); }
    static QString definitionTag() { return tr("def", "definition"); }
    static QString phiTag() { return QStringLiteral("φ"); }

    QString describe(int block) const
    {
        if (graph().frontierOf(block).empty())
            return tr("The dominance frontier of %1 is empty: no path from it meets one that avoids it.")
                .arg(nameOf(block));
        return tr("The dominance frontier of %1 is {%2}: there its paths first meet ones that avoid it.")
            .arg(nameOf(block), m_basis->namesOf(graph().frontierOf(block)));
    }

    void markPhi(const PhiPlaces &places, const QString &name, OverlayMarks &marks) const
    {
        marks.caption = explainPhi(places, name);
        marks.topic = Topic::Value;
        for (const int block : places.definitions)
            marks.tags.push_back({block, definitionTag(), tr("%1 defines an operand of %2.").arg(nameOf(block), name)});
        marks.tags.push_back({places.phiBlock, phiTag(), marks.caption});
    }

    QString explainPhi(const PhiPlaces &places, const QString &name) const
    {
        if (places.chain.empty())
            return tr("No frontier calls for the phi %1: no two paths with different definitions meet in %2.")
                .arg(name, nameOf(places.phiBlock));
        const QString steps = elidedList(
            places.chain.size() - 1,
            [&](size_t i) { return tr("%1 ∈ DF(%2)").arg(nameOf(places.chain[i + 1]), nameOf(places.chain[i])); }, ", ",
            100);
        return (places.startsAtPredecessor ? tr("The phi %1 stands in %2 because %3 is chosen in %4, and %5.")
                                           : tr("The phi %1 stands in %2 because %3 is defined in %4, and %5."))
            .arg(name, nameOf(places.phiBlock), toQString(places.operand), nameOf(places.chain.front()), steps);
    }

    void markDefinitions(const PhiPlaces &places, const QString &name, OverlayMarks &marks) const
    {
        const QString definitions = m_basis->namesOf(places.definitions, 40);
        marks.caption =
            places.joins.empty()
                ? tr("%1 is defined in {%2}. The frontier of that is empty, so it calls for no phi.")
                      .arg(name, definitions)
                : tr("%1 is defined in {%2}. Where it meets other definitions, phis go in the iterated frontier, {%3}.")
                      .arg(name, definitions, m_basis->namesOf(places.joins, 40));
        marks.topic = Topic::Value;
        for (const int block : places.definitions)
            marks.tags.push_back({block, definitionTag(), tr("%1 defines %2.").arg(nameOf(block), name)});
        for (const int block : places.joins) {
            marks.tags.push_back({block, phiTag(),
                                  tr("%1 is in the iterated frontier of the definitions of %2. A phi goes here if that "
                                     "is a variable which is read later.")
                                      .arg(nameOf(block), name)});
        }
    }
};

} // namespace

std::unique_ptr<Overlay> makeFrontierOverlay(std::shared_ptr<const OverlayBasis> basis)
{
    return std::make_unique<FrontierOverlay>(std::move(basis));
}

} // namespace passlens
