#include "helpers.h"

#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace passlens;

std::unique_ptr<Shader> shaderOf(const QString &header, const QString &body)
{
    const std::string text = ("shader: " + header + "\nimpl main () (entrypoint) {\n" + body + "\n}\n").toStdString();
    Result<std::unique_ptr<Shader>> shader = parseShader(text);
    if (!shader)
        qFatal("%s\n%s", toString(shader.error()).c_str(), text.c_str());
    for (const ValidationError &error : validate(**shader))
        qFatal("%s\n%s", toString(error).c_str(), text.c_str());
    return std::move(*shader);
}

QString contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

Profile gen9(int registers)
{
    return *loadProfile("gen9,registers=" + std::to_string(registers));
}

QString igaComplaints(const std::string &assembly, int instructions)
{
    const QTemporaryDir folder;
    QFile source(folder.filePath("code.asm"));
    if (!source.open(QIODevice::WriteOnly) || source.write(assembly.c_str()) < 0)
        return source.errorString();
    source.close();

    QProcess iga;
    const QString binary = folder.filePath("code.krn");
    iga.start("iga64", {"-a", "-p=9", "-Wregions", "-Wtypes", "-Xforce-no-compact", source.fileName(), "-o", binary});
    if (!iga.waitForFinished())
        return "iga64 (Debian's libigc-tools) did not run: " + iga.errorString();
    if (const QString errors = iga.readAllStandardError(); !errors.isEmpty())
        return errors;
    const qint64 size = QFile(binary).size();
    return size == 16 * instructions ? QString() : QString("%1 bytes for %2 instructions").arg(size).arg(instructions);
}
