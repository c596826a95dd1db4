%* genre
generate: {min: 5, max: 12, keep: 1}
clingo: [--eq=3, --trans-ext=no]
*%

#program generate.

%gpasp #include "measures.lp".

% The course is laid out together with the lines, and each ball has just one number.
course_chosen.
stroke_length(1..5).
{ marked(Cell, (hidden; cup; water)) } 1 :- cell(Cell).
:- area(Area), not Area/9 { ball(Cell) } Area/7.
:- ball(Cell), 2 { holes_out(Cell, Direction, Length) }.

% The lines fill the grid, and most balls need several strokes.
:- area(Area), not Area*7/10 { occupied(Cell) }.
:- ball(Cell), holes_out(Cell, _, 1).
hole_in_one(Cell) :- ball(Cell), stroke(Cell, _, Length, End), cup(End), holes_out(Cell, _, Length).
:- area(Area), Area/25 + 2 { hole_in_one(Cell) }.

% Water lies in a few ponds.
:- area(Area), not Area/14 { water(Cell) } Area/7.
:- water(Cell), not water(Other) : adjacent(Cell, Other).

% A symmetric course is far easier to find if its lines are symmetric too.
#defined _turned/2.
:- link(A, B), _turned(A, C), _turned(B, D), not link(D, C).
