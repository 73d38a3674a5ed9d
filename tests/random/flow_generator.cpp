#include "tests/random/flow_generator.h"

#include "compiler/ir/builder.h"

#include <random>

namespace passlens {
namespace {

class FlowGenerator
{
public:
    FlowGenerator(Shader &shader, uint32_t seed)
        : m_builder(shader, Cursor::atEnd(shader.addFunction({.name = "main", .isEntryPoint = true})->entryBlock())),
          m_random(seed)
    {}

    void generate()
    {
        for (unsigned i = 0; i < 4; ++i) {
            Value *input = m_builder.load(Opcode::LoadInput, 32, 2, {m_builder.constInt(0)},
                                          {{Attribute::Location, i}, {Attribute::Range, 1}});
            m_variables.push_back(addVariable(input));
        }
        for (m_statementsLeft = 4 + int(below(24)); m_statementsLeft > 0;)
            statement({});
        for (unsigned i = 0; i < m_variables.size(); ++i)
            output(read(m_variables[i]), i);
    }

private:
    struct Place
    {
        std::vector<Opcode> jumps;
        unsigned loopDepth = 0;
    };

    unsigned below(size_t limit) { return unsigned(m_random() % limit); }
    const Variable *anyVariable() { return m_variables[below(m_variables.size())]; }
    Value *read(const Variable *variable) { return m_builder.loadDeref(m_builder.derefVar(variable)); }
    void write(const Variable *variable, Value *value) { m_builder.storeDeref(m_builder.derefVar(variable), value); }

    const Variable *addVariable(Value *initial)
    {
        const Variable *variable =
            m_builder.addLocal("v", m_builder.shader().types().vector(BaseType::Int, initial->components()));
        write(variable, initial);
        return variable;
    }

    void output(Value *value, unsigned location)
    {
        m_builder.intrinsic(Opcode::StoreOutput, {value, m_builder.constInt(0)},
                            {{Attribute::Location, location}, {Attribute::Range, 1}, {Attribute::WriteMask, 3}});
    }

    Value *smallNumber()
    {
        return m_builder.alu(Opcode::Iand, {Src(read(anyVariable())).channel(below(2)), m_builder.constInt(3)});
    }

    Value *condition()
    {
        if (below(8) == 0)
            return m_builder.constBool(below(2));
        return m_builder.alu(below(2) ? Opcode::Ilt : Opcode::Ieq, {smallNumber(), m_builder.constInt(1 + below(2))});
    }

    void statement(const Place &place)
    {
        const unsigned kind = below(--m_statementsLeft > 0 ? 10 : 4);
        if (kind < 2) {
            Value *sum = m_builder.alu(Opcode::Iadd, {read(anyVariable()), m_builder.constInt(1 + below(9))});
            Value *mixed = m_builder.alu(Opcode::Ixor, {sum, Src(read(anyVariable())).swizzled({1, 0}, 2)});
            write(anyVariable(), mixed);
        } else if (kind == 2) {
            const Variable *variables[] = {anyVariable(), anyVariable()};
            Value *values[] = {read(variables[0]), read(variables[1])};
            write(variables[0], values[1]);
            write(variables[1], values[0]);
        } else if (kind == 3) {
            Value *value = read(anyVariable());
            output(value, 4 + below(4));
        } else if (kind < 8 || place.loopDepth == 3) {
            Value *test = condition();
            branchOn(test, place);
            while (below(4) == 0) {
                if (below(2))
                    write(anyVariable(), m_builder.alu(Opcode::Inot, {read(anyVariable())}));
                branchOn(test, place);
            }
        } else if (below(3) == 0) {
            loopThatRunsOnce(place);
        } else {
            countedLoop(place);
        }
    }

    void branchOn(Value *test, const Place &place)
    {
        const If *branch = m_builder.pushIf(test);
        list(place, below(3));
        m_builder.pushElse(branch);
        list(place, below(2));
        m_builder.pop(branch);
    }

    void list(const Place &place, unsigned statementCount)
    {
        for (unsigned i = 0; i < statementCount; ++i)
            statement(place);
        if (!place.jumps.empty() && below(3) == 0)
            m_builder.jump(place.jumps[below(place.jumps.size())]);
    }

    void loopThatRunsOnce(const Place &place)
    {
        const Loop *loop = m_builder.pushLoop();
        list({{Opcode::Break}, place.loopDepth + 1}, 1 + below(4));
        if (!m_builder.block()->jump())
            m_builder.jump(Opcode::Break);
        m_builder.pop(loop);
    }

    void countedLoop(const Place &place)
    {
        const Variable *counter = addVariable(m_builder.constInt(0));
        Value *bound = below(2) ? m_builder.constInt(below(4)) : smallNumber();
        const Loop *loop = m_builder.pushLoop();
        if (below(3) == 0)
            statement({{Opcode::Break}, place.loopDepth + 1});
        const If *exit = m_builder.pushIf(m_builder.alu(Opcode::Ige, {read(counter), bound}));
        m_builder.jump(Opcode::Break);
        m_builder.pop(exit);
        write(counter, m_builder.alu(Opcode::Iadd, {read(counter), m_builder.constInt(1)}));
        list({{Opcode::Break, Opcode::Continue, Opcode::Continue}, place.loopDepth + 1}, 1 + below(4));
        m_builder.pop(loop);
    }

    Builder m_builder;
    std::mt19937 m_random;
    std::vector<const Variable *> m_variables;
    int m_statementsLeft = 0;
};

} // namespace

std::unique_ptr<Shader> generateControlFlow(uint32_t seed)
{
    auto shader = std::make_unique<Shader>(Stage::Fragment);
    FlowGenerator(*shader, seed).generate();
    return shader;
}

} // namespace passlens
