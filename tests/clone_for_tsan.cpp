// QProcess starts its child by a clone() that shares memory. ThreadSanitizer takes every clone() for a fork(), and then
// aborts. This stands in front of its interceptor, and makes the call a true fork.

#include <cstdarg>

#include <sched.h>
#include <sys/types.h>

extern "C" {

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int __interceptor_clone(int (*run)(void *), void *stack, int flags, void *argument, pid_t *parent, void *storage,
                        pid_t *child);

int clone(int (*run)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    auto *parent = va_arg(more, pid_t *);
    va_end(more);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parent, nullptr, nullptr);
}
}
