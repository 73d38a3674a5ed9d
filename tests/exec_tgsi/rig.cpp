#include "tests/exec_tgsi/rig.h"

#include "compiler/exec/draw/draw.h"
#include "compiler/support/parse_number.h"

namespace passlens::exec {
namespace {

constexpr uint32_t units = 4;
constexpr uint32_t maxBuffers = 32;

Words4 wordsOf(const Float4 &values)
{
    return std::bit_cast<Words4>(values);
}

/// A property of one digit, or 0.
uint32_t countOf(std::string_view text, std::string_view property)
{
    const size_t found = text.find(property);
    return found == text.npos ? 0 : parseNumber<uint32_t>(text.substr(found + property.size(), 1)).value_or(0);
}

} // namespace

Rig::Rig()
{
    m_program.openGl = true;
    driver.sharedBytes = 16384;
    for (uint32_t unit = 0; unit < units; ++unit) {
        driver.samplerUnits.push_back({unit, unit, 0});
        Texture &texture = textures.emplace_back(Texture::make(Dim::D2, false, ImageFormat::Rgba32f, {2, 2, 1}));
        for (const int y : {0, 1}) {
            for (const int x : {0, 1})
                texture.store({x, y, 0}, wordsOf({float(x), float(y), float(unit), 1}));
        }
    }
}

std::optional<Diagnostic> Rig::add(std::string_view text)
{
    driver.inputClipDistances = m_program.clipDistances;
    Result<std::unique_ptr<StageExecutor>> loaded = loadTgsi(text, driver);
    if (!loaded)
        return loaded.error();
    const Stage stage = (*loaded)->info().stage;
    m_program.stages[size_t(stage)].executor = std::move(*loaded);
    if (stage != Stage::Fragment) {
        m_program.clipDistances = countOf(text, "NUM_CLIPDIST_ENABLED ");
        m_program.cullDistances = countOf(text, "NUM_CULLDIST_ENABLED ");
    }
    return std::nullopt;
}

void Rig::bind()
{
    const auto orEmpty = [&](auto &map, auto key) { return map.contains(key) ? &map.at(key) : &m_empty; };
    for (size_t stage = 0; stage < m_program.stages.size(); ++stage) {
        Bindings bindings{.pushConstants = orEmpty(constants, std::pair(Stage(stage), 0U)), .samplers = {&sampler}};
        for (uint32_t number = 0; number < maxBuffers; ++number) {
            bindings.uniformBuffers.push_back(orEmpty(constants, std::pair(Stage(stage), number + 1)));
            bindings.storageBuffers.push_back(orEmpty(buffers, number));
        }
        for (const Texture &texture : textures)
            bindings.textures.push_back(&texture);
        for (Texture &image : images)
            bindings.images.push_back(&image);
        m_program.stages[stage].bindings = std::move(bindings);
    }
}

void Rig::dispatch(WorkgroupId grid, Monitor &monitor)
{
    bind();
    exec::dispatch(m_program, grid, monitor);
}

Texture Rig::draw(uint32_t size, Monitor &monitor)
{
    bind();
    Draw quad{.topology = m_program.find(Stage::TessEval) ? Topology::Patches : Topology::Triangles,
              .constants = {.framebufferHeight = size},
              .clipPlanes = 0};
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
        const auto u = float(corner & 1);
        const auto v = float(corner >> 1);
        Varyings &vertex = quad.vertices.emplace_back();
        vertex.locations[0] = wordsOf({2 * u - 1, 2 * v - 1, 0, 1});
        vertex.locations[1] = wordsOf({u, v, 0, 1});
    }
    Texture target = Texture::make(Dim::D2, false, ImageFormat::Rgba32f, {size, size, 1});
    drawTo(std::array{&target}, m_program, quad, monitor);
    return target;
}

} // namespace passlens::exec
