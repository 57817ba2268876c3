## PDF

font-unreadable = { $file }：无法读取字体：{ $error }
font-too-large = { $file }：字体应是一个文件，上限为 200 MB
font-unusable = { $file } 不是可用的字体；请给出 .ttf、.otf 或 .ttc 文件
font-none-has-title = 无法打印标题“{ $title }”：这台电脑上没有任何字体包含“{ $missing }”；请修改标题，或安装相应字体
pdf-failed = 无法生成 PDF（{ $error }）；如果指定了字体，请换一种

## Receipts

audit-title = “{ $title }”第 { $number } 局，卡组 { $deck }
audit-head-failed = 有误
audit-head-proven = 已证实
audit-head-recorded = 仅有记录，未经证实
audit-holds = 凭证核验通过。
audit-fails = 凭证核验未通过！
audit-holds-without-entrant = 抽奖过程核验通过，但其中找不到这个名字和验证码。请向主持人核对写法和大小写。

## Counts

count-calls = { $count } 次叫号
count-cards = { $count } 张卡
count-games = { $count } 局
count-lines = { $count } 注
count-shapes = { $count } 种形状
count-quick-picks = 机选 { $count } 注

## Cards

cards-of-game = 第 { $game } 局：卡号 { $first }-{ $last }
cards-range = 卡号 { $first }-{ $last }
cards-deck = 卡组 { $deck }（{ $variant }）

## Claims

claim-card = 卡号 { $card }
claim-needs = { $shape } 还差 { $balls }
claim-heading = { $cards }，中奖图案为 { $pattern }，已有 { $calls }
claim-key = 已叫号码：[在形状内]，(在其他位置)
claim-no-win = 尚未中奖：{ $needs }。
claim-win = 宾果：{ $shape }，在第 { $call } 次叫号（{ $ball }）时完成。
claim-on-time = 报奖及时：这正是最后叫出的号码。
claim-late = 报奖晚了 { $calls }。
claim-nearest = 尚无人中奖。{ $card } 号卡最接近：{ $needs }。
claim-no-winner = 尚无人中奖。
claim-tie = 并列
head-call = 叫号次数
head-ball = 号码
head-card = 卡号
head-shape = 形状
claim-is-late = 迟报
cards-of-deck = 卡组 { $deck } 的 { $cards }
claim-winners = 宾果：{ $count } 张卡中奖。

## Games

games-lottery = { $pools }；每注 { $price }
games-pools = { $first }，加 { $second }
games-pool = { $lowest }-{ $highest } 选 { $pick }（{ $name }）
games-pool-with-bonus = { $lowest }-{ $highest } 选 { $pick }（{ $name }，另开特别号）
games-plain-bingo = 宾果
games-bingo-name = { $balls } 球宾果
games-no-free-space = { $balls } 个球，{ $rows }×{ $columns } 的卡，没有免费格
games-free-centre = { $balls } 个球，{ $rows }×{ $columns } 的卡，中心为免费格
games-ticket = { $balls } 个球，{ $rows }×{ $columns } 的卡，每行 { $numbers } 个号码
weekday = { $day ->
        [0] 周一
        [1] 周二
        [2] 周三
        [3] 周四
        [4] 周五
        [5] 周六
       *[6] 周日
    }
head-game = 游戏
head-name = 名称
head-rules = 规则
head-match = 中奖条件
head-prize = 奖金
games-columns = 各列的号码范围为 { $ranges }。
games-see-patterns = 可用 `drawhall patterns { $variant }` 查看中奖图案。
prize-floats = 浮动
games-special-prize = { $prize }，仅限执行特别规定期间
games-outcomes = 共有 { $count } 种不同的单注。每组开奖中，每注只得最高的一个奖级。
games-line-multipliers = 每注在票面上印有固定奖金的倍率，为 { $by } 之一。
games-draw-days = 每{ $days }开奖。
games-known-from = 已知规则自 { $start } 起适用；此前的期次不核对。

## Patterns

patterns-see-all = 查看某个图案的全部形状：drawhall patterns { $variant } --pattern NAME

## Double Color Ball's floating prizes

prizes-title-special = 双色球第 { $issue } 期，执行特别规定
prizes-title = 双色球第 { $issue } 期
prizes-fund = 销售额的 49%
prizes-less-fixed = 减去固定奖金
prizes-floating = 剩余的浮动奖金
prizes-main-pot = 一等奖：奖池 + { $percent }%
prizes-extra-pot = 一等奖：{ $percent }%
prizes-second-pot = 二等奖：{ $percent }%
head-pot = 奖金来源
head-yuan = 金额（元）
head-each = 单注奖金
head-returned = 滚入奖池
prizes-pot-cap = 每部分奖金单注最高 { $most }，只有达到封顶或无人中奖时，余额才滚入奖池。
prizes-topped-up = 二等奖补足至 { $least }。
prizes-cut = { $tier }总额按 { $most } 封顶，{ $returned } 滚入奖池。
prizes-closing-pool = 开奖后奖池

## Odds and simulations

odds-of-deck = 卡组 { $deck } 的 { $cards }，卡号从 { $first } 起
odds-bingo-title = { $game }，{ $pattern }，{ $cards }：{ $method }
odds-exact = 精确计算
odds-simulated = 模拟 { $games }
odds-mean = 平均叫号次数
odds-winners = 每局中奖数
odds-tied = 并列中奖的局
odds-by-row = 横行中奖
odds-by-column = 竖列中奖
odds-by-diagonal = 对角线中奖
odds-median = 中位数
odds-usual = 90% 的局
odds-usual-calls = { $least } 至 { $most } 次叫号
odds-key-with-kinds = ± 表示 95% 置信区间。中奖的卡优先计为横行，其次竖列，最后对角线。
odds-key = ± 表示 95% 置信区间。
head-won-on = 本次中奖
head-won-by = 累计中奖
odds-no-interval = { $figure }（局数太少，无法给出区间）
odds-never = 不会中奖
odds-lottery-title = { $bet }，投注金额 { $cost }：按全部 { $outcomes } 种开奖结果精确计算
odds-any = 任意奖级
head-ways = 组合数
head-chance = 概率
head-one-in = 概率（1/N）
head-mean-lines = 平均注数
odds-fixed-return = 固定奖金的回报：每 { $unit } 返还 { $amount }（{ $percent }%）
odds-total-return = 总回报：每 { $unit } 返还 { $amount }（{ $percent }%）
odds-one-line = { $game }，单注
odds-of-bet = { $game }，{ $bet }（{ $lines }）
odds-floating-unpriced = 浮动奖金（如第 { $tier } 级）没有固定金额，未给出金额时不计入。
odds-multiplier-unpriced = 规则未给出当期倍率的概率，因此无法计算返奖率。
odds-multiplier-not-simulated = 模拟不抽取当期倍率，因此要乘以该倍率的奖金在这里没有金额；`drawhall odds` 会给出其返奖率。
odds-mean-drawn = 固定奖金已计入当期的 { $option } 倍率，平均为 { $mean } 倍。
odds-highest-until = 只有头奖不超过 { $jackpot } 时才可能开出 { $highest } 倍；超过时倍率平均为 { $mean } 倍。
odds-prize-range = { $least } 至 { $most }
odds-mean-multiplier = 固定奖金已计入每注的奖金倍率，平均为 { $mean } 倍。
odds-special-left-out = 福运奖等奖级只在执行特别规定期间设立，平时不计入。
played-quick-picks = { $game }，{ $picks }
played-title = { $bet }，连续投注 { $draws }
head-expected = 期望值
head-lines-chart = 注数（对数刻度）
played-simulated = { $title }：模拟结果
head-spent = 花费

## Charts

chart-bingo-key = 平均 { $mean } 次叫号，中位数 { $median }；深色柱（{ $least } 至 { $most }）涵盖 90% 的局
chart-won-on = 本次叫号时中奖
chart-won-by = 截至本次叫号已中奖
chart-mean = 平均
chart-one-in = 1/{ $odds }
chart-any-prize = 任意奖级
chart-odds-key = 各奖级的精确概率：条形越长，越难中奖
chart-odds-axis = 平均多少期中奖一次（对数刻度）
chart-tier = 奖级 { $tier }
chart-expected = { $lines }（期望值 { $expected }）
chart-played-key = 模拟结果：条形为中奖注数，橙色标记为精确的期望值
chart-played-axis = 中奖注数（对数刻度）
odds-ways-chart = 各奖级的中奖组合数（对数刻度）
prize-share = 第 { $tier } 奖级的 { $percent }%
games-raised-prize = { $prize }，上调时 { $raised }
games-prize-instead = { $prize }（有 { $option } 时为 { $other }）
games-prize-extra = { $prize }（{ $option }另得{ $other }）
games-option = { $name }（写作 { $mark }）每注加 { $price }。
games-multiplying-option = { $name }（写作 { $mark }）每注加 { $price }，固定奖金乘以 { $by } 之一。
games-sold-in = { $game }（{ $place }）
games-drawing = 每一注还参加{ $name }，其号码另行开出。
games-drawing-of-option = 带 { $mark } 的投注还参加 { $name }，其号码另行开出。
games-raised = 开奖前奖池达到 { $pool } 时，奖金上调。
games-minimum = 固定奖金为最低金额；头奖向下分配时会更高。
games-raffle = 每一注有一个形如 { $example } 的抽奖码，参加 { $raffle }。
games-versions = 规则此后有过变化；用 --date 可查看较早期次的规则。
odds-drawings = 每一注每期参加 { $count } 组开奖。各奖级的概率按一组计，其余数字按整期计。
odds-not-raised = 这些是基本奖金，特别规定期间会提高。
odds-item = 非现金奖励（{ $item }）算作中奖，但不计入返奖。
odds-raffle = { $raffle } 的中奖概率取决于销量，未计入。
prizes-uncertain = 此结果不确定：一等奖低于二等奖。旧版规则在这种情况下合并两个奖级，而已公布的开奖中没有可供核实的例子。
odds-game-with = { $game }（{ $options }）
games-results-address = --results 可直接使用其开奖数据的网址：{ $address }

# The headings of the tables that pages save. Those of members and payments must be ones that an import knows.
table-heading = { $key ->
        [name] 姓名
        [shares] 份数
        [joined] 加入日期
        [left] 退出日期
        [paid] 已交
        [spent] 购彩
        [won] 中奖
        [paid_out] 已支取
        [balance] 余额
        [date] 日期
        [amount] 金额
        [payout] 支取
        [note] 备注
        [game] 游戏
        [issue] 期号
        [is_date_estimated] 日期为估计
        [numbers] 开奖号码
        [cost] 费用
        [tax] 税款
        [prizes] 奖项
        [bet] 投注号码
        [entry] 记录编号
        [number] 编号
        [written] 录入日期
        [kind] 类别
        [text] 内容
        [replaces] 更正的记录
        [replaced_by] 更正为
        [remarks] 说明
        [what] 事项
        [line] 行
        [draw] 开奖号码
        [hits] 命中
        [result] 结果
        [lines] 注数
        [net] 净额
        [unpriced_lines] 奖金未知的注数
        [possible] 可能的奖金
        [sheet] 来源
        [drawing] 轮次
        [item_lines] 中实物的注数
        [minimum_lines] 奖金为最低额的注数
        [unchecked_lines] 未核对的注数
        [raffle] 抽奖
        [winner] 中奖者
        [stage] 阶段
        [pattern] 图案
        [prize] 奖品
        [deck] 卡组
        [serial] 卡号
        [call] 第几次叫号
        [ball] 号码
        [shared_by] 分享人数
        [book] 本号
        [part] 项目
        [count] 数量
        [price] 单价
        [total] 合计
        [entries] 份数
        [code] 验证码
       *[other] { $key }
    }
claim-on-time-again = 报奖及时：最后叫出的号码又完成了{ $shape }。
claim-is-on-time-again = 又完成{ $shape }，报奖及时
chart-powers = 1|10|100|1千|1万|10万|100万|1千万|1亿|10亿|100亿|1千亿|1万亿
table-word = { $key ->
        [bet] 投注
        [tier] 奖级
        [owner] 按人汇总
        [share] 分成
        [total] 合计
        [note] 说明
        [void] 作废
        [join] 加入
        [leave] 退出
        [sit-out] 暂停参加
        [pay] 交款
        [payout] 支取
        [tickets] 购彩
        [results] 开奖
        [prize] 奖金
        [tax] 税款
        [date] 开奖日期
        [no-draw] 未开奖
        [true] 是
        [false] 否
       *[other] { $key }
    }
