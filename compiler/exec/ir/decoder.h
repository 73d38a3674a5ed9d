#pragma once

#include "compiler/exec/ir/code.h"
#include "compiler/exec/stage/descriptor_layout.h"
#include "compiler/ir/layout.h"
#include "compiler/support/result.h"

#include <unordered_map>

namespace passlens::exec::ir {

Result<Code> decode(const Shader &shader);

/// The first row of each component.
using Rows = std::array<Row, maxComponents>;

/// What a deref points at. All that is known without running is in its constants.
struct Pointer
{
    /// What an index into the type picks, if it is not a part of one piece of memory.
    enum class Picks : uint8_t { Memory, Descriptor, Vertex, Block };

    const Type *type = nullptr;
    Address address{};
    Layout layout = Layout::Packed;
    Picks picks = Picks::Memory;
    Varying varying{};
    DescriptorRange descriptors{};
    HandleRun run{};
    Sum position{}; ///< Among the descriptors of the run.
};

class Decoder
{
public:
    explicit Decoder(const Shader &shader);

    Result<Code> run();

private:
    struct Decoded
    {
        Rows rows{};
        Pointer pointer{};
    };

    /// One expansion of a function.
    struct Frame
    {
        std::unordered_map<Id, Decoded> values{};
        std::vector<Decoded> arguments{};
        uint32_t returnMask = 0;
        uint32_t loopMasks = 0;
    };

    // decoder.cpp: rows, operations and values.
    Row newRows(uint32_t count);
    Row constant(uint32_t value);
    Row systemValue(Opcode opcode);
    Op &emit(Handler handler, Row result = noRow, std::array<Row, 4> sources = {}, uint32_t detail = 0);
    void emitNoise(Handler handler, Row result, std::array<Row, 4> sources = {}, uint32_t detail = 0);
    Row alu(Opcode opcode, std::array<Row, 4> sources, bool wide = false);
    Decoded &decoded(const Value *value) { return m_frame->values[value->id()]; }
    const Rows &rowsOf(const Instruction &user, unsigned source) { return decoded(user.source(source)).rows; }
    Row scalarOf(const Instruction &user, unsigned source) { return rowsOf(user, source)[0]; }
    Sum sumOf(const Instruction &user, unsigned source);
    Rows newValue(const Value &value);
    void decodeInstruction(const Instruction &instruction);
    Rows decodeValue(const Instruction &instruction);
    Rows decodeAlu(const Instruction &instruction);
    Rows decodeIntrinsic(const Instruction &instruction);
    void keepPastLoop(const Instruction &instruction);
    void emitTrace(const Instruction &instruction);
    void emitTrace(TracedValue value);
    bool isTooLarge() const;
    void refuse(const Instruction &instruction);

    // decode_flow.cpp
    void decodeFunction(const Function &function, std::vector<Decoded> arguments);
    void decodeList(const CfList &list);
    void decodeBlock(const Block &block);
    void decodeIf(const If &branch);
    void decodeLoop(const Loop &loop);
    void decodeCall(const Instruction &call);
    void declarePhis(const Block &block);
    void copyToPhis(const Block &from, const Block &to);

    // decode_pointers.cpp
    Pointer decodeDeref(const Instruction &deref);
    Pointer pointerTo(const Variable &variable);
    Pointer castPointer(const Instruction &cast);
    Pointer child(Pointer pointer, Sum index);
    Rows numberFor(const Pointer &pointer);
    Address privateMemory(uint32_t key, uint32_t words);
    Sum plus(Sum sum, Sum index, uint32_t stride);
    Row materialise(Sum sum);

    // decode_memory.cpp
    std::optional<Rows> decodeAccess(const Instruction &access);
    Rows decodeDerefAccess(const Instruction &access);
    Address loweredAddress(const Instruction &access, Space space, unsigned firstSource);
    Address varyingAddress(const Instruction &access, Mode mode, bool perVertex);
    Address registerAddress(const Instruction &access, unsigned declaration);
    std::array<Row, 2> weights(Interpolation interpolation, const Rows *offset = nullptr);
    Access accessTo(const Pointer &pointer);
    Rows load(Access access, uint32_t componentStride, unsigned bitSize, unsigned components);
    void store(Access access, uint32_t componentStride, unsigned bitSize, Rows value, uint32_t mask);
    Rows atomic(const Instruction &access, const Address &address, unsigned firstOperand);
    void copyMemory(const Pointer &target, const Pointer &source);

    // decode_texture.cpp
    Rows decodeTexture(const Instruction &texture);
    Rows decodeImage(const Instruction &access, Opcode lowered);
    TexelAccess::Vector vectorOf(const Value *value);

    const Shader &m_shader;
    Code m_code;
    std::map<Id, DescriptorRange> m_descriptors;
    std::unordered_map<uint64_t, Row> m_constants;
    std::unordered_map<uint32_t, Address> m_privateMemory;
    std::unordered_map<Id, uint32_t> m_sharedOffsets;
    Frame *m_frame = nullptr;
    Id m_instruction = 0;
    std::optional<Diagnostic> m_refusal;
};

} // namespace passlens::exec::ir
