#pragma once

#include "views/state/trace_path.h"

#include <QObject>

namespace passlens {

class Selection;

/// The part of the selection that follows one invocation: its traces in the listings on screen, and a cursor in them.
/// Steps are those of the selected stage.
class Watch : public QObject
{
    Q_OBJECT

public:
    struct Followed
    {
        int step = -1; ///< That which made the listing.
        std::shared_ptr<const TracePath> path{};
        int cursor = -1; ///< The last event that has happened, or -1 if all have.
        bool outdated = false;
    };

    explicit Watch(Selection *selection);

    /// Each stage has its own.
    std::optional<exec::Invocation> invocation() const;
    /// Also selects the invocation's stage.
    void start(const exec::Invocation &invocation);
    void stop();

    /// The next step whose trace is needed, or -1.
    int missingStep() const;
    void addTrace(int step, std::shared_ptr<const TracePath> path);
    /// The trace in a step's listing, or null.
    const Followed *in(int step) const;
    /// The one that the cursor moves in: the assembly's if a line was last picked there or the selected step cannot be
    /// executed, and otherwise the selected step's. It may be null.
    const Followed *leading() const;

    /// Moves the cursor of the leading trace, and selects its line. The other cursors follow. -1 takes them away.
    void moveTo(int event);
    /// These take a direction of +1 or -1.
    void stepInstruction(int direction);
    void stepIteration(int direction);
    /// To the next visit of the selected line. After its last comes its first.
    void runToSelection();
    /// In the watched invocation if it has one, or else in the first pixel that has.
    void goToFirstNan();
    bool knowsNan() const;
    /// Puts the cursor on the first visit of a line that gives a value, as soon as its trace is there.
    void seekVisit(int step, int line, size_t visit);

signals:
    /// Another invocation is watched, or none.
    void invocationChanged();
    /// A trace or a cursor is another.
    void changed();

private:
    /// Where the cursor was put, in terms that mean something in other traces.
    struct Place
    {
        int step = -1;
        int line = 0;
        int visit = 0;  ///< From 0.
        int visits = 0; ///< Of that line in all.
    };

    std::vector<int> wantedSteps() const;
    int assemblyStep() const;
    std::optional<exec::Invocation> firstPixelWithNan() const;
    int selectedLine(const Followed &followed) const;
    int counterpartOf(const Place &place, const Followed &followed, bool exactly) const;
    void follow(Followed &followed) const;
    void outdate();
    void forget();
    void dropOutdated();

    Selection *m_selection;
    std::array<std::optional<exec::Invocation>, 6> m_invocations;
    std::vector<Followed> m_traces;
    std::vector<Place> m_places; ///< The cursor's, and those of a few events before it. Empty without a cursor.
    std::function<int(const Followed &)> m_seek; ///< Finds the event to go to in the leading trace, once that is there.
};

} // namespace passlens
