#include "views/panels/step_chart.h"

#include "compiler/listing/widths.h"
#include "views/common/chart_font.h"
#include "views/common/language_name.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/state/selection.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace passlens {
namespace {

/// Calls `visit` with the first and the end of each run of steps that are alike.
template <typename Alike, typename Visit>
void forEachRun(std::span<const Step> steps, Alike alike, Visit visit)
{
    for (int first = 0, end = 0; first < int(steps.size()); first = end) {
        while (end < int(steps.size()) && alike(steps[first], steps[end]))
            ++end;
        visit(first, end);
    }
}

QColor colourOf(const Step &step)
{
    const Theme &colours = theme();
    if (step.language == Language::Ir || step.language == Language::Nir)
        return colours.accent;
    if (step.language < Language::Ir)
        return step.language == Language::Glsl ? colours.faint : colours.tints[0];
    return colours.tints[step.simdWidth <= 8 ? 1 : step.simdWidth == 16 ? 2 : 3];
}

/// Times run from a microsecond to many milliseconds, so their scale is logarithmic.
/// A log has none.
bool hasTimes(std::span<const Step> steps)
{
    return steps.empty() || !isPrintedByMesa(steps.front().language);
}

double decadesOf(std::chrono::nanoseconds time)
{
    return std::log10(std::max(double(time.count()) / 1000, 1.0));
}

} // namespace

StepChart::StepChart(Selection *selection) : m_selection(selection)
{
    setAccessibleName(tr("Size and time of each step"));
    setAccessibleDescription(tr("A column for each step, with its instructions above and its time below. The left and "
                                "right arrow keys go from step to step."));
    followTextSize(this, [this](const QFontMetrics &) {
        setFont(chartFont());
        setMinimumSize(120, 7 * fontMetrics().height());
    });
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(selection, &Selection::resultChanged, this, [this] { m_hovered = -1; });
    connect(selection, &Selection::stepChanged, this, qOverload<>(&QWidget::update));
    connect(&Appearance::instance(), &Appearance::changed, this, qOverload<>(&QWidget::update));
}

std::span<const Step> StepChart::steps() const
{
    return m_selection->stage() ? std::span(m_selection->stage()->steps) : std::span<const Step>();
}

StepChart::Areas StepChart::areas() const
{
    using namespace std::chrono_literals;
    const int text = fontMetrics().height();
    const bool takesSeconds = std::ranges::any_of(steps(), [](const Step &step) { return step.time >= 1s; });
    const QString widestLabel = durationText(takesSeconds ? 10s : 100ms);
    const QRect all = rect().adjusted(fontMetrics().horizontalAdvance(widestLabel) + 8, 2 * text, -6, -4);
    const int sizes = (all.height() - text) * (hasTimes(steps()) ? 62 : 100) / 100;
    return {{all.left(), all.top(), all.width(), sizes},
            {all.left(), all.top() + sizes, all.width(), text},
            all.adjusted(0, sizes + text + text / 2, 0, 0)};
}

QRectF StepChart::slice(const QRect &area, int first, int end) const
{
    const auto edge = [&](int step) { return area.left() + area.width() * step / int(steps().size()); };
    return QRect(edge(first), area.top(), std::max(edge(end) - edge(first), 1), area.height());
}

QRectF StepChart::columnOf(int step) const
{
    const Areas all = areas();
    return slice(all.sizes | all.times, step, step + 1);
}

int StepChart::stepAt(double x) const
{
    const QRect area = areas().sizes;
    const int count = int(steps().size());
    return count == 0 ? -1 : std::clamp(int((x + 0.99 - area.left()) * count / area.width()), 0, count - 1);
}

QString StepChart::readout() const
{
    if (steps().empty())
        return {};
    const Step &step = steps()[m_hovered >= 0 ? m_hovered : m_selection->step()];
    if (isPrintedByMesa(step.language))
        return tr("%1 · instructions: %2").arg(toQString(step.pass)).arg(step.instructions);
    return tr("%1 · instructions: %2 · %3")
        .arg(toQString(step.pass))
        .arg(step.instructions)
        .arg(durationText(step.time));
}

QString StepChart::helpFor(int index) const
{
    const Step &step = steps()[index];
    const bool isComparable = index > 0 && sharesIds(steps()[index - 1], step);
    const int growth = isComparable ? step.instructions - steps()[index - 1].instructions : 0;
    QStringList lines{
        tr("Step %1: %2").arg(index).arg(toQString(step.pass)),
        tr("%1 · %2").arg(translated(step.group), languageName(step.language)),
        growth == 0
            ? tr("Instructions: %1").arg(step.instructions)
            : tr("Instructions: %1 (%2%3)").arg(step.instructions).arg(growth > 0 ? "+" : "−").arg(std::abs(growth))};
    if (!isPrintedByMesa(step.language))
        lines << tr("Time: %1").arg(durationText(step.time));
    if (!step.changed)
        lines << tr("It changed nothing.");
    lines << translated(step.help);
    return literalToolTip(lines.join('\n'));
}

bool StepChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || steps().empty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), helpFor(stepAt(help->x())), this);
    return true;
}

void StepChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_selection->seekStep(stepAt(event->position().x()));
}

void StepChart::mouseMoveEvent(QMouseEvent *event)
{
    m_hovered = stepAt(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton))
        m_selection->seekStep(m_hovered);
    update();
}

void StepChart::leaveEvent(QEvent *)
{
    m_hovered = -1;
    update();
}

void StepChart::keyPressEvent(QKeyEvent *event)
{
    const int direction = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (direction == 0)
        return QWidget::keyPressEvent(event);
    m_hovered = -1;
    m_selection->seekStep(m_selection->neighbourStep(direction, false));
}

void StepChart::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter(this).fillRect(rect(), colours.paper);
    if (steps().empty())
        return paintPlaceholder(this, tr("No steps yet."));
    QPainter painter(this);
    const Areas all = areas();
    paintGroups(painter, all);
    paintSizes(painter, all.sizes);
    paintLanguages(painter, all.languages);
    if (hasTimes(steps()))
        paintTimes(painter, all.times);

    const auto mark = [&](int step, const QColor &colour) {
        const QRectF column = columnOf(step);
        const double x = std::floor(column.center().x());
        painter.fillRect(QRectF(x, column.top(), 1, all.sizes.height()), colour);
        painter.fillRect(QRectF(x, all.times.top(), 1, all.times.height()), colour);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(
            QPolygonF{{x - 4, column.top() - 7}, {x + 5, column.top() - 7}, {x + 0.5, column.top() - 1}});
        painter.setRenderHint(QPainter::Antialiasing, false);
    };
    if (m_hovered >= 0)
        mark(m_hovered, colours.faint);
    mark(m_selection->step(), colours.text);
    const QRect line(8, 3, width() - 14, fontMetrics().height());
    painter.setPen(colours.text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip,
                     fontMetrics().elidedText(readout(), Qt::ElideMiddle, line.width()));
}

/// Every other group is shaded, and one with room enough is named.
void StepChart::paintGroups(QPainter &painter, const Areas &all) const
{
    bool shaded = false;
    painter.setPen(theme().faint);
    forEachRun(
        steps(), [](const Step &a, const Step &b) { return a.group == b.group; },
        [&](int first, int end) {
            const QRectF band = slice(all.sizes | all.times, first, end);
            if (std::exchange(shaded, !shaded))
                painter.fillRect(band, theme().window);
            const QString name = translated(steps()[first].group);
            if (fontMetrics().horizontalAdvance(name) + 6 <= band.width())
                painter.drawText(band, Qt::AlignHCenter | Qt::AlignTop, name);
        });
}

void StepChart::paintScale(QPainter &painter, const QRect &area, double y, const QString &label) const
{
    const int text = fontMetrics().height();
    painter.fillRect(QRectF(area.left(), std::floor(y), area.width(), 1), theme().border);
    painter.setPen(theme().faint);
    painter.drawText(QRectF(0, y - text / 2.0, area.left() - 4, text), Qt::AlignRight | Qt::AlignVCenter, label);
}

void StepChart::paintSizes(QPainter &painter, const QRect &area) const
{
    const int most = std::max(std::ranges::max_element(steps(), {}, &Step::instructions)->instructions, 1);
    // A tall chart keeps the names of the groups clear of the bars.
    const int room = area.height() - (area.height() > 8 * fontMetrics().height() ? fontMetrics().height() + 2 : 0);
    paintScale(painter, area, area.bottom() + 1 - room, QString::number(most));
    if (room > 4 * fontMetrics().height() && most > 1)
        paintScale(painter, area, area.bottom() + 1 - room * std::floor(most / 2.0) / most, QString::number(most / 2));
    for (int index = 0; const Step &step : steps()) {
        QRectF bar = slice(area, index, index + 1);
        bar.setTop(bar.bottom() - std::round(double(room) * step.instructions / most));
        painter.fillRect(bar, theme().wash(colourOf(step), step.changed ? 0.9f : 0.38f));
        ++index;
    }
}

void StepChart::paintLanguages(QPainter &painter, const QRect &area) const
{
    // The finished assembly is one step, and counts as the machine code before it.
    const auto alike = [](const Step &a, const Step &b) {
        return a.simdWidth == b.simdWidth && (a.simdWidth != 0 || a.language == b.language);
    };
    painter.setPen(theme().text);
    forEachRun(steps(), alike, [&](int first, int end) {
        const Step &step = steps()[first];
        const QRectF band = slice(area, first, end).adjusted(0, 1, -1, 0);
        painter.fillRect(band, theme().wash(colourOf(step), 0.2f));
        const QString name = step.simdWidth != 0 ? widthName(step.simdWidth) : languageName(step.language);
        for (const QString &text : {name, step.simdWidth != 0 ? QString::number(step.simdWidth) : QString()}) {
            if (fontMetrics().horizontalAdvance(text) <= band.width())
                return painter.drawText(band, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    });
}

void StepChart::paintTimes(QPainter &painter, const QRect &area) const
{
    const double decades = std::max(decadesOf(std::ranges::max_element(steps(), {}, &Step::time)->time), 1.0);
    const double perDecade = area.height() / decades;
    const int every = std::max(int(std::ceil(fontMetrics().height() / std::max(perDecade, 1.0))), 1);
    for (int decade = int(decades); decade * perDecade >= fontMetrics().height() / 3.0; decade -= every) {
        const std::chrono::microseconds time(std::llround(std::pow(10, decade)));
        paintScale(painter, area, area.bottom() + 1 - decade * perDecade, durationText(time));
    }
    for (int index = 0; const Step &step : steps()) {
        QRectF bar = slice(area, index, index + 1);
        bar.setTop(bar.bottom() - std::max(std::round(decadesOf(step.time) * perDecade), 1.0));
        painter.fillRect(bar, theme().wash(theme().faint, step.changed ? 0.9f : 0.45f));
        ++index;
    }
}

} // namespace passlens
