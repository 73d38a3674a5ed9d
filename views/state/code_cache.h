#pragma once

#include "compiler/listing/dense_numbers.h"
#include "compiler/listing/diff.h"
#include "views/state/step_choice.h"

#include <list>
#include <mutex>

namespace passlens {

/// A step and the one that it is compared with.
struct StepPair
{
    const StageResult *stage = nullptr;
    int base = -1;
    int step = -1;
    bool wantsDenseNumbers = false;

    friend bool operator==(const StepPair &, const StepPair &) = default;
};

/// All that takes time in showing a StepPair.
struct PairCode
{
    std::optional<DenseNumbers> numbers{}; ///< If they are in force, and then the listings have them.
    std::shared_ptr<const Listing> base{};
    std::shared_ptr<const Listing> step{};
    std::shared_ptr<const Diff> diff{}; ///< Null if there is no base, or if it is in another language.
};

/// The listings and diffs of one compilation that were last wanted. Any thread may ask. What one thread is making,
/// another waits for.
class CodeCache
{
public:
    explicit CodeCache(std::shared_ptr<const Compilation> compilation);

    const Compilation *compilation() const { return m_compilation.get(); }
    /// With the IR's own ids.
    std::shared_ptr<const Listing> listing(const StageResult &stage, int step);
    std::shared_ptr<const PairCode> code(const StepPair &pair);
    /// code() will answer without a pause that the user would notice.
    bool isAtHand(const StepPair &pair);
    /// Makes code() piece by piece on this thread alone, so that it soon gives way to a pair that is really wanted.
    void prepare(const StepPair &pair, const std::stop_token &stop);
    /// Makes what the views will ask for as soon as they hear of this compilation.
    void prepare(const StepChoice &choice, const std::stop_token &stop);

private:
    /// The most recently used is first.
    template <typename Key, typename Value>
    class Shelf
    {
    public:
        explicit Shelf(size_t room) : m_room(room) {}

        std::shared_ptr<const Value> get(const Key &key, const std::function<Value()> &make);
        bool has(const Key &key);

    private:
        struct Entry;

        size_t m_room;
        std::mutex m_mutex;
        std::list<std::pair<Key, std::shared_ptr<Entry>>> m_entries;
    };

    PairCode makeCode(const StepPair &pair);

    std::shared_ptr<const Compilation> m_compilation;
    Shelf<const Step *, Listing> m_listings;
    Shelf<const Step *, Listing> m_ends; ///< SPIR-V and assembly, which other steps must not push out.
    Shelf<StepPair, PairCode> m_pairs;
};

/// Whether a step's listing takes more than a few milliseconds to make.
bool isLarge(const StageResult &stage, int step);
/// Whether dense numbers can stand for a step's ids. The validator's findings quote ids.
bool isNumberable(const StageResult &stage, int step);

} // namespace passlens
