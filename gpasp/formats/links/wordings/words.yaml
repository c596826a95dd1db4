# How sentences and patterns are made plain before they are compared. Endings (-s, -e, -ed, -ing) are dropped from both.
# A word too few here leaves a sentence unread. One too many can hide a rule.

# Regular expressions, in this order, on small letters.
rewritten:
  '</?(b|i|u|em|strong|p|ul|ol|li)>|[*"“”]|[.!]+\)?$|[:;]-?\)$': ' '
  '\bcan[''’]?t\b|\bwon[''’]t\b': cannot
  'n[''’]t\b': ' not'
  '[''’](s|re)?(?!\w)|(?<!\w)[''‘]': ''
  '\bi\.e\.': ','
  '\b(\d+) ?(?:x|×|by) ?(\d+)\b': '\1by\2'
  '\btwo[- ]by[- ]two\b': 2by2
  '\b(\d):(\d)\b': '\1thru\2'
  '\b(?:from )?(\d+)(?: ?(?:-|–|~|\.\.+) ?| to | through )(\d+|n)\b': '\1thru\2'
  '\b(?:from )?a(?: ?[-–~] ?| to | through )([b-z])\b': 'athru\1'
  '\b(\d)s\b': '\1'
  '[{}]': ' : '
  '(?<!\w)\?': ' questionmark '
  '\s[-–—]+(\s|$)|[—()=]': ' : '
  '(?<=[a-z])-(?=\w)|(?<=\d)-(?=[a-z])': ' '
  '[;/&]': ' , '
  # "No two stars may touch" is "stars may not touch".
  '\bno (?:two |2 )?((?:\w+ ){1,9}?)(?<!that )(?<!which )(?:(?:may|can|must|should|are|is) |(?=touch|share|repeat|cross|overlap))': '\1not '
  # "Not all" denies less than "not".
  '(not|never)((?: \w+){0,2}) (?:all|every|each(?! other))\b': '\1\2 entire'

# Each word with the phrases that say the same.
same:
  "": the, please
  # Fillers.
  _: a, an, in, into, on, onto, upon, of, to, at, by, as, for, with, within, along, inside, is, are, be, been, being,
    must,
    should, shall, will, do, does, has, have, having, has to, have to, need to, contain, hold, form, create, make,
    appear, occur, exist, lie,
    lies, stand, there, their, its, his, each of, exactly, precisely, strictly, always, also, additionally, in addition,
    indicate, give, show, shown, represent, tell, say, says, mean, denote, constitute, grid, board, puzzle, diagram,
    this,
    these, those, corresponding, respective, associated, you, located, found, present, somewhere, consist, made of,
    made up of, part of, equal to, equal the
  ",": and, so, so that, such that, in such a way that, but, while, whereas, then, as well as, in other words, meaning,
    meaning that
  that: which
  all: each, every, any
  not: cannot, can not, may not, never, can never, may never, no, without, non, not allowed to, not permitted to,
    not ever, neither
  anyorder: any order, some order, arbitrary order, no particular order, no specific order
  neednot: need not, not necessarily, not need to, not have to
  may: can, could, allowed to, permitted to
  or: nor
  "0": zero
  "1": one, single
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  once: one time, only once, 1 time
  twice: two times
  not repeat: not appear more than once, cannot appear more than once, may not appear more than once, unique
  repeat: repetition, duplicate, appears more than once
  digit: number, value, integer, numeral
  many: how many, number of, amount of, total number of, total amount of, count of
  cell: square, space
  grey square: gray square, grey square, shaded square
  grey: gray
  put: place, fill, fill in, enter, write, insert, draw, locate
  given: provided, drawn, written, printed
  shade: blacken, shade in, paint
  empty: blank
  region: area, block, room, polyomino, polyominoes, country
  bold: boldly, outlined, thick, thickly, bordered, heavily
  divide: partition, split, dissect
  sum: add, add up, sum up, total, summing, totalling, adding up
  same: identical, equal, matching, equally
  different: distinct, differing from each other
  differ: difference, absolute difference
  atleast: at least, minimum of, no less than, no fewer than
  atmost: at most, up to two, no more than, maximum of, not more than
  ormore: or more, or greater, or higher, or larger
  greater: larger, higher, bigger, taller
  less: smaller, lower, shorter
  increase: rise, ascend, get larger, get bigger
  connect: join, link, contiguous, interconnected, continuous
  separate: seperate
  adjacent: orthogonally adjacent, neighbouring, neighboring, neighbour, neighbor, share a side, share an edge,
    sharing a side, sharing an edge, horizontally or vertically adjacent, vertically or horizontally adjacent,
    horizontally and vertically adjacent, edge adjacent, touch orthogonally, orthogonally touching, touch along an edge,
    orthogonally neighbouring, orthogonally neighboring, next to
  orthogonal: orthogonally, horizontally or vertically, horizontally and vertically, vertically or horizontally,
    vertically and horizontally, horizontal or vertical, horizontal and vertical, along edges, through their sides,
    by their sides, by their edges, by edges, by sides, by an edge, by a side, along their edges, along an edge
  diagonal: diagonally, at a corner, at corners, at a point
  other: each other, one another, another
  itself: self, themselves
  cross: intersect, intersection
  visit: pass through, passes through, go through, goes through, going through, travel through, run through, use, used,
    uses
  side: edge, border, boundary
  centre: center, middle, central, midpoint, medium
  around: surround
  outside: outside of
  within loop: inside the loop, inside of the loop
  see: seen, visible, sees
  rotate: rotation, rotationally, rotational
  reflect: reflection, mirror, flip, flipped
  length: size, long
  closest: nearest
  marked diagonal: indicated diagonal
  thermo: thermometer
  normal: standard, classic, regular, usual, ordinary, default, basic
  apply: applies, applied, are in effect, is in effect
  rule: constraint
  anti knight: antiknight
  anti king: antiking
  not consecutive: nonconsecutive
  palindrome: palindromic
  colour: color
  x: xs
  v: vs
  x v: xv, xvs
  questionmark: question mark
  pentomino: pentominoes
  tetromino: tetrominoes
  domino: dominoes
  galaxy: galaxies
  plus: pluses

# Parts of patterns.
macros:
  # Headings. These are matched word for word, since "cages, odd" is no "cages are odd".
  NAMED: apply? normal? (rules (for|of))? (<name>+ <base>|<base> <name>?|<name>) rules? (also? apply)? HERE?|normal?
    rules
  APPLIED: apply? normal? (<name>+ <base>|<base> <name>?|<name>)? rules (also? apply)? HERE?|
    normal? (rules (for|of))? (<name>+ <base>|<base> <name>?|<name>) apply HERE?|apply normal? rules (for|of)
    (<name>|<base>)
  HERE: here|as well|too|(to|in) (this puzzle|the grid)
  # What stands for the subject of the statement before.
  IT: (it|they|digits|clues)?
  D: digits cells?|cells digits?
  PAIR: (pairs|2)? (adjacent? D|adjacent|digits adjacent cells)
  BY: separated/connected/marked?
  CLUE: given? small? (clues|digits clues?|clues digits) given?
  OUTER: CLUE outside LINE?|outside CLUE|CLUE around|clues sides
  LINE: rows or? columns|columns or? rows
  BOX: (bold|marked)* (<box>|<n> cell)? bold? box/regions
  HOUSES: rows (columns or? BOX|BOX or? columns)|columns rows or? BOX|BOX rows or? columns
  RANGE: digits? (<to_n>|1-n|between 1 and (<n>|n)) (where n is the length/width)?
  IFALLOWED: (if|where|when) allowed/permitted (other rules|normal? <base>? rules)
  REPEATS: may repeat IFALLOWED?
  LINEREPEATS: may repeat line? IFALLOWED?
  NOREPEAT: not repeat|different
  ANYORDER: any order|neednot order
  ONEANOTHER: other?
  NOTOUCH: not touch ONEANOTHER (not? even|including) diagonal|not (touch|adjacent) ONEANOTHER orthogonal or diagonal|
    not put? adjacent cells adjacent or corner|not orthogonal or diagonal adjacent|not horizontally vertically or
    diagonal adjacent
  SHADED: shaded/black cells
  UNSHADED: unshaded/white cells
  CONNECTED: orthogonal? connected orthogonal? (ONEANOTHER|1? orthogonal? connected? region/group/wall)|
    1 orthogonal? connected region/group
  WHOLLY: entirely|completely|fully|wholly|entire
  SQUARE: 2x2 (cell|region|group)? cells?
  TURNED: may rotated or? reflected|rotations reflections allowed
  LOOP: loop
  ONELOOP: (1|closed|not itself? crossing|connected)* loop (not crossings (or crossings)?)?
  COUNTS: count|count? many
  SHOWN: given/marked?
  BUILDINGS: buildings|skyscrapers
  CAGE: (killer|dashed|dotted|bold)* cages
  CORNER: (top|upper) left corner?|corner
  TOTAL: (CLUE sum?|given? sum given?|cage sum) (cage? CORNER cage?)? ((if|when|where) (1|it|clue)? given?)?
  MAIN: (marked|main|long|given|blue|positive|negative)* diagonal lines?
  KNIGHT: separated? 1? chess? knight move chess? apart/away? chess? (from other)?
  KING: separated? 1? chess? king move chess? apart/away? chess? (from other)?
  QUEEN: separated? chess? queen move chess? apart/away? (from other <queens>?)?|see other chess? queen move
  FROMBULB: (starting|they move|moving)? away? from round? bulb end? (tip|other? flat? end)?
  SLOW: FROMBULB? (either? increase or (stay|remain) same|either? (stay|remain) same or increase|not decrease) FROMBULB?
  ANYWHERE: (regardless (position|distance) line?|anywhere line?|other)?
  RESIDUES: 1 digit? from? set? (147|1 4 7) 1 digit? from? set? (258|2 5 8) 1 digit? from? set? (369|3 6 9)
  DIAMONDS: (digits? 2? connected? diamonds (ends? (<ink>|lockout) lines?)?|2? diamond (digits|ends|endpoints))
  ENDS: (2? D? 2? circles|2? circled digits) (either|both|2)? (ends lines?)?
  PIECES: segments|groups|strings|pieces|sections
  NOTSAME: not same digits?|different digits?|not repeat|differ
  WHITEDOT: white kropki? dots/circles
  BLACKDOT: black kropki? dots/circles
  CONSECUTIVE: consecutive D?|differ 1
  DOUBLE: digits? (ratio (1:2|2:1|2)|(1:2|2:1) ratio)|1 D? (double|twice|half) digit? other|digit double
  GAP: differ (atleast <gap>|<gap> ormore) (between digits)?
  RUN: (set|sequence|run|string)? (not repeating|different)? consecutive digits
  THIRDS: 1? low digit? (1-3|1 2 or? 3) 1? middle digit? (4-6|4 5 or? 6) 1? high digit? (7-9|7 8 or? 9)
  RUNS: (runs|blocks|groups|segments)
  INORDER: (correct|given|same)? order|order from left right or top bottom|from left right or top bottom
  STRAIGHT: (goes|go|travels|passes|continues|moves)? straight through?
  NEXT: immediately? before (or|after)* after ((white|black)? circle|it)?|either side|adjacent it
  SEGMENTS: straight? (line|loop)? segments
  LIGHTS: lights bulbs?|bulbs|lamps
  CONGRUENT: counting? rotations reflections (count|considered)? same shape?
