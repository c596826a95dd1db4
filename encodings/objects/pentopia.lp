%* genre
title: Pentopia
rules: Place some of the pieces in the grid, each at most once. They may be turned and mirrored, and no two may overlap
  or touch, not even at a corner. No piece covers a clue. A clue looks along its row and its column, past other clues.
  Its arrows show all the directions in which a cell of a piece is nearest.
group: objects
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  pieces:
    place: whole
    value: shapes
    default: pentominoes
    about: pentominoes, tetrominoes, double tetrominoes, or pictures such as ["##/#.", "###"]
  grid:
    place: grid
    value: list
    of: direction
    choices: [N, E, S, W]
    longest: 4
    about: the directions of the nearest shaded cells, such as N/E
  transparent: {place: whole, value: flag, about: pieces may cover clues,
    rule: "In this puzzle, a piece may cover a clue. The clue still holds, and does not see its own cell."}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell under a piece and X for any other.
puzzlink:
  pentopia: {data: ["arrows grid ?=(a clue with hidden arrows)", bank pieces], means: {t: transparent}}
*%
% In:  piece_cell(Piece, Cell); clues cell(Cell), each a list of directions; option(transparent).
% Out: shaded(Cell) for the cells under pieces.

#include "../lib/clear_clues.lp".
#include "../lib/lists.lp".
#include "../lib/rays.lp".
#include "../lib/shaded_shapes.lp".

own(grid, shading) :- option(transparent).
no_shape(Cell) :- firm(cell(Cell), _), not option(transparent).
pieces_never_touch.

% The shaded cells make up pieces that do not touch, not even at a corner.
:- shaded(Cell), not in_piece(Cell).

% No piece is used twice.
:- kind_over(Kind).

% A clue can stand only in a free cell that sees some piece.
no_list(cell(Cell)) :- lookout(cell(Cell)), shaded(Cell), not option(transparent).
no_list(Id) :- lookout(Id), not listed(Id, _, _).

compass(1, (-1,0); 2, (0,1); 3, (1,0); 4, (0,-1)).
lookout(cell(Cell)) :- list_clue(cell(Cell), _).
lookout(cell(Cell)) :- surveyed(cell(Cell)).
ray_from(Cell, Direction, #sup) :- lookout(cell(Cell)), straight(Direction).
away(cell(Cell), Distance, Direction, Other) :- lookout(cell(Cell)), straight(Direction), ray(Cell, Direction, Distance, Other).

clear_for(Id, 0) :- lookout(Id).
clear_for(Id, Distance) :- clear_for(Id, Distance-1), away(Id, Distance, _, _), not shaded(Cell) : away(Id, Distance, _, Cell).
listed(Id, Place, Direction) :- clear_for(Id, Distance-1), away(Id, Distance, Direction, Cell), shaded(Cell), compass(Place, Direction).

% A clue's arrows show just the directions in which a shaded cell is nearest.
list_place(Id, 0) :- lookout(Id).
any_order(Id) :- lookout(Id).
listed_count(Id, Count) :- entries(Id, Count), Count { listed(Id, Place, Direction) } Count.
:- holds(cell(Cell), List), not true_clue(cell(Cell), List).

% Redundant: the nearest shaded cells are equally far along every arrow.
:- holds(Id, _), lookout(Id), entry(Id, _, Direction), clear_for(Id, Distance-1), not clear_for(Id, Distance),
   not shaded(Other) : away(Id, Distance, Direction, Other).

%gpasp #include "../generate/pentopia.lp".
