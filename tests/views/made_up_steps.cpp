#include "tests/views/made_up_steps.h"

#include "compiler/listing/listing_writer.h"

namespace passlens {
namespace {

class LoopWriter : public ListingWriter
{
public:
    LoopWriter() : ListingWriter(Language::Spirv) {}

    void block(Id id, std::vector<Edge> edges)
    {
        const std::string label = "b" + std::to_string(id);
        beginBlock({id, label, "main", std::move(edges)});
        beginLine({.key = {Ref::Kind::Block, id}, .kind = LineKind::Label});
        definition(TokenKind::Label, {Ref::Kind::Block, id}, label);
    }

    void instruction(Id id, std::string_view opcode, std::initializer_list<Id> operands = {})
    {
        beginLine({.key = valueRef(id), .origin = {.source = {.line = id}, .spirv = id}});
        plain("    ");
        definition(TokenKind::Value, valueRef(id), "%" + std::to_string(id));
        plain(" = ");
        token(TokenKind::Opcode, opcode);
        for (uint16_t position = 0; const Id source : operands)
            use(source, {.ref = {}, .operand = position++, .role = TokenRole::Operand});
    }

    void use(Id id, Token how)
    {
        how.ref = valueRef(id);
        how.kind = TokenKind::Value;
        plain(" ");
        token(how, "%" + std::to_string(id));
    }
};

} // namespace

Listing listLoop(MadeUpLoop loop)
{
    LoopWriter out;
    out.block(1, {{2}});
    out.instruction(1, "const");
    if (!loop.folded)
        out.instruction(2, "neg", {1});
    for (int i = 0; i < loop.padding; ++i)
        out.instruction(100 + i, "pad");
    out.block(2, {{3, EdgeKind::True}, {4, EdgeKind::False}});
    out.instruction(3, "phi");
    out.use(1, {.ref = {}, .predecessor = 1, .role = TokenRole::PhiOperand});
    out.use(4, {.ref = {}, .predecessor = 3, .operand = 1, .role = TokenRole::PhiOperand});
    out.beginLine({.key = {Ref::Kind::Syntax, 1}, .kind = LineKind::Structure});
    out.token(TokenKind::Keyword, "if");
    out.use(3, {.ref = {}, .role = TokenRole::Condition});
    out.block(3, {{2, EdgeKind::Next, true}});
    out.instruction(4, "add", {3, loop.folded ? 1u : 2u});
    out.block(4, {});
    out.instruction(5, "store", {3});

    Listing listing = out.finish();
    if (loop.folded)
        listing.notes.push_back({valueRef(4), "a_rule"});
    return listing;
}

std::shared_ptr<const Compilation> madeUpCompilation(int padding)
{
    const Message optimise(Text{"", "Optimise"});
    const Step idle{.pass = "idle", .group = optimise, .changed = false, .instructions = 5};
    StageResult stage;
    stage.steps = {{.pass = "import",
                    .group = Message(Text{"", "Import"}),
                    .instructions = 5,
                    .makeListing = [=] { return listLoop({padding}); }},
                   idle,
                   idle,
                   {.pass = "fold",
                    .help = {"", "Folds <b> & more."},
                    .group = optimise,
                    .instructions = 4,
                    .remarks = {Message(Text{"", "one was enough"})},
                    .makeListing =
                        [=] {
                            return listLoop({padding, true});
                        }},
                   idle};
    stage.steps.back().instructions = 4;
    for (Step &step : stage.steps)
        step.language = Language::Spirv; // The language whose lines are linked without a history.
    auto compilation = std::make_shared<Compilation>();
    compilation->stages.push_back(std::move(stage));
    return compilation;
}

} // namespace passlens
