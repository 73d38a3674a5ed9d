#include "random_shader.h"

#include <QStringList>

#include <random>

namespace {

class Writer
{
public:
    explicit Writer(unsigned seed)
        : m_random(seed), m_discards(seed % 3 == 0), m_hasWideValues(seed % 4 >= 2), m_hasEvenValues(seed % 5 < 3)
    {}

    QString write()
    {
        for (unsigned count = 2 + below(12); count > 0; --count)
            m_registers << define("@decl_reg");
        m_array = define("@decl_reg (num_array_elems=4)");
        for (int depth = 0; depth <= deepest; ++depth)
            m_counters << define("@decl_reg");
        const QString channel = define("@load_sample_mask_in");
        m_base = define("imul " + channel + ", " + constant(4096));
        m_scope.values << channel << define("imul " + channel + ", " + constant(0x9E3779B1));
        for (const QString &reg : m_registers)
            line("@store_reg (" + arithmetic() + ", " + reg + ")");
        for (unsigned index = 0; index < 8; ++index) {
            line("@store_scratch (" + any() + ", " + constant(4 * index) + ")");
            line(QString("@store_reg (%1, %2) (base=%3)").arg(any(), m_array).arg(index % 4));
        }
        if (m_hasWideValues)
            declareWideRegisters();
        if (m_hasEvenValues)
            declareEvenRegisters();
        statements(20 + below(60), 0, false);
        for (const QString &reg : m_evenRegisters.mid(2))
            output(define("@load_reg (" + reg + ")"));
        for (const QString &reg : m_wideRegisters)
            outputWide(define("@load_reg (" + reg + ")", "64"));
        for (int count = 0; count < 6 && m_hasWideValues; ++count)
            outputWide(pick(m_scope.wideValues));
        for (const QString &reg : m_registers)
            output(define("@load_reg (" + reg + ")"));
        for (int count = 0; count < 30; ++count)
            output(any());
        return m_text;
    }

private:
    static constexpr int deepest = 3;

    /// The values that dominate the place in hand.
    struct Scope
    {
        QStringList values;
        QStringList wideValues;
        QStringList evenValues; ///< They are the same in all channels, unless a branch has made them differ.
    };

    unsigned below(unsigned limit) { return unsigned(m_random() % limit); }
    QString pick(const QStringList &list) { return list[below(unsigned(list.size()))]; }
    QString any() { return below(2) ? pick(m_scope.values) : m_scope.values.last(); }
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
        const QString a = below(5) ? any() : define(pick({"inot ", "ineg "}) + m_scope.values.last());
        return apply(opcode, a, below(4) ? pick(m_scope.values) : constant(uint32_t(m_random())));
    }

    QString wideConstant(uint64_t value) { return define(QString("load_const (0x%1)").arg(value, 0, 16), "64"); }
    QString wide(const QString &opcode, const QStringList &sources)
    {
        return define(opcode + " " + sources.join(", "), "64");
    }
    QString anyWide() { return below(2) ? pick(m_scope.wideValues) : m_scope.wideValues.last(); }

    /// It is finite, so that no result depends on which NaN the host makes.
    QString someDouble()
    {
        return below(4) ? wide(pick({"i2f64", "u2f64"}), {below(2) ? any() : anyWide()})
                        : wideConstant(std::bit_cast<uint64_t>(below(1000) / 7.0));
    }

    QString wideArithmetic()
    {
        switch (below(8)) {
        case 0: return wide("pack_64_2x32_split", {any(), any()});
        case 1: return wide(pick({"i2i64", "u2u64"}), {any()});
        case 2: return wide(pick({"ishl", "ishr", "ushr"}), {anyWide(), any()});
        case 3: return wide("b32csel", {condition(), anyWide(), anyWide()});
        case 4: return wide("ffma", {someDouble(), wide("fneg", {someDouble()}), someDouble()});
        default: break;
        }
        const QString a = below(5) ? anyWide() : wide(pick({"inot", "ineg"}), {m_scope.wideValues.last()});
        return wide(pick({"iadd", "iadd", "ixor", "umax", "imin"}),
                    {a, below(4) ? pick(m_scope.wideValues) : wideConstant(m_random() * 0x9E3779B97F4A7C15)});
    }

    void declareWideRegisters()
    {
        m_scope.wideValues << wide("pack_64_2x32_split", {m_scope.values[1], m_scope.values[0]});
        for (unsigned count = 1 + below(5); count > 0; --count) {
            m_wideRegisters << define("@decl_reg", "64");
            line("@store_reg (" + wideArithmetic() + ", " + m_wideRegisters.last() + ")");
        }
    }

    void outputWide(const QString &value)
    {
        output(define("unpack_64_2x32_split_x " + value));
        output(define("unpack_64_2x32_split_y " + value));
    }

    void wideStatement()
    {
        const QString reg = pick(m_wideRegisters);
        switch (below(7)) {
        case 0:
        case 1: m_scope.wideValues << define("@load_reg (" + reg + ")", "64"); break;
        case 2:
        case 3: line("@store_reg (" + (below(4) ? wideArithmetic() : anyWide()) + ", " + reg + ")"); break;
        case 4: {
            const QString opcode = pick({"unpack_64_2x32_split_x ", "unpack_64_2x32_split_y ", "i2f32 "});
            m_scope.values << define(opcode + anyWide());
            break;
        }
        default: m_scope.wideValues << wideArithmetic();
        }
    }

    QString anyEven() { return below(2) ? pick(m_scope.evenValues) : m_scope.evenValues.last(); }
    QString maskedEven(uint32_t mask)
    {
        const QString value = anyEven();
        return apply("iand", value, constant(mask));
    }

    QString evenArithmetic()
    {
        const QString opcode = pick({"iadd", "iadd", "ixor", "imul", "umax"});
        const QString a = anyEven();
        return apply(opcode, a, below(2) ? pick(m_scope.evenValues) : constant(uint32_t(m_random())));
    }

    QString evenCondition()
    {
        const QString value = maskedEven(3);
        if (below(3) == 0)
            output(value);
        return apply(pick({"ult32", "ine32"}), value, constant(below(3)));
    }

    void declareEvenRegisters()
    {
        m_scope.evenValues << define("@load_ubo (" + constant(0) + ", " + constant(8) + ") (align_mul=4)");
        for (unsigned count = 3 + below(8); count > 0; --count) {
            m_evenRegisters << define("@decl_reg");
            line("@store_reg (" + evenArithmetic() + ", " + m_evenRegisters.last() + ")");
        }
    }

    void evenStatement()
    {
        const QString reg = pick(m_evenRegisters);
        switch (below(8)) {
        case 0:
        case 1: m_scope.evenValues << define("@load_reg (" + reg + ")"); break;
        case 2: return line("@store_reg (" + evenArithmetic() + ", " + reg + ")");
        case 3: {
            const QString offset = maskedEven(0x3FC);
            const QString pair = define("@load_ubo (" + constant(1) + ", " + offset + ") (align_mul=4)", "32x2");
            m_scope.evenValues << define("mov " + pair + ".y");
            break;
        }
        case 4: {
            const QString test = below(4) ? evenCondition() : condition();
            const QString value = anyEven();
            m_scope.evenValues << define("b32csel " + test + ", " + value + ", " + m_scope.evenValues.first());
            break;
        }
        default: m_scope.evenValues << evenArithmetic();
        }
        m_scope.values << m_scope.evenValues.last();
    }

    QString condition()
    {
        if (!m_scope.evenValues.isEmpty() && below(2))
            return evenCondition();
        if (!m_scope.wideValues.isEmpty() && below(4) == 0)
            return define(QStringList{pick({"ult32 ", "ige32 "}), anyWide(), ", ", pick(m_scope.wideValues)}.join(""));
        const QString value = masked(7);
        const QString test = apply("ult32", value, constant(1 + below(6)));
        switch (below(5)) {
        case 0: return define("inot " + test);
        case 1: return apply("iand", test, apply("ine32", value, m_scope.values.first()));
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
        m_scope.values << define("mov " + vector + ".x") << define("mov " + vector + ".z");
        if (below(3) == 0)
            output(vector);
    }

    void statement(int depth, bool inLoop)
    {
        if (m_hasWideValues && below(3) == 0)
            return wideStatement();
        if (m_hasEvenValues && below(3) == 0)
            return evenStatement();
        const unsigned kind = below(depth < deepest ? 18 : 15);
        if (kind < 3) {
            m_scope.values << arithmetic();
        } else if (kind < 5) {
            m_scope.values << define("@load_reg (" + pick(m_registers) + ")");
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
        case 1: return output(below(2) ? value : define("vec2 " + value + ", " + m_scope.values.last(), "32x2"));
        case 2: {
            const QString test = condition();
            m_scope.values << define("b32csel " + test + ", " + value + ", " + m_scope.values.first());
            m_scope.values << define("b32csel " + test + ", " + constant(5) + ", " + value);
            return;
        }
        case 3:
            line("@store_scratch (" + value + ", " + masked(28) + ")");
            m_scope.values << define("@load_scratch (" + masked(28) + ")");
            return;
        case 4:
            line("@store_reg_indirect (" + value + ", " + m_array + ", " + masked(3) + ")");
            m_scope.values << define("@load_reg_indirect (" + m_array + ", " + masked(1) + ") (base=2)");
            return;
        case 5:
            if (m_discards && below(2))
                line("@terminate_if (" + apply("ieq32", masked(15), m_scope.values.first()) + ")");
            return;
        default: m_scope.values << arithmetic();
        }
    }

    void statements(unsigned count, int depth, bool inLoop)
    {
        for (; count > 0; --count)
            statement(depth, inLoop);
    }

    void arm(int depth, bool inLoop, bool mayLeave)
    {
        const Scope outer = m_scope;
        statements(below(3) ? below(7) : 0, depth + 1, inLoop);
        if (mayLeave && inLoop)
            line(pick({"break", "continue"}));
        else if (mayLeave && m_discards && below(4) == 0)
            line("@terminate");
        m_scope = outer;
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
        const QString rounds = m_hasEvenValues && below(2) ? maskedEven(3) : masked(3);
        line("@store_reg (" + constant(0) + ", " + counter + ")\nloop {");
        const QString round = define("@load_reg (" + counter + ")");
        line("@store_reg (" + apply("iadd", round, constant(1)) + ", " + counter + ")");
        const QString outerUniform = std::exchange(m_uniform, m_uniform.isEmpty() ? round : m_uniform);
        m_scope.values << round;
        if (m_hasEvenValues)
            m_scope.evenValues << round;
        carryFromLastRound(round);
        statements(below(5), deepest, false);
        const Scope beforeBreak = m_scope;
        line("if " + apply("uge32", round, rounds) + " {\nbreak\n}");
        statements(below(4) ? below(10) : 0, depth + 1, true);
        line("}");
        m_scope = beforeBreak;
        m_uniform = outerUniform;
    }

    std::mt19937 m_random;
    bool m_discards;
    bool m_hasWideValues;
    bool m_hasEvenValues;
    QString m_text;
    Scope m_scope;
    QStringList m_wideRegisters;
    QStringList m_evenRegisters;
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
