#pragma once

#include "heading.h"
#include "simulator.h"
#include "urb_model.h"

#include "tests/oracle/interpreter.h"

/// One stage, as lowered IR and as finished machine code.
struct StageUnderTest
{
    StageUnderTest(std::unique_ptr<passlens::Shader> lowered, unsigned registers, passlens::intel::VertexForm form);

    std::unique_ptr<passlens::Shader> shader;
    passlens::intel::ThreadLayout layout;
    passlens::intel::Program program;
    Heading heading;
    passlens::Environment environment; ///< Seeded uniforms, and no inputs.
    Surfaces uniforms;                 ///< The same ones.
};

/// Takes a few primitives through the stages before the rasteriser, both in the IR's interpreter and as machine code.
/// It plays the fixed hardware, and takes each register and slot from the heading. A stage's code reads the very
/// entries that the code of the stage before wrote.
class Draw
{
public:
    Draw(const std::vector<StageUnderTest> &stages, unsigned patchSize);

    /// The first output or fault by which the code differs from the IR. Empty if there is none.
    const QString &difference() const { return m_difference.isEmpty() ? m_urb.fault() : m_difference; }
    int wordsCompared() const { return m_compared; }

private:
    /// A vertex or a patch: its handle, and the outputs that the interpreter gave it.
    struct Entry
    {
        uint32_t handle = 0;
        passlens::Memory expected{};
    };
    using Payload = std::map<unsigned, uint32_t>;

    void runVertices(const StageUnderTest &stage, unsigned count);
    Entry runPatch(const StageUnderTest &stage, std::span<const Entry> vertices, unsigned id);
    void runInstances(const StageUnderTest &stage, const Payload &payload);
    Entry passThrough(const Heading &evaluation, std::span<const Entry> vertices);
    void runEvaluation(const StageUnderTest &stage, const Entry &patch, unsigned size, unsigned id);
    void runGeometry(const StageUnderTest &stage);
    void compareStrips(const StageUnderTest &stage, uint32_t handle, const passlens::Outcome &outcome);

    void runThread(const StageUnderTest &stage, const Payload &payload, size_t channels,
                   const std::function<void(uint32_t)> &atBarrier = {});
    void compare(const StageUnderTest &stage, const Entry &entry);
    void fail(const StageUnderTest &stage, const QString &why);

    UrbModel m_urb;
    std::vector<Entry> m_vertices; ///< Of the last stage that ran.
    QString m_difference;
    int m_compared = 0;
};
