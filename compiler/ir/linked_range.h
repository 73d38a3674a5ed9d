#pragma once

namespace passlens {

/// Iterates over an intrusive list. It reads each link early, so the loop's body may remove or move the current item,
/// and does not visit what the body inserts right after it.
template <typename T, T *(*successor)(const T *)>
class LinkedRange
{
public:
    class Iterator
    {
    public:
        explicit Iterator(T *item) : m_item(item), m_next(item ? successor(item) : nullptr) {}
        T *operator*() const { return m_item; }
        Iterator &operator++() { return *this = Iterator(m_next); }
        bool operator!=(const Iterator &other) const { return m_item != other.m_item; }

    private:
        T *m_item;
        T *m_next;
    };

    explicit LinkedRange(T *first) : m_first(first) {}
    Iterator begin() const { return Iterator(m_first); }
    Iterator end() const { return Iterator(nullptr); }

private:
    T *m_first;
};

} // namespace passlens
