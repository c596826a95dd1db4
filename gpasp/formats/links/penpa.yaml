# What Penpa+ calls our genres, and what it leaves to the setter's words.

# The boards that gpasp has, each with the genre that it stands for.
boards: {square: "", sudoku: sudoku, kakuro: kakuro, hex: ""}
# The words that speak of a board. In a title they name no variant, but the drawing must have that board.
board_words:
  hexagons: \bhex(a|agon|agonal)?\b
  grids: \b(samurai|gattai|sohei|twodoku)\b
  seams: \b(toroid|torus|tori\b|cylind|wrap(s|ped|ping)?\b|wraparound|m(o|oe|ö)bius|klein bottle)|\b(edges?|sides?|borders?|columns?|rows?)\b[\w ]{0,30}\b(joined|glued|connected|adjacent) (to the (right|left|top|bottom|first|last|opposite)|together)|\bedges are (joined|glued|connected)
# Tags that are no name of a genre of ours. An empty one says nothing about the rules.
tags: {thermo: thermo-sudoku, irregular: irregular-sudoku, classic: sudoku, hashiwokakero (hashi/bridges): hashi,
  alphabet: "", non-alphanumeric: "", noconflict: "", latin: ""}
# The tag of a Latin square, where no other names a genre. It fits no genre with boxes.
no_boxes: latin
# Tags whose genre is a Latin square where the drawing has no boxes.
boxless: [kropki]
# Words that may stand beside a genre's name in a title, and name no variant.
title_words: an the my first easy medium hard normal standard classic plain puzzle example daily mini small large giant
  no nr number part ii iii iv
# Penpa+ gives an entry no meaning. These are read only where the rules text has the words that give it ours.
explained:
  four-winds: {"?": any number}
# How many cells of each line get no digit, where the digits do not go up to the size of the grid.
spare_cells: {doppelblock: 2}

# The source that Penpa+ records for a puzzle that it imported from puzz.link or a fork, and the sign of a variant there.
imported: /p(\.html)?\?[\w-]+/
variant: "/v:"
# How a genre's clues are also drawn, by that importer above all.
#   circles: the circle in which a number stands. An empty one is a hidden number.
#   looks:   a look that stands for another.
#   no_clue: a text that says nothing.
#   blank:   an entry that the importer turns into a Number with no text, which no player sees.
#   implies: an entry that means more in an imported puzzle, with the flag that says so.
#   no_list: what a line with no list has in an imported puzzle.
#   unusual: a look that has our meaning in an imported puzzle, and may have another elsewhere.
drawn:
  fillomino: {no_clue: "?"}
  kurodoko: {circles: white-circle}
  minesweeper: {blank: "?"}
  nanro: {blank: "?"}
  nonogram: {no_list: "0"}
  ripple-effect: {no_clue: "?"}
  shikaku: {circles: black-circle}
  snake: &snake {unusual: {white-circle: a cell of the snake that is no end}}
  snake-diagonal: *snake
  spiral-galaxies: {looks: {black-dot: white-dot}}
  tapa: {implies: {"?": hidden_zero}}
