#include "app/common/dialogs.h"

#include "views/common/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>

namespace passlens {
namespace {

/// The first of the buttons is the default.
int ask(QWidget *parent, const QString &text, std::initializer_list<QMessageBox::StandardButton> buttons)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const QMessageBox::StandardButton button : buttons)
        box.addButton(button);
    box.setDefaultButton(*buttons.begin());
    return box.exec();
}

} // namespace

void tell(QWidget *parent, const QString &text)
{
    ask(parent, text, {QMessageBox::Ok});
}

bool confirm(QWidget *parent, const QString &question)
{
    return ask(parent, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes;
}

bool saveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save)
{
    const int answer = ask(parent, question, {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

std::optional<Stage> askStage(QWidget *parent, const QString &path, Stage suggestion)
{
    const QStringList titles = stageTitles();
    QInputDialog dialog(parent);
    dialog.setWindowTitle(QApplication::applicationName());
    dialog.setLabelText(
        QApplication::translate("Dialogs", "Which stage is “%1”?").arg(literalLabel(QFileInfo(path).fileName())));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(titles);
    dialog.setTextValue(titles[int(suggestion)]);
    dialog.findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Stage(titles.indexOf(dialog.textValue()));
}

constexpr QLatin1String logPatterns("*.log *.log.* *.txt.*");

QString chooseLog(QWidget *parent, const QString &title, const QString &folder)
{
    const QString filter = QApplication::translate("Dialogs", "Mesa's logs (%1);;All files (*)").arg(logPatterns);
    return QFileDialog::getOpenFileName(parent, title, folder, filter, nullptr, QFileDialog::HideNameFilterDetails);
}

QString chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList chooseShaders(QWidget *parent, const QString &title, const QString &folder)
{
    const QString glsl = "*.glsl *.vert *.tesc *.tese *.geom *.frag *.comp *.vs *.tcs *.tes *.gs *.fs *.cs *.vsh *.gsh "
                         "*.fsh *.csh *.glslv *.glslf *.vertex *.fragment *.compute";
    const QString hlsl = "*.hlsl *.fx";
    const QString spirv = "*.spv *.spvasm";
    const QString tests = "*.shader_test";
    const QString ir = "*.ir";
    const QString sessions = "*.passlens";
    const QString filter =
        QApplication::translate("Dialogs",
                                "Shaders, logs and sessions (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;Shader tests "
                                "(%5);;Mesa's logs (%6);;IR text (%7);;Sessions (%8);;All files (*)")
            .arg(QStringList{glsl, hlsl, spirv, tests, logPatterns, ir, sessions}.join(' '), glsl, hlsl, spirv, tests,
                 logPatterns, ir, sessions);
    return QFileDialog::getOpenFileNames(parent, title, folder, filter, nullptr, QFileDialog::HideNameFilterDetails);
}

} // namespace passlens
