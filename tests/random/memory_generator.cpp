#include "tests/random/memory_generator.h"

#include "compiler/ir/builder.h"

#include <random>

namespace passlens {
namespace {

struct MemoryOpcodes
{
    Opcode load;
    Opcode store;
    Opcode atomic;
};

constexpr MemoryOpcodes memories[] = {
    {Opcode::LoadSsbo, Opcode::StoreSsbo, Opcode::SsboAtomic},
    {Opcode::LoadShared, Opcode::StoreShared, Opcode::SharedAtomic},
    {Opcode::LoadGlobal, Opcode::StoreGlobal, Opcode::GlobalAtomic},
};

class MemoryGenerator
{
public:
    MemoryGenerator(Shader &shader, uint32_t seed)
        : m_builder(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock())),
          m_random(seed), m_memory(memories[seed / 2 % std::size(memories)])
    {}

    void generate()
    {
        m_sum = addVariable();
        // Only the interpreter can tell that these are often equal.
        Value *noise = m_builder.load(Opcode::LoadPushConstant, 32, 4, {m_builder.constInt(0)});
        const auto bitsOf = [&](unsigned channel, int mask) {
            return m_builder.alu(Opcode::Iand,
                                 {m_builder.alu(Opcode::Ushr, {Src(noise).channel(channel), m_builder.constInt(12)}),
                                  m_builder.constInt(mask)});
        };
        m_bases = {nullptr, bitsOf(0, 4), bitsOf(1, 12)};
        if (m_memory.load == Opcode::LoadGlobal) {
            for (Value *&base : std::span(m_bases).subspan(1))
                base = m_builder.alu(Opcode::U2u64, {base});
        }
        m_buffers = {m_builder.constInt(0), m_builder.constInt(1), bitsOf(2, 1)};
        for (int count = 4 + int(below(30)); count > 0; --count)
            statement(0);
        m_builder.intrinsic(Opcode::StoreSsbo, {read(m_sum), m_builder.constInt(2), m_builder.constInt(0)},
                            {{Attribute::WriteMask, 1}});
    }

private:
    unsigned below(size_t limit) { return unsigned(m_random() % limit); }
    Value *read(const Variable *variable) { return m_builder.loadDeref(m_builder.derefVar(variable)); }
    void write(const Variable *variable, Value *value) { m_builder.storeDeref(m_builder.derefVar(variable), value); }

    const Variable *addVariable()
    {
        const Variable *variable = m_builder.addLocal("v", m_builder.shader().types().vector(BaseType::Int, 1));
        write(variable, m_builder.constInt(0));
        return variable;
    }

    void addToSum(Value *value)
    {
        for (unsigned i = 0; i < value->components(); ++i) {
            Value *scaled = m_builder.alu(Opcode::Imul, {read(m_sum), m_builder.constInt(31)});
            write(m_sum, m_builder.alu(Opcode::Iadd, {scaled, Src(value).channel(i)}));
        }
    }

    Value *freshValue(unsigned components)
    {
        const Constant salt{m_random(), m_random(), m_random(), m_random()};
        return m_builder.alu(Opcode::Ixor, {m_builder.constant(32, components, salt), read(m_sum)});
    }

    /// Runs of accesses keep to one base and one buffer, so that there is something to merge.
    Value *address()
    {
        if (below(4) == 0)
            m_base = below(m_bases.size());
        if (below(6) == 0)
            m_buffer = below(m_buffers.size());
        Value *offset = m_builder.constInt(4 * below(6), m_memory.load == Opcode::LoadGlobal ? 64 : 32);
        return m_bases[m_base] ? m_builder.alu(Opcode::Iadd, {m_bases[m_base], offset}) : offset;
    }

    /// The sources come in the order value, buffer, address, operand.
    Instruction *access(Opcode opcode, unsigned components, Value *stored, Value *operand)
    {
        Value *place = address();
        std::vector<Value *> sources{stored, m_memory.load == Opcode::LoadSsbo ? m_buffers[m_buffer] : nullptr, place,
                                     operand};
        std::erase(sources, nullptr);
        Instruction *made = m_builder.make(opcode, components ? 32 : 0, components, unsigned(sources.size()));
        for (Use &use : made->sources())
            m_builder.shader().setSource(use, sources[use.index()]);
        return made;
    }

    void statement(int depth)
    {
        const unsigned kind = below(depth < 2 ? 20 : 17);
        const unsigned components = below(2) ? 1 : 1 + below(4);
        if (kind < 8) {
            addToSum(access(m_memory.load, components, nullptr, nullptr));
        } else if (kind < 16) {
            Instruction *store = access(m_memory.store, 0, freshValue(components), nullptr);
            m_builder.shader().setAttribute(store, Attribute::WriteMask, 1 + below(lowBits(components)));
        } else if (kind == 16) {
            addToSum(access(m_memory.atomic, 1, nullptr, freshValue(1)));
        } else if (kind < 19) {
            branch(depth);
        } else {
            loop(depth);
        }
    }

    void statements(int depth)
    {
        for (unsigned count = below(4); count > 0; --count)
            statement(depth);
    }

    void branch(int depth)
    {
        const If *branch = m_builder.pushIf(m_builder.alu(Opcode::Ilt, {freshValue(1), m_builder.constInt(0)}));
        statements(depth + 1);
        m_builder.pushElse(branch);
        statements(depth + 1);
        m_builder.pop(branch);
    }

    void loop(int depth)
    {
        const Variable *counter = addVariable();
        const Loop *loop = m_builder.pushLoop();
        statements(depth + 1);
        const If *exit = m_builder.pushIf(m_builder.alu(Opcode::Ige, {read(counter), m_builder.constInt(2)}));
        m_builder.jump(Opcode::Break);
        m_builder.pop(exit);
        write(counter, m_builder.alu(Opcode::Iadd, {read(counter), m_builder.constInt(1)}));
        statements(depth + 1);
        m_builder.pop(loop);
    }

    Builder m_builder;
    std::mt19937 m_random;
    MemoryOpcodes m_memory;
    const Variable *m_sum = nullptr; ///< A hash of all that has been loaded.
    std::array<Value *, 3> m_bases{};
    std::array<Value *, 3> m_buffers{};
    unsigned m_base = 0;
    unsigned m_buffer = 0;
};

} // namespace

std::unique_ptr<Shader> generateMemoryTraffic(uint32_t seed)
{
    auto shader = std::make_unique<Shader>(Stage::Compute);
    MemoryGenerator(*shader, seed).generate();
    return shader;
}

} // namespace passlens
