#pragma once

#include <span>
#include <vector>

namespace passlens {

struct Match
{
    int a = 0;
    int b = 0;
};

/// A longest common subsequence. An item that occurs very often is matched only near its like place on the other side,
/// which keeps the time almost linear however much the sides differ.
std::vector<Match> findCommonOrder(std::span<const size_t> a, std::span<const size_t> b);

} // namespace passlens
