#pragma once

#include "compiler/exec/script/fixed_function.h"
#include "compiler/exec/script/script.h"
#include "compiler/exec/script/vertex_data.h"

namespace passlens::exec::script {

/// What the sections other than [test] say.
struct Setup
{
    uint32_t width = 250;
    uint32_t height = 250;
    bool isEs = false;
    /// glslang gives binding 0 where there is none, and then the elements of an array seem to count up from it.
    bool statesBindings = true;
    VertexData vertexData{};
};

/// A texture with its parameters.
struct TextureObject
{
    std::shared_ptr<Texture> texture{};
    Sampler sampler{};
    uint32_t baseLevel = 0;
    uint32_t maxLevel = 1000;
    uint32_t redSource = 0; ///< The channel that a shader reads as red.
};

struct TextureUnit
{
    /// Null if it has none of that kind.
    TextureObject *find(Dim dim, bool arrayed);

    std::vector<TextureObject> textures{}; ///< One of each kind, and the newest last.
};

struct ImageUnit
{
    std::shared_ptr<Texture> texture{};
    ImageFormat format = ImageFormat::Rgba8; ///< As which the shader sees the texture's bits.
};

/// Where `uniform` writes in a block.
struct BlockPlace
{
    uint32_t arrayIndex = 0;
    // A SPIR-V test has these in place of names.
    std::optional<uint32_t> binding{};
    uint32_t offset = 0;
    uint32_t matrixStride = 16;
    bool rowMajor = false;
};

/// OpenGL's state while a script runs.
struct State
{
    State(const Setup &setup, const Snapshot &snapshot, const Reflection &reflection, Monitor &monitor,
          const ScriptHooks &hooks);

    /// Keeps the first verdict, and goes on.
    void record(Verdict::Kind kind, Message why);
    /// The same, but no more commands run.
    void stop(Message why, Verdict::Kind kind = Verdict::Kind::Fail);
    /// The newest texture of a unit. Without one it stops the script and gives null.
    TextureObject *newestTexture(uint32_t unit);
    /// Binds what the units and binding points hold, and lets `work` draw or dispatch.
    void runShaders(const std::function<void(Program &)> &work);

    const Setup &setup;
    const Snapshot &snapshot;
    const Reflection &reflection;
    Monitor &monitor;
    const ScriptHooks &hooks;

    ScriptResult result;
    uint32_t line = 0;
    std::string_view command;
    bool stopped = false;

    std::map<uint32_t, TextureUnit> textureUnits;
    uint32_t activeUnit = 0;
    std::map<uint32_t, ImageUnit> imageUnits;
    std::vector<uint32_t> unitOfTexture; ///< For each of the reflection's textures.
    std::map<std::pair<BufferInfo::Kind, uint32_t>, std::shared_ptr<Buffer>> bufferAtBinding;
    BlockPlace block;

    std::shared_ptr<Texture> window;
    std::vector<std::shared_ptr<Texture>> drawTargets; ///< Probes read result.target.
    bool drewWithoutFragmentShader = false;
    std::optional<Float4> clearColour;
    bool clearsDepth = false;
    Float4 tolerance{0.01f, 0.01f, 0.01f, 0.01f};

    FixedFunction fixedFunction;
    uint32_t enabledClipPlanes = 0;
    bool programPointSize = false;
    uint32_t patchVertices = 3;
    Float4 outerLevels{1, 1, 1, 1};
    Float4 innerLevels{1, 1};

private:
    std::vector<std::shared_ptr<Texture>> m_blankTextures;
};

} // namespace passlens::exec::script
