#pragma once

#include "compiler/pipeline/compile.h"

#include <random>

namespace passlens {

/// In the body, `d` differs between pixels and `u` does not. It sets `a`.
inline SourceFile fragmentWith(const std::string &body, const std::string &declarations = {})
{
    return {"a.frag", "#version 450\nlayout(location = 0) out vec4 colour;\n"
                      "layout(binding = 0) uniform U { int u; };\n" +
                          declarations + "\nvoid main() {\nint d = int(gl_FragCoord.x), a = 1, b = u, c = 2;\n" + body +
                          "\ncolour = vec4(a, b, c, 1);\n}\n"};
}

inline Compilation compiled(const SourceFile &file, std::string_view profile = "gen9")
{
    return compile({{file}, {}, {}, *loadProfile(profile), true});
}

/// Nested ifs and loops with every kind of jump, on values of which most are uniform. It always ends.
class RandomFlow
{
public:
    explicit RandomFlow(uint32_t seed) : m_random(seed), m_mixesData(seed % 3 == 0) {}

    SourceFile file() { return fragmentWith(statements(2 + int(m_random() % 2), 0), "int table[2] = int[](3, 4);"); }

private:
    std::string pick(std::initializer_list<std::string> choices)
    {
        return choices.begin()[m_random() % choices.size()];
    }

    std::string operand(int loops)
    {
        return pick({"a", "b", "c", "u", "3", m_mixesData ? "d" : "5", "table[c & 1]",
                     loops > 0 ? 'i' + std::to_string(loops) : "1"});
    }

    std::string expression(int loops)
    {
        std::string text = '(' + operand(loops);
        text += pick({" + ", " ^ ", " - "});
        return text + operand(loops) + ')';
    }

    std::string statements(int depth, int loops)
    {
        std::string text;
        for (unsigned count = 2 + m_random() % 2; count > 0; --count) {
            const unsigned kind = depth == 0 ? 0 : m_random() % 6;
            std::string value = expression(loops);
            if (kind >= 2 && m_random() % 3 == 0)
                value = "(d + " + (loops > 0 ? 'i' + std::to_string(loops) : "0") + ')';
            if (kind < 2) {
                text += pick({"a = ", "b += ", "c += ", "table[b & 1] = "}) + value + ";\n";
            } else if (kind == 2) {
                text += "if ((" + value + " & 1) == 0) {\n" + statements(depth - 1, loops);
                text += "} else {\n" + statements(depth - 1, loops) + "}\n";
            } else if (kind == 3 || loops == 0) {
                const std::string i = 'i' + std::to_string(loops + 1);
                text += "for (int " + i + " = 0; " + i + " < (u & 1) + 3; ++" + i + ") {\n" +
                        statements(depth - 1, loops + 1) + "}\n";
            } else {
                text += "if ((" + value + " & 3) == 1) {\n" + statements(0, loops);
                text += pick({"break;", "break;", "continue;", "continue;", "colour = vec4(a); return;"}) + "\n}\n";
            }
        }
        return text;
    }

    std::mt19937 m_random;
    bool m_mixesData; ///< Otherwise only control makes a value divergent.
};

} // namespace passlens
