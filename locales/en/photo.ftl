## Reading a photo

photo-ask-models = To read photos, drawhall must fetch its reader once: { $megabytes } MB from { $site }. It then works offline, and your photos never leave this device.
photo-model-missing = { $folder } lacks the model { $file }
photo-model-damaged = { $file } isn't the model that drawhall knows, or is damaged; copy it again
photo-model-wrong = what { $site } sent isn't the model that drawhall knows, so it wasn't kept; try again later
photo-no-slip = no lottery numbers were found in { $file }; take the whole slip, flat, sharp and close
photo-crowded = { $file } has more than { $most } slips or other papers; take fewer at a time
photo-pieces = only pieces of a bet could be read here; mend its rows, or take the photo again
photo-retaken = { $file } shows less of this slip than this photo does; remove { $file }
photo-other-game = { $file } is a slip of { $game }; give { $id } as the game
advice-models = Add --yes to fetch it, or give a folder that has its two files with --models.

## Questions about a slip

ask-photo-digit = a digit here is hard to read. What does the slip say?
ask-photo-order = "{ $text }" isn't in rising order, so a digit may be misread. Does the slip say that?
ask-photo-game = the photo doesn't show the game's name. Is this a slip of { $game }?
ask-photo-total = the slip says { $total }, but { $count ->
        [one] the line that was read costs
       *[other] the { $count } lines that were read cost
    } { $cost }. A line, an option or a draw may be missing or misread. Is this all that the slip has?
ask-photo-no-total = the photo shows no total, so part of the slip may be missing; if it is, take the photo again. Does the slip have just { $count ->
        [one] this line
       *[other] these { $count } lines
    }, for { $cost }?
ask-photo-no-draw = the photo doesn't show which draw the slip is for. Go on without that?
ask-photo-draw = "{ $text }" doesn't fit the slip's other dates, so a digit may be misread. Does the slip say that?
ask-photo-multiplier = no multiplier was read beside "{ $text }", and each line has one. Go on without it?
ask-photo-codes = each line has a raffle code, but the lines that were read are { $lines }, and the codes { $count }. Go on with just those?
ask-photo-strays = the slip's total doesn't include these numbers, so they may be an earlier draw's. Do they count as bets?
ask-photo-twice = { $file } has { $count ->
        [one] this line
       *[other] { $count } of these lines
    } too. Is this a second photo of that slip?
ask-photo-differs = { $file } has the whole slip, and not this line, so one of the two is misread. Go by { $file }?
choice-one-slip = yes, count each line once
choice-two-slips = no, they are two slips

## Photos in a book

pool-ask-no-room-for-photos = A book holds { $most } photos. Enter these tickets without theirs?
pool-photo-lost = this photo is no longer in the book's file
pool-page-slip = The slip, with its barcode and serial hidden
