#include "views/panels/assembly_panel.h"

#include "views/code/code_view.h"
#include "views/common/info_popup.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/machine/machine_wording.h"
#include "views/machine/width_switch.h"
#include "views/state/watch.h"

namespace passlens {
namespace {

QString statisticsHtml(const Assembly &assembly, const RegisterUsage *usage)
{
    // A line may break between statistics, but not within one.
    const auto unbroken = [](QString text) { return text.replace(' ', QChar::Nbsp).toHtmlEscaped(); };
    const auto entry = [&](const QString &title, int value) {
        return unbroken(AssemblyPanel::tr("%1: %2").arg(title).arg(value));
    };
    QStringList entries{entry(AssemblyPanel::tr("Instructions"), assembly.instructions)};
    for (const Statistic &statistic : assembly.statistics) {
        entries << entry(translated(statistic.title), statistic.value);
        if (*statistic.method.english != '\0') {
            entries.last() += QString("&nbsp;<a href='method' style='color:%1'>%2</a>")
                                  .arg(theme().accent.name(), unbroken(AssemblyPanel::tr("(how?)")));
        }
    }
    if (usage)
        entries << unbroken(AssemblyPanel::tr("Most live: %1 of %2").arg(usage->highestPressure).arg(usage->limit));
    return entries.join("&nbsp;&nbsp; ");
}

} // namespace

AssemblyPanel::AssemblyPanel(Selection *selection)
    : Panel("assembly", tr("Assembly")), m_selection(selection), m_statistics(makeExplanation()),
      m_caveat(makeExplanation()), m_view(new CodeView(selection))
{
    m_caveat->setProperty("stale", true); // For the colours of a caution.
    m_statistics->setTextFormat(Qt::RichText);
    m_nextWidth =
        addCommand(this, {"next_width", tr("Next SIMD &Width"), {tr("Alt+W")}}, [this] { chooseNextWidth(); });
    m_methods =
        addCommand(this, {"show_methods", tr("&How the Estimates Are Made"), {tr("Alt+Q")}}, [this] { showMethods(); });
    addTool(new WidthSwitch(selection));
    addContent(m_statistics);
    addContent(m_caveat);
    addContent(m_view, 1);
    setFocusProxy(m_view);
    m_view->setAccessibleName(windowTitle());
    connect(selection, &Selection::resultChanged, this, &AssemblyPanel::showResult);
    connect(selection, &Selection::widthChanged, this, &AssemblyPanel::showResult);
    connect(&Appearance::instance(), &Appearance::changed, this, &AssemblyPanel::showStatistics);
    connect(m_statistics, &QLabel::linkActivated, this, &AssemblyPanel::showMethods);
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
    showStatistics();
    m_caveat->setVisible(finished && m_selection->assembly()->caveat);
    m_nextWidth->setEnabled(finished && stage->assemblies.size() > 1);
    if (!finished) {
        setTitle(windowTitle());
        m_view->setPlaceholder(!stage ? tr("No assembly yet.")
                               : m_selection->compilation()->isLog()
                                   ? tr("The log has no assembly for this shader. Mesa prints it with INTEL_DEBUG.")
                                   : tr("The compilation stopped before it reached assembly. Problems says why."));
        m_view->setPage({});
        return;
    }
    const Assembly &assembly = *m_selection->assembly();
    const QString profile = m_selection->compilation()->isLog()
                                ? tr("Mesa")
                                : shortSpec(toQString(m_selection->compilation()->profile.spec));
    setTitle(windowTitle(), assembly.simdWidth == 0 ? profile : tr("%1 · SIMD%2").arg(profile).arg(assembly.simdWidth));
    m_caveat->setText(assembly.caveat ? translated(*assembly.caveat) : QString());
    // The values take the room that long lines need.
    m_view->setPage(listingPage(m_selection->code(assembly.step)), m_selection->watch().invocation().has_value());
}

void AssemblyPanel::showStatistics()
{
    const Assembly *assembly = m_selection->assembly();
    const QString methods = assembly ? MachineWording::methodsHtml(assembly->statistics) : QString();
    m_methods->setEnabled(!methods.isEmpty());
    m_statistics->setToolTip(methods);
    m_statistics->setVisible(assembly != nullptr);
    if (assembly)
        m_statistics->setText(statisticsHtml(*assembly, registerUsageOf(*m_selection->code(assembly->step))));
}

void AssemblyPanel::chooseNextWidth()
{
    const std::vector<Assembly> &assemblies = m_selection->stage()->assemblies;
    m_selection->seekWidth(
        assemblies[size_t(m_selection->assembly() - assemblies.data() + 1) % assemblies.size()].simdWidth);
}

void AssemblyPanel::showMethods()
{
    if (!isInSight())
        emit activationWanted();
    showInfoPopup(m_statistics, m_statistics->rect(), m_statistics->toolTip(), true);
}

} // namespace passlens
