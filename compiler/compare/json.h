#pragma once

#include "compiler/support/diagnostic.h"

#include <nlohmann/json.hpp>

namespace passlens {

using Json = nlohmann::ordered_json;

inline Json diagnosticJson(const Diagnostic &diagnostic)
{
    constexpr std::string_view severities[] = {"warning", "error", "fault"};
    Json json = {{"severity", severities[size_t(diagnostic.severity)]},
                 {"file", diagnostic.path},
                 {"line", diagnostic.location.line},
                 {"text", diagnostic.message.english()}};
    if (!diagnostic.profileKey.empty())
        json["key"] = diagnostic.profileKey;
    return json;
}

/// Bytes that are not UTF-8, as in some file names, become U+FFFD.
inline std::string jsonLine(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace passlens
