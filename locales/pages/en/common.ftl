## Every page

unreachable = drawhall can't be reached, so that wasn't done. If its window has closed, start it again.
unanswered = drawhall isn't answering. Look whether that was done.
labels-in-english = This computer has no Chinese font, so the cards' labels are in English.
