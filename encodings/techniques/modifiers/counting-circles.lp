#include "../lib/digit/units.lp".

counting_circle(Cell) :- marked(Cell, counting_circles).
covers(the_circles, Cell) :- counting_circle(Cell).

#program technique.

circle_counts(Digit, Sure, Open) :- digit(Digit), Sure = #count { Cell : counting_circle(Cell), sure(value(Cell, Digit)) },
    Open = #count { Cell : counting_circle(Cell), unsure(value(Cell, Digit)) }.

% All circles of a digit (1): The {Digit} already stands in {Digit} [circle|circles], so {so}.
so_not(value(Cell, Digit)) :- circle_counts(Digit, Digit, _), counting_circle(Cell).
see(value(Own, Digit)) :- counting_circle(Own), sure(value(Own, Digit)).

% Last circles of a digit (2): The {Digit} stands in a circle, so it needs {Digit} of them. Only just so many can hold it, so {so}.
so(value(Cell, Digit)) :- circle_counts(Digit, Sure, Digit - Sure), Sure > 0, counting_circle(Cell).
see(value(Own, Digit)) :- counting_circle(Own).

% Too few circles (2): A {Digit} in a circle needs {Digit} circles, but only {Count} can hold it. So {so}.
so_not(value(Cell, Digit)) :- circle_counts(Digit, Sure, Open), Count = Sure + Open, Count < Digit, counting_circle(Cell).
see(value(Own, Digit)) :- counting_circle(Own).

% Each digit is taken or left out in turn. The state is the sum of those taken.
circle_choice(Digit, Digit) :- circle_counts(Digit, Sure, Open), Sure + Open > 0.
circle_choice(Digit, 0) :- circle_counts(Digit, 0, _).
circle_choice(Number, 0) :- top_digit(Top), Number = 1..Top, not digit(Number).
circle_total(Total) :- Total = #count { Cell : counting_circle(Cell) }.
circles_before(1, 0).
circles_before(Digit+1, Sum + Part) :- circles_before(Digit, Sum), circle_choice(Digit, Part), circle_total(Total), Sum + Part <= Total.
circles_finish(Top+1, Total) :- top_digit(Top), circle_total(Total).
circles_finish(Digit, Sum - Part) :- circles_finish(Digit+1, Sum), circle_choice(Digit, Part), Digit > 0, Sum >= Part.
circles_take(Digit) :- circles_before(Digit, Sum), circles_finish(Digit+1, Sum + Digit).

% Sum of the circled digits (4): The different digits in the circles add up to the number of circles, which is {Total}. No choice of those that are left for
% them makes that with a {Digit}, so {so}.
so_not(value(Cell, Digit)) :- counting_circle(Cell), unsure(value(Cell, Digit)), Digit > 0, circle_total(Total), not circles_take(Digit).
see(the_circles).
