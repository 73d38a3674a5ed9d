#include "compiler/compare/corpus.h"
#include "compiler/exec/preview/inputs.h"
#include "compiler/passes/common/pass_options.h"
#include "compiler/pipeline/compile.h"
#include "compiler/pipeline/edited_plan.h"
#include "compiler/support/lines.h"
#include "compiler/support/take_text.h"
#include "tests/fuzz/targets/common.h"

// The small languages that are typed on the command line or in a field.
namespace passlens::fuzz {
namespace {

constexpr std::string_view fixedShader = R"(shader: frag
impl main () (entrypoint) {
    32 %zero = load_const 0
    32 %two = load_const 2.0
    32 %x = @load_input (%zero) (location=0)
    32 %y = @load_input (%zero) (location=1)
    32 %product = fmul %x, %two
    32 %sum = fadd %product, %y
    32 %root = fsqrt %sum
    32 %whole = f2i32 %root
    32 %square = imul %whole, %whole
    1 %less = flt %x, %y
    32 %either = bcsel %less, %square, %sum
    @store_output (%either, %zero) (location=0)
}
)";

Compilation compileFixed(const PipelineEdits &edits)
{
    static const Profile profile = *loadProfile(defaultProfileName);
    Request request{{{"fixed.ir", std::string(fixedShader)}}, {}, {}, profile};
    request.edits = edits;
    return compile(request);
}

std::string readStep(std::string_view name)
{
    static const Compilation fixed = compileFixed({});
    const StageResult &stage = fixed.stages.at(0);
    const Result<int> step = findStep(stage, name);
    if (!step)
        return outcomeOf(step.error());
    require(*step >= 0 && *step < int(stage.steps.size()), "a step that is found exists");
    return stepName(stage, *step);
}

/// TYPE NUMBER..., which is also how a specialisation constant is read.
std::string readNumbers(std::string_view text)
{
    const auto type = std::ranges::find(baseTypeNames, takeUntil(text, " "));
    if (type == baseTypeNames.end())
        return "no such type";
    const auto base = BaseType(type - baseTypeNames.begin());
    const Result<std::vector<uint64_t>> numbers = exec::parseNumbers(text, base, 4);
    if (!numbers)
        return outcomeOf(numbers.error());

    std::string written;
    for (const uint64_t bits : *numbers)
        written += exec::numberText(base, bits) + ';';
    const Result<std::vector<uint64_t>> again = exec::parseNumbers(written, base, 4);
    require(again && *again == *numbers, "numbers read back as they were", written);
    return written;
}

std::string readList(std::string_view text)
{
    const Result<Corpus> corpus = readCorpus(temporaryFile("fuzz.list", text));
    return corpus ? fmt::format("{} pipelines", corpus->pipelines.size()) : outcomeOf(corpus.error());
}

std::string readEdits(const PipelineEdits &edits, bool compiles)
{
    if (const std::optional<Diagnostic> error = checkEdits(edits))
        return outcomeOf(*error);
    for (const std::string &option : edits.options) {
        const std::string written = toString(*parseOptionSetting(option));
        require(bool(parseOptionSetting(written)), "an option reads back", written);
    }
    const PipelineEdits rewritten = EditedPlan(edits).withInserted("opt_dce", {});
    require(!checkEdits(rewritten), "the panel writes edits that can be read");
    return compiles ? outcomeOf(compileFixed(edits)) : "valid edits";
}

} // namespace

/// Each line is a keyword and what a user types for it. The outcome is that of the last, or else that of the edits.
std::string fuzzArguments(std::string_view input)
{
    PipelineEdits edits;
    const std::map<std::string_view, std::vector<std::string> *> lists{{"rule", &edits.rules},
                                                                       {"skip", &edits.skipped},
                                                                       {"insert", &edits.inserted},
                                                                       {"move", &edits.moved},
                                                                       {"option", &edits.options}};
    const bool mayBeFaulty = input.find("fault_") != input.npos; // Those passes are wrong on purpose.
    bool compiles = false;
    std::string outcome;
    while (!input.empty()) {
        std::string_view text = takeLine(input);
        const std::string_view keyword = takeUntil(text, " ");
        compiles |= keyword == "compile";
        if (lists.contains(keyword))
            lists.at(keyword)->emplace_back(text);
        else if (keyword == "step")
            outcome = readStep(text);
        else if (keyword == "numbers")
            outcome = readNumbers(text);
        else if (keyword == "list")
            return readList(input);
    }
    return edits.empty() ? outcome : readEdits(edits, compiles && !mayBeFaulty);
}

} // namespace passlens::fuzz
