## Every page

unreachable = 连不上 drawhall，操作没有完成。
unanswered = drawhall 没有响应。请查看操作是否已完成。
