colour-red = red
colour-yellow = yellow
colour-blue = blue
colour-green = green
colour-pink = pink
colour-orange = orange
colour-purple = purple
colour-brown = brown
colour-grey = grey
colour-white = white
pdf-book = Book { $book } of { $count }
pdf-page = Game { $game }, the { $colour } page
cards-of-page = Game { $game }, the { $colour } page: cards { $first }-{ $last }
cards-books = Books { $first }-{ $last }; pages in each: { $pages }; cards on a page: { $size }
books-not-whole = { $count } cards for each game don't make { $books } whole books of { $size } to a page; give just --books { $books }, or change --per-page
books-how-many = say how many books, like --books 100
loss-books = The books that were printed or sold will no longer match their numbers here.
page-book-unsold = Book { $book } wasn't on record as sold when this game began.
hall-bad-book = No book of that number has a page for this game.
hall-bad-amount = "{ $text }" isn't an amount in this night's currency. Write it like 5 or 2.50.
hall-bad-currency = A currency is three capital letters, like GBP.
night-bad-sale = { $cause }
sale-no-such-book = there is no book { $book } among the { $count }
sale-sold-already = book { $book } is on record as sold already
ranges-too-many = the limit is { $most } ranges
ranges-unreadable = can't read "{ $text }"; write ranges like 1-40, 45, 51-60, with any colour in front, and list what is left out separately
ranges-backwards = "{ $text }" ends before it starts; write both numbers in full
ranges-overlap = { $one } and { $other } overlap; give each number once
ranges-comma = the comma in "{ $text }" could be in a number or between two; write thousands without one, or put a space after it
raffle-lone-number = "{ $text }" is just one ticket; for all of them, write "{ $range }"
raffle-not-among = "{ $text }" is to be left out, but isn't all in the raffle; check its colour, numbers or spelling
raffle-which-colour = some of those numbers have a colour and some don't; give each its colour
raffle-no-tickets = there is nothing to draw from yet
raffle-no-prizes = there are no prizes yet
raffle-no-pot = a 50-50 needs its ticket price, or its takings
raffle-too-many-tickets = { $count } tickets are more than the limit of { $most }
raffle-too-few-tickets = there are { $prizes } prizes, and only { $count } can win
raffle-too-many = the limit is { $most } raffles in a night
raffle-too-large-for-receipt = a receipt holds up to { $most } names and as many prizes
raffle-nothing-to-draw = no ticket is left to draw
raffle-fingerprint = Fingerprint: { $fingerprint }
raffle-ask-room = Have somebody note that fingerprint. Then type a number from the room:
raffle-no-room-number = no number was typed, so nothing was drawn
raffle-of-tickets = Tickets in the draw: { $count } ({ $list })
raffle-of-names = Entries in the draw: { $count }; names: { $people } ({ $list })
raffle-head-prize = Prize
raffle-head-winner = Winner
raffle-head-what = What
raffle-titled = { $title }
raffle-untitled = Raffle
raffle-numbered = { $name } { $number }
raffle-door-prize = Door prize
raffle-fifty-fifty = 50-50 draw
raffle-half = Half the pot: { $amount }
raffle-prize-number = Prize { $number }
raffle-book = Book
names-too-many-entries = { $name } has more than the limit of { $most } entries; is that number something else?
note-names-repeated = { $file }: these names come more than once, and their entries were added up: { $names }
night-bad-raffle = { $cause }
night-raffle-gone = That raffle is no longer planned.
night-raffle-fixed = That raffle has started, so its tickets and prizes are fixed.
night-raffle-open = A raffle is being drawn. Finish it first.
night-raffle-begun = That can be done only before the first ticket and the room's number.
night-no-raffle = No raffle is being drawn.
night-nothing-to-draw = There is no such prize to draw, or no ticket left for it.
audit-raffle-title = Raffle "{ $title }"
audit-raffle-holds = The secret, the tickets ({ $tickets }) and the prizes ({ $prizes }) give the fingerprint { $ours }.
audit-ticket-holds = { $ticket } was drawn for prize { $prize }.
audit-ticket-differs = Draw { $number }, { $ticket } for prize { $prize }, doesn't follow from the secret.
audit-absent = That { $ticket } was absent, and so lost prize { $prize }.
audit-prizes-left = That it ended with { $count } of its prizes not drawn.
audit-raffle-unprovable = The title, that those were the tickets sold, and who held each.
audit-sealed-unprovable = The title, and who the other entrants were. All { $count } are under seal, which each can open with their own code.
audit-entrant-in = { $name } was in the draw, with { $count ->
        [1] 1 entry
       *[other] { $count } entries
    }.
audit-entrant-missing = No entry has the name "{ $name }" and that code. Both must be just as the host has them.
audit-no-codes = this receipt has no entrants' codes: it is of numbered tickets, or lists every name, so check it without a name and a code
bad-entrant-code = that is no entrant's code: { $cause }
raffle-codes-saved = The receipt names only the winners. Keep { $file } to yourself: it has the code by which each entrant can check that they were in.
closing-books = Books { $books }
closing-phones = Cards on phones
closing-tickets = { $raffle }: tickets
closing-game = Game { $game }, { $pattern }
closing-raffle = { $raffle }, prize { $number }
closing-prize = { $what }: { $prize }
closing-other-takings = Donations and other takings
closing-other-costs = The hall, paper and other costs
closing-takings = Takings
closing-prizes = Prizes
closing-costs = Costs
closing-raised = Raised
raffle-no-colour = "{ $text }" lies within "{ $other }", and names no colour; list tickets to leave out separately, or give these their colour
raffle-several-colours = "{ $text }" is to be left out, but more than one colour has such numbers; say which
sale-unreadable = can't read "{ $text }"; write the books' numbers like 1-40, 45, 51-60
loss-sold-books = Book { $book } is on record as sold, and would have no page in game { $game }.
names-no-count = { $name } has no whole number of entries; give one, or 0 to leave them out
closing-book = Book { $book }
raffle-no-sold-books = no book is on record as sold; enter the sold ones under Sales first
raffle-too-many-prizes = the limit is { $lines } lines of prizes, with { $in_tier } on a line and { $most } in all
raffle-bad-count = the count in "{ $text }" can't be used; write it in figures, like "Mug x20"
raffle-bad-draw-count = one press draws 1 to { $most } winners, or one prize again
raffle-no-such-detail = the list has no detail called "{ $heading }"
raffle-nobody-has = nobody on the list has "{ $value }" under "{ $heading }"
raffle-for-part = for "{ $part }", { $cause }
raffle-too-many-parts = the limit is { $parts } prizes for a part of the list, with { $most } people over them all
raffle-too-many-in-all = the limit is { $most } prizes in a raffle
raffle-too-many-changes = the limit is { $most } changes to a raffle
raffle-too-many-names = the limit is { $most } names, which is what a receipt holds
raffle-no-latecomer = there is nobody to add
raffle-already-in = "{ $name }" is in this raffle already
raffle-drawn-tonight = "{ $name }" has been drawn tonight, and nobody wins twice
raffle-half-fixed = a 50-50's half was fixed at its start, so nobody can join it
raffle-one-prize = add one prize at a time, with any count, like "Mug x20"
raffle-no-such-prize = that raffle has no such prize
raffle-prize-numbers = Prizes { $first } to { $last }
raffle-passed-over = Nobody was left who could win "{ $prize }", so { $count } of it went to nobody.
night-nobody-left = Nobody is left who can win this prize.
show-too-large = the pictures and the music may take { $megabytes } MB together
show-not-music = { $file } isn't music that a browser plays. Choose an MP3, M4A, WAV, OGG or FLAC file.
change-pass-over = prize { $at } and the rest of its tier, { $count } in all, went to nobody
change-add-tickets = tickets were added: { $tickets } ({ $runs })
audit-change-holds = { $change } That gives the fingerprint { $ours }.
audit-change-differs = { $change } That gives the fingerprint { $ours }, which is not the receipt's.
audit-change-impossible = A change couldn't have been made when the receipt says that it was.
audit-part = That the entrants who could win prize { $at } and the rest of its tier ({ $count } in all) are those with "{ $part }". The fingerprint covers which seals ({ $people }) they are.
audit-changes-not-noted = That the changes since then ({ $count }) were made in front of the room. The fingerprint on show at the end, { $ours }, covers them; compare it with one noted then.
change-when = { $draws ->
        [0] Before the first draw
       *[other] After draw { $draws }
    }, { $what }.
change-add-prize = "{ $name }" ×{ $count } was added as prize { $at }{ $kind ->
        [part] , for "{ $part }"
       *[all] {""}
    }
change-add-people = { $count ->
        [1] a latecomer
       *[other] { $count } latecomers
    } joined, with { $tickets ->
        [1] 1 entry
       *[other] { $tickets } entries
    }
raffle-name-alone = give just the name here, since the room will see it
change-forfeit = prize { $at } went to nobody, since its winner was absent
raffle-late-too-many = "{ $text }" is more tickets than the drum holds; check the numbers, or add up to { $most } at a time
raffle-late-no-colour = "{ $text }" is no colour, and the drum has no such tickets; write it as they are, like "{ $colour }"
raffle-number-taken = "{ $name }" has the same number, and is in this raffle already
