#pragma once

#include "compiler/passes/common/pass.h"

namespace passlens {

/// For a pass that explains each thing that it does: keeps the first few remarks, and counts the rest.
class RemarkList
{
public:
    explicit RemarkList(PassContext &context) : m_context(context) {}
    RemarkList(const RemarkList &) = delete;
    ~RemarkList();

    /// `make` gives a Message, and is called only while there is room. One that was said already is dropped.
    template <typename Make>
    void add(Make make)
    {
        if (m_context.remarks.size() < maxRemarks)
            addIfNew(make());
        else
            ++m_omitted;
    }

private:
    static constexpr size_t maxRemarks = 24;

    void addIfNew(Message remark);

    PassContext &m_context;
    std::vector<std::string> m_said; ///< In English.
    int m_omitted = 0;
};

/// Whether a pass may label one more rewrite with a text of its own. Shader::setReason searches those that it has.
inline bool hasRoomForReason(const Shader &shader)
{
    return shader.changes().reasons.size() < 128;
}

} // namespace passlens
