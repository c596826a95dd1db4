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
answer:
  about: For each marked line, + or - for a cell with that sign, and X for any other.
draw:
  values: {"+": plus, "-": minus}
  labels: {plus: "+", minus: "-"}
puzzlink:
  magnets: {data: [numbers minus plus, borders regions], optional: [threes 1=(a given +) 2=(a given -), holes regions],
    flags: {a: magnets beside each other have equal signs}, either_side: true}
*%
% In:  region(Cell, Domino); clues outside(plus, Sight) and outside(minus, Sight).
% Out: value(Cell, Sign), "+" or "-".

#include "../lib/adjacent.lp".
#include "../lib/claims.lp".

pole(plus, "+"; minus, "-").
{ value(Cell, Sign) } :- region(Cell, _), pole(_, Sign).
halves(Cell, Other) :- adjacent(Cell, Other), region(Cell, Domino), region(Other, Domino).

% A domino is blank, or has a + in one cell and a - in the other.
:- halves(Cell, Other), value(Cell, Sign), pole(_, Opposite), Opposite != Sign, not value(Other, Opposite).

% Cells that share a side never hold the same sign.
:- beside(Cell, Other), value(Cell, Sign), value(Other, Sign).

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

#program read.

surveyed(outside(Pole, sight((Row, 1), (0, 1)))) :- pole(Pole, _), cell((Row, _)), straight((0, 1)).
surveyed(outside(Pole, sight((1, Column), (1, 0)))) :- pole(Pole, _), cell((_, Column)), square_cells.

%gpasp #include "../generate/magnets.lp".
