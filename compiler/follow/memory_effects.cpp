#include "compiler/follow/memory_effects.h"

#include "compiler/follow/line_parts.h"
#include "compiler/listing/machine_details.h"

#include <algorithm>

namespace passlens {
namespace {

using Words = std::initializer_list<std::string_view>;

/// Words that name a kind of memory in an opcode. An address that leads to no variable is in the first.
constexpr std::array<std::string_view, 7> spaces = {"global", "ssbo", "shared", "scratch", "output", "image", "Image"};

bool hasAny(std::string_view text, Words words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != text.npos; });
}

Ref spaceRef(size_t index)
{
    return {Ref::Kind::Syntax, Id(index)};
}

bool derivesAddress(std::string_view opcode)
{
    return (opcode.starts_with("deref_") && !hasAny(opcode, {"atomic"})) ||
           hasAny(opcode, {"AccessChain", "OpImageTexelPointer", "OpCopyObject"});
}

bool isParameter(std::string_view opcode)
{
    return opcode == "load_param" || opcode == "deref_param" || opcode == "OpFunctionParameter";
}

class EffectFinder
{
public:
    EffectFinder(const Listing &listing, const Definitions &definitions)
        : m_listing(listing), m_definitions(definitions), m_pointsTo(listing.lines.size())
    {}

    std::vector<MemoryEffect> find()
    {
        for (m_line = 0; m_line < int(m_listing.lines.size()); ++m_line) {
            const Line &line = m_listing.lines[m_line];
            if (line.kind == LineKind::Structure || line.kind == LineKind::Declaration)
                noteFunction(line);
            if (m_listing.machine)
                addSend(line);
            else if (m_listing.language == Language::Tgsi)
                addTgsiAtomic(line, opcodeOf(m_listing, line));
            else
                addInstruction(line, opcodeOf(m_listing, line));
        }
        return std::move(m_effects);
    }

private:
    void noteFunction(const Line &line)
    {
        for (const Token &token : m_listing.tokensOf(line)) {
            if (token.ref.kind == Ref::Kind::Function && token.role == TokenRole::Definition)
                m_function = token.ref;
        }
    }

    void add(Ref place, bool reads, bool writes)
    {
        if (place && reads)
            m_effects.push_back({m_line, place, false});
        if (place && writes)
            m_effects.push_back({m_line, place, true});
    }

    /// None for an operand that is no address.
    Ref placeOf(const Token &token) const
    {
        if (token.ref.kind == Ref::Kind::Variable)
            return token.ref;
        const auto found = m_definitions.find(token.ref.packed());
        return found == m_definitions.end() ? Ref() : m_pointsTo[found->second.front()];
    }

    void addInstruction(const Line &line, std::string_view opcode)
    {
        const std::span<const Token> tokens = m_listing.tokensOf(line);
        if (isParameter(opcode)) {
            m_pointsTo[m_line] = m_function;
            add(m_function, true, false);
        } else if (opcode == "decl_reg") {
            m_pointsTo[m_line] = line.key;
        } else if (derivesAddress(opcode)) {
            const auto base = std::ranges::find_if(tokens, isRead);
            const Ref place = base == tokens.end() ? Ref() : placeOf(*base);
            m_pointsTo[m_line] = place || opcode == "OpCopyObject" ? place : spaceRef(0);
        } else if (line.kind == LineKind::Instruction) {
            addAccesses(tokens, opcode);
            addSpace(opcode);
            add(m_function, false, opcode == "OpReturnValue");
        }
    }

    void addAccesses(std::span<const Token> tokens, std::string_view opcode)
    {
        const bool stores = hasAny(opcode, {"store", "OpStore"});
        const bool copies = hasAny(opcode, {"copy_deref", "memcpy_deref", "OpCopyMemory"});
        const bool updates = hasAny(opcode, {"atomic", "Atomic", "call", "OpFunctionCall", "OpExtInst"});
        const bool namesRegisterLast = opcode.starts_with("store_reg");
        for (const Token &token : tokens) {
            if (token.ref.kind == Ref::Kind::Function) {
                add(token.ref, true, true);
            } else if (const Ref place = isRead(token) ? placeOf(token) : Ref()) {
                const bool isTarget = (stores || copies) && token.operand == (namesRegisterLast ? 1 : 0);
                add(place, !isTarget, isTarget || updates);
            }
        }
    }

    /// A store defines its buffer as if that were a register. An atomic only names it, as its first source.
    void addTgsiAtomic(const Line &line, std::string_view opcode)
    {
        const std::span<const Token> tokens = m_listing.tokensOf(line);
        if (opcode.starts_with("ATOM") || opcode == "LOAD")
            add(std::ranges::find_if(tokens, isRead)->ref, true, opcode != "LOAD");
    }

    void addSpace(std::string_view opcode)
    {
        const auto space = std::ranges::find_if(spaces, [&](std::string_view word) { return hasAny(opcode, {word}); });
        // A deref names its variable, which says more.
        if (space != spaces.end() && !hasAny(opcode, {"deref"}))
            add(spaceRef(size_t(space - spaces.begin())), hasAny(opcode, {"load", "Read", "atomic"}),
                hasAny(opcode, {"store", "Write", "atomic"}));
    }

    void addSend(const Line &line)
    {
        const MemoryTraffic traffic = m_listing.machine->trafficOf(line);
        add(spaceRef(traffic.space), traffic.reads, traffic.writes);
    }

    const Listing &m_listing;
    const Definitions &m_definitions;
    std::vector<Ref> m_pointsTo; ///< By line.
    int m_line = 0;
    Ref m_function;
    std::vector<MemoryEffect> m_effects;
};

} // namespace

Definitions findDefinitions(const Listing &listing)
{
    Definitions definitions;
    for (int line = 0; line < int(listing.lines.size()); ++line) {
        for (const Token &token : listing.tokensOf(listing.lines[line])) {
            if (token.role == TokenRole::Definition)
                definitions[token.ref.packed()].push_back(line);
        }
    }
    return definitions;
}

std::vector<MemoryEffect> findMemoryEffects(const Listing &listing, const Definitions &definitions)
{
    return EffectFinder(listing, definitions).find();
}

} // namespace passlens
