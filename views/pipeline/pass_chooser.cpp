#include "views/pipeline/pass_chooser.h"

#include "compiler/passes/common/pass.h"
#include "compiler/pipeline/edits.h"
#include "views/common/panel.h"
#include "views/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace passlens {
namespace {

class PassChooser : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(PassChooser)

public:
    PassChooser(QWidget *parent, const QString &where) : QDialog(parent)
    {
        setObjectName("pass_chooser");
        setWindowTitle(tr("Insert a Pass"));
        auto *place = new QLabel(where);
        place->setTextFormat(Qt::PlainText);
        place->setWordWrap(true);
        auto *filter = new QLineEdit;
        filter->setPlaceholderText(tr("Filter"));
        filter->setAccessibleName(tr("Filter passes"));
        m_list->setAccessibleName(tr("Passes"));
        m_help->setAlignment(Qt::AlignTop);
        m_help->setFixedHeight(4 * fontMetrics().lineSpacing() + 10);
        m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Insert"));
        auto *column = new QVBoxLayout(this);
        for (QWidget *widget : std::initializer_list<QWidget *>{place, filter, m_list, m_help, m_buttons})
            column->addWidget(widget);
        resize(62 * fontMetrics().horizontalAdvance('0'), 30 * fontMetrics().lineSpacing());

        connect(filter, &QLineEdit::textChanged, this, &PassChooser::list);
        connect(m_list, &QListWidget::currentTextChanged, this, &PassChooser::showHelp);
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (const int offset : {-1, 1}) {
            const auto step = [this, offset] {
                m_list->setCurrentRow(std::min(std::max(m_list->currentRow() + offset, 0), m_list->count() - 1));
            };
            new QShortcut(offset < 0 ? Qt::Key_Up : Qt::Key_Down, filter, step, Qt::WidgetShortcut);
        }
        list({});
    }

    std::string pass() const { return m_list->currentItem()->text().toStdString(); }

private:
    void list(const QString &filter)
    {
        std::vector<std::string_view> names = passNames();
        std::ranges::stable_partition(names, [](std::string_view name) { return !findPass(name)->isFaulty(); });
        m_list->clear();
        for (const std::string_view name : names) {
            if (!toQString(name).contains(filter.trimmed(), Qt::CaseInsensitive))
                continue;
            auto *item = new QListWidgetItem(toQString(name), m_list);
            item->setToolTip(literalToolTip(translated(findPass(name)->help)));
        }
        m_list->setCurrentRow(0);
        showHelp(m_list->count() == 0 ? QString() : m_list->item(0)->text());
    }

    void showHelp(const QString &name)
    {
        const Pass *chosen = findPass(name.toStdString());
        m_help->setText(chosen ? translated(chosen->help) : tr("No pass has such a name."));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(chosen != nullptr);
    }

    QListWidget *m_list = new QListWidget;
    QLabel *m_help = makeExplanation();
    QDialogButtonBox *m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<std::string> choosePass(QWidget *parent, const QString &where)
{
    PassChooser chooser(parent, where);
    return chooser.exec() == QDialog::Accepted ? std::optional(chooser.pass()) : std::nullopt;
}

} // namespace passlens
