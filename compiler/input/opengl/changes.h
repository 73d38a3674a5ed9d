#pragma once

#include "compiler/support/message.h"

#include <cstdint>
#include <map>
#include <set>

namespace passlens {

/// Why the upgrade touched a word.
enum class Change : uint8_t {
    Qualifier,
    BuiltIn,
    Function,
    OwnName,
    Extension,
    Macro,
    Packing,
    Scope,
    IntegerCall,
    Constant,
};

using Changes = std::map<Change, std::set<std::string>>;

/// A sentence for each kind of change, with the words that it was made to.
std::vector<Message> describeChanges(const Changes &changes);

} // namespace passlens
