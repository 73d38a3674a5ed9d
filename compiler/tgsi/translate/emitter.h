#pragma once

#include "compiler/ir/shader.h"
#include "compiler/profile/profile.h"
#include "compiler/tgsi/program.h"

namespace passlens::tgsi {

/// One component of an IR value.
struct Scalar
{
    const Value *value = nullptr;
    unsigned component = 0;

    /// The same component of an ALU instruction's source.
    Scalar source(unsigned index) const { return {value->source(index), value->use(index).swizzle[component]}; }
    std::optional<uint32_t> constant() const;
    friend bool operator==(Scalar, Scalar) = default;
};

/// An integer as a run-time part and a constant that an index field can hold.
struct Sum
{
    std::optional<Scalar> variable;
    uint32_t constant = 0;
};

/// Takes a constant below `limit` out of an addition. A constant alone is taken whatever its size.
Sum splitConstant(Scalar scalar, uint32_t limit);

/// A source for some channels of a destination. Those with File::None are left alone.
using Channels = std::array<Operand, channelCount>;

/// What the parts of the translator share: where each IR value is, and the program so far.
class Emitter
{
public:
    Emitter(const Shader &shader, const Profile &profile);

    const Shader &shader() const { return m_shader; }
    const Profile &profile() const { return m_profile; }
    Interface &interface() { return *m_interface; }

    /// What follows is made from this instruction.
    void setOrigin(const Instruction &instruction) { setOrigin(instruction.origin(), instruction.id()); }
    void setOrigin(const Origin &origin, Id ir);
    /// Each remark is made once.
    void remark(const Message &remark);
    /// Only the first refusal is kept, and no instruction after it is translated.
    void refuse(Message why);
    bool hasRefused() const { return m_refusal.has_value(); }

    /// A source whose mask covers the value's words.
    Operand read(const Value *value) const { return m_values[value->id()]; }
    Operand read(Scalar scalar) const { return read(scalar.value).channel(scalar.component); }
    /// Says where a value can be read, for as long as it lives.
    void bind(const Value &value, const Operand &place);
    /// The same for a built-in's register, which only a MOV may read if the consumer has typed registers.
    void bindBuiltIn(const Value &value, Operand source);
    /// Binds a value to a new temporary, for the caller to write.
    Operand define(const Value &value);
    Operand temporary(Mask mask, bool reassigned = false);
    Operand immediate(std::span<const uint32_t> words);
    /// In all four places.
    Operand immediate(uint32_t word) { return immediate(std::span(&word, 1)); }
    Operand immediate64(uint64_t number);
    /// The register with these attributes, which is declared when it is first asked for.
    Operand builtIn(File file, std::string_view attributes);

    /// The result is valid until the next instruction is emitted.
    Operation &emit(Op op, const Operand &destination = {}, std::initializer_list<Operand> sources = {});
    /// Emits into a new temporary.
    Operand compute(Op op, Mask mask, std::initializer_list<Operand> sources);
    /// Writes each channel from the first place of its source, with one MOV for each register.
    void gather(const Operand &destination, Channels channels);
    /// The same as one source, which takes a temporary only if the channels lie in several registers.
    Operand gathered(Channels channels);

    /// Loads an address register with a value shifted right, or left by a negative count, unless it holds that already.
    Address loadAddress(Address address, Scalar scalar, int shift = 0);
    Address loadAddress(Address address, const Operand &source);
    /// A buffer or an image, by an index into a table of `count`.
    Operand resource(File file, const Value *index, uint32_t count);

    Result<Program> finish();

private:
    void mergeImmediates(Channels &channels);

    struct AddressContents
    {
        Scalar scalar;
        int shift = 0;
    };

    const Shader &m_shader;
    const Profile &m_profile;
    std::shared_ptr<Interface> m_interface;
    Program m_program;
    std::vector<Operand> m_values;
    std::array<AddressContents, AddressCount> m_addresses{};
    Origin m_origin;
    Id m_ir = 0;
    std::optional<Diagnostic> m_refusal;
};

/// Visits the instructions of every block, in the order of the text.
template <typename Visit>
void forEachInstruction(const Shader &shader, Visit visit)
{
    for (const Block *block : shader.entryPoint()->blocks()) {
        for (const Instruction *instruction : block->instructions())
            visit(*instruction);
    }
}

} // namespace passlens::tgsi
