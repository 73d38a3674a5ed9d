#include "compiler/exec/stage/fragments.h"
#include "compiler/exec/tgsi/parser.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens::exec::gallium {
namespace {

constexpr uint32_t maxWorkgroupSize = 1 << 16;
constexpr uint32_t maxInstances = 1 << 10;
constexpr uint32_t maxEmittedVertices = 1 << 16;

/// Before allocation a shader has far more temporaries and immediates than a TGSI token could number.
uint32_t capacityOf(File file)
{
    switch (file) {
    case File::Temporary:
    case File::Immediate: return 1 << 20;
    case File::Constant: return 1 << 12;
    case File::Input:
    case File::Output: return 1 << 8;
    case File::Address: return 4;
    case File::Memory: return 1;
    default: return 32;
    }
}

/// A bit for each stage.
enum Stages : uint8_t { Vert = 1, Tesc = 2, Tese = 4, Geom = 8, Frag = 16, Comp = 32 };
constexpr uint8_t writers = Vert | Tesc | Tese | Geom;
constexpr uint8_t readers = Tesc | Tese | Geom | Frag;

struct SemanticInfo
{
    std::string_view name;
    std::array<uint8_t, 3> stages; ///< That may have it as an input, as an output and as a system value.
    uint32_t count = 1;
};

/// In the order of Semantic.
constexpr SemanticInfo semantics[] = {
    {"", {Vert, 0, 0}},
    {"GENERIC", {readers, writers, 0}, SlotPosition},
    {"PATCH", {Tese, Tesc, 0}, SlotCount - SlotPatch0},
    {"COLOR", {0, Frag, 0}, maxColourTargets},
    {"POSITION", {readers, writers | Frag, 0}},
    {"PSIZE", {readers, writers, 0}},
    {"CLIPDIST", {readers, writers, 0}, maxDistances / channelCount},
    {"LAYER", {readers, writers, 0}},
    {"VIEWPORT_INDEX", {readers, writers, 0}},
    {"PCOORD", {Frag, 0, 0}},
    {"FACE", {Frag, 0, 0}},
    {"PRIM_ID", {Geom | Frag, Geom, readers}},
    {"SAMPLEMASK", {0, Frag, Frag}},
    {"TESSOUTER", {0, Tesc, Tese}},
    {"TESSINNER", {0, Tesc, Tese}},
    {"VERTEXID", {0, 0, Vert}},
    {"INSTANCEID", {0, 0, Vert}},
    {"BASEINSTANCE", {0, 0, Vert}},
    {"BASEVERTEX", {0, 0, Vert}},
    {"DRAWID", {0, 0, Vert}},
    {"INVOCATIONID", {0, 0, Tesc | Geom}},
    {"VERTICESIN", {0, 0, Tesc | Tese}},
    {"TESSCOORD", {0, 0, Tese}},
    {"SAMPLEID", {0, 0, Frag}},
    {"SAMPLEPOS", {0, 0, Frag}},
    {"HELPER_INVOCATION", {0, 0, Frag}},
    {"THREAD_ID", {0, 0, Comp}},
    {"BLOCK_ID", {0, 0, Comp}},
    {"GRID_SIZE", {0, 0, Comp}},
};
static_assert(std::size(semantics) == size_t(Semantic::GridSize) + 1);

bool hasSemantic(File file)
{
    return file <= File::SystemValue;
}

bool isOfEachVertex(Stage stage, File file, Semantic semantic)
{
    const bool hasVertices = file == File::Input ? stage >= Stage::TessControl && stage <= Stage::Geometry
                                                 : file == File::Output && stage == Stage::TessControl;
    return hasVertices && semantic != Semantic::Patch && semantic != Semantic::PrimitiveId &&
           semantic != Semantic::TessOuter && semantic != Semantic::TessInner;
}

/// A float in hexadecimal is its bits.
template <typename T>
std::optional<uint64_t> bitsOf(std::string_view text)
{
    using Word = std::conditional_t<sizeof(T) == sizeof(uint64_t), uint64_t, uint32_t>;
    if (text.starts_with("0x"))
        return parseNumber<Word>(text.substr(2), 16);
    const std::optional<T> number = parseNumber<T>(text);
    return number ? std::optional<uint64_t>(std::bit_cast<Word>(*number)) : std::nullopt;
}

} // namespace

void Parser::stage()
{
    constexpr std::string_view names[] = {"VERT", "TESS_CTRL", "TESS_EVAL", "GEOM", "FRAG", "COMP"};
    m_source.info.stage = Stage(m_in.choice(names, TR_NOOP("TgsiText", "expected a stage, and not '{0}'")));
}

void Parser::property()
{
    // In the order of Primitive, after Unspecified.
    constexpr std::string_view primitives[] = {
        "POINTS", "LINES", "LINES_ADJACENCY", "TRIANGLES", "TRIANGLES_ADJACENCY", "LINE_STRIP", "TRIANGLE_STRIP"};
    constexpr std::string_view domains[] = {"1", "4", "7"};
    constexpr std::string_view origins[] = {"UPPER_LEFT", "LOWER_LEFT"};
    constexpr std::string_view centres[] = {"HALF_INTEGER", "INTEGER"};
    const auto choice = [&](Names names) {
        return m_in.choice(names, TR_NOOP("TgsiText", "'{0}' is not a value of this property"));
    };

    ShaderInfo &info = m_source.info;
    const std::string_view name = m_in.word();
    if (name == "TCS_VERTICES_OUT")
        info.outputVertices = numberWithin(1, maxPatchVertices);
    else if (name == "TES_PRIM_MODE")
        info.tessPrimitive = std::array{Primitive::Isolines, Primitive::Triangles, Primitive::Quads}[choice(domains)];
    else if (name == "TES_SPACING")
        info.tessSpacing =
            std::array{Spacing::FractionalOdd, Spacing::FractionalEven, Spacing::Equal}[numberWithin(0, 2)];
    else if (name == "TES_VERTEX_ORDER_CW")
        info.tessWinding = numberWithin(0, 1) ? Winding::Clockwise : Winding::Anticlockwise;
    else if (name == "TES_POINT_MODE")
        info.tessPointMode = numberWithin(0, 1);
    else if (name == "GS_INPUT_PRIMITIVE")
        info.inputPrimitive = Primitive(1 + choice(primitives));
    else if (name == "GS_OUTPUT_PRIMITIVE")
        info.outputPrimitive = Primitive(1 + choice(primitives));
    else if (name == "GS_MAX_OUTPUT_VERTICES")
        info.outputVertices = numberWithin(0, maxEmittedVertices);
    else if (name == "GS_INVOCATIONS")
        info.invocations = numberWithin(1, maxInstances);
    else if (name == "FS_COORD_ORIGIN")
        info.fragCoordFlipped = choice(origins);
    else if (name == "FS_COORD_PIXEL_CENTER")
        info.pixelCentreInteger = choice(centres);
    else if (name == "FS_COLOR0_WRITES_ALL_CBUFS")
        info.colourBroadcast = numberWithin(0, 1);
    else if (name == "FS_EARLY_DEPTH_STENCIL")
        info.earlyFragmentTests = numberWithin(0, 1);
    else if (name == "CS_FIXED_BLOCK_WIDTH")
        info.workgroupSize[0] = numberWithin(1, maxWorkgroupSize);
    else if (name == "CS_FIXED_BLOCK_HEIGHT")
        info.workgroupSize[1] = numberWithin(1, maxWorkgroupSize);
    else if (name == "CS_FIXED_BLOCK_DEPTH")
        info.workgroupSize[2] = numberWithin(1, maxWorkgroupSize);
    else if (name == "NUM_CLIPDIST_ENABLED")
        m_source.clipDistances = numberWithin(0, maxDistances - m_source.cullDistances);
    else if (name == "NUM_CULLDIST_ENABLED")
        m_source.cullDistances = numberWithin(0, maxDistances - m_source.clipDistances);
    else
        m_in.fail({TR_NOOP("TgsiText", "unknown property '{0}'"), name});

    if (uint64_t(info.workgroupSize[0]) * info.workgroupSize[1] * info.workgroupSize[2] > maxWorkgroupSize)
        m_in.fail({TR_NOOP("TgsiText", "a workgroup may have at most {0} invocations"), maxWorkgroupSize});
}

void Parser::immediate()
{
    constexpr std::string_view types[] = {"FLT32", "INT32", "UINT32", "FLT64", "INT64", "UINT64"};
    constexpr std::array readersOfBits{bitsOf<float>,  bitsOf<int32_t>, bitsOf<uint32_t>,
                                       bitsOf<double>, bitsOf<int64_t>, bitsOf<uint64_t>};
    const auto next = uint32_t(m_source.immediates.size());
    m_in.expect("[");
    if (numberWithin(0, capacityOf(File::Immediate) - 1) != next)
        m_in.fail({TR_NOOP("TgsiText", "the next immediate is IMM[{0}]"), next});
    m_in.expect("]");
    const uint32_t type = m_in.choice(types, TR_NOOP("TgsiText", "unknown type '{0}'"));
    const unsigned wordsEach = types[type].ends_with("64") ? 2 : 1;

    Words4 &words = m_source.immediates.emplace_back();
    for (unsigned channel = 0; channel < channelCount; channel += wordsEach) {
        m_in.expect(channel == 0 ? "{" : ",");
        const std::string_view text = m_in.word("+-.");
        const std::optional<uint64_t> bits = readersOfBits[type](text);
        if (!bits)
            return m_in.fail({TR_NOOP("TgsiText", "'{0}' is not a number of the type {1}"), text, types[type]});
        for (unsigned word = 0; word < wordsEach; ++word)
            words[channel + word] = uint32_t(*bits >> 32 * word);
    }
    m_in.expect("}");
    m_source.files[size_t(File::Immediate)].push_back({.declared = true});
}

void Parser::declaration()
{
    const size_t start = m_in.position();
    const File declared = file();
    if (declared == File::Immediate)
        return m_in.fail(TR_NOOP("TgsiText", "an immediate is not declared with DCL"));
    const auto readRange = [&] {
        const uint32_t first = numberWithin(0, capacityOf(declared) - 1);
        const uint32_t last = m_in.accept("..") ? numberWithin(first, capacityOf(declared) - 1) : first;
        m_in.expect("]");
        return Range{first, last + 1};
    };

    Register model{.declared = true};
    m_in.expect("[");
    model.perVertex = m_in.accept("]");
    if (model.perVertex)
        m_in.expect("[");
    Range range = readRange();
    uint32_t buffer = 0;
    if (declared == File::Constant && m_in.accept("[")) {
        if (range.end > maxConstantBuffers || range.end != range.first + 1)
            return m_in.fail({TR_NOOP("TgsiText", "expected a number from {0} to {1}"), 0, maxConstantBuffers - 1});
        buffer = range.first;
        range = readRange();
    }
    if (m_in.accept("."))
        writeMask(); // The channels in use are only a hint.
    while (m_in.accept(","))
        attribute(declared, range, model);

    const Stage stage = m_source.info.stage;
    if (hasSemantic(declared) && !(semantics[size_t(model.semantic)].stages[size_t(declared)] >> unsigned(stage) & 1)) {
        m_in.failAt(start, model.semantic == Semantic::None
                               ? Message(TR_NOOP("TgsiText", "the declaration lacks a semantic"))
                               : Message(TR_NOOP("TgsiText", "this stage has no {0} with the semantic {1}"),
                                         nameOf(declared), semantics[size_t(model.semantic)].name));
    }
    if (model.perVertex != isOfEachVertex(stage, declared, model.semantic)) {
        m_in.failAt(start, model.perVertex ? TR_NOOP("TgsiText", "this register is not one of each vertex")
                                           : TR_NOOP("TgsiText", "a register of each vertex is declared with []"));
    }
    if ((declared == File::SamplerView || declared == File::Image) && !model.target)
        m_in.failAt(start, TR_NOOP("TgsiText", "the declaration lacks a texture target"));
    if (!failed())
        declare(declared, buffer, range, model);
}

void Parser::attribute(File file, Range range, Register &model)
{
    const std::string_view name = m_in.word();
    const bool isInterpolated = file == File::Input && m_source.info.stage == Stage::Fragment;
    const bool changesNothing = (isInterpolated && (name == "CENTROID" || name == "SAMPLE" || name == "CONSTANT")) ||
                                (file == File::Temporary && name == "LOCAL") ||
                                (file == File::Memory && name == "SHARED") ||
                                (file == File::Image && (name == "WR" || name.starts_with("PIPE_FORMAT_")));
    if (changesNothing)
        return;
    if (name == "ARRAY") {
        m_in.expect("(");
        if (const uint32_t id = numberWithin(1, UINT16_MAX); !m_arrays.try_emplace({file, id}, range).second)
            m_in.fail({TR_NOOP("TgsiText", "{0} has an array {1} already"), nameOf(file), id});
        m_in.expect(")");
    } else if (hasSemantic(file) && model.semantic == Semantic::None) {
        semantic(name, range, model);
    } else if ((file == File::SamplerView || file == File::Image) && !model.target) {
        model.target = target(name);
    } else if (file == File::SamplerView && (name == "FLOAT" || name == "SINT" || name == "UINT")) {
        model.texels = name == "FLOAT" ? Number::Float : name == "SINT" ? Number::Int : Number::Uint;
    } else if (isInterpolated && (name == "LINEAR" || name == "PERSPECTIVE")) {
        model.interpolation = name == "LINEAR" ? Interpolation::NoPerspective : Interpolation::Smooth;
    } else {
        m_in.fail({TR_NOOP("TgsiText", "'{0}' has no meaning here"), name});
    }
}

void Parser::semantic(std::string_view name, Range range, Register &model)
{
    const SemanticInfo *found = std::ranges::find(semantics, name, &SemanticInfo::name);
    if (name.empty() || found == std::end(semantics))
        return m_in.fail({TR_NOOP("TgsiText", "unknown semantic '{0}'"), name});
    model.semantic = Semantic(found - semantics);
    if (m_in.accept("[")) {
        model.semanticIndex = uint8_t(numberWithin(0, found->count - 1));
        m_in.expect("]");
    }
    if (model.semanticIndex + range.end - range.first > found->count)
        m_in.fail({TR_NOOP("TgsiText", "the range goes past the last index of {0}"), name});
}

void Parser::declare(File file, uint32_t buffer, Range range, Register model)
{
    std::vector<Register> &registers =
        file == File::Constant ? m_source.constants[buffer] : m_source.files[size_t(file)];
    registers.resize(std::max<size_t>(registers.size(), range.end));
    for (uint32_t index = range.first; index < range.end; ++index, ++model.semanticIndex) {
        if (registers[index].declared)
            return m_in.failAt(0, {TR_NOOP("TgsiText", "{0}[{1}] is declared twice"), nameOf(file), index});
        if (file == File::Input && model.semantic == Semantic::None && index >= SlotPosition)
            return m_in.failAt(0, {TR_NOOP("TgsiText", "there are only {0} vertex attributes"), int(SlotPosition)});
        registers[index] = model;
    }
}

} // namespace passlens::exec::gallium
