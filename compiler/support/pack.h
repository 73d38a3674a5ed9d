#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <tuple>

// Values as bytes, for another process of the same build. A value is trivially copyable, a string, a vector, or a
// struct with `static auto fields(auto &self)`, which ties its members.
namespace passlens {

template <typename T>
void packInto(std::string &bytes, const T &value)
{
    if constexpr (requires { T::fields(value); }) {
        std::apply([&](const auto &...field) { (packInto(bytes, field), ...); }, T::fields(value));
    } else if constexpr (std::is_trivially_copyable_v<T>) {
        bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
    } else if constexpr (std::is_arithmetic_v<typename T::value_type>) {
        packInto(bytes, value.size());
        bytes.append(reinterpret_cast<const char *>(value.data()), value.size() * sizeof value[0]);
    } else {
        packInto(bytes, value.size());
        for (const auto &element : value)
            packInto(bytes, element);
    }
}

template <typename... Values>
std::string pack(const Values &...values)
{
    std::string bytes;
    (packInto(bytes, values), ...);
    return bytes;
}

inline bool takeBytes(std::string_view &bytes, void *target, size_t count)
{
    if (count > bytes.size())
        return false;
    bytes.remove_prefix(bytes.copy(static_cast<char *>(target), count));
    return true;
}

/// Takes a value off the start of the bytes, and says whether they held one.
template <typename T>
bool unpack(std::string_view &bytes, T &value)
{
    if constexpr (requires { T::fields(value); }) {
        return std::apply([&](auto &...field) { return (unpack(bytes, field) && ...); }, T::fields(value));
    } else if constexpr (std::is_trivially_copyable_v<T>) {
        return takeBytes(bytes, &value, sizeof value);
    } else {
        size_t count = 0;
        if (!unpack(bytes, count) || count > bytes.size())
            return false;
        value.resize(count);
        if constexpr (std::is_arithmetic_v<typename T::value_type>) {
            return takeBytes(bytes, value.data(), count * sizeof value[0]);
        } else {
            bool isWhole = true;
            for (auto &element : value)
                isWhole = isWhole && unpack(bytes, element);
            return isWhole;
        }
    }
}

} // namespace passlens
