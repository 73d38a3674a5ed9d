#pragma once

#include "compiler/listing/register_usage.h"

namespace passlens {

/// An operand that the user has picked.
struct RegisterPick
{
    int access = -1;
    int onlyRegister = -1; ///< One of those that the operand spans, or -1 for all.

    friend bool operator==(RegisterPick, RegisterPick) = default;
};

struct RegisterUse
{
    int access = 0;
    /// It concerns the picked value. For a write these are the reads that it reaches. For a read they are the writes
    /// that reach it, and the other reads that those reach.
    bool sameValue = false;
};

/// Every access that shares a byte with the pick, itself included, in the order of the text.
std::vector<RegisterUse> findRegisterUses(const RegisterUsage &usage, RegisterPick pick);
/// The accesses whose bytes a read may get. One may be there twice.
std::vector<int> findReachingWrites(const RegisterUsage &usage, int read);
/// Indices of the lives that the pick is a part of.
std::vector<int> findLives(const RegisterUsage &usage, RegisterPick pick);

} // namespace passlens
