% Conditions about which digits a set of cells holds, and how often.

#include "cells.lp".

set_has(Condition, Digit) :- keeps_digits(Condition), among_cells(Condition, Cell), value(Cell, Digit).
set_size(Condition, Size) :- keeps_digits(Condition), Size = { among_cells(Condition, Cell) }.

% Each cell holds one of the listed digits.
wrong(Condition) :- condition(Condition, one_of), among_cells(Condition, Cell), value(Cell, Digit), not condition_number(Condition, _, Digit).

% No digit repeats in a cage, a renban, a lunchbox, a Rellik or an equality cage, or among different cells.
all_differ(Condition) :- condition(Condition, (different; cage; renban; lunchbox; rellik; equality)).
wrong(Condition) :- all_differ(Condition), digit(Digit), 2 { value(Cell, Digit) : among_cells(Condition, Cell) }.

% Redundant: they hold as many digits as they have cells.
keeps_digits(Condition) :- all_differ(Condition).
wrong(Condition) :- all_differ(Condition), set_size(Condition, Size), not Size { set_has(Condition, Digit) }.

% The digits of a renban are consecutive, in any order.
wrong(Condition) :- condition(Condition, renban), set_has(Condition, Low), set_has(Condition, High), High > Low, not set_has(Condition, Low+1).

% Redundant: its digits lie close together.
wrong(Condition) :- condition(Condition, renban), set_size(Condition, Size), set_has(Condition, Low), set_has(Condition, High), High - Low >= Size.

% The digits between the least and the greatest of a lunchbox add up to its number.
lunch_crust(Condition, Digit) :- condition(Condition, lunchbox), set_has(Condition, Digit), not set_has(Condition, Less) : digit(Less), Less < Digit.
lunch_crust(Condition, Digit) :- condition(Condition, lunchbox), set_has(Condition, Digit), not set_has(Condition, More) : digit(More), More > Digit.
crust_seen(Condition, Way, Index) :- lunch_crust(Condition, Digit), nth_cell(Condition, Index, Cell), value(Cell, Digit), Way = (-1; 1).
crust_seen(Condition, Way, Index + Way) :- crust_seen(Condition, Way, Index), nth_cell(Condition, Index + Way, _).
lunch_has(Condition, Digit) :- crust_seen(Condition, 1, Index-1), crust_seen(Condition, -1, Index+1), nth_cell(Condition, Index, Cell), value(Cell, Digit).
wrong(Condition) :- condition(Condition, lunchbox, Total), not Total #sum { Digit : lunch_has(Condition, Digit) } Total.

% No choice of one or more digits of a Rellik cage adds up to its number.
some_add(Condition, Digit, Digit) :- condition(Condition, rellik), set_has(Condition, Digit).
some_add(Condition, Next, Sum + Next) :- some_add(Condition, Digit, Sum), set_has(Condition, Next), Next > Digit,
    condition_number(Condition, 1, Total), Sum + Next <= Total.
wrong(Condition) :- condition(Condition, rellik, Total), some_add(Condition, _, Total).

% An equality cage holds as many odd digits as even ones, as many low as high ones, and not the middle one.
digit_half(Digit, Half) :- digit(Digit), least_digit(Least), top_digit(Top), Half = (-1; 1), Half * (2*Digit - Least - Top) > 0.
wrong(Condition) :- condition(Condition, equality), not 0 #sum { 2 * (Digit \ 2) - 1, Digit : set_has(Condition, Digit) } 0.
wrong(Condition) :- condition(Condition, equality), not 0 #sum { Half, Digit : set_has(Condition, Digit), digit_half(Digit, Half) } 0.

% Redundant: the middle digit would make their number odd.
wrong(Condition) :- condition(Condition, equality), set_has(Condition, Digit), not digit_half(Digit, _).

% The cells hold each listed digit at least, or exactly, as often as it is listed or said.
asks_times(Condition, Digit, Times) :- condition(Condition, (contains; contains_exactly)), condition_number(Condition, _, Digit),
    Times = { condition_number(Condition, _, Digit) }.
asks_times(Condition, Digit, Times) :-
    condition(Condition, look_and_say), condition_number(Condition, Index, Times), condition_number(Condition, Index+1, Digit), Index \ 2 = 1.
wrong(Condition) :- asks_times(Condition, Digit, Times), not Times #count { Index : nth_cell(Condition, Index, Cell), value(Cell, Digit) }.
wrong(Condition) :- asks_times(Condition, Digit, Times), not condition(Condition, contains),
    Times+1 #count { Index : nth_cell(Condition, Index, Cell), value(Cell, Digit) }.

% All the strings hold the same digits, each equally often.
string_has(Condition, String, Digit, Times) :- condition(Condition, same_digits), in_string(Condition, String, Times, _), digit(Digit),
    Times #count { Index : in_string(Condition, String, Index, Cell), value(Cell, Digit) }.
wrong(Condition) :- string_has(Condition, String, Digit, Times), Other = (String-1; String+1), string_length(Condition, Other, _),
    not string_has(Condition, Other, Digit, Times).

% The first digit says how many different ones the other cells hold.
rest_has(Condition, Digit) :- condition(Condition, count_different), nth_cell(Condition, Index, Cell), Index > 1, value(Cell, Digit).
wrong(Condition) :- condition(Condition, count_different), nth_cell(Condition, 1, Cell), value(Cell, Count),
    not Count { rest_has(Condition, Digit) } Count.

% A digit in one of the counting circles stands in just so many of them.
keeps_digits(Condition) :- condition(Condition, counting_circles).
wrong(Condition) :- condition(Condition, counting_circles), set_has(Condition, Digit),
    not Digit #count { Index : nth_cell(Condition, Index, Cell), value(Cell, Digit) } Digit.

% Redundant: so the different digits add up to the number of circles.
wrong(Condition) :- condition(Condition, counting_circles), string_length(Condition, 1, Length),
    not Length #sum { Digit : set_has(Condition, Digit) } Length.
