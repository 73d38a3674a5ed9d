#include "app/application.h"

#include <QApplication>

namespace passlens {

void describeApplication()
{
    QApplication::setApplicationName("PassLens");
}

} // namespace passlens
