#include "compiler/page/html.h"

#include "compiler/support/base64.h"

#include <fmt/core.h>
#include <zlib.h>

namespace passlens::page {
namespace {

#include "page_files.inc"

std::string escapeForHtml(std::string_view text)
{
    std::string escaped;
    for (const char c : text)
        escaped += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
    return escaped;
}

} // namespace

Result<std::string> wrapInHtml(std::string_view title, std::string_view notice, std::string_view data)
{
    uLongf size = compressBound(data.size());
    std::string deflated(size, '\0');
    if (const int error = compress(reinterpret_cast<Bytef *>(deflated.data()), &size,
                                   reinterpret_cast<const Bytef *>(data.data()), data.size()))
        return Diagnostic({}, {TR_NOOP("Page", "cannot compress the page: {0}"), zError(error)}, Severity::Fault);
    deflated.resize(size);
    return fmt::format(fmt::runtime(pageFrame), fmt::arg("title", escapeForHtml(title)),
                       fmt::arg("notice", escapeForHtml(notice)), fmt::arg("icon", toBase64(pageIcon)),
                       fmt::arg("style", pageStyle), fmt::arg("script", pageScript),
                       fmt::arg("data", toBase64(deflated)));
}

} // namespace passlens::page
