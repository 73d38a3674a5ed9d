#include "compiler/input/host/socket.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace passlens::host {
namespace {

/// Far more than any answer within the limits. A worker that has overwritten its own memory may claim any length.
constexpr uint64_t maxMessageBytes = uint64_t(1) << 30;

/// Room for one descriptor beside a message.
struct Enclosure
{
    alignas(cmsghdr) char bytes[CMSG_SPACE(sizeof(int))] = {};

    void attachTo(msghdr &header)
    {
        header.msg_control = bytes;
        header.msg_controllen = sizeof bytes;
    }
};

/// Repeats sendmsg() or recvmsg() until all the parts are through. Only the first call has the enclosure.
bool transferAll(msghdr header, const auto &transfer)
{
    while (true) {
        for (; header.msg_iovlen > 0 && header.msg_iov->iov_len == 0; --header.msg_iovlen)
            ++header.msg_iov;
        if (header.msg_iovlen == 0)
            return true;
        const ssize_t count = transfer(header);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        header.msg_control = nullptr;
        header.msg_controllen = 0;
        auto rest = size_t(count);
        for (iovec *part = header.msg_iov; rest > 0; ++part) {
            const size_t done = std::min(rest, part->iov_len);
            *part = {static_cast<char *>(part->iov_base) + done, part->iov_len - done};
            rest -= done;
        }
    }
}

msghdr headerOf(iovec *parts, size_t count)
{
    msghdr header{};
    header.msg_iov = parts;
    header.msg_iovlen = count;
    return header;
}

} // namespace

Socket::~Socket()
{
    if (isOpen())
        close(m_descriptor);
}

std::pair<Socket, Socket> Socket::makePair()
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return {Socket(), Socket()};
    return {Socket(ends[0]), Socket(ends[1])};
}

bool Socket::send(std::string_view message, const Socket *enclosed) const
{
    uint64_t length = message.size();
    iovec parts[] = {{&length, sizeof length}, {const_cast<char *>(message.data()), message.size()}};
    msghdr header = headerOf(parts, std::size(parts));
    Enclosure enclosure;
    if (enclosed) {
        enclosure.attachTo(header);
        cmsghdr *rights = CMSG_FIRSTHDR(&header);
        rights->cmsg_len = CMSG_LEN(sizeof(int));
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(rights), &enclosed->m_descriptor, sizeof(int));
    }
    return transferAll(header, [&](const msghdr &rest) { return sendmsg(m_descriptor, &rest, MSG_NOSIGNAL); });
}

std::optional<std::string> Socket::receive(Socket *enclosed) const
{
    const auto receivePart = [&](msghdr &rest) {
        const ssize_t count = recvmsg(m_descriptor, &rest, MSG_WAITALL | MSG_CMSG_CLOEXEC);
        if (const cmsghdr *rights = count > 0 && enclosed ? CMSG_FIRSTHDR(&rest) : nullptr) {
            int descriptor = -1;
            std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
            *enclosed = Socket(descriptor);
        }
        return count;
    };
    uint64_t length = 0;
    iovec part{&length, sizeof length};
    msghdr header = headerOf(&part, 1);
    Enclosure enclosure;
    if (enclosed)
        enclosure.attachTo(header);
    if (!transferAll(header, receivePart) || length > maxMessageBytes)
        return std::nullopt;
    std::string message(length, '\0');
    part = {message.data(), message.size()};
    return transferAll(headerOf(&part, 1), receivePart) ? std::optional(std::move(message)) : std::nullopt;
}

void Socket::hangUp() const
{
    shutdown(m_descriptor, SHUT_RDWR);
}

bool Socket::isHungUp() const
{
    pollfd watched{m_descriptor, POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0;
}

} // namespace passlens::host
