#include "tests/oracle/stand_in_texture.h"

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

float asFloat(uint64_t bits)
{
    return std::bit_cast<float>(uint32_t(bits));
}

double weightOf(const Address &descriptor)
{
    return 0.37 * descriptor.set + 0.61 * descriptor.binding + 0.23 * descriptor.element;
}

/// The level that a gradient picks on a cube, from a small step along it and not from a derivative.
double cubeLevel(const Constant &direction, const Constant &gradient)
{
    constexpr double step = 1e-7;
    const auto magnitude = [](uint64_t bits) { return std::abs(asFloat(bits)); };
    const auto major =
        size_t(std::ranges::max_element(direction.begin(), direction.begin() + 3, {}, magnitude) - direction.begin());
    const auto onFace = [&](size_t axis, double along) {
        const auto at = [&](size_t i) { return asFloat(direction[i]) + along * asFloat(gradient[i]); };
        return at((major + axis) % 3) / at(major) * standInSize / 2;
    };
    return std::log2(std::hypot(onFace(1, step) - onFace(1, 0), onFace(2, step) - onFace(2, 0)) / step);
}

using Sources = std::function<const Constant *(TexSource)>;

/// Given gradients, implicit ones and the answer to a query agree, so that a pass may turn one form into another.
double levelFromGradients(const Instruction &instruction, const Sources &sourceOf)
{
    constexpr double lowest = -8;
    const auto dim = instruction.attribute<Dim>(Attribute::Dim);
    const Constant &coordinate = *sourceOf(TexSource::Coord);
    const float projector = sourceOf(TexSource::Projector) ? asFloat((*sourceOf(TexSource::Projector))[0]) : 1;
    double level = lowest;
    for (const TexSource role : {TexSource::Ddx, TexSource::Ddy}) {
        Constant gradient{};
        double squared = 0;
        for (unsigned i = 0; i < coordinateCount(dim); ++i) {
            const float implicit = standInDerivative(asFloat(coordinate[i]) / projector, role == TexSource::Ddy);
            gradient[i] = sourceOf(role) ? (*sourceOf(role))[i] : std::bit_cast<uint32_t>(implicit);
            squared += std::pow(asFloat(gradient[i]) * standInSize, 2);
        }
        level = std::max(level, dim == Dim::Cube ? cubeLevel(coordinate, gradient) : std::log2(squared) / 2);
    }
    return level;
}

double phaseOf(const Instruction &instruction, Stage stage, const Sources &sourceOf)
{
    const bool fetches = instruction.opcode() == Opcode::Txf || instruction.opcode() == Opcode::TxfMs;
    const auto read = [&](TexSource role, unsigned component = 0) -> double {
        const Constant *source = sourceOf(role);
        const uint64_t bits = source ? (*source)[component] : 0;
        return fetches || role == TexSource::Offset ? double(int32_t(bits)) : asFloat(bits);
    };
    const auto dim = instruction.attribute<Dim>(Attribute::Dim);
    const double projector = sourceOf(TexSource::Projector) ? read(TexSource::Projector) : 1;

    double phase = 0.3 * read(TexSource::Comparator) / projector + 0.7 * read(TexSource::MsIndex) +
                   instruction.attribute(Attribute::Component);
    for (unsigned i = 0; i < maxComponents; ++i) {
        const double coordinate = read(TexSource::Coord, i) / (i < coordinateCount(dim) ? projector : 1);
        phase += (0.5 + 0.25 * i) * (coordinate + read(TexSource::Offset, i) / (fetches ? 1 : standInSize));
    }
    const Opcode opcode = instruction.opcode();
    const bool isImplicit = stage == Stage::Fragment && (opcode == Opcode::Tex || opcode == Opcode::Txb);
    const double level =
        read(TexSource::Bias) +
        (isImplicit || opcode == Opcode::Txd ? levelFromGradients(instruction, sourceOf) : read(TexSource::Lod));
    return phase + 0.4 * (sourceOf(TexSource::MinLod) ? std::max(level, read(TexSource::MinLod)) : level);
}

} // namespace

Constant sampleStandIn(const Instruction &instruction, Stage stage, const Address &texture, const Address &sampler,
                       const std::function<const Constant *(TexSource)> &sourceOf)
{
    switch (instruction.opcode()) {
    case Opcode::Txs: {
        const Constant *level = sourceOf(TexSource::Lod);
        const uint64_t size = standInSize >> (level ? (*level)[0] % 4 : 0);
        return {size, size, size, size};
    }
    case Opcode::Lod: {
        const uint64_t level = std::bit_cast<uint32_t>(float(levelFromGradients(instruction, sourceOf)));
        return {level, level};
    }
    case Opcode::QueryLevels:
    case Opcode::TextureSamples: return {4};
    default: break;
    }
    const double phase = phaseOf(instruction, stage, sourceOf) + weightOf(texture) + weightOf(sampler) / 2;
    const bool isFloat = instruction.attribute<BaseType>(Attribute::DataType) == BaseType::Float;
    Constant texel{};
    for (unsigned i = 0; i < maxComponents; ++i) {
        const double value = std::isfinite(phase) ? 0.5 + 0.5 * std::sin(phase + i) : 0;
        texel[i] = isFloat ? std::bit_cast<uint32_t>(float(value)) : uint32_t(value * 8);
    }
    return texel;
}

} // namespace passlens
