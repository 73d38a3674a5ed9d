#include "views/lessons/scene.h"

#include "compiler/pipeline/compile.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/bundle.h"
#include "views/common/text.h"
#include "views/common/view_words.h"

#include <QDir>
#include <QSet>

namespace passlens {
namespace {

template <typename... Arguments>
Diagnostic wrong(Text pattern, const Arguments &...arguments)
{
    return {{}, {pattern, arguments.toStdString()...}};
}

QStringList listOf(std::span<const std::string_view> words)
{
    QStringList list;
    std::ranges::transform(words, std::back_inserter(list), toQString);
    return list;
}

class SceneReader
{
public:
    SceneReader(Scene start, const QDir &folder) : m_scene(std::move(start)), m_folder(folder) {}

    const Scene &scene() const { return m_scene; }

    std::optional<Diagnostic> take(const QString &key, const QString &value)
    {
        m_key = key;
        m_value = value;
        if (!takeShader() && !takeOption() && !takePlace() && !takePointer())
            return wrong(TR_NOOP("Lesson", "a link has no key '{0}'"), key);
        m_seen << key;
        return m_error;
    }

private:
    bool takeShader()
    {
        if (m_key == "example")
            m_scene.shader.example = m_value;
        else if (m_key == "file")
            m_scene.shader.files << pathOf(m_value);
        else
            return false;
        m_scene.pointer.opens = true;
        return true;
    }

    bool takeOption()
    {
        Scene::Options &options = m_scene.options;
        if (m_key == "profile")
            options.profile = spec();
        else if (m_key == "against")
            options.against = m_value.isEmpty() ? m_value : spec();
        else if (m_key == "patch-vertices")
            options.patchVertices =
                m_value.isEmpty() ? std::nullopt : std::optional(number(m_value, 1, maxPatchVertices));
        else if (m_key == "spec")
            options.specialisations[number(m_value.section('=', 0, 0), 0)] = m_value.section('=', 1).toStdString();
        else if (m_key == "rule")
            addTo(options.edits.rules);
        else if (m_key == "skip")
            addTo(options.edits.skipped);
        else if (m_key == "insert")
            addTo(options.edits.inserted);
        else
            return false;
        return true;
    }

    bool takePlace()
    {
        if (m_key == "stage")
            m_scene.stage = findStage(oneOf({"vert", "tesc", "tese", "geom", "frag", "comp"}).toStdString());
        else if (m_key == "step")
            m_scene.step = m_value.toStdString();
        else if (m_key == "pin")
            m_scene.pin = m_value.toStdString();
        else if (m_key == "view")
            m_scene.view = oneOf(listOf(viewWords::modes));
        else
            return false;
        return true;
    }

    bool takePointer()
    {
        Scene::Pointer &pointer = m_scene.pointer;
        if (m_key == "line")
            pointer.line = number(m_value, 1);
        else if (m_key == "select")
            pointer.select = m_value.toStdString();
        else if (m_key == "overlay")
            pointer.overlays << oneOf(overlayNames());
        else if (m_key == "graph")
            pointer.graph = oneOf(listOf(viewWords::graphs));
        else if (m_key == "panel")
            pointer.panel = m_value;
        else if (m_key == "pixel")
            pointer.pixel = QPoint(int(number(m_value.section(',', 0, 0), 0)), int(number(m_value.section(',', 1), 0)));
        else if (m_key == "run")
            pointer.checks = oneOf({"check"}) == "check";
        else
            return false;
        return true;
    }

    /// A link's entries take the place of those that it inherits, and an empty one only clears them.
    void addTo(std::vector<std::string> &entries)
    {
        if (!m_seen.contains(m_key))
            entries.clear();
        if (!m_value.isEmpty())
            entries.push_back(m_value.toStdString());
    }

    QString pathOf(const QString &name)
    {
        const Result<QString> path = pathInLesson(m_folder, name);
        if (!path)
            m_error = path.error();
        return path ? *path : QString();
    }

    QString spec()
    {
        const std::string text = m_value.toStdString();
        const std::string_view name = splitSpec(text).name;
        return isBuiltInProfile(name) ? m_value : pathOf(toQString(name)) + toQString(text.substr(name.size()));
    }

    QString oneOf(const QStringList &choices)
    {
        if (!choices.contains(m_value))
            m_error = wrong(TR_NOOP("Lesson", "'{0}' takes one of these, and not '{1}': {2}"), m_key, m_value,
                            choices.join(", "));
        return m_value;
    }

    uint32_t number(const QString &text, uint32_t least, uint32_t most = 1'000'000)
    {
        bool isNumber = false;
        const uint32_t value = text.toUInt(&isNumber);
        if (!isNumber || value < least || value > most)
            m_error = wrong(TR_NOOP("Lesson", "'{0}' needs a number from {1} to {2}, and not '{3}'"), m_key,
                            QString::number(least), QString::number(most), text);
        return value;
    }

    Scene m_scene;
    const QDir &m_folder;
    QString m_key;
    QString m_value;
    QSet<QString> m_seen;
    std::optional<Diagnostic> m_error;
};

QString keyOf(const QString &setting)
{
    return setting.section('=', 0, 0).trimmed();
}

} // namespace

Result<QString> pathInLesson(const QDir &folder, const QString &name)
{
    const QString path = QDir::cleanPath(folder.absoluteFilePath(name));
    const QString behindLinks = QFileInfo(path).canonicalFilePath();
    const QString reached = behindLinks.isEmpty() ? name : QDir(folder.canonicalPath()).relativeFilePath(behindLinks);
    if (!staysInFolder(name.toStdString()) || !staysInFolder(reached.toStdString()))
        return wrong(TR_NOOP("Lesson", "'{0}' is outside the lesson's folder"), name);
    return path;
}

const QStringList &overlayNames()
{
    static const QStringList names = listOf(viewWords::overlays);
    return names;
}

Result<Scene> parseScene(const QString &settings, const Scene &before, const QDir &folder)
{
    const QStringList parts = settings.split('&', Qt::SkipEmptyParts);
    const auto namesShader = [](const QString &part) { return keyOf(part) == "example" || keyOf(part) == "file"; };
    Scene start = std::ranges::any_of(parts, namesShader) ? Scene() : before;
    start.pointer = {};

    SceneReader reader(std::move(start), folder);
    for (const QString &part : parts) {
        if (std::optional<Diagnostic> error = reader.take(keyOf(part), part.section('=', 1).trimmed()))
            return *error;
    }
    const Scene &scene = reader.scene();
    if (scene.shader.example.isEmpty() == scene.shader.files.isEmpty())
        return wrong(TR_NOOP("Lesson", "this link, or one above it, must name either an 'example' or a 'file'"));
    if (const std::optional<Diagnostic> error = checkEdits(scene.options.edits))
        return Diagnostic({}, error->message);
    return scene;
}

} // namespace passlens
