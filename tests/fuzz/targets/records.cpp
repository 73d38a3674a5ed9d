#include "app/recovery/work_record.h"
#include "compiler/driver/find_driver.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {

/// JSON: the record of unsaved work, or else a driver's manifest.
std::string fuzzRecords(std::string_view input)
{
    if (const std::optional<WorkRecord> record = parseRecord(QByteArray(input.data(), qsizetype(input.size())))) {
        const QByteArray written = recordText(*record);
        const std::optional<WorkRecord> again = parseRecord(written);
        require(again && recordText(*again) == written, "a record reads back as it was", written.toStdString());
        return fmt::format("{} files", record->drafts.files.size());
    }
    const Result<std::string> library = driver::findLibrary(temporaryFile("icd.json", input), "skl");
    return library ? *library : outcomeOf(library.error());
}

} // namespace passlens::fuzz
