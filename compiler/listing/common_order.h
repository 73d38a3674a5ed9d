#pragma once

#include <span>
#include <vector>

namespace passlens {

inline size_t mixHash(size_t seed, size_t value)
{
    seed = (seed ^ value) * 0x9e3779b97f4a7c15;
    return seed ^ seed >> 29;
}

struct Match
{
    int a = 0;
    int b = 0;
};

/// A longest common subsequence. An item that occurs very often is matched only near its like place on the other side,
/// which keeps the time almost linear however much the sides differ.
std::vector<Match> findCommonOrder(std::span<const size_t> a, std::span<const size_t> b);

} // namespace passlens
