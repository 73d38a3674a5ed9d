#pragma once

#include "compiler/compare/key_effects.h"
#include "compiler/profile/profile_spec.h"
#include "views/common/panel.h"
#include "views/common/worker.h"

#include <map>

class QLineEdit;

namespace passlens {

class KeyList;

/// The profile editor: every key with its explanation, and what it does to the shader at hand.
class ProfilePanel : public Panel
{
    Q_OBJECT

public:
    ProfilePanel();

    /// Where profiles are saved unless the user chooses another place.
    static QString userFolder();

    /// What was just compiled, and the API that it was compiled for.
    void setRequest(const Request &request, Api api);
    /// The profile in use no longer loads. The last one that did stays in view.
    void showBroken(const Diagnostic &problem);
    /// Whether it is still finding the keys that the shader depends on.
    bool isBusy() const { return m_worker.isBusy(); }
    int wantedLines() const override { return 24; }
    /// Brings a key into view, whatever the filters were, and gives it the keyboard.
    void focusOnKey(std::string_view key);
    /// Writes the profile as it is shown and goes on with that file, or says in the panel why it cannot.
    bool saveAs(const QString &path);

signals:
    /// The user wants this SPEC, which names no API.
    void specChosen(const QString &spec);
    /// The user wants to choose the build of Mesa.
    void driverWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeMesaPage();
    void showKeysOrDriver();
    void followSight();
    void makeList();
    void findEffects();
    void showProfile();
    void showHeading();
    void showKeys();
    void showEffects();
    void applyFilter();
    void showProblem(const QString &text);

    void change(const KeyChange &change);
    void choose(const Profile &profile);
    void reset();
    void chooseFileAndSave();

    std::optional<Request> m_request;
    Api m_api = Api::Vulkan;
    Profile m_base;   ///< What the SPEC's name stands for.
    Profile m_edited; ///< It is ahead of the request's while a change is being compiled.
    Profile m_remedy; ///< A refused change, together with those that it needs.
    std::map<std::string_view, KeyEffect> m_effects;
    bool m_effectsAreCurrent = false;
    bool m_isBroken = false;

    QLineEdit *m_filter;
    QLabel *m_summary;
    QLabel *m_problem;
    QWidget *m_mesaPage = nullptr; ///< In place of the keys, of which a Mesa profile has none.
    QLabel *m_driver;
    KeyList *m_list = nullptr; ///< Its hundreds of widgets are made only once they are wanted.
    QAction *m_onlyTelling;
    QAction *m_reset;
    QAction *m_save;
    Worker m_worker;
};

} // namespace passlens
