#include "compiler/listing/diff.h"
#include "compiler/listing/formats.h"
#include "compiler/listing/listing_writer.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>

using namespace passlens;

namespace {

using Lines = std::vector<std::pair<Id, QString>>;

/// One block in which each word is a token. A word in brackets is a comment, and %N uses instruction N.
Listing listingOf(const Lines &lines, Language language = Language::Ir)
{
    ListingWriter out(language);
    out.beginBlock({1, "b1", "main", {{1, EdgeKind::True, true}}});
    for (const auto &[id, text] : lines) {
        out.beginLine({.key = {Ref::Kind::Instruction, id}});
        unsigned position = 0;
        for (const QString &word : text.split(' ')) {
            out.plain(out.column() ? " " : "");
            if (word.startsWith('%'))
                out.operand(TokenKind::Value, {Ref::Kind::Instruction, word.mid(1).toUInt()}, position++,
                            word.toStdString());
            else
                out.token(word.startsWith('(') ? TokenKind::Comment : TokenKind::Opcode, word.toStdString());
        }
    }
    return out.finish();
}

} // namespace

class ListingTest : public QObject
{
    Q_OBJECT

private slots:
    void findsEveryUseWithItsPosition()
    {
        const std::vector<Reference> uses =
            findReferences(listingOf({{2, "fneg %1"}, {3, "fadd %2 %1"}}), {Ref::Kind::Instruction, 1});
        QCOMPARE(uses.size(), 2u);
        QCOMPARE(uses[1].line, 1);
        QCOMPARE(uses[1].token.operand, 1);
        QCOMPARE(uses[1].token.column, 8u);
    }

    void marksOnlyTheOperandThatChanged()
    {
        const Diff diff = diffListings(listingOf({{4, "ffma %1 %2 %3"}}), listingOf({{4, "ffma %1 %20 %3"}}));
        QCOMPARE(diff.changed, 1);
        QVERIFY(diff.rows[0].beforeMarks == std::vector<ColumnRange>({{8, 2}}));
        QVERIFY(diff.rows[0].afterMarks == std::vector<ColumnRange>({{8, 3}}));
        QCOMPARE(diff.changedBlocks, std::vector<Id>{1});
    }

    void marksAnAddedOperand()
    {
        const Diff diff = diffListings(listingOf({{4, "tex %1 %3"}}), listingOf({{4, "tex %1 %2 %3"}}));
        QVERIFY(diff.rows[0].beforeMarks.empty());
        QVERIFY(diff.rows[0].afterMarks == std::vector<ColumnRange>({{7, 2}}));
    }

    void ignoresComments()
    {
        const Diff diff = diffListings(listingOf({{4, "fneg %1"}}), listingOf({{4, "fneg %1 (0.5)"}}));
        QVERIFY(diff.empty());
        QVERIFY(diff.changedBlocks.empty());
    }

    void matchesByKeyAndNotByText()
    {
        Listing after = listingOf({{2, "b"}, {3, "c"}, {1, "a"}, {9, "d"}});
        after.notes.push_back({{Ref::Kind::Instruction, 9}, "rule"});
        QCOMPARE(diffText(listingOf({{1, "a"}, {2, "b"}, {3, "c"}, {4, "d"}}), after),
                 "- a\n  b\n  c\n- d\n+ a\n+ d  // rule\n");
    }

    void languagesShareNoLine()
    {
        const Diff diff = diffListings(listingOf({{1, "a"}}, Language::Spirv), listingOf({{1, "a"}}));
        QCOMPARE(diff.removed, 1);
        QCOMPARE(diff.added, 1);
    }

    void rowsHoldEveryLineOnceAndInOrder()
    {
        std::mt19937 random(1);
        const auto someLines = [&] {
            std::vector<Id> ids(12);
            std::iota(ids.begin(), ids.end(), 1);
            std::ranges::shuffle(ids, random);
            Lines lines;
            for (size_t i = random() % ids.size(); i < ids.size(); ++i)
                lines.emplace_back(ids[i], "x");
            return listingOf(lines);
        };
        for (int round = 0; round < 200; ++round) {
            const Listing before = someLines();
            const Listing after = someLines();
            int old = 0;
            int fresh = 0;
            for (const DiffRow &row : diffListings(before, after).rows) {
                QVERIFY(row.before == -1 || row.before == old++);
                QVERIFY(row.after == -1 || row.after == fresh++);
                QVERIFY(row.kind != DiffRow::Kind::Same || before.lines[row.before].key == after.lines[row.after].key);
                QVERIFY(row.kind != DiffRow::Kind::Added ||
                        row.moved == (before.findLine(after.lines[row.after].key) >= 0));
            }
            QCOMPARE(old, int(before.lines.size()));
            QCOMPARE(fresh, int(after.lines.size()));
        }
    }

    void dotKeepsUsersTextAsText()
    {
        const QString dot = QString::fromStdString(dotText(listingOf({{1, "name\"];\\N&lt;"}})));
        QVERIFY2(dot.contains("name\\\"];\\\\N&amp;lt;\\l\""), qPrintable(dot));
        QVERIFY(dot.contains("b1 -> b1 [label=\"true\", style=dashed"));
    }
};

QTEST_APPLESS_MAIN(ListingTest)
#include "listing_test.moc"
