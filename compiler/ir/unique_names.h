#pragma once

#include <string>
#include <unordered_map>

namespace passlens {

/// Hands out each name once, so that the text form can refer to things by name: x, x#2, x#3.
class UniqueNames
{
public:
    std::string take(std::string_view wanted)
    {
        const std::string base(wanted.empty() ? "unnamed" : wanted);
        std::string name = base;
        while (!m_counts.emplace(name, 1).second)
            name = base + '#' + std::to_string(++m_counts[base]);
        return name;
    }

private:
    std::unordered_map<std::string, unsigned> m_counts;
};

} // namespace passlens
