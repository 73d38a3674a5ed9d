#pragma once

#include <optional>
#include <string>
#include <utility>

namespace passlens::host {

/// One end of a pair of local sockets, which carries whole messages. No program that is started inherits it.
class Socket
{
public:
    explicit Socket(int descriptor = -1) : m_descriptor(descriptor) {}
    Socket(Socket &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    Socket &operator=(Socket other) noexcept
    {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~Socket();

    /// Neither is open if the system has none to spare.
    static std::pair<Socket, Socket> makePair();

    bool isOpen() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }

    /// A signal handler may call this and isHungUp(). The other end gets a copy of `enclosed`.
    bool send(std::string_view message, const Socket *enclosed = nullptr) const;
    /// Waits for a message. There is none once either end has hung up.
    std::optional<std::string> receive(Socket *enclosed = nullptr) const;
    /// Any thread may call it.
    void hangUp() const;
    bool isHungUp() const;

private:
    int m_descriptor;
};

} // namespace passlens::host
