#pragma once

#include "compiler/ir/enums.h"

#include <memory>
#include <string>
#include <vector>

namespace passlens {

struct Type;

/// Where an input or output lies, and how it is interpolated.
struct Varying
{
    uint32_t location = NoSlot; ///< The shader's own, or a Slot.
    uint32_t component = 0;
    Interpolation interpolation = Interpolation::Smooth;
    Sampling sampling = Sampling::Pixel;
    bool automatic = false; ///< The source gave no location, so this one means nothing to another stage.

    friend bool operator==(const Varying &, const Varying &) = default;
};

struct Member
{
    std::string name;
    const Type *type = nullptr;
    uint32_t offset = 0; ///< Bytes; only in buffers and push constants.
    Varying varying{};   ///< Only in an input or output block, where every member has a location.
};

/// The type of a variable. SSA values have only a bit size and a number of components.
/// Types are made by a TypeTable and compared by address.
struct Type
{
    enum class Kind : uint8_t { Vector, Matrix, Array, Struct, Sampler, Texture, SampledTexture, Image };

    Kind kind = Kind::Vector;        ///< A scalar is a vector of length 1.
    BaseType base = BaseType::Float; ///< Of a vector or matrix, or of the texels of a texture or image.
    uint32_t length = 0;             ///< Components, columns, elements or members. 0 for an unsized array.
    /// Bytes between elements in a buffer, and 0 elsewhere. For a matrix it is SPIR-V's MatrixStride, and for a
    /// vector it is set only in a column of a row-major matrix.
    uint32_t stride = 0;
    bool rowMajor = false;
    Dim dim = Dim::D2;
    bool arrayed = false;
    ImageFormat format = ImageFormat::Unknown;
    const Type *element = nullptr; ///< An array's element, a matrix's column, or a longer vector's component.
    std::string name{};            ///< Of a struct; unique in its table.
    std::vector<Member> members{};
    uint32_t index = 0; ///< In its table.

    bool isVector() const { return kind == Kind::Vector; }
    bool isArray() const { return kind == Kind::Array; }
    bool isStruct() const { return kind == Kind::Struct; }
    bool isOpaque() const { return kind >= Kind::Sampler; }
    unsigned bitSize() const { return bitSizeOf(base); }
    /// In memory a boolean takes one 32-bit word, and a 64-bit number two.
    unsigned wordsInScalar() const { return bitSize() == 64 ? 2 : 1; }
    const Type *child(uint32_t position) const { return isStruct() ? members[position].type : element; }
    const Type *withoutArrays() const { return isArray() ? element->withoutArrays() : this; }

    /// How many vectors and opaque handles it holds.
    uint64_t leafCount() const { return m_leafCount; }
    uint64_t scalarCount() const { return m_scalarCount; }
    /// How many textures, samplers and images it holds.
    uint64_t handleCount() const { return m_handleCount; }
    /// In 32-bit words, without padding. A handle takes none.
    uint64_t wordCount() const { return m_wordCount; }
    /// In slots of four words: one for each vector, or two if it has more than four words. A handle takes none.
    uint64_t slotCount() const { return m_slotCount; }

private:
    friend class TypeTable;
    uint64_t m_leafCount = 0;
    uint64_t m_scalarCount = 0;
    uint64_t m_handleCount = 0;
    uint64_t m_wordCount = 0;
    uint64_t m_slotCount = 0;
};

/// Owns the types of a shader and of every version in its history. It only grows, and any thread may use it.
class TypeTable
{
public:
    TypeTable();
    ~TypeTable();

    const Type *vector(BaseType base, unsigned components = 1, uint32_t stride = 0);
    const Type *matrix(unsigned columns, unsigned rows, uint32_t stride = 0, bool rowMajor = false,
                       BaseType base = BaseType::Float);
    const Type *array(const Type *element, uint32_t length, uint32_t stride = 0);
    /// Each call makes a new type. A name that is taken gets a number.
    const Type *structure(std::string_view name, std::vector<Member> members);
    const Type *sampler();
    /// `kind` is Texture, SampledTexture or Image.
    const Type *image(Type::Kind kind, BaseType base, Dim dim, bool arrayed, ImageFormat format = ImageFormat::Unknown);

    const Type *at(uint32_t index) const;

private:
    static void addParts(Type &whole, const Type &part, uint64_t count);
    const Type *intern(Type type);

    struct Storage;
    std::unique_ptr<Storage> m_storage;
};

} // namespace passlens
