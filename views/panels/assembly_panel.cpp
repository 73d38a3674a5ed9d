#include "views/panels/assembly_panel.h"

#include "views/code/code_view.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/run/watch.h"

namespace passlens {
namespace {

QString statisticsText(const Assembly &assembly)
{
    // A line may break between statistics, but not within one.
    const auto entry = [](const QString &title, int value) {
        return AssemblyPanel::tr("%1: %2").arg(title).arg(value).replace(' ', QChar::Nbsp);
    };
    QStringList entries{entry(AssemblyPanel::tr("Instructions"), assembly.instructions)};
    for (const Statistic &statistic : assembly.statistics)
        entries << entry(translated(statistic.title), statistic.value);
    return entries.join("   ");
}

} // namespace

AssemblyPanel::AssemblyPanel(Selection *selection)
    : Panel("assembly", tr("Assembly")), m_selection(selection), m_statistics(makeExplanation()),
      m_caveat(makeExplanation()), m_view(new CodeView(selection))
{
    m_caveat->setProperty("stale", true); // For the colours of a caution.
    addContent(m_statistics);
    addContent(m_caveat);
    addContent(m_view, 1);
    setFocusProxy(m_view);
    m_view->setAccessibleName(windowTitle());
    connect(selection, &Selection::resultChanged, this, &AssemblyPanel::showResult);
    connect(selection, &Selection::focusChanged, this, [this] { m_view->showSelection(true); });
    connect(&selection->watch(), &Watch::invocationChanged, this, [this] {
        if (m_selection->watch().invocation().has_value() != m_view->wraps())
            showResult();
    });
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    showResult();
}

void AssemblyPanel::showResult()
{
    const StageResult *stage = m_selection->stage();
    const bool finished = stage && !stage->assemblies.empty();
    m_statistics->setVisible(finished);
    m_caveat->setVisible(finished && stage->assemblies.front().caveat);
    if (!finished) {
        setTitle(windowTitle());
        m_view->setPlaceholder(stage ? tr("The compilation stopped before it reached assembly. Problems says why.")
                                     : tr("No assembly yet."));
        m_view->setPage({});
        return;
    }
    const Assembly &assembly = stage->assemblies.front();
    const QString profile = shortSpec(toQString(m_selection->compilation()->profile.spec));
    setTitle(windowTitle(), assembly.simdWidth == 0 ? profile : tr("%1 · SIMD%2").arg(profile).arg(assembly.simdWidth));
    m_statistics->setText(statisticsText(assembly));
    m_caveat->setText(assembly.caveat ? translated(*assembly.caveat) : QString());
    // The values take the room that long lines need.
    m_view->setPage(listingPage(m_selection->code(assembly.step)), m_selection->watch().invocation().has_value());
}

} // namespace passlens
