#include "compiler/follow/live_values.h"
#include "compiler/listing/machine_details.h"
#include "views/common/language_name.h"
#include "views/common/text.h"
#include "views/graph/overlay/overlay.h"
#include "views/state/selection.h"

#include <QPainter>

#include <unordered_set>

namespace passlens {
namespace {

constexpr int noteRoom = 26;
constexpr int tipRoom = 1200;

class LiveOverlay : public Overlay
{
    Q_DECLARE_TR_FUNCTIONS(LiveOverlay)

public:
    explicit LiveOverlay(std::shared_ptr<const OverlayBasis> basis) : Overlay(OverlayKind::Live, std::move(basis))
    {
        if (!hasValueTouches(listing()))
            return;
        m_live.emplace(listing(), graph());
        for (const TouchedValue &value : m_live->values())
            m_names << toQString(value.name);
        for (int block = 0; block < graph().size(); ++block) {
            m_above[block] = noteFor(block, m_live->liveIn(block), tr("in  %1"), tr("Live into %1 (%2): %3"));
            m_below[block] = noteFor(block, m_live->liveOut(block), tr("out %1"), tr("Live out of %1 (%2): %3"));
        }
    }

    QStringList widestTags() const override { return {liveTag()}; }

    OverlayMarks select(int, const Highlight &highlight) override
    {
        OverlayMarks marks;
        m_range.reset();
        const std::vector<TouchedValue> values = m_live ? valuesOf(highlight) : std::vector<TouchedValue>();
        marks.topic = !m_live ? Topic::Lack : values.empty() ? Topic::Advice : Topic::Value;
        if (values.empty()) {
            marks.caption = advice();
            return marks;
        }
        m_range = m_live->rangeOf(values);
        m_name = toQString(values.front().name) + (values.size() > 1 ? "–" + toQString(values.back().name) : "");
        std::vector<int> in, out;
        for (int block = 0; block < graph().size(); ++block) {
            if (m_range->in[block])
                marks.tags.push_back(
                    {in.emplace_back(block), liveTag(), tr("%1 is live into %2.").arg(m_name, nameOf(block)), true});
            if (m_range->out[block])
                marks.tags.push_back(
                    {out.emplace_back(block), liveTag(), tr("%1 is live out of %2.").arg(m_name, nameOf(block))});
        }
        for (const BlockEdge &edge : m_range->edges) {
            marks.bands.push_back(
                {edge, MarkShape::Band,
                 tr("%1 is live along %2 → %3.").arg(m_name, nameOf(edge.first), nameOf(edge.second))});
        }
        marks.caption = in.empty() && out.empty()
                            ? tr("%1 is not live beyond its own block.").arg(m_name)
                            : tr("%1 is live into {%2} and out of {%3}.")
                                  .arg(m_name, m_basis->namesOf(in, 40), m_basis->namesOf(out, 40));
        return marks;
    }

    /// A bar that starts and ends in the middle of a row.
    void paintRow(QPainter &painter, const QRectF &row, int line) const override
    {
        if (!m_range || (!m_range->before[line] && !m_range->after[line]))
            return;
        const qreal top = m_range->before[line] ? row.top() - 0.5 : row.center().y();
        const qreal bottom = m_range->after[line] ? row.bottom() + 0.5 : row.center().y();
        painter.fillRect(QRectF(row.left() + 1, top, 4, bottom - top), colourOf(kind()));
    }

    QString tipOfRow(int line) const override
    {
        if (!m_range || (!m_range->before[line] && !m_range->after[line]))
            return {};
        return (!m_range->before[line]  ? tr("%1 is live from here on.")
                : !m_range->after[line] ? tr("%1 is read here, and dead afterwards.")
                                        : tr("%1 is live here: some path leads on to a read of it."))
            .arg(m_name);
    }

private:
    static QString liveTag() { return tr("live"); }

    BlockNote noteFor(int block, std::vector<int> values, const QString &note, const QString &tip) const
    {
        // Once they are allocated, TGSI's values may share a temporary.
        if (std::unordered_set<QString> seen; listing().language == Language::Tgsi)
            std::erase_if(values, [&](int value) { return !seen.insert(m_names[value]).second; });
        const auto list = [&](int room) {
            return values.empty() ? QStringLiteral("∅")
                                  : elidedList(
                                        values.size(), [&](size_t i) { return m_names[values[i]]; }, " ", room);
        };
        return {note.arg(list(noteRoom)), tip.arg(nameOf(block), QString::number(values.size()), list(tipRoom))};
    }

    QString advice() const
    {
        if (!m_live)
            return tr("No live values: %1 does not say exactly what each line reads and writes.")
                .arg(languageName(listing().language));
        if (listing().machine)
            return tr("These are the registers that one channel still needs. Select an operand to see its live range.");
        return listing().language == Language::Tgsi
                   ? tr("These are the temporaries outside arrays. Select one to see its live range.")
                   : tr("Select a value to see its live range. Variables are memory, and have none.");
    }

    /// A hardware register holds many values in turn, so only the reads of the picked one count.
    std::vector<TouchedValue> valuesOf(const Highlight &highlight) const
    {
        const std::vector<TouchedValue> &all = m_live->values();
        if (!listing().machine) {
            const auto found = std::ranges::find(all, highlight.value, &TouchedValue::ref);
            return found == all.end() ? std::vector<TouchedValue>() : std::vector{*found};
        }
        if (highlight.pick.access < 0)
            return {};
        const RegisterAccess &access = registerUsageOf(listing())->accesses[highlight.pick.access];
        const bool isWhole = highlight.pick.onlyRegister < 0;
        const auto first = all.begin() + (isWhole ? access.firstRegister : highlight.pick.onlyRegister);
        std::vector<TouchedValue> values(first, first + (isWhole ? access.registerCount : 1));
        for (TouchedValue &value : values) {
            for (ValueTouch &touch : value.touches) {
                const auto use = std::ranges::lower_bound(highlight.uses, touch.access, {}, &RegisterUse::access);
                if (use == highlight.uses.end() || use->access != touch.access || !use->sameValue)
                    touch.reads = 0;
            }
        }
        return values;
    }

    std::optional<LiveValues> m_live;
    QStringList m_names; ///< By value.
    std::optional<LiveRange> m_range;
    QString m_name; ///< Of the selected value.
};

} // namespace

std::unique_ptr<Overlay> makeLiveOverlay(std::shared_ptr<const OverlayBasis> basis)
{
    return std::make_unique<LiveOverlay>(std::move(basis));
}

} // namespace passlens
