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
    if (std::ranges::find(m_context.remarks, remark) == m_context.remarks.end())
        m_context.remarks.push_back(std::move(remark));
}

} // namespace passlens
