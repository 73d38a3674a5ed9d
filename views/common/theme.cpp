#include "views/common/theme.h"

#include "views/common/projector.h"
#include "views/common/text_scale.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

namespace passlens {
namespace {

// tests/desktop_view/colours_test.cpp holds these to their contrast, and to their distances for colour-blind readers.

Theme lightTheme()
{
    return {.dark = false,
            .window = 0xf1f3f6,
            .paper = 0xffffff,
            .border = 0xd3d8e0,
            .text = 0x1f2430,
            .faint = 0x535b68,
            .accent = 0x1f62dc,
            .added = 0x0a6440,
            .removed = 0xb30f44,
            .warning = 0x843e00,
            .path = 0x00655d,
            .keyword = 0x992397,
            .opcode = 0x1d4fc4,
            .type = 0x09646d,
            .value = 0x1f2430,
            .name = 0x7d5100,
            .number = 0x9e3a0c,
            .label = 0x6b3fb9,
            .tints = {0xe8b000, 0x12b5a5, 0xa263f0, 0xf07d2e, 0x7cb518, 0xec5fa8}};
}

Theme darkTheme()
{
    return {.dark = true,
            .window = 0x22262f,
            .paper = 0x16181e,
            .border = 0x3a404d,
            .text = 0xe4e8f0,
            .faint = 0xaab1bf,
            .accent = 0x4d8ff5,
            .added = 0x49c77a,
            .removed = 0xff9cb4,
            .warning = 0xf6d469,
            .path = 0x4fd8c4,
            .keyword = 0xdd97ef,
            .opcode = 0x82b6ff,
            .type = 0x5fd0d0,
            .value = 0xe4e8f0,
            .name = 0xe6c681,
            .number = 0xf5a374,
            .label = 0xbaa3ff,
            .tints = {0xd9b13b, 0x2fbfb0, 0xa97ff0, 0xe88b4a, 0x8fbf45, 0xe673ae}};
}

Theme lightProjectorTheme()
{
    return {.dark = false,
            .window = 0xe9ecf1,
            .paper = 0xffffff,
            .border = 0x8d96a6,
            .text = Qt::black,
            .faint = 0x3f4550,
            .accent = 0x0b57d8,
            .added = 0x005434,
            .removed = 0x940935,
            .warning = 0x582c00,
            .path = 0x00544d,
            .keyword = 0x7f1d7d,
            .opcode = 0x1842a4,
            .type = 0x075259,
            .value = Qt::black,
            .name = 0x664300,
            .number = 0x812f0a,
            .label = 0x583499,
            .tints = lightTheme().tints};
}

Theme darkProjectorTheme()
{
    return {.dark = true,
            .window = 0x1a1d24,
            .paper = Qt::black,
            .border = 0x687286,
            .text = 0xffffff,
            .faint = 0xc4cad6,
            .accent = 0x66a3ff,
            .added = 0x51f09a,
            .removed = 0xffa2be,
            .warning = 0xffd54d,
            .path = 0x5fe4d0,
            .keyword = 0xe6b0f5,
            .opcode = 0x9cc6ff,
            .type = 0x6fdcdc,
            .value = 0xffffff,
            .name = 0xf0d08c,
            .number = 0xfab48c,
            .label = 0xcbb8ff,
            .tints = darkTheme().tints};
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.dark ? theme.wash(theme.faint, 0.22f) : theme.paper, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.wash(theme.faint, 0.7f));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.selection());
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QByteArray resource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString styleSheetOf(const Theme &theme)
{
    const std::pair<const char *, QColor> colours[] = {
        {"@window", theme.window},
        {"@paper", theme.paper},
        {"@border", theme.border},
        {"@text", theme.text},
        {"@faint", theme.faint},
        {"@accent", theme.accent},
        {"@warning", theme.warning},
        {"@caution", theme.wash(theme.warning, 0.18f)},
        {"@removed", theme.removed},
        {"@note", theme.wash(theme.accent, 0.09f)},
        {"@path", theme.path},
        {"@watched", theme.wash(theme.path, 0.1f)},
        {"@good", theme.wash(theme.added, 0.14f)},
        {"@bad", theme.wash(theme.removed, 0.14f)},
        {"@selection", theme.selection()},
        {"@hover", theme.wash(theme.faint, 0.22f)},
    };
    QString sheet = resource(":/style.qss");
    for (const auto &[name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

/// Under a style sheet a widget ignores the application's new font. Setting the sheet again takes ten times as long.
void renewFont(QWidget *widget)
{
    if (widget->testAttribute(Qt::WA_SetFont))
        return widget->setFont(widget->font()); // This fills in whatever its own font leaves open.
    const bool isBoldBySheet = widget->font().bold();
    widget->setFont({});
    if (isBoldBySheet)
        widget->style()->polish(widget);
}

class ThemedIconEngine : public QIconEngine
{
public:
    ThemedIconEngine(QByteArray svg, QColor Theme::*colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_svg, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QRect square(rect.topLeft(), QSize(rect.height(), rect.height())); // Any spare width parts it from text.
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colourIn(mode).name().toLatin1()))
            .render(painter, square);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap &pixmap = m_pixmaps[{size.width(), size.height(), colourIn(mode).rgb()}];
        if (pixmap.isNull()) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    QColor colourIn(QIcon::Mode mode) const
    {
        return mode == QIcon::Disabled ? theme().wash(theme().faint, 0.5f) : theme().*m_colour;
    }

    QByteArray m_svg;
    QColor Theme::*m_colour;
    std::map<std::tuple<int, int, QRgb>, QPixmap> m_pixmaps;
};

} // namespace

QColor Theme::token(TokenKind kind) const
{
    switch (kind) {
    case TokenKind::Plain: break;
    case TokenKind::Keyword: return keyword;
    case TokenKind::Opcode: return opcode;
    case TokenKind::Type: return type;
    case TokenKind::Value: return value;
    case TokenKind::Name: return name;
    case TokenKind::Number: return number;
    case TokenKind::Label: return label;
    case TokenKind::Attribute:
    case TokenKind::Comment: return faint;
    }
    return text;
}

QColor Theme::wash(const QColor &colour, float strength) const
{
    if (isProjecting())
        strength += 0.4f * strength * (1 - strength);
    return QColor::fromRgbF(std::lerp(paper.redF(), colour.redF(), strength),
                            std::lerp(paper.greenF(), colour.greenF(), strength),
                            std::lerp(paper.blueF(), colour.blueF(), strength));
}

Appearance::Appearance() : m_theme(lightTheme()) {}

Appearance &Appearance::instance()
{
    static Appearance appearance;
    return appearance;
}

void Appearance::setDark(bool dark)
{
    if (isProjecting())
        m_theme = dark ? darkProjectorTheme() : lightProjectorTheme();
    else
        m_theme = dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion"); // The one style that follows a palette everywhere.
    QApplication::setPalette(paletteOf(m_theme));
    qApp->setStyleSheet(styleSheetOf(m_theme));
    emit changed();
}

QFont Appearance::codeFont() const
{
    QFont font("DejaVu Sans Mono", m_codeSize);
    // Code needs no kerning, and shaping is slow. Only graphs and tables heed this: Scintilla makes its own fonts.
    font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return font;
}

void Appearance::setCodeSize(int points)
{
    static const qreal desktopSize = QApplication::font().pointSizeF();
    const qreal formerScale = textScale();
    const int size = std::clamp(points, 6, 32);
    if (std::exchange(m_codeSize, size) == size)
        return;
    if (textScale() != formerScale) {
        QFont font = QApplication::font();
        font.setPointSizeF(desktopSize * textScale());
        QApplication::setFont(font);
        std::ranges::for_each(QApplication::allWidgets(), renewFont);
    }
    emit changed();
}

QIcon themedIcon(const QString &name, QColor Theme::*colour)
{
    return QIcon(new ThemedIconEngine(resource(":/icons/" + name + ".svg"), colour));
}

} // namespace passlens
