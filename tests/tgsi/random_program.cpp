#include "tests/tgsi/random_program.h"

#include "compiler/tgsi/program.h"

#include <algorithm>
#include <random>

namespace passlens::tgsi {
namespace {

using std::to_string;

class Generator
{
public:
    explicit Generator(uint32_t seed) : m_random(seed) {}

    std::string shader()
    {
        m_text = "shader: vert\nimpl main () (entrypoint) {\n32 %zero = load_const (0)\n32 %one = load_const (1)\n"
                 "32 %three = load_const (3)\n32x4 %array = @decl_reg (num_array_elems=4)\n"
                 "64 %wide = @decl_reg\n64 %large = load_const (0x3ff8000000000001)\n@store_reg (%large, %wide)\n";
        for (unsigned i = 0; i < registers; ++i) {
            line("32x4 %r" + to_string(i) + " = @decl_reg");
            line("32 %count" + to_string(i) + " = @decl_reg");
        }
        for (unsigned i = 0; i < registers; ++i) {
            vector("@load_input (%zero) (range=1, location=" + to_string(i) + ")");
            line("@store_reg (" + any() + ", %r" + to_string(i) + ")");
            line("@store_reg (" + any() + ", %array) (base=" + to_string(i) + ")");
        }
        for (unsigned i = 0; i < registers; ++i)
            output(any(), i, "xyzw");
        statements(0, 0);
        for (unsigned i = 1; i < registers; ++i)
            output(vector("@load_reg (%r" + to_string(i) + ")"), i, mask());
        return m_text + "}\n";
    }

private:
    static constexpr unsigned registers = 4;

    unsigned below(size_t limit) { return unsigned(m_random() % limit); }
    void line(const std::string &text) { m_text += text + '\n'; }

    std::string value(const std::string &shape, const std::string &definition)
    {
        std::string name = "%v" + to_string(++m_count);
        line(shape + ' ' + name + " = " + definition);
        return name;
    }

    std::string vector(const std::string &definition) { return m_visible.emplace_back(value("32x4", definition)); }

    /// Mostly the latest, so that chains of single uses form.
    std::string any() { return below(2) ? m_visible.back() : m_visible[below(m_visible.size())]; }

    std::string source(unsigned components = 4)
    {
        std::string text = any() + '.';
        for (unsigned i = 0; i < components; ++i)
            text += "xyzw"[below(4)];
        return text;
    }

    std::string mask()
    {
        std::string text;
        forEachChannel(Mask(1 + below(allChannels)), [&](unsigned channel) { text += "xyzw"[channel]; });
        return text;
    }

    std::string index() { return value("32", "iand " + value("32", "f2i32 " + source(1)) + ", %three"); }

    void output(const std::string &from, unsigned location, const std::string &written)
    {
        line("@store_output (" + from + ", %zero) (range=1, location=" + to_string(location) + ", wrmask=" + written +
             ")");
    }

    void statements(unsigned depth, unsigned loops)
    {
        const size_t visible = m_visible.size();
        for (unsigned left = depth == 0 ? 30 : 2 + below(8); left > 0; --left) {
            const unsigned kind = below(depth < 3 ? 18 : 16);
            if (kind == 16)
                branch(depth, loops);
            else if (kind == 17)
                loop(depth, loops);
            else if (kind >= 14)
                wideStatement();
            else
                statement(kind);
        }
        m_visible.resize(visible);
    }

    void statement(unsigned kind)
    {
        constexpr const char *unary[] = {"fneg ", "fabs ", "fsat ", "mov "};
        const std::string reg = "%r" + to_string(below(registers));
        const std::string first = source();
        const std::string second = source();
        const std::string whole = any();
        const std::string written = mask();
        switch (kind) {
        case 0: vector("fadd " + first + ", " + second); break;
        case 1: vector("fmin " + first + ", " + second); break;
        case 2:
        case 3: vector(unary[below(4)] + first); break;
        case 4: vector("vec4 " + whole + ".x, " + source(1) + ", " + whole + ".w, " + m_visible.front() + ".y"); break;
        case 5: vector("fsqrt " + value("32x4", "fabs " + first)); break;
        case 6: vector("load_const (0.5, -1.0, " + to_string(below(9)) + ".0, 2.0)"); break;
        case 7:
        case 8: vector("@load_reg (" + reg + ")"); break;
        case 9:
        case 10: line("@store_reg (" + whole + ", " + reg + ") (wrmask=" + written + ")"); break;
        case 11: vector("@load_reg_indirect (%array, " + index() + ")"); break;
        case 12: line("@store_reg_indirect (" + whole + ", %array, " + index() + ") (wrmask=" + written + ")"); break;
        default: output(whole, below(registers), written); break;
        }
    }

    /// A 64-bit value, from words in any two channels or from other such values.
    std::string wide(unsigned depth)
    {
        const unsigned kind = below(depth < 2 ? 7 : 4);
        if (kind < 2)
            return kind == 0 ? "%large" : value("64", "@load_reg (%wide)");
        if (kind < 4) {
            const std::string low = any() + '.' + "xyzw"[below(4)];
            const std::string high = kind == 2 ? source(1) : low.substr(0, low.size() - 1) + "yw"[below(2)];
            return value("64", "pack_64_2x32_split " + low + ", " + high);
        }
        const std::string first = wide(depth + 1);
        const std::string second = wide(depth + 1);
        if (kind == 4)
            return value("64", "iadd " + first + ", " + second);
        if (kind == 5)
            return value("64", "ishl " + first + ", " + index());
        const std::string less = value("32", "ult32 " + first + ", " + second);
        return value("64", "b32csel " + less + ", " + first + ", " + second);
    }

    /// The words may be any bits, so no float instruction gets them. Mostly they stay side by side.
    void wideStatement()
    {
        const std::string results[] = {wide(0), wide(0)};
        if (below(2))
            line("@store_reg (" + results[below(2)] + ", %wide)");
        std::vector<std::string> words;
        for (unsigned i = 0; i < channelCount; ++i)
            words.push_back(value("32", std::string("unpack_64_2x32_split_") + "xy"[i % 2] + ' ' + results[i / 2]));
        std::swap(words[below(4)], words[below(2) ? 0 : below(4)]);
        const std::string all = value("32x4", "vec4 " + words[0] + ", " + words[1] + ", " + words[2] + ", " + words[3]);
        const std::string written = below(2) ? "xyzw" : mask();
        output(all, below(registers), written);
    }

    void branch(unsigned depth, unsigned loops)
    {
        const std::string left = source(1);
        line("if " + value("32", "flt32 " + left + ", " + source(1)) + " {");
        statements(depth + 1, loops);
        if (loops > 0 && below(2))
            line(below(2) ? "break" : "continue");
        line("} else {");
        if (below(2))
            statements(depth + 1, loops);
        line("}");
    }

    void loop(unsigned depth, unsigned loops)
    {
        const std::string counter = "%count" + to_string(loops);
        line("@store_reg (%zero, " + counter + ")\nloop {");
        const std::string count = value("32", "@load_reg (" + counter + ")");
        line("@store_reg (" + value("32", "iadd " + count + ", %one") + ", " + counter + ")");
        line("if " + value("32", "ige32 " + count + ", %three") + " {\nbreak\n}");
        statements(depth + 1, loops + 1);
        line("}");
    }

    std::mt19937 m_random;
    std::string m_text;
    std::vector<std::string> m_visible;
    unsigned m_count = 0;
};

} // namespace

std::string randomShader(uint32_t seed)
{
    return Generator(seed).shader();
}

} // namespace passlens::tgsi
