#include "tests/oracle/interpreter.h"

#include "compiler/ir/evaluate.h"
#include "tests/oracle/stand_in_texture.h"

#include <algorithm>
#include <utility>

namespace passlens {
namespace {

constexpr uint32_t lanesInThread = 8;
constexpr Modes visibleModes = modesOf(Mode::ShaderOut, Mode::Ssbo, Mode::Image, Mode::AtomicCounter, Mode::Global);
constexpr Modes seededModes =
    modesOf(Mode::ShaderIn, Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Image, Mode::Global);
/// Before lowering, the address of a buffer has an index from here up, and that of a shared variable its id from this
/// bit up.
constexpr uint32_t firstUnboundBuffer = 1 << 16;
constexpr uint32_t sharedVariableShift = 16;

/// Where a load, store or atomic operation goes.
struct Place
{
    Address address;
    uint32_t stride = 0; ///< Words between components, if they are not side by side.
};

struct Operand
{
    Constant bits{};
    Pointer pointer;
};

enum class Flow : uint8_t { Next, Break, Continue, Return, Stop };

uint32_t seededWord(const Address &address, uint32_t seed)
{
    uint32_t hash = seed;
    for (const uint32_t part : {uint32_t(address.mode), address.set, address.binding, address.element, address.word})
        hash = std::rotl((hash ^ part) * 0x9e3779b1u, 15) * 0x85ebca6bu;
    return std::bit_cast<uint32_t>(float((hash >> 8) % 4001) / 1000 - 2);
}

uint32_t combineAtomically(AtomicOp operation, uint32_t old, uint32_t operand)
{
    constexpr Opcode opcodes[] = {Opcode::Iadd, Opcode::Imin, Opcode::Umin, Opcode::Imax,
                                  Opcode::Umax, Opcode::Iand, Opcode::Ior,  Opcode::Ixor};
    const Constant sources[] = {{old}, {operand}};
    return operation == AtomicOp::Xchg ? operand : uint32_t(evaluateAlu(opcodes[size_t(operation)], 32, 1, sources)[0]);
}

class Interpreter
{
public:
    Interpreter(const Shader &shader, const Environment &environment)
        : m_shader(shader), m_environment(environment), m_budget(environment.budget),
          m_values(shader.idLimits().instructions)
    {
        deriveSystemValues();
    }

    Outcome run()
    {
        runList(m_shader.entryPoint()->body());
        const bool keepsOutputs = m_outcome.end != Outcome::End::Discarded && m_shader.stage() != Stage::Geometry;
        const Modes kept = visibleModes & ~(keepsOutputs ? 0 : modesOf(Mode::ShaderOut));
        std::erase_if(m_written, [&](const auto &word) { return !(modesOf(word.first.mode) & kept); });
        m_written.merge(m_emitted);
        m_outcome.written = std::move(m_written);
        if (!m_outcome.emitted.empty())
            m_outcome.emitted.back() = true;
        return std::move(m_outcome);
    }

private:
    void deriveSystemValues()
    {
        const auto get = [&](Opcode opcode, uint32_t i = 0) { return read(Address::systemValue(opcode, i)); };
        const auto set = [&](Opcode opcode, uint32_t value, uint32_t i = 0) {
            m_written[Address::systemValue(opcode, i)] = value;
        };
        uint32_t index = 0;
        for (uint32_t i = 3; i-- > 0;) {
            const uint32_t size = m_shader.info().workgroupSize[i];
            const uint32_t local = get(Opcode::LoadLocalInvocationId, i);
            index = index * size + local;
            set(Opcode::LoadGlobalInvocationId, get(Opcode::LoadWorkgroupId, i) * size + local, i);
        }
        set(Opcode::LoadLocalInvocationIndex, index);
        set(Opcode::LoadSubgroupSize, lanesInThread);
        set(Opcode::LoadSubgroupId, index / lanesInThread);
        set(Opcode::LoadSubgroupInvocation, index % lanesInThread);
        set(Opcode::LoadInstanceIndex, get(Opcode::LoadInstanceId) + get(Opcode::LoadBaseInstance));

        const auto getFloat = [&](Opcode opcode, uint32_t i = 0) { return std::bit_cast<float>(get(opcode, i)); };
        const float shift = m_shader.info().pixelCentreInteger ? 0.5f : 0;
        const float row = getFloat(Opcode::LoadFragCoord, 1);
        const float y = m_shader.info().fragCoordFlipped ? getFloat(Opcode::LoadFramebufferHeight) - row : row;
        set(Opcode::LoadFragCoord, std::bit_cast<uint32_t>(getFloat(Opcode::LoadFragCoord) - shift));
        set(Opcode::LoadFragCoord, std::bit_cast<uint32_t>(y - shift), 1);
    }

    uint32_t read(const Address &address) const
    {
        for (const Memory *memory : {&m_written, &m_environment.memory}) {
            if (const auto found = memory->find(address); found != memory->end())
                return found->second;
        }
        return m_environment.seed && modesOf(address.mode) & seededModes ? seededWord(address, m_environment.seed) : 0;
    }

    const Operand &operandOf(const Instruction &user, unsigned source) const
    {
        return m_values[user.source(source)->id()];
    }
    uint32_t scalarOf(const Instruction &user, unsigned source) const
    {
        return uint32_t(operandOf(user, source).bits[0]);
    }

    Flow stop(Outcome::End end)
    {
        m_outcome.end = end;
        return Flow::Stop;
    }

    Flow runList(const CfList &list)
    {
        Flow flow = Flow::Next;
        for (const CfNode *node = list.firstBlock(); node && flow == Flow::Next; node = node->next()) {
            if (const If *branch = node->asIf())
                flow = runList(branch->branch(scalarOf(*branch->test(), 0) != 0));
            else
                flow = node->asLoop() ? runLoop(*node->asLoop()) : runBlock(*node->asBlock());
        }
        return flow;
    }

    Flow runLoop(const Loop &loop)
    {
        for (;;) {
            const Flow flow = runList(loop.body());
            if (flow != Flow::Next && flow != Flow::Continue)
                return flow == Flow::Break ? Flow::Next : flow;
        }
    }

    Flow runBlock(const Block &block)
    {
        if (--m_budget < 0)
            return stop(Outcome::End::OutOfBudget);
        // A block's phis all read before any of them writes.
        std::vector<Constant> arriving;
        for (const Instruction *phi : block.phis())
            arriving.push_back(m_values[phi->phiSource(m_previousBlock)->id()].bits);
        auto next = arriving.begin();
        Flow flow = Flow::Next;
        for (const Instruction *instruction = block.first(); instruction && flow == Flow::Next;
             instruction = instruction->next()) {
            --m_budget;
            if (instruction->isPhi())
                m_values[instruction->id()].bits = *next++;
            else
                flow = execute(*instruction);
        }
        m_previousBlock = &block;
        return flow;
    }

    Flow execute(const Instruction &instruction)
    {
        switch (instruction.opcode()) {
        case Opcode::Break: return Flow::Break;
        case Opcode::Continue: return Flow::Continue;
        case Opcode::Return: return Flow::Return;
        case Opcode::Call: return call(instruction);
        case Opcode::Demote:
        case Opcode::Terminate: return stop(Outcome::End::Discarded);
        case Opcode::TerminateIf: return scalarOf(instruction, 0) ? stop(Outcome::End::Discarded) : Flow::Next;
        default: break;
        }
        Operand &result = m_values[instruction.id()];
        if (instruction.is(Category::Deref)) {
            result.pointer = dereference(instruction);
            return Flow::Next;
        }
        result.bits = compute(instruction);
        for (unsigned i = 0; i < maxComponents; ++i)
            result.bits[i] &= i < instruction.components() ? lowBits(instruction.bitSize()) : 0;
        return Flow::Next;
    }

    // SPIR-V forbids recursion, so one set of values and local variables for each function is enough.
    Flow call(const Instruction &instruction)
    {
        const Instruction *outer = std::exchange(m_call, &instruction);
        const Flow flow = runList(m_shader.function(instruction.attribute(Attribute::Callee))->body());
        m_call = outer;
        return flow == Flow::Stop ? flow : Flow::Next;
    }

    Pointer dereference(const Instruction &deref)
    {
        switch (deref.opcode()) {
        case Opcode::DerefVar: return Pointer::to(m_shader, *m_shader.variable(deref.attribute(Attribute::Variable)));
        case Opcode::DerefParam: return operandOf(*m_call, deref.attribute(Attribute::Param)).pointer;
        case Opcode::DerefCast: return Pointer::into(castAddress(deref), m_shader.typeOf(&deref));
        case Opcode::DerefStruct: return operandOf(deref, 0).pointer.child(deref.attribute(Attribute::Member));
        default: break;
        }
        const Pointer &parent = operandOf(deref, 0).pointer;
        const uint32_t index = scalarOf(deref, 1);
        m_outcome.outOfBounds |= parent.type->length != 0 && index >= parent.type->length;
        return parent.child(index);
    }

    Constant numberFor(const Address &address)
    {
        const uint64_t byte = uint64_t(address.word) * 4;
        if (address.mode != Mode::Ssbo)
            return {uint64_t(address.binding) << (address.mode == Mode::Global ? 32 : sharedVariableShift) | byte};
        Address buffer = address;
        buffer.word = 0;
        const auto index = size_t(std::ranges::find(m_unboundBuffers, buffer) - m_unboundBuffers.begin());
        if (index == m_unboundBuffers.size())
            m_unboundBuffers.push_back(buffer);
        return {firstUnboundBuffer + index, byte};
    }

    Address castAddress(const Instruction &cast) const
    {
        const Constant &number = operandOf(cast, 0).bits;
        const auto first = uint32_t(number[0]);
        if (cast.mode() == Mode::Global)
            return Address::global(number[0]);
        if (cast.mode() == Mode::Shared)
            return Address::buffer(Mode::Shared, first >> sharedVariableShift, first % (1 << sharedVariableShift));
        const bool isUnbound = first - firstUnboundBuffer < m_unboundBuffers.size();
        const Address buffer =
            isUnbound ? m_unboundBuffers[first - firstUnboundBuffer] : descriptorAddress(m_shader, Mode::Ssbo, first);
        return buffer.plus(uint32_t(number[1] / 4));
    }

    void emitVertex(uint32_t vertex)
    {
        if (vertex >= m_shader.info().outputVertices)
            return;
        m_outcome.emitted.resize(vertex + 1);
        for (auto word = m_written.lower_bound({Mode::ShaderOut});
             word != m_written.end() && word->first.mode == Mode::ShaderOut; ++word) {
            const Address emitted{.mode = Mode::ShaderOut, .element = vertex, .word = word->first.word};
            m_emitted[emitted] = word->second;
            if (m_outcome.doubles.contains(word->first))
                m_outcome.doubles.insert(emitted);
        }
    }

    void endPrimitive(size_t vertices)
    {
        if (vertices > 0 && vertices <= m_outcome.emitted.size())
            m_outcome.emitted[vertices - 1] = true;
    }

    Constant compute(const Instruction &instruction)
    {
        if (instruction.is(Category::Alu)) {
            std::array<Constant, 4> sources{};
            for (unsigned i = 0; i < instruction.sourceCount(); ++i)
                sources[i] = operandOf(instruction, i).bits;
            return evaluateAlu(instruction, sources);
        }
        if (instruction.is(Category::Texture))
            return sample(instruction);
        if (instruction.info().systemValue) {
            const Place place{Address::systemValue(instruction.opcode())};
            const bool isBoolean =
                instruction.opcode() == Opcode::LoadFrontFace || instruction.opcode() == Opcode::LoadHelperInvocation;
            return isBoolean ? Constant{read(place.address) ? ~uint64_t(0) : 0} : load(instruction, place);
        }
        return instruction.isConstant() ? instruction.constant() : computeIntrinsic(instruction);
    }

    Constant computeIntrinsic(const Instruction &in)
    {
        using enum Opcode;
        switch (in.opcode()) {
        case LoadParam: return operandOf(*m_call, in.attribute(Attribute::Param)).bits;
        case LoadDeref:
        case InterpDerefAtCentroid:
        case InterpDerefAtSample:
        case InterpDerefAtOffset: return load(in, placeOf(operandOf(in, 0).pointer));
        case StoreDeref: return store(in, 1, placeOf(operandOf(in, 0).pointer));
        case CopyDeref: copy(operandOf(in, 0).pointer, operandOf(in, 1).pointer); return {};
        case DerefAtomic:
        case DerefAtomicSwap: return atomic(in, 1, placeOf(operandOf(in, 0).pointer));
        case DerefBufferArrayLength: {
            const Pointer &array = operandOf(in, 0).pointer;
            return {(m_environment.bufferBytes - array.address.word * 4) / std::max(array.type->stride, 1u)};
        }
        case LoadInput: return load(in, varyingPlace(in, Mode::ShaderIn, 0));
        case LoadInterpolatedInput: return load(in, varyingPlace(in, Mode::ShaderIn, 1));
        case StoreOutput: return store(in, 0, varyingPlace(in, Mode::ShaderOut, 1));
        case LoadOutput: return load(in, varyingPlace(in, Mode::ShaderOut, 0));
        case LoadPerVertexInput: return load(in, varyingPlace(in, Mode::ShaderIn, 1, scalarOf(in, 0)));
        case LoadPerVertexOutput: return load(in, varyingPlace(in, Mode::ShaderOut, 1, scalarOf(in, 0)));
        case StorePerVertexOutput: return store(in, 0, varyingPlace(in, Mode::ShaderOut, 2, scalarOf(in, 1)));
        case EmitVertex: emitVertex(uint32_t(m_outcome.emitted.size())); return {};
        case EmitVertexWithCounter: emitVertex(scalarOf(in, 0)); return {};
        case EndPrimitive: endPrimitive(m_outcome.emitted.size()); return {};
        case EndPrimitiveWithCounter: endPrimitive(scalarOf(in, 0)); return {};
        case SetVertexCount:
            m_outcome.emitted.resize(std::min(scalarOf(in, 0), m_shader.info().outputVertices));
            return {};
        case DerefAddress: return numberFor(operandOf(in, 0).pointer.address);
        case ReadFirstInvocation: return operandOf(in, 0).bits;
        case LoadGlobal: return load(in, globalPlace(in, 0));
        case StoreGlobal: return store(in, 0, globalPlace(in, 1));
        case GlobalAtomic:
        case GlobalAtomicSwap: return atomic(in, 1, globalPlace(in, 0));
        case LoadUbo: return load(in, bufferPlace(in, Mode::Ubo, 0));
        case LoadSsbo: return load(in, bufferPlace(in, Mode::Ssbo, 0));
        case StoreSsbo: return store(in, 0, bufferPlace(in, Mode::Ssbo, 1));
        case SsboAtomic:
        case SsboAtomicSwap: return atomic(in, 2, bufferPlace(in, Mode::Ssbo, 0));
        case GetSsboSize: return {m_environment.bufferBytes};
        case LoadPushConstant: return load(in, flatPlace(in, Mode::PushConst, 0));
        case LoadShared: return load(in, flatPlace(in, Mode::Shared, 0));
        case StoreShared: return store(in, 0, flatPlace(in, Mode::Shared, 1));
        case SharedAtomic:
        case SharedAtomicSwap: return atomic(in, 1, flatPlace(in, Mode::Shared, 0));
        case LoadScratch: return load(in, flatPlace(in, Mode::FunctionTemp, 0));
        case StoreScratch: return store(in, 0, flatPlace(in, Mode::FunctionTemp, 1));
        case LoadReg:
        case LoadRegIndirect: return load(in, registerPlace(in, 0));
        case StoreReg:
        case StoreRegIndirect: return store(in, 0, registerPlace(in, 1));
        case ImageDerefLoad:
        case ImageLoad: return load(in, texelPlace(in));
        case ImageDerefStore:
        case ImageStore: return store(in, 3, texelPlace(in));
        case ImageDerefAtomic:
        case ImageDerefAtomicSwap:
        case ImageAtomic:
        case ImageAtomicSwap: return atomic(in, 3, texelPlace(in));
        case ImageDerefSize:
        case ImageSize: return {standInSize, standInSize, standInSize};
        case ImageDerefSamples:
        case ImageSamples: return {4};
        case Ddx:
        case DdxFine: return derivative(in, false);
        case Ddy:
        case DdyFine: return derivative(in, true);
        default: return {}; // Undefined values, declarations, barriers and barycentric weights.
        }
    }

    Constant derivative(const Instruction &instruction, bool alongY) const
    {
        Constant bits = operandOf(instruction, 0).bits;
        for (uint64_t &component : bits)
            component = std::bit_cast<uint32_t>(standInDerivative(std::bit_cast<float>(uint32_t(component)), alongY));
        return bits;
    }

    static Place placeOf(const Pointer &pointer) { return {pointer.word(), pointer.componentStride()}; }

    Place globalPlace(const Instruction &access, unsigned address) const
    {
        const Constant bits = operandOf(access, address).bits;
        return {Address::global(access.source(address)->bitSize() == 64 ? bits[0] : bits[0] | bits[1] << 32)};
    }

    Place varyingPlace(const Instruction &access, Mode mode, unsigned offset, uint32_t vertex = 0) const
    {
        const uint32_t slot = access.attribute(Attribute::Location) + scalarOf(access, offset);
        return {{.mode = mode, .element = vertex, .word = slot * 4 + access.attribute(Attribute::Component)}};
    }

    Place bufferPlace(const Instruction &access, Mode mode, unsigned index) const
    {
        return {descriptorAddress(m_shader, mode, scalarOf(access, index)).plus(scalarOf(access, index + 1) / 4)};
    }

    Place flatPlace(const Instruction &access, Mode mode, unsigned offset) const
    {
        return {{.mode = mode, .word = scalarOf(access, offset) / 4}};
    }

    Place registerPlace(const Instruction &access, unsigned declaration) const
    {
        const bool indirect = access.sourceCount() > declaration + 1;
        const uint32_t element = access.attribute(Attribute::Base) + (indirect ? scalarOf(access, declaration + 1) : 0);
        return {
            {.mode = Mode::FunctionTemp, .set = 1, .binding = access.source(declaration)->id(), .element = element}};
    }

    Place texelPlace(const Instruction &access) const
    {
        const Address image = access.source(0)->is(Category::Deref)
                                  ? operandOf(access, 0).pointer.address
                                  : descriptorAddress(m_shader, Mode::Image, scalarOf(access, 0));
        const Constant &at = operandOf(access, 1).bits;
        return {image.plus(uint32_t(((scalarOf(access, 2) * 64 + at[2]) * 1024 + at[1]) * 1024 + at[0]) * 4)};
    }

    static Address componentAt(const Place &place, uint32_t component, const Value &value)
    {
        return place.address.plus(component * std::max(place.stride, value.bitSize() == 64 ? 2u : 1u));
    }

    Constant load(const Instruction &result, const Place &place) const
    {
        Constant bits{};
        for (uint32_t i = 0; i < result.components(); ++i) {
            const Address address = componentAt(place, i, result);
            bits[i] = read(address) | (result.bitSize() == 64 ? uint64_t(read(address.plus(1))) << 32 : 0);
            if (result.bitSize() == 1)
                bits[i] = bits[i] != 0;
        }
        return bits;
    }

    Constant store(const Instruction &access, unsigned value, const Place &place)
    {
        const uint32_t mask = access.info().has(Attribute::WriteMask) ? access.attribute(Attribute::WriteMask) : 0xf;
        for (uint32_t i = 0; i < maxComponents; ++i) {
            if (!(mask >> i & 1))
                continue;
            const Address address = componentAt(place, i, *access.source(value));
            const uint64_t bits = operandOf(access, value).bits[i];
            m_written[address] = uint32_t(bits);
            if (access.source(value)->bitSize() == 64)
                m_written[address.plus(1)] = uint32_t(bits >> 32);
            if (access.opcode() == Opcode::StoreDeref && m_shader.typeOf(access.source(0))->base == BaseType::Double)
                m_outcome.doubles.insert(address);
        }
        return {};
    }

    Constant atomic(const Instruction &access, unsigned operand, const Place &place)
    {
        const uint32_t old = read(place.address);
        const uint32_t value = scalarOf(access, operand);
        if (access.info().has(Attribute::AtomicOp))
            m_written[place.address] = combineAtomically(access.attribute<AtomicOp>(Attribute::AtomicOp), old, value);
        else if (old == value)
            m_written[place.address] = scalarOf(access, operand + 1);
        return {old};
    }

    void copy(const Pointer &target, const Pointer &source)
    {
        if (!target.type->element && !target.type->isStruct()) {
            for (uint32_t i = 0; i < target.type->wordCount(); ++i)
                m_written[target.word().plus(i)] = read(source.word().plus(i));
            if (target.type->base == BaseType::Double)
                m_outcome.doubles.insert(target.word());
            return;
        }
        for (uint32_t i = 0; i < target.type->length; ++i)
            copy(target.child(i), source.child(i));
    }

    Constant sample(const Instruction &texture) const
    {
        const auto sourceOf = [&](TexSource role) -> const Constant * {
            const Value *value = texture.texSource(role);
            return value ? &m_values[value->id()].bits : nullptr;
        };
        const auto descriptor = [&](TexSource deref, Attribute base, TexSource offset, uint32_t Variable::*table) {
            if (const Value *pointer = texture.texSource(deref))
                return m_values[pointer->id()].pointer.address;
            const uint32_t index = texture.attribute(base) + (sourceOf(offset) ? uint32_t((*sourceOf(offset))[0]) : 0);
            return descriptorAddress(m_shader, Mode::Uniform, index, table);
        };
        const bool filters = texture.opcode() != Opcode::Txf && texture.opcode() != Opcode::TxfMs;
        return sampleStandIn(texture, m_shader.stage(),
                             descriptor(TexSource::TextureDeref, Attribute::Texture, TexSource::TextureOffset,
                                        &Variable::driverLocation),
                             filters ? descriptor(TexSource::SamplerDeref, Attribute::Sampler, TexSource::SamplerOffset,
                                                  &Variable::samplerLocation)
                                     : Address(),
                             sourceOf);
    }

    const Shader &m_shader;
    const Environment &m_environment;
    int m_budget;
    std::vector<Operand> m_values;
    Memory m_written;
    Memory m_emitted;
    std::vector<Address> m_unboundBuffers;
    const Block *m_previousBlock = nullptr;
    const Instruction *m_call = nullptr;
    Outcome m_outcome;
};

} // namespace

Outcome interpret(const Shader &shader, const Environment &environment)
{
    return Interpreter(shader, environment).run();
}

} // namespace passlens
