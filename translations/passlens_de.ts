<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Analysis</name>
    <message>
        <source>block indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dominance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liveness</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AppearanceCommands</name>
    <message>
        <source>L&amp;arger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small&amp;er Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlockItem</name>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▴ %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▾ %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertex, from 1, that starts primitive {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whether the probe at line {0} passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word at device address {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of texel {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whether the {0} stage makes vertex {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whether pixel ({0}, {1}) is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} vertex {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of pixel ({1}, {2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not written, and should be {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}, and should be {2}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>after {0} step {1} ({2}) a loop runs out of budget that ended before, so that step may be wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value could be compared, so the check has shown nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has no {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pipeline has no {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither side has the step &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save-log needs a shader and one of Mesa&apos;s profiles, such as --profile mesa-skl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save-log would overwrite {0}, which is no log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has no assembly, which Mesa prints with INTEL_DEBUG; show --step last prints the last NIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step {0} has no &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a log is compared with one other log: compare A.log B.log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither log has a shader called &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither log has a {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only compare takes --profile twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compare needs --profile twice, or else --original or --pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compare needs the files of a pipeline, or --list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has another language or SIMD width, so there is no diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a log has no binding table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa does not print its binding table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--html would overwrite {0}, which is no web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a session has one comparison: --profile twice, --original or --pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run takes .shader_test files; for a session, use check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dense does not go with --as json, whose keys are ids</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CorpusModel</name>
    <message>
        <source>Helped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused by both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both refuse it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: instructions %2, registers %3, spills %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identical</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Which stage is “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaders, logs and sessions (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;Shader tests (%5);;Mesa&apos;s logs (%6);;IR text (%7);;Sessions (%8);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DivergenceOverlay</name>
    <message>
        <source>divergent branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All invocations that run %1 together go the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergent loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invocations may leave this loop in different iterations. The thread goes round until the last has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All invocations that enter this loop together leave it in the same iteration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is under divergent control: because of %2, some invocations may wait while others run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is uniform: all invocations that compute it together get the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is divergent at its source: each invocation may have its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is divergent because its operand %2 is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is divergent because invocations part in %2, and come here by different ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is divergent because it reads %2 after a loop that invocations leave in different iterations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is divergent because what it reads was stored from a divergent value, or by only some invocations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as divergent because it comes through a call. Inlining will tell more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa marks %1 as divergent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invocations may leave %1 by different edges. The thread then takes both in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a value to see why it is divergent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here only branches are marked, after the IR that they came from. Go to the IR for values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values have the marks that Mesa printed, and the rest follows from those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No divergence: Mesa prints it only in dumps that follow its own analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No divergence: this IR is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No divergence: %1 is not analysed. Go to a step of the IR or of NIR.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This SPIR-V module cannot be disassembled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a SPIR-V binary, which is never overwritten with text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DominatorOverlay</name>
    <message>
        <source>Select a block to see what dominates it, and what it dominates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dominates %2: every path from the entry to %2 passes through %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is strictly dominated by {%2}, and strictly dominates {%3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ dominator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▼ dominated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads to %1, so it is not in the dominator tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the function&apos;s entry, and so the root of its dominator tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idom %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the immediate dominator of %2: the last block that every path to %2 passes through.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EdgeItem</name>
    <message>
        <source>T</source>
        <comment>true</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <comment>false</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Eu</name>
    <message>
        <source>the instruction has channels that a SIMD{0} thread lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a branch can be executed on 32 channels at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a branch must be for all of the thread&apos;s channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot execute an operand of this instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the thread has not copied the number of its shared memory to sr0.1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s scratch memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block lies past the thread&apos;s scratch memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code does not start with a comment that names its stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot set up a thread from &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no scalar threads for this stage, so the second line must say &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the instruction lacks an operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown instruction &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an execution size, and found &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must name the flag of the predicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no label &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label &apos;{0}&apos; is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header names another target than the descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown message {0} to unit {1} from a {2} shader on {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a thread ends with a URB write, a target write or a message to the thread spawner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply has no register to go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message reaches past r127</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message is for {0} channels, and the send has {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message is for the other half of the channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the payload has {0} registers, and the message takes {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply has {0} registers, and the message gives {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sampler takes at most 11 registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second colour, and each target after the first, needs a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a shader that kills pixels names the others in a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a target write has no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extended descriptor names another target than the descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surface {0} is not a render target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the write that ends a thread must be marked as the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a fence must ask for a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a typed message needs a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a typed message has no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply&apos;s length does not fit the channels that the header asks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation the header must not pass on bits 4:0 of r0.3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has only 16 samplers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampler {0} is not bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier instruction may not have finished with {0}: this one must wait for {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surface {0} is not bound to anything that this message can use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s barrier and the threads that share it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an indirect operand is not aligned, or lies outside the registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a0.2 does not hold the extended descriptor that the text last moved there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the thread waits at a barrier that it has not signalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run-time value has changed the lengths in the descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the thread ends while some channels still wait at a branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {0} is read from dword {1}, and the stage before writes it to {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertices of {0} slots are read from slot {1}, and the stage before writes vertices of {2} slots from slot {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this &apos;if&apos; has no &apos;endif&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this branch must go forwards, and no further by JIP than by UIP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JIP lies past the end of the block, where other channels may be waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this &apos;else&apos; has no &apos;if&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this &apos;endif&apos; has no &apos;if&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;if&apos; must name the start of its other arm, and then its &apos;endif&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;else&apos; must name its &apos;endif&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UIP must be the &apos;while&apos; of the innermost loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;while&apos; must go back to the start of a loop that holds only whole blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no dependency annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has two labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has one label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a send&apos;s unit is in its extended descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a send names its unit, as &apos;send.smpl&apos; does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no send with two payloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation bits 15:12 of the extended descriptor must come from a0.2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit 5 of the extended descriptor in a0.2 must say whether the thread ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no type :{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation the second source cannot be a byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation has no 64-bit immediates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation &apos;math&apos; takes no immediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a logic instruction cannot invert a source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a &apos;cmp&apos; without a destination needs the option &apos;Switch&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation reads only a word of the second factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generation cannot multiply two dwords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation the product of a dword and a word takes no source modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on this part an instruction with 64-bit data has no indirect operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on this part the operands of 64-bit data keep equal strides and offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation the destination&apos;s two halves must have equally many channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a destination of two registers needs sources of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an instruction that ends out of order needs a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only &apos;send&apos; and &apos;math&apos; take a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one instruction cannot have both of these annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message that ends a thread must wait for @1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the accumulator, which line {0} writes, must be cleared before the thread ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a send without a mask or a predicate runs here even when no channel has computed its descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;cmp&apos; needs a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;sel&apos; needs either a predicate or a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;pln&apos; needs 8 or 16 channels, an aligned plane, and weights in whole registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a division of integers takes no source modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; converts between :f and a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the accumulator has only eight channels for integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float and integer sources are mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doubles and narrower floats are mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no 64-bit form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing converts directly between 64 bits and a byte or a half float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the instruction has no room for this immediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a three-source instruction writes at a stride of 1 or 2, from a multiple of 8 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a three-source instruction cannot convert between floats and integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a three-source instruction has no vertical stride of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the third source cannot be the accumulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a three-source instruction has no indirect operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this generation a three-source instruction takes only general registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a three-source instruction cannot repeat one double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operands of a three-source instruction are scalars or have no gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a region is wider than the execution size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a region of one row needs a vertical stride of its width times its horizontal stride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a region of width 1 needs a horizontal stride of 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a region without strides needs a width of 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of a region crosses into the next register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a destination&apos;s stride cannot be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the destination touches more than two registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a source touches more than two registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a destination that is narrower than the sources must keep their stride and alignment of {0} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message needs a payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extended descriptor counts a second payload that the send does not name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two payloads overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reply that overlaps its payload must not reach r127</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message that ends a thread must come from r112 or above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message that ends a thread cannot have a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand reaches r{0}, and the last register is r127</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the instruction after &apos;math.pow&apos; must not write two registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last instruction does not end the thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry counts {0} vertices, and has room for {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Loops and phis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable that a loop changes becomes a phi at the loop&apos;s head. Click any line to see what it came from and what it became, and any pixel of the preview to see its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IR has only ifs, so a case that falls through sets a flag for the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call becomes a copy of the function, once its early return is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struct splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each member becomes a variable, and the unused ones then die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folding and algebra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules simplify arithmetic, but leave what is precise alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common subexpressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is written twice is computed once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If to select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cheap branches both run, and a select keeps one result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop with a known trip count becomes copies of its body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers have no address, so the index picks among the elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of a uniform matrix become loads at byte offsets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workgroup sums 64 numbers in halves, with barriers in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture lowering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hardware&apos;s sampler lacks is computed in the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU has no call stack, so each call becomes a copy of its function. A value parameter becomes the caller&apos;s SSA value. A pointer parameter, which is how out, inout, samplers and images are passed, becomes the caller&apos;s deref: only then can tex tell which sampler it uses. The remarks under the IR list each binding, and the previous step has the functions, with their load_param and deref_param.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the evaluation stage gl_PatchVerticesIn is the number of vertices that the control stage writes, so it becomes 4, and opt_loop_unroll can unroll the loop. In the control stage it is the size of the patch that is drawn, which Options gives as 3. Clear that field and pick the tesc tab: the load and the loop stay, and the step says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workgroup size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardware tells an invocation only its workgroup and its place in it. The global id and the local index are computed from those and from the workgroup&apos;s size, which is a constant. Here the width is a specialisation constant: change Constant 0 in Options, and see the constants follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samplers in arrays of structs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware knows a sampler only by its index in a table. Each chain of members and indices becomes a constant base (texture), at most one run-time offset, and the size of the array (range). Click a texture instruction to see in Bindings which entries it can reach. Intel code indexes through a0, and TGSI through ADDR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI input and output arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array that is indexed at run time becomes one ranged declaration with an array id, and each indirect access names that id, so a reader can tell the per-patch array from the per-vertex one. Choose the profile tgsi-basic to see a declaration for each register, and no ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove_unused_varyings drops the outputs that the next stage does not read, and the code that computed them dies. Nothing ever read reflected. To see why tint goes too, pick the frag tab and link_constant_varyings, which moves the constant there. Before that, link_varyings matches inputs to outputs by name, and afterwards compact_varyings packs uv and fog into one location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A geometry shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel&apos;s hardware does not count the vertices that a shader emits. The shader keeps a counter, which tells it where to write each vertex, and reports the total at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A height travels from the vertex stage to the fragment stage, and lower_io turns each hand-over into loads and stores by location. Pick a stage by its tab, or click in its section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline holds a rule that looks harmless: the root of a square is the number itself. The diamond has lost its left side. Press Ctrl+B to find the first wrong step and value, and Alt+Y to follow that value back to the rule. Then mend the rule: it should give fabs(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A faulty pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline inserts a pass with a bug that drivers have had: it takes the wrong stride through an array of samplers. The code stays valid, but reads another texture. This is the last good step: Alt+Down shows the damage, and Ctrl+B names the culprit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NaN to hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chequered pixels of the preview hold a NaN. Click one, and press Alt+N to go to the instruction that made it. Alt+, goes back to the same instruction in the iteration before, and Shift+F10 to what led up to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old GLSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLSL 1.20 cannot become SPIR-V as it stands. It is upgraded token by token: old built-ins get declarations, and names that have since become keywords are changed. Each line keeps its number, so messages point at your own text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadertoy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with mainImage and no main is a fragment shader. It is given the uniforms that Shadertoy declares, and a main that calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HLSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HLSL passes inputs and outputs as parameters, so glslang wraps the entry point in a function that reads and writes them, and inlining takes the wrapper away. The file has two entry points: type Unlit in Options to compile the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gen9 adds and multiplies 64-bit floats, but has no division or square root for them. Each becomes a 32-bit estimate, which a few steps of Newton&apos;s method refine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions that went away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gen9 interpolates with pln, blends with lrp and has math.pow. Gen12 has none of them. The first step that differs is marked with its key, and Causes says what each key costs by itself. Ctrl+F8 shows the assembly, where Gen12 also says what each instruction waits for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 bits from two halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gen11 accepts 64-bit integers, but its hardware has none. The sum becomes two 32-bit sums and a carry, and the shift moves bits from one half to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One shader on every driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One double gets this shader refused on Gen7, and from Gen11 on it is computed in software. Double-click a row of Matrix to compare with that profile, or press Ctrl+E to see the keys that the shader depends on, and to change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lowerings in Drivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several &amp;Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages and &amp;Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Capability Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bugs to Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where two paths meet, a phi chooses between their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phi at the head of a loop takes a value from the iteration before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested ifs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value can stand in for its twin only in the blocks that it dominates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pixels go through the loop together, and part at the if. The loop&apos;s counter is therefore kept once, and not once for each pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSA &amp;Form</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FrontierOverlay</name>
    <message>
        <source>DF {%1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a block for its frontier, or a phi or a variable for the places of phis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the frontier of %2, which dominates a predecessor of %1 but does not strictly dominate %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>def</source>
        <comment>definition</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is empty: no path from it meets one that avoids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is {%2}: there its paths first meet ones that avoid it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines an operand of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frontier calls for the phi %1: no two paths with different definitions meet in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ∈ DF(%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is chosen in %4, and %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is defined in %4, and %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. The frontier of that is empty, so it calls for no phi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. Where it meets other definitions, phis go in the iterated frontier, {%3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defines %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the iterated frontier of the definitions of %2. A phi goes here if that is a variable which is read later.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); no built-in profile has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); profiles that have it: {4}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed for a SPIR-V module, and this profile has gl_version={0}; raise that, or give the GLSL source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The s stands for split: its payload is two runs of registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The c makes it wait for the earlier threads that cover the same pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs in the extended math unit, which is slower than plain arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ! marks it as exact, so no optimisation may change its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This describes PassLens&apos;s opcode of that name. Mesa&apos;s may differ in detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its sources had become constants, so the compiler computed the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load would read what an earlier store wrote, so that value is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier load read the same place, and nothing can have changed it since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A factor that several terms of a sum share is multiplied only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is regrouped, so that its products can be fused with its additions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pointer was turned into a number and back, so the pointer itself is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number was turned into a pointer and back, so the number itself is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop never repeats, so its breaks become ifs and the loop goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A continue becomes an if around the code that it would skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two arms of the if change places, and its condition becomes the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One arm of the if ends in a jump, so the other arm can follow the if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phi that is true after one arm and false after the other only repeats the condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An if that holds only another if becomes one if on both conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An if has tested this value on the way here, so it is known to be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target cannot divide 64-bit integers, so a loop does it by long division.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has no doubles, so {0} is computed with 32-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has no 64-bit integers, so {0} is computed on their two halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name after # matches only a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:once matches only a result that has no other use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:only_added matches only a result that nothing but additions use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:pow2 matches only a power of two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:bool matches only a one-bit value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:not_negative matches only a float that is known not to be below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:32 matches only a 32-bit value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>:64 matches only a 64-bit value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule of your own need not be exact, and it applies to precise code too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is exact: both sides give the same result for every input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is inexact: it may round differently. It applies to precise code all the same, because the target lacks the opcode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is inexact: it may round differently, or treat NaN, infinity or the sign of zero differently. It leaves precise code alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies where the profile has {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 64-bit value takes two channels of a register: xy or zw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its one result goes to every channel that the destination names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works separately on each channel that the destination names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>_SAT clamps the result to the range from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>_PRECISE forbids optimisations that would change the result.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Command Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About PassLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>OpenCL kernels are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no entry point fits --entry and --stage; the module has {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glslang accepts this but mistranslates it, so write it another way; it made {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slang source is not supported; open the SPIR-V that slangc makes of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WGSL, Metal and OpenCL source is not supported; PassLens reads GLSL, HLSL and SPIR-V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ARB assembly programs are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ray tracing shaders are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mesh and task shaders are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expression is longer than the limit of {0} tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; name its folder with -I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot include &apos;{0}&apos;: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; includes itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>includes are nested deeper than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} includes or {1} MB of included text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets or statements are nested too deep for glslang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character that is not ASCII may stand only in a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>syntax error, expecting &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glslang refused the shader without saying why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glslang cannot make SPIR-V of the shader: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, and none for --entry to name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; name the entry point with --entry, as one of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glslang crashes on this HLSL; look for an unfinished declaration, such as a parameter without a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glslang did not finish within the limit of {0} seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct3D 9&apos;s semantic {0} is not supported here; write {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one stage may stand here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must stay a {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this use of {0} needs Vulkan, but the program is for OpenGL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ifs and loops are nested deeper than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced old qualifiers: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared stand-ins for built-ins that SPIR-V lacks: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced with what GLSL has today: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed, because GLSL 4.60 has another use for the name: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped extensions that the upgraded shader has anyway: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept the meaning that the shader&apos;s own version gives to: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chose std140 where the driver may choose the layout: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added a scope that glslang would not give to: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept the float that this version returns for integers from: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made variables of constants that glslang cannot work out: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shader may write gl_FragColor or gl_FragData, but not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such version; GLSL has 110 to 150, 330 and 400 to 460, and ES has 100 and &apos;300 es&apos; to &apos;320 es&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mainImage must take an &apos;out vec4&apos; for the colour and a &apos;vec2&apos; for the pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is compiled as {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPIR-V {0}.{1} is not supported; the newest is 1.{2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty apart from comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not SPIR-V: it does not start with the magic number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module is truncated: its {0} bytes are not a multiple of 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module is truncated or damaged after {0} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadertoy&apos;s mainImage needs OpenGL, but the API is Vulkan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLSL without #version needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos; or &apos;#version 310 es&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is neither SPIR-V nor UTF-8 text; save UTF-16 as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no shader, such as a [fragment shader] section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, or a suffix such as .ps.hlsl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, a suffix such as .frag, or &apos;#pragma shader_stage(fragment)&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; names no version of GLSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a specialisation is TYPE ID VALUE, such as &apos;uint 0 42&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[{0}] holds ARB assembly, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the section [{0}] is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has more sections than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid SPIR-V: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPIRV-Tools cannot legalise what glslang made of the shader: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot assemble: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a pipe or a device; save the text as a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the session does not hold &apos;{0}&apos;, and cannot include a file outside itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the session has no such file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Intel</name>
    <message>
        <source>Picks machine instructions for the IR, on as many virtual registers as they like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the finished code in the syntax of iga64, Intel&apos;s assembler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scalar form: a {0} driver compiles this stage in vec4 form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread payload alone takes {0} registers, so the limit of {1} cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this width a workgroup takes {0} threads, and the hardware runs at most {1} together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers, even with spilling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers without spilling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>private arrays and spills need more than the {0} bytes of a thread&apos;s scratch memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel SIMD{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SIMD{0} code: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and {1} reaches only {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader has {0} bytes of shared memory, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU can run this code: it reads {0} input slots, and the rasteriser delivers at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU can dispatch this SIMD{0} code: the workgroup shares memory or a barrier among {1} threads, and the hardware runs at most {2} together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate for one thread alone on its execution unit. Instructions start in order, each 2 cycles after the last for each register that it writes (math: 4 to 16), and wait for their sources: 14 cycles after arithmetic, 22 or more after math, 200 after the sampler, the URB or a constant read, 300 after other memory and 600 after an atomic. Both arms of each if count, and each loop counts 10 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the values that are the same in all channels, and computes each once for the whole thread, in one dword.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a message in parts if its unit takes fewer channels, and joins the replies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each abstract message into a send, with its header, its payload in consecutive registers, and its descriptor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a register itself instead of a copy, where it cannot have changed in between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes instructions whose results nothing reads, such as negations that became source modifiers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the instruction that computes a float clamp it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops a test where the instruction that made its value can set the flag, or has set it already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a value straight into the payload or register that it would be copied to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces an if around a break or continue by one jump under a predicate, and lets a while make the test that ends its loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluates the plane of each interpolated input with two mads, because there is no pln.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds each product of two 32-bit integers from two products of 32 by 16 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a message&apos;s header or addresses and its data into one run of registers, because a send has only one payload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negates the source of a math instruction, or takes its absolute value, with a mov of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a short arm of an if under a predicate, without its branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the constant that a mad adds as a half float where that is exact, so that it needs no register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves each constant to the one source that can encode it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads each constant that no instruction can encode once for all its uses, outside loops, eight to a register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where registers are short, computes each value just before it is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where registers are short, lets up to eight scalars share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts slow instructions early and fills the waits with other work, as far as there are registers for the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps values in scratch memory wherever more are live than there are registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each virtual register a real one, which values that are never live together may share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the branches around copies that the allocator has made needless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halves each instruction that is too wide for the hardware, such as one whose 64-bit operands take four registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the waits again, now with the spill code, the halved instructions, and the registers that values share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads one channel of a register through the address register, now that its address is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes the number of a render target through the address register, because the send has no room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortens the rows in which 64-bit code reads its sources, so that no row crosses from one register to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the instructions that work around faults of the hardware: a nop after a pow, or clearing the accumulator before the thread ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each branch its labels: where to go when no channel is left, and where the channels meet again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says which earlier instructions each one must wait for, because the hardware does not track registers: @n is the nth before it, and $n a send or a math instruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an output is at location {0}, and there are only {1} render targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only in the block that emits them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end needs a constant location for each input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the control stage writes outputs of a patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only at the shader&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel&apos;s data port cannot access a multisampled storage image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without scratch memory, an array has at most {0} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end takes no pointer, projector, minimum level, cube gradient or run-time offset for &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; in a {1} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; on 64-bit values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Intel back end takes only 32-bit booleans, and this &apos;{0}&apos; gives a 1-bit one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} counts the regions of 64-bit values in floats, which iga64&apos;s syntax cannot say; with native_float64=off they are computed in software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertex&apos;s attributes and built-in inputs take {0} slots, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs need {0} registers, and a thread has room for {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader needs {0} buffers, textures, images and render targets, and a binding table holds {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader leaves the patch&apos;s size to the evaluation stage, so this code is for {0} output vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the patch has {0} vertices, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader leaves the domain to the other tessellation stage. The places of the levels depend on it, so this code is for {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader has {0} invocations for each primitive, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an emitted vertex takes {0} slots, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output vertices take {0} slots of 16 bytes together, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader has {0} clip and cull distances, and Intel&apos;s limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the URB has no place for this &apos;{0}&apos; at location {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SIMD16 code, because a write of two colours for blending has only eight channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8 is the best width, because it holds the whole workgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD{0} is too narrow: a workgroup would take {1} threads, and the hardware runs at most {2} together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD16 is the best width if it needs no spills.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IrText</name>
    <message>
        <source>a function cannot call itself, even through others: a GPU has no stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a type is limited to {0} members, at all its levels together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an array in a buffer, or of descriptors, can lack a size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {0} cannot live in the mode {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strides and offsets must be multiples of 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a buffer is limited to 2 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input or output needs a location: 0 to 63, patch0 to patch63, or a built-in&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {0} shader has no {1} at this location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be per_vertex here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be per_vertex here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in does not have its proper type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not lie within locations 0 to 63, or within the four components of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input or output cannot be a boolean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a per_vertex variable is an array of at most {0} vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more descriptors than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its offset must be a multiple of 4, up to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies outside its binding table, whose length the header gives, as in num_ubos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} may be at most {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tess_primitive must be triangles, quads or isolines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a geometry shader needs an input_primitive, an output_primitive that is points or a strip, and at least one invocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variables of a function, and only those, have the mode function_temp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {0} shader has no variables of the mode {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an input or output has a location, or is per_vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its value must be an intrinsic that loads a system value of this stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shader is limited to {0} functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry point takes no parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its result must have 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its result must have the shape of its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} must have 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot take a pointer of the mode {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy needs two types of the same build, with sizes and without handles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an array with a stride has a length at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pointer must be to one image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>array is 0 or 1, and a 3D image has no layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has fewer dimensions than its result has components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the coordinate has too few components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a {0} shader, {1} cannot reach this location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source 0 must be a load_barycentric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a register is no value, but &apos;{0}&apos; reads it as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registers are declared in the first block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the register has no such element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it indexes a table that is empty; the header lacks {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the invocations of a workgroup or a patch can wait for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a store must write some component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {0} shader has no {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} is defined only later in the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition has 1 bit or 32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry point cannot be called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} takes no {1} source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs a {1} source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its {0} source must have the shape 32x{1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a texture_deref, or indices within num_textures and num_samplers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its texture_deref must point at one texture that has its dim and array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a sampler_deref that points at one sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot read a texture of this dim and array in this way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives up to {0} of four components, each a 32-bit number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IrTexts</name>
    <message>
        <source>Save your edit of the %1 shader&apos;s IR after %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save IR As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>GLSL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPIR-V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EU assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLSL IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>live range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the selected value may still be read. A phi reads an operand at the end of its predecessor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a block&apos;s immediate dominator to the block. These arrows make the dominator tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dominator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every path to the selected block passes through this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dominated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every path to this block passes through the selected one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontier (DF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dominance of the selected block ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place of a phi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions of the selected value, in the blocks marked “def”, meet here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>natural loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A header, and the blocks that reach one of its back edges without passing it. A block that only breaks is outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may differ between the invocations of a thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the same for all invocations that compute it together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergent branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some invocations may take this edge, and others another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergent control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some invocations may wait while others run this block.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>the lesson cannot be read: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson may have at most {0} KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The folder of resources/lessons that has the lessons in this language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link has no key &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes one of these, and not &apos;{1}&apos;: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a number from {1} to {2}, and not &apos;{3}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this link, or one above it, must name either an &apos;example&apos; or a &apos;file&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lessons are numbered from 1 to {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>&apos;{0}&apos; is recursive, which GLSL does not allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is declared and called, but has no body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has a body in more than one section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro with -D</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveOverlay</name>
    <message>
        <source>in  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live into %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live out of %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live into %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live out of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live along %2 → %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not live beyond its own block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live into {%2} and out of {%3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read here, and dead afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is live here: some path leads on to a read of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live values: %1 does not say exactly what each line reads and writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the registers that one channel still needs. Select an operand to see its live range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the temporaries outside arrays. Select one to see its live range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a value to see its live range. Variables are memory, and have none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>the log is cut off here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log is cut off here, in the code of {0} that begins at line {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off or damaged, and is read up to here: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa says: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is cut off in this code, so its end is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log is larger than the limit of {0} MB of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has more than the limit of {0} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the log: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log holds no shader; Mesa prints them with NIR_DEBUG=print (in a debug build), INTEL_DEBUG=vs,fs,cs, ST_DEBUG=nir or MESA_GLSL=dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own estimate, as it printed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vec4 code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress. The log does not say on which shader, so it may have been another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree that Mesa&apos;s GLSL compiler makes, before it becomes NIR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code that Mesa&apos;s Intel compiler made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa printed the shader here, and it is the same as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR after this pass, and after any before it that Mesa does not announce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR at this point. The log does not show the passes that led here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s SIMD{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s GLSL IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has no shader called &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a log is opened by itself, or compared with one other log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edits of the pipeline have no effect on a log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogWording</name>
    <message>
        <source>%1, which only %2 has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both end in the same code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They agree again until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two logs have the same code until %1 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two logs have the same code at every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 shader is the same until %2 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 shader begins after %2 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 shader is the same at every step. Shaders that differ: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 has the %2 shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs first differ at %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = until the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≠ before the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≠ %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoopOverlay</name>
    <message>
        <source>loop header, depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A back edge: its target %1 dominates its source %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exit: %1 is in the loop at %2, and %3 cannot lead back within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural loops: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in no natural loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at %1 has depth %2, blocks {%3}, back edges from {%4} and exits {%5}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MachineWording</name>
    <message>
        <source>payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>old payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>implicit write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>implicit read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches 1 use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches %1 uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the thread payload, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the thread payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 definition reaches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 definitions reach it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and so does the thread payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thread starts with %1 in its payload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It writes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the operand that you picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shares bytes with the picked operand, but not its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value reaches the picked use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picked definition reaches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets the same value as the picked use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live registers: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 over the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message to the %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatrixModel</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 accept it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code for this stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar form, same as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI&apos;s instructions and registers hold four components, and it never spills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles with the same letter give identical code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mesa</name>
    <message>
        <source>cannot start {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type of descriptor that &apos;{0}&apos; needs is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; and &apos;{1}&apos; both have binding {2} of set {3}, and Vulkan allows one type of descriptor there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vulkan needs a patch size and none was given, so it is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, and none could be made up ({1}); add one to the pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, so this one is linked with a stand-in that keeps all its varyings alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no {0} in {1}; choose a folder in which Mesa was built or installed with -Dvulkan-drivers=intel,intel_hasvk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a driver&apos;s manifest: it has no ICD.library_path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this PassLens cannot run Mesa&apos;s driver, since {0} is missing; install libvulkan-dev and libdrm-dev, and build with -DPASSLENS_MESA_HOST=ON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the Mesa driver {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Mesa driver {0} is neither a file nor a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading counts {0} instructions. Mesa&apos;s statistics leave out the nops, and count {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while compiling ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while starting ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not finished compiling after {0} s, and was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not started after {0} s, and was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had printed {0} MB without finishing, and was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver ended its process with status {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load Mesa&apos;s Intel Vulkan driver ({0}); install mesa-vulkan-drivers, or name a build with --mesa-driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load the Mesa driver: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not one of Mesa&apos;s Vulkan drivers: it lacks {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not drive {1}: hsw and bdw need libvulkan_intel_hasvk.so, and later GPUs libvulkan_intel.so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver failed in {0} with {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver refused: {0} ({1} gave {2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pipeline needs {0} to be at least {1}, and Mesa&apos;s driver has {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passlens-mesa-host is from another version of PassLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PASSLENS_MESA_SECONDS is a whole number from 1, not &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>specialisation constant {0} has {1} bits, and cannot be set here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is more than one stage can pass to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Mesa profile runs the Vulkan driver, so the API cannot be OpenGL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is valid only as OpenGL, and a Mesa profile runs the Vulkan driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver made the pipeline, but printed no code for the {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled by {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled by {0}. It is a release build, so it prints no passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last that the driver printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver failed in this step, or after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last step that it printed is {0} of the {1} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver runs its own passes, so rules and edits of the pipeline do not apply to it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Opcode</name>
    <message>
        <source>Copies a value, or picks and reorders its components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers two scalars into a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers three scalars into a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers four scalars into a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives b if a is true, else c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives b if the 32-bit boolean a is true, else c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negates a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The absolute value of a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamps a float to the range from 0 to 1. NaN becomes 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a * b + c and rounds once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends from a to b as c goes from 0 to 1. GLSL calls it mix().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller float. A number wins over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger float. A number wins over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reciprocal, 1 / a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reciprocal of the square root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two to the power of a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm to base two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a to the power of b. It is undefined for a negative a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, and halves to the even one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fractional part, a - floor(a).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a by two to the power of the integer b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The significand of a float, from 0.5 to 1 in magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponent that goes with frexp_sig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot product of two-component vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot product of three-component vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot product of four-component vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negates an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The absolute value of an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds integers, wrapping on overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts integers, wrapping on overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low half of an integer product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high half of a signed product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high half of an unsigned product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides signed integers, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides unsigned integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsigned remainder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller signed integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger signed integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller unsigned integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger unsigned integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips every bit. On a boolean it is &apos;not&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;and&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;or&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;exclusive or&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts left. The count wraps at the bit size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts right, repeating the sign bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts right, filling with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the lowest set bit, or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the highest set bit, or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the highest bit that differs from the sign, or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up, and extends their sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces d bits of a, from bit c up, with the low bits of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &lt; b. False if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &gt;= b. False if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two floats are equal. False if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two floats differ. True if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &lt; b, as signed integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as signed integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &lt; b, as unsigned integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as unsigned integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two integers or booleans are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two integers or booleans differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flt with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fge with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feq with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fneu with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ilt with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ige with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ult with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uge with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ieq with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ine with a 32-bit result: 0 or all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a boolean into 0.0 or 1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a boolean into 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a float to a signed integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a float to an unsigned integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a signed integer to a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds a double to the nearest float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens a float to a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a float to a signed 64-bit integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a float to an unsigned 64-bit integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a signed integer to a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, repeating the sign bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, filling with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a 64-bit value with a as its low half and b as its high half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low half of a 64-bit value. It also narrows an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high half of a 64-bit value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs a and b as 16-bit floats, with a in the low half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the low half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the high half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that nothing has set. The compiler may choose any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the value that belongs to the block from which control arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a function. A result comes back through the first argument, a pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses between two lists of blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the innermost loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts the innermost loop&apos;s next iteration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pointer that the caller passed for a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at a member of a struct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at an array&apos;s element, a matrix&apos;s column or a vector&apos;s component.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points at whatever lies at an address that was computed at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture, at a level of detail found from neighbouring pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture, with a bias on the level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture at a given level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture with given gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches one sample of a multisampled texel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level, then its number of layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level that sampling would read, and the level of detail before clamping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathers one component from the four texels that filtering would blend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of a texture&apos;s levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of samples in a texel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the caller passed for a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a scalar or vector through a pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes through a pointer the components of a value that the mask names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies to the first pointer all that the second points at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically combines memory with a value, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically compares memory with a value and, if equal, stores another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of elements in the unsized array that ends a buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a pointer into a number, which a phi or a selection can choose and deref_cast turns back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolates an input within the covered part of the pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolates an input at a sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolates an input at an offset from the pixel&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a vertex attribute, a flat input or an input of the whole patch, at an offset from its location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolates an input with barycentric weights, at an offset from its location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to an output, at an offset from its location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads back an output of the whole patch, at an offset from its location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads an input of one vertex of the patch or primitive: vertex, offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads back an output of one vertex of the patch: vertex, offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an output of one vertex of the patch: value, vertex, offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpolation weights at the pixel&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpolation weights within the covered part of the pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpolation weights at this invocation&apos;s sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpolation weights at a given sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpolation weights at an offset from the pixel&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads from a uniform buffer, given its index and an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads push constants, or OpenGL&apos;s loose uniforms, at an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads from a storage buffer, given its index and an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to a storage buffer, given its index and an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on a storage buffer: index, offset, operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and swap on a storage buffer: index, offset, expected value, new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in bytes of the storage buffer with this index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the workgroup&apos;s shared memory at an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to the workgroup&apos;s shared memory at an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on shared memory: offset, operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and swap on shared memory: offset, expected value, new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads memory at a 64-bit address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to memory at a 64-bit address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation at a 64-bit address: address, operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and swap at a 64-bit address: address, expected value, new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads this invocation&apos;s private memory at an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to this invocation&apos;s private memory at an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a texel: image, coordinate, sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a texel: image, coordinate, sample, value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image, coordinate, sample, operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image, coordinate, sample, expected value, new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of an image, then its number of layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of samples in an image&apos;s texel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a texel: image index, coordinate, sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a texel: image index, coordinate, sample, value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image index, coordinate, sample, operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image index, coordinate, sample, expected value, new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the image with this index, then its number of layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of samples in a texel of the image with this index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for the other invocations, orders memory accesses, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation if a condition holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards the fragment, but lets the invocation run on as a helper for derivatives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a vertex of the outputs, which are undefined afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the strip, so that the next vertex starts another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emit_vertex, told how many vertices came before. That is less than the shader&apos;s maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end_primitive, told how many vertices came before. That may be none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells the hardware, at the end, how many vertices the invocation emitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the first active invocation of the hardware thread has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a value changes from one pixel to the next on its right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a value changes from one row of pixels to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddx, found separately for each row of a 2 by 2 quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddy, found separately for each column of a 2 by 2 quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares a register, which unlike an SSA value may be written many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to a register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a register array at the base plus an index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a value to a register array at the base plus an index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex&apos;s index, counting from the draw&apos;s first vertex. It is gl_VertexIndex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance&apos;s index, the base instance included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance&apos;s index within the draw, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of the draw&apos;s first instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the draw adds to each vertex&apos;s index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the draw within a command that makes several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view that is being drawn, in a multiview render pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output vertex that a control invocation makes, or the instance of a geometry shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the patch or primitive within the draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many vertices the patch has that this stage reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the tessellator has put this vertex within the patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows in the render target, as a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fragment&apos;s position in the window, its depth, and 1 / w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the triangle faces the viewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of this invocation&apos;s sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of this invocation&apos;s sample within the pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bit for each sample that the primitive covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this invocation runs only so that its neighbours have derivatives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup, as one number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invocation&apos;s position in the whole dispatch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workgroup&apos;s position in the dispatch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the dispatch, in workgroups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of this hardware thread within the workgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many invocations a hardware thread runs: the SIMD width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invocation&apos;s lane in its hardware thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a value, and converts it if the destination has another type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a where the predicate holds, else b. With (lt) in place of a predicate it is the minimum, and with (ge) the maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts left, filling with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares a with b, and sets each channel&apos;s bit of the flag register. The destination, unless it is null, gets all ones or zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds floats or integers. A subtraction is an add with a minus on one source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies floats or integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high half of an integer product. It finishes what a mul has begun in the accumulator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a + b * c and rounds once. What is added comes first, where ffma has it last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends from c to b as a goes from 0 to 1. The weight comes first, where mix() has it last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolates an input: it evaluates the input&apos;s plane equation at each pixel&apos;s two barycentric weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the zeros above the highest set bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a bits of c, from bit b up. A signed type extends their sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a mask of a ones, from bit b up, for bfi2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the bits of c that the mask a covers with the low bits of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds a float to 16 bits, on hardware that has no type for such floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens a 16-bit float, on hardware that has no type for such floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides integers, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder of an integer division, with the sign of a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends registers as a message to a unit that threads share, such as the sampler or a memory port. The thread runs on until it needs the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the thread until it is told that all threads have reached the barrier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does nothing. It keeps apart two instructions that the hardware would get wrong side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes nothing, and only waits for what its braces name. It carries a wait for which the next instruction has no room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have read their sources, which may then be overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have written their results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a message of the machine IR. A later step gathers its arguments into a payload, and makes it a send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies from a the channel that b names. It exists only in the machine IR, and becomes an indirect mov.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off the channels that fail the predicate, until the else or endif. The thread jumps there only if no channel is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off the channels that ran the first arm, and turns on those that failed the if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns on again the channels that the if and else turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the head of a loop. It takes no room in the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop&apos;s while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps back to the head of the loop as long as any channel is still in it. Under a predicate, the channels that fail leave the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns off the channels of discarded pixels. A last halt, near the end of the shader, marks where they resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares a depth texture with a reference value, as for a shadow, and filters the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample_c, with a bias on the level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample_c at a given level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level and its number of layers, with the number of levels in w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares with a reference value each of the four texels that filtering would blend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gather4, with an offset in texels that each channel gives for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gather4_c, with an offset in texels that each channel gives for itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample_c with given gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture at level 0, which saves sending the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample_c at level 0, which saves sending the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches one texel of level 0, which saves sending the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the sampler for a texture&apos;s texels, or for facts about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes outputs to the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads from the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands the pixels&apos; colours to a render target. The last such write ends the thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for the barycentric weights at a sample, or at an offset from the pixel&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory, at an offset for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory, at an offset for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on a buffer or shared memory, at an offset for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a texel of a storage image for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a texel of a storage image for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on a texel of a storage image for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atomic operation on memory at a 64-bit address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a run of a uniform buffer once for all channels, through the constant cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads back from scratch memory a value that was spilled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves a value to scratch memory, because there are too few registers to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until the thread&apos;s earlier writes to memory can be seen by other threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports that the thread has reached the barrier, and waits for the others of its workgroup or patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a thread that has no last write to end it, as in a compute shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of instructions that is entered only at its top and left only at its bottom. The comment names the blocks that can come before it and after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats its blocks until a break leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blocks that run if the condition is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function, with its parameters and its body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares a variable: its mode, type and name. Unlike an SSA value it is memory, which loads and stores reach through a deref.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares a struct and its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a value. A swizzle on the source picks and reorders its channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a * b + c. A driver may round once or twice; PassLens rounds once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DDX, found separately for each row of a 2 by 2 quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DDY, found separately for each column of a 2 by 2 quad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds integers, signed or unsigned, wrapping on overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a * b + c on integers, wrapping on overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides unsigned integers. Division by zero gives all ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts an integer into an address register, through which later operands index an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives b if a is not zero, else c. It selects, though its name suggests a comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs x and y as 16-bit floats, with x in the low half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens two 16-bit floats. The low half goes to x and z, and the high half to y and w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negates a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The absolute value of a double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds doubles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies doubles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides doubles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller double. A number wins over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger double. A number wins over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a double to a signed integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts a double to an unsigned integer, rounding towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two doubles are equal. False if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two doubles differ. True if either is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEX for an array of shadow cubes, whose coordinate fills a register. The value to compare with is in the second source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture after dividing the coordinate by its w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture, with the coordinate&apos;s w as a bias on the level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TXB where the coordinate fills a register, so that the bias is in the second source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a texture at the level of detail in the coordinate&apos;s w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TXL where the coordinate fills a register, so that the level is in the second source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates. The level, or the sample of a multisampled texture, is in w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a buffer in bytes, or that of an image in texels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically adds a value to memory, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as signed integers, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as signed integers, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;and&apos;, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;or&apos;, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;exclusive or&apos;, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically stores a value, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomically stores a value if memory holds the expected one, and gives what was there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishes earlier memory accesses before later ones begin. The source has a bit for each kind of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until every invocation of the workgroup or patch has got here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation if any channel of a is below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs what follows if a is not zero. The number after the colon is the position of its ELSE or ENDIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts the code for the invocations that failed the test of the UIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a UIF. The invocations of both arms go on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a loop, which repeats until a BRK leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to the start of the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the shader. The outputs are what was last written to them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>A loop that counts further stays. The usual value is the profile&apos;s max_unroll_iterations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All copies of a loop&apos;s body may cost this many instructions, times max_iterations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop whose counter indexes a local array may cost this many times more, because constant indices let the array leave memory for registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most instructions that both branches may have together. A branch costs a GPU a few, and runs both sides anyway when its invocations disagree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most instructions that are computed in advance to join two nested ifs into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most instructions between two ifs that are copied into both branches. The second if itself costs about 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most instructions that move above the first if. Their values stay live across it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many values of memory are remembered at once. Each takes registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many instructions may lie between accesses that merge. Their words stay in registers for that long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; did you mean &apos;{2}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; &apos;passlens-cli plan {0}&apos; lists its options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules that may round differently, or treat NaN, infinity or the sign of zero differently. Lowerings stay on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected PASS.OPTION=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} takes on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} takes a number from {1} to {2}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>the file&apos;s name does not give its stage; choose one in Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; set the entry point to one of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, nor any other to be the entry point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no entry point fits the options; the module has {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one in Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro in Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; add its folder in Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it as the patch size in Options.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverlayLayer</name>
    <message>
        <source>%1 is the immediate dominator of %2. This is not an edge of control.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>cannot compress the page: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page lacks the graphs that Graphviz cannot lay out within {0} seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page lacks the graphs that have more than {0} blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page has no graphs, because the program “dot” could not be started. Install Graphviz, and export again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page lacks a graph for which Graphviz gave no layout. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the steps list {0} instructions in all, and a page holds at most {1}; export one stage or one shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, such as de or zh-Hans.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, for {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from a log of Mesa&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options and edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options and edits: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also lists the steps that changed nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▸ {0} unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▴ Fold {0} unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pass has this in its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compilation stopped before its first step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code after {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the lines that are far from a change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} added, {1} removed, {2} changed since {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier code of this kind to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile&apos;s key “{0}” calls for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {0} of the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⋯ Unchanged lines: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shader has no assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks: {0} · changed: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a value to list its definition and its uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operand {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phi, from {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous step that changed something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous step, changed or not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous change in the diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing or diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous line of the code that has the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>this PassLens reads IR text of version {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a stage, such as vert, frag or comp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a declaration or a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown mode &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown format &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the shape of a value, such as 1, 32 or 32x4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control flow is nested more than {0} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown texture source &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to point at here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes {1} sources, not {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this source needs {0} components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no component &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only ALU instructions can swizzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a {1}-bit constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no attribute &apos;{0}&apos; here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pass</name>
    <message>
        <source>The GLSL as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds what Shadertoy&apos;s page does: the uniforms that the shader uses, and a main that calls mainImage for the fragment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites the shader word by word in a GLSL that has SPIR-V. Built-ins that SPIR-V lacks become ordinary variables, and every line keeps its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no size, so it gets {1} entries (runtime_array_descriptors is {2}). A larger index reaches the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the shader past the limit of {1} descriptors of its kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers the buffers, textures, samplers and images in the order of their sets and bindings, as a driver does for its binding tables. Buffers of atomic counters follow the storage buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy has no address; run lower_var_copies first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pointer parameter has no address; run inline_functions first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this copy takes the shader past the limit of {0} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not possible in memory of the mode {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit atomic operations are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And {0} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;. Matches in this step: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has grown the code by {1} instructions, and it still matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: another pass keeps undoing it, and it still matches after {1} runs of opt_algebraic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, and the result matches again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, by turns with the built-in rule {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>building this &apos;{0}&apos; from 32-bit operations, for {1}=off, takes the shader past the limit of {2} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes the gaps between the locations that two stages share, and packs short vectors that are interpolated alike into one slot. Both stages make the same moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces phis with registers. Values that are never live at once share one, so that few need copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes instructions read a value itself, through a swizzle if need be, rather than a mov or vec that copies it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: only the evaluation stage can mistake one patch size for the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: without a control stage, this stage does read the patch that was drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: both patches have {0} vertices, which is how this bug gets past tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: the shader does not read gl_PatchVerticesIn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: gl_PatchVerticesIn has been folded into other values by now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, the size of the patches that are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, which is taken for the size of the patches that are drawn. Give another with --patch-vertices, or in the window&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty on purpose: gives the evaluation stage the size of the patch that was drawn, not of the one that the control stage wrote. A driver with one piece of state for both stages does this, and passes every test in which the sizes are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element i of an array of n samplers is now looked for at 2 * i, modulo n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: the shader uses no array of samplers past its first element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty on purpose: steps through each array of samplers two entries at a time. A driver does this when it takes an element&apos;s size in uniform slots for its size in the binding table: the first element works, and the others read another texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: the shader has no store or other effect to put in an if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{0} is now in an if, whose blocks the cached dominance tree does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty on purpose: puts a store in an if, and claims to preserve dominance. In a driver, a pass that gains a bounds check but keeps its old claim lets a later one move a value to where it is not defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to break: no instruction reads a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{0} now reads %{1}, but it is still on the use list of %{2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty on purpose: swaps an index for a new value, and leaves the old one&apos;s use list as it was. In a driver, a lowering that assigns a source directly crashes some later pass that walks the uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function with a return cannot be inlined; run lower_returns first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is recursive, which a shader may not be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlining &apos;{0}&apos; takes the shader past the limit of {1} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: value parameter &apos;{1}&apos; is bound to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: pointer parameter &apos;{1}&apos; ({2} {3}) is bound to {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each call by a copy of the function&apos;s body, with the arguments in place of the parameters. A GPU has no call stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous stage writes constants to &apos;{0}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each component of an input by a constant, if the previous stage never writes anything else to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous stage writes the same to &apos;{0}&apos; as to &apos;{1}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where two inputs of a fragment shader get the same values and are interpolated alike, reads only the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different spacings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different vertex orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two tessellation stages give the patch different sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} shader states modes that this one leaves out. The heading now has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pipeline cannot draw: the tessellator makes {0}, but the geom shader takes {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives both tessellation stages the domain, spacing, vertex order and patch size that either of them states. GLSL states the first three in the evaluation stage, and HLSL in the control stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by name; its location is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by its location, {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is at location {2}, but the {3} shader&apos;s output of that name is at {4} ({5}), so it reads as zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the types do not match: the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is {5} ({6})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is only {5} ({6}), so the rest reads as zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} shader does not write the {1} shader&apos;s input &apos;{2}&apos;, so it reads as zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What nothing writes of &apos;{0}&apos; is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing writes &apos;{0}&apos;, so it is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds for each input the previous stage&apos;s output, by location or else by name, and compares their types. An input that nothing writes becomes zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits each 64-bit value that is only moved, selected or used as an address into two 32-bit halves, for a target that has no 64-bit type at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits vectors of 64-bit numbers into scalars, because even a vector target&apos;s register of four words cannot hold them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits vector arithmetic into one instruction for each component, for hardware whose lanes are invocations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each operation on an atomic counter into one on a storage buffer, at the counter&apos;s offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widens booleans to 32 bits, as the hardware holds them: 0 for false and all ones for true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each continue with ifs around the rest of the loop, for targets that have no such instruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a demoted fragment run on for its neighbours&apos; derivatives, without writing to memory, and discards it at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds what the target lacks for doubles from what it has: division and roots refine a float&apos;s result, and rounding works on the bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes shared memory past the limit of {1} KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes scratch memory past the limit of {1} KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer device addresses need global_memory, which the profile {0} lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns derefs of buffers, push constants, and shared, scratch and global memory into byte offsets, by each one&apos;s layout. What is read and written becomes 32-bit words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes OpenGL&apos;s origin_upper_left and pixel_center_integer from the one form of gl_FragCoord that the rasteriser gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes global variables local to the one remaining function, so that they can become SSA values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the vertices that a geometry shader emits, and drops those past its maximum. Where the count folds to a constant, each vertex gets a fixed place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an image in a struct or a local variable, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the deref of each image access by an index into the table of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the target cannot index a variable at run time, replaces the access by a binary search of ifs, each leaf with a constant index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds what the target lacks for 64-bit integers from what it has: a product from those of the 32-bit halves, a division from a loop of subtractions, and if need be all the rest from the halves too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns derefs of inputs and outputs into loads and stores by location, and makes interpolation explicit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is indexed at run time, which the target can do only to a temporary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an output that the shader also reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; keeps its value from one emitted vertex to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is stored once, as the shader ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the shader work on a local copy of each output, and stores the copy at the end, or for each vertex that it emits. Where the target can index temporaries but not inputs, it copies those too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds structs, which a register cannot; run split_struct_vars first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds samplers or images, which a register cannot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the local arrays that still have a variable index into arrays of registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searching for this descriptor takes the shader past the limit of {0} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hardware thread uses one descriptor at a time. Where its invocations may choose different ones, the access is repeated in a loop for each index in use, or found by a search through all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a constant index or offset that is out of bounds by 0. Unrolling leaves such accesses in branches that never run, and they must still be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control stage writes patches of {0} vertices, and those are what this stage reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load stays: the size is the control stage&apos;s output vertex count, and no control stage in this pipeline gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patches that are drawn were said to have {0} vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it with --patch-vertices, or in the window&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the size of the patch a constant where it is known, so that loops over the patch get a trip count and can unroll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a vector phi into one for each component, so that each can be optimised and given a register by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes early returns, so that a function has one exit and can be inlined. The code after one moves into the other branch, or is guarded by a flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is entry {1} of the {2} table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is one of {1} entries of the {2} table: the base is {3}, and the offset is %{4}, which is clamped to {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a texture or sampler that is not a uniform, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the chain of struct members and arrays that leads to a texture or sampler by a constant base in the binding table, at most one run-time offset, and the size of the array that it indexes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes doubles in software: each operation takes its operands apart, works on their exponents and significands as 32-bit integers, and rounds the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workgroup&apos;s size is the constant {0} x {1} x {2}, so an invocation&apos;s ids follow from each other by arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns built-in variables into intrinsics, and computes those that the hardware does not supply from those that it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes in the shader what the target&apos;s sampler cannot: projection, offsets of fetches, and levels of detail with their lower limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a gather can have a texel offset that is not constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a texture&apos;s or sampler&apos;s offset to its base where optimisation has made it a constant, and checks that each texel offset that the hardware needs as a constant has become one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the loose uniforms past the limit of {1} KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads OpenGL&apos;s loose uniforms from the push constants, where each vector has 16 bytes and a sampler none. The variables stay, since the application sets them by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each copy into a load and a store for every vector that it moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns local variables into SSA values: a load becomes the value that was last stored, and a phi stands where two stores meet. An array with a variable index stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuses multiplications with additions. It runs late because a fused instruction hides both from other rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a local array is only a copy of an input or a uniform, indexes the original instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds masks and shifts that together reverse a word, as in a Hammersley sequence, and uses bitfield_reverse instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a local table of constants once, outside any loop, and lets equal tables share one variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes now what depends only on constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces an instruction with an equal one that has always run before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes instructions whose results never reach an effect, such as a store or a branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes branches that are never taken, code that is never reached, and ifs and loops that do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a pointer becomes a number and that number a pointer again, uses the first pointer, so that its variable is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes once, before the branches, what several of them compute alike, while registers last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplifies ifs and the jumps in them, and uses what is known of a condition within its branches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves what is the same in every iteration out of its loop, while registers last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a load with what was last stored at or loaded from its address, if no write or barrier can have changed that since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merges loads or stores of neighbouring words into one, where no barrier and no access that may overlap them stands between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line {0} stays: constants do not decide when it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the option max_iterations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the profile&apos;s max_unroll_iterations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line {0} stays: {1} copies of its {2} instructions would pass the budget of {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line {0} stays: the shader would grow past {1} instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a short loop whose trip count is known with copies of its body, in which the counter is a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns (A * B) * v into A * (B * v), which takes 32 multiplications rather than 80. It rounds differently, so precise and invariant results stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins ifs that follow each other and test the same condition, as unrolling often leaves them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a small if with straight code that computes both branches and selects the result, or discards on a condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes common factors out of sums, and orders their terms so that each product can be fused with an addition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a phi that gives the same value whichever way control arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regroups products so that the factors that several have in common are multiplied once: colour * a * b becomes colour * (a * b).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a value into the one branch that needs it, and a comparison or an interpolation next to its first use, so that fewer registers are live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses for an undefined value whatever saves work: a store of it goes, and a selection takes its other source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes variables that nothing uses, and local or shared ones that nothing reads. The shader&apos;s own inputs and outputs stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next stage does not read &apos;{0}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stage does not read &apos;{0}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the outputs, and the components of outputs, that the next stage does not read, and the inputs that this one does not. The stages take their turns from last to first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a block is used whole; run inline_functions and split_var_copies first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each block in an array of input or output blocks a variable of its own, at the locations after the block before it. A run-time index of a block becomes a binary search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the members of an array of blocks are not side by side; run split_block_arrays first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each member of a local struct a variable of its own, so that a variable index into one does not keep the others in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a copy of a struct into a copy for each member, so that the struct itself can be split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own text takes the place of the IR. What you left as it was keeps its number and its source line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SPIR-V module that the compiler starts from, checked by SPIRV-Tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translates the module into IR: control flow becomes a tree of ifs and loops, and variables are reached through derefs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IR as the file has it. It goes through the whole plan, and the passes whose work is done leave it alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PassChooser</name>
    <message>
        <source>Insert a Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>“%1” has %2×%3 pixels. The limit is %4 million.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, scaled to %2×%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2×%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pipeline</name>
    <message>
        <source>this is left because {0} is skipped, which would have removed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is left because {0} is moved: with that pass in its own place, it would be gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is left because of the option {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is left by your order of the passes: in the plan&apos;s own order, it would be gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step {0} does not run in the {1} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no step of the {0} shader is called &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &apos;{0}&apos;: the runs of {1} count from 1 to {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no step {0}: the last is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader did not get as far as the IR; the step before that is spirv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one with --entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pipeline has one {0} shader, and {1} is that already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tese shader, so the tesc shader is not linked with the {0} shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no stage has the specialisation constant {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver takes SPIR-V, and cannot continue from IR text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this may have at most {0} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the name of a pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; only the passes on the IR can be skipped or inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected PASS@STEP, where STEP is a number, PASS, PASS#N, first or last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected ENTRY@PLACE, where PLACE is PASS, PASS:N or GROUP:start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry cannot follow itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the number of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND+PASS, as in opt_cse:1#2+opt_dce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND, where the rounds count from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the number of a run, which counts from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not in the plan; it runs only when inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan has {0} once, as {0}:1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan has {0} {1} times; name one of {0}:1 to {0}:{1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a group; its first place is {0}:start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no group is called &apos;{0}&apos;; the groups are {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one step, and has no runs to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} may be given at most {1} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You inserted this step: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You moved {0} here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compact_varyings cannot be inserted in a linked stage: both sides of an interface must make its moves together, and only the plan sees to that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compact_varyings cannot run here: both sides of an interface must plan its moves from the same variables, so it must come first in its own group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be inserted here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: it follows {0}, which is turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: there is no {0} shader with the step {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: it follows {1}, which is turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs the step {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage has a step of the IR with the number {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: {1} is skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1} {2} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there was nothing to skip: the plan for this pipeline and profile does not run {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} never ran: its group is only for stages with a neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not run there for this pipeline and profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: the function &apos;{2}&apos; is left, which {1} would have inlined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: the block &apos;{2}&apos; is left whole, which {1} would have split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: the emitted vertices are left uncounted, which {1} would have counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; of an output is left before the place where outputs are handed over, to which {1} would have moved it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a vector of 64-bit numbers, which {1} would have split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: the shader&apos;s convention for gl_FragCoord is left, which {1} would have lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: a mode is left in the other tessellation stage, which {1} would have brought here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: the input &apos;{2}&apos; is left without its output in the previous stage, which {1} would have matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the patch that both tessellation stages agree on, which {1} would have given it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: a run-time index is left in &apos;{2}&apos;, which {1} would have lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the binding table, which {1} would have given it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 64-bit result, which {1} would have split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with an offset that is not constant, which {1} would have dealt with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 1-bit result, which {1} would have widened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: an access to &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run, as {1} would have said: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: code is left that {1} would have lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} left invalid IR: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passes still found work after {0} rounds, so the loop ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no pass &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} changed the shader but reported no progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the IR after {0} has changed since you edited it; your text still takes its place, so later steps do not see the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot run after lower_io: it links variables, and the {1} shader has only locations by now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs or outputs are lowered to locations, so the groups that link stages are left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserted by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link: match inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise, round {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link: remove unused, round {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link: remove unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link: compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower for the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise again, round {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine and move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave SSA</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanCommands</name>
    <message>
        <source>Turn On %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Off %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanDescriber</name>
    <message>
        <source>Your rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opt_algebraic tries these first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserted after a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffs call it user_rule_%1. Enter changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your text takes the place of the IR here. Enter opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>once, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loops until nothing changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only in linked stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the command line, its first place is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inserted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>options set: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2, and usually %3. Enter changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inexact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1 before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the back end needs its work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>the {0} back end needs {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding {0} lacks {1}; set {1}=off, or take an encoding from {2} to {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding {0} needs {1}; set those too, or start from the profile {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generation whose syntax, thread payloads and message formats are written. That of gen12 also has dependency annotations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One instruction interpolates a fragment input. Off takes two multiply-adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two 32-bit integers can be multiplied. Off builds the product from 32 by 16 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message can have two payloads. Off copies them into one run of registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler has messages that imply level 0. Off sends a zero for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An instruction with three sources can hold a 16-bit constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions work on one component, so vectors are split. Off keeps four-component code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multiplication and an addition can be fused into one instruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an instruction for linear interpolation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an instruction for division. Off multiplies by the reciprocal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an instruction for powers. Off uses exp2 and log2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are conversions to and from 16-bit floats. Off builds them from bit operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an instruction that starts a loop&apos;s next iteration. Off guards the rest of the loop with a flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large local array with a variable index lives in scratch memory. Off keeps it in indexed registers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compute thread knows only its number and its lanes, so the local invocation id is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler can divide a coordinate by a projector. Off divides in the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler takes gradients for a cube map. Off computes the level of detail in the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs and outputs can have a variable index. Off copies them through temporaries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs of the tessellation and geometry stages, and the outputs of the control stage, lie in memory and can have a variable index even with indirect_io off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input or output array is one ranged declaration with an array id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The consumer turns registers into typed variables, so integers and built-in values enter and leave through plain moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base instance and the draw&apos;s number are system values. Off reads them from constant buffer 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A geometry shader must count the vertices that it emits, and place each itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rasteriser can flip gl_FragCoord and put pixel centres at whole numbers. Off does both in the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A discarded fragment can run on as a helper. Off remembers the discard and does it at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value can be read from the first active invocation, so a non-uniform descriptor index becomes a loop over the values in use. Off searches through all the descriptors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory can be reached by a 64-bit address. Off refuses buffer device addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles can be added, multiplied, compared and converted. Off computes them in software, from integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit integers can be added, shifted, compared and converted. Off computes them from 32-bit halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are divisions, square roots and rounding for doubles. Off builds them from simpler operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit integers can be multiplied and divided. Off builds both from simpler operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many entries of the binding table an array of descriptors without a size gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop with more iterations than this stays a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable index into a local array of at most this many elements becomes a search through constant indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many general registers the allocator may use before it spills. The thread&apos;s payload and its last message may take more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of OpenGL. It takes a SPIR-V module only from 3.3; GLSL compiles under any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is on or off, not &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; &apos;passlens-cli profiles gen9&apos; lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;; did you mean &apos;{3}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a number from {1} to {2}, not &apos;{3}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Mesa profile has no keys, since the driver decides what it accepts and what the hardware has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the API comes before the keys, as in {0}{1},{2}={3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the API follows the profile&apos;s name after a colon, as in {0}:{1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a key of the other back end, and would change nothing in {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no value for each API; leave out &apos;{1}.&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (a file says true and false for on and off)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; did you mean &apos;{1}&apos;? The built-in ones are {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; the built-in ones are {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs in the section [{1}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no section [{0}]; did you mean [{1}]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no section [{0}]; a profile has [{1}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not TOML: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the back end mesa has a platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the back end mesa needs a platform, such as skl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this profile has format version {0}, which needs a newer PassLens; this one reads version {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile needs &apos;version = {0}&apos; at its top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;extends&apos; is one profile&apos;s name or path, in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile cannot extend itself: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more profiles extend one another than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot extend {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a section, which starts with [{0}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs above the first section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is true or false, not &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64-bit integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tessellation stages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the base vertex, the base instance and the draw&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing to a storage image that declares no format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the number of the view that is being drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing, storing and passing pointers into storage buffers and shared memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geometry stage, and a fragment&apos;s primitive number and layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitting to a numbered vertex stream. PassLens has only stream 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing a viewport in the geometry stage, and reading it for a fragment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing the layer or the viewport without a geometry stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances to the user&apos;s clip planes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances that discard a whole primitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the number of the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample&apos;s number and position, and inputs that are interpolated for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolating an input at the centroid, a sample or an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivatives that are explicitly fine or coarse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning a fragment into a helper, and asking whether it has become one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-dimensional textures and images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle textures and images, which only OpenGL has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers that are read as textures or images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays of cube maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage images with several samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage images of the less common formats, such as rg32f and r8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading from a storage image that declares no format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for an image&apos;s size, levels, samples or level of detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texel offsets that are not constant, or are four for one gather.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower limit on the level of detail of one sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse texture instructions. PassLens gives their texel, but not whether it was resident.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading an attachment at the fragment&apos;s own pixel, which only Vulkan has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomic counters, which only OpenGL has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations on an atomic counter other than reading it and counting by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An index into an array of buffers, textures or images that is not a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An index into an array of descriptors that differs between invocations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays of descriptors without a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointers that are 64-bit addresses. The hardware needs global_memory to follow one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vulkan&apos;s memory model, in which each access says how far it is visible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storage class StorageBuffer in a module older than SPIR-V 1.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The promise that integer arithmetic does not overflow, in a module older than SPIR-V 1.4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A discard that is sure to end the invocation, in a module older than SPIR-V 1.6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug information and debugPrintfEXT, in a module older than SPIR-V 1.6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decorations that keep HLSL&apos;s semantics, type names and counter buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile in a session can extend only a built-in one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileDescription</name>
    <message>
        <source>Intel Gen11 (Ice Lake): no pln or lrp, and 64-bit types in software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Gen12 (Tiger Lake): no math.pow, and dependencies tracked by the compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Gen7.5 (Haswell): no 64-bit types or addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Gen7 (Ivy Bridge): as Gen7.5, with older messages and OpenGL 4.2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Gen8 (Broadwell): 64-bit types and a full 32-bit multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Gen9 (Skylake): split sends and sampling at level 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Broadwell (Gen8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Haswell (Gen7.5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Ice Lake (Gen11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Skylake (Gen9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Tiger Lake (Gen12)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI for a driver without ranged input and output declarations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TGSI that virglrenderer accepts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallium TGSI in vec4 form, with every opcode</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>this is a shader, and not a list of shaders or a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is UTF-16 or binary; save it as UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the folder: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side is Intel&apos;s code and the other TGSI, whose instructions and registers hold four components. Their counts say little of speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PassLens regroups float arithmetic more freely than Mesa does, which saves instructions and can change the last bits of a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaders that are counted at another SIMD width on each side: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaders on {0} that are in scalar form here, and in vec4 form in Mesa: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files passed over because they are not named as shaders: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no shaders here: a list names one pipeline on each line, and a folder holds files such as .vert, .frag, .spv or .shader_test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>unknown opcode &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern must start with an opcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected text after the replacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; already has a meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule may have at most {0} terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an opcode, a variable or a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a float, or an integer that fits in 32 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not arithmetic on each component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;: the number of sources of {1} is {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern may have at most {0} commutative opcodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not in the pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern may have at most {0} variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a term may have one bit size and one other constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown constraint &apos;{0}&apos;; there are bool, pow2, not_negative, once, only_added, 32 and 64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a {0}-bit value, but its constraint asks for a {1}-bit one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boolean is needed here; write true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} of {1} is a {2}-bit value, where a {3}-bit one is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} of {1} is a boolean, where a number is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the replacement is a {0}-bit value, but the pattern is a {1}-bit one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a float here, and this is an integer; write {1}.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no float here; write an integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule may have at most {0} characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>workgroups are dispatched, but there is no compute shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} by {1} by {2} workgroups have more than the limit of {3} invocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patches are drawn, but there is no tessellation shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tessellation shader takes patches, but {0} are drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a patch has from 1 to {0} vertices, not {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the geometry shader takes {0}, but is given {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the draw has {0} vertices, and the limit is {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the target has {0} by {1} pixels, and the limit is {2} each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the targets of a draw differ in size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than {0} words of values and variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{0}, {1}, is not possible in this stage or memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the invocations that run together need more than {0} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of type {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more numbers than the {0} that it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code in a log of Mesa&apos;s can be read, but not executed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing can run until every stage compiles as far as the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} code cannot run: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {0} of the {1} assembly cannot run: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what Mesa&apos;s driver prints can be read, but not executed; choose a profile such as gen9 to run the shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a read is out of bounds, and gives zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a write is out of bounds, and is dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a loop has not ended within the budget of iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixel ({0}, {1})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} invocation {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>the shader has not compiled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>a character that is not printable ASCII may stand only in a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing after &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is outside the limits of {1} and {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the offset {0} is not a multiple of 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the offset {0} is outside the buffer of {1} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no uniform block has the binding {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the uniform &apos;{0}&apos; is not a {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a unit, an int from 0 to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shaders have no uniform &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a type that &apos;uniform&apos; takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no command has made a buffer at the binding {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a draw needs a vertex or a fragment shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;draw arrays&apos; without a vertex shader is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the draw needs {0} rows of [vertex data], which has {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertex shader has no attribute &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} workgroups are more than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test has no compute shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colours without a fragment shader are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe is empty, or reaches outside the target of {0} by {1} pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pixel ({0}, {1}) is {2}, but the probe expects {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a comparison, such as == or &lt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value is {0}, but the probe expects {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after {0} ({1} step {2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after spirv_to_ir (the first IR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in SIMD{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a .shader_test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test without shaders is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the textures and buffers take {0} bytes, more than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no commands in a [test] section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} pixels are more than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (line {1} of the {2} assembly)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unit {0} has no texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program links, but the test expects an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texture of the unit {0} is not 2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>targets of different sizes are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probes need a texture as the first target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} targets are more than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the targets is a texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} texels are more than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not NAME/TYPE/COUNT, such as position/float/2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Send</name>
    <message>
        <source>Message type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channels 0 to 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channels 8 to 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>render cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unified return buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread spawner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data cache 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixel interpolator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data cache 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>render target write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped surface read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped surface write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed surface read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed surface write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped read at 64-bit addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped write at 64-bit addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untyped atomic at 64-bit addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dword scattered read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dword scattered write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oword block write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oword block read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier instruction puts this constant into a0.0, ORed with the run-time index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instruction itself names the unit: .{0} is number {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EOT: this message ends the thread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>barrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the URB handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end of thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampler {0} of the 16 that the header points at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampler {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stateless: the address is the whole address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stateless: the thread&apos;s scratch memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all that the cache holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry {0} of the binding table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset for each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask of dwords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8 write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8 read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at one offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the centroid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at each channel&apos;s offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scratch block read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies when done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last render target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 0 to 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 8 to 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD16, one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD8, one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it moves {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns the old value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended descriptor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null render target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blend state {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second payload&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared unit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>the name of a session ends in {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture cannot be written as PNG: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PNG picture: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture may have at most {0} pixels on a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a session cannot hold a log of Mesa&apos;s; share the log itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a session cannot hold a file that is included by its absolute path; use an include folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not valid Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text has a character that Latin-1 lacks; remove &apos;latin1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; cannot stand beside &apos;base64&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is outside the session; a name is relative, and does not begin with &apos;..&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not the name of a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the session has two files called &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs at least one shader, under &apos;files&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a profile ends in .toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the profile &apos;{0}&apos; is neither built in nor in the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the id of a constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs with = &quot;{1}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pictures have more than {0} million pixels in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there may be at most {0} workgroups in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a session needs &apos;format = {0}&apos; at its top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this session has format {0}, which needs a newer PassLens; this one reads format {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a session is opened by itself, without other files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the selected &apos;{0}&apos; is not in the step {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; did you mean &apos;{1}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; the keys are {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &apos;{0}&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a string, in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of strings, as in [&quot;a&quot;, &quot;b&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a whole number from {1} to {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of {1} whole numbers from {2} to {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a table, whose heading has single brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a list of tables, whose headings have double brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the session would be larger than the limit of {0} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the session would not open again: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the selection is on a side that has no code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader does not include the selected file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SessionCommands</name>
    <message>
        <source>Save Sessio&amp;n…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A session cannot hold a log of Mesa&apos;s. Share the log itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved. The name of a session ends in .passlens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the session as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Spec</name>
    <message>
        <source>as many instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 more instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 instruction fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 fewer instructions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpirvToIr</name>
    <message>
        <source>a specialisation constant that uses {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand that must be a constant is not one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a branch leaves or enters a construct in a way that is not structured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the instruction {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a geometry shader emits {0} to {1} vertices, not {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a patch has {0} to {1} vertices, not {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a geometry shader has {0} to {1} invocations, not {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the execution mode {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations, not {1} x {2} x {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a texture and a separate sampler cannot be passed as one argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function that returns a texture, sampler or image is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpolating a built-in value is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image operand {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a 64-bit operand of an image instruction is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gather with a bias or a level (ImageGatherBiasLodAMD) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level or an offset in a storage image is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgroup operations ({0}) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse residency ({0}) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>atomic arithmetic on floats ({0}) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extended instruction set {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>specialisation constant {0} has the type {1}, and so cannot be &apos;{2}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an array in a storage buffer has a length at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an atomic operation needs a storage buffer, shared memory, a counter or an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>atomic operations on 64-bit numbers (Int64Atomics) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the decoration {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transform feedback ({0}) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex stream {0} is not supported, nor is any but stream 0 (GeometryStreams)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the storage class {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ray tracing ({0}) is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}-bit floats (Float{0}) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}-bit integers (Int{0}) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pointer to a whole array of buffers cannot be stored or chosen at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pointer into the storage class {0} cannot be stored or chosen at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array cannot have {0} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images of 64-bit numbers (Int64ImageEXT) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a storage image in a struct is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand that must be a scalar or a vector is not one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pointer to a matrix or a column loses its layout when it is stored or chosen at run time, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a texture, sampler or image that is chosen at run time is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand that must be a pointer is not one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texture, sampler or image is undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parts of a value do not fit the specialised length of its array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader&apos;s array and struct values hold more than the limit of {0} vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a texture, sampler or image in a local variable is not supported; spirv-opt --legalize-hlsl removes them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared memory with an initialiser or a block layout is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an output of the control stage with an initialiser is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in &apos;{0}&apos; does not have its proper type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more descriptors than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with &apos;{0}&apos;, the uniforms outside blocks are past the limit of {1} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in {0} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be an array with an element for each vertex, or belong to the patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more elements than the limit of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only location 0 can have a second colour (Index 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not lie within locations 0 to {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tessellation control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tessellation evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>became</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>went into</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tgsi</name>
    <message>
        <source>{0}[][{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, of which each vertex has its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, which the whole patch shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares each of the shader&apos;s registers and picks TGSI opcodes, with a temporary for each value. Inputs and constants are read in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the registers of each input or output array into one ranged declaration with an array id, and makes each indirect access name that id. A driver then knows which registers an index can reach, and whether they belong to a vertex or to the patch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes an instruction read the original instead of a copy, with a negation or an absolute value as a modifier on the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes instructions, and channels of write masks, that nothing reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes an instruction write straight to where a move would take its result, with a clamp to the range from 0 to 1 as _SAT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs the constants in use four to an immediate, and picks them out again with swizzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets values share a temporary when their lifetimes do not overlap. A value that a loop needs lives to the loop&apos;s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Immediates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared memory in bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader needs more than the {0} temporaries or immediates that TGSI can number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TGSI consumer has no 64-bit integers (native_int64)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TGSI consumer has no doubles (native_float64)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver must put the value of {0} in CONST[0][{1}].{2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} uniform buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TGSI constant buffer holds at most {0} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has no buffer device addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} storage buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virglrenderer cannot take both signed and unsigned atomic minima or maxima in one buffer, or in shared memory (typed_registers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virglrenderer cannot take a signed atomic minimum or maximum in a shader that chooses a storage buffer at run time (typed_registers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virglrenderer has no multisampled storage images (typed_registers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} pairs of a texture and a sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1} with sampler {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virglrenderer cannot interpolate a clip or cull distance at a chosen place (typed_registers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI cannot interpolate with barycentric weights that are computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virglrenderer takes the layer and the viewport index only from a geometry shader (typed_registers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI cannot clamp a texture&apos;s level of detail to a minimum (MinLod)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI cannot sample a shadow cube array with gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arrays need more than the {0} temporaries that TGSI can number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has no instruction for &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has no 1-bit values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI needs the 64-bit result of &apos;{0}&apos; to be split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} colour outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI cannot index a built-in input or output with a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input or output lies beyond the last location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI cannot interpolate the components of location {0} in different ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI has room for {0} clip and cull distances together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locations {0} to {1} are one array, which typed_registers=on cannot interpolate in different ways</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TgsiText</name>
    <message>
        <source>expected a stage, and not &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of this property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown property &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a workgroup may have at most {0} invocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next immediate is IMM[{0}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown type &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number of the type {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an immediate is not declared with DCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number from {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the declaration lacks a semantic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this stage has no {0} with the semantic {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this register is not one of each vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a register of each vertex is declared with []</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the declaration lacks a texture target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has an array {1} already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown semantic &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range goes past the last index of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] is declared twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are only {0} vertex attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this stage cannot use {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a 32-bit float can be saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this does not close the innermost UIF or BGNLOOP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not inside a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a UIF or BGNLOOP is still open at END</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an input without modifiers can be interpolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot read the target {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an access to an image must name its target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] is declared with the target {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no array {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a channel, and not &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONST[{0}][{1}] is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] is not in the array that it names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] needs the index of a vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}[{1}] takes only one index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot write these channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a write mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value, and not {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a modifier on a 64-bit source is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a swizzle of {1} channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this opcode cannot use {0} here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the code has no END</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing may follow END</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declarations must come before the instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the end of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a register, and not &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown texture target &apos;{0}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>source {0} has the wrong bit size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} reads a component that its value lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has the wrong shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address does not have the shape that the pointer&apos;s mode needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address is neither one 64-bit value nor two 32-bit halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable is not declared in this function or the shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pointer&apos;s type or mode is not that of what it points at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the callee is gone, or has another number of parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>argument {0} does not fit the parameter &apos;{1}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} has no role of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the coordinate has the wrong number of components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value does not have the type that the pointer points at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value does not have the shape of a declared register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the write mask is wider than the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two pointers point at different types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the function has no such value parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs {0} sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} must be a pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} must not be a pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} has the wrong shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shader needs exactly one entry point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, blocks do not alternate with ifs and loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, a list does not end with a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not properly linked into its block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a phi must come before the other instructions of its block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing may follow a jump in its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this jump is outside any loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source {0} is not a live value of this function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its use list holds a source of %{0} that does not read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its use list holds {1} of the {0} sources that read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cached block indices of &apos;{0}&apos; are stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cached dominance of &apos;{0}&apos; is stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the phi has no source for its predecessor b{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the phi has {0} sources for {1} predecessors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the definition of %{0} does not dominate this use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Violations</name>
    <message>
        <source>the use list of %1 is wrong about this</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WidgetNamer</name>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More commands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with your edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>original pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pinned source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edited pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the original pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your edits act together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you added %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source was edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the options differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 is %2 instead of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader compiles for %1, but not for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader compiles for %1, but %2 refuses it because %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both sides still end in the same assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two end in different languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 has SIMD%2 code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends with %2 at SIMD%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends in other code of the same length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither side compiles the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is that of the pinned source at every step; edit the source to see what changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is the same for %1 and %2 at every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 stage is the same at every step; the sides differ in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 has a %2 stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code first differs at %1; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code first differs at %1. It agrees again until %2; %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ✗ refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not linked)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ≠ %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be changed alone: neither profile can have the other&apos;s value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect on this shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2=%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses it for another reason: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lifts the refusal: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 over all stages, and differs from %3 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, and differs from %3 on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::AboutBox</name>
    <message>
        <source>About PassLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the versions, for a bug report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PassLens compiles a shader with its own NIR-like compiler, and shows every pass on the way from the source to Intel or TGSI assembly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sources are under the MIT licence. This program links QScintilla, so as a whole it falls under the GNU General Public License, version 3. It comes without any warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Chinese translations are model-translated, and have not been reviewed by native speakers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::AlignedStepsModel</name>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One log is cut off here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from here to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: did not get this far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: does not run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 instructions after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: it changed nothing; %2 instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::AlignedStepsPanel</name>
    <message>
        <source>Both Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::AssemblyMenu</name>
    <message>
        <source>&amp;Next Peak of Register Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decode This or the Next Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+D</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::AssemblyPanel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(how?)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most live: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next SIMD &amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How the Estimates Are Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No assembly yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no assembly for this shader. Mesa prints it with INTEL_DEBUG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compilation stopped before it reached assembly. Problems says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · SIMD%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Q</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::BindingsModel</name>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ubo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssbo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of type %2, is entry %3 of the %4 table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run-time index can reach entries %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::BindingsPanel</name>
    <message>
        <source>Bindings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as %1 will number them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa does not print its binding table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stage uses no buffer, texture, sampler or image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compilation stopped before it gave out bindings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bindings yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::BlameGutter</name>
    <message>
        <source>Blame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed by %1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved by %1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by %1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ChangePlot</name>
    <message>
        <source>Plot of each shader&apos;s change against its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shader in the table that both profiles accept is a dot here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot for each shader of the table, which has the same figures.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CheckBar</name>
    <message>
        <source>First Wrong Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find First Wrong Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Wrong Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a wrong step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step runs on your inputs, and then on seeded ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a wrong step did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was compared:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the inputs of seed %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After it, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that differs is “%1”, at %2: expected %3, observed %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1 is the first wrong step (%2, step %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader wrote no value that could be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 values agree across %2 versions of the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out as undefined, ill-conditioned or out of budget: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invocations that ran out of budget: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compilation stopped early, and Problems says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 (%2, step %3), a loop no longer ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ No wrong step was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CodeView</name>
    <message>
        <source>first wrong value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, observed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⋯ %1 unchanged lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its id is %1. History, Search, Problems and Edit IR call it that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CodeWidget</name>
    <message>
        <source>There is no help for this line. Opcodes of the IR, TGSI and Intel code have it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CommandPalette</name>
    <message>
        <source>Type a command, an example or a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous difference (Shift+F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next difference (F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code of the left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code of the right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last good comparison. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code: this side was refused before it got here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side has no such stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, which only %2 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two languages, aligned by operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two languages, aligned by source line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one side has code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same on both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>difference %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CompareSession</name>
    <message>
        <source>Cancelled. F5 compares again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::CorpusWindow</name>
    <message>
        <source>Corpus Report — PassLens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of shaders, or a list that names the files of one pipeline on each line.
The report says which shaders the second profile helps, hurts, gains and loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list or a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sha&amp;ders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;List…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a List of Shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists (*.list *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a list or a folder first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 pipelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling: %1. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the shaders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled after %1. The figures are of those alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1 in %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::DifferingKeysPanel</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 stage differs from %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two sides agree in every key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 key differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keys differ, %2 with an effect here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Docks</name>
    <message>
        <source>Maximise or restore (F11)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::DriverDialog</name>
    <message>
        <source>%1, a debug build: it shows every pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a release build: it shows NIR at three points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mesa profiles run Mesa&apos;s Intel Vulkan driver on a mock GPU. To run a build of your own, give its folder, its library or its ICD manifest. A debug build shows every pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Build of Mesa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drivers and manifests (*.so *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::EntryFinder</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ExampleNote</name>
    <message>
        <source>About This Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About This E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide (F1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Exporter</name>
    <message>
        <source>&amp;Web Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph as &amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph for &amp;Graphviz…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Listing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Diff…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Assembly…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no finished compilation to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz files (*.dot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no listing to export, because no step is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diff to export. It needs a pinned or an earlier step in the same language and SIMD width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffs (*.diff)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diff to export. Both sides need code in the same language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no assembly to export, because the shader did not get that far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TGSI files (*.tgsi)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly files (*.asm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::FindBar</name>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::FlowView</name>
    <message>
        <source>%1 does not say exactly what each line reads and writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a value to see what it is computed from, and what uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest sources: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sources: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · users left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::FollowerPanel</name>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::GraphCanvas</name>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step&apos;s code as boxes joined by arrows. The IR panel has the same code as text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::GraphLayouter</name>
    <message>
        <source>The graph needs the program “dot”, which could not be started. Install Graphviz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz gave no layout. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz did not lay out this graph within %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::GraphPanel</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Readable Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Control Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominator &amp;Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do&amp;minators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G, D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominance Fronti&amp;er</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G, F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G, L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live &amp;Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G, V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diver&amp;gence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G, I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominator tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::GraphView</name>
    <message>
        <source>Source text has no blocks. The graph begins with the SPIR-V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graph yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::HistoryModel</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is your rule. Click to see it in the pipeline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa does not say which source line its code came from. Click a line of that code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has no code at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a value or an instruction to see where it came from and what became of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of the instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the IR&apos;s own ids, which last from step to step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::InputsPanel</name>
    <message>
        <source>The picture is 1 to %1 pixels wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up to three counts, for 1 to %1 workgroups in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes, at each of four corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the first %1 of %2 inputs. The filter finds the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This test has no inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs appear here once the source compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test&apos;s commands set these. A value that you give takes their place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %L1 values, parted by spaces or commas. Fewer are repeated. A matrix goes column by column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width and the height of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workgroups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x y z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many are dispatched in each direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading an image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::IrEditPanel</name>
    <message>
        <source>Edit IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors in the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve the Open Edit of the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Open Edit of the IR As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit of the IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a step of the IR, and then Edit the IR After This Step (Ctrl+Shift+I).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has an error. The last valid one stays in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step no longer runs, so your text has no effect. It is kept, and applies again when the step is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step has changed since you began. Your text still takes its place, and hides that change. Remove starts again from the new text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your text takes the place of this step&apos;s IR. The step edit_ir shows what you changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the text, and the later steps and the preview follow as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has the IR&apos;s own ids, and not the dense numbers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::IrPanel</name>
    <message>
        <source>all analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous C&amp;hange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;old Unchanged Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Step to Co&amp;mpare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Blame Gutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dim What the Selection Does Not Depend &amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned. Other steps are now compared with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned step is %1. Side by Side shows both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translated from %1. Side by Side shows both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest compile failed, so this is the last good result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code appears here once the source compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number &amp;Values Densely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Caret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dense</source>
        <extracomment>After the title, where there is little room: the values are numbered densely.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids, as in the validator&apos;s findings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::KeyList</name>
    <message>
        <source>No key of this part passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the driver accepts · %1 is in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hardware has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advertised SPIR-V extensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL advertises none, since it takes SPIR-V only from gl_version 3.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is derived from the keys above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::KeyRow</name>
    <message>
        <source>In SPIR-V: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LearnMenu</name>
    <message>
        <source>&amp;Open a Lesson of Your Own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LessonGuide</name>
    <message>
        <source>There is no example “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson&apos;s edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no panel “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader does not compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no line with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 If you have changed something, the link above that opens the shader starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the P&amp;revious Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow the Next Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LessonView</name>
    <message>
        <source>Text of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangeChart</name>
    <message>
        <source>Live ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · instructions spanned: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar for each value, from where a register receives it to its last use. The arrow keys go from bar to bar.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangesPanel</name>
    <message>
        <source>Live ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out of Live Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+[</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Into Live Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Live Ranges, or Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This back end has no register file. Choose an Intel profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live ranges need Mesa&apos;s assembly, for a GPU up to Gen12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No machine code yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · virtual, after %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LogMode</name>
    <message>
        <source>Another &amp;Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With Another Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log has no binding table. Its resources are among the declarations of its NIR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log shows what Mesa has compiled already, so no option applies to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log has no profile. The driver that printed it decided what the hardware has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log has no source to compile for each profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NIR in a log can be read, but not edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two logs show where they differ, but not why.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::LogSaver</name>
    <message>
        <source>Save Mesa&apos;s &amp;Log As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Mesa&apos;s Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (*.log);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa&apos;s driver printed nothing this time, so no log was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::MainWindow</name>
    <message>
        <source>%1[*] — PassLens</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::MatrixPanel</name>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use This Row&apos;s Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare With This Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Include Mesa in the Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also run Mesa&apos;s driver for each of its profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with this row&apos;s profile (Enter, or a double click)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling for every profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All stages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Menus</name>
    <message>
        <source>&amp;Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add File to &amp;Pipeline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close This File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Its S&amp;tage…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in All &amp;Steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;dit the Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;ofile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compile Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ancel Compiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debugging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::OptionsPanel</name>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown until the draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices in each patch that is drawn (--patch-vertices).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic is Vulkan, unless the program is valid only as OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function to compile (--entry).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiles only the entry point of this stage (--stage).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME or NAME=VALUE, parted by spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macros to define (-D). Put one that has spaces in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders, parted by spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where #include looks for files (-I). Put a folder that has spaces in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch has 1 to %1 vertices. Leave this empty if that is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not NAME or NAME=VALUE. Put a macro that has spaces in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a folder. Put a name that has spaces in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Include Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A specialisation constant (--spec). While this is empty it has its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stage has this constant.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::OutputModel</name>
    <message>
        <source>#</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Panel</name>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last good result, from an earlier version of the source or the profile.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::PictureView</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::PipelineEditing</name>
    <message>
        <source>&amp;Edit the IR After This Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Command &amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied a shell command that prints what is on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the Original Pi&amp;peline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::PipelinePanel</name>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;All Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Ru&amp;le…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert a Pass Below…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move This Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn On or Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change, or Go to Its Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn &amp;Off This Step&apos;s Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a Pass After This &amp;Step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how This Step in the Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter passes, options and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan to edit: under this profile Mesa&apos;s own driver compiles the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plan to edit: this log shows what Mesa has done already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass joins the plan at the start of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass joins the plan below %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pass runs once in each stage, after %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::PlanTree</name>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of its runs changed the code of this stage.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::PreviewPanel</name>
    <message>
        <source>✓ The test passes, but it has no probe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ The test passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ The test fails at %1 of %2 probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ The test fails: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Difference from First Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Pi&amp;cture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch a Pixel or Invocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invocations of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN in %L1 px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the first step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 px differ, by up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 px differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step has no such picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that differ: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview appears here once the source compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run gave nothing to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMD%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ The run did not finish: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed, so %1 stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one to watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return watches an invocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Nothing visible was drawn with these inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Click a pixel to watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1, %2)   %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   was  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the shader draws at this step. The arrow keys move the watched pixel.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ProbesModel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1
Observed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
at (%2, %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ProblemsPanel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2 times)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous P&amp;roblem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ProfileMenus</name>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus &amp;Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other SPEC or File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mesa Driver…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Other &amp;API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin the Source as It Is Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;First Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ProfilePanel</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to %1, the code differs from %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to %1: %2, starting at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses %1 now. Set to %2, it still does: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to %1, it refuses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses %2 now. Set to %1, it does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Keys That &amp;Matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the keys that this shader depends on, and those that you changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Profile: take back every changed key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as Profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Driver…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.

It has no keys, since the driver decides what it accepts and what the hardware has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed driver is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own build is in use: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2 changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying each key on this shader…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single key changes what becomes of this shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shader depends on 1 key, marked ▸.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shader depends on %1 keys, marked ▸.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 and what it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile does not work without its changes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::RuleField</name>
    <message>
        <source>Such as fmul(x, 2.0) =&gt; fadd(x, x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PATTERN =&gt; REPLACEMENT, which opt_algebraic tries before its own rules (--rule).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::SearchModel</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First appears in %1, and stays to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First appears in %1, and last disappears in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 −%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::SearchPanel</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opcode, a variable or any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search all steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the steps in which something appears and disappears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step of this stage has that as a whole word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step of this stage has that text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This finds and shows the IR&apos;s own ids, and not the dense numbers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ShadersPanel</name>
    <message>
        <source>Shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or refusal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare this shader in the main window (Enter, or a double click)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only these shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shader passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %L2 of %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a row or a dot to compare that shader step by step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous S&amp;tage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a S&amp;hader…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step is at line %L1. Only the first %L2 lines are shown here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::SpecDialog</name>
    <message>
        <source>A profile&apos;s name or file, then any API and keys, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles (*.toml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StatusBar</name>
    <message>
        <source>The log cannot be read. Problems says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shaders: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dumps: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlike the one before: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling… step %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compilation cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. The panels show the last good result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. Problems says more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile %1 has an error. Problems says where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has an error. The panels show the last good result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compiled. Problems says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 In Options, the API is set to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped by an error. The steps before it are open, and Problems says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled by Mesa in %1 · %2 steps, %3 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled for %1 in %2 · %3 steps, %4 changed · IR valid after every step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StepChart</name>
    <message>
        <source>Size and time of each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · instructions: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · instructions: %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions: %1 (%2%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column for each step, with its instructions above and its time below. The left and right arrow keys go from step to step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StepChartPanel</name>
    <message>
        <source>Size and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a log has no times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StepView</name>
    <message>
        <source>Code before the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code after the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StepsModel</name>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1. Instructions after it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first step after which the results are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▴ Fold %1 unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▸ %1 unchanged</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::StepsPanel</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Changed Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Changed Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;ext Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Unchanged Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Tabs</name>
    <message>
        <source>%1 · read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
From line %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not on disk)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An included file. Changes count once they are saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::TextureField</name>
    <message>
        <source>Checkerboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp to edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp to border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ToolBar</name>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find wrong step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the other API ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With pinned source ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With original ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another log ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log has no profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::TotalsPanel</name>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the shaders where it changes: %L1 → %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the shaders that both accept; a row chooses the measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained through %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::TraceBar</name>
    <message>
        <source>Position in the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next I&amp;teration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Ite&amp;ration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Selected &amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Beginning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+[</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to First N&amp;aN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Watc&amp;hing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assembly, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no values: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed. The IR and the assembly have values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before it got there. Click the entry in Problems to watch where it ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader did not run there. Pick another place in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invocation ran on, but its trace ends after %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::TrailCommands</name>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::UsesModel</name>
    <message>
        <source>As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phi source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phi, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ stale entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ not on the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::UsesPanel</name>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous U&amp;se</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source text has no values to follow. They begin with the SPIR-V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is selected on line %1 has no code at this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a value to see its definition and its uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not mentioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::ValueColumn</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This invocation did not get here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::WidthSwitch</name>
    <message>
        <source>SIMD width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the code that runs %1 invocations in a thread.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>passlens::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Stages of One Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Stages to the Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is open already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log is opened by itself, or compared with one other log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close it first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is gone, or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload “%1” and discard your changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Reload it and discard your own changes?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
