#pragma once

#include "compiler/exec/preview/subject.h"
#include "views/common/form_row.h"
#include "views/common/panel.h"
#include "views/common/worker.h"

class QLineEdit;
class QScrollArea;

namespace passlens {

class RunState;
class Selection;

/// What the shader is run on, as a form. A value that is wrong gets a message under it, and is not passed on.
class InputsPanel : public Panel
{
    Q_OBJECT

public:
    explicit InputsPanel(Selection *selection);

    /// Reads an image file on another thread, and makes it the texture that has this key.
    void loadTexture(const std::string &key, const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// Takes a text into the inputs, or returns what is wrong with it. An empty one stands for the default.
    using Reader = std::function<QString(const QString &text, exec::Inputs &inputs)>;

    /// A line of numbers.
    struct Setting
    {
        std::string key;
        QString name;
        QString type;
        QString usual; ///< Empty if a test's commands set it.
        QString help;
        std::function<QString(const exec::Inputs &)> chosen; ///< Empty for the default.
        Reader read;
    };

    struct Row
    {
        FormRow row;
        QToolButton *reset = nullptr;
        std::function<void()> show{}; ///< Fills the field from the inputs.
    };

    static Setting settingOf(const exec::InputRow &input);
    std::vector<Setting> generalSettings() const;
    void followSubject();
    void rebuild();
    QString noteFor(int matching) const;
    void restoreFocus(bool hadFocus, const QString &name);
    void addHeading(const QString &title);
    Row &addRow(const std::string &key, const QString &name, const QString &type, QWidget *field);
    void addSetting(const Setting &setting);
    void edit(const Setting &setting, const QString &text);
    void addTexture(const exec::InputRow &input);
    void chooseTexture(const std::string &key, const std::optional<exec::TextureChoice> &choice);
    void browseForTexture(const std::string &key);
    void resetAll();
    void showCount();

    RunState *m_run;
    QLineEdit *m_filter;
    QScrollArea *m_scroller;
    QLabel *m_note;
    QFormLayout *m_form = nullptr;
    QAction *m_resetAll = nullptr;
    std::vector<exec::InputRow> m_inputs; ///< Of the last subject, so that the form stays during a compile.
    bool m_isTest = false;
    bool m_hasPicture = false;
    bool m_hasWorkgroups = false;
    bool m_firstRowIsTop = true;
    std::map<std::string, Row> m_rows;
    std::map<std::string, QString> m_drafts; ///< What was typed and is wrong, by key.
    std::string m_loading;                   ///< The key of the texture whose file is being read.
    QString m_folder;
    Worker m_loader;
};

} // namespace passlens
