#include "views/code/source_editor.h"

#include "views/common/theme.h"

#include <QRegularExpression>

namespace passlens {
namespace {

/// The styles of Scintilla's C++ lexer, which assembly borrows.
enum Style {
    BlockComment = 1,
    LineComment = 2,
    DocComment = 3,
    Number = 4,
    Keyword = 5,
    String = 6,
    Preprocessor = 9,
    DocLineComment = 15,
    Type = 16,
    Function = 19,
    PreprocessorComment = 23,
};

constexpr const char *glslKeywords =
    "attribute break buffer case centroid coherent const continue default discard do else false flat for highp if in "
    "inout invariant layout lowp mediump noperspective out patch precise precision readonly restrict return sample "
    "shared smooth struct switch true uniform varying volatile while writeonly";

constexpr const char *glslFunctions =
    "abs acos all any asin atan atomicAdd atomicAnd atomicCompSwap atomicExchange atomicMax atomicMin atomicOr "
    "atomicXor barrier bitCount ceil clamp cos cross dFdx dFdy degrees determinant distance dot equal exp exp2 "
    "faceforward findLSB findMSB floatBitsToInt floatBitsToUint floor fma fract frexp fwidth greaterThan imageLoad "
    "imageSize imageStore intBitsToFloat inverse inversesqrt isinf isnan ldexp length lessThan log log2 max "
    "memoryBarrier memoryBarrierShared min mix mod modf normalize pow radians reflect refract round sign sin "
    "smoothstep sqrt step tan texelFetch texture textureGather textureGrad textureLod textureOffset textureProj "
    "textureSize transpose trunc uintBitsToFloat";

QByteArray glslTypes()
{
    QByteArray types = "void bool int uint float double atomic_uint sampler samplerShadow subpassInput";
    for (const QByteArray size : {"2", "3", "4"}) {
        for (const QByteArray kind : {"vec", "ivec", "uvec", "bvec", "dvec", "mat", "dmat", "mat2x", "mat3x", "mat4x"})
            types += ' ' + kind + size;
    }
    for (const QByteArray shape : {"1D", "2D", "3D", "Cube", "1DArray", "2DArray", "CubeArray", "2DMS", "Buffer"}) {
        for (const QByteArray kind : {"sampler", "isampler", "usampler", "image", "iimage", "uimage", "texture"})
            types += ' ' + kind + shape;
        types += " sampler" + shape + "Shadow";
    }
    return types;
}

} // namespace

SourceEditor::SourceEditor()
{
    setMarginType(LineMargin, NumberMargin);
    setTabWidth(4);
    setAutoIndent(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setWrapIndentMode(WrapIndentIndented);
    applyStyles();
    connect(&Appearance::instance(), &Appearance::changed, this, &SourceEditor::applyStyles);
    connect(this, &QsciScintilla::linesChanged, this, [this] { fitNumberMargin(lines()); });
    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &SourceEditor::styleAssembly);
}

void SourceEditor::applyStyles()
{
    const Theme &colours = theme();
    for (const Style comment : {BlockComment, LineComment, DocComment, DocLineComment, PreprocessorComment})
        setStyleColour(comment, colours.faint);
    setStyleColour(Number, colours.number);
    setStyleColour(Keyword, colours.keyword);
    setStyleColour(String, colours.name);
    setStyleColour(Preprocessor, colours.label);
    setStyleColour(Type, colours.type);
    setStyleColour(Function, colours.opcode);
    defineMarker(WarningSign, SC_MARK_ARROW, colours.warning, colours.warning);
    defineMarker(ErrorSign, SC_MARK_CIRCLE, colours.removed, colours.removed);
    defineIndicator(WarningSquiggle, INDIC_SQUIGGLE, colours.warning, 255, 255);
    defineIndicator(ErrorSquiggle, INDIC_SQUIGGLE, colours.removed, 255, 255);
    fitNumberMargin(lines());
}

void SourceEditor::setSyntax(Syntax syntax)
{
    m_syntax = syntax;
    setWrapMode(syntax == Syntax::Glsl ? WrapWhitespace : WrapNone); // Wrapping would spoil the columns of assembly.
    send(SCI_SETLEXER, syntax == Syntax::Glsl ? SCLEX_CPP : SCLEX_CONTAINER);
    if (syntax != Syntax::Glsl)
        return;
    // The lexer cannot know the macros of the command line and of included files, so it must grey nothing out.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    sendText(SCI_SETKEYWORDS, 0, glslKeywords);
    sendText(SCI_SETKEYWORDS, 1, glslTypes().constData());
    sendText(SCI_SETKEYWORDS, 3, glslFunctions);
}

void SourceEditor::styleAssembly(int end)
{
    static const QRegularExpression word(R"((;.*)|("(?:[^"\\\n]|\\.)*")|(\bOp\w+)|(%\w+)|(-?\b\d[\w.+-]*)|(\w+))");
    static constexpr char styleOfGroup[] = {0, LineComment, String, Function, 0, Number, Type};
    const long start = send(SCI_POSITIONFROMLINE, send(SCI_LINEFROMPOSITION, send(SCI_GETENDSTYLED)));
    if (m_syntax != Syntax::SpirvAssembly || end <= start)
        return;
    // Latin-1 gives one character for each byte.
    const QString text = QString::fromLatin1(bytes(int(start), end).constData(), end - start);
    std::string styles(text.size(), 0);
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        std::fill_n(styles.begin() + match.capturedStart(), match.capturedLength(),
                    styleOfGroup[match.lastCapturedIndex()]);
    send(SCI_STARTSTYLING, start);
    sendText(SCI_SETSTYLINGEX, long(styles.size()), styles.data());
}

void SourceEditor::load(std::string_view bytes, Syntax syntax)
{
    const bool first = length() == 0 && !isUndoAvailable();
    const int top = firstVisibleLine();
    const long caret = send(SCI_GETCURRENTPOS);
    setSyntax(syntax);
    setEolMode(bytes.find("\r\n") != bytes.npos ? EolWindows : EolUnix);
    setIndentationsUseTabs(bytes.find("\n\t") != bytes.npos);
    send(SCI_TARGETWHOLEDOCUMENT);
    sendText(SCI_REPLACETARGET, long(bytes.size()), bytes.data());
    if (first)
        send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETSAVEPOINT);
    send(SCI_SETEMPTYSELECTION, std::min<long>(caret, length()));
    setFirstVisibleLine(top);
}

std::string SourceEditor::content() const
{
    return {static_cast<const char *>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), size_t(length())};
}

void SourceEditor::setTintedLines(const std::vector<uint32_t> &tinted)
{
    for (int marker = FirstTintBack; marker < FirstTintStripe + Theme::tintCount; ++marker)
        send(SCI_MARKERDELETEALL, marker);
    for (const uint32_t line : tinted)
        addTint(int(line) - 1, line, true);
}

void SourceEditor::markLine(uint32_t line, bool reveal)
{
    setSelectedLines(line == 0 ? std::vector<int>() : std::vector{int(line) - 1});
    if (reveal)
        revealAnyOf(selectedLines());
}

long SourceEditor::positionOf(SourceLocation location) const
{
    const int line = std::clamp(int(location.line), 1, lines()) - 1;
    if (location.column == 0)
        return send(SCI_GETLINEINDENTPOSITION, line);
    return std::min(send(SCI_POSITIONFROMLINE, line) + location.column - 1, send(SCI_GETLINEENDPOSITION, line));
}

void SourceEditor::setProblems(const std::vector<Diagnostic> &problems)
{
    send(SCI_MARKERDELETEALL, WarningSign);
    send(SCI_MARKERDELETEALL, ErrorSign);
    clearIndicator(WarningSquiggle);
    clearIndicator(ErrorSquiggle);
    for (const Diagnostic &problem : problems) {
        if (problem.location.line == 0)
            continue;
        const bool warning = problem.severity == Severity::Warning;
        const long start = positionOf(problem.location);
        const long line = send(SCI_LINEFROMPOSITION, start);
        const long end =
            problem.location.column == 0 ? send(SCI_GETLINEENDPOSITION, line) : send(SCI_WORDENDPOSITION, start, true);
        send(SCI_MARKERADD, line, warning ? WarningSign : ErrorSign);
        fillIndicator(warning ? WarningSquiggle : ErrorSquiggle, start, std::max(end - start, 1L));
    }
}

void SourceEditor::goTo(SourceLocation location)
{
    const long position = positionOf(location);
    revealAnyOf({int(send(SCI_LINEFROMPOSITION, position))});
    send(SCI_GOTOPOS, position);
    emit caretPlaced(false);
}

} // namespace passlens
