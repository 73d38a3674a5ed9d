#include "compiler/exec/tgsi/thread.h"

#include <algorithm>

namespace passlens::exec::gallium {
namespace {

Number resultTypeOf(const Source &source, const Statement &statement)
{
    const Number type = statement.saturate ? Number::Float : statement.opcode->result;
    const Register *view =
        statement.opcode->usesSampler() ? source.find(File::SamplerView, statement.resource.index.offset) : nullptr;
    return type == Number::Any && view ? view->texels : type;
}

TraceEntry entryOf(const Thread &thread, const Operation &operation, unsigned lane)
{
    // In the order of Number.
    constexpr BaseType baseTypes[] = {BaseType::Float, BaseType::Float,  BaseType::Int,   BaseType::Uint,
                                      BaseType::Int,   BaseType::Double, BaseType::Int64, BaseType::Uint64};
    const Statement &statement = *operation.statement;
    TraceEntry entry{.place = {.line = statement.line}};
    if (!statement.opcode->hasDestination())
        return entry;

    const Number type = resultTypeOf(thread.call->code.source, statement);
    entry.type = baseTypes[size_t(type)];
    entry.isTypeKnown = type != Number::Any;
    const unsigned wordsEach = isWide(type) ? 2 : 1;
    forEachBit(statement.destination.mask, [&](unsigned channel) {
        entry.componentMask |= 1 << channel / wordsEach;
        entry.bits[channel / wordsEach] |= uint64_t(thread.at(operation.shown[channel], lane))
                                           << channel % wordsEach * 32;
    });
    return entry;
}

} // namespace

void observe(const Thread &thread, const Operation &operation)
{
    const Call &call = *thread.call;
    // Such registers were fetched before the thread started, and only now is it known that one is read.
    const auto isMissing = [&](const Operand &operand) {
        const bool isUniform = operand.file == File::Constant || (operand.file == File::Input && operand.dimension);
        return isUniform && !operand.isIndirect() && !fetchDirect(call, operand);
    };
    if (call.lacksUniform && std::ranges::any_of(operation.statement->sources, isMissing))
        thread.report(Incident::Kind::ReadOutOfBounds, operation.statement->line, thread.active);
    if (thread.active & thread.watched)
        call.context.monitor.trace(entryOf(thread, operation, unsigned(std::countr_zero(thread.watched))));
}

} // namespace passlens::exec::gallium
