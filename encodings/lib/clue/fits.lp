% A rule for each two successive digits of a pair or line, stated as a table. Each digit needs a partner that fits it.
% In: fits(Key, Digit, Next); uses(Key, fits).

#include "bound_pairs.lp".

#defined fits/3.  #defined bare_mark/2.  #defined optional_marks/1.

follows(Key, Digit, Next) :- fits(Key, Digit, Next), digit(Digit), digit(Next).
follows(Key, Next, Digit) :- follows(Key, Digit, Next), either_order(Key).

% A marked pair, and each step of a line, holds two digits that fit its rule.
wrong(Clue) :- uses(Key, fits), claim(Key, Clue), has_gap(Clue).
wrong(Clue) :- uses(Key, fits), claim(Key, Clue), table_pair(Clue, Cell, Other),
    value(Cell, Digit), not value(Other, Next) : follows(Key, Digit, Next).

% Redundant: each digit of a marked pair, or of a line's step, needs a partner that fits the rule.
wrong(Clue) :- uses(Key, fits), claim(Key, Clue), table_pair(Clue, Cell, Other),
    value(Other, Next), not value(Cell, Digit) : follows(Key, Digit, Next).

% Where all marks are given, the digits of a pair without one fit none.
:- bare_mark(Kind, Genre), not optional_marks(Kind), holds(mark(Genre, (Cell, Other)), none),
   follows(Kind, Digit, Next), value(Cell, Digit), value(Other, Next).
