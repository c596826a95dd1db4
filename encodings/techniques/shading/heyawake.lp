#include "../../lib/touching.lp".
#include "../lib/spaced_counts.lp".

wants_abound.
keeping_away("lie beside").
keeps_away(Cell, Other) :- adjacent(Cell, Other).

quota_cell(room(Cell), Other) :- given(cell(Cell), _), region(Cell, Room), region(Other, Room).
called(room(Cell), words("the room of", cell(Cell))) :- given(cell(Cell), _).
covers(Room, Cell) :- quota_cell(Room, Cell).

% A span is a shortest straight run that crosses two borders.
span_ends(span(Start, Way), Start, Beyond) :- passage(Start, Way, Last), door(Last, Way), next(Last, Way, Beyond).
in_span(span(Start, Way), (Start; Cell; Beyond)) :- span_ends(span(Start, Way), _, Beyond), passage(Start, Way, Cell).
called(Span, words("the run from", Start, "to", Beyond)) :- span_ends(Span, Start, Beyond).
covers(Span, Cell) :- in_span(Span, Cell).

#program technique.

quota(room(Cell), Count) :- printed(cell(Cell), Count).
quota_clue(room(Cell), cell(Cell)) :- printed(cell(Cell), _).

span_is_broken(Span) :- sure(shaded(Cell)), in_span(Span, Cell).
wanting(Span, Cell) :- unsure(shaded(Cell)), in_span(Span, Cell), not span_is_broken(Span).

% Three rooms (2): {Span} crosses two borders, so it may not stay all unshaded. Only one of its cells is left: {so}.
so(shaded(Cell)) :- wanting(Span, Cell), #count { Other : wanting(Span, Other) } = 1.
see(shaded(Other)) :- in_span(Span, Other).

ways_verb(Span, "crosses two borders, and can be broken") :- wanting(Span, _).
ways_aim(Span, "break") :- wanting(Span, _).
ways_rest(Span, shaded(Cell)) :- wanting(Span, _), in_span(Span, Cell).
wanting_fails(Span, words("leave", Span, "unshaded across two borders")) :- wanting(Span, _).

% Two cells that meet at a corner may together cut the grid.
span_near(Span, Cell) :- wanting_room(Span, 2..3), wanting(Span, Own), open_rival(Own, Cell), not wanting(Span, Cell).
span_beyond(Span, Cell, Own) :- span_near(Span, Cell), wanting(Span, Own), not open_rival(Own, Cell).
span_hemmed(Span, Cell) :- span_beyond(Span, Cell, _), touching(Cell, Own) : span_beyond(Span, Cell, Own).
spaced_on(both(Cell, Own), (Cell; Own)) :- span_hemmed(Span, Cell), span_beyond(Span, Cell, Own).
cut_trial(both(Cell, Own)) :- spaced_on(both(Cell, Own), _).

% No way to break a run (4): {Span} crosses two borders, and needs a shaded cell. If {Cell} were shaded, {Beside...} could not be, and shading {Own...or} too would cut off {Lost...or}. So {so}.
so_not(shaded(Cell)) :- span_hemmed(Span, Cell), way_cuts(both(Cell, Other), _) : span_beyond(Span, Cell, Other).
see(Thing) :- ways_rest(Span, Thing).
see(shaded(Beside)) :- wanting(Span, Beside), open_rival(Cell, Beside).
see(Thing) :- span_beyond(Span, Cell, Own), way_cuts(both(Cell, Own), Lost), cut_rests(both(Cell, Own), Thing).
