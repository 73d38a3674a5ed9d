#include "views/follow/search_panel.h"

#include "views/code/ids_note.h"
#include "views/follow/search_model.h"
#include "views/state/following.h"

#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace passlens {

SearchPanel::SearchPanel(Selection *selection)
    : FollowerPanel("search", tr("Search")), m_model(new SearchModel(this)),
      m_table(new TableView(m_model, SearchModel::CodeColumn)),
      m_idsNote(new IdsNote(tr("This finds and shows the IR's own ids, and not the dense numbers."))),
      m_text(new QLineEdit), m_wholeWords(addSwitch(this, {"whole_words", tr("&Whole Words"), {tr("Alt+O")}}, true,
                                                    [this](bool) { search(); })),
      m_summary(makeExplanation())
{
    m_text->setPlaceholderText(tr("An opcode, a variable or any text"));
    m_text->setAccessibleName(tr("Search all steps"));
    m_text->setClearButtonEnabled(true);
    m_table->setItemDelegateForColumn(SearchModel::CodeColumn,
                                      new CodeDelegate(this, [this](int row) { return m_model->codeOf(row); }));
    addStrip({m_text, buttonFor(m_wholeWords)});
    addContent(m_idsNote);
    addContent(m_summary);
    addContent(m_table, 1);
    setFocusProxy(m_text);

    connect(m_text, &QLineEdit::textChanged, this, &SearchPanel::search);
    connect(m_text, &QLineEdit::returnPressed, this, [this] { m_table->chooseNeighbour(1); });
    new QShortcut(
        Qt::Key_Down, m_text, [this] { m_table->setFocus(); }, Qt::WidgetShortcut);
    connect(m_table, &TableView::rowChosen, this, &SearchPanel::goToRow);
    connect(this, &Panel::sightChanged, this, &SearchPanel::search);
    follow(selection);
}

void SearchPanel::attach(QObject *receiver)
{
    for (const auto change : {&Selection::resultChanged, &Selection::widthChanged})
        connect(selection(), change, receiver, [this] { search(); });
    connect(selection(), &Selection::stepChanged, receiver, [this] { showCurrentRow(); });
    connect(&selection()->following(), &Following::chronicleReady, receiver, [this] { search(); });
    m_idsNote->follow(selection(), receiver);
    search();
}

void SearchPanel::start(const QString &text)
{
    emit activationWanted();
    if (!text.isEmpty())
        m_text->setText(text);
    m_text->selectAll();
}

void SearchPanel::showNothing(const QString &why)
{
    m_worker.cancel();
    m_model->setContent({});
    m_table->setPlaceholder(why);
    m_summary->hide();
    setTitleOfSide(windowTitle());
}

void SearchPanel::search()
{
    if (m_text->text().trimmed().isEmpty() || !selection()->stage() || !isInSight())
        return showNothing(tr("Finds the steps in which something appears and disappears."));
    const std::shared_ptr<const Chronicle> chronicle = selection()->following().chronicle();
    if (!chronicle)
        return showNothing(tr("Reading the steps…"));
    const SearchQuery query{m_text->text().toStdString(), m_wholeWords->isChecked(),
                            widthToFollow(*selection()->stage(), selection()->assembly())};
    m_worker.submit([this, query, chronicle, stage = selection()->sharedStage()](const std::stop_token &) {
        return [this, content = SearchModel::Content{stage, chronicle, searchSteps(*stage, *chronicle, query)}] {
            m_model->setContent(content);
            showResult();
        };
    });
}

void SearchPanel::showResult()
{
    m_table->setPlaceholder(m_wholeWords->isChecked() ? tr("No step of this stage has that as a whole word.")
                                                      : tr("No step of this stage has that text."));
    m_summary->setText(m_model->summary());
    m_summary->setVisible(m_model->rowCount() > 0);
    setTitleOfSide(windowTitle(), m_model->rowCount() > 0 ? tr("steps: %1").arg(m_model->rowCount()) : QString());
    showCurrentRow();
}

void SearchPanel::showCurrentRow()
{
    int row = m_model->rowCount() - 1;
    while (row >= 0 && m_model->hitAt(row).step != selection()->step())
        --row;
    m_table->showRow(row);
}

void SearchPanel::goToRow(int row)
{
    const int step = m_model->hitAt(row).step;
    const int shown = m_model->stepOfExample(row);
    const Ref key = m_model->keyAt(row);
    selection()->seekStep(step, [target = selection(), shown, key] {
        target->selectLine(target->lastChangeUpTo(shown), target->code(shown)->findLine(key));
    });
}

} // namespace passlens
