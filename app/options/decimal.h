#pragma once

#include <string>

namespace passlens {

/// A transform for options that are numbers, since CLI11 takes one with a leading zero for octal.
inline std::string withoutLeadingZeros(std::string number)
{
    size_t zeros = 0;
    while (zeros + 1 < number.size() && number[zeros] == '0' && number[zeros + 1] >= '0' && number[zeros + 1] <= '9')
        ++zeros;
    number.erase(0, zeros);
    return number;
}

} // namespace passlens
