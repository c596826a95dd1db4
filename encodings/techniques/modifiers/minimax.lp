#include "../lib/digit/courses.lp".

% The machine picks a least and a greatest digit, and notes which of the two it has read.
minimax_clue(Clue, Key, Number) :- Key = (minimax; maximin), claim(Key, Clue), given(Clue, Number), not modified_clue(Clue), cell_of(Clue, 2, _).
minimax_sign(minimax, 1, "plus"; maximin, -1, "minus").
course(Clue, (Key, Number), words(Clue, "is the greatest of the first three digits", Words, "the least")) :- minimax_clue(Clue, Key, Number), minimax_sign(Key, _, Words).
minimax_ends((Key, Number), Low, High) :- minimax_clue(_, Key, Number), minimax_sign(Key, Sign, _), digit(Low), digit(High), High + Sign * Low = Number,
    Low <= High, 1 { Low < High; not latin_digits }.
course_begins(Machine, (Low, High, 0)) :- minimax_ends(Machine, Low, High).
minimax_reads(Machine, Low, High, Digit, Bits) :- minimax_ends(Machine, Low, High), digit(Digit), Low <= Digit <= High, Bits = #sum { 1 : Digit = Low; 2 : Digit = High }.
course_goes(Machine, (Low, High, Read), Digit, (Low, High, Read ? Bits)) :- minimax_reads(Machine, Low, High, Digit, Bits), Read = 0..3, 1 { Read & Bits = 0; not latin_digits }.
course_ends(Machine, (Low, High, 3)) :- minimax_ends(Machine, Low, High).
