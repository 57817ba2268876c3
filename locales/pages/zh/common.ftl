## Every page

unreachable = 连不上 drawhall，操作没有完成。如果它的小窗口已关闭，请再次启动。
unanswered = drawhall 没有响应。请查看操作是否已完成。
labels-in-english = 这台电脑没有中文字体，所以卡上的“卡号”等字样印成了英文，不影响使用。
