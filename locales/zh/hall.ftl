## A night's file

store-not-a-file = { $file } 不是普通文件；请为活动指定一个文件，如 night.db
store-cannot-open = 无法打开 { $file } 进行读写：{ $error }；请用 --file 另选文件
store-newer-format = { $file } 是格式 { $format } 的活动文件，来自更新版本的 drawhall；文件未改动，请升级后再打开
store-not-a-night = { $file } 不是 drawhall 的活动文件；文件未改动，请用 --file 另选文件
store-damaged = { $file } 已损坏；请从备份恢复，或用 --file 指定新文件
store-in-use = { $file } 正被另一个 drawhall 或其他程序使用；请转到它的窗口，或先将其停止
store-disk-full = 磁盘已满，无法保存 { $file }；已完成的操作不会丢失，请腾出空间后重试
store-unsaved = 无法保存 { $file }（{ $error }）；已完成的操作不会丢失，请确认磁盘已连接且未满，然后重试

## Why a request was refused. Each id is a `code` of the API.

hall-internal = 出错了；未作任何更改。
hall-bad-json = 请求中的 JSON 有误：{ $cause }。
hall-malformed = 请求有误：{ $cause }。
hall-wrong-method = 此地址不接受该请求方法。
hall-bad-per-page = 每页可放 1、2、4 或 6 张卡。
hall-no-paper = 已安排的各局都不使用纸质卡。
hall-unknown-game = 没有这一局。
hall-no-receipt-yet = 一局结束后才有凭证。
hall-stopped = 活动已停止。
hall-key-reused = 该 Idempotency-Key 之前已用于另一个不同的请求。
hall-unknown-address = 请使用 drawhall 显示的地址。
hall-other-site = 不接受来自其他网站的请求。
hall-phones-off = 手机参与已关闭。
hall-unknown-key = 本场活动不认识该密钥。
hall-needs-host = 此操作需要主持人令牌；请打开 drawhall 显示的主持人（Host）地址。
hall-bad-retry-key = Idempotency-Key 应为 1 至 200 个 ASCII 字符。
hall-too-many-tries = 尝试次数太多；请等几秒钟。
hall-too-many-pages = 从此地址打开的页面太多。
hall-unknown-page = 没有这个页面。
hall-too-large = 请求超过 { $limit } 字节的上限。
hall-needs-player = 报奖需要玩家密钥。
hall-bad-serial = 请输入印在“Card”后面的卡号。

## Words that the pages are sent

page-kind = { $balls } 球
page-kind-free = { $balls } 球，中心为免费格
page-kind-no-free = { $balls } 球，没有免费格
page-kinds-note = 在 75 球和 90 球之间切换时，各局的安排也会重新开始。

## Starting and stopping

host-port-refused = 无法监听端口 { $port }：{ $error }；请用 --port 另选端口，或写 0 自动选用空闲端口
host-port-moved = 端口 { $port } 已被占用，活动已改用其他端口。手机需要重新加入。
host-cannot-listen = 无法在这台电脑上监听：{ $error }
host-address-lost = 有一个地址已失效：{ $error }
host-few-files = 无法提高打开文件数的上限（{ $error }），能加入的手机可能会减少。
host-other-game = { $file } 中是 { $stored } 的活动，而不是 { $variant }；要继续该活动请不要指定游戏，或用 --file 指定新文件
host-other-deck = { $file } 使用卡组 { $deck }；请删去 --deck 并在主持人页面更换，或用 --file 指定新文件
host-new = 新活动已开始，随时保存到 { $file }。请不要关闭此窗口；按 Ctrl-C 停止。
host-resumed = 已继续 { $file } 中的活动。请不要关闭此窗口；按 Ctrl-C 停止。
host-open-browser = 请在浏览器中打开上面的主持人（Host）地址。
host-stopped = 已停止。活动已保存，运行同一条命令即可继续。
