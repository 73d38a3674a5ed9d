#include "tests/spirv/harness.h"

#include "compiler/input/input.h"
#include "compiler/ir/validator.h"

#include <spirv-tools/optimizer.hpp>

#include <QRegularExpression>

#include <cmath>

namespace passlens::test {

Result<std::unique_ptr<Shader>> translate(const SourceFile &file, const Specialisations &specialisations, Api api)
{
    InputOptions options;
    options.api = api;
    const LoadedInput loaded = loadInput(file, options);
    if (!loaded.module)
        return loaded.diagnostics.back();
    Result<std::unique_ptr<Shader>> shader = spirvToIr(*loaded.module, loaded.module->entryPoints[0], specialisations);
    if (!shader)
        return shader;
    if (const std::vector<ValidationError> errors = validate(**shader); !errors.empty())
        return Diagnostic({}, {Text{"", "invalid IR: {0}"}, toString(errors[0])}, Severity::Fault);
    return shader;
}

std::unique_ptr<Shader> mustTranslate(const SourceFile &file, const Specialisations &specialisations, Api api)
{
    Result<std::unique_ptr<Shader>> shader = translate(file, specialisations, api);
    if (shader)
        return std::move(*shader);
    QTest::qFail(toString(shader.error()).c_str(), __FILE__, __LINE__);
    auto empty = std::make_unique<Shader>(Stage::Compute);
    empty->addFunction({"main", {}, true});
    return empty;
}

SourceFile glsl(const std::string &type, const std::string &body, const std::string &globals)
{
    return {"test.comp", "#version 450\n#extension GL_ARB_gpu_shader_int64 : require\nlayout(binding = 0) buffer X { " +
                             type + " x[]; }; layout(binding = 1) buffer Y { " + type + " y[]; };\n" + globals +
                             "\nvoid main() {\n" + body + "\n}\n"};
}

SourceFile assembly(const std::string &body, const std::string &globals, const std::string &decorations)
{
    std::string interface;
    static const QRegularExpression variable("(%\\w+) = OpVariable %\\w+ (Private|Workgroup|StorageBuffer)");
    for (const QRegularExpressionMatch &match : variable.globalMatch(QString::fromStdString(globals)))
        interface += ' ' + match.captured(1).toStdString();
    std::string text = R"(; Version: 1.4
        OpCapability Shader  OpCapability Int64  OpCapability VariablePointers
        %std = OpExtInstImport "GLSL.std.450"
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %x %y)" +
                       interface + R"(
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %words ArrayStride 4  OpDecorate %Buffer Block  OpMemberDecorate %Buffer 0 Offset 0
        OpDecorate %x DescriptorSet 0  OpDecorate %x Binding 0  OpDecorate %y DescriptorSet 0  OpDecorate %y Binding 1
        )" + decorations +
                       R"(
        %void = OpTypeVoid  %action = OpTypeFunction %void
        %bool = OpTypeBool  %uint = OpTypeInt 32 0  %float = OpTypeFloat 32
        %words = OpTypeRuntimeArray %uint  %Buffer = OpTypeStruct %words
        %toBuffer = OpTypePointer StorageBuffer %Buffer  %toWord = OpTypePointer StorageBuffer %uint
        %x = OpVariable %toBuffer StorageBuffer  %y = OpVariable %toBuffer StorageBuffer
        )";
    for (int i = 0; i < 8; ++i)
        text += "%c" + std::to_string(i) + " = OpConstant %uint " + std::to_string(i) + '\n';
    text += globals + R"(
        %main = OpFunction %void None %action
        %entry = OpLabel
        %toX0 = OpAccessChain %toWord %x %c0 %c0  %x0 = OpLoad %uint %toX0
        %toX1 = OpAccessChain %toWord %x %c0 %c1  %x1 = OpLoad %uint %toX1
        %y0 = OpAccessChain %toWord %y %c0 %c0  %y1 = OpAccessChain %toWord %y %c0 %c1
        %y2 = OpAccessChain %toWord %y %c0 %c2  %y3 = OpAccessChain %toWord %y %c0 %c3
        )" + body +
            "\nOpFunctionEnd\n";
    return {"test.spvasm", text};
}

SourceFile optimised(const SourceFile &file)
{
    Words words;
    spvtools::Optimizer optimiser(SPV_ENV_VULKAN_1_2);
    optimiser.RegisterPerformancePasses();
    if (const LoadedInput loaded = loadInput(file, {}); loaded.module)
        optimiser.Run(loaded.module->words.data(), loaded.module->words.size(), &words);
    return {"test.spv", std::string(reinterpret_cast<const char *>(words.data()), words.size() * sizeof(uint32_t))};
}

Words run(const Shader &shader, const Words &input, Mode inputMode)
{
    Environment environment;
    for (uint32_t i = 0; i < input.size(); ++i) {
        const Address address =
            inputMode == Mode::PushConst ? Address::pushConstant(4 * i) : Address::buffer(inputMode, 0, 4 * i);
        environment.memory[address] = input[i];
    }
    Words output;
    for (const auto &[address, word] : interpret(shader, environment).written) {
        if (address.mode == Mode::Ssbo && address.binding == 1) {
            output.resize(address.word + 1);
            output.back() = word;
        }
    }
    return output;
}

Floats runFloats(const Shader &shader, const Floats &input, Mode inputMode)
{
    Words words;
    for (const float value : input)
        words.push_back(bitsOf(value));
    Floats output;
    for (const uint32_t word : run(shader, words, inputMode))
        output.push_back(std::bit_cast<float>(word));
    return output;
}

bool near(const Floats &actual, const std::vector<double> &expected, double tolerance, double floor)
{
    if (actual.size() != expected.size()) {
        qWarning("%zu values, not %zu", actual.size(), expected.size());
        return false;
    }
    for (size_t i = 0; i < actual.size(); ++i) {
        if (!(std::abs(actual[i] - expected[i]) <= tolerance * std::max(std::abs(expected[i]), floor))) {
            qWarning("value %zu is %.9g, not %.9g", i, actual[i], expected[i]);
            return false;
        }
    }
    return true;
}

std::vector<const Instruction *> findAll(const Shader &shader, Opcode opcode)
{
    std::vector<const Instruction *> found;
    for (Id id = 1; id < shader.idLimits().instructions; ++id) {
        if (const Instruction *instruction = shader.instruction(id); instruction && instruction->opcode() == opcode)
            found.push_back(instruction);
    }
    return found;
}

const Variable *findVariable(const Shader &shader, std::string_view name)
{
    for (const Variable *variable : shader.variables()) {
        if (variable->name == name)
            return variable;
    }
    return nullptr;
}

} // namespace passlens::test
