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
