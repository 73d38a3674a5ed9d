#include "compiler/listing/step.h"

namespace passlens {

void StepLog::add(Step step)
{
    constexpr size_t usualStepCount = 192;
    step.time += std::chrono::steady_clock::now() - m_start;
    m_steps.reserve(usualStepCount);
    m_steps.push_back(std::move(step));
    if (m_observer && !m_observer(m_steps.back()))
        m_cancelled = true;
    restartClock();
}

} // namespace passlens
