# The wordings of further genres that put numbers into cells. ../common.yaml explains them.

hebi:
  snakes: (chain|path)? 5 connected? cells; (numbered|digits) 1-5 (order|from head tail)?
  (2|different|2 different)? snakes: not adjacent other
  (2|different|2 different) snakes: not adjacent
  snake? head snake?: 1; not see (other|different)? snake
  CLUE (black cell)?: (first|closest) digit direction arrow (before|up|until) next? black cell (or side)?
  says: put (some|many)? snakes (white cells)?; put digits 1-5 some white/empty cells snakes?
putteria:
  bold? region: 1 digit
  digits: (length|many cells) bold? region; not adjacent ONEANOTHER; not repeat same? LINE
  2? same digits: not (same|share)? LINE
  cells cross|crossed cells: (stay|remain)? empty; not digit
  says: put 1 digit bold? region; put digit 1 cell bold? region
makaro:
  2? same digits: not adjacent ONEANOTHER
  arrows (black cell)?: points towards? (unique|1|only)? (greatest|largest|highest|biggest)
    (adjacent digit|digit (among|out)? (up? 4)? (adjacent cells|cells adjacent (it|arrow)))
  says: put digit white cell; (put? bold? region)? digits? (1-n|between 1 and n) where n (length|many cells) region;
    adjacent cells not same digit
sukoro:
  digits|numbered cells|cells digits: CONNECTED; COUNTS (adjacent (cells digits|numbered cells|digits)|
    (cells digits|numbered cells|digits) adjacent it)
  2? same digits: not adjacent ONEANOTHER
  says: put digits (1-4|between 1 and 4)? some empty? cells; adjacent cells not same digit
