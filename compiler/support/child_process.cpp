#include "compiler/support/child_process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;
using End = ChildResult::End;

constexpr std::chrono::milliseconds watchInterval{1};

/// Unlike a pipe it never blocks its writer, and a debug build writes a line at a time.
class MemoryFile
{
public:
    MemoryFile()
    {
        // Its number must not be one of those that the child's streams are about to get.
        const int low = memfd_create("passlens", MFD_CLOEXEC);
        m_descriptor = low < 0 ? low : fcntl(low, F_DUPFD_CLOEXEC, notesDescriptor + 1);
        if (low >= 0)
            close(low);
    }
    MemoryFile(const MemoryFile &) = delete;
    ~MemoryFile() { close(m_descriptor); }

    int descriptor() const { return m_descriptor; }
    bool fill(std::string_view bytes) const
    {
        return pwrite(m_descriptor, bytes.data(), bytes.size(), 0) == std::ssize(bytes);
    }

    size_t size() const
    {
        struct stat status = {};
        return fstat(m_descriptor, &status) == 0 ? size_t(status.st_size) : 0;
    }

    std::string read(size_t limit) const
    {
        std::string bytes(std::min(size(), limit), '\0');
        bytes.resize(size_t(std::max<ssize_t>(pread(m_descriptor, bytes.data(), bytes.size(), 0), 0)));
        return bytes;
    }

private:
    int m_descriptor = -1;
};

struct Streams
{
    MemoryFile input, output, notes;

    std::array<int, notesDescriptor + 1> descriptors() const
    {
        return {input.descriptor(), output.descriptor(), output.descriptor(), notes.descriptor()};
    }
};

ChildResult watch(pid_t child, const Streams &streams, const ChildLimits &limits, const std::stop_token &stop)
{
    const Clock::time_point deadline = Clock::now() + limits.time;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const bool printsTooMuch = streams.output.size() + streams.notes.size() > limits.outputBytes;
        if (stop.stop_requested() || printsTooMuch || Clock::now() > deadline) {
            kill(child, SIGKILL);
            while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
            }
            return {stop.stop_requested() ? End::Cancelled : printsTooMuch ? End::TooMuchOutput : End::OutOfTime};
        }
        std::this_thread::sleep_for(watchInterval);
    }
    return WIFSIGNALED(status) ? ChildResult{End::Signalled, WTERMSIG(status)}
                               : ChildResult{End::Exited, WEXITSTATUS(status)};
}

} // namespace

int startChild(std::vector<std::string> words, std::span<const int> streams, pid_t &child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = 0;
    for (int number = 0; number < std::ssize(streams) && error == 0; ++number) {
        error = streams[number] == noStream ? posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
                                            : posix_spawn_file_actions_adddup2(&actions, streams[number], number);
    }
    // The window may have a GPU open.
    error = error != 0 ? error : posix_spawn_file_actions_addclosefrom_np(&actions, int(streams.size()));
    std::vector<char *> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string &word) { return word.data(); });
    error = error != 0 ? error : posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

Result<ChildResult> runChild(const std::string &program, std::string_view input, const ChildLimits &limits,
                             const std::stop_token &stop, std::vector<std::string> arguments)
{
    const Streams streams;
    pid_t child = 0;
    arguments.insert(arguments.begin(), program);
    if (const int error = streams.input.fill(input) ? startChild(arguments, streams.descriptors(), child) : errno)
        return Diagnostic({},
                          {TR_NOOP("Input", "cannot start {0}: {1}"), program, std::generic_category().message(error)});
    ChildResult result = watch(child, streams, limits, stop);
    if (result.end != End::Cancelled) {
        result.output = streams.output.read(limits.outputBytes);
        result.notes = streams.notes.read(limits.outputBytes);
    }
    return result;
}

} // namespace passlens
