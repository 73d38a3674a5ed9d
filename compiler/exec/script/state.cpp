#include "compiler/exec/script/state.h"

#include <algorithm>

namespace passlens::exec::script {
namespace {

/// The texture as its parameters show it to a sampler.
std::shared_ptr<Texture> viewOf(const TextureObject &object)
{
    const auto count = uint32_t(object.texture->levels.size());
    if (object.baseLevel == 0 && object.maxLevel + 1 >= count && object.redSource == 0)
        return object.texture;
    auto view = std::make_shared<Texture>(*object.texture);
    const uint32_t first = std::min(object.baseLevel, count - 1);
    view->levels.resize(std::clamp(object.maxLevel + 1, first + 1, count));
    view->levels.erase(view->levels.begin(), view->levels.begin() + first);
    for (Texture::Level &level : view->levels) {
        for (Words4 &texel : level.texels)
            texel[0] = texel[object.redSource];
    }
    return view;
}

/// Keeps the bits of the first level's texels, and changes what they mean.
void copyBits(const Texture &from, Texture &to)
{
    std::ranges::transform(from.levels[0].texels, to.levels[0].texels.begin(),
                           [&](const Words4 &texel) { return unpackTexel(to.format, packTexel(from.format, texel)); });
}

Message whyHalted(const Monitor &monitor)
{
    for (const Incident &incident : monitor.incidents()) {
        if (incident.kind != Incident::Kind::Fault && incident.kind != Incident::Kind::OutOfBudget)
            continue;
        if (incident.place.line < 0)
            return describe(incident);
        return {TR_NOOP("Script", "{0} (line {1} of the {2} assembly)"), describe(incident), incident.place.line + 1,
                stageSuffix(incident.invocation.stage)};
    }
    return TR_NOOP("Script", "the run was cancelled");
}

} // namespace

TextureObject *TextureUnit::find(Dim dim, bool arrayed)
{
    const auto found = std::ranges::find_if(textures, [&](const TextureObject &object) {
        return object.texture->dim == dim && object.texture->arrayed == arrayed;
    });
    return found == textures.end() ? nullptr : &*found;
}

State::State(const Setup &setup, const Snapshot &snapshot, const Reflection &reflection, Monitor &monitor,
             const ScriptHooks &hooks)
    : setup(setup), snapshot(snapshot), reflection(reflection), monitor(monitor), hooks(hooks),
      window(std::make_shared<Texture>(Texture::make(Dim::D2, false, ImageFormat::Rgba8, {setup.width, setup.height}))),
      drawTargets{window}, programPointSize(setup.isEs)
{
    result.target = window;
    result.resources = Resources::blank(reflection);
    m_blankTextures = result.resources.textures;
    for (const TextureInfo &texture : reflection.textures)
        unitOfTexture.push_back(setup.statesBindings ? texture.binding : 0);
}

void State::record(Verdict::Kind kind, Message why)
{
    if (result.verdict.kind == Verdict::Kind::Pass)
        result.verdict = {kind, line, std::move(why)};
}

void State::stop(Message why, Verdict::Kind kind)
{
    record(kind, std::move(why));
    stopped = true;
}

TextureObject *State::newestTexture(uint32_t unit)
{
    std::vector<TextureObject> &textures = textureUnits[unit].textures;
    if (textures.empty())
        stop({TR_NOOP("Script", "the unit {0} has no texture"), unit});
    return textures.empty() ? nullptr : &textures.back();
}

void State::runShaders(const std::function<void(Program &)> &work)
{
    Resources &resources = result.resources;
    fixedFunction.setUniforms(reflection, resources);
    for (size_t i = 0; i < reflection.buffers.size(); ++i) {
        const auto bound = bufferAtBinding.find({reflection.buffers[i].kind, reflection.buffers[i].binding});
        if (bound != bufferAtBinding.end())
            resources.buffers[i] = bound->second;
    }

    std::map<uint32_t, std::shared_ptr<Texture>> imagesInOtherFormats;
    for (const auto &[unit, image] : imageUnits) {
        if (image.format == image.texture->format)
            continue;
        Texture &view = *(imagesInOtherFormats[unit] = std::make_shared<Texture>(*image.texture));
        view.format = image.format;
        copyBits(*image.texture, view);
    }
    for (size_t i = 0; i < reflection.textures.size(); ++i) {
        const TextureInfo &info = reflection.textures[i];
        const uint32_t unit = unitOfTexture[i];
        resources.textures[i] = m_blankTextures[i];
        resources.samplers[i] = {};
        if (info.kind != Type::Kind::Image) {
            if (const TextureObject *object = textureUnits[unit].find(info.dim, info.arrayed)) {
                resources.textures[i] = viewOf(*object);
                resources.samplers[i] = object->sampler;
            }
        } else if (const auto image = imageUnits.find(unit); image != imageUnits.end()) {
            const auto view = imagesInOtherFormats.find(unit);
            resources.textures[i] = view == imagesInOtherFormats.end() ? image->second.texture : view->second;
        }
    }

    if (hooks.beforeRun)
        hooks.beforeRun(resources);
    Program program = snapshot.bind(reflection, resources);
    work(program);
    for (const auto &[unit, view] : imagesInOtherFormats)
        copyBits(*view, *imageUnits[unit].texture);
    if (monitor.halted())
        stop(whyHalted(monitor));
}

} // namespace passlens::exec::script
