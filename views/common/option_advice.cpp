#include "views/common/option_advice.h"

namespace passlens {
namespace {

struct Row
{
    std::string_view pattern; ///< A message is known by its English pattern, here as in a translation.
    OptionAdvice advice;
};

constexpr OptionAdvice noStage{Option::StageOfFile,
                               TR_NOOP("Options", "the file's name does not give its stage; choose one in Options")};

constexpr Row rows[] = {
    {"there is no function '{0}'; name the entry point with --entry, as one of {1}",
     {Option::EntryPoint, TR_NOOP("Options", "there is no function '{0}'; set the entry point to one of {1}")}},
    {"there is no function '{0}', and none for --entry to name",
     {Option::EntryPoint, TR_NOOP("Options", "there is no function '{0}', nor any other to be the entry point")}},
    {"no entry point fits --entry and --stage; the module has {0}",
     {Option::EntryPoint, TR_NOOP("Options", "no entry point fits the options; the module has {0}")}},
    {"the module has several {0} entry points; choose one with --entry",
     {Option::EntryPoint, TR_NOOP("Options", "the module has several {0} entry points; choose one in Options")}},
    {"there is no function 'main'; if an #if leaves it out, define its macro with -D",
     {Option::Macros,
      TR_NOOP("Options", "there is no function 'main'; if an #if leaves it out, define its macro in Options")}},
    {"cannot find the included file '{0}'; name its folder with -I",
     {Option::IncludeFolders, TR_NOOP("Options", "cannot find the included file '{0}'; add its folder in Options")}},
    {"the file's name does not give its stage; use --stage, or a suffix such as .ps.hlsl", noStage},
    {"the file's name does not give its stage; use --stage, a suffix such as .frag, or '#pragma "
     "shader_stage(fragment)'",
     noStage},
    {"The load stays: the size of the patches is known only when they are drawn. Give it with --patch-vertices, or in "
     "the window's options.",
     {Option::PatchSize, TR_NOOP("Options", "The load stays: the size of the patches is known only when they are "
                                            "drawn. Give it as the patch size in Options.")}},
};

} // namespace

const OptionAdvice *adviceFor(const Message &message)
{
    for (const Row &row : rows) {
        if (row.pattern == message.pattern().english)
            return &row.advice;
    }
    return nullptr;
}

} // namespace passlens
