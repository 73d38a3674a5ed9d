#include "compiler/pipeline/adopt_ir.h"

#include "compiler/ir/rewrite.h"
#include "compiler/ir/syntax.h"
#include "compiler/pipeline/ir_pairing.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace passlens {
namespace {

bool sameFields(auto a, auto b)
{
    return std::ranges::equal(fieldsOf(a), fieldsOf(b), {}, &Field::value, &Field::value);
}

/// Brings the header, types, variables and signatures over, and knows what each has become.
class Declarations
{
public:
    Declarations(Shader &shader, const Shader &written) : m_shader(shader), m_written(written)
    {
        for (const Variable *variable : shader.variables())
            noteStructs(variable->type);
        for (const Function *function : shader.functions()) {
            for (const Parameter &parameter : function->signature().parameters)
                noteStructs(parameter.type);
        }
        forEachInstruction(shader, [&](const Instruction *instruction) {
            if (instruction->opcode() == Opcode::DerefCast)
                noteStructs(shader.typeOf(instruction));
        });
        if (!sameFields(shader.info(), written.info()))
            shader.editInfo() = written.info();
        adoptFunctions();
        adoptVariables();
    }

    Function *function(Id written) const { return m_functions.at(written); }

    /// Without an origin.
    InstructionData dataOf(const Instruction *written)
    {
        InstructionData data = written->data();
        data.origin = {};
        const OpcodeInfo &info = written->info();
        const auto word = [&](Attribute which) -> uint32_t & { return data.words[info.attributeSlots[size_t(which)]]; };
        if (info.has(Attribute::Type))
            word(Attribute::Type) = typeOf(m_written.typeOf(written))->index;
        if (info.has(Attribute::Variable))
            word(Attribute::Variable) = m_variables.at(word(Attribute::Variable));
        if (info.has(Attribute::Callee))
            word(Attribute::Callee) = function(word(Attribute::Callee))->id();
        return data;
    }

private:
    void noteStructs(const Type *outer)
    {
        const Type *type = outer ? outer->withoutArrays() : nullptr;
        if (!type || !type->isStruct() || !m_structs.emplace(type->name, type).second)
            return;
        for (const Member &member : type->members)
            noteStructs(member.type);
    }

    const Type *structOf(const Type *written)
    {
        std::vector<Member> members = written->members;
        for (Member &member : members)
            member.type = typeOf(member.type);
        const auto same = [](const Member &a, const Member &b) {
            return std::tie(a.name, a.type, a.offset, a.varying) == std::tie(b.name, b.type, b.offset, b.varying);
        };
        const auto old = m_structs.find(written->name);
        if (old != m_structs.end() && std::ranges::equal(old->second->members, members, same))
            return old->second;
        return m_shader.types().structure(written->name, std::move(members));
    }

    const Type *typeOf(const Type *written)
    {
        if (!written)
            return nullptr;
        TypeTable &types = m_shader.types();
        switch (written->kind) {
        case Type::Kind::Vector: return types.vector(written->base, written->length, written->stride);
        case Type::Kind::Matrix:
            return types.matrix(written->length, written->element->length, written->stride, written->rowMajor,
                                written->base);
        case Type::Kind::Array: return types.array(typeOf(written->element), written->length, written->stride);
        case Type::Kind::Struct:
            if (!m_adoptedStructs.contains(written))
                m_adoptedStructs.emplace(written, structOf(written));
            return m_adoptedStructs.at(written);
        case Type::Kind::Sampler: return types.sampler();
        default: return types.image(written->kind, written->base, written->dim, written->arrayed, written->format);
        }
    }

    void adoptFunctions()
    {
        const auto same = [](const Parameter &a, const Parameter &b) {
            return a.name == b.name && a.type == b.type &&
                   (a.type ? a.mode == b.mode : a.bitSize == b.bitSize && a.components == b.components);
        };
        std::vector<Function *> left = m_shader.functions();
        for (const Function *written : m_written.functions()) {
            Signature signature = written->signature();
            signature.origin = {};
            for (Parameter &parameter : signature.parameters)
                parameter.type = typeOf(parameter.type);
            const auto old = std::ranges::find(left, signature.name, &Function::name);
            const bool stays = old != left.end() && (*old)->signature().isEntryPoint == signature.isEntryPoint &&
                               std::ranges::equal((*old)->signature().parameters, signature.parameters, same);
            m_functions[written->id()] = stays ? *old : m_shader.addFunction(std::move(signature));
            if (stays)
                left.erase(old);
        }
        for (Function *function : left)
            m_shader.removeFunction(function);
    }

    void adoptVariables()
    {
        std::map<std::string_view, const Variable *> left;
        for (const Variable *variable : m_shader.variables())
            left.emplace(variable->name, variable);
        for (const Variable *written : m_written.variables()) {
            Variable variable = *written;
            variable.type = typeOf(written->type);
            variable.function = written->function ? function(written->function)->id() : 0;
            // A run binds its inputs by a variable's id, so one that is now another kind of thing must have another.
            const auto found = left.find(written->name);
            const Variable *old = found != left.end() && found->second->mode == variable.mode ? found->second : nullptr;
            variable.id = old ? old->id : 0;
            variable.origin = old ? old->origin : Origin();
            m_variables[written->id] = old ? old->id : m_shader.addVariable(variable)->id;
            if (!old)
                continue;
            left.erase(found);
            if (!sameFields(*old, variable) || old->type != variable.type || old->function != variable.function ||
                old->linkName != variable.linkName)
                m_shader.editVariable(old) = variable;
        }
        for (const auto &gone : left)
            m_shader.removeVariable(gone.second);
    }

    Shader &m_shader;
    const Shader &m_written;
    std::map<std::string_view, const Type *> m_structs; ///< Those that the shader has, by name.
    std::map<const Type *, const Type *> m_adoptedStructs;
    std::map<Id, Function *> m_functions;
    std::map<Id, Id> m_variables;
};

/// Brings one function's body over.
class Body
{
public:
    Body(Shader &shader, Declarations &declarations, const Function &written)
        : m_shader(shader), m_declarations(declarations), m_written(written),
          m_function(*declarations.function(written.id())), m_pairs(written, m_function)
    {}

    void adopt()
    {
        removeDroppedInstructions();
        adoptList(m_written.body(), m_function.body());
        for (const auto &pair : m_pairs.nodes)
            m_keptNodes.insert(pair.second);
        eraseDroppedNodes(m_function.body());
        for (const Block *block : m_written.blocks()) {
            for (const Instruction *instruction : block->instructions())
                adoptSources(instruction);
            if (const If *branch = block->followingIf())
                adoptSources(branch->test());
        }
        m_function.keepAnalyses(NoAnalyses);
    }

private:
    void removeDroppedInstructions()
    {
        std::unordered_set<const Instruction *> kept;
        for (const auto &pair : m_pairs.instructions)
            kept.insert(pair.second);
        for (const Block *block : m_function.blocks()) {
            for (Instruction *instruction : block->instructions()) {
                if (!kept.contains(instruction))
                    m_shader.remove(instruction);
            }
        }
    }

    CfNode *counterpartOf(const CfNode *written)
    {
        CfNode *&node = m_pairs.nodes[written];
        if (node)
            return node;
        if (const If *branch = written->asIf())
            return node = m_shader.createIf(adoptData(branch->test()));
        return node = written->asLoop() ? static_cast<CfNode *>(m_shader.createLoop({})) : m_shader.createBlock();
    }

    void adoptList(const CfList &written, CfList &list)
    {
        std::vector<CfNode *> nodes;
        for (const CfNode *node : written.nodes())
            nodes.push_back(counterpartOf(node));
        std::vector<CfNode *> present;
        for (CfNode *node : list.nodes())
            present.push_back(node);
        // Each goes to the end, which leaves in front what is dropped or belongs elsewhere.
        for (size_t i = 0; present != nodes && i < nodes.size(); ++i)
            m_shader.link(nodes[i], list);

        for (const CfNode *node : written.nodes()) {
            CfNode *own = m_pairs.nodes.at(node);
            if (const If *branch = node->asIf()) {
                adoptList(branch->thenList(), own->asIf()->thenList());
                adoptList(branch->elseList(), own->asIf()->elseList());
            } else if (const Loop *loop = node->asLoop()) {
                adoptList(loop->body(), own->asLoop()->body());
            } else {
                adoptBlock(*node->asBlock(), own->asBlock());
            }
        }
    }

    void adoptBlock(const Block &written, Block *block)
    {
        Instruction *previous = nullptr;
        for (const Instruction *instruction : written.instructions()) {
            Instruction *own = adoptData(instruction);
            m_shader.insert(own, previous ? Cursor::after(previous) : Cursor::atStart(block));
            previous = own;
        }
    }

    Instruction *adoptData(const Instruction *written)
    {
        InstructionData data = m_declarations.dataOf(written);
        Instruction *&own = m_pairs.instructions[written];
        data.origin = own ? own->origin() : Origin();
        if (!own || own->sourceCount() != written->sourceCount() || own->category() != written->category()) {
            if (own)
                m_shader.remove(own);
            return own = m_shader.create(data, written->sourceCount(), own ? own->id() : 0);
        }
        const auto partsOf = [](const InstructionData &any) {
            return std::tie(any.opcode, any.bitSize, any.components, any.exact, any.words);
        };
        if (partsOf(own->data()) != partsOf(data))
            m_shader.edit(own) = data;
        return own;
    }

    void adoptSources(const Instruction *written)
    {
        const Instruction *own = m_pairs.instructions.at(written);
        std::vector<Use> wanted(written->sources().begin(), written->sources().end());
        for (Use &source : wanted) {
            source.value = m_pairs.instructions.at(source.value);
            if (written->isPhi())
                source.tag = m_pairs.nodes.at(m_written.shader().block(source.tag))->id();
        }
        const auto same = [&](const Use &a, const Use &b) {
            const unsigned read = own->is(Category::Alu) ? own->aluSourceComponents() : 0;
            return a.value == b.value && a.tag == b.tag &&
                   std::equal(a.swizzle.begin(), a.swizzle.begin() + read, b.swizzle.begin());
        };
        // The text has the sources of a phi in an order of its own.
        if (own->isPhi() ? std::ranges::is_permutation(own->sources(), wanted, same)
                         : std::ranges::equal(own->sources(), wanted, same))
            return;
        for (Use &use : own->sources()) {
            const Use &source = wanted[use.index()];
            if (own->is(Category::Alu))
                m_shader.setAluSource(use, {source.value, source.swizzle, own->aluSourceComponents()});
            else
                m_shader.setSource(use, source.value);
            m_shader.setTag(use, source.tag);
        }
    }

    /// All that was kept has moved out of them by now.
    void eraseDroppedNodes(const CfList &list)
    {
        for (CfNode *node : list.nodes()) {
            if (!m_keptNodes.contains(node)) {
                m_shader.erase(node);
            } else if (const If *branch = node->asIf()) {
                eraseDroppedNodes(branch->thenList());
                eraseDroppedNodes(branch->elseList());
            } else if (const Loop *loop = node->asLoop()) {
                eraseDroppedNodes(loop->body());
            }
        }
    }

    Shader &m_shader;
    Declarations &m_declarations;
    const Function &m_written;
    Function &m_function;
    IrPairing m_pairs;
    std::unordered_set<const CfNode *> m_keptNodes;
};

} // namespace

Id firstFreeId(const Shader &shader)
{
    return std::max(shader.idLimits().instructions, shader.idLimits().blocks);
}

void adoptIr(Shader &shader, const Shader &written)
{
    Declarations declarations(shader, written);
    for (const Function *function : written.functions())
        Body(shader, declarations, *function).adopt();
}

} // namespace passlens
