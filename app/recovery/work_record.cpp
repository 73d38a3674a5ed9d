#include "app/recovery/work_record.h"

#include "compiler/pipeline/typed_edits.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace passlens {
namespace {

/// A string if it can be, so that a person can get the text out too.
QJsonValue toJson(const std::string &bytes)
{
    const QString text = toQString(bytes);
    if (text.toStdString() == bytes)
        return text;
    return QJsonObject{{"base64", QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64())}};
}

std::string readBytes(const QJsonValue &value)
{
    return value.isString() ? value.toString().toStdString()
                            : QByteArray::fromBase64(value["base64"].toString().toLatin1()).toStdString();
}

QJsonValue toJson(std::optional<Stage> stage)
{
    return stage ? toQString(stageSuffix(*stage)) : QJsonValue();
}

std::optional<Stage> readStage(const QJsonValue &value)
{
    return findStage(readBytes(value));
}

QJsonValue toJson(const Draft &file)
{
    return QJsonObject{{"path", file.path},
                       {"on_disk", file.isOnDisk},
                       {"included", file.isIncluded},
                       {"modified", file.isModified},
                       {"stage", toJson(file.givenStage)},
                       {"text", file.text ? toJson(*file.text) : QJsonValue()},
                       {"origin", QString::fromLatin1(file.origin)}};
}

Draft readDraft(const QJsonValue &file)
{
    const bool hasText = file["text"].isString() || file["text"].isObject();
    return {.path = file["path"].toString(),
            .isOnDisk = file["on_disk"].toBool(),
            .isIncluded = file["included"].toBool(),
            .isModified = file["modified"].toBool(),
            .givenStage = readStage(file["stage"]),
            .text = hasText ? std::optional(readBytes(file["text"])) : std::nullopt,
            .origin = file["origin"].toString().toLatin1()};
}

QJsonValue toJson(const IrEdit &edit)
{
    return QJsonObject{{"stage", toJson(edit.stage)},
                       {"step", toJson(edit.step)},
                       {"name", toJson(edit.text.path)},
                       {"text", toJson(edit.text.bytes)},
                       {"base", toJson(edit.base)}};
}

IrEdit readIrEdit(const QJsonValue &edit)
{
    return {readStage(edit["stage"]).value_or(Stage::Fragment),
            readBytes(edit["step"]),
            {readBytes(edit["name"]), readBytes(edit["text"])},
            readBytes(edit["base"])};
}

template <typename T>
QJsonValue toJson(const std::vector<T> &list)
{
    QJsonArray array;
    for (const T &element : list)
        array.append(toJson(element));
    return array;
}

template <typename T>
std::vector<T> readList(const QJsonValue &array, T (*read)(const QJsonValue &))
{
    std::vector<T> list;
    for (const QJsonValue element : array.toArray())
        list.push_back(read(element));
    return list;
}

QJsonValue toJson(const PipelineEdits &edits)
{
    QJsonObject object{{"ir", toJson(edits.irEdits)}};
    for (const TypedEdits &list : typedEdits)
        object[toQString(list.key)] = toJson(edits.*list.entries);
    return object;
}

PipelineEdits readEdits(const QJsonValue &object)
{
    PipelineEdits edits{.irEdits = readList(object["ir"], readIrEdit)};
    for (const TypedEdits &list : typedEdits)
        edits.*list.entries = readList(object[toQString(list.key)], readBytes);
    return edits;
}

QJsonValue toJson(const CompileOptions &options)
{
    const InputOptions &input = options.input;
    QJsonObject constants;
    for (const auto &[id, value] : options.specialisations)
        constants[QString::number(id)] = toJson(value);
    return QJsonObject{{"api", input.api ? toQString(apiWord(*input.api)) : QJsonValue()},
                       {"entry", toJson(input.entry)},
                       {"stage", toJson(input.stage)},
                       {"macros", toJson(input.defines)},
                       {"include_folders", toJson(input.includeFolders)},
                       {"patch_vertices", int(options.patchVertices.value_or(0))},
                       {"specialisations", constants},
                       {"edits", toJson(options.edits)}};
}

CompileOptions readOptions(const QJsonValue &object)
{
    CompileOptions options{.input = {.stage = readStage(object["stage"]),
                                     .entry = readBytes(object["entry"]),
                                     .includeFolders = readList(object["include_folders"], readBytes),
                                     .defines = readList(object["macros"], readBytes)},
                           .edits = readEdits(object["edits"])};
    if (const Result<Api> api = parseApi(readBytes(object["api"])))
        options.input.api = *api;
    if (const int size = object["patch_vertices"].toInt(); size >= 1 && size <= int(maxPatchVertices))
        options.patchVertices = size;
    const QJsonValue constants = object["specialisations"];
    for (const QString &id : constants.toObject().keys())
        options.specialisations[id.toUInt()] = readBytes(constants[id]);
    return options;
}

} // namespace

QByteArray recordText(const WorkRecord &record)
{
    QJsonObject inputs;
    for (const auto &[key, numbers] : record.inputs)
        inputs[toQString(key)] = toJson(numbers);
    const QJsonObject top{{"format", WorkRecord::formatVersion},
                          {"files", toJson(record.drafts.files)},
                          {"session", record.drafts.session},
                          {"example", record.drafts.example},
                          {"unsaved", record.hasUnsavedWork},
                          {"profile", record.profile},
                          {"edited_profile", record.editedProfile},
                          {"options", toJson(record.options)},
                          {"inputs", inputs},
                          {"typed_rules", toJson(record.typedRules)},
                          {"unfinished_rule", record.unfinishedRule},
                          {"open_ir", record.openIr ? toJson(*record.openIr) : QJsonValue()},
                          {"stage", toJson(record.stage)},
                          {"step", toJson(record.step)}};
    return QJsonDocument(top).toJson();
}

std::optional<WorkRecord> parseRecord(const QByteArray &text)
{
    const QJsonValue top = QJsonDocument::fromJson(text).object();
    if (top["format"].toInt() != WorkRecord::formatVersion)
        return std::nullopt;
    WorkRecord record{
        .drafts = {readList(top["files"], readDraft), top["session"].toString(), top["example"].toString()},
        .hasUnsavedWork = top["unsaved"].toBool(),
        .profile = top["profile"].toString(),
        .editedProfile = top["edited_profile"].toString(),
        .options = readOptions(top["options"]),
        .typedRules = readList(top["typed_rules"], readBytes),
        .unfinishedRule = top["unfinished_rule"].toString(),
        .stage = readStage(top["stage"]),
        .step = readBytes(top["step"])};
    if (top["open_ir"].isObject())
        record.openIr = readIrEdit(top["open_ir"]);
    const QJsonValue inputs = top["inputs"];
    for (const QString &key : inputs.toObject().keys())
        record.inputs[key.toStdString()] = readBytes(inputs[key]);
    return record;
}

} // namespace passlens
