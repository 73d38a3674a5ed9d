#include "compiler/follow/divergence_marks.h"
#include "views/common/language_name.h"
#include "views/common/text.h"
#include "views/graph/overlay/overlay.h"
#include "views/state/selection.h"

namespace passlens {
namespace {

using Basis = DivergenceMarks::Basis;

class DivergenceOverlay : public Overlay
{
    Q_DECLARE_TR_FUNCTIONS(DivergenceOverlay)

public:
    DivergenceOverlay(std::shared_ptr<const OverlayBasis> basis, const StageResult &stage, int step)
        : Overlay(OverlayKind::Divergence, std::move(basis)), m_marks(markDivergence(stage, step, listing(), graph()))
    {
        for (int block = 0; block < int(m_marks.branchesApart.size()); ++block) {
            if (m_marks.branchesApart[block])
                m_below[block] = {tr("divergent branch"), branchTip(block), true};
            else if (graph().successorsOf(block).size() > 1)
                m_below[block] = {tr("uniform branch"),
                                  tr("All invocations that run %1 together go the same way.").arg(nameOf(block))};
        }
        for (size_t loop = 0; loop < m_marks.leftApart.size(); ++loop) {
            m_above[graph().loops()[loop].header] =
                m_marks.leftApart[loop]
                    ? BlockNote{tr("divergent loop"),
                                tr("Invocations may leave this loop in different iterations. The thread goes round "
                                   "until the last has left."),
                                true}
                    : BlockNote{tr("uniform loop"),
                                tr("All invocations that enter this loop together leave it in the same iteration.")};
        }
    }

    int indent() const override { return m_marks.lines.empty() ? 0 : 28; }

    OverlayMarks select(int, const Highlight &highlight) override
    {
        OverlayMarks marks;
        for (int block = 0; block < int(m_marks.partedAt.size()); ++block) {
            if (const int parted = m_marks.partedAt[block]; parted >= 0) {
                marks.frames.push_back(
                    {block, MarkShape::HatchedFrame,
                     tr("%1 is under divergent control: because of %2, some invocations may wait while others run it.")
                         .arg(nameOf(block), nameOf(parted))});
            }
            for (const int successor : m_marks.branchesApart[block] ? graph().successorsOf(block) : std::vector<int>())
                marks.bands.push_back({{block, successor}, MarkShape::HatchedBand, branchTip(block)});
        }
        const int line = subjectLine(highlight);
        marks.caption = line >= 0 ? tipOfRow(line) : QString();
        marks.topic = m_marks.lines.empty() ? Topic::Lack : marks.caption.isEmpty() ? Topic::Advice : Topic::Value;
        if (marks.caption.isEmpty())
            marks.caption = basisText();
        return marks;
    }

    void paintRow(QPainter &painter, const QRectF &row, int line) const override
    {
        if (m_marks.lines.empty() || !m_marks.lines[line].isKnown)
            return;
        // Mesa's words, which are code and so are not translated.
        const bool isDivergent = m_marks.lines[line].isDivergent;
        paintPill(painter, {row.left() + 6, row.center().y()}, isDivergent ? "div" : "con", kind(), !isDivergent);
    }

    QString tipOfRow(int line) const override
    {
        if (m_marks.lines.empty() || !m_marks.lines[line].isKnown)
            return {};
        const DivergenceMarks::Verdict &verdict = m_marks.lines[line];
        const QString name = valueOn(line);
        if (name.isEmpty())
            return m_below[listing().lines[line].block].tip;
        if (!verdict.isDivergent)
            return tr("%1 is uniform: all invocations that compute it together get the same.").arg(name);
        using enum DivergenceCause::Kind;
        switch (verdict.cause) {
        case Source: return tr("%1 is divergent at its source: each invocation may have its own.").arg(name);
        case Operand: return tr("%1 is divergent because its operand %2 is.").arg(name, valueOn(verdict.culprit));
        case Join:
            return tr("%1 is divergent because invocations part in %2, and come here by different ways.")
                .arg(name, nameOf(listing().lines[verdict.culprit].block));
        case LeftLoop:
            return tr("%1 is divergent because it reads %2 after a loop that invocations leave in different "
                      "iterations.")
                .arg(name, valueOn(verdict.culprit));
        case Stored:
            return tr("%1 is divergent because what it reads was stored from a divergent value, or by only some "
                      "invocations.")
                .arg(name);
        case Call:
            return tr("%1 counts as divergent because it comes through a call. Inlining will tell more.").arg(name);
        case None: break;
        }
        return tr("Mesa marks %1 as divergent.").arg(name);
    }

private:
    QString branchTip(int block) const
    {
        return tr("Invocations may leave %1 by different edges. The thread then takes both in turn.")
            .arg(nameOf(block));
    }

    QString valueOn(int index) const
    {
        const Line &line = listing().lines[index];
        const std::span<const Token> tokens = listing().tokensOf(line);
        const auto result = std::ranges::find(tokens, TokenRole::Definition, &Token::role);
        return result == tokens.end() ? QString() : toQString(listing().textOf(line, *result));
    }

    /// The selected value's definition, or else the selected line.
    int subjectLine(const Highlight &highlight) const
    {
        if (m_marks.basis == Basis::LastIr)
            return -1;
        if (highlight.value.kind == Ref::Kind::Instruction)
            return listing().findLine(highlight.value);
        return highlight.lines.size() == 1 && listing().lines[highlight.lines[0]].block >= 0 ? highlight.lines[0] : -1;
    }

    QString basisText() const
    {
        switch (m_marks.basis) {
        case Basis::Analysis: return tr("Select a value to see why it is divergent.");
        case Basis::LastIr:
            return tr("Here only branches are marked, after the IR that they came from. Go to the IR for values.");
        case Basis::Mesa: return tr("The values have the marks that Mesa printed, and the rest follows from those.");
        case Basis::NotPrinted: return tr("No divergence: Mesa prints it only in dumps that follow its own analysis.");
        case Basis::InvalidIr: return tr("No divergence: this IR is not valid.");
        case Basis::Language: break;
        }
        return tr("No divergence: %1 is not analysed. Go to a step of the IR or of NIR.")
            .arg(languageName(listing().language));
    }

    DivergenceMarks m_marks;
};

} // namespace

std::unique_ptr<Overlay> makeDivergenceOverlay(std::shared_ptr<const OverlayBasis> basis, const StageResult &stage,
                                               int step)
{
    return std::make_unique<DivergenceOverlay>(std::move(basis), stage, step);
}

} // namespace passlens
