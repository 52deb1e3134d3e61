<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>antomata</name>
    <message>
      <source>Success</source>
      <translation>成功</translation>
    </message>
    <message>
      <source>Failure</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>反馈</translation>
    </message>
    <message>
      <source>Action x</source>
      <translation>动作 x</translation>
    </message>
    <message>
      <source>Actions of {learner}, run {run}</source>
      <translation>{learner} 的动作（第 {run} 次运行）</translation>
    </message>
    <message>
      <source>Actions of {learner}</source>
      <translation>{learner} 的动作</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>先前</translation>
    </message>
    <message>
      <source>Success rate, each run</source>
      <translation>成功率（每次运行）</translation>
    </message>
    <message>
      <source>Regret, each run</source>
      <translation>遗憾（每次运行）</translation>
    </message>
    <message>
      <source>Mean reward, each run</source>
      <translation>平均奖励（每次运行）</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>What this chart shows over steps</source>
      <translation>此图随步数显示的内容</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步</translation>
    </message>
    <message>
      <source>{runs} runs</source>
      <translation>{runs} 次运行</translation>
    </message>
    <message>
      <source>80% of runs</source>
      <translation>80% 的运行</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>The plant's response</source>
      <translation>被控对象的响应</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>局部放大</translation>
    </message>
    <message>
      <source>The marks of this step, enlarged</source>
      <translation>这一步的标记，放大显示</translation>
    </message>
    <message>
      <source>Which columns hold x and the value?</source>
      <translation>哪些列是 x 和取值？</translation>
    </message>
    <message>
      <source>Choose x, and a value, a percentage, or successes and trials.</source>
      <translation>请选择 x，以及取值、百分比，或成功次数与试验次数。</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>Percent</source>
      <translation>百分比</translation>
    </message>
    <message>
      <source>Successes</source>
      <translation>成功次数</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>试验次数</translation>
    </message>
    <message>
      <source>Highest: {value:.4g} at x = {x:.4g}</source>
      <translation>最高：{value:.4g}，位于 x = {x:.4g}</translation>
    </message>
    <message>
      <source>With a context</source>
      <translation>带情境</translation>
    </message>
    <message>
      <source>Two actions</source>
      <translation>两个动作</translation>
    </message>
    <message>
      <source>A plant to control</source>
      <translation>控制一个对象</translation>
    </message>
    <message>
      <source>Your formula</source>
      <translation>你的公式</translation>
    </message>
    <message>
      <source>Your drawing</source>
      <translation>你画的曲线</translation>
    </message>
    <message>
      <source>Table from a file…</source>
      <translation>来自文件的表格…</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>绘制</translation>
    </message>
    <message>
      <source>Reshape the curve by dragging points on it</source>
      <translation>拖动曲线上的点来改变形状</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>列…</translation>
    </message>
    <message>
      <source>Choose the columns of x and value, and the encoding</source>
      <translation>选择 x 与取值所在的列，以及编码</translation>
    </message>
    <message>
      <source>Feedback and range</source>
      <translation>反馈与范围</translation>
    </message>
    <message>
      <source>Show or hide the other settings</source>
      <translation>显示或隐藏其他设置</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <source>Press Enter to use it.</source>
      <translation>按 Enter 键启用。</translation>
    </message>
    <message>
      <source>Type a formula in x, such as 0.5 + 0.4 * sin(x).</source>
      <translation>输入关于 x 的公式，例如 0.5 + 0.4 * sin(x)。</translation>
    </message>
    <message>
      <source>Open a table of x and value</source>
      <translation>打开 x 与取值的表格</translation>
    </message>
    <message>
      <source>A slow, delayed and noisy process under a PI controller.</source>
      <translation>PI 控制器作用下的缓慢、有延迟、有噪声的过程。</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>{count} arms</source>
      <translation>{count} 个臂</translation>
    </message>
    <message>
      <source>Drag a point, even during a run. Double-click to add or remove one.
Keys: ←→ pick, ↑↓ or Shift+←→ move, Enter adds, Delete removes.</source>
      <translation>拖动一个点，运行中也可以。双击可添加或删除点。
按键：←→ 选择，↑↓ 或 Shift+←→ 移动，Enter 添加，Delete 删除。</translation>
    </message>
    <message>
      <source>x = {x} returned {answer}.</source>
      <translation>x = {x} 返回了 {answer}。</translation>
    </message>
    <message>
      <source>Without noise it would have been {value}. On a scale from 0 to 1, r = {reward}.</source>
      <translation>若无噪声，取值应为 {value}。换算到 0 至 1 的尺度，r = {reward}。</translation>
    </message>
    <message>
      <source>x = {x} succeeded.</source>
      <translation>x = {x} 成功了。</translation>
    </message>
    <message>
      <source>x = {x} failed.</source>
      <translation>x = {x} 失败了。</translation>
    </message>
    <message>
      <source>Its chance was {chance:.0%}.</source>
      <translation>它的成功概率是 {chance:.0%}。</translation>
    </message>
    <message>
      <source>This step</source>
      <translation>这一步</translation>
    </message>
    <message>
      <source>This step: {learner}</source>
      <translation>这一步：{learner}</translation>
    </message>
    <message>
      <source>Press Play to watch it learn, or Step to have one action explained.</source>
      <translation>按“播放”观看它学习，或按“单步”查看一个动作的解释。</translation>
    </message>
    <message>
      <source>The context was c = {c}.</source>
      <translation>情境为 c = {c}。</translation>
    </message>
    <message>
      <source>What it has learned</source>
      <translation>它学到了什么</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>你的回答</translation>
    </message>
    <message>
      <source>You be the environment</source>
      <translation>你来当环境</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学习器</translation>
    </message>
    <message>
      <source>Who asks the questions</source>
      <translation>由谁来提问</translation>
    </message>
    <message>
      <source>Yes (Y)</source>
      <translation>是 (Y)</translation>
    </message>
    <message>
      <source>The action succeeds</source>
      <translation>该动作成功</translation>
    </message>
    <message>
      <source>No (N)</source>
      <translation>否 (N)</translation>
    </message>
    <message>
      <source>The action fails</source>
      <translation>该动作失败</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Take back an answer (Ctrl+Z)</source>
      <translation>收回一个回答 (Ctrl+Z)</translation>
    </message>
    <message>
      <source>New number</source>
      <translation>换一个数</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Think of a number from 0 to 100. The learner picks x, and you say whether your number is near it. With each yes, near gets nearer.</source>
      <translation>想一个 0 到 100 之间的数。学习器选出 x，你来回答你的数是否在它附近。每答一次“是”，“附近”就更近一些。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>结束游戏</translation>
    </message>
    <message>
      <source>Is your number from {low:.0f} to {high:.0f}?</source>
      <translation>你的数在 {low:.0f} 到 {high:.0f} 之间吗？</translation>
    </message>
    <message>
      <source>That was the last question.</source>
      <translation>这是最后一个问题。</translation>
    </message>
    <message>
      <source>Answers: {count}. Its best guess is {guess:.0f}.</source>
      <translation>已回答 {count} 次。它目前猜 {guess:.0f}。</translation>
    </message>
    <message>
      <source>It knows nothing yet.</source>
      <translation>它还一无所知。</translation>
    </message>
    <message>
      <source>Your last answer</source>
      <translation>你的上一个回答</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Figure 1: centres of 7 runs</source>
      <translation>图 1：7 次运行的中心</translation>
    </message>
    <message>
      <source>Centre</source>
      <translation>中心</translation>
    </message>
    <message>
      <source>Figure 2: actions of one run</source>
      <translation>图 2：一次运行的动作</translation>
    </message>
    <message>
      <source>Figure 3: success rates of 200 runs</source>
      <translation>图 3：200 次运行的成功率</translation>
    </message>
    <message>
      <source>The FILA paper's figures</source>
      <translation>FILA 论文的图表</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>图</translation>
    </message>
    <message>
      <source>Which of the paper's figures to show</source>
      <translation>显示论文的哪一幅图</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Our final success rates beside the published ones</source>
      <translation>我们的最终成功率与论文发表值的对照</translation>
    </message>
    <message>
      <source>Final success rates of 200 runs of 20,000 steps, from seed {seed}. The paper gives only parts of its rivals' rules, so some details of CALA-SST and R-CALA were fitted to its table.</source>
      <translation>200 次运行、每次 20,000 步的最终成功率，种子为 {seed}。论文只给出了对比算法的部分规则，因此 CALA-SST 和 R-CALA 的一些细节是按论文的表格拟合的。</translation>
    </message>
    <message>
      <source>Close the figures</source>
      <translation>关闭图表</translation>
    </message>
    <message>
      <source>Our mean</source>
      <translation>我们的均值</translation>
    </message>
    <message>
      <source>Paper's mean</source>
      <translation>论文均值</translation>
    </message>
    <message>
      <source>Our best</source>
      <translation>我们的最好</translation>
    </message>
    <message>
      <source>Paper's best</source>
      <translation>论文最好</translation>
    </message>
    <message>
      <source>Our worst</source>
      <translation>我们的最差</translation>
    </message>
    <message>
      <source>Paper's worst</source>
      <translation>论文最差</translation>
    </message>
    <message>
      <source>Our seconds</source>
      <translation>我们的秒数</translation>
    </message>
    <message>
      <source>Paper's seconds</source>
      <translation>论文秒数</translation>
    </message>
    <message>
      <source>Means over the runs. Choose a row to watch its learner.</source>
      <translation>各次运行的均值。选择一行即可观察该学习器。</translation>
    </message>
    <message>
      <source>From {low} to {high} in {runs} runs</source>
      <translation>{runs} 次运行中从 {low} 到 {high}</translation>
    </message>
    <message>
      <source>The earlier run ended at {value}.</source>
      <translation>先前的运行结束于 {value}。</translation>
    </message>
    <message>
      <source>Reward</source>
      <translation>奖励</translation>
    </message>
    <message>
      <source>Success curve</source>
      <translation>成功概率曲线</translation>
    </message>
    <message>
      <source>Chance of success</source>
      <translation>成功概率</translation>
    </message>
    <message>
      <source>Value curve</source>
      <translation>取值曲线</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Earlier run</source>
      <translation>先前的运行</translation>
    </message>
    <message>
      <source>Click a lane to watch its learner</source>
      <translation>单击一条通道即可观察它的学习器</translation>
    </message>
    <message>
      <source>{learner}: its interval</source>
      <translation>{learner}：它的区间</translation>
    </message>
    <message>
      <source>{learner}: where it tries</source>
      <translation>{learner}：它尝试的位置</translation>
    </message>
    <message>
      <source>{learner}: its estimate</source>
      <translation>{learner}：它的估计</translation>
    </message>
    <message>
      <source>Success surface</source>
      <translation>成功曲面</translation>
    </message>
    <message>
      <source>Action y</source>
      <translation>动作 y</translation>
    </message>
    <message>
      <source>Proportional gain x</source>
      <translation>比例增益 x</translation>
    </message>
    <message>
      <source>Integral gain y</source>
      <translation>积分增益 y</translation>
    </message>
    <message>
      <source>Context c</source>
      <translation>情境 c</translation>
    </message>
    <message>
      <source>Value surface</source>
      <translation>价值曲面</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 到 {high}</translation>
    </message>
    <message>
      <source>Runs and steps</source>
      <translation>运行次数与步数</translation>
    </message>
    <message>
      <source>Show or hide the number of runs and steps</source>
      <translation>显示或隐藏运行次数和步数</translation>
    </message>
    <message>
      <source>Runs × steps: {runs:,} × {steps:,}</source>
      <translation>运行次数 × 步数：{runs:,} × {steps:,}</translation>
    </message>
    <message>
      <source>The paper's figures</source>
      <translation>论文图表</translation>
    </message>
    <message>
      <source>Repeat the FILA paper's experiment, and draw its figures and its table</source>
      <translation>重做 FILA 论文的实验，并画出它的图和表</translation>
    </message>
    <message>
      <source>Think of a number, answer yes or no, and watch a learner find it</source>
      <translation>想一个数，回答是或否，看学习器把它找出来</translation>
    </message>
    <message>
      <source>Learners</source>
      <translation>学习器</translation>
    </message>
    <message>
      <source>The curve</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>The actions</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>The measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>No help (NTAQ)</source>
      <translation>无帮助（NTAQ）</translation>
    </message>
    <message>
      <source>One source (SSKT-AQ)</source>
      <translation>一个源任务（SSKT-AQ）</translation>
    </message>
    <message>
      <source>Four sources (MSKT-AQ)</source>
      <translation>四个源任务（MSKT-AQ）</translation>
    </message>
    <message>
      <source>The setting to try several values of</source>
      <translation>要尝试多个取值的设置</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>The values to try, with commas between them</source>
      <translation>要尝试的取值，用逗号分隔</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>The first value</source>
      <translation>第一个值</translation>
    </message>
    <message>
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <source>The last value</source>
      <translation>最后一个值</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>个数</translation>
    </message>
    <message>
      <source>How many values</source>
      <translation>取多少个值</translation>
    </message>
    <message>
      <source>Log scale</source>
      <translation>对数刻度</translation>
    </message>
    <message>
      <source>Space the values by equal ratios</source>
      <translation>按相等的比例排列取值</translation>
    </message>
    <message>
      <source>Second swept setting</source>
      <translation>第二个扫描的设置</translation>
    </message>
    <message>
      <source>Swept setting</source>
      <translation>扫描的设置</translation>
    </message>
    <message>
      <source>log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>No second setting</source>
      <translation>没有第二个设置</translation>
    </message>
    <message>
      <source>No sweep</source>
      <translation>不扫描</translation>
    </message>
    <message>
      <source>Export picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Put the picture on the clipboard</source>
      <translation>把图片放到剪贴板</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Save the picture as a file</source>
      <translation>把图片保存为文件</translation>
    </message>
    <message>
      <source>Report (HTML)…</source>
      <translation>报告 (HTML)…</translation>
    </message>
    <message>
      <source>Table (CSV)…</source>
      <translation>表格 (CSV)…</translation>
    </message>
    <message>
      <source>Ranks and tests (CSV)…</source>
      <translation>排名与检验（CSV）…</translation>
    </message>
    <message>
      <source>Table (LaTeX)…</source>
      <translation>表格 (LaTeX)…</translation>
    </message>
    <message>
      <source>Every run (CSV)…</source>
      <translation>每次运行 (CSV)…</translation>
    </message>
    <message>
      <source>Sources (CSV)…</source>
      <translation>源任务 (CSV)…</translation>
    </message>
    <message>
      <source>Mean curves over the steps (CSV)…</source>
      <translation>随步数变化的平均曲线 (CSV)…</translation>
    </message>
    <message>
      <source>Every run over the steps (CSV)…</source>
      <translation>每次运行随步数的变化 (CSV)…</translation>
    </message>
    <message>
      <source>Results folder, with everything…</source>
      <translation>结果文件夹（包含全部内容）…</translation>
    </message>
    <message>
      <source>Each action of the chosen run (CSV)…</source>
      <translation>所选运行的每个动作 (CSV)…</translation>
    </message>
    <message>
      <source>Experiment file, to run elsewhere…</source>
      <translation>实验文件（可在别处运行）…</translation>
    </message>
    <message>
      <source>Choose a new or empty folder</source>
      <translation>选择一个新的或空的文件夹</translation>
    </message>
    <message>
      <source>Experiment</source>
      <translation>实验</translation>
    </message>
    <message>
      <source>What this figure shows</source>
      <translation>此图显示的内容</translation>
    </message>
    <message>
      <source>Save or copy this figure</source>
      <translation>保存或复制此图</translation>
    </message>
    <message>
      <source>{measure}: {about}</source>
      <translation>{measure}：{about}</translation>
    </message>
    <message>
      <source>{name}, run {run}: {value}. Double-click to replay it.</source>
      <translation>{name}，第 {run} 次运行：{value}。双击可回放。</translation>
    </message>
    <message>
      <source>{name}: mean {mean}</source>
      <translation>{name}：均值 {mean}</translation>
    </message>
    <message>
      <source>unclear</source>
      <translation>不明确</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>What the figures and the table show</source>
      <translation>图和表显示的内容</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>基准</translation>
    </message>
    <message>
      <source>What each row is tested against</source>
      <translation>每一行与什么作比较</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Save the results as a folder, report or table</source>
      <translation>把结果保存为文件夹、报告或表格</translation>
    </message>
    <message>
      <source>Try {trials} settings of each method on another seed, and then run the best.</source>
      <translation>先用另一个种子为每种方法尝试 {trials} 组参数，再运行最好的一组。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Compare the methods on several problems</source>
      <translation>在多个问题上比较各方法</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>算例</translation>
    </message>
    <message>
      <source>Choose a problem to change or remove it</source>
      <translation>选择要修改或移除的问题</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Remove the chosen problem</source>
      <translation>移除所选问题</translation>
    </message>
    <message>
      <source>Without {name:.20}</source>
      <translation>不含 {name:.20}</translation>
    </message>
    <message>
      <source>A table with the columns problem, method, and length or regret</source>
      <translation>含 problem、method 以及 length 或 regret 列的表格</translation>
    </message>
    <message>
      <source>Someone else's results…</source>
      <translation>他人的结果…</translation>
    </message>
    <message>
      <source>Tune every method first</source>
      <translation>先为每种方法调参</translation>
    </message>
    <message>
      <source>Take the other results out of the comparison</source>
      <translation>从比较中去掉其他结果</translation>
    </message>
    <message>
      <source>The maps in a folder…</source>
      <translation>文件夹中的地图…</translation>
    </message>
    <message>
      <source>Files…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <source>Random draws</source>
      <translation>随机抽取</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Remove all problems</source>
      <translation>移除所有问题</translation>
    </message>
    <message>
      <source>Every method is tuned</source>
      <translation>每种方法都已调参</translation>
    </message>
    <message>
      <source>This folder has no maps.</source>
      <translation>此文件夹中没有地图。</translation>
    </message>
    <message>
      <source>Maps</source>
      <translation>地图</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <source>What every method gets the same amount of</source>
      <translation>每种方法获得等量的资源</translation>
    </message>
    <message>
      <source>Run {run} of an experiment: {name}.</source>
      <translation>某实验的第 {run} 次运行：{name}。</translation>
    </message>
    <message>
      <source>Choose a row to see its runs. Double-click to replay its median run.</source>
      <translation>选择一行可查看它的各次运行。双击可回放居中的那次运行。</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行次数</translation>
    </message>
    <message>
      <source>Double-click a run to replay it in its laboratory.</source>
      <translation>双击一次运行，可在它的实验室中回放。</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Watch the chosen run, or else the median one, in its laboratory</source>
      <translation>在实验室中观看所选的运行；未选择时观看居中的那次</translation>
    </message>
    <message>
      <source>Left figure</source>
      <translation>左图</translation>
    </message>
    <message>
      <source>Right figure</source>
      <translation>右图</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>{hours:.1f} h</source>
      <translation>{hours:.1f} 小时</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} 分钟</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>How much is done</source>
      <translation>已完成多少</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop, and keep the runs that have finished</source>
      <translation>停止，并保留已完成的运行</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Compute the runs that are missing (Ctrl+Enter)</source>
      <translation>计算尚缺的运行 (Ctrl+Enter)</translation>
    </message>
    <message>
      <source>Run the experiment (Ctrl+Enter)</source>
      <translation>运行实验 (Ctrl+Enter)</translation>
    </message>
    <message>
      <source>{doing}, {time} left</source>
      <translation>{doing}，还剩 {time}</translation>
    </message>
    <message>
      <source>The sweep needs mending.</source>
      <translation>扫描设置需要修正。</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} runs are done</source>
      <translation>已完成 {done:,} 次运行，共 {total:,} 次</translation>
    </message>
    <message>
      <source>{runs:,} runs in all. Pairs left out: {count:,}</source>
      <translation>共 {runs:,} 次运行。略去的组合：{count:,}</translation>
    </message>
    <message>
      <source>{runs:,} runs in all</source>
      <translation>共 {runs:,} 次运行</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>A ready-made experiment</source>
      <translation>现成的实验</translation>
    </message>
    <message>
      <source>Your own question</source>
      <translation>你自己的问题</translation>
    </message>
    <message>
      <source>Automata</source>
      <translation>自动机</translation>
    </message>
    <message>
      <source>Take the set-up that the automata laboratory has now</source>
      <translation>采用自动机实验室当前的设置</translation>
    </message>
    <message>
      <source>Transfer</source>
      <translation>迁移</translation>
    </message>
    <message>
      <source>Take the set-up that the transfer laboratory has now</source>
      <translation>采用迁移实验室当前的设置</translation>
    </message>
    <message>
      <source>Save experiment</source>
      <translation>保存实验</translation>
    </message>
    <message>
      <source>Save this experiment as a file (Ctrl+S)</source>
      <translation>把此实验保存为文件 (Ctrl+S)</translation>
    </message>
    <message>
      <source>or take</source>
      <translation>或采用</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <source>The best {count:,} rows are listed. Exports have all.</source>
      <translation>这里列出最好的 {count:,} 行。导出的文件包含全部。</translation>
    </message>
    <message>
      <source>Compiling, this once…</source>
      <translation>正在编译，仅此一次…</translation>
    </message>
    <message>
      <source>{runs:,} runs. {seed}.</source>
      <translation>{runs:,} 次运行。{seed}。</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} runs.</source>
      <translation>{done:,} 次运行，共 {total:,} 次。</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已保存 {name}</translation>
    </message>
    <message>
      <source>These results are of an earlier set-up than the one on the left.</source>
      <translation>这些结果来自先前的设置，而不是左侧的设置。</translation>
    </message>
    <message>
      <source>Run the experiment</source>
      <translation>运行实验</translation>
    </message>
    <message>
      <source>Open results…</source>
      <translation>打开结果…</translation>
    </message>
    <message>
      <source>Open a results folder</source>
      <translation>打开一个结果文件夹</translation>
    </message>
    <message>
      <source>Last results</source>
      <translation>上次的结果</translation>
    </message>
    <message>
      <source>Show the experiment that you ran last, even if it was cut short</source>
      <translation>显示你上次运行的实验，即使它没有完成</translation>
    </message>
    <message>
      <source>Methods: {names}</source>
      <translation>方法：{names}</translation>
    </message>
    <message>
      <source>{runs:,} runs of each</source>
      <translation>各运行 {runs:,} 次</translation>
    </message>
    <message>
      <source>{count:,} values of {setting}</source>
      <translation>{setting} 的 {count:,} 个取值</translation>
    </message>
    <message>
      <source>Problems: {count:,}</source>
      <translation>问题：{count:,}</translation>
    </message>
    <message>
      <source>Figures, a table and tests fill in here as the runs finish.</source>
      <translation>随着运行完成，图、表和检验结果会显示在这里。</translation>
    </message>
    <message>
      <source>First step</source>
      <translation>起始步</translation>
    </message>
    <message>
      <source>Where the animation begins.</source>
      <translation>动画从哪里开始。</translation>
    </message>
    <message>
      <source>Last step</source>
      <translation>结束步</translation>
    </message>
    <message>
      <source>Where it ends.</source>
      <translation>动画到哪里结束。</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒数</translation>
    </message>
    <message>
      <source>How long the animation plays.</source>
      <translation>动画播放多长时间。</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>In pixels.</source>
      <translation>单位为像素。</translation>
    </message>
    <message>
      <source>With “This step”</source>
      <translation>包含“这一步”</translation>
    </message>
    <message>
      <source>Put each step's explanation beside it.</source>
      <translation>把每一步的解释放在旁边。</translation>
    </message>
    <message>
      <source>Export animation</source>
      <translation>导出动画</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图</translation>
    </message>
    <message>
      <source>What the animation shows</source>
      <translation>动画显示的内容</translation>
    </message>
    <message>
      <source>Record the run as a GIF</source>
      <translation>把这次运行录成 GIF</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Close without saving</source>
      <translation>不保存并关闭</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Simplified Chinese (GBK)</source>
      <translation>简体中文 (GBK)</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
      <source>Japanese (Shift JIS)</source>
      <translation>日文 (Shift JIS)</translation>
    </message>
    <message>
      <source>Korean (EUC-KR)</source>
      <translation>韩文 (EUC-KR)</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>西欧</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>中欧</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>西里尔文</translation>
    </message>
    <message>
      <source>Choose the columns</source>
      <translation>选择列</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Choose another if the names look garbled</source>
      <translation>如果名称显示为乱码，请另选一种</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Read the table in this way</source>
      <translation>按这种方式读取表格</translation>
    </message>
    <message>
      <source>Leave everything as it is</source>
      <translation>一切保持原样</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>第 {number} 列</translation>
    </message>
    <message>
      <source>What this column holds</source>
      <translation>此列的内容</translation>
    </message>
    <message>
      <source>Show this reading</source>
      <translation>显示这种读法</translation>
    </message>
    <message>
      <source>This question has changes that are not saved. Save them first?</source>
      <translation>这个问题有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
      <source>This laboratory has changes that are not saved. Save them first?</source>
      <translation>这个实验室有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
      <source>The experiment is open without these files, which could not be read:

{files}

{rule}</source>
      <translation>实验已打开，但不含以下无法读取的文件：

{files}

{rule}</translation>
    </message>
    <message>
      <source>This question cannot run without these files:

{files}</source>
      <translation>缺少以下文件，这个问题无法运行：

{files}</translation>
    </message>
    <message>
      <source>Such a source is left out, and a stand-in takes the place of such a target or curve. Everything else is as it was.</source>
      <translation>这类源任务已被略去，这类目标或曲线已由替代品代替。其余内容保持不变。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Start again (Ctrl+R)</source>
      <translation>重新开始 (Ctrl+R)</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>One step back (,)</source>
      <translation>后退一步 (,)</translation>
    </message>
    <message>
      <source>One step forward (.)</source>
      <translation>单步前进 (.)</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Drag to any moment of the run</source>
      <translation>拖到运行的任意时刻</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Steps a second ([ and ])</source>
      <translation>每秒步数（[ 和 ]）</translation>
    </message>
    <message>
      <source>New seed</source>
      <translation>新种子</translation>
    </message>
    <message>
      <source>Draw a new seed</source>
      <translation>随机取一个新种子</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Pause (Space)</source>
      <translation>暂停（空格）</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Play (Space)</source>
      <translation>播放（空格）</translation>
    </message>
    <message>
      <source>top</source>
      <translation>最快</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Compiling the engine for this computer. This happens only once.</source>
      <translation>正在为这台电脑编译引擎。只需进行一次。</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>A ready-made set-up</source>
      <translation>现成的设置</translation>
    </message>
    <message>
      <source>Your own set-up</source>
      <translation>你自己的设置</translation>
    </message>
    <message>
      <source>Make a lesson</source>
      <translation>制作课程</translation>
    </message>
    <message>
      <source>The lesson's text</source>
      <translation>课程的文字</translation>
    </message>
    <message>
      <source>Markdown, with mathematics between dollar signs</source>
      <translation>Markdown，数学公式写在美元符号之间</translation>
    </message>
    <message>
      <source>Add a picture…</source>
      <translation>添加图片…</translation>
    </message>
    <message>
      <source>Put a picture into the lesson's file</source>
      <translation>把图片放进课程文件</translation>
    </message>
    <message>
      <source>Save the lesson as one file</source>
      <translation>把课程保存为一个文件</translation>
    </message>
    <message>
      <source>The set-up on show is saved with it.</source>
      <translation>当前的设置会一并保存。</translation>
    </message>
    <message>
      <source>Discard this lesson?</source>
      <translation>放弃这一课？</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Goals are checked at the end of each run.</source>
      <translation>每次运行结束时检查目标。</translation>
    </message>
    <message>
      <source>A goal counts only on the lesson's own set-up. Change only the methods.</source>
      <translation>只有在课程自己的设置上达到目标才算数。请只修改方法。</translation>
    </message>
    <message>
      <source>{goal} (reached: {value})</source>
      <translation>{goal}（已达到：{value}）</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>The file holds your predictions, and this method with its settings.</source>
      <translation>文件包含你的预测，以及这个方法和它的设置。</translation>
    </message>
    <message>
      <source>Hand in</source>
      <translation>提交</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的姓名</translation>
    </message>
    <message>
      <source>It appears in the table of marks</source>
      <translation>它会出现在成绩表中</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>The method that is marked, with its settings</source>
      <translation>要评分的方法及其设置</translation>
    </message>
    <message>
      <source>Save your answer as one file</source>
      <translation>把你的答卷保存为一个文件</translation>
    </message>
    <message>
      <source>Its code has not been run.</source>
      <translation>其中的代码没有被运行。</translation>
    </message>
    <message>
      <source>Predictions: {numbers}</source>
      <translation>预测：{numbers}</translation>
    </message>
    <message>
      <source>Type your name first.</source>
      <translation>请先输入姓名。</translation>
    </message>
    <message>
      <source>Mark answers</source>
      <translation>批改答卷</translation>
    </message>
    <message>
      <source>Assignment</source>
      <translation>作业</translation>
    </message>
    <message>
      <source>The lesson that the students have answered</source>
      <translation>学生所回答的课程</translation>
    </message>
    <message>
      <source>Another…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Choose a lesson's file</source>
      <translation>选择课程文件</translation>
    </message>
    <message>
      <source>Run the answers in a folder…</source>
      <translation>运行文件夹中的答卷…</translation>
    </message>
    <message>
      <source>Save marks…</source>
      <translation>保存成绩…</translation>
    </message>
    <message>
      <source>Save the table as CSV</source>
      <translation>把表格保存为 CSV</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>A double click shows an answer.</source>
      <translation>双击可查看答卷。</translation>
    </message>
    <message>
      <source>{score} is the mean over {count} problems from seed {seed}. Less is better.</source>
      <translation>{score}是种子 {seed} 生成的 {count} 个问题上的平均值，越小越好。</translation>
    </message>
    <message>
      <source>The folder of answers</source>
      <translation>答卷所在的文件夹</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>学生</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation>退出课程</translation>
    </message>
    <message>
      <source>Run it</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Predict first, then run</source>
      <translation>先预测，再运行</translation>
    </message>
    <message>
      <source>Try this</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Run what the lesson proposes</source>
      <translation>运行课程建议的尝试</translation>
    </message>
    <message>
      <source>Hand in…</source>
      <translation>提交…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Show or hide the settings (F9)</source>
      <translation>显示或隐藏设置 (F9)</translation>
    </message>
    <message>
      <source>Skip to the end</source>
      <translation>跳到结尾</translation>
    </message>
    <message>
      <source>Finish the run, and read why</source>
      <translation>完成运行，并阅读原因</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>从这里继续播放</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>Go on to the next lesson</source>
      <translation>进入下一课</translation>
    </message>
    <message>
      <source>More lessons</source>
      <translation>更多课程</translation>
    </message>
    <message>
      <source>Go back to the list of lessons</source>
      <translation>回到课程列表</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>✓ You were right: {answer}</source>
      <translation>✓ 你答对了：{answer}</translation>
    </message>
    <message>
      <source>✗ Not quite. The answer is: {answer}</source>
      <translation>✗ 不太对。答案是：{answer}</translation>
    </message>
    <message>
      <source>Choose this as your prediction</source>
      <translation>选它作为你的预测</translation>
    </message>
    <message>
      <source>Your own lessons</source>
      <translation>你自己的课程</translation>
    </message>
    <message>
      <source>Open the folder for your own lessons. The manual says how to write one.</source>
      <translation>打开存放你自己课程的文件夹。手册中介绍了怎样编写课程。</translation>
    </message>
    <message>
      <source>Set the laboratory up for this lesson</source>
      <translation>为这节课设置好实验室</translation>
    </message>
    <message>
      <source>Predict, watch, then read why</source>
      <translation>先预测，再观察，然后了解原因</translation>
    </message>
    <message>
      <source>Each lesson takes about three minutes, and sets the laboratory up for you.</source>
      <translation>每节课约三分钟，并会替你设置好实验室。</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>再来一次</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Arrow keys pan, + and − zoom, and 0 shows all.</source>
      <translation>方向键平移，+ 和 − 缩放，0 显示全部。</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Export picture…</source>
      <translation>导出图片…</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>SVG and PDF stay sharp at any size.</source>
      <translation>SVG 和 PDF 在任何尺寸下都清晰。</translation>
    </message>
    <message>
      <source>In pixels, at 96 an inch.</source>
      <translation>单位为像素，每英寸 96 像素。</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Antomata met an error that it did not expect. Your work is still open, and can be saved. If you report the error, please include these details.</source>
      <translation>Antomata 遇到了意外的错误。你的工作仍然打开着，可以保存。报告此错误时，请附上这些详细信息。</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>出错了</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>For a bug report</source>
      <translation>用于报告错误</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>复制详细信息</translation>
    </message>
    <message>
      <source>Put the details on the clipboard</source>
      <translation>把详细信息放到剪贴板</translation>
    </message>
    <message>
      <source>Go back to your work</source>
      <translation>回到你的工作</translation>
    </message>
    <message>
      <source>Methods, words and keys</source>
      <translation>方法、术语和按键</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Choose what to read about</source>
      <translation>选择要阅读的内容</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>Open &amp;results folder…</source>
      <translation>打开结果文件夹(&amp;R)…</translation>
    </message>
    <message>
      <source>Open r&amp;ecent</source>
      <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Paste cities</source>
      <translation>粘贴城市(&amp;P)</translation>
    </message>
    <message>
      <source>Export a&amp;nimation…</source>
      <translation>导出动画(&amp;N)…</translation>
    </message>
    <message>
      <source>New &amp;method</source>
      <translation>新建方法(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Load method…</source>
      <translation>加载方法(&amp;L)…</translation>
    </message>
    <message>
      <source>Ma&amp;ke a lesson…</source>
      <translation>制作课程(&amp;K)…</translation>
    </message>
    <message>
      <source>Mark ans&amp;wers…</source>
      <translation>批改答卷(&amp;W)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>Step &amp;forward</source>
      <translation>单步前进(&amp;F)</translation>
    </message>
    <message>
      <source>Step &amp;back</source>
      <translation>单步后退(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>重置(&amp;R)</translation>
    </message>
    <message>
      <source>Go to the &amp;end</source>
      <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
      <source>F&amp;aster</source>
      <translation>加快(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Slower</source>
      <translation>减慢(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Presentation mode</source>
      <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
      <source>Show or hide the &amp;settings</source>
      <translation>显示或隐藏设置(&amp;S)</translation>
    </message>
    <message>
      <source>Show or hide the &amp;charts</source>
      <translation>显示或隐藏图表(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Fill the screen with</source>
      <translation>全屏显示(&amp;F)</translation>
    </message>
    <message>
      <source>Small</source>
      <translation>小</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>标准</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大</translation>
    </message>
    <message>
      <source>Largest</source>
      <translation>最大</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>&amp;Methods, words and keys</source>
      <translation>方法、术语和按键(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;About Antomata</source>
      <translation>关于 Antomata(&amp;A)</translation>
    </message>
    <message>
      <source>Load method</source>
      <translation>加载方法</translation>
    </message>
    <message>
      <source>A laboratory for two ways of learning by trial and error. MIT licence.</source>
      <translation>研究两种试错学习方法的实验室。采用 MIT 许可证。</translation>
    </message>
    <message>
      <source>The bundled map is made from GeoNames data (geonames.org), CC BY 4.0.</source>
      <translation>自带的地图由 GeoNames 数据（geonames.org）制成，许可证为 CC BY 4.0。</translation>
    </message>
    <message>
      <source>About Antomata</source>
      <translation>关于 Antomata</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Save experiment</source>
      <translation>保存实验(&amp;S)</translation>
    </message>
    <message>
      <source>Save experiment &amp;as…</source>
      <translation>实验另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Play or pause</source>
      <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
      <source>T&amp;ype size</source>
      <translation>字号(&amp;Y)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>Open results folder</source>
      <translation>打开结果文件夹</translation>
    </message>
    <message>
      <source>Experiments, lessons and maps</source>
      <translation>实验、课程和地图</translation>
    </message>
    <message>
      <source>Experiments</source>
      <translation>实验</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Loading {name} runs its code on this computer, now and whenever it is saved. Load it?</source>
      <translation>加载 {name} 会在这台计算机上运行它的代码，以后每次保存时也会运行。要加载吗？</translation>
    </message>
    <message>
      <source>Edit and save {path} to run it anew.</source>
      <translation>编辑并保存 {path} 即可重新运行。</translation>
    </message>
    <message>
      <source>A copy of your unsaved work cannot be kept in {folder}, so a crash would lose it. Save your work yourself.

{reason}</source>
      <translation>无法在 {folder} 中保留未保存工作的副本，程序崩溃时这些工作会丢失。请自行保存。

{reason}</translation>
    </message>
    <message>
      <source>Unsaved work from an earlier launch cannot be opened. It is kept as {file}.

{reason}</source>
      <translation>无法打开上次启动时未保存的工作。它已保留为 {file}。

{reason}</translation>
    </message>
    <message>
      <source>Continuous automata</source>
      <translation>连续动作自动机</translation>
    </message>
    <message>
      <source>TSP transfer</source>
      <translation>TSP 知识迁移</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Tuner</source>
      <translation>调参</translation>
    </message>
    <message>
      <source>Antomata did not close properly. This is your unsaved work.</source>
      <translation>Antomata 上次没有正常关闭。这是你未保存的工作。</translation>
    </message>
    <message>
      <source>An export is not finished. Quit anyway?</source>
      <translation>导出尚未完成。仍要退出吗？</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>并排</translation>
    </message>
    <message>
      <source>Show other methods or sources beside it</source>
      <translation>在旁边显示其他方法或源任务</translation>
    </message>
    <message>
      <source>Source {map}</source>
      <translation>源任务 {map}</translation>
    </message>
    <message>
      <source>Arrow keys pan, + and − zoom, 0 shows all, and Ctrl with an arrow picks a city.</source>
      <translation>方向键平移，+ 和 − 缩放，0 显示全部，Ctrl 加方向键选择城市。</translation>
    </message>
    <message>
      <source>End</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>Lower bound</source>
      <translation>下界</translation>
    </message>
    <message>
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Best length</source>
      <translation>最短长度</translation>
    </message>
    <message>
      <source>Convergence with each source alone</source>
      <translation>单独使用各源任务时的收敛曲线</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>收敛曲线</translation>
    </message>
    <message>
      <source>Budget spent, %</source>
      <translation>已用预算，%</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>采样</translation>
    </message>
    <message>
      <source>No transfer</source>
      <translation>无迁移</translation>
    </message>
    <message>
      <source>What each source is worth</source>
      <translation>各源任务的价值</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>源任务</translation>
    </message>
    <message>
      <source>Mean of the runs</source>
      <translation>各次运行的均值</translation>
    </message>
    <message>
      <source>Legs kept, %</source>
      <translation>保留的路段，%</translation>
    </message>
    <message>
      <source>Extra length, %</source>
      <translation>额外长度，%</translation>
    </message>
    <message>
      <source>It keeps {kept:.0%} of the legs, and is {extra:.1%} longer than the shortest.</source>
      <translation>它保留了 {kept:.0%} 的路段，比最短路线长 {extra:.1%}。</translation>
    </message>
    <message>
      <source>Stay close to yesterday</source>
      <translation>贴近昨天的路线</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>重叠率</translation>
    </message>
    <message>
      <source>Ω: the share of the target's cities that it has too.</source>
      <translation>Ω：目标任务的城市中，它也拥有的比例。</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>相似率</translation>
    </message>
    <message>
      <source>X̄: how well it explains the target's samples. The sources' shares add up to 1.</source>
      <translation>X̄：它对目标任务样本的解释程度。各源任务的份额之和为 1。</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>吻合度</translation>
    </message>
    <message>
      <source>The same on a fixed scale: 1 is a twin, and a poor fit is no better than chance.</source>
      <translation>同上，但采用固定的尺度：1 表示完全相同，吻合度低则与随机无异。</translation>
    </message>
    <message>
      <source>Ψ: how much of the gap to a near-optimal tour SSKT-AQ closes with this source alone. Below 0, the source does harm.</source>
      <translation>Ψ：SSKT-AQ 仅凭此源任务缩小了多少与近似最优回路的差距。小于 0 表示该源任务有害。</translation>
    </message>
    <message>
      <source>The Ant-Q paper's figures</source>
      <translation>Ant-Q 论文的图表</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Which maps and settings the three methods run on</source>
      <translation>三种方法使用哪些地图和设置</translation>
    </message>
    <message>
      <source>Our figures beside those that the paper prints</source>
      <translation>我们的数字与论文所列数字对照</translation>
    </message>
    <message>
      <source>Ours: {runs} runs on {cities:,} cities of {name}. The paper's: 10 runs on 400 cities of att532. Only the percentages compare across maps. Sources are paired by their rank in similarity.</source>
      <translation>我们的：在 {name} 的 {cities:,} 个城市上运行 {runs} 次。论文的：在 att532 的 400 个城市上运行 10 次。不同地图之间只有百分比可比。源任务按相似率的名次配对。</translation>
    </message>
    <message>
      <source>Shortest</source>
      <translation>最短</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>最长</translation>
    </message>
    <message>
      <source>Mean length</source>
      <translation>平均长度</translation>
    </message>
    <message>
      <source>Against NTAQ</source>
      <translation>相对 NTAQ</translation>
    </message>
    <message>
      <source>Converged: first</source>
      <translation>收敛：最早</translation>
    </message>
    <message>
      <source>last</source>
      <translation>最晚</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Ours (the paper's)</source>
      <translation>我们的（论文的）</translation>
    </message>
    <message>
      <source>The paper's set-up</source>
      <translation>论文的设置</translation>
    </message>
    <message>
      <source>The laboratory's set-up</source>
      <translation>实验室的设置</translation>
    </message>
    <message>
      <source>{method}, run 1: {length}</source>
      <translation>{method}，第 1 次运行：{length}</translation>
    </message>
    <message>
      <source>From {source} ({paper})</source>
      <translation>来自 {source}（{paper}）</translation>
    </message>
    <message>
      <source>Transfer rate</source>
      <translation>迁移率</translation>
    </message>
    <message>
      <source>{source} was solved badly: its tour is {times:.1f} times as long as a quick one.</source>
      <translation>{source} 解得很差：其回路长度是快速求得的回路的 {times:.1f} 倍。</translation>
    </message>
    <message>
      <source>No source fits this target. Similarity only ranks them, and still adds up to 1.</source>
      <translation>没有源任务与此目标吻合。相似率只是给它们排序，总和仍为 1。</translation>
    </message>
    <message>
      <source>The rest is measured after sampling.</source>
      <translation>其余各项在采样之后测量。</translation>
    </message>
    <message>
      <source>Tick SSKT-AQ to measure transfer.</source>
      <translation>勾选 SSKT-AQ 即可测量迁移率。</translation>
    </message>
    <message>
      <source>poor fit</source>
      <translation>吻合度低</translation>
    </message>
    <message>
      <source>badly solved</source>
      <translation>解得很差</translation>
    </message>
    <message>
      <source>The ants win by {share:.1%}.</source>
      <translation>蚂蚁赢了 {share:.1%}。</translation>
    </message>
    <message>
      <source>A draw: you both found the best tour.</source>
      <translation>平局：你们都找到了最优回路。</translation>
    </message>
    <message>
      <source>You beat the ants by {share:.1%}!</source>
      <translation>你赢了蚂蚁 {share:.1%}！</translation>
    </message>
    <message>
      <source>A draw.</source>
      <translation>平局。</translation>
    </message>
    <message>
      <source>Beat the ants</source>
      <translation>挑战蚂蚁</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>How many cities the map has</source>
      <translation>地图上有多少个城市</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>Which ants you play against</source>
      <translation>你与哪种蚂蚁比赛</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>成绩</translation>
    </message>
    <message>
      <source>Choose a row to lay its tour under yours.</source>
      <translation>选择一行，可把它的回路衬在你的回路下面。</translation>
    </message>
    <message>
      <source>The ants are walking…</source>
      <translation>蚂蚁正在行走…</translation>
    </message>
    <message>
      <source>{visited} of {cities} cities</source>
      <translation>已走 {visited} 个城市，共 {cities} 个</translation>
    </message>
    <message>
      <source>The ants tried {tries:,} tours. Choose a row to lay its tour under yours.</source>
      <translation>蚂蚁尝试了 {tries:,} 条回路。选择一行，可把它的回路衬在你的回路下面。</translation>
    </message>
    <message>
      <source>Click the cities in order, or drag through them. With the keyboard, the arrows pick a city and Enter goes there.</source>
      <translation>依次点击城市，或拖动经过它们。使用键盘时，方向键选择城市，Enter 键前往。</translation>
    </message>
    <message>
      <source>You beat the ants, with the best tour!</source>
      <translation>你用最优回路赢了蚂蚁！</translation>
    </message>
    <message>
      <source>{cities:,} cities</source>
      <translation>{cities:,} 个城市</translation>
    </message>
    <message>
      <source>Against {method}</source>
      <translation>对阵 {method}</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>Find the shortest round trip</source>
      <translation>找出最短的回路</translation>
    </message>
    <message>
      <source>New map</source>
      <translation>新地图</translation>
    </message>
    <message>
      <source>Play on other cities</source>
      <translation>换一批城市</translation>
    </message>
    <message>
      <source>Take back a city (Backspace)</source>
      <translation>退回一个城市 (Backspace)</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Start again on this map</source>
      <translation>在这张地图上重新开始</translation>
    </message>
    <message>
      <source>Ants</source>
      <translation>蚂蚁</translation>
    </message>
    <message>
      <source>Best tour</source>
      <translation>最佳回路</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Over best</source>
      <translation>超出最佳</translation>
    </message>
    <message>
      <source>A map has at most {maximum:,} cities.</source>
      <translation>一张地图最多有 {maximum:,} 个城市。</translation>
    </message>
    <message>
      <source>A map needs at least one city.</source>
      <translation>地图至少需要一个城市。</translation>
    </message>
    <message>
      <source>Sampling {step} of {steps}</source>
      <translation>采样 {step} / {steps}</translation>
    </message>
    <message>
      <source>{share}% of the budget</source>
      <translation>预算的 {share}%</translation>
    </message>
    <message>
      <source>Iteration {iteration:,}</source>
      <translation>第 {iteration:,} 次迭代</translation>
    </message>
    <message>
      <source>This iteration's best tour, {length} long, marked {here} – {there}:</source>
      <translation>本次迭代的最佳回路长 {length}，它标记了 {here} – {there}：</translation>
    </message>
    <message>
      <source>The best tour is stuck, so the ants try a fresh one, which the map does not show.</source>
      <translation>最佳回路已停滞，蚂蚁改试一条新回路，地图上不显示这条回路。</translation>
    </message>
    <message>
      <source>It is the shortest tour found that keeps enough of the first source's legs.</source>
      <translation>这是找到的、保留了第一个源任务足够多路段的最短路线。</translation>
    </message>
    <message>
      <source>Legs that past rounds drove cost their length. Others cost more.</source>
      <translation>过去的路线走过的路段按其长度计，其他路段更贵。</translation>
    </message>
    <message>
      <source>Length: {length}</source>
      <translation>长度：{length}</translation>
    </message>
    <message>
      <source>At {city} an ant drew {draw}, so it took the most attractive city:</source>
      <translation>在 {city}，一只蚂蚁抽到 {draw}，因此选择了最有吸引力的城市：</translation>
    </message>
    <message>
      <source>The ant followed the completed tour of {source} all the way.</source>
      <translation>这只蚂蚁全程沿着 {source} 补全后的回路行走。</translation>
    </message>
    <message>
      <source>So it left the best tour, and followed {source} for {cities:,} cities until the two met again. Cities passed by and inserted afterwards: {reinserted}.</source>
      <translation>于是它离开最佳回路，沿 {source} 走了 {cities:,} 个城市，直到两者再次相遇。被跳过、随后插入的城市：{reinserted}。</translation>
    </message>
    <message>
      <source>Its tour was {length} long. Every edge faded, and the ants that took {here} → {there} rewarded it:</source>
      <translation>它的回路长 {length}。每条边都衰减了，走过 {here} → {there} 的蚂蚁奖励了这条边：</translation>
    </message>
    <message>
      <source>Its tour was {length} long. All pheromone evaporated a little, and the ants that took {here} – {there} laid more:</source>
      <translation>它的回路长 {length}。所有信息素都蒸发了一些，走过 {here} – {there} 的蚂蚁又留下了一些：</translation>
    </message>
    <message>
      <source>Each ant wore down its edges. Then the best tour, {length} long, reinforced {here} – {there}:</source>
      <translation>每只蚂蚁都磨损了走过的边。随后，长 {length} 的最佳回路强化了 {here} – {there}：</translation>
    </message>
    <message>
      <source>It was held within the limits on pheromone.</source>
      <translation>该值被限制在信息素的上下限之内。</translation>
    </message>
    <message>
      <source>Local search undid the change.</source>
      <translation>局部搜索撤销了这一改动。</translation>
    </message>
    <message>
      <source>AQ and R/L count in multiples of AQ's starting value.</source>
      <translation>AQ 和 R/L 以 AQ 初始值的倍数计。</translation>
    </message>
    <message>
      <source>Pheromone τ and 1/L count in multiples of τ's starting value.</source>
      <translation>信息素 τ 和 1/L 以 τ 初始值的倍数计。</translation>
    </message>
    <message>
      <source>HE is closeness, and Σ a sum.</source>
      <translation>HE 是接近程度，Σ 表示求和。</translation>
    </message>
    <message>
      <source>KT is the pull of transferred knowledge.</source>
      <translation>KT 是迁移知识的吸引力。</translation>
    </message>
    <message>
      <source>At {city} an ant spun a roulette wheel:</source>
      <translation>在 {city}，一只蚂蚁转动了轮盘：</translation>
    </message>
    <message>
      <source>After local search, {edges} new edges saved {change}.</source>
      <translation>局部搜索之后，{edges} 条新边节省了 {change}。</translation>
    </message>
    <message>
      <source>The last ant set out from {city} towards {chosen}, and cut the tour where it stopped:</source>
      <translation>最后一只蚂蚁从 {city} 出发走向 {chosen}，并在它停下的地方切开回路：</translation>
    </message>
    <message>
      <source>That taught {city} – {chosen}:</source>
      <translation>这更新了 {city} – {chosen}：</translation>
    </message>
    <message>
      <source>The reward r is high only if the tour got shorter.</source>
      <translation>只有回路变短时，奖励 r 才高。</translation>
    </message>
    <message>
      <source>The length is still by the map's own distances.</source>
      <translation>长度仍按地图本身的距离计算。</translation>
    </message>
    <message>
      <source>The map has changed. The ants keep what they have learned of the rest.</source>
      <translation>地图变了。蚂蚁保留了对其余部分的所学。</translation>
    </message>
    <message>
      <source>With so few cities there is only one tour.</source>
      <translation>城市这么少，只有一条回路。</translation>
    </message>
    <message>
      <source>At {city} an ant drew {draw}, so it spun a roulette wheel:</source>
      <translation>在 {city}，一只蚂蚁抽到 {draw}，因此转动了轮盘：</translation>
    </message>
    <message>
      <source>At {city} an ant had visited every near city, so it took the most attractive of the rest:</source>
      <translation>在 {city}，一只蚂蚁已访问过所有邻近城市，因此选择了其余城市中最有吸引力的：</translation>
    </message>
    <message>
      <source>That is the best tour so far.</source>
      <translation>这是迄今最好的回路。</translation>
    </message>
    <message>
      <source>After local search, {edges} new edges added {change}, and stay.</source>
      <translation>局部搜索之后，{edges} 条新边增加了 {change}，予以保留。</translation>
    </message>
    <message>
      <source>After local search, {edges} new edges added {change}, and go.</source>
      <translation>局部搜索之后，{edges} 条新边增加了 {change}，予以放弃。</translation>
    </message>
    <message>
      <source>No round along the roads has been found yet. There may be none.</source>
      <translation>尚未找到沿现有道路的路线。也可能不存在。</translation>
    </message>
    <message>
      <source>This method waits for the sources.</source>
      <translation>此方法在等待源任务。</translation>
    </message>
    <message>
      <source>Iteration {number:,}: {doing}</source>
      <translation>第 {number:,} 次迭代：{doing}</translation>
    </message>
    <message>
      <source>Some edges lose pheromone. On {here} – {there}:</source>
      <translation>一些边失去了信息素。在 {here} – {there} 上：</translation>
    </message>
    <message>
      <source>choice {number}</source>
      <translation>第 {number} 次选择</translation>
    </message>
    <message>
      <source>home</source>
      <translation>回家</translation>
    </message>
    <message>
      <source>evaporation</source>
      <translation>蒸发</translation>
    </message>
    <message>
      <source>deposit</source>
      <translation>留下信息素</translation>
    </message>
    <message>
      <source>Click any city to see the odds there.</source>
      <translation>点击任一城市可查看那里的概率。</translation>
    </message>
    <message>
      <source>Every city has been visited, so the ant goes home to {city}. Its tour is {length} long. The iteration's ants, {ants} in all, have walked in the same way.</source>
      <translation>所有城市都已访问，蚂蚁回到 {city}。它的回路长 {length}。本次迭代共有 {ants} 只蚂蚁，都以同样的方式行走。</translation>
    </message>
    <message>
      <source>Pheromone is laid on the tours: the shorter a tour, the more. On {here} – {there}:</source>
      <translation>信息素被留在各条回路上：回路越短，留得越多。在 {here} – {there} 上：</translation>
    </message>
    <message>
      <source>Every edge loses {share:.0%} of its pheromone, walked or not. On {here} – {there}:</source>
      <translation>无论是否被走过，每条边都失去 {share:.0%} 的信息素。在 {here} – {there} 上：</translation>
    </message>
    <message>
      <source>The wheel at {city}</source>
      <translation>{city} 处的轮盘</translation>
    </message>
    <message>
      <source>These were the ant's odds when it stood here:</source>
      <translation>蚂蚁站在这里时，各选项的概率是：</translation>
    </message>
    <message>
      <source>If the ant stood here now, these would be its odds:</source>
      <translation>如果蚂蚁现在站在这里，各选项的概率将是：</translation>
    </message>
    <message>
      <source>Only one city is left, so the ant goes there.</source>
      <translation>只剩一个城市，蚂蚁就去那里。</translation>
    </message>
    <message>
      <source>This was the last city, so there was no choice.</source>
      <translation>这是最后一个城市，没有选择可做。</translation>
    </message>
    <message>
      <source>The sources' edges are ranked by the similarity of those that offer them, and joined into paths. Learning starts afresh, with even AQ values.</source>
      <translation>源任务的边按提供者的相似率排序，并连成路径。学习从均匀的 AQ 值重新开始。</translation>
    </message>
    <message>
      <source>An edge from {source} now attracts this many times more, and a way into the middle of its path as many times less:</source>
      <translation>来自 {source} 的边现在的吸引力是原来的这么多倍，而从别处进入其路径中间的走法按同样倍数减弱：</translation>
    </message>
    <message>
      <source>Press Play. The ants first sample the target, to find out which sources resemble it.</source>
      <translation>请按“播放”。蚂蚁先对目标任务采样，以找出哪些源任务与它相似。</translation>
    </message>
    <message>
      <source>Press Play. Each step is one iteration.</source>
      <translation>请按“播放”。每一步是一次迭代。</translation>
    </message>
    <message>
      <source>Press Step. Each step is one move of an ant.</source>
      <translation>按“单步”。每一步是蚂蚁的一次移动。</translation>
    </message>
    <message>
      <source>A source's tour skips the cities that the target lacks, and each new city is inserted where it adds least.</source>
      <translation>源任务的回路跳过目标任务没有的城市，每个新城市则插入到增加长度最少的位置。</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>Stage I: which sources are similar?</source>
      <translation>阶段 I：哪些源任务相似？</translation>
    </message>
    <message>
      <source>Each of the target's {count:,} sampled moves is compared with a source's moves nearby. How well they fit, on average, is its likelihood X. A badly solved source's is marked down.</source>
      <translation>把目标的 {count:,} 个采样走法逐一与源任务在附近的走法比较。平均吻合程度就是它的似然 X。解得很差的源任务会被降低。</translation>
    </message>
    <message>
      <source>{source} has the largest share:</source>
      <translation>{source} 的份额最大：</translation>
    </message>
    <message>
      <source>Stage II: what is transferred?</source>
      <translation>阶段 II：迁移什么？</translation>
    </message>
    <message>
      <source>Edges from {source}: {count:,}</source>
      <translation>来自 {source} 的边：{count:,}</translation>
    </message>
    <message>
      <source>No edge of a source lies on the target.</source>
      <translation>源任务的边都不在目标任务上。</translation>
    </message>
    <message>
      <source>But no source fits well, so expect little help.</source>
      <translation>但没有源任务吻合得好，所以帮助不会大。</translation>
    </message>
    <message>
      <source>This method takes nothing from the sources.</source>
      <translation>此方法不从源任务获取任何东西。</translation>
    </message>
    <message>
      <source>Coordinates for this table…</source>
      <translation>此表格的坐标…</translation>
    </message>
    <message>
      <source>Open a map</source>
      <translation>打开地图</translation>
    </message>
    <message>
      <source>Copy a table of cities first, and then paste it.</source>
      <translation>请先复制一张城市表格，再粘贴。</translation>
    </message>
    <message>
      <source>Fetching att532 from TSPLIB…</source>
      <translation>正在从 TSPLIB 获取 att532…</translation>
    </message>
    <message>
      <source>Pasted</source>
      <translation>粘贴的地图</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>地图</translation>
    </message>
    <message>
      <source>Method on the map</source>
      <translation>地图上的方法</translation>
    </message>
    <message>
      <source>Whose tour and ants the map shows</source>
      <translation>地图显示谁的回路和蚂蚁</translation>
    </message>
    <message>
      <source>Click or Enter adds a city. Drag or arrows move it. Delete removes it. Ctrl+arrow picks another.</source>
      <translation>单击或按 Enter 添加城市，拖动或按方向键移动，Delete 删除，Ctrl+方向键选择另一个。</translation>
    </message>
    <message>
      <source>Edit cities</source>
      <translation>编辑城市</translation>
    </message>
    <message>
      <source>Add, move and delete cities</source>
      <translation>添加、移动和删除城市</translation>
    </message>
    <message>
      <source>Delete this city</source>
      <translation>删除此城市</translation>
    </message>
    <message>
      <source>Undo the last change of a map (Ctrl+Z)</source>
      <translation>撤销对地图的上一次更改 (Ctrl+Z)</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo it (Ctrl+Shift+Z)</source>
      <translation>重做 (Ctrl+Shift+Z)</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Choose what the map shows</source>
      <translation>选择地图显示的内容</translation>
    </message>
    <message>
      <source>Show the whole map (0)</source>
      <translation>显示整张地图 (0)</translation>
    </message>
    <message>
      <source>Follow one ant</source>
      <translation>跟随一只蚂蚁</translation>
    </message>
    <message>
      <source>Follow one ant, city by city</source>
      <translation>逐城跟随一只蚂蚁</translation>
    </message>
    <message>
      <source>An ant can be followed on up to {maximum} cities. The preset “Follow one ant” has such a map.</source>
      <translation>最多 {maximum} 个城市时才能跟随蚂蚁。预设“跟随一只蚂蚁”有这样的地图。</translation>
    </message>
    <message>
      <source>Cities can be edited only where two coordinates decide the distances, and the round has no start, end or fixed legs.</source>
      <translation>只有当距离由两个坐标决定，且路线没有起点、终点或固定路段时，才能编辑城市。</translation>
    </message>
    <message>
      <source>What does each column hold?</source>
      <translation>每一列是什么？</translation>
    </message>
    <message>
      <source>Choose x and y, latitude and longitude, or from, to and distance.</source>
      <translation>请选择 x 和 y、纬度和经度，或起点、终点和距离。</translation>
    </message>
    <message>
      <source>Latitude</source>
      <translation>纬度</translation>
    </message>
    <message>
      <source>Longitude</source>
      <translation>经度</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>Use this map</source>
      <translation>使用此地图</translation>
    </message>
    <message>
      <source>Start again with this map</source>
      <translation>用这张地图重新开始</translation>
    </message>
    <message>
      <source>Draw again</source>
      <translation>重新抽取</translation>
    </message>
    <message>
      <source>Draw other cities at random</source>
      <translation>随机抽取另一批城市</translation>
    </message>
    <message>
      <source>Choose the columns of the coordinates, and the encoding</source>
      <translation>选择坐标所在的列，以及编码</translation>
    </message>
    <message>
      <source>Target map</source>
      <translation>目标地图</translation>
    </message>
    <message>
      <source>Source map</source>
      <translation>源地图</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标任务</translation>
    </message>
    <message>
      <source>{name}: {cities:,} cities. Click for a preview and settings.</source>
      <translation>{name}：{cities:,} 个城市。单击可预览和设置。</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>TSPLIB, CSV, text or a workbook</source>
      <translation>TSPLIB、CSV、文本或工作簿</translation>
    </message>
    <message>
      <source>Paste cities</source>
      <translation>粘贴城市</translation>
    </message>
    <message>
      <source>A table copied from a spreadsheet</source>
      <translation>从电子表格复制的表格</translation>
    </message>
    <message>
      <source>Generate…</source>
      <translation>生成…</translation>
    </message>
    <message>
      <source>Uniform, clusters, a grid or a circle</source>
      <translation>均匀、成簇、网格或圆形</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>更换</translation>
    </message>
    <message>
      <source>Choose another map to solve</source>
      <translation>选择另一张要求解的地图</translation>
    </message>
    <message>
      <source>Keep as a source</source>
      <translation>保留为源任务</translation>
    </message>
    <message>
      <source>Add this map, with the tour on show, to the sources</source>
      <translation>把这张地图连同当前显示的回路加入源任务</translation>
    </message>
    <message>
      <source>Start and end…</source>
      <translation>起点与终点…</translation>
    </message>
    <message>
      <source>Choose the first and the last stop, and legs that must be driven</source>
      <translation>选择第一站、最后一站和必须经过的路段</translation>
    </message>
    <message>
      <source>Overlay</source>
      <translation>叠加</translation>
    </message>
    <message>
      <source>Lay this source over the target</source>
      <translation>把此源任务叠加在目标任务上</translation>
    </message>
    <message>
      <source>Remove this source</source>
      <translation>删除此源任务</translation>
    </message>
    <message>
      <source>Related map…</source>
      <translation>相关地图…</translation>
    </message>
    <message>
      <source>Shares a chosen part of the target's cities</source>
      <translation>与目标任务共有一定比例的城市</translation>
    </message>
    <message>
      <source>Add a map that was solved before</source>
      <translation>添加一张以前解过的地图</translation>
    </message>
    <message>
      <source>Kept earlier</source>
      <translation>先前保留的</translation>
    </message>
    <message>
      <source>Remove all sources</source>
      <translation>删除所有源任务</translation>
    </message>
    <message>
      <source>With no source, nothing is transferred. Add one, or drop a file here.</source>
      <translation>没有源任务就没有迁移。请添加一个，或把文件拖到这里。</translation>
    </message>
    <message>
      <source>{share:.0%} overlap</source>
      <translation>重叠 {share:.0%}</translation>
    </message>
    <message>
      <source>80 cities of the United States</source>
      <translation>美国的 80 个城市</translation>
    </message>
    <message>
      <source>Large ones that lie well apart, from GeoNames</source>
      <translation>相距较远的大城市，来自 GeoNames</translation>
    </message>
    <message>
      <source>532 cities of the United States</source>
      <translation>美国的 532 个城市</translation>
    </message>
    <message>
      <source>The largest, from GeoNames</source>
      <translation>最大的城市，来自 GeoNames</translation>
    </message>
    <message>
      <source>Fetch att532</source>
      <translation>获取 att532</translation>
    </message>
    <message>
      <source>Download the paper's own map from TSPLIB's site</source>
      <translation>从 TSPLIB 网站下载论文所用的地图</translation>
    </message>
    <message>
      <source>Overlay {name}</source>
      <translation>叠加 {name}</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>删除 {name}</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>源任务</translation>
    </message>
    <message>
      <source>{name}: similarity {share:.2f}</source>
      <translation>{name}：相似率 {share:.2f}</translation>
    </message>
    <message>
      <source>Edges from {name}: {count:,}</source>
      <translation>来自 {name} 的边：{count:,}</translation>
    </message>
    <message>
      <source>Pheromone</source>
      <translation>信息素</translation>
    </message>
    <message>
      <source>This ant</source>
      <translation>这只蚂蚁</translation>
    </message>
    <message>
      <source>Tour of {name}</source>
      <translation>{name} 的回路</translation>
    </message>
    <message>
      <source>{method}: {length}</source>
      <translation>{method}：{length}</translation>
    </message>
    <message>
      <source>The mean over the runs. Choose a row to see its tour.</source>
      <translation>各次运行的均值。选择一行可查看它的回路。</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Converged</source>
      <translation>收敛于</translation>
    </message>
    <message>
      <source>No tour can be shorter.</source>
      <translation>任何回路都不可能更短。</translation>
    </message>
    <message>
      <source>In length, against {method}.</source>
      <translation>与 {method} 相比的长度。</translation>
    </message>
    <message>
      <source>Start and end</source>
      <translation>起点与终点</translation>
    </message>
    <message>
      <source>A click on a stop</source>
      <translation>点击一个站点</translation>
    </message>
    <message>
      <source>What a click on the map chooses</source>
      <translation>在地图上点击时选择什么</translation>
    </message>
    <message>
      <source>Use these</source>
      <translation>使用这些</translation>
    </message>
    <message>
      <source>Start again with these rules</source>
      <translation>按这些规则重新开始</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Let the round start anywhere, and return</source>
      <translation>让路线从任意处出发并返回</translation>
    </message>
    <message>
      <source>sets the start</source>
      <translation>设为起点</translation>
    </message>
    <message>
      <source>sets the end</source>
      <translation>设为终点</translation>
    </message>
    <message>
      <source>begins or ends a fixed leg</source>
      <translation>开始或结束一条固定路段</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save the tour, the cities or the picture</source>
      <translation>保存回路、城市或图片</translation>
    </message>
    <message>
      <source>Save the tour…</source>
      <translation>保存回路…</translation>
    </message>
    <message>
      <source>Save the cities…</source>
      <translation>保存城市…</translation>
    </message>
    <message>
      <source>Stops with names</source>
      <translation>带名称的站点</translation>
    </message>
    <message>
      <source>TSPLIB tour</source>
      <translation>TSPLIB 回路</translation>
    </message>
    <message>
      <source>Transferred edges</source>
      <translation>迁移的边</translation>
    </message>
    <message>
      <source>Walking ants</source>
      <translation>行走的蚂蚁</translation>
    </message>
    <message>
      <source>An ant's choice</source>
      <translation>蚂蚁的选择</translation>
    </message>
    <message>
      <source>City names</source>
      <translation>城市名称</translation>
    </message>
    <message>
      <source>Earlier run: {length}</source>
      <translation>先前的运行：{length}</translation>
    </message>
    <message>
      <source>Best tour of run {run}</source>
      <translation>第 {run} 次运行的最佳回路</translation>
    </message>
    <message>
      <source>Learned roads</source>
      <translation>学到的道路</translation>
    </message>
    <message>
      <source>Sampled moves</source>
      <translation>采样的走法</translation>
    </message>
    <message>
      <source>Changed legs</source>
      <translation>改变的路段</translation>
    </message>
    <message>
      <source>Followed</source>
      <translation>所沿路段</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>采样</translation>
    </message>
    <message>
      <source>The ants explore the target without help</source>
      <translation>蚂蚁在没有帮助的情况下探索目标任务</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Stage I: how like the target is each source?</source>
      <translation>阶段 I：各源任务与目标任务有多像？</translation>
    </message>
    <message>
      <source>Stage II: each source gives its fittest edges</source>
      <translation>阶段 II：各源任务交出最吻合的边</translation>
    </message>
    <message>
      <source>The ants learn, drawn to the transferred edges</source>
      <translation>蚂蚁在迁移来的边的吸引下学习</translation>
    </message>
    <message>
      <source>Show or hide the settings of transfer</source>
      <translation>显示或隐藏迁移的设置</translation>
    </message>
    <message>
      <source>Run these maps as the paper does, and draw its figures</source>
      <translation>按论文的方式运行这些地图，并画出它的图表</translation>
    </message>
    <message>
      <source>Draw your own tour on a small map</source>
      <translation>在一张小地图上画出你自己的回路</translation>
    </message>
    <message>
      <source>The map</source>
      <translation>地图</translation>
    </message>
    <message>
      <source>{map}: {about}</source>
      <translation>{map}：{about}</translation>
    </message>
    <message>
      <source>{method} on {map}: {length}</source>
      <translation>{map} 上的 {method}：{length}</translation>
    </message>
    <message>
      <source>1 city</source>
      <translation>1 个城市</translation>
    </message>
    <message>
      <source>{cities:,} cities, one-way</source>
      <translation>{cities:,} 个城市，单向</translation>
    </message>
    <message>
      <source>{cities:,} cities on the globe</source>
      <translation>地球上的 {cities:,} 个城市</translation>
    </message>
    <message>
      <source>{cities:,} cities, distances only</source>
      <translation>{cities:,} 个城市，只有距离</translation>
    </message>
    <message>
      <source>{length} km</source>
      <translation>{length} 千米</translation>
    </message>
    <message>
      <source>It is run without a shell, with each {{name}} filled in. Its last line is the result.</source>
      <translation>不经 shell 运行，每个 {{name}} 会被填入取值。最后一行输出即为结果。</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Run a command</source>
      <translation>运行命令</translation>
    </message>
    <message>
      <source>Have a program do the trials</source>
      <translation>让程序来做试验</translation>
    </message>
    <message>
      <source>A quotation mark is never closed.</source>
      <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
      <source>Stop the trials under way</source>
      <translation>停止正在进行的试验</translation>
    </message>
    <message>
      <source>Run this command on your computer, once for each trial</source>
      <translation>在你的电脑上运行此命令，每次试验一遍</translation>
    </message>
    <message>
      <source>The study has that many trials already. Ask for more.</source>
      <translation>这项研究已有这么多次试验。请增加次数。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>What this trial gave</source>
      <translation>这次试验的结果</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Save this trial</source>
      <translation>保存这次试验</translation>
    </message>
    <message>
      <source>Save this trial as a success</source>
      <translation>将这次试验记为成功</translation>
    </message>
    <message>
      <source>Save this trial as no success</source>
      <translation>将这次试验记为未成功</translation>
    </message>
    <message>
      <source>No result</source>
      <translation>无结果</translation>
    </message>
    <message>
      <source>Save that this setting could not be measured</source>
      <translation>记下这组设置无法测量</translation>
    </message>
    <message>
      <source>Take this trial out of the study</source>
      <translation>从研究中移除这次试验</translation>
    </message>
    <message>
      <source>Leave this trial as it is</source>
      <translation>保持这次试验不变</translation>
    </message>
    <message>
      <source>{name} from {low:.10g} to {high:.10g}</source>
      <translation>{name} 从 {low:.10g} 到 {high:.10g}</translation>
    </message>
    <message>
      <source>Remove this trial for good?</source>
      <translation>永久移除这次试验？</translation>
    </message>
    <message>
      <source>Correct trial {number}</source>
      <translation>更正第 {number} 次试验</translation>
    </message>
    <message>
      <source>Try next</source>
      <translation>下一次尝试</translation>
    </message>
    <message>
      <source>{cause}</source>
      <translation>{cause}</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Estimate, 95% band</source>
      <translation>估计值及 95% 区间</translation>
    </message>
    <message>
      <source>New study</source>
      <translation>新建研究</translation>
    </message>
    <message>
      <source>What the study is called</source>
      <translation>这项研究的名称</translation>
    </message>
    <message>
      <source>Lowest</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>What a trial gives, and which way is better</source>
      <translation>试验给出什么，以及哪个方向更好</translation>
    </message>
    <message>
      <source>Begin</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Make the study</source>
      <translation>创建这项研究</translation>
    </message>
    <message>
      <source>Which values the parameter takes</source>
      <translation>参数可取哪些值</translation>
    </message>
    <message>
      <source>The result is a number, and more is better</source>
      <translation>结果是数值，越大越好</translation>
    </message>
    <message>
      <source>The result is a number, and less is better</source>
      <translation>结果是数值，越小越好</translation>
    </message>
    <message>
      <source>The result is yes or no</source>
      <translation>结果为是或否</translation>
    </message>
    <message>
      <source>The result is the time that a command takes</source>
      <translation>结果是命令的运行时间</translation>
    </message>
    <message>
      <source>Real</source>
      <translation>实数</translation>
    </message>
    <message>
      <source>Whole</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>Logarithmic</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Your studies, the latest first</source>
      <translation>你的研究，最近的在前</translation>
    </message>
    <message>
      <source>New study…</source>
      <translation>新建研究…</translation>
    </message>
    <message>
      <source>Name the parameters that you want to tune</source>
      <translation>列出要调节的参数</translation>
    </message>
    <message>
      <source>Open a study…</source>
      <translation>打开研究…</translation>
    </message>
    <message>
      <source>Open a study's folder</source>
      <translation>打开研究所在的文件夹</translation>
    </message>
    <message>
      <source>Find the best setting of a recipe, a machine or a program</source>
      <translation>为配方、机器或程序找到最佳设置</translation>
    </message>
    <message>
      <source>Begin a study. Then type in each trial's result, or have a command run them.</source>
      <translation>先新建一项研究，再输入每次试验的结果，或让命令来运行试验。</translation>
    </message>
    <message>
      <source>Choose a trial to correct it</source>
      <translation>选择一次试验以更正</translation>
    </message>
    <message>
      <source>Paste trials</source>
      <translation>粘贴试验</translation>
    </message>
    <message>
      <source>Add rows copied from a spreadsheet: the parameters, and then the result</source>
      <translation>添加从电子表格复制的行：先是各参数，然后是结果</translation>
    </message>
    <message>
      <source>The parameter to draw along, with the others at their best</source>
      <translation>沿此参数绘图，其余参数取最佳值</translation>
    </message>
    <message>
      <source>Stop the command first.</source>
      <translation>请先停止命令。</translation>
    </message>
    <message>
      <source>No trial has a result yet.</source>
      <translation>还没有任何试验有结果。</translation>
    </message>
    <message>
      <source>Try the setting on the left, or paste earlier trials.</source>
      <translation>请尝试左侧的设置，或粘贴以前的试验。</translation>
    </message>
    <message>
      <source>Copy some rows of trials first, and then paste them.</source>
      <translation>请先复制几行试验，再粘贴。</translation>
    </message>
    <message>
      <source>{name} exists already. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Must be a number, not {value!r:.60}.</source>
      <translation>必须是数字，而不是 {value!r:.60}。</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Settings of {method}</source>
      <translation>{method} 的设置</translation>
    </message>
    <message>
      <source>Show or hide this method's settings</source>
      <translation>显示或隐藏此方法的设置</translation>
    </message>
    <message>
      <source>More methods</source>
      <translation>更多方法</translation>
    </message>
    <message>
      <source>Show or hide the other methods</source>
      <translation>显示或隐藏其他方法</translation>
    </message>
    <message>
      <source>Cancel or dismiss</source>
      <translation>取消或关闭</translation>
    </message>
    <message>
      <source>Pause, or slow down, to see each step explained.</source>
      <translation>暂停或放慢速度，即可看到每一步的解释。</translation>
    </message>
    <message>
      <source>Ask for an action before telling its reward.</source>
      <translation>请先请求一个动作，再告知它的奖励。</translation>
    </message>
    <message>
      <source>The reward must be 0 or 1. For other values, pass binary=False.</source>
      <translation>奖励必须是 0 或 1。若要使用其他值，请传入 binary=False。</translation>
    </message>
    <message>
      <source>The reward must lie between 0 and 1.</source>
      <translation>奖励必须在 0 到 1 之间。</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>A ready-made curve, stretched over the range.</source>
      <translation>现成的曲线，会拉伸到整个范围。</translation>
    </message>
    <message>
      <source>Twin peaks</source>
      <translation>双峰</translation>
    </message>
    <message>
      <source>Deceptive</source>
      <translation>欺骗性</translation>
    </message>
    <message>
      <source>Narrow</source>
      <translation>窄峰</translation>
    </message>
    <message>
      <source>Edge</source>
      <translation>边缘</translation>
    </message>
    <message>
      <source>Staircase</source>
      <translation>阶梯</translation>
    </message>
    <message>
      <source>Low contrast</source>
      <translation>低对比度</translation>
    </message>
    <message>
      <source>Drift</source>
      <translation>漂移</translation>
    </message>
    <message>
      <source>Switch</source>
      <translation>跳变</translation>
    </message>
    <message>
      <source>New peak</source>
      <translation>新峰</translation>
    </message>
    <message>
      <source>Needle</source>
      <translation>针尖</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>The success probability of action x at step n. It may use pi, + - * / ^, comparisons, exp, log, sqrt, abs, sin, cos, tanh, floor, min, max and where.</source>
      <translation>动作 x 在第 n 步的成功概率。可以使用 pi、+ - * / ^、比较运算、exp、log、sqrt、abs、sin、cos、tanh、floor、min、max 和 where。</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>点</translation>
    </message>
    <message>
      <source>Pairs of x and value, joined by a smooth curve.</source>
      <translation>x 与取值的数对，用平滑曲线连接。</translation>
    </message>
    <message>
      <source>Arms</source>
      <translation>臂</translation>
    </message>
    <message>
      <source>The success probability of each arm of a bandit.</source>
      <translation>老虎机每个臂的成功概率。</translation>
    </message>
    <message>
      <source>Plant</source>
      <translation>被控对象</translation>
    </message>
    <message>
      <source>Set the two gains of a controller.</source>
      <translation>设定控制器的两个增益。</translation>
    </message>
    <message>
      <source>A file with a column of x and one of values.</source>
      <translation>含一列 x 和一列取值的文件。</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>What each column of the table holds: x, value, percent, successes, trials or skip.</source>
      <translation>表格各列的内容：x、value、percent、successes、trials 或 skip。</translation>
    </message>
    <message>
      <source>The encoding of the file's text, such as gb18030.</source>
      <translation>文件的文本编码，例如 gb18030。</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>The lowest and the highest action. Unless set, it is that of the points or the table, or else −7 to 7.</source>
      <translation>最小和最大的动作。未设置时取各点或表格的范围，否则为 −7 到 7。</translation>
    </message>
    <message>
      <source>Range of y</source>
      <translation>y 的范围</translation>
    </message>
    <message>
      <source>The lowest and the highest second action.</source>
      <translation>第二个动作的最小值和最大值。</translation>
    </message>
    <message>
      <source>Range of c</source>
      <translation>c 的范围</translation>
    </message>
    <message>
      <source>The context is drawn evenly from it at each step.</source>
      <translation>每一步从中均匀抽取情境。</translation>
    </message>
    <message>
      <source>Context cells</source>
      <translation>情境分段数</translation>
    </message>
    <message>
      <source>A learner that shares nothing has a copy of itself for each of so many stretches of c.</source>
      <translation>不共享经验的学习器把 c 分成这么多段，每段各用一个副本。</translation>
    </message>
    <message>
      <source>Keep actions in range</source>
      <translation>把动作限制在范围内</translation>
    </message>
    <message>
      <source>The paper lets actions leave the range, and then FILA's interval can grow far beyond it.</source>
      <translation>论文允许动作超出范围，这时 FILA 的区间可能远远超出它。</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>反馈</translation>
    </message>
    <message>
      <source>Either success or failure, with the curve as the chance of success, or the curve's own value with noise added.</source>
      <translation>或者是成功与失败，曲线即成功概率；或者是曲线本身的取值加上噪声。</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>是或否</translation>
    </message>
    <message>
      <source>Real value</source>
      <translation>实数值</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>The standard deviation of the normal noise on real-valued feedback.</source>
      <translation>实值反馈上正态噪声的标准差。</translation>
    </message>
    <message>
      <source>The lowest action must come first, and be less than the highest.</source>
      <translation>最小的动作必须写在前面，并且小于最大的动作。</translation>
    </message>
    <message>
      <source>Actions must lie within ±1e15, and span at least 1e-12 and a millionth of their size.</source>
      <translation>动作必须在 ±1e15 之内，跨度至少为 1e-12，且不小于其大小的百万分之一。</translation>
    </message>
    <message>
      <source>Must list from 2 to {maximum} arms.</source>
      <translation>须列出 2 至 {maximum} 个臂。</translation>
    </message>
    <message>
      <source>Must list from 2 to {maximum} points.</source>
      <translation>必须列出 2 到 {maximum} 个点。</translation>
    </message>
    <message>
      <source>Two points have the same x, {x:g}.</source>
      <translation>有两个点的 x 相同：{x:g}。</translation>
    </message>
    <message>
      <source>Give the curve in one way only, not as both {first} and {second}.</source>
      <translation>只能用一种方式给出曲线，不能同时用 {first} 和 {second}。</translation>
    </message>
    <message>
      <source>Needs a formula, and cannot go with a third variable.</source>
      <translation>需要公式，且不能再有第三个变量。</translation>
    </message>
    <message>
      <source>Must be given, since the formula has {name}.</source>
      <translation>公式中含有 {name}，因此必须给出。</translation>
    </message>
    <message>
      <source>The formula cannot be read near "{part}".</source>
      <translation>公式在“{part}”附近无法读懂。</translation>
    </message>
    <message>
      <source>"{part:.40}" is not allowed. A formula has numbers, x, n, pi, + - * / ^, comparisons, and {functions}.</source>
      <translation>不允许使用“{part:.40}”。公式由数字、x、n、pi、+ - * / ^、比较运算以及 {functions} 组成。</translation>
    </message>
    <message>
      <source>A formula may have at most {maximum:,} characters.</source>
      <translation>公式最多 {maximum:,} 个字符。</translation>
    </message>
    <message>
      <source>The brackets do not match: {opened} "(" and {closed} ")".</source>
      <translation>括号不匹配：有 {opened} 个“(”和 {closed} 个“)”。</translation>
    </message>
    <message>
      <source>The formula is nested too deeply.</source>
      <translation>公式嵌套太深。</translation>
    </message>
    <message>
      <source>A function needs brackets, as in {name}(x).</source>
      <translation>函数需要括号，例如 {name}(x)。</translation>
    </message>
    <message>
      <source>"{name:.40}" is not known. The names are x, y, c, n, pi and e.</source>
      <translation>无法识别“{name:.40}”。可用的名称有 x、y、c、n、pi 和 e。</translation>
    </message>
    <message>
      <source>Choose from: {choices}.</source>
      <translation>可选：{choices}。</translation>
    </message>
    <message>
      <source>"{name:.40}" is not a known function. {hint}</source>
      <translation>“{name:.40}”不是已知的函数。{hint}</translation>
    </message>
    <message>
      <source>where takes three values: where(condition, if so, if not).</source>
      <translation>where 需要三个值：where(条件, 成立时的值, 不成立时的值)。</translation>
    </message>
    <message>
      <source>{name} takes one value.</source>
      <translation>{name} 需要一个值。</translation>
    </message>
    <message>
      <source>A formula may have at most {maximum} operations.</source>
      <translation>公式最多包含 {maximum} 次运算。</translation>
    </message>
    <message>
      <source>A comma stands outside a function. Decimals take a point: 0.5.</source>
      <translation>函数之外出现了逗号。小数请用点号：0.5。</translation>
    </message>
    <message>
      <source>A formula can have a second action y or a context c, not both.</source>
      <translation>公式可以含第二个动作 y 或情境 c，但不能两者都有。</translation>
    </message>
    <message>
      <source>{name} takes two values or more.</source>
      <translation>{name} 需要两个或更多的值。</translation>
    </message>
    <message>
      <source>A spreadsheet's LOG has base 10, and ours has base e. Write LN or LOG10.</source>
      <translation>电子表格的 LOG 以 10 为底，而这里以 e 为底。请写 LN 或 LOG10。</translation>
    </message>
    <message>
      <source>A spreadsheet reads -x^2 as (-x)^2. Write that, or -(x^2).</source>
      <translation>电子表格把 -x^2 读作 (-x)^2。请这样写，或写 -(x^2)。</translation>
    </message>
    <message>
      <source>"{part}" can be read in two ways. Add brackets.</source>
      <translation>“{part}”有两种读法。请加括号。</translation>
    </message>
    <message>
      <source>Where {name} = {value:.6g}: {cause}</source>
      <translation>在 {name} = {value:.6g} 处：{cause}</translation>
    </message>
    <message>
      <source>The success probability is {value:.6g} at x = {x:.6g}, n = {n}. It must lie between 0 and 1.</source>
      <translation>在 x = {x:.6g}、n = {n} 处成功概率为 {value:.6g}。它必须介于 0 和 1 之间。</translation>
    </message>
    <message>
      <source>The curve is undefined or too large at x = {x:.6g}, n = {n}.</source>
      <translation>曲线在 x = {x:.6g}、n = {n} 处无定义或过大。</translation>
    </message>
    <message>
      <source>A table may have at most {maximum:,} rows.</source>
      <translation>表格最多 {maximum:,} 行。</translation>
    </message>
    <message>
      <source>No line holds two numbers. A table has a column of x and one of values.</source>
      <translation>没有哪一行含两个数。表格应有一列 x 和一列取值。</translation>
    </message>
    <message>
      <source>A table needs values at two different x or more.</source>
      <translation>表格至少需要两个不同 x 处的取值。</translation>
    </message>
    <message>
      <source>There are no trials at x = {x:g}.</source>
      <translation>x = {x:g} 处没有试验。</translation>
    </message>
    <message>
      <source>Must name x, and either value, percent, or successes and trials, once.</source>
      <translation>必须指定 x，以及 value、percent 或 successes 与 trials 之一，各一次。</translation>
    </message>
    <message>
      <source>The heading says percent, but the values could be fractions already.</source>
      <translation>表头写的是百分比，但这些值也可能已经是小数。</translation>
    </message>
    <message>
      <source>The table has {count} columns of numbers.</source>
      <translation>表格中有 {count} 列数字。</translation>
    </message>
    <message>
      <source>Line {number} must hold two numbers, x and its value, not "{line:.60}".</source>
      <translation>第 {number} 行必须是两个数（x 及其取值），而不是“{line:.60}”。</translation>
    </message>
    <message>
      <source>Success rate</source>
      <translation>成功率</translation>
    </message>
    <message>
      <source>Successes divided by steps.</source>
      <translation>成功次数除以步数。</translation>
    </message>
    <message>
      <source>Regret</source>
      <translation>遗憾</translation>
    </message>
    <message>
      <source>The curve's highest value minus its value at the action, averaged over steps.</source>
      <translation>曲线的最高值减去所选动作处的取值，按步数平均。</translation>
    </message>
    <message>
      <source>Cumulative regret</source>
      <translation>累计遗憾</translation>
    </message>
    <message>
      <source>The sum of the regret over all steps.</source>
      <translation>所有步的遗憾之和。</translation>
    </message>
    <message>
      <source>What the problem is called in tables.</source>
      <translation>问题在表格中的名称。</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>How many actions each run takes.</source>
      <translation>每次运行执行多少个动作。</translation>
    </message>
    <message>
      <source>Mean reward</source>
      <translation>平均奖励</translation>
    </message>
    <message>
      <source>The sum of the rewards divided by steps.</source>
      <translation>奖励之和除以步数。</translation>
    </message>
    <message>
      <source>At most {maximum} learners can race.</source>
      <translation>最多 {maximum} 个学习器同时比赛。</translation>
    </message>
    <message>
      <source>These runs need {needed:,.0f} MB, and the limit is {maximum} MB. With these learners, {runs:,} runs fit.</source>
      <translation>这些运行需要 {needed:,.0f} MB，而上限是 {maximum} MB。使用这些学习器时可容纳 {runs:,} 次运行。</translation>
    </message>
    <message>
      <source>{learner} learns from yes and no only, not from real-valued feedback.</source>
      <translation>{learner} 只能从“是”和“否”中学习，不能使用实值反馈。</translation>
    </message>
    <message>
      <source>Curve: {curve!s:.80}</source>
      <translation>曲线：{curve!s:.80}</translation>
    </message>
    <message>
      <source>drawn</source>
      <translation>手绘</translation>
    </message>
    <message>
      <source>Success probability</source>
      <translation>成功概率</translation>
    </message>
    <message>
      <source>Step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>Its score S says that a higher peak could be here, so the scout stays.</source>
      <translation>得分 S 表明这里可能有更高的峰，于是侦察继续。</translation>
    </message>
    <message>
      <source>Its score S is not above 0: no sign of a higher peak. It moves on.</source>
      <translation>得分 S 不大于 0：没有更高峰的迹象，于是转往别处。</translation>
    </message>
    <message>
      <source>Its score S proves a higher peak, so older answers nearby count less.</source>
      <translation>得分 S 证实了更高的峰，于是附近较早的反馈权重降低。</translation>
    </message>
    <message>
      <source>The answer joins the tally of this cell, and it tries here again.</source>
      <translation>这次反馈计入该格的统计，它会在这里再试。</translation>
    </message>
    <message>
      <source>The answer joins the tally of this cell, which ends the visit.</source>
      <translation>这次反馈计入该格的统计，本次访问到此结束。</translation>
    </message>
    <message>
      <source>Recent answers prove that the curve has changed, so it forgets some.</source>
      <translation>最近的反馈证实曲线已经改变，于是它忘掉一部分。</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>置信带</translation>
    </message>
    <message>
      <source>Estimates the whole curve with a band of doubt, and plays the band's top.</source>
      <translation>用一条不确定性带估计整条曲线，并在带的最高处行动。</translation>
    </message>
    <message>
      <source>Optimism</source>
      <translation>乐观度</translation>
    </message>
    <message>
      <source>How wide the band is for a given doubt. More explores more, and 0 trusts the estimate.</source>
      <translation>同样的不确定性下带有多宽。越大探索越多，0 表示完全相信估计值。</translation>
    </message>
    <message>
      <source>Curiosity</source>
      <translation>好奇心</translation>
    </message>
    <message>
      <source>How much it spends on scouting the whole range for narrow peaks and new ones.</source>
      <translation>花多少精力在整个范围内侦察窄峰和新峰。</translation>
    </message>
    <message>
      <source>Longest visit</source>
      <translation>最长访问</translation>
    </message>
    <message>
      <source>The most steps at the band's top before it fits the band again. Fewer take more time.</source>
      <translation>重新拟合之前，在带的最高处最多停留的步数。越少越耗时。</translation>
    </message>
    <message>
      <source>One model</source>
      <translation>单一模型</translation>
    </message>
    <message>
      <source>With a context or two actions, it models the whole surface.</source>
      <translation>有情境或两个动作时，对整个曲面建模。</translation>
    </message>
    <message>
      <source>It sent a scout here, in case the estimate m misses a peak.</source>
      <translation>它派出侦察来到这里，以防估计值 m 漏掉某个峰。</translation>
    </message>
    <message>
      <source>It played where the estimate m plus its doubt u is highest.</source>
      <translation>它在估计值 m 加不确定性 u 最高的地方行动。</translation>
    </message>
    <message>
      <source>{rule} It fits the band again to all its tallies.</source>
      <translation>{rule}它用全部统计重新拟合置信带。</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>格数</translation>
    </message>
    <message>
      <source>How many evenly spaced actions it can play.</source>
      <translation>它可以采用多少个等间距的动作。</translation>
    </message>
    <message>
      <source>ε-greedy</source>
      <translation>ε-贪心</translation>
    </message>
    <message>
      <source>Plays the cell with the best mean reward, and now and then a random one.</source>
      <translation>选择平均奖励最高的格子，偶尔随机选择一个。</translation>
    </message>
    <message>
      <source>Exploration</source>
      <translation>探索</translation>
    </message>
    <message>
      <source>How often it plays a random cell.</source>
      <translation>随机选择格子的频率。</translation>
    </message>
    <message>
      <source>UCB1</source>
      <translation>UCB1</translation>
    </message>
    <message>
      <source>Plays the cell whose mean reward, plus a bonus for doubt, is highest.</source>
      <translation>选择平均奖励加不确定性奖励最高的格子。</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>奖励项</translation>
    </message>
    <message>
      <source>The factor under the root of the bonus for doubt.</source>
      <translation>不确定性奖励根号下的系数。</translation>
    </message>
    <message>
      <source>Discounted UCB</source>
      <translation>折扣 UCB</translation>
    </message>
    <message>
      <source>UCB1 with tallies that fade, so that it can follow a changing world.</source>
      <translation>计数会衰减的 UCB1，因而能跟随变化的世界。</translation>
    </message>
    <message>
      <source>Forgetting</source>
      <translation>遗忘</translation>
    </message>
    <message>
      <source>The share of every tally that a step takes away.</source>
      <translation>每一步从各计数中减去的比例。</translation>
    </message>
    <message>
      <source>The answer joins this cell's mean reward.</source>
      <translation>反馈计入此格子的平均奖励。</translation>
    </message>
    <message>
      <source>{learner}: estimate for each cell</source>
      <translation>{learner}：各格的估计值</translation>
    </message>
    <message>
      <source>It plays each of its {cells} cells once first.</source>
      <translation>它先把 {cells} 个格子各试一次。</translation>
    </message>
    <message>
      <source>This cell's mean plus its bonus, {index:.3g}, was the highest.</source>
      <translation>此格子的均值加奖励项为 {index:.3g}，是最高的。</translation>
    </message>
    <message>
      <source>It took the cell with the best mean, or now and then any cell.</source>
      <translation>它选择了均值最高的格子，偶尔也会任选一个。</translation>
    </message>
    <message>
      <source>It drew x from a bell with μ = {mean} and σ = {spread}.</source>
      <translation>它从 μ = {mean}、σ = {spread} 的钟形分布中抽取了 x。</translation>
    </message>
    <message>
      <source>First spread</source>
      <translation>初始宽度</translation>
    </message>
    <message>
      <source>The bell's standard deviation at the start, on a range of 14.</source>
      <translation>钟形分布起初的标准差，按范围宽度为 14 计。</translation>
    </message>
    <message>
      <source>First mean</source>
      <translation>初始均值</translation>
    </message>
    <message>
      <source>Where the bell starts, on a scale where the range runs from −7 to 7.</source>
      <translation>钟形分布的起点，按范围为 −7 到 7 的尺度计。</translation>
    </message>
    <message>
      <source>It drew {drawn} from a bell with μ = {mean} and σ = {spread}. That is outside the range, so it played the nearest end.</source>
      <translation>它从 μ = {mean}、σ = {spread} 的钟形分布中抽到 {drawn}。这超出了范围，于是改用最近的端点。</translation>
    </message>
    <message>
      <source>CALA-BM</source>
      <translation>CALA-BM</translation>
    </message>
    <message>
      <source>Draws from a bell that backs away from failures, and narrows with time.</source>
      <translation>从钟形分布中抽取动作；分布会避开失败，并随时间变窄。</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>How far a failure pushes the bell, on a range of 14.</source>
      <translation>一次失败把钟形分布推开多远，按范围宽度为 14 计。</translation>
    </message>
    <message>
      <source>A success changes nothing: it learns from failures only.</source>
      <translation>成功不改变任何东西：它只从失败中学习。</translation>
    </message>
    <message>
      <source>The bell backs away from x, in proportion to the failure β.</source>
      <translation>钟形分布远离 x，幅度与失败程度 β 成正比。</translation>
    </message>
    <message>
      <source>CALA-SST</source>
      <translation>CALA-SST</translation>
    </message>
    <message>
      <source>Tries a draw from a bell, then the bell's mean, and moves towards the better.</source>
      <translation>先试钟形分布的一个抽样，再试它的均值，然后移向较好的一方。</translation>
    </message>
    <message>
      <source>How far one comparison moves the bell, on a range of 14.</source>
      <translation>一次比较使钟形分布移动多远，按范围宽度为 14 计。</translation>
    </message>
    <message>
      <source>Narrowing</source>
      <translation>收窄强度</translation>
    </message>
    <message>
      <source>How strongly the bell is pulled towards its least spread.</source>
      <translation>钟形分布被拉向最小宽度的强度。</translation>
    </message>
    <message>
      <source>Least spread</source>
      <translation>最小宽度</translation>
    </message>
    <message>
      <source>The bell gets no narrower than this, on a range of 14.</source>
      <translation>钟形分布不会比这更窄，按范围宽度为 14 计。</translation>
    </message>
    <message>
      <source>The draw did better than the mean, so the bell moves towards it.</source>
      <translation>抽样比均值表现好，于是钟形分布向它靠近。</translation>
    </message>
    <message>
      <source>It played its mean, to compare it with the last draw, {drawn}.</source>
      <translation>它采用了均值，以便与上一个抽样 {drawn} 比较。</translation>
    </message>
    <message>
      <source>It keeps this answer, to compare it with the mean's at the next step.</source>
      <translation>它记下这次反馈，下一步再与均值的反馈比较。</translation>
    </message>
    <message>
      <source>The draw did worse than the mean, so the bell moves away from it.</source>
      <translation>抽样比均值表现差，于是钟形分布远离它。</translation>
    </message>
    <message>
      <source>Both got the same answer, so the bell stays where it is, and narrows.</source>
      <translation>两者的反馈相同，于是钟形分布留在原处并变窄。</translation>
    </message>
    <message>
      <source>CARLA</source>
      <translation>CARLA</translation>
    </message>
    <message>
      <source>Draws from a curve of any shape, which grows a bump wherever an action pays.</source>
      <translation>从任意形状的曲线中抽取动作；哪里的动作有回报，曲线就在哪里隆起。</translation>
    </message>
    <message>
      <source>Bump height</source>
      <translation>隆起高度</translation>
    </message>
    <message>
      <source>The height of a reward's bump, where the first, level density is 1 high.</source>
      <translation>一次奖励所加隆起的高度，以起初平坦的密度为 1。</translation>
    </message>
    <message>
      <source>Bump width</source>
      <translation>隆起宽度</translation>
    </message>
    <message>
      <source>The standard deviation of a reward's bump, as a share of the range.</source>
      <translation>一次奖励所加隆起的标准差，以占范围的比例计。</translation>
    </message>
    <message>
      <source>It drew x from its density f, which was {density:.3g} high there.</source>
      <translation>它从密度 f 中抽取了 x，该处的密度为 {density:.3g}。</translation>
    </message>
    <message>
      <source>The reward adds a bump H at x, and α scales the area back to 1.</source>
      <translation>奖励在 x 处加上隆起 H，α 再把面积缩回 1。</translation>
    </message>
    <message>
      <source>A failure changes nothing.</source>
      <translation>失败不改变任何东西。</translation>
    </message>
    <message>
      <source>The answer does not beat the median of recent ones, so nothing changes.</source>
      <translation>这次反馈没有超过近期反馈的中位数，因此没有变化。</translation>
    </message>
    <message>
      <source>Expand rate</source>
      <translation>扩张率</translation>
    </message>
    <message>
      <source>How far an end reaches out towards a success.</source>
      <translation>端点朝一次成功向外伸出多远。</translation>
    </message>
    <message>
      <source>Shrink rate</source>
      <translation>收缩率</translation>
    </message>
    <message>
      <source>How far an end closes in on a success. The paper takes a third of the expand rate.</source>
      <translation>端点朝一次成功向内靠拢多远。论文取扩张率的三分之一。</translation>
    </message>
    <message>
      <source>Resolution</source>
      <translation>分辨率</translation>
    </message>
    <message>
      <source>The interval stops shrinking when a third of it is this long, on a range of 14.</source>
      <translation>区间的三分之一缩到这个长度时便不再收缩，按范围宽度为 14 计。</translation>
    </message>
    <message>
      <source>First interval</source>
      <translation>初始区间</translation>
    </message>
    <message>
      <source>Its two ends, on a scale where the range runs from −7 to 7.</source>
      <translation>它的两个端点，按范围为 −7 到 7 的尺度计。</translation>
    </message>
    <message>
      <source>FILA/RP</source>
      <translation>FILA/RP</translation>
    </message>
    <message>
      <source>Draws from an interval, whose ends move towards successes and from failures.</source>
      <translation>从一个区间中抽取动作；区间的端点靠近成功、远离失败。</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>惩罚</translation>
    </message>
    <message>
      <source>How much a failure counts, beside a success.</source>
      <translation>相对于一次成功，一次失败占多大分量。</translation>
    </message>
    <message>
      <source>Associative</source>
      <translation>联想式</translation>
    </message>
    <message>
      <source>With a context, the interval's ends are smooth curves, and each answer moves them nearby.</source>
      <translation>有情境时，区间两端是光滑曲线，每个回答都会移动其附近部分。</translation>
    </message>
    <message>
      <source>A success in the left third: the left end reaches out, and the right end follows.</source>
      <translation>在左段成功：左端向外伸，右端跟上。</translation>
    </message>
    <message>
      <source>A success in the middle third: both ends close in.</source>
      <translation>在中段成功：两端都向内收。</translation>
    </message>
    <message>
      <source>A success in the right third: the right end reaches out, and the left end follows.</source>
      <translation>在右段成功：右端向外伸，左端跟上。</translation>
    </message>
    <message>
      <source>A failure in the left third: both ends shy away to the right.</source>
      <translation>在左段失败：两端都向右避开。</translation>
    </message>
    <message>
      <source>A failure in the right third: both ends shy away to the left.</source>
      <translation>在右段失败：两端都向左避开。</translation>
    </message>
    <message>
      <source>It drew x evenly from its interval, {left} to {right}.</source>
      <translation>它从区间 {left} 到 {right} 中均匀地抽取了 x。</translation>
    </message>
    <message>
      <source>A failure in the middle third: both ends stay where they are.</source>
      <translation>在中段失败：两端都不动。</translation>
    </message>
    <message>
      <source>Must be two rising numbers from −7 to 7, which stand for the ends of the range.</source>
      <translation>必须是 −7 到 7 之间递增的两个数，−7 和 7 代表范围的两端。</translation>
    </message>
    <message>
      <source>FILA-S</source>
      <translation>FILA-S</translation>
    </message>
    <message>
      <source>FILA for real values: an action counts as a success if no recent one beat it.</source>
      <translation>用于实数值的 FILA：一个动作若没有被近期的动作超过，就算成功。</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆长度</translation>
    </message>
    <message>
      <source>How many of the last answers an action must match.</source>
      <translation>一个动作必须不逊于最近多少次反馈。</translation>
    </message>
    <message>
      <source>Only the best of the recent answers is rewarded, so both ends stay.</source>
      <translation>只有近期反馈中最好的才得到奖励，因此两端都不动。</translation>
    </message>
    <message>
      <source>No recent answer was better. {rule}</source>
      <translation>近期没有更好的反馈。{rule}</translation>
    </message>
    <message>
      <source>Finite LRI</source>
      <translation>有限 LRI</translation>
    </message>
    <message>
      <source>Picks from a grid of actions, and makes one more likely when it succeeds.</source>
      <translation>从一组网格动作中选择；某个动作成功时，提高它的概率。</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>动作数</translation>
    </message>
    <message>
      <source>The share of the other actions' chances that a success takes from them.</source>
      <translation>一次成功从其他动作的概率中取走的比例。</translation>
    </message>
    <message>
      <source>It picked x from its {actions} actions. This one had a chance of {chance:.1%}.</source>
      <translation>它从 {actions} 个动作中选出了 x。这个动作的概率是 {chance:.1%}。</translation>
    </message>
    <message>
      <source>{learner}: chance of each action</source>
      <translation>{learner}：各动作的概率</translation>
    </message>
    <message>
      <source>The reward makes this action more likely, and all others less so.</source>
      <translation>奖励提高了这个动作的概率，并降低了其他所有动作的概率。</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{learner}: its belief</source>
      <translation>{learner}：它的信念</translation>
    </message>
    <message>
      <source>Your method chose x.</source>
      <translation>你的方法选择了 x。</translation>
    </message>
    <message>
      <source>belief must return a list of 1 to {maximum:,} numbers.</source>
      <translation>belief 必须返回含 1 到 {maximum:,} 个数的列表。</translation>
    </message>
    <message>
      <source>choose must return a finite number, not {value!r:.60}.</source>
      <translation>choose 必须返回有限的数，而不是 {value!r:.60}。</translation>
    </message>
    <message>
      <source>R-CALA</source>
      <translation>R-CALA</translation>
    </message>
    <message>
      <source>Draws from a bell that jumps to any action as good as the best so far.</source>
      <translation>从钟形分布中抽取动作；只要某个动作不逊于迄今最好的，分布就跳到那里。</translation>
    </message>
    <message>
      <source>No answer so far was better, so the bell jumps to x.</source>
      <translation>迄今没有更好的反馈，于是钟形分布跳到 x。</translation>
    </message>
    <message>
      <source>The answer is worse than the best so far, so the bell stays.</source>
      <translation>这次反馈不如迄今最好的，于是钟形分布不动。</translation>
    </message>
    <message>
      <source>Thompson</source>
      <translation>Thompson</translation>
    </message>
    <message>
      <source>Guesses each cell's success probability from its tally, and plays the best.</source>
      <translation>根据统计猜测每一格的成功概率，并采用最好的一格。</translation>
    </message>
    <message>
      <source>One grid</source>
      <translation>单一网格</translation>
    </message>
    <message>
      <source>With two actions, it has a cell for each pair, and is no team.</source>
      <translation>有两个动作时，每对动作对应一个格子，而不是组队。</translation>
    </message>
    <message>
      <source>Each of its {cells} cells drew a guess at its own success probability. This cell's, {draw:.3f}, was the highest.</source>
      <translation>它的 {cells} 个格各自抽取了对自身成功概率的猜测。这一格的 {draw:.3f} 最高。</translation>
    </message>
    <message>
      <source>The answer joins this cell's tally of successes, a, and failures, b.</source>
      <translation>这次反馈计入该格的成功数 a 和失败数 b。</translation>
    </message>
    <message>
      <source>Must be at most {limit:,}.</source>
      <translation>不能大于 {limit:,}。</translation>
    </message>
    <message>
      <source>Running the paper's experiment</source>
      <translation>正在运行论文的实验</translation>
    </message>
    <message>
      <source>{rule} Nearby contexts follow in part.</source>
      <translation>{rule}邻近的情境也部分跟随。</translation>
    </message>
    <message>
      <source>The answer joins the tally of this point, and it tries here again.</source>
      <translation>回答计入此点的统计，并在此处再试。</translation>
    </message>
    <message>
      <source>The visit ends, and its tally moves the estimate of the whole surface.</source>
      <translation>本次访问结束，其统计结果更新整个曲面的估计。</translation>
    </message>
    <message>
      <source>The context fell to copy {copy} of {count}. {choice}</source>
      <translation>情境落在第 {copy} 个副本（共 {count} 个）。{choice}</translation>
    </message>
    <message>
      <source>One member chose x and another y, and both get the one answer. For x: {choice}</source>
      <translation>一名成员选 x，另一名选 y，两者得到同一个回答。对于 x：{choice}</translation>
    </message>
    <message>
      <source>Did you mean "{word}"?</source>
      <translation>你是指“{word}”吗？</translation>
    </message>
    <message>
      <source>{reason}</source>
      <translation>{reason}</translation>
    </message>
    <message>
      <source>The change holds once this many steps are done.</source>
      <translation>完成这么多步之后，更改生效。</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>设置项</translation>
    </message>
    <message>
      <source>Its dotted key, such as learners.1.expand_rate.</source>
      <translation>它的点分键名，例如 learners.1.expand_rate。</translation>
    </message>
    <message>
      <source>Its new value.</source>
      <translation>它的新值。</translation>
    </message>
    <message>
      <source>The values to try.</source>
      <translation>要尝试的取值。</translation>
    </message>
    <message>
      <source>The value that the others are tested against.</source>
      <translation>作为其他取值比较对象的那个值。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>A name for the experiment.</source>
      <translation>实验的名称。</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>What it is for.</source>
      <translation>它的用途。</translation>
    </message>
    <message>
      <source>The same seed gives the same run.</source>
      <translation>相同的种子给出相同的运行。</translation>
    </message>
    <message>
      <source>Independent repeats, each with its own random stream.</source>
      <translation>独立重复的次数，每次使用各自的随机数流。</translation>
    </message>
    <message>
      <source>First run</source>
      <translation>首次运行</translation>
    </message>
    <message>
      <source>The number of the first run.</source>
      <translation>第一次运行的编号。</translation>
    </message>
    <message>
      <source>The method that the others are tested against.</source>
      <translation>作为其他方法比较对象的那个方法。</translation>
    </message>
    <message>
      <source>The gap or regret that counts as reaching the target.</source>
      <translation>视为达到目标的差距或遗憾。</translation>
    </message>
    <message>
      <source>Tuning trials</source>
      <translation>调参次数</translation>
    </message>
    <message>
      <source>How many settings of each method to try first.</source>
      <translation>每种方法先尝试多少组参数。</translation>
    </message>
    <message>
      <source>Tuned</source>
      <translation>已调参</translation>
    </message>
    <message>
      <source>Whether the settings are the outcome of that.</source>
      <translation>参数是否为调参的结果。</translation>
    </message>
    <message>
      <source>Other results</source>
      <translation>其他结果</translation>
    </message>
    <message>
      <source>A table of runs that were made elsewhere.</source>
      <translation>在别处完成的运行的表格。</translation>
    </message>
    <message>
      <source>Choose at least one method.</source>
      <translation>请至少选择一种方法。</translation>
    </message>
    <message>
      <source>"{key}" is not a setting that can change during a run. {hint}</source>
      <translation>“{key}”不是能在运行中更改的设置。{hint}</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>没有这个文件或目录</translation>
    </message>
    <message>
      <source>This file has been changed or deleted since the runs were made.</source>
      <translation>运行完成之后，这个文件已被更改或删除。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>--map is for transfer experiments, and this one has no map.</source>
      <translation>--map 只用于迁移实验，而这个实验没有地图。</translation>
    </message>
    <message>
      <source>"{name}" is the name of a method that ships. Choose another.</source>
      <translation>“{name}”是自带方法的名称，请另选一个。</translation>
    </message>
    <message>
      <source>A method derives from antomata.Learner or antomata.Solver, and has a name.</source>
      <translation>方法必须派生自 antomata.Learner 或 antomata.Solver，并且有 name。</translation>
    </message>
    <message>
      <source>{name} lacks the function {needed}.</source>
      <translation>{name} 缺少函数 {needed}。</translation>
    </message>
    <message>
      <source>The setting "{name}" must be named in small letters, and be a float, an int, a bool, a str or a Literal.</source>
      <translation>设置“{name}”必须用小写字母命名，类型必须是 float、int、bool、str 或 Literal。</translation>
    </message>
    <message>
      <source>This file has no class that derives from antomata.Learner or antomata.Solver.</source>
      <translation>这个文件中没有派生自 antomata.Learner 或 antomata.Solver 的类。</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>A hash of the method's source.</source>
      <translation>方法源代码的哈希值。</translation>
    </message>
    <message>
      <source>A method's settings are numbers, texts, or true or false.</source>
      <translation>方法的设置只能是数、文本、true 或 false。</translation>
    </message>
    <message>
      <source>A method needs a name of letters, digits and hyphens, as in name = "mine".</source>
      <translation>方法需要一个由字母、数字和连字符组成的名称，例如 name = "mine"。</translation>
    </message>
    <message>
      <source>This needs the method "{name}" (code {code:.16}), which is not loaded. Load its file with --method, or with File &gt; Load method. A results folder has a copy in its folder “methods”. Loading a file runs its code.</source>
      <translation>这需要方法“{name}”（代码 {code:.16}），但它尚未加载。请用 --method 或“文件 &gt; 加载方法”加载它的文件。结果文件夹的“methods”文件夹中有一份副本。加载文件会运行其中的代码。</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>A setting cannot be called "{name}".</source>
      <translation>设置不能叫作“{name}”。</translation>
    </message>
    <message>
      <source>{key}: {cause}</source>
      <translation>{key}：{cause}</translation>
    </message>
    <message>
      <source>The method took more than {limit:g} seconds.</source>
      <translation>该方法用时超过 {limit:g} 秒。</translation>
    </message>
    <message>
      <source>Waiting for your method. Cancel if it is stuck.</source>
      <translation>正在等待你的方法。如果它卡住了，请取消。</translation>
    </message>
    <message>
      <source>The method took more than {limit:,.0f} MB of memory.</source>
      <translation>该方法占用的内存超过 {limit:,.0f} MB。</translation>
    </message>
    <message>
      <source>The method crashed its process, with status {status}.</source>
      <translation>该方法使其进程崩溃，状态码为 {status}。</translation>
    </message>
    <message>
      <source>Antomata {version}</source>
      <translation>Antomata {version}</translation>
    </message>
    <message>
      <source>{program} computed these runs, so a replay or a repeat may give other numbers.</source>
      <translation>这些运行由 {program} 算出，回放或重复时可能得到不同的数字。</translation>
    </message>
    <message>
      <source>Antomata {version} with other code</source>
      <translation>代码不同的 Antomata {version}</translation>
    </message>
    <message>
      <source>Evaluations</source>
      <translation>评估次数</translation>
    </message>
    <message>
      <source>How many tours or actions a run has tried.</source>
      <translation>一次运行尝试过的路线或动作数。</translation>
    </message>
    <message>
      <source>The time of a run's own work, which does not repeat exactly.</source>
      <translation>一次运行本身的耗时，不能精确重现。</translation>
    </message>
    <message>
      <source>Evaluations to target</source>
      <translation>达标所需评估次数</translation>
    </message>
    <message>
      <source>How many it took to come within the target for good. A miss counts twice the budget.</source>
      <translation>稳定进入目标范围所用的次数。未达标按预算的两倍计。</translation>
    </message>
    <message>
      <source>Compiling, if this is the first run</source>
      <translation>若是首次运行，正在编译</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>The name in tables and legends, if not the method's own.</source>
      <translation>在表格和图例中的名称；不填则用方法本身的名称。</translation>
    </message>
    <message>
      <source>Must be text in quotes, not {value!r:.60}.</source>
      <translation>必须是带引号的文本，而不是 {value!r:.60}。</translation>
    </message>
    <message>
      <source>"{value!s:.60}" is not known here. {hint}</source>
      <translation>此处不认识“{value!s:.60}”。{hint}</translation>
    </message>
    <message>
      <source>Must be true or false, without quotes, not {value!r:.60}.</source>
      <translation>必须是不带引号的 true 或 false，而不是 {value!r:.60}。</translation>
    </message>
    <message>
      <source>Must be a finite number.</source>
      <translation>必须是有限的数。</translation>
    </message>
    <message>
      <source>Must be a whole number, not {value}.</source>
      <translation>必须是整数，而不是 {value}。</translation>
    </message>
    <message>
      <source>Must be a list in brackets, not {value!r:.60}.</source>
      <translation>必须是方括号中的列表，而不是 {value!r:.60}。</translation>
    </message>
    <message>
      <source>Must list {count} values.</source>
      <translation>必须列出 {count} 个值。</translation>
    </message>
    <message>
      <source>Must be at least {limit:,}.</source>
      <translation>不能小于 {limit:,}。</translation>
    </message>
    <message>
      <source>Must be more than {limit:,}.</source>
      <translation>必须大于 {limit:,}。</translation>
    </message>
    <message>
      <source>Must be less than {limit:,}.</source>
      <translation>必须小于 {limit:,}。</translation>
    </message>
    <message>
      <source>Unknown key. {hint}</source>
      <translation>未知的键。{hint}</translation>
    </message>
    <message>
      <source>Is a table. Name one of its keys.</source>
      <translation>这是一个表。请指定它的某个键。</translation>
    </message>
    <message>
      <source>Must be a table, with its name in single brackets above it.</source>
      <translation>必须是一个表，表名写在上方的单层方括号中。</translation>
    </message>
    <message>
      <source>Must be a list of tables, each with its name in double brackets.</source>
      <translation>必须是表的列表，每个表的名称写在双层方括号中。</translation>
    </message>
    <message>
      <source>This is not valid TOML: {reason}</source>
      <translation>这不是有效的 TOML：{reason}</translation>
    </message>
    <message>
      <source>Is missing. {hint}</source>
      <translation>缺失。{hint}</translation>
    </message>
    <message>
      <source>This is not valid TOML: {reason}. Put a Windows path in 'single quotes'.</source>
      <translation>这不是有效的 TOML：{reason}。请把 Windows 路径放在'单引号'中。</translation>
    </message>
    <message>
      <source>Is given twice.</source>
      <translation>给出了两次。</translation>
    </message>
    <message>
      <source>The file is larger than the limit of {maximum} MB.</source>
      <translation>文件超过了 {maximum} MB 的上限。</translation>
    </message>
    <message>
      <source>This is not a text file.</source>
      <translation>这不是文本文件。</translation>
    </message>
    <message>
      <source>This is read-only, or is not an ordinary file. Choose another name.</source>
      <translation>该位置是只读的，或不是普通文件。请另选一个名称。</translation>
    </message>
    <message>
      <source>"{name:.40}" is not an encoding. Try utf-8, gb18030 or cp1252.</source>
      <translation>“{name:.40}”不是一种编码。请试试 utf-8、gb18030 或 cp1252。</translation>
    </message>
    <message>
      <source>This is not text in the encoding {name}.</source>
      <translation>这不是 {name} 编码的文本。</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <translation>{first}，{rest}</translation>
    </message>
    <message>
      <source>Going back…</source>
      <translation>正在回退…</translation>
    </message>
    <message>
      <source>Bars join ranks within the critical difference</source>
      <translation>横线连接差值小于临界差的排名</translation>
    </message>
    <message>
      <source>Target: {measure} ≤ {limit}</source>
      <translation>目标：{measure} ≤ {limit}</translation>
    </message>
    <message>
      <source>{title} (log scale)</source>
      <translation>{title}（对数刻度）</translation>
    </message>
    <message>
      <source>Highest of the sources: {measure}</source>
      <translation>各源任务中的最高值：{measure}</translation>
    </message>
    <message>
      <source>Gain over {method}</source>
      <translation>相对 {method} 的增益</translation>
    </message>
    <message>
      <source>The first {count} problems</source>
      <translation>前 {count} 个问题</translation>
    </message>
    <message>
      <source>Runs at the target</source>
      <translation>达标的运行</translation>
    </message>
    <message>
      <source>▲ better</source>
      <translation>▲ 更好</translation>
    </message>
    <message>
      <source>▼ worse</source>
      <translation>▼ 更差</translation>
    </message>
    <message>
      <source>≈ unclear</source>
      <translation>≈ 不明确</translation>
    </message>
    <message>
      <source>The learner or solver.</source>
      <translation>学习器或求解器。</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <source>The confidence interval of the mean, from Student's t.</source>
      <translation>均值的置信区间，由 t 分布得出。</translation>
    </message>
    <message>
      <source>Min</source>
      <translation>最小</translation>
    </message>
    <message>
      <source>The lowest of the runs.</source>
      <translation>各次运行中的最小值。</translation>
    </message>
    <message>
      <source>Max</source>
      <translation>最大</translation>
    </message>
    <message>
      <source>The highest of the runs.</source>
      <translation>各次运行中的最大值。</translation>
    </message>
    <message>
      <source>baseline</source>
      <translation>基准</translation>
    </message>
    <message>
      <source>How far the mean is above or below the baseline's.</source>
      <translation>均值比基准的均值高或低多少。</translation>
    </message>
    <message>
      <source>p</source>
      <translation>p</translation>
    </message>
    <message>
      <source>Two-sided rank-sum test against the baseline, with Holm's correction.</source>
      <translation>与基准比较的双侧秩和检验，经 Holm 校正。</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Better or worse than the baseline if p is below 0.05.</source>
      <translation>p 小于 0.05 时，判定比基准更好或更差。</translation>
    </message>
    <message>
      <source>How many repeats have finished.</source>
      <translation>已完成多少次重复。</translation>
    </message>
    <message>
      <source>better at {where}</source>
      <translation>在 {where} 更好</translation>
    </message>
    <message>
      <source>worse at {where}</source>
      <translation>在 {where} 更差</translation>
    </message>
    <message>
      <source>unclear at {where}</source>
      <translation>在 {where} 不明确</translation>
    </message>
    <message>
      <source>Best mean: {mean} ({row}).</source>
      <translation>最佳均值：{mean}（{row}）。</translation>
    </message>
    <message>
      <source>Points better/worse/unclear against {baseline}: {methods}.</source>
      <translation>相对 {baseline} 更好/更差/不明确的点数：{methods}。</translation>
    </message>
    <message>
      <source>This measure describes the runs. Neither more nor less of it is better.</source>
      <translation>这项指标只描述运行情况，大小并无好坏之分。</translation>
    </message>
    <message>
      <source>{method} against {baseline}: {outcome}.</source>
      <translation>{method} 相对 {baseline}：{outcome}。</translation>
    </message>
    <message>
      <source>{method} {counts}</source>
      <translation>{method} {counts}</translation>
    </message>
    <message>
      <source>{first}; {rest}</source>
      <translation>{first}；{rest}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} points</source>
      <translation>{total:,} 个点中的 {count:,} 个</translation>
    </message>
    <message>
      <source>Better than {baseline}: {methods}.</source>
      <translation>优于 {baseline}：{methods}。</translation>
    </message>
    <message>
      <source>Worse than {baseline}: {methods}.</source>
      <translation>劣于 {baseline}：{methods}。</translation>
    </message>
    <message>
      <source>Not shown to differ from {baseline}: {methods}.</source>
      <translation>未显示出与 {baseline} 有差异：{methods}。</translation>
    </message>
    <message>
      <source>Best mean rank on {count:,} problems: {method} ({rank:.2f}). Friedman's p {p}.</source>
      <translation>{count:,} 个问题上平均排名最好：{method}（{rank:.2f}）。Friedman 检验 p {p}。</translation>
    </message>
    <message>
      <source>The paired tests need {needed} problems or more.</source>
      <translation>配对检验至少需要 {needed} 个问题。</translation>
    </message>
    <message>
      <source>Mean {measure}</source>
      <translation>平均{measure}</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Mean rank</source>
      <translation>平均排名</translation>
    </message>
    <message>
      <source>Wins/ties/losses</source>
      <translation>胜/平/负</translation>
    </message>
    <message>
      <source>There are too few repeats to tell anything apart. Use {needed} or more.</source>
      <translation>重复次数太少，无法区分任何差异。请使用 {needed} 次或更多。</translation>
    </message>
    <message>
      <source>Heat map of {method}</source>
      <translation>{method} 的热图</translation>
    </message>
    <message>
      <source>Means along {setting}</source>
      <translation>随 {setting} 变化的均值</translation>
    </message>
    <message>
      <source>Box plots along {setting}</source>
      <translation>随 {setting} 变化的箱线图</translation>
    </message>
    <message>
      <source>Box plots of the methods</source>
      <translation>各方法的箱线图</translation>
    </message>
    <message>
      <source>Means over the steps</source>
      <translation>随步数变化的均值</translation>
    </message>
    <message>
      <source>Critical-difference diagram</source>
      <translation>临界差图</translation>
    </message>
    <message>
      <source>Convergence on each problem</source>
      <translation>各问题上的收敛</translation>
    </message>
    <message>
      <source>Time to target</source>
      <translation>达标时间</translation>
    </message>
    <message>
      <source>Gain against {measure}</source>
      <translation>增益与{measure}</translation>
    </message>
    <message>
      <source>{setting} = {value}</source>
      <translation>{setting} = {value}</translation>
    </message>
    <message>
      <source>Seed {seed}</source>
      <translation>种子 {seed}</translation>
    </message>
    <message>
      <source>{owner}: {setting}</source>
      <translation>{owner}：{setting}</translation>
    </message>
    <message>
      <source>{label} {symbol}</source>
      <translation>{label} {symbol}</translation>
    </message>
    <message>
      <source>All sources</source>
      <translation>所有源任务</translation>
    </message>
    <message>
      <source>Source {number}</source>
      <translation>源任务 {number}</translation>
    </message>
    <message>
      <source>Methods: {methods}, problems: {problems:,}</source>
      <translation>方法：{methods}，问题：{problems:,}</translation>
    </message>
    <message>
      <source>The effect of {first} and {second}</source>
      <translation>{first} 和 {second} 的影响</translation>
    </message>
    <message>
      <source>The effect of {setting}</source>
      <translation>{setting} 的影响</translation>
    </message>
    <message>
      <source>A comparison of {count} methods</source>
      <translation>{count} 种方法的比较</translation>
    </message>
    <message>
      <source>Swept seeds</source>
      <translation>扫描的种子</translation>
    </message>
    <message>
      <source>All methods</source>
      <translation>所有方法</translation>
    </message>
    <message>
      <source>tuned with {trials} trials each</source>
      <translation>各经 {trials} 次调参</translation>
    </message>
    <message>
      <source>edits during the run: {count:,}</source>
      <translation>运行中的更改：{count:,}</translation>
    </message>
    <message>
      <source>With {settings:.200}: {place}{reason}</source>
      <translation>当 {settings:.200} 时：{place}{reason}</translation>
    </message>
    <message>
      <source>"{key:.60}" is not a setting that can be swept. {hint}</source>
      <translation>“{key:.60}”不是可以扫描的设置。{hint}</translation>
    </message>
    <message>
      <source>This setting is swept already. Choose another.</source>
      <translation>此设置已在扫描之列。请另选一个。</translation>
    </message>
    <message>
      <source>An edit at step 0 would undo each swept value. Remove the edit.</source>
      <translation>第 0 步的更改会覆盖每个扫描值。请删除该更改。</translation>
    </message>
    <message>
      <source>Must be one of the values: {choices:.200}.</source>
      <translation>必须是以下取值之一：{choices:.200}。</translation>
    </message>
    <message>
      <source>Other results can join only a set of problems.</source>
      <translation>其他结果只能加入一组问题的比较。</translation>
    </message>
    <message>
      <source>"{name:.60}" is not one of this experiment's methods. {hint}</source>
      <translation>“{name:.60}”不是此实验的方法。{hint}</translation>
    </message>
    <message>
      <source>With a set of problems, sweep at most one setting.</source>
      <translation>有一组问题时，最多扫描一个参数。</translation>
    </message>
    <message>
      <source>Sweep at most {maximum} settings at a time.</source>
      <translation>一次最多扫描 {maximum} 个设置。</translation>
    </message>
    <message>
      <source>This sweep has {count:,} points, and the limit is {maximum:,}. Try fewer values.</source>
      <translation>此扫描有 {count:,} 个点，而上限是 {maximum:,}。请减少取值。</translation>
    </message>
    <message>
      <source>This sweep has {count:,} runs in all, and the limit is {maximum:,}. Try fewer values, methods or repeats.</source>
      <translation>此扫描共有 {count:,} 次运行，而上限是 {maximum:,}。请减少取值、方法或重复次数。</translation>
    </message>
    <message>
      <source>List at least one value, as in [0.1, 0.2].</source>
      <translation>请至少列出一个值，例如 [0.1, 0.2]。</translation>
    </message>
    <message>
      <source>{value:.60} is listed twice.</source>
      <translation>{value:.60} 列了两次。</translation>
    </message>
    <message>
      <source>The count must be a whole number from 1 to {maximum:,}.</source>
      <translation>个数必须是 1 到 {maximum:,} 之间的整数。</translation>
    </message>
    <message>
      <source>A log scale needs both ends above 0.</source>
      <translation>对数刻度要求两端都大于 0。</translation>
    </message>
    <message>
      <source>Mean rank (critical difference {difference:.2f})</source>
      <translation>平均排名（临界差 {difference:.2f}）</translation>
    </message>
    <message>
      <source>95% CI of mean</source>
      <translation>均值的 95% 置信区间</translation>
    </message>
    <message>
      <source>Width, mm</source>
      <translation>宽度，毫米</translation>
    </message>
    <message>
      <source>A journal's column is about 85 mm wide.</source>
      <translation>期刊的一栏约宽 85 毫米。</translation>
    </message>
    <message>
      <source>Height, mm</source>
      <translation>高度，毫米</translation>
    </message>
    <message>
      <source>The figure's height on the page.</source>
      <translation>图在页面上的高度。</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>In points, at that width.</source>
      <translation>在该宽度下的磅数。</translation>
    </message>
    <message>
      <source>A journal wants the caption in the text instead.</source>
      <translation>期刊要求把图题写在正文中。</translation>
    </message>
    <message>
      <source>Logarithmic x</source>
      <translation>x 轴取对数</translation>
    </message>
    <message>
      <source>It applies to an axis of positive numbers.</source>
      <translation>适用于数值为正的坐标轴。</translation>
    </message>
    <message>
      <source>Logarithmic y</source>
      <translation>y 轴取对数</translation>
    </message>
    <message>
      <source>Replaying the run</source>
      <translation>正在回放运行</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} runs</source>
      <translation>{done:,} / {total:,} 次运行</translation>
    </message>
    <message>
      <source>Reading the inputs</source>
      <translation>正在读取输入</translation>
    </message>
    <message>
      <source>The scheduler or a worker lacks Antomata, or has other code than this computer. Install this same version {version} on the scheduler and on every worker.</source>
      <translation>调度器或某个工作节点没有安装 Antomata，或其代码与本机不同。请在调度器和每个工作节点上安装同一版本 {version}。</translation>
    </message>
    <message>
      <source>Connecting to the cluster</source>
      <translation>正在连接集群</translation>
    </message>
    <message>
      <source>A cluster needs Dask. Install Antomata with its "cluster" extra.</source>
      <translation>使用集群需要 Dask。请在安装 Antomata 时加上“cluster”附加项。</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at "{address}". Check that it runs, and that the address has the form tcp://HOST:8786.</source>
      <translation>“{address}”处没有 Dask 调度器应答。请确认它正在运行，且地址形如 tcp://HOST:8786。</translation>
    </message>
    <message>
      <source>Waiting for the cluster's workers</source>
      <translation>正在等待集群的工作节点</translation>
    </message>
    <message>
      <source>Some runs ended several workers in turn, perhaps for want of memory.</source>
      <translation>某些运行接连使多个工作节点退出，可能是内存不足。</translation>
    </message>
    <message>
      <source>The connection to the cluster was lost.</source>
      <translation>与集群的连接已断开。</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>正在写报告</translation>
    </message>
    <message>
      <source>Tuning {method}</source>
      <translation>正在为 {method} 调参</translation>
    </message>
    <message>
      <source>Tuning cannot go with edits, or with a sweep of a setting.</source>
      <translation>调参不能与中途修改或参数扫描同时使用。</translation>
    </message>
    <message>
      <source>The disk is full. The runs saved so far are safe: free some space and run this again to go on.</source>
      <translation>磁盘已满。已保存的运行是安全的：请腾出空间，再运行一次即可继续。</translation>
    </message>
    <message>
      <source>This file is damaged ({reason}). Run experiment.toml again into a new folder.</source>
      <translation>此文件已损坏（{reason}）。请重新运行 experiment.toml，并输出到新文件夹。</translation>
    </message>
    <message>
      <source>This file cannot be read or written ({reason}). Check that the disk has room, and that the folder is not read-only.</source>
      <translation>无法读写此文件（{reason}）。请确认磁盘有空间，且文件夹不是只读的。</translation>
    </message>
    <message>
      <source>This file was not written by Antomata.</source>
      <translation>此文件不是 Antomata 写的。</translation>
    </message>
    <message>
      <source>These results have format {found}, and this Antomata reads format {known}. Results of a later format need a newer Antomata.</source>
      <translation>这些结果的格式为 {found}，而这个 Antomata 读取格式 {known}。更高格式的结果需要更新的 Antomata。</translation>
    </message>
    <message>
      <source>This file has format {version}, and this Antomata reads format {known}. Files of a later format need a newer Antomata.</source>
      <translation>此文件的格式为 {version}，而这个 Antomata 读取格式 {known}。更高格式的文件需要更新的 Antomata。</translation>
    </message>
    <message>
      <source>The name of a file that it reads is not valid text. Rename that file.</source>
      <translation>它读取的某个文件的名称不是有效文本。请重命名该文件。</translation>
    </message>
    <message>
      <source>There is no preset or file "{name}". {hint}</source>
      <translation>没有名为“{name}”的预设或文件。{hint}</translation>
    </message>
    <message>
      <source>Must be a whole number, without quotes.</source>
      <translation>必须是不带引号的整数。</translation>
    </message>
    <message>
      <source>These numbers differ from those in {folder}, which {program} computed{inputs}. To see those, add --out with that folder, or open it in the window.</source>
      <translation>这些数字与 {folder} 中的不同，后者由 {program}{inputs}算出。要查看后者，请加上 --out 并指定该文件夹，或在窗口中打开它。</translation>
    </message>
    <message>
      <source>These numbers repeat those in {folder}.</source>
      <translation>这些数字与 {folder} 中的一致。</translation>
    </message>
    <message>
      <source>This folder holds the results of another experiment or seed. Name a new or empty folder.</source>
      <translation>此文件夹中是另一个实验或种子的结果。请指定一个新的或空的文件夹。</translation>
    </message>
    <message>
      <source>This folder holds results from files that have changed since. Name a new or empty folder.</source>
      <translation>此文件夹中的结果所依据的文件已经改变。请指定一个新的或空的文件夹。</translation>
    </message>
    <message>
      <source>This is not a results folder: it has no runs in {name}.</source>
      <translation>这不是结果文件夹：{name} 中没有运行记录。</translation>
    </message>
    <message>
      <source>This is a file. Name a new or empty folder.</source>
      <translation>这是一个文件。请指定一个新的或空的文件夹。</translation>
    </message>
    <message>
      <source>{program} computed the runs in this folder. To keep their numbers apart, name a new folder.</source>
      <translation>此文件夹中的运行由 {program} 算出。为避免数字混在一起，请指定一个新文件夹。</translation>
    </message>
    <message>
      <source>This folder holds results of another version of the method "{name}". Name a new or empty folder.</source>
      <translation>这个文件夹保存的是方法“{name}”另一版本的结果。请指定新的或空的文件夹。</translation>
    </message>
    <message>
      <source> from inputs that have changed since</source>
      <translation>根据此后已更改的输入</translation>
    </message>
    <message>
      <source>This folder holds other files. Name a new or empty folder.</source>
      <translation>此文件夹中有其他文件。请指定一个新的或空的文件夹。</translation>
    </message>
    <message>
      <source>The table needs one column each of problem, method and {key}.</source>
      <translation>表格需要 problem、method 和 {key} 各一列。</translation>
    </message>
    <message>
      <source>The table may have at most {maximum} methods.</source>
      <translation>表格最多可有 {maximum} 种方法。</translation>
    </message>
    <message>
      <source>No row names one of this experiment's problems, such as "{name}".</source>
      <translation>没有任何一行写有本实验的问题名称，例如“{name}”。</translation>
    </message>
    <message>
      <source>Line {line} needs a problem, a method, and one number for {key}.</source>
      <translation>第 {line} 行需要一个问题、一种方法和一个 {key} 数值。</translation>
    </message>
    <message>
      <source>These runs are of another version of the method "{name}" than the one loaded.</source>
      <translation>这些运行所用的方法“{name}”与当前加载的版本不同。</translation>
    </message>
    <message>
      <source>These runs had a budget of time, so they do not repeat exactly.</source>
      <translation>这些运行以时间为预算，因此不能精确重现。</translation>
    </message>
    <message>
      <source>{cause} Say what each column holds:
  {options}
or, in an experiment file:
  {keys}</source>
      <translation>{cause}请说明每一列的内容：
  {options}
或写在实验文件中：
  {keys}</translation>
    </message>
    <message>
      <source>{cause} Say what each column holds, in the experiment file:
  {keys}</source>
      <translation>{cause}请在实验文件中说明每一列的内容：
  {keys}</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark that is never closed, or is far too long.</source>
      <translation>第 {line} 行的引号没有闭合，或者该行过长。</translation>
    </message>
    <message>
      <source>Unpacked, it is larger than the limit of {maximum} MB.</source>
      <translation>解压后超过了 {maximum} MB 的上限。</translation>
    </message>
    <message>
      <source>This is {format}, which Antomata does not read here. Save it as a table, such as CSV.</source>
      <translation>这是 {format}，Antomata 在此处不读取这种格式。请另存为 CSV 等表格。</translation>
    </message>
    <message>
      <source>This gzip file is damaged or cut short.</source>
      <translation>此 gzip 文件已损坏或不完整。</translation>
    </message>
    <message>
      <source>It has more than the limit of {maximum:,} lines.</source>
      <translation>行数超过 {maximum:,} 的上限。</translation>
    </message>
    <message>
      <source>It has more than the limit of {maximum:,} columns.</source>
      <translation>它超过了 {maximum:,} 列的上限。</translation>
    </message>
    <message>
      <source>Line {line}: the mark in "{cell}" could be a decimal mark or separate thousands. Save the file without thousands separators, and with decimal points.</source>
      <translation>第 {line} 行：“{cell}”中的符号可能是小数点，也可能是千位分隔符。保存文件时请不要用千位分隔符，并以点号作小数点。</translation>
    </message>
    <message>
      <source>Line {line} has {count} values, where the table has {width} columns. If a name or a number holds the separator, put it in quotes.</source>
      <translation>第 {line} 行有 {count} 个值，而表格有 {width} 列。如果名称或数字中含有分隔符，请给它加上引号。</translation>
    </message>
    <message>
      <source>Line {line}, "{text:.40}", could be a row of the table or lie outside it. Move it in among the other rows, or delete it.</source>
      <translation>第 {line} 行“{text:.40}”可能属于表格，也可能在表格之外。请将它移到其他行之间，或将其删除。</translation>
    </message>
    <message>
      <source>This is not a workbook that can be read: {reason}</source>
      <translation>这不是可以读取的工作簿：{reason}</translation>
    </message>
    <message>
      <source>A sheet reaches to cell {cell}, which is past the limit of {maximum:,} cells.</source>
      <translation>某个工作表一直延伸到单元格 {cell}，超过了 {maximum:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>There is no file whose name ends in {suffix} there.</source>
      <translation>那里没有名称以 {suffix} 结尾的文件。</translation>
    </message>
    <message>
      <source>This is not an answer: it names no method.</source>
      <translation>这不是答卷：其中没有指明方法。</translation>
    </message>
    <message>
      <source>This answer was saved by a newer Antomata.</source>
      <translation>这份答卷由更新的 Antomata 保存。</translation>
    </message>
    <message>
      <source>Checking the goals</source>
      <translation>正在检查目标</translation>
    </message>
    <message>
      <source>A goal has a text, and either below or above.</source>
      <translation>目标需要 text，以及 below 或 above 之一。</translation>
    </message>
    <message>
      <source>A lesson starts with its title, on a line that begins with "# ".</source>
      <translation>课程要以标题开头，标题所在的行以“# ”开始。</translation>
    </message>
    <message>
      <source>A lesson has three sections that begin with "## ": the question, what to watch, and the explanation.</source>
      <translation>课程要有三个以“## ”开始的小节：问题、观察要点和解释。</translation>
    </message>
    <message>
      <source>A question lists the answers, each after "- [ ]", and the one right answer after "- [x]".</source>
      <translation>问题要列出各个答案，每个写在“- [ ]”之后，唯一正确的答案写在“- [x]”之后。</translation>
    </message>
    <message>
      <source>“Try this” must be for the lesson's own laboratory.</source>
      <translation>“试一试”必须属于课程自己的实验室。</translation>
    </message>
    <message>
      <source>A lesson's file needs a block that begins with ```toml setup.</source>
      <translation>课程文件需要一个以 ```toml setup 开头的代码块。</translation>
    </message>
    <message>
      <source>A file inside this lesson is damaged.</source>
      <translation>这一课中包含的某个文件已损坏。</translation>
    </message>
    <message>
      <source>Marking runs the students' code on this computer, with your rights. Each answer has limits on time and memory, but is not kept from your files.</source>
      <translation>批改会以你的权限在这台计算机上运行学生的代码。每份答卷都有时间和内存限制，但仍能访问你的文件。</translation>
    </message>
    <message>
      <source>A bound finds no solution, so it cannot be marked.</source>
      <translation>下界不给出解，因此无法评分。</translation>
    </message>
    <message>
      <source>Marked {done:,} of {total:,} answers</source>
      <translation>已批改 {done:,} 份，共 {total:,} 份</translation>
    </message>
    <message>
      <source>Marks are written as CSV. Name a .csv file.</source>
      <translation>成绩保存为 CSV。请指定一个 .csv 文件。</translation>
    </message>
    <message>
      <source>This answers another lesson: "{title:.60}".</source>
      <translation>这份答卷属于另一课：“{title:.60}”。</translation>
    </message>
    <message>
      <source>A picture must be a PNG, JPEG, GIF or SVG file.</source>
      <translation>图片必须是 PNG、JPEG、GIF 或 SVG 文件。</translation>
    </message>
    <message>
      <source>To use a table of distances as a source, add its file to the sources.</source>
      <translation>要把距离表用作源任务，请把它的文件添加到源任务中。</translation>
    </message>
    <message>
      <source>Reading the map…</source>
      <translation>正在读取地图…</translation>
    </message>
    <message>
      <source>This is a tour, not a map. Open the map that it belongs to.</source>
      <translation>这是回路，不是地图。请打开它所属的地图。</translation>
    </message>
    <message>
      <source>This file gives only distances, so the layout is computed.</source>
      <translation>此文件只给出了距离，因此布局是计算出来的。</translation>
    </message>
    <message>
      <source>The sources that were made from the target were removed.</source>
      <translation>由目标任务生成的源任务已被删除。</translation>
    </message>
    <message>
      <source>{cities:,} cities are too many for {methods}, so {method} runs instead, once.</source>
      <translation>{cities:,} 个城市对 {methods} 来说太多，因此改为运行一次 {method}。</translation>
    </message>
    <message>
      <source>{methods} cannot solve this kind of round.</source>
      <translation>{methods} 无法求解这类路线。</translation>
    </message>
    <message>
      <source>The length of the best tour.</source>
      <translation>最佳回路的长度。</translation>
    </message>
    <message>
      <source>Converged at</source>
      <translation>收敛于</translation>
    </message>
    <message>
      <source>The iteration of learning in which the best tour last improved.</source>
      <translation>最佳回路最后一次改进所在的学习迭代。</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>差距</translation>
    </message>
    <message>
      <source>How much longer than the optimum, or if that is unknown, than the best tour found.</source>
      <translation>比最优解长多少；若最优解未知，则与找到的最好路线相比。</translation>
    </message>
    <message>
      <source>The share of NTAQ's area under the curve of the gap that a method saves.</source>
      <translation>一种方法相对 NTAQ 节省的差距曲线下面积的比例。</translation>
    </message>
    <message>
      <source>Optimum</source>
      <translation>最优值</translation>
    </message>
    <message>
      <source>The shortest tour's length, if you know it.</source>
      <translation>最短路线的长度（如果已知）。</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>抽取次数</translation>
    </message>
    <message>
      <source>How many random problems to make of it.</source>
      <translation>由它生成多少个随机问题。</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>How long the methods learn, after any sampling.</source>
      <translation>采样之后，各方法学习多久。</translation>
    </message>
    <message>
      <source>In place of iterations: how many tours each method may measure in a run.</source>
      <translation>代替迭代次数：每种方法在一次运行中可评估的路线数。</translation>
    </message>
    <message>
      <source>In place of iterations: each method's time for a run. It does not repeat exactly.</source>
      <translation>代替迭代次数：每种方法一次运行的时间。不能精确重现。</translation>
    </message>
    <message>
      <source>The shortest tour's length, or 0 to look it up.</source>
      <translation>最短路线的长度，0 表示自动查找。</translation>
    </message>
    <message>
      <source>The number of the target's cities, to take each iteration city by city. Otherwise 0.</source>
      <translation>要逐城进行每次迭代时，填目标的城市数；否则为 0。</translation>
    </message>
    <message>
      <source>The methods whose maps the window opens on, from 1.</source>
      <translation>窗口打开时显示哪些方法的地图，从 1 起计。</translation>
    </message>
    <message>
      <source>Changed cities</source>
      <translation>改动的城市</translation>
    </message>
    <message>
      <source>Cities that were moved, added or removed.</source>
      <translation>被移动、添加或删除的城市。</translation>
    </message>
    <message>
      <source>This experiment has a set of problems. Leave out --map.</source>
      <translation>此实验有一组问题。请去掉 --map。</translation>
    </message>
    <message>
      <source>Cannot be given together with {other}.</source>
      <translation>不能与 {other} 同时给出。</translation>
    </message>
    <message>
      <source>There can be at most {maximum}.</source>
      <translation>最多只能有 {maximum} 个。</translation>
    </message>
    <message>
      <source>There is no source {source}: the experiment has {count}.</source>
      <translation>没有源任务 {source}：此实验只有 {count} 个。</translation>
    </message>
    <message>
      <source>Must be at least {tours:,}, which one iteration of {method} takes.</source>
      <translation>至少须为 {tours:,}，即 {method} 一次迭代所需的数量。</translation>
    </message>
    <message>
      <source>Needs a generator, a sample or made-up sources to draw.</source>
      <translation>需要生成器、抽样或虚构的源任务才能抽取。</translation>
    </message>
    <message>
      <source>Must list each city once, as [number, x, y] or, if removed, as [number].</source>
      <translation>每个城市只能列出一次，写作 [编号, x, y]；被删除的写作 [编号]。</translation>
    </message>
    <message>
      <source>A city lies beyond the limits of the map's coordinates.</source>
      <translation>有城市超出了地图坐标的范围。</translation>
    </message>
    <message>
      <source>The distance from city {a} to {b} is negative.</source>
      <translation>从城市 {a} 到 {b} 的距离是负数。</translation>
    </message>
    <message>
      <source>Places go with a table of distances, and must have coordinates.</source>
      <translation>地点要与距离表配合使用，且必须有坐标。</translation>
    </message>
    <message>
      <source>The distances must be square, not of shape {shape}.</source>
      <translation>距离矩阵必须是方阵，而不是形状 {shape}。</translation>
    </message>
    <message>
      <source>The value at {index} is not a number between -{maximum:g} and {maximum:g}.</source>
      <translation>{index} 处的值不是 -{maximum:g} 到 {maximum:g} 之间的数。</translation>
    </message>
    <message>
      <source>The places lack "{name:.40}".</source>
      <translation>地点中缺少“{name:.40}”。</translation>
    </message>
    <message>
      <source>There are {places:,} places for {cities:,} stops.</source>
      <translation>有 {cities:,} 个站点，却有 {places:,} 个地点。</translation>
    </message>
    <message>
      <source>This is not an array of numbers with rows of one length.</source>
      <translation>这不是各行等长的数字数组。</translation>
    </message>
    <message>
      <source>There are no cities in it.</source>
      <translation>其中没有城市。</translation>
    </message>
    <message>
      <source>It has {cities:,} cities, and the limit is {maximum:,}.</source>
      <translation>它有 {cities:,} 个城市，而上限是 {maximum:,}。</translation>
    </message>
    <message>
      <source>No stop is called "{stop:.40}", and positions run from 1 to {count:,}.</source>
      <translation>没有名为“{stop:.40}”的站点，位置应在 1 到 {count:,} 之间。</translation>
    </message>
    <message>
      <source>Several stops are called "{stop:.40}". Give its position, such as {position}.</source>
      <translation>有多个站点名为“{stop:.40}”。请给出位置，例如 {position}。</translation>
    </message>
    <message>
      <source>No round can have the leg from {a} to {b} as well as the other legs and ends.</source>
      <translation>没有路线能同时包含从 {a} 到 {b} 的路段以及其他路段和端点。</translation>
    </message>
    <message>
      <source>No round exists that visits every stop once: {stop} has too few roads.</source>
      <translation>不存在每个站点恰好经过一次的路线：{stop} 的道路太少。</translation>
    </message>
    <message>
      <source>What the map is called in lists and results.</source>
      <translation>地图在列表和结果中的名称。</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>The file of cities.</source>
      <translation>城市文件。</translation>
    </message>
    <message>
      <source>Cities</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>The text of a file of cities.</source>
      <translation>城市文件的文本。</translation>
    </message>
    <message>
      <source>What each column of a table holds: x, y, longitude, latitude, name or skip.</source>
      <translation>表格各列的内容：x、y、longitude、latitude、name 或 skip。</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>How the cities are laid out.</source>
      <translation>城市怎样分布。</translation>
    </message>
    <message>
      <source>Uniform</source>
      <translation>均匀</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>成簇</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>网格</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>圆形</translation>
    </message>
    <message>
      <source>How many cities to generate.</source>
      <translation>生成多少个城市。</translation>
    </message>
    <message>
      <source>The share of the target's cities that this source has too. Its others are new.</source>
      <translation>目标任务的城市中，此源任务也拥有的比例。它的其余城市是新的。</translation>
    </message>
    <message>
      <source>Use only so many of the cities, drawn at random.</source>
      <translation>只使用随机抽取的这么多个城市。</translation>
    </message>
    <message>
      <source>Jitter</source>
      <translation>扰动</translation>
    </message>
    <message>
      <source>How far a city may be moved at random, in typical gaps between neighbours. Within 0.1 it still counts as the same city.</source>
      <translation>城市最多被随机移动多远，以相邻城市的典型间距为单位。在 0.1 以内仍算同一个城市。</translation>
    </message>
    <message>
      <source>Mirror image</source>
      <translation>镜像</translation>
    </message>
    <message>
      <source>Swap east and west.</source>
      <translation>东西对调。</translation>
    </message>
    <message>
      <source>How distances are measured, if not in the map's own way.</source>
      <translation>怎样度量距离；不选则用地图自己的方式。</translation>
    </message>
    <message>
      <source>Straight line</source>
      <translation>直线</translation>
    </message>
    <message>
      <source>Straight line, rounded</source>
      <translation>直线，四舍五入</translation>
    </message>
    <message>
      <source>Straight line, rounded up</source>
      <translation>直线，向上取整</translation>
    </message>
    <message>
      <source>Pseudo-Euclidean (ATT)</source>
      <translation>伪欧氏距离 (ATT)</translation>
    </message>
    <message>
      <source>Manhattan, rounded</source>
      <translation>曼哈顿距离，四舍五入</translation>
    </message>
    <message>
      <source>Longer axis, rounded</source>
      <translation>较长的轴向距离，四舍五入</translation>
    </message>
    <message>
      <source>Great circle, km</source>
      <translation>大圆距离，千米</translation>
    </message>
    <message>
      <source>Great circle, rounded (GEO)</source>
      <translation>大圆距离，取整 (GEO)</translation>
    </message>
    <message>
      <source>Great circle, whole metres (GEOM)</source>
      <translation>大圆距离，整数米（GEOM）</translation>
    </message>
    <message>
      <source>Draw number</source>
      <translation>抽样编号</translation>
    </message>
    <message>
      <source>Another number gives other random cities. By default, the map's place in the list.</source>
      <translation>换一个数就得到另一批随机城市。默认为地图在列表中的位置。</translation>
    </message>
    <message>
      <source>Tour</source>
      <translation>回路</translation>
    </message>
    <message>
      <source>A known good tour: the cities' positions, from 1.</source>
      <translation>一条已知的好回路：各城市的序号，从 1 起。</translation>
    </message>
    <message>
      <source>The first stop, by name or by position from 1.</source>
      <translation>第一站，用名称或从 1 开始的位置表示。</translation>
    </message>
    <message>
      <source>The last stop, if the round does not return.</source>
      <translation>最后一站（如果路线不返回）。</translation>
    </message>
    <message>
      <source>End anywhere</source>
      <translation>在任意处结束</translation>
    </message>
    <message>
      <source>There is no way back, and any stop may be last.</source>
      <translation>不返回，任何站点都可以是最后一站。</translation>
    </message>
    <message>
      <source>Fixed legs</source>
      <translation>固定路段</translation>
    </message>
    <message>
      <source>Pairs of stops that must follow each other.</source>
      <translation>必须前后相接的站点对。</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>地点</translation>
    </message>
    <message>
      <source>A file of coordinates for a table of distances.</source>
      <translation>为距离表提供坐标的文件。</translation>
    </message>
    <message>
      <source>Needs a generator. To use part of a map, set sample.</source>
      <translation>需要指定 generator。若只想使用地图的一部分，请设置 sample。</translation>
    </message>
    <message>
      <source>Must name x and y, or latitude and longitude, or from, to and distance, once.</source>
      <translation>必须各指定一次 x 和 y、纬度和经度，或 from、to 和 distance。</translation>
    </message>
    <message>
      <source>This file is neither a tour nor a list of stops, so it is not replaced. Choose another name.</source>
      <translation>这个文件既不是回路也不是站点列表，因此不会被替换。请另选名称。</translation>
    </message>
    <message>
      <source>This is a folder. Name a .tour or .csv file.</source>
      <translation>这是一个文件夹。请指定 .tour 或 .csv 文件。</translation>
    </message>
    <message>
      <source>Nothing can be written in {folder}.</source>
      <translation>无法在 {folder} 中写入。</translation>
    </message>
    <message>
      <source>The tour would replace this map. Choose another name.</source>
      <translation>回路会覆盖这张地图。请另选名称。</translation>
    </message>
    <message>
      <source>This is the tour of a source. Choose another name.</source>
      <translation>这是某个源任务的回路。请另选名称。</translation>
    </message>
    <message>
      <source>A table of distances must have zeros or blanks on its diagonal.</source>
      <translation>距离表的对角线必须为零或空白。</translation>
    </message>
    <message>
      <source>Row {row}, column {column} of the distances: "{cell:.40}" is not a usable number. Where there is no road, write inf.</source>
      <translation>距离表第 {row} 行第 {column} 列：“{cell:.40}”不是可用的数字。没有道路之处请写 inf。</translation>
    </message>
    <message>
      <source>From {a} to {b} is 0, which could be a distance or a missing road. Write inf where there is no road, and otherwise a small number.</source>
      <translation>从 {a} 到 {b} 为 0，这可能是距离，也可能表示没有道路。没有道路之处请写 inf，否则请写一个很小的数。</translation>
    </message>
    <message>
      <source>The mark in "{cell}" could be a decimal mark or separate thousands. Save the file without thousands separators, and with decimal points.</source>
      <translation>“{cell}”中的符号可能是小数点，也可能是千位分隔符。请保存为不含千位分隔符、以句点作小数点的文件。</translation>
    </message>
    <message>
      <source>This is WKT, and each row needs a POINT of its own.</source>
      <translation>这是 WKT，每一行都需要自己的 POINT。</translation>
    </message>
    <message>
      <source>This {format} is damaged: {reason}</source>
      <translation>此 {format} 已损坏：{reason}</translation>
    </message>
    <message>
      <source>This {format} is not laid out as a list of places.</source>
      <translation>此 {format} 的结构不是地点列表。</translation>
    </message>
    <message>
      <source>It has a {kind:.40}, and a stop must be a point.</source>
      <translation>其中有 {kind:.40}，而站点必须是点。</translation>
    </message>
    <message>
      <source>What came back is not att532: its checksum is wrong, so it was not kept. A sign-in page may be in the way. Get {address} in a browser, and open that file here.</source>
      <translation>收到的不是 att532：校验和不符，因此没有保留。可能是被登录页面拦住了。请在浏览器中获取 {address}，再在这里打开该文件。</translation>
    </message>
    <message>
      <source>att532 could not be downloaded ({reason}). If this computer is offline, get {address} on another one, and open that file here.</source>
      <translation>无法下载 att532（{reason}）。如果这台电脑没有联网，请在另一台电脑上获取 {address}，再在这里打开该文件。</translation>
    </message>
    <message>
      <source>There is no bundled map "{name}". {hint}</source>
      <translation>没有名为“{name}”的自带地图。{hint}</translation>
    </message>
    <message>
      <source>Points need a row for each city, with two coordinates, and these have the shape {shape}. For a matrix of distances, pass distances=matrix.</source>
      <translation>点集应每个城市一行、每行两个坐标，而这些数据的形状是 {shape}。若是距离矩阵，请传入 distances=matrix。</translation>
    </message>
    <message>
      <source>A graph needs a "weight" on its edges, or a "pos" on every node.</source>
      <translation>图的边需要有“weight”，或每个节点都有“pos”。</translation>
    </message>
    <message>
      <source>Cannot tell which columns are the coordinates.</source>
      <translation>无法判断哪些列是坐标。</translation>
    </message>
    <message>
      <source>These numbers could be places on a plane, or degrees on the globe.</source>
      <translation>这些数字可能是平面上的位置，也可能是经纬度。</translation>
    </message>
    <message>
      <source>The rows and columns have the same names, as in a table of distances.</source>
      <translation>行与列的名称相同，像是一张距离表。</translation>
    </message>
    <message>
      <source>There are {count} numbers in a row, and each city needs a row of its own.</source>
      <translation>一行中有 {count} 个数字，而每个城市需要单独一行。</translation>
    </message>
    <message>
      <source>The column "{heading:.40}" may be part of each position, but a table can give only two coordinates.</source>
      <translation>“{heading:.40}”列可能是位置的一部分，但表格只能给出两个坐标。</translation>
    </message>
    <message>
      <source>This needs coordinates, and {name} gives only distances.</source>
      <translation>这需要坐标，而 {name} 只给出了距离。</translation>
    </message>
    <message>
      <source>This needs x to be a longitude and y a latitude, both in degrees.</source>
      <translation>这要求 x 是经度、y 是纬度，单位都是度。</translation>
    </message>
    <message>
      <source>Is {count:,}, but {name} has only {cities:,} cities.</source>
      <translation>为 {count:,}，但 {name} 只有 {cities:,} 个城市。</translation>
    </message>
    <message>
      <source>Only a source has an overlap with the target.</source>
      <translation>只有源任务才有与目标任务的重叠率。</translation>
    </message>
    <message>
      <source>This is a list of pairs of places, and it has no column of distances.</source>
      <translation>这是地点对的列表，但没有距离列。</translation>
    </message>
    <message>
      <source>Several columns could hold the distances.</source>
      <translation>有多列可能是距离。</translation>
    </message>
    <message>
      <source>These numbers could be a list of roads, or the coordinates of cities.</source>
      <translation>这些数字可能是道路列表，也可能是城市坐标。</translation>
    </message>
    <message>
      <source>Line {line} needs two places and a distance.</source>
      <translation>第 {line} 行需要两个地点和一个距离。</translation>
    </message>
    <message>
      <source>Line {line}: this road has another length below.</source>
      <translation>第 {line} 行：这条道路在下面有另一个长度。</translation>
    </message>
    <message>
      <source>This table's origins are not its destinations, in the same order.</source>
      <translation>此表的起点与终点不是顺序相同的同一批地点。</translation>
    </message>
    <message>
      <source>Line {line}: "{word:.40}" is not a number between -{maximum:g} and {maximum:g}.</source>
      <translation>第 {line} 行：“{word:.40}”不是 -{maximum:g} 到 {maximum:g} 之间的数。</translation>
    </message>
    <message>
      <source>{name} is missing.</source>
      <translation>缺少 {name}。</translation>
    </message>
    <message>
      <source>Line {line} must hold a city's number and {axes} coordinates, but it has {count} values.</source>
      <translation>第 {line} 行应当是城市编号和 {axes} 个坐标，但它有 {count} 个值。</translation>
    </message>
    <message>
      <source>Line {line}: {key} is given twice.</source>
      <translation>第 {line} 行：{key} 给出了两次。</translation>
    </message>
    <message>
      <source>There are no cities in it: each needs a line with two coordinates, x and y or latitude and longitude. Line {line} has fewer.</source>
      <translation>其中没有城市：每个城市需要一行，含两个坐标（x 和 y，或纬度和经度）。第 {line} 行不足两个。</translation>
    </message>
    <message>
      <source>Line {line}, "{text}", could be a city or a heading. Delete it, or put the headings x and y above it.</source>
      <translation>第 {line} 行“{text}”可能是城市，也可能是表头。请将其删除，或在它上方加上表头 x 和 y。</translation>
    </message>
    <message>
      <source>Line {line} has no usable {axis}: "{cell:.40}" is not a number.</source>
      <translation>第 {line} 行没有可用的 {axis}：“{cell:.40}”不是数字。</translation>
    </message>
    <message>
      <source>Line {line} has no {axis}.</source>
      <translation>第 {line} 行没有 {axis}。</translation>
    </message>
    <message>
      <source>Line {line}: {axis} is past the limit of ±{maximum:g}.</source>
      <translation>第 {line} 行：{axis} 超出了 ±{maximum:g} 的限度。</translation>
    </message>
    <message>
      <source>Line {line}: {value:g} is out of range for degrees of latitude or longitude. If these are places on a plane, head the columns x and y.</source>
      <translation>第 {line} 行：{value:g} 超出了经纬度的范围。如果这些是平面上的位置，请将列名设为 x 和 y。</translation>
    </message>
    <message>
      <source>Line {line}: latitude {value:g} is out of range (-90 to 90). The latitude and longitude columns may be swapped.</source>
      <translation>第 {line} 行：纬度 {value:g} 超出范围（-90 至 90）。纬度列与经度列可能颠倒了。</translation>
    </message>
    <message>
      <source>The tour visits {visits:,} cities, and the map has {cities:,}.</source>
      <translation>回路经过 {visits:,} 个城市，而地图有 {cities:,} 个。</translation>
    </message>
    <message>
      <source>The tour never visits city {city}.</source>
      <translation>回路没有经过城市 {city}。</translation>
    </message>
    <message>
      <source>{ending} needs latitudes and longitudes.</source>
      <translation>{ending} 需要纬度和经度。</translation>
    </message>
    <message>
      <source>A tour cannot be written as {ending}. Name a .tour, .csv, .gpx or .geojson file.</source>
      <translation>路线不能写成 {ending}。请指定 .tour、.csv、.gpx 或 .geojson 文件。</translation>
    </message>
    <message>
      <source>FIXED_EDGES_SECTION must list pairs of cities.</source>
      <translation>FIXED_EDGES_SECTION 必须列出成对的城市。</translation>
    </message>
    <message>
      <source>TYPE is {kind:.40}, and Antomata solves only TSP and ATSP.</source>
      <translation>TYPE 是 {kind:.40}，而 Antomata 只求解 TSP 和 ATSP。</translation>
    </message>
    <message>
      <source>This problem allows only some edges (EDGE_DATA_SECTION), and the solvers use all.</source>
      <translation>此问题只允许部分边 (EDGE_DATA_SECTION)，而求解器会使用所有的边。</translation>
    </message>
    <message>
      <source>EDGE_WEIGHT_TYPE must be one of {known}. Found: {word:.40}</source>
      <translation>EDGE_WEIGHT_TYPE 必须是 {known} 之一。实际为：{word:.40}</translation>
    </message>
    <message>
      <source>DIMENSION must give the number of cities.</source>
      <translation>DIMENSION 必须给出城市数。</translation>
    </message>
    <message>
      <source>DIMENSION is {cities:,}, which is past the limit of {maximum:,} cities.</source>
      <translation>DIMENSION 为 {cities:,}，超过了 {maximum:,} 个城市的上限。</translation>
    </message>
    <message>
      <source>DIMENSION is {cities:,} but {found:,} cities follow.</source>
      <translation>DIMENSION 为 {cities:,}，但后面有 {found:,} 个城市。</translation>
    </message>
    <message>
      <source>DIMENSION {cities:,} in {form} takes {wanted:,} distances, but {found:,} follow.</source>
      <translation>{form} 格式下 DIMENSION {cities:,} 需要 {wanted:,} 个距离，但后面有 {found:,} 个。</translation>
    </message>
    <message>
      <source>EDGE_WEIGHT_FORMAT is missing or unknown. {hint}</source>
      <translation>EDGE_WEIGHT_FORMAT 缺失或未知。{hint}</translation>
    </message>
    <message>
      <source>sources: {count}</source>
      <translation>源任务：{count}</translation>
    </message>
    <message>
      <source>{role} {name}: {count:,} cities</source>
      <translation>{role} {name}：{count:,} 个城市</translation>
    </message>
    <message>
      <source>Target: {name:.40}</source>
      <translation>目标任务：{name:.40}</translation>
    </message>
    <message>
      <source>cities: {count:,}</source>
      <translation>城市：{count:,}</translation>
    </message>
    <message>
      <source>This needs {needed:.1f} GB of memory, and the limit is {maximum} GB. Use fewer runs, methods or cities.</source>
      <translation>这需要 {needed:.1f} GB 内存，而上限是 {maximum} GB。请减少运行次数、方法或城市。</translation>
    </message>
    <message>
      <source>An ant can be followed only where every road goes both ways.</source>
      <translation>只有每条道路都是双向时才能跟随一只蚂蚁。</translation>
    </message>
    <message>
      <source>{method} takes at most {maximum:,} cities, and the target has {cities:,}. Use focused-aq, or a sample of the cities.</source>
      <translation>{method} 最多处理 {maximum:,} 个城市，而目标任务有 {cities:,} 个。请使用 focused-aq，或只抽取部分城市。</translation>
    </message>
    <message>
      <source>On {cities:,} cities there can be at most {maximum:,} ants.</source>
      <translation>{cities:,} 个城市上最多只能有 {maximum:,} 只蚂蚁。</translation>
    </message>
    <message>
      <source>{method} cannot keep to this map's ends, fixed legs or one-way distances. Use focused-aq.</source>
      <translation>{method} 无法遵守此地图的端点、固定路段或单向距离。请使用 focused-aq。</translation>
    </message>
    <message>
      <source>Choosing candidate edges</source>
      <translation>正在选择候选边</translation>
    </message>
    <message>
      <source>{name} shares no leg with this map.</source>
      <translation>{name} 与此地图没有共同的路段。</translation>
    </message>
    <message>
      <source>Weighing changed legs against length</source>
      <translation>正在权衡改变的路段与长度</translation>
    </message>
    <message>
      <source>Learning a tour of {name}</source>
      <translation>正在学习 {name} 的回路</translation>
    </message>
    <message>
      <source>No round was found that visits every stop once along the roads given. There may be none.</source>
      <translation>未找到沿给定道路、每个站点恰好经过一次的路线。也可能不存在。</translation>
    </message>
    <message>
      <source>Length {length:,.10g}</source>
      <translation>长度 {length:,.10g}</translation>
    </message>
    <message>
      <source>With these ends, legs and roads, at most {most:.1%} of the legs could be kept.</source>
      <translation>在这些端点、路段和道路下，最多只能保留 {most:.1%} 的路段。</translation>
    </message>
    <message>
      <source>Must be 0, or the number of cities: {count}.</source>
      <translation>必须是 0 或城市数：{count}。</translation>
    </message>
    <message>
      <source>Running the three methods {runs} times</source>
      <translation>正在把三种方法各运行 {runs} 次</translation>
    </message>
    <message>
      <source>ACS</source>
      <translation>ACS</translation>
    </message>
    <message>
      <source>Ant Colony System: ants wear down the edges they use, and the best tour is reinforced.</source>
      <translation>蚁群系统：蚂蚁会磨损走过的边，而最佳回路得到强化。</translation>
    </message>
    <message>
      <source>Evaporation</source>
      <translation>挥发率</translation>
    </message>
    <message>
      <source>How far each iteration moves the best tour's pheromone towards 1 / its length.</source>
      <translation>每次迭代把最佳回路的信息素向其长度的倒数移动多少。</translation>
    </message>
    <message>
      <source>Wear</source>
      <translation>磨损率</translation>
    </message>
    <message>
      <source>How far a passing ant moves an edge's pheromone back to its starting value.</source>
      <translation>经过的蚂蚁把一条边的信息素向初始值拉回多少。</translation>
    </message>
    <message>
      <source>Annealing</source>
      <translation>模拟退火</translation>
    </message>
    <message>
      <source>Reverses random stretches of one tour, and accepts a longer tour less and less often.</source>
      <translation>反转一条路线的随机片段，并越来越少地接受更长的路线。</translation>
    </message>
    <message>
      <source>First temperature</source>
      <translation>初始温度</translation>
    </message>
    <message>
      <source>In typical gaps between neighbours. A loss of this size is accepted one time in e.</source>
      <translation>以邻近城市的典型间距计。这么大的损失以 1/e 的概率被接受。</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>降温</translation>
    </message>
    <message>
      <source>The share of the temperature that an iteration takes away.</source>
      <translation>每次迭代降低的温度比例。</translation>
    </message>
    <message>
      <source>How many tours an iteration builds.</source>
      <translation>一次迭代构造多少条回路。</translation>
    </message>
    <message>
      <source>Greed</source>
      <translation>贪婪度</translation>
    </message>
    <message>
      <source>How often an ant takes the most attractive city, rather than spin a roulette wheel.</source>
      <translation>蚂蚁直接选择吸引力最大的城市、而不用轮盘赌的概率。</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>候选数</translation>
    </message>
    <message>
      <source>An ant chooses among this many nearest cities while any is unvisited. 0 means all cities.</source>
      <translation>只要最近的这么多城市中还有未访问的，蚂蚁就在其中选择。0 表示所有城市。</translation>
    </message>
    <message>
      <source>The share of all pheromone that each iteration takes away.</source>
      <translation>每次迭代带走的信息素占全部的比例。</translation>
    </message>
    <message>
      <source>Weight of experience</source>
      <translation>经验权重</translation>
    </message>
    <message>
      <source>How strongly what the ants have learned steers them.</source>
      <translation>蚂蚁学到的东西对它们的引导有多强。</translation>
    </message>
    <message>
      <source>Weight of closeness</source>
      <translation>远近权重</translation>
    </message>
    <message>
      <source>How strongly ants prefer near cities.</source>
      <translation>蚂蚁有多偏爱较近的城市。</translation>
    </message>
    <message>
      <source>Local search</source>
      <translation>局部搜索</translation>
    </message>
    <message>
      <source>Improve each ant's tour by 2-opt before it is measured.</source>
      <translation>在评估前用 2-opt 改进每只蚂蚁的路线。</translation>
    </message>
    <message>
      <source>Ant System</source>
      <translation>蚂蚁系统</translation>
    </message>
    <message>
      <source>Pheromone evaporates, and every ant lays more on its tour: the shorter, the more.</source>
      <translation>信息素会蒸发，每只蚂蚁在自己的回路上留下信息素：回路越短，留得越多。</translation>
    </message>
    <message>
      <source>Christofides</source>
      <translation>Christofides</translation>
    </message>
    <message>
      <source>The classic construction from a spanning tree and a matching.</source>
      <translation>由生成树和匹配构造回路的经典方法。</translation>
    </message>
    <message>
      <source>Building Christofides' tour</source>
      <translation>正在构造 Christofides 回路</translation>
    </message>
    <message>
      <source>Focused AQ</source>
      <translation>聚焦 AQ</translation>
    </message>
    <message>
      <source>The fast solver: each ant re-routes a few edges of the best tour, with local search.</source>
      <translation>快速求解器：每只蚂蚁改走最佳回路中的几条边，并配合局部搜索。</translation>
    </message>
    <message>
      <source>Learn the roads</source>
      <translation>学习道路</translation>
    </message>
    <message>
      <source>Trust the sources' tours over the map's distances.</source>
      <translation>相信源任务的路线，胜过相信地图的距离。</translation>
    </message>
    <message>
      <source>Legs to keep</source>
      <translation>要保留的路段</translation>
    </message>
    <message>
      <source>At least this share of the first source's legs stay as they were.</source>
      <translation>第一个源任务的路段中，至少有这一比例保持不变。</translation>
    </message>
    <message>
      <source>Genetic</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>Breeds tours from pairs of short ones, and lets each child replace a longer tour.</source>
      <translation>由两条较短的路线繁殖新路线，并让子代取代较长的路线。</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>种群</translation>
    </message>
    <message>
      <source>How many tours live at once. An iteration breeds as many.</source>
      <translation>同时存在的路线数。每次迭代繁殖同样多的路线。</translation>
    </message>
    <message>
      <source>Mutation</source>
      <translation>变异</translation>
    </message>
    <message>
      <source>How often a child has a random stretch reversed.</source>
      <translation>子代的随机片段被反转的频率。</translation>
    </message>
    <message>
      <source>Transfer strength</source>
      <translation>迁移强度</translation>
    </message>
    <message>
      <source>Transferred edges attract 1 + this times as much, and other ways into their paths so many times less.</source>
      <translation>迁移边的吸引力是原来的 1 + 该值 倍，进入其路径的其他走法按同样倍数减弱。</translation>
    </message>
    <message>
      <source>Finding a lower bound</source>
      <translation>正在求下界</translation>
    </message>
    <message>
      <source>Not a tour: a length that no tour can beat (Held and Karp).</source>
      <translation>不是回路，而是任何回路都无法低于的长度（Held 和 Karp）。</translation>
    </message>
    <message>
      <source>MMAS</source>
      <translation>MMAS</translation>
    </message>
    <message>
      <source>MAX-MIN Ant System: each iteration's best ant lays pheromone, which is kept within limits.</source>
      <translation>最大最小蚂蚁系统：每次迭代中最好的蚂蚁留下信息素，信息素保持在上下限之内。</translation>
    </message>
    <message>
      <source>MSKT-AQ</source>
      <translation>MSKT-AQ</translation>
    </message>
    <message>
      <source>Ant-Q that takes from every source, by its similarity.</source>
      <translation>按相似率从每个源任务获取知识的 Ant-Q。</translation>
    </message>
    <message>
      <source>Nearest neighbour</source>
      <translation>最近邻</translation>
    </message>
    <message>
      <source>From the first city, always go to the nearest unvisited one.</source>
      <translation>从第一个城市出发，总是前往最近的未访问城市。</translation>
    </message>
    <message>
      <source>NTAQ</source>
      <translation>NTAQ</translation>
    </message>
    <message>
      <source>Ant-Q with no transfer: the ants learn the map from nothing.</source>
      <translation>无迁移的 Ant-Q：蚂蚁从零开始学习地图。</translation>
    </message>
    <message>
      <source>How far an iteration moves each AQ value. That of an edge that no ant took fades so fast.</source>
      <translation>每次迭代使 AQ 值改变多少。没有蚂蚁走过的边也按此速度衰减。</translation>
    </message>
    <message>
      <source>Discount</source>
      <translation>折扣因子</translation>
    </message>
    <message>
      <source>How much the best move onwards adds to an edge's value.</source>
      <translation>后续的最佳走法给一条边的价值增加多少。</translation>
    </message>
    <message>
      <source>Each edge of a tour earns this, divided by the tour's length.</source>
      <translation>回路中的每条边都得到此值除以回路长度。</translation>
    </message>
    <message>
      <source>iterate must return tours with each city from 0 to {last} once, not {value:.80}</source>
      <translation>iterate 返回的回路必须恰好包含 0 到 {last} 的每个城市各一次，而不是 {value:.80}</translation>
    </message>
    <message>
      <source>pheromone must return a matrix with a row for each city.</source>
      <translation>pheromone 必须返回每个城市各占一行的矩阵。</translation>
    </message>
    <message>
      <source>Spliced AQ</source>
      <translation>拼接 AQ</translation>
    </message>
    <message>
      <source>Each ant follows a source's tour for a stretch, so that the best stretches are combined.</source>
      <translation>每只蚂蚁沿某个源任务的回路走一段，从而把最好的各段拼在一起。</translation>
    </message>
    <message>
      <source>Spliced tour</source>
      <translation>拼接回路</translation>
    </message>
    <message>
      <source>No ants: each source's tour with the missing cities inserted, and the best of those.</source>
      <translation>不用蚂蚁：在各源任务的回路中插入缺少的城市，再取其中最好的。</translation>
    </message>
    <message>
      <source>SSKT-AQ</source>
      <translation>SSKT-AQ</translation>
    </message>
    <message>
      <source>Ant-Q that takes all its knowledge from one source.</source>
      <translation>全部知识都来自一个源任务的 Ant-Q。</translation>
    </message>
    <message>
      <source>Its place in the list of sources. By default, the most similar.</source>
      <translation>它在源任务列表中的位置。默认为最相似的那个。</translation>
    </message>
    <message>
      <source>Comparing the sources</source>
      <translation>正在比较源任务</translation>
    </message>
    <message>
      <source>2-opt</source>
      <translation>2-opt</translation>
    </message>
    <message>
      <source>Each iteration takes a random tour, and reverses stretches of it while that helps.</source>
      <translation>每次迭代取一条随机路线，不断反转其片段，直到不再变短。</translation>
    </message>
    <message>
      <source>Iterations without help, whose moves are the target's samples.</source>
      <translation>不借助帮助的迭代次数，其中的走法就是目标任务的样本。</translation>
    </message>
    <message>
      <source>Distrust badly solved sources</source>
      <translation>不信任解得差的源任务</translation>
    </message>
    <message>
      <source>A source whose own tour is long gets little weight. The paper trusts every source.</source>
      <translation>自身回路很长的源任务权重很小。论文信任每个源任务。</translation>
    </message>
    <message>
      <source>State width</source>
      <translation>状态宽度</translation>
    </message>
    <message>
      <source>How far apart two moves may end and still count as alike. By default, a quarter of the typical gap between neighbouring cities.</source>
      <translation>两个走法的终点相距多远仍算相似。默认为相邻城市典型间距的四分之一。</translation>
    </message>
    <message>
      <source>Sample width</source>
      <translation>样本宽度</translation>
    </message>
    <message>
      <source>How far away a source's move still has a say. By default, a quarter of the typical gap between neighbouring cities.</source>
      <translation>源任务的走法在多远之内仍有影响。默认为相邻城市典型间距的四分之一。</translation>
    </message>
    <message>
      <source>Value width</source>
      <translation>取值宽度</translation>
    </message>
    <message>
      <source>How much two AQ values, each over the highest of its row, may differ and count as alike.</source>
      <translation>两个 AQ 值（各除以所在行的最大值）相差多少仍算相似。</translation>
    </message>
    <message>
      <source>How many the study is to have in all.</source>
      <translation>这项研究总共要做多少次。</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>并行数</translation>
    </message>
    <message>
      <source>How many commands run at the same time.</source>
      <translation>同时运行多少条命令。</translation>
    </message>
    <message>
      <source>Timeout, s</source>
      <translation>超时（秒）</translation>
    </message>
    <message>
      <source>A trial that takes longer is stopped, and has failed.</source>
      <translation>超时的试验会被停止，并记为失败。</translation>
    </message>
    <message>
      <source>The program "{name:.80}" was not found.</source>
      <translation>找不到程序“{name:.80}”。</translation>
    </message>
    <message>
      <source>The command must have {place} where the value goes.</source>
      <translation>命令中必须有 {place}，用来填入取值。</translation>
    </message>
    <message>
      <source>Trials: {done:,} of {total:,}, failed: {failed:,}</source>
      <translation>试验：{done:,} / {total:,}，失败：{failed:,}</translation>
    </message>
    <message>
      <source>A study has 1 to {maximum} parameters, each with a name of its own.</source>
      <translation>一项研究有 1 到 {maximum} 个参数，名称各不相同。</translation>
    </message>
    <message>
      <source>"{text:.60}" is not a parameter. Write rate=0:10, size=1:64:int or step=0.1:9:log.</source>
      <translation>“{text:.60}”不是参数。请写成 rate=0:10、size=1:64:int 或 step=0.1:9:log。</translation>
    </message>
    <message>
      <source>A name is one word, other than trial, result and error.</source>
      <translation>名称须为一个词，且不能是 trial、result 或 error。</translation>
    </message>
    <message>
      <source>The range must be two numbers, the lower one first.</source>
      <translation>范围必须是两个数，较小的在前。</translation>
    </message>
    <message>
      <source>A logarithmic range must lie above 0.</source>
      <translation>对数范围必须大于 0。</translation>
    </message>
    <message>
      <source>The ends of a whole range must be whole numbers.</source>
      <translation>整数范围的两端必须是整数。</translation>
    </message>
    <message>
      <source>Less is better</source>
      <translation>越小越好</translation>
    </message>
    <message>
      <source>As for a cost, an error or a time.</source>
      <translation>例如成本、误差或时间。</translation>
    </message>
    <message>
      <source>Results are yes or no</source>
      <translation>结果为是或否</translation>
    </message>
    <message>
      <source>A command says yes by its exit status 0.</source>
      <translation>命令以退出状态 0 表示“是”。</translation>
    </message>
    <message>
      <source>Time the command</source>
      <translation>为命令计时</translation>
    </message>
    <message>
      <source>The result is how long it takes, and less is better.</source>
      <translation>结果是运行时间，越小越好。</translation>
    </message>
    <message>
      <source>This folder holds another study, of {parameters}. Name a new folder.</source>
      <translation>此文件夹中已有另一项研究，参数为 {parameters}。请指定新的文件夹。</translation>
    </message>
    <message>
      <source>This folder holds trials of another command. Name a new folder.</source>
      <translation>此文件夹中已有另一条命令的试验。请指定新的文件夹。</translation>
    </message>
    <message>
      <source>This study was made by a later release of Antomata.</source>
      <translation>这项研究由更新版本的 Antomata 创建。</translation>
    </message>
    <message>
      <source>A study has at most {maximum:,} trials.</source>
      <translation>一项研究最多有 {maximum:,} 次试验。</translation>
    </message>
    <message>
      <source>Another program has changed this trial.</source>
      <translation>另一个程序已修改了这次试验。</translation>
    </message>
    <message>
      <source>This folder holds other files. Name a new or an empty one.</source>
      <translation>此文件夹中有其他文件。请指定新的或空的文件夹。</translation>
    </message>
    <message>
      <source>A trial needs a value for each of: {names}.</source>
      <translation>一次试验需要以下每个参数的值：{names}。</translation>
    </message>
    <message>
      <source>The result must be yes or no, or 1 or 0.</source>
      <translation>结果必须为是或否，或者 1 或 0。</translation>
    </message>
    <message>
      <source>The result must be a finite number.</source>
      <translation>结果必须是有限的数。</translation>
    </message>
    <message>
      <source>Head the column of the results "result".</source>
      <translation>请把结果列的标题写为“result”。</translation>
    </message>
    <message>
      <source>It needs a number for each parameter, and a result.</source>
      <translation>每个参数都需要一个数值，还需要一个结果。</translation>
    </message>
    <message>
      <source>Line {line}: {cause}</source>
      <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>Best setting: {setting}</source>
      <translation>最佳设置：{setting}</translation>
    </message>
    <message>
      <source>Expected result: {value}, with a 95% interval of {low} to {high}.</source>
      <translation>预期结果：{value}，95% 区间为 {low} 到 {high}。</translation>
    </message>
    <message>
      <source>May be as good: {ranges}.</source>
      <translation>可能同样好：{ranges}。</translation>
    </message>
    <message>
      <source>The trials so far cannot tell settings apart, so this is little more than a guess.</source>
      <translation>目前的试验还分不出各设置的优劣，所以这只是猜测。</translation>
    </message>
    <message>
      <source>A changing world</source>
      <translation>变化的世界</translation>
    </message>
    <message>
      <source>The peak jumps to a new place every 5,000 steps. Who follows it?</source>
      <translation>每过 5,000 步，峰就跳到新的位置。谁能跟上？</translation>
    </message>
    <message>
      <source>Learning with a context</source>
      <translation>带情境的学习</translation>
    </message>
    <message>
      <source>The best action depends on a context c, which the learner sees before it acts.</source>
      <translation>最佳动作取决于情境 c，学习器在行动前能看到它。</translation>
    </message>
    <message>
      <source>A deceptive peak</source>
      <translation>欺骗性的峰</translation>
    </message>
    <message>
      <source>A broad hill lures learners away from a higher, narrow peak.</source>
      <translation>一座宽阔的小山诱使学习器远离更高的窄峰。</translation>
    </message>
    <message>
      <source>Learners set the two gains of a controller. A trial succeeds if the output settles in time.</source>
      <translation>学习器设定控制器的两个增益。输出及时稳定即为成功。</translation>
    </message>
    <message>
      <source>Every learner</source>
      <translation>全部学习器</translation>
    </message>
    <message>
      <source>All nine learners race on the paper's twin peaks.</source>
      <translation>九个学习器在论文的双峰上比赛。</translation>
    </message>
    <message>
      <source>Real-valued feedback</source>
      <translation>实值反馈</translation>
    </message>
    <message>
      <source>Each answer is the curve's own value with noise added, in place of yes or no.</source>
      <translation>每次反馈不再是“是”或“否”，而是曲线本身的取值加上噪声。</translation>
    </message>
    <message>
      <source>A bandit with ten arms</source>
      <translation>十臂老虎机</translation>
    </message>
    <message>
      <source>Each arm has its own chance of success, and says nothing about its neighbours.</source>
      <translation>每个臂有各自的成功概率，与相邻的臂无关。</translation>
    </message>
    <message>
      <source>A first look</source>
      <translation>初次体验</translation>
    </message>
    <message>
      <source>Three learners search twin peaks for the action that succeeds most often. Press Play.</source>
      <translation>三个学习器在双峰上寻找最常成功的动作。请按“播放”。</translation>
    </message>
    <message>
      <source>A team of two FILAs closes its box on the peak, while Band models the whole surface.</source>
      <translation>两个 FILA 组成的团队把方框收拢到峰上，而置信带对整个曲面建模。</translation>
    </message>
    <message>
      <source>Which learner is best, over ten curves?</source>
      <translation>在十条曲线上，哪个学习器最好？</translation>
    </message>
    <message>
      <source>Every learner on every named environment, ranked by its regret.</source>
      <translation>每个学习器在每个具名环境上运行，按遗憾排名。</translation>
    </message>
    <message>
      <source>Which solver is best, over eight maps?</source>
      <translation>在八张地图上，哪个求解器最好？</translation>
    </message>
    <message>
      <source>Five methods with the same budget of evaluations, ranked by their gap to the best tour.</source>
      <translation>五种方法使用相同的评估预算，按与最好路线的差距排名。</translation>
    </message>
    <message>
      <source>The FILA paper</source>
      <translation>FILA 论文</translation>
    </message>
    <message>
      <source>Liu and Mao's experiment: FILA/RP and three rivals on twin peaks, 200 runs of 20,000 steps.</source>
      <translation>刘晓和毛宁的实验：FILA/RP 与三个对比算法在双峰上各运行 200 次，每次 20,000 步。</translation>
    </message>
    <message>
      <source>Do FILA's two rates matter?</source>
      <translation>FILA 的两个速率重要吗？</translation>
    </message>
    <message>
      <source>Both rates over a grid around the paper's values, tested against the paper's choice.</source>
      <translation>在论文取值周围的网格上扫描两个速率，并与论文的选择比较。</translation>
    </message>
    <message>
      <source>At what overlap does transfer stop paying?</source>
      <translation>重叠率低到多少，迁移就不再划算？</translation>
    </message>
    <message>
      <source>One source that shares more and more of the target's cities, against no transfer.</source>
      <translation>一个与目标任务共有的城市越来越多的源任务，与无迁移相比较。</translation>
    </message>
    <message>
      <source>A first trail</source>
      <translation>第一条踪迹</translation>
    </message>
    <message>
      <source>Ants with no help at all. Watch an even mesh of pheromone grow into a tour.</source>
      <translation>完全没有帮助的蚂蚁。观察均匀的信息素网怎样长成一条回路。</translation>
    </message>
    <message>
      <source>Eight towns, one move at a time: the roulette wheel, the way home, evaporation and the deposit.</source>
      <translation>八个城镇，一次一步：轮盘、回家、蒸发和留下信息素。</translation>
    </message>
    <message>
      <source>The Ant-Q paper's experiment</source>
      <translation>Ant-Q 论文的实验</translation>
    </message>
    <message>
      <source>A target and four sources of 400 cities each, drawn from one map, with the paper's settings.</source>
      <translation>从同一张地图抽取一个目标任务和四个源任务，各 400 个城市，采用论文的设置。</translation>
    </message>
    <message>
      <source>Past rounds know the bridges</source>
      <translation>过去的路线知道桥在哪里</translation>
    </message>
    <message>
      <source>The distances ignore the river. Six rounds that drivers really took do not.</source>
      <translation>距离忽略了河流，而司机真正走过的六条路线没有。</translation>
    </message>
    <message>
      <source>With help, and without</source>
      <translation>有帮助与无帮助</translation>
    </message>
    <message>
      <source>Two colonies on one map. One of them has four solved maps to learn from, one of which is useless.</source>
      <translation>同一张地图上的两个蚁群。其中一个可以学习四张已解的地图，而四张中有一张毫无用处。</translation>
    </message>
    <message>
      <source>A fifth of the stops are new. Drivers want the rest in the order that they know.</source>
      <translation>五分之一的站点是新的。司机希望其余站点保持他们熟悉的顺序。</translation>
    </message>
  </context>
</TS>