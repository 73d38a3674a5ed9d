#include "compiler/mesa/read/log_file.h"

#include <archive.h>
#include <lzma.h>

#include <fstream>
#include <memory>

namespace passlens::mesa {
namespace {

constexpr size_t pieceBytes = size_t(1) << 16;
constexpr uint64_t xzMemoryLimit = uint64_t(256) << 20;

/// libarchive drops the last 64 kB before a cut, which is where a crash is, and is all of a short log.
std::optional<std::string> streamXz(const std::string &path, const TextSink &sink)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return std::generic_category().message(errno);
    lzma_stream stream = LZMA_STREAM_INIT;
    lzma_ret status = lzma_stream_decoder(&stream, xzMemoryLimit, LZMA_CONCATENATED);
    const std::unique_ptr<lzma_stream, decltype(&lzma_end)> guard(&stream, lzma_end);
    std::string packed(pieceBytes, '\0');
    std::string text(pieceBytes, '\0');
    while (status == LZMA_OK) {
        if (stream.avail_in == 0) {
            stream.next_in = reinterpret_cast<const uint8_t *>(packed.data());
            stream.avail_in = size_t(file.read(packed.data(), std::streamsize(packed.size())).gcount());
        }
        stream.next_out = reinterpret_cast<uint8_t *>(text.data());
        stream.avail_out = text.size();
        status = lzma_code(&stream, file ? LZMA_RUN : LZMA_FINISH);
        if (!sink({text.data(), text.size() - stream.avail_out}))
            return std::nullopt;
    }
    if (status == LZMA_STREAM_END)
        return std::nullopt;
    return status == LZMA_BUF_ERROR ? "truncated xz input" : "invalid xz input";
}

std::optional<std::string> streamWithLibarchive(const std::string &path, const TextSink &sink)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    // Not all filters: the others would start programs.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_raw, archive_read_support_format_empty})
        support(reader.get());

    archive_entry *entry = nullptr;
    int status = archive_read_open_filename(reader.get(), path.c_str(), pieceBytes);
    if (status == ARCHIVE_OK)
        status = archive_read_next_header(reader.get(), &entry);
    while (status == ARCHIVE_OK) {
        const void *piece = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        status = archive_read_data_block(reader.get(), &piece, &size, &offset);
        if (status == ARCHIVE_OK && !sink({static_cast<const char *>(piece), size}))
            return std::nullopt;
    }
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    const char *reason = archive_error_string(reader.get());
    return reason ? reason : "truncated input";
}

} // namespace

std::optional<std::string> streamFile(const std::string &path, const TextSink &sink)
{
    return path.ends_with(".xz") ? streamXz(path, sink) : streamWithLibarchive(path, sink);
}

} // namespace passlens::mesa
