// The mock hides the real GPUs from libdrm's list. A driver that looks for them by itself, as another vendor's would,
// comes through these forms of open(), which refuse every device but null, zero, random and their like.
#include <cerrno>
#include <cstdarg>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace {

constexpr unsigned memoryDevicesMajor = 1;

int openUnlessDevice(int folder, const char *path, int flags, mode_t mode)
{
    struct stat status = {};
    if (fstatat(folder, path, &status, 0) == 0 && S_ISCHR(status.st_mode) &&
        major(status.st_rdev) != memoryDevicesMajor) {
        errno = EACCES;
        return -1;
    }
    return int(syscall(SYS_openat, folder, path, flags | O_LARGEFILE, mode));
}

mode_t takeMode(int flags, va_list arguments)
{
    return (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(arguments, mode_t) : 0;
}

} // namespace

extern "C" {

int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = takeMode(flags, arguments);
    va_end(arguments);
    return openUnlessDevice(AT_FDCWD, path, flags, mode);
}

int openat(int folder, const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = takeMode(flags, arguments);
    va_end(arguments);
    return openUnlessDevice(folder, path, flags, mode);
}

[[gnu::alias("open")]] int open64(const char *path, int flags, ...);
[[gnu::alias("openat")]] int openat64(int folder, const char *path, int flags, ...);

// What a fortified build calls where the flags are not constant.
int __open_2(const char *path, int flags)
{
    return openUnlessDevice(AT_FDCWD, path, flags, 0);
}

int __openat_2(int folder, const char *path, int flags)
{
    return openUnlessDevice(folder, path, flags, 0);
}

[[gnu::alias("__open_2")]] int __open64_2(const char *path, int flags);
[[gnu::alias("__openat_2")]] int __openat64_2(int folder, const char *path, int flags);
}
