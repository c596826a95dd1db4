%* genre
title: Place by Product
rules: Place each of the pieces in the grid once. They may be turned and mirrored, and no two may overlap or touch, not even
  at a corner. The pieces cut each row and column into runs of free cells. A number outside is the product of the lengths
  of those runs, or 0 if the whole line is covered. A black circle lies under a piece, and a white circle stays free.
group: objects
size: {max: 30, default: 8}
boards: {with: [square cells, no seam]}
keys:
  pieces:
    place: whole
    value: shapes
    default: pentominoes
    about: pentominoes, tetrominoes, double tetrominoes, or pictures such as ["##/#.", "###"]
  top, left: {place: side, value: number, about: the product of the lengths of the line's runs of free cells}
  grid:
    place: grid
    about: b for a covered cell, w for a free one
    signs:
      b: {name: black, draw: black-circle, noun: black circle, clue: true}
      w: {name: white, draw: white-circle, noun: white circle, clue: true}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell under a piece and X for a free one.
*%
% In:  piece_cell(Piece, Cell); clues sight(Start, Direction), and cell(Cell), black or white.
% Out: shaded(Cell) for the cells under pieces.

#include "../lib/grid_clues.lp".
#include "../lib/shaded_shapes.lp".
#include "../lib/sight_clues.lp".

no_shape(Cell) :- firm(cell(Cell), white).
pieces_never_touch.

% The shaded cells make up the pieces, each once, and no two pieces touch, not even at a corner.
:- shaded(Cell), not in_piece(Cell).
:- kind_short(Kind).
:- kind_over(Kind).

% A black circle is under a piece, and a white circle is not.
clue_domain(cell(Cell), (black; white)) :- surveyed(cell(Cell)).
true_clue(cell(Cell), black) :- claim(grid, cell(Cell), black), shaded(Cell).
true_clue(cell(Cell), white) :- claim(grid, cell(Cell), white), not shaded(Cell).

% A line has a step for each hole too, which ends a run.
clued_line(sight(Start, Way)) :- given(sight(Start, Way), _).
clued_line(sight(Start, Way)) :- surveyed(sight(Start, Way)).
line_steps(sight(Start, (Down, Right)), Down*Rows + Right*Columns) :- clued_line(sight(Start, (Down, Right))), size(Rows, Columns).
line_place(Line, Step, (Row + (Step-1)*Down, Column + (Step-1)*Right)) :- line_steps(Line, Steps), Line = sight((Row, Column), (Down, Right)), Step = 1..Steps.
free_at(Line, Step) :- line_place(Line, Step, Cell), cell(Cell), not shaded(Cell).
free_run(Line, From, To) :- line_steps(Line, Steps), From = 1..Steps, To = From..Steps,
    not free_at(Line, From-1), not free_at(Line, To+1), free_at(Line, Step) : Step = From..To.

% The products that so many steps have room for.
product_within(Steps, 1) :- line_steps(_, Most), Steps = -1..Most.
product_within(Steps + Length + 1, Product * Length) :- product_within(Steps, Product), line_steps(_, Most), Length = 1..Most-Steps-1.
clue_domain(Line, (0; Product)) :- surveyed(Line), line_steps(Line, Steps), product_within(Steps, Product).

% The product of the runs that end by each step is followed while it divides a number that is asked.
part_product(Line, Part) :- asked(Line, Product), line_steps(Line, Steps), product_within(Steps, Part), Product > 0, Product \ Part = 0.
product_by(Line, 0, 1) :- clued_line(Line).
product_by(Line, Step, Product) :- product_by(Line, Step-1, Product), line_place(Line, Step, _), not free_at(Line, Step).
product_by(Line, To, Next) :- product_by(Line, From-1, Product), free_run(Line, From, To), Next = Product * (To-From+1), part_product(Line, Next).

% A number outside is the product of the lengths of the runs of free cells in its line, or 0 if there is none.
true_clue(Line, Product) :- claim(sight, Line, Product), line_steps(Line, Steps), product_by(Line, Steps, Product), free_at(Line, _).
true_clue(Line, 0) :- claim(sight, Line, 0), not free_at(Line, _).

#program read.

surveyed(sight((1..Rows, 1), (0, 1)); sight((1, 1..Columns), (1, 0))) :- size(Rows, Columns).

%gpasp #include "../generate/place-by-product.lp".
