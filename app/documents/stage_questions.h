#pragma once

#include "compiler/support/source_file.h"
#include "compiler/support/stage.h"

#include <map>

class QWidget;

namespace passlens {

using StageOfFile = std::map<std::string, Stage>;

/// Asks for the stage of each file that does not give one, unless `stages` has it. False if the user declines.
/// It suggests a stage that is neither `taken` nor that of another of the files.
bool askStages(QWidget *parent, const std::vector<SourceFile> &files, StageOfFile &stages,
               std::vector<std::optional<Stage>> taken = {});

} // namespace passlens
