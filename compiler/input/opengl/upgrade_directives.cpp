#include "compiler/input/opengl/upgrade_directives.h"

#include "compiler/input/common/source_text.h"

#include <fmt/core.h>

namespace passlens {
namespace {

constexpr GlslVersion newest{460};

/// Those that GLSL 4.60 has in its core, or that the upgrade provides.
constexpr std::string_view desktopExtensions =
    "GL_AMD_conservative_depth GL_ARB_ES2_compatibility GL_ARB_ES3_compatibility GL_ARB_ES3_1_compatibility "
    "GL_ARB_arrays_of_arrays GL_ARB_compatibility GL_ARB_compute_shader GL_ARB_conservative_depth GL_ARB_cull_distance "
    "GL_ARB_derivative_control GL_ARB_draw_buffers GL_ARB_draw_instanced GL_ARB_enhanced_layouts "
    "GL_ARB_explicit_attrib_location GL_ARB_explicit_uniform_location GL_ARB_fragment_coord_conventions "
    "GL_ARB_fragment_layer_viewport GL_ARB_gpu_shader5 GL_ARB_gpu_shader_fp64 GL_ARB_sample_shading "
    "GL_ARB_separate_shader_objects GL_ARB_shader_atomic_counter_ops GL_ARB_shader_atomic_counters "
    "GL_ARB_shader_bit_encoding GL_ARB_shader_image_load_store GL_ARB_shader_image_size GL_ARB_shader_precision "
    "GL_ARB_shader_storage_buffer_object GL_ARB_shader_texture_image_samples GL_ARB_shader_texture_lod "
    "GL_ARB_shading_language_420pack GL_ARB_shading_language_include GL_ARB_shading_language_packing "
    "GL_ARB_tessellation_shader GL_ARB_texture_cube_map_array GL_ARB_texture_gather GL_ARB_texture_multisample "
    "GL_ARB_texture_query_levels GL_ARB_texture_query_lod GL_ARB_texture_rectangle GL_ARB_uniform_buffer_object "
    "GL_ARB_vertex_attrib_64bit GL_ARB_viewport_array GL_EXT_draw_instanced GL_EXT_gpu_shader4 "
    "GL_EXT_shader_integer_mix GL_EXT_texture_array GL_MESA_shader_integer_functions";

constexpr std::string_view esExtensions =
    "GL_ANGLE_base_vertex_base_instance_shader_builtin GL_ANGLE_clip_cull_distance GL_ANGLE_multi_draw "
    "GL_EXT_blend_func_extended GL_EXT_clip_cull_distance GL_EXT_conservative_depth GL_EXT_draw_buffers "
    "GL_EXT_draw_instanced GL_EXT_frag_depth GL_EXT_separate_shader_objects GL_EXT_shader_integer_mix "
    "GL_EXT_shader_non_constant_global_initializers GL_EXT_shader_texture_lod GL_EXT_shadow_samplers "
    "GL_NV_shader_noperspective_interpolation GL_OES_EGL_image_external GL_OES_EGL_image_external_essl3 "
    "GL_OES_sample_variables GL_OES_shader_multisample_interpolation GL_OES_standard_derivatives GL_OES_texture_3D";

bool keepsVersion(GlslVersion written)
{
    return written.es && written.number >= 310;
}

std::string_view providedExtensions(GlslVersion written)
{
    return keepsVersion(written) ? "" : written.es ? esExtensions : desktopExtensions;
}

/// For a predefined macro about which glslang would say otherwise than the written version does: its value, or 0 if it
/// is not defined.
std::optional<int> ownValueOf(std::string_view macro, GlslVersion written)
{
    if (macro == "__VERSION__")
        return written.number != compiledVersion(written).number ? std::optional(written.number) : std::nullopt;
    if (!macro.starts_with("GL_"))
        return std::nullopt;
    if (isOneOf(macro, providedExtensions(written)) || (macro == "GL_compatibility_profile" && written.compatibility) ||
        (macro == "GL_ES" && written.es && !keepsVersion(written)))
        return 1;
    const bool isOfDesktop = macro.starts_with("GL_ARB_") || macro.starts_with("GL_AMD_");
    if (macro == "GL_SPIRV" || (written.es && isOfDesktop) ||
        (macro == "GL_core_profile" && written.before(150, 999)) ||
        (macro == "GL_FRAGMENT_PRECISION_HIGH" && written.before(130, 0)))
        return 0;
    return std::nullopt;
}

/// Names that start with GL_ or have two underscores in a row cannot be defined.
std::string standInFor(std::string_view macro)
{
    return macro == "__VERSION__" ? "FF_VERSION" : fmt::format("FF{}", macro.substr(2));
}

std::string defineStandIn(std::string_view macro, GlslVersion written)
{
    const int value = ownValueOf(macro, written).value_or(0);
    return value != 0 ? fmt::format("#define {} {}\n", standInFor(macro), value) : "";
}

} // namespace

GlslVersion compiledVersion(GlslVersion written)
{
    return keepsVersion(written) ? written : newest;
}

void upgradeDirectives(const GlslTokens &tokens, GlslVersion written, TokenEdits &edits, Changes &changes)
{
    const bool observesLines = tokens.source().find("__LINE__") != std::string_view::npos;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i];
        const std::string_view directive = tokens.directive(i);
        if (directive == "extension") {
            if (isOneOf(word, providedExtensions(written))) {
                edits.erase(i - 2, tokens.endOfDirective(i));
                changes[Change::Extension].emplace(word);
            } else if (isOneOf(word, "GL_AMD_vertex_shader_layer GL_AMD_vertex_shader_viewport_index")) {
                edits.replace(i, "GL_ARB_shader_viewport_layer_array");
                changes[Change::Function].emplace(word);
            }
        } else if (directive == "line" && tokens[i - 1] == "#" && written.before(330, 0) && observesLines) {
            edits.replace(i, "line 1 +"); // It gave the number of its own line.
            changes[Change::Macro].emplace("#line");
        } else if (directive != "error" && directive != "include" && ownValueOf(word, written)) {
            edits.replace(i, standInFor(word));
            changes[Change::Macro].emplace(word);
        }
    }
}

std::string defineStandInMacros(GlslVersion written, const Changes &changes)
{
    std::string text;
    if (const auto macros = changes.find(Change::Macro); macros != changes.end()) {
        for (const std::string &macro : macros->second)
            text += defineStandIn(macro, written);
    }
    return text;
}

std::string defineAllStandInMacros(GlslVersion written)
{
    std::string text;
    for (const std::string_view list : {providedExtensions(written), {"__VERSION__ GL_ES GL_compatibility_profile"}}) {
        GlslScanner scanner(list);
        for (std::string_view macro = scanner.next(); !macro.empty(); macro = scanner.next())
            text += defineStandIn(macro, written);
    }
    return text;
}

} // namespace passlens
