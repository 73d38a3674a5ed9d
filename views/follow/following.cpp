#include "views/follow/following.h"

#include "compiler/follow/data_flow.h"

#include <set>

namespace passlens {

Following::Following(Selection *selection) : QObject(selection), m_selection(selection)
{
    connect(selection, &Selection::resultChanged, this, [this] {
        m_worker.cancel();
        m_chronicle.reset();
        m_slices.clear();
    });
    connect(selection, &Selection::stepChanged, this, &Following::forgetSlices);
    connect(selection, &Selection::focusChanged, this, &Following::forgetSlices);
    connect(selection, &Selection::staleChanged, this, &Following::forgetSlices);
}

std::shared_ptr<const Chronicle> Following::chronicle()
{
    if (m_chronicle || m_worker.isBusy() || !m_selection->stage())
        return m_chronicle;
    m_worker.submit([this, stage = m_selection->sharedStage()](const std::stop_token &stop) {
        return [this, made = std::make_shared<const Chronicle>(*stage, stop)] {
            m_chronicle = made;
            emit chronicleReady();
        };
    });
    return nullptr;
}

void Following::setBlame(bool on)
{
    m_blame = on;
    emit blameSwitched();
}

void Following::setSlicing(bool on)
{
    m_slicing = on;
    m_slices.clear();
    emit sliceChanged();
}

void Following::forgetSlices()
{
    m_slices.clear();
    if (m_slicing)
        emit sliceChanged();
}

const std::vector<bool> &Following::sliceIn(const StepCode &code)
{
    const auto [slice, isNew] = m_slices.try_emplace(code.step);
    if (isNew && m_slicing && code && DataFlow::understands(*code)) {
        if (const std::vector<int> lines = m_selection->subjectLines(code); !lines.empty())
            slice->second = DataFlow(*code).sliceOf(lines);
    }
    return slice->second;
}

bool Following::isOutsideSlice(const StepCode &code, int line)
{
    const std::vector<bool> &slice = sliceIn(code);
    const LineKind kind = code->lines[line].kind;
    return !slice.empty() && !slice[line] && (kind == LineKind::Instruction || kind == LineKind::Declaration);
}

std::vector<uint32_t> Following::sourceLinesOfSlice(int file)
{
    if (!m_slicing || m_selection->isStale())
        return {};
    const StepCode code = m_selection->code(m_selection->valueStep());
    const std::vector<bool> &slice = sliceIn(code);
    std::set<uint32_t> lines;
    for (size_t i = 0; i < slice.size(); ++i) {
        if (const SourceLocation source = sourceOf(code->lines[i]); slice[i] && source.line != 0 && source.file == file)
            lines.insert(source.line);
    }
    return {lines.begin(), lines.end()};
}

} // namespace passlens
