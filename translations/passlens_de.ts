<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Analysis</name>
    <message>
        <source>block indices</source>
        <translation>Blockindizes</translation>
    </message>
    <message>
        <source>dominance</source>
        <translation>Dominanz</translation>
    </message>
    <message>
        <source>loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>liveness</source>
        <translation>Lebendigkeit</translation>
    </message>
</context>
<context>
    <name>AppearanceCommands</name>
    <message>
        <source>L&amp;arger Text</source>
        <translation>&amp;Schrift vergrößern</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Small&amp;er Text</source>
        <translation>Schrift v&amp;erkleinern</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>N&amp;ormale Schrift</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation>Dun&amp;kles Design</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Pro&amp;jektor</translation>
    </message>
    <message>
        <source>Ctrl+Alt+J</source>
        <translation>Ctrl+Alt+J</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>Eine neue Sprache wird beim nächsten Start wirksam.</translation>
    </message>
</context>
<context>
    <name>BlockItem</name>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>▴ %1 more</source>
        <translation>▴ %1 weitere</translation>
    </message>
    <message>
        <source>▾ %1 more</source>
        <translation>▾ %1 weitere</translation>
    </message>
    <message>
        <source>%L1 blocks, %L2 instructions</source>
        <translation>%L1 Blöcke, %L2 Befehle</translation>
    </message>
    <message>
        <source>Click to unfold</source>
        <translation>Zum Ausklappen klicken</translation>
    </message>
    <message>
        <source>Branches on line %1</source>
        <translation>Verzweigt in Zeile %1</translation>
    </message>
    <message>
        <source>Branches on lines %1–%2</source>
        <translation>Verzweigt in Zeilen %1–%2</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>{0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>the vertex, from 1, that starts primitive {0}</source>
        <translation>der Vertex (ab 1 gezählt) am Anfang von Primitiv {0}</translation>
    </message>
    <message>
        <source>whether the probe at line {0} passes</source>
        <translation>„Probe in Zeile {0} besteht“</translation>
    </message>
    <message>
        <source>the word at device address {0}</source>
        <translation>das Wort an der Geräteadresse {0}</translation>
    </message>
    <message>
        <source>{0} of texel {1}</source>
        <translation>{0} von Texel {1}</translation>
    </message>
    <message>
        <source>whether the {0} stage makes vertex {1}</source>
        <translation>„Stufe {0} erzeugt Vertex {1}“</translation>
    </message>
    <message>
        <source>whether pixel ({0}, {1}) is drawn</source>
        <translation>„Pixel ({0}, {1}) wird gezeichnet“</translation>
    </message>
    <message>
        <source>{0} of {1} vertex {2}</source>
        <translation>{0} von {1}-Vertex {2}</translation>
    </message>
    <message>
        <source>{0} of pixel ({1}, {2})</source>
        <translation>{0} von Pixel ({1}, {2})</translation>
    </message>
    <message>
        <source>{0} is not written, and should be {1}</source>
        <translation>{0} wird nicht geschrieben, sollte aber {1} sein</translation>
    </message>
    <message>
        <source>{0} is {1}, and should be {2}</source>
        <translation>{0} ist {1}, sollte aber {2} sein</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>after {0} step {1} ({2}) a loop runs out of budget that ended before, so that step may be wrong</source>
        <translation>nach {0}-Schritt {1} ({2}) erschöpft eine Schleife, die zuvor endete, ihr Budget; dieser Schritt könnte also falsch sein</translation>
    </message>
    <message>
        <source>no value could be compared, so the check has shown nothing</source>
        <translation>kein Wert ließ sich vergleichen, die Prüfung hat also nichts gezeigt</translation>
    </message>
    <message>
        <source>the log has no {0} shader</source>
        <translation>das Log hat keinen {0}-Shader</translation>
    </message>
    <message>
        <source>the pipeline has no {0} shader</source>
        <translation>die Pipeline hat keinen {0}-Shader</translation>
    </message>
    <message>
        <source>neither side has the step &apos;{0}&apos;</source>
        <translation>keine der beiden Seiten hat den Schritt &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation>{0} kann nicht geschrieben werden: {1}</translation>
    </message>
    <message>
        <source>--save-log needs a shader and one of Mesa&apos;s profiles, such as --profile mesa-skl</source>
        <translation>--save-log braucht einen Shader und ein Mesa-Profil, etwa --profile mesa-skl</translation>
    </message>
    <message>
        <source>--save-log would overwrite {0}, which is no log</source>
        <translation>--save-log würde {0} überschreiben, das kein Log ist</translation>
    </message>
    <message>
        <source>the log has no assembly, which Mesa prints with INTEL_DEBUG; show --step last prints the last NIR</source>
        <translation>das Log hat keinen Assemblercode, den Mesa mit INTEL_DEBUG ausgibt; show --step last gibt die letzte NIR aus</translation>
    </message>
    <message>
        <source>the step {0} has no &apos;{1}&apos;</source>
        <translation>der Schritt {0} enthält kein &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>a log is compared with one other log: compare A.log B.log</source>
        <translation>ein Log wird mit genau einem anderen Log verglichen: compare A.log B.log</translation>
    </message>
    <message>
        <source>neither log has a shader called &apos;{0}&apos;</source>
        <translation>keines der beiden Logs hat einen Shader namens &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>neither log has a {0} shader</source>
        <translation>keines der beiden Logs hat einen {0}-Shader</translation>
    </message>
    <message>
        <source>only compare takes --profile twice</source>
        <translation>nur compare nimmt --profile zweimal an</translation>
    </message>
    <message>
        <source>compare needs --profile twice, or else --original or --pinned</source>
        <translation>compare braucht zweimal --profile, oder aber --original oder --pinned</translation>
    </message>
    <message>
        <source>compare needs the files of a pipeline, or --list</source>
        <translation>compare braucht die Dateien einer Pipeline oder --list</translation>
    </message>
    <message>
        <source>{0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation>interner Fehler: {0}</translation>
    </message>
    <message>
        <source>{0} has another language or SIMD width, so there is no diff</source>
        <translation>{0} hat eine andere Sprache oder SIMD-Breite, daher gibt es keinen Diff</translation>
    </message>
    <message>
        <source>a log has no binding table</source>
        <translation>ein Log hat keine Binding-Tabelle</translation>
    </message>
    <message>
        <source>Mesa does not print its binding table</source>
        <translation>Mesa gibt seine Binding-Tabelle nicht aus</translation>
    </message>
    <message>
        <source>--html would overwrite {0}, which is no web page</source>
        <translation>--html würde {0} überschreiben, das keine Webseite ist</translation>
    </message>
    <message>
        <source>{0} is required</source>
        <translation>{0} ist erforderlich</translation>
    </message>
    <message>
        <source>a session has one comparison: --profile twice, --original or --pinned</source>
        <translation>eine Sitzung hat nur einen Vergleich: zweimal --profile, --original oder --pinned</translation>
    </message>
    <message>
        <source>run takes .shader_test files; for a session, use check</source>
        <translation>run nimmt .shader_test-Dateien an; verwenden Sie für eine Sitzung check</translation>
    </message>
    <message>
        <source>--dense does not go with --as json, whose keys are ids</source>
        <translation>--dense passt nicht zu --as json, dessen Schlüssel IDs sind</translation>
    </message>
</context>
<context>
    <name>CorpusModel</name>
    <message>
        <source>Helped</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Refused by both</source>
        <translation>Von beiden abgelehnt</translation>
    </message>
    <message>
        <source>from none</source>
        <translation>von null</translation>
    </message>
    <message>
        <source>%1%2 %</source>
        <translation>%1%2 %</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>%1, %2 stage</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>Both refuse it: %1</source>
        <translation>Beide lehnen ihn ab: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1: instructions %2, registers %3, spills %4</source>
        <translation>%1: Befehle %2, Register %3, Spills %4</translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation>%1 lehnt ihn ab: %2</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Identisch</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Which stage is “%1”?</source>
        <translation>Welche Stufe ist „%1“?</translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (%1);;All files (*)</source>
        <translation>Mesa-Logs (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Shaders, logs and sessions (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;Shader tests (%5);;Mesa&apos;s logs (%6);;IR text (%7);;Sessions (%8);;All files (*)</source>
        <translation>Shader, Logs und Sitzungen (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;Shader-Tests (%5);;Mesa-Logs (%6);;IR-Text (%7);;Sitzungen (%8);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>DivergenceOverlay</name>
    <message>
        <source>divergent branch</source>
        <translation>divergente Verzweigung</translation>
    </message>
    <message>
        <source>uniform branch</source>
        <translation>uniforme Verzweigung</translation>
    </message>
    <message>
        <source>All invocations that run %1 together go the same way.</source>
        <translation>Alle Invokationen, die %1 gemeinsam ausführen, nehmen denselben Weg.</translation>
    </message>
    <message>
        <source>divergent loop</source>
        <translation>divergente Schleife</translation>
    </message>
    <message>
        <source>Invocations may leave this loop in different iterations. The thread goes round until the last has left.</source>
        <translation>Invokationen können diese Schleife in verschiedenen Iterationen verlassen. Der Thread wiederholt sie, bis die letzte sie verlassen hat.</translation>
    </message>
    <message>
        <source>uniform loop</source>
        <translation>uniforme Schleife</translation>
    </message>
    <message>
        <source>All invocations that enter this loop together leave it in the same iteration.</source>
        <translation>Alle Invokationen, die diese Schleife gemeinsam betreten, verlassen sie in derselben Iteration.</translation>
    </message>
    <message>
        <source>%1 is under divergent control: because of %2, some invocations may wait while others run it.</source>
        <translation>%1 liegt in divergentem Kontrollfluss: Wegen %2 warten manche Invokationen womöglich, während andere den Block ausführen.</translation>
    </message>
    <message>
        <source>%1 is uniform: all invocations that compute it together get the same.</source>
        <translation>%1 ist uniform: Alle Invokationen, die den Wert gemeinsam berechnen, erhalten dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>%1 is divergent at its source: each invocation may have its own.</source>
        <translation>%1 ist von sich aus divergent: Jede Invokation kann ihren eigenen Wert haben.</translation>
    </message>
    <message>
        <source>%1 is divergent because its operand %2 is.</source>
        <translation>%1 ist divergent, weil sein Operand %2 es ist.</translation>
    </message>
    <message>
        <source>%1 is divergent because invocations part in %2, and come here by different ways.</source>
        <translation>%1 ist divergent, weil sich die Invokationen in %2 trennen und auf verschiedenen Wegen hierher gelangen.</translation>
    </message>
    <message>
        <source>%1 is divergent because it reads %2 after a loop that invocations leave in different iterations.</source>
        <translation>%1 ist divergent, weil es %2 nach einer Schleife liest, die die Invokationen in verschiedenen Iterationen verlassen.</translation>
    </message>
    <message>
        <source>%1 is divergent because what it reads was stored from a divergent value, or by only some invocations.</source>
        <translation>%1 ist divergent, weil das Gelesene aus einem divergenten Wert stammt oder nur von manchen Invokationen gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 counts as divergent because it comes through a call. Inlining will tell more.</source>
        <translation>%1 gilt als divergent, weil es über einen Aufruf kommt. Genaueres zeigt sich nach dem Inlining.</translation>
    </message>
    <message>
        <source>Mesa marks %1 as divergent.</source>
        <translation>Mesa markiert %1 als divergent.</translation>
    </message>
    <message>
        <source>Invocations may leave %1 by different edges. The thread then takes both in turn.</source>
        <translation>Invokationen können %1 über verschiedene Kanten verlassen. Der Thread nimmt dann beide nacheinander.</translation>
    </message>
    <message>
        <source>Select a value to see why it is divergent.</source>
        <translation>Wählen Sie einen Wert aus, um zu sehen, warum er divergent ist.</translation>
    </message>
    <message>
        <source>Here only branches are marked, after the IR that they came from. Go to the IR for values.</source>
        <translation>Hier sind nur Verzweigungen markiert, gemäß der IR, aus der sie stammen. Gehen Sie für Werte zur IR.</translation>
    </message>
    <message>
        <source>The values have the marks that Mesa printed, and the rest follows from those.</source>
        <translation>Die Werte tragen die Markierungen, die Mesa ausgegeben hat; alles Weitere folgt daraus.</translation>
    </message>
    <message>
        <source>No divergence: Mesa prints it only in dumps that follow its own analysis.</source>
        <translation>Keine Angaben zur Divergenz: Mesa gibt sie nur in Dumps aus, die auf seine eigene Analyse folgen.</translation>
    </message>
    <message>
        <source>No divergence: this IR is not valid.</source>
        <translation>Keine Angaben zur Divergenz: Diese IR ist ungültig.</translation>
    </message>
    <message>
        <source>No divergence: %1 is not analysed. Go to a step of the IR or of NIR.</source>
        <translation>Keine Angaben zur Divergenz: %1 wird nicht analysiert. Gehen Sie zu einem Schritt in IR oder NIR.</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>This SPIR-V module cannot be disassembled.</source>
        <translation>Dieses SPIR-V-Modul lässt sich nicht disassemblieren.</translation>
    </message>
    <message>
        <source>A log is read-only.</source>
        <translation>Ein Log ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is a SPIR-V binary, which is never overwritten with text.</source>
        <translation>Es ist eine SPIR-V-Binärdatei, und die wird nie mit Text überschrieben.</translation>
    </message>
</context>
<context>
    <name>DominatorOverlay</name>
    <message>
        <source>Select a block to see what dominates it, and what it dominates.</source>
        <translation>Wählen Sie einen Block aus, um seine Dominatoren und die von ihm dominierten Blöcke zu sehen.</translation>
    </message>
    <message>
        <source>%1 dominates %2: every path from the entry to %2 passes through %1.</source>
        <translation>%1 dominiert %2: Jeder Pfad vom Eintritt nach %2 führt durch %1.</translation>
    </message>
    <message>
        <source>%1 is strictly dominated by {%2}, and strictly dominates {%3}.</source>
        <translation>%1 wird von {%2} strikt dominiert und dominiert {%3} strikt.</translation>
    </message>
    <message>
        <source>▲ dominator</source>
        <translation>▲ Dominator</translation>
    </message>
    <message>
        <source>▼ dominated</source>
        <translation>▼ dominiert</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>No path leads to %1, so it is not in the dominator tree.</source>
        <translation>Kein Pfad führt zu %1, daher fehlt der Block im Dominatorbaum.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>%1 is the function&apos;s entry, and so the root of its dominator tree.</source>
        <translation>%1 ist der Eintritt der Funktion und damit die Wurzel ihres Dominatorbaums.</translation>
    </message>
    <message>
        <source>idom %1</source>
        <translation>idom %1</translation>
    </message>
    <message>
        <source>%1 is the immediate dominator of %2: the last block that every path to %2 passes through.</source>
        <translation>%1 ist der unmittelbare Dominator von %2: der letzte Block, durch den jeder Pfad nach %2 führt.</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>EdgeItem</name>
    <message>
        <source>T</source>
        <comment>true</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>F</source>
        <comment>false</comment>
        <translation>F</translation>
    </message>
</context>
<context>
    <name>Eu</name>
    <message>
        <source>the instruction has channels that a SIMD{0} thread lacks</source>
        <translation>der Befehl hat Kanäle, die einem SIMD{0}-Thread fehlen</translation>
    </message>
    <message>
        <source>only a branch can be executed on 32 channels at once</source>
        <translation>nur ein Sprung kann auf 32 Kanälen zugleich ausgeführt werden</translation>
    </message>
    <message>
        <source>a branch must be for all of the thread&apos;s channels</source>
        <translation>ein Sprung muss für alle Kanäle des Threads gelten</translation>
    </message>
    <message>
        <source>cannot execute an operand of this instruction</source>
        <translation>ein Operand dieses Befehls ist nicht ausführbar</translation>
    </message>
    <message>
        <source>the thread has not copied the number of its shared memory to sr0.1</source>
        <translation>der Thread hat die Nummer seines gemeinsamen Speichers nicht nach sr0.1 kopiert</translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s scratch memory</source>
        <translation>die Nachricht nennt nicht den Scratch-Speicher des Threads</translation>
    </message>
    <message>
        <source>the block lies past the thread&apos;s scratch memory</source>
        <translation>der Block liegt jenseits des Scratch-Speichers des Threads</translation>
    </message>
    <message>
        <source>the code does not start with a comment that names its stage</source>
        <translation>der Code beginnt nicht mit einem Kommentar, der seine Stufe nennt</translation>
    </message>
    <message>
        <source>cannot set up a thread from &apos;{0}&apos;</source>
        <translation>aus &apos;{0}&apos; lässt sich kein Thread einrichten</translation>
    </message>
    <message>
        <source>this generation has no scalar threads for this stage, so the second line must say &apos;{0}&apos;</source>
        <translation>diese Generation hat für diese Stufe keine skalaren Threads, daher muss in der zweiten Zeile &apos;{0}&apos; stehen</translation>
    </message>
    <message>
        <source>the instruction lacks an operand</source>
        <translation>dem Befehl fehlt ein Operand</translation>
    </message>
    <message>
        <source>unknown instruction &apos;{0}&apos;</source>
        <translation>unbekannter Befehl &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>expected an execution size, and found &apos;{0}&apos;</source>
        <translation>Ausführungsbreite erwartet, aber &apos;{0}&apos; gefunden</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must name the flag of the predicate</source>
        <translation>&apos;{0}&apos; muss das Flag des Prädikats nennen</translation>
    </message>
    <message>
        <source>there is no label &apos;{0}&apos;</source>
        <translation>es gibt keine Marke &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>cannot read &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; ist nicht lesbar</translation>
    </message>
    <message>
        <source>the label &apos;{0}&apos; is defined twice</source>
        <translation>die Marke &apos;{0}&apos; ist doppelt definiert</translation>
    </message>
    <message>
        <source>the header names another target than the descriptor</source>
        <translation>der Header nennt ein anderes Ziel als der Deskriptor</translation>
    </message>
    <message>
        <source>unknown message {0} to unit {1} from a {2} shader on {3}</source>
        <translation>unbekannte Nachricht {0} an Einheit {1} von einem {2}-Shader auf {3}</translation>
    </message>
    <message>
        <source>a thread ends with a URB write, a target write or a message to the thread spawner</source>
        <translation>ein Thread endet mit dem Schreiben in den URB oder ein Renderziel oder mit einer Nachricht an den Thread-Spawner</translation>
    </message>
    <message>
        <source>the reply has no register to go to</source>
        <translation>für die Antwort gibt es kein Zielregister</translation>
    </message>
    <message>
        <source>the message reaches past r127</source>
        <translation>die Nachricht reicht über r127 hinaus</translation>
    </message>
    <message>
        <source>the message is for {0} channels, and the send has {1}</source>
        <translation>die Nachricht gilt für {0} Kanäle, das Send hat aber {1}</translation>
    </message>
    <message>
        <source>the message is for the other half of the channels</source>
        <translation>die Nachricht gilt für die andere Hälfte der Kanäle</translation>
    </message>
    <message>
        <source>the payload has {0} registers, and the message takes {1}</source>
        <translation>die Payload hat {0} Register, die Nachricht braucht aber {1}</translation>
    </message>
    <message>
        <source>the reply has {0} registers, and the message gives {1}</source>
        <translation>die Antwort hat {0} Register, die Nachricht liefert aber {1}</translation>
    </message>
    <message>
        <source>the sampler takes at most 11 registers</source>
        <translation>der Sampler nimmt höchstens 11 Register an</translation>
    </message>
    <message>
        <source>a second colour, and each target after the first, needs a header</source>
        <translation>eine zweite Farbe und jedes Renderziel nach dem ersten brauchen einen Header</translation>
    </message>
    <message>
        <source>in this generation a shader that kills pixels names the others in a header</source>
        <translation>in dieser Generation nennt ein Shader, der Pixel verwirft, die übrigen in einem Header</translation>
    </message>
    <message>
        <source>in this generation a target write has no header</source>
        <translation>in dieser Generation hat das Schreiben in ein Renderziel keinen Header</translation>
    </message>
    <message>
        <source>the extended descriptor names another target than the descriptor</source>
        <translation>der erweiterte Deskriptor nennt ein anderes Ziel als der Deskriptor</translation>
    </message>
    <message>
        <source>surface {0} is not a render target</source>
        <translation>Surface {0} ist kein Renderziel</translation>
    </message>
    <message>
        <source>the write that ends a thread must be marked as the last</source>
        <translation>der Schreibzugriff, der einen Thread beendet, muss als letzter markiert sein</translation>
    </message>
    <message>
        <source>in this generation a fence must ask for a reply</source>
        <translation>in dieser Generation muss ein Fence eine Antwort anfordern</translation>
    </message>
    <message>
        <source>in this generation a typed message needs a header</source>
        <translation>in dieser Generation braucht eine typisierte Nachricht einen Header</translation>
    </message>
    <message>
        <source>in this generation a typed message has no header</source>
        <translation>in dieser Generation hat eine typisierte Nachricht keinen Header</translation>
    </message>
    <message>
        <source>the reply&apos;s length does not fit the channels that the header asks for</source>
        <translation>die Länge der Antwort passt nicht zu den Kanälen, die der Header anfordert</translation>
    </message>
    <message>
        <source>in this generation the header must not pass on bits 4:0 of r0.3</source>
        <translation>in dieser Generation darf der Header die Bits 4:0 von r0.3 nicht weitergeben</translation>
    </message>
    <message>
        <source>this generation has only 16 samplers</source>
        <translation>diese Generation hat nur 16 Sampler</translation>
    </message>
    <message>
        <source>sampler {0} is not bound</source>
        <translation>Sampler {0} ist nicht gebunden</translation>
    </message>
    <message>
        <source>an earlier instruction may not have finished with {0}: this one must wait for {1}</source>
        <translation>ein früherer Befehl ist mit {0} womöglich noch nicht fertig: dieser muss auf {1} warten</translation>
    </message>
    <message>
        <source>surface {0} is not bound to anything that this message can use</source>
        <translation>Surface {0} ist an nichts gebunden, was diese Nachricht verwenden kann</translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s barrier and the threads that share it</source>
        <translation>die Nachricht nennt nicht die Barriere des Threads und die Threads, die sie teilen</translation>
    </message>
    <message>
        <source>an indirect operand is not aligned, or lies outside the registers</source>
        <translation>ein indirekter Operand ist nicht ausgerichtet oder liegt außerhalb der Register</translation>
    </message>
    <message>
        <source>a0.2 does not hold the extended descriptor that the text last moved there</source>
        <translation>a0.2 enthält nicht den erweiterten Deskriptor, den der Text zuletzt dorthin kopiert hat</translation>
    </message>
    <message>
        <source>the thread waits at a barrier that it has not signalled</source>
        <translation>der Thread wartet an einer Barriere, die er nicht signalisiert hat</translation>
    </message>
    <message>
        <source>a run-time value has changed the lengths in the descriptor</source>
        <translation>ein Laufzeitwert hat die Längen im Deskriptor verändert</translation>
    </message>
    <message>
        <source>the thread ends while some channels still wait at a branch</source>
        <translation>der Thread endet, während einige Kanäle noch an einem Sprung warten</translation>
    </message>
    <message>
        <source>input {0} is read from dword {1}, and the stage before writes it to {2}</source>
        <translation>Eingabe {0} wird aus Dword {1} gelesen, die vorherige Stufe schreibt sie aber nach {2}</translation>
    </message>
    <message>
        <source>vertices of {0} slots are read from slot {1}, and the stage before writes vertices of {2} slots from slot {3}</source>
        <translation>Vertices mit {0} Slots werden ab Slot {1} gelesen, die vorherige Stufe schreibt aber Vertices mit {2} Slots ab Slot {3}</translation>
    </message>
    <message>
        <source>this &apos;if&apos; has no &apos;endif&apos;</source>
        <translation>dieses &apos;if&apos; hat kein &apos;endif&apos;</translation>
    </message>
    <message>
        <source>this branch must go forwards, and no further by JIP than by UIP</source>
        <translation>dieser Sprung muss vorwärts gehen, und mit JIP nicht weiter als mit UIP</translation>
    </message>
    <message>
        <source>JIP lies past the end of the block, where other channels may be waiting</source>
        <translation>JIP liegt hinter dem Ende des Blocks, wo andere Kanäle warten könnten</translation>
    </message>
    <message>
        <source>this &apos;else&apos; has no &apos;if&apos;</source>
        <translation>dieses &apos;else&apos; hat kein &apos;if&apos;</translation>
    </message>
    <message>
        <source>this &apos;endif&apos; has no &apos;if&apos;</source>
        <translation>dieses &apos;endif&apos; hat kein &apos;if&apos;</translation>
    </message>
    <message>
        <source>&apos;if&apos; must name the start of its other arm, and then its &apos;endif&apos;</source>
        <translation>&apos;if&apos; muss den Anfang seines anderen Zweigs nennen und dann sein &apos;endif&apos;</translation>
    </message>
    <message>
        <source>&apos;else&apos; must name its &apos;endif&apos;</source>
        <translation>&apos;else&apos; muss sein &apos;endif&apos; nennen</translation>
    </message>
    <message>
        <source>UIP must be the &apos;while&apos; of the innermost loop</source>
        <translation>UIP muss das &apos;while&apos; der innersten Schleife sein</translation>
    </message>
    <message>
        <source>&apos;while&apos; must go back to the start of a loop that holds only whole blocks</source>
        <translation>&apos;while&apos; muss zum Anfang einer Schleife zurückspringen, die nur ganze Blöcke enthält</translation>
    </message>
    <message>
        <source>this generation has no &apos;{0}&apos;</source>
        <translation>diese Generation hat kein &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this generation has no dependency annotations</source>
        <translation>diese Generation hat keine Abhängigkeitsannotationen</translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has two labels</source>
        <translation>in dieser Generation hat &apos;else&apos; zwei Marken</translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has one label</source>
        <translation>in dieser Generation hat &apos;else&apos; eine Marke</translation>
    </message>
    <message>
        <source>in this generation a send&apos;s unit is in its extended descriptor</source>
        <translation>in dieser Generation steht die Einheit eines Sends in seinem erweiterten Deskriptor</translation>
    </message>
    <message>
        <source>in this generation a send names its unit, as &apos;send.smpl&apos; does</source>
        <translation>in dieser Generation nennt ein Send seine Einheit, wie in &apos;send.smpl&apos;</translation>
    </message>
    <message>
        <source>this generation has no send with two payloads</source>
        <translation>diese Generation hat kein Send mit zwei Payloads</translation>
    </message>
    <message>
        <source>in this generation bits 15:12 of the extended descriptor must come from a0.2</source>
        <translation>in dieser Generation müssen die Bits 15:12 des erweiterten Deskriptors aus a0.2 kommen</translation>
    </message>
    <message>
        <source>bit 5 of the extended descriptor in a0.2 must say whether the thread ends</source>
        <translation>Bit 5 des erweiterten Deskriptors in a0.2 muss angeben, ob der Thread endet</translation>
    </message>
    <message>
        <source>this generation has no type :{0}</source>
        <translation>diese Generation hat keinen Typ :{0}</translation>
    </message>
    <message>
        <source>in this generation the second source cannot be a byte</source>
        <translation>in dieser Generation darf der zweite Quelloperand kein Byte sein</translation>
    </message>
    <message>
        <source>this generation has no 64-bit immediates</source>
        <translation>diese Generation hat keine 64-Bit-Direktwerte</translation>
    </message>
    <message>
        <source>in this generation &apos;math&apos; takes no immediate</source>
        <translation>in dieser Generation nimmt &apos;math&apos; keinen Direktwert an</translation>
    </message>
    <message>
        <source>in this generation a logic instruction cannot invert a source</source>
        <translation>in dieser Generation kann ein Logikbefehl keinen Quelloperanden invertieren</translation>
    </message>
    <message>
        <source>in this generation a &apos;cmp&apos; without a destination needs the option &apos;Switch&apos;</source>
        <translation>in dieser Generation braucht ein &apos;cmp&apos; ohne Ziel die Option &apos;Switch&apos;</translation>
    </message>
    <message>
        <source>this generation reads only a word of the second factor</source>
        <translation>diese Generation liest nur ein Wort des zweiten Faktors</translation>
    </message>
    <message>
        <source>this generation cannot multiply two dwords</source>
        <translation>diese Generation kann nicht zwei Dwords multiplizieren</translation>
    </message>
    <message>
        <source>in this generation the product of a dword and a word takes no source modifier</source>
        <translation>in dieser Generation erlaubt das Produkt aus Dword und Wort keinen Quellmodifikator</translation>
    </message>
    <message>
        <source>in this generation the destination&apos;s two halves must have equally many channels</source>
        <translation>in dieser Generation müssen beide Hälften des Ziels gleich viele Kanäle haben</translation>
    </message>
    <message>
        <source>in this generation a destination of two registers needs sources of two</source>
        <translation>in dieser Generation braucht ein Ziel aus zwei Registern auch Quelloperanden aus zweien</translation>
    </message>
    <message>
        <source>an instruction that ends out of order needs a token</source>
        <translation>ein Befehl, der außer der Reihe endet, braucht ein Token</translation>
    </message>
    <message>
        <source>only &apos;send&apos; and &apos;math&apos; take a token</source>
        <translation>nur &apos;send&apos; und &apos;math&apos; nehmen ein Token an</translation>
    </message>
    <message>
        <source>one instruction cannot have both of these annotations</source>
        <translation>ein Befehl kann nicht beide Annotationen zugleich haben</translation>
    </message>
    <message>
        <source>the message that ends a thread must wait for @1</source>
        <translation>die Nachricht, die einen Thread beendet, muss auf @1 warten</translation>
    </message>
    <message>
        <source>the accumulator, which line {0} writes, must be cleared before the thread ends</source>
        <translation>der Akkumulator, den Zeile {0} schreibt, muss vor dem Ende des Threads gelöscht werden</translation>
    </message>
    <message>
        <source>a send without a mask or a predicate runs here even when no channel has computed its descriptor</source>
        <translation>ein Send ohne Maske oder Prädikat läuft hier auch dann, wenn kein Kanal seinen Deskriptor berechnet hat</translation>
    </message>
    <message>
        <source>&apos;cmp&apos; needs a condition</source>
        <translation>&apos;cmp&apos; braucht eine Bedingung</translation>
    </message>
    <message>
        <source>&apos;sel&apos; needs either a predicate or a condition</source>
        <translation>&apos;sel&apos; braucht entweder ein Prädikat oder eine Bedingung</translation>
    </message>
    <message>
        <source>&apos;pln&apos; needs 8 or 16 channels, an aligned plane, and weights in whole registers</source>
        <translation>&apos;pln&apos; braucht 8 oder 16 Kanäle, eine ausgerichtete Ebene und Gewichte in ganzen Registern</translation>
    </message>
    <message>
        <source>a division of integers takes no source modifier</source>
        <translation>eine Ganzzahldivision erlaubt keinen Quellmodifikator</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; converts between :f and a word</source>
        <translation>&apos;{0}&apos; konvertiert zwischen :f und einem Wort</translation>
    </message>
    <message>
        <source>the accumulator has only eight channels for integers</source>
        <translation>der Akkumulator hat für Ganzzahlen nur acht Kanäle</translation>
    </message>
    <message>
        <source>float and integer sources are mixed</source>
        <translation>Float- und Ganzzahloperanden sind gemischt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only integers</source>
        <translation>&apos;{0}&apos; nimmt nur Ganzzahlen an</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only floats</source>
        <translation>&apos;{0}&apos; nimmt nur Floats an</translation>
    </message>
    <message>
        <source>doubles and narrower floats are mixed</source>
        <translation>Doubles und schmalere Floats sind gemischt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no 64-bit form</source>
        <translation>&apos;{0}&apos; hat keine 64-Bit-Form</translation>
    </message>
    <message>
        <source>nothing converts directly between 64 bits and a byte or a half float</source>
        <translation>zwischen 64 Bit und einem Byte oder Half-Float gibt es keine direkte Konvertierung</translation>
    </message>
    <message>
        <source>the instruction has no room for this immediate</source>
        <translation>der Befehl hat keinen Platz für diesen Direktwert</translation>
    </message>
    <message>
        <source>a three-source instruction writes at a stride of 1 or 2, from a multiple of 8 bytes</source>
        <translation>ein Befehl mit drei Quelloperanden schreibt mit Schrittweite 1 oder 2, ab einem Vielfachen von 8 Bytes</translation>
    </message>
    <message>
        <source>a three-source instruction cannot convert between floats and integers</source>
        <translation>ein Befehl mit drei Quelloperanden kann nicht zwischen Floats und Ganzzahlen konvertieren</translation>
    </message>
    <message>
        <source>in this generation a three-source instruction has no vertical stride of {0}</source>
        <translation>in dieser Generation hat ein Befehl mit drei Quelloperanden keine vertikale Schrittweite {0}</translation>
    </message>
    <message>
        <source>the third source cannot be the accumulator</source>
        <translation>der dritte Quelloperand darf nicht der Akkumulator sein</translation>
    </message>
    <message>
        <source>a three-source instruction has no indirect operand</source>
        <translation>ein Befehl mit drei Quelloperanden hat keinen indirekten Operanden</translation>
    </message>
    <message>
        <source>in this generation a three-source instruction takes only general registers</source>
        <translation>in dieser Generation nimmt ein Befehl mit drei Quelloperanden nur allgemeine Register an</translation>
    </message>
    <message>
        <source>a three-source instruction cannot repeat one double</source>
        <translation>ein Befehl mit drei Quelloperanden kann ein einzelnes Double nicht wiederholen</translation>
    </message>
    <message>
        <source>the operands of a three-source instruction are scalars or have no gaps</source>
        <translation>die Operanden eines Befehls mit drei Quelloperanden sind Skalare oder lückenlos</translation>
    </message>
    <message>
        <source>a region is wider than the execution size</source>
        <translation>eine Region ist breiter als die Ausführungsbreite</translation>
    </message>
    <message>
        <source>a region of one row needs a vertical stride of its width times its horizontal stride</source>
        <translation>eine einzeilige Region braucht als vertikale Schrittweite ihre Breite mal ihre horizontale Schrittweite</translation>
    </message>
    <message>
        <source>a region of width 1 needs a horizontal stride of 0</source>
        <translation>eine Region der Breite 1 braucht die horizontale Schrittweite 0</translation>
    </message>
    <message>
        <source>a region without strides needs a width of 1</source>
        <translation>eine Region ohne Schrittweiten braucht die Breite 1</translation>
    </message>
    <message>
        <source>a row of a region crosses into the next register</source>
        <translation>eine Zeile einer Region reicht ins nächste Register</translation>
    </message>
    <message>
        <source>a destination&apos;s stride cannot be 0</source>
        <translation>die Schrittweite eines Ziels darf nicht 0 sein</translation>
    </message>
    <message>
        <source>the destination touches more than two registers</source>
        <translation>das Ziel berührt mehr als zwei Register</translation>
    </message>
    <message>
        <source>a source touches more than two registers</source>
        <translation>ein Quelloperand berührt mehr als zwei Register</translation>
    </message>
    <message>
        <source>a destination that is narrower than the sources must keep their stride and alignment of {0} bytes</source>
        <translation>ein Ziel, das schmaler ist als die Quelloperanden, muss deren Schrittweite und Ausrichtung von {0} Bytes einhalten</translation>
    </message>
    <message>
        <source>a message needs a payload</source>
        <translation>eine Nachricht braucht eine Payload</translation>
    </message>
    <message>
        <source>the extended descriptor counts a second payload that the send does not name</source>
        <translation>der erweiterte Deskriptor zählt eine zweite Payload, die das Send nicht nennt</translation>
    </message>
    <message>
        <source>the two payloads overlap</source>
        <translation>die beiden Payloads überlappen sich</translation>
    </message>
    <message>
        <source>a reply that overlaps its payload must not reach r127</source>
        <translation>eine Antwort, die ihre Payload überlappt, darf nicht bis r127 reichen</translation>
    </message>
    <message>
        <source>the message that ends a thread must come from r112 or above</source>
        <translation>die Nachricht, die einen Thread beendet, muss aus r112 oder höher kommen</translation>
    </message>
    <message>
        <source>the message that ends a thread cannot have a reply</source>
        <translation>die Nachricht, die einen Thread beendet, kann keine Antwort haben</translation>
    </message>
    <message>
        <source>an operand reaches r{0}, and the last register is r127</source>
        <translation>ein Operand reicht bis r{0}, das letzte Register ist aber r127</translation>
    </message>
    <message>
        <source>the instruction after &apos;math.pow&apos; must not write two registers</source>
        <translation>der Befehl nach &apos;math.pow&apos; darf nicht zwei Register schreiben</translation>
    </message>
    <message>
        <source>the last instruction does not end the thread</source>
        <translation>der letzte Befehl beendet den Thread nicht</translation>
    </message>
    <message>
        <source>the entry counts {0} vertices, and has room for {1}</source>
        <translation>der Eintrag zählt {0} Vertices, hat aber Platz für {1}</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Loops and phis</source>
        <translation>Schleifen und Phis</translation>
    </message>
    <message>
        <source>A variable that a loop changes becomes a phi at the loop&apos;s head. Click any line to see what it came from and what it became, and any pixel of the preview to see its values.</source>
        <translation>Eine Variable, die in einer Schleife geändert wird, wird zu einem Phi am Schleifenkopf. Klicken Sie auf eine Zeile, um zu sehen, woher sie kommt und was aus ihr wird, und auf ein Pixel der Vorschau, um seine Werte zu sehen.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>The IR has only ifs, so a case that falls through sets a flag for the next.</source>
        <translation>Die IR kennt nur Ifs, daher setzt ein Fall, der in den nächsten durchfällt, für diesen ein Flag.</translation>
    </message>
    <message>
        <source>Inlining</source>
        <translation>Inlining</translation>
    </message>
    <message>
        <source>A call becomes a copy of the function, once its early return is gone.</source>
        <translation>Ein Aufruf wird zu einer Kopie der Funktion, sobald ihr vorzeitiges return beseitigt ist.</translation>
    </message>
    <message>
        <source>Struct splitting</source>
        <translation>Zerlegen von Strukturen</translation>
    </message>
    <message>
        <source>Each member becomes a variable, and the unused ones then die.</source>
        <translation>Jedes Feld wird zu einer Variablen, und die unbenutzten entfallen danach.</translation>
    </message>
    <message>
        <source>Folding and algebra</source>
        <translation>Faltung und Algebra</translation>
    </message>
    <message>
        <source>Rules simplify arithmetic, but leave what is precise alone.</source>
        <translation>Regeln vereinfachen die Arithmetik, lassen aber unberührt, was precise ist.</translation>
    </message>
    <message>
        <source>Common subexpressions</source>
        <translation>Gemeinsame Teilausdrücke</translation>
    </message>
    <message>
        <source>What is written twice is computed once.</source>
        <translation>Was zweimal dasteht, wird einmal berechnet.</translation>
    </message>
    <message>
        <source>If to select</source>
        <translation>Vom If zum Select</translation>
    </message>
    <message>
        <source>Two cheap branches both run, and a select keeps one result.</source>
        <translation>Zwei billige Zweige laufen beide, und ein Select behält eines der Ergebnisse.</translation>
    </message>
    <message>
        <source>Unrolling</source>
        <translation>Abrollen</translation>
    </message>
    <message>
        <source>A loop with a known trip count becomes copies of its body.</source>
        <translation>Eine Schleife mit bekannter Durchlaufzahl wird zu Kopien ihres Rumpfs.</translation>
    </message>
    <message>
        <source>A variable index</source>
        <translation>Ein variabler Index</translation>
    </message>
    <message>
        <source>Registers have no address, so the index picks among the elements.</source>
        <translation>Register haben keine Adresse, daher wählt der Index unter den Elementen aus.</translation>
    </message>
    <message>
        <source>A matrix transform</source>
        <translation>Eine Matrixtransformation</translation>
    </message>
    <message>
        <source>The columns of a uniform matrix become loads at byte offsets.</source>
        <translation>Die Spalten einer Uniform-Matrix werden zu Ladebefehlen mit Byte-Offsets.</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>A workgroup sums 64 numbers in halves, with barriers in between.</source>
        <translation>Eine Arbeitsgruppe summiert 64 Zahlen durch fortgesetztes Halbieren, mit Barrieren dazwischen.</translation>
    </message>
    <message>
        <source>Texture lowering</source>
        <translation>Textur-Lowering</translation>
    </message>
    <message>
        <source>What the hardware&apos;s sampler lacks is computed in the shader.</source>
        <translation>Was dem Sampler der Hardware fehlt, wird im Shader berechnet.</translation>
    </message>
    <message>
        <source>Function parameters</source>
        <translation>Funktionsparameter</translation>
    </message>
    <message>
        <source>A GPU has no call stack, so each call becomes a copy of its function. A value parameter becomes the caller&apos;s SSA value. A pointer parameter, which is how out, inout, samplers and images are passed, becomes the caller&apos;s deref: only then can tex tell which sampler it uses. The remarks under the IR list each binding, and the previous step has the functions, with their load_param and deref_param.</source>
        <translation>Eine GPU hat keinen Aufrufstapel, daher wird jeder Aufruf zu einer Kopie seiner Funktion. Ein Wertparameter wird zum SSA-Wert des Aufrufers. Ein Zeigerparameter – so werden out, inout, Sampler und Images übergeben – wird zum Deref des Aufrufers: Erst dann weiß tex, welchen Sampler es verwendet. Die Anmerkungen unter der IR nennen jede Bindung, und der vorherige Schritt enthält die Funktionen mit ihren load_param und deref_param.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Patch-Größe</translation>
    </message>
    <message>
        <source>In the evaluation stage gl_PatchVerticesIn is the number of vertices that the control stage writes, so it becomes 4, and opt_loop_unroll can unroll the loop. In the control stage it is the size of the patch that is drawn, which Options gives as 3. Clear that field and pick the tesc tab: the load and the loop stay, and the step says why.</source>
        <translation>In der Evaluation-Stufe ist gl_PatchVerticesIn die Zahl der Vertices, die die Control-Stufe schreibt. Es wird also zu 4, und opt_loop_unroll kann die Schleife abrollen. In der Control-Stufe ist es die Größe des gezeichneten Patches, die unter „Optionen“ mit 3 angegeben ist. Leeren Sie dieses Feld und wählen Sie den Reiter tesc: Ladebefehl und Schleife bleiben, und der Schritt nennt den Grund.</translation>
    </message>
    <message>
        <source>Workgroup size</source>
        <translation>Größe der Arbeitsgruppe</translation>
    </message>
    <message>
        <source>The hardware tells an invocation only its workgroup and its place in it. The global id and the local index are computed from those and from the workgroup&apos;s size, which is a constant. Here the width is a specialisation constant: change Constant 0 in Options, and see the constants follow.</source>
        <translation>Die Hardware teilt einer Invokation nur ihre Arbeitsgruppe und ihren Platz darin mit. Die globale ID und der lokale Index werden daraus und aus der Größe der Arbeitsgruppe berechnet, die eine Konstante ist. Hier ist die Breite eine Spezialisierungskonstante: Ändern Sie „Konstante 0“ unter „Optionen“ und sehen Sie, wie die Konstanten folgen.</translation>
    </message>
    <message>
        <source>Samplers in arrays of structs</source>
        <translation>Sampler in Arrays von Strukturen</translation>
    </message>
    <message>
        <source>Hardware knows a sampler only by its index in a table. Each chain of members and indices becomes a constant base (texture), at most one run-time offset, and the size of the array (range). Click a texture instruction to see in Bindings which entries it can reach. Intel code indexes through a0, and TGSI through ADDR.</source>
        <translation>Die Hardware kennt einen Sampler nur als Index in einer Tabelle. Jede Kette von Feldern und Indizes wird zu einer konstanten Basis (texture), höchstens einem Laufzeit-Offset und der Größe des Arrays (range). Klicken Sie auf einen Texturbefehl, um unter „Bindings“ zu sehen, welche Einträge er erreichen kann. Intel-Code indiziert über a0, TGSI über ADDR.</translation>
    </message>
    <message>
        <source>TGSI input and output arrays</source>
        <translation>Ein- und Ausgabe-Arrays in TGSI</translation>
    </message>
    <message>
        <source>An array that is indexed at run time becomes one ranged declaration with an array id, and each indirect access names that id, so a reader can tell the per-patch array from the per-vertex one. Choose the profile tgsi-basic to see a declaration for each register, and no ids.</source>
        <translation>Ein zur Laufzeit indiziertes Array wird zu einer einzigen Bereichsdeklaration mit einer Array-ID, und jeder indirekte Zugriff nennt diese ID. So lässt sich beim Lesen das Array des Patches von dem der Vertices unterscheiden. Wählen Sie das Profil tgsi-basic, um eine Deklaration je Register und keine IDs zu sehen.</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Linken</translation>
    </message>
    <message>
        <source>remove_unused_varyings drops the outputs that the next stage does not read, and the code that computed them dies. Nothing ever read reflected. To see why tint goes too, pick the frag tab and link_constant_varyings, which moves the constant there. Before that, link_varyings matches inputs to outputs by name, and afterwards compact_varyings packs uv and fog into one location.</source>
        <translation>remove_unused_varyings streicht die Ausgaben, die die nächste Stufe nicht liest, und der Code, der sie berechnet hat, entfällt. reflected wurde nie gelesen. Um zu sehen, warum auch tint verschwindet, wählen Sie den Reiter frag und link_constant_varyings, das die Konstante dorthin verlegt. Davor ordnet link_varyings die Eingaben den Ausgaben nach Namen zu, und danach packt compact_varyings uv und fog in eine Location.</translation>
    </message>
    <message>
        <source>A geometry shader</source>
        <translation>Ein Geometrie-Shader</translation>
    </message>
    <message>
        <source>Intel&apos;s hardware does not count the vertices that a shader emits. The shader keeps a counter, which tells it where to write each vertex, and reports the total at its end.</source>
        <translation>Intels Hardware zählt die Vertices nicht, die ein Shader emittiert. Der Shader führt einen Zähler, der ihm sagt, wohin jeder Vertex zu schreiben ist, und meldet am Ende die Summe.</translation>
    </message>
    <message>
        <source>Five stages</source>
        <translation>Fünf Stufen</translation>
    </message>
    <message>
        <source>A height travels from the vertex stage to the fragment stage, and lower_io turns each hand-over into loads and stores by location. Pick a stage by its tab, or click in its section.</source>
        <translation>Eine Höhe wandert von der Vertex-Stufe zur Fragment-Stufe, und lower_io macht aus jeder Übergabe Lade- und Speicherbefehle nach Location. Wählen Sie eine Stufe über ihren Reiter oder klicken Sie in ihren Abschnitt.</translation>
    </message>
    <message>
        <source>A wrong rule</source>
        <translation>Eine falsche Regel</translation>
    </message>
    <message>
        <source>Pipeline holds a rule that looks harmless: the root of a square is the number itself. The diamond has lost its left side. Press Ctrl+B to find the first wrong step and value, and Alt+Y to follow that value back to the rule. Then mend the rule: it should give fabs(x).</source>
        <translation>Unter „Pipeline“ steht eine Regel, die harmlos aussieht: Die Wurzel eines Quadrats ist die Zahl selbst. Die Raute hat ihre linke Seite verloren. Drücken Sie Strg+B, um den ersten falschen Schritt und Wert zu finden, und Alt+Y, um diesen Wert bis zur Regel zurückzuverfolgen. Korrigieren Sie dann die Regel: Sie sollte fabs(x) ergeben.</translation>
    </message>
    <message>
        <source>A faulty pass</source>
        <translation>Ein fehlerhafter Pass</translation>
    </message>
    <message>
        <source>Pipeline inserts a pass with a bug that drivers have had: it takes the wrong stride through an array of samplers. The code stays valid, but reads another texture. This is the last good step: Alt+Down shows the damage, and Ctrl+B names the culprit.</source>
        <translation>Unter „Pipeline“ ist ein Pass mit einem Fehler eingefügt, den es in Treibern schon gab: Er geht mit der falschen Schrittweite durch ein Array von Samplern. Der Code bleibt gültig, liest aber eine andere Textur. Dies ist der letzte gute Schritt: Alt+Runter zeigt den Schaden, und Strg+B nennt den Schuldigen.</translation>
    </message>
    <message>
        <source>A NaN to hunt</source>
        <translation>Jagd auf ein NaN</translation>
    </message>
    <message>
        <source>The chequered pixels of the preview hold a NaN. Click one, and press Alt+N to go to the instruction that made it. Alt+, goes back to the same instruction in the iteration before, and Shift+F10 to what led up to it.</source>
        <translation>Die karierten Pixel der Vorschau enthalten ein NaN. Klicken Sie auf eines und drücken Sie Alt+N, um zu dem Befehl zu gehen, der es erzeugt hat. Alt+, geht zum selben Befehl in der Iteration davor zurück, und Umschalt+F10 zu dem, was ihm vorausging.</translation>
    </message>
    <message>
        <source>Old GLSL</source>
        <translation>Altes GLSL</translation>
    </message>
    <message>
        <source>GLSL 1.20 cannot become SPIR-V as it stands. It is upgraded token by token: old built-ins get declarations, and names that have since become keywords are changed. Each line keeps its number, so messages point at your own text.</source>
        <translation>GLSL 1.20 kann so, wie es ist, nicht zu SPIR-V werden. Es wird Token für Token modernisiert: Alte Built-ins erhalten Deklarationen, und Namen, die inzwischen Schlüsselwörter sind, werden geändert. Jede Zeile behält ihre Nummer, sodass Meldungen auf Ihren eigenen Text zeigen.</translation>
    </message>
    <message>
        <source>Shadertoy</source>
        <translation>Shadertoy</translation>
    </message>
    <message>
        <source>A file with mainImage and no main is a fragment shader. It is given the uniforms that Shadertoy declares, and a main that calls it.</source>
        <translation>Eine Datei mit mainImage und ohne main ist ein Fragment-Shader. Sie erhält die Uniforms, die Shadertoy deklariert, und ein main, das sie aufruft.</translation>
    </message>
    <message>
        <source>HLSL</source>
        <translation>HLSL</translation>
    </message>
    <message>
        <source>HLSL passes inputs and outputs as parameters, so glslang wraps the entry point in a function that reads and writes them, and inlining takes the wrapper away. The file has two entry points: type Unlit in Options to compile the other.</source>
        <translation>HLSL übergibt Ein- und Ausgaben als Parameter. Daher umhüllt glslang den Einstiegspunkt mit einer Funktion, die sie liest und schreibt, und das Inlining entfernt diese Hülle wieder. Die Datei hat zwei Einstiegspunkte: Geben Sie unter „Optionen“ Unlit ein, um den anderen zu kompilieren.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Gen9 adds and multiplies 64-bit floats, but has no division or square root for them. Each becomes a 32-bit estimate, which a few steps of Newton&apos;s method refine.</source>
        <translation>Gen9 addiert und multipliziert 64-Bit-Floats, hat für sie aber weder Division noch Quadratwurzel. Beide werden zu einer 32-Bit-Näherung, die einige Schritte des Newton-Verfahrens verfeinern.</translation>
    </message>
    <message>
        <source>Instructions that went away</source>
        <translation>Verschwundene Befehle</translation>
    </message>
    <message>
        <source>Gen9 interpolates with pln, blends with lrp and has math.pow. Gen12 has none of them. The first step that differs is marked with its key, and Causes says what each key costs by itself. Ctrl+F8 shows the assembly, where Gen12 also says what each instruction waits for.</source>
        <translation>Gen9 interpoliert mit pln, mischt mit lrp und hat math.pow. Gen12 hat nichts davon. Der erste abweichende Schritt ist mit seinem Schlüssel markiert, und unter „Ursachen“ steht, was jeder Schlüssel für sich allein kostet. Strg+F8 zeigt den Assemblercode, in dem Gen12 auch angibt, worauf jeder Befehl wartet.</translation>
    </message>
    <message>
        <source>64 bits from two halves</source>
        <translation>64 Bit aus zwei Hälften</translation>
    </message>
    <message>
        <source>Gen11 accepts 64-bit integers, but its hardware has none. The sum becomes two 32-bit sums and a carry, and the shift moves bits from one half to the other.</source>
        <translation>Gen11 akzeptiert 64-Bit-Ganzzahlen, die Hardware hat aber keine. Die Summe wird zu zwei 32-Bit-Summen und einem Übertrag, und der Shift schiebt Bits von einer Hälfte in die andere.</translation>
    </message>
    <message>
        <source>One shader on every driver</source>
        <translation>Ein Shader auf jedem Treiber</translation>
    </message>
    <message>
        <source>One double gets this shader refused on Gen7, and from Gen11 on it is computed in software. Double-click a row of Matrix to compare with that profile, or press Ctrl+E to see the keys that the shader depends on, and to change them.</source>
        <translation>Wegen eines einzigen Doubles wird dieser Shader auf Gen7 abgelehnt, und ab Gen11 wird es in Software berechnet. Doppelklicken Sie auf eine Zeile unter „Matrix“, um mit diesem Profil zu vergleichen, oder drücken Sie Strg+E, um die Schlüssel, von denen der Shader abhängt, zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation>&amp;Pässe</translation>
    </message>
    <message>
        <source>&amp;Lowerings in Drivers</source>
        <translation>&amp;Lowerings in Treibern</translation>
    </message>
    <message>
        <source>Several &amp;Stages</source>
        <translation>Mehrere &amp;Stufen</translation>
    </message>
    <message>
        <source>Languages and &amp;Types</source>
        <translation>Sprachen und &amp;Typen</translation>
    </message>
    <message>
        <source>&amp;Capability Sets</source>
        <translation>&amp;Fähigkeiten der Treiber</translation>
    </message>
    <message>
        <source>&amp;Bugs to Find</source>
        <translation>F&amp;ehlersuche</translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation>Zwei Pfade</translation>
    </message>
    <message>
        <source>Where two paths meet, a phi chooses between their values.</source>
        <translation>Wo zwei Pfade zusammentreffen, wählt ein Phi zwischen ihren Werten.</translation>
    </message>
    <message>
        <source>A running sum</source>
        <translation>Eine laufende Summe</translation>
    </message>
    <message>
        <source>A phi at the head of a loop takes a value from the iteration before.</source>
        <translation>Ein Phi am Schleifenkopf übernimmt einen Wert aus der vorigen Iteration.</translation>
    </message>
    <message>
        <source>Nested ifs</source>
        <translation>Geschachtelte Ifs</translation>
    </message>
    <message>
        <source>A value can stand in for its twin only in the blocks that it dominates.</source>
        <translation>Ein Wert kann seinen Zwilling nur in den Blöcken ersetzen, die er dominiert.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>All pixels go through the loop together, and part at the if. The loop&apos;s counter is therefore kept once, and not once for each pixel.</source>
        <translation>Alle Pixel durchlaufen die Schleife gemeinsam und trennen sich am If. Der Schleifenzähler wird daher nur einmal geführt und nicht für jedes Pixel einzeln.</translation>
    </message>
    <message>
        <source>SSA &amp;Form</source>
        <translation>SSA-F&amp;orm</translation>
    </message>
</context>
<context>
    <name>FrontierOverlay</name>
    <message>
        <source>DF {%1}</source>
        <translation>DF {%1}</translation>
    </message>
    <message>
        <source>Select a block for its frontier, or a phi or a variable for the places of phis.</source>
        <translation>Wählen Sie einen Block für seine Dominanzgrenze aus, ein Phi oder eine Variable für die Orte der Phis.</translation>
    </message>
    <message>
        <source>%1 is in the frontier of %2, which dominates a predecessor of %1 but does not strictly dominate %1.</source>
        <translation>%1 liegt in der Dominanzgrenze von %2: Dieser Block dominiert einen Vorgänger von %1, aber %1 selbst nicht strikt.</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>def</source>
        <comment>definition</comment>
        <translation>Def.</translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is empty: no path from it meets one that avoids it.</source>
        <translation>Die Dominanzgrenze von %1 ist leer: Kein Pfad von diesem Block trifft auf einen, der ihn umgeht.</translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is {%2}: there its paths first meet ones that avoid it.</source>
        <translation>Die Dominanzgrenze von %1 ist {%2}: Dort treffen seine Pfade erstmals auf solche, die ihn umgehen.</translation>
    </message>
    <message>
        <source>%1 defines an operand of %2.</source>
        <translation>%1 definiert einen Operanden von %2.</translation>
    </message>
    <message>
        <source>No frontier calls for the phi %1: no two paths with different definitions meet in %2.</source>
        <translation>Keine Dominanzgrenze verlangt das Phi %1: In %2 treffen keine zwei Pfade mit verschiedenen Definitionen zusammen.</translation>
    </message>
    <message>
        <source>%1 ∈ DF(%2)</source>
        <translation>%1 ∈ DF(%2)</translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is chosen in %4, and %5.</source>
        <translation>Das Phi %1 steht in %2, weil %3 in %4 gewählt wird und %5 gilt.</translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is defined in %4, and %5.</source>
        <translation>Das Phi %1 steht in %2, weil %3 in %4 definiert wird und %5 gilt.</translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. The frontier of that is empty, so it calls for no phi.</source>
        <translation>%1 wird in {%2} definiert. Die Dominanzgrenze davon ist leer, also ist kein Phi nötig.</translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. Where it meets other definitions, phis go in the iterated frontier, {%3}.</source>
        <translation>%1 wird in {%2} definiert. Wo es auf andere Definitionen trifft, stehen Phis in der iterierten Dominanzgrenze {%3}.</translation>
    </message>
    <message>
        <source>%1 defines %2.</source>
        <translation>%1 definiert %2.</translation>
    </message>
    <message>
        <source>%1 is in the iterated frontier of the definitions of %2. A phi goes here if that is a variable which is read later.</source>
        <translation>%1 liegt in der iterierten Dominanzgrenze der Definitionen von %2. Ist das eine Variable, die später gelesen wird, so gehört hierher ein Phi.</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); no built-in profile has it</source>
        <translation>{0} braucht {1}, was diesem Profil unter {2} fehlt ({3}=off); kein eingebautes Profil hat es</translation>
    </message>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); profiles that have it: {4}</source>
        <translation>{0} braucht {1}, was diesem Profil unter {2} fehlt ({3}=off); Profile, die es haben: {4}</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed for a SPIR-V module, and this profile has gl_version={0}; raise that, or give the GLSL source</source>
        <translation>ein SPIR-V-Modul braucht OpenGL 3.3, dieses Profil hat aber gl_version={0}; erhöhen Sie den Wert oder geben Sie den GLSL-Quelltext an</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The s stands for split: its payload is two runs of registers.</source>
        <translation>Das s steht für „split“ (geteilt): Die Payload besteht aus zwei Registerfolgen.</translation>
    </message>
    <message>
        <source>The c makes it wait for the earlier threads that cover the same pixels.</source>
        <translation>Das c lässt den Befehl auf die früheren Threads warten, die dieselben Pixel abdecken.</translation>
    </message>
    <message>
        <source>It runs in the extended math unit, which is slower than plain arithmetic.</source>
        <translation>Der Befehl läuft in der Einheit für erweiterte Mathematik, die langsamer ist als einfache Arithmetik.</translation>
    </message>
    <message>
        <source>The ! marks it as exact, so no optimisation may change its result.</source>
        <translation>Das ! kennzeichnet den Befehl als exakt, daher darf keine Optimierung sein Ergebnis ändern.</translation>
    </message>
    <message>
        <source>This describes PassLens&apos;s opcode of that name. Mesa&apos;s may differ in detail.</source>
        <translation>Dies beschreibt den gleichnamigen Opcode von PassLens. Der von Mesa kann im Detail abweichen.</translation>
    </message>
    <message>
        <source>All its sources had become constants, so the compiler computed the result.</source>
        <translation>Alle Operanden waren zu Konstanten geworden, daher hat der Compiler das Ergebnis berechnet.</translation>
    </message>
    <message>
        <source>The load would read what an earlier store wrote, so that value is used.</source>
        <translation>Der Ladebefehl würde lesen, was ein früherer Speicherbefehl geschrieben hat, daher wird dieser Wert verwendet.</translation>
    </message>
    <message>
        <source>An earlier load read the same place, and nothing can have changed it since.</source>
        <translation>Ein früherer Ladebefehl hat dieselbe Stelle gelesen, und nichts kann sie seither geändert haben.</translation>
    </message>
    <message>
        <source>A factor that several terms of a sum share is multiplied only once.</source>
        <translation>Ein Faktor, den mehrere Summanden gemeinsam haben, wird ausgeklammert.</translation>
    </message>
    <message>
        <source>The sum is regrouped, so that its products can be fused with its additions.</source>
        <translation>Die Summe wird umgruppiert, damit sich ihre Produkte mit ihren Additionen verschmelzen lassen.</translation>
    </message>
    <message>
        <source>A pointer was turned into a number and back, so the pointer itself is used.</source>
        <translation>Ein Zeiger wurde in eine Zahl und wieder zurück umgewandelt, daher wird der Zeiger selbst verwendet.</translation>
    </message>
    <message>
        <source>A number was turned into a pointer and back, so the number itself is used.</source>
        <translation>Eine Zahl wurde in einen Zeiger und wieder zurück umgewandelt, daher wird die Zahl selbst verwendet.</translation>
    </message>
    <message>
        <source>The loop never repeats, so its breaks become ifs and the loop goes.</source>
        <translation>Die Schleife wiederholt sich nie, daher werden ihre Breaks zu Ifs, und die Schleife entfällt.</translation>
    </message>
    <message>
        <source>A continue becomes an if around the code that it would skip.</source>
        <translation>Ein continue wird zu einem If um den Code, den es überspringen würde.</translation>
    </message>
    <message>
        <source>The two arms of the if change places, and its condition becomes the opposite.</source>
        <translation>Die beiden Zweige des Ifs tauschen die Plätze, und seine Bedingung wird negiert.</translation>
    </message>
    <message>
        <source>One arm of the if ends in a jump, so the other arm can follow the if.</source>
        <translation>Ein Zweig des Ifs endet mit einem Sprung, daher kann der andere hinter dem If stehen.</translation>
    </message>
    <message>
        <source>A phi that is true after one arm and false after the other only repeats the condition.</source>
        <translation>Ein Phi, das nach dem einen Zweig wahr und nach dem anderen falsch ist, wiederholt nur die Bedingung.</translation>
    </message>
    <message>
        <source>An if that holds only another if becomes one if on both conditions.</source>
        <translation>Ein If, das nur ein weiteres If enthält, wird zu einem einzigen If mit beiden Bedingungen.</translation>
    </message>
    <message>
        <source>An if has tested this value on the way here, so it is known to be true or false.</source>
        <translation>Ein If hat diesen Wert auf dem Weg hierher geprüft, daher ist bekannt, ob er wahr oder falsch ist.</translation>
    </message>
    <message>
        <source>The target cannot divide 64-bit integers, so a loop does it by long division.</source>
        <translation>Die Zielplattform kann 64-Bit-Ganzzahlen nicht dividieren, daher erledigt das eine Schleife nach Art der schriftlichen Division.</translation>
    </message>
    <message>
        <source>The target has no doubles, so {0} is computed with 32-bit integers.</source>
        <translation>Die Zielplattform hat keine Doubles, daher wird {0} mit 32-Bit-Ganzzahlen berechnet.</translation>
    </message>
    <message>
        <source>The target has no 64-bit integers, so {0} is computed on their two halves.</source>
        <translation>Die Zielplattform hat keine 64-Bit-Ganzzahlen, daher wird {0} auf deren beiden Hälften berechnet.</translation>
    </message>
    <message>
        <source>A name after # matches only a constant.</source>
        <translation>Ein Name nach # passt nur auf eine Konstante.</translation>
    </message>
    <message>
        <source>:once matches only a result that has no other use.</source>
        <translation>:once passt nur auf ein Ergebnis, das keine weitere Verwendung hat.</translation>
    </message>
    <message>
        <source>:only_added matches only a result that nothing but additions use.</source>
        <translation>:only_added passt nur auf ein Ergebnis, das ausschließlich von Additionen verwendet wird.</translation>
    </message>
    <message>
        <source>:pow2 matches only a power of two.</source>
        <translation>:pow2 passt nur auf eine Zweierpotenz.</translation>
    </message>
    <message>
        <source>:bool matches only a one-bit value.</source>
        <translation>:bool passt nur auf einen 1-Bit-Wert.</translation>
    </message>
    <message>
        <source>:not_negative matches only a float that is known not to be below zero.</source>
        <translation>:not_negative passt nur auf einen Float, von dem bekannt ist, dass er nicht kleiner als null ist.</translation>
    </message>
    <message>
        <source>:32 matches only a 32-bit value.</source>
        <translation>:32 passt nur auf einen 32-Bit-Wert.</translation>
    </message>
    <message>
        <source>:64 matches only a 64-bit value.</source>
        <translation>:64 passt nur auf einen 64-Bit-Wert.</translation>
    </message>
    <message>
        <source>A rule of your own need not be exact, and it applies to precise code too.</source>
        <translation>Eine eigene Regel muss nicht exakt sein und gilt auch für Code, der &apos;precise&apos; ist.</translation>
    </message>
    <message>
        <source>It is exact: both sides give the same result for every input.</source>
        <translation>Die Regel ist exakt: Beide Seiten liefern für jede Eingabe dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>It is inexact: it may round differently. It applies to precise code all the same, because the target lacks the opcode.</source>
        <translation>Die Regel ist inexakt: Sie kann anders runden. Sie gilt dennoch auch für Code, der &apos;precise&apos; ist, weil der Zielplattform der Opcode fehlt.</translation>
    </message>
    <message>
        <source>It is inexact: it may round differently, or treat NaN, infinity or the sign of zero differently. It leaves precise code alone.</source>
        <translation>Die Regel ist inexakt: Sie kann anders runden oder NaN, Unendlich oder das Vorzeichen der Null anders behandeln. Code, der &apos;precise&apos; ist, lässt sie unverändert.</translation>
    </message>
    <message>
        <source>It applies where the profile has {0}.</source>
        <translation>Sie gilt, wenn das Profil {0} hat.</translation>
    </message>
    <message>
        <source>A 64-bit value takes two channels of a register: xy or zw.</source>
        <translation>Ein 64-Bit-Wert belegt zwei Kanäle eines Registers: xy oder zw.</translation>
    </message>
    <message>
        <source>Its one result goes to every channel that the destination names.</source>
        <translation>Das eine Ergebnis geht in jeden Kanal, den das Ziel nennt.</translation>
    </message>
    <message>
        <source>It works separately on each channel that the destination names.</source>
        <translation>Der Befehl arbeitet getrennt auf jedem Kanal, den das Ziel nennt.</translation>
    </message>
    <message>
        <source>_SAT clamps the result to the range from 0 to 1.</source>
        <translation>_SAT begrenzt das Ergebnis auf den Bereich von 0 bis 1.</translation>
    </message>
    <message>
        <source>_PRECISE forbids optimisations that would change the result.</source>
        <translation>_PRECISE verbietet Optimierungen, die das Ergebnis ändern würden.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation>Liste der &amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About PassLens</source>
        <translation>Über &amp;PassLens</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F1</source>
        <translation>Ctrl+Shift+F1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation>Befehl oder Tastenkürzel eingeben</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>OpenCL kernels are not supported</source>
        <translation>OpenCL-Kernel werden nicht unterstützt</translation>
    </message>
    <message>
        <source>no entry point fits --entry and --stage; the module has {0}</source>
        <translation>kein Einstiegspunkt passt zu --entry und --stage; das Modul hat {0}</translation>
    </message>
    <message>
        <source>glslang accepts this but mistranslates it, so write it another way; it made {0}</source>
        <translation>glslang akzeptiert dies, übersetzt es aber falsch; schreiben Sie es daher anders. Das Ergebnis war: {0}</translation>
    </message>
    <message>
        <source>Slang source is not supported; open the SPIR-V that slangc makes of it</source>
        <translation>Slang-Quelltext wird nicht unterstützt; öffnen Sie das SPIR-V, das slangc daraus erzeugt</translation>
    </message>
    <message>
        <source>WGSL, Metal and OpenCL source is not supported; PassLens reads GLSL, HLSL and SPIR-V</source>
        <translation>Quelltext in WGSL, Metal und OpenCL wird nicht unterstützt; PassLens liest GLSL, HLSL und SPIR-V</translation>
    </message>
    <message>
        <source>ARB assembly programs are not supported</source>
        <translation>ARB-Assemblerprogramme werden nicht unterstützt</translation>
    </message>
    <message>
        <source>ray tracing shaders are not supported</source>
        <translation>Raytracing-Shader werden nicht unterstützt</translation>
    </message>
    <message>
        <source>mesh and task shaders are not supported</source>
        <translation>Mesh- und Task-Shader werden nicht unterstützt</translation>
    </message>
    <message>
        <source>the expression is longer than the limit of {0} tokens</source>
        <translation>der Ausdruck überschreitet die Grenze von {0} Tokens</translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; name its folder with -I</source>
        <translation>die eingebundene Datei &apos;{0}&apos; wurde nicht gefunden; geben Sie ihren Ordner mit -I an</translation>
    </message>
    <message>
        <source>cannot include &apos;{0}&apos;: {1}</source>
        <translation>&apos;{0}&apos; kann nicht eingebunden werden: {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; includes itself</source>
        <translation>&apos;{0}&apos; bindet sich selbst ein</translation>
    </message>
    <message>
        <source>includes are nested deeper than the limit of {0}</source>
        <translation>Includes sind tiefer verschachtelt als die erlaubten {0} Ebenen</translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} includes or {1} MB of included text</source>
        <translation>der Shader überschreitet die Grenze von {0} Includes oder {1} MB eingebundenem Text</translation>
    </message>
    <message>
        <source>brackets or statements are nested too deep for glslang</source>
        <translation>Klammern oder Anweisungen sind für glslang zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a character that is not ASCII may stand only in a comment</source>
        <translation>ein Nicht-ASCII-Zeichen darf nur in einem Kommentar stehen</translation>
    </message>
    <message>
        <source>syntax error, expecting &apos;{0}&apos;</source>
        <translation>Syntaxfehler, &apos;{0}&apos; erwartet</translation>
    </message>
    <message>
        <source>glslang refused the shader without saying why</source>
        <translation>glslang hat den Shader ohne Begründung abgelehnt</translation>
    </message>
    <message>
        <source>glslang cannot make SPIR-V of the shader: {0}</source>
        <translation>glslang kann aus dem Shader kein SPIR-V erzeugen: {0}</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, and none for --entry to name</source>
        <translation>es gibt keine Funktion &apos;{0}&apos; und auch keine, die --entry nennen könnte</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; name the entry point with --entry, as one of {1}</source>
        <translation>es gibt keine Funktion &apos;{0}&apos;; geben Sie mit --entry einen dieser Einstiegspunkte an: {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no partner</source>
        <translation>&apos;{0}&apos; hat kein Gegenstück</translation>
    </message>
    <message>
        <source>glslang crashes on this HLSL; look for an unfinished declaration, such as a parameter without a name</source>
        <translation>glslang stürzt bei diesem HLSL ab; suchen Sie nach einer unvollständigen Deklaration, etwa einem Parameter ohne Namen</translation>
    </message>
    <message>
        <source>Direct3D 9&apos;s semantic {0} is not supported here; write {1}</source>
        <translation>die Semantik {0} aus Direct3D 9 wird hier nicht unterstützt; schreiben Sie {1}</translation>
    </message>
    <message>
        <source>only one stage may stand here</source>
        <translation>hier darf nur eine Stufe stehen</translation>
    </message>
    <message>
        <source>this must stay a {0} shader</source>
        <translation>dies muss ein {0}-Shader bleiben</translation>
    </message>
    <message>
        <source>this use of {0} needs Vulkan, but the program is for OpenGL</source>
        <translation>diese Verwendung von {0} braucht Vulkan, das Programm ist aber für OpenGL</translation>
    </message>
    <message>
        <source>ifs and loops are nested deeper than the limit of {0}</source>
        <translation>Ifs und Schleifen sind tiefer verschachtelt als die erlaubten {0} Ebenen</translation>
    </message>
    <message>
        <source>Replaced old qualifiers: {0}</source>
        <translation>Alte Qualifizierer ersetzt: {0}</translation>
    </message>
    <message>
        <source>Declared stand-ins for built-ins that SPIR-V lacks: {0}</source>
        <translation>Ersatz für Built-ins deklariert, die SPIR-V fehlen: {0}</translation>
    </message>
    <message>
        <source>Replaced with what GLSL has today: {0}</source>
        <translation>Durch heutiges GLSL ersetzt: {0}</translation>
    </message>
    <message>
        <source>Renamed, because GLSL 4.60 has another use for the name: {0}</source>
        <translation>Umbenannt, weil GLSL 4.60 den Namen anders verwendet: {0}</translation>
    </message>
    <message>
        <source>Dropped extensions that the upgraded shader has anyway: {0}</source>
        <translation>Erweiterungen gestrichen, die der modernisierte Shader ohnehin hat: {0}</translation>
    </message>
    <message>
        <source>Kept the meaning that the shader&apos;s own version gives to: {0}</source>
        <translation>Bedeutung aus der eigenen Version des Shaders beibehalten für: {0}</translation>
    </message>
    <message>
        <source>Chose std140 where the driver may choose the layout: {0}</source>
        <translation>std140 gewählt, wo der Treiber das Layout wählen darf: {0}</translation>
    </message>
    <message>
        <source>Added a scope that glslang would not give to: {0}</source>
        <translation>Gültigkeitsbereich ergänzt, den glslang nicht anlegen würde, für: {0}</translation>
    </message>
    <message>
        <source>Kept the float that this version returns for integers from: {0}</source>
        <translation>Float-Ergebnis beibehalten, das diese Version bei Ganzzahlen liefert, für: {0}</translation>
    </message>
    <message>
        <source>Made variables of constants that glslang cannot work out: {0}</source>
        <translation>Konstanten, die glslang nicht auswerten kann, zu Variablen gemacht: {0}</translation>
    </message>
    <message>
        <source>a shader may write gl_FragColor or gl_FragData, but not both</source>
        <translation>ein Shader darf gl_FragColor oder gl_FragData schreiben, aber nicht beide</translation>
    </message>
    <message>
        <source>there is no such version; GLSL has 110 to 150, 330 and 400 to 460, and ES has 100 and &apos;300 es&apos; to &apos;320 es&apos;</source>
        <translation>diese Version gibt es nicht; GLSL hat 110 bis 150, 330 und 400 bis 460, ES hat 100 und &apos;300 es&apos; bis &apos;320 es&apos;</translation>
    </message>
    <message>
        <source>mainImage must take an &apos;out vec4&apos; for the colour and a &apos;vec2&apos; for the pixel</source>
        <translation>mainImage muss ein &apos;out vec4&apos; für die Farbe und ein &apos;vec2&apos; für das Pixel annehmen</translation>
    </message>
    <message>
        <source>{0} is compiled as {1}</source>
        <translation>{0} wird als {1} kompiliert</translation>
    </message>
    <message>
        <source>SPIR-V {0}.{1} is not supported; the newest is 1.{2}</source>
        <translation>SPIR-V {0}.{1} wird nicht unterstützt; die neueste Version ist 1.{2}</translation>
    </message>
    <message>
        <source>the file is empty apart from comments</source>
        <translation>die Datei ist bis auf Kommentare leer</translation>
    </message>
    <message>
        <source>this is not SPIR-V: it does not start with the magic number</source>
        <translation>dies ist kein SPIR-V: es beginnt nicht mit der magischen Zahl</translation>
    </message>
    <message>
        <source>the module is truncated: its {0} bytes are not a multiple of 4</source>
        <translation>das Modul ist abgeschnitten: seine {0} Bytes sind kein Vielfaches von 4</translation>
    </message>
    <message>
        <source>the module is truncated or damaged after {0} instructions</source>
        <translation>das Modul ist nach {0} Befehlen abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>Shadertoy&apos;s mainImage needs OpenGL, but the API is Vulkan</source>
        <translation>mainImage von Shadertoy braucht OpenGL, die API ist aber Vulkan</translation>
    </message>
    <message>
        <source>GLSL without #version needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos;</source>
        <translation>GLSL ohne #version braucht OpenGL; beginnen Sie Vulkan-GLSL mit &apos;#version 450&apos;</translation>
    </message>
    <message>
        <source>{0} needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos; or &apos;#version 310 es&apos;</source>
        <translation>{0} braucht OpenGL; beginnen Sie Vulkan-GLSL mit &apos;#version 450&apos; oder &apos;#version 310 es&apos;</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is neither SPIR-V nor UTF-8 text; save UTF-16 as UTF-8</source>
        <translation>die Datei ist weder SPIR-V noch UTF-8-Text; speichern Sie UTF-16 als UTF-8</translation>
    </message>
    <message>
        <source>the file has no shader, such as a [fragment shader] section</source>
        <translation>die Datei enthält keinen Shader, etwa einen Abschnitt [fragment shader]</translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, or a suffix such as .ps.hlsl</source>
        <translation>der Dateiname verrät die Stufe nicht; verwenden Sie --stage oder eine Endung wie .ps.hlsl</translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, a suffix such as .frag, or &apos;#pragma shader_stage(fragment)&apos;</source>
        <translation>der Dateiname verrät die Stufe nicht; verwenden Sie --stage, eine Endung wie .frag oder &apos;#pragma shader_stage(fragment)&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; names no version of GLSL</source>
        <translation>&apos;{0}&apos; nennt keine GLSL-Version</translation>
    </message>
    <message>
        <source>a specialisation is TYPE ID VALUE, such as &apos;uint 0 42&apos;</source>
        <translation>eine Spezialisierung hat die Form TYPE ID VALUE, etwa &apos;uint 0 42&apos;</translation>
    </message>
    <message>
        <source>[{0}] holds ARB assembly, which is not supported</source>
        <translation>[{0}] enthält ARB-Assemblercode, der nicht unterstützt wird</translation>
    </message>
    <message>
        <source>the section [{0}] is not supported</source>
        <translation>der Abschnitt [{0}] wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the file has more sections than the limit of {0}</source>
        <translation>die Datei hat mehr als die erlaubten {0} Abschnitte</translation>
    </message>
    <message>
        <source>invalid SPIR-V: {0}</source>
        <translation>ungültiges SPIR-V: {0}</translation>
    </message>
    <message>
        <source>SPIRV-Tools cannot legalise what glslang made of the shader: {0}</source>
        <translation>SPIRV-Tools kann nicht legalisieren, was glslang aus dem Shader gemacht hat: {0}</translation>
    </message>
    <message>
        <source>cannot assemble: {0}</source>
        <translation>Assemblieren nicht möglich: {0}</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>die Datei kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>this is a pipe or a device; save the text as a file</source>
        <translation>dies ist eine Pipe oder ein Gerät; speichern Sie den Text als Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>die Datei überschreitet die Grenze von {0} MB</translation>
    </message>
    <message>
        <source>the session does not hold &apos;{0}&apos;, and cannot include a file outside itself</source>
        <translation>die Sitzung enthält &apos;{0}&apos; nicht und kann keine Datei von außerhalb einbinden</translation>
    </message>
    <message>
        <source>the session has no such file</source>
        <translation>die Sitzung enthält keine solche Datei</translation>
    </message>
    <message>
        <source>{0} crashes on this shader</source>
        <translation>{0} stürzt bei diesem Shader ab</translation>
    </message>
    <message>
        <source>cannot start {0}: {1}</source>
        <translation>{0} lässt sich nicht starten: {1}</translation>
    </message>
    <message>
        <source>the file has more stages than the limit of {0}</source>
        <translation>die Datei hat mehr Stufen als die Grenze von {0}</translation>
    </message>
    <message>
        <source>in {0} this &apos;{1}&apos; converts its integers to floats, but it is compiled for integers as in GLSL 4.60; write the conversion that you mean</source>
        <translation>in {0} wandelt dieses „{1}“ seine Ganzzahlen in Gleitkommazahlen um, kompiliert wird es aber für Ganzzahlen wie in GLSL 4.60; schreiben Sie die gemeinte Umwandlung aus</translation>
    </message>
</context>
<context>
    <name>Intel</name>
    <message>
        <source>Picks machine instructions for the IR, on as many virtual registers as they like.</source>
        <translation>Wählt Maschinenbefehle für die IR aus, mit beliebig vielen virtuellen Registern.</translation>
    </message>
    <message>
        <source>Writes the finished code in the syntax of iga64, Intel&apos;s assembler.</source>
        <translation>Schreibt den fertigen Code in der Syntax von iga64, Intels Assembler.</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Fills</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sends</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>scalar form: a {0} driver compiles this stage in vec4 form</source>
        <translation>skalare Form: ein {0}-Treiber kompiliert diese Stufe in vec4-Form</translation>
    </message>
    <message>
        <source>The thread payload alone takes {0} registers, so the limit of {1} cannot hold.</source>
        <translation>Allein die Thread-Payload belegt {0} Register, daher lässt sich die Grenze von {1} nicht einhalten.</translation>
    </message>
    <message>
        <source>At this width a workgroup takes {0} threads, and the hardware runs at most {1} together.</source>
        <translation>Bei dieser Breite braucht eine Arbeitsgruppe {0} Threads, die Hardware führt aber höchstens {1} gemeinsam aus.</translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers, even with spilling</source>
        <translation>der Shader passt selbst mit Auslagern nicht in {0} Register</translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers without spilling</source>
        <translation>der Shader passt ohne Auslagern nicht in {0} Register</translation>
    </message>
    <message>
        <source>private arrays and spills need more than the {0} bytes of a thread&apos;s scratch memory</source>
        <translation>private Arrays und Spills brauchen mehr als die {0} Bytes Scratch-Speicher eines Threads</translation>
    </message>
    <message>
        <source>Intel SIMD{0}</source>
        <translation>Intel SIMD{0}</translation>
    </message>
    <message>
        <source>There is no SIMD{0} code: {1}.</source>
        <translation>Es gibt keinen SIMD{0}-Code: {1}.</translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and Intel&apos;s limit is {1}</source>
        <translation>der Shader hat {0} Sampler, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and {1} reaches only {2}</source>
        <translation>der Shader hat {0} Sampler, {1} erreicht aber nur {2}</translation>
    </message>
    <message>
        <source>the shader has {0} bytes of shared memory, and Intel&apos;s limit is {1}</source>
        <translation>der Shader hat {0} Bytes gemeinsamen Speicher, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>no GPU can run this code: it reads {0} input slots, and the rasteriser delivers at most {1}</source>
        <translation>keine GPU kann diesen Code ausführen: er liest {0} Eingabe-Slots, der Rasterisierer liefert aber höchstens {1}</translation>
    </message>
    <message>
        <source>no GPU can dispatch this SIMD{0} code: the workgroup shares memory or a barrier among {1} threads, and the hardware runs at most {2} together</source>
        <translation>keine GPU kann diesen SIMD{0}-Code starten: in der Arbeitsgruppe teilen sich {1} Threads Speicher oder eine Barriere, die Hardware führt aber höchstens {2} gemeinsam aus</translation>
    </message>
    <message>
        <source>An estimate for one thread alone on its execution unit. Instructions start in order, each 2 cycles after the last for each register that it writes (math: 4 to 16), and wait for their sources: 14 cycles after arithmetic, 22 or more after math, 200 after the sampler, the URB or a constant read, 300 after other memory and 600 after an atomic. Both arms of each if count, and each loop counts 10 times.</source>
        <translation>Eine Schätzung für einen Thread, der allein auf seiner Ausführungseinheit läuft. Die Befehle starten der Reihe nach, jeder nach dem vorigen mit 2 Takten Abstand je geschriebenem Register (math: 4 bis 16), und warten auf ihre Operanden: 14 Takte nach Arithmetik, 22 oder mehr nach math, 200 nach dem Sampler, dem URB oder dem Lesen von Konstanten, 300 nach anderen Speicherzugriffen und 600 nach einer atomaren Operation. Von jedem If zählen beide Zweige, und jede Schleife zählt 10-mal.</translation>
    </message>
    <message>
        <source>Finds the values that are the same in all channels, and computes each once for the whole thread, in one dword.</source>
        <translation>Findet die Werte, die in allen Kanälen gleich sind, und berechnet jeden nur einmal für den ganzen Thread, in einem Dword.</translation>
    </message>
    <message>
        <source>Sends a message in parts if its unit takes fewer channels, and joins the replies.</source>
        <translation>Sendet eine Nachricht in Teilen, wenn ihre Einheit weniger Kanäle annimmt, und fügt die Antworten zusammen.</translation>
    </message>
    <message>
        <source>Turns each abstract message into a send, with its header, its payload in consecutive registers, and its descriptor.</source>
        <translation>Macht aus jeder abstrakten Nachricht ein Send mit Header, Payload in aufeinanderfolgenden Registern und Deskriptor.</translation>
    </message>
    <message>
        <source>Reads a register itself instead of a copy, where it cannot have changed in between.</source>
        <translation>Liest statt einer Kopie das Register selbst, wo es sich inzwischen nicht geändert haben kann.</translation>
    </message>
    <message>
        <source>Removes instructions whose results nothing reads, such as negations that became source modifiers.</source>
        <translation>Entfernt Befehle, deren Ergebnisse nirgends gelesen werden, etwa Negationen, die zu Quellmodifikatoren geworden sind.</translation>
    </message>
    <message>
        <source>Lets the instruction that computes a float clamp it too.</source>
        <translation>Lässt den Befehl, der einen Float berechnet, ihn auch begrenzen.</translation>
    </message>
    <message>
        <source>Drops a test where the instruction that made its value can set the flag, or has set it already.</source>
        <translation>Streicht einen Test, wo der Befehl, der seinen Wert erzeugt hat, das Flag setzen kann oder schon gesetzt hat.</translation>
    </message>
    <message>
        <source>Computes a value straight into the payload or register that it would be copied to.</source>
        <translation>Berechnet einen Wert direkt in die Payload oder das Register, wohin er sonst kopiert würde.</translation>
    </message>
    <message>
        <source>Replaces an if around a break or continue by one jump under a predicate, and lets a while make the test that ends its loop.</source>
        <translation>Ersetzt ein If um ein break oder continue durch einen einzigen Sprung unter einem Prädikat und überlässt dem while den Test, der seine Schleife beendet.</translation>
    </message>
    <message>
        <source>Evaluates the plane of each interpolated input with two mads, because there is no pln.</source>
        <translation>Wertet die Ebene jeder interpolierten Eingabe mit zwei mad-Befehlen aus, weil es kein pln gibt.</translation>
    </message>
    <message>
        <source>Builds each product of two 32-bit integers from two products of 32 by 16 bits.</source>
        <translation>Bildet jedes Produkt zweier 32-Bit-Ganzzahlen aus zwei Produkten von 32 mal 16 Bit.</translation>
    </message>
    <message>
        <source>Puts a message&apos;s header or addresses and its data into one run of registers, because a send has only one payload.</source>
        <translation>Legt Header oder Adressen einer Nachricht und ihre Daten in eine zusammenhängende Registerfolge, weil ein Send nur eine Payload hat.</translation>
    </message>
    <message>
        <source>Negates the source of a math instruction, or takes its absolute value, with a mov of its own.</source>
        <translation>Negiert den Operanden eines math-Befehls oder bildet seinen Betrag mit einem eigenen mov.</translation>
    </message>
    <message>
        <source>Runs a short arm of an if under a predicate, without its branch.</source>
        <translation>Führt einen kurzen Zweig eines Ifs unter einem Prädikat aus, ohne Sprung.</translation>
    </message>
    <message>
        <source>Writes the constant that a mad adds as a half float where that is exact, so that it needs no register.</source>
        <translation>Schreibt die Konstante, die ein mad addiert, als Half-Float, wo das exakt ist, sodass sie kein Register braucht.</translation>
    </message>
    <message>
        <source>Moves each constant to the one source that can encode it.</source>
        <translation>Verschiebt jede Konstante in den einen Quelloperanden, der sie kodieren kann.</translation>
    </message>
    <message>
        <source>Loads each constant that no instruction can encode once for all its uses, outside loops, eight to a register.</source>
        <translation>Lädt jede Konstante, die kein Befehl kodieren kann, einmal für alle ihre Verwendungen, außerhalb von Schleifen und zu acht je Register.</translation>
    </message>
    <message>
        <source>Where registers are short, computes each value just before it is needed.</source>
        <translation>Berechnet bei Registermangel jeden Wert erst kurz bevor er gebraucht wird.</translation>
    </message>
    <message>
        <source>Where registers are short, lets up to eight scalars share one.</source>
        <translation>Lässt bei Registermangel bis zu acht Skalare ein Register teilen.</translation>
    </message>
    <message>
        <source>Starts slow instructions early and fills the waits with other work, as far as there are registers for the results.</source>
        <translation>Startet langsame Befehle früh und füllt die Wartezeiten mit anderer Arbeit, soweit es Register für die Ergebnisse gibt.</translation>
    </message>
    <message>
        <source>Keeps values in scratch memory wherever more are live than there are registers.</source>
        <translation>Hält Werte im Scratch-Speicher, wo immer mehr davon lebendig sind, als es Register gibt.</translation>
    </message>
    <message>
        <source>Gives each virtual register a real one, which values that are never live together may share.</source>
        <translation>Teilt jedem virtuellen Register ein echtes zu; Werte, die nie zugleich lebendig sind, dürfen es teilen.</translation>
    </message>
    <message>
        <source>Removes the branches around copies that the allocator has made needless.</source>
        <translation>Entfernt die Sprünge um Kopien, die durch die Registerzuteilung überflüssig geworden sind.</translation>
    </message>
    <message>
        <source>Halves each instruction that is too wide for the hardware, such as one whose 64-bit operands take four registers.</source>
        <translation>Halbiert jeden Befehl, der für die Hardware zu breit ist, etwa einen, dessen 64-Bit-Operanden vier Register belegen.</translation>
    </message>
    <message>
        <source>Fills the waits again, now with the spill code, the halved instructions, and the registers that values share.</source>
        <translation>Füllt die Wartezeiten erneut, nun mit dem Spill-Code, den halbierten Befehlen und den Registern, die sich Werte teilen.</translation>
    </message>
    <message>
        <source>Reads one channel of a register through the address register, now that its address is known.</source>
        <translation>Liest einen Kanal eines Registers über das Adressregister, da seine Adresse nun bekannt ist.</translation>
    </message>
    <message>
        <source>Passes the number of a render target through the address register, because the send has no room for it.</source>
        <translation>Übergibt die Nummer eines Renderziels über das Adressregister, weil das Send keinen Platz dafür hat.</translation>
    </message>
    <message>
        <source>Shortens the rows in which 64-bit code reads its sources, so that no row crosses from one register to the next.</source>
        <translation>Kürzt die Zeilen, in denen 64-Bit-Code seine Operanden liest, sodass keine Zeile von einem Register ins nächste reicht.</translation>
    </message>
    <message>
        <source>Adds the instructions that work around faults of the hardware: a nop after a pow, or clearing the accumulator before the thread ends.</source>
        <translation>Fügt die Befehle hinzu, die Hardwarefehler umgehen: ein nop nach einem pow oder das Löschen des Akkumulators vor dem Ende des Threads.</translation>
    </message>
    <message>
        <source>Gives each branch its labels: where to go when no channel is left, and where the channels meet again.</source>
        <translation>Gibt jedem Sprung seine Marken: wohin es geht, wenn kein Kanal übrig ist, und wo die Kanäle wieder zusammentreffen.</translation>
    </message>
    <message>
        <source>Says which earlier instructions each one must wait for, because the hardware does not track registers: @n is the nth before it, and $n a send or a math instruction.</source>
        <translation>Vermerkt, auf welche früheren Befehle jeder warten muss, weil die Hardware die Register nicht überwacht: @n ist der n-te davor, $n ein Send oder ein math-Befehl.</translation>
    </message>
    <message>
        <source>an output is at location {0}, and there are only {1} render targets</source>
        <translation>eine Ausgabe liegt an Location {0}, es gibt aber nur {1} Renderziele</translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only in the block that emits them</source>
        <translation>das Intel-Backend schreibt Ausgaben nur in dem Block, der sie emittiert</translation>
    </message>
    <message>
        <source>the Intel back end needs a constant location for each input and output</source>
        <translation>das Intel-Backend braucht für jede Ein- und Ausgabe eine konstante Location</translation>
    </message>
    <message>
        <source>only the control stage writes outputs of a patch</source>
        <translation>nur die Control-Stufe schreibt Ausgaben eines Patches</translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only at the shader&apos;s end</source>
        <translation>das Intel-Backend schreibt Ausgaben nur am Ende des Shaders</translation>
    </message>
    <message>
        <source>Intel&apos;s data port cannot access a multisampled storage image</source>
        <translation>Intels Data-Port kann nicht auf ein Storage-Image mit Multisampling zugreifen</translation>
    </message>
    <message>
        <source>without scratch memory, an array has at most {0} elements</source>
        <translation>ohne Scratch-Speicher hat ein Array höchstens {0} Elemente</translation>
    </message>
    <message>
        <source>the Intel back end takes no pointer, projector, minimum level, cube gradient or run-time offset for &apos;{0}&apos;</source>
        <translation>das Intel-Backend nimmt für &apos;{0}&apos; weder Zeiger noch Projektor, Mindestlevel, Cube-Gradient oder Laufzeit-Offset an</translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; in a {1} shader</source>
        <translation>das Intel-Backend hat keinen Code für &apos;{0}&apos; in einem {1}-Shader</translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; on 64-bit values</source>
        <translation>das Intel-Backend hat keinen Code für &apos;{0}&apos; auf 64-Bit-Werten</translation>
    </message>
    <message>
        <source>the Intel back end takes only 32-bit booleans, and this &apos;{0}&apos; gives a 1-bit one</source>
        <translation>das Intel-Backend nimmt nur 32-Bit-Wahrheitswerte an, dieses &apos;{0}&apos; liefert aber einen mit 1 Bit</translation>
    </message>
    <message>
        <source>{0} counts the regions of 64-bit values in floats, which iga64&apos;s syntax cannot say; with native_float64=off they are computed in software</source>
        <translation>{0} zählt die Regionen von 64-Bit-Werten in Floats, was die Syntax von iga64 nicht ausdrücken kann; mit native_float64=off werden sie in Software berechnet</translation>
    </message>
    <message>
        <source>the vertex&apos;s attributes and built-in inputs take {0} slots, and Intel&apos;s limit is {1}</source>
        <translation>die Attribute und eingebauten Eingaben des Vertex belegen {0} Slots, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the inputs need {0} registers, and a thread has room for {1}</source>
        <translation>die Eingaben brauchen {0} Register, ein Thread hat aber Platz für {1}</translation>
    </message>
    <message>
        <source>the shader needs {0} buffers, textures, images and render targets, and a binding table holds {1}</source>
        <translation>der Shader braucht {0} Puffer, Texturen, Images und Renderziele, eine Binding-Tabelle fasst aber {1}</translation>
    </message>
    <message>
        <source>The shader leaves the patch&apos;s size to the evaluation stage, so this code is for {0} output vertices.</source>
        <translation>Der Shader überlässt die Größe des Patches der Evaluation-Stufe, daher gilt dieser Code für {0} Ausgabe-Vertices.</translation>
    </message>
    <message>
        <source>the patch has {0} vertices, and Intel&apos;s limit is {1}</source>
        <translation>der Patch hat {0} Vertices, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>The shader leaves the domain to the other tessellation stage. The places of the levels depend on it, so this code is for {0}.</source>
        <translation>Der Shader überlässt die Domäne der anderen Tessellationsstufe. Die Plätze der Tessellationsgrade hängen von ihr ab, daher gilt dieser Code für {0}.</translation>
    </message>
    <message>
        <source>the shader has {0} invocations for each primitive, and Intel&apos;s limit is {1}</source>
        <translation>der Shader hat {0} Invokationen je Primitiv, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>an emitted vertex takes {0} slots, and Intel&apos;s limit is {1}</source>
        <translation>ein emittierter Vertex belegt {0} Slots, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the output vertices take {0} slots of 16 bytes together, and Intel&apos;s limit is {1}</source>
        <translation>die Ausgabe-Vertices belegen zusammen {0} Slots zu 16 Bytes, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the shader has {0} clip and cull distances, and Intel&apos;s limit is {1}</source>
        <translation>der Shader hat {0} Clip- und Cull-Distanzen, Intels Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the URB has no place for this &apos;{0}&apos; at location {1}</source>
        <translation>der URB hat keinen Platz für dieses &apos;{0}&apos; an Location {1}</translation>
    </message>
    <message>
        <source>There is no SIMD16 code, because a write of two colours for blending has only eight channels.</source>
        <translation>Es gibt keinen SIMD16-Code, weil das Schreiben zweier Farben fürs Blending nur acht Kanäle hat.</translation>
    </message>
    <message>
        <source>SIMD8 is the best width, because it holds the whole workgroup.</source>
        <translation>SIMD8 ist die beste Breite, weil sie die ganze Arbeitsgruppe fasst.</translation>
    </message>
    <message>
        <source>SIMD{0} is too narrow: a workgroup would take {1} threads, and the hardware runs at most {2} together.</source>
        <translation>SIMD{0} ist zu schmal: Eine Arbeitsgruppe bräuchte {1} Threads, die Hardware führt aber höchstens {2} gemeinsam aus.</translation>
    </message>
    <message>
        <source>SIMD16 is the best width if it needs no spills.</source>
        <translation>SIMD16 ist die beste Breite, wenn sie keine Spills braucht.</translation>
    </message>
</context>
<context>
    <name>IrText</name>
    <message>
        <source>a function cannot call itself, even through others: a GPU has no stack</source>
        <translation>eine Funktion kann sich nicht selbst aufrufen, auch nicht über andere: eine GPU hat keinen Stapel</translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation>Arrays und Strukturen sind tiefer verschachtelt als die erlaubten {0} Ebenen</translation>
    </message>
    <message>
        <source>a type is limited to {0} members, at all its levels together</source>
        <translation>ein Typ ist über alle Ebenen zusammen auf {0} Felder begrenzt</translation>
    </message>
    <message>
        <source>only an array in a buffer, or of descriptors, can lack a size</source>
        <translation>nur ein Array in einem Puffer oder eines von Deskriptoren darf ohne Größe sein</translation>
    </message>
    <message>
        <source>a {0} cannot live in the mode {1}</source>
        <translation>ein {0} kann nicht im Modus {1} liegen</translation>
    </message>
    <message>
        <source>strides and offsets must be multiples of 4</source>
        <translation>Schrittweiten und Offsets müssen Vielfache von 4 sein</translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation>außerhalb eines Puffers ist ein Array oder eine Struktur auf {0} Skalare begrenzt</translation>
    </message>
    <message>
        <source>a buffer is limited to 2 GB</source>
        <translation>ein Puffer ist auf 2 GB begrenzt</translation>
    </message>
    <message>
        <source>an input or output needs a location: 0 to 63, patch0 to patch63, or a built-in&apos;s name</source>
        <translation>eine Ein- oder Ausgabe braucht eine Location: 0 bis 63, patch0 bis patch63 oder den Namen eines Built-ins</translation>
    </message>
    <message>
        <source>a {0} shader has no {1} at this location</source>
        <translation>ein {0}-Shader hat an dieser Location kein {1}</translation>
    </message>
    <message>
        <source>it cannot be per_vertex here</source>
        <translation>die Variable darf hier nicht per_vertex sein</translation>
    </message>
    <message>
        <source>it must be per_vertex here</source>
        <translation>die Variable muss hier per_vertex sein</translation>
    </message>
    <message>
        <source>the built-in does not have its proper type</source>
        <translation>das Built-in hat nicht den vorgesehenen Typ</translation>
    </message>
    <message>
        <source>it does not lie within locations 0 to 63, or within the four components of each</source>
        <translation>dies liegt nicht innerhalb der Locations 0 bis 63 oder nicht innerhalb von deren je vier Komponenten</translation>
    </message>
    <message>
        <source>an input or output cannot be a boolean</source>
        <translation>eine Ein- oder Ausgabe kann kein Wahrheitswert sein</translation>
    </message>
    <message>
        <source>a per_vertex variable is an array of at most {0} vertices</source>
        <translation>eine per_vertex-Variable ist ein Array von höchstens {0} Vertices</translation>
    </message>
    <message>
        <source>it has more descriptors than the limit of {0}</source>
        <translation>die Variable hat mehr als die erlaubten {0} Deskriptoren</translation>
    </message>
    <message>
        <source>its offset must be a multiple of 4, up to {0}</source>
        <translation>der Offset muss ein Vielfaches von 4 sein, höchstens {0}</translation>
    </message>
    <message>
        <source>it lies outside its binding table, whose length the header gives, as in num_ubos</source>
        <translation>die Variable liegt außerhalb ihrer Binding-Tabelle, deren Länge der Kopf angibt, etwa mit num_ubos</translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations</source>
        <translation>eine Arbeitsgruppe hat 1 bis {0} Invokationen</translation>
    </message>
    <message>
        <source>{0} may be at most {1}</source>
        <translation>{0} darf höchstens {1} sein</translation>
    </message>
    <message>
        <source>tess_primitive must be triangles, quads or isolines</source>
        <translation>tess_primitive muss triangles, quads oder isolines sein</translation>
    </message>
    <message>
        <source>a geometry shader needs an input_primitive, an output_primitive that is points or a strip, and at least one invocation</source>
        <translation>ein Geometrie-Shader braucht ein input_primitive, als output_primitive points oder einen Strip und mindestens eine Invokation</translation>
    </message>
    <message>
        <source>the variables of a function, and only those, have the mode function_temp</source>
        <translation>die Variablen einer Funktion, und nur diese, haben den Modus function_temp</translation>
    </message>
    <message>
        <source>a {0} shader has no variables of the mode {1}</source>
        <translation>ein {0}-Shader hat keine Variablen des Modus {1}</translation>
    </message>
    <message>
        <source>only an input or output has a location, or is per_vertex</source>
        <translation>nur eine Ein- oder Ausgabe hat eine Location oder ist per_vertex</translation>
    </message>
    <message>
        <source>its value must be an intrinsic that loads a system value of this stage</source>
        <translation>der Wert muss ein Intrinsic sein, das einen Systemwert dieser Stufe lädt</translation>
    </message>
    <message>
        <source>a shader is limited to {0} functions</source>
        <translation>ein Shader ist auf {0} Funktionen begrenzt</translation>
    </message>
    <message>
        <source>the entry point takes no parameters</source>
        <translation>der Einstiegspunkt hat keine Parameter</translation>
    </message>
    <message>
        <source>its result must have 32 bits</source>
        <translation>das Ergebnis muss 32 Bit haben</translation>
    </message>
    <message>
        <source>its result must have the shape of its source</source>
        <translation>das Ergebnis muss die Form des Operanden haben</translation>
    </message>
    <message>
        <source>source {0} must have 32 bits</source>
        <translation>Operand {0} muss 32 Bit haben</translation>
    </message>
    <message>
        <source>{0} cannot take a pointer of the mode {1}</source>
        <translation>{0} nimmt keinen Zeiger des Modus {1} an</translation>
    </message>
    <message>
        <source>a copy needs two types of the same build, with sizes and without handles</source>
        <translation>eine Kopie braucht zwei gleich aufgebaute Typen, mit Größen und ohne Handles</translation>
    </message>
    <message>
        <source>only an array with a stride has a length at run time</source>
        <translation>nur ein Array mit Schrittweite hat zur Laufzeit eine Länge</translation>
    </message>
    <message>
        <source>the pointer must be to one image</source>
        <translation>der Zeiger muss auf genau ein Image zeigen</translation>
    </message>
    <message>
        <source>array is 0 or 1, and a 3D image has no layers</source>
        <translation>array ist 0 oder 1, und ein 3D-Image hat keine Layer</translation>
    </message>
    <message>
        <source>the image has fewer dimensions than its result has components</source>
        <translation>das Image hat weniger Dimensionen als das Ergebnis Komponenten</translation>
    </message>
    <message>
        <source>the coordinate has too few components</source>
        <translation>die Koordinate hat zu wenige Komponenten</translation>
    </message>
    <message>
        <source>in a {0} shader, {1} cannot reach this location</source>
        <translation>in einem {0}-Shader kann {1} diese Location nicht erreichen</translation>
    </message>
    <message>
        <source>source 0 must be a load_barycentric</source>
        <translation>Operand 0 muss ein load_barycentric sein</translation>
    </message>
    <message>
        <source>a register is no value, but &apos;{0}&apos; reads it as one</source>
        <translation>ein Register ist kein Wert, &apos;{0}&apos; liest es aber als solchen</translation>
    </message>
    <message>
        <source>registers are declared in the first block</source>
        <translation>Register werden im ersten Block deklariert</translation>
    </message>
    <message>
        <source>the register has no such element</source>
        <translation>das Register hat kein solches Element</translation>
    </message>
    <message>
        <source>it indexes a table that is empty; the header lacks {0}</source>
        <translation>der Befehl indiziert eine leere Tabelle; im Kopf fehlt {0}</translation>
    </message>
    <message>
        <source>only the invocations of a workgroup or a patch can wait for each other</source>
        <translation>nur die Invokationen einer Arbeitsgruppe oder eines Patches können aufeinander warten</translation>
    </message>
    <message>
        <source>a store must write some component</source>
        <translation>ein Speicherbefehl muss mindestens eine Komponente schreiben</translation>
    </message>
    <message>
        <source>a {0} shader has no {1}</source>
        <translation>ein {0}-Shader hat kein {1}</translation>
    </message>
    <message>
        <source>source {0} is defined only later in the text</source>
        <translation>Operand {0} wird erst später im Text definiert</translation>
    </message>
    <message>
        <source>a condition has 1 bit or 32</source>
        <translation>eine Bedingung hat 1 oder 32 Bit</translation>
    </message>
    <message>
        <source>the entry point cannot be called</source>
        <translation>der Einstiegspunkt kann nicht aufgerufen werden</translation>
    </message>
    <message>
        <source>{0} takes no {1} source</source>
        <translation>{0} nimmt keinen {1}-Operanden an</translation>
    </message>
    <message>
        <source>{0} needs a {1} source</source>
        <translation>{0} braucht einen {1}-Operanden</translation>
    </message>
    <message>
        <source>its {0} source must have the shape 32x{1}</source>
        <translation>der {0}-Operand muss die Form 32x{1} haben</translation>
    </message>
    <message>
        <source>it needs a texture_deref, or indices within num_textures and num_samplers</source>
        <translation>der Befehl braucht ein texture_deref oder Indizes innerhalb von num_textures und num_samplers</translation>
    </message>
    <message>
        <source>its texture_deref must point at one texture that has its dim and array</source>
        <translation>das texture_deref muss auf genau eine Textur zeigen, die in dim und array zum Befehl passt</translation>
    </message>
    <message>
        <source>it needs a sampler_deref that points at one sampler</source>
        <translation>der Befehl braucht ein sampler_deref, das auf genau einen Sampler zeigt</translation>
    </message>
    <message>
        <source>{0} cannot read a texture of this dim and array in this way</source>
        <translation>{0} kann eine Textur mit diesem dim und array nicht auf diese Weise lesen</translation>
    </message>
    <message>
        <source>it gives up to {0} of four components, each a 32-bit number</source>
        <translation>der Befehl liefert bis zu {0} von vier Komponenten, jede eine 32-Bit-Zahl</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>GLSL</source>
        <translation>GLSL</translation>
    </message>
    <message>
        <source>SPIR-V</source>
        <translation>SPIR-V</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>Machine IR</source>
        <translation>Maschinen-IR</translation>
    </message>
    <message>
        <source>EU assembly</source>
        <translation>EU-Assemblercode</translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation>TGSI</translation>
    </message>
    <message>
        <source>GLSL IR</source>
        <translation>GLSL-IR</translation>
    </message>
    <message>
        <source>NIR</source>
        <translation>NIR</translation>
    </message>
    <message>
        <source>Mesa&apos;s assembly</source>
        <translation>Mesas Assemblercode</translation>
    </message>
    <message>
        <source>SIMD%1</source>
        <translation>SIMD%1</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>live range</source>
        <translation>Lebensspanne</translation>
    </message>
    <message>
        <source>Where the selected value may still be read. A phi reads an operand at the end of its predecessor.</source>
        <translation>Wo der ausgewählte Wert noch gelesen werden kann. Ein Phi liest einen Operanden am Ende des jeweiligen Vorgängers.</translation>
    </message>
    <message>
        <source>idom</source>
        <translation>idom</translation>
    </message>
    <message>
        <source>From a block&apos;s immediate dominator to the block. These arrows make the dominator tree.</source>
        <translation>Vom unmittelbaren Dominator eines Blocks zu diesem Block. Diese Pfeile bilden den Dominatorbaum.</translation>
    </message>
    <message>
        <source>dominator</source>
        <translation>Dominator</translation>
    </message>
    <message>
        <source>Every path to the selected block passes through this one.</source>
        <translation>Jeder Pfad zum ausgewählten Block führt durch diesen.</translation>
    </message>
    <message>
        <source>dominated</source>
        <translation>dominiert</translation>
    </message>
    <message>
        <source>Every path to this block passes through the selected one.</source>
        <translation>Jeder Pfad zu diesem Block führt durch den ausgewählten.</translation>
    </message>
    <message>
        <source>frontier (DF)</source>
        <translation>Grenze (DF)</translation>
    </message>
    <message>
        <source>The dominance of the selected block ends here.</source>
        <translation>Hier endet die Dominanz des ausgewählten Blocks.</translation>
    </message>
    <message>
        <source>place of a phi</source>
        <translation>Ort eines Phis</translation>
    </message>
    <message>
        <source>Definitions of the selected value, in the blocks marked “def”, meet here.</source>
        <translation>Hier treffen Definitionen des ausgewählten Werts aus den mit „Def.“ markierten Blöcken zusammen.</translation>
    </message>
    <message>
        <source>natural loop</source>
        <translation>natürliche Schleife</translation>
    </message>
    <message>
        <source>A header, and the blocks that reach one of its back edges without passing it. A block that only breaks is outside.</source>
        <translation>Ein Schleifenkopf und die Blöcke, die eine seiner Rückwärtskanten erreichen, ohne ihn zu durchlaufen. Ein Block, der die Schleife nur verlässt, liegt außerhalb.</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>divergent</translation>
    </message>
    <message>
        <source>It may differ between the invocations of a thread.</source>
        <translation>Der Wert kann sich zwischen den Invokationen eines Threads unterscheiden.</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniform</translation>
    </message>
    <message>
        <source>It is the same for all invocations that compute it together.</source>
        <translation>Der Wert ist für alle Invokationen gleich, die ihn gemeinsam berechnen.</translation>
    </message>
    <message>
        <source>divergent branch</source>
        <translation>divergente Verzweigung</translation>
    </message>
    <message>
        <source>Some invocations may take this edge, and others another.</source>
        <translation>Manche Invokationen können diese Kante nehmen, die übrigen eine andere.</translation>
    </message>
    <message>
        <source>divergent control</source>
        <translation>divergenter Fluss</translation>
    </message>
    <message>
        <source>Some invocations may wait while others run this block.</source>
        <translation>Manche Invokationen warten womöglich, während andere diesen Block ausführen.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>the lesson cannot be read: {0}</source>
        <translation>die Lektion kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>a lesson may have at most {0} KB</source>
        <translation>eine Lektion darf höchstens {0} KB groß sein</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The folder of resources/lessons that has the lessons in this language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>a link has no key &apos;{0}&apos;</source>
        <translation>ein Link kennt keinen Schlüssel &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes one of these, and not &apos;{1}&apos;: {2}</source>
        <translation>&apos;{0}&apos; nimmt nicht &apos;{1}&apos; an, sondern einen dieser Werte: {2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a number from {1} to {2}, and not &apos;{3}&apos;</source>
        <translation>&apos;{0}&apos; braucht eine Zahl von {1} bis {2}, nicht &apos;{3}&apos;</translation>
    </message>
    <message>
        <source>this link, or one above it, must name either an &apos;example&apos; or a &apos;file&apos;</source>
        <translation>dieser Link oder einer darüber muss entweder &apos;example&apos; oder &apos;file&apos; angeben</translation>
    </message>
    <message>
        <source>the lessons are numbered from 1 to {0}</source>
        <translation>die Lektionen sind von 1 bis {0} nummeriert</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is outside the lesson&apos;s folder</source>
        <translation>&apos;{0}&apos; liegt außerhalb des Ordners der Lektion</translation>
    </message>
    <message>
        <source>the lesson cannot be read: it is a folder, a pipe or a device</source>
        <translation>die Lektion lässt sich nicht lesen: sie ist ein Ordner, eine Pipe oder ein Gerät</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>something is nested too deep: the limit of {0} MB of stack ran out in {1}</source>
        <translation>etwas ist zu tief verschachtelt: die Grenze von {0} MB Stack wurde in {1} erreicht</translation>
    </message>
    <message>
        <source>{0} was cancelled</source>
        <translation>{0} wurde abgebrochen</translation>
    </message>
    <message>
        <source>internal fault in {0}: {1}</source>
        <translation>interner Fehler in {0}: {1}</translation>
    </message>
    <message>
        <source>the limit of {0} s of processor time ran out in {1}</source>
        <translation>die Grenze von {0} s Prozessorzeit wurde in {1} erreicht</translation>
    </message>
    <message>
        <source>the limit of {0} MB of memory ran out in {1}</source>
        <translation>die Grenze von {0} MB Speicher wurde in {1} erreicht</translation>
    </message>
    <message>
        <source>the macros expand too far: {0}</source>
        <translation>die Makros expandieren zu weit: {0}</translation>
    </message>
    <message>
        <source>the macros expand too far: past the limit of {0} MB</source>
        <translation>die Makros expandieren zu weit: über die Grenze von {0} MB</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>&apos;{0}&apos; is recursive, which GLSL does not allow</source>
        <translation>&apos;{0}&apos; ist rekursiv, was GLSL nicht erlaubt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is declared and called, but has no body</source>
        <translation>&apos;{0}&apos; wird deklariert und aufgerufen, hat aber keinen Rumpf</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has a body in more than one section</source>
        <translation>&apos;{0}&apos; hat in mehr als einem Abschnitt einen Rumpf</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;</source>
        <translation>es gibt keine Funktion &apos;main&apos;</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro with -D</source>
        <translation>es gibt keine Funktion &apos;main&apos;; falls ein #if sie ausschließt, definieren Sie dessen Makro mit -D</translation>
    </message>
</context>
<context>
    <name>LiveOverlay</name>
    <message>
        <source>in  %1</source>
        <translation>in  %1</translation>
    </message>
    <message>
        <source>Live into %1 (%2): %3</source>
        <translation>Lebendig am Anfang von %1 (%2): %3</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>out %1</translation>
    </message>
    <message>
        <source>Live out of %1 (%2): %3</source>
        <translation>Lebendig am Ende von %1 (%2): %3</translation>
    </message>
    <message>
        <source>%1 is live into %2.</source>
        <translation>%1 ist am Anfang von %2 lebendig.</translation>
    </message>
    <message>
        <source>%1 is live out of %2.</source>
        <translation>%1 ist am Ende von %2 lebendig.</translation>
    </message>
    <message>
        <source>%1 is live along %2 → %3.</source>
        <translation>%1 ist entlang %2 → %3 lebendig.</translation>
    </message>
    <message>
        <source>%1 is not live beyond its own block.</source>
        <translation>%1 ist außerhalb des eigenen Blocks nicht lebendig.</translation>
    </message>
    <message>
        <source>%1 is live into {%2} and out of {%3}.</source>
        <translation>%1 ist am Anfang von {%2} und am Ende von {%3} lebendig.</translation>
    </message>
    <message>
        <source>%1 is live from here on.</source>
        <translation>%1 ist ab hier lebendig.</translation>
    </message>
    <message>
        <source>%1 is read here, and dead afterwards.</source>
        <translation>%1 wird hier gelesen und ist danach tot.</translation>
    </message>
    <message>
        <source>%1 is live here: some path leads on to a read of it.</source>
        <translation>%1 ist hier lebendig: Ein Pfad führt von hier zu einem Lesezugriff darauf.</translation>
    </message>
    <message>
        <source>live</source>
        <translation>lebendig</translation>
    </message>
    <message>
        <source>No live values: %1 does not say exactly what each line reads and writes.</source>
        <translation>Keine Angaben zur Lebendigkeit: %1 gibt nicht genau an, was jede Zeile liest und schreibt.</translation>
    </message>
    <message>
        <source>These are the registers that one channel still needs. Select an operand to see its live range.</source>
        <translation>Dies sind die Register, die ein Kanal noch braucht. Wählen Sie einen Operanden aus, um seine Lebensspanne zu sehen.</translation>
    </message>
    <message>
        <source>These are the temporaries outside arrays. Select one to see its live range.</source>
        <translation>Dies sind die temporären Register außerhalb von Arrays. Wählen Sie eines aus, um seine Lebensspanne zu sehen.</translation>
    </message>
    <message>
        <source>Select a value to see its live range. Variables are memory, and have none.</source>
        <translation>Wählen Sie einen Wert aus, um seine Lebensspanne zu sehen. Variablen sind Speicher und haben keine.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>the log is cut off here</source>
        <translation>das Log bricht hier ab</translation>
    </message>
    <message>
        <source>the log is cut off here, in the code of {0} that begins at line {1}</source>
        <translation>das Log bricht hier ab, im Code von {0}, der in Zeile {1} beginnt</translation>
    </message>
    <message>
        <source>the file is cut off or damaged, and is read up to here: {0}</source>
        <translation>die Datei ist abgeschnitten oder beschädigt und wird bis hierher gelesen: {0}</translation>
    </message>
    <message>
        <source>Mesa says: {0}</source>
        <translation>Mesa meldet: {0}</translation>
    </message>
    <message>
        <source>The log is cut off in this code, so its end is missing.</source>
        <translation>Das Log bricht in diesem Code ab, daher fehlt dessen Ende.</translation>
    </message>
    <message>
        <source>the log is larger than the limit of {0} MB of text</source>
        <translation>das Log überschreitet die Grenze von {0} MB Text</translation>
    </message>
    <message>
        <source>the log has more than the limit of {0} steps</source>
        <translation>das Log hat mehr als die erlaubten {0} Schritte</translation>
    </message>
    <message>
        <source>cannot read the log: {0}</source>
        <translation>das Log kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>the log holds no shader; Mesa prints them with NIR_DEBUG=print (in a debug build), INTEL_DEBUG=vs,fs,cs, ST_DEBUG=nir or MESA_GLSL=dump</source>
        <translation>das Log enthält keinen Shader; Mesa gibt Shader mit NIR_DEBUG=print (in einem Debug-Build), INTEL_DEBUG=vs,fs,cs, ST_DEBUG=nir oder MESA_GLSL=dump aus</translation>
    </message>
    <message>
        <source>Mesa&apos;s own estimate, as it printed it.</source>
        <translation>Mesas eigene Schätzung, so wie sie ausgegeben wurde.</translation>
    </message>
    <message>
        <source>vec4 code</source>
        <translation>vec4-Code</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Fills</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sends</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress. The log does not say on which shader, so it may have been another.</source>
        <translation>Mesa hat diesen Pass ausgeführt, und er hat keinen Fortschritt gemeldet. Das Log sagt nicht, auf welchem Shader; es kann also ein anderer gewesen sein.</translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress.</source>
        <translation>Mesa hat diesen Pass ausgeführt, und er hat keinen Fortschritt gemeldet.</translation>
    </message>
    <message>
        <source>The tree that Mesa&apos;s GLSL compiler makes, before it becomes NIR.</source>
        <translation>Der Baum, den Mesas GLSL-Compiler erzeugt, bevor er zu NIR wird.</translation>
    </message>
    <message>
        <source>The code that Mesa&apos;s Intel compiler made.</source>
        <translation>Der Code, den Mesas Intel-Compiler erzeugt hat.</translation>
    </message>
    <message>
        <source>Mesa printed the shader here, and it is the same as before.</source>
        <translation>Mesa hat den Shader hier ausgegeben, und er ist unverändert.</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR after this pass, and after any before it that Mesa does not announce.</source>
        <translation>Mesas NIR nach diesem Pass und nach allen davor, die Mesa nicht ankündigt.</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR at this point. The log does not show the passes that led here.</source>
        <translation>Mesas NIR an dieser Stelle. Das Log zeigt nicht, welche Pässe hierher geführt haben.</translation>
    </message>
    <message>
        <source>Mesa&apos;s SIMD{0}</source>
        <translation>Mesas SIMD{0}</translation>
    </message>
    <message>
        <source>Mesa&apos;s GLSL IR</source>
        <translation>Mesas GLSL-IR</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR</source>
        <translation>Mesas NIR</translation>
    </message>
    <message>
        <source>the log has no shader called &apos;{0}&apos;</source>
        <translation>das Log hat keinen Shader namens &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a log is opened by itself, or compared with one other log</source>
        <translation>ein Log wird allein geöffnet oder mit genau einem anderen Log verglichen</translation>
    </message>
    <message>
        <source>edits of the pipeline have no effect on a log</source>
        <translation>Bearbeitungen der Pipeline wirken sich auf ein Log nicht aus</translation>
    </message>
</context>
<context>
    <name>LogWording</name>
    <message>
        <source>%1, which only %2 has</source>
        <translation>%1 (nur in %2)</translation>
    </message>
    <message>
        <source>%1 is cut off later.</source>
        <translation>%1 bricht später ab.</translation>
    </message>
    <message>
        <source>Both end in the same code.</source>
        <translation>Beide enden im selben Code.</translation>
    </message>
    <message>
        <source>They agree again until %1.</source>
        <translation>Danach stimmen sie bis %1 wieder überein.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a log.</source>
        <translation>%1 lässt sich nicht als Log lesen.</translation>
    </message>
    <message>
        <source>The two logs have the same code until %1 is cut off.</source>
        <translation>Die beiden Logs haben denselben Code, bis %1 abbricht.</translation>
    </message>
    <message>
        <source>The two logs have the same code at every step.</source>
        <translation>Die beiden Logs haben in jedem Schritt denselben Code.</translation>
    </message>
    <message>
        <source>The %1 shader is the same until %2 is cut off.</source>
        <translation>Der Shader %1 ist gleich, bis %2 abbricht.</translation>
    </message>
    <message>
        <source>The %1 shader begins after %2 is cut off.</source>
        <translation>Der Shader %1 beginnt erst, nachdem %2 abbricht.</translation>
    </message>
    <message>
        <source>The %1 shader is the same at every step. Shaders that differ: %2 of %3.</source>
        <translation>Der Shader %1 ist in jedem Schritt gleich. Abweichende Shader: %2 von %3.</translation>
    </message>
    <message>
        <source>Only %1 has the %2 shader.</source>
        <translation>Nur %1 hat den Shader %2.</translation>
    </message>
    <message>
        <source>The logs first differ at %1. %2</source>
        <translation>Die Logs weichen zuerst bei %1 voneinander ab. %2</translation>
    </message>
    <message>
        <source>%1 = until the cut</source>
        <translation>%1 = bis zum Abbruch</translation>
    </message>
    <message>
        <source>%1 ≠ before the cut</source>
        <translation>%1 ≠ vor dem Abbruch</translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation>%1 ≠ nur eine Seite</translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation>%1 = gleich</translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation>%1 ≈ gleiches Ende</translation>
    </message>
    <message>
        <source>%1 ≠ %2 → %3</source>
        <translation>%1 ≠ %2 → %3</translation>
    </message>
</context>
<context>
    <name>LoopOverlay</name>
    <message>
        <source>loop header, depth %1</source>
        <translation>Schleifenkopf, Tiefe %1</translation>
    </message>
    <message>
        <source>A back edge: its target %1 dominates its source %2.</source>
        <translation>Eine Rückwärtskante: Ihr Ziel %1 dominiert ihren Ursprung %2.</translation>
    </message>
    <message>
        <source>back</source>
        <translation>zurück</translation>
    </message>
    <message>
        <source>An exit: %1 is in the loop at %2, and %3 cannot lead back within it.</source>
        <translation>Ein Ausgang: %1 liegt in der Schleife bei %2, und von %3 führt innerhalb der Schleife kein Weg zurück.</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>This step has no loops.</source>
        <translation>Dieser Schritt hat keine Schleifen.</translation>
    </message>
    <message>
        <source>Natural loops: %1.</source>
        <translation>Natürliche Schleifen: %1.</translation>
    </message>
    <message>
        <source>%1 is in no natural loop.</source>
        <translation>%1 liegt in keiner natürlichen Schleife.</translation>
    </message>
    <message>
        <source>The loop at %1 has depth %2, blocks {%3}, back edges from {%4} and exits {%5}.</source>
        <translation>Die Schleife bei %1 hat die Tiefe %2, die Blöcke {%3}, Rückwärtskanten von {%4} und die Ausgänge {%5}.</translation>
    </message>
</context>
<context>
    <name>MachineWording</name>
    <message>
        <source>payload</source>
        <translation>Payload</translation>
    </message>
    <message>
        <source>old payload</source>
        <translation>alte Payload</translation>
    </message>
    <message>
        <source>other write</source>
        <translation>schreibt anderes</translation>
    </message>
    <message>
        <source>other read</source>
        <translation>liest anderes</translation>
    </message>
    <message>
        <source>implicit write</source>
        <translation>schreibt implizit</translation>
    </message>
    <message>
        <source>implicit read</source>
        <translation>liest implizit</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation>Operand %1</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>reaches 1 use</source>
        <translation>erreicht 1 Verwendung</translation>
    </message>
    <message>
        <source>reaches %1 uses</source>
        <translation>erreicht %1 Verwendungen</translation>
    </message>
    <message>
        <source>from the thread payload, %1</source>
        <translation>aus der Thread-Payload, %1</translation>
    </message>
    <message>
        <source>from the thread payload</source>
        <translation>aus der Thread-Payload</translation>
    </message>
    <message>
        <source>nothing sets it</source>
        <translation>nirgends gesetzt</translation>
    </message>
    <message>
        <source>1 definition reaches it</source>
        <translation>von 1 Definition erreicht</translation>
    </message>
    <message>
        <source>%1 definitions reach it</source>
        <translation>von %1 Definitionen erreicht</translation>
    </message>
    <message>
        <source>%1, and so does the thread payload</source>
        <translation>%1, ebenso von der Thread-Payload</translation>
    </message>
    <message>
        <source>The thread starts with %1 in its payload.</source>
        <translation>Der Thread startet mit %1 in seiner Payload.</translation>
    </message>
    <message>
        <source>It writes %1.</source>
        <translation>Schreibt %1.</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Liest %1.</translation>
    </message>
    <message>
        <source>This is the operand that you picked.</source>
        <translation>Dies ist der Operand, den Sie gewählt haben.</translation>
    </message>
    <message>
        <source>It shares bytes with the picked operand, but not its value.</source>
        <translation>Teilt Bytes mit dem gewählten Operanden, aber nicht dessen Wert.</translation>
    </message>
    <message>
        <source>This value reaches the picked use.</source>
        <translation>Dieser Wert erreicht die gewählte Verwendung.</translation>
    </message>
    <message>
        <source>The picked definition reaches it.</source>
        <translation>Wird von der gewählten Definition erreicht.</translation>
    </message>
    <message>
        <source>It gets the same value as the picked use.</source>
        <translation>Erhält denselben Wert wie die gewählte Verwendung.</translation>
    </message>
    <message>
        <source>Live registers: %1 of %2.</source>
        <translation>Lebendige Register: %1 von %2.</translation>
    </message>
    <message>
        <source>That is %1 over the limit.</source>
        <translation>Das liegt um %1 über der Grenze.</translation>
    </message>
    <message>
        <source>This is a peak.</source>
        <translation>Dies ist eine Spitze.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Message to the %1: %2</source>
        <translation>Nachricht an %1: %2</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MatrixModel</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Instr.</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Regs</source>
        <translation>Reg.</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 of %2 accept it</source>
        <translation>%1 von %2 akzeptieren ihn</translation>
    </message>
    <message>
        <source>%1, %2 codes</source>
        <translation>%1, %2 Codevarianten</translation>
    </message>
    <message>
        <source>Cannot be loaded: %1</source>
        <translation>Nicht ladbar: %1</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>No code for this stage</source>
        <translation>Kein Code für diese Stufe</translation>
    </message>
    <message>
        <source>Scalar form</source>
        <translation>Skalare Form</translation>
    </message>
    <message>
        <source>Scalar form, same as %1</source>
        <translation>Skalare Form, wie %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>TGSI&apos;s instructions and registers hold four components, and it never spills.</source>
        <translation>Befehle und Register von TGSI fassen vier Komponenten, und es wird nie ausgelagert.</translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation>Mesa gibt nicht an, wie viele Register es verwendet.</translation>
    </message>
    <message>
        <source>Profiles with the same letter give identical code.</source>
        <translation>Profile mit demselben Buchstaben ergeben identischen Code.</translation>
    </message>
</context>
<context>
    <name>Mesa</name>
    <message>
        <source>the type of descriptor that &apos;{0}&apos; needs is not supported</source>
        <translation>der Deskriptortyp, den &apos;{0}&apos; braucht, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; and &apos;{1}&apos; both have binding {2} of set {3}, and Vulkan allows one type of descriptor there</source>
        <translation>&apos;{0}&apos; und &apos;{1}&apos; haben beide Binding {2} in Set {3}, Vulkan erlaubt dort aber nur einen Deskriptortyp</translation>
    </message>
    <message>
        <source>Vulkan needs a patch size and none was given, so it is {0}.</source>
        <translation>Vulkan braucht eine Patch-Größe. Da keine angegeben wurde, ist sie {0}.</translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, and none could be made up ({1}); add one to the pipeline</source>
        <translation>Vulkan braucht einen {0}-Shader, und es ließ sich keiner erzeugen ({1}); fügen Sie der Pipeline einen hinzu</translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, so this one is linked with a stand-in that keeps all its varyings alive.</source>
        <translation>Vulkan braucht einen {0}-Shader, daher wird dieser mit einem Ersatz gelinkt, der alle seine Varyings am Leben hält.</translation>
    </message>
    <message>
        <source>there is no {0} in {1}; choose a folder in which Mesa was built or installed with -Dvulkan-drivers=intel,intel_hasvk</source>
        <translation>in {1} gibt es kein {0}; wählen Sie einen Ordner, in dem Mesa mit -Dvulkan-drivers=intel,intel_hasvk gebaut oder installiert wurde</translation>
    </message>
    <message>
        <source>{0} is not a driver&apos;s manifest: it has no ICD.library_path</source>
        <translation>{0} ist kein Treibermanifest: ICD.library_path fehlt</translation>
    </message>
    <message>
        <source>this PassLens cannot run Mesa&apos;s driver, since {0} is missing; install libvulkan-dev and libdrm-dev, and build with -DPASSLENS_MESA_HOST=ON</source>
        <translation>dieses PassLens kann Mesas Treiber nicht ausführen, da {0} fehlt; installieren Sie libvulkan-dev und libdrm-dev und bauen Sie mit -DPASSLENS_MESA_HOST=ON</translation>
    </message>
    <message>
        <source>cannot open the Mesa driver {0}: {1}</source>
        <translation>der Mesa-Treiber {0} kann nicht geöffnet werden: {1}</translation>
    </message>
    <message>
        <source>the Mesa driver {0} is neither a file nor a folder</source>
        <translation>der Mesa-Treiber {0} ist weder eine Datei noch ein Ordner</translation>
    </message>
    <message>
        <source>The heading counts {0} instructions. Mesa&apos;s statistics leave out the nops, and count {1}.</source>
        <translation>Die Kopfzeile zählt {0} Befehle. Mesas Statistik lässt die nop-Befehle aus und zählt {1}.</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while compiling ({0})</source>
        <translation>Mesas Treiber ist beim Kompilieren abgestürzt ({0})</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while starting ({0})</source>
        <translation>Mesas Treiber ist beim Starten abgestürzt ({0})</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not finished compiling after {0} s, and was stopped</source>
        <translation>Mesas Treiber war nach {0} s mit dem Kompilieren nicht fertig und wurde gestoppt</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not started after {0} s, and was stopped</source>
        <translation>Mesas Treiber war nach {0} s nicht gestartet und wurde gestoppt</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had printed {0} MB without finishing, and was stopped</source>
        <translation>Mesas Treiber hatte {0} MB ausgegeben, ohne fertig zu werden, und wurde gestoppt</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver ended its process with status {0}</source>
        <translation>Mesas Treiber hat seinen Prozess mit Status {0} beendet</translation>
    </message>
    <message>
        <source>cannot load Mesa&apos;s Intel Vulkan driver ({0}); install mesa-vulkan-drivers, or name a build with --mesa-driver</source>
        <translation>Mesas Vulkan-Treiber für Intel kann nicht geladen werden ({0}); installieren Sie mesa-vulkan-drivers oder geben Sie mit --mesa-driver einen Build an</translation>
    </message>
    <message>
        <source>cannot load the Mesa driver: {0}</source>
        <translation>der Mesa-Treiber kann nicht geladen werden: {0}</translation>
    </message>
    <message>
        <source>{0} is not one of Mesa&apos;s Vulkan drivers: it lacks {1}</source>
        <translation>{0} ist keiner von Mesas Vulkan-Treibern: {1} fehlt</translation>
    </message>
    <message>
        <source>{0} does not drive {1}: hsw and bdw need libvulkan_intel_hasvk.so, and later GPUs libvulkan_intel.so</source>
        <translation>{0} ist kein Treiber für {1}: hsw und bdw brauchen libvulkan_intel_hasvk.so, spätere GPUs libvulkan_intel.so</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver failed in {0} with {1}</source>
        <translation>Mesas Treiber ist in {0} mit {1} fehlgeschlagen</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver refused: {0} ({1} gave {2})</source>
        <translation>Mesas Treiber hat abgelehnt: {0} ({1} lieferte {2})</translation>
    </message>
    <message>
        <source>the pipeline needs {0} to be at least {1}, and Mesa&apos;s driver has {2}</source>
        <translation>die Pipeline braucht für {0} mindestens {1}, Mesas Treiber hat aber {2}</translation>
    </message>
    <message>
        <source>passlens-mesa-host is from another version of PassLens</source>
        <translation>passlens-mesa-host stammt aus einer anderen Version von PassLens</translation>
    </message>
    <message>
        <source>PASSLENS_MESA_SECONDS is a whole number from 1, not &apos;{0}&apos;</source>
        <translation>PASSLENS_MESA_SECONDS ist eine ganze Zahl ab 1, nicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>specialisation constant {0} has {1} bits, and cannot be set here</source>
        <translation>Spezialisierungskonstante {0} hat {1} Bit und kann hier nicht gesetzt werden</translation>
    </message>
    <message>
        <source>this is more than one stage can pass to another</source>
        <translation>das ist mehr, als eine Stufe an eine andere übergeben kann</translation>
    </message>
    <message>
        <source>a Mesa profile runs the Vulkan driver, so the API cannot be OpenGL</source>
        <translation>ein Mesa-Profil führt den Vulkan-Treiber aus, daher kann die API nicht OpenGL sein</translation>
    </message>
    <message>
        <source>this is valid only as OpenGL, and a Mesa profile runs the Vulkan driver</source>
        <translation>dies ist nur als OpenGL gültig, ein Mesa-Profil führt aber den Vulkan-Treiber aus</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver made the pipeline, but printed no code for the {0} shader</source>
        <translation>Mesas Treiber hat die Pipeline erzeugt, aber keinen Code für den {0}-Shader ausgegeben</translation>
    </message>
    <message>
        <source>Compiled by {0}.</source>
        <translation>Kompiliert von {0}.</translation>
    </message>
    <message>
        <source>Compiled by {0}. It is a release build, so it prints no passes.</source>
        <translation>Kompiliert von {0}. Das ist ein Release-Build, der keine Pässe ausgibt.</translation>
    </message>
    <message>
        <source>This is the last that the driver printed.</source>
        <translation>Dies ist das Letzte, was der Treiber ausgegeben hat.</translation>
    </message>
    <message>
        <source>The driver failed in this step, or after it.</source>
        <translation>Der Treiber ist in diesem Schritt oder danach fehlgeschlagen.</translation>
    </message>
    <message>
        <source>the last step that it printed is {0} of the {1} shader</source>
        <translation>der letzte Schritt, den er ausgegeben hat, ist {0} des {1}-Shaders</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver runs its own passes, so rules and edits of the pipeline do not apply to it</source>
        <translation>Mesas Treiber führt seine eigenen Pässe aus, daher gelten Regeln und Bearbeitungen der Pipeline für ihn nicht</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has binding {1}, and the limit for Mesa&apos;s driver is {2}</source>
        <translation>„{0}“ hat das Binding {1}, und die Grenze für Mesas Treiber ist {2}</translation>
    </message>
    <message>
        <source>with &apos;{0}&apos; the pipeline has {1} descriptors, and the limit for Mesa&apos;s driver is {2}</source>
        <translation>mit „{0}“ hat die Pipeline {1} Deskriptoren, und die Grenze für Mesas Treiber ist {2}</translation>
    </message>
</context>
<context>
    <name>Opcode</name>
    <message>
        <source>Copies a value, or picks and reorders its components.</source>
        <translation>Kopiert einen Wert oder wählt Komponenten davon aus und ordnet sie um.</translation>
    </message>
    <message>
        <source>Gathers two scalars into a vector.</source>
        <translation>Fasst zwei Skalare zu einem Vektor zusammen.</translation>
    </message>
    <message>
        <source>Gathers three scalars into a vector.</source>
        <translation>Fasst drei Skalare zu einem Vektor zusammen.</translation>
    </message>
    <message>
        <source>Gathers four scalars into a vector.</source>
        <translation>Fasst vier Skalare zu einem Vektor zusammen.</translation>
    </message>
    <message>
        <source>Gives b if a is true, else c.</source>
        <translation>Liefert b, wenn a wahr ist, sonst c.</translation>
    </message>
    <message>
        <source>Gives b if the 32-bit boolean a is true, else c.</source>
        <translation>Liefert b, wenn der 32-Bit-Wahrheitswert a wahr ist, sonst c.</translation>
    </message>
    <message>
        <source>Negates a float.</source>
        <translation>Negiert einen Float.</translation>
    </message>
    <message>
        <source>The absolute value of a float.</source>
        <translation>Der Betrag eines Floats.</translation>
    </message>
    <message>
        <source>Clamps a float to the range from 0 to 1. NaN becomes 0.</source>
        <translation>Begrenzt einen Float auf den Bereich von 0 bis 1. NaN wird zu 0.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of a float.</source>
        <translation>Liefert -1, 0 oder 1, je nach Vorzeichen eines Floats.</translation>
    </message>
    <message>
        <source>Adds floats.</source>
        <translation>Addiert Floats.</translation>
    </message>
    <message>
        <source>Subtracts floats.</source>
        <translation>Subtrahiert Floats.</translation>
    </message>
    <message>
        <source>Multiplies floats.</source>
        <translation>Multipliziert Floats.</translation>
    </message>
    <message>
        <source>Divides floats.</source>
        <translation>Dividiert Floats.</translation>
    </message>
    <message>
        <source>Computes a * b + c and rounds once.</source>
        <translation>Berechnet a * b + c und rundet nur einmal.</translation>
    </message>
    <message>
        <source>Blends from a to b as c goes from 0 to 1. GLSL calls it mix().</source>
        <translation>Blendet von a nach b über, während c von 0 nach 1 geht. In GLSL heißt das mix().</translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of b.</source>
        <translation>Der Rest von a / b, mit dem Vorzeichen von b.</translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of a.</source>
        <translation>Der Rest von a / b, mit dem Vorzeichen von a.</translation>
    </message>
    <message>
        <source>The smaller float. A number wins over NaN.</source>
        <translation>Der kleinere Float. Eine Zahl hat Vorrang vor NaN.</translation>
    </message>
    <message>
        <source>The larger float. A number wins over NaN.</source>
        <translation>Der größere Float. Eine Zahl hat Vorrang vor NaN.</translation>
    </message>
    <message>
        <source>The reciprocal, 1 / a.</source>
        <translation>Der Kehrwert, 1 / a.</translation>
    </message>
    <message>
        <source>The reciprocal of the square root.</source>
        <translation>Der Kehrwert der Quadratwurzel.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>Two to the power of a.</source>
        <translation>Zwei hoch a.</translation>
    </message>
    <message>
        <source>The logarithm to base two.</source>
        <translation>Der Logarithmus zur Basis zwei.</translation>
    </message>
    <message>
        <source>a to the power of b. It is undefined for a negative a.</source>
        <translation>a hoch b. Für negatives a undefiniert.</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>Der Sinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>Der Kosinus eines Winkels im Bogenmaß.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Rundet ab.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Rundet auf.</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>Rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, and halves to the even one.</source>
        <translation>Rundet zur nächsten ganzen Zahl, bei Gleichstand zur geraden.</translation>
    </message>
    <message>
        <source>The fractional part, a - floor(a).</source>
        <translation>Der Nachkommaanteil, a - floor(a).</translation>
    </message>
    <message>
        <source>Multiplies a by two to the power of the integer b.</source>
        <translation>Multipliziert a mit zwei hoch der Ganzzahl b.</translation>
    </message>
    <message>
        <source>The significand of a float, from 0.5 to 1 in magnitude.</source>
        <translation>Die Mantisse eines Floats, dem Betrag nach von 0,5 bis 1.</translation>
    </message>
    <message>
        <source>The exponent that goes with frexp_sig.</source>
        <translation>Der Exponent, der zu frexp_sig gehört.</translation>
    </message>
    <message>
        <source>The dot product of two-component vectors.</source>
        <translation>Das Skalarprodukt von Vektoren mit zwei Komponenten.</translation>
    </message>
    <message>
        <source>The dot product of three-component vectors.</source>
        <translation>Das Skalarprodukt von Vektoren mit drei Komponenten.</translation>
    </message>
    <message>
        <source>The dot product of four-component vectors.</source>
        <translation>Das Skalarprodukt von Vektoren mit vier Komponenten.</translation>
    </message>
    <message>
        <source>Negates an integer.</source>
        <translation>Negiert eine Ganzzahl.</translation>
    </message>
    <message>
        <source>The absolute value of an integer.</source>
        <translation>Der Betrag einer Ganzzahl.</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of an integer.</source>
        <translation>Liefert -1, 0 oder 1, je nach Vorzeichen einer Ganzzahl.</translation>
    </message>
    <message>
        <source>Adds integers, wrapping on overflow.</source>
        <translation>Addiert Ganzzahlen; bei Überlauf wird modulo gerechnet.</translation>
    </message>
    <message>
        <source>Subtracts integers, wrapping on overflow.</source>
        <translation>Subtrahiert Ganzzahlen; bei Überlauf wird modulo gerechnet.</translation>
    </message>
    <message>
        <source>The low half of an integer product.</source>
        <translation>Die untere Hälfte eines Ganzzahlprodukts.</translation>
    </message>
    <message>
        <source>The high half of a signed product.</source>
        <translation>Die obere Hälfte eines vorzeichenbehafteten Produkts.</translation>
    </message>
    <message>
        <source>The high half of an unsigned product.</source>
        <translation>Die obere Hälfte eines vorzeichenlosen Produkts.</translation>
    </message>
    <message>
        <source>Divides signed integers, rounding towards zero.</source>
        <translation>Dividiert vorzeichenbehaftete Ganzzahlen und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Divides unsigned integers.</source>
        <translation>Dividiert vorzeichenlose Ganzzahlen.</translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of a.</source>
        <translation>Der vorzeichenbehaftete Rest, mit dem Vorzeichen von a.</translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of b.</source>
        <translation>Der vorzeichenbehaftete Rest, mit dem Vorzeichen von b.</translation>
    </message>
    <message>
        <source>The unsigned remainder.</source>
        <translation>Der vorzeichenlose Rest.</translation>
    </message>
    <message>
        <source>The smaller signed integer.</source>
        <translation>Die kleinere vorzeichenbehaftete Ganzzahl.</translation>
    </message>
    <message>
        <source>The larger signed integer.</source>
        <translation>Die größere vorzeichenbehaftete Ganzzahl.</translation>
    </message>
    <message>
        <source>The smaller unsigned integer.</source>
        <translation>Die kleinere vorzeichenlose Ganzzahl.</translation>
    </message>
    <message>
        <source>The larger unsigned integer.</source>
        <translation>Die größere vorzeichenlose Ganzzahl.</translation>
    </message>
    <message>
        <source>Flips every bit. On a boolean it is &apos;not&apos;.</source>
        <translation>Invertiert jedes Bit. Bei einem Wahrheitswert ist das &apos;nicht&apos;.</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;and&apos;.</source>
        <translation>Bitweises oder logisches &apos;und&apos;.</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;or&apos;.</source>
        <translation>Bitweises oder logisches &apos;oder&apos;.</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;exclusive or&apos;.</source>
        <translation>Bitweises oder logisches &apos;exklusives oder&apos;.</translation>
    </message>
    <message>
        <source>Shifts left. The count wraps at the bit size.</source>
        <translation>Schiebt nach links. Die Stellenzahl gilt modulo der Bitbreite.</translation>
    </message>
    <message>
        <source>Shifts right, repeating the sign bit.</source>
        <translation>Schiebt nach rechts und wiederholt dabei das Vorzeichenbit.</translation>
    </message>
    <message>
        <source>Shifts right, filling with zeros.</source>
        <translation>Schiebt nach rechts und füllt mit Nullen auf.</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>Zählt die gesetzten Bits.</translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation>Kehrt die Reihenfolge der Bits um.</translation>
    </message>
    <message>
        <source>The position of the lowest set bit, or -1.</source>
        <translation>Die Position des niedrigsten gesetzten Bits, oder -1.</translation>
    </message>
    <message>
        <source>The position of the highest set bit, or -1.</source>
        <translation>Die Position des höchsten gesetzten Bits, oder -1.</translation>
    </message>
    <message>
        <source>The position of the highest bit that differs from the sign, or -1.</source>
        <translation>Die Position des höchsten Bits, das vom Vorzeichen abweicht, oder -1.</translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up.</source>
        <translation>Entnimmt c Bits aus a, ab Bit b aufwärts.</translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up, and extends their sign.</source>
        <translation>Entnimmt c Bits aus a, ab Bit b aufwärts, und erweitert ihr Vorzeichen.</translation>
    </message>
    <message>
        <source>Replaces d bits of a, from bit c up, with the low bits of b.</source>
        <translation>Ersetzt d Bits von a, ab Bit c aufwärts, durch die unteren Bits von b.</translation>
    </message>
    <message>
        <source>Whether a &lt; b. False if either is NaN.</source>
        <translation>Ob a &lt; b gilt. Falsch, wenn einer der Werte NaN ist.</translation>
    </message>
    <message>
        <source>Whether a &gt;= b. False if either is NaN.</source>
        <translation>Ob a &gt;= b gilt. Falsch, wenn einer der Werte NaN ist.</translation>
    </message>
    <message>
        <source>Whether two floats are equal. False if either is NaN.</source>
        <translation>Ob zwei Floats gleich sind. Falsch, wenn einer NaN ist.</translation>
    </message>
    <message>
        <source>Whether two floats differ. True if either is NaN.</source>
        <translation>Ob zwei Floats verschieden sind. Wahr, wenn einer NaN ist.</translation>
    </message>
    <message>
        <source>Whether a &lt; b, as signed integers.</source>
        <translation>Ob a &lt; b gilt, als vorzeichenbehaftete Ganzzahlen.</translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as signed integers.</source>
        <translation>Ob a &gt;= b gilt, als vorzeichenbehaftete Ganzzahlen.</translation>
    </message>
    <message>
        <source>Whether a &lt; b, as unsigned integers.</source>
        <translation>Ob a &lt; b gilt, als vorzeichenlose Ganzzahlen.</translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as unsigned integers.</source>
        <translation>Ob a &gt;= b gilt, als vorzeichenlose Ganzzahlen.</translation>
    </message>
    <message>
        <source>Whether two integers or booleans are equal.</source>
        <translation>Ob zwei Ganzzahlen oder Wahrheitswerte gleich sind.</translation>
    </message>
    <message>
        <source>Whether two integers or booleans differ.</source>
        <translation>Ob zwei Ganzzahlen oder Wahrheitswerte verschieden sind.</translation>
    </message>
    <message>
        <source>flt with a 32-bit result: 0 or all ones.</source>
        <translation>flt mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>fge with a 32-bit result: 0 or all ones.</source>
        <translation>fge mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>feq with a 32-bit result: 0 or all ones.</source>
        <translation>feq mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>fneu with a 32-bit result: 0 or all ones.</source>
        <translation>fneu mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>ilt with a 32-bit result: 0 or all ones.</source>
        <translation>ilt mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>ige with a 32-bit result: 0 or all ones.</source>
        <translation>ige mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>ult with a 32-bit result: 0 or all ones.</source>
        <translation>ult mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>uge with a 32-bit result: 0 or all ones.</source>
        <translation>uge mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>ieq with a 32-bit result: 0 or all ones.</source>
        <translation>ieq mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>ine with a 32-bit result: 0 or all ones.</source>
        <translation>ine mit 32-Bit-Ergebnis: 0 oder lauter Einsen.</translation>
    </message>
    <message>
        <source>Turns a boolean into 0.0 or 1.0.</source>
        <translation>Wandelt einen Wahrheitswert in 0.0 oder 1.0 um.</translation>
    </message>
    <message>
        <source>Turns a boolean into 0 or 1.</source>
        <translation>Wandelt einen Wahrheitswert in 0 oder 1 um.</translation>
    </message>
    <message>
        <source>Converts a float to a signed integer, rounding towards zero.</source>
        <translation>Konvertiert einen Float in eine vorzeichenbehaftete Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Converts a float to an unsigned integer, rounding towards zero.</source>
        <translation>Konvertiert einen Float in eine vorzeichenlose Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Converts a signed integer to a float.</source>
        <translation>Konvertiert eine vorzeichenbehaftete Ganzzahl in einen Float.</translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a float.</source>
        <translation>Konvertiert eine vorzeichenlose Ganzzahl in einen Float.</translation>
    </message>
    <message>
        <source>Rounds a double to the nearest float.</source>
        <translation>Rundet ein Double auf den nächsten Float.</translation>
    </message>
    <message>
        <source>Widens a float to a double.</source>
        <translation>Erweitert einen Float zu einem Double.</translation>
    </message>
    <message>
        <source>Converts a float to a signed 64-bit integer, rounding towards zero.</source>
        <translation>Konvertiert einen Float in eine vorzeichenbehaftete 64-Bit-Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Converts a float to an unsigned 64-bit integer, rounding towards zero.</source>
        <translation>Konvertiert einen Float in eine vorzeichenlose 64-Bit-Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Converts a signed integer to a double.</source>
        <translation>Konvertiert eine vorzeichenbehaftete Ganzzahl in ein Double.</translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a double.</source>
        <translation>Konvertiert eine vorzeichenlose Ganzzahl in ein Double.</translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, repeating the sign bit.</source>
        <translation>Erweitert eine Ganzzahl auf 64 Bit und wiederholt dabei das Vorzeichenbit.</translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, filling with zeros.</source>
        <translation>Erweitert eine Ganzzahl auf 64 Bit und füllt mit Nullen auf.</translation>
    </message>
    <message>
        <source>Makes a 64-bit value with a as its low half and b as its high half.</source>
        <translation>Bildet einen 64-Bit-Wert mit a als unterer und b als oberer Hälfte.</translation>
    </message>
    <message>
        <source>The low half of a 64-bit value. It also narrows an integer.</source>
        <translation>Die untere Hälfte eines 64-Bit-Werts. Dient auch zum Verkürzen einer Ganzzahl.</translation>
    </message>
    <message>
        <source>The high half of a 64-bit value.</source>
        <translation>Die obere Hälfte eines 64-Bit-Werts.</translation>
    </message>
    <message>
        <source>Packs a and b as 16-bit floats, with a in the low half.</source>
        <translation>Packt a und b als 16-Bit-Floats, mit a in der unteren Hälfte.</translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the low half.</source>
        <translation>Erweitert den 16-Bit-Float in der unteren Hälfte.</translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the high half.</source>
        <translation>Erweitert den 16-Bit-Float in der oberen Hälfte.</translation>
    </message>
    <message>
        <source>A constant.</source>
        <translation>Eine Konstante.</translation>
    </message>
    <message>
        <source>A value that nothing has set. The compiler may choose any.</source>
        <translation>Ein Wert, der nirgends gesetzt wurde. Der Compiler darf einen beliebigen wählen.</translation>
    </message>
    <message>
        <source>Takes the value that belongs to the block from which control arrived.</source>
        <translation>Nimmt den Wert, der zu dem Block gehört, aus dem der Kontrollfluss kam.</translation>
    </message>
    <message>
        <source>Calls a function. A result comes back through the first argument, a pointer.</source>
        <translation>Ruft eine Funktion auf. Ein Ergebnis kommt über das erste Argument zurück, einen Zeiger.</translation>
    </message>
    <message>
        <source>Chooses between two lists of blocks.</source>
        <translation>Wählt zwischen zwei Listen von Blöcken.</translation>
    </message>
    <message>
        <source>Leaves the innermost loop.</source>
        <translation>Verlässt die innerste Schleife.</translation>
    </message>
    <message>
        <source>Starts the innermost loop&apos;s next iteration.</source>
        <translation>Beginnt die nächste Iteration der innersten Schleife.</translation>
    </message>
    <message>
        <source>Leaves the function.</source>
        <translation>Verlässt die Funktion.</translation>
    </message>
    <message>
        <source>Points at a variable.</source>
        <translation>Zeigt auf eine Variable.</translation>
    </message>
    <message>
        <source>The pointer that the caller passed for a parameter.</source>
        <translation>Der Zeiger, den der Aufrufer für einen Parameter übergeben hat.</translation>
    </message>
    <message>
        <source>Points at a member of a struct.</source>
        <translation>Zeigt auf ein Feld einer Struktur.</translation>
    </message>
    <message>
        <source>Points at an array&apos;s element, a matrix&apos;s column or a vector&apos;s component.</source>
        <translation>Zeigt auf ein Element eines Arrays, eine Spalte einer Matrix oder eine Komponente eines Vektors.</translation>
    </message>
    <message>
        <source>Points at whatever lies at an address that was computed at run time.</source>
        <translation>Zeigt auf das, was an einer zur Laufzeit berechneten Adresse liegt.</translation>
    </message>
    <message>
        <source>Samples a texture, at a level of detail found from neighbouring pixels.</source>
        <translation>Tastet eine Textur ab, mit einem aus den Nachbarpixeln bestimmten Detailgrad.</translation>
    </message>
    <message>
        <source>Samples a texture, with a bias on the level of detail.</source>
        <translation>Tastet eine Textur ab, mit einem Bias auf den Detailgrad.</translation>
    </message>
    <message>
        <source>Samples a texture at a given level of detail.</source>
        <translation>Tastet eine Textur mit gegebenem Detailgrad ab.</translation>
    </message>
    <message>
        <source>Samples a texture with given gradients.</source>
        <translation>Tastet eine Textur mit gegebenen Gradienten ab.</translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates.</source>
        <translation>Holt ein Texel an ganzzahligen Koordinaten.</translation>
    </message>
    <message>
        <source>Fetches one sample of a multisampled texel.</source>
        <translation>Holt ein Sample eines Texels mit Multisampling.</translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level, then its number of layers.</source>
        <translation>Die Größe eines Levels einer Textur, dann die Zahl ihrer Layer.</translation>
    </message>
    <message>
        <source>The level that sampling would read, and the level of detail before clamping.</source>
        <translation>Das Level, das beim Abtasten gelesen würde, und der Detailgrad vor dem Begrenzen.</translation>
    </message>
    <message>
        <source>Gathers one component from the four texels that filtering would blend.</source>
        <translation>Sammelt eine Komponente aus den vier Texeln, die beim Filtern gemischt würden.</translation>
    </message>
    <message>
        <source>The number of a texture&apos;s levels.</source>
        <translation>Die Zahl der Levels einer Textur.</translation>
    </message>
    <message>
        <source>The number of samples in a texel.</source>
        <translation>Die Zahl der Samples in einem Texel.</translation>
    </message>
    <message>
        <source>The value that the caller passed for a parameter.</source>
        <translation>Der Wert, den der Aufrufer für einen Parameter übergeben hat.</translation>
    </message>
    <message>
        <source>Reads a scalar or vector through a pointer.</source>
        <translation>Liest einen Skalar oder Vektor über einen Zeiger.</translation>
    </message>
    <message>
        <source>Writes through a pointer the components of a value that the mask names.</source>
        <translation>Schreibt über einen Zeiger die Komponenten eines Werts, die die Maske nennt.</translation>
    </message>
    <message>
        <source>Copies to the first pointer all that the second points at.</source>
        <translation>Kopiert alles, worauf der zweite Zeiger zeigt, an das Ziel des ersten.</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value, and gives what was there.</source>
        <translation>Verknüpft den Speicherinhalt atomar mit einem Wert und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically compares memory with a value and, if equal, stores another.</source>
        <translation>Vergleicht den Speicherinhalt atomar mit einem Wert und speichert bei Gleichheit einen anderen.</translation>
    </message>
    <message>
        <source>The number of elements in the unsized array that ends a buffer.</source>
        <translation>Die Zahl der Elemente in dem Array ohne Größe am Ende eines Puffers.</translation>
    </message>
    <message>
        <source>Turns a pointer into a number, which a phi or a selection can choose and deref_cast turns back.</source>
        <translation>Macht aus einem Zeiger eine Zahl, die ein Phi oder ein Select wählen kann und die deref_cast zurückverwandelt.</translation>
    </message>
    <message>
        <source>Interpolates an input within the covered part of the pixel.</source>
        <translation>Interpoliert eine Eingabe innerhalb des überdeckten Teils des Pixels.</translation>
    </message>
    <message>
        <source>Interpolates an input at a sample.</source>
        <translation>Interpoliert eine Eingabe an einem Sample.</translation>
    </message>
    <message>
        <source>Interpolates an input at an offset from the pixel&apos;s centre.</source>
        <translation>Interpoliert eine Eingabe an einem Offset von der Pixelmitte.</translation>
    </message>
    <message>
        <source>Reads a vertex attribute, a flat input or an input of the whole patch, at an offset from its location.</source>
        <translation>Liest ein Vertex-Attribut, eine flat-Eingabe oder eine Eingabe des ganzen Patches, an einem Offset von der Location.</translation>
    </message>
    <message>
        <source>Interpolates an input with barycentric weights, at an offset from its location.</source>
        <translation>Interpoliert eine Eingabe mit baryzentrischen Gewichten, an einem Offset von ihrer Location.</translation>
    </message>
    <message>
        <source>Writes a value to an output, at an offset from its location.</source>
        <translation>Schreibt einen Wert in eine Ausgabe, an einem Offset von ihrer Location.</translation>
    </message>
    <message>
        <source>Reads back an output of the whole patch, at an offset from its location.</source>
        <translation>Liest eine Ausgabe des ganzen Patches zurück, an einem Offset von ihrer Location.</translation>
    </message>
    <message>
        <source>Reads an input of one vertex of the patch or primitive: vertex, offset.</source>
        <translation>Liest eine Eingabe eines Vertex des Patches oder Primitivs: Vertex, Offset.</translation>
    </message>
    <message>
        <source>Reads back an output of one vertex of the patch: vertex, offset.</source>
        <translation>Liest eine Ausgabe eines Vertex des Patches zurück: Vertex, Offset.</translation>
    </message>
    <message>
        <source>Writes an output of one vertex of the patch: value, vertex, offset.</source>
        <translation>Schreibt eine Ausgabe eines Vertex des Patches: Wert, Vertex, Offset.</translation>
    </message>
    <message>
        <source>The interpolation weights at the pixel&apos;s centre.</source>
        <translation>Die Interpolationsgewichte in der Pixelmitte.</translation>
    </message>
    <message>
        <source>The interpolation weights within the covered part of the pixel.</source>
        <translation>Die Interpolationsgewichte innerhalb des überdeckten Teils des Pixels.</translation>
    </message>
    <message>
        <source>The interpolation weights at this invocation&apos;s sample.</source>
        <translation>Die Interpolationsgewichte am Sample dieser Invokation.</translation>
    </message>
    <message>
        <source>The interpolation weights at a given sample.</source>
        <translation>Die Interpolationsgewichte an einem gegebenen Sample.</translation>
    </message>
    <message>
        <source>The interpolation weights at an offset from the pixel&apos;s centre.</source>
        <translation>Die Interpolationsgewichte an einem Offset von der Pixelmitte.</translation>
    </message>
    <message>
        <source>Reads from a uniform buffer, given its index and an offset.</source>
        <translation>Liest aus einem Uniform-Puffer, gegeben durch seinen Index und einen Offset.</translation>
    </message>
    <message>
        <source>Reads push constants, or OpenGL&apos;s loose uniforms, at an offset.</source>
        <translation>Liest Push-Konstanten oder die losen Uniforms von OpenGL an einem Offset.</translation>
    </message>
    <message>
        <source>Reads from a storage buffer, given its index and an offset.</source>
        <translation>Liest aus einem Storage-Puffer, gegeben durch seinen Index und einen Offset.</translation>
    </message>
    <message>
        <source>Writes a value to a storage buffer, given its index and an offset.</source>
        <translation>Schreibt einen Wert in einen Storage-Puffer, gegeben durch seinen Index und einen Offset.</translation>
    </message>
    <message>
        <source>An atomic operation on a storage buffer: index, offset, operand.</source>
        <translation>Eine atomare Operation auf einem Storage-Puffer: Index, Offset, Operand.</translation>
    </message>
    <message>
        <source>Compare and swap on a storage buffer: index, offset, expected value, new value.</source>
        <translation>Compare-and-Swap auf einem Storage-Puffer: Index, Offset, erwarteter Wert, neuer Wert.</translation>
    </message>
    <message>
        <source>The size in bytes of the storage buffer with this index.</source>
        <translation>Die Größe des Storage-Puffers mit diesem Index, in Bytes.</translation>
    </message>
    <message>
        <source>Reads the workgroup&apos;s shared memory at an offset.</source>
        <translation>Liest den gemeinsamen Speicher der Arbeitsgruppe an einem Offset.</translation>
    </message>
    <message>
        <source>Writes a value to the workgroup&apos;s shared memory at an offset.</source>
        <translation>Schreibt einen Wert an einem Offset in den gemeinsamen Speicher der Arbeitsgruppe.</translation>
    </message>
    <message>
        <source>An atomic operation on shared memory: offset, operand.</source>
        <translation>Eine atomare Operation auf dem gemeinsamen Speicher: Offset, Operand.</translation>
    </message>
    <message>
        <source>Compare and swap on shared memory: offset, expected value, new value.</source>
        <translation>Compare-and-Swap auf dem gemeinsamen Speicher: Offset, erwarteter Wert, neuer Wert.</translation>
    </message>
    <message>
        <source>Reads memory at a 64-bit address.</source>
        <translation>Liest den Speicher an einer 64-Bit-Adresse.</translation>
    </message>
    <message>
        <source>Writes a value to memory at a 64-bit address.</source>
        <translation>Schreibt einen Wert an einer 64-Bit-Adresse in den Speicher.</translation>
    </message>
    <message>
        <source>An atomic operation at a 64-bit address: address, operand.</source>
        <translation>Eine atomare Operation an einer 64-Bit-Adresse: Adresse, Operand.</translation>
    </message>
    <message>
        <source>Compare and swap at a 64-bit address: address, expected value, new value.</source>
        <translation>Compare-and-Swap an einer 64-Bit-Adresse: Adresse, erwarteter Wert, neuer Wert.</translation>
    </message>
    <message>
        <source>Reads this invocation&apos;s private memory at an offset.</source>
        <translation>Liest den privaten Speicher dieser Invokation an einem Offset.</translation>
    </message>
    <message>
        <source>Writes a value to this invocation&apos;s private memory at an offset.</source>
        <translation>Schreibt einen Wert an einem Offset in den privaten Speicher dieser Invokation.</translation>
    </message>
    <message>
        <source>Reads a texel: image, coordinate, sample.</source>
        <translation>Liest ein Texel: Image, Koordinate, Sample.</translation>
    </message>
    <message>
        <source>Writes a texel: image, coordinate, sample, value.</source>
        <translation>Schreibt ein Texel: Image, Koordinate, Sample, Wert.</translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image, coordinate, sample, operand.</source>
        <translation>Eine atomare Operation auf einem Texel: Image, Koordinate, Sample, Operand.</translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image, coordinate, sample, expected value, new value.</source>
        <translation>Compare-and-Swap auf einem Texel: Image, Koordinate, Sample, erwarteter Wert, neuer Wert.</translation>
    </message>
    <message>
        <source>The size of an image, then its number of layers.</source>
        <translation>Die Größe eines Images, dann die Zahl seiner Layer.</translation>
    </message>
    <message>
        <source>The number of samples in an image&apos;s texel.</source>
        <translation>Die Zahl der Samples in einem Texel eines Images.</translation>
    </message>
    <message>
        <source>Reads a texel: image index, coordinate, sample.</source>
        <translation>Liest ein Texel: Image-Index, Koordinate, Sample.</translation>
    </message>
    <message>
        <source>Writes a texel: image index, coordinate, sample, value.</source>
        <translation>Schreibt ein Texel: Image-Index, Koordinate, Sample, Wert.</translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image index, coordinate, sample, operand.</source>
        <translation>Eine atomare Operation auf einem Texel: Image-Index, Koordinate, Sample, Operand.</translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image index, coordinate, sample, expected value, new value.</source>
        <translation>Compare-and-Swap auf einem Texel: Image-Index, Koordinate, Sample, erwarteter Wert, neuer Wert.</translation>
    </message>
    <message>
        <source>The size of the image with this index, then its number of layers.</source>
        <translation>Die Größe des Images mit diesem Index, dann die Zahl seiner Layer.</translation>
    </message>
    <message>
        <source>The number of samples in a texel of the image with this index.</source>
        <translation>Die Zahl der Samples in einem Texel des Images mit diesem Index.</translation>
    </message>
    <message>
        <source>Waits for the other invocations, orders memory accesses, or both.</source>
        <translation>Wartet auf die anderen Invokationen, ordnet Speicherzugriffe oder beides.</translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation.</source>
        <translation>Verwirft das Fragment und beendet die Invokation.</translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation if a condition holds.</source>
        <translation>Verwirft das Fragment und beendet die Invokation, wenn eine Bedingung gilt.</translation>
    </message>
    <message>
        <source>Discards the fragment, but lets the invocation run on as a helper for derivatives.</source>
        <translation>Verwirft das Fragment, lässt die Invokation aber als Helfer für Ableitungen weiterlaufen.</translation>
    </message>
    <message>
        <source>Makes a vertex of the outputs, which are undefined afterwards.</source>
        <translation>Macht aus den Ausgaben einen Vertex; danach sind sie undefiniert.</translation>
    </message>
    <message>
        <source>Ends the strip, so that the next vertex starts another.</source>
        <translation>Beendet den Strip, sodass der nächste Vertex einen neuen beginnt.</translation>
    </message>
    <message>
        <source>emit_vertex, told how many vertices came before. That is less than the shader&apos;s maximum.</source>
        <translation>emit_vertex mit der Angabe, wie viele Vertices vorausgingen. Das sind weniger als das Maximum des Shaders.</translation>
    </message>
    <message>
        <source>end_primitive, told how many vertices came before. That may be none.</source>
        <translation>end_primitive mit der Angabe, wie viele Vertices vorausgingen. Das können auch null sein.</translation>
    </message>
    <message>
        <source>Tells the hardware, at the end, how many vertices the invocation emitted.</source>
        <translation>Teilt der Hardware am Ende mit, wie viele Vertices die Invokation emittiert hat.</translation>
    </message>
    <message>
        <source>The value that the first active invocation of the hardware thread has.</source>
        <translation>Der Wert, den die erste aktive Invokation des Hardware-Threads hat.</translation>
    </message>
    <message>
        <source>How much a value changes from one pixel to the next on its right.</source>
        <translation>Wie stark sich ein Wert von einem Pixel zu seinem rechten Nachbarn ändert.</translation>
    </message>
    <message>
        <source>How much a value changes from one row of pixels to the next.</source>
        <translation>Wie stark sich ein Wert von einer Pixelzeile zur nächsten ändert.</translation>
    </message>
    <message>
        <source>ddx, found separately for each row of a 2 by 2 quad.</source>
        <translation>ddx, für jede Zeile eines 2×2-Quads getrennt bestimmt.</translation>
    </message>
    <message>
        <source>ddy, found separately for each column of a 2 by 2 quad.</source>
        <translation>ddy, für jede Spalte eines 2×2-Quads getrennt bestimmt.</translation>
    </message>
    <message>
        <source>Declares a register, which unlike an SSA value may be written many times.</source>
        <translation>Deklariert ein Register, das anders als ein SSA-Wert mehrfach geschrieben werden darf.</translation>
    </message>
    <message>
        <source>Reads a register.</source>
        <translation>Liest ein Register.</translation>
    </message>
    <message>
        <source>Writes a value to a register.</source>
        <translation>Schreibt einen Wert in ein Register.</translation>
    </message>
    <message>
        <source>Reads a register array at the base plus an index.</source>
        <translation>Liest ein Register-Array an der Basis plus einem Index.</translation>
    </message>
    <message>
        <source>Writes a value to a register array at the base plus an index.</source>
        <translation>Schreibt einen Wert in ein Register-Array, an der Basis plus einem Index.</translation>
    </message>
    <message>
        <source>The vertex&apos;s index, counting from the draw&apos;s first vertex. It is gl_VertexIndex.</source>
        <translation>Der Index des Vertex, gezählt ab dem ersten Vertex des Zeichenaufrufs. Das ist gl_VertexIndex.</translation>
    </message>
    <message>
        <source>The instance&apos;s index, the base instance included.</source>
        <translation>Der Index der Instanz, einschließlich der Basisinstanz.</translation>
    </message>
    <message>
        <source>The instance&apos;s index within the draw, from 0.</source>
        <translation>Der Index der Instanz innerhalb des Zeichenaufrufs, ab 0.</translation>
    </message>
    <message>
        <source>The index of the draw&apos;s first instance.</source>
        <translation>Der Index der ersten Instanz des Zeichenaufrufs.</translation>
    </message>
    <message>
        <source>What the draw adds to each vertex&apos;s index.</source>
        <translation>Was der Zeichenaufruf zum Index jedes Vertex addiert.</translation>
    </message>
    <message>
        <source>The number of the draw within a command that makes several.</source>
        <translation>Die Nummer des Zeichenaufrufs innerhalb eines Kommandos, das mehrere ausführt.</translation>
    </message>
    <message>
        <source>The view that is being drawn, in a multiview render pass.</source>
        <translation>Die Ansicht, die in einem Multiview-Renderpass gerade gezeichnet wird.</translation>
    </message>
    <message>
        <source>The output vertex that a control invocation makes, or the instance of a geometry shader.</source>
        <translation>Der Ausgabe-Vertex, den eine Control-Invokation erzeugt, oder die Instanz eines Geometrie-Shaders.</translation>
    </message>
    <message>
        <source>The number of the patch or primitive within the draw.</source>
        <translation>Die Nummer des Patches oder Primitivs innerhalb des Zeichenaufrufs.</translation>
    </message>
    <message>
        <source>How many vertices the patch has that this stage reads.</source>
        <translation>Wie viele Vertices der Patch hat, den diese Stufe liest.</translation>
    </message>
    <message>
        <source>Where the tessellator has put this vertex within the patch.</source>
        <translation>Wohin der Tessellator diesen Vertex innerhalb des Patches gesetzt hat.</translation>
    </message>
    <message>
        <source>The number of rows in the render target, as a float.</source>
        <translation>Die Zahl der Zeilen im Renderziel, als Float.</translation>
    </message>
    <message>
        <source>The fragment&apos;s position in the window, its depth, and 1 / w.</source>
        <translation>Die Position des Fragments im Fenster, seine Tiefe und 1 / w.</translation>
    </message>
    <message>
        <source>Whether the triangle faces the viewer.</source>
        <translation>Ob das Dreieck dem Betrachter zugewandt ist.</translation>
    </message>
    <message>
        <source>The number of this invocation&apos;s sample.</source>
        <translation>Die Nummer des Samples dieser Invokation.</translation>
    </message>
    <message>
        <source>The position of this invocation&apos;s sample within the pixel.</source>
        <translation>Die Position des Samples dieser Invokation innerhalb des Pixels.</translation>
    </message>
    <message>
        <source>A bit for each sample that the primitive covers.</source>
        <translation>Ein Bit für jedes Sample, das vom Primitiv überdeckt wird.</translation>
    </message>
    <message>
        <source>Whether this invocation runs only so that its neighbours have derivatives.</source>
        <translation>Ob diese Invokation nur läuft, damit ihre Nachbarn Ableitungen haben.</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup.</source>
        <translation>Die Position der Invokation in ihrer Arbeitsgruppe.</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup, as one number.</source>
        <translation>Die Position der Invokation in ihrer Arbeitsgruppe, als eine Zahl.</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in the whole dispatch.</source>
        <translation>Die Position der Invokation im gesamten Dispatch.</translation>
    </message>
    <message>
        <source>The workgroup&apos;s position in the dispatch.</source>
        <translation>Die Position der Arbeitsgruppe im Dispatch.</translation>
    </message>
    <message>
        <source>The size of the dispatch, in workgroups.</source>
        <translation>Die Größe des Dispatches, in Arbeitsgruppen.</translation>
    </message>
    <message>
        <source>The number of this hardware thread within the workgroup.</source>
        <translation>Die Nummer dieses Hardware-Threads innerhalb der Arbeitsgruppe.</translation>
    </message>
    <message>
        <source>How many invocations a hardware thread runs: the SIMD width.</source>
        <translation>Wie viele Invokationen ein Hardware-Thread ausführt: die SIMD-Breite.</translation>
    </message>
    <message>
        <source>The invocation&apos;s lane in its hardware thread.</source>
        <translation>Die Lane der Invokation in ihrem Hardware-Thread.</translation>
    </message>
    <message>
        <source>Copies a value, and converts it if the destination has another type.</source>
        <translation>Kopiert einen Wert und konvertiert ihn, wenn das Ziel einen anderen Typ hat.</translation>
    </message>
    <message>
        <source>Gives a where the predicate holds, else b. With (lt) in place of a predicate it is the minimum, and with (ge) the maximum.</source>
        <translation>Liefert a, wo das Prädikat gilt, sonst b. Mit (lt) anstelle eines Prädikats ergibt sich das Minimum, mit (ge) das Maximum.</translation>
    </message>
    <message>
        <source>Shifts left, filling with zeros.</source>
        <translation>Schiebt nach links und füllt mit Nullen auf.</translation>
    </message>
    <message>
        <source>Compares a with b, and sets each channel&apos;s bit of the flag register. The destination, unless it is null, gets all ones or zero.</source>
        <translation>Vergleicht a mit b und setzt für jeden Kanal dessen Bit im Flag-Register. Das Ziel erhält lauter Einsen oder 0, sofern es nicht &apos;null&apos; ist.</translation>
    </message>
    <message>
        <source>Adds floats or integers. A subtraction is an add with a minus on one source.</source>
        <translation>Addiert Floats oder Ganzzahlen. Eine Subtraktion ist ein add mit einem Minus vor einem Quelloperanden.</translation>
    </message>
    <message>
        <source>Multiplies floats or integers.</source>
        <translation>Multipliziert Floats oder Ganzzahlen.</translation>
    </message>
    <message>
        <source>The high half of an integer product. It finishes what a mul has begun in the accumulator.</source>
        <translation>Die obere Hälfte eines Ganzzahlprodukts. Vollendet, was ein mul im Akkumulator begonnen hat.</translation>
    </message>
    <message>
        <source>Computes a + b * c and rounds once. What is added comes first, where ffma has it last.</source>
        <translation>Berechnet a + b * c und rundet nur einmal. Der Summand steht vorn, bei ffma dagegen hinten.</translation>
    </message>
    <message>
        <source>Blends from c to b as a goes from 0 to 1. The weight comes first, where mix() has it last.</source>
        <translation>Blendet von c nach b über, während a von 0 nach 1 geht. Das Gewicht steht vorn, bei mix() dagegen hinten.</translation>
    </message>
    <message>
        <source>Interpolates an input: it evaluates the input&apos;s plane equation at each pixel&apos;s two barycentric weights.</source>
        <translation>Interpoliert eine Eingabe: Ihre Ebenengleichung wird mit den beiden baryzentrischen Gewichten jedes Pixels ausgewertet.</translation>
    </message>
    <message>
        <source>Counts the zeros above the highest set bit.</source>
        <translation>Zählt die Nullen oberhalb des höchsten gesetzten Bits.</translation>
    </message>
    <message>
        <source>Takes a bits of c, from bit b up. A signed type extends their sign.</source>
        <translation>Entnimmt a Bits aus c, ab Bit b aufwärts. Bei einem vorzeichenbehafteten Typ wird ihr Vorzeichen erweitert.</translation>
    </message>
    <message>
        <source>Makes a mask of a ones, from bit b up, for bfi2.</source>
        <translation>Bildet für bfi2 eine Maske aus a Einsen, ab Bit b aufwärts.</translation>
    </message>
    <message>
        <source>Replaces the bits of c that the mask a covers with the low bits of b.</source>
        <translation>Ersetzt die Bits von c, die die Maske a abdeckt, durch die unteren Bits von b.</translation>
    </message>
    <message>
        <source>Rounds a float to 16 bits, on hardware that has no type for such floats.</source>
        <translation>Rundet einen Float auf 16 Bit, auf Hardware, die keinen Typ für solche Floats hat.</translation>
    </message>
    <message>
        <source>Widens a 16-bit float, on hardware that has no type for such floats.</source>
        <translation>Erweitert einen 16-Bit-Float, auf Hardware, die keinen Typ für solche Floats hat.</translation>
    </message>
    <message>
        <source>Divides integers, rounding towards zero.</source>
        <translation>Dividiert Ganzzahlen und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>The remainder of an integer division, with the sign of a.</source>
        <translation>Der Rest einer Ganzzahldivision, mit dem Vorzeichen von a.</translation>
    </message>
    <message>
        <source>Sends registers as a message to a unit that threads share, such as the sampler or a memory port. The thread runs on until it needs the reply.</source>
        <translation>Sendet Register als Nachricht an eine Einheit, die sich die Threads teilen, etwa den Sampler oder einen Speicherport. Der Thread läuft weiter, bis er die Antwort braucht.</translation>
    </message>
    <message>
        <source>Stops the thread until it is told that all threads have reached the barrier.</source>
        <translation>Hält den Thread an, bis ihm gemeldet wird, dass alle Threads die Barriere erreicht haben.</translation>
    </message>
    <message>
        <source>Does nothing. It keeps apart two instructions that the hardware would get wrong side by side.</source>
        <translation>Tut nichts. Trennt zwei Befehle, die die Hardware unmittelbar nacheinander falsch ausführen würde.</translation>
    </message>
    <message>
        <source>Computes nothing, and only waits for what its braces name. It carries a wait for which the next instruction has no room.</source>
        <translation>Berechnet nichts und wartet nur auf das, was in den geschweiften Klammern steht. Übernimmt eine Wartebedingung, für die im nächsten Befehl kein Platz ist.</translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have read their sources, which may then be overwritten.</source>
        <translation>Wartet, bis die Befehle, die diese Tokens halten, ihre Quelloperanden gelesen haben. Danach dürfen diese überschrieben werden.</translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have written their results.</source>
        <translation>Wartet, bis die Befehle, die diese Tokens halten, ihre Ergebnisse geschrieben haben.</translation>
    </message>
    <message>
        <source>This is a message of the machine IR. A later step gathers its arguments into a payload, and makes it a send.</source>
        <translation>Dies ist eine Nachricht der Maschinen-IR. Ein späterer Schritt fasst ihre Argumente zu einer Payload zusammen und macht aus ihr ein Send.</translation>
    </message>
    <message>
        <source>Copies from a the channel that b names. It exists only in the machine IR, and becomes an indirect mov.</source>
        <translation>Kopiert aus a den Kanal, den b nennt. Der Befehl existiert nur in der Maschinen-IR und wird zu einem indirekten mov.</translation>
    </message>
    <message>
        <source>Turns off the channels that fail the predicate, until the else or endif. The thread jumps there only if no channel is left.</source>
        <translation>Schaltet die Kanäle, die das Prädikat nicht erfüllen, bis zum else oder endif ab. Der Thread springt nur dann dorthin, wenn kein Kanal übrig bleibt.</translation>
    </message>
    <message>
        <source>Turns off the channels that ran the first arm, and turns on those that failed the if.</source>
        <translation>Schaltet die Kanäle ab, die den ersten Zweig ausgeführt haben, und diejenigen ein, die die Bedingung des if nicht erfüllt haben.</translation>
    </message>
    <message>
        <source>Turns on again the channels that the if and else turned off.</source>
        <translation>Schaltet die Kanäle wieder ein, die if und else abgeschaltet haben.</translation>
    </message>
    <message>
        <source>Marks the head of a loop. It takes no room in the code.</source>
        <translation>Markiert den Kopf einer Schleife. Belegt im Code keinen Platz.</translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop has ended.</source>
        <translation>Schaltet die Kanäle, die das Prädikat erfüllen (ohne Prädikat alle), ab, bis die Schleife beendet ist.</translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop&apos;s while.</source>
        <translation>Schaltet die Kanäle, die das Prädikat erfüllen (ohne Prädikat alle), bis zum while der Schleife ab.</translation>
    </message>
    <message>
        <source>Jumps back to the head of the loop as long as any channel is still in it. Under a predicate, the channels that fail leave the loop.</source>
        <translation>Springt zum Schleifenkopf zurück, solange noch ein Kanal in der Schleife ist. Unter einem Prädikat verlassen die Kanäle, die es nicht erfüllen, die Schleife.</translation>
    </message>
    <message>
        <source>Turns off the channels of discarded pixels. A last halt, near the end of the shader, marks where they resume.</source>
        <translation>Schaltet die Kanäle verworfener Pixel ab. Ein letztes halt kurz vor dem Ende des Shaders markiert, wo sie weiterlaufen.</translation>
    </message>
    <message>
        <source>Compares a depth texture with a reference value, as for a shadow, and filters the answers.</source>
        <translation>Vergleicht eine Tiefentextur mit einem Referenzwert, etwa für einen Schatten, und filtert die Ergebnisse.</translation>
    </message>
    <message>
        <source>sample_c, with a bias on the level of detail.</source>
        <translation>sample_c mit einem Bias auf den Detailgrad.</translation>
    </message>
    <message>
        <source>sample_c at a given level of detail.</source>
        <translation>sample_c mit gegebenem Detailgrad.</translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level and its number of layers, with the number of levels in w.</source>
        <translation>Die Größe eines Levels einer Textur und die Zahl ihrer Layer, dazu in w die Zahl der Levels.</translation>
    </message>
    <message>
        <source>Compares with a reference value each of the four texels that filtering would blend.</source>
        <translation>Vergleicht jedes der vier Texel, die beim Filtern gemischt würden, mit einem Referenzwert.</translation>
    </message>
    <message>
        <source>gather4, with an offset in texels that each channel gives for itself.</source>
        <translation>gather4 mit einem Offset in Texeln, den jeder Kanal für sich angibt.</translation>
    </message>
    <message>
        <source>gather4_c, with an offset in texels that each channel gives for itself.</source>
        <translation>gather4_c mit einem Offset in Texeln, den jeder Kanal für sich angibt.</translation>
    </message>
    <message>
        <source>sample_c with given gradients.</source>
        <translation>sample_c mit gegebenen Gradienten.</translation>
    </message>
    <message>
        <source>Samples a texture at level 0, which saves sending the level.</source>
        <translation>Tastet eine Textur auf Level 0 ab, sodass das Level nicht gesendet werden muss.</translation>
    </message>
    <message>
        <source>sample_c at level 0, which saves sending the level.</source>
        <translation>sample_c auf Level 0, sodass das Level nicht gesendet werden muss.</translation>
    </message>
    <message>
        <source>Fetches one texel of level 0, which saves sending the level.</source>
        <translation>Holt ein Texel aus Level 0, sodass das Level nicht gesendet werden muss.</translation>
    </message>
    <message>
        <source>Asks the sampler for a texture&apos;s texels, or for facts about it.</source>
        <translation>Fragt den Sampler nach Texeln einer Textur oder nach Angaben über sie.</translation>
    </message>
    <message>
        <source>Writes outputs to the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation>Schreibt Ausgaben in den URB, den Speicher, über den eine Stufe ihre Vertices an die nächste weitergibt.</translation>
    </message>
    <message>
        <source>Reads from the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation>Liest aus dem URB, dem Speicher, über den eine Stufe ihre Vertices an die nächste weitergibt.</translation>
    </message>
    <message>
        <source>Hands the pixels&apos; colours to a render target. The last such write ends the thread.</source>
        <translation>Übergibt die Farben der Pixel an ein Renderziel. Der letzte solche Schreibzugriff beendet den Thread.</translation>
    </message>
    <message>
        <source>Asks for the barycentric weights at a sample, or at an offset from the pixel&apos;s centre.</source>
        <translation>Fordert die baryzentrischen Gewichte an einem Sample oder an einem Offset von der Pixelmitte an.</translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory, at an offset for each channel.</source>
        <translation>Liest aus einem Puffer oder dem gemeinsamen Speicher, mit einem Offset je Kanal.</translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory, at an offset for each channel.</source>
        <translation>Schreibt in einen Puffer oder den gemeinsamen Speicher, mit einem Offset je Kanal.</translation>
    </message>
    <message>
        <source>An atomic operation on a buffer or shared memory, at an offset for each channel.</source>
        <translation>Eine atomare Operation auf einem Puffer oder dem gemeinsamen Speicher, mit einem Offset je Kanal.</translation>
    </message>
    <message>
        <source>Reads a texel of a storage image for each channel.</source>
        <translation>Liest für jeden Kanal ein Texel eines Storage-Images.</translation>
    </message>
    <message>
        <source>Writes a texel of a storage image for each channel.</source>
        <translation>Schreibt für jeden Kanal ein Texel eines Storage-Images.</translation>
    </message>
    <message>
        <source>An atomic operation on a texel of a storage image for each channel.</source>
        <translation>Für jeden Kanal eine atomare Operation auf einem Texel eines Storage-Images.</translation>
    </message>
    <message>
        <source>An atomic operation on memory at a 64-bit address.</source>
        <translation>Eine atomare Operation auf dem Speicher an einer 64-Bit-Adresse.</translation>
    </message>
    <message>
        <source>Reads a run of a uniform buffer once for all channels, through the constant cache.</source>
        <translation>Liest über den Konstanten-Cache einen Abschnitt eines Uniform-Puffers, einmal für alle Kanäle.</translation>
    </message>
    <message>
        <source>Reads back from scratch memory a value that was spilled.</source>
        <translation>Liest einen ausgelagerten Wert aus dem Scratch-Speicher zurück.</translation>
    </message>
    <message>
        <source>Saves a value to scratch memory, because there are too few registers to keep it.</source>
        <translation>Lagert einen Wert in den Scratch-Speicher aus, weil die Register für ihn nicht ausreichen.</translation>
    </message>
    <message>
        <source>Waits until the thread&apos;s earlier writes to memory can be seen by other threads.</source>
        <translation>Wartet, bis die früheren Schreibzugriffe des Threads auf den Speicher für andere Threads sichtbar sind.</translation>
    </message>
    <message>
        <source>Reports that the thread has reached the barrier, and waits for the others of its workgroup or patch.</source>
        <translation>Meldet, dass der Thread die Barriere erreicht hat, und wartet auf die anderen seiner Arbeitsgruppe oder seines Patches.</translation>
    </message>
    <message>
        <source>Ends a thread that has no last write to end it, as in a compute shader.</source>
        <translation>Beendet einen Thread, den kein letzter Schreibzugriff beendet, etwa in einem Compute-Shader.</translation>
    </message>
    <message>
        <source>A run of instructions that is entered only at its top and left only at its bottom. The comment names the blocks that can come before it and after it.</source>
        <translation>Eine Folge von Befehlen, die nur am Anfang betreten und nur am Ende verlassen wird. Der Kommentar nennt die möglichen Vorgänger und Nachfolger des Blocks.</translation>
    </message>
    <message>
        <source>Repeats its blocks until a break leaves it.</source>
        <translation>Wiederholt die enthaltenen Blöcke, bis ein break die Schleife verlässt.</translation>
    </message>
    <message>
        <source>The blocks that run if the condition is false.</source>
        <translation>Die Blöcke, die ausgeführt werden, wenn die Bedingung falsch ist.</translation>
    </message>
    <message>
        <source>A function, with its parameters and its body.</source>
        <translation>Eine Funktion mit ihren Parametern und ihrem Rumpf.</translation>
    </message>
    <message>
        <source>Declares a variable: its mode, type and name. Unlike an SSA value it is memory, which loads and stores reach through a deref.</source>
        <translation>Deklariert eine Variable: Modus, Typ und Name. Anders als ein SSA-Wert ist sie Speicher, den Lade- und Speicherbefehle über ein Deref erreichen.</translation>
    </message>
    <message>
        <source>Declares a struct and its members.</source>
        <translation>Deklariert eine Struktur und ihre Felder.</translation>
    </message>
    <message>
        <source>Copies a value. A swizzle on the source picks and reorders its channels.</source>
        <translation>Kopiert einen Wert. Ein Swizzle am Quelloperanden wählt dessen Kanäle aus und ordnet sie um.</translation>
    </message>
    <message>
        <source>Computes a * b + c. A driver may round once or twice; PassLens rounds once.</source>
        <translation>Berechnet a * b + c. Ein Treiber darf ein- oder zweimal runden; PassLens rundet einmal.</translation>
    </message>
    <message>
        <source>DDX, found separately for each row of a 2 by 2 quad.</source>
        <translation>DDX, für jede Zeile eines 2×2-Quads getrennt bestimmt.</translation>
    </message>
    <message>
        <source>DDY, found separately for each column of a 2 by 2 quad.</source>
        <translation>DDY, für jede Spalte eines 2×2-Quads getrennt bestimmt.</translation>
    </message>
    <message>
        <source>Adds integers, signed or unsigned, wrapping on overflow.</source>
        <translation>Addiert Ganzzahlen mit oder ohne Vorzeichen; bei Überlauf wird modulo gerechnet.</translation>
    </message>
    <message>
        <source>Computes a * b + c on integers, wrapping on overflow.</source>
        <translation>Berechnet a * b + c mit Ganzzahlen; bei Überlauf wird modulo gerechnet.</translation>
    </message>
    <message>
        <source>Divides unsigned integers. Division by zero gives all ones.</source>
        <translation>Dividiert vorzeichenlose Ganzzahlen. Division durch null ergibt lauter Einsen.</translation>
    </message>
    <message>
        <source>Puts an integer into an address register, through which later operands index an array.</source>
        <translation>Legt eine Ganzzahl in einem Adressregister ab, über das spätere Operanden ein Array indizieren.</translation>
    </message>
    <message>
        <source>Gives b if a is not zero, else c. It selects, though its name suggests a comparison.</source>
        <translation>Liefert b, wenn a nicht null ist, sonst c. Der Befehl wählt aus, obwohl sein Name einen Vergleich vermuten lässt.</translation>
    </message>
    <message>
        <source>Packs x and y as 16-bit floats, with x in the low half.</source>
        <translation>Packt x und y als 16-Bit-Floats, mit x in der unteren Hälfte.</translation>
    </message>
    <message>
        <source>Widens two 16-bit floats. The low half goes to x and z, and the high half to y and w.</source>
        <translation>Erweitert zwei 16-Bit-Floats. Die untere Hälfte geht nach x und z, die obere nach y und w.</translation>
    </message>
    <message>
        <source>Negates a double.</source>
        <translation>Negiert ein Double.</translation>
    </message>
    <message>
        <source>The absolute value of a double.</source>
        <translation>Der Betrag eines Doubles.</translation>
    </message>
    <message>
        <source>Adds doubles.</source>
        <translation>Addiert Doubles.</translation>
    </message>
    <message>
        <source>Multiplies doubles.</source>
        <translation>Multipliziert Doubles.</translation>
    </message>
    <message>
        <source>Divides doubles.</source>
        <translation>Dividiert Doubles.</translation>
    </message>
    <message>
        <source>The smaller double. A number wins over NaN.</source>
        <translation>Das kleinere Double. Eine Zahl hat Vorrang vor NaN.</translation>
    </message>
    <message>
        <source>The larger double. A number wins over NaN.</source>
        <translation>Das größere Double. Eine Zahl hat Vorrang vor NaN.</translation>
    </message>
    <message>
        <source>Converts a double to a signed integer, rounding towards zero.</source>
        <translation>Konvertiert ein Double in eine vorzeichenbehaftete Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Converts a double to an unsigned integer, rounding towards zero.</source>
        <translation>Konvertiert ein Double in eine vorzeichenlose Ganzzahl und rundet in Richtung null.</translation>
    </message>
    <message>
        <source>Whether two doubles are equal. False if either is NaN.</source>
        <translation>Ob zwei Doubles gleich sind. Falsch, wenn eines NaN ist.</translation>
    </message>
    <message>
        <source>Whether two doubles differ. True if either is NaN.</source>
        <translation>Ob zwei Doubles verschieden sind. Wahr, wenn eines NaN ist.</translation>
    </message>
    <message>
        <source>TEX for an array of shadow cubes, whose coordinate fills a register. The value to compare with is in the second source.</source>
        <translation>TEX für ein Shadow-Cube-Array, dessen Koordinate ein ganzes Register füllt. Der Vergleichswert steht im zweiten Quelloperanden.</translation>
    </message>
    <message>
        <source>Samples a texture after dividing the coordinate by its w.</source>
        <translation>Tastet eine Textur ab, nachdem die Koordinate durch ihr w geteilt wurde.</translation>
    </message>
    <message>
        <source>Samples a texture, with the coordinate&apos;s w as a bias on the level of detail.</source>
        <translation>Tastet eine Textur ab, mit dem w der Koordinate als Bias auf den Detailgrad.</translation>
    </message>
    <message>
        <source>TXB where the coordinate fills a register, so that the bias is in the second source.</source>
        <translation>TXB für Koordinaten, die ein ganzes Register füllen, sodass der Bias im zweiten Quelloperanden steht.</translation>
    </message>
    <message>
        <source>Samples a texture at the level of detail in the coordinate&apos;s w.</source>
        <translation>Tastet eine Textur mit dem Detailgrad ab, der im w der Koordinate steht.</translation>
    </message>
    <message>
        <source>TXL where the coordinate fills a register, so that the level is in the second source.</source>
        <translation>TXL für Koordinaten, die ein ganzes Register füllen, sodass das Level im zweiten Quelloperanden steht.</translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates. The level, or the sample of a multisampled texture, is in w.</source>
        <translation>Holt ein Texel an ganzzahligen Koordinaten. In w steht das Level oder, bei einer Textur mit Multisampling, das Sample.</translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation>Liest an einem Offset in Bytes aus einem Puffer oder dem gemeinsamen Speicher, oder an einer Koordinate aus einem Image.</translation>
    </message>
    <message>
        <source>The size of a buffer in bytes, or that of an image in texels.</source>
        <translation>Die Größe eines Puffers in Bytes oder die eines Images in Texeln.</translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation>Schreibt an einem Offset in Bytes in einen Puffer oder den gemeinsamen Speicher, oder an einer Koordinate in ein Image.</translation>
    </message>
    <message>
        <source>Atomically adds a value to memory, and gives what was there.</source>
        <translation>Addiert atomar einen Wert zum Speicherinhalt und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as signed integers, and gives what was there.</source>
        <translation>Behält atomar das Minimum von Speicherinhalt und einem Wert, als vorzeichenbehaftete Ganzzahlen, und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation>Behält atomar das Minimum von Speicherinhalt und einem Wert, als vorzeichenlose Ganzzahlen, und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as signed integers, and gives what was there.</source>
        <translation>Behält atomar das Maximum von Speicherinhalt und einem Wert, als vorzeichenbehaftete Ganzzahlen, und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation>Behält atomar das Maximum von Speicherinhalt und einem Wert, als vorzeichenlose Ganzzahlen, und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;and&apos;, and gives what was there.</source>
        <translation>Verknüpft den Speicherinhalt atomar durch &apos;und&apos; mit einem Wert und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;or&apos;, and gives what was there.</source>
        <translation>Verknüpft den Speicherinhalt atomar durch &apos;oder&apos; mit einem Wert und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;exclusive or&apos;, and gives what was there.</source>
        <translation>Verknüpft den Speicherinhalt atomar durch &apos;exklusives oder&apos; mit einem Wert und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically stores a value, and gives what was there.</source>
        <translation>Speichert atomar einen Wert und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Atomically stores a value if memory holds the expected one, and gives what was there.</source>
        <translation>Speichert atomar einen Wert, wenn der Speicher den erwarteten enthält, und liefert den alten Inhalt.</translation>
    </message>
    <message>
        <source>Finishes earlier memory accesses before later ones begin. The source has a bit for each kind of memory.</source>
        <translation>Schließt frühere Speicherzugriffe ab, bevor spätere beginnen. Der Quelloperand hat ein Bit für jede Speicherart.</translation>
    </message>
    <message>
        <source>Waits until every invocation of the workgroup or patch has got here.</source>
        <translation>Wartet, bis jede Invokation der Arbeitsgruppe oder des Patches hier angekommen ist.</translation>
    </message>
    <message>
        <source>Runs what follows if a is not zero. The number after the colon is the position of its ELSE or ENDIF.</source>
        <translation>Führt das Folgende aus, wenn a nicht null ist. Die Zahl nach dem Doppelpunkt ist die Position des zugehörigen ELSE oder ENDIF.</translation>
    </message>
    <message>
        <source>Starts the code for the invocations that failed the test of the UIF.</source>
        <translation>Beginnt den Code für die Invokationen, die die Bedingung des UIF nicht erfüllt haben.</translation>
    </message>
    <message>
        <source>Ends a UIF. The invocations of both arms go on from here.</source>
        <translation>Beendet ein UIF. Die Invokationen beider Zweige laufen von hier aus weiter.</translation>
    </message>
    <message>
        <source>Starts a loop, which repeats until a BRK leaves it.</source>
        <translation>Beginnt eine Schleife, die sich wiederholt, bis ein BRK sie verlässt.</translation>
    </message>
    <message>
        <source>Goes back to the start of the loop.</source>
        <translation>Springt zum Anfang der Schleife zurück.</translation>
    </message>
    <message>
        <source>Ends the shader. The outputs are what was last written to them.</source>
        <translation>Beendet den Shader. Die Ausgaben enthalten, was zuletzt in sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>Discards the fragment. A driver may let the invocation run on without effect.</source>
        <translation>Verwirft das Fragment. Ein Treiber darf die Invokation ohne Wirkung weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>Does what KILL does if any channel of a is below zero.</source>
        <translation>Wirkt wie KILL, wenn irgendein Kanal von a unter null liegt.</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>A loop that counts further stays. The usual value is the profile&apos;s max_unroll_iterations.</source>
        <translation>Eine Schleife, die weiter zählt, bleibt bestehen. Der übliche Wert ist max_unroll_iterations aus dem Profil.</translation>
    </message>
    <message>
        <source>All copies of a loop&apos;s body may cost this many instructions, times max_iterations.</source>
        <translation>Alle Kopien eines Schleifenrumpfs zusammen dürfen so viele Befehle kosten, mal max_iterations.</translation>
    </message>
    <message>
        <source>A loop whose counter indexes a local array may cost this many times more, because constant indices let the array leave memory for registers.</source>
        <translation>Eine Schleife, deren Zähler ein lokales Array indiziert, darf um diesen Faktor mehr kosten, weil das Array mit konstanten Indizes vom Speicher in Register wechseln kann.</translation>
    </message>
    <message>
        <source>The most instructions that both branches may have together. A branch costs a GPU a few, and runs both sides anyway when its invocations disagree.</source>
        <translation>Die Höchstzahl an Befehlen in beiden Zweigen zusammen. Eine Verzweigung kostet eine GPU einige Befehle, und wenn die Invokationen uneins sind, laufen ohnehin beide Seiten.</translation>
    </message>
    <message>
        <source>The most instructions that are computed in advance to join two nested ifs into one.</source>
        <translation>Die Höchstzahl an Befehlen, die vorab berechnet werden, um zwei verschachtelte Ifs zu einem zu vereinen.</translation>
    </message>
    <message>
        <source>The most instructions between two ifs that are copied into both branches. The second if itself costs about 3.</source>
        <translation>Die Höchstzahl an Befehlen zwischen zwei Ifs, die in beide Zweige kopiert werden. Das zweite If selbst kostet etwa 3.</translation>
    </message>
    <message>
        <source>The most instructions that move above the first if. Their values stay live across it.</source>
        <translation>Die Höchstzahl an Befehlen, die vor das erste If verschoben werden. Ihre Werte bleiben darüber hinweg lebendig.</translation>
    </message>
    <message>
        <source>How many values of memory are remembered at once. Each takes registers.</source>
        <translation>Wie viele Werte aus dem Speicher gleichzeitig gemerkt werden. Jeder belegt Register.</translation>
    </message>
    <message>
        <source>How many instructions may lie between accesses that merge. Their words stay in registers for that long.</source>
        <translation>Wie viele Befehle zwischen Zugriffen liegen dürfen, die zusammengefasst werden. So lange bleiben ihre Wörter in Registern.</translation>
    </message>
    <message>
        <source>{0} has no options</source>
        <translation>{0} hat keine Optionen</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>unbekannter Pass &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;</source>
        <translation>unbekannter Pass &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; did you mean &apos;{2}&apos;?</source>
        <translation>{0} hat keine Option &apos;{1}&apos;; meinten Sie &apos;{2}&apos;?</translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; &apos;passlens-cli plan {0}&apos; lists its options</source>
        <translation>{0} hat keine Option &apos;{1}&apos;; &apos;passlens-cli plan {0}&apos; listet die Optionen auf</translation>
    </message>
    <message>
        <source>The rules that may round differently, or treat NaN, infinity or the sign of zero differently. Lowerings stay on.</source>
        <translation>Die Regeln, die anders runden oder NaN, Unendlich oder das Vorzeichen der Null anders behandeln können. Lowerings bleiben eingeschaltet.</translation>
    </message>
    <message>
        <source>expected PASS.OPTION=VALUE</source>
        <translation>PASS.OPTION=VALUE erwartet</translation>
    </message>
    <message>
        <source>{0} takes on or off</source>
        <translation>{0} erwartet on oder off</translation>
    </message>
    <message>
        <source>{0} takes a number from {1} to {2}</source>
        <translation>{0} erwartet eine Zahl von {1} bis {2}</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>the file&apos;s name does not give its stage; choose one in Options</source>
        <translation>der Dateiname verrät die Stufe nicht; wählen Sie eine unter „Optionen“</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; set the entry point to one of {1}</source>
        <translation>es gibt keine Funktion &apos;{0}&apos;; wählen Sie einen dieser Einstiegspunkte: {1}</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, nor any other to be the entry point</source>
        <translation>es gibt keine Funktion &apos;{0}&apos; und auch keine andere, die Einstiegspunkt sein könnte</translation>
    </message>
    <message>
        <source>no entry point fits the options; the module has {0}</source>
        <translation>kein Einstiegspunkt passt zu den Optionen; das Modul hat {0}</translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one in Options</source>
        <translation>das Modul hat mehrere {0}-Einstiegspunkte; wählen Sie einen unter „Optionen“</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro in Options</source>
        <translation>es gibt keine Funktion &apos;main&apos;; falls ein #if sie ausschließt, definieren Sie dessen Makro unter „Optionen“</translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; add its folder in Options</source>
        <translation>die eingebundene Datei &apos;{0}&apos; wurde nicht gefunden; fügen Sie ihren Ordner unter „Optionen“ hinzu</translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it as the patch size in Options.</source>
        <translation>Der Ladebefehl bleibt: Die Größe der Patches ist erst beim Zeichnen bekannt. Geben Sie sie unter „Optionen“ als Patch-Größe an.</translation>
    </message>
</context>
<context>
    <name>OverlayLayer</name>
    <message>
        <source>%1 is the immediate dominator of %2. This is not an edge of control.</source>
        <translation>%1 ist der unmittelbare Dominator von %2. Dies ist keine Kontrollflusskante.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>cannot compress the page: {0}</source>
        <translation>die Seite kann nicht komprimiert werden: {0}</translation>
    </message>
    <message>
        <source>The page lacks the graphs that Graphviz cannot lay out within {0} seconds.</source>
        <translation>Der Seite fehlen die Graphen, die Graphviz nicht innerhalb von {0} Sekunden anordnen kann.</translation>
    </message>
    <message>
        <source>The page lacks the graphs that have more than {0} blocks.</source>
        <translation>Der Seite fehlen die Graphen mit mehr als {0} Blöcken.</translation>
    </message>
    <message>
        <source>The page has no graphs, because the program “dot” could not be started. Install Graphviz, and export again.</source>
        <translation>Die Seite enthält keine Graphen, weil das Programm „dot“ nicht gestartet werden konnte. Installieren Sie Graphviz und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The page lacks a graph for which Graphviz gave no layout. {0}</source>
        <translation>Der Seite fehlt ein Graph, für den Graphviz kein Layout geliefert hat. {0}</translation>
    </message>
    <message>
        <source>the steps list {0} instructions in all, and a page holds at most {1}; export one stage or one shader</source>
        <translation>die Schritte enthalten insgesamt {0} Befehle, eine Seite fasst aber höchstens {1}; exportieren Sie nur eine Stufe oder einen Shader</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, such as de or zh-Hans.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>Maximieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>{0}, for {1}</source>
        <translation>{0}, für {1}</translation>
    </message>
    <message>
        <source>Read from a log of Mesa&apos;s</source>
        <translation>Aus einem Mesa-Log gelesen</translation>
    </message>
    <message>
        <source>Options and edits</source>
        <translation>Optionen und Bearbeitungen</translation>
    </message>
    <message>
        <source>Options and edits: {0}</source>
        <translation>Optionen und Bearbeitungen: {0}</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Also lists the steps that changed nothing</source>
        <translation>Listet auch die Schritte auf, die nichts geändert haben</translation>
    </message>
    <message>
        <source>{0} of {1} changed</source>
        <translation>{0} von {1} mit Änderung</translation>
    </message>
    <message>
        <source>▸ {0} unchanged</source>
        <translation>▸ {0} ohne Änderung</translation>
    </message>
    <message>
        <source>▴ Fold {0} unchanged</source>
        <translation>▴ {0} ohne Änderung einklappen</translation>
    </message>
    <message>
        <source>No pass has this in its name.</source>
        <translation>Kein Pass hat dies in seinem Namen.</translation>
    </message>
    <message>
        <source>The compilation stopped before its first step.</source>
        <translation>Die Kompilierung endete vor ihrem ersten Schritt.</translation>
    </message>
    <message>
        <source>Code after {0}</source>
        <translation>Code nach {0}</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Listing</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Hides the lines that are far from a change</source>
        <translation>Blendet die Zeilen aus, die weit von einer Änderung entfernt sind</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorherige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>{0} added, {1} removed, {2} changed since {3}</source>
        <translation>{0} hinzugefügt, {1} entfernt, {2} geändert seit {3}</translation>
    </message>
    <message>
        <source>This step changed nothing.</source>
        <translation>Dieser Schritt hat nichts geändert.</translation>
    </message>
    <message>
        <source>There is no earlier code of this kind to compare with.</source>
        <translation>Es gibt keinen früheren Code dieser Art zum Vergleichen.</translation>
    </message>
    <message>
        <source>The profile&apos;s key “{0}” calls for it.</source>
        <translation>Der Profilschlüssel „{0}“ verlangt ihn.</translation>
    </message>
    <message>
        <source>Line {0} of the log</source>
        <translation>Zeile {0} des Logs</translation>
    </message>
    <message>
        <source>⋯ Unchanged lines: {0}</source>
        <translation>⋯ Unveränderte Zeilen: {0}</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>This shader has no assembly.</source>
        <translation>Dieser Shader hat keinen Assemblercode.</translation>
    </message>
    <message>
        <source>SIMD{0}</source>
        <translation>SIMD{0}</translation>
    </message>
    <message>
        <source>Instructions: {0}</source>
        <translation>Befehle: {0}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Blocks: {0}</source>
        <translation>Blöcke: {0}</translation>
    </message>
    <message>
        <source>Blocks: {0} · changed: {1}</source>
        <translation>Blöcke: {0} · geändert: {1}</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation>Dieser Schritt hat keine Blöcke.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Uses of {0}</source>
        <translation>Verwendungen von {0}</translation>
    </message>
    <message>
        <source>after {0}</source>
        <translation>nach {0}</translation>
    </message>
    <message>
        <source>Click a value to list its definition and its uses.</source>
        <translation>Klicken Sie auf einen Wert, um seine Definition und seine Verwendungen aufzulisten.</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>operand {0}</source>
        <translation>Operand {0}</translation>
    </message>
    <message>
        <source>phi, from {0}</source>
        <translation>Phi, aus {0}</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>Erwähnung</translation>
    </message>
    <message>
        <source>Next or previous step that changed something</source>
        <translation>Nächster oder vorheriger Schritt mit Änderung</translation>
    </message>
    <message>
        <source>Next or previous step, changed or not</source>
        <translation>Nächster oder vorheriger Schritt, mit oder ohne Änderung</translation>
    </message>
    <message>
        <source>Next or previous change in the diff</source>
        <translation>Nächste oder vorherige Änderung im Diff</translation>
    </message>
    <message>
        <source>Listing or diff</source>
        <translation>Listing oder Diff</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Filter the steps</source>
        <translation>Schritte filtern</translation>
    </message>
    <message>
        <source>Next or previous line of the code that has the keyboard</source>
        <translation>Nächste oder vorherige Zeile im Code, der den Tastaturfokus hat</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Diese Liste</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>this PassLens reads IR text of version {0}</source>
        <translation>dieses PassLens liest IR-Text der Version {0}</translation>
    </message>
    <message>
        <source>expected a stage, such as vert, frag or comp</source>
        <translation>Stufe erwartet, etwa vert, frag oder comp</translation>
    </message>
    <message>
        <source>expected a declaration or a function</source>
        <translation>Deklaration oder Funktion erwartet</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not defined</source>
        <translation>&apos;{0}&apos; ist nicht definiert</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is defined twice</source>
        <translation>&apos;{0}&apos; ist doppelt definiert</translation>
    </message>
    <message>
        <source>unknown mode &apos;{0}&apos;</source>
        <translation>unbekannter Modus &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>unknown format &apos;{0}&apos;</source>
        <translation>unbekanntes Format &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the shape of a value, such as 1, 32 or 32x4</source>
        <translation>&apos;{0}&apos; ist keine Form eines Werts wie 1, 32 oder 32x4</translation>
    </message>
    <message>
        <source>control flow is nested more than {0} deep</source>
        <translation>der Kontrollfluss ist mehr als {0} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>expected a value, such as %1</source>
        <translation>Wert erwartet, etwa %1</translation>
    </message>
    <message>
        <source>unknown texture source &apos;{0}&apos;</source>
        <translation>unbekannter Texturoperand &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>there is nothing to point at here</source>
        <translation>hier gibt es nichts, worauf gezeigt werden könnte</translation>
    </message>
    <message>
        <source>expected a pointer</source>
        <translation>Zeiger erwartet</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>unbekannter Opcode &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes {1} sources, not {2}</source>
        <translation>&apos;{0}&apos; hat {1} Operanden, nicht {2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a result</source>
        <translation>&apos;{0}&apos; braucht ein Ergebnis</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no result</source>
        <translation>&apos;{0}&apos; hat kein Ergebnis</translation>
    </message>
    <message>
        <source>this source needs {0} components</source>
        <translation>dieser Operand braucht {0} Komponenten</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no component &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; hat keine Komponente &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>only ALU instructions can swizzle</source>
        <translation>nur ALU-Befehle können ein Swizzle haben</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; erwartet</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>Name erwartet</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a {1}-bit constant</source>
        <translation>&apos;{0}&apos; ist keine {1}-Bit-Konstante</translation>
    </message>
    <message>
        <source>there is no attribute &apos;{0}&apos; here</source>
        <translation>hier gibt es kein Attribut &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; ist kein Wert von &apos;{1}&apos;</translation>
    </message>
</context>
<context>
    <name>Pass</name>
    <message>
        <source>The GLSL as it is written.</source>
        <translation>Das GLSL, wie es geschrieben ist.</translation>
    </message>
    <message>
        <source>Adds what Shadertoy&apos;s page does: the uniforms that the shader uses, and a main that calls mainImage for the fragment.</source>
        <translation>Ergänzt, was die Seite von Shadertoy ergänzt: die Uniforms, die der Shader verwendet, und ein main, das mainImage für das Fragment aufruft.</translation>
    </message>
    <message>
        <source>Rewrites the shader word by word in a GLSL that has SPIR-V. Built-ins that SPIR-V lacks become ordinary variables, and every line keeps its number.</source>
        <translation>Schreibt den Shader Wort für Wort in ein GLSL um, für das es SPIR-V gibt. Built-ins, die SPIR-V fehlen, werden zu gewöhnlichen Variablen, und jede Zeile behält ihre Nummer.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no size, so it gets {1} entries (runtime_array_descriptors is {2}). A larger index reaches the last.</source>
        <translation>&apos;{0}&apos; hat keine Größe und erhält daher {1} Einträge (runtime_array_descriptors ist {2}). Ein größerer Index erreicht den letzten.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the shader past the limit of {1} descriptors of its kind</source>
        <translation>mit &apos;{0}&apos; überschreitet der Shader die Grenze von {1} Deskriptoren dieser Art</translation>
    </message>
    <message>
        <source>Numbers the buffers, textures, samplers and images in the order of their sets and bindings, as a driver does for its binding tables. Buffers of atomic counters follow the storage buffers.</source>
        <translation>Nummeriert die Puffer, Texturen, Sampler und Images in der Reihenfolge ihrer Sets und Bindings, wie es ein Treiber für seine Binding-Tabellen tut. Puffer mit atomaren Zählern folgen auf die Storage-Puffer.</translation>
    </message>
    <message>
        <source>a copy has no address; run lower_var_copies first</source>
        <translation>eine Kopie hat keine Adresse; führen Sie zuerst lower_var_copies aus</translation>
    </message>
    <message>
        <source>a pointer parameter has no address; run inline_functions first</source>
        <translation>ein Zeigerparameter hat keine Adresse; führen Sie zuerst inline_functions aus</translation>
    </message>
    <message>
        <source>this copy takes the shader past the limit of {0} instructions</source>
        <translation>mit dieser Kopie überschreitet der Shader die Grenze von {0} Befehlen</translation>
    </message>
    <message>
        <source>{0} is not possible in memory of the mode {1}</source>
        <translation>{0} ist in Speicher des Modus {1} nicht möglich</translation>
    </message>
    <message>
        <source>64-bit atomic operations are not supported</source>
        <translation>atomare 64-Bit-Operationen werden nicht unterstützt</translation>
    </message>
    <message>
        <source>And {0} more.</source>
        <translation>Und {0} weitere.</translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;. Matches in this step: {2}.</source>
        <translation>{0} ist &apos;{1}&apos;. Treffer in diesem Schritt: {2}.</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has grown the code by {1} instructions, and it still matches</source>
        <translation>die Regel &apos;{0}&apos; terminiert nicht: opt_algebraic hat den Code um {1} Befehle vergrößert, und sie passt noch immer</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: another pass keeps undoing it, and it still matches after {1} runs of opt_algebraic</source>
        <translation>die Regel &apos;{0}&apos; terminiert nicht: ein anderer Pass macht sie immer wieder rückgängig, und sie passt nach {1} Läufen von opt_algebraic noch immer</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, and the result matches again</source>
        <translation>die Regel &apos;{0}&apos; terminiert nicht: opt_algebraic hat diesen Befehl {1}-mal umgeschrieben, und sie passt auf das Ergebnis erneut</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, by turns with the built-in rule {2}</source>
        <translation>die Regel &apos;{0}&apos; terminiert nicht: opt_algebraic hat diesen Befehl {1}-mal umgeschrieben, im Wechsel mit der eingebauten Regel {2}</translation>
    </message>
    <message>
        <source>building this &apos;{0}&apos; from 32-bit operations, for {1}=off, takes the shader past the limit of {2} instructions</source>
        <translation>wird dieses &apos;{0}&apos; wegen {1}=off aus 32-Bit-Operationen aufgebaut, überschreitet der Shader die Grenze von {2} Befehlen</translation>
    </message>
    <message>
        <source>The input &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation>Die Eingabe &apos;{0}&apos; wird von {1} nach {2} verschoben.</translation>
    </message>
    <message>
        <source>The output &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation>Die Ausgabe &apos;{0}&apos; wird von {1} nach {2} verschoben.</translation>
    </message>
    <message>
        <source>Closes the gaps between the locations that two stages share, and packs short vectors that are interpolated alike into one slot. Both stages make the same moves.</source>
        <translation>Schließt die Lücken zwischen den Locations, die zwei Stufen teilen, und packt kurze Vektoren, die gleich interpoliert werden, in einen Slot. Beide Stufen nehmen dieselben Verschiebungen vor.</translation>
    </message>
    <message>
        <source>Replaces phis with registers. Values that are never live at once share one, so that few need copying.</source>
        <translation>Ersetzt Phis durch Register. Werte, die nie zugleich lebendig sind, teilen sich eines, sodass nur wenige kopiert werden müssen.</translation>
    </message>
    <message>
        <source>Makes instructions read a value itself, through a swizzle if need be, rather than a mov or vec that copies it.</source>
        <translation>Lässt Befehle einen Wert direkt lesen, notfalls über ein Swizzle, statt über ein mov oder vec, das ihn kopiert.</translation>
    </message>
    <message>
        <source>There is nothing to break: only the evaluation stage can mistake one patch size for the other.</source>
        <translation>Hier lässt sich nichts kaputt machen: Nur die Evaluation-Stufe kann die beiden Patch-Größen verwechseln.</translation>
    </message>
    <message>
        <source>There is nothing to break: without a control stage, this stage does read the patch that was drawn.</source>
        <translation>Hier lässt sich nichts kaputt machen: Ohne Control-Stufe liest diese Stufe tatsächlich den gezeichneten Patch.</translation>
    </message>
    <message>
        <source>There is nothing to break: both patches have {0} vertices, which is how this bug gets past tests.</source>
        <translation>Hier lässt sich nichts kaputt machen: Beide Patches haben {0} Vertices – so entgeht dieser Fehler den Tests.</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader does not read gl_PatchVerticesIn.</source>
        <translation>Hier lässt sich nichts kaputt machen: Der Shader liest gl_PatchVerticesIn nicht.</translation>
    </message>
    <message>
        <source>There is nothing to break: gl_PatchVerticesIn has been folded into other values by now.</source>
        <translation>Hier lässt sich nichts kaputt machen: gl_PatchVerticesIn ist inzwischen in andere Werte gefaltet.</translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, the size of the patches that are drawn.</source>
        <translation>gl_PatchVerticesIn wird zu {0}, der Größe der gezeichneten Patches.</translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, which is taken for the size of the patches that are drawn. Give another with --patch-vertices, or in the window&apos;s options.</source>
        <translation>gl_PatchVerticesIn wird zu {0}, was als Größe der gezeichneten Patches angenommen wird. Eine andere geben Sie mit --patch-vertices oder in den Optionen des Fensters an.</translation>
    </message>
    <message>
        <source>Faulty on purpose: gives the evaluation stage the size of the patch that was drawn, not of the one that the control stage wrote. A driver with one piece of state for both stages does this, and passes every test in which the sizes are equal.</source>
        <translation>Absichtlich fehlerhaft: Gibt der Evaluation-Stufe die Größe des gezeichneten Patches statt der des Patches, den die Control-Stufe geschrieben hat. Das tut ein Treiber mit einem einzigen Zustand für beide Stufen, und er besteht jeden Test, in dem die Größen gleich sind.</translation>
    </message>
    <message>
        <source>Element i of an array of n samplers is now looked for at 2 * i, modulo n.</source>
        <translation>Element i eines Arrays von n Samplern wird nun bei 2 * i modulo n gesucht.</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader uses no array of samplers past its first element.</source>
        <translation>Hier lässt sich nichts kaputt machen: Der Shader verwendet kein Array von Samplern über dessen erstes Element hinaus.</translation>
    </message>
    <message>
        <source>Faulty on purpose: steps through each array of samplers two entries at a time. A driver does this when it takes an element&apos;s size in uniform slots for its size in the binding table: the first element works, and the others read another texture.</source>
        <translation>Absichtlich fehlerhaft: Geht in Zweierschritten durch jedes Array von Samplern. Das tut ein Treiber, wenn er die Größe eines Elements in Uniform-Slots für dessen Größe in der Binding-Tabelle hält: Das erste Element funktioniert, die übrigen lesen eine andere Textur.</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader has no store or other effect to put in an if.</source>
        <translation>Hier lässt sich nichts kaputt machen: Der Shader hat keinen Speicherbefehl oder anderen Effekt, der sich in ein If setzen ließe.</translation>
    </message>
    <message>
        <source>%{0} is now in an if, whose blocks the cached dominance tree does not have.</source>
        <translation>%{0} steht nun in einem If, dessen Blöcke im zwischengespeicherten Dominatorbaum fehlen.</translation>
    </message>
    <message>
        <source>Faulty on purpose: puts a store in an if, and claims to preserve dominance. In a driver, a pass that gains a bounds check but keeps its old claim lets a later one move a value to where it is not defined.</source>
        <translation>Absichtlich fehlerhaft: Setzt einen Speicherbefehl in ein If und behauptet, die Dominanz zu erhalten. Bekommt in einem Treiber ein Pass eine Bereichsprüfung hinzu, behält aber seine alte Zusage, so kann ein späterer einen Wert dorthin verschieben, wo er nicht definiert ist.</translation>
    </message>
    <message>
        <source>There is nothing to break: no instruction reads a value.</source>
        <translation>Hier lässt sich nichts kaputt machen: Kein Befehl liest einen Wert.</translation>
    </message>
    <message>
        <source>%{0} now reads %{1}, but it is still on the use list of %{2}.</source>
        <translation>%{0} liest nun %{1}, steht aber noch in der Verwendungsliste von %{2}.</translation>
    </message>
    <message>
        <source>Faulty on purpose: swaps an index for a new value, and leaves the old one&apos;s use list as it was. In a driver, a lowering that assigns a source directly crashes some later pass that walks the uses.</source>
        <translation>Absichtlich fehlerhaft: Tauscht einen Index gegen einen neuen Wert und lässt die Verwendungsliste des alten, wie sie war. In einem Treiber bringt ein Lowering, das einen Operanden direkt zuweist, irgendeinen späteren Pass zum Absturz, der die Verwendungen durchläuft.</translation>
    </message>
    <message>
        <source>a function with a return cannot be inlined; run lower_returns first</source>
        <translation>bei einer Funktion mit return ist kein Inlining möglich; führen Sie zuerst lower_returns aus</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is recursive, which a shader may not be</source>
        <translation>&apos;{0}&apos; ist rekursiv, was ein Shader nicht sein darf</translation>
    </message>
    <message>
        <source>inlining &apos;{0}&apos; takes the shader past the limit of {1} instructions</source>
        <translation>mit dem Inlining von &apos;{0}&apos; überschreitet der Shader die Grenze von {1} Befehlen</translation>
    </message>
    <message>
        <source>{0}: value parameter &apos;{1}&apos; is bound to {2}.</source>
        <translation>{0}: Wertparameter &apos;{1}&apos; ist an {2} gebunden.</translation>
    </message>
    <message>
        <source>{0}: pointer parameter &apos;{1}&apos; ({2} {3}) is bound to {4}.</source>
        <translation>{0}: Zeigerparameter &apos;{1}&apos; ({2} {3}) ist an {4} gebunden.</translation>
    </message>
    <message>
        <source>Replaces each call by a copy of the function&apos;s body, with the arguments in place of the parameters. A GPU has no call stack.</source>
        <translation>Ersetzt jeden Aufruf durch eine Kopie des Funktionsrumpfs, mit den Argumenten anstelle der Parameter. Eine GPU hat keinen Aufrufstapel.</translation>
    </message>
    <message>
        <source>The previous stage writes constants to &apos;{0}&apos;.</source>
        <translation>Die vorherige Stufe schreibt Konstanten in &apos;{0}&apos;.</translation>
    </message>
    <message>
        <source>Replaces each component of an input by a constant, if the previous stage never writes anything else to it.</source>
        <translation>Ersetzt jede Komponente einer Eingabe durch eine Konstante, wenn die vorherige Stufe nie etwas anderes hineinschreibt.</translation>
    </message>
    <message>
        <source>The previous stage writes the same to &apos;{0}&apos; as to &apos;{1}&apos;.</source>
        <translation>Die vorherige Stufe schreibt in &apos;{0}&apos; dasselbe wie in &apos;{1}&apos;.</translation>
    </message>
    <message>
        <source>Where two inputs of a fragment shader get the same values and are interpolated alike, reads only the first.</source>
        <translation>Wo zwei Eingaben eines Fragment-Shaders dieselben Werte erhalten und gleich interpoliert werden, wird nur die erste gelesen.</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different domains</source>
        <translation>die beiden Tessellationsstufen verlangen verschiedene Domänen</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different spacings</source>
        <translation>die beiden Tessellationsstufen verlangen verschiedene Unterteilungsarten</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different vertex orders</source>
        <translation>die beiden Tessellationsstufen verlangen verschiedene Vertex-Reihenfolgen</translation>
    </message>
    <message>
        <source>the two tessellation stages give the patch different sizes</source>
        <translation>die beiden Tessellationsstufen geben dem Patch verschiedene Größen</translation>
    </message>
    <message>
        <source>The {0} shader states modes that this one leaves out. The heading now has them.</source>
        <translation>Der {0}-Shader gibt Modi an, die dieser auslässt. Sie stehen nun im Kopf.</translation>
    </message>
    <message>
        <source>this pipeline cannot draw: the tessellator makes {0}, but the geom shader takes {1}</source>
        <translation>diese Pipeline kann nicht zeichnen: der Tessellator erzeugt {0}, der geom-Shader erwartet aber {1}</translation>
    </message>
    <message>
        <source>Gives both tessellation stages the domain, spacing, vertex order and patch size that either of them states. GLSL states the first three in the evaluation stage, and HLSL in the control stage.</source>
        <translation>Gibt beiden Tessellationsstufen die Domäne, Unterteilungsart, Vertex-Reihenfolge und Patch-Größe, die eine von ihnen angibt. GLSL gibt die ersten drei in der Evaluation-Stufe an, HLSL in der Control-Stufe.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by name; its location is {2}.</source>
        <translation>&apos;{0}&apos; liest die Ausgabe &apos;{1}&apos;, zugeordnet über den Namen; ihre Location ist {2}.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by its location, {2}.</source>
        <translation>&apos;{0}&apos; liest die Ausgabe &apos;{1}&apos;, zugeordnet über die Location {2}.</translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is at location {2}, but the {3} shader&apos;s output of that name is at {4} ({5}), so it reads as zero</source>
        <translation>die Eingabe &apos;{1}&apos; des {0}-Shaders liegt an Location {2}, die gleichnamige Ausgabe des {3}-Shaders aber an {4} ({5}); sie wird daher als null gelesen</translation>
    </message>
    <message>
        <source>the types do not match: the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is {5} ({6})</source>
        <translation>die Typen passen nicht zusammen: die Eingabe &apos;{1}&apos; des {0}-Shaders ist {2}, die Ausgabe &apos;{4}&apos; des {3}-Shaders aber {5} ({6})</translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is only {5} ({6}), so the rest reads as zero</source>
        <translation>die Eingabe &apos;{1}&apos; des {0}-Shaders ist {2}, die Ausgabe &apos;{4}&apos; des {3}-Shaders aber nur {5} ({6}); der Rest wird daher als null gelesen</translation>
    </message>
    <message>
        <source>the {0} shader does not write the {1} shader&apos;s input &apos;{2}&apos;, so it reads as zero</source>
        <translation>der {0}-Shader schreibt die Eingabe &apos;{2}&apos; des {1}-Shaders nicht; sie wird daher als null gelesen</translation>
    </message>
    <message>
        <source>What nothing writes of &apos;{0}&apos; is zero.</source>
        <translation>Was von &apos;{0}&apos; nirgends geschrieben wird, ist null.</translation>
    </message>
    <message>
        <source>Nothing writes &apos;{0}&apos;, so it is zero.</source>
        <translation>&apos;{0}&apos; wird nirgends geschrieben und ist daher null.</translation>
    </message>
    <message>
        <source>Finds for each input the previous stage&apos;s output, by location or else by name, and compares their types. An input that nothing writes becomes zero.</source>
        <translation>Sucht zu jeder Eingabe die Ausgabe der vorherigen Stufe, nach Location oder sonst nach Namen, und vergleicht ihre Typen. Eine Eingabe, die nirgends geschrieben wird, wird zu null.</translation>
    </message>
    <message>
        <source>Splits each 64-bit value that is only moved, selected or used as an address into two 32-bit halves, for a target that has no 64-bit type at all.</source>
        <translation>Zerlegt jeden 64-Bit-Wert, der nur kopiert, ausgewählt oder als Adresse verwendet wird, in zwei 32-Bit-Hälften – für eine Zielplattform ganz ohne 64-Bit-Typen.</translation>
    </message>
    <message>
        <source>Splits vectors of 64-bit numbers into scalars, because even a vector target&apos;s register of four words cannot hold them all.</source>
        <translation>Zerlegt Vektoren aus 64-Bit-Zahlen in Skalare, weil selbst das Vier-Wort-Register einer Vektor-Zielplattform sie nicht alle fasst.</translation>
    </message>
    <message>
        <source>Splits vector arithmetic into one instruction for each component, for hardware whose lanes are invocations.</source>
        <translation>Zerlegt Vektorarithmetik in einen Befehl je Komponente – für Hardware, deren Lanes Invokationen sind.</translation>
    </message>
    <message>
        <source>Turns each operation on an atomic counter into one on a storage buffer, at the counter&apos;s offset.</source>
        <translation>Macht aus jeder Operation auf einem atomaren Zähler eine auf einem Storage-Puffer, am Offset des Zählers.</translation>
    </message>
    <message>
        <source>Widens booleans to 32 bits, as the hardware holds them: 0 for false and all ones for true.</source>
        <translation>Erweitert Wahrheitswerte auf 32 Bit, wie die Hardware sie hält: 0 für falsch und lauter Einsen für wahr.</translation>
    </message>
    <message>
        <source>Replaces each continue with ifs around the rest of the loop, for targets that have no such instruction.</source>
        <translation>Ersetzt jedes continue durch Ifs um den Rest der Schleife – für Zielplattformen ohne einen solchen Befehl.</translation>
    </message>
    <message>
        <source>Lets a demoted fragment run on for its neighbours&apos; derivatives, without writing to memory, and discards it at the end.</source>
        <translation>Lässt ein zum Helfer herabgestuftes Fragment für die Ableitungen seiner Nachbarn weiterlaufen, ohne in den Speicher zu schreiben, und verwirft es am Ende.</translation>
    </message>
    <message>
        <source>Builds what the target lacks for doubles from what it has: division and roots refine a float&apos;s result, and rounding works on the bits.</source>
        <translation>Baut, was der Zielplattform für Doubles fehlt, aus dem auf, was sie hat: Division und Wurzeln verfeinern ein Float-Ergebnis, und das Runden arbeitet auf den Bits.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes shared memory past the limit of {1} KB</source>
        <translation>mit &apos;{0}&apos; überschreitet der gemeinsame Speicher die Grenze von {1} KB</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes scratch memory past the limit of {1} KB</source>
        <translation>mit &apos;{0}&apos; überschreitet der Scratch-Speicher die Grenze von {1} KB</translation>
    </message>
    <message>
        <source>buffer device addresses need global_memory, which the profile {0} lacks</source>
        <translation>Geräteadressen von Puffern brauchen global_memory, was dem Profil {0} fehlt</translation>
    </message>
    <message>
        <source>Turns derefs of buffers, push constants, and shared, scratch and global memory into byte offsets, by each one&apos;s layout. What is read and written becomes 32-bit words.</source>
        <translation>Macht aus Derefs von Puffern, Push-Konstanten sowie gemeinsamem, Scratch- und globalem Speicher Byte-Offsets, gemäß dem jeweiligen Layout. Was gelesen und geschrieben wird, wird zu 32-Bit-Wörtern.</translation>
    </message>
    <message>
        <source>Computes OpenGL&apos;s origin_upper_left and pixel_center_integer from the one form of gl_FragCoord that the rasteriser gives.</source>
        <translation>Berechnet origin_upper_left und pixel_center_integer von OpenGL aus der einen Form von gl_FragCoord, die der Rasterisierer liefert.</translation>
    </message>
    <message>
        <source>Makes global variables local to the one remaining function, so that they can become SSA values.</source>
        <translation>Macht globale Variablen zu lokalen der einzigen verbliebenen Funktion, damit sie zu SSA-Werten werden können.</translation>
    </message>
    <message>
        <source>Counts the vertices that a geometry shader emits, and drops those past its maximum. Where the count folds to a constant, each vertex gets a fixed place.</source>
        <translation>Zählt die Vertices, die ein Geometrie-Shader emittiert, und verwirft die über seinem Maximum. Wo sich die Anzahl zu einer Konstanten falten lässt, erhält jeder Vertex einen festen Platz.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an image in a struct or a local variable, which is not supported</source>
        <translation>&apos;{0}&apos; ist ein Image in einer Struktur oder lokalen Variablen, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>Replaces the deref of each image access by an index into the table of images.</source>
        <translation>Ersetzt das Deref jedes Image-Zugriffs durch einen Index in die Tabelle der Images.</translation>
    </message>
    <message>
        <source>Where the target cannot index a variable at run time, replaces the access by a binary search of ifs, each leaf with a constant index.</source>
        <translation>Wo die Zielplattform eine Variable nicht zur Laufzeit indizieren kann, wird der Zugriff durch eine binäre Suche aus Ifs ersetzt, mit einem konstanten Index in jedem Blatt.</translation>
    </message>
    <message>
        <source>Builds what the target lacks for 64-bit integers from what it has: a product from those of the 32-bit halves, a division from a loop of subtractions, and if need be all the rest from the halves too.</source>
        <translation>Baut, was der Zielplattform für 64-Bit-Ganzzahlen fehlt, aus dem auf, was sie hat: ein Produkt aus denen der 32-Bit-Hälften, eine Division aus einer Schleife von Subtraktionen und notfalls auch alles Übrige aus den Hälften.</translation>
    </message>
    <message>
        <source>Turns derefs of inputs and outputs into loads and stores by location, and makes interpolation explicit.</source>
        <translation>Macht aus Derefs von Ein- und Ausgaben Lade- und Speicherbefehle nach Location und macht die Interpolation explizit.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is indexed at run time, which the target can do only to a temporary.</source>
        <translation>&apos;{0}&apos; wird zur Laufzeit indiziert, was die Zielplattform nur bei einer temporären Variablen kann.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an output that the shader also reads.</source>
        <translation>&apos;{0}&apos; ist eine Ausgabe, die der Shader auch liest.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; keeps its value from one emitted vertex to the next.</source>
        <translation>&apos;{0}&apos; behält den Wert von einem emittierten Vertex zum nächsten.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is stored once, as the shader ends.</source>
        <translation>&apos;{0}&apos; wird einmal gespeichert, am Ende des Shaders.</translation>
    </message>
    <message>
        <source>Lets the shader work on a local copy of each output, and stores the copy at the end, or for each vertex that it emits. Where the target can index temporaries but not inputs, it copies those too.</source>
        <translation>Lässt den Shader auf einer lokalen Kopie jeder Ausgabe arbeiten und speichert die Kopie am Ende oder für jeden emittierten Vertex. Kann die Zielplattform temporäre Variablen indizieren, Eingaben aber nicht, werden auch diese kopiert.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds structs, which a register cannot; run split_struct_vars first</source>
        <translation>&apos;{0}&apos; enthält Strukturen, was ein Register nicht kann; führen Sie zuerst split_struct_vars aus</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds samplers or images, which a register cannot</source>
        <translation>&apos;{0}&apos; enthält Sampler oder Images, was ein Register nicht kann</translation>
    </message>
    <message>
        <source>Turns the local arrays that still have a variable index into arrays of registers.</source>
        <translation>Macht aus den lokalen Arrays, die noch einen variablen Index haben, Register-Arrays.</translation>
    </message>
    <message>
        <source>searching for this descriptor takes the shader past the limit of {0} instructions</source>
        <translation>mit der Suche nach diesem Deskriptor überschreitet der Shader die Grenze von {0} Befehlen</translation>
    </message>
    <message>
        <source>A hardware thread uses one descriptor at a time. Where its invocations may choose different ones, the access is repeated in a loop for each index in use, or found by a search through all.</source>
        <translation>Ein Hardware-Thread verwendet jeweils nur einen Deskriptor. Wo seine Invokationen verschiedene wählen können, wird der Zugriff in einer Schleife für jeden verwendeten Index wiederholt oder durch eine Suche über alle gefunden.</translation>
    </message>
    <message>
        <source>Replaces a constant index or offset that is out of bounds by 0. Unrolling leaves such accesses in branches that never run, and they must still be encoded.</source>
        <translation>Ersetzt einen konstanten Index oder Offset außerhalb der Grenzen durch 0. Das Abrollen hinterlässt solche Zugriffe in Zweigen, die nie laufen, aber dennoch kodiert werden müssen.</translation>
    </message>
    <message>
        <source>The control stage writes patches of {0} vertices, and those are what this stage reads.</source>
        <translation>Die Control-Stufe schreibt Patches mit {0} Vertices, und genau die liest diese Stufe.</translation>
    </message>
    <message>
        <source>The load stays: the size is the control stage&apos;s output vertex count, and no control stage in this pipeline gives one.</source>
        <translation>Der Ladebefehl bleibt: Die Größe ist die Zahl der Ausgabe-Vertices der Control-Stufe, und keine Control-Stufe dieser Pipeline gibt eine an.</translation>
    </message>
    <message>
        <source>The patches that are drawn were said to have {0} vertices.</source>
        <translation>Die gezeichneten Patches haben laut Angabe {0} Vertices.</translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it with --patch-vertices, or in the window&apos;s options.</source>
        <translation>Der Ladebefehl bleibt: Die Größe der Patches ist erst beim Zeichnen bekannt. Geben Sie sie mit --patch-vertices oder in den Optionen des Fensters an.</translation>
    </message>
    <message>
        <source>Makes the size of the patch a constant where it is known, so that loops over the patch get a trip count and can unroll.</source>
        <translation>Macht die Größe des Patches zu einer Konstanten, wo sie bekannt ist, sodass Schleifen über den Patch eine Durchlaufzahl erhalten und sich abrollen lassen.</translation>
    </message>
    <message>
        <source>Splits a vector phi into one for each component, so that each can be optimised and given a register by itself.</source>
        <translation>Zerlegt ein Vektor-Phi in eines je Komponente, sodass jedes für sich optimiert werden und ein Register erhalten kann.</translation>
    </message>
    <message>
        <source>Removes early returns, so that a function has one exit and can be inlined. The code after one moves into the other branch, or is guarded by a flag.</source>
        <translation>Entfernt vorzeitige Rücksprünge, sodass eine Funktion nur einen Ausgang hat und Inlining möglich wird. Der Code dahinter wandert in den anderen Zweig oder wird durch ein Flag geschützt.</translation>
    </message>
    <message>
        <source>{0} is entry {1} of the {2} table.</source>
        <translation>{0} ist Eintrag {1} der Tabelle {2}.</translation>
    </message>
    <message>
        <source>{0} is one of {1} entries of the {2} table: the base is {3}, and the offset is %{4}, which is clamped to {5}.</source>
        <translation>{0} ist einer von {1} Einträgen der Tabelle {2}: Die Basis ist {3}, und der Offset ist %{4}, begrenzt auf {5}.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a texture or sampler that is not a uniform, which is not supported</source>
        <translation>&apos;{0}&apos; ist eine Textur oder ein Sampler, aber kein Uniform, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>Replaces the chain of struct members and arrays that leads to a texture or sampler by a constant base in the binding table, at most one run-time offset, and the size of the array that it indexes.</source>
        <translation>Ersetzt die Kette von Strukturfeldern und Arrays, die zu einer Textur oder einem Sampler führt, durch eine konstante Basis in der Binding-Tabelle, höchstens einen Laufzeit-Offset und die Größe des Arrays, das er indiziert.</translation>
    </message>
    <message>
        <source>Computes doubles in software: each operation takes its operands apart, works on their exponents and significands as 32-bit integers, and rounds the result.</source>
        <translation>Berechnet Doubles in Software: Jede Operation zerlegt ihre Operanden, rechnet mit deren Exponenten und Mantissen als 32-Bit-Ganzzahlen und rundet das Ergebnis.</translation>
    </message>
    <message>
        <source>The workgroup&apos;s size is the constant {0} x {1} x {2}, so an invocation&apos;s ids follow from each other by arithmetic.</source>
        <translation>Die Größe der Arbeitsgruppe ist konstant {0} x {1} x {2}, daher lässt sich jede ID einer Invokation aus den anderen berechnen.</translation>
    </message>
    <message>
        <source>Turns built-in variables into intrinsics, and computes those that the hardware does not supply from those that it does.</source>
        <translation>Macht aus eingebauten Variablen Intrinsics und berechnet jene, die die Hardware nicht liefert, aus denen, die sie liefert.</translation>
    </message>
    <message>
        <source>Computes in the shader what the target&apos;s sampler cannot: projection, offsets of fetches, and levels of detail with their lower limit.</source>
        <translation>Berechnet im Shader, was der Sampler der Zielplattform nicht kann: Projektion, Offsets beim Holen von Texeln und Detailgrade mit ihrer Untergrenze.</translation>
    </message>
    <message>
        <source>only a gather can have a texel offset that is not constant</source>
        <translation>nur ein Gather kann einen nicht konstanten Texel-Offset haben</translation>
    </message>
    <message>
        <source>Adds a texture&apos;s or sampler&apos;s offset to its base where optimisation has made it a constant, and checks that each texel offset that the hardware needs as a constant has become one.</source>
        <translation>Addiert den Offset einer Textur oder eines Samplers zur Basis, wo die Optimierung ihn zu einer Konstanten gemacht hat, und prüft, ob jeder Texel-Offset, den die Hardware als Konstante braucht, eine geworden ist.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the loose uniforms past the limit of {1} KB</source>
        <translation>mit &apos;{0}&apos; überschreiten die losen Uniforms die Grenze von {1} KB</translation>
    </message>
    <message>
        <source>Reads OpenGL&apos;s loose uniforms from the push constants, where each vector has 16 bytes and a sampler none. The variables stay, since the application sets them by name.</source>
        <translation>Liest die losen Uniforms von OpenGL aus den Push-Konstanten, wo jeder Vektor 16 Bytes belegt und ein Sampler keine. Die Variablen bleiben, da die Anwendung sie über ihre Namen setzt.</translation>
    </message>
    <message>
        <source>Turns each copy into a load and a store for every vector that it moves.</source>
        <translation>Macht aus jeder Kopie je einen Lade- und einen Speicherbefehl für jeden Vektor, den sie überträgt.</translation>
    </message>
    <message>
        <source>Turns local variables into SSA values: a load becomes the value that was last stored, and a phi stands where two stores meet. An array with a variable index stays.</source>
        <translation>Macht aus lokalen Variablen SSA-Werte: Ein Ladebefehl wird zum zuletzt gespeicherten Wert, und wo zwei Speicherbefehle zusammentreffen, steht ein Phi. Ein Array mit variablem Index bleibt.</translation>
    </message>
    <message>
        <source>Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.</source>
        <translation>Schreibt Arithmetik nach benannten Regeln um: vereinfacht sie und ersetzt per Lowering die Opcodes, die der Zielplattform fehlen.</translation>
    </message>
    <message>
        <source>Fuses multiplications with additions. It runs late because a fused instruction hides both from other rules.</source>
        <translation>Verschmilzt Multiplikationen mit Additionen. Läuft spät, weil ein verschmolzener Befehl beide vor anderen Regeln verbirgt.</translation>
    </message>
    <message>
        <source>Where a local array is only a copy of an input or a uniform, indexes the original instead.</source>
        <translation>Wo ein lokales Array nur die Kopie einer Eingabe oder eines Uniforms ist, wird stattdessen das Original indiziert.</translation>
    </message>
    <message>
        <source>Finds masks and shifts that together reverse a word, as in a Hammersley sequence, and uses bitfield_reverse instead.</source>
        <translation>Findet Masken und Shifts, die zusammen ein Wort umkehren, wie in einer Hammersley-Folge, und verwendet stattdessen bitfield_reverse.</translation>
    </message>
    <message>
        <source>Fills a local table of constants once, outside any loop, and lets equal tables share one variable.</source>
        <translation>Füllt eine lokale Konstantentabelle nur einmal, außerhalb jeder Schleife, und lässt gleiche Tabellen eine Variable teilen.</translation>
    </message>
    <message>
        <source>Computes now what depends only on constants.</source>
        <translation>Berechnet schon jetzt, was nur von Konstanten abhängt.</translation>
    </message>
    <message>
        <source>Replaces an instruction with an equal one that has always run before it.</source>
        <translation>Ersetzt einen Befehl durch einen gleichen, der stets vor ihm gelaufen ist.</translation>
    </message>
    <message>
        <source>Removes instructions whose results never reach an effect, such as a store or a branch.</source>
        <translation>Entfernt Befehle, deren Ergebnisse nie einen Effekt erreichen, etwa einen Speicherbefehl oder eine Verzweigung.</translation>
    </message>
    <message>
        <source>Removes branches that are never taken, code that is never reached, and ifs and loops that do nothing.</source>
        <translation>Entfernt nie genommene Zweige, unerreichbaren Code sowie Ifs und Schleifen, die nichts tun.</translation>
    </message>
    <message>
        <source>Where a pointer becomes a number and that number a pointer again, uses the first pointer, so that its variable is known.</source>
        <translation>Wo ein Zeiger zu einer Zahl und diese wieder zu einem Zeiger wird, wird der erste Zeiger verwendet, sodass seine Variable bekannt ist.</translation>
    </message>
    <message>
        <source>Computes once, before the branches, what several of them compute alike, while registers last.</source>
        <translation>Berechnet einmal vor den Zweigen, was mehrere von ihnen gleich berechnen, solange die Register reichen.</translation>
    </message>
    <message>
        <source>Simplifies ifs and the jumps in them, and uses what is known of a condition within its branches.</source>
        <translation>Vereinfacht Ifs und die Sprünge darin und nutzt in den Zweigen, was dort über die Bedingung bekannt ist.</translation>
    </message>
    <message>
        <source>Moves what is the same in every iteration out of its loop, while registers last.</source>
        <translation>Zieht aus der Schleife heraus, was in jeder Iteration gleich ist, solange die Register reichen.</translation>
    </message>
    <message>
        <source>Replaces a load with what was last stored at or loaded from its address, if no write or barrier can have changed that since.</source>
        <translation>Ersetzt einen Ladebefehl durch das, was zuletzt an seiner Adresse gespeichert oder von dort geladen wurde, sofern es seither kein Schreibzugriff und keine Barriere geändert haben kann.</translation>
    </message>
    <message>
        <source>Merges loads or stores of neighbouring words into one, where no barrier and no access that may overlap them stands between.</source>
        <translation>Fasst Lade- oder Speicherbefehle für benachbarte Wörter zu einem zusammen, wo keine Barriere und kein möglicherweise überlappender Zugriff dazwischen steht.</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: constants do not decide when it ends.</source>
        <translation>Die Schleife in Zeile {0} bleibt: Ihr Ende wird nicht von Konstanten bestimmt.</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the option max_iterations.</source>
        <translation>Die Schleife in Zeile {0} bleibt: Sie hat mehr als {1} Iterationen (Option max_iterations).</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the profile&apos;s max_unroll_iterations.</source>
        <translation>Die Schleife in Zeile {0} bleibt: Sie hat mehr als {1} Iterationen (max_unroll_iterations des Profils).</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: {1} copies of its {2} instructions would pass the budget of {3}.</source>
        <translation>Die Schleife in Zeile {0} bleibt: {1} Kopien ihrer {2} Befehle würden das Budget von {3} überschreiten.</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: the shader would grow past {1} instructions.</source>
        <translation>Die Schleife in Zeile {0} bleibt: Der Shader würde auf über {1} Befehle wachsen.</translation>
    </message>
    <message>
        <source>Replaces a short loop whose trip count is known with copies of its body, in which the counter is a constant.</source>
        <translation>Ersetzt eine kurze Schleife mit bekannter Durchlaufzahl durch Kopien ihres Rumpfs, in denen der Zähler eine Konstante ist.</translation>
    </message>
    <message>
        <source>Turns (A * B) * v into A * (B * v), which takes 32 multiplications rather than 80. It rounds differently, so precise and invariant results stay as they are.</source>
        <translation>Macht aus (A * B) * v den Ausdruck A * (B * v), der 32 statt 80 Multiplikationen braucht. Er rundet anders, daher bleiben Ergebnisse mit precise und invariant, wie sie sind.</translation>
    </message>
    <message>
        <source>Joins ifs that follow each other and test the same condition, as unrolling often leaves them.</source>
        <translation>Vereint aufeinanderfolgende Ifs, die dieselbe Bedingung prüfen, wie sie das Abrollen oft hinterlässt.</translation>
    </message>
    <message>
        <source>Replaces a small if with straight code that computes both branches and selects the result, or discards on a condition.</source>
        <translation>Ersetzt ein kleines If durch verzweigungsfreien Code, der beide Zweige berechnet und das Ergebnis auswählt oder bedingt verwirft.</translation>
    </message>
    <message>
        <source>Takes common factors out of sums, and orders their terms so that each product can be fused with an addition.</source>
        <translation>Klammert gemeinsame Faktoren aus Summen aus und ordnet die Summanden so, dass jedes Produkt mit einer Addition verschmolzen werden kann.</translation>
    </message>
    <message>
        <source>Removes a phi that gives the same value whichever way control arrived.</source>
        <translation>Entfernt ein Phi, das denselben Wert liefert, gleich woher der Kontrollfluss kam.</translation>
    </message>
    <message>
        <source>Regroups products so that the factors that several have in common are multiplied once: colour * a * b becomes colour * (a * b).</source>
        <translation>Gruppiert Produkte um, sodass Faktoren, die mehreren gemeinsam sind, nur einmal multipliziert werden: Aus colour * a * b wird colour * (a * b).</translation>
    </message>
    <message>
        <source>Moves a value into the one branch that needs it, and a comparison or an interpolation next to its first use, so that fewer registers are live.</source>
        <translation>Verschiebt einen Wert in den einen Zweig, der ihn braucht, und einen Vergleich oder eine Interpolation neben die erste Verwendung, sodass weniger Register lebendig sind.</translation>
    </message>
    <message>
        <source>Chooses for an undefined value whatever saves work: a store of it goes, and a selection takes its other source.</source>
        <translation>Wählt für einen undefinierten Wert, was Arbeit spart: Ein Speicherbefehl dafür entfällt, und ein Select nimmt seinen anderen Operanden.</translation>
    </message>
    <message>
        <source>Removes variables that nothing uses, and local or shared ones that nothing reads. The shader&apos;s own inputs and outputs stay.</source>
        <translation>Entfernt Variablen, die nirgends verwendet werden, sowie lokale und gemeinsame, die nirgends gelesen werden. Die Ein- und Ausgaben des Shaders selbst bleiben.</translation>
    </message>
    <message>
        <source>The next stage does not read &apos;{0}&apos;.</source>
        <translation>Die nächste Stufe liest &apos;{0}&apos; nicht.</translation>
    </message>
    <message>
        <source>This stage does not read &apos;{0}&apos;.</source>
        <translation>Diese Stufe liest &apos;{0}&apos; nicht.</translation>
    </message>
    <message>
        <source>Removes the outputs, and the components of outputs, that the next stage does not read, and the inputs that this one does not. The stages take their turns from last to first.</source>
        <translation>Entfernt die Ausgaben und Ausgabekomponenten, die die nächste Stufe nicht liest, und die Eingaben, die diese nicht liest. Die Stufen kommen von der letzten zur ersten an die Reihe.</translation>
    </message>
    <message>
        <source>a block is used whole; run inline_functions and split_var_copies first</source>
        <translation>ein Block wird als Ganzes verwendet; führen Sie zuerst inline_functions und split_var_copies aus</translation>
    </message>
    <message>
        <source>Gives each block in an array of input or output blocks a variable of its own, at the locations after the block before it. A run-time index of a block becomes a binary search.</source>
        <translation>Gibt jedem Block in einem Array von Ein- oder Ausgabeblöcken eine eigene Variable, an den Locations nach dem vorigen Block. Ein Laufzeitindex auf einen Block wird zu einer binären Suche.</translation>
    </message>
    <message>
        <source>the members of an array of blocks are not side by side; run split_block_arrays first</source>
        <translation>die Felder eines Arrays von Blöcken liegen nicht nebeneinander; führen Sie zuerst split_block_arrays aus</translation>
    </message>
    <message>
        <source>Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.</source>
        <translation>Gibt jedem Feld eines Ein- oder Ausgabeblocks wie gl_PerVertex eine eigene Variable.</translation>
    </message>
    <message>
        <source>Gives each member of a local struct a variable of its own, so that a variable index into one does not keep the others in memory.</source>
        <translation>Gibt jedem Feld einer lokalen Struktur eine eigene Variable, damit ein variabler Index in eines nicht auch die anderen im Speicher hält.</translation>
    </message>
    <message>
        <source>Splits a copy of a struct into a copy for each member, so that the struct itself can be split.</source>
        <translation>Zerlegt die Kopie einer Struktur in eine Kopie je Feld, damit sich die Struktur selbst zerlegen lässt.</translation>
    </message>
    <message>
        <source>Your own text takes the place of the IR. What you left as it was keeps its number and its source line.</source>
        <translation>Ihr eigener Text tritt an die Stelle der IR. Was Sie unverändert gelassen haben, behält seine Nummer und seine Quelltextzeile.</translation>
    </message>
    <message>
        <source>The SPIR-V module that the compiler starts from, checked by SPIRV-Tools.</source>
        <translation>Das SPIR-V-Modul, von dem der Compiler ausgeht, geprüft von SPIRV-Tools.</translation>
    </message>
    <message>
        <source>Translates the module into IR: control flow becomes a tree of ifs and loops, and variables are reached through derefs.</source>
        <translation>Übersetzt das Modul in IR: Der Kontrollfluss wird zu einem Baum aus Ifs und Schleifen, und Variablen werden über Derefs erreicht.</translation>
    </message>
    <message>
        <source>The IR as the file has it. It goes through the whole plan, and the passes whose work is done leave it alone.</source>
        <translation>Die IR, wie sie in der Datei steht. Sie durchläuft den ganzen Plan, und Pässe, deren Arbeit schon getan ist, lassen sie unberührt.</translation>
    </message>
    <message>
        <source>The source asks to run once for each sample, but optimisation removed all that said so. A load of the sample&apos;s number tells the back end.</source>
        <translation>Der Quelltext verlangt einen Lauf je Sample, aber die Optimierung hat alles entfernt, was das aussagte. Das Laden der Sample-Nummer teilt es dem Backend mit.</translation>
    </message>
</context>
<context>
    <name>PassChooser</name>
    <message>
        <source>Insert a Pass</source>
        <translation>Pass einfügen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter passes</source>
        <translation>Pässe filtern</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation>Kein Pass hat einen solchen Namen.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>“%1” has %2×%3 pixels. The limit is %4 million.</source>
        <translation>„%1“ hat %2×%3 Pixel. Die Grenze liegt bei %4 Millionen.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1, scaled to %2×%3</source>
        <translation>%1, skaliert auf %2×%3</translation>
    </message>
    <message>
        <source>%1, %2×%3</source>
        <translation>%1, %2×%3</translation>
    </message>
</context>
<context>
    <name>Pipeline</name>
    <message>
        <source>this is left because {0} is skipped, which would have removed it</source>
        <translation>dies ist übrig, weil {0} übersprungen wird, das es entfernt hätte</translation>
    </message>
    <message>
        <source>this is left because {0} is moved: with that pass in its own place, it would be gone</source>
        <translation>dies ist übrig, weil {0} verschoben ist: stünde dieser Pass an seinem Platz, wäre es verschwunden</translation>
    </message>
    <message>
        <source>this is left because of the option {0}</source>
        <translation>dies ist wegen der Option {0} übrig</translation>
    </message>
    <message>
        <source>this is left by your order of the passes: in the plan&apos;s own order, it would be gone</source>
        <translation>dies ist wegen Ihrer Reihenfolge der Pässe übrig: in der Reihenfolge des Plans wäre es verschwunden</translation>
    </message>
    <message>
        <source>the step {0} does not run in the {1} shader</source>
        <translation>der Schritt {0} läuft im {1}-Shader nicht</translation>
    </message>
    <message>
        <source>no step of the {0} shader is called &apos;{1}&apos;</source>
        <translation>kein Schritt des {0}-Shaders heißt &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>there is no &apos;{0}&apos;: the runs of {1} count from 1 to {2}</source>
        <translation>&apos;{0}&apos; gibt es nicht: die Läufe von {1} zählen von 1 bis {2}</translation>
    </message>
    <message>
        <source>there is no step {0}: the last is {1}</source>
        <translation>es gibt keinen Schritt {0}: der letzte ist {1}</translation>
    </message>
    <message>
        <source>the shader did not get as far as the IR; the step before that is spirv</source>
        <translation>der Shader ist nicht bis zur IR gekommen; der Schritt davor ist spirv</translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one with --entry</source>
        <translation>das Modul hat mehrere {0}-Einstiegspunkte; wählen Sie einen mit --entry</translation>
    </message>
    <message>
        <source>a pipeline has one {0} shader, and {1} is that already</source>
        <translation>eine Pipeline hat nur einen {0}-Shader, und das ist bereits {1}</translation>
    </message>
    <message>
        <source>there is no tese shader, so the tesc shader is not linked with the {0} shader</source>
        <translation>es gibt keinen tese-Shader, daher wird der tesc-Shader nicht mit dem {0}-Shader gelinkt</translation>
    </message>
    <message>
        <source>no stage has the specialisation constant {0}</source>
        <translation>keine Stufe hat die Spezialisierungskonstante {0}</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver takes SPIR-V, and cannot continue from IR text</source>
        <translation>Mesas Treiber erwartet SPIR-V und kann nicht mit IR-Text fortfahren</translation>
    </message>
    <message>
        <source>this may have at most {0} characters</source>
        <translation>dies darf höchstens {0} Zeichen lang sein</translation>
    </message>
    <message>
        <source>expected the name of a pass</source>
        <translation>Name eines Passes erwartet</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>unbekannter Pass &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; only the passes on the IR can be skipped or inserted</source>
        <translation>unbekannter Pass &apos;{0}&apos;; nur die Pässe auf der IR lassen sich überspringen oder einfügen</translation>
    </message>
    <message>
        <source>expected PASS@STEP, where STEP is a number, PASS, PASS#N, first or last</source>
        <translation>PASS@STEP erwartet, wobei STEP eine Zahl, PASS, PASS#N, first oder last ist</translation>
    </message>
    <message>
        <source>expected ENTRY@PLACE, where PLACE is PASS, PASS:N or GROUP:start</source>
        <translation>ENTRY@PLACE erwartet, wobei PLACE die Form PASS, PASS:N oder GROUP:start hat</translation>
    </message>
    <message>
        <source>an entry cannot follow itself</source>
        <translation>ein Eintrag kann nicht auf sich selbst folgen</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the number of a step</source>
        <translation>&apos;{0}&apos; ist nicht die Nummer eines Schritts</translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND+PASS, as in opt_cse:1#2+opt_dce</source>
        <translation>ENTRY#ROUND+PASS erwartet, wie in opt_cse:1#2+opt_dce</translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND, where the rounds count from 1</source>
        <translation>ENTRY#ROUND erwartet, wobei die Runden ab 1 zählen</translation>
    </message>
    <message>
        <source>expected the number of a run, which counts from 1</source>
        <translation>Nummer eines Laufs erwartet, ab 1 gezählt</translation>
    </message>
    <message>
        <source>{0} is not in the plan; it runs only when inserted</source>
        <translation>{0} steht nicht im Plan und läuft nur, wenn es eingefügt wird</translation>
    </message>
    <message>
        <source>the plan has {0} once, as {0}:1</source>
        <translation>der Plan enthält {0} einmal, als {0}:1</translation>
    </message>
    <message>
        <source>the plan has {0} {1} times; name one of {0}:1 to {0}:{1}</source>
        <translation>der Plan enthält {0} {1}-mal; nennen Sie eines von {0}:1 bis {0}:{1}</translation>
    </message>
    <message>
        <source>{0} is a group; its first place is {0}:start</source>
        <translation>{0} ist eine Gruppe; ihr erster Platz ist {0}:start</translation>
    </message>
    <message>
        <source>no group is called &apos;{0}&apos;; the groups are {1}</source>
        <translation>keine Gruppe heißt &apos;{0}&apos;; die Gruppen sind {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one step, and has no runs to count</source>
        <translation>&apos;{0}&apos; ist ein einzelner Schritt und hat keine Läufe, die sich zählen ließen</translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>kein Schritt der IR heißt &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;</source>
        <translation>kein Schritt der IR heißt &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{0} may be given at most {1} times</source>
        <translation>{0} darf höchstens {1}-mal angegeben werden</translation>
    </message>
    <message>
        <source>You inserted this step: {0}</source>
        <translation>Sie haben diesen Schritt eingefügt: {0}</translation>
    </message>
    <message>
        <source>You moved {0} here.</source>
        <translation>Sie haben {0} hierher verschoben.</translation>
    </message>
    <message>
        <source>compact_varyings cannot be inserted in a linked stage: both sides of an interface must make its moves together, and only the plan sees to that</source>
        <translation>compact_varyings lässt sich nicht in eine gelinkte Stufe einfügen: beide Seiten einer Schnittstelle müssen die Verschiebungen gemeinsam vornehmen, und dafür sorgt nur der Plan</translation>
    </message>
    <message>
        <source>compact_varyings cannot run here: both sides of an interface must plan its moves from the same variables, so it must come first in its own group</source>
        <translation>compact_varyings kann hier nicht laufen: beide Seiten einer Schnittstelle müssen die Verschiebungen anhand derselben Variablen planen, daher muss es in seiner Gruppe an erster Stelle stehen</translation>
    </message>
    <message>
        <source>{0} cannot be inserted here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation>{0} lässt sich hier nicht einfügen: es liest die Nachbarstufen, und die haben die nötige Form nur nahe seinem eigenen Platz im Plan</translation>
    </message>
    <message>
        <source>{0} cannot run here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation>{0} kann hier nicht laufen: es liest die Nachbarstufen, und die haben die nötige Form nur nahe seinem eigenen Platz im Plan</translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: it follows {0}, which is turned off</source>
        <translation>Ihre Bearbeitung der IR wurde nicht angewendet: sie folgt auf {0}, das ausgeschaltet ist</translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: there is no {0} shader with the step {1}</source>
        <translation>Ihre Bearbeitung der IR wurde nicht angewendet: es gibt keinen {0}-Shader mit dem Schritt {1}</translation>
    </message>
    <message>
        <source>{0} was never inserted: it follows {1}, which is turned off</source>
        <translation>{0} wurde nie eingefügt: es folgt auf {1}, das ausgeschaltet ist</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs the step {1}</source>
        <translation>{0} wurde nie eingefügt: keine Stufe führt den Schritt {1} aus</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage has a step of the IR with the number {1}</source>
        <translation>{0} wurde nie eingefügt: keine Stufe hat einen Schritt der IR mit der Nummer {1}</translation>
    </message>
    <message>
        <source>{0} was never inserted: {1} is skipped</source>
        <translation>{0} wurde nie eingefügt: {1} wird übersprungen</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1} {2} times</source>
        <translation>{0} wurde nie eingefügt: keine Stufe führt {1} {2}-mal aus</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1}</source>
        <translation>{0} wurde nie eingefügt: keine Stufe führt {1} aus</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; matched nothing</source>
        <translation>die Regel &apos;{0}&apos; hat nirgends gepasst</translation>
    </message>
    <message>
        <source>there was nothing to skip: the plan for this pipeline and profile does not run {0}</source>
        <translation>es gab nichts zu überspringen: der Plan für diese Pipeline und dieses Profil führt {0} nicht aus</translation>
    </message>
    <message>
        <source>{0} never ran: its group is only for stages with a neighbour</source>
        <translation>{0} ist nie gelaufen: seine Gruppe gilt nur für Stufen mit einer Nachbarstufe</translation>
    </message>
    <message>
        <source>{0} does not run there for this pipeline and profile</source>
        <translation>{0} läuft dort bei dieser Pipeline und diesem Profil nicht</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; ist übrig, das {1} per Lowering ersetzt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: the function &apos;{2}&apos; is left, which {1} would have inlined</source>
        <translation>{0} kann nicht laufen: die Funktion &apos;{2}&apos; ist übrig, die {1} per Inlining eingesetzt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: the block &apos;{2}&apos; is left whole, which {1} would have split</source>
        <translation>{0} kann nicht laufen: der Block &apos;{2}&apos; ist noch ganz; {1} hätte ihn zerlegt</translation>
    </message>
    <message>
        <source>{0} cannot run: the emitted vertices are left uncounted, which {1} would have counted</source>
        <translation>{0} kann nicht laufen: die emittierten Vertices sind noch ungezählt; {1} hätte sie gezählt</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; of an output is left before the place where outputs are handed over, to which {1} would have moved it</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; einer Ausgabe steht noch vor der Stelle, an der Ausgaben übergeben werden; {1} hätte es dorthin verschoben</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a vector of 64-bit numbers, which {1} would have split</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; hat noch einen Vektor aus 64-Bit-Zahlen, den {1} zerlegt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: the shader&apos;s convention for gl_FragCoord is left, which {1} would have lowered</source>
        <translation>{0} kann nicht laufen: die Konvention des Shaders für gl_FragCoord ist übrig, die {1} per Lowering ersetzt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: a mode is left in the other tessellation stage, which {1} would have brought here</source>
        <translation>{0} kann nicht laufen: ein Modus steht noch in der anderen Tessellationsstufe; {1} hätte ihn hierher geholt</translation>
    </message>
    <message>
        <source>{0} cannot run: the input &apos;{2}&apos; is left without its output in the previous stage, which {1} would have matched</source>
        <translation>{0} kann nicht laufen: der Eingabe &apos;{2}&apos; fehlt noch ihre Ausgabe in der vorherigen Stufe, die {1} zugeordnet hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the patch that both tessellation stages agree on, which {1} would have given it</source>
        <translation>{0} kann nicht laufen: &apos;{2}&apos; hat noch keinen Platz im Patch, über den sich beide Tessellationsstufen einig sind; {1} hätte ihn vergeben</translation>
    </message>
    <message>
        <source>{0} cannot run: a run-time index is left in &apos;{2}&apos;, which {1} would have lowered</source>
        <translation>{0} kann nicht laufen: in &apos;{2}&apos; ist ein Laufzeitindex übrig, den {1} per Lowering ersetzt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the binding table, which {1} would have given it</source>
        <translation>{0} kann nicht laufen: &apos;{2}&apos; hat noch keinen Platz in der Binding-Tabelle; {1} hätte ihn vergeben</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 64-bit result, which {1} would have split</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; hat noch ein 64-Bit-Ergebnis, das {1} zerlegt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with an offset that is not constant, which {1} would have dealt with</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; hat noch einen nicht konstanten Offset, den {1} behandelt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 1-bit result, which {1} would have widened</source>
        <translation>{0} kann nicht laufen: dieses &apos;{2}&apos; hat noch ein 1-Bit-Ergebnis, das {1} erweitert hätte</translation>
    </message>
    <message>
        <source>{0} cannot run: an access to &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation>{0} kann nicht laufen: ein Zugriff auf &apos;{2}&apos; ist übrig, den {1} per Lowering ersetzt hätte</translation>
    </message>
    <message>
        <source>{0} cannot run, as {1} would have said: {2}</source>
        <translation>{0} kann nicht laufen; {1} hätte dazu gemeldet: {2}</translation>
    </message>
    <message>
        <source>{0} cannot run: code is left that {1} would have lowered</source>
        <translation>{0} kann nicht laufen: es ist Code übrig, den {1} per Lowering ersetzt hätte</translation>
    </message>
    <message>
        <source>{0} left invalid IR: {1}</source>
        <translation>{0} hat ungültige IR hinterlassen: {1}</translation>
    </message>
    <message>
        <source>The passes still found work after {0} rounds, so the loop ends here.</source>
        <translation>Die Pässe fanden nach {0} Runden noch immer Arbeit, daher endet die Schleife hier.</translation>
    </message>
    <message>
        <source>there is no pass &apos;{0}&apos;</source>
        <translation>es gibt keinen Pass &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{0} cannot run: {1}</source>
        <translation>{0} kann nicht laufen: {1}</translation>
    </message>
    <message>
        <source>{0} changed the shader but reported no progress</source>
        <translation>{0} hat den Shader geändert, aber keinen Fortschritt gemeldet</translation>
    </message>
    <message>
        <source>the IR after {0} has changed since you edited it; your text still takes its place, so later steps do not see the change</source>
        <translation>die IR nach {0} hat sich seit Ihrer Bearbeitung geändert; Ihr Text tritt weiterhin an ihre Stelle, daher sehen spätere Schritte die Änderung nicht</translation>
    </message>
    <message>
        <source>{0} cannot run after lower_io: it links variables, and the {1} shader has only locations by now</source>
        <translation>{0} kann nicht nach lower_io laufen: es linkt Variablen, und der {1}-Shader hat inzwischen nur noch Locations</translation>
    </message>
    <message>
        <source>Its inputs or outputs are lowered to locations, so the groups that link stages are left out.</source>
        <translation>Die Ein- oder Ausgaben sind bereits per Lowering zu Locations geworden, daher entfallen die Gruppen, die Stufen linken.</translation>
    </message>
    <message>
        <source>{0} does not seem to end: {1}</source>
        <translation>{0} scheint nicht zu enden: {1}</translation>
    </message>
    <message>
        <source>{0} nests ifs and loops deeper than the limit of {1}</source>
        <translation>{0} verschachtelt ifs und Schleifen tiefer als die Grenze von {1}</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Inserted by you</source>
        <translation>Von Ihnen eingefügt</translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation>Von Ihnen bearbeitet</translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>Inlining</translation>
    </message>
    <message>
        <source>Simplify variables</source>
        <translation>Variablen vereinfachen</translation>
    </message>
    <message>
        <source>Link: match inputs</source>
        <translation>Linken: Eingaben zuordnen</translation>
    </message>
    <message>
        <source>Optimise, round {0}</source>
        <translation>Optimieren, Runde {0}</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Link: remove unused, round {0}</source>
        <translation>Linken: Unbenutztes entfernen, Runde {0}</translation>
    </message>
    <message>
        <source>Link: remove unused</source>
        <translation>Linken: Unbenutztes entfernen</translation>
    </message>
    <message>
        <source>Link: compact</source>
        <translation>Linken: verdichten</translation>
    </message>
    <message>
        <source>Lower for the target</source>
        <translation>Lowering für die Zielplattform</translation>
    </message>
    <message>
        <source>Optimise again, round {0}</source>
        <translation>Erneut optimieren, Runde {0}</translation>
    </message>
    <message>
        <source>Optimise again</source>
        <translation>Erneut optimieren</translation>
    </message>
    <message>
        <source>Combine and move</source>
        <translation>Vereinen und verschieben</translation>
    </message>
    <message>
        <source>Leave SSA</source>
        <translation>SSA verlassen</translation>
    </message>
</context>
<context>
    <name>PlanCommands</name>
    <message>
        <source>Turn On %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Turn Off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation>IR-Bearbeitung entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>PlanDescriber</name>
    <message>
        <source>Your rules</source>
        <translation>Ihre Regeln</translation>
    </message>
    <message>
        <source>opt_algebraic tries these first</source>
        <translation>opt_algebraic versucht diese zuerst</translation>
    </message>
    <message>
        <source>Inserted after a step</source>
        <translation>Nach einem Schritt eingefügt</translation>
    </message>
    <message>
        <source>Edited IR</source>
        <translation>Bearbeitete IR</translation>
    </message>
    <message>
        <source>Diffs call it user_rule_%1. Enter changes it.</source>
        <translation>In Diffs heißt sie user_rule_%1. Ändern mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Your text takes the place of the IR here. Enter opens it.</source>
        <translation>Ihr Text tritt hier an die Stelle der IR. Öffnen mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>once, after %1</source>
        <translation>einmal, nach %1</translation>
    </message>
    <message>
        <source>loops until nothing changes</source>
        <translation>läuft, bis sich nichts mehr ändert</translation>
    </message>
    <message>
        <source>only in linked stages</source>
        <translation>nur in gelinkten Stufen</translation>
    </message>
    <message>
        <source>On the command line, its first place is %1.</source>
        <translation>Auf der Kommandozeile heißt ihr erster Platz %1.</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>wenn %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>eingefügt</translation>
    </message>
    <message>
        <source>turned off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>options set: %1</source>
        <translation>gesetzte Optionen: %1</translation>
    </message>
    <message>
        <source>From %1 to %2, and usually %3. Enter changes it.</source>
        <translation>Von %1 bis %2, normalerweise %3. Ändern mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>lowering</source>
        <translation>Lowering</translation>
    </message>
    <message>
        <source>inexact</source>
        <translation>inexakt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>cannot run here</source>
        <translation>kann hier nicht laufen</translation>
    </message>
    <message>
        <source>needs %1 before it</source>
        <translation>braucht zuvor %1</translation>
    </message>
    <message>
        <source>the back end needs its work</source>
        <translation>vom Backend benötigt</translation>
    </message>
    <message>
        <source>%1 needs it</source>
        <translation>von %1 benötigt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>the {0} back end needs {1}</source>
        <translation>das {0}-Backend braucht {1}</translation>
    </message>
    <message>
        <source>the encoding {0} lacks {1}; set {1}=off, or take an encoding from {2} to {3}</source>
        <translation>der Kodierung {0} fehlt {1}; setzen Sie {1}=off oder nehmen Sie eine Kodierung von {2} bis {3}</translation>
    </message>
    <message>
        <source>the encoding {0} needs {1}; set those too, or start from the profile {0}</source>
        <translation>die Kodierung {0} braucht {1}; setzen Sie auch diese Schlüssel oder gehen Sie vom Profil {0} aus</translation>
    </message>
    <message>
        <source>The generation whose syntax, thread payloads and message formats are written. That of gen12 also has dependency annotations.</source>
        <translation>Die Generation, deren Syntax, Thread-Payloads und Nachrichtenformate geschrieben werden. Die von gen12 hat außerdem Abhängigkeitsannotationen.</translation>
    </message>
    <message>
        <source>One instruction interpolates a fragment input. Off takes two multiply-adds.</source>
        <translation>Ein einziger Befehl interpoliert eine Fragment-Eingabe. Wenn aus, sind zwei Multiply-Adds nötig.</translation>
    </message>
    <message>
        <source>Two 32-bit integers can be multiplied. Off builds the product from 32 by 16 bits.</source>
        <translation>Zwei 32-Bit-Ganzzahlen können multipliziert werden. Wenn aus, wird das Produkt aus 32 mal 16 Bit gebildet.</translation>
    </message>
    <message>
        <source>A message can have two payloads. Off copies them into one run of registers.</source>
        <translation>Eine Nachricht kann zwei Payloads haben. Wenn aus, werden sie in eine zusammenhängende Registerfolge kopiert.</translation>
    </message>
    <message>
        <source>The sampler has messages that imply level 0. Off sends a zero for each channel.</source>
        <translation>Der Sampler hat Nachrichten, die Level 0 implizieren. Wenn aus, wird für jeden Kanal eine Null gesendet.</translation>
    </message>
    <message>
        <source>An instruction with three sources can hold a 16-bit constant.</source>
        <translation>Ein Befehl mit drei Quelloperanden kann eine 16-Bit-Konstante enthalten.</translation>
    </message>
    <message>
        <source>Instructions work on one component, so vectors are split. Off keeps four-component code.</source>
        <translation>Befehle arbeiten auf einer Komponente, daher werden Vektoren zerlegt. Wenn aus, bleibt Code mit vier Komponenten erhalten.</translation>
    </message>
    <message>
        <source>A multiplication and an addition can be fused into one instruction.</source>
        <translation>Eine Multiplikation und eine Addition können zu einem Befehl verschmolzen werden.</translation>
    </message>
    <message>
        <source>There is an instruction for linear interpolation.</source>
        <translation>Es gibt einen Befehl für lineare Interpolation.</translation>
    </message>
    <message>
        <source>There is an instruction for division. Off multiplies by the reciprocal.</source>
        <translation>Es gibt einen Befehl für Division. Wenn aus, wird mit dem Kehrwert multipliziert.</translation>
    </message>
    <message>
        <source>There is an instruction for powers. Off uses exp2 and log2.</source>
        <translation>Es gibt einen Befehl für Potenzen. Wenn aus, werden exp2 und log2 verwendet.</translation>
    </message>
    <message>
        <source>There are conversions to and from 16-bit floats. Off builds them from bit operations.</source>
        <translation>Es gibt Konvertierungen von und nach 16-Bit-Floats. Wenn aus, werden sie aus Bitoperationen aufgebaut.</translation>
    </message>
    <message>
        <source>There is an instruction that starts a loop&apos;s next iteration. Off guards the rest of the loop with a flag.</source>
        <translation>Es gibt einen Befehl, der die nächste Iteration einer Schleife beginnt. Wenn aus, schützt ein Flag den Rest der Schleife.</translation>
    </message>
    <message>
        <source>A large local array with a variable index lives in scratch memory. Off keeps it in indexed registers.</source>
        <translation>Ein großes lokales Array mit variablem Index liegt im Scratch-Speicher. Wenn aus, bleibt es in indizierten Registern.</translation>
    </message>
    <message>
        <source>A compute thread knows only its number and its lanes, so the local invocation id is computed.</source>
        <translation>Ein Compute-Thread kennt nur seine Nummer und seine Lanes, daher wird die lokale Invokations-ID berechnet.</translation>
    </message>
    <message>
        <source>The sampler can divide a coordinate by a projector. Off divides in the shader.</source>
        <translation>Der Sampler kann eine Koordinate durch einen Projektor teilen. Wenn aus, wird im Shader dividiert.</translation>
    </message>
    <message>
        <source>The sampler takes gradients for a cube map. Off computes the level of detail in the shader.</source>
        <translation>Der Sampler nimmt Gradienten für eine Cube-Map an. Wenn aus, wird der Detailgrad im Shader berechnet.</translation>
    </message>
    <message>
        <source>Inputs and outputs can have a variable index. Off copies them through temporaries.</source>
        <translation>Ein- und Ausgaben können einen variablen Index haben. Wenn aus, werden sie über temporäre Variablen kopiert.</translation>
    </message>
    <message>
        <source>The inputs of the tessellation and geometry stages, and the outputs of the control stage, lie in memory and can have a variable index even with indirect_io off.</source>
        <translation>Die Eingaben der Tessellations- und Geometrie-Stufen und die Ausgaben der Control-Stufe liegen im Speicher und können auch bei ausgeschaltetem indirect_io einen variablen Index haben.</translation>
    </message>
    <message>
        <source>An input or output array is one ranged declaration with an array id.</source>
        <translation>Ein Ein- oder Ausgabe-Array ist eine einzige Bereichsdeklaration mit einer Array-ID.</translation>
    </message>
    <message>
        <source>The consumer turns registers into typed variables, so integers and built-in values enter and leave through plain moves.</source>
        <translation>Der Abnehmer macht aus Registern typisierte Variablen, daher gelangen Ganzzahlen und eingebaute Werte über einfache Kopierbefehle hinein und hinaus.</translation>
    </message>
    <message>
        <source>The base instance and the draw&apos;s number are system values. Off reads them from constant buffer 0.</source>
        <translation>Die Basisinstanz und die Nummer des Zeichenaufrufs sind Systemwerte. Wenn aus, werden sie aus Konstantenpuffer 0 gelesen.</translation>
    </message>
    <message>
        <source>A geometry shader must count the vertices that it emits, and place each itself.</source>
        <translation>Ein Geometrie-Shader muss die Vertices, die er emittiert, zählen und jeden selbst platzieren.</translation>
    </message>
    <message>
        <source>The rasteriser can flip gl_FragCoord and put pixel centres at whole numbers. Off does both in the shader.</source>
        <translation>Der Rasterisierer kann gl_FragCoord spiegeln und Pixelmitten auf ganze Zahlen legen. Wenn aus, geschieht beides im Shader.</translation>
    </message>
    <message>
        <source>A discarded fragment can run on as a helper. Off remembers the discard and does it at the end.</source>
        <translation>Ein verworfenes Fragment kann als Helfer weiterlaufen. Wenn aus, wird das Verwerfen vorgemerkt und am Ende ausgeführt.</translation>
    </message>
    <message>
        <source>A value can be read from the first active invocation, so a non-uniform descriptor index becomes a loop over the values in use. Off searches through all the descriptors.</source>
        <translation>Ein Wert kann aus der ersten aktiven Invokation gelesen werden, sodass ein nicht uniformer Deskriptorindex zu einer Schleife über die verwendeten Werte wird. Wenn aus, werden alle Deskriptoren durchsucht.</translation>
    </message>
    <message>
        <source>Memory can be reached by a 64-bit address. Off refuses buffer device addresses.</source>
        <translation>Speicher ist über eine 64-Bit-Adresse erreichbar. Wenn aus, werden Geräteadressen von Puffern abgelehnt.</translation>
    </message>
    <message>
        <source>Doubles can be added, multiplied, compared and converted. Off computes them in software, from integers.</source>
        <translation>Doubles können addiert, multipliziert, verglichen und konvertiert werden. Wenn aus, werden sie in Software aus Ganzzahlen berechnet.</translation>
    </message>
    <message>
        <source>64-bit integers can be added, shifted, compared and converted. Off computes them from 32-bit halves.</source>
        <translation>64-Bit-Ganzzahlen können addiert, geschoben, verglichen und konvertiert werden. Wenn aus, werden sie aus 32-Bit-Hälften berechnet.</translation>
    </message>
    <message>
        <source>There are divisions, square roots and rounding for doubles. Off builds them from simpler operations.</source>
        <translation>Für Doubles gibt es Division, Quadratwurzel und Rundung. Wenn aus, werden diese aus einfacheren Operationen aufgebaut.</translation>
    </message>
    <message>
        <source>64-bit integers can be multiplied and divided. Off builds both from simpler operations.</source>
        <translation>64-Bit-Ganzzahlen können multipliziert und dividiert werden. Wenn aus, wird beides aus einfacheren Operationen aufgebaut.</translation>
    </message>
    <message>
        <source>How many entries of the binding table an array of descriptors without a size gets.</source>
        <translation>Wie viele Einträge der Binding-Tabelle ein Array von Deskriptoren ohne Größe erhält.</translation>
    </message>
    <message>
        <source>A loop with more iterations than this stays a loop.</source>
        <translation>Eine Schleife mit mehr Iterationen bleibt eine Schleife.</translation>
    </message>
    <message>
        <source>A variable index into a local array of at most this many elements becomes a search through constant indices.</source>
        <translation>Ein variabler Index in ein lokales Array mit höchstens so vielen Elementen wird zu einer Suche über konstante Indizes.</translation>
    </message>
    <message>
        <source>How many general registers the allocator may use before it spills. The thread&apos;s payload and its last message may take more.</source>
        <translation>Wie viele allgemeine Register die Registerzuteilung verwenden darf, bevor sie auslagert. Die Payload des Threads und seine letzte Nachricht dürfen mehr belegen.</translation>
    </message>
    <message>
        <source>The version of OpenGL. It takes a SPIR-V module only from 3.3; GLSL compiles under any.</source>
        <translation>Die Version von OpenGL. Ein SPIR-V-Modul wird erst ab 3.3 angenommen; GLSL lässt sich unter jeder kompilieren.</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is on or off, not &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; ist on oder off, nicht &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>es gibt keinen Profilschlüssel &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; &apos;passlens-cli profiles gen9&apos; lists them</source>
        <translation>es gibt keinen Profilschlüssel &apos;{0}&apos;; &apos;passlens-cli profiles gen9&apos; listet sie auf</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;; did you mean &apos;{3}&apos;?</source>
        <translation>&apos;{0}&apos; ist eines von {1}, nicht &apos;{2}&apos;; meinten Sie &apos;{3}&apos;?</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;</source>
        <translation>&apos;{0}&apos; ist eines von {1}, nicht &apos;{2}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a number from {1} to {2}, not &apos;{3}&apos;</source>
        <translation>&apos;{0}&apos; ist eine Zahl von {1} bis {2}, nicht &apos;{3}&apos;</translation>
    </message>
    <message>
        <source>a Mesa profile has no keys, since the driver decides what it accepts and what the hardware has</source>
        <translation>ein Mesa-Profil hat keine Schlüssel, da der Treiber entscheidet, was er akzeptiert und was die Hardware hat</translation>
    </message>
    <message>
        <source>the API comes before the keys, as in {0}{1},{2}={3}</source>
        <translation>die API steht vor den Schlüsseln, wie in {0}{1},{2}={3}</translation>
    </message>
    <message>
        <source>the API follows the profile&apos;s name after a colon, as in {0}:{1}</source>
        <translation>die API folgt nach einem Doppelpunkt auf den Profilnamen, wie in {0}:{1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a key of the other back end, and would change nothing in {1}</source>
        <translation>&apos;{0}&apos; ist ein Schlüssel des anderen Backends und würde in {1} nichts ändern</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no value for each API; leave out &apos;{1}.&apos;</source>
        <translation>&apos;{0}&apos; hat keinen eigenen Wert je API; lassen Sie &apos;{1}.&apos; weg</translation>
    </message>
    <message>
        <source>{0} (a file says true and false for on and off)</source>
        <translation>{0} (in einer Datei stehen true und false für on und off)</translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>die API ist gl oder vulkan, nicht &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;</source>
        <translation>die API ist gl oder vulkan, nicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; did you mean &apos;{1}&apos;? The built-in ones are {2}</source>
        <translation>es gibt kein Profil &apos;{0}&apos;; meinten Sie &apos;{1}&apos;? Eingebaut sind {2}</translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; the built-in ones are {1}</source>
        <translation>es gibt kein Profil &apos;{0}&apos;; eingebaut sind {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs in the section [{1}]</source>
        <translation>&apos;{0}&apos; gehört in den Abschnitt [{1}]</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile; did you mean &apos;{1}&apos;?</source>
        <translation>&apos;{0}&apos; gehört nicht an den Anfang eines Profils; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile</source>
        <translation>&apos;{0}&apos; gehört nicht an den Anfang eines Profils</translation>
    </message>
    <message>
        <source>there is no section [{0}]; did you mean [{1}]?</source>
        <translation>es gibt keinen Abschnitt [{0}]; meinten Sie [{1}]?</translation>
    </message>
    <message>
        <source>there is no section [{0}]; a profile has [{1}]</source>
        <translation>es gibt keinen Abschnitt [{0}]; ein Profil hat [{1}]</translation>
    </message>
    <message>
        <source>this is not TOML: {0}</source>
        <translation>dies ist kein TOML: {0}</translation>
    </message>
    <message>
        <source>only the back end mesa has a platform</source>
        <translation>nur das Backend mesa hat eine Plattform</translation>
    </message>
    <message>
        <source>the back end mesa needs a platform, such as skl</source>
        <translation>das Backend mesa braucht eine Plattform, etwa skl</translation>
    </message>
    <message>
        <source>this profile has format version {0}, which needs a newer PassLens; this one reads version {1}</source>
        <translation>dieses Profil hat die Formatversion {0}, die ein neueres PassLens braucht; dieses liest Version {1}</translation>
    </message>
    <message>
        <source>a profile needs &apos;version = {0}&apos; at its top</source>
        <translation>ein Profil braucht am Anfang &apos;version = {0}&apos;</translation>
    </message>
    <message>
        <source>&apos;extends&apos; is one profile&apos;s name or path, in quotes</source>
        <translation>&apos;extends&apos; ist der Name oder Pfad genau eines Profils, in Anführungszeichen</translation>
    </message>
    <message>
        <source>a profile cannot extend itself: {0}</source>
        <translation>ein Profil kann sich nicht selbst erweitern: {0}</translation>
    </message>
    <message>
        <source>more profiles extend one another than the limit of {0}</source>
        <translation>mehr als die erlaubten {0} Profile erweitern einander</translation>
    </message>
    <message>
        <source>cannot extend {0}: {1}</source>
        <translation>{0} kann nicht erweitert werden: {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a section, which starts with [{0}]</source>
        <translation>&apos;{0}&apos; ist ein Abschnitt, der mit [{0}] beginnt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs above the first section</source>
        <translation>&apos;{0}&apos; gehört vor den ersten Abschnitt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is true or false, not &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; ist true oder false, nicht &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>64-bit floats.</source>
        <translation>64-Bit-Floats.</translation>
    </message>
    <message>
        <source>64-bit integers.</source>
        <translation>64-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>The two tessellation stages.</source>
        <translation>Die beiden Tessellationsstufen.</translation>
    </message>
    <message>
        <source>Reading the base vertex, the base instance and the draw&apos;s number.</source>
        <translation>Lesen des Basisvertex, der Basisinstanz und der Nummer des Zeichenaufrufs.</translation>
    </message>
    <message>
        <source>Writing to a storage image that declares no format.</source>
        <translation>Schreiben in ein Storage-Image, das kein Format deklariert.</translation>
    </message>
    <message>
        <source>Reading the number of the view that is being drawn.</source>
        <translation>Lesen der Nummer der Ansicht, die gerade gezeichnet wird.</translation>
    </message>
    <message>
        <source>Choosing, storing and passing pointers into storage buffers and shared memory.</source>
        <translation>Auswählen, Speichern und Übergeben von Zeigern in Storage-Puffer und gemeinsamen Speicher.</translation>
    </message>
    <message>
        <source>The geometry stage, and a fragment&apos;s primitive number and layer.</source>
        <translation>Die Geometrie-Stufe sowie Primitivnummer und Layer eines Fragments.</translation>
    </message>
    <message>
        <source>Emitting to a numbered vertex stream. PassLens has only stream 0.</source>
        <translation>Emittieren in einen nummerierten Vertex-Stream. PassLens hat nur Stream 0.</translation>
    </message>
    <message>
        <source>Choosing a viewport in the geometry stage, and reading it for a fragment.</source>
        <translation>Wählen eines Viewports in der Geometrie-Stufe und Lesen des Viewports für ein Fragment.</translation>
    </message>
    <message>
        <source>Choosing the layer or the viewport without a geometry stage.</source>
        <translation>Wählen des Layers oder Viewports ohne Geometrie-Stufe.</translation>
    </message>
    <message>
        <source>Distances to the user&apos;s clip planes.</source>
        <translation>Distanzen zu den benutzerdefinierten Clip-Ebenen.</translation>
    </message>
    <message>
        <source>Distances that discard a whole primitive.</source>
        <translation>Distanzen, die ein ganzes Primitiv verwerfen.</translation>
    </message>
    <message>
        <source>Reading the number of the device.</source>
        <translation>Lesen der Nummer des Geräts.</translation>
    </message>
    <message>
        <source>A sample&apos;s number and position, and inputs that are interpolated for each sample.</source>
        <translation>Nummer und Position eines Samples sowie Eingaben, die je Sample interpoliert werden.</translation>
    </message>
    <message>
        <source>Interpolating an input at the centroid, a sample or an offset.</source>
        <translation>Interpolieren einer Eingabe am Schwerpunkt, an einem Sample oder an einem Offset.</translation>
    </message>
    <message>
        <source>Derivatives that are explicitly fine or coarse.</source>
        <translation>Ableitungen, die ausdrücklich fein oder grob sind.</translation>
    </message>
    <message>
        <source>Turning a fragment into a helper, and asking whether it has become one.</source>
        <translation>Ein Fragment zum Helfer machen und abfragen, ob es einer geworden ist.</translation>
    </message>
    <message>
        <source>One-dimensional textures and images.</source>
        <translation>Eindimensionale Texturen und Images.</translation>
    </message>
    <message>
        <source>Rectangle textures and images, which only OpenGL has.</source>
        <translation>Rechteck-Texturen und -Images, die es nur in OpenGL gibt.</translation>
    </message>
    <message>
        <source>Buffers that are read as textures or images.</source>
        <translation>Puffer, die als Texturen oder Images gelesen werden.</translation>
    </message>
    <message>
        <source>Arrays of cube maps.</source>
        <translation>Arrays von Cube-Maps.</translation>
    </message>
    <message>
        <source>Storage images with several samples.</source>
        <translation>Storage-Images mit mehreren Samples.</translation>
    </message>
    <message>
        <source>Storage images of the less common formats, such as rg32f and r8.</source>
        <translation>Storage-Images in den selteneren Formaten, etwa rg32f und r8.</translation>
    </message>
    <message>
        <source>Reading from a storage image that declares no format.</source>
        <translation>Lesen aus einem Storage-Image, das kein Format deklariert.</translation>
    </message>
    <message>
        <source>Asking for an image&apos;s size, levels, samples or level of detail.</source>
        <translation>Abfragen von Größe, Levels, Samples oder Detailgrad eines Images.</translation>
    </message>
    <message>
        <source>Texel offsets that are not constant, or are four for one gather.</source>
        <translation>Texel-Offsets, die nicht konstant sind, oder vier für ein Gather.</translation>
    </message>
    <message>
        <source>A lower limit on the level of detail of one sample.</source>
        <translation>Eine Untergrenze für den Detailgrad einer Abtastung.</translation>
    </message>
    <message>
        <source>Sparse texture instructions. PassLens gives their texel, but not whether it was resident.</source>
        <translation>Befehle für Sparse-Texturen. PassLens liefert ihr Texel, aber nicht, ob es resident war.</translation>
    </message>
    <message>
        <source>Reading an attachment at the fragment&apos;s own pixel, which only Vulkan has.</source>
        <translation>Lesen eines Attachments am eigenen Pixel des Fragments, was es nur in Vulkan gibt.</translation>
    </message>
    <message>
        <source>Atomic counters, which only OpenGL has.</source>
        <translation>Atomare Zähler, die es nur in OpenGL gibt.</translation>
    </message>
    <message>
        <source>Operations on an atomic counter other than reading it and counting by one.</source>
        <translation>Andere Operationen auf einem atomaren Zähler als Lesen und Zählen um eins.</translation>
    </message>
    <message>
        <source>An index into an array of buffers, textures or images that is not a constant.</source>
        <translation>Ein nicht konstanter Index in ein Array von Puffern, Texturen oder Images.</translation>
    </message>
    <message>
        <source>An index into an array of descriptors that differs between invocations.</source>
        <translation>Ein Index in ein Array von Deskriptoren, der sich zwischen Invokationen unterscheidet.</translation>
    </message>
    <message>
        <source>Arrays of descriptors without a size.</source>
        <translation>Arrays von Deskriptoren ohne Größe.</translation>
    </message>
    <message>
        <source>Pointers that are 64-bit addresses. The hardware needs global_memory to follow one.</source>
        <translation>Zeiger, die 64-Bit-Adressen sind. Um einem zu folgen, braucht die Hardware global_memory.</translation>
    </message>
    <message>
        <source>Vulkan&apos;s memory model, in which each access says how far it is visible.</source>
        <translation>Das Speichermodell von Vulkan, in dem jeder Zugriff angibt, wie weit er sichtbar ist.</translation>
    </message>
    <message>
        <source>The storage class StorageBuffer in a module older than SPIR-V 1.3.</source>
        <translation>Die Speicherklasse StorageBuffer in einem Modul vor SPIR-V 1.3.</translation>
    </message>
    <message>
        <source>The promise that integer arithmetic does not overflow, in a module older than SPIR-V 1.4.</source>
        <translation>Die Zusage, dass Ganzzahlarithmetik nicht überläuft, in einem Modul vor SPIR-V 1.4.</translation>
    </message>
    <message>
        <source>A discard that is sure to end the invocation, in a module older than SPIR-V 1.6.</source>
        <translation>Ein discard, das die Invokation sicher beendet, in einem Modul vor SPIR-V 1.6.</translation>
    </message>
    <message>
        <source>Debug information and debugPrintfEXT, in a module older than SPIR-V 1.6.</source>
        <translation>Debug-Informationen und debugPrintfEXT in einem Modul vor SPIR-V 1.6.</translation>
    </message>
    <message>
        <source>The decorations that keep HLSL&apos;s semantics, type names and counter buffers.</source>
        <translation>Die Dekorationen, die Semantiken, Typnamen und Zählerpuffer von HLSL bewahren.</translation>
    </message>
    <message>
        <source>a profile in a session can extend only a built-in one</source>
        <translation>ein Profil in einer Sitzung kann nur ein eingebautes erweitern</translation>
    </message>
</context>
<context>
    <name>ProfileDescription</name>
    <message>
        <source>Intel Gen11 (Ice Lake): no pln or lrp, and 64-bit types in software</source>
        <translation>Intel Gen11 (Ice Lake): weder pln noch lrp, 64-Bit-Typen in Software</translation>
    </message>
    <message>
        <source>Intel Gen12 (Tiger Lake): no math.pow, and dependencies tracked by the compiler</source>
        <translation>Intel Gen12 (Tiger Lake): kein math.pow, Abhängigkeiten verfolgt der Compiler</translation>
    </message>
    <message>
        <source>Intel Gen7.5 (Haswell): no 64-bit types or addresses</source>
        <translation>Intel Gen7.5 (Haswell): keine 64-Bit-Typen oder -Adressen</translation>
    </message>
    <message>
        <source>Intel Gen7 (Ivy Bridge): as Gen7.5, with older messages and OpenGL 4.2</source>
        <translation>Intel Gen7 (Ivy Bridge): wie Gen7.5, mit älteren Nachrichten und OpenGL 4.2</translation>
    </message>
    <message>
        <source>Intel Gen8 (Broadwell): 64-bit types and a full 32-bit multiply</source>
        <translation>Intel Gen8 (Broadwell): 64-Bit-Typen und volle 32-Bit-Multiplikation</translation>
    </message>
    <message>
        <source>Intel Gen9 (Skylake): split sends and sampling at level 0</source>
        <translation>Intel Gen9 (Skylake): geteilte Sends und Abtasten auf Level 0</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Broadwell (Gen8)</source>
        <translation>Mesas eigener Vulkan-Treiber hasvk auf einem vorgetäuschten Broadwell (Gen8)</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Haswell (Gen7.5)</source>
        <translation>Mesas eigener Vulkan-Treiber hasvk auf einem vorgetäuschten Haswell (Gen7.5)</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Ice Lake (Gen11)</source>
        <translation>Mesas eigener Vulkan-Treiber anv auf einem vorgetäuschten Ice Lake (Gen11)</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Skylake (Gen9)</source>
        <translation>Mesas eigener Vulkan-Treiber anv auf einem vorgetäuschten Skylake (Gen9)</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Tiger Lake (Gen12)</source>
        <translation>Mesas eigener Vulkan-Treiber anv auf einem vorgetäuschten Tiger Lake (Gen12)</translation>
    </message>
    <message>
        <source>TGSI for a driver without ranged input and output declarations</source>
        <translation>TGSI für einen Treiber ohne Bereichsdeklarationen für Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>The TGSI that virglrenderer accepts</source>
        <translation>Das TGSI, das virglrenderer akzeptiert</translation>
    </message>
    <message>
        <source>Gallium TGSI in vec4 form, with every opcode</source>
        <translation>Gallium-TGSI in vec4-Form, mit allen Opcodes</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>this is a shader, and not a list of shaders or a folder</source>
        <translation>dies ist ein Shader, keine Liste von Shadern und kein Ordner</translation>
    </message>
    <message>
        <source>the list is UTF-16 or binary; save it as UTF-8 text</source>
        <translation>die Liste ist UTF-16 oder binär; speichern Sie sie als UTF-8-Text</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>cannot read the folder: {0}</source>
        <translation>der Ordner kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>One side is Intel&apos;s code and the other TGSI, whose instructions and registers hold four components. Their counts say little of speed.</source>
        <translation>Eine Seite ist Intel-Code, die andere TGSI, dessen Befehle und Register vier Komponenten fassen. Ihre Zahlen sagen wenig über die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>PassLens regroups float arithmetic more freely than Mesa does, which saves instructions and can change the last bits of a result.</source>
        <translation>PassLens gruppiert Float-Arithmetik freier um als Mesa. Das spart Befehle und kann die letzten Bits eines Ergebnisses ändern.</translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation>Mesa gibt nicht an, wie viele Register es verwendet.</translation>
    </message>
    <message>
        <source>Shaders that are counted at another SIMD width on each side: {0}.</source>
        <translation>Shader, die auf beiden Seiten bei verschiedener SIMD-Breite gezählt werden: {0}.</translation>
    </message>
    <message>
        <source>Shaders on {0} that are in scalar form here, and in vec4 form in Mesa: {1}.</source>
        <translation>Shader auf {0}, die hier in skalarer Form und in Mesa in vec4-Form vorliegen: {1}.</translation>
    </message>
    <message>
        <source>Files passed over because they are not named as shaders: {0}.</source>
        <translation>Dateien, die übergangen wurden, weil sie nicht wie Shader heißen: {0}.</translation>
    </message>
    <message>
        <source>there are no shaders here: a list names one pipeline on each line, and a folder holds files such as .vert, .frag, .spv or .shader_test</source>
        <translation>hier gibt es keine Shader: eine Liste nennt je Zeile eine Pipeline, und ein Ordner enthält Dateien wie .vert, .frag, .spv oder .shader_test</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation>interner Fehler: {0}</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>unknown opcode &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>unbekannter Opcode &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>unbekannter Opcode &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a pattern must start with an opcode</source>
        <translation>ein Muster muss mit einem Opcode beginnen</translation>
    </message>
    <message>
        <source>unexpected text after the replacement</source>
        <translation>unerwarteter Text nach der Ersetzung</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; already has a meaning</source>
        <translation>&apos;{0}&apos; hat bereits eine Bedeutung</translation>
    </message>
    <message>
        <source>a rule may have at most {0} terms</source>
        <translation>eine Regel darf höchstens {0} Terme haben</translation>
    </message>
    <message>
        <source>expected an opcode, a variable or a number</source>
        <translation>Opcode, Variable oder Zahl erwartet</translation>
    </message>
    <message>
        <source>expected a float, or an integer that fits in 32 bits</source>
        <translation>Float oder Ganzzahl erwartet, die in 32 Bit passt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not arithmetic on each component</source>
        <translation>&apos;{0}&apos; ist keine komponentenweise Arithmetik</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;: the number of sources of {1} is {2}</source>
        <translation>&apos;{0}&apos; erwartet: die Zahl der Operanden von {1} ist {2}</translation>
    </message>
    <message>
        <source>a pattern may have at most {0} commutative opcodes</source>
        <translation>ein Muster darf höchstens {0} kommutative Opcodes haben</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not in the pattern</source>
        <translation>&apos;{0}&apos; kommt im Muster nicht vor</translation>
    </message>
    <message>
        <source>a pattern may have at most {0} variables</source>
        <translation>ein Muster darf höchstens {0} Variablen haben</translation>
    </message>
    <message>
        <source>a term may have one bit size and one other constraint</source>
        <translation>ein Term darf eine Bitbreite und eine weitere Einschränkung haben</translation>
    </message>
    <message>
        <source>unknown constraint &apos;{0}&apos;; there are bool, pow2, not_negative, once, only_added, 32 and 64</source>
        <translation>unbekannte Einschränkung &apos;{0}&apos;; es gibt bool, pow2, not_negative, once, only_added, 32 und 64</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; erwartet</translation>
    </message>
    <message>
        <source>this is a {0}-bit value, but its constraint asks for a {1}-bit one</source>
        <translation>dies ist ein {0}-Bit-Wert, seine Einschränkung verlangt aber einen {1}-Bit-Wert</translation>
    </message>
    <message>
        <source>a boolean is needed here; write true or false</source>
        <translation>hier ist ein Wahrheitswert nötig; schreiben Sie true oder false</translation>
    </message>
    <message>
        <source>source {0} of {1} is a {2}-bit value, where a {3}-bit one is needed</source>
        <translation>Operand {0} von {1} ist ein {2}-Bit-Wert, nötig ist aber ein {3}-Bit-Wert</translation>
    </message>
    <message>
        <source>source {0} of {1} is a boolean, where a number is needed</source>
        <translation>Operand {0} von {1} ist ein Wahrheitswert, nötig ist aber eine Zahl</translation>
    </message>
    <message>
        <source>the replacement is a {0}-bit value, but the pattern is a {1}-bit one</source>
        <translation>die Ersetzung ist ein {0}-Bit-Wert, das Muster aber ein {1}-Bit-Wert</translation>
    </message>
    <message>
        <source>{0} has a float here, and this is an integer; write {1}.0</source>
        <translation>{0} hat hier einen Float, dies ist aber eine Ganzzahl; schreiben Sie {1}.0</translation>
    </message>
    <message>
        <source>{0} has no float here; write an integer</source>
        <translation>{0} hat hier keinen Float; schreiben Sie eine Ganzzahl</translation>
    </message>
    <message>
        <source>a rule may have at most {0} characters</source>
        <translation>eine Regel darf höchstens {0} Zeichen lang sein</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>workgroups are dispatched, but there is no compute shader</source>
        <translation>es werden Arbeitsgruppen gestartet, aber es gibt keinen Compute-Shader</translation>
    </message>
    <message>
        <source>{0} by {1} by {2} workgroups have more than the limit of {3} invocations</source>
        <translation>{0} mal {1} mal {2} Arbeitsgruppen haben mehr als die erlaubten {3} Invokationen</translation>
    </message>
    <message>
        <source>patches are drawn, but there is no tessellation shader</source>
        <translation>es werden Patches gezeichnet, aber es gibt keinen Tessellations-Shader</translation>
    </message>
    <message>
        <source>a tessellation shader takes patches, but {0} are drawn</source>
        <translation>ein Tessellations-Shader erwartet Patches, gezeichnet werden aber {0}</translation>
    </message>
    <message>
        <source>a patch has from 1 to {0} vertices, not {1}</source>
        <translation>ein Patch hat 1 bis {0} Vertices, nicht {1}</translation>
    </message>
    <message>
        <source>the geometry shader takes {0}, but is given {1}</source>
        <translation>der Geometrie-Shader erwartet {0}, erhält aber {1}</translation>
    </message>
    <message>
        <source>the draw has {0} vertices, and the limit is {1}</source>
        <translation>der Zeichenaufruf hat {0} Vertices, die Grenze liegt aber bei {1}</translation>
    </message>
    <message>
        <source>the target has {0} by {1} pixels, and the limit is {2} each way</source>
        <translation>das Renderziel hat {0} mal {1} Pixel, die Grenze liegt aber bei {2} je Richtung</translation>
    </message>
    <message>
        <source>the targets of a draw differ in size</source>
        <translation>die Renderziele eines Zeichenaufrufs sind verschieden groß</translation>
    </message>
    <message>
        <source>it has more than {0} words of values and variables</source>
        <translation>er enthält mehr als {0} Wörter an Werten und Variablen</translation>
    </message>
    <message>
        <source>%{0}, {1}, is not possible in this stage or memory</source>
        <translation>%{0}, {1}, ist in dieser Stufe oder diesem Speicher nicht möglich</translation>
    </message>
    <message>
        <source>the invocations that run together need more than {0} MB</source>
        <translation>die gemeinsam laufenden Invokationen brauchen mehr als {0} MB</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of type {1}</source>
        <translation>&apos;{0}&apos; ist kein Wert vom Typ {1}</translation>
    </message>
    <message>
        <source>there are more numbers than the {0} that it holds</source>
        <translation>es sind mehr Zahlen als die {0}, die hineinpassen</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>the code in a log of Mesa&apos;s can be read, but not executed</source>
        <translation>der Code in einem Mesa-Log lässt sich lesen, aber nicht ausführen</translation>
    </message>
    <message>
        <source>nothing can run until every stage compiles as far as the IR</source>
        <translation>nichts kann laufen, solange nicht jede Stufe bis zur IR kompiliert ist</translation>
    </message>
    <message>
        <source>the {0} code cannot run: {1}</source>
        <translation>der {0}-Code kann nicht laufen: {1}</translation>
    </message>
    <message>
        <source>line {0} of the {1} assembly cannot run: {2}</source>
        <translation>Zeile {0} des {1}-Assemblercodes kann nicht laufen: {2}</translation>
    </message>
    <message>
        <source>what Mesa&apos;s driver prints can be read, but not executed; choose a profile such as gen9 to run the shader</source>
        <translation>was Mesas Treiber ausgibt, lässt sich lesen, aber nicht ausführen; wählen Sie ein Profil wie gen9, um den Shader auszuführen</translation>
    </message>
    <message>
        <source>a read is out of bounds, and gives zero</source>
        <translation>ein Lesezugriff liegt außerhalb der Grenzen und liefert null</translation>
    </message>
    <message>
        <source>a write is out of bounds, and is dropped</source>
        <translation>ein Schreibzugriff liegt außerhalb der Grenzen und wird verworfen</translation>
    </message>
    <message>
        <source>a loop has not ended within the budget of iterations</source>
        <translation>eine Schleife hat nicht innerhalb des Iterationsbudgets geendet</translation>
    </message>
    <message>
        <source>pixel ({0}, {1})</source>
        <translation>Pixel ({0}, {1})</translation>
    </message>
    <message>
        <source>vertex {0}</source>
        <translation>Vertex {0}</translation>
    </message>
    <message>
        <source>{0} invocation {1}</source>
        <translation>{0}-Invokation {1}</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>the shader has not compiled</source>
        <translation>der Shader wurde nicht kompiliert</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>It is a folder, a pipe or a device.</source>
        <translation>Es ist ein Ordner, eine Pipe oder ein Gerät.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>a character that is not printable ASCII may stand only in a comment</source>
        <translation>ein Zeichen, das kein druckbares ASCII ist, darf nur in einem Kommentar stehen</translation>
    </message>
    <message>
        <source>a value is missing after &apos;{0}&apos;</source>
        <translation>nach &apos;{0}&apos; fehlt ein Wert</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number</source>
        <translation>&apos;{0}&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>{0} is outside the limits of {1} and {2}</source>
        <translation>{0} liegt nicht im Bereich von {1} bis {2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not supported</source>
        <translation>&apos;{0}&apos; wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the offset {0} is not a multiple of 4</source>
        <translation>der Offset {0} ist kein Vielfaches von 4</translation>
    </message>
    <message>
        <source>the offset {0} is outside the buffer of {1} bytes</source>
        <translation>der Offset {0} liegt außerhalb des Puffers von {1} Bytes</translation>
    </message>
    <message>
        <source>no uniform block has the binding {0}</source>
        <translation>kein Uniform-Block hat das Binding {0}</translation>
    </message>
    <message>
        <source>the uniform &apos;{0}&apos; is not a {1}</source>
        <translation>das Uniform &apos;{0}&apos; ist kein {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a unit, an int from 0 to {1}</source>
        <translation>&apos;{0}&apos; erwartet eine Textureinheit, ein int von 0 bis {1}</translation>
    </message>
    <message>
        <source>the shaders have no uniform &apos;{0}&apos;</source>
        <translation>die Shader haben kein Uniform &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a type that &apos;uniform&apos; takes</source>
        <translation>&apos;{0}&apos; ist kein Typ, den &apos;uniform&apos; annimmt</translation>
    </message>
    <message>
        <source>no command has made a buffer at the binding {0}</source>
        <translation>kein Kommando hat am Binding {0} einen Puffer angelegt</translation>
    </message>
    <message>
        <source>a draw needs a vertex or a fragment shader</source>
        <translation>ein Zeichenaufruf braucht einen Vertex- oder einen Fragment-Shader</translation>
    </message>
    <message>
        <source>&apos;draw arrays&apos; without a vertex shader is not supported</source>
        <translation>&apos;draw arrays&apos; ohne Vertex-Shader wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the draw needs {0} rows of [vertex data], which has {1}</source>
        <translation>der Zeichenaufruf braucht {0} Zeilen aus [vertex data], dort stehen aber {1}</translation>
    </message>
    <message>
        <source>the vertex shader has no attribute &apos;{0}&apos;</source>
        <translation>der Vertex-Shader hat kein Attribut &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{0} workgroups are more than the limit of {1}</source>
        <translation>{0} Arbeitsgruppen überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>the test has no compute shader</source>
        <translation>der Test hat keinen Compute-Shader</translation>
    </message>
    <message>
        <source>colours without a fragment shader are not supported</source>
        <translation>Farben ohne Fragment-Shader werden nicht unterstützt</translation>
    </message>
    <message>
        <source>the probe is empty, or reaches outside the target of {0} by {1} pixels</source>
        <translation>die Probe ist leer oder reicht über das Renderziel von {0} mal {1} Pixeln hinaus</translation>
    </message>
    <message>
        <source>the pixel ({0}, {1}) is {2}, but the probe expects {3}</source>
        <translation>das Pixel ({0}, {1}) ist {2}, die Probe erwartet aber {3}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a comparison, such as == or &lt;</source>
        <translation>&apos;{0}&apos; ist kein Vergleich wie == oder &lt;</translation>
    </message>
    <message>
        <source>the value is {0}, but the probe expects {1}</source>
        <translation>der Wert ist {0}, die Probe erwartet aber {1}</translation>
    </message>
    <message>
        <source>after {0} ({1} step {2})</source>
        <translation>nach {0} ({1}-Schritt {2})</translation>
    </message>
    <message>
        <source>after spirv_to_ir (the first IR)</source>
        <translation>nach spirv_to_ir (die erste IR)</translation>
    </message>
    <message>
        <source>in SIMD{0}</source>
        <translation>in SIMD{0}</translation>
    </message>
    <message>
        <source>this is not a .shader_test</source>
        <translation>dies ist kein .shader_test</translation>
    </message>
    <message>
        <source>a test without shaders is not supported</source>
        <translation>ein Test ohne Shader wird nicht unterstützt</translation>
    </message>
    <message>
        <source>unknown command &apos;{0}&apos;</source>
        <translation>unbekanntes Kommando &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the textures and buffers take {0} bytes, more than the limit of {1}</source>
        <translation>die Texturen und Puffer belegen {0} Bytes und überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>there are no commands in a [test] section</source>
        <translation>es gibt keine Kommandos in einem Abschnitt [test]</translation>
    </message>
    <message>
        <source>{0} pixels are more than the limit of {1}</source>
        <translation>{0} Pixel überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation>der Lauf wurde abgebrochen</translation>
    </message>
    <message>
        <source>{0} (line {1} of the {2} assembly)</source>
        <translation>{0} (Zeile {1} des {2}-Assemblercodes)</translation>
    </message>
    <message>
        <source>the unit {0} has no texture</source>
        <translation>die Textureinheit {0} hat keine Textur</translation>
    </message>
    <message>
        <source>the program links, but the test expects an error</source>
        <translation>das Programm lässt sich linken, der Test erwartet aber einen Fehler</translation>
    </message>
    <message>
        <source>the texture of the unit {0} is not 2D</source>
        <translation>die Textur der Textureinheit {0} ist nicht 2D</translation>
    </message>
    <message>
        <source>targets of different sizes are not supported</source>
        <translation>Renderziele verschiedener Größe werden nicht unterstützt</translation>
    </message>
    <message>
        <source>probes need a texture as the first target</source>
        <translation>Proben brauchen eine Textur als erstes Renderziel</translation>
    </message>
    <message>
        <source>{0} targets are more than the limit of {1}</source>
        <translation>{0} Renderziele überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>none of the targets is a texture</source>
        <translation>keines der Renderziele ist eine Textur</translation>
    </message>
    <message>
        <source>{0} texels are more than the limit of {1}</source>
        <translation>{0} Texel überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not NAME/TYPE/COUNT, such as position/float/2</source>
        <translation>&apos;{0}&apos; hat nicht die Form NAME/TYPE/COUNT, etwa position/float/2</translation>
    </message>
</context>
<context>
    <name>Send</name>
    <message>
        <source>Message type</source>
        <translation>Nachrichtentyp</translation>
    </message>
    <message>
        <source>SIMD mode</source>
        <translation>SIMD-Modus</translation>
    </message>
    <message>
        <source>Slot group</source>
        <translation>Slot-Gruppe</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>channels 0 to 7</source>
        <translation>Kanäle 0 bis 7</translation>
    </message>
    <message>
        <source>channels 8 to 15</source>
        <translation>Kanäle 8 bis 15</translation>
    </message>
    <message>
        <source>sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>message gateway</source>
        <translation>Message-Gateway</translation>
    </message>
    <message>
        <source>render cache</source>
        <translation>Render-Cache</translation>
    </message>
    <message>
        <source>unified return buffer</source>
        <translation>Unified Return Buffer</translation>
    </message>
    <message>
        <source>thread spawner</source>
        <translation>Thread-Spawner</translation>
    </message>
    <message>
        <source>constant cache</source>
        <translation>Konstanten-Cache</translation>
    </message>
    <message>
        <source>data cache 0</source>
        <translation>Daten-Cache 0</translation>
    </message>
    <message>
        <source>pixel interpolator</source>
        <translation>Pixel-Interpolator</translation>
    </message>
    <message>
        <source>data cache 1</source>
        <translation>Daten-Cache 1</translation>
    </message>
    <message>
        <source>render target write</source>
        <translation>Renderziel schreiben</translation>
    </message>
    <message>
        <source>untyped surface read</source>
        <translation>Surface untypisiert lesen</translation>
    </message>
    <message>
        <source>untyped surface write</source>
        <translation>Surface untypisiert schreiben</translation>
    </message>
    <message>
        <source>untyped atomic</source>
        <translation>untypisierte atomare Operation</translation>
    </message>
    <message>
        <source>typed surface read</source>
        <translation>Surface typisiert lesen</translation>
    </message>
    <message>
        <source>typed surface write</source>
        <translation>Surface typisiert schreiben</translation>
    </message>
    <message>
        <source>typed atomic</source>
        <translation>typisierte atomare Operation</translation>
    </message>
    <message>
        <source>untyped read at 64-bit addresses</source>
        <translation>untypisiert an 64-Bit-Adressen lesen</translation>
    </message>
    <message>
        <source>untyped write at 64-bit addresses</source>
        <translation>untypisiert an 64-Bit-Adressen schreiben</translation>
    </message>
    <message>
        <source>untyped atomic at 64-bit addresses</source>
        <translation>untypisierte atomare Operation an 64-Bit-Adressen</translation>
    </message>
    <message>
        <source>dword scattered read</source>
        <translation>Dwords verstreut lesen</translation>
    </message>
    <message>
        <source>dword scattered write</source>
        <translation>Dwords verstreut schreiben</translation>
    </message>
    <message>
        <source>oword block write</source>
        <translation>Oword-Block schreiben</translation>
    </message>
    <message>
        <source>memory fence</source>
        <translation>Speicher-Fence</translation>
    </message>
    <message>
        <source>oword block read</source>
        <translation>Oword-Block lesen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>1 register</source>
        <translation>1 Register</translation>
    </message>
    <message>
        <source>{0} registers</source>
        <translation>{0} Register</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>An earlier instruction puts this constant into a0.0, ORed with the run-time index.</source>
        <translation>Ein früherer Befehl legt diese Konstante in a0.0 ab, ODER-verknüpft mit dem Laufzeitindex.</translation>
    </message>
    <message>
        <source>The instruction itself names the unit: .{0} is number {1}.</source>
        <translation>Der Befehl selbst nennt die Einheit: .{0} ist Nummer {1}.</translation>
    </message>
    <message>
        <source>EOT: this message ends the thread.</source>
        <translation>EOT: Diese Nachricht beendet den Thread.</translation>
    </message>
    <message>
        <source>chosen at run time</source>
        <translation>zur Laufzeit gewählt</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
    <message>
        <source>Message length</source>
        <translation>Nachrichtenlänge</translation>
    </message>
    <message>
        <source>Response length</source>
        <translation>Antwortlänge</translation>
    </message>
    <message>
        <source>Header present</source>
        <translation>Header vorhanden</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Keeps the URB handle</source>
        <translation>Behält das URB-Handle</translation>
    </message>
    <message>
        <source>end of thread</source>
        <translation>Thread-Ende</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>sampler {0} of the 16 that the header points at</source>
        <translation>Sampler {0} der 16, auf die der Header zeigt</translation>
    </message>
    <message>
        <source>sampler {0}</source>
        <translation>Sampler {0}</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>stateless: the address is the whole address</source>
        <translation>zustandslos: die Adresse ist die vollständige Adresse</translation>
    </message>
    <message>
        <source>stateless: the thread&apos;s scratch memory</source>
        <translation>zustandslos: der Scratch-Speicher des Threads</translation>
    </message>
    <message>
        <source>all that the cache holds</source>
        <translation>alles, was der Cache enthält</translation>
    </message>
    <message>
        <source>entry {0} of the binding table</source>
        <translation>Eintrag {0} der Binding-Tabelle</translation>
    </message>
    <message>
        <source>Offset for each channel</source>
        <translation>Offset je Kanal</translation>
    </message>
    <message>
        <source>Mask of dwords</source>
        <translation>Dword-Maske</translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation>Globaler Offset</translation>
    </message>
    <message>
        <source>slot {0}</source>
        <translation>Slot {0}</translation>
    </message>
    <message>
        <source>SIMD8 write</source>
        <translation>SIMD8-Schreibzugriff</translation>
    </message>
    <message>
        <source>SIMD8 read</source>
        <translation>SIMD8-Lesezugriff</translation>
    </message>
    <message>
        <source>at one offset</source>
        <translation>an einem Offset</translation>
    </message>
    <message>
        <source>at a sample</source>
        <translation>an einem Sample</translation>
    </message>
    <message>
        <source>at the centroid</source>
        <translation>am Schwerpunkt</translation>
    </message>
    <message>
        <source>at each channel&apos;s offset</source>
        <translation>am Offset jedes Kanals</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>perspektivisch</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>sample {0}</source>
        <translation>Sample {0}</translation>
    </message>
    <message>
        <source>scratch block read</source>
        <translation>Scratch-Block lesen</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>Byte {0}</translation>
    </message>
    <message>
        <source>Replies when done</source>
        <translation>Antwortet nach Abschluss</translation>
    </message>
    <message>
        <source>Last render target</source>
        <translation>Letztes Renderziel</translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 0 to 7</source>
        <translation>SIMD8, zwei Farben, Kanäle 0 bis 7</translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 8 to 15</source>
        <translation>SIMD8, zwei Farben, Kanäle 8 bis 15</translation>
    </message>
    <message>
        <source>SIMD16, one colour</source>
        <translation>SIMD16, eine Farbe</translation>
    </message>
    <message>
        <source>SIMD8, one colour</source>
        <translation>SIMD8, eine Farbe</translation>
    </message>
    <message>
        <source>Components left out</source>
        <translation>Ausgelassene Komponenten</translation>
    </message>
    <message>
        <source>it moves {0}</source>
        <translation>überträgt {0}</translation>
    </message>
    <message>
        <source>Returns the old value</source>
        <translation>Liefert den alten Wert</translation>
    </message>
    <message>
        <source>Data size</source>
        <translation>Datengröße</translation>
    </message>
    <message>
        <source>{0} bits</source>
        <translation>{0} Bit</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Extended descriptor</source>
        <translation>Erweiterter Deskriptor</translation>
    </message>
    <message>
        <source>Null render target</source>
        <translation>Null-Renderziel</translation>
    </message>
    <message>
        <source>Render target</source>
        <translation>Renderziel</translation>
    </message>
    <message>
        <source>blend state {0}</source>
        <translation>Blend-Zustand {0}</translation>
    </message>
    <message>
        <source>Second payload&apos;s length</source>
        <translation>Länge der zweiten Payload</translation>
    </message>
    <message>
        <source>End of thread</source>
        <translation>Thread-Ende</translation>
    </message>
    <message>
        <source>Shared unit</source>
        <translation>Gemeinsame Einheit</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>the name of a session ends in {0}</source>
        <translation>der Name einer Sitzung endet auf {0}</translation>
    </message>
    <message>
        <source>a picture cannot be written as PNG: {0}</source>
        <translation>ein Bild kann nicht als PNG geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>this is not a PNG picture: {0}</source>
        <translation>dies ist kein PNG-Bild: {0}</translation>
    </message>
    <message>
        <source>a picture may have at most {0} pixels on a side</source>
        <translation>ein Bild darf höchstens {0} Pixel Kantenlänge haben</translation>
    </message>
    <message>
        <source>a session cannot hold a log of Mesa&apos;s; share the log itself</source>
        <translation>eine Sitzung kann kein Mesa-Log enthalten; geben Sie das Log selbst weiter</translation>
    </message>
    <message>
        <source>a session cannot hold a file that is included by its absolute path; use an include folder</source>
        <translation>eine Sitzung kann keine Datei enthalten, die über ihren absoluten Pfad eingebunden wird; verwenden Sie einen Include-Ordner</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not valid Base64</source>
        <translation>&apos;{0}&apos; ist kein gültiges Base64</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; cannot stand beside &apos;base64&apos;</source>
        <translation>&apos;{0}&apos; darf nicht zusammen mit &apos;base64&apos; stehen</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is outside the session; a name is relative, and does not begin with &apos;..&apos;</source>
        <translation>&apos;{0}&apos; liegt außerhalb der Sitzung; ein Name ist relativ und beginnt nicht mit &apos;..&apos;</translation>
    </message>
    <message>
        <source>this is not the name of a file</source>
        <translation>dies ist kein Dateiname</translation>
    </message>
    <message>
        <source>the session has two files called &apos;{0}&apos;</source>
        <translation>die Sitzung hat zwei Dateien namens &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this needs at least one shader, under &apos;files&apos;</source>
        <translation>hier ist unter &apos;files&apos; mindestens ein Shader nötig</translation>
    </message>
    <message>
        <source>the name of a profile ends in .toml</source>
        <translation>der Name eines Profils endet auf .toml</translation>
    </message>
    <message>
        <source>the profile &apos;{0}&apos; is neither built in nor in the session</source>
        <translation>das Profil &apos;{0}&apos; ist weder eingebaut noch in der Sitzung enthalten</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the id of a constant</source>
        <translation>&apos;{0}&apos; ist nicht die ID einer Konstanten</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs with = &quot;{1}&quot;</source>
        <translation>&apos;{0}&apos; braucht with = &quot;{1}&quot;</translation>
    </message>
    <message>
        <source>the pictures have more than {0} million pixels in all</source>
        <translation>die Bilder haben insgesamt mehr als {0} Millionen Pixel</translation>
    </message>
    <message>
        <source>there may be at most {0} workgroups in all</source>
        <translation>es darf insgesamt höchstens {0} Arbeitsgruppen geben</translation>
    </message>
    <message>
        <source>a session needs &apos;format = {0}&apos; at its top</source>
        <translation>am Anfang einer Sitzung muss &apos;format = {0}&apos; stehen</translation>
    </message>
    <message>
        <source>this session has format {0}, which needs a newer PassLens; this one reads format {1}</source>
        <translation>diese Sitzung hat das Format {0}, das ein neueres PassLens erfordert; dieses hier liest das Format {1}</translation>
    </message>
    <message>
        <source>a session is opened by itself, without other files</source>
        <translation>eine Sitzung wird allein geöffnet, ohne weitere Dateien</translation>
    </message>
    <message>
        <source>the selected &apos;{0}&apos; is not in the step {1}</source>
        <translation>die Auswahl &apos;{0}&apos; kommt im Schritt {1} nicht vor</translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; did you mean &apos;{1}&apos;?</source>
        <translation>hier gibt es keinen Schlüssel &apos;{0}&apos;; meinten Sie &apos;{1}&apos;?</translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; the keys are {1}</source>
        <translation>hier gibt es keinen Schlüssel &apos;{0}&apos;; die Schlüssel sind {1}</translation>
    </message>
    <message>
        <source>the key &apos;{0}&apos; is missing</source>
        <translation>der Schlüssel &apos;{0}&apos; fehlt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a string, in quotes</source>
        <translation>&apos;{0}&apos; erwartet eine Zeichenkette in Anführungszeichen</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of strings, as in [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>&apos;{0}&apos; erwartet eine Liste von Zeichenketten, etwa [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes true or false</source>
        <translation>&apos;{0}&apos; erwartet true oder false</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a whole number from {1} to {2}</source>
        <translation>&apos;{0}&apos; erwartet eine ganze Zahl von {1} bis {2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of {1} whole numbers from {2} to {3}</source>
        <translation>&apos;{0}&apos; erwartet eine Liste mit {1} ganzen Zahlen von {2} bis {3}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a table, whose heading has single brackets</source>
        <translation>&apos;{0}&apos; ist eine Tabelle, deren Überschrift in einfachen eckigen Klammern steht</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a list of tables, whose headings have double brackets</source>
        <translation>&apos;{0}&apos; ist eine Liste von Tabellen, deren Überschriften in doppelten eckigen Klammern stehen</translation>
    </message>
    <message>
        <source>the session would be larger than the limit of {0} MB</source>
        <translation>die Sitzung würde die Grenze von {0} MB überschreiten</translation>
    </message>
    <message>
        <source>the session would not open again: {0}</source>
        <translation>die Sitzung ließe sich nicht wieder öffnen: {0}</translation>
    </message>
    <message>
        <source>the selection is on a side that has no code</source>
        <translation>die Auswahl liegt auf einer Seite, die keinen Code hat</translation>
    </message>
    <message>
        <source>the shader does not include the selected file</source>
        <translation>der Shader bindet die ausgewählte Datei nicht ein</translation>
    </message>
    <message>
        <source>there is no overlay &apos;{0}&apos;</source>
        <translation>es gibt kein Overlay &apos;{0}&apos;</translation>
    </message>
</context>
<context>
    <name>SessionCommands</name>
    <message>
        <source>Save Sessio&amp;n…</source>
        <translation>S&amp;itzung speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+A</source>
        <translation>Ctrl+Alt+Shift+A</translation>
    </message>
    <message>
        <source>A session cannot hold a log of Mesa&apos;s. Share the log itself.</source>
        <translation>Eine Sitzung kann kein Mesa-Log enthalten. Geben Sie das Log selbst weiter.</translation>
    </message>
    <message>
        <source>“%1” was not saved. The name of a session ends in .passlens.</source>
        <translation>„%1“ wurde nicht gespeichert. Der Name einer Sitzung endet auf .passlens.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation>„%1“ wurde auf dem Datenträger geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>Saved the session as “%1”.</source>
        <translation>Die Sitzung wurde als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>Sitzung speichern</translation>
    </message>
    <message>
        <source>Sessions (%1)</source>
        <translation>Sitzungen (%1)</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>No temporary file could be written.</source>
        <translation>Es ließ sich keine temporäre Datei schreiben.</translation>
    </message>
    <message>
        <source>The settings were not saved to “%1”. %2</source>
        <translation>Die Einstellungen wurden nicht in „%1“ gespeichert. %2</translation>
    </message>
</context>
<context>
    <name>Spec</name>
    <message>
        <source>as many instructions</source>
        <translation>gleich viele Befehle</translation>
    </message>
    <message>
        <source>1 more instruction</source>
        <translation>1 Befehl mehr</translation>
    </message>
    <message>
        <source>1 instruction fewer</source>
        <translation>1 Befehl weniger</translation>
    </message>
    <message>
        <source>%L1 more instructions</source>
        <translation>%L1 Befehle mehr</translation>
    </message>
    <message>
        <source>%L1 fewer instructions</source>
        <translation>%L1 Befehle weniger</translation>
    </message>
</context>
<context>
    <name>SpirvToIr</name>
    <message>
        <source>a specialisation constant that uses {0} is not supported</source>
        <translation>eine Spezialisierungskonstante, die {0} verwendet, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>an operand that must be a constant is not one</source>
        <translation>ein Operand, der eine Konstante sein muss, ist keine</translation>
    </message>
    <message>
        <source>a branch leaves or enters a construct in a way that is not structured</source>
        <translation>ein Sprung verlässt oder betritt ein Konstrukt auf unstrukturierte Weise</translation>
    </message>
    <message>
        <source>the instruction {0} is not supported</source>
        <translation>der Befehl {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a geometry shader emits {0} to {1} vertices, not {2}</source>
        <translation>ein Geometrie-Shader emittiert {0} bis {1} Vertices, nicht {2}</translation>
    </message>
    <message>
        <source>a patch has {0} to {1} vertices, not {2}</source>
        <translation>ein Patch hat {0} bis {1} Vertices, nicht {2}</translation>
    </message>
    <message>
        <source>a geometry shader has {0} to {1} invocations, not {2}</source>
        <translation>ein Geometrie-Shader hat {0} bis {1} Invokationen, nicht {2}</translation>
    </message>
    <message>
        <source>the execution mode {0} is not supported</source>
        <translation>der Ausführungsmodus {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations, not {1} x {2} x {3}</source>
        <translation>eine Arbeitsgruppe hat 1 bis {0} Invokationen, nicht {1} x {2} x {3}</translation>
    </message>
    <message>
        <source>a texture and a separate sampler cannot be passed as one argument</source>
        <translation>eine Textur und ein separater Sampler können nicht als ein Argument übergeben werden</translation>
    </message>
    <message>
        <source>a function that returns a texture, sampler or image is not supported</source>
        <translation>eine Funktion, die eine Textur, einen Sampler oder ein Image zurückgibt, wird nicht unterstützt</translation>
    </message>
    <message>
        <source>interpolating a built-in value is not supported</source>
        <translation>das Interpolieren eines eingebauten Werts wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the image operand {0} is not supported</source>
        <translation>der Image-Operand {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a 64-bit operand of an image instruction is not supported</source>
        <translation>ein 64-Bit-Operand eines Image-Befehls wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a gather with a bias or a level (ImageGatherBiasLodAMD) is not supported</source>
        <translation>ein Gather mit Bias oder Level (ImageGatherBiasLodAMD) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a level or an offset in a storage image is not supported</source>
        <translation>ein Level oder Offset in einem Storage-Image wird nicht unterstützt</translation>
    </message>
    <message>
        <source>subgroup operations ({0}) are not supported</source>
        <translation>Subgroup-Operationen ({0}) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>sparse residency ({0}) is not supported</source>
        <translation>Sparse Residency ({0}) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>atomic arithmetic on floats ({0}) is not supported</source>
        <translation>atomare Arithmetik auf Floats ({0}) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the extended instruction set {0} is not supported</source>
        <translation>der erweiterte Befehlssatz {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} instructions</source>
        <translation>der Shader überschreitet die Grenze von {0} Befehlen</translation>
    </message>
    <message>
        <source>specialisation constant {0} has the type {1}, and so cannot be &apos;{2}&apos;</source>
        <translation>Spezialisierungskonstante {0} hat den Typ {1} und kann daher nicht &apos;{2}&apos; sein</translation>
    </message>
    <message>
        <source>only an array in a storage buffer has a length at run time</source>
        <translation>nur ein Array in einem Storage-Puffer hat zur Laufzeit eine Länge</translation>
    </message>
    <message>
        <source>an atomic operation needs a storage buffer, shared memory, a counter or an image</source>
        <translation>eine atomare Operation braucht einen Storage-Puffer, gemeinsamen Speicher, einen Zähler oder ein Image</translation>
    </message>
    <message>
        <source>atomic operations on 64-bit numbers (Int64Atomics) are not supported</source>
        <translation>atomare Operationen auf 64-Bit-Zahlen (Int64Atomics) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>the decoration {0} is not supported</source>
        <translation>die Dekoration {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>transform feedback ({0}) is not supported</source>
        <translation>Transform Feedback ({0}) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>vertex stream {0} is not supported, nor is any but stream 0 (GeometryStreams)</source>
        <translation>Vertex-Stream {0} wird nicht unterstützt, sondern nur Stream 0 (GeometryStreams)</translation>
    </message>
    <message>
        <source>the storage class {0} is not supported</source>
        <translation>die Speicherklasse {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation>außerhalb eines Puffers ist ein Array oder eine Struktur auf {0} Skalare begrenzt</translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation>Arrays und Strukturen sind tiefer verschachtelt als die erlaubten {0} Ebenen</translation>
    </message>
    <message>
        <source>ray tracing ({0}) is not supported</source>
        <translation>Raytracing ({0}) wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the type {0} is not supported</source>
        <translation>der Typ {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>{0}-bit floats (Float{0}) are not supported</source>
        <translation>{0}-Bit-Floats (Float{0}) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>{0}-bit integers (Int{0}) are not supported</source>
        <translation>{0}-Bit-Ganzzahlen (Int{0}) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>a pointer to a whole array of buffers cannot be stored or chosen at run time</source>
        <translation>ein Zeiger auf ein ganzes Array von Puffern kann nicht gespeichert oder zur Laufzeit gewählt werden</translation>
    </message>
    <message>
        <source>a pointer into the storage class {0} cannot be stored or chosen at run time</source>
        <translation>ein Zeiger in die Speicherklasse {0} kann nicht gespeichert oder zur Laufzeit gewählt werden</translation>
    </message>
    <message>
        <source>an array cannot have {0} elements</source>
        <translation>ein Array kann nicht {0} Elemente haben</translation>
    </message>
    <message>
        <source>images of 64-bit numbers (Int64ImageEXT) are not supported</source>
        <translation>Images aus 64-Bit-Zahlen (Int64ImageEXT) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>a storage image in a struct is not supported</source>
        <translation>ein Storage-Image in einer Struktur wird nicht unterstützt</translation>
    </message>
    <message>
        <source>an operand that must be a scalar or a vector is not one</source>
        <translation>ein Operand, der ein Skalar oder Vektor sein muss, ist keiner</translation>
    </message>
    <message>
        <source>a pointer to a matrix or a column loses its layout when it is stored or chosen at run time, which is not supported</source>
        <translation>ein Zeiger auf eine Matrix oder Spalte verliert sein Layout, wenn er gespeichert oder zur Laufzeit gewählt wird; das wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a texture, sampler or image that is chosen at run time is not supported</source>
        <translation>zur Laufzeit gewählte Texturen, Sampler oder Images werden nicht unterstützt</translation>
    </message>
    <message>
        <source>an operand that must be a pointer is not one</source>
        <translation>ein Operand, der ein Zeiger sein muss, ist keiner</translation>
    </message>
    <message>
        <source>the texture, sampler or image is undefined</source>
        <translation>die Textur, der Sampler oder das Image ist undefiniert</translation>
    </message>
    <message>
        <source>the parts of a value do not fit the specialised length of its array</source>
        <translation>die Teile eines Werts passen nicht zur spezialisierten Länge seines Arrays</translation>
    </message>
    <message>
        <source>the shader&apos;s array and struct values hold more than the limit of {0} vectors</source>
        <translation>die Array- und Strukturwerte des Shaders enthalten mehr als die erlaubten {0} Vektoren</translation>
    </message>
    <message>
        <source>a texture, sampler or image in a local variable is not supported; spirv-opt --legalize-hlsl removes them</source>
        <translation>Texturen, Sampler oder Images in einer lokalen Variablen werden nicht unterstützt; spirv-opt --legalize-hlsl entfernt sie</translation>
    </message>
    <message>
        <source>shared memory with an initialiser or a block layout is not supported</source>
        <translation>gemeinsamer Speicher mit Initialisierer oder Block-Layout wird nicht unterstützt</translation>
    </message>
    <message>
        <source>an output of the control stage with an initialiser is not supported</source>
        <translation>eine Ausgabe der Control-Stufe mit Initialisierer wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the built-in &apos;{0}&apos; does not have its proper type</source>
        <translation>das Built-in &apos;{0}&apos; hat nicht den vorgesehenen Typ</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more descriptors than the limit of {1}</source>
        <translation>&apos;{0}&apos; hat mehr als die erlaubten {1} Deskriptoren</translation>
    </message>
    <message>
        <source>with &apos;{0}&apos;, the uniforms outside blocks are past the limit of {1} bytes</source>
        <translation>mit &apos;{0}&apos; überschreiten die Uniforms außerhalb von Blöcken die Grenze von {1} Bytes</translation>
    </message>
    <message>
        <source>the built-in {0} is not supported</source>
        <translation>das Built-in {0} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be an array with an element for each vertex, or belong to the patch</source>
        <translation>&apos;{0}&apos; muss ein Array mit einem Element je Vertex sein oder zum Patch gehören</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more elements than the limit of {1}</source>
        <translation>&apos;{0}&apos; hat mehr als die erlaubten {1} Elemente</translation>
    </message>
    <message>
        <source>only location 0 can have a second colour (Index 1)</source>
        <translation>nur Location 0 kann eine zweite Farbe haben (Index 1)</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not lie within locations 0 to {1}</source>
        <translation>&apos;{0}&apos; liegt nicht innerhalb der Locations 0 bis {1}</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Vertex</source>
        <translation>Vertex</translation>
    </message>
    <message>
        <source>Tessellation control</source>
        <translation>Tessellation-Control</translation>
    </message>
    <message>
        <source>Tessellation evaluation</source>
        <translation>Tessellation-Evaluation</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>made</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>became</source>
        <translation>wurde zu</translation>
    </message>
    <message>
        <source>replaced by</source>
        <translation>ersetzt durch</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>kein Code</translation>
    </message>
    <message>
        <source>went into</source>
        <translation>ging ein in</translation>
    </message>
</context>
<context>
    <name>Tgsi</name>
    <message>
        <source>{0}[][{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, of which each vertex has its own.</source>
        <translation>{0}[][{1}..{2}] ist ARRAY({3}): &apos;{4}&apos;, wovon jeder Vertex ein eigenes hat.</translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, which the whole patch shares.</source>
        <translation>{0}[{1}..{2}] ist ARRAY({3}): &apos;{4}&apos;, das sich der ganze Patch teilt.</translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;.</source>
        <translation>{0}[{1}..{2}] ist ARRAY({3}): &apos;{4}&apos;.</translation>
    </message>
    <message>
        <source>Declares each of the shader&apos;s registers and picks TGSI opcodes, with a temporary for each value. Inputs and constants are read in place.</source>
        <translation>Deklariert jedes Register des Shaders und wählt TGSI-Opcodes aus, mit einem temporären Register je Wert. Eingaben und Konstanten werden an Ort und Stelle gelesen.</translation>
    </message>
    <message>
        <source>Joins the registers of each input or output array into one ranged declaration with an array id, and makes each indirect access name that id. A driver then knows which registers an index can reach, and whether they belong to a vertex or to the patch.</source>
        <translation>Fasst die Register jedes Ein- oder Ausgabe-Arrays zu einer Bereichsdeklaration mit Array-ID zusammen und lässt jeden indirekten Zugriff diese ID nennen. Ein Treiber weiß dann, welche Register ein Index erreichen kann und ob sie zu einem Vertex oder zum Patch gehören.</translation>
    </message>
    <message>
        <source>Makes an instruction read the original instead of a copy, with a negation or an absolute value as a modifier on the source.</source>
        <translation>Lässt einen Befehl statt einer Kopie das Original lesen, mit Negation oder Betrag als Modifikator am Quelloperanden.</translation>
    </message>
    <message>
        <source>Removes instructions, and channels of write masks, that nothing reads.</source>
        <translation>Entfernt Befehle und Kanäle von Schreibmasken, die nirgends gelesen werden.</translation>
    </message>
    <message>
        <source>Makes an instruction write straight to where a move would take its result, with a clamp to the range from 0 to 1 as _SAT.</source>
        <translation>Lässt einen Befehl direkt dorthin schreiben, wohin ein Kopierbefehl sein Ergebnis brächte, mit einer Begrenzung auf den Bereich von 0 bis 1 als _SAT.</translation>
    </message>
    <message>
        <source>Packs the constants in use four to an immediate, and picks them out again with swizzles.</source>
        <translation>Packt die verwendeten Konstanten zu viert in einen Direktwert und holt sie mit Swizzles wieder heraus.</translation>
    </message>
    <message>
        <source>Lets values share a temporary when their lifetimes do not overlap. A value that a loop needs lives to the loop&apos;s end.</source>
        <translation>Lässt Werte ein temporäres Register teilen, wenn sich ihre Lebensspannen nicht überlappen. Ein Wert, den eine Schleife braucht, lebt bis zu deren Ende.</translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation>TGSI</translation>
    </message>
    <message>
        <source>Temporaries</source>
        <translation>Temp. Register</translation>
    </message>
    <message>
        <source>Immediates</source>
        <translation>Direktwerte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Kopierbefehle</translation>
    </message>
    <message>
        <source>Texture instructions</source>
        <translation>Texturbefehle</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Shared memory in bytes</source>
        <translation>Gemeinsamer Speicher in Bytes</translation>
    </message>
    <message>
        <source>the shader needs more than the {0} temporaries or immediates that TGSI can number</source>
        <translation>der Shader braucht mehr als die {0} temporären Register oder Direktwerte, die TGSI nummerieren kann</translation>
    </message>
    <message>
        <source>this TGSI consumer has no 64-bit integers (native_int64)</source>
        <translation>dieser TGSI-Abnehmer hat keine 64-Bit-Ganzzahlen (native_int64)</translation>
    </message>
    <message>
        <source>this TGSI consumer has no doubles (native_float64)</source>
        <translation>dieser TGSI-Abnehmer hat keine Doubles (native_float64)</translation>
    </message>
    <message>
        <source>The driver must put the value of {0} in CONST[0][{1}].{2}.</source>
        <translation>Der Treiber muss den Wert von {0} in CONST[0][{1}].{2} ablegen.</translation>
    </message>
    <message>
        <source>TGSI has room for {0} uniform buffers</source>
        <translation>TGSI hat Platz für {0} Uniform-Puffer</translation>
    </message>
    <message>
        <source>a TGSI constant buffer holds at most {0} bytes</source>
        <translation>ein TGSI-Konstantenpuffer fasst höchstens {0} Bytes</translation>
    </message>
    <message>
        <source>TGSI has no buffer device addresses</source>
        <translation>TGSI hat keine Geräteadressen von Puffern</translation>
    </message>
    <message>
        <source>TGSI has room for {0} storage buffers</source>
        <translation>TGSI hat Platz für {0} Storage-Puffer</translation>
    </message>
    <message>
        <source>virglrenderer cannot take both signed and unsigned atomic minima or maxima in one buffer, or in shared memory (typed_registers)</source>
        <translation>virglrenderer erlaubt in einem Puffer oder im gemeinsamen Speicher nicht zugleich vorzeichenbehaftete und vorzeichenlose atomare Minima oder Maxima (typed_registers)</translation>
    </message>
    <message>
        <source>virglrenderer cannot take a signed atomic minimum or maximum in a shader that chooses a storage buffer at run time (typed_registers)</source>
        <translation>virglrenderer erlaubt kein vorzeichenbehaftetes atomares Minimum oder Maximum in einem Shader, der einen Storage-Puffer zur Laufzeit wählt (typed_registers)</translation>
    </message>
    <message>
        <source>TGSI has room for {0} images</source>
        <translation>TGSI hat Platz für {0} Images</translation>
    </message>
    <message>
        <source>virglrenderer has no multisampled storage images (typed_registers)</source>
        <translation>virglrenderer hat keine Storage-Images mit Multisampling (typed_registers)</translation>
    </message>
    <message>
        <source>TGSI has room for {0} pairs of a texture and a sampler</source>
        <translation>TGSI hat Platz für {0} Paare aus Textur und Sampler</translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1} with sampler {2}.</source>
        <translation>SAMP[{0}] ist Textur {1} mit Sampler {2}.</translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1}.</source>
        <translation>SAMP[{0}] ist Textur {1}.</translation>
    </message>
    <message>
        <source>virglrenderer cannot interpolate a clip or cull distance at a chosen place (typed_registers)</source>
        <translation>virglrenderer kann eine Clip- oder Cull-Distanz nicht an einer gewählten Stelle interpolieren (typed_registers)</translation>
    </message>
    <message>
        <source>TGSI cannot interpolate with barycentric weights that are computed</source>
        <translation>TGSI kann nicht mit berechneten baryzentrischen Gewichten interpolieren</translation>
    </message>
    <message>
        <source>virglrenderer takes the layer and the viewport index only from a geometry shader (typed_registers)</source>
        <translation>virglrenderer nimmt Layer und Viewport-Index nur von einem Geometrie-Shader an (typed_registers)</translation>
    </message>
    <message>
        <source>TGSI cannot clamp a texture&apos;s level of detail to a minimum (MinLod)</source>
        <translation>TGSI kann den Detailgrad einer Textur nicht nach unten begrenzen (MinLod)</translation>
    </message>
    <message>
        <source>TGSI cannot sample a shadow cube array with gradients</source>
        <translation>TGSI kann ein Shadow-Cube-Array nicht mit Gradienten abtasten</translation>
    </message>
    <message>
        <source>the arrays need more than the {0} temporaries that TGSI can number</source>
        <translation>die Arrays brauchen mehr als die {0} temporären Register, die TGSI nummerieren kann</translation>
    </message>
    <message>
        <source>TGSI has no instruction for &apos;{0}&apos;</source>
        <translation>TGSI hat keinen Befehl für &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>TGSI has no 1-bit values</source>
        <translation>TGSI hat keine 1-Bit-Werte</translation>
    </message>
    <message>
        <source>TGSI needs the 64-bit result of &apos;{0}&apos; to be split</source>
        <translation>für TGSI muss das 64-Bit-Ergebnis von &apos;{0}&apos; zerlegt sein</translation>
    </message>
    <message>
        <source>TGSI has room for {0} colour outputs</source>
        <translation>TGSI hat Platz für {0} Farbausgaben</translation>
    </message>
    <message>
        <source>TGSI cannot index a built-in input or output with a variable</source>
        <translation>TGSI kann eine eingebaute Ein- oder Ausgabe nicht mit einer Variablen indizieren</translation>
    </message>
    <message>
        <source>an input or output lies beyond the last location</source>
        <translation>eine Ein- oder Ausgabe liegt jenseits der letzten Location</translation>
    </message>
    <message>
        <source>TGSI cannot interpolate the components of location {0} in different ways</source>
        <translation>TGSI kann die Komponenten von Location {0} nicht auf verschiedene Weise interpolieren</translation>
    </message>
    <message>
        <source>TGSI has room for {0} clip and cull distances together</source>
        <translation>TGSI hat Platz für insgesamt {0} Clip- und Cull-Distanzen</translation>
    </message>
    <message>
        <source>locations {0} to {1} are one array, which typed_registers=on cannot interpolate in different ways</source>
        <translation>die Locations {0} bis {1} sind ein einziges Array, das sich mit typed_registers=on nicht auf verschiedene Weise interpolieren lässt</translation>
    </message>
    <message>
        <source>KILL need not end the invocation, so each loop that can follow one first tests whether the fragment was discarded.</source>
        <translation>KILL muss die Invokation nicht beenden. Deshalb prüft jede Schleife, die darauf folgen kann, zuerst, ob das Fragment verworfen wurde.</translation>
    </message>
    <message>
        <source>virglrenderer would mistake the level or bias of a shadow cube array for the reference (typed_registers)</source>
        <translation>virglrenderer hielte den Detailgrad oder Bias eines Shadow-Cube-Arrays für den Referenzwert (typed_registers)</translation>
    </message>
</context>
<context>
    <name>TgsiText</name>
    <message>
        <source>expected a stage, and not &apos;{0}&apos;</source>
        <translation>Stufe erwartet, nicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of this property</source>
        <translation>&apos;{0}&apos; ist kein Wert dieser Eigenschaft</translation>
    </message>
    <message>
        <source>unknown property &apos;{0}&apos;</source>
        <translation>unbekannte Eigenschaft &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a workgroup may have at most {0} invocations</source>
        <translation>eine Arbeitsgruppe darf höchstens {0} Invokationen haben</translation>
    </message>
    <message>
        <source>the next immediate is IMM[{0}]</source>
        <translation>der nächste Direktwert ist IMM[{0}]</translation>
    </message>
    <message>
        <source>unknown type &apos;{0}&apos;</source>
        <translation>unbekannter Typ &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number of the type {1}</source>
        <translation>&apos;{0}&apos; ist keine Zahl vom Typ {1}</translation>
    </message>
    <message>
        <source>an immediate is not declared with DCL</source>
        <translation>ein Direktwert wird nicht mit DCL deklariert</translation>
    </message>
    <message>
        <source>expected a number from {0} to {1}</source>
        <translation>Zahl von {0} bis {1} erwartet</translation>
    </message>
    <message>
        <source>the declaration lacks a semantic</source>
        <translation>der Deklaration fehlt eine Semantik</translation>
    </message>
    <message>
        <source>this stage has no {0} with the semantic {1}</source>
        <translation>diese Stufe hat kein {0} mit der Semantik {1}</translation>
    </message>
    <message>
        <source>this register is not one of each vertex</source>
        <translation>dieses Register gibt es nicht je Vertex</translation>
    </message>
    <message>
        <source>a register of each vertex is declared with []</source>
        <translation>ein Register je Vertex wird mit [] deklariert</translation>
    </message>
    <message>
        <source>the declaration lacks a texture target</source>
        <translation>der Deklaration fehlt ein Textur-Target</translation>
    </message>
    <message>
        <source>{0} has an array {1} already</source>
        <translation>{0} hat bereits ein Array {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here</source>
        <translation>&apos;{0}&apos; hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>unknown semantic &apos;{0}&apos;</source>
        <translation>unbekannte Semantik &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the range goes past the last index of {0}</source>
        <translation>der Bereich reicht über den letzten Index von {0} hinaus</translation>
    </message>
    <message>
        <source>{0}[{1}] is declared twice</source>
        <translation>{0}[{1}] ist doppelt deklariert</translation>
    </message>
    <message>
        <source>there are only {0} vertex attributes</source>
        <translation>es gibt nur {0} Vertex-Attribute</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>unbekannter Opcode &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this stage cannot use {0}</source>
        <translation>diese Stufe kann {0} nicht verwenden</translation>
    </message>
    <message>
        <source>only a 32-bit float can be saturated</source>
        <translation>nur ein 32-Bit-Float kann gesättigt werden</translation>
    </message>
    <message>
        <source>this does not close the innermost UIF or BGNLOOP</source>
        <translation>dies schließt nicht das innerste UIF oder BGNLOOP</translation>
    </message>
    <message>
        <source>this is not inside a loop</source>
        <translation>dies steht in keiner Schleife</translation>
    </message>
    <message>
        <source>a UIF or BGNLOOP is still open at END</source>
        <translation>bei END ist noch ein UIF oder BGNLOOP offen</translation>
    </message>
    <message>
        <source>only an input without modifiers can be interpolated</source>
        <translation>nur eine Eingabe ohne Modifikatoren kann interpoliert werden</translation>
    </message>
    <message>
        <source>{0} cannot read the target {1}</source>
        <translation>{0} kann das Target {1} nicht lesen</translation>
    </message>
    <message>
        <source>an access to an image must name its target</source>
        <translation>ein Zugriff auf ein Image muss dessen Target nennen</translation>
    </message>
    <message>
        <source>{0}[{1}] is declared with the target {2}</source>
        <translation>{0}[{1}] ist mit dem Target {2} deklariert</translation>
    </message>
    <message>
        <source>{0} has no array {1}</source>
        <translation>{0} hat kein Array {1}</translation>
    </message>
    <message>
        <source>{0}[{1}] is not declared</source>
        <translation>{0}[{1}] ist nicht deklariert</translation>
    </message>
    <message>
        <source>expected a channel, and not &apos;{0}&apos;</source>
        <translation>Kanal erwartet, nicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>CONST[{0}][{1}] is not declared</source>
        <translation>CONST[{0}][{1}] ist nicht deklariert</translation>
    </message>
    <message>
        <source>{0}[{1}] is not in the array that it names</source>
        <translation>{0}[{1}] liegt nicht in dem Array, das es nennt</translation>
    </message>
    <message>
        <source>{0}[{1}] needs the index of a vertex</source>
        <translation>{0}[{1}] braucht den Index eines Vertex</translation>
    </message>
    <message>
        <source>{0}[{1}] takes only one index</source>
        <translation>{0}[{1}] nimmt nur einen Index an</translation>
    </message>
    <message>
        <source>{0} cannot be written</source>
        <translation>{0} kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>{0} cannot write these channels</source>
        <translation>{0} kann diese Kanäle nicht schreiben</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a write mask</source>
        <translation>&apos;{0}&apos; ist keine Schreibmaske</translation>
    </message>
    <message>
        <source>expected a value, and not {0}</source>
        <translation>Wert erwartet, nicht {0}</translation>
    </message>
    <message>
        <source>a modifier on a 64-bit source is not supported</source>
        <translation>ein Modifikator an einem 64-Bit-Quelloperanden wird nicht unterstützt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a swizzle of {1} channels</source>
        <translation>&apos;{0}&apos; ist kein Swizzle mit {1} Kanälen</translation>
    </message>
    <message>
        <source>this opcode cannot use {0} here</source>
        <translation>dieser Opcode kann {0} hier nicht verwenden</translation>
    </message>
    <message>
        <source>the code has no END</source>
        <translation>der Code hat kein END</translation>
    </message>
    <message>
        <source>nothing may follow END</source>
        <translation>auf END darf nichts folgen</translation>
    </message>
    <message>
        <source>declarations must come before the instructions</source>
        <translation>Deklarationen müssen vor den Befehlen stehen</translation>
    </message>
    <message>
        <source>expected the end of the line</source>
        <translation>Zeilenende erwartet</translation>
    </message>
    <message>
        <source>expected a register, and not &apos;{0}&apos;</source>
        <translation>Register erwartet, nicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>unknown texture target &apos;{0}&apos;</source>
        <translation>unbekanntes Textur-Target &apos;{0}&apos;</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>source {0} has the wrong bit size</source>
        <translation>Operand {0} hat die falsche Bitbreite</translation>
    </message>
    <message>
        <source>source {0} reads a component that its value lacks</source>
        <translation>Operand {0} liest eine Komponente, die seinem Wert fehlt</translation>
    </message>
    <message>
        <source>the result has the wrong shape</source>
        <translation>das Ergebnis hat die falsche Form</translation>
    </message>
    <message>
        <source>the address does not have the shape that the pointer&apos;s mode needs</source>
        <translation>die Adresse hat nicht die Form, die der Modus des Zeigers braucht</translation>
    </message>
    <message>
        <source>the address is neither one 64-bit value nor two 32-bit halves</source>
        <translation>die Adresse besteht weder aus einem 64-Bit-Wert noch aus zwei 32-Bit-Hälften</translation>
    </message>
    <message>
        <source>the variable is not declared in this function or the shader</source>
        <translation>die Variable ist weder in dieser Funktion noch im Shader deklariert</translation>
    </message>
    <message>
        <source>the pointer&apos;s type or mode is not that of what it points at</source>
        <translation>Typ oder Modus des Zeigers passt nicht zu dem, worauf er zeigt</translation>
    </message>
    <message>
        <source>the callee is gone, or has another number of parameters</source>
        <translation>die aufgerufene Funktion fehlt oder hat eine andere Zahl von Parametern</translation>
    </message>
    <message>
        <source>argument {0} does not fit the parameter &apos;{1}&apos;</source>
        <translation>Argument {0} passt nicht zum Parameter &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>source {0} has no role of its own</source>
        <translation>Operand {0} hat keine eigene Rolle</translation>
    </message>
    <message>
        <source>the coordinate has the wrong number of components</source>
        <translation>die Koordinate hat die falsche Zahl von Komponenten</translation>
    </message>
    <message>
        <source>the value does not have the type that the pointer points at</source>
        <translation>der Wert hat nicht den Typ, auf den der Zeiger zeigt</translation>
    </message>
    <message>
        <source>the value does not have the shape of a declared register</source>
        <translation>der Wert hat nicht die Form eines deklarierten Registers</translation>
    </message>
    <message>
        <source>the write mask is wider than the value</source>
        <translation>die Schreibmaske ist breiter als der Wert</translation>
    </message>
    <message>
        <source>the two pointers point at different types</source>
        <translation>die beiden Zeiger zeigen auf verschiedene Typen</translation>
    </message>
    <message>
        <source>the function has no such value parameter</source>
        <translation>die Funktion hat keinen solchen Wertparameter</translation>
    </message>
    <message>
        <source>it needs {0} sources</source>
        <translation>der Befehl braucht {0} Operanden</translation>
    </message>
    <message>
        <source>source {0} must be a pointer</source>
        <translation>Operand {0} muss ein Zeiger sein</translation>
    </message>
    <message>
        <source>source {0} must not be a pointer</source>
        <translation>Operand {0} darf kein Zeiger sein</translation>
    </message>
    <message>
        <source>source {0} has the wrong shape</source>
        <translation>Operand {0} hat die falsche Form</translation>
    </message>
    <message>
        <source>a shader needs exactly one entry point</source>
        <translation>ein Shader braucht genau einen Einstiegspunkt</translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, blocks do not alternate with ifs and loops</source>
        <translation>in &apos;{0}&apos; wechseln sich Blöcke nicht mit Ifs und Schleifen ab</translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, a list does not end with a block</source>
        <translation>in &apos;{0}&apos; endet eine Liste nicht mit einem Block</translation>
    </message>
    <message>
        <source>it is not properly linked into its block</source>
        <translation>der Befehl ist nicht richtig in seinen Block eingekettet</translation>
    </message>
    <message>
        <source>a phi must come before the other instructions of its block</source>
        <translation>ein Phi muss vor den anderen Befehlen seines Blocks stehen</translation>
    </message>
    <message>
        <source>nothing may follow a jump in its list</source>
        <translation>auf einen Sprung darf in seiner Liste nichts folgen</translation>
    </message>
    <message>
        <source>this jump is outside any loop</source>
        <translation>dieser Sprung steht außerhalb jeder Schleife</translation>
    </message>
    <message>
        <source>source {0} is not a live value of this function</source>
        <translation>Operand {0} ist kein bestehender Wert dieser Funktion</translation>
    </message>
    <message>
        <source>its use list holds a source of %{0} that does not read it</source>
        <translation>die Verwendungsliste dieses Werts enthält einen Operanden von %{0}, der ihn nicht liest</translation>
    </message>
    <message>
        <source>its use list holds {1} of the {0} sources that read it</source>
        <translation>die Verwendungsliste dieses Werts enthält {1} der {0} Operanden, die ihn lesen</translation>
    </message>
    <message>
        <source>the cached block indices of &apos;{0}&apos; are stale</source>
        <translation>die zwischengespeicherten Blockindizes von &apos;{0}&apos; sind veraltet</translation>
    </message>
    <message>
        <source>the cached dominance of &apos;{0}&apos; is stale</source>
        <translation>die zwischengespeicherte Dominanz von &apos;{0}&apos; ist veraltet</translation>
    </message>
    <message>
        <source>the phi has no source for its predecessor b{0}</source>
        <translation>das Phi hat keinen Operanden für seinen Vorgänger b{0}</translation>
    </message>
    <message>
        <source>the phi has {0} sources for {1} predecessors</source>
        <translation>das Phi hat {0} Operanden für {1} Vorgänger</translation>
    </message>
    <message>
        <source>the definition of %{0} does not dominate this use</source>
        <translation>die Definition von %{0} dominiert diese Verwendung nicht</translation>
    </message>
    <message>
        <source>%{0}: {1}</source>
        <translation>%{0}: {1}</translation>
    </message>
</context>
<context>
    <name>Violations</name>
    <message>
        <source>the use list of %1 is wrong about this</source>
        <translation>die Verwendungsliste von %1 ist hier falsch</translation>
    </message>
</context>
<context>
    <name>WidgetNamer</name>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Clear the text</source>
        <translation>Text löschen</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>source as it is now</source>
        <translation>aktuelle Fassung</translation>
    </message>
    <message>
        <source>pinned source</source>
        <translation>angeheftete Fassung</translation>
    </message>
    <message>
        <source>with your edits</source>
        <translation>mit Ihren Bearbeitungen</translation>
    </message>
    <message>
        <source>original pipeline</source>
        <translation>Original-Pipeline</translation>
    </message>
    <message>
        <source>the source as it is now</source>
        <translation>die aktuelle Fassung</translation>
    </message>
    <message>
        <source>the pinned source</source>
        <translation>die angeheftete Fassung</translation>
    </message>
    <message>
        <source>the edited pipeline</source>
        <translation>die bearbeitete Pipeline</translation>
    </message>
    <message>
        <source>the original pipeline</source>
        <translation>die Original-Pipeline</translation>
    </message>
    <message>
        <source>the left side</source>
        <translation>die linke Seite</translation>
    </message>
    <message>
        <source>the right side</source>
        <translation>die rechte Seite</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>your edits act together</source>
        <translation>Ihre Bearbeitungen wirken zusammen</translation>
    </message>
    <message>
        <source>you added %1</source>
        <translation>Sie haben %1 hinzugefügt</translation>
    </message>
    <message>
        <source>the source was edited</source>
        <translation>der Quelltext wurde bearbeitet</translation>
    </message>
    <message>
        <source>the options differ</source>
        <translation>die Optionen unterscheiden sich</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>the %1 is %2 instead of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Only %1 compiles.</source>
        <translation>Nur %1 lässt sich kompilieren.</translation>
    </message>
    <message>
        <source>The shader compiles for %1, but not for %2.</source>
        <translation>Der Shader lässt sich für %1 kompilieren, aber nicht für %2.</translation>
    </message>
    <message>
        <source>The shader compiles for %1, but %2 refuses it because %3.</source>
        <translation>Der Shader lässt sich für %1 kompilieren, aber %2 lehnt ihn ab, denn %3.</translation>
    </message>
    <message>
        <source>both sides still end in the same assembly</source>
        <translation>beide Seiten enden dennoch im selben Assemblercode</translation>
    </message>
    <message>
        <source>the two end in different languages</source>
        <translation>die beiden Seiten enden in verschiedenen Sprachen</translation>
    </message>
    <message>
        <source>only %1 has SIMD%2 code</source>
        <translation>nur %1 hat SIMD%2-Code</translation>
    </message>
    <message>
        <source>%1 ends with %2</source>
        <translation>am Ende hat %1 %2</translation>
    </message>
    <message>
        <source>%1 ends with %2 at SIMD%3</source>
        <translation>am Ende hat %1 bei SIMD%3 %2</translation>
    </message>
    <message>
        <source>%1 ends in other code of the same length</source>
        <translation>am Ende hat %1 anderen Code gleicher Länge</translation>
    </message>
    <message>
        <source>Neither side compiles the shader.</source>
        <translation>Keine der beiden Seiten kompiliert den Shader.</translation>
    </message>
    <message>
        <source>The code is that of the pinned source at every step; edit the source to see what changes.</source>
        <translation>Der Code entspricht in jedem Schritt der angehefteten Fassung; bearbeiten Sie den Quelltext, um zu sehen, was sich ändert.</translation>
    </message>
    <message>
        <source>The code is the same for %1 and %2 at every step.</source>
        <translation>Der Code ist für %1 und %2 in jedem Schritt derselbe.</translation>
    </message>
    <message>
        <source>The %1 stage is the same at every step; the sides differ in %2.</source>
        <translation>Die Stufe %1 ist in jedem Schritt gleich; die Seiten unterscheiden sich in %2.</translation>
    </message>
    <message>
        <source>Only %1 has a %2 stage.</source>
        <translation>Nur %1 hat eine %2-Stufe.</translation>
    </message>
    <message>
        <source>The code first differs at %1; %2.</source>
        <translation>Der Code weicht zuerst bei %1 ab; %2.</translation>
    </message>
    <message>
        <source>The code first differs at %1. It agrees again until %2; %3.</source>
        <translation>Der Code weicht zuerst bei %1 ab. Danach stimmt er bis %2 wieder überein; %3.</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1 (Ursache: %2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>%1 ✗ refused</source>
        <translation>%1 ✗ abgelehnt</translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation>%1 ≠ nur eine Seite</translation>
    </message>
    <message>
        <source>%1 (not linked)</source>
        <translation>%1 (nicht gelinkt)</translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation>%1 = gleich</translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation>%1 ≈ gleiches Ende</translation>
    </message>
    <message>
        <source>%1 ≠ %2 → %3</source>
        <translation>%1 ≠ %2 → %3</translation>
    </message>
    <message>
        <source>Cannot be changed alone: neither profile can have the other&apos;s value.</source>
        <translation>Nicht allein änderbar: Keines der Profile kann den Wert des anderen haben.</translation>
    </message>
    <message>
        <source>No effect on this shader.</source>
        <translation>Keine Wirkung auf diesen Shader.</translation>
    </message>
    <message>
        <source>%1 with %2=%3</source>
        <translation>%1 mit %2=%3</translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation>%1 lehnt ihn ab: %2</translation>
    </message>
    <message>
        <source>%1 refuses it for another reason: %2</source>
        <translation>%1 lehnt ihn aus einem anderen Grund ab: %2</translation>
    </message>
    <message>
        <source>%1 lifts the refusal: %2</source>
        <translation>%1 hebt die Ablehnung auf: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 differs from %2 on.</source>
        <translation>%1 unterscheidet sich ab %2.</translation>
    </message>
    <message>
        <source>%1 has %2 over all stages, and differs from %3 on.</source>
        <translation>%1 hat über alle Stufen %2 und unterscheidet sich ab %3.</translation>
    </message>
    <message>
        <source>%1 has %2, and differs from %3 on.</source>
        <translation>%1 hat %2 und unterscheidet sich ab %3.</translation>
    </message>
</context>
<context>
    <name>passlens::AboutBox</name>
    <message>
        <source>About PassLens</source>
        <translation>Über PassLens</translation>
    </message>
    <message>
        <source>Copy &amp;Versions</source>
        <translation>&amp;Versionen kopieren</translation>
    </message>
    <message>
        <source>Copies the versions, for a bug report.</source>
        <translation>Kopiert die Versionsangaben für einen Fehlerbericht.</translation>
    </message>
    <message>
        <source>PassLens compiles a shader with its own NIR-like compiler, and shows every pass on the way from the source to Intel or TGSI assembly.</source>
        <translation>PassLens kompiliert einen Shader mit einem eigenen, an NIR angelehnten Compiler und zeigt jeden Pass auf dem Weg vom Quelltext zum Intel- oder TGSI-Assemblercode.</translation>
    </message>
    <message>
        <source>The sources are under the MIT licence. This program links QScintilla, so as a whole it falls under the GNU General Public License, version 3. It comes without any warranty.</source>
        <translation>Der Quelltext steht unter der MIT-Lizenz. Dieses Programm ist mit QScintilla gelinkt und fällt daher als Ganzes unter die GNU General Public License, Version 3. Es wird ohne jede Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>The German and Chinese translations are model-translated, and have not been reviewed by native speakers.</source>
        <translation>Die deutsche und die chinesische Übersetzung stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.</translation>
    </message>
</context>
<context>
    <name>passlens::AlignedStepsModel</name>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erster Unterschied</translation>
    </message>
    <message>
        <source>One log is cut off here</source>
        <translation>Ein Log bricht hier ab</translation>
    </message>
    <message>
        <source>Differs from here to the end</source>
        <translation>Von hier bis zum Ende verschieden</translation>
    </message>
    <message>
        <source>First IR</source>
        <translation>Erste IR</translation>
    </message>
    <message>
        <source>Last IR</source>
        <translation>Letzte IR</translation>
    </message>
    <message>
        <source>Finished code</source>
        <translation>Fertiger Code</translation>
    </message>
    <message>
        <source>%1: did not get this far.</source>
        <translation>%1: ist nicht so weit gekommen.</translation>
    </message>
    <message>
        <source>%1: does not run it.</source>
        <translation>%1: führt ihn nicht aus.</translation>
    </message>
    <message>
        <source>%1: %2 instructions after it.</source>
        <translation>%1: danach %2 Befehle.</translation>
    </message>
    <message>
        <source>%1: it changed nothing; %2 instructions.</source>
        <translation>%1: keine Änderung; %2 Befehle.</translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation>Der Profilschlüssel „%1“ verlangt ihn.</translation>
    </message>
</context>
<context>
    <name>passlens::AlignedStepsPanel</name>
    <message>
        <source>Both Steps</source>
        <translation>Schrittfolgen</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>Noch keine Schritte.</translation>
    </message>
</context>
<context>
    <name>passlens::AssemblyMenu</name>
    <message>
        <source>&amp;Next Peak of Register Pressure</source>
        <translation>&amp;Nächste Spitze des Registerdrucks</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>&amp;Previous Peak</source>
        <translation>&amp;Vorherige Spitze</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F6</source>
        <translation>Ctrl+Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Decode This or the Next Send</source>
        <translation>Dieses oder nächstes Send &amp;dekodieren</translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation>Alt+D</translation>
    </message>
</context>
<context>
    <name>passlens::AssemblyPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>(how?)</source>
        <translation>(wie?)</translation>
    </message>
    <message>
        <source>Most live: %1 of %2</source>
        <translation>Max. lebendig: %1 von %2</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Next SIMD &amp;Width</source>
        <translation>Nächste SIMD-&amp;Breite</translation>
    </message>
    <message>
        <source>Alt+W</source>
        <translation>Alt+W</translation>
    </message>
    <message>
        <source>&amp;How the Estimates Are Made</source>
        <translation>&amp;Wie geschätzt wird</translation>
    </message>
    <message>
        <source>No assembly yet.</source>
        <translation>Noch kein Assemblercode.</translation>
    </message>
    <message>
        <source>The log has no assembly for this shader. Mesa prints it with INTEL_DEBUG.</source>
        <translation>Das Log hat keinen Assemblercode für diesen Shader. Mesa gibt ihn mit INTEL_DEBUG aus.</translation>
    </message>
    <message>
        <source>The compilation stopped before it reached assembly. Problems says why.</source>
        <translation>Die Kompilierung endete vor dem Assemblercode. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>%1 · SIMD%2</source>
        <translation>%1 · SIMD%2</translation>
    </message>
    <message>
        <source>Alt+Q</source>
        <translation>Alt+Q</translation>
    </message>
</context>
<context>
    <name>passlens::BindingsModel</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Binding</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>ubo</source>
        <translation>ubo</translation>
    </message>
    <message>
        <source>ssbo</source>
        <translation>ssbo</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>texture</translation>
    </message>
    <message>
        <source>sampler</source>
        <translation>sampler</translation>
    </message>
    <message>
        <source>image</source>
        <translation>image</translation>
    </message>
    <message>
        <source>%1, of type %2, is entry %3 of the %4 table.</source>
        <translation>%1, vom Typ %2, ist Eintrag %3 der Tabelle %4.</translation>
    </message>
    <message>
        <source>One run-time index can reach entries %1 to %2.</source>
        <translation>Ein Laufzeitindex kann die Einträge %1 bis %2 erreichen.</translation>
    </message>
</context>
<context>
    <name>passlens::BindingsPanel</name>
    <message>
        <source>Bindings</source>
        <translation>Bindings</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 Eintrag</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>as %1 will number them</source>
        <translation>wie %1 sie nummerieren wird</translation>
    </message>
    <message>
        <source>Mesa does not print its binding table.</source>
        <translation>Mesa gibt seine Binding-Tabelle nicht aus.</translation>
    </message>
    <message>
        <source>This stage uses no buffer, texture, sampler or image.</source>
        <translation>Diese Stufe verwendet weder Puffer noch Texturen, Sampler oder Images.</translation>
    </message>
    <message>
        <source>The compilation stopped before it gave out bindings.</source>
        <translation>Die Kompilierung endete vor der Vergabe der Bindings.</translation>
    </message>
    <message>
        <source>No bindings yet.</source>
        <translation>Noch keine Bindings.</translation>
    </message>
</context>
<context>
    <name>passlens::BlameGutter</name>
    <message>
        <source>Blame</source>
        <translation>Blame</translation>
    </message>
    <message>
        <source>Changed by %1, step %2</source>
        <translation>Geändert von %1, Schritt %2</translation>
    </message>
    <message>
        <source>Moved by %1, step %2</source>
        <translation>Verschoben von %1, Schritt %2</translation>
    </message>
    <message>
        <source>Made by %1, step %2</source>
        <translation>Erzeugt von %1, Schritt %2</translation>
    </message>
</context>
<context>
    <name>passlens::ChangePlot</name>
    <message>
        <source>Plot of each shader&apos;s change against its size</source>
        <translation>Diagramm der Änderung jedes Shaders über seiner Größe</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Each shader in the table that both profiles accept is a dot here.</source>
        <translation>Jeder Shader der Tabelle, den beide Profile akzeptieren, ist hier ein Punkt.</translation>
    </message>
    <message>
        <source>Change under %1</source>
        <translation>Änderung unter %1</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>A dot for each shader of the table, which has the same figures.</source>
        <translation>Ein Punkt für jeden Shader der Tabelle, die dieselben Zahlen enthält.</translation>
    </message>
</context>
<context>
    <name>passlens::CheckBar</name>
    <message>
        <source>First Wrong Step</source>
        <translation>Erster falscher Schritt</translation>
    </message>
    <message>
        <source>&amp;Find First Wrong Step</source>
        <translation>&amp;Ersten falschen Schritt suchen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Go to Wrong Step</source>
        <translation>&amp;Zum falschen Schritt</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Looking for a wrong step…</source>
        <translation>Falscher Schritt wird gesucht…</translation>
    </message>
    <message>
        <source>Every step runs on your inputs, and then on seeded ones.</source>
        <translation>Jeder Schritt läuft mit Ihren Eingaben und dann mit solchen, die aus Seeds erzeugt sind.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The search for a wrong step did not finish.</source>
        <translation>Die Suche nach einem falschen Schritt wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Nothing was compared:</source>
        <translation>Es wurde nichts verglichen:</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>With the inputs of seed %1, %2.</source>
        <translation>Mit den Eingaben aus Seed %1 gilt: %2.</translation>
    </message>
    <message>
        <source>After it, %1.</source>
        <translation>Danach gilt: %1.</translation>
    </message>
    <message>
        <source>The first value that differs is “%1”, at %2: expected %3, observed %4.</source>
        <translation>Der erste abweichende Wert ist „%1“, bei %2: erwartet %3, beobachtet %4.</translation>
    </message>
    <message>
        <source>✗ %1 is the first wrong step (%2, step %3).</source>
        <translation>✗ %1 ist der erste falsche Schritt (%2, Schritt %3).</translation>
    </message>
    <message>
        <source>The shader wrote no value that could be compared.</source>
        <translation>Der Shader hat keinen Wert geschrieben, der sich vergleichen ließe.</translation>
    </message>
    <message>
        <source>%L1 values agree across %2 versions of the code.</source>
        <translation>%L1 Werte stimmen in %2 Fassungen des Codes überein.</translation>
    </message>
    <message>
        <source>Left out as undefined, ill-conditioned or out of budget: %L1.</source>
        <translation>Ausgelassen, weil undefiniert, schlecht konditioniert oder über dem Budget: %L1.</translation>
    </message>
    <message>
        <source>Invocations that ran out of budget: %L1.</source>
        <translation>Invokationen, die ihr Budget erschöpft haben: %L1.</translation>
    </message>
    <message>
        <source>The compilation stopped early, and Problems says why.</source>
        <translation>Die Kompilierung endete vorzeitig; der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>After %1 (%2, step %3), a loop no longer ends.</source>
        <translation>Nach %1 (%2, Schritt %3) endet eine Schleife nicht mehr.</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>Es wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>✓ No wrong step was found.</source>
        <translation>✓ Kein falscher Schritt gefunden.</translation>
    </message>
</context>
<context>
    <name>passlens::CodeView</name>
    <message>
        <source>first wrong value</source>
        <translation>erster falscher Wert</translation>
    </message>
    <message>
        <source>expected %1, observed %2</source>
        <translation>erwartet %1, beobachtet %2</translation>
    </message>
    <message>
        <source>⋯ %1 unchanged lines</source>
        <translation>⋯ %1 unveränderte Zeilen</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>Its id is %1. History, Search, Problems and Edit IR call it that.</source>
        <translation>Die ID ist %1. Sie wird in „Verlauf“, „Suche“, „Probleme“ und „IR bearbeiten“ verwendet.</translation>
    </message>
</context>
<context>
    <name>passlens::CodeWidget</name>
    <message>
        <source>There is no help for this line. Opcodes of the IR, TGSI and Intel code have it.</source>
        <translation>Zu dieser Zeile gibt es keine Hilfe. Es gibt sie zu Opcodes in IR, TGSI und Intel-Code.</translation>
    </message>
</context>
<context>
    <name>passlens::CommandPalette</name>
    <message>
        <source>Type a command, an example or a step</source>
        <translation>Befehl, Beispiel oder Schritt eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Go to Step %1</source>
        <translation>Zum Schritt %1</translation>
    </message>
</context>
<context>
    <name>passlens::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compared stages</source>
        <translation>Verglichene Stufen</translation>
    </message>
    <message>
        <source>Previous difference (Shift+F7)</source>
        <translation>Vorheriger Unterschied (Umschalt+F7)</translation>
    </message>
    <message>
        <source>Next difference (F7)</source>
        <translation>Nächster Unterschied (F7)</translation>
    </message>
    <message>
        <source>Code of the left side</source>
        <translation>Code der linken Seite</translation>
    </message>
    <message>
        <source>Code of the right side</source>
        <translation>Code der rechten Seite</translation>
    </message>
    <message>
        <source>This is the last good comparison. %1</source>
        <translation>Dies ist der letzte gültige Vergleich. %1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>No code: this side was refused before it got here.</source>
        <translation>Kein Code: Diese Seite wurde abgelehnt, bevor sie hierher kam.</translation>
    </message>
    <message>
        <source>This side has no such stage.</source>
        <translation>Diese Seite hat keine solche Stufe.</translation>
    </message>
    <message>
        <source>After %1, which only %2 runs</source>
        <translation>Nach %1, das nur %2 ausführt</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>After %1 and %2</source>
        <translation>Nach %1 und %2</translation>
    </message>
    <message>
        <source>two languages, aligned by operation</source>
        <translation>zwei Sprachen, nach Operation ausgerichtet</translation>
    </message>
    <message>
        <source>two languages, aligned by source line</source>
        <translation>zwei Sprachen, nach Quelltextzeile ausgerichtet</translation>
    </message>
    <message>
        <source>only one side has code</source>
        <translation>nur eine Seite hat Code</translation>
    </message>
    <message>
        <source>the same on both sides</source>
        <translation>auf beiden Seiten gleich</translation>
    </message>
    <message>
        <source>difference %1 of %2</source>
        <translation>Unterschied %1 von %2</translation>
    </message>
    <message>
        <source>1 difference</source>
        <translation>1 Unterschied</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 Unterschiede</translation>
    </message>
</context>
<context>
    <name>passlens::CompareSession</name>
    <message>
        <source>Cancelled. F5 compares again.</source>
        <translation>Abgebrochen. F5 vergleicht erneut.</translation>
    </message>
</context>
<context>
    <name>passlens::CorpusWindow</name>
    <message>
        <source>Corpus Report — PassLens</source>
        <translation>Korpusbericht — PassLens</translation>
    </message>
    <message>
        <source>Choose a folder of shaders, or a list that names the files of one pipeline on each line.
The report says which shaders the second profile helps, hurts, gains and loses.</source>
        <translation>Wählen Sie einen Ordner mit Shadern oder eine Liste, die in jeder Zeile die Dateien einer Pipeline nennt.
Der Bericht zeigt, welche Shader das zweite Profil verbessert, verschlechtert, hinzugewinnt und verliert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A list or a folder</source>
        <translation>Eine Liste oder ein Ordner</translation>
    </message>
    <message>
        <source>Sha&amp;ders</source>
        <translation>Sha&amp;der</translation>
    </message>
    <message>
        <source>&amp;List…</source>
        <translation>&amp;Liste…</translation>
    </message>
    <message>
        <source>Choose a List of Shaders</source>
        <translation>Liste von Shadern wählen</translation>
    </message>
    <message>
        <source>Lists (*.list *.txt);;All files (*)</source>
        <translation>Listen (*.list *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a Folder of Shaders</source>
        <translation>Ordner mit Shadern wählen</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Nach</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Choose a list or a folder first.</source>
        <translation>Wählen Sie zuerst eine Liste oder einen Ordner.</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>%L1 of %L2 pipelines</source>
        <translation>%L1 von %L2 Pipelines</translation>
    </message>
    <message>
        <source>Compiling: %1. Esc cancels.</source>
        <translation>Kompilierung läuft: %1. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Finding the shaders…</source>
        <translation>Shader werden gesucht…</translation>
    </message>
    <message>
        <source>Cancelled after %1. The figures are of those alone.</source>
        <translation>Abgebrochen nach %1. Die Zahlen gelten nur für diese.</translation>
    </message>
    <message>
        <source>Done: %1 in %2, from %3 to %4</source>
        <translation>Fertig: %1 in %2, von %3 nach %4</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>passlens::DifferingKeysPanel</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>What it does alone</source>
        <translation>Wirkung für sich allein</translation>
    </message>
    <message>
        <source>The %1 stage differs from %2 on.</source>
        <translation>Die Stufe %1 unterscheidet sich ab %2.</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>The two sides agree in every key.</source>
        <translation>Die beiden Seiten stimmen in jedem Schlüssel überein.</translation>
    </message>
    <message>
        <source>1 key differs</source>
        <translation>1 Schlüssel weicht ab</translation>
    </message>
    <message>
        <source>%1 keys differ, %2 with an effect here</source>
        <translation>%1 Schlüssel weichen ab, %2 hier mit Wirkung</translation>
    </message>
</context>
<context>
    <name>passlens::Docks</name>
    <message>
        <source>Maximise or restore (F11)</source>
        <translation>Maximieren oder wiederherstellen (F11)</translation>
    </message>
</context>
<context>
    <name>passlens::DriverDialog</name>
    <message>
        <source>%1, a debug build: it shows every pass.</source>
        <translation>%1, ein Debug-Build: Er zeigt jeden Pass.</translation>
    </message>
    <message>
        <source>%1, a release build: it shows NIR at three points.</source>
        <translation>%1, ein Release-Build: Er zeigt NIR an drei Stellen.</translation>
    </message>
    <message>
        <source>Mesa Driver</source>
        <translation>Mesa-Treiber</translation>
    </message>
    <message>
        <source>The Mesa profiles run Mesa&apos;s Intel Vulkan driver on a mock GPU. To run a build of your own, give its folder, its library or its ICD manifest. A debug build shows every pass.</source>
        <translation>Die Mesa-Profile führen Mesas Vulkan-Treiber für Intel auf einer vorgetäuschten GPU aus. Um einen eigenen Build zu verwenden, geben Sie seinen Ordner, seine Bibliothek oder sein ICD-Manifest an. Ein Debug-Build zeigt jeden Pass.</translation>
    </message>
    <message>
        <source>Path of the driver</source>
        <translation>Pfad des Treibers</translation>
    </message>
    <message>
        <source>The installed driver</source>
        <translation>Der installierte Treiber</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>O&amp;rdner…</translation>
    </message>
    <message>
        <source>Choose a Build of Mesa</source>
        <translation>Mesa-Build wählen</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>Choose a Driver</source>
        <translation>Treiber wählen</translation>
    </message>
    <message>
        <source>Drivers and manifests (*.so *.json);;All files (*)</source>
        <translation>Treiber und Manifeste (*.so *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Try</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>Test läuft…</translation>
    </message>
</context>
<context>
    <name>passlens::EntryFinder</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>passlens::ExampleNote</name>
    <message>
        <source>About This Example</source>
        <translation>Über dieses Beispiel</translation>
    </message>
    <message>
        <source>About This E&amp;xample</source>
        <translation>Über dieses Beis&amp;piel</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Hide (F1)</source>
        <translation>Ausblenden (F1)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>passlens::Exporter</name>
    <message>
        <source>&amp;Web Page…</source>
        <translation>&amp;Webseite…</translation>
    </message>
    <message>
        <source>Graph as &amp;SVG…</source>
        <translation>Graph als &amp;SVG…</translation>
    </message>
    <message>
        <source>Graph as &amp;PNG…</source>
        <translation>Graph als &amp;PNG…</translation>
    </message>
    <message>
        <source>Graph for &amp;Graphviz…</source>
        <translation>Graph für &amp;Graphviz…</translation>
    </message>
    <message>
        <source>&amp;Listing…</source>
        <translation>&amp;Listing…</translation>
    </message>
    <message>
        <source>&amp;Diff…</source>
        <translation>&amp;Diff…</translation>
    </message>
    <message>
        <source>&amp;Assembly…</source>
        <translation>&amp;Assemblercode…</translation>
    </message>
    <message>
        <source>There is no finished compilation to export.</source>
        <translation>Es gibt keine abgeschlossene Kompilierung zum Exportieren.</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation>Es gibt keinen Graphen zum Exportieren.</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot)</source>
        <translation>Graphviz-Dateien (*.dot)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG.</source>
        <translation>Dieser Graph ist zu groß, um als PNG lesbar zu sein. Exportieren Sie ihn als SVG.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>There is no listing to export, because no step is shown.</source>
        <translation>Es gibt kein Listing zum Exportieren, weil kein Schritt angezeigt wird.</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>There is no diff to export. It needs a pinned or an earlier step in the same language and SIMD width.</source>
        <translation>Es gibt kein Diff zum Exportieren. Dazu ist ein angehefteter oder früherer Schritt mit derselben Sprache und SIMD-Breite nötig.</translation>
    </message>
    <message>
        <source>Diffs (*.diff)</source>
        <translation>Diffs (*.diff)</translation>
    </message>
    <message>
        <source>There is no diff to export. Both sides need code in the same language.</source>
        <translation>Es gibt kein Diff zum Exportieren. Beide Seiten brauchen Code in derselben Sprache.</translation>
    </message>
    <message>
        <source>There is no assembly to export, because the shader did not get that far.</source>
        <translation>Es gibt keinen Assemblercode zum Exportieren, weil der Shader nicht so weit gekommen ist.</translation>
    </message>
    <message>
        <source>TGSI files (*.tgsi)</source>
        <translation>TGSI-Dateien (*.tgsi)</translation>
    </message>
    <message>
        <source>Assembly files (*.asm)</source>
        <translation>Assemblerdateien (*.asm)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>„%1“ wird exportiert…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>„%1“ wurde exportiert.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>“%1” is still being exported. Quit without it?</source>
        <translation>„%1“ wird noch exportiert. Trotzdem beenden?</translation>
    </message>
</context>
<context>
    <name>passlens::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>passlens::FlowView</name>
    <message>
        <source>%1 does not say exactly what each line reads and writes.</source>
        <translation>%1 gibt nicht genau an, was jede Zeile liest und schreibt.</translation>
    </message>
    <message>
        <source>Click a value to see what it is computed from, and what uses it.</source>
        <translation>Klicken Sie auf einen Wert, um zu sehen, woraus er berechnet und wo er verwendet wird.</translation>
    </message>
    <message>
        <source>nearest sources: %1</source>
        <translation>nächste Quellen: %1</translation>
    </message>
    <message>
        <source>sources: %1</source>
        <translation>Quellen: %1</translation>
    </message>
    <message>
        <source>%1 · users left out: %2</source>
        <translation>%1 · ausgelassene Verwender: %2</translation>
    </message>
</context>
<context>
    <name>passlens::FollowerPanel</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>passlens::GraphCanvas</name>
    <message>
        <source>Laying out the graph…</source>
        <translation>Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>The step&apos;s code as boxes joined by arrows. The IR panel has the same code as text.</source>
        <translation>Der Code des Schritts als Kästen, die durch Pfeile verbunden sind. Der Bereich „IR“ zeigt denselben Code als Text.</translation>
    </message>
</context>
<context>
    <name>passlens::GraphLayouter</name>
    <message>
        <source>The graph needs the program “dot”, which could not be started. Install Graphviz.</source>
        <translation>Der Graph braucht das Programm „dot“, das sich nicht starten ließ. Installieren Sie Graphviz.</translation>
    </message>
    <message>
        <source>Graphviz gave no layout. %1</source>
        <translation>Graphviz hat kein Layout geliefert. %1</translation>
    </message>
    <message>
        <source>Graphviz did not lay out this graph within %1 seconds.</source>
        <translation>Graphviz hat diesen Graphen nicht innerhalb von %1 Sekunden angeordnet.</translation>
    </message>
</context>
<context>
    <name>passlens::GraphPanel</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation>Alt+-</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Alt+=</source>
        <translation>Alt+=</translation>
    </message>
    <message>
        <source>Alt++</source>
        <translation>Alt++</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Alt+9</source>
        <translation>Alt+9</translation>
    </message>
    <message>
        <source>&amp;Readable Zoom</source>
        <translation>&amp;Lesbare Größe</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>&amp;Next Block</source>
        <translation>&amp;Nächster Block</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Previous Block</source>
        <translation>&amp;Vorheriger Block</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Control Flow</source>
        <translation>K&amp;ontrollfluss</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>&amp;Data Flow</source>
        <translation>&amp;Datenfluss</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>Datenfluss</translation>
    </message>
    <message>
        <source>1 block</source>
        <translation>1 Block</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 Blöcke</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Dominator &amp;Tree</source>
        <translation>Dominator&amp;baum</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>Do&amp;minators</source>
        <translation>Do&amp;minatoren</translation>
    </message>
    <message>
        <source>Ctrl+G, D</source>
        <translation>Ctrl+G, D</translation>
    </message>
    <message>
        <source>Dominance Fronti&amp;er</source>
        <translation>Dominanzgren&amp;ze</translation>
    </message>
    <message>
        <source>Ctrl+G, F</source>
        <translation>Ctrl+G, F</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>&amp;Schleifen</translation>
    </message>
    <message>
        <source>Ctrl+G, L</source>
        <translation>Ctrl+G, L</translation>
    </message>
    <message>
        <source>Live &amp;Values</source>
        <translation>Lebendige &amp;Werte</translation>
    </message>
    <message>
        <source>Ctrl+G, V</source>
        <translation>Ctrl+G, V</translation>
    </message>
    <message>
        <source>Diver&amp;gence</source>
        <translation>D&amp;ivergenz</translation>
    </message>
    <message>
        <source>Ctrl+G, I</source>
        <translation>Ctrl+G, I</translation>
    </message>
    <message>
        <source>Dominator tree</source>
        <translation>Dominatorbaum</translation>
    </message>
    <message>
        <source>&amp;Blocks Without Code</source>
        <translation>Blöcke ohne &amp;Code</translation>
    </message>
    <message>
        <source>Ctrl+G, B</source>
        <translation>Ctrl+G, B</translation>
    </message>
    <message>
        <source>Fold Large Grap&amp;hs</source>
        <translation>Große Gr&amp;aphen einklappen</translation>
    </message>
    <message>
        <source>Ctrl+G, R</source>
        <translation>Ctrl+G, R</translation>
    </message>
</context>
<context>
    <name>passlens::GraphView</name>
    <message>
        <source>Source text has no blocks. The graph begins with the SPIR-V.</source>
        <translation>Quelltext hat keine Blöcke. Der Graph beginnt mit dem SPIR-V.</translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation>Dieser Schritt hat keine Blöcke.</translation>
    </message>
    <message>
        <source>No graph yet.</source>
        <translation>Noch kein Graph.</translation>
    </message>
</context>
<context>
    <name>passlens::HistoryModel</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n more</source>
        <translation>
            <numerusform>⋯ %n weiterer</numerusform>
            <numerusform>⋯ %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Step %1, %2 · %3</source>
        <translation>Schritt %1, %2 · %3</translation>
    </message>
    <message>
        <source>This is your rule. Click to see it in the pipeline.</source>
        <translation>Dies ist Ihre Regel. Klicken Sie, um sie in der Pipeline zu sehen.</translation>
    </message>
</context>
<context>
    <name>passlens::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Mesa does not say which source line its code came from. Click a line of that code.</source>
        <translation>Mesa gibt nicht an, aus welcher Quelltextzeile sein Code stammt. Klicken Sie auf eine Zeile dieses Codes.</translation>
    </message>
    <message>
        <source>Line %1 has no code at this step.</source>
        <translation>Zeile %1 hat in diesem Schritt keinen Code.</translation>
    </message>
    <message>
        <source>Click a value or an instruction to see where it came from and what became of it.</source>
        <translation>Klicken Sie auf einen Wert oder Befehl, um zu sehen, woher er kommt und was aus ihm wird.</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Schritte werden gelesen…</translation>
    </message>
    <message>
        <source>History of the instruction</source>
        <translation>Verlauf des Befehls</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Verlauf von %1</translation>
    </message>
    <message>
        <source>picked after %1</source>
        <translation>gewählt nach %1</translation>
    </message>
    <message>
        <source>These are the IR&apos;s own ids, which last from step to step.</source>
        <translation>Dies sind die eigenen IDs der IR, die von Schritt zu Schritt erhalten bleiben.</translation>
    </message>
</context>
<context>
    <name>passlens::InputsPanel</name>
    <message>
        <source>The picture is 1 to %1 pixels wide.</source>
        <translation>Das Bild ist 1 bis %1 Pixel breit.</translation>
    </message>
    <message>
        <source>Give up to three counts, for 1 to %1 workgroups in all.</source>
        <translation>Geben Sie bis zu drei Anzahlen an, für insgesamt 1 bis %1 Arbeitsgruppen.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter inputs</source>
        <translation>Eingaben filtern</translation>
    </message>
    <message>
        <source>Reset All Inputs</source>
        <translation>Alle Eingaben zurücksetzen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Attributes, at each of four corners</source>
        <translation>Attribute, an jeder der vier Ecken</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation>Es gibt nichts auszuführen: %1.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 inputs. The filter finds the others.</source>
        <translation>Dies sind die ersten %1 von %2 Eingaben. Der Filter findet die übrigen.</translation>
    </message>
    <message>
        <source>No input has such a name.</source>
        <translation>Keine Eingabe hat einen solchen Namen.</translation>
    </message>
    <message>
        <source>This test has no inputs.</source>
        <translation>Dieser Test hat keine Eingaben.</translation>
    </message>
    <message>
        <source>The inputs appear here once the source compiles.</source>
        <translation>Die Eingaben erscheinen hier, sobald sich der Quelltext kompilieren lässt.</translation>
    </message>
    <message>
        <source>The test&apos;s commands set these. A value that you give takes their place.</source>
        <translation>Die Kommandos des Tests setzen diese Eingaben. Ein Wert, den Sie angeben, hat Vorrang.</translation>
    </message>
    <message>
        <source>One value.</source>
        <translation>Ein Wert.</translation>
    </message>
    <message>
        <source>Up to %L1 values, parted by spaces or commas. Fewer are repeated. A matrix goes column by column.</source>
        <translation>Bis zu %L1 Werte, durch Leerzeichen oder Kommas getrennt. Sind es weniger, werden sie wiederholt. Eine Matrix wird spaltenweise angegeben.</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>The width and the height of the picture.</source>
        <translation>Breite und Höhe des Bilds.</translation>
    </message>
    <message>
        <source>Workgroups</source>
        <translation>Arbeitsgruppen</translation>
    </message>
    <message>
        <source>x y z</source>
        <translation>x y z</translation>
    </message>
    <message>
        <source>How many are dispatched in each direction.</source>
        <translation>Wie viele in jeder Richtung gestartet werden.</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standardwert</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation>Wie vom Test gesetzt</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Textur wählen</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>reading an image…</source>
        <translation>Bild wird gelesen…</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>%1 bearbeitet</translation>
    </message>
</context>
<context>
    <name>passlens::IrEditPanel</name>
    <message>
        <source>Edit IR</source>
        <translation>IR bearbeiten</translation>
    </message>
    <message>
        <source>IR to edit</source>
        <translation>Zu bearbeitende IR</translation>
    </message>
    <message>
        <source>Errors in the IR</source>
        <translation>Fehler in der IR</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Open Edit of the IR</source>
        <translation>O&amp;ffene IR-Bearbeitung entfernen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+I</source>
        <translation>Ctrl+Alt+Shift+I</translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation>IR-Bearbeitung entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Save the Open Edit of the IR As…</source>
        <translation>Offene IR-Bearbeitung speichern unter…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+S</source>
        <translation>Ctrl+Alt+Shift+S</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Edit of the IR</source>
        <translation>IR-Bearbeitung</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>Choose a step of the IR, and then Edit the IR After This Step (Ctrl+Shift+I).</source>
        <translation>Wählen Sie einen Schritt der IR und dann „IR nach diesem Schritt bearbeiten“ (Strg+Umschalt+I).</translation>
    </message>
    <message>
        <source>This text has an error. The last valid one stays in force.</source>
        <translation>Dieser Text enthält einen Fehler. Der letzte gültige bleibt in Kraft.</translation>
    </message>
    <message>
        <source>This step no longer runs, so your text has no effect. It is kept, and applies again when the step is back.</source>
        <translation>Dieser Schritt läuft nicht mehr, daher hat Ihr Text keine Wirkung. Er bleibt erhalten und gilt wieder, sobald der Schritt zurück ist.</translation>
    </message>
    <message>
        <source>The step has changed since you began. Your text still takes its place, and hides that change. Remove starts again from the new text.</source>
        <translation>Der Schritt hat sich geändert, seit Sie begonnen haben. Ihr Text tritt weiterhin an seine Stelle und verdeckt diese Änderung. Mit „Entfernen“ beginnen Sie beim neuen Text von vorn.</translation>
    </message>
    <message>
        <source>Your text takes the place of this step&apos;s IR. The step edit_ir shows what you changed.</source>
        <translation>Ihr Text tritt an die Stelle der IR dieses Schritts. Der Schritt edit_ir zeigt, was Sie geändert haben.</translation>
    </message>
    <message>
        <source>Change the text, and the later steps and the preview follow as you type.</source>
        <translation>Ändern Sie den Text; die späteren Schritte und die Vorschau folgen schon beim Tippen.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>This text has the IR&apos;s own ids, and not the dense numbers.</source>
        <translation>Dieser Text enthält die eigenen IDs der IR, nicht die lückenlosen Nummern.</translation>
    </message>
</context>
<context>
    <name>passlens::IrPanel</name>
    <message>
        <source>all analyses</source>
        <translation>alle Analysen</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>Erhalten: %1</translation>
    </message>
    <message>
        <source>Invalidated: %1</source>
        <translation>Invalidiert: %1</translation>
    </message>
    <message>
        <source>Computed: %1</source>
        <translation>Berechnet: %1</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>&amp;Listing</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Diff</source>
        <translation>&amp;Diff</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Previous C&amp;hange</source>
        <translation>Vorher&amp;ige Änderung</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Next &amp;Change</source>
        <translation>Nächs&amp;te Änderung</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>F&amp;old Unchanged Lines</source>
        <translation>&amp;Unveränderte Zeilen einklappen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>Lange &amp;Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Pin Step to Co&amp;mpare With</source>
        <translation>Schritt zum Vergleich an&amp;heften</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Blame Gutter</source>
        <translation>Bla&amp;me-Spalte</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Dim What the Selection Does Not Depend &amp;On</source>
        <translation>&amp;Abblenden, wovon die Auswahl nicht abhängt</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Pinned. Other steps are now compared with this one.</source>
        <translation>Angeheftet. Andere Schritte werden nun mit diesem verglichen.</translation>
    </message>
    <message>
        <source>The first step.</source>
        <translation>Der erste Schritt.</translation>
    </message>
    <message>
        <source>pinned %1</source>
        <translation>%1 (angeheftet)</translation>
    </message>
    <message>
        <source>The pinned step is %1. Side by Side shows both.</source>
        <translation>Der angeheftete Schritt ist %1. „Nebeneinander“ zeigt beide.</translation>
    </message>
    <message>
        <source>Translated from %1. Side by Side shows both.</source>
        <translation>Übersetzt aus %1. „Nebeneinander“ zeigt beide.</translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation>Keine Änderung seit %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>The newest compile failed, so this is the last good result.</source>
        <translation>Die neueste Kompilierung ist fehlgeschlagen, daher ist dies das letzte gültige Ergebnis.</translation>
    </message>
    <message>
        <source>The code appears here once the source compiles.</source>
        <translation>Der Code erscheint hier, sobald sich der Quelltext kompilieren lässt.</translation>
    </message>
    <message>
        <source>Number &amp;Values Densely</source>
        <translation>&amp;Werte lückenlos nummerieren</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Caret</source>
        <translation>Wort am &amp;Cursor erklären</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>dense</source>
        <extracomment>After the title, where there is little room: the values are numbered densely.</extracomment>
        <translation>lückenlos</translation>
    </message>
    <message>
        <source>ids, as in the validator&apos;s findings</source>
        <translation>IDs, wie in den Meldungen des Validators</translation>
    </message>
</context>
<context>
    <name>passlens::IrTexts</name>
    <message>
        <source>Save your edit of the %1 shader&apos;s IR after %2?</source>
        <translation>Ihre Bearbeitung der IR des %1-Shaders nach %2 speichern?</translation>
    </message>
    <message>
        <source>Save IR As</source>
        <translation>IR speichern unter</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
</context>
<context>
    <name>passlens::KeyList</name>
    <message>
        <source>No key of this part passes the filter.</source>
        <translation>Kein Schlüssel dieses Teils passt zum Filter.</translation>
    </message>
    <message>
        <source>What the driver accepts · %1 is in use</source>
        <translation>Was der Treiber akzeptiert · %1 wird verwendet</translation>
    </message>
    <message>
        <source>What the hardware has</source>
        <translation>Was die Hardware hat</translation>
    </message>
    <message>
        <source>Advertised SPIR-V extensions</source>
        <translation>Angebotene SPIR-V-Erweiterungen</translation>
    </message>
    <message>
        <source>OpenGL advertises none, since it takes SPIR-V only from gl_version 3.3.</source>
        <translation>OpenGL bietet keine an, da es SPIR-V erst ab gl_version 3.3 annimmt.</translation>
    </message>
    <message>
        <source>The list is derived from the keys above.</source>
        <translation>Die Liste ergibt sich aus den obigen Schlüsseln.</translation>
    </message>
</context>
<context>
    <name>passlens::KeyRow</name>
    <message>
        <source>In SPIR-V: %1</source>
        <translation>In SPIR-V: %1</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>Vorher: %1.</translation>
    </message>
</context>
<context>
    <name>passlens::LearnMenu</name>
    <message>
        <source>&amp;Open a Lesson of Your Own…</source>
        <translation>&amp;Eigene Lektion öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+O</source>
        <translation>Ctrl+Alt+Shift+O</translation>
    </message>
    <message>
        <source>C&amp;lose the Lesson</source>
        <translation>Lektion &amp;schließen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+W</source>
        <translation>Ctrl+Alt+W</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>Lektionen (*.md)</translation>
    </message>
</context>
<context>
    <name>passlens::LessonGuide</name>
    <message>
        <source>There is no example “%1”.</source>
        <translation>Es gibt kein Beispiel „%1“.</translation>
    </message>
    <message>
        <source>the lesson&apos;s edits</source>
        <translation>Bearbeitungen der Lektion</translation>
    </message>
    <message>
        <source>There is no panel “%1”.</source>
        <translation>Es gibt keinen Bereich „%1“.</translation>
    </message>
    <message>
        <source>The shader does not compile.</source>
        <translation>Der Shader lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>There is no step “%1”.</source>
        <translation>Es gibt keinen Schritt „%1“.</translation>
    </message>
    <message>
        <source>This step has no line with “%1”.</source>
        <translation>Dieser Schritt hat keine Zeile mit „%1“.</translation>
    </message>
    <message>
        <source>%1 If you have changed something, the link above that opens the shader starts afresh.</source>
        <translation>%1 Falls Sie etwas geändert haben, können Sie mit dem Link weiter oben, der den Shader öffnet, neu beginnen.</translation>
    </message>
    <message>
        <source>A lesson cannot open a session, since its links say how the shader is compiled.</source>
        <translation>Eine Lektion kann keine Sitzung öffnen, da ihre Links festlegen, wie der Shader kompiliert wird.</translation>
    </message>
</context>
<context>
    <name>passlens::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>Follow the P&amp;revious Link</source>
        <translation>Vo&amp;rherigem Link folgen</translation>
    </message>
    <message>
        <source>Alt+K</source>
        <translation>Alt+K</translation>
    </message>
    <message>
        <source>&amp;Follow the Next Link</source>
        <translation>Nächstem &amp;Link folgen</translation>
    </message>
    <message>
        <source>Alt+J</source>
        <translation>Alt+J</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>&amp;Vorherige Lektion</translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgUp</source>
        <translation>Ctrl+Alt+PgUp</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgDown</source>
        <translation>Ctrl+Alt+PgDown</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>passlens::LessonView</name>
    <message>
        <source>Text of the lesson</source>
        <translation>Text der Lektion</translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangeChart</name>
    <message>
        <source>Live ranges</source>
        <translation>Lebensspannen</translation>
    </message>
    <message>
        <source>%1 · instructions spanned: %2</source>
        <translation>%1 · überspannte Befehle: %2</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Zuerst: %1</translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation>Zuletzt: %1</translation>
    </message>
    <message>
        <source>live</source>
        <translation>leb.</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenze %1</translation>
    </message>
    <message>
        <source>payload</source>
        <translation>Payload</translation>
    </message>
    <message>
        <source>%1 payload</source>
        <translation>%1 Payload</translation>
    </message>
    <message>
        <source>A bar for each value, from where a register receives it to its last use. The arrow keys go from bar to bar.</source>
        <translation>Ein Balken für jeden Wert, von der Stelle, an der ein Register ihn erhält, bis zu seiner letzten Verwendung. Die Pfeiltasten führen von Balken zu Balken.</translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangesPanel</name>
    <message>
        <source>Live ranges</source>
        <translation>Lebensspannen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out of Live Ranges</source>
        <translation>Lebensspannen ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+[</source>
        <translation>Ctrl+Alt+[</translation>
    </message>
    <message>
        <source>Zoom &amp;Into Live Ranges</source>
        <translation>Lebensspannen ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+]</source>
        <translation>Ctrl+Alt+]</translation>
    </message>
    <message>
        <source>&amp;Fit Live Ranges, or Restore</source>
        <translation>Lebensspannen &amp;einpassen oder wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+9</source>
        <translation>Ctrl+Alt+9</translation>
    </message>
    <message>
        <source>This back end has no register file. Choose an Intel profile.</source>
        <translation>Dieses Backend hat keinen Registersatz. Wählen Sie ein Intel-Profil.</translation>
    </message>
    <message>
        <source>Live ranges need Mesa&apos;s assembly, for a GPU up to Gen12.</source>
        <translation>Lebensspannen brauchen Mesas Assemblercode, für eine GPU bis Gen12.</translation>
    </message>
    <message>
        <source>No machine code yet.</source>
        <translation>Noch kein Maschinencode.</translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation>%1 · nach %2</translation>
    </message>
    <message>
        <source>%1 · virtual, after %2</source>
        <translation>%1 · virtuell, nach %2</translation>
    </message>
</context>
<context>
    <name>passlens::LogMode</name>
    <message>
        <source>Another &amp;Log…</source>
        <translation>Anderes &amp;Log…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Compare With Another Log</source>
        <translation>Mit anderem Log vergleichen</translation>
    </message>
    <message>
        <source>A log has no binding table. Its resources are among the declarations of its NIR.</source>
        <translation>Ein Log hat keine Binding-Tabelle. Seine Ressourcen stehen unter den Deklarationen seiner NIR.</translation>
    </message>
    <message>
        <source>A log shows what Mesa has compiled already, so no option applies to it.</source>
        <translation>Ein Log zeigt, was Mesa bereits kompiliert hat, daher gilt dafür keine Option.</translation>
    </message>
    <message>
        <source>A log has no profile. The driver that printed it decided what the hardware has.</source>
        <translation>Ein Log hat kein Profil. Der Treiber, von dem es stammt, hat entschieden, was die Hardware hat.</translation>
    </message>
    <message>
        <source>A log has no source to compile for each profile.</source>
        <translation>Ein Log hat keinen Quelltext, der sich für jedes Profil kompilieren ließe.</translation>
    </message>
    <message>
        <source>The NIR in a log can be read, but not edited.</source>
        <translation>Die NIR in einem Log lässt sich lesen, aber nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Two logs show where they differ, but not why.</source>
        <translation>Zwei Logs zeigen, wo sie sich unterscheiden, aber nicht, warum.</translation>
    </message>
</context>
<context>
    <name>passlens::LogSaver</name>
    <message>
        <source>Save Mesa&apos;s &amp;Log As…</source>
        <translation>Mesa-&amp;Log speichern unter…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+L</source>
        <translation>Ctrl+Alt+Shift+L</translation>
    </message>
    <message>
        <source>Save Mesa&apos;s Log</source>
        <translation>Mesa-Log speichern</translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (*.log);;All files (*)</source>
        <translation>Mesa-Logs (*.log);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver printed nothing this time, so no log was saved.</source>
        <translation>Mesas Treiber hat diesmal nichts ausgegeben, daher wurde kein Log gespeichert.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Mesa&apos;s log is still being recorded. Quit without it?</source>
        <translation>Mesas Log wird noch aufgezeichnet. Trotzdem beenden?</translation>
    </message>
</context>
<context>
    <name>passlens::MainWindow</name>
    <message>
        <source>%1[*] — PassLens</source>
        <translation>%1[*] — PassLens</translation>
    </message>
    <message>
        <source>Your changes to a profile are in no file. Discard them?</source>
        <translation>Ihre Änderungen an einem Profil stehen in keiner Datei. Verwerfen?</translation>
    </message>
</context>
<context>
    <name>passlens::MatrixPanel</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>&amp;Use This Row&apos;s Profile</source>
        <translation>&amp;Profil dieser Zeile verwenden</translation>
    </message>
    <message>
        <source>&amp;Compare With This Row</source>
        <translation>Mit dieser &amp;Zeile vergleichen</translation>
    </message>
    <message>
        <source>&amp;Include Mesa in the Matrix</source>
        <translation>Mesa in die Matri&amp;x aufnehmen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+M</source>
        <translation>Ctrl+Alt+Shift+M</translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Also run Mesa&apos;s driver for each of its profiles</source>
        <translation>Auch Mesas Treiber für jedes seiner Profile ausführen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare with this row&apos;s profile (Enter, or a double click)</source>
        <translation>Mit dem Profil dieser Zeile vergleichen (Eingabe oder Doppelklick)</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation>Es wurde noch nichts kompiliert.</translation>
    </message>
    <message>
        <source>Compiling for every profile…</source>
        <translation>Wird für jedes Profil kompiliert…</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>wird kompiliert…</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Alle Stufen</translation>
    </message>
</context>
<context>
    <name>passlens::Menus</name>
    <message>
        <source>&amp;Assembly</source>
        <translation>Asse&amp;mbler</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Dat&amp;ei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>A&amp;lle speichern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Add File to &amp;Pipeline…</source>
        <translation>Datei zur &amp;Pipeline hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Close This File</source>
        <translation>Diese Datei s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Change Its S&amp;tage…</source>
        <translation>S&amp;tufe der Datei ändern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Bea&amp;rbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>W&amp;eitersuchen</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts su&amp;chen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Find in All &amp;Steps…</source>
        <translation>In allen Sc&amp;hritten suchen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Ctrl+Alt+2</source>
        <translation>Ctrl+Alt+2</translation>
    </message>
    <message>
        <source>Ctrl+Alt+3</source>
        <translation>Ctrl+Alt+3</translation>
    </message>
    <message>
        <source>Ctrl+Alt+4</source>
        <translation>Ctrl+Alt+4</translation>
    </message>
    <message>
        <source>Alt+T</source>
        <translation>Alt+T</translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation>Alt+Y</translation>
    </message>
    <message>
        <source>Alt+/</source>
        <translation>Alt+/</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation>Ctrl+Alt+E</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Panel</source>
        <translation>Bereich &amp;maximieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Hide Panel</source>
        <translation>Bereich &amp;ausblenden</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Shift+F11</source>
        <translation>Shift+F11</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation>&amp;Pipeline</translation>
    </message>
    <message>
        <source>E&amp;dit the Pipeline</source>
        <translation>Pipeline &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Pr&amp;ofile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>&amp;Compile Again</source>
        <translation>Neu &amp;kompilieren</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>C&amp;ancel Compiling</source>
        <translation>Kompilieren &amp;abbrechen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>La&amp;yout</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Standard</translation>
    </message>
    <message>
        <source>&amp;Debugging</source>
        <translation>&amp;Fehlersuche</translation>
    </message>
    <message>
        <source>Ctrl+F10</source>
        <translation>Ctrl+F10</translation>
    </message>
    <message>
        <source>&amp;Teaching</source>
        <translation>&amp;Lehre</translation>
    </message>
    <message>
        <source>Ctrl+F11</source>
        <translation>Ctrl+F11</translation>
    </message>
    <message>
        <source>&amp;Comparing</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation>Ctrl+F12</translation>
    </message>
</context>
<context>
    <name>passlens::OptionsPanel</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Patch-Größe</translation>
    </message>
    <message>
        <source>Unknown until the draw</source>
        <translation>Bis zum Zeichnen unbekannt</translation>
    </message>
    <message>
        <source>The vertices in each patch that is drawn (--patch-vertices).</source>
        <translation>Die Zahl der Vertices in jedem gezeichneten Patch (--patch-vertices).</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic is Vulkan, unless the program is valid only as OpenGL.</source>
        <translation>„Automatisch“ bedeutet Vulkan, außer das Programm ist nur als OpenGL gültig.</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>The function to compile (--entry).</source>
        <translation>Die zu kompilierende Funktion (--entry).</translation>
    </message>
    <message>
        <source>Entry point</source>
        <translation>Einstiegspunkt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Compiles only the entry point of this stage (--stage).</source>
        <translation>Kompiliert nur den Einstiegspunkt dieser Stufe (--stage).</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>NAME or NAME=VALUE, parted by spaces</source>
        <translation>NAME oder NAME=WERT, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Macros to define (-D). Put one that has spaces in quotes.</source>
        <translation>Zu definierende Makros (-D). Setzen Sie ein Makro mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Include-Ordner</translation>
    </message>
    <message>
        <source>Folders, parted by spaces</source>
        <translation>Ordner, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Where #include looks for files (-I). Put a folder that has spaces in quotes.</source>
        <translation>Wo #include nach Dateien sucht (-I). Setzen Sie einen Ordner mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A patch has 1 to %1 vertices. Leave this empty if that is unknown.</source>
        <translation>Ein Patch hat 1 bis %1 Vertices. Lassen Sie das Feld leer, wenn die Zahl unbekannt ist.</translation>
    </message>
    <message>
        <source>“%1” is not NAME or NAME=VALUE. Put a macro that has spaces in quotes.</source>
        <translation>„%1“ hat nicht die Form NAME oder NAME=WERT. Setzen Sie ein Makro mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a folder. Put a name that has spaces in quotes.</source>
        <translation>„%1“ ist kein Ordner. Setzen Sie einen Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Add an Include Folder</source>
        <translation>Include-Ordner hinzufügen</translation>
    </message>
    <message>
        <source>used %1</source>
        <translation>%1 verwendet</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Stage of %1</source>
        <translation>Stufe von %1</translation>
    </message>
    <message>
        <source>A specialisation constant (--spec). While this is empty it has its default.</source>
        <translation>Eine Spezialisierungskonstante (--spec). Solange das Feld leer ist, hat sie ihren Standardwert.</translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation>Konstante %1</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>No stage has this constant.</source>
        <translation>Keine Stufe hat diese Konstante.</translation>
    </message>
</context>
<context>
    <name>passlens::OutputModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (war %2)</translation>
    </message>
</context>
<context>
    <name>passlens::Panel</name>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>This is the last good result, from an earlier version of the source or the profile.</source>
        <translation>Dies ist das letzte gültige Ergebnis, aus einer früheren Fassung des Quelltexts oder des Profils.</translation>
    </message>
</context>
<context>
    <name>passlens::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>passlens::PipelineEditing</name>
    <message>
        <source>&amp;Edit the IR After This Step</source>
        <translation>&amp;IR nach diesem Schritt bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Copy as Command &amp;Line</source>
        <translation>Als Kommando&amp;zeile kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Copied a shell command that prints what is on screen.</source>
        <translation>Ein Shell-Kommando wurde kopiert, das ausgibt, was gerade zu sehen ist.</translation>
    </message>
    <message>
        <source>Beside the Original Pi&amp;peline</source>
        <translation>Neben der Origina&amp;l-Pipeline</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Beside original</source>
        <translation>Neben Original</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Pipeline (%1)</source>
        <translation>Pipeline (%1)</translation>
    </message>
    <message>
        <source>The rules that you have typed are in no file. Save them in a session?</source>
        <translation>Die Regeln, die Sie eingegeben haben, stehen in keiner Datei. In einer Sitzung speichern?</translation>
    </message>
    <message>
        <source>Discard the rule that you have begun to type?</source>
        <translation>Die angefangene Regel verwerfen?</translation>
    </message>
    <message>
        <source>the restored edits</source>
        <translation>die wiederhergestellten Bearbeitungen</translation>
    </message>
</context>
<context>
    <name>passlens::PipelinePanel</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>Was im Weg steht</translation>
    </message>
    <message>
        <source>&amp;Undo Edit</source>
        <translation>Bearbeitung &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Z</source>
        <translation>Ctrl+Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Redo Edit</source>
        <translation>Bearbeitung &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Y</source>
        <translation>Ctrl+Alt+Y</translation>
    </message>
    <message>
        <source>Reset &amp;All Edits</source>
        <translation>&amp;Alle Bearbeitungen zurücksetzen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Z</source>
        <translation>Ctrl+Alt+Shift+Z</translation>
    </message>
    <message>
        <source>Reset All Edits</source>
        <translation>Alle Bearbeitungen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Add a Ru&amp;le…</source>
        <translation>Re&amp;gel hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+R</source>
        <translation>Ctrl+Alt+R</translation>
    </message>
    <message>
        <source>&amp;Insert a Pass Below…</source>
        <translation>Pass &amp;darunter einfügen…</translation>
    </message>
    <message>
        <source>Ins</source>
        <translation>Ins</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach u&amp;nten</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>Re&amp;move This Edit</source>
        <translation>Diese &amp;Bearbeitung entfernen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Turn On or Off</source>
        <translation>&amp;Ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>&amp;Change, or Go to Its Step</source>
        <translation>Ändern oder &amp;zum Schritt gehen</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Return</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Turn &amp;Off This Step&apos;s Pass</source>
        <translation>Pass dieses Schritts a&amp;usschalten</translation>
    </message>
    <message>
        <source>Ctrl+Alt+K</source>
        <translation>Ctrl+Alt+K</translation>
    </message>
    <message>
        <source>Insert a Pass After This &amp;Step…</source>
        <translation>Pass nach diesem &amp;Schritt einfügen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+I</source>
        <translation>Ctrl+Alt+I</translation>
    </message>
    <message>
        <source>S&amp;how This Step in the Plan</source>
        <translation>Diesen Schritt im &amp;Plan zeigen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+G</source>
        <translation>Ctrl+Alt+G</translation>
    </message>
    <message>
        <source>Filter passes, options and rules</source>
        <translation>Pässe, Optionen und Regeln filtern</translation>
    </message>
    <message>
        <source>There is no plan to edit: under this profile Mesa&apos;s own driver compiles the shader.</source>
        <translation>Es gibt keinen Plan zu bearbeiten: Unter diesem Profil kompiliert Mesas eigener Treiber den Shader.</translation>
    </message>
    <message>
        <source>There is no plan to edit: this log shows what Mesa has done already.</source>
        <translation>Es gibt keinen Plan zu bearbeiten: Dieses Log zeigt, was Mesa bereits getan hat.</translation>
    </message>
    <message>
        <source>edits: %1</source>
        <translation>Bearbeitungen: %1</translation>
    </message>
    <message>
        <source>The pass joins the plan at the start of “%1”.</source>
        <translation>Der Pass kommt am Anfang von „%1“ in den Plan.</translation>
    </message>
    <message>
        <source>The pass joins the plan below %1.</source>
        <translation>Der Pass kommt unterhalb von %1 in den Plan.</translation>
    </message>
    <message>
        <source>The pass runs once in each stage, after %1.</source>
        <translation>Der Pass läuft in jeder Stufe einmal, nach %1.</translation>
    </message>
</context>
<context>
    <name>passlens::PlanTree</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>How many of its runs changed the code of this stage.</source>
        <translation>Wie viele seiner Läufe den Code dieser Stufe geändert haben.</translation>
    </message>
</context>
<context>
    <name>passlens::PreviewPanel</name>
    <message>
        <source>✓ The test passes, but it has no probe.</source>
        <translation>✓ Der Test ist bestanden, hat aber keine Probe.</translation>
    </message>
    <message>
        <source>✓ The test passes.</source>
        <translation>✓ Der Test ist bestanden.</translation>
    </message>
    <message>
        <source>The test is skipped: %1.</source>
        <translation>Der Test wird übersprungen: %1.</translation>
    </message>
    <message>
        <source>✗ The test fails at %1 of %2 probes.</source>
        <translation>✗ Der Test schlägt bei %1 von %2 Proben fehl.</translation>
    </message>
    <message>
        <source>✗ The test fails: %1.</source>
        <translation>✗ Der Test schlägt fehl: %1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation>Ctrl+Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Difference from First Step</source>
        <translation>&amp;Differenz zum ersten Schritt</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Show difference</source>
        <translation>Differenz zeigen</translation>
    </message>
    <message>
        <source>Next &amp;Output</source>
        <translation>Nächste A&amp;usgabe</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Previous Output</source>
        <translation>Vorherige Ausgabe</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>S&amp;maller Picture</source>
        <translation>Bild ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+-</source>
        <translation>Ctrl+Alt+-</translation>
    </message>
    <message>
        <source>Larger Pi&amp;cture</source>
        <translation>Bild ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+=</source>
        <translation>Ctrl+Alt+=</translation>
    </message>
    <message>
        <source>Fit Picture</source>
        <translation>Bild einpassen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+0</source>
        <translation>Ctrl+Alt+0</translation>
    </message>
    <message>
        <source>&amp;Watch a Pixel or Invocation</source>
        <translation>&amp;Pixel oder Invokation beobachten</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>Darin ist nichts enthalten.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Invocations</source>
        <translation>Invokationen</translation>
    </message>
    <message>
        <source>Invocations of %1</source>
        <translation>Invokationen von %1</translation>
    </message>
    <message>
        <source>NaN in %L1 px</source>
        <translation>NaN in %L1 px</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>Der erste Schritt</translation>
    </message>
    <message>
        <source>Same as the first step</source>
        <translation>Wie im ersten Schritt</translation>
    </message>
    <message>
        <source>%L1 px differ, by up to %2</source>
        <translation>%L1 px weichen ab, um bis zu %2</translation>
    </message>
    <message>
        <source>%L1 px differ</source>
        <translation>%L1 px weichen ab</translation>
    </message>
    <message>
        <source>The first step has no such picture</source>
        <translation>Der erste Schritt hat kein solches Bild</translation>
    </message>
    <message>
        <source>Rows that differ: %L1</source>
        <translation>Abweichende Zeilen: %L1</translation>
    </message>
    <message>
        <source>The preview appears here once the source compiles.</source>
        <translation>Die Vorschau erscheint hier, sobald sich der Quelltext kompilieren lässt.</translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation>Es gibt nichts auszuführen: %1.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The run gave nothing to show.</source>
        <translation>Der Lauf hat nichts ergeben, was sich zeigen ließe.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>after %1 · %2</source>
        <translation>nach %1 · %2</translation>
    </message>
    <message>
        <source>SIMD%1 %2</source>
        <translation>SIMD%1 %2</translation>
    </message>
    <message>
        <source>✗ The run did not finish: %1.</source>
        <translation>✗ Der Lauf wurde nicht abgeschlossen: %1.</translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed, so %1 stands in.</source>
        <translation>Der Code dieses Schritts ist nicht ausführbar, daher läuft ersatzweise %1.</translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation>Zeilen: %L1.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation>Die ersten %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>Click one to watch it.</source>
        <translation>Klicken Sie auf eine, um sie zu beobachten.</translation>
    </message>
    <message>
        <source>Ctrl+Return watches an invocation.</source>
        <translation>Mit Strg+Eingabe beobachten Sie eine Invokation.</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>%1. Nothing visible was drawn with these inputs.</source>
        <translation>%1. Mit diesen Eingaben wurde nichts Sichtbares gezeichnet.</translation>
    </message>
    <message>
        <source>%1. Click a pixel to watch it.</source>
        <translation>%1. Klicken Sie auf ein Pixel, um es zu beobachten.</translation>
    </message>
    <message>
        <source>(%1, %2)   %3</source>
        <translation>(%1, %2)   %3</translation>
    </message>
    <message>
        <source>%1   was  %2</source>
        <translation>%1   war  %2</translation>
    </message>
    <message>
        <source>Values of the output</source>
        <translation>Werte der Ausgabe</translation>
    </message>
    <message>
        <source>What the shader draws at this step. The arrow keys move the watched pixel.</source>
        <translation>Was der Shader in diesem Schritt zeichnet. Die Pfeiltasten verschieben das beobachtete Pixel.</translation>
    </message>
</context>
<context>
    <name>passlens::ProbesModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Expected %1
Observed %2</source>
        <translation>Erwartet %1
Beobachtet %2</translation>
    </message>
    <message>
        <source>%1
at (%2, %3)</source>
        <translation>%1
bei (%2, %3)</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>passlens::ProblemsPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation>Zeile %1, %2</translation>
    </message>
    <message>
        <source>%1 (%L2 times)</source>
        <translation>%1 (%L2-mal)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Previous P&amp;roblem</source>
        <translation>Vorheriges P&amp;roblem</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>%1 in the run</source>
        <translation>%1 im Lauf</translation>
    </message>
</context>
<context>
    <name>passlens::ProfileMenus</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>Vergleichen &amp;mit</translation>
    </message>
    <message>
        <source>Corpus &amp;Report…</source>
        <translation>&amp;Korpusbericht…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Next Profile</source>
        <translation>&amp;Nächstes Profil</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Other SPEC or File…</source>
        <translation>Andere &amp;SPEC oder Datei…</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Compile For</source>
        <translation>Kompilieren für</translation>
    </message>
    <message>
        <source>&amp;Mesa Driver…</source>
        <translation>&amp;Mesa-Treiber…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+M</source>
        <translation>Ctrl+Alt+M</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>&amp;Nichts</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>The Other &amp;API</source>
        <translation>Andere &amp;API</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Pin the Source as It Is Now</source>
        <translation>Aktuellen &amp;Quelltext anheften</translation>
    </message>
    <message>
        <source>Ctrl+Alt+P</source>
        <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
        <source>Go to &amp;First Difference</source>
        <translation>Zum &amp;ersten Unterschied</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Go to &amp;Assembly</source>
        <translation>Zum &amp;Assemblercode</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>&amp;Seiten tauschen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erster Unterschied</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>passlens::ProfilePanel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Set to %1, the code differs from %2 on.</source>
        <translation>Mit dem Wert %1 unterscheidet sich der Code ab %2.</translation>
    </message>
    <message>
        <source>Set to %1: %2, starting at %3.</source>
        <translation>Mit dem Wert %1: %2, beginnend bei %3.</translation>
    </message>
    <message>
        <source>this shader</source>
        <translation>diesen Shader</translation>
    </message>
    <message>
        <source>It refuses %1 now. Set to %2, it still does: %3</source>
        <translation>Lehnt derzeit %1 ab. Mit dem Wert %2 bleibt es dabei: %3</translation>
    </message>
    <message>
        <source>Set to %1, it refuses %2.</source>
        <translation>Lehnt %2 ab, wenn auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>It refuses %2 now. Set to %1, it does not.</source>
        <translation>Lehnt derzeit %2 ab, mit dem Wert %1 aber nicht.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Only Keys That &amp;Matter</source>
        <translation>Nur &amp;relevante Schlüssel</translation>
    </message>
    <message>
        <source>Only those that matter</source>
        <translation>Nur relevante</translation>
    </message>
    <message>
        <source>Show only the keys that this shader depends on, and those that you changed</source>
        <translation>Nur die Schlüssel anzeigen, von denen dieser Shader abhängt, und die, die Sie geändert haben</translation>
    </message>
    <message>
        <source>&amp;Reset Profile</source>
        <translation>Profil &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Profile: take back every changed key</source>
        <translation>Profil zurücksetzen: jede Änderung an einem Schlüssel zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Save as Profile…</source>
        <translation>Als Profil &amp;speichern…</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>Schlüssel filtern</translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation>Es wurde noch nichts kompiliert.</translation>
    </message>
    <message>
        <source>Choose the Driver…</source>
        <translation>Treiber wählen…</translation>
    </message>
    <message>
        <source>%1.

It has no keys, since the driver decides what it accepts and what the hardware has.</source>
        <translation>%1.

Dieses Profil hat keine Schlüssel, da der Treiber entscheidet, was er akzeptiert und was die Hardware hat.</translation>
    </message>
    <message>
        <source>The installed driver is in use.</source>
        <translation>Der installierte Treiber wird verwendet.</translation>
    </message>
    <message>
        <source>Your own build is in use: %1</source>
        <translation>Ihr eigener Build wird verwendet: %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 with %2 changes</source>
        <translation>%1 mit %2 Änderungen</translation>
    </message>
    <message>
        <source>Trying each key on this shader…</source>
        <translation>Jeder Schlüssel wird an diesem Shader ausprobiert…</translation>
    </message>
    <message>
        <source>No single key changes what becomes of this shader.</source>
        <translation>Kein einzelner Schlüssel ändert, was aus diesem Shader wird.</translation>
    </message>
    <message>
        <source>This shader depends on 1 key, marked ▸.</source>
        <translation>Dieser Shader hängt von 1 Schlüssel ab, markiert mit ▸.</translation>
    </message>
    <message>
        <source>This shader depends on %1 keys, marked ▸.</source>
        <translation>Dieser Shader hängt von %1 Schlüsseln ab, markiert mit ▸.</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
        <source>Set %1 and what it needs</source>
        <translation>%1 samt Voraussetzungen setzen</translation>
    </message>
    <message>
        <source>The profile does not work without its changes: %1.</source>
        <translation>Das Profil funktioniert ohne seine Änderungen nicht: %1.</translation>
    </message>
    <message>
        <source>Save as Profile</source>
        <translation>Als Profil speichern</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Profile (*.toml)</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 existiert bereits. Möchten Sie die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>passlens::Recovery</name>
    <message>
        <source>After a Crash</source>
        <translation>Nach einem Absturz</translation>
    </message>
    <message>
        <source>Work of an Earlier Window</source>
        <translation>Arbeit eines früheren Fensters</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Restore Earlier &amp;Work</source>
        <translation>Frühere Arbeit &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+R</source>
        <translation>Ctrl+Alt+Shift+R</translation>
    </message>
    <message>
        <source>Discard Earlier Wor&amp;k…</source>
        <translation>Frühere Arbeit &amp;verwerfen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+D</source>
        <translation>Ctrl+Alt+Shift+D</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>What you had not saved is back, and is still not saved.</source>
        <translation>Was Sie nicht gespeichert hatten, ist wieder da, und noch immer nicht gespeichert.</translation>
    </message>
    <message>
        <source>What you had not saved is back, but “%1” has changed on disk since. Undo shows that version.</source>
        <translation>Was Sie nicht gespeichert hatten, ist wieder da, aber „%1“ wurde seither auf dem Datenträger geändert. Rückgängig zeigt jene Fassung.</translation>
    </message>
    <message>
        <source>An earlier window has left unsaved work on “%1”.</source>
        <translation>Ein früheres Fenster hat ungespeicherte Arbeit an „%1“ hinterlassen.</translation>
    </message>
    <message>
        <source>It is kept until you restore or discard it.</source>
        <translation>Sie bleibt erhalten, bis Sie sie wiederherstellen oder verwerfen.</translation>
    </message>
    <message>
        <source>Another window has taken this work meanwhile.</source>
        <translation>Ein anderes Fenster hat diese Arbeit inzwischen übernommen.</translation>
    </message>
    <message>
        <source>The work cannot be restored, because “%1” is gone or cannot be read.</source>
        <translation>Die Arbeit lässt sich nicht wiederherstellen, weil „%1“ fehlt oder nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Discard the unsaved work on “%1”?</source>
        <translation>Die ungespeicherte Arbeit an „%1“ verwerfen?</translation>
    </message>
    <message>
        <source>Not compiled: PassLens crashed or was stopped while it worked on “%1”.</source>
        <translation>Nicht kompiliert: PassLens ist abgestürzt oder wurde beendet, während es an „%1“ arbeitete.</translation>
    </message>
    <message>
        <source>You can edit and save. Nothing is compiled until you press F5.</source>
        <translation>Sie können bearbeiten und speichern. Kompiliert wird erst, wenn Sie F5 drücken.</translation>
    </message>
    <message>
        <source>Unsaved work would not outlast a crash.</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen.</translation>
    </message>
    <message>
        <source>The last window was not closed.</source>
        <translation>Das letzte Fenster wurde nicht geschlossen.</translation>
    </message>
</context>
<context>
    <name>passlens::RecoveryBar</name>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>passlens::RecoveryFolder</name>
    <message>
        <source>No file can be made in “%1”.</source>
        <translation>In „%1“ lässt sich keine Datei anlegen.</translation>
    </message>
</context>
<context>
    <name>passlens::RuleField</name>
    <message>
        <source>Such as fmul(x, 2.0) =&gt; fadd(x, x)</source>
        <translation>Etwa fmul(x, 2.0) =&gt; fadd(x, x)</translation>
    </message>
    <message>
        <source>PATTERN =&gt; REPLACEMENT, which opt_algebraic tries before its own rules (--rule).</source>
        <translation>MUSTER =&gt; ERSETZUNG; opt_algebraic versucht dies vor seinen eigenen Regeln (--rule).</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
</context>
<context>
    <name>passlens::SearchModel</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1 (Schritt %2)</translation>
    </message>
    <message>
        <source>First appears in %1, and stays to the end.</source>
        <translation>Erscheint zuerst in %1 und bleibt bis zum Ende.</translation>
    </message>
    <message>
        <source>First appears in %1, and last disappears in %2.</source>
        <translation>Erscheint zuerst in %1 und verschwindet zuletzt in %2.</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>+%1 −%2</source>
        <translation>+%1 −%2</translation>
    </message>
</context>
<context>
    <name>passlens::SearchPanel</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Whole Words</source>
        <translation>&amp;Ganze Wörter</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>An opcode, a variable or any text</source>
        <translation>Opcode, Variable oder beliebiger Text</translation>
    </message>
    <message>
        <source>Search all steps</source>
        <translation>Alle Schritte durchsuchen</translation>
    </message>
    <message>
        <source>Finds the steps in which something appears and disappears.</source>
        <translation>Findet die Schritte, in denen etwas erscheint und verschwindet.</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>Schritte werden gelesen…</translation>
    </message>
    <message>
        <source>No step of this stage has that as a whole word.</source>
        <translation>Kein Schritt dieser Stufe enthält das als ganzes Wort.</translation>
    </message>
    <message>
        <source>No step of this stage has that text.</source>
        <translation>Kein Schritt dieser Stufe enthält diesen Text.</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>This finds and shows the IR&apos;s own ids, and not the dense numbers.</source>
        <translation>Die Suche findet und zeigt die eigenen IDs der IR, nicht die lückenlosen Nummern.</translation>
    </message>
</context>
<context>
    <name>passlens::ShadersPanel</name>
    <message>
        <source>Shaders</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>Filter by name or refusal</source>
        <translation>Nach Name oder Ablehnung filtern</translation>
    </message>
    <message>
        <source>Open Comparison</source>
        <translation>Vergleich öffnen</translation>
    </message>
    <message>
        <source>Compare this shader in the main window (Enter, or a double click)</source>
        <translation>Diesen Shader im Hauptfenster vergleichen (Eingabe oder Doppelklick)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Show only these shaders</source>
        <translation>Nur diese Shader anzeigen</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>No shader passes the filters.</source>
        <translation>Kein Shader passt zu den Filtern.</translation>
    </message>
    <message>
        <source>%1 in %L2 of %L3</source>
        <translation>%1 in %L2 von %L3</translation>
    </message>
    <message>
        <source>Double-click a row or a dot to compare that shader step by step.</source>
        <translation>Doppelklicken Sie auf eine Zeile oder einen Punkt, um diesen Shader Schritt für Schritt zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>passlens::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Next &amp;Stage</source>
        <translation>Nächste &amp;Stufe</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous S&amp;tage</source>
        <translation>Vorherige S&amp;tufe</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Choose a S&amp;hader…</source>
        <translation>S&amp;hader wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+L</source>
        <translation>Ctrl+Alt+L</translation>
    </message>
    <message>
        <source>This step is at line %L1. Only the first %L2 lines are shown here.</source>
        <translation>Dieser Schritt steht in Zeile %L1. Hier werden nur die ersten %L2 Zeilen angezeigt.</translation>
    </message>
</context>
<context>
    <name>passlens::SpecDialog</name>
    <message>
        <source>A profile&apos;s name or file, then any API and keys, such as %1</source>
        <translation>Name oder Datei eines Profils, dann wahlweise API und Schlüssel, etwa %1</translation>
    </message>
    <message>
        <source>SPEC</source>
        <translation>SPEC</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>Open a Profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>Profiles (*.toml);;All files (*)</source>
        <translation>Profile (*.toml);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>passlens::StatusBar</name>
    <message>
        <source>The log cannot be read. Problems says why.</source>
        <translation>Das Log kann nicht gelesen werden. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Read in %1</source>
        <translation>Gelesen in %1</translation>
    </message>
    <message>
        <source>shaders: %L1</source>
        <translation>Shader: %L1</translation>
    </message>
    <message>
        <source>passes: %L1</source>
        <translation>Pässe: %L1</translation>
    </message>
    <message>
        <source>dumps: %L1</source>
        <translation>Dumps: %L1</translation>
    </message>
    <message>
        <source>unlike the one before: %L1</source>
        <translation>anders als der vorige: %L1</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Log wird gelesen…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Compiling… step %1, %2</source>
        <translation>Wird kompiliert… Schritt %1, %2</translation>
    </message>
    <message>
        <source>Compilation cancelled.</source>
        <translation>Kompilierung abgebrochen.</translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. The panels show the last good result.</source>
        <translation>%1 lehnt den Shader wegen %2 ab. Die Bereiche zeigen das letzte gültige Ergebnis.</translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. Problems says more.</source>
        <translation>%1 lehnt den Shader wegen %2 ab. Mehr dazu steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>The profile %1 has an error. Problems says where.</source>
        <translation>Das Profil %1 enthält einen Fehler. Die Stelle steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>The source has an error. The panels show the last good result.</source>
        <translation>Der Quelltext enthält einen Fehler. Die Bereiche zeigen das letzte gültige Ergebnis.</translation>
    </message>
    <message>
        <source>Not compiled. Problems says why.</source>
        <translation>Nicht kompiliert. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>%1 In Options, the API is set to %2.</source>
        <translation>%1 Unter „Optionen“ ist die API auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>Stopped by an error. The steps before it are open, and Problems says why.</source>
        <translation>Durch einen Fehler gestoppt. Die Schritte davor sind einsehbar, und der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Compiled by Mesa in %1 · %2 steps, %3 changed</source>
        <translation>Von Mesa in %1 kompiliert · %2 Schritte, %3 mit Änderung</translation>
    </message>
    <message>
        <source>Compiled for %1 in %2 · %3 steps, %4 changed · IR valid after every step</source>
        <translation>Für %1 in %2 kompiliert · %3 Schritte, %4 mit Änderung · IR nach jedem Schritt gültig</translation>
    </message>
    <message>
        <source>Not compiled. F5 compiles.</source>
        <translation>Nicht kompiliert. F5 kompiliert.</translation>
    </message>
</context>
<context>
    <name>passlens::StepChart</name>
    <message>
        <source>Size and time of each step</source>
        <translation>Größe und Zeit jedes Schritts</translation>
    </message>
    <message>
        <source>%1 · instructions: %2</source>
        <translation>%1 · Befehle: %2</translation>
    </message>
    <message>
        <source>%1 · instructions: %2 · %3</source>
        <translation>%1 · Befehle: %2 · %3</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message>
        <source>Instructions: %1 (%2%3)</source>
        <translation>Befehle: %1 (%2%3)</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Er hat nichts geändert.</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>Noch keine Schritte.</translation>
    </message>
    <message>
        <source>A column for each step, with its instructions above and its time below. The left and right arrow keys go from step to step.</source>
        <translation>Eine Säule für jeden Schritt, oben seine Befehle, unten seine Zeit. Die Pfeiltasten nach links und rechts führen von Schritt zu Schritt.</translation>
    </message>
</context>
<context>
    <name>passlens::StepChartPanel</name>
    <message>
        <source>Size and time</source>
        <translation>Größe und Zeit</translation>
    </message>
    <message>
        <source>a log has no times</source>
        <translation>ein Log hat keine Zeiten</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>insgesamt %1</translation>
    </message>
</context>
<context>
    <name>passlens::StepView</name>
    <message>
        <source>Code before the step</source>
        <translation>Code vor dem Schritt</translation>
    </message>
    <message>
        <source>Code after the step</source>
        <translation>Code nach dem Schritt</translation>
    </message>
    <message>
        <source>No code yet.</source>
        <translation>Noch kein Code.</translation>
    </message>
</context>
<context>
    <name>passlens::StepsModel</name>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Step %1. Instructions after it: %2.</source>
        <translation>Schritt %1. Befehle danach: %2.</translation>
    </message>
    <message>
        <source>It is the first step after which the results are wrong.</source>
        <translation>Er ist der erste Schritt, nach dem die Ergebnisse falsch sind.</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Er hat nichts geändert.</translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation>Der Profilschlüssel „%1“ verlangt ihn.</translation>
    </message>
    <message>
        <source>▴ Fold %1 unchanged</source>
        <translation>▴ %1 ohne Änderung einklappen</translation>
    </message>
    <message>
        <source>▸ %1 unchanged</source>
        <translation>▸ %1 ohne Änderung</translation>
    </message>
</context>
<context>
    <name>passlens::StepsPanel</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>&amp;Previous Changed Step</source>
        <translation>&amp;Vorheriger Schritt mit Änderung</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>&amp;Next Changed Step</source>
        <translation>&amp;Nächster Schritt mit Änderung</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>P&amp;revious Step</source>
        <translation>Vo&amp;rheriger Schritt</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>N&amp;ext Step</source>
        <translation>Nä&amp;chster Schritt</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter steps</source>
        <translation>Schritte filtern</translation>
    </message>
    <message>
        <source>&amp;Filter Steps</source>
        <translation>Schritte &amp;filtern</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Show &amp;Unchanged Steps</source>
        <translation>Schritte &amp;ohne Änderung anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation>Kein Pass hat einen solchen Namen.</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>Noch keine Schritte.</translation>
    </message>
    <message>
        <source>%1 of %2 changed</source>
        <translation>%1 von %2 mit Änderung</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>passlens::Tabs</name>
    <message>
        <source>%1 · read-only</source>
        <translation>%1 · schreibgeschützt</translation>
    </message>
    <message>
        <source>%1
From line %2 of %3</source>
        <translation>%1
Ab Zeile %2 von %3</translation>
    </message>
    <message>
        <source>%1 (not on disk)</source>
        <translation>%1 (nicht auf dem Datenträger)</translation>
    </message>
    <message>
        <source>An included file. Changes count once they are saved.</source>
        <translation>Eine eingebundene Datei. Änderungen gelten, sobald sie gespeichert sind.</translation>
    </message>
</context>
<context>
    <name>passlens::TextureField</name>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Farbverlauf</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächstes Texel</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Clamp to edge</source>
        <translation>Kante fortsetzen</translation>
    </message>
    <message>
        <source>Clamp to border</source>
        <translation>Randfarbe</translation>
    </message>
    <message>
        <source>Image file…</source>
        <translation>Bilddatei…</translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation>Wie vom Test gesetzt</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randverhalten</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
</context>
<context>
    <name>passlens::ToolBar</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Examples ▾</source>
        <translation>Beispiele ▾</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Find wrong step</source>
        <translation>Falscher Schritt?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>Optionen (%1)</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Inputs (%1)</source>
        <translation>Eingaben (%1)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Compare ▾</source>
        <translation>Vergleich ▾</translation>
    </message>
    <message>
        <source>With %1 ▾</source>
        <translation>Mit %1 ▾</translation>
    </message>
    <message>
        <source>With the other API ▾</source>
        <translation>Mit anderer API ▾</translation>
    </message>
    <message>
        <source>With pinned source ▾</source>
        <translation>Mit angeh. Fassung ▾</translation>
    </message>
    <message>
        <source>With original ▾</source>
        <translation>Mit Original ▾</translation>
    </message>
    <message>
        <source>With another log ▾</source>
        <translation>Mit anderem Log ▾</translation>
    </message>
    <message>
        <source>A log has no profile</source>
        <translation>Ein Log hat kein Profil</translation>
    </message>
</context>
<context>
    <name>passlens::TotalsPanel</name>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>In the shaders where it changes: %L1 → %L2</source>
        <translation>In den Shadern, in denen sich der Wert ändert: %L1 → %L2</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>other causes</source>
        <translation>andere Ursachen</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>of the shaders that both accept; a row chooses the measure</source>
        <translation>der Shader, die beide akzeptieren; eine Zeile wählt die Messgröße</translation>
    </message>
    <message>
        <source>Gained through %1.</source>
        <translation>Gewonnen durch %1.</translation>
    </message>
    <message>
        <source>Lost to %1.</source>
        <translation>Verloren durch %1.</translation>
    </message>
</context>
<context>
    <name>passlens::TraceBar</name>
    <message>
        <source>Position in the trace</source>
        <translation>Position im Trace</translation>
    </message>
    <message>
        <source>&amp;Next Instruction</source>
        <translation>&amp;Nächster Befehl</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Pre&amp;vious Instruction</source>
        <translation>&amp;Vorheriger Befehl</translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation>Shift+F10</translation>
    </message>
    <message>
        <source>Next I&amp;teration</source>
        <translation>Nächste &amp;Iteration</translation>
    </message>
    <message>
        <source>Alt+.</source>
        <translation>Alt+.</translation>
    </message>
    <message>
        <source>Previous Ite&amp;ration</source>
        <translation>Vorherige I&amp;teration</translation>
    </message>
    <message>
        <source>Alt+,</source>
        <translation>Alt+,</translation>
    </message>
    <message>
        <source>Go to Selected &amp;Line</source>
        <translation>Zur ausgewählten Zei&amp;le</translation>
    </message>
    <message>
        <source>Alt+Return</source>
        <translation>Alt+Return</translation>
    </message>
    <message>
        <source>Go to the &amp;Beginning</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Alt+[</source>
        <translation>Alt+[</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Zu&amp;m Ende</translation>
    </message>
    <message>
        <source>Alt+]</source>
        <translation>Alt+]</translation>
    </message>
    <message>
        <source>Go to First N&amp;aN</source>
        <translation>Zum e&amp;rsten NaN</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Stop Watc&amp;hing</source>
        <translation>&amp;Beobachtung beenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>assembly, %1</source>
        <translation>Assembler, %1</translation>
    </message>
    <message>
        <source>There are no values: %1.</source>
        <translation>Es gibt keine Werte: %1.</translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed. The IR and the assembly have values.</source>
        <translation>Der Code dieses Schritts ist nicht ausführbar. Werte gibt es in der IR und im Assemblercode.</translation>
    </message>
    <message>
        <source>The run ended before it got there. Click the entry in Problems to watch where it ended.</source>
        <translation>Der Lauf endete, bevor er dorthin kam. Klicken Sie auf den Eintrag unter „Probleme“, um zu beobachten, wo er endete.</translation>
    </message>
    <message>
        <source>The shader did not run there. Pick another place in the preview.</source>
        <translation>Der Shader ist dort nicht gelaufen. Wählen Sie eine andere Stelle in der Vorschau.</translation>
    </message>
    <message>
        <source>The invocation ran on, but its trace ends after %1 entries.</source>
        <translation>Die Invokation lief weiter, ihr Trace endet aber nach %1 Einträgen.</translation>
    </message>
</context>
<context>
    <name>passlens::TrailCommands</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
</context>
<context>
    <name>passlens::UsesModel</name>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>✗ %1: %2</source>
        <translation>✗ %1: %2</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation>Operand %1</translation>
    </message>
    <message>
        <source>phi source</source>
        <translation>Phi-Operand</translation>
    </message>
    <message>
        <source>phi, from %1</source>
        <translation>Phi, aus %1</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>Erwähnung</translation>
    </message>
    <message>
        <source>✗ stale entry</source>
        <translation>✗ veralteter Eintrag</translation>
    </message>
    <message>
        <source>✗ not on the list</source>
        <translation>✗ nicht in der Liste</translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation>✗ %1</translation>
    </message>
</context>
<context>
    <name>passlens::UsesPanel</name>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Next &amp;Use</source>
        <translation>&amp;Nächste Verwendung</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Previous U&amp;se</source>
        <translation>V&amp;orherige Verwendung</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Source text has no values to follow. They begin with the SPIR-V.</source>
        <translation>Quelltext hat keine Werte, die sich verfolgen ließen. Sie beginnen mit dem SPIR-V.</translation>
    </message>
    <message>
        <source>What is selected on line %1 has no code at this step.</source>
        <translation>Was in Zeile %1 ausgewählt ist, hat in diesem Schritt keinen Code.</translation>
    </message>
    <message>
        <source>Click a value to see its definition and its uses.</source>
        <translation>Klicken Sie auf einen Wert, um seine Definition und seine Verwendungen zu sehen.</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>Verwendungen von %1</translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation>%1 · nach %2</translation>
    </message>
    <message>
        <source>not mentioned</source>
        <translation>nicht erwähnt</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>unbenutzt</translation>
    </message>
    <message>
        <source>1 use</source>
        <translation>1 Verwendung</translation>
    </message>
    <message>
        <source>%1 uses</source>
        <translation>%1 Verwendungen</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
</context>
<context>
    <name>passlens::ValueColumn</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>lief nicht</translation>
    </message>
    <message>
        <source>first NaN</source>
        <translation>erstes NaN</translation>
    </message>
    <message>
        <source>This invocation did not get here.</source>
        <translation>Diese Invokation kam nicht hierher.</translation>
    </message>
    <message>
        <source>It ran %1 times.</source>
        <translation>%1-mal ausgeführt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>passlens::WidthSwitch</name>
    <message>
        <source>SIMD width</source>
        <translation>SIMD-Breite</translation>
    </message>
    <message>
        <source>Show the code that runs %1 invocations in a thread.</source>
        <translation>Den Code anzeigen, der %1 Invokationen in einem Thread ausführt.</translation>
    </message>
</context>
<context>
    <name>passlens::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open the Stages of One Pipeline</source>
        <translation>Stufen einer Pipeline öffnen</translation>
    </message>
    <message>
        <source>Add Stages to the Pipeline</source>
        <translation>Stufen zur Pipeline hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is open already.</source>
        <translation>„%1“ ist bereits geöffnet.</translation>
    </message>
    <message>
        <source>A log is opened by itself, or compared with one other log.</source>
        <translation>Ein Log wird allein geöffnet oder mit genau einem anderen Log verglichen.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation>„%1“ wurde auf dem Datenträger geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close it first, or choose another name.</source>
        <translation>„%1“ ist in einem anderen Reiter geöffnet. Schließen Sie ihn zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Ihre Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>“%1” is gone, or cannot be read.</source>
        <translation>„%1“ ist nicht mehr vorhanden oder kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Reload “%1” and discard your changes?</source>
        <translation>„%1“ neu laden und Ihre Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Reload it and discard your own changes?</source>
        <translation>„%1“ wurde auf dem Datenträger geändert. Neu laden und Ihre eigenen Änderungen verwerfen?</translation>
    </message>
</context>
</TS>
