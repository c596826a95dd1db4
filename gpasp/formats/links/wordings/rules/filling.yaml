# The wordings of genres that fill a grid with words, or with digits by rules of their own. ../common.yaml explains them.

# Words.
scrabble:
  like: [crossword]
  (letters|words): CONNECTED
  says: put letters some empty? cells; put atmost 1 letter cell; some letters already? given;
    cells marked? cross (remain|stay)? empty
criss-cross:
  like: [crossword]
  says: put 1? letter (white|empty) cell; some letters already? given; 1 letter per cell
word-search:
  words: may? (read|run|go)? (straight line)? (8 directions|horizontally vertically or diagonal|orthogonal or diagonal);
    (read|run|go)? straight line; may (cross|overlap|share letters/cells) ONEANOTHER
  says: (find|put) (given|listed)? words (from? list)?; some letters missing; put missing letters
letter-weights:
  letters: (assigned|get|take)? (1|different) (given|listed)? digit (from? list)?
  says: (assign|put) (1|different) (given|listed)? digit (from? list)? letter; different letters different digits;
    letters not same digit; CLUE (adjacent|beside|after) word sum digits? letters;
    digits? letters word sum (given digit|CLUE (adjacent|beside|after) (it|word))

# Latin squares with gaps.
fuzuli:
  like: [gapped]
  says: SQUARE atleast 1 empty cell; SQUARE not (entirely|completely|fully|entire) (filled|covered) digits?;
    not SQUARE (entirely|completely|fully) (filled|covered) digits?
magic-snail:
  like: [gapped]
  says: (reading|following)? (spiral|snail) from (outside|entrance) centre digits (read|repeat|follow|run)*
    (order|sequence|pattern) <to_digits> (repeatedly|over over)?;
    digits (read|repeat|follow|run)* (order|sequence|pattern) <to_digits> (repeatedly|over over)? (spiral|snail) from
    (outside|entrance) centre
slovak-sums:
  like: [gapped]
  CLUE (black cell)?: sum digits adjacent (cells|it); sum adjacent digits
  many? dots (below|under)? (clue|digit|it)?: COUNTS? many (adjacent cells digits?|digits adjacent cells/it|digits sum)
  says: black cells (not digits|(remain|stay) empty)
top-heavy:
  like: [gapped]
  says: (if|when|where) 2? digits (vertically adjacent|adjacent vertically|touch vertically) (upper|top) (1|digit)
    greater (than (less|bottom) (1|digit))?;
    digit greater than digit (directly|immediately) (below|under) it

# Other numbers.
str8ts:
  (compartment|run white cells): (straight|RUN) ANYORDER?
  says: put digit? (<to_n>) (white|empty) cells; put (white|empty) cells digits? <to_n>; digits not repeat same? LINE;
    digits black cells (not (straight|compartment)|count too|not repeat LINE)
hidato:
  consecutive digits: (touch|adjacent) ONEANOTHER (orthogonal or diagonal|horizontally vertically or diagonal|side or
    corner)
  says: put (empty|white) cell digit; put digits? 1-n once?; digit visited? once; path may cross itself;
    put consecutive digits (connect|touch) (orthogonal or diagonal|horizontally vertically or diagonal)
binairo:
  LINE: same many 0 1
  says: put (empty? cell)? 0 or 1 (empty? cell)?; same many 0 1 LINE;
    (atmost 2 same digits may?|more than 2 same digits not) adjacent ONEANOTHER LINE?;
    not 3 (consecutive|adjacent) same digits LINE?; 3 (consecutive|adjacent) cells LINE? not same digit
binairo distinct=true:
  says: (rows|columns) (not same|different|not repeat)
arithmetic-square:
  (operations|calculations|equations): (performed|applied|evaluated|done|calculated)? from? left right or? from? top bottom
  says: put digits? <to_cells> once?; digit visited? once; equations (correct|true);
    OUTER result (operations|calculations)? LINE; (ignore|not) (normal|operator)? (precedence|order operations)
