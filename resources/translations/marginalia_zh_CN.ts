<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BenchPanel</name>
    <message>
        <source>Test sentences</source>
        <translation>测试句子</translation>
    </message>
    <message>
        <source>is trained</source>
        <translation>由训练得到</translation>
    </message>
    <message>
        <source>copies the HMM</source>
        <translation>照搬 HMM</translation>
    </message>
    <message>
        <source>The CRF</source>
        <translation>CRF</translation>
    </message>
    <message>
        <source>Change the CRF</source>
        <translation>更改 CRF</translation>
    </message>
    <message>
        <source>Training sentences</source>
        <translation>训练句子</translation>
    </message>
    <message>
        <source>A sentence on each line, as word/LABEL</source>
        <translation>每行一句，写成“词/标签”</translation>
    </message>
    <message>
        <source>Edit Sentences</source>
        <translation>编辑句子</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新采样</translation>
    </message>
    <message>
        <source>Draw the training and the test sentences with the next seed</source>
        <translation>用下一个随机种子重新采样训练句子和测试句子</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>重新采样</translation>
    </message>
</context>
<context>
    <name>DiagramLayout</name>
    <message>
        <source>stop</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>起始 %1</translation>
    </message>
</context>
<context>
    <name>DiagramPainter</name>
    <message>
        <source>in each state:</source>
        <translation>各状态内的数：</translation>
    </message>
    <message>
        <source>The less likely moves are not drawn.</source>
        <translation>概率较小的转移未画出。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Five nodes</source>
        <translation>五个节点</translation>
    </message>
    <message>
        <source>The chain rule, shortened</source>
        <translation>化简后的链式法则</translation>
    </message>
    <message>
        <source>Five variables have 32 joint states. The arrows let five small tables stand for them all.</source>
        <translation>五个变量共有 32 种联合状态。有了箭头，五张小表就能表示全部。</translation>
    </message>
    <message>
        <source>Two cliques</source>
        <translation>两个团</translation>
    </message>
    <message>
        <source>Potentials, and the sum Z</source>
        <translation>势函数与总和 Z</translation>
    </message>
    <message>
        <source>Two triangles share an edge, and each is a maximal clique. Join X₁ to X₂: how many are left?</source>
        <translation>两个三角形共用一条边，各是一个极大团。把 X₁ 和 X₂ 连起来，还剩几个？</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Koller and Friedman, ch. 3</source>
        <translation>Koller 与 Friedman，第 3 章</translation>
    </message>
    <message>
        <source>A grade depends on the student and on the course. Observe a C, then a hard course, and watch Intelligence.</source>
        <translation>成绩取决于学生，也取决于课程。先观测到成绩为 C，再观测到课程很难，看看 Intelligence（智力）如何变化。</translation>
    </message>
    <message>
        <source>Misconception</source>
        <translation>误解</translation>
    </message>
    <message>
        <source>Koller and Friedman, ch. 4</source>
        <translation>Koller 与 Friedman，第 4 章</translation>
    </message>
    <message>
        <source>Four students study in pairs. Three pairs tend to agree, and C and D tend to differ.</source>
        <translation>四名学生两两结对学习。其中三对往往意见一致，C 和 D 则往往相左。</translation>
    </message>
    <message>
        <source>Burglary</source>
        <translation>入室盗窃</translation>
    </message>
    <message>
        <source>Russell and Norvig</source>
        <translation>Russell 与 Norvig</translation>
    </message>
    <message>
        <source>Both neighbours have called about the alarm, and a burglary is still less likely than not.</source>
        <translation>两位邻居都来电话说警报响了，但失窃的概率仍不到一半。</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>亚洲</translation>
    </message>
    <message>
        <source>Lauritzen and Spiegelhalter</source>
        <translation>Lauritzen 与 Spiegelhalter</translation>
    </message>
    <message>
        <source>A patient is short of breath. The graph has one long cycle, so its junction tree needs a fill-in edge.</source>
        <translation>一位病人呼吸困难。图中有一个长环，所以构造联结树需要一条填充边。</translation>
    </message>
    <message>
        <source>Best together</source>
        <translation>联合最优</translation>
    </message>
    <message>
        <source>One potential: 0, 3, 2, 2</source>
        <translation>一个势函数：0, 3, 2, 2</translation>
    </message>
    <message>
        <source>Each variable’s best state is 1, yet (1, 1) is not the best pair. See Exact ▸ Most probable.</source>
        <translation>每个变量的最优状态都是 1，(1, 1) 却不是最优组合。见“精确推断 ▸ 最可能解释”。</translation>
    </message>
    <message>
        <source>A chain given x</source>
        <translation>给定 x 的链</translation>
    </message>
    <message>
        <source>From potentials to a CRF</source>
        <translation>从势函数到 CRF</translation>
    </message>
    <message>
        <source>Labels like to agree with their neighbours, and with what is observed. See Structure ▸ Log-linear form.</source>
        <translation>标签倾向于与相邻标签一致，也与观测一致。见“结构 ▸ 对数线性形式”。</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Three states that settle</source>
        <translation>趋于平稳的三个状态</translation>
    </message>
    <message>
        <source>Tomorrow’s weather depends only on today’s. See where it settles, and how fast it forgets.</source>
        <translation>明天的天气只取决于今天。看看它稳定在哪里，又多快忘掉起点。</translation>
    </message>
    <message>
        <source>Gambler’s ruin</source>
        <translation>赌徒破产</translation>
    </message>
    <message>
        <source>An absorbing chain</source>
        <translation>吸收链</translation>
    </message>
    <message>
        <source>Start with 2 coins, and bet one at a time until you have 4 or none.</source>
        <translation>从 2 枚硬币开始，每次押一枚，直到赢到 4 枚或输光。</translation>
    </message>
    <message>
        <source>Ehrenfest’s urn</source>
        <translation>埃伦费斯特罐子</translation>
    </message>
    <message>
        <source>A periodic chain</source>
        <translation>周期链</translation>
    </message>
    <message>
        <source>One of three balls changes urn at each step, so the count in the first goes odd, even, odd.</source>
        <translation>每一步，三个球中有一个换到另一个罐子，所以第一个罐子里的球数奇偶交替。</translation>
    </message>
    <message>
        <source>Boxes and balls</source>
        <translation>盒子和球</translation>
    </message>
    <message>
        <source>Li Hang, examples 10.2, 10.3</source>
        <translation>李航，例 10.2、10.3</translation>
    </message>
    <message>
        <source>Balls are drawn from three boxes, and only their colours are seen. From Li Hang, examples 10.2 and 10.3.</source>
        <translation>从三个盒子中抽球，只能看到球的颜色。取自李航书中的例 10.2 和例 10.3。</translation>
    </message>
    <message>
        <source>Four balls</source>
        <translation>四个球</translation>
    </message>
    <message>
        <source>Li Hang, exercises 10.1, 10.3</source>
        <translation>李航，习题 10.1、10.3</translation>
    </message>
    <message>
        <source>The same boxes, with four draws: their probability by the backward pass, and their best path.</source>
        <translation>同样的盒子，抽四次：用后向算法求观测的概率，再求最优路径。</translation>
    </message>
    <message>
        <source>Eight balls</source>
        <translation>八个球</translation>
    </message>
    <message>
        <source>Li Hang, exercise 10.2</source>
        <translation>李航，习题 10.2</translation>
    </message>
    <message>
        <source>How likely is it that the fourth of eight balls came from box 3?</source>
        <translation>八个球中，第四个来自盒子 3 的概率有多大？</translation>
    </message>
    <message>
        <source>Ice-cream diary</source>
        <translation>冰淇淋日记</translation>
    </message>
    <message>
        <source>Eisner (2002)</source>
        <translation>Eisner（2002）</translation>
    </message>
    <message>
        <source>Was each of 33 days cold or hot? The model has a stop state. Re-estimate it ten times.</source>
        <translation>这 33 天里，每天是冷还是热？模型带有终止状态。试着重估十次。</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>Jurafsky and Martin, 3rd ed., appendix A</source>
        <translation>Jurafsky 与 Martin，第 3 版，附录 A</translation>
    </message>
    <message>
        <source>Three days of ice creams, in the book’s own notation.</source>
        <translation>三天里吃的冰淇淋，沿用原书的记号。</translation>
    </message>
    <message>
        <source>Ice cream, with an end</source>
        <translation>冰淇淋（带终止）</translation>
    </message>
    <message>
        <source>Jurafsky and Martin, 2017 draft, ch. 9</source>
        <translation>Jurafsky 与 Martin，2017 年草稿，第 9 章</translation>
    </message>
    <message>
        <source>The same days, in the draft that gives each state a tenth for stopping.</source>
        <translation>同样的三天；这一版草稿给每个状态十分之一的终止概率。</translation>
    </message>
    <message>
        <source>Ice cream, older</source>
        <translation>冰淇淋（旧版）</translation>
    </message>
    <message>
        <source>Jurafsky and Martin, an earlier edition</source>
        <translation>Jurafsky 与 Martin，较早版本</translation>
    </message>
    <message>
        <source>The same days, with stickier weather. The best path changes.</source>
        <translation>同样的三天，但天气更不易改变。最优路径也变了。</translation>
    </message>
    <message>
        <source>Healthy or fever</source>
        <translation>健康还是发烧</translation>
    </message>
    <message>
        <source>Wikipedia, “Viterbi algorithm”</source>
        <translation>维基百科，“Viterbi algorithm”</translation>
    </message>
    <message>
        <source>A patient feels normal, then cold, then dizzy.</source>
        <translation>一位病人先是感觉正常，接着发冷，然后头晕。</translation>
    </message>
    <message>
        <source>Healthy or fever, with an end</source>
        <translation>健康还是发烧（带终止）</translation>
    </message>
    <message>
        <source>Wikipedia, “Forward–backward algorithm”</source>
        <translation>维基百科，“Forward–backward algorithm”</translation>
    </message>
    <message>
        <source>The same patient, in a model with a stop state.</source>
        <translation>同一位病人，模型带有终止状态。</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Is it raining outside? All you see is whether someone brings an umbrella.</source>
        <translation>外面在下雨吗？你只能看到有没有人带伞。</translation>
    </message>
    <message>
        <source>Dishonest casino</source>
        <translation>作弊的赌场</translation>
    </message>
    <message>
        <source>Durbin and others, ch. 3</source>
        <translation>Durbin 等，第 3 章</translation>
    </message>
    <message>
        <source>Find the stretches of 300 rolls in which the loaded die was used.</source>
        <translation>在 300 次投掷中，找出哪几段用了灌铅的骰子。</translation>
    </message>
    <message>
        <source>An impossible path</source>
        <translation>不可能的路径</translation>
    </message>
    <message>
        <source>The best states are not a path</source>
        <translation>逐点最优连不成路径</translation>
    </message>
    <message>
        <source>Each position’s best state makes a path that the model forbids.</source>
        <translation>各位置的最优状态连起来，却是模型不允许的路径。</translation>
    </message>
    <message>
        <source>Sitting or running</source>
        <translation>静坐还是跑步</translation>
    </message>
    <message>
        <source>Gaussian emissions</source>
        <translation>高斯发射</translation>
    </message>
    <message>
        <source>A watch measures pulse and steps, and one reading is missing.</source>
        <translation>手表测量脉搏和步数，其中缺了一个读数。</translation>
    </message>
    <message>
        <source>Li Hang’s CRF</source>
        <translation>李航的 CRF</translation>
    </message>
    <message>
        <source>Li Hang, examples 11.1, 11.3</source>
        <translation>李航，例 11.1、11.3</translation>
    </message>
    <message>
        <source>Three positions and two labels. From Li Hang, examples 11.1 and 11.3.</source>
        <translation>三个位置，两个标签。取自李航书中的例 11.1 和例 11.3。</translation>
    </message>
    <message>
        <source>Li Hang’s CRF, λ₂ = 0.5</source>
        <translation>李航的 CRF，λ₂ = 0.5</translation>
    </message>
    <message>
        <source>Both values of λ₂ circulate. The best path is the same, but Z and the marginals are not.</source>
        <translation>λ₂ 的两种取值都有流传。最优路径相同，但 Z 和边缘概率不同。</translation>
    </message>
    <message>
        <source>Four matrices</source>
        <translation>四个矩阵</translation>
    </message>
    <message>
        <source>Li Hang, example 11.2, exercise 11.4</source>
        <translation>李航，例 11.2、习题 11.4</translation>
    </message>
    <message>
        <source>A CRF given by its matrices. Z is one entry of their product.</source>
        <translation>以矩阵形式给出的 CRF。Z 是矩阵乘积中的一个元素。</translation>
    </message>
    <message>
        <source>Why that label?</source>
        <translation>为何是这个标签？</translation>
    </message>
    <message>
        <source>A chunker, and its mistakes</source>
        <translation>组块分析器及其错误</translation>
    </message>
    <message>
        <source>A small chunker gets some test sentences wrong. Click a mistake to see why.</source>
        <translation>一个小型组块分析器标错了一些测试句子。点击一处错误，看看原因。</translation>
    </message>
    <message>
        <source>A small tagger</source>
        <translation>小型标注器</translation>
    </message>
    <message>
        <source>Templates and training</source>
        <translation>模板与训练</translation>
    </message>
    <message>
        <source>Seven sentences, in which “chase” and “watch” can be nouns or verbs. Edit them and train again.</source>
        <translation>七个句子，其中“chase”和“watch”既可作名词，也可作动词。改一改，再重新训练。</translation>
    </message>
    <message>
        <source>Label bias</source>
        <translation>标注偏置</translation>
    </message>
    <message>
        <source>Lafferty and others, § 5.1</source>
        <translation>Lafferty 等，§ 5.1</translation>
    </message>
    <message>
        <source>Two branches spell rib and rob. The MEMM chooses at the r, and cannot change its mind.</source>
        <translation>两条分支分别拼出 rib 和 rob。MEMM 在 r 处就做了选择，之后无法反悔。</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>看后文</translation>
    </message>
    <message>
        <source>A feature that no HMM has</source>
        <translation>HMM 没有的特征</translation>
    </message>
    <message>
        <source>Only the next word tells a noun from a verb. Delete the template U01, and the CRF fails too.</source>
        <translation>只有看下一个词才能分清名词和动词。删掉模板 U01，CRF 也会出错。</translation>
    </message>
    <message>
        <source>An HMM as a CRF</source>
        <translation>把 HMM 写成 CRF</translation>
    </message>
    <message>
        <source>Identical posteriors</source>
        <translation>后验完全相同</translation>
    </message>
    <message>
        <source>The CRF’s weights are the logarithms of the HMM’s numbers. See the last step.</source>
        <translation>CRF 的权重就是 HMM 各参数的对数。见最后一步。</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Markov Chains</source>
        <translation>马尔可夫链</translation>
    </message>
    <message>
        <source>Hidden Markov Models</source>
        <translation>隐马尔可夫模型</translation>
    </message>
    <message>
        <source>Conditional Random Fields</source>
        <translation>条件随机场</translation>
    </message>
    <message>
        <source>HMM, MEMM and CRF Compared</source>
        <translation>HMM、MEMM 与 CRF 对比</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export Anyway?</source>
        <translation>仍要导出吗？</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export Steps</source>
        <translation>导出步骤</translation>
    </message>
    <message>
        <source>This walkthrough has %1 steps. Choose a range of at most %2.</source>
        <translation>本次推演共 %1 步。请选择一个范围，最多 %2 步。</translation>
    </message>
    <message>
        <source>Export all %1 steps, or a range of them.</source>
        <translation>可导出全部 %1 步，也可只导出其中一段。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步骤</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步骤</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export a Worksheet</source>
        <translation>导出练习卷</translation>
    </message>
    <message>
        <source>Each variant has its own numbers, and the answer key comes last. The same number always gives the same worksheet.</source>
        <translation>每套卷子的数值各不相同，参考答案附在最后。同一编号总是生成同一套练习卷。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>First variant number</source>
        <translation>首份试卷的编号</translation>
    </message>
</context>
<context>
    <name>FeatureCrfPanel</name>
    <message>
        <source>Transition features</source>
        <translation>转移特征</translation>
    </message>
    <message>
        <source>State features</source>
        <translation>状态特征</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>FeatureList</name>
    <message>
        <source>None yet. Each scores a pair of neighbouring labels.</source>
        <translation>暂无。每个特征为一对相邻标签打分。</translation>
    </message>
    <message>
        <source>None yet. Each scores one label.</source>
        <translation>暂无。每个特征为一个标签打分。</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Add a transition feature</source>
        <translation>添加转移特征</translation>
    </message>
    <message>
        <source>Add a state feature</source>
        <translation>添加状态特征</translation>
    </message>
    <message>
        <source>Add Feature</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>Edit Feature</source>
        <translation>编辑特征</translation>
    </message>
    <message>
        <source>Delete Feature</source>
        <translation>删除特征</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>所有位置</translation>
    </message>
    <message>
        <source>weight λ</source>
        <translation>权重 λ</translation>
    </message>
    <message>
        <source>weight μ</source>
        <translation>权重 μ</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>正在编辑 %1</translation>
    </message>
</context>
<context>
    <name>GraphCommands</name>
    <message>
        <source>Add Node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Add Edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Reverse Edge</source>
        <translation>反转边</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Write Note</source>
        <translation>写注释</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
</context>
<context>
    <name>GraphPainter</name>
    <message>
        <source>%1 more…</source>
        <translation>还有 %1 个…</translation>
    </message>
</context>
<context>
    <name>HeatMapText</name>
    <message>
        <source>forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>for</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>against</source>
        <translation>反对</translation>
    </message>
    <message>
        <source>absent: 0, allowed</source>
        <translation>无权重：计 0，允许</translation>
    </message>
</context>
<context>
    <name>InspectionTools</name>
    <message>
        <source>Enforce BIO Order</source>
        <translation>强制 BIO 顺序</translation>
    </message>
    <message>
        <source>Enforce &amp;BIO Order</source>
        <translation>强制 BIO 顺序(&amp;B)</translation>
    </message>
    <message>
        <source>Enforce BIO order</source>
        <translation>强制 BIO 顺序</translation>
    </message>
    <message>
        <source>Rule out the paths that break BIO, BIOES or BMES order</source>
        <translation>排除违反 BIO、BIOES 或 BMES 顺序的路径</translation>
    </message>
    <message>
        <source>Show This Cell’s &amp;Working</source>
        <translation>显示此单元格的计算过程(&amp;W)</translation>
    </message>
    <message>
        <source>Forward–backward here</source>
        <translation>此处的前向–后向</translation>
    </message>
    <message>
        <source>Reorder States</source>
        <translation>调整状态顺序</translation>
    </message>
    <message>
        <source>Move State &amp;Up</source>
        <translation>上移状态(&amp;U)</translation>
    </message>
    <message>
        <source>Move State &amp;Down</source>
        <translation>下移状态(&amp;D)</translation>
    </message>
    <message>
        <source>Move state up</source>
        <translation>上移状态</translation>
    </message>
    <message>
        <source>Move state down</source>
        <translation>下移状态</translation>
    </message>
    <message>
        <source>Click a cell to ask “why not?”, or right-click to pin it. Drag across words for a span.</source>
        <translation>点击单元格可问“为什么不是它？”，右键可固定。拖过多个词可选出一个片段。</translation>
    </message>
    <message>
        <source>Click a row for what that state emits, and how long it lasts.</source>
        <translation>点击一行，查看该状态发射什么、持续多久。</translation>
    </message>
    <message>
        <source>Rename the states on the right, and reorder them under the stage.</source>
        <translation>在右侧重命名状态，在画布下方调整它们的顺序。</translation>
    </message>
    <message>
        <source>Click a row for that label’s strongest attributes. Double-click a square to edit it.</source>
        <translation>点击一行，查看该标签最强的属性。双击方格可编辑。</translation>
    </message>
    <message>
        <source>Search and sort all the weights on the right.</source>
        <translation>在右侧可搜索全部权重并排序。</translation>
    </message>
    <message>
        <source>Type or open some sentences, and see Sentence and Errors.</source>
        <translation>输入或打开一些句子，再查看“句子”和“错误”。</translation>
    </message>
    <message>
        <source>Click a cell for its sentences. Export ▸ As CSV saves them.</source>
        <translation>点击单元格查看对应的句子。用“导出 ▸ 导出为 CSV”可以保存。</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Go to the next or the last control</source>
        <translation>转到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Leave a table or a field, so that the arrows step again</source>
        <translation>离开表格或输入框，让方向键恢复步进</translation>
    </message>
    <message>
        <source>Open the menu of the table that has the focus</source>
        <translation>打开当前表格的菜单</translation>
    </message>
    <message>
        <source>Go to the next mistake in the list</source>
        <translation>转到列表中的下一处错误</translation>
    </message>
    <message>
        <source>Turn a lesson’s page</source>
        <translation>课文翻页</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source>Step on or back</source>
        <translation>前进或后退一步</translation>
    </message>
    <message>
        <source>A lesson’s next or last scene</source>
        <translation>课文的下一个或上一个场景</translation>
    </message>
    <message>
        <source>Hide each value until the next click</source>
        <translation>先隐藏每个数值，再点一次才显示</translation>
    </message>
    <message>
        <source>Show the tables and the modes</source>
        <translation>显示表格和模式</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Switch the pointer’s highlight</source>
        <translation>开关指针高亮</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Draw probabilistic graphical models and step through their mathematics.</source>
        <translation>绘制概率图模型，逐步推演其中的数学。</translation>
    </message>
    <message>
        <source>A model to open, and after it any file of observations.</source>
        <translation>要打开的模型，后面可跟观测文件。</translation>
    </message>
    <message>
        <source>Open in this mode, such as factorize or viterbi.</source>
        <translation>以此模式打开，如 factorize 或 viterbi。</translation>
    </message>
    <message>
        <source>Open at this step, from 1.</source>
        <translation>打开后转到这一步，从 1 起算。</translation>
    </message>
    <message>
        <source>Open at this sequence of the input, from 1.</source>
        <translation>打开后转到输入中的这个序列，从 1 起算。</translation>
    </message>
    <message>
        <source>The encoding of text files, such as GBK.</source>
        <translation>文本文件的编码，如 GBK。</translation>
    </message>
    <message>
        <source>CRF++ templates, which make attributes of the input’s columns.</source>
        <translation>CRF++ 模板，用于从输入的各列生成属性。</translation>
    </message>
    <message>
        <source>Open a lesson of the course, from 1 to 12, or a file.</source>
        <translation>打开课程中的一课（1 到 12），或一个课文文件。</translation>
    </message>
    <message>
        <source>Print a lesson’s mistakes, and open no window.</source>
        <translation>输出课文中的错误，不打开窗口。</translation>
    </message>
    <message>
        <source>Start presenting.</source>
        <translation>开始演示。</translation>
    </message>
    <message>
        <source>en or zh_CN.</source>
        <translation>en 或 zh_CN。</translation>
    </message>
    <message>
        <source>Write a .png, .svg, .pdf, .tex, .tikz or .html file, and open no window.</source>
        <translation>导出 .png、.svg、.pdf、.tex、.tikz 或 .html 文件，不打开窗口。</translation>
    </message>
    <message>
        <source>The steps to export, such as 3-12.</source>
        <translation>要导出的步骤，如 3-12。</translation>
    </message>
    <message>
        <source>Export these kinds of exercise, with commas between, or all.</source>
        <translation>要导出的题型，用逗号分隔；all 表示全部。</translation>
    </message>
    <message>
        <source>How many variants the worksheet has.</source>
        <translation>练习卷的套数。</translation>
    </message>
    <message>
        <source>The number of its first variant.</source>
        <translation>第一套练习卷的编号。</translation>
    </message>
    <message>
        <source>No mistakes. Pages: %1. Scenes: %2.</source>
        <translation>没有错误。共 %1 页，%2 个场景。</translation>
    </message>
</context>
<context>
    <name>MatrixCrfPanel</name>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Change Positions</source>
        <translation>更改位置数</translation>
    </message>
    <message>
        <source>Start label</source>
        <translation>起始标签</translation>
    </message>
    <message>
        <source>Stop label</source>
        <translation>终止标签</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 paths of %2 positions are past the limit of %3 labels.</source>
        <translation>%1 条路径、每条 %2 个位置，超过了 %3 个标签的上限。</translation>
    </message>
    <message>
        <source>Rabiner, Li Hang</source>
        <translation>Rabiner、李航</translation>
    </message>
    <message>
        <source>Jurafsky and Martin</source>
        <translation>Jurafsky 与 Martin</translation>
    </message>
    <message>
        <source>Sutton and McCallum</source>
        <translation>Sutton 与 McCallum</translation>
    </message>
    <message>
        <source>x hidden, y observed</source>
        <translation>x 为隐状态，y 为观测</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Logarithms</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>“%1”必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Steps ahead</source>
        <translation>预测步数</translation>
    </message>
    <message>
        <source>How many steps to look ahead</source>
        <translation>向前预测多少步</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How many states to draw</source>
        <translation>采样多少个状态</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same draws</source>
        <translation>种子相同，采样结果就相同</translation>
    </message>
    <message>
        <source>Best paths</source>
        <translation>最优路径</translation>
    </message>
    <message>
        <source>How many of the best paths to list</source>
        <translation>列出多少条最优路径</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How many times to re-estimate</source>
        <translation>重新估计多少次</translation>
    </message>
    <message>
        <source>Prior α</source>
        <translation>先验 α</translation>
    </message>
    <message>
        <source>An imaginary count for each cell</source>
        <translation>给每个单元格加的虚拟计数</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>How far a step of descent goes</source>
        <translation>每步下降走多远</translation>
    </message>
    <message>
        <source>L1: c₁</source>
        <translation>L1：c₁</translation>
    </message>
    <message>
        <source>The penalty on the sum of the weights’ sizes</source>
        <translation>对权重绝对值之和的惩罚</translation>
    </message>
    <message>
        <source>L2: c₂</source>
        <translation>L2：c₂</translation>
    </message>
    <message>
        <source>The penalty on the sum of the weights’ squares</source>
        <translation>对权重平方和的惩罚</translation>
    </message>
    <message>
        <source>The labels of sequence %1 use “%2”. Change them first.</source>
        <translation>序列 %1 的标签用到了“%2”。请先修改这些标签。</translation>
    </message>
    <message>
        <source>Sequence %1 has an @weight line, which is not supported.</source>
        <translation>序列 %1 含有 @weight 行，不支持这种写法。</translation>
    </message>
    <message>
        <source>No sequence has labels to learn from. Write each word as word/LABEL, or give the label as the last column.</source>
        <translation>没有带标签的序列可供学习。请把每个词写成“词/标签”，或把标签放在最后一列。</translation>
    </message>
    <message>
        <source>The templates read %1 columns of each token, but “%2” has %3, not counting any label.</source>
        <translation>模板要读取每个词元的 %1 列，但“%2”只有 %3 列（不计标签）。</translation>
    </message>
    <message>
        <source>The sentences need at least one template.</source>
        <translation>这些句子至少需要一个模板。</translation>
    </message>
    <message>
        <source>The data has more labels than attributes. If it is columns, it needs templates.</source>
        <translation>数据中的标签比属性还多。如果是分列数据，则需要模板。</translation>
    </message>
    <message>
        <source>No sequence has labels to learn from. Write each word as word/LABEL.</source>
        <translation>没有带标签的序列可供学习。请把每个词写成“词/标签”。</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 是“%2”</translation>
    </message>
    <message>
        <source>%1 is not “%2”</source>
        <translation>%1 不是“%2”</translation>
    </message>
    <message>
        <source>%1 starts with “%2”</source>
        <translation>%1 以“%2”开头</translation>
    </message>
    <message>
        <source>%1 ends with “%2”</source>
        <translation>%1 以“%2”结尾</translation>
    </message>
    <message>
        <source>%1 is capitalised</source>
        <translation>%1 首字母大写</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>“%1” is not a position. Positions count from 1: type 2, 3 or 2-5 or last.</source>
        <translation>“%1”不是有效的位置。位置从 1 数起，请输入 2, 3 或 2-5 或 last。</translation>
    </message>
    <message>
        <source>“%1” is not a template. One starts with U for a label or B for a pair of labels, as in %2; a comment starts with #.</source>
        <translation>“%1”不是模板。模板以 U（单个标签）或 B（一对标签）开头，如 %2；注释以 # 开头。</translation>
    </message>
    <message>
        <source>“%1” is not a macro. Write one as %2: the token one before this, and its first column.</source>
        <translation>“%1”不是宏。宏的写法如 %2，表示前一个词元的第一列。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>There are %1 dimensions, and the limit is %2.</source>
        <translation>共有 %1 维，上限是 %2。</translation>
    </message>
    <message>
        <source>The variance of %1 in state %2 must be above 0, but is %3.</source>
        <translation>状态 %2 下 %1 的方差必须大于 0，现在却是 %3。</translation>
    </message>
    <message>
        <source>The covariances of state %1 are too large for its variances: the matrix must be positive definite.</source>
        <translation>状态 %1 的协方差相对于方差过大：矩阵必须正定。</translation>
    </message>
    <message>
        <source>The model needs at least one dimension.</source>
        <translation>模型至少需要一个维度。</translation>
    </message>
    <message>
        <source>The observation at position %1 is more than a million standard deviations from the mean of every state.</source>
        <translation>位置 %1 的观测与每个状态的均值都相差一百万个标准差以上。</translation>
    </message>
    <message>
        <source>A symbol cannot contain a space, because spaces separate the observations.</source>
        <translation>符号不能含空格，因为空格用来分隔观测。</translation>
    </message>
    <message>
        <source>The model needs at least one symbol.</source>
        <translation>模型至少需要一个符号。</translation>
    </message>
    <message>
        <source>The weights add up to a score of %1. Past the limit of ±%2, rounding would decide the answer.</source>
        <translation>权重相加所得的得分为 %1。超过 ±%2 的界限后，结果将由舍入误差左右。</translation>
    </message>
    <message>
        <source>No path that obeys the order of the labels, and any pins, gets past position %1 with a weight above 0.</source>
        <translation>符合标签顺序和所有固定值的路径，都无法以大于 0 的权重通过位置 %1。</translation>
    </message>
    <message>
        <source>No path that obeys the pins gets past position %1 with a weight above 0.</source>
        <translation>符合固定值的路径，都无法以大于 0 的权重通过位置 %1。</translation>
    </message>
    <message>
        <source>Every path has weight 0: no state that can be reached at the last position can stop.</source>
        <translation>所有路径的权重都为 0：最后一个位置上可达的状态都不能终止。</translation>
    </message>
    <message>
        <source>Every path has weight 0 by position %1.</source>
        <translation>到位置 %1 时，所有路径的权重都已为 0。</translation>
    </message>
    <message>
        <source>The observations are impossible: no state that can be reached at position %1 can produce “%2”.</source>
        <translation>这组观测不可能出现：位置 %1 上可达的状态都不能产生“%2”。</translation>
    </message>
    <message>
        <source>There are %1 states or labels, and the limit is %2.</source>
        <translation>共有 %1 个状态或标签，上限是 %2。</translation>
    </message>
    <message>
        <source>%1 positions times %2 states is past the limit of %3 trellis cells.</source>
        <translation>%1 个位置乘以 %2 个状态，超过了网格图 %3 个单元格的上限。</translation>
    </message>
    <message>
        <source>The long run is worked out for at most %1 states, and this chain has %2.</source>
        <translation>计算长期行为最多支持 %1 个状态，而这条链有 %2 个。</translation>
    </message>
    <message>
        <source>The model needs at least one state.</source>
        <translation>模型至少需要一个状态。</translation>
    </message>
    <message>
        <source>The observations use “%1”. Take it out of them first.</source>
        <translation>观测中用到了“%1”。请先从观测中删去它。</translation>
    </message>
    <message>
        <source>Matrices can be typed for 1 to %1 positions.</source>
        <translation>手动输入矩阵时，位置数须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Matrix %1 would hold %2, which is too large or too small for a table.</source>
        <translation>矩阵 %1 中将出现 %2，这个数过大或过小，表中无法存放。</translation>
    </message>
    <message>
        <source>The model is damaged: it has the attribute “%1” twice.</source>
        <translation>模型已损坏：属性“%1”出现了两次。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是不是想输入“%1”？</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>可选的有：%1。</translation>
    </message>
    <message>
        <source>At least one name is needed here.</source>
        <translation>这里至少需要一个名称。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice.</source>
        <translation>名称“%1”重复了。</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>“%1”既可能是 %2，也可能是 %3。请输入其中之一。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type one like 0.25, 1/4 or 25%.</source>
        <translation>“%1”不是数。请按 0.25、1/4 或 25% 的形式输入。</translation>
    </message>
    <message>
        <source>“%1” divides by zero.</source>
        <translation>“%1”的除数为零。</translation>
    </message>
    <message>
        <source>“%1” is too large.</source>
        <translation>“%1”太大了。</translation>
    </message>
    <message>
        <source>A number here is infinite or undefined.</source>
        <translation>这里有一个数是无穷大或未定义。</translation>
    </message>
    <message>
        <source>A probability cannot be negative, but this is %1.</source>
        <translation>概率不能为负，这里却是 %1。</translation>
    </message>
    <message>
        <source>A potential cannot be negative, but this is %1.</source>
        <translation>势函数不能为负，这里却是 %1。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 超过了 %2 的界限。</translation>
    </message>
    <message>
        <source>Row %1 is all zeros, so it is not a distribution.</source>
        <translation>第 %1 行全为零，不是一个分布。</translation>
    </message>
    <message>
        <source>This needs %1 table entries, and the limit is %2.</source>
        <translation>这需要 %1 个表项，上限是 %2。</translation>
    </message>
    <message>
        <source>Row %1 sums to %2, not to 1.</source>
        <translation>第 %1 行的和是 %2，而不是 1。</translation>
    </message>
    <message>
        <source>The lesson has no title. Start it with “# ” and one.</source>
        <translation>课文没有标题。请在开头写上“# ”和标题。</translation>
    </message>
    <message>
        <source>This needs a scene before it.</source>
        <translation>这之前需要先有一个场景。</translation>
    </message>
    <message>
        <source>The text says %1, but the engine gives %2.</source>
        <translation>文中写的是 %1，但引擎算出的是 %2。</translation>
    </message>
    <message>
        <source>This block is never closed.</source>
        <translation>这个块缺少结束标记。</translation>
    </message>
    <message>
        <source>Write this line as “key: value”, or indent it to go on with the one above.</source>
        <translation>请把这一行写成“键: 值”，或者缩进以接续上一行。</translation>
    </message>
    <message>
        <source>There is no step %1: the last is %2.</source>
        <translation>没有第 %1 步：最后一步是第 %2 步。</translation>
    </message>
    <message>
        <source>The task’s own solution does not make this true.</source>
        <translation>任务自带的解法不能使这个条件成立。</translation>
    </message>
    <message>
        <source>A task needs “ask”, and the instructions that solve it.</source>
        <translation>任务需要有“ask”，以及完成它的指令。</translation>
    </message>
    <message>
        <source>This task is done before the learner starts.</source>
        <translation>学习者还没动手，这个任务就已经完成了。</translation>
    </message>
    <message>
        <source>Doing this solution again would change something, so say with “done” when the task is done.</source>
        <translation>再执行一遍这个解法还会带来改动，所以请用“done”写明任务何时算完成。</translation>
    </message>
    <message>
        <source>A question has “ask”, “answer” or “right” and “wrong”, “because” after those, and “after”.</source>
        <translation>问题中可以写：“ask”；“answer”，或者“right”和“wrong”及跟在其后的“because”；还有“after”。</translation>
    </message>
    <message>
        <source>A question needs “ask”, and either “answer” or choices of which one is “right”.</source>
        <translation>问题需要有“ask”，还要有“answer”或一组选项，其中一项为“right”。</translation>
    </message>
    <message>
        <source>A formula is never closed. For a dollar sign, write \$.</source>
        <translation>有一个公式缺少结束符。要写美元符号，请用 \$。</translation>
    </message>
    <message>
        <source>Step %1 works out no number.</source>
        <translation>第 %1 步没有算出数值。</translation>
    </message>
    <message>
        <source>“%1” is not a quantity. Write one like forward/last, P(A=yes|B=no), number(transition,1,2), cliques, edges or mistakes.</source>
        <translation>“%1”不是有效的量。写法如 forward/last、P(A=yes|B=no)、number(transition,1,2)、cliques、edges 或 mistakes。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write one like “cliques = 1”, “independent A, B”, “best path a b c” or “factorization is right”.</source>
        <translation>“%1”不是有效的条件。写法如“cliques = 1”、“independent A, B”、“best path a b c”或“factorization is right”。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>“%1”必须是 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices. %2</source>
        <translation>“%1”不在可选范围内。%2</translation>
    </message>
    <message>
        <source>Write a number as “transition, 1, 2 = 0.3”.</source>
        <translation>数值请写成“transition, 1, 2 = 0.3”的形式。</translation>
    </message>
    <message>
        <source>Only a trained CRF has attributes.</source>
        <translation>只有训练得到的 CRF 才有属性。</translation>
    </message>
    <message>
        <source>This step has no button that changes the model.</source>
        <translation>这一步没有可更改模型的按钮。</translation>
    </message>
    <message>
        <source>This needs a network, and the scene has a model of sequences.</source>
        <translation>这里需要网络，但场景中是序列模型。</translation>
    </message>
    <message>
        <source>Name two variables, with a comma between.</source>
        <translation>请写出两个变量，用逗号隔开。</translation>
    </message>
    <message>
        <source>Give a table, a row and a column, as in “transition, 1, 2”.</source>
        <translation>请给出表、行和列，如“transition, 1, 2”。</translation>
    </message>
    <message>
        <source>This model has no table “%1”. Give its number.</source>
        <translation>此模型没有名为“%1”的表。请给出表的编号。</translation>
    </message>
    <message>
        <source>“%1” is not an instruction. %2</source>
        <translation>“%1”不是有效的指令。%2</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Draw the graph and give it numbers.</source>
        <translation>画出图，并填入数值。</translation>
    </message>
    <message>
        <source>Factorize</source>
        <translation>因子分解</translation>
    </message>
    <message>
        <source>See how the graph splits the distribution into factors.</source>
        <translation>看图如何把分布分解为因子。</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Observe some variables, and see what to believe about the rest.</source>
        <translation>观测部分变量，看对其余变量的信念如何变化。</translation>
    </message>
    <message>
        <source>Check my factorization</source>
        <translation>检查我的分解</translation>
    </message>
    <message>
        <source>Type the product that you think this graph stands for, and be told what is wrong with it.</source>
        <translation>输入你认为此图表示的乘积，看看错在哪里。</translation>
    </message>
    <message>
        <source>Independence</source>
        <translation>独立性</translation>
    </message>
    <message>
        <source>Does one variable say anything about another, once some are known?</source>
        <translation>已知某些变量后，一个变量还能提供另一个变量的信息吗？</translation>
    </message>
    <message>
        <source>Moralize</source>
        <translation>道德化</translation>
    </message>
    <message>
        <source>Turn the arrows into an undirected graph, and see which independences that loses.</source>
        <translation>把有向图变成无向图，看会丢失哪些独立性。</translation>
    </message>
    <message>
        <source>Log-linear form</source>
        <translation>对数线性形式</translation>
    </message>
    <message>
        <source>From potentials to energies and weighted features, and on to the formula of a CRF.</source>
        <translation>从势函数到能量和加权特征，再到 CRF 的公式。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确推断</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>近似推断</translation>
    </message>
    <message>
        <source>Variable elimination</source>
        <translation>变量消除</translation>
    </message>
    <message>
        <source>Answer a query by summing out the other variables, one at a time.</source>
        <translation>逐个求和消去其他变量，得出查询结果。</translation>
    </message>
    <message>
        <source>Junction tree</source>
        <translation>联结树</translation>
    </message>
    <message>
        <source>Get every belief at once, by passing messages between cliques.</source>
        <translation>在团之间传递消息，一次求出所有信念。</translation>
    </message>
    <message>
        <source>Most probable</source>
        <translation>最可能解释</translation>
    </message>
    <message>
        <source>Find the one best assignment by max-product, and set it beside each variable’s own best state.</source>
        <translation>用最大积算法求出最优的一组取值，并与各变量单独的最优状态对照。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>See how a probability depends on each number of the model, and which move it most.</source>
        <translation>看一个概率如何随模型的各个数值变化，哪些影响最大。</translation>
    </message>
    <message>
        <source>Loopy belief propagation</source>
        <translation>循环信念传播</translation>
    </message>
    <message>
        <source>Pass messages as if the graph were a tree, and see how close that comes.</source>
        <translation>把图当作树来传递消息，看结果有多接近精确值。</translation>
    </message>
    <message>
        <source>Forward sampling</source>
        <translation>前向采样</translation>
    </message>
    <message>
        <source>Draw whole assignments, and keep those that agree with the evidence.</source>
        <translation>每次采样一组完整取值，只保留与证据一致的。</translation>
    </message>
    <message>
        <source>Likelihood weighting</source>
        <translation>似然加权</translation>
    </message>
    <message>
        <source>Fix the evidence, draw the rest, and weight each sample.</source>
        <translation>固定证据，对其余变量采样，再给每个样本加权。</translation>
    </message>
    <message>
        <source>Gibbs sampling</source>
        <translation>吉布斯采样</translation>
    </message>
    <message>
        <source>Wander among the assignments, redrawing one variable at a time.</source>
        <translation>每次重新采样一个变量，在各组取值间游走。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Fit the tables to a file of data.</source>
        <translation>用数据文件拟合各表。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>How likely are the observations? Add up all paths, from left to right.</source>
        <translation>观测序列的概率有多大？从左到右，对所有路径求和。</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>后向</translation>
    </message>
    <message>
        <source>How likely is the rest, from each cell? Add up all paths, from right to left.</source>
        <translation>从各单元格出发，后续观测的概率有多大？从右到左，对所有路径求和。</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>How likely is each state at each time, given all the observations?</source>
        <translation>给定全部观测，各时刻处于各状态的概率有多大？</translation>
    </message>
    <message>
        <source>Forward–backward</source>
        <translation>前向–后向</translation>
    </message>
    <message>
        <source>From the features that fire to the probability of every label, and the best path.</source>
        <translation>从激活的特征出发，求出每个标签的概率和最优路径。</translation>
    </message>
    <message>
        <source>Viterbi</source>
        <translation>维特比</translation>
    </message>
    <message>
        <source>Which single path is best? Each cell keeps only its best way in.</source>
        <translation>哪条路径最优？每个单元格只保留最优的来路。</translation>
    </message>
    <message>
        <source>Three views</source>
        <translation>三种形式</translation>
    </message>
    <message>
        <source>One probability from the features, from the weight vector, and from the product of the matrices.</source>
        <translation>分别用特征、权重向量和矩阵乘积算出同一个概率。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Draw the states and the moves between them.</source>
        <translation>画出各状态及其间的转移。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>How likely is this sequence of states?</source>
        <translation>这个状态序列的概率有多大？</translation>
    </message>
    <message>
        <source>n steps</source>
        <translation>n 步分布</translation>
    </message>
    <message>
        <source>Where is the chain likely to be after n steps?</source>
        <translation>n 步之后，链可能处于哪个状态？</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>长期行为</translation>
    </message>
    <message>
        <source>The stationary distribution, and what periodic, reducible and absorbing chains do instead.</source>
        <translation>平稳分布，以及周期链、可约链和吸收链的不同表现。</translation>
    </message>
    <message>
        <source>Random walk</source>
        <translation>随机游走</translation>
    </message>
    <message>
        <source>Press Play, and watch the frequencies settle.</source>
        <translation>点击“播放”，看频率逐渐稳定。</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>信息量</translation>
    </message>
    <message>
        <source>The entropy rate, and how the chain forgets its start.</source>
        <translation>熵率，以及链如何遗忘初始状态。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Score a path</source>
        <translation>路径打分</translation>
    </message>
    <message>
        <source>Click the cells of any path, and see its weight and its probability.</source>
        <translation>点击单元格选出任一路径，查看其权重和概率。</translation>
    </message>
    <message>
        <source>Every path</source>
        <translation>所有路径</translation>
    </message>
    <message>
        <source>List every path with its weight, and watch the sum reach the total.</source>
        <translation>列出每条路径及其权重，看它们如何累加成总和。</translation>
    </message>
    <message>
        <source>The best path, the second best, and so on.</source>
        <translation>最优路径、次优路径，依此类推。</translation>
    </message>
    <message>
        <source>Best states</source>
        <translation>逐点最优</translation>
    </message>
    <message>
        <source>The best state at each position, beside the best path. They can differ, and the first can be impossible.</source>
        <translation>将各位置的最优状态与最优路径对照。两者可能不同，前者甚至可能根本走不通。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Filter and predict</source>
        <translation>滤波与预测</translation>
    </message>
    <message>
        <source>Track the state as the observations arrive, and predict what comes next.</source>
        <translation>随着观测到来跟踪状态，并预测下一步。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Draw a sequence of states and observations from the model.</source>
        <translation>从模型中采样一条状态序列及其观测。</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Each state’s Gaussian, and its density at each observation.</source>
        <translation>各状态的高斯分布，及其在各观测处的密度。</translation>
    </message>
    <message>
        <source>Markov property</source>
        <translation>马尔可夫性</translation>
    </message>
    <message>
        <source>As an undirected graph: given the input, a label depends only on its neighbours.</source>
        <translation>从无向图看：给定输入，标签只依赖于相邻标签。</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>See what each template makes of each token.</source>
        <translation>看各模板在每个词元上生成什么。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Fit the numbers by counting, in sequences whose states are known.</source>
        <translation>在状态已知的序列上，通过计数估计参数。</translation>
    </message>
    <message>
        <source>Baum–Welch</source>
        <translation>Baum–Welch</translation>
    </message>
    <message>
        <source>Fit the numbers without knowing the states: expect the counts, re-estimate, and repeat.</source>
        <translation>在状态未知时估计参数：求期望计数，重新估计，反复迭代。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Observed minus expected counts, and one step of descent by hand.</source>
        <translation>用观测计数减去期望计数，手动做一步梯度下降。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fit the weights to all the labelled sequences, by L-BFGS.</source>
        <translation>用 L-BFGS 在全部已标注序列上拟合权重。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Train an HMM, an MEMM and a CRF on the same sentences, and decode side by side.</source>
        <translation>用同一批句子训练 HMM、MEMM 和 CRF，并排比较解码结果。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What the model has learnt: its transitions, and what marks each label.</source>
        <translation>模型学到了什么：标签间的转移，以及各标签的典型特征。</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Why this label, and not that one?</source>
        <translation>为什么是这个标签，而不是那个？</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>How well the whole input is labelled, and where it goes wrong.</source>
        <translation>整个输入标注得怎样，错在哪里。</translation>
    </message>
    <message>
        <source>The graph has no nodes yet.</source>
        <translation>图中还没有节点。</translation>
    </message>
    <message>
        <source>There is no algorithm “%1” for this kind of model. The choices are: %2.</source>
        <translation>这类模型没有“%1”算法。可选的有：%2。</translation>
    </message>
    <message>
        <source>These beliefs are approximate.</source>
        <translation>这些信念是近似值。</translation>
    </message>
    <message>
        <source>The model is too wide to work out the exact ones, so their error is not known.</source>
        <translation>模型的宽度太大，算不出精确值，因此误差未知。</translation>
    </message>
    <message>
        <source>A tick on each bar marks the exact one. The furthest off is %1.</source>
        <translation>各条形上的刻线标出精确值。偏差最大的是 %1。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Observed: %1.</source>
        <translation>已观测：%1。</translation>
    </message>
    <message>
        <source>Only assignments that agree with this evidence count. The junction tree adds up their weights, and each belief is a share of that total.</source>
        <translation>只计入与证据一致的取值。联结树对它们的权重求和，每个信念就是在总和中所占的比例。</translation>
    </message>
    <message>
        <source>Click a state to observe it.</source>
        <translation>点击一个状态，将其设为观测结果。</translation>
    </message>
    <message>
        <source>Nothing is observed yet, so the bars show each variable’s marginal distribution.</source>
        <translation>还没有任何观测，条形显示的是各变量的边缘分布。</translation>
    </message>
    <message>
        <source>with</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>The belief that %1.</source>
        <translation>对 %1 的信念。</translation>
    </message>
    <message>
        <source>This variable is observed, so one state has all of the weight.</source>
        <translation>该变量已被观测，所以全部权重都集中在一个状态上。</translation>
    </message>
    <message>
        <source>The junction tree sums out every other variable, which leaves a weight %1 for each state. The belief is this state’s share.</source>
        <translation>联结树求和消去其他所有变量，每个状态得到一个权重 %1。信念就是该状态所占的比例。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Each belief</source>
        <translation>各个信念</translation>
    </message>
    <message>
        <source>The evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Wrong on the test</source>
        <translation>测试错误率</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The %1 gets this share of the test’s labels wrong.</source>
        <translation>%1 在测试集上标错的标签比例。</translation>
    </message>
    <message>
        <source>The %1 gets this share of the test’s sentences wrong.</source>
        <translation>%1 在测试集上标错的句子比例。</translation>
    </message>
    <message>
        <source>It weighs whole paths, but each word depends on its own state alone, so other words count only through theirs.</source>
        <translation>它衡量整条路径，但每个词只依赖于自己的状态，所以其他词只能通过各自的状态起作用。</translation>
    </message>
    <message>
        <source>It sees each word, but must share out a probability of 1 at every step, whatever the word is.</source>
        <translation>它能看到每个词，但无论是什么词，每一步分出去的概率之和都必须为 1。</translation>
    </message>
    <message>
        <source>Its weights are the logarithms of the HMM’s numbers, so it makes the same choices.</source>
        <translation>它的权重就是 HMM 参数的对数，所以两者的选择相同。</translation>
    </message>
    <message>
        <source>It weighs whole labellings against each other, by any features of the whole sentence.</source>
        <translation>它比较完整的标签序列，可以利用整个句子的任意特征。</translation>
    </message>
    <message>
        <source>error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>The MEMM’s probability of the marked path.</source>
        <translation>MEMM 给出的所选路径的概率。</translation>
    </message>
    <message>
        <source>Every factor is already a probability, so no later word can take back an earlier choice.</source>
        <translation>每个因子本身已是概率，所以后面的词无法推翻前面的选择。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Along the marked path, the MEMM’s chance of %1 → %2 on “%3”.</source>
        <translation>所选路径上，MEMM 在“%3”处发生转移 %1 → %2 的概率。</translation>
    </message>
    <message>
        <source>It never saw that move in training, so it does not allow it.</source>
        <translation>训练中从未见过这个转移，所以不允许它发生。</translation>
    </message>
    <message>
        <source>There is only one way on, so it gets probability 1 whatever the word is. This is label bias.</source>
        <translation>只有一条去路，所以无论是什么词，概率都为 1。这就是标注偏置。</translation>
    </message>
    <message>
        <source>This need not sum to anything. A word that fits badly can shrink the weight of the whole path.</source>
        <translation>这些权重之和不受约束。一个很不匹配的词就能压低整条路径的权重。</translation>
    </message>
    <message>
        <source>The CRF normalises once, globally.</source>
        <translation>CRF 只做一次全局归一化。</translation>
    </message>
    <message>
        <source>The CRF’s probability of the marked path.</source>
        <translation>CRF 给出的所选路径的概率。</translation>
    </message>
    <message>
        <source>Whole paths compete, so every word has a say in every label.</source>
        <translation>整条路径相互竞争，所以每个词都能影响每个标签。</translation>
    </message>
    <message>
        <source>The HMM and the CRF have identical posteriors.</source>
        <translation>HMM 与 CRF 的后验完全相同。</translation>
    </message>
    <message>
        <source>Where the HMM’s and the CRF’s posteriors differ most.</source>
        <translation>HMM 与 CRF 的后验相差最大之处。</translation>
    </message>
    <message>
        <source>Take logarithms of its numbers as weights, and any HMM is a CRF whose Z is the probability of the sentence.</source>
        <translation>把参数的对数作为权重，任何 HMM 都是一个 CRF，其 Z 就是句子的概率。</translation>
    </message>
    <message>
        <source>Any HMM is a CRF, but most CRFs are not HMMs: their weights are free, and their features may overlap.</source>
        <translation>任何 HMM 都是 CRF，但多数 CRF 不是 HMM：它们的权重不受约束，特征也可以重叠。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Open the HMM</source>
        <translation>打开 HMM</translation>
    </message>
    <message>
        <source>Open the CRF</source>
        <translation>打开 CRF</translation>
    </message>
    <message>
        <source>Local against global</source>
        <translation>局部与全局</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>MEMM: local normalisation</source>
        <translation>MEMM：局部归一化</translation>
    </message>
    <message>
        <source>CRF: one global Z</source>
        <translation>CRF：一个全局的 Z</translation>
    </message>
    <message>
        <source>The HMM beside the CRF</source>
        <translation>HMM 与 CRF 对照</translation>
    </message>
    <message>
        <source>(ruled out)</source>
        <translation>（已排除）</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>The scale of column %1.</source>
        <translation>第 %1 列的缩放因子。</translation>
    </message>
    <message>
        <source>It is what the cells added up to before they were divided by it. Now they sum to 1, so they stay in range however long the input is.</source>
        <translation>它是缩放前各单元格之和。除以它之后各单元格之和为 1，所以无论输入多长，数值都不会溢出。</translation>
    </message>
    <message>
        <source>It is the largest that a cell was before they were divided by it. That changes no arrow, and keeps them in range.</source>
        <translation>它是缩放前各单元格的最大值。除以它不会改变任何箭头，又能避免数值溢出。</translation>
    </message>
    <message>
        <source>before scaling</source>
        <translation>缩放前</translation>
    </message>
    <message>
        <source>That cannot be read yet.</source>
        <translation>这个式子还无法解析。</translation>
    </message>
    <message>
        <source>Type the factorization of this graph.</source>
        <translation>请输入此图的因子分解。</translation>
    </message>
    <message>
        <source>Write a product such as P(a)P(b|a), with this graph’s names.</source>
        <translation>用图中的名称写一个乘积，如 P(a)P(b|a)。</translation>
    </message>
    <message>
        <source>Write a product such as psi1(a,b) psi2(b,c), with this graph’s names.</source>
        <translation>用图中的名称写一个乘积，如 psi1(a,b) psi2(b,c)。</translation>
    </message>
    <message>
        <source>Not right: there are %1 mistakes.</source>
        <translation>不正确：有 %1 处错误。</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>不正确。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Valid, but not the minimal form.</source>
        <translation>成立，但不是最简形式。</translation>
    </message>
    <message>
        <source>Valid, but not the maximal-clique form.</source>
        <translation>成立，但不是极大团形式。</translation>
    </message>
    <message>
        <source>Each variable has one factor, and is conditioned on exactly its parents.</source>
        <translation>每个变量各有一个因子，且恰好以其父节点为条件。</translation>
    </message>
    <message>
        <source>Each maximal clique has exactly one potential.</source>
        <translation>每个极大团恰有一个势函数。</translation>
    </message>
    <message>
        <source>To be a probability, the product also needs 1/Z.</source>
        <translation>要成为概率，还需乘以 1/Z。</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>这里有错。</translation>
    </message>
    <message>
        <source>Allowed, but not the simplest.</source>
        <translation>可以这样写，但不是最简的。</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Each point</source>
        <translation>逐条说明</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Start with label %1.</source>
        <translation>以标签 %1 开始。</translation>
    </message>
    <message>
        <source>There is one way in, and the first matrix gives its weight.</source>
        <translation>只有一条来路，其权重由第一个矩阵给出。</translation>
    </message>
    <message>
        <source>All the ways to reach label %1 at position %2.</source>
        <translation>到达位置 %2 的标签 %1 的所有走法。</translation>
    </message>
    <message>
        <source>For each label before it, multiply the weight so far by the matrix entry, and add them up.</source>
        <translation>对前一位置的每个标签，用累积权重乘以矩阵元素，再求和。</translation>
    </message>
    <message>
        <source>The normaliser for this input.</source>
        <translation>该输入的规范化因子。</translation>
    </message>
    <message>
        <source>Every labelling ends in some label, so the last column adds up to the weight of them all.</source>
        <translation>每个标签序列总以某个标签结束，所以最后一列之和就是它们的总权重。</translation>
    </message>
    <message>
        <source>End with label %1.</source>
        <translation>以标签 %1 结束。</translation>
    </message>
    <message>
        <source>The last matrix gives the weight of stopping after it.</source>
        <translation>最后一个矩阵给出在它之后终止的权重。</translation>
    </message>
    <message>
        <source>Nothing follows position %1, so there is one way to finish, of weight 1.</source>
        <translation>位置 %1 之后再无内容，所以只有一种结束方式，权重为 1。</translation>
    </message>
    <message>
        <source>All the ways to go on from label %1 at position %2.</source>
        <translation>从位置 %2 的标签 %1 往后的所有走法。</translation>
    </message>
    <message>
        <source>For each next label, multiply the matrix entry by the weight of finishing from there.</source>
        <translation>对下一位置的每个标签，用矩阵元素乘以从那里走到终点的权重。</translation>
    </message>
    <message>
        <source>The normaliser again, from the other end.</source>
        <translation>从另一端再算一次规范化因子。</translation>
    </message>
    <message>
        <source>For each first label: enter it, and finish from there. The forward pass gives the same.</source>
        <translation>对每个起始标签：先进入它，再从那里走到终点。结果与前向算法相同。</translation>
    </message>
    <message>
        <source>The probability of label %1 at position %2.</source>
        <translation>位置 %2 取标签 %1 的概率。</translation>
    </message>
    <message>
        <source>The ways to get here, times the ways to finish, as a share of all labellings.</source>
        <translation>到达这里的权重乘以走到终点的权重，再除以所有标签序列的总权重。</translation>
    </message>
    <message>
        <source>The probability of %1 → %2 into position %3.</source>
        <translation>经 %1 → %2 进入位置 %3 的概率。</translation>
    </message>
    <message>
        <source>Reach the first label, take this edge and finish, as a share of all labellings.</source>
        <translation>到达前一个标签，经过这条边，再走到终点，求其在所有标签序列中所占的比例。</translation>
    </message>
    <message>
        <source>The best path has the highest score, so there is no need to exponentiate.</source>
        <translation>最优路径就是得分最高的路径，所以不必取指数。</translation>
    </message>
    <message>
        <source>Best way to reach label %1 at position %2.</source>
        <translation>到达位置 %2 的标签 %1 的最优走法。</translation>
    </message>
    <message>
        <source>Of the ways in, coming from label %1 scores highest, so that arrow is kept.</source>
        <translation>各条来路中，来自标签 %1 的得分最高，所以保留这个箭头。</translation>
    </message>
    <message>
        <source>State features of label %1 at position %2.</source>
        <translation>位置 %2 上标签 %1 的状态特征。</translation>
    </message>
    <message>
        <source>Transition features of %1 → %2 into position %3.</source>
        <translation>经 %1 → %2 进入位置 %3 的转移特征。</translation>
    </message>
    <message>
        <source>The entry of %1 for %2 → %3.</source>
        <translation>%1 中对应 %2 → %3 的元素。</translation>
    </message>
    <message>
        <source>Add the transition score to the state score, and exponentiate, so that scores which add become weights which multiply.</source>
        <translation>把转移得分与状态得分相加，再取指数，得分相加就变成了权重相乘。</translation>
    </message>
    <message>
        <source>The entry of %1 for label %2.</source>
        <translation>%1 中对应标签 %2 的元素。</translation>
    </message>
    <message>
        <source>No label comes before the first, so only the state score is exponentiated.</source>
        <translation>第一个标签之前没有标签，所以只对状态得分取指数。</translation>
    </message>
    <message>
        <source>None fires here, so the score is 0.</source>
        <translation>这里没有特征激活，所以得分为 0。</translation>
    </message>
    <message>
        <source>Each that fires here adds its weight, times its value, to the score.</source>
        <translation>这里激活的每个特征，都把权重与特征值之积计入得分。</translation>
    </message>
    <message>
        <source>One feature fires here, and it gives the score.</source>
        <translation>这里只激活了一个特征，得分就由它给出。</translation>
    </message>
    <message>
        <source>%1 features fire here, and their weights add up to the score.</source>
        <translation>这里激活了 %1 个特征，其权重之和就是得分。</translation>
    </message>
    <message>
        <source>State features that fire</source>
        <translation>激活的状态特征</translation>
    </message>
    <message>
        <source>Transition features that fire</source>
        <translation>激活的转移特征</translation>
    </message>
    <message>
        <source>The matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The density of observation %1 in the state “%2”.</source>
        <translation>第 %1 个观测在状态“%2”下的密度。</translation>
    </message>
    <message>
        <source>It is missing, so it favours no state.</source>
        <translation>该观测缺失，所以不偏向任何状态。</translation>
    </message>
    <message>
        <source>Some of its numbers are missing, so only the others count.</source>
        <translation>它的部分分量缺失，所以只计入其余分量。</translation>
    </message>
    <message>
        <source>The ellipses lie one and two standard deviations from each mean. A density is not a probability, and can exceed 1.</source>
        <translation>椭圆分别距各均值一个和两个标准差。密度不是概率，可以大于 1。</translation>
    </message>
    <message>
        <source>It is the height of that state’s curve. A density is not a probability, and can exceed 1.</source>
        <translation>它就是该状态曲线的高度。密度不是概率，可以大于 1。</translation>
    </message>
    <message>
        <source>One factor for each node, given its parents.</source>
        <translation>每个节点对应一个因子，以其父节点为条件。</translation>
    </message>
    <message>
        <source>The formula follows the graph as you draw.</source>
        <translation>绘图时，公式会随图更新。</translation>
    </message>
    <message>
        <source>Start from the chain rule.</source>
        <translation>从链式法则出发。</translation>
    </message>
    <message>
        <source>It holds for every distribution: put the variables in order, parents first, and condition each on all those before it. The graph will let us drop conditions.</source>
        <translation>它对任何分布都成立：把变量排好序，父节点在前，每个变量都以前面的所有变量为条件。借助图，可以去掉一些条件。</translation>
    </message>
    <message>
        <source>%1 comes first.</source>
        <translation>%1 排在最前。</translation>
    </message>
    <message>
        <source>It has no conditions to drop.</source>
        <translation>它没有条件可去掉。</translation>
    </message>
    <message>
        <source>%1 keeps its conditions.</source>
        <translation>%1 的条件全部保留。</translation>
    </message>
    <message>
        <source>Every variable before it is one of its parents.</source>
        <translation>排在它前面的变量都是它的父节点。</translation>
    </message>
    <message>
        <source>Strike %1 from the conditions of %2.</source>
        <translation>从 %2 的条件中划去 %1。</translation>
    </message>
    <message>
        <source>Only the parents remain.</source>
        <translation>条件中只剩下父节点。</translation>
    </message>
    <message>
        <source>This is the factorization that the graph stands for: one conditional table for each node.</source>
        <translation>这就是图所表示的因子分解：每个节点一张条件概率表。</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>states</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Count the parameters.</source>
        <translation>数一数参数。</translation>
    </message>
    <message>
        <source>A table has a row for each setting of the parents. A row sums to 1, so all but one of its numbers are free.</source>
        <translation>父节点的每组取值对应表中的一行。每行之和为 1，所以一行的自由参数比状态数少一个。</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Compare the full table.</source>
        <translation>与完整的联合概率表比较。</translation>
    </message>
    <message>
        <source>Listing every assignment takes %1 free numbers. The graph needs %2.</source>
        <translation>列出所有取值需要 %1 个自由参数，用图则需要 %2 个。</translation>
    </message>
    <message>
        <source>full</source>
        <translation>全表</translation>
    </message>
    <message>
        <source>Look up %1.</source>
        <translation>查表得到 %1。</translation>
    </message>
    <message>
        <source>Multiply one number from each table.</source>
        <translation>从每张表中各取一个数相乘。</translation>
    </message>
    <message>
        <source>Neither is a cause of the other, and they have no cause in common, so %1 says nothing about %2.</source>
        <translation>两者互不为因，也没有共同原因，所以 %1 不提供关于 %2 的任何信息。</translation>
    </message>
    <message>
        <source>%1 reaches %2 only through its parents, as in %3. Given %4, it has nothing to add.</source>
        <translation>%1 只能通过 %2 的父节点影响它，如 %3。给定 %4 后，前者不再提供新信息。</translation>
    </message>
    <message>
        <source>They have the common cause %1, but %2 is not a parent of %3. Given %4, it has nothing to add.</source>
        <translation>两者有共同原因 %1，但 %2 不是 %3 的父节点。给定 %4 后，前者不再提供新信息。</translation>
    </message>
    <message>
        <source>Strike out conditions</source>
        <translation>划去条件</translation>
    </message>
    <message>
        <source>The chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>The factorization</source>
        <translation>因子分解</translation>
    </message>
    <message>
        <source>Count the parameters</source>
        <translation>参数个数</translation>
    </message>
    <message>
        <source>Look up the numbers</source>
        <translation>查表取数</translation>
    </message>
    <message>
        <source>The probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Apply the evidence</source>
        <translation>代入证据</translation>
    </message>
    <message>
        <source>Multiply and sum out</source>
        <translation>相乘并求和消去</translation>
    </message>
    <message>
        <source>Multiply and maximise</source>
        <translation>相乘并取最大值</translation>
    </message>
    <message>
        <source>query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Keep only the entries with %1.</source>
        <translation>只保留满足 %1 的表项。</translation>
    </message>
    <message>
        <source>That leaves one number of this table.</source>
        <translation>这张表只剩下一个数。</translation>
    </message>
    <message>
        <source>That leaves a smaller table, over %1.</source>
        <translation>剩下一张关于 %1 的更小的表。</translation>
    </message>
    <message>
        <source>Multiply the tables that mention it, and sum it out.</source>
        <translation>把含有它的表相乘，再对它求和。</translation>
    </message>
    <message>
        <source>Multiply the tables that mention it, and keep the best over its states.</source>
        <translation>把含有它的表相乘，再对它的各状态取最大值。</translation>
    </message>
    <message>
        <source>That leaves one number.</source>
        <translation>结果是一个数。</translation>
    </message>
    <message>
        <source>That leaves a table over %1, which joins them by fill-in edges.</source>
        <translation>得到一张关于 %1 的表，这些变量因此由填充边相连。</translation>
    </message>
    <message>
        <source>That leaves a table over %1.</source>
        <translation>得到一张关于 %1 的表。</translation>
    </message>
    <message>
        <source>Eliminate %1.</source>
        <translation>消除 %1。</translation>
    </message>
    <message>
        <source>Multiply, for %1.</source>
        <translation>对 %1 求乘积。</translation>
    </message>
    <message>
        <source>Take the matching entry of each table that mentions %1.</source>
        <translation>从每张含有 %1 的表中取出对应的表项。</translation>
    </message>
    <message>
        <source>Sum out %1</source>
        <translation>求和消去 %1</translation>
    </message>
    <message>
        <source>Maximise over %1</source>
        <translation>对 %1 取最大值</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, for %2.</source>
        <translation>当 %2 时，%1。</translation>
    </message>
    <message>
        <source>Add along the row, over the states of %1.</source>
        <translation>沿这一行，把 %1 各状态的值相加。</translation>
    </message>
    <message>
        <source>Keep the largest in the row. The trace back will recover which state won.</source>
        <translation>保留这一行的最大值。回溯时会找出是哪个状态胜出。</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Token accuracy</source>
        <translation>词元准确率</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>组块</translation>
    </message>
    <message>
        <source>Each label</source>
        <translation>各个标签</translation>
    </message>
    <message>
        <source>Each confusion</source>
        <translation>各种混淆</translation>
    </message>
    <message>
        <source>There is nothing to mark against.</source>
        <translation>没有可供对照的标准答案。</translation>
    </message>
    <message>
        <source>No token has a label that the model knows. Open a test file with labels, or write each word as word/LABEL.</source>
        <translation>没有词元带有模型认识的标签。请打开带标签的测试文件，或把每个词写成“词/标签”的形式。</translation>
    </message>
    <message>
        <source>labelled tokens</source>
        <translation>已标注词元</translation>
    </message>
    <message>
        <source>Mistakes: %1. Click a cell of the matrix for its sentences.</source>
        <translation>共 %1 处错误。点击矩阵的单元格，可查看对应的句子。</translation>
    </message>
    <message>
        <source>The model gets %1 of the tokens right, and its chunk F1 is %2.</source>
        <translation>模型标对了 %1 的词元，组块 F1 为 %2。</translation>
    </message>
    <message>
        <source>The model gets %1 of the tokens right.</source>
        <translation>模型标对了 %1 的词元。</translation>
    </message>
    <message>
        <source>With the help of your pins (%1): %2</source>
        <translation>借助你固定的 %1 处：%2</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>词元数</translation>
    </message>
    <message>
        <source>Of those that were predicted, this share is right.</source>
        <translation>即预测结果中正确的比例。</translation>
    </message>
    <message>
        <source>Of the gold ones, this share was found.</source>
        <translation>即标准答案中被找出的比例。</translation>
    </message>
    <message>
        <source>It is the harmonic mean of precision and recall.</source>
        <translation>它是精确率与召回率的调和平均。</translation>
    </message>
    <message>
        <source>The %1 of %2.</source>
        <translation>%2 的 %1。</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>组块</translation>
    </message>
    <message>
        <source>A chunk is right if its type and both its ends are.</source>
        <translation>类型和两端边界都正确，组块才算正确。</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>正确比例</translation>
    </message>
    <message>
        <source>calibrated</source>
        <translation>理想校准</translation>
    </message>
    <message>
        <source>The labels that the model gives a probability from %1 to %2.</source>
        <translation>模型给出的概率在 %1 到 %2 之间的标签。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>一个也没有。</translation>
    </message>
    <message>
        <source>Their mean is %1. A calibrated model would be right just that often.</source>
        <translation>其平均概率为 %1。若模型校准良好，正确比例应与之相等。</translation>
    </message>
    <message>
        <source>share right</source>
        <translation>正确比例</translation>
    </message>
    <message>
        <source>Gold %1, predicted %2: %3.</source>
        <translation>标准答案为 %1，预测为 %2：%3 个。</translation>
    </message>
    <message>
        <source>That never happens here.</source>
        <translation>这里没有出现这种情况。</translation>
    </message>
    <message>
        <source>Those tokens are listed on the left. Click one to see why.</source>
        <translation>这些词元列在左侧，点击可查看原因。</translation>
    </message>
    <message>
        <source>share of the row</source>
        <translation>占该行的比例</translation>
    </message>
    <message>
        <source>these</source>
        <translation>本格</translation>
    </message>
    <message>
        <source>There are none to take a share of, so it counts as 0.</source>
        <translation>分母为零，所以记为 0。</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Use the counted numbers</source>
        <translation>采用计数所得的参数</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Use the numbers after iteration %1</source>
        <translation>采用第 %1 次迭代后的参数</translation>
    </message>
    <message>
        <source>The likelihood at the start.</source>
        <translation>初始的似然。</translation>
    </message>
    <message>
        <source>The likelihood after iteration %1.</source>
        <translation>第 %1 次迭代后的似然。</translation>
    </message>
    <message>
        <source>Each iteration counts what the present numbers expect the states to have been, and then fits the numbers to those counts.</source>
        <translation>每次迭代先按当前参数求出各状态的期望计数，再用这些计数重新估计参数。</translation>
    </message>
    <message>
        <source>It has stopped rising. Another start might reach a higher maximum.</source>
        <translation>似然已不再上升。换一组初值，也许能达到更高的极大值。</translation>
    </message>
    <message>
        <source>Its logarithm rose by %1. It climbs to a local maximum, which depends on the start.</source>
        <translation>对数似然上升了 %1。它会升到某个局部极大值，具体取决于初值。</translation>
    </message>
    <message>
        <source>It is a density, so a narrow Gaussian can take it past 1.</source>
        <translation>它是密度，所以很窄的高斯分布可以使它大于 1。</translation>
    </message>
    <message>
        <source>Count and divide</source>
        <translation>计数并相除</translation>
    </message>
    <message>
        <source>Expect, then re-estimate</source>
        <translation>求期望，再重新估计</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The chance that “%1” comes next.</source>
        <translation>下一个出现“%1”的概率。</translation>
    </message>
    <message>
        <source>For each state, the chance of being there, times the chance that it emits that.</source>
        <translation>对每个状态，用处于该状态的概率乘以它发射该符号的概率。</translation>
    </message>
    <message>
        <source>Predict %1 at time %2.</source>
        <translation>预测时刻 %2 处于 %1 的概率。</translation>
    </message>
    <message>
        <source>Nothing has been seen yet, so this is the chance of starting there.</source>
        <translation>还没有任何观测，所以这就是该状态的初始概率。</translation>
    </message>
    <message>
        <source>Before looking, push the last belief through the transitions.</source>
        <translation>在看到观测之前，先把上一时刻的信念按转移概率推进一步。</translation>
    </message>
    <message>
        <source>There is nothing more to see, so each step only pushes the belief on, and it fades.</source>
        <translation>后面没有观测了，每一步只是把信念向前推进，它会逐渐变得模糊。</translation>
    </message>
    <message>
        <source>How likely was “%1”?</source>
        <translation>出现“%1”的可能性有多大？</translation>
    </message>
    <message>
        <source>For each state, the prediction times the chance that it emits this.</source>
        <translation>对每个状态，用预测概率乘以它发射该符号的概率。</translation>
    </message>
    <message>
        <source>For each state, the prediction times its density here.</source>
        <translation>对每个状态，用预测概率乘以它在此处的密度。</translation>
    </message>
    <message>
        <source>Update %1 on seeing “%2”.</source>
        <translation>看到“%2”后，更新 %1 的概率。</translation>
    </message>
    <message>
        <source>This is Bayes’ rule. Filtering uses only the past; Posterior smooths with the future too.</source>
        <translation>这就是贝叶斯公式。滤波只利用过去的观测；“后验”还利用未来的观测做平滑。</translation>
    </message>
    <message>
        <source>Predict ahead</source>
        <translation>预测未来</translation>
    </message>
    <message>
        <source>Predict and update</source>
        <translation>预测与更新</translation>
    </message>
    <message>
        <source>The next symbol</source>
        <translation>下一个符号</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>%1 cells are missing, so EM takes turns: it counts what the tables expect them to be, and fits the tables to those counts.</source>
        <translation>有 %1 个单元格缺失，所以 EM 交替做两件事：按当前各表求期望计数，再用这些计数拟合各表。</translation>
    </message>
    <message>
        <source>Potentials cannot be read off counts. Each in turn is scaled until the model’s shares match the data’s.</source>
        <translation>势函数无法由计数直接得出。需要轮流缩放各势函数，直到模型给出的比例与数据一致。</translation>
    </message>
    <message>
        <source>Nothing is missing, so each probability is a count over its row’s total.</source>
        <translation>数据没有缺失，所以每个概率就是计数除以所在行的总数。</translation>
    </message>
    <message>
        <source>Here u is the parents’ states, and K the number of states of x.</source>
        <translation>其中 u 是父节点的状态，K 是 x 的状态数。</translation>
    </message>
    <message>
        <source>%1 rows of data.</source>
        <translation>共 %1 行数据。</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Iteration %1. %2</source>
        <translation>第 %1 次迭代。%2</translation>
    </message>
    <message>
        <source>The log-likelihood says how probable they make the data.</source>
        <translation>对数似然衡量数据在这些表下出现的可能性。</translation>
    </message>
    <message>
        <source>The log-likelihood settled after %1 iterations.</source>
        <translation>对数似然在 %1 次迭代后收敛。</translation>
    </message>
    <message>
        <source>The log-likelihood had not settled after %1 iterations.</source>
        <translation>对数似然在 %1 次迭代后仍未收敛。</translation>
    </message>
    <message>
        <source>The fit is ready.</source>
        <translation>拟合完成。</translation>
    </message>
    <message>
        <source>The model keeps its own tables until you use the fitted ones.</source>
        <translation>在你采用拟合结果之前，模型仍保留原来的表。</translation>
    </message>
    <message>
        <source>what row n shows</source>
        <translation>第 n 行的观测值</translation>
    </message>
    <message>
        <source>%1 = ?</source>
        <translation>%1 = ?</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Expect how many rows have %1.</source>
        <translation>求满足 %1 的期望行数。</translation>
    </message>
    <message>
        <source>A row that shows these states counts 1. A row with a missing cell adds their probability, times the number of rows like it.</source>
        <translation>明确出现这些状态的行计 1 次。有缺失值的行，则计入这些状态的概率乘以相同行的数目。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Estimate the entry for %1.</source>
        <translation>估计 %1 对应的表项。</translation>
    </message>
    <message>
        <source>No row of the data has these parents, so nothing favours any state.</source>
        <translation>数据中没有出现父节点的这组取值，所以不偏向任何状态。</translation>
    </message>
    <message>
        <source>Add the prior to each count, and divide this one by its row’s total.</source>
        <translation>给每个计数加上先验，再用该计数除以所在行的总数。</translation>
    </message>
    <message>
        <source>Divide its count by its row’s total.</source>
        <translation>用它的计数除以所在行的总数。</translation>
    </message>
    <message>
        <source>Scale the entry for %1.</source>
        <translation>缩放 %1 对应的表项。</translation>
    </message>
    <message>
        <source>Multiply it by the data’s share of those states, over the share that the model gives them now.</source>
        <translation>乘以这些状态在数据中的比例，再除以模型当前给出的比例。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>There is no data yet.</source>
        <translation>还没有数据。</translation>
    </message>
    <message>
        <source>Open a CSV file whose heading names the variables, and whose rows give their states. Leave a cell empty where it is not known.</source>
        <translation>请打开一个 CSV 文件：表头是变量名，各行是变量的状态。未知的单元格留空。</translation>
    </message>
    <message>
        <source>Expect and maximise</source>
        <translation>求期望，再极大化</translation>
    </message>
    <message>
        <source>Scale each table in turn</source>
        <translation>轮流缩放各表</translation>
    </message>
    <message>
        <source>The log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Dividing by c keeps it in range.</source>
        <translation>除以 c 可避免数值溢出。</translation>
    </message>
    <message>
        <source>Backward: β</source>
        <translation>后向：β</translation>
    </message>
    <message>
        <source>Edge marginals</source>
        <translation>边的边缘概率</translation>
    </message>
    <message>
        <source>Each move: ξ</source>
        <translation>各个转移：ξ</translation>
    </message>
    <message>
        <source>Forward: α</source>
        <translation>前向：α</translation>
    </message>
    <message>
        <source>The normaliser Z</source>
        <translation>规范化因子 Z</translation>
    </message>
    <message>
        <source>The total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Z again</source>
        <translation>再算 Z</translation>
    </message>
    <message>
        <source>The total again</source>
        <translation>再算总和</translation>
    </message>
    <message>
        <source>Node marginals</source>
        <translation>节点的边缘概率</translation>
    </message>
    <message>
        <source>Smoothing each state: γ</source>
        <translation>平滑各状态：γ</translation>
    </message>
    <message>
        <source>How often does the feature of %1 fire on these labels?</source>
        <translation>%1 对应的特征在这些标签上激活了多少次？</translation>
    </message>
    <message>
        <source>That is its observed count. Click a cell to change the labels.</source>
        <translation>这就是它的观测计数。点击单元格可更改标签。</translation>
    </message>
    <message>
        <source>This sequence has no labels, so the best path stands in. Click a cell to give it some.</source>
        <translation>该序列没有标签，暂用最优路径代替。点击单元格可指定标签。</translation>
    </message>
    <message>
        <source>How often does the model expect it to?</source>
        <translation>模型期望它激活多少次？</translation>
    </message>
    <message>
        <source>Add up the marginal of each label or move on which it would fire.</source>
        <translation>把能激活它的各个标签或转移的边缘概率相加。</translation>
    </message>
    <message>
        <source>The gradient for %1: observed minus expected.</source>
        <translation>%1 的梯度：观测计数减去期望计数。</translation>
    </message>
    <message>
        <source>It is positive if the feature fires more often than the model expects. Training adds these up over all the sequences.</source>
        <translation>若特征激活的次数多于模型的期望，梯度就为正。训练时要对所有序列的梯度求和。</translation>
    </message>
    <message>
        <source>Move %1 along the gradient.</source>
        <translation>沿梯度方向更新 %1。</translation>
    </message>
    <message>
        <source>A small step up the log-likelihood is a step down the loss.</source>
        <translation>对数似然上升一小步，损失就下降一小步。</translation>
    </message>
    <message>
        <source>The log-likelihood of these labels, before the step.</source>
        <translation>更新前，这些标签的对数似然。</translation>
    </message>
    <message>
        <source>It is the score of the path, less the logarithm of Z.</source>
        <translation>它等于路径得分减去 Z 的对数。</translation>
    </message>
    <message>
        <source>The log-likelihood of these labels, after the step.</source>
        <translation>更新后，这些标签的对数似然。</translation>
    </message>
    <message>
        <source>No weight moves, so it stays the same.</source>
        <translation>权重都没有变，所以它也不变。</translation>
    </message>
    <message>
        <source>The labels have become more probable. Take the step, and then another.</source>
        <translation>这些标签的概率变大了。执行这一步，然后再走一步。</translation>
    </message>
    <message>
        <source>It has fallen: the step went too far. Try a smaller rate.</source>
        <translation>它反而下降了：这一步迈得太大。试试更小的学习率。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Each weight</source>
        <translation>各个权重</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Take this step down the loss</source>
        <translation>执行这一步梯度下降</translation>
    </message>
    <message>
        <source>Observed minus expected</source>
        <translation>观测减期望</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步更新</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>the chance that it emits “%1”</source>
        <translation>它发射“%1”的概率</translation>
    </message>
    <message>
        <source>its density at (%1)</source>
        <translation>它在 (%1) 处的密度</translation>
    </message>
    <message>
        <source>Start in %1.</source>
        <translation>从 %1 开始。</translation>
    </message>
    <message>
        <source>Multiply the chance of starting there by %1.</source>
        <translation>用该状态的初始概率乘以%1。</translation>
    </message>
    <message>
        <source>All the ways to be in %1 at time %2.</source>
        <translation>在时刻 %2 到达 %1 的所有走法。</translation>
    </message>
    <message>
        <source>Add up the ways in, then multiply by %1.</source>
        <translation>先对各条来路求和，再乘以%1。</translation>
    </message>
    <message>
        <source>The weight of the observations, over the paths that are not ruled out.</source>
        <translation>观测序列的权重，只计入未被排除的路径。</translation>
    </message>
    <message>
        <source>The probability of the observations.</source>
        <translation>观测序列的概率。</translation>
    </message>
    <message>
        <source>The density of the observations, which can be more than 1.</source>
        <translation>观测序列的密度，它可以大于 1。</translation>
    </message>
    <message>
        <source>Every path ends in some state and then stops, so add those up.</source>
        <translation>每条路径总是到达某个状态后终止，所以把这些情形相加。</translation>
    </message>
    <message>
        <source>Every path ends in some state, so add up the last column.</source>
        <translation>每条路径总以某个状态结束，所以对最后一列求和。</translation>
    </message>
    <message>
        <source>End in %1.</source>
        <translation>以 %1 结束。</translation>
    </message>
    <message>
        <source>All that is left after time %1 is to stop.</source>
        <translation>时刻 %1 之后，只剩下终止这一步。</translation>
    </message>
    <message>
        <source>Nothing is left to observe after time %1, and that is certain.</source>
        <translation>时刻 %1 之后再无观测，所以概率为 1。</translation>
    </message>
    <message>
        <source>All the ways to go on from %1 at time %2.</source>
        <translation>在时刻 %2 从 %1 往后的所有走法。</translation>
    </message>
    <message>
        <source>For each next state: move there, emit “%1”, and finish from there.</source>
        <translation>对下一时刻的每个状态：转移过去，发射“%1”，再从那里走到终点。</translation>
    </message>
    <message>
        <source>The same total, from the other end.</source>
        <translation>从另一端算出同一个总和。</translation>
    </message>
    <message>
        <source>For each first state: start there, emit “%1”, and finish. The forward pass gives the same.</source>
        <translation>对每个初始状态：从那里开始，发射“%1”，再走到终点。结果与前向算法相同。</translation>
    </message>
    <message>
        <source>The chance of %1 at time %2, given everything observed.</source>
        <translation>给定全部观测，时刻 %2 处于 %1 的概率。</translation>
    </message>
    <message>
        <source>The ways to get here, times the ways to finish, as a share of all paths.</source>
        <translation>到达这里的概率乘以走到终点的概率，再除以所有路径的总和。</translation>
    </message>
    <message>
        <source>The chance of %1 at time %2 and %3 at time %4, given everything observed.</source>
        <translation>给定全部观测，时刻 %2 处于 %1 且时刻 %4 处于 %3 的概率。</translation>
    </message>
    <message>
        <source>Get to the first, move, emit “%1” and finish, as a share of all paths.</source>
        <translation>到达前一个状态，转移，发射“%1”，再走到终点，求其在所有路径中所占的比例。</translation>
    </message>
    <message>
        <source>Best way to be in %1 at time %2.</source>
        <translation>在时刻 %2 到达 %1 的最优走法。</translation>
    </message>
    <message>
        <source>Of the ways in, coming from %1 is the most likely, so that arrow is kept.</source>
        <translation>各条来路中，来自 %1 的概率最大，所以保留这个箭头。</translation>
    </message>
    <message>
        <source>The observation is missing. Every state emits something, so that factor is 1.</source>
        <translation>该观测缺失。每个状态总会发射某个观测，所以这个因子为 1。</translation>
    </message>
    <message>
        <source>soft evidence on %1</source>
        <translation>%1 上的软证据</translation>
    </message>
    <message>
        <source>%1, given %2.</source>
        <translation>给定 %2，%1。</translation>
    </message>
    <message>
        <source>There is only the one path.</source>
        <translation>只有这一条路径。</translation>
    </message>
    <message>
        <source>There are %1 paths in all.</source>
        <translation>共有 %1 条路径。</translation>
    </message>
    <message>
        <source>There are more than %1 paths, and the shortest follow.</source>
        <translation>路径超过 %1 条，下面只列出最短的那些。</translation>
    </message>
    <message>
        <source>%1 and %2 are not independent</source>
        <translation>%1 与 %2 不独立</translation>
    </message>
    <message>
        <source>This path is open, so unless the numbers are special, one says something about the other.</source>
        <translation>这条路径畅通，所以除非数值恰好特殊，一个变量就能提供另一个的信息。</translation>
    </message>
    <message>
        <source>%1 and %2 are independent</source>
        <translation>%1 与 %2 独立</translation>
    </message>
    <message>
        <source>No path joins them at all.</source>
        <translation>两者之间没有任何路径。</translation>
    </message>
    <message>
        <source>Every path is blocked, so this holds whatever the numbers are.</source>
        <translation>每条路径都被阻断，所以无论数值如何，结论都成立。</translation>
    </message>
    <message>
        <source>in general</source>
        <translation>一般情况下</translation>
    </message>
    <message>
        <source>always</source>
        <translation>恒成立</translation>
    </message>
    <message>
        <source>Path %1 is open.</source>
        <translation>路径 %1 畅通。</translation>
    </message>
    <message>
        <source>Path %1 is blocked.</source>
        <translation>路径 %1 被阻断。</translation>
    </message>
    <message>
        <source>It is a single edge, which nothing can block.</source>
        <translation>它只有一条边，无法阻断。</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>child</source>
        <translation>子节点</translation>
    </message>
    <message>
        <source>co-parent</source>
        <translation>配偶节点</translation>
    </message>
    <message>
        <source>The Markov blanket of %1.</source>
        <translation>%1 的马尔可夫毯。</translation>
    </message>
    <message>
        <source>Given its parents, its children and their other parents, it is independent of everything else.</source>
        <translation>给定它的父节点、子节点以及子节点的其他父节点，它与其余所有变量独立。</translation>
    </message>
    <message>
        <source>Given its neighbours, it is independent of everything else.</source>
        <translation>给定相邻节点，它与其余所有变量独立。</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>假设 %1。</translation>
    </message>
    <message>
        <source>If %1 says nothing about %2, every row of this table is the same.</source>
        <translation>如果 %1 不提供 %2 的任何信息，此表的各行就应相同。</translation>
    </message>
    <message>
        <source>There are no numbers to show.</source>
        <translation>没有可显示的数值。</translation>
    </message>
    <message>
        <source>The rows differ.</source>
        <translation>各行不同。</translation>
    </message>
    <message>
        <source>The rows are the same.</source>
        <translation>各行相同。</translation>
    </message>
    <message>
        <source>So %1 does depend on %2, as the open path allows.</source>
        <translation>所以 %1 确实依赖于 %2，这正是畅通的路径所允许的。</translation>
    </message>
    <message>
        <source>An open path allows dependence, but does not force it. With these numbers, any that there is stays below 10⁻¹².</source>
        <translation>路径畅通只说明可能有依赖，并非必然。在这组数值下，即使有依赖，也小于 10⁻¹²。</translation>
    </message>
    <message>
        <source>So the numbers bear out what the graph says.</source>
        <translation>可见数值印证了图的结论。</translation>
    </message>
    <message>
        <source>largest gap</source>
        <translation>最大差距</translation>
    </message>
    <message>
        <source>open</source>
        <translation>畅通</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>阻断</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>顺连</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>分连</translation>
    </message>
    <message>
        <source>collider</source>
        <translation>汇连</translation>
    </message>
    <message>
        <source>%1: blocks</source>
        <translation>%1：阻断</translation>
    </message>
    <message>
        <source>%1 is not observed.</source>
        <translation>%1 未被观测。</translation>
    </message>
    <message>
        <source>%1 is observed, and so separates its two sides.</source>
        <translation>%1 已被观测，因此把两侧隔开。</translation>
    </message>
    <message>
        <source>The chain through %1 is open, since %1 is not observed.</source>
        <translation>%1 未被观测，所以经过 %1 的顺连畅通。</translation>
    </message>
    <message>
        <source>%1 is observed, and blocks the chain: it already says all that its cause could.</source>
        <translation>%1 已被观测，阻断了顺连：它的原因能提供的信息，它都已给出。</translation>
    </message>
    <message>
        <source>The fork at %1 is open, since that common cause is not observed.</source>
        <translation>%1 处的分连畅通，因为这个共同原因未被观测。</translation>
    </message>
    <message>
        <source>%1 is observed, and blocks the fork: the common cause is already known.</source>
        <translation>%1 已被观测，阻断了分连：共同原因已知。</translation>
    </message>
    <message>
        <source>%1 is a collider, and neither it nor any descendant is observed.</source>
        <translation>%1 是汇连节点，它和它的后代都未被观测。</translation>
    </message>
    <message>
        <source>Evidence on the collider %1 opens it: one cause can explain the other away.</source>
        <translation>汇连节点 %1 上的证据使它畅通：一个原因可以解释消除另一个。</translation>
    </message>
    <message>
        <source>The collider %1 is opened by evidence on its descendant %2.</source>
        <translation>后代 %2 上的证据使汇连节点 %1 畅通。</translation>
    </message>
    <message>
        <source>Independence is a question about two variables, and the graph has only one.</source>
        <translation>独立性是两个变量之间的问题，而图中只有一个变量。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Each path</source>
        <translation>各条路径</translation>
    </message>
    <message>
        <source>Markov blankets</source>
        <translation>马尔可夫毯</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Compare the rows</source>
        <translation>比较各行</translation>
    </message>
    <message>
        <source>How uncertain is the move from %1?</source>
        <translation>从 %1 出发的转移有多不确定？</translation>
    </message>
    <message>
        <source>This is the entropy of its row: %1.</source>
        <translation>这就是它所在行的熵：%1。</translation>
    </message>
    <message>
        <source>The entropy rate: %1 a step.</source>
        <translation>熵率：每步 %1。</translation>
    </message>
    <message>
        <source>Average the rows by the time spent in each. In the long run, no code for this chain can be shorter.</source>
        <translation>按各状态所占的时间，对各行加权平均。长期来看，这条链的任何编码都不会比它更短。</translation>
    </message>
    <message>
        <source>%1 nats, or %2 bits</source>
        <translation>%1 奈特，即 %2 比特</translation>
    </message>
    <message>
        <source>Start in %1, and be in %2 at time %3.</source>
        <translation>从 %1 出发，在时刻 %3 处于 %2。</translation>
    </message>
    <message>
        <source>At time 1 these are one variable, so only the diagonal is possible.</source>
        <translation>在时刻 1，两者是同一个变量，所以只有对角线上的情形可能出现。</translation>
    </message>
    <message>
        <source>Take the table for the time before, and make one more move.</source>
        <translation>取前一时刻的表，再转移一步。</translation>
    </message>
    <message>
        <source>What time %1 tells of time 1: %2.</source>
        <translation>时刻 %1 含有的关于时刻 1 的信息：%2。</translation>
    </message>
    <message>
        <source>The start is certain, so there is nothing to tell. Spread the start table to see a curve.</source>
        <translation>初始状态是确定的，也就没有信息可言。把初始概率分散到多个状态，才能看到曲线。</translation>
    </message>
    <message>
        <source>A variable tells everything about itself, so this is the entropy of the start.</source>
        <translation>变量含有它自身的全部信息，所以这就是初始状态的熵。</translation>
    </message>
    <message>
        <source>It can never rise. The state now knows of the start only through the state before: the data-processing inequality.</source>
        <translation>它绝不会上升。当前状态只能通过前一状态得知初始状态，这就是数据处理不等式。</translation>
    </message>
    <message>
        <source>Each row’s entropy</source>
        <translation>各行的熵</translation>
    </message>
    <message>
        <source>The entropy rate</source>
        <translation>熵率</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Moralize.</source>
        <translation>道德化。</translation>
    </message>
    <message>
        <source>Drop the arrowheads. Every node’s parents are joined already, so each table sits on a clique.</source>
        <translation>去掉边的方向。每个节点的父节点都已相连，所以每张表都落在一个团上。</translation>
    </message>
    <message>
        <source>Join the parents of each node, and drop the arrowheads. Then each table sits on a clique.</source>
        <translation>把每个节点的父节点两两相连，再去掉边的方向。这样每张表都落在一个团上。</translation>
    </message>
    <message>
        <source>Triangulate: take out %1.</source>
        <translation>三角化：移除 %1。</translation>
    </message>
    <message>
        <source>It has no neighbours left.</source>
        <translation>它已没有相邻节点。</translation>
    </message>
    <message>
        <source>The neighbours that it has left are joined to each other already.</source>
        <translation>它剩下的相邻节点已经两两相连。</translation>
    </message>
    <message>
        <source>First join the neighbours that it has left. Those fill-in edges give every long cycle a chord.</source>
        <translation>先把它剩下的相邻节点两两相连。这些填充边使每个长环都有弦。</translation>
    </message>
    <message>
        <source>clique</source>
        <translation>团</translation>
    </message>
    <message>
        <source>Clique %1 of %2.</source>
        <translation>第 %1 个团，共 %2 个。</translation>
    </message>
    <message>
        <source>No table is assigned to it, so its potential is 1. It only passes messages on.</source>
        <translation>没有表分配给它，所以势函数为 1。它只负责转发消息。</translation>
    </message>
    <message>
        <source>Each table goes to one clique that holds its variables, and so does each finding. Their product is the clique’s potential.</source>
        <translation>每张表分配给一个包含其变量的团，每个观测结果也一样。它们的乘积就是该团的势函数。</translation>
    </message>
    <message>
        <source>One clique holds everything.</source>
        <translation>一个团就包含了全部变量。</translation>
    </message>
    <message>
        <source>The tree has no edges, and no messages are needed.</source>
        <translation>树没有边，不需要传递消息。</translation>
    </message>
    <message>
        <source>Join %1 to %2.</source>
        <translation>连接 %1 与 %2。</translation>
    </message>
    <message>
        <source>They share nothing, so a message between them is a single number.</source>
        <translation>两者没有公共变量，所以其间的消息只是一个数。</translation>
    </message>
    <message>
        <source>What they share is the separator. The cliques that hold any one variable stay connected, so messages can carry all that is known about it.</source>
        <translation>两者的公共变量就是分隔集。含同一变量的各团保持连通，所以消息能传递关于该变量的全部信息。</translation>
    </message>
    <message>
        <source>%1 tells %2</source>
        <translation>%1 告诉 %2</translation>
    </message>
    <message>
        <source>%1 its total.</source>
        <translation>%1 自己的总和。</translation>
    </message>
    <message>
        <source>%1 about %2.</source>
        <translation>%1 关于 %2 的消息。</translation>
    </message>
    <message>
        <source>It multiplies its tables by the messages from its other neighbours, and sums out what %1 lacks.</source>
        <translation>它把自己的表与其他相邻团发来的消息相乘，再求和消去 %1 中没有的变量。</translation>
    </message>
    <message>
        <source>Every clique has now heard from all its neighbours.</source>
        <translation>现在每个团都收到了所有相邻团的消息。</translation>
    </message>
    <message>
        <source>Summing any one of them, with its messages, gives the weight of the evidence. This is %1.</source>
        <translation>任取一个团，连同消息一起求和，就得到证据的权重。这里取 %1。</translation>
    </message>
    <message>
        <source>Take %1 with all its messages, sum out its other variables, and divide by the total.</source>
        <translation>取 %1 及它收到的所有消息，求和消去其他变量，再除以总和。</translation>
    </message>
    <message>
        <source>new edges</source>
        <translation>新增的边</translation>
    </message>
    <message>
        <source>Collect to the root</source>
        <translation>向根收集</translation>
    </message>
    <message>
        <source>Distribute from the root</source>
        <translation>从根分发</translation>
    </message>
    <message>
        <source>Read off the beliefs</source>
        <translation>读出信念</translation>
    </message>
    <message>
        <source>Triangulate</source>
        <translation>三角化</translation>
    </message>
    <message>
        <source>The maximal cliques</source>
        <translation>极大团</translation>
    </message>
    <message>
        <source>Join them into a tree</source>
        <translation>连成一棵树</translation>
    </message>
    <message>
        <source>The energy of %1.</source>
        <translation>%1 的能量。</translation>
    </message>
    <message>
        <source>The potential is 0 here, which is a hard constraint: the energy is infinite.</source>
        <translation>此处势函数为 0，是一个硬约束：能量为无穷大。</translation>
    </message>
    <message>
        <source>The same potential as weighted features.</source>
        <translation>把同一个势函数写成加权特征。</translation>
    </message>
    <message>
        <source>Each entry of a table can have an indicator feature, with weight ln ψ. Exactly one of them is 1.</source>
        <translation>表的每一项都可对应一个指示特征，权重为 ln ψ。这些特征中恰有一个为 1。</translation>
    </message>
    <message>
        <source>Each feature is 1 or 0. Add the weights of those that are 1, and take the exponential.</source>
        <translation>每个特征取 1 或 0。把取 1 的特征的权重相加，再取指数。</translation>
    </message>
    <message>
        <source>A product of exponentials is one exponential of a sum.</source>
        <translation>指数的乘积，就是和的指数。</translation>
    </message>
    <message>
        <source>So the cliques merge into a single list of weighted features: a log-linear model.</source>
        <translation>于是各团合并成一组加权特征，这就是对数线性模型。</translation>
    </message>
    <message>
        <source>Divide by %1.</source>
        <translation>除以 %1。</translation>
    </message>
    <message>
        <source>The features and their weights are now the whole model.</source>
        <translation>现在，特征及其权重就是整个模型。</translation>
    </message>
    <message>
        <source>Observe some nodes, and it becomes conditional.</source>
        <translation>观测一些节点，它就成为条件模型。</translation>
    </message>
    <message>
        <source>Call the observed ones x and the rest y. If the rest are joined in a chain, this is a linear-chain CRF.</source>
        <translation>把已观测的记为 x，其余记为 y。如果其余节点连成一条链，这就是线性链条件随机场。</translation>
    </message>
    <message>
        <source>Condition on x: %1.</source>
        <translation>以 x 为条件：%1。</translation>
    </message>
    <message>
        <source>Now the sum runs over the rest, y, alone. So it depends on x, and is written Z(x).</source>
        <translation>现在只对其余变量 y 求和。这个和依赖于 x，记作 Z(x)。</translation>
    </message>
    <message>
        <source>Now the sum runs over the rest, y, alone. That makes a conditional random field, but not a linear-chain one: the rest are not joined in a row.</source>
        <translation>现在只对其余变量 y 求和。这是条件随机场，但不是线性链的：其余节点没有连成一条链。</translation>
    </message>
    <message>
        <source>i = %1</source>
        <translation>i = %1</translation>
    </message>
    <message>
        <source>The rest form a chain.</source>
        <translation>其余节点构成一条链。</translation>
    </message>
    <message>
        <source>So a clique holds two neighbouring labels, or one. The features on two are the transition features t, and those on one the state features s. Any of them may look at x.</source>
        <translation>所以每个团含两个相邻标签，或只含一个。两个标签上的特征是转移特征 t，一个标签上的是状态特征 s。它们都可以用到 x。</translation>
    </message>
    <message>
        <source>This is the formula of a linear-chain CRF.</source>
        <translation>这就是线性链条件随机场的公式。</translation>
    </message>
    <message>
        <source>It is the same product of potentials, taken position by position.</source>
        <translation>仍是那些势函数的乘积，只是按位置逐个写出。</translation>
    </message>
    <message>
        <source>Features of x alone are the same for every y, so they cancel out of Z(x).</source>
        <translation>只含 x 的特征对每个 y 都相同，所以与 Z(x) 约掉了。</translation>
    </message>
    <message>
        <source>Potentials as energies</source>
        <translation>势函数写成能量</translation>
    </message>
    <message>
        <source>Potentials as features</source>
        <translation>势函数写成特征</translation>
    </message>
    <message>
        <source>One log-linear model</source>
        <translation>合成对数线性模型</translation>
    </message>
    <message>
        <source>Conditioned on x: the CRF</source>
        <translation>以 x 为条件：CRF</translation>
    </message>
    <message>
        <source>Transient: %1.</source>
        <translation>非常返：%1。</translation>
    </message>
    <message>
        <source>An arrow leads out and none leads back, so sooner or later the chain leaves for good.</source>
        <translation>有箭头指出去，却没有路回来，所以链迟早会一去不返。</translation>
    </message>
    <message>
        <source>%1 is absorbing.</source>
        <translation>%1 是吸收状态。</translation>
    </message>
    <message>
        <source>Once there, the chain never leaves.</source>
        <translation>链一旦到达这里，就不再离开。</translation>
    </message>
    <message>
        <source>The chain is irreducible: each state can reach every other.</source>
        <translation>这条链不可约：任意两个状态都互相可达。</translation>
    </message>
    <message>
        <source>A closed class: %1.</source>
        <translation>闭类：%1。</translation>
    </message>
    <message>
        <source>It is periodic: a state can come round again only after a multiple of %1 steps.</source>
        <translation>它是周期的：只有经过 %1 的整数倍步，才可能回到同一状态。</translation>
    </message>
    <message>
        <source>It is aperiodic: the lengths of its cycles have no common divisor but 1.</source>
        <translation>它是非周期的：各个环的长度除 1 以外没有公约数。</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The stationary probability of %1.</source>
        <translation>%1 的平稳概率。</translation>
    </message>
    <message>
        <source>Each closed class has a solution of π = πA that sums to 1, and any mixture of those is stationary too.</source>
        <translation>每个闭类都给出 π = πA 的一个和为 1 的解，这些解的任意混合也是平稳分布。</translation>
    </message>
    <message>
        <source>π solves π = πA and sums to 1: one more step changes nothing. Here is this state’s equation.</source>
        <translation>π 满足 π = πA 且和为 1：再走一步，分布不变。下面是这个状态的方程。</translation>
    </message>
    <message>
        <source>From %1, the expected number of moves before a closed class.</source>
        <translation>从 %1 出发，进入闭类所需的期望步数。</translation>
    </message>
    <message>
        <source>From %1, the chance of ending in: %2.</source>
        <translation>从 %1 出发，最终落入 %2 的概率。</translation>
    </message>
    <message>
        <source>Take one move, and go on from wherever it leads. These equations are solved together.</source>
        <translation>先转移一步，再从到达的状态继续。这些方程要联立求解。</translation>
    </message>
    <message>
        <source>share of time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>The share of its time that the chain spends in %1.</source>
        <translation>链处于 %1 的时间占比。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>It is transient, so in the long run that is none.</source>
        <translation>它是非常返的，所以长期占比为零。</translation>
    </message>
    <message>
        <source>The chain is reducible, so this depends on the start: the chance of ending in this class, times the state’s share within it.</source>
        <translation>这条链可约，所以结果取决于初始状态：最终落入此类的概率，乘以该状态在类内的占比。</translation>
    </message>
    <message>
        <source>It is periodic, so the n-step distribution may go round for ever. Its average over time still settles here, from any start.</source>
        <translation>它是周期的，所以 n 步分布可能永远循环。但无论从哪里出发，其时间平均仍收敛到这个值。</translation>
    </message>
    <message>
        <source>The n-step distribution settles here too, from any start.</source>
        <translation>无论从哪里出发，n 步分布也收敛到这个值。</translation>
    </message>
    <message>
        <source>Who can reach whom</source>
        <translation>状态间的可达性</translation>
    </message>
    <message>
        <source>The stationary distribution</source>
        <translation>平稳分布</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>吸收</translation>
    </message>
    <message>
        <source>In the long run</source>
        <translation>长期行为</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Pass messages on the factor graph until they settle.</source>
        <translation>在因子图上传递消息，直到收敛。</translation>
    </message>
    <message>
        <source>This graph has loops, so news can come round and be counted again. The beliefs will be approximate.</source>
        <translation>此图有环，信息可能绕回来被重复计入，所以信念是近似的。</translation>
    </message>
    <message>
        <source>This graph has no loops, so the beliefs will come out exact.</source>
        <translation>此图无环，所以得到的信念是精确的。</translation>
    </message>
    <message>
        <source>This graph has no loops, but it is too long for news to cross it in %1 sweeps.</source>
        <translation>此图无环，但太长了，%1 轮之内信息传不到另一端。</translation>
    </message>
    <message>
        <source>Sweep %1: the message to a factor, for %2.</source>
        <translation>第 %1 轮：发给因子的消息，取 %2。</translation>
    </message>
    <message>
        <source>The variable multiplies the latest messages from its other factors. With none, it sends 1.</source>
        <translation>变量把其他因子发来的最新消息相乘。若没有其他因子，就发送 1。</translation>
    </message>
    <message>
        <source>Sweep %1: the message from a factor, for %2.</source>
        <translation>第 %1 轮：因子发出的消息，取 %2。</translation>
    </message>
    <message>
        <source>The factor weighs its table by the messages from its other variables, sums those out, and scales the result to sum to 1.</source>
        <translation>因子用其他变量发来的消息给自己的表加权，求和消去这些变量，再把结果归一化。</translation>
    </message>
    <message>
        <source>The approximate belief that %1.</source>
        <translation>对 %1 的近似信念。</translation>
    </message>
    <message>
        <source>Multiply the last messages from all its factors, and take this state’s share.</source>
        <translation>把它的各因子最后发来的消息相乘，再求这个状态的占比。</translation>
    </message>
    <message>
        <source>The messages settled in sweep %1.</source>
        <translation>消息在第 %1 轮收敛。</translation>
    </message>
    <message>
        <source>After %1 sweeps, the messages were still moving by %2.</source>
        <translation>%1 轮之后，消息的变化量仍有 %2。</translation>
    </message>
    <message>
        <source>Approximate beliefs</source>
        <translation>近似信念</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Pass the messages</source>
        <translation>传递消息</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The next state depends only on the present one.</source>
        <translation>下一个状态只依赖于当前状态。</translation>
    </message>
    <message>
        <source>That is the Markov property. Each arrow is a cell of the matrix, and a cell of 0 has no arrow.</source>
        <translation>这就是马尔可夫性。每个箭头对应矩阵的一个单元格，值为 0 的单元格没有箭头。</translation>
    </message>
    <message>
        <source>A Markov chain that cannot be seen.</source>
        <translation>一条看不见的马尔可夫链。</translation>
    </message>
    <message>
        <source>The states follow the arrows, and each emits an observation. Only the observations are seen.</source>
        <translation>状态沿箭头转移，每个状态发射一个观测。能看到的只有观测。</translation>
    </message>
    <message>
        <source>The moves from %1.</source>
        <translation>从 %1 出发的转移。</translation>
    </message>
    <message>
        <source>It only ever returns to itself: it is absorbing.</source>
        <translation>它只会回到自身，是吸收状态。</translation>
    </message>
    <message>
        <source>They are one row of the matrix. It must go somewhere, so they add up to 1.</source>
        <translation>它们构成矩阵的一行。链总要转移到某处，所以它们的和为 1。</translation>
    </message>
    <message>
        <source>Then %1 → %2.</source>
        <translation>接着 %1 → %2。</translation>
    </message>
    <message>
        <source>That never happens, so the sequence is impossible.</source>
        <translation>这种情况不会发生，所以该序列不可能出现。</translation>
    </message>
    <message>
        <source>The start table gives the chance of that.</source>
        <translation>它的概率由初始概率表给出。</translation>
    </message>
    <message>
        <source>By the Markov property, only the state before matters, however it was reached.</source>
        <translation>由马尔可夫性，只需看前一个状态，不必管它是怎么到达的。</translation>
    </message>
    <message>
        <source>The chance of %1 at time %2.</source>
        <translation>时刻 %2 处于 %1 的概率。</translation>
    </message>
    <message>
        <source>The start table gives it.</source>
        <translation>由初始概率表给出。</translation>
    </message>
    <message>
        <source>For each state, be there and then move here. All together, that is the last distribution times the matrix.</source>
        <translation>对每个状态，先处于该状态，再转移到这里。合起来，就是上一时刻的分布乘以矩阵。</translation>
    </message>
    <message>
        <source>The diagram</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Each state’s moves</source>
        <translation>各状态的转移</translation>
    </message>
    <message>
        <source>A state at a time</source>
        <translation>逐个状态计算</translation>
    </message>
    <message>
        <source>Each distribution</source>
        <translation>各时刻的分布</translation>
    </message>
    <message>
        <source>Which one assignment is the most probable?</source>
        <translation>哪一组取值的概率最大？</translation>
    </message>
    <message>
        <source>Eliminate the variables as usual, but keep the largest term where there would be a sum. Then go back, and see which states gave it.</source>
        <translation>照常消除变量，只是把求和换成取最大项。然后回溯，看最大项来自哪些状态。</translation>
    </message>
    <message>
        <source>Multiply what is left.</source>
        <translation>把剩下的相乘。</translation>
    </message>
    <message>
        <source>That is the score of the best assignment, whichever it is.</source>
        <translation>这就是最优取值的得分，尽管还不知道是哪一组。</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>选择 %1。</translation>
    </message>
    <message>
        <source>That state gave the largest term.</source>
        <translation>最大项来自这个状态。</translation>
    </message>
    <message>
        <source>With %1 already chosen, that state gave the largest term.</source>
        <translation>在已选定 %1 的前提下，最大项来自这个状态。</translation>
    </message>
    <message>
        <source>alone: %1</source>
        <translation>单独：%1</translation>
    </message>
    <message>
        <source>On its own, the best state is %1.</source>
        <translation>单独来看，最优状态是 %1。</translation>
    </message>
    <message>
        <source>The most probable assignment has the same.</source>
        <translation>最可能的那组取值中也是如此。</translation>
    </message>
    <message>
        <source>The most probable assignment has %1 instead. A marginal adds up many assignments, which together can outweigh the best one.</source>
        <translation>最可能的那组取值中却是 %1。边缘概率是许多组取值之和，它们合起来可能超过最优的那一组。</translation>
    </message>
    <message>
        <source>Each variable at its own best: %1.</source>
        <translation>各变量单独取最优：%1。</translation>
    </message>
    <message>
        <source>Nothing makes those choices suit each other, so together they may be unlikely, or impossible.</source>
        <translation>这些选择未必彼此相容，合在一起可能概率很小，甚至不可能出现。</translation>
    </message>
    <message>
        <source>The most probable assignment: %1.</source>
        <translation>最可能的一组取值：%1。</translation>
    </message>
    <message>
        <source>Here it is also each variable’s own best, but it need not be.</source>
        <translation>这里它恰好也是各变量单独的最优状态，但并非总是如此。</translation>
    </message>
    <message>
        <source>It is not the same as taking each variable’s own best state.</source>
        <translation>它与各变量单独取最优状态的结果不同。</translation>
    </message>
    <message>
        <source>best alone</source>
        <translation>单独最优</translation>
    </message>
    <message>
        <source>best together</source>
        <translation>联合最优</translation>
    </message>
    <message>
        <source>Trace back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The best score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Against each variable’s best</source>
        <translation>对比各变量单独最优</translation>
    </message>
    <message>
        <source>from state</source>
        <translation>前一状态</translation>
    </message>
    <message>
        <source>from label</source>
        <translation>前一标签</translation>
    </message>
    <message>
        <source>to state</source>
        <translation>后一状态</translation>
    </message>
    <message>
        <source>to label</source>
        <translation>后一标签</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How many weights</source>
        <translation>权重个数</translation>
    </message>
    <message>
        <source>A tagger with %1 labels and %2 attributes.</source>
        <translation>一个标注器，有 %1 个标签、%2 个属性。</translation>
    </message>
    <message>
        <source>Its transitions also depend on the input, through B templates. The map shows only the part that does not.</source>
        <translation>通过 B 模板，它的转移还依赖于输入。图中只显示与输入无关的部分。</translation>
    </message>
    <message>
        <source>A transition that it has no weight for scores 0: it is allowed, and can win. Click a row for what speaks for and against that label.</source>
        <translation>没有权重的转移得分为 0：它仍被允许，也可能胜出。点击一行，查看哪些属性支持或反对该标签。</translation>
    </message>
    <message>
        <source>of transitions</source>
        <translation>转移权重数</translation>
    </message>
    <message>
        <source>of attributes</source>
        <translation>属性权重数</translation>
    </message>
    <message>
        <source>weights that are not 0</source>
        <translation>非零权重数</translation>
    </message>
    <message>
        <source>What speaks for and against %1.</source>
        <translation>哪些属性支持或反对 %1。</translation>
    </message>
    <message>
        <source>No attribute has a weight for it.</source>
        <translation>没有任何属性对它有权重。</translation>
    </message>
    <message>
        <source>These are the strongest of its %1 weights, by turns for and against.</source>
        <translation>这是它的 %1 个权重中最强的几个，支持与反对交替列出。</translation>
    </message>
    <message>
        <source>An HMM with %1 states and %2 symbols.</source>
        <translation>一个 HMM，有 %1 个状态、%2 个符号。</translation>
    </message>
    <message>
        <source>A move of probability 0 is forbidden. Click a row for what that state emits, and how long it lasts.</source>
        <translation>概率为 0 的转移是被禁止的。点击一行，查看该状态发射什么、持续多久。</translation>
    </message>
    <message>
        <source>numbers in its tables</source>
        <translation>各表的数值个数</translation>
    </message>
    <message>
        <source>What “%1” emits, and how long it lasts.</source>
        <translation>“%1”发射什么，持续多久。</translation>
    </message>
    <message>
        <source>Once entered, it is never left.</source>
        <translation>一旦进入，就不再离开。</translation>
    </message>
    <message>
        <source>dwell time</source>
        <translation>驻留时间</translation>
    </message>
    <message>
        <source>The chance of leaving is the same at each step. The mean stay is 1 divided by that chance.</source>
        <translation>每一步离开的概率都相同，平均驻留时间就是该概率的倒数。</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Each state</source>
        <translation>各状态</translation>
    </message>
    <message>
        <source>Each label’s strongest</source>
        <translation>各标签的最强权重</translation>
    </message>
    <message>
        <source>Join %1 and %2, the parents of %3.</source>
        <translation>连接 %3 的父节点 %1 和 %2。</translation>
    </message>
    <message>
        <source>The table of %1 mentions both, so they must share a clique. That loses an independence which the arrows showed. The numbers still have it, but no undirected graph for them can say so.</source>
        <translation>%1 的表同时含有两者，所以它们必须同属一个团。这就丢失了箭头原本表示的一个独立性。它在数值上仍然成立，但相应的无向图都无法表示它。</translation>
    </message>
    <message>
        <source>lost:</source>
        <translation>丢失：</translation>
    </message>
    <message>
        <source>Drop the arrowheads.</source>
        <translation>去掉边的方向。</translation>
    </message>
    <message>
        <source>No node has parents that are not joined, so nothing is lost: both graphs show the same independences.</source>
        <translation>每个节点的父节点都已相连，所以没有损失：两个图表示的独立性相同。</translation>
    </message>
    <message>
        <source>This is the moral graph. Whatever it separates is independent in the directed graph too, but not the other way round.</source>
        <translation>这就是道德图。在它上面被分隔的变量，在有向图中也独立，反之则不然。</translation>
    </message>
    <message>
        <source>The table of %1 becomes a potential.</source>
        <translation>%1 的表变成势函数。</translation>
    </message>
    <message>
        <source>Its variables are a clique now. The product of all these is the same distribution as before, and %1 is 1.</source>
        <translation>它的变量现在构成一个团。这些势函数的乘积仍是原来的分布，且 %1 为 1。</translation>
    </message>
    <message>
        <source>Join the parents</source>
        <translation>连接父节点</translation>
    </message>
    <message>
        <source>Drop the arrowheads</source>
        <translation>去掉方向</translation>
    </message>
    <message>
        <source>Tables become potentials</source>
        <translation>表变成势函数</translation>
    </message>
    <message>
        <source>Open as an undirected graph</source>
        <translation>打开为无向图</translation>
    </message>
    <message>
        <source>Given only its neighbours, the answer is the same.</source>
        <translation>只给定相邻标签，结果也一样。</translation>
    </message>
    <message>
        <source>Every factor that does not touch position %1 is the same above and below the line, and cancels.</source>
        <translation>不涉及位置 %1 的因子在分子和分母中相同，都约掉了。</translation>
    </message>
    <message>
        <source>Label %1 at position %2, given the input and all the other labels.</source>
        <translation>给定输入和其他所有标签，位置 %2 取标签 %1。</translation>
    </message>
    <message>
        <source>Weigh the whole labelling, against those that differ from it only here.</source>
        <translation>把整个标签序列的权重，与仅在此处不同的那些序列相比。</translation>
    </message>
    <message>
        <source>all other</source>
        <translation>其他所有</translation>
    </message>
    <message>
        <source>(logarithms)</source>
        <translation>（对数）</translation>
    </message>
    <message>
        <source>This has no short exact fraction, so it is in decimals.</source>
        <translation>这个数无法写成简短的精确分数，所以用小数表示。</translation>
    </message>
    <message>
        <source>A plain double would have underflowed here: hence scaling, or logarithms.</source>
        <translation>普通的双精度浮点数在这里会下溢，所以要缩放或取对数。</translation>
    </message>
    <message>
        <source>A plain double would have overflowed here: hence scaling, or logarithms.</source>
        <translation>普通的双精度浮点数在这里会上溢，所以要缩放或取对数。</translation>
    </message>
    <message>
        <source>The loss on sequence %1.</source>
        <translation>序列 %1 上的损失。</translation>
    </message>
    <message>
        <source>The data has new labels, so press Train. It starts from weights of 0, where these labels have probability %1.</source>
        <translation>数据中有新标签，请点击“训练”。训练从全为 0 的权重开始，此时这些标签的概率为 %1。</translation>
    </message>
    <message>
        <source>Its labels have probability %1. The loss is minus the logarithm of that.</source>
        <translation>它的标签序列的概率为 %1。损失就是这个概率的负对数。</translation>
    </message>
    <message>
        <source>What training minimises, at the weights of 0 that it starts from.</source>
        <translation>训练要最小化的量，在初始权重全为 0 时的值。</translation>
    </message>
    <message>
        <source>What training minimises, at the present weights.</source>
        <translation>训练要最小化的量，在当前权重下的值。</translation>
    </message>
    <message>
        <source>The losses, and penalties that keep the weights small. L1 sets many of them to exactly 0.</source>
        <translation>各项损失，加上使权重保持较小的惩罚项。L1 会使许多权重恰好为 0。</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>best path</source>
        <translation>最优路径</translation>
    </message>
    <message>
        <source>Each sequence’s loss</source>
        <translation>各序列的损失</translation>
    </message>
    <message>
        <source>The objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>The order in use: %1.</source>
        <translation>当前顺序：%1。</translation>
    </message>
    <message>
        <source>The order “%1”: %2.</source>
        <translation>“%1”顺序：%2。</translation>
    </message>
    <message>
        <source>It adds no edges. Its cost is the number of entries in the tables that it multiplies out.</source>
        <translation>它不增加边。其代价是相乘所得各表的总项数。</translation>
    </message>
    <message>
        <source>Its fill-in edges are in colour: %1 in all. Its cost is the number of entries in the tables that it multiplies out.</source>
        <translation>它的填充边以彩色标出，共 %1 条。其代价是相乘所得各表的总项数。</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>The cost of each order</source>
        <translation>各顺序的代价</translation>
    </message>
    <message>
        <source>fill-in</source>
        <translation>填充边</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大的表</translation>
    </message>
    <message>
        <source>Min-fill</source>
        <translation>最小填充</translation>
    </message>
    <message>
        <source>Weighted min-fill</source>
        <translation>加权最小填充</translation>
    </message>
    <message>
        <source>Min-weight</source>
        <translation>最小权重</translation>
    </message>
    <message>
        <source>Min-degree</source>
        <translation>最小度</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>按列出顺序</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已知最优</translation>
    </message>
    <message>
        <source>Compare orders</source>
        <translation>比较顺序</translation>
    </message>
    <message>
        <source>The path of rank %1.</source>
        <translation>排名第 %1 的路径。</translation>
    </message>
    <message>
        <source>Path %1 of %2.</source>
        <translation>第 %1 条路径，共 %2 条。</translation>
    </message>
    <message>
        <source>One of its pieces has weight 0, so it is impossible.</source>
        <translation>其中有一段的权重为 0，所以它不可能出现。</translation>
    </message>
    <message>
        <source>Its weight is the product of its pieces.</source>
        <translation>它的权重是各段的乘积。</translation>
    </message>
    <message>
        <source>Its probability.</source>
        <translation>它的概率。</translation>
    </message>
    <message>
        <source>Its weight, as a share of the weight of all paths.</source>
        <translation>即它的权重在所有路径总权重中的占比。</translation>
    </message>
    <message>
        <source>Add it to the sum.</source>
        <translation>把它计入总和。</translation>
    </message>
    <message>
        <source>%1 of %2 paths are in it now.</source>
        <translation>%2 条路径中已计入 %1 条。</translation>
    </message>
    <message>
        <source>What these %1 paths hold between them.</source>
        <translation>这 %1 条路径合计占多少。</translation>
    </message>
    <message>
        <source>There are no more with a weight above 0.</source>
        <translation>再没有权重大于 0 的路径了。</translation>
    </message>
    <message>
        <source>If this is small, then even the best path is only one guess among many.</source>
        <translation>如果这个值很小，那么即使最优路径也只是众多猜测之一。</translation>
    </message>
    <message>
        <source>The sum is the total that the forward pass finds.</source>
        <translation>这个和正是前向算法求得的总和。</translation>
    </message>
    <message>
        <source>That took %1 paths, and the forward pass takes %2 cells. With one more position it would be %3 paths, but only %4 cells.</source>
        <translation>这里用了 %1 条路径，而前向算法用 %2 个单元格。再多一个位置，路径就有 %3 条，单元格却只有 %4 个。</translation>
    </message>
    <message>
        <source>The best paths</source>
        <translation>最优路径</translation>
    </message>
    <message>
        <source>There are %1 paths, and at most %2 can be listed. That is why forward–backward exists. Shorten the sequence, or ask for the best paths.</source>
        <translation>共有 %1 条路径，最多只能列出 %2 条。这正是需要前向–后向算法的原因。请缩短序列，或改看“最优路径”。</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>From the best down</source>
        <translation>从最优依次往下</translation>
    </message>
    <message>
        <source>Their share</source>
        <translation>合计占比</translation>
    </message>
    <message>
        <source>Position %1: %2.</source>
        <translation>位置 %1：%2。</translation>
    </message>
    <message>
        <source>Add the scores of this move and this label.</source>
        <translation>加上这次转移和这个标签的得分。</translation>
    </message>
    <message>
        <source>Multiply by the weight of this move and of what it observes.</source>
        <translation>乘以这次转移及其观测的权重。</translation>
    </message>
    <message>
        <source>The probability of this path.</source>
        <translation>这条路径的概率。</translation>
    </message>
    <message>
        <source>It breaks the order of the labels.</source>
        <translation>它违反了标签顺序。</translation>
    </message>
    <message>
        <source>It disobeys the pin at position %1.</source>
        <translation>它与位置 %1 上固定的值不符。</translation>
    </message>
    <message>
        <source>Click any cell to change the path.</source>
        <translation>点击任一单元格可改变路径。</translation>
    </message>
    <message>
        <source>This is the best path. Click any cell to choose another.</source>
        <translation>这是最优路径。点击任一单元格可另选一条。</translation>
    </message>
    <message>
        <source>On its own, position %1 is most likely %2.</source>
        <translation>单独来看，位置 %1 最可能是 %2。</translation>
    </message>
    <message>
        <source>The best path agrees.</source>
        <translation>最优路径也是如此。</translation>
    </message>
    <message>
        <source>The best path has %1 here. A marginal adds up many paths, which together can outweigh the best one.</source>
        <translation>最优路径在这里却是 %1。边缘概率是许多条路径之和，它们合起来可能超过最优的那一条。</translation>
    </message>
    <message>
        <source>The weight of the best path.</source>
        <translation>最优路径的权重。</translation>
    </message>
    <message>
        <source>Viterbi chooses all the states together.</source>
        <translation>维特比算法从整体上选择所有状态。</translation>
    </message>
    <message>
        <source>The weight of the best states, taken as a path.</source>
        <translation>把逐点最优的状态连成路径，求其权重。</translation>
    </message>
    <message>
        <source>This path is impossible: %1 cannot be followed by %2 at position %3.</source>
        <translation>这条路径不可能出现：在位置 %3，%2 不能接在 %1 之后。</translation>
    </message>
    <message>
        <source>Here the two are the same path, but they need not be.</source>
        <translation>这里两者是同一条路径，但并非总是如此。</translation>
    </message>
    <message>
        <source>They differ at %1 of %2 positions. This one expects to get more positions right; the best path is the likeliest to get them all right.</source>
        <translation>在 %2 个位置中，两者有 %1 处不同。这一条期望正确的位置更多，而最优路径最有可能全部正确。</translation>
    </message>
    <message>
        <source>each best</source>
        <translation>逐点最优</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>沿路径计算</translation>
    </message>
    <message>
        <source>Its probability</source>
        <translation>路径的概率</translation>
    </message>
    <message>
        <source>Each position’s best</source>
        <translation>各位置的最优状态</translation>
    </message>
    <message>
        <source>The two paths</source>
        <translation>两条路径</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>新参数</translation>
    </message>
    <message>
        <source>Expected counts</source>
        <translation>期望计数</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>at first</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1: μ %2</source>
        <translation>%1：μ %2</translation>
    </message>
    <message>
        <source>%1: Σ %2</source>
        <translation>%1：Σ %2</translation>
    </message>
    <message>
        <source>How often is %1 expected to come first?</source>
        <translation>%1 出现在开头的期望次数是多少？</translation>
    </message>
    <message>
        <source>Add up its chance at the first position of each sequence.</source>
        <translation>把它在各序列第一个位置的概率相加。</translation>
    </message>
    <message>
        <source>How often is %1 → %2 expected?</source>
        <translation>%1 → %2 的期望次数是多少？</translation>
    </message>
    <message>
        <source>The states are hidden, so each position counts by the chance of that move there.</source>
        <translation>状态是隐藏的，所以每个位置按该处发生这一转移的概率计数。</translation>
    </message>
    <message>
        <source>How often is %1 expected to come last?</source>
        <translation>%1 出现在末尾的期望次数是多少？</translation>
    </message>
    <message>
        <source>Add up its chance at the last position of each sequence.</source>
        <translation>把它在各序列最后一个位置的概率相加。</translation>
    </message>
    <message>
        <source>How often is %1 expected to emit “%2”?</source>
        <translation>%1 发射“%2”的期望次数是多少？</translation>
    </message>
    <message>
        <source>Add up its chance wherever that was observed.</source>
        <translation>在观测到该符号的各个位置，把它的概率相加。</translation>
    </message>
    <message>
        <source>How many observations is %1 expected to have emitted?</source>
        <translation>%1 发射的观测，期望有多少个？</translation>
    </message>
    <message>
        <source>Add up its chance at each of them.</source>
        <translation>把它在每个观测处的概率相加。</translation>
    </message>
    <message>
        <source>The new chance of “%1” from %2.</source>
        <translation>从 %2 得到“%1”的新概率。</translation>
    </message>
    <message>
        <source>This row has no counts, so it keeps the numbers that it had.</source>
        <translation>这一行没有计数，所以保留原来的数值。</translation>
    </message>
    <message>
        <source>Its count, as a share of its row, once the prior is added to each cell.</source>
        <translation>先给每个单元格加上先验，再求它的计数在该行的占比。</translation>
    </message>
    <message>
        <source>Its count, as a share of its row. It was %1.</source>
        <translation>即它的计数在该行的占比。原来是 %1。</translation>
    </message>
    <message>
        <source>Its count, as a share of its row. After iteration %1 it was %2.</source>
        <translation>即它的计数在该行的占比。第 %1 次迭代后是 %2。</translation>
    </message>
    <message>
        <source>The new mean of %1 in %2.</source>
        <translation>状态 %2 下 %1 的新均值。</translation>
    </message>
    <message>
        <source>The new variance of %1 in %2.</source>
        <translation>状态 %2 下 %1 的新方差。</translation>
    </message>
    <message>
        <source>The new covariance of %1 in %2.</source>
        <translation>状态 %2 下 %1 的新协方差。</translation>
    </message>
    <message>
        <source>This state has no observations, so it keeps the numbers that it had.</source>
        <translation>这个状态没有观测，所以保留原来的数值。</translation>
    </message>
    <message>
        <source>Average the observations, each by the chance that this state emitted it.</source>
        <translation>对观测加权平均，权重是各观测由这个状态发射的概率。</translation>
    </message>
    <message>
        <source>Average the products of the distances from the new mean in the same way. A small floor keeps a state from collapsing onto one point.</source>
        <translation>用同样的方法，对相对于新均值的偏差之积求平均。一个很小的下限可防止状态坍缩到一点。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Start anywhere, and redraw one variable at a time.</source>
        <translation>从任意一组取值出发，每次重新采样一个变量。</translation>
    </message>
    <message>
        <source>Each is drawn given its Markov blanket, and each sweep gives a sample. In the long run their shares are the beliefs, unless zeros in the tables wall some assignments off.</source>
        <translation>每个变量在给定其马尔可夫毯的条件下采样，每轮得到一个样本。长期来看，样本的占比就是信念，除非表中的零使某些取值无法到达。</translation>
    </message>
    <message>
        <source>Draw whole assignments, and reject those that contradict the evidence.</source>
        <translation>每次采样一组完整取值，拒绝与证据矛盾的。</translation>
    </message>
    <message>
        <source>Parents go before their children, so each draw needs one row of one table.</source>
        <translation>父节点先于子节点采样，所以每次只需用到一张表的一行。</translation>
    </message>
    <message>
        <source>An undirected graph has no order to go by. So its variables are eliminated first, and then drawn in reverse, from the tables τ that this made.</source>
        <translation>无向图没有现成的顺序可循。所以先消除变量，再利用由此得到的表 τ 逆序采样。</translation>
    </message>
    <message>
        <source>Keep the evidence fixed, draw the rest, and weight each sample.</source>
        <translation>固定证据，对其余变量采样，再给每个样本加权。</translation>
    </message>
    <message>
        <source>The weight is how likely the evidence was, given what was drawn.</source>
        <translation>权重是给定已采得的值时，证据出现的概率。</translation>
    </message>
    <message>
        <source>Each variable is drawn from a proposal q: the potentials that it completes. The weight makes up for the ones that it could not see yet.</source>
        <translation>每个变量从建议分布 q 中采样，q 由到它为止变量恰好取齐的势函数构成。权重用来补偿当时还用不上的势函数。</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Take the weight of the samples that have this state, over the weight of them all.</source>
        <translation>用含此状态的样本的权重，除以全部样本的权重。</translation>
    </message>
    <message>
        <source>There is no estimate.</source>
        <translation>无法给出估计。</translation>
    </message>
    <message>
        <source>None of the %1 samples agrees with the evidence. Take more, or use another method.</source>
        <translation>%1 个样本都与证据不符。请增加样本，或换一种方法。</translation>
    </message>
    <message>
        <source>Successive samples are alike, so they are worth less than their number.</source>
        <translation>相继的样本很相似，所以有效样本数少于实际个数。</translation>
    </message>
    <message>
        <source>%1 of %2 samples were kept.</source>
        <translation>%2 个样本中保留了 %1 个。</translation>
    </message>
    <message>
        <source>The %1 weighted samples are worth about %2 equal ones.</source>
        <translation>这 %1 个加权样本约相当于 %2 个等权样本。</translation>
    </message>
    <message>
        <source>Zeros in the tables can trap the chain. If the plot stays level, more samples will not help.</source>
        <translation>表中的零可能把链困住。如果曲线一直持平，增加样本也没有用。</translation>
    </message>
    <message>
        <source>A few samples carry nearly all the weight, so do not trust these. Try Gibbs sampling.</source>
        <translation>少数样本占了几乎全部权重，所以结果不可信。请试试吉布斯采样。</translation>
    </message>
    <message>
        <source>Sample %1: no state of %2 is possible here.</source>
        <translation>样本 %1：此时 %2 的任何状态都不可能出现。</translation>
    </message>
    <message>
        <source>Sample %1: %2 is observed.</source>
        <translation>样本 %1：已观测到 %2。</translation>
    </message>
    <message>
        <source>Nothing is drawn. The sample’s weight is multiplied by this instead.</source>
        <translation>不必采样，而是把样本的权重乘以这个数。</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Sample %1: draw %2.</source>
        <translation>样本 %1：采得 %2。</translation>
    </message>
    <message>
        <source>Each state gets an interval as long as its probability. The random number %1 falls in this one’s, from %2 to %3.</source>
        <translation>每个状态占一个区间，长度等于其概率。随机数 %1 落在这个状态的区间内，即 %2 到 %3。</translation>
    </message>
    <message>
        <source>Count sample %1.</source>
        <translation>计入样本 %1。</translation>
    </message>
    <message>
        <source>It has %1, so its weight goes on top and below.</source>
        <translation>它满足 %1，所以权重同时计入分子和分母。</translation>
    </message>
    <message>
        <source>It does not have %1, so its weight goes only below.</source>
        <translation>它不满足 %1，所以权重只计入分母。</translation>
    </message>
    <message>
        <source>Sample %1 is rejected.</source>
        <translation>样本 %1 被拒绝。</translation>
    </message>
    <message>
        <source>It does not agree with the evidence, so its weight is 0.</source>
        <translation>它与证据不符，所以权重为 0。</translation>
    </message>
    <message>
        <source>Sample %1 has weight 0.</source>
        <translation>样本 %1 的权重为 0。</translation>
    </message>
    <message>
        <source>Given what was drawn, %1 brings a factor of 0.</source>
        <translation>给定已采得的值，%1 带来一个为 0 的因子。</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>此前累计</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Draw the samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Which numbers matter to %1?</source>
        <translation>哪些数值会影响 %1？</translation>
    </message>
    <message>
        <source>None does: no small change to any one of them moves this probability.</source>
        <translation>都不会：任何一个数值的微小变化都不改变这个概率。</translation>
    </message>
    <message>
        <source>Its probability is a ratio, and both parts are straight lines in any one number of the model. So two slopes give the whole curve.</source>
        <translation>它的概率是一个比值，分子和分母对模型中任一数值都是线性的。所以两个斜率就能确定整条曲线。</translation>
    </message>
    <message>
        <source>Rank %1: %2.</source>
        <translation>第 %1 名：%2。</translation>
    </message>
    <message>
        <source>The entry for %1.</source>
        <translation>%1 对应的表项。</translation>
    </message>
    <message>
        <source>A small change to it does not move the query.</source>
        <translation>它的微小变化不影响查询结果。</translation>
    </message>
    <message>
        <source>The rest of its row keeps its proportions as it changes. N′ and D′ are the slopes of the two lines.</source>
        <translation>它变化时，同一行的其余各项保持比例不变。N′ 和 D′ 是两条直线的斜率。</translation>
    </message>
    <message>
        <source>A potential’s scale is arbitrary, so the slope is taken against its logarithm.</source>
        <translation>势函数的尺度是任意的，所以对它的对数求斜率。</translation>
    </message>
    <message>
        <source>Steepest first</source>
        <translation>最陡的在前</translation>
    </message>
    <message>
        <source>Every number in turn</source>
        <translation>逐个查看数值</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>The numbers that move it most</source>
        <translation>影响最大的数值</translation>
    </message>
    <message>
        <source>(%1 more)</source>
        <translation>（另有 %1 项）</translation>
    </message>
    <message>
        <source>(sum of %1 more)</source>
        <translation>（另 %1 项之和）</translation>
    </message>
    <message>
        <source>(product of %1 more)</source>
        <translation>（另 %1 项之积）</translation>
    </message>
    <message>
        <source>(best of %1 more)</source>
        <translation>（另 %1 项的最大值）</translation>
    </message>
    <message>
        <source>Template %1 at “%2”.</source>
        <translation>“%2”处的模板 %1。</translation>
    </message>
    <message>
        <source>A B template weighs the move into a token, and there is none into the first.</source>
        <translation>B 模板给进入词元的转移加权，而第一个词元没有这样的转移。</translation>
    </message>
    <message>
        <source>The model has no weight for that attribute, so it scores nothing. Training on this sentence would give it some.</source>
        <translation>模型没有该属性的权重，所以它不得分。用这个句子训练后，它就会有权重。</translation>
    </message>
    <message>
        <source>Each macro is replaced by a column of a token nearby. The result has weights for moves into this token.</source>
        <translation>每个宏替换为附近某个词元的一列。所得属性对进入此词元的各个转移有权重。</translation>
    </message>
    <message>
        <source>Each macro is replaced by a column of a token nearby. The result has weights for this token’s labels.</source>
        <translation>每个宏替换为附近某个词元的一列。所得属性对此词元的各个标签有权重。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>number of weights</source>
        <translation>权重个数</translation>
    </message>
    <message>
        <source>There is nothing to expand. Give the model templates, and then sentences or columns as its input.</source>
        <translation>没有可展开的内容。请先给模型添加模板，再输入句子或分列数据。</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>各词元</translation>
    </message>
    <message>
        <source>The formula lacks a closing “%1”.</source>
        <translation>公式缺少与之配对的“%1”。</translation>
    </message>
    <message>
        <source>The formula has a double subscript or superscript.</source>
        <translation>公式中有双重下标或双重上标。</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>公式不完整。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here in a formula.</source>
        <translation>“%1”不能出现在公式的这个位置。</translation>
    </message>
    <message>
        <source>“%1” is not a command that formulas can use here.</source>
        <translation>这里的公式不支持命令“%1”。</translation>
    </message>
    <message>
        <source>First view: features, position by position.</source>
        <translation>第一种形式：逐个位置看特征。</translation>
    </message>
    <message>
        <source>Add the weight of every feature that fires anywhere along the path. Click a cell to change the path.</source>
        <translation>把路径上各处激活的特征的权重相加。点击单元格可改变路径。</translation>
    </message>
    <message>
        <source>Second view: how often does the feature of %1 fire?</source>
        <translation>第二种形式：%1 对应的特征激活了几次？</translation>
    </message>
    <message>
        <source>Summed over the positions, each feature becomes one entry of a vector F.</source>
        <translation>对各位置求和后，每个特征成为向量 F 的一个分量。</translation>
    </message>
    <message>
        <source>The score is one inner product.</source>
        <translation>得分就是一个内积。</translation>
    </message>
    <message>
        <source>The same terms, grouped by feature and not by position. A CRF is a log-linear model of whole sequences.</source>
        <translation>还是那些项，只是按特征而不是按位置分组。CRF 是定义在整个序列上的对数线性模型。</translation>
    </message>
    <message>
        <source>Third view: multiply by matrix %1.</source>
        <translation>第三种形式：乘以矩阵 %1。</translation>
    </message>
    <message>
        <source>Only the row that starts the chain matters. That row of the product so far is the forward vector α.</source>
        <translation>只需看链的起点所在的那一行。当前乘积的这一行就是前向向量 α。</translation>
    </message>
    <message>
        <source>The probability of the path, from the matrices.</source>
        <translation>由矩阵求路径的概率。</translation>
    </message>
    <message>
        <source>The path picks one entry of each, and Z adds up every way to pick.</source>
        <translation>路径从每个矩阵中各取一个元素，Z 则是所有取法之和。</translation>
    </message>
    <message>
        <source>Z is one entry of the product of the matrices.</source>
        <translation>Z 是矩阵乘积中的一个元素。</translation>
    </message>
    <message>
        <source>It is the entry from the start to the stop.</source>
        <translation>即从起始到终止的那个元素。</translation>
    </message>
    <message>
        <source>Any label may stop, so the last matrix is a column of ones, which adds up the row.</source>
        <translation>任何标签都可以终止，所以最后一个矩阵是全为 1 的一列，作用是对该行求和。</translation>
    </message>
    <message>
        <source>Two vectors</source>
        <translation>两个向量</translation>
    </message>
    <message>
        <source>The probability of the path.</source>
        <translation>路径的概率。</translation>
    </message>
    <message>
        <source>The exponential of its score, as a share of all labellings. Each view gives the same.</source>
        <translation>对得分取指数，再求它在所有标签序列中的占比。三种形式的结果相同。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The feature vector</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Weights times features</source>
        <translation>权重乘特征</translation>
    </message>
    <message>
        <source>The product of matrices</source>
        <translation>矩阵乘积</translation>
    </message>
    <message>
        <source>Z, and the probability</source>
        <translation>Z 与概率</translation>
    </message>
    <message>
        <source>The picture has %1 nodes, and at most %2 are written as TikZ.</source>
        <translation>图中有 %1 个节点，而导出为 TikZ 最多支持 %2 个。</translation>
    </message>
    <message>
        <source>This step shows no graph, trellis or diagram to write as TikZ.</source>
        <translation>这一步没有可导出为 TikZ 的图、网格图或状态图。</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>One potential for each maximal clique.</source>
        <translation>每个极大团对应一个势函数。</translation>
    </message>
    <message>
        <source>Maximal clique %1 of %2.</source>
        <translation>第 %1 个极大团，共 %2 个。</translation>
    </message>
    <message>
        <source>A potential is a score, not a probability: it may be any number from 0 up. Dividing the product by %1 makes it a probability.</source>
        <translation>势函数是得分而不是概率，可以取任意非负数。乘积除以 %1 才成为概率。</translation>
    </message>
    <message>
        <source>Score the clique %1.</source>
        <translation>给团 %1 打分。</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>第 %1 行，共 %2 行。</translation>
    </message>
    <message>
        <source>Multiply the potentials to score this assignment, and add the score to the sum, which is now %1.</source>
        <translation>把势函数相乘，得到这组取值的得分，再计入总和。目前总和为 %1。</translation>
    </message>
    <message>
        <source>This sum is out of reach.</source>
        <translation>这个和算不出来。</translation>
    </message>
    <message>
        <source>It has %1 rows, and the graph is too wide to sum out one clique at a time. The approximate methods do without it.</source>
        <translation>它有 %1 行，而图的宽度太大，无法逐团求和。近似方法不需要这个和。</translation>
    </message>
    <message>
        <source>Too many rows to list.</source>
        <translation>行数太多，无法列出。</translation>
    </message>
    <message>
        <source>The sum has %1 rows, and at most %2 are listed. The junction tree reaches the same total by summing out one clique at a time.</source>
        <translation>这个和有 %1 行，最多只列出 %2 行。联结树逐团求和，能得到同样的总和。</translation>
    </message>
    <message>
        <source>Add up the scores.</source>
        <translation>把得分相加。</translation>
    </message>
    <message>
        <source>The sum over all %1 assignments is %2, the partition function.</source>
        <translation>对全部 %1 组取值求和得到 %2，即配分函数。</translation>
    </message>
    <message>
        <source>Their product is a score. Dividing by %1, the sum of all %2 scores, makes it a probability.</source>
        <translation>它们的乘积是一个得分。除以全部 %2 个得分之和 %1，就成为概率。</translation>
    </message>
    <message>
        <source>%1 has no edges, so it is a clique on its own.</source>
        <translation>%1 没有边，所以自成一个团。</translation>
    </message>
    <message>
        <source>%1 are all joined to each other, and no other node can be added: %2, for one, is not joined to %3.</source>
        <translation>%1 两两相连，且无法再加入其他节点：例如 %2 与 %3 不相连。</translation>
    </message>
    <message>
        <source>%1 are all joined to each other, and to nothing else.</source>
        <translation>%1 两两相连，且不与其他节点相连。</translation>
    </message>
    <message>
        <source>Find the maximal cliques</source>
        <translation>找出极大团</translation>
    </message>
    <message>
        <source>Look up the potentials</source>
        <translation>查势函数的值</translation>
    </message>
    <message>
        <source>Score every assignment</source>
        <translation>给每组取值打分</translation>
    </message>
    <message>
        <source>The partition function Z</source>
        <translation>配分函数 Z</translation>
    </message>
    <message>
        <source>Everything is observed, so the question is how likely that was.</source>
        <translation>所有变量都已观测，所以要求的是这组观测的概率。</translation>
    </message>
    <message>
        <source>What is the distribution of %1?</source>
        <translation>%1 的分布是什么？</translation>
    </message>
    <message>
        <source>What is the distribution of %1, given %2?</source>
        <translation>给定 %2，%1 的分布是什么？</translation>
    </message>
    <message>
        <source>Multiply the tables and sum out every other variable. Doing that one variable at a time never needs the whole joint table.</source>
        <translation>把各表相乘，再求和消去其他所有变量。每次只消去一个，就不必构造完整的联合表。</translation>
    </message>
    <message>
        <source>Nothing can be pruned.</source>
        <translation>没有可剪除的节点。</translation>
    </message>
    <message>
        <source>Every node is queried or observed, or is an ancestor of one that is.</source>
        <translation>每个节点都是查询节点、已观测节点，或它们的祖先。</translation>
    </message>
    <message>
        <source>Prune %1.</source>
        <translation>剪除 %1。</translation>
    </message>
    <message>
        <source>Nothing at or below such a node is queried or observed. Summing it out only adds up a row of its table, which gives 1.</source>
        <translation>这类节点及其后代都未被查询或观测。对它求和只是把它的表的一行相加，结果为 1。</translation>
    </message>
    <message>
        <source>Multiply what is left, for %1.</source>
        <translation>取 %1，把剩下的相乘。</translation>
    </message>
    <message>
        <source>The remaining tables mention only the query. Their product is the weight of this answer.</source>
        <translation>剩下的表只含查询变量。它们的乘积就是这个答案的权重。</translation>
    </message>
    <message>
        <source>Add up the weights.</source>
        <translation>把权重相加。</translation>
    </message>
    <message>
        <source>Their total is the sum of the scores of all assignments that agree with the evidence.</source>
        <translation>总和就是所有与证据一致的取值的得分之和。</translation>
    </message>
    <message>
        <source>With no evidence, they already sum to 1.</source>
        <translation>没有证据时，它们的和本来就是 1。</translation>
    </message>
    <message>
        <source>Their total is the probability of the evidence.</source>
        <translation>总和就是证据的概率。</translation>
    </message>
    <message>
        <source>Normalise, for %1.</source>
        <translation>对 %1 归一化。</translation>
    </message>
    <message>
        <source>The probability of this answer is its share of the total.</source>
        <translation>这个答案的概率就是它在总和中的占比。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余变量</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Multiply what is left</source>
        <translation>把剩下的相乘</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>The pin at this position rules it out.</source>
        <translation>此位置固定的值排除了它。</translation>
    </message>
    <message>
        <source>The order of the labels rules it out.</source>
        <translation>标签顺序排除了它。</translation>
    </message>
    <message>
        <source>Every path into this cell has weight 0, so no arrow is kept.</source>
        <translation>进入此单元格的路径权重都为 0，所以不保留箭头。</translation>
    </message>
    <message>
        <source>The best ways in are tied, so the first of them, from %1, is kept.</source>
        <translation>有几条来路并列最优，所以保留第一条，即来自 %1 的那条。</translation>
    </message>
    <message>
        <source>Follow the arrow back to %1.</source>
        <translation>沿箭头回溯到 %1。</translation>
    </message>
    <message>
        <source>The best path passes through %1 at position %2, and that cell remembers where its best way in came from.</source>
        <translation>最优路径在位置 %2 经过 %1，该单元格记着自己的最优来路。</translation>
    </message>
    <message>
        <source>Others are exactly as good. At each tie, the first state was taken.</source>
        <translation>还有其他路径与它同样好。每逢并列，都取第一个状态。</translation>
    </message>
    <message>
        <source>The most likely path.</source>
        <translation>最可能的路径。</translation>
    </message>
    <message>
        <source>No other sequence of states is more likely to have produced these observations.</source>
        <translation>没有别的状态序列比它更可能产生这些观测。</translation>
    </message>
    <message>
        <source>The best labelling.</source>
        <translation>最优标签序列。</translation>
    </message>
    <message>
        <source>No other has a higher score. Its weight, as a share of all labellings, is its probability.</source>
        <translation>没有得分更高的序列。它的权重在所有标签序列中的占比，就是它的概率。</translation>
    </message>
    <message>
        <source>The best path ends in %1.</source>
        <translation>最优路径以 %1 结束。</translation>
    </message>
    <message>
        <source>The largest numbers in the last column are tied, so the first of them is taken.</source>
        <translation>最后一列有几个数并列最大，所以取第一个。</translation>
    </message>
    <message>
        <source>With the weight of stopping, its number is the largest. The trace back starts here.</source>
        <translation>计入终止权重后，它的值最大。回溯从这里开始。</translation>
    </message>
    <message>
        <source>It has the largest number in the last column. The trace back starts here.</source>
        <translation>它在最后一列中的值最大。回溯从这里开始。</translation>
    </message>
    <message>
        <source>Best way in</source>
        <translation>最优来路</translation>
    </message>
    <message>
        <source>The best path</source>
        <translation>最优路径</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Add it to the sequences</source>
        <translation>添加到序列中</translation>
    </message>
    <message>
        <source>so</source>
        <translation>所以</translation>
    </message>
    <message>
        <source>Time %1: %2 → %3.</source>
        <translation>时刻 %1：%2 → %3。</translation>
    </message>
    <message>
        <source>A uniform number u picks the move. The frequencies close in on the dashed stationary probabilities.</source>
        <translation>由均匀随机数 u 决定转移。频率逐渐逼近虚线所示的平稳概率。</translation>
    </message>
    <message>
        <source>The row’s chances are laid end to end, and a uniform number u picks one.</source>
        <translation>把这一行的概率首尾相接，由均匀随机数 u 选出一个。</translation>
    </message>
    <message>
        <source>%1 emits “%2”.</source>
        <translation>%1 发射“%2”。</translation>
    </message>
    <message>
        <source>Another uniform number picks from its row of emissions.</source>
        <translation>再用一个均匀随机数，从它的那行发射概率中选取。</translation>
    </message>
    <message>
        <source>It is drawn from that state’s normal distribution.</source>
        <translation>它采样自该状态的正态分布。</translation>
    </message>
    <message>
        <source>where L L′ is the covariance, and z is standard normal</source>
        <translation>其中 L L′ 是协方差矩阵，z 服从标准正态分布</translation>
    </message>
    <message>
        <source>The walk</source>
        <translation>游走</translation>
    </message>
    <message>
        <source>The stop</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>at position %1</source>
        <translation>位置 %1 处</translation>
    </message>
    <message>
        <source>Each span’s probability</source>
        <translation>各片段的概率</translation>
    </message>
    <message>
        <source>Why each label?</source>
        <translation>为什么是这些标签？</translation>
    </message>
    <message>
        <source>Why not another?</source>
        <translation>为什么不是别的？</translation>
    </message>
    <message>
        <source>The gold path’s rank</source>
        <translation>正确路径的排名</translation>
    </message>
    <message>
        <source>Attributes never seen</source>
        <translation>未见过的属性</translation>
    </message>
    <message>
        <source>Why %1 and not %2 for %3?</source>
        <translation>为什么%3是 %1 而不是 %2？</translation>
    </message>
    <message>
        <source>another</source>
        <translation>其他标签</translation>
    </message>
    <message>
        <source>The model has no other label.</source>
        <translation>模型没有其他标签。</translation>
    </message>
    <message>
        <source>a path through it</source>
        <translation>经过它的路径</translation>
    </message>
    <message>
        <source>the best one through %1</source>
        <translation>经过 %1 的最优路径</translation>
    </message>
    <message>
        <source>best through %1</source>
        <translation>经 %1 的最优路径</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Path %1 has probability %2.</source>
        <translation>路径 %1 的概率为 %2。</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>这条路径</translation>
    </message>
    <message>
        <source>path %1</source>
        <translation>路径 %1</translation>
    </message>
    <message>
        <source>It is the predicted one. Its weight is this share of the weight of all paths.</source>
        <translation>它就是预测路径。这是它的权重在所有路径总权重中的占比。</translation>
    </message>
    <message>
        <source>The gold path has no rank.</source>
        <translation>正确路径没有排名。</translation>
    </message>
    <message>
        <source>It has weight 0: a zero, a pin or the order of the labels forbids it.</source>
        <translation>它的权重为 0：某个零值、固定的值或标签顺序排除了它。</translation>
    </message>
    <message>
        <source>It has a label that the model lacks.</source>
        <translation>它含有模型中没有的标签。</translation>
    </message>
    <message>
        <source>The gold path is not among the best %1, and has probability %2.</source>
        <translation>正确路径不在前 %1 名之内，概率为 %2。</translation>
    </message>
    <message>
        <source>The gold path is number %1, with probability %2.</source>
        <translation>正确路径排第 %1 名，概率为 %2。</translation>
    </message>
    <message>
        <source>the gold one</source>
        <translation>正确路径</translation>
    </message>
    <message>
        <source>It is the predicted path.</source>
        <translation>它就是预测路径。</translation>
    </message>
    <message>
        <source>How likely is it that “%1” is labelled %2?</source>
        <translation>“%1”被标注为 %2 的概率有多大？</translation>
    </message>
    <message>
        <source>The first label’s marginal, times the chance of each next label given the one before.</source>
        <translation>第一个标签的边缘概率，乘以后续各标签在给定前一标签时的概率。</translation>
    </message>
    <message>
        <source>span</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>The model does not know %1 of this sentence’s %2 attributes.</source>
        <translation>这个句子的 %2 个属性中，有 %1 个是模型不认识的。</translation>
    </message>
    <message>
        <source>They have no weights, so they count for nothing. Training with L1 also forgets those whose weights end at 0.</source>
        <translation>它们没有权重，所以不起作用。用 L1 训练时，权重最终为 0 的属性也会被丢弃。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 for the predicted path, %2 for the other</source>
        <translation>预测路径为 %1，另一条为 %2</translation>
    </message>
    <message>
        <source>difference in score</source>
        <translation>得分之差</translation>
    </message>
    <message>
        <source>The predicted path is tied with %1.</source>
        <translation>预测路径与%1得分相同。</translation>
    </message>
    <message>
        <source>The predicted path scores %1 more than %2. This one term is the whole difference.</source>
        <translation>预测路径的得分比%2高 %1。差距全部来自这一项。</translation>
    </message>
    <message>
        <source>The predicted path scores %1 more than %2. These %3 terms are the whole difference.</source>
        <translation>预测路径的得分比%2高 %1。差距全部来自这 %3 项。</translation>
    </message>
    <message>
        <source>%1.
Its template is %2.
w[−1] is the word before, c1[0] is this token’s next column, and _B-1 is beyond the sentence.</source>
        <translation>%1。
它的模板是 %2。
w[−1] 是前一个词，c1[0] 是当前词元的下一列，_B-1 表示超出了句子的范围。</translation>
    </message>
    <message>
        <source>Nearly all the attributes are unknown, so the input probably does not match the model.</source>
        <translation>几乎所有属性都是未知的，输入很可能与模型不匹配。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 is said to have %2 states, but lists %3.</source>
        <translation>%1 声明有 %2 个状态，却列出了 %3 个。</translation>
    </message>
    <message>
        <source>This row names %1 states, for %2 parents.</source>
        <translation>这一行给出了 %1 个状态，但父节点有 %2 个。</translation>
    </message>
    <message>
        <source>This row has been given before.</source>
        <translation>这一行前面已经给出过。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1缺失。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number or “;”</source>
        <translation>数字或“;”</translation>
    </message>
    <message>
        <source>“discrete” (no other type of variable is supported)</source>
        <translation>“discrete”（不支持其他类型的变量）</translation>
    </message>
    <message>
        <source>“variable” or “probability”</source>
        <translation>“variable”或“probability”</translation>
    </message>
    <message>
        <source>“type”, “property” or “}”</source>
        <translation>“type”、“property”或“}”</translation>
    </message>
    <message>
        <source>a row, “table”, “default” or “}”</source>
        <translation>一行数值、“table”、“default”或“}”</translation>
    </message>
    <message>
        <source>A sequence cannot be empty.</source>
        <translation>序列不能为空。</translation>
    </message>
    <message>
        <source>The templates read %1 columns of each token, but “%2” has %3. In a sentence, join them as in The/DT.</source>
        <translation>模板要读取每个词元的 %1 列，但“%2”只有 %3 列。在句子中，请像 The/DT 这样把各列连起来。</translation>
    </message>
    <message>
        <source>This line has %1 columns, but the first token has %2. Put one token on each line, or a sentence of word/LABEL on each.</source>
        <translation>这一行有 %1 列，而第一个词元有 %2 列。请每行写一个词元，或每行写一个“词/标签”形式的句子。</translation>
    </message>
    <message>
        <source>A token needs at least one column.</source>
        <translation>词元至少需要一列。</translation>
    </message>
    <message>
        <source>Tokens with columns need templates, and cannot be mixed with others.</source>
        <translation>分列的词元需要模板，且不能与其他词元混用。</translation>
    </message>
    <message>
        <source>A score can be at most %1.</source>
        <translation>得分最大为 %1。</translation>
    </message>
    <message>
        <source>A label’s number must be from 0 to %1.</source>
        <translation>标签的编号必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>These are a neural tagger’s scores, but the model takes none for “%1”.</source>
        <translation>这些是神经网络标注器的得分，但模型不接收“%1”的得分。</translation>
    </message>
    <message>
        <source>The CRF++ model is cut short: it needs a header, labels, templates, a dictionary and weights, with blank lines between.</source>
        <translation>CRF++ 模型不完整：应有文件头、标签、模板、词典和权重，各部分以空行分隔。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Only version 100 of CRF++’s models is read.</source>
        <translation>只能读取版本为 100 的 CRF++ 模型。</translation>
    </message>
    <message>
        <source>The cost factor is ignored, as crf_test ignores it.</source>
        <translation>与 crf_test 一样，忽略了代价因子（cost factor）。</translation>
    </message>
    <message>
        <source>“%1” is not a line of a CRF++ model’s header.</source>
        <translation>“%1”不是 CRF++ 模型文件头中应有的行。</translation>
    </message>
    <message>
        <source>The header of the CRF++ model has no maxid.</source>
        <translation>CRF++ 模型的文件头中没有 maxid。</translation>
    </message>
    <message>
        <source>The CRF++ model is damaged: the weights of “%1” overlap others, leave a gap, or run past the last.</source>
        <translation>CRF++ 模型已损坏：“%1”的权重与其他权重重叠、留有空缺或超出末尾。</translation>
    </message>
    <message>
        <source>The CRF++ model is damaged: its dictionary accounts for %1 of its %2 weights.</source>
        <translation>CRF++ 模型已损坏：共有 %2 个权重，词典却对应 %1 个。</translation>
    </message>
    <message>
        <source>A line of the dictionary is a number, and then a string that starts with U or B.</source>
        <translation>词典的每一行应是一个数，后跟以 U 或 B 开头的字符串。</translation>
    </message>
    <message>
        <source>The CRF++ model is damaged: none of its templates makes “%1”.</source>
        <translation>CRF++ 模型已损坏：它的模板都不能生成“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a weight.</source>
        <translation>“%1”不是有效的权重。</translation>
    </message>
    <message>
        <source>The CRF++ model is cut short, in the middle of a weight.</source>
        <translation>CRF++ 模型不完整，在一个权重的中间被截断了。</translation>
    </message>
    <message>
        <source>The CRF++ model is cut short or damaged: its header promises %1 weights, and the list has %2.</source>
        <translation>CRF++ 模型不完整或已损坏：文件头声明有 %1 个权重，列表中却有 %2 个。</translation>
    </message>
    <message>
        <source>In “%1”, what follows the colon is not a number. If the colon is part of the name, write it as \:.</source>
        <translation>“%1”中冒号后面的内容不是数。如果冒号是名称的一部分，请写成 \:。</translation>
    </message>
    <message>
        <source>This line has spaces but no tab. In CRFsuite’s items, tabs separate the label and the attributes. If the file has CoNLL columns, open the model’s templates first.</source>
        <translation>这一行有空格，却没有制表符。CRFsuite 的条目用制表符分隔标签和各属性。如果文件是 CoNLL 分列格式，请先打开模型的模板。</translation>
    </message>
    <message>
        <source>The CRFsuite model is damaged: %1</source>
        <translation>CRFsuite 模型已损坏：%1</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>an offset or a count leads past the end of its part.</source>
        <translation>某个偏移量或计数超出了所在部分的末尾。</translation>
    </message>
    <message>
        <source>the part “%1” is not where the header says.</source>
        <translation>“%1”部分不在文件头所指的位置。</translation>
    </message>
    <message>
        <source>a list of names is not as long as the header says.</source>
        <translation>某个名称列表的长度与文件头不符。</translation>
    </message>
    <message>
        <source>the record of a name is malformed.</source>
        <translation>某个名称的记录格式有误。</translation>
    </message>
    <message>
        <source>a feature refers to a label or attribute that does not exist.</source>
        <translation>某个特征引用了不存在的标签或属性。</translation>
    </message>
    <message>
        <source>a weight is not a finite number.</source>
        <translation>某个权重不是有限的数。</translation>
    </message>
    <message>
        <source>the file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>it is not a first-order model of version 100.</source>
        <translation>它不是版本为 100 的一阶模型。</translation>
    </message>
    <message>
        <source>it has no labels.</source>
        <translation>它没有标签。</translation>
    </message>
    <message>
        <source>Either commas or semicolons could part the cells. Put quotation marks round those that hold one.</source>
        <translation>无法确定单元格是用逗号还是分号分隔的。请给含有逗号或分号的单元格加上引号。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>This row has only separators. Leave the line blank to start a new sequence, or write ? for a missing observation.</source>
        <translation>这一行只有分隔符。要开始新序列，请留空行；要表示缺失的观测，请写 ?。</translation>
    </message>
    <message>
        <source>The file needs a heading that names the variables, and rows of states under it.</source>
        <translation>文件需要一行写有变量名的表头，下面是各行状态。</translation>
    </message>
    <message>
        <source>This document has format version %1, and this Marginalia reads up to version %2. Open it with a newer one.</source>
        <translation>此文档的格式版本为 %1，而当前的 Marginalia 最高只能读取版本 %2。请用更新的版本打开。</translation>
    </message>
    <message>
        <source>Format versions start at 1.</source>
        <translation>格式版本从 1 开始。</translation>
    </message>
    <message>
        <source>The evidence has both %1 and %2.</source>
        <translation>证据中同时有 %1 和 %2。</translation>
    </message>
    <message>
        <source>Expected a whole number below %1, but found “%2”. Evidence is a JSON object or a UAI .evid file.</source>
        <translation>应为小于 %1 的非负整数，实际却是“%2”。证据应是 JSON 对象或 UAI .evid 文件。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file announces %1 findings, but has %2.</source>
        <translation>文件声明有 %1 个观测结果，实际却有 %2 个。</translation>
    </message>
    <message>
        <source>“%1” is not a finding. Write it as VARIABLE=STATE.</source>
        <translation>“%1”不是有效的观测结果。请写成“变量=状态”。</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 被指定了两次。</translation>
    </message>
    <message>
        <source>%1 does not hold soft evidence.</source>
        <translation>%1 不保存软证据。</translation>
    </message>
    <message>
        <source>%1 cannot hold some names, which become: %2.</source>
        <translation>%1 无法保存某些名称，已改为：%2。</translation>
    </message>
    <message>
        <source>%1 holds no names or positions. Variables and states are numbered from 0, in order.</source>
        <translation>%1 不保存名称和位置。变量和状态从 0 起依次编号。</translation>
    </message>
    <message>
        <source>%1 holds only the graph, without states or tables.</source>
        <translation>%1 只保存图，不含状态和表。</translation>
    </message>
    <message>
        <source>%1 does not hold the evidence.</source>
        <translation>%1 不保存证据。</translation>
    </message>
    <message>
        <source>%1 does not hold the notes.</source>
        <translation>%1 不保存注释。</translation>
    </message>
    <message>
        <source>%1 does not hold the features behind the potentials.</source>
        <translation>%1 不保存构成势函数的特征。</translation>
    </message>
    <message>
        <source>%1 does not hold the observations.</source>
        <translation>%1 不保存观测。</translation>
    </message>
    <message>
        <source>%1 has no stop state, and without it this would be another model.</source>
        <translation>%1 没有终止状态，而去掉它就成了另一个模型。</translation>
    </message>
    <message>
        <source>%1 has no transitions that depend on the input. Save as .marginalia.</source>
        <translation>%1 不支持依赖于输入的转移。请保存为 .marginalia。</translation>
    </message>
    <message>
        <source>The attributes that are switched off are left out.</source>
        <translation>已停用的属性被略去。</translation>
    </message>
    <message>
        <source>%1 does not hold the templates.</source>
        <translation>%1 不保存模板。</translation>
    </message>
    <message>
        <source>This model cannot be written as “.%1”. The choices are: %2.</source>
        <translation>此模型无法写成“.%1”格式。可选的有：%2。</translation>
    </message>
    <message>
        <source>A list of features must hold only strings.</source>
        <translation>特征列表中只能有字符串。</translation>
    </message>
    <message>
        <source>This is a Python pickle, which is never loaded, because loading one can run any code. Export the model in Python. For sklearn-crfsuite: shutil.copy(crf.modelfile.name, &quot;model.crfsuite&quot;). For hmmlearn or a neural tagger, write its arrays with json.dump, as the manual’s “Inspecting trained models” shows.</source>
        <translation>这是 Python pickle 文件，加载它可能执行任意代码，所以一律不加载。请在 Python 中导出模型。sklearn-crfsuite 可用：shutil.copy(crf.modelfile.name, &quot;model.crfsuite&quot;)。hmmlearn 或神经网络标注器可用 json.dump 写出其数组，见手册的“Inspecting trained models”（剖析已训练的模型）。</translation>
    </message>
    <message>
        <source>This is a binary CRF++ model. Train with “crf_learn -t”, which also writes the model as text, and open the file that ends in .txt.</source>
        <translation>这是二进制的 CRF++ 模型。请用“crf_learn -t”训练，它会同时写出文本格式的模型，再打开以 .txt 结尾的那个文件。</translation>
    </message>
    <message>
        <source>This is not a model that Marginalia reads: a .marginalia document, a network in BIF, XMLBIF, NET, XDSL or UAI, a CRFsuite or CRF++ model, or as JSON an hmmlearn HMM or a neural tagger’s CRF layer.</source>
        <translation>Marginalia 无法读取此模型。可读取的有：.marginalia 文档；BIF、XMLBIF、NET、XDSL 或 UAI 格式的网络；CRFsuite 或 CRF++ 模型；JSON 格式的 hmmlearn HMM 或神经网络标注器的 CRF 层。</translation>
    </message>
    <message>
        <source>The file has no templates.</source>
        <translation>文件中没有模板。</translation>
    </message>
    <message>
        <source>The file ends where %1 is expected.</source>
        <translation>此处应为%1，文件却已结束。</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>应为%1，实际却是“%2”。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This row sums to %1, not to 1.</source>
        <translation>这一行的和是 %1，而不是 1。</translation>
    </message>
    <message>
        <source>A covariance matrix must be symmetric.</source>
        <translation>协方差矩阵必须对称。</translation>
    </message>
    <message>
        <source>The covariance type is diagonal, but this matrix is not.</source>
        <translation>协方差类型为对角，但这个矩阵不是对角矩阵。</translation>
    </message>
    <message>
        <source>This HMM emits from mixtures of Gaussians, which are not supported.</source>
        <translation>此 HMM 的发射分布是高斯混合，不支持这种模型。</translation>
    </message>
    <message>
        <source>The covariances are tied or spherical. Training here gives each its own value.</source>
        <translation>协方差是共享（tied）或球形（spherical）的。在这里训练会让它们各自取值。</translation>
    </message>
    <message>
        <source>This HMM emits counts, which are not supported. One that emits symbols is a CategoricalHMM.</source>
        <translation>这个 HMM 发射的是计数，不受支持。发射符号的 HMM 应为 CategoricalHMM。</translation>
    </message>
    <message>
        <source>“node” or “potential”</source>
        <translation>“node”或“potential”</translation>
    </message>
    <message>
        <source>an attribute or “}”</source>
        <translation>属性或“}”</translation>
    </message>
    <message>
        <source>The potential of %1 has no “data”. Formulas are not supported, so have the tables written out.</source>
        <translation>%1 的势函数没有“data”。不支持公式，请把表的数值完整写出。</translation>
    </message>
    <message>
        <source>This model needs an input of its own that has the same sentences as the first one’s.</source>
        <translation>此模型需要一份自己的输入，其中的句子须与第一个模型的输入相同。</translation>
    </message>
    <message>
        <source>The input is columns, so this model needs its file of templates too.</source>
        <translation>输入是分列格式，所以此模型还需要它的模板文件。</translation>
    </message>
    <message>
        <source>This model knows %1 of the input’s %2 attributes. Give it an input of its own, with the same sentences.</source>
        <translation>输入的 %2 个属性中，此模型只认识 %1 个。请为它单独提供一份句子相同的输入。</translation>
    </message>
    <message>
        <source>This model cannot read the other’s input. Give it one of its own, with the same sentences.</source>
        <translation>此模型无法读取另一个模型的输入。请为它单独提供一份句子相同的输入。</translation>
    </message>
    <message>
        <source>The key “%1” appears twice in one object.</source>
        <translation>键“%1”在同一个对象中出现了两次。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>这不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>An object, in braces, is expected here.</source>
        <translation>此处应为用花括号括起的对象。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. %2</source>
        <translation>未知的键“%1”。%2</translation>
    </message>
    <message>
        <source>A list, in square brackets, is expected here.</source>
        <translation>此处应为用方括号括起的列表。</translation>
    </message>
    <message>
        <source>This list has length %1, where %2 is expected.</source>
        <translation>此列表的长度是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>A number is expected here, not %1.</source>
        <translation>此处应为数字，而不是 %1。</translation>
    </message>
    <message>
        <source>A whole number of at most nine digits is expected here.</source>
        <translation>此处应为不超过九位的整数。</translation>
    </message>
    <message>
        <source>Text in quotes is expected here, not %1.</source>
        <translation>此处应为带引号的文本，而不是 %1。</translation>
    </message>
    <message>
        <source>The name “%1” is unknown. %2</source>
        <translation>未知的名称“%1”。%2</translation>
    </message>
    <message>
        <source>at the top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 处</translation>
    </message>
    <message>
        <source>Column %1 holds states, which are taken for labels.</source>
        <translation>第 %1 列是状态，已当作标签。</translation>
    </message>
    <message>
        <source>Only %1 of these %2 observations have a label. Give them all one, or none.</source>
        <translation>这 %2 个观测中只有 %1 个带标签。请全部加上标签，或全都不加。</translation>
    </message>
    <message>
        <source>“%1” is not a state of this model. %2</source>
        <translation>“%1”不是此模型的状态。%2</translation>
    </message>
    <message>
        <source>Each position has %1 dimensions, with commas between, but this one has %2.</source>
        <translation>每个位置应有 %1 维，以逗号分隔，但这个位置有 %2 维。</translation>
    </message>
    <message>
        <source>The heading has “%1” out of the model’s order, and does not name every dimension. They are: %2.</source>
        <translation>表头中“%1”的位置与模型的顺序不符，且表头没有列出全部维度。各维度为：%2。</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>What is above line %1 is taken for a heading.</source>
        <translation>第 %1 行之前的内容已当作表头。</translation>
    </message>
    <message>
        <source>This row should have %1 cells, but it has %2. To pick the columns, give them a heading that names the dimensions.</source>
        <translation>这一行应有 %1 个单元格，实际却有 %2 个。要选取其中几列，请加上写有维度名称的表头。</translation>
    </message>
    <message>
        <source>“%1” → “%2”</source>
        <translation>“%1” → “%2”</translation>
    </message>
    <message>
        <source>%1 has no states.</source>
        <translation>%1 没有状态。</translation>
    </message>
    <message>
        <source>The variable %1 is declared twice.</source>
        <translation>变量 %1 声明了两次。</translation>
    </message>
    <message>
        <source>%1 is named twice in this table’s variables.</source>
        <translation>%1 在这张表的变量中出现了两次。</translation>
    </message>
    <message>
        <source>%1 has a second table.</source>
        <translation>%1 有两张表。</translation>
    </message>
    <message>
        <source>The file declares no variables.</source>
        <translation>文件没有声明任何变量。</translation>
    </message>
    <message>
        <source>%1 has no table.</source>
        <translation>%1 没有表。</translation>
    </message>
    <message>
        <source>Some rows did not sum to 1 and were divided by their sums, in the tables of %1.</source>
        <translation>%1 的表中有些行的和不为 1，已除以各自的和。</translation>
    </message>
    <message>
        <source>Expected a number, but found “%1”.</source>
        <translation>应为数字，实际却是“%1”。</translation>
    </message>
    <message>
        <source>The count of entries here is %1, where %2 is expected.</source>
        <translation>这里有 %1 项，应为 %2 项。</translation>
    </message>
    <message>
        <source>%1 is a node of type “%2”. Only discrete chance nodes are supported.</source>
        <translation>%1 是“%2”类型的节点。只支持离散的随机节点。</translation>
    </message>
    <message>
        <source>This must be from %1 to %2.</source>
        <translation>此值必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>A factor needs at least one variable.</source>
        <translation>因子至少需要一个变量。</translation>
    </message>
    <message>
        <source>%1 already has soft evidence.</source>
        <translation>%1 已有软证据。</translation>
    </message>
    <message>
        <source>This model takes no observations: its matrices already stand for one input.</source>
        <translation>此模型不接收观测：它的矩阵本身就对应一个给定的输入。</translation>
    </message>
    <message>
        <source>“%1” is not a label of this model. %2</source>
        <translation>“%1”不是此模型的标签。%2</translation>
    </message>
    <message>
        <source>The file has no observations.</source>
        <translation>文件中没有观测。</translation>
    </message>
    <message>
        <source>The last column is taken for labels, such as “%1”. The model has none of them until it is trained on this file.</source>
        <translation>最后一列已当作标签，如“%1”。用此文件训练之后，模型才会有这些标签。</translation>
    </message>
    <message>
        <source>The model knows %1 of the input’s %2 attributes, so they probably do not belong together.</source>
        <translation>输入的 %2 个属性中，模型只认识 %1 个，两者很可能不配套。</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>文本是空的。</translation>
    </message>
    <message>
        <source>This must be from 1 to %1.</source>
        <translation>此值必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Sequence %1 is listed twice.</source>
        <translation>序列 %1 列出了两次。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 MiB.</source>
        <translation>文件内容超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut short.</source>
        <translation>gzip 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>The text is not valid %1.</source>
        <translation>文本不是有效的 %1 编码。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Name its encoding, such as GBK, with --encoding or under File ▸ Text Encoding.</source>
        <translation>文本不是 UTF-8 编码。请用 --encoding 或在“文件 ▸ 文本编码”中指定编码，如 GBK。</translation>
    </message>
    <message>
        <source>“%1” could be one number or two. Use a decimal point, or a space between the numbers.</source>
        <translation>“%1”可能是一个数，也可能是两个。请使用小数点，或用空格把数隔开。</translation>
    </message>
    <message>
        <source>The heading “%1” has no place in this table. Copy the numbers without their headings to paste them in order.</source>
        <translation>表头“%1”在这张表中没有对应的位置。要按顺序粘贴，请只复制数值，不带表头。</translation>
    </message>
    <message>
        <source>There are no numbers on the clipboard.</source>
        <translation>剪贴板中没有数值。</translation>
    </message>
    <message>
        <source>The clipboard has %1 × %2 numbers, which do not fit here. The table is %3 × %4.</source>
        <translation>剪贴板中有 %1 × %2 个数，这里放不下。表的大小是 %3 × %4。</translation>
    </message>
    <message>
        <source>“%1”, at position %2, is not a state of this model. %3</source>
        <translation>位置 %2 的“%1”不是此模型的状态。%3</translation>
    </message>
    <message>
        <source>“%1”, at position %2, is not a symbol of this model. %3</source>
        <translation>位置 %2 的“%1”不是此模型的符号。%3</translation>
    </message>
    <message>
        <source>Put spaces between the symbols.</source>
        <translation>请用空格分隔各符号。</translation>
    </message>
    <message>
        <source>FASTA record %1 has no letters.</source>
        <translation>FASTA 记录 %1 中没有字母。</translation>
    </message>
    <message>
        <source>It is not clear which of these columns holds the model’s symbols. Keep only that one.</source>
        <translation>无法确定哪一列是模型的符号。请只保留那一列。</translation>
    </message>
    <message>
        <source>The observations are those under the heading “%1”.</source>
        <translation>观测取自表头为“%1”的那一列。</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the heading has %2.</source>
        <translation>这一行有 %1 个单元格，而表头有 %2 个。</translation>
    </message>
    <message>
        <source>Blank lines part the column into %1 sequences.</source>
        <translation>空行把这一列分成了 %1 个序列。</translation>
    </message>
    <message>
        <source>“%1” has no label. Give every word one, or none.</source>
        <translation>“%1”没有标签。请给每个词都加上标签，或全都不加。</translation>
    </message>
    <message>
        <source>“%1” has no label. Write each word as word/LABEL.</source>
        <translation>“%1”没有标签。请把每个词写成“词/标签”。</translation>
    </message>
    <message>
        <source>“%1” is not a state or label of this model. %2</source>
        <translation>“%1”不是此模型的状态或标签。%2</translation>
    </message>
    <message>
        <source>The path has %1 labels, but the sequence has %2 positions.</source>
        <translation>路径有 %1 个标签，但序列有 %2 个位置。</translation>
    </message>
    <message>
        <source>“%1” is not a pin. Write POSITION=LABEL, with a position from 1 to %2.</source>
        <translation>“%1”不是有效的固定项。请写成“位置=标签”，位置取 1 到 %2。</translation>
    </message>
    <message>
        <source>Position %1 is pinned twice.</source>
        <translation>位置 %1 被固定了两次。</translation>
    </message>
    <message>
        <source>The file ends where a number is expected.</source>
        <translation>此处应为数字，文件却已结束。</translation>
    </message>
    <message>
        <source>Expected a whole number from %1 to %2, but found “%3”.</source>
        <translation>应为 %1 到 %2 之间的整数，实际却是“%3”。</translation>
    </message>
    <message>
        <source>This table must have %1 entries, for the states of its variables.</source>
        <translation>按各变量的状态数，这张表必须有 %1 项。</translation>
    </message>
    <message>
        <source>“%1” follows the last table.</source>
        <translation>最后一张表之后多出了“%1”。</translation>
    </message>
    <message>
        <source>The file says BAYES, but its tables are not one conditional distribution for each variable, so they were read as plain factors.</source>
        <translation>文件标明为 BAYES，但各表并非每个变量一个条件分布，所以已按普通因子读入。</translation>
    </message>
    <message>
        <source>The strengths must list each state of each parent once.</source>
        <translation>强度（strengths）中，每个父节点的每个状态都必须恰好列出一次。</translation>
    </message>
    <message>
        <source>This is a dynamic network, which is not supported. Unroll it first.</source>
        <translation>不支持动态网络。请先将它展开。</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>这不是有效的 XML（%1）。</translation>
    </message>
    <message>
        <source>The numbers of %1 must be in one TABLE.</source>
        <translation>%1 的数值必须写在同一个 TABLE 中。</translation>
    </message>
    <message>
        <source>The file must hold one network, but holds %1.</source>
        <translation>文件中必须恰有一个网络，实际却有 %1 个。</translation>
    </message>
    <message>
        <source>The graph has more than %1 maximal cliques.</source>
        <translation>图的极大团超过了 %1 个。</translation>
    </message>
    <message>
        <source>The two models’ inputs do not have the same sentences.</source>
        <translation>两个模型的输入所含的句子不同。</translation>
    </message>
    <message>
        <source>This model has none of the input’s labels.</source>
        <translation>输入中的标签，此模型一个也没有。</translation>
    </message>
    <message>
        <source>A move cannot be switched off. Edit its number instead.</source>
        <translation>转移不能停用。请改为编辑它的数值。</translation>
    </message>
    <message>
        <source>the move %1 has weight 0</source>
        <translation>转移 %1 的权重为 0</translation>
    </message>
    <message>
        <source>the order of the labels forbids %1</source>
        <translation>标签顺序不允许 %1</translation>
    </message>
    <message>
        <source>The model forbids it: at position %1, %2 scores %3.</source>
        <translation>模型不允许这样：在位置 %1，%2 的得分为 %3。</translation>
    </message>
    <message>
        <source>Position %1 is pinned to %2.</source>
        <translation>位置 %1 已固定为 %2。</translation>
    </message>
    <message>
        <source>The order of the labels forbids %1 at this end of a sentence.</source>
        <translation>标签顺序不允许 %1 出现在句子的这一端。</translation>
    </message>
    <message>
        <source>The emission of “%1” from %2 has probability 0.</source>
        <translation>%2 发射“%1”的概率为 0。</translation>
    </message>
    <message>
        <source>The start in %1 has weight 0.</source>
        <translation>从 %1 开始的权重为 0。</translation>
    </message>
    <message>
        <source>No path reaches it from position %1. For example, %2.</source>
        <translation>没有路径能从位置 %1 到达它。例如，%2。</translation>
    </message>
    <message>
        <source>The stop after %1 has weight 0.</source>
        <translation>在 %1 之后终止的权重为 0。</translation>
    </message>
    <message>
        <source>No path goes on from it through position %1 to the end. For example, %2.</source>
        <translation>没有路径能从它出发，经位置 %1 走到结尾。例如，%2。</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%2 vs %3 emitting “%1”</source>
        <translation>发射“%1”：%2 对比 %3</translation>
    </message>
    <message>
        <source>A trained CRF takes its labels from its data.</source>
        <translation>已训练的 CRF 从数据中获得标签。</translation>
    </message>
    <message>
        <source>The model needs at least one state or label.</source>
        <translation>模型至少需要一个状态或标签。</translation>
    </message>
    <message>
        <source>This is the only move from %1, and a state must go somewhere. Draw another first.</source>
        <translation>这是从 %1 出发的唯一转移，而每个状态都必须有去处。请先另画一条。</translation>
    </message>
    <message>
        <source>Only a Markov chain or an HMM can make observations of its own.</source>
        <translation>只有马尔可夫链或 HMM 能自行生成观测。</translation>
    </message>
    <message>
        <source>Templates are for a trained CRF or a bench, and this model is neither.</source>
        <translation>模板只用于已训练的 CRF 或对比台，此模型两者都不是。</translation>
    </message>
    <message>
        <source>A bench needs at least one template, and its sentences have only column 0, the word.</source>
        <translation>对比台至少需要一个模板，且它的句子只有第 0 列，即词本身。</translation>
    </message>
    <message>
        <source>That would lose the label “%1”, which the model has not been trained on yet.</source>
        <translation>这样会丢失标签“%1”，模型还没有用它训练过。</translation>
    </message>
    <message>
        <source>There are no sentences to train on yet.</source>
        <translation>还没有可供训练的句子。</translation>
    </message>
    <message>
        <source>Test sentence %1 has the label “%2”, which no training sentence has. %3</source>
        <translation>测试句子 %1 含有标签“%2”，而训练句子中都没有它。%3</translation>
    </message>
    <message>
        <source>sequence %1</source>
        <translation>序列 %1</translation>
    </message>
    <message>
        <source>This is not a Markov chain or an HMM.</source>
        <translation>这不是马尔可夫链或 HMM。</translation>
    </message>
    <message>
        <source>There are no observations to work on yet.</source>
        <translation>还没有可用的观测。</translation>
    </message>
    <message>
        <source>No sequence has labels to count. Write each observation as observation/state.</source>
        <translation>没有带标签的序列可供计数。请把每个观测写成“观测/状态”。</translation>
    </message>
    <message>
        <source>This is a network, not a model of sequences such as an HMM or a CRF.</source>
        <translation>这是一个网络，不是 HMM 或 CRF 这样的序列模型。</translation>
    </message>
    <message>
        <source>This is a bench that compares three models, not one model.</source>
        <translation>这是比较三个模型的对比台，不是单个模型。</translation>
    </message>
    <message>
        <source>The start table</source>
        <translation>初始概率表</translation>
    </message>
    <message>
        <source>The row of transitions from %1</source>
        <translation>%1 的转移概率行</translation>
    </message>
    <message>
        <source>The row of emissions of %1</source>
        <translation>%1 的发射概率行</translation>
    </message>
    <message>
        <source>Directed graph</source>
        <translation>有向图</translation>
    </message>
    <message>
        <source>Undirected graph</source>
        <translation>无向图</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>马尔可夫链</translation>
    </message>
    <message>
        <source>Hidden Markov model</source>
        <translation>隐马尔可夫模型</translation>
    </message>
    <message>
        <source>Gaussian HMM</source>
        <translation>高斯 HMM</translation>
    </message>
    <message>
        <source>Conditional random field</source>
        <translation>条件随机场</translation>
    </message>
    <message>
        <source>Trained CRF</source>
        <translation>已训练的 CRF</translation>
    </message>
    <message>
        <source>CRF as matrices</source>
        <translation>矩阵形式的 CRF</translation>
    </message>
    <message>
        <source>Comparison bench</source>
        <translation>对比台</translation>
    </message>
    <message>
        <source>%1 is a draft: it sums to %2, not to 1.</source>
        <translation>%1还是草稿：其和为 %2，而不是 1。</translation>
    </message>
    <message>
        <source>At position %1 the densities are too far apart for a network’s table to hold their ratio.</source>
        <translation>位置 %1 的各密度相差太大，网络的表无法表示它们的比值。</translation>
    </message>
    <message>
        <source>There is no sequence %1: the last is %2.</source>
        <translation>没有序列 %1：最后一个是序列 %2。</translation>
    </message>
    <message>
        <source>This sequence has %1 positions, and at most %2 can be unrolled.</source>
        <translation>此序列有 %1 个位置，最多只能展开 %2 个。</translation>
    </message>
    <message>
        <source>Only an HMM that emits symbols can be rewritten as the features of a CRF.</source>
        <translation>只有发射符号的 HMM 才能改写成 CRF 的特征。</translation>
    </message>
    <message>
        <source>Reversing that arrow would close the cycle %1.</source>
        <translation>反转该箭头会形成环 %1。</translation>
    </message>
    <message>
        <source>Undirected nodes cannot be pasted into a directed graph: their edges have no direction.</source>
        <translation>无向图的节点不能粘贴到有向图中：它们的边没有方向。</translation>
    </message>
    <message>
        <source>{%1}</source>
        <translation>{%1}</translation>
    </message>
    <message>
        <source>Each potential that held the edge was split in two, by averaging over one end and over the other, and scaled to count nothing twice: %1.</source>
        <translation>含有这条边的势函数都已一分为二：分别对边的两端求平均，再缩放以免重复计入：%1。</translation>
    </message>
    <message>
        <source>The potentials on %1 were averaged over the nodes they lost.</source>
        <translation>%1 上的势函数已对失去的节点求平均。</translation>
    </message>
    <message>
        <source>The table of %1 was averaged over the parent it lost.</source>
        <translation>%1 的表已对失去的父节点求平均。</translation>
    </message>
    <message>
        <source>The tables of %1 were averaged over the parents they lost.</source>
        <translation>%1 的表已分别对失去的父节点求平均。</translation>
    </message>
    <message>
        <source>%1 Draft rows were left out of the average.</source>
        <translation>%1草稿行未计入平均。</translation>
    </message>
    <message>
        <source>A variable needs at least one state.</source>
        <translation>变量至少需要一个状态。</translation>
    </message>
    <message>
        <source>An edge must join two different nodes.</source>
        <translation>边必须连接两个不同的节点。</translation>
    </message>
    <message>
        <source>That arrow would close the cycle %1, and a directed model cannot have a cycle.</source>
        <translation>该箭头会形成环 %1，而有向模型不能有环。</translation>
    </message>
    <message>
        <source>That edge is already there.</source>
        <translation>这条边已经存在。</translation>
    </message>
    <message>
        <source>A factor needs a clique: select nodes that are all joined to each other.</source>
        <translation>因子必须定义在团上：请选择两两相连的节点。</translation>
    </message>
    <message>
        <source>Soft evidence on %1 needs %2 numbers, one for each state, but has %3.</source>
        <translation>%1 上的软证据需要 %2 个数，每个状态一个，实际却有 %3 个。</translation>
    </message>
    <message>
        <source>The conditions go round in a circle, %1, so this is not the chain rule in any order.</source>
        <translation>各条件构成了循环 %1，所以无论按什么顺序，这都不是链式法则。</translation>
    </message>
    <message>
        <source>%1 is conditioned on itself. Given %1, its own state is certain, so that factor says nothing.</source>
        <translation>%1 以自身为条件。给定 %1，它的状态就已确定，所以这个因子不含任何信息。</translation>
    </message>
    <message>
        <source>%1 stands before a bar more than once. Each variable gets exactly one factor.</source>
        <translation>%1 多次出现在竖线之前。每个变量应恰有一个因子。</translation>
    </message>
    <message>
        <source>One factor holds %1 together. The graph splits it into one for each.</source>
        <translation>%1 被放在了同一个因子中。按照图，应拆成每个变量一个因子。</translation>
    </message>
    <message>
        <source>%1 has no factor. Each variable gets exactly one.</source>
        <translation>%1 没有因子。每个变量应恰有一个。</translation>
    </message>
    <message>
        <source>The parent %1 is missing from the factor of %2. The arrow says that %2 depends on it.</source>
        <translation>%2 的因子中缺少父节点 %1。箭头表明 %2 依赖于它。</translation>
    </message>
    <message>
        <source>In this order of the chain rule, the factor of %1 also needs %2: the path %3 is open.</source>
        <translation>按链式法则的这个顺序，%1 的因子还需要 %2：路径 %3 是畅通的。</translation>
    </message>
    <message>
        <source>%1 is conditioned on its child %2. Bayes’ rule allows that here, but the graph’s own form follows the arrow.</source>
        <translation>%1 以它的子节点 %2 为条件。由贝叶斯公式，这里可以这样写，但图本身的分解是顺着箭头的。</translation>
    </message>
    <message>
        <source>%1 is an extra condition in the factor of %2. It is not a parent, and is needed only because this order goes against the arrows.</source>
        <translation>%1 是 %2 的因子中额外的条件。它不是父节点，只因这个顺序与箭头相逆才需要它。</translation>
    </message>
    <message>
        <source>%1 is an extra condition in the factor of %2. It is not a parent, and can be dropped.</source>
        <translation>%1 是 %2 的因子中多余的条件。它不是父节点，可以去掉。</translation>
    </message>
    <message>
        <source>{%1} is not a clique: %2 and %3 are not joined.</source>
        <translation>{%1} 不是团：%2 与 %3 不相连。</translation>
    </message>
    <message>
        <source>The clique {%1} is repeated. Two potentials on it multiply into one.</source>
        <translation>团 {%1} 重复了。它上面的两个势函数可以相乘合为一个。</translation>
    </message>
    <message>
        <source>{%1} is a clique, but not a maximal one. A potential on {%2} can absorb it.</source>
        <translation>{%1} 是团，但不是极大团。它可以并入 {%2} 上的势函数。</translation>
    </message>
    <message>
        <source>The maximal clique {%1} is left out: no potential ties %2 to %3.</source>
        <translation>漏掉了极大团 {%1}：没有势函数把 %2 与 %3 联系起来。</translation>
    </message>
    <message>
        <source>%1 is left out. With no edges, it is a maximal clique on its own.</source>
        <translation>漏掉了 %1。它没有边，自成一个极大团。</translation>
    </message>
    <message>
        <source>The maximal clique {%1} is covered only by smaller ones. That fits the graph, but cannot express every distribution that the graph allows.</source>
        <translation>极大团 {%1} 只被较小的团覆盖。这与图相符，但无法表示图所允许的全部分布。</translation>
    </message>
    <message>
        <source>A directed graph factorizes into conditional probabilities P(…), not potentials.</source>
        <translation>有向图分解为条件概率 P(…)，而不是势函数。</translation>
    </message>
    <message>
        <source>An undirected graph factorizes into potentials ψ(…), which are not probabilities.</source>
        <translation>无向图分解为势函数 ψ(…)，它们不是概率。</translation>
    </message>
    <message>
        <source>There are no rows of data to fit the tables to.</source>
        <translation>没有可用来拟合各表的数据行。</translation>
    </message>
    <message>
        <source>The potentials are too far apart to fit from. Make them uniform first.</source>
        <translation>势函数的值相差太大，无法由此开始拟合。请先将它们设为均匀。</translation>
    </message>
    <message>
        <source>Each entry is fitted by itself, so the fitted tables do not keep your features.</source>
        <translation>各表项是单独拟合的，所以拟合后的表不会保留你的特征。</translation>
    </message>
    <message>
        <source>Every assignment has a factor that is 0, so Z = 0 and there is no distribution.</source>
        <translation>每组取值都有为 0 的因子，所以 Z = 0，分布不存在。</translation>
    </message>
    <message>
        <source>The evidence is impossible: the model gives probability 0 to %1.</source>
        <translation>证据不可能出现：在此模型中，%1 的概率为 0。</translation>
    </message>
    <message>
        <source>%1 entries, or %2 GB</source>
        <translation>%1 项，即 %2 GB</translation>
    </message>
    <message>
        <source>more than %1 entries</source>
        <translation>%1 项以上</translation>
    </message>
    <message>
        <source>The model is too wide for exact inference: its tables would have %1. Loopy belief propagation, likelihood weighting and Gibbs sampling still give approximate answers.</source>
        <translation>模型的宽度太大，无法精确推断：各表将共有 %1。循环信念传播、似然加权和吉布斯采样仍可给出近似结果。</translation>
    </message>
    <message>
        <source>That would put ln ψ beyond ±%1. To forbid an entry, give it energy ∞, or weight −∞.</source>
        <translation>这会使 ln ψ 超出 ±%1。要禁止某一项，请把它的能量设为 ∞，或把权重设为 −∞。</translation>
    </message>
    <message>
        <source>The table of %1</source>
        <translation>%1 的表</translation>
    </message>
    <message>
        <source>In the table of %1, the row for %2</source>
        <translation>%1 的表中 %2 所在的行</translation>
    </message>
    <message>
        <source>There is no variable “%1”. %2</source>
        <translation>没有变量“%1”。%2</translation>
    </message>
    <message>
        <source>%1 has no state “%2”. %3</source>
        <translation>%1 没有状态“%2”。%3</translation>
    </message>
    <message>
        <source>The arrows form a cycle, %1, which a directed model cannot have.</source>
        <translation>箭头构成了环 %1，而有向模型不能有环。</translation>
    </message>
    <message>
        <source>A pattern may have at most %1 nodes.</source>
        <translation>结构模式最多只能有 %1 个节点。</translation>
    </message>
    <message>
        <source>Two columns are named after %1.</source>
        <translation>有两列都以 %1 命名。</translation>
    </message>
    <message>
        <source>The column “%1” is not a variable, and there is no column for %2. Rename the column if it is meant for one of those, and otherwise remove it.</source>
        <translation>“%1”列不是变量，而 %2 没有对应的列。如果该列指的是其中某个变量，请给它改名，否则请删除它。</translation>
    </message>
    <message>
        <source>These columns are not variables, and are left out: %1.</source>
        <translation>以下各列不是变量，已略去：%1。</translation>
    </message>
    <message>
        <source>These variables have no column, and are never seen: %1.</source>
        <translation>以下变量没有对应的列，视为始终未观测：%1。</translation>
    </message>
    <message>
        <source>row %1 of the data</source>
        <translation>数据第 %1 行</translation>
    </message>
    <message>
        <source>In the column “%1”, “%2” is read as missing.</source>
        <translation>“%1”列中的“%2”已当作缺失值。</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. A variable needs from 1 to %3.</source>
        <translation>“%1”列有 %2 个不同的值，而变量的状态数须在 1 到 %3 之间。</translation>
    </message>
    <message>
        <source>Forward sampling of an undirected graph must first eliminate its variables</source>
        <translation>对无向图做前向采样，必须先消除变量</translation>
    </message>
    <message>
        <source>Gibbs sampling must start from a possible assignment, and %1 tries found none.</source>
        <translation>吉布斯采样必须从一组可能的取值出发，但尝试 %1 次都没有找到。</translation>
    </message>
    <message>
        <source>None of the %1 samples agrees with the evidence, so there is no estimate. Take more samples, or use another method.</source>
        <translation>%1 个样本都与证据不符，无法给出估计。请增加样本，或换一种方法。</translation>
    </message>
    <message>
        <source>A noisy-OR needs %1 to have two states.</source>
        <translation>噪声或要求 %1 恰有两个状态。</translation>
    </message>
    <message>
        <source>%1 is not a probability.</source>
        <translation>%1 不是有效的概率。</translation>
    </message>
    <message>
        <source>A bracket is not closed in “%1”.</source>
        <translation>“%1”中有括号没有闭合。</translation>
    </message>
    <message>
        <source>Expected a factor, with its variables in brackets, but found “%1”.</source>
        <translation>应为一个因子（变量写在括号内），实际却是“%1”。</translation>
    </message>
    <message>
        <source>Expected a product of factors such as P(…) or ψ(…), but found “%1”.</source>
        <translation>应为 P(…) 或 ψ(…) 这类因子的乘积，实际却是“%1”。</translation>
    </message>
    <message>
        <source>“%1” has a bar, but only a probability P(…) has conditions.</source>
        <translation>“%1”中有竖线，但只有概率 P(…) 才能带条件。</translation>
    </message>
    <message>
        <source>“%1” is of no variable.</source>
        <translation>“%1”没有指明是哪个变量的因子。</translation>
    </message>
    <message>
        <source>Write the joint distribution as this graph factorizes it.</source>
        <translation>按这张图写出联合分布的因子分解。</translation>
    </message>
    <message>
        <source>Write the joint distribution as a product of potentials on the maximal cliques.</source>
        <translation>把联合分布写成各极大团上势函数的乘积。</translation>
    </message>
    <message>
        <source>List all the maximal cliques of this graph.</source>
        <translation>列出这张图的所有极大团。</translation>
    </message>
    <message>
        <source>Does this graph make %1 and %2 independent, with nothing given?</source>
        <translation>不给定任何变量时，这张图能保证 %1 与 %2 独立吗？</translation>
    </message>
    <message>
        <source>Does this graph make %1 and %2 independent, given %3?</source>
        <translation>给定 %3 时，这张图能保证 %1 与 %2 独立吗？</translation>
    </message>
    <message>
        <source>P(%1)</source>
        <translation>P(%1)</translation>
    </message>
    <message>
        <source>P(%1 | %2)</source>
        <translation>P(%1 | %2)</translation>
    </message>
    <message>
        <source>Find P(%1 | %2), by summing out the other variable.</source>
        <translation>对另一个变量求和，将它消去，求出 P(%1 | %2)。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Transitions: from row to column</source>
        <translation>转移：从行到列</translation>
    </message>
    <message>
        <source>Emissions</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>This HMM emits “%1”. Find the most likely path of states.</source>
        <translation>这个 HMM 发射了“%1”。求最可能的状态路径。</translation>
    </message>
    <message>
        <source>Find the probability that this HMM emits “%1”, by the forward algorithm.</source>
        <translation>用前向算法求这个 HMM 发射“%1”的概率。</translation>
    </message>
    <message>
        <source>A CRF gives a labelling of three positions the product of an entry of each matrix, from row to column. Find the probability that the second label is %1.</source>
        <translation>某 CRF 有三个位置。从每个矩阵中各取一个元素（行是前一个标签，列是当前标签），其乘积就是标签序列的权重。求第二个标签为 %1 的概率。</translation>
    </message>
    <message>
        <source>Factorize a graph</source>
        <translation>图的因子分解</translation>
    </message>
    <message>
        <source>Find the cliques</source>
        <translation>找出极大团</translation>
    </message>
    <message>
        <source>d-separation</source>
        <translation>d 分离</translation>
    </message>
    <message>
        <source>Eliminate a variable</source>
        <translation>变量消除</translation>
    </message>
    <message>
        <source>The forward algorithm</source>
        <translation>前向算法</translation>
    </message>
    <message>
        <source>A CRF’s marginal</source>
        <translation>CRF 的边缘概率</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>练习卷 %1</translation>
    </message>
    <message>
        <source>Every cell is right.</source>
        <translation>所有单元格都正确。</translation>
    </message>
    <message>
        <source>Fill in some cells first.</source>
        <translation>请先填写一些单元格。</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2 cells.</source>
        <translation>目前都正确：已填 %1 格，共 %2 格。</translation>
    </message>
    <message>
        <source>That is what the transposed matrix gives. A row is the state left, and a column the state entered.</source>
        <translation>这是把矩阵转置后算出的结果。行是出发的状态，列是到达的状态。</translation>
    </message>
    <message>
        <source>The emission is left out. Multiply by the chance of the observation too.</source>
        <translation>漏掉了发射概率。还要乘上观测的概率。</translation>
    </message>
    <message>
        <source>That takes the maximum where a sum is needed. All the ways count here, not only the best.</source>
        <translation>该求和的地方取了最大值。这里每条路都要算，不能只算最好的一条。</translation>
    </message>
    <message>
        <source>That takes the sum where the maximum is needed. Only the best way counts here.</source>
        <translation>该取最大值的地方求了和。这里只算最好的一条路。</translation>
    </message>
    <message>
        <source>That is not normalised. Divide it by the total.</source>
        <translation>还没有归一化。请除以总和。</translation>
    </message>
    <message>
        <source>Close. Give at least two significant digits.</source>
        <translation>很接近了。请至少保留两位有效数字。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>Work it out first.</source>
        <translation>请先算一算。</translation>
    </message>
    <message>
        <source>Valid, but not the simplest. %1</source>
        <translation>成立，但不是最简形式。%1</translation>
    </message>
    <message>
        <source>{%1} is not a clique: no edge joins %2 and %3. Being connected is not enough.</source>
        <translation>{%1} 不是团：%2 与 %3 之间没有边。光连通是不够的。</translation>
    </message>
    <message>
        <source>{%1} is a clique, but not a maximal one: another node is joined to all of it.</source>
        <translation>{%1} 是团，但不是极大团：还有一个节点与其中所有节点都相连。</translation>
    </message>
    <message>
        <source>Right so far, but there are %1 in all. A small clique counts too, if nothing can be added to it.</source>
        <translation>写出的都对，但一共有 %1 个。团再小，只要加不进别的节点，也算极大团。</translation>
    </message>
    <message>
        <source>The path %1 is open.</source>
        <translation>路径 %1 畅通。</translation>
    </message>
    <message>
        <source>Every path between them is blocked.</source>
        <translation>两者之间的每条路径都被阻断。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>That path weighs %1, and another weighs more. Trace the arrows back from the best last cell.</source>
        <translation>这条路径的权重是 %1，还有权重更大的。请从最后一列最大的单元格出发，沿箭头回溯。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>是。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>否。</translation>
    </message>
    <message>
        <source>A decimal or a fraction</source>
        <translation>小数或分数</translation>
    </message>
    <message>
        <source>Such as P(A) P(B|A)</source>
        <translation>如 P(A) P(B|A)</translation>
    </message>
    <message>
        <source>Such as f(A,B) g(B,C)</source>
        <translation>如 f(A,B) g(B,C)</translation>
    </message>
    <message>
        <source>Such as {A,B,C} {C,D}</source>
        <translation>如 {A,B,C} {C,D}</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>The labels have no order to enforce: they are not like B-NP, I-NP and O.</source>
        <translation>这些标签不是 B-NP、I-NP、O 这类形式，没有可强制的顺序。</translation>
    </message>
    <message>
        <source>One of the options is for models of sequences, and this is a network.</source>
        <translation>有一个选项只适用于序列模型，而这是一个网络。</translation>
    </message>
    <message>
        <source>This is not a comparison bench.</source>
        <translation>这不是对比台。</translation>
    </message>
    <message>
        <source>No test sentence has labels to compare with. Write each word as word/LABEL.</source>
        <translation>测试句子都没有可供对比的标签。请把每个词写成“词/标签”。</translation>
    </message>
    <message>
        <source>This is a network, not a model of sequences. Use the command “infer”.</source>
        <translation>这是网络，不是序列模型。请使用“infer”命令。</translation>
    </message>
    <message>
        <source>The model holds no observations. Name an INPUT file after it.</source>
        <translation>模型中没有观测。请在模型后面指定 INPUT 文件。</translation>
    </message>
    <message>
        <source>No token has a label that the model knows, so there is nothing to mark against.</source>
        <translation>没有一个词元带有模型认识的标签，因此无从评判对错。</translation>
    </message>
    <message>
        <source>--map and --query need the exact method.</source>
        <translation>--map 和 --query 需要使用精确方法。</translation>
    </message>
    <message>
        <source>This is a model of sequences, not a network. Use the command “decode”.</source>
        <translation>这是序列模型，不是网络。请使用“decode”命令。</translation>
    </message>
    <message>
        <source>Nothing was saved: %1.</source>
        <translation>未保存任何内容：%1。</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Evidence is for networks, and so are queries. This model takes an INPUT of observations.</source>
        <translation>证据和查询只适用于网络。此模型需要由 INPUT 给出观测。</translation>
    </message>
    <message>
        <source>%1 is observed, so there is nothing to ask about it.</source>
        <translation>%1 已被观测，无需再查询。</translation>
    </message>
    <message>
        <source>This is not a CRF with weights to train.</source>
        <translation>这不是带有可训练权重的 CRF。</translation>
    </message>
    <message>
        <source>This is a model of sequences, not a network.</source>
        <translation>这是序列模型，不是网络。</translation>
    </message>
    <message>
        <source>There is no position %1: the last of sequence %2 is %3.</source>
        <translation>没有位置 %1：序列 %2 的最后一个位置是 %3。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Bayes’ rule gave new tables to %1 and %2. The distribution is the same.</source>
        <translation>已按贝叶斯公式为 %1 和 %2 算出新表，分布不变。</translation>
    </message>
    <message>
        <source>Bayes’ rule gave new tables to %1 and %2, averaged over the parents that they do not share. Keeping the distribution would need more arrows.</source>
        <translation>已按贝叶斯公式为 %1 和 %2 算出新表，并对二者不共有的父节点取了平均。要保持分布不变，还需更多箭头。</translation>
    </message>
    <message>
        <source>Laying the graph out…</source>
        <translation>正在布局…</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard. To paste numbers, use the ⋯ menu of a table.</source>
        <translation>剪贴板中没有节点。要粘贴数值，请使用表格的 ⋯ 菜单。</translation>
    </message>
    <message>
        <source>Graphviz could not lay this graph out, so its nodes are on a grid.</source>
        <translation>Graphviz 无法为此图布局，节点已按网格排列。</translation>
    </message>
    <message>
        <source>Graphviz is not installed, so the nodes are on a grid.</source>
        <translation>未安装 Graphviz，节点已按网格排列。</translation>
    </message>
    <message>
        <source>The observations as typed were refused.</source>
        <translation>输入的观测未被接受。</translation>
    </message>
    <message>
        <source>None of the steps ahead in this mode writes that number out.</source>
        <translation>此模式后面的步骤都不会写出这个数。</translation>
    </message>
    <message>
        <source>%1 is one of the pair, so it cannot also be given.</source>
        <translation>%1 是所考察的两个节点之一，不能同时作为条件。</translation>
    </message>
    <message>
        <source>The features that used that label went with it: %1 in all.</source>
        <translation>用到该标签的特征已一并移除，共 %1 个。</translation>
    </message>
    <message>
        <source>soft evidence</source>
        <translation>软证据</translation>
    </message>
    <message>
        <source>The matrices of the later positions are gone. Undo brings them back.</source>
        <translation>后面各位置的矩阵已删除，撤销即可恢复。</translation>
    </message>
    <message>
        <source>A prior must be from 0 to %1.</source>
        <translation>先验须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>The tables now hold the fitted numbers.</source>
        <translation>表中现在是拟合得到的数值。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>size of the gradient</source>
        <translation>梯度的大小</translation>
    </message>
    <message>
        <source>Training was stopped. The model has the best weights so far.</source>
        <translation>训练已停止，模型保留了目前最好的权重。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>If it holds observations, use File ▸ Open Observations.</source>
        <translation>如果文件里是观测，请使用“文件 ▸ 打开观测”。</translation>
    </message>
    <message>
        <source>A probability must be from 0 to 1, but this is %1.</source>
        <translation>概率须在 0 到 1 之间，而这里是 %1。</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>First open or type the HMM or CRF of your homework, with its observations.</source>
        <translation>请先打开或输入作业中的 HMM 或 CRF，以及它的观测。</translation>
    </message>
    <message>
        <source>This trellis is too large to fill in by hand. At most %1 cells can be checked.</source>
        <translation>网格图太大，不便手工填写。最多只能检查 %1 个单元格。</translation>
    </message>
    <message>
        <source>There is no file “%1” in the lesson’s folder.</source>
        <translation>课文所在的文件夹中没有文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” is outside the lesson’s folder.</source>
        <translation>“%1”不在课文所在的文件夹内。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a lesson of the course: %2.</source>
        <translation>“%1”既不是文件，也不是课程中的一课。可选的课文有：%2。</translation>
    </message>
    <message>
        <source>The solution does not do the task here.</source>
        <translation>在当前场景下，参考解法无法完成这个任务。</translation>
    </message>
    <message>
        <source>%1 The scene has changed too much: press Reset.</source>
        <translation>%1 场景改动太大，请点“重置”。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Copied as LaTeX. It needs the packages amsmath and cancel.</source>
        <translation>已复制为 LaTeX，需要 amsmath 和 cancel 宏包。</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>请至少选择一种题型。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The name must end in one of these: %1.</source>
        <translation>文件名必须以下列扩展名之一结尾：%1。</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>起始步骤不能晚于结束步骤。</translation>
    </message>
    <message>
        <source>That is %1 steps. Choose a range of at most %2.</source>
        <translation>所选范围有 %1 步，请缩小到 %2 步以内。</translation>
    </message>
    <message>
        <source>There are no steps yet. Add some nodes, or some observations.</source>
        <translation>还没有步骤。请先添加节点或观测。</translation>
    </message>
    <message>
        <source>A picture holds one step. For a range, use .pdf, .tex or .html.</source>
        <translation>一张图片只能容纳一步。要导出多步，请用 .pdf、.tex 或 .html。</translation>
    </message>
    <message>
        <source>A worksheet has from 1 to %1 variants.</source>
        <translation>练习卷的套数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>--language takes en or zh_CN.</source>
        <translation>--language 的值必须是 en 或 zh_CN。</translation>
    </message>
    <message>
        <source>--%1 goes with --%2.</source>
        <translation>--%1 必须与 --%2 一起使用。</translation>
    </message>
    <message>
        <source>--export takes either a model or --worksheet.</source>
        <translation>--export 需要一个模型或 --worksheet，二者只能选一。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1.</source>
        <translation>--%1 的值必须是正整数。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of exercise: %2.</source>
        <translation>没有“%1”这种题型。可选的有：%2。</translation>
    </message>
    <message>
        <source>--export takes one model.</source>
        <translation>--export 只接受一个模型。</translation>
    </message>
    <message>
        <source>--steps takes a range such as 3-12, in place of --step.</source>
        <translation>--steps 的值应是 3-12 这样的范围，且不能与 --step 同时使用。</translation>
    </message>
    <message>
        <source>This walkthrough has %1 steps. Choose at most %2 with --steps, as in --steps 1-50.</source>
        <translation>本次推演共 %1 步。请用 --steps 选择最多 %2 步，如 --steps 1-50。</translation>
    </message>
    <message>
        <source>Added this scene to %1.</source>
        <translation>已将此场景添加到 %1。</translation>
    </message>
    <message>
        <source>Z adds up the weights of all labellings, by the forward pass. The MEMM normalises every step, so it needs no Z.</source>
        <translation>Z 用前向算法把所有标注的权重加起来。MEMM 每一步都已归一化，所以不需要 Z。</translation>
    </message>
    <message>
        <source>A block of instructions starts with ```scene, ```task or ```question.</source>
        <translation>指令块要以 ```scene、```task 或 ```question 开头。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>它不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>There is no algorithm “%1” for this kind of model. %2</source>
        <translation>这类模型没有名为“%1”的算法。%2</translation>
    </message>
    <message>
        <source>Every table is still uniform, so evidence changes nothing. Give the tables some numbers.</source>
        <translation>所有的表都还是均匀的，所以证据不会带来任何变化。请先给表填上数值。</translation>
    </message>
    <message>
        <source>It normalises locally: over the moves from this state alone, by their counts with this word. Adding 0.1 to each keeps it above 0.</source>
        <translation>它做的是局部归一化：只在从此状态出发的各个转移之间，按它们与这个词共现的次数分配。每项加 0.1，以免出现 0。</translation>
    </message>
    <message>
        <source>The CRF’s weight for the label “%1” at “%2”.</source>
        <translation>CRF 在“%2”处给标签“%1”的权重。</translation>
    </message>
    <message>
        <source>It has no parents, so its table has one row.</source>
        <translation>它没有父节点，所以表中只有一行。</translation>
    </message>
    <message>
        <source>Its parents pick the row, and its own state picks the column.</source>
        <translation>父节点决定行，它自己的状态决定列。</translation>
    </message>
    <message>
        <source>That is the probability of the whole assignment.</source>
        <translation>这就是整个取值组合的概率。</translation>
    </message>
    <message>
        <source>A potential is exp(−E), so low energy means high weight.</source>
        <translation>势函数等于 exp(−E)，所以能量越低，权重越高。</translation>
    </message>
    <message>
        <source>An HMM with %1 states, which emit from Gaussians of dimension %2.</source>
        <translation>一个有 %1 个状态的 HMM，各状态按 %2 维高斯分布发射。</translation>
    </message>
    <message>
        <source>Its attributes</source>
        <translation>它的属性</translation>
    </message>
    <message>
        <source>This is nested more deeply than the limit of %1 levels.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The states of its nodes pick one entry of %1.</source>
        <translation>其中各节点的状态选出 %1 的一项。</translation>
    </message>
    <message>
        <source>%1 is the product of the factors assigned to this clique.</source>
        <translation>%1 是分配给这个团的各因子之积。</translation>
    </message>
    <message>
        <source>The first row looks like a heading. Keep only the column of states.</source>
        <translation>第一行看起来是表头。请只保留状态所在的那一列。</translation>
    </message>
    <message>
        <source>The file starts with a Markdown code fence. Delete the lines that start with ```.</source>
        <translation>文件以 Markdown 代码围栏开头。请删除以 ``` 开头的行。</translation>
    </message>
    <message>
        <source>“%1” cannot stand outside quotation marks. JSON takes only ASCII spaces and punctuation.</source>
        <translation>“%1”不能出现在引号之外。JSON 只接受半角空格和半角标点。</translation>
    </message>
    <message>
        <source>This row could be an observation or pandas’ heading. Delete it, or write 0 as 0.0.</source>
        <translation>这一行既可能是观测，也可能是 pandas 的表头。请删除它，或把 0 写成 0.0。</translation>
    </message>
    <message>
        <source>This row has two cells, but the model has one dimension. If the comma is a decimal comma, write a point; otherwise give the columns a heading that names the dimension.</source>
        <translation>这一行有两个单元格，但模型只有一维。如果逗号是小数点，请改写为句点；否则请加上表头，写明维度的名称。</translation>
    </message>
    <message>
        <source>The input has the label “%1”, which the model lacks, so those tokens count as mistakes. %2</source>
        <translation>输入中有模型没有的标签“%1”，这些词元都会算作错误。%2</translation>
    </message>
    <message>
        <source>The file has zero bytes in it, so it is not UTF-8 text. If it is UTF-16, name its encoding with --encoding or under File ▸ Text Encoding.</source>
        <translation>文件中含有零字节，所以不是 UTF-8 文本。如果是 UTF-16，请用 --encoding 或在 文件 ▸ 文本编码 中指明编码。</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. %2</source>
        <translation>没有名为“%1”的编码。%2</translation>
    </message>
    <message>
        <source>No attribute of the input starts with “%1”. %2</source>
        <translation>输入中没有以“%1”开头的属性。%2</translation>
    </message>
    <message>
        <source>The model has no attribute “%1”. %2</source>
        <translation>模型没有属性“%1”。%2</translation>
    </message>
    <message>
        <source>The file announces %1 items here, but is too short to hold them.</source>
        <translation>文件在此声明有 %1 项，但文件太短，容不下这么多。</translation>
    </message>
    <message>
        <source>The column “%1” is not a variable. Did you mean “%2”?</source>
        <translation>列“%1”不是变量。是不是想写“%2”？</translation>
    </message>
    <message>
        <source>Potential on %1</source>
        <translation>%1 上的势函数</translation>
    </message>
    <message>
        <source>The first wrong cell is in the row “%1”, at position %2. %3</source>
        <translation>第一个出错的单元格在“%1”这一行的位置 %2。%3</translation>
    </message>
    <message>
        <source>The states, in order</source>
        <translation>按顺序写出各状态</translation>
    </message>
    <message>
        <source>“%1” is unknown. Did you mean “%2”?</source>
        <translation>无法识别“%1”。是不是想写“%2”？</translation>
    </message>
    <message>
        <source>There is no example “%1”. A file’s name needs its extension. %2</source>
        <translation>没有名为“%1”的示例。文件名要带扩展名。%2</translation>
    </message>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>自动保存不可用，请经常手动保存。%1</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered, and is kept in %1. %2</source>
        <translation>未保存的内容无法恢复，已留存在 %1。%2</translation>
    </message>
    <message>
        <source>Name: ______________________    Date: ______________</source>
        <translation>姓名：______________________    日期：______________</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to keep what is open here.</source>
        <translation>%1 已被移动或删除。请保存，以留住这里打开的内容。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. If you reload it, your changes stay in a tab of their own.</source>
        <translation>%1 在磁盘上已被修改。如果重新载入，你的修改会留在单独的标签页中。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已被修改。</translation>
    </message>
    <message>
        <source>Marginalia did not close normally. Your unsaved work is back: %1.</source>
        <translation>Marginalia 上次没有正常退出。未保存的内容已恢复：%1。</translation>
    </message>
    <message>
        <source>The cell under the heading is empty. Delete its row, or write ? for a missing observation.</source>
        <translation>表头下面的单元格是空的。请删除这一行，或写 ? 表示缺失的观测。</translation>
    </message>
    <message>
        <source>JSON cannot have comments. Delete the first line.</source>
        <translation>JSON 不能有注释。请删除第一行。</translation>
    </message>
    <message>
        <source>The potentials on {%1} and {%2} have the same name, which makes them one table. Give each its own number.</source>
        <translation>{%1} 和 {%2} 上的势函数同名，这表示它们是同一张表。请给它们各编一个号。</translation>
    </message>
    <message>
        <source>For the working, open Exercises in Marginalia. Worksheet %1 has exercise %1 of each kind.</source>
        <translation>解题过程见 Marginalia 的“习题”。练习卷 %1 由每类习题的第 %1 题组成。</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在粘贴…</translation>
    </message>
    <message>
        <source>The copy’s tables were averaged over the nodes that were left behind.</source>
        <translation>副本的表已对未复制的节点取了平均。</translation>
    </message>
    <message>
        <source>Saved, but without the typing that has a mistake in it.</source>
        <translation>已保存，但不含输入有误的内容。</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Open Templates…</source>
        <translation>打开模板…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>best path</source>
        <translation>最优路径</translation>
    </message>
    <message>
        <source>plain doubles underflow from %1</source>
        <translation>普通双精度数从位置 %1 起下溢</translation>
    </message>
    <message>
        <source>plain doubles overflow from %1</source>
        <translation>普通双精度数从位置 %1 起上溢</translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Its tables are filled with random numbers.</source>
        <translation>各表将填入随机数。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Children of each node</source>
        <translation>每个节点的子节点数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>States of each node</source>
        <translation>每个节点的状态数</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入 %1</translation>
    </message>
</context>
<context>
    <name>ProcessPanel</name>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Transitions: from row to column</source>
        <translation>转移：从行到列</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Stop state</source>
        <translation>终止状态</translation>
    </message>
    <message>
        <source>Give the model a stop state, in which each sequence must end</source>
        <translation>给模型加一个终止状态，每个序列都必须以它结束</translation>
    </message>
    <message>
        <source>Emissions</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Covariances</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>Give each pair of dimensions a covariance, and not only each a variance</source>
        <translation>除了各维的方差，再为每两维设一个协方差</translation>
    </message>
    <message>
        <source>Rename Symbol</source>
        <translation>重命名符号</translation>
    </message>
    <message>
        <source>Remove Symbol</source>
        <translation>移除符号</translation>
    </message>
    <message>
        <source>Add Symbol</source>
        <translation>添加符号</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Rename Dimension</source>
        <translation>重命名维度</translation>
    </message>
    <message>
        <source>Remove Dimension</source>
        <translation>移除维度</translation>
    </message>
    <message>
        <source>Add Dimension</source>
        <translation>添加维度</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
</context>
<context>
    <name>QuestionCommands</name>
    <message>
        <source>Pick Order</source>
        <translation>选择顺序</translation>
    </message>
    <message>
        <source>Pick Query</source>
        <translation>选择查询</translation>
    </message>
    <message>
        <source>Choose State</source>
        <translation>选择状态</translation>
    </message>
    <message>
        <source>Retract Finding</source>
        <translation>撤回观测结果</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Add Soft Evidence</source>
        <translation>添加软证据</translation>
    </message>
    <message>
        <source>Clear Evidence</source>
        <translation>清除证据</translation>
    </message>
</context>
<context>
    <name>TrainedCrfPanel</name>
    <message>
        <source>All the sentences</source>
        <translation>全部句子</translation>
    </message>
    <message>
        <source>State weights that fire</source>
        <translation>激活的状态权重</translation>
    </message>
    <message>
        <source>Transitions: from row to column</source>
        <translation>转移：从行到列</translation>
    </message>
    <message>
        <source>The attribute that stands for each token’s word</source>
        <translation>用哪个属性表示各词元的词</translation>
    </message>
    <message>
        <source>Words from</source>
        <translation>词取自</translation>
    </message>
    <message>
        <source>Choose the Captions</source>
        <translation>选择显示的词</translation>
    </message>
    <message>
        <source>Any attribute named for a word</source>
        <translation>名称表示词的任一属性</translation>
    </message>
    <message>
        <source>Attributes of this token</source>
        <translation>此词元的属性</translation>
    </message>
    <message>
        <source>name, or name:value</source>
        <translation>名称，或 名称:值</translation>
    </message>
    <message>
        <source>Edit Token</source>
        <translation>编辑词元</translation>
    </message>
    <message>
        <source>One on each line, as in CRFsuite’s items. Those that the model lacks come last. A colon in a name is written \:</source>
        <translation>每行一个，写法同 CRFsuite 的条目。模型中没有的属性排在最后。名称中的冒号写成 \:</translation>
    </message>
    <message>
        <source>The model has %1 state weights. Those that a step uses show here.</source>
        <translation>模型共有 %1 个状态权重，这里显示当前步骤用到的那些。</translation>
    </message>
    <message>
        <source>None, for label %1 at position %2.</source>
        <translation>位置 %2 的标签 %1 没有激活的权重。</translation>
    </message>
    <message>
        <source>For label %1 at position %2.</source>
        <translation>对应位置 %2 的标签 %1。</translation>
    </message>
</context>
<context>
    <name>TreeScene</name>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 个</translation>
    </message>
</context>
<context>
    <name>TrellisPainter</name>
    <message>
        <source>observed</source>
        <translation>观测值</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>◀ Back</source>
        <translation>◀ 上一步</translation>
    </message>
    <message>
        <source>Next ▶</source>
        <translation>下一步 ▶</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::AnswerBox</name>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Give up, and see the answer</source>
        <translation>不做了，直接看答案</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check your answer (Enter)</source>
        <translation>检查你的答案（Enter）</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Type your answer, and press Enter</source>
        <translation>输入答案，然后按回车</translation>
    </message>
    <message>
        <source>Choose this answer</source>
        <translation>选择这个答案</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::AskBar</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check your answer (Enter)</source>
        <translation>检查你的答案（Enter）</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看解答</translation>
    </message>
    <message>
        <source>Show the value and its working</source>
        <translation>显示这个值及其计算过程</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>停止提问</translation>
    </message>
    <message>
        <source>A decimal or a fraction</source>
        <translation>小数或分数</translation>
    </message>
    <message>
        <source>Enter goes on</source>
        <translation>按 Enter 继续</translation>
    </message>
    <message>
        <source>What is the value marked “?”</source>
        <translation>标着“?”的值是多少？</translation>
    </message>
    <message>
        <source>Step on to the next value.</source>
        <translation>请继续，看下一个值。</translation>
    </message>
    <message>
        <source>Type a number such as 0.25, 1/4 or 25%, and press Enter</source>
        <translation>输入 0.25、1/4 或 25% 这样的数，然后按回车</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::AttributeCard</name>
    <message>
        <source>Switch this attribute off, or on again</source>
        <translation>停用或重新启用此属性</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Put this attribute’s weights back</source>
        <translation>恢复此属性的权重</translation>
    </message>
    <message>
        <source>Its weights</source>
        <translation>它的权重</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>To flip a label, raise the other’s weight by more than the lead. Ctrl+Z takes it back.</source>
        <translation>想让标签翻转，就把另一个标签的权重调高，幅度要超过领先的分差。按 Ctrl+Z 可撤销。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::BarList</name>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::BeliefList</name>
    <message>
        <source>Beliefs</source>
        <translation>信念</translation>
    </message>
    <message>
        <source>Click a state to observe it, or a name to see its working.</source>
        <translation>点击状态可观测它，点击名称可查看计算过程。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::ChainPanel</name>
    <message>
        <source>Rename State</source>
        <translation>重命名状态</translation>
    </message>
    <message>
        <source>Rename Label</source>
        <translation>重命名标签</translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation>移除状态</translation>
    </message>
    <message>
        <source>Remove Label</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Edit Templates</source>
        <translation>编辑模板</translation>
    </message>
    <message>
        <source>As in CRF++. %x[−1,0] is column 0 of the token before. U weighs a label, and B a pair of labels.</source>
        <translation>写法同 CRF++。%x[−1,0] 是前一个词元的第 0 列。U 为单个标签赋权，B 为一对标签赋权。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Read templates from a file</source>
        <translation>从文件读取模板</translation>
    </message>
    <message>
        <source>Open Templates</source>
        <translation>打开模板</translation>
    </message>
    <message>
        <source>A sentence on each line, as word/LABEL</source>
        <translation>每行一句，写成“词/标签”</translation>
    </message>
    <message>
        <source>Edit Sentences</source>
        <translation>编辑句子</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::ChainQuestionPanel</name>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>A new model from text</source>
        <translation>由文本新建模型</translation>
    </message>
    <message>
        <source>Type or paste any text. Each line is a sequence.</source>
        <translation>输入或粘贴任意文本，每行是一个序列。</translation>
    </message>
    <message>
        <source>the/det dog/noun barks/verb</source>
        <translation>小狗/名词 追/动词 猫/名词</translation>
    </message>
    <message>
        <source>Open a model that is fitted to this text, in a new tab</source>
        <translation>用这段文本拟合模型，并在新标签页中打开</translation>
    </message>
    <message>
        <source>Fitted to text</source>
        <translation>由文本拟合</translation>
    </message>
    <message>
        <source>Letters as states</source>
        <translation>以字符为状态</translation>
    </message>
    <message>
        <source>Words as states</source>
        <translation>以词为状态</translation>
    </message>
    <message>
        <source>Labels as states, words as symbols</source>
        <translation>以标签为状态，词为符号</translation>
    </message>
    <message>
        <source>Changes this model. Undo takes it back</source>
        <translation>会修改当前模型，可以撤销</translation>
    </message>
    <message>
        <source>Opens in a new tab</source>
        <translation>在新标签页中打开</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::ChainStage</name>
    <message>
        <source>N&amp;umbers</source>
        <translation>数值(&amp;U)</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>记号(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin This Cell</source>
        <translation>固定或取消固定此单元格(&amp;P)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Clear the P&amp;ins</source>
        <translation>清除固定(&amp;I)</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>清除固定</translation>
    </message>
    <message>
        <source>Clear pins</source>
        <translation>清除固定</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Open &amp;as</source>
        <translation>打开为(&amp;A)</translation>
    </message>
    <message>
        <source>A &amp;Network, Unrolled</source>
        <translation>展开的网络(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>A &amp;Factor Graph</source>
        <translation>因子图(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>A &amp;CRF with the Same Posteriors</source>
        <translation>后验相同的 CRF(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Matrices to Type In</source>
        <translation>可编辑的矩阵(&amp;M)</translation>
    </message>
    <message>
        <source>%1, unrolled</source>
        <translation>%1（展开）</translation>
    </message>
    <message>
        <source>%1, as a CRF</source>
        <translation>%1（CRF 形式）</translation>
    </message>
    <message>
        <source>%1, as matrices</source>
        <translation>%1（矩阵形式）</translation>
    </message>
    <message>
        <source>Step with the arrow keys.</source>
        <translation>用方向键逐步查看。</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or press Space to play.</source>
        <translation>用方向键逐步查看，或按空格键播放。</translation>
    </message>
    <message>
        <source>Drag or click the number on any arrow, and see the answer follow.</source>
        <translation>拖动或点击任一箭头上的数，看结果如何随之变化。</translation>
    </message>
    <message>
        <source>Double-click the stage to add a state.</source>
        <translation>双击画布可添加状态。</translation>
    </message>
    <message>
        <source>Drag from a state’s rim to another, or back to itself, to add a move.</source>
        <translation>从一个状态的边缘拖到另一个状态，或拖回自身，即可添加转移。</translation>
    </message>
    <message>
        <source>Drag or click the number on an arrow. Right-click to remove.</source>
        <translation>拖动或点击箭头上的数。右键可移除。</translation>
    </message>
    <message>
        <source>Choose a test sentence above. Edit the data on the right, and all three are trained again.</source>
        <translation>在上方选一个测试句子。在右侧编辑数据，三个模型都会重新训练。</translation>
    </message>
    <message>
        <source>Click a number in the working to see where it comes from.</source>
        <translation>点击计算过程中的数，查看它的来历。</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or click any cell. Right-click one to pin it.</source>
        <translation>用方向键逐步查看，或点击任一单元格。右键可固定单元格。</translation>
    </message>
    <message>
        <source>Drag any number in the tables. The trellis follows, and stays on this step.</source>
        <translation>拖动表中任一数值，网格图会随之更新，并停留在当前步骤。</translation>
    </message>
    <message>
        <source>Click a feature to edit it.</source>
        <translation>点击特征即可编辑。</translation>
    </message>
    <message>
        <source>No observations yet</source>
        <translation>还没有观测</translation>
    </message>
    <message>
        <source>Type some on the right, or open a file of them.</source>
        <translation>请在右侧输入，或打开观测文件。</translation>
    </message>
    <message>
        <source>Open a file of items or feature dictionaries, on the right.</source>
        <translation>请在右侧打开条目或特征字典文件。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Add a feature on the right, and give it a weight.</source>
        <translation>在右侧添加一个特征，并给它一个权重。</translation>
    </message>
    <message>
        <source>Click a cell to put it on the path. Press End for the total.</source>
        <translation>点击单元格，把它加入路径。按 End 键查看总分。</translation>
    </message>
    <message>
        <source>The path becomes this sequence’s labels, written after each / on the right.</source>
        <translation>这条路径会成为本序列的标签，写在右侧每个 / 之后。</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂时没有可显示的内容</translation>
    </message>
    <message>
        <source>The line below says what this mode needs.</source>
        <translation>下方的提示说明了此模式需要什么。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::DiagramStage</name>
    <message>
        <source>State diagram</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Move State</source>
        <translation>移动状态</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>更改数值</translation>
    </message>
    <message>
        <source>Add Move</source>
        <translation>添加转移</translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation>重命名状态</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Add a Loop</source>
        <translation>添加自环</translation>
    </message>
    <message>
        <source>Remove the State</source>
        <translation>移除此状态</translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation>移除状态</translation>
    </message>
    <message>
        <source>Remove the Move</source>
        <translation>移除此转移</translation>
    </message>
    <message>
        <source>Remove Move</source>
        <translation>移除转移</translation>
    </message>
    <message>
        <source>Arrange in a Circle</source>
        <translation>排成一圈</translation>
    </message>
    <message>
        <source>Arrange States</source>
        <translation>排列状态</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::Document</name>
    <message>
        <source>%1 (my changes)</source>
        <translation>%1（我的修改）</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::DocumentTabs</name>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::FactorCard</name>
    <message>
        <source>+ Feature</source>
        <translation>+ 特征</translation>
    </message>
    <message>
        <source>Add a feature to this potential</source>
        <translation>为此势函数添加特征</translation>
    </message>
    <message>
        <source>Remove this table</source>
        <translation>移除此表</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>移除表格</translation>
    </message>
    <message>
        <source>Noisy-&amp;OR…</source>
        <translation>噪声或(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Add a Feature…</source>
        <translation>添加特征(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove Feature</source>
        <translation>移除特征</translation>
    </message>
    <message>
        <source>Remove &amp;This Feature</source>
        <translation>移除此特征(&amp;T)</translation>
    </message>
    <message>
        <source>Convert to Indicators</source>
        <translation>转为指示特征</translation>
    </message>
    <message>
        <source>Convert to &amp;Indicator Features</source>
        <translation>转为指示特征(&amp;I)</translation>
    </message>
    <message>
        <source>Add a Feature</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>A feature is 1 where it holds, and 0 elsewhere. The potential is multiplied there by the exponential of its weight.</source>
        <translation>特征在条件成立处取 1，其余取 0。在成立处，势函数要乘以 e 的权重次方。</translation>
    </message>
    <message>
        <source>It holds where</source>
        <translation>成立条件</translation>
    </message>
    <message>
        <source>the states are all the same</source>
        <translation>各状态都相同</translation>
    </message>
    <message>
        <source>the states are these</source>
        <translation>取下列状态</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add Feature</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>Noisy-OR</source>
        <translation>噪声或</translation>
    </message>
    <message>
        <source>Each cause that is present brings the effect about by itself, with the chance that you give. The leak is the chance that something else does.</source>
        <translation>每个出现的原因都以你给定的概率独立引起结果。泄漏概率是其他因素引起结果的概率。</translation>
    </message>
    <message>
        <source>%1 is absent when</source>
        <translation>%1 未出现时的状态</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>泄漏概率</translation>
    </message>
    <message>
        <source>Chance from %1</source>
        <translation>由 %1 引起的概率</translation>
    </message>
    <message>
        <source>Fill the Table</source>
        <translation>填入表格</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::FeatureEditor</name>
    <message>
        <source>The label before</source>
        <translation>前一个标签</translation>
    </message>
    <message>
        <source>The label here</source>
        <translation>当前标签</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>all, or 2, 3 or 2-5 or last</source>
        <translation>全部；2, 3；2-5；last</translation>
    </message>
    <message>
        <source>The positions at which the feature may fire, from 1. Leave it empty for all.</source>
        <translation>特征可以激活的位置，从 1 起算。留空表示所有位置。</translation>
    </message>
    <message>
        <source>+ Condition on x</source>
        <translation>+ 关于 x 的条件</translation>
    </message>
    <message>
        <source>Make the feature depend on an observation</source>
        <translation>让特征依赖于某个观测</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this feature</source>
        <translation>删除此特征</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>判断方式</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Which observation: type −1 for the one before, 1 for the next, and so on</source>
        <translation>指定哪个观测：−1 是前一个，1 是后一个，依此类推</translation>
    </message>
    <message>
        <source>is</source>
        <translation>是</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>starts with</source>
        <translation>开头是</translation>
    </message>
    <message>
        <source>ends with</source>
        <translation>结尾是</translation>
    </message>
    <message>
        <source>is capitalised</source>
        <translation>首字母大写</translation>
    </message>
    <message>
        <source>Text to compare with</source>
        <translation>用来比较的文本</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Close this form. The weight is typed in the table above</source>
        <translation>收起此表单。权重在上方的表中输入</translation>
    </message>
    <message>
        <source>This never fires: a transition’s position is that of its second label.</source>
        <translation>它永远不会激活：转移的位置指第二个标签所在的位置。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::GraphStage</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Name of the node, or text of the note</source>
        <translation>节点的名称，或注释的文字</translation>
    </message>
    <message>
        <source>Scroll to zoom. Drag with the right button to pan.</source>
        <translation>滚动可缩放，按住右键拖动可平移。</translation>
    </message>
    <message>
        <source>Click a number in the working to see where it comes from.</source>
        <translation>点击计算过程中的数，查看它的来历。</translation>
    </message>
    <message>
        <source>Double-click to add a node, or to rename one.</source>
        <translation>双击可添加节点，或重命名节点。</translation>
    </message>
    <message>
        <source>Drag from a node’s rim to another node to join them.</source>
        <translation>从一个节点的边缘拖到另一个节点，即可连接二者。</translation>
    </message>
    <message>
        <source>Click a number in a table to type it, or drag it.</source>
        <translation>点击表中的数可输入，也可以拖动它。</translation>
    </message>
    <message>
        <source>Click a state to observe it, and again to take that back.</source>
        <translation>点击状态可观测它，再点一次即撤回。</translation>
    </message>
    <message>
        <source>Click a name to see the working of its belief.</source>
        <translation>点击名称可查看其信念的计算过程。</translation>
    </message>
    <message>
        <source>Right-click a node for soft evidence.</source>
        <translation>右键点击节点可添加软证据。</translation>
    </message>
    <message>
        <source>Type on the right. The verdict follows as you type.</source>
        <translation>在右侧输入，边输入边判断对错。</translation>
    </message>
    <message>
        <source>Names may be in either letter case, and LaTeX is understood.</source>
        <translation>名称不区分大小写，也支持 LaTeX。</translation>
    </message>
    <message>
        <source>Click one node, then another, and then those that are given.</source>
        <translation>先点击一个节点，再点击另一个，然后点击作为条件的节点。</translation>
    </message>
    <message>
        <source>Step on to see each path, and the numbers.</source>
        <translation>继续下一步，查看各条路径和数值。</translation>
    </message>
    <message>
        <source>Click a node to ask about it. Shift-click more for a joint query.</source>
        <translation>点击节点即可查询。按住 Shift 点击更多节点，可做联合查询。</translation>
    </message>
    <message>
        <source>Press Order on the right, and click the nodes in your own order.</source>
        <translation>按右侧的“顺序”，再按你想要的顺序点击节点。</translation>
    </message>
    <message>
        <source>Click a node to ask about it, and again for its next state.</source>
        <translation>点击节点即可查询，再点一次切换到它的下一个状态。</translation>
    </message>
    <message>
        <source>Click any number in the tables to plot it, or drag it.</source>
        <translation>点击表中任一数值可画出曲线，也可以拖动它。</translation>
    </message>
    <message>
        <source>Open a CSV file on the right, or sample some data from the model.</source>
        <translation>在右侧打开 CSV 文件，或从模型中采样一些数据。</translation>
    </message>
    <message>
        <source>Change the graph, and the steps follow.</source>
        <translation>修改图，步骤会随之更新。</translation>
    </message>
    <message>
        <source>Click a node to change its state.</source>
        <translation>点击节点可改变它的状态。</translation>
    </message>
    <message>
        <source>Click a node to observe it, and again for its next state.</source>
        <translation>点击节点可观测它，再点一次切换到它的下一个状态。</translation>
    </message>
    <message>
        <source>Double-click to add a node</source>
        <translation>双击添加节点</translation>
    </message>
    <message>
        <source>Go back to Draw, and add some nodes.</source>
        <translation>请回到“绘图”，添加一些节点。</translation>
    </message>
    <message>
        <source>Then drag from its rim to another node. Or insert a chain, a tree or a grid.</source>
        <translation>然后从它的边缘拖到另一个节点。也可以插入链、树或网格。</translation>
    </message>
    <message>
        <source>Add &amp;Node</source>
        <translation>添加节点(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>+ Node</source>
        <translation>+ 节点</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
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
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>连接(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;verse the Arrow</source>
        <translation>反转箭头(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Clear &amp;Evidence</source>
        <translation>清除证据(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Find a N&amp;ode…</source>
        <translation>查找节点(&amp;O)…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Fit the Graph</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>&amp;Pan by Dragging</source>
        <translation>拖动平移(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>F&amp;actor Graph</source>
        <translation>因子图(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Factor graph</source>
        <translation>因子图</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>注释(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Lay Out Automatically</source>
        <translation>自动布局(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Align in a &amp;Row</source>
        <translation>对齐成一行(&amp;R)</translation>
    </message>
    <message>
        <source>Align in a &amp;Column</source>
        <translation>对齐成一列(&amp;C)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>水平等距(&amp;A)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Down</source>
        <translation>垂直等距(&amp;D)</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>&amp;Snap to a Grid</source>
        <translation>对齐到网格(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Node</source>
        <translation>下一个节点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Node</source>
        <translation>上一个节点(&amp;P)</translation>
    </message>
    <message>
        <source>Add the Next Node</source>
        <translation>加选下一个节点</translation>
    </message>
    <message>
        <source>Add the Previous Node</source>
        <translation>加选上一个节点</translation>
    </message>
    <message>
        <source>Next &amp;Edge of the Node</source>
        <translation>该节点的下一条边(&amp;E)</translation>
    </message>
    <message>
        <source>Join %1 to…</source>
        <translation>将 %1 连接到…</translation>
    </message>
    <message>
        <source>Observe %1</source>
        <translation>观测 %1</translation>
    </message>
    <message>
        <source>Soft Evidence</source>
        <translation>软证据</translation>
    </message>
    <message>
        <source>Add a Node Here</source>
        <translation>在此添加节点</translation>
    </message>
    <message>
        <source>Add a Note Here</source>
        <translation>在此添加注释</translation>
    </message>
    <message>
        <source>An orange mark shows where a bar stood before.</source>
        <translation>橙色标记表示概率条之前的位置。</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂时没有可显示的内容</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::GuidePanel</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Sequence %1 of %2</source>
        <translation>序列 %1 / %2</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::HeatMapStage</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Gold %1, predicted %2: %3</source>
        <translation>正确为 %1，预测为 %2：%3</translation>
    </message>
    <message>
        <source>%1 → %2 has no weight. It scores %3, and is allowed.</source>
        <translation>%1 → %2 没有权重，得分为 %3，允许出现。</translation>
    </message>
    <message>
        <source>%1 → %2 is forbidden. Its own number is %3.</source>
        <translation>%1 → %2 被禁止。它本身的数值是 %3。</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::HomeworkDialog</name>
    <message>
        <source>Check My Trellis</source>
        <translation>检查我的网格图</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Type the numbers that you worked out, as decimals or fractions. Blank cells are passed over.</source>
        <translation>填入你算出的数，小数、分数均可。留空的单元格不检查。</translation>
    </message>
    <message>
        <source>Trellis</source>
        <translation>网格图</translation>
    </message>
    <message>
        <source>%1 at position %2</source>
        <translation>位置 %2 的 %1</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>位置 %1</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::LessonCard</name>
    <message>
        <source>Your turn</source>
        <translation>动手试试</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Say where to look</source>
        <translation>提示该从哪里入手</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看解答</translation>
    </message>
    <message>
        <source>Do this task for me</source>
        <translation>替我完成这个任务</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::LessonView</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 / %2 页</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 上一页</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Put this scene back as the lesson has it, and do the page again</source>
        <translation>把场景恢复成课文中的样子，重做本页</translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation>下一课 ›</translation>
    </message>
    <message>
        <source>Next page ›</source>
        <translation>下一页 ›</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看解答</translation>
    </message>
    <message>
        <source>The page before (Ctrl+PgUp)</source>
        <translation>回到上一页（Ctrl+PgUp）</translation>
    </message>
    <message>
        <source>Read on (Ctrl+PgDown)</source>
        <translation>继续阅读（Ctrl+PgDown）</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::MainWindow</name>
    <message>
        <source>Start page: new models, examples and recent files</source>
        <translation>起始页：新建模型、示例和最近的文件</translation>
    </message>
    <message>
        <source>%1 — Marginalia</source>
        <translation>%1 — Marginalia</translation>
    </message>
    <message>
        <source>Marginalia</source>
        <translation>Marginalia</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Models (%1 *.gz);;Models with their observations (*)</source>
        <translation>模型 (%1 *.gz);;模型及其观测 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Observations</source>
        <translation>打开观测</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Marginalia documents (*.marginalia)</source>
        <translation>Marginalia 文档 (*.marginalia)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>更改尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Marginalia</source>
        <translation>关于 Marginalia(&amp;A)</translation>
    </message>
    <message>
        <source>About Marginalia</source>
        <translation>关于 Marginalia</translation>
    </message>
    <message>
        <source>Marginalia %1

Draw probabilistic graphical models, give them numbers, and step through the mathematics. Free software under the MIT licence.</source>
        <translation>Marginalia %1

绘制概率图模型，填入数值，逐步推演其中的数学。本软件是自由软件，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>S&amp;tart Page</source>
        <translation>起始页(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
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
        <source>Open O&amp;bservations…</source>
        <translation>打开观测(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Text En&amp;coding</source>
        <translation>文本编码(&amp;C)</translation>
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
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Tagged Output…</source>
        <translation>标注结果(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Weights…</source>
        <translation>权重(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Mistakes…</source>
        <translation>错误(&amp;M)…</translation>
    </message>
    <message>
        <source>C&amp;lose Tab</source>
        <translation>关闭标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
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
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <translation>显示导览(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>Open Evidence or &amp;Data…</source>
        <translation>打开证据或数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课文(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>打开课文(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课文</translation>
    </message>
    <message>
        <source>Lessons (*.md)</source>
        <translation>课文 (*.md)</translation>
    </message>
    <message>
        <source>A&amp;dd This Scene to a Lesson…</source>
        <translation>将此场景添加到课文(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>P&amp;ractise</source>
        <translation>练习(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation>习题(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Ask Me Each Value</source>
        <translation>逐个数值考我(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Check My &amp;Trellis…</source>
        <translation>检查我的网格图(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Show the steps full screen (F5)</source>
        <translation>全屏演示各个步骤（F5）</translation>
    </message>
    <message>
        <source>Add This Scene to a Lesson</source>
        <translation>将此场景添加到课文</translation>
    </message>
    <message>
        <source>lesson.md</source>
        <translation>课文.md</translation>
    </message>
    <message>
        <source>A course in twelve lessons</source>
        <translation>一门课程，共十二课</translation>
    </message>
    <message>
        <source>Exercises, and checks of your own work</source>
        <translation>做习题，或检查自己的作业</translation>
    </message>
    <message>
        <source>Pictures, slides, LaTeX, a web page and worksheets</source>
        <translation>图片、幻灯片、LaTeX、网页和练习卷</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>This Step as a &amp;Picture…</source>
        <translation>当前步骤的图片(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF &amp;Slides…</source>
        <translation>PDF 幻灯片(&amp;S)…</translation>
    </message>
    <message>
        <source>A &amp;Web Page…</source>
        <translation>网页(&amp;W)…</translation>
    </message>
    <message>
        <source>A &amp;LaTeX Solution…</source>
        <translation>LaTeX 解答(&amp;L)…</translation>
    </message>
    <message>
        <source>The Picture as &amp;TikZ…</source>
        <translation>TikZ 图形(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Formula as LaTeX</source>
        <translation>将公式复制为 LaTeX(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>A W&amp;orksheet…</source>
        <translation>练习卷(&amp;O)…</translation>
    </message>
    <message>
        <source>The &amp;Model…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>As CS&amp;V</source>
        <translation>导出为 CSV(&amp;V)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>文件已被修改</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since you opened it.</source>
        <translation>自你打开“%1”以来，另一个程序修改了它。</translation>
    </message>
    <message>
        <source>Save as Another File…</source>
        <translation>另存为其他文件…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close “%1”?</source>
        <translation>要关闭“%1”吗？</translation>
    </message>
    <message>
        <source>Some typing has a mistake in it, and will be lost unless you mend it first.</source>
        <translation>有些输入有误，若不先改正就会丢失。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::MistakePanel</name>
    <message>
        <source>%1%, F1 %2</source>
        <translation>%1%，F1 %2</translation>
    </message>
    <message>
        <source>Show every mistake</source>
        <translation>显示全部错误</translation>
    </message>
    <message>
        <source>Leave this cell of the confusion matrix</source>
        <translation>不再只看混淆矩阵的这个单元格</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The tokens that the model gets wrong</source>
        <translation>模型标错的词元</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Every sequence of the input</source>
        <translation>输入中的所有序列</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Open another model, and list where it differs</source>
        <translation>打开另一个模型，列出不同之处</translation>
    </message>
    <message>
        <source>Filter by word or label</source>
        <translation>按词或标签筛选</translation>
    </message>
    <message>
        <source>Open Another Model, with Any Input or Templates of Its Own</source>
        <translation>打开另一个模型（可同时选择它自己的输入或模板）</translation>
    </message>
    <message>
        <source>Tagging…</source>
        <translation>正在标注…</translation>
    </message>
    <message>
        <source>%1 in this cell</source>
        <translation>此单元格中有 %1 个</translation>
    </message>
    <message>
        <source>%1 wrong, surest first</source>
        <translation>%1 处错误，置信度高的在前</translation>
    </message>
    <message>
        <source>Gold %1, predicted %2</source>
        <translation>正确为 %1，预测为 %2</translation>
    </message>
    <message>
        <source>The input has no labels to mark against. Press All to choose a sequence.</source>
        <translation>输入中没有可供评判的标签。请按“全部”选择一个序列。</translation>
    </message>
    <message>
        <source>The model gets every token right.</source>
        <translation>模型标对了所有词元。</translation>
    </message>
    <message>
        <source>%1 differ, in %2 sequences</source>
        <translation>%1 处不同，涉及 %2 个序列</translation>
    </message>
    <message>
        <source>The other is %1.</source>
        <translation>另一个模型是 %1。</translation>
    </message>
    <message>
        <source>%1, other %2</source>
        <translation>%1，另一模型为 %2</translation>
    </message>
    <message>
        <source>%1, gold %2</source>
        <translation>%1，正确为 %2</translation>
    </message>
    <message>
        <source>Choose a mistake to see why it was made</source>
        <translation>选择一处错误，查看出错的原因</translation>
    </message>
    <message>
        <source>Your edits have fixed %1 and broken %2.</source>
        <translation>你的修改纠正了 %1 处，又新错了 %2 处。</translation>
    </message>
    <message>
        <source>This one: %1. Alone right: %2.
The other, %3: %4. Alone right: %5.</source>
        <translation>本模型：%1。仅它标对：%2。
另一模型 %3：%4。仅它标对：%5。</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%2 个词元中的 %1 个</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::NameChips</name>
    <message>
        <source>Click a name to change it, × to remove it, or + to add one.</source>
        <translation>点击名称可修改，点击 × 移除，点击 + 添加。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::NetworkPanel</name>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Select a node to edit its states.</source>
        <translation>选中节点即可编辑它的状态。</translation>
    </message>
    <message>
        <source>+ Factor on the selection</source>
        <translation>+ 所选节点上的因子</translation>
    </message>
    <message>
        <source>Add a table on the selected nodes, which must all be joined</source>
        <translation>在所选节点上添加一张表，这些节点须两两相连</translation>
    </message>
    <message>
        <source>Add Factor</source>
        <translation>添加因子</translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation>重命名状态</translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation>移除状态</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show each potential as a table ψ</source>
        <translation>把各势函数显示为表格 ψ</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Show each potential as energies: ψ = exp(−E)</source>
        <translation>把各势函数显示为能量：ψ = exp(−E)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Show each potential as weighted features: ψ = exp(Σ λ f)</source>
        <translation>把各势函数显示为加权特征：ψ = exp(Σ λ f)</translation>
    </message>
    <message>
        <source>Click a state to observe it.</source>
        <translation>点击一个状态，将其设为观测结果。</translation>
    </message>
    <message>
        <source>Each node gets a table here.</source>
        <translation>每个节点在这里都会有一张表。</translation>
    </message>
    <message>
        <source>Each maximal clique gets a table here.</source>
        <translation>每个极大团在这里都会有一张表。</translation>
    </message>
    <message>
        <source>Showing %1 of %2 tables. Select a node to see its own.</source>
        <translation>共 %2 张表，显示了 %1 张。选中节点可查看它的表。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::ObservationsEditor</name>
    <message>
        <source>Separate the states with spaces, and press Enter</source>
        <translation>用空格分隔各状态，然后按 Enter</translation>
    </message>
    <message>
        <source>Put commas between dimensions and spaces between positions. Write ? for a missing number.</source>
        <translation>各维之间用逗号，各位置之间用空格。缺失的数写成 ?。</translation>
    </message>
    <message>
        <source>Separate the observations with spaces. Write ? for a missing one, and symbol/state to label them.</source>
        <translation>用空格分隔各观测。缺失的写成 ?，要加标签则写成“符号/状态”。</translation>
    </message>
    <message>
        <source>Separate the words with spaces. Write word/LABEL to label them.</source>
        <translation>用空格分隔各词。要加标签则写成“词/标签”。</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Add another sequence, as a copy of this one</source>
        <translation>复制此序列，添加为新序列</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Read observations from a file</source>
        <translation>从文件读取观测</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Type them, with spaces between</source>
        <translation>在此输入，用空格分隔</translation>
    </message>
    <message>
        <source>Open items, or feature dictionaries</source>
        <translation>打开条目或特征字典</translation>
    </message>
    <message>
        <source>These come from a file</source>
        <translation>这些内容来自文件</translation>
    </message>
    <message>
        <source>Edit Observations</source>
        <translation>编辑观测</translation>
    </message>
    <message>
        <source>Add Sequence</source>
        <translation>添加序列</translation>
    </message>
    <message>
        <source>The model has changed. Press Enter here to try these again.</source>
        <translation>模型已改变。在此按回车键可重试。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::PickRow</name>
    <message>
        <source>Press, and then click nodes in the graph to fill this in</source>
        <translation>按下后，点击图中的节点来填入</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>从列表中选择</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Given Z</source>
        <translation>给定 Z</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Click to choose from a list.</source>
        <translation>点击可从列表中选择。</translation>
    </message>
    <message>
        <source>%1: soft evidence</source>
        <translation>%1：软证据</translation>
    </message>
    <message>
        <source>Type a name; Shift adds it</source>
        <translation>输入名称；按住 Shift 可追加</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名称</translation>
    </message>
    <message>
        <source>Clear Order</source>
        <translation>清除顺序</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::PracticeView</name>
    <message>
        <source>Work each exercise on paper. There is no end to them, and the same number always gives the same one.</source>
        <translation>请用纸笔做题。题目源源不断，同一题号总是同一道题。</translation>
    </message>
    <message>
        <source>Export a worksheet…</source>
        <translation>导出练习卷…</translation>
    </message>
    <message>
        <source>Exercises to print, with an answer key</source>
        <translation>可打印的习题，附参考答案</translation>
    </message>
    <message>
        <source>Switch between the exercise and its walkthrough</source>
        <translation>在习题与逐步讲解之间切换</translation>
    </message>
    <message>
        <source>Another ›</source>
        <translation>换一题 ›</translation>
    </message>
    <message>
        <source>Back to the exercise</source>
        <translation>返回习题</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示计算过程</translation>
    </message>
    <message>
        <source>Check my trellis, cell by cell…</source>
        <translation>逐格检查我的网格图…</translation>
    </message>
    <message>
        <source>Type your trellis, and be shown the first wrong cell</source>
        <translation>填入你算的网格图，找出第一个算错的单元格</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>The next exercise of this kind (Ctrl+PgDown)</source>
        <translation>下一道同类习题（Ctrl+PgDown）</translation>
    </message>
    <message>
        <source>Practise this kind of exercise</source>
        <translation>练习这类题目</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一场景</translation>
    </message>
    <message>
        <source>The lesson’s next scene (Down); Up goes back</source>
        <translation>课文的下一个场景（Down）；按 Up 返回</translation>
    </message>
    <message>
        <source>Hide values</source>
        <translation>隐藏数值</translation>
    </message>
    <message>
        <source>Hide each value until the next click (H)</source>
        <translation>先隐藏每个数值，再点一下才显示（H）</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>改改看</translation>
    </message>
    <message>
        <source>Show the tables and the modes, to change them (E)</source>
        <translation>显示表格和模式，以便修改（E）</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Stop presenting (Esc). B blanks the screen, L switches the pointer’s highlight, and + and − change the size.</source>
        <translation>结束演示（Esc）。按 B 遮住屏幕，按 L 开关指针高亮，按 + 和 − 调整大小。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::QuestionPanel</name>
    <message>
        <source>Your factorization</source>
        <translation>你的因子分解</translation>
    </message>
    <message>
        <source>The tables are hidden here, since their headings would give the answer away.</source>
        <translation>表头会泄露答案，所以这里隐藏了表格。</translation>
    </message>
    <message>
        <source>Type Factorization</source>
        <translation>输入因子分解</translation>
    </message>
    <message>
        <source>Orders the variables that you have not picked</source>
        <translation>为你未选的变量排序</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发式</translation>
    </message>
    <message>
        <source>Choose Heuristic</source>
        <translation>选择启发式</translation>
    </message>
    <message>
        <source>How many samples to draw</source>
        <translation>要抽取的样本数</translation>
    </message>
    <message>
        <source>The same seed gives the same samples</source>
        <translation>随机种子相同，样本就相同</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Change Sampling</source>
        <translation>更改采样</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Open a CSV file…</source>
        <translation>打开 CSV 文件…</translation>
    </message>
    <message>
        <source>Read rows of data from a file</source>
        <translation>从文件读取数据行</translation>
    </message>
    <message>
        <source>20 Rows</source>
        <translation>20 行</translation>
    </message>
    <message>
        <source>1,000 Rows</source>
        <translation>1,000 行</translation>
    </message>
    <message>
        <source>1,000 Rows, a Fifth of the Cells Missing</source>
        <translation>1,000 行，五分之一的单元格缺失</translation>
    </message>
    <message>
        <source>Remove the Data</source>
        <translation>移除数据</translation>
    </message>
    <message>
        <source>Remove Data</source>
        <translation>移除数据</translation>
    </message>
    <message>
        <source>Sample data ▾</source>
        <translation>采样数据 ▾</translation>
    </message>
    <message>
        <source>Draw rows of data from the model as it is</source>
        <translation>从当前模型中采样数据行</translation>
    </message>
    <message>
        <source>Imaginary rows of data for each cell. 1 is Laplace’s rule.</source>
        <translation>为每个单元格假想的数据行数。取 1 即拉普拉斯平滑。</translation>
    </message>
    <message>
        <source>Prior α</source>
        <translation>先验 α</translation>
    </message>
    <message>
        <source>Change Prior</source>
        <translation>更改先验</translation>
    </message>
    <message>
        <source>Take the model that this makes</source>
        <translation>采用由此得到的模型</translation>
    </message>
    <message>
        <source>Too wide for an exact answer. These give an approximate one:</source>
        <translation>宽度太大，无法精确求解。以下方法可给出近似解：</translation>
    </message>
    <message>
        <source>Sample Data</source>
        <translation>采样数据</translation>
    </message>
    <message>
        <source>Fit Tables</source>
        <translation>拟合表格</translation>
    </message>
    <message>
        <source>%1, moralized</source>
        <translation>%1（道德化）</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>%1 rows of %2 columns.</source>
        <translation>%1 行，%2 列。</translation>
    </message>
    <message>
        <source>Use the fitted tables</source>
        <translation>采用拟合的表格</translation>
    </message>
    <message>
        <source>Open as an undirected graph</source>
        <translation>打开为无向图</translation>
    </message>
    <message>
        <source>Type a product of factors, and press Enter</source>
        <translation>输入因子的乘积，然后按回车</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::Scrubber</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <translation>拖到任意一步</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::StartPage</name>
    <message>
        <source>Marginalia</source>
        <translation>Marginalia</translation>
    </message>
    <message>
        <source>Every number shows its working.</source>
        <translation>每个数都有计算过程可查。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start a model of this kind from nothing</source>
        <translation>从零开始建一个此类模型</translation>
    </message>
    <message>
        <source>+   Another kind ▾</source>
        <translation>+   其他类型 ▾</translation>
    </message>
    <message>
        <source>The other kinds of model</source>
        <translation>其他类型的模型</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A Marginalia document, a network (BIF, XMLBIF, NET, XDSL, UAI), an hmmlearn HMM or a CRFsuite model</source>
        <translation>Marginalia 文档、网络（BIF、XMLBIF、NET、XDSL、UAI）、hmmlearn 的 HMM 或 CRFsuite 模型</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Nothing opened yet.</source>
        <translation>还没有打开过文件。</translation>
    </message>
    <message>
        <source>Examples to step through</source>
        <translation>可逐步推演的示例</translation>
    </message>
    <message>
        <source>All the examples ▾</source>
        <translation>全部示例 ▾</translation>
    </message>
    <message>
        <source>By family of models, with their books and numbers</source>
        <translation>按模型类别排列，附出处和编号</translation>
    </message>
    <message>
        <source>From Markov chains to CRFs, in twelve short lessons</source>
        <translation>十二节短课，从马尔可夫链讲到 CRF</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Endless exercises that mark themselves</source>
        <translation>习题源源不断，自动批改</translation>
    </message>
    <message>
        <source>Continue ›</source>
        <translation>继续学习 ›</translation>
    </message>
    <message>
        <source>Start the course ›</source>
        <translation>开始学习 ›</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TableCard</name>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Divide each draft row by its sum</source>
        <translation>把每个草稿行除以该行之和</translation>
    </message>
    <message>
        <source>Copy, paste or fill this table</source>
        <translation>复制、粘贴或填充此表</translation>
    </message>
    <message>
        <source>This sums to %1, not to 1.</source>
        <translation>总和为 %1，不是 1。</translation>
    </message>
    <message>
        <source>Row “%1” sums to %2, not to 1.</source>
        <translation>“%1”行之和为 %2，不是 1。</translation>
    </message>
    <message>
        <source>Fit the rest</source>
        <translation>调整其余</translation>
    </message>
    <message>
        <source>Keep what you typed, and rescale the rest of the row</source>
        <translation>保留你输入的数，按比例调整这一行的其余各项</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TableView</name>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Click to type, drag to change, or right-click for more.</source>
        <translation>点击可输入，拖动可调整，右键查看更多操作。</translation>
    </message>
    <message>
        <source>Edit Number</source>
        <translation>编辑数值</translation>
    </message>
    <message>
        <source>Drag Number</source>
        <translation>拖动数值</translation>
    </message>
    <message>
        <source>Paste Numbers</source>
        <translation>粘贴数值</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Go to the Next Step That Uses This Number</source>
        <translation>转到下一个用到此数的步骤</translation>
    </message>
    <message>
        <source>&amp;Copy the Table	Ctrl+C</source>
        <translation>复制表格(&amp;C)	Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste from a Spreadsheet	Ctrl+V</source>
        <translation>从电子表格粘贴(&amp;P)	Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Uniform</source>
        <translation>均匀(&amp;U)</translation>
    </message>
    <message>
        <source>Make Uniform</source>
        <translation>设为均匀</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>随机(&amp;R)</translation>
    </message>
    <message>
        <source>Make Random</source>
        <translation>设为随机</translation>
    </message>
    <message>
        <source>&amp;Normalise</source>
        <translation>归一化(&amp;N)</translation>
    </message>
    <message>
        <source>Fit the Rest</source>
        <translation>调整其余</translation>
    </message>
    <message>
        <source>Edited. It was %1 when the model was opened.</source>
        <translation>已修改。打开模型时为 %1。</translation>
    </message>
    <message>
        <source>Put &amp;Back %1</source>
        <translation>恢复为 %1(&amp;B)</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TextBlock</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Take this text (Ctrl+Enter)</source>
        <translation>采用这段文本（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Type or paste here. Ctrl+Enter applies it</source>
        <translation>在此输入或粘贴。按 Ctrl+Enter 应用</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TokenCards</name>
    <message>
        <source>Sequence %1: %2
%3</source>
        <translation>序列 %1：%2
%3</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TrainingCard</name>
    <message>
        <source>Fit the weights to the labelled sequences, or stop and keep the best so far</source>
        <translation>用已标注的序列拟合权重，或停止并保留目前最好的结果</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>稠密</translation>
    </message>
    <message>
        <source>Give each attribute a weight for every label, not only those it is seen with</source>
        <translation>为每个属性配上所有标签的权重，而不限于与它同时出现过的标签</translation>
    </message>
    <message>
        <source>%1, trained</source>
        <translation>%1（已训练）</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Stop, and keep the best so far</source>
        <translation>停止并保留目前最优</translation>
    </message>
    <message>
        <source>Collecting the features…</source>
        <translation>正在收集特征…</translation>
    </message>
    <message>
        <source>Iteration %1: objective %2, with %3 weights that are not 0.</source>
        <translation>第 %1 次迭代：目标函数 %2，非零权重 %3 个。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::Transport</name>
    <message>
        <source>Speed of Play</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Step By</source>
        <translation>步进单位</translation>
    </message>
    <message>
        <source>Step by: %1</source>
        <translation>步进：%1</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Next ▶</source>
        <translation>下一步 ▶</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Next &amp;Column</source>
        <translation>下一列(&amp;C)</translation>
    </message>
    <message>
        <source>Back a Column</source>
        <translation>上一列</translation>
    </message>
    <message>
        <source>Next P&amp;hase</source>
        <translation>下一阶段(&amp;H)</translation>
    </message>
    <message>
        <source>Back a Phase</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>&amp;First Step</source>
        <translation>第一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::TrellisStage</name>
    <message>
        <source>Trellis</source>
        <translation>网格图</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Choose Path</source>
        <translation>选择路径</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::WeightBrowser</name>
    <message>
        <source>Search the weights</source>
        <translation>搜索权重</translation>
    </message>
    <message>
        <source>Search the attributes</source>
        <translation>搜索属性</translation>
    </message>
    <message>
        <source>Label of the weights</source>
        <translation>权重所属的标签</translation>
    </message>
    <message>
        <source>Order of the weights</source>
        <translation>权重的排序</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>最大的在前</translation>
    </message>
    <message>
        <source>Most for</source>
        <translation>最支持</translation>
    </message>
    <message>
        <source>Most against</source>
        <translation>最反对</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>全部标签</translation>
    </message>
    <message>
        <source>Weights: searching…</source>
        <translation>权重：正在搜索…</translation>
    </message>
    <message>
        <source>%1 weights of attributes</source>
        <translation>%1 个属性权重</translation>
    </message>
    <message>
        <source>%1 of %2 weights</source>
        <translation>%2 个权重中的 %1 个</translation>
    </message>
    <message>
        <source>Click to edit this attribute’s weights.</source>
        <translation>点击可编辑此属性的权重。</translation>
    </message>
    <message>
        <source>Edited only</source>
        <translation>仅已修改的</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>各项</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>This is the last valid answer.</source>
        <translation>这是上一次的有效结果。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The working of each step will appear here.</source>
        <translation>每一步的计算过程将显示在这里。</translation>
    </message>
    <message>
        <source>Click to go to the step that works it out.</source>
        <translation>点击可转到算出它的那一步。</translation>
    </message>
    <message>
        <source>Click to show more of them.</source>
        <translation>点击可显示更多。</translation>
    </message>
    <message>
        <source>Click to find it in the tables.</source>
        <translation>点击可在表格中找到它。</translation>
    </message>
</context>
<context>
    <name>marginalia::ui::Workspace</name>
    <message>
        <source>Open Observations</source>
        <translation>打开观测</translation>
    </message>
</context>
</TS>
