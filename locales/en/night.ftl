## Why an action of a bingo night was refused. Each id is a `code` of the API.

night-bad-text = The { $what } must be plain text within the limit of { $longest } characters.
night-no-game = No game is being played; start one first.
night-bad-grid = A grid for { $variant } has { $rows } rows of X and . marks.
night-bad-pattern = That pattern won't do: { $cause }.
night-unknown-pattern = { $variant } has no pattern "{ $name }".
night-stages-or-pattern = Give either stages, or a pattern with any prize.
night-stage-count = A game has 1 to { $most } stages.
night-bad-serials = Give the first card and the last, as whole numbers from 1 to { $last } that run upwards. The limit is { $most } in a game.
night-too-many-planned = The limit is { $most } planned games.
night-game-open = Game { $number } is still being played; end it first.
night-too-many-games = The night has reached its limit of { $most } games; start a new file.
night-draw-begun = This game's draw has begun, so it can only be ended.
night-claim-waiting = A claim is waiting; accept or dismiss it first.
night-cage-not-automatic = A cage can't be called automatically.
night-too-many-winners = The limit is { $most } winners in a stage.
night-card-not-in-game = Card { $serial } is not in this game.
night-no-balls-left = Every ball has been called.
night-draws-own-balls = This game draws its own balls, so none can be chosen.
night-cage-needs-ball = This game is played from a cage; give the ball that came out.
night-bad-ball = Ball { $error }.
night-drawn-ball-stands = A drawn ball stands; only a ball tapped in from a cage can be undone.
night-winner-needs-ball = An accepted winner needs that ball; withdraw the winner first.
night-no-balls-out = No ball has been called.
night-room-number-closed = The room's number can be entered once, before the first ball of a drawn game.
night-bad-room-number = The room's number is 1 to 30 digits.
night-not-won = Card { $serial } hasn't won.
night-last-stage = This is the game's last stage.
night-joining-closed = Joining is closed; ask the host.
night-too-many-phones = The night has reached its limit of { $most } phones.
night-no-name = Give a name, so that the host knows who has won.
night-too-many-cards = The host allows 1 to { $most } cards.
night-bad-standing = The standing must be playing or removed.
night-unknown-player = There is no player { $id }.
night-not-playing = You aren't in the game; ask the host.
night-not-your-card = That card isn't yours.
night-joined-late = You joined after this game began, so you start with the next one.
night-out-of-range = The { $what } must be a whole number from 1 to { $most }.
night-bad-deck = That code won't do: { $error }.
night-unknown-game = The game must be one of { $known }.
night-deck-or-game = A deck code carries its game, so give only one of them.
night-deck-in-use = The cards can't change during a game; end it first.

## What those refusals call a value

field-title = title
field-name = name
field-prize = prize
field-pattern = pattern's name
field-label = shape's label
field-pace = seconds between calls
field-cards = cards for each phone
not-hexadecimal = expected { $digits } digits of 0-9 and a-f

## Printing cards

print-bad-title = the title must be plain text within the limit of { $most } characters
print-past-last-serial = the serials would pass the limit of { $most }; start lower
print-too-many = { $count } cards are more than the limit of { $most } for one file; make the rest in another, from a later first card
print-repeat = by a rare chance, card { $serial } of this deck repeats an earlier one; use another deck

## Checking a receipt

audit-too-large = it has more cards, stages or winners than the limits of a hosted game
audit-bad-pattern = one of its patterns doesn't fit its deck's game
audit-other-game = Deck { $deck } is not for the game that the receipt names.
audit-impossible-calls = The calls are impossible: { $error }.
audit-abandoned = The game was ended before its last stage was won.
audit-unprovable = The title, the prizes, the patterns' names, who held each card, and when each claim was made.
audit-no-secret = There was a fingerprint, but the receipt reveals no secret for it.
audit-cage = The { $count } calls, which came from a cage; a cage game has no fingerprint.
audit-fingerprint-holds = The secret, the game's number, the deck, the serials and the shapes give the fingerprint { $ours }.
audit-fingerprint-differs = The secret and the terms give the fingerprint { $ours }, which is not the receipt's.
audit-noted-holds = That is the fingerprint you noted, so none of them changed after it was shown.
audit-noted-differs = The fingerprint you noted, { $noted }, is not this game's.
audit-not-noted = That this fingerprint was on show before the draw began. Compare it with one noted then.
audit-secret-and-number = the secret and the room's number
audit-secret = the secret
audit-calls-follow = All { $agreeing } calls follow from { $source }.
audit-call-differs = Call { $call } doesn't follow from { $source }.
audit-room-number = That the number { $number } came from the room, after the fingerprint was shown.
audit-no-room-number = No number came from the room, so the order rests on the host's computer alone.
audit-winner-holds = Card { $serial } was in play and completed { $name } on call { $call }.
audit-winner-differs = Card { $serial } was not in play, or didn't complete { $name } on call { $call }.
audit-earlier-win = Card { $serial } completed { $name } sooner, on call { $call }, and wasn't accepted; it may have been unsold or unclaimed.
audit-no-winner = The receipt says that the game was won, and names no winner.
night-bad-count = The number of cards must be a whole number from 0 to { $most }.
night-bad-card = Type the number that is printed after "Card".
night-plan-gone = That game has changed in another window; look again.
night-nothing-played = No game has been played yet.
night-nothing-set-aside = The earlier games can't be brought back now.
night-unknown-stage = No such stage has been played.
night-no-stage-back = Only a later stage without a winner or a claim can be gone back from.
night-name-taken = Somebody is already called { $name }; add an initial. If that is you, ask the host for your cards back.

## Printed paper, and corrections

paper-of-game = cards { $first } to { $last } for game { $game }
paper-unlabelled = cards { $first } to { $last }
loss-paper = This voids printed paper of deck { $deck }: { $cards }.
loss-deck = Cards printed for deck { $deck } will no longer be checked.
loss-programme = That is another kind of bingo, so the list of games will start afresh.
correction-withdrawn = Corrected by the host: card { $serial } was withdrawn as a winner of stage { $stage }.
correction-added = Corrected by the host: card { $serial } was added as a winner of stage { $stage }.
correction-prize = Corrected by the host: the prize of stage { $stage } was "{ $from }", and is "{ $to }".

## The words on a printed card

pdf-card = Card { $serial }
pdf-game = Game { $game }
pdf-deck = Deck { $deck }
pdf-free = FREE
pdf-title = Bingo cards, deck { $deck }
pdf-labels-in-english = This computer has no Chinese font, so the cards' labels are in English. Install one, such as Noto Sans CJK, to have them in Chinese.
night-bad-read-out = there is no ball "{ $text }"; this game's go up to { $most }
night-serial-or-name = give either a card's serial or a winner's name
loss-claims = A claim is still waiting: { $claims }. It would be left undecided.
loss-claim-of = { $name } (card { $serial })
loss-claim-on = card { $serial }
correction-withdrawn-name = Corrected by the host: "{ $name }" was withdrawn as a winner of stage { $stage }.
correction-added-name = Corrected by the host: "{ $name }" was added as a winner of stage { $stage }.
audit-named-winner = "{ $winner }" was accepted for { $name } after call { $call }, on a ticket that drawhall didn't make and can't check.
audit-named-winner-differs = "{ $winner }" is said to have won after call { $call }, and there was no such call.
loss-claim-read-out = the ticket that was read out
loss-unlabelled = Printed cards { $first } to { $last } would no longer play in game { $game }.
