## Reading a photo

photo-ask-models = 识别照片需要先从 { $site } 下载一次识别模型（{ $megabytes } MB）。之后可离线使用，照片不会离开本机。
photo-model-missing = { $folder } 中缺少模型 { $file }
photo-model-damaged = { $file } 不是 drawhall 所用的模型，或已损坏；请重新复制
photo-model-wrong = { $site } 发来的文件不是 drawhall 所用的模型，因此没有保存；请稍后再试
photo-no-slip = { $file }：照片里没有找到彩票号码；请把整张彩票放平，靠近并拍清楚
photo-crowded = { $file }：照片里的彩票或其他纸张超过 { $most } 张；请每次少拍几张
photo-pieces = 这里只认出了一注号码的一部分；请修改这几行，或重新拍照
photo-retaken = { $file } 没有这张照片拍得全；请移除 { $file }
photo-other-game = { $file } 是{ $game }的彩票；请把彩种改为 { $id }
advice-models = 加上 --yes 即可下载，或用 --models 指定存有这两个模型文件的文件夹。

## Questions about a slip

ask-photo-digit = 这里有数字看不清。彩票上印的是什么？
ask-photo-order = “{ $text }”不是从小到大排列的，可能有数字认错了。彩票上是这样印的吗？
ask-photo-game = 照片里看不到彩种名称。这是{ $game }的彩票吗？
ask-photo-total = 彩票上的金额是 { $total }，但识别出的 { $count } 行投注合计 { $cost }。可能漏掉或认错了某一行、追加或期数。彩票上只有这些吗？
ask-photo-no-total = 照片里看不到合计金额，彩票可能没有拍全；如果没拍全，请重拍。彩票上只有这 { $count } 行投注、合计 { $cost } 吗？
ask-photo-no-draw = 照片里看不到这张彩票买的是哪一期。仍要继续吗？
ask-photo-draw = “{ $text }”与彩票上的日期对不上，可能有数字认错了。彩票上是这样印的吗？
ask-photo-multiplier = 每一行都应印有奖金倍数，但“{ $text }”旁边没有识别到。仍要继续吗？
ask-photo-codes = 每一行都有一个抽奖码，但识别出 { $lines } 行、{ $count } 个抽奖码。仍要继续吗？
ask-photo-strays = 彩票的合计金额不含这些号码，它们可能是往期的开奖号码。要算作投注吗？
ask-photo-twice = 这里有 { $count } 注号码与“{ $file }”相同。这是同一张彩票又拍了一次吗？
ask-photo-differs = { $file } 已是整张彩票，却没有这一行，两者必有一处认错。要以 { $file } 为准吗？
choice-one-slip = 是，每注只算一次
choice-two-slips = 不是，是两张彩票

## Photos in a book

pool-ask-no-room-for-photos = 一个账本最多保存 { $most } 张照片。不带照片录入这些彩票吗？
pool-photo-lost = 账本文件里已没有这张照片
pool-page-slip = 彩票照片，条码和序列号已遮住
