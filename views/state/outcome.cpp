#include "views/state/outcome.h"

namespace passlens {

Outcome Outcome::make(std::shared_ptr<const exec::Subject> subject, exec::StepRef step, const exec::Inputs &inputs,
                      const std::stop_token &stop)
{
    Outcome outcome{.inputs = inputs, .moment = exec::momentOf(subject->moments, step)};
    outcome.preview = std::make_shared<const exec::Preview>(exec::preview(*subject, step, inputs, stop));
    outcome.subject = std::move(subject);
    for (const exec::Picture &picture : outcome.preview->pictures)
        outcome.renderings.push_back(stop.stop_requested() ? Rendering() : render(*picture.texture));
    outcome.differences.resize(outcome.renderings.size());
    return outcome;
}

Outcome Outcome::comparedWith(std::shared_ptr<const exec::Preview> firstPreview) const
{
    Outcome outcome = *this;
    outcome.first = std::move(firstPreview);
    for (size_t i = 0; i < differences.size(); ++i) {
        if (const exec::Picture *before = outcome.firstOf(i))
            outcome.differences[i] = compare(*before->texture, *preview->pictures[i].texture);
    }
    return outcome;
}

const exec::Picture *Outcome::firstOf(size_t picture) const
{
    if (!first)
        return nullptr;
    const auto found = std::ranges::find(first->pictures, preview->pictures[picture].name, &exec::Picture::name);
    return found == first->pictures.end() ? nullptr : &*found;
}

} // namespace passlens
