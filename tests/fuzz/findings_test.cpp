#include "tests/fuzz/targets.h"

#include <QDirIterator>
#include <QTest>

using namespace passlens::fuzz;

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

/// Each has a target, an input's path and how its outcome starts.
QList<QStringList> readRows()
{
    QList<QStringList> rows;
    for (const QString &line : QString(contentOf("tests/fuzz/outcomes.tsv")).split('\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith('#'))
            rows << line.split('\t');
    }
    return rows;
}

} // namespace

/// Replays what the fuzzer has found, and one good input of each target.
class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void givesItsOutcome_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : readRows())
            QTest::newRow(qPrintable(row.value(1))) << row;
    }

    void givesItsOutcome()
    {
        QFETCH(QStringList, row);
        QCOMPARE(row.size(), 3);
        const Target *target = findTarget(row[0].toStdString());
        QVERIFY(target);
        const QString outcome = QString::fromStdString(target->run(contentOf(row[1]).toStdString()));
        QVERIFY2(!row[2].isEmpty() && outcome.startsWith(row[2]), qPrintable(outcome));
    }

    void everyTargetAndFindingHasARow()
    {
        QStringList named;
        for (const QStringList &row : readRows())
            named << row.mid(0, 2);
        for (const Target &target : allTargets())
            QVERIFY2(named.contains(target.name.data()), target.name.data());
        for (QDirIterator file("tests/fuzz/findings", QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            QVERIFY2(named.contains(file.next()), qPrintable(file.filePath()));
    }
};

QTEST_MAIN(FindingsTest)
#include "findings_test.moc"
