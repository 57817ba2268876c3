## 已印的卡组，以及链接卡

deck-damaged = { $file } 中的印卡记录已损坏；请从备份恢复，或删除该文件
deck-newer-format = { $file } 是格式 { $format } 的卡组记录，来自更新版本的 drawhall；文件未改动，请升级后再打开
deck-of-list = { $first }……（共 { $count } 项）
deck-and-so-on = ……
deck-cards = { $cards }
link-bad-site = “{ $text }”不是网址；请打开 drawhall 网站，从浏览器的地址栏复制
link-no-site = 链接要在 drawhall 网站上打开卡片，请先填写该网站的网址
link-no-pictures = 链接可以带数字或词语，但不能带图片；这些卡片请打印
link-too-many = 一次最多生成 { $most } 个链接；请减少数量
link-damaged = 这个链接不完整或有误；请打开完整的链接，或请主持人重发
link-newer-format = 这个链接是格式 { $format }，来自更新版本的 drawhall；请关闭本网站的所有标签页后重新打开，或告诉主持人
link-of-card = { $serial } 号卡
link-of-game = 第 { $game } 局，{ $serial } 号卡
design-bad-text = 每列顶上的字和免费格的文字，各自最多 { $most } 个普通字符
pdf-too-small = “{ $text }”印出来只有 { $points } 磅，很难看清。请缩短它，或减少每页的张数。
