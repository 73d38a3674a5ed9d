#pragma once

#include "compiler/listing/listing.h"

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>

class QIcon;

namespace passlens {

struct Theme
{
    static constexpr int tintCount = 6;
    static constexpr float veilStrength = 0.68f; ///< Of the paper that lies over what is faded.

    bool dark = false;
    QColor window, paper, border, text, faint, accent;
    QColor added, removed, warning;
    QColor path; ///< Of the watched invocation, and its values.
    QColor keyword, opcode, type, value, name, number, label;
    std::array<QColor, tintCount> tints;

    QColor token(TokenKind kind) const;
    /// A colour thinned with paper, to stand behind text.
    QColor wash(const QColor &colour, float strength) const;
    QColor selection() const { return wash(accent, dark ? 0.32f : 0.2f); }
};

/// The index into Theme::tints that a source line shares with all the code that it became.
inline int tintOf(uint32_t sourceLine)
{
    return int(sourceLine % Theme::tintCount);
}

/// The colours and the code font of the whole application.
class Appearance : public QObject
{
    Q_OBJECT

public:
    static constexpr int defaultCodeSize = 9;

    static Appearance &instance();

    const Theme &theme() const { return m_theme; }
    /// Also sets the application's style and palette.
    void setDark(bool dark);

    QFont codeFont() const;
    int codeSize() const { return m_codeSize; }
    void setCodeSize(int points);

signals:
    void changed();

private:
    Appearance();

    Theme m_theme;
    int m_codeSize = defaultCodeSize;
};

inline const Theme &theme()
{
    return Appearance::instance().theme();
}

/// An icon from resources/icons, always drawn in the colours of the current theme.
QIcon themedIcon(const QString &name, QColor Theme::*colour = &Theme::text);

} // namespace passlens
