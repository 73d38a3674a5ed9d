#include "app/session_file/session_words.h"
#include "app/session_file/texture_png.h"
#include "app/session_file/toml_table.h"
#include "compiler/exec/preview/input_limits.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/pipeline/typed_edits.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/base64.h"
#include "compiler/support/bundle.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

namespace words = sessionWords;

/// A small PNG can hold a large picture, and a pixel takes 16 bytes.
constexpr size_t mostMegapixels = 64;

TomlTable::Keys withContent(TomlTable::Keys keys)
{
    keys.insert(keys.end(), {"text", "crlf", "byte_order_mark", "base64"});
    return keys;
}

std::string readBase64(const TomlTable &table, std::string_view key)
{
    std::optional<std::string> bytes = fromBase64(table.string(key));
    if (!bytes)
        table.fail(key, {TR_NOOP("Session", "'{0}' is not valid Base64"), key});
    return std::move(*bytes);
}

std::string readText(const TomlTable &table)
{
    table.require("text");
    std::string bytes(table.flag("byte_order_mark") ? byteOrderMark : "");
    const bool crlf = table.flag("crlf");
    for (const char c : table.string("text")) {
        if (crlf && c == '\n')
            bytes += '\r';
        bytes += c;
    }
    return bytes;
}

std::string readContent(const TomlTable &table)
{
    const bool isBinary = table.has("base64");
    for (const char *key : {"text", "crlf", "byte_order_mark"}) {
        if (isBinary && table.has(key))
            table.fail(key, {TR_NOOP("Session", "'{0}' cannot stand beside 'base64'"), key});
    }
    std::string bytes = isBinary ? readBase64(table, "base64") : readText(table);
    if (bytes.size() > maxFileBytes)
        table.fail(isBinary ? "base64" : "text",
                   {TR_NOOP("Input", "the file is larger than the limit of {0} MB"), maxFileBytes >> 20});
    return bytes;
}

void checkRelative(const std::string &name, SourceLocation place)
{
    if (!staysInFolder(name) || name.find('\0') != name.npos)
        throw Diagnostic(place, {TR_NOOP("Session", "'{0}' is outside the session; a name is relative, and does not "
                                                    "begin with '..'"),
                                 name});
}

SourceFile readFile(const TomlTable &table)
{
    table.require("name");
    const std::string name = normalPath(table.string("name"));
    if (name.empty() || name == "." || name.ends_with('/'))
        table.fail("name", TR_NOOP("Session", "this is not the name of a file"));
    checkRelative(name, table.place("name"));
    return {name, readContent(table)};
}

SourceFile readUniqueFile(const TomlTable &table, std::set<std::string> &names)
{
    SourceFile file = readFile(table);
    if (!names.insert(file.path).second)
        table.fail("name", {TR_NOOP("Session", "the session has two files called '{0}'"), file.path});
    return file;
}

SessionSources readSources(const TomlTable &table)
{
    SessionSources sources{.includeFolders = table.strings("include_folders")};
    for (size_t i = 0; i < sources.includeFolders.size(); ++i)
        checkRelative(sources.includeFolders[i], table.place("include_folders", i));
    std::set<std::string> names;
    for (const TomlTable &file : table.tables("files", withContent({"name", "stage"}))) {
        sources.files.push_back(readUniqueFile(file, names));
        if (const std::optional<Stage> stage = file.word<Stage>("stage", words::stages))
            sources.stageOfFile[sources.files.back().path] = *stage;
    }
    if (sources.files.empty())
        table.fail("files", TR_NOOP("Session", "this needs at least one shader, under 'files'"));
    for (const TomlTable &include : table.tables("includes", withContent({"name"}))) {
        SourceFile file = readUniqueFile(include, names);
        sources.includes[file.path] = std::move(file.bytes);
    }
    return sources;
}

std::map<std::string, std::string> readProfiles(const TomlTable &top)
{
    std::map<std::string, std::string> profiles;
    std::set<std::string> names;
    for (const TomlTable &table : top.tables("profiles", withContent({"name"}))) {
        SourceFile file = readUniqueFile(table, names);
        if (!file.path.ends_with(".toml"))
            table.fail("name", TR_NOOP("Session", "the name of a profile ends in .toml"));
        profiles[file.path] = std::move(file.bytes);
    }
    return profiles;
}

std::string readSpec(const TomlTable &table, const SessionFile &session)
{
    const std::string spec = table.string("profile");
    const std::string name(splitSpec(spec).name);
    if (!isBuiltInProfile(name) && !session.profiles.contains(name))
        table.fail("profile", {TR_NOOP("Session", "the profile '{0}' is neither built in nor in the session"), name});
    return spec;
}

void readOptions(const TomlTable &top, ShaderOptions &options)
{
    const TomlTable table =
        top.table("options", {"api", "entry", "stage", "macros", "patch_vertices", "specialisations"});
    options.input.api = table.word<Api>("api", words::apis);
    options.input.entry = table.string("entry");
    options.input.stage = table.word<Stage>("stage", words::stages);
    options.input.defines = table.strings("macros");
    options.patchVertices = table.number("patch_vertices", 1, maxPatchVertices);
    const TomlTable constants = table.table("specialisations", {});
    for (const std::string &key : constants.keys()) {
        const std::optional<uint32_t> id = parseNumber<uint32_t>(key);
        if (!id)
            constants.fail(key, {TR_NOOP("Session", "'{0}' is not the id of a constant"), key});
        options.specialisations[*id] = constants.string(key);
    }
}

PipelineEdits readEdits(const TomlTable &top)
{
    const TomlTable table = top.table("edits", {"rules", "skip", "insert", "move", "options", "ir"});
    PipelineEdits edits;
    for (const TypedEdits &list : typedEdits)
        edits.*list.entries = table.strings(list.key);
    const std::vector<TomlTable> texts = table.tables("ir", withContent({"name", "stage", "step", "base"}));
    for (const TomlTable &text : texts) {
        text.require("stage");
        text.require("step");
        edits.irEdits.push_back({*text.word<Stage>("stage", words::stages), text.string("step"), readFile(text),
                                 text.has("base") ? readContent(text.table("base", withContent({}))) : ""});
    }
    if (const std::optional<Diagnostic> error = checkEdits(edits)) {
        const EditRef edit = *editOf(*error);
        if (edit.kind == EditKind::Ir)
            texts[edit.index].fail("step", error->message);
        SourceLocation place = table.place(typedEdits[size_t(edit.kind)].key, edit.index);
        place.column += error->location.column;
        throw Diagnostic(place, error->message);
    }
    return edits;
}

void readComparison(const TomlTable &top, SessionFile &session)
{
    using enum words::Against;
    if (!top.has("compare"))
        return;
    const TomlTable table = top.table("compare", {"with", "profile", "include_folders", "files", "includes"});
    table.require("with");
    const words::Against against = *table.word<words::Against>("with", words::againsts);
    for (const std::string &key : table.keys()) {
        const words::Against needed = key == "profile" ? Profile : Pinned;
        if (key != "with" && against != needed)
            table.fail(key, {TR_NOOP("Session", "'{0}' needs with = \"{1}\""), key, words::againsts[size_t(needed)]});
    }
    session.comparesApis = against == OtherApi;
    session.options.comparesWithOriginal = against == Original;
    if (against == Pinned)
        session.pinned = readSources(table);
    if (against == Profile) {
        table.require("profile");
        session.options.secondProfile = readSpec(table, session);
        session.places.secondProfile = table.place("profile");
    }
}

exec::TextureChoice readTexture(const TomlTable &table, size_t &pixels)
{
    exec::TextureChoice choice{.pictureName = table.string("name")};
    choice.pattern = table.word<exec::TexturePattern>("pattern", words::patterns).value_or(choice.pattern);
    choice.filter = table.word<exec::Filter>("filter", words::filters).value_or(choice.filter);
    choice.wrap = table.word<exec::Wrap>("wrap", words::wraps).value_or(choice.wrap);
    if (!table.has("png"))
        return choice;
    Result<exec::Texture> picture = fromPng(readBase64(table, "png"), exec::longestPictureSide);
    if (!picture)
        table.fail("png", picture.error().message);
    pixels += picture->levels.front().texels.size();
    if (pixels > mostMegapixels * 1'000'000)
        table.fail("png",
                   {TR_NOOP("Session", "the pictures have more than {0} million pixels in all"), mostMegapixels});
    choice.picture = std::make_shared<const exec::Texture>(std::move(*picture));
    return choice;
}

exec::Inputs readInputs(const TomlTable &top)
{
    const TomlTable table = top.table("inputs", {"size", "workgroups", "numbers", "textures"});
    exec::Inputs inputs;
    inputs.size = table.number("size", 1, exec::largestPreviewSide).value_or(inputs.size);
    std::ranges::copy(table.numbers("workgroups", 3, 1, exec::mostPreviewWorkgroups), inputs.workgroups.begin());
    if (uint64_t(inputs.workgroups[0]) * inputs.workgroups[1] * inputs.workgroups[2] > exec::mostPreviewWorkgroups)
        table.fail("workgroups",
                   {TR_NOOP("Session", "there may be at most {0} workgroups in all"), exec::mostPreviewWorkgroups});
    const TomlTable numbers = table.table("numbers", {});
    for (const std::string &key : numbers.keys())
        inputs.numbers[key] = numbers.string(key);
    const TomlTable textures = table.table("textures", {});
    size_t pixels = 0;
    for (const std::string &key : textures.keys())
        inputs.textures[key] = readTexture(textures.table(key, {"pattern", "filter", "wrap", "name", "png"}), pixels);
    return inputs;
}

SessionSelection readSelection(const TomlTable &view)
{
    const TomlTable table = view.table(
        "selection", {"step", "line", "line_number", "value", "operand", "source_file", "source_line", "other_side"});
    return {.step = table.string("step"),
            .line = table.string("line"),
            .lineNumber = table.number("line_number", 1, INT32_MAX).value_or(0),
            .value = table.string("value"),
            .operand = table.number("operand", 0, UINT8_MAX),
            .sourceFile = table.number("source_file", 0, UINT16_MAX).value_or(0),
            .sourceLine = table.number("source_line", 1, INT32_MAX).value_or(0),
            .isOnOtherSide = table.flag("other_side")};
}

exec::Invocation readWatched(const TomlTable &view)
{
    const TomlTable table = view.table("watch", {"stage", "invocation", "pixel"});
    table.require("stage");
    std::vector<uint32_t> pixel = table.numbers("pixel", 2, 0, UINT16_MAX);
    pixel.resize(2);
    return {*table.word<Stage>("stage", words::stages), table.number("invocation", 0, INT32_MAX).value_or(0), pixel[0],
            pixel[1]};
}

void readView(const TomlTable &top, SessionFile &session)
{
    const TomlTable table = top.table("view", {"stage", "step", "pinned_step", "simd_width", "mode", "graph",
                                               "overlays", "bare_blocks", "dense_numbers", "selection", "watch"});
    session.view = {.stage = table.word<Stage>("stage", words::stages),
                    .step = table.string("step"),
                    .pinnedStep = table.string("pinned_step"),
                    .simdWidth = table.number("simd_width", 1, 32).value_or(0),
                    .mode = table.word<SessionView::Mode>("mode", words::modes),
                    .graph = table.word<SessionView::Graph>("graph", words::graphs),
                    .overlays = table.strings("overlays"),
                    .hasBareBlocks = table.flag("bare_blocks"),
                    .numbersDensely = table.flag("dense_numbers")};
    for (const std::string &overlay : session.view.overlays) {
        if (std::ranges::count(words::overlays, overlay) == 0)
            table.fail("overlays", {TR_NOOP("Session", "there is no overlay '{0}'"), overlay});
    }
    if (table.has("selection"))
        session.view.selection = readSelection(table);
    if (table.has("watch"))
        session.view.watched = readWatched(table);
    session.places.stage = table.place("stage");
    session.places.step = table.place("step");
    session.places.pinnedStep = table.place("pinned_step");
    session.places.selection = table.place("selection");
}

/// It comes first, since a newer format may have keys that this one lacks.
void checkFormat(const TomlTable &top)
{
    if (!top.has("format"))
        top.fail("format", {TR_NOOP("Session", "a session needs 'format = {0}' at its top"), sessionFormat});
    if (const uint32_t format = *top.number("format", 1, INT32_MAX); format > sessionFormat)
        top.fail("format", {TR_NOOP("Session", "this session has format {0}, which needs a newer PassLens; this one "
                                               "reads format {1}"),
                            format, sessionFormat});
}

SessionFile readTop(const toml::table &file)
{
    checkFormat({file, {}});
    const TomlTable top(file, {"format", "profile", "include_folders", "options", "view", "edits", "compare", "files",
                               "includes", "profiles", "inputs"});
    SessionFile session{.sources = readSources(top), .profiles = readProfiles(top), .inputs = readInputs(top)};
    if (top.has("profile"))
        session.options.profile = readSpec(top, session);
    session.places.profile = top.place("profile");
    readOptions(top, session.options);
    session.options.edits = readEdits(top);
    readComparison(top, session);
    readView(top, session);
    return session;
}

} // namespace

Result<SessionFile> parseSession(const SourceFile &file)
{
    const auto inFile = [&](Diagnostic error) {
        error.path = file.path;
        return error;
    };
    try {
        return readTop(toml::parse(file.bytes));
    } catch (const toml::parse_error &error) {
        return inFile({placeOf(error.source()), {TR_NOOP("Profile", "this is not TOML: {0}"), error.description()}});
    } catch (const Diagnostic &error) {
        return inFile(error);
    }
}

} // namespace passlens
