#include "helpers.h"

#include "compiler/ir/parser.h"
#include "compiler/ir/validator.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace passlens;

namespace {

/// iga64's name for the encoding in the first line.
QString platformOf(const std::string &assembly)
{
    const QString name = QString::fromStdString(assembly).section('\n', 0, 0).section(", ", 1, 1);
    return name.startsWith("gen7") ? "7p5" : name == "gen12" ? "12p1" : name.mid(3);
}

} // namespace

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

Profile profileOf(const QString &spec)
{
    Result<Profile> profile = loadProfile(spec.toStdString());
    if (!profile)
        qFatal("%s", toString(profile.error()).c_str());
    return std::move(*profile);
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
    iga.start("iga64", {"-a", "-p=" + platformOf(assembly), "-Wregions", "-Wtypes", "-Xforce-no-compact",
                        source.fileName(), "-o", binary});
    if (!iga.waitForFinished())
        return "iga64 (Debian's libigc-tools) did not run: " + iga.errorString();
    // Before Gen9, its table of types lacks products that Mesa emits too.
    static const QRegularExpression onProduct("line .*invalid operand type combination.*\n.* mul \\(.*\n.*\n");
    if (const QString errors = QString(iga.readAllStandardError()).remove(onProduct); !errors.isEmpty())
        return errors;
    const qint64 size = QFile(binary).size();
    return size == 16 * instructions ? QString() : QString("%1 bytes for %2 instructions").arg(size).arg(instructions);
}
