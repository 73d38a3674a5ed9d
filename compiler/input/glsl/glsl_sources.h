#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/input/host/job.h"

#include <deque>

namespace passlens {

/// A word of the user's that glslang sees as another.
struct Renaming
{
    std::string written;
    std::string compiled;
    /// What the module calls it. Empty if `compiled` is a word of the language, which the user may have written too.
    std::string inModule{};
};

/// A GLSL or HLSL file and those that it includes. glslang knows each by its number.
class GlslSources
{
public:
    struct File
    {
        std::string path;
        std::string text;
        bool once = false;        ///< It has #pragma once.
        bool conditional = false; ///< It has an #if, and so may guard against including itself.
        bool included = false;    ///< By the current unit.
        std::string rewritten{};  ///< What glslang last read of an included file.
    };
    using Rewriter = std::function<std::string(std::string_view)>;

    GlslSources(const SourceFile &file, const InputOptions &options);

    /// SourceLocation::file indexes these.
    const std::deque<File> &files() const { return m_files; }
    /// Why the first #include that failed did so.
    const std::optional<Message> &failure() const { return m_failure; }

    std::vector<std::string> paths() const;

    /// Starts another run of glslang, which reads included files through the rewriter if there is one.
    void beginUnit(Rewriter rewriter);
    host::Included include(const host::IncludeQuestion &question);

    /// Of a line of the file that glslang knows by a number. Unknown if that is not one of ours, as for the macros of
    /// -D.
    SourceLocation placeOf(std::optional<int> file, int line) const;

    std::vector<Renaming> renamings;
    bool isHlsl = false;

private:
    const std::string &includerAt(size_t depth) const;
    void add(const SourceFile &file);
    host::Included open(const std::string &path, size_t depth);
    host::Included fail(Message why);

    const InputOptions &m_options;
    std::deque<File> m_files;
    std::map<std::string, size_t> m_numbers; ///< By normal path.
    std::vector<size_t> m_open{0};           ///< The file at each depth of inclusion.
    size_t m_includedBytes = 0;
    size_t m_includeCount = 0;
    std::optional<Message> m_failure;
    Rewriter m_rewriter;
};

/// Blanks the rest of a directive, whose name is a part of the text. A lone # does nothing.
void disableDirective(std::string &text, std::string_view name);
/// Without the directives that PassLens deals with in glslang's place: #pragma once and most of #line.
std::string withoutOwnDirectives(std::string text);

} // namespace passlens
