#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace passlens {

/// Asks which pass to insert, and waits for the user. `where` is a sentence that says where it will go.
std::optional<std::string> choosePass(QWidget *parent, const QString &where);

} // namespace passlens
