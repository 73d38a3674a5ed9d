#include "views/profile/profile_panel.h"

#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_keys.h"
#include "views/common/save_file.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/profile/key_list.h"
#include "views/profile/key_row.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardPaths>
#include <QToolButton>

#include <set>

namespace passlens {
namespace {

constexpr char fileSuffix[] = ".toml";

QString describe(const KeyEffect &effect)
{
    const QString value = toQString(effect.value);
    if (effect.kind == KeyEffect::Kind::ChangesCode) {
        const QString place =
            ProfilePanel::tr("%1 in %2").arg(toQString(effect.pass), toQString(stageSuffix(effect.stage)));
        if (!effect.instructions)
            return ProfilePanel::tr("Set to %1, the code differs from %2 on.").arg(value, place);
        return ProfilePanel::tr("Set to %1: %2, starting at %3.")
            .arg(value, instructionsGained(*effect.instructions), place);
    }
    const Diagnostic &refusal = *effect.refusal;
    QString place = QFileInfo(toQString(refusal.path)).fileName();
    if (refusal.location.line != 0)
        place += ':' + QString::number(refusal.location.line);
    if (place.isEmpty())
        place = ProfilePanel::tr("this shader");
    if (effect.remaining)
        return ProfilePanel::tr("It refuses %1 now. Set to %2, it still does: %3")
            .arg(place, value, translated(effect.remaining->message));
    const QString text = effect.kind == KeyEffect::Kind::Refuses
                             ? ProfilePanel::tr("Set to %1, it refuses %2.").arg(value, place)
                             : ProfilePanel::tr("It refuses %2 now. Set to %1, it does not.").arg(value, place);
    // A refusal that names this key would only repeat its explanation.
    return refusal.profileKey == effect.key ? text : text + " (" + translated(refusal.message) + ')';
}

/// A file that is not there yet.
QString suggestedPath(const Profile &base)
{
    QString stem = QFileInfo(toQString(base.name)).fileName();
    if (stem.endsWith(fileSuffix))
        stem.chop(qsizetype(std::string_view(fileSuffix).size()));
    for (int number = 1;; ++number) {
        const QString name =
            number == 1 ? stem + "-edited" : QString("%1-edited-%2").arg(stem, QString::number(number));
        if (const QString path = QDir(ProfilePanel::userFolder()).filePath(name + fileSuffix); !QFile::exists(path))
            return path;
    }
}

} // namespace

ProfilePanel::ProfilePanel()
    : Panel("profile", tr("Profile")), m_filter(new QLineEdit), m_summary(makeExplanation()),
      m_problem(makeExplanation()), m_driver(makeExplanation())
{
    m_onlyTelling = addSwitch(this, {"only_telling_keys", tr("Only Keys That &Matter"), {}}, false,
                              [this](bool) { applyFilter(); });
    m_onlyTelling->setIconText(tr("Only those that matter"));
    m_onlyTelling->setToolTip(tr("Show only the keys that this shader depends on, and those that you changed"));
    m_reset = addCommand(this, {"reset_profile", tr("&Reset Profile"), {}}, [this] { reset(); });
    m_reset->setIcon(themedIcon("reset"));
    m_reset->setToolTip(tr("Reset Profile: take back every changed key"));
    m_save = addCommand(this, {"save_profile", tr("&Save as Profile…"), {}}, [this] { chooseFileAndSave(); });
    m_save->setIcon(themedIcon("save"));
    for (QAction *action : {m_reset, m_save}) {
        action->setEnabled(false);
        QToolButton *button = buttonFor(action);
        button->setFocusPolicy(Qt::TabFocus);
        addTool(button);
    }

    m_filter->setObjectName("key_filter");
    m_filter->setPlaceholderText(tr("Filter keys"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    QToolButton *onlyTelling = buttonFor(m_onlyTelling);
    onlyTelling->setFocusPolicy(Qt::TabFocus);
    addStrip({m_filter, onlyTelling});
    setFocusProxy(m_filter);

    m_summary->setWordWrap(false); // A second line would move the rows under the pointer.
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setText(tr("Nothing has been compiled yet."));
    addContent(m_summary);
    m_problem->setProperty("mood", "bad");
    m_problem->setMinimumWidth(1);
    addContent(m_problem);
    showProblem({});
    m_mesaPage = makeMesaPage();
    addContent(m_mesaPage, 1);
    m_mesaPage->hide();

    connect(m_filter, &QLineEdit::textChanged, this, &ProfilePanel::applyFilter);
    connect(this, &Panel::sightChanged, this, &ProfilePanel::followSight);
}

QWidget *ProfilePanel::makeMesaPage()
{
    auto *page = new QWidget;
    auto *choose = new QPushButton(tr("Choose the Driver…"));
    choose->setObjectName("choose_driver");
    connect(choose, &QPushButton::clicked, this, &ProfilePanel::driverWanted);
    page->setFocusProxy(choose);
    m_driver->setMinimumWidth(1);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(choose);
    row->addStretch();
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_driver);
    column->addLayout(row);
    column->addStretch();
    return page;
}

void ProfilePanel::showKeysOrDriver()
{
    const bool isMesa = m_edited.backend == Backend::Mesa;
    for (QWidget *ofKeys : std::initializer_list<QWidget *>{m_filter->parentWidget(), m_summary, m_list}) {
        if (ofKeys)
            ofKeys->setVisible(!isMesa);
    }
    m_mesaPage->setVisible(isMesa);
    setFocusProxy(isMesa ? m_mesaPage : m_filter);
    m_save->setEnabled(!isMesa);
    const QString choice = toQString(m_request->mesaDriver);
    m_driver->setText(
        tr("%1.\n\nIt has no keys, since the driver decides what it accepts and what the hardware has.")
            .arg(translatedDescription(m_edited.description.empty() ? m_edited.platform : m_edited.description)) +
        "\n\n" +
        (choice.isEmpty() ? tr("The installed driver is in use.") : tr("Your own build is in use: %1").arg(choice)));
}

QString ProfilePanel::userFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/profiles";
}

void ProfilePanel::setRequest(const Request &request, Api api)
{
    if (const Result<Profile> base = readProfile(request.profile.name))
        m_base = *base;
    else if (m_base.name != request.profile.name)
        m_base = request.profile;
    const auto pathOf = [](const Request &some) { return some.files.empty() ? "" : some.files.front().path; };
    if (!m_request || pathOf(*m_request) != pathOf(request) || m_request->profile.name != request.profile.name)
        m_effects.clear(); // After a smaller change they stay until the new ones are known, so that rows do not jump.
    if (std::exchange(m_isBroken, false))
        showProblem({});
    setStale(false);
    m_request = request;
    m_api = api;
    m_edited = request.profile;
    m_effectsAreCurrent = false;
    m_worker.cancel();
    showHeading();
    followSight();
}

void ProfilePanel::showBroken(const Diagnostic &problem)
{
    m_isBroken = true;
    setStale(m_request.has_value());
    showProblem(problemText(problem));
}

void ProfilePanel::followSight()
{
    if (!isInSight()) {
        m_worker.cancel();
    } else if (m_request && !m_effectsAreCurrent && !isBusy()) {
        makeList();
        findEffects();
        showKeys();
    }
}

void ProfilePanel::showEvent(QShowEvent *)
{
    followSight();
}

void ProfilePanel::hideEvent(QHideEvent *)
{
    m_worker.cancel();
}

void ProfilePanel::makeList()
{
    if (m_list)
        return;
    m_list = new KeyList;
    addContent(m_list, 1);
    m_list->show(); // The layout would do so only later, and until then no key could take the focus.
    for (KeyRow *row : m_list->rows()) {
        connect(row, &KeyRow::changeWanted, this, &ProfilePanel::change);
        connect(row, &KeyRow::remedyWanted, this, [this] { choose(m_remedy); });
    }
    showKeysOrDriver();
}

void ProfilePanel::findEffects()
{
    m_worker.submit([this, request = *m_request](const std::stop_token &stop) -> Worker::Answer {
        std::set<std::string_view> keys;
        const auto found = [&](const KeyEffect &effect) {
            keys.insert(effect.key);
            m_worker.report(stop, [this, effect] {
                m_effects.insert_or_assign(effect.key, effect);
                showEffects();
            });
        };
        findDependencies(request, found, stop);
        return [this, keys] {
            std::erase_if(m_effects, [&](const auto &entry) { return !keys.contains(entry.first); });
            m_effectsAreCurrent = true;
            showEffects();
        };
    });
}

void ProfilePanel::showProfile()
{
    showHeading();
    if (m_list)
        showKeys();
}

void ProfilePanel::showHeading()
{
    const std::vector<KeyChange> changes = changesBetween(m_base, m_edited);
    const QString name = shortSpec(toQString(m_base.name));
    setTitle(windowTitle(), changes.empty() ? name
                            : changes.size() == 1
                                ? tr("%1 with %2").arg(name, toQString(toString(changes.front())))
                                : tr("%1 with %2 changes").arg(name, QString::number(changes.size())));
    m_reset->setEnabled(!changes.empty());
    showKeysOrDriver();
}

void ProfilePanel::showKeys()
{
    m_list->keepingPlace([this] {
        m_list->showProfile(m_edited, m_base, m_api);
        for (KeyRow *row : m_list->rows())
            row->complain({});
    });
    showEffects();
}

void ProfilePanel::showEffects()
{
    m_list->keepingPlace([this] {
        for (KeyRow *row : m_list->rows()) {
            const auto effect = m_effects.find(row->key().name);
            row->setEffect(effect == m_effects.end() ? QString() : "▸ " + describe(effect->second));
        }
        m_list->filter(m_filter->text(), m_onlyTelling->isChecked());
    });
    if (!m_effectsAreCurrent)
        m_summary->setText(tr("Trying each key on this shader…"));
    else if (m_effects.empty())
        m_summary->setText(tr("No single key changes what becomes of this shader."));
    else if (m_effects.size() == 1)
        m_summary->setText(tr("This shader depends on 1 key, marked ▸."));
    else
        m_summary->setText(tr("This shader depends on %1 keys, marked ▸.").arg(m_effects.size()));
}

void ProfilePanel::applyFilter()
{
    if (!m_list)
        return;
    m_list->filter(m_filter->text(), m_onlyTelling->isChecked());
    m_list->verticalScrollBar()->setValue(0);
}

void ProfilePanel::showProblem(const QString &text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

void ProfilePanel::focusOnKey(std::string_view key)
{
    if (!m_request)
        return;
    makeList();
    showKeys();
    KeyRow *row = m_list->findRow(key);
    if (row && row->isHidden()) {
        m_onlyTelling->setChecked(false);
        m_filter->clear();
        applyFilter();
    }
    if (row && !row->isHidden())
        m_list->goTo(row);
}

bool ProfilePanel::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (!m_list || (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter))
        return false;
    m_list->goToFirst();
    return true;
}

void ProfilePanel::change(const KeyChange &change)
{
    Profile wanted = m_edited;
    std::optional<Message> problem = setKey(wanted, *change.key, change.value, change.api);
    if (!problem)
        problem = findConflict(wanted);
    if (!problem) {
        choose(wanted);
        return;
    }

    m_remedy = wanted;
    const std::vector<const ProfileKey *> others = findConflictingKeys(wanted);
    for (const ProfileKey *other : others)
        setKey(m_remedy, *other, isOn(wanted, other->name) ? "off" : "on");
    const bool helps = !others.empty() && std::ranges::count(others, change.key) == 0 && !findConflict(m_remedy);
    showProfile();
    KeyRow *row = m_list->findRow(change.key->name);
    row->complain(tr("Not changed: %1.").arg(translated(*problem)),
                  helps ? tr("Set %1 and what it needs").arg(toQString(toString(change))) : QString());
    m_list->goTo(row);
}

void ProfilePanel::choose(const Profile &profile)
{
    const bool differs = !changesBetween(m_edited, profile).empty();
    m_edited = profile;
    showProblem({});
    showProfile();
    if (differs)
        emit specChosen(toQString(specOf(m_edited, m_base)));
}

void ProfilePanel::reset()
{
    if (const std::optional<Message> conflict = findConflict(m_base))
        showProblem(tr("The profile does not work without its changes: %1.").arg(translated(*conflict)));
    else
        choose(m_base);
}

void ProfilePanel::chooseFileAndSave()
{
    QDir().mkpath(userFolder());
    QString path =
        QFileDialog::getSaveFileName(this, tr("Save as Profile"), suggestedPath(m_base), tr("Profiles (*.toml)"));
    if (path.isEmpty())
        return;
    if (!path.endsWith(fileSuffix)) {
        path += fileSuffix;
        QMessageBox question(QMessageBox::Warning, tr("Save as Profile"),
                             tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(path).fileName()),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::No);
        if (QFile::exists(path) && question.exec() != QMessageBox::Yes)
            return;
    }
    saveAs(path);
}

bool ProfilePanel::saveAs(const QString &path)
{
    const Result<std::string> text = profileFileText(m_edited, path.toStdString());
    const std::optional<QString> cause =
        text ? saveFile(path, *text) : toQString(text.error().path) + ": " + translated(text.error().message);
    if (cause) {
        showProblem(tr("Cannot save %1: %2").arg(path, *cause));
        emit activationWanted();
        return false;
    }
    m_edited.name = path.toStdString();
    m_base = m_edited;
    showProblem({});
    showProfile();
    emit specChosen(path);
    return true;
}

} // namespace passlens
