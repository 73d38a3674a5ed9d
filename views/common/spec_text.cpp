#include "views/common/spec_text.h"

#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/text.h"

#include <QCoreApplication>
#include <QDir>

namespace passlens {

QString withoutApi(const QString &spec)
{
    const std::string text = spec.toStdString();
    const SpecParts parts = splitSpec(text);
    return toQString(parts.name) + toQString(parts.changes);
}

QString withApi(const QString &spec, Api api)
{
    return toQString(specWithApi(spec.toStdString(), api));
}

bool namesApi(const QString &spec)
{
    return !splitSpec(spec.toStdString()).api.empty();
}

QString absoluteSpec(const QString &spec)
{
    const std::string text = spec.toStdString();
    const std::string name(splitSpec(text).name);
    const QFileInfo file(toQString(name));
    if (isBuiltInProfile(name) || !file.isFile())
        return spec;
    return QDir::cleanPath(file.absoluteFilePath()) + toQString(text.substr(name.size()));
}

QString shortSpec(const QString &spec)
{
    const std::string text = spec.toStdString();
    const size_t nameSize = splitSpec(text).name.size();
    return QFileInfo(toQString(text.substr(0, nameSize))).fileName() + toQString(text.substr(nameSize));
}

QString abridgedSpec(const QString &spec)
{
    constexpr int kept = 8;
    const QString text = shortSpec(spec);
    return text.size() > 2 * kept + 1 ? text.left(kept) + "…" + text.right(kept) : text;
}

QString instructionsGained(int count)
{
    if (count == 0)
        return QCoreApplication::translate("Spec", "as many instructions");
    if (std::abs(count) == 1) {
        return count > 0 ? QCoreApplication::translate("Spec", "1 more instruction")
                         : QCoreApplication::translate("Spec", "1 instruction fewer");
    }
    return (count > 0 ? QCoreApplication::translate("Spec", "%L1 more instructions")
                      : QCoreApplication::translate("Spec", "%L1 fewer instructions"))
        .arg(std::abs(count));
}

QString translatedDescription(const std::string &description)
{
    return translated(Text{"ProfileDescription", description.c_str()});
}

} // namespace passlens
