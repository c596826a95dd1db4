%* genre
title: Hitori
rules: Shade some cells so that no number stands unshaded twice in a row or in a column. No two shaded cells share a side,
  and all unshaded cells are connected through their sides.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  grid: {place: grid, value: number, max: 99, required: true, about: "a number, usually in every cell"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  hitori: {data: base36 grid}
*%
% In:  clues cell(Cell). The finished grid does not tell what they are, so none has a reading.
% Out: shaded(Cell).

#include "../lib/lines.lp".
#include "../lib/sparse_shading.lp".

own(grid, reading).
showing(Line, Number, Cell) :- holds(cell(Cell), Number), not shaded(Cell), in_line(Cell, Line).

% Redundant: under the cipher modifier a letter shows as itself too, which spares a proof for each number that it may be.
#defined cipher_letter/2.
showing(Line, Letter, Cell) :-
    cipher_letter(cell(Cell), Letter), not dropped(cell(Cell), Letter), not shaded(Cell), in_line(Cell, Line).

% No number stands unshaded twice in a row or column.
:- showing(Line, Number, _), 2 { showing(Line, Number, Cell) }.

%gpasp #include "../generate/hitori.lp".
