#include "views/panels/inputs_panel.h"

#include "compiler/exec/preview/input_limits.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"
#include "views/run/texture_field.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"

#include <QApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>

namespace passlens {
namespace {

using Kind = exec::InputRow::Kind;

constexpr int mostRows = 60; // Each is several widgets, which the GUI thread has to make.

QString readSize(const QString &text, exec::Inputs &inputs)
{
    const uint32_t size = text.isEmpty() ? exec::Inputs().size : text.toUInt();
    if (size < 1 || size > exec::largestPreviewSide)
        return InputsPanel::tr("The picture is 1 to %1 pixels wide.").arg(exec::largestPreviewSide);
    inputs.size = size;
    return {};
}

QString readWorkgroups(const QString &text, exec::Inputs &inputs)
{
    const QStringList words = QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    std::array<uint32_t, 3> counts{};
    double total = 1;
    for (size_t i = 0; i < counts.size(); ++i) {
        counts[i] = words.value(qsizetype(i), "1").toUInt();
        total *= counts[i];
    }
    if (words.size() > 3 || total < 1 || total > exec::mostPreviewWorkgroups)
        return InputsPanel::tr("Give up to three counts, for 1 to %1 workgroups in all.")
            .arg(exec::mostPreviewWorkgroups);
    inputs.workgroups = counts;
    return {};
}

QString workgroupsText(const exec::Inputs &inputs)
{
    return QString("%1 %2 %3").arg(inputs.workgroups[0]).arg(inputs.workgroups[1]).arg(inputs.workgroups[2]);
}

void markEdited(QLineEdit *field, QToolButton *reset, bool edited)
{
    reset->setEnabled(edited);
    field->setProperty("edited", edited);
    field->style()->polish(field);
}

} // namespace

InputsPanel::InputsPanel(Selection *selection)
    : Panel("inputs", tr("Inputs")), m_run(&selection->run()), m_filter(new QLineEdit), m_scroller(new QScrollArea),
      m_note(makeExplanation())
{
    m_filter->setObjectName("inputFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter inputs"));
    m_filter->setClearButtonEnabled(true);
    followTextSize(this,
                   [this](const QFontMetrics &text) { m_filter->setFixedWidth(20 * text.horizontalAdvance('0')); });
    m_resetAll =
        addCommand(this, {"reset_inputs", tr("Reset All Inputs"), {tr("Ctrl+Shift+R")}}, [this] { resetAll(); });
    m_resetAll->setIcon(themedIcon("reset"));
    addTool(m_filter);
    addTool(buttonFor(m_resetAll));
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setMinimumSize(120, 40);
    m_scroller->setWidgetResizable(true);
    addContent(m_note);
    addContent(m_scroller, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &InputsPanel::rebuild);
    connect(this, &Panel::sightChanged, this, [this] { m_run->setShowsInputs(isInSight()); });
    connect(m_run, &RunState::sightChanged, this, &InputsPanel::followSubject);
    connect(m_run, &RunState::subjectChanged, this, &InputsPanel::followSubject);
    connect(m_run, &RunState::inputsChanged, this, &InputsPanel::showCount);
    connect(m_run, &RunState::inputsReplaced, this, [this] {
        m_loader.cancel();
        m_drafts.clear();
        m_inputs.clear();
        m_isTest = m_hasPicture = m_hasWorkgroups = false;
        m_filter->clear();
        rebuild();
    });
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    rebuild();
}

void InputsPanel::showEvent(QShowEvent *)
{
    m_run->setShowsInputs(isInSight());
}

void InputsPanel::hideEvent(QHideEvent *)
{
    m_run->setShowsInputs(false);
}

/// The form is made anew only if it would be another, so that a recompile does not disturb it.
void InputsPanel::followSubject()
{
    const exec::Subject *subject = m_run->subject().get();
    if (!m_run->showsInputs() || (!subject && !m_run->obstacle()))
        return;
    const auto has = [&](Stage stage) {
        return subject && !subject->script && subject->moments.front().steps[size_t(stage)] >= 0;
    };
    const std::vector<exec::InputRow> none;
    auto shown = std::tie(m_inputs, m_isTest, m_hasPicture, m_hasWorkgroups, m_firstRowIsTop);
    const auto wanted = std::tuple(subject ? subject->inputs : none, subject && subject->script, has(Stage::Fragment),
                                   has(Stage::Compute), !subject || !subject->reflection.openGl);
    if (shown == wanted && !m_rows.empty())
        return;
    shown = wanted;
    rebuild();
}

void InputsPanel::rebuild()
{
    const QWidget *focused = QApplication::focusWidget();
    const bool hadFocus = focused && (focused == this || m_scroller->isAncestorOf(focused));
    const QString focusedName = hadFocus ? focused->objectName() : QString();
    const int scrolled = m_scroller->verticalScrollBar()->value();
    m_rows.clear();
    m_form = new QFormLayout(new QWidget);
    m_form->parentWidget()->setObjectName("optionsForm");
    m_form->setContentsMargins(8, 4, 4, 6);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    const QString filter = m_filter->text().trimmed();
    int matching = 0;
    for (const auto &[kind, title] : {std::pair{Kind::Uniform, tr("Uniforms")},
                                      {Kind::Texture, tr("Textures")},
                                      {Kind::Buffer, tr("Buffers")},
                                      {Kind::Attribute, tr("Attributes, at each of four corners")}}) {
        for (int inGroup = 0; const exec::InputRow &input : m_inputs) {
            if (input.kind != kind || !toQString(input.name).contains(filter, Qt::CaseInsensitive) ||
                ++matching > mostRows)
                continue;
            if (inGroup++ == 0)
                addHeading(title);
            kind == Kind::Texture ? addTexture(input) : addSetting(settingOf(input));
        }
    }
    for (int inGroup = 0; const Setting &setting : generalSettings()) {
        if (!setting.name.contains(filter, Qt::CaseInsensitive))
            continue;
        if (inGroup++ == 0)
            addHeading(tr("Run"));
        addSetting(setting);
    }
    m_note->setText(noteFor(matching));
    m_note->setVisible(!m_note->text().isEmpty());
    setFocusProxy(nullptr);
    m_scroller->setWidget(m_form->parentWidget());
    m_scroller->verticalScrollBar()->setValue(scrolled);
    restoreFocus(hadFocus, focusedName);
    showCount();
}

QString InputsPanel::noteFor(int matching) const
{
    if (m_run->obstacle())
        return tr("There is nothing to run: %1.").arg(translated(*m_run->obstacle()));
    if (matching > mostRows)
        return tr("These are the first %1 of %2 inputs. The filter finds the others.").arg(mostRows).arg(matching);
    if (m_rows.empty() && !m_filter->text().isEmpty())
        return tr("No input has such a name.");
    if (m_rows.empty())
        return m_isTest ? tr("This test has no inputs.") : tr("The inputs appear here once the source compiles.");
    return m_isTest ? tr("The test's commands set these. A value that you give takes their place.") : QString();
}

void InputsPanel::restoreFocus(bool hadFocus, const QString &name)
{
    // A new widget would come last in the whole window.
    QWidget *previous = m_filter;
    QWidget *first = nullptr;
    for (QWidget *widget : m_form->parentWidget()->findChildren<QWidget *>()) {
        if (qobject_cast<QLineEdit *>(widget) || widget->inherits("QComboBox") || qobject_cast<QToolButton *>(widget)) {
            setTabOrder(std::exchange(previous, widget), widget);
            first = first ? first : widget;
        }
    }
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(first);
    if (QWidget *again = m_form->parentWidget()->findChild<QLineEdit *>(name); hadFocus)
        (again ? again : this)->setFocus();
}

InputsPanel::Setting InputsPanel::settingOf(const exec::InputRow &input)
{
    const auto chosen = [key = input.key](const exec::Inputs &inputs) {
        return inputs.numbers.contains(key) ? toQString(inputs.numbers.at(key)) : QString();
    };
    const auto read = [input](const QString &text, exec::Inputs &inputs) {
        if (text.isEmpty()) {
            inputs.numbers.erase(input.key);
            return QString();
        }
        if (const auto numbers = exec::parseNumbers(text.toStdString(), input.base, input.scalars); !numbers)
            return translated(numbers.error().message);
        inputs.numbers[input.key] = text.toStdString();
        return QString();
    };
    const QString help = input.scalars == 1 ? tr("One value.")
                                            : tr("Up to %L1 values, parted by spaces or commas. Fewer are repeated. A "
                                                 "matrix goes column by column.")
                                                  .arg(input.scalars);
    return {input.key, toQString(input.name), toQString(input.typeName), toQString(input.defaultText), help, chosen,
            read};
}

std::vector<InputsPanel::Setting> InputsPanel::generalSettings() const
{
    static const exec::Inputs usual;
    std::vector<Setting> settings;
    if (m_hasPicture) {
        const auto chosen = [](const exec::Inputs &inputs) {
            return inputs.size == usual.size ? QString() : QString::number(inputs.size);
        };
        settings.push_back({"#size", tr("Picture size"), tr("pixels"), QString::number(usual.size),
                            tr("The width and the height of the picture."), chosen, readSize});
    }
    if (m_hasWorkgroups) {
        const auto chosen = [](const exec::Inputs &inputs) {
            return inputs.workgroups == usual.workgroups ? QString() : workgroupsText(inputs);
        };
        settings.push_back({"#workgroups", tr("Workgroups"), tr("x y z"), workgroupsText(usual),
                            tr("How many are dispatched in each direction."), chosen, readWorkgroups});
    }
    return settings;
}

void InputsPanel::addHeading(const QString &title)
{
    auto *heading = new ElidedLabel;
    heading->setObjectName("heading");
    heading->setText(title);
    m_form->addRow(heading);
}

InputsPanel::Row &InputsPanel::addRow(const std::string &key, const QString &name, const QString &type, QWidget *field)
{
    auto *detail = new ElidedLabel;
    detail->setObjectName("detail");
    detail->setText(type);
    followTextSize(detail,
                   [detail](const QFontMetrics &text) { detail->setFixedWidth(10 * text.horizontalAdvance('0')); });
    auto *reset = new QToolButton;
    reset->setObjectName("reset " + name);
    reset->setIcon(themedIcon("reset", &Theme::accent));
    reset->setToolTip(tr("Back to the default"));
    reset->setAccessibleName(tr("Reset %1").arg(name));
    auto *beside = new QWidget;
    auto *line = new QHBoxLayout(beside);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(detail);
    line->addWidget(reset);
    field->setObjectName(name);
    return m_rows[key] = {FormRow(m_form, name, field, beside), reset};
}

void InputsPanel::addSetting(const Setting &setting)
{
    auto *field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setPlaceholderText(setting.usual.isEmpty() ? tr("As the test sets it") : setting.usual);
    field->setToolTip(literalToolTip(setting.help));
    Row &row = addRow(setting.key, setting.name, setting.type, field);
    row.show = [this, &row, field, setting] {
        const QString text = m_drafts.contains(setting.key) ? m_drafts[setting.key] : setting.chosen(m_run->inputs());
        // An edit of the source may have given it a type that the text no longer suits.
        exec::Inputs trial;
        row.row.complain(setting.read(text.trimmed(), trial));
        field->setText(text.isEmpty() ? setting.usual : text);
        field->setCursorPosition(0);
        markEdited(field, row.reset, !text.isEmpty());
    };
    row.show();
    connect(field, &QLineEdit::textEdited, this, [this, setting](const QString &text) { edit(setting, text); });
    connect(field, &QLineEdit::editingFinished, this, [this, field, key = setting.key] {
        // A field also loses the keyboard when its form is replaced.
        if (field->text().trimmed().isEmpty() && m_rows.contains(key))
            m_rows.at(key).show();
    });
    connect(row.reset, &QToolButton::clicked, this, [this, &row, field, setting] {
        field->setFocus();
        edit(setting, {});
        row.show();
    });
}

void InputsPanel::edit(const Setting &setting, const QString &text)
{
    const QString value = text.trimmed() == setting.usual ? QString() : text.trimmed();
    exec::Inputs inputs = m_run->inputs();
    const QString complaint = setting.read(value, inputs);
    Row &row = m_rows.at(setting.key);
    row.row.complain(complaint);
    markEdited(static_cast<QLineEdit *>(row.row.field()), row.reset, !value.isEmpty());
    if (complaint.isEmpty())
        m_drafts.erase(setting.key);
    else
        m_drafts[setting.key] = text;
    m_run->setInputs(std::move(inputs));
    showCount();
}

void InputsPanel::addTexture(const exec::InputRow &input)
{
    auto *field = new TextureField(input.defaultTexture, m_isTest, m_firstRowIsTop);
    Row &row = addRow(input.key, toQString(input.name), toQString(input.typeName), field);
    row.show = [this, &row, field, key = input.key] {
        const auto &textures = m_run->inputs().textures;
        field->setChoice(textures.contains(key) ? std::optional(textures.at(key)) : std::nullopt);
        row.reset->setEnabled(textures.contains(key));
        row.row.complain({});
    };
    row.show();
    connect(field, &TextureField::chosen, this,
            [this, key = input.key](const std::optional<exec::TextureChoice> &choice) { chooseTexture(key, choice); });
    // The form may be made anew while the dialog is open.
    connect(
        field, &TextureField::fileWanted, this, [this, key = input.key] { browseForTexture(key); },
        Qt::QueuedConnection);
    connect(row.reset, &QToolButton::clicked, this, [this, field, key = input.key] {
        field->setFocus();
        chooseTexture(key, {});
    });
}

void InputsPanel::chooseTexture(const std::string &key, const std::optional<exec::TextureChoice> &choice)
{
    if (key == m_loading)
        m_loader.cancel();
    exec::Inputs inputs = m_run->inputs();
    if (choice)
        inputs.textures[key] = *choice;
    else
        inputs.textures.erase(key);
    m_run->setInputs(std::move(inputs));
    if (m_rows.contains(key))
        m_rows.at(key).show();
    showCount();
}

void InputsPanel::browseForTexture(const std::string &key)
{
    QStringList patterns;
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Texture"), m_folder,
                                                      tr("Images (%1);;All files (*)").arg(patterns.join(' ')));
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).path();
    loadTexture(key, path);
}

void InputsPanel::loadTexture(const std::string &key, const QString &path)
{
    m_loading = key;
    m_loader.submit([this, key, path, firstRowIsTop = m_firstRowIsTop](const std::stop_token &) {
        return [this, key, loaded = loadPicture(path, firstRowIsTop)] {
            showCount();
            if (!loaded.texture && m_rows.contains(key))
                m_rows.at(key).row.complain(loaded.error);
            if (!loaded.texture)
                return;
            const auto &textures = m_run->inputs().textures;
            exec::TextureChoice choice = textures.contains(key) ? textures.at(key) : exec::TextureChoice();
            choice.picture = loaded.texture;
            choice.pictureName = loaded.description.toStdString();
            chooseTexture(key, choice);
        };
    });
    showCount();
}

void InputsPanel::resetAll()
{
    m_loader.cancel();
    m_drafts.clear();
    m_run->setInputs({});
    for (const auto &entry : m_rows)
        entry.second.show();
    showCount();
}

void InputsPanel::showCount()
{
    const int count = editedCount(m_run->inputs());
    m_resetAll->setEnabled(count > 0 || !m_drafts.empty());
    setTitle(windowTitle(), m_loader.isBusy() ? tr("reading an image…")
                            : count == 0      ? QString()
                                              : tr("%1 edited").arg(count));
}

} // namespace passlens
