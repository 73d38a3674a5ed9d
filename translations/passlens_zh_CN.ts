<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Analysis</name>
    <message>
        <source>block indices</source>
        <translation>基本块编号</translation>
    </message>
    <message>
        <source>dominance</source>
        <translation>支配关系</translation>
    </message>
    <message>
        <source>loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>liveness</source>
        <translation>活跃性</translation>
    </message>
</context>
<context>
    <name>AppearanceCommands</name>
    <message>
        <source>L&amp;arger Text</source>
        <translation>增大文字(&amp;A)</translation>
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
        <translation>缩小文字(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>标准文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>投影模式(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+J</source>
        <translation>Ctrl+Alt+J</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言(&amp;U)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>新的语言将在下次启动时生效。</translation>
    </message>
</context>
<context>
    <name>BlockItem</name>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>▴ %1 more</source>
        <translation>▴ 还有 %1 行</translation>
    </message>
    <message>
        <source>▾ %1 more</source>
        <translation>▾ 还有 %1 行</translation>
    </message>
    <message>
        <source>%L1 blocks, %L2 instructions</source>
        <translation>%L1 个基本块，%L2 条指令</translation>
    </message>
    <message>
        <source>Click to unfold</source>
        <translation>单击以展开</translation>
    </message>
    <message>
        <source>Branches on line %1</source>
        <translation>分支位于第 %1 行</translation>
    </message>
    <message>
        <source>Branches on lines %1–%2</source>
        <translation>分支位于第 %1–%2 行</translation>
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
        <translation>图元 {0} 的起始顶点（从 1 计）</translation>
    </message>
    <message>
        <source>whether the probe at line {0} passes</source>
        <translation>第 {0} 行的探针是否通过</translation>
    </message>
    <message>
        <source>the word at device address {0}</source>
        <translation>设备地址 {0} 处的字</translation>
    </message>
    <message>
        <source>{0} of texel {1}</source>
        <translation>纹素 {1} 的 {0}</translation>
    </message>
    <message>
        <source>whether the {0} stage makes vertex {1}</source>
        <translation>{0} 阶段是否生成顶点 {1}</translation>
    </message>
    <message>
        <source>whether pixel ({0}, {1}) is drawn</source>
        <translation>像素 ({0}, {1}) 是否被绘制</translation>
    </message>
    <message>
        <source>{0} of {1} vertex {2}</source>
        <translation>{1} 顶点 {2} 的 {0}</translation>
    </message>
    <message>
        <source>{0} of pixel ({1}, {2})</source>
        <translation>像素 ({1}, {2}) 的 {0}</translation>
    </message>
    <message>
        <source>{0} is not written, and should be {1}</source>
        <translation>{0}：未写入，应为 {1}</translation>
    </message>
    <message>
        <source>{0} is {1}, and should be {2}</source>
        <translation>{0}：实为 {1}，应为 {2}</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>after {0} step {1} ({2}) a loop runs out of budget that ended before, so that step may be wrong</source>
        <translation>在 {0} 的步骤 {1}（{2}）之后，原本能结束的循环耗尽了预算，因此该步骤可能有误</translation>
    </message>
    <message>
        <source>no value could be compared, so the check has shown nothing</source>
        <translation>没有可比较的值，因此本次检查说明不了任何问题</translation>
    </message>
    <message>
        <source>the log has no {0} shader</source>
        <translation>日志中没有 {0} 着色器</translation>
    </message>
    <message>
        <source>the pipeline has no {0} shader</source>
        <translation>管线中没有 {0} 着色器</translation>
    </message>
    <message>
        <source>neither side has the step &apos;{0}&apos;</source>
        <translation>两侧都没有步骤“{0}”</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>--save-log needs a shader and one of Mesa&apos;s profiles, such as --profile mesa-skl</source>
        <translation>--save-log 需要一个着色器和一个 Mesa 配置，例如 --profile mesa-skl</translation>
    </message>
    <message>
        <source>--save-log would overwrite {0}, which is no log</source>
        <translation>--save-log 会覆盖 {0}，而该文件不是日志</translation>
    </message>
    <message>
        <source>the log has no assembly, which Mesa prints with INTEL_DEBUG; show --step last prints the last NIR</source>
        <translation>日志中没有汇编代码，Mesa 需设置 INTEL_DEBUG 才会输出；show --step last 可输出最后的 NIR</translation>
    </message>
    <message>
        <source>the step {0} has no &apos;{1}&apos;</source>
        <translation>步骤 {0} 中没有“{1}”</translation>
    </message>
    <message>
        <source>a log is compared with one other log: compare A.log B.log</source>
        <translation>日志只能与另一份日志比较：compare A.log B.log</translation>
    </message>
    <message>
        <source>neither log has a shader called &apos;{0}&apos;</source>
        <translation>两份日志中都没有名为“{0}”的着色器</translation>
    </message>
    <message>
        <source>neither log has a {0} shader</source>
        <translation>两份日志中都没有 {0} 着色器</translation>
    </message>
    <message>
        <source>only compare takes --profile twice</source>
        <translation>只有 compare 可以指定两次 --profile</translation>
    </message>
    <message>
        <source>compare needs --profile twice, or else --original or --pinned</source>
        <translation>compare 需要指定两次 --profile，或者指定 --original 或 --pinned</translation>
    </message>
    <message>
        <source>compare needs the files of a pipeline, or --list</source>
        <translation>compare 需要一条管线的文件，或者 --list</translation>
    </message>
    <message>
        <source>{0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation>内部错误：{0}</translation>
    </message>
    <message>
        <source>{0} has another language or SIMD width, so there is no diff</source>
        <translation>{0} 的语言或 SIMD 宽度不同，因此无法显示差异</translation>
    </message>
    <message>
        <source>a log has no binding table</source>
        <translation>日志中没有绑定表</translation>
    </message>
    <message>
        <source>Mesa does not print its binding table</source>
        <translation>Mesa 不输出其绑定表</translation>
    </message>
    <message>
        <source>--html would overwrite {0}, which is no web page</source>
        <translation>--html 会覆盖 {0}，而它不是网页</translation>
    </message>
    <message>
        <source>{0} is required</source>
        <translation>必须指定 {0}</translation>
    </message>
    <message>
        <source>a session has one comparison: --profile twice, --original or --pinned</source>
        <translation>一个会话只能有一项比较：两次 --profile、--original 或 --pinned</translation>
    </message>
    <message>
        <source>run takes .shader_test files; for a session, use check</source>
        <translation>run 接受的是 .shader_test 文件；对于会话，请使用 check</translation>
    </message>
    <message>
        <source>--dense does not go with --as json, whose keys are ids</source>
        <translation>--dense 不能与 --as json 同用，因为后者以 ID 为键</translation>
    </message>
</context>
<context>
    <name>CorpusModel</name>
    <message>
        <source>Helped</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>新增支持</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失去支持</translation>
    </message>
    <message>
        <source>Refused by both</source>
        <translation>均拒绝</translation>
    </message>
    <message>
        <source>from none</source>
        <translation>从无到有</translation>
    </message>
    <message>
        <source>%1%2 %</source>
        <translation>%1%2 %</translation>
    </message>
    <message>
        <source>From</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>To</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>%1, %2 stage</source>
        <translation>%1，%2 阶段</translation>
    </message>
    <message>
        <source>Both refuse it: %1</source>
        <translation>两者均拒绝：%1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1: instructions %2, registers %3, spills %4</source>
        <translation>%1：指令 %2，寄存器 %3，溢出 %4</translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation>%1 拒绝编译：%2</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Which stage is “%1”?</source>
        <translation>“%1”属于哪个阶段？</translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (%1);;All files (*)</source>
        <translation>Mesa 日志 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Shaders, logs and sessions (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;Shader tests (%5);;Mesa&apos;s logs (%6);;IR text (%7);;Sessions (%8);;All files (*)</source>
        <translation>着色器、日志和会话 (%1);;GLSL (%2);;HLSL (%3);;SPIR-V (%4);;着色器测试 (%5);;Mesa 日志 (%6);;IR 文本 (%7);;会话 (%8);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>DivergenceOverlay</name>
    <message>
        <source>divergent branch</source>
        <translation>发散分支</translation>
    </message>
    <message>
        <source>uniform branch</source>
        <translation>一致分支</translation>
    </message>
    <message>
        <source>All invocations that run %1 together go the same way.</source>
        <translation>一起执行 %1 的所有调用实例都走同一条路径。</translation>
    </message>
    <message>
        <source>divergent loop</source>
        <translation>发散循环</translation>
    </message>
    <message>
        <source>Invocations may leave this loop in different iterations. The thread goes round until the last has left.</source>
        <translation>各调用实例可能在不同的迭代中退出此循环。线程会一直循环，直到最后一个也退出。</translation>
    </message>
    <message>
        <source>uniform loop</source>
        <translation>一致循环</translation>
    </message>
    <message>
        <source>All invocations that enter this loop together leave it in the same iteration.</source>
        <translation>一起进入此循环的所有调用实例都在同一次迭代中退出。</translation>
    </message>
    <message>
        <source>%1 is under divergent control: because of %2, some invocations may wait while others run it.</source>
        <translation>%1 处于发散控制流中：由于 %2，部分调用实例执行它时，其余的可能在等待。</translation>
    </message>
    <message>
        <source>%1 is uniform: all invocations that compute it together get the same.</source>
        <translation>%1 是一致的：一起计算它的所有调用实例都得到相同的值。</translation>
    </message>
    <message>
        <source>%1 is divergent at its source: each invocation may have its own.</source>
        <translation>%1 本身就是发散的源头：每个调用实例都可能有自己的值。</translation>
    </message>
    <message>
        <source>%1 is divergent because its operand %2 is.</source>
        <translation>%1 是发散的，因为其操作数 %2 是发散的。</translation>
    </message>
    <message>
        <source>%1 is divergent because invocations part in %2, and come here by different ways.</source>
        <translation>%1 是发散的，因为各调用实例在 %2 中分开，经不同的路径到达此处。</translation>
    </message>
    <message>
        <source>%1 is divergent because it reads %2 after a loop that invocations leave in different iterations.</source>
        <translation>%1 是发散的，因为它在循环之后读取 %2，而各调用实例在不同的迭代中退出该循环。</translation>
    </message>
    <message>
        <source>%1 is divergent because what it reads was stored from a divergent value, or by only some invocations.</source>
        <translation>%1 是发散的，因为它读取的内容由发散的值存入，或只由部分调用实例存入。</translation>
    </message>
    <message>
        <source>%1 counts as divergent because it comes through a call. Inlining will tell more.</source>
        <translation>%1 经由函数调用传递，因此视为发散。内联之后才能进一步判断。</translation>
    </message>
    <message>
        <source>Mesa marks %1 as divergent.</source>
        <translation>Mesa 将 %1 标记为发散。</translation>
    </message>
    <message>
        <source>Invocations may leave %1 by different edges. The thread then takes both in turn.</source>
        <translation>各调用实例可能沿不同的边离开 %1。这时线程会依次执行两条路径。</translation>
    </message>
    <message>
        <source>Select a value to see why it is divergent.</source>
        <translation>选择一个值，可查看它为何发散。</translation>
    </message>
    <message>
        <source>Here only branches are marked, after the IR that they came from. Go to the IR for values.</source>
        <translation>此处只标记分支，依据是生成它们的 IR。要查看值，请转到 IR。</translation>
    </message>
    <message>
        <source>The values have the marks that Mesa printed, and the rest follows from those.</source>
        <translation>各个值采用 Mesa 输出的标记，其余信息由此推出。</translation>
    </message>
    <message>
        <source>No divergence: Mesa prints it only in dumps that follow its own analysis.</source>
        <translation>无发散信息：Mesa 只在完成其自身分析之后的转储中输出该信息。</translation>
    </message>
    <message>
        <source>No divergence: this IR is not valid.</source>
        <translation>无发散信息：此 IR 无效。</translation>
    </message>
    <message>
        <source>No divergence: %1 is not analysed. Go to a step of the IR or of NIR.</source>
        <translation>无发散信息：不对 %1 进行分析。请转到 IR 或 NIR 的步骤。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>This SPIR-V module cannot be disassembled.</source>
        <translation>无法反汇编此 SPIR-V 模块。</translation>
    </message>
    <message>
        <source>A log is read-only.</source>
        <translation>日志是只读的。</translation>
    </message>
    <message>
        <source>It is a SPIR-V binary, which is never overwritten with text.</source>
        <translation>这是 SPIR-V 二进制文件，不会用文本覆盖它。</translation>
    </message>
</context>
<context>
    <name>DominatorOverlay</name>
    <message>
        <source>Select a block to see what dominates it, and what it dominates.</source>
        <translation>选择一个基本块，可查看哪些基本块支配它，以及它支配哪些基本块。</translation>
    </message>
    <message>
        <source>%1 dominates %2: every path from the entry to %2 passes through %1.</source>
        <translation>%1 支配 %2：从入口到 %2 的每条路径都经过 %1。</translation>
    </message>
    <message>
        <source>%1 is strictly dominated by {%2}, and strictly dominates {%3}.</source>
        <translation>%1 受 {%2} 严格支配，并严格支配 {%3}。</translation>
    </message>
    <message>
        <source>▲ dominator</source>
        <translation>▲ 支配者</translation>
    </message>
    <message>
        <source>▼ dominated</source>
        <translation>▼ 受支配</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>No path leads to %1, so it is not in the dominator tree.</source>
        <translation>没有任何路径通向 %1，因此它不在支配树中。</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>%1 is the function&apos;s entry, and so the root of its dominator tree.</source>
        <translation>%1 是函数的入口，因而是其支配树的根。</translation>
    </message>
    <message>
        <source>idom %1</source>
        <translation>idom %1</translation>
    </message>
    <message>
        <source>%1 is the immediate dominator of %2: the last block that every path to %2 passes through.</source>
        <translation>%1 是 %2 的直接支配者：通向 %2 的每条路径都必经的最后一个基本块。</translation>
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
        <translation>该指令用到了 SIMD{0} 线程所没有的通道</translation>
    </message>
    <message>
        <source>only a branch can be executed on 32 channels at once</source>
        <translation>只有分支指令才能同时在 32 个通道上执行</translation>
    </message>
    <message>
        <source>a branch must be for all of the thread&apos;s channels</source>
        <translation>分支指令必须作用于线程的所有通道</translation>
    </message>
    <message>
        <source>cannot execute an operand of this instruction</source>
        <translation>无法执行此指令的某个操作数</translation>
    </message>
    <message>
        <source>the thread has not copied the number of its shared memory to sr0.1</source>
        <translation>线程尚未将其共享内存的编号复制到 sr0.1</translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s scratch memory</source>
        <translation>消息未指明线程的暂存内存</translation>
    </message>
    <message>
        <source>the block lies past the thread&apos;s scratch memory</source>
        <translation>该数据块超出了线程的暂存内存</translation>
    </message>
    <message>
        <source>the code does not start with a comment that names its stage</source>
        <translation>代码开头没有指明其阶段的注释</translation>
    </message>
    <message>
        <source>cannot set up a thread from &apos;{0}&apos;</source>
        <translation>无法根据“{0}”建立线程</translation>
    </message>
    <message>
        <source>this generation has no scalar threads for this stage, so the second line must say &apos;{0}&apos;</source>
        <translation>此代硬件在该阶段没有标量线程，因此第二行必须写明“{0}”</translation>
    </message>
    <message>
        <source>the instruction lacks an operand</source>
        <translation>指令缺少操作数</translation>
    </message>
    <message>
        <source>unknown instruction &apos;{0}&apos;</source>
        <translation>未知的指令“{0}”</translation>
    </message>
    <message>
        <source>expected an execution size, and found &apos;{0}&apos;</source>
        <translation>应为执行宽度，却遇到“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must name the flag of the predicate</source>
        <translation>“{0}”必须指定谓词所用的标志</translation>
    </message>
    <message>
        <source>there is no label &apos;{0}&apos;</source>
        <translation>没有标号“{0}”</translation>
    </message>
    <message>
        <source>cannot read &apos;{0}&apos;</source>
        <translation>无法解析“{0}”</translation>
    </message>
    <message>
        <source>the label &apos;{0}&apos; is defined twice</source>
        <translation>标号“{0}”重复定义</translation>
    </message>
    <message>
        <source>the header names another target than the descriptor</source>
        <translation>消息头指定的目标与描述符不一致</translation>
    </message>
    <message>
        <source>unknown message {0} to unit {1} from a {2} shader on {3}</source>
        <translation>{3} 上的 {2} 着色器向单元 {1} 发送了未知消息 {0}</translation>
    </message>
    <message>
        <source>a thread ends with a URB write, a target write or a message to the thread spawner</source>
        <translation>线程须以 URB 写入、渲染目标写入或发往线程生成器的消息结束</translation>
    </message>
    <message>
        <source>the reply has no register to go to</source>
        <translation>没有用于接收响应的寄存器</translation>
    </message>
    <message>
        <source>the message reaches past r127</source>
        <translation>消息超出了 r127</translation>
    </message>
    <message>
        <source>the message is for {0} channels, and the send has {1}</source>
        <translation>消息针对 {0} 个通道，而 send 有 {1} 个</translation>
    </message>
    <message>
        <source>the message is for the other half of the channels</source>
        <translation>消息针对的是另一半通道</translation>
    </message>
    <message>
        <source>the payload has {0} registers, and the message takes {1}</source>
        <translation>载荷有 {0} 个寄存器，而消息需要 {1} 个</translation>
    </message>
    <message>
        <source>the reply has {0} registers, and the message gives {1}</source>
        <translation>响应有 {0} 个寄存器，而消息返回 {1} 个</translation>
    </message>
    <message>
        <source>the sampler takes at most 11 registers</source>
        <translation>采样器最多接受 11 个寄存器</translation>
    </message>
    <message>
        <source>a second colour, and each target after the first, needs a header</source>
        <translation>第二个颜色以及第一个之后的每个渲染目标都需要消息头</translation>
    </message>
    <message>
        <source>in this generation a shader that kills pixels names the others in a header</source>
        <translation>在此代硬件中，会丢弃像素的着色器须在消息头中指明其余像素</translation>
    </message>
    <message>
        <source>in this generation a target write has no header</source>
        <translation>在此代硬件中，渲染目标写入没有消息头</translation>
    </message>
    <message>
        <source>the extended descriptor names another target than the descriptor</source>
        <translation>扩展描述符指定的目标与描述符不一致</translation>
    </message>
    <message>
        <source>surface {0} is not a render target</source>
        <translation>表面 {0} 不是渲染目标</translation>
    </message>
    <message>
        <source>the write that ends a thread must be marked as the last</source>
        <translation>结束线程的写入必须标记为最后一次写入</translation>
    </message>
    <message>
        <source>in this generation a fence must ask for a reply</source>
        <translation>在此代硬件中，栅栏必须请求响应</translation>
    </message>
    <message>
        <source>in this generation a typed message needs a header</source>
        <translation>在此代硬件中，有类型消息需要消息头</translation>
    </message>
    <message>
        <source>in this generation a typed message has no header</source>
        <translation>在此代硬件中，有类型消息没有消息头</translation>
    </message>
    <message>
        <source>the reply&apos;s length does not fit the channels that the header asks for</source>
        <translation>响应长度与消息头请求的通道不符</translation>
    </message>
    <message>
        <source>in this generation the header must not pass on bits 4:0 of r0.3</source>
        <translation>在此代硬件中，消息头不得传递 r0.3 的第 4:0 位</translation>
    </message>
    <message>
        <source>this generation has only 16 samplers</source>
        <translation>此代硬件只有 16 个采样器</translation>
    </message>
    <message>
        <source>sampler {0} is not bound</source>
        <translation>采样器 {0} 未绑定</translation>
    </message>
    <message>
        <source>an earlier instruction may not have finished with {0}: this one must wait for {1}</source>
        <translation>先前的指令可能尚未用完 {0}：此指令必须等待 {1}</translation>
    </message>
    <message>
        <source>surface {0} is not bound to anything that this message can use</source>
        <translation>表面 {0} 未绑定到此消息可用的任何资源</translation>
    </message>
    <message>
        <source>the message does not name the thread&apos;s barrier and the threads that share it</source>
        <translation>消息未指明线程的屏障以及共用该屏障的线程</translation>
    </message>
    <message>
        <source>an indirect operand is not aligned, or lies outside the registers</source>
        <translation>间接操作数未对齐，或超出了寄存器范围</translation>
    </message>
    <message>
        <source>a0.2 does not hold the extended descriptor that the text last moved there</source>
        <translation>a0.2 中不是代码文本上最近一次移入的扩展描述符</translation>
    </message>
    <message>
        <source>the thread waits at a barrier that it has not signalled</source>
        <translation>线程在一个它尚未发出信号的屏障处等待</translation>
    </message>
    <message>
        <source>a run-time value has changed the lengths in the descriptor</source>
        <translation>某个运行时的值改变了描述符中的长度</translation>
    </message>
    <message>
        <source>the thread ends while some channels still wait at a branch</source>
        <translation>线程结束时仍有通道在分支处等待</translation>
    </message>
    <message>
        <source>input {0} is read from dword {1}, and the stage before writes it to {2}</source>
        <translation>输入 {0} 从双字 {1} 读取，而上一阶段将其写入双字 {2}</translation>
    </message>
    <message>
        <source>vertices of {0} slots are read from slot {1}, and the stage before writes vertices of {2} slots from slot {3}</source>
        <translation>从槽 {1} 起读取各占 {0} 个槽的顶点，而上一阶段从槽 {3} 起写入各占 {2} 个槽的顶点</translation>
    </message>
    <message>
        <source>this &apos;if&apos; has no &apos;endif&apos;</source>
        <translation>此“if”没有对应的“endif”</translation>
    </message>
    <message>
        <source>this branch must go forwards, and no further by JIP than by UIP</source>
        <translation>此分支必须向前跳转，且 JIP 不得远于 UIP</translation>
    </message>
    <message>
        <source>JIP lies past the end of the block, where other channels may be waiting</source>
        <translation>JIP 越过了块的末尾，而那里可能有其他通道在等待</translation>
    </message>
    <message>
        <source>this &apos;else&apos; has no &apos;if&apos;</source>
        <translation>此“else”没有对应的“if”</translation>
    </message>
    <message>
        <source>this &apos;endif&apos; has no &apos;if&apos;</source>
        <translation>此“endif”没有对应的“if”</translation>
    </message>
    <message>
        <source>&apos;if&apos; must name the start of its other arm, and then its &apos;endif&apos;</source>
        <translation>“if”必须先指明其另一分支的起点，再指明其“endif”</translation>
    </message>
    <message>
        <source>&apos;else&apos; must name its &apos;endif&apos;</source>
        <translation>“else”必须指明其“endif”</translation>
    </message>
    <message>
        <source>UIP must be the &apos;while&apos; of the innermost loop</source>
        <translation>UIP 必须是最内层循环的“while”</translation>
    </message>
    <message>
        <source>&apos;while&apos; must go back to the start of a loop that holds only whole blocks</source>
        <translation>“while”必须跳回循环的起点，且该循环只能包含完整的块</translation>
    </message>
    <message>
        <source>this generation has no &apos;{0}&apos;</source>
        <translation>此代硬件没有“{0}”</translation>
    </message>
    <message>
        <source>this generation has no dependency annotations</source>
        <translation>此代硬件没有依赖标注</translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has two labels</source>
        <translation>在此代硬件中，“else”有两个标号</translation>
    </message>
    <message>
        <source>in this generation &apos;else&apos; has one label</source>
        <translation>在此代硬件中，“else”只有一个标号</translation>
    </message>
    <message>
        <source>in this generation a send&apos;s unit is in its extended descriptor</source>
        <translation>在此代硬件中，send 的目标单元位于其扩展描述符中</translation>
    </message>
    <message>
        <source>in this generation a send names its unit, as &apos;send.smpl&apos; does</source>
        <translation>在此代硬件中，send 须写明目标单元，如“send.smpl”</translation>
    </message>
    <message>
        <source>this generation has no send with two payloads</source>
        <translation>此代硬件没有带两个载荷的 send</translation>
    </message>
    <message>
        <source>in this generation bits 15:12 of the extended descriptor must come from a0.2</source>
        <translation>在此代硬件中，扩展描述符的第 15:12 位必须来自 a0.2</translation>
    </message>
    <message>
        <source>bit 5 of the extended descriptor in a0.2 must say whether the thread ends</source>
        <translation>a0.2 中扩展描述符的第 5 位必须表明线程是否结束</translation>
    </message>
    <message>
        <source>this generation has no type :{0}</source>
        <translation>此代硬件没有 :{0} 类型</translation>
    </message>
    <message>
        <source>in this generation the second source cannot be a byte</source>
        <translation>在此代硬件中，第二个源操作数不能是字节</translation>
    </message>
    <message>
        <source>this generation has no 64-bit immediates</source>
        <translation>此代硬件没有 64 位立即数</translation>
    </message>
    <message>
        <source>in this generation &apos;math&apos; takes no immediate</source>
        <translation>在此代硬件中，“math”不接受立即数</translation>
    </message>
    <message>
        <source>in this generation a logic instruction cannot invert a source</source>
        <translation>在此代硬件中，逻辑指令不能对源操作数取反</translation>
    </message>
    <message>
        <source>in this generation a &apos;cmp&apos; without a destination needs the option &apos;Switch&apos;</source>
        <translation>在此代硬件中，没有目的操作数的“cmp”需要“Switch”选项</translation>
    </message>
    <message>
        <source>this generation reads only a word of the second factor</source>
        <translation>此代硬件只读取第二个乘数的一个字</translation>
    </message>
    <message>
        <source>this generation cannot multiply two dwords</source>
        <translation>此代硬件不能将两个双字相乘</translation>
    </message>
    <message>
        <source>in this generation the product of a dword and a word takes no source modifier</source>
        <translation>在此代硬件中，双字与字的乘法不接受源操作数修饰符</translation>
    </message>
    <message>
        <source>in this generation the destination&apos;s two halves must have equally many channels</source>
        <translation>在此代硬件中，目的操作数的两半必须有相同数量的通道</translation>
    </message>
    <message>
        <source>in this generation a destination of two registers needs sources of two</source>
        <translation>在此代硬件中，目的操作数占两个寄存器时，源操作数也须占两个</translation>
    </message>
    <message>
        <source>an instruction that ends out of order needs a token</source>
        <translation>乱序完成的指令需要令牌</translation>
    </message>
    <message>
        <source>only &apos;send&apos; and &apos;math&apos; take a token</source>
        <translation>只有“send”和“math”接受令牌</translation>
    </message>
    <message>
        <source>one instruction cannot have both of these annotations</source>
        <translation>一条指令不能同时带有这两种标注</translation>
    </message>
    <message>
        <source>the message that ends a thread must wait for @1</source>
        <translation>结束线程的消息必须等待 @1</translation>
    </message>
    <message>
        <source>the accumulator, which line {0} writes, must be cleared before the thread ends</source>
        <translation>第 {0} 行写入的累加器必须在线程结束前清零</translation>
    </message>
    <message>
        <source>a send without a mask or a predicate runs here even when no channel has computed its descriptor</source>
        <translation>即使没有任何通道计算过其描述符，不带掩码或谓词的 send 也会在此执行</translation>
    </message>
    <message>
        <source>&apos;cmp&apos; needs a condition</source>
        <translation>“cmp”需要条件</translation>
    </message>
    <message>
        <source>&apos;sel&apos; needs either a predicate or a condition</source>
        <translation>“sel”需要谓词或条件二者之一</translation>
    </message>
    <message>
        <source>&apos;pln&apos; needs 8 or 16 channels, an aligned plane, and weights in whole registers</source>
        <translation>“pln”需要 8 或 16 个通道、对齐的平面，以及占据完整寄存器的权重</translation>
    </message>
    <message>
        <source>a division of integers takes no source modifier</source>
        <translation>整数除法不接受源操作数修饰符</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; converts between :f and a word</source>
        <translation>“{0}”用于在 :f 与字之间转换</translation>
    </message>
    <message>
        <source>the accumulator has only eight channels for integers</source>
        <translation>累加器用于整数时只有八个通道</translation>
    </message>
    <message>
        <source>float and integer sources are mixed</source>
        <translation>混用了浮点和整数源操作数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only integers</source>
        <translation>“{0}”只接受整数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes only floats</source>
        <translation>“{0}”只接受浮点数</translation>
    </message>
    <message>
        <source>doubles and narrower floats are mixed</source>
        <translation>混用了双精度数和更窄的浮点数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no 64-bit form</source>
        <translation>“{0}”没有 64 位形式</translation>
    </message>
    <message>
        <source>nothing converts directly between 64 bits and a byte or a half float</source>
        <translation>64 位类型不能与字节或半精度浮点数直接相互转换</translation>
    </message>
    <message>
        <source>the instruction has no room for this immediate</source>
        <translation>指令容纳不下此立即数</translation>
    </message>
    <message>
        <source>a three-source instruction writes at a stride of 1 or 2, from a multiple of 8 bytes</source>
        <translation>三源指令须从 8 字节的整数倍处开始，以 1 或 2 的步长写入</translation>
    </message>
    <message>
        <source>a three-source instruction cannot convert between floats and integers</source>
        <translation>三源指令不能在浮点数与整数之间转换</translation>
    </message>
    <message>
        <source>in this generation a three-source instruction has no vertical stride of {0}</source>
        <translation>在此代硬件中，三源指令的垂直步长不能为 {0}</translation>
    </message>
    <message>
        <source>the third source cannot be the accumulator</source>
        <translation>第三个源操作数不能是累加器</translation>
    </message>
    <message>
        <source>a three-source instruction has no indirect operand</source>
        <translation>三源指令不能有间接操作数</translation>
    </message>
    <message>
        <source>in this generation a three-source instruction takes only general registers</source>
        <translation>在此代硬件中，三源指令只接受通用寄存器</translation>
    </message>
    <message>
        <source>a three-source instruction cannot repeat one double</source>
        <translation>三源指令不能广播单个双精度数</translation>
    </message>
    <message>
        <source>the operands of a three-source instruction are scalars or have no gaps</source>
        <translation>三源指令的操作数须为标量或连续无间隔</translation>
    </message>
    <message>
        <source>a region is wider than the execution size</source>
        <translation>区域宽度大于执行宽度</translation>
    </message>
    <message>
        <source>a region of one row needs a vertical stride of its width times its horizontal stride</source>
        <translation>单行区域的垂直步长须等于其宽度乘以水平步长</translation>
    </message>
    <message>
        <source>a region of width 1 needs a horizontal stride of 0</source>
        <translation>宽度为 1 的区域，其水平步长须为 0</translation>
    </message>
    <message>
        <source>a region without strides needs a width of 1</source>
        <translation>步长均为 0 的区域，其宽度须为 1</translation>
    </message>
    <message>
        <source>a row of a region crosses into the next register</source>
        <translation>区域的某一行跨入了下一个寄存器</translation>
    </message>
    <message>
        <source>a destination&apos;s stride cannot be 0</source>
        <translation>目的操作数的步长不能为 0</translation>
    </message>
    <message>
        <source>the destination touches more than two registers</source>
        <translation>目的操作数涉及两个以上的寄存器</translation>
    </message>
    <message>
        <source>a source touches more than two registers</source>
        <translation>源操作数涉及两个以上的寄存器</translation>
    </message>
    <message>
        <source>a destination that is narrower than the sources must keep their stride and alignment of {0} bytes</source>
        <translation>比源操作数窄的目的操作数必须保持与之相同的 {0} 字节步长和对齐</translation>
    </message>
    <message>
        <source>a message needs a payload</source>
        <translation>消息需要载荷</translation>
    </message>
    <message>
        <source>the extended descriptor counts a second payload that the send does not name</source>
        <translation>扩展描述符计入了第二个载荷，但 send 并未指定该载荷</translation>
    </message>
    <message>
        <source>the two payloads overlap</source>
        <translation>两个载荷相互重叠</translation>
    </message>
    <message>
        <source>a reply that overlaps its payload must not reach r127</source>
        <translation>与其载荷重叠的响应不得触及 r127</translation>
    </message>
    <message>
        <source>the message that ends a thread must come from r112 or above</source>
        <translation>结束线程的消息必须来自 r112 或编号更高的寄存器</translation>
    </message>
    <message>
        <source>the message that ends a thread cannot have a reply</source>
        <translation>结束线程的消息不能有响应</translation>
    </message>
    <message>
        <source>an operand reaches r{0}, and the last register is r127</source>
        <translation>某个操作数触及 r{0}，而最后一个寄存器是 r127</translation>
    </message>
    <message>
        <source>the instruction after &apos;math.pow&apos; must not write two registers</source>
        <translation>“math.pow”之后的指令不得写入两个寄存器</translation>
    </message>
    <message>
        <source>the last instruction does not end the thread</source>
        <translation>最后一条指令没有结束线程</translation>
    </message>
    <message>
        <source>the entry counts {0} vertices, and has room for {1}</source>
        <translation>该条目记有 {0} 个顶点，但只能容纳 {1} 个</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Loops and phis</source>
        <translation>循环与 phi</translation>
    </message>
    <message>
        <source>A variable that a loop changes becomes a phi at the loop&apos;s head. Click any line to see what it came from and what it became, and any pixel of the preview to see its values.</source>
        <translation>在循环中被修改的变量会变成循环头处的 phi。单击任意一行，可查看它从何而来、变成了什么；单击预览中的任意像素，可查看它的各个值。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>switch 语句</translation>
    </message>
    <message>
        <source>The IR has only ifs, so a case that falls through sets a flag for the next.</source>
        <translation>IR 中只有 if，因此贯穿执行的 case 会为下一个 case 设置标志。</translation>
    </message>
    <message>
        <source>Inlining</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>A call becomes a copy of the function, once its early return is gone.</source>
        <translation>消除函数中的提前返回之后，调用就变成该函数的一份副本。</translation>
    </message>
    <message>
        <source>Struct splitting</source>
        <translation>结构体拆分</translation>
    </message>
    <message>
        <source>Each member becomes a variable, and the unused ones then die.</source>
        <translation>每个成员各自成为一个变量，未使用的随后被消除。</translation>
    </message>
    <message>
        <source>Folding and algebra</source>
        <translation>常量折叠与代数化简</translation>
    </message>
    <message>
        <source>Rules simplify arithmetic, but leave what is precise alone.</source>
        <translation>规则会化简算术运算，但不会改动标有 precise 的部分。</translation>
    </message>
    <message>
        <source>Common subexpressions</source>
        <translation>公共子表达式</translation>
    </message>
    <message>
        <source>What is written twice is computed once.</source>
        <translation>写了两次的表达式只计算一次。</translation>
    </message>
    <message>
        <source>If to select</source>
        <translation>if 转换为选择</translation>
    </message>
    <message>
        <source>Two cheap branches both run, and a select keeps one result.</source>
        <translation>两个开销很小的分支都会执行，再由选择指令保留其中一个结果。</translation>
    </message>
    <message>
        <source>Unrolling</source>
        <translation>循环展开</translation>
    </message>
    <message>
        <source>A loop with a known trip count becomes copies of its body.</source>
        <translation>迭代次数已知的循环会变成循环体的多份副本。</translation>
    </message>
    <message>
        <source>A variable index</source>
        <translation>可变索引</translation>
    </message>
    <message>
        <source>Registers have no address, so the index picks among the elements.</source>
        <translation>寄存器没有地址，因此索引变成在各元素之间进行选择。</translation>
    </message>
    <message>
        <source>A matrix transform</source>
        <translation>矩阵变换</translation>
    </message>
    <message>
        <source>The columns of a uniform matrix become loads at byte offsets.</source>
        <translation>uniform 矩阵的各列变成按字节偏移的加载。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>A workgroup sums 64 numbers in halves, with barriers in between.</source>
        <translation>一个工作组以折半方式对 64 个数求和，各轮之间设有屏障。</translation>
    </message>
    <message>
        <source>Texture lowering</source>
        <translation>纹理降级</translation>
    </message>
    <message>
        <source>What the hardware&apos;s sampler lacks is computed in the shader.</source>
        <translation>硬件采样器缺少的功能改在着色器中计算。</translation>
    </message>
    <message>
        <source>Function parameters</source>
        <translation>函数参数</translation>
    </message>
    <message>
        <source>A GPU has no call stack, so each call becomes a copy of its function. A value parameter becomes the caller&apos;s SSA value. A pointer parameter, which is how out, inout, samplers and images are passed, becomes the caller&apos;s deref: only then can tex tell which sampler it uses. The remarks under the IR list each binding, and the previous step has the functions, with their load_param and deref_param.</source>
        <translation>GPU 没有调用栈，因此每次调用都会变成被调函数的一份副本。值参数变成调用者的 SSA 值。指针参数（out、inout、采样器和图像都以此方式传递）变成调用者的 deref：只有这样，tex 才能知道自己用的是哪个采样器。IR 下方的备注列出了每个参数的绑定；上一步骤中还能看到这些函数及其 load_param 和 deref_param。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>面片大小</translation>
    </message>
    <message>
        <source>In the evaluation stage gl_PatchVerticesIn is the number of vertices that the control stage writes, so it becomes 4, and opt_loop_unroll can unroll the loop. In the control stage it is the size of the patch that is drawn, which Options gives as 3. Clear that field and pick the tesc tab: the load and the loop stay, and the step says why.</source>
        <translation>在细分求值阶段，gl_PatchVerticesIn 是细分控制阶段写出的顶点数，因此它变为 4，opt_loop_unroll 便能展开循环。在细分控制阶段，它是所绘制面片的大小，“选项”中将其设为 3。清空该字段并选择 tesc 标签页：加载和循环都会保留，该步骤会说明原因。</translation>
    </message>
    <message>
        <source>Workgroup size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>The hardware tells an invocation only its workgroup and its place in it. The global id and the local index are computed from those and from the workgroup&apos;s size, which is a constant. Here the width is a specialisation constant: change Constant 0 in Options, and see the constants follow.</source>
        <translation>硬件只告诉调用实例它属于哪个工作组以及它在组内的位置。全局 ID 和局部索引由这两者和工作组大小（一个常量）算出。此处的宽度是特化常量：在“选项”中修改“常量 0”，即可看到各常量随之变化。</translation>
    </message>
    <message>
        <source>Samplers in arrays of structs</source>
        <translation>结构体数组中的采样器</translation>
    </message>
    <message>
        <source>Hardware knows a sampler only by its index in a table. Each chain of members and indices becomes a constant base (texture), at most one run-time offset, and the size of the array (range). Click a texture instruction to see in Bindings which entries it can reach. Intel code indexes through a0, and TGSI through ADDR.</source>
        <translation>硬件只通过表中的索引来识别采样器。每条由成员和索引组成的访问链都会变成一个常量基址（texture）、至多一个运行时偏移，以及数组的大小（range）。单击纹理指令，可在“绑定”中查看它能访问哪些表项。Intel 代码通过 a0 索引，TGSI 则通过 ADDR。</translation>
    </message>
    <message>
        <source>TGSI input and output arrays</source>
        <translation>TGSI 输入和输出数组</translation>
    </message>
    <message>
        <source>An array that is indexed at run time becomes one ranged declaration with an array id, and each indirect access names that id, so a reader can tell the per-patch array from the per-vertex one. Choose the profile tgsi-basic to see a declaration for each register, and no ids.</source>
        <translation>在运行时索引的数组会变成一条带数组 ID 的范围声明，每次间接访问都会指明该 ID，因此读取方能区分逐面片数组和逐顶点数组。选择配置 tgsi-basic，可看到每个寄存器各有一条声明，且没有 ID。</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>remove_unused_varyings drops the outputs that the next stage does not read, and the code that computed them dies. Nothing ever read reflected. To see why tint goes too, pick the frag tab and link_constant_varyings, which moves the constant there. Before that, link_varyings matches inputs to outputs by name, and afterwards compact_varyings packs uv and fog into one location.</source>
        <translation>remove_unused_varyings 会删除下一阶段不读取的输出，计算这些输出的代码也随之成为死代码。reflected 从未被读取。要了解 tint 为何也被删除，请选择 frag 标签页和 link_constant_varyings，它把常量移到了那里。在此之前，link_varyings 按名称匹配输入与输出；在此之后，compact_varyings 把 uv 和 fog 打包到同一个位置。</translation>
    </message>
    <message>
        <source>A geometry shader</source>
        <translation>几何着色器</translation>
    </message>
    <message>
        <source>Intel&apos;s hardware does not count the vertices that a shader emits. The shader keeps a counter, which tells it where to write each vertex, and reports the total at its end.</source>
        <translation>Intel 硬件不统计着色器发射的顶点数。着色器自己维护一个计数器，据此确定每个顶点的写入位置，并在结束时报告总数。</translation>
    </message>
    <message>
        <source>Five stages</source>
        <translation>五个阶段</translation>
    </message>
    <message>
        <source>A height travels from the vertex stage to the fragment stage, and lower_io turns each hand-over into loads and stores by location. Pick a stage by its tab, or click in its section.</source>
        <translation>一个高度值从顶点阶段一路传到片元阶段，lower_io 把每次交接变成按位置的加载和存储。可通过标签页选择阶段，也可在该阶段的节中单击。</translation>
    </message>
    <message>
        <source>A wrong rule</source>
        <translation>错误的规则</translation>
    </message>
    <message>
        <source>Pipeline holds a rule that looks harmless: the root of a square is the number itself. The diamond has lost its left side. Press Ctrl+B to find the first wrong step and value, and Alt+Y to follow that value back to the rule. Then mend the rule: it should give fabs(x).</source>
        <translation>“流水线”中有一条看似无害的规则：一个数平方后再开方就是它本身。结果菱形丢了左半边。按 Ctrl+B 查找首个出错的步骤和值，再按 Alt+Y 沿该值追溯到这条规则。然后修正规则：它应当得出 fabs(x)。</translation>
    </message>
    <message>
        <source>A faulty pass</source>
        <translation>有缺陷的 Pass</translation>
    </message>
    <message>
        <source>Pipeline inserts a pass with a bug that drivers have had: it takes the wrong stride through an array of samplers. The code stays valid, but reads another texture. This is the last good step: Alt+Down shows the damage, and Ctrl+B names the culprit.</source>
        <translation>“流水线”中插入了一个 Pass，带有驱动程序中真实出现过的缺陷：遍历采样器数组时用错了步长。代码依然合法，却读取了另一个纹理。当前是最后一个正确的步骤：按 Alt+Down 可看到造成的破坏，按 Ctrl+B 可找出元凶。</translation>
    </message>
    <message>
        <source>A NaN to hunt</source>
        <translation>追查 NaN</translation>
    </message>
    <message>
        <source>The chequered pixels of the preview hold a NaN. Click one, and press Alt+N to go to the instruction that made it. Alt+, goes back to the same instruction in the iteration before, and Shift+F10 to what led up to it.</source>
        <translation>预览中呈棋盘格的像素含有 NaN。单击其中一个，再按 Alt+N 转到产生它的指令。按 Alt+, 可回到上一次迭代中的同一条指令，按 Shift+F10 可回看此前的执行过程。</translation>
    </message>
    <message>
        <source>Old GLSL</source>
        <translation>旧版 GLSL</translation>
    </message>
    <message>
        <source>GLSL 1.20 cannot become SPIR-V as it stands. It is upgraded token by token: old built-ins get declarations, and names that have since become keywords are changed. Each line keeps its number, so messages point at your own text.</source>
        <translation>GLSL 1.20 无法原样转换为 SPIR-V，需要逐个词法单元地升级：为旧的内置项补上声明，并改掉后来成为关键字的名称。每一行的行号保持不变，因此消息仍指向你自己的文本。</translation>
    </message>
    <message>
        <source>Shadertoy</source>
        <translation>Shadertoy</translation>
    </message>
    <message>
        <source>A file with mainImage and no main is a fragment shader. It is given the uniforms that Shadertoy declares, and a main that calls it.</source>
        <translation>有 mainImage 而没有 main 的文件是片元着色器。它会被补上 Shadertoy 声明的 uniform，以及一个调用它的 main。</translation>
    </message>
    <message>
        <source>HLSL</source>
        <translation>HLSL</translation>
    </message>
    <message>
        <source>HLSL passes inputs and outputs as parameters, so glslang wraps the entry point in a function that reads and writes them, and inlining takes the wrapper away. The file has two entry points: type Unlit in Options to compile the other.</source>
        <translation>HLSL 以参数形式传递输入和输出，因此 glslang 用一个负责读写它们的函数包装入口点，内联又会去掉这层包装。此文件有两个入口点：在“选项”中输入 Unlit 即可编译另一个。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>双精度数</translation>
    </message>
    <message>
        <source>Gen9 adds and multiplies 64-bit floats, but has no division or square root for them. Each becomes a 32-bit estimate, which a few steps of Newton&apos;s method refine.</source>
        <translation>Gen9 能对 64 位浮点数做加法和乘法，但没有相应的除法和平方根。这两种运算都先求出 32 位的估计值，再用几步牛顿迭代提高精度。</translation>
    </message>
    <message>
        <source>Instructions that went away</source>
        <translation>消失的指令</translation>
    </message>
    <message>
        <source>Gen9 interpolates with pln, blends with lrp and has math.pow. Gen12 has none of them. The first step that differs is marked with its key, and Causes says what each key costs by itself. Ctrl+F8 shows the assembly, where Gen12 also says what each instruction waits for.</source>
        <translation>Gen9 用 pln 插值、用 lrp 混合，还有 math.pow，而 Gen12 一个都没有。首个出现差异的步骤标有对应的配置项，“原因”中列出了每个配置项单独带来的开销。按 Ctrl+F8 可查看汇编，其中 Gen12 还标明了每条指令要等待什么。</translation>
    </message>
    <message>
        <source>64 bits from two halves</source>
        <translation>两半拼成 64 位</translation>
    </message>
    <message>
        <source>Gen11 accepts 64-bit integers, but its hardware has none. The sum becomes two 32-bit sums and a carry, and the shift moves bits from one half to the other.</source>
        <translation>Gen11 接受 64 位整数，但其硬件并不支持。加法变成两次 32 位加法和一次进位，移位则把一些位从一半移到另一半。</translation>
    </message>
    <message>
        <source>One shader on every driver</source>
        <translation>同一着色器，各种驱动</translation>
    </message>
    <message>
        <source>One double gets this shader refused on Gen7, and from Gen11 on it is computed in software. Double-click a row of Matrix to compare with that profile, or press Ctrl+E to see the keys that the shader depends on, and to change them.</source>
        <translation>仅因一个双精度数，此着色器在 Gen7 上就被拒绝；从 Gen11 起，它改由软件计算。双击“矩阵”中的一行可与该配置比较；也可按 Ctrl+E 查看并修改着色器依赖的配置项。</translation>
    </message>
    <message>
        <source>&amp;Passes</source>
        <translation>Pass(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lowerings in Drivers</source>
        <translation>驱动中的降级(&amp;L)</translation>
    </message>
    <message>
        <source>Several &amp;Stages</source>
        <translation>多个阶段(&amp;S)</translation>
    </message>
    <message>
        <source>Languages and &amp;Types</source>
        <translation>语言与类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Capability Sets</source>
        <translation>能力集(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Bugs to Find</source>
        <translation>缺陷排查(&amp;B)</translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation>两条路径</translation>
    </message>
    <message>
        <source>Where two paths meet, a phi chooses between their values.</source>
        <translation>在两条路径汇合之处，phi 从二者的值中选取一个。</translation>
    </message>
    <message>
        <source>A running sum</source>
        <translation>累加求和</translation>
    </message>
    <message>
        <source>A phi at the head of a loop takes a value from the iteration before.</source>
        <translation>循环头处的 phi 从上一次迭代取值。</translation>
    </message>
    <message>
        <source>Nested ifs</source>
        <translation>嵌套的 if</translation>
    </message>
    <message>
        <source>A value can stand in for its twin only in the blocks that it dominates.</source>
        <translation>一个值只有在它所支配的基本块中，才能代替与它相同的另一个值。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>All pixels go through the loop together, and part at the if. The loop&apos;s counter is therefore kept once, and not once for each pixel.</source>
        <translation>所有像素一起执行循环，到 if 处才分开。因此循环计数器只需保存一份，而不必每个像素各存一份。</translation>
    </message>
    <message>
        <source>SSA &amp;Form</source>
        <translation>SSA 形式(&amp;F)</translation>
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
        <translation>选择基本块可查看其支配边界；选择 phi 或变量可查看 phi 的放置位置。</translation>
    </message>
    <message>
        <source>%1 is in the frontier of %2, which dominates a predecessor of %1 but does not strictly dominate %1.</source>
        <translation>%1 在 %2 的支配边界中：后者支配 %1 的某个前驱，但不严格支配 %1。</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>支配边界</translation>
    </message>
    <message>
        <source>def</source>
        <comment>definition</comment>
        <translation>定义</translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is empty: no path from it meets one that avoids it.</source>
        <translation>%1 的支配边界为空：从它出发的路径都不会与绕开它的路径汇合。</translation>
    </message>
    <message>
        <source>The dominance frontier of %1 is {%2}: there its paths first meet ones that avoid it.</source>
        <translation>%1 的支配边界是 {%2}：经过它的路径在那里首次与绕开它的路径汇合。</translation>
    </message>
    <message>
        <source>%1 defines an operand of %2.</source>
        <translation>%1 定义了 %2 的一个操作数。</translation>
    </message>
    <message>
        <source>No frontier calls for the phi %1: no two paths with different definitions meet in %2.</source>
        <translation>没有哪个支配边界需要 phi %1：不存在带着不同定义在 %2 汇合的两条路径。</translation>
    </message>
    <message>
        <source>%1 ∈ DF(%2)</source>
        <translation>%1 ∈ DF(%2)</translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is chosen in %4, and %5.</source>
        <translation>phi %1 位于 %2，因为 %3 在 %4 中被选定，且 %5。</translation>
    </message>
    <message>
        <source>The phi %1 stands in %2 because %3 is defined in %4, and %5.</source>
        <translation>phi %1 位于 %2，因为 %3 在 %4 中定义，且 %5。</translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. The frontier of that is empty, so it calls for no phi.</source>
        <translation>%1 在 {%2} 中定义。该集合的支配边界为空，因此不需要 phi。</translation>
    </message>
    <message>
        <source>%1 is defined in {%2}. Where it meets other definitions, phis go in the iterated frontier, {%3}.</source>
        <translation>%1 在 {%2} 中定义。它与其他定义汇合时，phi 放在迭代支配边界 {%3} 上。</translation>
    </message>
    <message>
        <source>%1 defines %2.</source>
        <translation>%1 定义了 %2。</translation>
    </message>
    <message>
        <source>%1 is in the iterated frontier of the definitions of %2. A phi goes here if that is a variable which is read later.</source>
        <translation>%1 在 %2 各处定义的迭代支配边界中。如果后者是之后会被读取的变量，此处就要放置 phi。</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); no built-in profile has it</source>
        <translation>{0} 需要 {1}，而此配置在 {2} 下不具备该能力（{3}=off）；所有内置配置均不具备</translation>
    </message>
    <message>
        <source>{0} needs {1}, which this profile lacks under {2} ({3}=off); profiles that have it: {4}</source>
        <translation>{0} 需要 {1}，而此配置在 {2} 下不具备该能力（{3}=off）；具备该能力的配置：{4}</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed for a SPIR-V module, and this profile has gl_version={0}; raise that, or give the GLSL source</source>
        <translation>SPIR-V 模块需要 OpenGL 3.3，而此配置为 gl_version={0}；请提高该值，或提供 GLSL 源代码</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The s stands for split: its payload is two runs of registers.</source>
        <translation>s 表示拆分（split）：其载荷是两段连续的寄存器。</translation>
    </message>
    <message>
        <source>The c makes it wait for the earlier threads that cover the same pixels.</source>
        <translation>c 使它等待覆盖相同像素的先前线程。</translation>
    </message>
    <message>
        <source>It runs in the extended math unit, which is slower than plain arithmetic.</source>
        <translation>它在扩展数学单元中执行，比普通算术运算慢。</translation>
    </message>
    <message>
        <source>The ! marks it as exact, so no optimisation may change its result.</source>
        <translation>! 将它标记为精确，因此任何优化都不得改变其结果。</translation>
    </message>
    <message>
        <source>This describes PassLens&apos;s opcode of that name. Mesa&apos;s may differ in detail.</source>
        <translation>这里描述的是 PassLens 的同名操作码。Mesa 的操作码在细节上可能有所不同。</translation>
    </message>
    <message>
        <source>All its sources had become constants, so the compiler computed the result.</source>
        <translation>它的源操作数都已成为常量，因此编译器直接算出了结果。</translation>
    </message>
    <message>
        <source>The load would read what an earlier store wrote, so that value is used.</source>
        <translation>这次加载将读到先前某次存储写入的值，因此直接使用该值。</translation>
    </message>
    <message>
        <source>An earlier load read the same place, and nothing can have changed it since.</source>
        <translation>先前的一次加载读取过同一位置，且此后其内容不可能改变。</translation>
    </message>
    <message>
        <source>A factor that several terms of a sum share is multiplied only once.</source>
        <translation>和式中几个项的公因子只乘一次。</translation>
    </message>
    <message>
        <source>The sum is regrouped, so that its products can be fused with its additions.</source>
        <translation>对和式重新结合，使其中的乘法能与加法融合。</translation>
    </message>
    <message>
        <source>A pointer was turned into a number and back, so the pointer itself is used.</source>
        <translation>指针被转换为数值后又转换回来，因此直接使用该指针。</translation>
    </message>
    <message>
        <source>A number was turned into a pointer and back, so the number itself is used.</source>
        <translation>数值被转换为指针后又转换回来，因此直接使用该数值。</translation>
    </message>
    <message>
        <source>The loop never repeats, so its breaks become ifs and the loop goes.</source>
        <translation>该循环从不重复，因此其中的 break 变成 if，循环随之消除。</translation>
    </message>
    <message>
        <source>A continue becomes an if around the code that it would skip.</source>
        <translation>continue 变成一个 if，包围原本会被它跳过的代码。</translation>
    </message>
    <message>
        <source>The two arms of the if change places, and its condition becomes the opposite.</source>
        <translation>if 的两个分支互换位置，条件随之取反。</translation>
    </message>
    <message>
        <source>One arm of the if ends in a jump, so the other arm can follow the if.</source>
        <translation>if 的一个分支以跳转结束，因此另一个分支可以移到 if 之后。</translation>
    </message>
    <message>
        <source>A phi that is true after one arm and false after the other only repeats the condition.</source>
        <translation>如果 phi 经一个分支后为真，经另一个分支后为假，它就只是条件的重复。</translation>
    </message>
    <message>
        <source>An if that holds only another if becomes one if on both conditions.</source>
        <translation>只包含另一个 if 的 if 与之合并为一个，同时测试两个条件。</translation>
    </message>
    <message>
        <source>An if has tested this value on the way here, so it is known to be true or false.</source>
        <translation>到达此处的途中已有 if 测试过此值，因此其真假已知。</translation>
    </message>
    <message>
        <source>The target cannot divide 64-bit integers, so a loop does it by long division.</source>
        <translation>目标不支持 64 位整数除法，因此用循环做长除法。</translation>
    </message>
    <message>
        <source>The target has no doubles, so {0} is computed with 32-bit integers.</source>
        <translation>目标没有双精度数，因此用 32 位整数计算 {0}。</translation>
    </message>
    <message>
        <source>The target has no 64-bit integers, so {0} is computed on their two halves.</source>
        <translation>目标没有 64 位整数，因此分成高低两半来计算 {0}。</translation>
    </message>
    <message>
        <source>A name after # matches only a constant.</source>
        <translation># 之后的名称只匹配常量。</translation>
    </message>
    <message>
        <source>:once matches only a result that has no other use.</source>
        <translation>:once 只匹配没有其他使用的结果。</translation>
    </message>
    <message>
        <source>:only_added matches only a result that nothing but additions use.</source>
        <translation>:only_added 只匹配仅被加法使用的结果。</translation>
    </message>
    <message>
        <source>:pow2 matches only a power of two.</source>
        <translation>:pow2 只匹配 2 的幂。</translation>
    </message>
    <message>
        <source>:bool matches only a one-bit value.</source>
        <translation>:bool 只匹配位宽为 1 的值。</translation>
    </message>
    <message>
        <source>:not_negative matches only a float that is known not to be below zero.</source>
        <translation>:not_negative 只匹配已知不小于零的浮点数。</translation>
    </message>
    <message>
        <source>:32 matches only a 32-bit value.</source>
        <translation>:32 只匹配 32 位值。</translation>
    </message>
    <message>
        <source>:64 matches only a 64-bit value.</source>
        <translation>:64 只匹配 64 位值。</translation>
    </message>
    <message>
        <source>A rule of your own need not be exact, and it applies to precise code too.</source>
        <translation>你自己的规则不必是精确的，而且对 precise 代码同样适用。</translation>
    </message>
    <message>
        <source>It is exact: both sides give the same result for every input.</source>
        <translation>它是精确的：对任何输入，两侧的结果都相同。</translation>
    </message>
    <message>
        <source>It is inexact: it may round differently. It applies to precise code all the same, because the target lacks the opcode.</source>
        <translation>它是非精确的：可能改变舍入结果。但由于目标缺少该操作码，它仍会应用于 precise 代码。</translation>
    </message>
    <message>
        <source>It is inexact: it may round differently, or treat NaN, infinity or the sign of zero differently. It leaves precise code alone.</source>
        <translation>它是非精确的：可能改变舍入结果，或以不同方式处理 NaN、无穷大或零的符号。它不会改动 precise 代码。</translation>
    </message>
    <message>
        <source>It applies where the profile has {0}.</source>
        <translation>它在配置中有 {0} 时适用。</translation>
    </message>
    <message>
        <source>A 64-bit value takes two channels of a register: xy or zw.</source>
        <translation>一个 64 位值占用寄存器的两个通道：xy 或 zw。</translation>
    </message>
    <message>
        <source>Its one result goes to every channel that the destination names.</source>
        <translation>它只有一个结果，写入目的操作数指定的每个通道。</translation>
    </message>
    <message>
        <source>It works separately on each channel that the destination names.</source>
        <translation>它对目的操作数指定的每个通道分别运算。</translation>
    </message>
    <message>
        <source>_SAT clamps the result to the range from 0 to 1.</source>
        <translation>_SAT 将结果钳制到 0 至 1 的范围内。</translation>
    </message>
    <message>
        <source>_PRECISE forbids optimisations that would change the result.</source>
        <translation>_PRECISE 禁止会改变结果的优化。</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>List of &amp;Keys</source>
        <translation>快捷键列表(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About PassLens</source>
        <translation>关于 PassLens(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F1</source>
        <translation>Ctrl+Shift+F1</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Type a command or a key</source>
        <translation>输入命令或快捷键</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>OpenCL kernels are not supported</source>
        <translation>不支持 OpenCL 内核</translation>
    </message>
    <message>
        <source>no entry point fits --entry and --stage; the module has {0}</source>
        <translation>没有符合 --entry 和 --stage 的入口点；模块中有 {0}</translation>
    </message>
    <message>
        <source>glslang accepts this but mistranslates it, so write it another way; it made {0}</source>
        <translation>glslang 接受此写法但翻译有误，请换一种写法；它生成的结果：{0}</translation>
    </message>
    <message>
        <source>Slang source is not supported; open the SPIR-V that slangc makes of it</source>
        <translation>不支持 Slang 源代码；请打开 slangc 由其生成的 SPIR-V</translation>
    </message>
    <message>
        <source>WGSL, Metal and OpenCL source is not supported; PassLens reads GLSL, HLSL and SPIR-V</source>
        <translation>不支持 WGSL、Metal 和 OpenCL 源代码；PassLens 可读取 GLSL、HLSL 和 SPIR-V</translation>
    </message>
    <message>
        <source>ARB assembly programs are not supported</source>
        <translation>不支持 ARB 汇编程序</translation>
    </message>
    <message>
        <source>ray tracing shaders are not supported</source>
        <translation>不支持光线追踪着色器</translation>
    </message>
    <message>
        <source>mesh and task shaders are not supported</source>
        <translation>不支持网格着色器和任务着色器</translation>
    </message>
    <message>
        <source>the expression is longer than the limit of {0} tokens</source>
        <translation>表达式的长度超过 {0} 个词法单元的上限</translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; name its folder with -I</source>
        <translation>找不到包含文件“{0}”；请用 -I 指定其所在文件夹</translation>
    </message>
    <message>
        <source>cannot include &apos;{0}&apos;: {1}</source>
        <translation>无法包含“{0}”：{1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; includes itself</source>
        <translation>“{0}”包含了自身</translation>
    </message>
    <message>
        <source>includes are nested deeper than the limit of {0}</source>
        <translation>包含的嵌套深度超过 {0} 层的上限</translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} includes or {1} MB of included text</source>
        <translation>着色器超过了 {0} 次包含或 {1} MB 包含文本的上限</translation>
    </message>
    <message>
        <source>brackets or statements are nested too deep for glslang</source>
        <translation>括号或语句嵌套过深，glslang 无法处理</translation>
    </message>
    <message>
        <source>a character that is not ASCII may stand only in a comment</source>
        <translation>非 ASCII 字符只能出现在注释中</translation>
    </message>
    <message>
        <source>syntax error, expecting &apos;{0}&apos;</source>
        <translation>语法错误，应为“{0}”</translation>
    </message>
    <message>
        <source>glslang refused the shader without saying why</source>
        <translation>glslang 拒绝了此着色器，但未说明原因</translation>
    </message>
    <message>
        <source>glslang cannot make SPIR-V of the shader: {0}</source>
        <translation>glslang 无法由此着色器生成 SPIR-V：{0}</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, and none for --entry to name</source>
        <translation>没有函数“{0}”，也没有可供 --entry 指定的函数</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; name the entry point with --entry, as one of {1}</source>
        <translation>没有函数“{0}”；请用 --entry 指定入口点，可选的有 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no partner</source>
        <translation>“{0}”没有配对</translation>
    </message>
    <message>
        <source>glslang crashes on this HLSL; look for an unfinished declaration, such as a parameter without a name</source>
        <translation>glslang 处理此 HLSL 时崩溃；请检查是否有不完整的声明，例如没有名称的参数</translation>
    </message>
    <message>
        <source>Direct3D 9&apos;s semantic {0} is not supported here; write {1}</source>
        <translation>此处不支持 Direct3D 9 的语义 {0}；请改写为 {1}</translation>
    </message>
    <message>
        <source>only one stage may stand here</source>
        <translation>此处只能有一个阶段</translation>
    </message>
    <message>
        <source>this must stay a {0} shader</source>
        <translation>此处必须仍是 {0} 着色器</translation>
    </message>
    <message>
        <source>this use of {0} needs Vulkan, but the program is for OpenGL</source>
        <translation>{0} 的这种用法需要 Vulkan，但该程序面向 OpenGL</translation>
    </message>
    <message>
        <source>ifs and loops are nested deeper than the limit of {0}</source>
        <translation>if 和循环的嵌套深度超过 {0} 层的上限</translation>
    </message>
    <message>
        <source>Replaced old qualifiers: {0}</source>
        <translation>已替换旧的限定符：{0}</translation>
    </message>
    <message>
        <source>Declared stand-ins for built-ins that SPIR-V lacks: {0}</source>
        <translation>已为 SPIR-V 缺少的内置项声明替代项：{0}</translation>
    </message>
    <message>
        <source>Replaced with what GLSL has today: {0}</source>
        <translation>已替换为现行 GLSL 的写法：{0}</translation>
    </message>
    <message>
        <source>Renamed, because GLSL 4.60 has another use for the name: {0}</source>
        <translation>因名称在 GLSL 4.60 中另有用途而重命名：{0}</translation>
    </message>
    <message>
        <source>Dropped extensions that the upgraded shader has anyway: {0}</source>
        <translation>已去掉升级后的着色器本就具备的扩展：{0}</translation>
    </message>
    <message>
        <source>Kept the meaning that the shader&apos;s own version gives to: {0}</source>
        <translation>已保留以下各项在着色器原版本中的含义：{0}</translation>
    </message>
    <message>
        <source>Chose std140 where the driver may choose the layout: {0}</source>
        <translation>已在可由驱动决定布局之处选用 std140：{0}</translation>
    </message>
    <message>
        <source>Added a scope that glslang would not give to: {0}</source>
        <translation>已为以下各项补上 glslang 不会给出的作用域：{0}</translation>
    </message>
    <message>
        <source>Kept the float that this version returns for integers from: {0}</source>
        <translation>已保留以下函数在此版本中对整数返回浮点数的行为：{0}</translation>
    </message>
    <message>
        <source>Made variables of constants that glslang cannot work out: {0}</source>
        <translation>已将 glslang 无法求值的常量改为变量：{0}</translation>
    </message>
    <message>
        <source>a shader may write gl_FragColor or gl_FragData, but not both</source>
        <translation>着色器可以写入 gl_FragColor 或 gl_FragData，但不能两者都写</translation>
    </message>
    <message>
        <source>there is no such version; GLSL has 110 to 150, 330 and 400 to 460, and ES has 100 and &apos;300 es&apos; to &apos;320 es&apos;</source>
        <translation>没有此版本；GLSL 有 110 至 150、330 和 400 至 460，ES 有 100 和“300 es”至“320 es”</translation>
    </message>
    <message>
        <source>mainImage must take an &apos;out vec4&apos; for the colour and a &apos;vec2&apos; for the pixel</source>
        <translation>mainImage 必须接受一个表示颜色的“out vec4”和一个表示像素的“vec2”</translation>
    </message>
    <message>
        <source>{0} is compiled as {1}</source>
        <translation>{0} 按 {1} 编译</translation>
    </message>
    <message>
        <source>SPIR-V {0}.{1} is not supported; the newest is 1.{2}</source>
        <translation>不支持 SPIR-V {0}.{1}；最高支持 1.{2}</translation>
    </message>
    <message>
        <source>the file is empty apart from comments</source>
        <translation>文件中除注释外没有任何内容</translation>
    </message>
    <message>
        <source>this is not SPIR-V: it does not start with the magic number</source>
        <translation>这不是 SPIR-V：开头不是魔数</translation>
    </message>
    <message>
        <source>the module is truncated: its {0} bytes are not a multiple of 4</source>
        <translation>模块被截断：其大小为 {0} 字节，不是 4 的倍数</translation>
    </message>
    <message>
        <source>the module is truncated or damaged after {0} instructions</source>
        <translation>模块在 {0} 条指令之后被截断或已损坏</translation>
    </message>
    <message>
        <source>Shadertoy&apos;s mainImage needs OpenGL, but the API is Vulkan</source>
        <translation>Shadertoy 的 mainImage 需要 OpenGL，但当前 API 是 Vulkan</translation>
    </message>
    <message>
        <source>GLSL without #version needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos;</source>
        <translation>没有 #version 的 GLSL 需要 OpenGL；Vulkan GLSL 请以“#version 450”开头</translation>
    </message>
    <message>
        <source>{0} needs OpenGL; start Vulkan GLSL with &apos;#version 450&apos; or &apos;#version 310 es&apos;</source>
        <translation>{0} 需要 OpenGL；Vulkan GLSL 请以“#version 450”或“#version 310 es”开头</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is neither SPIR-V nor UTF-8 text; save UTF-16 as UTF-8</source>
        <translation>文件既不是 SPIR-V 也不是 UTF-8 文本；请将 UTF-16 另存为 UTF-8</translation>
    </message>
    <message>
        <source>the file has no shader, such as a [fragment shader] section</source>
        <translation>文件中没有着色器，例如 [fragment shader] 节</translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, or a suffix such as .ps.hlsl</source>
        <translation>无法从文件名判断阶段；请使用 --stage，或 .ps.hlsl 之类的后缀</translation>
    </message>
    <message>
        <source>the file&apos;s name does not give its stage; use --stage, a suffix such as .frag, or &apos;#pragma shader_stage(fragment)&apos;</source>
        <translation>无法从文件名判断阶段；请使用 --stage、.frag 之类的后缀，或“#pragma shader_stage(fragment)”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; names no version of GLSL</source>
        <translation>“{0}”不是 GLSL 的版本</translation>
    </message>
    <message>
        <source>a specialisation is TYPE ID VALUE, such as &apos;uint 0 42&apos;</source>
        <translation>特化的格式为 TYPE ID VALUE，例如“uint 0 42”</translation>
    </message>
    <message>
        <source>[{0}] holds ARB assembly, which is not supported</source>
        <translation>[{0}] 中是 ARB 汇编，不受支持</translation>
    </message>
    <message>
        <source>the section [{0}] is not supported</source>
        <translation>不支持 [{0}] 节</translation>
    </message>
    <message>
        <source>the file has more sections than the limit of {0}</source>
        <translation>文件的节数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>invalid SPIR-V: {0}</source>
        <translation>无效的 SPIR-V：{0}</translation>
    </message>
    <message>
        <source>SPIRV-Tools cannot legalise what glslang made of the shader: {0}</source>
        <translation>SPIRV-Tools 无法将 glslang 由此着色器生成的结果合法化：{0}</translation>
    </message>
    <message>
        <source>cannot assemble: {0}</source>
        <translation>无法汇编：{0}</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>无法读取文件：{0}</translation>
    </message>
    <message>
        <source>this is a pipe or a device; save the text as a file</source>
        <translation>这是管道或设备；请将文本保存为文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {0} MB</source>
        <translation>文件大小超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>the session does not hold &apos;{0}&apos;, and cannot include a file outside itself</source>
        <translation>会话中没有“{0}”，且不能包含会话之外的文件</translation>
    </message>
    <message>
        <source>the session has no such file</source>
        <translation>会话中没有此文件</translation>
    </message>
    <message>
        <source>{0} crashes on this shader</source>
        <translation>{0} 处理此着色器时崩溃</translation>
    </message>
    <message>
        <source>cannot start {0}: {1}</source>
        <translation>无法启动 {0}：{1}</translation>
    </message>
    <message>
        <source>the file has more stages than the limit of {0}</source>
        <translation>文件中的阶段数超过 {0} 个的上限</translation>
    </message>
    <message>
        <source>in {0} this &apos;{1}&apos; converts its integers to floats, but it is compiled for integers as in GLSL 4.60; write the conversion that you mean</source>
        <translation>在 {0} 中，此处的“{1}”会把整数转换为浮点数，但它是按 GLSL 4.60 的整数形式编译的；请明确写出所需的转换</translation>
    </message>
</context>
<context>
    <name>Intel</name>
    <message>
        <source>Picks machine instructions for the IR, on as many virtual registers as they like.</source>
        <translation>为 IR 选择机器指令，虚拟寄存器的数量不受限制。</translation>
    </message>
    <message>
        <source>Writes the finished code in the syntax of iga64, Intel&apos;s assembler.</source>
        <translation>按 Intel 汇编器 iga64 的语法输出最终代码。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>send 数</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>scalar form: a {0} driver compiles this stage in vec4 form</source>
        <translation>标量形式：{0} 驱动会以 vec4 形式编译此阶段</translation>
    </message>
    <message>
        <source>The thread payload alone takes {0} registers, so the limit of {1} cannot hold.</source>
        <translation>仅线程载荷就占用 {0} 个寄存器，因此无法满足 {1} 个的上限。</translation>
    </message>
    <message>
        <source>At this width a workgroup takes {0} threads, and the hardware runs at most {1} together.</source>
        <translation>在此宽度下，一个工作组需要 {0} 个线程，而硬件最多同时运行 {1} 个。</translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers, even with spilling</source>
        <translation>即使进行溢出，{0} 个寄存器也容纳不下此着色器</translation>
    </message>
    <message>
        <source>the shader does not fit in {0} registers without spilling</source>
        <translation>不进行溢出时，{0} 个寄存器容纳不下此着色器</translation>
    </message>
    <message>
        <source>private arrays and spills need more than the {0} bytes of a thread&apos;s scratch memory</source>
        <translation>私有数组和溢出所需的空间超过了线程暂存内存的 {0} 字节</translation>
    </message>
    <message>
        <source>Intel SIMD{0}</source>
        <translation>Intel SIMD{0}</translation>
    </message>
    <message>
        <source>There is no SIMD{0} code: {1}.</source>
        <translation>没有 SIMD{0} 代码：{1}。</translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and Intel&apos;s limit is {1}</source>
        <translation>着色器有 {0} 个采样器，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>the shader has {0} samplers, and {1} reaches only {2}</source>
        <translation>着色器有 {0} 个采样器，而 {1} 只能访问 {2} 个</translation>
    </message>
    <message>
        <source>the shader has {0} bytes of shared memory, and Intel&apos;s limit is {1}</source>
        <translation>着色器有 {0} 字节的共享内存，而 Intel 的上限是 {1} 字节</translation>
    </message>
    <message>
        <source>no GPU can run this code: it reads {0} input slots, and the rasteriser delivers at most {1}</source>
        <translation>没有 GPU 能运行此代码：它读取 {0} 个输入槽，而光栅器最多提供 {1} 个</translation>
    </message>
    <message>
        <source>no GPU can dispatch this SIMD{0} code: the workgroup shares memory or a barrier among {1} threads, and the hardware runs at most {2} together</source>
        <translation>没有 GPU 能分派此 SIMD{0} 代码：工作组中有 {1} 个线程共用内存或屏障，而硬件最多同时运行 {2} 个</translation>
    </message>
    <message>
        <source>An estimate for one thread alone on its execution unit. Instructions start in order, each 2 cycles after the last for each register that it writes (math: 4 to 16), and wait for their sources: 14 cycles after arithmetic, 22 or more after math, 200 after the sampler, the URB or a constant read, 300 after other memory and 600 after an atomic. Both arms of each if count, and each loop counts 10 times.</source>
        <translation>这是单个线程独占其执行单元时的估计值。指令按序发射，每写入一个寄存器，就与上一条指令间隔 2 个周期（math 为 4 至 16 个），并且要等待其源操作数：算术运算后等 14 个周期，math 后至少 22 个，采样器、URB 或常量读取后 200 个，其他访存后 300 个，原子操作后 600 个。每个 if 的两个分支都计入，每个循环按 10 次计。</translation>
    </message>
    <message>
        <source>Finds the values that are the same in all channels, and computes each once for the whole thread, in one dword.</source>
        <translation>找出在所有通道中都相同的值，每个值只为整个线程计算一次，存放在一个双字中。</translation>
    </message>
    <message>
        <source>Sends a message in parts if its unit takes fewer channels, and joins the replies.</source>
        <translation>如果目标单元接受的通道较少，就将消息分批发送，再合并响应。</translation>
    </message>
    <message>
        <source>Turns each abstract message into a send, with its header, its payload in consecutive registers, and its descriptor.</source>
        <translation>把每条抽象消息变成 send，配上消息头、位于连续寄存器中的载荷以及描述符。</translation>
    </message>
    <message>
        <source>Reads a register itself instead of a copy, where it cannot have changed in between.</source>
        <translation>在寄存器其间不可能改变的情况下，直接读取该寄存器而非其副本。</translation>
    </message>
    <message>
        <source>Removes instructions whose results nothing reads, such as negations that became source modifiers.</source>
        <translation>删除结果无人读取的指令，例如已变成源操作数修饰符的取负。</translation>
    </message>
    <message>
        <source>Lets the instruction that computes a float clamp it too.</source>
        <translation>让计算浮点数的指令顺带对结果进行钳制。</translation>
    </message>
    <message>
        <source>Drops a test where the instruction that made its value can set the flag, or has set it already.</source>
        <translation>如果产生被测值的指令能够设置或已经设置了标志，就去掉该测试。</translation>
    </message>
    <message>
        <source>Computes a value straight into the payload or register that it would be copied to.</source>
        <translation>把值直接计算到它本应被复制到的载荷或寄存器中。</translation>
    </message>
    <message>
        <source>Replaces an if around a break or continue by one jump under a predicate, and lets a while make the test that ends its loop.</source>
        <translation>把包围 break 或 continue 的 if 替换为一条带谓词的跳转，并让 while 自己完成结束循环的测试。</translation>
    </message>
    <message>
        <source>Evaluates the plane of each interpolated input with two mads, because there is no pln.</source>
        <translation>由于没有 pln，用两条 mad 计算每个插值输入的平面方程。</translation>
    </message>
    <message>
        <source>Builds each product of two 32-bit integers from two products of 32 by 16 bits.</source>
        <translation>用两次 32 位乘 16 位的乘法构造两个 32 位整数的乘积。</translation>
    </message>
    <message>
        <source>Puts a message&apos;s header or addresses and its data into one run of registers, because a send has only one payload.</source>
        <translation>由于 send 只有一个载荷，把消息头或地址与数据放入一段连续的寄存器。</translation>
    </message>
    <message>
        <source>Negates the source of a math instruction, or takes its absolute value, with a mov of its own.</source>
        <translation>用一条单独的 mov 对 math 指令的源操作数取负或取绝对值。</translation>
    </message>
    <message>
        <source>Runs a short arm of an if under a predicate, without its branch.</source>
        <translation>以谓词方式执行 if 中较短的分支，省去跳转。</translation>
    </message>
    <message>
        <source>Writes the constant that a mad adds as a half float where that is exact, so that it needs no register.</source>
        <translation>在不损失精度时，把 mad 所加的常量写成半精度浮点数，使其无需占用寄存器。</translation>
    </message>
    <message>
        <source>Moves each constant to the one source that can encode it.</source>
        <translation>把每个常量移到唯一能对其编码的源操作数位置。</translation>
    </message>
    <message>
        <source>Loads each constant that no instruction can encode once for all its uses, outside loops, eight to a register.</source>
        <translation>对于任何指令都无法编码的常量，在循环外只加载一次供所有使用共用，每个寄存器存放八个。</translation>
    </message>
    <message>
        <source>Where registers are short, computes each value just before it is needed.</source>
        <translation>寄存器紧张时，把每个值推迟到即将用到时才计算。</translation>
    </message>
    <message>
        <source>Where registers are short, lets up to eight scalars share one.</source>
        <translation>寄存器紧张时，让至多八个标量共用一个寄存器。</translation>
    </message>
    <message>
        <source>Starts slow instructions early and fills the waits with other work, as far as there are registers for the results.</source>
        <translation>只要有寄存器存放结果，就提前发射较慢的指令，并用其他工作填补等待时间。</translation>
    </message>
    <message>
        <source>Keeps values in scratch memory wherever more are live than there are registers.</source>
        <translation>在活跃值多于寄存器之处，把值存放到暂存内存中。</translation>
    </message>
    <message>
        <source>Gives each virtual register a real one, which values that are never live together may share.</source>
        <translation>为每个虚拟寄存器分配物理寄存器，从不同时活跃的值可以共用一个。</translation>
    </message>
    <message>
        <source>Removes the branches around copies that the allocator has made needless.</source>
        <translation>分配器使某些复制变得多余后，删除包围这些复制的分支。</translation>
    </message>
    <message>
        <source>Halves each instruction that is too wide for the hardware, such as one whose 64-bit operands take four registers.</source>
        <translation>把对硬件而言过宽的指令拆成两半，例如 64 位操作数占四个寄存器的指令。</translation>
    </message>
    <message>
        <source>Fills the waits again, now with the spill code, the halved instructions, and the registers that values share.</source>
        <translation>再次填补等待时间，这次会考虑溢出代码、拆半的指令以及各值共用的寄存器。</translation>
    </message>
    <message>
        <source>Reads one channel of a register through the address register, now that its address is known.</source>
        <translation>既然寄存器的地址已经确定，就通过地址寄存器读取它的某个通道。</translation>
    </message>
    <message>
        <source>Passes the number of a render target through the address register, because the send has no room for it.</source>
        <translation>由于 send 中容纳不下渲染目标的编号，改为通过地址寄存器传递。</translation>
    </message>
    <message>
        <source>Shortens the rows in which 64-bit code reads its sources, so that no row crosses from one register to the next.</source>
        <translation>缩短 64 位代码读取源操作数时所用的行，使每一行都不跨越寄存器边界。</translation>
    </message>
    <message>
        <source>Adds the instructions that work around faults of the hardware: a nop after a pow, or clearing the accumulator before the thread ends.</source>
        <translation>添加用于规避硬件缺陷的指令：在 pow 之后加 nop，或在线程结束前清零累加器。</translation>
    </message>
    <message>
        <source>Gives each branch its labels: where to go when no channel is left, and where the channels meet again.</source>
        <translation>为每条分支指令确定标号：没有剩余通道时跳往何处，以及各通道在何处重新汇合。</translation>
    </message>
    <message>
        <source>Says which earlier instructions each one must wait for, because the hardware does not track registers: @n is the nth before it, and $n a send or a math instruction.</source>
        <translation>由于硬件不跟踪寄存器，需标明每条指令必须等待哪些先前的指令：@n 表示它之前的第 n 条，$n 表示某条 send 或 math 指令。</translation>
    </message>
    <message>
        <source>an output is at location {0}, and there are only {1} render targets</source>
        <translation>某个输出位于位置 {0}，而渲染目标只有 {1} 个</translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only in the block that emits them</source>
        <translation>Intel 后端只在发射输出的基本块中写入输出</translation>
    </message>
    <message>
        <source>the Intel back end needs a constant location for each input and output</source>
        <translation>Intel 后端要求每个输入和输出的位置都是常量</translation>
    </message>
    <message>
        <source>only the control stage writes outputs of a patch</source>
        <translation>只有细分控制阶段才能写入面片的输出</translation>
    </message>
    <message>
        <source>the Intel back end writes outputs only at the shader&apos;s end</source>
        <translation>Intel 后端只在着色器末尾写入输出</translation>
    </message>
    <message>
        <source>Intel&apos;s data port cannot access a multisampled storage image</source>
        <translation>Intel 的数据端口无法访问多重采样的存储图像</translation>
    </message>
    <message>
        <source>without scratch memory, an array has at most {0} elements</source>
        <translation>没有暂存内存时，数组最多有 {0} 个元素</translation>
    </message>
    <message>
        <source>the Intel back end takes no pointer, projector, minimum level, cube gradient or run-time offset for &apos;{0}&apos;</source>
        <translation>Intel 后端的“{0}”不接受指针、投影因子、最小层级、立方体梯度或运行时偏移</translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; in a {1} shader</source>
        <translation>Intel 后端无法为 {1} 着色器中的“{0}”生成代码</translation>
    </message>
    <message>
        <source>the Intel back end has no code for &apos;{0}&apos; on 64-bit values</source>
        <translation>Intel 后端无法为作用于 64 位值的“{0}”生成代码</translation>
    </message>
    <message>
        <source>the Intel back end takes only 32-bit booleans, and this &apos;{0}&apos; gives a 1-bit one</source>
        <translation>Intel 后端只接受 32 位布尔值，而此“{0}”产生的是 1 位布尔值</translation>
    </message>
    <message>
        <source>{0} counts the regions of 64-bit values in floats, which iga64&apos;s syntax cannot say; with native_float64=off they are computed in software</source>
        <translation>{0} 以单精度浮点数为单位计量 64 位值的区域，iga64 的语法无法表达；设置 native_float64=off 可改由软件计算</translation>
    </message>
    <message>
        <source>the vertex&apos;s attributes and built-in inputs take {0} slots, and Intel&apos;s limit is {1}</source>
        <translation>顶点的属性和内置输入占用 {0} 个槽，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>the inputs need {0} registers, and a thread has room for {1}</source>
        <translation>输入需要 {0} 个寄存器，而一个线程只能容纳 {1} 个</translation>
    </message>
    <message>
        <source>the shader needs {0} buffers, textures, images and render targets, and a binding table holds {1}</source>
        <translation>着色器共需要 {0} 个缓冲区、纹理、图像和渲染目标，而绑定表只能容纳 {1} 个</translation>
    </message>
    <message>
        <source>The shader leaves the patch&apos;s size to the evaluation stage, so this code is for {0} output vertices.</source>
        <translation>着色器把面片大小交由细分求值阶段决定，因此这份代码按 {0} 个输出顶点生成。</translation>
    </message>
    <message>
        <source>the patch has {0} vertices, and Intel&apos;s limit is {1}</source>
        <translation>面片有 {0} 个顶点，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>The shader leaves the domain to the other tessellation stage. The places of the levels depend on it, so this code is for {0}.</source>
        <translation>着色器把细分域交由另一个曲面细分阶段决定。各细分级别的存放位置取决于细分域，因此这份代码按 {0} 生成。</translation>
    </message>
    <message>
        <source>the shader has {0} invocations for each primitive, and Intel&apos;s limit is {1}</source>
        <translation>着色器对每个图元有 {0} 个调用实例，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>an emitted vertex takes {0} slots, and Intel&apos;s limit is {1}</source>
        <translation>发射的每个顶点占用 {0} 个槽，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>the output vertices take {0} slots of 16 bytes together, and Intel&apos;s limit is {1}</source>
        <translation>输出顶点共占用 {0} 个 16 字节的槽，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>the shader has {0} clip and cull distances, and Intel&apos;s limit is {1}</source>
        <translation>着色器有 {0} 个裁剪距离和剔除距离，而 Intel 的上限是 {1} 个</translation>
    </message>
    <message>
        <source>the URB has no place for this &apos;{0}&apos; at location {1}</source>
        <translation>URB 中没有地方存放位置 {1} 处的这个“{0}”</translation>
    </message>
    <message>
        <source>There is no SIMD16 code, because a write of two colours for blending has only eight channels.</source>
        <translation>没有 SIMD16 代码，因为用于混合的双颜色写入只有八个通道。</translation>
    </message>
    <message>
        <source>SIMD8 is the best width, because it holds the whole workgroup.</source>
        <translation>SIMD8 是最佳宽度，因为它足以容纳整个工作组。</translation>
    </message>
    <message>
        <source>SIMD{0} is too narrow: a workgroup would take {1} threads, and the hardware runs at most {2} together.</source>
        <translation>SIMD{0} 太窄：一个工作组将需要 {1} 个线程，而硬件最多同时运行 {2} 个。</translation>
    </message>
    <message>
        <source>SIMD16 is the best width if it needs no spills.</source>
        <translation>如果不需要溢出，SIMD16 就是最佳宽度。</translation>
    </message>
</context>
<context>
    <name>IrText</name>
    <message>
        <source>a function cannot call itself, even through others: a GPU has no stack</source>
        <translation>函数不能调用自身，间接调用也不行：GPU 没有栈</translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation>数组和结构体的嵌套深度超过 {0} 层的上限</translation>
    </message>
    <message>
        <source>a type is limited to {0} members, at all its levels together</source>
        <translation>一个类型各层的成员合计最多 {0} 个</translation>
    </message>
    <message>
        <source>only an array in a buffer, or of descriptors, can lack a size</source>
        <translation>只有缓冲区中的数组或描述符数组才能不指定大小</translation>
    </message>
    <message>
        <source>a {0} cannot live in the mode {1}</source>
        <translation>{0} 不能存放在 {1} 模式中</translation>
    </message>
    <message>
        <source>strides and offsets must be multiples of 4</source>
        <translation>步长和偏移必须是 4 的倍数</translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation>在缓冲区之外，数组或结构体最多含 {0} 个标量</translation>
    </message>
    <message>
        <source>a buffer is limited to 2 GB</source>
        <translation>缓冲区最大为 2 GB</translation>
    </message>
    <message>
        <source>an input or output needs a location: 0 to 63, patch0 to patch63, or a built-in&apos;s name</source>
        <translation>输入或输出需要一个位置：0 至 63、patch0 至 patch63，或内置变量的名称</translation>
    </message>
    <message>
        <source>a {0} shader has no {1} at this location</source>
        <translation>{0} 着色器在此位置没有 {1}</translation>
    </message>
    <message>
        <source>it cannot be per_vertex here</source>
        <translation>它在此处不能是 per_vertex</translation>
    </message>
    <message>
        <source>it must be per_vertex here</source>
        <translation>它在此处必须是 per_vertex</translation>
    </message>
    <message>
        <source>the built-in does not have its proper type</source>
        <translation>该内置变量的类型不正确</translation>
    </message>
    <message>
        <source>it does not lie within locations 0 to 63, or within the four components of each</source>
        <translation>它超出了位置 0 至 63 的范围，或超出了每个位置的四个分量</translation>
    </message>
    <message>
        <source>an input or output cannot be a boolean</source>
        <translation>输入或输出不能是布尔值</translation>
    </message>
    <message>
        <source>a per_vertex variable is an array of at most {0} vertices</source>
        <translation>per_vertex 变量须是最多含 {0} 个顶点的数组</translation>
    </message>
    <message>
        <source>it has more descriptors than the limit of {0}</source>
        <translation>它的描述符数量超过 {0} 的上限</translation>
    </message>
    <message>
        <source>its offset must be a multiple of 4, up to {0}</source>
        <translation>它的偏移必须是 4 的倍数，且不超过 {0}</translation>
    </message>
    <message>
        <source>it lies outside its binding table, whose length the header gives, as in num_ubos</source>
        <translation>它超出了所属绑定表的范围，表的长度由头部给出，如 num_ubos</translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations</source>
        <translation>一个工作组须有 1 至 {0} 个调用实例</translation>
    </message>
    <message>
        <source>{0} may be at most {1}</source>
        <translation>{0} 最大为 {1}</translation>
    </message>
    <message>
        <source>tess_primitive must be triangles, quads or isolines</source>
        <translation>tess_primitive 必须是 triangles、quads 或 isolines</translation>
    </message>
    <message>
        <source>a geometry shader needs an input_primitive, an output_primitive that is points or a strip, and at least one invocation</source>
        <translation>几何着色器需要 input_primitive、取值为点或条带的 output_primitive，以及至少一个调用实例</translation>
    </message>
    <message>
        <source>the variables of a function, and only those, have the mode function_temp</source>
        <translation>函数的变量须为 function_temp 模式，也只有它们能用此模式</translation>
    </message>
    <message>
        <source>a {0} shader has no variables of the mode {1}</source>
        <translation>{0} 着色器没有 {1} 模式的变量</translation>
    </message>
    <message>
        <source>only an input or output has a location, or is per_vertex</source>
        <translation>只有输入或输出才能有位置或是 per_vertex</translation>
    </message>
    <message>
        <source>its value must be an intrinsic that loads a system value of this stage</source>
        <translation>它的值必须是加载此阶段某个系统值的内建函数</translation>
    </message>
    <message>
        <source>a shader is limited to {0} functions</source>
        <translation>一个着色器最多有 {0} 个函数</translation>
    </message>
    <message>
        <source>the entry point takes no parameters</source>
        <translation>入口点不接受参数</translation>
    </message>
    <message>
        <source>its result must have 32 bits</source>
        <translation>其结果必须是 32 位</translation>
    </message>
    <message>
        <source>its result must have the shape of its source</source>
        <translation>其结果的形状必须与源操作数相同</translation>
    </message>
    <message>
        <source>source {0} must have 32 bits</source>
        <translation>源操作数 {0} 必须是 32 位</translation>
    </message>
    <message>
        <source>{0} cannot take a pointer of the mode {1}</source>
        <translation>{0} 不能接受 {1} 模式的指针</translation>
    </message>
    <message>
        <source>a copy needs two types of the same build, with sizes and without handles</source>
        <translation>复制要求两个类型结构相同、大小确定且不含句柄</translation>
    </message>
    <message>
        <source>only an array with a stride has a length at run time</source>
        <translation>只有带步长的数组才有运行时长度</translation>
    </message>
    <message>
        <source>the pointer must be to one image</source>
        <translation>指针必须指向单个图像</translation>
    </message>
    <message>
        <source>array is 0 or 1, and a 3D image has no layers</source>
        <translation>array 须为 0 或 1，且 3D 图像没有层</translation>
    </message>
    <message>
        <source>the image has fewer dimensions than its result has components</source>
        <translation>图像的维数少于其结果的分量数</translation>
    </message>
    <message>
        <source>the coordinate has too few components</source>
        <translation>坐标的分量太少</translation>
    </message>
    <message>
        <source>in a {0} shader, {1} cannot reach this location</source>
        <translation>在 {0} 着色器中，{1} 无法访问此位置</translation>
    </message>
    <message>
        <source>source 0 must be a load_barycentric</source>
        <translation>源操作数 0 必须是 load_barycentric</translation>
    </message>
    <message>
        <source>a register is no value, but &apos;{0}&apos; reads it as one</source>
        <translation>寄存器不是值，但“{0}”把它当作值来读取</translation>
    </message>
    <message>
        <source>registers are declared in the first block</source>
        <translation>寄存器须在第一个基本块中声明</translation>
    </message>
    <message>
        <source>the register has no such element</source>
        <translation>寄存器没有此元素</translation>
    </message>
    <message>
        <source>it indexes a table that is empty; the header lacks {0}</source>
        <translation>它索引的表是空的；头部缺少 {0}</translation>
    </message>
    <message>
        <source>only the invocations of a workgroup or a patch can wait for each other</source>
        <translation>只有同一工作组或面片的调用实例才能相互等待</translation>
    </message>
    <message>
        <source>a store must write some component</source>
        <translation>存储必须至少写入一个分量</translation>
    </message>
    <message>
        <source>a {0} shader has no {1}</source>
        <translation>{0} 着色器没有 {1}</translation>
    </message>
    <message>
        <source>source {0} is defined only later in the text</source>
        <translation>源操作数 {0} 在后文中才定义</translation>
    </message>
    <message>
        <source>a condition has 1 bit or 32</source>
        <translation>条件须为 1 位或 32 位</translation>
    </message>
    <message>
        <source>the entry point cannot be called</source>
        <translation>不能调用入口点</translation>
    </message>
    <message>
        <source>{0} takes no {1} source</source>
        <translation>{0} 不接受 {1} 源操作数</translation>
    </message>
    <message>
        <source>{0} needs a {1} source</source>
        <translation>{0} 需要 {1} 源操作数</translation>
    </message>
    <message>
        <source>its {0} source must have the shape 32x{1}</source>
        <translation>其 {0} 源操作数的形状必须是 32x{1}</translation>
    </message>
    <message>
        <source>it needs a texture_deref, or indices within num_textures and num_samplers</source>
        <translation>它需要 texture_deref，或者在 num_textures 和 num_samplers 范围内的索引</translation>
    </message>
    <message>
        <source>its texture_deref must point at one texture that has its dim and array</source>
        <translation>其 texture_deref 必须指向 dim 和 array 与之相符的单个纹理</translation>
    </message>
    <message>
        <source>it needs a sampler_deref that points at one sampler</source>
        <translation>它需要指向单个采样器的 sampler_deref</translation>
    </message>
    <message>
        <source>{0} cannot read a texture of this dim and array in this way</source>
        <translation>{0} 不能以这种方式读取具有此 dim 和 array 的纹理</translation>
    </message>
    <message>
        <source>it gives up to {0} of four components, each a 32-bit number</source>
        <translation>它最多给出四个分量中的 {0} 个，每个都是 32 位数</translation>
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
        <translation>机器 IR</translation>
    </message>
    <message>
        <source>EU assembly</source>
        <translation>EU 汇编</translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation>TGSI</translation>
    </message>
    <message>
        <source>GLSL IR</source>
        <translation>GLSL IR</translation>
    </message>
    <message>
        <source>NIR</source>
        <translation>NIR</translation>
    </message>
    <message>
        <source>Mesa&apos;s assembly</source>
        <translation>Mesa 汇编</translation>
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
        <translation>活跃区间</translation>
    </message>
    <message>
        <source>Where the selected value may still be read. A phi reads an operand at the end of its predecessor.</source>
        <translation>所选的值仍可能被读取的范围。phi 在相应前驱的末尾读取操作数。</translation>
    </message>
    <message>
        <source>idom</source>
        <translation>idom</translation>
    </message>
    <message>
        <source>From a block&apos;s immediate dominator to the block. These arrows make the dominator tree.</source>
        <translation>从基本块的直接支配者指向该基本块。这些箭头构成支配树。</translation>
    </message>
    <message>
        <source>dominator</source>
        <translation>支配者</translation>
    </message>
    <message>
        <source>Every path to the selected block passes through this one.</source>
        <translation>通向所选基本块的每条路径都经过此基本块。</translation>
    </message>
    <message>
        <source>dominated</source>
        <translation>受支配</translation>
    </message>
    <message>
        <source>Every path to this block passes through the selected one.</source>
        <translation>通向此基本块的每条路径都经过所选基本块。</translation>
    </message>
    <message>
        <source>frontier (DF)</source>
        <translation>支配边界（DF）</translation>
    </message>
    <message>
        <source>The dominance of the selected block ends here.</source>
        <translation>所选基本块的支配范围到此为止。</translation>
    </message>
    <message>
        <source>place of a phi</source>
        <translation>phi 的位置</translation>
    </message>
    <message>
        <source>Definitions of the selected value, in the blocks marked “def”, meet here.</source>
        <translation>所选值的各处定义（位于标有“定义”的基本块中）在此汇合。</translation>
    </message>
    <message>
        <source>natural loop</source>
        <translation>自然循环</translation>
    </message>
    <message>
        <source>A header, and the blocks that reach one of its back edges without passing it. A block that only breaks is outside.</source>
        <translation>循环头，以及不经过循环头就能到达其某条回边的基本块。只执行 break 的基本块不在其中。</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>It may differ between the invocations of a thread.</source>
        <translation>它在一个线程的各调用实例之间可能不同。</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>It is the same for all invocations that compute it together.</source>
        <translation>对于一起计算它的所有调用实例，它都相同。</translation>
    </message>
    <message>
        <source>divergent branch</source>
        <translation>发散分支</translation>
    </message>
    <message>
        <source>Some invocations may take this edge, and others another.</source>
        <translation>可能有些调用实例走这条边，其余的走另一条。</translation>
    </message>
    <message>
        <source>divergent control</source>
        <translation>发散控制流</translation>
    </message>
    <message>
        <source>Some invocations may wait while others run this block.</source>
        <translation>部分调用实例执行此基本块时，其余的可能在等待。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>the lesson cannot be read: {0}</source>
        <translation>无法读取课程：{0}</translation>
    </message>
    <message>
        <source>a lesson may have at most {0} KB</source>
        <translation>一课的大小不能超过 {0} KB</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The folder of resources/lessons that has the lessons in this language.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>a link has no key &apos;{0}&apos;</source>
        <translation>链接不支持键“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes one of these, and not &apos;{1}&apos;: {2}</source>
        <translation>“{0}”须为以下值之一，而不是“{1}”：{2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a number from {1} to {2}, and not &apos;{3}&apos;</source>
        <translation>“{0}”须为 {1} 至 {2} 之间的数，而不是“{3}”</translation>
    </message>
    <message>
        <source>this link, or one above it, must name either an &apos;example&apos; or a &apos;file&apos;</source>
        <translation>此链接或它上方的某个链接必须指定“example”或“file”二者之一</translation>
    </message>
    <message>
        <source>the lessons are numbered from 1 to {0}</source>
        <translation>课程的编号为 1 至 {0}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is outside the lesson&apos;s folder</source>
        <translation>&apos;{0}&apos; 不在课程所在的文件夹内</translation>
    </message>
    <message>
        <source>the lesson cannot be read: it is a folder, a pipe or a device</source>
        <translation>无法读取课程：它是文件夹、管道或设备</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>something is nested too deep: the limit of {0} MB of stack ran out in {1}</source>
        <translation>嵌套过深：在 {1} 中用尽了 {0} MB 的栈上限</translation>
    </message>
    <message>
        <source>{0} was cancelled</source>
        <translation>{0} 已取消</translation>
    </message>
    <message>
        <source>internal fault in {0}: {1}</source>
        <translation>{0} 中出现内部故障：{1}</translation>
    </message>
    <message>
        <source>the limit of {0} s of processor time ran out in {1}</source>
        <translation>在 {1} 中用尽了 {0} 秒的处理器时间上限</translation>
    </message>
    <message>
        <source>the limit of {0} MB of memory ran out in {1}</source>
        <translation>在 {1} 中用尽了 {0} MB 的内存上限</translation>
    </message>
    <message>
        <source>the macros expand too far: {0}</source>
        <translation>宏展开过度：{0}</translation>
    </message>
    <message>
        <source>the macros expand too far: past the limit of {0} MB</source>
        <translation>宏展开过度：超过 {0} MB 的上限</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>&apos;{0}&apos; is recursive, which GLSL does not allow</source>
        <translation>“{0}”是递归的，GLSL 不允许递归</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is declared and called, but has no body</source>
        <translation>“{0}”已声明并被调用，但没有函数体</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has a body in more than one section</source>
        <translation>“{0}”在多个节中都有函数体</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;</source>
        <translation>没有函数“main”</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro with -D</source>
        <translation>没有函数“main”；如果它被 #if 排除，请用 -D 定义相应的宏</translation>
    </message>
</context>
<context>
    <name>LiveOverlay</name>
    <message>
        <source>in  %1</source>
        <translation>入口 %1</translation>
    </message>
    <message>
        <source>Live into %1 (%2): %3</source>
        <translation>在 %1 入口处活跃（%2 个）：%3</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>出口 %1</translation>
    </message>
    <message>
        <source>Live out of %1 (%2): %3</source>
        <translation>在 %1 出口处活跃（%2 个）：%3</translation>
    </message>
    <message>
        <source>%1 is live into %2.</source>
        <translation>%1 在 %2 的入口处活跃。</translation>
    </message>
    <message>
        <source>%1 is live out of %2.</source>
        <translation>%1 在 %2 的出口处活跃。</translation>
    </message>
    <message>
        <source>%1 is live along %2 → %3.</source>
        <translation>%1 在边 %2 → %3 上活跃。</translation>
    </message>
    <message>
        <source>%1 is not live beyond its own block.</source>
        <translation>%1 在其所在基本块之外不活跃。</translation>
    </message>
    <message>
        <source>%1 is live into {%2} and out of {%3}.</source>
        <translation>%1 在 {%2} 的入口处和 {%3} 的出口处活跃。</translation>
    </message>
    <message>
        <source>%1 is live from here on.</source>
        <translation>%1 从此处开始活跃。</translation>
    </message>
    <message>
        <source>%1 is read here, and dead afterwards.</source>
        <translation>%1 在此处被读取，此后不再活跃。</translation>
    </message>
    <message>
        <source>%1 is live here: some path leads on to a read of it.</source>
        <translation>%1 在此处活跃：存在一条路径通向对它的读取。</translation>
    </message>
    <message>
        <source>live</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>No live values: %1 does not say exactly what each line reads and writes.</source>
        <translation>无活跃值信息：%1 没有确切说明每一行读写的内容。</translation>
    </message>
    <message>
        <source>These are the registers that one channel still needs. Select an operand to see its live range.</source>
        <translation>这些是单个通道仍然需要的寄存器。选择一个操作数，可查看其活跃区间。</translation>
    </message>
    <message>
        <source>These are the temporaries outside arrays. Select one to see its live range.</source>
        <translation>这些是数组之外的临时寄存器。选择其中一个，可查看其活跃区间。</translation>
    </message>
    <message>
        <source>Select a value to see its live range. Variables are memory, and have none.</source>
        <translation>选择一个值，可查看其活跃区间。变量属于内存，没有活跃区间。</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>the log is cut off here</source>
        <translation>日志在此处被截断</translation>
    </message>
    <message>
        <source>the log is cut off here, in the code of {0} that begins at line {1}</source>
        <translation>日志在此处被截断，位于从第 {1} 行开始的 {0} 代码中</translation>
    </message>
    <message>
        <source>the file is cut off or damaged, and is read up to here: {0}</source>
        <translation>文件被截断或已损坏，只读取到此处：{0}</translation>
    </message>
    <message>
        <source>Mesa says: {0}</source>
        <translation>Mesa 报告：{0}</translation>
    </message>
    <message>
        <source>The log is cut off in this code, so its end is missing.</source>
        <translation>日志在这段代码中被截断，因此缺少结尾。</translation>
    </message>
    <message>
        <source>the log is larger than the limit of {0} MB of text</source>
        <translation>日志文本的大小超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>the log has more than the limit of {0} steps</source>
        <translation>日志的步骤数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>cannot read the log: {0}</source>
        <translation>无法读取日志：{0}</translation>
    </message>
    <message>
        <source>the log holds no shader; Mesa prints them with NIR_DEBUG=print (in a debug build), INTEL_DEBUG=vs,fs,cs, ST_DEBUG=nir or MESA_GLSL=dump</source>
        <translation>日志中没有着色器；设置 NIR_DEBUG=print（需调试版本）、INTEL_DEBUG=vs,fs,cs、ST_DEBUG=nir 或 MESA_GLSL=dump 后，Mesa 才会输出着色器</translation>
    </message>
    <message>
        <source>Mesa&apos;s own estimate, as it printed it.</source>
        <translation>Mesa 自己输出的估计值。</translation>
    </message>
    <message>
        <source>vec4 code</source>
        <translation>vec4 代码</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>send 数</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress. The log does not say on which shader, so it may have been another.</source>
        <translation>Mesa 运行了此 Pass，它报告没有改动。日志未说明针对的是哪个着色器，因此也可能是别的着色器。</translation>
    </message>
    <message>
        <source>Mesa ran this pass, and it reported no progress.</source>
        <translation>Mesa 运行了此 Pass，它报告没有改动。</translation>
    </message>
    <message>
        <source>The tree that Mesa&apos;s GLSL compiler makes, before it becomes NIR.</source>
        <translation>Mesa 的 GLSL 编译器生成的树，尚未转换为 NIR。</translation>
    </message>
    <message>
        <source>The code that Mesa&apos;s Intel compiler made.</source>
        <translation>Mesa 的 Intel 编译器生成的代码。</translation>
    </message>
    <message>
        <source>Mesa printed the shader here, and it is the same as before.</source>
        <translation>Mesa 在此处输出了着色器，内容与之前相同。</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR after this pass, and after any before it that Mesa does not announce.</source>
        <translation>经过此 Pass 以及此前 Mesa 未报告的各 Pass 之后的 Mesa NIR。</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR at this point. The log does not show the passes that led here.</source>
        <translation>此时的 Mesa NIR。日志未显示此前经过了哪些 Pass。</translation>
    </message>
    <message>
        <source>Mesa&apos;s SIMD{0}</source>
        <translation>Mesa SIMD{0}</translation>
    </message>
    <message>
        <source>Mesa&apos;s GLSL IR</source>
        <translation>Mesa GLSL IR</translation>
    </message>
    <message>
        <source>Mesa&apos;s NIR</source>
        <translation>Mesa NIR</translation>
    </message>
    <message>
        <source>the log has no shader called &apos;{0}&apos;</source>
        <translation>日志中没有名为“{0}”的着色器</translation>
    </message>
    <message>
        <source>a log is opened by itself, or compared with one other log</source>
        <translation>日志只能单独打开，或与另一份日志比较</translation>
    </message>
    <message>
        <source>edits of the pipeline have no effect on a log</source>
        <translation>对流水线的编辑对日志无效</translation>
    </message>
</context>
<context>
    <name>LogWording</name>
    <message>
        <source>%1, which only %2 has</source>
        <translation>%1（仅 %2 有）</translation>
    </message>
    <message>
        <source>%1 is cut off later.</source>
        <translation>%1 在后面被截断。</translation>
    </message>
    <message>
        <source>Both end in the same code.</source>
        <translation>两者的最终代码相同。</translation>
    </message>
    <message>
        <source>They agree again until %1.</source>
        <translation>之后两者恢复一致，直到 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a log.</source>
        <translation>无法将 %1 作为日志读取。</translation>
    </message>
    <message>
        <source>The two logs have the same code until %1 is cut off.</source>
        <translation>在 %1 被截断之前，两份日志的代码相同。</translation>
    </message>
    <message>
        <source>The two logs have the same code at every step.</source>
        <translation>两份日志在每个步骤的代码都相同。</translation>
    </message>
    <message>
        <source>The %1 shader is the same until %2 is cut off.</source>
        <translation>在 %2 被截断之前，%1 着色器都相同。</translation>
    </message>
    <message>
        <source>The %1 shader begins after %2 is cut off.</source>
        <translation>%1 着色器在 %2 被截断之后才开始。</translation>
    </message>
    <message>
        <source>The %1 shader is the same at every step. Shaders that differ: %2 of %3.</source>
        <translation>%1 着色器在每个步骤都相同。有差异的着色器：%2 个，共 %3 个。</translation>
    </message>
    <message>
        <source>Only %1 has the %2 shader.</source>
        <translation>只有 %1 含有 %2 着色器。</translation>
    </message>
    <message>
        <source>The logs first differ at %1. %2</source>
        <translation>两份日志的首个差异出现在 %1。%2</translation>
    </message>
    <message>
        <source>%1 = until the cut</source>
        <translation>%1 = 截断前相同</translation>
    </message>
    <message>
        <source>%1 ≠ before the cut</source>
        <translation>%1 ≠ 截断前不同</translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation>%1 ≠ 仅一侧有</translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation>%1 = 相同</translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation>%1 ≈ 最终相同</translation>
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
        <translation>循环头，深度 %1</translation>
    </message>
    <message>
        <source>A back edge: its target %1 dominates its source %2.</source>
        <translation>回边：其终点 %1 支配其起点 %2。</translation>
    </message>
    <message>
        <source>back</source>
        <translation>回边</translation>
    </message>
    <message>
        <source>An exit: %1 is in the loop at %2, and %3 cannot lead back within it.</source>
        <translation>出口：%1 在以 %2 为头的循环中，而从 %3 无法在该循环内回到循环头。</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>This step has no loops.</source>
        <translation>此步骤没有循环。</translation>
    </message>
    <message>
        <source>Natural loops: %1.</source>
        <translation>共有 %1 个自然循环。</translation>
    </message>
    <message>
        <source>%1 is in no natural loop.</source>
        <translation>%1 不在任何自然循环中。</translation>
    </message>
    <message>
        <source>The loop at %1 has depth %2, blocks {%3}, back edges from {%4} and exits {%5}.</source>
        <translation>以 %1 为头的循环深度为 %2，基本块为 {%3}，回边来自 {%4}，出口为 {%5}。</translation>
    </message>
</context>
<context>
    <name>MachineWording</name>
    <message>
        <source>payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>old payload</source>
        <translation>旧载荷</translation>
    </message>
    <message>
        <source>other write</source>
        <translation>其他写入</translation>
    </message>
    <message>
        <source>other read</source>
        <translation>其他读取</translation>
    </message>
    <message>
        <source>implicit write</source>
        <translation>隐式写入</translation>
    </message>
    <message>
        <source>implicit read</source>
        <translation>隐式读取</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation>操作数 %1</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未被读取</translation>
    </message>
    <message>
        <source>reaches 1 use</source>
        <translation>到达 1 处使用</translation>
    </message>
    <message>
        <source>reaches %1 uses</source>
        <translation>到达 %1 处使用</translation>
    </message>
    <message>
        <source>from the thread payload, %1</source>
        <translation>来自线程载荷，%1</translation>
    </message>
    <message>
        <source>from the thread payload</source>
        <translation>来自线程载荷</translation>
    </message>
    <message>
        <source>nothing sets it</source>
        <translation>从未被赋值</translation>
    </message>
    <message>
        <source>1 definition reaches it</source>
        <translation>有 1 处定义到达此处</translation>
    </message>
    <message>
        <source>%1 definitions reach it</source>
        <translation>有 %1 处定义到达此处</translation>
    </message>
    <message>
        <source>%1, and so does the thread payload</source>
        <translation>%1，线程载荷也到达此处</translation>
    </message>
    <message>
        <source>The thread starts with %1 in its payload.</source>
        <translation>线程启动时，载荷中含有 %1。</translation>
    </message>
    <message>
        <source>It writes %1.</source>
        <translation>它写入 %1。</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>它读取 %1。</translation>
    </message>
    <message>
        <source>This is the operand that you picked.</source>
        <translation>这是你选中的操作数。</translation>
    </message>
    <message>
        <source>It shares bytes with the picked operand, but not its value.</source>
        <translation>它与选中的操作数共用一些字节，但不是同一个值。</translation>
    </message>
    <message>
        <source>This value reaches the picked use.</source>
        <translation>此值可到达选中的使用。</translation>
    </message>
    <message>
        <source>The picked definition reaches it.</source>
        <translation>选中的定义可到达此处。</translation>
    </message>
    <message>
        <source>It gets the same value as the picked use.</source>
        <translation>它得到的值与选中的使用相同。</translation>
    </message>
    <message>
        <source>Live registers: %1 of %2.</source>
        <translation>活跃寄存器：%1 个，上限 %2 个。</translation>
    </message>
    <message>
        <source>That is %1 over the limit.</source>
        <translation>超出上限 %1 个。</translation>
    </message>
    <message>
        <source>This is a peak.</source>
        <translation>此处是一个峰值。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Message to the %1: %2</source>
        <translation>发往%1的消息：%2</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>MatrixModel</name>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Instr.</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Regs</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 of %2 accept it</source>
        <translation>%2 个中有 %1 个接受</translation>
    </message>
    <message>
        <source>%1, %2 codes</source>
        <translation>%1，%2 种代码</translation>
    </message>
    <message>
        <source>Cannot be loaded: %1</source>
        <translation>无法加载：%1</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>No code for this stage</source>
        <translation>此阶段没有代码</translation>
    </message>
    <message>
        <source>Scalar form</source>
        <translation>标量形式</translation>
    </message>
    <message>
        <source>Scalar form, same as %1</source>
        <translation>标量形式，与 %1 相同</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>TGSI&apos;s instructions and registers hold four components, and it never spills.</source>
        <translation>TGSI 的指令和寄存器都含四个分量，且从不溢出。</translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation>Mesa 不报告所用的寄存器数量。</translation>
    </message>
    <message>
        <source>Profiles with the same letter give identical code.</source>
        <translation>字母相同的配置生成完全相同的代码。</translation>
    </message>
</context>
<context>
    <name>Mesa</name>
    <message>
        <source>the type of descriptor that &apos;{0}&apos; needs is not supported</source>
        <translation>不支持“{0}”所需的描述符类型</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; and &apos;{1}&apos; both have binding {2} of set {3}, and Vulkan allows one type of descriptor there</source>
        <translation>“{0}”和“{1}”都使用描述符集 {3} 的绑定 {2}，而 Vulkan 在同一处只允许一种描述符类型</translation>
    </message>
    <message>
        <source>Vulkan needs a patch size and none was given, so it is {0}.</source>
        <translation>Vulkan 需要面片大小，但未指定，因此取 {0}。</translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, and none could be made up ({1}); add one to the pipeline</source>
        <translation>Vulkan 需要 {0} 着色器，但无法自动生成（{1}）；请向管线中添加一个</translation>
    </message>
    <message>
        <source>Vulkan needs a {0} shader, so this one is linked with a stand-in that keeps all its varyings alive.</source>
        <translation>Vulkan 需要 {0} 着色器，因此将此着色器与一个能保留其所有 varying 的替代着色器链接。</translation>
    </message>
    <message>
        <source>there is no {0} in {1}; choose a folder in which Mesa was built or installed with -Dvulkan-drivers=intel,intel_hasvk</source>
        <translation>{1} 中没有 {0}；请选择以 -Dvulkan-drivers=intel,intel_hasvk 构建或安装了 Mesa 的文件夹</translation>
    </message>
    <message>
        <source>{0} is not a driver&apos;s manifest: it has no ICD.library_path</source>
        <translation>{0} 不是驱动的清单文件：其中没有 ICD.library_path</translation>
    </message>
    <message>
        <source>this PassLens cannot run Mesa&apos;s driver, since {0} is missing; install libvulkan-dev and libdrm-dev, and build with -DPASSLENS_MESA_HOST=ON</source>
        <translation>由于缺少 {0}，此 PassLens 无法运行 Mesa 驱动；请安装 libvulkan-dev 和 libdrm-dev，并以 -DPASSLENS_MESA_HOST=ON 构建</translation>
    </message>
    <message>
        <source>cannot open the Mesa driver {0}: {1}</source>
        <translation>无法打开 Mesa 驱动 {0}：{1}</translation>
    </message>
    <message>
        <source>the Mesa driver {0} is neither a file nor a folder</source>
        <translation>Mesa 驱动 {0} 既不是文件也不是文件夹</translation>
    </message>
    <message>
        <source>The heading counts {0} instructions. Mesa&apos;s statistics leave out the nops, and count {1}.</source>
        <translation>标题中计为 {0} 条指令。Mesa 的统计不含 nop，计为 {1} 条。</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while compiling ({0})</source>
        <translation>Mesa 驱动在编译时崩溃（{0}）</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver crashed while starting ({0})</source>
        <translation>Mesa 驱动在启动时崩溃（{0}）</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not finished compiling after {0} s, and was stopped</source>
        <translation>Mesa 驱动在 {0} 秒后仍未完成编译，已被终止</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had not started after {0} s, and was stopped</source>
        <translation>Mesa 驱动在 {0} 秒后仍未启动，已被终止</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver had printed {0} MB without finishing, and was stopped</source>
        <translation>Mesa 驱动输出了 {0} MB 仍未完成，已被终止</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver ended its process with status {0}</source>
        <translation>Mesa 驱动的进程以状态 {0} 退出</translation>
    </message>
    <message>
        <source>cannot load Mesa&apos;s Intel Vulkan driver ({0}); install mesa-vulkan-drivers, or name a build with --mesa-driver</source>
        <translation>无法加载 Mesa 的 Intel Vulkan 驱动（{0}）；请安装 mesa-vulkan-drivers，或用 --mesa-driver 指定一个构建版本</translation>
    </message>
    <message>
        <source>cannot load the Mesa driver: {0}</source>
        <translation>无法加载 Mesa 驱动：{0}</translation>
    </message>
    <message>
        <source>{0} is not one of Mesa&apos;s Vulkan drivers: it lacks {1}</source>
        <translation>{0} 不是 Mesa 的 Vulkan 驱动：它缺少 {1}</translation>
    </message>
    <message>
        <source>{0} does not drive {1}: hsw and bdw need libvulkan_intel_hasvk.so, and later GPUs libvulkan_intel.so</source>
        <translation>{0} 不能驱动 {1}：hsw 和 bdw 需要 libvulkan_intel_hasvk.so，更新的 GPU 需要 libvulkan_intel.so</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver failed in {0} with {1}</source>
        <translation>Mesa 驱动在 {0} 中失败，返回 {1}</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver refused: {0} ({1} gave {2})</source>
        <translation>Mesa 驱动拒绝编译：{0}（{1} 返回 {2}）</translation>
    </message>
    <message>
        <source>the pipeline needs {0} to be at least {1}, and Mesa&apos;s driver has {2}</source>
        <translation>管线要求 {0} 至少为 {1}，而 Mesa 驱动中为 {2}</translation>
    </message>
    <message>
        <source>passlens-mesa-host is from another version of PassLens</source>
        <translation>passlens-mesa-host 来自另一个版本的 PassLens</translation>
    </message>
    <message>
        <source>PASSLENS_MESA_SECONDS is a whole number from 1, not &apos;{0}&apos;</source>
        <translation>PASSLENS_MESA_SECONDS 须为不小于 1 的整数，而不是“{0}”</translation>
    </message>
    <message>
        <source>specialisation constant {0} has {1} bits, and cannot be set here</source>
        <translation>特化常量 {0} 有 {1} 位，无法在此设置</translation>
    </message>
    <message>
        <source>this is more than one stage can pass to another</source>
        <translation>这超出了一个阶段能传给另一个阶段的数据量</translation>
    </message>
    <message>
        <source>a Mesa profile runs the Vulkan driver, so the API cannot be OpenGL</source>
        <translation>Mesa 配置运行的是 Vulkan 驱动，因此 API 不能是 OpenGL</translation>
    </message>
    <message>
        <source>this is valid only as OpenGL, and a Mesa profile runs the Vulkan driver</source>
        <translation>这只在 OpenGL 下合法，而 Mesa 配置运行的是 Vulkan 驱动</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver made the pipeline, but printed no code for the {0} shader</source>
        <translation>Mesa 驱动创建了管线，但没有输出 {0} 着色器的代码</translation>
    </message>
    <message>
        <source>Compiled by {0}.</source>
        <translation>由 {0} 编译。</translation>
    </message>
    <message>
        <source>Compiled by {0}. It is a release build, so it prints no passes.</source>
        <translation>由 {0} 编译。这是发布版本，因此不输出各个 Pass。</translation>
    </message>
    <message>
        <source>This is the last that the driver printed.</source>
        <translation>这是驱动最后输出的内容。</translation>
    </message>
    <message>
        <source>The driver failed in this step, or after it.</source>
        <translation>驱动在此步骤中或此步骤之后失败。</translation>
    </message>
    <message>
        <source>the last step that it printed is {0} of the {1} shader</source>
        <translation>它输出的最后一个步骤是 {1} 着色器的 {0}</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver runs its own passes, so rules and edits of the pipeline do not apply to it</source>
        <translation>Mesa 驱动运行自己的 Pass，因此规则和对流水线的编辑对它不起作用</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has binding {1}, and the limit for Mesa&apos;s driver is {2}</source>
        <translation>“{0}”的绑定为 {1}，而 Mesa 驱动的上限是 {2}</translation>
    </message>
    <message>
        <source>with &apos;{0}&apos; the pipeline has {1} descriptors, and the limit for Mesa&apos;s driver is {2}</source>
        <translation>加上“{0}”后，管线有 {1} 个描述符，而 Mesa 驱动的上限是 {2}</translation>
    </message>
</context>
<context>
    <name>Opcode</name>
    <message>
        <source>Copies a value, or picks and reorders its components.</source>
        <translation>复制一个值，或选取并重排其分量。</translation>
    </message>
    <message>
        <source>Gathers two scalars into a vector.</source>
        <translation>将两个标量组合成向量。</translation>
    </message>
    <message>
        <source>Gathers three scalars into a vector.</source>
        <translation>将三个标量组合成向量。</translation>
    </message>
    <message>
        <source>Gathers four scalars into a vector.</source>
        <translation>将四个标量组合成向量。</translation>
    </message>
    <message>
        <source>Gives b if a is true, else c.</source>
        <translation>若 a 为真则得 b，否则得 c。</translation>
    </message>
    <message>
        <source>Gives b if the 32-bit boolean a is true, else c.</source>
        <translation>若 32 位布尔值 a 为真则得 b，否则得 c。</translation>
    </message>
    <message>
        <source>Negates a float.</source>
        <translation>对浮点数取负。</translation>
    </message>
    <message>
        <source>The absolute value of a float.</source>
        <translation>浮点数的绝对值。</translation>
    </message>
    <message>
        <source>Clamps a float to the range from 0 to 1. NaN becomes 0.</source>
        <translation>将浮点数钳制到 0 至 1 的范围内。NaN 变为 0。</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of a float.</source>
        <translation>按浮点数的符号得出 -1、0 或 1。</translation>
    </message>
    <message>
        <source>Adds floats.</source>
        <translation>浮点数加法。</translation>
    </message>
    <message>
        <source>Subtracts floats.</source>
        <translation>浮点数减法。</translation>
    </message>
    <message>
        <source>Multiplies floats.</source>
        <translation>浮点数乘法。</translation>
    </message>
    <message>
        <source>Divides floats.</source>
        <translation>浮点数除法。</translation>
    </message>
    <message>
        <source>Computes a * b + c and rounds once.</source>
        <translation>计算 a * b + c，只舍入一次。</translation>
    </message>
    <message>
        <source>Blends from a to b as c goes from 0 to 1. GLSL calls it mix().</source>
        <translation>随着 c 从 0 变到 1，从 a 过渡到 b。GLSL 中称为 mix()。</translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of b.</source>
        <translation>a / b 的余数，符号与 b 相同。</translation>
    </message>
    <message>
        <source>The remainder of a / b, with the sign of a.</source>
        <translation>a / b 的余数，符号与 a 相同。</translation>
    </message>
    <message>
        <source>The smaller float. A number wins over NaN.</source>
        <translation>较小的浮点数。数值优先于 NaN。</translation>
    </message>
    <message>
        <source>The larger float. A number wins over NaN.</source>
        <translation>较大的浮点数。数值优先于 NaN。</translation>
    </message>
    <message>
        <source>The reciprocal, 1 / a.</source>
        <translation>倒数，即 1 / a。</translation>
    </message>
    <message>
        <source>The reciprocal of the square root.</source>
        <translation>平方根的倒数。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>Two to the power of a.</source>
        <translation>2 的 a 次幂。</translation>
    </message>
    <message>
        <source>The logarithm to base two.</source>
        <translation>以 2 为底的对数。</translation>
    </message>
    <message>
        <source>a to the power of b. It is undefined for a negative a.</source>
        <translation>a 的 b 次幂。a 为负时结果未定义。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>角的正弦，角以弧度表示。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>角的余弦，角以弧度表示。</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, and halves to the even one.</source>
        <translation>舍入到最接近的整数，恰在中间时取偶数。</translation>
    </message>
    <message>
        <source>The fractional part, a - floor(a).</source>
        <translation>小数部分，即 a - floor(a)。</translation>
    </message>
    <message>
        <source>Multiplies a by two to the power of the integer b.</source>
        <translation>将 a 乘以 2 的 b 次幂，b 为整数。</translation>
    </message>
    <message>
        <source>The significand of a float, from 0.5 to 1 in magnitude.</source>
        <translation>浮点数的尾数，绝对值在 0.5 至 1 之间。</translation>
    </message>
    <message>
        <source>The exponent that goes with frexp_sig.</source>
        <translation>与 frexp_sig 对应的指数。</translation>
    </message>
    <message>
        <source>The dot product of two-component vectors.</source>
        <translation>二分量向量的点积。</translation>
    </message>
    <message>
        <source>The dot product of three-component vectors.</source>
        <translation>三分量向量的点积。</translation>
    </message>
    <message>
        <source>The dot product of four-component vectors.</source>
        <translation>四分量向量的点积。</translation>
    </message>
    <message>
        <source>Negates an integer.</source>
        <translation>对整数取负。</translation>
    </message>
    <message>
        <source>The absolute value of an integer.</source>
        <translation>整数的绝对值。</translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of an integer.</source>
        <translation>按整数的符号得出 -1、0 或 1。</translation>
    </message>
    <message>
        <source>Adds integers, wrapping on overflow.</source>
        <translation>整数加法，溢出时回绕。</translation>
    </message>
    <message>
        <source>Subtracts integers, wrapping on overflow.</source>
        <translation>整数减法，溢出时回绕。</translation>
    </message>
    <message>
        <source>The low half of an integer product.</source>
        <translation>整数乘积的低半部分。</translation>
    </message>
    <message>
        <source>The high half of a signed product.</source>
        <translation>有符号乘积的高半部分。</translation>
    </message>
    <message>
        <source>The high half of an unsigned product.</source>
        <translation>无符号乘积的高半部分。</translation>
    </message>
    <message>
        <source>Divides signed integers, rounding towards zero.</source>
        <translation>有符号整数除法，向零取整。</translation>
    </message>
    <message>
        <source>Divides unsigned integers.</source>
        <translation>无符号整数除法。</translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of a.</source>
        <translation>有符号余数，符号与 a 相同。</translation>
    </message>
    <message>
        <source>The signed remainder, with the sign of b.</source>
        <translation>有符号余数，符号与 b 相同。</translation>
    </message>
    <message>
        <source>The unsigned remainder.</source>
        <translation>无符号余数。</translation>
    </message>
    <message>
        <source>The smaller signed integer.</source>
        <translation>较小的有符号整数。</translation>
    </message>
    <message>
        <source>The larger signed integer.</source>
        <translation>较大的有符号整数。</translation>
    </message>
    <message>
        <source>The smaller unsigned integer.</source>
        <translation>较小的无符号整数。</translation>
    </message>
    <message>
        <source>The larger unsigned integer.</source>
        <translation>较大的无符号整数。</translation>
    </message>
    <message>
        <source>Flips every bit. On a boolean it is &apos;not&apos;.</source>
        <translation>按位取反。用于布尔值时即逻辑“非”。</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;and&apos;.</source>
        <translation>按位“与”或逻辑“与”。</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;or&apos;.</source>
        <translation>按位“或”或逻辑“或”。</translation>
    </message>
    <message>
        <source>Bitwise or boolean &apos;exclusive or&apos;.</source>
        <translation>按位“异或”或逻辑“异或”。</translation>
    </message>
    <message>
        <source>Shifts left. The count wraps at the bit size.</source>
        <translation>左移。移位量对位宽取模。</translation>
    </message>
    <message>
        <source>Shifts right, repeating the sign bit.</source>
        <translation>右移，以符号位填充。</translation>
    </message>
    <message>
        <source>Shifts right, filling with zeros.</source>
        <translation>右移，以零填充。</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>统计值为 1 的位数。</translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation>反转各位的顺序。</translation>
    </message>
    <message>
        <source>The position of the lowest set bit, or -1.</source>
        <translation>值为 1 的最低位的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>The position of the highest set bit, or -1.</source>
        <translation>值为 1 的最高位的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>The position of the highest bit that differs from the sign, or -1.</source>
        <translation>与符号位不同的最高位的位置，没有则为 -1。</translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up.</source>
        <translation>从 a 的第 b 位起向高位提取 c 位。</translation>
    </message>
    <message>
        <source>Takes c bits of a, from bit b up, and extends their sign.</source>
        <translation>从 a 的第 b 位起向高位提取 c 位，并做符号扩展。</translation>
    </message>
    <message>
        <source>Replaces d bits of a, from bit c up, with the low bits of b.</source>
        <translation>用 b 的低位替换 a 中从第 c 位起向高位的 d 位。</translation>
    </message>
    <message>
        <source>Whether a &lt; b. False if either is NaN.</source>
        <translation>是否 a &lt; b。任一方为 NaN 时为假。</translation>
    </message>
    <message>
        <source>Whether a &gt;= b. False if either is NaN.</source>
        <translation>是否 a &gt;= b。任一方为 NaN 时为假。</translation>
    </message>
    <message>
        <source>Whether two floats are equal. False if either is NaN.</source>
        <translation>两个浮点数是否相等。任一方为 NaN 时为假。</translation>
    </message>
    <message>
        <source>Whether two floats differ. True if either is NaN.</source>
        <translation>两个浮点数是否不等。任一方为 NaN 时为真。</translation>
    </message>
    <message>
        <source>Whether a &lt; b, as signed integers.</source>
        <translation>是否 a &lt; b，按有符号整数比较。</translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as signed integers.</source>
        <translation>是否 a &gt;= b，按有符号整数比较。</translation>
    </message>
    <message>
        <source>Whether a &lt; b, as unsigned integers.</source>
        <translation>是否 a &lt; b，按无符号整数比较。</translation>
    </message>
    <message>
        <source>Whether a &gt;= b, as unsigned integers.</source>
        <translation>是否 a &gt;= b，按无符号整数比较。</translation>
    </message>
    <message>
        <source>Whether two integers or booleans are equal.</source>
        <translation>两个整数或布尔值是否相等。</translation>
    </message>
    <message>
        <source>Whether two integers or booleans differ.</source>
        <translation>两个整数或布尔值是否不等。</translation>
    </message>
    <message>
        <source>flt with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 flt：0 或全 1。</translation>
    </message>
    <message>
        <source>fge with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 fge：0 或全 1。</translation>
    </message>
    <message>
        <source>feq with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 feq：0 或全 1。</translation>
    </message>
    <message>
        <source>fneu with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 fneu：0 或全 1。</translation>
    </message>
    <message>
        <source>ilt with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 ilt：0 或全 1。</translation>
    </message>
    <message>
        <source>ige with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 ige：0 或全 1。</translation>
    </message>
    <message>
        <source>ult with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 ult：0 或全 1。</translation>
    </message>
    <message>
        <source>uge with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 uge：0 或全 1。</translation>
    </message>
    <message>
        <source>ieq with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 ieq：0 或全 1。</translation>
    </message>
    <message>
        <source>ine with a 32-bit result: 0 or all ones.</source>
        <translation>结果为 32 位的 ine：0 或全 1。</translation>
    </message>
    <message>
        <source>Turns a boolean into 0.0 or 1.0.</source>
        <translation>将布尔值转换为 0.0 或 1.0。</translation>
    </message>
    <message>
        <source>Turns a boolean into 0 or 1.</source>
        <translation>将布尔值转换为 0 或 1。</translation>
    </message>
    <message>
        <source>Converts a float to a signed integer, rounding towards zero.</source>
        <translation>将浮点数转换为有符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Converts a float to an unsigned integer, rounding towards zero.</source>
        <translation>将浮点数转换为无符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Converts a signed integer to a float.</source>
        <translation>将有符号整数转换为浮点数。</translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a float.</source>
        <translation>将无符号整数转换为浮点数。</translation>
    </message>
    <message>
        <source>Rounds a double to the nearest float.</source>
        <translation>将双精度数舍入为最接近的单精度浮点数。</translation>
    </message>
    <message>
        <source>Widens a float to a double.</source>
        <translation>将单精度浮点数扩展为双精度数。</translation>
    </message>
    <message>
        <source>Converts a float to a signed 64-bit integer, rounding towards zero.</source>
        <translation>将浮点数转换为 64 位有符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Converts a float to an unsigned 64-bit integer, rounding towards zero.</source>
        <translation>将浮点数转换为 64 位无符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Converts a signed integer to a double.</source>
        <translation>将有符号整数转换为双精度数。</translation>
    </message>
    <message>
        <source>Converts an unsigned integer to a double.</source>
        <translation>将无符号整数转换为双精度数。</translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, repeating the sign bit.</source>
        <translation>将整数符号扩展到 64 位。</translation>
    </message>
    <message>
        <source>Widens an integer to 64 bits, filling with zeros.</source>
        <translation>将整数零扩展到 64 位。</translation>
    </message>
    <message>
        <source>Makes a 64-bit value with a as its low half and b as its high half.</source>
        <translation>以 a 为低半部分、b 为高半部分构成 64 位值。</translation>
    </message>
    <message>
        <source>The low half of a 64-bit value. It also narrows an integer.</source>
        <translation>64 位值的低半部分。也用于整数的窄化。</translation>
    </message>
    <message>
        <source>The high half of a 64-bit value.</source>
        <translation>64 位值的高半部分。</translation>
    </message>
    <message>
        <source>Packs a and b as 16-bit floats, with a in the low half.</source>
        <translation>将 a 和 b 打包为两个 16 位浮点数，a 位于低半部分。</translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the low half.</source>
        <translation>扩展低半部分中的 16 位浮点数。</translation>
    </message>
    <message>
        <source>Widens the 16-bit float in the high half.</source>
        <translation>扩展高半部分中的 16 位浮点数。</translation>
    </message>
    <message>
        <source>A constant.</source>
        <translation>常量。</translation>
    </message>
    <message>
        <source>A value that nothing has set. The compiler may choose any.</source>
        <translation>从未被赋值的值。编译器可任意选取。</translation>
    </message>
    <message>
        <source>Takes the value that belongs to the block from which control arrived.</source>
        <translation>控制流从哪个基本块到达，就取该基本块对应的值。</translation>
    </message>
    <message>
        <source>Calls a function. A result comes back through the first argument, a pointer.</source>
        <translation>调用函数。结果通过第一个实参（一个指针）返回。</translation>
    </message>
    <message>
        <source>Chooses between two lists of blocks.</source>
        <translation>在两个基本块列表之间选择其一。</translation>
    </message>
    <message>
        <source>Leaves the innermost loop.</source>
        <translation>退出最内层循环。</translation>
    </message>
    <message>
        <source>Starts the innermost loop&apos;s next iteration.</source>
        <translation>开始最内层循环的下一次迭代。</translation>
    </message>
    <message>
        <source>Leaves the function.</source>
        <translation>退出函数。</translation>
    </message>
    <message>
        <source>Points at a variable.</source>
        <translation>指向一个变量。</translation>
    </message>
    <message>
        <source>The pointer that the caller passed for a parameter.</source>
        <translation>调用者为某个参数传入的指针。</translation>
    </message>
    <message>
        <source>Points at a member of a struct.</source>
        <translation>指向结构体的一个成员。</translation>
    </message>
    <message>
        <source>Points at an array&apos;s element, a matrix&apos;s column or a vector&apos;s component.</source>
        <translation>指向数组的元素、矩阵的列或向量的分量。</translation>
    </message>
    <message>
        <source>Points at whatever lies at an address that was computed at run time.</source>
        <translation>指向运行时算出的地址处的内容。</translation>
    </message>
    <message>
        <source>Samples a texture, at a level of detail found from neighbouring pixels.</source>
        <translation>对纹理采样，细节层级由相邻像素求得。</translation>
    </message>
    <message>
        <source>Samples a texture, with a bias on the level of detail.</source>
        <translation>对纹理采样，并对细节层级施加偏置。</translation>
    </message>
    <message>
        <source>Samples a texture at a given level of detail.</source>
        <translation>按给定的细节层级对纹理采样。</translation>
    </message>
    <message>
        <source>Samples a texture with given gradients.</source>
        <translation>按给定的梯度对纹理采样。</translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates.</source>
        <translation>按整数坐标获取一个纹素。</translation>
    </message>
    <message>
        <source>Fetches one sample of a multisampled texel.</source>
        <translation>获取多重采样纹素的一个样本。</translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level, then its number of layers.</source>
        <translation>纹理某一层级的大小，其后是纹理的层数。</translation>
    </message>
    <message>
        <source>The level that sampling would read, and the level of detail before clamping.</source>
        <translation>采样将读取的层级，以及钳制之前的细节层级。</translation>
    </message>
    <message>
        <source>Gathers one component from the four texels that filtering would blend.</source>
        <translation>从过滤时会混合的四个纹素中各收集一个分量。</translation>
    </message>
    <message>
        <source>The number of a texture&apos;s levels.</source>
        <translation>纹理的层级数。</translation>
    </message>
    <message>
        <source>The number of samples in a texel.</source>
        <translation>一个纹素的样本数。</translation>
    </message>
    <message>
        <source>The value that the caller passed for a parameter.</source>
        <translation>调用者为某个参数传入的值。</translation>
    </message>
    <message>
        <source>Reads a scalar or vector through a pointer.</source>
        <translation>通过指针读取标量或向量。</translation>
    </message>
    <message>
        <source>Writes through a pointer the components of a value that the mask names.</source>
        <translation>通过指针写入值中由掩码指定的分量。</translation>
    </message>
    <message>
        <source>Copies to the first pointer all that the second points at.</source>
        <translation>将第二个指针所指的全部内容复制到第一个指针处。</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value, and gives what was there.</source>
        <translation>以原子方式将内存内容与一个值进行运算，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically compares memory with a value and, if equal, stores another.</source>
        <translation>以原子方式将内存内容与一个值比较，相等则存入另一个值。</translation>
    </message>
    <message>
        <source>The number of elements in the unsized array that ends a buffer.</source>
        <translation>缓冲区末尾未定大小数组的元素个数。</translation>
    </message>
    <message>
        <source>Turns a pointer into a number, which a phi or a selection can choose and deref_cast turns back.</source>
        <translation>将指针转换为数值，以便由 phi 或选择指令选取，再由 deref_cast 转换回来。</translation>
    </message>
    <message>
        <source>Interpolates an input within the covered part of the pixel.</source>
        <translation>在像素被覆盖的部分内对输入插值。</translation>
    </message>
    <message>
        <source>Interpolates an input at a sample.</source>
        <translation>在某个样本处对输入插值。</translation>
    </message>
    <message>
        <source>Interpolates an input at an offset from the pixel&apos;s centre.</source>
        <translation>在偏离像素中心的某个偏移处对输入插值。</translation>
    </message>
    <message>
        <source>Reads a vertex attribute, a flat input or an input of the whole patch, at an offset from its location.</source>
        <translation>在相对其位置的某个偏移处，读取顶点属性、flat 输入或整个面片的输入。</translation>
    </message>
    <message>
        <source>Interpolates an input with barycentric weights, at an offset from its location.</source>
        <translation>在相对其位置的某个偏移处，用重心权重对输入插值。</translation>
    </message>
    <message>
        <source>Writes a value to an output, at an offset from its location.</source>
        <translation>在相对其位置的某个偏移处，向输出写入一个值。</translation>
    </message>
    <message>
        <source>Reads back an output of the whole patch, at an offset from its location.</source>
        <translation>在相对其位置的某个偏移处，回读整个面片的输出。</translation>
    </message>
    <message>
        <source>Reads an input of one vertex of the patch or primitive: vertex, offset.</source>
        <translation>读取面片或图元中某个顶点的输入：顶点、偏移。</translation>
    </message>
    <message>
        <source>Reads back an output of one vertex of the patch: vertex, offset.</source>
        <translation>回读面片中某个顶点的输出：顶点、偏移。</translation>
    </message>
    <message>
        <source>Writes an output of one vertex of the patch: value, vertex, offset.</source>
        <translation>写入面片中某个顶点的输出：值、顶点、偏移。</translation>
    </message>
    <message>
        <source>The interpolation weights at the pixel&apos;s centre.</source>
        <translation>像素中心处的插值权重。</translation>
    </message>
    <message>
        <source>The interpolation weights within the covered part of the pixel.</source>
        <translation>像素被覆盖部分内的插值权重。</translation>
    </message>
    <message>
        <source>The interpolation weights at this invocation&apos;s sample.</source>
        <translation>此调用实例的样本处的插值权重。</translation>
    </message>
    <message>
        <source>The interpolation weights at a given sample.</source>
        <translation>给定样本处的插值权重。</translation>
    </message>
    <message>
        <source>The interpolation weights at an offset from the pixel&apos;s centre.</source>
        <translation>偏离像素中心的某个偏移处的插值权重。</translation>
    </message>
    <message>
        <source>Reads from a uniform buffer, given its index and an offset.</source>
        <translation>按给定的索引和偏移读取 uniform 缓冲区。</translation>
    </message>
    <message>
        <source>Reads push constants, or OpenGL&apos;s loose uniforms, at an offset.</source>
        <translation>按偏移读取推送常量或 OpenGL 的块外 uniform。</translation>
    </message>
    <message>
        <source>Reads from a storage buffer, given its index and an offset.</source>
        <translation>按给定的索引和偏移读取存储缓冲区。</translation>
    </message>
    <message>
        <source>Writes a value to a storage buffer, given its index and an offset.</source>
        <translation>按给定的索引和偏移向存储缓冲区写入一个值。</translation>
    </message>
    <message>
        <source>An atomic operation on a storage buffer: index, offset, operand.</source>
        <translation>对存储缓冲区的原子操作：索引、偏移、操作数。</translation>
    </message>
    <message>
        <source>Compare and swap on a storage buffer: index, offset, expected value, new value.</source>
        <translation>对存储缓冲区的比较并交换：索引、偏移、期望值、新值。</translation>
    </message>
    <message>
        <source>The size in bytes of the storage buffer with this index.</source>
        <translation>此索引对应的存储缓冲区的字节数。</translation>
    </message>
    <message>
        <source>Reads the workgroup&apos;s shared memory at an offset.</source>
        <translation>按偏移读取工作组的共享内存。</translation>
    </message>
    <message>
        <source>Writes a value to the workgroup&apos;s shared memory at an offset.</source>
        <translation>按偏移向工作组的共享内存写入一个值。</translation>
    </message>
    <message>
        <source>An atomic operation on shared memory: offset, operand.</source>
        <translation>对共享内存的原子操作：偏移、操作数。</translation>
    </message>
    <message>
        <source>Compare and swap on shared memory: offset, expected value, new value.</source>
        <translation>对共享内存的比较并交换：偏移、期望值、新值。</translation>
    </message>
    <message>
        <source>Reads memory at a 64-bit address.</source>
        <translation>读取 64 位地址处的内存。</translation>
    </message>
    <message>
        <source>Writes a value to memory at a 64-bit address.</source>
        <translation>向 64 位地址处的内存写入一个值。</translation>
    </message>
    <message>
        <source>An atomic operation at a 64-bit address: address, operand.</source>
        <translation>64 位地址处的原子操作：地址、操作数。</translation>
    </message>
    <message>
        <source>Compare and swap at a 64-bit address: address, expected value, new value.</source>
        <translation>64 位地址处的比较并交换：地址、期望值、新值。</translation>
    </message>
    <message>
        <source>Reads this invocation&apos;s private memory at an offset.</source>
        <translation>按偏移读取此调用实例的私有内存。</translation>
    </message>
    <message>
        <source>Writes a value to this invocation&apos;s private memory at an offset.</source>
        <translation>按偏移向此调用实例的私有内存写入一个值。</translation>
    </message>
    <message>
        <source>Reads a texel: image, coordinate, sample.</source>
        <translation>读取纹素：图像、坐标、样本。</translation>
    </message>
    <message>
        <source>Writes a texel: image, coordinate, sample, value.</source>
        <translation>写入纹素：图像、坐标、样本、值。</translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image, coordinate, sample, operand.</source>
        <translation>对纹素的原子操作：图像、坐标、样本、操作数。</translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image, coordinate, sample, expected value, new value.</source>
        <translation>对纹素的比较并交换：图像、坐标、样本、期望值、新值。</translation>
    </message>
    <message>
        <source>The size of an image, then its number of layers.</source>
        <translation>图像的大小，其后是图像的层数。</translation>
    </message>
    <message>
        <source>The number of samples in an image&apos;s texel.</source>
        <translation>图像中一个纹素的样本数。</translation>
    </message>
    <message>
        <source>Reads a texel: image index, coordinate, sample.</source>
        <translation>读取纹素：图像索引、坐标、样本。</translation>
    </message>
    <message>
        <source>Writes a texel: image index, coordinate, sample, value.</source>
        <translation>写入纹素：图像索引、坐标、样本、值。</translation>
    </message>
    <message>
        <source>An atomic operation on a texel: image index, coordinate, sample, operand.</source>
        <translation>对纹素的原子操作：图像索引、坐标、样本、操作数。</translation>
    </message>
    <message>
        <source>Compare and swap on a texel: image index, coordinate, sample, expected value, new value.</source>
        <translation>对纹素的比较并交换：图像索引、坐标、样本、期望值、新值。</translation>
    </message>
    <message>
        <source>The size of the image with this index, then its number of layers.</source>
        <translation>此索引对应图像的大小，其后是图像的层数。</translation>
    </message>
    <message>
        <source>The number of samples in a texel of the image with this index.</source>
        <translation>此索引对应图像中一个纹素的样本数。</translation>
    </message>
    <message>
        <source>Waits for the other invocations, orders memory accesses, or both.</source>
        <translation>等待其他调用实例、约束访存顺序，或两者兼有。</translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation.</source>
        <translation>丢弃片元并结束调用实例。</translation>
    </message>
    <message>
        <source>Discards the fragment and ends the invocation if a condition holds.</source>
        <translation>若条件成立，则丢弃片元并结束调用实例。</translation>
    </message>
    <message>
        <source>Discards the fragment, but lets the invocation run on as a helper for derivatives.</source>
        <translation>丢弃片元，但让调用实例作为辅助调用实例继续运行，以供计算导数。</translation>
    </message>
    <message>
        <source>Makes a vertex of the outputs, which are undefined afterwards.</source>
        <translation>用各输出生成一个顶点，此后这些输出的值未定义。</translation>
    </message>
    <message>
        <source>Ends the strip, so that the next vertex starts another.</source>
        <translation>结束当前条带，下一个顶点将开始新的条带。</translation>
    </message>
    <message>
        <source>emit_vertex, told how many vertices came before. That is less than the shader&apos;s maximum.</source>
        <translation>附带此前顶点数的 emit_vertex。该数小于着色器的最大顶点数。</translation>
    </message>
    <message>
        <source>end_primitive, told how many vertices came before. That may be none.</source>
        <translation>附带此前顶点数的 end_primitive。该数可能为零。</translation>
    </message>
    <message>
        <source>Tells the hardware, at the end, how many vertices the invocation emitted.</source>
        <translation>在结束时告知硬件此调用实例发射了多少个顶点。</translation>
    </message>
    <message>
        <source>The value that the first active invocation of the hardware thread has.</source>
        <translation>硬件线程中第一个活动调用实例所持有的值。</translation>
    </message>
    <message>
        <source>How much a value changes from one pixel to the next on its right.</source>
        <translation>一个值从某像素到其右侧相邻像素的变化量。</translation>
    </message>
    <message>
        <source>How much a value changes from one row of pixels to the next.</source>
        <translation>一个值从某行像素到下一行的变化量。</translation>
    </message>
    <message>
        <source>ddx, found separately for each row of a 2 by 2 quad.</source>
        <translation>对 2×2 像素块的每一行分别求得的 ddx。</translation>
    </message>
    <message>
        <source>ddy, found separately for each column of a 2 by 2 quad.</source>
        <translation>对 2×2 像素块的每一列分别求得的 ddy。</translation>
    </message>
    <message>
        <source>Declares a register, which unlike an SSA value may be written many times.</source>
        <translation>声明一个寄存器。与 SSA 值不同，它可以被多次写入。</translation>
    </message>
    <message>
        <source>Reads a register.</source>
        <translation>读取寄存器。</translation>
    </message>
    <message>
        <source>Writes a value to a register.</source>
        <translation>向寄存器写入一个值。</translation>
    </message>
    <message>
        <source>Reads a register array at the base plus an index.</source>
        <translation>在基址加索引处读取寄存器数组。</translation>
    </message>
    <message>
        <source>Writes a value to a register array at the base plus an index.</source>
        <translation>在基址加索引处向寄存器数组写入一个值。</translation>
    </message>
    <message>
        <source>The vertex&apos;s index, counting from the draw&apos;s first vertex. It is gl_VertexIndex.</source>
        <translation>顶点的索引，从本次绘制的首个顶点算起，即 gl_VertexIndex。</translation>
    </message>
    <message>
        <source>The instance&apos;s index, the base instance included.</source>
        <translation>实例的索引，含基实例。</translation>
    </message>
    <message>
        <source>The instance&apos;s index within the draw, from 0.</source>
        <translation>实例在本次绘制中的索引，从 0 开始。</translation>
    </message>
    <message>
        <source>The index of the draw&apos;s first instance.</source>
        <translation>本次绘制的首个实例的索引。</translation>
    </message>
    <message>
        <source>What the draw adds to each vertex&apos;s index.</source>
        <translation>本次绘制给每个顶点的索引加上的量。</translation>
    </message>
    <message>
        <source>The number of the draw within a command that makes several.</source>
        <translation>在执行多次绘制的命令中，本次绘制的编号。</translation>
    </message>
    <message>
        <source>The view that is being drawn, in a multiview render pass.</source>
        <translation>多视图渲染通道中正在绘制的视图。</translation>
    </message>
    <message>
        <source>The output vertex that a control invocation makes, or the instance of a geometry shader.</source>
        <translation>细分控制调用实例所生成的输出顶点，或几何着色器的实例。</translation>
    </message>
    <message>
        <source>The number of the patch or primitive within the draw.</source>
        <translation>面片或图元在本次绘制中的编号。</translation>
    </message>
    <message>
        <source>How many vertices the patch has that this stage reads.</source>
        <translation>此阶段读取的面片所含的顶点数。</translation>
    </message>
    <message>
        <source>Where the tessellator has put this vertex within the patch.</source>
        <translation>细分器将此顶点放在面片中的何处。</translation>
    </message>
    <message>
        <source>The number of rows in the render target, as a float.</source>
        <translation>渲染目标的行数，以浮点数表示。</translation>
    </message>
    <message>
        <source>The fragment&apos;s position in the window, its depth, and 1 / w.</source>
        <translation>片元在窗口中的位置、其深度以及 1 / w。</translation>
    </message>
    <message>
        <source>Whether the triangle faces the viewer.</source>
        <translation>三角形是否朝向观察者。</translation>
    </message>
    <message>
        <source>The number of this invocation&apos;s sample.</source>
        <translation>此调用实例的样本编号。</translation>
    </message>
    <message>
        <source>The position of this invocation&apos;s sample within the pixel.</source>
        <translation>此调用实例的样本在像素中的位置。</translation>
    </message>
    <message>
        <source>A bit for each sample that the primitive covers.</source>
        <translation>图元覆盖的每个样本各对应一位。</translation>
    </message>
    <message>
        <source>Whether this invocation runs only so that its neighbours have derivatives.</source>
        <translation>此调用实例是否仅为了让相邻调用实例能求导数而运行。</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup.</source>
        <translation>调用实例在其工作组中的位置。</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in its workgroup, as one number.</source>
        <translation>调用实例在其工作组中的位置，以单个数表示。</translation>
    </message>
    <message>
        <source>The invocation&apos;s position in the whole dispatch.</source>
        <translation>调用实例在整个分派中的位置。</translation>
    </message>
    <message>
        <source>The workgroup&apos;s position in the dispatch.</source>
        <translation>工作组在分派中的位置。</translation>
    </message>
    <message>
        <source>The size of the dispatch, in workgroups.</source>
        <translation>分派的大小，以工作组为单位。</translation>
    </message>
    <message>
        <source>The number of this hardware thread within the workgroup.</source>
        <translation>此硬件线程在工作组中的编号。</translation>
    </message>
    <message>
        <source>How many invocations a hardware thread runs: the SIMD width.</source>
        <translation>一个硬件线程运行的调用实例数，即 SIMD 宽度。</translation>
    </message>
    <message>
        <source>The invocation&apos;s lane in its hardware thread.</source>
        <translation>调用实例在其硬件线程中所处的通道。</translation>
    </message>
    <message>
        <source>Copies a value, and converts it if the destination has another type.</source>
        <translation>复制一个值；若目的操作数的类型不同，则同时进行转换。</translation>
    </message>
    <message>
        <source>Gives a where the predicate holds, else b. With (lt) in place of a predicate it is the minimum, and with (ge) the maximum.</source>
        <translation>谓词成立时得到 a，否则得到 b。以 (lt) 代替谓词时求最小值，以 (ge) 代替时求最大值。</translation>
    </message>
    <message>
        <source>Shifts left, filling with zeros.</source>
        <translation>左移，以零填充。</translation>
    </message>
    <message>
        <source>Compares a with b, and sets each channel&apos;s bit of the flag register. The destination, unless it is null, gets all ones or zero.</source>
        <translation>比较 a 与 b，并设置标志寄存器中各通道对应的位。目的操作数若不是 null，则得到全 1 或零。</translation>
    </message>
    <message>
        <source>Adds floats or integers. A subtraction is an add with a minus on one source.</source>
        <translation>浮点数或整数加法。减法就是对一个源操作数取负的 add。</translation>
    </message>
    <message>
        <source>Multiplies floats or integers.</source>
        <translation>浮点数或整数乘法。</translation>
    </message>
    <message>
        <source>The high half of an integer product. It finishes what a mul has begun in the accumulator.</source>
        <translation>整数乘积的高半部分。它完成 mul 在累加器中开始的运算。</translation>
    </message>
    <message>
        <source>Computes a + b * c and rounds once. What is added comes first, where ffma has it last.</source>
        <translation>计算 a + b * c，只舍入一次。加数排在最前，而在 ffma 中排在最后。</translation>
    </message>
    <message>
        <source>Blends from c to b as a goes from 0 to 1. The weight comes first, where mix() has it last.</source>
        <translation>随着 a 从 0 变到 1，从 c 混合过渡到 b。权重排在最前，而在 mix() 中排在最后。</translation>
    </message>
    <message>
        <source>Interpolates an input: it evaluates the input&apos;s plane equation at each pixel&apos;s two barycentric weights.</source>
        <translation>对输入插值：用每个像素的两个重心权重，求该输入的平面方程的值。</translation>
    </message>
    <message>
        <source>Counts the zeros above the highest set bit.</source>
        <translation>统计值为 1 的最高位之前有多少个零。</translation>
    </message>
    <message>
        <source>Takes a bits of c, from bit b up. A signed type extends their sign.</source>
        <translation>从 c 的第 b 位起向高位取 a 位。若为有符号类型，则进行符号扩展。</translation>
    </message>
    <message>
        <source>Makes a mask of a ones, from bit b up, for bfi2.</source>
        <translation>生成从第 b 位起向高位连续 a 个 1 的掩码，供 bfi2 使用。</translation>
    </message>
    <message>
        <source>Replaces the bits of c that the mask a covers with the low bits of b.</source>
        <translation>用 b 的低位替换 c 中被掩码 a 覆盖的位。</translation>
    </message>
    <message>
        <source>Rounds a float to 16 bits, on hardware that has no type for such floats.</source>
        <translation>将浮点数舍入为 16 位，用于没有 16 位浮点类型的硬件。</translation>
    </message>
    <message>
        <source>Widens a 16-bit float, on hardware that has no type for such floats.</source>
        <translation>扩展 16 位浮点数，用于没有 16 位浮点类型的硬件。</translation>
    </message>
    <message>
        <source>Divides integers, rounding towards zero.</source>
        <translation>整数除法，向零取整。</translation>
    </message>
    <message>
        <source>The remainder of an integer division, with the sign of a.</source>
        <translation>整数除法的余数，符号与 a 相同。</translation>
    </message>
    <message>
        <source>Sends registers as a message to a unit that threads share, such as the sampler or a memory port. The thread runs on until it needs the reply.</source>
        <translation>把若干寄存器作为消息发往各线程共用的单元，如采样器或内存端口。线程会继续运行，直到需要用到响应为止。</translation>
    </message>
    <message>
        <source>Stops the thread until it is told that all threads have reached the barrier.</source>
        <translation>暂停线程，直到它得知所有线程都已到达屏障。</translation>
    </message>
    <message>
        <source>Does nothing. It keeps apart two instructions that the hardware would get wrong side by side.</source>
        <translation>不执行任何操作。用于隔开两条相邻时会使硬件出错的指令。</translation>
    </message>
    <message>
        <source>Computes nothing, and only waits for what its braces name. It carries a wait for which the next instruction has no room.</source>
        <translation>不做计算，只等待其花括号中指定的对象。下一条指令容纳不下的等待由它承担。</translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have read their sources, which may then be overwritten.</source>
        <translation>等待持有这些令牌的指令读完源操作数，此后即可覆盖这些源操作数。</translation>
    </message>
    <message>
        <source>Waits until the instructions that hold these tokens have written their results.</source>
        <translation>等待持有这些令牌的指令写完结果。</translation>
    </message>
    <message>
        <source>This is a message of the machine IR. A later step gathers its arguments into a payload, and makes it a send.</source>
        <translation>这是机器 IR 中的消息。后面的步骤会把它的参数汇集成载荷，并把它变成 send。</translation>
    </message>
    <message>
        <source>Copies from a the channel that b names. It exists only in the machine IR, and becomes an indirect mov.</source>
        <translation>从 a 中复制 b 指定的通道。它只存在于机器 IR 中，之后会变成间接寻址的 mov。</translation>
    </message>
    <message>
        <source>Turns off the channels that fail the predicate, until the else or endif. The thread jumps there only if no channel is left.</source>
        <translation>关闭不满足谓词的通道，直到 else 或 endif。只有所有通道都已关闭时，线程才会跳转到那里。</translation>
    </message>
    <message>
        <source>Turns off the channels that ran the first arm, and turns on those that failed the if.</source>
        <translation>关闭执行了第一个分支的通道，并开启不满足 if 条件的通道。</translation>
    </message>
    <message>
        <source>Turns on again the channels that the if and else turned off.</source>
        <translation>重新开启被 if 和 else 关闭的通道。</translation>
    </message>
    <message>
        <source>Marks the head of a loop. It takes no room in the code.</source>
        <translation>标记循环头。它在代码中不占空间。</translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop has ended.</source>
        <translation>关闭满足谓词的通道（没有谓词时关闭所有通道），直到循环结束。</translation>
    </message>
    <message>
        <source>Turns off the channels that pass the predicate, or all without one, until the loop&apos;s while.</source>
        <translation>关闭满足谓词的通道（没有谓词时关闭所有通道），直到循环的 while。</translation>
    </message>
    <message>
        <source>Jumps back to the head of the loop as long as any channel is still in it. Under a predicate, the channels that fail leave the loop.</source>
        <translation>只要还有通道留在循环中，就跳回循环头。带谓词时，不满足谓词的通道退出循环。</translation>
    </message>
    <message>
        <source>Turns off the channels of discarded pixels. A last halt, near the end of the shader, marks where they resume.</source>
        <translation>关闭已丢弃像素的通道。着色器末尾附近的最后一条 halt 标出它们恢复执行的位置。</translation>
    </message>
    <message>
        <source>Compares a depth texture with a reference value, as for a shadow, and filters the answers.</source>
        <translation>将深度纹理与参考值比较（如用于阴影），并对比较结果进行过滤。</translation>
    </message>
    <message>
        <source>sample_c, with a bias on the level of detail.</source>
        <translation>对细节层级施加偏置的 sample_c。</translation>
    </message>
    <message>
        <source>sample_c at a given level of detail.</source>
        <translation>按给定细节层级执行的 sample_c。</translation>
    </message>
    <message>
        <source>The size of a texture&apos;s level and its number of layers, with the number of levels in w.</source>
        <translation>纹理某一层级的尺寸及其数组层数，w 中是层级数。</translation>
    </message>
    <message>
        <source>Compares with a reference value each of the four texels that filtering would blend.</source>
        <translation>将过滤时会混合的四个纹素分别与参考值比较。</translation>
    </message>
    <message>
        <source>gather4, with an offset in texels that each channel gives for itself.</source>
        <translation>带偏移的 gather4，偏移以纹素为单位，由各通道分别给出。</translation>
    </message>
    <message>
        <source>gather4_c, with an offset in texels that each channel gives for itself.</source>
        <translation>带偏移的 gather4_c，偏移以纹素为单位，由各通道分别给出。</translation>
    </message>
    <message>
        <source>sample_c with given gradients.</source>
        <translation>按给定梯度执行的 sample_c。</translation>
    </message>
    <message>
        <source>Samples a texture at level 0, which saves sending the level.</source>
        <translation>在层级 0 对纹理采样，从而无需发送层级。</translation>
    </message>
    <message>
        <source>sample_c at level 0, which saves sending the level.</source>
        <translation>在层级 0 执行的 sample_c，从而无需发送层级。</translation>
    </message>
    <message>
        <source>Fetches one texel of level 0, which saves sending the level.</source>
        <translation>获取层级 0 的一个纹素，从而无需发送层级。</translation>
    </message>
    <message>
        <source>Asks the sampler for a texture&apos;s texels, or for facts about it.</source>
        <translation>向采样器请求纹理的纹素或有关该纹理的信息。</translation>
    </message>
    <message>
        <source>Writes outputs to the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation>把输出写入 URB，即一个阶段向下一阶段传递顶点所用的内存。</translation>
    </message>
    <message>
        <source>Reads from the URB, the memory through which a stage hands its vertices to the next.</source>
        <translation>读取 URB，即一个阶段向下一阶段传递顶点所用的内存。</translation>
    </message>
    <message>
        <source>Hands the pixels&apos; colours to a render target. The last such write ends the thread.</source>
        <translation>把各像素的颜色交给渲染目标。最后一次这样的写入会结束线程。</translation>
    </message>
    <message>
        <source>Asks for the barycentric weights at a sample, or at an offset from the pixel&apos;s centre.</source>
        <translation>请求某个样本处或相对像素中心某个偏移处的重心权重。</translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory, at an offset for each channel.</source>
        <translation>按各通道自己的偏移读取缓冲区或共享内存。</translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory, at an offset for each channel.</source>
        <translation>按各通道自己的偏移写入缓冲区或共享内存。</translation>
    </message>
    <message>
        <source>An atomic operation on a buffer or shared memory, at an offset for each channel.</source>
        <translation>按各通道自己的偏移，对缓冲区或共享内存执行原子操作。</translation>
    </message>
    <message>
        <source>Reads a texel of a storage image for each channel.</source>
        <translation>为每个通道读取存储图像的一个纹素。</translation>
    </message>
    <message>
        <source>Writes a texel of a storage image for each channel.</source>
        <translation>为每个通道写入存储图像的一个纹素。</translation>
    </message>
    <message>
        <source>An atomic operation on a texel of a storage image for each channel.</source>
        <translation>为每个通道对存储图像的一个纹素执行原子操作。</translation>
    </message>
    <message>
        <source>An atomic operation on memory at a 64-bit address.</source>
        <translation>对 64 位地址处内存的原子操作。</translation>
    </message>
    <message>
        <source>Reads a run of a uniform buffer once for all channels, through the constant cache.</source>
        <translation>通过常量缓存读取 uniform 缓冲区中连续的一段，只读一次，供所有通道使用。</translation>
    </message>
    <message>
        <source>Reads back from scratch memory a value that was spilled.</source>
        <translation>从暂存内存读回先前溢出的值。</translation>
    </message>
    <message>
        <source>Saves a value to scratch memory, because there are too few registers to keep it.</source>
        <translation>把一个值保存到暂存内存，因为寄存器不足，无法存放它。</translation>
    </message>
    <message>
        <source>Waits until the thread&apos;s earlier writes to memory can be seen by other threads.</source>
        <translation>等待此线程先前对内存的写入对其他线程可见。</translation>
    </message>
    <message>
        <source>Reports that the thread has reached the barrier, and waits for the others of its workgroup or patch.</source>
        <translation>报告此线程已到达屏障，并等待同一工作组或面片的其他线程。</translation>
    </message>
    <message>
        <source>Ends a thread that has no last write to end it, as in a compute shader.</source>
        <translation>结束无法靠最后一次写入来结束的线程，如计算着色器的线程。</translation>
    </message>
    <message>
        <source>A run of instructions that is entered only at its top and left only at its bottom. The comment names the blocks that can come before it and after it.</source>
        <translation>一段连续的指令，只能从开头进入，从末尾离开。注释列出了它的前驱和后继基本块。</translation>
    </message>
    <message>
        <source>Repeats its blocks until a break leaves it.</source>
        <translation>重复执行其中的基本块，直到由 break 退出。</translation>
    </message>
    <message>
        <source>The blocks that run if the condition is false.</source>
        <translation>条件为假时执行的基本块。</translation>
    </message>
    <message>
        <source>A function, with its parameters and its body.</source>
        <translation>一个函数，包括其参数和函数体。</translation>
    </message>
    <message>
        <source>Declares a variable: its mode, type and name. Unlike an SSA value it is memory, which loads and stores reach through a deref.</source>
        <translation>声明变量：其模式、类型和名称。与 SSA 值不同，变量是内存，加载和存储通过 deref 访问它。</translation>
    </message>
    <message>
        <source>Declares a struct and its members.</source>
        <translation>声明结构体及其成员。</translation>
    </message>
    <message>
        <source>Copies a value. A swizzle on the source picks and reorders its channels.</source>
        <translation>复制一个值。源操作数上的分量重排可选取通道并调整其顺序。</translation>
    </message>
    <message>
        <source>Computes a * b + c. A driver may round once or twice; PassLens rounds once.</source>
        <translation>计算 a * b + c。驱动可以舍入一次或两次；PassLens 舍入一次。</translation>
    </message>
    <message>
        <source>DDX, found separately for each row of a 2 by 2 quad.</source>
        <translation>对 2×2 像素块的每一行分别求得的 DDX。</translation>
    </message>
    <message>
        <source>DDY, found separately for each column of a 2 by 2 quad.</source>
        <translation>对 2×2 像素块的每一列分别求得的 DDY。</translation>
    </message>
    <message>
        <source>Adds integers, signed or unsigned, wrapping on overflow.</source>
        <translation>有符号或无符号整数加法，溢出时回绕。</translation>
    </message>
    <message>
        <source>Computes a * b + c on integers, wrapping on overflow.</source>
        <translation>对整数计算 a * b + c，溢出时回绕。</translation>
    </message>
    <message>
        <source>Divides unsigned integers. Division by zero gives all ones.</source>
        <translation>无符号整数除法。除以零的结果为全 1。</translation>
    </message>
    <message>
        <source>Puts an integer into an address register, through which later operands index an array.</source>
        <translation>把整数放入地址寄存器，后续操作数通过它来索引数组。</translation>
    </message>
    <message>
        <source>Gives b if a is not zero, else c. It selects, though its name suggests a comparison.</source>
        <translation>a 不为零时得到 b，否则得到 c。虽然名称像是比较，实际上是选择。</translation>
    </message>
    <message>
        <source>Packs x and y as 16-bit floats, with x in the low half.</source>
        <translation>将 x 和 y 打包为两个 16 位浮点数，x 位于低半部分。</translation>
    </message>
    <message>
        <source>Widens two 16-bit floats. The low half goes to x and z, and the high half to y and w.</source>
        <translation>扩展两个 16 位浮点数。低半部分写入 x 和 z，高半部分写入 y 和 w。</translation>
    </message>
    <message>
        <source>Negates a double.</source>
        <translation>对双精度数取负。</translation>
    </message>
    <message>
        <source>The absolute value of a double.</source>
        <translation>双精度数的绝对值。</translation>
    </message>
    <message>
        <source>Adds doubles.</source>
        <translation>双精度数加法。</translation>
    </message>
    <message>
        <source>Multiplies doubles.</source>
        <translation>双精度数乘法。</translation>
    </message>
    <message>
        <source>Divides doubles.</source>
        <translation>双精度数除法。</translation>
    </message>
    <message>
        <source>The smaller double. A number wins over NaN.</source>
        <translation>较小的双精度数。数值优先于 NaN。</translation>
    </message>
    <message>
        <source>The larger double. A number wins over NaN.</source>
        <translation>较大的双精度数。数值优先于 NaN。</translation>
    </message>
    <message>
        <source>Converts a double to a signed integer, rounding towards zero.</source>
        <translation>将双精度数转换为有符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Converts a double to an unsigned integer, rounding towards zero.</source>
        <translation>将双精度数转换为无符号整数，向零取整。</translation>
    </message>
    <message>
        <source>Whether two doubles are equal. False if either is NaN.</source>
        <translation>两个双精度数是否相等。任一方为 NaN 时为假。</translation>
    </message>
    <message>
        <source>Whether two doubles differ. True if either is NaN.</source>
        <translation>两个双精度数是否不等。任一方为 NaN 时为真。</translation>
    </message>
    <message>
        <source>TEX for an array of shadow cubes, whose coordinate fills a register. The value to compare with is in the second source.</source>
        <translation>用于阴影立方体纹理数组的 TEX，其坐标占满一个寄存器。用于比较的值在第二个源操作数中。</translation>
    </message>
    <message>
        <source>Samples a texture after dividing the coordinate by its w.</source>
        <translation>先将坐标除以其 w 分量，再对纹理采样。</translation>
    </message>
    <message>
        <source>Samples a texture, with the coordinate&apos;s w as a bias on the level of detail.</source>
        <translation>对纹理采样，以坐标的 w 分量作为细节层级的偏置。</translation>
    </message>
    <message>
        <source>TXB where the coordinate fills a register, so that the bias is in the second source.</source>
        <translation>坐标占满一个寄存器时所用的 TXB，因此偏置在第二个源操作数中。</translation>
    </message>
    <message>
        <source>Samples a texture at the level of detail in the coordinate&apos;s w.</source>
        <translation>按坐标的 w 分量给出的细节层级对纹理采样。</translation>
    </message>
    <message>
        <source>TXL where the coordinate fills a register, so that the level is in the second source.</source>
        <translation>坐标占满一个寄存器时所用的 TXL，因此层级在第二个源操作数中。</translation>
    </message>
    <message>
        <source>Fetches one texel at integer coordinates. The level, or the sample of a multisampled texture, is in w.</source>
        <translation>按整数坐标获取一个纹素。w 中是层级；对于多重采样纹理则是样本编号。</translation>
    </message>
    <message>
        <source>Reads a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation>按字节偏移读取缓冲区或共享内存，或按坐标读取图像。</translation>
    </message>
    <message>
        <source>The size of a buffer in bytes, or that of an image in texels.</source>
        <translation>缓冲区的大小（以字节计）或图像的尺寸（以纹素计）。</translation>
    </message>
    <message>
        <source>Writes a buffer or shared memory at an offset in bytes, or an image at a coordinate.</source>
        <translation>按字节偏移写入缓冲区或共享内存，或按坐标写入图像。</translation>
    </message>
    <message>
        <source>Atomically adds a value to memory, and gives what was there.</source>
        <translation>以原子方式把一个值加到内存中的值上，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as signed integers, and gives what was there.</source>
        <translation>以原子方式保留内存中的值与给定值中的较小者（按有符号整数比较），并返回原值。</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation>以原子方式保留内存中的值与给定值中的较小者（按无符号整数比较），并返回原值。</translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as signed integers, and gives what was there.</source>
        <translation>以原子方式保留内存中的值与给定值中的较大者（按有符号整数比较），并返回原值。</translation>
    </message>
    <message>
        <source>Atomically keeps the larger of memory and a value, as unsigned integers, and gives what was there.</source>
        <translation>以原子方式保留内存中的值与给定值中的较大者（按无符号整数比较），并返回原值。</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;and&apos;, and gives what was there.</source>
        <translation>以原子方式将内存中的值与给定值按位与后写回，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;or&apos;, and gives what was there.</source>
        <translation>以原子方式将内存中的值与给定值按位或后写回，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically combines memory with a value by &apos;exclusive or&apos;, and gives what was there.</source>
        <translation>以原子方式将内存中的值与给定值按位异或后写回，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically stores a value, and gives what was there.</source>
        <translation>以原子方式存储一个值，并返回原值。</translation>
    </message>
    <message>
        <source>Atomically stores a value if memory holds the expected one, and gives what was there.</source>
        <translation>以原子方式在内存中的值等于期望值时存储一个值，并返回原值。</translation>
    </message>
    <message>
        <source>Finishes earlier memory accesses before later ones begin. The source has a bit for each kind of memory.</source>
        <translation>先完成之前的内存访问，再开始之后的访问。每类内存在源操作数中各对应一位。</translation>
    </message>
    <message>
        <source>Waits until every invocation of the workgroup or patch has got here.</source>
        <translation>等待工作组或面片的所有调用实例都到达此处。</translation>
    </message>
    <message>
        <source>Runs what follows if a is not zero. The number after the colon is the position of its ELSE or ENDIF.</source>
        <translation>若 a 不为零，则执行其后的代码。冒号后的数字是对应的 ELSE 或 ENDIF 的位置。</translation>
    </message>
    <message>
        <source>Starts the code for the invocations that failed the test of the UIF.</source>
        <translation>其后的代码由不满足 UIF 条件的调用实例执行。</translation>
    </message>
    <message>
        <source>Ends a UIF. The invocations of both arms go on from here.</source>
        <translation>结束 UIF。两个分支的调用实例都从此处继续执行。</translation>
    </message>
    <message>
        <source>Starts a loop, which repeats until a BRK leaves it.</source>
        <translation>开始一个循环，重复执行，直到由 BRK 退出。</translation>
    </message>
    <message>
        <source>Goes back to the start of the loop.</source>
        <translation>回到循环的开头。</translation>
    </message>
    <message>
        <source>Ends the shader. The outputs are what was last written to them.</source>
        <translation>结束着色器。各输出取最后一次写入的值。</translation>
    </message>
    <message>
        <source>Discards the fragment. A driver may let the invocation run on without effect.</source>
        <translation>丢弃片元。驱动可以让调用实例继续运行，但不产生任何效果。</translation>
    </message>
    <message>
        <source>Does what KILL does if any channel of a is below zero.</source>
        <translation>若 a 的任一通道小于零，则与 KILL 作用相同。</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>A loop that counts further stays. The usual value is the profile&apos;s max_unroll_iterations.</source>
        <translation>迭代次数超过此值的循环不展开。通常取配置中的 max_unroll_iterations。</translation>
    </message>
    <message>
        <source>All copies of a loop&apos;s body may cost this many instructions, times max_iterations.</source>
        <translation>循环体所有副本的指令总数，最多为此值乘以 max_iterations。</translation>
    </message>
    <message>
        <source>A loop whose counter indexes a local array may cost this many times more, because constant indices let the array leave memory for registers.</source>
        <translation>用计数器索引局部数组的循环，其开销可放宽到这么多倍，因为常量索引能让数组从内存移入寄存器。</translation>
    </message>
    <message>
        <source>The most instructions that both branches may have together. A branch costs a GPU a few, and runs both sides anyway when its invocations disagree.</source>
        <translation>两个分支合计最多可含的指令数。在 GPU 上分支本身就要花几条指令，而且各调用实例走向不一致时，两边总归都要执行。</translation>
    </message>
    <message>
        <source>The most instructions that are computed in advance to join two nested ifs into one.</source>
        <translation>为把两个嵌套的 if 合并成一个，最多可提前计算的指令数。</translation>
    </message>
    <message>
        <source>The most instructions between two ifs that are copied into both branches. The second if itself costs about 3.</source>
        <translation>两个 if 之间最多可复制到两个分支中的指令数。第二个 if 本身的开销约为 3。</translation>
    </message>
    <message>
        <source>The most instructions that move above the first if. Their values stay live across it.</source>
        <translation>最多可移到第一个 if 之前的指令数。它们的值在整个 if 期间保持活跃。</translation>
    </message>
    <message>
        <source>How many values of memory are remembered at once. Each takes registers.</source>
        <translation>同时记住多少个内存中的值。每个都要占用寄存器。</translation>
    </message>
    <message>
        <source>How many instructions may lie between accesses that merge. Their words stay in registers for that long.</source>
        <translation>被合并的访问之间最多可相隔多少条指令。在此期间，它们的字一直留在寄存器中。</translation>
    </message>
    <message>
        <source>{0} has no options</source>
        <translation>{0} 没有选项</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>未知的 Pass“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;</source>
        <translation>未知的 Pass“{0}”</translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; did you mean &apos;{2}&apos;?</source>
        <translation>{0} 没有选项“{1}”；是否想用“{2}”？</translation>
    </message>
    <message>
        <source>{0} has no option &apos;{1}&apos;; &apos;passlens-cli plan {0}&apos; lists its options</source>
        <translation>{0} 没有选项“{1}”；“passlens-cli plan {0}”可列出其选项</translation>
    </message>
    <message>
        <source>The rules that may round differently, or treat NaN, infinity or the sign of zero differently. Lowerings stay on.</source>
        <translation>可能改变舍入结果，或以不同方式处理 NaN、无穷大或零的符号的规则。降级规则始终开启。</translation>
    </message>
    <message>
        <source>expected PASS.OPTION=VALUE</source>
        <translation>应为 PASS.OPTION=VALUE</translation>
    </message>
    <message>
        <source>{0} takes on or off</source>
        <translation>{0} 的取值为 on 或 off</translation>
    </message>
    <message>
        <source>{0} takes a number from {1} to {2}</source>
        <translation>{0} 的取值为 {1} 至 {2} 的数</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>the file&apos;s name does not give its stage; choose one in Options</source>
        <translation>无法从文件名判断阶段；请在“选项”中选择</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;; set the entry point to one of {1}</source>
        <translation>没有函数“{0}”；请将入口点设为以下之一：{1}</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;, nor any other to be the entry point</source>
        <translation>没有函数“{0}”，也没有其他可作为入口点的函数</translation>
    </message>
    <message>
        <source>no entry point fits the options; the module has {0}</source>
        <translation>没有符合选项的入口点；模块中有 {0}</translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one in Options</source>
        <translation>模块有多个 {0} 入口点；请在“选项”中选择一个</translation>
    </message>
    <message>
        <source>there is no function &apos;main&apos;; if an #if leaves it out, define its macro in Options</source>
        <translation>没有函数“main”；如果它被 #if 排除，请在“选项”中定义相应的宏</translation>
    </message>
    <message>
        <source>cannot find the included file &apos;{0}&apos;; add its folder in Options</source>
        <translation>找不到包含文件“{0}”；请在“选项”中添加其所在文件夹</translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it as the patch size in Options.</source>
        <translation>加载保留：面片的大小要到绘制时才能确定。请在“选项”中指定面片大小。</translation>
    </message>
</context>
<context>
    <name>OverlayLayer</name>
    <message>
        <source>%1 is the immediate dominator of %2. This is not an edge of control.</source>
        <translation>%1 是 %2 的直接支配者。这不是控制流边。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>cannot compress the page: {0}</source>
        <translation>无法压缩网页：{0}</translation>
    </message>
    <message>
        <source>The page lacks the graphs that Graphviz cannot lay out within {0} seconds.</source>
        <translation>网页中不含 Graphviz 无法在 {0} 秒内完成布局的流图。</translation>
    </message>
    <message>
        <source>The page lacks the graphs that have more than {0} blocks.</source>
        <translation>网页中不含基本块多于 {0} 个的流图。</translation>
    </message>
    <message>
        <source>The page has no graphs, because the program “dot” could not be started. Install Graphviz, and export again.</source>
        <translation>网页中没有流图，因为无法启动程序“dot”。请安装 Graphviz 后重新导出。</translation>
    </message>
    <message>
        <source>The page lacks a graph for which Graphviz gave no layout. {0}</source>
        <translation>网页中缺少一张流图，因为 Graphviz 未给出其布局。{0}</translation>
    </message>
    <message>
        <source>the steps list {0} instructions in all, and a page holds at most {1}; export one stage or one shader</source>
        <translation>各步骤共列出 {0} 条指令，而一个网页最多容纳 {1} 条；请只导出一个阶段或一个着色器</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, such as de or zh-Hans.</extracomment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation>最大化或还原</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一个步骤</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一个步骤</translation>
    </message>
    <message>
        <source>{0}, for {1}</source>
        <translation>{0}，针对 {1}</translation>
    </message>
    <message>
        <source>Read from a log of Mesa&apos;s</source>
        <translation>读取自 Mesa 日志</translation>
    </message>
    <message>
        <source>Options and edits</source>
        <translation>选项和编辑</translation>
    </message>
    <message>
        <source>Options and edits: {0}</source>
        <translation>选项和编辑：{0}</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Also lists the steps that changed nothing</source>
        <translation>同时列出无更改的步骤</translation>
    </message>
    <message>
        <source>{0} of {1} changed</source>
        <translation>{0} / {1} 有更改</translation>
    </message>
    <message>
        <source>▸ {0} unchanged</source>
        <translation>▸ {0} 个无更改步骤</translation>
    </message>
    <message>
        <source>▴ Fold {0} unchanged</source>
        <translation>▴ 折叠 {0} 个无更改步骤</translation>
    </message>
    <message>
        <source>No pass has this in its name.</source>
        <translation>没有名称中含此内容的 Pass。</translation>
    </message>
    <message>
        <source>The compilation stopped before its first step.</source>
        <translation>编译在第一个步骤之前就已停止。</translation>
    </message>
    <message>
        <source>Code after {0}</source>
        <translation>{0} 之后的代码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Hides the lines that are far from a change</source>
        <translation>隐藏远离更改处的行</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>{0} added, {1} removed, {2} changed since {3}</source>
        <translation>与 {3} 相比：新增 {0}，删除 {1}，更改 {2}</translation>
    </message>
    <message>
        <source>This step changed nothing.</source>
        <translation>此步骤未做任何更改。</translation>
    </message>
    <message>
        <source>There is no earlier code of this kind to compare with.</source>
        <translation>没有更早的同类代码可供比较。</translation>
    </message>
    <message>
        <source>The profile&apos;s key “{0}” calls for it.</source>
        <translation>配置项“{0}”要求执行此步骤。</translation>
    </message>
    <message>
        <source>Line {0} of the log</source>
        <translation>日志第 {0} 行</translation>
    </message>
    <message>
        <source>⋯ Unchanged lines: {0}</source>
        <translation>⋯ {0} 行未更改</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>This shader has no assembly.</source>
        <translation>此着色器没有汇编代码。</translation>
    </message>
    <message>
        <source>SIMD{0}</source>
        <translation>SIMD{0}</translation>
    </message>
    <message>
        <source>Instructions: {0}</source>
        <translation>指令：{0}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Blocks: {0}</source>
        <translation>基本块：{0}</translation>
    </message>
    <message>
        <source>Blocks: {0} · changed: {1}</source>
        <translation>基本块：{0} · 已更改：{1}</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation>此步骤没有基本块。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Uses of {0}</source>
        <translation>{0} 的使用</translation>
    </message>
    <message>
        <source>after {0}</source>
        <translation>{0} 之后</translation>
    </message>
    <message>
        <source>Click a value to list its definition and its uses.</source>
        <translation>单击一个值，可列出其定义和使用。</translation>
    </message>
    <message>
        <source>As</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>基本块</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>operand {0}</source>
        <translation>操作数 {0}</translation>
    </message>
    <message>
        <source>phi, from {0}</source>
        <translation>phi，来自 {0}</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>Next or previous step that changed something</source>
        <translation>下一个或上一个有更改的步骤</translation>
    </message>
    <message>
        <source>Next or previous step, changed or not</source>
        <translation>下一个或上一个步骤，无论有无更改</translation>
    </message>
    <message>
        <source>Next or previous change in the diff</source>
        <translation>差异中的下一处或上一处更改</translation>
    </message>
    <message>
        <source>Listing or diff</source>
        <translation>切换代码与差异</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一个阶段</translation>
    </message>
    <message>
        <source>Filter the steps</source>
        <translation>筛选步骤</translation>
    </message>
    <message>
        <source>Next or previous line of the code that has the keyboard</source>
        <translation>键盘焦点所在代码的下一行或上一行</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>本列表</translation>
    </message>
</context>
<context>
    <name>Parser</name>
    <message>
        <source>this PassLens reads IR text of version {0}</source>
        <translation>此 PassLens 读取的是版本 {0} 的 IR 文本</translation>
    </message>
    <message>
        <source>expected a stage, such as vert, frag or comp</source>
        <translation>应为阶段，例如 vert、frag 或 comp</translation>
    </message>
    <message>
        <source>expected a declaration or a function</source>
        <translation>应为声明或函数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not defined</source>
        <translation>“{0}”未定义</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is defined twice</source>
        <translation>“{0}”重复定义</translation>
    </message>
    <message>
        <source>unknown mode &apos;{0}&apos;</source>
        <translation>未知的模式“{0}”</translation>
    </message>
    <message>
        <source>unknown format &apos;{0}&apos;</source>
        <translation>未知的格式“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the shape of a value, such as 1, 32 or 32x4</source>
        <translation>“{0}”不是值的形状（如 1、32 或 32x4）</translation>
    </message>
    <message>
        <source>control flow is nested more than {0} deep</source>
        <translation>控制流的嵌套深度超过 {0} 层</translation>
    </message>
    <message>
        <source>expected a value, such as %1</source>
        <translation>应为值，例如 %1</translation>
    </message>
    <message>
        <source>unknown texture source &apos;{0}&apos;</source>
        <translation>未知的纹理源操作数“{0}”</translation>
    </message>
    <message>
        <source>there is nothing to point at here</source>
        <translation>此处没有可指向的对象</translation>
    </message>
    <message>
        <source>expected a pointer</source>
        <translation>应为指针</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>未知的操作码“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes {1} sources, not {2}</source>
        <translation>“{0}”需要 {1} 个源操作数，而不是 {2} 个</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs a result</source>
        <translation>“{0}”需要结果</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no result</source>
        <translation>“{0}”没有结果</translation>
    </message>
    <message>
        <source>this source needs {0} components</source>
        <translation>此源操作数需要 {0} 个分量</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no component &apos;{1}&apos;</source>
        <translation>“{0}”没有分量“{1}”</translation>
    </message>
    <message>
        <source>only ALU instructions can swizzle</source>
        <translation>只有 ALU 指令才能重排分量</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>应为“{0}”</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>应为名称</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a {1}-bit constant</source>
        <translation>“{0}”不是 {1} 位常量</translation>
    </message>
    <message>
        <source>there is no attribute &apos;{0}&apos; here</source>
        <translation>此处没有属性“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of &apos;{1}&apos;</source>
        <translation>“{0}”不是“{1}”的有效值</translation>
    </message>
</context>
<context>
    <name>Pass</name>
    <message>
        <source>The GLSL as it is written.</source>
        <translation>原样的 GLSL 代码。</translation>
    </message>
    <message>
        <source>Adds what Shadertoy&apos;s page does: the uniforms that the shader uses, and a main that calls mainImage for the fragment.</source>
        <translation>补上 Shadertoy 网页会添加的内容：着色器用到的 uniform，以及为片元调用 mainImage 的 main。</translation>
    </message>
    <message>
        <source>Rewrites the shader word by word in a GLSL that has SPIR-V. Built-ins that SPIR-V lacks become ordinary variables, and every line keeps its number.</source>
        <translation>把着色器逐词改写为能生成 SPIR-V 的 GLSL。SPIR-V 缺少的内置变量变成普通变量，每一行的行号保持不变。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no size, so it gets {1} entries (runtime_array_descriptors is {2}). A larger index reaches the last.</source>
        <translation>“{0}”未指定大小，因此分得 {1} 个表项（runtime_array_descriptors 为 {2}）。更大的索引将访问最后一项。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the shader past the limit of {1} descriptors of its kind</source>
        <translation>“{0}”使着色器的同类描述符超过 {1} 个的上限</translation>
    </message>
    <message>
        <source>Numbers the buffers, textures, samplers and images in the order of their sets and bindings, as a driver does for its binding tables. Buffers of atomic counters follow the storage buffers.</source>
        <translation>像驱动建立绑定表那样，按描述符集和绑定的顺序为缓冲区、纹理、采样器和图像编号。原子计数器缓冲区排在存储缓冲区之后。</translation>
    </message>
    <message>
        <source>a copy has no address; run lower_var_copies first</source>
        <translation>复制操作没有地址；请先运行 lower_var_copies</translation>
    </message>
    <message>
        <source>a pointer parameter has no address; run inline_functions first</source>
        <translation>指针参数没有地址；请先运行 inline_functions</translation>
    </message>
    <message>
        <source>this copy takes the shader past the limit of {0} instructions</source>
        <translation>此复制使着色器超过 {0} 条指令的上限</translation>
    </message>
    <message>
        <source>{0} is not possible in memory of the mode {1}</source>
        <translation>不能对 {1} 模式的内存执行 {0}</translation>
    </message>
    <message>
        <source>64-bit atomic operations are not supported</source>
        <translation>不支持 64 位原子操作</translation>
    </message>
    <message>
        <source>And {0} more.</source>
        <translation>另有 {0} 项。</translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;. Matches in this step: {2}.</source>
        <translation>{0} 即“{1}”。在此步骤中匹配 {2} 次。</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has grown the code by {1} instructions, and it still matches</source>
        <translation>规则“{0}”无法收敛：opt_algebraic 已使代码增加了 {1} 条指令，它仍能匹配</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: another pass keeps undoing it, and it still matches after {1} runs of opt_algebraic</source>
        <translation>规则“{0}”无法收敛：另一个 Pass 不断撤销其效果，opt_algebraic 运行 {1} 次后它仍能匹配</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, and the result matches again</source>
        <translation>规则“{0}”无法收敛：opt_algebraic 已将此指令重写 {1} 次，结果仍能再次匹配</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; never settles: opt_algebraic has rewritten this instruction {1} times, by turns with the built-in rule {2}</source>
        <translation>规则“{0}”无法收敛：opt_algebraic 已用它与内置规则 {2} 交替将此指令重写 {1} 次</translation>
    </message>
    <message>
        <source>building this &apos;{0}&apos; from 32-bit operations, for {1}=off, takes the shader past the limit of {2} instructions</source>
        <translation>因 {1}=off 而用 32 位运算构造此“{0}”，使着色器超过 {2} 条指令的上限</translation>
    </message>
    <message>
        <source>The input &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation>输入“{0}”从 {1} 移到 {2}。</translation>
    </message>
    <message>
        <source>The output &apos;{0}&apos; moves from {1} to {2}.</source>
        <translation>输出“{0}”从 {1} 移到 {2}。</translation>
    </message>
    <message>
        <source>Closes the gaps between the locations that two stages share, and packs short vectors that are interpolated alike into one slot. Both stages make the same moves.</source>
        <translation>消除两个阶段共用的各位置之间的空隙，并把插值方式相同的短向量打包到同一个槽中。两个阶段做相同的移动。</translation>
    </message>
    <message>
        <source>Replaces phis with registers. Values that are never live at once share one, so that few need copying.</source>
        <translation>用寄存器替换 phi。从不同时活跃的值共用一个寄存器，以尽量减少复制。</translation>
    </message>
    <message>
        <source>Makes instructions read a value itself, through a swizzle if need be, rather than a mov or vec that copies it.</source>
        <translation>让指令直接读取值本身（必要时重排分量），而不是读取复制它的 mov 或 vec。</translation>
    </message>
    <message>
        <source>There is nothing to break: only the evaluation stage can mistake one patch size for the other.</source>
        <translation>没有可破坏之处：只有细分求值阶段才会混淆两种面片大小。</translation>
    </message>
    <message>
        <source>There is nothing to break: without a control stage, this stage does read the patch that was drawn.</source>
        <translation>没有可破坏之处：没有细分控制阶段时，此阶段读取的确实是所绘制的面片。</translation>
    </message>
    <message>
        <source>There is nothing to break: both patches have {0} vertices, which is how this bug gets past tests.</source>
        <translation>没有可破坏之处：两种面片都有 {0} 个顶点，这个缺陷正是这样躲过测试的。</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader does not read gl_PatchVerticesIn.</source>
        <translation>没有可破坏之处：着色器不读取 gl_PatchVerticesIn。</translation>
    </message>
    <message>
        <source>There is nothing to break: gl_PatchVerticesIn has been folded into other values by now.</source>
        <translation>没有可破坏之处：gl_PatchVerticesIn 此时已折叠到其他值中。</translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, the size of the patches that are drawn.</source>
        <translation>gl_PatchVerticesIn 变为 {0}，即所绘制面片的大小。</translation>
    </message>
    <message>
        <source>gl_PatchVerticesIn becomes {0}, which is taken for the size of the patches that are drawn. Give another with --patch-vertices, or in the window&apos;s options.</source>
        <translation>gl_PatchVerticesIn 变为 {0}，这是假定的所绘制面片的大小。可用 --patch-vertices 或在窗口的“选项”中另行指定。</translation>
    </message>
    <message>
        <source>Faulty on purpose: gives the evaluation stage the size of the patch that was drawn, not of the one that the control stage wrote. A driver with one piece of state for both stages does this, and passes every test in which the sizes are equal.</source>
        <translation>故意设置的缺陷：把所绘制面片的大小交给细分求值阶段，而不是细分控制阶段写出的面片的大小。两个阶段共用一份状态的驱动就会这样做，而且只要两种大小相等，它就能通过所有测试。</translation>
    </message>
    <message>
        <source>Element i of an array of n samplers is now looked for at 2 * i, modulo n.</source>
        <translation>在含 n 个采样器的数组中，元素 i 现在改到 2 * i 模 n 处查找。</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader uses no array of samplers past its first element.</source>
        <translation>没有可破坏之处：着色器没有用到任何采样器数组中首个元素之后的元素。</translation>
    </message>
    <message>
        <source>Faulty on purpose: steps through each array of samplers two entries at a time. A driver does this when it takes an element&apos;s size in uniform slots for its size in the binding table: the first element works, and the others read another texture.</source>
        <translation>故意设置的缺陷：以每次两个表项的步长遍历各采样器数组。驱动若把元素所占的 uniform 槽数误当作它在绑定表中的大小，就会这样做：第一个元素正常，其余元素则读到别的纹理。</translation>
    </message>
    <message>
        <source>There is nothing to break: the shader has no store or other effect to put in an if.</source>
        <translation>没有可破坏之处：着色器没有可放入 if 的存储或其他副作用。</translation>
    </message>
    <message>
        <source>%{0} is now in an if, whose blocks the cached dominance tree does not have.</source>
        <translation>%{0} 现在位于一个 if 中，而缓存的支配树里没有该 if 的基本块。</translation>
    </message>
    <message>
        <source>Faulty on purpose: puts a store in an if, and claims to preserve dominance. In a driver, a pass that gains a bounds check but keeps its old claim lets a later one move a value to where it is not defined.</source>
        <translation>故意设置的缺陷：把一次存储放入 if，却声称保持了支配关系。在驱动中，若某个 Pass 新增了边界检查却沿用原来的声明，后面的 Pass 就可能把值移到它没有定义的地方。</translation>
    </message>
    <message>
        <source>There is nothing to break: no instruction reads a value.</source>
        <translation>没有可破坏之处：没有指令读取任何值。</translation>
    </message>
    <message>
        <source>%{0} now reads %{1}, but it is still on the use list of %{2}.</source>
        <translation>%{0} 现在读取 %{1}，却仍留在 %{2} 的使用列表中。</translation>
    </message>
    <message>
        <source>Faulty on purpose: swaps an index for a new value, and leaves the old one&apos;s use list as it was. In a driver, a lowering that assigns a source directly crashes some later pass that walks the uses.</source>
        <translation>故意设置的缺陷：把某个索引换成新值，却不更新旧值的使用列表。在驱动中，若降级时直接给源操作数赋值，后面某个遍历使用列表的 Pass 就会崩溃。</translation>
    </message>
    <message>
        <source>a function with a return cannot be inlined; run lower_returns first</source>
        <translation>含有 return 的函数无法内联；请先运行 lower_returns</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is recursive, which a shader may not be</source>
        <translation>“{0}”是递归的，而着色器不允许递归</translation>
    </message>
    <message>
        <source>inlining &apos;{0}&apos; takes the shader past the limit of {1} instructions</source>
        <translation>内联“{0}”使着色器超过 {1} 条指令的上限</translation>
    </message>
    <message>
        <source>{0}: value parameter &apos;{1}&apos; is bound to {2}.</source>
        <translation>{0}：值参数“{1}”绑定到 {2}。</translation>
    </message>
    <message>
        <source>{0}: pointer parameter &apos;{1}&apos; ({2} {3}) is bound to {4}.</source>
        <translation>{0}：指针参数“{1}”（{2} {3}）绑定到 {4}。</translation>
    </message>
    <message>
        <source>Replaces each call by a copy of the function&apos;s body, with the arguments in place of the parameters. A GPU has no call stack.</source>
        <translation>把每次调用替换为函数体的副本，并以实参代替形参。GPU 没有调用栈。</translation>
    </message>
    <message>
        <source>The previous stage writes constants to &apos;{0}&apos;.</source>
        <translation>上一阶段向“{0}”写入的是常量。</translation>
    </message>
    <message>
        <source>Replaces each component of an input by a constant, if the previous stage never writes anything else to it.</source>
        <translation>如果上一阶段只向输入的某个分量写入同一个常量，就用该常量替换这个分量。</translation>
    </message>
    <message>
        <source>The previous stage writes the same to &apos;{0}&apos; as to &apos;{1}&apos;.</source>
        <translation>上一阶段向“{0}”和“{1}”写入的内容相同。</translation>
    </message>
    <message>
        <source>Where two inputs of a fragment shader get the same values and are interpolated alike, reads only the first.</source>
        <translation>如果片元着色器的两个输入得到的值相同且插值方式相同，就只读取第一个。</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different domains</source>
        <translation>两个曲面细分阶段要求的细分域不同</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different spacings</source>
        <translation>两个曲面细分阶段要求的间距不同</translation>
    </message>
    <message>
        <source>the two tessellation stages ask for different vertex orders</source>
        <translation>两个曲面细分阶段要求的顶点顺序不同</translation>
    </message>
    <message>
        <source>the two tessellation stages give the patch different sizes</source>
        <translation>两个曲面细分阶段给出的面片大小不同</translation>
    </message>
    <message>
        <source>The {0} shader states modes that this one leaves out. The heading now has them.</source>
        <translation>{0} 着色器声明了此着色器未声明的模式。这些模式现已加入头部。</translation>
    </message>
    <message>
        <source>this pipeline cannot draw: the tessellator makes {0}, but the geom shader takes {1}</source>
        <translation>此管线无法绘制：细分器生成 {0}，而 geom 着色器接受 {1}</translation>
    </message>
    <message>
        <source>Gives both tessellation stages the domain, spacing, vertex order and patch size that either of them states. GLSL states the first three in the evaluation stage, and HLSL in the control stage.</source>
        <translation>把任一曲面细分阶段声明的细分域、间距、顶点顺序和面片大小同时赋予两个阶段。前三项在 GLSL 中由细分求值阶段声明，在 HLSL 中由细分控制阶段声明。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by name; its location is {2}.</source>
        <translation>“{0}”按名称读取输出“{1}”；其位置为 {2}。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; reads the output &apos;{1}&apos;, by its location, {2}.</source>
        <translation>“{0}”按位置 {2} 读取输出“{1}”。</translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is at location {2}, but the {3} shader&apos;s output of that name is at {4} ({5}), so it reads as zero</source>
        <translation>{0} 着色器的输入“{1}”位于位置 {2}，但 {3} 着色器的同名输出位于 {4}（{5}），因此读到的是零</translation>
    </message>
    <message>
        <source>the types do not match: the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is {5} ({6})</source>
        <translation>类型不匹配：{0} 着色器的输入“{1}”是 {2}，但 {3} 着色器的输出“{4}”是 {5}（{6}）</translation>
    </message>
    <message>
        <source>the {0} shader&apos;s input &apos;{1}&apos; is {2}, but the {3} shader&apos;s output &apos;{4}&apos; is only {5} ({6}), so the rest reads as zero</source>
        <translation>{0} 着色器的输入“{1}”是 {2}，但 {3} 着色器的输出“{4}”只是 {5}（{6}），因此其余部分读到的是零</translation>
    </message>
    <message>
        <source>the {0} shader does not write the {1} shader&apos;s input &apos;{2}&apos;, so it reads as zero</source>
        <translation>{0} 着色器没有写入 {1} 着色器的输入“{2}”，因此读到的是零</translation>
    </message>
    <message>
        <source>What nothing writes of &apos;{0}&apos; is zero.</source>
        <translation>“{0}”中未被写入的部分为零。</translation>
    </message>
    <message>
        <source>Nothing writes &apos;{0}&apos;, so it is zero.</source>
        <translation>“{0}”从未被写入，因此为零。</translation>
    </message>
    <message>
        <source>Finds for each input the previous stage&apos;s output, by location or else by name, and compares their types. An input that nothing writes becomes zero.</source>
        <translation>先按位置、再按名称为每个输入查找上一阶段的输出，并比较两者的类型。从未被写入的输入变为零。</translation>
    </message>
    <message>
        <source>Splits each 64-bit value that is only moved, selected or used as an address into two 32-bit halves, for a target that has no 64-bit type at all.</source>
        <translation>针对完全没有 64 位类型的目标，把只被移动、选择或用作地址的 64 位值拆成两个 32 位的半部分。</translation>
    </message>
    <message>
        <source>Splits vectors of 64-bit numbers into scalars, because even a vector target&apos;s register of four words cannot hold them all.</source>
        <translation>把 64 位数的向量拆成标量，因为即使是向量目标的四字寄存器也无法全部容纳它们。</translation>
    </message>
    <message>
        <source>Splits vector arithmetic into one instruction for each component, for hardware whose lanes are invocations.</source>
        <translation>把向量运算拆成每个分量一条指令，用于每个通道对应一个调用实例的硬件。</translation>
    </message>
    <message>
        <source>Turns each operation on an atomic counter into one on a storage buffer, at the counter&apos;s offset.</source>
        <translation>把对原子计数器的每个操作变成对存储缓冲区中该计数器偏移处的操作。</translation>
    </message>
    <message>
        <source>Widens booleans to 32 bits, as the hardware holds them: 0 for false and all ones for true.</source>
        <translation>按硬件的存放方式把布尔值扩展到 32 位：假为 0，真为全 1。</translation>
    </message>
    <message>
        <source>Replaces each continue with ifs around the rest of the loop, for targets that have no such instruction.</source>
        <translation>把每个 continue 替换为包围循环其余部分的 if，用于没有这种指令的目标。</translation>
    </message>
    <message>
        <source>Lets a demoted fragment run on for its neighbours&apos; derivatives, without writing to memory, and discards it at the end.</source>
        <translation>让已转为辅助的片元继续运行，供相邻片元计算导数，其间不写内存，最后再将其丢弃。</translation>
    </message>
    <message>
        <source>Builds what the target lacks for doubles from what it has: division and roots refine a float&apos;s result, and rounding works on the bits.</source>
        <translation>用目标已有的运算构造它缺少的双精度运算：除法和开方由单精度结果迭代求精，取整则直接操作各个位。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes shared memory past the limit of {1} KB</source>
        <translation>“{0}”使共享内存超过 {1} KB 的上限</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes scratch memory past the limit of {1} KB</source>
        <translation>“{0}”使暂存内存超过 {1} KB 的上限</translation>
    </message>
    <message>
        <source>buffer device addresses need global_memory, which the profile {0} lacks</source>
        <translation>缓冲区设备地址需要 global_memory，而配置 {0} 不具备</translation>
    </message>
    <message>
        <source>Turns derefs of buffers, push constants, and shared, scratch and global memory into byte offsets, by each one&apos;s layout. What is read and written becomes 32-bit words.</source>
        <translation>按各自的布局，把对缓冲区、推送常量以及共享内存、暂存内存和全局内存的 deref 变成字节偏移。读写的内容都变成 32 位的字。</translation>
    </message>
    <message>
        <source>Computes OpenGL&apos;s origin_upper_left and pixel_center_integer from the one form of gl_FragCoord that the rasteriser gives.</source>
        <translation>由光栅器提供的唯一一种 gl_FragCoord 形式，算出 OpenGL 的 origin_upper_left 和 pixel_center_integer。</translation>
    </message>
    <message>
        <source>Makes global variables local to the one remaining function, so that they can become SSA values.</source>
        <translation>把全局变量变成仅存的那个函数的局部变量，使它们能成为 SSA 值。</translation>
    </message>
    <message>
        <source>Counts the vertices that a geometry shader emits, and drops those past its maximum. Where the count folds to a constant, each vertex gets a fixed place.</source>
        <translation>统计几何着色器发射的顶点数，并丢弃超出最大数量的顶点。计数能折叠为常量时，每个顶点都有固定的存放位置。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an image in a struct or a local variable, which is not supported</source>
        <translation>“{0}”是位于结构体或局部变量中的图像，不受支持</translation>
    </message>
    <message>
        <source>Replaces the deref of each image access by an index into the table of images.</source>
        <translation>把每次图像访问的 deref 替换为图像表中的索引。</translation>
    </message>
    <message>
        <source>Where the target cannot index a variable at run time, replaces the access by a binary search of ifs, each leaf with a constant index.</source>
        <translation>在目标无法于运行时索引变量之处，把访问替换为由 if 构成的二分查找，每个叶节点使用常量索引。</translation>
    </message>
    <message>
        <source>Builds what the target lacks for 64-bit integers from what it has: a product from those of the 32-bit halves, a division from a loop of subtractions, and if need be all the rest from the halves too.</source>
        <translation>用目标已有的运算构造它缺少的 64 位整数运算：乘积由各 32 位半部分的乘积构成，除法由减法循环实现，必要时其余运算也都由两个半部分构成。</translation>
    </message>
    <message>
        <source>Turns derefs of inputs and outputs into loads and stores by location, and makes interpolation explicit.</source>
        <translation>把对输入和输出的 deref 变成按位置的加载和存储，并使插值显式化。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is indexed at run time, which the target can do only to a temporary.</source>
        <translation>“{0}”在运行时被索引，而目标只能对临时变量这样做。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is an output that the shader also reads.</source>
        <translation>“{0}”是着色器同时也会读取的输出。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; keeps its value from one emitted vertex to the next.</source>
        <translation>“{0}”在相继发射的顶点之间保持其值。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is stored once, as the shader ends.</source>
        <translation>“{0}”只在着色器结束时存储一次。</translation>
    </message>
    <message>
        <source>Lets the shader work on a local copy of each output, and stores the copy at the end, or for each vertex that it emits. Where the target can index temporaries but not inputs, it copies those too.</source>
        <translation>让着色器操作每个输出的局部副本，并在结束时或每发射一个顶点时存储该副本。如果目标能索引临时变量却不能索引输入，则输入也会被复制。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds structs, which a register cannot; run split_struct_vars first</source>
        <translation>“{0}”含有结构体，而寄存器无法存放结构体；请先运行 split_struct_vars</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; holds samplers or images, which a register cannot</source>
        <translation>“{0}”含有采样器或图像，而寄存器无法存放它们</translation>
    </message>
    <message>
        <source>Turns the local arrays that still have a variable index into arrays of registers.</source>
        <translation>把仍带有可变索引的局部数组变成寄存器数组。</translation>
    </message>
    <message>
        <source>searching for this descriptor takes the shader past the limit of {0} instructions</source>
        <translation>查找此描述符使着色器超过 {0} 条指令的上限</translation>
    </message>
    <message>
        <source>A hardware thread uses one descriptor at a time. Where its invocations may choose different ones, the access is repeated in a loop for each index in use, or found by a search through all.</source>
        <translation>一个硬件线程一次只能使用一个描述符。如果其各调用实例可能选择不同的描述符，就在循环中对用到的每个索引重复访问，或在全部描述符中查找。</translation>
    </message>
    <message>
        <source>Replaces a constant index or offset that is out of bounds by 0. Unrolling leaves such accesses in branches that never run, and they must still be encoded.</source>
        <translation>把越界的常量索引或偏移替换为 0。循环展开会在永不执行的分支中留下这类访问，而它们仍须被编码。</translation>
    </message>
    <message>
        <source>The control stage writes patches of {0} vertices, and those are what this stage reads.</source>
        <translation>细分控制阶段写出含 {0} 个顶点的面片，此阶段读取的正是这些面片。</translation>
    </message>
    <message>
        <source>The load stays: the size is the control stage&apos;s output vertex count, and no control stage in this pipeline gives one.</source>
        <translation>加载保留：该大小是细分控制阶段的输出顶点数，而此管线中没有给出该数的细分控制阶段。</translation>
    </message>
    <message>
        <source>The patches that are drawn were said to have {0} vertices.</source>
        <translation>已指定所绘制的面片有 {0} 个顶点。</translation>
    </message>
    <message>
        <source>The load stays: the size of the patches is known only when they are drawn. Give it with --patch-vertices, or in the window&apos;s options.</source>
        <translation>加载保留：面片的大小要到绘制时才能确定。请用 --patch-vertices 或在窗口的“选项”中指定。</translation>
    </message>
    <message>
        <source>Makes the size of the patch a constant where it is known, so that loops over the patch get a trip count and can unroll.</source>
        <translation>在面片大小已知时将其变为常量，使遍历面片的循环有确定的迭代次数，从而可以展开。</translation>
    </message>
    <message>
        <source>Splits a vector phi into one for each component, so that each can be optimised and given a register by itself.</source>
        <translation>把向量 phi 拆成每个分量一个 phi，使各分量能单独优化、单独分配寄存器。</translation>
    </message>
    <message>
        <source>Removes early returns, so that a function has one exit and can be inlined. The code after one moves into the other branch, or is guarded by a flag.</source>
        <translation>消除提前返回，使函数只有一个出口，从而可以内联。返回之后的代码会移入另一个分支，或由标志控制是否执行。</translation>
    </message>
    <message>
        <source>{0} is entry {1} of the {2} table.</source>
        <translation>{0} 是 {2} 表的表项 {1}。</translation>
    </message>
    <message>
        <source>{0} is one of {1} entries of the {2} table: the base is {3}, and the offset is %{4}, which is clamped to {5}.</source>
        <translation>{0} 是 {2} 表中 {1} 个表项之一：基址为 {3}，偏移为 %{4}，且被钳制为不超过 {5}。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a texture or sampler that is not a uniform, which is not supported</source>
        <translation>“{0}”是非 uniform 的纹理或采样器，不受支持</translation>
    </message>
    <message>
        <source>Replaces the chain of struct members and arrays that leads to a texture or sampler by a constant base in the binding table, at most one run-time offset, and the size of the array that it indexes.</source>
        <translation>把通向纹理或采样器的结构体成员与数组访问链，替换为绑定表中的常量基址、至多一个运行时偏移，以及它所索引数组的大小。</translation>
    </message>
    <message>
        <source>Computes doubles in software: each operation takes its operands apart, works on their exponents and significands as 32-bit integers, and rounds the result.</source>
        <translation>用软件计算双精度数：每次运算先拆解操作数，把指数和尾数当作 32 位整数处理，再对结果舍入。</translation>
    </message>
    <message>
        <source>The workgroup&apos;s size is the constant {0} x {1} x {2}, so an invocation&apos;s ids follow from each other by arithmetic.</source>
        <translation>工作组大小是常量 {0} x {1} x {2}，因此调用实例的各个 ID 可通过算术运算相互推出。</translation>
    </message>
    <message>
        <source>Turns built-in variables into intrinsics, and computes those that the hardware does not supply from those that it does.</source>
        <translation>把内置变量变成内建函数，硬件不提供的则由硬件提供的算出。</translation>
    </message>
    <message>
        <source>Computes in the shader what the target&apos;s sampler cannot: projection, offsets of fetches, and levels of detail with their lower limit.</source>
        <translation>在着色器中计算目标的采样器做不到的部分：投影、纹素获取的偏移，以及细节层级及其下限。</translation>
    </message>
    <message>
        <source>only a gather can have a texel offset that is not constant</source>
        <translation>只有 gather 才能使用非常量的纹素偏移</translation>
    </message>
    <message>
        <source>Adds a texture&apos;s or sampler&apos;s offset to its base where optimisation has made it a constant, and checks that each texel offset that the hardware needs as a constant has become one.</source>
        <translation>如果优化已使纹理或采样器的偏移成为常量，就把它加到基址上；并检查硬件要求为常量的每个纹素偏移是否都已成为常量。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes the loose uniforms past the limit of {1} KB</source>
        <translation>“{0}”使块外 uniform 超过 {1} KB 的上限</translation>
    </message>
    <message>
        <source>Reads OpenGL&apos;s loose uniforms from the push constants, where each vector has 16 bytes and a sampler none. The variables stay, since the application sets them by name.</source>
        <translation>从推送常量中读取 OpenGL 的块外 uniform，其中每个向量占 16 字节，采样器不占空间。变量仍会保留，因为应用程序按名称设置它们。</translation>
    </message>
    <message>
        <source>Turns each copy into a load and a store for every vector that it moves.</source>
        <translation>把每次复制变成对所搬运的每个向量的一次加载和一次存储。</translation>
    </message>
    <message>
        <source>Turns local variables into SSA values: a load becomes the value that was last stored, and a phi stands where two stores meet. An array with a variable index stays.</source>
        <translation>把局部变量变成 SSA 值：加载变成最近一次存储的值，两次存储汇合之处放置 phi。带可变索引的数组保持不变。</translation>
    </message>
    <message>
        <source>Rewrites arithmetic by named rules: it simplifies, and lowers the opcodes that the target lacks.</source>
        <translation>按具名规则重写算术运算：进行化简，并降级目标缺少的操作码。</translation>
    </message>
    <message>
        <source>Fuses multiplications with additions. It runs late because a fused instruction hides both from other rules.</source>
        <translation>把乘法与加法融合。它运行得较晚，因为融合后的指令会使其他规则看不到这两种运算。</translation>
    </message>
    <message>
        <source>Where a local array is only a copy of an input or a uniform, indexes the original instead.</source>
        <translation>如果局部数组只是某个输入或 uniform 的副本，就改为索引原数组。</translation>
    </message>
    <message>
        <source>Finds masks and shifts that together reverse a word, as in a Hammersley sequence, and uses bitfield_reverse instead.</source>
        <translation>找出合起来相当于反转一个字的掩码和移位运算（如 Hammersley 序列中那样），改用 bitfield_reverse。</translation>
    </message>
    <message>
        <source>Fills a local table of constants once, outside any loop, and lets equal tables share one variable.</source>
        <translation>在所有循环之外只填充一次局部常量表，并让相同的表共用一个变量。</translation>
    </message>
    <message>
        <source>Computes now what depends only on constants.</source>
        <translation>在编译时算出只依赖于常量的内容。</translation>
    </message>
    <message>
        <source>Replaces an instruction with an equal one that has always run before it.</source>
        <translation>用必定在其之前执行过的等价指令替换一条指令。</translation>
    </message>
    <message>
        <source>Removes instructions whose results never reach an effect, such as a store or a branch.</source>
        <translation>删除结果永远不会影响任何副作用（如存储或分支）的指令。</translation>
    </message>
    <message>
        <source>Removes branches that are never taken, code that is never reached, and ifs and loops that do nothing.</source>
        <translation>删除永不执行的分支、不可达的代码，以及什么也不做的 if 和循环。</translation>
    </message>
    <message>
        <source>Where a pointer becomes a number and that number a pointer again, uses the first pointer, so that its variable is known.</source>
        <translation>如果指针转成数值后又转回指针，就直接使用原指针，以便确定它指向的变量。</translation>
    </message>
    <message>
        <source>Computes once, before the branches, what several of them compute alike, while registers last.</source>
        <translation>只要寄存器够用，就把多个分支中相同的计算提到分支之前，只算一次。</translation>
    </message>
    <message>
        <source>Simplifies ifs and the jumps in them, and uses what is known of a condition within its branches.</source>
        <translation>化简 if 及其中的跳转，并在各分支内利用关于条件的已知信息。</translation>
    </message>
    <message>
        <source>Moves what is the same in every iteration out of its loop, while registers last.</source>
        <translation>只要寄存器够用，就把每次迭代都不变的计算移出循环。</translation>
    </message>
    <message>
        <source>Replaces a load with what was last stored at or loaded from its address, if no write or barrier can have changed that since.</source>
        <translation>如果其间没有任何写入或屏障可能改变该地址的内容，就用最近一次在该地址存储或加载的值替换加载。</translation>
    </message>
    <message>
        <source>Merges loads or stores of neighbouring words into one, where no barrier and no access that may overlap them stands between.</source>
        <translation>如果中间没有屏障，也没有可能与之重叠的访问，就把对相邻字的加载或存储合并为一次。</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: constants do not decide when it ends.</source>
        <translation>第 {0} 行的循环保留：它何时结束不由常量决定。</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the option max_iterations.</source>
        <translation>第 {0} 行的循环保留：迭代超过 {1} 次，即选项 max_iterations 的值。</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: it counts to more than {1} iterations, the profile&apos;s max_unroll_iterations.</source>
        <translation>第 {0} 行的循环保留：迭代超过 {1} 次，即配置中 max_unroll_iterations 的值。</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: {1} copies of its {2} instructions would pass the budget of {3}.</source>
        <translation>第 {0} 行的循环保留：把它的 {2} 条指令复制 {1} 份会超出 {3} 条的预算。</translation>
    </message>
    <message>
        <source>The loop at line {0} stays: the shader would grow past {1} instructions.</source>
        <translation>第 {0} 行的循环保留：着色器将增长到超过 {1} 条指令。</translation>
    </message>
    <message>
        <source>Replaces a short loop whose trip count is known with copies of its body, in which the counter is a constant.</source>
        <translation>把迭代次数已知的短循环替换为循环体的多份副本，各副本中的计数器都是常量。</translation>
    </message>
    <message>
        <source>Turns (A * B) * v into A * (B * v), which takes 32 multiplications rather than 80. It rounds differently, so precise and invariant results stay as they are.</source>
        <translation>把 (A * B) * v 变成 A * (B * v)，乘法从 80 次减为 32 次。由于舍入结果不同，precise 和 invariant 的结果保持原样。</translation>
    </message>
    <message>
        <source>Joins ifs that follow each other and test the same condition, as unrolling often leaves them.</source>
        <translation>合并前后相接且测试同一条件的 if，循环展开常会留下这样的 if。</translation>
    </message>
    <message>
        <source>Replaces a small if with straight code that computes both branches and selects the result, or discards on a condition.</source>
        <translation>把较小的 if 替换为直线代码：计算两个分支再选择结果，或按条件丢弃。</translation>
    </message>
    <message>
        <source>Takes common factors out of sums, and orders their terms so that each product can be fused with an addition.</source>
        <translation>从和式中提取公因子，并调整各项的顺序，使每个乘积都能与一次加法融合。</translation>
    </message>
    <message>
        <source>Removes a phi that gives the same value whichever way control arrived.</source>
        <translation>删除无论控制流从哪条路径到达都给出相同值的 phi。</translation>
    </message>
    <message>
        <source>Regroups products so that the factors that several have in common are multiplied once: colour * a * b becomes colour * (a * b).</source>
        <translation>重新结合乘积，使多个乘积共有的因子只乘一次：colour * a * b 变成 colour * (a * b)。</translation>
    </message>
    <message>
        <source>Moves a value into the one branch that needs it, and a comparison or an interpolation next to its first use, so that fewer registers are live.</source>
        <translation>把值移入唯一需要它的分支，把比较或插值移到其首次使用的旁边，以减少活跃寄存器。</translation>
    </message>
    <message>
        <source>Chooses for an undefined value whatever saves work: a store of it goes, and a selection takes its other source.</source>
        <translation>为未定义的值选取最省事的取值：对它的存储会被删除，选择指令则取另一个源操作数。</translation>
    </message>
    <message>
        <source>Removes variables that nothing uses, and local or shared ones that nothing reads. The shader&apos;s own inputs and outputs stay.</source>
        <translation>删除未被使用的变量，以及从未被读取的局部变量或共享变量。着色器自身的输入和输出会保留。</translation>
    </message>
    <message>
        <source>The next stage does not read &apos;{0}&apos;.</source>
        <translation>下一阶段不读取“{0}”。</translation>
    </message>
    <message>
        <source>This stage does not read &apos;{0}&apos;.</source>
        <translation>此阶段不读取“{0}”。</translation>
    </message>
    <message>
        <source>Removes the outputs, and the components of outputs, that the next stage does not read, and the inputs that this one does not. The stages take their turns from last to first.</source>
        <translation>删除下一阶段不读取的输出及输出分量，以及此阶段不读取的输入。各阶段按从后到前的顺序处理。</translation>
    </message>
    <message>
        <source>a block is used whole; run inline_functions and split_var_copies first</source>
        <translation>某个块被整体使用；请先运行 inline_functions 和 split_var_copies</translation>
    </message>
    <message>
        <source>Gives each block in an array of input or output blocks a variable of its own, at the locations after the block before it. A run-time index of a block becomes a binary search.</source>
        <translation>为输入或输出块数组中的每个块单独建立变量，其位置紧接前一个块。对块的运行时索引变成二分查找。</translation>
    </message>
    <message>
        <source>the members of an array of blocks are not side by side; run split_block_arrays first</source>
        <translation>块数组的成员并不相邻；请先运行 split_block_arrays</translation>
    </message>
    <message>
        <source>Gives each member of an input or output block, such as gl_PerVertex, a variable of its own.</source>
        <translation>为输入或输出块（如 gl_PerVertex）的每个成员单独建立变量。</translation>
    </message>
    <message>
        <source>Gives each member of a local struct a variable of its own, so that a variable index into one does not keep the others in memory.</source>
        <translation>为局部结构体的每个成员单独建立变量，以免对某个成员的可变索引使其他成员也留在内存中。</translation>
    </message>
    <message>
        <source>Splits a copy of a struct into a copy for each member, so that the struct itself can be split.</source>
        <translation>把结构体的复制拆成逐个成员的复制，以便拆分结构体本身。</translation>
    </message>
    <message>
        <source>Your own text takes the place of the IR. What you left as it was keeps its number and its source line.</source>
        <translation>用你自己的文本取代 IR。未改动的部分保留其编号和源代码行。</translation>
    </message>
    <message>
        <source>The SPIR-V module that the compiler starts from, checked by SPIRV-Tools.</source>
        <translation>作为编译器起点的 SPIR-V 模块，已通过 SPIRV-Tools 检查。</translation>
    </message>
    <message>
        <source>Translates the module into IR: control flow becomes a tree of ifs and loops, and variables are reached through derefs.</source>
        <translation>把模块翻译成 IR：控制流变成由 if 和循环构成的树，变量通过 deref 访问。</translation>
    </message>
    <message>
        <source>The IR as the file has it. It goes through the whole plan, and the passes whose work is done leave it alone.</source>
        <translation>文件中原样的 IR。它会走完整个计划，工作已经完成的 Pass 不会改动它。</translation>
    </message>
    <message>
        <source>The source asks to run once for each sample, but optimisation removed all that said so. A load of the sample&apos;s number tells the back end.</source>
        <translation>源代码要求逐样本运行，但优化移除了所有表明这一点的内容。加载样本编号可将此告知后端。</translation>
    </message>
</context>
<context>
    <name>PassChooser</name>
    <message>
        <source>Insert a Pass</source>
        <translation>插入 Pass</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter passes</source>
        <translation>筛选 Pass</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation>没有此名称的 Pass。</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>“%1” has %2×%3 pixels. The limit is %4 million.</source>
        <translation>“%1”有 %2×%3 个像素，上限为 %4 百万像素。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>%1, scaled to %2×%3</source>
        <translation>%1，已缩放至 %2×%3</translation>
    </message>
    <message>
        <source>%1, %2×%3</source>
        <translation>%1，%2×%3</translation>
    </message>
</context>
<context>
    <name>Pipeline</name>
    <message>
        <source>this is left because {0} is skipped, which would have removed it</source>
        <translation>此内容残留下来，是因为跳过了本应将其删除的 {0}</translation>
    </message>
    <message>
        <source>this is left because {0} is moved: with that pass in its own place, it would be gone</source>
        <translation>此内容残留下来，是因为移动了 {0}：若该 Pass 在原位，它就会被删除</translation>
    </message>
    <message>
        <source>this is left because of the option {0}</source>
        <translation>此内容残留下来，是因为选项 {0}</translation>
    </message>
    <message>
        <source>this is left by your order of the passes: in the plan&apos;s own order, it would be gone</source>
        <translation>此内容残留下来，是因为你调整了 Pass 的顺序：按计划原有的顺序，它就会被删除</translation>
    </message>
    <message>
        <source>the step {0} does not run in the {1} shader</source>
        <translation>步骤 {0} 不在 {1} 着色器中运行</translation>
    </message>
    <message>
        <source>no step of the {0} shader is called &apos;{1}&apos;</source>
        <translation>{0} 着色器没有名为“{1}”的步骤</translation>
    </message>
    <message>
        <source>there is no &apos;{0}&apos;: the runs of {1} count from 1 to {2}</source>
        <translation>没有“{0}”：{1} 的各次运行编号为 1 至 {2}</translation>
    </message>
    <message>
        <source>there is no step {0}: the last is {1}</source>
        <translation>没有步骤 {0}：最后一个是 {1}</translation>
    </message>
    <message>
        <source>the shader did not get as far as the IR; the step before that is spirv</source>
        <translation>着色器未能编译到 IR；在此之前的步骤是 spirv</translation>
    </message>
    <message>
        <source>the module has several {0} entry points; choose one with --entry</source>
        <translation>模块有多个 {0} 入口点；请用 --entry 选择一个</translation>
    </message>
    <message>
        <source>a pipeline has one {0} shader, and {1} is that already</source>
        <translation>一条管线只能有一个 {0} 着色器，而 {1} 已经是了</translation>
    </message>
    <message>
        <source>there is no tese shader, so the tesc shader is not linked with the {0} shader</source>
        <translation>没有 tese 着色器，因此 tesc 着色器未与 {0} 着色器链接</translation>
    </message>
    <message>
        <source>no stage has the specialisation constant {0}</source>
        <translation>没有任何阶段含有特化常量 {0}</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver takes SPIR-V, and cannot continue from IR text</source>
        <translation>Mesa 驱动接受的是 SPIR-V，无法从 IR 文本继续编译</translation>
    </message>
    <message>
        <source>this may have at most {0} characters</source>
        <translation>此处最多可有 {0} 个字符</translation>
    </message>
    <message>
        <source>expected the name of a pass</source>
        <translation>应为 Pass 的名称</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>未知的 Pass“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>unknown pass &apos;{0}&apos;; only the passes on the IR can be skipped or inserted</source>
        <translation>未知的 Pass“{0}”；只能跳过或插入作用于 IR 的 Pass</translation>
    </message>
    <message>
        <source>expected PASS@STEP, where STEP is a number, PASS, PASS#N, first or last</source>
        <translation>应为 PASS@STEP，其中 STEP 为数字、PASS、PASS#N、first 或 last</translation>
    </message>
    <message>
        <source>expected ENTRY@PLACE, where PLACE is PASS, PASS:N or GROUP:start</source>
        <translation>应为 ENTRY@PLACE，其中 PLACE 为 PASS、PASS:N 或 GROUP:start</translation>
    </message>
    <message>
        <source>an entry cannot follow itself</source>
        <translation>条目不能排在自身之后</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the number of a step</source>
        <translation>“{0}”不是步骤的编号</translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND+PASS, as in opt_cse:1#2+opt_dce</source>
        <translation>应为 ENTRY#ROUND+PASS，例如 opt_cse:1#2+opt_dce</translation>
    </message>
    <message>
        <source>expected ENTRY#ROUND, where the rounds count from 1</source>
        <translation>应为 ENTRY#ROUND，其中轮次从 1 开始计</translation>
    </message>
    <message>
        <source>expected the number of a run, which counts from 1</source>
        <translation>应为某次运行的编号，从 1 开始计</translation>
    </message>
    <message>
        <source>{0} is not in the plan; it runs only when inserted</source>
        <translation>{0} 不在计划中；只有插入后才会运行</translation>
    </message>
    <message>
        <source>the plan has {0} once, as {0}:1</source>
        <translation>{0} 在计划中只出现一次，即 {0}:1</translation>
    </message>
    <message>
        <source>the plan has {0} {1} times; name one of {0}:1 to {0}:{1}</source>
        <translation>{0} 在计划中出现 {1} 次；请指定 {0}:1 至 {0}:{1} 之一</translation>
    </message>
    <message>
        <source>{0} is a group; its first place is {0}:start</source>
        <translation>{0} 是一个组；其起始位置是 {0}:start</translation>
    </message>
    <message>
        <source>no group is called &apos;{0}&apos;; the groups are {1}</source>
        <translation>没有名为“{0}”的组；现有的组为 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one step, and has no runs to count</source>
        <translation>“{0}”是单个步骤，没有运行次数可言</translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>没有名为“{0}”的 IR 步骤；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>no step of the IR is called &apos;{0}&apos;</source>
        <translation>没有名为“{0}”的 IR 步骤</translation>
    </message>
    <message>
        <source>{0} may be given at most {1} times</source>
        <translation>{0} 最多可指定 {1} 次</translation>
    </message>
    <message>
        <source>You inserted this step: {0}</source>
        <translation>此步骤由你插入：{0}</translation>
    </message>
    <message>
        <source>You moved {0} here.</source>
        <translation>你把 {0} 移到了此处。</translation>
    </message>
    <message>
        <source>compact_varyings cannot be inserted in a linked stage: both sides of an interface must make its moves together, and only the plan sees to that</source>
        <translation>不能在已链接的阶段中插入 compact_varyings：接口两侧必须一同完成移动，而只有计划能保证这一点</translation>
    </message>
    <message>
        <source>compact_varyings cannot run here: both sides of an interface must plan its moves from the same variables, so it must come first in its own group</source>
        <translation>compact_varyings 无法在此运行：接口两侧必须依据相同的变量来规划移动，因此它必须排在所属组的最前面</translation>
    </message>
    <message>
        <source>{0} cannot be inserted here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation>不能在此插入 {0}：它要读取相邻阶段，而这些阶段只有在它于计划中的原位附近才具有所需的形式</translation>
    </message>
    <message>
        <source>{0} cannot run here: it reads the neighbouring stages, which are in the form that it needs only near its own place in the plan</source>
        <translation>{0} 无法在此运行：它要读取相邻阶段，而这些阶段只有在它于计划中的原位附近才具有所需的形式</translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: it follows {0}, which is turned off</source>
        <translation>你对 IR 的编辑未生效：它位于 {0} 之后，而后者已关闭</translation>
    </message>
    <message>
        <source>your edit of the IR was not applied: there is no {0} shader with the step {1}</source>
        <translation>你对 IR 的编辑未生效：没有含步骤 {1} 的 {0} 着色器</translation>
    </message>
    <message>
        <source>{0} was never inserted: it follows {1}, which is turned off</source>
        <translation>{0} 未被插入：它位于 {1} 之后，而后者已关闭</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs the step {1}</source>
        <translation>{0} 未被插入：没有阶段运行步骤 {1}</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage has a step of the IR with the number {1}</source>
        <translation>{0} 未被插入：没有阶段含有编号为 {1} 的 IR 步骤</translation>
    </message>
    <message>
        <source>{0} was never inserted: {1} is skipped</source>
        <translation>{0} 未被插入：{1} 已被跳过</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1} {2} times</source>
        <translation>{0} 未被插入：没有阶段将 {1} 运行 {2} 次</translation>
    </message>
    <message>
        <source>{0} was never inserted: no stage runs {1}</source>
        <translation>{0} 未被插入：没有阶段运行 {1}</translation>
    </message>
    <message>
        <source>the rule &apos;{0}&apos; matched nothing</source>
        <translation>规则“{0}”未匹配到任何内容</translation>
    </message>
    <message>
        <source>there was nothing to skip: the plan for this pipeline and profile does not run {0}</source>
        <translation>没有可跳过的内容：此管线和配置对应的计划不运行 {0}</translation>
    </message>
    <message>
        <source>{0} never ran: its group is only for stages with a neighbour</source>
        <translation>{0} 从未运行：它所在的组只用于有相邻阶段的阶段</translation>
    </message>
    <message>
        <source>{0} does not run there for this pipeline and profile</source>
        <translation>对于此管线和配置，{0} 不在该处运行</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation>{0} 无法运行：此“{2}”仍然存在，本应由 {1} 降级</translation>
    </message>
    <message>
        <source>{0} cannot run: the function &apos;{2}&apos; is left, which {1} would have inlined</source>
        <translation>{0} 无法运行：函数“{2}”仍然存在，本应由 {1} 内联</translation>
    </message>
    <message>
        <source>{0} cannot run: the block &apos;{2}&apos; is left whole, which {1} would have split</source>
        <translation>{0} 无法运行：块“{2}”仍是整体，本应由 {1} 拆分</translation>
    </message>
    <message>
        <source>{0} cannot run: the emitted vertices are left uncounted, which {1} would have counted</source>
        <translation>{0} 无法运行：发射的顶点尚未计数，本应由 {1} 计数</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; of an output is left before the place where outputs are handed over, to which {1} would have moved it</source>
        <translation>{0} 无法运行：对输出的此“{2}”仍位于输出交接点之前，本应由 {1} 移到该处</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a vector of 64-bit numbers, which {1} would have split</source>
        <translation>{0} 无法运行：此“{2}”仍带有 64 位数的向量，本应由 {1} 拆分</translation>
    </message>
    <message>
        <source>{0} cannot run: the shader&apos;s convention for gl_FragCoord is left, which {1} would have lowered</source>
        <translation>{0} 无法运行：着色器对 gl_FragCoord 的约定仍然存在，本应由 {1} 降级</translation>
    </message>
    <message>
        <source>{0} cannot run: a mode is left in the other tessellation stage, which {1} would have brought here</source>
        <translation>{0} 无法运行：某个模式仍留在另一个曲面细分阶段，本应由 {1} 带到此处</translation>
    </message>
    <message>
        <source>{0} cannot run: the input &apos;{2}&apos; is left without its output in the previous stage, which {1} would have matched</source>
        <translation>{0} 无法运行：输入“{2}”在上一阶段中仍没有对应的输出，本应由 {1} 匹配</translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the patch that both tessellation stages agree on, which {1} would have given it</source>
        <translation>{0} 无法运行：“{2}”在面片中仍没有两个曲面细分阶段一致认可的位置，本应由 {1} 分配</translation>
    </message>
    <message>
        <source>{0} cannot run: a run-time index is left in &apos;{2}&apos;, which {1} would have lowered</source>
        <translation>{0} 无法运行：“{2}”中仍有运行时索引，本应由 {1} 降级</translation>
    </message>
    <message>
        <source>{0} cannot run: &apos;{2}&apos; is left without a place in the binding table, which {1} would have given it</source>
        <translation>{0} 无法运行：“{2}”在绑定表中仍没有位置，本应由 {1} 分配</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 64-bit result, which {1} would have split</source>
        <translation>{0} 无法运行：此“{2}”的结果仍为 64 位，本应由 {1} 拆分</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with an offset that is not constant, which {1} would have dealt with</source>
        <translation>{0} 无法运行：此“{2}”仍带有非常量偏移，本应由 {1} 处理</translation>
    </message>
    <message>
        <source>{0} cannot run: this &apos;{2}&apos; is left with a 1-bit result, which {1} would have widened</source>
        <translation>{0} 无法运行：此“{2}”的结果仍为 1 位，本应由 {1} 扩展</translation>
    </message>
    <message>
        <source>{0} cannot run: an access to &apos;{2}&apos; is left, which {1} would have lowered</source>
        <translation>{0} 无法运行：对“{2}”的访问仍然存在，本应由 {1} 降级</translation>
    </message>
    <message>
        <source>{0} cannot run, as {1} would have said: {2}</source>
        <translation>{0} 无法运行，原因本应由 {1} 报告：{2}</translation>
    </message>
    <message>
        <source>{0} cannot run: code is left that {1} would have lowered</source>
        <translation>{0} 无法运行：仍有本应由 {1} 降级的代码</translation>
    </message>
    <message>
        <source>{0} left invalid IR: {1}</source>
        <translation>{0} 产生了无效的 IR：{1}</translation>
    </message>
    <message>
        <source>The passes still found work after {0} rounds, so the loop ends here.</source>
        <translation>经过 {0} 轮后各 Pass 仍有可做的工作，因此循环到此结束。</translation>
    </message>
    <message>
        <source>there is no pass &apos;{0}&apos;</source>
        <translation>没有名为“{0}”的 Pass</translation>
    </message>
    <message>
        <source>{0} cannot run: {1}</source>
        <translation>{0} 无法运行：{1}</translation>
    </message>
    <message>
        <source>{0} changed the shader but reported no progress</source>
        <translation>{0} 更改了着色器，却报告没有改动</translation>
    </message>
    <message>
        <source>the IR after {0} has changed since you edited it; your text still takes its place, so later steps do not see the change</source>
        <translation>自你编辑以来，{0} 之后的 IR 已发生变化；你的文本仍会取代它，因此后续步骤看不到该变化</translation>
    </message>
    <message>
        <source>{0} cannot run after lower_io: it links variables, and the {1} shader has only locations by now</source>
        <translation>{0} 不能在 lower_io 之后运行：它链接的是变量，而 {1} 着色器此时只剩下位置</translation>
    </message>
    <message>
        <source>Its inputs or outputs are lowered to locations, so the groups that link stages are left out.</source>
        <translation>其输入或输出已降级为位置，因此略去了用于链接各阶段的组。</translation>
    </message>
    <message>
        <source>{0} does not seem to end: {1}</source>
        <translation>{0} 似乎不会结束：{1}</translation>
    </message>
    <message>
        <source>{0} nests ifs and loops deeper than the limit of {1}</source>
        <translation>{0} 使 if 和循环的嵌套深度超过 {1} 层的上限</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Inserted by you</source>
        <translation>由你插入</translation>
    </message>
    <message>
        <source>Edited by you</source>
        <translation>由你编辑</translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>内联函数</translation>
    </message>
    <message>
        <source>Simplify variables</source>
        <translation>简化变量</translation>
    </message>
    <message>
        <source>Link: match inputs</source>
        <translation>链接：匹配输入</translation>
    </message>
    <message>
        <source>Optimise, round {0}</source>
        <translation>优化，第 {0} 轮</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Link: remove unused, round {0}</source>
        <translation>链接：删除未用项，第 {0} 轮</translation>
    </message>
    <message>
        <source>Link: remove unused</source>
        <translation>链接：删除未用项</translation>
    </message>
    <message>
        <source>Link: compact</source>
        <translation>链接：紧缩</translation>
    </message>
    <message>
        <source>Lower for the target</source>
        <translation>面向目标降级</translation>
    </message>
    <message>
        <source>Optimise again, round {0}</source>
        <translation>再次优化，第 {0} 轮</translation>
    </message>
    <message>
        <source>Optimise again</source>
        <translation>再次优化</translation>
    </message>
    <message>
        <source>Combine and move</source>
        <translation>合并与移动</translation>
    </message>
    <message>
        <source>Leave SSA</source>
        <translation>退出 SSA</translation>
    </message>
</context>
<context>
    <name>PlanCommands</name>
    <message>
        <source>Turn On %1</source>
        <translation>开启 %1</translation>
    </message>
    <message>
        <source>Turn Off %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation>移除对 IR 的编辑</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
</context>
<context>
    <name>PlanDescriber</name>
    <message>
        <source>Your rules</source>
        <translation>你的规则</translation>
    </message>
    <message>
        <source>opt_algebraic tries these first</source>
        <translation>opt_algebraic 会先尝试这些规则</translation>
    </message>
    <message>
        <source>Inserted after a step</source>
        <translation>在步骤之后插入</translation>
    </message>
    <message>
        <source>Edited IR</source>
        <translation>已编辑的 IR</translation>
    </message>
    <message>
        <source>Diffs call it user_rule_%1. Enter changes it.</source>
        <translation>它在差异中称为 user_rule_%1。按 Enter 可修改。</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%2 之后的 %1</translation>
    </message>
    <message>
        <source>Your text takes the place of the IR here. Enter opens it.</source>
        <translation>你的文本在此取代 IR。按 Enter 可打开。</translation>
    </message>
    <message>
        <source>once, after %1</source>
        <translation>在 %1 之后运行一次</translation>
    </message>
    <message>
        <source>loops until nothing changes</source>
        <translation>循环至不再变化</translation>
    </message>
    <message>
        <source>only in linked stages</source>
        <translation>仅限已链接的阶段</translation>
    </message>
    <message>
        <source>On the command line, its first place is %1.</source>
        <translation>在命令行中，其起始位置是 %1。</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>条件：%1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>已插入</translation>
    </message>
    <message>
        <source>turned off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>options set: %1</source>
        <translation>已设选项：%1</translation>
    </message>
    <message>
        <source>From %1 to %2, and usually %3. Enter changes it.</source>
        <translation>范围为 %1 至 %2，通常为 %3。按 Enter 可修改。</translation>
    </message>
    <message>
        <source>lowering</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>inexact</source>
        <translation>非精确</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>cannot run here</source>
        <translation>无法在此运行</translation>
    </message>
    <message>
        <source>needs %1 before it</source>
        <translation>需要先运行 %1</translation>
    </message>
    <message>
        <source>the back end needs its work</source>
        <translation>后端需要它的结果</translation>
    </message>
    <message>
        <source>%1 needs it</source>
        <translation>%1 需要它</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>the {0} back end needs {1}</source>
        <translation>{0} 后端需要 {1}</translation>
    </message>
    <message>
        <source>the encoding {0} lacks {1}; set {1}=off, or take an encoding from {2} to {3}</source>
        <translation>编码 {0} 不具备 {1}；请设置 {1}=off，或选用 {2} 至 {3} 的编码</translation>
    </message>
    <message>
        <source>the encoding {0} needs {1}; set those too, or start from the profile {0}</source>
        <translation>编码 {0} 需要 {1}；请一并设置，或以配置 {0} 为基础</translation>
    </message>
    <message>
        <source>The generation whose syntax, thread payloads and message formats are written. That of gen12 also has dependency annotations.</source>
        <translation>按哪一代硬件的语法、线程载荷和消息格式输出。gen12 还带有依赖标注。</translation>
    </message>
    <message>
        <source>One instruction interpolates a fragment input. Off takes two multiply-adds.</source>
        <translation>一条指令即可对片元输入插值。关闭时需要两次乘加。</translation>
    </message>
    <message>
        <source>Two 32-bit integers can be multiplied. Off builds the product from 32 by 16 bits.</source>
        <translation>可将两个 32 位整数相乘。关闭时用 32 位乘 16 位的乘法构造乘积。</translation>
    </message>
    <message>
        <source>A message can have two payloads. Off copies them into one run of registers.</source>
        <translation>一条消息可以有两个载荷。关闭时把它们复制到一段连续的寄存器中。</translation>
    </message>
    <message>
        <source>The sampler has messages that imply level 0. Off sends a zero for each channel.</source>
        <translation>采样器有隐含层级 0 的消息。关闭时为每个通道发送一个零。</translation>
    </message>
    <message>
        <source>An instruction with three sources can hold a 16-bit constant.</source>
        <translation>有三个源操作数的指令可以带一个 16 位常量。</translation>
    </message>
    <message>
        <source>Instructions work on one component, so vectors are split. Off keeps four-component code.</source>
        <translation>指令只处理一个分量，因此向量会被拆分。关闭时保留四分量代码。</translation>
    </message>
    <message>
        <source>A multiplication and an addition can be fused into one instruction.</source>
        <translation>乘法和加法可以融合为一条指令。</translation>
    </message>
    <message>
        <source>There is an instruction for linear interpolation.</source>
        <translation>有线性插值指令。</translation>
    </message>
    <message>
        <source>There is an instruction for division. Off multiplies by the reciprocal.</source>
        <translation>有除法指令。关闭时改为乘以倒数。</translation>
    </message>
    <message>
        <source>There is an instruction for powers. Off uses exp2 and log2.</source>
        <translation>有求幂指令。关闭时使用 exp2 和 log2。</translation>
    </message>
    <message>
        <source>There are conversions to and from 16-bit floats. Off builds them from bit operations.</source>
        <translation>有与 16 位浮点数相互转换的指令。关闭时用位运算构造。</translation>
    </message>
    <message>
        <source>There is an instruction that starts a loop&apos;s next iteration. Off guards the rest of the loop with a flag.</source>
        <translation>有开始循环下一次迭代的指令。关闭时用标志控制循环的其余部分是否执行。</translation>
    </message>
    <message>
        <source>A large local array with a variable index lives in scratch memory. Off keeps it in indexed registers.</source>
        <translation>带可变索引的大型局部数组存放在暂存内存中。关闭时存放在可索引的寄存器中。</translation>
    </message>
    <message>
        <source>A compute thread knows only its number and its lanes, so the local invocation id is computed.</source>
        <translation>计算线程只知道自己的编号和通道，因此局部调用实例 ID 需要计算得出。</translation>
    </message>
    <message>
        <source>The sampler can divide a coordinate by a projector. Off divides in the shader.</source>
        <translation>采样器能将坐标除以投影因子。关闭时在着色器中做除法。</translation>
    </message>
    <message>
        <source>The sampler takes gradients for a cube map. Off computes the level of detail in the shader.</source>
        <translation>采样器接受立方体贴图的梯度。关闭时在着色器中计算细节层级。</translation>
    </message>
    <message>
        <source>Inputs and outputs can have a variable index. Off copies them through temporaries.</source>
        <translation>输入和输出可以使用可变索引。关闭时经由临时变量复制。</translation>
    </message>
    <message>
        <source>The inputs of the tessellation and geometry stages, and the outputs of the control stage, lie in memory and can have a variable index even with indirect_io off.</source>
        <translation>曲面细分阶段和几何阶段的输入以及细分控制阶段的输出位于内存中，即使关闭 indirect_io 也可以使用可变索引。</translation>
    </message>
    <message>
        <source>An input or output array is one ranged declaration with an array id.</source>
        <translation>输入或输出数组是一条带数组 ID 的范围声明。</translation>
    </message>
    <message>
        <source>The consumer turns registers into typed variables, so integers and built-in values enter and leave through plain moves.</source>
        <translation>使用方会把寄存器变成有类型的变量，因此整数和内置值通过普通的移动指令传入传出。</translation>
    </message>
    <message>
        <source>The base instance and the draw&apos;s number are system values. Off reads them from constant buffer 0.</source>
        <translation>基实例和绘制编号是系统值。关闭时从常量缓冲区 0 读取。</translation>
    </message>
    <message>
        <source>A geometry shader must count the vertices that it emits, and place each itself.</source>
        <translation>几何着色器必须自行统计发射的顶点数，并自行安排每个顶点的位置。</translation>
    </message>
    <message>
        <source>The rasteriser can flip gl_FragCoord and put pixel centres at whole numbers. Off does both in the shader.</source>
        <translation>光栅器能翻转 gl_FragCoord，并把像素中心置于整数坐标。关闭时两者都在着色器中完成。</translation>
    </message>
    <message>
        <source>A discarded fragment can run on as a helper. Off remembers the discard and does it at the end.</source>
        <translation>被丢弃的片元可以作为辅助调用实例继续运行。关闭时先记下丢弃，到最后再执行。</translation>
    </message>
    <message>
        <source>A value can be read from the first active invocation, so a non-uniform descriptor index becomes a loop over the values in use. Off searches through all the descriptors.</source>
        <translation>可以从第一个活动调用实例读取值，因此非一致的描述符索引会变成遍历所用各值的循环。关闭时在全部描述符中查找。</translation>
    </message>
    <message>
        <source>Memory can be reached by a 64-bit address. Off refuses buffer device addresses.</source>
        <translation>可通过 64 位地址访问内存。关闭时拒绝缓冲区设备地址。</translation>
    </message>
    <message>
        <source>Doubles can be added, multiplied, compared and converted. Off computes them in software, from integers.</source>
        <translation>可对双精度数做加法、乘法、比较和转换。关闭时用整数以软件方式计算。</translation>
    </message>
    <message>
        <source>64-bit integers can be added, shifted, compared and converted. Off computes them from 32-bit halves.</source>
        <translation>可对 64 位整数做加法、移位、比较和转换。关闭时用两个 32 位半部分计算。</translation>
    </message>
    <message>
        <source>There are divisions, square roots and rounding for doubles. Off builds them from simpler operations.</source>
        <translation>有双精度数的除法、平方根和取整。关闭时用更简单的运算构造。</translation>
    </message>
    <message>
        <source>64-bit integers can be multiplied and divided. Off builds both from simpler operations.</source>
        <translation>可对 64 位整数做乘法和除法。关闭时两者都用更简单的运算构造。</translation>
    </message>
    <message>
        <source>How many entries of the binding table an array of descriptors without a size gets.</source>
        <translation>未指定大小的描述符数组在绑定表中分得多少个表项。</translation>
    </message>
    <message>
        <source>A loop with more iterations than this stays a loop.</source>
        <translation>迭代次数超过此值的循环不展开。</translation>
    </message>
    <message>
        <source>A variable index into a local array of at most this many elements becomes a search through constant indices.</source>
        <translation>对于元素数不超过此值的局部数组，可变索引会变成在常量索引中查找。</translation>
    </message>
    <message>
        <source>How many general registers the allocator may use before it spills. The thread&apos;s payload and its last message may take more.</source>
        <translation>分配器在溢出之前可使用多少个通用寄存器。线程的载荷及其最后一条消息可能占用更多。</translation>
    </message>
    <message>
        <source>The version of OpenGL. It takes a SPIR-V module only from 3.3; GLSL compiles under any.</source>
        <translation>OpenGL 的版本。从 3.3 起才接受 SPIR-V 模块；GLSL 在任何版本下都能编译。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is on or off, not &apos;{1}&apos;</source>
        <translation>“{0}”须为 on 或 off，而不是“{1}”</translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>没有配置项“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>there is no profile key &apos;{0}&apos;; &apos;passlens-cli profiles gen9&apos; lists them</source>
        <translation>没有配置项“{0}”；“passlens-cli profiles gen9”可列出所有配置项</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;; did you mean &apos;{3}&apos;?</source>
        <translation>“{0}”须为 {1} 之一，而不是“{2}”；是否想用“{3}”？</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is one of {1}, not &apos;{2}&apos;</source>
        <translation>“{0}”须为 {1} 之一，而不是“{2}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a number from {1} to {2}, not &apos;{3}&apos;</source>
        <translation>“{0}”须为 {1} 至 {2} 的数，而不是“{3}”</translation>
    </message>
    <message>
        <source>a Mesa profile has no keys, since the driver decides what it accepts and what the hardware has</source>
        <translation>Mesa 配置没有配置项，因为接受什么、硬件具备什么都由驱动决定</translation>
    </message>
    <message>
        <source>the API comes before the keys, as in {0}{1},{2}={3}</source>
        <translation>API 须写在配置项之前，如 {0}{1},{2}={3}</translation>
    </message>
    <message>
        <source>the API follows the profile&apos;s name after a colon, as in {0}:{1}</source>
        <translation>API 须写在配置名称之后，以冒号分隔，如 {0}:{1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a key of the other back end, and would change nothing in {1}</source>
        <translation>“{0}”是另一个后端的配置项，在 {1} 中不起任何作用</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no value for each API; leave out &apos;{1}.&apos;</source>
        <translation>“{0}”不按 API 分别取值；请去掉“{1}.”</translation>
    </message>
    <message>
        <source>{0} (a file says true and false for on and off)</source>
        <translation>{0}（文件中用 true 和 false 表示 on 和 off）</translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>API 须为 gl 或 vulkan，而不是“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>the API is gl or vulkan, not &apos;{0}&apos;</source>
        <translation>API 须为 gl 或 vulkan，而不是“{0}”</translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; did you mean &apos;{1}&apos;? The built-in ones are {2}</source>
        <translation>没有配置“{0}”；是否想用“{1}”？内置配置有 {2}</translation>
    </message>
    <message>
        <source>there is no profile &apos;{0}&apos;; the built-in ones are {1}</source>
        <translation>没有配置“{0}”；内置配置有 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs in the section [{1}]</source>
        <translation>“{0}”应放在 [{1}] 节中</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile; did you mean &apos;{1}&apos;?</source>
        <translation>“{0}”不应放在配置的顶部；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not belong at the top of a profile</source>
        <translation>“{0}”不应放在配置的顶部</translation>
    </message>
    <message>
        <source>there is no section [{0}]; did you mean [{1}]?</source>
        <translation>没有 [{0}] 节；是否想用 [{1}]？</translation>
    </message>
    <message>
        <source>there is no section [{0}]; a profile has [{1}]</source>
        <translation>没有 [{0}] 节；配置中可有 [{1}]</translation>
    </message>
    <message>
        <source>this is not TOML: {0}</source>
        <translation>这不是 TOML：{0}</translation>
    </message>
    <message>
        <source>only the back end mesa has a platform</source>
        <translation>只有 mesa 后端才有平台</translation>
    </message>
    <message>
        <source>the back end mesa needs a platform, such as skl</source>
        <translation>mesa 后端需要指定平台，例如 skl</translation>
    </message>
    <message>
        <source>this profile has format version {0}, which needs a newer PassLens; this one reads version {1}</source>
        <translation>此配置的格式版本为 {0}，需要更新的 PassLens；当前 PassLens 读取的是版本 {1}</translation>
    </message>
    <message>
        <source>a profile needs &apos;version = {0}&apos; at its top</source>
        <translation>配置的顶部需要有“version = {0}”</translation>
    </message>
    <message>
        <source>&apos;extends&apos; is one profile&apos;s name or path, in quotes</source>
        <translation>“extends”须为一个配置的名称或路径，并加上引号</translation>
    </message>
    <message>
        <source>a profile cannot extend itself: {0}</source>
        <translation>配置不能继承自身：{0}</translation>
    </message>
    <message>
        <source>more profiles extend one another than the limit of {0}</source>
        <translation>配置的继承层数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>cannot extend {0}: {1}</source>
        <translation>无法继承 {0}：{1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a section, which starts with [{0}]</source>
        <translation>“{0}”是一个节，须以 [{0}] 开头</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; belongs above the first section</source>
        <translation>“{0}”应放在第一个节之前</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is true or false, not &apos;{1}&apos;</source>
        <translation>“{0}”须为 true 或 false，而不是“{1}”</translation>
    </message>
    <message>
        <source>64-bit floats.</source>
        <translation>64 位浮点数。</translation>
    </message>
    <message>
        <source>64-bit integers.</source>
        <translation>64 位整数。</translation>
    </message>
    <message>
        <source>The two tessellation stages.</source>
        <translation>两个曲面细分阶段。</translation>
    </message>
    <message>
        <source>Reading the base vertex, the base instance and the draw&apos;s number.</source>
        <translation>读取基顶点、基实例和绘制编号。</translation>
    </message>
    <message>
        <source>Writing to a storage image that declares no format.</source>
        <translation>写入未声明格式的存储图像。</translation>
    </message>
    <message>
        <source>Reading the number of the view that is being drawn.</source>
        <translation>读取正在绘制的视图的编号。</translation>
    </message>
    <message>
        <source>Choosing, storing and passing pointers into storage buffers and shared memory.</source>
        <translation>选择、存储和传递指向存储缓冲区及共享内存的指针。</translation>
    </message>
    <message>
        <source>The geometry stage, and a fragment&apos;s primitive number and layer.</source>
        <translation>几何阶段，以及片元的图元编号和层。</translation>
    </message>
    <message>
        <source>Emitting to a numbered vertex stream. PassLens has only stream 0.</source>
        <translation>向带编号的顶点流发射顶点。PassLens 只有流 0。</translation>
    </message>
    <message>
        <source>Choosing a viewport in the geometry stage, and reading it for a fragment.</source>
        <translation>在几何阶段选择视口，并在片元中读取它。</translation>
    </message>
    <message>
        <source>Choosing the layer or the viewport without a geometry stage.</source>
        <translation>在没有几何阶段的情况下选择层或视口。</translation>
    </message>
    <message>
        <source>Distances to the user&apos;s clip planes.</source>
        <translation>到用户裁剪平面的距离。</translation>
    </message>
    <message>
        <source>Distances that discard a whole primitive.</source>
        <translation>用于剔除整个图元的距离。</translation>
    </message>
    <message>
        <source>Reading the number of the device.</source>
        <translation>读取设备的编号。</translation>
    </message>
    <message>
        <source>A sample&apos;s number and position, and inputs that are interpolated for each sample.</source>
        <translation>样本的编号和位置，以及逐样本插值的输入。</translation>
    </message>
    <message>
        <source>Interpolating an input at the centroid, a sample or an offset.</source>
        <translation>在质心、某个样本或某个偏移处对输入插值。</translation>
    </message>
    <message>
        <source>Derivatives that are explicitly fine or coarse.</source>
        <translation>明确指定为精细或粗略的导数。</translation>
    </message>
    <message>
        <source>Turning a fragment into a helper, and asking whether it has become one.</source>
        <translation>把片元转为辅助调用实例，以及查询它是否已是辅助调用实例。</translation>
    </message>
    <message>
        <source>One-dimensional textures and images.</source>
        <translation>一维纹理和图像。</translation>
    </message>
    <message>
        <source>Rectangle textures and images, which only OpenGL has.</source>
        <translation>矩形纹理和图像，仅 OpenGL 具有。</translation>
    </message>
    <message>
        <source>Buffers that are read as textures or images.</source>
        <translation>作为纹理或图像读取的缓冲区。</translation>
    </message>
    <message>
        <source>Arrays of cube maps.</source>
        <translation>立方体贴图数组。</translation>
    </message>
    <message>
        <source>Storage images with several samples.</source>
        <translation>多重采样的存储图像。</translation>
    </message>
    <message>
        <source>Storage images of the less common formats, such as rg32f and r8.</source>
        <translation>采用较少见格式（如 rg32f 和 r8）的存储图像。</translation>
    </message>
    <message>
        <source>Reading from a storage image that declares no format.</source>
        <translation>读取未声明格式的存储图像。</translation>
    </message>
    <message>
        <source>Asking for an image&apos;s size, levels, samples or level of detail.</source>
        <translation>查询图像的大小、层级数、样本数或细节层级。</translation>
    </message>
    <message>
        <source>Texel offsets that are not constant, or are four for one gather.</source>
        <translation>非常量的纹素偏移，或一次 gather 使用四个偏移。</translation>
    </message>
    <message>
        <source>A lower limit on the level of detail of one sample.</source>
        <translation>单次采样的细节层级下限。</translation>
    </message>
    <message>
        <source>Sparse texture instructions. PassLens gives their texel, but not whether it was resident.</source>
        <translation>稀疏纹理指令。PassLens 会给出其纹素，但不给出是否驻留。</translation>
    </message>
    <message>
        <source>Reading an attachment at the fragment&apos;s own pixel, which only Vulkan has.</source>
        <translation>在片元自身的像素处读取附件，仅 Vulkan 具有。</translation>
    </message>
    <message>
        <source>Atomic counters, which only OpenGL has.</source>
        <translation>原子计数器，仅 OpenGL 具有。</translation>
    </message>
    <message>
        <source>Operations on an atomic counter other than reading it and counting by one.</source>
        <translation>除读取和加减一以外的原子计数器操作。</translation>
    </message>
    <message>
        <source>An index into an array of buffers, textures or images that is not a constant.</source>
        <translation>对缓冲区、纹理或图像数组使用非常量索引。</translation>
    </message>
    <message>
        <source>An index into an array of descriptors that differs between invocations.</source>
        <translation>对描述符数组使用因调用实例而异的索引。</translation>
    </message>
    <message>
        <source>Arrays of descriptors without a size.</source>
        <translation>未指定大小的描述符数组。</translation>
    </message>
    <message>
        <source>Pointers that are 64-bit addresses. The hardware needs global_memory to follow one.</source>
        <translation>以 64 位地址表示的指针。硬件需要 global_memory 才能解引用。</translation>
    </message>
    <message>
        <source>Vulkan&apos;s memory model, in which each access says how far it is visible.</source>
        <translation>Vulkan 的内存模型，其中每次访问都注明其可见范围。</translation>
    </message>
    <message>
        <source>The storage class StorageBuffer in a module older than SPIR-V 1.3.</source>
        <translation>在早于 SPIR-V 1.3 的模块中使用存储类 StorageBuffer。</translation>
    </message>
    <message>
        <source>The promise that integer arithmetic does not overflow, in a module older than SPIR-V 1.4.</source>
        <translation>在早于 SPIR-V 1.4 的模块中承诺整数运算不会溢出。</translation>
    </message>
    <message>
        <source>A discard that is sure to end the invocation, in a module older than SPIR-V 1.6.</source>
        <translation>在早于 SPIR-V 1.6 的模块中使用必定结束调用实例的丢弃。</translation>
    </message>
    <message>
        <source>Debug information and debugPrintfEXT, in a module older than SPIR-V 1.6.</source>
        <translation>在早于 SPIR-V 1.6 的模块中使用调试信息和 debugPrintfEXT。</translation>
    </message>
    <message>
        <source>The decorations that keep HLSL&apos;s semantics, type names and counter buffers.</source>
        <translation>用于保留 HLSL 的语义、类型名称和计数器缓冲区的修饰。</translation>
    </message>
    <message>
        <source>a profile in a session can extend only a built-in one</source>
        <translation>会话中的配置只能继承内置配置</translation>
    </message>
</context>
<context>
    <name>ProfileDescription</name>
    <message>
        <source>Intel Gen11 (Ice Lake): no pln or lrp, and 64-bit types in software</source>
        <translation>Intel Gen11（Ice Lake）：没有 pln 和 lrp，64 位类型由软件实现</translation>
    </message>
    <message>
        <source>Intel Gen12 (Tiger Lake): no math.pow, and dependencies tracked by the compiler</source>
        <translation>Intel Gen12（Tiger Lake）：没有 math.pow，依赖关系由编译器跟踪</translation>
    </message>
    <message>
        <source>Intel Gen7.5 (Haswell): no 64-bit types or addresses</source>
        <translation>Intel Gen7.5（Haswell）：没有 64 位类型和 64 位地址</translation>
    </message>
    <message>
        <source>Intel Gen7 (Ivy Bridge): as Gen7.5, with older messages and OpenGL 4.2</source>
        <translation>Intel Gen7（Ivy Bridge）：同 Gen7.5，但消息较旧，支持 OpenGL 4.2</translation>
    </message>
    <message>
        <source>Intel Gen8 (Broadwell): 64-bit types and a full 32-bit multiply</source>
        <translation>Intel Gen8（Broadwell）：支持 64 位类型和完整的 32 位乘法</translation>
    </message>
    <message>
        <source>Intel Gen9 (Skylake): split sends and sampling at level 0</source>
        <translation>Intel Gen9（Skylake）：支持拆分式 send 和层级 0 采样</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Broadwell (Gen8)</source>
        <translation>Mesa 自己的 Vulkan 驱动 hasvk，运行于模拟的 Broadwell（Gen8）</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, hasvk, on a mock Haswell (Gen7.5)</source>
        <translation>Mesa 自己的 Vulkan 驱动 hasvk，运行于模拟的 Haswell（Gen7.5）</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Ice Lake (Gen11)</source>
        <translation>Mesa 自己的 Vulkan 驱动 anv，运行于模拟的 Ice Lake（Gen11）</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Skylake (Gen9)</source>
        <translation>Mesa 自己的 Vulkan 驱动 anv，运行于模拟的 Skylake（Gen9）</translation>
    </message>
    <message>
        <source>Mesa&apos;s own Vulkan driver, anv, on a mock Tiger Lake (Gen12)</source>
        <translation>Mesa 自己的 Vulkan 驱动 anv，运行于模拟的 Tiger Lake（Gen12）</translation>
    </message>
    <message>
        <source>TGSI for a driver without ranged input and output declarations</source>
        <translation>TGSI，面向不支持输入和输出范围声明的驱动</translation>
    </message>
    <message>
        <source>The TGSI that virglrenderer accepts</source>
        <translation>virglrenderer 接受的 TGSI</translation>
    </message>
    <message>
        <source>Gallium TGSI in vec4 form, with every opcode</source>
        <translation>vec4 形式的 Gallium TGSI，支持所有操作码</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>this is a shader, and not a list of shaders or a folder</source>
        <translation>这是一个着色器，而不是着色器列表或文件夹</translation>
    </message>
    <message>
        <source>the list is UTF-16 or binary; save it as UTF-8 text</source>
        <translation>列表是 UTF-16 或二进制文件；请将其保存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>cannot read the folder: {0}</source>
        <translation>无法读取文件夹：{0}</translation>
    </message>
    <message>
        <source>One side is Intel&apos;s code and the other TGSI, whose instructions and registers hold four components. Their counts say little of speed.</source>
        <translation>一侧是 Intel 代码，另一侧是 TGSI，后者的指令和寄存器都含四个分量。两者的数量难以说明速度快慢。</translation>
    </message>
    <message>
        <source>PassLens regroups float arithmetic more freely than Mesa does, which saves instructions and can change the last bits of a result.</source>
        <translation>PassLens 对浮点运算的重结合比 Mesa 更自由，这能节省指令，但可能改变结果的最后几位。</translation>
    </message>
    <message>
        <source>Mesa does not say how many registers it uses.</source>
        <translation>Mesa 不报告所用的寄存器数量。</translation>
    </message>
    <message>
        <source>Shaders that are counted at another SIMD width on each side: {0}.</source>
        <translation>两侧按不同 SIMD 宽度统计的着色器：{0}。</translation>
    </message>
    <message>
        <source>Shaders on {0} that are in scalar form here, and in vec4 form in Mesa: {1}.</source>
        <translation>在 {0} 上，此处为标量形式而在 Mesa 中为 vec4 形式的着色器：{1}。</translation>
    </message>
    <message>
        <source>Files passed over because they are not named as shaders: {0}.</source>
        <translation>因文件名不像着色器而跳过的文件：{0}。</translation>
    </message>
    <message>
        <source>there are no shaders here: a list names one pipeline on each line, and a folder holds files such as .vert, .frag, .spv or .shader_test</source>
        <translation>此处没有着色器：列表应每行列出一条管线，文件夹中应含有 .vert、.frag、.spv 或 .shader_test 等文件</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>internal fault: {0}</source>
        <translation>内部错误：{0}</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>unknown opcode &apos;{0}&apos;; did you mean &apos;{1}&apos;?</source>
        <translation>未知的操作码“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>未知的操作码“{0}”</translation>
    </message>
    <message>
        <source>a pattern must start with an opcode</source>
        <translation>模式必须以操作码开头</translation>
    </message>
    <message>
        <source>unexpected text after the replacement</source>
        <translation>替换式之后有多余的文本</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; already has a meaning</source>
        <translation>“{0}”已有其他含义</translation>
    </message>
    <message>
        <source>a rule may have at most {0} terms</source>
        <translation>一条规则最多可有 {0} 个项</translation>
    </message>
    <message>
        <source>expected an opcode, a variable or a number</source>
        <translation>应为操作码、变量或数字</translation>
    </message>
    <message>
        <source>expected a float, or an integer that fits in 32 bits</source>
        <translation>应为浮点数，或能用 32 位表示的整数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not arithmetic on each component</source>
        <translation>“{0}”不是逐分量的算术运算</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;: the number of sources of {1} is {2}</source>
        <translation>应为“{0}”：{1} 有 {2} 个源操作数</translation>
    </message>
    <message>
        <source>a pattern may have at most {0} commutative opcodes</source>
        <translation>一个模式最多可有 {0} 个可交换的操作码</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not in the pattern</source>
        <translation>“{0}”不在模式中</translation>
    </message>
    <message>
        <source>a pattern may have at most {0} variables</source>
        <translation>一个模式最多可有 {0} 个变量</translation>
    </message>
    <message>
        <source>a term may have one bit size and one other constraint</source>
        <translation>一个项只能有一个位宽和一个其他约束</translation>
    </message>
    <message>
        <source>unknown constraint &apos;{0}&apos;; there are bool, pow2, not_negative, once, only_added, 32 and 64</source>
        <translation>未知的约束“{0}”；可用的有 bool、pow2、not_negative、once、only_added、32 和 64</translation>
    </message>
    <message>
        <source>expected &apos;{0}&apos;</source>
        <translation>应为“{0}”</translation>
    </message>
    <message>
        <source>this is a {0}-bit value, but its constraint asks for a {1}-bit one</source>
        <translation>这是 {0} 位值，但其约束要求 {1} 位值</translation>
    </message>
    <message>
        <source>a boolean is needed here; write true or false</source>
        <translation>此处需要布尔值；请写 true 或 false</translation>
    </message>
    <message>
        <source>source {0} of {1} is a {2}-bit value, where a {3}-bit one is needed</source>
        <translation>{1} 的源操作数 {0} 是 {2} 位值，而此处需要 {3} 位值</translation>
    </message>
    <message>
        <source>source {0} of {1} is a boolean, where a number is needed</source>
        <translation>{1} 的源操作数 {0} 是布尔值，而此处需要数值</translation>
    </message>
    <message>
        <source>the replacement is a {0}-bit value, but the pattern is a {1}-bit one</source>
        <translation>替换式是 {0} 位值，但模式是 {1} 位值</translation>
    </message>
    <message>
        <source>{0} has a float here, and this is an integer; write {1}.0</source>
        <translation>{0} 在此处需要浮点数，而这是整数；请写 {1}.0</translation>
    </message>
    <message>
        <source>{0} has no float here; write an integer</source>
        <translation>{0} 在此处不接受浮点数；请写整数</translation>
    </message>
    <message>
        <source>a rule may have at most {0} characters</source>
        <translation>一条规则最多可有 {0} 个字符</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>workgroups are dispatched, but there is no compute shader</source>
        <translation>分派了工作组，但没有计算着色器</translation>
    </message>
    <message>
        <source>{0} by {1} by {2} workgroups have more than the limit of {3} invocations</source>
        <translation>{0}×{1}×{2} 个工作组的调用实例数超过 {3} 的上限</translation>
    </message>
    <message>
        <source>patches are drawn, but there is no tessellation shader</source>
        <translation>绘制了面片，但没有曲面细分着色器</translation>
    </message>
    <message>
        <source>a tessellation shader takes patches, but {0} are drawn</source>
        <translation>曲面细分着色器接受面片，但绘制的是 {0}</translation>
    </message>
    <message>
        <source>a patch has from 1 to {0} vertices, not {1}</source>
        <translation>面片须有 1 至 {0} 个顶点，而不是 {1} 个</translation>
    </message>
    <message>
        <source>the geometry shader takes {0}, but is given {1}</source>
        <translation>几何着色器接受 {0}，但得到的是 {1}</translation>
    </message>
    <message>
        <source>the draw has {0} vertices, and the limit is {1}</source>
        <translation>本次绘制有 {0} 个顶点，而上限是 {1} 个</translation>
    </message>
    <message>
        <source>the target has {0} by {1} pixels, and the limit is {2} each way</source>
        <translation>渲染目标为 {0}×{1} 像素，而每个方向的上限是 {2}</translation>
    </message>
    <message>
        <source>the targets of a draw differ in size</source>
        <translation>同一次绘制的各渲染目标大小不一</translation>
    </message>
    <message>
        <source>it has more than {0} words of values and variables</source>
        <translation>它的值和变量超过了 {0} 个字</translation>
    </message>
    <message>
        <source>%{0}, {1}, is not possible in this stage or memory</source>
        <translation>%{0}（{1}）不能用于此阶段或此内存</translation>
    </message>
    <message>
        <source>the invocations that run together need more than {0} MB</source>
        <translation>同时运行的调用实例需要的内存超过 {0} MB</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of type {1}</source>
        <translation>“{0}”不是 {1} 类型的值</translation>
    </message>
    <message>
        <source>there are more numbers than the {0} that it holds</source>
        <translation>数值个数超过了它能容纳的 {0} 个</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少数值</translation>
    </message>
    <message>
        <source>the code in a log of Mesa&apos;s can be read, but not executed</source>
        <translation>Mesa 日志中的代码只能阅读，不能执行</translation>
    </message>
    <message>
        <source>nothing can run until every stage compiles as far as the IR</source>
        <translation>所有阶段都编译到 IR 之后才能运行</translation>
    </message>
    <message>
        <source>the {0} code cannot run: {1}</source>
        <translation>{0} 代码无法运行：{1}</translation>
    </message>
    <message>
        <source>line {0} of the {1} assembly cannot run: {2}</source>
        <translation>{1} 汇编的第 {0} 行无法运行：{2}</translation>
    </message>
    <message>
        <source>what Mesa&apos;s driver prints can be read, but not executed; choose a profile such as gen9 to run the shader</source>
        <translation>Mesa 驱动输出的内容只能阅读，不能执行；要运行着色器，请选择 gen9 之类的配置</translation>
    </message>
    <message>
        <source>a read is out of bounds, and gives zero</source>
        <translation>读取越界，结果为零</translation>
    </message>
    <message>
        <source>a write is out of bounds, and is dropped</source>
        <translation>写入越界，已被丢弃</translation>
    </message>
    <message>
        <source>a loop has not ended within the budget of iterations</source>
        <translation>循环未在迭代预算内结束</translation>
    </message>
    <message>
        <source>pixel ({0}, {1})</source>
        <translation>像素 ({0}, {1})</translation>
    </message>
    <message>
        <source>vertex {0}</source>
        <translation>顶点 {0}</translation>
    </message>
    <message>
        <source>{0} invocation {1}</source>
        <translation>{0} 调用实例 {1}</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>the shader has not compiled</source>
        <translation>着色器尚未编译成功</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>It is a folder, a pipe or a device.</source>
        <translation>它是文件夹、管道或设备。</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>该文件为只读。</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>a character that is not printable ASCII may stand only in a comment</source>
        <translation>可打印 ASCII 以外的字符只能出现在注释中</translation>
    </message>
    <message>
        <source>a value is missing after &apos;{0}&apos;</source>
        <translation>“{0}”之后缺少值</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number</source>
        <translation>“{0}”不是数字</translation>
    </message>
    <message>
        <source>{0} is outside the limits of {1} and {2}</source>
        <translation>{0} 超出了 {1} 至 {2} 的范围</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not supported</source>
        <translation>不支持“{0}”</translation>
    </message>
    <message>
        <source>the offset {0} is not a multiple of 4</source>
        <translation>偏移 {0} 不是 4 的倍数</translation>
    </message>
    <message>
        <source>the offset {0} is outside the buffer of {1} bytes</source>
        <translation>偏移 {0} 超出了 {1} 字节的缓冲区</translation>
    </message>
    <message>
        <source>no uniform block has the binding {0}</source>
        <translation>没有绑定为 {0} 的 uniform 块</translation>
    </message>
    <message>
        <source>the uniform &apos;{0}&apos; is not a {1}</source>
        <translation>uniform“{0}”不是 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a unit, an int from 0 to {1}</source>
        <translation>“{0}”需要一个单元编号，即 0 至 {1} 的 int</translation>
    </message>
    <message>
        <source>the shaders have no uniform &apos;{0}&apos;</source>
        <translation>着色器中没有 uniform“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a type that &apos;uniform&apos; takes</source>
        <translation>“{0}”不是“uniform”接受的类型</translation>
    </message>
    <message>
        <source>no command has made a buffer at the binding {0}</source>
        <translation>没有命令在绑定 {0} 处创建过缓冲区</translation>
    </message>
    <message>
        <source>a draw needs a vertex or a fragment shader</source>
        <translation>绘制需要顶点着色器或片元着色器</translation>
    </message>
    <message>
        <source>&apos;draw arrays&apos; without a vertex shader is not supported</source>
        <translation>不支持没有顶点着色器的“draw arrays”</translation>
    </message>
    <message>
        <source>the draw needs {0} rows of [vertex data], which has {1}</source>
        <translation>本次绘制需要 {0} 行 [vertex data]，而其中只有 {1} 行</translation>
    </message>
    <message>
        <source>the vertex shader has no attribute &apos;{0}&apos;</source>
        <translation>顶点着色器没有属性“{0}”</translation>
    </message>
    <message>
        <source>{0} workgroups are more than the limit of {1}</source>
        <translation>{0} 个工作组超过了 {1} 个的上限</translation>
    </message>
    <message>
        <source>the test has no compute shader</source>
        <translation>测试中没有计算着色器</translation>
    </message>
    <message>
        <source>colours without a fragment shader are not supported</source>
        <translation>不支持在没有片元着色器时使用颜色</translation>
    </message>
    <message>
        <source>the probe is empty, or reaches outside the target of {0} by {1} pixels</source>
        <translation>探针为空，或超出了 {0}×{1} 像素的渲染目标</translation>
    </message>
    <message>
        <source>the pixel ({0}, {1}) is {2}, but the probe expects {3}</source>
        <translation>像素 ({0}, {1}) 为 {2}，但探针期望 {3}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a comparison, such as == or &lt;</source>
        <translation>“{0}”不是比较运算符（如 == 或 &lt;）</translation>
    </message>
    <message>
        <source>the value is {0}, but the probe expects {1}</source>
        <translation>值为 {0}，但探针期望 {1}</translation>
    </message>
    <message>
        <source>after {0} ({1} step {2})</source>
        <translation>在 {0} 之后（{1} 步骤 {2}）</translation>
    </message>
    <message>
        <source>after spirv_to_ir (the first IR)</source>
        <translation>在 spirv_to_ir 之后（首个 IR）</translation>
    </message>
    <message>
        <source>in SIMD{0}</source>
        <translation>在 SIMD{0} 下</translation>
    </message>
    <message>
        <source>this is not a .shader_test</source>
        <translation>这不是 .shader_test</translation>
    </message>
    <message>
        <source>a test without shaders is not supported</source>
        <translation>不支持没有着色器的测试</translation>
    </message>
    <message>
        <source>unknown command &apos;{0}&apos;</source>
        <translation>未知的命令“{0}”</translation>
    </message>
    <message>
        <source>the textures and buffers take {0} bytes, more than the limit of {1}</source>
        <translation>纹理和缓冲区共占 {0} 字节，超过了 {1} 字节的上限</translation>
    </message>
    <message>
        <source>there are no commands in a [test] section</source>
        <translation>[test] 节中没有任何命令</translation>
    </message>
    <message>
        <source>{0} pixels are more than the limit of {1}</source>
        <translation>{0} 个像素超过了 {1} 个的上限</translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation>运行已取消</translation>
    </message>
    <message>
        <source>{0} (line {1} of the {2} assembly)</source>
        <translation>{0}（{2} 汇编的第 {1} 行）</translation>
    </message>
    <message>
        <source>the unit {0} has no texture</source>
        <translation>单元 {0} 没有纹理</translation>
    </message>
    <message>
        <source>the program links, but the test expects an error</source>
        <translation>程序链接成功，但测试期望出错</translation>
    </message>
    <message>
        <source>the texture of the unit {0} is not 2D</source>
        <translation>单元 {0} 的纹理不是 2D 纹理</translation>
    </message>
    <message>
        <source>targets of different sizes are not supported</source>
        <translation>不支持大小不一的渲染目标</translation>
    </message>
    <message>
        <source>probes need a texture as the first target</source>
        <translation>探针要求第一个渲染目标是纹理</translation>
    </message>
    <message>
        <source>{0} targets are more than the limit of {1}</source>
        <translation>{0} 个渲染目标超过了 {1} 个的上限</translation>
    </message>
    <message>
        <source>none of the targets is a texture</source>
        <translation>没有一个渲染目标是纹理</translation>
    </message>
    <message>
        <source>{0} texels are more than the limit of {1}</source>
        <translation>{0} 个纹素超过了 {1} 个的上限</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not NAME/TYPE/COUNT, such as position/float/2</source>
        <translation>“{0}”不符合 NAME/TYPE/COUNT 格式（如 position/float/2）</translation>
    </message>
</context>
<context>
    <name>Send</name>
    <message>
        <source>Message type</source>
        <translation>消息类型</translation>
    </message>
    <message>
        <source>SIMD mode</source>
        <translation>SIMD 模式</translation>
    </message>
    <message>
        <source>Slot group</source>
        <translation>槽组</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>channels 0 to 7</source>
        <translation>通道 0 至 7</translation>
    </message>
    <message>
        <source>channels 8 to 15</source>
        <translation>通道 8 至 15</translation>
    </message>
    <message>
        <source>sampler</source>
        <translation>采样器</translation>
    </message>
    <message>
        <source>message gateway</source>
        <translation>消息网关</translation>
    </message>
    <message>
        <source>render cache</source>
        <translation>渲染缓存</translation>
    </message>
    <message>
        <source>unified return buffer</source>
        <translation>统一返回缓冲区</translation>
    </message>
    <message>
        <source>thread spawner</source>
        <translation>线程生成器</translation>
    </message>
    <message>
        <source>constant cache</source>
        <translation>常量缓存</translation>
    </message>
    <message>
        <source>data cache 0</source>
        <translation>数据缓存 0</translation>
    </message>
    <message>
        <source>pixel interpolator</source>
        <translation>像素插值器</translation>
    </message>
    <message>
        <source>data cache 1</source>
        <translation>数据缓存 1</translation>
    </message>
    <message>
        <source>render target write</source>
        <translation>渲染目标写入</translation>
    </message>
    <message>
        <source>untyped surface read</source>
        <translation>无类型表面读取</translation>
    </message>
    <message>
        <source>untyped surface write</source>
        <translation>无类型表面写入</translation>
    </message>
    <message>
        <source>untyped atomic</source>
        <translation>无类型原子操作</translation>
    </message>
    <message>
        <source>typed surface read</source>
        <translation>有类型表面读取</translation>
    </message>
    <message>
        <source>typed surface write</source>
        <translation>有类型表面写入</translation>
    </message>
    <message>
        <source>typed atomic</source>
        <translation>有类型原子操作</translation>
    </message>
    <message>
        <source>untyped read at 64-bit addresses</source>
        <translation>64 位地址的无类型读取</translation>
    </message>
    <message>
        <source>untyped write at 64-bit addresses</source>
        <translation>64 位地址的无类型写入</translation>
    </message>
    <message>
        <source>untyped atomic at 64-bit addresses</source>
        <translation>64 位地址的无类型原子操作</translation>
    </message>
    <message>
        <source>dword scattered read</source>
        <translation>双字分散读取</translation>
    </message>
    <message>
        <source>dword scattered write</source>
        <translation>双字分散写入</translation>
    </message>
    <message>
        <source>oword block write</source>
        <translation>oword 块写入</translation>
    </message>
    <message>
        <source>memory fence</source>
        <translation>内存栅栏</translation>
    </message>
    <message>
        <source>oword block read</source>
        <translation>oword 块读取</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>1 register</source>
        <translation>1 个寄存器</translation>
    </message>
    <message>
        <source>{0} registers</source>
        <translation>{0} 个寄存器</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>An earlier instruction puts this constant into a0.0, ORed with the run-time index.</source>
        <translation>先前的一条指令把此常量与运行时索引按位或之后放入 a0.0。</translation>
    </message>
    <message>
        <source>The instruction itself names the unit: .{0} is number {1}.</source>
        <translation>指令本身指明了单元：.{0} 的编号为 {1}。</translation>
    </message>
    <message>
        <source>EOT: this message ends the thread.</source>
        <translation>EOT：此消息会结束线程。</translation>
    </message>
    <message>
        <source>chosen at run time</source>
        <translation>运行时决定</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>描述符</translation>
    </message>
    <message>
        <source>Message length</source>
        <translation>消息长度</translation>
    </message>
    <message>
        <source>Response length</source>
        <translation>响应长度</translation>
    </message>
    <message>
        <source>Header present</source>
        <translation>含消息头</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Keeps the URB handle</source>
        <translation>保留 URB 句柄</translation>
    </message>
    <message>
        <source>end of thread</source>
        <translation>线程结束</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>采样器</translation>
    </message>
    <message>
        <source>sampler {0} of the 16 that the header points at</source>
        <translation>消息头所指的 16 个采样器中的采样器 {0}</translation>
    </message>
    <message>
        <source>sampler {0}</source>
        <translation>采样器 {0}</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>stateless: the address is the whole address</source>
        <translation>无状态：地址即完整地址</translation>
    </message>
    <message>
        <source>stateless: the thread&apos;s scratch memory</source>
        <translation>无状态：线程的暂存内存</translation>
    </message>
    <message>
        <source>all that the cache holds</source>
        <translation>缓存中的全部内容</translation>
    </message>
    <message>
        <source>entry {0} of the binding table</source>
        <translation>绑定表的表项 {0}</translation>
    </message>
    <message>
        <source>Offset for each channel</source>
        <translation>逐通道偏移</translation>
    </message>
    <message>
        <source>Mask of dwords</source>
        <translation>双字掩码</translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation>全局偏移</translation>
    </message>
    <message>
        <source>slot {0}</source>
        <translation>槽 {0}</translation>
    </message>
    <message>
        <source>SIMD8 write</source>
        <translation>SIMD8 写入</translation>
    </message>
    <message>
        <source>SIMD8 read</source>
        <translation>SIMD8 读取</translation>
    </message>
    <message>
        <source>at one offset</source>
        <translation>在同一偏移处</translation>
    </message>
    <message>
        <source>at a sample</source>
        <translation>在某个样本处</translation>
    </message>
    <message>
        <source>at the centroid</source>
        <translation>在质心处</translation>
    </message>
    <message>
        <source>at each channel&apos;s offset</source>
        <translation>在各通道的偏移处</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>sample {0}</source>
        <translation>样本 {0}</translation>
    </message>
    <message>
        <source>scratch block read</source>
        <translation>暂存内存块读取</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>byte {0}</source>
        <translation>字节 {0}</translation>
    </message>
    <message>
        <source>Replies when done</source>
        <translation>完成时响应</translation>
    </message>
    <message>
        <source>Last render target</source>
        <translation>最后的渲染目标</translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 0 to 7</source>
        <translation>SIMD8，双颜色，通道 0 至 7</translation>
    </message>
    <message>
        <source>SIMD8, two colours, channels 8 to 15</source>
        <translation>SIMD8，双颜色，通道 8 至 15</translation>
    </message>
    <message>
        <source>SIMD16, one colour</source>
        <translation>SIMD16，单颜色</translation>
    </message>
    <message>
        <source>SIMD8, one colour</source>
        <translation>SIMD8，单颜色</translation>
    </message>
    <message>
        <source>Components left out</source>
        <translation>略去的分量</translation>
    </message>
    <message>
        <source>it moves {0}</source>
        <translation>传送 {0}</translation>
    </message>
    <message>
        <source>Returns the old value</source>
        <translation>返回旧值</translation>
    </message>
    <message>
        <source>Data size</source>
        <translation>数据大小</translation>
    </message>
    <message>
        <source>{0} bits</source>
        <translation>{0} 位</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Extended descriptor</source>
        <translation>扩展描述符</translation>
    </message>
    <message>
        <source>Null render target</source>
        <translation>空渲染目标</translation>
    </message>
    <message>
        <source>Render target</source>
        <translation>渲染目标</translation>
    </message>
    <message>
        <source>blend state {0}</source>
        <translation>混合状态 {0}</translation>
    </message>
    <message>
        <source>Second payload&apos;s length</source>
        <translation>第二载荷长度</translation>
    </message>
    <message>
        <source>End of thread</source>
        <translation>线程结束</translation>
    </message>
    <message>
        <source>Shared unit</source>
        <translation>共享单元</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>the name of a session ends in {0}</source>
        <translation>会话的文件名须以 {0} 结尾</translation>
    </message>
    <message>
        <source>a picture cannot be written as PNG: {0}</source>
        <translation>无法将图像写为 PNG：{0}</translation>
    </message>
    <message>
        <source>this is not a PNG picture: {0}</source>
        <translation>这不是 PNG 图像：{0}</translation>
    </message>
    <message>
        <source>a picture may have at most {0} pixels on a side</source>
        <translation>图像的边长不能超过 {0} 像素</translation>
    </message>
    <message>
        <source>a session cannot hold a log of Mesa&apos;s; share the log itself</source>
        <translation>会话无法保存 Mesa 日志；请直接分享日志本身</translation>
    </message>
    <message>
        <source>a session cannot hold a file that is included by its absolute path; use an include folder</source>
        <translation>会话无法保存通过绝对路径包含的文件；请使用包含文件夹</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not valid Base64</source>
        <translation>“{0}”不是有效的 Base64</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; cannot stand beside &apos;base64&apos;</source>
        <translation>“{0}”不能与“base64”同时出现</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is outside the session; a name is relative, and does not begin with &apos;..&apos;</source>
        <translation>“{0}”位于会话之外；名称须为相对路径，且不能以“..”开头</translation>
    </message>
    <message>
        <source>this is not the name of a file</source>
        <translation>这不是文件名</translation>
    </message>
    <message>
        <source>the session has two files called &apos;{0}&apos;</source>
        <translation>会话中有两个名为“{0}”的文件</translation>
    </message>
    <message>
        <source>this needs at least one shader, under &apos;files&apos;</source>
        <translation>此处的“files”中至少需要一个着色器</translation>
    </message>
    <message>
        <source>the name of a profile ends in .toml</source>
        <translation>配置的文件名须以 .toml 结尾</translation>
    </message>
    <message>
        <source>the profile &apos;{0}&apos; is neither built in nor in the session</source>
        <translation>配置“{0}”既不是内置配置，也不在会话中</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the id of a constant</source>
        <translation>“{0}”不是常量的 ID</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs with = &quot;{1}&quot;</source>
        <translation>“{0}”需要 with = &quot;{1}&quot;</translation>
    </message>
    <message>
        <source>the pictures have more than {0} million pixels in all</source>
        <translation>图像总计超过 {0} 百万像素</translation>
    </message>
    <message>
        <source>there may be at most {0} workgroups in all</source>
        <translation>工作组总数不能超过 {0} 个</translation>
    </message>
    <message>
        <source>a session needs &apos;format = {0}&apos; at its top</source>
        <translation>会话的顶部须有“format = {0}”</translation>
    </message>
    <message>
        <source>this session has format {0}, which needs a newer PassLens; this one reads format {1}</source>
        <translation>此会话的格式版本为 {0}，需要更新版本的 PassLens；当前程序读取的格式版本为 {1}</translation>
    </message>
    <message>
        <source>a session is opened by itself, without other files</source>
        <translation>会话只能单独打开，不能与其他文件一起打开</translation>
    </message>
    <message>
        <source>the selected &apos;{0}&apos; is not in the step {1}</source>
        <translation>所选的“{0}”不在步骤 {1} 中</translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; did you mean &apos;{1}&apos;?</source>
        <translation>此处没有键“{0}”；是否想用“{1}”？</translation>
    </message>
    <message>
        <source>there is no key &apos;{0}&apos; here; the keys are {1}</source>
        <translation>此处没有键“{0}”；可用的键有 {1}</translation>
    </message>
    <message>
        <source>the key &apos;{0}&apos; is missing</source>
        <translation>缺少键“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a string, in quotes</source>
        <translation>“{0}”须为字符串，并加半角引号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of strings, as in [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>“{0}”须为字符串列表，如 [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes true or false</source>
        <translation>“{0}”须为 true 或 false</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a whole number from {1} to {2}</source>
        <translation>“{0}”须为 {1} 至 {2} 之间的整数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; takes a list of {1} whole numbers from {2} to {3}</source>
        <translation>“{0}”须为含 {1} 个整数的列表，各整数在 {2} 至 {3} 之间</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a table, whose heading has single brackets</source>
        <translation>“{0}”是表，其表头使用单层方括号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a list of tables, whose headings have double brackets</source>
        <translation>“{0}”是表的列表，其表头使用双层方括号</translation>
    </message>
    <message>
        <source>the session would be larger than the limit of {0} MB</source>
        <translation>会话的大小将超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>the session would not open again: {0}</source>
        <translation>会话保存后将无法再打开：{0}</translation>
    </message>
    <message>
        <source>the selection is on a side that has no code</source>
        <translation>所选内容位于没有代码的一侧</translation>
    </message>
    <message>
        <source>the shader does not include the selected file</source>
        <translation>着色器未包含所选文件</translation>
    </message>
    <message>
        <source>there is no overlay &apos;{0}&apos;</source>
        <translation>没有名为 &apos;{0}&apos; 的叠加层</translation>
    </message>
</context>
<context>
    <name>SessionCommands</name>
    <message>
        <source>Save Sessio&amp;n…</source>
        <translation>保存会话(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+A</source>
        <translation>Ctrl+Alt+Shift+A</translation>
    </message>
    <message>
        <source>A session cannot hold a log of Mesa&apos;s. Share the log itself.</source>
        <translation>会话无法保存 Mesa 日志。请直接分享日志本身。</translation>
    </message>
    <message>
        <source>“%1” was not saved. The name of a session ends in .passlens.</source>
        <translation>“%1”未保存。会话的文件名须以 .passlens 结尾。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation>“%1”在磁盘上已被更改。是否覆盖？</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1”未保存。%2</translation>
    </message>
    <message>
        <source>Saved the session as “%1”.</source>
        <translation>已将会话保存为“%1”。</translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>Sessions (%1)</source>
        <translation>会话 (%1)</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>No temporary file could be written.</source>
        <translation>无法写入临时文件。</translation>
    </message>
    <message>
        <source>The settings were not saved to “%1”. %2</source>
        <translation>设置未能保存到“%1”。%2</translation>
    </message>
</context>
<context>
    <name>Spec</name>
    <message>
        <source>as many instructions</source>
        <translation>指令数不变</translation>
    </message>
    <message>
        <source>1 more instruction</source>
        <translation>指令多 1 条</translation>
    </message>
    <message>
        <source>1 instruction fewer</source>
        <translation>指令少 1 条</translation>
    </message>
    <message>
        <source>%L1 more instructions</source>
        <translation>指令多 %L1 条</translation>
    </message>
    <message>
        <source>%L1 fewer instructions</source>
        <translation>指令少 %L1 条</translation>
    </message>
</context>
<context>
    <name>SpirvToIr</name>
    <message>
        <source>a specialisation constant that uses {0} is not supported</source>
        <translation>不支持使用 {0} 的特化常量</translation>
    </message>
    <message>
        <source>an operand that must be a constant is not one</source>
        <translation>某个必须是常量的操作数不是常量</translation>
    </message>
    <message>
        <source>a branch leaves or enters a construct in a way that is not structured</source>
        <translation>某个分支以非结构化的方式离开或进入控制结构</translation>
    </message>
    <message>
        <source>the instruction {0} is not supported</source>
        <translation>不支持指令 {0}</translation>
    </message>
    <message>
        <source>a geometry shader emits {0} to {1} vertices, not {2}</source>
        <translation>几何着色器须发射 {0} 至 {1} 个顶点，而不是 {2} 个</translation>
    </message>
    <message>
        <source>a patch has {0} to {1} vertices, not {2}</source>
        <translation>面片须有 {0} 至 {1} 个顶点，而不是 {2} 个</translation>
    </message>
    <message>
        <source>a geometry shader has {0} to {1} invocations, not {2}</source>
        <translation>几何着色器须有 {0} 至 {1} 个调用实例，而不是 {2} 个</translation>
    </message>
    <message>
        <source>the execution mode {0} is not supported</source>
        <translation>不支持执行模式 {0}</translation>
    </message>
    <message>
        <source>a workgroup has 1 to {0} invocations, not {1} x {2} x {3}</source>
        <translation>工作组须有 1 至 {0} 个调用实例，而不是 {1} x {2} x {3} 个</translation>
    </message>
    <message>
        <source>a texture and a separate sampler cannot be passed as one argument</source>
        <translation>纹理和独立的采样器不能作为一个实参传递</translation>
    </message>
    <message>
        <source>a function that returns a texture, sampler or image is not supported</source>
        <translation>不支持返回纹理、采样器或图像的函数</translation>
    </message>
    <message>
        <source>interpolating a built-in value is not supported</source>
        <translation>不支持对内置值插值</translation>
    </message>
    <message>
        <source>the image operand {0} is not supported</source>
        <translation>不支持图像操作数 {0}</translation>
    </message>
    <message>
        <source>a 64-bit operand of an image instruction is not supported</source>
        <translation>不支持图像指令的 64 位操作数</translation>
    </message>
    <message>
        <source>a gather with a bias or a level (ImageGatherBiasLodAMD) is not supported</source>
        <translation>不支持带偏置或层级的 gather（ImageGatherBiasLodAMD）</translation>
    </message>
    <message>
        <source>a level or an offset in a storage image is not supported</source>
        <translation>不支持在存储图像中使用层级或偏移</translation>
    </message>
    <message>
        <source>subgroup operations ({0}) are not supported</source>
        <translation>不支持子组操作（{0}）</translation>
    </message>
    <message>
        <source>sparse residency ({0}) is not supported</source>
        <translation>不支持稀疏驻留（{0}）</translation>
    </message>
    <message>
        <source>atomic arithmetic on floats ({0}) is not supported</source>
        <translation>不支持浮点数的原子算术运算（{0}）</translation>
    </message>
    <message>
        <source>the extended instruction set {0} is not supported</source>
        <translation>不支持扩展指令集 {0}</translation>
    </message>
    <message>
        <source>the shader is past the limit of {0} instructions</source>
        <translation>着色器超过 {0} 条指令的上限</translation>
    </message>
    <message>
        <source>specialisation constant {0} has the type {1}, and so cannot be &apos;{2}&apos;</source>
        <translation>特化常量 {0} 的类型为 {1}，因此不能是“{2}”</translation>
    </message>
    <message>
        <source>only an array in a storage buffer has a length at run time</source>
        <translation>只有存储缓冲区中的数组才有运行时长度</translation>
    </message>
    <message>
        <source>an atomic operation needs a storage buffer, shared memory, a counter or an image</source>
        <translation>原子操作需要存储缓冲区、共享内存、计数器或图像</translation>
    </message>
    <message>
        <source>atomic operations on 64-bit numbers (Int64Atomics) are not supported</source>
        <translation>不支持 64 位数的原子操作（Int64Atomics）</translation>
    </message>
    <message>
        <source>the decoration {0} is not supported</source>
        <translation>不支持修饰 {0}</translation>
    </message>
    <message>
        <source>transform feedback ({0}) is not supported</source>
        <translation>不支持变换反馈（{0}）</translation>
    </message>
    <message>
        <source>vertex stream {0} is not supported, nor is any but stream 0 (GeometryStreams)</source>
        <translation>不支持顶点流 {0}，除流 0 以外均不支持（GeometryStreams）</translation>
    </message>
    <message>
        <source>the storage class {0} is not supported</source>
        <translation>不支持存储类 {0}</translation>
    </message>
    <message>
        <source>outside a buffer, an array or struct is limited to {0} scalars</source>
        <translation>在缓冲区之外，数组或结构体最多含 {0} 个标量</translation>
    </message>
    <message>
        <source>arrays and structs are nested deeper than the limit of {0}</source>
        <translation>数组和结构体的嵌套深度超过 {0} 层的上限</translation>
    </message>
    <message>
        <source>ray tracing ({0}) is not supported</source>
        <translation>不支持光线追踪（{0}）</translation>
    </message>
    <message>
        <source>the type {0} is not supported</source>
        <translation>不支持类型 {0}</translation>
    </message>
    <message>
        <source>{0}-bit floats (Float{0}) are not supported</source>
        <translation>不支持 {0} 位浮点数（Float{0}）</translation>
    </message>
    <message>
        <source>{0}-bit integers (Int{0}) are not supported</source>
        <translation>不支持 {0} 位整数（Int{0}）</translation>
    </message>
    <message>
        <source>a pointer to a whole array of buffers cannot be stored or chosen at run time</source>
        <translation>指向整个缓冲区数组的指针不能被存储或在运行时选择</translation>
    </message>
    <message>
        <source>a pointer into the storage class {0} cannot be stored or chosen at run time</source>
        <translation>指向存储类 {0} 的指针不能被存储或在运行时选择</translation>
    </message>
    <message>
        <source>an array cannot have {0} elements</source>
        <translation>数组不能有 {0} 个元素</translation>
    </message>
    <message>
        <source>images of 64-bit numbers (Int64ImageEXT) are not supported</source>
        <translation>不支持 64 位数的图像（Int64ImageEXT）</translation>
    </message>
    <message>
        <source>a storage image in a struct is not supported</source>
        <translation>不支持结构体中的存储图像</translation>
    </message>
    <message>
        <source>an operand that must be a scalar or a vector is not one</source>
        <translation>某个必须是标量或向量的操作数不是标量或向量</translation>
    </message>
    <message>
        <source>a pointer to a matrix or a column loses its layout when it is stored or chosen at run time, which is not supported</source>
        <translation>指向矩阵或列的指针在被存储或在运行时选择时会丢失布局，不支持这种用法</translation>
    </message>
    <message>
        <source>a texture, sampler or image that is chosen at run time is not supported</source>
        <translation>不支持在运行时选择的纹理、采样器或图像</translation>
    </message>
    <message>
        <source>an operand that must be a pointer is not one</source>
        <translation>某个必须是指针的操作数不是指针</translation>
    </message>
    <message>
        <source>the texture, sampler or image is undefined</source>
        <translation>纹理、采样器或图像未定义</translation>
    </message>
    <message>
        <source>the parts of a value do not fit the specialised length of its array</source>
        <translation>值的各组成部分与其数组特化后的长度不符</translation>
    </message>
    <message>
        <source>the shader&apos;s array and struct values hold more than the limit of {0} vectors</source>
        <translation>着色器的数组值和结构体值所含的向量超过 {0} 个的上限</translation>
    </message>
    <message>
        <source>a texture, sampler or image in a local variable is not supported; spirv-opt --legalize-hlsl removes them</source>
        <translation>不支持局部变量中的纹理、采样器或图像；可用 spirv-opt --legalize-hlsl 消除它们</translation>
    </message>
    <message>
        <source>shared memory with an initialiser or a block layout is not supported</source>
        <translation>不支持带初始化式或块布局的共享内存</translation>
    </message>
    <message>
        <source>an output of the control stage with an initialiser is not supported</source>
        <translation>不支持带初始化式的细分控制阶段输出</translation>
    </message>
    <message>
        <source>the built-in &apos;{0}&apos; does not have its proper type</source>
        <translation>内置变量“{0}”的类型不正确</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more descriptors than the limit of {1}</source>
        <translation>“{0}”的描述符数量超过 {1} 的上限</translation>
    </message>
    <message>
        <source>with &apos;{0}&apos;, the uniforms outside blocks are past the limit of {1} bytes</source>
        <translation>加上“{0}”后，块外 uniform 超过 {1} 字节的上限</translation>
    </message>
    <message>
        <source>the built-in {0} is not supported</source>
        <translation>不支持内置变量 {0}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be an array with an element for each vertex, or belong to the patch</source>
        <translation>“{0}”必须是每个顶点对应一个元素的数组，或者属于整个面片</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has more elements than the limit of {1}</source>
        <translation>“{0}”的元素数量超过 {1} 的上限</translation>
    </message>
    <message>
        <source>only location 0 can have a second colour (Index 1)</source>
        <translation>只有位置 0 才能有第二个颜色（Index 1）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not lie within locations 0 to {1}</source>
        <translation>“{0}”不在位置 0 至 {1} 的范围内</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Tessellation control</source>
        <translation>细分控制</translation>
    </message>
    <message>
        <source>Tessellation evaluation</source>
        <translation>细分求值</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>made</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>became</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>replaced by</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>无代码</translation>
    </message>
    <message>
        <source>went into</source>
        <translation>并入</translation>
    </message>
</context>
<context>
    <name>Tgsi</name>
    <message>
        <source>{0}[][{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, of which each vertex has its own.</source>
        <translation>{0}[][{1}..{2}] 是 ARRAY({3})：“{4}”，每个顶点各有一份。</translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;, which the whole patch shares.</source>
        <translation>{0}[{1}..{2}] 是 ARRAY({3})：“{4}”，由整个面片共用。</translation>
    </message>
    <message>
        <source>{0}[{1}..{2}] is ARRAY({3}): &apos;{4}&apos;.</source>
        <translation>{0}[{1}..{2}] 是 ARRAY({3})：“{4}”。</translation>
    </message>
    <message>
        <source>Declares each of the shader&apos;s registers and picks TGSI opcodes, with a temporary for each value. Inputs and constants are read in place.</source>
        <translation>声明着色器的各个寄存器并选择 TGSI 操作码，每个值使用一个临时寄存器。输入和常量就地读取。</translation>
    </message>
    <message>
        <source>Joins the registers of each input or output array into one ranged declaration with an array id, and makes each indirect access name that id. A driver then knows which registers an index can reach, and whether they belong to a vertex or to the patch.</source>
        <translation>把每个输入或输出数组的寄存器合并为一条带数组 ID 的范围声明，并让每次间接访问指明该 ID。这样驱动就知道一个索引能访问哪些寄存器，以及它们属于顶点还是面片。</translation>
    </message>
    <message>
        <source>Makes an instruction read the original instead of a copy, with a negation or an absolute value as a modifier on the source.</source>
        <translation>让指令读取原值而非副本，并把取负或取绝对值作为源操作数的修饰符。</translation>
    </message>
    <message>
        <source>Removes instructions, and channels of write masks, that nothing reads.</source>
        <translation>删除无人读取的指令以及写掩码中无人读取的通道。</translation>
    </message>
    <message>
        <source>Makes an instruction write straight to where a move would take its result, with a clamp to the range from 0 to 1 as _SAT.</source>
        <translation>让指令把结果直接写到移动指令本应送达之处，并把到 0 至 1 范围的钳制写成 _SAT。</translation>
    </message>
    <message>
        <source>Packs the constants in use four to an immediate, and picks them out again with swizzles.</source>
        <translation>把用到的常量每四个打包成一个立即数，再通过分量重排取出。</translation>
    </message>
    <message>
        <source>Lets values share a temporary when their lifetimes do not overlap. A value that a loop needs lives to the loop&apos;s end.</source>
        <translation>让生存期不重叠的值共用一个临时寄存器。循环需要的值会一直活跃到循环结束。</translation>
    </message>
    <message>
        <source>TGSI</source>
        <translation>TGSI</translation>
    </message>
    <message>
        <source>Temporaries</source>
        <translation>临时寄存器</translation>
    </message>
    <message>
        <source>Immediates</source>
        <translation>立即数</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动指令</translation>
    </message>
    <message>
        <source>Texture instructions</source>
        <translation>纹理指令</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Shared memory in bytes</source>
        <translation>共享内存字节数</translation>
    </message>
    <message>
        <source>the shader needs more than the {0} temporaries or immediates that TGSI can number</source>
        <translation>着色器需要的临时寄存器或立即数超过了 TGSI 能编号的 {0} 个</translation>
    </message>
    <message>
        <source>this TGSI consumer has no 64-bit integers (native_int64)</source>
        <translation>此 TGSI 使用方不支持 64 位整数（native_int64）</translation>
    </message>
    <message>
        <source>this TGSI consumer has no doubles (native_float64)</source>
        <translation>此 TGSI 使用方不支持双精度数（native_float64）</translation>
    </message>
    <message>
        <source>The driver must put the value of {0} in CONST[0][{1}].{2}.</source>
        <translation>驱动必须把 {0} 的值放入 CONST[0][{1}].{2}。</translation>
    </message>
    <message>
        <source>TGSI has room for {0} uniform buffers</source>
        <translation>TGSI 最多容纳 {0} 个 uniform 缓冲区</translation>
    </message>
    <message>
        <source>a TGSI constant buffer holds at most {0} bytes</source>
        <translation>一个 TGSI 常量缓冲区最多容纳 {0} 字节</translation>
    </message>
    <message>
        <source>TGSI has no buffer device addresses</source>
        <translation>TGSI 没有缓冲区设备地址</translation>
    </message>
    <message>
        <source>TGSI has room for {0} storage buffers</source>
        <translation>TGSI 最多容纳 {0} 个存储缓冲区</translation>
    </message>
    <message>
        <source>virglrenderer cannot take both signed and unsigned atomic minima or maxima in one buffer, or in shared memory (typed_registers)</source>
        <translation>virglrenderer 不接受在同一缓冲区或共享内存中同时使用有符号和无符号的原子最小值或最大值操作（typed_registers）</translation>
    </message>
    <message>
        <source>virglrenderer cannot take a signed atomic minimum or maximum in a shader that chooses a storage buffer at run time (typed_registers)</source>
        <translation>在运行时选择存储缓冲区的着色器中，virglrenderer 不接受有符号的原子最小值或最大值操作（typed_registers）</translation>
    </message>
    <message>
        <source>TGSI has room for {0} images</source>
        <translation>TGSI 最多容纳 {0} 个图像</translation>
    </message>
    <message>
        <source>virglrenderer has no multisampled storage images (typed_registers)</source>
        <translation>virglrenderer 没有多重采样的存储图像（typed_registers）</translation>
    </message>
    <message>
        <source>TGSI has room for {0} pairs of a texture and a sampler</source>
        <translation>TGSI 最多容纳 {0} 对纹理与采样器</translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1} with sampler {2}.</source>
        <translation>SAMP[{0}] 是纹理 {1} 与采样器 {2} 的组合。</translation>
    </message>
    <message>
        <source>SAMP[{0}] is texture {1}.</source>
        <translation>SAMP[{0}] 是纹理 {1}。</translation>
    </message>
    <message>
        <source>virglrenderer cannot interpolate a clip or cull distance at a chosen place (typed_registers)</source>
        <translation>virglrenderer 无法在指定位置对裁剪距离或剔除距离插值（typed_registers）</translation>
    </message>
    <message>
        <source>TGSI cannot interpolate with barycentric weights that are computed</source>
        <translation>TGSI 无法用计算得到的重心权重插值</translation>
    </message>
    <message>
        <source>virglrenderer takes the layer and the viewport index only from a geometry shader (typed_registers)</source>
        <translation>virglrenderer 只接受来自几何着色器的层和视口索引（typed_registers）</translation>
    </message>
    <message>
        <source>TGSI cannot clamp a texture&apos;s level of detail to a minimum (MinLod)</source>
        <translation>TGSI 无法为纹理的细节层级设置下限（MinLod）</translation>
    </message>
    <message>
        <source>TGSI cannot sample a shadow cube array with gradients</source>
        <translation>TGSI 无法按梯度对阴影立方体贴图数组采样</translation>
    </message>
    <message>
        <source>the arrays need more than the {0} temporaries that TGSI can number</source>
        <translation>数组需要的临时寄存器超过了 TGSI 能编号的 {0} 个</translation>
    </message>
    <message>
        <source>TGSI has no instruction for &apos;{0}&apos;</source>
        <translation>TGSI 没有对应“{0}”的指令</translation>
    </message>
    <message>
        <source>TGSI has no 1-bit values</source>
        <translation>TGSI 没有 1 位的值</translation>
    </message>
    <message>
        <source>TGSI needs the 64-bit result of &apos;{0}&apos; to be split</source>
        <translation>TGSI 要求拆分“{0}”的 64 位结果</translation>
    </message>
    <message>
        <source>TGSI has room for {0} colour outputs</source>
        <translation>TGSI 最多容纳 {0} 个颜色输出</translation>
    </message>
    <message>
        <source>TGSI cannot index a built-in input or output with a variable</source>
        <translation>TGSI 无法用变量索引内置的输入或输出</translation>
    </message>
    <message>
        <source>an input or output lies beyond the last location</source>
        <translation>某个输入或输出超出了最后一个位置</translation>
    </message>
    <message>
        <source>TGSI cannot interpolate the components of location {0} in different ways</source>
        <translation>TGSI 无法以不同方式对位置 {0} 的各分量插值</translation>
    </message>
    <message>
        <source>TGSI has room for {0} clip and cull distances together</source>
        <translation>TGSI 合计最多容纳 {0} 个裁剪距离和剔除距离</translation>
    </message>
    <message>
        <source>locations {0} to {1} are one array, which typed_registers=on cannot interpolate in different ways</source>
        <translation>位置 {0} 至 {1} 是同一个数组，typed_registers=on 时无法以不同方式对其插值</translation>
    </message>
    <message>
        <source>KILL need not end the invocation, so each loop that can follow one first tests whether the fragment was discarded.</source>
        <translation>KILL 不一定会结束调用实例，因此可能跟在其后的每个循环都会先检查片元是否已被丢弃。</translation>
    </message>
    <message>
        <source>virglrenderer would mistake the level or bias of a shadow cube array for the reference (typed_registers)</source>
        <translation>virglrenderer 会把阴影立方体数组的级别或偏置误当作参考值 (typed_registers)</translation>
    </message>
</context>
<context>
    <name>TgsiText</name>
    <message>
        <source>expected a stage, and not &apos;{0}&apos;</source>
        <translation>应为阶段，而不是“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a value of this property</source>
        <translation>“{0}”不是此属性的有效值</translation>
    </message>
    <message>
        <source>unknown property &apos;{0}&apos;</source>
        <translation>未知的属性“{0}”</translation>
    </message>
    <message>
        <source>a workgroup may have at most {0} invocations</source>
        <translation>一个工作组最多可有 {0} 个调用实例</translation>
    </message>
    <message>
        <source>the next immediate is IMM[{0}]</source>
        <translation>下一个立即数应为 IMM[{0}]</translation>
    </message>
    <message>
        <source>unknown type &apos;{0}&apos;</source>
        <translation>未知的类型“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a number of the type {1}</source>
        <translation>“{0}”不是 {1} 类型的数</translation>
    </message>
    <message>
        <source>an immediate is not declared with DCL</source>
        <translation>立即数不用 DCL 声明</translation>
    </message>
    <message>
        <source>expected a number from {0} to {1}</source>
        <translation>应为 {0} 至 {1} 的数</translation>
    </message>
    <message>
        <source>the declaration lacks a semantic</source>
        <translation>声明缺少语义</translation>
    </message>
    <message>
        <source>this stage has no {0} with the semantic {1}</source>
        <translation>此阶段没有语义为 {1} 的 {0}</translation>
    </message>
    <message>
        <source>this register is not one of each vertex</source>
        <translation>此寄存器不是逐顶点的</translation>
    </message>
    <message>
        <source>a register of each vertex is declared with []</source>
        <translation>逐顶点的寄存器须用 [] 声明</translation>
    </message>
    <message>
        <source>the declaration lacks a texture target</source>
        <translation>声明缺少纹理目标</translation>
    </message>
    <message>
        <source>{0} has an array {1} already</source>
        <translation>{0} 已有数组 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here</source>
        <translation>“{0}”在此处没有意义</translation>
    </message>
    <message>
        <source>unknown semantic &apos;{0}&apos;</source>
        <translation>未知的语义“{0}”</translation>
    </message>
    <message>
        <source>the range goes past the last index of {0}</source>
        <translation>范围超出了 {0} 的最后一个索引</translation>
    </message>
    <message>
        <source>{0}[{1}] is declared twice</source>
        <translation>{0}[{1}] 重复声明</translation>
    </message>
    <message>
        <source>there are only {0} vertex attributes</source>
        <translation>顶点属性只有 {0} 个</translation>
    </message>
    <message>
        <source>unknown opcode &apos;{0}&apos;</source>
        <translation>未知的操作码“{0}”</translation>
    </message>
    <message>
        <source>this stage cannot use {0}</source>
        <translation>此阶段不能使用 {0}</translation>
    </message>
    <message>
        <source>only a 32-bit float can be saturated</source>
        <translation>只有 32 位浮点数才能做饱和处理</translation>
    </message>
    <message>
        <source>this does not close the innermost UIF or BGNLOOP</source>
        <translation>此处未能闭合最内层的 UIF 或 BGNLOOP</translation>
    </message>
    <message>
        <source>this is not inside a loop</source>
        <translation>此处不在循环内</translation>
    </message>
    <message>
        <source>a UIF or BGNLOOP is still open at END</source>
        <translation>到 END 时仍有 UIF 或 BGNLOOP 未闭合</translation>
    </message>
    <message>
        <source>only an input without modifiers can be interpolated</source>
        <translation>只有不带修饰符的输入才能插值</translation>
    </message>
    <message>
        <source>{0} cannot read the target {1}</source>
        <translation>{0} 不能读取目标 {1}</translation>
    </message>
    <message>
        <source>an access to an image must name its target</source>
        <translation>对图像的访问必须指明其目标</translation>
    </message>
    <message>
        <source>{0}[{1}] is declared with the target {2}</source>
        <translation>{0}[{1}] 声明的目标是 {2}</translation>
    </message>
    <message>
        <source>{0} has no array {1}</source>
        <translation>{0} 没有数组 {1}</translation>
    </message>
    <message>
        <source>{0}[{1}] is not declared</source>
        <translation>{0}[{1}] 未声明</translation>
    </message>
    <message>
        <source>expected a channel, and not &apos;{0}&apos;</source>
        <translation>应为通道，而不是“{0}”</translation>
    </message>
    <message>
        <source>CONST[{0}][{1}] is not declared</source>
        <translation>CONST[{0}][{1}] 未声明</translation>
    </message>
    <message>
        <source>{0}[{1}] is not in the array that it names</source>
        <translation>{0}[{1}] 不在它所指明的数组中</translation>
    </message>
    <message>
        <source>{0}[{1}] needs the index of a vertex</source>
        <translation>{0}[{1}] 需要顶点索引</translation>
    </message>
    <message>
        <source>{0}[{1}] takes only one index</source>
        <translation>{0}[{1}] 只接受一个索引</translation>
    </message>
    <message>
        <source>{0} cannot be written</source>
        <translation>{0} 不可写入</translation>
    </message>
    <message>
        <source>{0} cannot write these channels</source>
        <translation>{0} 不能写入这些通道</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a write mask</source>
        <translation>“{0}”不是写掩码</translation>
    </message>
    <message>
        <source>expected a value, and not {0}</source>
        <translation>应为值，而不是 {0}</translation>
    </message>
    <message>
        <source>a modifier on a 64-bit source is not supported</source>
        <translation>不支持对 64 位源操作数使用修饰符</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a swizzle of {1} channels</source>
        <translation>“{0}”不是 {1} 个通道的分量重排</translation>
    </message>
    <message>
        <source>this opcode cannot use {0} here</source>
        <translation>此操作码不能在此处使用 {0}</translation>
    </message>
    <message>
        <source>the code has no END</source>
        <translation>代码中没有 END</translation>
    </message>
    <message>
        <source>nothing may follow END</source>
        <translation>END 之后不能有任何内容</translation>
    </message>
    <message>
        <source>declarations must come before the instructions</source>
        <translation>声明必须位于指令之前</translation>
    </message>
    <message>
        <source>expected the end of the line</source>
        <translation>应为行尾</translation>
    </message>
    <message>
        <source>expected a register, and not &apos;{0}&apos;</source>
        <translation>应为寄存器，而不是“{0}”</translation>
    </message>
    <message>
        <source>unknown texture target &apos;{0}&apos;</source>
        <translation>未知的纹理目标“{0}”</translation>
    </message>
</context>
<context>
    <name>Validator</name>
    <message>
        <source>source {0} has the wrong bit size</source>
        <translation>源操作数 {0} 的位宽不正确</translation>
    </message>
    <message>
        <source>source {0} reads a component that its value lacks</source>
        <translation>源操作数 {0} 读取了其值所没有的分量</translation>
    </message>
    <message>
        <source>the result has the wrong shape</source>
        <translation>结果的形状不正确</translation>
    </message>
    <message>
        <source>the address does not have the shape that the pointer&apos;s mode needs</source>
        <translation>地址的形状不符合指针模式的要求</translation>
    </message>
    <message>
        <source>the address is neither one 64-bit value nor two 32-bit halves</source>
        <translation>地址既不是一个 64 位值，也不是两个 32 位的半部分</translation>
    </message>
    <message>
        <source>the variable is not declared in this function or the shader</source>
        <translation>该变量未在此函数或着色器中声明</translation>
    </message>
    <message>
        <source>the pointer&apos;s type or mode is not that of what it points at</source>
        <translation>指针的类型或模式与其所指对象不一致</translation>
    </message>
    <message>
        <source>the callee is gone, or has another number of parameters</source>
        <translation>被调函数已不存在，或参数个数不同</translation>
    </message>
    <message>
        <source>argument {0} does not fit the parameter &apos;{1}&apos;</source>
        <translation>实参 {0} 与形参“{1}”不符</translation>
    </message>
    <message>
        <source>source {0} has no role of its own</source>
        <translation>源操作数 {0} 没有独立的用途</translation>
    </message>
    <message>
        <source>the coordinate has the wrong number of components</source>
        <translation>坐标的分量个数不正确</translation>
    </message>
    <message>
        <source>the value does not have the type that the pointer points at</source>
        <translation>值的类型不是指针所指的类型</translation>
    </message>
    <message>
        <source>the value does not have the shape of a declared register</source>
        <translation>值的形状与已声明的寄存器不符</translation>
    </message>
    <message>
        <source>the write mask is wider than the value</source>
        <translation>写掩码比值更宽</translation>
    </message>
    <message>
        <source>the two pointers point at different types</source>
        <translation>两个指针指向不同的类型</translation>
    </message>
    <message>
        <source>the function has no such value parameter</source>
        <translation>函数没有这个值参数</translation>
    </message>
    <message>
        <source>it needs {0} sources</source>
        <translation>它需要 {0} 个源操作数</translation>
    </message>
    <message>
        <source>source {0} must be a pointer</source>
        <translation>源操作数 {0} 必须是指针</translation>
    </message>
    <message>
        <source>source {0} must not be a pointer</source>
        <translation>源操作数 {0} 不能是指针</translation>
    </message>
    <message>
        <source>source {0} has the wrong shape</source>
        <translation>源操作数 {0} 的形状不正确</translation>
    </message>
    <message>
        <source>a shader needs exactly one entry point</source>
        <translation>着色器必须恰有一个入口点</translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, blocks do not alternate with ifs and loops</source>
        <translation>在“{0}”中，基本块没有与 if 和循环交替出现</translation>
    </message>
    <message>
        <source>in &apos;{0}&apos;, a list does not end with a block</source>
        <translation>在“{0}”中，某个列表没有以基本块结尾</translation>
    </message>
    <message>
        <source>it is not properly linked into its block</source>
        <translation>它没有正确链入所属的基本块</translation>
    </message>
    <message>
        <source>a phi must come before the other instructions of its block</source>
        <translation>phi 必须位于所属基本块的其他指令之前</translation>
    </message>
    <message>
        <source>nothing may follow a jump in its list</source>
        <translation>在同一列表中，跳转之后不能有任何内容</translation>
    </message>
    <message>
        <source>this jump is outside any loop</source>
        <translation>此跳转不在任何循环内</translation>
    </message>
    <message>
        <source>source {0} is not a live value of this function</source>
        <translation>源操作数 {0} 不是此函数中现存的值</translation>
    </message>
    <message>
        <source>its use list holds a source of %{0} that does not read it</source>
        <translation>其使用列表中含有 %{0} 的一个源操作数，但该操作数并不读取它</translation>
    </message>
    <message>
        <source>its use list holds {1} of the {0} sources that read it</source>
        <translation>有 {0} 个源操作数读取它，而其使用列表中含有 {1} 个</translation>
    </message>
    <message>
        <source>the cached block indices of &apos;{0}&apos; are stale</source>
        <translation>“{0}”缓存的基本块编号已过时</translation>
    </message>
    <message>
        <source>the cached dominance of &apos;{0}&apos; is stale</source>
        <translation>“{0}”缓存的支配关系已过时</translation>
    </message>
    <message>
        <source>the phi has no source for its predecessor b{0}</source>
        <translation>phi 没有对应前驱 b{0} 的源操作数</translation>
    </message>
    <message>
        <source>the phi has {0} sources for {1} predecessors</source>
        <translation>phi 有 {0} 个源操作数，而前驱有 {1} 个</translation>
    </message>
    <message>
        <source>the definition of %{0} does not dominate this use</source>
        <translation>%{0} 的定义不支配此使用</translation>
    </message>
    <message>
        <source>%{0}: {1}</source>
        <translation>%{0}：{1}</translation>
    </message>
</context>
<context>
    <name>Violations</name>
    <message>
        <source>the use list of %1 is wrong about this</source>
        <translation>%1 的使用列表对此处的记录有误</translation>
    </message>
</context>
<context>
    <name>WidgetNamer</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Clear the text</source>
        <translation>清除文本</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多命令</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 以及 %2</translation>
    </message>
    <message>
        <source>source as it is now</source>
        <translation>当前源代码</translation>
    </message>
    <message>
        <source>pinned source</source>
        <translation>固定的源代码</translation>
    </message>
    <message>
        <source>with your edits</source>
        <translation>含你的编辑</translation>
    </message>
    <message>
        <source>original pipeline</source>
        <translation>原始流水线</translation>
    </message>
    <message>
        <source>the source as it is now</source>
        <translation>当前源代码</translation>
    </message>
    <message>
        <source>the pinned source</source>
        <translation>固定的源代码</translation>
    </message>
    <message>
        <source>the edited pipeline</source>
        <translation>编辑后的流水线</translation>
    </message>
    <message>
        <source>the original pipeline</source>
        <translation>原始流水线</translation>
    </message>
    <message>
        <source>the left side</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>the right side</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>编辑后</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>your edits act together</source>
        <translation>你的多项编辑共同作用</translation>
    </message>
    <message>
        <source>you added %1</source>
        <translation>你添加了 %1</translation>
    </message>
    <message>
        <source>the source was edited</source>
        <translation>源代码经过编辑</translation>
    </message>
    <message>
        <source>the options differ</source>
        <translation>选项不同</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 为 %2 而非 %3</translation>
    </message>
    <message>
        <source>the %1 is %2 instead of %3</source>
        <translation>%1 为 %2 而非 %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Only %1 compiles.</source>
        <translation>只有%1能通过编译。</translation>
    </message>
    <message>
        <source>The shader compiles for %1, but not for %2.</source>
        <translation>着色器在 %1 下能通过编译，在 %2 下则不能。</translation>
    </message>
    <message>
        <source>The shader compiles for %1, but %2 refuses it because %3.</source>
        <translation>着色器在 %1 下能通过编译，但被 %2 拒绝，因为 %3。</translation>
    </message>
    <message>
        <source>both sides still end in the same assembly</source>
        <translation>两侧最终的汇编仍然相同</translation>
    </message>
    <message>
        <source>the two end in different languages</source>
        <translation>两侧最终的语言不同</translation>
    </message>
    <message>
        <source>only %1 has SIMD%2 code</source>
        <translation>只有 %1 有 SIMD%2 代码</translation>
    </message>
    <message>
        <source>%1 ends with %2</source>
        <translation>%1 最终%2</translation>
    </message>
    <message>
        <source>%1 ends with %2 at SIMD%3</source>
        <translation>%1 在 SIMD%3 下最终%2</translation>
    </message>
    <message>
        <source>%1 ends in other code of the same length</source>
        <translation>%1 最终的代码不同，但长度相同</translation>
    </message>
    <message>
        <source>Neither side compiles the shader.</source>
        <translation>两侧都无法编译此着色器。</translation>
    </message>
    <message>
        <source>The code is that of the pinned source at every step; edit the source to see what changes.</source>
        <translation>每个步骤的代码都与固定的源代码相同；编辑源代码即可查看变化。</translation>
    </message>
    <message>
        <source>The code is the same for %1 and %2 at every step.</source>
        <translation>%1 和 %2 在每个步骤的代码都相同。</translation>
    </message>
    <message>
        <source>The %1 stage is the same at every step; the sides differ in %2.</source>
        <translation>%1 阶段在每个步骤都相同；两侧的差异在 %2。</translation>
    </message>
    <message>
        <source>Only %1 has a %2 stage.</source>
        <translation>只有 %1 有 %2 阶段。</translation>
    </message>
    <message>
        <source>The code first differs at %1; %2.</source>
        <translation>代码的首个差异出现在 %1；%2。</translation>
    </message>
    <message>
        <source>The code first differs at %1. It agrees again until %2; %3.</source>
        <translation>代码的首个差异出现在 %1。之后恢复一致，直到 %2；%3。</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1（因为 %2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>%1 ✗ refused</source>
        <translation>%1 ✗ 已拒绝</translation>
    </message>
    <message>
        <source>%1 ≠ one side only</source>
        <translation>%1 ≠ 仅一侧有</translation>
    </message>
    <message>
        <source>%1 (not linked)</source>
        <translation>%1（未链接）</translation>
    </message>
    <message>
        <source>%1 = same</source>
        <translation>%1 = 相同</translation>
    </message>
    <message>
        <source>%1 ≈ same end</source>
        <translation>%1 ≈ 最终相同</translation>
    </message>
    <message>
        <source>%1 ≠ %2 → %3</source>
        <translation>%1 ≠ %2 → %3</translation>
    </message>
    <message>
        <source>Cannot be changed alone: neither profile can have the other&apos;s value.</source>
        <translation>无法单独更改：两个配置都不能取对方的值。</translation>
    </message>
    <message>
        <source>No effect on this shader.</source>
        <translation>对此着色器没有影响。</translation>
    </message>
    <message>
        <source>%1 with %2=%3</source>
        <translation>%1 设为 %2=%3 时</translation>
    </message>
    <message>
        <source>%1 refuses it: %2</source>
        <translation>%1，拒绝编译：%2</translation>
    </message>
    <message>
        <source>%1 refuses it for another reason: %2</source>
        <translation>%1，因其他原因拒绝编译：%2</translation>
    </message>
    <message>
        <source>%1 lifts the refusal: %2</source>
        <translation>%1，不再因此拒绝：%2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1 differs from %2 on.</source>
        <translation>%1，从 %2 起出现差异。</translation>
    </message>
    <message>
        <source>%1 has %2 over all stages, and differs from %3 on.</source>
        <translation>%1，所有阶段合计%2，从 %3 起出现差异。</translation>
    </message>
    <message>
        <source>%1 has %2, and differs from %3 on.</source>
        <translation>%1，%2，从 %3 起出现差异。</translation>
    </message>
</context>
<context>
    <name>passlens::AboutBox</name>
    <message>
        <source>About PassLens</source>
        <translation>关于 PassLens</translation>
    </message>
    <message>
        <source>Copy &amp;Versions</source>
        <translation>复制版本信息(&amp;V)</translation>
    </message>
    <message>
        <source>Copies the versions, for a bug report.</source>
        <translation>复制版本信息，以便报告缺陷。</translation>
    </message>
    <message>
        <source>PassLens compiles a shader with its own NIR-like compiler, and shows every pass on the way from the source to Intel or TGSI assembly.</source>
        <translation>PassLens 用自带的类 NIR 编译器编译着色器，并展示从源代码到 Intel 或 TGSI 汇编所经过的每个 Pass。</translation>
    </message>
    <message>
        <source>The sources are under the MIT licence. This program links QScintilla, so as a whole it falls under the GNU General Public License, version 3. It comes without any warranty.</source>
        <translation>源代码采用 MIT 许可证。本程序链接了 QScintilla，因此整体上受 GNU 通用公共许可证第 3 版约束。本程序不提供任何担保。</translation>
    </message>
    <message>
        <source>The German and Chinese translations are model-translated, and have not been reviewed by native speakers.</source>
        <translation>德文和中文译文由模型翻译，未经母语人士审校。</translation>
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
        <translation>首个差异</translation>
    </message>
    <message>
        <source>One log is cut off here</source>
        <translation>一份日志在此处被截断</translation>
    </message>
    <message>
        <source>Differs from here to the end</source>
        <translation>从此处到结尾都有差异</translation>
    </message>
    <message>
        <source>First IR</source>
        <translation>首个 IR</translation>
    </message>
    <message>
        <source>Last IR</source>
        <translation>最终 IR</translation>
    </message>
    <message>
        <source>Finished code</source>
        <translation>最终代码</translation>
    </message>
    <message>
        <source>%1: did not get this far.</source>
        <translation>%1：未进行到这一步。</translation>
    </message>
    <message>
        <source>%1: does not run it.</source>
        <translation>%1：不运行此步骤。</translation>
    </message>
    <message>
        <source>%1: %2 instructions after it.</source>
        <translation>%1：此后有 %2 条指令。</translation>
    </message>
    <message>
        <source>%1: it changed nothing; %2 instructions.</source>
        <translation>%1：未做任何更改；%2 条指令。</translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation>配置项“%1”要求运行此步骤。</translation>
    </message>
</context>
<context>
    <name>passlens::AlignedStepsPanel</name>
    <message>
        <source>Both Steps</source>
        <translation>两侧步骤</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>尚无步骤。</translation>
    </message>
</context>
<context>
    <name>passlens::AssemblyMenu</name>
    <message>
        <source>&amp;Next Peak of Register Pressure</source>
        <translation>下一个寄存器压力峰值(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>&amp;Previous Peak</source>
        <translation>上一个峰值(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F6</source>
        <translation>Ctrl+Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Decode This or the Next Send</source>
        <translation>解码当前或下一条 send(&amp;D)</translation>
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
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>(how?)</source>
        <translation>(方法)</translation>
    </message>
    <message>
        <source>Most live: %1 of %2</source>
        <translation>活跃峰值：%1 / %2</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Next SIMD &amp;Width</source>
        <translation>下一个 SIMD 宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+W</source>
        <translation>Alt+W</translation>
    </message>
    <message>
        <source>&amp;How the Estimates Are Made</source>
        <translation>估算方法(&amp;H)</translation>
    </message>
    <message>
        <source>No assembly yet.</source>
        <translation>尚无汇编代码。</translation>
    </message>
    <message>
        <source>The log has no assembly for this shader. Mesa prints it with INTEL_DEBUG.</source>
        <translation>日志中没有此着色器的汇编代码。Mesa 需设置 INTEL_DEBUG 才会输出。</translation>
    </message>
    <message>
        <source>The compilation stopped before it reached assembly. Problems says why.</source>
        <translation>编译在生成汇编代码之前已停止。原因见“问题”。</translation>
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
        <translation>种类</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基址</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>描述符集</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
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
        <translation>%1 的类型为 %2，是 %4 表的表项 %3。</translation>
    </message>
    <message>
        <source>One run-time index can reach entries %1 to %2.</source>
        <translation>一个运行时索引可访问表项 %1 至 %2。</translation>
    </message>
</context>
<context>
    <name>passlens::BindingsPanel</name>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选中 %1 / %2</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 个表项</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个表项</translation>
    </message>
    <message>
        <source>as %1 will number them</source>
        <translation>按 %1 将给出的编号</translation>
    </message>
    <message>
        <source>Mesa does not print its binding table.</source>
        <translation>Mesa 不输出其绑定表。</translation>
    </message>
    <message>
        <source>This stage uses no buffer, texture, sampler or image.</source>
        <translation>此阶段未使用缓冲区、纹理、采样器或图像。</translation>
    </message>
    <message>
        <source>The compilation stopped before it gave out bindings.</source>
        <translation>编译在分配绑定之前已停止。</translation>
    </message>
    <message>
        <source>No bindings yet.</source>
        <translation>尚无绑定。</translation>
    </message>
</context>
<context>
    <name>passlens::BlameGutter</name>
    <message>
        <source>Blame</source>
        <translation>追溯</translation>
    </message>
    <message>
        <source>Changed by %1, step %2</source>
        <translation>由 %1 更改，步骤 %2</translation>
    </message>
    <message>
        <source>Moved by %1, step %2</source>
        <translation>由 %1 移动，步骤 %2</translation>
    </message>
    <message>
        <source>Made by %1, step %2</source>
        <translation>由 %1 生成，步骤 %2</translation>
    </message>
</context>
<context>
    <name>passlens::ChangePlot</name>
    <message>
        <source>Plot of each shader&apos;s change against its size</source>
        <translation>各着色器的变化与其规模的关系图</translation>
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
        <translation>表中两个配置都接受的每个着色器在此对应一个点。</translation>
    </message>
    <message>
        <source>Change under %1</source>
        <translation>%1 下的变化</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%2 下的%1</translation>
    </message>
    <message>
        <source>A dot for each shader of the table, which has the same figures.</source>
        <translation>每个点对应表格中的一个着色器，表格中有相同的数据。</translation>
    </message>
</context>
<context>
    <name>passlens::CheckBar</name>
    <message>
        <source>First Wrong Step</source>
        <translation>首个出错步骤</translation>
    </message>
    <message>
        <source>&amp;Find First Wrong Step</source>
        <translation>查找首个出错步骤(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Go to Wrong Step</source>
        <translation>转到出错步骤(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Looking for a wrong step…</source>
        <translation>正在查找出错步骤…</translation>
    </message>
    <message>
        <source>Every step runs on your inputs, and then on seeded ones.</source>
        <translation>每个步骤先用你的输入运行，再用随机种子生成的输入运行。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The search for a wrong step did not finish.</source>
        <translation>出错步骤的查找未完成。</translation>
    </message>
    <message>
        <source>Nothing was compared:</source>
        <translation>未进行任何比较：</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>With the inputs of seed %1, %2.</source>
        <translation>使用种子 %1 的输入时，%2。</translation>
    </message>
    <message>
        <source>After it, %1.</source>
        <translation>在此步骤之后，%1。</translation>
    </message>
    <message>
        <source>The first value that differs is “%1”, at %2: expected %3, observed %4.</source>
        <translation>首个不一致的值是“%1”，位于 %2：期望 %3，实际 %4。</translation>
    </message>
    <message>
        <source>✗ %1 is the first wrong step (%2, step %3).</source>
        <translation>✗ %1 是首个出错步骤（%2，步骤 %3）。</translation>
    </message>
    <message>
        <source>The shader wrote no value that could be compared.</source>
        <translation>着色器没有写出可供比较的值。</translation>
    </message>
    <message>
        <source>%L1 values agree across %2 versions of the code.</source>
        <translation>%L1 个值在代码的 %2 个版本中均一致。</translation>
    </message>
    <message>
        <source>Left out as undefined, ill-conditioned or out of budget: %L1.</source>
        <translation>因未定义、病态或超出预算而略去：%L1 个。</translation>
    </message>
    <message>
        <source>Invocations that ran out of budget: %L1.</source>
        <translation>耗尽预算的调用实例：%L1 个。</translation>
    </message>
    <message>
        <source>The compilation stopped early, and Problems says why.</source>
        <translation>编译提前停止，原因见“问题”。</translation>
    </message>
    <message>
        <source>After %1 (%2, step %3), a loop no longer ends.</source>
        <translation>在 %1（%2，步骤 %3）之后，有循环不再结束。</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>未进行任何比较。</translation>
    </message>
    <message>
        <source>✓ No wrong step was found.</source>
        <translation>✓ 未发现出错步骤。</translation>
    </message>
</context>
<context>
    <name>passlens::CodeView</name>
    <message>
        <source>first wrong value</source>
        <translation>首个错误值</translation>
    </message>
    <message>
        <source>expected %1, observed %2</source>
        <translation>期望 %1，实际 %2</translation>
    </message>
    <message>
        <source>⋯ %1 unchanged lines</source>
        <translation>⋯ %1 行未更改</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Its id is %1. History, Search, Problems and Edit IR call it that.</source>
        <translation>它的 ID 是 %1。“历史”“搜索”“问题”和“编辑 IR”面板都用此 ID 指代它。</translation>
    </message>
</context>
<context>
    <name>passlens::CodeWidget</name>
    <message>
        <source>There is no help for this line. Opcodes of the IR, TGSI and Intel code have it.</source>
        <translation>此行没有帮助信息。IR、TGSI 和 Intel 代码的操作码才有。</translation>
    </message>
</context>
<context>
    <name>passlens::CommandPalette</name>
    <message>
        <source>Type a command, an example or a step</source>
        <translation>输入命令、示例或步骤</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Go to Step %1</source>
        <translation>转到步骤 %1</translation>
    </message>
</context>
<context>
    <name>passlens::ComparePanel</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compared stages</source>
        <translation>参与比较的阶段</translation>
    </message>
    <message>
        <source>Previous difference (Shift+F7)</source>
        <translation>上一处差异（Shift+F7）</translation>
    </message>
    <message>
        <source>Next difference (F7)</source>
        <translation>下一处差异（F7）</translation>
    </message>
    <message>
        <source>Code of the left side</source>
        <translation>左侧代码</translation>
    </message>
    <message>
        <source>Code of the right side</source>
        <translation>右侧代码</translation>
    </message>
    <message>
        <source>This is the last good comparison. %1</source>
        <translation>这是最近一次成功的比较。%1</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>No code: this side was refused before it got here.</source>
        <translation>没有代码：这一侧在进行到此处之前已被拒绝。</translation>
    </message>
    <message>
        <source>This side has no such stage.</source>
        <translation>这一侧没有此阶段。</translation>
    </message>
    <message>
        <source>After %1, which only %2 runs</source>
        <translation>%1 之后（仅 %2 运行）</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>After %1 and %2</source>
        <translation>%1 和 %2 之后</translation>
    </message>
    <message>
        <source>two languages, aligned by operation</source>
        <translation>两种语言，按操作对齐</translation>
    </message>
    <message>
        <source>two languages, aligned by source line</source>
        <translation>两种语言，按源代码行对齐</translation>
    </message>
    <message>
        <source>only one side has code</source>
        <translation>仅一侧有代码</translation>
    </message>
    <message>
        <source>the same on both sides</source>
        <translation>两侧相同</translation>
    </message>
    <message>
        <source>difference %1 of %2</source>
        <translation>第 %1 处差异，共 %2 处</translation>
    </message>
    <message>
        <source>1 difference</source>
        <translation>1 处差异</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 处差异</translation>
    </message>
</context>
<context>
    <name>passlens::CompareSession</name>
    <message>
        <source>Cancelled. F5 compares again.</source>
        <translation>已取消。按 F5 重新比较。</translation>
    </message>
</context>
<context>
    <name>passlens::CorpusWindow</name>
    <message>
        <source>Corpus Report — PassLens</source>
        <translation>着色器集报告 — PassLens</translation>
    </message>
    <message>
        <source>Choose a folder of shaders, or a list that names the files of one pipeline on each line.
The report says which shaders the second profile helps, hurts, gains and loses.</source>
        <translation>请选择一个着色器文件夹，或一份每行列出一条管线所含文件的列表。
报告会说明第二个配置使哪些着色器改善、变差、新增支持或失去支持。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A list or a folder</source>
        <translation>列表或文件夹</translation>
    </message>
    <message>
        <source>Sha&amp;ders</source>
        <translation>着色器(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;List…</source>
        <translation>列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a List of Shaders</source>
        <translation>选择着色器列表</translation>
    </message>
    <message>
        <source>Lists (*.list *.txt);;All files (*)</source>
        <translation>列表 (*.list *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Shaders</source>
        <translation>选择着色器文件夹</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>基准(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>对比(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a list or a folder first.</source>
        <translation>请先选择列表或文件夹。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>%L1 of %L2 pipelines</source>
        <translation>%L1 / %L2 条管线</translation>
    </message>
    <message>
        <source>Compiling: %1. Esc cancels.</source>
        <translation>正在编译：%1。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Finding the shaders…</source>
        <translation>正在查找着色器…</translation>
    </message>
    <message>
        <source>Cancelled after %1. The figures are of those alone.</source>
        <translation>已取消，完成了 %1。数据仅涵盖这些管线。</translation>
    </message>
    <message>
        <source>Done: %1 in %2, from %3 to %4</source>
        <translation>已完成：%2 中的 %1，从 %3 到 %4</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>passlens::DifferingKeysPanel</name>
    <message>
        <source>Key</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>What it does alone</source>
        <translation>单独的影响</translation>
    </message>
    <message>
        <source>The %1 stage differs from %2 on.</source>
        <translation>%1 阶段从 %2 起出现差异。</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The two sides agree in every key.</source>
        <translation>两侧的所有配置项都相同。</translation>
    </message>
    <message>
        <source>1 key differs</source>
        <translation>1 个配置项不同</translation>
    </message>
    <message>
        <source>%1 keys differ, %2 with an effect here</source>
        <translation>%1 个配置项不同，其中 %2 个在此有影响</translation>
    </message>
</context>
<context>
    <name>passlens::Docks</name>
    <message>
        <source>Maximise or restore (F11)</source>
        <translation>最大化或还原（F11）</translation>
    </message>
</context>
<context>
    <name>passlens::DriverDialog</name>
    <message>
        <source>%1, a debug build: it shows every pass.</source>
        <translation>%1，调试版本：会显示每个 Pass。</translation>
    </message>
    <message>
        <source>%1, a release build: it shows NIR at three points.</source>
        <translation>%1，发布版本：会显示三个时间点的 NIR。</translation>
    </message>
    <message>
        <source>Mesa Driver</source>
        <translation>Mesa 驱动</translation>
    </message>
    <message>
        <source>The Mesa profiles run Mesa&apos;s Intel Vulkan driver on a mock GPU. To run a build of your own, give its folder, its library or its ICD manifest. A debug build shows every pass.</source>
        <translation>Mesa 配置会在模拟的 GPU 上运行 Mesa 的 Intel Vulkan 驱动。要运行你自己构建的版本，请指定其文件夹、库文件或 ICD 清单文件。调试版本会显示每个 Pass。</translation>
    </message>
    <message>
        <source>Path of the driver</source>
        <translation>驱动的路径</translation>
    </message>
    <message>
        <source>The installed driver</source>
        <translation>已安装的驱动</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Build of Mesa</source>
        <translation>选择 Mesa 构建版本</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a Driver</source>
        <translation>选择驱动</translation>
    </message>
    <message>
        <source>Drivers and manifests (*.so *.json);;All files (*)</source>
        <translation>驱动和清单文件 (*.so *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Try</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation>尚未测试。</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>正在测试…</translation>
    </message>
</context>
<context>
    <name>passlens::EntryFinder</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>passlens::ExampleNote</name>
    <message>
        <source>About This Example</source>
        <translation>关于此示例</translation>
    </message>
    <message>
        <source>About This E&amp;xample</source>
        <translation>关于此示例(&amp;X)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Hide (F1)</source>
        <translation>隐藏（F1）</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>passlens::Exporter</name>
    <message>
        <source>&amp;Web Page…</source>
        <translation>网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Graph as &amp;SVG…</source>
        <translation>SVG 格式的流图(&amp;S)…</translation>
    </message>
    <message>
        <source>Graph as &amp;PNG…</source>
        <translation>PNG 格式的流图(&amp;P)…</translation>
    </message>
    <message>
        <source>Graph for &amp;Graphviz…</source>
        <translation>Graphviz 格式的流图(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Listing…</source>
        <translation>代码(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Diff…</source>
        <translation>差异(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Assembly…</source>
        <translation>汇编(&amp;A)…</translation>
    </message>
    <message>
        <source>There is no finished compilation to export.</source>
        <translation>没有已完成的编译可供导出。</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation>没有可导出的流图。</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot)</source>
        <translation>Graphviz 文件 (*.dot)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 图像 (*.svg)</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG.</source>
        <translation>此流图太大，导出为 PNG 将无法看清。请导出为 SVG。</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>无法对图像编码。</translation>
    </message>
    <message>
        <source>There is no listing to export, because no step is shown.</source>
        <translation>没有可导出的代码，因为当前未显示任何步骤。</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>There is no diff to export. It needs a pinned or an earlier step in the same language and SIMD width.</source>
        <translation>没有可导出的差异。需要有一个固定的或更早的步骤，且语言和 SIMD 宽度都相同。</translation>
    </message>
    <message>
        <source>Diffs (*.diff)</source>
        <translation>差异文件 (*.diff)</translation>
    </message>
    <message>
        <source>There is no diff to export. Both sides need code in the same language.</source>
        <translation>没有可导出的差异。两侧都需要有代码，且语言相同。</translation>
    </message>
    <message>
        <source>There is no assembly to export, because the shader did not get that far.</source>
        <translation>没有可导出的汇编代码，因为着色器未编译到那一步。</translation>
    </message>
    <message>
        <source>TGSI files (*.tgsi)</source>
        <translation>TGSI 文件 (*.tgsi)</translation>
    </message>
    <message>
        <source>Assembly files (*.asm)</source>
        <translation>汇编文件 (*.asm)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>正在导出“%1”…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” is still being exported. Quit without it?</source>
        <translation>“%1”仍在导出。要放弃导出并退出吗？</translation>
    </message>
</context>
<context>
    <name>passlens::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>passlens::FlowView</name>
    <message>
        <source>%1 does not say exactly what each line reads and writes.</source>
        <translation>%1 没有确切说明每一行读写的内容。</translation>
    </message>
    <message>
        <source>Click a value to see what it is computed from, and what uses it.</source>
        <translation>单击一个值，可查看它由什么算出、又被什么使用。</translation>
    </message>
    <message>
        <source>nearest sources: %1</source>
        <translation>最近的来源：%1</translation>
    </message>
    <message>
        <source>sources: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>%1 · users left out: %2</source>
        <translation>%1 · 略去的使用者：%2</translation>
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
        <translation>正在布局流图…</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>流图</translation>
    </message>
    <message>
        <source>The step&apos;s code as boxes joined by arrows. The IR panel has the same code as text.</source>
        <translation>以箭头相连的方框表示此步骤的代码。IR 面板以文本形式显示相同的代码。</translation>
    </message>
</context>
<context>
    <name>passlens::GraphLayouter</name>
    <message>
        <source>The graph needs the program “dot”, which could not be started. Install Graphviz.</source>
        <translation>流图需要程序“dot”，但无法启动它。请安装 Graphviz。</translation>
    </message>
    <message>
        <source>Graphviz gave no layout. %1</source>
        <translation>Graphviz 未给出布局。%1</translation>
    </message>
    <message>
        <source>Graphviz did not lay out this graph within %1 seconds.</source>
        <translation>Graphviz 未能在 %1 秒内完成此流图的布局。</translation>
    </message>
</context>
<context>
    <name>passlens::GraphPanel</name>
    <message>
        <source>Graph</source>
        <translation>流图</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation>Alt+-</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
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
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+9</source>
        <translation>Alt+9</translation>
    </message>
    <message>
        <source>&amp;Readable Zoom</source>
        <translation>缩放至可读(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>&amp;Next Block</source>
        <translation>下一个基本块(&amp;N)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Previous Block</source>
        <translation>上一个基本块(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Control Flow</source>
        <translation>控制流(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>&amp;Data Flow</source>
        <translation>数据流(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Data flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>1 block</source>
        <translation>1 个基本块</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 个基本块</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 个已更改</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Dominator &amp;Tree</source>
        <translation>支配树(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>支配树</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Do&amp;minators</source>
        <translation>支配者(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+G, D</source>
        <translation>Ctrl+G, D</translation>
    </message>
    <message>
        <source>Dominance Fronti&amp;er</source>
        <translation>支配边界(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+G, F</source>
        <translation>Ctrl+G, F</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+G, L</source>
        <translation>Ctrl+G, L</translation>
    </message>
    <message>
        <source>Live &amp;Values</source>
        <translation>活跃值(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+G, V</source>
        <translation>Ctrl+G, V</translation>
    </message>
    <message>
        <source>Diver&amp;gence</source>
        <translation>发散(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G, I</source>
        <translation>Ctrl+G, I</translation>
    </message>
    <message>
        <source>Dominator tree</source>
        <translation>支配树</translation>
    </message>
    <message>
        <source>&amp;Blocks Without Code</source>
        <translation>基本块不显示代码(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+G, B</source>
        <translation>Ctrl+G, B</translation>
    </message>
    <message>
        <source>Fold Large Grap&amp;hs</source>
        <translation>折叠大型图(&amp;H)</translation>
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
        <translation>源代码文本没有基本块。流图从 SPIR-V 开始才有。</translation>
    </message>
    <message>
        <source>This step has no blocks.</source>
        <translation>此步骤没有基本块。</translation>
    </message>
    <message>
        <source>No graph yet.</source>
        <translation>尚无流图。</translation>
    </message>
</context>
<context>
    <name>passlens::HistoryModel</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n more</source>
        <translation>
            <numerusform>⋯ 还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Step %1, %2 · %3</source>
        <translation>步骤 %1，%2 · %3</translation>
    </message>
    <message>
        <source>This is your rule. Click to see it in the pipeline.</source>
        <translation>这是你的规则。单击可在“流水线”中查看。</translation>
    </message>
</context>
<context>
    <name>passlens::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Mesa does not say which source line its code came from. Click a line of that code.</source>
        <translation>Mesa 不说明其代码来自哪一行源代码。请单击该代码中的一行。</translation>
    </message>
    <message>
        <source>Line %1 has no code at this step.</source>
        <translation>第 %1 行在此步骤没有代码。</translation>
    </message>
    <message>
        <source>Click a value or an instruction to see where it came from and what became of it.</source>
        <translation>单击一个值或一条指令，可查看它从何而来、后来变成了什么。</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>正在读取步骤…</translation>
    </message>
    <message>
        <source>History of the instruction</source>
        <translation>指令的历史</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>picked after %1</source>
        <translation>选取于 %1 之后</translation>
    </message>
    <message>
        <source>These are the IR&apos;s own ids, which last from step to step.</source>
        <translation>这些是 IR 自身的 ID，在各步骤之间保持不变。</translation>
    </message>
</context>
<context>
    <name>passlens::InputsPanel</name>
    <message>
        <source>The picture is 1 to %1 pixels wide.</source>
        <translation>画面宽度须为 1 至 %1 像素。</translation>
    </message>
    <message>
        <source>Give up to three counts, for 1 to %1 workgroups in all.</source>
        <translation>最多给出三个数量，工作组总数须为 1 至 %1。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter inputs</source>
        <translation>筛选输入</translation>
    </message>
    <message>
        <source>Reset All Inputs</source>
        <translation>重置所有输入</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Attributes, at each of four corners</source>
        <translation>属性（四个角各一份）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation>没有可运行的内容：%1。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 inputs. The filter finds the others.</source>
        <translation>共 %2 个输入，此处显示前 %1 个。其余可通过筛选查找。</translation>
    </message>
    <message>
        <source>No input has such a name.</source>
        <translation>没有此名称的输入。</translation>
    </message>
    <message>
        <source>This test has no inputs.</source>
        <translation>此测试没有输入。</translation>
    </message>
    <message>
        <source>The inputs appear here once the source compiles.</source>
        <translation>源代码通过编译后，输入将显示在此处。</translation>
    </message>
    <message>
        <source>The test&apos;s commands set these. A value that you give takes their place.</source>
        <translation>这些输入由测试的命令设置。你给出的值会取而代之。</translation>
    </message>
    <message>
        <source>One value.</source>
        <translation>一个值。</translation>
    </message>
    <message>
        <source>Up to %L1 values, parted by spaces or commas. Fewer are repeated. A matrix goes column by column.</source>
        <translation>最多 %L1 个值，以空格或半角逗号分隔。不足时重复填充。矩阵按列依次给出。</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>画面大小</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The width and the height of the picture.</source>
        <translation>画面的宽度和高度。</translation>
    </message>
    <message>
        <source>Workgroups</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>x y z</source>
        <translation>x y z</translation>
    </message>
    <message>
        <source>How many are dispatched in each direction.</source>
        <translation>每个方向上分派的数量。</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation>按测试的设置</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>选择纹理</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>reading an image…</source>
        <translation>正在读取图像…</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>%1 项已编辑</translation>
    </message>
</context>
<context>
    <name>passlens::IrEditPanel</name>
    <message>
        <source>Edit IR</source>
        <translation>编辑 IR</translation>
    </message>
    <message>
        <source>IR to edit</source>
        <translation>要编辑的 IR</translation>
    </message>
    <message>
        <source>Errors in the IR</source>
        <translation>IR 中的错误</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Open Edit of the IR</source>
        <translation>移除当前打开的 IR 编辑(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+I</source>
        <translation>Ctrl+Alt+Shift+I</translation>
    </message>
    <message>
        <source>Remove Edit of the IR</source>
        <translation>移除对 IR 的编辑</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save the Open Edit of the IR As…</source>
        <translation>当前打开的 IR 编辑另存为…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+S</source>
        <translation>Ctrl+Alt+Shift+S</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Edit of the IR</source>
        <translation>对 IR 的编辑</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2：%3</translation>
    </message>
    <message>
        <source>Choose a step of the IR, and then Edit the IR After This Step (Ctrl+Shift+I).</source>
        <translation>请选择一个 IR 步骤，再选择“编辑此步骤之后的 IR”（Ctrl+Shift+I）。</translation>
    </message>
    <message>
        <source>This text has an error. The last valid one stays in force.</source>
        <translation>此文本有错误。最近一份有效的文本仍然生效。</translation>
    </message>
    <message>
        <source>This step no longer runs, so your text has no effect. It is kept, and applies again when the step is back.</source>
        <translation>此步骤已不再运行，因此你的文本不起作用。文本会保留，待该步骤恢复后再次生效。</translation>
    </message>
    <message>
        <source>The step has changed since you began. Your text still takes its place, and hides that change. Remove starts again from the new text.</source>
        <translation>自你开始编辑以来，此步骤已发生变化。你的文本仍会取代它，并掩盖该变化。单击“移除”可从新文本重新开始。</translation>
    </message>
    <message>
        <source>Your text takes the place of this step&apos;s IR. The step edit_ir shows what you changed.</source>
        <translation>你的文本取代了此步骤的 IR。步骤 edit_ir 会显示你所做的更改。</translation>
    </message>
    <message>
        <source>Change the text, and the later steps and the preview follow as you type.</source>
        <translation>修改文本后，后续步骤和预览会随输入即时更新。</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%2 之后的 %1</translation>
    </message>
    <message>
        <source>This text has the IR&apos;s own ids, and not the dense numbers.</source>
        <translation>此文本使用 IR 自身的 ID，而不是连续编号。</translation>
    </message>
</context>
<context>
    <name>passlens::IrPanel</name>
    <message>
        <source>all analyses</source>
        <translation>所有分析</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Invalidated: %1</source>
        <translation>失效：%1</translation>
    </message>
    <message>
        <source>Computed: %1</source>
        <translation>已计算：%1</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>代码(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Diff</source>
        <translation>差异(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>并排(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Previous C&amp;hange</source>
        <translation>上一处更改(&amp;H)</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Next &amp;Change</source>
        <translation>下一处更改(&amp;C)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>F&amp;old Unchanged Lines</source>
        <translation>折叠未更改的行(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>长行自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>Pin Step to Co&amp;mpare With</source>
        <translation>固定步骤以供比较(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Blame Gutter</source>
        <translation>追溯栏(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+B</source>
        <translation>Alt+B</translation>
    </message>
    <message>
        <source>Dim What the Selection Does Not Depend &amp;On</source>
        <translation>淡化所选内容不依赖的部分(&amp;O)</translation>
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
        <translation>%2 之后的 %1</translation>
    </message>
    <message>
        <source>Pinned. Other steps are now compared with this one.</source>
        <translation>已固定。其他步骤现在都与此步骤比较。</translation>
    </message>
    <message>
        <source>The first step.</source>
        <translation>第一个步骤。</translation>
    </message>
    <message>
        <source>pinned %1</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>The pinned step is %1. Side by Side shows both.</source>
        <translation>固定的步骤是 %1。“并排”可同时显示两者。</translation>
    </message>
    <message>
        <source>Translated from %1. Side by Side shows both.</source>
        <translation>由 %1 翻译而来。“并排”可同时显示两者。</translation>
    </message>
    <message>
        <source>No change since %1</source>
        <translation>自 %1 以来没有更改</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>相对于 %2：%1</translation>
    </message>
    <message>
        <source>The newest compile failed, so this is the last good result.</source>
        <translation>最新一次编译失败，因此这是最近一次成功的结果。</translation>
    </message>
    <message>
        <source>The code appears here once the source compiles.</source>
        <translation>源代码通过编译后，代码将显示在此处。</translation>
    </message>
    <message>
        <source>Number &amp;Values Densely</source>
        <translation>对值连续编号(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Caret</source>
        <translation>解释光标处的词(&amp;E)</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>dense</source>
        <extracomment>After the title, where there is little room: the values are numbered densely.</extracomment>
        <translation>连续编号</translation>
    </message>
    <message>
        <source>ids, as in the validator&apos;s findings</source>
        <translation>ID，与验证器报告中的相同</translation>
    </message>
</context>
<context>
    <name>passlens::IrTexts</name>
    <message>
        <source>Save your edit of the %1 shader&apos;s IR after %2?</source>
        <translation>是否保存对 %1 着色器在 %2 之后的 IR 所做的编辑？</translation>
    </message>
    <message>
        <source>Save IR As</source>
        <translation>IR 另存为</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1”未保存。%2</translation>
    </message>
</context>
<context>
    <name>passlens::KeyList</name>
    <message>
        <source>No key of this part passes the filter.</source>
        <translation>此部分没有符合筛选条件的配置项。</translation>
    </message>
    <message>
        <source>What the driver accepts · %1 is in use</source>
        <translation>驱动接受的功能 · 当前使用 %1</translation>
    </message>
    <message>
        <source>What the hardware has</source>
        <translation>硬件具备的功能</translation>
    </message>
    <message>
        <source>Advertised SPIR-V extensions</source>
        <translation>声明支持的 SPIR-V 扩展</translation>
    </message>
    <message>
        <source>OpenGL advertises none, since it takes SPIR-V only from gl_version 3.3.</source>
        <translation>OpenGL 不声明任何扩展，因为它从 gl_version 3.3 起才接受 SPIR-V。</translation>
    </message>
    <message>
        <source>The list is derived from the keys above.</source>
        <translation>此列表由上面的配置项推导而来。</translation>
    </message>
</context>
<context>
    <name>passlens::KeyRow</name>
    <message>
        <source>In SPIR-V: %1</source>
        <translation>在 SPIR-V 中：%1</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%2 下的 %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>原为 %1。</translation>
    </message>
</context>
<context>
    <name>passlens::LearnMenu</name>
    <message>
        <source>&amp;Open a Lesson of Your Own…</source>
        <translation>打开自己的课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+O</source>
        <translation>Ctrl+Alt+Shift+O</translation>
    </message>
    <message>
        <source>C&amp;lose the Lesson</source>
        <translation>关闭课程(&amp;L)</translation>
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
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>课程 (*.md)</translation>
    </message>
</context>
<context>
    <name>passlens::LessonGuide</name>
    <message>
        <source>There is no example “%1”.</source>
        <translation>没有示例“%1”。</translation>
    </message>
    <message>
        <source>the lesson&apos;s edits</source>
        <translation>课程所做的编辑</translation>
    </message>
    <message>
        <source>There is no panel “%1”.</source>
        <translation>没有面板“%1”。</translation>
    </message>
    <message>
        <source>The shader does not compile.</source>
        <translation>着色器无法通过编译。</translation>
    </message>
    <message>
        <source>There is no step “%1”.</source>
        <translation>没有步骤“%1”。</translation>
    </message>
    <message>
        <source>This step has no line with “%1”.</source>
        <translation>此步骤中没有含“%1”的行。</translation>
    </message>
    <message>
        <source>%1 If you have changed something, the link above that opens the shader starts afresh.</source>
        <translation>%1如果你做过修改，可单击上方用于打开着色器的链接重新开始。</translation>
    </message>
    <message>
        <source>A lesson cannot open a session, since its links say how the shader is compiled.</source>
        <translation>课程不能打开会话，因为着色器如何编译由课程的链接决定。</translation>
    </message>
</context>
<context>
    <name>passlens::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>Follow the P&amp;revious Link</source>
        <translation>转到上一个链接(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+K</source>
        <translation>Alt+K</translation>
    </message>
    <message>
        <source>&amp;Follow the Next Link</source>
        <translation>转到下一个链接(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+J</source>
        <translation>Alt+J</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>上一课(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgUp</source>
        <translation>Ctrl+Alt+PgUp</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+PgDown</source>
        <translation>Ctrl+Alt+PgDown</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>passlens::LessonView</name>
    <message>
        <source>Text of the lesson</source>
        <translation>课文</translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangeChart</name>
    <message>
        <source>Live ranges</source>
        <translation>活跃区间</translation>
    </message>
    <message>
        <source>%1 · instructions spanned: %2</source>
        <translation>%1 · 跨越的指令数：%2</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>起点：%1</translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation>终点：%1</translation>
    </message>
    <message>
        <source>live</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>%1 payload</source>
        <translation>%1 载荷</translation>
    </message>
    <message>
        <source>A bar for each value, from where a register receives it to its last use. The arrow keys go from bar to bar.</source>
        <translation>每个横条对应一个值，从它写入寄存器之处延伸到最后一次使用。按方向键可在横条之间移动。</translation>
    </message>
</context>
<context>
    <name>passlens::LiveRangesPanel</name>
    <message>
        <source>Live ranges</source>
        <translation>活跃区间</translation>
    </message>
    <message>
        <source>Zoom &amp;Out of Live Ranges</source>
        <translation>缩小活跃区间(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+[</source>
        <translation>Ctrl+Alt+[</translation>
    </message>
    <message>
        <source>Zoom &amp;Into Live Ranges</source>
        <translation>放大活跃区间(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+]</source>
        <translation>Ctrl+Alt+]</translation>
    </message>
    <message>
        <source>&amp;Fit Live Ranges, or Restore</source>
        <translation>活跃区间适应窗口或还原(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+9</source>
        <translation>Ctrl+Alt+9</translation>
    </message>
    <message>
        <source>This back end has no register file. Choose an Intel profile.</source>
        <translation>此后端没有寄存器堆。请选择 Intel 配置。</translation>
    </message>
    <message>
        <source>Live ranges need Mesa&apos;s assembly, for a GPU up to Gen12.</source>
        <translation>活跃区间需要 Mesa 的汇编代码，且 GPU 不高于 Gen12。</translation>
    </message>
    <message>
        <source>No machine code yet.</source>
        <translation>尚无机器代码。</translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation>%1 · %2 之后</translation>
    </message>
    <message>
        <source>%1 · virtual, after %2</source>
        <translation>%1 · 虚拟寄存器，%2 之后</translation>
    </message>
</context>
<context>
    <name>passlens::LogMode</name>
    <message>
        <source>Another &amp;Log…</source>
        <translation>另一份日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Compare With Another Log</source>
        <translation>与另一份日志比较</translation>
    </message>
    <message>
        <source>A log has no binding table. Its resources are among the declarations of its NIR.</source>
        <translation>日志中没有绑定表。其资源列在 NIR 的声明中。</translation>
    </message>
    <message>
        <source>A log shows what Mesa has compiled already, so no option applies to it.</source>
        <translation>日志显示的是 Mesa 已编译好的内容，因此任何选项都不适用。</translation>
    </message>
    <message>
        <source>A log has no profile. The driver that printed it decided what the hardware has.</source>
        <translation>日志没有配置。硬件具备哪些功能由输出该日志的驱动决定。</translation>
    </message>
    <message>
        <source>A log has no source to compile for each profile.</source>
        <translation>日志中没有可针对各配置编译的源代码。</translation>
    </message>
    <message>
        <source>The NIR in a log can be read, but not edited.</source>
        <translation>日志中的 NIR 只能阅读，不能编辑。</translation>
    </message>
    <message>
        <source>Two logs show where they differ, but not why.</source>
        <translation>两份日志只能显示何处不同，无法说明原因。</translation>
    </message>
</context>
<context>
    <name>passlens::LogSaver</name>
    <message>
        <source>Save Mesa&apos;s &amp;Log As…</source>
        <translation>Mesa 日志另存为(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+L</source>
        <translation>Ctrl+Alt+Shift+L</translation>
    </message>
    <message>
        <source>Save Mesa&apos;s Log</source>
        <translation>保存 Mesa 日志</translation>
    </message>
    <message>
        <source>Mesa&apos;s logs (*.log);;All files (*)</source>
        <translation>Mesa 日志 (*.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Mesa&apos;s driver printed nothing this time, so no log was saved.</source>
        <translation>Mesa 驱动这次没有任何输出，因此未保存日志。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>Mesa&apos;s log is still being recorded. Quit without it?</source>
        <translation>Mesa 的日志仍在记录。要放弃记录并退出吗？</translation>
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
        <translation>您对配置的更改尚未保存到文件。要丢弃吗？</translation>
    </message>
</context>
<context>
    <name>passlens::MatrixPanel</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>&amp;Use This Row&apos;s Profile</source>
        <translation>使用此行的配置(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Compare With This Row</source>
        <translation>与此行比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Include Mesa in the Matrix</source>
        <translation>在矩阵中包含 Mesa(&amp;I)</translation>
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
        <translation>同时针对每个 Mesa 配置运行 Mesa 驱动</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare with this row&apos;s profile (Enter, or a double click)</source>
        <translation>与此行的配置比较（Enter 或双击）</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation>尚未编译任何内容。</translation>
    </message>
    <message>
        <source>Compiling for every profile…</source>
        <translation>正在针对每个配置编译…</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>所有阶段</translation>
    </message>
</context>
<context>
    <name>passlens::Menus</name>
    <message>
        <source>&amp;Assembly</source>
        <translation>汇编(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新加载(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Add File to &amp;Pipeline…</source>
        <translation>向管线添加文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Close This File</source>
        <translation>关闭此文件(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Change Its S&amp;tage…</source>
        <translation>更改其阶段(&amp;T)…</translation>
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
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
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
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Find in All &amp;Steps…</source>
        <translation>在所有步骤中查找(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>流图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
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
        <translation>最大化或还原面板(&amp;M)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Hide Panel</source>
        <translation>隐藏面板(&amp;H)</translation>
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
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pipeline</source>
        <translation>流水线(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;dit the Pipeline</source>
        <translation>编辑流水线(&amp;D)</translation>
    </message>
    <message>
        <source>Pr&amp;ofile</source>
        <translation>配置(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compile Again</source>
        <translation>重新编译(&amp;C)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>C&amp;ancel Compiling</source>
        <translation>取消编译(&amp;A)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Alt+I</source>
        <translation>Alt+I</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>标准(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Debugging</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+F10</source>
        <translation>Ctrl+F10</translation>
    </message>
    <message>
        <source>&amp;Teaching</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+F11</source>
        <translation>Ctrl+F11</translation>
    </message>
    <message>
        <source>&amp;Comparing</source>
        <translation>比较(&amp;C)</translation>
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
        <translation>选项</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>面片大小</translation>
    </message>
    <message>
        <source>Unknown until the draw</source>
        <translation>绘制时才能确定</translation>
    </message>
    <message>
        <source>The vertices in each patch that is drawn (--patch-vertices).</source>
        <translation>所绘制的每个面片的顶点数（--patch-vertices）。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic is Vulkan, unless the program is valid only as OpenGL.</source>
        <translation>“自动”即 Vulkan，除非程序只在 OpenGL 下合法。</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>The function to compile (--entry).</source>
        <translation>要编译的函数（--entry）。</translation>
    </message>
    <message>
        <source>Entry point</source>
        <translation>入口点</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Compiles only the entry point of this stage (--stage).</source>
        <translation>只编译此阶段的入口点（--stage）。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>NAME or NAME=VALUE, parted by spaces</source>
        <translation>NAME 或 NAME=VALUE，以空格分隔</translation>
    </message>
    <message>
        <source>Macros to define (-D). Put one that has spaces in quotes.</source>
        <translation>要定义的宏（-D）。含空格的宏请加半角引号。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>Folders, parted by spaces</source>
        <translation>文件夹，以空格分隔</translation>
    </message>
    <message>
        <source>Where #include looks for files (-I). Put a folder that has spaces in quotes.</source>
        <translation>#include 查找文件的位置（-I）。含空格的文件夹请加半角引号。</translation>
    </message>
    <message>
        <source>A patch has 1 to %1 vertices. Leave this empty if that is unknown.</source>
        <translation>面片须有 1 至 %1 个顶点。如果未知，请留空。</translation>
    </message>
    <message>
        <source>“%1” is not NAME or NAME=VALUE. Put a macro that has spaces in quotes.</source>
        <translation>“%1”不符合 NAME 或 NAME=VALUE 格式。含空格的宏请加半角引号。</translation>
    </message>
    <message>
        <source>“%1” is not a folder. Put a name that has spaces in quotes.</source>
        <translation>“%1”不是文件夹。含空格的名称请加半角引号。</translation>
    </message>
    <message>
        <source>Add an Include Folder</source>
        <translation>添加包含文件夹</translation>
    </message>
    <message>
        <source>used %1</source>
        <translation>实际使用 %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Stage of %1</source>
        <translation>%1 的阶段</translation>
    </message>
    <message>
        <source>A specialisation constant (--spec). While this is empty it has its default.</source>
        <translation>特化常量（--spec）。留空时取默认值。</translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>No stage has this constant.</source>
        <translation>没有任何阶段含有此常量。</translation>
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
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
</context>
<context>
    <name>passlens::Panel</name>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>This is the last good result, from an earlier version of the source or the profile.</source>
        <translation>这是最近一次成功的结果，来自较早版本的源代码或配置。</translation>
    </message>
</context>
<context>
    <name>passlens::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
</context>
<context>
    <name>passlens::PipelineEditing</name>
    <message>
        <source>&amp;Edit the IR After This Step</source>
        <translation>编辑此步骤之后的 IR(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Copy as Command &amp;Line</source>
        <translation>复制为命令行(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Copied a shell command that prints what is on screen.</source>
        <translation>已复制一条 shell 命令，可输出屏幕上的内容。</translation>
    </message>
    <message>
        <source>Beside the Original Pi&amp;peline</source>
        <translation>与原始流水线并排(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Beside original</source>
        <translation>与原始并排</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Pipeline (%1)</source>
        <translation>流水线（%1）</translation>
    </message>
    <message>
        <source>The rules that you have typed are in no file. Save them in a session?</source>
        <translation>您输入的规则尚未保存到文件。要将它们保存到会话中吗？</translation>
    </message>
    <message>
        <source>Discard the rule that you have begun to type?</source>
        <translation>要丢弃您尚未输入完的规则吗？</translation>
    </message>
    <message>
        <source>the restored edits</source>
        <translation>恢复的编辑</translation>
    </message>
</context>
<context>
    <name>passlens::PipelinePanel</name>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>What is in the way</source>
        <translation>受阻原因</translation>
    </message>
    <message>
        <source>&amp;Undo Edit</source>
        <translation>撤销编辑(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Z</source>
        <translation>Ctrl+Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Redo Edit</source>
        <translation>重做编辑(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Y</source>
        <translation>Ctrl+Alt+Y</translation>
    </message>
    <message>
        <source>Reset &amp;All Edits</source>
        <translation>重置所有编辑(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+Z</source>
        <translation>Ctrl+Alt+Shift+Z</translation>
    </message>
    <message>
        <source>Reset All Edits</source>
        <translation>重置所有编辑</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>Add a Ru&amp;le…</source>
        <translation>添加规则(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+R</source>
        <translation>Ctrl+Alt+R</translation>
    </message>
    <message>
        <source>&amp;Insert a Pass Below…</source>
        <translation>在下方插入 Pass(&amp;I)…</translation>
    </message>
    <message>
        <source>Ins</source>
        <translation>Ins</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>Re&amp;move This Edit</source>
        <translation>移除此编辑(&amp;M)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>&amp;Turn On or Off</source>
        <translation>开启或关闭(&amp;T)</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>&amp;Change, or Go to Its Step</source>
        <translation>修改或转到其步骤(&amp;C)</translation>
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
        <translation>关闭此步骤的 Pass(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+K</source>
        <translation>Ctrl+Alt+K</translation>
    </message>
    <message>
        <source>Insert a Pass After This &amp;Step…</source>
        <translation>在此步骤之后插入 Pass(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+I</source>
        <translation>Ctrl+Alt+I</translation>
    </message>
    <message>
        <source>S&amp;how This Step in the Plan</source>
        <translation>在计划中显示此步骤(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+G</source>
        <translation>Ctrl+Alt+G</translation>
    </message>
    <message>
        <source>Filter passes, options and rules</source>
        <translation>筛选 Pass、选项和规则</translation>
    </message>
    <message>
        <source>There is no plan to edit: under this profile Mesa&apos;s own driver compiles the shader.</source>
        <translation>没有可编辑的计划：在此配置下，着色器由 Mesa 自己的驱动编译。</translation>
    </message>
    <message>
        <source>There is no plan to edit: this log shows what Mesa has done already.</source>
        <translation>没有可编辑的计划：此日志显示的是 Mesa 已完成的工作。</translation>
    </message>
    <message>
        <source>edits: %1</source>
        <translation>编辑：%1 项</translation>
    </message>
    <message>
        <source>The pass joins the plan at the start of “%1”.</source>
        <translation>该 Pass 将加入计划，位于“%1”的开头。</translation>
    </message>
    <message>
        <source>The pass joins the plan below %1.</source>
        <translation>该 Pass 将加入计划，位于 %1 下方。</translation>
    </message>
    <message>
        <source>The pass runs once in each stage, after %1.</source>
        <translation>该 Pass 将在每个阶段的 %1 之后运行一次。</translation>
    </message>
</context>
<context>
    <name>passlens::PlanTree</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有更改</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>How many of its runs changed the code of this stage.</source>
        <translation>它有多少次运行更改了此阶段的代码。</translation>
    </message>
</context>
<context>
    <name>passlens::PreviewPanel</name>
    <message>
        <source>✓ The test passes, but it has no probe.</source>
        <translation>✓ 测试通过，但其中没有探针。</translation>
    </message>
    <message>
        <source>✓ The test passes.</source>
        <translation>✓ 测试通过。</translation>
    </message>
    <message>
        <source>The test is skipped: %1.</source>
        <translation>测试已跳过：%1。</translation>
    </message>
    <message>
        <source>✗ The test fails at %1 of %2 probes.</source>
        <translation>✗ 测试失败：%2 个探针中有 %1 个未通过。</translation>
    </message>
    <message>
        <source>✗ The test fails: %1.</source>
        <translation>✗ 测试失败：%1。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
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
        <translation>与第一个步骤的差异(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Show difference</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Next &amp;Output</source>
        <translation>下一个输出(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Previous Output</source>
        <translation>上一个输出</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>S&amp;maller Picture</source>
        <translation>缩小画面(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+-</source>
        <translation>Ctrl+Alt+-</translation>
    </message>
    <message>
        <source>Larger Pi&amp;cture</source>
        <translation>放大画面(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+=</source>
        <translation>Ctrl+Alt+=</translation>
    </message>
    <message>
        <source>Fit Picture</source>
        <translation>画面适应窗口</translation>
    </message>
    <message>
        <source>Ctrl+Alt+0</source>
        <translation>Ctrl+Alt+0</translation>
    </message>
    <message>
        <source>&amp;Watch a Pixel or Invocation</source>
        <translation>监视像素或调用实例(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>其中没有任何内容。</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Invocations</source>
        <translation>调用实例</translation>
    </message>
    <message>
        <source>Invocations of %1</source>
        <translation>%1 的调用实例</translation>
    </message>
    <message>
        <source>NaN in %L1 px</source>
        <translation>%L1 个像素含 NaN</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一个步骤</translation>
    </message>
    <message>
        <source>Same as the first step</source>
        <translation>与第一个步骤相同</translation>
    </message>
    <message>
        <source>%L1 px differ, by up to %2</source>
        <translation>%L1 个像素不同，最大相差 %2</translation>
    </message>
    <message>
        <source>%L1 px differ</source>
        <translation>%L1 个像素不同</translation>
    </message>
    <message>
        <source>The first step has no such picture</source>
        <translation>第一个步骤没有此画面</translation>
    </message>
    <message>
        <source>Rows that differ: %L1</source>
        <translation>不同的行：%L1</translation>
    </message>
    <message>
        <source>The preview appears here once the source compiles.</source>
        <translation>源代码通过编译后，预览将显示在此处。</translation>
    </message>
    <message>
        <source>There is nothing to run: %1.</source>
        <translation>没有可运行的内容：%1。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The run gave nothing to show.</source>
        <translation>本次运行没有可显示的结果。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>after %1 · %2</source>
        <translation>%1 之后 · %2</translation>
    </message>
    <message>
        <source>SIMD%1 %2</source>
        <translation>SIMD%1 %2</translation>
    </message>
    <message>
        <source>✗ The run did not finish: %1.</source>
        <translation>✗ 运行未完成：%1。</translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed, so %1 stands in.</source>
        <translation>此步骤的代码无法执行，因此以 %1 代替。</translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation>共 %L1 行。</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation>共 %L2 行，显示前 %L1 行。</translation>
    </message>
    <message>
        <source>Click one to watch it.</source>
        <translation>单击一行即可监视。</translation>
    </message>
    <message>
        <source>Ctrl+Return watches an invocation.</source>
        <translation>按 Ctrl+Return 可监视调用实例。</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>%1. Nothing visible was drawn with these inputs.</source>
        <translation>%1。使用这些输入未绘制出任何可见内容。</translation>
    </message>
    <message>
        <source>%1. Click a pixel to watch it.</source>
        <translation>%1。单击像素即可监视。</translation>
    </message>
    <message>
        <source>(%1, %2)   %3</source>
        <translation>(%1, %2)   %3</translation>
    </message>
    <message>
        <source>%1   was  %2</source>
        <translation>%1   原为  %2</translation>
    </message>
    <message>
        <source>Values of the output</source>
        <translation>输出的值</translation>
    </message>
    <message>
        <source>What the shader draws at this step. The arrow keys move the watched pixel.</source>
        <translation>着色器在此步骤绘制的画面。按方向键可移动被监视的像素。</translation>
    </message>
</context>
<context>
    <name>passlens::ProbesModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Expected %1
Observed %2</source>
        <translation>期望 %1
实际 %2</translation>
    </message>
    <message>
        <source>%1
at (%2, %3)</source>
        <translation>%1
位于 (%2, %3)</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>未通过</translation>
    </message>
</context>
<context>
    <name>passlens::ProblemsPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Line %1, %2</source>
        <translation>第 %1 行，%2</translation>
    </message>
    <message>
        <source>%1 (%L2 times)</source>
        <translation>%1（%L2 次）</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>下一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Previous P&amp;roblem</source>
        <translation>上一个问题(&amp;R)</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>%1 in the run</source>
        <translation>%1 个运行时问题</translation>
    </message>
</context>
<context>
    <name>passlens::ProfileMenus</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>Corpus &amp;Report…</source>
        <translation>着色器集报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Next Profile</source>
        <translation>下一个配置(&amp;N)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Other SPEC or File…</source>
        <translation>其他 SPEC 或文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Compile For</source>
        <translation>编译目标</translation>
    </message>
    <message>
        <source>&amp;Mesa Driver…</source>
        <translation>Mesa 驱动(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+M</source>
        <translation>Ctrl+Alt+M</translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation>无(&amp;N)</translation>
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
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The Other &amp;API</source>
        <translation>另一个 API(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Pin the Source as It Is Now</source>
        <translation>固定当前源代码(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+P</source>
        <translation>Ctrl+Alt+P</translation>
    </message>
    <message>
        <source>Go to &amp;First Difference</source>
        <translation>转到首个差异(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+F7</source>
        <translation>Ctrl+F7</translation>
    </message>
    <message>
        <source>Go to &amp;Assembly</source>
        <translation>转到汇编(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+F8</source>
        <translation>Ctrl+F8</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>交换两侧(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>首个差异</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
</context>
<context>
    <name>passlens::ProfilePanel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Set to %1, the code differs from %2 on.</source>
        <translation>设为 %1 时，代码从 %2 起出现差异。</translation>
    </message>
    <message>
        <source>Set to %1: %2, starting at %3.</source>
        <translation>设为 %1 时：%2，差异始于 %3。</translation>
    </message>
    <message>
        <source>this shader</source>
        <translation>此着色器</translation>
    </message>
    <message>
        <source>It refuses %1 now. Set to %2, it still does: %3</source>
        <translation>目前会拒绝 %1。设为 %2 后仍会拒绝：%3</translation>
    </message>
    <message>
        <source>Set to %1, it refuses %2.</source>
        <translation>设为 %1 时，会拒绝 %2。</translation>
    </message>
    <message>
        <source>It refuses %2 now. Set to %1, it does not.</source>
        <translation>目前会拒绝 %2。设为 %1 后不再拒绝。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Only Keys That &amp;Matter</source>
        <translation>仅显示有影响的配置项(&amp;M)</translation>
    </message>
    <message>
        <source>Only those that matter</source>
        <translation>仅有影响的项</translation>
    </message>
    <message>
        <source>Show only the keys that this shader depends on, and those that you changed</source>
        <translation>只显示此着色器依赖的配置项以及你更改过的配置项</translation>
    </message>
    <message>
        <source>&amp;Reset Profile</source>
        <translation>重置配置(&amp;R)</translation>
    </message>
    <message>
        <source>Reset Profile: take back every changed key</source>
        <translation>重置配置：还原所有更改过的配置项</translation>
    </message>
    <message>
        <source>&amp;Save as Profile…</source>
        <translation>另存为配置(&amp;S)…</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>筛选配置项</translation>
    </message>
    <message>
        <source>Nothing has been compiled yet.</source>
        <translation>尚未编译任何内容。</translation>
    </message>
    <message>
        <source>Choose the Driver…</source>
        <translation>选择驱动…</translation>
    </message>
    <message>
        <source>%1.

It has no keys, since the driver decides what it accepts and what the hardware has.</source>
        <translation>%1。

它没有配置项，因为接受什么、硬件具备什么都由驱动决定。</translation>
    </message>
    <message>
        <source>The installed driver is in use.</source>
        <translation>正在使用已安装的驱动。</translation>
    </message>
    <message>
        <source>Your own build is in use: %1</source>
        <translation>正在使用你自己构建的版本：%1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 with %2 changes</source>
        <translation>%1（%2 项更改）</translation>
    </message>
    <message>
        <source>Trying each key on this shader…</source>
        <translation>正在对此着色器逐一尝试各配置项…</translation>
    </message>
    <message>
        <source>No single key changes what becomes of this shader.</source>
        <translation>单独更改任何配置项都不会改变此着色器的编译结果。</translation>
    </message>
    <message>
        <source>This shader depends on 1 key, marked ▸.</source>
        <translation>此着色器依赖 1 个配置项，已用 ▸ 标出。</translation>
    </message>
    <message>
        <source>This shader depends on %1 keys, marked ▸.</source>
        <translation>此着色器依赖 %1 个配置项，已用 ▸ 标出。</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
    <message>
        <source>Set %1 and what it needs</source>
        <translation>设置 %1 及其所需的配置项</translation>
    </message>
    <message>
        <source>The profile does not work without its changes: %1.</source>
        <translation>去掉这些更改后配置无法使用：%1。</translation>
    </message>
    <message>
        <source>Save as Profile</source>
        <translation>另存为配置</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>配置 (*.toml)</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>passlens::Recovery</name>
    <message>
        <source>After a Crash</source>
        <translation>崩溃之后</translation>
    </message>
    <message>
        <source>Work of an Earlier Window</source>
        <translation>先前窗口的工作</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Restore Earlier &amp;Work</source>
        <translation>恢复先前的工作(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+R</source>
        <translation>Ctrl+Alt+Shift+R</translation>
    </message>
    <message>
        <source>Discard Earlier Wor&amp;k…</source>
        <translation>丢弃先前的工作(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Shift+D</source>
        <translation>Ctrl+Alt+Shift+D</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>What you had not saved is back, and is still not saved.</source>
        <translation>您未保存的内容已恢复，但仍未保存。</translation>
    </message>
    <message>
        <source>What you had not saved is back, but “%1” has changed on disk since. Undo shows that version.</source>
        <translation>您未保存的内容已恢复，但“%1”此后在磁盘上发生了更改。撤销可显示该版本。</translation>
    </message>
    <message>
        <source>An earlier window has left unsaved work on “%1”.</source>
        <translation>先前的窗口在“%1”上留下了未保存的工作。</translation>
    </message>
    <message>
        <source>It is kept until you restore or discard it.</source>
        <translation>在您恢复或丢弃之前，它会一直保留。</translation>
    </message>
    <message>
        <source>Another window has taken this work meanwhile.</source>
        <translation>另一个窗口已接手这份工作。</translation>
    </message>
    <message>
        <source>The work cannot be restored, because “%1” is gone or cannot be read.</source>
        <translation>无法恢复这份工作，因为“%1”已不存在或无法读取。</translation>
    </message>
    <message>
        <source>Discard the unsaved work on “%1”?</source>
        <translation>要丢弃“%1”上未保存的工作吗？</translation>
    </message>
    <message>
        <source>Not compiled: PassLens crashed or was stopped while it worked on “%1”.</source>
        <translation>未编译：PassLens 在处理“%1”时崩溃或被终止。</translation>
    </message>
    <message>
        <source>You can edit and save. Nothing is compiled until you press F5.</source>
        <translation>您可以编辑和保存。按 F5 之前不会进行编译。</translation>
    </message>
    <message>
        <source>Unsaved work would not outlast a crash.</source>
        <translation>未保存的工作在崩溃后将无法恢复。</translation>
    </message>
    <message>
        <source>The last window was not closed.</source>
        <translation>上一个窗口未正常关闭。</translation>
    </message>
</context>
<context>
    <name>passlens::RecoveryBar</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
</context>
<context>
    <name>passlens::RecoveryFolder</name>
    <message>
        <source>No file can be made in “%1”.</source>
        <translation>无法在“%1”中创建文件。</translation>
    </message>
</context>
<context>
    <name>passlens::RuleField</name>
    <message>
        <source>Such as fmul(x, 2.0) =&gt; fadd(x, x)</source>
        <translation>例如 fmul(x, 2.0) =&gt; fadd(x, x)</translation>
    </message>
    <message>
        <source>PATTERN =&gt; REPLACEMENT, which opt_algebraic tries before its own rules (--rule).</source>
        <translation>PATTERN =&gt; REPLACEMENT，opt_algebraic 会先于自身的规则尝试它（--rule）。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>修改规则</translation>
    </message>
</context>
<context>
    <name>passlens::SearchModel</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1（步骤 %2）</translation>
    </message>
    <message>
        <source>First appears in %1, and stays to the end.</source>
        <translation>首次出现于 %1，并一直保留到最后。</translation>
    </message>
    <message>
        <source>First appears in %1, and last disappears in %2.</source>
        <translation>首次出现于 %1，最后消失于 %2。</translation>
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
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;Whole Words</source>
        <translation>全字匹配(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+O</source>
        <translation>Alt+O</translation>
    </message>
    <message>
        <source>An opcode, a variable or any text</source>
        <translation>操作码、变量或任意文本</translation>
    </message>
    <message>
        <source>Search all steps</source>
        <translation>搜索所有步骤</translation>
    </message>
    <message>
        <source>Finds the steps in which something appears and disappears.</source>
        <translation>查找某项内容在哪些步骤中出现和消失。</translation>
    </message>
    <message>
        <source>Reading the steps…</source>
        <translation>正在读取步骤…</translation>
    </message>
    <message>
        <source>No step of this stage has that as a whole word.</source>
        <translation>此阶段的所有步骤中都没有全字匹配的结果。</translation>
    </message>
    <message>
        <source>No step of this stage has that text.</source>
        <translation>此阶段的所有步骤中都没有该文本。</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>步骤：%1</translation>
    </message>
    <message>
        <source>This finds and shows the IR&apos;s own ids, and not the dense numbers.</source>
        <translation>此处查找和显示的是 IR 自身的 ID，而不是连续编号。</translation>
    </message>
</context>
<context>
    <name>passlens::ShadersPanel</name>
    <message>
        <source>Shaders</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>Filter by name or refusal</source>
        <translation>按名称或拒绝原因筛选</translation>
    </message>
    <message>
        <source>Open Comparison</source>
        <translation>打开比较</translation>
    </message>
    <message>
        <source>Compare this shader in the main window (Enter, or a double click)</source>
        <translation>在主窗口中比较此着色器（Enter 或双击）</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show only these shaders</source>
        <translation>只显示这些着色器</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>No shader passes the filters.</source>
        <translation>没有符合筛选条件的着色器。</translation>
    </message>
    <message>
        <source>%1 in %L2 of %L3</source>
        <translation>%1，%L2 / %L3 个着色器</translation>
    </message>
    <message>
        <source>Double-click a row or a dot to compare that shader step by step.</source>
        <translation>双击一行或一个点，可逐步骤比较该着色器。</translation>
    </message>
</context>
<context>
    <name>passlens::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Next &amp;Stage</source>
        <translation>下一个阶段(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous S&amp;tage</source>
        <translation>上一个阶段(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Choose a S&amp;hader…</source>
        <translation>选择着色器(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+L</source>
        <translation>Ctrl+Alt+L</translation>
    </message>
    <message>
        <source>This step is at line %L1. Only the first %L2 lines are shown here.</source>
        <translation>此步骤位于第 %L1 行。此处只显示前 %L2 行。</translation>
    </message>
</context>
<context>
    <name>passlens::SpecDialog</name>
    <message>
        <source>A profile&apos;s name or file, then any API and keys, such as %1</source>
        <translation>配置的名称或文件，其后可跟 API 和配置项，例如 %1</translation>
    </message>
    <message>
        <source>SPEC</source>
        <translation>SPEC</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Profile</source>
        <translation>打开配置</translation>
    </message>
    <message>
        <source>Profiles (*.toml);;All files (*)</source>
        <translation>配置 (*.toml);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>passlens::StatusBar</name>
    <message>
        <source>The log cannot be read. Problems says why.</source>
        <translation>无法读取日志。原因见“问题”。</translation>
    </message>
    <message>
        <source>Read in %1</source>
        <translation>读取用时 %1</translation>
    </message>
    <message>
        <source>shaders: %L1</source>
        <translation>着色器：%L1</translation>
    </message>
    <message>
        <source>passes: %L1</source>
        <translation>Pass：%L1</translation>
    </message>
    <message>
        <source>dumps: %L1</source>
        <translation>转储：%L1</translation>
    </message>
    <message>
        <source>unlike the one before: %L1</source>
        <translation>与前一份不同：%L1</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Compiling… step %1, %2</source>
        <translation>正在编译… 步骤 %1，%2</translation>
    </message>
    <message>
        <source>Compilation cancelled.</source>
        <translation>编译已取消。</translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. The panels show the last good result.</source>
        <translation>%1 因 %2 拒绝了此着色器。各面板显示的是最近一次成功的结果。</translation>
    </message>
    <message>
        <source>%1 refuses the shader, because of %2. Problems says more.</source>
        <translation>%1 因 %2 拒绝了此着色器。详情见“问题”。</translation>
    </message>
    <message>
        <source>The profile %1 has an error. Problems says where.</source>
        <translation>配置 %1 有错误。具体位置见“问题”。</translation>
    </message>
    <message>
        <source>The source has an error. The panels show the last good result.</source>
        <translation>源代码有错误。各面板显示的是最近一次成功的结果。</translation>
    </message>
    <message>
        <source>Not compiled. Problems says why.</source>
        <translation>未能编译。原因见“问题”。</translation>
    </message>
    <message>
        <source>%1 In Options, the API is set to %2.</source>
        <translation>%1 在“选项”中，API 已设为 %2。</translation>
    </message>
    <message>
        <source>Stopped by an error. The steps before it are open, and Problems says why.</source>
        <translation>因错误而停止。此前的步骤仍可查看，原因见“问题”。</translation>
    </message>
    <message>
        <source>Compiled by Mesa in %1 · %2 steps, %3 changed</source>
        <translation>已由 Mesa 编译，用时 %1 · %2 个步骤，%3 个有更改</translation>
    </message>
    <message>
        <source>Compiled for %1 in %2 · %3 steps, %4 changed · IR valid after every step</source>
        <translation>已针对 %1 编译，用时 %2 · %3 个步骤，%4 个有更改 · 每个步骤之后 IR 均有效</translation>
    </message>
    <message>
        <source>Not compiled. F5 compiles.</source>
        <translation>未编译。按 F5 编译。</translation>
    </message>
</context>
<context>
    <name>passlens::StepChart</name>
    <message>
        <source>Size and time of each step</source>
        <translation>各步骤的规模与耗时</translation>
    </message>
    <message>
        <source>%1 · instructions: %2</source>
        <translation>%1 · 指令：%2</translation>
    </message>
    <message>
        <source>%1 · instructions: %2 · %3</source>
        <translation>%1 · 指令：%2 · %3</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation>指令：%1</translation>
    </message>
    <message>
        <source>Instructions: %1 (%2%3)</source>
        <translation>指令：%1（%2%3）</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>耗时：%1</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>尚无步骤。</translation>
    </message>
    <message>
        <source>A column for each step, with its instructions above and its time below. The left and right arrow keys go from step to step.</source>
        <translation>每一列对应一个步骤，上方是指令数，下方是耗时。按左右方向键可在步骤之间移动。</translation>
    </message>
</context>
<context>
    <name>passlens::StepChartPanel</name>
    <message>
        <source>Size and time</source>
        <translation>规模与耗时</translation>
    </message>
    <message>
        <source>a log has no times</source>
        <translation>日志中没有耗时</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
</context>
<context>
    <name>passlens::StepView</name>
    <message>
        <source>Code before the step</source>
        <translation>步骤之前的代码</translation>
    </message>
    <message>
        <source>Code after the step</source>
        <translation>步骤之后的代码</translation>
    </message>
    <message>
        <source>No code yet.</source>
        <translation>尚无代码。</translation>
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
        <translation>规模</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Step %1. Instructions after it: %2.</source>
        <translation>步骤 %1。此后的指令数：%2。</translation>
    </message>
    <message>
        <source>It is the first step after which the results are wrong.</source>
        <translation>结果从此步骤起开始出错。</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>The profile&apos;s key “%1” calls for it.</source>
        <translation>配置项“%1”要求运行此步骤。</translation>
    </message>
    <message>
        <source>▴ Fold %1 unchanged</source>
        <translation>▴ 折叠 %1 个无更改步骤</translation>
    </message>
    <message>
        <source>▸ %1 unchanged</source>
        <translation>▸ %1 个无更改步骤</translation>
    </message>
</context>
<context>
    <name>passlens::StepsPanel</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>&amp;Previous Changed Step</source>
        <translation>上一个有更改的步骤(&amp;P)</translation>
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
        <translation>下一个有更改的步骤(&amp;N)</translation>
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
        <translation>上一个步骤(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>N&amp;ext Step</source>
        <translation>下一个步骤(&amp;E)</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter steps</source>
        <translation>筛选步骤</translation>
    </message>
    <message>
        <source>&amp;Filter Steps</source>
        <translation>筛选步骤(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Show &amp;Unchanged Steps</source>
        <translation>显示无更改的步骤(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>No pass has such a name.</source>
        <translation>没有此名称的 Pass。</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>尚无步骤。</translation>
    </message>
    <message>
        <source>%1 of %2 changed</source>
        <translation>%1 / %2 有更改</translation>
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
        <translation>%1 · 只读</translation>
    </message>
    <message>
        <source>%1
From line %2 of %3</source>
        <translation>%1
从 %3 的第 %2 行起</translation>
    </message>
    <message>
        <source>%1 (not on disk)</source>
        <translation>%1（不在磁盘上）</translation>
    </message>
    <message>
        <source>An included file. Changes count once they are saved.</source>
        <translation>这是包含文件。更改保存后才会生效。</translation>
    </message>
</context>
<context>
    <name>passlens::TextureField</name>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Clamp to edge</source>
        <translation>钳制到边缘</translation>
    </message>
    <message>
        <source>Clamp to border</source>
        <translation>钳制到边框</translation>
    </message>
    <message>
        <source>Image file…</source>
        <translation>图像文件…</translation>
    </message>
    <message>
        <source>As the test sets it</source>
        <translation>按测试的设置</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>passlens::ToolBar</name>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Examples ▾</source>
        <translation>示例 ▾</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步骤</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步骤</translation>
    </message>
    <message>
        <source>Find wrong step</source>
        <translation>查找出错步骤</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>选项（%1）</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs (%1)</source>
        <translation>输入（%1）</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Compare ▾</source>
        <translation>比较 ▾</translation>
    </message>
    <message>
        <source>With %1 ▾</source>
        <translation>对比 %1 ▾</translation>
    </message>
    <message>
        <source>With the other API ▾</source>
        <translation>对比另一个 API ▾</translation>
    </message>
    <message>
        <source>With pinned source ▾</source>
        <translation>对比固定的源代码 ▾</translation>
    </message>
    <message>
        <source>With original ▾</source>
        <translation>对比原始流水线 ▾</translation>
    </message>
    <message>
        <source>With another log ▾</source>
        <translation>对比另一份日志 ▾</translation>
    </message>
    <message>
        <source>A log has no profile</source>
        <translation>日志没有配置</translation>
    </message>
</context>
<context>
    <name>passlens::TotalsPanel</name>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>In the shaders where it changes: %L1 → %L2</source>
        <translation>在有变化的着色器中：%L1 → %L2</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>other causes</source>
        <translation>其他原因</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>of the shaders that both accept; a row chooses the measure</source>
        <translation>仅计两者都接受的着色器；选择一行可切换指标</translation>
    </message>
    <message>
        <source>Gained through %1.</source>
        <translation>新增支持的原因：%1。</translation>
    </message>
    <message>
        <source>Lost to %1.</source>
        <translation>失去支持的原因：%1。</translation>
    </message>
</context>
<context>
    <name>passlens::TraceBar</name>
    <message>
        <source>Position in the trace</source>
        <translation>在轨迹中的位置</translation>
    </message>
    <message>
        <source>&amp;Next Instruction</source>
        <translation>下一条指令(&amp;N)</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Pre&amp;vious Instruction</source>
        <translation>上一条指令(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F10</source>
        <translation>Shift+F10</translation>
    </message>
    <message>
        <source>Next I&amp;teration</source>
        <translation>下一次迭代(&amp;T)</translation>
    </message>
    <message>
        <source>Alt+.</source>
        <translation>Alt+.</translation>
    </message>
    <message>
        <source>Previous Ite&amp;ration</source>
        <translation>上一次迭代(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+,</source>
        <translation>Alt+,</translation>
    </message>
    <message>
        <source>Go to Selected &amp;Line</source>
        <translation>转到所选行(&amp;L)</translation>
    </message>
    <message>
        <source>Alt+Return</source>
        <translation>Alt+Return</translation>
    </message>
    <message>
        <source>Go to the &amp;Beginning</source>
        <translation>转到开头(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+[</source>
        <translation>Alt+[</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>转到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Alt+]</source>
        <translation>Alt+]</translation>
    </message>
    <message>
        <source>Go to First N&amp;aN</source>
        <translation>转到首个 NaN(&amp;A)</translation>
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
        <translation>停止监视(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>已到结尾</translation>
    </message>
    <message>
        <source>assembly, %1</source>
        <translation>汇编，%1</translation>
    </message>
    <message>
        <source>There are no values: %1.</source>
        <translation>没有可显示的值：%1。</translation>
    </message>
    <message>
        <source>This step&apos;s code cannot be executed. The IR and the assembly have values.</source>
        <translation>此步骤的代码无法执行。IR 和汇编才有值。</translation>
    </message>
    <message>
        <source>The run ended before it got there. Click the entry in Problems to watch where it ended.</source>
        <translation>运行在到达该处之前已结束。单击“问题”中的条目可监视其结束之处。</translation>
    </message>
    <message>
        <source>The shader did not run there. Pick another place in the preview.</source>
        <translation>着色器未在该处运行。请在预览中另选一处。</translation>
    </message>
    <message>
        <source>The invocation ran on, but its trace ends after %1 entries.</source>
        <translation>调用实例仍继续运行，但其轨迹只记录了 %1 条。</translation>
    </message>
</context>
<context>
    <name>passlens::TrailCommands</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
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
        <translation>用作</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>基本块</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>✗ %1: %2</source>
        <translation>✗ %1：%2</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>operand %1</source>
        <translation>操作数 %1</translation>
    </message>
    <message>
        <source>phi source</source>
        <translation>phi 源操作数</translation>
    </message>
    <message>
        <source>phi, from %1</source>
        <translation>phi，来自 %1</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>mention</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>✗ stale entry</source>
        <translation>✗ 过时的条目</translation>
    </message>
    <message>
        <source>✗ not on the list</source>
        <translation>✗ 不在列表中</translation>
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
        <translation>使用</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Next &amp;Use</source>
        <translation>下一处使用(&amp;U)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Previous U&amp;se</source>
        <translation>上一处使用(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Source text has no values to follow. They begin with the SPIR-V.</source>
        <translation>源代码文本没有可跟踪的值。值从 SPIR-V 开始才有。</translation>
    </message>
    <message>
        <source>What is selected on line %1 has no code at this step.</source>
        <translation>第 %1 行所选的内容在此步骤没有代码。</translation>
    </message>
    <message>
        <source>Click a value to see its definition and its uses.</source>
        <translation>单击一个值，可查看其定义和使用。</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>%1 的使用</translation>
    </message>
    <message>
        <source>%1 · after %2</source>
        <translation>%1 · %2 之后</translation>
    </message>
    <message>
        <source>not mentioned</source>
        <translation>未提及</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未被读取</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>1 use</source>
        <translation>1 处使用</translation>
    </message>
    <message>
        <source>%1 uses</source>
        <translation>%1 处使用</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 · %2 之后</translation>
    </message>
</context>
<context>
    <name>passlens::ValueColumn</name>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>first NaN</source>
        <translation>首个 NaN</translation>
    </message>
    <message>
        <source>This invocation did not get here.</source>
        <translation>此调用实例未执行到此处。</translation>
    </message>
    <message>
        <source>It ran %1 times.</source>
        <translation>执行了 %1 次。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>passlens::WidthSwitch</name>
    <message>
        <source>SIMD width</source>
        <translation>SIMD 宽度</translation>
    </message>
    <message>
        <source>Show the code that runs %1 invocations in a thread.</source>
        <translation>显示每个线程运行 %1 个调用实例的代码。</translation>
    </message>
</context>
<context>
    <name>passlens::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Open the Stages of One Pipeline</source>
        <translation>打开一条管线的各个阶段</translation>
    </message>
    <message>
        <source>Add Stages to the Pipeline</source>
        <translation>向管线添加阶段</translation>
    </message>
    <message>
        <source>“%1” is open already.</source>
        <translation>“%1”已经打开。</translation>
    </message>
    <message>
        <source>A log is opened by itself, or compared with one other log.</source>
        <translation>日志只能单独打开，或与另一份日志比较。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Overwrite it?</source>
        <translation>“%1”在磁盘上已被更改。是否覆盖？</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close it first, or choose another name.</source>
        <translation>“%1”已在另一个标签页中打开。请先将其关闭，或另选一个名称。</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1”未保存。%2</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>“%1” is gone, or cannot be read.</source>
        <translation>“%1”已不存在或无法读取。</translation>
    </message>
    <message>
        <source>Reload “%1” and discard your changes?</source>
        <translation>是否重新加载“%1”并放弃你的更改？</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Reload it and discard your own changes?</source>
        <translation>“%1”在磁盘上已被更改。是否重新加载并放弃你自己的更改？</translation>
    </message>
</context>
</TS>
