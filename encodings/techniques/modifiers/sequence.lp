#include "../lib/digit/courses.lp".

course(Line, sequence, "each step along a sequence line adds the same amount") :- claim(sequence_lines, Line).
sequence_state(Digit, Digit - Last) :- digit(Last), digit(Digit), Digit != Last.
course_begins(sequence, start).
course_goes(sequence, start, Digit, first(Digit)) :- digit(Digit).
course_goes(sequence, first(Digit - Amount), Digit, (Digit, Amount)) :- sequence_state(Digit, Amount).
course_goes(sequence, (Digit - Amount, Amount), Digit, (Digit, Amount)) :- sequence_state(Digit, Amount).
course_ends(sequence, (Digit, Amount)) :- sequence_state(Digit, Amount).
