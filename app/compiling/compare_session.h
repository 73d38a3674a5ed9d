#pragma once

#include "views/common/worker.h"
#include "views/compare/compared.h"

#include <QTimer>

namespace passlens {

class CompareState;
class Session;
struct Example;
struct SessionFile;

/// What the session's compilation is compared with.
struct Opponent
{
    enum class Kind : uint8_t { None, Profile, OtherApi, PinnedSource, Original, Log };

    Kind kind = Kind::None;
    QString spec{};           ///< Of a profile; unless it names an API, it follows the session's. Or a log's path.
    bool standsAlone = false; ///< It does not follow; without an API of its own the input decides.

    /// As the command line reads two SPECs: the first one's API is not the second one's.
    static Opponent secondOf(const Sides<QString> &specs);

    friend bool operator==(const Opponent &, const Opponent &) = default;
};

/// Compares each compilation of the session with its opponent, on a thread of its own.
class CompareSession : public QObject
{
    Q_OBJECT

public:
    CompareSession(Session *session, CompareState *state);

    const Opponent &opponent() const { return m_opponent; }
    /// Choosing the pinned source pins the source as it is now, even if another was pinned.
    void setOpponent(const Opponent &opponent);
    /// Gives the session the first, and compares with the second.
    void compareSpecs(const Sides<QString> &specs);
    /// The session takes the opponent's profile or API, and the other way round.
    void swapSides();
    bool canSwapSides() const;
    /// The files of the pinned source, if that is the opponent.
    const Request &pinned() const { return m_pinned; }
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    void opponentChanged();
    /// Only opening the files again can swap these.
    void logsToSwap(const QString &own, const QString &other);

private:
    void restart(const std::string &step, const Example *example);
    void takeOpponent(const SessionFile &file);
    void compareNow();
    void stopWaiting();
    void cancel();
    Result<Request> opposingRequest() const;
    void accept(std::shared_ptr<const Compared> result);

    Session *m_session;
    CompareState *m_state;
    Opponent m_opponent;
    Opponent m_shownOpponent; ///< That of the state's result.
    Request m_pinned;
    std::string m_openingStep;
    bool m_isFirst = true;   ///< No files have been opened, and the opponent is that of the command line.
    bool m_isOfFile = false; ///< The opponent came with a session file, and goes with it.
    QTimer m_patience;
    Worker m_worker;
};

} // namespace passlens
