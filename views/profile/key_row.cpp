#include "views/profile/key_row.h"

#include "compiler/profile/profile_keys.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/chooser.h"
#include "views/common/panel.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>
#include <QStyle>
#include <QToolButton>

namespace passlens {
namespace {

constexpr int fieldCharacters = 11;
constexpr int headCharacters = 56;

/// A spin box that the wheel scrolls past, rather than changing it.
class NumberField : public QSpinBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { QWidget::wheelEvent(event); }
};

QStringList namesInSpirv(const ProfileKey &key)
{
    QStringList names;
    if (const SpirvFeature *feature = key.feature()) {
        for (const auto &list : {feature->capabilities, feature->extensions}) {
            for (const std::string_view name : list)
                names << toQString(name);
        }
    }
    return names;
}

/// A font of the widget's own would not outlast a change of theme.
void setBold(QWidget *widget, bool bold)
{
    if (widget->property("bold").toBool() == bold)
        return;
    widget->setProperty("bold", bold);
    widget->style()->polish(widget);
}

} // namespace

QLabel *makeWrappingLabel(const char *id)
{
    QLabel *label = makeExplanation();
    label->setObjectName(id);
    label->setMinimumWidth(1); // A long word must not widen the list.
    return label;
}

KeyRow::KeyRow(const ProfileKey &key)
    : m_key(key), m_layout(new QVBoxLayout(this)), m_head(new QWidget), m_name(new ElidedLabel), m_badge(new QLabel),
      m_help(makeWrappingLabel("detail")), m_effect(makeWrappingLabel("keyEffect")),
      m_complaint(makeWrappingLabel("complaint")), m_remedy(new QToolButton)
{
    setObjectName(toQString(key.name));
    m_name->setText(toQString(key.name));
    setBold(m_name, true);
    m_badge->setObjectName("staleBadge");
    m_help->setText(translated(key.help));
    if (key.feature())
        m_help->setToolTip(literalToolTip(tr("In SPIR-V: %1").arg(namesInSpirv(key).join(", "))));
    m_remedy->setObjectName("framed");
    connect(m_remedy, &QToolButton::clicked, this, &KeyRow::remedyWanted);

    auto *head = new QHBoxLayout(m_head);
    head->setContentsMargins({});
    head->addWidget(m_name);
    head->addWidget(m_badge, 0, Qt::AlignVCenter);
    head->addStretch();
    auto *text = new QVBoxLayout;
    text->setSpacing(2);
    for (QLabel *label : {m_help, m_effect, m_complaint})
        text->addWidget(label);
    text->addWidget(m_remedy, 0, Qt::AlignLeft);
    m_layout->setContentsMargins(10, 4, 8, 5);
    m_layout->addWidget(m_head, 0, Qt::AlignTop);
    m_layout->addLayout(text, 1);

    if (key.feature()) {
        for (const Api api : bothApis)
            addSwitch(api);
    } else if (key.kind() == ProfileKey::Kind::Switch) {
        addSwitch({});
    } else if (key.kind() == ProfileKey::Kind::Choice) {
        addChoice();
    } else {
        addNumber();
    }
    setEffect({});
    complain({});
}

void KeyRow::addSwitch(std::optional<Api> api)
{
    auto *box = new QCheckBox(api ? apiName(*api) : QString());
    box->setObjectName(api ? toQString(apiWord(*api)) : "value");
    connect(box, &QCheckBox::clicked, this, [this, api](bool on) {
        emit changeWanted({&m_key, on ? "on" : "off", api});
    });
    m_switches.push_back(box);
    addControl(box, api ? tr("%1 under %2").arg(objectName(), apiName(*api)) : objectName());
}

void KeyRow::addChoice()
{
    m_choice = new Chooser("value");
    for (const std::string_view choice : m_key.choices())
        m_choice->addItem(toQString(choice));
    connect(m_choice, &QComboBox::textActivated, this, [this](const QString &choice) {
        emit changeWanted({&m_key, choice.toStdString()});
    });
    addControl(m_choice, objectName());
}

void KeyRow::addNumber()
{
    m_number = new NumberField;
    m_number->setObjectName("value");
    m_number->setRange(m_key.minimum, m_key.maximum);
    m_number->setKeyboardTracking(false);
    m_number->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    m_number->setFocusPolicy(Qt::StrongFocus);
    m_number->setToolTip(tr("From %1 to %2").arg(m_key.minimum).arg(m_key.maximum));
    connect(m_number, &QSpinBox::valueChanged, this, [this](int value) {
        emit changeWanted({&m_key, std::to_string(value)});
    });
    addControl(m_number, objectName());
}

void KeyRow::addControl(QWidget *control, const QString &name)
{
    control->setAccessibleName(name);
    followTextSize(control, [control](const QFontMetrics &text) {
        control->setFixedWidth(std::max(fieldCharacters * text.horizontalAdvance('0'), control->sizeHint().width()));
    });
    control->installEventFilter(this);
    m_head->layout()->addWidget(control);
    setFocusProxy(control);
}

void KeyRow::showValue(const Profile &profile, const Profile &base, Api api)
{
    QStringList before;
    for (const Api each : bothApis) {
        if (const std::string value = valueText(base, m_key, each); value != valueText(profile, m_key, each))
            before << (m_key.feature() ? tr("%1 under %2").arg(toQString(value), apiName(each)) : toQString(value));
    }
    before.removeDuplicates();
    m_changed = !before.isEmpty();
    m_badge->setText(m_changed ? tr("changed") : QString());
    m_badge->setToolTip(literalToolTip(tr("It was %1.").arg(QLocale().createSeparatedList(before))));
    m_badge->setVisible(m_changed);

    const QString value = toQString(valueText(profile, m_key, api));
    if (m_choice) {
        m_choice->setCurrentText(value);
    } else if (m_number) {
        const QSignalBlocker quiet(m_number);
        if (m_number->value() != value.toInt()) // Else what is being typed stays.
            m_number->setValue(value.toInt());
    } else if (m_key.feature()) {
        for (const Api each : bothApis) {
            QCheckBox *box = findChild<QCheckBox *>(toQString(apiWord(each)));
            box->setChecked(accepts(profile, *m_key.feature(), each));
            setBold(box, each == api);
            if (each == api)
                setFocusProxy(box);
        }
    } else {
        m_switches.front()->setChecked(value == "on");
        m_switches.front()->setText(value);
    }
}

void KeyRow::setEffect(const QString &text)
{
    m_effect->setText(text);
    m_effect->setVisible(!text.isEmpty());
    for (QWidget *control : m_head->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        control->setAccessibleDescription((m_help->text() + ' ' + text).trimmed());
    update();
}

QString KeyRow::effect() const
{
    return m_effect->text();
}

void KeyRow::complain(const QString &text, const QString &remedy)
{
    if (remedy.isEmpty() && m_remedy->hasFocus())
        setFocus();
    m_complaint->setText(text);
    m_complaint->setVisible(!text.isEmpty());
    m_remedy->setText(remedy);
    m_remedy->setVisible(!remedy.isEmpty());
}

bool KeyRow::matches(const QString &filter) const
{
    const QString text = (QStringList{objectName(), m_help->text()} + namesInSpirv(m_key)).join(' ');
    return std::ranges::all_of(filter.split(' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

void KeyRow::setWide(bool wide)
{
    const int headWidth = headCharacters * fontMetrics().horizontalAdvance('0');
    m_layout->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setSpacing(wide ? 14 : 1);
    m_head->setMinimumWidth(wide ? headWidth : 0);
    m_head->setMaximumWidth(wide ? headWidth : QWIDGETSIZE_MAX);
}

bool KeyRow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() != QEvent::KeyPress)
        return false;
    // The arrows walk the list, so that passing a choice or a number does not change it.
    const auto *press = static_cast<QKeyEvent *>(event);
    if ((press->key() != Qt::Key_Up && press->key() != Qt::Key_Down) || (press->modifiers() & ~Qt::KeypadModifier))
        return false;
    emit neighbourWanted(press->key() == Qt::Key_Up ? -1 : 1);
    return true;
}

void KeyRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool matters = !effect().isEmpty();
    if (isAncestorOf(QApplication::focusWidget()))
        painter.fillRect(rect(), theme().wash(theme().accent, 0.16f));
    else if (matters)
        painter.fillRect(rect(), theme().wash(theme().path, 0.07f));
    if (matters)
        painter.fillRect(0, 0, 3, height(), theme().path);
    painter.fillRect(0, height() - 1, width(), 1, theme().wash(theme().border, 0.6f));
}

} // namespace passlens
