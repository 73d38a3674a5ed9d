#include "app/session_file/session_words.h"
#include "app/session_file/texture_png.h"
#include "app/session_file/toml_text.h"
#include "compiler/pipeline/typed_edits.h"
#include "compiler/support/base64.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens {
namespace {

std::string base64Lines(std::string_view bytes)
{
    constexpr size_t bytesPerLine = 75;
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += bytesPerLine)
        text += toBase64(bytes.substr(at, bytesPerLine)) + '\n';
    return tomlLines(text);
}

namespace words = sessionWords;

/// None unless each line ends with CR LF, and there is no other CR.
std::optional<std::string> withoutCarriageReturns(std::string_view text)
{
    for (size_t i = 0; i < text.size(); ++i) {
        if ((text[i] == '\n') != (i > 0 && text[i - 1] == '\r'))
            return std::nullopt;
    }
    std::string plain(text);
    return !text.ends_with('\r') && std::erase(plain, '\r') != 0 ? std::optional(plain) : std::nullopt;
}

/// It leaves out what is at its default, and a table that has nothing else.
class Writer
{
public:
    explicit Writer(const SessionFile &session) : m_session(session) {}

    Result<std::string> write()
    {
        m_text =
            "# A PassLens session. Open it with `passlens FILE`, or give it to passlens-cli in place of a shader.\n";
        number("format", sessionFormat);
        string("profile", m_session.options.profile);
        strings("include_folders", m_session.sources.includeFolders);
        writeOptions(m_session.options);
        writeView(m_session.view);
        writeEdits(m_session.options.edits);
        writeComparison();
        writeSources(m_session.sources, "");
        for (const auto &[name, text] : m_session.profiles)
            writeFile("profiles", {name, text}, {});
        if (std::optional<Diagnostic> error = writeInputs(m_session.inputs))
            return *error;
        return std::move(m_text);
    }

private:
    void table(std::string_view name) { m_heading = fmt::format("\n[{}]\n", name); }
    void element(std::string_view name) { m_heading = fmt::format("\n[[{}]]\n", name); }

    void put(std::string_view key, std::string_view value)
    {
        m_text += fmt::format("{}{} = {}\n", std::exchange(m_heading, {}), tomlKey(key), value);
    }

    void string(std::string_view key, std::string_view value)
    {
        if (!value.empty())
            put(key, tomlString(value));
    }

    void number(std::string_view key, uint32_t value)
    {
        if (value != 0)
            put(key, std::to_string(value));
    }

    void strings(std::string_view key, const std::vector<std::string> &values)
    {
        std::string lines;
        for (const std::string &value : values)
            lines += "    " + tomlString(value) + ",\n";
        if (!values.empty())
            put(key, values.size() == 1 ? '[' + tomlString(values.front()) + ']' : "[\n" + lines + ']');
    }

    template <typename Enum>
    void word(std::string_view key, std::span<const std::string_view> choices, std::optional<Enum> value)
    {
        if (value)
            string(key, choices[size_t(*value)]);
    }

    /// Line ends and the mark stand apart from the text, so that it does not matter how the session itself is saved.
    void content(std::string_view bytes)
    {
        if (bytes.find('\0') != bytes.npos || !isUtf8(bytes))
            return put("base64", base64Lines(bytes));
        if (bytes.starts_with(byteOrderMark))
            put("byte_order_mark", "true");
        std::string text(withoutByteOrderMark(bytes));
        if (std::optional<std::string> plain = withoutCarriageReturns(text)) {
            put("crlf", "true");
            text = std::move(*plain);
        }
        put("text", tomlLines(text));
    }

    void writeFile(const std::string &list, const SourceFile &file, std::optional<Stage> stage)
    {
        element(list);
        string("name", file.path);
        word("stage", words::stages, stage);
        content(file.bytes);
    }

    void writeSources(const SessionSources &sources, const std::string &prefix)
    {
        for (const SourceFile &file : sources.files) {
            const auto stage = sources.stageOfFile.find(file.path);
            writeFile(prefix + "files", file,
                      stage == sources.stageOfFile.end() ? std::nullopt : std::optional(stage->second));
        }
        for (const auto &[name, bytes] : sources.includes)
            writeFile(prefix + "includes", {name, bytes}, {});
    }

    void writeOptions(const ShaderOptions &options)
    {
        table("options");
        word("api", words::apis, options.input.api);
        string("entry", options.input.entry);
        word("stage", words::stages, options.input.stage);
        strings("macros", options.input.defines);
        number("patch_vertices", options.patchVertices.value_or(0));
        table("options.specialisations");
        for (const auto &[id, value] : options.specialisations)
            put(std::to_string(id), tomlString(value));
    }

    void writeView(const SessionView &view)
    {
        table("view");
        word("stage", words::stages, view.stage);
        string("step", view.step);
        string("pinned_step", view.pinnedStep);
        number("simd_width", view.simdWidth);
        word("mode", words::modes, view.mode);
        word("graph", words::graphs, view.graph);
        strings("overlays", view.overlays);
        if (view.hasBareBlocks)
            put("bare_blocks", "true");
        if (view.numbersDensely)
            put("dense_numbers", "true");
        if (const std::optional<SessionSelection> &selection = view.selection) {
            table("view.selection");
            string("step", selection->step);
            string("line", selection->line);
            number("line_number", selection->lineNumber);
            string("value", selection->value);
            if (selection->operand)
                put("operand", std::to_string(*selection->operand));
            number("source_file", selection->sourceFile);
            number("source_line", selection->sourceLine);
            if (selection->isOnOtherSide)
                put("other_side", "true");
        }
        if (const std::optional<exec::Invocation> &watched = view.watched) {
            table("view.watch");
            word("stage", words::stages, std::optional(watched->stage));
            number("invocation", watched->index);
            if (watched->stage == Stage::Fragment)
                put("pixel", fmt::format("[{}, {}]", watched->x, watched->y));
        }
    }

    void writeEdits(const PipelineEdits &edits)
    {
        table("edits");
        for (const TypedEdits &list : typedEdits)
            strings(list.key, edits.*list.entries);
        for (const IrEdit &edit : edits.irEdits) {
            element("edits.ir");
            string("name", edit.text.path);
            word("stage", words::stages, std::optional(edit.stage));
            string("step", edit.step);
            content(edit.text.bytes);
            table("edits.ir.base");
            if (!edit.base.empty())
                content(edit.base);
        }
    }

    void writeComparison()
    {
        using enum words::Against;
        const ShaderOptions &options = m_session.options;
        table("compare");
        word("with", words::againsts,
             !options.secondProfile.empty()    ? std::optional(Profile)
             : m_session.comparesApis          ? std::optional(OtherApi)
             : options.comparesWithOriginal    ? std::optional(Original)
             : !m_session.pinned.files.empty() ? std::optional(Pinned)
                                               : std::nullopt);
        string("profile", options.secondProfile);
        strings("include_folders", m_session.pinned.includeFolders);
        writeSources(m_session.pinned, "compare.");
    }

    std::optional<Diagnostic> writeInputs(const exec::Inputs &inputs)
    {
        const exec::Inputs usual;
        table("inputs");
        if (inputs.size != usual.size)
            number("size", inputs.size);
        if (inputs.workgroups != usual.workgroups)
            put("workgroups", fmt::format("[{}]", fmt::join(inputs.workgroups, ", ")));
        table("inputs.numbers");
        for (const auto &[key, numbers] : inputs.numbers)
            put(key, tomlString(numbers));
        for (const auto &[key, choice] : inputs.textures) {
            table("inputs.textures." + tomlKey(key));
            word("pattern", words::patterns, std::optional(choice.pattern));
            word("filter", words::filters, std::optional(choice.filter));
            word("wrap", words::wraps, std::optional(choice.wrap));
            if (!choice.picture)
                continue;
            const Result<std::string> png = toPng(*choice.picture);
            if (!png)
                return png.error();
            string("name", choice.pictureName);
            put("png", base64Lines(*png));
        }
        return std::nullopt;
    }

    const SessionFile &m_session;
    std::string m_text;
    std::string m_heading; ///< It is written with its table's first key.
};

} // namespace

Result<std::string> sessionText(const SessionFile &packed)
{
    Result<std::string> text = Writer(packed).write();
    if (!text)
        return text;
    if (text->size() > maxSessionBytes)
        return Diagnostic(
            {}, {TR_NOOP("Session", "the session would be larger than the limit of {0} MB"), maxSessionBytes >> 20});
    // Such as for a name that is not UTF-8, or for one file that is given twice.
    if (const Result<SessionFile> read = parseSession({{}, *text}); !read)
        return Diagnostic({}, {TR_NOOP("Session", "the session would not open again: {0}"), read.error().message});
    return text;
}

} // namespace passlens
