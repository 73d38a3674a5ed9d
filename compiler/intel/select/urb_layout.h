#pragma once

#include "compiler/intel/select/shader_usage.h"
#include "compiler/support/result.h"

// The unified return buffer carries vertices and patches from one stage to the next. An entry is a list of slots of
// four dwords. The two sides of an interface are compiled apart, and each finds the same places from what it knows.
namespace passlens::intel {

/// Which dword of its slot holds a component of a vertex's output. The fragment stage gets whole slots, so it finds
/// its input at the same place.
unsigned dwordInSlot(uint32_t location, unsigned component);

/// The location's name in the IR's text.
std::string slotName(uint32_t location);
/// Such as 3.xz.
std::string maskedSlotName(uint32_t location, unsigned mask);

enum class VertexForm : uint8_t {
    Fixed,  ///< A location's slot does not depend on what else is written, so another shader can find it.
    Packed, ///< Without gaps. Only the rasteriser, whose state lists the slots, can read it.
};

struct VertexLayout
{
    VertexLayout() = default;
    VertexLayout(const SlotMasks &used, VertexForm form);

    unsigned dwordOf(uint32_t location, unsigned component) const
    {
        return 4 * slotOf[location] + dwordInSlot(location, component);
    }

    std::array<uint8_t, SlotCount> slotOf{};
    unsigned slotCount = 0;
};

/// The tessellation levels, the patch's own locations, and then the vertices in fixed form.
struct PatchLayout
{
    /// For a level or a location of the patch.
    unsigned dwordOf(uint32_t location, unsigned component) const;

    Primitive domain = Primitive::Unspecified;
    unsigned firstLocation = 0;
};

/// What the stage reads from the URB with messages, and what it writes.
struct UrbLayout
{
    /// The dword of an input or output of the stage, counted from the start of its vertex or patch.
    unsigned inputDword(uint32_t location, unsigned component) const;
    unsigned outputDword(uint32_t location, unsigned component) const;

    VertexLayout input;
    VertexLayout output;
    PatchLayout patch;
    /// In a patch, or in the entry of a geometry invocation: the slot of the first vertex, and the step to the next.
    unsigned firstVertex = 0;
    unsigned vertexStride = 0;
    unsigned vertices = 0; ///< That the control stage writes, or the most that the geometry stage emits.
    bool hasCutBits = false;

    std::vector<std::string> description;
    std::vector<Message> remarks; ///< On what the shader left open.
};

/// In the entry of a geometry invocation, they follow the vertex count.
constexpr unsigned firstCutSlot = 2;

/// For the stages before the rasteriser. `form` is that of the vertices that a vertex or evaluation shader writes.
Result<UrbLayout> planUrb(const Shader &shader, const ShaderUsage &usage, VertexForm form);

} // namespace passlens::intel
