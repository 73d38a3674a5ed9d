// Optional operands and decorations that glslang never writes, or never alone.

#include "tests/spirv/harness.h"

using namespace passlens;
using namespace passlens::test;

namespace {

/// The flags of each access to a storage buffer or an image, as digits: 1 is coherent, and 2 volatile.
std::string flagsOf(const Shader &shader, Opcode opcode)
{
    std::string digits;
    for (const Instruction *access : findAll(shader, opcode)) {
        if (access->source(0)->mode() == Mode::Ssbo || access->source(0)->mode() == Mode::Image)
            digits += std::to_string(access->attribute(Attribute::Access));
    }
    return digits;
}

/// %images is an array of four 2D images of this type, and %image points at the one that %index picks.
SourceFile withImages(const std::string &type, const std::string &body, const std::string &decorations = {})
{
    return {"test.spvasm", R"(; Version: 1.5
        OpCapability Shader  OpCapability ImageQuery  OpCapability ShaderNonUniform
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %images %lane
        OpExecutionMode %main LocalSize 4 1 1
        OpDecorate %images DescriptorSet 0  OpDecorate %images Binding 0  OpDecorate %lane BuiltIn LocalInvocationIndex
        )" + decorations + R"(
        %void = OpTypeVoid  %action = OpTypeFunction %void  %uint = OpTypeInt 32 0  %float = OpTypeFloat 32
        %uvec2 = OpTypeVector %uint 2  %uvec4 = OpTypeVector %uint 4  %origin = OpConstantNull %uvec2
        %c0 = OpConstant %uint 0  %c1 = OpConstant %uint 1  %c4 = OpConstant %uint 4
        %Image = OpTypeImage )" +
                               type +
                               R"(  %Images = OpTypeArray %Image %c4
        %toImages = OpTypePointer UniformConstant %Images  %toImage = OpTypePointer UniformConstant %Image
        %toUint = OpTypePointer Image %uint  %toFloat = OpTypePointer Image %float  %toInput = OpTypePointer Input %uint
        %images = OpVariable %toImages UniformConstant  %lane = OpVariable %toInput Input
        %main = OpFunction %void None %action  %entry = OpLabel
        %index = OpLoad %uint %lane  %image = OpAccessChain %toImage %images %index
        )" + body + "\nOpReturn  OpFunctionEnd\n"};
}

} // namespace

void SpirvTest::copiesKeepTheirMemoryOperands()
{
    const auto flags = [](const std::string &operands) {
        const auto shader = mustTranslate(assembly("OpCopyMemory %y0 %toX1 " + operands + "\nOpReturn"));
        // The first two loads are those of %x0 and %x1.
        return "load " + flagsOf(*shader, Opcode::LoadDeref).substr(2) + " store " +
               flagsOf(*shader, Opcode::StoreDeref) + " gives " + std::to_string(run(*shader, {5, 7}).at(0));
    };
    QCOMPARE(flags(""), "load  store  gives 7");
    QCOMPARE(flags("Volatile"), "load 2 store 2 gives 7");
    QCOMPARE(flags("Volatile|Aligned 4 None"), "load 0 store 2 gives 7");
    QCOMPARE(flags("Aligned 4 Volatile"), "load 2 store 0 gives 7");
}

void SpirvTest::compositesKeepTheirMemoryOperands()
{
    // Twenty words are too many to be held as values, unless the access needs that.
    const auto flags = [](const std::string &ofLoad, const std::string &ofStore) {
        const auto shader = mustTranslate(assembly(
            "%from = OpAccessChain %toList %z %c0  %to = OpAccessChain %toList %z %c1  %list = OpLoad %List %from " +
                ofLoad + "\nOpStore %to %list " + ofStore + "\nOpReturn",
            R"(%c20 = OpConstant %uint 20  %List = OpTypeArray %uint %c20  %Two = OpTypeStruct %List %List
               %toList = OpTypePointer StorageBuffer %List  %toTwo = OpTypePointer StorageBuffer %Two
               %z = OpVariable %toTwo StorageBuffer)",
            R"(OpDecorate %List ArrayStride 4  OpDecorate %Two Block  OpMemberDecorate %Two 0 Offset 0
               OpMemberDecorate %Two 1 Offset 80  OpDecorate %z DescriptorSet 0  OpDecorate %z Binding 2)"));
        return flagsOf(*shader, Opcode::LoadDeref).substr(2) + ' ' + flagsOf(*shader, Opcode::StoreDeref);
    };
    const std::string plain(20, '0');
    const std::string marked(20, '2');
    QCOMPARE(flags("", ""), " ");
    QCOMPARE(flags("Volatile", ""), marked + ' ' + plain);
    QCOMPARE(flags("", "Volatile"), plain + ' ' + marked);
}

void SpirvTest::nestedMembersMakeABlockCautious()
{
    const auto shader = mustTranslate(assembly(
        "%to = OpAccessChain %toWord %z %c0 %c1 %c0  OpStore %to %x0  OpReturn",
        R"(%Inner = OpTypeStruct %uint  %Pair = OpTypeArray %Inner %c2  %Outer = OpTypeStruct %Pair
           %toOuter = OpTypePointer StorageBuffer %Outer  %z = OpVariable %toOuter StorageBuffer)",
        R"(OpMemberDecorate %Inner 0 Offset 0  OpMemberDecorate %Inner 0 Coherent  OpDecorate %Pair ArrayStride 4
           OpMemberDecorate %Inner 0 NonReadable  OpDecorate %Outer Block  OpMemberDecorate %Outer 0 Offset 0
           OpDecorate %z DescriptorSet 0  OpDecorate %z Binding 2)"));
    QCOMPARE(flagsOf(*shader, Opcode::StoreDeref), "1");
}

void SpirvTest::specialisationConstantsAreQuantised()
{
    const SourceFile file = assembly("%bits = OpBitcast %uint %half  OpStore %y0 %bits  OpReturn",
                                     "%given = OpSpecConstant %float 1.0001  "
                                     "%half = OpSpecConstantOp %float QuantizeToF16 %given",
                                     "OpDecorate %given SpecId 0");
    QCOMPARE(run(*mustTranslate(file), {0, 0}), Words{bitsOf(1)});
    QCOMPARE(run(*mustTranslate(file, {{0, "2049.5"}}), {0, 0}), Words{bitsOf(2050)});
    QCOMPARE(run(*mustTranslate(file, {{0, "-0.00001"}}), {0, 0}), Words{bitsOf(-0.0f)});
    QCOMPARE(run(*mustTranslate(file, {{0, "70000"}}), {0, 0}), Words{bitsOf(INFINITY)});
}

void SpirvTest::texelPointerIsNonUniform()
{
    const auto access = [](const std::string &decoration) {
        const auto shader = mustTranslate(withImages(
            "%uint 2D 0 0 0 2 R32ui",
            "%texel = OpImageTexelPointer %toUint %image %origin %c0  %old = OpAtomicIAdd %uint %texel %c1 %c0 %c1",
            decoration));
        return findVariable(*shader, "images")->access;
    };
    QCOMPARE(access(""), 0u);
    QCOMPARE(access("OpDecorate %texel NonUniform"), uint32_t(AccessNonUniform));
}

void SpirvTest::atomicLoadOfATexelWritesNothing()
{
    const auto shader = mustTranslate(withImages(
        "%float 2D 0 0 0 2 R32f",
        "%texel = OpImageTexelPointer %toFloat %image %origin %c0  %now = OpAtomicLoad %float %texel %c1 %c0"));
    QCOMPARE(flagsOf(*shader, Opcode::ImageDerefLoad), "3");
    QVERIFY(findAll(*shader, Opcode::ImageDerefAtomic).empty());
}

void SpirvTest::signExtendOverridesTheSampledType()
{
    const auto texels = [](const std::string &operand) {
        const auto shader = mustTranslate(withImages(
            "%uint 2D 0 0 0 1 Unknown", "%i = OpLoad %Image %image  %t = OpImageFetch %uvec4 %i %origin " + operand));
        return findAll(*shader, Opcode::Txf).at(0)->attribute<BaseType>(Attribute::DataType);
    };
    QCOMPARE(texels(""), BaseType::Uint);
    QCOMPARE(texels("SignExtend"), BaseType::Int);
}

void SpirvTest::storageImagesHaveNoLevels()
{
    // Vulkan's rules already forbid it.
    for (const std::string query : {"OpImageQueryLevels %uint %i", "OpImageQuerySizeLod %uvec2 %i %c1"}) {
        const auto shader = translate(withImages("%uint 2D 0 0 0 2 R32ui", "%i = OpLoad %Image %image  %n = " + query),
                                      {}, Api::OpenGl);
        QVERIFY(!shader);
        QCOMPARE(shader.error().message.english(), "a level or an offset in a storage image is not supported");
    }
}
