## Why an action of a bingo night was refused. Each id is a `code` of the API.

night-bad-text = { $what }应为纯文本，上限为 { $longest } 个字符。
night-no-game = 没有正在进行的一局；请先开局。
night-bad-grid = { $variant } 的网格应有 { $rows } 行，由 X 和 . 组成。
night-bad-pattern = 图案有误：{ $cause }。
night-unknown-pattern = { $variant } 没有“{ $name }”这个图案。
night-stages-or-pattern = 请给出各个阶段，或给出一个图案（可带奖品），二者选一。
night-stage-count = 每局应有 1 至 { $most } 个阶段。
night-bad-serials = 请填写第一张和最后一张的编号：1 到 { $last } 的整数，由小到大。每局最多 { $most } 张。
night-too-many-planned = 预先安排的上限为 { $most } 局。
night-game-open = 第 { $number } 局仍在进行；请先结束该局。
night-too-many-games = 本场活动已达到 { $most } 局的上限；请使用新文件。
night-draw-begun = 本局已开始摇号，只能结束。
night-claim-waiting = 有报奖等待处理；请先确认或驳回。
night-cage-not-automatic = 使用摇奖机时不能自动叫号。
night-too-many-winners = 每个阶段的中奖者上限为 { $most } 名。
night-card-not-in-game = { $serial } 号卡不在本局中。
night-no-balls-left = 所有号码都已叫完。
night-draws-own-balls = 本局由电脑摇号，不能指定号码。
night-cage-needs-ball = 本局使用摇奖机；请输入摇出的号码。
night-bad-ball = 号码 { $error }。
night-drawn-ball-stands = 电脑摇出的号码不能撤销；只有从摇奖机手动录入的号码才能撤销。
night-winner-needs-ball = 已确认的获胜者需要这个号；请先撤销该获胜者。
night-no-balls-out = 还没有叫号。
night-room-number-closed = 现场数字只能在电脑摇号的一局首次叫号前输入一次。
night-bad-room-number = 现场数字应为 1 至 30 位数字。
night-not-won = { $serial } 号卡尚未中奖。
night-last-stage = 这已是本局的最后一个阶段。
night-joining-closed = 已停止加入；请联系主持人。
night-too-many-phones = 本场活动已达到 { $most } 部手机的上限。
night-no-name = 请填写姓名，以便主持人知道是谁中奖。
night-too-many-cards = 主持人允许领取 1 至 { $most } 张卡。
night-bad-standing = 状态应为 playing 或 removed。
night-unknown-player = 没有玩家 { $id }。
night-not-playing = 您不在本局中；请联系主持人。
night-not-your-card = 这张卡不是您的。
night-joined-late = 您加入时本局已经开始，请从下一局起参加。
night-out-of-range = { $what }必须是 1 到 { $most } 的整数。
night-bad-deck = 卡组码有误：{ $error }。
night-unknown-game = 游戏应为 { $known } 之一。
night-deck-or-game = 卡组码已包含游戏种类，二者请只给一个。
night-deck-in-use = 一局进行中不能换卡；请先结束本局。

## What those refusals call a value

field-title = 标题
field-name = 姓名
field-prize = 奖品
field-pattern = 图案名称
field-label = 形状名称
field-pace = 叫号间隔秒数
field-cards = 每部手机的卡数
not-hexadecimal = 应为 { $digits } 位，由 0-9 和 a-f 组成

## Printing cards

print-bad-title = 标题应为纯文本，上限为 { $most } 个字符
print-past-last-serial = 卡号会超过上限 { $most }；请从较小的卡号开始
print-too-many = { $count } 张卡超过单个文件 { $most } 张的上限；其余的请用 --first 另行制作
print-repeat = 出现了罕见的巧合：此卡组的 { $serial } 号卡与前面的一张相同；请换一个卡组

## Checking a receipt

audit-too-large = 其中的卡、阶段或中奖者数量超过了主持一局的上限
audit-bad-pattern = 其中有一个图案与卡组所属的游戏不符
audit-other-game = 卡组 { $deck } 不属于凭证上写明的游戏。
audit-impossible-calls = 这些叫号不可能出现：{ $error }。
audit-abandoned = 本局在最后一个阶段产生中奖者之前就已结束。
audit-unprovable = 标题、奖品、图案名称、每张卡的持有人，以及每次报奖的时间。
audit-no-secret = 本局有指纹，但凭证没有公开对应的秘密值。
audit-cage = 来自摇奖机的 { $count } 次叫号；使用摇奖机的一局没有指纹。
audit-fingerprint-holds = 由秘密值、局号、卡组、卡号和形状可算出指纹 { $ours }。
audit-fingerprint-differs = 由秘密值和本局设定算出的指纹是 { $ours }，与凭证上的不符。
audit-noted-holds = 这正是您记下的指纹，因此这些内容在指纹公布后都没有改动。
audit-noted-differs = 您记下的指纹 { $noted } 不是本局的指纹。
audit-not-noted = 此指纹在首次叫号前已经公布。请用 --fingerprint 与当时记下的指纹比对。
audit-secret-and-number = 秘密值和现场数字
audit-secret = 秘密值
audit-calls-follow = 全部 { $agreeing } 次叫号都与由{ $source }推算的结果一致。
audit-call-differs = 第 { $call } 次叫号与由{ $source }推算的结果不符。
audit-room-number = 数字 { $number } 是在指纹公布后由现场给出的。
audit-no-room-number = 现场没有给出数字，因此叫号顺序完全取决于主持人的电脑。
audit-winner-holds = { $serial } 号卡参加了本局，并在第 { $call } 次叫号时完成 { $name }。
audit-winner-differs = { $serial } 号卡没有参加本局，或并非在第 { $call } 次叫号时完成 { $name }。
audit-earlier-win = { $serial } 号卡早在第 { $call } 次叫号时就完成了 { $name }，但未被确认中奖；可能未售出或无人报奖。
audit-no-winner = 凭证称本局已有人获胜，却没有列出获胜者。
night-bad-count = 卡片数必须是 0 到 { $most } 的整数。
night-bad-card = 请输入卡片上“Card”后面的编号。
night-plan-gone = 这一局已在另一个窗口中更改，请重新查看。
night-nothing-played = 还没有玩过任何一局。
night-nothing-set-aside = 之前的各局已无法恢复。
night-unknown-stage = 没有玩过这个阶段。
night-no-stage-back = 只有尚无获胜者和待核对申报的后续阶段才能退回。
night-name-taken = 已有人叫 { $name }，请加一个字区分。如果就是你，请让主持人把卡片还给你。

## 已印的卡片和更正

paper-of-game = 第 { $game } 局的卡片 { $first } 至 { $last }
paper-unlabelled = 卡片 { $first } 至 { $last }
loss-paper = 这会使牌组 { $deck } 已印的这些卡片作废：{ $cards }。
loss-deck = 为牌组 { $deck } 印的卡片将无法再核对。
loss-programme = 这是另一种宾果，各局的安排将重新开始。
correction-withdrawn = 主持人更正：撤销了第 { $stage } 阶段的获胜卡 { $serial }。
correction-added = 主持人更正：补记了第 { $stage } 阶段的获胜卡 { $serial }。
correction-prize = 主持人更正：第 { $stage } 阶段的奖品由“{ $from }”改为“{ $to }”。
