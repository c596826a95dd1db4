%* genre
title: TomTom
aliases: [Calcudoku, KenKen, Kendoku, Mathdoku]
rules: Place a digit from 1 to n, where n is the size of the grid, in each cell, so that each digit stands once in
  every row and every column. The small number in an outlined cage is the result of adding, subtracting, multiplying or
  dividing all its digits, as its sign says; with no sign, any one of the four may give it. Subtraction and division start
  from the cage's greatest digit. Digits may repeat in a cage.
group: digits
size: {square: true, max: 16, default: 6}
boards: {with: [square cells]}
keys:
  grid: {place: grid, value: number, min: 1, max: n, noun: given, about: a given digit}
  cages:
    place: area
    about: "areas with their results, such as 6+, 2-, 12x, 2/ or a number alone, or ? for none"
    noun: cage
    value: tuple
    max: 999999999
    parts:
      result: {value: number}
      operation: {signs: {+: {name: add}, "-": {name: subtract}, x: {name: multiply}, /: {name: divide}}}
    forms: ["{result}{operation}", "{result}"]
    draw: border
answer:
  about: The digits in each marked line.
*%
% In:  in_area(area(cages, Number), Cell); clues cell(Cell), and area(cages, Number) with the value (Result, Operation),
%      where a missing operation is `none`.
% Out: value(Cell, Digit).

#include "../lib/clue/cages.lp".
#include "../lib/digit/products.lp".
#include "../lib/digit/sums.lp".
#include "../lib/digits.lp".

#defined unwanted/2.

cage(Cage) :- claim(cages, Cage).
summand(Cage, Cell) :- cage(Cage), in_area(Cage, Cell).
multiplicand(Cage, Cell, Digit) :- cage(Cage), in_area(Cage, Cell), value(Cell, Digit).
product_number(1..Top) :- top_digit(Top).

cage_reaches(Cage, Digit) :- cage(Cage), in_area(Cage, Cell), digit_step(Cell, Digit).
cage_reaches(Cage, 0) :- cage(Cage), in_area(Cage, Cell), value(Cell, 0).
cage_reaches(Cage, 0) :- cage_reaches(Cage, 1), digit(0).
cage_top(Cage, Digit) :- cage_reaches(Cage, Digit), not cage_reaches(Cage, Digit+1).

% To take the others from the greatest digit is to take all from twice that digit, and likewise for division.
tried(Cage, Result, Operation) :- cage(Cage), asked(Cage, (Result, Operation)).
tried(Cage, Result, Operation) :- cage_result(Cage, Result, Operation).
tried(Cage, Result, (add; subtract; multiply; divide)) :- tried(Cage, Result, none).
sum_asked(Cage, Result) :- tried(Cage, Result, add).
sum_asked(Cage, 2*Top - Result) :- tried(Cage, Result, subtract), digit(Top), Top >= Result.
product_asked(Cage, Result) :- tried(Cage, Result, multiply).
quotient(Cage, Result) :- tried(Cage, Result, divide), Result > 0.
product_asked(Cage, Top*Top / Result) :- quotient(Cage, Result), digit(Top), Top \ Result = 0.

gives(Cage, Result, add) :- tried(Cage, Result, add), adds_up(Cage, Result).
gives(Cage, Result, subtract) :- tried(Cage, Result, subtract), cage_top(Cage, Top), adds_up(Cage, 2*Top - Result).
gives(Cage, Result, multiply) :- tried(Cage, Result, multiply), multiplies_to(Cage, Result).
gives(Cage, Result, divide) :- quotient(Cage, Result), cage_top(Cage, Top), Top > 0, Top \ Result = 0,
    multiplies_to(Cage, Top*Top / Result).
gives(Cage, 0, divide) :- tried(Cage, 0, divide), cage_top(Cage, 0), { multiplicand(Cage, _, 0) } 1.

% The digits of a cage give its number by its operation, or by any one if it shows none.
true_clue(Cage, (Result, Operation)) :- claim(cages, Cage, (Result, Operation)), gives(Cage, Result, Operation).
true_clue(Cage, (Result, none)) :- claim(cages, Cage, (Result, none)), gives(Cage, Result, _).

% Redundant: each digit of a cage divides its product.
:- gives(Cage, Result, multiply), holds(Cage, (Result, _)), product_misfit(Result, Digit), multiplicand(Cage, _, Digit).

% A new clue on several cells names its operation. Products stop at the greatest that may be written.
positive_digit(Digit) :- digit(Digit), Digit > 0.
product_of(Cage, 0, 1) :- cage(Cage), surveyed(Cage).
product_of(Cage, Cells+1, Product*Digit) :-
    product_of(Cage, Cells, Product), not summands(Cage, Cells), positive_digit(Digit), Product <= 999999999 / Digit.
cage_result(Cage, Least..Most, add) :- cage(Cage), surveyed(Cage), sum_range(Cage, Least, Most).
cage_result(Cage, Digit-1, subtract; Cage, Digit, divide) :- cage(Cage), surveyed(Cage), digit(Digit).
cage_result(Cage, Product, multiply) :- product_of(Cage, Cells, Product), summands(Cage, Cells).
clue_domain(Cage, (Result, Operation)) :- cage_result(Cage, Result, Operation), not summands(Cage, 1),
    not unwanted(Cage, Operation).
clue_domain(Cage, (Digit, none)) :- cage(Cage), surveyed(Cage), summands(Cage, 1), digit(Digit).

%gpasp #include "../generate/tomtom.lp".
