#include "views/follow/history_panel.h"

#include "compiler/follow/rule_text.h"
#include "views/code/ids_note.h"
#include "views/common/text.h"
#include "views/follow/history_model.h"
#include "views/state/following.h"

#include <QScopedValueRollback>

namespace passlens {
namespace {

using Kind = HistoryModel::Row::Kind;

/// Empty if the line defines no value with a name that lasts.
QString nameOfValue(const Listing &listing, const Line &line)
{
    for (const Token &token : listing.machine ? std::span<const Token>() : listing.tokensOf(line)) {
        if (token.role == TokenRole::Definition)
            return toQString(listing.textOf(line, token));
    }
    return {};
}

} // namespace

HistoryPanel::HistoryPanel(Selection *selection)
    : FollowerPanel("history", tr("History")), m_model(new HistoryModel(this)),
      m_table(new TableView(m_model, HistoryModel::CodeColumn)),
      m_idsNote(new IdsNote(tr("These are the IR's own ids, which last from step to step.")))
{
    m_table->setItemDelegateForColumn(HistoryModel::CodeColumn,
                                      new CodeDelegate(this, [this](int row) { return m_model->codeOf(row); }));
    addContent(m_idsNote);
    addContent(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &TableView::rowChosen, this, &HistoryPanel::goToRow);
    connect(m_table, &TableView::rowOpened, this, &HistoryPanel::openRow);
    connect(this, &Panel::sightChanged, this, &HistoryPanel::showStory);
    follow(selection);
}

void HistoryPanel::attach(QObject *receiver)
{
    for (const auto change : {&Selection::resultChanged, &Selection::focusChanged, &Selection::widthChanged})
        connect(selection(), change, receiver, [this] { outdate(); });
    connect(selection(), &Selection::stepChanged, receiver, [this] { showCurrentRow(); });
    connect(&selection()->following(), &Following::chronicleReady, receiver, [this] { showStory(); });
    m_idsNote->follow(selection(), receiver);
    outdate();
}

void HistoryPanel::outdate()
{
    if (m_walking)
        return;
    m_upToDate = false;
    if (isInSight())
        showStory();
    else
        showNothing({});
}

void HistoryPanel::showNothing(const QString &why)
{
    m_model->setContent({});
    m_table->setPlaceholder(why);
    setTitleOfSide(windowTitle());
}

void HistoryPanel::showStory()
{
    if (m_upToDate || !isInSight())
        return;
    const int picked = selection()->focus().step;
    const StepCode code = selection()->codeWithIds(picked >= 0 ? picked : selection()->step());
    const std::vector<int> lines = selection()->subjectLines(code);
    if (lines.empty() && code && selection()->sourceLine() != 0 && picked < 0) {
        return showNothing(
            isPrintedByMesa(code->language)
                ? tr("Mesa does not say which source line its code came from. Click a line of that code.")
                : tr("Line %1 has no code at this step.").arg(selection()->sourceLine()));
    }
    if (lines.empty())
        return showNothing(tr("Click a value or an instruction to see where it came from and what became of it."));
    const std::shared_ptr<const Chronicle> chronicle = selection()->following().chronicle();
    if (!chronicle)
        return showNothing(tr("Reading the steps…"));

    // Of the lines that a source line became, the last has its result.
    const Line &line = code->lines[lines.back()];
    const StageResult &stage = *selection()->stage();
    const int width = widthToFollow(stage, selection()->assembly());
    HistoryModel::Content content{selection()->sharedStage(),
                                  chronicle,
                                  tellStory(stage, *chronicle, chronicle->find(code.step, line.key), width),
                                  {},
                                  {}};
    if (const SourceLocation source = content.story.source; m_sourceLine && source.line != 0)
        content.sourceText = m_sourceLine(stage.sourcePaths[source.file], source.line).simplified();
    content.userRules = selection()->userRules();
    m_model->setContent(std::move(content));
    m_upToDate = true;

    const QString name = nameOfValue(*code, line);
    setTitleOfSide(name.isEmpty() ? tr("History of the instruction") : tr("History of %1").arg(name),
                   tr("picked after %1").arg(toQString(stage.steps[code.step].pass)));
    showCurrentRow();
}

/// The row that says how things stand after the current step, and if possible about the selected line.
void HistoryPanel::showCurrentRow()
{
    if (m_walking)
        return;
    int current = -1;
    bool isSelected = false;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->rowAt(row).kind != Kind::Event || m_model->eventOf(row).step > selection()->step())
            continue;
        if (isSelected && m_model->eventOf(row).step == m_model->eventOf(current).step)
            continue;
        current = row;
        isSelected =
            m_model->content().chronicle->lineOf(m_model->eventOf(row).version).key == selection()->focus().line;
    }
    m_table->showRow(current);
}

void HistoryPanel::goToRow(int row)
{
    const QScopedValueRollback walking(m_walking, true);
    const HistoryModel::Content &content = m_model->content();
    if (m_model->rowAt(row).kind == Kind::Source)
        selection()->selectSourceLine(content.story.source.line, content.story.source.file);
    else if (m_model->rowAt(row).kind != Kind::Fold)
        selection()->goTo(m_model->eventOf(row).step, content.chronicle->lineOf(m_model->eventOf(row).version).key);
}

void HistoryPanel::openRow(int index)
{
    const HistoryModel::Row row = m_model->rowAt(index);
    if (row.kind == Kind::Fold) {
        m_model->unfold(index);
        m_table->showRow(index);
    } else if (const std::optional<size_t> rule = findUserRule(row.text, m_model->content().userRules)) {
        emit ruleChosen(m_model->content().userRules[*rule]);
    }
}

} // namespace passlens
