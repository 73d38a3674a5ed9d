#include "compiler/exec/eu/validator.h"

#include <algorithm>

namespace passlens::exec::eu {

namespace {

/// An if or a loop that has begun. A loop has no instruction at its start: only its while says where that is.
struct Construct
{
    uint32_t start = 0;
    bool isLoop = false;
    uint32_t middle = 0;              ///< An if's else, or 0.
    uint32_t end = 0;                 ///< A loop's while.
    std::vector<uint32_t> skipping{}; ///< The branches in the current arm that may jump over the rest of it.
};

class BranchValidator
{
public:
    explicit BranchValidator(std::span<const Inst> code) : m_code(code) {}

    std::optional<Diagnostic> run()
    {
        std::vector<std::vector<uint32_t>> loopsFrom(m_code.size());
        for (auto position = uint32_t(m_code.size()); position-- > 0;) {
            const Inst &inst = m_code[position];
            if (inst.op == Op::While && inst.targets[0] <= position)
                loopsFrom[inst.targets[0]].push_back(position);
        }
        for (uint32_t position = 0; position < m_code.size() && !m_error; ++position) {
            for (const uint32_t end : loopsFrom[position])
                m_open.push_back({.start = position, .isLoop = true, .end = end});
            if (m_code[position].isBranch())
                visit(position);
        }
        if (!m_open.empty())
            require(false, m_open.back().start, TR_NOOP("Eu", "this 'if' has no 'endif'"));
        return m_error;
    }

private:
    bool require(bool holds, uint32_t position, Text complaint)
    {
        if (!holds && !m_error)
            m_error = m_code[position].error(complaint);
        return holds;
    }

    void visit(uint32_t position)
    {
        const Inst &inst = m_code[position];
        const bool forwards =
            inst.targets[0] > position && inst.targets[1] < m_code.size() && inst.targets[0] <= inst.targets[1];
        if (inst.op == Op::While)
            return closeLoop(position);
        if (!require(forwards, position,
                     TR_NOOP("Eu", "this branch must go forwards, and no further by JIP than by UIP")))
            return;
        if (inst.op == Op::If)
            return m_open.push_back({.start = position});
        if (inst.op == Op::Else)
            return startElse(position);
        if (inst.op == Op::EndIf)
            closeIf(position);
        else if (inst.op != Op::Halt)
            checkLoopExit(position);
        if (!m_open.empty())
            m_open.back().skipping.push_back(position);
    }

    bool inIf() const { return !m_open.empty() && !m_open.back().isLoop; }

    /// Channels may be waiting at the end of an arm or a loop, so the thread must not jump over it.
    void endArm(uint32_t position)
    {
        for (const uint32_t branch : m_open.back().skipping)
            require(m_code[branch].targets[0] <= position, branch,
                    TR_NOOP("Eu", "JIP lies past the end of the block, where other channels may be waiting"));
        m_open.back().skipping.clear();
    }

    void startElse(uint32_t position)
    {
        if (!require(inIf() && m_open.back().middle == 0, position, TR_NOOP("Eu", "this 'else' has no 'if'")))
            return;
        endArm(position);
        m_open.back().middle = position;
    }

    void closeIf(uint32_t position)
    {
        if (!require(inIf(), position, TR_NOOP("Eu", "this 'endif' has no 'if'")))
            return;
        endArm(position);
        const Construct &open = m_open.back();
        require(m_code[open.start].targets == std::array{open.middle != 0 ? open.middle + 1 : position, position},
                open.start, TR_NOOP("Eu", "'if' must name the start of its other arm, and then its 'endif'"));
        require(open.middle == 0 || m_code[open.middle].targets == std::array{position, position}, open.middle,
                TR_NOOP("Eu", "'else' must name its 'endif'"));
        m_open.pop_back();
    }

    void checkLoopExit(uint32_t position)
    {
        const auto loop =
            std::find_if(m_open.rbegin(), m_open.rend(), [](const Construct &open) { return open.isLoop; });
        require(loop != m_open.rend() && m_code[position].targets[1] == loop->end, position,
                TR_NOOP("Eu", "UIP must be the 'while' of the innermost loop"));
    }

    void closeLoop(uint32_t position)
    {
        if (!require(!m_open.empty() && m_open.back().end == position && m_open.back().isLoop, position,
                     TR_NOOP("Eu", "'while' must go back to the start of a loop that holds only whole blocks")))
            return;
        endArm(position);
        m_open.pop_back();
    }

    std::span<const Inst> m_code;
    std::vector<Construct> m_open;
    std::optional<Diagnostic> m_error;
};

} // namespace

std::optional<Diagnostic> validateBranches(std::span<const Inst> code)
{
    return BranchValidator(code).run();
}

} // namespace passlens::exec::eu
