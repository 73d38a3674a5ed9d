#include "app/common/application.h"

#include "app/common/accessible_names.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QIcon>

namespace passlens {

void describeApplication()
{
    QApplication::setApplicationName("PassLens");
    QApplication::setApplicationVersion(PASSLENS_VERSION);
    QApplication::setDesktopFileName("org.passlens.PassLens");
    // It has its own colours. A window manager gets only the sizes that an icon lists, and scales between them.
    const QIcon drawing = themedIcon("passlens");
    QIcon icon;
    for (const int side : {16, 32, 128})
        icon.addPixmap(drawing.pixmap(QSize(side, side), 1));
    QApplication::setWindowIcon(icon);
    nameQtsOwnWidgets();
}

} // namespace passlens
