#pragma once

#include "compiler/profile/profile_spec.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace passlens {

/// One key of a profile: its value, its explanation, and what it does to the shader. Its object name is the key's.
class KeyRow : public QWidget
{
    Q_OBJECT

public:
    explicit KeyRow(const ProfileKey &key);

    const ProfileKey &key() const { return m_key; }
    /// Marks the key where it differs from `base`. `api` is the one in use.
    void showValue(const Profile &profile, const Profile &base, Api api);
    bool isChanged() const { return m_changed; }
    /// Empty unless the shader depends on the key.
    void setEffect(const QString &text);
    QString effect() const;
    /// Says why a change was not made, and offers a remedy if there is one. An empty text takes both back.
    void complain(const QString &text, const QString &remedy = {});
    bool matches(const QString &filter) const;
    /// Puts the explanation beside the value rather than beneath it.
    void setWide(bool wide);

signals:
    void changeWanted(const passlens::KeyChange &change);
    void remedyWanted();
    /// Up or Down was pressed: -1 or 1.
    void neighbourWanted(int offset);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void addSwitch(std::optional<Api> api);
    void addChoice();
    void addNumber();
    void addControl(QWidget *control, const QString &name);

    const ProfileKey &m_key;
    QBoxLayout *m_layout;
    QWidget *m_head;
    QLabel *m_name;
    QLabel *m_badge;
    QLabel *m_help;
    QLabel *m_effect;
    QLabel *m_complaint;
    QToolButton *m_remedy;
    std::vector<QCheckBox *> m_switches; ///< One, or one for each API.
    QComboBox *m_choice = nullptr;
    QSpinBox *m_number = nullptr;
    bool m_changed = false;
};

/// A label for literal text that wraps. The style sheet knows it by its id.
QLabel *makeWrappingLabel(const char *id);

} // namespace passlens
