#pragma once

#include "compiler/ir/shader.h"
#include "compiler/profile/profile.h"

#include <QString>

/// Parses and validates `body` as the entry point. `header` is what follows "shader:".
std::unique_ptr<passlens::Shader> shaderOf(const QString &header, const QString &body);

QString contentsOf(const QString &path);

passlens::Profile profileOf(const QString &spec = "gen9");

/// What iga64 has against the code, on the generation that its heading names; empty if it assembles to so many
/// instructions without a warning.
QString igaComplaints(const std::string &assembly, int instructions);
