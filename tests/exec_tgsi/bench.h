#pragma once

#include "tests/exec_tgsi/rig.h"

#include <QRegularExpression>
#include <QStringList>

namespace passlens::exec {

/// A semicolon ends a line. `{1.5, 2}` stands for an immediate, where a number with a point is a float, one that ends
/// in `d` a double and one that ends in `l` a 64-bit integer. Its numbers repeat to fill it.
class Shorthand
{
public:
    static Buffer words(const QString &numbers)
    {
        Buffer words;
        for (const QString &number : numbers.split(", ")) {
            const auto addWide = [&](uint64_t bits) {
                words.insert(words.end(), {uint32_t(bits), uint32_t(bits >> 32)});
            };
            if (number.startsWith("0x"))
                words.push_back(number.toUInt(nullptr, 16));
            else if (number.endsWith('d'))
                addWide(std::bit_cast<uint64_t>(number.chopped(1).toDouble()));
            else if (number.endsWith('l'))
                addWide(uint64_t(number.chopped(1).toLongLong()));
            else
                words.push_back(number.contains('.') ? std::bit_cast<uint32_t>(number.toFloat())
                                                     : uint32_t(number.toLongLong()));
        }
        return words;
    }

    /// The immediates follow the declarations.
    static std::string expand(const QString &declarations, QString code)
    {
        static const QRegularExpression braces("\\{([^}]*)\\}");
        QString immediates;
        int count = 0;
        for (auto found = braces.match(code); found.hasMatch(); found = braces.match(code)) {
            const Buffer given = words(found.captured(1));
            const auto at = [&](size_t channel) { return given[channel % given.size()]; };
            immediates += QString::asprintf("IMM[%d] UINT32 {%u, %u, %u, %u}\n", count, at(0), at(1), at(2), at(3));
            code.replace(found.capturedStart(), found.capturedLength(), QString("IMM[%1]").arg(count++));
        }
        return QString(declarations + '\n' + immediates + code + "\nEND\n").replace("; ", "\n").toStdString();
    }
};

/// A rig whose shaders must load.
struct Bench : Rig
{
    explicit Bench(RunSettings settings = {}) : monitor(std::move(settings)) {}

    void add(const QString &declarations, const QString &code)
    {
        text = Shorthand::expand(declarations, code);
        if (const std::optional<Diagnostic> refusal = Rig::add(text))
            qFatal("%s\n%s", toString(*refusal).c_str(), text.c_str());
    }

    /// TEMP[1].x starts as the invocation's number. Returns some channels of each invocation's TEMP[0].
    Buffer compute(const QString &code, const QString &declarations = {}, uint32_t invocations = 1, int channels = 4)
    {
        add(QString("COMP; PROPERTY CS_FIXED_BLOCK_WIDTH %1; DCL SV[0], THREAD_ID; DCL BUFFER[0]; DCL TEMP[0..3]; "
                    "DCL ADDR[0..2]; %2")
                .arg(invocations)
                .arg(declarations),
            QString("MOV TEMP[0], {0}; MOV TEMP[1], SV[0].xxxx; %1; UMUL TEMP[1].x, SV[0].xxxx, {%2}; "
                    "STORE BUFFER[0].%3, TEMP[1].xxxx, TEMP[0]")
                .arg(code)
                .arg(4 * channels)
                .arg(QString("xyzw").left(channels)));
        buffers[0].assign(size_t(invocations) * channels, 99);
        dispatch({1, 1, 1}, monitor);
        return buffers[0];
    }

    /// GENERIC[0] goes from 0 to 1 in x and y.
    void addQuad()
    {
        add("VERT; DCL IN[0..1]; DCL OUT[0], POSITION; DCL OUT[1], GENERIC[0]", "MOV OUT[0], IN[0]; MOV OUT[1], IN[1]");
    }

    /// Returns the red channel of each pixel. IN[1] is the position.
    Buffer shade(const QString &code, const QString &declarations = {}, uint32_t size = 2)
    {
        add("FRAG; DCL IN[0], GENERIC[0], PERSPECTIVE; DCL IN[1], POSITION, LINEAR; DCL OUT[0], COLOR; DCL "
            "TEMP[0..3]; " +
                declarations,
            code);
        const Texture target = draw(size, monitor);
        Buffer reds;
        for (const Words4 &texel : target.levels[0].texels)
            reds.push_back(texel[0]);
        return reds;
    }

    QString lineOf(CodePlace place) const { return QString::fromStdString(text).section('\n', place.line, place.line); }

    /// Each as its kind, its opcode and its invocation.
    QString incidents() const
    {
        QStringList found;
        for (const Incident &incident : monitor.incidents()) {
            const QString kind = QStringList{"read", "write", "budget", "fault"}[int(incident.kind)];
            found << QString("%1 %2 %3")
                         .arg(kind, lineOf(incident.place).section(' ', 0, 0))
                         .arg(incident.invocation.index);
        }
        return found.join(", ");
    }

    Monitor monitor;
    std::string text; ///< Of the last shader.
};

} // namespace passlens::exec
