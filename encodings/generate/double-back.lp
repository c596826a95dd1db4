%* genre
generate: {min: 5, max: 12}
*%
#include "rungs.lp".
#include "tips.lp".
#include "grown_regions.lp".

#program generate.

%gpasp #include "measures.lp".

grown_regions(2, 7).

% Small regions give the solver a start.
small(Seed) :- region_seed(Seed), { region(Cell, Seed) } 3.
:- area(Area), not Area/6 { small(Seed) }.

% So do a few grey cells, which keep apart. Hexagons need many more.
Area/13 { marked(Cell, wall) : cell(Cell) } Area/9 + 1 :- area(Area), not side_count(6).
:- not side_count(6), beside(Cell, Other), marked(Cell, wall), marked(Other, wall).
Area/5 { marked(Cell, wall) : cell(Cell) } Area/3 :- area(Area), side_count(6).
ungrown(Cell) :- marked(Cell, wall).
:- cell(Cell), not ungrown(Cell), not region(Cell, _).

akin(Cell, Other) :- adjacent(Cell, Other), region(Cell, Seed), region(Other, Seed).

% To hand two cells over must change the borders crossed.
:- handover(Start, End, Tip, OtherTip, Near, OtherNear),
   #sum { 1, start : akin(Start, Tip); 1, end : akin(End, OtherTip); 1, near : akin(Near, OtherNear);
          -1, start : akin(Start, End); -1, near : akin(Tip, Near); -1, end : akin(OtherTip, OtherNear) } = 0.

% Turned, a solution of symmetric regions is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- link(A, B), _turned(A, C), _turned(B, D), not link(D, C).
