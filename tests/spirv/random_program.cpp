#include "tests/spirv/random_program.h"

namespace passlens::test {
namespace {

constexpr uint32_t tripCount = 3;
constexpr uint32_t caseCount = 4;

void mix(uint32_t &h, uint32_t number)
{
    h = h * 2654435761u + number;
}

} // namespace

RandomProgram::RandomProgram(uint32_t seed) : m_random(seed)
{
    for (int i = 0; i < 2; ++i) {
        for (Statement &statement : makeList(0, false, false))
            m_body.push_back(std::move(statement));
    }
}

RandomProgram::List RandomProgram::makeList(int depth, bool canBreak, bool canContinue)
{
    List list;
    for (uint32_t count = 1 + below(2); count > 0; --count) {
        const auto kind = depth >= 4 || below(4) == 0 ? Kind::Mix : below(3) == 0 ? Kind::If : Kind(1 + below(5));
        const bool isLoop = kind >= Kind::For && kind <= Kind::DoWhile;
        const uint32_t lists = kind == Kind::If ? 1 + below(2) : kind == Kind::Switch ? caseCount : isLoop;
        Statement statement{kind, below(kind == Kind::Switch ? caseCount + 1 : 16)};
        for (uint32_t i = 0; i < lists; ++i) {
            statement.lists.push_back(makeList(depth + (kind == Kind::Switch ? 1 + int(below(3)) : 1),
                                               canBreak || kind != Kind::If, canContinue || isLoop));
        }
        list.push_back(std::move(statement));
    }
    const uint32_t ending = below(12);
    if (ending < 3 && canBreak)
        list.push_back({Kind::Break});
    else if (ending < 5 && canContinue)
        list.push_back({Kind::Continue});
    else if (ending == 5 && depth > 1)
        list.push_back({Kind::Return});
    return list;
}

std::string RandomProgram::text() const
{
    return "uint walk(uint h) {\n" + print(m_body, 0) + "return ~h;\n}\n";
}

std::string RandomProgram::print(const List &list, int depth)
{
    std::string text;
    for (const Statement &statement : list)
        text += print(statement, depth) + '\n';
    return text;
}

std::string RandomProgram::print(const Statement &statement, int depth)
{
    const std::string number = std::to_string(statement.number) + 'u';
    const std::string i = 'i' + std::to_string(depth);
    const std::string trips = std::to_string(tripCount);
    const auto braced = [&](size_t index) { return "{\n" + print(statement.lists[index], depth + 1) + '}'; };
    switch (statement.kind) {
    case Kind::Mix: return "h = h * 2654435761u + " + number + ';';
    case Kind::If:
        return "if ((h >> " + number + " & 256u) != 0u) " + braced(0) +
               (statement.lists.size() > 1 ? " else " + braced(1) : "");
    case Kind::For: return "for (int " + i + " = 0; " + i + " < " + trips + "; ++" + i + ", h += 77u) " + braced(0);
    case Kind::While: return "{ int " + i + " = 0; while (" + i + "++ < " + trips + ") " + braced(0) + '}';
    case Kind::DoWhile: return "{ int " + i + " = 0; do " + braced(0) + " while (++" + i + " < " + trips + "); }";
    case Kind::Switch: {
        std::string text = "switch ((h >> 9) % 5u) {\n";
        for (uint32_t c = 0; c < caseCount; ++c)
            text += (c == statement.number ? "default: " : "case " + std::to_string(c) + "u: ") + braced(c) + '\n';
        return text + '}';
    }
    case Kind::Break: return "break;";
    case Kind::Continue: return "continue;";
    case Kind::Return: break;
    }
    return "return h;";
}

uint32_t RandomProgram::evaluate(uint32_t h) const
{
    return execute(m_body, h) == Kind::Return ? h : ~h;
}

RandomProgram::Kind RandomProgram::execute(const List &list, uint32_t &h)
{
    for (const Statement &statement : list) {
        if (const Kind jump = execute(statement, h); jump != Kind::Mix)
            return jump;
    }
    return Kind::Mix;
}

RandomProgram::Kind RandomProgram::execute(const Statement &statement, uint32_t &h)
{
    Kind jump = Kind::Mix;
    switch (statement.kind) {
    case Kind::Mix: mix(h, statement.number); return Kind::Mix;
    case Kind::If: {
        const size_t branch = h >> statement.number & 256 ? 0 : 1;
        return branch < statement.lists.size() ? execute(statement.lists[branch], h) : Kind::Mix;
    }
    case Kind::For:
    case Kind::While:
    case Kind::DoWhile:
        for (uint32_t trip = 0; trip < tripCount; ++trip) {
            jump = execute(statement.lists[0], h);
            if (jump == Kind::Break || jump == Kind::Return)
                break;
            h += statement.kind == Kind::For ? 77 : 0;
        }
        return jump == Kind::Return ? jump : Kind::Mix;
    case Kind::Switch: {
        const uint32_t selector = (h >> 9) % 5;
        for (uint32_t c = selector < caseCount ? selector : statement.number; c < caseCount && jump == Kind::Mix; ++c)
            jump = execute(statement.lists[c], h);
        return jump == Kind::Break ? Kind::Mix : jump;
    }
    default: return statement.kind;
    }
}

} // namespace passlens::test
