%* genre
title: Hashi
aliases: [Hashiwokakero, Bridges]
rules: Join the circled islands with straight bridges along rows and columns, so that every island can be reached from
  every other. Two islands are joined by at most two bridges. No bridge crosses another or passes over an island.
  A number tells how many bridges end at its island, and an island with a question mark may have any number.
group: lines
size: {max: 60, default: 11}
boards: {with: [straight lines, no seam]}
keys:
  grid:
    place: grid
    about: an island's number of bridges, or ? for an island whose number is hidden
    noun: island
    value: number
    min: 1
    draw: white-circle
    signs: {"?": {name: hidden, draw: white-circle, noun: island}}
    dropped: "?"
answer:
  scheme: links
  reads: link_count
  about: For each marked line, 1 or 2 for each single or double bridge along it, or 0 if it has none.
draw: {grid: faint}
puzzlink:
  hashi, hashikake, bridges: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: link_count(Island, Other, Bridges).

#include "../lib/follow.lp".
#include "../lib/grid_clues.lp".
#include "../lib/steps.lp".

island(Cell) :- given(cell(Cell), _).
island(Cell) :- marked(Cell, hidden).

% A bridge runs along an axis to the next island, and a second one may lie beside it.
stepping(Direction) :- axis(Direction).
reaches(Island, Direction, Next) :- island(Island), axis(Direction), next(Island, Direction, Next).
reaches(Island, Direction, Next) :- reaches(Island, Direction, Cell), not island(Cell), next(Cell, Direction, Next).
span(Island, Direction, Other) :- reaches(Island, Direction, Other), island(Other).
{ bridge(Island, Other, 1) } :- span(Island, _, Other).
{ bridge(Island, Other, 2) } :- bridge(Island, Other, 1).
link_count(Island, Other, Count) :- bridge(Island, Other, Count), not bridge(Island, Other, Count+1).

% Bridges do not cross.
bridged(Cell, Direction) :-
    bridge(Island, Other, 1), span(Island, Direction, Other), reaches(Island, Direction, Cell), Cell != Other.
:- bridged(Cell, Direction), bridged(Cell, Another), Direction < Another.

% A number counts the bridges that end at its island.
clue_domain(cell(Island), 0..2*Ways) :- grid_site(Island), Ways = { straight(_) }.
true_clue(cell(Island), Count) :- claim(grid, cell(Island), Count),
    Count { bridge(Island, Other, Nth); bridge(Other, Island, Nth) } Count.

% The bridges connect all islands.
root(First) :- First = #min { Island : island(Island) }.
leads(Island, Other; Other, Island) :- bridge(Island, Other, 1).
:- island(Island), not reached(Island).

%gpasp #include "../generate/hashi.lp".
