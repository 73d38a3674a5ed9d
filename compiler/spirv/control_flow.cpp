#include "compiler/input/common/nesting_limit.h"
#include "compiler/ir/phi_builder.h"
#include "compiler/spirv/translation.h"

#include <algorithm>

// SPIR-V may branch forwards out of a construct: to a switch's merge, to the next case, or to a loop's continue block.
// The IR has no such jump, so these paths simply run off the end of their lists, and each is noted as an End with the
// label that it wants. When the translation reaches that label, resume() finds a place that exactly those paths pass.
// Only a loop's break and a return become jumps.
namespace passlens::spirv {
namespace {

struct End
{
    Block *block = nullptr; ///< The last of its list.
    SpirvId target = 0;
};

/// The code from a block to the end of its list, and every path that runs off it.
struct Region
{
    Block *start = nullptr;
    std::vector<End> ends{};
};

struct Case
{
    uint64_t literal = 0;
    SpirvId target = 0;
};

struct SpirvBlock
{
    uint32_t terminator = 0;
    unsigned exitCount = 0; ///< How many of the open constructs end at this label.
    bool translated = false;
};

/// Code after `if (c) continue;` goes in the else branch. After so many in a row, a flag takes it back out.
constexpr unsigned maxNestedContinuations = 16;
/// A switch with more literals than this is first halved by value.
constexpr size_t maxCasesInChain = 32;

class ControlFlow
{
public:
    ControlFlow(Translation &translation, uint32_t firstLabel, Function *function);
    void translate();

private:
    SpirvBlock &blockOf(SpirvId label) { return m_blocks[t.module.indexOf(label) - m_firstLabel]; }
    bool isExit(SpirvId label) { return blockOf(label).exitCount != 0; }
    SpirvInstruction terminatorOf(SpirvId label) { return t.module.at(blockOf(label).terminator); }
    /// The OpSelectionMerge or OpLoopMerge of a header. For another block it is some other instruction.
    SpirvInstruction mergeOf(SpirvId label) { return t.module.at(blockOf(label).terminator - 1); }

    void sequence(SpirvId label, std::vector<End> &ends);
    void enterSequence(SpirvId label, std::vector<End> &ends, bool inItsLoop = false);
    void arrive(SpirvId label, std::vector<End> &ends);
    bool resume(Region &region, SpirvId label, bool flatten = false);
    If *pushIf(Value *condition);

    SpirvId translateBlock(SpirvId label, std::vector<End> &ends);
    SpirvId translateLoop(SpirvId header, std::vector<End> &ends);
    SpirvId translateConditional(SpirvId label, std::vector<End> &ends);
    SpirvId translateSwitch(SpirvId label, std::vector<End> &ends);
    void dispatch(SpirvId header, Value *selector, std::span<const Case> cases, std::vector<End> &ends);

    std::span<const SpirvId> labelsAfter(SpirvId label);
    std::vector<SpirvId> chainFrom(SpirvId label);
    SpirvId findEarlyJoin(SpirvId first, SpirvId second);
    std::vector<SpirvId> orderCases(const std::vector<SpirvId> &labels);
    SpirvId findFallThrough(SpirvId label, const std::map<SpirvId, SpirvId> &cases);

    const Variable *phiVariable(uint32_t index);
    void storePhis(SpirvId from, SpirvId to);
    void refuseUnstructured();

    Translation &t;
    Builder &b;
    Function *m_function;
    uint32_t m_firstLabel;
    std::vector<SpirvBlock> m_blocks; ///< By the index of the label, from the first.
    std::map<uint32_t, const Variable *> m_phiVariables;
    SpirvId m_breakTarget = 0;
    bool m_hasBreak = false;
    bool m_addedPaths = false; ///< The IR has edges that the SPIR-V lacks, so a definition may not dominate its uses.
};

ControlFlow::ControlFlow(Translation &translation, uint32_t firstLabel, Function *function)
    : t(translation), b(translation.b), m_function(function), m_firstLabel(firstLabel)
{
    size_t label = 0;
    for (uint32_t i = firstLabel; t.module.at(i).opcode() != Op::OpFunctionEnd; ++i) {
        m_blocks.emplace_back();
        const Op opcode = t.module.at(i).opcode();
        if (opcode == Op::OpLabel)
            label = i - firstLabel;
        else if (opcode != Op::OpLine && opcode != Op::OpNoLine && opcode != Op::OpExtInst)
            m_blocks[label].terminator = i;
    }
}

void ControlFlow::translate()
{
    std::vector<End> ends;
    enterSequence(t.module.at(m_firstLabel)[1], ends);
    if (!ends.empty())
        refuseUnstructured();
    if (m_addedPaths && !t.module.refused())
        repairSsa(b.shader(), m_function);
}

void ControlFlow::refuseUnstructured()
{
    t.module.refuse(TR_NOOP("SpirvToIr", "a branch leaves or enters a construct in a way that is not structured"));
}

If *ControlFlow::pushIf(Value *condition)
{
    If *branch = b.pushIf(condition);
    unsigned depth = 0;
    for (const CfNode *node = branch; node != m_function; node = node->parent())
        ++depth;
    if (depth > maxControlFlowDepth)
        t.module.refuse({nestedTooDeep, maxControlFlowDepth});
    return branch;
}

/// Ends the path at a label that an open construct is waiting for.
void ControlFlow::arrive(SpirvId label, std::vector<End> &ends)
{
    if (label == m_breakTarget) {
        b.jump(Opcode::Break);
        m_hasBreak = true;
    } else {
        ends.push_back({b.block(), label});
    }
}

/// Moves the builder to where the paths that want a label go on and no other does. False if none wants it.
bool ControlFlow::resume(Region &region, SpirvId label, bool flatten)
{
    std::vector<Block *> wanting;
    for (const End &end : region.ends) {
        if (end.target == label)
            wanting.push_back(end.block);
    }
    if (wanting.empty() || t.module.refused())
        return false;
    std::erase_if(region.ends, [&](const End &end) { return end.target == label; });

    const Cursor after = Cursor::atEnd(region.start->list()->lastBlock());
    if (region.ends.empty()) {
        b.setCursor(after);
    } else if (wanting.size() == 1 && !flatten) {
        b.setCursor(Cursor::atEnd(wanting[0]));
    } else {
        t.moveTo(t.module.indexOf(label));
        b.setCursor(Cursor::atEnd(region.start));
        const Variable *flag = b.addLocal("reached", b.shader().types().vector(BaseType::Bool));
        const auto setFlag = [&](bool value) {
            Value *pointer = b.derefVar(flag);
            b.storeDeref(pointer, b.constBool(value));
        };
        setFlag(false);
        for (Block *block : wanting) {
            b.setCursor(Cursor::atEnd(block));
            setFlag(true);
        }
        b.setCursor(after);
        pushIf(b.loadDeref(b.derefVar(flag)));
        m_addedPaths = true;
    }
    return true;
}

/// Translates from a label until every path has come to the end of an open construct.
void ControlFlow::sequence(SpirvId label, std::vector<End> &ends)
{
    if (isExit(label))
        arrive(label, ends);
    else
        enterSequence(label, ends);
}

/// The same, though the first label may itself be one that paths end at: a case, a loop's header or its continue block.
void ControlFlow::enterSequence(SpirvId label, std::vector<End> &ends, bool inItsLoop)
{
    Region whole{b.block()};
    unsigned nested = 0;
    while (!t.module.refused()) {
        Region step{b.block()};
        const bool opensLoop = !std::exchange(inItsLoop, false) && mergeOf(label).opcode() == Op::OpLoopMerge;
        label = opensLoop ? translateLoop(label, step.ends) : translateBlock(label, step.ends);

        const auto leaves = [&](const End &end) { return end.target != label; };
        const bool flatten =
            std::any_of(step.ends.begin(), step.ends.end(), leaves) && ++nested > maxNestedContinuations;
        bool goesOn = !flatten && resume(step, label);
        whole.ends.insert(whole.ends.end(), step.ends.begin(), step.ends.end());
        if (flatten) {
            goesOn = resume(whole, label, true);
            nested = 0;
        }
        if (!goesOn)
            break;
        if (isExit(label)) {
            arrive(label, whole.ends);
            break;
        }
    }
    ends.insert(ends.end(), whole.ends.begin(), whole.ends.end());
}

// Each of the next four translates a block or a construct, adds its paths, and gives the label that follows it, or 0.

SpirvId ControlFlow::translateBlock(SpirvId label, std::vector<End> &ends)
{
    if (std::exchange(blockOf(label).translated, true))
        refuseUnstructured();
    const uint32_t last = blockOf(label).terminator;
    for (uint32_t i = t.module.indexOf(label) + 1; i < last && !t.module.refused(); ++i) {
        const Op opcode = t.module.at(i).opcode();
        if (opcode == Op::OpPhi) {
            t.moveTo(i);
            t.values.load(t.module.at(i)[2], b.derefVar(phiVariable(i)));
        } else if (opcode != Op::OpSelectionMerge && opcode != Op::OpLoopMerge) {
            translateInstruction(t, i);
        }
    }
    if (t.module.refused())
        return 0;

    t.moveTo(last);
    const SpirvInstruction terminator = t.module.at(last);
    switch (terminator.opcode()) {
    case Op::OpBranch:
        storePhis(label, terminator[1]);
        ends.push_back({b.block(), terminator[1]});
        return terminator[1];
    case Op::OpBranchConditional: return translateConditional(label, ends);
    case Op::OpSwitch: return translateSwitch(label, ends);
    case Op::OpReturnValue: t.values.store(b.derefParam(m_function, 0), terminator[1]); [[fallthrough]];
    case Op::OpReturn:
        if (b.block()->parent() != m_function)
            b.jump(Opcode::Return);
        return 0;
    case Op::OpKill:
    case Op::OpTerminateInvocation: b.intrinsic(Opcode::Terminate); [[fallthrough]];
    case Op::OpUnreachable: m_addedPaths = true; return 0; // Nothing runs on, so the path may lead anywhere.
    default: t.module.refuseByName(TR_NOOP("SpirvToIr", "the instruction {0} is not supported"), last, 0); return 0;
    }
}

SpirvId ControlFlow::translateLoop(SpirvId header, std::vector<End> &ends)
{
    const SpirvId merge = mergeOf(header)[1];
    const SpirvId continuing = mergeOf(header)[2];
    const SpirvId outerBreakTarget = std::exchange(m_breakTarget, merge);
    const bool outerHasBreak = std::exchange(m_hasBreak, false);
    for (const SpirvId label : {header, merge, continuing})
        ++blockOf(label).exitCount;

    t.moveTo(blockOf(header).terminator - 1);
    const Loop *loop = b.pushLoop();
    Region body{b.block()};
    enterSequence(header, body.ends, true);
    if (continuing != header && resume(body, continuing))
        enterSequence(continuing, body.ends);
    if (std::any_of(body.ends.begin(), body.ends.end(), [&](const End &end) { return end.target != header; }))
        refuseUnstructured();

    for (const SpirvId label : {header, merge, continuing})
        --blockOf(label).exitCount;
    m_breakTarget = outerBreakTarget;
    if (std::exchange(m_hasBreak, outerHasBreak))
        ends.push_back({loop->blockAfter(), merge});
    return merge;
}

SpirvId ControlFlow::translateConditional(SpirvId label, std::vector<End> &ends)
{
    const SpirvInstruction terminator = terminatorOf(label);
    const bool isHeader = mergeOf(label).opcode() == Op::OpSelectionMerge;
    // Without a merge, at most one of the targets stays within the construct.
    const SpirvId next = isHeader ? mergeOf(label)[1] : terminator[isExit(terminator[2]) ? 3 : 2];
    ++blockOf(next).exitCount;
    const SpirvId join = findEarlyJoin(terminator[2], terminator[3]);
    if (join != 0)
        ++blockOf(join).exitCount;

    Region region{b.block()};
    const If *branch = pushIf(t.values.vector(terminator[1]));
    for (const bool taken : {true, false}) {
        const SpirvId target = terminator[taken ? 2 : 3];
        b.setCursor(Cursor::atEnd(branch->branch(taken).lastBlock()));
        t.moveTo(blockOf(label).terminator);
        storePhis(label, target);
        sequence(target, region.ends);
    }
    if (join != 0) {
        --blockOf(join).exitCount;
        if (resume(region, join))
            enterSequence(join, region.ends);
    }
    --blockOf(next).exitCount;
    ends.insert(ends.end(), region.ends.begin(), region.ends.end());
    return next;
}

SpirvId ControlFlow::translateSwitch(SpirvId label, std::vector<End> &ends)
{
    const SpirvInstruction terminator = terminatorOf(label);
    if (mergeOf(label).opcode() != Op::OpSelectionMerge)
        refuseUnstructured();
    Value *selector = t.values.vector(terminator[1]);
    if (t.module.refused())
        return 0;
    const SpirvId merge = mergeOf(label)[1];
    ++blockOf(merge).exitCount;

    std::vector<Case> cases;
    std::vector<SpirvId> bodies;
    const auto addBody = [&](SpirvId target) {
        if (!isExit(target)) {
            bodies.push_back(target);
            ++blockOf(target).exitCount;
        }
    };
    const uint32_t literalWords = selector->bitSize() / 32;
    for (uint32_t word = 3; word < terminator.size(); word += literalWords + 1) {
        const uint64_t high = literalWords == 2 ? terminator[word + 1] : 0;
        const SpirvId target = terminator[word + literalWords];
        if (target != terminator[2])
            cases.push_back({terminator[word] | high << 32, target});
        addBody(target);
    }
    addBody(terminator[2]);
    if (cases.size() > maxCasesInChain)
        std::stable_sort(cases.begin(), cases.end(), [](Case x, Case y) { return x.literal < y.literal; });

    Region region{b.block()};
    dispatch(label, selector, cases, region.ends);
    for (const SpirvId body : orderCases(bodies)) {
        if (resume(region, body))
            enterSequence(body, region.ends);
    }
    for (const SpirvId body : bodies)
        --blockOf(body).exitCount;
    --blockOf(merge).exitCount;
    ends.insert(ends.end(), region.ends.begin(), region.ends.end());
    return merge;
}

/// Builds the tests of a switch, with an empty path for each outcome.
void ControlFlow::dispatch(SpirvId header, Value *selector, std::span<const Case> cases, std::vector<End> &ends)
{
    const auto literalOf = [&](const Case &each) { return b.constant(selector->bitSize(), 1, {each.literal}); };
    if (cases.size() > maxCasesInChain) {
        const size_t half = cases.size() / 2;
        const If *branch = pushIf(b.alu(Opcode::Ult, {selector, literalOf(cases[half])}));
        dispatch(header, selector, cases.first(half), ends);
        b.pushElse(branch);
        return dispatch(header, selector, cases.subspan(half), ends);
    }
    const auto leaveFor = [&](SpirvId target) {
        storePhis(header, target);
        arrive(target, ends);
    };
    std::vector<Case> left(cases.begin(), cases.end());
    while (!left.empty()) {
        const SpirvId target = left[0].target;
        Value *matches = nullptr;
        for (const Case &each : left) {
            if (each.target != target)
                continue;
            Value *equal = b.alu(Opcode::Ieq, {selector, literalOf(each)});
            matches = matches ? b.alu(Opcode::Ior, {matches, equal}) : equal;
        }
        std::erase_if(left, [&](const Case &each) { return each.target == target; });
        const If *branch = pushIf(matches);
        leaveFor(target);
        b.pushElse(branch);
    }
    leaveFor(terminatorOf(header)[2]);
}

/// Where control goes from a block or, if it is a header, from its whole construct.
std::span<const SpirvId> ControlFlow::labelsAfter(SpirvId label)
{
    if (const Op merge = mergeOf(label).opcode(); merge == Op::OpSelectionMerge || merge == Op::OpLoopMerge)
        return mergeOf(label).from(1).first(1);
    const SpirvInstruction terminator = terminatorOf(label);
    if (terminator.opcode() == Op::OpBranchConditional)
        return terminator.from(2).first(2);
    return terminator.opcode() == Op::OpBranch ? terminator.from(1) : std::span<const SpirvId>();
}

/// The labels that enterSequence() would pass.
std::vector<SpirvId> ControlFlow::chainFrom(SpirvId label)
{
    std::vector<SpirvId> chain{label};
    while (chain.size() <= m_blocks.size()) {
        const std::span<const SpirvId> targets = labelsAfter(chain.back());
        const auto next = std::find_if(targets.begin(), targets.end(), [&](SpirvId each) { return !isExit(each); });
        if (next == targets.end())
            break;
        chain.push_back(*next);
    }
    return chain;
}

/// The block in which the two branches of a selection meet before its merge, or 0.
SpirvId ControlFlow::findEarlyJoin(SpirvId first, SpirvId second)
{
    if (isExit(first) || isExit(second))
        return 0;
    std::vector<SpirvId> others = chainFrom(second);
    std::sort(others.begin(), others.end());
    for (const SpirvId label : chainFrom(first)) {
        if (std::binary_search(others.begin(), others.end(), label))
            return label;
    }
    return 0;
}

/// The other case that a case runs into, or 0.
SpirvId ControlFlow::findFallThrough(SpirvId label, const std::map<SpirvId, SpirvId> &cases)
{
    for (const SpirvId step : chainFrom(label)) {
        for (const SpirvId target : labelsAfter(step)) {
            if (target != label && cases.contains(target))
                return target;
        }
    }
    return 0;
}

/// Puts each case before the one that it falls into.
std::vector<SpirvId> ControlFlow::orderCases(const std::vector<SpirvId> &labels)
{
    std::map<SpirvId, SpirvId> next;
    for (const SpirvId label : labels)
        next[label] = 0;
    std::map<SpirvId, unsigned> waitingFor;
    for (const SpirvId label : labels)
        ++waitingFor[next[label] = findFallThrough(label, next)];

    std::vector<SpirvId> order;
    for (const SpirvId first : labels) {
        if (waitingFor.contains(first))
            continue;
        order.push_back(first);
        for (SpirvId label = next[first]; label != 0 && --waitingFor[label] == 0; label = next[label])
            order.push_back(label);
    }
    return order;
}

/// A phi is a variable that each edge writes. lower_vars_to_ssa makes it a phi again, wherever the paths now join.
const Variable *ControlFlow::phiVariable(uint32_t index)
{
    const Variable *&variable = m_phiVariables[index];
    if (!variable) {
        const SpirvInstruction phi = t.module.at(index);
        const Type *type = t.types.plain(phi[1]);
        t.types.checkSize(type);
        t.module.checkDecorations(phi[2]);
        variable = b.addLocal(t.module.nameOf(phi[2], "phi"), type);
    }
    return variable;
}

void ControlFlow::storePhis(SpirvId from, SpirvId to)
{
    const uint32_t branch = t.module.current();
    for (uint32_t i = t.module.indexOf(to) + 1; !t.module.refused(); ++i) {
        const SpirvInstruction phi = t.module.at(i);
        if (phi.opcode() == Op::OpLine || phi.opcode() == Op::OpNoLine || phi.opcode() == Op::OpExtInst)
            continue;
        if (phi.opcode() != Op::OpPhi)
            break;
        t.moveTo(i);
        const Variable *variable = phiVariable(i);
        for (uint32_t word = 3; word < phi.size(); word += 2) {
            if (phi[word + 1] == from)
                t.values.store(b.derefVar(variable), phi[word]);
        }
    }
    t.moveTo(branch);
}

} // namespace

void translateControlFlow(Translation &t, uint32_t firstLabel, Function *function)
{
    ControlFlow(t, firstLabel, function).translate();
}

} // namespace passlens::spirv
