#pragma once

#include "compiler/follow/control_graph.h"
#include "views/graph/overlay/mark_style.h"
#include "views/graph/overlay/overlay_kind.h"

#include <QStringList>

namespace passlens {

struct Highlight;
struct StageResult;

/// What every overlay of one step starts from.
struct OverlayBasis
{
    explicit OverlayBasis(std::shared_ptr<const Listing> shown) : listing(std::move(shown)), graph(*listing) {}

    QString nameOf(int block) const;
    /// With commas between them, and elided to about `room` characters.
    QString namesOf(std::span<const int> blocks, int room = 300) const;
    /// As the listing spells it where it is defined.
    QString nameOf(Ref value) const;

    std::shared_ptr<const Listing> listing;
    ControlGraph graph;
};

/// As many of the names as fit in about that many characters, and then a count of the others.
QString elidedList(size_t count, const std::function<QString(size_t)> &nameAt, const QString &separator, int room);

/// A row of text in a block. It does not depend on the selection, so a click never moves the graph.
struct BlockNote
{
    QString text{}; ///< Empty for no row.
    QString tip{};
    bool isStrong = false;
};

/// What an overlay adds to the laid-out graph for the present selection.
struct OverlayMarks
{
    /// What a caption is about. Where room is short, the last of these is the first to go.
    enum class Topic : uint8_t { Lack, Value, Block, Advice };

    /// Stands at the right of a block's note.
    struct Tag
    {
        int block = 0;
        QString text, tip;
        bool isAbove = false;
    };
    struct Frame
    {
        int block = 0;
        MarkShape shape = MarkShape::SolidFrame;
        QString tip;
    };
    struct Band
    {
        BlockEdge edge;
        MarkShape shape = MarkShape::Band;
        QString tip;
        QString label{};
    };

    std::vector<Tag> tags;
    std::vector<Frame> frames;
    std::vector<Band> bands;
    QString caption;
    Topic topic = Topic::Block;
};

/// One analysis of one step, in words and marks. It is made on a worker, and then belongs to the GUI thread.
class Overlay
{
public:
    using Topic = OverlayMarks::Topic;

    Overlay(OverlayKind kind, std::shared_ptr<const OverlayBasis> basis)
        : m_basis(std::move(basis)), m_above(graph().size()), m_below(graph().size()), m_kind(kind)
    {}
    virtual ~Overlay() = default;

    OverlayKind kind() const { return m_kind; }
    /// Above the block's instructions, or below them.
    const BlockNote &noteOf(int block, bool above) const { return (above ? m_above : m_below)[block]; }
    /// The widest set of tags that a note may get.
    virtual QStringList widestTags() const { return {}; }
    /// The room that paintRow() needs at the left of each instruction.
    virtual int indent() const { return 0; }

    /// `block` is the selected one, or -1.
    virtual OverlayMarks select(int block, const Highlight &highlight) = 0;
    virtual void paintRow(QPainter &, const QRectF & /*row*/, int /*line*/) const {}
    virtual QString tipOfRow(int /*line*/) const { return {}; }

protected:
    const Listing &listing() const { return *m_basis->listing; }
    const ControlGraph &graph() const { return m_basis->graph; }
    QString nameOf(int block) const { return m_basis->nameOf(block); }

    std::shared_ptr<const OverlayBasis> m_basis;
    std::vector<BlockNote> m_above, m_below;

private:
    OverlayKind m_kind;
};

std::unique_ptr<Overlay> makeDominatorOverlay(std::shared_ptr<const OverlayBasis> basis);
std::unique_ptr<Overlay> makeFrontierOverlay(std::shared_ptr<const OverlayBasis> basis);
std::unique_ptr<Overlay> makeLoopOverlay(std::shared_ptr<const OverlayBasis> basis);
std::unique_ptr<Overlay> makeLiveOverlay(std::shared_ptr<const OverlayBasis> basis);
std::unique_ptr<Overlay> makeDivergenceOverlay(std::shared_ptr<const OverlayBasis> basis, const StageResult &stage,
                                               int step);

} // namespace passlens
