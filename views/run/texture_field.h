#pragma once

#include "compiler/exec/preview/inputs.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace passlens {

/// A texture's thumbnail, and the choosers of its picture, filter and wrap.
class TextureField : public QWidget
{
    Q_OBJECT

public:
    /// With `setByTest`, the texture is the test's own until the user chooses another.
    TextureField(exec::TextureChoice usual, bool setByTest, bool firstRowIsTop);

    /// Empty for the default.
    void setChoice(const std::optional<exec::TextureChoice> &choice);

signals:
    void chosen(const std::optional<passlens::exec::TextureChoice> &choice);
    void fileWanted();

private:
    void chooseSource(int item);
    void announce();

    exec::TextureChoice m_usual;
    exec::TextureChoice m_choice;
    bool m_setByTest;
    bool m_firstRowIsTop;
    bool m_isChosen = false;
    QLabel *m_thumbnail;
    QComboBox *m_source;
    QComboBox *m_filter;
    QComboBox *m_wrap;
};

} // namespace passlens
