#pragma once

#include "compiler/ir/changes.h"
#include "compiler/ir/control_flow.h"
#include "compiler/ir/variable.h"
#include "compiler/support/stage.h"

namespace passlens {

struct ShaderInfo
{
    Stage stage = Stage::Vertex;
    bool openGl = false; ///< Its bindings are only first values, which the application may change.
    std::array<uint32_t, 3> workgroupSize{1, 1, 1};
    uint32_t earlyFragmentTests = 0; ///< 0 or 1.
    bool fragCoordFlipped = false;   ///< y counts from the target's last row: origin_upper_left under OpenGL.
    bool pixelCentreInteger = false;
    bool colourBroadcast = false; ///< Location 0 goes to every render target: gl_FragColor.

    // Either tessellation stage may state these, and link_tessellation_modes gives them to both.
    Primitive tessPrimitive = Primitive::Unspecified;
    Spacing tessSpacing = Spacing::Unspecified;
    Winding tessWinding = Winding::Unspecified;
    bool tessPointMode = false;
    /// Of the patch that the control stage writes, or the most that a geometry stage emits.
    uint32_t outputVertices = 0;
    Primitive inputPrimitive = Primitive::Unspecified;
    Primitive outputPrimitive = Primitive::Unspecified;
    uint32_t invocations = 1;
    // compact_varyings counts the locations that the control stage has for each vertex and for the patch, up to the
    // last in use and without the built-ins. Both tessellation stages get the same numbers.
    uint32_t tessVertexSlots = 0;
    uint32_t tessPatchSlots = 0;

    // assign_bindings sets the lengths of the five tables that driver locations index.
    uint32_t numUbos = 0;
    uint32_t numSsbos = 0;
    uint32_t numTextures = 0;
    uint32_t numSamplers = 0;
    uint32_t numImages = 0;
    // lower_explicit_io sets these sizes in bytes. Scratch is for one invocation.
    uint32_t pushConstantSize = 0;
    uint32_t sharedSize = 0;
    uint32_t scratchSize = 0;
};

/// One above the largest id of each kind that was ever handed out.
struct IdLimits
{
    Id instructions = 1;
    Id blocks = 1;
    Id loops = 1;
    Id functions = 1;
    Id variables = 1;
};

/// Owns one stage's IR, and is the only way to change it. Removed things stay in memory until the shader dies, so a
/// pass may hold pointers to them. Builder makes instructions, and edit_control_flow.h reshapes the tree.
class Shader
{
public:
    explicit Shader(Stage stage, std::shared_ptr<TypeTable> types = std::make_shared<TypeTable>());
    Shader(const Shader &) = delete;
    ~Shader();

    Stage stage() const { return m_info.stage; }
    const ShaderInfo &info() const { return m_info; }
    ShaderInfo &editInfo();
    TypeTable &types() const { return *m_types; }
    const std::shared_ptr<TypeTable> &sharedTypes() const { return m_types; }
    /// What a deref points at.
    const Type *typeOf(const Instruction *deref) const { return m_types->at(deref->attribute(Attribute::Type)); }

    /// Size tables that are indexed by id with these.
    const IdLimits &idLimits() const { return m_limits; }
    /// Keeps new ids at or above these. The creating functions take an explicit id only from a parser or the history.
    void reserveIds(const IdLimits &limits);
    /// Null if there is none or it was removed.
    Instruction *instruction(Id id) const;
    Block *block(Id id) const;
    /// The live instructions of all functions, the tests of ifs included.
    int instructionCount() const { return m_instructionCount; }

    // Variables

    /// In order of id. It is a copy, so a loop over it may add and remove variables.
    std::vector<const Variable *> variables(Modes modes = ~Modes(0)) const;
    const Variable *variable(Id id) const { return id < m_variables.size() ? m_variables[id] : nullptr; }
    /// Makes the name unique, and gives the variable an id unless it has one.
    const Variable *addVariable(Variable variable);
    Variable &editVariable(const Variable *variable);
    void removeVariable(const Variable *variable);

    // Functions

    const std::vector<Function *> &functions() const { return m_functions; }
    Function *function(Id id) const;
    Function *entryPoint() const;
    /// The function starts as one empty block, unless it is given an id: then the caller links in its nodes.
    Function *addFunction(Signature signature, Id id = 0);
    void removeFunction(Function *function);

    // Instructions

    /// Its sources are null until setSource, and it has no place until insert.
    Instruction *create(const InstructionData &data, unsigned sourceCount, Id id = 0);
    /// Places a new instruction, or moves one.
    void insert(Instruction *instruction, Cursor cursor);
    /// Takes it out of its block and out of its sources' use lists. Whatever still uses it must be removed too.
    void remove(Instruction *instruction);

    /// Keeps the swizzle.
    void setSource(Use &use, Value *value);
    /// ALU only. One component is repeated to fill a wider source.
    void setAluSource(Use &use, Src source);
    void setTag(Use &use, uint32_t tag);
    /// For phis, texture instructions and calls. Both move the instruction's Uses in memory.
    void addSource(Instruction *instruction, Value *value, uint32_t tag);
    void removeSource(Instruction *instruction, unsigned index);
    /// For a change of opcode, shape or exactness. The new opcode must be of the same category, with the same
    /// attributes.
    InstructionData &edit(Instruction *instruction);
    template <typename T>
    void setAttribute(Instruction *instruction, Attribute which, T value)
    {
        assert(instruction->info().has(which));
        edit(instruction).words[instruction->info().attributeSlots[size_t(which)]] = uint32_t(value);
    }

    /// Redirects every use but those in `replacement` itself.
    void replaceUses(Value *old, Value *replacement);
    /// replaceUses, then remove.
    void replace(Value *old, Value *replacement);

    // Lineage

    /// Builder calls this for every instruction that it derives from another.
    void recordMade(const Instruction *from, const Instruction *to);
    /// Labels what is made or replaced from now until the next call or the end of the pass. Empty is no label.
    void setReason(std::string_view reason);
    const Changes &changes() const { return m_changes; }
    /// Starts a new set of changes.
    void clearChanges();

    // The raw tree, for edit_control_flow.h, the parser and the history. These keep no invariant.

    Block *createBlock(Id id = 0);
    /// Its lists are empty. `test` is a new instruction with Opcode::If.
    If *createIf(Instruction *test);
    Loop *createLoop(Origin origin, Id id = 0);
    /// Places a new node, or moves one within its function, after `previous` or (null) at the end of a placed list.
    void link(CfNode *node, CfList &list, CfNode *previous = nullptr);
    /// Takes a node out of its list, and removes all that is in it.
    void erase(CfNode *node);

private:
    template <typename T, typename... Arguments>
    T *allocate(Arguments &&...arguments);
    Use *allocateSources(Instruction *user, unsigned count);
    void linkUse(Use &use, Value *value);
    void unlinkUse(Use &use);
    void unlinkInstruction(Instruction *instruction);
    void unlinkNode(CfNode *node);
    void eraseList(CfList &list);
    void noteChange(Instruction *instruction);
    void noteChange(Function *function);

    struct Storage;
    std::unique_ptr<Storage> m_storage;
    std::shared_ptr<TypeTable> m_types;
    ShaderInfo m_info;
    IdLimits m_limits;
    std::vector<Instruction *> m_instructions;
    std::vector<Block *> m_blocks;
    std::vector<Variable *> m_variables;
    std::vector<Function *> m_functions;
    int m_instructionCount = 0;
    Changes m_changes;
    uint16_t m_reason = 0;
};

} // namespace passlens
