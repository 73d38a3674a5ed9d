#pragma once

#include <QString>

#include <vector>

namespace passlens {

/// A shader from resources/examples. Its second line is "// TITLE: IDEA" and its third "// Step: PASS".
struct Example
{
    QString fileName;
    QString title;
    QString idea;
    std::string step;
    std::string text;
};

/// In the order of their titles.
const std::vector<Example> &examples();
/// What the window shows when it is given no file.
const Example &openingExample();

} // namespace passlens
