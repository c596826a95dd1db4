%* genre
title: Ayeheya
aliases: [Ekawayeh, Symmetry Heyawake]
rules: Shade at least one cell. No two shaded cells share a side, and all unshaded cells are connected through their sides.
  A number counts the shaded cells of its room, and may itself be shaded. No straight run of unshaded cells crosses two
  thick borders. Each room, with its shading, looks the same after a half turn.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each room"}
  grid: {place: grid, value: number, max: 1250, draw: corner, about: "the number of shaded cells in a room, in any cell of it"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
clingo: [--eq=0, --trans-ext=no, --save-progress=1]
puzzlink:
  ayeheya: {data: [borders regions inner_borders, "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/inner_borders.lp".
#include "../lib/region_numbers.lp".
#include "../lib/room_runs.lp".
#include "../lib/some_shading.lp".
#include "../lib/sparse_shading.lp".

region_counts(Cell) :- shaded(Cell).

% A half turn swaps a room's first and last cell in reading order.
room_ends(Room, First, Last) :-
    region(_, Room), First = #min { Cell : region(Cell, Room) }, Last = #max { Cell : region(Cell, Room) }.
room_twin((Row, Column), (Top+Bottom-Row, Left+Right-Column)) :- region((Row, Column), Room), room_ends(Room, (Top, Left), (Bottom, Right)).

% Each room, with its shading, looks the same after a half turn.
:- room_twin(Cell, Twin), region(Cell, Room), not region(Twin, Room).
:- room_twin(Cell, Twin), shaded(Cell), not shaded(Twin).

%gpasp #include "../generate/ayeheya.lp".
