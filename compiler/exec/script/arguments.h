#pragma once

#include "compiler/exec/script/script.h"

namespace passlens::exec::script {

/// What the name of a scalar, vector or matrix type says.
struct NumberType
{
    static std::optional<NumberType> named(std::string_view name);

    BaseType base = BaseType::Float;
    uint32_t rows = 1;
    uint32_t columns = 1;
};

template <typename Value>
struct Choice
{
    std::string_view name;
    Value value;
};

/// Reads the words of one line, between which brackets, commas and semicolons count as spaces. It keeps the first
/// thing that is wrong, and from then on gives harmless values.
class Arguments
{
public:
    Arguments(std::string_view line, uint32_t number);

    bool atEnd() const { return m_next == m_words.size(); }
    /// Empty at the end.
    std::string_view peek() const { return atEnd() ? std::string_view() : m_words[m_next]; }
    /// Takes the words, which single spaces separate, if they all come next.
    bool accept(std::string_view words);
    std::string_view word();

    /// The bits of a scalar. A float or double in hexadecimal is its bit pattern.
    uint64_t bits(BaseType base);
    float real();
    /// The others are 0.
    Float4 reals(size_t count = 4);
    uint32_t whole(uint32_t least, uint32_t most);

    /// A word that is not among the choices may be one that OpenGL has, so it counts as unsupported.
    template <typename Value, size_t Count>
    Value choose(const Choice<Value> (&choices)[Count])
    {
        const std::string_view name = word();
        for (const Choice<Value> &choice : choices) {
            if (choice.name == name)
                return choice.value;
        }
        unsupported(name);
        return choices[0].value;
    }

    void malformed(Message why);
    void unsupported(std::string_view what);
    const std::optional<Verdict> &problem() const { return m_problem; }

private:
    std::vector<std::string_view> m_words;
    size_t m_next = 0;
    uint32_t m_line;
    std::optional<Verdict> m_problem;
};

/// Without its comment and the space around it.
std::string_view withoutComment(std::string_view line);
/// A scalar's bits as a test would write them.
std::string spell(BaseType base, uint64_t bits);
double toDouble(BaseType base, uint64_t bits);
uint64_t fromDouble(BaseType base, double value);

} // namespace passlens::exec::script
