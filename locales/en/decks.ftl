## Printed decks, and cards by link

deck-damaged = the record of printed cards in { $file } is damaged; restore a copy of it, or remove the file
deck-newer-format = { $file } is a deck of format { $format }, from a newer drawhall; it was left untouched, so upgrade to open it
deck-of-list = { $first }… ({ $count } in all)
deck-and-so-on = …
deck-cards = { $cards }
link-bad-site = "{ $text }" is no site's address; copy it from the browser's address bar while you are on the drawhall site
link-no-site = a link opens its card on a drawhall site, so type that site's address first
link-no-pictures = a link can carry numbers or words, but not pictures; print these cards instead
link-too-many = the limit is { $most } links at a time; ask for fewer
link-damaged = this link is cut short or mistyped; open the whole of it, or ask your host for it again
link-newer-format = this link is of format { $format }, from a newer drawhall; close all this site's tabs and open it again, or tell your host
link-of-card = Card { $serial }
link-of-game = Game { $game }, card { $serial }
design-bad-text = the letters and the free square take up to { $most } characters of plain text each
pdf-too-small = "{ $text }" prints at only { $points } points. Shorten it, or put fewer cards on a page.
