#include "compiler/intel/select/packed_texels.h"
#include "compiler/intel/select/selector.h"

namespace passlens::intel {

namespace {

AtomicFunction atomicFunctionOf(const Instruction &atomic)
{
    if (!atomic.info().has(Attribute::AtomicOp))
        return AtomicCompareExchange;
    constexpr AtomicFunction functions[] = {AtomicAdd, AtomicImin, AtomicUmin, AtomicImax,    AtomicUmax,
                                            AtomicAnd, AtomicOr,   AtomicXor,  AtomicExchange};
    static_assert(std::size(functions) == size_t(AtomicOp::Xchg) + 1);
    return functions[atomic.attribute(Attribute::AtomicOp)];
}

class MemorySelector
{
public:
    MemorySelector(Selector &selector, const Instruction &access) : m_s(selector), m_access(access) {}

    bool select()
    {
        const ThreadLayout &layout = m_s.layout;
        const Operand shared = immediate(sharedSurface);
        const Operand global = immediate(globalSurface);
        switch (m_access.opcode()) {
        case Opcode::LoadUbo:
        case Opcode::LoadPushConstant: loadUniform(); break;
        case Opcode::LoadSsbo: load(surface(0, layout.firstSsbo), source(1)); break;
        case Opcode::StoreSsbo: store(surface(1, layout.firstSsbo), source(2)); break;
        case Opcode::SsboAtomic:
        case Opcode::SsboAtomicSwap:
            atomic(SendKind::UntypedAtomic, surface(0, layout.firstSsbo), {source(1)}, 2);
            break;
        case Opcode::GetSsboSize: m_s.defineAll(m_access, querySize(surface(0, layout.firstSsbo))); break;
        case Opcode::LoadShared: load(shared, source(0)); break;
        case Opcode::StoreShared: store(shared, source(1)); break;
        case Opcode::SharedAtomic:
        case Opcode::SharedAtomicSwap: atomic(SendKind::UntypedAtomic, shared, {source(0)}, 1); break;
        case Opcode::LoadGlobal: load(global, globalAddress(0), SendKind::GlobalRead); break;
        case Opcode::StoreGlobal:
            store(global, SendKind::GlobalWrite, [&](uint32_t bytes) { return globalAddress(1, bytes); });
            break;
        case Opcode::GlobalAtomic:
        case Opcode::GlobalAtomicSwap: atomic(SendKind::GlobalAtomic, global, {globalAddress(0)}, 1); break;
        case Opcode::LoadScratch: loadScratch(); break;
        case Opcode::StoreScratch: storeScratch(); break;
        case Opcode::Barrier: barrier(); break;
        case Opcode::ImageLoad:
        case Opcode::ImageStore:
        case Opcode::ImageAtomic:
        case Opcode::ImageAtomicSwap:
        case Opcode::ImageSize:
        case Opcode::ImageSamples: accessImage(); break;
        default: return false;
        }
        return true;
    }

private:
    Operand source(unsigned index) const { return m_s.read(m_access, index); }
    Operand surface(unsigned index, unsigned first) { return m_s.uniformIndex(source(index), first); }
    bool writes(unsigned component) const { return m_access.attribute(Attribute::WriteMask) >> component & 1; }

    /// In the type that the value was made with, which is the one that reads best.
    Operand stored(unsigned index, unsigned component) const
    {
        const Scalar scalar{m_access.source(index), component};
        return m_s.read(scalar, m_s.find(scalar).type);
    }

    /// A source that is an address, plus some bytes. A message wants each channel's two dwords side by side.
    Operand globalAddress(unsigned index, uint32_t bytes = 0)
    {
        const Operands parts = m_s.readAll(m_access.source(index), RegType::Ud);
        const bool isWide = parts[0].isWide();
        if (isWide && (m_s.target().int64 || bytes == 0))
            return m_s.plus(parts[0], bytes);
        const Operand low = m_s.plus(isWide ? m_s.takeHalf(parts[0], 0) : parts[0], bytes);
        Operand high = isWide ? m_s.takeHalf(parts[0], 1) : parts[1];
        if (bytes != 0) {
            const Operand carry =
                m_s.emit(Op::Cmp, m_s.temporary(RegType::Ud), low, immediate(bytes)).testing(Condition::Lt).destination;
            high = m_s.compute(Op::Add, high.as(RegType::D), carry.as(RegType::D).negated()); // True is -1.
        }
        return m_s.interleave(low.as(RegType::Ud), high.as(RegType::Ud));
    }

    void loadUniform()
    {
        const bool isUbo = m_access.opcode() == Opcode::LoadUbo;
        const Operand buffer = isUbo ? surface(0, m_s.layout.firstUbo) : immediate(m_s.layout.pushConstantSurface);
        const std::optional<ConstantLoad> place = asConstantLoad(m_access);
        if (!place)
            return load(buffer, source(isUbo ? 1 : 0));
        for (unsigned component = 0; component < Selector::componentsRead(m_access); ++component) {
            const uint32_t offset = place->offset + 4 * component;
            const Operand pushed = m_s.layout.findPushed(place->buffer, offset);
            m_s.define({&m_access, component}, pushed ? pushed : readFromBlock(buffer.number, offset));
        }
    }

    /// Reads a cache line once for the whole thread, and reuses the last few.
    Operand readFromBlock(unsigned buffer, uint32_t offset)
    {
        constexpr unsigned blockBytes = 64;
        constexpr size_t blocksKept = 8;
        std::vector<Selector::ConstantBlock> &blocks = m_s.constantBlocks;
        const uint32_t start = offset - offset % blockBytes;
        const unsigned element = offset % blockBytes / 4;
        for (const Selector::ConstantBlock &block : blocks) {
            if (block.surface == buffer && block.offset == start)
                return block.registers.element(element);
        }
        if (blocks.size() == blocksKept)
            blocks.erase(blocks.begin());
        const Request request{.kind = SendKind::ConstantRead, .surface = immediate(buffer), .parameter = start};
        blocks.push_back(
            {buffer, start, m_s.sendForThread(request, blockBytes / registerBytes).destination, m_s.depth()});
        return blocks.back().registers.element(element);
    }

    void load(Operand buffer, Operand offset, SendKind kind = SendKind::UntypedRead)
    {
        const unsigned count = Selector::componentsRead(m_access);
        m_s.defineAll(m_access, m_s.send({.kind = kind,
                                          .function = uint8_t(count),
                                          .surface = buffer,
                                          .addresses = {offset},
                                          .replyValues = count})
                                    .destination);
    }

    void store(Operand buffer, Operand offset)
    {
        store(buffer, SendKind::UntypedWrite, [&](uint32_t bytes) { return m_s.plus(offset, bytes); });
    }

    /// One message for each run of components in the mask.
    template <typename Address>
    void store(Operand buffer, SendKind kind, Address addressAfter)
    {
        const unsigned count = m_access.source(0)->components();
        for (unsigned component = 0; component < count; ++component) {
            if (!writes(component))
                continue;
            Request request{.kind = kind, .surface = buffer, .addresses = {addressAfter(4 * component)}};
            for (; component < count && writes(component); ++component)
                request.data.push_back(stored(0, component));
            request.function = uint8_t(request.data.size());
            m_s.sendForLivePixels(request);
        }
    }

    void atomic(SendKind kind, Operand target, Operands addresses, unsigned firstOperand)
    {
        Request request{.kind = kind,
                        .function = atomicFunctionOf(m_access),
                        .surface = target,
                        .addresses = std::move(addresses),
                        .replyValues = m_access.hasUses() ? 1u : 0u};
        for (unsigned index = firstOperand; index < m_access.sourceCount(); ++index)
            request.data.push_back(source(index));
        m_s.defineAll(m_access, m_s.sendForLivePixels(request).destination);
    }

    Operand querySize(Operand target)
    {
        return m_s
            .send({.kind = SendKind::Sample,
                   .function = QuerySize,
                   .surface = target,
                   .addresses = {immediate(0)},
                   .replyValues = Selector::componentsRead(m_access)})
            .destination;
    }

    /// Counts dwords. The channels' copies of a dword lie side by side.
    Operand scratchAddress(Operand offset)
    {
        const unsigned scale = m_s.program().width / 4;
        const Operand channel = m_s.scratchChannels;
        if (offset.isImmediate())
            return m_s.emit(Op::Add, m_s.temporary(RegType::Ud), channel, immediate(offset.number * scale)).destination;
        return m_s.compute(Op::Add, m_s.compute(Op::Shl, offset, immediate(uint32_t(std::countr_zero(scale)))),
                           channel);
    }

    Request scratchRequest(SendKind kind, Operand address, unsigned component)
    {
        return {.kind = kind,
                .surface = immediate(m_s.target().scratchSurface),
                .addresses = {m_s.plus(address, component * m_s.program().width)}};
    }

    void loadScratch()
    {
        const Operand address = scratchAddress(source(0));
        for (unsigned component = 0; component < Selector::componentsRead(m_access); ++component) {
            Request request = scratchRequest(SendKind::ScratchRead, address, component);
            request.replyValues = 1;
            m_s.define({&m_access, component}, m_s.send(request).destination);
        }
    }

    void storeScratch()
    {
        // Nothing else checks the bounds, and the spilled registers lie just beyond them.
        const uint32_t size = m_s.shader.info().scratchSize;
        const uint32_t length = 4 * uint32_t(std::bit_width(m_access.attribute(Attribute::WriteMask)));
        const Operand offset = source(1);
        if (length > size || (offset.isImmediate() && offset.number > size - length))
            return;
        if (!offset.isImmediate())
            m_s.emit(Op::Cmp, nullRegister(), offset, immediate(size - length)).testing(Condition::Le);

        const Operand address = scratchAddress(offset);
        for (unsigned component = 0; component < m_access.source(0)->components(); ++component) {
            if (!writes(component))
                continue;
            Request request = scratchRequest(SendKind::ScratchWrite, address, component);
            request.data = {stored(0, component)};
            m_s.send(request).predicate = offset.isImmediate() ? Predicate::None : Predicate::Channel;
        }
    }

    void barrier()
    {
        emitFences(m_s, m_access.attribute(Attribute::MemoryModes));
        // The channels of one thread are always in step.
        if (m_access.attribute<Scope>(Attribute::ExecutionScope) != Scope::None &&
            threadsInWorkgroup(m_s.shader, m_s.program().width) > 1)
            m_s.sendForThread({.kind = SendKind::Barrier});
    }

    void accessImage()
    {
        if (m_access.attribute<Dim>(Attribute::Dim) == Dim::Multisample || m_access.opcode() == Opcode::ImageSamples)
            return m_s.refuse(
                m_access, Message(TR_NOOP("Intel", "Intel's data port cannot access a multisampled storage image")));
        if (m_access.opcode() == Opcode::ImageLoad)
            return loadTexel();
        const Operand image = surface(0, m_s.layout.firstImage);
        if (m_access.opcode() == Opcode::ImageSize)
            imageSize(image);
        else if (m_access.opcode() == Opcode::ImageStore)
            storeTexel(image);
        else
            atomic(SendKind::TypedAtomic, image, coordinates(), 3);
    }

    Operands coordinates() const { return m_s.readAll(m_access.source(1), RegType::D); }

    Operand readTexel(Operand image, const Operands &place, unsigned channels)
    {
        return m_s
            .send({.kind = SendKind::TypedRead,
                   .function = uint8_t(channels),
                   .surface = image,
                   .addresses = place,
                   .replyValues = channels})
            .destination;
    }

    /// The first dwords of a texel, as they are in memory.
    Operands readPackedTexel(const Packing &packing, unsigned count)
    {
        const Operand image = surface(0, m_s.layout.firstPackedImage);
        const unsigned whole = packing.dwordsFor(maxComponents);
        Operands place = coordinates();
        Operands dwords;
        if (whole == 1 || m_s.target().typedReads != TypedReads::Dwords) {
            const Operand reply = readTexel(image, place, count);
            for (unsigned index = 0; index < count; ++index)
                dwords.push_back(m_s.component(reply, index));
            return dwords;
        }
        // The surface has a texel for each dword.
        const Operand first = m_s.compute(Op::Shl, place[0], immediateInt(std::countr_zero(whole)));
        for (unsigned index = 0; index < count; ++index) {
            place[0] = m_s.plus(first.as(RegType::Ud), index);
            dwords.push_back(readTexel(image, place, 1));
        }
        return dwords;
    }

    void loadTexel()
    {
        const std::optional<Packing> packing =
            packingOf(m_access.attribute<ImageFormat>(Attribute::Format), m_s.target());
        const unsigned components = Selector::componentsRead(m_access);
        if (!packing)
            return m_s.defineAll(m_access, readTexel(surface(0, m_s.layout.firstImage), coordinates(), components));
        const Operands dwords = readPackedTexel(*packing, packing->dwordsFor(components));
        for (unsigned index = 0; index < components; ++index) {
            const Operand dword = packing->bits[index] != 0 ? dwords[packing->firstBit(index) / 32] : Operand{};
            m_s.define({&m_access, index}, unpackComponent(m_s, *packing, dword, index));
        }
    }

    void storeTexel(Operand image)
    {
        Request request{
            .kind = SendKind::TypedWrite, .function = maxComponents, .surface = image, .addresses = coordinates()};
        for (unsigned component = 0; component < maxComponents; ++component)
            request.data.push_back(stored(3, component));
        m_s.sendForLivePixels(request);
    }

    void imageSize(Operand image)
    {
        const Operand size = querySize(image);
        m_s.defineAll(m_access, size);
        // A cube image is bound as an array of faces.
        if (m_access.attribute<Dim>(Attribute::Dim) == Dim::Cube && Selector::componentsRead(m_access) == 3)
            m_s.define({&m_access, 2}, m_s.compute(Op::Quotient, m_s.component(size, 2), immediate(6)));
    }

    Selector &m_s;
    const Instruction &m_access;
};

} // namespace

void emitFences(Selector &s, uint32_t modes)
{
    const uint32_t apart = s.target().sharedMemoryFence ? modes & modesOf(Mode::Shared) : 0;
    if (modes != apart)
        s.sendForThread({.kind = SendKind::Fence}, 1);
    if (apart != 0)
        s.sendForThread({.kind = SendKind::Fence, .surface = immediate(sharedSurface)}, 1);
    if (modes & modesOf(Mode::Image) && !s.target().secondDataPort)
        s.sendForThread({.kind = SendKind::Fence, .function = FenceRenderCache}, 1);
}

bool selectMemory(Selector &s, const Instruction &instruction)
{
    return MemorySelector(s, instruction).select();
}

} // namespace passlens::intel
