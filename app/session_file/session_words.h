#pragma once

#include "app/session_file/session_file.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/view_words.h"

// How a session file spells things, for its reader and its writer. Each list of words is in the order of its enum.
namespace passlens::sessionWords {

using namespace viewWords;

template <size_t count, typename Enum>
std::array<std::string_view, count> wordsOf(std::string_view (*word)(Enum))
{
    std::array<std::string_view, count> words;
    for (size_t i = 0; i < count; ++i)
        words[i] = word(Enum(i));
    return words;
}

inline const auto apis = wordsOf<size_t(Api::OpenGl) + 1>(apiWord);
inline const auto stages = wordsOf<size_t(Stage::Compute) + 1>(stageSuffix);
constexpr std::string_view patterns[] = {"checkerboard", "gradient", "noise", "white", "black"};
constexpr std::string_view filters[] = {"nearest", "linear"};
constexpr std::string_view wraps[] = {"repeat", "mirror", "clamp_to_edge", "clamp_to_border"};

enum class Against : uint8_t { Profile, OtherApi, Original, Pinned };
constexpr std::string_view againsts[] = {"profile", "other_api", "original", "pinned"};

} // namespace passlens::sessionWords
