#include "views/run/texture_field.h"

#include "compiler/exec/preview/patterns.h"
#include "views/common/chooser.h"
#include "views/common/text.h"
#include "views/state/pictures.h"

#include <QGridLayout>
#include <QLabel>

namespace passlens {
namespace {

// The data of the items that are not patterns.
enum Source { TestsOwn = -1, Picture = -2, AnotherFile = -3 };

} // namespace

TextureField::TextureField(exec::TextureChoice usual, bool setByTest, bool firstRowIsTop)
    : m_usual(std::move(usual)), m_setByTest(setByTest), m_firstRowIsTop(firstRowIsTop), m_thumbnail(new QLabel),
      m_source(new Chooser("source")), m_filter(new Chooser("filter")), m_wrap(new Chooser("wrap"))
{
    // All three in the order of their enums.
    for (int pattern = 0;
         const QString &name : {tr("Checkerboard"), tr("Gradient"), tr("Noise"), tr("White"), tr("Black")})
        m_source->addItem(name, pattern++);
    m_filter->addItems({tr("Nearest"), tr("Linear")});
    m_wrap->addItems({tr("Repeat"), tr("Mirror"), tr("Clamp to edge"), tr("Clamp to border")});
    m_source->addItem(tr("Image file…"), AnotherFile);
    if (setByTest)
        m_source->insertItem(0, tr("As the test sets it"), TestsOwn);
    for (const auto &[chooser, name] :
         {std::pair{m_source, tr("Picture")}, {m_filter, tr("Filter")}, {m_wrap, tr("Wrap")}}) {
        chooser->setAccessibleName(name);
        chooser->setToolTip(name);
    }
    m_thumbnail->setObjectName("thumbnail");
    m_thumbnail->setAlignment(Qt::AlignCenter);
    m_thumbnail->setFixedSize(QSize(1, 1) * (2 * m_source->sizeHint().height() + 3));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(m_thumbnail, 0, 0, 2, 1);
    grid->addWidget(m_source, 0, 1, 1, 2);
    grid->addWidget(m_filter, 1, 1);
    grid->addWidget(m_wrap, 1, 2);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    setFocusProxy(m_source);

    connect(m_source, &QComboBox::activated, this, &TextureField::chooseSource);
    connect(m_filter, &QComboBox::activated, this, [this](int item) {
        m_choice.filter = exec::Filter(item);
        announce();
    });
    connect(m_wrap, &QComboBox::activated, this, [this](int item) {
        m_choice.wrap = exec::Wrap(item);
        announce();
    });
}

void TextureField::setChoice(const std::optional<exec::TextureChoice> &choice)
{
    m_isChosen = choice.has_value();
    m_choice = choice.value_or(m_usual);
    const bool isTestsOwn = m_setByTest && !m_isChosen;
    m_source->removeItem(m_source->findData(Picture));
    if (m_choice.picture)
        m_source->insertItem(m_source->count() - 1, toQString(m_choice.pictureName), Picture);
    m_source->setCurrentIndex(m_source->findData(isTestsOwn         ? TestsOwn
                                                 : m_choice.picture ? Picture
                                                                    : int(m_choice.pattern)));
    m_filter->setCurrentIndex(isTestsOwn ? -1 : int(m_choice.filter));
    m_wrap->setCurrentIndex(isTestsOwn ? -1 : int(m_choice.wrap));
    m_filter->setEnabled(!isTestsOwn);
    m_wrap->setEnabled(!isTestsOwn);
    if (isTestsOwn)
        return m_thumbnail->setText(tr("test"));
    const int side = qRound((m_thumbnail->width() - 2) * devicePixelRatio());
    QImage image = m_choice.picture ? thumbnailOf(*m_choice.picture, side)
                                    : thumbnailOf(exec::makeTexture({}, m_choice, {64, 64}), side);
    image.setDevicePixelRatio(devicePixelRatio());
    m_thumbnail->setPixmap(QPixmap::fromImage(flippedIf(!m_firstRowIsTop, image)));
}

void TextureField::chooseSource(int item)
{
    const int source = m_source->itemData(item).toInt();
    if (source == AnotherFile) {
        setChoice(m_isChosen ? std::optional(m_choice) : std::nullopt); // It stays until the file has been read.
        emit fileWanted();
    } else if (source == TestsOwn) {
        emit chosen(std::nullopt);
    } else if (source != Picture) {
        m_choice = {.pattern = exec::TexturePattern(source), .filter = m_choice.filter, .wrap = m_choice.wrap};
        announce();
    }
}

void TextureField::announce()
{
    emit chosen(m_choice == m_usual && !m_setByTest ? std::nullopt : std::optional(m_choice));
}

} // namespace passlens
