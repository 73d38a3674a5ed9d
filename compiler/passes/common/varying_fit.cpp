#include "compiler/passes/common/varying_fit.h"

#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

bool isInteger(BaseType base)
{
    return !isFloating(base) && base != BaseType::Bool;
}

bool haveSameParts(const Type *read, const Type *written)
{
    if (read->kind != written->kind || (!read->isVector() && read->length != written->length))
        return false;
    if (read->isVector())
        return read->slotCount() == written->slotCount();
    for (uint32_t i = 0; i < (read->isStruct() ? read->length : 1); ++i) {
        if (!haveSameParts(read->child(i), written->child(i)))
            return false;
    }
    return true;
}

} // namespace

Fit fitOf(const Variable &input, std::span<const Variable *const> outputs)
{
    std::vector<std::optional<BaseType>> written(varyingWordCount);
    for (const Variable *output : outputs) {
        for (const VaryingScalar &scalar : wordsOf(*output))
            written[scalar.word] = scalar.base;
    }
    Fit worst = Fit::Exact;
    for (const VaryingScalar &scalar : wordsOf(input)) {
        const std::optional<BaseType> base = written[scalar.word];
        if (!base)
            worst = std::max(worst, Fit::Incomplete);
        else if (isInteger(*base) && isInteger(scalar.base) && bitSizeOf(*base) == bitSizeOf(scalar.base))
            worst = std::max(worst, *base == scalar.base ? Fit::Exact : Fit::OtherSign);
        else if (*base != scalar.base)
            worst = Fit::OtherType;
    }
    return worst;
}

bool haveSameShape(const Type *read, const Type *written)
{
    if (read->isArray() && written->isArray())
        return haveSameParts(read->element, written->element);
    return (read->isVector() && written->isVector()) || haveSameParts(read, written);
}

} // namespace passlens
