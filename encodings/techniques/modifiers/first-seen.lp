#include "../lib/digit/courses.lp".
#include "../lib/digit/parities.lp".

seen_first(Clue, First) :- claim(first_seen, Clue), given(Clue, First), not modified_clue(Clue).
course(Clue, seen_first(First), words(Clue, "is the first", Word, "digit of its line")) :- seen_first(Clue, First), parity_word(First \ 2, Word).
course_begins(seen_first(First), waiting) :- seen_first(_, First).
course_goes(seen_first(First), waiting, Digit, waiting) :- seen_first(_, First), digit(Digit), Digit \ 2 != First \ 2.
course_goes(seen_first(First), waiting, First, seen) :- seen_first(_, First).
course_goes(seen_first(First), seen, Digit, seen) :- seen_first(_, First), digit(Digit), 1 { Digit != First; not latin_digits }.
course_goes(seen_first(First), State, none, State) :- seen_first(_, First), State = (waiting; seen).
course_ends(seen_first(First), seen) :- seen_first(_, First).

#program technique.

seen_rival(Clue, First, Digit) :- seen_first(Clue, First), printed(Clue, First), digit(Digit), Digit != First, Digit \ 2 = First \ 2.
seen_early(Clue, First, Index, Cell) :- seen_rival(Clue, First, _), cell_of(Clue, Index, Cell), not may(value(Other, First)) : cell_of(Clue, Before, Other), Before < Index.

% Before the first (2): {Clue} is the first {Word} digit of its line. It stands in {Cell} at the earliest, so {so}.
so_not(value(Cell, Digit)) :- seen_early(Clue, First, _, Cell), seen_rival(Clue, First, Digit), parity_word(First \ 2, Word).
see(value(Other, First)) :- seen_early(Clue, First, Index, Cell), cell_of(Clue, Before, Other), Before < Index.

% Behind another (2): {Clue} is the first {Word} digit of its line. So it stands before the {Digit} in {Other}, and {so}.
so_not(value(Cell, First)) :- latin_digits, seen_rival(Clue, First, Digit), cell_of(Clue, Index, Other), sure(value(Other, Digit)),
    cell_of(Clue, Later, Cell), Later > Index, parity_word(First \ 2, Word).
