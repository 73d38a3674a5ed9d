#include "compiler/page/page.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace passlens;

class PageWordsTest : public QObject
{
    Q_OBJECT

    /// The first line of the page's data, which is deflated and in base64.
    static QJsonObject reportIn(const Page &page)
    {
        static const QRegularExpression deflated("eJ[A-Za-z0-9+/=]{1000,}");
        const QByteArray bytes =
            QByteArray::fromBase64(deflated.match(QString::fromStdString(page.html)).captured().toLatin1());
        const QByteArray expectedSize("\0\1\0\0", 4);
        return QJsonDocument::fromJson(qUncompress(expectedSize + bytes).split('\n').first()).object();
    }

private slots:
    void theProfilesDescriptionIsTranslated()
    {
        Request request;
        request.files = {{"a.comp", "#version 450\nvoid main() {}\n"}};
        request.profile = *loadProfile("gen9");
        request.profile.description = "Of {my} own";
        const auto withContext = [](const Message &message) {
            return message.pattern().context + (": " + message.english());
        };
        const Result<Page> page = makePage(request, compile(request), {.translate = withContext});
        QVERIFY(page);
        QCOMPARE(reportIn(*page).value("profile")["description"].toString(), "ProfileDescription: Of {my} own");
    }
};

QTEST_GUILESS_MAIN(PageWordsTest)
#include "page_words_test.moc"
