#include "heyawake.lp".

room_middle(Room, Cell) :- room_twin(Cell, Cell), region(Cell, Room).

#program technique.

% Opposite cell (1): A room looks the same after a half turn, which takes {Cell} to {Twin}. So {so}.
so(shaded(Twin)) :- room_twin(Cell, Twin), sure(shaded(Cell)), unsure(shaded(Twin)).
so_not(shaded(Twin)) :- room_twin(Cell, Twin), not may(shaded(Cell)), unsure(shaded(Twin)).
see(shaded(Cell)).

% Opposite neighbours (1): A half turn of their room swaps {Cell} and {Twin}, so both are shaded or neither. They share a side, so {so}.
so_not(shaded(Cell; Twin)) :- room_twin(Cell, Twin), beside(Cell, Twin).
see(nothing).

% Middle of a room (2): The shaded cells of {Unit} come in opposite pairs, but for the middle one. So whether the number is odd decides it: {so}.
so(shaded(Middle)) :- quota(Unit, Count), Count \ 2 = 1, Unit = room(Cell), region(Cell, Room), room_middle(Room, Middle).
so_not(shaded(Middle)) :- quota(Unit, Count), Count \ 2 = 0, Unit = room(Cell), region(Cell, Room), room_middle(Room, Middle).
see(Clue) :- quota_clue(Unit, Clue).

open_twins(Cell, Twin) :- room_twin(Cell, Twin), Cell < Twin, unsure(shaded(Cell)), unsure(shaded(Twin)).

% Opposite cells in a run (2): {Span} crosses two borders, and only {Cell} and {Twin} can break it. A half turn of their room swaps them, so {so}.
so(shaded(Cell; Twin)) :- open_twins(Cell, Twin), wanting(Span, Cell), wanting(Span, Twin), wanting_room(Span, 2).
see(shaded(Other)) :- in_span(Span, Other).

way_on(twins(Cell), (Cell; Twin)) :- open_twins(Cell, Twin).
cut_trial(twins(Cell)) :- open_twins(Cell, _).

% Opposite cells that cut (3): {Cell} and {Twin} are opposite in their room, so both are shaded or neither. Both would cut off {Lost}, so {so}.
so_not(shaded(Cell; Twin)) :- open_twins(Cell, Twin), way_cuts(twins(Cell), Lost).
see(Thing) :- cut_rests(twins(Cell), Thing).

spaced_on(takes(Span, Cell), Twin) :- way(Span, takes(Span, Cell)), room_twin(Cell, Twin), unsure(shaded(Twin)).
way_flaw(Way, "not look the same after a half turn") :- way(Unit, Way), quota_tight(Unit), spaced_on(Way, Cell), room_twin(Cell, Twin),
    unsure(shaded(Twin)), not spaced_on(Way, Twin).
