#include "views/state/following.h"

#include "compiler/follow/data_flow.h"
#include "compiler/follow/line_parts.h"

#include <set>

namespace passlens {
namespace {

/// A slice of more would take longer than a frame.
constexpr size_t mostLinesSlicedAtOnce = 3000;
constexpr size_t mostLinkedRoots = 16;

} // namespace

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
    forgetSlices();
    emit slicingSwitched();
    emit sliceChanged();
}

void Following::forgetSlices()
{
    m_slicer.cancel();
    m_requests.clear();
    m_slices.clear();
    if (m_slicing)
        emit sliceChanged();
}

/// What is picked may be an operand. Another step's listing then stands for the value, and not for the picked line.
std::vector<int> Following::rootsIn(const StepCode &code) const
{
    const StepCode picked = m_selection->code(m_selection->focus().step);
    const std::vector<int> subjects = m_selection->subjectLines(picked);
    if (subjects.empty() || subjects.size() > mostLinkedRoots || picked->language == Language::Glsl)
        return m_selection->subjectLines(code);
    std::vector<int> roots;
    for (const int subject : subjects) {
        std::ranges::copy(linkedLines(*m_selection->stage(), picked.step, picked->lines[subject], code.step, *code),
                          std::back_inserter(roots));
    }
    return roots;
}

const std::vector<bool> &Following::sliceIn(const StepCode &code)
{
    const auto [slice, isNew] = m_slices.try_emplace(code.step);
    if (!isNew || !m_slicing || !code || !DataFlow::understands(*code))
        return slice->second;
    std::vector<int> roots = rootsIn(code);
    if (!roots.empty() && code->lines.size() <= mostLinesSlicedAtOnce) {
        slice->second = DataFlow(*code).sliceOf(roots);
    } else if (!roots.empty()) {
        m_requests.push_back({code, std::move(roots)});
        sliceInBackground();
    }
    return slice->second;
}

void Following::sliceInBackground()
{
    m_slicer.submit([this, requests = m_requests](const std::stop_token &stop) {
        std::map<int, std::vector<bool>> slices;
        for (const Request &request : requests) {
            if (!stop.stop_requested())
                slices[request.code.step] = DataFlow(*request.code).sliceOf(request.roots);
        }
        return [this, slices = std::move(slices)] {
            for (const auto &[step, slice] : slices)
                m_slices[step] = slice;
            m_requests.clear();
            emit sliceChanged();
        };
    });
}

/// In the first IR each statement still has its own instructions. Later, lines share values and constants.
StepCode Following::codeForSource() const
{
    if (const Result<int> first = findStep(*m_selection->stage(), "first"); first && m_selection->stage()->history) {
        if (StepCode code = m_selection->code(*first); !rootsIn(code).empty())
            return code;
    }
    return m_selection->code(m_selection->valueStep());
}

bool Following::isOutsideSlice(const StepCode &code, int line)
{
    const std::vector<bool> &slice = sliceIn(code);
    const LineKind kind = code->lines[line].kind;
    return !slice.empty() && !slice[line] && (kind == LineKind::Instruction || kind == LineKind::Declaration);
}

std::vector<uint32_t> Following::sourceLinesOfSlice(int file)
{
    if (!m_slicing || m_selection->isStale() || !m_selection->stage())
        return {};
    const StepCode code = codeForSource();
    const std::vector<bool> &slice = sliceIn(code);
    std::set<uint32_t> lines;
    for (size_t i = 0; i < slice.size(); ++i) {
        const SourceLocation source = sourceOf(code->lines[i]);
        if (slice[i] && source.line != 0 && source.file == file && !isLiteral(*code, code->lines[i]))
            lines.insert(source.line);
    }
    return {lines.begin(), lines.end()};
}

} // namespace passlens
