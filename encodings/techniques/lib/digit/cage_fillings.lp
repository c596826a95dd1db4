% Small cages whose digits give a result by an operation. A filling is a number in base 17, with one figure for each cell.
% In:  result_clue(Cage, Result, Operation), for each of add, subtract, multiply and divide that its printed value allows.
% Out: result_tabled(Cage), if its fillings are listed.

#include "amounts.lp".

result_nth(Cage, Index, Cell) :- result_clue(Cage, _, _), in_area(Cage, Cell), Index = #count { Other : in_area(Cage, Other), Other <= Cell }.
result_size(Cage, Size) :- result_nth(Cage, Size, _), not result_nth(Cage, Size+1, _).
result_top(Top) :- Top = #max { Digit : digit(Digit) }, Top <= 16, no_empty_cell.
result_tabled(Cage) :- result_size(Cage, Size), result_top(Top), Size <= 7, Top**Size <= 8000, digit_place(Cell) : in_area(Cage, Cell).
result_tabled(Cage) :- result_size(Cage, Size), result_top(_), Size <= 5, not digit(0), Operation = multiply : result_clue(Cage, _, Operation);
    digit_place(Cell) : in_area(Cage, Cell).
digits_meet(Cell, Other) :- result_tabled(Cage), in_area(Cage, Cell), in_area(Cage, Other), Cell < Other.
result_apart(Cage, Index, 17**(Earlier-1)) :- result_nth(Cage, Index, Cell), result_nth(Cage, Earlier, Other), digits_apart(Other, Cell).

result_begun(Cage, Operation, Result, 0, 0, 0, 1, 0) :- result_tabled(Cage), result_clue(Cage, Result, Operation).
result_reached(Cage, Operation, Result, Sum, Product) :- result_begun(Cage, Operation, Result, _, _, Sum, Product, _).
result_admits(Cage, Operation, Result, Sum, Product, Digit) :- result_reached(Cage, Operation, Result, Sum, Product), digit(Digit),
    Sum + Digit <= Result : Operation = add; Result \ (Product * Digit) = 0 : Operation = multiply, Product * Digit > 0.
result_begun(Cage, Operation, Result, Index+1, Filling + Digit * 17**Index, Sum + Digit, Product * Digit, (Max + Digit + |Max - Digit|) / 2) :-
    result_begun(Cage, Operation, Result, Index, Filling, Sum, Product, Max), result_nth(Cage, Index+1, _),
    result_admits(Cage, Operation, Result, Sum, Product, Digit), Filling / Place \ 17 != Digit : result_apart(Cage, Index+1, Place).
result_whole(Cage, Operation, Result, Filling, Sum, Product, Max) :- result_size(Cage, Size), result_begun(Cage, Operation, Result, Size, Filling, Sum, Product, Max).
result_filling(Cage, add, Filling) :- result_whole(Cage, add, Result, Filling, Result, _, _).
result_filling(Cage, multiply, Filling) :- result_whole(Cage, multiply, Result, Filling, _, Result, _).
result_filling(Cage, subtract, Filling) :- result_whole(Cage, subtract, Result, Filling, Sum, _, Max), 2*Max - Sum = Result.
result_filling(Cage, divide, Filling) :- result_whole(Cage, divide, Result, Filling, _, Product, Max), Max > 0, Result > 0, Max \ Result = 0, Product = Max*Max / Result.
result_filling(Cage, divide, 0) :- result_whole(Cage, divide, 0, 0, _, _, _), result_size(Cage, 1).
result_filling(Cage, Filling) :- result_filling(Cage, _, Filling).
result_place(Cage, Cell, 17**(Index-1)) :- result_tabled(Cage), result_nth(Cage, Index, Cell).
result_digit(Cage, Filling / Place \ 17) :- result_filling(Cage, Filling), result_place(Cage, _, Place).

% Each set of digits is spelled once, from the greatest down.
result_sign(add, "+"; subtract, "-"; multiply, "x"; divide, "/").
result_swap(Cage, Operation, Filling, Filling + 16 * Place * Gain) :- result_filling(Cage, Operation, Filling), result_place(Cage, _, Place),
    result_size(Cage, Size), Place < 17**(Size-1), Gain = Filling / Place \ 17 - Filling / (17*Place) \ 17, Gain > 0.
result_swapped(Cage, Operation, Filling) :- result_swap(Cage, Operation, Filling, Other), result_filling(Cage, Operation, Other).
result_rank(Cage, Operation, Filling, Rank, Filling / Place \ 17) :- result_filling(Cage, Operation, Filling), not result_swapped(Cage, Operation, Filling),
    result_place(Cage, _, Place),
    Rank = #count { Other : result_place(Cage, _, Other), (Filling / Other \ 17, Other) >= (Filling / Place \ 17, Place) }.
result_spelled(Cage, Operation, Filling, 1, Digit) :- result_rank(Cage, Operation, Filling, 1, Digit).
result_spelled(Cage, Operation, Filling, Rank+1, words(Words, Sign, Digit)) :- result_spelled(Cage, Operation, Filling, Rank, Words),
    result_rank(Cage, Operation, Filling, Rank+1, Digit), result_sign(Operation, Sign).
result_set(Cage, Words) :- result_size(Cage, Size), result_spelled(Cage, _, _, Size, Words).

#program technique.

result_open(Cage, Count) :- result_tabled(Cage), printed(Cage, _), Count = #count { Cell : result_place(Cage, Cell, _), not sure(value(Cell, _)) }, Count > 0.
result_rest(Cage, Cell, Filling / Place \ 17) :- result_open(Cage, 1), result_place(Cage, Cell, Place), unsure(value(Cell, _)), result_filling(Cage, Filling),
    sure(value(Other, Filling / Own \ 17)) : result_place(Cage, Other, Own), Other != Cell.

% Cage of one cell (1): {Cage} has just one cell, so {so}.
so(value(Cell, Digit)) :- result_rest(Cage, Cell, Digit), result_size(Cage, 1).

% Last cell of a cage (1): With {Other...} filled in, only one digit completes {Cage}: {so}.
so(value(Cell, Digit)) :- result_rest(Cage, Cell, Digit), not result_size(Cage, 1), Own = Digit : result_rest(Cage, Cell, Own).
see(value(Other, Digit)) :- result_place(Cage, Other, _), sure(value(Other, Digit)).

% Digits that complete a cage (2): With {Other...} filled in, {Cage} needs {Left...or} in {Cell}.
so_not(value(Cell, Digit)) :- result_rest(Cage, Cell, _), digit(Digit), not result_rest(Cage, Cell, Digit).
see(value(Other, Digit)) :- result_place(Cage, Other, _), sure(value(Other, Digit)).
see(left) :- result_rest(Cage, Cell, Left).

% Digits of a cage (2): {Cage} can only be {Words...or}, in some order. So it holds no {Digit...or}.
so_not(value(Cell, Digit)) :- result_open(Cage, Count), Count > 1, result_place(Cage, Cell, _), digit(Digit), not result_digit(Cage, Digit).
see(spelled) :- result_set(Cage, Words).

result_live(Cage, Filling) :- result_open(Cage, Count), Count > 1, result_filling(Cage, Filling), may(value(Cell, Filling / Place \ 17)) : result_place(Cage, Cell, Place).
result_count(Cage, Count) :- result_open(Cage, Open), Open > 1, Count = #count { Filling : result_live(Cage, Filling) }.
result_fit(Cage, Cell, Filling / Place \ 17) :- result_live(Cage, Filling), result_place(Cage, Cell, Place).
result_misfit(Cage, Cell, Digit) :- result_count(Cage, _), result_place(Cage, Cell, _), unsure(value(Cell, Digit)), not result_fit(Cage, Cell, Digit).
result_read(Cage, Filling, 17, Filling \ 17) :- result_live(Cage, Filling), result_count(Cage, 1..8).
result_read(Cage, Filling, 17 * Place, words(Words, Filling / Place \ 17)) :- result_read(Cage, Filling, Place, Words), result_place(Cage, _, Place).
result_reading(Cage, Words) :- result_read(Cage, _, Place, Words), not result_place(Cage, _, Place).
result_missed(Cage, value(Cell, Digit)) :- result_count(Cage, _), result_place(Cage, Cell, _), result_digit(Cage, Digit), not unsure(value(Cell, Digit)).

% Few fillings of a cage (3): For {Cage}, the candidates of {Part...} can only read {Words...or}. So {so}.
so_not(value(Cell, Digit)) :- result_misfit(Cage, Cell, Digit), result_count(Cage, 1..4).
see(spelled) :- result_reading(Cage, Words), result_place(Cage, Part, _).
see(Atom) :- result_missed(Cage, Atom).

% Fillings of a cage (4): With {Digit...or} in {Cell}, no digits that are left for its other cells complete {Cage}. So {so}.
so_not(value(Cell, Digit)) :- result_misfit(Cage, Cell, Digit), result_count(Cage, Count), Count > 4.
see(value(Other, Missed)) :- result_missed(Cage, value(Other, Missed)), Other != Cell.

result_line(Cage, Unit) :- result_count(Cage, _), result_place(Cage, Cell, _), unit_cell(Unit, Cell), not unit_is_clue(Unit), not unit_repeats(Unit, _),
    2 { unit_cell(Unit, Own) : result_place(Cage, Own, _) }.
result_puts(Cage, Filling, Unit, Filling / Place \ 17) :- result_line(Cage, Unit), result_live(Cage, Filling), result_place(Cage, Cell, Place), unit_cell(Unit, Cell).
result_takes(Cage, Unit, Digit) :- result_puts(Cage, _, Unit, Digit), result_puts(Cage, Filling, Unit, Digit) : result_live(Cage, Filling).

% Digits that a cage takes (4): However its candidates complete {Cage}, it holds the {Digit...} of {Unit}. So {so}.
so_not(value(Rest, Digit)) :- result_takes(Cage, Unit, Digit), unit_cell(Unit, Rest), not result_place(Cage, Rest, _).
see(Atom) :- result_missed(Cage, Atom).

result_hosts(Cage, Unit, Digit) :- result_line(Cage, Unit), unit_spots(Unit, Digit, _), result_place(Cage, Cell, _) : unit_spot(Unit, Digit, Cell).
result_hosting(Cage, Unit, Digit, Cell, Filling / Place \ 17) :- result_hosts(Cage, Unit, Digit), result_puts(Cage, Filling, Unit, Digit), result_place(Cage, Cell, Place).

% Digit that a cage must take (5): The {Digit} of {Unit} can only lie in {Cage}. In every filling that has it there, {so}.
so_not(value(Cell, Other)) :- result_hosts(Cage, Unit, Digit), result_place(Cage, Cell, _), unsure(value(Cell, Other)), not result_hosting(Cage, Unit, Digit, Cell, Other).
see(value(Rest, Digit)) :- unit_cell(Unit, Rest), not result_place(Cage, Rest, _).
see(Atom) :- result_missed(Cage, Atom).
