## The hall's three screens
