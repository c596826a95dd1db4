#include "../lib/digit/courses.lp".

fits_words(lockout_lines, words("the digits in the diamonds of a line differ by at least", Gap)) :- lockout_least(Gap).

% The machine reads the two diamonds first.
course(Line, lockout, words("each digit on a line is less than both its diamonds or greater than both, and those differ by at least", Gap)) :-
    claim(lockout_lines, Line), lockout_least(Gap).
course_cell(Line, 1, First; Line, 2, Last) :- claim(lockout_lines, Line), bound_pair(Line, First, Last).
course_cell(Line, Index+1, Cell) :- claim(lockout_lines, Line), cell_of(Line, Index, Cell), Index > 1, not cell_count(Line, Index).
lockout_ends(Low, High) :- digit(Low), digit(High), lockout_least(Gap), High - Low >= Gap.
course_begins(lockout, start).
course_goes(lockout, start, Digit, first(Digit)) :- digit(Digit).
course_goes(lockout, first(One), Two, (Low, High)) :- lockout_ends(Low, High), (One, Two) = (Low, High; High, Low).
course_goes(lockout, (Low, High), Digit, (Low, High)) :- lockout_ends(Low, High), digit(Digit), not Low <= Digit <= High.
course_ends(lockout, (Low, High)) :- lockout_ends(Low, High).
