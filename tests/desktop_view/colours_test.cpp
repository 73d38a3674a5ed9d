#include "views/common/diff_colours.h"
#include "views/common/projector.h"
#include "views/common/theme.h"

#include <QTest>

#include <cmath>

namespace passlens {
namespace {

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;
using Named = std::pair<QString, QColor>;

/// Machado, Oliveira and Fernandes's model of 2009 at full severity, on linear RGB.
const std::pair<const char *, Matrix> visions[] = {
    {"full colour vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.01182, 0.04294, 0.968881}}}},
    {"tritanopia", {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.3039}}}},
};

Vector operator*(const Matrix &matrix, const Vector &v)
{
    const auto dot = [&](const Vector &row) { return row[0] * v[0] + row[1] * v[1] + row[2] * v[2]; };
    return {dot(matrix[0]), dot(matrix[1]), dot(matrix[2])};
}

Vector linear(const QColor &colour)
{
    const auto decode = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return {decode(colour.redF()), decode(colour.greenF()), decode(colour.blueF())};
}

Vector oklab(Vector rgb)
{
    constexpr Matrix toCones{{{0.41222147, 0.53633254, 0.05144599},
                              {0.2119035, 0.68069955, 0.10739696},
                              {0.08830246, 0.28171884, 0.6299787}}};
    constexpr Matrix toLab{{{0.21045426, 0.79361779, -0.00407205},
                            {1.9779985, -2.42859221, 0.45059371},
                            {0.02590404, 0.78277177, -0.80867577}}};
    for (double &channel : rgb)
        channel = std::clamp(channel, 0.0, 1.0);
    const Vector cones = toCones * rgb;
    return toLab * Vector{std::cbrt(cones[0]), std::cbrt(cones[1]), std::cbrt(cones[2])};
}

/// In Oklab, from 0 to the 100 between black and white. About 2 is just noticeable.
double distance(const QColor &first, const QColor &second, const Matrix &vision)
{
    const Vector a = oklab(vision * linear(first));
    const Vector b = oklab(vision * linear(second));
    return 100 * std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// As WCAG 2 defines it.
double contrast(const QColor &first, const QColor &second)
{
    const auto luminance = [](const Vector &rgb) { return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2] + 0.05; };
    const double ratio = luminance(linear(first)) / luminance(linear(second));
    return std::max(ratio, 1 / ratio);
}

QColor blended(const QColor &under, const QColor &over, float alpha)
{
    return QColor::fromRgbF(std::lerp(under.redF(), over.redF(), alpha),
                            std::lerp(under.greenF(), over.greenF(), alpha),
                            std::lerp(under.blueF(), over.blueF(), alpha));
}

/// Each pair that is nearer than `least` to some reader.
QStringList confusions(const QList<Named> &these, const QList<Named> &those, double least)
{
    QStringList found;
    for (const auto &[reader, vision] : visions) {
        for (const Named &a : these) {
            for (const Named &b : those) {
                if (const double apart = distance(a.second, b.second, vision); a.first != b.first && apart < least)
                    found << QString("%1 and %2 are %3 apart with %4").arg(a.first, b.first).arg(apart).arg(reader);
            }
        }
    }
    return found;
}

QStringList illegible(const QList<Named> &inks, const QList<Named> &backgrounds, double least)
{
    QStringList found;
    for (const Named &ink : inks) {
        for (const Named &background : backgrounds) {
            if (const double ratio = contrast(ink.second, background.second); ratio < least)
                found << QString("%1 on %2 has %3").arg(ink.first, background.first).arg(ratio);
        }
    }
    return found;
}

QList<Named> tintedLines()
{
    QList<Named> lines;
    for (const QColor &tint : theme().tints)
        lines << Named("tint " + tint.name(), theme().wash(tint, 0.085f));
    return lines;
}

} // namespace

#define VERIFY_NONE(faults) QVERIFY2((faults).isEmpty(), qPrintable((faults).join('\n')))

class ColoursTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::addColumn<bool>("projecting");
        QTest::newRow("light") << false << false;
        QTest::newRow("dark") << true << false;
        QTest::newRow("light projector") << false << true;
        QTest::newRow("dark projector") << true << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, dark);
        QFETCH_GLOBAL(bool, projecting);
        Appearance::instance().setDark(dark);
        setProjecting(projecting);
    }

    void theMeasuresFindKnownFaults()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrast(0x777777, Qt::white)), 448);
        QCOMPARE(qRound(distance(Qt::black, Qt::white, visions[0].second)), 100);
        const QString equalWashes = confusions({{"green", 0xe0efe6}}, {{"red", 0xf9e6e7}}, 2).join('\n');
        QVERIFY(equalWashes.contains("deuteranopia") && !equalWashes.contains("full colour vision"));
    }

    void everyReaderTellsTheLinesOfADiffApart()
    {
        const DiffColours diff = diffColours();
        const QList<Named> changed{{"added", diff.addedLine}, {"removed", diff.removedLine}};
        const QList<Named> all = changed + QList<Named>{{"selection", theme().selection()}, {"paper", theme().paper}};
        VERIFY_NONE(confusions(all, all, isProjecting() ? 6 : 5));
        VERIFY_NONE(confusions(changed, tintedLines(), 2.5));
    }

    void everyReaderSeesTheOperandThatChanged()
    {
        const DiffColours diff = diffColours();
        VERIFY_NONE(confusions({{"added operand", diff.addedOperand}}, {{"its line", diff.addedLine}}, 4.5));
        VERIFY_NONE(confusions({{"removed operand", diff.removedOperand}}, {{"its line", diff.removedLine}}, 4.5));
    }

    /// These colour the signs, the graph's edges, the steps' deltas and the dots of the plot.
    void everyReaderTellsTheInksApart()
    {
        const Theme &t = theme();
        const QList<Named> inks{{"added", t.added}, {"removed", t.removed}, {"warning", t.warning}};
        VERIFY_NONE(confusions(inks, inks + QList<Named>{{"accent", t.accent}}, 5));
    }

    void textIsLegibleOnEachBackground()
    {
        const Theme &t = theme();
        const DiffColours diff = diffColours();
        QList<Named> inks{{"added", t.added}, {"removed", t.removed}, {"warning", t.warning}, {"path", t.path}};
        for (int kind = 0; kind <= int(TokenKind::Comment); ++kind)
            inks << Named(QString("token %1").arg(kind), t.token(TokenKind(kind)));
        const QList<Named> plain{{"paper", t.paper}, {"window", t.window}};
        const QList<Named> washes{{"selection", t.selection()},
                                  {"added line", diff.addedLine},
                                  {"removed line", diff.removedLine},
                                  {"added operand", diff.addedOperand},
                                  {"removed operand", diff.removedOperand},
                                  {"changed block", t.wash(t.warning, 0.2f)},
                                  {"watched block", t.wash(t.path, 0.2f)},
                                  {"hover", t.wash(t.faint, 0.22f)},
                                  {"good news", t.wash(t.added, 0.14f)},
                                  {"bad news", t.wash(t.removed, 0.14f)}};
        VERIFY_NONE(illegible(inks, plain, isProjecting() ? 7 : 6));
        VERIFY_NONE(illegible(inks, washes + tintedLines(), 4.5));
        VERIFY_NONE(illegible({{"link", t.accent}}, plain + QList<Named>{{"note", t.wash(t.accent, 0.09f)}}, 4.5));
        VERIFY_NONE(
            illegible({{"paper", t.paper}}, {{"selected text", t.accent}, {"T", t.added}, {"F", t.removed}}, 4.5));

        QList<Named> bars{{"definition", blended(t.selection(), t.accent, 85 / 255.0f)},
                          {"life", t.wash(t.accent, 0.5f)}};
        for (const QColor &tint : t.tints)
            bars << Named("bar " + tint.name(), t.wash(tint, 0.36f));
        VERIFY_NONE(illegible({{"text", t.text}, {"value", t.value}}, bars, 4.5));
        // A selected variable or block keeps its colour in the filled box of its definition.
        VERIFY_NONE(illegible({{"name", t.name}, {"label", t.label}}, {bars.first()}, 3));
    }
};

} // namespace passlens

QTEST_MAIN(passlens::ColoursTest)
#include "colours_test.moc"
