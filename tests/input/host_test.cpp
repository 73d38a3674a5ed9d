#include "compiler/input/host/socket.h"
#include "compiler/support/allowance.h"
#include "compiler/support/pack.h"
#include "tests/input/input_helpers.h"

#include <csignal>
#include <future>

#include <unistd.h>

using namespace passlens;
using namespace std::chrono_literals;

namespace {

const SourceFile plain{"a.frag", "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }\n"};

/// A shader in which `main` has two to the power of `levels` copies of a text.
SourceFile doubling(const std::string &text, int levels)
{
    std::string source = "#version 450\n#define M0 " + text + '\n';
    for (int i = 0; i < levels; ++i)
        source += QString("#define M%1 M%2 M%2\n").arg(i + 1).arg(i).toStdString();
    return {"a.frag", source + "void main() { M" + std::to_string(levels) + " }\n"};
}

/// glslang copies each struct twice into the next, without end in sight.
SourceFile doublingConstants()
{
    std::string source = "#version 450\nstruct S0 { vec4 a; };\nconst S0 c0 = S0(vec4(1));\n";
    for (int i = 0; i < 28; ++i)
        source += QString("struct S%1 { S%2 a, b; }; const S%1 c%1 = S%1(c%2, c%2);\n").arg(i + 1).arg(i).toStdString();
    return {"a.frag", source + "void main() {}\n"};
}

QList<int> childrenOf(int process)
{
    QList<int> children;
    const QString tasks = QString("/proc/%1/task/").arg(process);
    for (const QString &thread : QDir(tasks).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile list(tasks + thread + "/children");
        for (const QByteArray &word : list.open(QIODevice::ReadOnly) ? list.readAll().split(' ') : QByteArrayList())
            children += word.toInt();
    }
    children.removeAll(0);
    return children;
}

/// R for running, S for waiting, and Z or nothing for ended.
char stateOf(int process)
{
    QFile status(QString("/proc/%1/stat").arg(process));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
    return text.isEmpty() ? 'Z' : text[text.lastIndexOf(')') + 2];
}

int theHost()
{
    return childrenOf(getpid()).at(0);
}

/// Waits for a worker to be at work.
int busyWorker()
{
    for (int seen = 0, last = 0;; QTest::qSleep(10)) {
        const QList<int> workers = childrenOf(theHost());
        const auto busy = std::ranges::find(workers, 'R', stateOf);
        seen = busy != workers.end() && *busy == last ? seen + 1 : 0;
        last = busy != workers.end() ? *busy : 0;
        if (seen == 3)
            return last;
    }
}

std::string problemsWithin(const SourceFile &file, Allowance::Size size, const std::stop_token &stop = {})
{
    const Allowance allowance(stop, size);
    return problemsOf(file);
}

constexpr Allowance::Size plenty{1h, size_t(4) << 30};

} // namespace

class HostTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QCOMPARE(problemsOf(plain), ""); }

    void packedValuesComeBackWholeOrNotAtAll()
    {
        const std::vector<std::string> sent{"one", "", std::string(3, '\0')};
        const std::string packed = pack(sent);
        for (size_t length = 0; length <= packed.size(); ++length) {
            std::string_view bytes(packed.data(), length);
            std::vector<std::string> received;
            QCOMPARE(unpack(bytes, received), length == packed.size());
            QVERIFY(length < packed.size() || received == sent);
        }
    }

    void aSocketCarriesLongMessagesAndOtherSockets()
    {
        const auto outer = host::Socket::makePair();
        const auto inner = host::Socket::makePair();
        const std::string message = std::string(3 << 20, 'x') + "end";
        auto sent = std::async(std::launch::async, [&] { return outer.first.send(message, &inner.second); });
        host::Socket enclosed;
        QVERIFY(outer.second.receive(&enclosed) == message && sent.get());
        QVERIFY(enclosed.send("") && inner.first.receive() == "");
        enclosed.hangUp();
        QVERIFY(inner.first.isHungUp() && !inner.first.receive());
    }

    void oneWorkerServesOneShaderAfterAnother()
    {
        const QList<int> workers = childrenOf(theHost());
        QCOMPARE(problemsOf(plain), "");
        QCOMPARE(childrenOf(theHost()), workers);
    }

    void refusesWhatTakesTooLong()
    {
        const int host = theHost();
        VERIFY_HAS(problemsWithin(doubling("", 50), {0.4s, plenty.bytes}),
                   "error: the macros expand too far: the limit of 0.1 s of processor time ran out in glslang");
        VERIFY_HAS(problemsWithin(doublingConstants(), {0.1s, plenty.bytes}),
                   "a.frag:1:1: error: the limit of 0.1 s of processor time ran out in ");
        QCOMPARE(problemsOf(plain), "");
        QCOMPARE(theHost(), host);
    }

    void refusesWhatTakesTooMuchMemory()
    {
        VERIFY_HAS(problemsWithin(doubling(std::string(1000, 'x'), 30), {plenty.time, 300 << 20}),
                   "the limit of 200 MB of memory ran out in glslang");
    }

    void refusesMacrosThatMakeTooMuchText()
    {
        VERIFY_HAS(problemsWithin(doubling(std::string(1000, 'x'), 15), plenty), "past the limit of 16 MB");
    }

    void refusesWhatOverflowsTheStack()
    {
        VERIFY_HAS(problemsWithin(
                       {"a.frag", "#version 450\n#define A\n#if " + std::string(4 << 20, '(') + "\n#endif\n"}, plenty),
                   "the limit of 64 MB of stack ran out in glslang");
    }

    void aCancelledJobEndsItsWorkerAndHoldsUpNoOther()
    {
        std::stop_source stop;
        auto stale =
            std::async(std::launch::async, [&] { return problemsWithin(doubling("", 50), plenty, stop.get_token()); });
        const int worker = busyWorker();
        const std::string beside = problemsOf(plain);
        stop.request_stop();
        QCOMPARE(beside, "");
        QVERIFY(stale.get().ends_with(" was cancelled"));
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(worker), 'Z', 60'000);
    }

    void aCrashIsAnError()
    {
        auto job = std::async(std::launch::async, [&] {
            const Allowance allowance({}, plenty);
            InputOptions options;
            options.api = Api::Vulkan;
            return problemsOf(doubling("", 50), options);
        });
        kill(busyWorker(), SIGABRT);
        QCOMPARE(job.get(), "a.frag:1:1: error: glslang crashes on this shader");
    }

    void aHostThatIsKilledIsReplaced()
    {
        const int host = theHost();
        const QList<int> workers = childrenOf(host);
        kill(host, SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(host), 'Z', 60'000);
        QCOMPARE(problemsOf(plain), "");
        QVERIFY(theHost() != host);
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(workers, 'Z', stateOf), workers.size(), 60'000);
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "host_test.moc"
