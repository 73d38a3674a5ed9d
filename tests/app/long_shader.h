#pragma once

#include <QString>

namespace passlens {

constexpr int firstLongStatement = 6;

/// A statement on each line: a loop on every tenth, and a branch on every other fifth. Statement N has the number N.25.
inline QByteArray longShader(int statements)
{
    QString text = "#version 450\n"
                   "layout(binding = 0) uniform sampler2D image;\n"
                   "layout(location = 0) in vec4 seed;\n"
                   "layout(location = 0) out vec4 v;\n"
                   "void main() { v = seed;\n";
    for (int n = 0; n < statements; ++n) {
        const char *head = n % 10 == 9  ? "for (int i = 0; i < int(seed.w); ++i) "
                           : n % 5 == 4 ? "if (v.x > seed.y) v += textureLod(image, v.xy, 0.0); else "
                                        : "";
        text += QString("%1v = v * v.yzwx + fract(v.wzyx + %2.25);\n").arg(head).arg(n);
    }
    return (text + "}\n").toUtf8();
}

} // namespace passlens
