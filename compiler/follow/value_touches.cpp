#include "compiler/follow/value_touches.h"

#include "compiler/follow/data_flow.h"
#include "compiler/follow/line_parts.h"
#include "compiler/listing/machine_details.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr uint32_t whole = ValueTouch::whole;

/// `otherwise` if the letters are not all among x, y, z and w.
uint32_t componentsIn(std::string_view letters, uint32_t otherwise)
{
    uint32_t mask = 0;
    for (const char letter : letters) {
        const size_t component = std::string_view("xyzw").find(letter);
        if (component == std::string_view::npos)
            return otherwise;
        mask |= 1u << component;
    }
    return mask;
}

std::vector<TouchedValue> registerTouches(const RegisterUsage &usage)
{
    std::vector<TouchedValue> values;
    for (const TrackedRegister &tracked : usage.registers) {
        TouchedValue &value = values.emplace_back(TouchedValue{tracked.ref, tracked.name});
        for (const RegisterTouch &touch : tracked.touches) {
            const RegisterAccess &access = usage.accesses[touch.access];
            if (access.block != 0) // The payload arrives before the first block, and so is live into it.
                value.touches.push_back({access.line, access.defines() ? 0 : touch.bytes & ~touch.cut, touch.cut,
                                         access.defines(), -1, touch.access});
        }
    }
    return values;
}

class TouchFinder
{
public:
    TouchFinder(const Listing &listing, const ControlGraph &graph) : m_listing(listing), m_graph(graph) {}

    std::vector<TouchedValue> find()
    {
        for (const Line &line : m_listing.lines)
            declare(line);
        for (m_line = 0; m_line < int(m_listing.lines.size()); ++m_line) {
            if (const Line &line = m_listing.lines[m_line]; line.block != Line::noBlock) {
                addOperands(line);
                addResults(line);
            }
        }
        std::ranges::for_each(m_values, dropUnwrittenParts);
        return std::move(m_values);
    }

private:
    struct Declared
    {
        size_t index = 0;
        bool isHandle = false; ///< The result of a decl_reg, which stands for what the register holds.
        bool isArray = false;
    };

    void declare(const Line &line)
    {
        const std::string_view opcode = opcodeOf(m_listing, line);
        if (line.block == Line::noBlock && opcode != "OpFunctionParameter")
            return;
        for (const Token &token : m_listing.tokensOf(line)) {
            if (token.role != TokenRole::Definition ||
                (token.ref.kind != Ref::Kind::Instruction && token.ref.kind != Ref::Kind::Value))
                continue;
            const bool isHandle = opcode == "decl_reg";
            const bool isArray = isHandle && attributeOf(line, "num_array_elems=").value_or("0") != "0";
            if (m_declared.try_emplace(token.ref.packed(), Declared{m_values.size(), isHandle, isArray}).second)
                m_values.push_back({token.ref, std::string(m_listing.textOf(line, token))});
        }
    }

    const Declared *declarationOf(const Token &token) const
    {
        const auto found = m_declared.find(token.ref.packed());
        return found == m_declared.end() ? nullptr : &found->second;
    }

    std::optional<std::string_view> attributeOf(const Line &line, std::string_view key) const
    {
        for (const Token &token : m_listing.tokensOf(line)) {
            if (const std::string_view text = m_listing.textOf(line, token); text.starts_with(key))
                return text.substr(key.size());
        }
        return std::nullopt;
    }

    /// The components that the letters after a register name. `unknown` stands for an element of an array.
    uint32_t partsAfter(const Line &line, const Token &token, uint32_t unknown) const
    {
        const std::string_view rest = m_listing.textOf(line).substr(token.column + token.length);
        if (rest.starts_with('.'))
            return componentsIn(rest.substr(1, rest.find_first_of(" ,|)") - 1), unknown);
        return rest.starts_with('[') ? unknown : whole;
    }

    void addOperands(const Line &line)
    {
        const std::string_view opcode = opcodeOf(m_listing, line);
        for (const Token &token : m_listing.tokensOf(line)) {
            const Declared *declared = isRead(token) ? declarationOf(token) : nullptr;
            if (!declared)
                continue;
            ValueTouch touch{m_line};
            if (declared->isHandle && opcode.starts_with("store_reg")) {
                touch.writes = true;
                touch.kills = declared->isArray ? 0 : componentsIn(attributeOf(line, "wrmask=").value_or(""), 0);
            } else {
                touch.reads = partsAfter(line, token, whole);
            }
            if (token.role == TokenRole::PhiOperand && (touch.predecessor = m_graph.indexOf(token.predecessor)) < 0)
                continue;
            m_values[declared->index].touches.push_back(touch);
        }
    }

    void addResults(const Line &line)
    {
        for (const Token &token : m_listing.tokensOf(line)) {
            if (const Declared *declared = token.role == TokenRole::Definition ? declarationOf(token) : nullptr)
                m_values[declared->index].touches.push_back(
                    {m_line, 0, partsAfter(line, token, 0), !declared->isHandle});
        }
    }

    /// An operand without a swizzle seems to read all four components, even of a register that has fewer.
    static void dropUnwrittenParts(TouchedValue &value)
    {
        uint32_t written = 0;
        for (const ValueTouch &touch : value.touches)
            written |= !touch.writes ? 0 : touch.kills != 0 ? touch.kills : whole;
        for (ValueTouch &touch : value.touches)
            touch.reads &= written != 0 ? written : whole;
    }

    const Listing &m_listing;
    const ControlGraph &m_graph;
    std::unordered_map<uint64_t, Declared> m_declared;
    std::vector<TouchedValue> m_values;
    int m_line = 0;
};

} // namespace

bool hasValueTouches(const Listing &listing)
{
    return DataFlow::understands(listing);
}

std::vector<TouchedValue> findValueTouches(const Listing &listing, const ControlGraph &graph)
{
    return listing.machine ? registerTouches(*registerUsageOf(listing)) : TouchFinder(listing, graph).find();
}

} // namespace passlens
