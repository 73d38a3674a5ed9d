#include "app/window/about_box.h"

#include "compiler/input/library_versions.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <Qsci/qsciglobal.h>

namespace passlens {
namespace {

constexpr int iconSide = 96;
constexpr int widthInCharacters = 64;

QString nameAndVersion()
{
    return QApplication::applicationName() + ' ' + QApplication::applicationVersion();
}

/// For a bug report, so it has no words to translate.
QString versions()
{
    return QStringList{nameAndVersion(),
                       QString("Qt %1 (%2)").arg(qVersion(), QApplication::platformName()),
                       QString("QScintilla ") + QSCINTILLA_VERSION_STR,
                       "glslang " + toQString(glslangVersion()),
                       "SPIRV-Tools " + toQString(spirvToolsVersion()),
                       QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture()}
        .join('\n');
}

QLabel *makeParagraph(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

} // namespace

AboutBox::AboutBox(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("About PassLens"));
    auto *icon = new QLabel;
    icon->setPixmap(themedIcon("passlens").pixmap({iconSide, iconSide}, devicePixelRatio()));
    QLabel *heading = makeParagraph(nameAndVersion());
    QFont large;
    large.setPointSizeF(1.6 * large.pointSizeF());
    large.setBold(true);
    heading->setFont(large);
    QLabel *libraries = makeParagraph(versions());
    libraries->setObjectName("versions");

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *copy = buttons->addButton(tr("Copy &Versions"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copy_versions");
    copy->setToolTip(tr("Copies the versions, for a bug report."));
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(copy, &QPushButton::clicked, this, [] { QApplication::clipboard()->setText(versions() + '\n'); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(20, 18, 20, 14);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(10);
    const QList<QWidget *> rows{
        heading,
        makeParagraph(tr("PassLens compiles a shader with its own NIR-like compiler, and shows every pass on the way "
                         "from the source to Intel or TGSI assembly.")),
        makeParagraph(tr("The sources are under the MIT licence. This program links QScintilla, so as a whole it "
                         "falls under the GNU General Public License, version 3. It comes without any warranty.")),
        makeParagraph(tr("The German and Chinese translations are model-translated, and have not been reviewed by "
                         "native speakers.")),
        libraries,
        buttons};
    for (int row = 0; row < rows.size(); ++row)
        grid->addWidget(rows[row], row, 1);
    grid->addWidget(icon, 0, 0, int(rows.size()), 1, Qt::AlignTop);
    grid->setColumnMinimumWidth(1, widthInCharacters * fontMetrics().horizontalAdvance('0'));
    grid->setSizeConstraint(QLayout::SetFixedSize);
}

} // namespace passlens
