#include "compiler/tgsi/phases.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

/// Makes the array's first declaration cover the others, and returns it.
const Declaration &joinDeclarations(std::vector<Declaration> &declarations, const IoArray &array, uint16_t id)
{
    const auto first = std::ranges::find_if(declarations, [&](const Declaration &declared) {
        return declared.file == array.file && declared.first == array.first;
    });
    first->count = array.count;
    first->array = id;
    declarations.erase(first + 1, first + array.count);
    return *first;
}

Message describe(const IoArray &array, const Declaration &declared)
{
    const Text pattern =
        declared.perVertex ? TR_NOOP("Tgsi", "{0}[][{1}..{2}] is ARRAY({3}): '{4}', of which each vertex has its own.")
        : array.perPatch   ? TR_NOOP("Tgsi", "{0}[{1}..{2}] is ARRAY({3}): '{4}', which the whole patch shares.")
                           : TR_NOOP("Tgsi", "{0}[{1}..{2}] is ARRAY({3}): '{4}'.");
    return {pattern,        array.file == File::Input ? "IN" : "OUT",
            array.first,    array.first + array.count - 1,
            declared.array, array.name};
}

} // namespace

bool declareIoArrays(Program &program, const Profile &)
{
    if (program.interface->ioArrays.empty())
        return false;
    const auto interface = std::make_shared<Interface>(*program.interface);
    program.interface = interface;

    // Each file counts its arrays from 1.
    struct FileArrays
    {
        std::vector<uint16_t> idOfRegister;
        uint16_t count = 0;
    };
    FileArrays inputs{std::vector<uint16_t>(interface->registerCount(File::Input))};
    FileArrays outputs{std::vector<uint16_t>(interface->registerCount(File::Output))};
    for (const IoArray &array : interface->ioArrays) {
        FileArrays &file = array.file == File::Input ? inputs : outputs;
        std::fill_n(file.idOfRegister.begin() + array.first, array.count, ++file.count);
        program.remarks.push_back(describe(array, joinDeclarations(interface->declarations, array, file.count)));
    }
    interface->ioArrays.clear();

    const auto nameArray = [&](Operand &operand) {
        if (operand.file == File::Input || operand.file == File::Output)
            operand.array = (operand.file == File::Input ? inputs : outputs).idOfRegister[operand.index];
    };
    for (Operation &operation : program.code) {
        nameArray(operation.destination);
        std::ranges::for_each(operation.sources(), nameArray);
    }
    return true;
}

} // namespace passlens::tgsi
