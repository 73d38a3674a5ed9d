#pragma once

#include <cstdint>
#include <random>

/// The value of a float or a double.
double realOf(uint64_t bits, unsigned bitSize);
uint64_t bitsOfReal(double value, unsigned bitSize);

/// From -4 to 4, and never 0.
uint64_t moderateReal(std::mt19937 &random, unsigned bitSize);
/// Any bits but those of a signalling NaN. Half of the results are edge cases of floats or of integers.
uint64_t awkwardNumber(std::mt19937 &random, unsigned bitSize);
/// Ends the 64 bits early, with a one and then zeros. Rounding such numbers, or their sums and products, meets ties.
uint64_t withShortTail(std::mt19937 &random, uint64_t bits);
/// A double of either sign that is a few ulps from the given one, or up to 110 powers of two below it.
uint64_t nearDouble(std::mt19937 &random, uint64_t bits);
