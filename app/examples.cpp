#include "app/examples.h"

#include <QDir>

namespace passlens {
namespace {

std::vector<Example> readExamples()
{
    std::vector<Example> examples;
    for (const QFileInfo &entry : QDir(":/examples").entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const auto comment = [&](int line) { return QString(text).section('\n', line, line).mid(2); };
        examples.push_back({entry.fileName(), comment(1).section(':', 0, 0).trimmed(),
                            comment(1).section(':', 1).trimmed(), comment(2).section(':', 1).trimmed().toStdString(),
                            text.toStdString()});
    }
    std::ranges::stable_sort(examples, {}, [](const Example &example) { return example.title.toLower(); });
    return examples;
}

} // namespace

const std::vector<Example> &examples()
{
    static const std::vector<Example> all = readExamples();
    return all;
}

const Example &openingExample()
{
    return *std::ranges::find(examples(), "loop_phi.frag", &Example::fileName);
}

} // namespace passlens
