## A night's file

store-not-a-file = { $file } is not an ordinary file; name a file for the night, like night.db
store-cannot-open = can't open { $file } to read and write: { $error }; choose another file
store-newer-format = { $file } is a night of format { $format }, from a newer drawhall; it was left untouched, so upgrade to open it
store-not-a-night = { $file } is not a drawhall night; it was left untouched, so choose another file
store-damaged = { $file } is damaged; restore a copy of it, or start a new file
store-in-use = { $file } is in use by another drawhall or another program; go to that one's window, or stop it first
store-read-only = { $file } is read-only, so nothing was changed; make it writable, or work on a copy of it
store-disk-full = the disk is full, so { $file } couldn't be saved; nothing already done is lost, so free some space and try again
store-unsaved = { $file } couldn't be saved ({ $error }); nothing already done is lost, so check that the disk is there and isn't full, and try again
store-browser-refused = this browser wouldn't store that, so it wasn't done; nothing already done is lost, so free some space or let this site store data, and try again
store-rescued = { $file } was deleted or moved during play, so the whole night has been saved again as { $copy }. Resume from that file; any other copy is out of date.

## Why a request was refused. Each id is a `code` of the API.

hall-internal = Something went wrong; nothing was changed.
hall-bad-json = The request's JSON won't do: { $cause }.
hall-malformed = The request won't do: { $cause }.
hall-wrong-method = This address doesn't take that method.
hall-bad-per-page = A page holds 1, 2, 4 or 6 cards.
hall-no-paper = No planned game has paper cards.
hall-unknown-game = There is no such game.
hall-no-receipt-yet = A game has a receipt once it has ended.
hall-receipt-has-names = This raffle was started by an earlier drawhall, and its receipt lists everybody, so only the host can save it.
hall-stopped = The night has been stopped.
hall-key-reused = That Idempotency-Key came with a different request before.
hall-unknown-address = Use the address that drawhall shows.
hall-other-site = Requests from other sites are refused.
hall-phones-off = Phones are switched off.
hall-unknown-key = That key isn't known to this night.
hall-needs-host = This needs the host's token; open the Host address that drawhall printed.
hall-bad-retry-key = An Idempotency-Key has 1 to 200 ASCII characters.
hall-too-many-tries = That's too many tries; wait a few seconds.
hall-too-many-pages = Too many pages are open from this address.
hall-unknown-page = There is no such page.
hall-too-large = The request is larger than the limit of { $limit } bytes.
hall-needs-player = A claim needs a player's key.
hall-bad-serial = Type the number that is printed after "Card".
hall-moved-on = The game had moved on, so nothing was done. Look, and try again.
hall-would-lose = { $losses }
hall-too-slow = The request took too long to arrive.
hall-unknown-pass = That code is wrong or no longer works; ask the host for another.

## Words that the pages are sent

page-kind = { $balls } balls
page-kind-free = { $balls } balls, free centre
page-kind-no-free = { $balls } balls, no free space
page-usual-title = Bingo night
page-full-house = Full house
page-title-unprintable = No font here can print the title. Take out its emoji or unusual letters, and download again.
page-too-much-paper = One PDF holds up to { $most } cards. Plan fewer games or fewer cards.
page-paper-void = { $cards }: void, since the plan no longer keeps them for that game
page-paper-unplanned = { $cards }: not in the plan
page-paper-shared = Cards { $first } to { $last } overlap between games, so the PDF prints them once, with no game's number.
page-card-removed = its player has been removed.
page-card-late = it was taken after this game began.
page-card-printed-for = it was printed for game { $game }.
page-card-planned-for = it is a card of game { $game }.
page-card-unsold = it was printed for this game, but only cards { $first } to { $last } are in play.
page-card-unknown = no game has that card. Check its number, and that its deck is { $deck }.

## Starting and stopping

host-port-refused = can't listen on port { $port }: { $error }; choose another, or 0 for a free one
host-port-moved = Port { $port } is taken, so the night has moved to another. Phones must join again.
host-cannot-listen = can't listen on this computer: { $error }
host-few-files = The limit on open files couldn't be raised ({ $error }), so fewer phones may fit.
host-other-game = { $file } holds a night of { $stored }, not { $variant }; leave out the game to resume it, or start a new file
host-other-deck = { $file } plays with deck { $deck }; resume it without a deck and change that on the host's page, or start a new file
host-new = A new night, saved as it goes in { $file }. Leave this window open; Ctrl-C stops it.
host-resumed = Resumed the night in { $file }. Leave this window open; Ctrl-C stops it.
host-open-browser = Open the Host address above in your browser.
host-stopped = Stopped. The night is saved, and the same command resumes it.
host-address-refused = Phones can't use { $address }, since port { $port } couldn't be opened there: { $error }.
host-newer-rescue = { $copy } is newer than this night, and was saved from it when its file went missing. To resume that one, stop, and open it.
host-stopped-otherwise = Stopped. { $trouble }
page-card-printed-later = it was printed after this game began.
page-paper-unprinted = Not all the cards of game { $games } are printed yet.
page-card-not-sold = it was printed, but is beyond the number that Plan gives as sold.
home-round-varies = { $tier }: its amount depends on sales, and on how many lines win
saved-winners = winners.csv
saved-game-receipt = game-{ $game }.json
saved-night = night.db
saved-raffle-receipt = { $raffle }-receipt.json
saved-raffle-codes = { $raffle }-codes.csv
saved-raffle-winners = { $raffle }-winners{ $kind ->
        [private] -private
       *[public] {""}
    }.csv
saved-closing = closing-sheet.csv
saved-checked = tickets-checked.csv
saved-cards = bingo-cards-{ $deck }{ $first ->
        [1] {""}
       *[other] -from-{ $first }
    }.pdf
