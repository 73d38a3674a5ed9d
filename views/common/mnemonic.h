#pragma once

#include <QString>

namespace passlens {

/// Chinese puts a mnemonic after the words, as in 文件(&F), and Qt takes away only the ampersand of that.
QString withoutMnemonic(QString text);

} // namespace passlens
