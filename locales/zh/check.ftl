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

note-newest = 没有写明期次的投注按最新一期 { $draw } 核对。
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
hint-floating = 浮动奖级 { $tier } 需要金额：由开奖结果给出，或由你填写。
hint-line-multiplier = 奖金取决于票面上每注的倍率：请写在号码后面，如 3x。
hint-add-on = { $option } 需要当期的倍率：请使用带倍率的开奖结果，或写在开奖号码后面，如 x3。
note-possible = 有 { $count } 注可能中奖，共 { $amount }，未计入合计：无法确定该期是否执行特别规定。
note-oversized = 第 { $list } 行的投注超过单张彩票 { $limit } 的上限，投注站不会出售。
note-owner-from-above = 有 { $count } 行没有姓名，按合并单元格处理，沿用上一行的姓名：第 { $list } 行。
note-other-cost = 有 { $count } 行所写金额与投注不符，请检查是否漏了倍数：第 { $list } 行。
note-skipped = 已跳过 { $count } 处有误的投注：
note-prize-given = 按你给出的金额，开奖结果未给金额时，{ $tier }为 { $amount }。
note-date-order = 按这个彩种的习惯，{ $text } 读作 { $date }。
note-wrong-total = 合计为 { $total }，但上面的投注共 { $cost }；请检查是否漏了投注或倍数。
too-many-owners = 彩票中不同的姓名超过 { $most } 个的上限；请拆分文件

## Its options

bad-fingerprint = 这不是指纹：{ $cause }
draw-is-one = 这组号码只是一期，请只给一个期号或日期；多期需要开奖结果文件
no-results = 没有可供核对的开奖号码；请给出开奖结果，或某一期的号码
flag-unused = { $flag } 不适用于 { $game }；请删去
prize-not-floating = { $game }没有浮动奖级 { $tier }
prize-not-positive = { $given }：请写奖级和大于 0 的金额（上限 13 位），如 1=5000000
prize-twice = 奖级 { $tier } 的金额给了两次；请只给一次
prize-no-such-draw = 给出了“{ $draw }”的奖金，但开奖结果中没有这个期号或日期
note-prize-published = { $tier }已公布为 { $amount }（{ $place }），以此为准，未采用你给出的金额。
ask-results-behind = 这些开奖结果只到 { $newest }，之后又开过奖（{ $next }）。请指明未写期次的投注是哪一期，或获取更新的开奖结果
ask-prize-of-several = 有 { $count } 期中了{ $tier }（{ $list }），而你给出的金额没有写明是哪一期的
advice-results-behind = 请用 --date 或 --issue 指明期次，或加上 --yes 按 { $newest } 核对。
advice-prize-of-several = 请在前面写上期号或日期，如 --prize 2026042:2=97508；或加上 --yes，每期都按此金额计。
advice-not-sold = 请更正号码；如果确实每一注都买了，请加上 --yes。

## Draws that are named in part

month = { $month } 月
clue-day = { $month } { $day } 日
clue-issue = 第 { $number } 期
clue-month = { $year } 年 { $month }
clue-bought = { $date } 购票
clue-relative = 无法确定的日期（如“上周”）
clue-fits-none = 此注写的是 { $clue }，没有年份，开奖结果中没有相符的一期；请写出完整的期号或日期，或换一份更新的开奖结果
clue-fits-several = 这注是{ $clue }的，没有写年份，而开奖结果里有 { $count } 期与之相符（{ $list }）；请加上年份，或选择一期
clue-not-newest = 这里提到了{ $clue }，因此没写期次的投注未必是最新一期 { $draw } 的；请说明是哪一期
note-clue = 写有 { $clue }的投注按 { $draw } 核对，只有这一期相符。
note-clue-adopted = 开奖号码按彩票上写明的 { $clue }处理。
results-mixed-names = 这些开奖结果有的只有期号，有的只有日期，无法统一排序；请分开核对
results-several-unnamed = 开奖结果不止一期，而这一期没有期号或完整的日期；请在号码旁写上期号或日期
results-off-days = 其中多数日期（如 { $date }）不是{ $game }的开奖日；请检查这是不是它的开奖结果，以及日和月的先后
tickets-off-days = 大多数投注的日期（如 { $date }）不是 { $game } 的开奖日；请检查游戏，并为每注写上开奖日期
sums-too-large = 合计超过 10^34 的上限；请减少每次核对的投注或期数
sheet-line = { $sheet }，{ $line }
note-out-of-order = { $draw }：{ $tier }写作 { $amount }（{ $place }），与各奖级奖金的高低顺序不符，数据可疑，未采用。
note-rounded = { $draw }：{ $tier }写作“{ $text }”（{ $place }），只是约数，未采用。
note-other-fixed = { $draw }：开奖结果中{ $tier }为 { $amount }（{ $place }），而固定奖金为 { $fixed }。这里按固定奖金计算；在奖金由中奖者分摊的地区（如加利福尼亚州），请向彩票机构查询。
head-bet-with-bonus = 投注（[命中]，(特别号)）
draw-is-another = 此注写明的期次与开奖结果不符，开奖结果属于 { $clue }
row-of-sheet = { $line }（工作表 { $sheet }）
line-of-file = { $line }（{ $file }）
note-one-era = 第 { $spot } 行这样的投注只符合某一时期的规则，因此只参加该时期的开奖：{ $first } 至 { $last }。
bet-of-older-rules = { $error }。{ $end } 之前的规则允许这样投注；如果是那时的彩票，请写明日期
note-older-rules = 只有 { $end } 之前的规则允许这样，因此按当时的规则计算。
note-code-again = 中奖码 { $code } 出现了不止一次，只计一次。
note-drawing-missing = { $list } 的{ $drawing }没有结果：开奖数据中没有。其费用已计入，是否中奖未知。
note-typed-drawing-missing = { $drawing }没有结果：请在开奖号码后写上它的名称和号码。其费用已计入，是否中奖未知。
note-no-codes = { $count } 注没有抽奖码，因此未核对 { $raffle }。请把抽奖码写在号码后，如 { $example }。
note-other-share = { $draw }：{ $tier }公布为 { $amount }（{ $place }），而按规则应为 { $share }。已按公布金额计算；这可能是笔误或派奖。
note-may-rise = { $count } 注可能另多得 { $amount }，未计入合计：开奖数据既没有奖金也没有开奖前奖池，无法判断奖金是否上调。
note-item = 另中：{ $item } × { $count }。这不是现金，未计入合计和分成。
note-minimum = 这些是最低金额：头奖向下分配时，较低奖级会多派奖，而这份开奖数据没有体现。
win-item = { $tier }（{ $item }）
win-may-rise = { $tier }（可能上调）
total-item = 另中：{ $item }
no-special-period = { $game } 没有特别规定期
