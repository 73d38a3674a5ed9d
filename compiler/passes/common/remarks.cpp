#include "compiler/passes/common/remarks.h"

#include <algorithm>

namespace passlens {

RemarkList::~RemarkList()
{
    if (m_omitted > 0)
        m_context.remarks.emplace_back(TR_NOOP("Pass", "And {0} more."), m_omitted);
}

void RemarkList::addIfNew(Message remark)
{
    std::string text = remark.english();
    if (std::ranges::count(m_said, text) != 0)
        return;
    m_said.push_back(std::move(text));
    m_context.remarks.push_back(std::move(remark));
}

} // namespace passlens
