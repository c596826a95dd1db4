%* genre
title: Moon or Sun
aliases: [Moonsun]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice. It passes
  through each outlined region exactly once. There it visits either all the moons and no sun, or all the suns and no moon,
  and at least one of them. Along the loop, regions of moons and regions of suns take turns.
group: lines
size: {max: 60, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid:
    place: grid
    about: m for a moon, s for a sun
    signs: {m: {name: moon, draw: moon}, s: {name: sun, draw: sun}}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  moonsun: {data: [borders regions inner_borders, threes grid 1=s 2=m]}
*%
% In:  region(Cell, Region), marked(Cell, Kind). A region needs its moons and suns, so they are shape and no clues.
% Out: link(Cell, Other).

#include "../lib/inner_borders.lp".
#include "../lib/loop_inside.lp".
#include "../lib/passes.lp".

walkable(Cell) :- cell(Cell).

% The loop passes through each region exactly once.
passes_wanted(1).
:- passes_wrong(Region), region(_, Other), Other != Region.
:- 2 { link(Cell, Other) : inner_border(Region, Cell, Other) }, passed_region(Region).

collects(Region, Kind) :- marked(Cell, Kind), region(Cell, Region), occupied(Cell).

% In each region, the loop visits a moon or a sun.
:- region(_, Region), not collects(Region, _).

% It never visits both a moon and a sun in one region.
:- collects(Region, moon), collects(Region, sun).

% If it visits one moon or sun of a region, it visits all of that kind there.
:- collects(Region, Kind), region(Cell, Region), marked(Cell, Kind), not occupied(Cell).

% A region of moons is followed by one of suns, and the other way round.
:- link(Cell, Other), region(Cell, Region), region(Other, Next), Region != Next, collects(Region, Kind), collects(Next, Kind).

% The loop visits the smallest region, as any other.
smallest(Region) :- (_, Region) = #min { (Cells, Each) : region(_, Each), region_size(Each, Cells) }.
region_size(Region, Cells) :- region(_, Region), Cells = { region(Cell, Region) }.
anchor(Cell) :- smallest(Region), region(Cell, Region).

%gpasp #include "../generate/moon-or-sun.lp".
