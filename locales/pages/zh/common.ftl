## Every page

unreachable = 无法连接 drawhall，这一步可能没有完成。如果它的窗口已关闭，请重新启动。
unanswered = drawhall 没有响应。请查看操作是否已完成。
labels-in-english = 这台电脑没有中文字体，所以卡上的“卡号”等字样印成了英文，不影响使用。
reading-at-line = 第 { $line } 行：{ $text }
reading-unread = 第 { $line } 行未读取：“{ $text }”
reading-rows = 读取到的行和列（{ $count }）
reading-label = { $name } 的读取情况
reading-column = { $column } 列是什么
reading-row = 第 { $line } 行算数
reading-more = 显示更多行
reading-table = 各行
reading-listed = 只显示前 { $count } 行，但全部都已读取。
reading-use = 使用这 { $count } 项
reading-cancel = 不使用这个文件
reading-typed = 你的列表
reading-file-too-large = { $name } 超过了 32 MB 的上限。
reading-file-unreadable = 无法读取 { $name }。如果它是文件夹，请选择其中的文件。
reading-replace = 改用这 { $count } 项
reading-add = 添加到名单
