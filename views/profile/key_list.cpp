#include "views/profile/key_list.h"

#include "compiler/profile/profile_keys.h"
#include "compiler/profile/spirv_features.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/profile/key_row.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QTextDocumentFragment>

#include <algorithm>
#include <set>

namespace passlens {
namespace {

using Part = ProfileKey::Part;

// Widths in characters.
constexpr int twoColumnsFrom = 125;
constexpr int wideRowsFrom = 110;

} // namespace

KeyList::KeyList() : m_columns(new QVBoxLayout), m_extensions(makeWrappingLabel("extensions"))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Else the text would wrap anew as it comes and goes.
    auto *page = new QWidget;
    page->setObjectName("optionsForm");
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *whole = new QVBoxLayout(page);
    whole->setContentsMargins({});
    whole->addLayout(m_columns);
    whole->addStretch(1);
    connect(&Appearance::instance(), &Appearance::changed, this, &KeyList::fitColumns);

    for (Section &section : m_sections)
        section = addSection();
    for (const ProfileKey &key : profileKeys()) {
        auto *row = new KeyRow(key);
        m_sections[size_t(key.part)].widget->layout()->addWidget(row);
        m_rows.push_back(row);
        connect(row, &KeyRow::neighbourWanted, this, [this, row](int offset) { goToNeighbour(row, offset); });
    }
    m_extensions->setTextFormat(Qt::RichText);
    m_extensions->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_extensions->setMargin(8);
    m_sections[size_t(Part::Accepts)].widget->layout()->addWidget(m_extensions);
    for (const Section &section : m_sections)
        static_cast<QBoxLayout *>(section.widget->layout())->addStretch(1);
    setWidget(page);
}

KeyList::Section KeyList::addSection()
{
    const Section section{new QWidget, makeWrappingLabel("partHeading"), makeWrappingLabel("detail")};
    section.noMatch->setText(tr("No key of this part passes the filter."));
    section.noMatch->setMargin(10);
    auto *layout = new QVBoxLayout(section.widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(section.heading);
    layout->addWidget(section.noMatch);
    m_columns->addWidget(section.widget);
    return section;
}

KeyRow *KeyList::findRow(std::string_view key) const
{
    const auto found = std::ranges::find(m_rows, key, [](const KeyRow *row) { return row->key().name; });
    return found == m_rows.end() ? nullptr : *found;
}

void KeyList::showProfile(const Profile &profile, const Profile &base, Api api)
{
    m_backend = profile.backend;
    m_sections[size_t(Part::Accepts)].heading->setText(tr("What the driver accepts · %1 is in use").arg(apiName(api)));
    m_sections[size_t(Part::Hardware)].heading->setText(tr("What the hardware has"));
    for (KeyRow *row : m_rows)
        row->showValue(profile, base, api);
    showExtensions(profile);
}

void KeyList::showExtensions(const Profile &profile)
{
    std::set<std::string_view> known;
    for (const SpirvFeature &feature : spirvFeatures())
        known.insert(feature.extensions.begin(), feature.extensions.end());
    const std::vector<std::string_view> gl = advertisedExtensions(profile, Api::OpenGl);
    const std::vector<std::string_view> vulkan = advertisedExtensions(profile, Api::Vulkan);
    const QString row = "<tr><td width='100%'>%1</td><td align='center'>%2</td><td align='center'>%3</td></tr>";
    const auto bold = [](const QString &text) { return "<b>" + text.toHtmlEscaped() + "</b>"; };

    QString html = "<table width='100%' cellspacing='0' cellpadding='2'>" +
                   row.arg(bold(tr("Advertised SPIR-V extensions")), bold(apiName(Api::OpenGl)) + "&nbsp;&nbsp;",
                           bold(apiName(Api::Vulkan)));
    for (const std::string_view name : known) {
        const auto mark = [&](const auto &list) { return QString(std::ranges::count(list, name) != 0 ? "✓" : "–"); };
        html += row.arg(toQString(name), mark(gl), mark(vulkan));
    }
    html += "</table><p>" + (profile.glVersion < spirvGlVersion
                                 ? tr("OpenGL advertises none, since it takes SPIR-V only from gl_version 3.3.")
                                 : tr("The list is derived from the keys above."))
                                .toHtmlEscaped();
    m_extensions->setText(html);
}

void KeyList::filter(const QString &text, bool onlyTelling)
{
    std::array<bool, 2> isEmpty{true, true};
    for (KeyRow *row : m_rows) {
        // A row never goes from under the user's hands.
        const bool tells = row->isChanged() || !row->effect().isEmpty() || row->isAncestorOf(window()->focusWidget());
        const bool shown = appliesTo(row->key(), m_backend) && row->matches(text) && (tells || !onlyTelling);
        row->setVisible(shown);
        isEmpty[size_t(row->key().part)] &= !shown;
    }
    const QString extensions = QTextDocumentFragment::fromHtml(m_extensions->text()).toPlainText();
    m_extensions->setVisible(!onlyTelling && extensions.contains(text.trimmed(), Qt::CaseInsensitive));
    isEmpty[size_t(Part::Accepts)] &= m_extensions->isHidden();
    for (size_t part = 0; part < m_sections.size(); ++part)
        m_sections[part].noMatch->setVisible(isEmpty[part]);
}

std::vector<KeyRow *> KeyList::shownRows() const
{
    std::vector<KeyRow *> shown = m_rows;
    std::erase_if(shown, [](const KeyRow *row) { return row->isHidden(); });
    return shown;
}

void KeyList::settleLayout()
{
    // A new height travels up one parent at a time, each by a posted event.
    for (const Section &section : m_sections)
        QApplication::sendPostedEvents(section.widget, QEvent::LayoutRequest);
    for (QWidget *parent : {widget(), viewport()})
        QApplication::sendPostedEvents(parent, QEvent::LayoutRequest);
}

void KeyList::keepingPlace(const std::function<void()> &change)
{
    const auto topOf = [this](const KeyRow *row) { return row->mapTo(viewport(), QPoint()).y(); };
    const KeyRow *anchor = nullptr;
    for (const KeyRow *row : shownRows()) {
        const bool inView = topOf(row) + row->height() > 0 && topOf(row) < viewport()->height();
        if (inView && ((!anchor && verticalScrollBar()->value() > 0) || row->isAncestorOf(window()->focusWidget())))
            anchor = row;
    }
    const int before = anchor ? topOf(anchor) : 0;
    change();
    if (!anchor || anchor->isHidden())
        return;
    settleLayout();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + topOf(anchor) - before);
}

void KeyList::goTo(KeyRow *row)
{
    row->setFocus(Qt::TabFocusReason);
    settleLayout();
    const int half = row->height() / 2;
    ensureVisible(0, row->mapTo(widget(), QPoint()).y() + half, 0, half + 2 * fontMetrics().height());
}

void KeyList::goToFirst()
{
    if (const std::vector<KeyRow *> shown = shownRows(); !shown.empty())
        goTo(shown.front());
}

void KeyList::goToNeighbour(const KeyRow *row, int offset)
{
    const std::vector<KeyRow *> shown = shownRows();
    const auto index = std::ranges::find(shown, row) - shown.begin() + offset;
    if (index >= 0 && index < std::ssize(shown))
        goTo(shown[index]);
}

void KeyList::resizeEvent(QResizeEvent *event)
{
    fitColumns();
    QScrollArea::resizeEvent(event);
}

void KeyList::fitColumns()
{
    const int characters = width() / fontMetrics().horizontalAdvance('0');
    const int columns = characters >= twoColumnsFrom ? 2 : 1;
    m_columns->setDirection(columns == 2 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_columns->setSpacing(columns == 2 ? 16 : 0);
    for (const Section &section : m_sections)
        m_columns->setStretchFactor(section.widget, columns - 1);
    for (KeyRow *row : m_rows)
        row->setWide(characters / columns >= wideRowsFrom);
}

} // namespace passlens
