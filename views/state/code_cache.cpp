#include "views/state/code_cache.h"

#include "compiler/listing/machine_details.h"
#include "compiler/listing/widths.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace passlens {
namespace {

constexpr int fewestLargeInstructions = 3000;
/// A log may have thousands of shaders, of which one is looked at.
constexpr size_t mostPreparedStages = 6;

size_t preparedStages(const Compilation *compilation)
{
    return compilation && !compilation->isLog() ? std::min(compilation->stages.size(), mostPreparedStages) : 0;
}

/// The assembly is always in sight, and SPIR-V is the slowest language to list.
bool isAnEnd(const StageResult &stage, int step)
{
    return stage.steps[step].language == Language::Spirv ||
           std::ranges::count(stage.assemblies, step, &Assembly::step) != 0;
}

} // namespace

template <typename Key, typename Value>
struct CodeCache::Shelf<Key, Value>::Entry
{
    std::mutex making;
    std::shared_ptr<const Value> value;
    std::atomic<bool> isMade = false;
};

template <typename Key, typename Value>
std::shared_ptr<const Value> CodeCache::Shelf<Key, Value>::get(const Key &key, const std::function<Value()> &make)
{
    std::unique_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_entries, [&](const auto &entry) { return entry.first == key; });
    if (found == m_entries.end())
        m_entries.emplace_front(key, std::make_shared<Entry>());
    else
        m_entries.splice(m_entries.begin(), m_entries, found);
    const std::shared_ptr<Entry> entry = m_entries.front().second;
    if (m_entries.size() > m_room)
        m_entries.pop_back();
    lock.unlock();

    const std::lock_guard making(entry->making);
    if (!entry->value)
        entry->value = std::make_shared<const Value>(make());
    entry->isMade = true;
    return entry->value;
}

template <typename Key, typename Value>
bool CodeCache::Shelf<Key, Value>::has(const Key &key)
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_entries,
                               [&](const auto &entry) { return entry.first == key && entry.second->isMade; });
}

bool isLarge(const StageResult &stage, int step)
{
    return step >= 0 && stage.steps[step].instructions >= fewestLargeInstructions;
}

bool isNumberable(const StageResult &stage, int step)
{
    return step >= 0 && stage.steps[step].language == Language::Ir && violationsAt(stage, step).empty();
}

CodeCache::CodeCache(std::shared_ptr<const Compilation> compilation)
    : m_compilation(std::move(compilation)), m_listings(6 + 2 * preparedStages(m_compilation.get())),
      m_ends(3 + 4 * preparedStages(m_compilation.get())), m_pairs(3 + preparedStages(m_compilation.get()))
{}

std::shared_ptr<const Listing> CodeCache::listing(const StageResult &stage, int step)
{
    const int maker = lastChangeUpTo(stage, step);
    return (isAnEnd(stage, maker) ? m_ends : m_listings).get(&stage.steps[maker], [&] { return stage.listing(maker); });
}

std::shared_ptr<const PairCode> CodeCache::code(const StepPair &pair)
{
    return m_pairs.get(pair, [&] { return makeCode(pair); });
}

bool CodeCache::isAtHand(const StepPair &pair)
{
    return (!isLarge(*pair.stage, pair.step) && !isLarge(*pair.stage, pair.base)) || m_pairs.has(pair);
}

PairCode CodeCache::makeCode(const StepPair &pair)
{
    const StageResult &stage = *pair.stage;
    const bool areComparable = pair.base >= 0 && sharesIds(stage.steps[pair.base], stage.steps[pair.step]);
    // Another thread lists the base. The pressure bars of both sides need the use of registers.
    const std::future<void> other =
        std::async(isLarge(stage, pair.base) ? std::launch::async : std::launch::deferred, [&] {
            if (const auto base = pair.base >= 0 ? listing(stage, pair.base) : nullptr; areComparable)
                registerUsageOf(*base);
        });
    PairCode code{.step = listing(stage, pair.step)};
    registerUsageOf(*code.step);
    code.base = pair.base >= 0 ? listing(stage, pair.base) : nullptr;

    const bool areValid = violationsAt(stage, pair.step).empty() && violationsAt(stage, pair.base).empty();
    if (pair.wantsDenseNumbers && areValid && (isNumberable(stage, pair.step) || isNumberable(stage, pair.base))) {
        code.numbers.emplace(*code.step, code.base ? *code.base : *code.step);
        for (std::shared_ptr<const Listing> *side : {&code.step, &code.base}) {
            if (*side && (*side)->language == Language::Ir)
                *side = std::make_shared<const Listing>(code.numbers->renumber(**side));
        }
    }
    if (areComparable)
        code.diff = std::make_shared<const Diff>(diffListings(*code.base, *code.step));
    other.wait();
    return code;
}

void CodeCache::prepare(const StepPair &pair, const std::stop_token &stop)
{
    for (const int step : {pair.step, pair.base}) {
        const auto made = step < 0 || stop.stop_requested() ? nullptr : listing(*pair.stage, step);
        if (made && !stop.stop_requested())
            registerUsageOf(*made);
    }
    if (!stop.stop_requested())
        code(pair);
}

void CodeCache::prepare(const StepChoice &choice, const std::stop_token &stop)
{
    for (size_t i = 0; i < preparedStages(m_compilation.get()) && !stop.stop_requested(); ++i) {
        const StageResult &stage = m_compilation->stages[i];
        const int step = choice.stepIn(stage);
        code({&stage, baseOf(stage, step, choice.pinnedIn(stage)), step, choice.wantsDenseNumbers});
        if (const Assembly *assembly = assemblyNear(stage.assemblies, choice.width))
            registerUsageOf(*listing(stage, assembly->step));
        for (int end = 0; end < int(stage.steps.size()) && !stop.stop_requested(); ++end) {
            if (isAnEnd(stage, end) && isLarge(stage, end))
                registerUsageOf(*listing(stage, end));
        }
    }
}

} // namespace passlens
