% A machine reads a clue's digits in order, and goes from state to state. It may have several ways to go.
% In:  facts: begins(Machine, State), goes(Machine, State, Digit, Next) and ends(Machine, State);
%      read_by(Clue, Machine), unless the machine bears the name of the clue's key;
%      optionally pause(Clue, Index), a place with no cell, at which the machine reads `pause`.
% Out: accepted(Clue), if some way leads from a beginning to an end. An empty cell reads as `none`.

#include "../digit/cells.lp".
#include "../digit/range.lp".
#include "steps.lp".

#defined read_by/2.  #defined begins/2.  #defined goes/4.  #defined ends/2.  #defined pause/2.

machine_of(Clue, Key) :- uses(Key, accepted), claim(Key, Clue), begins(Key, _), not read_by(Clue, _).
machine_of(Clue, Machine) :- read_by(Clue, Machine).

machine_input(Digit) :- digit(Digit).
machine_input(none) :- not no_empty_cell.
machine_reads(Clue, Index, Digit) :- machine_of(Clue, _), cell_of(Clue, Index, Cell), value(Cell, Digit), digit(Digit).
machine_reads(Clue, Index, none) :- machine_of(Clue, _), cell_of(Clue, Index, Cell), machine_input(none), not cell_has_digit(Cell).
machine_reads(Clue, Index, pause) :- pause(Clue, Index).
may_read(Clue, Index, Digit) :- machine_of(Clue, _), cell_of(Clue, Index, _), machine_input(Digit).
may_read(Clue, Index, pause) :- pause(Clue, Index).

% Only the moves that lie on some way to an end are grounded.
may_reach(Clue, 0, State) :- machine_of(Clue, Machine), begins(Machine, State).
may_reach(Clue, Index+1, Next) :-
    may_reach(Clue, Index, State), machine_of(Clue, Machine), goes(Machine, State, Digit, Next), may_read(Clue, Index+1, Digit).
last_state(Clue, Index, State) :- may_reach(Clue, Index, State), not may_read(Clue, Index+1, _), machine_of(Clue, Machine), ends(Machine, State).
live_state(Clue, Index, State) :- last_state(Clue, Index, State).
live_state(Clue, Index-1, State) :- live_move(Clue, Index, State, _, _).
live_move(Clue, Index, State, Digit, Next) :-
    live_state(Clue, Index, Next), machine_of(Clue, Machine), goes(Machine, State, Digit, Next), may_read(Clue, Index, Digit), may_reach(Clue, Index-1, State).

state_finishes(Clue, Index, State) :- last_state(Clue, Index, State).
state_finishes(Clue, Index-1, State) :-
    live_move(Clue, Index, State, Digit, Next), machine_reads(Clue, Index, Digit), state_finishes(Clue, Index, Next).
accepted(Clue) :- state_finishes(Clue, 0, _).

state_reached(Clue, 0, State) :- live_state(Clue, 0, State).
state_reached(Clue, Index, Next) :-
    live_move(Clue, Index, State, Digit, Next), machine_reads(Clue, Index, Digit), state_reached(Clue, Index-1, State).
digit_passes(Clue, Index, Digit) :- live_move(Clue, Index, State, Digit, Next), state_reached(Clue, Index-1, State), state_finishes(Clue, Index, Next).

% Redundant: each digit of a line must suit both the digits before it and those after it.
:- accepted(Clue), machine_reads(Clue, Index, Digit), not digit_passes(Clue, Index, Digit).

#program diagnose.

% Techniques follow a machine only where the rules demand that it accepts.
doubt(unaccepted(Key)) :- machine_of(Clue, _), claim(Key, Clue), in_force(Clue), not accepted(Clue).
