#include "../lib/digit/courses.lp".

course(Line, stripe, "the digits on a stripe go up and down by turns") :- claim(stripes, Line).
course_begins(stripe, start).
course_goes(stripe, start, Digit, ((1; -1), Digit)) :- digit(Digit).
course_goes(stripe, (Way, Last), Digit, (-Way, Digit)) :- Way = (1; -1), digit(Last), digit(Digit), Way * (Digit - Last) > 0.
course_ends(stripe, ((1; -1), Last)) :- digit(Last).
