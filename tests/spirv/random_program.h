#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace passlens::test {

/// A GLSL function `uint walk(uint h)` of random control flow. It hashes the path that it takes into h, and h chooses
/// the path, so one wrong turn changes the result.
class RandomProgram
{
public:
    explicit RandomProgram(uint32_t seed);

    std::string text() const;
    /// What the function returns, worked out without the compiler.
    uint32_t evaluate(uint32_t h) const;

private:
    enum class Kind { Mix, If, For, While, DoWhile, Switch, Break, Continue, Return };

    struct Statement;
    using List = std::vector<Statement>;

    struct Statement
    {
        Kind kind = Kind::Mix;
        uint32_t number = 0;       ///< What it mixes in, the bit that it tests, or which case is the default.
        std::vector<List> lists{}; ///< Branches, cases or a body.
    };

    uint32_t below(uint32_t limit) { return uint32_t(m_random() % limit); }
    List makeList(int depth, bool canBreak, bool canContinue);
    static std::string print(const List &list, int depth);
    static std::string print(const Statement &statement, int depth);
    /// Each gives the jump that ended it, or Mix if there was none.
    static Kind execute(const List &list, uint32_t &h);
    static Kind execute(const Statement &statement, uint32_t &h);

    std::mt19937 m_random;
    List m_body;
};

} // namespace passlens::test
