#include "views/machine/width_switch.h"

#include "compiler/listing/widths.h"
#include "views/common/language_name.h"
#include "views/common/text.h"
#include "views/state/selection.h"

#include <QBoxLayout>
#include <QToolButton>

namespace passlens {

WidthSwitch::WidthSwitch(Selection *selection) : m_selection(selection)
{
    setAccessibleName(tr("SIMD width"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    connect(selection, &Selection::resultChanged, this, &WidthSwitch::showWidths);
    connect(selection, &Selection::widthChanged, this, &WidthSwitch::showWidths);
    hide();
}

void WidthSwitch::showWidths()
{
    const StageResult *stage = m_selection->stage();
    m_widths = m_selection->assembly() ? attemptedWidths(stage->steps) : std::vector<int>();
    while (m_buttons.size() < qsizetype(m_widths.size())) {
        auto *button = new QToolButton;
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, index = m_buttons.size()] { m_selection->seekWidth(m_widths[index]); });
        layout()->addWidget(button);
        m_buttons << button;
    }
    for (size_t index = 0; QToolButton * button : m_buttons) {
        button->setVisible(index < m_widths.size());
        if (index == m_widths.size())
            continue;
        const int width = m_widths[index++];
        const bool hasCode = std::ranges::count(stage->assemblies, width, &Assembly::simdWidth) != 0;
        QFont font;
        font.setStrikeOut(!hasCode);
        button->setFont(font);
        button->setText(widthName(width));
        button->setEnabled(hasCode);
        button->setChecked(width == m_selection->assembly()->simdWidth);
        button->setToolTip(literalToolTip(helpFor(width, hasCode)));
    }
    setVisible(m_widths.size() > 1);
}

QString WidthSwitch::helpFor(int width, bool hasCode) const
{
    if (hasCode)
        return tr("Show the code that runs %1 invocations in a thread.").arg(width);
    const std::vector<Step> &steps = m_selection->stage()->steps;
    QStringList sentences;
    for (const Message &remark : std::ranges::find(steps.rbegin(), steps.rend(), width, &Step::simdWidth)->remarks)
        sentences << translated(remark);
    return sentences.join(' ');
}

} // namespace passlens
