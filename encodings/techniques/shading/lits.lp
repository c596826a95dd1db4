#include "../lib/shaded_counts.lp".
#include "../lib/spots.lp".
#include "../lib/ways.lp".

quota_cell(region(Region), Cell) :- region(Cell, Region).

placed_in(Spot, Region) :- spot_cell(Spot, First), region(First, Region), region(Cell, Region) : spot_cell(Spot, Cell);
    not spot_cell(Spot, Other) : inner_border(Region, Cell, Other), spot_cell(Spot, Cell).
tetromino(region(Region), Spot) :- placed_in(Spot, Region).
piece_has(Spot, Cell) :- placed_in(Spot, _), spot_cell(Spot, Cell).
piece_shape((Form, Corner), Kind) :- placed_in((Form, Corner), _), form(Form, Kind).

#program technique.

quota(Region, 4) :- quota_cell(Region, _).

region_has(Region, Count) :- quota(Region, _), Count = #count { Cell : quota_cell(Region, Cell), sure(shaded(Cell)) }.
piece_barred(Piece) :- cell(Cell), not may(shaded(Cell)), piece_has(Piece, Cell).
piece_fits(Region, Piece) :- tetromino(Region, Piece), not piece_barred(Piece), region_has(Region, Count),
    #count { Cell : piece_has(Piece, Cell), sure(shaded(Cell)) } = Count.
region_could(Region, Cell) :- piece_fits(Region, Piece), piece_has(Piece, Cell).

% Common part of a piece (2): An L, I, T or S fits into {Region} in {Ways} [way, where|ways, and in each] {so}.
so(shaded(Cell)) :- region_ways(Region, Ways), quota_open(Region, Cell), piece_has(Piece, Cell) : piece_fits(Region, Piece).
so_not(shaded(Cell)) :- region_ways(Region, Ways), quota_open(Region, Cell), not region_could(Region, Cell).
see(Region).

region_ways(Region, Ways) :- quota_live(Region), Ways = #count { Piece : piece_fits(Region, Piece) }.
way(Region, Piece) :- quota_live(Region), piece_fits(Region, Piece).
way_on(Piece, Cell) :- way(_, Piece), piece_has(Piece, Cell), unsure(shaded(Cell)).
way_off(Piece, Cell) :- way(Region, Piece), quota_open(Region, Cell), not piece_has(Piece, Cell).
ways_rest(Region, Region) :- quota_live(Region).
ways_verb(Region, "can hold its piece") :- quota_live(Region).

% A piece may lie beside one that is sure to have its shape.
region_could_be(Region, Kind) :- piece_fits(Region, Piece), piece_shape(Piece, Kind).
region_shape(Region, Kind) :- region_could_be(Region, Kind), Other = Kind : region_could_be(Region, Other).
shape_beside(Cell, Kind, Region) :- region_shape(Region, Kind), quota_cell(Region, Own), sure(shaded(Own)), adjacent(Own, Cell), not quota_cell(Region, Cell).
piece_repeats(Piece, words("make another", Kind, "beside the one in", Region), Region) :-
    way(_, Piece), piece_shape(Piece, Kind), piece_has(Piece, Cell), shape_beside(Cell, Kind, Region).
way_flaw(Piece, Why) :- piece_repeats(Piece, Why, _).
flaw_rests(Piece, Why, Region) :- piece_repeats(Piece, Why, Region).

% Two pieces that meet may have the same shape.
live_piece(Cell, Kind, Piece) :- live_way(_, Piece), piece_has(Piece, Cell), piece_shape(Piece, Kind).
piece_beside(Next, Kind, Piece) :- live_piece(Cell, Kind, Piece), region(Cell, Region), adjacent(Cell, Next), not region(Next, Region).
way_clash(Piece, Other) :- piece_beside(Cell, Kind, Piece), live_piece(Cell, Kind, Other).
