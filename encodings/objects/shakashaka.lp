%* genre
title: Shakashaka
aliases: [Proof of Quilt]
rules: Put black triangles in some white cells, each filling the half of its cell at one corner. Every area that stays
  white must be a rectangle or a square, either upright or turned by 45 degrees. A number counts the triangles in the
  cells that share a side with it.
group: objects
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
answer:
  reads: triangle
  any_of: OX
  about: For each marked line, O for a cell with a triangle and X for any other.
draw:
  grid: dashed
  values: {NW: triangle, NE: triangle, SE: triangle, SW: triangle}
puzzlink:
  shakashaka: {data: "fives grid ?=x"}
*%
% In:  marked(Cell, wall), clues cell(Cell).
% Out: value(Cell, Corner), with the corner that a triangle fills, and triangle(Cell) for the answer key.

#include "../lib/walls.lp".

covers("NW", (north; west); "NE", (north; east); "SE", (south; east); "SW", (south; west)).
{ value(Cell, Corner) } :- floor(Cell), covers(Corner, _).
triangle(Cell) :- value(Cell, _).
wall_counts(Cell) :- triangle(Cell).
#show triangle/1.

% A cell holds at most one triangle.
:- cell(Cell), 2 { value(Cell, Corner) }.

% Eight wedges of 45 degrees meet at a grid point. Each lies in one of its four cells, along one side of that cell.
wedge(0, (0, 1), west; 1, (0, 1), south; 2, (1, 1), north; 3, (1, 1), west;
      4, (1, 0), east; 5, (1, 0), north; 6, (0, 0), south; 7, (0, 0), east).
white_side(Cell, Side) :- floor(Cell), covers(One, Side), covers(Two, Side), One < Two, not value(Cell, One), not value(Cell, Two).
white((Row-Down, Column-Right), Wedge) :- white_side((Row, Column), Side), wedge(Wedge, (Down, Right), Side).

% Each wedge with the next five, either way round.
fan(Wedge, (Wedge+Turn)\8, (Wedge+2*Turn)\8, (Wedge+3*Turn)\8, (Wedge+4*Turn)\8, (Wedge+5*Turn)\8) :-
    wedge(Wedge, _, _), Turn = (1; 7).

% Every white area is a rectangle: wherever its outline passes a grid point, it makes a right angle or runs straight on.
:- fan(Black, First, Second, _, _, _), white(Point, First), not white(Point, Black), not white(Point, Second).
:- fan(Black, First, _, Third, Fourth, _), white(Point, First), not white(Point, Black),
   white(Point, Third), not white(Point, Fourth).
:- fan(Black, First, _, Third, _, Fifth), white(Point, First), not white(Point, Black),
   white(Point, Third), white(Point, Fifth).

% Redundant: a triangle covers one side of each opposite pair, and those two sides tell which triangle it is.
opposite(north, south; south, north; east, west; west, east).
:- floor(Cell), opposite(Side, Other), not white_side(Cell, Side), not white_side(Cell, Other).
:- triangle(Cell), opposite(Side, Other), white_side(Cell, Side), white_side(Cell, Other).
:- floor(Cell), covers(Corner, Side), covers(Corner, Other), Side < Other,
   not value(Cell, Corner), not white_side(Cell, Side), not white_side(Cell, Other).

% Redundant: at either end, the slanted side of a triangle runs on in the next cell or turns a corner.
slope_end("NW", (-1, 1), (0, 1), "NE"; "NW", (1, -1), (1, 0), "SW"; "NE", (-1, -1), (0, -1), "NW"; "NE", (1, 1), (1, 0), "SE";
          "SE", (1, -1), (0, -1), "SW"; "SE", (-1, 1), (-1, 0), "NE"; "SW", (1, 1), (0, 1), "SE"; "SW", (-1, -1), (-1, 0), "NW").
:- value((Row, Column), Corner), slope_end(Corner, (Down, Right), (TurnDown, TurnRight), Turned),
   not value((Row+Down, Column+Right), Corner), not value((Row+TurnDown, Column+TurnRight), Turned).

%gpasp #include "../generate/shakashaka.lp".
