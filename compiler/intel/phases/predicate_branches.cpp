#include "compiler/intel/machine/variable_liveness.h"
#include "compiler/intel/phases/phases.h"

#include <optional>

namespace passlens::intel {

namespace {

/// An arm that no channel takes is skipped, so a branch pays for more instructions than these.
constexpr size_t longestArm = 3;

bool takesPredicate(const Inst &inst)
{
    const bool isCheap = inst.isArithmetic() && !inst.isMath() && inst.op != Op::Sel && inst.op != Op::Mach &&
                         inst.destination.isVirtual();
    return (isCheap || inst.isJump()) && !inst.noMask && inst.predicate == Predicate::None && !inst.writesFlag();
}

/// One side of an if.
struct Arm
{
    uint32_t first = 0;
    uint32_t end = 0;
    bool inverted = false; ///< It runs where the flag is clear.
    uint32_t othersAt = 0; ///< Where the other channels go on.
};

class BranchPredicator
{
public:
    explicit BranchPredicator(Program &program)
        : m_program(program), m_code(program.code), m_structure(program.code), m_liveness(program, m_structure)
    {}

    void run()
    {
        // Positions and liveness are those of the code as it was, so nothing moves until all is decided.
        std::vector<std::pair<uint32_t, Arm>> hoists;
        for (const Construct &construct : m_structure.constructs) {
            if (construct.open == nowhere || m_code[construct.open].op != Op::If)
                continue;
            if (const std::optional<Arm> arm = flatten(construct))
                hoists.emplace_back(construct.open, *arm);
        }
        // The later ones first, since an if may lie between another and its second arm.
        std::ranges::sort(hoists, std::greater(), [](const auto &hoist) { return hoist.first; });
        for (const auto &[open, arm] : hoists)
            std::rotate(m_code.begin() + open, m_code.begin() + arm.first, m_code.begin() + arm.end);
        m_program.sweep();
    }

private:
    std::span<Inst> codeOf(const Arm &arm) const { return std::span(m_code).subspan(arm.first, arm.end - arm.first); }

    bool isShort(const Arm &arm, bool mayJump) const
    {
        const std::span<const Inst> code = codeOf(arm);
        const auto jump = std::ranges::find_if(code, &Inst::isJump);
        return code.size() <= longestArm && std::ranges::all_of(code, takesPredicate) &&
               (jump == code.end() || (mayJump && jump + 1 == code.end()));
    }

    /// Gives the arm that must move up before the if, which stays for the other.
    std::optional<Arm> flatten(const Construct &construct)
    {
        Inst &branch = m_code[construct.open];
        const bool hasElse = construct.otherwise != nowhere;
        const uint32_t second = hasElse ? construct.otherwise + 1 : construct.close;
        const Arm then{construct.open + 1, std::min(construct.otherwise, construct.close), branch.invertPredicate,
                       second};
        const Arm otherwise{second, construct.close, !branch.invertPredicate, then.first};

        const bool thenIsShort = isShort(then, !hasElse);
        if (thenIsShort && isShort(otherwise, true)) {
            predicate(then, true);
            predicate(otherwise, false);
            branch.id = m_code[construct.close].id = 0;
            if (hasElse)
                m_code[construct.otherwise].id = 0;
            return std::nullopt;
        }
        if (!hasElse || (!thenIsShort && !isShort(otherwise, false)))
            return std::nullopt;
        const Arm &arm = thenIsShort ? then : otherwise;
        predicate(arm, true);
        branch.invertPredicate = !arm.inverted;
        m_code[construct.otherwise].id = 0;
        return arm;
    }

    /// The arm that runs first may write for all channels what the others overwrite or never read.
    void predicate(const Arm &arm, bool runsFirst)
    {
        for (Inst &inst : codeOf(arm)) {
            const bool isSeen = m_program.isVariable(inst.destination) &&
                                (!runsFirst || m_liveness.isLiveAt(inst.destination.number, arm.othersAt));
            if (isSeen || inst.isJump())
                inst.when(ConditionFlag, arm.inverted);
        }
    }

    Program &m_program;
    std::vector<Inst> &m_code;
    const Structure m_structure;
    const VariableLiveness m_liveness;
};

} // namespace

/// Runs a short arm of an if under a predicate, without its branch.
void predicateBranches(Program &program)
{
    if (program.contains(Op::If))
        BranchPredicator(program).run();
}

} // namespace passlens::intel
