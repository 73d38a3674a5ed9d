#pragma once

#include "compiler/listing/listing.h"

#include <QCoreApplication>

namespace passlens {

inline QString languageName(Language language)
{
    switch (language) {
    case Language::Glsl: return QCoreApplication::translate("Language", "GLSL");
    case Language::Spirv: return QCoreApplication::translate("Language", "SPIR-V");
    case Language::Ir: return QCoreApplication::translate("Language", "IR");
    case Language::MachineIr: return QCoreApplication::translate("Language", "Machine IR");
    case Language::Eu: return QCoreApplication::translate("Language", "EU assembly");
    case Language::Tgsi: return QCoreApplication::translate("Language", "TGSI");
    case Language::GlslIr: return QCoreApplication::translate("Language", "GLSL IR");
    case Language::Nir: return QCoreApplication::translate("Language", "NIR");
    case Language::MesaEu: return QCoreApplication::translate("Language", "Mesa's assembly");
    }
    return {};
}

inline QString widthName(int simdWidth)
{
    return QCoreApplication::translate("Language", "SIMD%1").arg(simdWidth);
}

} // namespace passlens
