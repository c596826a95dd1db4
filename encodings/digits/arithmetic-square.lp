%* genre
title: Arithmetic Square
aliases: [Math Square]
rules: Write the numbers from 1 up to the number of cells, one in each. A number outside is the result of its row or column,
  worked out step by step from the left or the top, with no precedence among the signs. Nothing is rounded, and a step may
  give a fraction or a negative number.
group: digits
excludes: [off-by-one, cipher, liar]
size: {max: 5, default: 3}
keys:
  plus, minus, times, divide:
    {place: pair, diagonal: false, clue: false, every: operation, draw: text, about: the pairs of cells with that sign between them}
  right, bottom: {place: side, value: integer, max: 9999999, about: the result of the line}
  grid: {place: grid, value: number, min: 1, noun: given, about: a given number}
draw:
  labels: {plus: +, minus: −, times: ×, divide: ÷}
answer:
  about: The last digit of each number in the marked lines.
*%
% In:  marked((Cell, Other), Operation); clues cell(Cell), and sight(LastCell, Direction) at the right and the bottom.
% Out: value(Cell, Number).

#include "../lib/grid_clues.lp".
#include "../lib/sight.lp".
#include "../lib/sight_clues.lp".

last_number(Rows * Columns) :- size(Rows, Columns).
digit(1..Last) :- last_number(Last).
{ value(Cell, Number) } :- cell(Cell), digit(Number).

% Each cell holds one number.
:- cell(Cell), not 1 { value(Cell, Number) } 1.

% Each number stands in one cell.
:- digit(Number), not 1 { value(Cell, Number) } 1.

% A given is its cell's number.
clue_domain(cell(Cell), Number) :- surveyed(cell(Cell)), digit(Number).
true_clue(cell(Cell), Number) :- claim(grid, cell(Cell), Number), value(Cell, Number).

% A line is worked out from the end that is far from its clue.
term_cell(Line, Cells + 1 - Step, Cell) :- sees(Line, Step, Cell), depth(Line, Cells).
term_sign(Line, Index, Operation) :- term_cell(Line, Index-1, Before), term_cell(Line, Index, Cell), marked((Before, Cell), Operation).
undone_by(plus, minus; minus, plus; times, divide; divide, times).
common_factor(Number, Rest, Factor) :- digit(Number), Rest = 0..Number-1, Factor = #max { Own : digit(Own), Number \ Own = 0, Rest \ Own = 0 }.

% A result is a fraction (Above, Below) in its lowest terms.
gives((Above, Below), plus, Number, (Above + Number*Below, Below)) :- worked_on((Above, Below), plus), digit(Number).
gives((Above, Below), minus, Number, (Above - Number*Below, Below)) :- worked_on((Above, Below), minus), digit(Number).
gives((Above, Below), times, Number, (Above * (Number/Factor), Below/Factor)) :-
    worked_on((Above, Below), times), digit(Number), common_factor(Number, Below \ Number, Factor).
gives((Above, Below), divide, Number, (Above/Factor, Below * (Number/Factor))) :-
    worked_on((Above, Below), divide), digit(Number), common_factor(Number, |Above| \ Number, Factor).

% The first half of a line is worked forwards, and the rest backwards from its clue, which keeps both small.
middle(Line, (Cells+1) / 2) :- depth(Line, Cells).
forwards(Line, 2..Middle) :- middle(Line, Middle).
may_give(Line, 1, (Number, 1)) :- sight(Line), digit(Number).
worked_on(Result, Operation) :- may_give(Line, Index-1, Result), forwards(Line, Index), term_sign(Line, Index, Operation).
may_give(Line, Index, Next) :- may_give(Line, Index-1, Result), forwards(Line, Index), term_sign(Line, Index, Operation), gives(Result, Operation, _, Next).

% No result of so many cells has a greater part. The bound also keeps clingo's integers from wrapping.
greatest_part(Index, (Last+1) ** Index) :- last_number(Last), term_cell(_, Index, _).
may_need(Line, Total, Cells, (Total, 1)) :- asked(Line, Total), depth(Line, Cells).
backwards(Line, Total, Index, (Above, Below), Inverse) :- may_need(Line, Total, Index, (Above, Below)), middle(Line, Middle), Index > Middle,
    greatest_part(Index, Most), |Above| <= Most, Below <= Most, term_sign(Line, Index, Operation), undone_by(Operation, Inverse).
worked_on(Result, Inverse) :- backwards(_, _, _, Result, Inverse).
may_need(Line, Total, Index-1, Earlier) :- backwards(Line, Total, Index, Result, Inverse), gives(Result, Inverse, _, Earlier).

so_far(Line, 1, (Number, 1)) :- term_cell(Line, 1, Cell), value(Cell, Number).
so_far(Line, Index, Next) :- so_far(Line, Index-1, Result), forwards(Line, Index), term_sign(Line, Index, Operation),
    gives(Result, Operation, Number, Next), term_cell(Line, Index, Cell), value(Cell, Number).
needed(Line, Total, Cells, (Total, 1)) :- asked(Line, Total), depth(Line, Cells).
needed(Line, Total, Index-1, Earlier) :- needed(Line, Total, Index, Result), backwards(Line, Total, Index, Result, Inverse),
    gives(Result, Inverse, Number, Earlier), term_cell(Line, Index, Cell), value(Cell, Number).

% A number outside is the result of its line, worked out step by step from the left or the top.
true_clue(Line, Total) :- claim(sight, Line, Total), middle(Line, Middle), needed(Line, Total, Middle, Result), so_far(Line, Middle, Result).

#program read.

looks((0,-1), Columns; (-1,0), Rows) :- size(Rows, Columns).

% Results are too many to ask, so a line is worked to its end, unless it has too many ways to be filled.
forwards(Line, 2..Cells) :- surveyed(Line), depth(Line, Cells), last_number(Last), Last ** Cells <= 25000.
reads(Line, Total) :- surveyed(Line), depth(Line, Cells), so_far(Line, Cells, (Total, 1)), not assuming.

#program base.

%gpasp #include "../generate/arithmetic-square.lp".
