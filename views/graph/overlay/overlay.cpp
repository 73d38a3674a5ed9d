#include "views/graph/overlay/overlay.h"

#include "views/common/text.h"

#include <algorithm>

namespace passlens {

QString OverlayBasis::nameOf(int block) const
{
    return toQString(listing->blocks[block].label);
}

QString OverlayBasis::namesOf(std::span<const int> blocks, int room) const
{
    return elidedList(
        blocks.size(), [&](size_t i) { return nameOf(blocks[i]); }, ", ", room);
}

QString OverlayBasis::nameOf(Ref value) const
{
    const std::vector<Reference> references = findReferences(*listing, value);
    const auto definition = std::ranges::find(references, TokenRole::Definition,
                                              [](const Reference &reference) { return reference.token.role; });
    if (references.empty())
        return {};
    const Reference &named = definition == references.end() ? references.front() : *definition;
    return toQString(listing->textOf(listing->lines[named.line], named.token));
}

QString elidedList(size_t count, const std::function<QString(size_t)> &nameAt, const QString &separator, int room)
{
    QString text;
    for (size_t i = 0; i < count; ++i) {
        const QString name = nameAt(i);
        if (i > 0 && text.size() + separator.size() + name.size() > room)
            return text + QString(" … +%1").arg(count - i);
        text += i > 0 ? separator + name : name;
    }
    return text;
}

} // namespace passlens
