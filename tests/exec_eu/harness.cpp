#include "harness.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace passlens;
using namespace passlens::exec;

namespace {

QByteArray runIga(const QStringList &arguments)
{
    QProcess iga;
    iga.start("iga64", arguments);
    if (!iga.waitForFinished() || iga.exitCode() != 0)
        qFatal("iga64 (Debian's libigc-tools) failed: %s", iga.readAllStandardError().constData());
    return iga.readAllStandardOutput();
}

} // namespace

QString textOf(const std::optional<Diagnostic> &error)
{
    return error ? QString("%1: %2").arg(error->location.line).arg(error->message.english().c_str()) : QString();
}

std::string disassembled(const std::string &assembly, const QString &platform, const QStringList &options)
{
    const QTemporaryDir folder;
    QFile source(folder.filePath("code.asm"));
    if (!source.open(QIODevice::WriteOnly) || source.write(assembly.c_str()) < 0)
        qFatal("%s", qPrintable(source.errorString()));
    source.close();
    const QString binary = folder.filePath("code.krn");
    runIga(QStringList{"-a", "-p=" + platform, source.fileName(), "-o", binary} + options);

    size_t end = 0;
    while (assembly.compare(end, 2, "//") == 0)
        end = assembly.find('\n', end) + 1;
    return assembly.substr(0, end) + runIga({"-d", "-p=" + platform, binary}).toStdString();
}

std::string computeCode(const QString &body, unsigned width)
{
    return QString(R"(// comp SIMD%1, workgroup %1x1x1, shared 0 bytes
// r0: thread header
// first surfaces: ssbo 0
// scratch: 64 bytes
(W) mov (8) r1:uw 0x76543210:uv
(W) add (8) r1.8:uw r1<8;8,1>:uw 8:uw
    mov (%1) r2:ud r1<8;8,1>:uw
%2
    shl (%1) r2:ud r2<8;8,1>:ud 2:ud
    sends (%1) null r2 r10 %3
(W) mov (8) r127:ud r0<8;8,1>:ud
(W) send (8) null r127 0x7 0x02000010 {EOT}
)")
        .arg(width)
        .arg(QString(body).replace("; ", "\n"), width == 8 ? "0x4C 0x02026E00" : "0x8C 0x04025E00")
        .toStdString();
}

Dispatch::Dispatch(const std::string &code, RunSettings settings) : monitor(std::move(settings))
{
    const Result<std::unique_ptr<StageExecutor>> executor = loadEu(code);
    if (!executor) {
        refusal = textOf(executor.error());
        return;
    }
    monitor.enter(Stage::Compute, (*executor)->info().workgroupSize[0]);
    (*executor)->runWorkgroup({}, {1, 1, 1}, {{.storageBuffers = {&words}, .global = &words}, {}, monitor});
}

QString Dispatch::incidents() const
{
    QStringList lines;
    for (const Incident &incident : monitor.incidents())
        lines << QString("%1: %2").arg(incident.place.line + 1).arg(describe(incident).english().c_str());
    return lines.join('\n');
}
