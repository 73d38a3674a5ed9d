#pragma once

#include "compiler/exec/preview/preview.h"
#include "compiler/exec/verify/check.h"
#include "compiler/pipeline/edits.h"

#include <QTest>

class ExecIrTest : public QObject
{
    Q_OBJECT

private slots:
    // exec_ir_test.cpp
    void computesAtEveryStep_data();
    void computesAtEveryStep();
    void sharesQuads_data();
    void sharesQuads();

    // preview_cases.cpp
    void listsInputs();
    void parsesNumbers();
    void usesTheChosenInputs();
    void usesAPictureAsATexture();
    void overridesATestsUniform();
    void tracesALoop();
    void marksTheFirstNan();
    void endsAnEndlessLoop();
    void reportsAnAccessOutOfBounds();
    void listsVertices();
    void stopsWhenCancelled();

    // check_cases.cpp
    void agreesDespite_data();
    void agreesDespite();
    void agreesOnTexels_data();
    void agreesOnTexels();
    void findsAWrongRule_data();
    void findsAWrongRule();
    void namesTheFirstValue();
    void findsAFaultInAnEarlierStage();
    void findsAStripThatEndsElsewhere();
    void leavesOutALoopThatAPassMadeEndless();
    void followsALongLoop();
    void seesWhatALaterDrawOverwrites();
    void countsOnlyWhatIsWritten();
    void triesTheUsersInputs();
};

using SubjectPointer = std::shared_ptr<const passlens::exec::Subject>;

/// GLSL without a version line gets one. A failure to compile is fatal.
SubjectPointer subjectOf(std::vector<passlens::SourceFile> files, const passlens::PipelineEdits &edits = {},
                         const char *profile = "gen9");
/// A step for each moment.
std::vector<passlens::exec::StepRef> stepsOf(const passlens::exec::Subject &subject);
passlens::exec::Float4 pixelOf(const passlens::exec::Preview &preview, int x, int y);
