#include "views/compare/differing_keys_panel.h"

#include "compiler/compare/step_alignment.h"
#include "compiler/profile/profile_keys.h"
#include "views/common/table_view.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/compare/compare_state.h"
#include "views/compare/wording.h"

namespace passlens {

class DifferingKeysModel : public TableModel
{
public:
    enum Column { KeyColumn, FirstColumn, SecondColumn, EffectColumn };

    struct Entry
    {
        Cause cause;
        QString effect;
        std::optional<Stage> stage{}; ///< None if it has no effect.
        int row = -1;
    };

    explicit DifferingKeysModel(QObject *parent) : TableModel({{}, {}, {}, {}}, parent) {}

    const std::shared_ptr<const Compared> &result() const { return m_result; }
    const std::vector<Entry> &entries() const { return m_entries; }

    void setResult(std::shared_ptr<const Compared> result)
    {
        beginResetModel();
        m_result = std::move(result);
        m_entries.clear();
        if (m_result) {
            const Wording words(*m_result);
            setTitles({DifferingKeysPanel::tr("Key"), words.column(0), words.column(1),
                       DifferingKeysPanel::tr("What it does alone")});
            addOtherCauses();
            for (const KeyDifference &key : m_result->comparison.keys) {
                m_entries.push_back({key.cause, words.effect(key),
                                     key.effect ? std::optional(key.effect->stage) : std::nullopt, key.row});
            }
        }
        endResetModel();
    }

protected:
    int size() const override { return int(m_entries.size()); }

    QVariant cell(int row, int column, int role) const override
    {
        const Entry &entry = m_entries[row];
        switch (role) {
        case Qt::DisplayRole:
            return column == KeyColumn      ? Wording::subject(entry.cause)
                   : column == EffectColumn ? entry.effect
                                            : Wording::value(entry.cause, column - FirstColumn);
        case Qt::ForegroundRole: return entry.stage ? theme().text : theme().faint;
        case Qt::ToolTipRole: {
            const ProfileKey *key = entry.cause.kind == Cause::Kind::Key ? findProfileKey(entry.cause.key) : nullptr;
            return literalToolTip(key ? translated(key->help) + '\n' + entry.effect : entry.effect);
        }
        }
        return {};
    }

private:
    /// The API, the back end and the source are no keys, but a difference may begin with them.
    void addOtherCauses()
    {
        for (const StageComparison &stage : m_result->comparison.stages) {
            addOtherCauses(stage, stage.firstDifference, stage.causes);
            addOtherCauses(stage, stage.lastingDifference, stage.lastingCauses);
        }
    }

    void addOtherCauses(const StageComparison &stage, int row, const std::vector<Cause> &causes)
    {
        for (const Cause &cause : causes) {
            const auto isListed = [&](const Entry &entry) {
                return entry.cause.kind == cause.kind && entry.cause.value == cause.value;
            };
            if (cause.kind == Cause::Kind::Key || std::ranges::any_of(m_entries, isListed))
                continue;
            const QString pass = toQString(stepOf(stage.result, stage.rows[row]).pass);
            m_entries.push_back({cause,
                                 DifferingKeysPanel::tr("The %1 stage differs from %2 on.")
                                     .arg(toQString(stageSuffix(stage.stage)), pass),
                                 stage.stage, row});
        }
    }

    std::shared_ptr<const Compared> m_result;
    std::vector<Entry> m_entries;
};

DifferingKeysPanel::DifferingKeysPanel(CompareState *state)
    : Panel("differing_keys", tr("Causes")), m_state(state), m_model(new DifferingKeysModel(this)),
      m_table(new TableView(m_model, DifferingKeysModel::EffectColumn))
{
    addContent(m_table, 1);
    setFocusProxy(m_table);
    connect(m_table, &TableView::rowChosen, this, [this](int index) {
        const DifferingKeysModel::Entry entry = m_model->entries()[index];
        if (!entry.stage || !m_state->result()->find(*entry.stage))
            return;
        m_state->setStage(*entry.stage);
        m_state->setRow(entry.row >= 0 ? entry.row : m_state->stage()->firstDifference);
    });
    connect(state, &CompareState::stageChanged, this, &DifferingKeysPanel::showResult);
    connect(state, &CompareState::statusChanged, this, [this] { setStale(m_state->isStale()); });
}

void DifferingKeysPanel::showResult()
{
    if (m_model->result() == m_state->result())
        return;
    m_model->setResult(m_state->result());
    m_table->setPlaceholder(m_state->result() ? tr("The two sides agree in every key.") : QString());
    const auto &entries = m_model->entries();
    const auto keys =
        std::ranges::count_if(entries, [](const auto &entry) { return entry.cause.kind == Cause::Kind::Key; });
    const auto telling = std::ranges::count_if(
        entries, [](const auto &entry) { return entry.cause.kind == Cause::Kind::Key && entry.stage; });
    setTitle(windowTitle(), keys == 0   ? QString()
                            : keys == 1 ? tr("1 key differs")
                                        : tr("%1 keys differ, %2 with an effect here").arg(keys).arg(telling));
}

} // namespace passlens
