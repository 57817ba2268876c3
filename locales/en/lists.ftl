list-empty = the list is empty; put one word or phrase on each line
list-too-long = the list has { $count } items, and the limit is { $most }
list-too-short = a { $size }×{ $size } card needs { $needed } different items, and the list has { $found }; add more, or choose a smaller size
list-too-short-for-any = the list has only { $found } of the 9 items that the smallest card needs, or 8 with a free centre; add more
list-bad-size = a card's size is 3, 4 or 5
list-no-centre = a 4×4 card has no centre square to make free
list-is-json = this is JSON; give a list with one item on each line
list-date-cell = the spreadsheet holds this cell as a date or a time, so what it shows can't be read; copy the column and paste it as text, or save the sheet as CSV
list-formatted-cell = the spreadsheet shows this number in a format, such as a price, a percentage or a fraction, so what it shows can't be read; copy the column and paste it as text, or save the sheet as CSV
list-words-and-pictures = a list has words or pictures, not both
list-and-game = "{ $game }" can't go with a list of words or pictures; leave it out, and use --size and --free-centre
list-typed = Your list
list-refused = { $cause }
cards-of-numbers = cards of numbers
item-place = item { $number }
item-file = { $file }
item-too-long = "{ $text }" is longer than the limit of { $most } characters
item-hidden = this item is empty, or has a character that can't be shown; type it again
item-repeated = "{ $text }" is repeated ({ $first }); remove one
item-repeated-answer = the answer "{ $text }" is repeated ({ $first }), and a square can answer only one clue; remove one
item-repeated-picture = the same picture is repeated ({ $first }); remove one
note-list-no-heading = { $file }: the first row, "{ $first }", was taken as an item. If it is a heading, leave it out.
note-list-two-columns = { $file }: the first column is called and the second is printed, starting with "{ $first }".
note-not-pictures = { $folder }: these aren't pictures, and were left out: { $names }
picture-place = picture { $number }
picture-heic = this is a HEIC or AVIF picture, or a video; save it as JPEG first
picture-other-kind = this isn't a PNG, JPEG or WebP picture; save it as one of those
picture-damaged = this picture is damaged or cut short; copy it again
picture-too-large = the limit for a file is { $megabytes } MB, and for a picture { $megapixels } megapixels
picture-gone = drawhall has been restarted since the picture "{ $name }" was added; add the same pictures again, and their names will be kept
pictures-none = there are no PNG, JPEG or WebP pictures in this folder
pictures-not-a-folder = this is a file; give the folder that the pictures are in
deck-needs-list = deck { $deck } is of words or pictures, and needs its list too
deck-needs-list-flag = deck { $deck } is of words or pictures; give its list with --words or --pictures
deck-of-numbers = deck { $deck } is of numbers, and takes no list
deck-other-length = the list has changed: deck { $deck } was made from { $needed } items, and this list has { $found }; use the list that the cards were printed from
deck-other-list = the list has changed since deck { $deck } was made, if only in a spelling or a picture's name; use the one that the cards were printed from, as their caller's sheet shows it
deck-other-grid = the cards of deck { $deck } are { $size }×{ $size }, { $free ->
        [1] with
       *[other] without
    } a free centre; leave out --size and --free-centre
call-unknown-item = "{ $text }" is not in the list; put commas between the calls
call-two-items = "{ $text }" could be "{ $one }" or "{ $other }"; write the whole of the one that was called
calls-two-cuts = "{ $text }" can be cut into calls in two ways; put each call on a line of its own in a file
calls-too-long = these calls are longer than any list
claim-needs-any = { $shape } still needs any { $count } more
pattern-ticket-marks = a grid has only X, or only one digit across whole rows for "any so many", or only < and > at the ends of rows
print-too-few-different = these items make only { $most } different cards, not { $count }; add more items, or print fewer
font-none-has-item = can't print "{ $text }": no font on this computer has "{ $missing }"; install one that does
page-item-unprintable = "{ $text }" can't be printed, since no font here has "{ $missing }".
pdf-caller = Caller's sheet
pdf-caller-hint = Already shuffled. Call them in this order and tick each, or cut them out and draw them from a hat.
odds-of-list = { $count } items on { $size }×{ $size } cards{ $free ->
        [1] { " " }with a free centre
       *[other] { "" }
    }
outlook = With { $cards } cards, { $goal } comes after { $calls }, and { $ties }.
outlook-alone = With 1 card, { $goal } comes after { $calls }.
outlook-line = a line
outlook-pattern = "{ $pattern }"
outlook-calls = { $least } to { $most } calls
outlook-tied = 1 game in { $count } is a tie
outlook-mostly-tied = { $count } games in 10 are ties
outlook-always-tied = nearly every game is a tie
outlook-seldom-tied = ties are rare
audit-list-holds = The list of { $count } items is the deck's own, and is among the game's terms.
audit-list-differs = The list doesn't fit the deck: { $cause }.
audit-list-order = The list isn't in the order of its balls.
audit-skip-holds = No stage could use the columns that were skipped: { $columns }.
audit-skip-differs = A stage needed one of the columns that were skipped: { $columns }.
host-other-list = { $file } holds a night with other cards; resume it without the list, or start a new file
field-nickname = The name of ball { $ball }
night-bad-nickname = Line { $line }, "{ $text }", needs a ball from 1 to 90 and its name, like "22 Two little ducks".
night-nickname-twice = Line { $line } names ball { $ball } again.
night-long-nicknames = That is too long for a list of nicknames.
picture-refused = { $file }: { $cause }
design-bad-colour = "{ $text }" is no colour; write it like teal or #1f5fe0
design-letter-count = these cards have { $columns } columns, so "{ $text }" must have { $columns } letters
design-no-free-square = these cards have no free square to write on
design-logo-gone = the logo is no longer here; choose it again
design-theme = { $theme ->
        [classic] Classic colours
        [large-print] Large print
        [ink-saver] Ink saver
        [children] Children
        [halloween] Halloween
        [winter] Winter
        [spring-festival] Spring festival
        [celebration] Celebration
       *[plain] Plain
    }
saved-list-newer-format = { $file } was saved by a newer drawhall, in format { $format }; update to open it
saved-list-damaged = { $file } is damaged, or is no saved list
saved-list-no-pictures = pictures don't fit in a link; only a list of words can be shared so
saved-list-too-long = this list is too long for a link of { $most } characters; copy its text instead
saved-list-newer-link = this link was made by a newer drawhall; update to open it
saved-list-cut-link = this link has been cut short; ask for the whole of it
