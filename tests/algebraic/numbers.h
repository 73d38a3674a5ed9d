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
