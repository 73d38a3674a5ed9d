#include "app/window/example_note.h"

#include "app/common/examples.h"
#include "views/common/panel.h"
#include "views/common/text.h"

namespace passlens {

ExampleNote::ExampleNote(QWidget *window) : NoteBar("example_note", tr("About This Example"), window)
{
    m_toggle = addSwitch(window, {"example_note", tr("About This E&xample"), {tr("F1")}}, false,
                         [this](bool on) { setOpen(on); });
    addCloseButton(tr("Hide (F1)"), [this] { m_toggle->trigger(); });
}

void ExampleNote::setExample(const Example *example)
{
    if (example)
        setText(tr("%1.").arg(translated(example->title)), translated(example->explanation));
    m_toggle->setEnabled(example != nullptr);
    m_toggle->setChecked(example != nullptr);
    setOpen(example != nullptr);
}

} // namespace passlens
