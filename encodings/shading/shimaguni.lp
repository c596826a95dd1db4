%* genre
title: Shimaguni
aliases: [Islands]
rules: In each region, shade one island of cells that are connected through their sides. A number is the size of its
  region's island. Two shaded cells never share a side across a thick border. The islands of two regions that share a
  border differ in size.
group: shading
size: {max: 30, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, min: 1, max: 900, draw: corner, about: "the size of a region's island, in any cell of the region"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  shimaguni: {data: [borders regions inner_borders, "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/inner_borders.lp".
#include "../lib/region_blocks.lp".

regions_meet(Region, Next; Next, Region) :- over_border(Cell, Other), region(Cell, Region), region(Other, Next), Region != Next.
region_size(Region, Cells) :- region(_, Region), Cells = { region(Cell, Region) }.
island_reaches(Region, Size) :- region_size(Region, Cells), Size = 1..Cells, Size { shaded(Cell) : region(Cell, Region) }.
island_size(Region, Size) :- island_reaches(Region, Size), not island_reaches(Region, Size+1).

% The islands of two regions that share a border differ in size.
:- regions_meet(Region, Next), Region < Next, island_size(Region, Size), island_size(Next, Size).

%gpasp #include "../generate/shimaguni.lp".
