#pragma once

#include "compiler/pipeline/edits.h"
#include "compiler/spirv/specialisation_constants.h"

#include <QPoint>
#include <QStringList>

class QDir;

namespace passlens {

/// What a link of a lesson puts on screen. docs/lessons.md has the keys.
struct Scene
{
    struct Shader
    {
        QString example{};   ///< Its path among the examples.
        QStringList files{}; ///< Absolute.

        friend bool operator==(const Shader &, const Shader &) = default;
    };

    struct Options
    {
        QString profile = "gen9";
        QString against{};
        std::optional<uint32_t> patchVertices{};
        Specialisations specialisations{};
        PipelineEdits edits{};

        friend bool operator==(const Options &, const Options &) = default;
    };

    /// What only its own link asks for. The rest lasts until a link opens a shader.
    struct Pointer
    {
        bool opens = false; ///< The shader is opened afresh, even if it is open.
        uint32_t line = 0;
        std::string select{};
        QStringList overlays{};
        QString graph = "control_flow";
        QString panel{};
        std::optional<QPoint> pixel{};
        bool checks = false;
    };

    Shader shader{};
    Options options{};
    std::optional<Stage> stage{};
    std::string step = "first";
    std::string pin{};
    QString view = "listing";
    Pointer pointer{};
};

constexpr QStringView sceneScheme = u"passlens:";

/// A lesson may come from anyone, so it can name only what lies in or below its folder.
Result<QString> pathInLesson(const QDir &folder, const QString &name);

/// The names that `overlay` takes. Each has a command `overlay_NAME`.
const QStringList &overlayNames();

/// Reads KEY=VALUE&KEY=VALUE as changes to the scene of the link before. Files are named from `folder`.
Result<Scene> parseScene(const QString &settings, const Scene &before, const QDir &folder);

} // namespace passlens
