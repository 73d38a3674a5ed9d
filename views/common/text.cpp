#include "views/common/text.h"

#include "compiler/support/stage.h"
#include "views/common/option_advice.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QTextDocument>

namespace passlens {

QString translated(Text text)
{
    return QCoreApplication::translate(text.context, text.english);
}

QString translated(const Message &message)
{
    return toQString(message.text([](Text pattern) {
        const OptionAdvice *advice = adviceFor(Message(pattern));
        return translated(advice ? advice->wording : pattern).toStdString();
    }));
}

QString problemText(const Diagnostic &problem, bool wholePath)
{
    QString place = wholePath ? toQString(problem.path) : QFileInfo(toQString(problem.path)).fileName();
    if (problem.location.line != 0)
        place += ':' + QString::number(problem.location.line);
    if (problem.location.column != 0)
        place += ':' + QString::number(problem.location.column);
    const QString text = translated(problem.message);
    return place.isEmpty() ? text : QCoreApplication::translate("Problem", "%1: %2").arg(place, text);
}

QStringList stageTitles()
{
    QStringList titles;
    for (int stage = 0; stage <= int(Stage::Compute); ++stage)
        titles << translated(stageTitle(Stage(stage)));
    return titles;
}

QString apiName(Api api)
{
    return api == Api::Vulkan ? "Vulkan" : "OpenGL";
}

QString durationText(std::chrono::nanoseconds time)
{
    const double micro = std::chrono::duration<double, std::micro>(time).count();
    if (micro < 999.5)
        return QCoreApplication::translate("Duration", "%1 µs").arg(qRound(micro));
    const QString milli = QLocale().toString(micro / 1000, 'f', micro < 9950 ? 1 : 0);
    return QCoreApplication::translate("Duration", "%1 ms").arg(milli);
}

QString literalToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString literalLabel(QString text)
{
    return text.replace('&', "&&");
}

} // namespace passlens
