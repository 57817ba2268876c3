## Every page

unreachable = drawhall can't be reached, so that wasn't done.
unanswered = drawhall isn't answering. Look whether that was done.
