% Shaded cells that make up the pieces of shaded_shapes.lp, none of them more often than there are.
% In:  all_pieces_used, if none may be left out.
% Out: the ways of ways.lp for blob(Head), the shaded cells that hang together so far.

#include "../../lib/adjacent.lp".
#include "../../lib/touching.lp".
#include "spots.lp".
#include "ways.lp".

form_size(Form, Size) :- form(Form, _), Size = #count { Cell : form_cell(Form, Cell) }.
largest_piece(Most) :- Most = #max { Size : form_size(_, Size) }.
spot_ends(Spot, First, Last) :- form_fits(Form, Corner), Spot = (Form, Corner),
    First = #min { Cell : spot_cell(Spot, Cell) }, Last = #max { Cell : spot_cell(Spot, Cell) }.
blob_near(Cell, Other) :- adjacent(Cell, Other).
blob_near(Cell, Other) :- touching(Cell, Other), pieces_never_touch.
called(blob(Cell), words("the piece at", Cell)) :- cell(Cell).
covers(blob(Cell), Cell) :- cell(Cell).

#program technique.

blob_from(Cell, Cell) :- sure(shaded(Cell)).
blob_from(First, Other) :- blob_from(First, Cell), blob_near(Cell, Other), sure(shaded(Other)).
in_blob(Head, Cell) :- blob_from(Head, Cell), Head <= Other : blob_from(Head, Other).
blob_size(Head, Size) :- in_blob(Head, Head), Size = #count { Cell : in_blob(Head, Cell) }.
blob_edge(Head, Other) :- in_blob(Head, Cell), blob_near(Cell, Other), not in_blob(Head, Other).
blob_open(Head, Cell) :- blob_edge(Head, Cell), unsure(shaded(Cell)).

% Finished piece (1): {Blob} has {Size} [cell|cells], and no piece has more. Other pieces keep clear of it, so {so}.{~Own...}
so_not(shaded(Cell)) :- blob_size(Head, Size), largest_piece(Size), blob_open(Head, Cell), Blob = blob(Head).
see(shaded(Own)) :- Blob = blob(Head), in_blob(Head, Own).

% Piece too large (2): {Cell} would join {Own...} into one piece, but no piece has more than {Most} [cell|cells]. So {so}.
so_not(shaded(Cell)) :- blob_open(_, Cell), largest_piece(Most), #sum { Size, Head : blob_open(Head, Cell), blob_size(Head, Size) } >= Most.
see(shaded(Own)) :- blob_open(Head, Cell), in_blob(Head, Own).

% A spot is a place for one form of a piece. It takes in every shaded cell that it comes near.
% For speed, a look at its first and last cell comes before one at all.
spot_likely(Head, Spot) :- in_blob(Head, Head), spot_cell(Spot, Head), spot_ends(Spot, First, Last), may(shaded(First)), may(shaded(Last)).
spot_tried(Head, Spot) :- spot_likely(Head, Spot), may(shaded(Cell)) : spot_cell(Spot, Cell).
blob_beside(Cell, Own) :- sure(shaded(Own)), blob_near(Own, Cell), may(shaded(Cell)).
spot_grazes(Spot) :- spot_tried(_, Spot), spot_cell(Spot, Cell), blob_beside(Cell, Own), not spot_cell(Spot, Own).
spot_holds(Head, (Form, Corner), Kind) :- spot_tried(Head, (Form, Corner)), form(Form, Kind), not spot_grazes((Form, Corner)).
piece_placed(Head, Kind) :- spot_holds(Head, _, Kind), not blob_open(Head, _).
kind_used_up(Kind) :- kind_copies(Kind, Count), #count { Head : piece_placed(Head, Kind) } >= Count.

blob_grows(Head) :- blob_open(Head, _).
blob_could_be(Head, Spot) :- blob_grows(Head), spot_holds(Head, Spot, Kind), not kind_used_up(Kind).
blob_is_tight(Head) :- blob_grows(Head), #count { Spot : blob_could_be(Head, Spot) } <= 40.
way(blob(Head), laid(Head, Spot)) :- blob_is_tight(Head), blob_could_be(Head, Spot).
spot_edge(Spot, Other) :- way(_, laid(_, Spot)), spot_cell(Spot, Cell), blob_near(Cell, Other), not spot_cell(Spot, Other).
way_on(laid(Head, Spot), Cell) :- way(_, laid(Head, Spot)), spot_cell(Spot, Cell), unsure(shaded(Cell)).
way_off(laid(Head, Spot), Cell) :- way(_, laid(Head, Spot)), spot_edge(Spot, Cell), unsure(shaded(Cell)).

ways_verb(blob(Head), "can become one of the unused pieces") :- blob_open(Head, _).
blob_reach(Head, Cell, Most) :- blob_grows(Head), in_blob(Head, Cell), largest_piece(Most).
blob_reach(Head, Other, Steps - 1) :- blob_reach(Head, Cell, Steps), Steps > 0, may(shaded(Cell)), blob_near(Cell, Other).
ways_rest(blob(Head), shaded(Cell)) :- blob_reach(Head, Cell, _), not unsure(shaded(Cell)).
piece_in_the_way(Head, Placed) :- blob_grows(Head), spot_holds(Head, _, Kind), kind_used_up(Kind), piece_placed(Placed, Kind).
ways_rest(blob(Head), Cell) :- piece_in_the_way(Head, Placed), in_blob(Placed, Cell).
ways_rest(blob(Head), shaded(Cell)) :- piece_in_the_way(Head, Placed), blob_edge(Placed, Cell).

blob_ways(blob(Head), Head, Ways) :- blob_grows(Head), Ways = #count { Spot : blob_could_be(Head, Spot) }.

% Completing a piece (3): {Blob} can become one of the unused pieces in {Ways} [way, where|ways, and in each] {so}.
so(shaded(Cell)) :- blob_ways(Blob, _, Ways), all_ways_on(Blob, Cell).
so_not(shaded(Cell)) :- blob_ways(Blob, _, Ways), all_ways_off(Blob, Cell).
so(shaded(Cell)) :- blob_ways(Blob, Head, Ways), blob_open(Head, Cell), spot_cell(Spot, Cell) : blob_could_be(Head, Spot).
so_not(shaded(Cell)) :- blob_ways(Blob, Head, Ways), blob_open(Head, Cell), not spot_cell(Spot, Cell) : blob_could_be(Head, Spot).
see(Thing) :- ways_rest(Blob, Thing).

% Where the pieces that are left could still lie.
no_piece_in(Cell) :- cell(Cell), not may(shaded(Cell)).
spot_barred(Spot) :- no_piece_in(Cell), spot_cell(Spot, Cell).
spot_free(Kind, (Form, Corner)) :- form(Form, Kind), not kind_used_up(Kind), form_fits(Form, Corner), not spot_barred((Form, Corner)).
spot_strays(Spot) :- blob_open(Head, Cell), spot_cell(Spot, Cell), not spot_barred(Spot), not blob_could_be(Head, Spot).
spot_left(Kind, Spot) :- spot_free(Kind, Spot), not spot_strays(Spot).
could_be_covered(Cell) :- spot_left(_, Spot), spot_cell(Spot, Cell).

% No piece fits (4): None of the unused pieces fits over {Cell...or}, so {so}.
so_not(shaded(Cell)) :- unsure(shaded(Cell)), not could_be_covered(Cell).
see(grid).

kind_spots(Kind, Spots) :- all_pieces_used, kind_copies(Kind, _), not kind_used_up(Kind), Spots = #count { Spot : spot_left(Kind, Spot) }, Spots <= 12.

% Room for a piece (4): Piece {Kind} of the list is still missing, and fits in only {Spots} [place, where|places, and in each] {so}.{~Mark...}
so(shaded(Cell)) :- kind_spots(Kind, Spots), spot_left(Kind, Any), spot_cell(Any, Cell), spot_cell(Spot, Cell) : spot_left(Kind, Spot).
see(grid) :- spot_left(Kind, Spot), spot_cell(Spot, Mark).
