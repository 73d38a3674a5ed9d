#include "views/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace passlens {
namespace {

Theme lightTheme()
{
    return {.dark = false,
            .window = 0xf1f3f6,
            .paper = 0xffffff,
            .border = 0xd3d8e0,
            .text = 0x1f2430,
            .faint = 0x687182,
            .accent = 0x2468e5,
            .added = 0x14853b,
            .removed = 0xd12f3a,
            .warning = 0xa86400,
            .path = 0x00766c,
            .keyword = 0xa626a4,
            .opcode = 0x1d4fc4,
            .type = 0x0b7a85,
            .value = 0x1f2430,
            .name = 0x8a5a00,
            .number = 0xb8430e,
            .label = 0x6f42c1,
            .tints = {0xe8b000, 0x12b5a5, 0xa263f0, 0xf07d2e, 0x7cb518, 0xec5fa8}};
}

Theme darkTheme()
{
    return {.dark = true,
            .window = 0x252932,
            .paper = 0x1a1d24,
            .border = 0x3a404d,
            .text = 0xdde2eb,
            .faint = 0x939cae,
            .accent = 0x5b9bff,
            .added = 0x56cc7c,
            .removed = 0xff7580,
            .warning = 0xf0b54d,
            .path = 0x4fd8c4,
            .keyword = 0xdb92ee,
            .opcode = 0x82b6ff,
            .type = 0x5fd0d0,
            .value = 0xdde2eb,
            .name = 0xe6c681,
            .number = 0xf5a374,
            .label = 0xb9a2ff,
            .tints = {0xd9b13b, 0x2fbfb0, 0xa97ff0, 0xe88b4a, 0x8fbf45, 0xe673ae}};
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.dark ? theme.border : theme.paper, theme.window);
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

class ThemedIconEngine : public QIconEngine
{
public:
    ThemedIconEngine(QByteArray svg, QColor Theme::*colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_svg, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QRect square(rect.topLeft(), QSize(rect.height(), rect.height())); // Any spare width parts it from text.
        const QColor colour = mode == QIcon::Disabled ? theme().wash(theme().faint, 0.5f) : theme().*m_colour;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, square);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
    QColor Theme::*m_colour;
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
    font.setStyleHint(QFont::Monospace);
    return font;
}

void Appearance::setCodeSize(int points)
{
    m_codeSize = std::clamp(points, 6, 32);
    emit changed();
}

QIcon themedIcon(const QString &name, QColor Theme::*colour)
{
    return QIcon(new ThemedIconEngine(resource(":/icons/" + name + ".svg"), colour));
}

} // namespace passlens
