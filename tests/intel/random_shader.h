#pragma once

#include <QString>

constexpr unsigned randomShaderUbos = 2;
constexpr unsigned randomShaderUboBytes = 2048;
constexpr char randomShaderHeader[] = "frag\nnum_ubos: 2\nnum_ssbos: 1\nscratch_size: 32";

/// The body of a lowered fragment shader on integers, with divergent ifs, loops, jumps and discards, and more live
/// values than 32 registers hold. Its coverage mask picks the part of storage buffer 0 that it writes. Half of the
/// seeds have 64-bit integers and doubles too. Three in five have values, conditions and loops that are uniform but for
/// the branches around them.
QString randomShaderBody(unsigned seed);
