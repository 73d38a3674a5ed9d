#include "compiler/compare/comparison.h"

#include <QTest>

using namespace passlens;

namespace {

struct Needy
{
    std::string key; ///< Empty for the shader that needs nothing.
    std::string capability;
    uint32_t line;
    SourceFile file;
};

const char selectsAPointer[] = R"(OpCapability Shader
OpCapability VariablePointersStorageBuffer
OpExtension "SPV_KHR_variable_pointers"
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpDecorate %block Block
OpMemberDecorate %block 0 Offset 0
OpMemberDecorate %block 1 Offset 4
OpDecorate %data DescriptorSet 0
OpDecorate %data Binding 0
%void = OpTypeVoid
%function = OpTypeFunction %void
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%zero = OpConstant %uint 0
%one = OpConstant %uint 1
%block = OpTypeStruct %uint %uint
%toBlock = OpTypePointer StorageBuffer %block
%toUint = OpTypePointer StorageBuffer %uint
%data = OpVariable %toBlock StorageBuffer
%main = OpFunction %void None %function
%start = OpLabel
%first = OpAccessChain %toUint %data %zero
%second = OpAccessChain %toUint %data %one
%value = OpLoad %uint %first
%isZero = OpIEqual %bool %value %zero
%chosen = OpSelect %toUint %isZero %first %second
OpStore %chosen %one
OpReturn
OpFunctionEnd
)";

SourceFile glsl(const char *name, const std::string &declarations, const std::string &statement)
{
    return {name, "#version 460\n" + declarations + "\nvoid main() {\n" + statement + "\n}\n"};
}

const std::vector<Needy> shaders = {
    {"", "", 0, glsl("plain.vert", "", "gl_Position = vec4(1);")},
    {"float64", "Float64", 4,
     glsl("a.vert", "layout(location = 0) in float x;", "gl_Position = vec4(double(x) * 1.1lf);")},
    {"int64", "Int64", 4,
     glsl("a.vert", "#extension GL_ARB_gpu_shader_int64 : require",
          "gl_Position = vec4(int64_t(gl_VertexIndex) << 40);")},
    {"tessellation", "Tessellation", 3, glsl("a.tese", "layout(quads) in;", "gl_Position = vec4(1);")},
    {"draw_parameters", "DrawParameters", 4, glsl("a.vert", "", "gl_Position = vec4(gl_DrawID);")},
    {"image_write_without_format", "StorageImageWriteWithoutFormat", 4,
     glsl("a.comp", "layout(binding = 0) writeonly uniform image2D image;", "imageStore(image, ivec2(0), vec4(1));")},
    {"multiview", "MultiView", 4,
     glsl("a.vert", "#extension GL_EXT_multiview : require", "gl_Position = vec4(gl_ViewIndex);")},
    {"variable_pointers", "VariablePointers", 28, {"a.spvasm", selectsAPointer}},
};

Compilation compileFor(const SourceFile &file, const std::string &spec)
{
    return compile({.files = {file}, .input = {}, .specialisations = {}, .profile = *loadProfile(spec)});
}

QString refusalOf(const SourceFile &file, const std::string &spec)
{
    const Compilation compilation = compileFor(file, spec);
    return compilation.succeeded() ? "" : toString(*findRefusal(compilation)).c_str();
}

} // namespace

class CapabilitiesTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatNeedsACapabilityIsRefused_data()
    {
        QTest::addColumn<QString>("off");
        for (const Needy &shader : shaders) {
            if (!shader.key.empty())
                QTest::newRow(shader.key.c_str()) << shader.key.c_str();
        }
    }

    void onlyWhatNeedsACapabilityIsRefused()
    {
        QFETCH(QString, off);
        for (const Needy &shader : shaders) {
            const QString refusal = refusalOf(shader.file, "gen9," + off.toStdString() + "=off");
            if (shader.key != off.toStdString()) {
                QCOMPARE(refusal, "");
                continue;
            }
            QVERIFY2(refusal.startsWith(QString("%1:%2:").arg(shader.file.path.c_str()).arg(shader.line)),
                     qPrintable(refusal));
            QVERIFY2(refusal.contains(("needs " + shader.capability).c_str()), qPrintable(refusal));
            QVERIFY2(refusal.contains("gen8, gen9, gen11, gen12"), qPrintable(refusal));
            QCOMPARE(refusal.contains("gen7.5"), !off.endsWith("64"));
        }
    }

    void eachApiHasItsOwnCapabilities()
    {
        const SourceFile &doubles = shaders[1].file;
        QCOMPARE(refusalOf(doubles, "gen9:vulkan,gl.float64=off"), "");
        QVERIFY(refusalOf(doubles, "gen9:gl,gl.float64=off").contains("lacks under OpenGL"));
    }

    void aCapabilityThatIsOnlyDeclaredIsNotNeeded()
    {
        QString text = selectsAPointer;
        text.replace("OpSelect %toUint %isZero %first %second", "OpAccessChain %toUint %data %one");
        QCOMPARE(refusalOf({"a.spvasm", text.toStdString()}, "gen9,variable_pointers=off"), "");
    }

    void openGlTakesAModuleOnlyFrom33()
    {
        const Compilation fromSource = compileFor(shaders[0].file, "gen9:gl,gl_version=3.2");
        QVERIFY(fromSource.succeeded());
        const std::vector<uint32_t> &words = fromSource.modules.front().module->words;
        const SourceFile module{"a.spv", {reinterpret_cast<const char *>(words.data()), words.size() * 4}};
        QVERIFY(refusalOf(module, "gen9:gl,gl_version=3.2").contains("OpenGL 3.3 is needed"));
        QCOMPARE(refusalOf(module, "gen9:gl,gl_version=3.3"), "");
        QCOMPARE(refusalOf({"a.spvasm", selectsAPointer}, "gen9:vulkan,gl_version=3.2"), "");
    }
};

QTEST_APPLESS_MAIN(CapabilitiesTest)
#include "capabilities_test.moc"
