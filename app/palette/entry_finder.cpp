#include "app/palette/entry_finder.h"

#include "app/palette/fuzzy_match.h"
#include "views/common/table_view.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace passlens {
namespace {

QString keysText(const MenuEntry &entry)
{
    QStringList keys;
    for (const QKeySequence &key : entry.keys)
        keys << key.toString(QKeySequence::NativeText);
    return keys.join(", ");
}

struct Candidate
{
    explicit Candidate(const MenuEntry &of) : entry(of), title(of.title), id(of.id), path(of.path)
    {
        for (const QKeySequence &key : of.keys)
            keys << FuzzyText(key.toString(QKeySequence::NativeText)) << FuzzyText(key.toString());
    }

    /// 0 unless every word is found somewhere. The title counts most.
    int score(const QStringList &words) const
    {
        int sum = 1;
        for (const QString &word : words) {
            int best =
                std::max({10 * title.scoreScattered(word), 8 * id.scoreScattered(word), 5 * path.scoreWhole(word)});
            for (const FuzzyText &key : keys)
                best = std::max(best, 6 * key.scoreWhole(word));
            if (best == 0)
                return 0;
            sum += best - entry.isMinor;
        }
        return sum;
    }

    MenuEntry entry;
    FuzzyText title, id, path;
    QList<FuzzyText> keys;
};

} // namespace

class FoundEntries : public TableModel
{
public:
    enum Column { CheckColumn, TitleColumn, PathColumn, KeyColumn };

    explicit FoundEntries(QObject *parent)
        : TableModel({{}, EntryFinder::tr("Command"), EntryFinder::tr("Menu"), EntryFinder::tr("Key")}, parent)
    {}

    void setEntries(const QList<MenuEntry> &entries)
    {
        beginResetModel();
        m_rows.clear();
        m_candidates = std::vector<Candidate>(entries.begin(), entries.end());
        endResetModel();
    }

    void find(const QString &query)
    {
        const QStringList words = FuzzyText::wordsOf(query);
        beginResetModel();
        m_rows.clear();
        for (const Candidate &candidate : m_candidates) {
            if (const int score = candidate.score(words))
                m_rows.push_back({score, &candidate.entry});
        }
        std::ranges::stable_sort(m_rows, std::greater(), &Row::score);
        endResetModel();
    }

    const MenuEntry &entryAt(int row) const { return *m_rows[row].entry; }

protected:
    int size() const override { return int(m_rows.size()); }

    QVariant cell(int row, int column, int role) const override
    {
        const MenuEntry &entry = entryAt(row);
        switch (role) {
        case Qt::DisplayRole:
            return QStringList{entry.isChecked ? "✓" : "", entry.title, entry.path, keysText(entry)}[column];
        case Qt::ToolTipRole: return literalToolTip(joinedPath(entry.path, entry.title));
        case Qt::ForegroundRole: return column == PathColumn || entry.isMinor ? theme().faint : theme().text;
        }
        return {};
    }

private:
    struct Row
    {
        int score;
        const MenuEntry *entry;
    };

    std::vector<Candidate> m_candidates;
    std::vector<Row> m_rows;
};

EntryFinder::EntryFinder(const QString &prompt, const QString &listName, QWidget *parent)
    : QFrame(parent), m_field(new QLineEdit), m_found(new FoundEntries(this)),
      m_table(new TableView(m_found, FoundEntries::TitleColumn))
{
    m_field->setPlaceholderText(prompt);
    m_field->setAccessibleName(prompt);
    m_field->installEventFilter(this);
    m_table->setAccessibleName(listName);
    m_table->setPlaceholder(tr("Nothing matches."));
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->header()->setSectionResizeMode(FoundEntries::PathColumn, QHeaderView::Stretch);
    setFocusProxy(m_field);
    setFocusPolicy(Qt::ClickFocus); // Or a click in the list would take the keyboard out of the field.
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_field);
    column->addWidget(m_table);
    connect(m_field, &QLineEdit::textChanged, this, &EntryFinder::filter);
    connect(m_table, &TableView::rowOpened, this, &EntryFinder::choose);
}

void EntryFinder::setEntries(const QList<MenuEntry> &entries)
{
    m_found->setEntries(entries);
    filter();
}

void EntryFinder::filter()
{
    m_found->find(m_field->text());
    m_table->showRow(m_found->rowCount() > 0 ? 0 : -1);
}

void EntryFinder::choose(int row)
{
    if (row >= 0)
        emit chosen(MenuEntry(m_found->entryAt(row))); // A copy, because running it may replace the entries.
}

bool EntryFinder::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (const int key = static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: {
        QKeyEvent plain(QEvent::KeyPress, key, Qt::NoModifier);
        QCoreApplication::sendEvent(m_table, &plain);
        return true;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(m_table->currentIndex().row()); return true;
    }
    return false;
}

} // namespace passlens
