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

    void doubleFunctions();
    void wideIntegers();
    void wideOperationsThatGlslLacks();
    void wideBitFields();
    void wideSpecialisationConstants();

    void parametersOfEachKind();
    void functionsFollowTheirArguments();
    void variablePointersAreChosen();
    void variablePointersAreStored();
    void nullPointersInComposites();
    void deviceAddresses();
    void deviceAddressAsInput();
    void nonUniformArrays();

    void namesSurviveAndUnusedThingsGo();
    void varyings();
    void systemValues();
    void textures();
    void imagesAndBarriers();
    void origins();
    void examplesTranslate();

    void controlStage();
    void evaluationStage();
    void geometryStage();
    void drawParameters();
    void demoteMakesHelpers();

    void freeLocations();
    void wideAttributes();
    void openGlConventions();
    void looseUniforms();
    void atomicCounters();

    void copiesKeepTheirMemoryOperands();
    void compositesKeepTheirMemoryOperands();
    void nestedMembersMakeABlockCautious();
    void specialisationConstantsAreQuantised();
    void texelPointerIsNonUniform();
    void atomicLoadOfATexelWritesNothing();
    void signExtendOverridesTheSampledType();
    void storageImagesHaveNoLevels();

    void refusals_data();
    void refusals();
    void badSpecialisations();
};
