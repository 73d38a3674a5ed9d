#include "app/common/accessible_names.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QTabBar>
#include <QToolButton>

namespace passlens {
namespace {

class WidgetNamer : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(WidgetNamer)

public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *object, QEvent *event) override
    {
        if (event->type() != QEvent::Polish || !object->isWidgetType())
            return false;
        auto *widget = static_cast<QWidget *>(object);
        if (widget->accessibleName().isEmpty()) {
            if (const QString name = nameOf(widget); !name.isEmpty())
                widget->setAccessibleName(name);
        }
        return false;
    }

private:
    static QString nameOf(const QWidget *widget)
    {
        if (qobject_cast<const QTabBar *>(widget) && qobject_cast<QMainWindow *>(widget->parent()))
            return tr("Panels");
        if (qobject_cast<const QToolButton *>(widget) && qobject_cast<QLineEdit *>(widget->parent()))
            return tr("Clear the text");
        if (widget->objectName() == "qt_toolbar_ext_button" || widget->objectName() == "qt_menubar_ext_button")
            return tr("More commands");
        return {};
    }
};

} // namespace

void nameQtsOwnWidgets()
{
    qApp->installEventFilter(new WidgetNamer(qApp));
}

} // namespace passlens
