#pragma once

#include "compiler/follow/chronicle.h"
#include "views/common/worker.h"
#include "views/state/selection.h"

namespace passlens {

/// What the views that follow a value share: the stage's chronicle, the blame switch and the slice.
class Following : public QObject
{
    Q_OBJECT

public:
    explicit Following(Selection *selection);

    /// Null until chronicleReady(). It is made on a thread of its own, and only once somebody asks.
    std::shared_ptr<const Chronicle> chronicle();
    bool isBusy() const { return m_worker.isBusy() || m_slicer.isBusy(); }

    bool showsBlame() const { return m_blame; }
    void setBlame(bool on);

    bool isSlicing() const { return m_slicing; }
    void setSlicing(bool on);
    /// False for all lines while slicing is off or nothing is selected, and for those that only give structure.
    bool isOutsideSlice(const StepCode &code, int line);
    /// The lines of a source file that the slice came from, sorted. Empty if nothing is to be faded.
    std::vector<uint32_t> sourceLinesOfSlice(int file);

signals:
    void chronicleReady();
    void blameSwitched();
    void slicingSwitched();
    void sliceChanged();

private:
    struct Request
    {
        StepCode code;
        std::vector<int> roots;
    };

    /// By line. Empty if nothing is to be faded, and for a long listing until sliceChanged().
    const std::vector<bool> &sliceIn(const StepCode &code);
    std::vector<int> rootsIn(const StepCode &code) const;
    StepCode codeForSource() const;
    void sliceInBackground();
    void forgetSlices();

    Selection *m_selection;
    std::shared_ptr<const Chronicle> m_chronicle;
    bool m_blame = false;
    bool m_slicing = false;
    std::map<int, std::vector<bool>> m_slices; ///< By step.
    std::vector<Request> m_requests;           ///< Those that are being worked on.
    Worker m_worker;
    Worker m_slicer;
};

} // namespace passlens
