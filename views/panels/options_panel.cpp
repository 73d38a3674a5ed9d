#include "views/panels/options_panel.h"

#include "compiler/pipeline/compile.h"
#include "compiler/support/parse_number.h"
#include "views/common/chooser.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

namespace passlens {
namespace {

/// Words are parted by spaces, unless they are in quotes. A flag such as -D may stand before each, as in a command.
std::vector<std::string> splitWords(const QString &text, const QString &flag)
{
    std::vector<std::string> words;
    for (const QString &word : QProcess::splitCommand(text)) {
        if (word != flag)
            words.push_back(word.mid(word.startsWith(flag) ? flag.size() : 0).toStdString());
    }
    return words;
}

QString joinWords(const std::vector<std::string> &words)
{
    QStringList parts;
    for (const std::string &word : words) {
        const QString part = toQString(word).replace('"', R"(""")");
        parts << (std::ranges::any_of(part, [](QChar c) { return c.isSpace(); }) ? '"' + part + '"' : part);
    }
    return parts.join(' ');
}

/// The first item of a chooser stands for no value, and the others follow the enum.
template <typename Enum>
int itemOf(std::optional<Enum> value)
{
    return value ? int(*value) + 1 : 0;
}

template <typename Enum>
std::optional<Enum> valueOf(int item)
{
    return item > 0 ? std::optional(Enum(item - 1)) : std::nullopt;
}

QComboBox *makeStageChooser(const char *id, const QString &none)
{
    auto *chooser = new Chooser(id);
    chooser->addItem(none);
    chooser->addItems(stageTitles());
    return chooser;
}

QLabel *makeDetail(const QString &text = {})
{
    auto *label = new QLabel(text);
    label->setObjectName("detail");
    label->setTextFormat(Qt::PlainText);
    followTextSize(label,
                   [label](const QFontMetrics &text) { label->setMinimumWidth(13 * text.horizontalAdvance('0')); });
    return label;
}

} // namespace

OptionsPanel::OptionsPanel() : Panel("options", tr("Options")), m_form(new QFormLayout(new QWidget))
{
    m_form->parentWidget()->setObjectName("optionsForm");
    m_form->setContentsMargins(8, 6, 8, 6);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumSize(120, 40);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_form->parentWidget());
    addContent(scroller, 1);

    addApiRow();
    addEntryRows();
    m_patchSize = addTextRow(m_patchSizeRow, "patch_size", tr("Patch size"), &OptionsPanel::readPatchSize);
    m_patchSize->setPlaceholderText(tr("Unknown until the draw"));
    m_patchSize->setToolTip(tr("The vertices in each patch that is drawn (--patch-vertices)."));
    addSourceRows();
    setFocusProxy(m_api);
    setFacts({});
}

void OptionsPanel::addApiRow()
{
    m_api = new Chooser("api");
    m_api->addItems({tr("Automatic"), apiName(Api::Vulkan), apiName(Api::OpenGl)});
    m_api->setToolTip(tr("Automatic is Vulkan, unless the program is valid only as OpenGL."));
    m_usedApi = makeDetail();
    m_apiRow = {m_form, tr("API"), m_api, m_usedApi};
    connect(m_api, &QComboBox::activated, this, [this](int item) {
        m_options.input.api = valueOf<Api>(item);
        emit edited(m_options);
    });
}

void OptionsPanel::addEntryRows()
{
    m_entry = new Chooser("entry_point");
    m_entry->setEditable(true);
    m_entry->setCompleter(nullptr);
    m_entry->setInsertPolicy(QComboBox::NoInsert);
    m_entry->setToolTip(tr("The function to compile (--entry)."));
    m_entryRow = {m_form, tr("Entry point"), m_entry};
    connect(m_entry, &QComboBox::editTextChanged, this, [this](const QString &text) {
        m_options.input.entry = text.trimmed().toStdString();
        emit edited(m_options);
    });

    m_stage = makeStageChooser("only_stage", tr("All"));
    m_stage->setToolTip(tr("Compiles only the entry point of this stage (--stage)."));
    m_stageRow = {m_form, tr("Stage"), m_stage};
    connect(m_stage, &QComboBox::activated, this, [this](int item) {
        m_options.input.stage = valueOf<Stage>(item);
        emit edited(m_options);
    });
}

void OptionsPanel::addSourceRows()
{
    m_macros = addTextRow(m_macrosRow, "macros", tr("Macros"), &OptionsPanel::readMacros);
    m_macros->setPlaceholderText(tr("NAME or NAME=VALUE, parted by spaces"));
    m_macros->setToolTip(tr("Macros to define (-D). Put one that has spaces in quotes."));

    auto *browse = new QToolButton;
    browse->setIcon(themedIcon("open"));
    browse->setToolTip(tr("Add a folder…"));
    browse->setAccessibleName(browse->toolTip());
    connect(browse, &QToolButton::clicked, this, &OptionsPanel::browseForFolder);
    m_folders = addTextRow(m_foldersRow, "folders", tr("Include folders"), &OptionsPanel::readFolders, browse);
    m_folders->setPlaceholderText(tr("Folders, parted by spaces"));
    m_folders->setToolTip(tr("Where #include looks for files (-I). Put a folder that has spaces in quotes."));
}

QLineEdit *OptionsPanel::addTextRow(FormRow &row, const char *id, const QString &label, Reader read, QWidget *beside)
{
    auto *field = new QLineEdit;
    field->setObjectName(id);
    row = {m_form, label, field, beside};
    connect(field, &QLineEdit::textEdited, this,
            [this, &row, read](const QString &text) { row.complain((this->*read)(text.trimmed())); });
    return field;
}

QString OptionsPanel::readPatchSize(const QString &text)
{
    const std::optional<uint32_t> size = parseNumber<uint32_t>(text.toStdString());
    if (!text.isEmpty() && (!size || *size < 1 || *size > maxPatchVertices))
        return tr("A patch has 1 to %1 vertices. Leave this empty if that is unknown.").arg(maxPatchVertices);
    m_options.patchVertices = size;
    emit edited(m_options);
    return {};
}

QString OptionsPanel::readMacros(const QString &text)
{
    static const QRegularExpression definition(R"(^[A-Za-z_]\w*(\([\w\s,]*\))?(=.*)?$)");
    std::vector<std::string> macros = splitWords(text, "-D");
    for (const std::string &macro : macros) {
        if (!definition.match(toQString(macro)).hasMatch())
            return tr("“%1” is not NAME or NAME=VALUE. Put a macro that has spaces in quotes.").arg(toQString(macro));
    }
    m_options.input.defines = std::move(macros);
    emit edited(m_options);
    return {};
}

/// A folder that is missing does no harm, and may yet be made, so it is passed on in spite of the complaint.
QString OptionsPanel::readFolders(const QString &text)
{
    m_options.input.includeFolders = splitWords(text, "-I");
    for (std::string &folder : m_options.input.includeFolders) {
        if (folder.starts_with("~/"))
            folder.replace(0, 1, QDir::homePath().toStdString());
    }
    emit edited(m_options);
    return folderComplaint();
}

QString OptionsPanel::folderComplaint() const
{
    for (const std::string &folder : m_options.input.includeFolders) {
        if (!QFileInfo(toQString(folder)).isDir())
            return tr("“%1” is not a folder. Put a name that has spaces in quotes.").arg(toQString(folder));
    }
    return {};
}

void OptionsPanel::browseForFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Add an Include Folder"), toQString(m_facts.folder));
    if (folder.isEmpty())
        return;
    m_folders->setText((m_folders->text() + ' ' + joinWords({folder.toStdString()})).trimmed());
    m_foldersRow.complain(readFolders(m_folders->text()));
}

void OptionsPanel::setOptions(const CompileOptions &options)
{
    m_options = options;
    const QSignalBlocker quiet(m_entry);
    m_api->setCurrentIndex(itemOf(options.input.api));
    m_entry->setEditText(toQString(options.input.entry));
    m_stage->setCurrentIndex(itemOf(options.input.stage));
    m_patchSize->setText(options.patchVertices ? QString::number(*options.patchVertices) : QString());
    m_macros->setText(joinWords(options.input.defines));
    m_folders->setText(joinWords(options.input.includeFolders));
    m_patchSizeRow.complain({});
    m_macrosRow.complain({});
    m_foldersRow.complain(folderComplaint());
    m_variableRowsKey.reset();
    setFacts(m_facts);
}

void OptionsPanel::setFacts(const OptionFacts &facts)
{
    m_facts = facts;
    const InputOptions &input = m_options.input;
    // A row that has a value or the keyboard stays, or there would be no way to take the value back.
    const auto showIf = [](FormRow &row, bool wanted) { row.setVisible(wanted || row.field()->hasFocus()); };
    showIf(m_entryRow, facts.hasHlsl || facts.hasModule || !input.entry.empty());
    showIf(m_stageRow, facts.hasChoiceOfStage || input.stage.has_value());
    showIf(m_patchSizeRow, facts.hasTessellation || m_options.patchVertices.has_value());
    showIf(m_macrosRow, facts.hasSource || !input.defines.empty());
    showIf(m_foldersRow, facts.hasSource || !input.includeFolders.empty());
    m_usedApi->setText(facts.usedApi ? tr("used %1").arg(apiName(*facts.usedApi)) : QString());
    showEntryPoints();
    rebuildVariableRows();
    for (size_t i = 0; i < facts.filesWithoutStage.size(); ++i)
        static_cast<QComboBox *>(m_variableRows[i].field())->setCurrentIndex(itemOf(facts.filesWithoutStage[i].stage));
}

void OptionsPanel::focusOn(Option option)
{
    switch (option) {
    case Option::EntryPoint: return m_entry->setFocus();
    case Option::Macros: return m_macros->setFocus();
    case Option::IncludeFolders: return m_folders->setFocus();
    case Option::PatchSize: return m_patchSize->setFocus();
    case Option::StageOfFile:
        if (!m_facts.filesWithoutStage.empty())
            m_variableRows.front().field()->setFocus();
    }
}

void OptionsPanel::showEntryPoints()
{
    m_entry->lineEdit()->setPlaceholderText(m_facts.hasModule ? tr("All") : tr("Automatic"));
    m_entryRow.complain(m_facts.entryProblem ? translated(*m_facts.entryProblem) : QString());
    QStringList names;
    for (const EntryPoint &entry : m_facts.entryPoints)
        names << toQString(entry.name);
    names.removeDuplicates();
    if (std::exchange(m_entryNames, names) == names)
        return;
    const QSignalBlocker quiet(m_entry);
    const QString typed = m_entry->currentText();
    m_entry->clear();
    m_entry->addItems(names);
    m_entry->setCurrentIndex(-1);
    m_entry->setEditText(typed);
}

std::vector<SpecialisationConstant> OptionsPanel::constantsToShow() const
{
    std::vector<SpecialisationConstant> constants = m_facts.constants;
    for (const auto &given : m_options.specialisations) {
        if (std::ranges::count(m_facts.constants, given.first, &SpecialisationConstant::id) == 0)
            constants.emplace_back().id = given.first;
    }
    return constants;
}

void OptionsPanel::rebuildVariableRows()
{
    const std::vector<SpecialisationConstant> constants = constantsToShow();
    std::vector<std::string> key;
    for (const OptionFacts::File &file : m_facts.filesWithoutStage)
        key.push_back(file.path);
    for (const SpecialisationConstant &constant : constants) {
        key.insert(key.end(), {std::to_string(constant.id), constant.name, constant.type, constant.defaultValue,
                               constant.type.empty() && m_facts.complete ? "unknown" : ""});
    }
    if (std::exchange(m_variableRowsKey, key) == key)
        return;
    const auto hasFocus = [](const FormRow &row) { return row.field()->hasFocus(); };
    const auto focused = std::ranges::find_if(m_variableRows, hasFocus);
    const QString focusedName = focused == m_variableRows.end() ? QString() : focused->field()->accessibleName();
    for (FormRow &row : std::exchange(m_variableRows, {}))
        row.remove();
    for (const OptionFacts::File &file : m_facts.filesWithoutStage)
        addFileRow(file.path);
    for (const SpecialisationConstant &constant : constants)
        addConstantRow(constant);
    // A new widget would come last in the whole window.
    QWidget *previous = m_foldersRow.field()->parentWidget()->findChild<QToolButton *>();
    for (const FormRow &row : m_variableRows) {
        setTabOrder(std::exchange(previous, row.field()), row.field());
        if (row.field()->accessibleName() == focusedName)
            row.field()->setFocus();
    }
}

void OptionsPanel::addFileRow(const std::string &path)
{
    QComboBox *chooser = makeStageChooser("stage_of_file", tr("Unknown"));
    chooser->setToolTip(literalToolTip(toQString(path)));
    m_variableRows.emplace_back(m_form, tr("Stage of %1").arg(QFileInfo(toQString(path)).fileName()), chooser);
    connect(chooser, &QComboBox::activated, this,
            [this, path](int item) { emit stageChosen(toQString(path), valueOf<Stage>(item)); });
}

void OptionsPanel::addConstantRow(const SpecialisationConstant &constant)
{
    auto *field = new QLineEdit;
    field->setObjectName(QString("constant_%1").arg(constant.id));
    field->setPlaceholderText(toQString(constant.defaultValue));
    field->setToolTip(tr("A specialisation constant (--spec). While this is empty it has its default."));
    const QString name = constant.name.empty() ? tr("Constant %1").arg(constant.id) : toQString(constant.name);
    const QString id = tr("id %1").arg(constant.id);
    FormRow row(m_form, name, field, makeDetail(constant.type.empty() ? id : toQString(constant.type) + ", " + id));
    m_variableRows.push_back(row);

    if (const auto given = m_options.specialisations.find(constant.id); given != m_options.specialisations.end()) {
        field->setText(toQString(given->second));
        row.complain(constantComplaint(constant, given->second));
    }
    connect(field, &QLineEdit::textEdited, this, [this, row, constant](const QString &text) mutable {
        const std::string value = text.trimmed().toStdString();
        const QString complaint = value.empty() ? QString() : constantComplaint(constant, value);
        row.complain(complaint);
        if (!complaint.isEmpty())
            return;
        if (value.empty())
            m_options.specialisations.erase(constant.id);
        else
            m_options.specialisations[constant.id] = value;
        emit edited(m_options);
    });
}

QString OptionsPanel::constantComplaint(const SpecialisationConstant &constant, const std::string &value) const
{
    if (constant.type.empty())
        return m_facts.complete ? tr("No stage has this constant.") : QString();
    const std::optional<Message> problem = checkSpecialisation(constant, value);
    return problem ? translated(*problem) : QString();
}

} // namespace passlens
