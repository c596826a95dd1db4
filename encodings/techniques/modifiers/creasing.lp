#include "../lib/digit/courses.lp".

course(Line, creasing, "the digits on a creasing line rise all the way from one end or from the other") :- claim(creasing_lines, Line).
course_begins(creasing, start).
course_goes(creasing, start, Digit, ((1; -1), Digit)) :- digit(Digit).
course_goes(creasing, (Way, Last), Digit, (Way, Digit)) :- Way = (1; -1), digit(Last), digit(Digit), Way * (Digit - Last) > 0.
course_ends(creasing, ((1; -1), Last)) :- digit(Last).
