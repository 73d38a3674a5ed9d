#pragma once

#include "compiler/pipeline/compilation.h"

#include <stop_token>
#include <unordered_map>

namespace passlens {

/// One wording of a line, and the steps after which it stands.
struct LineVersion
{
    enum class Start : uint8_t {
        Listed, ///< In the first listing of its language.
        Added,
        Changed,
        Moved,
        Respelled, ///< Only a comment is another, or one of Mesa's numbers. That touches no line.
    };

    int from = 0;
    int until = 0;     ///< The first step that lacks it.
    int touchedBy = 0; ///< The step that last made, changed or moved the line.
    int previous = -1;
    int next = -1;
    Start start = Start::Listed;
    bool isRemoved = false; ///< By `until`, rather than changed or translated.

    bool standsAt(int step) const { return from <= step && step < until; }
};

/// Every version of every line of a stage, in any language. A line costs memory only when a step touches it.
class Chronicle
{
public:
    /// Reads each step's listing once. The result is incomplete once `stop` is requested.
    explicit Chronicle(const StageResult &stage, const std::stop_token &stop = {});

    /// In the order of their steps, and within one in the order of the text.
    const std::vector<LineVersion> &versions() const { return m_versions; }
    /// Has a line for each version, and no blocks.
    const Listing &wordings() const { return m_wordings; }
    const Line &lineOf(int version) const { return m_wordings.lines[version]; }

    /// The version that stands after a step, or -1.
    int find(int step, Ref key) const;
    /// The earliest that this one continues.
    int firstOf(int version) const;

private:
    /// Consecutive steps in which a key means the same.
    struct Era
    {
        int firstStep = 0;
        std::unordered_map<uint64_t, int> latest{}; ///< By key.
    };

    void addChanges(const Listing &before, const Listing &after, int step);
    void add(const Listing &listing, int line, int step, LineVersion::Start start);
    void endEra(int step);

    Listing m_wordings;
    std::vector<LineVersion> m_versions;
    std::vector<Era> m_eras;
};

/// The SIMD width whose machine code stories and searches go on into: that of `chosen`, or for null the narrowest.
int widthToFollow(const StageResult &stage, const Assembly *chosen = nullptr);

} // namespace passlens
