## Every page

unreachable = drawhall can't be reached, so that may not have been done. If its window has closed, start it again.
unanswered = drawhall isn't answering. Look whether that was done.
labels-in-english = This computer has no Chinese font, so the cards' labels are in English.
reading-at-line = Line { $line }: { $text }
reading-unread = Line { $line } was not read: “{ $text }”
reading-rows = Rows and columns as they were read ({ $count })
reading-label = How { $name } was read
reading-column = What column { $column } is
reading-row = Line { $line } counts
reading-more = Show more rows
reading-table = The rows
reading-listed = The first { $count } rows are shown, and all are read.
reading-use = Use these { $count }
reading-cancel = Leave this file out
reading-typed = Your list
reading-file-too-large = { $name } is larger than the limit of 32 MB.
reading-file-unreadable = { $name } can't be read. If it is a folder, choose the files in it.
reading-replace = Use these { $count } instead
reading-add = Add them to the list
