#include "views/common/worker.h"

#include <QTest>

#include <latch>
#include <thread>

#include <sys/resource.h>
#include <unistd.h>

using namespace passlens;

class WorkerTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobThatDoesNotListenHoldsUpNoOther()
    {
        std::latch hasBegun(1);
        std::latch mayEnd(1);
        QStringList answers;
        {
            Worker worker;
            const auto release = qScopeGuard([&] { mayEnd.count_down(); });
            worker.submit([&](const std::stop_token &) {
                hasBegun.count_down();
                mayEnd.wait();
                return [&] { answers << "stale"; };
            });
            hasBegun.wait();
            worker.submit([&](const std::stop_token &) { return [&] { answers << "fresh"; }; });
            QTRY_VERIFY(!worker.isBusy());
        }
        QCoreApplication::processEvents();
        QCOMPARE(answers, QStringList{"fresh"});
    }

    void jobsGiveWayToTheGuiThread()
    {
        const auto niceness = [] { return getpriority(PRIO_PROCESS, id_t(gettid())); };
        const int own = niceness();
        Worker worker(Worker::inTurn);
        for (int job = 0; job < 2; ++job) {
            int ofJob = 0;
            worker.submit([&](const std::stop_token &) { return [&ofJob, found = niceness()] { ofJob = found; }; });
            QTRY_VERIFY(!worker.isBusy());
            QCOMPARE(ofJob, std::min(own + 5, 19));
        }
        QCOMPARE(niceness(), own);
    }

    void jobsInTurnNeverOverlapAndTheNewestComesLast()
    {
        std::latch hasBegun(1);
        std::vector<int> written;
        Worker worker(Worker::inTurn);
        worker.submit([&](const std::stop_token &) {
            hasBegun.count_down();
            std::this_thread::sleep_for(std::chrono::milliseconds(100)); // Side by side, the others would overtake it.
            written.push_back(0);
            return [] {};
        });
        hasBegun.wait();
        for (const int version : {1, 2, 3}) {
            worker.submit([&, version](const std::stop_token &) {
                written.push_back(version);
                return [] {};
            });
        }
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(written.front(), 0);
        QCOMPARE(written.back(), 3);
    }

    void anAnswerOnItsWayIsWithdrawnByCancelling()
    {
        std::latch hasReported(1);
        bool heard = false;
        Worker worker;
        worker.submit([&](const std::stop_token &stop) {
            worker.report(stop, [&] { heard = true; });
            hasReported.count_down();
            return [&] { heard = true; };
        });
        hasReported.wait();
        worker.cancel();
        worker.submit([](const std::stop_token &) { return [] {}; });
        QTRY_VERIFY(!worker.isBusy());
        QVERIFY(!heard);
    }

    void theEndOfAWorkerStopsItsJobAndWaits()
    {
        std::latch hasBegun(1);
        bool hasEnded = false;
        {
            Worker worker;
            worker.submit([&](const std::stop_token &stop) {
                hasBegun.count_down();
                while (!stop.stop_requested())
                    std::this_thread::yield();
                hasEnded = true;
                return [] {};
            });
            hasBegun.wait();
        }
        QVERIFY(hasEnded);
    }

    void whatIsReleasedAsideIsFreedOnAnotherThread()
    {
        std::atomic<std::thread::id> freedOn{};
        releaseAside({nullptr, [&](const void *) { freedOn = std::this_thread::get_id(); }});
        QTRY_VERIFY(freedOn.load() != std::thread::id());
        QVERIFY(freedOn.load() != std::this_thread::get_id());
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
