#pragma once

#include <QStringList>

#include <map>

/// The comment at the top of the assembly, read as a driver would read it.
class Heading
{
public:
    using Places = std::map<uint32_t, unsigned>; ///< From four times a location plus a component to a dword.

    explicit Heading(const std::vector<std::string> &lines);

    /// What a regular expression captures in each line that it matches whole.
    QList<QStringList> all(const QString &pattern) const;
    /// A number in the first such line, or 0 if there is none.
    unsigned number(const QString &pattern, int capture = 0) const;
    /// The first register of the part of the payload whose description starts so, or 0.
    unsigned registerOf(const QString &part) const { return number(R"(r(\d+)\S*: )" + part + ".*"); }

    /// `side` is input or output.
    Places vertexPlaces(const QString &side) const;
    Places patchPlaces(const QString &side) const;

private:
    QStringList m_lines;
};
