#include "compiler/help/help.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/passes/common/rule_set.h"
#include "compiler/profile/profile_keys.h"
#include "tests/help/examples.h"

#include <QTest>

#include <set>

using namespace passlens;

namespace {

bool isSentence(std::string_view text)
{
    return text.size() > 5 && text.ends_with('.');
}

bool isWhole(const std::optional<Help> &help)
{
    return help && !help->title.empty() && !help->sentences.empty() &&
           std::ranges::all_of(help->sentences, isSentence, &Message::english);
}

QString textOf(const std::optional<Help> &help)
{
    std::string text = help ? help->title + '\n' + help->signature : std::string();
    for (const Message &sentence : help ? help->sentences : std::vector<Message>())
        text += '\n' + sentence.english();
    return QString::fromStdString(text);
}

/// The token that says what an instruction does. Flow control is a keyword, and Intel's W comes before it.
const Token *operationOf(const Listing &listing, const Line &line)
{
    for (const Token &token : listing.tokensOf(line)) {
        if (token.kind == TokenKind::Opcode || (token.kind == TokenKind::Keyword && listing.textOf(line, token) != "W"))
            return &token;
    }
    return nullptr;
}

} // namespace

class HelpTest : public QObject
{
    Q_OBJECT

private slots:
    void everyOpcodeHasHelp()
    {
        for (const OpcodeInfo &info : opcodeTable)
            QVERIFY2(isWhole(helpForOpcode(Language::Ir, info.name)), info.name.data());
        const std::pair<Language, const char *> words[] = {
#define ROW(name, text, ...) {Language::Tgsi, text},
#include "compiler/tgsi/opcode_table.inc"
#undef ROW
#define ROW(name, text, ...) {Language::Eu, text}, {Language::MachineIr, text},
#include "compiler/intel/machine/op_table.inc"
#undef ROW
#define ROW(name, text, ...) {Language::MachineIr, text},
#include "compiler/intel/machine/sampler_table.inc"
#undef ROW
#define ROW(text, ...) {Language::MachineIr, text},
#include "compiler/intel/machine/message_table.inc"
#undef ROW
        };
        for (const auto &[language, word] : words)
            QVERIFY2(isWhole(helpForOpcode(language, word)), word);
    }

    void everyPassRuleAndKeyHasHelp()
    {
        for (const Pass *pass : allPasses())
            QVERIFY2(isSentence(pass->help.english), pass->name.data());
        for (const ProfileKey &key : profileKeys())
            QVERIFY2(isSentence(key.help.english), key.name.data());
        for (const PassOption &option : passOptions())
            QVERIFY2(option.rule || isSentence(option.help.english), option.name.data());
        for (const std::span<const Rule> rules :
             {algebraicRules(), lateAlgebraicRules(), doubleRules(), int64Rules()}) {
            for (const Rule &rule : rules) {
                const std::optional<Help> help = helpForRule(rule.name);
                QVERIFY2(isWhole(help), rule.name.data());
                QCOMPARE(QString::fromStdString(help->signature).simplified().toStdString(), rule.text);
                QCOMPARE(textOf(help).contains("It is inexact"), (rule.flags & Inexact) != 0);
            }
        }
    }

    void everyWordOfTheExamplesHasHelp_data()
    {
        QTest::addColumn<QString>("profile");
        for (const char *profile : {"gen7", "gen9", "gen12", "tgsi"})
            QTest::newRow(profile) << profile;
    }

    void everyWordOfTheExamplesHasHelp()
    {
        QFETCH(QString, profile);
        std::set<std::string> lacking;
        std::set<std::string> words;
        forEachExample(profile.toStdString(), [&](const std::string &, const StageResult &stage) {
            for (const Step &step : stage.steps) {
                if (!isSentence(step.help.english) || (!step.profileKey.empty() && !findProfileKey(step.profileKey)))
                    lacking.insert(step.pass);
                if (!step.makeListing || step.language < Language::Ir)
                    continue;
                const Listing listing = step.makeListing();
                for (const Line &line : listing.lines) {
                    if (line.kind != LineKind::Instruction)
                        continue;
                    const Token *token = operationOf(listing, line);
                    const std::string word(token ? listing.textOf(line, *token) : listing.textOf(line));
                    if (words.insert(std::to_string(int(step.language)) + word).second &&
                        !(token && isWhole(helpForToken(listing, line, *token))))
                        lacking.insert(word);
                    if (step.language == Language::Ir && opcodeInText(step.language, listing.textOf(line)) != word)
                        lacking.emplace(listing.textOf(line));
                }
                // The other notes quote the shader.
                const bool quotes = step.pass == "lower_vars_to_ssa" || step.pass == "lower_locals_to_regs" ||
                                    step.pass == "inline_functions" || step.pass == "lower_samplers";
                for (const LineNote &note : listing.notes) {
                    if (!quotes && !isWhole(helpForNote(step.pass, note.text, {})))
                        lacking.insert(step.pass + ": " + note.text);
                }
            }
        });
        for (const std::string &word : lacking)
            qWarning("no help for %s", word.c_str());
        QVERIFY(lacking.empty());
        QVERIFY(words.size() > 100);
    }

    void aWordIsReadAsItsListingSpellsIt_data()
    {
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("expected");
        const auto row = [](Language language, const char *word, const char *expected) {
            QTest::addRow("%d %s", int(language), word) << int(language) << word << expected;
        };
        row(Language::Ir, "ldexp", "float = ldexp float a, int32 b\nMultiplies a by two");
        row(Language::Ir, "fdot3", "float = fdot3 floatx3 a, floatx3 b");
        row(Language::Ir, "@store_deref", "\n@store_deref (pointer, value)\nWrites through");
        row(Language::Ir, "fmul!", "Multiplies floats.\nThe ! marks it as exact");
        row(Language::Tgsi, "MAD_SAT_PRECISE", "to 1.\n_PRECISE forbids");
        row(Language::Tgsi, "RCP", "RCP dst, a.x\nThe reciprocal, 1 / a.\nIts one result");
        row(Language::Eu, "mad", "mad (channels) dst a b c\nComputes a + b * c");
        row(Language::Eu, "sendsc", "two runs of registers.\nThe c makes");
        row(Language::Eu, "sendc.rc", "needs the reply.\nThe c makes");
        row(Language::MachineIr, "sample", "neighbouring pixels.\nThis is a message");
        row(Language::Nir, "fadd.sat", "fadd.sat\n\nAdds floats.\nThis describes PassLens's");
        row(Language::MesaEu, "math rsq", "The reciprocal of the square root.");
        row(Language::MesaEu, "sync nop", "only waits");
    }

    void aWordIsReadAsItsListingSpellsIt()
    {
        QFETCH(int, language);
        QFETCH(QString, word);
        QFETCH(QString, expected);
        const QString text = textOf(helpForOpcode(Language(language), word.toStdString()));
        QVERIFY2(text.contains(expected), qPrintable(text));
    }

    void otherWordsHaveNone()
    {
        for (const char *word : {"", "@", "!", "_SAT", "sender", "Fadd", "%1"}) {
            for (const Language language : {Language::Ir, Language::Tgsi, Language::Eu, Language::MesaEu})
                QVERIFY2(!helpForOpcode(language, word), word);
        }
        QVERIFY(!helpForOpcode(Language::Eu, "sample"));
        QVERIFY(!helpForOpcode(Language::Glsl, "if"));
        QVERIFY(!helpForNote("opt_algebraic", "soft_light", {}));
        QVERIFY(helpForNote("opt_algebraic", "repack", {}));
        QVERIFY(!helpForNote("lower_vars_to_ssa", "repack", {})); // A variable of that name.
    }

    void aRuleNamesItsKeysAndItsNotation()
    {
        const QString division = textOf(helpForRule("lower_double_fdiv"));
        QVERIFY(division.contains("double_math=off") && division.contains("fdiv=off"));
        const QString shift = textOf(helpForRule("multiply_to_shift"));
        QVERIFY(shift.contains("It is exact") && shift.contains("power of two") && !shift.contains(":once"));
        const std::string own[] = {"fneg(x) => x", "fmul(x, y) => fadd(x, y)"};
        QVERIFY(textOf(helpForRule("user_rule_2", own)).contains("fadd(x, y)\nA rule of your own"));
        QVERIFY(!helpForRule("user_rule_3", own));
    }

    void theOpcodeIsFoundInText()
    {
        QCOMPARE(opcodeInText(Language::Ir, "\t32 %sum = fadd %a, %b\r\n"), "fadd");
        QCOMPARE(opcodeInText(Language::Ir, "  } else {"), "else");
        QCOMPARE(opcodeInText(Language::Ir, "  // %1 = fadd"), "");
        QCOMPARE(opcodeInText(Language::Nir, "vec1 32 ssa_2 = load_const (0x0 = 0.0)"), "load_const");
        QCOMPARE(opcodeInText(Language::Nir, "vec4 32 ssa_5 = (float32)tex ssa_4 (coord)"), "tex");
        QCOMPARE(opcodeInText(Language::Nir, "intrinsic store_output (ssa_1, ssa_0) (base=4)"), "store_output");
        QCOMPARE(opcodeInText(Language::MesaEu, "(+f0.0) sel.ge(8) g2<1>F g3<8,8,1>F 0F { align1 1Q };"), "sel");
    }
};

QTEST_APPLESS_MAIN(HelpTest)
#include "help_test.moc"
