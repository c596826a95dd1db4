#include "../lib/digit/courses.lp".

course(Cage, alive, words("the sum of a cage ends in", Last)) :- claim(alive_cages, Cage), setting(alive_digit, Last).
course_cell(Cage, Step, Cell) :- claim(alive_cages, Cage), in_area(Cage, Cell), Step = #count { Other : in_area(Cage, Other), Other <= Cell }.
course_begins(alive, 0).
course_goes(alive, Sum, Digit, (Sum + Digit) \ 10) :- Sum = 0..9, digit(Digit).
course_goes(alive, Sum, none, Sum) :- Sum = 0..9.
course_ends(alive, Last) :- setting(alive_digit, Last).
