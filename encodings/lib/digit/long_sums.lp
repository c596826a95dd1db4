% Only for speed. The cells of a long sum that share a box, or else a row, hold different digits. So such a piece is
% told by how far each of its digits, from the least, lies above its rank, and these steps are counted against the sum.
% In: long_summand(Sum, Cell), a fact, each cell once; sum_floor(Sum, Total) and sum_ceiling(Sum, Total), while the sum
%     is known to be at least or at most that.

#include "range.lp".

#defined long_summand/2.  #defined sum_floor/2.  #defined sum_ceiling/2.  #defined in_group/2.

long_sum(Sum) :- latin_digits, no_empty_cell, long_summand(Sum, _), top_digit(Top), Top+1 { long_summand(Sum, Cell) }.
sum_piece((Sum, box(Box)), Cell) :- long_sum(Sum), long_summand(Sum, Cell), in_group(Cell, box(Box)).
sum_piece((Sum, row(Row)), (Row, Column)) :- long_sum(Sum), long_summand(Sum, (Row, Column)), not in_group((Row, Column), box(_)).
sum_piece_size(Piece, Cells, Top - Cells) :- sum_piece(Piece, _), top_digit(Top), Cells = { sum_piece(Piece, Cell) }.
sum_piece_has(Piece, Digit) :- sum_piece(Piece, Cell), value(Cell, Digit).

% The digit of this rank exceeds the rank by at least so much.
digit_exceeds(Piece, 1..Cells+1, 0) :- sum_piece_size(Piece, Cells, _).
digit_exceeds(Piece, Rank+1, By) :- digit_exceeds(Piece, Rank, By), sum_piece_size(Piece, Cells, Spare), Rank <= Cells, By <= Spare.
digit_exceeds(Piece, Rank, By+1) :- digit_exceeds(Piece, Rank, By), sum_piece_size(Piece, Cells, Spare), By <= Spare,
    Rank + By <= Cells + Spare, not sum_piece_has(Piece, Rank + By).
sum_step(Sum, (Group, Rank, By)) :- digit_exceeds((Sum, Group), Rank, By), sum_piece_size((Sum, Group), Cells, Spare), Rank <= Cells, 0 < By <= Spare.
sum_least(Sum, Least) :- long_sum(Sum), Least = #sum { Cells * (Cells+1) / 2, Group : sum_piece_size((Sum, Group), Cells, _) }.

% A bound tells little on the far side of the middle.
sum_middle(Sum, Least + Steps/2) :- sum_least(Sum, Least), Steps = #sum { Cells * Spare, Group : sum_piece_size((Sum, Group), Cells, Spare) }.

% Redundant: the cells of a sum that lie in one box hold different digits.
:- sum_piece_size(Piece, Cells, Spare), digit_exceeds(Piece, Cells, Spare+1).
:- sum_piece_size(Piece, Cells, Spare), not digit_exceeds(Piece, Cells+1, Spare).

% Redundant: with different digits in each box, the cells must still make their sum.
:- sum_floor(Sum, Total), sum_middle(Sum, Middle), Total >= Middle, sum_least(Sum, Least), Total > Least, not Total - Least { sum_step(Sum, Step) }.
:- sum_ceiling(Sum, Total), sum_middle(Sum, Middle), Total <= Middle, sum_least(Sum, Least), Total - Least + 1 { sum_step(Sum, Step) }.
