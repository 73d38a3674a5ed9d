#pragma once

#include "compiler/support/diagnostic.h"
#include "views/code/code_widget.h"

namespace passlens {

/// Edits one file as bytes, so what is not UTF-8 comes out as it went in.
class SourceEditor : public CodeWidget
{
    Q_OBJECT

public:
    enum class Syntax : uint8_t { Glsl, Hlsl, MesaLog, ShaderTest, SpirvAssembly, Ir };
    enum OwnMarker { WarningSign = FirstOwnMarker, ErrorSign, HeadingBack };
    enum Indicator { WarningSquiggle = INDIC_CONTAINER, ErrorSquiggle, HeadingText, QuietText };

    SourceEditor();

    /// Replaces the text, keeps the place in it, and counts as unmodified. Undo brings back any text that it replaced.
    void load(std::string_view bytes, Syntax syntax);
    std::string content() const;
    void setSyntax(Syntax syntax);
    bool showsLog() const { return m_syntax == Syntax::MesaLog; }

    /// Tints these lines, which count from 1.
    void setTintedLines(const std::vector<uint32_t> &lines);
    /// Fades all but these lines, which are sorted and count from 1. Without any, nothing is faded.
    void setSlice(std::vector<uint32_t> lines);
    bool isOutsideSlice(int row) const;
    /// Marks a line as selected; none for 0.
    void markLine(uint32_t line, bool reveal);
    void setProblems(const std::vector<Diagnostic> &problems);
    void goTo(SourceLocation location);
    /// Scrolls a line to the top and puts the caret there, without selecting it.
    void showFrom(uint32_t line);

protected:
    void paintEvent(QPaintEvent *event) override;
    QString helpForWord(int row, uint32_t column) const override;
    QString helpForRow(int row) const override;

private:
    void markSections();
    void applyStyles();
    void styleAssembly(int end);
    long positionOf(SourceLocation location) const;

    Syntax m_syntax = Syntax::Glsl;
    std::vector<uint32_t> m_slice;
};

} // namespace passlens
