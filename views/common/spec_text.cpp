#include "views/common/spec_text.h"

#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/text.h"

#include <QFileInfo>

namespace passlens {

QString withoutApi(const QString &spec)
{
    const std::string text = spec.toStdString();
    const SpecParts parts = splitSpec(text);
    return toQString(parts.name) + toQString(parts.changes);
}

QString withApi(const QString &spec, Api api)
{
    const std::string text = spec.toStdString();
    const SpecParts parts = splitSpec(text);
    return toQString(parts.name) + ':' + toQString(apiWord(api)) + toQString(parts.changes);
}

QString shortSpec(const QString &spec)
{
    const std::string text = spec.toStdString();
    const size_t nameSize = splitSpec(text).name.size();
    return QFileInfo(toQString(text.substr(0, nameSize))).fileName() + toQString(text.substr(nameSize));
}

} // namespace passlens
