#include "random_instruction.h"

#include <algorithm>

using namespace passlens::exec::eu;

namespace {

std::string oneOf(std::mt19937 &random, std::initializer_list<const char *> choices)
{
    return choices.begin()[random() % choices.size()];
}

std::string randomSource(std::mt19937 &random, const std::string &type, bool isLast)
{
    if (isLast && random() % 4 == 0)
        return oneOf(random,
                     {"0x3F800000:f", "-7:d", "35:ud", "-2:w", "0x9234:uw", "0xF1E2D3C4:v", "0xF1E2D3C4:uv", "-9:q"});
    std::string text = oneOf(random, {"", "", "", "", "-", "-", "(abs)", "-(abs)"});
    text += oneOf(random, {"r2", "r4", "r4", "r6", "r7.1"});
    text += oneOf(random, {"<8;8,1>", "<4;4,1>", "<4;4,1>", "<0;1,0>", "<8;4,2>", "<2;2,0>"});
    return text + ":" + (random() % 5 == 0 ? oneOf(random, {"d", "ud", "uw", "ub", "w"}) : type);
}

} // namespace

std::string randomInstruction(std::mt19937 &random)
{
    const std::initializer_list<const char *> types{"f", "f", "d", "ud", "uw", "df", "q", "uq"};
    // The earlier an opcode stands, the more kernels it has.
    constexpr Op ends[] = {Op::Sel, Op::Mach, Op::Mach, Op::Send, Op::Send};
    const Op end = ends[random() % std::size(ends)];
    const auto op = Op(random() % size_t(end));
    const std::string type = oneOf(random, types);
    std::string text = oneOf(random, {"", "", "", "(W) ", "(f0.0) ", "(~f0.0) "});
    text += std::string(infoOf(op).name) +
            oneOf(random, {" (8) ", " (8) ", " (8) ", " (16) ", " (8|M8) ", " (4|M4) ", " (1) "});
    if (op == Op::Cmp || random() % (op == Op::Sel ? 2 : 6) == 0)
        text += oneOf(random, {"(eq)", "(ne)", "(lt)", "(le)", "(gt)", "(ge)"}) + "f0.0 ";
    text += random() % 8 == 0 ? "(sat)" : "";
    text += oneOf(random, {"r8", "r8", "r8", "r4", "r8<2>", "r8.1<2>", "r8.4", "null"});
    text += ":" + (random() % 3 == 0 ? oneOf(random, types) : type);
    const bool plain = random() % 3 == 0;
    for (unsigned index = 1; index <= infoOf(op).operands; ++index)
        text += " " + (plain ? "r" + std::to_string(2 * index) + "<4;4,1>:" + type
                             : randomSource(random, type, index == infoOf(op).operands));
    return text;
}

Registers randomRegisters(std::mt19937 &random)
{
    // No NaN among them: which of two NaNs an operation passes on is open.
    constexpr uint32_t special[] = {0,          0,          1,          33,         0x80000000,
                                    0x3F800000, 0xBF000000, 0x7F800000, 0x4F000000, 0xFF7FFFFF};
    Registers registers;
    std::generate_n(registers.general(2), 10 * registerDwords, [&] {
        return random() % 2 ? special[random() % std::size(special)] : uint32_t(random()) & ~0x01000000u;
    });
    registers.setFlag(0, 0xFFFF, unsigned(random()));
    return registers;
}
