#include "compiler/spirv/feature_rules.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>

namespace passlens::spirv {
namespace {

using spv::Capability;
using spv::StorageClass;

bool isBetween(Op opcode, Op first, Op last)
{
    return opcode >= first && opcode <= last;
}

bool isSparse(Op opcode)
{
    return isBetween(opcode, Op::OpImageSparseSampleImplicitLod, Op::OpImageSparseTexelsResident) ||
           opcode == Op::OpImageSparseRead;
}

bool pointsInto(SpirvInstruction type, StorageClass storage)
{
    return type.opcode() == Op::OpTypePointer && StorageClass(type[2]) == storage;
}

std::string_view needOfExtended(const ModuleIndex &module, SpirvInstruction instruction)
{
    const std::string_view set = module.definition(instruction[3]).stringAt(2);
    if (set.starts_with("NonSemantic."))
        return "SPV_KHR_non_semantic_info";
    const bool interpolates =
        instruction[4] >= GLSLstd450InterpolateAtCentroid && instruction[4] <= GLSLstd450InterpolateAtOffset;
    return interpolates && set == "GLSL.std.450" ? "InterpolationFunction" : "";
}

bool hasCommonFormat(SpirvInstruction image)
{
    using enum spv::ImageFormat;
    constexpr spv::ImageFormat common[] = {Unknown, Rgba32f, Rgba16f, R32f,     Rgba8,    Rgba8Snorm, Rgba32i,
                                           Rgba16i, Rgba8i,  R32i,    Rgba32ui, Rgba16ui, Rgba8ui,    R32ui};
    return std::ranges::count(common, spv::ImageFormat(image[8])) != 0;
}

Needs needsOfImage(SpirvInstruction image)
{
    const bool isArrayed = image[5] != 0;
    const bool isStorage = image[7] == 2;
    Needs needs;
    switch (spv::Dim(image[3])) {
    case spv::Dim::SubpassData: return {"InputAttachment"};
    case spv::Dim::Dim1D: needs = {isStorage ? "Image1D" : "Sampled1D"}; break;
    case spv::Dim::Rect: needs = {isStorage ? "ImageRect" : "SampledRect"}; break;
    case spv::Dim::Buffer: needs = {isStorage ? "ImageBuffer" : "SampledBuffer"}; break;
    case spv::Dim::Cube:
        if (isArrayed)
            needs = {isStorage ? "ImageCubeArray" : "SampledCubeArray"};
        break;
    default: break;
    }
    if (isStorage && image[6] != 0)
        needs.emplace_back(isArrayed ? "ImageMSArray" : "StorageImageMultisample");
    if (isStorage && !hasCommonFormat(image))
        needs.emplace_back("StorageImageExtendedFormats");
    return needs;
}

/// A function may take a whole variable in shared memory without variable pointers, but not a part of it.
bool passesVariablePointer(const ModuleIndex &module, SpirvInstruction call)
{
    return std::ranges::any_of(call.from(4), [&](SpirvId argument) {
        const Op source = module.definition(argument).opcode();
        const bool isWhole = source == Op::OpVariable || source == Op::OpFunctionParameter;
        return pointsInto(module.typeOf(argument), StorageClass::StorageBuffer) ||
               (pointsInto(module.typeOf(argument), StorageClass::Workgroup) && !isWhole);
    });
}

bool usesVariablePointer(const ModuleIndex &module, SpirvInstruction instruction)
{
    const auto isLogicalPointer = [](SpirvInstruction type) {
        return pointsInto(type, StorageClass::StorageBuffer) || pointsInto(type, StorageClass::Workgroup);
    };
    switch (instruction.opcode()) {
    case Op::OpSelect:
    case Op::OpPhi:
    case Op::OpLoad:
    case Op::OpCompositeExtract:
    case Op::OpPtrAccessChain: return isLogicalPointer(module.definition(instruction[1]));
    case Op::OpFunctionCall:
        return isLogicalPointer(module.definition(instruction[1])) || passesVariablePointer(module, instruction);
    case Op::OpStore: return isLogicalPointer(module.typeOf(instruction[2]));
    case Op::OpPtrEqual:
    case Op::OpPtrNotEqual:
    case Op::OpPtrDiff: return isLogicalPointer(module.typeOf(instruction[3]));
    default: return false;
    }
}

std::string_view needOfIndexingImages(SpirvInstruction image)
{
    const bool isStorage = image[7] == 2;
    if (spv::Dim(image[3]) == spv::Dim::SubpassData)
        return "InputAttachmentArrayDynamicIndexing";
    if (spv::Dim(image[3]) == spv::Dim::Buffer)
        return isStorage ? "StorageTexelBufferArrayDynamicIndexing" : "UniformTexelBufferArrayDynamicIndexing";
    return isStorage ? "StorageImageArrayDynamicIndexing" : "SampledImageArrayDynamicIndexing";
}

} // namespace

std::string_view needOfStage(Stage stage)
{
    if (stage == Stage::TessControl || stage == Stage::TessEval)
        return "Tessellation";
    return stage == Stage::Geometry ? "Geometry" : "";
}

std::string_view needOfBuiltIn(const ModuleIndex &module, spv::BuiltIn builtIn, Stage stage)
{
    using enum spv::BuiltIn;
    const bool isBeforeGeometry = stage < Stage::Geometry;
    switch (builtIn) {
    case BaseVertex:
    case BaseInstance:
    case DrawIndex: return "DrawParameters";
    case ViewIndex: return "MultiView";
    case DeviceIndex: return "DeviceGroup";
    case ClipDistance: return "ClipDistance";
    case CullDistance: return "CullDistance";
    case SampleId:
    case SamplePosition: return "SampleRateShading";
    // Several capabilities allow each of these, and the module says on which it counts.
    case PrimitiveId:
        return stage != Stage::Fragment ? "" : module.uses(Capability::Geometry) ? "Geometry" : "Tessellation";
    case Layer:
        if (!isBeforeGeometry && module.uses(Capability::Geometry))
            return "Geometry";
        return module.uses(Capability::ShaderLayer) ? "ShaderLayer" : "ShaderViewportIndexLayerEXT";
    case ViewportIndex:
        if (!isBeforeGeometry && module.uses(Capability::MultiViewport))
            return "MultiViewport";
        return module.uses(Capability::ShaderViewportIndex) ? "ShaderViewportIndex" : "ShaderViewportIndexLayerEXT";
    default: return {};
    }
}

std::string_view needOfDecoration(spv::Decoration decoration)
{
    using enum spv::Decoration;
    switch (decoration) {
    case Sample: return "SampleRateShading";
    case NonUniform: return "ShaderNonUniform";
    case NoSignedWrap:
    case NoUnsignedWrap: return "SPV_KHR_no_integer_wrap_decoration";
    case CounterBuffer:
    case UserSemantic: return "SPV_GOOGLE_hlsl_functionality1";
    case UserTypeGOOGLE: return "SPV_GOOGLE_user_type";
    default: return {};
    }
}

std::string_view needOfOpcode(const ModuleIndex &module, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    if (isBetween(opcode, Op::OpDPdxFine, Op::OpFwidthCoarse))
        return "DerivativeControl";
    if (isBetween(opcode, Op::OpImageQuerySizeLod, Op::OpImageQuerySamples))
        return "ImageQuery";
    if (isSparse(opcode))
        return "SparseResidency";
    switch (opcode) {
    case Op::OpEmitStreamVertex:
    case Op::OpEndStreamPrimitive: return "GeometryStreams";
    case Op::OpDemoteToHelperInvocation:
    case Op::OpIsHelperInvocationEXT: return "DemoteToHelperInvocation";
    case Op::OpTerminateInvocation: return "SPV_KHR_terminate_invocation";
    case Op::OpExtInst: return needOfExtended(module, instruction);
    default: return {};
    }
}

std::string_view needOfPointers(const ModuleIndex &module, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    if (pointsInto(module.definition(instruction.resultTypeId()), StorageClass::PhysicalStorageBuffer))
        return "PhysicalStorageBufferAddresses";
    if (isBetween(opcode, Op::OpAtomicExchange, Op::OpAtomicXor) && opcode != Op::OpAtomicIIncrement &&
        opcode != Op::OpAtomicIDecrement && pointsInto(module.typeOf(instruction[3]), StorageClass::AtomicCounter))
        return "AtomicStorageOps";
    if (!usesVariablePointer(module, instruction))
        return {};
    return module.uses(Capability::VariablePointers) ? "VariablePointers" : "VariablePointersStorageBuffer";
}

std::string_view needOfIndexing(const ModuleIndex &module, SpirvInstruction chain)
{
    const SpirvInstruction pointer = module.typeOf(chain[3]);
    SpirvInstruction element = module.definition(pointer[3]);
    bool isDynamic = false;
    for (size_t word = 4; isArray(element); ++word) {
        isDynamic |= module.indexOf(chain[word]) > module.firstFunction();
        element = module.definition(element[2]);
    }
    if (!isDynamic)
        return {};
    switch (element.opcode()) {
    case Op::OpTypeSampler: return "SampledImageArrayDynamicIndexing";
    case Op::OpTypeSampledImage: return needOfIndexingImages(module.definition(element[2]));
    case Op::OpTypeImage: return needOfIndexingImages(element);
    default: break;
    }
    const bool isBlock = module.find(element[1], spv::Decoration::Block);
    if (module.find(element[1], spv::Decoration::BufferBlock) ||
        (isBlock && pointsInto(pointer, StorageClass::StorageBuffer)))
        return "StorageBufferArrayDynamicIndexing";
    return isBlock && pointsInto(pointer, StorageClass::Uniform) ? "UniformBufferArrayDynamicIndexing" : "";
}

Needs needsOfType(SpirvInstruction type)
{
    if (type.opcode() == Op::OpTypeImage)
        return needsOfImage(type);
    if (type[2] != 64)
        return {};
    return {type.opcode() == Op::OpTypeFloat ? "Float64" : "Int64"};
}

uint32_t imageOperandsWord(Op opcode)
{
    switch (opcode) {
    case Op::OpImageWrite: return 4;
    case Op::OpImageSampleImplicitLod:
    case Op::OpImageSampleExplicitLod:
    case Op::OpImageSampleProjImplicitLod:
    case Op::OpImageSampleProjExplicitLod:
    case Op::OpImageFetch:
    case Op::OpImageRead:
    case Op::OpImageSparseSampleImplicitLod:
    case Op::OpImageSparseSampleExplicitLod:
    case Op::OpImageSparseFetch:
    case Op::OpImageSparseRead: return 5;
    default:
        return isBetween(opcode, Op::OpImageSampleDrefImplicitLod, Op::OpImageDrefGather) || isSparse(opcode) ? 6 : 0;
    }
}

} // namespace passlens::spirv
