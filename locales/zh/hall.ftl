## A night's file

store-not-a-file = { $file } 不是普通文件；请为活动指定一个文件，如 night.db
store-cannot-open = 无法打开 { $file } 进行读写：{ $error }；请另选文件
store-newer-format = { $file } 是格式 { $format } 的活动文件，来自更新版本的 drawhall；文件未改动，请升级后再打开
store-not-a-night = { $file } 不是 drawhall 的活动文件；文件未改动，请另选文件
store-damaged = { $file } 已损坏；请从备份恢复，或另建新文件
store-in-use = { $file } 正被另一个 drawhall 或其他程序使用；请转到它的窗口，或先将其停止
store-read-only = { $file } 是只读的，因此未作改动；请取消只读，或改用它的副本
store-disk-full = 磁盘已满，无法保存 { $file }；已完成的操作不会丢失，请腾出空间后重试
store-unsaved = 无法保存 { $file }（{ $error }）；已完成的操作不会丢失，请确认磁盘已连接且未满，然后重试
store-browser-refused = 浏览器未能保存，所以这一步没有执行；之前的内容都还在，请腾出一些空间或允许本站保存数据，然后再试
store-rescued = { $file } 在进行中被删除或移动，整场活动已重新保存为 { $copy }。请从该文件继续；其他副本已过时。

## Why a request was refused. Each id is a `code` of the API.

hall-internal = 出错了；未作任何更改。
hall-bad-json = 请求中的 JSON 有误：{ $cause }。
hall-malformed = 请求有误：{ $cause }。
hall-wrong-method = 此地址不接受该请求方法。
hall-bad-per-page = 每页可放 1、2、4 或 6 张卡。
hall-no-paper = 已安排的各局都不使用纸质卡。
hall-unknown-game = 没有这一局。
hall-no-receipt-yet = 一局结束后才有凭证。
hall-receipt-has-names = 这次抽奖由旧版 drawhall 发起，其凭证列出了所有参加者，因此只有主持人可以保存。
hall-stopped = 活动已停止。
hall-key-reused = 该 Idempotency-Key 之前已用于另一个不同的请求。
hall-unknown-address = 请使用 drawhall 显示的地址。
hall-other-site = 不接受来自其他网站的请求。
hall-phones-off = 手机参与已关闭。
hall-unknown-key = 本场活动不认识该密钥。
hall-needs-host = 此操作需要主持人令牌；请打开 drawhall 显示的主持人地址。
hall-bad-retry-key = Idempotency-Key 应为 1 至 200 个 ASCII 字符。
hall-too-many-tries = 尝试次数太多；请等几秒钟。
hall-too-many-pages = 从此地址打开的页面太多。
hall-unknown-page = 没有这个页面。
hall-too-large = 请求超过 { $limit } 字节的上限。
hall-needs-player = 报奖需要玩家密钥。
hall-bad-serial = 请输入卡片左下角的卡号。
hall-moved-on = 游戏已有新的进展，因此未执行。请看过后再试。
hall-would-lose = { $losses }
hall-too-slow = 请求传送太慢。
hall-unknown-pass = 找回码有误或已失效；请向主持人再要一个。

## Words that the pages are sent

page-kind = { $balls } 球
page-kind-free = { $balls } 球，中心为免费格
page-kind-no-free = { $balls } 球，没有免费格
page-usual-title = 宾果之夜
page-full-house = 满堂彩
page-title-unprintable = 没有字体能印出这个标题。请去掉其中的表情或特殊字符，再下载一次。
page-too-much-paper = 一个 PDF 最多 { $most } 张卡片。请减少局数或卡片数。
page-paper-void = { $cards }：已作废，因为安排中这些卡片已不再专属于该局
page-paper-unplanned = { $cards }：未在安排中
page-paper-shared = 卡片 { $first } 至 { $last } 在几局之间重叠，因此 PDF 只印一次，且不标局号。
page-card-removed = 持卡玩家已被移出。
page-card-late = 这张卡是本局开始后才领的。
page-card-printed-for = 这张卡是为第 { $game } 局印的。
page-card-planned-for = 这是第 { $game } 局的卡。
page-card-unsold = 这张卡是为本局印的，但只有 { $first } 至 { $last } 号参加。
page-card-unknown = 没有哪一局用这张卡。请核对卡号，以及卡组是否为 { $deck }。

## Starting and stopping

host-port-refused = 无法监听端口 { $port }：{ $error }；请另选端口，或写 0 自动选用空闲端口
host-port-moved = 端口 { $port } 已被占用，活动已改用其他端口。手机需要重新加入。
host-cannot-listen = 无法在这台电脑上监听：{ $error }
host-few-files = 无法提高打开文件数的上限（{ $error }），能加入的手机可能会减少。
host-other-game = { $file } 中是 { $stored } 的活动，而不是 { $variant }；要继续该活动请不要指定游戏，或另建新文件
host-other-deck = { $file } 使用卡组 { $deck }；请不带卡组继续，并在主持人页面更换，或另建新文件
host-new = 新活动已开始，随时保存到 { $file }。请不要关闭此窗口；按 Ctrl-C 停止。
host-resumed = 已继续 { $file } 中的活动。请不要关闭此窗口；按 Ctrl-C 停止。
host-open-browser = 请在浏览器中打开上面的主持人（Host）地址。
host-stopped = 已停止。活动已保存，运行同一条命令即可继续。
host-address-refused = 手机无法使用 { $address }，因为该地址的端口 { $port } 打不开：{ $error }。
host-newer-rescue = { $copy } 比当前这场更新，是原文件丢失时另存的。要继续那一场，请先停止，再打开它。
host-stopped-otherwise = 已停止。{ $trouble }
page-card-printed-later = 这张卡是本局开始后才印的。
page-paper-unprinted = 第 { $games } 局的卡片还没有印全。
page-card-not-sold = 这张卡印了，但不在“安排”中填写的售出数量之内。
home-round-varies = { $tier }：奖金取决于销售额和中奖注数
saved-winners = 中奖名单.csv
saved-game-receipt = 第{ $game }局凭证.json
saved-night = 活动.db
saved-raffle-receipt = { $raffle }-凭证.json
saved-raffle-codes = { $raffle }-验证码.csv
saved-raffle-winners = { $raffle }-中奖名单{ $kind ->
        [private] -请勿公开
       *[public] {""}
    }.csv
saved-closing = 结算单.csv
saved-checked = 对奖结果.csv
saved-cards = 宾果卡-{ $deck }{ $first ->
        [1] {""}
       *[other] -第{ $first }张起
    }.pdf
