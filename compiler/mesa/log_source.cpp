#include "compiler/mesa/log_source.h"

#include "compiler/mesa/read/line_kinds.h"
#include "compiler/mesa/read/log_file.h"
#include "compiler/support/lines.h"

#include <algorithm>
#include <filesystem>

namespace passlens::mesa {
namespace {

constexpr size_t sniffedBytes = size_t(1) << 20;
constexpr std::string_view logSuffixes[] = {".log", ".xz", ".gz", ".bz2", ".zst"};
constexpr std::string_view textSuffixes[] = {"", ".txt", ".out", ".err", ".stdout", ".stderr", ".dump", ".nir", ".asm"};

/// What is wrong with the file comes to light when all of it is read.
std::string beginningOf(const std::string &path, size_t bytes)
{
    std::string text;
    streamFile(path, [&](std::string_view piece) {
        text += piece.substr(0, bytes - text.size());
        return text.size() < bytes;
    });
    return text;
}

bool holdsCodeOfMesa(std::string_view text)
{
    for (text = withoutByteOrderMark(text); !text.empty();) {
        const std::string_view line = takeLine(text);
        if (line.starts_with(nirStart) || line.starts_with(assemblyStart) || line.starts_with("(declare ("))
            return true;
    }
    return false;
}

} // namespace

bool isLog(const std::string &path)
{
    const std::filesystem::path file(path);
    std::string suffix = file.extension();
    std::ranges::transform(suffix, suffix.begin(), [](unsigned char c) { return char(std::tolower(c)); });
    if (std::error_code error; !std::filesystem::is_regular_file(file, error))
        return false;
    if (std::ranges::count(logSuffixes, suffix) != 0)
        return true;
    const bool mayBeAnyText =
        std::ranges::count(textSuffixes, suffix) != 0 || isNumbered(suffix, ".") || file.stem().extension() == ".log";
    return mayBeAnyText && holdsCodeOfMesa(beginningOf(path, sniffedBytes));
}

Result<SourceFile> readSourceOrLog(const std::string &path, size_t excerpt)
{
    if (!isLog(path))
        return readSourceFile(path);
    return SourceFile{path, beginningOf(path, excerpt), true};
}

} // namespace passlens::mesa
