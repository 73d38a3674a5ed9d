#include "compiler/ir/syntax.h"

#include "compiler/support/parse_number.h"
#include "compiler/support/take_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace passlens {
namespace {

using Form = FieldSyntax::Form;

constexpr std::string_view patchPrefix = "patch";

// In the order of Attribute.
constexpr FieldSyntax attributeSyntax[] = {
    {"type"},
    {"mode"},
    {"variable"},
    {"member"},
    {"param_idx", Form::Number, nullptr, true},
    {"callee"},
    {"location", Form::Slot, nullptr, true},
    {"component"},
    {"range"},
    {"base"},
    {"wrmask", Form::Mask, nullptr, true},
    {"access", Form::Flags, &accessNames},
    {"align_mul"},
    {"align_offset"},
    {"atomic_op", Form::Named, &atomicOpNames, true},
    {"interp", Form::Named, &interpolationNames},
    {"type", Form::Named, &baseTypeNames},
    {"dim", Form::Named, &dimNames, true},
    {"array"},
    {"format", Form::Named, &imageFormatNames},
    {"texture"},
    {"sampler"},
    {"num_array_elems"},
    {"execution_scope", Form::Named, &scopeNames},
    {"memory_scope", Form::Named, &scopeNames},
    {"mem_modes", Form::Flags, &modeNames},
};
static_assert(std::size(attributeSyntax) == size_t(Attribute::Count));

const FieldSyntax &syntaxOf(Attribute attribute)
{
    return attributeSyntax[size_t(attribute)];
}

template <typename T>
Field field(const FieldSyntax &syntax, T &member, T absent = {}, bool alwaysShown = false)
{
    return {syntax, uint32_t(member), alwaysShown || member != absent,
            [&member](uint32_t value) { return uint32_t(member = T(value)) == value; }};
}

std::vector<Field> fieldsOf(Varying &varying)
{
    return {field(syntaxOf(Attribute::Location), varying.location, uint32_t(NoSlot)),
            field(syntaxOf(Attribute::Component), varying.component),
            field(syntaxOf(Attribute::InterpMode), varying.interpolation),
            field({"sampling", Form::Named, &samplingNames}, varying.sampling),
            field({"automatic"}, varying.automatic)};
}

std::optional<uint32_t> indexIn(Names names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(uint32_t(found - names.begin()));
}

std::optional<uint32_t> parseFlags(Names names, std::string_view text)
{
    if (text.empty() || text.ends_with('|'))
        return std::nullopt;
    uint32_t flags = 0;
    while (!text.empty()) {
        const std::optional<uint32_t> index = indexIn(names, takeUntil(text, "|"));
        if (!index)
            return std::nullopt;
        flags |= 1u << *index;
    }
    return flags;
}

std::string builtInTypeName(const Type &type)
{
    constexpr std::string_view prefixes[] = {"", "i", "u", "b", "d", "i64", "u64"};
    const std::string_view prefix = prefixes[size_t(type.base)];
    switch (type.kind) {
    case Type::Kind::Vector:
        return type.length == 1 ? std::string(baseTypeNames[size_t(type.base)])
                                : fmt::format("{}vec{}", prefix, type.length);
    case Type::Kind::Matrix:
        return type.length == type.element->length
                   ? fmt::format("{}mat{}", prefix, type.length)
                   : fmt::format("{}mat{}x{}", prefix, type.length, type.element->length);
    case Type::Kind::Sampler: return "sampler";
    default: break;
    }
    const char *noun = type.kind == Type::Kind::Image     ? "image"
                       : type.kind == Type::Kind::Texture ? "texture"
                                                          : "sampler";
    return fmt::format("{}{}{}{}", prefix, noun, dimNames[size_t(type.dim)], type.arrayed ? "Array" : "");
}

/// Every type that has a one-word name, in a table of its own.
const std::map<std::string, const Type *, std::less<>> &builtInTypes()
{
    static TypeTable types;
    static const auto byName = [] {
        std::map<std::string, const Type *, std::less<>> all;
        const auto add = [&](const Type *type) { all.emplace(builtInTypeName(*type), type); };
        add(types.sampler());
        for (unsigned length = 1; length <= maxComponents; ++length) {
            for (size_t base = 0; base < baseTypeNames.size(); ++base)
                add(types.vector(BaseType(base), length));
            for (unsigned rows = 2; length > 1 && rows <= maxComponents; ++rows) {
                add(types.matrix(length, rows));
                add(types.matrix(length, rows, 0, false, BaseType::Double));
            }
        }
        for (const Type::Kind kind : {Type::Kind::Texture, Type::Kind::SampledTexture, Type::Kind::Image}) {
            for (const BaseType base : {BaseType::Float, BaseType::Int, BaseType::Uint}) {
                for (size_t shape = 0; shape < 2 * dimNames.size(); ++shape)
                    add(types.image(kind, base, Dim(shape / 2), shape % 2));
            }
        }
        return all;
    }();
    return byName;
}

std::string inQuotes(std::string_view name)
{
    std::string text = "\"";
    for (const char c : name) {
        if (c == '"' || c == '\\' || uint8_t(c) < ' ' || uint8_t(c) > '~')
            text += fmt::format("\\{:02x}", uint8_t(c));
        else
            text += c;
    }
    return text + '"';
}

} // namespace

std::string FieldSyntax::print(uint32_t value) const
{
    std::string text;
    switch (form) {
    case Form::Mask:
        for (unsigned i = 0; i < maxComponents; ++i)
            text += value >> i & 1 ? componentLetters.substr(i, 1) : "";
        return text.empty() ? "none" : text;
    case Form::Flags:
        for (unsigned i = 0; i < names->size(); ++i) {
            if (value >> i & 1)
                text.append(text.empty() ? "" : "|").append((*names)[i]);
        }
        return text;
    case Form::Named: return std::string((*names)[value]);
    case Form::Opcode: return std::string(infoOf(Opcode(value)).name);
    case Form::Slot:
        if (isBuiltInSlot(value))
            return std::string(builtInSlotNames[value - SlotPosition]);
        if (isPatchSlot(value))
            return fmt::format("{}{}", patchPrefix, value - SlotPatch0);
        [[fallthrough]];
    default: return std::to_string(value);
    }
}

std::optional<uint32_t> FieldSyntax::parse(std::string_view text) const
{
    switch (form) {
    case Form::Mask:
        for (uint32_t mask = 0; mask < 1 << maxComponents; ++mask) {
            if (print(mask) == text)
                return mask;
        }
        return std::nullopt;
    case Form::Flags: return parseFlags(*names, text);
    case Form::Named: return indexIn(*names, text);
    case Form::Opcode:
        if (const std::optional<Opcode> opcode = findOpcode(text))
            return uint32_t(*opcode);
        return std::nullopt;
    case Form::Slot:
        if (const std::optional<uint32_t> index = indexIn(builtInSlotNames, text))
            return SlotPosition + *index;
        if (text.starts_with(patchPrefix)) {
            const std::optional<uint32_t> index = parseNumber<uint32_t>(text.substr(patchPrefix.size()));
            return index && *index < SlotCount - SlotPatch0 ? std::optional(SlotPatch0 + *index) : std::nullopt;
        }
        [[fallthrough]];
    default: return parseNumber<uint32_t>(text);
    }
}

std::vector<Field> fieldsOf(InstructionData &instruction)
{
    const OpcodeInfo &info = infoOf(instruction.opcode);
    std::vector<Field> fields;
    if (info.category == Category::Deref || info.category == Category::Call)
        return fields; // Their attributes are written as names among the operands.
    for (unsigned i = 0; i < info.attributeCount; ++i) {
        const FieldSyntax &syntax = syntaxOf(info.attributes[i]);
        // Only lower_tex sets a range, and from then on a texture index of 0 means something.
        const bool isTextureIndex = info.attributes[i] == Attribute::Texture &&
                                    instruction.words[info.attributeSlots[size_t(Attribute::Range)]] != 0;
        fields.push_back(field(syntax, instruction.words[i], 0u, syntax.shownWhenZero || isTextureIndex));
    }
    return fields;
}

std::vector<Field> fieldsOf(Variable &variable)
{
    const bool isUniform = variable.mode == Mode::Uniform;
    const bool isBound =
        isUniform ? variable.type->withoutArrays()->isOpaque()
                  : modesOf(variable.mode) & modesOf(Mode::Image, Mode::Ubo, Mode::Ssbo, Mode::AtomicCounter);
    std::vector<Field> fields = fieldsOf(variable.varying);
    fields.push_back(field({"per_vertex"}, variable.perVertex));
    fields.push_back(field({"value", Form::Opcode}, variable.systemValue, Opcode::Undef));
    fields.push_back(field({"set"}, variable.set, 0u, isBound));
    fields.push_back(field({"binding"}, variable.binding, 0u, isBound));
    fields.push_back(field({"offset"}, variable.offset, 0u, isUniform && variable.type->slotCount() > 0));
    fields.push_back(field(syntaxOf(Attribute::Access), variable.access));
    fields.push_back(field({"driver_location"}, variable.driverLocation, Variable::unassigned));
    fields.push_back(field({"sampler_location"}, variable.samplerLocation, Variable::unassigned));
    return fields;
}

std::vector<Field> fieldsOf(Member &member, bool hasLayout)
{
    std::vector<Field> fields = fieldsOf(member.varying);
    fields.push_back(field({"offset"}, member.offset, 0u, hasLayout));
    return fields;
}

std::vector<Field> fieldsOf(ShaderInfo &info)
{
    const bool isCompute = info.stage == Stage::Compute;
    return {field({"opengl"}, info.openGl),
            field({"workgroup_size_x"}, info.workgroupSize[0], 1u, isCompute),
            field({"workgroup_size_y"}, info.workgroupSize[1], 1u),
            field({"workgroup_size_z"}, info.workgroupSize[2], 1u),
            field({"early_fragment_tests"}, info.earlyFragmentTests),
            field({"frag_coord_flipped"}, info.fragCoordFlipped),
            field({"pixel_centre_integer"}, info.pixelCentreInteger),
            field({"colour_broadcast"}, info.colourBroadcast),
            field({"tess_primitive", Form::Named, &primitiveNames}, info.tessPrimitive),
            field({"tess_spacing", Form::Named, &spacingNames}, info.tessSpacing),
            field({"tess_winding", Form::Named, &windingNames}, info.tessWinding),
            field({"tess_point_mode"}, info.tessPointMode),
            field({"output_vertices"}, info.outputVertices),
            field({"input_primitive", Form::Named, &primitiveNames}, info.inputPrimitive),
            field({"output_primitive", Form::Named, &primitiveNames}, info.outputPrimitive),
            field({"invocations"}, info.invocations, 1u),
            field({"tess_vertex_slots"}, info.tessVertexSlots),
            field({"tess_patch_slots"}, info.tessPatchSlots),
            field({"num_ubos"}, info.numUbos),
            field({"num_ssbos"}, info.numSsbos),
            field({"num_textures"}, info.numTextures),
            field({"num_samplers"}, info.numSamplers),
            field({"num_images"}, info.numImages),
            field({"push_constant_size"}, info.pushConstantSize),
            field({"shared_size"}, info.sharedSize),
            field({"scratch_size"}, info.scratchSize)};
}

bool isNameCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view("_#.@").find(c) != std::string_view::npos;
}

std::string nameText(std::string_view name)
{
    return !name.empty() && std::ranges::all_of(name, isNameCharacter) ? std::string(name) : inQuotes(name);
}

std::string typeText(const Type *type)
{
    std::string dimensions;
    for (; type->isArray(); type = type->element) {
        const std::string length = type->length ? std::to_string(type->length) : "";
        dimensions += type->stride ? fmt::format("[{}{}stride={}]", length, length.empty() ? "" : " ", type->stride)
                                   : fmt::format("[{}]", length);
    }
    if (type->isStruct())
        return (builtInTypes().contains(type->name) ? inQuotes(type->name) : nameText(type->name)) + dimensions;
    std::string text = builtInTypeName(*type);
    if (type->stride || type->rowMajor)
        text += fmt::format("{{stride={}{}}}", type->stride, type->rowMajor ? ", row_major" : "");
    if (type->format != ImageFormat::Unknown)
        text += fmt::format("{{{}}}", imageFormatNames[size_t(type->format)]);
    return text + dimensions;
}

const Type *findBuiltInType(TypeTable &types, std::string_view name)
{
    const auto found = builtInTypes().find(name);
    if (found == builtInTypes().end())
        return nullptr;
    const Type &model = *found->second;
    switch (model.kind) {
    case Type::Kind::Vector: return types.vector(model.base, model.length);
    case Type::Kind::Matrix: return types.matrix(model.length, model.element->length, 0, false, model.base);
    case Type::Kind::Sampler: return types.sampler();
    default: return types.image(model.kind, model.base, model.dim, model.arrayed);
    }
}

std::string constantText(uint64_t bits, unsigned bitSize, std::optional<AluType> type)
{
    if (bitSize == 1)
        return bits ? "true" : "false";
    // Without a type: tiny and huge magnitudes are far more often integers or masks than floats.
    const bool isWide = bitSize == 64;
    const int exponent = isWide ? int(bits >> 52 & 0x7ff) - 1023 : int(bits >> 23 & 0xff) - 127;
    const bool looksLikeFloat = exponent > -60 && exponent < 60;
    const bool isFloat = type == AluType::Float || type == AluType::Float32 || type == AluType::Float64;
    const bool isSigned = type == AluType::Int || type == AluType::Int32 || type == AluType::Int64;
    if (isFloat || (looksLikeFloat && !isSigned)) {
        std::string text = isWide ? fmt::format("{}", std::bit_cast<double>(bits))
                                  : fmt::format("{}", std::bit_cast<float>(uint32_t(bits)));
        // Versions of fmt differ in where a float gets an exponent, but agree on a double.
        if (!isWide && text.find("e+") != text.npos) {
            double sameDigits = 0;
            std::from_chars(text.data(), text.data() + text.size(), sameDigits);
            text = fmt::format("{}", sameDigits);
        }
        return text.find_first_of(".ein") == text.npos ? text + ".0" : text;
    }
    const int64_t number = isWide ? int64_t(bits) : int32_t(bits);
    return number > -65536 && number < 65535 ? std::to_string(number) : fmt::format("{:#x}", bits);
}

} // namespace passlens
