#include "views/profile/driver_dialog.h"

#include "compiler/driver/run_driver.h"
#include "views/common/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace passlens {
namespace {

struct Driver
{
    const char *platform;
    const char *profiles;
};

constexpr Driver drivers[] = {{"skl", "mesa-skl\nmesa-icl\nmesa-tgl"}, {"hsw", "mesa-hsw\nmesa-bdw"}};

constexpr int widthInCharacters = 88;
constexpr int linesOfVerdict = 3;

QString verdictOn(const driver::DriverRun &run)
{
    if (run.failure)
        return "✗ " + translated(*run.failure);
    const QString kind = run.printsPasses ? DriverDialog::tr("%1, a debug build: it shows every pass.")
                                          : DriverDialog::tr("%1, a release build: it shows NIR at three points.");
    return "✓ " + kind.arg(toQString(run.version)) + '\n' + toQString(run.library);
}

} // namespace

DriverDialog::DriverDialog(QWidget *parent, const QString &choice) : QDialog(parent), m_field(new QLineEdit(choice))
{
    setWindowTitle(tr("Mesa Driver"));
    auto *help =
        new QLabel(tr("The Mesa profiles run Mesa's Intel Vulkan driver on a mock GPU. To run a build of your "
                      "own, give its folder, its library or its ICD manifest. A debug build shows every pass."));
    help->setWordWrap(true);
    m_field->setAccessibleName(tr("Path of the driver"));
    m_field->setPlaceholderText(tr("The installed driver"));
    m_field->setClearButtonEnabled(true);

    auto *row = new QHBoxLayout;
    row->addWidget(m_field, 1);
    const auto addButton = [&](const char *id, const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton("choose_folder", tr("F&older…"), [this] {
        choose(QFileDialog::getExistingDirectory(this, tr("Choose a Build of Mesa"), this->choice()));
    });
    addButton("choose_file", tr("&File…"), [this] {
        choose(QFileDialog::getOpenFileName(this, tr("Choose a Driver"), this->choice(),
                                            tr("Drivers and manifests (*.so *.json);;All files (*)")));
    });
    addButton("try_driver", tr("&Try"), [this] { tryChoice(); });

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(help);
    column->addLayout(row);
    column->addWidget(makeVerdicts(), 1);
    column->addWidget(buttons);
    setMinimumWidth(widthInCharacters * fontMetrics().horizontalAdvance('0'));

    // Trying runs the library's code, so a path that is half typed is not tried.
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        if (this->choice().isEmpty())
            return tryChoice();
        m_worker.cancel();
        for (size_t i = 0; i < m_verdicts.size(); ++i)
            showVerdict(i, tr("Not tried yet."));
    });
    tryChoice();
}

QWidget *DriverDialog::makeVerdicts()
{
    auto *table = new QWidget;
    auto *form = new QFormLayout(table);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    for (size_t i = 0; QLabel * &verdict : m_verdicts) {
        verdict = new QLabel;
        verdict->setAccessibleName(drivers[i].platform);
        verdict->setTextFormat(Qt::PlainText);
        verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
        verdict->setWordWrap(true);
        verdict->setAlignment(Qt::AlignTop);
        verdict->setMinimumSize(1, linesOfVerdict * fontMetrics().lineSpacing());
        auto *profiles = new QLabel(drivers[i++].profiles);
        profiles->setObjectName("detail");
        profiles->setAlignment(Qt::AlignTop);
        form->addRow(profiles, verdict);
    }
    return table;
}

QString DriverDialog::choice() const
{
    const QString path = m_field->text().trimmed();
    if (path.isEmpty())
        return {};
    return path.startsWith("~/") ? QDir::home().filePath(path.mid(2)) : QFileInfo(path).absoluteFilePath();
}

void DriverDialog::choose(const QString &path)
{
    m_field->setFocus();
    if (path.isEmpty())
        return;
    m_field->setText(path);
    tryChoice();
}

void DriverDialog::tryChoice()
{
    for (size_t i = 0; i < m_verdicts.size(); ++i)
        showVerdict(i, tr("Trying…"));
    m_worker.submit([this, path = choice().toStdString()](const std::stop_token &stop) -> Worker::Answer {
        for (size_t i = 0; i < std::size(drivers); ++i) {
            m_worker.report(stop, [this, i, run = driver::tryDriver(path, drivers[i].platform, stop)] {
                showVerdict(i, verdictOn(run), run.failure.has_value());
            });
        }
        return [] {};
    });
}

void DriverDialog::showVerdict(size_t driver, const QString &text, bool isBad)
{
    QLabel *verdict = m_verdicts[driver];
    verdict->setText(text);
    verdict->setObjectName(isBad ? "complaint" : "");
    verdict->style()->polish(verdict);
}

} // namespace passlens
