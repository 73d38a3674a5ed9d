#pragma once

#include "compiler/support/diagnostic.h"

#include <optional>
#include <utility>

namespace passlens {

/// A value, or the diagnostic that says why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_value(std::move(value)) {}
    Result(Diagnostic error) : m_error(std::move(error)) {}

    explicit operator bool() const { return m_value.has_value(); }
    T &operator*() { return *m_value; }
    const T &operator*() const { return *m_value; }
    T *operator->() { return &*m_value; }
    const T *operator->() const { return &*m_value; }
    const Diagnostic &error() const { return *m_error; }

private:
    std::optional<T> m_value;
    std::optional<Diagnostic> m_error;
};

} // namespace passlens
