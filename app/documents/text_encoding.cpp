#include "app/documents/text_encoding.h"

#include "compiler/support/source_file.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace passlens {
namespace {

QStringConverter::Encoding converterFor(TextEncoding utf16)
{
    return utf16 == TextEncoding::Utf16BigEndian ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

std::string markOf(TextEncoding encoding)
{
    constexpr std::string_view marks[] = {"", byteOrderMark, "\xff\xfe", "\xfe\xff"};
    return std::string(marks[size_t(encoding)]);
}

} // namespace

DecodedText decodeText(std::string_view bytes)
{
    if (bytes.starts_with(byteOrderMark))
        return {std::string(withoutByteOrderMark(bytes)), TextEncoding::Utf8};
    for (const TextEncoding encoding : {TextEncoding::Utf16LittleEndian, TextEncoding::Utf16BigEndian}) {
        if (!bytes.starts_with(markOf(encoding)))
            continue;
        const QString text = QStringDecoder(converterFor(encoding)).decode(QByteArrayView(bytes));
        if (encodeText(text.toStdString(), encoding) == bytes)
            return {text.toStdString(), encoding};
    }
    return {std::string(bytes)};
}

std::string encodeText(std::string text, TextEncoding encoding)
{
    if (encoding == TextEncoding::Utf16LittleEndian || encoding == TextEncoding::Utf16BigEndian) {
        const QString unicode = QString::fromStdString(text);
        text = QByteArray(QStringEncoder(converterFor(encoding)).encode(unicode)).toStdString();
    }
    text.insert(0, markOf(encoding));
    return text;
}

} // namespace passlens
