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
name-instantlottery = 即开彩
name-superlotto = 超级大乐透
name-powerball = 强力球
name-powerballuk = 英国强力球
name-megamillions = 超级百万
name-euromillions = 欧洲百万
name-euromillionsuk = 欧洲百万英国版
name-uklotto = 英国乐透
name-thunderball = 雷球
name-us = 美国
name-cny = 人民币
name-usd = 美元
name-eur = 欧元
name-gbp = 英镑
name-front = 前区
name-back = 后区
name-addon = 追加
name-freeline = 免费投注
name-maindrawing = 主开奖
name-round1 = 第一轮
name-round2 = 第二轮
name-red = 红球
name-blue = 蓝球
name-white = 白球
name-number = 号码
name-star = 幸运星
name-bonus = 特别号

## Amounts, dates and games

not-an-amount = 不是金额；请写成 3000 或 2.50，小数点前最多 { $most } 位
not-a-date = 不是日期；请写成 2026-02-08
wrong-game = 它们属于不同的游戏，或适用不同的规则
on-line = 第 { $line } 行：{ $cause }

## Faults in a bet

bet-range = { $pool } { $number } 超出范围，应为 { $lowest }-{ $highest }
bet-repeat = { $pool } { $number } 重复，号码不能相同
bet-count = { $pool }有 { $found } 个，每注应有 { $needed } 个
bet-not-sold = { $bet } 的{ $pool }有 { $found } 个，而一注只有 { $needed } 个，且这个彩种没有复式投注。是多写了号码，还是 { $lines } 注全都买了？
bet-bankers = 胆拖投注的{ $pool }胆码应为 1 至 { $most } 个，且胆码与拖码合计多于 { $pick } 个
bet-two-readings = 有两种读法，请写成 { $first } 或 { $second }
bet-date-or-balls = “{ $text }”可能是日期或时间，也可能是两个号码；日期请写在号码的上一行，两区号码之间请用 + 隔开
bet-grouping = 无法确定这 { $found } 个号码如何分组，请写成 { $example } 的形式
bet-unreadable = 无法识别“{ $text }”，请写成 { $example } 的形式
bet-stake = 倍数为 { $found }，应为 1-{ $most }
bet-multiplier = 奖金倍率为 { $found }，应为 { $allowed } 之一
bet-unclear-multiplier = 无法确定 { $found } 是奖金倍率还是投注倍数；票面的奖金倍率请写 { $found }x，投注倍数请写 { $found }倍
bet-draw-multiplier = { $found }x 像是 { $option } 的倍率，它属于开奖结果；请删去，投注倍数请写 x{ $found }
bet-two-multipliers = 出现了两个倍数，请只写一个
bet-not-plain = 这里不能有胆码或倍数，请只写号码，如 { $example }
bet-too-many-ways = 此投注的命中情况超过 { $most } 种的上限；请减少胆码或号码
bet-no-such-option = 该规则没有这个玩法；请删去，或写明有该玩法的期次

## The instant machine

instant-no-numbers = 尚未选号
instant-no-rounds = 没有剩余的轮次

## Faults in a rule file

rules-toml = { $cause }
rules-zero-amount = 金额应大于 0
rules-bad-amount = `{ $text }` { $error }
rules-currency = currency 应为三个字母的代码，如 "USD"
rules-no-version = 规则文件至少需要一个 [[version]]
rules-no-format = 规则文件应以 `format = { $format }` 开头
rules-other-format = 此版本的 drawhall 最高读取格式 { $format }，而不是 { $found }；更新的版本也许能读取
rules-tier-count = 一个游戏应有 1 至 { $most } 个奖级
rules-tier-name = 每个奖级都需要一个不重复的名称
rules-special-floats = 特别规定的奖级需要固定奖金
rules-add-on-prize = add_on_prize 需要 add_on 和固定奖金
rules-match = 中奖条件“{ $text }”{ $cause }
rules-match-form = 应写明每个号码区的命中个数，如 "{ $example }"
rules-match-bonus = 需要在第一个号码区中写上 `bonus = true`
rules-match-impossible = 不可能出现：没有哪一注能这样命中
rules-match-overlaps = 与奖级 { $tier } 重叠；一个中奖条件只能对应一个奖级
rules-match-twice = 列出了两次
rules-version-count = 版本的上限为 { $most } 个
rules-missing-key = 第一个版本需要 `{ $key }`
rules-two-multipliers = 一个版本只能有一个带 `multipliers` 的玩法，或者 `line_multipliers`，不能更多
rules-ceiling-tier = 没有浮动奖级 `{ $id }`
rules-max-stake = max_stake 应为 1-{ $most }
rules-from-issue = 这个期号不符合该游戏的 `issues`
rules-from-date = 这里应为日期，如 2026-02-08
rules-no-start = 第一个版本之后的每个版本都需要 `from_date` 或 `from_issue`
rules-out-of-order = 此版本的起点应晚于上一个版本
rules-draw-day = 开奖日应写成 "mon"、"tue" … "sun"
rules-pool-count = 一个游戏应有 1 至 { $most } 个号码区
rules-pool-range = 号码区的号码应从小到大，在 0-99 之间
rules-pool-pick = pick 应为 1-{ $most }
rules-pool-small = 此号码区的球数少于要开出的个数
rules-pool-bonus = 只有第一个号码区可以有特别号
rules-pool-name = 号码区的名称和标签需要含有文字
rules-pool-twice = 前面的号码区已使用相同的名称或标签
rules-outcomes = 此游戏不同的单注号码超过 10^12 种的上限
rules-matches = 各号码区的命中情况超过 10,000 种的上限
rules-add-on-mark = 玩法的 mark 必须是文字，如 "PP"
rules-add-on-multipliers = multipliers 应为一组 1-{ $most } 的数
rules-line-multipliers = line_multipliers 请写成 { "{" } 2 = 15, 3 = 10 { "}" } 的形式，数字应为 1-{ $most }

## Bingo cards, calls and decks

unknown-variant = “{ $name }”不是宾果的种类；应为 { $known } 之一
card-square = 第 { $row } 行第 { $column } 列：{ $cause }
card-size = 每张卡应有 { $needed } 格，这张有 { $found } 格
card-row-count = 第 { $row } 行有 { $count } 个号码，每行应有 { $needed } 个
card-column = { $number } 不属于此列；此列应为 { $lowest }-{ $highest }
card-no-free-space = `{ $variant }` 没有免费格；如果中心是免费格，请使用游戏 `{ $twin }`
card-empty-square = 此格需要一个号码
card-free-space = `{ $variant }` 的中心是免费格，这里却是 { $number }；如果没有免费格，请使用游戏 `{ $twin }`
card-repeat = { $number } 在这张卡上重复
ball-range = { $number } 超出球号范围，应为 1-{ $highest }
ball-repeat = { $ball } 重复，第 { $call } 次叫号时已叫过
ball-letter = “{ $text }”的字母与数字不符，该号码应叫作 { $right }
ball-unreadable = “{ $text }”不是球号；请写成 B12、b-12 或 12
deck-length = 卡组码由 8 个字母和数字组成（词语卡和图片卡是 12 个），四个一组，每张卡上都印着
deck-character = 卡组码中不会有“{ $character }”；卡组码不使用 0、1、I、L 和 O，请再看一下卡片
deck-mistyped = 卡组码输入有误：校验字符不符；请对照卡片检查
deck-version = 卡组码输入有误，或来自更新版本的 drawhall

## Faults in a pattern

pattern-empty = 没有网格；请用 X 和 . 画一个
pattern-rows = 此网格有 { $found } 行，{ $variant } 需要 { $needed } 行；网格之间请空一行
pattern-too-many = 每个图案的上限为 { $most } 个网格
pattern-wins-at-once = 此网格不用叫号就会中奖；请用 X 标记一个有号码的格子
pattern-only-blanks = 在某些卡上，此网格只覆盖空白格；请标记一整列，或一行中的五格
pattern-marks = “{ $text }”不是由 X 和 . 组成的一行；如果是备注，请在行首加 #
pattern-columns = 此行有 { $found } 格，{ $variant } 需要 { $needed } 格

## Simulation

simulate-nothing = 模拟至少需要一局，以及至少一张卡或一注
simulate-too-much = 卡数或注数乘以局数超过上限 { $most }；请减少局数
simulate-too-many-cards = 全场的上限为 { $most } 张卡
simulate-past-last-serial = 卡组的卡号不能超过上限 { $most }；请从较小的卡号开始
tier-raffle = 抽奖码中奖
drawing-tier = { $drawing }：{ $tier }
option-tier = { $tier }（{ $option }）
notice = { $text }
bet-drawings = 先按 { $example } 的格式写第一组号码，之后每组号码各写一次，前面加上名称，如 { $later }
rules-other-kind = 此版本的 drawhall 只支持 kind = "lotto"，不支持“{ $kind }”；更新的版本也许能读取
rules-needs-format = `{ $key }` 需要在文件开头写 `format = { $format }`
rules-add-on-and-options = 一个版本不能同时有 `add_on` 和 `options`；请把它移到 `options` 中
rules-option-count = 一个游戏最多有 { $most } 个不同的玩法
rules-option-name = 玩法的 name、mark 和 labels 必须含文字，且不能与号码区或其他玩法重名
rules-no-option = 这个版本没有玩法“{ $option }”；请加到 `options` 中，或重写不含它的 `tiers` 和 `drawings`
rules-option-item = 玩法的奖励必须是金额
rules-two-instead = 一个奖级的奖金只能由一个玩法替换
rules-prize-form = 奖励应为金额、"floating"、比例（如 "80% of 1"）、实物（如 { "{" } item = "free line" { "}" }），或它们的列表，其中浮动部分和实物各最多一个
rules-share-of = 此前没有奖励为普通金额的奖级“{ $tier }”
rules-raised = `raised` 必须高于该奖级的固定奖金，特别奖级不能有
rules-drawing-count = 请列出 2 至 { $most } 组开奖（含第一组）；各组合计的结果数上限为 10^38
rules-drawing-name = 每组开奖需要不重复的名称：以文字开头，不含 + 或 =，少于 40 个字符
rules-first-drawing = 每一注都参加第一组开奖，奖级取自该版本；它只需要 name
rules-raffle = 抽奖需要 name、prize 和形如 "AAAA99999" 的 code：6 至 20 位，A 表示字母，9 表示数字，可含 -；须有连续三位数字，并含字母或至少十位数字
rules-notice-size = 最多 { $most } 条提示，每条 1 至 { $longest } 个字符
rules-notice-order = 这条提示的结束早于开始
rules-notice-tiers = `raises` 应列出本游戏的奖级，可选 { $tiers }
rules-closed = `closed` 最多列出 { $most } 个休市期，按先后排列，每个不超过一年，如 "2026-02-14..2026-02-23"
rules-cases = `cases` 应为每个倍率各给出一个 1-{ $most } 的数
rules-results-address = results 必须是以 https:// 或 http:// 开头、不含空格的网址
