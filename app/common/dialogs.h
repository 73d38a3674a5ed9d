#pragma once

#include "compiler/support/stage.h"

#include <QStringList>

class QWidget;

namespace passlens {

// Each waits for the user. Text is shown literally.

void tell(QWidget *parent, const QString &text);
/// The default is no.
bool confirm(QWidget *parent, const QString &question);

enum class SaveAnswer : uint8_t { Save, Discard, Cancel };
SaveAnswer askToSave(QWidget *parent, const QString &question);

std::optional<Stage> askStage(QWidget *parent, const QString &path, Stage suggestion);
QString chooseLog(QWidget *parent, const QString &title, const QString &folder);
QString chooseSessionToSave(QWidget *parent, const QString &suggestion);
QStringList chooseShaders(QWidget *parent, const QString &title, const QString &folder);

} // namespace passlens
