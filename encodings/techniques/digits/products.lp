#include "../lib/digit/units.lp".

unit_cell(whole_grid, Cell) :- cell(Cell).
unit_needs(whole_grid, Number) :- number(Number).
called(whole_grid, "the grid").
product_line(row(Row), (Row, Column); column(Column), (Row, Column)) :- cell((Row, Column)).
product_cell(Clue, Cell) :- given(Clue, _), sees(Clue, _, Cell).
covers(Clue, Cell) :- product_cell(Clue, Cell).

% Two numbers make a product if they have each prime as often.
product_count(Number, Prime, Times) :- number(Number), product_prime(Prime), Times = #count { Nth : product_power(Number, Prime, Nth) }.
product_pair(Clue, Low, High) :- along_line(Clue), given(Clue, Product), not modified_clue(Clue), number(Low), not product_misfit(Product, Low),
    number(High), Low < High, not product_misfit(Product, High),
    One + Two = Times : product_exponent(Product, Prime, Times), product_count(Low, Prime, One), product_count(High, Prime, Two).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Number)) :- printed(cell(Cell), Number), number(Number).
so(empty(Cell)) :- printed(cell(Cell), empty).

% Two numbers (1): {Line} has its two numbers, so {so}.
so(empty(Cell)) :- product_line(Line, Cell), #count { Own : product_line(Line, Own), never(empty(Own)) } = 2.
see(empty(Own)) :- product_line(Line, Own), never(empty(Own)).

% Two cells left (2): {Line} holds two numbers, and only {Own...} can take one.
so_not(empty(Cell)) :- product_line(Line, Cell), #count { Other : product_line(Line, Other), not sure(empty(Other)) } = 2.
see(open) :- product_line(Line, Own), not sure(empty(Own)).
see(empty(Other)) :- product_line(Line, Other), sure(empty(Other)).

% Factors (2): The two numbers of {Clue} can only be {Words...or}. So its line holds no other.
so_not(value(Cell, Number)) :- printed(Clue, _), along_line(Clue), product_cell(Clue, Cell), number(Number), not product_pair(Clue, Number, _), not product_pair(Clue, _, Number).
see(paired) :- product_pair(Clue, Low, High), Words = words(Low, "x", High).

% No factor (2): Each number on the line of {Clue} divides it, so it can only be {Divisor...or}.
so_not(value(Cell, Number)) :- printed(Clue, Product), not along_line(Clue), product_cell(Clue, Cell), product_misfit(Product, Number).
see(divides) :- printed(Clue, Product), number(Divisor), not product_misfit(Product, Divisor).

product_spot(Clue, Number, Cell) :- printed(Clue, _), product_cell(Clue, Cell), may(value(Cell, Number)).
product_way(Clue, Low, High) :- product_pair(Clue, Low, High), product_spot(Clue, Low, Cell), product_spot(Clue, High, Other), Cell != Other,
    (Number - Low) * (Number - High) = 0 : product_cell(Clue, Own), sure(value(Own, Number)).
product_uses(Clue, Low; Clue, High) :- product_way(Clue, Low, High).
product_takes(Clue, Number) :- product_uses(Clue, Number), (Number - Low) * (Number - High) = 0 : product_way(Clue, Low, High).
product_rests(Clue, value(Cell, Number)) :- product_pair(Clue, Low, High), printed(Clue, _), not product_way(Clue, Low, High), Number = (Low; High), product_cell(Clue, Cell).

% Factors left (3): With what is left for its line, {Clue} can only be {Words...or}. So {so}.
so_not(value(Cell, Number)) :- product_way(Clue, _, _), product_spot(Clue, Number, Cell), not product_uses(Clue, Number).
see(paired) :- product_way(Clue, Low, High), Words = words(Low, "x", High).
see(Atom) :- product_rests(Clue, Atom).

% Factor that a line takes (4): With what is left for its line, {Clue} can only be {Words...or}. So the {Number...} [stands|stand] there, and nowhere else.
so_not(value(Cell, Number)) :- product_takes(Clue, Number), cell(Cell), not product_cell(Clue, Cell).
see(paired) :- product_way(Clue, Low, High), Words = words(Low, "x", High).
see(Atom) :- product_rests(Clue, Atom).

product_lies(Clue, Low, Cell, High, Other) :- product_way(Clue, Low, High), product_spot(Clue, Low, Cell), product_spot(Clue, High, Other), Cell != Other,
    sure(value(Cell, Low)) : product_cell(Clue, Own), sure(value(Own, Low)); sure(value(Other, High)) : product_cell(Clue, Own), sure(value(Own, High));
    not never(empty(Own)) : product_cell(Clue, Own), Own != Cell, Own != Other.
product_fits(Clue, Low, Cell; Clue, High, Other) :- product_lies(Clue, Low, Cell, High, Other).

% Places of the factors (4): {Clue} is {Words...or}, and its line has no room for both factors with {Number...or} in {Cell}. So {so}.
so_not(value(Cell, Number)) :- product_uses(Clue, Number), product_spot(Clue, Number, Cell), not product_fits(Clue, Number, Cell).
see(paired) :- product_pair(Clue, Low, High), Words = words(Low, "x", High).
see(Other) :- product_cell(Clue, Other), Other != Cell.

product_needs(Clue, Cell) :- product_fits(Clue, _, Cell), unsure(empty(Cell)), not product_lies(Clue, _, One, _, Two) : product_fits(Clue, _, One), product_fits(Clue, _, Two), One != Cell, Two != Cell.

% Cell of a factor (4): {Clue} is {Words...or}, and its line has no room for both factors without {Cell}. So {so}.
so_not(empty(Cell)) :- product_needs(Clue, Cell).
see(paired) :- product_pair(Clue, Low, High), Words = words(Low, "x", High).
see(Other) :- product_cell(Clue, Other), Other != Cell.

product_supply(Clue, Prime, Number, Times) :- printed(Clue, Product), not along_line(Clue), product_exponent(Product, Prime, Needed), Needed > 0,
    product_spot(Clue, Number, _), product_count(Number, Prime, Times), Times > 0.

% Prime that a diagonal needs (3): {Clue} needs the factor {Prime} so often that it cannot do without the {Number}. So that stands nowhere else.
so_not(value(Cell, Number)) :- product_supply(Clue, Prime, Number, _), printed(Clue, Product), product_exponent(Product, Prime, Needed),
    #sum { Times, Other : product_supply(Clue, Prime, Other, Times), Other != Number } < Needed, cell(Cell), not product_cell(Clue, Cell).
see(value(Cell, Other)) :- product_cell(Clue, Cell), product_power(Other, Prime, 1), not product_supply(Clue, Prime, Other, _).

product_over(Clue, Prime, Number) :- printed(Clue, Product), not along_line(Clue), product_exponent(Product, Prime, Needed), product_spot(Clue, Number, _),
    product_count(Number, Prime, Own), Own > 0, Have = #sum { Times, Other : product_cell(Clue, Cell), sure(value(Cell, Other)), product_count(Other, Prime, Times) }, Have + Own > Needed.

% Prime used up (3): With the numbers on its line, {Clue} has no room for the factor {Prime} of a {Number...or}. So {so}.
so_not(value(Cell, Number)) :- product_over(Clue, Prime, Number), product_cell(Clue, Cell).
see(value(Cell, Other)) :- product_cell(Clue, Cell), sure(value(Cell, Other)).
