#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace passlens {

/// Replaces a file as a whole, or leaves it as it was and gives the cause.
std::optional<QString> saveFile(const QString &path, std::string_view bytes);

} // namespace passlens
