#include "views/common/mnemonic.h"

#include <QRegularExpression>

namespace passlens {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\s*\(&[^&]\)|&(.))");
    return text.replace(mnemonic, R"(\1)");
}

} // namespace passlens
