#include "compiler/ir/bindings.h"

#include "compiler/ir/layout.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

struct Walk
{
    /// `position` counts within the run, and `whole` has the kind, the variable and its first index.
    void visit(const Type *type, const std::string &name, HandleRun run, uint32_t position)
    {
        if (type->isArray()) {
            run.enterArray(type);
            for (uint32_t i = 0; i < type->length; ++i)
                visit(type->element, fmt::format("{}[{}]", name, i), run, position * type->length + i);
        } else if (type->isStruct() && whole.variable->mode == Mode::Uniform) {
            for (uint32_t i = 0; i < type->length; ++i) {
                HandleRun inner = run;
                inner.enterMember(type, i);
                if (type->child(i)->handleCount() > 0)
                    visit(type->child(i), name + '.' + type->members[i].name, inner, position);
            }
        } else {
            const uint32_t base = whole.index + run.base;
            table.push_back({whole.kind, base + position, name, type, whole.variable, base, run.count});
        }
    }

    Binding whole;
    std::vector<Binding> &table;
};

BindingKind kindOf(Mode mode)
{
    switch (mode) {
    case Mode::Ubo: return BindingKind::Ubo;
    case Mode::Uniform: return BindingKind::Texture;
    case Mode::Image: return BindingKind::Image;
    default: return BindingKind::Ssbo;
    }
}

} // namespace

std::vector<Binding> bindingTable(const Shader &shader)
{
    std::vector<Binding> table;
    for (const Variable *variable : shader.variables()) {
        // An array of counters lies in one buffer.
        const Type *type = variable->mode == Mode::AtomicCounter ? variable->type->withoutArrays() : variable->type;
        const auto add = [&](BindingKind kind, uint32_t first) {
            if (first != Variable::unassigned)
                Walk{{kind, first, {}, nullptr, variable}, table}.visit(type, variable->name, {}, 0);
        };
        add(kindOf(variable->mode), variable->driverLocation);
        add(BindingKind::Sampler, variable->samplerLocation);
    }
    std::ranges::stable_sort(table, {}, [](const Binding &binding) { return std::pair(binding.kind, binding.index); });
    return table;
}

} // namespace passlens
