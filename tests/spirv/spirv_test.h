#pragma once

#include <QObject>

/// Each group of cases has a file of its own.
class SpirvTest : public QObject
{
    Q_OBJECT

private slots:
    void floatFunctions();
    void integerFunctions();
    void geometricFunctions();
    void packing();
    void matrices();
    void comparisonsWithNan();
    void preciseIsExact();

    void randomControlFlow();
    void plainLoopKeepsItsShape();
    void phisSwap();
    void casesFallThroughInAnyOrder();
    void branchesMeetBeforeTheirMerge();
    void largeSwitch();
    void longRunOfContinues();
    void discardAndUnreachable();

    void bufferLayouts();
    void compositesKeepTheValueThatWasLoaded();
    void largeCompositesStayInMemory();
    void compositeParametersAndInitialisers();
    void specialisationConstants();
    void atomicsAndArrayLength();

    void namesSurviveAndUnusedThingsGo();
    void varyings();
    void systemValues();
    void textures();
    void imagesAndBarriers();
    void origins();
    void examplesTranslate();

    void refusals_data();
    void refusals();
    void badSpecialisations();
};
