#include "random_shader.h"

#include <QStringList>

#include <random>

namespace {

class Writer
{
public:
    explicit Writer(unsigned seed) : m_random(seed), m_discards(seed % 3 == 0) {}

    QString write()
    {
        for (unsigned count = 2 + below(12); count > 0; --count)
            m_registers << define("@decl_reg");
        m_array = define("@decl_reg (num_array_elems=4)");
        for (int depth = 0; depth <= deepest; ++depth)
            m_counters << define("@decl_reg");
        const QString channel = define("@load_sample_mask_in");
        m_base = define("imul " + channel + ", " + constant(4096));
        m_values << channel << define("imul " + channel + ", " + constant(0x9E3779B1));
        for (const QString &reg : m_registers)
            line("@store_reg (" + arithmetic() + ", " + reg + ")");
        for (unsigned index = 0; index < 8; ++index) {
            line("@store_scratch (" + any() + ", " + constant(4 * index) + ")");
            line(QString("@store_reg (%1, %2) (base=%3)").arg(any(), m_array).arg(index % 4));
        }
        statements(20 + below(60), 0, false);
        for (const QString &reg : m_registers)
            output(define("@load_reg (" + reg + ")"));
        for (int count = 0; count < 30; ++count)
            output(any());
        return m_text;
    }

private:
    static constexpr int deepest = 3;

    unsigned below(unsigned limit) { return unsigned(m_random() % limit); }
    QString pick(const QStringList &list) { return list[below(unsigned(list.size()))]; }
    QString any() { return below(2) ? pick(m_values) : m_values.last(); }
    void line(const QString &text) { m_text += text + '\n'; }

    QString define(const QString &text, const char *shape = "32")
    {
        const QString name = "%v" + QString::number(m_names++);
        line(shape + (" " + name) + " = " + text);
        return name;
    }

    QString constant(uint32_t value) { return define(QString("load_const (0x%1)").arg(value, 0, 16)); }

    QString apply(const QString &opcode, const QString &a, const QString &b)
    {
        return define(opcode + " " + a + ", " + b);
    }
    QString masked(uint32_t mask)
    {
        const QString value = any();
        return apply("iand", value, constant(mask));
    }

    QString arithmetic()
    {
        const QString opcode = pick({"iadd", "iadd", "ixor", "imul", "ior", "umin", "umul_high"});
        const QString a = below(5) ? any() : define(pick({"inot ", "ineg "}) + m_values.last());
        return apply(opcode, a, below(4) ? pick(m_values) : constant(uint32_t(m_random())));
    }

    QString condition()
    {
        const QString value = masked(7);
        const QString test = apply("ult32", value, constant(1 + below(6)));
        switch (below(5)) {
        case 0: return define("inot " + test);
        case 1: return apply("iand", test, apply("ine32", value, m_values.first()));
        default: return test;
        }
    }

    void output(const QString &value)
    {
        const QString offset = apply("iadd", m_base, constant(16 * (m_outputs++ % 256)));
        line("@store_ssbo (" + value + ", " + constant(0) + ", " + offset + ")");
    }

    void loadUniforms()
    {
        // The counter of the outermost loop is the same in all channels, as a buffer's index must be.
        const QString buffer =
            m_uniform.isEmpty() || below(2) ? constant(below(randomShaderUbos)) : apply("iand", m_uniform, constant(1));
        const QString offset = below(3) ? constant(4 * below(randomShaderUboBytes / 4 - 4)) : masked(0x3FC);
        const QString vector = define("@load_ubo (" + buffer + ", " + offset + ") (align_mul=4)", "32x3");
        m_values << define("mov " + vector + ".x") << define("mov " + vector + ".z");
        if (below(3) == 0)
            output(vector);
    }

    void statement(int depth, bool inLoop)
    {
        const unsigned kind = below(depth < deepest ? 18 : 15);
        if (kind < 3) {
            m_values << arithmetic();
        } else if (kind < 5) {
            m_values << define("@load_reg (" + pick(m_registers) + ")");
        } else if (kind < 8) {
            const QString value = below(4) ? arithmetic() : any();
            line("@store_reg (" + value + ", " + pick(m_registers) + ")");
        } else if (kind < 15) {
            rareStatement(kind - 8);
        } else if (kind < 17) {
            branch(depth, inLoop);
        } else {
            loop(depth);
        }
    }

    void rareStatement(unsigned kind)
    {
        const QString value = any();
        switch (kind) {
        case 0: return loadUniforms();
        case 1: return output(below(2) ? value : define("vec2 " + value + ", " + m_values.last(), "32x2"));
        case 2: {
            const QString test = condition();
            m_values << define("b32csel " + test + ", " + value + ", " + m_values.first());
            m_values << define("b32csel " + test + ", " + constant(5) + ", " + value);
            return;
        }
        case 3:
            line("@store_scratch (" + value + ", " + masked(28) + ")");
            m_values << define("@load_scratch (" + masked(28) + ")");
            return;
        case 4:
            line("@store_reg_indirect (" + value + ", " + m_array + ", " + masked(3) + ")");
            m_values << define("@load_reg_indirect (" + m_array + ", " + masked(1) + ") (base=2)");
            return;
        case 5:
            if (m_discards && below(2))
                line("@terminate_if (" + apply("ieq32", masked(15), m_values.first()) + ")");
            return;
        default: m_values << arithmetic();
        }
    }

    void statements(unsigned count, int depth, bool inLoop)
    {
        for (; count > 0; --count)
            statement(depth, inLoop);
    }

    void arm(int depth, bool inLoop, bool mayLeave)
    {
        const qsizetype visible = m_values.size();
        statements(below(3) ? below(7) : 0, depth + 1, inLoop);
        if (mayLeave && inLoop)
            line(pick({"break", "continue"}));
        else if (mayLeave && m_discards && below(4) == 0)
            line("@terminate");
        m_values.resize(visible);
    }

    void branch(int depth, bool inLoop)
    {
        const unsigned leaving = below(4);
        line("if " + condition() + " {");
        arm(depth, inLoop, leaving == 0);
        line("} else {");
        arm(depth, inLoop, leaving == 1);
        line("}");
    }

    /// Uses a register that nothing outside the loop touches, so that only data flow shows it to be live all round.
    void carryFromLastRound(const QString &round)
    {
        const QString carried = "%carried" + QString::number(m_names++);
        m_text.prepend("32 " + carried + " = @decl_reg\n");
        line("if " + apply("ine32", round, constant(0)) + " {");
        output(define("@load_reg (" + carried + ")"));
        line("}");
        line("@store_reg (" + arithmetic() + ", " + carried + ")");
    }

    /// What the loop defines before its first break is visible after it.
    void loop(int depth)
    {
        const QString counter = m_counters[depth];
        const QString rounds = masked(3);
        line("@store_reg (" + constant(0) + ", " + counter + ")\nloop {");
        const QString round = define("@load_reg (" + counter + ")");
        line("@store_reg (" + apply("iadd", round, constant(1)) + ", " + counter + ")");
        const QString outerUniform = std::exchange(m_uniform, m_uniform.isEmpty() ? round : m_uniform);
        m_values << round;
        carryFromLastRound(round);
        statements(below(5), deepest, false);
        const qsizetype visible = m_values.size();
        line("if " + apply("uge32", round, rounds) + " {\nbreak\n}");
        statements(below(10), depth + 1, true);
        line("}");
        m_values.resize(visible);
        m_uniform = outerUniform;
    }

    std::mt19937 m_random;
    bool m_discards;
    QString m_text;
    QStringList m_values; ///< Those that dominate the place in hand.
    QStringList m_registers;
    QStringList m_counters;
    QString m_array;
    QString m_base;
    QString m_uniform;
    unsigned m_names = 0;
    unsigned m_outputs = 0;
};

} // namespace

QString randomShaderBody(unsigned seed)
{
    return Writer(seed).write();
}
