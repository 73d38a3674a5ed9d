#include "app/common/known_profiles.h"

#include "app/common/settings.h"
#include "compiler/profile/profile_spec.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"

#include <QFileInfo>

#include <algorithm>

namespace passlens {
namespace {

QString nameOf(const QString &spec)
{
    return toQString(splitSpec(spec.toStdString()).name);
}

} // namespace

KnownProfiles::KnownProfiles(Settings &settings) : m_settings(settings)
{
    for (const std::string &name : builtInProfileNames())
        m_specs << toQString(name);
    std::ranges::copy_if(settings.profileFiles, std::back_inserter(m_specs),
                         [](const QString &path) { return QFileInfo::exists(path); });
}

void KnownProfiles::note(const QString &specWithApi)
{
    const QString spec = withoutApi(specWithApi);
    if (m_specs.contains(spec))
        return;
    const QString name = nameOf(spec);
    if (!m_specs.contains(name)) {
        m_specs << name;
        m_settings.addProfileFile(name);
    }
    if (spec != name) {
        m_specs.removeIf(
            [&](const QString &known) { return known != name && known != m_unsavedEdit && nameOf(known) == name; });
        m_specs.insert(m_specs.indexOf(name) + 1, spec);
    }
    emit changed();
}

void KnownProfiles::noteEdit(const QString &spec)
{
    m_unsavedEdit = spec == nameOf(spec) ? QString() : absoluteSpec(spec);
    note(absoluteSpec(spec));
}

void KnownProfiles::noteSaved(const QString &spec)
{
    if (spec == m_unsavedEdit)
        m_unsavedEdit.clear();
}

} // namespace passlens
