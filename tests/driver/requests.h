#pragma once

#include "compiler/pipeline/compile.h"

#include <QStringList>

namespace passlens {

inline Request requestFor(std::vector<SourceFile> files, const char *spec = "mesa-skl")
{
    Request request;
    request.files = std::move(files);
    for (SourceFile &file : request.files)
        file.bytes.insert(0, "#version 450\n");
    request.profile = *loadProfile(spec);
    return request;
}

inline QString diagnosticsOf(const Compilation &compilation)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        lines << QString::fromStdString(toString(diagnostic));
    return lines.join('\n');
}

inline QString passesOf(const StageResult &stage)
{
    QStringList names;
    for (const Step &step : stage.steps)
        names << QString::fromStdString(step.pass);
    return names.join(' ');
}

inline QString remarksOf(const StageResult &stage)
{
    QStringList lines;
    for (const Step &step : stage.steps) {
        for (const Message &remark : step.remarks)
            lines << QString::fromStdString(remark.english());
    }
    return lines.join('\n');
}

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

} // namespace passlens
