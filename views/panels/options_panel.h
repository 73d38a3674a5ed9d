#pragma once

#include "views/common/form_row.h"
#include "views/common/option_advice.h"
#include "views/common/panel.h"
#include "views/state/compile_options.h"

class QComboBox;
class QLineEdit;

namespace passlens {

/// The options of the command line, as a form. A value that is wrong gets a message under it, and is not passed on.
class OptionsPanel : public Panel
{
    Q_OBJECT

public:
    OptionsPanel();

    /// Fills every field anew.
    void setOptions(const CompileOptions &options);
    /// Shows the rows that apply, and leaves what the user has typed.
    void setFacts(const OptionFacts &facts);
    void focusOn(Option option);

signals:
    void edited(const passlens::CompileOptions &options);
    void stageChosen(const QString &path, std::optional<passlens::Stage> stage);

private:
    using Reader = QString (OptionsPanel::*)(const QString &text);

    void addApiRow();
    void addEntryRows();
    void addSourceRows();
    /// A reader takes the text into the options, or returns what is wrong with it.
    QLineEdit *addTextRow(FormRow &row, const char *id, const QString &label, Reader read, QWidget *beside = nullptr);
    QString readPatchSize(const QString &text);
    QString readMacros(const QString &text);
    QString readFolders(const QString &text);
    QString folderComplaint() const;
    void browseForFolder();

    void showEntryPoints();
    void rebuildVariableRows();
    void addFileRow(const std::string &path);
    void addConstantRow(const SpecialisationConstant &constant);
    QString constantComplaint(const SpecialisationConstant &constant, const std::string &value) const;
    /// Those of the modules, and then one without a type for each id that is set but that they lack.
    std::vector<SpecialisationConstant> constantsToShow() const;

    CompileOptions m_options;
    OptionFacts m_facts;
    QFormLayout *m_form;
    QComboBox *m_api = nullptr;
    QLabel *m_usedApi = nullptr;
    QComboBox *m_entry = nullptr;
    QComboBox *m_stage = nullptr;
    QLineEdit *m_patchSize = nullptr;
    QLineEdit *m_macros = nullptr;
    QLineEdit *m_folders = nullptr;
    FormRow m_apiRow, m_entryRow, m_stageRow, m_patchSizeRow, m_macrosRow, m_foldersRow;
    QStringList m_entryNames;
    std::vector<FormRow> m_variableRows; ///< One for each file without a stage, and for each constant.
    std::optional<std::vector<std::string>> m_variableRowsKey; ///< Says what they are for.
};

} // namespace passlens
