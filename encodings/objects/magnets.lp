%* genre
title: Magnets
rules: Each outlined domino is either blank or a magnet, with a + in one cell and a - in the other. Two cells that share a
  side never hold the same sign. A number outside counts the + signs or the - signs in its row or column, as labelled.
group: objects
size: {max: 60, default: 10}
boards: any
keys:
  regions:
    place: regions
    required: true
    length: 2
    connected: true
    holes: true
    about: a grid of labels, one for each domino, with . for a hole
  plus: {place: sides, value: number, max: 30, noun: count of + signs, about: the number of + signs in the line}
  minus: {place: sides, value: number, max: 30, noun: count of - signs, about: the number of - signs in the line}
  given_plus: {place: cell, draw: plus, noun: given +, about: cells with a given +, rule: Some signs are given.}
  given_minus: {place: cell, draw: minus, noun: given -, about: cells with a given -, rule: Some signs are given.}
  anti_magnets: {place: whole, value: flag, about: cells of two magnets that share a side hold the same sign,
    rule: "In this puzzle, the rule for two magnets is the opposite: where they share a side, their signs are the same."}
answer:
  about: For each marked line, + or - for a cell with that sign, and X for any other.
draw:
  values: {"+": plus, "-": minus}
  labels: {plus: "+", minus: "-"}
puzzlink:
  magnets: {data: [numbers minus plus, borders regions], optional: [threes given_plus given_minus, holes regions],
    means: {a: anti_magnets}, either_side: true}
*%
% In:  region(Cell, Domino); clues outside(plus, Sight), outside(minus, Sight) and mark(magnets, Cell); option(anti_magnets).
% Out: value(Cell, Sign), "+" or "-".

#include "../lib/adjacent.lp".
#include "../lib/claims.lp".

pole(plus, "+"; minus, "-").
{ value(Cell, Sign) } :- region(Cell, _), pole(_, Sign).
halves(Cell, Other) :- adjacent(Cell, Other), region(Cell, Domino), region(Other, Domino).

% A domino is blank, or has a + in one cell and a - in the other.
:- halves(Cell, Other), value(Cell, Sign), pole(_, Opposite), Opposite != Sign, not value(Other, Opposite).
:- option(anti_magnets), value(Cell, "+"), value(Cell, "-").

% Cells that share a side never hold the same sign.
:- not option(anti_magnets), beside(Cell, Other), value(Cell, Sign), value(Other, Sign).

% Where two magnets share a side, their signs are the same.
:- option(anti_magnets), adjacent(Cell, Other), not halves(Cell, Other), value(Cell, "+"), value(Other, "-").

% No new puzzle gets a given sign.
given_sign(given_plus, "+"; given_minus, "-").
own(Key, (rule; sites)) :- given_sign(Key, _).
claim(Key, mark(magnets, Cell), Key) :- asked(mark(magnets, Cell), Key), given_sign(Key, _).
clue_domain(mark(magnets, Cell), Key) :- surveyed(mark(magnets, Cell)), given_sign(Key, _).

% A given sign is the sign of its cell.
true_clue(mark(magnets, Cell), given_plus) :- claim(given_plus, mark(magnets, Cell), _), value(Cell, "+").
true_clue(mark(magnets, Cell), given_minus) :- claim(given_minus, mark(magnets, Cell), _), value(Cell, "-").

claim(Pole, outside(Pole, Sight), Count) :- asked(outside(Pole, Sight), Count), pole(Pole, _).
counted_by(outside(Pole, sight((Row, First), (0, Right))), (Row, Column)) :-
    asked(outside(Pole, sight((Row, First), (0, Right))), _), cell((Row, Column)).
counted_by(outside(Pole, sight((First, Column), (Down, 0))), (Row, Column)) :-
    asked(outside(Pole, sight((First, Column), (Down, 0))), _), cell((Row, Column)).

% A number outside counts the cells with its sign in its line.
true_clue(Clue, Count) :- claim(plus, Clue, Count), Count { value(Cell, "+") : counted_by(Clue, Cell) } Count.
true_clue(Clue, Count) :- claim(minus, Clue, Count), Count { value(Cell, "-") : counted_by(Clue, Cell) } Count.

own(Pole, (domain; sites)) :- pole(Pole, _).
clue_domain(outside(Pole, sight(Start, (Down, Right))), 0..(|Down| * Rows + |Right| * Columns + 1) / 2) :-
    surveyed(outside(Pole, sight(Start, (Down, Right)))), pole(Pole, _), size(Rows, Columns).
clue_domain(outside(Pole, sight(Start, (Down, Right))), 0..|Down| * Rows + |Right| * Columns) :-
    option(anti_magnets), surveyed(outside(Pole, sight(Start, (Down, Right)))), pole(Pole, _), size(Rows, Columns).

#program read.

surveyed(outside(Pole, sight((Row, 1), (0, 1)))) :- pole(Pole, _), cell((Row, _)), straight((0, 1)).
surveyed(outside(Pole, sight((1, Column), (1, 0)))) :- pole(Pole, _), cell((_, Column)), square_cells.

%gpasp #include "../generate/magnets.lp".
