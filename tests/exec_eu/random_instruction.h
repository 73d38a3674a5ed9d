#pragma once

#include "compiler/exec/eu/registers.h"

#include <random>

/// An arithmetic instruction on r2 to r9, which may well be invalid.
std::string randomInstruction(std::mt19937 &random);
/// With many zeros, small numbers, extremes and equal neighbours.
passlens::exec::eu::Registers randomRegisters(std::mt19937 &random);
