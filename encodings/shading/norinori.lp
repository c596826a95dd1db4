%* genre
title: Norinori
rules: Shade exactly two cells in each region. Every shaded cell shares a side with exactly one other, so they form dominoes,
  which may cross a thick border and may touch at corners.
group: shading
size: {max: 60, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  norinori: {data: borders regions inner=.}
*%
% In:  region(Cell, Region).
% Out: shaded(Cell).

#include "../lib/adjacent.lp".

{ shaded(Cell) } :- cell(Cell).

% Each region has exactly two shaded cells.
region(Region) :- region(_, Region).
:- region(Region), not 2 { shaded(Cell) : region(Cell, Region) } 2.

% Every shaded cell shares a side with exactly one other.
:- shaded(Cell), not shaded(Other) : adjacent(Cell, Other).
:- shaded(Cell), adjacent(Cell, One), adjacent(Cell, Two), One < Two, shaded(One), shaded(Two).

%gpasp #include "../generate/norinori.lp".
