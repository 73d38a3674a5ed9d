#include "views/compare/side_heading.h"

#include "compiler/listing/widths.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/compare/wording.h"
#include "views/machine/machine_wording.h"

#include <QBoxLayout>

namespace passlens {
namespace {

QLabel *makeLine(const char *id)
{
    QLabel *label = makeExplanation();
    label->setObjectName(id);
    return label;
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

SideHeading::SideHeading(int side)
    : m_side(side), m_label(new ElidedLabel), m_totals(makeLine("detail")), m_refusal(makeLine("complaint")),
      m_caveat(makeLine("caveat"))
{
    setObjectName("strip");
    m_label->setObjectName("heading");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 5);
    column->setSpacing(1);
    for (QLabel *label : {m_label, m_totals, m_refusal, m_caveat})
        column->addWidget(label);
    column->addStretch();
}

void SideHeading::describe(const Compared &compared, const StageComparison *stage, int width)
{
    const Wording words(compared);
    m_label->setText(words.label(m_side));
    const QString totals = stage ? words.totals(*stage, m_side, width) : QString();
    showText(m_totals, totals);
    const Diagnostic *refusal = compared.refusal(m_side);
    showText(m_refusal, refusal ? "✗ " + problemText(*refusal) : QString());
    const Assembly *assembly = totals.isEmpty() ? nullptr : assemblyNear(stage->result[m_side]->assemblies, width);
    showText(m_caveat, assembly && assembly->caveat ? translated(*assembly->caveat) : QString());
    m_totals->setToolTip(assembly ? MachineWording::methodsHtml(assembly->statistics) : QString());
}

QString SideHeading::text() const
{
    QStringList lines{m_label->text(), m_totals->text(), m_refusal->text(), m_caveat->text()};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace passlens
