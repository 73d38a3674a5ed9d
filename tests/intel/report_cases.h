#pragma once

#include <QObject>

/// What machine listings tell the views: who touches which bytes, the pressure, and the fields of a send.
class ReportCases : public QObject
{
    Q_OBJECT

private slots:
    void payloadsAndPlanesSpanRegisters();
    void partsOfAHeaderHaveTheirOwnDefinitions();
    void wideValuesAndHiddenOperands();
    void definitionsReachRoundALoopAndFromBothArms();
    void predicatedWriteLeavesTheOldValue();
    void pressureCoversALoop();
    void peaksStandOut();
    void sendIsTakenApart();
    void indirectSendSaysWhatIsChosenAtRunTime();
    void reportsAgreeWithTheCode_data();
    void reportsAgreeWithTheCode();
};
