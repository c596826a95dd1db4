% Areas that each consist of a grey and a white half of one shape, which may be turned or mirrored.
% In:  marked(Cell, grey); optionally half_size(Cell, Cells), where that is known, and half_limit(Cells), for all. All are facts.
% Out: as areas.lp; half_room(Cell, Most); small_size(Cell, Cells), for a half of up to five cells;
%      mates(Grey, White), for all cells of an area with larger halves.

#include "areas.lp".
#include "polyominoes.lp".
#include "shapes.lp".
#include "steps.lp".

#defined half_size/2.  #defined half_limit/1.

grey_cell(Cell) :- marked(Cell, grey).
white_cell(Cell) :- cell(Cell), not marked(Cell, grey).
alike(Cell, Other) :- adjacent(Cell, Other), grey_cell(Cell), grey_cell(Other).
alike(Cell, Other) :- adjacent(Cell, Other), white_cell(Cell), white_cell(Other).

% A half lies within one field of its colour, and its twin in a field beside that. A field is named after its first cell.
field_from(Cell, Cell) :- cell(Cell), Cell < Other : alike(Cell, Other).
field_from(First, Other) :- field_from(First, Cell), alike(Cell, Other).
field(Cell, Field) :- cell(Cell), Field = #min { First : field_from(First, Cell) }.
field_size(Field, Cells) :- field(Field, Field), Cells = { field(_, Field) }.
fields_meet(Field, Other) :- adjacent(Cell, Next), not alike(Cell, Next), field(Cell, Field), field(Next, Other).
room_beside(Field, Most) :- field(Field, Field), Most = #max { 0; Cells : fields_meet(Field, Other), field_size(Other, Cells) }.
field_room(Field, Most) :- field(Field, Field),
    Most = #min { Cells : room_beside(Field, Cells); Cells : field_size(Field, Cells); Cells : half_limit(Cells) }.
half_room(Cell, Most) :- field(Cell, Field), Most = #min { Cells : field_room(Field, Cells); Cells : half_size(Cell, Cells) }.

% For speed, small halves are tried whole, each as (Form, Corner).
polyomino_size(1..5).
joint_alike((Form, (Row, Column))) :- form_fits(Form, (Row, Column)),
    alike((Row+Down, Column+Right), (Row+D, Column+R)) : form_joint(Form, (Down, Right), (D, R)).
plain_cell((Form, (Row, Column)), Size, (Row+Down, Column+Right)) :- joint_alike((Form, (Row, Column))), form(Form, (Size, _)), form_cell(Form, (Down, Right)).
missized(Half) :- plain_cell(Half, Size, Cell), half_size(Cell, Known), Known != Size.
missized(Half) :- plain_cell(Half, Size, Cell), half_room(Cell, Most), Most < Size.
half_cell((Form, Corner), Kind, Cell) :- plain_cell((Form, Corner), _, Cell), not missized((Form, Corner)), form(Form, Kind).
half_faces(Grey, Kind, Cell, Other) :- half_cell(Grey, Kind, Cell), grey_cell(Cell), adjacent(Cell, Other), white_cell(Other).
halves_meet(Grey, White, Cell, Other) :- half_faces(Grey, Kind, Cell, Other), half_cell(White, Kind, Other).
halves_fit(Grey, White) :- halves_meet(Grey, White, _, _).

{ small_area(Grey, White) } :- halves_fit(Grey, White).
small_half(Grey; White) :- small_area(Grey, White).
small_size(Cell, Size) :- small_half(Half), half_cell(Half, (Size, _), Cell).
same_area((Row+Down, Column+Right), (Row+D, Column+R)) :- small_half((Form, (Row, Column))), form_joint(Form, (Down, Right), (D, R)).
same_area(Cell, Other) :- small_area(Grey, White), halves_meet(Grey, White, Cell, Other), Cell < Other.
same_area(Other, Cell) :- small_area(Grey, White), halves_meet(Grey, White, Cell, Other), Cell > Other.

% In a large half, each grey cell has a twin: the white cell on which it falls when the half is turned, mirrored and moved.
may_be_large(Cell) :- half_room(Cell, Most), Most > 5.
may_mate((Row, Column), (R, C)) :- grey_cell((Row, Column)), field((Row, Column), Field), fields_meet(Field, Other), field((R, C), Other),
    half_room((Row, Column), Grey), half_room((R, C), White), Grey > 5, White > 5,
    |Row - R| + |Column - C| < 2 * Grey, |Row - R| + |Column - C| < 2 * White.
stepping(Way) :- straight(Way).
turning((South, East), (Down, Right), (Down*A + Right*C, Down*B + Right*D)) :-
    straight(South), straight(East), South = (A, B), East = (C, D), A*C + B*D = 0, straight((Down, Right)).
{ in_large_half(Cell) } :- may_be_large(Cell).
1 { _turned_by(Grey, Turn) : turning(Turn, _, _) } 1 :- grey_cell(Grey), in_large_half(Grey).
{ _twins(Grey, White) } :- may_mate(Grey, White).
{ large_join(Cell, Other) } :- alike(Cell, Other), Cell < Other, in_large_half(Cell), in_large_half(Other).

half_step(Cell, Way, Other) :- large_join(Cell, Other), next(Cell, Way, Other).
half_step(Cell, Way, Other) :- large_join(Other, Cell), next(Cell, Way, Other).
half_goes(Cell, Way) :- half_step(Cell, Way, _).
turns_into(Grey, Way, Turned) :- _turned_by(Grey, Turn), turning(Turn, Way, Turned).
turned_step(Grey, Turned, Other) :- half_step(Grey, Way, Other), turns_into(Grey, Way, Turned).
turned_goes(Grey, Turned) :- turned_step(Grey, Turned, _).

mates(Grey, White) :- _twins(Grey, White).
mates(Grey, Other) :- mates(Grey, White), half_step(White, _, Other), may_mate(Grey, Other).
same_area(Cell, Other) :- large_join(Cell, Other).
same_area(Cell, Other) :- beside(Cell, Other), mates(Cell, Other).
same_area(Cell, Other) :- beside(Cell, Other), mates(Other, Cell).
meets_twin(White) :- adjacent(Grey, White), mates(Grey, White).
meets_twin(Other) :- meets_twin(White), half_step(White, _, Other).

% Each cell lies in one area, which has a grey and a white half of the same shape.
:- cell(Cell), not 1 { small_half(Half) : half_cell(Half, _, Cell); in_large_half(Cell) } 1.
:- small_half(Half), 2 { small_area(Half, White); small_area(Grey, Half) }.
:- in_large_half(Cell), not 1 { _twins(Cell, White); _twins(Grey, Cell) } 1.
:- mates(Grey, White), Cell = (Grey; White), not in_large_half(Cell).
:- half_step(Grey, _, Other), _turned_by(Grey, Turn), not _turned_by(Other, Turn).
:- _twins(Grey, White), turned_goes(Grey, Way), not half_goes(White, Way).
:- _twins(Grey, White), half_goes(White, Way), not turned_goes(Grey, Way).
:- _twins(Grey, White), turned_step(Grey, Way, Other), next(White, Way, Next), not _twins(Other, Next).
:- mates(Grey, White), half_step(White, _, Other), not may_mate(Grey, Other).
:- mates(Grey, White), alike(White, Other), White < Other, mates(Grey, Other), not large_join(White, Other).
:- white_cell(White), in_large_half(White), not meets_twin(White).

% Redundant: a half of up to five cells is found as a small one.
:- in_large_half(Cell), not 6 { mates(Cell, White); mates(Grey, Cell) }.

% Redundant: all cells of a grey half belong to the same white half.
:- mates(Grey, White), half_step(Grey, _, Other), not mates(Other, White).

% Redundant: a large half has enough cells of its own colour. Without this, each place for its twin would be tried in vain.
counted_within(Cell, Size-1) :- may_be_large(Cell), Size = #max { 6; Known : half_size(Cell, Known) }.
shares_half(Cell, Cell) :- in_large_half(Cell).
shares_half((Row, Column), (R, C)) :-
    shares_half((Row, Column), Near), half_step(Near, _, (R, C)), counted_within((Row, Column), Steps), |Row - R| + |Column - C| <= Steps.
:- in_large_half(Cell), not 6 { shares_half(Cell, Other) }.
:- half_size(Cell, Size), Size > 5, not Size { shares_half(Cell, Other) } Size.

% Redundant: a large half of either colour is joined to a cell of the other.
meets_other_colour(Cell) :- in_large_half(Cell), area_step(Cell, Other), not alike(Cell, Other).
meets_other_colour(Other) :- meets_other_colour(Cell), half_step(Cell, _, Other).
:- in_large_half(Cell), not meets_other_colour(Cell).
