#include "views/code/source_editor.h"

#include "views/code/help_html.h"
#include "views/code/keywords.h"
#include "views/code/sections.h"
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

/// Wrapping measures every line, which takes about a second for this much.
constexpr size_t mostWrappedBytes = 1 << 20;

int digitsOf(int number)
{
    return int(std::to_string(number).size());
}

/// The opcode of a line of text, and the bytes that it takes.
struct Operation
{
    std::optional<Help> help;
    size_t start = 0;
    size_t end = 0;
};

Operation operationIn(const std::string &line, SourceEditor::Syntax syntax)
{
    if (syntax != SourceEditor::Syntax::Ir && syntax != SourceEditor::Syntax::MesaLog)
        return {};
    // Mesa ends each instruction of its assembly with options in braces. A send has them on its second line.
    const bool isAssembly = line.find("{ align") != line.npos || line.find("send") < line.find('(');
    const Language language = syntax == SourceEditor::Syntax::Ir ? Language::Ir
                              : isAssembly                       ? Language::MesaEu
                                                                 : Language::Nir;
    const std::string_view word = opcodeInText(language, line);
    const auto start = size_t(word.data() - line.data());
    return {helpForOpcode(language, word), start, start + word.size()};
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
    connect(this, &QsciScintilla::linesChanged, this, [this] { fitNumberMargin(digitsOf(lines())); });
    connect(this, &QsciScintilla::textChanged, this, &SourceEditor::markSections, Qt::QueuedConnection);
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
    defineMarker(HeadingBack, SC_MARK_BACKGROUND, {}, colours.wash(colours.faint, 0.16f));
    defineIndicator(HeadingText, INDIC_TEXTFORE, colours.text, 255, 255);
    defineIndicator(QuietText, INDIC_TEXTFORE, colours.faint, 255, 255);
    fitNumberMargin(digitsOf(lines()));
}

void SourceEditor::setSyntax(Syntax syntax)
{
    m_syntax = syntax;
    const bool assembly = syntax == Syntax::SpirvAssembly || syntax == Syntax::Ir || showsLog();
    setWrapMode(assembly ? WrapNone : WrapWhitespace); // Wrapping would spoil the columns of assembly.
    send(SCI_SETLEXER, showsLog() ? SCLEX_NULL : assembly ? SCLEX_CONTAINER : SCLEX_CPP);
    send(SCI_STARTSTYLING, 0); // All of the text is due to be styled again.
    markSections();
    if (assembly)
        return;
    // The lexer cannot know the macros of the command line and of included files, so it must grey nothing out.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    const Keywords &words = syntax == Syntax::Hlsl ? hlslKeywords() : glslKeywords();
    sendText(SCI_SETKEYWORDS, 0, words.reserved.c_str());
    sendText(SCI_SETKEYWORDS, 1, words.types.c_str());
    sendText(SCI_SETKEYWORDS, 3, words.functions.c_str());
}

/// The lexer takes all of a .shader_test for GLSL. This sets off the headings, and greys out what is not a shader.
void SourceEditor::markSections()
{
    send(SCI_MARKERDELETEALL, HeadingBack);
    clearIndicator(HeadingText);
    clearIndicator(QuietText);
    if (m_syntax != Syntax::ShaderTest)
        return;
    const auto colour = [&](Indicator indicator, long firstLine, long lastLine) {
        const long start = send(SCI_POSITIONFROMLINE, firstLine - 1);
        if (firstLine <= lastLine)
            fillIndicator(indicator, start, send(SCI_GETLINEENDPOSITION, lastLine - 1) - start);
    };
    const std::vector<Section> sections = shaderTestSections(content());
    colour(QuietText, 1, sections.empty() ? lines() : sections.front().firstLine - 1);
    for (const Section &section : sections) {
        send(SCI_MARKERADD, section.firstLine - 1, HeadingBack);
        colour(HeadingText, section.firstLine, section.firstLine);
        if (!section.stage)
            colour(QuietText, section.firstLine + 1, section.lastLine);
    }
}

void SourceEditor::styleAssembly(int end)
{
    static const QRegularExpression word(R"((;.*)|("(?:[^"\\\n]|\\.)*")|(\bOp\w+)|(%\w+)|(-?\b\d[\w.+-]*)|(\w+))");
    static const QRegularExpression irWord(
        R"((//.*)|("[^"\n]*")|(@\w+|(?<== )[a-z]\w*)|(%\w+)|(-?\b\d[\w.+-]*)|(\w+(?==|: ))|)"
        R"(\b(decl_var|decl_type|impl|block|if|else|loop|break|continue|return|call)\b|(\w+))");
    static constexpr char styleOfGroup[] = {0, LineComment, String, Function, 0, Number, Type, Keyword, 0};
    const long start = send(SCI_POSITIONFROMLINE, send(SCI_LINEFROMPOSITION, send(SCI_GETENDSTYLED)));
    if ((m_syntax != Syntax::SpirvAssembly && m_syntax != Syntax::Ir) || end <= start)
        return;
    // Latin-1 gives one character for each byte.
    const QString text = QString::fromLatin1(bytes(int(start), end).constData(), end - start);
    std::string styles(text.size(), 0);
    for (const QRegularExpressionMatch &match : (m_syntax == Syntax::Ir ? irWord : word).globalMatch(text))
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
    if (bytes.size() > mostWrappedBytes)
        setWrapMode(WrapNone);
    setEolMode(bytes.find("\r\n") != bytes.npos ? EolWindows : EolUnix);
    setIndentationsUseTabs(bytes.find("\n\t") != bytes.npos);
    send(SCI_TARGETWHOLEDOCUMENT);
    sendText(SCI_REPLACETARGET, long(bytes.size()), bytes.data());
    if (first || showsLog())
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
    // From step to step few lines change, and each change of a marker makes Scintilla repaint.
    constexpr long tintMarkers = (1 << (FirstTintStripe + Theme::tintCount)) - (1 << FirstTintBack);
    for (int line = 0, count = lines(); line < count; ++line) {
        const long wanted = std::ranges::binary_search(tinted, uint32_t(line + 1)) ? tintMarkersOf(line + 1, true) : 0;
        const long present = send(SCI_MARKERGET, line) & tintMarkers;
        for (int marker = FirstTintBack; (present & ~wanted) >> marker != 0; ++marker) {
            // Joining two lines may have left a marker on one of them twice.
            while (send(SCI_MARKERGET, line) & tintMarkers & ~wanted & 1 << marker)
                send(SCI_MARKERDELETE, line, marker);
        }
        if (wanted & ~present)
            send(SCI_MARKERADDSET, line, wanted & ~present);
    }
}

void SourceEditor::setSlice(std::vector<uint32_t> lines)
{
    m_slice = std::move(lines);
    viewport()->update();
}

bool SourceEditor::isOutsideSlice(int row) const
{
    return !m_slice.empty() && !std::ranges::binary_search(m_slice, uint32_t(row + 1));
}

void SourceEditor::paintEvent(QPaintEvent *event)
{
    CodeWidget::paintEvent(event);
    veilRows([this](int row) { return isOutsideSlice(row); });
}

QString SourceEditor::helpForWord(int row, uint32_t column) const
{
    const Operation operation = operationIn(text(row).toStdString(), m_syntax);
    return column >= operation.start && column < operation.end ? helpHtml(operation.help) : QString();
}

QString SourceEditor::helpForRow(int row) const
{
    return helpHtml(operationIn(text(row).toStdString(), m_syntax).help);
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
        if (problem.location.line == 0 || (showsLog() && int(problem.location.line) > lines()))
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

void SourceEditor::showFrom(uint32_t line)
{
    send(SCI_SETEMPTYSELECTION, positionOf({line, 1}));
    revealAnyOf({caretLine()});
    setFirstVisibleLine(int(send(SCI_VISIBLEFROMDOCLINE, caretLine())));
}

} // namespace passlens
