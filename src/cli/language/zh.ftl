## Tiers

tier-1 = 一等奖
tier-2 = 二等奖
tier-3 = 三等奖
tier-4 = 四等奖
tier-5 = 五等奖
tier-6 = 六等奖
tier-7 = 七等奖
tier-8 = 八等奖
tier-9 = 九等奖
tier-10 = 十等奖
tier-11 = 十一等奖
tier-12 = 十二等奖
tier-13 = 十三等奖
tier-fuyun = 福运奖
other-tier = 奖级 { $id }
no-prize = 未中奖

## Names, which English takes from the rule files

name-doublecolorball = 双色球
name-red = 红球
name-blue = 蓝球
name-white = 白球
name-number = 号码
name-star = 幸运星
name-bonus = 特别号

## Faults in a bet, which English takes from the library

bet-range = { $pool } { $number } 超出范围，应为 { $lowest }-{ $highest }
bet-repeat = { $pool } { $number } 重复，号码不能相同
bet-count = { $pool }有 { $found } 个，每注应有 { $needed } 个
bet-bankers = 胆拖投注的{ $pool }胆码应为 1 至 { $most } 个，且胆码与拖码合计多于 { $pick } 个
bet-two-readings = 有两种读法，请写成 { $first } 或 { $second }
bet-grouping = 无法确定这 { $found } 个号码如何分组，请写成 { $example } 的形式
bet-unreadable = 无法识别“{ $text }”，请写成 { $example } 的形式
bet-stake = 倍数为 { $found }，应为 1-{ $most }
bet-multiplier = 奖金倍率为 { $found }，应为 { $allowed } 之一
bet-unclear-multiplier = 无法确定 { $found } 是奖金倍率还是投注倍数；票面的奖金倍率请写 { $found }x，投注倍数请写 { $found }倍
bet-draw-multiplier = { $found }x 像是 { $option } 的倍率，它属于开奖结果；请删去，投注倍数请写 x{ $found }
bet-two-multipliers = 出现了两个倍数，请只写一个
bet-not-plain = 这里不能有胆码或倍数，请只写号码，如 { $example }

## One round of a lottery

play-machine = 1. 机选
play-by-hand = 2. 自选
play-choice = 请选择（1 或 2）:
play-choose = { $pick ->
        [1] 请选 1 个{ $pool }（{ $lowest }-{ $highest }）。
       *[other] 请选 { $pick } 个不同的{ $pool }（{ $lowest }-{ $highest }），可写在一行或多行。
    }
play-prompt = { $pick ->
        [1] { $pool }:
       *[other] { $pool } { $next }/{ $pick }:
    }
play-not-numbers = 错误！请输入 { $lowest }-{ $highest } 的整数。
play-too-many = 错误！号码太多，还需 { $left } 个。
play-error = 错误！{ $cause }。
play-winning = 开奖号码:
play-yours = 您的号码:
play-bonus = 特别号
play-hits = 命中（见方括号）:
play-fixed = { $tier }：{ $amount }
play-floating = { $tier }：浮动奖金，取决于销售额和中奖注数
play-multiplied = { $tier }：{ $amount }，已含本注的 { $multiplier } 倍奖金倍率
play-unfinished = 输入已结束，本轮未开奖。

## Places in a file

place-line = { $file } 第 { $line } 行
place-row = { $file } 工作表 { $sheet } 第 { $line } 行
place-item = { $file } 列表第 { $line } 项
and-more = 另有 { $count } 个

## Complaints about tickets and results

bad-bets = 有 { $count } 处投注有误，因此不作合计。请改正，或用 --skip-bad 跳过。
bad-results = 开奖结果中有 { $count } 行有误，因此不作合计。请改正，或用 --skip-bad 跳过。
no-bets = 其中没有投注；请每行写一注，如 { $example }
not-a-bet = “{ $text }”不是投注；如果是备注，请在行首加 #
bad-issue = “{ $text }”不是期号；请写成 2026017，或 2026017..2026026 这样的范围
bad-date = “{ $text }”不是日期；请写成 2026-02-08
bad-date-order = 无法确定“{ $text }”是日在前还是月在前；请写成 2026-02-08，或使用 --date-order
backward-range = “{ $text }”顺序颠倒；请把较早的一期写在前面
no-issues-in-game = { $game } 按日期而非期号识别；请给出日期
blank-issue = 期号为空；请填写，或删去期号一列
blank-date = 日期为空；请填写，或删去日期一列
empty-cell = 此行没有{ $pool }；请填写
row-width = 此行有 { $found } 格，应为 { $needed } 格；请检查是否漏了号码，含逗号的单元格要加引号
bad-multiplier = “{ $text }”不是倍数；请写整数
bad-tick = 无法从“{ $text }”判断是否选了 { $option }；请写“是”或“否”
bad-total = 无法识别合计“{ $text }”；请只写金额
wrong-total = 合计为 { $total }，但上面的投注共 { $cost }；请检查是否漏了投注或倍数
under-bad-heading = 此注的期号写在第 { $line } 行，而该行无法识别
heading-without-bets = 期号或日期适用于它下面的投注，但下面没有投注；请移到投注上方
results-lack-issues = 开奖结果中没有期号；请改用日期，或换一份带期号的开奖结果
results-lack-dates = 开奖结果中没有日期；请改用期号，或换一份带日期的开奖结果
draw-unnamed = 此注写明了期号或日期，但不知道开奖号码属于哪一期；请加上 --issue 或 --date，或使用 --results
stray-option = “{ $text }”会影响投注金额或奖金；倍数等请写在每注号码的后面，多期请写成 期号:2026017..2026019
stray-date = “{ $text }”是日期；如果是开奖日期，请在投注上方写成 日期:2026-02-08，否则请在行首加 #
row-number = { $number } 可能是序号，也可能是号码；序号请写成“{ $number }.”，号码请统一分隔符
unmarked-prefix = 号码前多了“{ $text }”；姓名后请加冒号，期号前请加 期号:
uncalculated = 此行有公式没有保存计算结果；请用电子表格软件打开后重新保存
rules-changed = 此注跨越了规则变更；请用 --issue 或 --date 分段核对

## The report of a check

title = { $game }，共 { $count } 期
from-to = 自 { $first } 至 { $last }
head-line = 行
head-owner = 姓名
head-draw = 期号
head-bet = 投注（[命中]）
head-won = 奖金
head-result = 结果
head-tier = 奖级
head-lines = 注数
head-cost = 投注金额
head-net = 盈亏
head-member = 成员
head-contribution = 出资
head-share = 应分奖金
head-notes = 说明
total-lines = 投注注数
total-won = 奖金（税前）
no-owner = （未署名）
no-result = 无开奖结果
before-rules = 未核对：早于已知规则
not-chosen = 未核对：不在所选期次内
count-draws = { $count } 期
some-draws = 部分期次
win-unpriced = { $tier }（金额未知）
win-possible = { $tier }（可能中奖）
unknown = 未知
at-least = 至少 { $amount }
nothing-checked = 无开奖结果：没有可核对的投注，因此无法判断是否中奖。

## Its notes

note-newest = 未写期号的投注按最新一期 { $draw } 核对。可用 --issue、--date 或 --all 另选。
note-adopted = 开奖号码按彩票上写明的 { $draw } 处理。
note-filtered = 有 { $count } 条投注不在所选期次内，未核对。
note-too-old = 有 { $count } 期未核对：已知规则自 { $start } 起适用，此前的规则不同。
note-bets-too-old = 有 { $count } 条投注的期次早于已知规则的起点 { $start }，这些期次未核对。
note-empty = 有 { $count } 期列出但没有号码，无开奖结果：{ $list }。
note-missing = 开奖结果中缺少这些期次，未计入合计：{ $list }。
note-disputed = { $draw } 无开奖结果：两行记录不一致（{ $place }与第 { $other } 行）。请删去错误的一行。
note-suspect = { $draw }：{ $tier }写作 { $amount }（{ $place }），超过上限 { $ceiling }，数据可疑，未采用。
note-unreadable = { $draw }：{ $tier }写作“{ $text }”（{ $place }），无法确定金额，未采用。
note-amount-disputed = { $draw }：两行记录的{ $tier }金额不一致（{ $place }与第 { $other } 行），均未采用。
note-promotion = 有 { $count } 期有派奖活动：{ $list }。这里只计基本奖金。
note-maybe-promotion = 有 { $count } 期公布的奖金可能包含派奖：{ $list }。
note-unpriced = 有 { $count } 注中奖但金额未知，未计入合计和分成。
hint-floating = 浮动奖金需要带金额的开奖结果，或用 --prize { $tier }=5000000 这样的参数给出。
hint-line-multiplier = 奖金取决于票面上每注的倍率：请写在号码后面，如 3x。
hint-add-on = { $option } 需要当期的倍率：请使用带倍率的开奖结果，或写在开奖号码后面，如 x3。
note-possible = 有 { $count } 注可能中奖，共 { $amount }，未计入合计：无法确定该期是否执行特别规定。如果执行，请加上 --special。
note-oversized = 第 { $list } 行的投注超过单张彩票 { $limit } 的上限，投注站不会出售。
note-passed = 有 { $count } 行按标题或备注处理，不是投注：第 { $list } 行。
note-owner-from-above = 有 { $count } 行没有姓名，按合并单元格处理，沿用上一行的姓名：第 { $list } 行。
note-other-cost = 有 { $count } 行所写金额与投注不符，请检查是否漏了倍数：第 { $list } 行。
note-skipped = 已跳过 { $count } 处有误的投注：
note-columns = 彩票表中的这些列未使用：{ $names }。
note-sheets-read = 投注取自这些工作表：{ $names }。
note-sheets-passed = 这些工作表被隐藏或没有投注，已略过：{ $names }。
note-prize-given = 按 --prize，每期{ $tier }均按 { $amount } 计。
note-date-order = { $text } 按该游戏的惯例读作 { $date }。如不正确，请使用 --date-order。
