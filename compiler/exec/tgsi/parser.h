#pragma once

#include "compiler/exec/tgsi/source.h"
#include "compiler/ir/scanner.h"

#include <map>

namespace passlens::exec::gallium {

/// Reads TGSI a line at a time. After an error the scanner gives empty results, and the line is the last to be read.
class Parser
{
public:
    Result<Source> parse(std::string_view text);

private:
    void line();
    bool failed() const { return m_in.error().has_value(); }
    File file();
    const Target *target(std::string_view name);
    /// A number from `least` to `most`.
    uint32_t numberWithin(uint32_t least, uint32_t most);

    // parse_declarations.cpp
    void stage();
    void property();
    void immediate();
    void declaration();
    void attribute(File file, Range range, Register &model);
    void semantic(std::string_view name, Range range, Register &model);
    void declare(File file, uint32_t buffer, Range range, Register model);

    // parse_statements.cpp
    void statement();
    void opcode(Statement &statement);
    void operands(Statement &statement);
    void textureOperands(Statement &statement);
    void memoryQualifiers(Statement &statement);
    void checkTarget(const Statement &statement, File file);
    Operand registerOperand();
    Index index();
    void checkDeclared(const Operand &operand, size_t position);
    Operand destination(const OpcodeInfo &opcode);
    Operand source(Number type, size_t letters = channelCount);
    Operand resource(std::initializer_list<File> allowed);
    uint8_t writeMask();
    void nest(Action action);

    Scanner m_in{{}};
    int m_line = 0;
    bool m_hasStage = false;
    bool m_hasEnded = false;
    Source m_source;
    std::map<std::pair<File, uint32_t>, Range> m_arrays;
    std::vector<Action> m_open; ///< If, Else or BeginLoop.
    uint32_t m_openLoops = 0;
};

std::string_view nameOf(File file);

} // namespace passlens::exec::gallium
