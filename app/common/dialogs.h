#pragma once

#include "compiler/support/stage.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace passlens {

// Each waits for the user. Text is shown literally.

void tell(QWidget *parent, const QString &text);
/// The default is no.
bool confirm(QWidget *parent, const QString &question);

/// Asks whether to save, and does so. True if the work is saved, or the user gives it up.
bool saveOrDiscard(QWidget *parent, const QString &question, const std::function<bool()> &save);

std::optional<Stage> askStage(QWidget *parent, const QString &path, Stage suggestion);
QString chooseLog(QWidget *parent, const QString &title, const QString &folder);
/// A name without a suffix gets the suggestion's. Empty if the user declines.
QString chooseFileToSave(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter);
QStringList chooseShaders(QWidget *parent, const QString &title, const QString &folder);

} // namespace passlens
